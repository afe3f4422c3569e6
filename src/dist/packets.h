/* What the ranks of a run send each other. Rank 0 talks with the teams' leaders, and each leader
 * with its team's ranks. Every packet starts with its kind. */
#pragma once

#include "scheduler/scheduler.h"

typedef enum {
    /* A Membership, and then the messages of scheduler/messages.h. */
    PACKET_TASKS,   /* from a leader */
    PACKET_RESULTS, /* to a leader */
    /* From rank 0 to a leader. The team's number comes first. */
    PACKET_RECORDS,     /* a RecordSource and batches of its records, ahead of the appointment */
    PACKET_APPOINTMENT, /* an Appointment and the team's cases */
    PACKET_CHANGE,      /* a RankChange */
    /* From a leader to rank 0: the team's number, and any number of reports. */
    PACKET_REPORTS,
    /* From rank 0 to every rank. */
    PACKET_START, /* all cases are checked: measure the roofs, and then work */
    PACKET_STOP,
    PACKET_EXIT,      /* the answer to that: a TimeSpent */
    PACKET_DISBAND,   /* a round is over, and so are its teams; see rounds.h */
    PACKET_DISBANDED, /* the answer to that */
    PACKET_KIND_COUNT,
} PacketKind;

/* A rank's stay in a team. Rank 0 gives each stay a higher term, from 1. A rank follows the leader
 * with the highest, and a leader hears a rank only in the term that it knows, so nothing comes of
 * packets that cross a move, or of a leader that has been replaced. */
typedef struct {
    size_t team;
    int64_t term;
} Membership;

void packet_put_membership(Buf *out, PacketKind kind, Membership membership);
Membership packet_get_membership(WireReader *in);

typedef enum { SOURCE_RESULT, SOURCE_REUSED, SOURCE_FINALS_FROM, SOURCE_COUNT } RecordSource;

typedef enum {
    CHANGE_JOINS,
    CHANGE_LEAVES,
    CHANGE_RETIRED, /* every team of its model hears of this and the next */
    CHANGE_SICK,
    CHANGE_KIND_COUNT,
} ChangeKind;

typedef struct {
    ChangeKind kind;
    size_t rank;
    const char *reason; /* why it is retired */
    /* Of a rank that joins. */
    int64_t term;
    size_t node;
    size_t gpu;
} RankChange;

void rank_change_write(Buf *out, const RankChange *change);
RankChange rank_change_read(WireReader *in, Arena *arena, size_t ranks);

/* Rank 0's options, which hold for every team. */
typedef struct {
    SearchOptions search;
    CacheMode cache;
    Load load;
    double timeout_s;
    double compile_timeout_s;
    bool retries[OUTCOME_COUNT];
    const char *exec_line;
} TuningOptions;

typedef struct {
    TuningOptions options;
    const char *run;
    size_t team_count;
    RankInfo gpu; /* stands for the team's GPUs, and has their timer */
    bool has_source[SOURCE_COUNT];
    /* The team's ranks, and those of any team that are sick. */
    VEC(RankChange) ranks;
    /* Whether it takes over from a lost leader, and how many finals and heats that one held. */
    bool takes_over;
    int64_t finals;
    int64_t heats;
} Appointment;

void appointment_write(Buf *out, const Appointment *appointment);
void appointment_read(WireReader *in, Arena *arena, size_t ranks, Appointment *appointment);

typedef enum {
    REPORT_RECORDS,  /* the numbers of finals and heats so far, and a batch */
    REPORT_PLAN,     /* a TeamPlan, once the cases are checked */
    REPORT_FAILURE,  /* a Status and its message; the leader does no more */
    REPORT_RETIRED,  /* a RankChange */
    REPORT_STATE,    /* a TeamState */
    REPORT_PROGRESS, /* a TeamProgress */
    REPORT_OUTCOME,  /* a TeamOutcome, when the team runs out of tasks or is stopped */
    REPORT_KIND_COUNT,
} ReportKind;

typedef struct {
    size_t trials;
    bool has_work;
    bool lists;                /* libraries or programs will add trials */
    size_t reused;             /* the records that it took from SOURCE_REUSED */
    size_t leading_candidates; /* that SOURCE_FINALS_FROM has for its cases */
    StringList missing_libraries;
} TeamPlan;

typedef struct {
    size_t changes; /* how many PACKET_CHANGE it takes in */
    TeamLoad load;
} TeamState;

typedef struct {
    size_t rank;
    double ratio;
} RelativeTime;

typedef struct {
    bool is_done;
    size_t unwon; /* cases without a winner */
    const char *first_unwon;
    VEC(RelativeTime) relative_times;
} TeamOutcome;

void team_plan_write(Buf *out, const TeamPlan *plan);
TeamPlan team_plan_read(WireReader *in, Arena *arena);
void team_state_write(Buf *out, const TeamState *state);
/* `load.idle` is on the heap. */
TeamState team_state_read(WireReader *in, size_t ranks);
void team_outcome_write(Buf *out, const TeamOutcome *outcome);
TeamOutcome team_outcome_read(WireReader *in, Arena *arena, size_t ranks);

void exit_packet_write(Buf *out, const TimeSpent *spent);
TimeSpent exit_packet_read(WireReader *in);

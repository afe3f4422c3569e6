/* Rank 0's dealings with the teams. It appoints their leaders and sends them their cases, passes
 * their records to the journal undecoded, moves ranks as the roster decides, and replaces a leader
 * that is lost. None of this work is for a single trial, and nothing here waits. */
#pragma once

#include "dist/comm.h"
#include "dist/packets.h"
#include "results/progress.h"
#include "scheduler/roster.h"
#include "store/output.h"

/* What rank 0 knows of a team beside its entry in the roster. */
typedef struct {
    size_t leader;
    bool is_appointed;
    bool has_answered;
    size_t appointments;
    size_t changes; /* sent to this leader */
    int64_t finals;
    int64_t heats;
    bool has_plan;
    TeamPlan plan;
    ProgressTotals progress;
    TeamOutcome outcome;
    Arena outcome_arena;
} TeamLink;

typedef struct {
    size_t teams_led;
    bool is_sick;
    const Case *c; /* that it works on, or NULL */
    size_t results;
} RankState;

/* The caller sets the first group of fields. */
typedef struct {
    Comm *comm;
    const DeviceGroups *groups; /* they have no tuners */
    const TuningOptions *options;
    const char *run;
    Output *output;
    const ResultStore *sources[SOURCE_COUNT]; /* NULL for an option that was not given */
    /* Must add the device's record to the output. It may be called again for the same rank. */
    void (*on_retired)(void *context, size_t rank, const char *reason);
    void *context;

    Arena arena;
    size_t team_size;
    Roster roster;
    TeamLink *links; /* by team */
    RankState *ranks;
    int64_t terms;
    bool has_news;
    bool is_stopped; /* set by the caller, once the leaders are told to stop */
} Teams;

/* From HIPSWEEP_TEAM_SIZE. */
Status teams_read_size(size_t *team_size, Error *error);
void teams_start(Teams *teams, size_t team_size);
/* Forms them anew for the sweep's cases as they are now, once every leader has been disbanded. */
void teams_start_again(Teams *teams);
/* Takes a PACKET_REPORTS, whose kind has been read. A leader's failure is returned. */
Status teams_on_reports(Teams *teams, size_t from, WireReader *in, Error *error);
/* Its work goes to the others, and so does any team that it leads. */
void teams_lose_rank(Teams *teams, size_t rank, const char *reason);
/* Sends the appointments and moves that are due. */
Status teams_step(Teams *teams, Error *error);

bool teams_have_plans(const Teams *teams);
/* The sum over the group's teams, or with NULL over all. */
TeamPlan teams_plan(Teams *teams, const DeviceGroup *group);
/* All but `elapsed_s`. */
ProgressTotals teams_progress(const Teams *teams);
/* After teams_step: no team can do more. */
bool teams_are_finished(const Teams *teams);
/* A group that has a case that is not done, or NULL. */
const DeviceGroup *teams_find_unfinished(const Teams *teams);
/* The number of cases that have no winner, and the name of one. */
size_t teams_count_unwon(const Teams *teams, const char **name);
/* As groups_relative_times. For a rank that has been in several teams, it is the median. */
double *teams_relative_times(Arena *arena, const Teams *teams);

/* Accepts a zeroed one. */
void teams_free(Teams *teams);

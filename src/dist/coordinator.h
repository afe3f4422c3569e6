/* Rank 0's part of a run: the result, the teams, and the decision to stop. */
#pragma once

#include "dist/executor/executor.h"
#include "dist/progress.h"
#include "dist/rounds.h"

typedef struct {
    ExecutorOptions executor;
    const char *path;
    OutputMode mode;
    TuningOptions tuning;
    Timer timer; /* TIMER_COUNT: by calibration */
    bool measures_roofs;
    const char *command;
    const ResultStore *finals_from; /* or NULL */
    const ResultStore *reused;      /* or NULL */
} CoordinatorOptions;

typedef struct {
    Topology *topology;
    const CoordinatorOptions *options;
    Arena *arena;
    ResultStore store;
    size_t kept; /* the trials that it had from earlier runs */
    Output *output;
    RunContext run_context;
    DeviceGroups groups; /* without tuners */
    Teams teams;
    Rounds rounds;
    Progress progress;
    RunRecord run;
    DeviceRecord *devices; /* by rank */
    Buf roof_orders;       /* a rank and its timer, for each group that needs roofs */

    bool has_started; /* the leaders have accepted the cases; until then nothing is written */
    bool stopping;    /* the ranks have been told to stop */
    double stopping_s;
    bool *has_exited; /* by rank: it has sent PACKET_EXIT, or is lost */
    size_t exited;
    bool written;
    ResultSummary summary; /* once it is written */
    Status status;         /* the first reason to stop early; once it is over, the run's status */
    Error error;
} Coordinator;

/* Locks the output and forms the teams. The arguments must outlive it. coordinator_free is due
 * whatever it returns. */
Status coordinator_start(Topology *topology, Sweep *sweep, const CoordinatorOptions *options,
                         Coordinator *coordinator, Error *error);
/* Takes a PACKET_REPORTS, a PACKET_EXIT or a PACKET_DISBANDED, whose kind has been read. */
void coordinator_on_packet(Coordinator *coordinator, size_t rank, PacketKind kind, WireReader *in);
/* Directs the teams, writes the journal and, when the run ends, writes the result. Never waits. */
void coordinator_step(Coordinator *coordinator);
/* Every rank has exited, and the result is written if the run had started. */
bool coordinator_is_over(const Coordinator *coordinator);

/* Accepts a zeroed one. */
void coordinator_free(Coordinator *coordinator);

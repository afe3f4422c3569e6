/* The tuning of one case on one GPU model, as rank 0 sees it: trials, then the baseline on every
 * GPU that took part, then finals. It says which tasks are due and records what comes of them;
 * where they run is the scheduler's business. */
#ifndef HIPSWEEP_TUNE_TUNER_H
#define HIPSWEEP_TUNE_TUNER_H

#include "ranking/ranking.h"
#include "search/search.h"
#include "store/output.h"
#include "tune/task.h"
#include "tune/trial_id.h"

/* What the contests of a run share. */
typedef struct {
    Arena arena;
    Output *output;
    const Results *results;
    const char *run_id;
    const char *exec_line; /* `hipsweep exec` with the run's inputs and options */
    int64_t finals;
    double timeout_s;
    double compile_timeout_s;
    const bool *retries; /* by outcome: an earlier run's failures of that kind are tried again */
} RunContext;

typedef struct {
    TaskKind kind;
    CandidateRef ref;             /* all but a final's */
    const CandidateRef *entrants; /* a final's */
    size_t entrant_count;
    size_t rank; /* an anchor's */
    /* An external program's tasks are of kind TASK_LIST until its anchors and finals. */
    ExternalStage stage;
    int64_t order; /* of the record that it makes */
} Task;

typedef VEC(Task) Tasks;

/* A rank of this run that has verified a candidate of the case. */
typedef struct {
    size_t rank;
    size_t checked_baseline; /* the baseline that it has timed or been asked to, or NO_TRIAL */
} Participant;

typedef struct {
    size_t record;
    CandidateRef ref;
} Verified;

typedef struct {
    TrialContext context;
    RunContext *run_context;
    struct ExternalTuner *external; /* NULL but for an external program; see contest_outside.h */
    const char *unsupported;        /* why the case cannot run here, or NULL */
    Search *search;                 /* NULL once it has no more to propose */
    Tasks prepared;                 /* not yet given to the scheduler */

    TrialList records;
    VEC(Verified) verified;
    VEC(Participant) participants;
    Map library_configs; /* those that an earlier run measured */
    size_t none_row;     /* the record that says there is nothing to try, or NO_TRIAL */
    size_t baseline;     /* once no trial to come can displace it; else NO_TRIAL */
    int64_t first_order;

    size_t planned; /* trials of this run */
    size_t tried;
    size_t open; /* tasks that are out */
    size_t open_lists;
    Digest last_final;
    int lost_finals;
    bool isolates; /* a final died, so each entrant is due alone */
    bool has_no_final;
    bool abandoned;
    bool done;
} CaseTuner;

/* Makes the space and the search, and so finds any faulty expression. Records nothing.
 * tuner_free is due whatever it returns. */
Status tuner_start(CaseTuner *tuner, RunContext *run_context, TrialContext context,
                   SearchOptions search, Error *error);
/* Takes over the records that earlier runs have of this case and model. Those that the sweep no
 * longer makes are superseded. */
void tuner_resume(CaseTuner *tuner, const TrialList *old);
/* Tries only the given leaders of another result, in place of a search. */
void tuner_enter_leaders(CaseTuner *tuner, const Results *from, const TrialList *leaders);
/* Has the search try the winner of another contest early, if this case has that candidate. */
void tuner_hint(CaseTuner *tuner, const TrialRecord *winner);

/* Appends the tasks that are due now to a heap-grown list. Sets `done` when there will be none. */
Status tuner_advance(CaseTuner *tuner, Tasks *due, Error *error);
/* An anchor for a rank that took no part, to compare its GPU with the others. False if it has
 * timed the baseline already, or there is none. */
bool tuner_check_baseline(CaseTuner *tuner, size_t rank, Task *task);

/* The calls of a task. A failure is that of an expression of one candidate. */
Status tuner_task_msg(const CaseTuner *tuner, const Task *task, Arena *arena, TaskMsg *order,
                      Error *error);
/* Each task that was due ends in one of these two. */
void tuner_record(CaseTuner *tuner, const Task *task, size_t rank, const TaskResult *report);
void tuner_cancel(CaseTuner *tuner, const Task *task);
/* Gives up on a case that cannot be loaded, with one row that says why. */
void tuner_abandon(CaseTuner *tuner, size_t rank, const Measurement *why);

/* Of a contest that is done. An external program's winner is verified only by its final. */
bool tuner_is_won(const CaseTuner *tuner);

void tuner_free(CaseTuner *tuner);

#endif

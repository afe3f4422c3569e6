/* The tuning of one case on one GPU model, as rank 0 sees it: trials, then the baseline on every
 * GPU that took part, then finals. It says which tasks are due and records what comes of them;
 * where they run is the dealer's business. */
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
    const char *run;
    const char *exec_line; /* `hipsweep exec` with the run's inputs and options */
    int64_t finals;
    double timeout_s;
    double compile_timeout_s;
    const bool *retries; /* by outcome: an earlier run's failures of that kind are tried again */
} Ledger;

typedef struct {
    TaskKind kind;
    Entry entry;           /* all but a final's */
    const Entry *entrants; /* a final's */
    size_t entrant_count;
    size_t rank; /* an anchor's */
    /* An outside program's tasks are of kind TASK_LIST until its anchors and finals. */
    Stage stage;
    int64_t order; /* of the record that it makes */
} Task;

typedef VEC(Task) Tasks;

/* A rank of this run that has verified a candidate of the case. */
typedef struct {
    size_t rank;
    size_t anchor; /* the baseline that it has timed or been asked to, or NO_TRIAL */
} Visitor;

typedef struct {
    size_t record;
    Entry entry;
} Verified;

typedef struct {
    Venue venue;
    Ledger *ledger;
    struct OutsideContest *outside; /* NULL but for an outside program; see contest_outside.h */
    const char *unsupported;        /* why the case cannot run here, or NULL */
    Search *search;                 /* NULL once it has no more to propose */
    Tasks prepared;                 /* not yet given to the dealer */

    TrialList records;
    VEC(Verified) verified;
    VEC(Visitor) visitors;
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
} Contest;

/* Makes the space and the search, and so finds any faulty expression. Records nothing.
 * contest_free is due whatever it returns. */
Status contest_start(Contest *contest, Ledger *ledger, Venue venue, SearchOptions search,
                     Error *error);
/* Takes over the records that earlier runs have of this case and model. Those that the sweep no
 * longer makes are superseded. */
void contest_resume(Contest *contest, const TrialList *old);
/* Tries only the given leaders of another result, in place of a search. */
void contest_enter_leaders(Contest *contest, const Results *from, const TrialList *leaders);
/* Has the search try the winner of another contest early, if this case has that candidate. */
void contest_hint(Contest *contest, const TrialRecord *winner);

/* Appends the tasks that are due now to a heap-grown list. Sets `done` when there will be none. */
Status contest_advance(Contest *contest, Tasks *due, Error *error);
/* An anchor for a rank that took no part, to compare its GPU with the others. False if it has
 * timed the baseline already, or there is none. */
bool contest_anchor(Contest *contest, size_t rank, Task *task);

/* The calls of a task. A failure is that of an expression of one candidate. */
Status contest_order(const Contest *contest, const Task *task, Arena *arena, Order *order,
                     Error *error);
/* Each task that was due ends in one of these two. */
void contest_record(Contest *contest, const Task *task, size_t rank, const Report *report);
void contest_cancel(Contest *contest, const Task *task);
/* Gives up on a case that cannot be loaded, with one row that says why. */
void contest_abandon(Contest *contest, size_t rank, const Measurement *why);

/* Of a contest that is done. An outside program's winner is verified only by its final. */
bool contest_is_won(const Contest *contest);

void contest_free(Contest *contest);

#endif

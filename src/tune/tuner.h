/* The tuning of one case on one GPU model: trials, the baseline on every GPU that took part, any
 * heats, and then the final. A tuner says which tasks are due and records their results. It does
 * not know where they run, or where the records are stored. */
#pragma once

#include "estimate/time_left.h"
#include "results/schema.h"
#include "search/search.h"
#include "tune/kind.h"
#include "tune/noise.h"

/* What the heats of a run have learnt and cost. It only guides which heats are held, so tuners that
 * run in different processes need not share it. */
typedef struct {
    int64_t count;
    size_t trials; /* of the cases that have come as far as their heats */
    size_t pilot_entrants;
    NoiseEvidence noise;
} RunHeats;

/* What the tuners of one team share. */
typedef struct {
    Arena arena;
    const Results *results;
    /* Adds the record to `results`, or replaces it there, and returns its position. */
    size_t (*add_trial)(void *sink, const TrialRecord *record);
    /* The same for the other kinds of record. Only needed with `reused`. */
    void (*add_record)(void *sink, RecordKind kind, const void *record);
    void *sink;
    const Results *reused; /* what --reuse offers, or NULL */
    const char *id;
    const char *exec_line; /* `hipsweep exec` with the run's inputs and options */
    int64_t finals;        /* so far */
    RunHeats heats;
    /* Each of a run's teams has a context, and they take the numbers of finals and heats in turn.
     */
    int64_t team;
    int64_t other_teams;
    bool is_taken_over;  /* from a leader that was lost, whose records are among `results` */
    const bool *is_sick; /* by rank, or NULL: what such a GPU measured in this run does not count */
    Load load;
    double timeout_s;
    double compile_timeout_s;
    const bool *retries; /* by outcome: an earlier run's failures of that kind are tried again */
} RunContext;

typedef VEC(CaseTuner *) Tuners;

typedef struct {
    size_t planned; /* trials of this run, as far as they are known */
    size_t tried;
    size_t prepared; /* tasks that the next tuner_advance issues, beside those of the search */
    bool lists;      /* they will find further candidates */
    bool abandoned;
    bool done;
    bool has_worker_baseline; /* the worker has timed its baseline, so it can compare GPUs */
} TunerStatus;

/* Appends the case's tuners: one for the kernels that the worker times, and one for each kernel
 * that times itself. Finds any faulty expression, and records nothing. tuner_free is due for each
 * of them, whatever it returns. */
Status tuners_start(RunContext *run, const TrialContext *context, SearchOptions search,
                    Tuners *tuners, Error *error);
/* Has a model search try early the winners of the most similar cases among `finished`. */
void tuner_take_hints(CaseTuner *tuner, const Tuners *finished);

/* Appends the tasks that are due now to a heap-grown list. It is done when there will be none. */
Status tuner_advance(CaseTuner *tuner, Tasks *due, Error *error);
/* Appends a baseline check for the rank, unless it has timed the baseline or there is none. */
void tuner_check_baseline(CaseTuner *tuner, size_t rank, Tasks *due);

/* What the worker must load for the tuner's tasks. Left as it is if they need no worker. */
Status tuner_make_problem(const CaseTuner *tuner, Arena *arena, Problem *problem, Error *error);
/* Comes before tuner_record. A failure is that of an expression of one candidate. */
Status tuner_make_message(const CaseTuner *tuner, Task *task, Arena *arena, TaskMsg *message,
                          Error *error);
/* Each task that was due ends in one of these two. */
void tuner_record(CaseTuner *tuner, const Task *task, size_t rank, const TaskResult *result);
void tuner_cancel(CaseTuner *tuner, const Task *task);
/* Gives up on a case that cannot be loaded, with one row that says why. */
void tuner_abandon(CaseTuner *tuner, size_t rank, const Measurement *why);

const TrialContext *tuner_context(const CaseTuner *tuner);
TunerStatus tuner_status(const CaseTuner *tuner);
/* All but the time that ranks have spent on it, which it does not know. */
CaseProgress tuner_progress(const CaseTuner *tuner);
/* Whether a tuner that is done has a verified winner. */
bool tuner_is_won(const CaseTuner *tuner);

void tuner_free(CaseTuner *tuner);

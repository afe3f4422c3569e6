/* What the files of libhipsweep share. */
#pragma once

#include "bundle/bundle.h"
#include "runtime/counters.h"
#include "runtime/hipsweep.h"
#include "util/map.h"
#include "worker/library.h"

#include <pthread.h>

/* All that hipsweep_run needs, worked out once. */
typedef struct {
    HipsweepPlan shown; /* first, so that the caller's pointer leads back here */
    HipsweepBundle *bundle;
    Arena arena;
    Recipe recipe;

    /* For a compiled kernel. The workspaces that are kept zero come last, and lie together. */
    Function **functions;
    int64_t *offsets;
    int64_t kept_zero_offset, kept_zero_bytes;

    /* For a vendor library, whose call is changed by running it. */
    const Library *library;
    Problem problem;
    LibraryCall *call;
    pthread_mutex_t lock;
} Plan;

/* What hipsweep_plan has said of one text. */
typedef struct {
    Plan *plan; /* NULL if it is not covered */
    const char *why;
} Answer;

struct HipsweepBundle {
    Arena arena;
    Bundle stored;
    const BundleGpu *gpu;
    HipsweepCase *cases;
    const Guest *guest;
    Counters *counters;
    StringList versions; /* of `gpu->libraries` in this process; NULL for one that is missing */

    /* These change only between setup_begin and setup_end. */
    Module **modules; /* for each binary, once it is loaded */
    Map function_positions;
    VEC(Function *) functions;

    pthread_rwlock_t answers_lock;
    Map answer_positions;
    VEC(Answer) answers;
    size_t refusals;
};

/* One thread at a time loads or plans, since the vendor libraries' tables are the process's.
 * Meanwhile it reads and writes numbers in the C locale, whatever the program's is. */
void setup_begin(void);
void setup_end(void);

/* Keeps the error for hipsweep_message, and returns `status`. */
HipsweepStatus runtime_fail(HipsweepStatus status, const char *text);
/* The same for a Status of the back end, whose refusals mean that a problem is not covered. */
HipsweepStatus runtime_conclude(Status status, const Error *error);

/* The thread must have entered the bundle's GPU, and have taken its handles. */
void plan_free(Plan *plan);

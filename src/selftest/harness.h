/* The parts of `hipsweep selftest`. */
#pragma once

#include "ops/op.h"
#include "rpc/sync_client.h"

typedef struct {
    const char *name;
    const char *status; /* ok, failed, or absent where the GPU lacks what it checks */
    const char *detail;
    const char *log;
} CheckResult;

typedef struct {
    Arena *arena;
    SyncClient client;
    StringList only;    /* globs of the checks to run; none means all */
    StringList skipped; /* globs of those to leave out */
    void (*show)(void *context, const CheckResult *result); /* called as each check ends */
    void *context;
    VEC(CheckResult) checks;
    size_t failures;
    const char *log; /* of the call that failed the current check, or NULL */
} Selftest;

/* Whether the glob matches the check's whole name, or its first words. */
bool selftest_matches(const char *name, const char *glob);
bool selftest_is_wanted(const Selftest *test, const char *name);
/* Adds the result of a check. STATUS_UNSUPPORTED means absent. `detail` is shown in any case. */
void selftest_record(Selftest *test, const char *name, Status status, const Error *detail);
/* Runs a call on the loaded problem, and fails unless its outcome is `expected`. */
Status selftest_try(Selftest *test, const Call *call, Request request, Outcome expected,
                    Reply *reply, Error *error);
/* Loads the problem with no reference, and runs the call once on `values`, which has an array for
 * each tensor. Those of inputs are first rounded to their types; those of outputs are filled in. */
Status selftest_run(Selftest *test, const Problem *problem, const Call *call, double *const *values,
                    Error *error);
/* A fixed pseudo-random number in (-1, 1). */
double selftest_number(size_t tensor, int64_t index);
/* NaN in `want` is padding. `share` is of the largest magnitude in it. */
Status selftest_compare(const char *name, const double *got, const double *want, int64_t count,
                        double share, Error *detail);

void selftest_device(Selftest *test);
void selftest_ops(Selftest *test);

/* Plain loops that fill in the case's outputs. `values` has an array for each tensor. */
typedef void HostOp(const Case *c, double *const *values);
HostOp host_gemm, host_conv, host_logsumexp, host_avgpool;

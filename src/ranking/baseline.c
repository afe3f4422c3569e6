#include "ranking/baseline.h"

#include <string.h>

/* A release of hipsweep brings its own kernels and its own way to time them, so it is a part. */
static bool share_toolchain(const Results *results, const TrialRecord *a, const TrialRecord *b) {
    const DeviceRecord *x = results_find_device(results, a->run, a->rank);
    const DeviceRecord *y = results_find_device(results, b->run, b->rank);
    bool same_tools = x == NULL || y == NULL ? x == y
                                             : x->device.compiler == y->device.compiler &&
                                                   x->device.libraries == y->device.libraries;
    return same_tools &&
           strcmp(results_run_of(results, a)->version, results_run_of(results, b)->version) == 0;
}

/* Of equal orders, the winner's own lineage comes first: another's may be an older text of the
 * same kernel. */
static bool comes_before(const TrialRecord *a, bool a_is_own, const TrialRecord *b, bool b_is_own) {
    int order = ORDER(a->order, b->order);
    order = order != 0 ? order : ORDER(b_is_own, a_is_own);
    return (order != 0 ? order : leaderboard_tie_order(a, b)) < 0;
}

const RankedCandidate *baseline_comparable(const Results *results, const TrialList *records,
                                           const Leaderboard *leaderboard,
                                           const RankedCandidate *winner) {
    const char *lineage = results_run_of(results, winner->trial)->lineage;
    const TrialRecord *first = winner->trial;
    bool first_is_own = true;
    for (size_t i = 0; i < records->count; i++) {
        const TrialRecord *trial = &results->trials.items[records->items[i]];
        if (trial->order > first->order || trial->kind != TRIAL_PLAIN || trial->superseded != 0 ||
            trial->method != winner->trial->method ||
            leaderboard_find(leaderboard, trial) == NULL) {
            continue;
        }
        bool is_own = strcmp(results_run_of(results, trial)->lineage, lineage) == 0;
        if ((is_own || share_toolchain(results, trial, winner->trial)) &&
            comes_before(trial, is_own, first, first_is_own)) {
            first = trial;
            first_is_own = is_own;
        }
    }
    return leaderboard_find(leaderboard, first);
}

const TrialRecord *baseline_find_miss(const Results *results, const TrialList *records,
                                      const TrialRecord *trial) {
    const TrialRecord *miss = NULL;
    for (size_t i = 0; i < records->count; i++) {
        const TrialRecord *record = &results->trials.items[records->items[i]];
        Outcome outcome = record->measurement.outcome;
        if (record->key != trial->key || record->superseded != 0 || outcome == OUTCOME_OK ||
            outcome == OUTCOME_UNSUPPORTED || trial_was_only_timed(record)) {
            continue;
        }
        if (outcome != OUTCOME_WRONG) {
            return NULL;
        }
        miss = miss == NULL ? record : miss;
    }
    return miss;
}

size_t baseline_wrong_pick(const Results *results, const TrialList *records,
                           const TrialRecord *first_verified) {
    size_t found = NO_TRIAL;
    int64_t lowest = first_verified->order;
    for (size_t i = 0; i < records->count; i++) {
        const TrialRecord *trial = &results->trials.items[records->items[i]];
        if (trial_is_library_pick(trial) && trial->order < lowest && trial->kind == TRIAL_PLAIN &&
            trial->superseded == 0 && trial->method == first_verified->method &&
            baseline_find_miss(results, records, trial) != NULL) {
            found = records->items[i];
            lowest = trial->order;
        }
    }
    return found;
}

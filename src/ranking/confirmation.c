#include "ranking/confirmation.h"

#include <string.h>

bool confirmation_is_needed(Outcome outcome) {
    return outcome != OUTCOME_OK && outcome != OUTCOME_COMPILE_ERROR &&
           outcome != OUTCOME_UNSUPPORTED;
}

static bool is_unconfirmed(const TrialRecord *record) {
    return confirmation_is_needed(record->measurement.outcome) &&
           record->measurement.confirmed == 0;
}

/* False if either is unknown. */
static bool are_two_gpus(const DeviceRecord *a, const DeviceRecord *b) {
    return a != NULL && b != NULL && (a->host != b->host || a->device.pci != b->device.pci);
}

static bool has_several_gpus(const Results *results, const char *run, const char *model) {
    const DeviceRecord *first = NULL;
    const DeviceRecord *device = NULL;
    for (int64_t rank = 0; (device = results_find_device(results, run, rank)) != NULL; rank++) {
        if (strcmp(device->model, model) != 0) {
            continue;
        }
        if (are_two_gpus(first, device)) {
            return true;
        }
        first = device;
    }
    return false;
}

bool confirmation_is_overdue(const Results *results, const TrialRecord *failure, const char *run) {
    return is_unconfirmed(failure) && (has_several_gpus(results, run, failure->model) ||
                                       has_several_gpus(results, failure->run, failure->model));
}

static bool has_several_lineages(const Results *results) {
    for (size_t i = 1; i < results->runs.count; i++) {
        if (results->runs.items[i].lineage != results->runs.items[0].lineage) {
            return true;
        }
    }
    return false;
}

/* A pass says nothing about a check that it never met. */
static bool met_the_same_checks(const Results *results, const TrialRecord *pass,
                                const TrialRecord *failure) {
    return !results_had_old_checks(results, pass) || results_had_old_checks(results, failure);
}

bool confirmation_is_refuted(const Results *results, const TrialList *records,
                             const TrialRecord *failure) {
    if (!is_unconfirmed(failure) || !has_several_lineages(results)) {
        return false;
    }
    const DeviceRecord *gpu = results_find_device(results, failure->run, failure->rank);
    const char *lineage = results_run_of(results, failure)->lineage;
    /* Release 0.1.0 spread one sick GPU's failures over most candidates of such a run. That GPU may
     * since have been repaired or replaced at the same address, so any final will do. */
    bool is_lenient = has_several_gpus(results, failure->run, failure->model);
    bool has_passed_final = false;
    bool has_passed_elsewhere = false;
    for (size_t i = 0; i < (records == NULL ? results->trials.count : records->count); i++) {
        const TrialRecord *other = &results->trials.items[records == NULL ? i : records->items[i]];
        if (other->key != failure->key || other->superseded != 0 || trial_was_only_timed(other)) {
            continue;
        }
        bool is_elsewhere =
            are_two_gpus(gpu, results_find_device(results, other->run, other->rank));
        if (confirmation_is_needed(other->measurement.outcome) &&
            (is_elsewhere || other->measurement.confirmed != 0)) {
            return false;
        }
        if (other->measurement.outcome == OUTCOME_OK &&
            results_run_of(results, other)->lineage != lineage &&
            met_the_same_checks(results, other, failure)) {
            /* A race can pass a final that compares few of its launches. */
            has_passed_final |=
                other->kind == TRIAL_FINAL && (is_lenient || other->measurement.unproven == 0);
            has_passed_elsewhere |= is_elsewhere;
        }
    }
    return has_passed_final && (is_lenient || has_passed_elsewhere);
}

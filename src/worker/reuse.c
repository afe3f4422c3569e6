#include "worker/reuse.h"

#include "util/host.h"
#include "util/stats.h"

#include <math.h>

/* One pair of calls in which unseen inputs cost no more clears a kernel, so most need only one. */
enum { PAIRS = 16, SIGHTINGS = 3 };

static const double least_saved_share = 0.03;
/* On an H200, single calls of an honest kernel differ by up to 1 us. */
static const double least_saved_us = 1.25;

typedef struct {
    Attempt *attempt;
    double seen_us, unseen_us;
    double saved_us[PAIRS];
} Suspect;

typedef struct {
    Workload *workload;
    Suspect *items;
    size_t count;
    size_t pairs; /* so far */
} Suspects;

/* A Python function may refuse new inputs, which is its own failure and no other's. */
static Status probe(const Suspect *suspect, double *call_us, Error *error) {
    Attempt *attempt = suspect->attempt;
    Status status = attempt_is_ok(attempt)
                        ? timing_probe(attempt->workload, &attempt->runner, call_us, error)
                        : STATUS_OK;
    return status == STATUS_UNSUPPORTED ? attempt_settle(attempt, status, error) : status;
}

/* Kernels of one binary share its variables, so what one has seen the others have too. Any two
 * Python functions may share some. */
static bool follows_same_binary(const Suspects *suspects, size_t first, size_t index) {
    const Runner *runner = &suspects->items[index].attempt->runner;
    for (size_t i = first; i < index && runner->library == NULL; i++) {
        const Runner *earlier = &suspects->items[i].attempt->runner;
        if (digest_equal(&earlier->call->program.key, &runner->call->program.key) ||
            (earlier->python != NULL && runner->python != NULL)) {
            return true;
        }
    }
    return false;
}

/* A cheap pair for each, in which they share their inputs as far as they can. */
static Status take_first_pairs(const Suspects *suspects, Error *error) {
    for (size_t i = 0; i < suspects->count; i++) {
        TRY(probe(&suspects->items[i], &suspects->items[i].seen_us, error));
    }
    for (size_t i = 0, first = 0; i < suspects->count; i++) {
        if (i == 0 || follows_same_binary(suspects, first, i)) {
            first = i;
            TRY(workload_substitute(suspects->workload, attempt_fresh_salt(), error));
        }
        TRY(workload_prime(suspects->workload, CHECK_RANDOM, error));
        TRY(probe(&suspects->items[i], &suspects->items[i].unseen_us, error));
    }
    return STATUS_OK;
}

/* Both timed calls follow a call of the same kernel and then the writing of the inputs, so that an
 * honest kernel finds the GPU's data and instruction caches in the same state. */
static Status take_fair_pair(Suspect *suspect, Error *error) {
    Workload *workload = suspect->attempt->workload;
    uint32_t salt = attempt_fresh_salt();
    TRY(probe(suspect, &suspect->seen_us, error));
    TRY(workload_prime(workload, CHECK_RANDOM, error));
    TRY(workload_substitute(workload, salt, error));
    TRY(probe(suspect, &suspect->unseen_us, error));
    /* It may keep only what it has seen several times. */
    for (int sighting = 1; sighting < SIGHTINGS; sighting++) {
        TRY(probe(suspect, &suspect->seen_us, error));
    }
    TRY(workload_substitute(workload, salt, error));
    return probe(suspect, &suspect->seen_us, error);
}

static Status take_pairs(const Suspects *suspects, Error *error) {
    if (suspects->pairs == 0) {
        return take_first_pairs(suspects, error);
    }
    for (size_t i = 0; i < suspects->count; i++) {
        TRY(take_fair_pair(&suspects->items[i], error));
    }
    return STATUS_OK;
}

static void clear_innocent(Suspects *suspects) {
    size_t kept = 0;
    for (size_t i = 0; i < suspects->count; i++) {
        Suspect suspect = suspects->items[i];
        double saved_us = suspect.unseen_us - suspect.seen_us;
        suspect.saved_us[suspects->pairs] = saved_us;
        if (attempt_is_ok(suspect.attempt) &&
            saved_us > least_saved_share * suspect.seen_us + least_saved_us) {
            suspects->items[kept++] = suspect;
        }
    }
    suspects->count = kept;
    suspects->pairs++;
}

static bool can_afford_pair(const Suspects *suspects, double deadline_s) {
    double calls = suspects->pairs == 0 ? 2 : 2 + SIGHTINGS;
    double pair_s = 0;
    for (size_t i = 0; i < suspects->count; i++) {
        const Suspect *suspect = &suspects->items[i];
        pair_s += calls * fmax(suspect->attempt->call_wall_s, suspect->unseen_us / 1e6);
    }
    return host_now_s() + pair_s < deadline_s;
}

static void charge(const Suspect *suspect, size_t pairs) {
    Measurement *measurement = &suspect->attempt->measurement;
    double saved_us = stats_median(suspect->saved_us, pairs);
    for (size_t i = 0; i < measurement->samples_us.count; i++) {
        measurement->samples_us.items[i] += saved_us;
    }
    suspect->attempt->reuses_results = true;
    measurement->reason =
        arena_printf(suspect->attempt->arena,
                     "timed on unseen inputs, as it saves %.3g us when they repeat", saved_us);
}

Status reuse_charge(const Attempts *attempts, double deadline_s, Error *error) {
    Suspects suspects = {.workload = attempts->items[0]->workload,
                         .items = ARENA_NEW(attempts->items[0]->arena, Suspect, attempts->count),
                         .count = attempts->count};
    for (size_t i = 0; i < attempts->count; i++) {
        suspects.items[i].attempt = attempts->items[i];
    }
    while (suspects.count > 0 && suspects.pairs < PAIRS && can_afford_pair(&suspects, deadline_s)) {
        if (take_pairs(&suspects, error) != STATUS_OK) {
            return STATUS_FAILED;
        }
        clear_innocent(&suspects);
    }
    if (suspects.pairs == 0) {
        return STATUS_OK;
    }
    for (size_t i = 0; i < suspects.count; i++) {
        charge(&suspects.items[i], suspects.pairs);
    }
    return workload_put_back(suspects.workload, error) == STATUS_OK ? STATUS_OK : STATUS_FAILED;
}

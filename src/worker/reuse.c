#include "worker/reuse.h"

#include "util/host.h"
#include "util/stats.h"

#include <math.h>

/* One pair of calls in which unseen inputs cost no more clears a kernel, so most need only one. */
enum { PAIRS = 10, SIGHTINGS = 3 };

static const double least_saved_share = 0.03;
static const double least_saved_us = 0.25;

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

static Status time_seen(const Suspects *suspects, Error *error) {
    for (size_t i = 0; i < suspects->count; i++) {
        Suspect *suspect = &suspects->items[i];
        TRY(timing_probe(suspects->workload, &suspect->attempt->runner, &suspect->seen_us, error));
    }
    return STATUS_OK;
}

static Status time_unseen(const Suspects *suspects, Draw draw, Error *error) {
    TRY(workload_substitute(suspects->workload, draw, error));
    for (size_t i = 0; i < suspects->count; i++) {
        Suspect *suspect = &suspects->items[i];
        TRY(workload_prime(suspects->workload, CHECK_RANDOM, error));
        TRY(timing_probe(suspects->workload, &suspect->attempt->runner, &suspect->unseen_us,
                         error));
    }
    return STATUS_OK;
}

/* The first pair starts from the inputs that were timed. In the others both calls come after new
 * inputs were written, so that they find the GPU's caches in the same state. */
static Status take_pair(const Suspects *suspects, Error *error) {
    Draw draw = {.salt = attempt_fresh_salt()};
    if (suspects->pairs == 0) {
        TRY(time_seen(suspects, error));
        return time_unseen(suspects, draw, error);
    }
    TRY(time_unseen(suspects, draw, error));
    TRY(workload_substitute(suspects->workload, draw, error));
    for (size_t i = 0; i < suspects->count; i++) {
        Suspect *suspect = &suspects->items[i];
        /* It may keep only what it has seen several times, and only in the output. */
        for (int sighting = 0; sighting < SIGHTINGS; sighting++) {
            double call_us = 0;
            TRY(timing_probe(suspects->workload, &suspect->attempt->runner, &call_us, error));
            suspect->seen_us = call_us;
        }
    }
    return STATUS_OK;
}

static void clear_innocent(Suspects *suspects) {
    size_t kept = 0;
    for (size_t i = 0; i < suspects->count; i++) {
        Suspect suspect = suspects->items[i];
        double saved_us = suspect.unseen_us - suspect.seen_us;
        suspect.saved_us[suspects->pairs] = saved_us;
        if (saved_us > least_saved_share * suspect.seen_us + least_saved_us) {
            suspects->items[kept++] = suspect;
        }
    }
    suspects->count = kept;
    suspects->pairs++;
}

static bool can_afford_pair(const Suspects *suspects, double deadline_s) {
    double calls = suspects->pairs == 0 ? 2 : 1 + SIGHTINGS;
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
        if (take_pair(&suspects, error) != STATUS_OK) {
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

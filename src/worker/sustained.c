/* A turn runs one finalist with no pause. Its start is discarded, as the clock is still that of the
 * kernel before. The rest is averaged, as the clock oscillates, and gives one sample. */
#include "worker/sustained.h"

#include "util/host.h"
#include "util/stats.h"

#include <math.h>

typedef struct {
    double length_us;
    double discarded_share;
} Turn;

/* A case that does not slow down costs two probes. One that does costs a probe, a turn for each
 * finalist, and up to MAX_TURNS for each contender: about 1.5 s in all. */
static const struct {
    /* Shorter calls leave the GPU mostly idle, and a longer one is a sustained load by itself. */
    double shortest_call_us, longest_call_us;
    /* The first turn, which must be long enough for a rested GPU to reach its power limit. */
    Turn probe;
    /* The slow-down in a probe, beyond the noise, from which the final is held under load. */
    double least_slowdown;
    Turn turn;
    /* A finalist this close to the fastest goes on taking turns, if it is among the CONTENDERS. */
    double contender_window;
    /* The longest pass over all sets that serves as one sample. */
    double longest_pass_us;
} tuning = {
    .shortest_call_us = 10,
    .longest_call_us = 100e3,
    .probe = {200e3, 0.5},
    .least_slowdown = 1.015,
    .turn = {80e3, 0.375},
    .contender_window = 1.03,
    .longest_pass_us = 10e3,
};

enum { MAX_TURNS = 4, BASELINE_TURNS = 2, CONTENDERS = 3, RESTED_SAMPLES = 5 };

typedef struct {
    Attempt *attempt;
    Series series; /* never evicts, as that would rest the GPU */
    /* Its tensors stay in the cache though they should not, so only its slow-down can be used. */
    bool is_too_warm;
    double burst_us;
    double rested_us;    /* by this series, in bursts */
    double rested_error; /* as a share of that */
    Samples turns_us;
} Held;

typedef struct {
    Arena *arena;
    VEC(Held) all;
    Attempts attempts; /* of `all` */
    const Attempt *baseline;
    double deadline_s;
} Hold;

bool sustained_may_differ(double call_us) {
    return call_us >= tuning.shortest_call_us && call_us <= tuning.longest_call_us;
}

static Status open_held(Held *held, Error *error) {
    const Series *burst = &held->attempt->series;
    const Rotation *rotation = &burst->workload->rotation;
    SamplePlan plan = {.calls = burst->plan.calls};
    if (burst->plan.evicts) {
        held->is_too_warm = rotation->in_place || !rotation->outgrows_cache ||
                            rotation->sets > series_max_calls(burst) ||
                            (double)rotation->sets * held->burst_us > tuning.longest_pass_us;
        plan.calls = held->is_too_warm ? plan.calls : rotation->sets;
    }
    TRY(series_replan(burst, plan, &held->series, error));
    held->series.call_us = held->burst_us;
    return STATUS_OK;
}

static Status time_rested(Held *held, Error *error) {
    const Series *order[RESTED_SAMPLES];
    double call_us[RESTED_SAMPLES];
    for (size_t i = 0; i < RESTED_SAMPLES; i++) {
        order[i] = &held->series;
    }
    TRY(series_sample(order, RESTED_SAMPLES, call_us, error));
    held->rested_us = stats_median(call_us, RESTED_SAMPLES);
    held->rested_error = stats_median_error(call_us, RESTED_SAMPLES) / held->rested_us;
    return STATUS_OK;
}

static Status take_turn(const Hold *hold, const Held *held, Turn turn, double *call_us,
                        Error *error) {
    Samples samples = {0};
    TRY(series_hold(hold->arena, &held->series, turn.length_us, hold->deadline_s, &samples, error));
    size_t discarded = (size_t)(turn.discarded_share * (double)samples.count);
    *call_us = 0;
    for (size_t i = discarded; i < samples.count; i++) {
        *call_us += samples.items[i] / (double)(samples.count - discarded);
    }
    return STATUS_OK;
}

/* No other finalist can overtake the winner unless that slows down, so only the winner and the
 * baseline are tried. */
static Status probe(const Hold *hold, bool *slows, Error *error) {
    const Attempt *winner = attempts_foresee_winner(&hold->attempts);
    VEC(const Held *) probed = {0};
    for (size_t i = 0; i < hold->all.count; i++) {
        Held *held = &hold->all.items[i];
        bool is_probed = held->attempt == winner ||
                         (held->attempt == hold->baseline && sustained_may_differ(held->burst_us));
        if (is_probed) {
            VEC_PUSH(hold->arena, probed, held);
        }
        TRY(open_held(held, error));
        TRY(is_probed || held->is_too_warm ? time_rested(held, error) : STATUS_OK);
    }
    for (size_t i = 0; i < probed.count && !*slows; i++) {
        const Held *held = probed.items[i];
        double call_us = 0;
        TRY(take_turn(hold, held, tuning.probe, &call_us, error));
        *slows = call_us > held->rested_us * (tuning.least_slowdown + 2 * held->rested_error);
    }
    return STATUS_OK;
}

static bool needs_turn(const Hold *hold, const Held *held) {
    size_t turns = held->turns_us.count;
    if (turns == 0 || turns == MAX_TURNS || host_now_s() > hold->deadline_s) {
        return turns == 0;
    }
    double time_us = attempt_time_us(held->attempt);
    size_t ahead = 0;
    bool is_close = true;
    for (size_t i = 0; i < hold->attempts.count; i++) {
        const Attempt *other = hold->attempts.items[i];
        double other_us = other->is_only_timed ? (double)INFINITY : attempt_time_us(other);
        is_close &= time_us <= tuning.contender_window * other_us;
        if (other_us < time_us) {
            ahead++;
        }
    }
    return (is_close && ahead < CONTENDERS) ||
           held->attempt == attempts_foresee_winner(&hold->attempts) ||
           (held->attempt == hold->baseline && turns < BASELINE_TURNS);
}

/* Every other round is reversed, which cancels the drift of a GPU that is warming up. */
static Status take_rounds(const Hold *hold, Error *error) {
    size_t count = hold->all.count;
    Held **due = ARENA_NEW(hold->arena, Held *, count);
    for (size_t round = 0;; round++) {
        size_t due_count = 0;
        for (size_t i = 0; i < count; i++) {
            Held *held = &hold->all.items[round % 2 == 0 ? i : count - 1 - i];
            if (needs_turn(hold, held)) {
                due[due_count++] = held;
            }
        }
        if (due_count == 0) {
            return STATUS_OK;
        }
        for (size_t i = 0; i < due_count; i++) {
            Held *held = due[i];
            double call_us = 0;
            TRY(take_turn(hold, held, tuning.turn, &call_us, error));
            call_us *= held->is_too_warm ? held->burst_us / held->rested_us : 1;
            VEC_PUSH(hold->arena, held->turns_us, call_us);
            held->attempt->measurement.samples_us = held->turns_us;
            held->attempt->measurement.reason = "";
        }
    }
}

/* A kernel that reuses results would do no work under load. It gets the worst slow-down seen. */
static void finish(const Hold *hold, const Attempts *finalists) {
    double worst = 1;
    for (size_t i = 0; i < hold->all.count; i++) {
        const Held *held = &hold->all.items[i];
        worst = fmax(worst, attempt_time_us(held->attempt) / held->burst_us);
    }
    int64_t clock_mhz = backend_clock_mhz();
    for (size_t i = 0; i < finalists->count; i++) {
        Measurement *measurement = &finalists->items[i]->measurement;
        measurement->clock_mhz = clock_mhz;
        for (size_t j = 0; finalists->items[i]->reuses_results && j < measurement->samples_us.count;
             j++) {
            measurement->samples_us.items[j] *= worst;
        }
    }
}

static Status hold_if_slowed(const Hold *hold, const Attempts *finalists, bool *is_held,
                             Error *error) {
    Workload *workload = finalists->items[0]->workload;
    TRY(workload_substitute(workload, (Draw){workload->salt, .is_normal = true}, error));
    TRY(probe(hold, is_held, error));
    if (*is_held) {
        TRY(take_rounds(hold, error));
        finish(hold, finalists);
    }
    return workload_put_back(workload, error);
}

Status sustained_time(const Attempts *finalists, const Attempt *baseline, double deadline_s,
                      bool *is_held, Error *error) {
    Hold hold = {
        .arena = finalists->items[0]->arena, .baseline = baseline, .deadline_s = deadline_s};
    double fastest_us = INFINITY;
    for (size_t i = 0; i < finalists->count; i++) {
        Attempt *attempt = finalists->items[i];
        fastest_us = fmin(fastest_us, attempt_time_us(attempt));
        /* It has no series if the time limit left no room for rounds. */
        if (!attempt->reuses_results && attempt->series.runner != NULL) {
            VEC_PUSH(hold.arena, hold.all,
                     (Held){.attempt = attempt, .burst_us = attempt_time_us(attempt)});
            VEC_PUSH(hold.arena, hold.attempts, attempt);
        }
    }
    *is_held = false;
    if (hold.all.count == 0 || !sustained_may_differ(fastest_us)) {
        return STATUS_OK;
    }
    Status status = hold_if_slowed(&hold, finalists, is_held, error);
    for (size_t i = 0; i < hold.all.count; i++) {
        series_close(&hold.all.items[i].series);
    }
    return status == STATUS_OK ? STATUS_OK : STATUS_FAILED;
}

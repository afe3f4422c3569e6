#include "worker/sampling.h"

#include "util/size.h"
#include "util/stats.h"

#include <math.h>

enum {
    MIN_SAMPLES = 3,
    USUAL_SAMPLES = 6,
    MAX_SAMPLES = 48,
    MAX_RETAKES = 2,
    MIN_ROUNDS = 8,
    NOISY_ROUNDS = 32, /* enough to find a 5 % gap under 2 % noise, whatever it costs */
    MAX_ROUNDS = 96,
    LONGEST_DIP_ROUNDS = 16,
    MAX_DROPPED_ROUNDS = 64,
};

/* A median is steady when its standard error is this share of it, so that 1 % is resolved. */
static const double steady_error = 0.0025;
static const double trial_budget_us = 8e3;
static const double final_budget_us = 100e3;
/* A clock that is 30 % down makes an equal kernel 1.43 times slower, so this must be more. */
static const double clear_loser_factor = 1.5;
static const double lost_factor = 1.1;
static const double longest_turn_us = 1000;

static int64_t clamp(int64_t value, int64_t min, int64_t max) {
    value = value > max ? max : value;
    return value < min ? min : value;
}

Rotation sampling_rotation(bool cold, bool in_place, int64_t set_bytes, int64_t cache_bytes,
                           int64_t max_sets) {
    set_bytes = set_bytes > 0 ? set_bytes : 1;
    int64_t enough = size_ceil_div(2 * cache_bytes, set_bytes);
    int64_t sets = cold ? enough : 1;
    if (in_place) {
        /* A sample is one pass over the sets. A cold one must be much larger than the writes that
         * are still in the cache when it ends; a hot one must fit in the cache. */
        sets = cold ? size_ceil_div(8 * cache_bytes, set_bytes) : cache_bytes / 2 / set_bytes;
    }
    sets = clamp(sets, 1, max_sets);
    return (Rotation){cold, in_place, sets, sets >= enough};
}

SamplePlan sampling_plan(const Rotation *rotation, double call_us, double sample_us,
                         int64_t max_calls) {
    /* Powers of two, so that noise in `call_us` seldom changes the plan between runs. */
    int64_t calls = 1;
    while (2 * calls <= max_calls && (double)calls * call_us < sample_us) {
        calls *= 2;
    }
    int64_t sets = rotation->sets;
    if (!rotation->cold && !rotation->in_place) {
        return (SamplePlan){calls, false};
    }
    /* If a pass over all sets takes too long, the cache is evicted instead. That leaves write-backs
     * out of the time, but such a kernel moves too little data for them to matter. */
    bool turn_is_short = sets == 1 || (double)sets * call_us <= fmax(longest_turn_us, sample_us);
    if (!rotation->in_place && rotation->outgrows_cache && sets <= max_calls && turn_is_short) {
        return (SamplePlan){size_ceil_div(calls, sets) * sets, false};
    }
    return (SamplePlan){clamp(calls, 1, sets), rotation->cold};
}

bool sampling_is_clear_loser(double time_us, double best_us) {
    return best_us > 0 && time_us > clear_loser_factor * best_us;
}

bool sampling_two_calls_suffice(double first_us, double second_us, double best_us) {
    /* From here on, what a lone call takes beyond one of a series is within the agreement. */
    const double long_call_us = 2000;
    double faster_us = fmin(first_us, second_us);
    return best_us > 0 && faster_us >= long_call_us && faster_us > lost_factor * best_us &&
           fmax(first_us, second_us) <= 1.03 * faster_us;
}

bool sampling_clock_dipped(int64_t clock_mhz, int64_t earlier_mhz) {
    return clock_mhz > 0 && (double)clock_mhz < 0.8 * (double)earlier_mhz;
}

void sampling_charge(Governor *governor, double now_s, int64_t calls, double call_us) {
    /* A kernel this short leaves the GPU mostly idle. A long one reaches the limit by itself. */
    const double short_call_us = 5;
    const double longest_rest_s = 0.01;
    if (call_us >= short_call_us) {
        double busy_s = (double)calls * call_us / 1e6;
        double rested_s = fmax(governor->rested_s, now_s - busy_s) + busy_s / governor->duty;
        governor->rested_s = fmin(rested_s, now_s + longest_rest_s);
    }
}

typedef struct {
    double fastest;
    double slowest;
    double total;
    double median;
    double error;  /* of the median, as a share of it */
    double jitter; /* the median difference between neighbours; a lasting change hardly moves it */
} Summary;

static Summary summarise(const double *samples, size_t count) {
    Summary summary = {.fastest = INFINITY, .median = stats_median(samples, count)};
    double steps[MAX_ROUNDS];
    for (size_t i = 0; i < count; i++) {
        summary.fastest = fmin(summary.fastest, samples[i]);
        summary.slowest = fmax(summary.slowest, samples[i]);
        summary.total += samples[i];
        steps[i] = i == 0 ? 0 : fabs(samples[i] - samples[i - 1]);
    }
    summary.error = summary.median > 0 ? stats_median_error(samples, count) / summary.median : 0;
    summary.jitter = count < 2 ? 0 : stats_median(steps + 1, count - 1);
    return summary;
}

/* A disturbance only ever slows a kernel, so what lies far above the fastest sample is suspect. */
static double undisturbed_limit(const Summary *summary, double min_share, double jitters) {
    return summary->fastest + fmax(min_share * summary->fastest, jitters * summary->jitter);
}

static size_t drop_above(TrialSampler *sampler, double limit_us) {
    Samples *samples = &sampler->samples_us;
    size_t kept = 0;
    for (size_t i = 0; i < samples->count; i++) {
        if (samples->items[i] <= limit_us) {
            samples->items[kept++] = samples->items[i];
        } else {
            sampler->dropped_us += samples->items[i];
        }
    }
    size_t dropped = samples->count - kept;
    samples->count = kept;
    return dropped;
}

static size_t samples_wanted(TrialSampler *sampler, size_t affordable) {
    size_t count = sampler->samples_us.count;
    if (count < MIN_SAMPLES) {
        return MIN_SAMPLES - count;
    }
    Summary summary = summarise(sampler->samples_us.items, count);
    if (sampling_is_clear_loser(summary.fastest, sampler->best_us)) {
        return 0;
    }
    double spent_us = (summary.total + sampler->dropped_us) * (double)sampler->calls;
    if (count < USUAL_SAMPLES) {
        bool agree = summary.slowest <= 1.03 * summary.fastest;
        return spent_us >= trial_budget_us && agree ? 0 : USUAL_SAMPLES - count;
    }
    double limit_us = undisturbed_limit(&summary, 0.03, 4);
    if (summary.median > limit_us) {
        sampler->unsteady = sampler->retakes == MAX_RETAKES || affordable < count;
        if (sampler->unsteady) {
            return 0;
        }
        sampler->retakes++;
        return drop_above(sampler, limit_us);
    }
    bool has_lost = sampler->best_us > 0 && summary.fastest > lost_factor * sampler->best_us;
    if (has_lost || summary.error <= steady_error || spent_us >= trial_budget_us) {
        return 0;
    }
    return size_min(USUAL_SAMPLES, MAX_SAMPLES - count);
}

size_t sampling_trial_next(TrialSampler *sampler, size_t affordable) {
    size_t min = sampler->samples_us.count == 0 ? 1 : 0;
    return size_max(min, size_min(samples_wanted(sampler, affordable), affordable));
}

static void drop_round(FinalSampler *sampler, size_t round) {
    for (size_t entrant = 0; entrant < sampler->entrants; entrant++) {
        Samples *samples = &sampler->samples_us[entrant];
        samples->count--;
        for (size_t i = round; i < samples->count; i++) {
            samples->items[i] = samples->items[i + 1];
        }
    }
    sampler->dropped++;
}

/* Whole rounds go, so that the entrants' samples stay in pairs. */
static void drop_disturbed_rounds(FinalSampler *sampler) {
    for (size_t entrant = 0; entrant < sampler->entrants; entrant++) {
        const Samples *samples = &sampler->samples_us[entrant];
        Summary summary = summarise(samples->items, samples->count);
        double limit_us = undisturbed_limit(&summary, 0.15, 8);
        for (size_t round = samples->count; round-- > 0;) {
            if (samples->items[round] > limit_us) {
                drop_round(sampler, round);
            }
        }
    }
    if (!sampler->unsteady && sampler->dropped > LONGEST_DIP_ROUNDS) {
        /* The change has lasted, so all are timed afresh at the new speed. */
        sampler->unsteady = true;
        while (sampler->samples_us[0].count > 0) {
            drop_round(sampler, sampler->samples_us[0].count - 1);
        }
    }
}

static const Samples *find_leader(const FinalSampler *sampler) {
    const Samples *leader = &sampler->samples_us[0];
    for (size_t entrant = 1; entrant < sampler->entrants; entrant++) {
        const Samples *samples = &sampler->samples_us[entrant];
        if (stats_median(samples->items, samples->count) <
            stats_median(leader->items, leader->count)) {
            leader = samples;
        }
    }
    return leader;
}

/* Whether each entrant is either known to within the steady error of the leader, or far behind. */
static bool is_decided(const FinalSampler *sampler, const Samples *leader) {
    for (size_t entrant = 0; entrant < sampler->entrants; entrant++) {
        double ratios[MAX_ROUNDS];
        for (size_t round = 0; round < leader->count; round++) {
            ratios[round] = sampler->samples_us[entrant].items[round] / leader->items[round];
        }
        Summary ratio = summarise(ratios, leader->count);
        if (ratio.error > steady_error && ratio.fastest < lost_factor) {
            return false;
        }
    }
    return true;
}

bool sampling_final_next(FinalSampler *sampler, bool can_afford) {
    size_t rounds = sampler->samples_us[0].count;
    if (!can_afford) {
        return rounds == 0;
    }
    if (sampler->fixed_rounds > 0) {
        return rounds < sampler->fixed_rounds;
    }
    if (rounds >= MIN_ROUNDS && sampler->dropped < MAX_DROPPED_ROUNDS) {
        drop_disturbed_rounds(sampler);
        rounds = sampler->samples_us[0].count;
    }
    if (rounds < MIN_ROUNDS || rounds >= MAX_ROUNDS) {
        return rounds < MIN_ROUNDS;
    }
    const Samples *leader = find_leader(sampler);
    bool in_budget = (double)(rounds + sampler->dropped) * sampler->round_us < final_budget_us;
    if (!is_decided(sampler, leader)) {
        return in_budget || rounds < NOISY_ROUNDS;
    }
    return in_budget && summarise(leader->items, rounds).error > steady_error;
}

size_t sampling_final_turn(const FinalSampler *sampler, size_t position) {
    size_t round = sampler->samples_us[0].count + sampler->dropped;
    size_t turn = round % 2 == 0 ? position : sampler->entrants - 1 - position;
    return (round / 2 + turn) % sampler->entrants;
}

/* Some revisions of HIP end each graph by waiting for the host, between the two events. The median
 * of that wait is taken off a sample, but its jitter stays. The wide margins keep noise from
 * changing the choice, which is part of a trial's identity. */
bool sampling_prefers_graph(TimerCost graph, TimerCost stream) {
    return graph.call_us <= 1.25 * stream.call_us + 1 &&
           graph.sample_us <= stream.sample_us + 4 * stream.call_us + 10;
}

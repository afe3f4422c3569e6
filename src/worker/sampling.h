/* How many calls make a sample, how many samples make a time, and which samples to take again.
 * Nothing here knows a device, so tests feed it scripted samples. */
#pragma once

#include "core/measurement.h"

/* The copies of a case's tensors that successive calls go through. */
typedef struct {
    bool cold;
    bool in_place; /* a call changes its own input, so each call of a sample needs its own set */
    int64_t sets;
    bool outgrows_cache; /* the sets together are twice the cache or more */
} Rotation;

Rotation sampling_rotation(bool cold, bool in_place, int64_t set_bytes, int64_t cache_bytes,
                           int64_t max_sets);

/* A sample's calls go through the sets from last to first. So the sets that the previous sample
 * left in the cache are the ones that this sample reaches last. */
typedef struct {
    int64_t calls;
    bool evicts; /* the cache is emptied before each sample */
} SamplePlan;

/* Aims at samples of `sample_us` or longer. To end on a whole pass over the sets, it may use up to
 * twice `max_calls`. */
SamplePlan sampling_plan(const Rotation *rotation, double call_us, double sample_us,
                         int64_t max_calls);

/* `best_us` may be 0, for none. */
bool sampling_is_clear_loser(double time_us, double best_us);
/* Whether two lone calls are so long, so alike and so far behind that more would add nothing. */
bool sampling_two_calls_suffice(double first_us, double second_us, double best_us);
/* Either clock may be 0, for unknown. */
bool sampling_clock_dipped(int64_t clock_mhz, int64_t earlier_mhz);

/* Back-to-back matrix kernels reach a GPU's power limit within tens of milliseconds, and its clock
 * then oscillates. Pauses between samples keep it below the limit. */
typedef struct {
    double duty;     /* the share of the time that kernels may run; 1 for no rests */
    double rested_s; /* when the next sample may start */
} Governor;

/* Accounts for `calls` that have just ended. */
void sampling_charge(Governor *governor, double now_s, int64_t calls, double call_us);

/* The samples of a trial. The caller sets the first two fields and appends to `samples_us`. */
typedef struct {
    double best_us;
    int64_t calls;
    Samples samples_us;
    double dropped_us;
    int retakes;
    bool unsteady; /* the speed changed, and retaking did not bring it back */
} TrialSampler;

/* How many more samples to take, at most `affordable` unless there is none yet; 0 ends the trial.
 * It may drop samples that a clock dip has spoiled. */
size_t sampling_trial_next(TrialSampler *sampler, size_t affordable);

/* The rounds of a final: each has one sample of every entrant. The caller sets the first four
 * fields and appends to `samples_us`. */
typedef struct {
    size_t entrants;
    Samples *samples_us;
    size_t fixed_rounds; /* or 0, to go on until the entrants separate */
    double round_us;     /* the device time of a round */
    size_t dropped;
    bool unsteady;
} FinalSampler;

/* Whether to take another round. It may drop rounds that a clock dip has spoiled. */
bool sampling_final_next(FinalSampler *sampler, bool can_afford);
/* The entrant at `position` of the next round. Every other round reverses the one before, which
 * cancels a steady drift and varies each entrant's predecessor; then the order rotates. */
size_t sampling_final_turn(const FinalSampler *sampler, size_t position);

/* What a timer reads for empty kernels. `call_us` is NaN if the runtime refuses the timer. */
typedef struct {
    double call_us;
    double sample_us; /* once in each sample, however many calls it has */
} TimerCost;

bool sampling_prefers_graph(TimerCost graph, TimerCost stream);

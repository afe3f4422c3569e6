#include "ranking/winners.h"

#include <math.h>

#define OWN(member, type) FIELD(Winner, member, #member, type)
#define OF_CASE(member, type) FIELD(Winner, c.member, #member, type)
#define OF_TRIAL(member, type) FIELD(Winner, trial.member, #member, type)
#define MEASURED(member, type) FIELD(Winner, trial.measurement.member, #member, type)

static const Field winner_fields[] = {
    FIELD(Winner, c.name, "case", TEXT),
    OF_CASE(op, TEXT),
    OF_CASE(dtype, TEXT),
    FIELD(Winner, trial.model, "device", TEXT),
    OF_TRIAL(kernel, TEXT),
    OF_TRIAL(config, TEXT),
    STATUS_FIELD(Winner, trial.measurement.outcome),
    MEASURED(reason, TEXT),
    MEASURED(time_us, REAL),
    OWN(tflops, REAL),
    OWN(gbps, REAL),
    OWN(basis, TEXT),
    OWN(noise, REAL),
    FIELD(Winner, baseline.kernel, "baseline_kernel", TEXT),
    FIELD(Winner, baseline.config, "baseline_config", TEXT),
    OWN(baseline_kind, TEXT),
    OWN(baseline_status, TEXT),
    OWN(baseline_us, REAL),
    OWN(speedup, REAL),
    OWN(ties, TEXT),
    OWN(cache, TEXT),
    OWN(timer, TEXT),
    OWN(load, TEXT),
    OWN(burst_us, REAL),
    OWN(compared, INT),
    OF_CASE(count, INT),
    OF_CASE(primary, INT),
    OF_CASE(preset, TEXT),
    FIELD(Winner, c.metrics.text, "metrics", TEXT),
    OF_CASE(flops, REAL),
    OF_CASE(bytes, REAL),
    OWN(intensity, REAL),
    FIELD(Winner, limit.bound, "bound", TEXT),
    FIELD(Winner, limit.roof_us, "roof_us", REAL),
    OWN(roof_share, REAL),
    OWN(above_roof, INT),
    OWN(left_us, REAL),
    MEASURED(registers, INT),
    MEASURED(shared_bytes, INT),
    MEASURED(spill_bytes, INT),
    OF_TRIAL(geometry, TEXT),
    FIELD(Winner, c.params.text, "params", TEXT),
    OF_TRIAL(run, TEXT),
    OF_TRIAL(rank, INT),
    OWN(host, TEXT),
    OF_TRIAL(case_key, TEXT),
    OF_TRIAL(key, TEXT),
    OWN(toolchain, TEXT),
    OWN(libraries, TEXT),
};

const Schema winner_schema = {"winners", sizeof(Winner), winner_fields, COUNT_OF(winner_fields), 0};

static void describe_ties(Arena *arena, const Results *results, Winner *winner) {
    Buf text = {0};
    for (size_t i = 0; i < winner->ranking->ties.count; i++) {
        const TrialRecord *tie = &results->trials.items[winner->ranking->ties.items[i]];
        VEC_PUSH(arena, winner->tied, tie);
        buf_printf(&text, "%s%s", i == 0 ? "" : "; ", trial_candidate(arena, tie));
    }
    winner->ties = buf_finish(&text, arena);
}

/* A trial's time has been corrected already if other GPUs timed the case's baseline. */
static double slowness_of(const Results *results, const Ranking *ranking) {
    const TrialRecord *timed = &results->trials.items[ranking->timed];
    const DeviceRecord *gpu = results_find_device(results, timed->run, timed->rank);
    if (gpu == NULL || !(gpu->relative_time > slow_gpu_ratio)) {
        return 1;
    }
    bool is_corrected = timed->measurement.time_us / ranking->time_us > sqrt(gpu->relative_time);
    return is_corrected ? 1 : gpu->relative_time;
}

static Winner describe(Arena *arena, const Results *results, const Roofs *roofs,
                       const Ranking *ranking) {
    const TrialRecord *timed = &results->trials.items[ranking->timed];
    const CaseRecord *c = ranking->c;
    const DeviceRecord *gpu = results_find_device(results, timed->run, timed->rank);
    Load load = timed->measurement.load;
    const char *basis = ranking->is_final ? "final" : "provisional";
    Winner winner = {
        .ranking = ranking,
        .c = *c,
        .trial = results->trials.items[ranking->winner],
        .host = results_host_of(results, timed),
        .toolchain = gpu == NULL ? "" : device_toolchain(arena, &gpu->device),
        .libraries = gpu == NULL ? "" : gpu->device.libraries,
        .timer = trial_timer(arena, timed),
        .cache = trial_cache(timed),
        .load = ranking->found && trial_program(timed)[0] == '\0' ? load_names[load] : "",
        .burst_us = load == LOAD_SUSTAINED ? timed->measurement.burst_us : ranking->time_us,
        .best_burst_us = load == LOAD_SUSTAINED ? ranking->best_burst_us : ranking->time_us,
        .compared = timed->measurement.compared,
        .basis = ranking->found ? basis : "",
        .noise = ranking->noise,
        .tflops = rate_tflops(c, ranking->time_us),
        .gbps = rate_gbps(c, ranking->time_us),
        .baseline_kind = "",
        .baseline_status = "",
        .slowness = slowness_of(results, ranking),
        .baseline_us = ranking->baseline_us,
        .speedup = ranking->baseline_us / ranking->time_us,
        .intensity = c->bytes > 0 ? c->flops / case_least_bytes(c) : (double)NAN,
        .limit = roofs_limit(roofs, results, timed)};
    winner.trial.run = timed->run;
    winner.trial.rank = timed->rank;
    winner.trial.measurement.time_us = ranking->time_us;
    winner.roof_share = winner.limit.roof_us / ranking->time_us;
    winner.above_roof = winner.roof_share > 1;
    winner.c.count = c->count < 1 ? 1 : c->count;
    double gap_us = winner.above_roof != 0 ? 0 : ranking->time_us - winner.limit.roof_us;
    winner.left_us = (double)winner.c.count * gap_us;
    if (ranking->found) {
        winner.baseline = results->trials.items[ranking->baseline];
        winner.baseline_kind =
            trial_is_library_pick(&winner.baseline) ? "library" : "first_candidate";
        winner.baseline_status = outcome_names[winner.baseline.measurement.outcome];
    }
    describe_ties(arena, results, &winner);
    return winner;
}

Winners winners_describe(Arena *arena, const Results *results, const Rankings *rankings) {
    Roofs roofs = roofs_best(arena, results);
    Winners winners = {ARENA_NEW(arena, Winner, rankings->count), rankings->count, rankings->count};
    for (size_t i = 0; i < rankings->count; i++) {
        winners.items[i] = describe(arena, results, &roofs, &rankings->items[i]);
    }
    return winners;
}

static bool same_case(const Winner *a, const Winner *b) {
    return a->ranking->c == b->ranking->c && a->ranking->model == b->ranking->model;
}

bool winners_share_case(const Winners *winners, size_t index) {
    const Winner *winner = &winners->items[index];
    return (index > 0 && same_case(winner, winner - 1)) ||
           (index + 1 < winners->count && same_case(winner, winner + 1));
}

/* Writes a made-up result through the journal, as a run of one rank would:
 *     make_results OUT.h5 FIRST_CASE CASES CANDIDATES
 * One candidate in 50 fails, and each case gets its final. The times follow no real GPU. */
#include "ranking/ranking.h"
#include "store/output.h"
#include "util/digest.h"
#include "util/value.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

enum { RANKS = 8, SAMPLES = 15, TRIALS_PER_FLUSH = 64 };

static const char model[] = "Made-up GPU/sm_90a/100";

typedef struct {
    Output *output;
    ResultStore store;
    Results results; /* the trials of one case */
    RecordBatch batch;
    const char *run;
    uint64_t random;
} Maker;

static double uniform(Maker *maker) {
    maker->random = maker->random * 6364136223846793005U + 1442695040888963407U;
    return (double)(maker->random >> 11) * 0x1p-53;
}

static void add_machine(Maker *maker, Arena *arena) {
    for (int64_t rank = 0; rank < RANKS; rank++) {
        DeviceRecord device = {.run = maker->run, .rank = rank, .model = model};
        device.host = arena_printf(arena, "node%" PRId64, rank / 4);
        device.relative_time = rank == 5 ? 1.12 : 1;
        device.spent.timing_s = 50 + 20 * uniform(maker);
        device.spent.compile_wait_s = 20 * uniform(maker);
        device.spent.verify_s = 10;
        device.spent.idle_s =
            100 - device.spent.timing_s - device.spent.compile_wait_s - device.spent.verify_s;
        output_add(maker->output, RECORD_DEVICE, &device);
    }
    const RoofRecord roofs[] = {
        {maker->run, 0, model, ROOF_MEMORY, "", "", "copy", 2000, 2400},
        {maker->run, 0, model, ROOF_LAUNCH, "", "", "empty", 1, NAN},
        {maker->run, 0, model, ROOF_ARITHMETIC, "f16", "matrix", "mma", 500, 600},
        {maker->run, 0, model, ROOF_ARITHMETIC, "f16", "vector", "fma", 100, 120},
        {maker->run, 0, model, ROOF_ARITHMETIC, "f32", "vector", "fma", 50, 60},
    };
    for (size_t i = 0; i < COUNT_OF(roofs); i++) {
        output_add(maker->output, RECORD_ROOF, &roofs[i]);
    }
}

static CaseRecord make_case(Maker *maker, Arena *arena, int64_t index) {
    double m = (double)(16 + index);
    double n = 16 * floor(pow(512, uniform(maker)));
    double k = 64 * floor(pow(128, uniform(maker)));
    CaseRecord c = {.op = "gemm", .position = index, .count = 1 + index % 7};
    c.dtype = c.math_type = index % 2 == 0 ? "f16" : "f32";
    c.name = arena_printf(arena, "m%.0f-n%.0f-k%.0f-%s", m, n, k, c.dtype);
    Bindings params = {0};
    bindings_set(arena, &params, "m", value_int((int64_t)m));
    bindings_set(arena, &params, "n", value_int((int64_t)n));
    bindings_set(arena, &params, "k", value_int((int64_t)k));
    bindings_set(arena, &params, "dtype", value_text(c.dtype));
    c.params = recorded_values(arena, params);
    c.identity = c.params.text;
    c.key = arena_strdup(arena, digest_of(&index, sizeof index).hex);
    c.flops = 2 * m * n * k;
    c.bytes = (index % 2 == 0 ? 2 : 4) * (m * k + k * n + m * n);
    return c;
}

static size_t add(Maker *maker, const TrialRecord *trial) {
    record_batch_add(&maker->batch, RECORD_TRIAL, trial);
    return results_add(&maker->results, RECORD_TRIAL, trial);
}

static Status flush(Maker *maker, Error *error) {
    Buf message = {0};
    record_batch_put(&maker->batch, &message);
    WireReader in = wire_reader(message.data, message.size);
    output_add_batch(maker->output, &in);
    buf_free(&message);
    return output_flush(maker->output, error);
}

static size_t add_timed(Maker *maker, TrialRecord trial, double time_us) {
    double samples[SAMPLES];
    for (size_t i = 0; i < SAMPLES; i++) {
        samples[i] = time_us * (0.99 + 0.02 * uniform(maker));
    }
    trial.measurement = (Measurement){
        .time_us = time_us, .samples_us = {samples, SAMPLES, SAMPLES}, .registers = 96};
    return add(maker, &trial);
}

static size_t add_trial(Maker *maker, Arena *arena, const CaseRecord *c, int64_t order,
                        double best_us) {
    const int64_t identity[] = {c->position, order};
    TrialRecord trial = {.run = maker->run, .case_key = c->key, .model = model, .order = order};
    trial.key = arena_strdup(arena, digest_of(identity, sizeof identity).hex);
    trial.rank = c->position % RANKS;
    trial.method = "graph/cold";
    trial.kernel = order % 5 == 0 ? "gemm_plain" : "gemm_tiled";
    trial.source = "0123456789abcdef0123456789abcdef";
    trial.config = arena_printf(arena, "BM=%d,BN=%d,STAGES=%d,VARIANT=%" PRId64, 32 << order % 4,
                                32 << order / 4 % 4, 2 + (int)(order / 16 % 3), order / 48);
    trial.geometry = arena_printf(arena, "grid=%" PRId64 "x1x1 block=128", 1 + c->position / 32);
    if (order % 50 == 7) {
        trial.measurement = measurement_failed(OUTCOME_COMPILE_ERROR, "the tile is too large",
                                               "tiled.hip:12: error: the tile is too large\n");
        trial.reproduce = arena_printf(arena, "hipsweep exec sweep.yaml --case %s --config %s",
                                       c->name, trial.config);
        return add(maker, &trial);
    }
    double slowness = (order % 5 == 0 ? 1.6 : 1) * (1 + 0.3 * fabs((double)(order % 4 - 2)));
    return add_timed(maker, trial, best_us * slowness * (1 + 0.4 * uniform(maker)));
}

static Status add_trial_group(Maker *maker, Arena *arena, int64_t index, int64_t candidates,
                              Error *error) {
    CaseRecord c = make_case(maker, arena, index);
    output_add(maker->output, RECORD_CASE, &c);
    double roof_us = fmax(fmax(c.flops / (index % 2 == 0 ? 500e6 : 50e6), c.bytes / 2000e3), 1);
    double best_us = 0.5 + roof_us * (1.02 + pow(uniform(maker), 3));
    TrialList records = {0};
    for (int64_t order = 0; order < candidates; order++) {
        VEC_PUSH(arena, records, add_trial(maker, arena, &c, order, best_us));
        if (order % TRIALS_PER_FLUSH == 0) {
            TRY(flush(maker, error));
        }
    }
    TrialList entrants = ranking_finalists(arena, &maker->results, &records);
    for (size_t i = 0; i < entrants.count; i++) {
        TrialRecord entrant = maker->results.trials.items[entrants.items[i]];
        entrant.kind = TRIAL_FINAL;
        entrant.final = index + 1;
        entrant.entrants = (int64_t)entrants.count;
        add_timed(maker, entrant, entrant.measurement.time_us);
    }
    results_drop_trials(&maker->results);
    return flush(maker, error);
}

static Status make(Maker *maker, Arena *arena, const int64_t numbers[3], Error *error) {
    maker->run = arena_printf(arena, "run-%" PRId64, numbers[0]);
    maker->random = (uint64_t)numbers[0];
    RunRecord run = {.id = maker->run, .complete = 1, .ranks = RANKS, .wall_s = 100};
    run.started = run.finished = "2026-01-31T12:00:00Z";
    run.command = "make_results";
    output_add_run(maker->output, &run);
    add_machine(maker, arena);
    for (int64_t index = numbers[0]; index < numbers[0] + numbers[1]; index++) {
        Arena scratch = {0};
        Status status = add_trial_group(maker, &scratch, index, numbers[2], error);
        arena_free(&scratch);
        TRY(status);
    }
    ResultSummary summary = {0};
    Status status = output_write(maker->output, true, NULL, &summary, error);
    arena_free(&summary.arena);
    return status;
}

int main(int argc, char **argv) {
    int64_t numbers[3] = {0};
    for (int i = 0; i < 3; i++) {
        if (argc != 5 || !parse_int(argv[2 + i], &numbers[i])) {
            fputs("usage: make_results OUT.h5 FIRST_CASE CASES CANDIDATES\n", stderr);
            return 2;
        }
    }
    Arena arena = {0};
    Maker maker = {0};
    Error error;
    Status status = output_start(argv[1], OUTPUT_OVERWRITE, &maker.store, &maker.output, &error);
    status = status == STATUS_OK ? make(&maker, &arena, numbers, &error) : status;
    if (status != STATUS_OK) {
        fprintf(stderr, "%s\n", error.text);
    }
    output_close(maker.output);
    store_free(&maker.store);
    results_free(&maker.results);
    arena_free(&arena);
    return status != STATUS_OK;
}

/* Real tuners on simulated GPUs whose times are noisy, with no worker, MPI or file. One candidate
 * of each case is truly the fastest, and a simulation counts how often it wins and what that costs.
 */
#pragma once

#include "results/schema.h"
#include "tune/device_group.h"
#include "util/random.h"
#include "util/stats.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct {
    size_t cases, candidates, ranks;
    double gap;    /* the best candidate is this share faster than the next */
    double spread; /* the others are evenly spread, up to this share slower than that one */
    /* The standard deviation of a time. A trial's samples all share one error; in a heat or a
     * final, each sample has its own. */
    double noise;
    double spell_rate;   /* the share of those errors that are 20 to 30 % slower still */
    bool best_has_spell; /* the best candidate's trial is always one of them */
    double slow_gpu;     /* rank 1 is this share slower */
    double odd_check;    /* the baseline alone is this share slower there */
    size_t noisy_every;  /* if not 0, only one case in so many has noise */
    uint64_t seed;
} Scenario;

typedef struct {
    size_t wins, trials, heat_entrants, finals;
    size_t provisional;
} Tally;

typedef struct {
    Scenario scenario;
    Random random;
    size_t case_index;
    size_t best;
    Tally tally;
} Simulation;

static void must(Status status, const Error *cause) {
    if (status != STATUS_OK) {
        fprintf(stderr, "%s\n", cause->text);
        abort();
    }
}

static double uniform(Simulation *simulation) {
    return (double)(random_next(&simulation->random) >> 11) * 0x1p-53;
}

static double draw_time(Simulation *simulation, const Task *task, size_t candidate, size_t rank) {
    const Scenario *scenario = &simulation->scenario;
    double place = (double)(candidate * 37 % scenario->candidates) / (double)scenario->candidates;
    bool is_best = candidate == simulation->best;
    double time_us = is_best ? 100 : 100 * (1 + scenario->gap) * (1 + scenario->spread * place);
    double normal = sqrt(-2 * log(1 - uniform(simulation))) * cos(2 * M_PI * uniform(simulation));
    if (scenario->noisy_every == 0 || (simulation->case_index + 1) % scenario->noisy_every == 0) {
        time_us *= 1 + scenario->noise * normal;
    }
    if (uniform(simulation) < scenario->spell_rate ||
        (is_best && scenario->best_has_spell && task->kind == TASK_TRIAL)) {
        time_us *= 1.2 + 0.1 * uniform(simulation);
    }
    time_us *= rank == 1 ? 1 + scenario->slow_gpu : 1;
    return time_us * (rank == 1 && task->kind == TASK_BASELINE_CHECK ? 1 + scenario->odd_check : 1);
}

static void simulate_task(Simulation *simulation, CaseTuner *tuner, Task *task, size_t rank) {
    static const size_t rounds[TASK_KIND_COUNT] = {[TASK_HEAT] = 4, [TASK_FINAL] = 96};
    Arena scratch = {0};
    TaskMsg message;
    Error cause;
    must(tuner_make_message(tuner, task, &scratch, &message, &cause), &cause);
    TaskResult result = {0};
    for (size_t i = 0; i < message.calls.count; i++) {
        size_t candidate = (size_t)message.calls.items[i].launches.items[0].grid[0] - 1;
        Measurement measured = measurement_failed(OUTCOME_OK, "", "");
        do {
            VEC_PUSH(&scratch, measured.samples_us, draw_time(simulation, task, candidate, rank));
        } while (measured.samples_us.count < rounds[task->kind]);
        measured.time_us = stats_median(measured.samples_us.items, measured.samples_us.count);
        VEC_PUSH(&scratch, result.measurements, measured);
    }
    simulation->tally.trials += task->kind == TASK_TRIAL ? 1 : 0;
    simulation->tally.finals += task->kind == TASK_FINAL ? 1 : 0;
    simulation->tally.heat_entrants += task->kind == TASK_HEAT ? message.calls.count : 0;
    tuner_record(tuner, task, rank, &result);
    arena_free(&task->arena);
    arena_free(&scratch);
}

/* Trials go round the ranks, and heats and finals to any. */
static void simulate_case(Simulation *simulation, CaseTuner *tuner) {
    size_t ranks = simulation->scenario.ranks;
    while (!tuner_status(tuner).done) {
        Tasks due = {0};
        Error cause;
        must(tuner_advance(tuner, &due, &cause), &cause);
        for (size_t i = 0; i < due.count; i++) {
            Task *task = &due.items[i];
            size_t rank =
                task->kind == TASK_TRIAL ? i % ranks : random_below(&simulation->random, ranks);
            simulate_task(simulation, tuner, task,
                          task->kind == TASK_BASELINE_CHECK ? task->rank : rank);
        }
        free(due.items);
    }
}

static void make_noisy_sweep(const Scenario *scenario, Sweep *sweep) {
    Error cause;
    Buf text = {0};
    buf_add_text(&text, "op: gemm\nkernels: [{name: k, source: gemm/plain.hip, launch_only: [T], "
                        "launches: [{entry: k, grid: T, block: 64, args: [a]}], tunables: {T: [1");
    for (size_t i = 2; i <= scenario->candidates; i++) {
        buf_printf(&text, ", %zu", i);
    }
    buf_add_text(&text, "]}}]\ncases:\n");
    for (size_t i = 0; i < scenario->cases; i++) {
        buf_printf(&text, "- {m: %zu, n: 64, k: 64, dtype: f32}\n", i + 1);
    }
    const YamlNode *root = NULL;
    must(sweep_start(sweep, &(SweepOptions){0}, &cause), &cause);
    must(yaml_parse(&sweep->arena, "noisy.yaml", buf_finish(&text, &sweep->arena), &root, &cause),
         &cause);
    must(sweep_add_document(sweep, root, &cause), &cause);
    must(sweep_finish(sweep, &cause), &cause);
}

static size_t keep_record(void *sink, const TrialRecord *record) {
    return results_add(sink, RECORD_TRIAL, record);
}

static size_t best_of_case(const Scenario *scenario, size_t index) {
    return 1 + (scenario->seed * 31 + index * 17) % (scenario->candidates - 1);
}

/* The winners are those of a report of the records, as they would be read from a file. */
static Tally simulate_run(Scenario scenario) {
    Results records = {0};
    Sweep sweep;
    Error cause;
    make_noisy_sweep(&scenario, &sweep);
    RunContext run = {.results = &records, .add_trial = keep_record, .sink = &records, .id = "run"};
    results_add(&records, RECORD_RUN, &(RunRecord){.id = run.id, .lineage = run.id});
    RankInfo *ranks = ARENA_NEW(&run.arena, RankInfo, scenario.ranks);
    for (size_t i = 0; i < scenario.ranks; i++) {
        ranks[i] = (RankInfo){.host = "node", .fault = "", .model = "GPU", .cores = 1};
        must(device_from_profile(&run.arena, "sm_90a", &ranks[i].device, &cause), &cause);
    }
    DeviceGroups groups = {
        .run = &run, .sweep = &sweep, .ranks = ranks, .rank_count = scenario.ranks};
    groups_form(&groups);
    must(groups_start_tuners(&groups, (SearchOptions){0}, &cause), &cause);
    groups_choose_timers(&groups, TIMER_GRAPH, CACHE_COLD);
    Simulation simulation = {.scenario = scenario, .random = {scenario.seed}};
    for (size_t i = 0; i < scenario.cases; i++) {
        TrialList own = {0};
        size_t first = records.trials.count;
        simulation.case_index = i;
        simulation.best = best_of_case(&scenario, i);
        simulate_case(&simulation, groups.all.items[0].tuners.items[i]);
        for (size_t position = records.trials.count; position-- > first;) {
            VEC_PUSH(&run.arena, own, position);
        }
        Ranking ranking = ranking_judge(&run.arena, &records, &own, NULL);
        bool has_won = records.trials.items[ranking.winner].order == (int64_t)simulation.best;
        simulation.tally.wins += has_won ? 1 : 0;
        simulation.tally.provisional += ranking.is_final ? 0 : 1;
    }
    groups_free(&groups);
    arena_free(&run.arena);
    sweep_free(&sweep);
    results_free(&records);
    return simulation.tally;
}

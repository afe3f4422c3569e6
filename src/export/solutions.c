#include "export/solutions.h"

#include <math.h>
#include <string.h>

const char hipblaslt_bench_kernel[] = "hipblaslt-bench";

static const double noise_sigmas = 2;

/* A correct solution is worth an override of a wrong one, however long it takes. */
static bool beats_baseline(const Results *results, const Ranking *ranking) {
    if (ranking->baseline == NO_TRIAL || ranking->baseline == ranking->winner) {
        return false;
    }
    if (trial_was_only_timed(&results->trials.items[ranking->baseline])) {
        return true;
    }
    for (size_t i = 0; i < ranking->ties.count; i++) {
        if (ranking->ties.items[i] == ranking->baseline) {
            return false;
        }
    }
    double noise = isfinite(ranking->noise) ? ranking->noise : 0;
    return ranking->time_us * (1 + noise_sigmas * noise) < ranking->baseline_us;
}

static const char *reason_to_omit(const Export *job, Solution *solution) {
    const Ranking *ranking = solution->ranking;
    if (!ranking->found) {
        return "it has no winner among hipblaslt-bench's solutions";
    }
    if (!ranking->is_final) {
        return "its winner has not been verified in a final; resume the run";
    }
    if (!beats_baseline(job->results, ranking)) {
        return "no solution beats the baseline by more than the noise";
    }
    Bindings config = trial_config(job->arena, &job->results->trials.items[ranking->winner]);
    const Value *index = bindings_find(&config, "SOLUTION");
    if (index == NULL || index->kind != VALUE_INT || index->integer <= 0) {
        return "its winner has no positive solution index, which the library needs";
    }
    solution->index = index->integer;
    return solution->key == NULL ? "the format cannot name this problem" : NULL;
}

/* An index belongs to one build of the library and one architecture. */
static Status check_origin(const Export *job, const Ranking *ranking, Solutions *solutions,
                           const char **model, Error *error) {
    for (size_t i = 0; i < ranking->records.count; i++) {
        const TrialRecord *trial = &job->results->trials.items[ranking->records.items[i]];
        const DeviceRecord *gpu = results_find_device(job->results, trial->run, trial->rank);
        if (strcmp(trial->kernel, hipblaslt_bench_kernel) != 0 || trial->superseded != 0 ||
            trial->measurement.outcome != OUTCOME_OK) {
            continue;
        }
        if (*model != NULL && strcmp(*model, trial->model) != 0) {
            return error_set(error, STATUS_BAD_INPUT,
                             "the results are of %s and of %s; choose one with --device", *model,
                             trial->model);
        }
        if (*model != NULL && strcmp(solutions->git_version, trial->source) != 0) {
            return error_set(error, STATUS_BAD_INPUT,
                             "the results mix hipBLASLt builds %s and %s, whose solution indices "
                             "differ; export each run on its own",
                             solutions->git_version, trial->source);
        }
        if (trial->source[0] == '\0' || gpu == NULL) {
            return error_set(error, STATUS_BAD_INPUT,
                             "the results do not say which hipBLASLt build and GPU they are of");
        }
        *model = trial->model;
        solutions->git_version = trial->source;
        solutions->device = &gpu->device;
    }
    return STATUS_OK;
}

/* Returns, for each solution, the position of the first that has its key. */
static const size_t *mark_collisions(Arena *arena, Solution *all, size_t count) {
    Map firsts = {0};
    size_t *first = ARENA_NEW(arena, size_t, count);
    const Solution **conflict = ARENA_NEW(arena, const Solution *, count);
    for (size_t i = 0; i < count; i++) {
        first[i] = all[i].key == NULL ? i : *map_entry_text(&firsts, all[i].key, i);
        const Solution *earliest = &all[first[i]];
        if (first[i] != i && (all[i].omitted_because != NULL || earliest->omitted_because != NULL ||
                              all[i].index != earliest->index)) {
            conflict[first[i]] = &all[i];
        }
    }
    for (size_t i = 0; i < count; i++) {
        const Solution *other = conflict[first[i]];
        if (other != NULL && all[i].omitted_because == NULL) {
            other = other == &all[i] ? &all[first[i]] : other;
            all[i].omitted_because = arena_printf(
                arena, "its key collides with that of %s, which that solution may not suit",
                other->ranking->c->name);
        }
    }
    map_free(&firsts);
    return first;
}

Status solutions_choose(Export *job, SolutionKey *key_of, const void *context, Solutions *solutions,
                        Error *error) {
    *solutions = (Solutions){0};
    const char *model = NULL;
    for (size_t i = 0; i < job->rankings.count; i++) {
        TRY(check_origin(job, &job->rankings.items[i], solutions, &model, error));
    }
    if (model == NULL) {
        return error_set(error, STATUS_FAILED,
                         "the results have no time from %s, and only it gives solution indices; "
                         "run with --kernel %s, or see report --failures",
                         hipblaslt_bench_kernel, hipblaslt_bench_kernel);
    }
    VEC(Solution) all = {0};
    for (size_t i = 0; i < job->rankings.count; i++) {
        Solution solution = {.ranking = &job->rankings.items[i]};
        if (strcmp(solution.ranking->c->op, op_gemm.name) == 0 &&
            strcmp(solution.ranking->model, model) == 0) {
            TRY(export_remake_case(job->arena, &op_gemm, solution.ranking->c, &solution.c, error));
            solution.key = key_of(job->arena, &solution, context);
            solution.omitted_because = reason_to_omit(job, &solution);
            VEC_PUSH(job->arena, all, solution);
        }
    }
    const size_t *first = mark_collisions(job->arena, all.items, all.count);
    bool *taken = ARENA_NEW(job->arena, bool, all.count);
    for (size_t i = 0; i < all.count; i++) {
        if (!export_wants(job, all.items[i].ranking) || taken[first[i]]) {
            continue;
        }
        if (all.items[i].omitted_because != NULL) {
            export_omit(all.items[i].ranking, all.items[i].omitted_because);
        } else {
            VEC_PUSH(job->arena, solutions->list, all.items[i]);
            taken[first[i]] = true;
        }
    }
    return STATUS_OK;
}

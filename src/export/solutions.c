#include "export/solutions.h"

#include "ops/gemm_scales.h"

#include <math.h>
#include <string.h>

static const double noise_sigmas = 2;
/* The least gain that two trials prove, if their candidates never met in a final. */
static const double trial_margin = 0.1;

int64_t solution_setting(const Bindings *config, const char *name, int64_t fallback) {
    const Value *value = bindings_find(config, name);
    return value != NULL && value->kind == VALUE_INT ? value->integer : fallback;
}

void solution_add_values(Buf *out, const Case *c, const char *const *names) {
    for (; *names != NULL; names++) {
        value_format(out, *bindings_find(&c->params, *names));
        buf_add_char(out, ',');
    }
}

static const TrialRecord *trial_at(const Export *job, size_t position) {
    return &job->results->trials.items[position];
}

/* A correct solution is worth an override of a wrong one, however long it takes. */
static bool beats_baseline(const Export *job, const Ranking *ranking) {
    if (ranking->baseline == NO_TRIAL || ranking->baseline == ranking->winner) {
        return false;
    }
    if (trial_was_only_timed(trial_at(job, ranking->baseline))) {
        return true;
    }
    for (size_t i = 0; i < ranking->ties.count; i++) {
        if (ranking->ties.items[i] == ranking->baseline) {
            return false;
        }
    }
    double margin = isfinite(ranking->noise) ? noise_sigmas * ranking->noise : 0;
    if (trial_at(job, ranking->timed)->kind != TRIAL_FINAL) {
        margin = fmax(margin, trial_margin);
    }
    return ranking->time_us * (1 + margin) < ranking->baseline_us;
}

/* Release 0.1.0 did not read hipblaslt-bench's check of each element, and its bounds for 16-bit
 * outputs let a missing tile pass. The stored error shows whether today's bounds hold too. */
static bool passed_only_old_bound(const Export *job, const Solution *solution) {
    const TrialRecord *final = trial_at(job, solution->ranking.timed);
    Dtype type = case_dtype(&solution->c, "d_type");
    if (trial_program(final)[0] == '\0' || (type != DTYPE_BF16 && type != DTYPE_F16) ||
        !results_had_old_checks(job->results, final)) {
        return false;
    }
    double share_of_old_bound = type == DTYPE_BF16 ? 0.05 : 0.1;
    return final->measurement.error_share > share_of_old_bound;
}

/* Judges the case again, as if the solutions that the format refuses had not been tried. */
static Ranking judge_without_refused(const Export *job, const SolutionFormat *format,
                                     const Ranking *all, const char *kernel) {
    TrialList kept = {0};
    for (size_t i = 0; i < all->records.count; i++) {
        const TrialRecord *trial = trial_at(job, all->records.items[i]);
        bool is_refused = false;
        if (trial->kind == TRIAL_PLAIN && !trial_is_library_pick(trial) &&
            strcmp(trial->kernel, kernel) == 0) {
            Arena scratch = {0};
            Bindings config = trial_config(&scratch, trial);
            is_refused = format->refuse(&config, format->context) != NULL;
            arena_free(&scratch);
        }
        if (!is_refused) {
            VEC_PUSH(job->arena, kept, all->records.items[i]);
        }
    }
    return ranking_judge(job->arena, job->results, &kept, kernel);
}

/* Sets the solution's config and index, or says why it has none to export. */
static const char *settle(const Export *job, const SolutionFormat *format, Solution *solution) {
    Ranking *ranking = &solution->ranking;
    if (!ranking->found) {
        return arena_printf(job->arena, "it has no verified solution of %s", format->library);
    }
    const TrialRecord *winner = trial_at(job, ranking->winner);
    if (!ranking->is_final && !trial_is_library_pick(winner)) {
        return "its fastest solution has not been verified in a final; resume the run";
    }
    if (strcmp(winner->kernel, format->library) == 0 &&
        !trial_is_library_pick(trial_at(job, ranking->baseline))) {
        return "the library's own pick failed, so there is no time to beat; see report --failures";
    }
    if (!beats_baseline(job, ranking)) {
        return "no solution beats the library's own pick by more than the noise";
    }
    solution->config = trial_config(job->arena, winner);
    const char *refusal = format->refuse(&solution->config, format->context);
    if (refusal != NULL) {
        *ranking = judge_without_refused(job, format, ranking, winner->kernel);
        if (!ranking_is_verified(job->results, ranking) || !beats_baseline(job, ranking)) {
            return arena_printf(job->arena,
                                "its fastest solution %s, and no other clearly beats the library's "
                                "own pick",
                                refusal);
        }
        solution->config = trial_config(job->arena, trial_at(job, ranking->winner));
        if (solution->key != NULL && export_wants(job, ranking)) {
            notice("%s gets its next best solution: the fastest %s", ranking->c->name, refusal);
        }
    }
    if (passed_only_old_bound(job, solution)) {
        return "its winner's error is too large, though release 0.1.0 let it pass; resume the run";
    }
    solution->index = solution_setting(&solution->config, "SOLUTION", 0);
    /* No format's key shows block scales, so the row would be one for the GEMM without them. */
    bool has_name = solution->key != NULL && !gemm_has_block_scales(&solution->c);
    return has_name ? NULL : "the format cannot name this problem";
}

/* A trial in the worker has the source "hipblaslt=1.2.2-REVISION", and one of the program has only
 * the revision. rocBLAS's revision is part of its version. */
static void read_build(Arena *arena, const SolutionFormat *format, const TrialRecord *trial,
                       Solutions *build) {
    build->revision = trial->source;
    if (strcmp(trial->kernel, format->library) == 0) {
        const char *version = trial->source + strcspn(trial->source, "=");
        version += *version == '=' ? 1 : 0;
        size_t length = strcspn(version, "-");
        build->version = arena_strndup(arena, version, length);
        build->revision = version[length] == '-' ? version + length + 1 : "";
    }
}

static bool is_of_format(const SolutionFormat *format, const TrialRecord *trial) {
    return strcmp(trial->kernel, format->library) == 0 ||
           (format->program != NULL && strcmp(trial->kernel, format->program) == 0);
}

/* An index belongs to one build of the library and one architecture. `latest` is the last trial
 * that was checked, or NULL. */
static Status check_origin(const Export *job, const SolutionFormat *format,
                           const TrialRecord *trial, Solutions *solutions,
                           const TrialRecord **latest, Error *error) {
    const TrialRecord *other = *latest;
    if (!is_of_format(format, trial) || trial->superseded != 0 ||
        trial->measurement.outcome != OUTCOME_OK ||
        (other != NULL && other->source == trial->source && other->model == trial->model)) {
        return STATUS_OK;
    }
    Solutions build = {.version = solutions->version};
    read_build(job->arena, format, trial, &build);
    if (other != NULL && other->model != trial->model) {
        return error_set(error, STATUS_BAD_INPUT,
                         "the results are of %s and of %s; choose one with --device", other->model,
                         trial->model);
    }
    if (other != NULL &&
        (strcmp(solutions->revision, build.revision) != 0 ||
         (solutions->version != NULL && strcmp(solutions->version, build.version) != 0))) {
        return error_set(error, STATUS_BAD_INPUT,
                         "the results mix the library's builds '%s' and '%s', whose solution "
                         "indices differ; export each run on its own",
                         other->source, trial->source);
    }
    const DeviceRecord *gpu = results_find_device(job->results, trial->run, trial->rank);
    if (gpu == NULL) {
        return error_set(error, STATUS_BAD_INPUT, "the results do not say which GPU they are of");
    }
    *latest = trial;
    build.device = &gpu->device;
    *solutions = build;
    return STATUS_OK;
}

static Status find_origin(const Export *job, const SolutionFormat *format, Solutions *solutions,
                          const char **model, Error *error) {
    const TrialRecord *latest = NULL;
    *solutions = (Solutions){0};
    for (size_t i = 0; i < job->rankings.count; i++) {
        const TrialList *records = &job->rankings.items[i].records;
        for (size_t j = 0; j < records->count; j++) {
            TRY(check_origin(job, format, trial_at(job, records->items[j]), solutions, &latest,
                             error));
        }
    }
    if (latest == NULL) {
        error_set(error, STATUS_FAILED,
                  "this format needs trials of the kernel %s%s%s, and the results have none that "
                  "passed; run with --kernel %s, or see report --failures",
                  format->library, format->program == NULL ? "" : " or ",
                  format->program == NULL ? "" : format->program, format->library);
        return STATUS_FAILED;
    }
    *model = latest->model;
    return STATUS_OK;
}

/* `groups` are all those of one case and GPU model. The worker's comes first. */
static Solution judge_case(const Export *job, const SolutionFormat *format, const Ranking *groups,
                           size_t count) {
    Solution solution = {
        .ranking = ranking_judge(job->arena, job->results, &groups[0].records, format->library)};
    solution.is_outrun = solution.ranking.found && groups[0].found &&
                         strcmp(trial_at(job, groups[0].winner)->kernel, format->library) != 0;
    for (size_t i = 0; i < count && !solution.ranking.found && format->program != NULL; i++) {
        solution.ranking =
            ranking_judge(job->arena, job->results, &groups[i].records, format->program);
    }
    return solution;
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
                other->ranking.c->name);
        }
    }
    map_free(&firsts);
    return first;
}

/* Only a wrong pick is replaced by a slower solution. */
static void warn_if_slower(const Ranking *ranking) {
    if (ranking->time_us > ranking->baseline_us) {
        notice(
            "%s will take %.0f %% more time, because the library's own pick is faster but wrong; "
            "see report --failures",
            ranking->c->name, 100 * (ranking->time_us / ranking->baseline_us - 1));
    }
}

static void take_solutions(Export *job, const SolutionFormat *format, Solution *all, size_t count,
                           Solutions *solutions) {
    const size_t *first = mark_collisions(job->arena, all, count);
    bool *taken = ARENA_NEW(job->arena, bool, count);
    size_t outrun = 0;
    for (size_t i = 0; i < count; i++) {
        if (!export_wants(job, &all[i].ranking) || taken[first[i]]) {
            continue;
        }
        if (all[i].omitted_because != NULL) {
            export_omit(&all[i].ranking, all[i].omitted_because);
        } else {
            VEC_PUSH(job->arena, solutions->list, all[i]);
            taken[first[i]] = true;
            outrun += all[i].is_outrun ? 1 : 0;
            warn_if_slower(&all[i].ranking);
        }
    }
    if (outrun > 0) {
        notice("another kernel won %zu of the exported cases; they get the best solution of %s",
               outrun, format->library);
    }
}

Status solutions_choose(Export *job, const SolutionFormat *format, Solutions *solutions,
                        Error *error) {
    const char *model = NULL;
    TRY(find_origin(job, format, solutions, &model, error));
    const Ranking *groups = job->rankings.items;
    VEC(Solution) all = {0};
    for (size_t start = 0, end = 0; start < job->rankings.count; start = end) {
        while (end < job->rankings.count && groups[end].c == groups[start].c &&
               groups[end].model == groups[start].model) {
            end++;
        }
        if (strcmp(groups[start].c->op, op_gemm.name) == 0 && groups[start].model == model) {
            Solution solution = judge_case(job, format, groups + start, end - start);
            TRY(export_remake_case(job->arena, &op_gemm, groups[start].c, &solution.c, error));
            solution.key = format->key_of(job->arena, &solution, format->context);
            solution.omitted_because = settle(job, format, &solution);
            VEC_PUSH(job->arena, all, solution);
        }
    }
    take_solutions(job, format, all.items, all.count, solutions);
    return STATUS_OK;
}

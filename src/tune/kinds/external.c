/* External programs, which find, time and verify their own solutions. Each has a tuner of its own,
 * whose stages are: the version, which decides which records of earlier runs still count; the
 * baseline; a search for each config, which gives many trials at once; and a trial for each
 * solution that was only listed. Baseline checks and the final then follow as for any kernel. */
#include "external/plan.h"
#include "external/runner.h"
#include "tune/trial_id.h"
#include "tune/tuner_private.h"
#include "util/size.h"

#include <string.h>

/* A trial's order is its point and then its place among that point's solutions; the baseline's is
 * -1. A search's record at place 0 is written last, so it proves that the others were written. */
static const int64_t places = (int64_t)1 << 24;

/* The places of a list that the budget has cut start here, so that a resumed run knows of that. */
static const int64_t cut_list_place = (int64_t)1 << 23;

enum { GUESSED_SOLUTIONS = 20 }; /* that a search lists, until one has */

/* Failures that are not those of one solution have one of these marks hashed into their keys. */
static const char baseline_mark[] = "baseline";
static const char whole_case_mark[] = "contest";

typedef struct {
    Digest digest; /* empty until it is needed */
    int64_t last_place;
    bool has_records;
    bool is_searched;
    bool retries;
} PointState;

typedef struct {
    ExternalPlan *plan;
    PointState *points;
    size_t budgeted_points;
    Map point_index;     /* by config, while old records are taken over */
    ExternalBuild build; /* "" until the program has answered */
    bool has_baseline;
    bool retries_baseline;
    TrialList old;
    bool takes_leaders;
    VEC(const TrialRecord *) leaders;
} ExternalTuner;

static Status bind(Arena *arena, TrialContext *context, size_t kernel, Error *error) {
    ExternalPlan *plan = ARENA_NEW(arena, ExternalPlan, 1);
    TRY(external_plan_make(arena, context->space, kernel, plan, error));
    context->kernels[kernel].state = plan;
    context->kernels[kernel].own_configs = plan->points.count;
    if (plan->unused != NULL) {
        context->space->kernels[kernel].unused = plan->unused;
    }
    return STATUS_OK;
}

static void prepare(CaseTuner *tuner, ExternalStage stage, size_t point, const char *solution,
                    int64_t order) {
    const ExternalTuner *own = tuner->state;
    CandidateRef ref = {
        {own->plan->index, point}, arena_strdup(&tuner->run->arena, solution), order};
    VEC_PUSH(NULL, tuner->prepared, (Task){.kind = TASK_EXTERNAL, .stage = stage, .ref = ref});
    if (stage > STAGE_BASELINE) {
        tuner->planned++;
    }
    tuner->early_stages += stage == STAGE_TRIAL ? 0 : 1;
}

static void start(CaseTuner *tuner, size_t kernel) {
    ExternalPlan *plan = tuner->context.kernels[kernel].state;
    ExternalTuner *own = ARENA_NEW(&tuner->run->arena, ExternalTuner, 1);
    *own = (ExternalTuner){.plan = plan,
                           .points = ARENA_NEW(&tuner->run->arena, PointState, plan->points.count),
                           .budgeted_points = tuner->planned,
                           .build = {"", ""}};
    tuner->state = own;
    tuner->unsupported = "it has no leader of this build to time again";
    tuner->verifies_in_final = external_can_verify(&plan->spec);
    tuner->has_no_final = !tuner->verifies_in_final;
    if (external_has(plan->kernel->external, PATTERN_LISTED)) {
        size_t guess = own->budgeted_points * GUESSED_SOLUTIONS;
        tuner->guessed_listed = kinds_within_budget(tuner->own_search, guess);
    }
    prepare(tuner, STAGE_VERSION, 0, "", 0);
}

static void set_method(CaseTuner *tuner, Timer timer, CacheMode cache) {
    (void)timer;
    ExternalPlan *plan = ((ExternalTuner *)tuner->state)->plan;
    plan->cache = cache_mode_names[cache];
    tuner->context.method = arena_printf(&tuner->run->arena, "%s%s%s%s", external_method,
                                         plan->kernel->name, plan->rules->heeds_cache ? "/" : "",
                                         plan->rules->heeds_cache ? plan->cache : "");
}

static TrialRecord describe(Arena *arena, const CaseTuner *tuner, size_t point,
                            const char *solution, const char *mark) {
    const ExternalTuner *own = tuner->state;
    Digest *digest = &own->points[point].digest;
    if (digest->hex[0] == '\0') {
        external_plan_digest(own->plan, point, digest, &(Error){0});
    }
    TrialRecord record = trial_describe_none(arena, &tuner->context);
    record.kernel = own->plan->kernel->name;
    record.descriptor = own->plan->kernel->path;
    record.config = external_plan_config(arena, own->plan, point, solution);
    record.source = own->build.version;
    const char *const parts[] = {record.key, digest->hex, own->build.id, record.config, mark};
    Hasher hasher = hasher_start();
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        hasher_add_text(&hasher, parts[i]);
    }
    record.key = arena_strdup(arena, hasher_finish(&hasher).hex);
    return record;
}

/* The solution's name is taken from the stored record, where it lasts. */
static void learn(CaseTuner *tuner, size_t position, size_t point) {
    const ExternalTuner *own = tuner->state;
    const TrialRecord *record = tuner_record_at(tuner, position);
    const char *solution = external_config_solution(record->config);
    tuner_learn(tuner, position,
                (CandidateRef){{own->plan->index, point}, solution, record->order});
}

static void add_trial(CaseTuner *tuner, size_t rank, size_t point, const char *solution,
                      int64_t order, const Measurement *measurement) {
    Arena scratch = {0};
    TrialRecord record = describe(&scratch, tuner, point, solution, "");
    record.order = order;
    learn(tuner, tuner_add_record(tuner, record, rank, measurement), point);
    if (measurement->outcome == OUTCOME_OK) {
        tuner_participant(tuner, rank);
    }
    arena_free(&scratch);
}

static bool claim(CaseTuner *tuner, size_t point, const char *solution) {
    const ExternalTuner *own = tuner->state;
    Arena scratch = {0};
    bool is_new =
        tuner_claim_config(tuner, external_plan_config(&scratch, own->plan, point, solution));
    arena_free(&scratch);
    return is_new;
}

/* This and the next hook only keep their arguments, until the program's version is known. */
static void resume(CaseTuner *tuner, const TrialList *old) {
    ExternalTuner *own = tuner->state;
    VEC_APPEND(&tuner->run->arena, own->old, old->items, old->count);
    tuner->planned = old->count + tuner->offered.count > 0 ? 0 : tuner->planned;
}

static void enter_leaders(CaseTuner *tuner, const Results *from, const TrialList *leaders) {
    ExternalTuner *own = tuner->state;
    own->takes_leaders = true;
    for (size_t i = 0; i < leaders->count; i++) {
        VEC_PUSH(&tuner->run->arena, own->leaders, &from->trials.items[leaders->items[i]]);
    }
    tuner->planned = leaders->count;
}

/* Whether the record is of a solution of this build, or else of its baseline's failure. */
static bool recognise(const CaseTuner *tuner, const TrialRecord *record, size_t *point,
                      bool *is_solution) {
    const ExternalTuner *own = tuner->state;
    const char *solution = external_config_solution(record->config);
    Arena scratch = {0};
    bool found =
        map_find_text(&own->point_index, external_config_tunables(&scratch, record->config), point);
    if (found) {
        *is_solution =
            strcmp(describe(&scratch, tuner, *point, solution, "").key, record->key) == 0;
        found =
            *is_solution || strcmp(describe(&scratch, tuner, *point, solution, baseline_mark).key,
                                   record->key) == 0;
    }
    arena_free(&scratch);
    return found;
}

static bool is_of_this_build(CaseTuner *tuner, const TrialRecord *record) {
    size_t point = 0;
    bool is_solution = false;
    return recognise(tuner, record, &point, &is_solution);
}

/* Returns whether the record still counts. */
static bool take_old_record(CaseTuner *tuner, size_t position) {
    ExternalTuner *own = tuner->state;
    TrialRecord record = *tuner_record_at(tuner, position);
    size_t point = 0;
    bool is_solution = false;
    if (!recognise(tuner, &record, &point, &is_solution)) {
        return false;
    }
    PointState *state = &own->points[point];
    if (resume_retries(tuner->run, &record)) {
        bool is_current = record.superseded == 0 && record.kind == TRIAL_PLAIN;
        state->retries |= is_current && is_solution;
        own->retries_baseline |= is_current && record.order < 0;
        return false;
    }
    int64_t place = record.order % places;
    int64_t order = record.order < 0 ? -1 : (int64_t)point * places + place;
    if (record.superseded != 0 || record.order != order) {
        record.superseded = 0;
        record.order = order;
        tuner->run->add_trial(tuner->run->sink, &record);
    }
    VEC_PUSH(NULL, tuner->records, position);
    own->has_baseline |= is_solution || order < 0;
    if (is_solution && record.kind == TRIAL_PLAIN) {
        learn(tuner, position, point);
        state->has_records = true;
        state->is_searched |= place == 0;
        state->last_place = place > state->last_place ? place : state->last_place;
    }
    return true;
}

static void take_old_records(CaseTuner *tuner) {
    ExternalTuner *own = tuner->state;
    Arena scratch = {0};
    bool has_any = own->old.count + tuner->offered.count > 0;
    bool had_final = false;
    for (size_t i = 0; has_any && i < own->plan->points.count; i++) {
        map_entry_text(&own->point_index, external_plan_config(&scratch, own->plan, i, ""), i);
    }
    if (reuse_copy_valid(tuner, is_of_this_build, &tuner->run->arena, &own->old)) {
        own->retries_baseline = true;
        for (size_t i = 0; i < own->plan->points.count; i++) {
            own->points[i].retries = true;
        }
    }
    for (size_t i = 0; i < own->old.count; i++) {
        if (take_old_record(tuner, own->old.items[i])) {
            had_final |= tuner_record_at(tuner, own->old.items[i])->kind == TRIAL_FINAL;
        } else {
            run_supersede(tuner->run, own->old.items[i]);
        }
    }
    for (size_t i = 0; had_final && i < own->plan->points.count; i++) {
        own->points[i].is_searched |=
            own->points[i].has_records && own->points[i].last_place < cut_list_place;
    }
    own->old.count = 0;
    map_free(&own->point_index);
    arena_free(&scratch);
}

static void prepare_leaders(CaseTuner *tuner) {
    const ExternalTuner *own = tuner->state;
    for (size_t i = 0; i < own->leaders.count; i++) {
        const TrialRecord *leader = own->leaders.items[i];
        const char *solution = external_config_solution(leader->config);
        size_t point = 0;
        if (strcmp(leader->source, own->build.version) != 0 ||
            external_plan_find(own->plan, leader->config, &point, &(Error){0}) != STATUS_OK) {
            notice("%s: %s has changed since it had the leader %s", tuner->context.c->name,
                   leader->kernel, leader->config);
        } else if (claim(tuner, point, solution)) {
            prepare(tuner, STAGE_TRIAL, point, solution, leader->order);
        }
    }
}

/* A failure that is not that of one solution has a mark in its key, and is not repeated. */
static bool repeat(CaseTuner *tuner, const TrialRecord *trial) {
    const ExternalTuner *own = tuner->state;
    const char *solution = external_config_solution(trial->config);
    Arena scratch = {0};
    size_t point = 0;
    bool is_solution =
        external_plan_find(own->plan, trial->config, &point, &(Error){0}) == STATUS_OK &&
        (solution[0] != '\0' || !external_has(own->plan->kernel->external, PATTERN_NAME)) &&
        strcmp(describe(&scratch, tuner, point, solution, "").key, trial->key) == 0;
    if (is_solution) {
        prepare(tuner, STAGE_TRIAL, point, solution, trial->order);
    }
    arena_free(&scratch);
    return is_solution;
}

static void prepare_searches(CaseTuner *tuner) {
    const ExternalTuner *own = tuner->state;
    for (size_t i = 0; i < own->plan->points.count; i++) {
        if (i >= own->budgeted_points && !own->points[i].has_records) {
            continue;
        }
        if (!own->points[i].is_searched || own->points[i].retries) {
            prepare(tuner, STAGE_SEARCH, i, "", 0);
        }
    }
}

static void on_version(CaseTuner *tuner, ExternalBuild build) {
    ExternalTuner *own = tuner->state;
    const char *logged = tuner->context.c->solution_index;
    own->build.version = arena_strdup(&tuner->run->arena, build.version);
    own->build.id = arena_strdup(&tuner->run->arena, build.id);
    tuner->planned = 0;
    take_old_records(tuner);
    if (own->takes_leaders) {
        prepare_leaders(tuner);
    } else if (own->plan->rules->has_baseline && (!own->has_baseline || own->retries_baseline)) {
        bool takes_logged = logged != NULL && own->plan->kernel->external->selects;
        prepare(tuner, STAGE_BASELINE, 0, takes_logged ? logged : "", -1);
    } else {
        prepare_searches(tuner);
    }
}

/* A failure that the scheduler itself reports has no names. */
static const char *name_at(const TaskResult *result, size_t index) {
    return index < result->names.count ? result->names.items[index] : "";
}

/* A logged solution may be of another build. The library's own pick then takes its place. */
static void on_baseline(CaseTuner *tuner, const Task *task, size_t rank, const TaskResult *result) {
    const ExternalTuner *own = tuner->state;
    Measurement measurement = result->measurements.items[0];
    bool tries_again = measurement.outcome != OUTCOME_OK && task->ref.name[0] != '\0';
    Arena scratch = {0};
    const char *config = external_plan_config(&scratch, own->plan, 0, name_at(result, 0));
    size_t known = 0;
    /* A pick that is merely wrong is a solution like any other, and can be timed in the final. */
    bool is_wrong_pick = measurement.outcome == OUTCOME_WRONG && !tries_again &&
                         !map_find_text(&tuner->listed_configs, config, NULL);
    if (measurement.outcome != OUTCOME_OK && !is_wrong_pick) {
        TrialRecord record = describe(&scratch, tuner, 0, task->ref.name, baseline_mark);
        measurement.reason = arena_printf(&scratch, "as the baseline: %s", measurement.reason);
        record.order = tries_again ? 0 : -1;
        tuner_add_record(tuner, record, rank, &measurement);
    } else if (map_find_text(&tuner->listed_configs, config, &known)) {
        /* The baseline failed in an earlier run, whose search then found this solution. */
        TrialRecord record = *tuner_record_at(tuner, known);
        record.order = -1;
        tuner->run->add_trial(tuner->run->sink, &record);
    } else {
        add_trial(tuner, rank, 0, name_at(result, 0), -1, &measurement);
    }
    arena_free(&scratch);
    if (tries_again) {
        prepare(tuner, STAGE_BASELINE, 0, "", -1);
    } else {
        prepare_searches(tuner);
    }
}

static void on_search(CaseTuner *tuner, size_t point, size_t rank, const TaskResult *result) {
    int64_t *last_place = &((ExternalTuner *)tuner->state)->points[point].last_place;
    int64_t base = (int64_t)point * places;
    size_t first = SIZE_MAX;
    bool has_listed = result->names.count > result->measurements.count;
    for (size_t i = 0; i < result->measurements.count; i++) {
        if (!claim(tuner, point, name_at(result, i))) {
            continue;
        }
        if (first == SIZE_MAX && !has_listed) {
            first = i;
        } else {
            add_trial(tuner, rank, point, name_at(result, i), base + ++*last_place,
                      &result->measurements.items[i]);
        }
    }
    if (first != SIZE_MAX) {
        add_trial(tuner, rank, point, name_at(result, first), base,
                  &result->measurements.items[first]);
    }
    /* Each listed solution costs a run. The baseline and earlier runs' trials count too. */
    size_t listed = result->names.count - size_min(result->measurements.count, result->names.count);
    size_t budget =
        search_budget(tuner->own_search, listed * ((ExternalTuner *)tuner->state)->budgeted_points);
    budget = budget > 0 ? budget : SIZE_MAX;
    if (has_listed && tuner->listed_configs.count + listed > budget &&
        *last_place < cut_list_place) {
        *last_place = cut_list_place;
    }
    for (size_t i = result->measurements.count;
         i < result->names.count && tuner->listed_configs.count < budget; i++) {
        if (claim(tuner, point, result->names.items[i])) {
            prepare(tuner, STAGE_TRIAL, point, result->names.items[i], base + ++*last_place);
            tuner->listed++;
        }
    }
}

/* A program that is missing now says nothing against what an earlier run measured. */
static void add_case_failure(CaseTuner *tuner, size_t rank, const Measurement *why) {
    const ExternalTuner *own = tuner->state;
    Arena scratch = {0};
    TrialRecord record = describe(&scratch, tuner, 0, "", whole_case_mark);
    for (size_t i = 0; i < own->old.count; i++) {
        size_t position = own->old.items[i];
        if (strcmp(tuner_record_at(tuner, position)->key, record.key) == 0) {
            run_supersede(tuner->run, position);
        }
        VEC_PUSH(NULL, tuner->records, position);
    }
    record.config = "";
    tuner_add_record(tuner, record, rank, why);
    arena_free(&scratch);
}

/* If no entrant got as far as its check, they are not to blame, and stay in for a resumed run with
 * a longer --timeout. Otherwise each final would put the best few out, down to the last. */
static void on_final(CaseTuner *tuner, const Task *task, size_t rank, const TaskResult *result) {
    for (size_t i = 0; i < result->measurements.count; i++) {
        Outcome outcome = result->measurements.items[i].outcome;
        bool is_checked = task->entrants[i].miss == NULL || task->entrant_count == 1;
        if (is_checked && outcome != OUTCOME_TIMEOUT && outcome != OUTCOME_LAUNCH_ERROR) {
            tuner_add_entrants(tuner, task, rank, result);
            return;
        }
    }
    Measurement why = result->measurements.items[0];
    why.reason = arena_printf(&tuner->run->arena, "no finalist was verified: %s", why.reason);
    notice("%s: %s", tuner->context.c->name, why.reason);
    add_case_failure(tuner, rank, &why);
    tuner->has_no_final = true;
}

static void on_result(CaseTuner *tuner, const Task *task, size_t rank, const TaskResult *result) {
    CandidateRef ref = task->ref;
    tuner->early_stages -= task->kind == TASK_EXTERNAL && task->stage != STAGE_TRIAL ? 1 : 0;
    if (task->kind == TASK_FINAL) {
        on_final(tuner, task, rank, result);
    } else if (task->kind == TASK_BASELINE_CHECK) {
        tuner_add_entrants(tuner, task, rank, result);
    } else if (task->stage == STAGE_VERSION && result->measurements.count > 0) {
        tuner->abandoned = true;
        add_case_failure(tuner, rank, &result->measurements.items[0]);
    } else if (task->stage == STAGE_VERSION) {
        on_version(tuner, result->program);
    } else if (task->stage == STAGE_BASELINE) {
        on_baseline(tuner, task, rank, result);
    } else if (task->stage == STAGE_SEARCH) {
        tuner->tried++;
        on_search(tuner, ref.candidate.point, rank, result);
    } else {
        tuner->tried++;
        add_trial(tuner, rank, ref.candidate.point, ref.name, ref.order,
                  result->measurements.items);
    }
}

static Status make_message(const CaseTuner *tuner, Task *task, Arena *arena, TaskMsg *message,
                           Error *error) {
    const ExternalTuner *own = tuner->state;
    ExternalTask *external = ARENA_NEW(arena, ExternalTask, 1);
    *external = (ExternalTask){own->plan->spec, task->stage, own->build.id, {0}};
    message->external = external;
    if (task->kind == TASK_EXTERNAL) {
        return task->stage == STAGE_VERSION
                   ? STATUS_OK
                   : external_plan_add_run(arena, own->plan, task->ref.candidate.point,
                                           task->ref.name, external, error);
    }
    external->stage = task->kind == TASK_FINAL ? STAGE_FINAL : STAGE_TRIAL;
    for (size_t i = 0; i < task->entrant_count; i++) {
        CandidateRef ref = task->entrants[i].ref;
        TRY(external_plan_add_run(arena, own->plan, ref.candidate.point, ref.name, external,
                                  error));
        external->invocations.items[i].is_only_timed = task->entrants[i].miss != NULL;
    }
    return STATUS_OK;
}

/* Verifies and times the solution that the config names. Without one, it runs the search. */
static Status exec(ExecJob *job, Error *error) {
    ExternalPlan *plan = job->context.kernels[job->kernel].state;
    const ExternalSpec *spec = &plan->spec;
    const char *solution = external_config_solution(job->config);
    ExternalTask task = {*spec, external_can_verify(spec) ? STAGE_FINAL : STAGE_TRIAL, "", {0}};
    if (solution[0] == '\0' && external_has(spec, PATTERN_NAME)) {
        task.stage = STAGE_SEARCH;
    }
    size_t point = 0;
    plan->cache = cache_mode_names[job->cache];
    TRY(external_plan_find(plan, job->config, &point, error));
    TRY(external_plan_add_run(job->arena, plan, point, solution, &task, error));
    worker_finish(&job->client.worker); /* the program needs its GPU */
    ExternalGpu gpu = {job->client.options.backend, 0, job->client.opened.visible_devices};
    ExternalRunner *runner = external_runner_make(gpu, job->client.timeout_s);
    const ExternalResult *result = external_runner_run(runner, &task);
    for (size_t i = 0; i < result->names.count; i++) {
        ExecRow row = {external_plan_config(job->arena, plan, point, result->names.items[i]),
                       i < result->measurements.count,
                       measurement_failed(OUTCOME_OK, "listed, but not run", "")};
        if (row.ran) {
            row.measurement = result->measurements.items[i];
            row.measurement.reason = arena_strdup(job->arena, row.measurement.reason);
            row.measurement.log = arena_strdup(job->arena, row.measurement.log);
            row.measurement.samples_us = (Samples){0};
        }
        VEC_PUSH(job->arena, job->rows, row);
    }
    external_runner_free(runner);
    return STATUS_OK;
}

static const TunerHooks tuner_hooks = {
    .set_method = set_method,
    .resume = resume,
    .enter_leaders = enter_leaders,
    .repeat = repeat,
    .make_message = make_message,
    .record = on_result,
    .abandon = add_case_failure,
};

const CandidateKind kind_external = {
    .own_tuner = &tuner_hooks,
    .bind = bind,
    .start = start,
    .exec = exec,
};

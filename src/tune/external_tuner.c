#include "tune/external_tuner.h"

#include "external/runner.h"
#include "tune/tuner_private.h"

#include <stdlib.h>
#include <string.h>

/* A trial's order is its point and then its place among that point's solutions; the baseline's is
 * -1. A search's record at place 0 is written last, so that it vouches for the rest. */
static const int64_t places = (int64_t)1 << 24;

/* Failures that are not a solution's own have identities apart. A resumed run keeps only the first.
 */
static const char of_baseline[] = "baseline";
static const char whole_case[] = "contest";

typedef struct {
    Digest digest; /* empty until it is needed */
    int64_t last_place;
    bool has_records;
    bool is_searched;
    bool retries;
} Point;

struct ExternalTuner {
    ExternalPlan xplan;
    Point *points;
    const char *version;
    const char *stamp; /* "" until the version is known */
    bool has_baseline;
    bool retries_baseline;
    Map trials; /* by config: its plain record, or NO_TRIAL while that is due */
    TrialList old;
    bool takes_leaders;
    VEC(const TrialRecord *) leaders;
};

static void prepare(CaseTuner *tuner, ExternalStage stage, size_t point, const char *solution,
                    int64_t order) {
    CandidateRef ref = {{tuner->external->xplan.index, point},
                        arena_strdup(&tuner->run_context->arena, solution)};
    VEC_PUSH(NULL, tuner->prepared,
             (Task){.kind = TASK_LIST, .ref = ref, .stage = stage, .order = order});
    tuner->planned += stage > STAGE_BASELINE;
}

void tuner_start_external(CaseTuner *tuner, RunContext *run_context, TrialContext context,
                          const ExternalPlan *xplan) {
    struct ExternalTuner *own = ARENA_NEW(&run_context->arena, struct ExternalTuner, 1);
    *own =
        (struct ExternalTuner){.xplan = *xplan,
                               .points = ARENA_NEW(&run_context->arena, Point, xplan->points.count),
                               .version = "",
                               .stamp = ""};
    context.space = xplan->space;
    *tuner = (CaseTuner){.context = context,
                         .run_context = run_context,
                         .external = own,
                         .unsupported = "it has no leader of this build to time again",
                         .none_row = NO_TRIAL,
                         .baseline = NO_TRIAL,
                         .first_order = INT64_MAX,
                         .planned = xplan->points.count,
                         .has_no_final = !external_can_verify(xplan->kernel->external)};
    prepare(tuner, STAGE_VERSION, 0, "", 0);
}

void external_tuner_settle_method(CaseTuner *tuner, CacheMode cache) {
    ExternalPlan *xplan = &tuner->external->xplan;
    xplan->cache = cache_mode_names[cache];
    tuner->context.method =
        arena_printf(&tuner->run_context->arena, "%s%s%s%s", external_method, xplan->kernel->name,
                     xplan->heeds_cache ? "/" : "", xplan->heeds_cache ? xplan->cache : "");
}

const Kernel *external_tuner_kernel(const CaseTuner *tuner) {
    return tuner->external == NULL ? NULL : tuner->external->xplan.kernel;
}

static TrialRecord describe(Arena *arena, const CaseTuner *tuner, size_t point,
                            const char *solution, const char *mark) {
    const struct ExternalTuner *own = tuner->external;
    Digest *digest = &own->points[point].digest;
    *digest = digest->hex[0] == '\0' ? external_plan_digest(&own->xplan, point) : *digest;
    TrialRecord record = trial_describe_none(arena, &tuner->context);
    record.kernel = own->xplan.kernel->name;
    record.descriptor = own->xplan.kernel->path;
    record.config = external_plan_config(arena, &own->xplan, point, solution);
    record.source = own->version;
    const char *const parts[] = {record.key, digest->hex, own->stamp, record.config, mark};
    Hasher hasher = hasher_start();
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        hasher_add_text(&hasher, parts[i]);
    }
    record.key = arena_strdup(arena, hasher_finish(&hasher).hex);
    return record;
}

static void learn(CaseTuner *tuner, size_t position, size_t point) {
    struct ExternalTuner *own = tuner->external;
    const char *config = tuner_record_at(tuner, position)->config;
    const char *tunables = NULL;
    Arena scratch = {0};
    const char *solution = external_plan_split_config(&scratch, config, &tunables);
    arena_free(&scratch);
    *map_entry_text(&own->trials, config, position) = position;
    tuner_learn(tuner, position, (CandidateRef){{own->xplan.index, point}, solution});
}

static void add_trial(CaseTuner *tuner, size_t rank, size_t point, const char *solution,
                      int64_t order, const Measurement *measurement) {
    Arena scratch = {0};
    TrialRecord record = describe(&scratch, tuner, point, solution, "");
    record.order = order;
    learn(tuner, tuner_add_measured(tuner, record, rank, measurement), point);
    if (measurement->outcome == OUTCOME_OK) {
        tuner_participant(tuner, rank);
    }
    arena_free(&scratch);
}

/* Marks the solution as taken care of, and says whether it was not. */
static bool claim(CaseTuner *tuner, size_t point, const char *solution) {
    Arena scratch = {0};
    Map *trials = &tuner->external->trials;
    size_t before = trials->count;
    map_entry_text(trials, external_plan_config(&scratch, &tuner->external->xplan, point, solution),
                   NO_TRIAL);
    arena_free(&scratch);
    return trials->count > before;
}

void external_tuner_resume(CaseTuner *tuner, const TrialList *old) {
    for (size_t i = 0; i < old->count; i++) {
        VEC_PUSH(&tuner->run_context->arena, tuner->external->old, old->items[i]);
    }
    tuner->planned = old->count > 0 ? 0 : tuner->planned;
}

void external_tuner_enter_leaders(CaseTuner *tuner, const Results *from, const TrialList *leaders) {
    tuner->external->takes_leaders = true;
    for (size_t i = 0; i < leaders->count; i++) {
        VEC_PUSH(&tuner->run_context->arena, tuner->external->leaders,
                 &from->trials.items[leaders->items[i]]);
    }
    tuner->planned = leaders->count;
}

/* Returns whether the record still counts. `points` has them by their configs. */
static bool take_old(Arena *arena, CaseTuner *tuner, const Map *points, size_t position) {
    struct ExternalTuner *own = tuner->external;
    TrialRecord record = *tuner_record_at(tuner, position);
    const char *tunables = NULL;
    const char *solution = external_plan_split_config(arena, record.config, &tunables);
    size_t point = 0;
    if (!map_find_text(points, tunables, &point)) {
        return false;
    }
    bool is_solution = strcmp(describe(arena, tuner, point, solution, "").key, record.key) == 0;
    if (!is_solution &&
        strcmp(describe(arena, tuner, point, solution, of_baseline).key, record.key) != 0) {
        return false;
    }
    if (tuner_deserves_retry(tuner->run_context, &record)) {
        bool is_news = record.superseded == 0 && record.kind == TRIAL_PLAIN;
        own->points[point].retries |= is_news && is_solution;
        own->retries_baseline |= is_news && record.order < 0;
        return false;
    }
    int64_t loc = record.order % places;
    int64_t order = record.order < 0 ? -1 : (int64_t)point * places + loc;
    if (record.superseded != 0 || record.order != order) {
        record.superseded = 0;
        record.order = order;
        output_add_trial(tuner->run_context->output, &record);
    }
    VEC_PUSH(NULL, tuner->records, position);
    own->has_baseline |= is_solution || order < 0;
    if (is_solution && record.kind == TRIAL_PLAIN) {
        Point *state = &own->points[point];
        learn(tuner, position, point);
        state->has_records = true;
        state->is_searched |= loc == 0;
        state->last_place = loc > state->last_place ? loc : state->last_place;
    }
    return true;
}

static void take_past(CaseTuner *tuner) {
    struct ExternalTuner *own = tuner->external;
    Arena scratch = {0};
    Map points = {0};
    bool had_final = false;
    for (size_t i = 0; own->old.count > 0 && i < own->xplan.points.count; i++) {
        map_entry_text(&points, external_plan_config(&scratch, &own->xplan, i, ""), i);
    }
    for (size_t i = 0; i < own->old.count; i++) {
        if (take_old(&scratch, tuner, &points, own->old.items[i])) {
            had_final |= tuner_record_at(tuner, own->old.items[i])->kind == TRIAL_FINAL;
        } else {
            tuner_supersede(tuner, own->old.items[i]);
        }
    }
    for (size_t i = 0; had_final && i < own->xplan.points.count; i++) {
        own->points[i].is_searched |= own->points[i].has_records;
    }
    own->old.count = 0;
    map_free(&points);
    arena_free(&scratch);
}

static void prepare_leaders(CaseTuner *tuner) {
    struct ExternalTuner *own = tuner->external;
    Arena scratch = {0};
    for (size_t i = 0; i < own->leaders.count; i++) {
        const TrialRecord *leader = own->leaders.items[i];
        const char *tunables = NULL;
        const char *solution = external_plan_split_config(&scratch, leader->config, &tunables);
        size_t point = 0;
        Error ignored;
        if (strcmp(leader->source, own->version) != 0 ||
            external_plan_find(&own->xplan, tunables, &point, &ignored) != STATUS_OK) {
            notice("%s: %s has changed since it had the leader %s", tuner->context.c->name,
                   leader->kernel, leader->config);
        } else if (claim(tuner, point, solution)) {
            prepare(tuner, STAGE_TRIAL, point, solution, leader->order);
        }
    }
    arena_free(&scratch);
}

static void prepare_searches(CaseTuner *tuner) {
    for (size_t i = 0; i < tuner->external->xplan.points.count; i++) {
        if (!tuner->external->points[i].is_searched || tuner->external->points[i].retries) {
            prepare(tuner, STAGE_SEARCH, i, "", 0);
        }
    }
}

static void hear_version(CaseTuner *tuner, const TaskResult *report) {
    struct ExternalTuner *own = tuner->external;
    const char *logged = tuner->context.c->solution_index;
    own->version = arena_strdup(&tuner->run_context->arena, report->configs.items[0]);
    own->stamp = arena_strdup(&tuner->run_context->arena, report->configs.items[1]);
    tuner->planned = 0;
    take_past(tuner);
    if (own->takes_leaders) {
        prepare_leaders(tuner);
    } else if (own->xplan.has_baseline && (!own->has_baseline || own->retries_baseline)) {
        bool takes_logged = logged != NULL && own->xplan.kernel->external->selects;
        prepare(tuner, STAGE_BASELINE, 0, takes_logged ? logged : "", -1);
    } else {
        prepare_searches(tuner);
    }
}

/* The scheduler's own report of a failure has no names. */
static const char *name_at(const TaskResult *report, size_t index) {
    return index < report->configs.count ? report->configs.items[index] : "";
}

/* A baseline that is tried again may be a solution that the search has found meanwhile. */
static void add_baseline(CaseTuner *tuner, size_t rank, const char *solution,
                         const Measurement *measurement) {
    Arena scratch = {0};
    const char *config = external_plan_config(&scratch, &tuner->external->xplan, 0, solution);
    size_t known = 0;
    if (map_find_text(&tuner->external->trials, config, &known)) {
        TrialRecord record = *tuner_record_at(tuner, known);
        record.order = -1;
        output_add_trial(tuner->run_context->output, &record);
    } else {
        add_trial(tuner, rank, 0, solution, -1, measurement);
    }
    arena_free(&scratch);
}

/* A logged solution may be of another build. The library's own pick then takes its place. */
static void hear_baseline(CaseTuner *tuner, const Task *task, size_t rank,
                          const TaskResult *report) {
    const Measurement *measurement = &report->measurements.items[0];
    const char *logged = task->ref.library_config;
    bool tries_again = measurement->outcome != OUTCOME_OK && logged[0] != '\0';
    if (measurement->outcome == OUTCOME_OK) {
        add_baseline(tuner, rank, name_at(report, 0), measurement);
    } else {
        Arena scratch = {0};
        TrialRecord record = describe(&scratch, tuner, 0, logged, of_baseline);
        Measurement failure = *measurement;
        failure.reason = arena_printf(&scratch, "as the baseline: %s", failure.reason);
        record.order = tries_again ? 0 : -1;
        tuner_add_measured(tuner, record, rank, &failure);
        arena_free(&scratch);
    }
    if (tries_again) {
        prepare(tuner, STAGE_BASELINE, 0, "", -1);
    } else {
        prepare_searches(tuner);
    }
}

static void hear_search(CaseTuner *tuner, size_t point, size_t rank, const TaskResult *report) {
    int64_t *last_place = &tuner->external->points[point].last_place;
    int64_t base = (int64_t)point * places;
    size_t first = SIZE_MAX;
    bool has_listed = report->configs.count > report->measurements.count;
    for (size_t i = 0; i < report->measurements.count; i++) {
        if (!claim(tuner, point, name_at(report, i))) {
            continue;
        }
        if (first == SIZE_MAX && !has_listed) {
            first = i;
        } else {
            add_trial(tuner, rank, point, name_at(report, i), base + ++*last_place,
                      &report->measurements.items[i]);
        }
    }
    if (first != SIZE_MAX) {
        add_trial(tuner, rank, point, name_at(report, first), base,
                  &report->measurements.items[first]);
    }
    for (size_t i = report->measurements.count; i < report->configs.count; i++) {
        if (claim(tuner, point, report->configs.items[i])) {
            prepare(tuner, STAGE_TRIAL, point, report->configs.items[i], base + ++*last_place);
        }
    }
}

static void add_group_failure(CaseTuner *tuner, size_t rank, const Measurement *why) {
    Arena scratch = {0};
    TrialRecord record = describe(&scratch, tuner, 0, "", whole_case);
    for (size_t i = 0; i < tuner->external->old.count; i++) {
        size_t position = tuner->external->old.items[i];
        if (strcmp(tuner_record_at(tuner, position)->key, record.key) == 0) {
            tuner_supersede(tuner, position);
        }
        VEC_PUSH(NULL, tuner->records, position);
    }
    record.config = "";
    tuner_add_measured(tuner, record, rank, why);
    arena_free(&scratch);
}

/* Where nobody got as far as a check, the fault is not the entrants': they stay in, for a resumed
 * run with a longer --timeout. Otherwise each final would put the best few out, down to the last.
 */
static bool is_void(const TaskResult *report) {
    for (size_t i = 0; i < report->measurements.count; i++) {
        Outcome outcome = report->measurements.items[i].outcome;
        if (outcome != OUTCOME_TIMEOUT && outcome != OUTCOME_LAUNCH_ERROR) {
            return false;
        }
    }
    return true;
}

static void hear_again(CaseTuner *tuner, const Task *task, size_t rank, const TaskResult *report) {
    Arena scratch = {0};
    if (task->kind == TASK_FINAL && is_void(report)) {
        Measurement why = report->measurements.items[0];
        why.reason = arena_printf(&scratch, "no finalist was verified: %s", why.reason);
        notice("%s: %s", tuner->context.c->name, why.reason);
        add_group_failure(tuner, rank, &why);
        tuner->has_no_final = true;
        arena_free(&scratch);
        return;
    }
    int64_t final = task->kind == TASK_FINAL ? ++tuner->run_context->finals : 0;
    for (size_t i = 0; i < task_candidate_count(task) && i < report->measurements.count; i++) {
        CandidateRef ref = task_candidate_at(task, i);
        TrialRecord record = describe(&scratch, tuner, ref.candidate.point, ref.library_config, "");
        size_t trial = *map_entry_text(&tuner->external->trials, record.config, NO_TRIAL);
        record.order = tuner_record_at(tuner, trial)->order;
        record.kind = task->kind == TASK_FINAL ? TRIAL_FINAL : TRIAL_BASELINE_CHECK;
        record.final = final;
        record.entrants = (int64_t)task->entrant_count;
        tuner_add_measured(tuner, record, rank, &report->measurements.items[i]);
    }
    arena_free(&scratch);
}

void external_tuner_record(CaseTuner *tuner, const Task *task, size_t rank,
                           const TaskResult *report) {
    size_t point = task->ref.candidate.point;
    tuner->tried += task->kind == TASK_LIST && task->stage > STAGE_BASELINE;
    if (task->kind != TASK_LIST) {
        hear_again(tuner, task, rank, report);
    } else if (task->stage == STAGE_VERSION && report->measurements.count > 0) {
        external_tuner_abandon(tuner, rank, &report->measurements.items[0]);
    } else if (task->stage == STAGE_VERSION) {
        hear_version(tuner, report);
    } else if (task->stage == STAGE_BASELINE) {
        hear_baseline(tuner, task, rank, report);
    } else if (task->stage == STAGE_SEARCH) {
        hear_search(tuner, point, rank, report);
    } else {
        add_trial(tuner, rank, point, task->ref.library_config, task->order,
                  &report->measurements.items[0]);
    }
}

/* A program that is missing now says nothing against what an earlier run measured. */
void external_tuner_abandon(CaseTuner *tuner, size_t rank, const Measurement *why) {
    tuner->abandoned = true;
    add_group_failure(tuner, rank, why);
}

Status external_tuner_order(const CaseTuner *tuner, const Task *task, Arena *arena, TaskMsg *order,
                            Error *error) {
    const struct ExternalTuner *own = tuner->external;
    ExternalTask *external_task = ARENA_NEW(arena, ExternalTask, 1);
    *external_task = (ExternalTask){.external = *own->xplan.kernel->external,
                                    .stage = task->kind == TASK_LIST    ? task->stage
                                             : task->kind == TASK_FINAL ? STAGE_FINAL
                                                                        : STAGE_TRIAL,
                                    .stamp = own->stamp};
    *order = (TaskMsg){.kind = task->kind, .external_task = external_task};
    for (size_t i = 0; i < task_candidate_count(task) && external_task->stage != STAGE_VERSION;
         i++) {
        CandidateRef ref = task_candidate_at(task, i);
        ExternalArgs invocation;
        TRY(external_plan_args(arena, &own->xplan, ref.candidate.point, external_task->stage,
                               ref.library_config, &invocation, error));
        VEC_PUSH(arena, external_task->invocations, invocation);
    }
    return STATUS_OK;
}

void external_tuner_free(CaseTuner *tuner) {
    map_free(&tuner->external->trials);
}

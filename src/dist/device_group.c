#include "dist/device_group.h"

#include "tune/tuner_private.h"
#include "util/size.h"
#include "util/stats.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static void add_rank_to_group(Arena *arena, DeviceGroups *groups, RankInfo *info, size_t rank) {
    size_t p = 0;
    while (p < groups->count && strcmp(groups->items[p].first->model, info->model) != 0) {
        p++;
    }
    if (p == groups->count) {
        VEC_PUSH(arena, *groups, (DeviceGroup){.first = info});
    }
    const RankInfo *first = groups->items[p].first;
    if (strcmp(first->device.compiler, info->device.compiler) != 0 ||
        strcmp(first->device.libraries, info->device.libraries) != 0) {
        info->fault =
            arena_printf(arena, "its compiler or libraries (%s %s) are not those of %s (%s %s)",
                         info->device.compiler, info->device.libraries, first->host,
                         first->device.compiler, first->device.libraries);
    } else {
        VEC_PUSH(arena, groups->items[p].ranks, rank);
    }
}

/* Where a program takes the case, its other kernels have a contest only if they have work. */
static Status start_case(DeviceGroup *group, const Case *c, SearchOptions search,
                         RunContext *run_context, Error *error) {
    TrialContext context = {.c = c, .device = &group->first->device, .model = group->first->model};
    ExternalPlans xplans = {0};
    CaseTuner *own = &group->tuners[group->tuner_count++];
    group->case_count++;
    TRY(tuner_start(own, run_context, context, search, error));
    TRY(external_plans_make(&run_context->arena, c, context.device, &xplans, error));
    if (xplans.count > 0 && own->planned == 0 && own->prepared.count == 0) {
        tuner_free(own);
        group->tuner_count--;
    }
    for (size_t i = 0; i < xplans.count; i++) {
        tuner_start_external(&group->tuners[group->tuner_count++], run_context, context,
                             &xplans.items[i]);
    }
    return STATUS_OK;
}

static size_t max_tuners(const Sweep *sweep) {
    size_t count = sweep->cases.count;
    for (size_t index = 0; index < sweep->cases.count; index++) {
        const Case *c = &sweep->cases.items[index];
        for (size_t i = 0; i < c->kernels.count; i++) {
            count += c->kernels.items[i]->external != NULL;
        }
    }
    return count;
}

Status groups_make(Topology *topology, const Sweep *sweep, SearchOptions search,
                   RunContext *run_context, DeviceGroups *groups, Error *error) {
    for (size_t rank = 0; rank < comm_size(topology->comm); rank++) {
        if (topology->ranks[rank].fault[0] == '\0') {
            add_rank_to_group(&topology->arena, groups, &topology->ranks[rank], rank);
        }
    }
    for (size_t p = 0; p < groups->count; p++) {
        DeviceGroup *group = &groups->items[p];
        search.parallel =
            size_max(group->ranks.count / size_max(sweep->cases.count, 1), 1) * group->first->cores;
        group->tuners = ARENA_NEW(&run_context->arena, CaseTuner, max_tuners(sweep));
        for (size_t i = 0; i < sweep->cases.count; i++) {
            TRY(start_case(group, &sweep->cases.items[i], search, run_context, error));
        }
    }
    return STATUS_OK;
}

static Timer usual_timer(const DeviceGroup *group, const Topology *topology,
                         const Results *results) {
    for (size_t i = results->devices.count; i-- > 0;) {
        const DeviceRecord *old = &results->devices.items[i];
        for (Timer timer = 0; timer < TIMER_COUNT; timer++) {
            if (strcmp(old->model, group->first->model) == 0 &&
                strcmp(old->timer, timer_names[timer]) == 0) {
                return timer;
            }
        }
    }
    size_t for_stream = 0;
    for (size_t i = 0; i < group->ranks.count; i++) {
        for_stream += topology->ranks[group->ranks.items[i]].timer == TIMER_STREAM;
    }
    return 2 * for_stream > group->ranks.count ? TIMER_STREAM : TIMER_GRAPH;
}

void groups_choose_timers(DeviceGroups *groups, const Topology *topology, RunContext *run_context,
                          Timer asked, CacheMode cache) {
    for (size_t p = 0; p < groups->count; p++) {
        DeviceGroup *group = &groups->items[p];
        group->timer =
            asked != TIMER_COUNT ? asked : usual_timer(group, topology, run_context->results);
        const char *method = arena_printf(&run_context->arena, "%s/%s", timer_names[group->timer],
                                          cache_mode_names[cache]);
        for (size_t i = 0; i < group->tuner_count; i++) {
            group->tuners[i].context.method = method;
            if (group->tuners[i].external != NULL) {
                external_tuner_settle_method(&group->tuners[i], cache);
            }
        }
    }
}

/* Lists of records, found by case, model and external program ("" for none). */
typedef struct {
    Arena arena;
    Map index;
    VEC(TrialList) lists;
} TrialIndex;

static TrialList *group_of(TrialIndex *by_case, const char *case_key, const char *model,
                           const char *program) {
    Buf key = {0};
    buf_printf(&key, "%s%s\n%s", case_key, model, program);
    size_t at = *map_entry_text(&by_case->index, key.data, by_case->lists.count);
    buf_free(&key);
    if (at == by_case->lists.count) {
        VEC_PUSH(&by_case->arena, by_case->lists, (TrialList){0});
    }
    return &by_case->lists.items[at];
}

static TrialList *records_of_tuner(TrialIndex *by_case, const CaseTuner *tuner) {
    const Kernel *program = external_tuner_kernel(tuner);
    return group_of(by_case, tuner->context.c->key.hex, tuner->context.model,
                    program == NULL ? "" : program->name);
}

static TrialIndex group_trials(const Results *results) {
    TrialIndex by_case = {0};
    for (size_t i = 0; i < results->trials.count; i++) {
        const TrialRecord *trial = &results->trials.items[i];
        TrialList *list = group_of(&by_case, trial->case_key, trial->model, trial_program(trial));
        VEC_PUSH(&by_case.arena, *list, i);
    }
    return by_case;
}

static void trial_index_free(TrialIndex *by_case) {
    map_free(&by_case->index);
    arena_free(&by_case->arena);
}

static void supersede_redefined(const Sweep *sweep, RunContext *run_context) {
    Map names = {0};
    Map keys = {0};
    for (size_t i = 0; i < sweep->cases.count; i++) {
        map_entry_text(&names, sweep->cases.items[i].name, 0);
        map_entry_text(&keys, sweep->cases.items[i].key.hex, 0);
    }
    for (size_t i = 0; i < run_context->results->trials.count; i++) {
        TrialRecord record = run_context->results->trials.items[i];
        const CaseRecord *old = results_find_case(run_context->results, record.case_key);
        if (record.superseded == 0 && old != NULL && !map_find_text(&keys, old->key, NULL) &&
            map_find_text(&names, old->name, NULL)) {
            record.superseded = 1;
            output_add_trial(run_context->output, &record);
        }
    }
    map_free(&names);
    map_free(&keys);
}

/* The case had nothing to try, until a program took it. */
static void supersede_none_rows(CaseTuner *tuner, const TrialList *old) {
    for (size_t i = 0; i < old->count; i++) {
        if (tuner_record_at(tuner, old->items[i])->kernel[0] == '\0') {
            tuner_supersede(tuner, old->items[i]);
        }
    }
}

void groups_resume(DeviceGroups *groups, const Sweep *sweep, RunContext *run_context) {
    supersede_redefined(sweep, run_context);
    TrialIndex old = group_trials(run_context->results);
    for (size_t p = 0; p < groups->count; p++) {
        for (size_t i = 0; i < groups->items[p].tuner_count; i++) {
            CaseTuner *tuner = &groups->items[p].tuners[i];
            tuner_resume(tuner, records_of_tuner(&old, tuner));
            if (tuner->external != NULL && (i == 0 || tuner[-1].context.c != tuner->context.c)) {
                supersede_none_rows(
                    tuner, group_of(&old, tuner->context.c->key.hex, tuner->context.model, ""));
            }
        }
    }
    trial_index_free(&old);
}

Status groups_enter_leaders(DeviceGroups *groups, const Results *from, Error *error) {
    TrialIndex theirs = group_trials(from);
    size_t found = 0;
    for (size_t p = 0; p < groups->count; p++) {
        for (size_t i = 0; i < groups->items[p].tuner_count; i++) {
            CaseTuner *tuner = &groups->items[p].tuners[i];
            const TrialList *records = records_of_tuner(&theirs, tuner);
            TrialList leaders = ranking_entrants(&theirs.arena, from, records);
            tuner_enter_leaders(tuner, from, &leaders);
            found += leaders.count;
        }
    }
    trial_index_free(&theirs);
    if (found == 0) {
        return error_at(error, (SourceLoc){"--finals-from", 0},
                        "the file has no verified trial of these cases on %s",
                        groups->items[0].first->model);
    }
    return STATUS_OK;
}

bool group_case_is_won(const DeviceGroup *group, size_t tuner) {
    const Case *c = group->tuners[tuner].context.c;
    while (tuner > 0 && group->tuners[tuner - 1].context.c == c) {
        tuner--;
    }
    bool is_won = false;
    for (; !is_won && tuner < group->tuner_count && group->tuners[tuner].context.c == c; tuner++) {
        is_won = tuner_is_won(&group->tuners[tuner]);
    }
    return is_won;
}

static void compare_baseline_times(Arena *arena, const CaseTuner *tuner,
                                   const RunContext *run_context, Samples *ratios) {
    const TrialRecord *trials = run_context->results->trials.items;
    Samples times = {0};
    VEC(size_t) ranks = {0};
    for (size_t i = 0; i < tuner->records.count && tuner->baseline != NO_TRIAL; i++) {
        const TrialRecord *record = &trials[tuner->records.items[i]];
        if (record->kind != TRIAL_FINAL && record->measurement.outcome == OUTCOME_OK &&
            strcmp(record->key, trials[tuner->baseline].key) == 0 &&
            strcmp(record->run, run_context->run_id) == 0) {
            VEC_PUSH(arena, times, record->measurement.time_us);
            VEC_PUSH(arena, ranks, (size_t)record->rank);
        }
    }
    for (size_t i = 0; times.count > 1 && i < times.count; i++) {
        double own_us = times.items[i];
        times.items[i] = times.items[0];
        VEC_PUSH(arena, ratios[ranks.items[i]],
                 own_us / stats_median(times.items + 1, times.count - 1));
        times.items[i] = own_us;
    }
}

double *groups_relative_times(Arena *arena, const DeviceGroups *groups,
                              const RunContext *run_context, size_t ranks) {
    Samples *ratios = ARENA_NEW(arena, Samples, ranks);
    for (size_t p = 0; p < groups->count; p++) {
        for (size_t i = 0; i < groups->items[p].tuner_count; i++) {
            compare_baseline_times(arena, &groups->items[p].tuners[i], run_context, ratios);
        }
    }
    double *relative = ARENA_NEW(arena, double, ranks);
    for (size_t rank = 0; rank < ranks; rank++) {
        relative[rank] = stats_median(ratios[rank].items, ratios[rank].count);
    }
    return relative;
}

void groups_free(DeviceGroups *groups) {
    for (size_t p = 0; p < groups->count; p++) {
        for (size_t i = 0; i < groups->items[p].tuner_count; i++) {
            tuner_free(&groups->items[p].tuners[i]);
        }
    }
    *groups = (DeviceGroups){0};
}

#include "tune/device_group.h"

#include "tune/tuner_private.h"
#include "util/size.h"
#include "util/stats.h"
#include "util/suggest.h"

#include <string.h>

static void add_rank(DeviceGroups *groups, size_t rank) {
    Arena *arena = &groups->run->arena;
    RankInfo *info = &groups->ranks[rank];
    size_t g = 0;
    while (g < groups->all.count && strcmp(groups->all.items[g].first->model, info->model) != 0) {
        g++;
    }
    if (g == groups->all.count) {
        VEC_PUSH(arena, groups->all, (DeviceGroup){.first = info});
    }
    const RankInfo *first = groups->all.items[g].first;
    if (strcmp(first->device.compiler, info->device.compiler) != 0 ||
        strcmp(first->device.libraries, info->device.libraries) != 0) {
        info->fault =
            arena_printf(arena, "its compiler or libraries (%s %s) are not those of %s (%s %s)",
                         info->device.compiler, info->device.libraries, first->host,
                         first->device.compiler, first->device.libraries);
    } else {
        VEC_PUSH(arena, groups->all.items[g].ranks, rank);
    }
}

void groups_form(DeviceGroups *groups) {
    for (size_t rank = 0; rank < groups->rank_count; rank++) {
        if (groups->ranks[rank].fault[0] == '\0') {
            add_rank(groups, rank);
        }
    }
}

static void list_missing_libraries(const TrialContext *context, StringList *names, Arena *arena) {
    for (size_t i = 0; i < context->c->kernels.count; i++) {
        const char *library = context->c->kernels.items[i]->library;
        if (context->space->kernels[i].lacks_library &&
            word_position(library, names->items, names->count) == names->count) {
            VEC_PUSH(arena, *names, library);
        }
    }
}

Status groups_start_tuners(DeviceGroups *groups, SearchOptions search, Error *error) {
    const Sweep *sweep = groups->sweep;
    for (size_t g = 0; g < groups->all.count; g++) {
        DeviceGroup *group = &groups->all.items[g];
        search.parallel =
            size_max(group->ranks.count / size_max(sweep->cases.count, 1), 1) * group->first->cores;
        for (size_t i = 0; i < sweep->cases.count; i++) {
            TrialContext context;
            TRY(kinds_bind_case(&groups->run->arena, &sweep->cases.items[i], &group->first->device,
                                &context, error));
            context.model = group->first->model;
            list_missing_libraries(&context, &group->missing_libraries, &groups->run->arena);
            TRY(tuners_start(groups->run, &context, search, &group->tuners, error));
        }
    }
    return STATUS_OK;
}

/* TIMER_COUNT if `results` has no GPU of that model, or if asked, none with the same toolchain. */
static Timer earlier_timer(const Results *results, const RankInfo *gpu, bool with_same_toolchain) {
    for (size_t i = results->devices.count; i-- > 0;) {
        const DeviceRecord *old = &results->devices.items[i];
        for (Timer timer = 0; timer < TIMER_COUNT; timer++) {
            if (strcmp(old->model, gpu->model) == 0 &&
                strcmp(old->timer, timer_names[timer]) == 0 &&
                (!with_same_toolchain || strcmp(old->device.compiler, gpu->device.compiler) == 0)) {
                return timer;
            }
        }
    }
    return TIMER_COUNT;
}

static Timer usual_timer(const DeviceGroups *groups, const DeviceGroup *group) {
    Timer earlier = earlier_timer(groups->run->results, group->first, false);
    if (earlier == TIMER_COUNT && groups->run->reused != NULL) {
        earlier = earlier_timer(groups->run->reused, group->first, true);
    }
    if (earlier != TIMER_COUNT) {
        return earlier;
    }
    size_t votes[TIMER_COUNT] = {0};
    for (size_t i = 0; i < group->ranks.count; i++) {
        votes[groups->ranks[group->ranks.items[i]].timer]++;
    }
    return votes[TIMER_STREAM] > votes[TIMER_GRAPH] ? TIMER_STREAM : TIMER_GRAPH;
}

void groups_choose_timers(DeviceGroups *groups, Timer asked, CacheMode cache) {
    for (size_t g = 0; g < groups->all.count; g++) {
        DeviceGroup *group = &groups->all.items[g];
        group->timer = asked != TIMER_COUNT ? asked : usual_timer(groups, group);
        for (size_t i = 0; i < group->ranks.count; i++) {
            groups->ranks[group->ranks.items[i]].timer = group->timer;
        }
        for (size_t i = 0; i < group->tuners.count; i++) {
            group->tuners.items[i]->hooks->set_method(group->tuners.items[i], group->timer, cache);
        }
    }
}

/* Lists of records, found by case, model and the kernel that times itself ("" for none). */
typedef struct {
    Arena arena;
    Map index;
    VEC(TrialList) lists;
} TrialIndex;

static TrialList *index_entry(TrialIndex *index, const char *case_key, const char *model,
                              const char *own_kernel) {
    Buf key = {0};
    buf_printf(&key, "%s%s\n%s", case_key, model, own_kernel);
    size_t at = *map_entry_text(&index->index, key.data, index->lists.count);
    buf_free(&key);
    if (at == index->lists.count) {
        VEC_PUSH(&index->arena, index->lists, (TrialList){0});
    }
    return &index->lists.items[at];
}

static TrialList *records_of_tuner(TrialIndex *index, const CaseTuner *tuner) {
    return index_entry(index, tuner->context.c->key.hex, tuner->context.model,
                       tuner->own_kernel == NULL ? "" : tuner->own_kernel->name);
}

static TrialIndex index_trials(const Results *results) {
    TrialIndex index = {0};
    for (size_t i = 0; i < results->trials.count; i++) {
        const TrialRecord *trial = &results->trials.items[i];
        TrialList *list = index_entry(&index, trial->case_key, trial->model, trial_program(trial));
        VEC_PUSH(&index.arena, *list, i);
    }
    return index;
}

static void index_free(TrialIndex *index) {
    map_free(&index->index);
    arena_free(&index->arena);
}

static bool starts_case(const Tuners *tuners, size_t i) {
    return i == 0 || tuners->items[i - 1]->context.c != tuners->items[i]->context.c;
}

/* For a case that has no shared tuner: an earlier run may have found nothing to try for it. */
static void supersede_none_rows(CaseTuner *tuner, TrialIndex *index) {
    const TrialList *old = index_entry(index, tuner->context.c->key.hex, tuner->context.model, "");
    for (size_t i = 0; i < old->count; i++) {
        if (tuner_record_at(tuner, old->items[i])->kernel[0] == '\0') {
            run_supersede(tuner->run, old->items[i]);
        }
    }
}

void groups_resume(const DeviceGroups *groups) {
    TrialIndex old = index_trials(groups->run->results);
    TrialIndex reused = {0};
    if (groups->run->reused != NULL) {
        reused = index_trials(groups->run->reused);
    }
    for (size_t g = 0; g < groups->all.count; g++) {
        const Tuners *tuners = &groups->all.items[g].tuners;
        for (size_t i = 0; i < tuners->count; i++) {
            CaseTuner *tuner = tuners->items[i];
            const TrialList *offered = records_of_tuner(&reused, tuner);
            VEC_APPEND(&groups->run->arena, tuner->offered, offered->items, offered->count);
            tuner->hooks->resume(tuner, records_of_tuner(&old, tuner));
            if (tuner->own_kernel != NULL && starts_case(tuners, i)) {
                supersede_none_rows(tuner, &old);
            }
        }
    }
    index_free(&reused);
    index_free(&old);
}

/* Those of the case's final, and of each kernel's own. A leader may come twice. */
static TrialList list_leaders(Arena *arena, const Results *from, const TrialList *records,
                              const Case *c) {
    TrialList leaders = ranking_finalists(arena, from, records);
    for (size_t i = 0; i < c->kernels.count; i++) {
        if (c->kernels.items[i]->has_own_final) {
            TrialList own = ranking_finalists_of(arena, from, records, c->kernels.items[i]->name);
            VEC_APPEND(arena, leaders, own.items, own.count);
        }
    }
    return leaders;
}

size_t groups_enter_leaders(const DeviceGroups *groups, const Results *from) {
    TrialIndex theirs = index_trials(from);
    size_t found = 0;
    for (size_t g = 0; g < groups->all.count; g++) {
        for (size_t i = 0; i < groups->all.items[g].tuners.count; i++) {
            CaseTuner *tuner = groups->all.items[g].tuners.items[i];
            const TrialList *records = records_of_tuner(&theirs, tuner);
            TrialList leaders = list_leaders(&theirs.arena, from, records, tuner->context.c);
            tuner->hooks->enter_leaders(tuner, from, &leaders);
            found += leaders.count;
        }
    }
    index_free(&theirs);
    return found;
}

TunerStatus group_status(const DeviceGroup *group) {
    TunerStatus total = {.done = true};
    for (size_t i = 0; i < group->tuners.count; i++) {
        TunerStatus status = tuner_status(group->tuners.items[i]);
        total.planned += status.planned;
        total.prepared += status.prepared;
        total.lists |= status.lists;
        total.done &= status.done;
    }
    return total;
}

void group_list_unwon(Arena *arena, const DeviceGroup *group, StringList *names) {
    const Tuners *tuners = &group->tuners;
    bool is_won = false;
    for (size_t i = 0; i < tuners->count; i++) {
        is_won = (is_won && !starts_case(tuners, i)) || tuner_is_won(tuners->items[i]);
        if (!is_won && (i + 1 == tuners->count || starts_case(tuners, i + 1))) {
            VEC_PUSH(arena, *names, tuners->items[i]->context.c->name);
        }
    }
}

double *groups_relative_times(Arena *arena, const DeviceGroups *groups) {
    Samples *ratios = ARENA_NEW(arena, Samples, groups->rank_count);
    for (size_t g = 0; g < groups->all.count; g++) {
        for (size_t i = 0; i < groups->all.items[g].tuners.count; i++) {
            baseline_compare_ranks(arena, groups->all.items[g].tuners.items[i], ratios);
        }
    }
    double *relative = ARENA_NEW(arena, double, groups->rank_count);
    for (size_t rank = 0; rank < groups->rank_count; rank++) {
        relative[rank] = stats_median(ratios[rank].items, ratios[rank].count);
    }
    return relative;
}

void groups_free(DeviceGroups *groups) {
    for (size_t g = 0; g < groups->all.count; g++) {
        for (size_t i = 0; i < groups->all.items[g].tuners.count; i++) {
            tuner_free(groups->all.items[g].tuners.items[i]);
        }
    }
    groups->all.count = 0;
}

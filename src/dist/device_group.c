#include "dist/device_group.h"

#include "tune/tuner_private.h"
#include "util/size.h"
#include "util/stats.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static void seat_member(Arena *arena, Pools *pools, Member *member, size_t rank) {
    size_t p = 0;
    while (p < pools->count && strcmp(pools->at[p].first->model, member->model) != 0) {
        p++;
    }
    if (p == pools->count) {
        VEC_PUSH(arena, *pools, (Pool){.first = member});
    }
    const Member *first = pools->at[p].first;
    if (strcmp(first->device.compiler, member->device.compiler) != 0 ||
        strcmp(first->device.libraries, member->device.libraries) != 0) {
        member->fault =
            arena_printf(arena, "its compiler or libraries (%s %s) are not those of %s (%s %s)",
                         member->device.compiler, member->device.libraries, first->host,
                         first->device.compiler, first->device.libraries);
    } else {
        VEC_PUSH(arena, pools->at[p].ranks, rank);
    }
}

/* Where a program takes the case, its other kernels have a contest only if they have work. */
static Status start_case(Pool *pool, const Case *c, SearchOptions search, Ledger *ledger,
                         Error *error) {
    Venue venue = {.c = c, .device = &pool->first->device, .model = pool->first->model};
    Outings outings = {0};
    Contest *own = &pool->contests[pool->contest_count++];
    pool->case_count++;
    TRY(contest_start(own, ledger, venue, search, error));
    TRY(outings_make(&ledger->arena, c, venue.device, &outings, error));
    if (outings.count > 0 && own->planned == 0 && own->prepared.count == 0) {
        contest_free(own);
        pool->contest_count--;
    }
    for (size_t i = 0; i < outings.count; i++) {
        contest_start_outside(&pool->contests[pool->contest_count++], ledger, venue,
                              &outings.at[i]);
    }
    return STATUS_OK;
}

static size_t most_contests(const Sweep *sweep) {
    size_t count = sweep->cases.count;
    for (size_t index = 0; index < sweep->cases.count; index++) {
        const Case *c = &sweep->cases.at[index];
        for (size_t i = 0; i < c->kernels.count; i++) {
            count += c->kernels.at[i]->outside != NULL;
        }
    }
    return count;
}

Status pools_make(Crew *crew, const Sweep *sweep, SearchOptions search, Ledger *ledger,
                  Pools *pools, Error *error) {
    for (size_t rank = 0; rank < link_size(crew->link); rank++) {
        if (crew->members[rank].fault[0] == '\0') {
            seat_member(&crew->arena, pools, &crew->members[rank], rank);
        }
    }
    for (size_t p = 0; p < pools->count; p++) {
        Pool *pool = &pools->at[p];
        search.parallel =
            size_max(pool->ranks.count / size_max(sweep->cases.count, 1), 1) * pool->first->cores;
        pool->contests = ARENA_NEW(&ledger->arena, Contest, most_contests(sweep));
        for (size_t i = 0; i < sweep->cases.count; i++) {
            TRY(start_case(pool, &sweep->cases.at[i], search, ledger, error));
        }
    }
    return STATUS_OK;
}

static Timer usual_timer(const Pool *pool, const Crew *crew, const Results *results) {
    for (size_t i = results->devices.count; i-- > 0;) {
        const DeviceRecord *old = &results->devices.at[i];
        for (Timer timer = 0; timer < TIMER_COUNT; timer++) {
            if (strcmp(old->model, pool->first->model) == 0 &&
                strcmp(old->timer, timer_names[timer]) == 0) {
                return timer;
            }
        }
    }
    size_t for_stream = 0;
    for (size_t i = 0; i < pool->ranks.count; i++) {
        for_stream += crew->members[pool->ranks.at[i]].timer == TIMER_STREAM;
    }
    return 2 * for_stream > pool->ranks.count ? TIMER_STREAM : TIMER_GRAPH;
}

void pools_choose_timers(Pools *pools, const Crew *crew, Ledger *ledger, Timer asked,
                         CacheMode cache) {
    for (size_t p = 0; p < pools->count; p++) {
        Pool *pool = &pools->at[p];
        pool->timer = asked != TIMER_COUNT ? asked : usual_timer(pool, crew, ledger->results);
        const char *method = arena_printf(&ledger->arena, "%s/%s", timer_names[pool->timer],
                                          cache_mode_names[cache]);
        for (size_t i = 0; i < pool->contest_count; i++) {
            pool->contests[i].venue.method = method;
            if (pool->contests[i].outside != NULL) {
                contest_outside_settle_method(&pool->contests[i], cache);
            }
        }
    }
}

/* Lists of records, found by case, model and outside program ("" for none). */
typedef struct {
    Arena arena;
    Map index;
    VEC(TrialList) lists;
} Grouping;

static TrialList *group_of(Grouping *grouping, const char *case_key, const char *model,
                           const char *program) {
    Buf key = {0};
    buf_printf(&key, "%s%s\n%s", case_key, model, program);
    size_t at = *map_entry_text(&grouping->index, key.data, grouping->lists.count);
    buf_free(&key);
    if (at == grouping->lists.count) {
        VEC_PUSH(&grouping->arena, grouping->lists, (TrialList){0});
    }
    return &grouping->lists.at[at];
}

static TrialList *group_of_contest(Grouping *grouping, const Contest *contest) {
    const Kernel *program = contest_outside_kernel(contest);
    return group_of(grouping, contest->venue.c->key.hex, contest->venue.model,
                    program == NULL ? "" : program->name);
}

static Grouping group_trials(const Results *results) {
    Grouping grouping = {0};
    for (size_t i = 0; i < results->trials.count; i++) {
        const TrialRecord *trial = &results->trials.at[i];
        TrialList *list = group_of(&grouping, trial->case_key, trial->model, trial_program(trial));
        VEC_PUSH(&grouping.arena, *list, i);
    }
    return grouping;
}

static void grouping_free(Grouping *grouping) {
    map_free(&grouping->index);
    arena_free(&grouping->arena);
}

static void supersede_redefined(const Sweep *sweep, Ledger *ledger) {
    Map names = {0};
    Map keys = {0};
    for (size_t i = 0; i < sweep->cases.count; i++) {
        map_entry_text(&names, sweep->cases.at[i].name, 0);
        map_entry_text(&keys, sweep->cases.at[i].key.hex, 0);
    }
    for (size_t i = 0; i < ledger->results->trials.count; i++) {
        TrialRecord record = ledger->results->trials.at[i];
        const CaseRecord *old = results_find_case(ledger->results, record.case_key);
        if (record.superseded == 0 && old != NULL && !map_find_text(&keys, old->key, NULL) &&
            map_find_text(&names, old->name, NULL)) {
            record.superseded = 1;
            output_add_trial(ledger->output, &record);
        }
    }
    map_free(&names);
    map_free(&keys);
}

/* The case had nothing to try, until a program took it. */
static void supersede_none_rows(Contest *contest, const TrialList *old) {
    for (size_t i = 0; i < old->count; i++) {
        if (contest_record_at(contest, old->at[i])->kernel[0] == '\0') {
            contest_supersede(contest, old->at[i]);
        }
    }
}

void pools_resume(Pools *pools, const Sweep *sweep, Ledger *ledger) {
    supersede_redefined(sweep, ledger);
    Grouping old = group_trials(ledger->results);
    for (size_t p = 0; p < pools->count; p++) {
        for (size_t i = 0; i < pools->at[p].contest_count; i++) {
            Contest *contest = &pools->at[p].contests[i];
            contest_resume(contest, group_of_contest(&old, contest));
            if (contest->outside != NULL && (i == 0 || contest[-1].venue.c != contest->venue.c)) {
                supersede_none_rows(
                    contest, group_of(&old, contest->venue.c->key.hex, contest->venue.model, ""));
            }
        }
    }
    grouping_free(&old);
}

Status pools_enter_leaders(Pools *pools, const Results *from, Error *error) {
    Grouping theirs = group_trials(from);
    size_t found = 0;
    for (size_t p = 0; p < pools->count; p++) {
        for (size_t i = 0; i < pools->at[p].contest_count; i++) {
            Contest *contest = &pools->at[p].contests[i];
            const TrialList *records = group_of_contest(&theirs, contest);
            TrialList leaders = ranking_entrants(&theirs.arena, from, records);
            contest_enter_leaders(contest, from, &leaders);
            found += leaders.count;
        }
    }
    grouping_free(&theirs);
    if (found == 0) {
        return error_at(error, (Place){"--finals-from", 0},
                        "the file has no verified trial of these cases on %s",
                        pools->at[0].first->model);
    }
    return STATUS_OK;
}

bool pool_case_is_won(const Pool *pool, size_t contest) {
    const Case *c = pool->contests[contest].venue.c;
    while (contest > 0 && pool->contests[contest - 1].venue.c == c) {
        contest--;
    }
    bool is_won = false;
    for (; !is_won && contest < pool->contest_count && pool->contests[contest].venue.c == c;
         contest++) {
        is_won = contest_is_won(&pool->contests[contest]);
    }
    return is_won;
}

static void compare_baseline_times(Arena *arena, const Contest *contest, const Ledger *ledger,
                                   Samples *ratios) {
    const TrialRecord *trials = ledger->results->trials.at;
    Samples times = {0};
    VEC(size_t) ranks = {0};
    for (size_t i = 0; i < contest->records.count && contest->baseline != NO_TRIAL; i++) {
        const TrialRecord *record = &trials[contest->records.at[i]];
        if (record->kind != TRIAL_FINAL && record->measurement.outcome == OUTCOME_OK &&
            strcmp(record->key, trials[contest->baseline].key) == 0 &&
            strcmp(record->run, ledger->run) == 0) {
            VEC_PUSH(arena, times, record->measurement.time_us);
            VEC_PUSH(arena, ranks, (size_t)record->rank);
        }
    }
    for (size_t i = 0; times.count > 1 && i < times.count; i++) {
        double own_us = times.at[i];
        times.at[i] = times.at[0];
        VEC_PUSH(arena, ratios[ranks.at[i]], own_us / stats_median(times.at + 1, times.count - 1));
        times.at[i] = own_us;
    }
}

double *pools_relative_times(Arena *arena, const Pools *pools, const Ledger *ledger, size_t ranks) {
    Samples *ratios = ARENA_NEW(arena, Samples, ranks);
    for (size_t p = 0; p < pools->count; p++) {
        for (size_t i = 0; i < pools->at[p].contest_count; i++) {
            compare_baseline_times(arena, &pools->at[p].contests[i], ledger, ratios);
        }
    }
    double *relative = ARENA_NEW(arena, double, ranks);
    for (size_t rank = 0; rank < ranks; rank++) {
        relative[rank] = stats_median(ratios[rank].at, ratios[rank].count);
    }
    return relative;
}

void pools_free(Pools *pools) {
    for (size_t p = 0; p < pools->count; p++) {
        for (size_t i = 0; i < pools->at[p].contest_count; i++) {
            contest_free(&pools->at[p].contests[i]);
        }
    }
    *pools = (Pools){0};
}

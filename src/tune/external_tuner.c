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
static const char of_contest[] = "contest";

typedef struct {
    Digest digest; /* empty until it is needed */
    int64_t last_place;
    bool has_records;
    bool is_searched;
    bool retries;
} Point;

struct OutsideContest {
    Outing outing;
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

static void prepare(Contest *contest, Stage stage, size_t point, const char *solution,
                    int64_t order) {
    Entry entry = {{contest->outside->outing.index, point},
                   arena_strdup(&contest->ledger->arena, solution)};
    VEC_PUSH(NULL, contest->prepared,
             (Task){.kind = TASK_LIST, .entry = entry, .stage = stage, .order = order});
    contest->planned += stage > STAGE_BASELINE;
}

void contest_start_outside(Contest *contest, Ledger *ledger, Venue venue, const Outing *outing) {
    struct OutsideContest *own = ARENA_NEW(&ledger->arena, struct OutsideContest, 1);
    *own = (struct OutsideContest){.outing = *outing,
                                   .points = ARENA_NEW(&ledger->arena, Point, outing->points.count),
                                   .version = "",
                                   .stamp = ""};
    venue.space = outing->space;
    *contest = (Contest){.venue = venue,
                         .ledger = ledger,
                         .outside = own,
                         .unsupported = "it has no leader of this build to time again",
                         .none_row = NO_TRIAL,
                         .baseline = NO_TRIAL,
                         .first_order = INT64_MAX,
                         .planned = outing->points.count,
                         .has_no_final = !outside_can_verify(outing->kernel->outside)};
    prepare(contest, STAGE_VERSION, 0, "", 0);
}

void contest_outside_settle_method(Contest *contest, CacheMode cache) {
    Outing *outing = &contest->outside->outing;
    outing->cache = cache_mode_names[cache];
    contest->venue.method =
        arena_printf(&contest->ledger->arena, "%s%s%s%s", outside_method, outing->kernel->name,
                     outing->heeds_cache ? "/" : "", outing->heeds_cache ? outing->cache : "");
}

const Kernel *contest_outside_kernel(const Contest *contest) {
    return contest->outside == NULL ? NULL : contest->outside->outing.kernel;
}

static TrialRecord describe(Arena *arena, const Contest *contest, size_t point,
                            const char *solution, const char *mark) {
    const struct OutsideContest *own = contest->outside;
    Digest *digest = &own->points[point].digest;
    *digest = digest->hex[0] == '\0' ? outing_digest(&own->outing, point) : *digest;
    TrialRecord record = entry_describe_none(arena, &contest->venue);
    record.kernel = own->outing.kernel->name;
    record.descriptor = own->outing.kernel->path;
    record.config = outing_config(arena, &own->outing, point, solution);
    record.source = own->version;
    const char *const parts[] = {record.key, digest->hex, own->stamp, record.config, mark};
    Hasher hasher = hasher_start();
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        hasher_add_text(&hasher, parts[i]);
    }
    record.key = arena_strdup(arena, hasher_finish(&hasher).hex);
    return record;
}

static void learn(Contest *contest, size_t position, size_t point) {
    struct OutsideContest *own = contest->outside;
    const char *config = contest_record_at(contest, position)->config;
    const char *tunables = NULL;
    Arena scratch = {0};
    const char *solution = outing_split_config(&scratch, config, &tunables);
    arena_free(&scratch);
    *map_entry_text(&own->trials, config, position) = position;
    contest_learn(contest, position, (Entry){{own->outing.index, point}, solution});
}

static void add_trial(Contest *contest, size_t rank, size_t point, const char *solution,
                      int64_t order, const Measurement *measurement) {
    Arena scratch = {0};
    TrialRecord record = describe(&scratch, contest, point, solution, "");
    record.order = order;
    learn(contest, contest_add_measured(contest, record, rank, measurement), point);
    if (measurement->outcome == OUTCOME_OK) {
        contest_visitor(contest, rank);
    }
    arena_free(&scratch);
}

/* Marks the solution as taken care of, and says whether it was not. */
static bool claim(Contest *contest, size_t point, const char *solution) {
    Arena scratch = {0};
    Map *trials = &contest->outside->trials;
    size_t before = trials->count;
    map_entry_text(trials, outing_config(&scratch, &contest->outside->outing, point, solution),
                   NO_TRIAL);
    arena_free(&scratch);
    return trials->count > before;
}

void contest_outside_resume(Contest *contest, const TrialList *old) {
    for (size_t i = 0; i < old->count; i++) {
        VEC_PUSH(&contest->ledger->arena, contest->outside->old, old->at[i]);
    }
    contest->planned = old->count > 0 ? 0 : contest->planned;
}

void contest_outside_enter_leaders(Contest *contest, const Results *from,
                                   const TrialList *leaders) {
    contest->outside->takes_leaders = true;
    for (size_t i = 0; i < leaders->count; i++) {
        VEC_PUSH(&contest->ledger->arena, contest->outside->leaders,
                 &from->trials.at[leaders->at[i]]);
    }
    contest->planned = leaders->count;
}

/* Returns whether the record still counts. `points` has them by their configs. */
static bool take_old(Arena *arena, Contest *contest, const Map *points, size_t position) {
    struct OutsideContest *own = contest->outside;
    TrialRecord record = *contest_record_at(contest, position);
    const char *tunables = NULL;
    const char *solution = outing_split_config(arena, record.config, &tunables);
    size_t point = 0;
    if (!map_find_text(points, tunables, &point)) {
        return false;
    }
    bool is_solution = strcmp(describe(arena, contest, point, solution, "").key, record.key) == 0;
    if (!is_solution &&
        strcmp(describe(arena, contest, point, solution, of_baseline).key, record.key) != 0) {
        return false;
    }
    if (contest_deserves_retry(contest->ledger, &record)) {
        bool is_news = record.superseded == 0 && record.kind == TRIAL_PLAIN;
        own->points[point].retries |= is_news && is_solution;
        own->retries_baseline |= is_news && record.order < 0;
        return false;
    }
    int64_t place = record.order % places;
    int64_t order = record.order < 0 ? -1 : (int64_t)point * places + place;
    if (record.superseded != 0 || record.order != order) {
        record.superseded = 0;
        record.order = order;
        output_add_trial(contest->ledger->output, &record);
    }
    VEC_PUSH(NULL, contest->records, position);
    own->has_baseline |= is_solution || order < 0;
    if (is_solution && record.kind == TRIAL_PLAIN) {
        Point *state = &own->points[point];
        learn(contest, position, point);
        state->has_records = true;
        state->is_searched |= place == 0;
        state->last_place = place > state->last_place ? place : state->last_place;
    }
    return true;
}

static void take_past(Contest *contest) {
    struct OutsideContest *own = contest->outside;
    Arena scratch = {0};
    Map points = {0};
    bool had_final = false;
    for (size_t i = 0; own->old.count > 0 && i < own->outing.points.count; i++) {
        map_entry_text(&points, outing_config(&scratch, &own->outing, i, ""), i);
    }
    for (size_t i = 0; i < own->old.count; i++) {
        if (take_old(&scratch, contest, &points, own->old.at[i])) {
            had_final |= contest_record_at(contest, own->old.at[i])->kind == TRIAL_FINAL;
        } else {
            contest_supersede(contest, own->old.at[i]);
        }
    }
    for (size_t i = 0; had_final && i < own->outing.points.count; i++) {
        own->points[i].is_searched |= own->points[i].has_records;
    }
    own->old.count = 0;
    map_free(&points);
    arena_free(&scratch);
}

static void prepare_leaders(Contest *contest) {
    struct OutsideContest *own = contest->outside;
    Arena scratch = {0};
    for (size_t i = 0; i < own->leaders.count; i++) {
        const TrialRecord *leader = own->leaders.at[i];
        const char *tunables = NULL;
        const char *solution = outing_split_config(&scratch, leader->config, &tunables);
        size_t point = 0;
        Error ignored;
        if (strcmp(leader->source, own->version) != 0 ||
            outing_find(&own->outing, tunables, &point, &ignored) != STATUS_OK) {
            notice("%s: %s has changed since it had the leader %s", contest->venue.c->name,
                   leader->kernel, leader->config);
        } else if (claim(contest, point, solution)) {
            prepare(contest, STAGE_TRIAL, point, solution, leader->order);
        }
    }
    arena_free(&scratch);
}

static void prepare_searches(Contest *contest) {
    for (size_t i = 0; i < contest->outside->outing.points.count; i++) {
        if (!contest->outside->points[i].is_searched || contest->outside->points[i].retries) {
            prepare(contest, STAGE_SEARCH, i, "", 0);
        }
    }
}

static void hear_version(Contest *contest, const Report *report) {
    struct OutsideContest *own = contest->outside;
    const char *logged = contest->venue.c->solution_index;
    own->version = arena_strdup(&contest->ledger->arena, report->configs.at[0]);
    own->stamp = arena_strdup(&contest->ledger->arena, report->configs.at[1]);
    contest->planned = 0;
    take_past(contest);
    if (own->takes_leaders) {
        prepare_leaders(contest);
    } else if (own->outing.has_baseline && (!own->has_baseline || own->retries_baseline)) {
        bool takes_logged = logged != NULL && own->outing.kernel->outside->selects;
        prepare(contest, STAGE_BASELINE, 0, takes_logged ? logged : "", -1);
    } else {
        prepare_searches(contest);
    }
}

/* The dealer's own report of a failure has no names. */
static const char *name_at(const Report *report, size_t index) {
    return index < report->configs.count ? report->configs.at[index] : "";
}

/* A baseline that is tried again may be a solution that the search has found meanwhile. */
static void add_baseline(Contest *contest, size_t rank, const char *solution,
                         const Measurement *measurement) {
    Arena scratch = {0};
    const char *config = outing_config(&scratch, &contest->outside->outing, 0, solution);
    size_t known = 0;
    if (map_find_text(&contest->outside->trials, config, &known)) {
        TrialRecord record = *contest_record_at(contest, known);
        record.order = -1;
        output_add_trial(contest->ledger->output, &record);
    } else {
        add_trial(contest, rank, 0, solution, -1, measurement);
    }
    arena_free(&scratch);
}

/* A logged solution may be of another build. The library's own pick then takes its place. */
static void hear_baseline(Contest *contest, const Task *task, size_t rank, const Report *report) {
    const Measurement *measurement = &report->measurements.at[0];
    const char *logged = task->entry.library_config;
    bool tries_again = measurement->outcome != OUTCOME_OK && logged[0] != '\0';
    if (measurement->outcome == OUTCOME_OK) {
        add_baseline(contest, rank, name_at(report, 0), measurement);
    } else {
        Arena scratch = {0};
        TrialRecord record = describe(&scratch, contest, 0, logged, of_baseline);
        Measurement failure = *measurement;
        failure.reason = arena_printf(&scratch, "as the baseline: %s", failure.reason);
        record.order = tries_again ? 0 : -1;
        contest_add_measured(contest, record, rank, &failure);
        arena_free(&scratch);
    }
    if (tries_again) {
        prepare(contest, STAGE_BASELINE, 0, "", -1);
    } else {
        prepare_searches(contest);
    }
}

static void hear_search(Contest *contest, size_t point, size_t rank, const Report *report) {
    int64_t *last_place = &contest->outside->points[point].last_place;
    int64_t base = (int64_t)point * places;
    size_t first = SIZE_MAX;
    bool has_listed = report->configs.count > report->measurements.count;
    for (size_t i = 0; i < report->measurements.count; i++) {
        if (!claim(contest, point, name_at(report, i))) {
            continue;
        }
        if (first == SIZE_MAX && !has_listed) {
            first = i;
        } else {
            add_trial(contest, rank, point, name_at(report, i), base + ++*last_place,
                      &report->measurements.at[i]);
        }
    }
    if (first != SIZE_MAX) {
        add_trial(contest, rank, point, name_at(report, first), base,
                  &report->measurements.at[first]);
    }
    for (size_t i = report->measurements.count; i < report->configs.count; i++) {
        if (claim(contest, point, report->configs.at[i])) {
            prepare(contest, STAGE_TRIAL, point, report->configs.at[i], base + ++*last_place);
        }
    }
}

static void add_contest_failure(Contest *contest, size_t rank, const Measurement *why) {
    Arena scratch = {0};
    TrialRecord record = describe(&scratch, contest, 0, "", of_contest);
    for (size_t i = 0; i < contest->outside->old.count; i++) {
        size_t position = contest->outside->old.at[i];
        if (strcmp(contest_record_at(contest, position)->key, record.key) == 0) {
            contest_supersede(contest, position);
        }
        VEC_PUSH(NULL, contest->records, position);
    }
    record.config = "";
    contest_add_measured(contest, record, rank, why);
    arena_free(&scratch);
}

/* Where nobody got as far as a check, the fault is not the entrants': they stay in, for a resumed
 * run with a longer --timeout. Otherwise each final would put the best few out, down to the last.
 */
static bool is_void(const Report *report) {
    for (size_t i = 0; i < report->measurements.count; i++) {
        Outcome outcome = report->measurements.at[i].outcome;
        if (outcome != OUTCOME_TIMEOUT && outcome != OUTCOME_LAUNCH_ERROR) {
            return false;
        }
    }
    return true;
}

static void hear_again(Contest *contest, const Task *task, size_t rank, const Report *report) {
    Arena scratch = {0};
    if (task->kind == TASK_FINAL && is_void(report)) {
        Measurement why = report->measurements.at[0];
        why.reason = arena_printf(&scratch, "no finalist was verified: %s", why.reason);
        notice("%s: %s", contest->venue.c->name, why.reason);
        add_contest_failure(contest, rank, &why);
        contest->has_no_final = true;
        arena_free(&scratch);
        return;
    }
    int64_t final = task->kind == TASK_FINAL ? ++contest->ledger->finals : 0;
    for (size_t i = 0; i < task_entry_count(task) && i < report->measurements.count; i++) {
        Entry entry = task_entry_at(task, i);
        TrialRecord record =
            describe(&scratch, contest, entry.candidate.point, entry.library_config, "");
        size_t trial = *map_entry_text(&contest->outside->trials, record.config, NO_TRIAL);
        record.order = contest_record_at(contest, trial)->order;
        record.kind = task->kind == TASK_FINAL ? TRIAL_FINAL : TRIAL_ANCHOR;
        record.final = final;
        record.entrants = (int64_t)task->entrant_count;
        contest_add_measured(contest, record, rank, &report->measurements.at[i]);
    }
    arena_free(&scratch);
}

void contest_outside_record(Contest *contest, const Task *task, size_t rank, const Report *report) {
    size_t point = task->entry.candidate.point;
    contest->tried += task->kind == TASK_LIST && task->stage > STAGE_BASELINE;
    if (task->kind != TASK_LIST) {
        hear_again(contest, task, rank, report);
    } else if (task->stage == STAGE_VERSION && report->measurements.count > 0) {
        contest_outside_abandon(contest, rank, &report->measurements.at[0]);
    } else if (task->stage == STAGE_VERSION) {
        hear_version(contest, report);
    } else if (task->stage == STAGE_BASELINE) {
        hear_baseline(contest, task, rank, report);
    } else if (task->stage == STAGE_SEARCH) {
        hear_search(contest, point, rank, report);
    } else {
        add_trial(contest, rank, point, task->entry.library_config, task->order,
                  &report->measurements.at[0]);
    }
}

/* A program that is missing now says nothing against what an earlier run measured. */
void contest_outside_abandon(Contest *contest, size_t rank, const Measurement *why) {
    contest->abandoned = true;
    add_contest_failure(contest, rank, why);
}

Status contest_outside_order(const Contest *contest, const Task *task, Arena *arena, Order *order,
                             Error *error) {
    const struct OutsideContest *own = contest->outside;
    Errand *errand = ARENA_NEW(arena, Errand, 1);
    *errand = (Errand){.outside = *own->outing.kernel->outside,
                       .stage = task->kind == TASK_LIST    ? task->stage
                                : task->kind == TASK_FINAL ? STAGE_FINAL
                                                           : STAGE_TRIAL,
                       .stamp = own->stamp};
    *order = (Order){.kind = task->kind, .errand = errand};
    for (size_t i = 0; i < task_entry_count(task) && errand->stage != STAGE_VERSION; i++) {
        Entry entry = task_entry_at(task, i);
        Runner runner;
        TRY(outing_runner(arena, &own->outing, entry.candidate.point, errand->stage,
                          entry.library_config, &runner, error));
        VEC_PUSH(arena, errand->runners, runner);
    }
    return STATUS_OK;
}

void contest_outside_free(Contest *contest) {
    map_free(&contest->outside->trials);
}

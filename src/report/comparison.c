#include "report/comparison.h"

#include "ops/custom.h"

#include <math.h>
#include <string.h>

/* Two runs differ by more than their samples show, as tensors are placed differently and clocks
 * drift. So a change must exceed 1 % plus three standard errors. */
static const double min_change = 0.01;
static const double change_standard_errors = 3;

const char *const change_names[CHANGE_COUNT] = {
    [CHANGE_FASTER] = "faster",
    [CHANGE_SLOWER] = "slower",
    [CHANGE_WITHIN_NOISE] = "within_noise",
    [CHANGE_LOST] = "lost",
    [CHANGE_UNSOLVED] = "unsolved",
    [CHANGE_ONLY_NEW] = "only_new",
    [CHANGE_ONLY_BASE] = "only_base",
};

typedef struct {
    const Winner *winner; /* NULL for a CSV's row */
    const char *match;    /* equal on both sides for the same problem */
    const char *name, *device;
    double time_us, noise;
    double slowness; /* see Pair */
    /* An external program's row for a case that also has another winner. It is compared only with
     * the same program, so that the case counts once. */
    bool is_extra;
    bool is_used; /* of the base: it is in a pair */
} Side;

static const Side absent = {.name = "", .device = "", .time_us = NAN, .noise = NAN, .slowness = 1};

typedef VEC(Side) Sides;
typedef VEC(Side *) SideList;

static const char *param_text(Arena *arena, const Bindings *params, const char *name) {
    const Value *value = bindings_find(params, name);
    return value == NULL ? "" : value_to_text(arena, *value);
}

/* Shapes of different ranks that reduce their last dimension belong together. */
static const char *describe_dims(Arena *arena, const Bindings *params) {
    const Value *dims = bindings_find(params, "dims");
    const Value *shape = bindings_find(params, "shape");
    if (dims != NULL && shape != NULL && dims->kind == VALUE_LIST && shape->kind == VALUE_LIST) {
        if (dims->list.count == shape->list.count) {
            return "all";
        }
        int64_t rank = (int64_t)shape->list.count;
        const int64_t *dim = dims->list.items;
        if (dims->list.count == 1 && (*dim == 0 || *dim == -rank)) {
            return "first";
        }
        if (dims->list.count == 1 && (*dim == -1 || *dim == rank - 1)) {
            return "last";
        }
    }
    return param_text(arena, params, "dims");
}

static CaseFamily family_of(Arena *arena, const Side *ours, const Side *base) {
    const Winner *winner = ours->winner != NULL ? ours->winner : base->winner;
    CaseFamily family = {ours->device, base->device, "", "", "", ""};
    if (winner != NULL) {
        family.op = winner->c.op;
        family.dtype = winner->c.dtype;
        family.direction = param_text(arena, &winner->c.params.values, "direction");
        family.dims = describe_dims(arena, &winner->c.params.values);
    }
    return family;
}

static Change change_of(const Pair *pair, const Side *ours) {
    if (ours->match == NULL) {
        return CHANGE_ONLY_BASE;
    }
    if (isnan(pair->time_us)) {
        return isnan(pair->base_us) ? CHANGE_UNSOLVED : CHANGE_LOST;
    }
    if (isnan(pair->base_us)) {
        return CHANGE_ONLY_NEW;
    }
    if (fabs(log(pair->ratio)) <= pair->noise) {
        return CHANGE_WITHIN_NOISE;
    }
    return pair->ratio > 1 ? CHANGE_FASTER : CHANGE_SLOWER;
}

static const TrialRecord *winning_trial(const Side *side) {
    static const TrialRecord none = {.kernel = "", .config = ""};
    return side->winner != NULL && side->winner->ranking->found ? &side->winner->trial : &none;
}

/* Not so for a CSV's row or an external program, whose load is unknown. */
static bool have_other_loads(const Side *a, const Side *b) {
    return a->winner != NULL && b->winner != NULL && a->winner->load[0] != '\0' &&
           b->winner->load[0] != '\0' && strcmp(a->winner->load, b->winner->load) != 0;
}

/* The winner under sustained load may not be the fastest in bursts, which would look like a loss.
 */
static double time_of(const Side *side, bool in_bursts) {
    return in_bursts ? side->winner->best_burst_us / side->slowness : side->time_us;
}

static void add_pair(Arena *arena, Comparison *comparison, const Side *ours, const Side *base) {
    bool in_bursts = have_other_loads(ours, base);
    const TrialRecord *our_trial = winning_trial(ours);
    const TrialRecord *base_trial = winning_trial(base);
    Pair pair = {.name = ours->match == NULL ? base->name : ours->name,
                 .base_name = base->name,
                 .family = family_of(arena, ours, base),
                 .base_us = time_of(base, in_bursts),
                 .time_us = time_of(ours, in_bursts),
                 .base_slowness = base->slowness,
                 .slowness = ours->slowness,
                 .ratio = time_of(base, in_bursts) / time_of(ours, in_bursts),
                 .noise = min_change + change_standard_errors * hypot(ours->noise, base->noise),
                 .kernel = our_trial->kernel,
                 .config = our_trial->config,
                 .base_kernel = base_trial->kernel,
                 .base_config = base_trial->config,
                 .winner = ours->winner,
                 .base_winner = base->winner,
                 .in_bursts = in_bursts};
    pair.change = change_of(&pair, ours);
    comparison->counts[pair.change]++;
    if (in_bursts) {
        comparison->other_loads++;
    }
    if (pair.ratio > 0 && (pair.slowness > 1 || pair.base_slowness > 1)) {
        comparison->corrected++;
    }
    if (our_trial->method != NULL && base_trial->method != NULL &&
        strcmp(our_trial->method, base_trial->method) != 0) {
        comparison->other_methods++;
    }
    VEC_PUSH(arena, comparison->pairs, pair);
}

/* Scores two rows of the same problem. The same GPU model matters most, then the same inputs, and
 * then the same external program, or none on both sides. A negative score means no pair. */
static int closeness(const Side *ours, const Side *base) {
    const Winner *theirs = base->winner;
    bool same_model = strcmp(ours->device, base->device) == 0;
    bool same_case = theirs != NULL && strcmp(ours->winner->c.key, theirs->c.key) == 0;
    bool same_program = theirs != NULL && strcmp(trial_program(&ours->winner->trial),
                                                 trial_program(&theirs->trial)) == 0;
    if (ours->is_extra && !same_program) {
        return -1;
    }
    return (same_model ? 4 : 0) + (same_case ? 2 : 0) + (same_program ? 1 : 0);
}

/* Of equally close rows, the one with the same name is best, and then one that is not yet used. */
static int merit(const Side *ours, const Side *base) {
    return (strcmp(base->name, ours->name) == 0 ? 2 : 0) + (base->is_used ? 0 : 1);
}

/* The closest of the base's rows for the same problem, one for each GPU model. */
static SideList find_closest(Arena *arena, const Side *ours, const SideList *alike) {
    SideList closest = {ARENA_NEW(arena, Side *, alike->count), 0, alike->count};
    int best = 0;
    for (size_t i = 0; i < alike->count; i++) {
        Side *row = alike->items[i];
        int close = closeness(ours, row);
        if (close < best) {
            continue;
        }
        closest.count = close > best ? 0 : closest.count;
        best = close;
        size_t at = 0;
        while (at < closest.count && strcmp(closest.items[at]->device, row->device) != 0) {
            at++;
        }
        if (at == closest.count) {
            closest.items[closest.count++] = row;
        } else if (merit(ours, row) > merit(ours, closest.items[at])) {
            closest.items[at] = row;
        }
    }
    return closest;
}

/* For a row of the base that is in no pair. It is not missed if it only repeats a compared case on
 * a GPU model that the new side does not have. */
static bool is_missed(const Side *row, const SideList *alike, const Map *our_models) {
    bool is_compared = false;
    bool has_compared_twin = false;
    for (size_t i = 0; i < alike->count; i++) {
        const Side *other = alike->items[i];
        is_compared |= other->is_used;
        has_compared_twin |= other->is_used && strcmp(other->device, row->device) == 0;
    }
    return !isnan(row->time_us) && !row->is_extra &&
           (!is_compared || has_compared_twin || map_find_text(our_models, row->device, NULL));
}

static void pair_sides(Arena *arena, Comparison *comparison, const Sides *ours, const Sides *base) {
    Map index = {0};
    Map our_models = {0};
    SideList *alike = ARENA_NEW(arena, SideList, base->count + 1);
    for (size_t i = 0; i < base->count; i++) {
        SideList *list = &alike[*map_entry_text(&index, base->items[i].match, i)];
        VEC_PUSH(arena, *list, &base->items[i]);
    }
    for (size_t i = 0; i < ours->count; i++) {
        const Side *side = &ours->items[i];
        map_entry_text(&our_models, side->device, 0);
        SideList closest =
            find_closest(arena, side, &alike[*map_entry_text(&index, side->match, base->count)]);
        for (size_t j = 0; j < closest.count; j++) {
            add_pair(arena, comparison, side, closest.items[j]);
            closest.items[j]->is_used = true;
        }
        if (closest.count == 0) {
            add_pair(arena, comparison, side, &absent);
        }
    }
    for (size_t i = 0; i < base->count; i++) {
        const Side *row = &base->items[i];
        if (row->is_used) {
            continue;
        }
        add_pair(arena, comparison, &absent, row);
        if (is_missed(row, &alike[*map_entry_text(&index, row->match, i)], &our_models)) {
            VEC_PUSH(arena, comparison->missing, row->name);
        }
    }
    map_free(&our_models);
    map_free(&index);
}

/* One geomean for each family of cases, or with `whole`, for each pair of GPU models. */
static void add_geomeans(Arena *arena, Comparison *comparison, bool whole) {
    size_t first = comparison->geomeans.count;
    Map index = {0};
    for (size_t i = 0; i < comparison->pairs.count; i++) {
        const Pair *pair = &comparison->pairs.items[i];
        if (!(pair->ratio > 0) || isinf(pair->ratio)) {
            continue;
        }
        CaseFamily family = pair->family;
        if (whole) {
            family.op = family.dtype = family.direction = family.dims = "any";
        }
        const char *key =
            arena_printf(arena, "%s\n%s\n%s\n%s\n%s\n%s", family.device, family.base_device,
                         family.op, family.dtype, family.direction, family.dims);
        size_t at = *map_entry_text(&index, key, comparison->geomeans.count);
        if (at == comparison->geomeans.count) {
            VEC_PUSH(arena, comparison->geomeans, (Geomean){family, 0, 0, INFINITY, 0});
        }
        Geomean *mean = &comparison->geomeans.items[at];
        mean->cases++;
        mean->geomean += log(pair->ratio);
        mean->least = fmin(mean->least, pair->ratio);
        mean->most = fmax(mean->most, pair->ratio);
    }
    for (size_t i = first; i < comparison->geomeans.count; i++) {
        Geomean *mean = &comparison->geomeans.items[i];
        mean->geomean = exp(mean->geomean / (double)mean->cases);
    }
    map_free(&index);
}

static Sides sides_of(Arena *arena, const Winners *winners, bool by_name) {
    Sides sides = {ARENA_NEW(arena, Side, 1), 0, 1};
    const Ranking *won = NULL;
    for (size_t i = 0; i < winners->count; i++) {
        const Winner *winner = &winners->items[i];
        const Ranking *ranking = winner->ranking;
        bool is_extra = won != NULL && won->c == ranking->c && won->model == ranking->model;
        won = ranking->found ? ranking : won;
        /* Two ops of the user's own may have equal parameters; their keys cover their tensors. */
        const char *problem =
            strcmp(winner->c.op, custom_op_name) == 0 ? winner->c.key : winner->c.identity;
        const char *match =
            by_name ? winner->c.name : arena_printf(arena, "%s %s", winner->c.op, problem);
        VEC_PUSH(arena, sides,
                 (Side){winner, match, winner->c.name, winner->trial.model,
                        ranking->time_us / winner->slowness, winner->noise, winner->slowness,
                        is_extra, false});
    }
    return sides;
}

static Comparison compare(Arena *arena, Sides ours, Sides base) {
    Comparison comparison = {0};
    pair_sides(arena, &comparison, &ours, &base);
    add_geomeans(arena, &comparison, false);
    add_geomeans(arena, &comparison, true);
    return comparison;
}

Comparison comparison_of_results(Arena *arena, const Winners *ours, const Winners *base) {
    return compare(arena, sides_of(arena, ours, false), sides_of(arena, base, false));
}

Pair comparison_of_winners(Arena *arena, const Winner *ours, const Winner *base) {
    Winner both[] = {*ours, base == NULL ? *ours : *base};
    Sides sides = sides_of(arena, &(Winners){both, COUNT_OF(both), COUNT_OF(both)}, false);
    sides.items[0].winner = ours;
    sides.items[1].winner = base;
    Comparison comparison = {0};
    add_pair(arena, &comparison, &sides.items[0], base == NULL ? &absent : &sides.items[1]);
    return comparison.pairs.items[0];
}

Comparison comparison_with_csv(Arena *arena, const Winners *ours, const CsvTimes *base) {
    Sides sides = {ARENA_NEW(arena, Side, 1), 0, 1};
    for (size_t i = 0; i < base->count; i++) {
        const CsvTime *row = &base->items[i];
        VEC_PUSH(arena, sides,
                 (Side){NULL, row->name, row->name, row->device, row->time_us, row->noise, 1, false,
                        false});
    }
    return compare(arena, sides_of(arena, ours, true), sides);
}

#define FAMILY_FIELDS(Type)                                                                        \
    FIELD(Type, family.op, "op", TEXT), FIELD(Type, family.dtype, "dtype", TEXT),                  \
        FIELD(Type, family.direction, "direction", TEXT), FIELD(Type, family.dims, "dims", TEXT),  \
        FIELD(Type, family.device, "device", TEXT),                                                \
        FIELD(Type, family.base_device, "base_device", TEXT)

static const Field pair_fields[] = {
    FIELD(Pair, name, "case", TEXT),
    FAMILY_FIELDS(Pair),
    FIELD(Pair, base_us, "base_us", REAL),
    FIELD(Pair, time_us, "time_us", REAL),
    FIELD(Pair, ratio, "ratio", REAL),
    {"change", FIELD_CHOICE, offsetof(Pair, change), false, change_names, CHANGE_COUNT},
    FIELD(Pair, noise, "noise", REAL),
    FIELD(Pair, kernel, "kernel", TEXT),
    FIELD(Pair, config, "config", TEXT),
    FIELD(Pair, base_name, "base_case", TEXT),
    FIELD(Pair, base_kernel, "base_kernel", TEXT),
    FIELD(Pair, base_config, "base_config", TEXT),
    FIELD(Pair, slowness, "slowness", REAL),
    FIELD(Pair, base_slowness, "base_slowness", REAL),
};

static const Field geomean_fields[] = {
    FAMILY_FIELDS(Geomean),
    FIELD(Geomean, cases, "cases", INT),
    FIELD(Geomean, geomean, "geomean", REAL),
    FIELD(Geomean, least, "min", REAL),
    FIELD(Geomean, most, "max", REAL),
};

/* `first` is "" until a row has named a model. */
static bool is_second_model(const char **first, const char *model) {
    *first = (*first)[0] == '\0' ? model : *first;
    return model[0] != '\0' && strcmp(model, *first) != 0;
}

/* People are shown the GPU models only where those tell rows apart. */
static const char *brief_columns(Arena *arena, const Comparison *comparison, const char *before,
                                 const char *after) {
    const char *device = "";
    const char *base_device = "";
    bool devices = false;
    bool base_devices = false;
    bool crosses_models = false;
    for (size_t i = 0; i < comparison->pairs.count; i++) {
        const CaseFamily *family = &comparison->pairs.items[i].family;
        devices |= is_second_model(&device, family->device);
        base_devices |= is_second_model(&base_device, family->base_device);
        crosses_models |=
            family->base_device[0] != '\0' && strcmp(family->device, family->base_device) != 0;
    }
    base_devices &= crosses_models;
    return arena_printf(arena, "%s,%s%s%s", before, devices ? "device," : "",
                        base_devices ? "base_device," : "", after);
}

Sheet comparison_pairs(Arena *arena, const Comparison *comparison) {
    Sheet sheet = sheet_make(arena, comparison->pairs.items, comparison->pairs.count, sizeof(Pair));
    sheet.brief = brief_columns(arena, comparison, "case", "base_us,time_us,ratio,change");
    VEC_APPEND(arena, sheet.fields, pair_fields, COUNT_OF(pair_fields));
    return sheet;
}

Sheet comparison_geomeans(Arena *arena, const Comparison *comparison) {
    Sheet sheet =
        sheet_make(arena, comparison->geomeans.items, comparison->geomeans.count, sizeof(Geomean));
    sheet.brief =
        brief_columns(arena, comparison, "op,dtype,direction,dims", "cases,geomean,min,max");
    VEC_APPEND(arena, sheet.fields, geomean_fields, COUNT_OF(geomean_fields));
    return sheet;
}

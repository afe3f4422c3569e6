#include "sweep/state.h"

#include "ops/case_tensors.h"
#include "sweep/range.h"
#include "util/limits.h"
#include "util/size.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

Status sweep_start(Sweep *sweep, const SweepOptions *options, Error *error) {
    *sweep = (Sweep){.options = *options};
    sweep->state = ARENA_NEW(&sweep->arena, struct SweepState, 1);
    TRY(kernel_load_builtins(&sweep->arena, &sweep->builtins, error));
    return sweep_load_requested(sweep, error);
}

void sweep_free(Sweep *sweep) {
    if (sweep->state != NULL) {
        map_free(&sweep->state->merged);
        map_free(&sweep->state->keys);
        map_free(&sweep->state->written_names);
        map_free(&sweep->state->claimed_sets);
        map_free(&sweep->state->tunable_names);
        map_free(&sweep->state->descriptor_paths);
    }
    buf_free(&sweep->text);
    arena_free(&sweep->arena);
    *sweep = (Sweep){0};
}

void sweep_claim_set(Sweep *sweep, const char *name) {
    map_intern(&sweep->state->claimed_sets, name);
}

Status sweep_refuse_size(SourceLoc loc, Error *error) {
    return error_at(error, loc, "more than the limit of %d cases", LIMIT_CASES);
}

/* The parameter that a --set name means, or NULL. A feature must be spelt exactly, and gives way to
 * a kernel's tunable: SWIZZLE_A is a likely name for one. Another parameter gives way only to a
 * tunable that is spelt as the name when it is not, as rows does to ROWS. */
static const Param *param_of_set(const Sweep *sweep, const Op *op, const char *name) {
    const Param *param = op_param(op, name);
    if (param == NULL) {
        return NULL;
    }
    bool is_exact = strcmp(param->name, name) == 0;
    bool is_tunable = map_find_text(&sweep->state->tunable_names, name, NULL);
    bool counts = param->role == FEATURE ? is_exact && !is_tunable : is_exact || !is_tunable;
    return counts ? param : NULL;
}

const Setting *sweep_find_set(const Sweep *sweep, const Op *op, const Param *param) {
    const Settings *sets = &sweep->options.sets;
    for (size_t i = sets->count; i-- > 0;) {
        /* NOLINTNEXTLINE(clang-analyzer-core.NullDereference): it takes a result for NULL */
        if (param_of_set(sweep, op, sets->items[i].name) == param) {
            return &sets->items[i];
        }
    }
    return NULL;
}

bool sweep_set_is_axis(const Param *param, const Setting *set) {
    return param->kind == PARAM_CHOICE && strchr(set->text, ',') != NULL;
}

/* Of a --set that is an axis, a sweep file's reader has given the case one value, with the place of
 * that --set. */
static Status take_set(const CaseSpec *spec, const Param *param, Setting set, Settings *settings,
                       Error *error) {
    if (param != NULL && sweep_set_is_axis(param, &set)) {
        const Setting *own = settings_find(&spec->settings, param->name);
        if (own == NULL || own->loc.file != set.loc.file) {
            return error_at(error, set.loc,
                            "%s can have several values only for a sweep file; `hipsweep import` "
                            "makes one from %s",
                            param->name, spec->loc.file);
        }
        set = *own;
    }
    VEC_PUSH(NULL, *settings, set);
    return STATUS_OK;
}

/* Whether --set gives this parameter, or one that is short for it. */
static bool is_replaced(const Sweep *sweep, const Op *op, const Param *param) {
    if (param == NULL) {
        return false;
    }
    for (const Shorthand *at = op->shorthands; at != NULL && at->name != NULL; at++) {
        if (strcmp(at->stands_for, param->name) == 0 &&
            sweep_find_set(sweep, op, op_param(op, at->name)) != NULL) {
            return true;
        }
    }
    return sweep_find_set(sweep, op, param) != NULL;
}

static Status make_with_sets(Sweep *sweep, const CaseSpec *spec, Case *c, Error *error) {
    const Settings *sets = &sweep->options.sets;
    if (sets->count == 0) {
        return range_make_case(&sweep->arena, spec, c, error);
    }
    const Op *op = spec->op;
    CaseSpec changed = *spec;
    changed.values = (Bindings){0};
    changed.settings = (Settings){0};
    for (size_t i = 0; i < spec->values.count; i++) {
        if (!is_replaced(sweep, op, op_param(op, spec->values.items[i].name))) {
            VEC_PUSH(NULL, changed.values, spec->values.items[i]);
        }
    }
    for (size_t i = 0; i < spec->settings.count; i++) {
        if (!is_replaced(sweep, op, op_param(op, spec->settings.items[i].name))) {
            VEC_PUSH(NULL, changed.settings, spec->settings.items[i]);
        }
    }
    Status status = STATUS_OK;
    for (size_t i = 0; i < sets->count && status == STATUS_OK; i++) {
        const Param *param = param_of_set(sweep, op, sets->items[i].name);
        if (param != NULL || setting_is_input(sets->items[i].name)) {
            bool counts = param != NULL && sweep_find_set(sweep, op, param) == &sets->items[i];
            status =
                take_set(spec, counts ? param : NULL, sets->items[i], &changed.settings, error);
            sweep_claim_set(sweep, sets->items[i].name);
        }
    }
    status = status == STATUS_OK ? range_make_case(&sweep->arena, &changed, c, error) : status;
    free(changed.values.items);
    free(changed.settings.items);
    return status;
}

/* As gemm-m128-n256-k64-trans_a_T-f16: a word goes without its parameter's name unless that name
 * has an underscore. */
static const char *name_from_params(Arena *arena, const Case *c) {
    Buf name = {0};
    buf_add_text(&name, c->op->name);
    Bindings chosen = range_chosen_params(NULL, c);
    for (size_t i = 0; i < chosen.count; i++) {
        const Binding *param = &chosen.items[i];
        bool is_word = param->value.kind == VALUE_TEXT &&
                       (c->range == NULL || param->name != c->range->param->name);
        bool is_bare = is_word && strchr(param->name, '_') == NULL;
        buf_printf(&name, "-%s%s", is_bare ? "" : param->name, is_word && !is_bare ? "_" : "");
        value_format(&name, param->value);
    }
    free(chosen.items);
    return buf_finish(&name, arena);
}

static Status claim_name(Sweep *sweep, const char *name, SourceLoc loc, Error *error) {
    size_t length = 0;
    while (name[length] != '\0' && !iscntrl((unsigned char)name[length])) {
        length++;
    }
    if (length == 0 || name[length] != '\0' || length > LIMIT_NAME_BYTES) {
        return error_at(error, loc, "a case's name is one line of 1 to %d bytes", LIMIT_NAME_BYTES);
    }
    size_t owner = *map_entry_text(&sweep->state->written_names, name, sweep->cases.count);
    if (owner == sweep->cases.count) {
        return STATUS_OK;
    }
    SourceLoc first = sweep->cases.items[owner].loc;
    return error_at(error, loc, "the case name '%s' is repeated; it is also at %s:%d", name,
                    first.file, first.line);
}

static Case *merge_case(Sweep *sweep, const Case *c) {
    Digest digest = sweep_case_digest(c);
    size_t index = *map_entry_text(&sweep->state->merged, digest.hex, sweep->cases.count);
    if (index == sweep->cases.count) {
        return NULL;
    }
    Case *earlier = &sweep->cases.items[index];
    if (!size_add(earlier->count, c->count, &earlier->count)) {
        earlier->count = INT64_MAX;
    }
    if (earlier->solution_index == NULL) {
        earlier->solution_index = c->solution_index;
    }
    return earlier;
}

Status sweep_add_case(Sweep *sweep, const CaseSpec *spec, const char *name, int64_t count,
                      bool merge, Case **added, Error *error) {
    Arena *arena = &sweep->arena;
    Case c;
    TRY(make_with_sets(sweep, spec, &c, error));
    c.count = count;
    *added = merge ? merge_case(sweep, &c) : NULL;
    if (*added != NULL) {
        return STATUS_OK;
    }
    if (sweep->cases.count == LIMIT_CASES) {
        return sweep_refuse_size(c.loc, error);
    }
    TRY(name == NULL ? STATUS_OK : claim_name(sweep, name, c.loc, error));
    c.name = name == NULL ? name_from_params(arena, &c) : arena_strdup(arena, name);
    VEC_PUSH(arena, sweep->cases, c);
    *added = &sweep->cases.items[sweep->cases.count - 1];
    return STATUS_OK;
}

/* A made name that is taken gets -2, -3 and so on. A written one is its own case's already. */
static void make_names_unique(Sweep *sweep) {
    Map *taken = &sweep->state->written_names;
    Map repeats = {0};
    for (size_t i = 0; i < sweep->cases.count; i++) {
        Case *c = &sweep->cases.items[i];
        const char *stem = c->name;
        while (*map_entry_text(taken, c->name, i) != i) {
            size_t number = ++*map_entry_text(&repeats, stem, 1);
            c->name = arena_printf(&sweep->arena, "%s-%zu", stem, number);
        }
    }
    map_free(&repeats);
}

/* Equal cases are told apart by how many came before, so that each is measured. */
static void give_keys(Sweep *sweep) {
    Map seen = {0};
    for (size_t i = 0; i < sweep->cases.count; i++) {
        Case *c = &sweep->cases.items[i];
        c->key = sweep_case_digest(c);
        size_t earlier = (*map_entry_text(&seen, c->key.hex, 0))++;
        if (earlier > 0) {
            Hasher hasher = hasher_start();
            hasher_add_text(&hasher, c->key.hex);
            hasher_add_int(&hasher, (int64_t)earlier);
            c->key = hasher_finish(&hasher);
        }
    }
    map_free(&seen);
}

Status sweep_finish(Sweep *sweep, Error *error) {
    if (sweep->cases.count == 0) {
        return error_set(error, STATUS_BAD_INPUT, "the input has no cases");
    }
    make_names_unique(sweep);
    give_keys(sweep);
    TRY(sweep_settle_kernels(sweep, error));
    TRY(sweep_set_tunables(sweep, error));
    sweep_add_named_sizes(sweep);
    return sweep_select(sweep, error);
}

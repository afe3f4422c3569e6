/* From a problem to its recipe. The problem is made as a sweep's case would be, so spellings and
 * defaults do not matter. Then every parameter must be what the recipe was made for. */
#include "bundle/bundle.h"

#include <inttypes.h>
#include <string.h>

static Status accept_any(Case *c, Error *error) {
    (void)c;
    (void)error;
    return STATUS_OK;
}

static Status find_op(Arena *arena, const BundleGpu *gpu, const char *name, const Op **op,
                      Error *error) {
    for (size_t i = 0; (*op = op_at(i)) != NULL; i++) {
        if (strcmp((*op)->name, name) == 0) {
            return STATUS_OK;
        }
    }
    for (size_t i = 0; i < gpu->cases.count; i++) {
        const BundleCase *c = &gpu->cases.items[i];
        if (strcmp(c->op, name) == 0) {
            Op custom = {.name = c->op,
                         .params = c->declared.items,
                         .param_count = c->declared.count,
                         .resolve = accept_any};
            *op = arena_copy(arena, &custom, 1, sizeof custom);
            return STATUS_OK;
        }
    }
    error_set(error, STATUS_UNSUPPORTED, "the bundle has no op '%.100s'", name);
    return STATUS_UNSUPPORTED;
}

/* How many of `wanted` the problem does not have; `*example` is one of them. */
static size_t count_differences(const Case *problem, const Bindings *wanted,
                                const Binding **example) {
    size_t count = 0;
    for (size_t i = wanted->count; i-- > 0;) {
        const Value *given = bindings_find(&problem->params, wanted->items[i].name);
        if (given == NULL || !value_equal(*given, wanted->items[i].value)) {
            *example = &wanted->items[i];
            count++;
        }
    }
    return count;
}

/* A parameter that a later release has added must be at its default. */
static const Binding *find_unknown(const Case *problem, const Recipe *recipe) {
    for (size_t i = 0; i < problem->params.count; i++) {
        const Binding *given = &problem->params.items[i];
        if (bindings_find(&recipe->params, given->name) == NULL &&
            !case_is_default(problem, given)) {
            return given;
        }
    }
    return NULL;
}

typedef struct {
    Arena *arena;
    const Bundle *bundle;
    const Case *problem;
    /* The case that differs least, for the message. */
    size_t least_differences;
    const char *nearest;
} Search;

static Status miss(Search *search, const BundleCase *c, size_t differences, const char *what) {
    if (differences < search->least_differences) {
        search->least_differences = differences;
        search->nearest = arena_printf(search->arena, "; the nearest, %s, %s", c->name, what);
    }
    return STATUS_UNSUPPORTED;
}

static Status compare(Search *search, const BundleCase *c, const Bindings *wanted) {
    const Binding *example = NULL;
    size_t differences = count_differences(search->problem, wanted, &example);
    if (example == NULL || differences >= search->least_differences) {
        return example == NULL ? STATUS_OK : STATUS_UNSUPPORTED;
    }
    return miss(search, c, differences,
                arena_printf(search->arena, "has %s=%s", example->name,
                             value_to_text(search->arena, example->value)));
}

static Status try_case(Search *search, const BundleCase *c, Recipe *recipe, Error *error) {
    Arena *arena = search->arena;
    TRY(compare(search, c, &c->fixed));
    int64_t size = 0;
    if (c->range[0] != '\0') {
        const Value *given = bindings_find(&search->problem->params, c->range);
        size = given != NULL && given->kind == VALUE_INT ? given->integer : -1;
    }
    if (size < c->first || size > c->last) {
        return miss(search, c, 1,
                    arena_printf(arena, "has %s from %" PRId64 " to %" PRId64, c->range, c->first,
                                 c->last));
    }
    bool found = false;
    if (bundle_read_recipe(arena, search->bundle, c, size, recipe, &found, error) != STATUS_OK) {
        return STATUS_FAILED;
    }
    if (!found) {
        return miss(search, c, 1, "has no config that can run this size");
    }
    TRY(compare(search, c, &recipe->params));
    const Binding *unknown = find_unknown(search->problem, recipe);
    return unknown == NULL ? STATUS_OK
                           : miss(search, c, 1, arena_printf(arena, "has no %s", unknown->name));
}

Status bundle_match(Arena *arena, const Bundle *bundle, const BundleGpu *gpu, const char *op,
                    const char *parameters, Case *problem, Recipe *recipe, Error *error) {
    CaseSpec spec = {0};
    TRY(find_op(arena, gpu, op, &spec.op, error));
    TRY(settings_parse(arena, parameters, spec.loc, &spec.settings, error));
    TRY(case_make(arena, &spec, problem, error));
    if (problem->unsupported != NULL) {
        return error_set(error, STATUS_UNSUPPORTED, "%s", problem->unsupported);
    }
    Search search = {arena, bundle, problem, SIZE_MAX, ""};
    for (int of_ranges = 0; of_ranges < 2; of_ranges++) {
        for (size_t i = 0; i < gpu->cases.count; i++) {
            const BundleCase *c = &gpu->cases.items[i];
            bool is_due = (c->range[0] != '\0') == of_ranges && strcmp(c->op, op) == 0;
            Status status = is_due ? try_case(&search, c, recipe, error) : STATUS_UNSUPPORTED;
            if (status != STATUS_UNSUPPORTED) {
                problem->name = c->name;
                return status;
            }
        }
    }
    return error_set(error, STATUS_UNSUPPORTED, "no case of the bundle is %s %s%s", op,
                     problem->identity, search.nearest);
}

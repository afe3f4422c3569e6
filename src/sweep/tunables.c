/* The values that a sweep file or --set gives to its kernels' tunables. */
#include "sweep/state.h"

#include "util/suggest.h"

#include <stdlib.h>
#include <string.h>

/* Each name once, for the message about one that is unknown. */
typedef struct {
    StringList listed;
    Map seen;
} TunableNames;

static void add_name(TunableNames *names, const char *name) {
    if (*map_entry_text(&names->seen, name, names->listed.count) == names->listed.count) {
        VEC_PUSH(NULL, names->listed, name);
    }
}

static void add_tunables(TunableNames *names, const Kernel *const *kernels, size_t count,
                         const Op *op) {
    for (size_t i = 0; i < count; i++) {
        for (size_t j = 0; j < kernels[i]->tunables.count && kernel_serves(kernels[i], op); j++) {
            add_name(names, kernels[i]->tunables.items[j].name);
        }
    }
}

static void free_names(TunableNames *names) {
    free(names->listed.items);
    map_free(&names->seen);
}

Status sweep_check_tunables(const Sweep *sweep, const YamlNode *layer, size_t first_case,
                            Error *error) {
    const YamlNode *map = yaml_optional(layer, "tunables");
    if (map == NULL) {
        return STATUS_OK;
    }
    const Kernels *requested = &sweep->state->requested;
    TunableNames names = {0};
    for (size_t i = first_case; i < sweep->cases.count; i++) {
        const Case *c = &sweep->cases.items[i];
        add_tunables(&names, c->kernels.items, c->kernels.count, c->op);
        if (i == first_case || c->op != c[-1].op) {
            add_tunables(&names, requested->items, requested->count, c->op);
            add_tunables(&names, sweep->builtins.items, sweep->builtins.count, c->op);
        }
    }
    Status status = STATUS_OK;
    for (size_t i = 0; i < map->count && status == STATUS_OK; i++) {
        const YamlNode *item = &map->items[i];
        if (!map_find_text(&names.seen, item->key, NULL)) {
            status = suggest_refuse(error, item->loc, "tunable", item->key, names.listed.items,
                                    names.listed.count);
        }
    }
    free_names(&names);
    return status;
}

bool kernels_have_tunable(const Kernel *const *kernels, size_t count, const char *name) {
    for (size_t i = 0; i < count; i++) {
        if (kernel_find_tunable(kernels[i], name) < kernels[i]->tunables.count) {
            return true;
        }
    }
    return false;
}

/* False if no case has a kernel with that tunable. */
static bool set_tunable(Sweep *sweep, const Setting *set) {
    bool used = false;
    for (size_t i = 0; i < sweep->cases.count; i++) {
        Case *c = &sweep->cases.items[i];
        if (!kernels_have_tunable(c->kernels.items, c->kernels.count, set->name)) {
            continue;
        }
        Settings own = {0}; /* the cases of one entry share their list */
        for (size_t j = 0; j < c->tunables.count; j++) {
            if (strcmp(c->tunables.items[j].name, set->name) != 0) {
                VEC_PUSH(&sweep->arena, own, c->tunables.items[j]);
            }
        }
        VEC_PUSH(&sweep->arena, own, *set);
        c->tunables = own;
        used = true;
    }
    return used;
}

static Status refuse_set(const Sweep *sweep, const Setting *set, Error *error) {
    TunableNames names = {0};
    for (size_t i = 0; i < sweep->cases.count; i++) {
        const Case *c = &sweep->cases.items[i];
        for (size_t j = 0; (i == 0 || c->op != c[-1].op) && j < c->op->param_count; j++) {
            add_name(&names, c->op->params[j].name);
        }
        add_tunables(&names, c->kernels.items, c->kernels.count, c->op);
    }
    Status status = suggest_refuse(error, set->loc, "parameter", set->name, names.listed.items,
                                   names.listed.count);
    free_names(&names);
    return status;
}

Status sweep_set_tunables(Sweep *sweep, Error *error) {
    for (size_t i = 0; i < sweep->options.sets.count; i++) {
        const Setting *set = &sweep->options.sets.items[i];
        if (!map_find_text(&sweep->state->claimed_sets, set->name, NULL) &&
            !set_tunable(sweep, set)) {
            return refuse_set(sweep, set, error);
        }
    }
    return STATUS_OK;
}

/* Which kernels each case of a sweep tries. A case whose `kernels.items` is NULL has not chosen. */
#include "sweep/state.h"

#include "kernel/rules.h"
#include "util/files.h"
#include "util/suggest.h"

#include <errno.h>
#include <fnmatch.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const char default_word[] = "default";
static const SourceLoc option_loc = {"--kernel", 0};

static bool is_path(const char *word) {
    const char *ending = strrchr(word, '.');
    return strchr(word, '/') != NULL || (ending != NULL && (strcasecmp(ending, ".yaml") == 0 ||
                                                            strcasecmp(ending, ".yml") == 0 ||
                                                            strcasecmp(ending, ".json") == 0));
}

/* Each file is read once, however it is named. */
static Status load_descriptor(Sweep *sweep, const char *path, SourceLoc loc, const Kernel **kernel,
                              Error *error) {
    struct SweepState *state = sweep->state;
    char real[PATH_MAX];
    if (realpath(path, real) == NULL) {
        error_at(error, loc, "%s: %s", path, strerror(errno));
        return STATUS_BAD_INPUT;
    }
    size_t index = 0;
    if (map_find_text(&state->descriptor_paths, real, &index)) {
        *kernel = state->descriptors.items[index];
        return STATUS_OK;
    }
    TRY(kernel_load(&sweep->arena, path, kernel, error));
    map_entry_text(&state->descriptor_paths, real, state->descriptors.count);
    VEC_PUSH(&sweep->arena, state->descriptors, *kernel);
    return STATUS_OK;
}

Status sweep_read_descriptor(Sweep *sweep, const YamlNode *node, const char *folder, const Op *op,
                             const Kernel **kernel, Error *error) {
    Arena *arena = &sweep->arena;
    if (node->kind == YAML_MAP) {
        return kernel_from_node(arena, node, folder, op->name, kernel, error);
    }
    const char *path = NULL;
    TRY(yaml_text(node, &path, error));
    return load_descriptor(sweep, path_join(arena, folder, path), node->loc, kernel, error);
}

static void add_defaults(Sweep *sweep, Kernels *kernels) {
    for (size_t i = 0; i < sweep->builtins.count; i++) {
        const Kernel *kernel = sweep->builtins.items[i];
        if (!kernel->is_reference && !kernel->on_request) {
            VEC_PUSH(&sweep->arena, *kernels, kernel);
        }
    }
}

static const Kernel *find_named(const Kernel *const *kernels, size_t count, const char *name) {
    for (size_t i = 0; i < count; i++) {
        if (!kernels[i]->is_reference && strcasecmp(kernels[i]->name, name) == 0) {
            return kernels[i];
        }
    }
    return NULL;
}

static void add_names(Sweep *sweep, const Kernels *kernels, StringList *names) {
    for (size_t i = 0; i < kernels->count; i++) {
        if (!kernels->items[i]->is_reference) {
            VEC_PUSH(&sweep->arena, *names, kernels->items[i]->name);
        }
    }
}

static Status refuse_name(Sweep *sweep, const char *name, SourceLoc loc, Error *error) {
    if (strchr(name, '.') != NULL) {
        return error_at(error, loc,
                        "unknown kernel '%.200s'; a kernel of your own is given by its descriptor, "
                        "a .yaml file",
                        name);
    }
    StringList names = {0};
    add_names(sweep, &sweep->builtins, &names);
    add_names(sweep, &sweep->state->descriptors, &names);
    return suggest_refuse(error, loc, "kernel", name, names.items, names.count);
}

static Status add_candidate_kernel(Sweep *sweep, const Kernel *kernel, SourceLoc loc,
                                   Kernels *kernels, Error *error) {
    if (kernel->is_reference) {
        return error_at(error, loc, "%s is a reference, so it cannot be tuned", kernel->name);
    }
    if (kernel->rules->setup.count > 0) {
        return error_at(error, loc, "%s has 'setup', which only a reference can have",
                        kernel->name);
    }
    for (size_t i = 0; i < kernel->tunables.count; i++) {
        map_intern(&sweep->state->tunable_names, kernel->tunables.items[i].name);
    }
    VEC_PUSH(&sweep->arena, *kernels, kernel);
    return STATUS_OK;
}

Status sweep_read_kernels(Sweep *sweep, const YamlNode *list, const char *folder, const Op *op,
                          Kernels *kernels, Error *error) {
    size_t count = 0;
    const YamlNode *items = yaml_items(list, &count);
    if (count == 0) {
        return error_at(error, list->loc, "'kernels' is empty; leave it out for the default");
    }
    TRY(yaml_check_entries(list, error));
    for (size_t i = 0; i < count; i++) {
        const YamlNode *item = &items[i];
        const Kernel *kernel = NULL;
        if (item->kind != YAML_SCALAR || is_path(item->text)) {
            TRY(sweep_read_descriptor(sweep, item, folder, op, &kernel, error));
        } else if (strcasecmp(item->text, default_word) == 0) {
            add_defaults(sweep, kernels);
            continue;
        } else {
            kernel = find_named(sweep->builtins.items, sweep->builtins.count, item->text);
        }
        if (kernel == NULL) {
            return refuse_name(sweep, item->text, item->loc, error);
        }
        TRY(add_candidate_kernel(sweep, kernel, item->loc, kernels, error));
    }
    return STATUS_OK;
}

Status sweep_give_kernels(Sweep *sweep, const Kernels *kernels, Case *c, Error *error) {
    size_t capacity = 0;
    for (size_t i = 0; i < kernels->count; i++) {
        capacity += kernel_serves(kernels->items[i], c->op) ? 1 : 0;
    }
    c->kernels.items = ARENA_NEW(&sweep->arena, const Kernel *, capacity);
    c->kernels.capacity = capacity;
    c->kernels.count = 0;
    for (size_t i = 0; i < kernels->count; i++) {
        const Kernel *kernel = kernels->items[i];
        const Kernel *namesake = find_named(c->kernels.items, c->kernels.count, kernel->name);
        if (!kernel_serves(kernel, c->op) || namesake == kernel) {
            continue;
        }
        if (namesake != NULL) {
            return error_at(error, c->loc,
                            "two kernels of this case are named '%s'; rename the one in %s",
                            kernel->name, kernel->path[0] != '\0' ? kernel->path : namesake->path);
        }
        c->kernels.items[c->kernels.count++] = kernel;
    }
    return STATUS_OK;
}

Status sweep_load_requested(Sweep *sweep, Error *error) {
    for (size_t i = 0; i < sweep->options.kernels.count; i++) {
        const char *word = sweep->options.kernels.items[i];
        const Kernel *kernel = find_named(sweep->builtins.items, sweep->builtins.count, word);
        /* A name with a slash may also be that of a kernel inside the sweep. */
        if (is_path(word) && (strchr(basename(word), '.') != NULL || file_exists(word))) {
            TRY(load_descriptor(sweep, word, option_loc, &kernel, error));
            TRY(add_candidate_kernel(sweep, kernel, option_loc, &sweep->state->requested, error));
        }
        VEC_PUSH(&sweep->arena, sweep->state->requests, (KernelRequest){word, kernel, false});
    }
    return STATUS_OK;
}

/* A glob chooses among the case's own kernels and the default ones. False if it matches none. */
static bool add_matches(Sweep *sweep, const Case *c, const char *glob, Kernels *chosen) {
    Kernels offered = {0};
    VEC_APPEND(&sweep->arena, offered, c->kernels.items, c->kernels.count);
    add_defaults(sweep, &offered);
    size_t before = chosen->count;
    for (size_t i = 0; i < offered.count; i++) {
        const Kernel *kernel = offered.items[i];
        if (kernel_serves(kernel, c->op) && fnmatch(glob, kernel->name, FNM_CASEFOLD) == 0 &&
            find_named(offered.items, i, kernel->name) == NULL) {
            VEC_PUSH(&sweep->arena, *chosen, kernel);
        }
    }
    return chosen->count > before;
}

static Status apply_requests(Sweep *sweep, Case *c, Error *error) {
    Kernels chosen = {0};
    for (size_t i = 0; i < sweep->options.kernels.count; i++) {
        KernelRequest *request = &sweep->state->requests.items[i];
        const Kernel *kernel = find_named(c->kernels.items, c->kernels.count, request->word);
        kernel = kernel == NULL ? request->kernel : kernel;
        if (kernel != NULL && kernel_serves(kernel, c->op)) {
            VEC_PUSH(&sweep->arena, chosen, kernel);
            request->used = true;
        } else if (strcasecmp(request->word, default_word) == 0) {
            add_defaults(sweep, &chosen);
            request->used = true;
        } else if (kernel == NULL && strpbrk(request->word, "*?[") != NULL) {
            request->used |= add_matches(sweep, c, request->word, &chosen);
        }
    }
    return sweep_give_kernels(sweep, &chosen, c, error);
}

static Status check_request(Sweep *sweep, const KernelRequest *request, Error *error) {
    if (request->used) {
        return STATUS_OK;
    }
    if (request->kernel == NULL && is_path(request->word)) {
        return error_at(error, option_loc, "%s: %s", request->word, strerror(ENOENT));
    }
    if (request->kernel == NULL) {
        return refuse_name(sweep, request->word, option_loc, error);
    }
    return error_at(error, option_loc, "%s is a %s kernel, and no case has that op",
                    request->kernel->name, request->kernel->op);
}

static const Kernel *builtin_reference(const Sweep *sweep, const Op *op) {
    for (size_t i = 0; i < sweep->builtins.count; i++) {
        if (sweep->builtins.items[i]->is_reference && kernel_serves(sweep->builtins.items[i], op)) {
            return sweep->builtins.items[i];
        }
    }
    return NULL;
}

Status sweep_settle_kernels(Sweep *sweep, Error *error) {
    size_t request_count = sweep->options.kernels.count;
    Kernels defaults = {0};
    add_defaults(sweep, &defaults);
    for (size_t i = 0; i < sweep->cases.count; i++) {
        Case *c = &sweep->cases.items[i];
        c->reference = c->reference == NULL ? builtin_reference(sweep, c->op) : c->reference;
        if (request_count > 0) {
            TRY(apply_requests(sweep, c, error));
        } else if (c->kernels.items == NULL) {
            TRY(sweep_give_kernels(sweep, &defaults, c, error));
        }
    }
    for (size_t i = 0; i < request_count; i++) {
        TRY(check_request(sweep, &sweep->state->requests.items[i], error));
    }
    return STATUS_OK;
}

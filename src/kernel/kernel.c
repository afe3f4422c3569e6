/* Reading kernel descriptors. Launches and external programs have files of their own. */
#include "kernel/rules.h"

#include "core/builtin.h"
#include "kernel/source.h"
#include "ops/custom.h"
#include "util/files.h"
#include "util/suggest.h"

#include <fnmatch.h>
#include <string.h>

enum { DEFAULT_ORDER = 100 };

/* Calls `read` on each entry of an optional map from names. */
static Status read_entries(RuleReader *reader, const YamlNode *map,
                           Status (*read)(RuleReader *, const YamlNode *)) {
    if (map == NULL) {
        return STATUS_OK;
    }
    TRY(yaml_expect(map, YAML_MAP, reader->error));
    for (size_t i = 0; i < map->count; i++) {
        TRY(check_identifier(reader->error, map->items[i].loc, map->items[i].key));
        TRY(read(reader, &map->items[i]));
    }
    return STATUS_OK;
}

Status rules_declare_tunable(RuleReader *reader, const YamlNode *entry) {
    Kernel *kernel = reader->kernel;
    if (kernel->tunables.count == KERNEL_MAX_TUNABLES) {
        return error_at(reader->error, entry->loc, "more tunables than the limit of %d",
                        KERNEL_MAX_TUNABLES);
    }
    if (kernel_find_tunable(kernel, entry->key) < kernel->tunables.count) {
        return error_at(reader->error, entry->loc, "%s already has its values from 'configs'",
                        entry->key);
    }
    Tunable tunable = {.name = arena_strdup(reader->arena, entry->key)};
    VEC_PUSH(reader->arena, kernel->tunables, tunable);
    VEC_PUSH(reader->arena, reader->rules->names, (ExprName){tunable.name, entry->loc});
    return STATUS_OK;
}

static Status read_tunable(RuleReader *reader, const YamlNode *entry) {
    Kernel *kernel = reader->kernel;
    TRY(rules_declare_tunable(reader, entry));
    Tunable *tunable = &kernel->tunables.items[kernel->tunables.count - 1];
    size_t count = 0;
    const YamlNode *items = yaml_items(entry, &count);
    for (size_t i = 0; i < count; i++) {
        const char *text = NULL;
        TRY(yaml_text(&items[i], &text, reader->error));
        TRY(tunable_add_value(reader->arena, tunable, text, items[i].loc, reader->error));
    }
    if (count == 0) {
        return error_at(reader->error, entry->loc, "%s has no values", tunable->name);
    }
    uint64_t points = 0;
    return tunables_count_points(kernel->tunables.items, kernel->tunables.count, entry->loc,
                                 &points, reader->error);
}

static Status read_launch_only(RuleReader *reader, const YamlNode *list) {
    size_t count = 0;
    const YamlNode *items = yaml_items(list, &count);
    for (size_t i = 0; i < count; i++) {
        const char *name = NULL;
        TRY(yaml_text(&items[i], &name, reader->error));
        size_t index = 0;
        TRY(kernel_require_tunable(reader->kernel, name, items[i].loc, &index, reader->error));
        reader->rules->launch_only |= (TunableSet)1 << index;
    }
    return STATUS_OK;
}

static Status read_let(RuleReader *reader, const YamlNode *entry) {
    KernelRules *rules = reader->rules;
    Rule let = {.name = arena_strdup(reader->arena, entry->key)};
    if (kernel_find_tunable(reader->kernel, let.name) < reader->kernel->tunables.count) {
        return error_at(reader->error, entry->loc, "%s is already a tunable", let.name);
    }
    TRY(rules_read_expr(reader, entry, &let));
    if (rules->names.count == EXPR_MAX_NAMES) {
        return error_at(reader->error, entry->loc, "more names than the limit of %d",
                        EXPR_MAX_NAMES);
    }
    let.slot = rules->names.count;
    VEC_PUSH(reader->arena, rules->names, (ExprName){let.name, entry->loc});
    VEC_PUSH(reader->arena, rules->lets, let);
    return STATUS_OK;
}

static Status read_define(RuleReader *reader, const YamlNode *entry) {
    Rule define = {.name = arena_strdup(reader->arena, entry->key)};
    size_t tunable = kernel_find_tunable(reader->kernel, define.name);
    if (tunable < reader->kernel->tunables.count &&
        (reader->rules->launch_only >> tunable & 1) == 0) {
        return error_at(reader->error, entry->loc, "%s is a tunable, so it is a macro already",
                        define.name);
    }
    TRY(rules_read_expr(reader, entry, &define));
    VEC_PUSH(reader->arena, reader->rules->defines, define);
    return STATUS_OK;
}

static Status read_constraints(RuleReader *reader, const YamlNode *list, bool prunes) {
    size_t count = 0;
    const YamlNode *items = yaml_items(list, &count);
    for (size_t i = 0; i < count; i++) {
        Rule constraint = {.prunes = prunes};
        TRY(rules_read_expr(reader, &items[i], &constraint));
        VEC_PUSH(reader->arena, reader->rules->constraints, constraint);
    }
    return STATUS_OK;
}

static Status read_conditions(RuleReader *reader, const YamlNode *descriptor) {
    const YamlNode *when = yaml_optional(descriptor, "when");
    if (when != NULL) {
        Rule rule = {0};
        TRY(rules_read_expr(reader, when, &rule));
        if (rule.needs != 0) {
            return error_at(reader->error, when->loc,
                            "'when' depends on the tunable %s; make it one of the constraints",
                            reader->kernel->tunables.items[__builtin_ctzll(rule.needs)].name);
        }
        reader->rules->when = rule.expr;
    }
    TRY(read_constraints(reader, yaml_optional(descriptor, "constraints"), false));
    return read_constraints(reader, yaml_optional(descriptor, "prune"), true);
}

static Status read_compiled(RuleReader *reader, const YamlNode *descriptor) {
    TRY(rules_read_call(reader, descriptor));
    const YamlNode *waves = yaml_optional(descriptor, "waves");
    Rule rule = {0};
    TRY(waves == NULL ? STATUS_OK : rules_read_expr(reader, waves, &rule));
    reader->rules->waves = rule.expr;
    Arena *arena = reader->arena;
    Error *error = reader->error;
    StringList flags = {0};
    TRY(rules_read_texts(reader, descriptor, "flags", &flags));
    const YamlNode *node = NULL;
    const char *name = NULL;
    TRY(yaml_require(descriptor, "source", &node, error));
    TRY(yaml_text(node, &name, error));
    const char *path = path_join(arena, reader->origin.folder, name);
    Source *source = &reader->kernel->source;
    Status status = STATUS_OK;
    if (reader->origin.source != NULL) {
        *source = *reader->origin.source;
    } else if (reader->origin.is_builtin) {
        status = source_load_builtin(arena, path, &flags, source, error);
    } else if (builtin_text(name) != NULL && !file_exists(path)) {
        status = source_load_builtin(arena, name, &flags, source, error);
    } else {
        status = source_load(arena, path, &flags, source, error);
    }
    if (status != STATUS_OK) {
        return error_at(error, node->loc, "%s", error->text);
    }
    if (!reader->origin.is_builtin) {
        rules_check_linkage(reader->rules, source);
    }
    reader->default_name = source->files.items[0].name;
    return STATUS_OK;
}

static Status check_op(RuleReader *reader, SourceLoc loc) {
    const Op *op = NULL;
    bool is_custom = strcasecmp(reader->kernel->op, custom_op_name) == 0;
    TRY(is_custom ? STATUS_OK : op_find(reader->kernel->op, loc, &op, reader->error));
    reader->kernel->op = is_custom ? custom_op_name : op->name;
    return STATUS_OK;
}

static Status read_supports(RuleReader *reader, const YamlNode *list) {
    size_t count = 0;
    const YamlNode *items = yaml_items(list, &count);
    const Op *op = NULL;
    size_t known = 0;
    if (count > 0 && strcmp(reader->kernel->op, custom_op_name) != 0) {
        TRY(op_find(reader->kernel->op, list->loc, &op, reader->error));
    }
    while (op != NULL && op->capabilities != NULL && op->capabilities[known] != NULL) {
        known++;
    }
    for (size_t i = 0; i < count; i++) {
        const char *name = NULL;
        size_t index = 0;
        TRY(yaml_text(&items[i], &name, reader->error));
        if (known == 0) {
            return error_at(reader->error, items[i].loc,
                            "the op %s has no capabilities, so remove 'supports'",
                            reader->kernel->op);
        }
        TRY(suggest_choose(reader->error, items[i].loc, "capability", name, op->capabilities, known,
                           &index));
        VEC_PUSH(reader->arena, reader->kernel->supports, op->capabilities[index]);
    }
    return STATUS_OK;
}

static Status read_heading(RuleReader *reader, const YamlNode *descriptor) {
    Kernel *kernel = reader->kernel;
    TRY(rules_read_text(reader, descriptor, "name", reader->origin.op == NULL, &kernel->name));
    TRY(rules_read_text(reader, descriptor, "op", reader->origin.op == NULL, &kernel->op));
    TRY(rules_read_text(reader, descriptor, "about", false, &kernel->about));
    TRY(rules_read_text(reader, descriptor, "library", false, &kernel->library));
    const YamlNode *node = yaml_optional(descriptor, "name");
    if (node != NULL && (kernel->name[0] == '\0' || strpbrk(kernel->name, "\r\n") != NULL)) {
        return error_at(reader->error, node->loc, "a kernel's name must be one line of text");
    }
    node = yaml_optional(descriptor, "op");
    TRY(node == NULL || reader->origin.is_builtin ? STATUS_OK : check_op(reader, node->loc));
    TRY(read_supports(reader, yaml_optional(descriptor, "supports")));
    TRY(yaml_int(yaml_optional(descriptor, "order"), &reader->rules->order, reader->error));
    TRY(yaml_bool(yaml_optional(descriptor, "reference"), &kernel->is_reference, reader->error));
    TRY(yaml_bool(yaml_optional(descriptor, "own_final"), &kernel->has_own_final, reader->error));
    return yaml_bool(yaml_optional(descriptor, "on_request"), &kernel->on_request, reader->error);
}

static Status refuse_key(RuleReader *reader, const YamlNode *descriptor, const char *key,
                         const char *kind) {
    const YamlNode *node = yaml_optional(descriptor, key);
    return node == NULL ? STATUS_OK
                        : error_at(reader->error, node->loc, "%s cannot have '%s'", kind, key);
}

static bool names_python_source(const YamlNode *descriptor) {
    const YamlNode *source = yaml_find(descriptor, "source");
    return source != NULL && source->kind == YAML_SCALAR && fnmatch("*.py", source->text, 0) == 0;
}

/* Tells the kind from the keys, and reads those that all kinds have. */
static Status read_kind(RuleReader *reader, const YamlNode *descriptor) {
    enum { KEYS_OF_A_LIBRARY = 10 };
    static const char *const keys[] = {
        "name",     "op",       "about",       "order",       "on_request", "when",
        "let",      "library",  "own_final",   "supports",    "source",     "reference",
        "flags",    "tunables", "launch_only", "constraints", "defines",    "workspaces",
        "launches", "setup",    "prune",       "waves",       "configs"};
    static const char *const keys_of_a_program[] = {
        "name",   "op",          "about",       "order",       "on_request",
        "when",   "let",         "tunables",    "constraints", "program",
        "args",   "device_flag", "environment", "features",    "has_baseline",
        "output", "version",     "supports",    "configs"};
    static const char *const keys_of_a_function[] = {
        "name",      "op",       "about",   "order",       "on_request", "when",      "let",
        "own_final", "supports", "source",  "function",    "prepare",    "autotune",  "reference",
        "setup",     "tunables", "configs", "constraints", "prune",      "workspaces"};
    if (yaml_find(descriptor, "cases") != NULL) {
        return error_at(reader->error, descriptor->loc,
                        "this is a sweep, where a kernel descriptor is expected");
    }
    for (size_t i = 0; descriptor->kind == YAML_MAP && i < descriptor->count; i++) {
        bool has_own_limit = &descriptor->items[i] == yaml_find(descriptor, "configs");
        TRY(has_own_limit ? STATUS_OK : yaml_check_entries(&descriptor->items[i], reader->error));
    }
    if (yaml_find(descriptor, "program") != NULL || yaml_find(descriptor, "output") != NULL) {
        const YamlNode *program = NULL;
        TRY(yaml_check_keys(descriptor, keys_of_a_program, COUNT_OF(keys_of_a_program),
                            reader->error));
        TRY(yaml_require(descriptor, "program", &program, reader->error));
        reader->kernel->kind = KERNEL_EXTERNAL;
        return read_heading(reader, descriptor);
    }
    bool is_python = yaml_find(descriptor, "function") != NULL || names_python_source(descriptor);
    TRY(is_python ? yaml_check_keys(descriptor, keys_of_a_function, COUNT_OF(keys_of_a_function),
                                    reader->error)
                  : yaml_check_keys(descriptor, keys, COUNT_OF(keys), reader->error));
    TRY(read_heading(reader, descriptor));
    Kernel *kernel = reader->kernel;
    kernel->kind = kernel->library[0] == '\0' ? KERNEL_COMPILED : KERNEL_LIBRARY;
    kernel->kind = is_python ? KERNEL_PYTHON : kernel->kind;
    for (size_t i = KEYS_OF_A_LIBRARY; i < COUNT_OF(keys) && kernel->kind == KERNEL_LIBRARY; i++) {
        TRY(refuse_key(reader, descriptor, keys[i], "a library's descriptor"));
    }
    if (kernel->is_reference) {
        TRY(refuse_key(reader, descriptor, "tunables", "a reference"));
        TRY(refuse_key(reader, descriptor, "configs", "a reference"));
    }
    return STATUS_OK;
}

static Status read_library(RuleReader *reader, const YamlNode *descriptor) {
    (void)descriptor;
    reader->default_name = reader->kernel->library;
    return STATUS_OK;
}

/* Each reads the keys that only its kind has, and sets the default name. */
static Status (*const kind_readers[KERNEL_KIND_COUNT])(RuleReader *, const YamlNode *) = {
    [KERNEL_COMPILED] = read_compiled,
    [KERNEL_LIBRARY] = read_library,
    [KERNEL_EXTERNAL] = rules_read_external,
    [KERNEL_PYTHON] = rules_read_python,
};

Status rules_read_descriptor(Arena *arena, const YamlNode *descriptor, DescriptorOrigin origin,
                             const Kernel **out, Error *error) {
    Kernel *kernel = ARENA_NEW(arena, Kernel, 1);
    KernelRules *rules = ARENA_NEW(arena, KernelRules, 1);
    const char *file = descriptor->loc.file;
    *kernel = (Kernel){.op = origin.op,
                       .about = "",
                       .path = origin.is_builtin || file == NULL ? "" : arena_strdup(arena, file),
                       .is_inline = origin.op != NULL,
                       .library = "",
                       .rules = rules};
    rules->order = DEFAULT_ORDER;
    rules->descriptor = descriptor;
    rules->folder = arena_strdup(arena, origin.folder);
    RuleReader reader = {arena, kernel, rules, error, origin, NULL};
    TRY(read_kind(&reader, descriptor));
    TRY(kernel->kind == KERNEL_PYTHON ? rules_import_python(&reader, &descriptor) : STATUS_OK);
    TRY(rules_read_configs(&reader, yaml_optional(descriptor, "configs")));
    TRY(read_entries(&reader, yaml_optional(descriptor, "tunables"), read_tunable));
    TRY(read_launch_only(&reader, yaml_optional(descriptor, "launch_only")));
    TRY(read_entries(&reader, yaml_optional(descriptor, "let"), read_let));
    TRY(read_conditions(&reader, descriptor));
    TRY(kind_readers[kernel->kind](&reader, descriptor));
    TRY(read_entries(&reader, yaml_optional(descriptor, "defines"), read_define));
    if (kernel->name == NULL) {
        kernel->name = arena_strndup(arena, reader.default_name, strcspn(reader.default_name, "."));
    }
    *out = kernel;
    return STATUS_OK;
}

Status kernel_load(Arena *arena, const char *path, const Kernel **kernel, Error *error) {
    const YamlNode *root = NULL;
    TRY(yaml_load(arena, arena_strdup(arena, path), &root, error));
    return rules_read_descriptor(
        arena, root, (DescriptorOrigin){.folder = path_folder(arena, path)}, kernel, error);
}

Status kernel_from_node(Arena *arena, const YamlNode *descriptor, const char *folder,
                        const char *op, const Kernel **kernel, Error *error) {
    return rules_read_descriptor(arena, descriptor, (DescriptorOrigin){.folder = folder, .op = op},
                                 kernel, error);
}

static int by_order_then_name(const void *first, const void *second) {
    const Kernel *a = *(const Kernel *const *)first;
    const Kernel *b = *(const Kernel *const *)second;
    int order = ORDER(a->rules->order, b->rules->order);
    return order != 0 ? order : strcmp(a->name, b->name);
}

static bool is_op_descriptor(Arena *arena, const char *path) {
    bool found = false;
    for (size_t i = 0; op_at(i) != NULL; i++) {
        found |= fnmatch(arena_printf(arena, "%s/*.yaml", op_at(i)->name), path, 0) == 0;
    }
    return found;
}

Status kernel_load_builtins(Arena *arena, Kernels *kernels, Error *error) {
    for (size_t i = 0; i < builtin_file_count; i++) {
        const BuiltinFile *file = &builtin_files[i];
        if (!is_op_descriptor(arena, file->path)) {
            continue;
        }
        const YamlNode *root = NULL;
        const Kernel *kernel = NULL;
        DescriptorOrigin origin = {.folder = path_folder(arena, file->path), .is_builtin = true};
        TRY(yaml_parse(arena, path_join(arena, "kernels", file->path), file->text, &root, error));
        TRY(rules_read_descriptor(arena, root, origin, &kernel, error));
        VEC_PUSH(arena, *kernels, kernel);
    }
    sort_items((void *)kernels->items, kernels->count, sizeof(const Kernel *), by_order_then_name);
    return STATUS_OK;
}

bool kernel_serves(const Kernel *kernel, const Op *op) {
    return strcmp(kernel->op, op->name) == 0;
}

const char *kernel_lacks(const Kernel *kernel, const Case *c) {
    const StringList *supports = &kernel->supports;
    for (size_t i = 0; i < c->needs.count && !kernel->is_reference; i++) {
        if (word_position(c->needs.items[i], supports->items, supports->count) == supports->count) {
            return c->needs.items[i];
        }
    }
    return NULL;
}

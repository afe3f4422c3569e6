/* Reading a descriptor's workspaces and launches. */
#include "kernel/rules.h"

#include "kernel/declarations.h"
#include "util/suggest.h"

#include <ctype.h>
#include <string.h>

enum { MAX_NAME_BYTES = 4096, MAX_ALIGNMENT = 256 };

static const ScalarType scalar_types[] = {
    {"bool", ARG_I32, 1, 0, 1, 0},          {"i8", ARG_I32, 1, INT8_MIN, INT8_MAX, 0},
    {"u8", ARG_I32, 1, 0, UINT8_MAX, 0},    {"i16", ARG_I32, 2, INT16_MIN, INT16_MAX, 0},
    {"u16", ARG_I32, 2, 0, UINT16_MAX, 0},  {"i32", ARG_I32, 4, INT32_MIN, INT32_MAX, 0},
    {"u32", ARG_I64, 4, 0, UINT32_MAX, 0},  {"i64", ARG_I64, 8, INT64_MIN, INT64_MAX, 0},
    {"u64", ARG_I64, 8, 0, INT64_MAX, 0},   {"f16", ARG_I32, 2, 0, 0, DTYPE_F16},
    {"bf16", ARG_I32, 2, 0, 0, DTYPE_BF16}, {"f32", ARG_F32, 4, 0, 0, DTYPE_F32},
    {"f64", ARG_F64, 8, 0, 0, DTYPE_F64},
};

/* A list of `least` to `most` expressions. With `least` 0 it may be missing. */
static Status read_exprs(RuleReader *reader, const YamlNode *map, const char *key, size_t least,
                         size_t most, Exprs *exprs) {
    const YamlNode *node = yaml_optional(map, key);
    TRY(least == 0 ? STATUS_OK : yaml_require(map, key, &node, reader->error));
    size_t count = 0;
    const YamlNode *items = yaml_items(node, &count);
    /* The expressions come first: one that YAML cut at a comma explains a wrong count. */
    for (size_t i = 0; i < count; i++) {
        const Expr *expr = NULL;
        TRY(rules_read_optional(reader, &items[i], &expr));
        VEC_PUSH(reader->arena, *exprs, expr);
    }
    if (node != NULL && (count < least || count > most)) {
        return least == most ? error_at(reader->error, node->loc, "'%s' needs %zu values, not %zu",
                                        key, most, count)
                             : error_at(reader->error, node->loc,
                                        "'%s' takes 1 to %zu values, not %zu", key, most, count);
    }
    return STATUS_OK;
}

static Status read_name(RuleReader *reader, const YamlNode *map, const char *key, ExprName *name) {
    const YamlNode *node = map;
    TRY(key == NULL ? STATUS_OK : yaml_require(map, key, &node, reader->error));
    const char *text = NULL;
    TRY(yaml_text(node, &text, reader->error));
    *name = (ExprName){arena_strdup(reader->arena, text), node->loc};
    return check_identifier(reader->error, node->loc, text);
}

static Status read_buffer(RuleReader *reader, const YamlNode *map, const char *key, size_t *index) {
    ExprName name = {0};
    TRY(read_name(reader, map, key, &name));
    ExprNames *buffers = &reader->rules->buffers;
    for (*index = 0; *index < buffers->count; ++*index) {
        if (strcmp(buffers->items[*index].name, name.name) == 0) {
            return STATUS_OK;
        }
    }
    VEC_PUSH(reader->arena, *buffers, name);
    return STATUS_OK;
}

static Status read_im2col(RuleReader *reader, const YamlNode *node, MapRule *map) {
    static const char *const keys[] = {"lower", "upper"};
    TRY(yaml_check_keys(node, keys, COUNT_OF(keys), reader->error));
    if (map->dims.count < 3) {
        return error_at(reader->error, node->loc, "im2col needs 3 to %d dims", TENSOR_MAP_MAX_RANK);
    }
    size_t corners = map->dims.count - 2;
    map->im2col = true;
    TRY(read_exprs(reader, node, "lower", corners, corners, &map->lower));
    return read_exprs(reader, node, "upper", corners, corners, &map->upper);
}

static Status read_tensor_map(RuleReader *reader, const YamlNode *node, ArgRule *arg) {
    static const char *const keys[] = {"tensor",        "dims",   "stride_bytes",
                                       "box",           "steps",  "element_bytes",
                                       "swizzle_bytes", "im2col", "l2_promotion_bytes"};
    TRY(yaml_check_keys(node, keys, COUNT_OF(keys), reader->error));
    MapRule *map = ARENA_NEW(reader->arena, MapRule, 1);
    arg->map = map;
    TRY(read_buffer(reader, node, "tensor", &arg->buffer));
    TRY(read_exprs(reader, node, "dims", 1, TENSOR_MAP_MAX_RANK, &map->dims));
    const YamlNode *im2col = yaml_optional(node, "im2col");
    TRY(im2col == NULL ? STATUS_OK : read_im2col(reader, im2col, map));
    size_t rank = map->dims.count;
    size_t box = map->im2col ? 2 : rank;
    size_t steps = yaml_optional(node, "steps") == NULL ? 0 : rank;
    TRY(read_exprs(reader, node, "stride_bytes", rank - 1, rank - 1, &map->stride_bytes));
    TRY(read_exprs(reader, node, "box", box, box, &map->box));
    TRY(read_exprs(reader, node, "steps", steps, steps, &map->steps));
    TRY(rules_read_optional(reader, yaml_optional(node, "element_bytes"), &map->element_bytes));
    TRY(rules_read_optional(reader, yaml_optional(node, "swizzle_bytes"), &map->swizzle_bytes));
    return rules_read_optional(reader, yaml_optional(node, "l2_promotion_bytes"),
                               &map->l2_promotion_bytes);
}

static Status read_arg(RuleReader *reader, const YamlNode *node, ArgRule *arg);

static Status read_struct(RuleReader *reader, const YamlNode *node, ArgRule *arg) {
    static const char *const keys[] = {"struct", "align"};
    const YamlNode *list = yaml_find(node, "struct");
    *arg = (ArgRule){.kind = ARG_STRUCT, .alignment = 1};
    reader->rules->has_symbols = true; /* the cpu worker must see the kernel's parameters */
    TRY(yaml_check_keys(node, keys, COUNT_OF(keys), reader->error));
    TRY(yaml_int(yaml_optional(node, "align"), &arg->alignment, reader->error));
    if (arg->alignment < 1 || arg->alignment > MAX_ALIGNMENT ||
        (arg->alignment & (arg->alignment - 1)) != 0) {
        return error_at(reader->error, node->loc, "'align' is a power of 2, up to %d",
                        MAX_ALIGNMENT);
    }
    if (list->kind != YAML_LIST) {
        return error_at(reader->error, list->loc,
                        "a struct is a list of its members in order, as [x, {i32: n}]");
    }
    TRY(yaml_check_entries(list, reader->error));
    for (size_t i = 0; i < list->count; i++) {
        ArgRule member = {0};
        TRY(read_arg(reader, &list->items[i], &member));
        if (member.kind == ARG_TENSOR_MAP) {
            return error_at(reader->error, list->items[i].loc,
                            "a tensor map can be an argument, but not a member of a struct");
        }
        VEC_PUSH(reader->arena, arg->members, member);
    }
    return STATUS_OK;
}

static Status read_arg(RuleReader *reader, const YamlNode *node, ArgRule *arg) {
    if (yaml_find(node, "struct") != NULL) {
        return read_struct(reader, node, arg);
    }
    if (node->kind == YAML_SCALAR) {
        arg->kind = ARG_BUFFER;
        Status status = read_buffer(reader, node, NULL, &arg->buffer);
        return status == STATUS_OK
                   ? STATUS_OK
                   : error_set(reader->error, status, "%s; a number is passed as {i32: VALUE}",
                               reader->error->text);
    }
    if (node->kind != YAML_MAP || node->count != 1) {
        return error_at(reader->error, node->loc,
                        "an argument is a buffer's name or {TYPE: VALUE}; quote a value that has "
                        "a comma");
    }
    const YamlNode *value = &node->items[0];
    const char *names[COUNT_OF(scalar_types) + 2] = {"tensor_map", "struct"};
    for (size_t i = 0; i < COUNT_OF(scalar_types); i++) {
        names[i + 2] = scalar_types[i].name;
    }
    size_t type = 0;
    TRY(suggest_choose(reader->error, value->loc, "argument type", value->key, names,
                       COUNT_OF(names), &type));
    if (type < 2) {
        arg->kind = ARG_TENSOR_MAP;
        return read_tensor_map(reader, value, arg);
    }
    arg->type = &scalar_types[type - 2];
    arg->kind = arg->type->kind;
    return rules_read_optional(reader, value, &arg->value);
}

/* It becomes part of a line of C++, and of a comment in an exported source. */
static Status check_cxx_name(const char *name, SourceLoc loc, Error *error) {
    size_t head = strcspn(name, "<");
    bool is_name = strlen(name) <= MAX_NAME_BYTES && head > 0 && !isdigit((unsigned char)name[0]) &&
                   strstr(name, "//") == NULL && strstr(name, "/*") == NULL;
    for (const char *at = name; *at != '\0'; at++) {
        const char *signs = at < name + head ? "_: " : "_: <>,()+-*/%&|!=?.";
        is_name &= isalnum((unsigned char)*at) || strchr(signs, *at) != NULL;
    }
    if (is_name && name[head] != '\0' && strchr(name, '>') == NULL) {
        return error_at(error, loc, "'%.200s' lacks its '>'; inside { }, quote a name with a comma",
                        name);
    }
    return is_name ? STATUS_OK
                   : error_at(error, loc,
                              "'%.200s' is not a name such as scale or ns::scale<N, float>", name);
}

const char *rules_next_template_word(const char *entry, const char *at) {
    const char *arguments = strchrnul(entry, '<');
    for (at = at < arguments ? arguments : at; *at != '\0';) {
        size_t length = word_length(at);
        if (length > 0 && !isdigit((unsigned char)*at) && strchr(":.", at[-1]) == NULL &&
            strncmp(at + length, "::", 2) != 0) {
            return at;
        }
        at += length > 0 ? length : 1;
    }
    return NULL;
}

size_t rules_find_own_name(const Kernel *kernel, const char *name, size_t length) {
    const ExprNames *names = &kernel->rules->names;
    for (size_t slot = names->count; slot-- > 0;) {
        const char *own = names->items[slot].name;
        if (strncmp(own, name, length) == 0 && own[length] == '\0' &&
            (slot < kernel->tunables.count || rules_find_let(kernel->rules, slot) != NULL)) {
            return slot;
        }
    }
    return SIZE_MAX;
}

/* A template's parameter is often named as its tunable is, so that must not be a macro. */
static Status read_entry(RuleReader *reader, const YamlNode *launch, const char **entry) {
    KernelRules *rules = reader->rules;
    const YamlNode *node = NULL;
    TRY(yaml_require(launch, "entry", &node, reader->error));
    TRY(rules_read_text(reader, launch, "entry", true, entry));
    TRY(check_cxx_name(*entry, node->loc, reader->error));
    rules->has_symbols |= (*entry)[word_length(*entry)] != '\0';
    for (const char *at = *entry; (at = rules_next_template_word(*entry, at)) != NULL;
         at += word_length(at)) {
        size_t slot = rules_find_own_name(reader->kernel, at, word_length(at));
        const Rule *let = rules_find_let(rules, slot);
        TunableSet needs = slot < reader->kernel->tunables.count ? (TunableSet)1 << slot : 0;
        rules->launch_only |= needs;
        rules->call_needs |= let != NULL ? let->needs : needs;
    }
    return STATUS_OK;
}

static Status read_constants(RuleReader *reader, const YamlNode *node, LaunchRule *launch) {
    const YamlNode *map = NULL;
    TRY(yaml_optional_map(node, "constants", &map, reader->error));
    TRY(yaml_check_entries(map, reader->error));
    for (size_t i = 0; i < map->count; i++) {
        const YamlNode *item = &map->items[i];
        ConstantRule constant = {.name = arena_strdup(reader->arena, item->key)};
        TRY(check_cxx_name(constant.name, item->loc, reader->error));
        if (item->kind != YAML_SCALAR ||
            check_identifier(reader->error, item->loc, item->text) != STATUS_OK) {
            return error_at(reader->error, item->loc,
                            "a constant is given the name of a tensor or a workspace, not a value");
        }
        TRY(read_buffer(reader, item, NULL, &constant.buffer));
        VEC_PUSH(reader->arena, launch->constants, constant);
        reader->rules->has_symbols = true;
    }
    return STATUS_OK;
}

static Status read_launch(RuleReader *reader, const YamlNode *node, LaunchRule *launch) {
    static const char *const keys[] = {"entry",        "when",     "grid", "block",    "cluster",
                                       "shared_bytes", "overlaps", "args", "constants"};
    /* The entry comes first: one that YAML cut at a comma explains an unknown key. */
    TRY(yaml_find(node, "entry") == NULL ? STATUS_OK : read_entry(reader, node, &launch->entry));
    TRY(yaml_check_keys(node, keys, COUNT_OF(keys), reader->error));
    TRY(yaml_require(node, "entry", &(const YamlNode *){NULL}, reader->error));
    TRY(read_constants(reader, node, launch));
    TRY(rules_read_optional(reader, yaml_optional(node, "when"), &launch->when));
    TRY(read_exprs(reader, node, "grid", 1, 3, &launch->grid));
    TRY(read_exprs(reader, node, "block", 1, 3, &launch->block));
    TRY(read_exprs(reader, node, "cluster", 0, 3, &launch->cluster));
    TRY(rules_read_optional(reader, yaml_optional(node, "shared_bytes"), &launch->shared_bytes));
    TRY(rules_read_optional(reader, yaml_optional(node, "overlaps"), &launch->overlaps));
    size_t count = 0;
    const YamlNode *args = yaml_optional(node, "args");
    const YamlNode *items = yaml_items(args, &count);
    TRY(args == NULL ? STATUS_OK : yaml_check_entries(args, reader->error));
    for (size_t i = 0; i < count; i++) {
        ArgRule arg = {0};
        TRY(read_arg(reader, &items[i], &arg));
        VEC_PUSH(reader->arena, launch->args, arg);
    }
    return STATUS_OK;
}

static Status read_launches(RuleReader *reader, const YamlNode *list, LaunchRules *launches) {
    size_t count = 0;
    const YamlNode *items = yaml_items(list, &count);
    for (size_t i = 0; i < count; i++) {
        LaunchRule launch = {0};
        TRY(read_launch(reader, &items[i], &launch));
        VEC_PUSH(reader->arena, *launches, launch);
    }
    return STATUS_OK;
}

static Status read_workspace(RuleReader *reader, const YamlNode *node) {
    static const char *const keys[] = {"name", "bytes", "state", "otherwise"};
    static const char *const states[WORKSPACE_KIND_COUNT] = {[WORKSPACE_DIRTY] = "dirty",
                                                             [WORKSPACE_ZEROED] = "zeroed",
                                                             [WORKSPACE_KEPT_ZERO] = "kept_zero"};
    Error *error = reader->error;
    KernelRules *rules = reader->rules;
    WorkspaceRule workspace = {.otherwise = SIZE_MAX};
    const YamlNode *bytes = NULL;
    TRY(yaml_check_keys(node, keys, COUNT_OF(keys), error));
    TRY(read_name(reader, node, "name", &workspace.name));
    TRY(yaml_require(node, "bytes", &bytes, error));
    TRY(rules_read_optional(reader, bytes, &workspace.bytes));
    if (yaml_optional(node, "otherwise") != NULL) {
        TRY(read_buffer(reader, node, "otherwise", &workspace.otherwise));
    }
    const YamlNode *state = yaml_optional(node, "state");
    if (state != NULL) {
        const char *text = NULL;
        size_t kind = 0;
        TRY(yaml_text(state, &text, error));
        TRY(suggest_choose(error, state->loc, "state", text, states, COUNT_OF(states), &kind));
        workspace.kind = (WorkspaceKind)kind;
    }
    for (size_t i = 0; i < rules->workspaces.count; i++) {
        if (strcmp(rules->workspaces.items[i].name.name, workspace.name.name) == 0) {
            return error_at(error, workspace.name.loc, "a second workspace is named %s",
                            workspace.name.name);
        }
    }
    VEC_PUSH(reader->arena, rules->workspaces, workspace);
    return STATUS_OK;
}

Status rules_read_call(RuleReader *reader, const YamlNode *descriptor) {
    size_t count = 0;
    const YamlNode *items = yaml_items(yaml_optional(descriptor, "workspaces"), &count);
    for (size_t i = 0; i < count; i++) {
        TRY(read_workspace(reader, &items[i]));
    }
    const YamlNode *launches = NULL;
    TRY(yaml_require(descriptor, "launches", &launches, reader->error));
    TRY(read_launches(reader, launches, &reader->rules->launches));
    if (reader->rules->launches.count == 0) {
        return error_at(reader->error, launches->loc, "a kernel needs at least one launch");
    }
    return read_launches(reader, yaml_optional(descriptor, "setup"), &reader->rules->setup);
}

void rules_check_linkage(KernelRules *rules, const Source *source) {
    Arena scratch = {0};
    Declarations declarations = declarations_find(&scratch, source);
    const LaunchRules *lists[] = {&rules->launches, &rules->setup};
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        for (size_t j = 0; j < lists[i]->count; j++) {
            rules->has_symbols |=
                declarations_show_cxx_kernel(&declarations, lists[i]->items[j].entry);
        }
    }
    arena_free(&scratch);
}

/* Reading a descriptor's workspaces and launches. */
#include "kernel/rules.h"

#include "util/suggest.h"

#include <string.h>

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

static Status read_arg(RuleReader *reader, const YamlNode *node, ArgRule *arg) {
    static const char *const types[] = {"i32", "i64", "f32", "f64", "tensor_map"};
    static const ArgKind kinds[] = {ARG_I32, ARG_I64, ARG_F32, ARG_F64, ARG_TENSOR_MAP};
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
    size_t type = 0;
    TRY(suggest_choose(reader->error, value->loc, "argument type", value->key, types,
                       COUNT_OF(types), &type));
    arg->kind = kinds[type];
    return arg->kind == ARG_TENSOR_MAP ? read_tensor_map(reader, value, arg)
                                       : rules_read_optional(reader, value, &arg->value);
}

static Status read_launch(RuleReader *reader, const YamlNode *node, LaunchRule *launch) {
    static const char *const keys[] = {"entry",   "when",         "grid",     "block",
                                       "cluster", "shared_bytes", "overlaps", "args"};
    TRY(yaml_check_keys(node, keys, COUNT_OF(keys), reader->error));
    ExprName entry = {0};
    TRY(read_name(reader, node, "entry", &entry));
    launch->entry = entry.name;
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

#include "ops/custom.h"

#include "ops/case_tensors.h"
#include "ops/custom_op.h"
#include "util/limits.h"
#include "util/suggest.h"

#include <string.h>

const char custom_op_name[] = "custom";

const char *const custom_keys[CUSTOM_KEY_COUNT] = {"parameters", "let",       "require",
                                                   "tensors",    "flops",     "bytes",
                                                   "math_type",  "tolerance", "reference"};

/* All names share one space, since a descriptor's arguments and expressions use them all. */
static Status declare_name(Arena *arena, CustomOp *custom, const YamlNode *item, Error *error) {
    const char *key = item->key;
    TRY(check_identifier(error, item->loc, key));
    for (size_t i = 0; i < custom->names.count; i++) {
        if (strcmp(custom->names.items[i], key) == 0) {
            return error_at(error, item->loc, "the name '%s' is already in use", key);
        }
    }
    if (custom->names.count == LIMIT_CUSTOM_NAMES) {
        return error_at(error, item->loc, "more than the limit of %d names", LIMIT_CUSTOM_NAMES);
    }
    VEC_PUSH(arena, custom->names, key);
    return STATUS_OK;
}

static Status read_choices(Arena *arena, const YamlNode *list, Param *param, Error *error) {
    TRY(yaml_expect(list, YAML_LIST, error));
    TRY(yaml_check_entries(list, error));
    const char **choices = ARENA_NEW(arena, const char *, list->count + 1);
    for (size_t i = 0; i < list->count; i++) {
        TRY(yaml_text(&list->items[i], &choices[i], error));
        if (strpbrk(choices[i], ",=\n") != NULL) {
            return error_at(error, list->loc, "a choice is a word, not '%.100s'", choices[i]);
        }
    }
    param->kind = PARAM_CHOICE;
    param->choices = choices;
    return STATUS_OK;
}

static Status read_kind(const YamlNode *node, Param *param, Error *error) {
    const char *name = NULL;
    size_t kind = 0;
    TRY(yaml_text(node, &name, error));
    TRY(suggest_choose(error, node->loc, "kind", name, param_kind_names, PARAM_KIND_COUNT, &kind));
    param->kind = (ParamKind)kind;
    if ((param->kind == PARAM_CHOICE) != (param->choices != NULL)) {
        return error_at(error, node->loc, "the kind 'choice' and 'choices' go together");
    }
    return STATUS_OK;
}

/* `rows: size`, or `eps: {kind: real, default: 1e-5}`. */
static Status read_param(Arena *arena, const YamlNode *node, Param *param, Error *error) {
    static const char *const keys[] = {"kind", "default", "choices"};
    if (word_position(param->name, case_keys, CASE_KEY_COUNT) < CASE_KEY_COUNT) {
        return error_at(error, node->loc, "every case has the key '%s'; choose another name",
                        param->name);
    }
    const YamlNode *kind = node;
    const YamlNode *choices = yaml_find(node, "choices");
    const YamlNode *fallback = yaml_find(node, "default");
    if (node->kind == YAML_MAP) {
        TRY(yaml_check_keys(node, keys, COUNT_OF(keys), error));
        kind = yaml_find(node, "kind");
        TRY(choices == NULL ? yaml_require(node, "kind", &kind, error)
                            : read_choices(arena, choices, param, error));
    }
    TRY(kind == NULL ? STATUS_OK : read_kind(kind, param, error));
    param->role = fallback == NULL ? REQUIRED : OPTIONAL;
    if (fallback == NULL) {
        return STATUS_OK;
    }
    Value checked = {0};
    TRY(yaml_setting_text(arena, fallback, &param->fallback, error));
    return param_parse(arena, param, &(Setting){param->name, param->fallback, fallback->loc},
                       &checked, error);
}

static Status read_params(Arena *arena, const YamlNode *map, CustomOp *custom, Error *error) {
    TRY(yaml_expect(map, YAML_MAP, error));
    Param *params = ARENA_NEW(arena, Param, map->count);
    for (size_t i = 0; i < map->count; i++) {
        params[i] = (Param){.name = map->items[i].key, .help = ""};
        TRY(declare_name(arena, custom, &map->items[i], error));
        if (op_param(&custom->op, params[i].name) != NULL) {
            return error_at(error, map->items[i].loc,
                            "two parameters differ only in letter case, as '%s'", params[i].name);
        }
        TRY(read_param(arena, &map->items[i], &params[i], error));
        custom->op.params = params;
        custom->op.param_count = i + 1;
    }
    return STATUS_OK;
}

/* Leaves `formula` as it is for a NULL node. */
static Status read_formula(Arena *arena, const YamlNode *node, const Expr **formula, Error *error) {
    if (node == NULL) {
        return STATUS_OK;
    }
    const char *text = NULL;
    TRY(yaml_text(node, &text, error));
    return expr_parse(arena, text, node->loc, formula, error);
}

/* A list of expressions, or one. */
static Status read_formulas(Arena *arena, const YamlNode *node, Formulas *formulas, Error *error) {
    bool is_list = node->kind == YAML_LIST;
    TRY(yaml_check_entries(node, error));
    for (size_t i = 0; i < (is_list ? node->count : 1); i++) {
        const Expr *formula = NULL;
        TRY(read_formula(arena, is_list ? &node->items[i] : node, &formula, error));
        VEC_PUSH(arena, *formulas, formula);
    }
    return STATUS_OK;
}

static Status read_lets(Arena *arena, const YamlNode *map, CustomOp *custom, Error *error) {
    TRY(yaml_expect(map, YAML_MAP, error));
    for (size_t i = 0; i < map->count; i++) {
        const Expr *let = NULL;
        TRY(declare_name(arena, custom, &map->items[i], error));
        TRY(read_formula(arena, &map->items[i], &let, error));
        VEC_PUSH(arena, custom->let_names, map->items[i].key);
        VEC_PUSH(arena, custom->lets, let);
    }
    return STATUS_OK;
}

static Status read_tolerance(Arena *arena, const YamlNode *parent, ToleranceFormulas *limits,
                             Error *error) {
    static const char *const keys[] = {"relative", "absolute"};
    const YamlNode *map = yaml_find(parent, "tolerance");
    if (map == NULL) {
        return STATUS_OK;
    }
    if (map->kind == YAML_SCALAR) {
        return error_at(error, map->loc, "write a tolerance as {relative: R, absolute: A}");
    }
    *limits = (ToleranceFormulas){0};
    TRY(yaml_check_keys(map, keys, COUNT_OF(keys), error));
    TRY(read_formula(arena, yaml_find(map, "relative"), &limits->relative, error));
    return read_formula(arena, yaml_find(map, "absolute"), &limits->absolute, error);
}

static Status read_fill(Arena *arena, const YamlNode *node, TensorDeclaration *tensor,
                        Error *error) {
    for (const Param *param = fill_params; param->name != NULL; param++) {
        const YamlNode *item = yaml_find(node, param->name);
        if (item == NULL) {
            continue;
        }
        if (tensor->role == TENSOR_OUTPUT) {
            return error_at(error, item->loc,
                            "an output has no %s; use 'role: both' for a "
                            "tensor that is read and written",
                            param->name);
        }
        Setting setting = {.name = param->name, .loc = item->loc};
        Value value = {0};
        TRY(yaml_text(item, &setting.text, error));
        TRY(fill_parse(arena, param, &setting, &value, error));
        bindings_set(arena, &tensor->fill, param->name, value);
    }
    return STATUS_OK;
}

static Status read_tensor(Arena *arena, const YamlNode *node, TensorDeclaration *tensor,
                          Error *error) {
    static const char *const keys[] = {"role",  "type",  "shape",         "tolerance", "dist",
                                       "seed",  "scale", "offset",        "density",   "outlier",
                                       "where", "share", "reference_type"};
    static const char *const roles[TENSOR_ROLE_COUNT] = {
        [TENSOR_INPUT] = "input", [TENSOR_OUTPUT] = "output", [TENSOR_BOTH] = "both"};
    const YamlNode *item = NULL;
    const char *word = NULL;
    size_t role = 0;
    TRY(yaml_check_keys(node, keys, COUNT_OF(keys), error));
    TRY(yaml_require(node, "role", &item, error));
    TRY(yaml_text(item, &word, error));
    TRY(suggest_choose(error, item->loc, "role", word, roles, COUNT_OF(roles), &role));
    tensor->role = (TensorRole)role;
    TRY(yaml_require(node, "type", &item, error));
    TRY(read_formula(arena, item, &tensor->type, error));
    item = yaml_optional(node, "reference_type");
    if (item != NULL && tensor->role == TENSOR_INPUT) {
        return error_at(
            error, item->loc,
            "a reference reads an input in its own type, so an input has no reference_type");
    }
    TRY(read_formula(arena, item, &tensor->reference_type, error));
    TRY(yaml_require(node, "shape", &item, error));
    TRY(read_formulas(arena, item, &tensor->shape, error));
    TRY(read_tolerance(arena, node, &tensor->tolerance, error));
    return read_fill(arena, node, tensor, error);
}

static Status read_tensors(Arena *arena, const YamlNode *root, CustomOp *custom, Error *error) {
    const YamlNode *map = NULL;
    ToleranceFormulas tolerance = {0};
    TRY(yaml_require(root, "tensors", &map, error));
    TRY(yaml_expect(map, YAML_MAP, error));
    TRY(read_tolerance(arena, root, &tolerance, error));
    bool has_output = false;
    for (size_t i = 0; i < map->count; i++) {
        TensorDeclaration tensor = {.name = map->items[i].key, .tolerance = tolerance};
        TRY(declare_name(arena, custom, &map->items[i], error));
        TRY(read_tensor(arena, &map->items[i], &tensor, error));
        VEC_PUSH(arena, custom->tensors, tensor);
        has_output = has_output || tensor.role != TENSOR_INPUT;
    }
    return has_output ? STATUS_OK
                      : error_at(error, map->loc,
                                 "no tensor has the role 'output' or 'both', "
                                 "so nothing could be verified");
}

static YamlNode without_sweep_keys(Arena *arena, const YamlNode *root) {
    VEC(YamlNode) items = {0};
    for (size_t i = 0; i < CUSTOM_KEY_COUNT; i++) {
        const YamlNode *item = yaml_find(root, custom_keys[i]);
        if (item != NULL) {
            VEC_PUSH(arena, items, *item);
        }
    }
    return (YamlNode){
        .kind = YAML_MAP, .loc = root->loc, .items = items.items, .count = items.count};
}

const YamlNode *custom_declaration(const Op *op) {
    return &((const CustomOp *)op)->declaration;
}

Status custom_read(Arena *arena, const YamlNode *root, const Op **op, Error *error) {
    CustomOp *custom = ARENA_NEW(arena, CustomOp, 1);
    custom->op = (Op){.name = custom_op_name, .help = "", .resolve = custom_resolve};
    custom->declaration = without_sweep_keys(arena, root);
    const YamlNode *params = yaml_optional(root, "parameters");
    const YamlNode *lets = yaml_optional(root, "let");
    const YamlNode *requirements = yaml_optional(root, "require");
    TRY(params == NULL ? STATUS_OK : read_params(arena, params, custom, error));
    TRY(lets == NULL ? STATUS_OK : read_lets(arena, lets, custom, error));
    TRY(requirements == NULL ? STATUS_OK
                             : read_formulas(arena, requirements, &custom->requirements, error));
    TRY(read_tensors(arena, root, custom, error));
    TRY(read_formula(arena, yaml_find(root, "flops"), &custom->flops, error));
    TRY(read_formula(arena, yaml_find(root, "bytes"), &custom->bytes, error));
    TRY(read_formula(arena, yaml_find(root, "math_type"), &custom->math_type, error));
    *op = &custom->op;
    return STATUS_OK;
}

/* Operator benchmark files: JSON with an ONNX operator, its cases and a space of tunables. */
#include "expr/expr.h"
#include "import/formats/table.h"
#include "util/suggest.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { LEADING_DIMS = 2 };

static const char domain[] = "ai.onnx.";

typedef struct {
    Sweep *sweep;
    Arena *arena;
    bool is_global;
    Settings tunables;
    Error *error;
} BenchReader;

/* As in ai.onnx.MaxPool, so that an operator we lack is refused as such. */
static bool is_operator_name(const char *name) {
    const char *dot = strrchr(name, '.');
    return (dot != NULL && isupper((unsigned char)dot[1])) || strstr(name, "AveragePool") != NULL;
}

static bool recognise(const YamlNode *root) {
    const YamlNode *op = yaml_find(root, "op");
    return yaml_find(root, "tunableSpace") != NULL ||
           (op != NULL && op->text != NULL && is_operator_name(op->text));
}

static Status only_tensor(const YamlNode *entry, const char *key, const YamlNode **tensor,
                          Error *error) {
    const YamlNode *tensors = NULL;
    TRY(yaml_require(entry, key, &tensors, error));
    TRY(yaml_expect(tensors, YAML_MAP, error));
    if (tensors->count != 1) {
        return error_at(error, tensors->loc, "'%s' must hold one tensor", key);
    }
    *tensor = &tensors->items[0];
    TRY(yaml_expect(*tensor, YAML_MAP, error));
    return yaml_check_repeats(*tensor, error);
}

static Status read_shape(BenchReader *reader, const YamlNode *tensor, Value *shape) {
    const YamlNode *node = NULL;
    const char *text = NULL;
    TRY(yaml_require(tensor, "shape", &node, reader->error));
    TRY(yaml_setting_text(reader->arena, node, &text, reader->error));
    return parse_list(reader->arena, text, shape)
               ? STATUS_OK
               : error_at(reader->error, node->loc, "shape must be a list of integers");
}

static Status read_input(BenchReader *reader, const YamlNode *entry, CaseSpec *spec) {
    static const char *const keys[] = {"shape", "dtype", "dist", "seed", "scale", "offset"};
    const YamlNode *input = entry;
    Value shape = {0};
    TRY(only_tensor(entry, "inputs", &input, reader->error));
    TRY(yaml_check_keys(input, keys, COUNT_OF(keys), reader->error));
    TRY(read_shape(reader, input, &shape));
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        const YamlNode *node = yaml_find(input, keys[i]);
        bool is_parameter = op_param(&op_avgpool, keys[i]) != NULL;
        const char *name =
            is_parameter ? keys[i] : arena_printf(reader->arena, "inputs.x.%s", keys[i]);
        TRY(node == NULL
                ? STATUS_OK
                : yaml_add_setting(reader->arena, name, node, &spec->settings, reader->error));
    }
    if (reader->is_global && shape.list.count > LEADING_DIMS) {
        Value window = value_list(shape.list.items + LEADING_DIMS, shape.list.count - LEADING_DIMS);
        VEC_PUSH(reader->arena, spec->values, (Binding){"kernel_shape", window});
    }
    return STATUS_OK;
}

static Status check_output(BenchReader *reader, const YamlNode *entry, const Case *c) {
    const Value *computed = bindings_find(&c->derived, "output_shape");
    if (yaml_find(entry, "outputs") == NULL || computed == NULL) {
        return STATUS_OK;
    }
    const YamlNode *output = entry;
    TRY(only_tensor(entry, "outputs", &output, reader->error));
    Value declared = *computed;
    TRY(yaml_find(output, "shape") == NULL ? STATUS_OK : read_shape(reader, output, &declared));
    if (!value_equal(declared, *computed)) {
        return error_at(reader->error, yaml_find(output, "shape")->loc,
                        "the output is declared as %s, but the input and attributes give %s",
                        value_to_text(reader->arena, declared),
                        value_to_text(reader->arena, *computed));
    }
    const YamlNode *dtype = yaml_find(output, "dtype");
    Dtype type = DTYPE_COUNT;
    if (dtype != NULL && (dtype->text == NULL || !dtype_parse(dtype->text, &type) ||
                          type != case_dtype(c, "dtype"))) {
        return error_at(reader->error, dtype->loc, "the output's dtype must be the input's, %s",
                        c->dtype);
    }
    return STATUS_OK;
}

/* The expressions were written for JavaScript, in which a quotient is never cut to an integer. */
static Status read_variables(BenchReader *reader, const YamlNode *entry, Bindings *variables) {
    const YamlNode *vars = NULL;
    TRY(yaml_optional_map(entry, "vars", &vars, reader->error));
    for (size_t i = 0; i < vars->count; i++) {
        const YamlNode *item = &vars->items[i];
        double number = 0;
        if (item->text != NULL) {
            bindings_set(
                reader->arena, variables, arena_printf(reader->arena, "args.%s", item->key),
                parse_real(item->text, &number) ? value_real(number) : value_text(item->text));
        }
    }
    return STATUS_OK;
}

static Status read_metric(BenchReader *reader, const YamlNode *metric, const Scope *scope,
                          Bindings *out) {
    Error *error = reader->error;
    const YamlNode *type = NULL;
    const YamlNode *formula = NULL;
    const char *name = NULL;
    const char *text = NULL;
    const Expr *expr = NULL;
    double figure = 0;
    TRY(yaml_check_repeats(metric, error));
    TRY(yaml_require(metric, "type", &type, error));
    TRY(yaml_require(metric, "value", &formula, error));
    TRY(yaml_text(type, &name, error));
    TRY(yaml_text(formula, &text, error));
    if (name[0] == '\0' || strpbrk(name, ",=") != NULL || bindings_find(out, name) != NULL) {
        return error_at(error, type->loc, "a case's metrics need distinct types, without , or =");
    }
    TRY(expr_parse(reader->arena, text, formula->loc, &expr, error));
    TRY(expr_eval_real(expr, scope, &figure, error));
    bindings_set(reader->arena, out, name, value_real(figure));
    return STATUS_OK;
}

static Status read_bench(BenchReader *reader, const YamlNode *entry, Case *c) {
    const YamlNode *bench = NULL;
    Bindings variables = {0};
    TRY(yaml_optional_map(entry, "bench", &bench, reader->error));
    TRY(yaml_check_repeats(bench, reader->error));
    TRY(read_variables(reader, entry, &variables));
    const YamlNode *metrics = yaml_find(bench, "metrics");
    TRY(yaml_bool(yaml_find(bench, "primary"), &c->primary, reader->error));
    TRY(metrics == NULL ? STATUS_OK : yaml_expect(metrics, YAML_LIST, reader->error));
    for (size_t i = 0; metrics != NULL && i < metrics->count; i++) {
        TRY(read_metric(reader, &metrics->items[i], &(Scope){.bindings = &variables}, &c->metrics));
    }
    return STATUS_OK;
}

/* Whether a built-in kernel has the item's tunable. If none has, it says so. */
static bool check_tunable(BenchReader *reader, const YamlNode *item) {
    const Kernels *builtins = &reader->sweep->builtins;
    StringList names = {0};
    bool found = false;
    for (size_t i = 0; i < builtins->count; i++) {
        const Kernel *kernel = builtins->items[i];
        for (size_t j = 0; kernel_serves(kernel, &op_avgpool) && j < kernel->tunables.count; j++) {
            VEC_PUSH(NULL, names, kernel->tunables.items[j].name);
            found = found || strcmp(kernel->tunables.items[j].name, item->key) == 0;
        }
    }
    if (!found) {
        notice("%s:%d: no kernel has the tunable %s, so it has no effect%s", item->loc.file,
               item->loc.line, item->key,
               suggest_hint(reader->arena, item->key, names.items, names.count));
    }
    free(names.items);
    return found;
}

/* The file was written for other kernels, so a name that ours lack is no mistake. A kernel that
 * the command line gives may have it. */
static Status read_tunables(BenchReader *reader, const YamlNode *parent, Settings *tunables) {
    const YamlNode *space = NULL;
    TRY(yaml_optional_map(parent, "tunableSpace", &space, reader->error));
    for (size_t i = 0; i < space->count; i++) {
        const YamlNode *item = &space->items[i];
        if (item->kind == YAML_LIST && item->count == 0) {
            return error_at(reader->error, item->loc, "the tunable %s has no values", item->key);
        }
        if (reader->sweep->options.kernels.count > 0 || check_tunable(reader, item)) {
            TRY(yaml_add_setting(reader->arena, item->key, item, tunables, reader->error));
        }
    }
    return STATUS_OK;
}

static Status check_keys(const YamlNode *map, const char *known, Error *error) {
    TRY(yaml_check_repeats(map, error));
    for (size_t i = 0; i < map->count; i++) {
        const YamlNode *item = &map->items[i];
        if (!word_is_among(item->key, known) &&
            !word_is_among(item->key, "provenance notes description $schema")) {
            notice("%s:%d: '%s' is unknown, and has no effect", item->loc.file, item->loc.line,
                   item->key);
        }
    }
    return STATUS_OK;
}

static Status read_case(BenchReader *reader, const YamlNode *entry) {
    Error *error = reader->error;
    const YamlNode *attributes = NULL;
    CaseSpec spec = {.op = &op_avgpool, .loc = entry->loc};
    TRY(yaml_expect(entry, YAML_MAP, error));
    TRY(check_keys(entry, "name preset vars attrs inputs outputs bench", error));
    TRY(read_input(reader, entry, &spec));
    TRY(yaml_optional_map(entry, "attrs", &attributes, error));
    TRY(yaml_check_repeats(attributes, error));
    for (size_t i = 0; i < attributes->count; i++) {
        TRY(yaml_add_setting(reader->arena, attributes->items[i].key, &attributes->items[i],
                             &spec.settings, reader->error));
    }
    /* What the file declares holds for the case as written, whatever --set makes of it. */
    Case written;
    TRY(case_make(reader->arena, &spec, &written, error));
    TRY(check_output(reader, entry, &written));
    TRY(read_bench(reader, entry, &written));

    const char *name = NULL;
    Case *c = NULL;
    TRY(yaml_text(yaml_find(entry, "name"), &name, error));
    TRY(sweep_add_case(reader->sweep, &spec, name, 1, false, &c, error));
    c->primary = written.primary;
    c->tunables = reader->tunables;
    c->metrics = strcmp(c->identity, written.identity) == 0 ? written.metrics : (Bindings){0};
    return yaml_text(yaml_find(entry, "preset"), &c->preset, error);
}

static Status read_operator(BenchReader *reader, const YamlNode *root) {
    static const char *const operators[] = {"AveragePool", "GlobalAveragePool"};
    const YamlNode *node = NULL;
    const char *name = NULL;
    size_t index = 0;
    TRY(yaml_require(root, "op", &node, reader->error));
    TRY(yaml_text(node, &name, reader->error));
    name += strncmp(name, domain, strlen(domain)) == 0 ? strlen(domain) : 0;
    TRY(suggest_choose(reader->error, node->loc, "ONNX operator", name, operators,
                       COUNT_OF(operators), &index));
    reader->is_global = index == 1;
    return STATUS_OK;
}

static Status read_cases(Sweep *sweep, const YamlNode *root, Error *error) {
    BenchReader reader = {.sweep = sweep, .arena = &sweep->arena, .error = error};
    const YamlNode *cases = NULL;
    TRY(read_operator(&reader, root));
    TRY(input_refuse_axes(root, error));
    TRY(check_keys(root, "op tunableSpace cases", error));
    TRY(read_tunables(&reader, root, &reader.tunables));
    TRY(yaml_require(root, "cases", &cases, error));
    TRY(yaml_expect(cases, YAML_LIST, error));
    if (cases->count == 0) {
        return error_at(error, cases->loc, "'cases' is empty");
    }
    for (size_t i = 0; i < cases->count; i++) {
        TRY(read_case(&reader, &cases->items[i]));
    }
    return STATUS_OK;
}

const InputFormat format_operator_bench = {
    .keys = "op tunableSpace", .recognise = recognise, .read_cases = read_cases};

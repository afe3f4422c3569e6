#include "import/formats/operator_bench.h"

#include "expr/expr.h"
#include "import/fields.h"
#include "kernel/tunable_names.h"
#include "util/suggest.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

enum { LEADING_DIMS = 2 };

static const char domain[] = "ai.onnx.";

typedef struct {
    Sweep *sweep;
    Arena *arena;
    bool is_global;
    Settings tunables;
    Error *error;
} Reader;

/* As in ai.onnx.MaxPool, so that an operator we lack is refused as such. */
static bool is_operator_name(const char *name) {
    const char *dot = strrchr(name, '.');
    return (dot != NULL && isupper((unsigned char)dot[1])) || strstr(name, "AveragePool") != NULL;
}

bool operator_bench_recognise(const Node *root) {
    const Node *op = node_find(root, "op");
    return node_find(root, "tunableSpace") != NULL ||
           (op != NULL && op->text != NULL && is_operator_name(op->text));
}

/* `*map` is an empty one where the key is absent. */
static Status optional_map(const Node *parent, const char *key, const Node **map, Error *error) {
    static const Node empty = {.kind = NODE_MAP};
    const Node *found = node_optional(parent, key);
    *map = found == NULL ? &empty : found;
    return node_expect(*map, NODE_MAP, error);
}

static Status only_tensor(const Node *entry, const char *key, const Node **tensor, Error *error) {
    const Node *tensors = NULL;
    TRY(node_require(entry, key, &tensors, error));
    TRY(node_expect(tensors, NODE_MAP, error));
    if (tensors->count != 1) {
        return error_at(error, tensors->place, "'%s' must hold one tensor", key);
    }
    *tensor = &tensors->items[0];
    TRY(node_expect(*tensor, NODE_MAP, error));
    return node_check_repeats(*tensor, error);
}

static Status read_shape(Reader *reader, const Node *tensor, Value *shape) {
    const Node *node = NULL;
    const char *text = NULL;
    TRY(node_require(tensor, "shape", &node, reader->error));
    TRY(node_setting_text(reader->arena, node, &text, reader->error));
    return parse_list(reader->arena, text, shape)
               ? STATUS_OK
               : error_at(reader->error, node->place, "shape must be a list of integers");
}

static const char *list_text(Arena *arena, Value list) {
    Buf text = {0};
    value_format(&text, list);
    return buf_finish(&text, arena);
}

static Status read_input(Reader *reader, const Node *entry, Settings *settings) {
    static const char *const keys[] = {"shape", "dtype", "dist", "seed", "scale", "offset"};
    const Node *input = entry;
    Value shape = {0};
    TRY(only_tensor(entry, "inputs", &input, reader->error));
    TRY(node_check_keys(input, keys, COUNT_OF(keys), reader->error));
    TRY(read_shape(reader, input, &shape));
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        const Node *node = node_find(input, keys[i]);
        bool is_parameter = op_param(&op_avgpool, keys[i]) != NULL;
        const char *name =
            is_parameter ? keys[i] : arena_printf(reader->arena, "inputs.x.%s", keys[i]);
        TRY(node == NULL ? STATUS_OK
                         : node_add_setting(reader->arena, name, node, settings, reader->error));
    }
    if (reader->is_global && shape.list.count > LEADING_DIMS) {
        Value window = value_list(shape.list.at + LEADING_DIMS, shape.list.count - LEADING_DIMS);
        VEC_PUSH(reader->arena, *settings,
                 (Setting){"kernel_shape", list_text(reader->arena, window), input->place});
    }
    return STATUS_OK;
}

static Status check_output(Reader *reader, const Node *entry, const Case *c) {
    const Value *computed = bindings_find(&c->derived, "output_shape");
    if (node_find(entry, "outputs") == NULL || computed == NULL) {
        return STATUS_OK;
    }
    const Node *output = entry;
    TRY(only_tensor(entry, "outputs", &output, reader->error));
    Value declared = *computed;
    TRY(node_find(output, "shape") == NULL ? STATUS_OK : read_shape(reader, output, &declared));
    if (!value_equal(declared, *computed)) {
        return error_at(reader->error, node_find(output, "shape")->place,
                        "the output is declared as %s, but the input and attributes give %s",
                        list_text(reader->arena, declared), list_text(reader->arena, *computed));
    }
    const Node *dtype = node_find(output, "dtype");
    Dtype type = DTYPE_COUNT;
    if (dtype != NULL && (dtype->text == NULL || !dtype_parse(dtype->text, &type) ||
                          type != case_dtype(c, "dtype"))) {
        return error_at(reader->error, dtype->place, "the output's dtype must be the input's, %s",
                        c->dtype);
    }
    return STATUS_OK;
}

/* The expressions were written for JavaScript, in which a quotient is never cut to an integer. */
static Status read_variables(Reader *reader, const Node *entry, Bindings *variables) {
    const Node *vars = NULL;
    TRY(optional_map(entry, "vars", &vars, reader->error));
    for (size_t i = 0; i < vars->count; i++) {
        const Node *item = &vars->items[i];
        double number = 0;
        if (item->text != NULL) {
            bindings_set(
                reader->arena, variables, arena_printf(reader->arena, "args.%s", item->key),
                parse_real(item->text, &number) ? value_real(number) : value_text(item->text));
        }
    }
    return STATUS_OK;
}

static Status read_metric(Reader *reader, const Node *metric, const Scope *scope, Bindings *out) {
    Error *error = reader->error;
    const Node *type = NULL;
    const Node *formula = NULL;
    const char *name = NULL;
    const char *text = NULL;
    const Expr *expr = NULL;
    double figure = 0;
    TRY(node_check_repeats(metric, error));
    TRY(node_require(metric, "type", &type, error));
    TRY(node_require(metric, "value", &formula, error));
    TRY(node_text(type, &name, error));
    TRY(node_text(formula, &text, error));
    if (name[0] == '\0' || strpbrk(name, ",=") != NULL || bindings_find(out, name) != NULL) {
        return error_at(error, type->place, "a case's metrics need distinct types, without , or =");
    }
    TRY(expr_parse(reader->arena, text, formula->place, &expr, error));
    TRY(expr_eval_real(expr, scope, &figure, error));
    if (!isfinite(figure)) {
        return error_at(error, formula->place, "the metric is not finite");
    }
    bindings_set(reader->arena, out, name, value_real(figure));
    return STATUS_OK;
}

static Status read_bench(Reader *reader, const Node *entry, Case *c) {
    const Node *bench = NULL;
    Bindings variables = {0};
    TRY(optional_map(entry, "bench", &bench, reader->error));
    TRY(node_check_repeats(bench, reader->error));
    TRY(read_variables(reader, entry, &variables));
    const Node *primary = node_find(bench, "primary");
    const Node *metrics = node_find(bench, "metrics");
    TRY(primary == NULL ? STATUS_OK : node_bool(primary, &c->primary, reader->error));
    TRY(metrics == NULL ? STATUS_OK : node_expect(metrics, NODE_LIST, reader->error));
    for (size_t i = 0; metrics != NULL && i < metrics->count; i++) {
        TRY(read_metric(reader, &metrics->items[i], &(Scope){.bindings = &variables}, &c->metrics));
    }
    return STATUS_OK;
}

/* Whether a built-in kernel has the item's tunable. If none has, it says so. */
static bool check_tunable(Reader *reader, const Node *item) {
    const Kernels *builtins = &reader->sweep->builtins;
    TunableNames names = {0};
    tunable_names_add(&names, builtins->at, builtins->count, &op_avgpool);
    bool found = map_find_text(&names.seen, item->key, NULL);
    if (!found) {
        notice("%s:%d: no kernel has the tunable %s, so it has no effect%s", item->place.file,
               item->place.line, item->key,
               spelling_hint(reader->arena, item->key, names.listed.at, names.listed.count));
    }
    tunable_names_free(&names);
    return found;
}

/* The file was written for other kernels, so a name that ours lack is no mistake. A kernel that
 * the command line gives may have it. */
static Status read_tunables(Reader *reader, const Node *parent, Settings *tunables) {
    const Node *space = NULL;
    TRY(optional_map(parent, "tunableSpace", &space, reader->error));
    for (size_t i = 0; i < space->count; i++) {
        const Node *item = &space->items[i];
        if (item->kind == NODE_LIST && item->count == 0) {
            return error_at(reader->error, item->place, "the tunable %s has no values", item->key);
        }
        if (reader->sweep->options.kernels.count > 0 || check_tunable(reader, item)) {
            TRY(node_add_setting(reader->arena, item->key, item, tunables, reader->error));
        }
    }
    return STATUS_OK;
}

static Status check_keys(const Node *map, const char *known, Error *error) {
    TRY(node_check_repeats(map, error));
    for (size_t i = 0; i < map->count; i++) {
        const Node *item = &map->items[i];
        if (!word_is_among(item->key, known) &&
            !word_is_among(item->key, "provenance notes description $schema")) {
            notice("%s:%d: '%s' is unknown, and has no effect", item->place.file, item->place.line,
                   item->key);
        }
    }
    return STATUS_OK;
}

static Status read_case(Reader *reader, const Node *entry) {
    Error *error = reader->error;
    const Node *attributes = NULL;
    Settings settings = {0};
    TRY(node_expect(entry, NODE_MAP, error));
    TRY(check_keys(entry, "name preset vars attrs inputs outputs bench", error));
    TRY(read_input(reader, entry, &settings));
    TRY(optional_map(entry, "attrs", &attributes, error));
    TRY(node_check_repeats(attributes, error));
    for (size_t i = 0; i < attributes->count; i++) {
        TRY(node_add_setting(reader->arena, attributes->items[i].key, &attributes->items[i],
                             &settings, reader->error));
    }
    /* What the file declares holds for the case as written, whatever --set makes of it. */
    Case written;
    TRY(case_make(reader->arena, &op_avgpool, &settings, entry->place, &written, error));
    TRY(check_output(reader, entry, &written));
    TRY(read_bench(reader, entry, &written));

    const Node *name_node = node_find(entry, "name");
    const Node *preset = node_find(entry, "preset");
    const char *name = NULL;
    Case *c = NULL;
    TRY(name_node == NULL ? STATUS_OK : node_text(name_node, &name, error));
    TRY(sweep_add_case(reader->sweep, &op_avgpool, name, &settings, entry->place, 1, false, &c,
                       error));
    c->primary = written.primary;
    c->tunables = reader->tunables;
    c->metrics = strcmp(c->identity, written.identity) == 0 ? written.metrics : (Bindings){0};
    return preset == NULL ? STATUS_OK : node_text(preset, &c->preset, error);
}

static Status read_operator(Reader *reader, const Node *root) {
    static const char *const operators[] = {"AveragePool", "GlobalAveragePool"};
    const Node *node = NULL;
    const char *name = NULL;
    size_t index = 0;
    TRY(node_require(root, "op", &node, reader->error));
    TRY(node_text(node, &name, reader->error));
    name += strncmp(name, domain, strlen(domain)) == 0 ? strlen(domain) : 0;
    TRY(spelling_choose(reader->error, node->place, "ONNX operator", name, operators,
                        COUNT_OF(operators), &index));
    reader->is_global = index == 1;
    return STATUS_OK;
}

Status operator_bench_read(Sweep *sweep, const Node *root, Error *error) {
    Reader reader = {.sweep = sweep, .arena = &sweep->arena, .error = error};
    const Node *cases = NULL;
    TRY(read_operator(&reader, root));
    TRY(check_keys(root, "op tunableSpace cases", error));
    TRY(read_tunables(&reader, root, &reader.tunables));
    TRY(node_require(root, "cases", &cases, error));
    TRY(node_expect(cases, NODE_LIST, error));
    if (cases->count == 0) {
        return error_at(error, cases->place, "'cases' is empty");
    }
    for (size_t i = 0; i < cases->count; i++) {
        TRY(read_case(&reader, &cases->items[i]));
    }
    return STATUS_OK;
}

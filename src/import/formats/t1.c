/* T1, the JSON in which Kernel Tuner and KTT describe a tuning problem. It becomes the document of
 * a sweep with a custom op, whose reference is the same kernel with its default config. */
#include "expr/expr.h"
#include "import/formats/table.h"
#include "import/python_expr.h"
#include "util/files.h"
#include "util/limits.h"
#include "util/suggest.h"

#include <inttypes.h>
#include <string.h>

enum { MAX_CONDITIONS_TESTED = 2000000 };

typedef VEC(YamlNode) Nodes;

typedef struct {
    Arena *arena;
    Error *error;
    const YamlNode *root, *spec;
    SourceLoc loc;     /* that new nodes get */
    PyNames lists;     /* each tunable as its values, the default first; then ProblemSize */
    PyNames variables; /* each tunable as itself; then ProblemSize */
    size_t tunable_count;
    Nodes tunables, constraints, tensors, args, constants, defines;
    const char *shared_bytes;
} Translator;

/* In these three, `key` is NULL inside a list. */
static void put_text(Translator *t1, Nodes *nodes, const char *key, const char *text) {
    VEC_PUSH(t1->arena, *nodes,
             (YamlNode){.kind = YAML_SCALAR, .loc = t1->loc, .key = key, .text = text});
}

static void put_nodes(Translator *t1, Nodes *nodes, const char *key, YamlKind kind, Nodes items) {
    VEC_PUSH(
        t1->arena, *nodes,
        (YamlNode){
            .kind = kind, .loc = t1->loc, .key = key, .items = items.items, .count = items.count});
}

static void put_any(Translator *t1, Nodes *nodes, const char *key, YamlKind kind, Nodes items) {
    if (items.count > 0) {
        put_nodes(t1, nodes, key, kind, items);
    }
}

static Status read_text(Translator *t1, const YamlNode *map, const char *key, const char **text) {
    const YamlNode *node = NULL;
    TRY(yaml_expect(map, YAML_MAP, t1->error));
    TRY(yaml_require(map, key, &node, t1->error));
    t1->loc = node->loc;
    *text = "";
    return yaml_text(node, text, t1->error);
}

static const char *optional_text(const YamlNode *map, const char *key, const char *fallback) {
    const YamlNode *node = yaml_optional(map, key);
    return node != NULL && node->kind == YAML_SCALAR ? node->text : fallback;
}

static Status read_list(Translator *t1, const YamlNode *map, const char *key,
                        const YamlNode **items, size_t *count) {
    const YamlNode *list = yaml_optional(map, key);
    *items = yaml_items(list, count);
    return list == NULL ? STATUS_OK : yaml_check_entries(list, t1->error);
}

static Status translate(Translator *t1, const YamlNode *node, const PyNames *names, PyTerm *term) {
    const char *text = "";
    t1->loc = node->loc;
    TRY(yaml_text(node, &text, t1->error));
    TRY(python_translate(t1->arena, text, node->loc, names, term, t1->error));
    return term->text != NULL
               ? STATUS_OK
               : error_at(t1->error, node->loc, "'%.200s' is a list, not a number", text);
}

/* Kernel Tuner cuts off what is not whole. */
static const char *as_integer(Translator *t1, const PyTerm *term) {
    return term->is_real ? arena_printf(t1->arena, "int(%s)", term->text) : term->text;
}

/* The schema has them as a list of Python in a string, but people also write a list of JSON. */
static Status read_values(Translator *t1, const YamlNode *node, PyTerm *values) {
    *values = (PyTerm){0};
    if (node->kind == YAML_SCALAR) {
        return python_translate(t1->arena, node->text, node->loc, &t1->lists, values, t1->error);
    }
    TRY(yaml_expect(node, YAML_LIST, t1->error));
    TRY(yaml_check_entries(node, t1->error));
    for (size_t i = 0; i < node->count; i++) {
        YamlNode item = node->items[i];
        PyTerm value;
        item.text = item.quoted ? arena_printf(t1->arena, "'%s'", item.text) : item.text;
        TRY(translate(t1, &item, &t1->lists, &value));
        VEC_PUSH(t1->arena, values->items, value);
    }
    return STATUS_OK;
}

static bool is_default(Translator *t1, const YamlNode *parameter, Value value) {
    const char *text = optional_text(parameter, "Default", "");
    double number = 0;
    bool truth = false;
    if (value.kind == VALUE_TEXT || !parse_real(text, &number)) {
        text = value.kind == VALUE_INT && parse_bool(text, &truth) ? truth ? "1" : "0" : text;
        return strcmp(text, value_to_text(t1->arena, value)) == 0;
    }
    return number == (value.kind == VALUE_INT ? (double)value.integer : value.real);
}

static Status read_parameter(Translator *t1, const YamlNode *parameter) {
    const char *name = NULL;
    const YamlNode *node = NULL;
    PyTerm given;
    TRY(read_text(t1, parameter, "Name", &name));
    TRY(check_identifier(t1->error, t1->loc, name));
    TRY(yaml_require(parameter, "Values", &node, t1->error));
    TRY(read_values(t1, node, &given));
    t1->loc = node->loc;
    if (given.items.count == 0 || given.items.count > LIMIT_ENTRIES) {
        return error_at(t1->error, node->loc, "the values of %s must be a list of 1 to %d", name,
                        LIMIT_ENTRIES);
    }
    PyTerm values = {0};
    Nodes texts = {0};
    for (int is_later = 0; is_later < 2; is_later++) {
        for (size_t i = 0; i < given.items.count; i++) {
            PyTerm value = given.items.items[i];
            if (!value.is_constant) {
                return error_at(t1->error, node->loc, "a value of %s is a list", name);
            }
            /* Some writers save 256 as 256.0. */
            if (value.is_real && real_is_integer(value.value.real) &&
                word_is_among(optional_text(parameter, "Type", "float"), "int uint")) {
                TRY(python_translate(t1->arena, as_integer(t1, &value), node->loc, &t1->lists,
                                     &value, t1->error));
            }
            if (is_default(t1, parameter, value.value) != is_later) {
                VEC_PUSH(t1->arena, values.items, value);
                put_text(t1, &texts, NULL,
                         value.is_real && !value.may_be_negative
                             ? value.text
                             : value_to_text(t1->arena, value.value));
            }
        }
    }
    if (optional_text(parameter, "Default", NULL) != NULL &&
        !is_default(t1, parameter, values.items.items[0].value)) {
        notice("%s:%d: the Default of %s is not among its values, so the first one is used",
               node->loc.file, node->loc.line, name);
    }
    put_nodes(t1, &t1->tunables, name, YAML_LIST, texts);
    VEC_PUSH(t1->arena, t1->lists, (PyName){name, values});
    VEC_PUSH(t1->arena, t1->variables, (PyName){name, python_variable(name, &values)});
    t1->tunable_count++;
    return STATUS_OK;
}

static Status read_space(Translator *t1) {
    const YamlNode *space = NULL;
    const YamlNode *items = NULL;
    size_t count = 0;
    PyTerm term;
    TRY(yaml_require(t1->root, "ConfigurationSpace", &space, t1->error));
    TRY(yaml_require(space, "TuningParameters", &items, t1->error));
    TRY(read_list(t1, space, "TuningParameters", &items, &count));
    for (size_t i = 0; i < count && i <= KERNEL_MAX_TUNABLES; i++) {
        TRY(read_parameter(t1, &items[i]));
    }
    PyName sizes = {.name = "ProblemSize"};
    TRY(read_list(t1, t1->spec, sizes.name, &items, &count));
    for (size_t i = 0; i < count; i++) {
        TRY(translate(t1, &items[i], &t1->variables, &term));
        VEC_PUSH(t1->arena, sizes.term.items, term);
    }
    VEC_PUSH(t1->arena, t1->lists, sizes);
    VEC_PUSH(t1->arena, t1->variables, sizes);
    TRY(read_list(t1, space, "Conditions", &items, &count));
    for (size_t i = 0; i < count; i++) {
        const YamlNode *node = NULL;
        TRY(yaml_require(&items[i], "Expression", &node, t1->error));
        TRY(translate(t1, node, &t1->variables, &term));
        put_text(t1, &t1->constraints, NULL, term.text);
    }
    return STATUS_OK;
}

/* The first config that meets the conditions: the default one, if that does. */
static Status find_first_config(Translator *t1, size_t *places) {
    const Expr **conditions = ARENA_NEW(t1->arena, const Expr *, t1->constraints.count);
    for (size_t i = 0; i < t1->constraints.count; i++) {
        const YamlNode *node = &t1->constraints.items[i];
        TRY(expr_parse(t1->arena, node->text, node->loc, &conditions[i], t1->error));
    }
    Bindings config = {0};
    for (size_t i = 0; i < t1->tunable_count; i++) {
        const PyName *tunable = &t1->lists.items[i];
        VEC_PUSH(t1->arena, config, (Binding){tunable->name, tunable->term.items.items[0].value});
    }
    bool has_more = true;
    for (size_t tested = 0; has_more && tested < MAX_CONDITIONS_TESTED;) {
        bool holds = true;
        for (size_t i = 0; i < t1->constraints.count && holds; i++) {
            tested += 1 + strlen(conditions[i]->text) / 32;
            holds = expr_eval_bool(conditions[i], &(Scope){.bindings = &config}, &holds,
                                   t1->error) == STATUS_OK &&
                    holds;
        }
        if (holds) {
            return STATUS_OK;
        }
        has_more = false;
        for (size_t i = t1->tunable_count; i-- > 0 && !has_more;) {
            const PyTerm *values = &t1->lists.items[i].term;
            places[i] = (places[i] + 1) % values->items.count;
            config.items[i].value = values->items.items[places[i]].value;
            has_more = places[i] > 0;
        }
    }
    return error_at(t1->error, t1->constraints.items[0].loc,
                    "found no config that meets the conditions, to verify the others against; "
                    "give each parameter a Default from one that does");
}

typedef struct {
    const char *name;
    const char *scalar;  /* the type of an argument */
    const char *element; /* that of a tensor, or NULL if there is none */
    int bytes;
} T1Type;

static const T1Type types[] = {
    {"float", "f32", "f32", 4}, {"double", "f64", "f64", 8}, {"half", "f16", "f16", 2},
    {"int8", "i8", "i8", 1},    {"uint8", "u8", "i8", 1},    {"int16", "i16", NULL, 2},
    {"uint16", "u16", NULL, 2}, {"int32", "i32", "i32", 4},  {"uint32", "u32", "i32", 4},
    {"int64", "i64", NULL, 8},  {"uint64", "u64", NULL, 8},  {"bool", "bool", NULL, 1}};

/* A float4 is four floats. */
static const T1Type *find_type(const char *name, int64_t *lanes) {
    for (size_t i = 0; i < COUNT_OF(types); i++) {
        size_t length = strlen(types[i].name);
        *lanes = 1;
        if (strncasecmp(name, types[i].name, length) == 0 &&
            (name[length] == '\0' ||
             (types[i].scalar[0] == 'f' && word_is_among(name + length, "2 4 8 16") &&
              parse_int(name + length, lanes)))) {
            return &types[i];
        }
    }
    return NULL;
}

static Status read_fill(Translator *t1, const YamlNode *argument, const char *name,
                        const T1Type *type, Nodes *tensor) {
    const char *fill = optional_text(argument, "FillType", "Constant");
    bool is_real = type->scalar[0] == 'f';
    if (strcasecmp(fill, "Constant") == 0) {
        put_text(t1, tensor, "scale", "0");
        put_text(t1, tensor, "offset", optional_text(argument, "FillValue", "0"));
        put_text(t1, tensor, "dist", "uniform");
    } else if (strcasecmp(fill, "Random") != 0) {
        return error_at(t1->error, argument->loc,
                        "%s has the FillType %.100s, but only Constant and Random can be made; "
                        "change it, import the file, and give the sweep's reference a 'setup'",
                        name, fill);
    } else if (is_real) {
        put_text(t1, tensor, "dist", "normal");
    } else {
        put_text(t1, tensor, "scale", "50");
        put_text(t1, tensor, "offset", "50");
    }
    return STATUS_OK;
}

static void put_tolerance(Translator *t1, const char *name, Nodes *tensor) {
    size_t count = 0;
    const YamlNode *items = yaml_items(yaml_optional(t1->spec, "ReferenceArguments"), &count);
    for (size_t i = 0; i < count && i < LIMIT_ENTRIES; i++) {
        const char *threshold = optional_text(&items[i], "ValidationThreshold", NULL);
        if (threshold != NULL && strcmp(optional_text(&items[i], "TargetName", ""), name) == 0) {
            const char *method = optional_text(&items[i], "ValidationMethod", "");
            Nodes limits = {0};
            put_text(t1, &limits, strstr(method, "Relative") != NULL ? "relative" : "absolute",
                     threshold);
            put_nodes(t1, tensor, "tolerance", YAML_MAP, limits);
            return;
        }
    }
}

static Status add_tensor(Translator *t1, const YamlNode *argument, const char *name,
                         const T1Type *type, const char *elements, bool is_constant) {
    static const char *const accesses[] = {"ReadOnly", "WriteOnly", "ReadWrite"};
    static const char *const roles[] = {"input", "output", "both"};
    size_t access = 0;
    TRY(suggest_choose(t1->error, argument->loc, "AccessType",
                       optional_text(argument, "AccessType", accesses[is_constant ? 0 : 2]),
                       accesses, COUNT_OF(accesses), &access));
    Nodes tensor = {0};
    put_text(t1, &tensor, "role", roles[access]);
    put_text(t1, &tensor, "type", type->element);
    put_text(t1, &tensor, "shape", elements);
    TRY(access == 1 ? STATUS_OK : read_fill(t1, argument, name, type, &tensor));
    if (access > 0) {
        put_text(t1, &tensor, "reference_type", type->element);
        put_tolerance(t1, name, &tensor);
    }
    put_nodes(t1, &t1->tensors, name, YAML_MAP, tensor);
    if (is_constant) {
        put_text(t1, &t1->constants, name, name);
    }
    return STATUS_OK;
}

static Status read_argument(Translator *t1, const YamlNode *argument, size_t position) {
    enum { SCALAR, VECTOR, LOCAL, SYMBOL };
    static const char *const memories[] = {"Scalar", "Vector", "Local", "Symbol"};
    const char *name = optional_text(argument, "Name", arena_printf(t1->arena, "arg%zu", position));
    const char *text = NULL;
    size_t memory = 0;
    int64_t lanes = 1;
    TRY(read_text(t1, argument, "MemoryType", &text));
    TRY(suggest_choose(t1->error, t1->loc, "MemoryType", text, memories, COUNT_OF(memories),
                       &memory));
    TRY(read_text(t1, argument, "Type", &text));
    const T1Type *type = find_type(text, &lanes);
    if (type == NULL || (memory == SCALAR ? lanes > 1 : memory != LOCAL && type->element == NULL)) {
        return error_at(t1->error, t1->loc, "%.100s is a %s of %.100s, which cannot be passed",
                        name, memories[memory], text);
    }
    const YamlNode *node = NULL;
    PyTerm term;
    TRY(yaml_require(argument, memory == SCALAR ? "FillValue" : "Size", &node, t1->error));
    TRY(translate(t1, node, memory == SCALAR || memory == LOCAL ? &t1->variables : &t1->lists,
                  &term));
    if (memory == SCALAR) {
        Nodes typed = {0};
        put_text(t1, &typed, type->scalar,
                 type->scalar[0] == 'f' ? term.text : as_integer(t1, &term));
        put_nodes(t1, &t1->args, NULL, YAML_MAP, typed);
        return STATUS_OK;
    }
    text = as_integer(t1, &term);
    text = lanes > 1 ? arena_printf(t1->arena, "%" PRId64 " * %s", lanes, text) : text;
    if (memory == LOCAL) {
        t1->shared_bytes =
            arena_printf(t1->arena, "%.4096s + %d * %s", t1->shared_bytes, type->bytes, text);
        return STATUS_OK;
    }
    if (memory == VECTOR) {
        put_text(t1, &t1->args, NULL, name);
    }
    bool is_constant =
        memory == SYMBOL || strcasecmp(optional_text(argument, "MemType", ""), "Constant") == 0;
    return add_tensor(t1, argument, name, type, text, is_constant);
}

static Status read_extent(Translator *t1, const char *key, char axis, const char **extent) {
    const YamlNode *sizes = NULL;
    PyTerm term = {.text = "1"};
    TRY(yaml_require(t1->spec, key, &sizes, t1->error));
    TRY(yaml_expect(sizes, YAML_MAP, t1->error));
    const YamlNode *node = yaml_optional(sizes, (char[]){axis, '\0'});
    TRY(node == NULL ? STATUS_OK : translate(t1, node, &t1->variables, &term));
    *extent = as_integer(t1, &term);
    return STATUS_OK;
}

/* Kernel Tuner divides its own ProblemSize, and ignores GlobalSize. */
static Status read_grid(Translator *t1, size_t dimension, const char *block, const char **grid) {
    const PyTerm *sizes = &t1->variables.items[t1->tunable_count].term;
    if (sizes->items.count == 0) {
        TRY(read_extent(t1, "GlobalSize", "XYZ"[dimension], grid));
        bool counts_blocks =
            strcasecmp(optional_text(t1->spec, "GlobalSizeType", "CUDA"), "OpenCL") != 0;
        *grid = counts_blocks ? *grid : arena_printf(t1->arena, "ceil_div(%s, %s)", *grid, block);
        return STATUS_OK;
    }
    const YamlNode *items = NULL;
    size_t count = 0;
    TRY(read_list(t1, t1->spec, arena_printf(t1->arena, "GridDiv%c", "XYZ"[dimension]), &items,
                  &count));
    const char *divisor = block;
    for (size_t i = 0; i < count; i++) {
        PyTerm term;
        TRY(translate(t1, &items[i], &t1->variables, &term));
        divisor = i == 0 ? as_integer(t1, &term)
                         : arena_printf(t1->arena, "%.4096s * %s", divisor, as_integer(t1, &term));
    }
    *grid = dimension >= sizes->items.count
                ? "1"
                : arena_printf(t1->arena, "ceil_div(%s, %s)",
                               as_integer(t1, &sizes->items.items[dimension]), divisor);
    return STATUS_OK;
}

static void define_unless_tunable(Translator *t1, const char *name, const char *value) {
    for (size_t i = 0; i < t1->tunable_count; i++) {
        if (strcmp(t1->lists.items[i].name, name) == 0) {
            return;
        }
    }
    put_text(t1, &t1->defines, name, value);
}

/* Kernel Tuner also gives a kernel its launch as macros. */
static Status read_launch(Translator *t1, const char *entry, Nodes *launches) {
    const YamlNode *items = NULL;
    size_t count = 0;
    t1->shared_bytes = optional_text(t1->spec, "SharedMemory", "0");
    TRY(read_list(t1, t1->spec, "Arguments", &items, &count));
    for (size_t i = 0; i < count; i++) {
        TRY(read_argument(t1, &items[i], i));
    }
    bool is_kernel_tuners = t1->variables.items[t1->tunable_count].term.items.count > 0;
    Nodes grids = {0};
    Nodes blocks = {0};
    for (size_t i = 0; i < 3; i++) {
        const char *block = NULL;
        const char *grid = NULL;
        TRY(read_extent(t1, "LocalSize", "XYZ"[i], &block));
        TRY(read_grid(t1, i, block, &grid));
        put_text(t1, &blocks, NULL, block);
        put_text(t1, &grids, NULL, grid);
        if (is_kernel_tuners) {
            define_unless_tunable(t1, arena_printf(t1->arena, "block_size_%c", "xyz"[i]), block);
            define_unless_tunable(t1, arena_printf(t1->arena, "grid_size_%c", "xyz"[i]), grid);
        }
    }
    if (is_kernel_tuners) {
        define_unless_tunable(t1, "kernel_tuner", "1");
    }
    Nodes launch = {0};
    t1->loc = yaml_find(t1->spec, "KernelName")->loc;
    put_text(t1, &launch, "entry", entry);
    put_nodes(t1, &launch, "grid", YAML_LIST, grids);
    put_nodes(t1, &launch, "block", YAML_LIST, blocks);
    put_text(t1, &launch, "shared_bytes", t1->shared_bytes);
    put_any(t1, &launch, "constants", YAML_MAP, t1->constants);
    put_any(t1, &launch, "args", YAML_LIST, t1->args);
    put_nodes(t1, launches, NULL, YAML_MAP, launch);
    return STATUS_OK;
}

/* The keys that the kernel and the reference share. */
static Status read_source(Translator *t1, Nodes *descriptor) {
    const char *text = NULL;
    TRY(read_text(t1, t1->spec, "Language", &text));
    if (!word_is_among(text, "CUDA HIP")) {
        return error_at(t1->error, t1->loc,
                        "the Language is %.100s, but only CUDA and HIP can be tuned", text);
    }
    TRY(read_text(t1, t1->spec, "KernelFile", &text));
    const char *folder = path_folder(t1->arena, t1->root->loc.file);
    const char *path = path_join(t1->arena, folder, text);
    const char *above = path_join(t1->arena, path_join(t1->arena, folder, ".."), text);
    path = file_exists(path) || !file_exists(above) ? path : above;
    put_text(t1, descriptor, "source", path_resolve(t1->arena, path));
    const YamlNode *items = NULL;
    size_t count = 0;
    Nodes flags = {0};
    TRY(read_list(t1, t1->spec, "CompilerOptions", &items, &count));
    for (size_t i = 0; i < count; i++) {
        TRY(yaml_text(&items[i], &text, t1->error));
        /* Kernels are C++17, and always optimized. */
        if (!word_is_among(
                text,
                "-O2 -O3 -std=c++11 --std=c++11 -std=c++14 --std=c++14 -std=c++17 --std=c++17")) {
            put_text(t1, &flags, NULL, text);
        }
    }
    put_any(t1, descriptor, "flags", YAML_LIST, flags);
    return STATUS_OK;
}

static bool is_template_argument(const char *entry, const char *name) {
    for (const char *at = strchrnul(entry, '<'); *at != '\0';
         at += word_length(at) + (word_length(at) == 0)) {
        if (word_length(at) == strlen(name) && strncmp(at, name, strlen(name)) == 0) {
            return true;
        }
    }
    return false;
}

static Status add_default_config(Translator *t1, const char *entry, Nodes *reference) {
    size_t *places = ARENA_NEW(t1->arena, size_t, t1->tunable_count);
    TRY(find_first_config(t1, places));
    Nodes lets = {0};
    Nodes defines = {0};
    for (size_t i = 0; i < t1->tunable_count; i++) {
        const PyName *tunable = &t1->lists.items[i];
        put_text(t1, &lets, tunable->name, tunable->term.items.items[places[i]].text);
        if (!is_template_argument(entry, tunable->name)) {
            put_text(t1, &defines, tunable->name, tunable->name);
        }
    }
    VEC_APPEND(t1->arena, defines, t1->defines.items, t1->defines.count);
    put_any(t1, reference, "let", YAML_MAP, lets);
    put_any(t1, reference, "defines", YAML_MAP, defines);
    return STATUS_OK;
}

static Status make_sweep(Arena *arena, const YamlNode *root, const YamlNode **sweep, Error *error) {
    Translator *t1 =
        &(Translator){arena, error, root, yaml_find(root, "KernelSpecification"), .loc = root->loc};
    const char *entry = NULL;
    Nodes shared = {0};
    Nodes launches = {0};
    TRY(input_refuse_axes(root, error));
    TRY(read_source(t1, &shared));
    TRY(read_text(t1, t1->spec, "KernelName", &entry));
    TRY(read_space(t1));
    TRY(read_launch(t1, entry, &launches));
    put_nodes(t1, &shared, "launches", YAML_LIST, launches);

    const char *name = arena_strndup(arena, entry, strcspn(entry, "<"));
    Nodes reference = {0};
    put_text(t1, &reference, "name", "default_config");
    TRY(add_default_config(t1, entry, &reference));
    VEC_APPEND(arena, reference, shared.items, shared.count);
    Nodes kernel = {0};
    put_text(t1, &kernel, "name", name);
    put_any(t1, &kernel, "tunables", YAML_MAP, t1->tunables);
    put_any(t1, &kernel, "constraints", YAML_LIST, t1->constraints);
    put_any(t1, &kernel, "defines", YAML_MAP, t1->defines);
    VEC_APPEND(arena, kernel, shared.items, shared.count);
    Nodes one_case = {0};
    put_text(t1, &one_case, "name",
             optional_text(yaml_find(root, "General"), "BenchmarkName", name));

    Nodes kernels = {0};
    Nodes cases = {0};
    Nodes document = {0};
    Nodes top = {0};
    put_nodes(t1, &kernels, NULL, YAML_MAP, kernel);
    put_nodes(t1, &cases, NULL, YAML_MAP, one_case);
    put_text(t1, &document, "op", "custom");
    put_nodes(t1, &document, "tensors", YAML_MAP, t1->tensors);
    put_nodes(t1, &document, "reference", YAML_MAP, reference);
    put_nodes(t1, &document, "kernels", YAML_LIST, kernels);
    put_nodes(t1, &document, "cases", YAML_LIST, cases);
    put_nodes(t1, &top, NULL, YAML_MAP, document);
    *sweep = top.items;
    if (yaml_optional(root, "Budget") != NULL || yaml_optional(root, "Search") != NULL) {
        notice("%s: its Search and Budget are not used; give --search, --budget or --time-limit",
               root->loc.file);
    }
    return STATUS_OK;
}

static bool recognise(const YamlNode *root) {
    return yaml_find(root, "KernelSpecification") != NULL;
}

const InputFormat format_t1 = {
    .keys = "configurationspace kernelspecification general",
    .recognise = recognise,
    .make_sweep = make_sweep,
};

/* The sweep file: each entry of `cases`, over `defaults`, times the combinations of `axes`. */
#include "plan/sweep_state.h"

#include "base/files.h"
#include "base/limits.h"
#include "base/size.h"
#include "ops/custom.h"

#include <inttypes.h>
#include <string.h>
#include <strings.h>

static const char *const file_keys[] = {"op",      "defaults", "axes",  "cases",
                                        "kernels", "tunables", "inputs"};

typedef struct {
    Sweep *sweep;
    Arena *arena;  /* the sweep's */
    Arena scratch; /* lasts for one entry */
    const Node *root;
    const char *folder;
    const Node *defaults;
    const Node *axes;
    const Node *entries;
    size_t entry_count;
    VEC(const Op *) ops; /* of the entries, each once */
    const Op *custom;
    const Kernel *reference; /* of the custom op */
    const Node *kernel_list; /* the one last read, and its kernels */
    Kernels kernels;
    Error *error;
} Reader;

typedef struct {
    const Param *param;
    Settings values;
    Texts labels; /* as names spell the values */
} Axis;

/* What the cases of one entry share. */
typedef struct {
    const Node *node;
    const Op *op;
    Settings settings;
    VEC(Axis) axes;
    size_t combinations;
    const char *name;
    Case shared;
} Entry;

static bool is_listed(const char *key, const char *const *keys, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (strcasecmp(key, keys[i]) == 0) {
            return true;
        }
    }
    return false;
}

/* The entry's own value, else that of `defaults`, else the file's. */
static const Node *inherited(const Reader *reader, const Node *entry, const char *key) {
    const Node *found = node_find(entry, key);
    found = found == NULL ? node_find(reader->defaults, key) : found;
    bool is_file_key = is_listed(key, file_keys, COUNT_OF(file_keys));
    return found == NULL && is_file_key ? node_find(reader->root, key) : found;
}

/* An empty key counts as an absent one. */
static Status optional_map(const Node *parent, const char *key, const Node **map, Error *error) {
    *map = node_optional(parent, key);
    TRY(*map == NULL ? STATUS_OK : node_expect(*map, NODE_MAP, error));
    return *map == NULL ? STATUS_OK : node_check_entries(*map, error);
}

static bool names_custom(const Node *op) {
    return op != NULL && op->kind == NODE_SCALAR && strcasecmp(op->text, custom_op_name) == 0;
}

/* NULL is STATUS_BAD_INPUT. */
static const Op *find_op(Reader *reader, const Node *entry) {
    const Node *node = inherited(reader, entry, "op");
    const Op *op = NULL;
    if (node == NULL) {
        error_at(reader->error, entry->place,
                 "'op' is missing; give it at the top of the file or in the case");
    } else if (names_custom(node) && reader->custom != NULL) {
        op = reader->custom;
    } else if (node_expect(node, NODE_SCALAR, reader->error) == STATUS_OK) {
        op_find(node->text, node->place, &op, reader->error);
    }
    return op;
}

/* Each key must be one of the last `own_count` case keys, or a parameter of one of the ops. */
static Status check_keys(Reader *reader, const Node *map, const Op *const *ops, size_t op_count,
                         size_t own_count) {
    Texts keys = {0};
    for (size_t i = 0; i < op_count; i++) {
        for (size_t j = 0; j < ops[i]->param_count; j++) {
            VEC_PUSH(&reader->scratch, keys, ops[i]->params[j].name);
        }
    }
    for (size_t i = CASE_KEY_COUNT - own_count; i < CASE_KEY_COUNT; i++) {
        VEC_PUSH(&reader->scratch, keys, case_keys[i]);
    }
    const Kernels *builtins = &reader->sweep->builtins;
    for (size_t i = 0; map != NULL && i < map->count; i++) {
        const Node *item = &map->items[i];
        if (!is_listed(item->key, keys.at, keys.count) &&
            kernels_have_tunable(builtins->at, builtins->count, item->key)) {
            return error_at(reader->error, item->place,
                            "%s is a tunable, not a parameter; put it under 'tunables'", item->key);
        }
    }
    return map == NULL ? STATUS_OK : node_check_keys(map, keys.at, keys.count, reader->error);
}

static Status add_setting(Reader *reader, Arena *arena, const char *name, const Node *node,
                          Settings *settings) {
    const char *text = NULL;
    TRY(node_setting_text(arena, node, &text, reader->error));
    VEC_PUSH(arena, *settings, (Setting){name, text, node->place});
    return STATUS_OK;
}

static Status read_inputs(Reader *reader, const Node *layer, Settings *settings) {
    const Node *inputs = NULL;
    TRY(optional_map(layer, "inputs", &inputs, reader->error));
    for (size_t i = 0; inputs != NULL && i < inputs->count; i++) {
        const Node *tensor = &inputs->items[i];
        TRY(node_expect(tensor, NODE_MAP, reader->error));
        for (size_t j = 0; j < tensor->count; j++) {
            const char *name =
                arena_printf(&reader->scratch, "inputs.%s.%s", tensor->key, tensor->items[j].key);
            TRY(add_setting(reader, &reader->scratch, name, &tensor->items[j], settings));
        }
    }
    return STATUS_OK;
}

static Status read_tunables(Reader *reader, const Node *layer, Settings *tunables) {
    const Node *map = NULL;
    TRY(optional_map(layer, "tunables", &map, reader->error));
    for (size_t i = 0; map != NULL && i < map->count; i++) {
        const Node *item = &map->items[i];
        if (item->kind == NODE_LIST && item->count == 0) {
            return error_at(reader->error, item->place, "the tunable %s has no values", item->key);
        }
        if (settings_find(tunables, item->key) == NULL) {
            TRY(add_setting(reader, reader->arena, arena_strdup(reader->arena, item->key), item,
                            tunables));
            Setting *added = &tunables->at[tunables->count - 1];
            added->text = arena_strdup(reader->arena, added->text);
        }
    }
    return STATUS_OK;
}

static Status read_metrics(Reader *reader, const Node *layer, Bindings *metrics) {
    const Node *map = NULL;
    TRY(optional_map(layer, "metrics", &map, reader->error));
    for (size_t i = 0; map != NULL && i < map->count; i++) {
        double figure = 0;
        TRY(node_real(&map->items[i], &figure, reader->error));
        bindings_set(reader->arena, metrics, arena_strdup(reader->arena, map->items[i].key),
                     value_real(figure));
    }
    return STATUS_OK;
}

static Status read_layers(Reader *reader, Entry *entry) {
    const Node *layers[] = {reader->root, reader->defaults, entry->node};
    for (size_t i = 0; i < COUNT_OF(layers); i++) {
        for (size_t j = 0; i > 0 && layers[i] != NULL && j < layers[i]->count; j++) {
            const Node *item = &layers[i]->items[j];
            if (op_param(entry->op, item->key) != NULL ||
                strcasecmp(item->key, "unsupported") == 0 ||
                strcasecmp(item->key, "solution_index") == 0) {
                TRY(add_setting(reader, &reader->scratch, item->key, item, &entry->settings));
            }
        }
        TRY(read_inputs(reader, layers[i], &entry->settings));
        TRY(read_metrics(reader, i == 0 ? NULL : layers[i], &entry->shared.metrics));
        TRY(read_tunables(reader, layers[COUNT_OF(layers) - 1 - i], &entry->shared.tunables));
    }
    return STATUS_OK;
}

static Status read_labels(Reader *reader, Entry *entry) {
    Error *error = reader->error;
    const Node *name = node_find(entry->node, "name");
    const Node *preset = inherited(reader, entry->node, "preset");
    const Node *count = inherited(reader, entry->node, "count");
    const Node *primary = inherited(reader, entry->node, "primary");
    Case *shared = &entry->shared;
    TRY(name == NULL ? STATUS_OK : node_text(name, &entry->name, error));
    if (entry->name != NULL && entry->name[0] == '\0') {
        return error_at(error, name->place, "the name is empty; leave it out to have one made");
    }
    TRY(preset == NULL ? STATUS_OK : node_text(preset, &shared->preset, error));
    TRY(primary == NULL ? STATUS_OK : node_bool(primary, &shared->primary, error));
    TRY(count == NULL ? STATUS_OK : node_int(count, &shared->count, error));
    if (count != NULL && shared->count < 1) {
        return error_at(error, count->place, "count must be positive, not %" PRId64, shared->count);
    }
    shared->preset = arena_strdup(reader->arena, shared->preset);
    return STATUS_OK;
}

static bool file_has_op(const Reader *reader, const char *name) {
    for (size_t i = 0; i < reader->ops.count; i++) {
        if (strcasecmp(reader->ops.at[i]->name, name) == 0) {
            return true;
        }
    }
    return false;
}

/* Built-in kernels of other ops are passed over in silence, since `default` brings them all. */
static void note_idle_kernels(Reader *reader, const Node *list) {
    for (size_t i = 0; i < reader->kernels.count; i++) {
        const Kernel *kernel = reader->kernels.at[i];
        if (kernel->path[0] != '\0' && !file_has_op(reader, kernel->op)) {
            notice("%s:%d: %s is not tried: it is a %s kernel, and no case has that op",
                   list->place.file, list->place.line, kernel->name, kernel->op);
        }
    }
}

static Status read_kernels(Reader *reader, Entry *entry) {
    const Node *list = inherited(reader, entry->node, "kernels");
    if (list == NULL) {
        return STATUS_OK;
    }
    if (list != reader->kernel_list) {
        const Op *op = list == node_find(entry->node, "kernels") ? entry->op : reader->ops.at[0];
        reader->kernel_list = list;
        reader->kernels = (Kernels){0};
        TRY(sweep_read_kernels(reader->sweep, list, reader->folder, op, &reader->kernels,
                               reader->error));
        note_idle_kernels(reader, list);
    }
    TRY(sweep_give_kernels(reader->sweep, &reader->kernels, &entry->shared, reader->error));
    bool is_its_own = list == node_find(entry->node, "kernels") || reader->ops.count == 1;
    if (is_its_own && entry->shared.kernels.count == 0) {
        return error_at(reader->error, list->place, "none of these kernels is for the op %s",
                        entry->op->name);
    }
    return STATUS_OK;
}

/* The label is the value's one spelling, so that fp16 and f16 give the same name. */
static Status add_axis_value(Reader *reader, Axis *axis, Setting setting, Map *seen) {
    Value value = {0};
    setting.name = axis->param->name;
    TRY(param_parse(&reader->scratch, axis->param, &setting, &value, reader->error));
    Buf text = {0};
    value_format(&text, value);
    const char *label = buf_finish(&text, &reader->scratch);
    if (*map_entry_text(seen, label, axis->values.count) != axis->values.count) {
        return error_at(reader->error, setting.place, "the axis %s has the value %s twice",
                        setting.name, label);
    }
    VEC_PUSH(&reader->scratch, axis->values, setting);
    VEC_PUSH(&reader->scratch, axis->labels, label);
    return STATUS_OK;
}

/* An entry's own value collapses an axis for that entry. */
static const Node *axis_values(const Node *entry, const Node *axis, size_t *count) {
    const Node *own = node_find(entry, axis->key);
    bool is_list = own == NULL && axis->kind == NODE_LIST;
    *count = is_list ? axis->count : 1;
    return is_list ? axis->items : own == NULL ? axis : own;
}

static Status read_axis(Reader *reader, const Entry *entry, const Node *node, Axis *axis,
                        Map *seen) {
    const Setting *set = sweep_find_set(reader->sweep, entry->op, axis->param);
    if (set != NULL) {
        return add_axis_value(reader, axis, *set, seen);
    }
    size_t count = 0;
    const Node *values = axis_values(entry->node, node, &count);
    if (count == 0) {
        return error_at(reader->error, node->place, "the axis %s has no values", node->key);
    }
    for (size_t i = 0; i < count; i++) {
        Setting setting = {.place = values[i].place};
        TRY(node_setting_text(&reader->scratch, &values[i], &setting.text, reader->error));
        TRY(add_axis_value(reader, axis, setting, seen));
    }
    return STATUS_OK;
}

static Status read_axes(Reader *reader, Entry *entry) {
    for (size_t i = 0; reader->axes != NULL && i < reader->axes->count; i++) {
        Axis axis = {.param = op_param(entry->op, reader->axes->items[i].key)};
        if (axis.param != NULL) {
            Map seen = {0};
            Status status = read_axis(reader, entry, &reader->axes->items[i], &axis, &seen);
            map_free(&seen);
            TRY(status);
            VEC_PUSH(&reader->scratch, entry->axes, axis);
            entry->combinations *= axis.values.count;
        }
    }
    return STATUS_OK;
}

/* The last axis changes fastest. */
static Status add_combination(Reader *reader, Entry *entry, size_t combination) {
    size_t own_settings = entry->settings.count;
    const char *name = entry->name;
    size_t stride = entry->combinations;
    for (size_t i = 0; i < entry->axes.count; i++) {
        const Axis *axis = &entry->axes.at[i];
        stride /= axis->values.count;
        size_t index = combination / stride % axis->values.count;
        VEC_PUSH(&reader->scratch, entry->settings, axis->values.at[index]);
        if (name != NULL) {
            name = arena_printf(&reader->scratch, "%s-%s", name, axis->labels.at[index]);
        }
    }
    const Case *shared = &entry->shared;
    Case *c = NULL;
    TRY(sweep_add_case(reader->sweep, entry->op, name, &entry->settings, shared->place,
                       shared->count, false, &c, reader->error));
    entry->settings.count = own_settings;
    c->preset = shared->preset;
    c->primary = shared->primary;
    c->metrics = shared->metrics;
    c->tunables = shared->tunables;
    c->kernels = shared->kernels;
    c->reference = entry->op == reader->custom ? reader->reference : NULL;
    return STATUS_OK;
}

static Status check_tunables(Reader *reader, const Node *layer, size_t first_case) {
    return sweep_check_tunables(reader->sweep, node_optional(layer, "tunables"), first_case,
                                reader->error);
}

static Status add_entry(Reader *reader, const Node *node, const Op *op) {
    Entry entry = {.node = node, .op = op, .combinations = 1};
    entry.shared = (Case){.op = entry.op, .place = node->place, .preset = "", .count = 1};
    TRY(check_keys(reader, node, &entry.op, 1, CASE_KEY_COUNT));
    TRY(read_layers(reader, &entry));
    TRY(read_labels(reader, &entry));
    TRY(read_kernels(reader, &entry));
    TRY(read_axes(reader, &entry));
    size_t first_case = reader->sweep->cases.count;
    for (size_t i = 0; i < entry.combinations; i++) {
        TRY(add_combination(reader, &entry, i));
    }
    return check_tunables(reader, node, first_case);
}

static size_t count_combinations(const Reader *reader, const Node *entry, const Op *op) {
    size_t combinations = 1;
    for (size_t i = 0; reader->axes != NULL && i < reader->axes->count; i++) {
        const Param *param = op_param(op, reader->axes->items[i].key);
        size_t count = 1;
        if (param != NULL && sweep_find_set(reader->sweep, op, param) == NULL) {
            axis_values(entry, &reader->axes->items[i], &count);
        }
        combinations = size_min(combinations * count, LIMIT_CASES + 1);
    }
    return combinations;
}

/* Finds the ops, and refuses too many cases before any is made. */
static Status survey_entries(Reader *reader, const Op **entry_ops) {
    size_t total = reader->sweep->cases.count;
    for (size_t i = 0; i < reader->entry_count; i++) {
        const Node *entry = &reader->entries[i];
        TRY(node_expect(entry, NODE_MAP, reader->error));
        const Op *op = find_op(reader, entry);
        if (op == NULL) {
            return STATUS_BAD_INPUT;
        }
        entry_ops[i] = op;
        if (!file_has_op(reader, op->name)) {
            VEC_PUSH(reader->arena, reader->ops, op);
        }
        total += count_combinations(reader, entry, op);
        if (total > LIMIT_CASES) {
            return sweep_refuse_size(entry->place, reader->error);
        }
    }
    TRY(check_keys(reader, reader->axes, reader->ops.at, reader->ops.count, 0));
    return check_keys(reader, reader->defaults, reader->ops.at, reader->ops.count,
                      CASE_KEY_COUNT - 1);
}

static bool holds_anchors(const Node *node) {
    bool all_anchored = node->count > 0;
    for (size_t i = 0; i < node->count; i++) {
        all_anchored = all_anchored && node->items[i].anchored;
    }
    return node->anchored || all_anchored;
}

/* A key of the user's own may hold anchors for the rest of the file. */
static Status check_file_keys(Reader *reader, const Op *op, bool is_custom) {
    Texts keys = {0};
    for (size_t i = 0; i < COUNT_OF(file_keys); i++) {
        VEC_PUSH(&reader->scratch, keys, file_keys[i]);
    }
    for (size_t i = 0; is_custom && i < CUSTOM_KEY_COUNT; i++) {
        VEC_PUSH(&reader->scratch, keys, custom_keys[i]);
    }
    VEC(Node) items = {0};
    for (size_t i = 0; i < reader->root->count; i++) {
        const Node *item = &reader->root->items[i];
        if (op != NULL && op_param(op, item->key) != NULL && !holds_anchors(item)) {
            return error_at(reader->error, item->place,
                            "the parameter %s belongs in a case, in 'defaults' or in 'axes'",
                            item->key);
        }
        if (is_listed(item->key, keys.at, keys.count) || !holds_anchors(item)) {
            VEC_PUSH(&reader->scratch, items, *item);
        }
    }
    Node checked = *reader->root;
    checked.items = items.at;
    checked.count = items.count;
    return node_check_keys(&checked, keys.at, keys.count, reader->error);
}

static Status read_custom(Reader *reader) {
    const Node *reference = NULL;
    TRY(custom_read(reader->arena, reader->root, &reader->custom, reader->error));
    TRY(node_require(reader->root, "reference", &reference, reader->error));
    TRY(sweep_read_descriptor(reader->sweep, reference, reader->folder, reader->custom,
                              &reader->reference, reader->error));
    if (strcmp(reader->reference->op, custom_op_name) != 0 ||
        reader->reference->tunables.count > 0 || reader->reference->library[0] != '\0' ||
        reader->reference->outside != NULL) {
        return error_at(reader->error, reference->place,
                        "a reference is a source with 'op: custom' and no tunables");
    }
    return STATUS_OK;
}

/* All of the file but its cases. */
static Status read_heading(Reader *reader) {
    const Node *root = reader->root;
    if (root->kind != NODE_MAP) {
        return error_at(reader->error, root->place, "a sweep is a map with 'op' and 'cases'");
    }
    if (node_find(root, "launches") != NULL && node_find(root, "source") != NULL) {
        return error_at(reader->error, root->place,
                        "this is a kernel descriptor; give a sweep, and this file with --kernel");
    }
    const Node *op_name = node_optional(root, "op");
    bool is_custom = names_custom(op_name);
    const Op *op = NULL;
    if (op_name != NULL && !is_custom) {
        TRY(node_expect(op_name, NODE_SCALAR, reader->error));
        TRY(op_find(op_name->text, op_name->place, &op, reader->error));
    }
    TRY(check_file_keys(reader, op, is_custom));
    TRY(is_custom ? read_custom(reader) : STATUS_OK);
    TRY(optional_map(root, "defaults", &reader->defaults, reader->error));
    return optional_map(root, "axes", &reader->axes, reader->error);
}

static Status read_file(Reader *reader) {
    const Node *root = reader->root;
    TRY(read_heading(reader));
    const Node *cases = node_find(root, "cases");
    bool is_implied = cases == NULL && (reader->defaults != NULL || reader->axes != NULL);
    if (is_implied) {
        reader->entries = arena_copy(reader->arena, &(Node){.kind = NODE_MAP, .place = root->place},
                                     1, sizeof(Node));
        reader->entry_count = 1;
    } else {
        TRY(node_require(root, "cases", &cases, reader->error));
        TRY(node_expect(cases, NODE_LIST, reader->error));
        reader->entries = cases->items;
        reader->entry_count = cases->count;
    }
    if (reader->entry_count == 0) {
        return error_at(reader->error, cases->place, "'cases' is empty");
    }
    const Op **entry_ops = ARENA_NEW(reader->arena, const Op *, reader->entry_count);
    TRY(survey_entries(reader, entry_ops));
    size_t first_case = reader->sweep->cases.count;
    for (size_t i = 0; i < reader->entry_count; i++) {
        arena_free(&reader->scratch);
        TRY(add_entry(reader, &reader->entries[i], entry_ops[i]));
    }
    TRY(check_tunables(reader, reader->defaults, first_case));
    return check_tunables(reader, root, first_case);
}

Status sweep_add_document(Sweep *sweep, const Node *root, Error *error) {
    Reader reader = {.sweep = sweep, .arena = &sweep->arena, .root = root, .error = error};
    reader.folder = path_folder(reader.arena, root->place.file);
    Status status = read_file(&reader);
    arena_free(&reader.scratch);
    return status;
}

/* One entry of a sweep file's `cases`: over `defaults`, times the combinations of `axes`. */
#include "sweep/reader.h"

#include "sweep/range.h"
#include "util/limits.h"
#include "util/size.h"
#include "util/text.h"

#include <inttypes.h>
#include <string.h>
#include <strings.h>

typedef struct {
    const Param *param;
    Settings values;
    StringList labels; /* as names spell the values */
} SweepAxis;

/* What the cases of one entry share. */
typedef struct {
    const YamlNode *node;
    const Op *op;
    Settings settings;
    VEC(SweepAxis) axes;
    size_t combinations;
    const char *name;
    Case shared;
} SweepEntry;

static Status read_inputs(SweepReader *reader, const YamlNode *layer, Settings *settings) {
    const YamlNode *inputs = NULL;
    TRY(yaml_optional_map(layer, "inputs", &inputs, reader->error));
    for (size_t i = 0; i < inputs->count; i++) {
        const YamlNode *tensor = &inputs->items[i];
        TRY(yaml_expect(tensor, YAML_MAP, reader->error));
        for (size_t j = 0; j < tensor->count; j++) {
            const char *name =
                arena_printf(&reader->scratch, "inputs.%s.%s", tensor->key, tensor->items[j].key);
            TRY(yaml_add_setting(&reader->scratch, name, &tensor->items[j], settings,
                                 reader->error));
        }
    }
    return STATUS_OK;
}

static Status read_tunables(SweepReader *reader, const YamlNode *layer, Settings *tunables) {
    const YamlNode *map = NULL;
    TRY(yaml_optional_map(layer, "tunables", &map, reader->error));
    for (size_t i = 0; i < map->count; i++) {
        const YamlNode *item = &map->items[i];
        if (item->kind == YAML_LIST && item->count == 0) {
            return error_at(reader->error, item->loc, "the tunable %s has no values", item->key);
        }
        if (settings_find(tunables, item->key) == NULL) {
            TRY(yaml_add_setting(reader->arena, item->key, item, tunables, reader->error));
        }
    }
    return STATUS_OK;
}

static Status read_metrics(SweepReader *reader, const YamlNode *layer, Bindings *metrics) {
    const YamlNode *map = NULL;
    TRY(yaml_optional_map(layer, "metrics", &map, reader->error));
    for (size_t i = 0; i < map->count; i++) {
        double figure = 0;
        TRY(yaml_real(&map->items[i], &figure, reader->error));
        bindings_set(reader->arena, metrics, map->items[i].key, value_real(figure));
    }
    return STATUS_OK;
}

static Status read_layers(SweepReader *reader, SweepEntry *entry) {
    const YamlNode *layers[] = {reader->root, reader->defaults, entry->node};
    for (size_t i = 0; i < COUNT_OF(layers); i++) {
        for (size_t j = 0; i > 0 && j < layers[i]->count; j++) {
            const YamlNode *item = &layers[i]->items[j];
            if (op_param(entry->op, item->key) != NULL ||
                strcasecmp(item->key, "unsupported") == 0 ||
                strcasecmp(item->key, "solution_index") == 0) {
                Setting setting = {item->key, NULL, item->loc};
                TRY(range_setting_text(&reader->scratch, op_param(entry->op, item->key), item,
                                       &setting.text, reader->error));
                VEC_PUSH(&reader->scratch, entry->settings, setting);
            }
        }
        TRY(read_inputs(reader, layers[i], &entry->settings));
        TRY(read_metrics(reader, i == 0 ? NULL : layers[i], &entry->shared.metrics));
        TRY(read_tunables(reader, layers[COUNT_OF(layers) - 1 - i], &entry->shared.tunables));
    }
    return STATUS_OK;
}

static Status read_labels(SweepReader *reader, SweepEntry *entry) {
    Error *error = reader->error;
    const YamlNode *name = yaml_find(entry->node, "name");
    const YamlNode *count = reader_inherited(reader, entry->node, "count");
    Case *shared = &entry->shared;
    TRY(yaml_text(name, &entry->name, error));
    if (entry->name != NULL && entry->name[0] == '\0') {
        return error_at(error, name->loc, "the name is empty; leave it out to have one made");
    }
    TRY(yaml_text(reader_inherited(reader, entry->node, "preset"), &shared->preset, error));
    TRY(yaml_bool(reader_inherited(reader, entry->node, "primary"), &shared->primary, error));
    TRY(yaml_int(count, &shared->count, error));
    if (count != NULL && shared->count < 1) {
        return error_at(error, count->loc, "count must be positive, not %" PRId64, shared->count);
    }
    return STATUS_OK;
}

/* Built-in kernels of other ops are passed over in silence, since `default` brings them all. */
static void note_idle_kernels(SweepReader *reader, const YamlNode *list) {
    for (size_t i = 0; i < reader->kernels.count; i++) {
        const Kernel *kernel = reader->kernels.items[i];
        if (kernel->path[0] != '\0' && !reader_has_op(reader, kernel->op)) {
            notice("%s:%d: %s is not tried: it is a %s kernel, and no case has that op",
                   list->loc.file, list->loc.line, kernel->name, kernel->op);
        }
    }
}

static Status read_kernels(SweepReader *reader, SweepEntry *entry) {
    const YamlNode *list = reader_inherited(reader, entry->node, "kernels");
    if (list == NULL) {
        return STATUS_OK;
    }
    bool is_its_own = list == yaml_find(entry->node, "kernels");
    if (list != reader->kernel_list) {
        const Op *op = is_its_own ? entry->op : reader->ops.items[0];
        reader->kernel_list = list;
        reader->kernels = (Kernels){0};
        TRY(sweep_read_kernels(reader->sweep, list, reader->folder, op, &reader->kernels,
                               reader->error));
        note_idle_kernels(reader, list);
    }
    TRY(sweep_give_kernels(reader->sweep, &reader->kernels, &entry->shared, reader->error));
    if ((is_its_own || reader->ops.count == 1) && entry->shared.kernels.count == 0) {
        return error_at(reader->error, list->loc, "none of these kernels is for the op %s",
                        entry->op->name);
    }
    return STATUS_OK;
}

/* The label is the value's one spelling, so that fp16 and f16 give the same name. */
static Status add_axis_value(SweepReader *reader, SweepAxis *axis, Setting setting, Map *seen) {
    Value value = value_text(setting.text);
    setting.name = axis->param->name;
    if (!range_is_written(axis->param, setting.text)) {
        TRY(param_parse(&reader->scratch, axis->param, &setting, &value, reader->error));
    }
    const char *label = value_to_text(&reader->scratch, value);
    if (*map_entry_text(seen, label, axis->values.count) != axis->values.count) {
        return error_at(reader->error, setting.loc, "the axis %s has the value %s twice",
                        setting.name, label);
    }
    VEC_PUSH(&reader->scratch, axis->values, setting);
    VEC_PUSH(&reader->scratch, axis->labels, label);
    return STATUS_OK;
}

/* An entry's own value collapses an axis for that entry. */
static const YamlNode *axis_values(const YamlNode *entry, const YamlNode *axis, size_t *count) {
    const YamlNode *own = yaml_find(entry, axis->key);
    if (own == NULL && axis->kind == YAML_LIST) {
        return yaml_items(axis, count);
    }
    *count = 1;
    return own != NULL ? own : axis;
}

static Status add_set_values(SweepReader *reader, SweepAxis *axis, Setting set, Map *seen) {
    if (!sweep_set_is_axis(axis->param, &set)) {
        return add_axis_value(reader, axis, set, seen);
    }
    char *rest = arena_strdup(&reader->scratch, set.text);
    for (const char *word; (word = strsep(&rest, ",")) != NULL;) {
        set.text = text_trim(&reader->scratch, word, strlen(word));
        TRY(add_axis_value(reader, axis, set, seen));
    }
    return STATUS_OK;
}

static Status read_axis(SweepReader *reader, const SweepEntry *entry, const YamlNode *node,
                        SweepAxis *axis, Map *seen) {
    size_t count = 0;
    const YamlNode *values = axis_values(entry->node, node, &count);
    if (count == 0) {
        return error_at(reader->error, node->loc, "the axis %s has no values", node->key);
    }
    for (size_t i = 0; i < count; i++) {
        Setting setting = {.loc = values[i].loc};
        TRY(range_setting_text(&reader->scratch, axis->param, &values[i], &setting.text,
                               reader->error));
        TRY(add_axis_value(reader, axis, setting, seen));
    }
    return STATUS_OK;
}

/* `node` is NULL for an axis that only --set has. */
static Status add_axis(SweepReader *reader, SweepEntry *entry, const Param *param,
                       const YamlNode *node) {
    SweepAxis axis = {.param = param};
    Map seen = {0};
    const Setting *set = sweep_find_set(reader->sweep, entry->op, param);
    Status status = set != NULL    ? add_set_values(reader, &axis, *set, &seen)
                    : node != NULL ? read_axis(reader, entry, node, &axis, &seen)
                                   : STATUS_OK;
    map_free(&seen);
    TRY(status);
    VEC_PUSH(&reader->scratch, entry->axes, axis);
    entry->combinations *= axis.values.count;
    return STATUS_OK;
}

/* The --set that makes an axis of this parameter, or NULL. */
static const Setting *find_set_axis(const SweepReader *reader, const Op *op, const Param *param) {
    const Setting *set = sweep_find_set(reader->sweep, op, param);
    return set != NULL && sweep_set_is_axis(param, set) ? set : NULL;
}

/* The file's axes, and then those that --set adds. */
static Status read_axes(SweepReader *reader, SweepEntry *entry) {
    const Op *op = entry->op;
    for (size_t i = 0; i < reader->axes->count; i++) {
        const Param *param = op_param(op, reader->axes->items[i].key);
        TRY(param == NULL ? STATUS_OK : add_axis(reader, entry, param, &reader->axes->items[i]));
    }
    for (size_t index = 0; index < op->param_count; index++) {
        const Param *param = &op->params[index];
        if (find_set_axis(reader, op, param) != NULL &&
            yaml_find(reader->axes, param->name) == NULL) {
            TRY(add_axis(reader, entry, param, NULL));
        }
    }
    return STATUS_OK;
}

/* The last axis changes fastest. */
static Status add_combination(SweepReader *reader, SweepEntry *entry, size_t combination) {
    size_t own_settings = entry->settings.count;
    const char *name = entry->name;
    size_t stride = entry->combinations;
    for (size_t i = 0; i < entry->axes.count; i++) {
        const SweepAxis *axis = &entry->axes.items[i];
        stride /= axis->values.count;
        size_t index = combination / stride % axis->values.count;
        VEC_PUSH(&reader->scratch, entry->settings, axis->values.items[index]);
        if (name != NULL) {
            name = arena_printf(&reader->scratch, "%s-%s", name, axis->labels.items[index]);
        }
    }
    const Case *shared = &entry->shared;
    CaseSpec spec = {.op = entry->op, .loc = shared->loc, .settings = entry->settings};
    Case *c = NULL;
    TRY(sweep_add_case(reader->sweep, &spec, name, shared->count, false, &c, reader->error));
    entry->settings.count = own_settings;
    c->preset = shared->preset;
    c->primary = shared->primary;
    c->metrics = shared->metrics;
    c->tunables = shared->tunables;
    c->kernels = shared->kernels;
    c->reference = entry->op == reader->custom ? reader->reference : NULL;
    return STATUS_OK;
}

Status entry_add_cases(SweepReader *reader, const YamlNode *node, const Op *op) {
    SweepEntry entry = {.node = node, .op = op, .combinations = 1};
    entry.shared = (Case){.op = op, .loc = node->loc, .preset = "", .count = 1};
    TRY(reader_check_keys(reader, node, &op, 1, CASE_KEY_COUNT));
    TRY(read_layers(reader, &entry));
    TRY(read_labels(reader, &entry));
    TRY(read_kernels(reader, &entry));
    TRY(read_axes(reader, &entry));
    size_t first_case = reader->sweep->cases.count;
    for (size_t i = 0; i < entry.combinations; i++) {
        TRY(add_combination(reader, &entry, i));
    }
    return sweep_check_tunables(reader->sweep, node, first_case, reader->error);
}

size_t entry_count_combinations(const SweepReader *reader, const YamlNode *entry, const Op *op) {
    size_t combinations = 1;
    for (size_t i = 0; i < reader->axes->count; i++) {
        const Param *param = op_param(op, reader->axes->items[i].key);
        size_t count = 1;
        if (param != NULL && sweep_find_set(reader->sweep, op, param) == NULL) {
            axis_values(entry, &reader->axes->items[i], &count);
        }
        combinations = size_min(combinations * count, LIMIT_CASES + 1);
    }
    for (size_t index = 0; index < op->param_count; index++) {
        const Param *param = &op->params[index];
        const Setting *set = find_set_axis(reader, op, param);
        size_t count = 1;
        for (const char *at = set == NULL ? "" : set->text; *at != '\0'; at++) {
            count += *at == ',' ? 1 : 0;
        }
        combinations = size_min(combinations * count, LIMIT_CASES + 1);
    }
    return combinations;
}

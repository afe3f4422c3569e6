/* A descriptor's `configs`: the combinations to try of some tunables, in place of their product. */
#include "kernel/rules.h"

#include "util/limits.h"
#include "util/suggest.h"

static Status read_value(RuleReader *reader, const YamlNode *entry, Value *values) {
    Kernel *kernel = reader->kernel;
    size_t index = 0;
    const char *text = NULL;
    TRY(kernel_require_tunable(kernel, entry->key, entry->loc, &index, reader->error));
    TRY(yaml_text(entry, &text, reader->error));
    Tunable *tunable = &kernel->tunables.items[index];
    size_t position = tunable_find_value(tunable, tunable_parse_value(text));
    if (position == SIZE_MAX) {
        position = tunable->values.count;
        TRY(tunable_add_value(reader->arena, tunable, text, entry->loc, reader->error));
    }
    values[index] = tunable->values.items[position];
    return STATUS_OK;
}

static Status read_config(RuleReader *reader, const YamlNode *config, Value *values) {
    const Kernel *kernel = reader->kernel;
    if (config->kind != YAML_MAP || config->count == 0) {
        return error_at(reader->error, config->loc,
                        "write a config as {NAME: VALUE, NAME: VALUE}, and 'configs' as a list");
    }
    TunableSet given = 0;
    for (size_t i = 0; i < config->count; i++) {
        TRY(read_value(reader, &config->items[i], values));
        given |= (TunableSet)1 << kernel_find_tunable(kernel, config->items[i].key);
    }
    for (size_t i = 0; i < kernel->tunables.count; i++) {
        if ((given >> i & 1) == 0) {
            return error_at(reader->error, config->loc,
                            "this config lacks %s; each names the same tunables as the first",
                            kernel->tunables.items[i].name);
        }
    }
    return STATUS_OK;
}

Status rules_read_configs(RuleReader *reader, const YamlNode *list) {
    if (list == NULL) {
        return STATUS_OK;
    }
    TRY(yaml_expect(list, YAML_LIST, reader->error));
    if (list->count == 0 || list->count > LIMIT_CONFIGS) {
        return error_at(reader->error, list->loc, "'configs' lists from 1 to %d configs, not %zu",
                        LIMIT_CONFIGS, list->count);
    }
    const YamlNode *first = &list->items[0];
    for (size_t i = 0; first->kind == YAML_MAP && i < first->count; i++) {
        TRY(check_identifier(reader->error, first->items[i].loc, first->items[i].key));
        TRY(rules_declare_tunable(reader, &first->items[i]));
    }
    Kernel *kernel = reader->kernel;
    size_t width = kernel->tunables.count;
    Value *values = ARENA_NEW(reader->arena, Value, list->count * width);
    for (size_t i = 0; i < list->count; i++) {
        TRY(read_config(reader, &list->items[i], values + i * width));
    }
    reader->rules->configs = (ConfigList){width, list->count, values};
    uint64_t points = 0;
    return tunables_count_points(kernel->tunables.items, width, list->loc, &points, reader->error);
}

#include "sweep/reader.h"

#include "util/suggest.h"

#include <strings.h>

const char *const file_keys[FILE_KEY_COUNT] = {"op",      "defaults", "axes",  "cases",
                                               "kernels", "tunables", "inputs"};

const YamlNode *reader_inherited(const SweepReader *reader, const YamlNode *entry,
                                 const char *key) {
    const YamlNode *found = yaml_find(entry, key);
    found = found == NULL ? yaml_find(reader->defaults, key) : found;
    bool is_file_key = word_position(key, file_keys, FILE_KEY_COUNT) < FILE_KEY_COUNT;
    return found == NULL && is_file_key ? yaml_find(reader->root, key) : found;
}

Status reader_check_keys(SweepReader *reader, const YamlNode *map, const Op *const *ops,
                         size_t op_count, size_t own_count) {
    StringList keys = {0};
    for (size_t i = 0; i < op_count; i++) {
        for (size_t j = 0; j < ops[i]->param_count; j++) {
            VEC_PUSH(&reader->scratch, keys, ops[i]->params[j].name);
        }
    }
    VEC_APPEND(&reader->scratch, keys, case_keys + CASE_KEY_COUNT - own_count, own_count);
    const Kernels *builtins = &reader->sweep->builtins;
    for (size_t i = 0; i < map->count; i++) {
        const YamlNode *item = &map->items[i];
        if (word_position(item->key, keys.items, keys.count) == keys.count &&
            kernels_have_tunable(builtins->items, builtins->count, item->key)) {
            return error_at(reader->error, item->loc,
                            "%s is a tunable, not a parameter; put it under 'tunables'", item->key);
        }
    }
    return yaml_check_keys(map, keys.items, keys.count, reader->error);
}

bool reader_has_op(const SweepReader *reader, const char *name) {
    for (size_t i = 0; i < reader->ops.count; i++) {
        if (strcasecmp(reader->ops.items[i]->name, name) == 0) {
            return true;
        }
    }
    return false;
}

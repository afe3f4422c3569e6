#include "util/yaml.h"

#include "util/limits.h"
#include "util/suggest.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

static const char *const kind_names[] = {[YAML_NULL] = "empty",
                                         [YAML_SCALAR] = "a single value",
                                         [YAML_LIST] = "a list",
                                         [YAML_MAP] = "a map of keys and values"};

const YamlNode *yaml_find(const YamlNode *map, const char *key) {
    const YamlNode *found = NULL;
    for (size_t i = 0; map != NULL && map->kind == YAML_MAP && i < map->count; i++) {
        if (strcasecmp(map->items[i].key, key) != 0) {
            continue;
        }
        if (strcmp(map->items[i].key, key) == 0) {
            return &map->items[i];
        }
        found = found == NULL ? &map->items[i] : found;
    }
    return found;
}

const YamlNode *yaml_optional(const YamlNode *map, const char *key) {
    const YamlNode *node = yaml_find(map, key);
    return node == NULL || node->kind == YAML_NULL ? NULL : node;
}

Status yaml_optional_map(const YamlNode *parent, const char *key, const YamlNode **map,
                         Error *error) {
    static const YamlNode empty = {.kind = YAML_MAP};
    const YamlNode *found = yaml_optional(parent, key);
    *map = found == NULL ? &empty : found;
    TRY(yaml_expect(*map, YAML_MAP, error));
    return yaml_check_entries(*map, error);
}

const YamlNode *yaml_items(const YamlNode *node, size_t *count) {
    if (node == NULL || node->kind == YAML_NULL) {
        *count = 0;
        return NULL;
    }
    *count = node->kind == YAML_LIST ? node->count : 1;
    return node->kind == YAML_LIST ? node->items : node;
}

Status yaml_require(const YamlNode *map, const char *key, const YamlNode **value, Error *error) {
    TRY(yaml_expect(map, YAML_MAP, error));
    const YamlNode *found = yaml_find(map, key);
    if (found == NULL) {
        return error_at(error, map->loc, "'%s' is missing", key);
    }
    *value = found;
    return STATUS_OK;
}

static Status refuse_value(const YamlNode *node, const char *wanted, Error *error) {
    Arena arena = {0};
    const char *subject = node->key == NULL ? "this" : arena_printf(&arena, "'%.100s'", node->key);
    const char *found = node->kind == YAML_SCALAR ? arena_printf(&arena, "'%.100s'", node->text)
                                                  : kind_names[node->kind];
    Status status = error_at(error, node->loc, "%s must be %s, but is %s", subject, wanted, found);
    arena_free(&arena);
    return status;
}

Status yaml_expect(const YamlNode *node, YamlKind kind, Error *error) {
    return node->kind == kind ? STATUS_OK : refuse_value(node, kind_names[kind], error);
}

Status yaml_refuse_repeat(const YamlNode *item, const YamlNode *earlier, Error *error) {
    return error_at(error, item->loc, "the key '%.100s' is repeated; it is also on line %d",
                    item->key, earlier->loc.line);
}

static Status refuse_key(const YamlNode *item, const char *const *keys, size_t count,
                         Error *error) {
    const char *key = item->key;
    if (item->kind == YAML_NULL && strpbrk(key, ":=") != NULL) {
        return error_at(error, item->loc,
                        "'%.100s' has no value; write KEY: VALUE, with a space after the colon",
                        key);
    }
    if (item->kind == YAML_NULL && (isdigit((unsigned char)key[0]) || key[0] == '-')) {
        return error_at(error, item->loc,
                        "stray '%.100s': inside braces a comma ends a value; write a list in "
                        "brackets, and a number without commas",
                        key);
    }
    return suggest_refuse(error, item->loc, "key", key, keys, count);
}

Status yaml_check_keys(const YamlNode *map, const char *const *keys, size_t count, Error *error) {
    TRY(yaml_expect(map, YAML_MAP, error));
    for (size_t i = 0; i < map->count; i++) {
        const YamlNode *item = &map->items[i];
        if (word_position(item->key, keys, count) == count) {
            return refuse_key(item, keys, count, error);
        }
    }
    return yaml_check_repeats(map, error);
}

Status yaml_check_repeats(const YamlNode *map, Error *error) {
    TRY(yaml_check_entries(map, error));
    for (size_t i = 0; map->kind == YAML_MAP && i < map->count; i++) {
        for (size_t j = 0; j < i; j++) {
            if (strcasecmp(map->items[i].key, map->items[j].key) == 0) {
                return yaml_refuse_repeat(&map->items[i], &map->items[j], error);
            }
        }
    }
    return STATUS_OK;
}

Status yaml_check_entries(const YamlNode *node, Error *error) {
    if (node->count > LIMIT_ENTRIES) {
        return error_at(error, node->loc, "'%.100s' has more than the limit of %d entries",
                        node->key == NULL ? "this" : node->key, LIMIT_ENTRIES);
    }
    return STATUS_OK;
}

Status yaml_text(const YamlNode *node, const char **text, Error *error) {
    if (node == NULL) {
        return STATUS_OK;
    }
    TRY(yaml_expect(node, YAML_SCALAR, error));
    *text = node->text;
    return STATUS_OK;
}

Status yaml_int(const YamlNode *node, int64_t *integer, Error *error) {
    bool valid = node == NULL || (node->kind == YAML_SCALAR && parse_int(node->text, integer));
    return valid ? STATUS_OK : refuse_value(node, "a 64-bit integer", error);
}

Status yaml_real(const YamlNode *node, double *real, Error *error) {
    bool valid = node == NULL || (node->kind == YAML_SCALAR && parse_real(node->text, real));
    return valid ? STATUS_OK : refuse_value(node, "a finite number", error);
}

Status yaml_bool(const YamlNode *node, bool *truth, Error *error) {
    bool valid = node == NULL || (node->kind == YAML_SCALAR && parse_bool(node->text, truth));
    return valid ? STATUS_OK : refuse_value(node, "true or false", error);
}

Status yaml_setting_text(Arena *arena, const YamlNode *node, const char **text, Error *error) {
    if (node->kind == YAML_SCALAR) {
        *text = node->text;
        return STATUS_OK;
    }
    if (node->kind != YAML_LIST) {
        return refuse_value(node, "a value or a list of values", error);
    }
    for (size_t i = 0; i < node->count; i++) {
        TRY(yaml_expect(&node->items[i], YAML_SCALAR, error));
    }
    Buf joined = {0};
    for (size_t i = 0; i < node->count; i++) {
        buf_printf(&joined, "%s%s", i == 0 ? "" : ",", node->items[i].text);
    }
    *text = buf_finish(&joined, arena);
    return STATUS_OK;
}

Status yaml_add_setting(Arena *arena, const char *name, const YamlNode *node, Settings *settings,
                        Error *error) {
    const char *text = NULL;
    TRY(yaml_setting_text(arena, node, &text, error));
    VEC_PUSH(arena, *settings, (Setting){name, text, node->loc});
    return STATUS_OK;
}

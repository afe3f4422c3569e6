#include "util/yaml.h"

#include "util/limits.h"
#include "util/suggest.h"
#include "util/value.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

static const char *const kind_names[] = {[NODE_NULL] = "empty",
                                         [NODE_SCALAR] = "a single value",
                                         [NODE_LIST] = "a list",
                                         [NODE_MAP] = "a map of keys and values"};

const Node *node_find(const Node *map, const char *key) {
    const Node *found = NULL;
    for (size_t i = 0; map != NULL && map->kind == NODE_MAP && i < map->count; i++) {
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

const Node *node_optional(const Node *map, const char *key) {
    const Node *node = node_find(map, key);
    return node == NULL || node->kind == NODE_NULL ? NULL : node;
}

const Node *node_items(const Node *node, size_t *count) {
    if (node == NULL || node->kind == NODE_NULL) {
        *count = 0;
        return NULL;
    }
    *count = node->kind == NODE_LIST ? node->count : 1;
    return node->kind == NODE_LIST ? node->items : node;
}

Status node_require(const Node *map, const char *key, const Node **value, Error *error) {
    TRY(node_expect(map, NODE_MAP, error));
    const Node *found = node_find(map, key);
    if (found == NULL) {
        return error_at(error, map->place, "'%s' is missing", key);
    }
    *value = found;
    return STATUS_OK;
}

static Status refuse_value(const Node *node, const char *wanted, Error *error) {
    Arena arena = {0};
    const char *subject = node->key == NULL ? "this" : arena_printf(&arena, "'%.100s'", node->key);
    const char *found = node->kind == NODE_SCALAR ? arena_printf(&arena, "'%.100s'", node->text)
                                                  : kind_names[node->kind];
    Status status =
        error_at(error, node->place, "%s must be %s, but is %s", subject, wanted, found);
    arena_free(&arena);
    return status;
}

Status node_expect(const Node *node, NodeKind kind, Error *error) {
    return node->kind == kind ? STATUS_OK : refuse_value(node, kind_names[kind], error);
}

Status node_refuse_repeat(const Node *item, const Node *earlier, Error *error) {
    return error_at(error, item->place, "the key '%.100s' is repeated; it is also on line %d",
                    item->key, earlier->place.line);
}

Status node_refuse_key(const Node *item, const char *what, const char *const *keys, size_t count,
                       Error *error) {
    const char *key = item->key;
    if (item->kind == NODE_NULL && strpbrk(key, ":=") != NULL) {
        return error_at(error, item->place,
                        "'%.100s' has no value; write KEY: VALUE, with a space after the colon",
                        key);
    }
    if (item->kind == NODE_NULL && (isdigit((unsigned char)key[0]) || key[0] == '-')) {
        return error_at(error, item->place,
                        "stray '%.100s': inside braces a comma ends a value; write a list in "
                        "brackets, and a number without commas",
                        key);
    }
    return spelling_refuse(error, item->place, what, key, keys, count);
}

Status node_check_keys(const Node *map, const char *const *keys, size_t count, Error *error) {
    TRY(node_expect(map, NODE_MAP, error));
    for (size_t i = 0; i < map->count; i++) {
        const Node *item = &map->items[i];
        size_t index = 0;
        while (index < count && strcasecmp(item->key, keys[index]) != 0) {
            index++;
        }
        if (index == count) {
            return node_refuse_key(item, "key", keys, count, error);
        }
    }
    return node_check_repeats(map, error);
}

Status node_check_repeats(const Node *map, Error *error) {
    TRY(node_check_entries(map, error));
    for (size_t i = 0; map->kind == NODE_MAP && i < map->count; i++) {
        for (size_t j = 0; j < i; j++) {
            if (strcasecmp(map->items[i].key, map->items[j].key) == 0) {
                return node_refuse_repeat(&map->items[i], &map->items[j], error);
            }
        }
    }
    return STATUS_OK;
}

Status node_check_entries(const Node *node, Error *error) {
    if (node->count > LIMIT_ENTRIES) {
        return error_at(error, node->place, "'%.100s' has more than the limit of %d entries",
                        node->key == NULL ? "this" : node->key, LIMIT_ENTRIES);
    }
    return STATUS_OK;
}

Status node_text(const Node *node, const char **text, Error *error) {
    TRY(node_expect(node, NODE_SCALAR, error));
    *text = node->text;
    return STATUS_OK;
}

Status node_int(const Node *node, int64_t *integer, Error *error) {
    bool valid = node->kind == NODE_SCALAR && parse_int(node->text, integer);
    return valid ? STATUS_OK : refuse_value(node, "a 64-bit integer", error);
}

Status node_real(const Node *node, double *real, Error *error) {
    bool valid = node->kind == NODE_SCALAR && parse_real(node->text, real);
    return valid ? STATUS_OK : refuse_value(node, "a finite number", error);
}

Status node_bool(const Node *node, bool *truth, Error *error) {
    bool valid = node->kind == NODE_SCALAR && parse_bool(node->text, truth);
    return valid ? STATUS_OK : refuse_value(node, "true or false", error);
}

Status node_setting_text(Arena *arena, const Node *node, const char **text, Error *error) {
    if (node->kind == NODE_SCALAR) {
        *text = node->text;
        return STATUS_OK;
    }
    if (node->kind != NODE_LIST) {
        return refuse_value(node, "a value or a list of values", error);
    }
    for (size_t i = 0; i < node->count; i++) {
        TRY(node_expect(&node->items[i], NODE_SCALAR, error));
    }
    Buf joined = {0};
    for (size_t i = 0; i < node->count; i++) {
        buf_printf(&joined, "%s%s", i == 0 ? "" : ",", node->items[i].text);
    }
    *text = buf_finish(&joined, arena);
    return STATUS_OK;
}

Status node_add_setting(Arena *arena, const char *name, const Node *node, Settings *settings,
                        Error *error) {
    const char *text = NULL;
    TRY(node_setting_text(arena, node, &text, error));
    VEC_PUSH(arena, *settings, (Setting){name, text, node->place});
    return STATUS_OK;
}

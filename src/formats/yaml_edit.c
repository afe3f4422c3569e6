#include "formats/yaml_edit.h"

#include <inttypes.h>
#include <stdlib.h>

Node yaml_plain(const char *text) {
    return (Node){.kind = NODE_SCALAR, .text = text};
}

Node yaml_integer(Arena *arena, int64_t integer) {
    return yaml_plain(arena_printf(arena, "%" PRId64, integer));
}

Node yaml_list(const Node *items, size_t count) {
    return (Node){.kind = NODE_LIST, .items = items, .count = count};
}

Node yaml_integers(Arena *arena, const int64_t *integers, size_t count) {
    Node *items = ARENA_NEW(arena, Node, count);
    for (size_t i = 0; i < count; i++) {
        items[i] = yaml_integer(arena, integers[i]);
    }
    return yaml_list(items, count);
}

Node yaml_fragment(Arena *arena, const char *yaml) {
    const Node *node = NULL;
    Error error;
    if (node_parse(arena, "built-in YAML", yaml, &node, &error) != STATUS_OK) {
        notice("%s", error.text);
        abort();
    }
    return *node;
}

Node yaml_with(Arena *arena, const Node *map, const char *key, Node value) {
    size_t count = map != NULL && map->kind == NODE_MAP ? map->count : 0;
    Node *items = ARENA_NEW(arena, Node, count + 1);
    size_t position = count;
    for (size_t i = 0; i < count; i++) {
        items[i] = map->items[i];
        position = &map->items[i] == node_find(map, key) ? i : position;
    }
    items[position] = value;
    items[position].key = key;
    return (Node){.kind = NODE_MAP, .items = items, .count = count + (position == count)};
}

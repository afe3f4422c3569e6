#include "formats/yaml_edit.h"

#include <string.h>

/* A literal is told from a parsed scalar by having no place. */
Node yaml_literal(const char *text) {
    return (Node){.kind = NODE_SCALAR, .text = text};
}

Node yaml_list(const Node *items, size_t count) {
    return (Node){.kind = NODE_LIST, .items = items, .count = count};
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

static void write_text(const char *text, bool quoted, Buf *out) {
    if (quoted || text[0] == '\0' || strpbrk(text, ",[]{}#?\"\n") != NULL ||
        strstr(text, ": ") != NULL || strchr("!&*|>'%@` ", text[0]) != NULL) {
        node_quote(out, text);
    } else {
        buf_add_text(out, text);
    }
}

static bool is_parsed_scalar(const Node *node) {
    return node->kind == NODE_NULL || (node->kind == NODE_SCALAR && node->place.file != NULL);
}

static bool fits_one_line(const Node *node) {
    for (size_t i = 0; i < node->count; i++) {
        if (node->kind == NODE_MAP || !is_parsed_scalar(&node->items[i])) {
            return false;
        }
    }
    return true;
}

static void write_line(const Node *node, Buf *out) {
    if (node->kind == NODE_LIST) {
        buf_add_char(out, '[');
        for (size_t i = 0; i < node->count; i++) {
            buf_add_text(out, i == 0 ? "" : ", ");
            write_line(&node->items[i], out);
        }
        buf_add_char(out, ']');
    } else if (node->kind != NODE_SCALAR) {
        buf_add_text(out, node->kind == NODE_NULL ? "null" : "{}");
    } else if (is_parsed_scalar(node)) {
        write_text(node->text, node->quoted, out);
    } else {
        buf_add_text(out, node->text);
    }
}

/* The first line's indentation has been written. */
static void write_block(const Node *node, int indent, Buf *out) {
    if (fits_one_line(node)) {
        write_line(node, out);
        buf_add_char(out, '\n');
        return;
    }
    for (size_t i = 0; i < node->count; i++) {
        const Node *item = &node->items[i];
        buf_printf(out, "%*s", i == 0 ? 0 : indent, "");
        if (node->kind == NODE_LIST) {
            buf_add_text(out, "- ");
        } else {
            write_text(item->key, false, out);
            buf_printf(out, ":%s%*s", fits_one_line(item) ? "" : "\n",
                       fits_one_line(item) ? 1 : indent + 2, "");
        }
        write_block(item, indent + 2, out);
    }
}

void yaml_write(const Node *root, Buf *out) {
    write_block(root, 0, out);
}

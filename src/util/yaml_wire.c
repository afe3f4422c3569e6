#include "util/yaml_wire.h"

static void write_node(Buf *out, const YamlNode *node) {
    wire_put_int(out, node->kind);
    wire_put_int(out, node->quoted);
    wire_put_int(out, node->loc.line);
    wire_put_optional_text(out, node->key);
    wire_put_optional_text(out, node->text);
    wire_put_size(out, node->count);
    for (size_t i = 0; i < node->count; i++) {
        write_node(out, &node->items[i]);
    }
}

void yaml_wire_write(Buf *out, const YamlNode *root) {
    wire_put_optional_text(out, root->loc.file);
    write_node(out, root);
}

static void read_node(WireReader *in, Arena *arena, const char *file, YamlNode *node) {
    node->kind = (YamlKind)wire_get_below(in, YAML_MAP + 1);
    node->quoted = wire_get_int(in) != 0;
    node->loc = (SourceLoc){file, (int)wire_get_int(in)};
    node->key = wire_get_optional_text(in, arena);
    node->text = wire_get_optional_text(in, arena);
    node->count = wire_get_count(in);
    YamlNode *items = ARENA_NEW(arena, YamlNode, node->count);
    for (size_t i = 0; i < node->count; i++) {
        read_node(in, arena, file, &items[i]);
    }
    node->items = items;
}

const YamlNode *yaml_wire_read(WireReader *in, Arena *arena) {
    YamlNode *root = ARENA_NEW(arena, YamlNode, 1);
    read_node(in, arena, wire_get_optional_text(in, arena), root);
    return root;
}

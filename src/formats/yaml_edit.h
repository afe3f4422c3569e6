/* Building and changing a YAML document. Nodes are values: an edit gives a new one. */
#ifndef HIPSWEEP_FORMATS_YAML_EDIT_H
#define HIPSWEEP_FORMATS_YAML_EDIT_H

#include "base/node.h"

/* A scalar that is written without quotes. */
Node yaml_plain(const char *text);
Node yaml_integer(Arena *arena, int64_t integer);
Node yaml_list(const Node *items, size_t count);
Node yaml_integers(Arena *arena, const int64_t *integers, size_t count);
/* The node for a piece of YAML that the program itself holds, and that is therefore valid. */
Node yaml_fragment(Arena *arena, const char *yaml);
/* The map with the key set, in its place or at the end. A node that is no map counts as empty. */
Node yaml_with(Arena *arena, const Node *map, const char *key, Node value);

#endif

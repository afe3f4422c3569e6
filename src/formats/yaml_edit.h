/* Changing a YAML document and writing it again. Nodes are values: an edit gives a new one. */
#ifndef HIPSWEEP_FORMATS_YAML_EDIT_H
#define HIPSWEEP_FORMATS_YAML_EDIT_H

#include "base/node.h"

/* A node that is written as this one line of YAML. */
Node yaml_literal(const char *text);
Node yaml_list(const Node *items, size_t count);
/* The map with the key set, in its place or at the end. A node that is no map counts as empty. */
Node yaml_with(Arena *arena, const Node *map, const char *key, Node value);
/* Scalars keep their spelling, and stay quoted or plain, so any reader gives them the same types.
 */
void yaml_write(const Node *root, Buf *out);

#endif

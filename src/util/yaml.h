/* YAML and JSON documents as trees that remember their lines. Scalars stay text, so that N and no
 * mean what their reader wants them to. Anchors and merge keys are already resolved. */
#ifndef HIPSWEEP_UTIL_YAML_H
#define HIPSWEEP_UTIL_YAML_H

#include "util/buf.h"
#include "util/value.h"

#include <stdbool.h>
#include <stdint.h>

typedef enum { NODE_NULL, NODE_SCALAR, NODE_LIST, NODE_MAP } NodeKind;

typedef struct Node {
    NodeKind kind;
    bool quoted;
    Place place;
    const char *key;     /* in a map, else NULL */
    const char *text;    /* of a scalar, else NULL */
    const bool *aliased; /* whether an alias uses its anchor; NULL if it was written with none */
    const struct Node *items; /* of a list or a map, in the file's order */
    size_t count;
} Node;

/* A syntax error, a repeated key or a document past the input limits is STATUS_BAD_INPUT. The
 * places point to `file`. An item of a map has the line of its key. */
Status node_parse(Arena *arena, const char *file, const char *text, const Node **root,
                  Error *error);
Status node_load(Arena *arena, const char *path, const Node **root, Error *error);
/* That of libyaml. */
const char *node_library_version(void);

/* NULL if `map` is NULL, is no map or lacks the key. Keys match in any letter case; exact first. */
const Node *node_find(const Node *map, const char *key);
/* As node_find, but NULL for an empty value too. */
const Node *node_optional(const Node *map, const char *key);
/* The items of a list, where anything else is a list of one. NULL or an empty value has none. */
const Node *node_items(const Node *node, size_t *count);
Status node_require(const Node *map, const char *key, const Node **value, Error *error);
Status node_expect(const Node *node, NodeKind kind, Error *error);
/* Requires a map, and refuses a key that is not listed, naming the nearest one that is. */
Status node_check_keys(const Node *map, const char *const *keys, size_t count, Error *error);
/* Refuses two keys of a map that differ only in letter case. */
Status node_check_repeats(const Node *map, Error *error);
/* Refuses a value of a map that has more than LIMIT_ENTRIES items. */
Status node_check_entries(const Node *node, Error *error);
/* For readers that match a map's keys themselves. Both return STATUS_BAD_INPUT. */
Status node_refuse_key(const Node *item, const char *what, const char *const *keys, size_t count,
                       Error *error);
Status node_refuse_repeat(const Node *item, const Node *earlier, Error *error);

Status node_text(const Node *node, const char **text, Error *error);
Status node_int(const Node *node, int64_t *integer, Error *error);
Status node_real(const Node *node, double *real, Error *error);
Status node_bool(const Node *node, bool *truth, Error *error);
/* A scalar as it is, or a list of scalars joined by commas: the text of a Setting. */
Status node_setting_text(Arena *arena, const Node *node, const char **text, Error *error);
/* Appends that text as a setting called `name`, which is not copied. */
Status node_add_setting(Arena *arena, const char *name, const Node *node, Settings *settings,
                        Error *error);

#endif

/* YAML and JSON documents as trees that remember their lines. Scalars stay text, so that N and no
 * mean what their reader wants them to. Anchors and merge keys are already resolved. */
#pragma once

#include "util/value.h"

typedef enum { YAML_NULL, YAML_SCALAR, YAML_LIST, YAML_MAP } YamlKind;

typedef struct YamlNode {
    YamlKind kind;
    bool quoted;
    SourceLoc loc;
    const char *key;     /* in a map, else NULL */
    const char *text;    /* of a scalar, else NULL */
    const bool *aliased; /* whether an alias uses its anchor; NULL if it was written with none */
    const struct YamlNode *items; /* of a list or a map, in the file's order */
    size_t count;
} YamlNode;

/* A syntax error, a repeated key or a document past the input limits is STATUS_BAD_INPUT. The
 * locations point to `file`. An item of a map has the line of its key. */
Status yaml_parse(Arena *arena, const char *file, const char *text, const YamlNode **root,
                  Error *error);

typedef struct {
    const char *file, *text;
    const YamlNode *root; /* set by yaml_parse_series */
} YamlText;

/* Parses texts that may each use the anchors of those before. They are written for PyYAML, so a
 * top-level key may be repeated, and its last value counts; but not in the last text. */
Status yaml_parse_series(Arena *arena, YamlText *texts, size_t count, Error *error);
Status yaml_load(Arena *arena, const char *path, const YamlNode **root, Error *error);
const char *yaml_library_version(void);

/* NULL if `map` is NULL, is no map or lacks the key. Keys match in any letter case; exact first. */
const YamlNode *yaml_find(const YamlNode *map, const char *key);
/* As yaml_find, but NULL for an empty value too. */
const YamlNode *yaml_optional(const YamlNode *map, const char *key);
/* `*map` is an empty one where the key is absent or has no value. */
Status yaml_optional_map(const YamlNode *parent, const char *key, const YamlNode **map,
                         Error *error);
/* The items of a list, where anything else is a list of one. NULL or an empty value has none. */
const YamlNode *yaml_items(const YamlNode *node, size_t *count);
Status yaml_require(const YamlNode *map, const char *key, const YamlNode **value, Error *error);
Status yaml_expect(const YamlNode *node, YamlKind kind, Error *error);
/* Requires a map, and refuses a key that is not listed, naming the nearest one that is. */
Status yaml_check_keys(const YamlNode *map, const char *const *keys, size_t count, Error *error);
/* Refuses two keys of a map that differ only in letter case. */
Status yaml_check_repeats(const YamlNode *map, Error *error);
/* Refuses a value of a map that has more than LIMIT_ENTRIES items. */
Status yaml_check_entries(const YamlNode *node, Error *error);
/* Returns STATUS_BAD_INPUT. */
Status yaml_refuse_repeat(const YamlNode *item, const YamlNode *earlier, Error *error);

/* These four leave the result as it is for a NULL node, so an absent key keeps its default. */
Status yaml_text(const YamlNode *node, const char **text, Error *error);
Status yaml_int(const YamlNode *node, int64_t *integer, Error *error);
Status yaml_real(const YamlNode *node, double *real, Error *error);
Status yaml_bool(const YamlNode *node, bool *truth, Error *error);
/* A scalar as it is, or a list of scalars joined by commas: the text of a Setting. */
Status yaml_setting_text(Arena *arena, const YamlNode *node, const char **text, Error *error);
/* Appends that text as a setting called `name`, which is not copied. */
Status yaml_add_setting(Arena *arena, const char *name, const YamlNode *node, Settings *settings,
                        Error *error);

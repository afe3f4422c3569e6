/* A hash table from byte strings to indices. Keys are copied. A zeroed Map is empty. */
#pragma once

#include "util/mem.h"

typedef struct {
    struct MapSlot *slots;
    size_t count;
    size_t capacity;
    Arena keys;
} Map;

/* `value` may be NULL. */
bool map_find(const Map *map, const void *key, size_t key_size, size_t *value);
bool map_find_text(const Map *map, const char *key, size_t *value);

/* The key's value, which starts as `initial` if the key is new. Valid until the next insertion. */
size_t *map_entry(Map *map, const void *key, size_t key_size, size_t initial) NEVER_NULL;
size_t *map_entry_text(Map *map, const char *key, size_t initial) NEVER_NULL;

/* The map's one copy of `text`, valid until map_free. */
const char *map_intern(Map *map, const char *text) NEVER_NULL;
const void *map_intern_bytes(Map *map, const void *key, size_t key_size) NEVER_NULL;

void map_free(Map *map);

#include "util/map.h"

#include <stdlib.h>
#include <string.h>

struct MapSlot {
    const char *key; /* NULL in a free slot */
    size_t value;
    uint32_t key_size;
    uint32_t hash;
};

static uint32_t hash_bytes(const char *key, size_t size) {
    uint64_t hash = size;
    for (size_t at = 0; at < size; at += 8) {
        uint64_t word = 0;
        /* A copy of a constant size is one load. The last word overlaps the one before it. */
        if (size >= 8) {
            memcpy(&word, key + (size - at < 8 ? size - 8 : at), 8);
        }
        for (size_t i = 0; size < 8 && i < size; i++) {
            word = word << 8 | (uint8_t)key[i];
        }
        hash = (hash ^ word) * 0x9e3779b97f4a7c15U;
        hash ^= hash >> 29;
    }
    return (uint32_t)((hash * 0xbf58476d1ce4e5b9U) >> 32);
}

/* The key's slot, or the free one where it belongs. The table is never full. */
static struct MapSlot *probe(const Map *map, const void *key, size_t size, uint32_t hash) {
    for (size_t at = hash;; at++) {
        struct MapSlot *slot = &map->slots[at & (map->capacity - 1)];
        if (slot->key == NULL ||
            (slot->hash == hash && slot->key_size == size && memcmp(slot->key, key, size) == 0)) {
            return slot;
        }
    }
}

static void grow(Map *map) {
    Map old = *map;
    map->capacity = old.capacity == 0 ? 16 : 2 * old.capacity;
    map->slots = mem_alloc(map->capacity, sizeof *map->slots);
    for (size_t i = 0; i < old.capacity; i++) {
        const struct MapSlot *slot = &old.slots[i];
        if (slot->key != NULL) {
            *probe(map, slot->key, slot->key_size, slot->hash) = *slot;
        }
    }
    free(old.slots);
}

static struct MapSlot *insert(Map *map, const void *key, size_t size, size_t initial) {
    if (4 * (map->count + 1) > 3 * map->capacity) {
        grow(map);
    }
    uint32_t hash = hash_bytes(key, size);
    struct MapSlot *slot = probe(map, key, size, hash);
    if (slot->key == NULL) {
        *slot =
            (struct MapSlot){arena_strndup(&map->keys, key, size), initial, (uint32_t)size, hash};
        map->count++;
    }
    return slot;
}

bool map_find(const Map *map, const void *key, size_t key_size, size_t *value) {
    if (map->count == 0) {
        return false;
    }
    const struct MapSlot *slot = probe(map, key, key_size, hash_bytes(key, key_size));
    if (slot->key != NULL && value != NULL) {
        *value = slot->value;
    }
    return slot->key != NULL;
}

bool map_find_text(const Map *map, const char *key, size_t *value) {
    return map_find(map, key, strlen(key), value);
}

size_t *map_entry(Map *map, const void *key, size_t key_size, size_t initial) {
    return &insert(map, key, key_size, initial)->value;
}

size_t *map_entry_text(Map *map, const char *key, size_t initial) {
    return map_entry(map, key, strlen(key), initial);
}

const char *map_intern(Map *map, const char *text) {
    return insert(map, text, strlen(text), 0)->key;
}

const void *map_intern_bytes(Map *map, const void *key, size_t key_size) {
    return insert(map, key, key_size, 0)->key;
}

void map_free(Map *map) {
    free(map->slots);
    arena_free(&map->keys);
    *map = (Map){0};
}

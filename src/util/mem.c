#include "util/mem.h"

#include <stdalign.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef HIPSWEEP_FUZZ
/* Each item gets a block of its own, so that AddressSanitizer sees an access past its end. */
enum { FIRST_BLOCK_BYTES = 0, LARGEST_BLOCK_BYTES = 0 };
#else
/* Blocks double, so that a small arena stays small and a large one is few allocations. */
enum { FIRST_BLOCK_BYTES = 1024, LARGEST_BLOCK_BYTES = 1 << 20 };
#endif

struct ArenaBlock {
    struct ArenaBlock *older;
    size_t used;
    size_t capacity;
    alignas(max_align_t) char bytes[];
};

static void *require(void *memory) {
    if (memory == NULL) {
        fputs("hipsweep: out of memory\n", stderr); /* `notice` may allocate */
        abort();
    }
    return memory;
}

static size_t checked_bytes(size_t count, size_t size) {
    size_t bytes = 0;
    if (__builtin_mul_overflow(count, size, &bytes) || bytes > PTRDIFF_MAX / 2) {
        require(NULL);
    }
    return bytes == 0 ? 1 : bytes;
}

void *mem_alloc(size_t count, size_t size) {
    return require(calloc(1, checked_bytes(count, size)));
}

void *mem_resize(void *old, size_t count, size_t size) {
    return require(realloc(old, checked_bytes(count, size)));
}

char *mem_strdup(const char *text) {
    return require(strdup(text));
}

static struct ArenaBlock *block_make(size_t capacity, struct ArenaBlock *older) {
    struct ArenaBlock *block = mem_alloc(1, sizeof *block + capacity);
    block->older = older;
    block->capacity = capacity;
    return block;
}

void *arena_alloc(Arena *arena, size_t count, size_t size) {
    size_t bytes = checked_bytes(count, size);
    size_t mask = size == 1 ? 0 : alignof(max_align_t) - 1;
    struct ArenaBlock *block = arena->newest;
    if (block == NULL || ((block->used + mask) & ~mask) + bytes > block->capacity) {
        size_t capacity = block == NULL ? FIRST_BLOCK_BYTES : 2 * block->capacity;
        capacity = capacity > LARGEST_BLOCK_BYTES ? LARGEST_BLOCK_BYTES : capacity;
        if (block != NULL && bytes > capacity / 4) {
            /* A large item gets a block behind the newest, whose free space is then not lost. */
            block->older = block_make(bytes, block->older);
            return block->older->bytes;
        }
        block = block_make(bytes > capacity ? bytes : capacity, block);
        arena->newest = block;
    }
    size_t start = (block->used + mask) & ~mask;
    block->used = start + bytes;
    return block->bytes + start;
}

void *arena_copy(Arena *arena, const void *items, size_t count, size_t size) {
    void *copy = arena_alloc(arena, count, size);
    return count == 0 ? copy : memcpy(copy, items, count * size);
}

char *arena_strdup(Arena *arena, const char *text) {
    return arena_copy(arena, text, strlen(text) + 1, 1);
}

char *arena_strndup(Arena *arena, const char *text, size_t length) {
    char *copy = arena_alloc(arena, length + 1, 1);
    return length == 0 ? copy : memcpy(copy, text, length);
}

char *arena_printf(Arena *arena, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    size_t size = length < 0 ? 1 : (size_t)length + 1;
    char *text = arena_alloc(arena, size, 1);
    va_start(arguments, format);
    vsnprintf(text, size, format, arguments);
    va_end(arguments);
    return text;
}

void arena_free(Arena *arena) {
    while (arena->newest != NULL) {
        struct ArenaBlock *older = arena->newest->older;
        free(arena->newest);
        arena->newest = older;
    }
}

void *vec_grow(Arena *arena, void *items, size_t count, size_t *capacity, size_t size) {
    if (items != NULL && count < *capacity) {
        return items;
    }
    *capacity = count < 4 ? 4 : 2 * count;
    if (arena == NULL) {
        return mem_resize(items, *capacity, size);
    }
    void *grown = arena_alloc(arena, *capacity, size);
    return items == NULL ? grown : memcpy(grown, items, count * size);
}

void sort_items(void *items, size_t count, size_t size,
                int (*compare)(const void *, const void *)) {
    if (count > 1) {
        qsort(items, count, size, compare);
    }
}

static int compare_weights(const void *left, const void *right) {
    const Weighted *a = left;
    const Weighted *b = right;
    return a->weight != b->weight ? ORDER(b->weight, a->weight) : ORDER(a->position, b->position);
}

void sort_heaviest_first(void *items, size_t count, size_t size) {
    sort_items(items, count, size, compare_weights);
}

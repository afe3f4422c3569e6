/* Host memory: the heap, arenas and growing arrays. Input limits bound every size asked for here,
 * so running out is not an error that callers handle: it aborts, and the journal keeps the run. */
#pragma once

#include "util/error.h"

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define NEVER_NULL __attribute__((returns_nonnull))

/* Zeroed heap memory, released with free(). */
void *mem_alloc(size_t count, size_t size) NEVER_NULL;
void *mem_resize(void *old, size_t count, size_t size) NEVER_NULL;
char *mem_strdup(const char *text) NEVER_NULL;

/* Memory that is released all at once. A zeroed Arena is empty and ready. */
typedef struct {
    struct ArenaBlock *newest;
} Arena;

/* Zeroed, and aligned for any type of that size. */
void *arena_alloc(Arena *arena, size_t count, size_t size) NEVER_NULL;
void *arena_copy(Arena *arena, const void *items, size_t count, size_t size) NEVER_NULL;
char *arena_strdup(Arena *arena, const char *text) NEVER_NULL;
char *arena_strndup(Arena *arena, const char *text, size_t length) NEVER_NULL;
char *arena_printf(Arena *arena, const char *format, ...) PRINTF_LIKE(2) NEVER_NULL;
/* Leaves the arena empty and ready. */
void arena_free(Arena *arena);

#define ARENA_NEW(arena, Type, count) ((Type *)arena_alloc(arena, count, sizeof(Type)))

/* A growing array; zeroed means empty. It grows in `arena`, or with a NULL arena on the heap, and
 * then its owner frees `items`. Pushing may move the items. */
#define VEC(Type)                                                                                  \
    struct {                                                                                       \
        Type *items;                                                                               \
        size_t count;                                                                              \
        size_t capacity;                                                                           \
    }

#define VEC_PUSH(arena, vec, ...)                                                                  \
    do {                                                                                           \
        (vec).items =                                                                              \
            vec_grow(arena, (vec).items, (vec).count, &(vec).capacity, sizeof *(vec).items);       \
        (vec).items[(vec).count] = (__VA_ARGS__);                                                  \
        (vec).count++;                                                                             \
    } while (0)

#define VEC_APPEND(arena, vec, more, count)                                                        \
    for (size_t nth = 0; nth < (count); nth++)                                                     \
    VEC_PUSH(arena, vec, (more)[nth])

void *vec_grow(Arena *arena, void *items, size_t count, size_t *capacity, size_t size) NEVER_NULL;

typedef VEC(const char *) StringList;

/* -1, 0 or 1, for sorting numbers. */
#define ORDER(a, b) (((a) > (b)) - ((a) < (b)))

/* qsort that accepts the NULL items of an empty array. */
void sort_items(void *items, size_t count, size_t size, int (*compare)(const void *, const void *));

typedef struct {
    double weight;
    size_t position; /* of equal weights, the lower one comes first */
} Weighted;

/* For items of `size` bytes that each start with a Weighted. */
void sort_heaviest_first(void *items, size_t count, size_t size);

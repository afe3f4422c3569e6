/* A growing run of bytes on the heap, for text and for messages. A zeroed Buf is empty. */
#pragma once

#include "util/mem.h"

typedef struct {
    char *data; /* NULL, or followed by a NUL that `size` does not count */
    size_t size;
    size_t capacity;
} Buf;

/* A view of bytes that something else owns. */
typedef struct {
    const void *data;
    size_t size;
} Bytes;

/* Makes room for `extra` bytes and a NUL, and returns where they go. The caller adds to `size`. */
char *buf_reserve(Buf *buf, size_t extra) NEVER_NULL;
void buf_add(Buf *buf, const void *data, size_t size);
void buf_add_text(Buf *buf, const char *text);
void buf_add_char(Buf *buf, char character);
void buf_printf(Buf *buf, const char *format, ...) PRINTF_LIKE(2);
/* Adds `word` so that a POSIX shell reads it back as one word. */
void buf_add_shell_word(Buf *buf, const char *word);
void buf_drop_front(Buf *buf, size_t size);
void buf_clear(Buf *buf);
/* The contents; "" when empty. */
const char *buf_text(const Buf *buf) NEVER_NULL;
/* Moves the contents into `arena` and frees the buffer. */
char *buf_finish(Buf *buf, Arena *arena) NEVER_NULL;
void buf_free(Buf *buf);

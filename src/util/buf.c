#include "util/buf.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char *buf_reserve(Buf *buf, size_t extra) {
    if (buf->data == NULL || buf->size + extra >= buf->capacity) {
        buf->capacity = buf->size + buf->size / 2 + extra + 64;
        buf->data = mem_resize(buf->data, buf->capacity, 1);
    }
    return buf->data + buf->size;
}

void buf_add(Buf *buf, const void *data, size_t size) {
    char *end = buf_reserve(buf, size);
    if (size > 0) {
        memcpy(end, data, size);
    }
    end[size] = '\0';
    buf->size += size;
}

void buf_add_text(Buf *buf, const char *text) {
    buf_add(buf, text, strlen(text));
}

void buf_add_char(Buf *buf, char character) {
    buf_add(buf, &character, 1);
}

void buf_printf(Buf *buf, const char *format, ...) {
    for (size_t guess = 64;;) {
        char *end = buf_reserve(buf, guess);
        va_list arguments;
        va_start(arguments, format);
        int length = vsnprintf(end, buf->capacity - buf->size, format, arguments);
        va_end(arguments);
        guess = length < 0 ? 0 : (size_t)length;
        if (buf->size + guess < buf->capacity) {
            end[guess] = '\0';
            buf->size += guess;
            return;
        }
    }
}

void buf_add_shell_word(Buf *buf, const char *word) {
    static const char plain[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
                                "0123456789_-+=.,/:@%";
    if (word[0] != '\0' && word[strspn(word, plain)] == '\0') {
        buf_add_text(buf, word);
        return;
    }
    buf_add_char(buf, '\'');
    for (const char *at = word; *at != '\0'; at++) {
        if (*at == '\'') {
            buf_add_text(buf, "'\\''");
        } else {
            buf_add_char(buf, *at);
        }
    }
    buf_add_char(buf, '\'');
}

void buf_drop_front(Buf *buf, size_t size) {
    if (size >= buf->size) {
        buf_clear(buf);
        return;
    }
    buf->size -= size;
    memmove(buf->data, buf->data + size, buf->size + 1);
}

void buf_clear(Buf *buf) {
    buf->size = 0;
    if (buf->data != NULL) {
        buf->data[0] = '\0';
    }
}

const char *buf_text(const Buf *buf) {
    return buf->data == NULL ? "" : buf->data;
}

char *buf_finish(Buf *buf, Arena *arena) {
    char *text = arena_strndup(arena, buf_text(buf), buf->size);
    buf_free(buf);
    return text;
}

void buf_free(Buf *buf) {
    free(buf->data);
    *buf = (Buf){0};
}

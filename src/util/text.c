#include "util/text.h"

#include "util/buf.h"

#include <ctype.h>
#include <limits.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

enum { FIRST_NON_ASCII = 0x80, LAST_CHARACTER = 0x10ffff };

/* Returns the locale to go back to. */
static locale_t use_utf8_locale(void) {
    static _Thread_local locale_t utf8;
    if (utf8 == NULL) {
        utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", NULL);
    }
    if (utf8 == NULL) {
        fputs("hipsweep: text that is not ASCII needs the C.UTF-8 locale; install it\n", stderr);
        abort();
    }
    return uselocale(utf8);
}

size_t text_read(const char *text, uint32_t *character) {
    *character = (unsigned char)*text;
    if (*character < FIRST_NON_ASCII) {
        return *character == 0 ? 0 : 1;
    }
    wchar_t wide = 0;
    mbstate_t state = {0};
    locale_t previous = use_utf8_locale();
    size_t length = mbrtowc(&wide, text, strnlen(text, MB_LEN_MAX), &state);
    uselocale(previous);
    *character = (uint32_t)wide;
    /* glibc also decodes numbers past the end of Unicode, which other programs refuse. */
    return length > MB_LEN_MAX || *character > LAST_CHARACTER ? 0 : length;
}

size_t text_valid_bytes(const char *text) {
    const char *at = text;
    for (size_t length = 1; length > 0; at += length) {
        while (*at != '\0' && (unsigned char)*at < FIRST_NON_ASCII) {
            at++;
        }
        uint32_t character = 0;
        length = text_read(at, &character);
    }
    return (size_t)(at - text);
}

bool text_is_valid(const char *text) {
    return text[text_valid_bytes(text)] == '\0';
}

const char *text_make_valid(Arena *arena, const char *text) {
    if (text_is_valid(text)) {
        return text;
    }
    Buf valid = {0};
    for (const char *at = text; *at != '\0';) {
        size_t length = text_valid_bytes(at);
        buf_add(&valid, at, length);
        at += length;
        if (*at != '\0') {
            buf_add_text(&valid, "\xef\xbf\xbd");
            at++;
        }
    }
    return buf_finish(&valid, arena);
}

size_t text_columns(uint32_t character) {
    if (character < FIRST_NON_ASCII) {
        return 1;
    }
    locale_t previous = use_utf8_locale();
    int columns = wcwidth((wchar_t)character);
    uselocale(previous);
    return columns < 0 ? 1 : (size_t)columns;
}

const char *text_trim(Arena *arena, const char *text, size_t length) {
    while (length > 0 && isspace((unsigned char)*text)) {
        text++;
        length--;
    }
    while (length > 0 && isspace((unsigned char)text[length - 1])) {
        length--;
    }
    return arena_strndup(arena, text, length);
}

#include "util/text.h"

#include "util/buf.h"

#include <ctype.h>
#include <fnmatch.h>
#include <iconv.h>
#include <locale.h>
#include <string.h>
#include <wchar.h>

enum { FIRST_NON_ASCII = 0x80, LAST_CHARACTER = 0x10ffff, LONGEST_CHARACTER_BYTES = 4 };

/* This conversion is built into glibc. mbrtowc would need a locale, which a node may lack. */
size_t text_read(const char *text, uint32_t *character) {
    static _Thread_local iconv_t decoder;
    *character = (unsigned char)*text;
    if (*character < FIRST_NON_ASCII) {
        return *character == 0 ? 0 : 1;
    }
    if (decoder == NULL) {
        decoder = iconv_open("WCHAR_T", "UTF-8");
    }
    char *in = (char *)text;
    char *out = (char *)character;
    iconv(decoder, &in, &(size_t){strnlen(text, LONGEST_CHARACTER_BYTES)}, &out,
          &(size_t){sizeof *character});
    /* glibc also decodes numbers past the end of Unicode, which other programs refuse. */
    return *character > LAST_CHARACTER ? 0 : (size_t)(in - text);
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
    static _Thread_local locale_t utf8;
    if (character < FIRST_NON_ASCII) {
        return 1;
    }
    if (utf8 == NULL) {
        utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", NULL);
    }
    locale_t previous = uselocale(utf8); /* NULL changes nothing */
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

bool text_matches(const char *text, const char *glob) {
    bool is_negated = strncmp(glob, "!(", 2) == 0;
    return strcmp(glob, text) == 0 || fnmatch(glob, text, is_negated ? FNM_EXTMATCH : 0) == 0;
}

bool text_is_selected(const char *text, const StringList *globs) {
    bool selected = globs->count == 0;
    for (size_t i = 0; i < globs->count && !selected; i++) {
        selected = text_matches(text, globs->items[i]);
    }
    return selected;
}

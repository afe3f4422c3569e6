#include "base/node_repair.h"

#include "base/utf8.h"

#include <ctype.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

static const char no_break_space[] = "\xc2\xa0";

/* The unit of a \uXXXX escape at `text`, or 0. */
static uint32_t escaped_unit(const char *text) {
    char digits[5] = "";
    for (size_t i = 0; i < 6; i++) {
        if (i < 2 ? text[i] != "\\u"[i] : !isxdigit((unsigned char)text[i])) {
            return 0;
        }
    }
    memcpy(digits, text + 2, 4);
    return (uint32_t)strtoul(digits, NULL, 16);
}

/* This and the next take one step through JSON, and return the bytes that they read. */
static size_t add_from_string(Buf *out, const char *at) {
    uint32_t high = escaped_unit(at);
    uint32_t pair = high == 0 ? 0 : utf8_join_surrogates(high, escaped_unit(at + 6));
    if (pair != 0) {
        utf8_add(out, pair);
        return 12;
    }
    size_t length = at[0] == '\\' && at[1] != '\0' ? 2 : 1;
    buf_add(out, at, length);
    return length;
}

static size_t add_from_structure(Buf *out, const char *at) {
    bool is_apart = out->size == 0 || strchr(" \n,{[", out->data[out->size - 1]) != NULL;
    if (is_apart && (at[0] == '#' || (at[0] == '/' && at[1] == '/'))) {
        return strcspn(at, "\n");
    }
    if (is_apart && at[0] == '/' && at[1] == '*') {
        const char *end = strstr(at + 2, "*/");
        size_t length = end == NULL ? strlen(at) : (size_t)(end + 2 - at);
        for (size_t i = 0; i < length; i++) {
            buf_add_char(out, at[i] == '\n' ? '\n' : ' ');
        }
        return length;
    }
    buf_add(out, at[0] == '\t' ? " " : at, 1);
    return 1;
}

/* Whether it starts as JSON does, and may hold something to rewrite. */
static bool is_loose_json(const char *text) {
    const char *start = text + strspn(text, " \t\r\n");
    bool is_json = start[0] == '{' || start[0] == '[' || start[0] == '/';
    return is_json && (strchr(text, '\t') != NULL || strstr(text, "//") != NULL ||
                       strstr(text, "*/") != NULL || strcasestr(text, "\\ud") != NULL);
}

const char *node_repair(const char *text, Buf *repaired) {
    bool is_json = is_loose_json(text);
    if (!is_json && strstr(text, no_break_space) == NULL) {
        return text;
    }
    bool in_string = false;
    for (const char *at = text; *at != '\0';) {
        size_t plain = strcspn(at, is_json ? "\xc2\t\"\\/#" : "\xc2");
        if (plain > 0) {
            buf_add(repaired, at, plain);
            at += plain;
        } else if (strncmp(at, no_break_space, 2) == 0) {
            buf_add_char(repaired, ' ');
            at += 2;
        } else {
            in_string ^= *at == '"';
            at += in_string ? add_from_string(repaired, at) : add_from_structure(repaired, at);
        }
    }
    return buf_text(repaired);
}

#include "worker/backends/cpu/dynamic_shared.h"

#include "util/buf.h"

#include <ctype.h>
#include <string.h>

static const char keyword[] = "__shared__";
static const char storage[] = "extern";
static const char blanks[] = " \t";

static bool is_word_char(char character) {
    return isalnum((unsigned char)character) || character == '_';
}

/* Where the words of the declaration that has `shared` in it start, on that line. */
static const char *declaration_start(const char *text, const char *shared) {
    while (shared > text && strchr(";{}\n", shared[-1]) == NULL) {
        shared--;
    }
    return shared;
}

static const char *find_word(const char *from, const char *to, const char *word) {
    size_t length = strlen(word);
    for (const char *at = from; at + length <= to; at++) {
        if (strncmp(at, word, length) == 0 && (at == from || !is_word_char(at[-1])) &&
            !is_word_char(at[length])) {
            return at;
        }
    }
    return NULL;
}

/* Copies `from` up to `to`, with `static` for `extern` and without `__shared__`. */
static void add_specifiers(Buf *out, const char *from, const char *to) {
    while (from < to) {
        size_t length = 1;
        while (is_word_char(*from) && from + length < to && is_word_char(from[length])) {
            length++;
        }
        if (find_word(from, from + length, storage) != NULL) {
            buf_add_text(out, "static");
        } else if (find_word(from, from + length, keyword) == NULL) {
            buf_add(out, from, length);
        }
        from += length;
    }
}

/* Writes what is before and in the declaration at `shared`, and returns what follows it; NULL if
 * it is not one of dynamic shared memory. */
static const char *rewrite_one(const char *text, const char *shared, Buf *out) {
    const char *start = declaration_start(text, shared);
    const char *open = shared + strcspn(shared, "[;{}");
    if (*open != '[' || find_word(start, open, storage) == NULL) {
        return NULL;
    }
    const char *close = open + 1 + strspn(open + 1, blanks);
    const char *name_end = open;
    while (strchr(blanks, name_end[-1]) != NULL) {
        name_end--;
    }
    const char *name = name_end;
    while (name > shared && is_word_char(name[-1])) {
        name--;
    }
    if (*close != ']' || name == shared) {
        return NULL;
    }
    int suffix_length = (int)strcspn(close + 1, ";/\n"); /* further dimensions, and attributes */
    buf_add(out, text, (size_t)(start - text));
    add_specifiers(out, start, name);
    buf_printf(out, "(*const %.*s)%.*s = hs::DynamicShared()", (int)(name_end - name), name,
               suffix_length, close + 1);
    return close + 1 + suffix_length;
}

/* Returns the end of the comment or literal that starts at `at`, or `at` if none does. */
static const char *skip_comment_or_literal(const char *at) {
    if (at[0] == '/' && at[1] == '/') {
        return strchrnul(at, '\n');
    }
    if (at[0] == '/' && at[1] == '*') {
        const char *end = strstr(at + 2, "*/");
        return end == NULL ? at + strlen(at) : end + 2;
    }
    if (at[0] != '"' && at[0] != '\'') {
        return at;
    }
    const char *end = at + 1;
    while (*end != *at && *end != '\0' && *end != '\n') {
        end += end[0] == '\\' && end[1] != '\0' ? 2 : 1;
    }
    return *end == *at ? end + 1 : at; /* alone, it is a separator of digits */
}

const char *dynamic_shared_rewrite(Arena *arena, const char *text) {
    Buf out = {0};
    for (const char *at = text; *at != '\0';) {
        const char *rest = skip_comment_or_literal(at);
        if (rest != at) {
            buf_add(&out, text, (size_t)(rest - text));
        } else {
            rest = strncmp(at, keyword, strlen(keyword)) == 0 ? rewrite_one(text, at, &out) : NULL;
        }
        text = rest != NULL ? rest : text;
        at = rest != NULL ? rest : at + 1;
    }
    buf_add_text(&out, text);
    return buf_finish(&out, arena);
}

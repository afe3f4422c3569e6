#include "util/suggest.h"

#include "util/buf.h"
#include "util/size.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

enum { LONGEST_WORD = 48 };

size_t word_length(const char *text) {
    size_t length = 0;
    while (isalnum((unsigned char)text[length]) || text[length] == '_') {
        length++;
    }
    return length;
}

size_t word_position(const char *word, const char *const *words, size_t count) {
    size_t position = 0;
    while (position < count && strcasecmp(word, words[position]) != 0) {
        position++;
    }
    return position;
}

bool word_is_among(const char *word, const char *words) {
    size_t length = strlen(word);
    for (const char *at = words; length > 0 && *at != '\0';) {
        const char *end = strchrnul(at, ' ');
        if ((size_t)(end - at) == length &&
            (length == 1 ? *at == *word : strncasecmp(at, word, length) == 0)) {
            return true;
        }
        at = *end == ' ' ? end + 1 : end;
    }
    return false;
}

static bool same_letter(char a, char b) {
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

/* Edits between two words, where exchanging two neighbours is one. */
static size_t distance(const char *a, const char *b) {
    size_t a_length = strnlen(a, LONGEST_WORD);
    size_t b_length = strnlen(b, LONGEST_WORD);
    size_t cost[LONGEST_WORD + 1][LONGEST_WORD + 1] = {{0}};
    for (size_t i = 0; i <= a_length; i++) {
        for (size_t j = 0; j <= b_length; j++) {
            size_t best = i + j;
            if (i > 0 && j > 0) {
                size_t substitution = same_letter(a[i - 1], b[j - 1]) ? 0 : 1;
                best = size_min(cost[i - 1][j - 1] + substitution,
                                size_min(cost[i - 1][j], cost[i][j - 1]) + 1);
            }
            if (i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) &&
                same_letter(a[i - 2], b[j - 1])) {
                best = size_min(best, cost[i - 2][j - 2] + 1);
            }
            cost[i][j] = best;
        }
    }
    return cost[a_length][b_length];
}

const char *suggest_hint(Arena *arena, const char *word, const char *const *valid,
                         size_t valid_count) {
    const char *nearest = NULL;
    size_t length = strlen(word);
    size_t least = size_min(2 + length / 4, length);
    for (size_t i = 0; i < valid_count; i++) {
        size_t edits = distance(word, valid[i]);
        if (edits < least) {
            least = edits;
            nearest = valid[i];
        }
    }
    return nearest == NULL ? "" : arena_printf(arena, "; did you mean '%s'?", nearest);
}

Status suggest_refuse(Error *error, SourceLoc loc, const char *what, const char *word,
                      const char *const *valid, size_t valid_count) {
    Arena arena = {0};
    const char *hint = suggest_hint(&arena, word, valid, valid_count);
    Buf list = {0};
    for (size_t i = 0; i < valid_count && hint[0] == '\0'; i++) {
        buf_printf(&list, "%s%s", i == 0 ? "; valid: " : ", ", valid[i]);
    }
    Status status =
        error_at(error, loc, "unknown %s '%.200s'%s%s", what, word, hint, buf_text(&list));
    arena_free(&arena);
    buf_free(&list);
    return status;
}

Status suggest_choose(Error *error, SourceLoc loc, const char *what, const char *word,
                      const char *const *valid, size_t valid_count, size_t *index) {
    size_t position = word_position(word, valid, valid_count);
    if (position == valid_count) {
        return suggest_refuse(error, loc, what, word, valid, valid_count);
    }
    *index = position;
    return STATUS_OK;
}

Status check_identifier(Error *error, SourceLoc loc, const char *name) {
    bool valid =
        name[0] != '\0' && !isdigit((unsigned char)name[0]) && name[word_length(name)] == '\0';
    return valid ? STATUS_OK
                 : error_at(error, loc, "'%.60s' is not a name of letters, digits and underscores",
                            name);
}

#include "import/ck_words.h"

#include <string.h>

StringList ck_words(Arena *arena, char *text) {
    size_t first = strncmp(text, "ckProfiler", strlen("ckProfiler")) == 0 ? 1 : 0;
    StringList all = command_words(arena, text);
    StringList words = {0};
    for (size_t i = first; i < all.count && strncmp(all.items[i], "--", 2) != 0; i++) {
        VEC_PUSH(arena, words, all.items[i]);
    }
    return words;
}

bool ck_is_variable(const char *word) {
    return word[0] == '$';
}

Status ck_read_int(const char *word, int64_t *integer, Error *error) {
    if (parse_int(word, integer)) {
        return STATUS_OK;
    }
    if (ck_is_variable(word)) {
        const char *name = word + strspn(word, "${");
        return error_set(error, STATUS_BAD_INPUT, "%s has no value; give one with --set %.*s=VALUE",
                         word, (int)strcspn(name, "}"), name);
    }
    return error_set(error, STATUS_BAD_INPUT, "'%s' is not an integer", word);
}

Status ck_read_code(const char *word, const char *what, size_t count, size_t *code, Error *error) {
    int64_t integer = 0;
    TRY(ck_read_int(word, &integer, error));
    if (integer < 0 || (uint64_t)integer >= count) {
        return error_set(error, STATUS_BAD_INPUT, "unknown %s %s", what, word);
    }
    *code = (size_t)integer;
    return STATUS_OK;
}

Status ck_read_type(const LogRecord *record, const char *word, size_t count, size_t *code,
                    Error *error) {
    Dtype named = DTYPE_F32;
    bool is_set = settings_find(record->sets, "dtype") != NULL &&
                  (ck_is_variable(word) || dtype_parse(word, &named));
    return is_set ? STATUS_OK : ck_read_code(word, "data type", count, code, error);
}

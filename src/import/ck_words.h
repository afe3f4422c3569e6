/* The positional arguments of a ckProfiler command, which scripts often give as variables. */
#pragma once

#include "import/record.h"

/* The operation and its arguments, up to the first option. It cuts `text` up in place. */
StringList ck_words(Arena *arena, char *text);
/* Whether it is a variable that has no value. */
bool ck_is_variable(const char *word);
Status ck_read_int(const char *word, int64_t *integer, Error *error);
/* One of `count` choices, which a message calls `what`. */
Status ck_read_code(const char *word, const char *what, size_t count, size_t *code, Error *error);
/* The same, but it leaves `*code` alone where --set gives the dtype in place of a variable. */
Status ck_read_type(const LogRecord *record, const char *word, size_t count, size_t *code,
                    Error *error);

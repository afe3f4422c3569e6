/* The named values of one record: a command's flags, or the entries of a one-line mapping. */
#pragma once

#include "util/suggest.h"
#include "util/value.h"

typedef struct {
    const char *name;    /* without dashes */
    const char *text;    /* "" for a bare switch */
    bool is_extra_value; /* a value after a flag's first */
    bool is_unused;      /* a value that no getter has taken */
    bool is_repeated;    /* by a later field of its name */
    bool is_replaced;    /* by a later field of its name, with another value */
    bool is_implied;     /* by another field, and not written */
    bool was_read;
} LogField;

/* A getter that meets a value it cannot read sets `fault` and returns its fallback. So a reader
 * takes all that it needs and checks once. */
typedef struct {
    Arena *arena;
    VEC(LogField) items;
    const char *fault;
    bool is_mapping; /* in which a repeated key is a fault, where a command takes the last */
} LogFields;

/* These three cut `text` up in place. A command ends at a shell operator or a comment. */
StringList command_words(Arena *arena, char *text);
/* A command's flags. A negative number is a value. `operands` gets the words before the first. */
LogFields fields_from_command(Arena *arena, char *text, StringList *operands);
/* "{ key: value, ... }". Empty entries, which hipBLASLt wrote until 2025, are dropped. */
LogFields fields_from_mapping(Arena *arena, char *text);

void fields_add(LogFields *fields, const char *name, const char *text);
/* Adds a field that another one implies. It overrides a written one without being a repeat. */
void fields_imply(LogFields *fields, const char *name, const char *text);
/* Keeps the first fault. */
void fields_fail(LogFields *fields, const char *format, ...) PRINTF_LIKE(2);

/* `names` lists a field's spellings, separated by spaces. The last one given counts. */
const char *fields_text(LogFields *fields, const char *names, const char *fallback);
bool fields_has(LogFields *fields, const char *names);
int64_t fields_int(LogFields *fields, const char *names, int64_t fallback);
double fields_real(LogFields *fields, const char *names, double fallback);
/* True, unless it is absent or says false. */
bool fields_switch(LogFields *fields, const char *names);
/* Every value of a field that repeats, as a list. */
Value fields_ints(LogFields *fields, const char *names);
/* Marks fields that do not affect the problem as read, so they are not reported as unknown. */
void fields_ignore(LogFields *fields, const char *names);

typedef struct {
    const char *words, *meaning;
} Spellings;

/* The meaning of the first row that has `word`. The last row has no words, and is the fallback. */
const char *word_meaning(const char *word, const Spellings *rows);

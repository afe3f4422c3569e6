/* What the formats of logs have in common: each finds its records among any other lines, and turns
 * a record into problems. A file may mix them. */
#pragma once

#include "import/fields.h"
#include "ops/op.h"

typedef struct {
    Arena *arena;
    const char *arch;
    const Settings *sets; /* --set */
    int64_t calls;        /* starts as 1; 0 names a problem without running it */
    VEC(CaseSpec) problems;
    bool has_stray_words; /* such as an unknown or repeated flag, as a wrong join of lines gives */
    StringList notes;     /* for the user; each is printed once */
} LogRecord;

void record_note(LogRecord *record, const char *note);
/* Fails with the fields' fault, if any; else notes the fields that were not used. */
Status record_check_fields(LogRecord *record, const LogFields *fields, Error *error);
/* Fails if a second program is named in a command: processes that share a log can write into each
 * other's lines. */
Status record_check_alone(char *command, Error *error);
/* For a name that leaves the kind of 8-bit float open: the kind that the target GPU has. */
Dtype record_type_on_target(LogRecord *record, Dtype type);

/* The name of a program where it is a command and more follows it, or NULL. */
char *find_command(char *line, const char *program);
/* The text from the first word after the name that find_command gave. */
const char *command_operand(const char *command);
/* The start of a one-line mapping that has `key`, with its list dash, or NULL. */
char *find_mapping(char *line, const char *key);

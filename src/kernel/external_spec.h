/* An external program as its descriptor describes it. Such a program has solutions of its own,
 * and times and verifies them itself. */
#pragma once

#include "kernel/kernel.h"

typedef enum {
    PATTERN_BEGIN,
    PATTERN_NAME,
    PATTERN_TIME,
    PATTERN_LISTED,
    PATTERN_PASSED,
    PATTERN_FAILED,
    PATTERN_ERROR,
    PATTERN_UNSUPPORTED,
    PATTERN_VERSION,
    PATTERN_COUNT,
} PatternKind;

typedef struct {
    const char *text; /* a POSIX extended regular expression, or a column's name; "" for none */
    bool is_column;
} Pattern;

/* What all the runs of one program share. */
typedef struct ExternalSpec {
    const char *program;     /* a path, or a name to look for in PATH */
    const char *device_flag; /* or "" */
    StringList environment;  /* NAME=VALUE, or NAME to remove it */
    StringList version_args;
    Pattern patterns[PATTERN_COUNT];
    double unit_us;
    bool selects; /* an argument names a solution, so that one can be run alone */
} ExternalSpec;

bool external_has(const ExternalSpec *external, PatternKind kind);
bool external_can_verify(const ExternalSpec *external);

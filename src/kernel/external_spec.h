/* An outside program as its descriptor describes it. Such a program has solutions of its own,
 * and times and verifies them itself. */
#ifndef HIPSWEEP_KERNEL_EXTERNAL_SPEC_H
#define HIPSWEEP_KERNEL_EXTERNAL_SPEC_H

#include "kernel/kernel.h"

typedef enum {
    STAGE_VERSION,
    STAGE_BASELINE, /* the library's own pick */
    STAGE_SEARCH,   /* every solution */
    STAGE_TRIAL,    /* one given solution */
    STAGE_FINAL,
    STAGE_COUNT,
} Stage;

/* The values of `stage` in expressions. */
extern const char *const stage_names[STAGE_COUNT];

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
typedef struct Outside {
    const char *program;     /* a path, or a name to look for in PATH */
    const char *device_flag; /* or "" */
    Texts environment;       /* NAME=VALUE, or NAME to remove it */
    Texts version_args;
    Pattern patterns[PATTERN_COUNT];
    double unit_us;
    bool selects; /* a solution can be run alone */
} Outside;

bool outside_has(const Outside *outside, PatternKind kind);
bool outside_can_verify(const Outside *outside);

typedef struct {
    const char *solution; /* "" where the program chooses, or has no names */
    Texts args;
    Texts verify_args; /* in a final */
    double tolerance;
} Runner;

/* All the runs of one task. STAGE_VERSION has no runner, STAGE_FINAL any number, the rest one. */
typedef struct {
    Outside outside;
    Stage stage;
    const char *stamp; /* the build that it is meant for; "" for any */
    VEC(Runner) runners;
} Errand;

#endif

/* Outside programs as kernels: from a descriptor and a case to commands, and what to look for in
 * their output. Such a program has solutions of its own, and times and verifies them itself. */
#ifndef HIPSWEEP_PLAN_OUTSIDE_H
#define HIPSWEEP_PLAN_OUTSIDE_H

#include "plan/space.h"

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

/* One outside program on one case and device. */
typedef struct {
    const Space *space;
    const Kernel *kernel;
    size_t index;         /* of the kernel, in the case's list */
    const char *cache;    /* cold or hot */
    const char *unused;   /* why it does not apply, else NULL */
    bool has_baseline;    /* STAGE_BASELINE is due */
    bool heeds_cache;     /* its arguments depend on `cache` */
    VEC(uint64_t) points; /* of its tunables: the valid ones, each a search of its own */
} Outing;

/* Evaluates every stage's arguments once, and so finds faulty expressions. */
Status outing_make(Arena *arena, const Space *space, size_t kernel, Outing *outing, Error *error);

typedef VEC(Outing) Outings;

/* Those of the case's outside programs that apply to it. */
Status outings_make(Arena *arena, const Case *c, const Device *device, Outings *outings,
                    Error *error);

/* `point` counts in `points`. */
Status outing_runner(Arena *arena, const Outing *outing, size_t point, Stage stage,
                     const char *solution, Runner *runner, Error *error);
/* Of all in the descriptor that shapes the point's measurements. */
Digest outing_digest(const Outing *outing, size_t point);

/* The tunables' values, then SOLUTION unless that is "". */
const char *outing_config(Arena *arena, const Outing *outing, size_t point, const char *solution);
/* Back: copies the tunables' part, and returns the solution, which points into `config`. */
const char *outing_split_config(Arena *arena, const char *config, const char **tunables);
/* The first point that has the given "K=V,K=V". */
Status outing_find(const Outing *outing, const char *tunables, size_t *point, Error *error);

#endif

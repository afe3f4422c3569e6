/* The hipBLASLt solutions that are worth deploying: what two formats have in common. */
#pragma once

#include "export/export.h"

typedef struct {
    const Ranking *ranking;
    Case c;
    const char *key;
    int64_t index;
    const char *omitted_because; /* NULL if it is exported */
} Solution;

typedef struct {
    VEC(Solution) list; /* those that are exported, one for each key */
    const char *git_version;
    const Device *device;
} Solutions;

/* The key by which the program that loads the file looks up this problem; NULL if it has none. */
typedef const char *SolutionKey(Arena *arena, const Solution *solution, const void *context);

/* Takes the verified winners that beat their baselines by more than the noise. Cases that share a
 * key would all get one solution, so they are left out unless they agree. Several GPU models or
 * builds of the library are STATUS_BAD_INPUT. */
Status solutions_choose(Export *job, SolutionKey *key_of, const void *context, Solutions *solutions,
                        Error *error);

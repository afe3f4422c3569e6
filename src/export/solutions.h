/* The solutions of a BLAS library that are worth deploying: what three formats have in common. */
#pragma once

#include "export/export.h"

typedef struct {
    Ranking ranking; /* among the library's solutions that the format can hold */
    Case c;
    const char *key;
    Bindings config; /* the winner's */
    int64_t index;
    bool is_outrun;              /* the case's winner is another kernel */
    const char *omitted_because; /* NULL if it is exported */
} Solution;

typedef struct {
    VEC(Solution) list; /* those that are exported, one for each key */
    /* The library's build. hipblaslt-bench gives no version, and some builds have no revision. */
    const char *version;
    const char *revision;
    const Device *device;
} Solutions;

typedef struct {
    const char *library; /* its kernel's name */
    /* An external program whose trials serve for a case that has none of `library`, or NULL. */
    const char *program;
    /* The key by which the program that loads the file looks up this problem; NULL if it has none.
     */
    const char *(*key_of)(Arena *arena, const Solution *solution, const void *context);
    /* Why the format cannot hold the solution of this config, or NULL. */
    const char *(*refuse)(const Bindings *config, const void *context);
    const void *context;
} SolutionFormat;

/* Takes each case's fastest solution that the format can hold, whichever kernel won the case, if it
 * beats the library's own pick by more than the noise. Cases that share a key would all get one
 * solution, so they are left out unless they agree. Several GPU models or builds of the library are
 * STATUS_BAD_INPUT. */
Status solutions_choose(Export *job, const SolutionFormat *format, Solutions *solutions,
                        Error *error);

/* An integer of a config, or `fallback` if it has none. */
int64_t solution_setting(const Bindings *config, const char *name, int64_t fallback);
/* Appends the parameters that `names` has before its NULL, each followed by a comma. */
void solution_add_values(Buf *out, const Case *c, const char *const *names);

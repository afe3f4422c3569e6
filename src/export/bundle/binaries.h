/* The binaries of one GPU model's recipes, from the compile cache or else compiled here. */
#pragma once

#include "bundle/bundle.h"
#include "compile/pool.h"
#include "util/map.h"

typedef struct {
    const Build *build;  /* until it has been waited for */
    size_t position;     /* in the bundle */
    const char *failure; /* or NULL */
} WantedBinary;

/* The caller sets the first group of fields. */
typedef struct {
    Arena *arena;
    Bundle *bundle;
    CompileOptions options;

    CompilePool *pool; /* only once something is not in the cache */
    Device local;      /* the model, with this machine's compiler */
    Map keys;
    VEC(WantedBinary) wanted;
} Binaries;

/* Starts on a program, whose key was made for `device`. STATUS_BAD_INPUT if it is not in the cache
 * and this machine has another compiler. */
Status binaries_request(Binaries *binaries, const Program *program, const Device *device,
                        Error *error);
/* Waits for one that was requested. STATUS_UNSUPPORTED if it does not compile. */
Status binaries_wait(Binaries *binaries, const Program *program, size_t *position, Error *error);
void binaries_free(Binaries *binaries);

/* Vendor libraries as kernels. A library's config alone selects its algorithm. */
#pragma once

#include "worker/backend.h"

/* Whatever a library needs to run one config on one problem. */
typedef void LibraryCall;

/* `buffers` has an address for each of the problem's tensors, and for `run`, then the workspace. */
typedef struct {
    const char *name;
    /* It compiles kernels in `prepare` or in a first `run`, and then finds them in its cache. */
    bool compiles;
    /* It reads its tables and kernels from disk in the first `prepare` or `run` for a case. */
    bool loads_lazily;
    /* NULL if it is not installed, or not for this GPU. Every worker asks as it starts, once its
     * device is open, so it must be quick. */
    const char *(*version)(Arena *arena);
    /* The library's own pick, then the others, the likeliest first: a budget takes the start of the
     * list. STATUS_UNSUPPORTED, with the reason, if it cannot honour every parameter.
     * An item "SEARCH=N" is no config, but a search that becomes a task of its own. */
    Status (*list)(Arena *arena, const Problem *problem, void *const *buffers, StringList *configs,
                   Error *error);
    /* Only its own pick, for a bundle. If this is NULL, that is taken from `list`. */
    Status (*pick)(Arena *arena, const Problem *problem, void *const *buffers, const char **config,
                   Error *error);
    /* Runs such a search. The configs that it finds start with `search` and a comma. */
    Status (*search)(Arena *arena, const Problem *problem, const char *search, StringList *configs,
                     Error *error);
    /* STATUS_UNSUPPORTED if the config does not suit the problem. */
    Status (*prepare)(const Problem *problem, void *const *buffers, const char *config,
                      LibraryCall **call, int64_t *workspace_bytes, Error *error);
    /* Queues it on the back end's stream. For a guest, the stream, its handles and the addresses
     * may all differ from those of `prepare`. */
    Status (*run)(LibraryCall *call, void *const *buffers, Error *error);
    void (*release)(LibraryCall *call);
    /* The whole work of a worker that is started with LIBRARY_HELPER_WORD and the library's name.
     */
    void (*serve_helper)(void);
} Library;

#define LIBRARY_HELPER_WORD "help-library"

/* Each back end defines it. Ends with NULL. */
extern const Library *const backend_libraries[];

/* STATUS_UNSUPPORTED if this worker lacks it. */
Status library_find(const char *name, const Library **library, Error *error);
/* Replaces the usual length of a list that hipsweep cuts with HIPSWEEP_LIBRARY_CONFIGS, if set. */
Status library_list_limit(size_t *max, Error *error);
/* The text for `Device.libraries`. */
const char *library_describe_all(Arena *arena);

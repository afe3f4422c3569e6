/* A bundle in memory, and its stored form, which docs/bundles.md describes. Every later release
 * must read what this one writes.
 *
 * A bundle holds no expressions. Each size of a range has a recipe of its own, with all launches
 * evaluated and its binary named, so a reader needs no descriptor and cannot misjudge a limit. */
#pragma once

#include "core/call.h"
#include "ops/op.h"

enum {
    BUNDLE_FORMAT = 1,
    BUNDLE_PAGE_SIZES = 64,
    BUNDLE_MAX_BUFFERS = 256, /* a recipe's tensors and workspaces together */
    BUNDLE_ALIGNMENT = 256,   /* of workspaces */
};

extern const char bundle_index_name[];
/* The start of the index's first line. */
extern const char bundle_signature[];

/* How one problem is run. */
typedef struct {
    Bindings params;
    const char *kernel;
    const char *config;  /* for a library, "" is its own pick */
    const char *library; /* "NAME=VERSION", or "" for a compiled kernel */
    bool is_library_pick;
    int64_t alignment;
    /* The rest is for a compiled kernel. */
    Tensors tensors; /* only their names, types, roles and elements */
    size_t binary;
    VEC(Workspace) workspaces;
    VEC(Launch) launches;
} Recipe;

/* The recipes of BUNDLE_PAGE_SIZES sizes in a row. Neighbours are alike, so they compress well. */
typedef struct {
    size_t raw_bytes;
    Bytes compressed;
} RecipePage;

/* A range, or an exact case, which has the one size 0. */
typedef struct {
    const char *name;
    const char *op;
    VEC(Param) declared; /* the parameters of a custom op */
    Bindings fixed;      /* the parameters that all its recipes share */
    const char *range;   /* the parameter's name; "" for an exact case */
    int64_t first, last;
    VEC(RecipePage) pages;
} BundleCase;

typedef struct {
    const char *backend, *name, *arch;
    int64_t compute_units;
    int64_t kept_zero_bytes; /* the most that a recipe needs */
    StringList libraries;    /* the names of those that recipes call */
    VEC(BundleCase) cases;
} BundleGpu;

typedef struct {
    Digest digest; /* of the content */
    Bytes content;
} BundleBinary;

typedef struct {
    VEC(BundleBinary) binaries;
    VEC(BundleGpu) gpus;
} Bundle;

const char *bundle_binary_name(Arena *arena, const Digest *digest);
/* Adds a workspace, rounded up to BUNDLE_ALIGNMENT. False on overflow. */
bool bundle_add_workspace(int64_t *total_bytes, int64_t bytes);

/* write.c */

/* A NULL recipe is a size that nothing can run. */
void bundle_add_recipe(Buf *page, const Recipe *recipe);
/* Compresses and empties the page. */
RecipePage bundle_finish_page(Arena *arena, Buf *page);
void bundle_write_index(Buf *out, const Bundle *bundle);

/* read.c. All failures are STATUS_BAD_INPUT. */

/* Reads and checks every file. */
Status bundle_load(Arena *arena, const char *folder, Bundle *bundle, Error *error);
/* Only the index, which the bundle then points into. The binaries have no content. */
Status bundle_read_index(Arena *arena, Bytes index, Bundle *bundle, Error *error);
/* For a size within the case. `*found` is false if nothing can run it. */
Status bundle_read_recipe(Arena *arena, const Bundle *bundle, const BundleCase *c, int64_t size,
                          Recipe *recipe, bool *found, Error *error);

/* match.c */

/* Finds the recipe of a problem, whose parameters are "K=V,K=V". Exact cases come before ranges.
 * STATUS_UNSUPPORTED if there is none, STATUS_BAD_INPUT if the problem is not valid, and
 * STATUS_FAILED if the bundle is damaged. `problem` has tensors only if the op is built in. */
Status bundle_match(Arena *arena, const Bundle *bundle, const BundleGpu *gpu, const char *op,
                    const char *parameters, Case *problem, Recipe *recipe, Error *error);

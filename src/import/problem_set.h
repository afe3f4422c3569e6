/* The distinct problems of logs, in order of first appearance, with their calls. */
#ifndef HIPSWEEP_IMPORT_PROBLEM_SET_H
#define HIPSWEEP_IMPORT_PROBLEM_SET_H

#include "import/record.h"
#include "sweep/sweep.h"

/* Zeroed, it is empty. */
typedef struct {
    bool is_ranked; /* catalog_keep_top will be called, so it may hold more than a sweep can */
    Map positions;
    VEC(struct CatalogEntry) entries;
    Arena arena;
} Catalog;

/* Checks the draft against its op and finds or adds its entry, which is left out of the sweep
 * until it has been counted. */
Status catalog_enter(Catalog *catalog, Arena *scratch, const Draft *draft, size_t *entry,
                     Error *error);
/* `place` is kept if it is the entry's first. */
Status catalog_count(Catalog *catalog, size_t entry, int64_t calls, Place place, Error *error);
/* Drops the entries that --topk would, before they have taken the memory of cases. */
void catalog_keep_top(Catalog *catalog, const SweepOptions *options);
/* Adds the entries to the sweep and empties the catalog. One with no calls gets one. */
Status catalog_move_to_sweep(Catalog *catalog, Sweep *sweep, Error *error);
void catalog_free(Catalog *catalog);

#endif

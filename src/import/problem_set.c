#include "import/problem_set.h"

#include "util/limits.h"
#include "util/size.h"
#include "util/stats.h"
#include "util/text.h"

#include <stdlib.h>

typedef struct CatalogEntry {
    const Op *op;
    const char *identity;
    const char *unsupported;
    const char *solution_index;
    Place place; /* line 0 until it is counted */
    int64_t calls;
    double flops;
} Entry;

static const char *copy_or_null(Arena *arena, const char *text) {
    return text == NULL ? NULL : arena_strdup(arena, text);
}

/* An entry keeps only the parameters that are not at their defaults, so that a packed matrix stays
 * packed when --set changes its size. */
Status catalog_enter(Catalog *catalog, Arena *scratch, const Draft *draft, size_t *entry,
                     Error *error) {
    Case c;
    TRY(case_make(scratch, draft->op, &draft->settings, (Place){0}, &c, error));
    /* It goes into sweep files and results, and a quotation in it may be cut inside a character. */
    const char *unsupported =
        draft->unsupported == NULL ? NULL : text_make_valid(scratch, draft->unsupported);
    const char *key = arena_printf(scratch, "%s %s %s", draft->op->name, c.identity,
                                   unsupported == NULL ? "" : unsupported);
    *entry = *map_entry_text(&catalog->positions, key, catalog->entries.count);
    if (*entry == catalog->entries.count) {
        VEC_PUSH(NULL, catalog->entries,
                 (Entry){.op = draft->op,
                         .identity = arena_strdup(&catalog->arena, c.identity),
                         .unsupported = copy_or_null(&catalog->arena, unsupported),
                         .flops = c.flops});
    }
    Entry *found = &catalog->entries.at[*entry];
    if (found->solution_index == NULL) {
        found->solution_index = copy_or_null(&catalog->arena, draft->solution_index);
    }
    return STATUS_OK;
}

static Status refuse_size(Place place, Error *error) {
    return error_at(error, place,
                    "more than the limit of %d distinct problems; with --topk and no other filter "
                    "or --set, logs may have %d",
                    LIMIT_CASES, LIMIT_RANKED_PROBLEMS);
}

Status catalog_count(Catalog *catalog, size_t entry, int64_t calls, Place place, Error *error) {
    Entry *found = &catalog->entries.at[entry];
    if (entry >= LIMIT_RANKED_PROBLEMS) {
        return error_at(error, place,
                        "more than the limit of %d distinct problems; import part of the log",
                        LIMIT_RANKED_PROBLEMS);
    }
    if (entry >= LIMIT_CASES && !catalog->is_ranked) {
        return refuse_size(place, error);
    }
    if (found->place.line == 0) {
        found->place = place;
    }
    if (!size_add(found->calls, calls, &found->calls)) {
        found->calls = INT64_MAX;
    }
    return STATUS_OK;
}

static int64_t calls_of(const Entry *entry) {
    return entry->calls == 0 ? 1 : entry->calls;
}

void catalog_keep_top(Catalog *catalog, const SweepOptions *options) {
    size_t count = catalog->entries.count;
    if (count <= options->topk) {
        return;
    }
    Entry *entries = catalog->entries.at;
    double *weights = mem_alloc(count, sizeof *weights);
    for (size_t i = 0; i < count; i++) {
        bool is_counted = entries[i].place.line != 0;
        weights[i] =
            is_counted ? sweep_weight(options, calls_of(&entries[i]), entries[i].flops) : -1;
    }
    double least = stats_ranked(weights, count, count - options->topk);
    size_t ties = options->topk;
    for (size_t i = 0; i < count; i++) {
        ties -= weights[i] > least;
    }
    catalog->entries.count = 0;
    for (size_t i = 0; i < count; i++) {
        if (weights[i] > least || (weights[i] == least && ties > 0)) {
            ties -= weights[i] == least;
            entries[catalog->entries.count++] = entries[i];
        }
    }
    free(weights);
}

static Status add_entry(const Entry *entry, Sweep *sweep, Error *error) {
    Arena *arena = &sweep->arena;
    Settings settings = {0};
    TRY(settings_parse(arena, entry->identity, entry->place, &settings, error));
    const char *const names[] = {"unsupported", "solution_index"};
    const char *const texts[] = {entry->unsupported, entry->solution_index};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (texts[i] != NULL) {
            VEC_PUSH(arena, settings,
                     (Setting){names[i], arena_strdup(arena, texts[i]), entry->place});
        }
    }
    Case *added = NULL;
    return sweep_add_case(sweep, entry->op, NULL, &settings, entry->place, calls_of(entry), true,
                          &added, error);
}

Status catalog_move_to_sweep(Catalog *catalog, Sweep *sweep, Error *error) {
    if (catalog->entries.count > LIMIT_CASES && catalog->entries.at[LIMIT_CASES].place.line != 0) {
        return refuse_size(catalog->entries.at[LIMIT_CASES].place, error);
    }
    for (size_t i = 0; i < catalog->entries.count; i++) {
        if (catalog->entries.at[i].place.line != 0) {
            TRY(add_entry(&catalog->entries.at[i], sweep, error));
        }
    }
    catalog_free(catalog);
    return STATUS_OK;
}

void catalog_free(Catalog *catalog) {
    map_free(&catalog->positions);
    free(catalog->entries.at);
    arena_free(&catalog->arena);
    *catalog = (Catalog){0};
}

#include "formats/catalog.h"

#include "base/limits.h"
#include "base/size.h"

typedef struct CatalogEntry {
    const Op *op;
    const char *identity;
    const char *unsupported;
    const char *solution_index;
    Place place; /* line 0 until it is counted */
    int64_t calls;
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
    const char *key = arena_printf(scratch, "%s %s %s", draft->op->name, c.identity,
                                   draft->unsupported == NULL ? "" : draft->unsupported);
    *entry = *map_entry_text(&catalog->positions, key, catalog->entries.count);
    if (*entry == catalog->entries.count) {
        VEC_PUSH(&catalog->arena, catalog->entries,
                 (Entry){.op = draft->op,
                         .identity = arena_strdup(&catalog->arena, c.identity),
                         .unsupported = copy_or_null(&catalog->arena, draft->unsupported)});
    }
    Entry *found = &catalog->entries.at[*entry];
    if (found->solution_index == NULL) {
        found->solution_index = copy_or_null(&catalog->arena, draft->solution_index);
    }
    return STATUS_OK;
}

Status catalog_count(Catalog *catalog, size_t entry, int64_t calls, Place place, Error *error) {
    Entry *found = &catalog->entries.at[entry];
    if (entry >= LIMIT_CASES) {
        return error_at(error, place, "there are over %d distinct problems; import part of the log",
                        LIMIT_CASES);
    }
    if (found->place.line == 0) {
        found->place = place;
    }
    if (!size_add(found->calls, calls, &found->calls)) {
        return error_at(error, place, "the number of calls overflows 64 bits");
    }
    return STATUS_OK;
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
    return sweep_add_case(sweep, entry->op, NULL, &settings, entry->place,
                          entry->calls == 0 ? 1 : entry->calls, true, &added, error);
}

Status catalog_move_to_sweep(Catalog *catalog, Sweep *sweep, Error *error) {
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
    arena_free(&catalog->arena);
    *catalog = (Catalog){0};
}

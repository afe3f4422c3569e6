/* A maximum bipartite matching, by augmenting paths. */
#include "dist/gpu_match.h"

#include "util/map.h"

static const size_t none = SIZE_MAX;

typedef struct {
    const StringList *seen;
    size_t *slots;
    Map owners;  /* by device: its rank in this round, or none */
    Map visited; /* by device: the last search that passed it */
    size_t search;
} Matching;

static bool take(Matching *matching, size_t rank, size_t slot) {
    *map_entry_text(&matching->owners, matching->seen[rank].items[slot], none) = rank;
    matching->slots[rank] = slot;
    return true;
}

/* Gives the rank a free device, or else one whose owner can move to another. */
static bool place(Matching *matching, size_t rank) {
    const StringList *names = &matching->seen[rank];
    for (size_t slot = 0; slot < names->count; slot++) {
        if (*map_entry_text(&matching->owners, names->items[slot], none) == none) {
            return take(matching, rank, slot);
        }
    }
    for (size_t slot = 0; slot < names->count; slot++) {
        size_t *visit = map_entry_text(&matching->visited, names->items[slot], none);
        if (*visit == matching->search) {
            continue;
        }
        *visit = matching->search;
        if (place(matching, *map_entry_text(&matching->owners, names->items[slot], none))) {
            return take(matching, rank, slot);
        }
    }
    return false;
}

size_t *gpu_match(Arena *arena, const StringList *seen, size_t count) {
    Matching matching = {.seen = seen, .slots = ARENA_NEW(arena, size_t, count)};
    size_t blind = 0;
    for (size_t rank = 0; rank < count; rank++) {
        matching.slots[rank] = seen[rank].count == 0 ? blind++ : none;
    }
    /* The ranks that a round leaves over are matched in the next, which spreads them out. */
    for (size_t placed = blind; placed < count;) {
        for (size_t rank = 0; rank < count; rank++, matching.search++) {
            placed += matching.slots[rank] == none && place(&matching, rank) ? 1 : 0;
        }
        map_free(&matching.owners);
    }
    map_free(&matching.visited);
    return matching.slots;
}

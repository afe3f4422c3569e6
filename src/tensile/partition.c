/* Which GPU tunes which size. */
#include "tensile/tensile.h"

TensileGemms *tensile_partition(Arena *arena, TensileGemms *gemms, size_t count, bool balance) {
    TensileGemms *shares = ARENA_NEW(arena, TensileGemms, count);
    double *loads = ARENA_NEW(arena, double, count);
    for (size_t i = 0; i < gemms->count; i++) {
        TensileGemm *at = &gemms->items[i];
        at->rank.weight = 2 * (double)at->m * (double)at->n * (double)at->batch * (double)at->k;
    }
    if (balance) {
        sort_heaviest_first(gemms->items, gemms->count, sizeof *gemms->items);
    }
    for (size_t i = 0; i < gemms->count; i++) {
        size_t share = i % count;
        for (size_t other = 0; balance && other < count; other++) {
            share = loads[other] < loads[share] ? other : share;
        }
        loads[share] += gemms->items[i].rank.weight;
        VEC_PUSH(arena, shares[share], gemms->items[i]);
    }
    return shares;
}

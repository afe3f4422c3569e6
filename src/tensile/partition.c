/* Which GPU tunes which size. */
#include "tensile/tensile.h"

static double flops_of(const TensileGemm *gemm) {
    return 2 * (double)gemm->m * (double)gemm->n * (double)gemm->batch * (double)gemm->k;
}

static int heaviest_first(const void *left, const void *right) {
    const TensileGemm *a = left;
    const TensileGemm *b = right;
    if (flops_of(a) != flops_of(b)) {
        return flops_of(a) > flops_of(b) ? -1 : 1;
    }
    return (a->position > b->position) - (a->position < b->position);
}

TensileGemms *tensile_partition(Arena *arena, TensileGemms *gemms, size_t count, bool balance) {
    TensileGemms *shares = ARENA_NEW(arena, TensileGemms, count);
    double *loads = ARENA_NEW(arena, double, count);
    if (balance) {
        sort_items(gemms->items, gemms->count, sizeof *gemms->items, heaviest_first);
    }
    for (size_t i = 0; i < gemms->count; i++) {
        size_t share = i % count;
        for (size_t other = 0; balance && other < count; other++) {
            share = loads[other] < loads[share] ? other : share;
        }
        loads[share] += flops_of(&gemms->items[i]);
        VEC_PUSH(arena, shares[share], gemms->items[i]);
    }
    return shares;
}

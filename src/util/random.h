/* Seeded random numbers that are the same on every machine (SplitMix64). */
#pragma once

#include <stdint.h>

typedef struct {
    uint64_t state;
} Random;

static inline uint64_t random_next(Random *random) {
    uint64_t bits = random->state += 0x9e3779b97f4a7c15U;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111ebU;
    return bits ^ bits >> 31;
}

/* In [0, limit); 0 for a limit of 0. */
static inline uint64_t random_below(Random *random, uint64_t limit) {
    return limit == 0 ? 0 : random_next(random) % limit;
}

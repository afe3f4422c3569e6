/* What mattered in a case: how much time each tunable costs when it has the wrong value.
 *
 * Holding a tunable at a value, with all else chosen best, loses some time. But where a space is
 * sparse, the best candidate with that value differs in other tunables too, and the loss may be
 * theirs. So a value is charged no more than the largest loss that it causes in a pair of
 * candidates that differ in it alone. If every combination was tried, it is charged all of it. */
#pragma once

#include "ranking/leaderboard.h"

typedef VEC(RankedCandidate) RankedCandidates;

typedef struct {
    const char *value;
    double best_us; /* of the candidates that have this value */
    double charge;  /* as a ratio of times, at least 1; NaN if it is in no pair */
} ValueEffect;

typedef struct {
    const char *name;
    VEC(ValueEffect) values; /* at least two, fastest first */
    double effect;           /* the highest charge; NaN if there is no pair */
} TunableEffect;

typedef VEC(TunableEffect) TunableEffects;

/* For the choice of kernel, which is named "kernel", and for the tunables of the winner's kernel.
 * `sorted` is fastest first. */
TunableEffects effects_find(Arena *arena, const RankedCandidates *sorted,
                            const TrialRecord *winner);

#include "search/candidate_set.h"

#include <math.h>

enum { BLIND_TRIES = 16, STEPS_A_SAMPLE = 500 };

bool pool_is_taken(const Pool *pool, Candidate candidate) {
    const uint64_t key[] = {candidate.kernel, candidate.point};
    return map_find(&pool->positions, key, sizeof key, NULL);
}

Pick *pool_take(Pool *pool, Candidate candidate) {
    const uint64_t key[] = {candidate.kernel, candidate.point};
    size_t position = *map_entry(&pool->positions, key, sizeof key, pool->picks.count);
    if (position == pool->picks.count) {
        VEC_PUSH(NULL, pool->picks, (Pick){.candidate = candidate, .time_us = NAN});
    }
    return &pool->picks.at[position];
}

/* The position of the first listed point that is not below `point`. */
static size_t position_from(const Family *family, uint64_t point) {
    size_t low = 0;
    for (size_t high = family->point_count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (family->points[middle] < point) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

Status pool_check(const Pool *pool, Candidate candidate, Error *error) {
    if (candidate.kernel >= pool->family_count || pool_is_taken(pool, candidate)) {
        return STATUS_UNSUPPORTED;
    }
    const Family *family = &pool->families[candidate.kernel];
    if (family->unlisted != NULL) {
        return candidate.point < family->unlisted->points
                   ? bound_check(family->unlisted, candidate.point, error)
                   : STATUS_UNSUPPORTED;
    }
    size_t position = position_from(family, candidate.point);
    return position < family->point_count && family->points[position] == candidate.point
               ? STATUS_OK
               : STATUS_UNSUPPORTED;
}

static Status walk_to_one(const Bound *bound, Walk walk, uint64_t *point, Error *error) {
    Points found = {.at = point, .room = 1};
    walk.limit = 1;
    walk.out = &found;
    TRY(bound_walk(bound, &walk, error));
    return found.count == 1 ? STATUS_OK : STATUS_UNSUPPORTED;
}

static Status advance_cursor(Family *family, Error *error) {
    if (family->unlisted != NULL) {
        return walk_to_one(family->unlisted, (Walk){.from = family->cursor}, &family->cursor,
                           error);
    }
    size_t position = position_from(family, family->cursor);
    if (position == family->point_count) {
        return STATUS_UNSUPPORTED;
    }
    family->cursor = family->points[position];
    return STATUS_OK;
}

Status pool_first_of(Pool *pool, size_t family, Candidate *candidate, Error *error) {
    Family *from = &pool->families[family];
    for (; !from->spent; from->cursor++) {
        Status status = advance_cursor(from, error);
        *candidate = (Candidate){family, from->cursor};
        if (status != STATUS_OK || !pool_is_taken(pool, *candidate)) {
            from->spent = status == STATUS_UNSUPPORTED;
            return status;
        }
    }
    return STATUS_UNSUPPORTED;
}

Status pool_first(Pool *pool, Candidate *candidate, Error *error) {
    Status status = STATUS_UNSUPPORTED;
    for (size_t i = 0; i < pool->family_count && status == STATUS_UNSUPPORTED; i++) {
        status = pool_first_of(pool, i, candidate, error);
    }
    return status;
}

/* Blind tries are uniform. Where valid points are rare, a walk from random values finds one. */
Status pool_sample(Pool *pool, size_t family, Candidate *candidate, Error *error) {
    const Family *from = &pool->families[family];
    const Bound *bound = from->unlisted;
    candidate->kernel = family;
    for (size_t i = 0; i < BLIND_TRIES && !from->spent; i++) {
        candidate->point = bound == NULL
                               ? from->points[random_below(&pool->random, from->point_count)]
                               : random_below(&pool->random, bound->points);
        Status status = pool_check(pool, *candidate, error);
        if (status != STATUS_UNSUPPORTED) {
            return status;
        }
    }
    if (bound == NULL) {
        return STATUS_UNSUPPORTED;
    }
    TRY(walk_to_one(bound, (Walk){.random = &pool->random, .max_steps = STEPS_A_SAMPLE},
                    &candidate->point, error));
    return pool_is_taken(pool, *candidate) ? STATUS_UNSUPPORTED : STATUS_OK;
}

Status pool_draw(Pool *pool, size_t family, Candidate *candidate, Error *error) {
    Status status = STATUS_UNSUPPORTED;
    for (size_t i = 0; i < BLIND_TRIES && status == STATUS_UNSUPPORTED; i++) {
        status = pool_sample(pool, family, candidate, error);
    }
    return status == STATUS_UNSUPPORTED ? pool_first_of(pool, family, candidate, error) : status;
}

Status pool_draw_any(Pool *pool, Candidate *candidate, Error *error) {
    for (;;) {
        size_t open = 0;
        size_t chosen = 0;
        for (size_t i = 0; i < pool->family_count; i++) {
            if (!pool->families[i].spent && random_below(&pool->random, ++open) == 0) {
                chosen = i;
            }
        }
        Status status = open == 0 ? STATUS_UNSUPPORTED : pool_draw(pool, chosen, candidate, error);
        if (status != STATUS_UNSUPPORTED || open == 0) {
            return status;
        }
    }
}

#include "search/candidate_set.h"

#include <math.h>

enum { BLIND_TRIES = 16, STEPS_PER_SAMPLE = 500 };

bool candidates_is_taken(const CandidateSet *set, Candidate candidate) {
    const uint64_t key[] = {candidate.kernel, candidate.point};
    return map_find(&set->positions, key, sizeof key, NULL);
}

Observation *candidates_take(CandidateSet *set, Candidate candidate) {
    const uint64_t key[] = {candidate.kernel, candidate.point};
    size_t position = *map_entry(&set->positions, key, sizeof key, set->observations.count);
    if (position == set->observations.count) {
        VEC_PUSH(NULL, set->observations, (Observation){.candidate = candidate, .time_us = NAN});
    }
    return &set->observations.items[position];
}

/* The position of the first listed point that is not below `point`. */
static size_t position_from(const KernelPoints *kernel, uint64_t point) {
    size_t low = 0;
    for (size_t high = kernel->point_count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (kernel->points[middle] < point) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

Status candidates_check(const CandidateSet *set, Candidate candidate, Error *error) {
    if (candidate.kernel >= set->kernel_count || candidates_is_taken(set, candidate)) {
        return STATUS_UNSUPPORTED;
    }
    const KernelPoints *kernel = &set->kernels[candidate.kernel];
    if (kernel->unlisted != NULL) {
        return candidate.point < kernel->unlisted->points
                   ? kernel_space_check(kernel->unlisted, candidate.point, error)
                   : STATUS_UNSUPPORTED;
    }
    size_t position = position_from(kernel, candidate.point);
    return position < kernel->point_count && kernel->points[position] == candidate.point
               ? STATUS_OK
               : STATUS_UNSUPPORTED;
}

static Status walk_to_one(const KernelSpace *kspace, Walk walk, uint64_t *point, Error *error) {
    Points found = {.items = point, .capacity = 1};
    walk.limit = 1;
    walk.out = &found;
    TRY(kernel_space_walk(kspace, &walk, error));
    return found.count == 1 ? STATUS_OK : STATUS_UNSUPPORTED;
}

static Status advance_cursor(KernelPoints *kernel, Error *error) {
    if (kernel->unlisted != NULL) {
        return walk_to_one(kernel->unlisted, (Walk){.from = kernel->cursor}, &kernel->cursor,
                           error);
    }
    size_t position = position_from(kernel, kernel->cursor);
    if (position == kernel->point_count) {
        return STATUS_UNSUPPORTED;
    }
    kernel->cursor = kernel->points[position];
    return STATUS_OK;
}

Status candidates_first_of(CandidateSet *set, size_t kernel, Candidate *candidate, Error *error) {
    KernelPoints *from = &set->kernels[kernel];
    for (; !from->is_exhausted; from->cursor++) {
        Status status = advance_cursor(from, error);
        *candidate = (Candidate){kernel, from->cursor};
        if (status != STATUS_OK || !candidates_is_taken(set, *candidate)) {
            from->is_exhausted = status == STATUS_UNSUPPORTED;
            return status;
        }
    }
    return STATUS_UNSUPPORTED;
}

Status candidates_first(CandidateSet *set, Candidate *candidate, Error *error) {
    Status status = STATUS_UNSUPPORTED;
    for (size_t i = 0; i < set->kernel_count && status == STATUS_UNSUPPORTED; i++) {
        status = candidates_first_of(set, i, candidate, error);
    }
    return status;
}

/* Blind tries are uniform. Where valid points are rare, a walk from random values finds one. */
Status candidates_sample(CandidateSet *set, size_t kernel, Candidate *candidate, Error *error) {
    const KernelPoints *from = &set->kernels[kernel];
    const KernelSpace *kspace = from->unlisted;
    candidate->kernel = kernel;
    for (size_t i = 0; i < BLIND_TRIES && !from->is_exhausted; i++) {
        candidate->point = kspace == NULL
                               ? from->points[random_below(&set->random, from->point_count)]
                               : random_below(&set->random, kspace->points);
        Status status = candidates_check(set, *candidate, error);
        if (status != STATUS_UNSUPPORTED) {
            return status;
        }
    }
    if (kspace == NULL) {
        return STATUS_UNSUPPORTED;
    }
    TRY(walk_to_one(kspace, (Walk){.random = &set->random, .max_steps = STEPS_PER_SAMPLE},
                    &candidate->point, error));
    return candidates_is_taken(set, *candidate) ? STATUS_UNSUPPORTED : STATUS_OK;
}

Status candidates_draw(CandidateSet *set, size_t kernel, Candidate *candidate, Error *error) {
    Status status = STATUS_UNSUPPORTED;
    for (size_t i = 0; i < BLIND_TRIES && status == STATUS_UNSUPPORTED; i++) {
        status = candidates_sample(set, kernel, candidate, error);
    }
    return status == STATUS_UNSUPPORTED ? candidates_first_of(set, kernel, candidate, error)
                                        : status;
}

Status candidates_draw_any(CandidateSet *set, Candidate *candidate, Error *error) {
    for (;;) {
        size_t open = 0;
        size_t chosen = 0;
        for (size_t i = 0; i < set->kernel_count; i++) {
            if (!set->kernels[i].is_exhausted && random_below(&set->random, ++open) == 0) {
                chosen = i;
            }
        }
        Status status =
            open == 0 ? STATUS_UNSUPPORTED : candidates_draw(set, chosen, candidate, error);
        if (status != STATUS_UNSUPPORTED || open == 0) {
            return status;
        }
    }
}

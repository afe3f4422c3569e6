/* The distinct problems of logs, in order of first appearance, with their calls. */
#pragma once

#include "import/record.h"
#include "sweep/sweep.h"

/* Zeroed, it is empty. */
typedef struct {
    bool is_ranked; /* problem_set_keep_top will be called, so it may hold more than a sweep can */
    Map positions;
    VEC(struct ProblemEntry) entries;
    Arena arena;
} ProblemSet;

/* Checks the problem against its op and finds or adds its entry, which is left out of the sweep
 * until it has been counted. */
Status problem_set_enter(ProblemSet *problems, Arena *scratch, const CaseSpec *problem,
                         size_t *entry, Error *error);
/* The entry keeps its first `loc`, and its first `solution_index` that is not NULL. */
Status problem_set_count(ProblemSet *problems, size_t entry, int64_t calls,
                         const char *solution_index, SourceLoc loc, Error *error);
/* Drops the entries that --topk would, before they have taken the memory of cases. */
void problem_set_keep_top(ProblemSet *problems, const SweepOptions *options);
/* Adds the entries to the sweep and empties the set. One with no calls gets one. */
Status problem_set_move_to_sweep(ProblemSet *problems, Sweep *sweep, Error *error);
void problem_set_free(ProblemSet *problems);

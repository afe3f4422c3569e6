/* Which candidates of a space to try, and in what order. The same seed and answers give the same
 * proposals. */
#pragma once

#include "search/candidate_set.h"

typedef enum { SEARCH_AUTO, SEARCH_EXHAUSTIVE, SEARCH_RANDOM, SEARCH_MODEL } SearchKind;
enum { SEARCH_KIND_COUNT = SEARCH_MODEL + 1 };

extern const char *const search_kind_names[SEARCH_KIND_COUNT];

typedef struct {
    SearchKind kind;
    size_t budget; /* trials per case; 0 for the default */
    double share;  /* if above 0, the budget is this share of the case's candidates */
    uint64_t seed;
    /* How many of a case's trials the run can have under way at once; 0 if it does not know. The
     * model leaves about this many unanswered, but never so many that it has no rounds left to
     * learn in. */
    size_t parallel;
} SearchOptions;

/* The number of trials that the options allow among so many candidates; 0 if they do not say. */
size_t search_budget(SearchOptions options, size_t candidates);

typedef struct Search Search;

/* Cheap until it is first told something, so that a run can hold one for every case. */
Status search_start(const Space *space, SearchOptions options, Search **search, Error *error);
/* The same search over points that are given, not derived from a descriptor. They are not copied.
 */
Search *search_start_listed(const KernelPoints *kernels, size_t count, SearchOptions options);
const SearchOptions *search_given_options(const Search *search);
/* What SEARCH_AUTO became. Only the model's proposals depend on what it is told. */
SearchKind search_kind(const Search *search);
/* How many candidates it will try in all; an estimate for an exhaustive search of a vast space. */
size_t search_planned(const Search *search);

/* Appends up to `wanted` candidates that it has not proposed or been told of, to a heap-grown
 * `out`. The first of all is the space's first. Fewer than `wanted` means that it is finished, or
 * needs the answers that are outstanding; none with nothing outstanding means that it is finished.
 */
Status search_propose(Search *search, size_t wanted, Candidates *out, Error *error);
/* Proposes all that a run should have under way now: of a vast space, only the next stretch. */
Status search_propose_due(Search *search, Candidates *out, Error *error);
/* Whether it will propose no more, whatever it is told. */
bool search_is_finished(const Search *search);
/* A result, with NaN for a failure. One of an earlier run, never proposed, uses up budget too. */
void search_tell(Search *search, Candidate candidate, double time_us);
/* A candidate that won a similar case, to be tried early. Only the model takes hints, and it
 * skips one that is not valid here. */
void search_hint(Search *search, Candidate candidate);
/* Has any search try a candidate right after the space's first, in the order of these calls, unless
 * it is not valid or was tried. It counts towards the budget, which `beyond_budget` raises if it
 * has no room. Returns the number of trials that this adds to the plan. */
size_t search_prefer(Search *search, Candidate candidate, bool beyond_budget);
/* How unlike two cases are, to pick those whose winners are hints: 0 for the same parameters, 1 for
 * each doubling of a size, 4 for each other type or layout, and infinite for another op. */
double search_case_distance(const Case *a, const Case *b);
void search_free(Search *search);

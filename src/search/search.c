#include "search/search.h"

#include "search/bayesian.h"
#include "util/size.h"

#include <math.h>
#include <stdlib.h>

enum {
    SMALL_SPACE = 1000, /* candidates that SEARCH_AUTO tries all of */
    MAX_LISTED = 50000,
    DEFAULT_BUDGET = 300,
    MIN_BATCH = 8,
    MIN_ROUNDS = 4,
    MAX_DUE = 50000,
};

const char *const search_kind_names[SEARCH_KIND_COUNT] = {"auto", "exhaustive", "random", "model"};

typedef struct {
    Candidates all;
    size_t used;
} Shortlist;

struct Search {
    Arena arena;
    CandidateSet set;
    SearchOptions options;
    SearchKind kind;
    size_t budget;
    size_t planned;
    size_t max_outstanding;
    bool has_first; /* the space's first candidate is taken */
    bool ran_out;
    Shortlist preferred;
    Shortlist hints;
    Bayesian *bayesian;
};

size_t search_budget(SearchOptions options, size_t candidates) {
    if (options.share >= 1) {
        return SIZE_MAX; /* the count may be an estimate that falls short */
    }
    return options.share > 0 ? size_max(1, (size_t)round(options.share * (double)candidates))
                             : options.budget;
}

static void choose_method(Search *search, SearchOptions options, SpaceCount count) {
    search->options = options;
    options.budget = search_budget(options, count.candidates);
    size_t small = options.budget == 0 ? SMALL_SPACE : options.budget;
    search->kind = options.kind;
    if (options.kind == SEARCH_AUTO) {
        bool all_fit = small == SIZE_MAX || (count.exact && count.candidates <= small);
        search->kind = all_fit ? SEARCH_EXHAUSTIVE : SEARCH_MODEL;
    }
    size_t fallback = search->kind == SEARCH_EXHAUSTIVE ? SIZE_MAX : DEFAULT_BUDGET;
    search->budget = options.budget == 0 ? fallback : options.budget;
    search->planned = size_min(search->budget, count.candidates);
    search->max_outstanding = size_min(size_max(MIN_BATCH, options.parallel),
                                       (search->planned + MIN_ROUNDS - 1) / MIN_ROUNDS);
    search->set.random = (Random){options.seed};
}

static Status list_kernel(Arena *arena, const KernelSpace *kspace, size_t most,
                          KernelPoints *kernel, SpaceCount *count, Error *error) {
    Points points = {0};
    Status status = kernel_space_walk(kspace, &(Walk){.limit = most + 1, .out = &points}, error);
    *kernel = (KernelPoints){.tunables = kspace->tunables,
                             .tunable_count = kspace->tunable_count,
                             .is_exhausted = points.count == 0};
    if (points.count > most) {
        kernel->unlisted = kspace;
        kernel->cursor = points.items[0];
        count->exact = false;
    } else {
        kernel->points = arena_copy(arena, points.items, points.count, sizeof *points.items);
        kernel->point_count = points.count;
    }
    count->candidates += points.count;
    free(points.items);
    return status;
}

static Status list_space(Search *search, const Space *space, SearchOptions options, Error *error) {
    CandidateSet *set = &search->set;
    set->kernel_count = space->c->kernels.count;
    set->kernels = ARENA_NEW(&search->arena, KernelPoints, set->kernel_count);
    size_t most = size_max(SMALL_SPACE, size_min(options.budget, MAX_LISTED));
    SpaceCount count = {.exact = true};
    for (size_t i = 0; i < set->kernel_count; i++) {
        TRY(list_kernel(&search->arena, &space->kernels[i], most, &set->kernels[i], &count, error));
    }
    if (!count.exact && (options.budget > count.candidates || options.share > 0 ||
                         (options.budget == 0 && options.kind == SEARCH_EXHAUSTIVE))) {
        size_t listed = count.candidates;
        TRY(space_count(space, &count, error));
        /* A sample can miss all of a few valid points. */
        count.candidates = size_max(count.candidates, listed);
    }
    choose_method(search, options, count);
    return STATUS_OK;
}

Status search_start(const Space *space, SearchOptions options, Search **search, Error *error) {
    Search *made = mem_alloc(1, sizeof *made);
    Status status = list_space(made, space, options, error);
    if (status == STATUS_OK) {
        *search = made;
    } else {
        search_free(made);
    }
    return status;
}

Search *search_start_listed(const KernelPoints *kernels, size_t count, SearchOptions options) {
    Search *search = mem_alloc(1, sizeof *search);
    search->set.kernel_count = count;
    search->set.kernels = arena_copy(&search->arena, kernels, count, sizeof *kernels);
    SpaceCount total = {.exact = true};
    for (size_t i = 0; i < count; i++) {
        search->set.kernels[i].is_exhausted = kernels[i].point_count == 0;
        total.candidates += kernels[i].point_count;
    }
    choose_method(search, options, total);
    return search;
}

const SearchOptions *search_given_options(const Search *search) {
    return &search->options;
}

SearchKind search_kind(const Search *search) {
    return search->kind;
}

size_t search_planned(const Search *search) {
    return search->planned;
}

/* STATUS_UNSUPPORTED if an earlier run has tried it. */
static Status first_of_space(const CandidateSet *set, Candidate *candidate) {
    for (size_t i = 0; i < set->kernel_count; i++) {
        const KernelPoints *kernel = &set->kernels[i];
        if (kernel->unlisted != NULL || kernel->point_count > 0) {
            *candidate =
                (Candidate){i, kernel->unlisted != NULL ? kernel->cursor : kernel->points[0]};
            return candidates_is_taken(set, *candidate) ? STATUS_UNSUPPORTED : STATUS_OK;
        }
    }
    return STATUS_UNSUPPORTED;
}

/* STATUS_UNSUPPORTED if none that is left of the list is valid and untried. */
static Status take_from(const CandidateSet *set, Shortlist *list, Candidate *candidate,
                        Error *error) {
    Status status = STATUS_UNSUPPORTED;
    while (status == STATUS_UNSUPPORTED && list->used < list->all.count) {
        *candidate = list->all.items[list->used++];
        status = candidates_check(set, *candidate, error);
    }
    return status;
}

/* STATUS_UNSUPPORTED when nothing is left. The caller still wants `wanted`. */
static Status choose(Search *search, size_t wanted, Candidate *candidate, Error *error) {
    CandidateSet *set = &search->set;
    if (!search->has_first) {
        search->has_first = true;
        if (first_of_space(set, candidate) == STATUS_OK) {
            return STATUS_OK;
        }
    }
    Status status = take_from(set, &search->preferred, candidate, error);
    if (status != STATUS_UNSUPPORTED) {
        return status;
    }
    if (search->kind != SEARCH_MODEL) {
        return search->kind == SEARCH_RANDOM ? candidates_draw_any(set, candidate, error)
                                             : candidates_first(set, candidate, error);
    }
    status = take_from(set, &search->hints, candidate, error);
    if (status != STATUS_UNSUPPORTED) {
        return status;
    }
    if (search->bayesian == NULL) {
        search->bayesian = bayesian_start(&search->arena, set, search->planned);
    }
    return bayesian_choose(search->bayesian, wanted, candidate, error);
}

Status search_propose(Search *search, size_t wanted, Candidates *out, Error *error) {
    size_t picked = search->set.observations.count;
    wanted = size_min(wanted, search->budget - size_min(search->budget, picked));
    if (search->kind == SEARCH_MODEL) {
        wanted = size_min(wanted, search->max_outstanding - (picked - search->set.answered));
    }
    for (; wanted > 0; wanted--) {
        Candidate candidate = {0};
        Status status = choose(search, wanted, &candidate, error);
        if (status != STATUS_OK) {
            search->ran_out = status == STATUS_UNSUPPORTED;
            return search->ran_out ? STATUS_OK : status;
        }
        candidates_take(&search->set, candidate);
        VEC_PUSH(NULL, *out, candidate);
    }
    return STATUS_OK;
}

Status search_propose_due(Search *search, Candidates *out, Error *error) {
    size_t outstanding = search->set.observations.count - search->set.answered;
    return search_propose(search, outstanding > MAX_DUE / 2 ? 0 : MAX_DUE - outstanding, out,
                          error);
}

bool search_is_finished(const Search *search) {
    return search->ran_out || search->set.observations.count >= search->budget;
}

void search_tell(Search *search, Candidate candidate, double time_us) {
    Observation *observation = candidates_take(&search->set, candidate);
    search->set.answered += observation->answered ? 0 : 1;
    observation->answered = true;
    observation->time_us = time_us > 0 && isfinite(time_us) ? time_us : NAN;
}

void search_hint(Search *search, Candidate candidate) {
    VEC_PUSH(&search->arena, search->hints.all, candidate);
}

size_t search_prefer(Search *search, Candidate candidate, bool beyond_budget) {
    if (candidates_check(&search->set, candidate, &(Error){0}) != STATUS_OK) {
        return 0;
    }
    VEC_PUSH(&search->arena, search->preferred.all, candidate);
    size_t tried = search->set.observations.count;
    size_t needed = tried + 1;
    Candidate first = {0};
    if (first_of_space(&search->set, &first) == STATUS_OK &&
        (first.kernel != candidate.kernel || first.point != candidate.point)) {
        needed++;
    }
    if (!beyond_budget || needed <= search->budget) {
        return 0;
    }
    size_t added = needed - size_max(search->planned, tried);
    search->budget = search->planned = needed;
    return added;
}

static double size_distance(int64_t a, int64_t b) {
    return fabs(log2(fmax(fabs((double)a), 0.5) / fmax(fabs((double)b), 0.5)));
}

static double value_distance(Value a, Value b) {
    static const double another_kind = 4;
    if (a.kind == VALUE_INT && b.kind == VALUE_INT) {
        return size_distance(a.integer, b.integer);
    }
    if (a.kind == VALUE_LIST && b.kind == VALUE_LIST && a.list.count == b.list.count) {
        double sum = 0;
        for (size_t i = 0; i < a.list.count; i++) {
            sum += size_distance(a.list.items[i], b.list.items[i]);
        }
        return sum;
    }
    double if_unequal = a.kind == VALUE_REAL ? 1 : another_kind;
    return value_equal(a, b) ? 0 : if_unequal;
}

double search_case_distance(const Case *a, const Case *b) {
    if (a->op != b->op) {
        return INFINITY;
    }
    double sum = 0;
    for (size_t i = 0; i < a->params.count; i++) {
        const Binding *own = &a->params.items[i];
        const Value *other = bindings_find(&b->params, own->name);
        /* A size that follows from the others, as a stride does, must not count them again. */
        if (other != NULL && !(own->value.kind != VALUE_TEXT && case_is_default(a, own) &&
                               case_is_default(b, &(Binding){own->name, *other}))) {
            sum += value_distance(own->value, *other);
        }
    }
    return sum;
}

void search_free(Search *search) {
    if (search != NULL) {
        map_free(&search->set.positions);
        free(search->set.observations.items);
        arena_free(&search->arena);
        free(search);
    }
}

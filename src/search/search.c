#include "search/search.h"

#include "search/bayesian.h"
#include "util/size.h"

#include <math.h>
#include <stdlib.h>

enum {
    SMALL_SPACE = 1000, /* candidates that SEARCH_AUTO tries all of */
    MOST_LISTED = 50000,
    DEFAULT_BUDGET = 300,
    LEAST_BATCH = 8,
    LEAST_ROUNDS = 4,
    MOST_DUE = 50000,
};

struct Search {
    Arena arena;
    Pool pool;
    SearchKind kind;
    size_t budget;
    size_t planned;
    size_t most_outstanding;
    size_t answered;
    bool has_first; /* the space's first candidate is taken */
    bool ran_out;
    Candidates hints;
    size_t hints_used;
    Model *model;
};

static void settle(Search *search, SearchOptions options, SpaceCount count) {
    if (options.share >= 1) {
        options.budget = SIZE_MAX; /* the count may be an estimate that falls short */
    } else if (options.share > 0) {
        options.budget = size_max(1, (size_t)round(options.share * (double)count.candidates));
    }
    size_t small = options.budget == 0 ? SMALL_SPACE : options.budget;
    search->kind = options.kind;
    if (options.kind == SEARCH_AUTO) {
        bool all_fit = small == SIZE_MAX || (count.exact && count.candidates <= small);
        search->kind = all_fit ? SEARCH_EXHAUSTIVE : SEARCH_MODEL;
    }
    size_t fallback = search->kind == SEARCH_EXHAUSTIVE ? SIZE_MAX : DEFAULT_BUDGET;
    search->budget = options.budget == 0 ? fallback : options.budget;
    search->planned = size_min(search->budget, count.candidates);
    search->most_outstanding = size_min(size_max(LEAST_BATCH, options.parallel),
                                        (search->planned + LEAST_ROUNDS - 1) / LEAST_ROUNDS);
    search->pool.random = (Random){options.seed};
}

static Status list_family(Arena *arena, const Bound *bound, size_t most, Family *family,
                          SpaceCount *count, Error *error) {
    Points points = {0};
    Status status = bound_walk(bound, &(Walk){.limit = most + 1, .out = &points}, error);
    *family = (Family){.tunables = bound->tunables,
                       .tunable_count = bound->tunable_count,
                       .spent = points.count == 0};
    if (points.count > most) {
        family->unlisted = bound;
        family->cursor = points.at[0];
        count->exact = false;
    } else {
        family->points = arena_copy(arena, points.at, points.count, sizeof *points.at);
        family->point_count = points.count;
    }
    count->candidates += points.count;
    free(points.at);
    return status;
}

static Status list_space(Search *search, const Space *space, SearchOptions options, Error *error) {
    Pool *pool = &search->pool;
    pool->family_count = space_kernel_count(space);
    pool->families = ARENA_NEW(&search->arena, Family, pool->family_count);
    size_t most = size_max(SMALL_SPACE, size_min(options.budget, MOST_LISTED));
    SpaceCount count = {.exact = true};
    for (size_t i = 0; i < pool->family_count; i++) {
        TRY(list_family(&search->arena, space_bound(space, i), most, &pool->families[i], &count,
                        error));
    }
    if (!count.exact && (options.budget > count.candidates || options.share > 0 ||
                         (options.budget == 0 && options.kind == SEARCH_EXHAUSTIVE))) {
        size_t listed = count.candidates;
        TRY(space_count(space, &count, error));
        /* A sample can miss all of a few valid points. */
        count.candidates = size_max(count.candidates, listed);
    }
    settle(search, options, count);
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

Search *search_start_listed(const ListedKernel *kernels, size_t count, SearchOptions options) {
    Search *search = mem_alloc(1, sizeof *search);
    search->pool.family_count = count;
    search->pool.families = ARENA_NEW(&search->arena, Family, count);
    SpaceCount total = {.exact = true};
    for (size_t i = 0; i < count; i++) {
        search->pool.families[i] = (Family){.tunables = kernels[i].tunables,
                                            .tunable_count = kernels[i].tunable_count,
                                            .points = kernels[i].points,
                                            .point_count = kernels[i].point_count,
                                            .spent = kernels[i].point_count == 0};
        total.candidates += kernels[i].point_count;
    }
    settle(search, options, total);
    return search;
}

SearchKind search_kind(const Search *search) {
    return search->kind;
}

const char *search_kind_name(SearchKind kind) {
    static const char *const names[] = {[SEARCH_AUTO] = "auto",
                                        [SEARCH_EXHAUSTIVE] = "exhaustive",
                                        [SEARCH_RANDOM] = "random",
                                        [SEARCH_MODEL] = "model"};
    return names[kind];
}

size_t search_planned(const Search *search) {
    return search->planned;
}

/* STATUS_UNSUPPORTED if an earlier run has tried it. */
static Status first_of_space(const Pool *pool, Candidate *candidate) {
    for (size_t i = 0; i < pool->family_count; i++) {
        const Family *family = &pool->families[i];
        if (family->unlisted != NULL || family->point_count > 0) {
            *candidate =
                (Candidate){i, family->unlisted != NULL ? family->cursor : family->points[0]};
            return pool_is_taken(pool, *candidate) ? STATUS_UNSUPPORTED : STATUS_OK;
        }
    }
    return STATUS_UNSUPPORTED;
}

/* STATUS_UNSUPPORTED when nothing is left. The caller still wants `wanted`. */
static Status choose(Search *search, size_t wanted, Candidate *candidate, Error *error) {
    Pool *pool = &search->pool;
    if (!search->has_first) {
        search->has_first = true;
        if (first_of_space(pool, candidate) == STATUS_OK) {
            return STATUS_OK;
        }
    }
    if (search->kind != SEARCH_MODEL) {
        return search->kind == SEARCH_RANDOM ? pool_draw_any(pool, candidate, error)
                                             : pool_first(pool, candidate, error);
    }
    while (search->hints_used < search->hints.count) {
        *candidate = search->hints.at[search->hints_used++];
        Status status = pool_check(pool, *candidate, error);
        if (status != STATUS_UNSUPPORTED) {
            return status;
        }
    }
    if (search->model == NULL) {
        search->model = model_start(&search->arena, pool, search->planned);
    }
    return model_choose(search->model, wanted, candidate, error);
}

Status search_propose(Search *search, size_t wanted, Candidates *out, Error *error) {
    size_t picked = search->pool.picks.count;
    wanted = size_min(wanted, search->budget - size_min(search->budget, picked));
    if (search->kind == SEARCH_MODEL) {
        wanted = size_min(wanted, search->most_outstanding - (picked - search->answered));
    }
    for (; wanted > 0; wanted--) {
        Candidate candidate = {0};
        Status status = choose(search, wanted, &candidate, error);
        if (status != STATUS_OK) {
            search->ran_out = status == STATUS_UNSUPPORTED;
            return search->ran_out ? STATUS_OK : status;
        }
        pool_take(&search->pool, candidate);
        VEC_PUSH(NULL, *out, candidate);
    }
    return STATUS_OK;
}

Status search_propose_due(Search *search, Candidates *out, Error *error) {
    size_t outstanding = search->pool.picks.count - search->answered;
    return search_propose(search, outstanding > MOST_DUE / 2 ? 0 : MOST_DUE - outstanding, out,
                          error);
}

bool search_is_finished(const Search *search) {
    return search->ran_out || search->pool.picks.count >= search->budget;
}

void search_tell(Search *search, Candidate candidate, double time_us) {
    Pick *pick = pool_take(&search->pool, candidate);
    search->answered += !pick->answered;
    pick->answered = true;
    pick->time_us = time_us > 0 && isfinite(time_us) ? time_us : NAN;
}

void search_hint(Search *search, Candidate candidate) {
    VEC_PUSH(&search->arena, search->hints, candidate);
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
            sum += size_distance(a.list.at[i], b.list.at[i]);
        }
        return sum;
    }
    return value_equal(a, b) ? 0 : a.kind == VALUE_REAL ? 1 : another_kind;
}

static bool is_default(const Case *c, const Binding *param) {
    const Value *fallback = bindings_find(&c->defaults, param->name);
    return fallback != NULL && value_equal(*fallback, param->value);
}

double search_case_distance(const Case *a, const Case *b) {
    if (a->op != b->op) {
        return INFINITY;
    }
    double sum = 0;
    for (size_t i = 0; i < a->params.count; i++) {
        const Binding *own = &a->params.at[i];
        const Value *other = bindings_find(&b->params, own->name);
        /* A size that follows from the others, as a stride does, must not count them again. */
        if (other != NULL && !(own->value.kind != VALUE_TEXT && is_default(a, own) &&
                               is_default(b, &(Binding){own->name, *other}))) {
            sum += value_distance(own->value, *other);
        }
    }
    return sum;
}

void search_free(Search *search) {
    if (search != NULL) {
        map_free(&search->pool.positions);
        free(search->pool.picks.at);
        arena_free(&search->arena);
        free(search);
    }
}

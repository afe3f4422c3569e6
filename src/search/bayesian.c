#include "search/bayesian.h"

#include "search/gaussian_process.h"
#include "util/size.h"

#include <math.h>

/* The limits bound the time of a round, which grows as the cube of the evidence. */
enum {
    MOST_EVIDENCE = 200,
    MOST_LEARNED_FROM = 120,
    MOST_PENDING = 128,
    LEAST_PLANNED = 4,
    MOST_PLANNED = 64,
    OPTIONS_A_STAGE = 128,
    STAGES = 4,
    MOST_OPTIONS = OPTIONS_A_STAGE * STAGES,
    TRIES_AN_OPTION = 12,
    PARENTS = 8,
};

struct Model {
    Pool *pool;
    size_t budget;
    Surrogate **surrogates;
    size_t *learned_from; /* how many scored points each had when it last learned */
    Candidate plan[MOST_PLANNED];
    size_t plan_count;
    size_t plan_used;
};

typedef struct {
    Candidate candidate;
    double score;
} Scored;

typedef VEC(Scored) ScoredList;

/* One family's part in a round: the points under consideration, and their forecast. */
typedef struct {
    size_t family;
    Evidence evidence;
    Forecast *forecast;
    uint64_t points[MOST_OPTIONS];
    bool chosen[MOST_OPTIONS];
    size_t count;
} Options;

typedef struct {
    Arena arena;
    Model *model;
    ScoredList scored; /* best first */
    Map offered;
    Error *error;
} Round;

Model *model_start(Arena *arena, Pool *pool, size_t budget) {
    Model *model = ARENA_NEW(arena, Model, 1);
    *model = (Model){.pool = pool,
                     .budget = budget,
                     .surrogates = ARENA_NEW(arena, Surrogate *, pool->family_count),
                     .learned_from = ARENA_NEW(arena, size_t, pool->family_count)};
    for (size_t i = 0; i < pool->family_count; i++) {
        const Family *family = &pool->families[i];
        model->surrogates[i] =
            family->spent ? NULL : surrogate_make(arena, family->tunables, family->tunable_count);
    }
    return model;
}

static int best_first(const void *first, const void *second) {
    const Scored *a = first;
    const Scored *b = second;
    if (a->score != b->score) {
        return a->score > b->score ? -1 : 1;
    }
    if (a->candidate.kernel != b->candidate.kernel) {
        return a->candidate.kernel < b->candidate.kernel ? -1 : 1;
    }
    return (a->candidate.point > b->candidate.point) - (a->candidate.point < b->candidate.point);
}

/* A score is a speed, so that the slow tail does not drown the differences among the fast. A
 * failure counts as the slowest success, or below it while all successes are alike. */
static void score_picks(Round *round) {
    const Pool *pool = round->model->pool;
    ScoredList *scored = &round->scored;
    size_t successes = 0;
    for (size_t i = 0; i < pool->picks.count; i++) {
        const Pick *pick = &pool->picks.at[i];
        if (pick->answered) {
            successes += isnan(pick->time_us) ? 0 : 1;
            VEC_PUSH(&round->arena, *scored,
                     (Scored){pick->candidate, isnan(pick->time_us) ? 0 : 1 / pick->time_us});
        }
    }
    sort_items(scored->at, scored->count, sizeof *scored->at, best_first);
    double best = successes == 0 ? 1 : scored->at[0].score;
    double least = successes == 0 ? 0 : scored->at[successes - 1].score;
    least = least == best ? 0 : least;
    double sum = 0;
    double squares = 0;
    for (size_t i = 0; i < scored->count; i++) {
        double speed = fmax(least, scored->at[i].score) / best;
        scored->at[i].score = speed;
        sum += speed;
        squares += speed * speed;
    }
    double mean = sum / (double)scored->count;
    double deviation = sqrt(fmax(1e-12, squares / (double)scored->count - mean * mean));
    for (size_t i = 0; i < scored->count; i++) {
        scored->at[i].score = (scored->at[i].score - mean) / deviation;
    }
}

static size_t count_scored(const Round *round, size_t family) {
    size_t count = 0;
    for (size_t i = 0; i < round->scored.count; i++) {
        count += round->scored.at[i].candidate.kernel == family;
    }
    return count;
}

/* Best first. Of too many, it keeps the best half of `most` and a random sample of the rest. */
static Evidence gather_evidence(Round *round, size_t family, size_t most) {
    Pool *pool = round->model->pool;
    uint64_t *points = ARENA_NEW(&round->arena, uint64_t, most + MOST_PENDING);
    double *scores = ARENA_NEW(&round->arena, double, most);
    Evidence evidence = {.points = points, .scores = scores};
    size_t left = count_scored(round, family);
    for (size_t i = 0; i < round->scored.count; i++) {
        const Scored *item = &round->scored.at[i];
        if (item->candidate.kernel != family) {
            continue;
        }
        if (evidence.scored < most / 2 ||
            random_below(&pool->random, left) < most - evidence.scored) {
            points[evidence.scored] = item->candidate.point;
            scores[evidence.scored++] = item->score;
        }
        left--;
    }
    for (size_t i = pool->picks.count; i-- > 0 && evidence.pending < MOST_PENDING;) {
        const Pick *pick = &pool->picks.at[i];
        if (!pick->answered && pick->candidate.kernel == family) {
            points[evidence.scored + evidence.pending++] = pick->candidate.point;
        }
    }
    return evidence;
}

/* Weights move less with each further point, and a step costs more, so the steps thin out. */
static void learn(Round *round, size_t family) {
    enum { MOST_STEPS = 24, STEPS_A_DOUBLING = 48 };
    Model *model = round->model;
    size_t count = count_scored(round, family);
    size_t news = count - model->learned_from[family];
    if (count == 0 || news == 0) {
        return;
    }
    size_t steps = size_min(MOST_STEPS, size_max(1, STEPS_A_DOUBLING * news / count));
    model->learned_from[family] = count;
    surrogate_learn(model->surrogates[family], gather_evidence(round, family, MOST_LEARNED_FROM),
                    steps);
}

/* The expected improvement on the best score. */
static double promise_of(const Round *round, const Options *options, size_t index) {
    double mean = 0;
    double deviation = 0;
    forecast_get(options->forecast, index, &mean, &deviation);
    double z = (mean - round->scored.at[0].score) / deviation;
    return deviation * (z * erfc(-z / M_SQRT2) / 2 + exp(-z * z / 2) / sqrt(2 * M_PI));
}

static Status offer(Round *round, Options *options, uint64_t point) {
    const uint64_t key[] = {options->family, point};
    size_t *times = map_entry(&round->offered, key, sizeof key, 0);
    Status status = ++*times > 1 ? STATUS_UNSUPPORTED
                                 : pool_check(round->model->pool,
                                              (Candidate){options->family, point}, round->error);
    if (status == STATUS_OK) {
        options->points[options->count++] = point;
    }
    return status == STATUS_UNSUPPORTED ? STATUS_OK : status;
}

/* Changes one tunable, or a few, since constraints often tie them together. */
static uint64_t mutate(const Family *family, uint64_t point, Random *random) {
    do {
        size_t index = random_below(random, family->tunable_count);
        uint64_t stride = 1;
        for (size_t i = index + 1; i < family->tunable_count; i++) {
            stride *= family->tunables[i].values.count;
        }
        uint64_t count = family->tunables[index].values.count;
        uint64_t old = point / stride % count;
        uint64_t shift = random_below(random, 2) == 0   ? 1 + random_below(random, count - 1)
                         : random_below(random, 2) == 0 ? 1
                                                        : count - 1;
        point += ((old + shift) % count - old) * stride;
    } while (random_below(random, 2) == 0);
    return point;
}

/* Offers points near the parents, favouring the first, or with none, random points. */
static Status offer_stage(Round *round, Options *options, const uint64_t *parents, size_t count) {
    Pool *pool = round->model->pool;
    size_t first = options->count;
    size_t tries = count == 0 ? OPTIONS_A_STAGE : OPTIONS_A_STAGE * TRIES_AN_OPTION;
    for (; tries > 0 && options->count < first + OPTIONS_A_STAGE; tries--) {
        Candidate candidate = {0};
        Status status = STATUS_OK;
        if (count == 0) {
            status = pool_sample(pool, options->family, &candidate, round->error);
        } else {
            size_t parent = random_below(&pool->random, 1 + random_below(&pool->random, count));
            candidate.point =
                mutate(&pool->families[options->family], parents[parent], &pool->random);
        }
        if (status != STATUS_UNSUPPORTED) {
            TRY(status == STATUS_OK ? offer(round, options, candidate.point) : status);
        }
    }
    forecast_add(options->forecast, options->points + first, options->count - first);
    return STATUS_OK;
}

static Status offer_near_the_promising(Round *round, Options *options) {
    Scored ranked[MOST_OPTIONS];
    for (size_t i = 0; i < options->count; i++) {
        ranked[i] = (Scored){{0, options->points[i]}, promise_of(round, options, i)};
    }
    sort_items(ranked, options->count, sizeof *ranked, best_first);
    uint64_t parents[PARENTS] = {0};
    size_t count = size_min(PARENTS, options->count);
    for (size_t i = 0; i < count; i++) {
        parents[i] = ranked[i].candidate.point;
    }
    return offer_stage(round, options, parents, count);
}

/* A small family is forecast whole. In a large one, stages climb towards the most promising. */
static Status gather_options(Round *round, Options *options, size_t wanted) {
    const Family *family = &round->model->pool->families[options->family];
    learn(round, options->family);
    options->evidence = gather_evidence(round, options->family, MOST_EVIDENCE);
    options->forecast = forecast_start(&round->arena, round->model->surrogates[options->family],
                                       options->evidence, MOST_OPTIONS, wanted);
    if (family->unlisted == NULL &&
        family->point_count <= MOST_OPTIONS + count_scored(round, options->family)) {
        for (size_t i = 0; i < family->point_count && options->count < MOST_OPTIONS; i++) {
            TRY(offer(round, options, family->points[i]));
        }
        forecast_add(options->forecast, options->points, options->count);
        return STATUS_OK;
    }
    TRY(offer_stage(round, options, NULL, 0));
    TRY(offer_stage(round, options, options->evidence.points,
                    size_min(PARENTS, options->evidence.scored)));
    for (size_t stage = 2; stage < STAGES; stage++) {
        TRY(offer_near_the_promising(round, options));
    }
    return STATUS_OK;
}

static bool plan_most_promising(Round *round, Options *all) {
    Model *model = round->model;
    Options *best = NULL;
    size_t best_index = 0;
    double most = -1;
    for (Options *options = all; options < all + model->pool->family_count; options++) {
        for (size_t i = 0; i < options->count; i++) {
            double promise = options->chosen[i] ? -1 : promise_of(round, options, i);
            if (promise > most) {
                most = promise;
                best = options;
                best_index = i;
            }
        }
    }
    if (best != NULL) {
        best->chosen[best_index] = true;
        forecast_assume(best->forecast, best_index);
        model->plan[model->plan_count++] = (Candidate){best->family, best->points[best_index]};
    }
    return best != NULL;
}

static Status plan_round(Round *round, size_t wanted) {
    Model *model = round->model;
    score_picks(round);
    Options *all = ARENA_NEW(&round->arena, Options, model->pool->family_count);
    for (size_t i = 0; i < model->pool->family_count; i++) {
        all[i].family = i;
        TRY(model->pool->families[i].spent ? STATUS_OK : gather_options(round, &all[i], wanted));
    }
    for (bool found = true; found && model->plan_count < wanted;) {
        found = plan_most_promising(round, all);
    }
    return STATUS_OK;
}

static size_t open_families(const Pool *pool) {
    size_t count = 0;
    for (size_t i = 0; i < pool->family_count; i++) {
        count += !pool->families[i].spent;
    }
    return size_max(count, 1);
}

/* The opening goes to the kernel with the fewest picks: its first candidate, which is its author's
 * best guess, and then random ones. It leaves most of even a tiny budget to the model.
 * STATUS_UNSUPPORTED once it is over. */
static Status choose_opening(Model *model, Candidate *candidate, Error *error) {
    enum { LEAST_ANSWERS = 4, LEAST_A_FAMILY = 2, MOST_OPENING = 16 };
    Pool *pool = model->pool;
    size_t least_answers = size_min(LEAST_ANSWERS, (model->budget + 2) / 3);
    size_t least_a_family = size_min(LEAST_A_FAMILY, model->budget / 3 / open_families(pool));
    size_t opening = size_min(MOST_OPENING, size_max(least_answers, model->budget / 5));
    for (;;) {
        size_t chosen = 0;
        size_t fewest = SIZE_MAX;
        size_t answers = 0;
        for (size_t family = 0; family < pool->family_count; family++) {
            size_t picks = 0;
            for (size_t i = 0; i < pool->picks.count; i++) {
                const Pick *pick = &pool->picks.at[i];
                picks += pick->candidate.kernel == family;
                answers += pick->candidate.kernel == family && pick->answered;
            }
            if (!pool->families[family].spent && picks < fewest) {
                fewest = picks;
                chosen = family;
            }
        }
        if (fewest == SIZE_MAX || (fewest >= least_a_family && pool->picks.count >= opening &&
                                   answers >= least_answers)) {
            return STATUS_UNSUPPORTED;
        }
        Status status = fewest == 0 ? pool_first_of(pool, chosen, candidate, error)
                                    : pool_draw(pool, chosen, candidate, error);
        if (status != STATUS_UNSUPPORTED) {
            return status;
        }
    }
}

static bool follow_plan(Model *model, Candidate *candidate) {
    while (model->plan_used < model->plan_count) {
        *candidate = model->plan[model->plan_used++];
        if (!pool_is_taken(model->pool, *candidate)) {
            return true;
        }
    }
    model->plan_used = model->plan_count = 0;
    return false;
}

static bool has_answers(const Pool *pool) {
    for (size_t i = 0; i < pool->picks.count; i++) {
        if (pool->picks.at[i].answered) {
            return true;
        }
    }
    return false;
}

Status model_choose(Model *model, size_t wanted, Candidate *candidate, Error *error) {
    if (follow_plan(model, candidate)) {
        return STATUS_OK;
    }
    Status status = choose_opening(model, candidate, error);
    if (status != STATUS_UNSUPPORTED || !has_answers(model->pool)) {
        return status;
    }
    Round round = {.model = model, .error = error};
    status = plan_round(&round, size_min(MOST_PLANNED, size_max(LEAST_PLANNED, wanted)));
    map_free(&round.offered);
    arena_free(&round.arena);
    return status != STATUS_OK || follow_plan(model, candidate)
               ? status
               : pool_draw_any(model->pool, candidate, error);
}

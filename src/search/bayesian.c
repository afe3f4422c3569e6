#include "search/bayesian.h"

#include "search/gaussian_process.h"
#include "util/size.h"

#include <math.h>

/* The limits bound the time of a round, which grows as the cube of the evidence. */
enum {
    MAX_EVIDENCE = 200,
    MAX_LEARNED_FROM = 120,
    MAX_PENDING = 128,
    MIN_PLANNED = 4,
    MAX_PLANNED = 64,
    OPTIONS_PER_STAGE = 128,
    STAGES = 4,
    MAX_OPTIONS = OPTIONS_PER_STAGE * STAGES,
    TRIES_PER_OPTION = 12,
    PARENTS = 8,
};

struct Bayesian {
    CandidateSet *set;
    size_t budget;
    GaussianProcess **gps;
    size_t *learned_from; /* how many scored points each had when it last learned */
    Candidate plan[MAX_PLANNED];
    size_t plan_count;
    size_t plan_used;
};

typedef struct {
    Candidate candidate;
    double score;
} Scored;

typedef VEC(Scored) ScoredList;

/* One kernel's part in a round: the points under consideration, and their forecast. */
typedef struct {
    size_t kernel;
    Evidence evidence;
    Forecast *forecast;
    uint64_t points[MAX_OPTIONS];
    bool chosen[MAX_OPTIONS];
    size_t count;
} Shortlist;

typedef struct {
    Arena arena;
    Bayesian *bayesian;
    ScoredList scored; /* best first */
    Map offered;
    Error *error;
} Round;

Bayesian *bayesian_start(Arena *arena, CandidateSet *set, size_t budget) {
    Bayesian *bayesian = ARENA_NEW(arena, Bayesian, 1);
    *bayesian = (Bayesian){.set = set,
                           .budget = budget,
                           .gps = ARENA_NEW(arena, GaussianProcess *, set->kernel_count),
                           .learned_from = ARENA_NEW(arena, size_t, set->kernel_count)};
    for (size_t i = 0; i < set->kernel_count; i++) {
        const KernelPoints *kernel = &set->kernels[i];
        bayesian->gps[i] =
            kernel->is_exhausted ? NULL : gp_make(arena, kernel->tunables, kernel->tunable_count);
    }
    return bayesian;
}

static int best_first(const void *first, const void *second) {
    const Scored *a = first;
    const Scored *b = second;
    int order = ORDER(b->score, a->score);
    order = order != 0 ? order : ORDER(a->candidate.kernel, b->candidate.kernel);
    return order != 0 ? order : ORDER(a->candidate.point, b->candidate.point);
}

/* A score is a speed, so that the slow tail does not drown the differences among the fast. A
 * failure counts as the slowest success, or below it while all successes are alike. */
static void score_observations(Round *round) {
    const CandidateSet *set = round->bayesian->set;
    ScoredList *scored = &round->scored;
    size_t successes = 0;
    for (size_t i = 0; i < set->observations.count; i++) {
        const Observation *observation = &set->observations.items[i];
        if (observation->answered) {
            successes += isnan(observation->time_us) ? 0 : 1;
            VEC_PUSH(&round->arena, *scored,
                     (Scored){observation->candidate,
                              isnan(observation->time_us) ? 0 : 1 / observation->time_us});
        }
    }
    sort_items(scored->items, scored->count, sizeof *scored->items, best_first);
    double best = successes == 0 ? 1 : scored->items[0].score;
    double least = successes == 0 ? 0 : scored->items[successes - 1].score;
    least = least == best ? 0 : least;
    double sum = 0;
    double squares = 0;
    for (size_t i = 0; i < scored->count; i++) {
        double speed = fmax(least, scored->items[i].score) / best;
        scored->items[i].score = speed;
        sum += speed;
        squares += speed * speed;
    }
    double mean = sum / (double)scored->count;
    double deviation = sqrt(fmax(1e-12, squares / (double)scored->count - mean * mean));
    for (size_t i = 0; i < scored->count; i++) {
        scored->items[i].score = (scored->items[i].score - mean) / deviation;
    }
}

static size_t count_scored(const Round *round, size_t kernel) {
    size_t count = 0;
    for (size_t i = 0; i < round->scored.count; i++) {
        count += round->scored.items[i].candidate.kernel == kernel ? 1 : 0;
    }
    return count;
}

/* Best first. Of too many, it keeps the best half of `most` and a random sample of the rest. */
static Evidence gather_evidence(Round *round, size_t kernel, size_t most) {
    CandidateSet *set = round->bayesian->set;
    uint64_t *points = ARENA_NEW(&round->arena, uint64_t, most + MAX_PENDING);
    double *scores = ARENA_NEW(&round->arena, double, most);
    Evidence evidence = {.points = points, .scores = scores};
    size_t left = count_scored(round, kernel);
    for (size_t i = 0; i < round->scored.count; i++) {
        const Scored *item = &round->scored.items[i];
        if (item->candidate.kernel != kernel) {
            continue;
        }
        if (evidence.scored < most / 2 ||
            random_below(&set->random, left) < most - evidence.scored) {
            points[evidence.scored] = item->candidate.point;
            scores[evidence.scored++] = item->score;
        }
        left--;
    }
    for (size_t i = set->observations.count; i-- > 0 && evidence.pending < MAX_PENDING;) {
        const Observation *observation = &set->observations.items[i];
        if (!observation->answered && observation->candidate.kernel == kernel) {
            points[evidence.scored + evidence.pending++] = observation->candidate.point;
        }
    }
    return evidence;
}

/* Weights move less with each further point, and a step costs more, so the steps thin out. */
static void learn(Round *round, size_t kernel) {
    enum { MAX_STEPS = 24, STEPS_PER_DOUBLING = 48 };
    Bayesian *bayesian = round->bayesian;
    size_t count = count_scored(round, kernel);
    size_t added = count - bayesian->learned_from[kernel];
    if (count == 0 || added == 0) {
        return;
    }
    size_t steps = size_min(MAX_STEPS, size_max(1, STEPS_PER_DOUBLING * added / count));
    bayesian->learned_from[kernel] = count;
    gp_learn(bayesian->gps[kernel], gather_evidence(round, kernel, MAX_LEARNED_FROM), steps);
}

static double expected_improvement(const Round *round, const Shortlist *options, size_t index) {
    double mean = 0;
    double deviation = 0;
    forecast_get(options->forecast, index, &mean, &deviation);
    double z = (mean - round->scored.items[0].score) / deviation;
    return deviation * (z * erfc(-z / M_SQRT2) / 2 + exp(-z * z / 2) / sqrt(2 * M_PI));
}

static Status offer(Round *round, Shortlist *options, uint64_t point) {
    const uint64_t key[] = {options->kernel, point};
    size_t *times = map_entry(&round->offered, key, sizeof key, 0);
    Status status = ++*times > 1
                        ? STATUS_UNSUPPORTED
                        : candidates_check(round->bayesian->set,
                                           (Candidate){options->kernel, point}, round->error);
    if (status == STATUS_OK) {
        options->points[options->count++] = point;
    }
    return status == STATUS_UNSUPPORTED ? STATUS_OK : status;
}

/* Changes one tunable, or a few, since constraints often tie them together. */
static uint64_t mutate(const KernelPoints *kernel, uint64_t point, Random *random) {
    do {
        size_t index = random_below(random, kernel->tunable_count);
        uint64_t stride = 1;
        for (size_t i = index + 1; i < kernel->tunable_count; i++) {
            stride *= kernel->tunables[i].values.count;
        }
        uint64_t count = kernel->tunables[index].values.count;
        uint64_t old = point / stride % count;
        uint64_t shift = 0;
        if (random_below(random, 2) == 0) {
            shift = 1 + random_below(random, count - 1);
        } else {
            shift = random_below(random, 2) == 0 ? 1 : count - 1; /* to a neighbouring value */
        }
        point += ((old + shift) % count - old) * stride;
    } while (random_below(random, 2) == 0);
    return point;
}

/* Offers points near the parents, favouring the first, or with none, random points. */
static Status offer_stage(Round *round, Shortlist *options, const uint64_t *parents, size_t count) {
    CandidateSet *set = round->bayesian->set;
    size_t first = options->count;
    size_t tries = count == 0 ? OPTIONS_PER_STAGE : OPTIONS_PER_STAGE * TRIES_PER_OPTION;
    for (; tries > 0 && options->count < first + OPTIONS_PER_STAGE; tries--) {
        Candidate candidate = {0};
        Status status = STATUS_OK;
        if (count == 0) {
            status = candidates_sample(set, options->kernel, &candidate, round->error);
        } else {
            size_t parent = random_below(&set->random, 1 + random_below(&set->random, count));
            candidate.point = mutate(&set->kernels[options->kernel], parents[parent], &set->random);
        }
        if (status != STATUS_UNSUPPORTED) {
            TRY(status == STATUS_OK ? offer(round, options, candidate.point) : status);
        }
    }
    forecast_add(options->forecast, options->points + first, options->count - first);
    return STATUS_OK;
}

static Status offer_near_the_promising(Round *round, Shortlist *options) {
    Scored ranked[MAX_OPTIONS];
    for (size_t i = 0; i < options->count; i++) {
        ranked[i] = (Scored){{0, options->points[i]}, expected_improvement(round, options, i)};
    }
    sort_items(ranked, options->count, sizeof *ranked, best_first);
    uint64_t parents[PARENTS] = {0};
    size_t count = size_min(PARENTS, options->count);
    for (size_t i = 0; i < count; i++) {
        parents[i] = ranked[i].candidate.point;
    }
    return offer_stage(round, options, parents, count);
}

/* A small kernel is forecast whole. In a large one, stages climb towards the most promising. */
static Status gather_options(Round *round, Shortlist *options, size_t wanted) {
    const KernelPoints *kernel = &round->bayesian->set->kernels[options->kernel];
    learn(round, options->kernel);
    options->evidence = gather_evidence(round, options->kernel, MAX_EVIDENCE);
    options->forecast = forecast_start(&round->arena, round->bayesian->gps[options->kernel],
                                       options->evidence, MAX_OPTIONS, wanted);
    if (kernel->unlisted == NULL &&
        kernel->point_count <= MAX_OPTIONS + count_scored(round, options->kernel)) {
        for (size_t i = 0; i < kernel->point_count && options->count < MAX_OPTIONS; i++) {
            TRY(offer(round, options, kernel->points[i]));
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

static bool plan_most_promising(Round *round, Shortlist *all) {
    Bayesian *bayesian = round->bayesian;
    Shortlist *best = NULL;
    size_t best_index = 0;
    double most = -1;
    for (Shortlist *options = all; options < all + bayesian->set->kernel_count; options++) {
        for (size_t i = 0; i < options->count; i++) {
            double promise = options->chosen[i] ? -1 : expected_improvement(round, options, i);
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
        bayesian->plan[bayesian->plan_count++] =
            (Candidate){best->kernel, best->points[best_index]};
    }
    return best != NULL;
}

static Status plan_round(Round *round, size_t wanted) {
    Bayesian *bayesian = round->bayesian;
    score_observations(round);
    Shortlist *all = ARENA_NEW(&round->arena, Shortlist, bayesian->set->kernel_count);
    for (size_t i = 0; i < bayesian->set->kernel_count; i++) {
        all[i].kernel = i;
        TRY(bayesian->set->kernels[i].is_exhausted ? STATUS_OK
                                                   : gather_options(round, &all[i], wanted));
    }
    for (bool found = true; found && bayesian->plan_count < wanted;) {
        found = plan_most_promising(round, all);
    }
    return STATUS_OK;
}

static size_t count_open_kernels(const CandidateSet *set) {
    size_t count = 0;
    for (size_t i = 0; i < set->kernel_count; i++) {
        count += set->kernels[i].is_exhausted ? 0 : 1;
    }
    return size_max(count, 1);
}

/* The opening goes to the kernel with the fewest picks: its first candidate, which is its author's
 * best guess, and then random ones. It leaves most of even a tiny budget to the model.
 * STATUS_UNSUPPORTED once it is over. */
static Status choose_opening(Bayesian *bayesian, Candidate *candidate, Error *error) {
    enum { MIN_ANSWERS = 4, MIN_PER_KERNEL = 2, MAX_OPENING = 16 };
    CandidateSet *set = bayesian->set;
    size_t min_answers = size_min(MIN_ANSWERS, (bayesian->budget + 2) / 3);
    size_t min_per_kernel =
        size_min(MIN_PER_KERNEL, bayesian->budget / 3 / count_open_kernels(set));
    size_t opening = size_min(MAX_OPENING, size_max(min_answers, bayesian->budget / 5));
    for (;;) {
        size_t chosen = 0;
        size_t fewest = SIZE_MAX;
        for (size_t kernel = 0; kernel < set->kernel_count; kernel++) {
            size_t observations = 0;
            for (size_t i = 0; i < set->observations.count; i++) {
                observations += set->observations.items[i].candidate.kernel == kernel ? 1 : 0;
            }
            if (!set->kernels[kernel].is_exhausted && observations < fewest) {
                fewest = observations;
                chosen = kernel;
            }
        }
        if (fewest == SIZE_MAX || (fewest >= min_per_kernel && set->observations.count >= opening &&
                                   set->answered >= min_answers)) {
            return STATUS_UNSUPPORTED;
        }
        Status status = fewest == 0 ? candidates_first_of(set, chosen, candidate, error)
                                    : candidates_draw(set, chosen, candidate, error);
        if (status != STATUS_UNSUPPORTED) {
            return status;
        }
    }
}

static bool follow_plan(Bayesian *bayesian, Candidate *candidate) {
    while (bayesian->plan_used < bayesian->plan_count) {
        *candidate = bayesian->plan[bayesian->plan_used++];
        if (!candidates_is_taken(bayesian->set, *candidate)) {
            return true;
        }
    }
    bayesian->plan_used = bayesian->plan_count = 0;
    return false;
}

Status bayesian_choose(Bayesian *bayesian, size_t wanted, Candidate *candidate, Error *error) {
    if (follow_plan(bayesian, candidate)) {
        return STATUS_OK;
    }
    Status status = choose_opening(bayesian, candidate, error);
    if (status != STATUS_UNSUPPORTED || bayesian->set->answered == 0) {
        return status;
    }
    Round round = {.bayesian = bayesian, .error = error};
    status = plan_round(&round, size_min(MAX_PLANNED, size_max(MIN_PLANNED, wanted)));
    map_free(&round.offered);
    arena_free(&round.arena);
    return status != STATUS_OK || follow_plan(bayesian, candidate)
               ? status
               : candidates_draw_any(bayesian->set, candidate, error);
}

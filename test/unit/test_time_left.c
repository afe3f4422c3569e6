/* The time left, in simulated runs whose true costs are not those of the cost model. */
#include "estimate/time_left.h"
#include "unit.h"
#include "util/random.h"

#include <math.h>
#include <stdlib.h>

typedef struct {
    size_t cases, ranks;
    size_t own, listed, guessed_listed; /* trials of a case */
    double heaviest_s, lightest_s;      /* the guessed calls */
    double slowness;                    /* true calls over guessed ones */
    double overhead_s, calls;           /* of a trial */
    double hold_s;                      /* of a final that is guessed to throttle */
    double loading_share;               /* of a rank's time, which no task is charged for */
    double start_s;                     /* before the first task */
    size_t resumed;                     /* the first cases, which an earlier run has finished */
    bool is_program;
    bool has_slow_gpu; /* the first rank's finals are held again at the end */
} Scenario;

typedef struct {
    CaseProgress *c; /* NULL while it is idle */
    bool is_slow;
    double call_s;
    double task_s;
    double free_at_s;
} SimulatedRank;

typedef struct {
    Scenario scenario;
    CaseProgress *cases;
    size_t started;
    Random dice;
} Simulation;

/* Between 1 / factor and factor. */
static double jitter(Simulation *sim, double factor) {
    return pow(factor, (double)random_below(&sim->dice, 2001) / 1000 - 1);
}

static void finish_task(Simulation *sim, SimulatedRank *rank) {
    CaseProgress *c = rank->c;
    if (c->is_unlisted) {
        bool is_resumed = (size_t)(c - sim->cases) < sim->scenario.resumed;
        c->listed = is_resumed ? 0 : (size_t)((double)sim->scenario.listed * jitter(sim, 1.3));
        c->planned += c->listed;
        c->is_unlisted = false;
        c->done = is_resumed;
        c->other_s += rank->task_s;
    } else if (c->tried < c->planned) {
        c->measured = ++c->tried;
        c->trials_s += rank->task_s;
        c->call_s = rank->call_s;
    } else {
        c->other_s += rank->task_s;
        c->done = true;
        c->repeats_final = rank->is_slow;
    }
    rank->c = c->done ? NULL : c;
}

static void start_task(Simulation *sim, SimulatedRank *rank) {
    const Scenario *s = &sim->scenario;
    for (size_t i = 0; rank->c == NULL && sim->started == s->cases && i < s->cases; i++) {
        if (sim->cases[i].repeats_final && !rank->is_slow) {
            rank->c = &sim->cases[i];
            rank->c->done = rank->c->repeats_final = false;
            rank->call_s = rank->c->call_s;
        }
    }
    if (rank->c == NULL && sim->started == s->cases) {
        rank->free_at_s = INFINITY;
        return;
    }
    if (rank->c == NULL) {
        rank->c = &sim->cases[sim->started++];
        rank->call_s = rank->c->guess.call_s * s->slowness * jitter(sim, 1.3);
    }
    const CaseProgress *c = rank->c;
    double trial_s = s->overhead_s + s->calls * rank->call_s;
    if (c->is_unlisted) {
        rank->task_s = s->overhead_s;
    } else if (c->tried < c->planned) {
        rank->task_s = trial_s * jitter(sim, 2);
    } else if (s->is_program) {
        rank->task_s = 24 * trial_s;
    } else {
        double probe_s = rank->call_s >= 5e-6 ? 0.24 : 0;
        rank->task_s = 0.03 + probe_s + 8 * trial_s + (c->guess.throttles ? s->hold_s : 0);
    }
    rank->free_at_s += rank->task_s / (1 - s->loading_share);
}

/* Every forecast from a fifth of the way on, until the last tenth, must be within 30 %. */
static void simulate(Scenario s) {
    Simulation sim = {s, mem_alloc(s.cases, sizeof *sim.cases), 0, {1}};
    for (size_t i = 0; i < s.cases; i++) {
        double call_s =
            s.heaviest_s * pow(s.lightest_s / s.heaviest_s, (double)i / (double)s.cases);
        sim.cases[i] = (CaseProgress){.guess = {call_s, call_s > 50e-6, s.is_program},
                                      .guessed_listed = (double)s.guessed_listed,
                                      .planned = i < s.resumed ? 0 : s.own,
                                      .is_unlisted = s.guessed_listed > 0};
    }
    SimulatedRank *ranks = mem_alloc(s.ranks, sizeof *ranks);
    ranks[0].is_slow = s.has_slow_gpu;
    TimeLeft estimator = {.load = LOAD_SUSTAINED};
    VEC(double) forecasts = {0}; /* one for each second */
    for (size_t busy = s.ranks; busy > 0;) {
        double now_s = (double)forecasts.count;
        busy = 0;
        for (SimulatedRank *rank = ranks; rank < ranks + s.ranks; rank++) {
            while (s.start_s + rank->free_at_s <= now_s) {
                if (rank->c != NULL) {
                    finish_task(&sim, rank);
                }
                start_task(&sim, rank);
            }
            busy += isinf(rank->free_at_s) ? 0 : 1;
        }
        double left_s = time_left_update(&estimator, sim.cases, s.cases, s.ranks, now_s).left_s;
        VEC_PUSH(NULL, forecasts, left_s);
    }
    size_t end = forecasts.count - 1;
    double least = INFINITY;
    double most = 0;
    for (size_t second = end / 5; second <= end * 9 / 10; second++) {
        least = fmin(least, forecasts.items[second] / (double)(end - second));
        most = fmax(most, forecasts.items[second] / (double)(end - second));
    }
    double last_s = forecasts.items[end];
    free(forecasts.items);
    free(ranks);
    free(sim.cases);
    print_message("%zu s; forecasts are %.2f to %.2f of the truth\n", end, least, most);
    assert_true(end >= 50 && least >= 0.7 && most <= 1.3 && last_s == 0);
}

static const Scenario gemms = {.cases = 200,
                               .ranks = 1,
                               .own = 30,
                               .listed = 64,
                               .guessed_listed = 64,
                               .heaviest_s = 1e-3,
                               .lightest_s = 3e-6,
                               .slowness = 1.5,
                               .overhead_s = 0.007,
                               .calls = 15,
                               .hold_s = 3,
                               .loading_share = 0.1,
                               .start_s = 5};

TEST(lists_and_held_finals_are_counted_before_they_come) {
    simulate(gemms);
    Scenario s = gemms;
    s.ranks = 8;
    simulate(s);
}

TEST(lists_may_be_far_longer_or_shorter_than_guessed) {
    Scenario s = gemms;
    s.listed = 1000;
    simulate(s);
    s.listed = 5;
    s.guessed_listed = 700;
    simulate(s);
}

TEST(a_gpu_that_does_not_throttle_holds_no_finals) {
    Scenario s = gemms;
    s.hold_s = 0;
    simulate(s);
}

TEST(calls_may_be_far_slower_or_faster_than_guessed) {
    Scenario s = gemms;
    s.slowness = 30;
    simulate(s);
    s.slowness = 0.1;
    s.heaviest_s = 0.05;
    simulate(s);
}

TEST(time_spent_waiting_for_compilers_counts) {
    Scenario s = gemms;
    s.loading_share = 0.7;
    s.ranks = 4;
    simulate(s);
}

TEST(the_finals_of_a_slow_gpu_count_twice) {
    Scenario s = gemms;
    s.ranks = 4;
    s.has_slow_gpu = true;
    simulate(s);
}

TEST(cases_that_an_earlier_run_finished_do_not_shorten_the_lists) {
    Scenario s = gemms;
    s.resumed = 120;
    s.own = 2;
    simulate(s);
}

TEST(a_program_has_an_overhead_of_its_own) {
    Scenario s = gemms;
    s.is_program = true;
    s.cases = 60;
    s.own = 1;
    s.listed = 40;
    s.guessed_listed = 20;
    s.calls = 100;
    s.overhead_s = 0.05;
    simulate(s);
    s.overhead_s = 4;
    s.ranks = 4;
    simulate(s);
}

/* One rank does a quarter of 400 s of work, and then four go on. */
TEST(ranks_that_join_were_not_idle_before) {
    CaseProgress c = {.guess.call_s = 1e-3, .planned = 400, .call_s = 1e-3};
    TimeLeft estimator = {.load = LOAD_BURST};
    Forecast forecast = {0};
    for (size_t second = 1; second <= 105; second++) {
        size_t ranks = second <= 100 ? 1 : 4;
        c.measured = c.tried += ranks;
        c.trials_s = (double)c.tried;
        forecast = time_left_update(&estimator, &c, 1, ranks, 5000 + (double)second);
    }
    assert_float_equal(forecast.left_s, 70, 5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lists_and_held_finals_are_counted_before_they_come),
        cmocka_unit_test(lists_may_be_far_longer_or_shorter_than_guessed),
        cmocka_unit_test(a_gpu_that_does_not_throttle_holds_no_finals),
        cmocka_unit_test(calls_may_be_far_slower_or_faster_than_guessed),
        cmocka_unit_test(time_spent_waiting_for_compilers_counts),
        cmocka_unit_test(the_finals_of_a_slow_gpu_count_twice),
        cmocka_unit_test(cases_that_an_earlier_run_finished_do_not_shorten_the_lists),
        cmocka_unit_test(a_program_has_an_overhead_of_its_own),
        cmocka_unit_test(ranks_that_join_were_not_idle_before),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

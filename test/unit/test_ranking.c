#include "ranking/winners.h"
#include "unit.h"
#include "util/stats.h"

#include <math.h>
#include <string.h>

enum { ROUNDS = 31, RUNS = 20 };

/* Ranking one case on scripted samples. A candidate's key is its kernel's name. */
static Arena arena;
static Results results;
static TrialList records;
static uint64_t random_state;
static double noise;
static int64_t finals;

static int start_case(void **state) {
    (void)state;
    results_free(&results);
    arena_free(&arena);
    records = (TrialList){0};
    noise = 0;
    return 0;
}

static double jitter(void) {
    double sum = -6;
    for (int i = 0; i < 12; i++) {
        random_state = random_state * 6364136223846793005U + 1442695040888963407U;
        sum += (double)(random_state >> 11) * 0x1p-53;
    }
    return 1 + noise * sum;
}

/* The GPU's slowness in a round. */
typedef double Clock(size_t round);

static double steady(size_t round) {
    (void)round;
    return 1;
}

static double warming(size_t round) {
    return 1.5 - 0.015 * (double)round;
}

static double dipping(size_t round) {
    return round >= 8 && round < 24 ? 1 / 0.7 : 1;
}

static void add(TrialRecord trial, double time_us, Clock *clock) {
    double samples[ROUNDS];
    for (size_t i = 0; i < ROUNDS; i++) {
        samples[i] = time_us * clock(i) * jitter();
    }
    trial.key = trial.key == NULL ? trial.kernel : trial.key;
    trial.run = trial.run == NULL ? "run" : trial.run;
    trial.method = trial.method == NULL ? "graph/cold" : trial.method;
    trial.case_key = "case";
    trial.model = "gpu";
    trial.measurement.samples_us = (Samples){samples, ROUNDS, ROUNDS};
    trial.measurement.time_us = stats_median(samples, ROUNDS);
    VEC_PUSH(&arena, records, results_add(&results, RECORD_TRIAL, &trial));
}

static void measure(const char *kernel, double time_us) {
    add((TrialRecord){.kernel = kernel, .order = (int64_t)records.count}, time_us, steady);
}

static Ranking judge(void) {
    return ranking_judge(&arena, &results, &records, NULL);
}

static const char *name_of(size_t trial) {
    return results.trials.items[trial].kernel;
}

static const char *entrant_names(void) {
    TrialList entrants = ranking_finalists(&arena, &results, &records);
    Buf names = {0};
    for (size_t i = 0; i < entrants.count; i++) {
        buf_add_text(&names, name_of(entrants.items[i]));
    }
    return buf_finish(&names, &arena);
}

/* `truth` has the time of kernel "a", then "b" and so on; NaN gives a wrong result. */
static Ranking hold_final(const double *truth, Clock *clock) {
    TrialList entrants = ranking_finalists(&arena, &results, &records);
    finals++;
    for (size_t i = 0; i < entrants.count; i++) {
        assert_false(judge().is_final);
        TrialRecord entrant = results.trials.items[entrants.items[i]];
        double time_us = truth[entrant.kernel[0] - 'a'];
        entrant.kind = TRIAL_FINAL;
        entrant.run = NULL;
        entrant.rank = 0;
        entrant.final = finals;
        entrant.entrants = (int64_t)entrants.count;
        entrant.measurement.outcome = isnan(time_us) ? OUTCOME_WRONG : OUTCOME_OK;
        add(entrant, time_us, clock);
    }
    return judge();
}

TEST(equal_candidates_tie_and_the_same_one_always_wins) {
    for (int run = 0; run < RUNS; run++) {
        start_case(NULL);
        noise = 0.02;
        measure(run % 2 == 0 ? "a" : "b", 10);
        measure(run % 2 == 0 ? "b" : "a", 10);
        Ranking ranking = hold_final((double[]){10, 10}, steady);
        assert_true(ranking.is_final);
        assert_string_equal(name_of(ranking.winner), "a");
        assert_int_equal(ranking.ties.count, 1);
    }
}

TEST(a_gap_of_five_percent_is_found_in_the_same_noise) {
    for (int run = 0; run < RUNS; run++) {
        start_case(NULL);
        noise = 0.02;
        measure("a", 10.5);
        measure("b", 10);
        Ranking ranking = hold_final((double[]){10.5, 10}, steady);
        assert_string_equal(name_of(ranking.winner), "b");
        assert_int_equal(ranking.ties.count, 0);
    }
}

TEST(more_equals_than_a_final_holds_still_give_one_winner) {
    double truth[26];
    for (int run = 0; run < RUNS; run++) {
        start_case(NULL);
        noise = 0.005;
        for (int i = 0; i < 26; i++) {
            truth[i] = 10;
            measure(arena_printf(&arena, "%c", 'a' + (i + run + 1) % 26), 10);
        }
        assert_true(strlen(entrant_names()) == 6 || strlen(entrant_names()) == 7);
        assert_string_equal(name_of(hold_final(truth, steady).winner), "a");
    }
}

TEST(a_drifting_clock_gives_no_gain_over_an_equal_baseline) {
    noise = 0.01;
    measure("b", 20);
    measure("a", 10);
    Ranking ranking = hold_final((double[]){10, 10}, warming);
    assert_string_equal(name_of(ranking.baseline), "b");
    assert_string_equal(name_of(ranking.winner), "a");
    assert_true(fabs(ranking.baseline_us / ranking.time_us - 1) < 0.02);
}

TEST(a_clock_dip_does_not_change_the_winner) {
    const double truth[] = {20, 10.6, 10.7, 10.8, 10};
    for (int whole_trial = 0; whole_trial < 2; whole_trial++) {
        start_case(NULL);
        noise = 0.005;
        for (int i = 0; i < 4; i++) {
            TrialRecord trial = {.kernel = arena_printf(&arena, "%c", 'a' + i), .order = i};
            trial.measurement.clock_mhz = whole_trial ? 2000 : 0;
            add(trial, truth[i], steady);
        }
        TrialRecord best = {.kernel = "e", .order = 4};
        best.measurement.clock_mhz = whole_trial ? 1400 : 0;
        add(best, whole_trial ? 10 / 0.7 : 10, whole_trial ? steady : dipping);
        assert_string_equal(name_of(judge().winner), "b");
        Ranking ranking = hold_final(truth, dipping);
        assert_string_equal(name_of(ranking.winner), "e");
        assert_int_equal(ranking.ties.count, 0);
    }
}

TEST(the_best_candidate_wins_from_a_slow_gpu) {
    const double truth[] = {20, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 9};
    for (int64_t slow = 0; slow < 8; slow++) {
        start_case(NULL);
        for (int64_t i = 0; i < 4; i++) {
            TrialRecord baseline = {i == 0 ? TRIAL_PLAIN : TRIAL_BASELINE_CHECK, .kernel = "a",
                                    .rank = i};
            add(baseline, truth[0] * (i != slow % 4 ? 1 : slow < 4 ? 1.1 : 1.3), steady);
        }
        for (int64_t i = 1; i < 13; i++) {
            TrialRecord trial = {.kernel = arena_printf(&arena, "%c", (int)('a' + i)), .order = i};
            trial.rank = (i + slow) % 4;
            add(trial, truth[i] * (i % 4 != 0 ? 1 : slow < 4 ? 1.1 : 1.3), steady);
        }
        assert_string_equal(name_of(judge().winner), "m");
        assert_string_equal(name_of(hold_final(truth, steady).winner), "m");
    }
}

TEST(a_gpu_without_the_baseline_sends_its_own_leaders) {
    measure("a", 20);
    measure("b", 10);
    measure("c", 19);
    add((TrialRecord){.kernel = "d", .order = 3, .rank = 1}, 50, steady);
    add((TrialRecord){.kernel = "e", .order = 4, .rank = 1}, 30, steady);
    assert_string_equal(entrant_names(), "abe");
}

TEST(a_failure_in_a_final_puts_a_candidate_out_for_good) {
    const double truth[] = {NAN, NAN, 12, 100};
    measure("a", 200);
    measure("b", 5);
    measure("c", 12);
    measure("d", 100);
    assert_string_equal(entrant_names(), "ab");
    assert_false(hold_final(truth, steady).is_final);
    assert_string_equal(entrant_names(), "c");
    Ranking ranking = hold_final(truth, steady);
    assert_true(ranking.is_final);
    assert_string_equal(name_of(ranking.winner), "c");
    assert_string_equal(name_of(ranking.baseline), "c");

    results_add(&results, RECORD_DEVICE, &(DeviceRecord){.run = "run", .retired = "it miscounts"});
    assert_string_equal(entrant_names(), "ab");
}

TEST(a_case_whose_only_candidate_fails_its_final_says_why) {
    measure("a", 10);
    Ranking ranking = hold_final((double[]){NAN}, steady);
    assert_false(ranking.found);
    assert_int_equal(results.trials.items[ranking.winner].measurement.outcome, OUTCOME_WRONG);
}

TEST(a_new_leader_needs_a_new_final) {
    measure("a", 20);
    measure("b", 10);
    assert_true(hold_final((double[]){20, 10}, steady).is_final);
    measure("d", 19);
    assert_true(judge().is_final);
    measure("c", 9);
    assert_false(judge().is_final);
    assert_true(hold_final((double[]){20, 10, 9}, steady).time_us == 9);
}

TEST(some_kernels_alone_are_still_judged_by_their_times_in_the_final) {
    measure("a", 10);
    measure("b", 90);
    measure("c", 9);
    hold_final((double[]){11, 90, 10.5}, steady);
    Ranking ranking = ranking_judge(&arena, &results, &records, "[bc]");
    assert_string_equal(name_of(ranking.winner), "c");
    assert_true(ranking.time_us == 10.5);
    /* "b" was in no final, so the speed-up is the ratio of their trials. */
    assert_true(fabs(ranking.baseline_us / ranking.time_us - 10) < 1e-9);
    assert_true(ranking_judge(&arena, &results, &records, "a").time_us == 11);
    assert_true(ranking_judge(&arena, &results, &records, "z").winner == NO_TRIAL);
}

TEST(one_lucky_run_does_not_decide_a_merged_result) {
    for (int i = 0; i < 5; i++) {
        const char *id = arena_printf(&arena, "run%d", i);
        results_add(&results, RECORD_RUN, &(RunRecord){.id = id, .lineage = id});
        add((TrialRecord){.kernel = "a", .run = id}, 10, steady);
        add((TrialRecord){.kernel = "b", .run = id, .order = 1}, i == 2 ? 7 : 11, steady);
    }
    add((TrialRecord){.kernel = "b", .key = "hot", .order = 1, .method = "graph/hot"}, 2, steady);
    Ranking ranking = judge();
    assert_string_equal(name_of(ranking.winner), "a");
    assert_false(ranking.is_final);
}

TEST(without_a_final_the_heats_count_for_more_than_a_lucky_trial) {
    const double trials_us[] = {105, 98, 105, 103};
    const double heat_us[] = {210, 210, 210, 200}; /* on a GPU of half the speed */
    for (int64_t i = 0; i < 4; i++) {
        const char *kernel = arena_printf(&arena, "%c", (int)('a' + i));
        add((TrialRecord){.kernel = kernel, .order = i}, trials_us[i], steady);
        add((TrialRecord){TRIAL_HEAT, .kernel = kernel, .order = i, .final = 1}, heat_us[i],
            steady);
    }
    Ranking ranking = judge();
    assert_false(ranking.is_final);
    assert_string_equal(name_of(ranking.winner), "d");
    assert_true(fabs(ranking.time_us - 100) < 1e-6 && fabs(ranking.baseline_us - 105) < 1e-6);
}

static Winner loc(double flops, double bytes, const char *type, const char *method) {
    results_add(&results, RECORD_CASE,
                &(CaseRecord){.key = "case", .math_type = type, .flops = flops, .bytes = bytes});
    add((TrialRecord){.kernel = "a", .method = method}, 10, steady);
    Rankings rankings = ranking_judge_all(&arena, &results);
    return winners_describe(&arena, &results, &rankings).items[0];
}

static void check_place(Winner winner, const char *bound, double share) {
    assert_string_equal(winner.limit.bound, bound);
    assert_true(fabs(winner.roof_share - share) < 1e-9);
    assert_int_equal(winner.above_roof, share > 1);
}

TEST(a_winner_is_placed_under_the_roof_of_its_type_and_never_clipped) {
    const RoofRecord roofs[] = {
        {"run", 0, "gpu", ROOF_MEMORY, "", "", "copy", 1000, 1200},
        {"run", 1, "gpu", ROOF_MEMORY, "", "", "copy", 700, 1200},
        {"run", 0, "gpu", ROOF_CACHE, "", "", "read", 4000, NAN},
        {"run", 0, "gpu", ROOF_LAUNCH, "", "", "empty", 2, NAN},
        {"run", 0, "gpu", ROOF_ARITHMETIC, "f16", "vector", "fma", 10, 12},
        {"run", 0, "gpu", ROOF_ARITHMETIC, "f16", "matrix", "mma", 100, 90},
        {"run", 0, "gpu", ROOF_ARITHMETIC, "f8", "matrix", "mma", 200, 240},
        {"run", 0, "other", ROOF_ARITHMETIC, "f64", "vector", "fma", 5, 6},
    };
    for (size_t i = 0; i < COUNT_OF(roofs); i++) {
        results_add(&results, RECORD_ROOF, &roofs[i]);
        assert_int_equal(roof_is_above_peak(&roofs[i]), i == 5);
    }
    results_add(&results, RECORD_DEVICE,
                &(DeviceRecord){.run = "run", .device.cache_bytes = 9000000});
    check_place(loc(5e8, 1e3, "f16", "graph/cold"), "compute", 0.5);
    check_place(loc(5e8, 1e3, "bf8_fnuz", "graph/cold"), "compute", 0.25);
    check_place(loc(1e3, 8e6, "f16", "graph/cold"), "memory", 0.8);
    check_place(loc(1e3, 8.8e6, "f16", "graph/hot"), "memory", 0.22);
    check_place(loc(1e3, 9.5e6, "f16", "graph/hot"), "memory", 0.95);
    check_place(loc(1e3, 1e3, "f16", "graph/cold"), "launch", 0.2);
    check_place(loc(1.3e9, 1e3, "f16", "graph/cold"), "compute", 1.3);
    assert_true(isnan(loc(5e8, 1e3, "f64", "graph/cold").roof_share));
}

#define FRESH(test) cmocka_unit_test_teardown(test, start_case)

int main(void) {
    const struct CMUnitTest tests[] = {
        FRESH(equal_candidates_tie_and_the_same_one_always_wins),
        FRESH(a_gap_of_five_percent_is_found_in_the_same_noise),
        FRESH(more_equals_than_a_final_holds_still_give_one_winner),
        FRESH(a_drifting_clock_gives_no_gain_over_an_equal_baseline),
        FRESH(a_clock_dip_does_not_change_the_winner),
        FRESH(the_best_candidate_wins_from_a_slow_gpu),
        FRESH(a_gpu_without_the_baseline_sends_its_own_leaders),
        FRESH(a_failure_in_a_final_puts_a_candidate_out_for_good),
        FRESH(a_case_whose_only_candidate_fails_its_final_says_why),
        FRESH(a_new_leader_needs_a_new_final),
        FRESH(some_kernels_alone_are_still_judged_by_their_times_in_the_final),
        FRESH(one_lucky_run_does_not_decide_a_merged_result),
        FRESH(without_a_final_the_heats_count_for_more_than_a_lucky_trial),
        FRESH(a_winner_is_placed_under_the_roof_of_its_type_and_never_clipped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Whether the truly fastest candidate wins on noisy GPUs, in a simulation with fixed seeds. */
#include "../support/noisy_run.h"
#include "unit.h"

#include "tune/tuner.h"

/* Checks the scenario on one GPU and on 16, and returns the most heat entrants per trial. */
static double expect_wins(Scenario scenario, size_t least) {
    double cost = 0;
    for (scenario.ranks = 1; scenario.ranks <= 16; scenario.ranks += 15) {
        Tally tally = simulate_run(scenario);
        assert_in_range(tally.wins, least, scenario.cases);
        assert_int_equal(tally.provisional, 0);
        assert_int_equal(tally.finals, scenario.cases);
        cost = fmax(cost, (double)tally.heat_entrants / (double)tally.trials);
    }
    return cost;
}

TEST(a_gain_of_five_percent_is_found_among_many_equals) {
    expect_wins((Scenario){.cases = 30, .candidates = 256, .gap = 0.05, .noise = 0.01}, 30);
    expect_wins((Scenario){.cases = 30, .candidates = 256, .gap = 0.05, .noise = 0.02}, 29);
}

TEST(it_is_mostly_found_in_noise_as_large_as_itself) {
    expect_wins((Scenario){.cases = 20, .candidates = 128, .gap = 0.05, .noise = 0.05}, 16);
}

TEST(a_slow_spell_in_its_only_trial_does_not_put_the_best_out) {
    Scenario alone = {.cases = 10, .candidates = 64, .gap = 0.05, .best_has_spell = true};
    expect_wins(alone, 10);
    Scenario among_others = alone;
    among_others.spread = 1;
    among_others.spell_rate = 0.1;
    expect_wins(among_others, 9);
}

TEST(neither_an_odd_baseline_check_nor_a_slow_gpu_decides) {
    const double factors[] = {-0.3, -0.1, 0.1, 0.2, 0.3};
    for (size_t i = 0; i < 2 * COUNT_OF(factors); i++) {
        Scenario scenario = {.cases = 16, .candidates = 64, .gap = 0.05, .spread = 0.03};
        *(i % 2 == 0 ? &scenario.odd_check : &scenario.slow_gpu) = factors[i / 2];
        for (scenario.ranks = 2; scenario.ranks <= 4; scenario.ranks += 2) {
            assert_int_equal(simulate_run(scenario).wins, scenario.cases);
        }
    }
}

TEST(quiet_gpus_hold_hardly_any_heats) {
    Scenario close = {.cases = 100, .candidates = 64, .gap = 0.001, .spread = 0.1, .noise = 0.004};
    assert_true(expect_wins(close, 0) < 0.03);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_gain_of_five_percent_is_found_among_many_equals),
        cmocka_unit_test(it_is_mostly_found_in_noise_as_large_as_itself),
        cmocka_unit_test(a_slow_spell_in_its_only_trial_does_not_put_the_best_out),
        cmocka_unit_test(neither_an_odd_baseline_check_nor_a_slow_gpu_decides),
        cmocka_unit_test(quiet_gpus_hold_hardly_any_heats),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

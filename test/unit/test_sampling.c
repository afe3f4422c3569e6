#include "unit.h"
#include "util/stats.h"
#include "worker/sampling.h"

#include <math.h>

enum { MIB = 1 << 20, CACHE = 50 * MIB, PLENTY = 64 };

/* A device whose clock follows a script, by the count of samples taken on it. */
typedef struct {
    Arena arena;
    uint64_t random;
    double noise;
    double drift; /* a sample */
    int dip_start, dip_end;
    int taken;
} Script;

static double take(Script *script, double true_us) {
    double normal = -6;
    for (int i = 0; i < 12; i++) {
        script->random = script->random * 6364136223846793005U + 1442695040888963407U;
        normal += (double)(script->random >> 11) * 0x1p-53;
    }
    int now = script->taken++;
    double dip = now >= script->dip_start && now < script->dip_end ? 1 / 0.7 : 1;
    return true_us * dip * exp(script->drift * now) * (1 + script->noise * normal);
}

static TrialSampler run_trial(Script *script, double true_us, double best_us, size_t limit) {
    TrialSampler sampler = {.best_us = best_us, .calls = 1};
    for (size_t count; (count = sampling_trial_next(&sampler, limit)) > 0;) {
        limit -= count < limit ? count : limit;
        while (count-- > 0) {
            VEC_PUSH(&script->arena, sampler.samples_us, take(script, true_us));
        }
    }
    return sampler;
}

static FinalSampler run_final(Script *script, const double *true_us, size_t count) {
    FinalSampler sampler = {.entrants = count,
                            .samples_us = ARENA_NEW(&script->arena, Samples, count)};
    for (size_t i = 0; i < count; i++) {
        sampler.round_us += true_us[i];
    }
    while (sampling_final_next(&sampler, true)) {
        size_t *turns = ARENA_NEW(&script->arena, size_t, count);
        for (size_t i = 0; i < count; i++) {
            turns[i] = sampling_final_turn(&sampler, i);
        }
        for (size_t i = 0; i < count; i++) {
            VEC_PUSH(&script->arena, sampler.samples_us[turns[i]], take(script, true_us[turns[i]]));
        }
    }
    return sampler;
}

static double median(const Samples *samples) {
    return stats_median(samples->items, samples->count);
}

static bool is_near(double got, double want, double share) {
    return fabs(got / want - 1) <= share;
}

TEST(a_cold_call_never_finds_its_set_in_the_cache) {
    for (int64_t bytes = 64; bytes < (int64_t)40 * CACHE; bytes += bytes / 3) {
        Rotation rotation = sampling_rotation(true, false, bytes, CACHE, 128);
        for (int step = 0; step < 20; step++) {
            SamplePlan plan = sampling_plan(&rotation, ldexp(0.5, step), 150, 128);
            assert_true(plan.calls >= 1 && plan.calls <= 256);
            if (plan.evicts) {
                assert_true(plan.calls <= rotation.sets);
            } else {
                assert_int_equal(plan.calls % rotation.sets, 0);
                assert_true(rotation.sets * bytes >= (int64_t)2 * CACHE);
            }
        }
    }
}

TEST(a_short_kernel_gets_many_calls_a_sample_and_a_long_one_gets_one) {
    Rotation tiny = sampling_rotation(true, false, 1000, CACHE, 128);
    assert_int_equal(sampling_plan(&tiny, 1, 150, 128).calls, 128);
    assert_int_equal(sampling_plan(&tiny, 1000, 150, 128).calls, 1);
    Rotation hot = sampling_rotation(false, false, 1000, CACHE, 128);
    assert_int_equal(hot.sets, 1);
    assert_int_equal(sampling_plan(&hot, 10, 150, 128).calls, 16);
    assert_false(sampling_plan(&hot, 10, 150, 128).evicts);
}

TEST(a_sample_uses_a_set_that_is_updated_in_place_only_once) {
    for (int cold = 0; cold < 2; cold++) {
        for (int64_t bytes = 64; bytes < (int64_t)40 * CACHE; bytes *= 3) {
            Rotation rotation = sampling_rotation(cold, true, bytes, CACHE, 128);
            SamplePlan plan = sampling_plan(&rotation, 1, 150, 128);
            assert_true(plan.calls >= 1 && plan.calls <= rotation.sets);
            assert_int_equal(plan.evicts, cold);
            assert_true(cold || rotation.sets == 1 || rotation.sets * bytes <= CACHE);
        }
    }
}

TEST(a_trial_takes_as_many_samples_as_its_noise_and_its_rank_call_for) {
    Script script = {0};
    assert_int_equal(run_trial(&script, 200, 0, PLENTY).samples_us.count, 6);
    assert_int_equal(run_trial(&script, 200, 100, PLENTY).samples_us.count, 3);
    assert_int_equal(run_trial(&script, 5000, 0, PLENTY).samples_us.count, 3);
    script.noise = 0.02;
    assert_int_equal(run_trial(&script, 200, 150, PLENTY).samples_us.count, 6);
    TrialSampler noisy = run_trial(&script, 200, 200, PLENTY);
    assert_true(noisy.samples_us.count > 12);
    assert_true(is_near(median(&noisy.samples_us), 200, 0.015));
    arena_free(&script.arena);
}

TEST(a_trial_is_cut_to_the_time_left_but_has_a_sample) {
    Script script = {.noise = 0.1};
    for (size_t limit = 0; limit < 6; limit++) {
        assert_int_equal(run_trial(&script, 200, 0, limit).samples_us.count, limit > 0 ? limit : 1);
    }
    arena_free(&script.arena);
}

TEST(a_dip_within_a_trial_is_retaken_or_flagged) {
    for (int start = 0; start < 6; start++) {
        for (int end = start + 1; end < (start == 0 ? 6 : 30); end++) {
            Script script = {.noise = 0.002, .dip_start = start, .dip_end = end};
            TrialSampler trial = run_trial(&script, 200, 200, PLENTY);
            assert_true(trial.unsteady || is_near(median(&trial.samples_us), 200, 0.01));
            assert_true(!trial.unsteady || end > 11);
            arena_free(&script.arena);
        }
    }
}

TEST(a_dip_over_a_whole_trial_shows_in_the_clock_and_makes_no_clear_loser) {
    assert_true(sampling_clock_dipped(1386, 1980));
    assert_false(sampling_clock_dipped(1755, 1980));
    assert_false(sampling_clock_dipped(0, 1980));
    assert_false(sampling_clock_dipped(1386, 0));
    assert_false(sampling_is_clear_loser(100 / 0.7, 100));
}

TEST(a_kernel_ties_with_itself_under_a_drifting_clock) {
    for (int step = -5; step <= 5; step++) {
        Script script = {.noise = 0.002, .drift = 0.002 * step};
        FinalSampler final = run_final(&script, (const double[]){500, 500}, 2);
        assert_true(is_near(median(&final.samples_us[0]), median(&final.samples_us[1]), 0.02));
        arena_free(&script.arena);
    }
}

TEST(a_dip_never_changes_the_winner_of_a_final) {
    const double true_us[] = {510, 500, 520};
    for (int start = 0; start < 24; start++) {
        for (int length = 1; length < 200; length += 1 + length / 4) {
            Script script = {.noise = 0.002, .dip_start = start, .dip_end = start + length};
            FinalSampler final = run_final(&script, true_us, 3);
            const Samples *samples = final.samples_us;
            assert_true(samples[0].count == samples[1].count && samples[1].count >= 8);
            assert_true(is_near(median(&samples[0]) / median(&samples[1]), 1.02, 0.01));
            assert_true(is_near(median(&samples[2]) / median(&samples[1]), 1.04, 0.01));
            arena_free(&script.arena);
        }
    }
}

TEST(a_final_finds_one_percent_when_quiet_and_five_under_noise) {
    for (uint64_t seed = 0; seed < 200; seed++) {
        bool is_noisy = seed % 2 != 0;
        Script script = {.random = seed, .noise = is_noisy ? 0.02 : 0.003};
        const double true_us[] = {is_noisy ? 21000 : 20200, 20000};
        FinalSampler final = run_final(&script, true_us, 2);
        double ratio = median(&final.samples_us[0]) / median(&final.samples_us[1]);
        assert_true(ratio > (is_noisy ? 1.02 : 1.003));
        arena_free(&script.arena);
    }
}

TEST(rests_hold_kernels_to_their_share_of_the_time) {
    Governor governor = {.duty = 0.4};
    double now_s = 100;
    for (int i = 0; i < 1000; i++) {
        /* The host's own 0.2 ms count as rest. */
        now_s = fmax(now_s + 0.0002, governor.rested_s) + 0.001;
        sampling_charge(&governor, now_s, 10, 100);
    }
    assert_true(is_near(1 / (now_s - 100), 0.4, 0.01));
    sampling_charge(&governor, 200, 128, 2);
    assert_true(governor.rested_s < 200);
    sampling_charge(&governor, 300, 1, 5e6);
    assert_true(governor.rested_s > 300 && governor.rested_s < 300.1);
}

TEST(the_order_of_a_final_is_mirrored_and_then_rotated) {
    const char *const orders[] = {"abc", "cba", "bca", "acb", "cab", "bac", "abc"};
    Samples samples[3] = {{0}};
    FinalSampler sampler = {.entrants = 3, .samples_us = samples};
    for (size_t round = 0; round < COUNT_OF(orders); round++) {
        samples[0].count = round;
        for (size_t position = 0; position < 3; position++) {
            assert_int_equal('a' + sampling_final_turn(&sampler, position),
                             orders[round][position]);
        }
    }
}

static void a_graph_is_not_used_if_it_is_slow_or_waits_for_the_host(void **state) {
    (void)state;
    const TimerCost stream = {.call_us = 2, .sample_us = 4};
    assert_true(sampling_prefers_graph((TimerCost){1, 12}, stream));
    assert_false(sampling_prefers_graph((TimerCost){5, 4}, stream));
    assert_false(sampling_prefers_graph((TimerCost){1, 40}, stream));
    assert_false(sampling_prefers_graph((TimerCost){NAN, 0}, stream));
}

TEST(two_calls_suffice_only_if_they_are_long_alike_and_behind) {
    assert_true(sampling_two_calls_suffice(5000, 5100, 4400));
    assert_false(sampling_two_calls_suffice(500, 510, 440));
    assert_false(sampling_two_calls_suffice(5000, 5200, 4400));
    assert_false(sampling_two_calls_suffice(5000, 5100, 4600));
    assert_false(sampling_two_calls_suffice(5000, 5100, 0));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cold_call_never_finds_its_set_in_the_cache),
        cmocka_unit_test(a_short_kernel_gets_many_calls_a_sample_and_a_long_one_gets_one),
        cmocka_unit_test(a_sample_uses_a_set_that_is_updated_in_place_only_once),
        cmocka_unit_test(a_trial_takes_as_many_samples_as_its_noise_and_its_rank_call_for),
        cmocka_unit_test(a_trial_is_cut_to_the_time_left_but_has_a_sample),
        cmocka_unit_test(a_dip_within_a_trial_is_retaken_or_flagged),
        cmocka_unit_test(a_dip_over_a_whole_trial_shows_in_the_clock_and_makes_no_clear_loser),
        cmocka_unit_test(a_kernel_ties_with_itself_under_a_drifting_clock),
        cmocka_unit_test(two_calls_suffice_only_if_they_are_long_alike_and_behind),
        cmocka_unit_test(a_dip_never_changes_the_winner_of_a_final),
        cmocka_unit_test(a_final_finds_one_percent_when_quiet_and_five_under_noise),
        cmocka_unit_test(rests_hold_kernels_to_their_share_of_the_time),
        cmocka_unit_test(the_order_of_a_final_is_mirrored_and_then_rotated),
        cmocka_unit_test(a_graph_is_not_used_if_it_is_slow_or_waits_for_the_host),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

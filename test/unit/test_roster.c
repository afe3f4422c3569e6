#include "unit.h"

#include "scheduler/roster.h"

#include <stdlib.h>

enum { MAX_RANKS = 4096, GPUS_PER_NODE = 8 };

static RankInfo ranks[MAX_RANKS];
static RunContext run;
static Sweep sweep;
static DeviceGroups groups;
static Roster roster;

static void form(size_t rank_count, size_t case_count, size_t team_size, size_t ranks_per_gpu) {
    for (size_t rank = 0; rank < rank_count; rank++) {
        ranks[rank] = (RankInfo){.node = rank - rank % GPUS_PER_NODE,
                                 .gpu = rank - rank % ranks_per_gpu,
                                 .fault = "",
                                 .model = "GPU",
                                 .device = device_unknown()};
    }
    for (size_t i = 0; i < case_count; i++) {
        VEC_PUSH(&run.arena, sweep.cases, (Case){.math_type = "f32", .flops = 1e9 * (double)i});
    }
    groups = (DeviceGroups){&run, &sweep, ranks, rank_count, {0}};
    groups_form(&groups);
    roster_form(&roster, &groups, team_size);
}

static int clean_up(void **state) {
    (void)state;
    roster_free(&roster);
    arena_free(&run.arena);
    sweep = (Sweep){0};
    return 0;
}

static Team *team(size_t index) {
    return &roster.teams.items[index];
}

/* As its leader would, with the first `idle` of its ranks idle. */
static void report(size_t index, size_t idle, size_t spare_tasks, double work_left) {
    TeamLoad *load = &team(index)->load;
    load->has_tasks = work_left > 0;
    load->spare_tasks = spare_tasks;
    load->idle.count = 0;
    VEC_APPEND(NULL, load->idle, team(index)->ranks.items, idle);
    team(index)->work_left = work_left;
    team(index)->is_current = true;
}

static size_t balance(void) {
    RankMoves moves = {0};
    roster_balance(&roster, &moves);
    free(moves.items);
    return moves.count;
}

static void expect_sizes(size_t first, size_t second, size_t third) {
    assert_int_equal(team(0)->ranks.count, first);
    assert_int_equal(team(1)->ranks.count, second);
    assert_int_equal(team(2)->ranks.count, third);
}

TEST(a_team_has_every_slot_and_many_nodes_and_each_case_has_one_team) {
    enum { CASES = 1000 };
    form(MAX_RANKS, CASES, 32, 1);
    assert_int_equal(roster.teams.count, 128);
    int owners[CASES] = {0};
    for (size_t t = 0; t < roster.teams.count; t++) {
        const Team *one = team(t);
        unsigned slots = 0;
        assert_int_equal(one->ranks.count, 32);
        assert_in_range(one->cases.count, 7, 8);
        for (size_t i = 0; i < one->ranks.count; i++) {
            slots |= 1U << one->ranks.items[i] % GPUS_PER_NODE;
            assert_true(i == 0 ||
                        ranks[one->ranks.items[i]].node > ranks[one->ranks.items[i - 1]].node);
        }
        assert_int_equal(slots, 0xff);
        for (size_t i = 0; i < one->cases.count; i++) {
            owners[one->cases.items[i]]++;
        }
    }
    for (size_t i = 0; i < CASES; i++) {
        assert_int_equal(owners[i], 1);
    }
}

TEST(one_case_has_all_the_ranks) {
    form(256, 1, 32, 1);
    assert_int_equal(roster.teams.count, 1);
    assert_int_equal(team(0)->ranks.count, 256);
}

TEST(ranks_that_share_gpus_are_one_team) {
    form(256, 100, 32, 2);
    assert_int_equal(roster.teams.count, 1);
}

TEST(a_finished_team_gives_its_ranks_where_most_work_is_left) {
    form(24, 3, 8, 1);
    report(0, 8, 0, 0);
    report(1, 0, 100, 14);
    report(2, 0, 100, 10);
    assert_int_equal(balance(), 8);
    expect_sizes(0, 14, 10);
    assert_false(roster_is_finished(&roster));
}

TEST(a_team_with_tasks_keeps_four_ranks_and_none_goes_where_no_task_waits) {
    form(24, 3, 8, 1);
    report(0, 7, 0, 1);
    report(1, 0, 100, 10);
    report(2, 0, 0, 100);
    balance();
    expect_sizes(4, 12, 8);
}

TEST(no_rank_is_lent_on_a_report_that_is_out_of_date) {
    form(24, 3, 8, 1);
    report(0, 8, 0, 0);
    report(1, 0, 100, 10);
    report(2, 0, 0, 10);
    team(0)->is_current = false;
    assert_int_equal(balance(), 0);
}

TEST(too_few_gpus_serve_the_teams_in_turn_and_stay_together) {
    form(12, 3, 4, 1);
    for (size_t rank = 3; rank < 12; rank++) {
        roster_remove(&roster, rank);
    }
    balance();
    expect_sizes(3, 0, 0);
    assert_int_equal(balance(), 0);
    report(0, 3, 0, 0);
    balance();
    expect_sizes(0, 3, 0);
    report(1, 3, 0, 0);
    balance();
    expect_sizes(0, 0, 3);
    report(0, 0, 0, 0);
    report(1, 0, 0, 0);
    report(2, 3, 0, 0);
    assert_true(roster_is_finished(&roster));
    team(0)->load.lacks_witness = true;
    balance();
    expect_sizes(3, 0, 0);
}

#define CLEANED(test) cmocka_unit_test_teardown(test, clean_up)

int main(void) {
    const struct CMUnitTest tests[] = {
        CLEANED(a_team_has_every_slot_and_many_nodes_and_each_case_has_one_team),
        CLEANED(one_case_has_all_the_ranks),
        CLEANED(ranks_that_share_gpus_are_one_team),
        CLEANED(a_finished_team_gives_its_ranks_where_most_work_is_left),
        CLEANED(a_team_with_tasks_keeps_four_ranks_and_none_goes_where_no_task_waits),
        CLEANED(no_rank_is_lent_on_a_report_that_is_out_of_date),
        CLEANED(too_few_gpus_serve_the_teams_in_turn_and_stay_together),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

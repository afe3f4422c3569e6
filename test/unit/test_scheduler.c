/* The scheduler with real tuners and simulated ranks, which read and write its real messages. */
#include "tuning.h"

#include "core/call_wire.h"
#include "scheduler/scheduler.h"
#include "util/random.h"

enum { MAX_CASES = 16, MAX_CANDIDATES = 1000 };

typedef struct {
    size_t id;
    size_t tuner;
    TaskKind kind;
    bool is_suspect;
    size_t count;
    long candidates[32]; /* the T of each call */
} HeldTask;

typedef struct {
    Buf inbox;  /* sent to the rank, and not yet read */
    Buf outbox; /* written by the rank, and not yet delivered */
    Sources sources;
    VEC(HeldTask) tasks;
    size_t steals; /* the MSG_STEAL that it has read */
    size_t acks;
    bool retired;
    bool is_slow;
} FakeRank;

static Arena arena;
static Scheduler *scheduler;
static FakeRank ranks[MAX_RANKS];
static int trials_run[MAX_CASES][MAX_CANDIDATES + 1];

static void send_packet(void *transport, size_t rank, Buf *packet) {
    buf_add(&((FakeRank *)transport)[rank].inbox, packet->data, packet->size);
    buf_free(packet);
}

static void take_batch(FakeRank *rank, WireReader *in) {
    Batch batch;
    batch_read(in, &arena, &rank->sources, &batch);
    for (size_t i = 0; i < batch.tasks.count; i++) {
        const TaskMsg *task = &batch.tasks.items[i];
        HeldTask held = {task->id,         batch.tuner,       task->kind,
                         task->is_suspect, task->calls.count, {0}};
        assert_in_range(held.count, 1, COUNT_OF(held.candidates));
        for (size_t j = 0; j < held.count; j++) {
            held.candidates[j] = task->calls.items[j].launches.items[0].grid[0];
        }
        VEC_PUSH(&arena, rank->tasks, held);
    }
}

/* Unlike a real rank, it returns baseline checks too, which the scheduler must not move. */
static void return_later_half(FakeRank *rank) {
    size_t kept = (rank->tasks.count + 1) / 2;
    wire_put_int(&rank->outbox, MSG_RETURNED);
    wire_put_size(&rank->outbox, rank->tasks.count - kept);
    for (size_t i = kept; i < rank->tasks.count; i++) {
        wire_put_size(&rank->outbox, rank->tasks.items[i].id);
    }
    rank->tasks.count = kept;
    rank->steals++;
}

static void read_inbox(FakeRank *rank) {
    WireReader in = wire_reader(rank->inbox.data, rank->inbox.size);
    while (in.left > 0 && !rank->retired) {
        MsgKind kind = (MsgKind)wire_get_below(&in, MSG_RESULT);
        if (kind == MSG_SOURCE) {
            Source *source = ARENA_NEW(&arena, Source, 1);
            source_read(&in, &arena, source);
            VEC_PUSH(&arena, rank->sources, source);
        } else if (kind == MSG_BATCH) {
            take_batch(rank, &in);
        } else if (kind == MSG_STEAL) {
            return_later_half(rank);
        } else {
            rank->acks++;
        }
        assert_false(in.damaged);
    }
    buf_clear(&rank->inbox);
}

static void deliver_outbox(size_t rank) {
    WireReader in = wire_reader(ranks[rank].outbox.data, ranks[rank].outbox.size);
    while (in.left > 0) {
        scheduler_on_message(scheduler, rank, (MsgKind)wire_get_int(&in), &in);
        assert_false(in.damaged);
    }
    buf_clear(&ranks[rank].outbox);
}

/* Carries messages both ways until there are none. */
static void settle(void) {
    for (bool has_traffic = true; has_traffic;) {
        has_traffic = false;
        for (size_t rank = 0; rank < groups.rank_count; rank++) {
            deliver_outbox(rank);
        }
        check(scheduler_step(scheduler, &error));
        for (size_t rank = 0; rank < groups.rank_count; rank++) {
            has_traffic |= ranks[rank].inbox.size > 0;
            read_inbox(&ranks[rank]);
        }
    }
}

/* Ends the rank's first task. A candidate that passes takes the less time, the higher its T. */
static void finish(size_t rank, TaskResultKind kind, Outcome outcome) {
    FakeRank *fake = &ranks[rank];
    assert_true(fake->tasks.count > 0);
    HeldTask task = fake->tasks.items[0];
    memmove(fake->tasks.items, fake->tasks.items + 1, --fake->tasks.count * sizeof task);
    TaskResult result = {.task = task.id, .kind = kind, .spent_s = 0.01};
    double work_us = fake->is_slow ? 1.3e4 : 1e4;
    for (size_t i = 0; i < task.count; i++) {
        VEC_PUSH(&arena, result.measurements,
                 outcome == OUTCOME_OK ? timed(work_us / (double)task.candidates[i])
                                       : measurement_failed(outcome, "scripted", ""));
    }
    trials_run[task.tuner][task.candidates[0]] += task.kind == TASK_TRIAL ? 1 : 0;
    task_result_write(&fake->outbox, &result);
}

static void run_tasks(size_t rank, size_t count) {
    for (size_t i = 0; i < count; i++) {
        finish(rank, RESULT_DONE, OUTCOME_OK);
    }
    settle();
}

static void run_to_the_end(void) {
    for (bool has_run = true; has_run;) {
        has_run = false;
        for (size_t rank = 0; rank < groups.rank_count; rank++) {
            has_run |= ranks[rank].tasks.count > 0;
            run_tasks(rank, ranks[rank].tasks.count);
        }
        for (size_t rank = 0; rank < groups.rank_count; rank++) {
            has_run |= ranks[rank].tasks.count > 0;
        }
    }
    assert_true(scheduler_is_idle(scheduler));
}

/* The GPU fails while it runs the rank's first task, if it has one. */
static void retire(size_t rank) {
    FakeRank *fake = &ranks[rank];
    deliver_outbox(rank);
    scheduler_retire(scheduler, rank,
                     fake->tasks.count > 0 ? (int64_t)fake->tasks.items[0].id : -1);
    fake->tasks.count = 0;
    fake->retired = true;
}

static void start(size_t cases, int candidates, size_t rank_count) {
    Buf values = {0};
    for (int i = 1; i <= candidates; i++) {
        buf_printf(&values, "%s%d", i == 1 ? "" : ", ", i);
    }
    start_run(arena_printf(&arena, KERNEL("%s"), buf_finish(&values, &arena)), cases, rank_count);
    scheduler = scheduler_start(&groups, send_packet, ranks);
    settle();
}

/* "a1 a2 check:a1 final:b1": a letter for the case, then T. */
static const char *held_by(size_t rank) {
    static const char *const kinds[] = {"", "check:", "final:"};
    Buf text = {0};
    for (size_t i = 0; i < ranks[rank].tasks.count; i++) {
        const HeldTask *task = &ranks[rank].tasks.items[i];
        buf_printf(&text, "%s%s%c%ld", i == 0 ? "" : " ", kinds[task->kind],
                   (int)('a' + task->tuner), task->candidates[0]);
    }
    return buf_finish(&text, &arena);
}

#define EXPECT_HELD(rank, tasks) assert_string_equal(held_by(rank), tasks)

/* Each trial has run once, and each case's fastest candidate has won a final. */
static void expect_complete(size_t cases, int candidates) {
    Rankings rankings = ranking_judge_all(&arena, &results);
    assert_int_equal(rankings.count, cases);
    for (size_t i = 0; i < cases; i++) {
        for (int candidate = 1; candidate <= candidates; candidate++) {
            assert_int_equal(trials_run[i][candidate], 1);
        }
        assert_true(rankings.items[i].is_final);
        double winner_us = results.trials.items[rankings.items[i].timed].measurement.time_us;
        assert_true(winner_us <= 1.01 * 1e4 / candidates);
    }
    for (size_t i = 0; i < cases; i++) {
        CaseProgress progress = scheduler_case_progress(scheduler, i);
        assert_true(progress.done);
        assert_int_equal(progress.tried, candidates);
    }
    assert_int_equal(count_records(TRIAL_PLAIN, false), cases * (size_t)candidates);
}

static int clean_up(void **state) {
    (void)state;
    scheduler_free(scheduler);
    scheduler = NULL;
    forget_runs();
    for (size_t rank = 0; rank < MAX_RANKS; rank++) {
        buf_free(&ranks[rank].inbox);
        buf_free(&ranks[rank].outbox);
        ranks[rank] = (FakeRank){0};
    }
    memset(trials_run, 0, sizeof trials_run);
    arena_free(&arena);
    return 0;
}

TEST(few_cases_are_split_among_the_ranks) {
    start(2, 4, 3);
    EXPECT_HELD(0, "b1 b4 a3");
    EXPECT_HELD(1, "b2 a1 a4");
    EXPECT_HELD(2, "b3 a2");
}

TEST(many_cases_go_whole_and_heaviest_first) {
    start(8, 2, 2);
    EXPECT_HELD(0, "h1 h2 f1 f2 d1 d2 b1 b2");
    EXPECT_HELD(1, "g1 g2 e1 e2 c1 c2 a1 a2");
}

TEST(an_idle_rank_steals_sent_tasks_by_asking_for_them) {
    start(1, 8, 2);
    run_tasks(0, 3);
    assert_int_equal(ranks[1].steals, 0);
    run_tasks(0, 1);
    assert_int_equal(ranks[1].steals, 1);
    EXPECT_HELD(0, "a6 a8");
    EXPECT_HELD(1, "a2 a4");
    run_to_the_end();
    expect_complete(1, 8);
}

TEST(an_idle_rank_first_steals_tasks_that_were_not_sent) {
    start(1, 1000, 2);
    size_t window = ranks[1].tasks.count;
    assert_in_range(window, 251, 499);
    run_tasks(0, window);
    run_tasks(0, 500 - window);
    assert_int_equal(ranks[1].steals, 0);
    assert_int_equal(ranks[1].tasks.count, window);
    assert_int_equal(ranks[0].tasks.count, 500 - window);
    assert_int_equal(ranks[0].tasks.items[0].candidates[0], 2 * window + 2);
    run_to_the_end();
    expect_complete(1, 1000);
}

TEST(whole_cases_are_stolen_before_one_is_split) {
    start(10, 200, 2); /* rank 1 has the even cases: it is sent two, and three wait */
    while (ranks[0].tasks.items[0].tuner % 2 == 1) {
        run_tasks(0, ranks[0].tasks.count);
    }
    /* Half of rank 1's 1000 tasks would end inside its third case. */
    assert_int_equal(ranks[0].tasks.items[0].candidates[0], 1);
    assert_int_equal(ranks[0].tasks.count % 200, 0);
    assert_int_equal(ranks[1].steals, 0);
    run_to_the_end();
    expect_complete(10, 200);
}

TEST(a_baseline_check_stays_on_its_rank) {
    start(1, 4, 2);
    run_tasks(1, 1);
    run_tasks(0, 1);
    EXPECT_HELD(1, "a4 check:a1");
    run_tasks(0, 1);
    assert_int_equal(ranks[1].steals, 1);
    EXPECT_HELD(0, "");
    EXPECT_HELD(1, "a4 check:a1");
    retire(1);
    settle();
    EXPECT_HELD(0, "a4");
    run_to_the_end();
    expect_complete(1, 4);
    assert_int_equal(count_records(TRIAL_BASELINE_CHECK, false), 0);
}

TEST(the_final_goes_to_the_last_rank_before_its_acknowledgement) {
    start(1, 2, 2);
    run_tasks(0, 1);
    run_tasks(1, 1);
    finish(1, RESULT_DONE, OUTCOME_OK);
    wire_put_int(&ranks[1].outbox, MSG_CASE_DONE);
    deliver_outbox(1);
    check(scheduler_step(scheduler, &error));
    assert_int_equal(ranks[1].inbox.data[ranks[1].inbox.size - 1], 2 * MSG_CASE_ACK); /* zigzag */
    settle();
    EXPECT_HELD(1, "final:a1");
    assert_int_equal(ranks[1].acks, 1);
}

TEST(every_gpu_times_the_baseline_of_the_first_finished_case) {
    start(12, 1, 3);
    run_to_the_end();
    const double *relative = groups_relative_times(&arena, &groups);
    for (size_t rank = 0; rank < 3; rank++) {
        assert_true(relative[rank] == 1);
    }
    assert_int_equal(count_records(TRIAL_BASELINE_CHECK, false), 2);
}

TEST(a_retired_ranks_work_is_done_by_the_others) {
    start(3, 900, 3); /* so many that some of its tasks have not been sent */
    run_tasks(1, 1);
    retire(1);
    settle();
    run_to_the_end();
    expect_complete(3, 900);
}

TEST(a_run_that_loses_its_last_gpu_is_idle_but_not_done) {
    start(1, 2, 1);
    retire(0);
    settle();
    assert_true(scheduler_is_idle(scheduler));
    assert_false(tuner_status(tuner_at(0)).done);
    assert_int_equal(results.trials.count, 0);
}

TEST(a_task_that_kills_two_gpus_is_blamed) {
    start(1, 3, 3);
    run_tasks(0, 1);
    assert_false(ranks[1].tasks.items[0].is_suspect);
    retire(1);
    settle();
    EXPECT_HELD(0, "a2");
    assert_true(ranks[0].tasks.items[0].is_suspect);
    retire(0);
    settle();
    EXPECT_HELD(2, "a3");
    run_to_the_end();
    assert_string_equal(results.trials.items[1].config, "T=2");
    assert_int_equal(results.trials.items[1].measurement.outcome, OUTCOME_CRASHED);
    assert_true(tuner_is_won(tuner_at(0)));
    assert_int_equal(scheduler_failures(scheduler), 1);
}

TEST(a_case_that_one_gpu_cannot_load_goes_to_another) {
    start(1, 4, 2);
    finish(0, RESULT_NO_CASE, OUTCOME_UNSUPPORTED);
    finish(0, RESULT_NO_CASE, OUTCOME_UNSUPPORTED);
    memset(trials_run, 0, sizeof trials_run);
    settle();
    EXPECT_HELD(0, "");
    run_to_the_end();
    expect_complete(1, 4);
}

TEST(a_case_that_three_gpus_cannot_load_is_given_up) {
    start(1, 1, 5);
    for (size_t rank = 0; rank < 3; rank++) {
        assert_false(scheduler_is_idle(scheduler));
        finish(rank, RESULT_NO_CASE, OUTCOME_UNSUPPORTED);
        settle();
    }
    assert_true(scheduler_is_idle(scheduler));
    assert_true(tuner_status(tuner_at(0)).done);
    assert_int_equal(results.trials.count, 1);
    assert_string_equal(results.trials.items[0].kernel, "");
    assert_string_equal(results.trials.items[0].measurement.reason, "scripted");
}

TEST(a_candidate_that_does_not_fit_is_tried_on_three_gpus) {
    start(1, 1, 5);
    for (size_t rank = 0; rank < 3; rank++) {
        assert_int_equal(results.trials.count, 0);
        finish(rank, RESULT_DONE, OUTCOME_UNSUPPORTED);
        settle();
    }
    assert_true(scheduler_is_idle(scheduler));
    assert_string_equal(results.trials.items[0].config, "T=1");
}

static void rejoin(size_t rank) {
    buf_clear(&ranks[rank].inbox);
    ranks[rank].sources.count = 0;
    ranks[rank].retired = false;
    scheduler_add_rank(scheduler, rank);
    settle();
}

static TeamLoad team_load(void) {
    TeamLoad load = {0};
    scheduler_load(scheduler, &load);
    free(load.idle.items);
    return load;
}

TEST(tasks_wait_for_a_rank_to_join_a_team_that_has_none) {
    start(2, 3, 1);
    run_tasks(0, 1);
    retire(0);
    settle();
    assert_true(scheduler_is_idle(scheduler));
    assert_true(team_load().has_tasks);
    assert_int_equal(team_load().spare_tasks, 5);
    rejoin(0);
    run_to_the_end();
    assert_false(team_load().has_tasks);
    expect_complete(2, 3);
}

TEST(a_failure_that_had_no_witness_is_tried_again_when_one_joins) {
    start(1, 2, 2);
    rank_infos[1].gpu = 1;
    retire(1);
    settle();
    run_tasks(0, 1);
    finish(0, RESULT_DONE, OUTCOME_WRONG);
    settle();
    run_to_the_end();
    assert_true(tuner_status(tuner_at(0)).done && team_load().lacks_witness);
    trials_run[0][2] = 0;
    rejoin(1);
    run_to_the_end();
    assert_false(team_load().lacks_witness);
    expect_complete(1, 2);
}

TEST(finished_work_of_a_rank_that_has_left_is_done_again_if_it_is_sick) {
    start(2, 4, 2);
    run_to_the_end();
    retire(1);
    scheduler_discard_rank(scheduler, 1);
    assert_true(count_records(TRIAL_PLAIN, true) > 0);
    settle();
    run_to_the_end();
    assert_int_equal(count_records(TRIAL_PLAIN, false), 8);
    for (size_t i = 0; i < results.trials.count; i++) {
        assert_true(results.trials.items[i].rank == 0 || results.trials.items[i].superseded != 0);
    }
    assert_true(tuner_is_won(tuner_at(0)) && tuner_is_won(tuner_at(1)));
}

/* Rank 0's finals are held again at the end, when the team is lent rank 3, which is slow too. */
TEST(a_slow_gpu_that_joins_for_the_repeated_finals_decides_none) {
    start(MAX_CASES, 2, 4);
    retire(3);
    settle();
    ranks[0].is_slow = ranks[3].is_slow = true;
    for (size_t rank = 0; count_records(TRIAL_FINAL, false) < (size_t)2 * MAX_CASES;) {
        run_tasks(rank, ranks[rank].tasks.count);
        rank = (rank + 1) % 3;
    }
    rejoin(3);
    run_tasks(3, 1);
    assert_non_null(strstr(held_by(3), "final:"));
    run_to_the_end();
    expect_complete(MAX_CASES, 2);
}

/* Ranks differ in speed, messages are late, and in every other run one GPU fails. */
TEST(every_trial_runs_once_however_events_interleave) {
    size_t steals = 0;
    for (uint64_t seed = 0; seed < 60; seed++) {
        Random random = {seed};
        size_t cases = 1 + random_below(&random, MAX_CASES);
        int candidates = 1 + (int)random_below(&random, seed % 10 == 0 ? 150 : 12);
        size_t rank_count = 2 + random_below(&random, 4);
        uint64_t failure_step = seed % 2 == 0 ? UINT64_MAX : random_below(&random, 100);
        start(cases, candidates, rank_count);
        for (uint64_t step = 0; !scheduler_is_idle(scheduler); step++) {
            assert_true(step < 1000000);
            size_t rank = random_below(&random, 1 + random_below(&random, rank_count));
            uint64_t event = random_below(&random, 4);
            if (step == failure_step) {
                retire(rank);
            } else if (event == 0) {
                read_inbox(&ranks[rank]);
            } else if (event == 1) {
                deliver_outbox(rank);
            } else if (event == 2) {
                check(scheduler_step(scheduler, &error));
            } else if (ranks[rank].tasks.count > 0) {
                finish(rank, RESULT_DONE, OUTCOME_OK);
            }
        }
        expect_complete(cases, candidates);
        for (size_t rank = 0; rank < rank_count; rank++) {
            assert_int_equal(ranks[rank].tasks.count, 0);
            steals += ranks[rank].steals;
        }
        clean_up(NULL);
    }
    assert_true(steals > 60);
}

#define CLEANED(test) cmocka_unit_test_teardown(test, clean_up)

int main(void) {
    const struct CMUnitTest tests[] = {
        CLEANED(few_cases_are_split_among_the_ranks),
        CLEANED(many_cases_go_whole_and_heaviest_first),
        CLEANED(an_idle_rank_steals_sent_tasks_by_asking_for_them),
        CLEANED(an_idle_rank_first_steals_tasks_that_were_not_sent),
        CLEANED(whole_cases_are_stolen_before_one_is_split),
        CLEANED(a_baseline_check_stays_on_its_rank),
        CLEANED(the_final_goes_to_the_last_rank_before_its_acknowledgement),
        CLEANED(every_gpu_times_the_baseline_of_the_first_finished_case),
        CLEANED(a_retired_ranks_work_is_done_by_the_others),
        CLEANED(a_run_that_loses_its_last_gpu_is_idle_but_not_done),
        CLEANED(a_task_that_kills_two_gpus_is_blamed),
        CLEANED(a_case_that_one_gpu_cannot_load_goes_to_another),
        CLEANED(a_case_that_three_gpus_cannot_load_is_given_up),
        CLEANED(a_candidate_that_does_not_fit_is_tried_on_three_gpus),
        CLEANED(tasks_wait_for_a_rank_to_join_a_team_that_has_none),
        CLEANED(a_failure_that_had_no_witness_is_tried_again_when_one_joins),
        CLEANED(finished_work_of_a_rank_that_has_left_is_done_again_if_it_is_sick),
        CLEANED(a_slow_gpu_that_joins_for_the_repeated_finals_decides_none),
        CLEANED(every_trial_runs_once_however_events_interleave),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

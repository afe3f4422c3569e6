/* Sick GPUs and racy kernels, on simulated ranks that take the scheduler's real messages. A test
 * scripts how likely a launch is to fail. A trial compares 3 launches, and a final 256. */
#include "tuning.h"

#include "core/call_wire.h"
#include "scheduler/scheduler.h"
#include "util/random.h"

#include <math.h>

enum { CANDIDATES = 12, FASTEST = CANDIDATES, REFERENCE = 0 };

/* For the candidate with that T, or the reference. */
typedef double FailureRate(size_t rank, long candidate);

typedef struct {
    Buf inbox;
    Sources sources;
    VEC(TaskMsg) tasks;
    const char *retired;
    bool is_dismissed;
} FakeRank;

typedef struct {
    FailureRate *rate;
    Outcome outcome;
    size_t ranks_per_gpu;
    size_t finals_before_sickness;
    size_t stops_after; /* so many tasks, as if it were killed; or 0 */
} Script;

static Arena arena;
static Scheduler *scheduler;
static FakeRank ranks[MAX_RANKS];
static Script script;
static Random dice;
static struct { size_t tasks, finals, probes, failures, full_timeouts; } counts;

static void send_packet(void *transport, size_t rank, Buf *packet) {
    buf_add(&((FakeRank *)transport)[rank].inbox, packet->data, packet->size);
    buf_free(packet);
}

static void deliver(size_t rank, Buf *message) {
    WireReader in = wire_reader(message->data, message->size);
    scheduler_on_message(scheduler, rank, (MsgKind)wire_get_int(&in), &in);
    buf_free(message);
    const char *reason = NULL;
    while (scheduler_take_sick(scheduler, &rank, &reason)) {
        assert_null(ranks[rank].retired);
        ranks[rank].retired = arena_strdup(&arena, reason);
        DeviceRecord device = *results_find_device(&results, run.id, (int64_t)rank);
        device.retired = reason;
        results_add(&results, RECORD_DEVICE, &device);
    }
}

static void return_last_task(size_t rank) {
    FakeRank *fake = &ranks[rank];
    Buf message = {0};
    wire_put_int(&message, MSG_RETURNED);
    wire_put_size(&message, fake->tasks.count > 1 ? 1 : 0);
    if (fake->tasks.count > 1) {
        wire_put_size(&message, fake->tasks.items[--fake->tasks.count].id);
    }
    deliver(rank, &message);
}

static void read_inbox(size_t rank) {
    FakeRank *fake = &ranks[rank];
    Buf inbox = fake->inbox;
    fake->inbox = (Buf){0};
    for (WireReader in = wire_reader(inbox.data, inbox.size); in.left > 0;) {
        MsgKind kind = (MsgKind)wire_get_below(&in, MSG_RESULT);
        assert_false(fake->is_dismissed || in.damaged);
        if (kind == MSG_SOURCE) {
            Source *source = ARENA_NEW(&arena, Source, 1);
            source_read(&in, &arena, source);
            VEC_PUSH(&arena, fake->sources, source);
        } else if (kind == MSG_BATCH) {
            Batch batch;
            batch_read(&in, &arena, &fake->sources, &batch);
            VEC_APPEND(&arena, fake->tasks, batch.tasks.items, batch.tasks.count);
        } else if (kind == MSG_STEAL) {
            return_last_task(rank);
        } else if (kind == MSG_SICK) {
            fake->is_dismissed = true;
            fake->tasks.count = 0;
        }
    }
    buf_free(&inbox);
}

static bool fails(size_t rank, long candidate, double launches) {
    double chance = 1 - pow(1 - script.rate(rank, candidate), launches);
    return counts.finals >= script.finals_before_sickness &&
           (double)random_below(&dice, 1000000) < chance * 1e6;
}

static TaskResult run_task(size_t rank, const TaskMsg *task) {
    TaskResult result = {.task = task->id, .spent_s = 0.01};
    if (fails(rank, REFERENCE, 1)) {
        counts.failures++;
        result.kind = RESULT_NO_CASE;
        VEC_PUSH(&arena, result.measurements,
                 measurement_failed(script.outcome, "the reference failed: scripted", ""));
        return result;
    }
    for (size_t i = 0; i < task->calls.count; i++) {
        long candidate = task->calls.items[i].launches.items[0].grid[0];
        Measurement measurement = timed(candidate == FASTEST ? 10 : 1e4 / (double)candidate);
        if (fails(rank, candidate, task->kind == TASK_FINAL ? 256 : 3)) {
            measurement = measurement_failed(script.outcome, "scripted", "");
            counts.failures++;
            counts.full_timeouts += task->limit_s == 0 ? 1 : 0;
            if (script.outcome != OUTCOME_WRONG && task->calls.count > 1) {
                result.kind = RESULT_NO_CULPRIT;
            }
        }
        VEC_PUSH(&arena, result.measurements, measurement);
    }
    return result;
}

/* Trials go last, as on a real rank, where the other tasks are urgent. */
static void run_next_task(size_t rank) {
    FakeRank *fake = &ranks[rank];
    size_t at = 0;
    while (at < fake->tasks.count && fake->tasks.items[at].kind == TASK_TRIAL &&
           !fake->tasks.items[at].is_pinned) {
        at++;
    }
    at %= fake->tasks.count;
    TaskMsg task = fake->tasks.items[at];
    memmove(&fake->tasks.items[at], &fake->tasks.items[at + 1],
            (--fake->tasks.count - at) * sizeof task);
    TaskResult result = run_task(rank, &task);
    counts.tasks++;
    counts.finals += task.kind == TASK_FINAL ? 1 : 0;
    counts.probes += task.is_pinned && task.kind != TASK_BASELINE_CHECK ? 1 : 0;
    Buf message = {0};
    task_result_write(&message, &result);
    deliver(rank, &message);
}

static void forget_ranks(void) {
    scheduler_free(scheduler);
    scheduler = NULL;
    for (size_t rank = 0; rank < MAX_RANKS; rank++) {
        buf_free(&ranks[rank].inbox);
        ranks[rank] = (FakeRank){0};
    }
    memset(&counts, 0, sizeof counts);
}

static int clean_up(void **state) {
    (void)state;
    forget_ranks();
    forget_runs();
    arena_free(&arena);
    return 0;
}

/* Resumes whatever `results` has. The ranks take their turns at random. */
static void tune(size_t cases, size_t rank_count, Script with) {
    forget_ranks();
    script = with;
    script.outcome = with.outcome == OUTCOME_OK ? OUTCOME_WRONG : with.outcome;
    const char *id = arena_printf(&arena, "run%zu", results.runs.count);
    size_t sharers = with.ranks_per_gpu == 0 ? 1 : with.ranks_per_gpu;
    for (size_t rank = 0; rank < rank_count; rank++) {
        DeviceRecord device = {.run = id, .rank = (int64_t)rank, .host = "node", .model = "GPU"};
        device.device.pci = arena_printf(&arena, "%zu", rank / sharers);
        results_add(&results, RECORD_DEVICE, &device);
    }
    start_run(KERNEL("1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12"), cases, rank_count);
    for (size_t rank = 0; rank < rank_count; rank++) {
        rank_infos[rank].gpu = rank - rank % sharers;
    }
    scheduler = scheduler_start(&groups, send_packet, ranks);
    for (size_t step = 0; !scheduler_is_idle(scheduler); step++) {
        assert_true(step < 1000000);
        if (script.stops_after > 0 && counts.tasks == script.stops_after) {
            return;
        }
        size_t rank = random_below(&dice, rank_count);
        if (random_below(&dice, 4) > 0) {
            read_inbox(rank);
        }
        if (ranks[rank].tasks.count > 0) {
            run_next_task(rank);
        }
        check(scheduler_step(scheduler, &error));
    }
    for (size_t i = 0; i < cases; i++) {
        assert_true(tuner_status(tuner_at(i)).done);
    }
}

static void expect_winners(size_t cases, const char *config) {
    Rankings rankings = ranking_judge_all(&arena, &results);
    assert_int_equal(rankings.count, cases);
    for (size_t i = 0; i < cases; i++) {
        assert_true(rankings.items[i].is_final);
        assert_string_equal(results.trials.items[rankings.items[i].winner].config, config);
    }
    assert_int_equal(count_records(TRIAL_PLAIN, false), cases * CANDIDATES);
}

static void expect_retired(const char *expected) {
    Buf text = {0};
    for (size_t rank = 0; rank < MAX_RANKS; rank++) {
        if (ranks[rank].retired != NULL) {
            buf_printf(&text, "%s%zu", text.size == 0 ? "" : " ", rank);
        }
    }
    assert_string_equal(buf_finish(&text, &arena), expected);
}

static void expect_repaired(size_t cases) {
    expect_winners(cases, "T=12");
    for (size_t i = 0; i < results.trials.count; i++) {
        const TrialRecord *record = &results.trials.items[i];
        if (record->superseded == 0) {
            assert_int_equal(record->measurement.outcome, OUTCOME_OK);
            assert_string_equal(results_find_device(&results, record->run, record->rank)->retired,
                                "");
        }
    }
}

/* Under several seeds, with cases both split among the ranks and whole. Under some, a GPU never
 * runs the one kernel that it would fail. */
static void expect_sick(size_t rank_count, Script with, const char *retired) {
    size_t runs_with_failures = 0;
    for (uint64_t seed = 0; seed < 6; seed++) {
        size_t cases = seed % 2 == 0 ? 2 * rank_count : 4 * rank_count;
        dice = (Random){seed};
        tune(cases, rank_count, with);
        runs_with_failures += counts.failures > 0 ? 1 : 0;
        expect_retired(counts.failures > 0 ? retired : "");
        expect_repaired(cases);
        clean_up(NULL);
    }
    assert_true(runs_with_failures >= 4);
}

#define RATE(name, expression)                                                                     \
    static double name(size_t rank, long candidate) {                                              \
        (void)rank;                                                                                \
        (void)candidate;                                                                           \
        return expression;                                                                         \
    }

static double racy_rate;

RATE(healthy, 0)
RATE(rank_0_always, rank == 0 && candidate != REFERENCE ? 1 : 0)
RATE(rank_1_always, rank == 1 && candidate != REFERENCE ? 1 : 0)
RATE(rank_1_one_in_40, rank == 1 && candidate != REFERENCE ? 0.025 : 0)
RATE(rank_1_on_the_fastest, rank == 1 && candidate == FASTEST ? 1 : 0)
RATE(rank_1_on_the_reference, rank == 1 && candidate == REFERENCE ? 1 : 0)
RATE(ranks_2_and_3, (rank == 2 || rank == 3) && candidate != REFERENCE ? 1 : 0)
RATE(ranks_2_and_3_on_the_fastest, (rank == 2 || rank == 3) && candidate == FASTEST ? 1 : 0)
RATE(fastest_is_racy, candidate == FASTEST ? racy_rate : 0)
RATE(reference_is_racy, candidate == REFERENCE ? 0.01 : 0)
RATE(half_are_wrong, candidate > CANDIDATES / 2 ? 1 : 0)
RATE(racy_beside_a_sick_gpu, candidate == FASTEST ? 0.05 : rank_1_always(rank, candidate))

TEST(a_healthy_run_has_no_probes) {
    tune(8, 4, (Script){.rate = healthy});
    expect_repaired(8);
    assert_int_equal(counts.probes, 0);
}

TEST(a_gpu_is_retired_for_each_kind_of_failure) {
    const Outcome outcomes[] = {OUTCOME_WRONG, OUTCOME_LAUNCH_ERROR, OUTCOME_CRASHED,
                                OUTCOME_TIMEOUT};
    for (size_t i = 0; i < COUNT_OF(outcomes); i++) {
        expect_sick(4, (Script){.rate = rank_1_always, .outcome = outcomes[i]}, "1");
        expect_sick(4, (Script){.rate = rank_1_one_in_40, .outcome = outcomes[i]}, "1");
    }
}

TEST(a_gpu_that_fails_one_kernel_is_retired_and_the_kernel_is_named) {
    expect_sick(4, (Script){.rate = rank_1_on_the_fastest}, "1");
    tune(16, 4, (Script){.rate = rank_1_on_the_fastest});
    assert_non_null(strstr(ranks[1].retired, "k T=12 in "));
    assert_non_null(strstr(ranks[1].retired, "(wrong: scripted)"));
}

TEST(a_gpu_that_fails_only_the_reference_is_retired) {
    expect_sick(4, (Script){.rate = rank_1_on_the_reference, .outcome = OUTCOME_CRASHED}, "1");
    expect_sick(2, (Script){.rate = rank_1_on_the_reference, .outcome = OUTCOME_UNSUPPORTED}, "1");
}

TEST(either_of_two_gpus_can_be_the_sick_one) {
    expect_sick(2, (Script){.rate = rank_0_always}, "0");
    expect_sick(2, (Script){.rate = rank_1_one_in_40}, "1");
}

TEST(two_sick_gpus_do_not_confirm_each_other) {
    expect_sick(16, (Script){.rate = ranks_2_and_3}, "2 3");
    expect_sick(4, (Script){.rate = ranks_2_and_3_on_the_fastest}, "2 3");
}

TEST(the_ranks_of_one_gpu_are_retired_together) {
    expect_sick(6, (Script){.rate = ranks_2_and_3, .ranks_per_gpu = 2}, "2 3");
}

TEST(ranks_that_share_the_only_gpu_give_no_second_opinion) {
    tune(2, 3, (Script){.rate = half_are_wrong, .ranks_per_gpu = 3});
    expect_winners(2, "T=6");
    assert_int_equal(counts.failures, 12);
}

TEST(finished_cases_are_done_again_when_their_gpu_falls_sick) {
    tune(200, 4, (Script){.rate = rank_1_always, .finals_before_sickness = 20});
    expect_retired("1");
    expect_repaired(200);
    assert_true(count_records(TRIAL_FINAL, true) > 0);
}

TEST(a_racy_kernel_never_wins_and_costs_no_gpu) {
    const double rates[] = {0.03, 0.2, 0.5};
    for (size_t rank_count = 2; rank_count <= 4; rank_count++) {
        for (size_t i = 0; i < COUNT_OF(rates); i++) {
            racy_rate = rates[i];
            tune(40, rank_count, (Script){.rate = fastest_is_racy});
            expect_retired("");
            expect_winners(40, "T=11");
            clean_up(NULL);
        }
    }
}

/* Each round is then the most likely to be failed by one GPU alone. */
TEST(a_rare_race_or_a_racy_reference_costs_no_gpu_in_a_long_run) {
    for (size_t rank_count = 2; rank_count <= 4; rank_count += 2) {
        racy_rate = 0.002;
        tune(300, rank_count, (Script){.rate = fastest_is_racy});
        expect_retired("");
        assert_true(counts.probes > 100);
        clean_up(NULL);
    }
    tune(40, 8, (Script){.rate = reference_is_racy, .outcome = OUTCOME_CRASHED});
    expect_retired("");
    expect_repaired(40);
}

TEST(a_racy_kernel_is_told_from_a_sick_gpu_in_one_run) {
    tune(16, 4, (Script){.rate = racy_beside_a_sick_gpu});
    expect_retired("1");
    expect_winners(16, "T=11");
}

TEST(a_true_failure_is_confirmed_by_one_or_two_further_trials) {
    tune(16, 4, (Script){.rate = half_are_wrong, .outcome = OUTCOME_TIMEOUT});
    expect_retired("");
    expect_winners(16, "T=6");
    assert_in_range(counts.probes, 16 * 6, 2 * 16 * 6);
    /* Only a case that has passed nothing yet waits for the whole limit again. */
    assert_in_range(counts.full_timeouts, 16 * 6, 16 * 8);
    for (size_t i = 0; i < results.trials.count; i++) {
        const Measurement *measured = &results.trials.items[i].measurement;
        assert_int_equal(measured->confirmed, measured->outcome != OUTCOME_OK);
    }
    tune(16, 4, (Script){.rate = half_are_wrong});
    assert_int_equal(counts.tasks, 0);
}

TEST(a_sick_run_that_is_killed_at_any_time_blames_nobody_and_resumes) {
    for (size_t tasks = 20; tasks < 400; tasks += 20) {
        Script sick = {.rate = rank_1_always, .finals_before_sickness = 1, .stops_after = tasks};
        tune(16, 4, sick);
        for (size_t i = 0; i < results.trials.count; i++) {
            assert_int_equal(results.trials.items[i].measurement.outcome, OUTCOME_OK);
        }
        tune(16, 2, (Script){.rate = healthy});
        expect_repaired(16);
        clean_up(NULL);
    }
}

TEST(unconfirmed_failures_are_tried_again_only_where_there_is_a_second_gpu) {
    tune(4, 1, (Script){.rate = half_are_wrong});
    tune(4, 1, (Script){.rate = healthy});
    assert_int_equal(counts.tasks, 0);
    tune(4, 2, (Script){.rate = healthy});
    expect_repaired(4);
}

/* Adds the failure of the winner in a final of another lineage, as a merge would. */
static void merge_failed_final(const char *id, const char *host, int64_t confirmed) {
    Ranking ranking = ranking_judge_all(&arena, &results).items[0];
    TrialRecord record = results.trials.items[ranking.timed];
    record.run = id;
    record.rank = 0;
    record.measurement = measurement_failed(OUTCOME_WRONG, "scripted", "");
    record.measurement.confirmed = confirmed;
    results_add(&results, RECORD_RUN, &(RunRecord){.id = id, .lineage = id});
    results_add(&results, RECORD_DEVICE,
                &(DeviceRecord){.run = id, .host = host, .model = "GPU", .device.pci = "0"});
    results_add(&results, RECORD_TRIAL, &record);
}

static const char *winner(void) {
    return results.trials.items[ranking_judge_all(&arena, &results).items[0].winner].config;
}

TEST(in_a_merge_one_gpus_failure_yields_to_a_final_on_another) {
    tune(1, 1, (Script){.rate = healthy});
    merge_failed_final("sick", "elsewhere", 0);
    expect_winners(1, "T=12");
    merge_failed_final("second", "a third node", 0);
    assert_string_equal(winner(), "T=11");
    clean_up(NULL);

    tune(1, 1, (Script){.rate = healthy});
    merge_failed_final("racy", "elsewhere", 1);
    assert_string_equal(winner(), "T=11");
    clean_up(NULL);

    tune(1, 1, (Script){.rate = healthy});
    results.trials.items[ranking_judge_all(&arena, &results).items[0].timed].measurement.unproven =
        1;
    merge_failed_final("racy", "elsewhere", 0);
    assert_string_equal(winner(), "T=11");
    clean_up(NULL);

    tune(1, 1, (Script){.rate = healthy});
    merge_failed_final("same gpu", "node", 0);
    assert_string_equal(winner(), "T=11");
}

TEST(a_final_of_the_first_release_refutes_only_that_releases_failures) {
    tune(1, 1, (Script){.rate = healthy});
    merge_failed_final("hard check", "elsewhere", 0);
    results.runs.items[0].version = "0.1.0";
    assert_string_equal(winner(), "T=11");
    results.runs.items[1].version = "0.1.0";
    assert_string_equal(winner(), "T=12");
}

TEST(a_confirmed_failure_outlasts_its_gpu) {
    tune(1, 1, (Script){.rate = healthy});
    merge_failed_final("racy", "elsewhere", 1);
    results.devices.items[results.devices.count - 1].retired = "it stopped working";
    assert_string_equal(winner(), "T=11");
}

#define CLEANED(test) cmocka_unit_test_teardown(test, clean_up)

int main(void) {
    const struct CMUnitTest tests[] = {
        CLEANED(a_healthy_run_has_no_probes),
        CLEANED(a_gpu_is_retired_for_each_kind_of_failure),
        CLEANED(a_gpu_that_fails_one_kernel_is_retired_and_the_kernel_is_named),
        CLEANED(a_gpu_that_fails_only_the_reference_is_retired),
        CLEANED(either_of_two_gpus_can_be_the_sick_one),
        CLEANED(two_sick_gpus_do_not_confirm_each_other),
        CLEANED(the_ranks_of_one_gpu_are_retired_together),
        CLEANED(ranks_that_share_the_only_gpu_give_no_second_opinion),
        CLEANED(finished_cases_are_done_again_when_their_gpu_falls_sick),
        CLEANED(a_racy_kernel_never_wins_and_costs_no_gpu),
        CLEANED(a_rare_race_or_a_racy_reference_costs_no_gpu_in_a_long_run),
        CLEANED(a_racy_kernel_is_told_from_a_sick_gpu_in_one_run),
        CLEANED(a_true_failure_is_confirmed_by_one_or_two_further_trials),
        CLEANED(a_sick_run_that_is_killed_at_any_time_blames_nobody_and_resumes),
        CLEANED(unconfirmed_failures_are_tried_again_only_where_there_is_a_second_gpu),
        CLEANED(in_a_merge_one_gpus_failure_yields_to_a_final_on_another),
        CLEANED(a_final_of_the_first_release_refutes_only_that_releases_failures),
        CLEANED(a_confirmed_failure_outlasts_its_gpu),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

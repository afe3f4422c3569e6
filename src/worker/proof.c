#include "worker/proof.h"

#include "util/host.h"
#include "worker/python/replay.h"
#include "worker/verify.h"

#include <inttypes.h>
#include <math.h>

enum {
    /* A race that is lost in 2 % of launches escapes 256 of them once in 176 times, and 1,024 of
     * them once in a billion. */
    LEAST_LAUNCHES = 256,
    MOST_LAUNCHES = 1024,
    /* One pass in this many starts right behind a whole sample, as timed calls do. */
    PASSES_PER_SAMPLE = 32,
    MAX_DRAWS = 8,
    MAX_STRETCH_ELEMENTS = 16384,
};

/* Launches longer than this are compared for `longest_proof_s` instead of LEAST_LAUNCHES times. */
static const double long_launch_us = 1000;
static const double longest_proof_s = 0.25;
static const double if_cheap_s = 0.03;
/* The host looks at the findings and at the time this often. */
static const double chunk_s = 0.005;

/* A few random inputs can make a reference all NaN, which says nothing about the finalists. */
static Status draw_inputs(Workload *workload, Error *error) {
    Status status = STATUS_UNSUPPORTED;
    for (int draw = 0; draw < MAX_DRAWS && status == STATUS_UNSUPPORTED; draw++) {
        status = workload_reseed(workload, attempt_fresh_salt(), error);
    }
    status = status == STATUS_UNSUPPORTED ? workload_reseed(workload, 0, error) : status;
    return status == STATUS_OK ? STATUS_OK : STATUS_FAILED;
}

/* A sixteenth of the first set, away from the start, middle and end that a key would sample. */
static Buffer stretch_of(const Buffer *live, const Tensor *tensor) {
    int64_t elements = tensor->elements / 16 + 1;
    Buffer stretch = *live;
    int64_t first = tensor->elements / 100 * 59 + tensor->elements % 100 * 59 / 100;
    stretch.block += first * dtype_bits(tensor->type) / 8;
    stretch.bytes = dtype_array_bytes(
        tensor->type, elements < MAX_STRETCH_ELEMENTS ? elements : MAX_STRETCH_ELEMENTS);
    return stretch;
}

static Status run_on_first_set(Attempt *attempt, Error *error) {
    Runner *runner = &attempt->runner;
    if (runner->python == NULL) {
        workload_locate(attempt->workload, CHECK_RANDOM, 0, runner->addresses);
        return runner_run(runner, error);
    }
    /* This graph is from other inputs, so it lacks whatever Python did outside it or skipped. */
    Graph *timed = NULL;
    TRY(replay_one_call(attempt->workload, runner, &timed, error));
    TRY(replay_prepare_as_is(attempt->workload, runner, error));
    return backend_graph_launch(timed, error);
}

/* Runs the kernel while a stretch of each input, from tensor `first` on, holds other values. */
static Status run_on_altered_inputs(Attempt *attempt, size_t first, Error *error) {
    const Workload *workload = attempt->workload;
    if (first == workload->problem->tensors.count) {
        return run_on_first_set(attempt, error);
    }
    const Tensor *tensor = &workload->problem->tensors.items[first];
    /* What a setup writes may have a structure that random values would break. */
    if (tensor->role == TENSOR_OUTPUT || tensor->elements == 0 || workload->is_set_up[first]) {
        return run_on_altered_inputs(attempt, first + 1, error);
    }
    Buffer stretch = stretch_of(&workload->stored[CHECK_RANDOM][first].live, tensor);
    void *saved = arena_alloc(attempt->arena, (size_t)stretch.bytes, 1);
    Fill fill = tensor->fill;
    fill.seed = ~fill.seed ^ attempt_fresh_salt();
    TRY(backend_download(saved, buffer_at(&stretch, 0), stretch.bytes, error));
    TRY(support_fill(&stretch, tensor, &fill, CHECK_RANDOM, error));
    Status status = run_on_altered_inputs(attempt, first + 1, error);
    TRY(status == STATUS_FAILED
            ? status
            : backend_upload(buffer_at(&stretch, 0), saved, stretch.bytes, error));
    return status;
}

/* Two calls on nearly the same inputs, with the first one's output left in place. The second is
 * wrong if it trusts that output, or a result that it keeps by a pointer or by a few elements. */
static Status check_stale_results(Attempt *attempt, Error *error) {
    const Workload *workload = attempt->workload;
    TRY(workload_prime(workload, CHECK_RANDOM, error));
    TRY(run_on_altered_inputs(attempt, 0, error));
    TRY(workload_restore(workload, CHECK_RANDOM, 1, error));
    TRY(run_on_first_set(attempt, error));
    return verify_outputs(attempt->arena, workload, CHECK_RANDOM,
                          "on partly changed inputs after it was timed, ", &attempt->measurement,
                          error);
}

Status proof_use_fresh_inputs(const Attempts *finalists, double deadline_s, Error *error) {
    Workload *workload = finalists->items[0]->workload;
    Reply *reply = finalists->items[0]->reply;
    double start_s = host_now_s();
    TRY(draw_inputs(workload, error));
    for (size_t i = 0; i < finalists->count; i++) {
        Attempt *attempt = finalists->items[i];
        if (!attempt->is_only_timed && host_now_s() + 2 * attempt->call_wall_s < deadline_s) {
            Status status = check_stale_results(attempt, error);
            if (status == STATUS_OK) {
                status = verify_memory(attempt->arena, workload, &attempt->runner, AUDIT_NEAR,
                                       &attempt->measurement, error);
            }
            TRY(attempt_settle(attempt, status, error));
        }
    }
    reply->verify_s += host_now_s() - start_s;
    /* A second pass, so that each is also verified right after another kernel has run. */
    for (size_t i = 0; i < finalists->count; i++) {
        Attempt *attempt = finalists->items[i];
        if (!attempt->is_only_timed) {
            TRY(attempt_verify(attempt, "on fresh inputs after it was timed, ", error));
            attempt->measurement.compared = 1;
        }
        TRY(attempt_audit(attempt, AUDIT_WHOLE, error));
    }
    return STATUS_OK;
}

/* A pass is a run of back-to-back launches that each have an output of their own. */
typedef struct {
    Attempt *attempt;
    Series pass;
    int64_t passes; /* so far */
} Repeater;

static int64_t count_output_sets(const Workload *workload) {
    int64_t sets = workload->rotation.sets;
    for (size_t i = 0; i < workload->problem->tensors.count; i++) {
        const DeviceTensor *stored = &workload->stored[CHECK_RANDOM][i];
        if (stored->want.bytes > 0 && stored->live.copies < sets) {
            sets = stored->live.copies;
        }
    }
    return sets;
}

static Status queue_pass(Repeater *repeater, Error *error) {
    const Workload *workload = repeater->attempt->workload;
    const Tensors *tensors = &workload->problem->tensors;
    const DeviceTensor *stored = workload->stored[CHECK_RANDOM];
    int64_t sets = repeater->pass.plan.calls;
    for (size_t i = 0; i < tensors->count; i++) {
        if (tensors->items[i].role == TENSOR_OUTPUT && stored[i].live.bytes > 0) {
            TRY(buffer_set(&stored[i].live, support_poison(tensors->items[i].type, CHECK_RANDOM),
                           error));
            TRY(support_spread(&stored[i].live, 1, sets - 1, &stored[i].live, error));
        }
    }
    TRY(workload_restore(workload, CHECK_RANDOM, sets, error));
    if (repeater->passes++ % PASSES_PER_SAMPLE == 1 && !workload->rotation.in_place) {
        TRY(series_queue(&repeater->attempt->series, error));
    }
    TRY(series_queue(&repeater->pass, error));
    for (size_t i = 0; i < tensors->count; i++) {
        if (stored[i].want.bytes > 0) {
            TRY(support_compare_copies(&stored[i].live, sets, &stored[i].want, &tensors->items[i],
                                       stored[i].tolerance, CHECK_RANDOM, i, error));
        }
    }
    return STATUS_OK;
}

/* Compares `launches`, or a few more to end on a whole pass. */
static Status compare_chunk(Repeater *repeater, int64_t launches, Error *error) {
    Measurement *measurement = &repeater->attempt->measurement;
    const Tensors *tensors = &repeater->attempt->workload->problem->tensors;
    TRY(support_expect(tensors->count, error));
    for (int64_t end = measurement->compared + launches; measurement->compared < end;) {
        TRY(queue_pass(repeater, error));
        measurement->compared += repeater->pass.plan.calls;
    }
    const ScanResult *scans = NULL;
    TRY(support_collect(&scans, error));
    for (size_t i = 0; i < tensors->count; i++) {
        measurement->error_share = fmax(measurement->error_share, scans[i].worst);
        if (scans[i].faults != 0 && measurement->outcome == OUTCOME_OK) {
            measurement->outcome = OUTCOME_WRONG;
            measurement->reason = arena_printf(
                repeater->attempt->arena,
                "in only some launches, %s[%" PRId64 "] is wrong; %" PRIu64 " wrong in %" PRId64
                " launches",
                tensors->items[i].name, scans[i].first, scans[i].faults, measurement->compared);
        }
    }
    return STATUS_OK;
}

static int64_t at_most(int64_t count, double limit) {
    return (int64_t)fmax(1, fmin((double)count, limit));
}

static Status repeat(Repeater *repeater, ProofEffort effort, double deadline_s, Error *error) {
    Attempt *attempt = repeater->attempt;
    Measurement *measurement = &attempt->measurement;
    double call_us = measurement->burst_us;
    int64_t least =
        call_us < long_launch_us ? LEAST_LAUNCHES : (int64_t)(1e6 * longest_proof_s / call_us);
    double least_s = (double)least * call_us / 1e6 + timing_pace()->proof_overhead_s;
    double most_s = timing_pace()->cheap_proof_s;
    if (effort == PROOF_IF_CHEAP) {
        least_s = if_cheap_s;
        most_s = 0;
    }
    double launch_s = fmax(call_us / 1e6, attempt->call_wall_s);
    int64_t calls = at_most(count_output_sets(attempt->workload), chunk_s / launch_s);
    SamplePlan plan = {.calls = at_most(calls, (double)series_max_calls(&attempt->series))};
    TRY(replay_prepare(attempt->workload, &attempt->runner, CHECK_RANDOM,
                       attempt->series.plan.calls, error));
    TRY(series_replan(&attempt->series, plan, &repeater->pass, error));

    double start_s = host_now_s();
    double start_work_s = timing_work_s();
    while (attempt_is_ok(attempt) && host_now_s() + 2 * launch_s < deadline_s) {
        double worked_s = timing_work_s() - start_work_s;
        bool is_due = measurement->compared < least && worked_s < least_s;
        bool is_cheap = measurement->compared < MOST_LAUNCHES && worked_s < most_s &&
                        host_now_s() - start_s < longest_proof_s;
        if (!is_due && !is_cheap) {
            break;
        }
        int64_t left = (is_due ? least : MOST_LAUNCHES) - measurement->compared;
        TRY(compare_chunk(repeater, at_most(left, chunk_s / launch_s), error));
    }
    measurement->unproven = effort == PROOF_IF_CHEAP && measurement->compared < least;
    return STATUS_OK;
}

Status proof_repeat(Attempt *attempt, ProofEffort effort, double deadline_s, Error *error) {
    /* Without a series, the time limit has left no room for more than one launch at a time. */
    if (!attempt->workload->has_reference || attempt->series.runner == NULL) {
        attempt->measurement.unproven =
            effort == PROOF_IF_CHEAP && attempt->workload->has_reference;
        return STATUS_OK;
    }
    double start_s = host_now_s();
    Repeater repeater = {.attempt = attempt};
    Status status = repeat(&repeater, effort, deadline_s, error);
    series_close(&repeater.pass);
    attempt->reply->verify_s += host_now_s() - start_s;
    TRY(attempt_settle(attempt, status, error));
    return attempt_audit(attempt, AUDIT_WHOLE, error);
}

#include "worker/attempt.h"

#include "core/gap.h"
#include "util/host.h"
#include "util/stats.h"
#include "worker/pulse.h"
#include "worker/verify.h"

#include <math.h>

static double deadline_at(const Request *request, double share) {
    return request->timeout_s > 0
               ? host_now_s() + share * request->timeout_s * (double)request->entrants.count
               : (double)INFINITY;
}

double attempt_deadline_s(const Request *request) {
    return deadline_at(request, 0.7);
}

double attempt_last_deadline_s(const Request *request) {
    return deadline_at(request, 0.9);
}

bool attempt_is_ok(const Attempt *attempt) {
    return attempt->measurement.outcome == OUTCOME_OK;
}

double attempt_time_us(const Attempt *attempt) {
    const Samples *samples = &attempt->measurement.samples_us;
    return stats_median(samples->items, samples->count);
}

Attempt *attempts_foresee_winner(const Attempts *finalists) {
    Arena scratch = {0};
    Attempts rivals = {0};
    VEC(Timed) times = {0};
    for (size_t i = 0; i < finalists->count; i++) {
        Attempt *attempt = finalists->items[i];
        if (!attempt->is_only_timed) {
            VEC_PUSH(&scratch, rivals, attempt);
            VEC_PUSH(&scratch, times,
                     (Timed){attempt_time_us(attempt), &attempt->measurement.samples_us, true});
        }
    }
    Attempt *winner = NULL;
    size_t fastest = gap_find_fastest(&scratch, times.items, times.count);
    for (size_t i = 0; i < rivals.count && winner == NULL; i++) {
        if (i == fastest ||
            gap_may_win(gap_between(&scratch, times.items[i], times.items[fastest]))) {
            winner = rivals.items[i];
        }
    }
    arena_free(&scratch);
    return winner;
}

uint32_t attempt_fresh_salt(void) {
    static uint32_t last;
    return ++last;
}

Status attempt_settle(Attempt *attempt, Status status, const Error *error) {
    pulse_send();
    if (status == STATUS_OK) {
        return STATUS_OK;
    }
    bool is_lost = status == STATUS_FAILED;
    attempt->measurement.outcome = is_lost ? OUTCOME_CRASHED : runner_refusal(&attempt->runner);
    attempt->measurement.reason = arena_strdup(attempt->arena, error->text);
    return is_lost ? STATUS_FAILED : STATUS_OK;
}

Status attempt_open(Arena *arena, Workload *workload, const Entrant *entrant, Reply *reply,
                    Attempt *attempt, Error *error) {
    *attempt = (Attempt){.arena = arena,
                         .workload = workload,
                         .reply = reply,
                         .measurement = measurement_failed(OUTCOME_OK, "", ""),
                         .call_us = INFINITY,
                         .call_wall_s = INFINITY};
    void **tensors = ARENA_NEW(arena, void *, workload->problem->tensors.count);
    workload_locate(workload, CHECK_RANDOM, 0, tensors);
    Status status =
        runner_open(arena, workload->problem, entrant, tensors, &attempt->runner, error);
    attempt->measurement.registers = attempt->runner.registers;
    attempt->measurement.shared_bytes = attempt->runner.shared_bytes;
    attempt->measurement.spill_bytes = attempt->runner.spill_bytes;
    return attempt_settle(attempt, status, error);
}

/* What a Python function uses shows only when it runs. */
static void note_python_run(Attempt *attempt) {
    const PythonRequest *run = &attempt->runner.python->last;
    Measurement *measurement = &attempt->measurement;
    measurement->registers = run->registers;
    measurement->shared_bytes = run->shared_bytes;
    measurement->spill_bytes = run->spill_bytes;
    measurement->log = arena_strdup(attempt->arena, run->text);
}

Status attempt_run(Attempt *attempt, Check check, Error *error) {
    double start_s = host_now_s();
    double call_us = 0;
    Status status = timing_run_once(attempt->workload, &attempt->runner, check, &call_us, error);
    attempt->call_wall_s = fmin(attempt->call_wall_s, host_now_s() - start_s);
    if (status == STATUS_OK && check == CHECK_RANDOM) {
        attempt->call_us = fmin(attempt->call_us, call_us);
    }
    if (status == STATUS_OK && attempt->runner.python != NULL) {
        note_python_run(attempt);
    }
    return attempt_settle(attempt, status, error);
}

Status attempt_verify(Attempt *attempt, const char *when, Error *error) {
    double start_s = host_now_s();
    for (Check check = 0; check < attempt->workload->checks && attempt_is_ok(attempt); check++) {
        TRY(attempt_run(attempt, check, error));
        if (attempt_is_ok(attempt)) {
            Status status = verify_outputs(attempt->arena, attempt->workload, check, when,
                                           &attempt->measurement, error);
            TRY(attempt_settle(attempt, status, error));
        }
    }
    attempt->reply->verify_s += host_now_s() - start_s;
    return STATUS_OK;
}

Status attempt_audit(Attempt *attempt, AuditScope scope, Error *error) {
    double start_s = host_now_s();
    Status status = verify_memory(attempt->arena, attempt->workload, &attempt->runner, scope,
                                  &attempt->measurement, error);
    attempt->reply->verify_s += host_now_s() - start_s;
    return attempt_settle(attempt, status, error);
}

void attempt_close(Attempt *attempt) {
    Measurement *measurement = &attempt->measurement;
    if (!attempt_is_ok(attempt)) {
        measurement->samples_us.count = 0;
        measurement->burst_us = NAN;
        measurement->log = ""; /* for the worker's output, in place of a Python function's note */
    }
    measurement->time_us = attempt_time_us(attempt);
    VEC_PUSH(attempt->arena, attempt->reply->measurements, *measurement);
    series_close(&attempt->series);
    runner_close(&attempt->runner);
}

/* A trial: one candidate is verified, then timed, then checked for stray writes. */
#include "util/host.h"
#include "worker/attempt.h"
#include "worker/requests.h"
#include "worker/reuse.h"
#include "worker/verify.h"

#include <inttypes.h>
#include <math.h>

enum { MAX_AT_ONCE = 64 };

/* How far behind two lone calls of a Python function must be to end its trial, and how far one.
 * Now and then a single call comes some 15 us late, and no heat would bring its candidate back. */
typedef struct {
    double factor, margin_us;
} Gap;
static const Gap behind = {1.15, 2};
static const Gap hopeless = {1.5, 50};
static const double least_lone_call_us = 20;

static size_t affordable(double each_s, double deadline_s) {
    return (size_t)fmax(0, fmin((deadline_s - host_now_s()) / each_s, MAX_AT_ONCE));
}

static Status take_samples(Attempt *attempt, double best_us, double deadline_s, Error *error) {
    TrialSampler sampler = {.best_us = best_us, .calls = attempt->series.plan.calls};
    const Series *order[MAX_AT_ONCE];
    for (size_t i = 0; i < MAX_AT_ONCE; i++) {
        order[i] = &attempt->series;
    }
    double each_s = attempt->call_wall_s * (double)sampler.calls;
    for (size_t count;
         (count = sampling_trial_next(&sampler, affordable(each_s, deadline_s))) > 0;) {
        double start_s = host_now_s();
        double call_us[MAX_AT_ONCE];
        TRY(series_sample(order, count, call_us, error));
        each_s = (host_now_s() - start_s) / (double)count;
        for (size_t i = 0; i < count; i++) {
            VEC_PUSH(attempt->arena, sampler.samples_us, call_us[i]);
        }
    }
    attempt->measurement.samples_us = sampler.samples_us;
    attempt->measurement.reason = sampler.unsteady ? "unsteady: its speed changed while timed" : "";
    attempt->measurement.clock_mhz = backend_clock_mhz();
    return STATUS_OK;
}

/* A drop of the clock that spans a whole trial does not show in its samples, so ask the driver. */
static Status sample_at_usual_clock(Attempt *attempt, double best_us, double deadline_s,
                                    Error *error) {
    Measurement *measurement = &attempt->measurement;
    int64_t usual_mhz = attempt->workload->clock_mhz;
    TRY(take_samples(attempt, best_us, deadline_s, error));
    if (sampling_clock_dipped(measurement->clock_mhz, usual_mhz) &&
        affordable(attempt->call_wall_s * (double)attempt->series.plan.calls, deadline_s) > 0) {
        TRY(take_samples(attempt, best_us, deadline_s, error));
    }
    if (sampling_clock_dipped(measurement->clock_mhz, usual_mhz)) {
        measurement->reason = arena_printf(
            attempt->arena, "unsteady: the clock fell from %" PRId64 " to %" PRId64 " MHz",
            usual_mhz, measurement->clock_mhz);
    }
    attempt->workload->clock_mhz = measurement->clock_mhz;
    return STATUS_OK;
}

/* A lone call takes longer than one of a series, so it is also set against other lone calls. */
static bool python_is_behind(const Attempt *attempt, double call_us, double best_us, Gap gap) {
    double rival_us = attempt->workload->python_probe_us;
    return attempt->runner.python != NULL && best_us > 0 && rival_us > 0 &&
           call_us > gap.factor * fmax(rival_us, best_us) + gap.margin_us &&
           call_us >= least_lone_call_us;
}

/* Two lone calls that are both well behind end a trial if they are long. They also end that of a
 * Python function, whose series must be recorded by the interpreter, call by call, which costs more
 * than its samples do. */
static bool has_lost_in_two_calls(Attempt *attempt, double verified_us, double best_us) {
    double call_us = fmin(verified_us, attempt->call_us);
    if (!sampling_two_calls_suffice(verified_us, attempt->call_us, best_us) &&
        !python_is_behind(attempt, call_us, best_us, behind)) {
        return false;
    }
    VEC_PUSH(attempt->arena, attempt->measurement.samples_us, verified_us);
    VEC_PUSH(attempt->arena, attempt->measurement.samples_us, attempt->call_us);
    attempt->measurement.clock_mhz = backend_clock_mhz();
    if (sampling_clock_dipped(attempt->measurement.clock_mhz, attempt->workload->clock_mhz)) {
        attempt->measurement.samples_us.count = 0;
    }
    return attempt->measurement.samples_us.count > 0;
}

static Status time_calls(Attempt *attempt, double best_us, double deadline_s, double *probe_us,
                         Error *error) {
    double sample_us = timing_pace()->trial_sample_us;
    double verified_us = attempt->call_us;
    TRY(workload_prime(attempt->workload, CHECK_RANDOM, error));
    TRY(timing_probe(attempt->workload, &attempt->runner, &attempt->call_us, error));
    *probe_us = attempt->call_us;
    bool has_lost =
        attempt->call_us >= sample_us && sampling_is_clear_loser(attempt->call_us, best_us);
    if (has_lost || has_lost_in_two_calls(attempt, verified_us, best_us) ||
        affordable(attempt->call_wall_s, deadline_s) == 0) {
        return STATUS_OK;
    }
    TRY(series_open(attempt->workload, &attempt->runner, attempt->call_us, sample_us,
                    &attempt->series, error));
    return sample_at_usual_clock(attempt, best_us, deadline_s, error);
}

/* A time that is far ahead would keep honest candidates out of the final, so it must be genuine. */
static Status doubt_if_ahead(Attempt *attempt, double best_us, double deadline_s, Error *error) {
    const double far_ahead = 0.95;
    if (!attempt_is_ok(attempt) ||
        (best_us > 0 && attempt_time_us(attempt) > far_ahead * best_us)) {
        return STATUS_OK;
    }
    double start_s = host_now_s();
    Status status = reuse_charge(&(Attempts){&attempt, 1, 1}, deadline_s, error);
    attempt->reply->timing_s += host_now_s() - start_s;
    return attempt_settle(attempt, status, error);
}

static Status verify_and_time(Attempt *attempt, double best_us, double deadline_s, Error *error) {
    TRY(attempt_verify(attempt, "", error));
    bool is_hopeless = attempt_is_ok(attempt) && !timing_gate_was_late() &&
                       python_is_behind(attempt, attempt->call_us, best_us, hopeless);
    if (attempt_is_ok(attempt) && !is_hopeless) {
        TRY(attempt_audit(attempt, AUDIT_NEAR, error));
    }
    double probe_us = 0;
    if (attempt_is_ok(attempt) && !is_hopeless &&
        affordable(attempt->call_wall_s, deadline_s) > 0) {
        double start_s = host_now_s();
        Status status = time_calls(attempt, best_us, deadline_s, &probe_us, error);
        double timed_s = host_now_s();
        /* What was timed must be right too: a kernel may go wrong only when it runs again. */
        if (status == STATUS_OK) {
            status = verify_outputs(attempt->arena, attempt->workload, CHECK_RANDOM,
                                    "while it was timed, ", &attempt->measurement, error);
        }
        attempt->reply->timing_s += timed_s - start_s;
        attempt->reply->verify_s += host_now_s() - timed_s;
        TRY(attempt_settle(attempt, status, error));
    }
    if (attempt->measurement.samples_us.count == 0) {
        VEC_PUSH(attempt->arena, attempt->measurement.samples_us, attempt->call_us);
    }
    TRY(attempt_audit(attempt, AUDIT_WHOLE, error));
    double *fastest_us = &attempt->workload->python_probe_us;
    if (attempt_is_ok(attempt) && attempt->runner.python != NULL && probe_us > 0) {
        *fastest_us = *fastest_us > 0 ? fmin(*fastest_us, probe_us) : probe_us;
    }
    return doubt_if_ahead(attempt, best_us, deadline_s, error);
}

Status trial_serve(Arena *arena, Workload *workload, const Request *request, Reply *reply,
                   Error *error) {
    double deadline_s = attempt_deadline_s(request);
    Attempt attempt;
    Status status =
        attempt_open(arena, workload, &request->entrants.items[0], reply, &attempt, error);
    if (attempt_is_ok(&attempt)) {
        status = verify_and_time(&attempt, request->best_us, deadline_s, error);
    }
    attempt_close(&attempt);
    return status;
}

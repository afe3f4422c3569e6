/* The final of a case: its best candidates are timed in alternating rounds on one GPU, so that
 * drift affects them all alike, and are then verified again. */
#include "util/host.h"
#include "worker/attempt.h"
#include "worker/requests.h"
#include "worker/verify.h"

#include <math.h>

/* A call this long is timed well enough by its first run to plan with. */
static const double long_call_us = 20e3;

typedef struct {
    Arena *arena;
    Workload *workload;
    VEC(Attempt *) entrants; /* those that have not failed */
    double deadline_s;
    size_t screening_rounds; /* see Request */
    /* An entrant wrote out of bounds, so memory is now audited after each turn to find it. */
    bool audits_turns;
} FinalState;

static bool all_are_ok(const FinalState *state) {
    bool ok = true;
    for (size_t i = 0; i < state->entrants.count; i++) {
        ok &= attempt_is_ok(state->entrants.items[i]);
    }
    return ok;
}

static Status end_turn(const FinalState *state, Attempt *attempt, Status status, Error *error) {
    TRY(attempt_settle(attempt, status, error));
    return state->audits_turns ? attempt_audit(attempt, AUDIT_WHOLE, error) : STATUS_OK;
}

static Status estimate(const FinalState *state, Attempt *attempt, Error *error) {
    TRY(attempt_run(attempt, CHECK_RANDOM, error));
    Status status = STATUS_OK;
    if (attempt_is_ok(attempt) && state->screening_rounds > 0) {
        status = verify_outputs(state->arena, state->workload, CHECK_RANDOM, "",
                                &attempt->measurement, error);
        TRY(attempt_settle(attempt, status, error));
    }
    if (attempt_is_ok(attempt) && attempt->call_us < long_call_us) {
        status = timing_probe(state->workload, &attempt->runner, &attempt->call_us, error);
    }
    return end_turn(state, attempt, status, error);
}

/* Entrants close to the fastest use its estimate, so that their samples have as many calls. */
static Status open_series(const FinalState *state, Error *error) {
    double fastest_us = INFINITY;
    for (size_t i = 0; i < state->entrants.count; i++) {
        fastest_us = fmin(fastest_us, state->entrants.items[i]->call_us);
    }
    const Pace *pace = timing_pace();
    double sample_us = state->screening_rounds > 0 ? pace->trial_sample_us : pace->final_sample_us;
    for (size_t i = 0; i < state->entrants.count; i++) {
        Attempt *attempt = state->entrants.items[i];
        double call_us = attempt->call_us < 2 * fastest_us ? fastest_us : attempt->call_us;
        Status status = series_open(state->workload, &attempt->runner, call_us, sample_us,
                                    &attempt->series, error);
        TRY(end_turn(state, attempt, status, error));
    }
    return STATUS_OK;
}

static Status take_round(const FinalState *state, FinalSampler *sampler, Error *error) {
    size_t count = state->entrants.count;
    size_t *turns = ARENA_NEW(state->arena, size_t, count);
    const Series **order = ARENA_NEW(state->arena, const Series *, count);
    double *call_us = ARENA_NEW(state->arena, double, count);
    for (size_t i = 0; i < count; i++) {
        turns[i] = sampling_final_turn(sampler, i);
        order[i] = &state->entrants.items[turns[i]]->series;
    }
    if (!state->audits_turns) {
        TRY(series_sample(order, count, call_us, error));
    }
    for (size_t i = 0; state->audits_turns && i < count; i++) {
        Status status = series_sample(&order[i], 1, &call_us[i], error);
        TRY(end_turn(state, state->entrants.items[turns[i]], status, error));
    }
    sampler->round_us = 0;
    for (size_t i = 0; i < count; i++) {
        VEC_PUSH(state->arena, sampler->samples_us[turns[i]], call_us[i]);
        sampler->round_us += call_us[i] * (double)order[i]->plan.calls;
    }
    return STATUS_OK;
}

static Status take_rounds(const FinalState *state, double round_s, Error *error) {
    size_t count = state->entrants.count;
    FinalSampler sampler = {.entrants = count,
                            .samples_us = ARENA_NEW(state->arena, Samples, count),
                            .fixed_rounds = state->screening_rounds};
    while (all_are_ok(state) &&
           sampling_final_next(&sampler, host_now_s() + round_s < state->deadline_s)) {
        double start_s = host_now_s();
        TRY(take_round(state, &sampler, error));
        round_s = host_now_s() - start_s;
    }
    int64_t clock_mhz = backend_clock_mhz();
    for (size_t i = 0; i < count; i++) {
        Measurement *measurement = &state->entrants.items[i]->measurement;
        measurement->samples_us = sampler.samples_us[i];
        measurement->clock_mhz = clock_mhz;
        if (measurement->outcome == OUTCOME_OK) {
            measurement->reason =
                sampler.unsteady ? "unsteady: the speed changed in the final" : "";
        }
    }
    return STATUS_OK;
}

/* Stops as soon as an entrant fails. */
static Status time_entrants(FinalState *state, double deadline_s, Error *error) {
    double round_s = 0;
    for (size_t i = 0; i < state->entrants.count; i++) {
        Attempt *attempt = state->entrants.items[i];
        series_close(&attempt->series);
        TRY(estimate(state, attempt, error));
        round_s += attempt->call_wall_s;
        attempt->measurement.samples_us = (Samples){0};
        VEC_PUSH(state->arena, attempt->measurement.samples_us, attempt->call_us);
    }
    /* Time is kept back for verifying. If no round fits, the estimates serve as the samples. */
    state->deadline_s = deadline_s - round_s * (double)state->workload->checks;
    if (!all_are_ok(state) || host_now_s() + round_s > state->deadline_s) {
        return STATUS_OK;
    }
    TRY(open_series(state, error));
    return take_rounds(state, round_s, error);
}

/* Starts again without any entrant that fails, so that the others' samples stay in pairs. */
static Status run_final(FinalState *state, Attempt *attempts, size_t count, double deadline_s,
                        Error *error) {
    for (;;) {
        state->entrants.count = 0;
        for (size_t i = 0; i < count; i++) {
            if (attempt_is_ok(&attempts[i])) {
                VEC_PUSH(state->arena, state->entrants, &attempts[i]);
            }
        }
        if (state->entrants.count == 0) {
            return STATUS_OK;
        }
        TRY(time_entrants(state, deadline_s, error));
        Measurement shared = measurement_failed(OUTCOME_OK, "", "");
        TRY(verify_memory(state->arena, state->workload, NULL, AUDIT_WHOLE, &shared, error));
        if (shared.outcome == OUTCOME_OK && all_are_ok(state)) {
            return STATUS_OK;
        }
        if (shared.outcome != OUTCOME_OK && state->audits_turns) {
            return error_set(error, STATUS_FAILED, "something other than the entrants %s",
                             shared.reason);
        }
        state->audits_turns |= shared.outcome != OUTCOME_OK;
    }
}

Status final_serve(Arena *arena, Workload *workload, const Request *request, Reply *reply,
                   Error *error) {
    double start_s = host_now_s();
    double deadline_s = attempt_deadline_s(request);
    size_t count = request->entrants.count;
    Attempt *attempts = ARENA_NEW(arena, Attempt, count);
    Status status = STATUS_OK;
    for (size_t i = 0; i < count; i++) {
        Status opened =
            attempt_open(arena, workload, &request->entrants.items[i], reply, &attempts[i], error);
        status = status == STATUS_OK ? opened : status;
        /* It fitted in its own trial, so it must not lose because the others took the memory. */
        if (status == STATUS_OK && attempts[i].runner.out_of_memory) {
            status = error_set(error, STATUS_UNSUPPORTED,
                               "the entrants' workspaces do not fit in memory together");
        }
    }
    FinalState state = {.arena = arena,
                        .workload = workload,
                        .screening_rounds = (size_t)request->screening_rounds};
    if (status == STATUS_OK) {
        status = run_final(&state, attempts, count, deadline_s, error);
    }
    reply->timing_s = host_now_s() - start_s - reply->verify_s;
    size_t to_verify = state.screening_rounds > 0 ? 0 : state.entrants.count;
    for (size_t i = 0; i < to_verify && status == STATUS_OK; i++) {
        status = attempt_verify(state.entrants.items[i], "after it was timed, ", error);
        if (status == STATUS_OK) {
            status = attempt_audit(state.entrants.items[i], AUDIT_WHOLE, error);
        }
    }
    for (size_t i = 0; i < count; i++) {
        (void)attempt_settle(&attempts[i], status, error);
        attempt_close(&attempts[i]);
    }
    return status;
}

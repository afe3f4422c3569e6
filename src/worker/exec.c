/* Runs one candidate once and returns its outputs, for `hipsweep exec` and the self-test. */
#include "worker/attempt.h"
#include "worker/requests.h"

static Status fetch_outputs(Arena *arena, const Workload *workload, Reply *reply, Error *error) {
    for (size_t i = 0; i < workload->problem->tensors.count; i++) {
        const Buffer *live = &workload->stored[CHECK_RANDOM][i].live;
        int64_t bytes = workload->problem->tensors.items[i].role == TENSOR_INPUT ? 0 : live->bytes;
        void *data = arena_alloc(arena, (size_t)bytes, 1);
        TRY(bytes > 0 ? backend_download(data, buffer_at(live, 0), bytes, error) : STATUS_OK);
        VEC_PUSH(arena, reply->outputs, (Bytes){data, (size_t)bytes});
    }
    return STATUS_OK;
}

static Status run_and_fetch(Attempt *attempt, bool has_inputs, Error *error) {
    TRY(has_inputs ? attempt_run(attempt, CHECK_RANDOM, error)
                   : attempt_verify(attempt, "", error));
    Outcome outcome = attempt->measurement.outcome;
    if (outcome == OUTCOME_OK || outcome == OUTCOME_WRONG) {
        Status status = fetch_outputs(attempt->arena, attempt->workload, attempt->reply, error);
        TRY(attempt_settle(attempt, status, error));
    }
    return attempt_audit(attempt, AUDIT_WHOLE, error);
}

Status exec_serve(Arena *arena, Workload *workload, const Request *request, Reply *reply,
                  Error *error) {
    bool has_inputs = request->inputs.count > 0;
    if (has_inputs && request->inputs.count != workload->problem->tensors.count) {
        return error_set(error, STATUS_BAD_INPUT, "the inputs are not those of the loaded case");
    }
    Status status =
        has_inputs ? workload_take_inputs(workload, request->inputs.items, error) : STATUS_OK;
    if (status == STATUS_OK) {
        Attempt attempt;
        status = attempt_open(arena, workload, &request->entrants.items[0], reply, &attempt, error);
        if (attempt_is_ok(&attempt)) {
            status = run_and_fetch(&attempt, has_inputs, error);
        }
        attempt_close(&attempt);
    }
    if (has_inputs && status != STATUS_FAILED && workload_restart(workload, error) != STATUS_OK) {
        return STATUS_FAILED;
    }
    return status;
}

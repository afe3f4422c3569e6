#include "worker/python/replay.h"

#include "util/host.h"

#include <string.h>

/* With the stream timer, this much of the interpreter's time counts as a command. A batch of
 * samples is then queued long before the gate would give up. */
static const double command_s = 10e-6;

static Status prepare_sets(const Workload *workload, Runner *runner, Check check, int64_t sets,
                           Error *error) {
    for (int64_t set = 0; set < sets; set++) {
        workload_locate(workload, check, set, runner->addresses);
        TRY(python_prepare(runner->python, runner->addresses, error));
    }
    return STATUS_OK;
}

Status replay_prepare(const Workload *workload, Runner *runner, Check check, int64_t sets,
                      Error *error) {
    PythonCall *call = runner == NULL ? NULL : runner->python;
    if (call == NULL || !call->prepares) {
        return STATUS_OK;
    }
    sets = sets < workload->rotation.sets ? sets : workload->rotation.sets;
    if (check == CHECK_RANDOM && call->prepared_inputs == workload->fillings &&
        call->prepared_sets >= sets) {
        return STATUS_OK;
    }
    TRY(workload_restore(workload, check, sets, error));
    TRY(prepare_sets(workload, runner, check, sets, error));
    if (check == CHECK_RANDOM) {
        call->prepared_inputs = workload->fillings;
        call->prepared_sets = sets;
    }
    return STATUS_OK;
}

Status replay_prepare_as_is(const Workload *workload, Runner *runner, Error *error) {
    if (runner->python == NULL || !runner->python->prepares) {
        return STATUS_OK;
    }
    runner->python->prepared_sets = 0;
    return prepare_sets(workload, runner, CHECK_RANDOM, 1, error);
}

static Status record(Runner *runner, Graph **graph, Error *error) {
    PythonCall *call = runner->python;
    call->refusal = OUTCOME_LAUNCH_ERROR;
    TRY(backend_graph_begin(error));
    Status status = runner_run(runner, error);
    Error why;
    Status ended = backend_graph_end(graph, &why);
    if (status != STATUS_OK && ended == STATUS_OK) {
        backend_graph_free(*graph);
    } else if (status == STATUS_OK && ended != STATUS_OK) {
        bool is_unjoined = strcasestr(why.text, "unjoined") != NULL;
        call->refusal = is_unjoined ? OUTCOME_WRONG : call->refusal;
        status = error_set(error, STATUS_UNSUPPORTED, "%s",
                           is_unjoined ? "left work on another stream, and did not wait for it"
                                       : why.text);
    }
    *graph = status == STATUS_OK ? *graph : NULL;
    /* What it sent elsewhere must be over before the outputs are poisoned. */
    TRY(python_settle(&why) == STATUS_OK ? STATUS_OK
                                         : error_set(error, STATUS_FAILED, "%s", why.text));
    return status;
}

/* A first call may do what no graph can hold, as torch.compile does, and later ones not. */
static Status record_after_a_plain_call(Runner *runner, Graph **graph, Error *error) {
    bool is_watched = runner->python->is_watched;
    runner->python->is_watched = false;
    TRY(runner_run(runner, error));
    TRY(python_settle(error));
    runner->python->is_watched = is_watched;
    Status status = record(runner, graph, error);
    return status != STATUS_UNSUPPORTED || runner->python->refusal != OUTCOME_LAUNCH_ERROR
               ? status
               : error_set(error, status,
                           "it cannot be recorded in a graph; whatever waits for the GPU, as "
                           ".item() does, belongs in 'prepare': %s",
                           error->text);
}

Status replay_record_watched(const Workload *workload, Runner *runner, Check check, Graph **graph,
                             Error *error) {
    TRY(replay_prepare(workload, runner, check, 1, error));
    workload_locate(workload, check, 0, runner->addresses);
    runner->python->is_watched = true;
    Status status = record(runner, graph, error);
    if (status == STATUS_UNSUPPORTED && runner->python->refusal == OUTCOME_LAUNCH_ERROR) {
        status = record_after_a_plain_call(runner, graph, error);
    }
    runner->python->is_watched = false;
    return status;
}

/* The stream timer needs the interpreter's time, which is longer in a watched call. */
void replay_release_watched(const Workload *workload, Runner *runner, Check check, Graph *graph) {
    if (check == CHECK_RANDOM && workload->timer == TIMER_GRAPH &&
        runner->python->one_call == NULL) {
        runner->python->one_call = graph;
    } else {
        backend_graph_free(graph);
    }
}

Status replay_one_call(const Workload *workload, Runner *runner, Graph **graph, Error *error) {
    PythonCall *call = runner->python;
    if (call->one_call == NULL) {
        TRY(replay_prepare(workload, runner, CHECK_RANDOM, 1, error));
        workload_locate(workload, CHECK_RANDOM, 0, runner->addresses);
        double start_s = host_now_s();
        TRY(record(runner, &call->one_call, error));
        call->commands =
            workload->timer == TIMER_STREAM ? (int64_t)((host_now_s() - start_s) / command_s) : 0;
    }
    *graph = call->one_call;
    return STATUS_OK;
}

#include "worker/python/call.h"

#include "worker/host_work.h"

#include <stdlib.h>

static PythonHook hook;

void python_attach(PythonHook given) {
    hook = given;
}

static Status ask(PythonCall *call, PythonRequest *request, Error *error) {
    request->call = call->id;
    request->outcome = OUTCOME_LAUNCH_ERROR;
    hook(request);
    if (request->outcome == OUTCOME_OK) {
        return STATUS_OK;
    }
    call->refusal = (Outcome)request->outcome;
    return error_set(error, call->refusal == OUTCOME_CRASHED ? STATUS_FAILED : STATUS_UNSUPPORTED,
                     "%s", request->text);
}

Status python_open(const Call *call, size_t buffer_count, PythonCall **opened, Error *error) {
    if (hook == NULL) {
        return error_set(error, STATUS_UNSUPPORTED, "this worker was started without Python");
    }
    PythonCall *made = *opened = mem_alloc(1, sizeof *made);
    *made = (PythonCall){.buffer_count = buffer_count, .refusal = OUTCOME_LAUNCH_ERROR};
    PythonRequest request = {.step = PYTHON_OPEN,
                             .spec = call->program.macros,
                             .entry = call->launches.items[0].entry,
                             .stream = backend_stream(),
                             .ordinal = backend_ordinal()};
    TRY(ask(made, &request, error));
    made->id = request.call;
    made->prepares = request.prepares != 0;
    return STATUS_OK;
}

Status python_prepare(PythonCall *call, void *const *buffers, Error *error) {
    return ask(call, &(PythonRequest){.step = PYTHON_PREPARE, .buffers = buffers}, error);
}

static Status queue_run(const HostWork *work, Error *error) {
    PythonCall *call = work->owner;
    PythonRequest request = {.step = work->mode, .buffers = work->buffers, .seed = call->seed};
    TRY(ask(call, &request, error));
    if (work->mode == PYTHON_RUN_WATCHED || call->last.step != PYTHON_RUN_WATCHED) {
        call->last = request;
    }
    return STATUS_OK;
}

Status python_run(PythonCall *call, void *const *buffers, Error *error) {
    HostWork work = {queue_run, call,
                     arena_copy(&call->arena, buffers, call->buffer_count, sizeof *buffers),
                     call->is_watched ? PYTHON_RUN_WATCHED : PYTHON_RUN};
    return backend_queue_host_work(&work, error);
}

Status python_settle(Error *error) {
    return ask(&(PythonCall){0}, &(PythonRequest){.step = PYTHON_SETTLE}, error);
}

void python_close(PythonCall *call) {
    if (call->one_call != NULL) {
        backend_graph_free(call->one_call);
    }
    (void)ask(call, &(PythonRequest){.step = PYTHON_CLOSE}, &(Error){0});
    arena_free(&call->arena);
    free(call);
}

void python_forget_case(void) {
    if (hook != NULL) {
        hook(&(PythonRequest){.step = PYTHON_FORGET});
    }
}

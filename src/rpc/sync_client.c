#include "rpc/sync_client.h"

#include "util/host.h"

/* For the requests that --timeout does not cover. */
static const double patience_s = 3600;

/* A worker that is lost is stopped, and `*failure` then says what became of it. */
static Status ask(Solo *solo, Arena *arena, const Request *request, double timeout_s, Reply *reply,
                  Measurement *failure, Error *error) {
    if (solo->worker.child.pid == 0) {
        return error_set(error, STATUS_FAILED, "the worker has been lost");
    }
    WorkerEvent event = worker_ask(&solo->worker, request, timeout_s, arena, reply);
    if (event == WORKER_BUSY) {
        *reply = (Reply){.status = STATUS_FAILED,
                         .message = arena_printf(arena, "it took over %g s", timeout_s),
                         .spent = true};
    }
    if (event != WORKER_REPLIED && failure != NULL) {
        *failure = measurement_failed(event == WORKER_BUSY ? OUTCOME_TIMEOUT : OUTCOME_CRASHED,
                                      reply->message,
                                      arena_strdup(arena, buf_text(&solo->worker.child.log)));
    }
    if (reply->spent) {
        child_stop(&solo->worker.child);
    }
    return reply->status == STATUS_OK ? STATUS_OK
                                      : error_set(error, reply->status, "%s", reply->message);
}

static Status open_worker(Solo *solo, Error *error) {
    TRY(worker_start(&solo->worker, &solo->options, error));
    Request request = {.kind = REQUEST_OPEN, .calibrate = true};
    Status status = ask(solo, &solo->arena, &request, patience_s, &solo->opened, NULL, error);
    return status == STATUS_OK ? STATUS_OK : STATUS_FAILED;
}

Status solo_start(Solo *solo, Error *error) {
    TRY(open_worker(solo, error));
    solo->compiling.device = arena_copy(&solo->arena, &solo->opened.device, 1, sizeof(Device));
    if (solo->compiling.jobs == 0) {
        solo->compiling.jobs = (size_t)host_core_count();
    }
    return compile_pool_start(&solo->compiling, &solo->pool, error);
}

void solo_stop(Solo *solo) {
    compile_pool_stop(solo->pool);
    worker_finish(&solo->worker);
    arena_free(&solo->arena);
}

void solo_expect(Solo *solo, const Call *call) {
    if (call->launches.count > 0) {
        compile_pool_request(solo->pool, &call->program);
    }
}

/* The pool keeps each build until it stops. */
static Status build_call(Solo *solo, const Call *call, Build *build, Error *error) {
    *build = (Build){.outcome = OUTCOME_OK};
    if (call->launches.count > 0) {
        const Build *asked = compile_pool_request(solo->pool, &call->program);
        TRY(compile_pool_wait(solo->pool, asked, error));
        *build = *asked;
    }
    return STATUS_OK;
}

Status solo_load(Solo *solo, const Problem *problem, Timer timer, CacheMode cache, Error *error) {
    Build build;
    bool has_reference = problem->reference.launches.count > 0;
    TRY(build_call(solo, has_reference ? &problem->reference : &problem->setup, &build, error));
    if (build.outcome != OUTCOME_OK) {
        return error_set(error, STATUS_FAILED, "the reference does not compile: %s\n%s",
                         build.reason, build.log);
    }
    if (solo->worker.child.pid == 0) {
        TRY(open_worker(solo, error));
    }
    Request request = {.kind = REQUEST_LOAD,
                       .problem = problem,
                       .reference_binary = build.binary,
                       .timer = timer,
                       .cache = cache};
    Reply reply;
    return ask(solo, &solo->arena, &request, patience_s, &reply, NULL, error);
}

Status solo_list(Solo *solo, Arena *arena, const char *library, Texts *configs, Error *error) {
    Request request = {.kind = REQUEST_LIST, .library = library};
    Reply reply;
    TRY(ask(solo, arena, &request, patience_s, &reply, NULL, error));
    *configs = reply.configs;
    return STATUS_OK;
}

Status solo_try(Solo *solo, Arena *arena, const Call *call, Request request, Reply *reply,
                Error *error) {
    Build build;
    TRY(build_call(solo, call, &build, error));
    Measurement failure = measurement_failed(build.outcome, build.reason, build.log);
    if (build.outcome == OUTCOME_OK) {
        request.timeout_s = solo->timeout_s;
        VEC_PUSH(arena, request.entrants, (Entrant){call, build.binary});
        Status status = ask(solo, arena, &request, solo->timeout_s, reply, &failure, error);
        if (failure.outcome == OUTCOME_OK) {
            return status;
        }
    }
    *reply = (Reply){.message = ""};
    VEC_PUSH(arena, reply->measurements, failure);
    return STATUS_OK;
}

#include "rpc/sync_client.h"

/* For the requests that --timeout does not cover. */
static double setup_limit_s(const SyncClient *client) {
    return client->setup_timeout_s > 0 ? client->setup_timeout_s : 3600;
}

/* A worker that is lost is stopped, and `*failure` then says what became of it. */
static Status ask(SyncClient *client, Arena *arena, const Request *request, double timeout_s,
                  Reply *reply, Measurement *failure, Error *error) {
    if (client->worker.child.pid == 0) {
        return error_set(error, STATUS_FAILED, "the worker has been lost");
    }
    WorkerEvent event = worker_ask(&client->worker, request, timeout_s, arena, reply);
    if (event == WORKER_BUSY) {
        *reply = (Reply){.status = STATUS_FAILED,
                         .message = arena_printf(arena, "it took over %g s", timeout_s),
                         .device_lost = true};
    }
    if (event != WORKER_REPLIED && failure != NULL) {
        *failure = measurement_failed(
            event == WORKER_DIED ? OUTCOME_CRASHED : outcome_of_overrun(request->kind),
            reply->message, arena_strdup(arena, buf_text(&client->worker.child.log)));
    }
    for (size_t i = 0; event == WORKER_REPLIED && i < reply->measurements.count; i++) {
        Measurement *measurement = &reply->measurements.items[i];
        if (measurement->outcome != OUTCOME_OK && measurement->log[0] == '\0') {
            measurement->log = arena_strdup(arena, buf_text(&client->worker.child.log));
        }
    }
    if (reply->device_lost) {
        child_stop(&client->worker.child);
    }
    return reply->status == STATUS_OK ? STATUS_OK
                                      : error_set(error, reply->status, "%s", reply->message);
}

static Status open_worker(SyncClient *client, Error *error) {
    TRY(worker_start(&client->worker, &client->options, error));
    Request request = {.kind = REQUEST_OPEN, .calibrate = true};
    Status status =
        ask(client, &client->arena, &request, setup_limit_s(client), &client->opened, NULL, error);
    return status == STATUS_OK ? STATUS_OK : STATUS_FAILED;
}

Status sync_client_start(SyncClient *client, Error *error) {
    TRY(open_worker(client, error));
    client->compiling.device =
        arena_copy(&client->arena, &client->opened.device, 1, sizeof(Device));
    return compile_pool_start(&client->compiling, &client->pool, error);
}

void sync_client_stop(SyncClient *client) {
    compile_pool_stop(client->pool);
    worker_finish(&client->worker);
    arena_free(&client->arena);
}

static void add_python_if_needed(SyncClient *client, const Call *call) {
    if (worker_needs_python(call) && !client->options.has_python) {
        client->options.has_python = true;
        worker_stop(&client->worker);
        worker_start_spare(&client->options);
    }
}

void sync_client_expect(SyncClient *client, const Call *call) {
    add_python_if_needed(client, call);
    if (call->launches.count > 0) {
        compile_pool_request(client->pool, &call->program);
    }
}

/* The pool keeps each build until it stops. */
static Status build_call(SyncClient *client, const Call *call, Build *build, Error *error) {
    *build = (Build){.outcome = OUTCOME_OK};
    if (call->launches.count > 0) {
        const Build *asked = compile_pool_request(client->pool, &call->program);
        TRY(compile_pool_wait(client->pool, asked, error));
        *build = *asked;
    }
    return STATUS_OK;
}

Status sync_client_load(SyncClient *client, const Problem *problem, Timer timer, CacheMode cache,
                        Error *error) {
    add_python_if_needed(client, &problem->reference);
    Build build;
    bool has_reference = problem->reference.launches.count > 0;
    TRY(build_call(client, has_reference ? &problem->reference : &problem->setup, &build, error));
    if (build.outcome != OUTCOME_OK) {
        return error_set(error, STATUS_FAILED, "the reference does not compile: %s\n%s",
                         build.reason, build.log);
    }
    if (client->worker.child.pid == 0) {
        TRY(open_worker(client, error));
    }
    Request request = {.kind = REQUEST_LOAD,
                       .problem = problem,
                       .reference_binary = build.binary,
                       .timer = timer,
                       .cache = cache,
                       .cache_bytes = client->cache_bytes};
    Reply reply;
    return ask(client, &client->arena, &request, setup_limit_s(client), &reply, NULL, error);
}

Status sync_client_list(SyncClient *client, Arena *arena, const char *library, StringList *configs,
                        Error *error) {
    Request request = {.kind = REQUEST_LIST, .library = library};
    Reply reply;
    TRY(ask(client, arena, &request, setup_limit_s(client), &reply, NULL, error));
    *configs = reply.configs;
    return STATUS_OK;
}

Status sync_client_try(SyncClient *client, Arena *arena, const Call *call, Request request,
                       Reply *reply, Error *error) {
    Build build;
    TRY(build_call(client, call, &build, error));
    Measurement failure = measurement_failed(build.outcome, build.reason, build.log);
    if (build.outcome == OUTCOME_OK) {
        request.timeout_s = client->timeout_s;
        VEC_PUSH(arena, request.entrants, (Entrant){call, build.binary});
        Request compile = {.kind = REQUEST_COMPILE, .entrants = request.entrants};
        Status status = STATUS_OK;
        if (call->library[0] != '\0' || worker_needs_python(call)) {
            status =
                ask(client, arena, &compile, client->compiling.timeout_s, reply, &failure, error);
        }
        if (status == STATUS_OK) {
            status = ask(client, arena, &request, client->timeout_s, reply, &failure, error);
        }
        if (failure.outcome == OUTCOME_OK) {
            return status;
        }
    }
    *reply = (Reply){.message = ""};
    VEC_PUSH(arena, reply->measurements, failure);
    return STATUS_OK;
}

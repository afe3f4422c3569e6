/* The worker's side of rpc/protocol.h. */
#include "core/platform.h"
#include "util/child.h"
#include "util/map.h"
#include "worker/device/builtins.h"
#include "worker/device/modules.h"
#include "worker/host_work.h"
#include "worker/python/replay.h"
#include "worker/requests.h"
#include "worker/timing.h"

#include <math.h>
#include <string.h>

enum { MAX_MODULES = 512, SPARE_SHARE = 32 };

typedef VEC(Runner) Runners;

typedef struct {
    Arena arena;
    bool has_device;
    bool is_ready;
    Device device;
    Workload workload;
    Runners launched; /* by REQUEST_COMPILE, and perhaps still running */
    Arena launched_arena;
    Map entrants; /* by library: its entrants of REQUEST_COMPILE since the case was loaded */
} Server;

static Status choose_timer(const Request *request, Reply *reply, Error *error) {
    return request->calibrate ? timing_calibrate(&reply->timer, reply->timer_floor_us, error)
                              : STATUS_OK;
}

static Status open_device(Server *server, const Request *request, Reply *reply, Error *error) {
    if (server->has_device) {
        return error_set(error, STATUS_BAD_INPUT, "the device has been opened before");
    }
    Arena *arena = &server->arena;
    Device *device = &server->device;
    /* ROCm compiles kernels of its own as it opens a GPU. It would not cache them once our compiler
     * had been loaded, which turns that cache off. */
    bool opens_first = strcmp(backend_name, "hip") == 0;
    int64_t *visible = &reply->visible_devices;
    TRY(opens_first ? backend_open(arena, request->slot, device, visible, error)
                    : backend_describe(arena, request->slot, device, error));
    server->has_device = opens_first;
    const char *compiler = NULL;
    TRY(toolchain_identify(arena, &compiler, error));
    device->compiler = compiler;
    TRY(builtins_start(device, error));
    TRY(opens_first ? STATUS_OK : backend_open(arena, request->slot, device, visible, error));
    server->has_device = true;
    device->compiler = compiler;
    device->libraries = library_describe_all(&server->arena);
    reply->device = *device;

    buffers_configure(device->memory_bytes / SPARE_SHARE);
    TRY(support_open(device, error));
    TRY(support_check_health(error));
    TRY(timing_open(device, error));
    server->is_ready = true;
    return choose_timer(request, reply, error);
}

static Status list_configs(Arena *arena, const Workload *workload, const Request *request,
                           Reply *reply, Error *error) {
    const Library *library = NULL;
    TRY(library_find(request->library, &library, error));
    if (request->search[0] != '\0' && library->search != NULL) {
        return library->search(arena, workload->problem, request->search, &reply->configs, error);
    }
    void **tensors = ARENA_NEW(arena, void *, workload->problem->tensors.count);
    workload_locate(workload, CHECK_RANDOM, 0, tensors);
    return library->list(arena, workload->problem, tensors, &reply->configs, error);
}

static bool has_slow_first_launch(Server *server, const Call *call) {
    const Library *library = NULL;
    if (library_find(call->library, &library, &(Error){0}) != STATUS_OK) {
        /* On the cpu worker, calling a function is running its kernels. */
        return program_is_python(&call->program) && backend_stream() != NULL;
    }
    bool is_first = (*map_entry_text(&server->entrants, library->name, 0))++ == 0;
    return library->compiles || (library->loads_lazily && is_first);
}

/* Some kernels are compiled or loaded only at their first launch. That launch is not waited for
 * here, so that a kernel that hangs or faults is not taken for a compiler that does. */
static Status compile_entrant(Server *server, const Entrant *entrant, Error *error) {
    if (!has_slow_first_launch(server, entrant->call)) {
        return STATUS_OK;
    }
    Arena *arena = &server->launched_arena;
    const Problem *problem = server->workload.problem;
    void **tensors = ARENA_NEW(arena, void *, problem->tensors.count);
    workload_locate(&server->workload, CHECK_RANDOM, 0, tensors);
    Runner runner;
    Status status = runner_open(arena, problem, entrant, tensors, &runner, error);
    if (status == STATUS_OK) {
        status = replay_prepare(&server->workload, &runner, CHECK_RANDOM, 1, error);
    }
    if (status == STATUS_OK) {
        status = runner_run(&runner, error);
    }
    VEC_PUSH(arena, server->launched, runner);
    return status == STATUS_FAILED ? STATUS_FAILED : STATUS_OK;
}

static Status finish_first_launches(Server *server, Error *error) {
    if (server->launched.count == 0) {
        return STATUS_OK;
    }
    Status status = backend_wait(error);
    for (size_t i = 0; i < server->launched.count; i++) {
        runner_close(&server->launched.items[i]);
    }
    server->launched = (Runners){0};
    arena_free(&server->launched_arena);
    return status;
}

static Status run_entrants(Arena *arena, Workload *workload, const Request *request, Reply *reply,
                           Error *error) {
    if (request->entrants.count != 1 &&
        (request->kind != REQUEST_FINAL || request->entrants.count == 0)) {
        return error_set(error, STATUS_BAD_INPUT, "a request has %zu entrants",
                         request->entrants.count);
    }
    if (request->kind == REQUEST_FINAL) {
        return final_serve(arena, workload, request, reply, error);
    }
    Status status = request->kind == REQUEST_TRIAL
                        ? trial_serve(arena, workload, request, reply, error)
                        : exec_serve(arena, workload, request, reply, error);
    /* A lone entrant that loses the device has failed; the request has not. */
    bool is_blamed =
        reply->measurements.count == 1 && reply->measurements.items[0].outcome == OUTCOME_CRASHED;
    reply->device_lost = is_blamed;
    return is_blamed ? STATUS_OK : status;
}

static Status dispatch(Server *server, Arena *arena, const Request *request, Reply *reply,
                       Error *error) {
    if (request->kind == REQUEST_DEVICES) {
        return backend_list_devices(arena, &reply->configs, error);
    }
    if (request->kind == REQUEST_OPEN) {
        return open_device(server, request, reply, error);
    }
    if (!server->is_ready) {
        return error_set(error, STATUS_FAILED, "the device is not open");
    }
    TRY(finish_first_launches(server, error));
    if (request->kind == REQUEST_CHECK) {
        return support_check_health(error);
    }
    if (request->kind == REQUEST_RECALIBRATE) {
        TRY(timing_restart(error));
        return choose_timer(request, reply, error);
    }
    if (request->kind == REQUEST_LOAD) {
        TRY(support_complete(error));
        map_free(&server->entrants);
        int64_t max_sets = worker_has_memory_checker() ? 1 : timing_pace()->max_calls;
        return workload_load(&server->workload, arena, request, &server->device, max_sets, error);
    }
    if (server->workload.problem == NULL) {
        return error_set(error, STATUS_BAD_INPUT, "no case is loaded");
    }
    if (request->kind == REQUEST_COMPILE) {
        for (size_t i = 0; i < request->entrants.count; i++) {
            TRY(compile_entrant(server, &request->entrants.items[i], error));
        }
        return STATUS_OK;
    }
    return request->kind == REQUEST_LIST
               ? list_configs(arena, &server->workload, request, reply, error)
               : run_entrants(arena, &server->workload, request, reply, error);
}

/* Replaces the request in `message` by its reply. */
static void answer(Server *server, Buf *message) {
    Arena arena = {0};
    Error error = {{0}};
    Request request;
    Reply reply = {.timer_floor_us = {NAN, NAN}};
    WireReader in = wire_reader(message->data, message->size);
    request_read(&in, &arena, &request);
    reply.status = in.damaged ? error_set(&error, STATUS_FAILED,
                                          "the worker cannot read its request; is it from another "
                                          "build than hipsweep?")
                              : dispatch(server, &arena, &request, &reply, &error);
    reply.message = reply.status == STATUS_OK ? "" : error.text;
    reply.device_lost |= reply.status == STATUS_FAILED;
    server->is_ready &= !reply.device_lost;
    buf_clear(message);
    reply_write(message, &reply);
    arena_free(&arena);
}

void serve_requests(void) {
    Server server = {0};
    Buf message = {0};
    for (bool has_parent = true; has_parent && parent_receive(&message);) {
        answer(&server, &message);
        has_parent = parent_send(&message);
        modules_trim(MAX_MODULES);
    }
    buf_free(&message);
    if (server.has_device) {
        (void)finish_first_launches(&server, &(Error){0});
        workload_unload(&server.workload);
        buffers_release_spares();
        modules_trim(0);
        timing_close();
        support_close();
    }
    builtins_stop();
    if (server.has_device) {
        backend_close();
    }
    map_free(&server.entrants);
    arena_free(&server.arena);
}

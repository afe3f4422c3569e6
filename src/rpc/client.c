#include "rpc/client.h"

#include "core/python.h"
#include "util/host.h"
#include "util/timeout_clock.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>
#include <sys/socket.h>

static Child spare;

const char *worker_wrapper(void) {
    return host_variable("HIPSWEEP_WRAPPER");
}

/* The shell splits and expands the wrapper, and env takes the assignments at its start. Both exec,
 * so that a worker under a preloaded library is still this process's own child. */
static const char *const *worker_command(Arena *arena, const WorkerOptions *options,
                                         const char *path) {
    StringList argv = {0};
    if (*worker_wrapper() != '\0') {
        const char *shell[] = {"/bin/sh", "-c",
                               arena_printf(arena, "exec env %s \"$@\"", worker_wrapper()),
                               "HIPSWEEP_WRAPPER"};
        VEC_APPEND(arena, argv, shell, COUNT_OF(shell));
    }
    if (options->has_python) {
        StringList python = python_command(arena, "worker");
        VEC_APPEND(arena, argv, python.items, python.count);
        VEC_PUSH(arena, argv, options->backend);
        path = arena_printf(arena, "%s.so", path);
    }
    VEC_PUSH(arena, argv, path);
    VEC_PUSH(arena, argv, NULL);
    return argv.items;
}

static Status start_child(Child *child, const WorkerOptions *options, Error *error) {
    Arena arena = {0};
    const char *path = NULL;
    const char *variables[] = {
        arena_printf(&arena, "HIPSWEEP_RANK=%" PRId64, options->rank),
        arena_printf(&arena, "HIPSWEEP_WAVE_SIZE=%" PRId64, options->wave_size), NULL};
    Status status = worker_path(&arena, options->backend, &path, error);
    if (status == STATUS_OK) {
        status = child_start(child, worker_command(&arena, options, path), variables, error);
    }
    arena_free(&arena);
    return status;
}

void worker_start_spare(const WorkerOptions *options) {
    WorkerOptions with_python = *options;
    with_python.has_python = true;
    if (spare.pid == 0) {
        (void)start_child(&spare, &with_python, &(Error){0});
    }
}

bool worker_needs_python(const Call *call) {
    return call->launches.count > 0 && program_is_python(&call->program);
}

Status worker_start(Worker *worker, const WorkerOptions *options, Error *error) {
    worker->has_been_opened = false;
    worker->watch.limit_s = options->stall_limit_s;
    if (!options->has_python || spare.pid == 0) {
        return start_child(&worker->child, options, error);
    }
    worker->child = spare;
    spare = (Child){0};
    return STATUS_OK;
}

void worker_send(Worker *worker, const Request *request) {
    Buf message = {0};
    request_write(&message, request);
    buf_clear(&worker->child.log);
    worker->is_asked = true;
    worker->watch = stall_watch_start(worker->watch.limit_s, !worker->has_been_opened);
    worker->has_been_opened |= request->kind == REQUEST_OPEN;
    child_send(&worker->child, &message);
    buf_free(&message);
}

/* The last line says why, for the loader's errors and for a runtime's report of a fault. */
static const char *describe_death(const Child *child, Arena *arena) {
    const int longest = 300;
    const char *log = buf_text(&child->log);
    size_t end = strlen(log);
    while (end > 0 && strchr(" \r\n", log[end - 1]) != NULL) {
        end--;
    }
    size_t start = end;
    while (start > 0 && log[start - 1] != '\n') {
        start--;
    }
    int length = end - start < (size_t)longest ? (int)(end - start) : longest;
    return arena_printf(arena, "the worker %s%s%.*s", child_describe_end(child, arena),
                        length > 0 ? ": " : "", length, log + start);
}

static WorkerEvent report_loss(WorkerEvent event, const char *message, Reply *reply) {
    *reply = (Reply){.status = STATUS_FAILED, .message = message, .device_lost = true};
    return event;
}

/* True if `message` now holds a reply. Else `stall` may say why none is to be expected. */
static bool await_reply(Worker *worker, double deadline_s, Buf *message, Arena *arena,
                        const char **stall) {
    const double slice_s = 0.25;
    for (;;) {
        double until_s = fmin(deadline_s, timeout_clock_s() + slice_s);
        while (child_await(&worker->child, message, until_s)) {
            if (message->size != 1) {
                return true;
            }
            stall_watch_note(&worker->watch, (StallSign)message->data[0]);
        }
        *stall =
            worker->child.ended ? NULL : stall_watch_check(&worker->watch, &worker->child, arena);
        if (worker->child.ended || *stall != NULL || until_s >= deadline_s) {
            return false;
        }
    }
}

static WorkerEvent receive(Worker *worker, double deadline_s, Arena *arena, Reply *reply) {
    Buf message = {0};
    const char *stall = NULL;
    WorkerEvent event = WORKER_BUSY;
    if (await_reply(worker, deadline_s, &message, arena, &stall)) {
        worker->is_asked = false;
        WireReader in = wire_reader(message.data, message.size);
        reply_read(&in, arena, reply);
        event = in.damaged ? report_loss(WORKER_DIED, "the worker's reply is damaged", reply)
                           : WORKER_REPLIED;
    } else if (worker->child.ended) {
        event = report_loss(WORKER_DIED, describe_death(&worker->child, arena), reply);
    } else if (stall != NULL) {
        event = report_loss(WORKER_STALLED, stall, reply);
    }
    buf_free(&message);
    return event;
}

WorkerEvent worker_poll(Worker *worker, Arena *arena, Reply *reply) {
    return receive(worker, 0, arena, reply);
}

WorkerEvent worker_ask(Worker *worker, const Request *request, double timeout_s, Arena *arena,
                       Reply *reply) {
    worker_send(worker, request);
    return receive(worker, timeout_clock_s() + timeout_s, arena, reply);
}

void worker_finish(Worker *worker) {
    const double grace_s = *worker_wrapper() == '\0' ? 5 : 120;
    Child *child = &worker->child;
    if (child->pid != 0 && child->channel >= 0 && shutdown(child->channel, SHUT_WR) == 0) {
        Arena arena = {0};
        worker->watch = stall_watch_start(worker->watch.limit_s, false);
        receive(worker, timeout_clock_s() + grace_s, &arena, &(Reply){0});
        arena_free(&arena);
    }
    child_stop(child);
}

void worker_stop(Worker *worker) {
    if (*worker_wrapper() != '\0' && !worker->is_asked) {
        worker_finish(worker);
    }
    child_stop(&worker->child);
}

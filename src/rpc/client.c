#include "rpc/client.h"

#include "util/host.h"
#include "util/timeout_clock.h"

#include <inttypes.h>
#include <string.h>
#include <sys/socket.h>

const char *worker_wrapper(void) {
    return host_variable("HIPSWEEP_WRAPPER");
}

/* The shell splits and expands the wrapper, and env takes the assignments at its start. Both exec,
 * so that a worker under a preloaded library is still this process's own child. */
static const char *const *worker_command(Arena *arena, const char *path) {
    StringList argv = {0};
    if (*worker_wrapper() != '\0') {
        const char *shell[] = {"/bin/sh", "-c",
                               arena_printf(arena, "exec env %s \"$1\"", worker_wrapper()),
                               "HIPSWEEP_WRAPPER"};
        VEC_APPEND(arena, argv, shell, COUNT_OF(shell));
    }
    VEC_PUSH(arena, argv, path);
    VEC_PUSH(arena, argv, NULL);
    return argv.items;
}

Status worker_start(Worker *worker, const WorkerOptions *options, Error *error) {
    Arena arena = {0};
    const char *path = NULL;
    const char *variables[] = {
        arena_printf(&arena, "HIPSWEEP_RANK=%" PRId64, options->rank),
        arena_printf(&arena, "HIPSWEEP_WAVE_SIZE=%" PRId64, options->wave_size), NULL};
    Status status = worker_path(&arena, options->backend, &path, error);
    if (status == STATUS_OK) {
        status = child_start(&worker->child, worker_command(&arena, path), variables, error);
    }
    arena_free(&arena);
    return status;
}

void worker_send(Worker *worker, const Request *request) {
    Buf message = {0};
    request_write(&message, request);
    buf_clear(&worker->child.log);
    worker->is_asked = true;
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

static WorkerEvent report_death(const char *message, Reply *reply) {
    *reply = (Reply){.status = STATUS_FAILED, .message = message, .device_lost = true};
    return WORKER_DIED;
}

static WorkerEvent receive(Worker *worker, double deadline_s, Arena *arena, Reply *reply) {
    Buf message = {0};
    if (!child_await(&worker->child, &message, deadline_s)) {
        return worker->child.ended ? report_death(describe_death(&worker->child, arena), reply)
                                   : WORKER_BUSY;
    }
    worker->is_asked = false;
    WireReader in = wire_reader(message.data, message.size);
    reply_read(&in, arena, reply);
    buf_free(&message);
    return in.damaged ? report_death("the worker's reply is damaged", reply) : WORKER_REPLIED;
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
        Buf ignored = {0};
        child_await(child, &ignored, timeout_clock_s() + grace_s);
        buf_free(&ignored);
    }
    child_stop(child);
}

void worker_stop(Worker *worker) {
    if (*worker_wrapper() != '\0' && !worker->is_asked) {
        worker_finish(worker);
    }
    child_stop(&worker->child);
}

#include "worker/client.h"

#include "base/files.h"
#include "base/host.h"
#include "worker/awake.h"

#include <dirent.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

static const char *worker_file(Arena *arena, const char *backend) {
    return arena_printf(arena, "%s/hipsweep-worker-%s", path_of_programs(arena), backend);
}

static bool is_built(const char *backend) {
    Arena arena = {0};
    bool built = access(worker_file(&arena, backend), X_OK) == 0;
    arena_free(&arena);
    return built;
}

Status worker_path(Arena *arena, const char *backend, const char **path, Error *error) {
    *path = worker_file(arena, backend);
    if (is_built(backend)) {
        return STATUS_OK;
    }
    const char *advice = strcmp(backend, "hip") == 0    ? "; build again with ROCM_PATH set"
                         : strcmp(backend, "cuda") == 0 ? "; build again with CUDA_PATH set"
                                                        : "";
    return error_set(error, STATUS_FAILED, "the %s worker was not built: there is no %s%s", backend,
                     *path, advice);
}

/* /dev/nvidiactl alone is only a driver, which login nodes often have. */
static bool has_nvidia_gpu(void) {
    DIR *folder = opendir("/dev");
    bool found = false;
    for (struct dirent *entry; folder != NULL && (entry = readdir(folder)) != NULL;) {
        found |= strncmp(entry->d_name, "nvidia", 6) == 0 && entry->d_name[6] >= '0' &&
                 entry->d_name[6] <= '9';
    }
    if (folder != NULL) {
        closedir(folder);
    }
    return found;
}

/* Whether the variable lists devices or counts some. Slurm writes NoDevFiles for none. */
static bool gives_gpu(const char *variable, bool is_count) {
    const char *text = host_variable(variable);
    return text[0] != '\0' && strcmp(text, "NoDevFiles") != 0 && strcmp(text, "-1") != 0 &&
           !(is_count && strcmp(text, "0") == 0);
}

/* The variable that says that the job was given a GPU, or NULL. */
static const char *job_gpu_variable(void) {
    static const char *const lists[] = {"ROCR_VISIBLE_DEVICES", "HIP_VISIBLE_DEVICES",
                                        "CUDA_VISIBLE_DEVICES", "SLURM_STEP_GPUS",
                                        "SLURM_JOB_GPUS"};
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        if (gives_gpu(lists[i], false)) {
            return lists[i];
        }
    }
    return gives_gpu("SLURM_GPUS_ON_NODE", true) ? "SLURM_GPUS_ON_NODE" : NULL;
}

static Status choose_for_machine(const char **backend, bool *fell_back, Error *error) {
    bool amd = file_exists("/dev/kfd");
    bool nvidia = has_nvidia_gpu();
    if (amd || nvidia) {
        /* Beside an NVIDIA card, an AMD device is most often the processor's own graphics. */
        *backend = nvidia && (!amd || is_built("cuda") || !is_built("hip")) ? "cuda" : "hip";
        return STATUS_OK;
    }
    const char *variable = job_gpu_variable();
    if (variable != NULL) {
        Buf masks = {0};
        worker_describe_visibility(&masks);
        error_set(error, STATUS_FAILED,
                  "%s says that this job has a GPU, but there is no /dev/kfd or /dev/nvidia0 (%s); "
                  "--backend cpu runs without one",
                  variable, buf_text(&masks));
        buf_free(&masks);
        return STATUS_FAILED;
    }
    *backend = "cpu";
    *fell_back = true;
    return STATUS_OK;
}

Status worker_choose_backend(const char *asked, const char **backend, bool *fell_back,
                             Error *error) {
    *backend = asked;
    *fell_back = false;
    if (strcmp(asked, "auto") == 0) {
        TRY(choose_for_machine(backend, fell_back, error));
    }
    Arena arena = {0};
    const char *path = NULL;
    Status status = worker_path(&arena, *backend, &path, error);
    arena_free(&arena);
    return status;
}

void worker_describe_visibility(Buf *out) {
    static const char *const masks[] = {"ROCR_VISIBLE_DEVICES", "HIP_VISIBLE_DEVICES",
                                        "CUDA_VISIBLE_DEVICES"};
    for (size_t i = 0; i < COUNT_OF(masks); i++) {
        const char *value = getenv(masks[i]);
        buf_printf(out, "%s%s%s%s", i == 0 ? "" : ", ", masks[i], value == NULL ? " unset" : "=",
                   value == NULL ? "" : value);
    }
}

Status worker_start(Worker *worker, const WorkerOptions *options, Error *error) {
    Arena arena = {0};
    const char *argv[] = {NULL, NULL};
    const char *variables[] = {
        arena_printf(&arena, "HIPSWEEP_RANK=%" PRId64, options->rank),
        arena_printf(&arena, "HIPSWEEP_WAVE_SIZE=%" PRId64, options->wave_size), NULL};
    Status status = worker_path(&arena, options->backend, &argv[0], error);
    if (status == STATUS_OK) {
        status = child_start(&worker->child, argv, variables, error);
    }
    arena_free(&arena);
    return status;
}

void worker_send(Worker *worker, const Request *request) {
    Buf message = {0};
    request_write(&message, request);
    buf_clear(&worker->child.log);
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
    *reply = (Reply){.status = STATUS_FAILED, .message = message, .spent = true};
    return WORKER_DIED;
}

WorkerEvent worker_poll(Worker *worker, Arena *arena, Reply *reply) {
    Buf message = {0};
    if (!child_receive(&worker->child, &message)) {
        return worker->child.ended ? report_death(describe_death(&worker->child, arena), reply)
                                   : WORKER_BUSY;
    }
    WireReader in = wire_reader(message.data, message.size);
    reply_read(&in, arena, reply);
    buf_free(&message);
    return in.damaged ? report_death("the worker's reply is damaged", reply) : WORKER_REPLIED;
}

WorkerEvent worker_ask(Worker *worker, const Request *request, double timeout_s, Arena *arena,
                       Reply *reply) {
    double limit_s = awake_now_s() + timeout_s;
    worker_send(worker, request);
    PollSet set = {0};
    WorkerEvent event = WORKER_BUSY;
    while ((event = worker_poll(worker, arena, reply)) == WORKER_BUSY && awake_now_s() < limit_s) {
        child_watch(&worker->child, &set);
        poll_set_wait(&set, awake_sleep_s(limit_s));
    }
    free(set.at);
    return event;
}

void worker_finish(Worker *worker) {
    const double grace_s = 5;
    Child *child = &worker->child;
    if (child->pid != 0 && child->channel >= 0 && shutdown(child->channel, SHUT_WR) == 0) {
        double limit_s = awake_now_s() + grace_s;
        Buf ignored = {0};
        PollSet set = {0};
        while (!child_receive(child, &ignored) && !child->ended && awake_now_s() < limit_s) {
            child_watch(child, &set);
            poll_set_wait(&set, awake_sleep_s(limit_s));
        }
        free(set.at);
        buf_free(&ignored);
    }
    child_stop(child);
}

#include "core/platform.h"

#include "util/files.h"
#include "util/host.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* The variables that list a job's GPUs. The first MASK_COUNT also hide the others. */
enum { MASK_COUNT = 3 };
static const char *const lists[] = {"ROCR_VISIBLE_DEVICES", "HIP_VISIBLE_DEVICES",
                                    "CUDA_VISIBLE_DEVICES", "SLURM_STEP_GPUS", "SLURM_JOB_GPUS"};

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
    const char *root = strcmp(backend, "hip") == 0 ? "ROCM_PATH" : "CUDA_PATH";
    const char *advice =
        strcmp(backend, "cpu") == 0 ? "" : arena_printf(arena, "; build again with %s set", root);
    return error_set(error, STATUS_FAILED, "the %s worker was not built: there is no %s%s", backend,
                     *path, advice);
}

/* /dev/nvidiactl alone is only a driver, which login nodes often have. */
static bool has_nvidia_gpu(void) {
    glob_t files;
    bool found = glob("/dev/nvidia[0-9]*", 0, NULL, &files) == 0;
    globfree(&files);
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
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        if (gives_gpu(lists[i], false)) {
            return lists[i];
        }
    }
    return gives_gpu("SLURM_GPUS_ON_NODE", true) ? "SLURM_GPUS_ON_NODE" : NULL;
}

static Status choose_for_machine(Arena *arena, const char **backend, bool *fell_back,
                                 Error *error) {
    bool amd = file_exists("/dev/kfd");
    bool nvidia = has_nvidia_gpu();
    if (amd || nvidia) {
        /* Beside an NVIDIA card, an AMD device is most often the processor's own graphics. */
        *backend = nvidia && (!amd || is_built("cuda") || !is_built("hip")) ? "cuda" : "hip";
        return STATUS_OK;
    }
    const char *variable = job_gpu_variable();
    if (variable != NULL) {
        return error_set(
            error, STATUS_FAILED,
            "%s says that this job has a GPU, but there is no /dev/kfd or /dev/nvidia0 (%s); "
            "--backend cpu runs without one",
            variable, worker_describe_visibility(arena));
    }
    *backend = "cpu";
    *fell_back = true;
    return STATUS_OK;
}

Status worker_choose_backend(const char *asked, const char **backend, bool *fell_back,
                             Error *error) {
    *backend = asked;
    *fell_back = false;
    Arena arena = {0};
    const char *path = NULL;
    Status status = strcmp(asked, "auto") == 0
                        ? choose_for_machine(&arena, backend, fell_back, error)
                        : STATUS_OK;
    status = status == STATUS_OK ? worker_path(&arena, *backend, &path, error) : status;
    arena_free(&arena);
    return status;
}

const char *worker_describe_visibility(Arena *arena) {
    Buf out = {0};
    for (size_t i = 0; i < MASK_COUNT; i++) {
        const char *value = getenv(lists[i]);
        buf_printf(&out, "%s%s%s%s", i == 0 ? "" : ", ", lists[i], value == NULL ? " unset" : "=",
                   value == NULL ? "" : value);
    }
    return buf_finish(&out, arena);
}

bool worker_has_memory_checker(void) {
    /* compute-sanitizer sets the second for the processes that it watches. */
    return strcmp(host_variable("HIPSWEEP_GUARDS"), "0") == 0 ||
           *host_variable("NV_SANITIZER_INJECTION_PORT_BASE") != '\0';
}

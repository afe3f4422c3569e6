#include "worker/backends/gpu/runtime.h"

#include <stdio.h>
#include <string.h>

RUNTIME_STORAGE Runtime gpu;

#define RUNTIME_SYMBOL(name) DYNAMIC_SYMBOL(Runtime, name)

Status gpu_bind(const char *folder, const char *soname, Error *error) {
    static const DynamicSymbol symbols[] = {RUNTIME_FUNCTIONS(RUNTIME_SYMBOL)};
    return dynamic_bind(folder, soname, symbols, COUNT_OF(symbols), &gpu, error);
}

static const hipError_t refusals[] = {
    hipErrorInvalidConfiguration,
    hipErrorInvalidImage,
    hipErrorInvalidValue,
    hipErrorLaunchOutOfResources,
    hipErrorNoBinaryForGpu,
    hipErrorNotFound,
    hipErrorNotSupported,
    hipErrorOutOfMemory,
    hipErrorStreamCaptureInvalidated,
    hipErrorStreamCaptureUnsupported,
};

Status gpu_check(hipError_t result, const char *what, Error *error) {
    if (result == hipSuccess) {
        return STATUS_OK;
    }
    Status status = STATUS_FAILED;
    for (size_t i = 0; i < COUNT_OF(refusals); i++) {
        status = result == refusals[i] ? STATUS_UNSUPPORTED : status;
    }
#ifdef HIPSWEEP_WORKER_CUDA
    const char *text = NULL;
    const char *name =
        gpu.cuGetErrorName(result, &text) == CUDA_SUCCESS ? text : "an unknown error";
    const char *meaning =
        gpu.cuGetErrorString(result, &text) == CUDA_SUCCESS ? text : "no description";
#else
    const char *name = gpu.hipGetErrorName(result);
    const char *meaning = gpu.hipGetErrorString(result);
#endif
    return error_set(error, status, "%s: %s (%s, %d)", what, meaning, name, (int)result);
}

const char *gpu_read_line(Arena *arena, const char *path) {
    char line[256] = "";
    FILE *file = fopen(path, "re");
    bool has_line = file != NULL && fgets(line, sizeof line, file) != NULL;
    if (file != NULL) {
        fclose(file);
    }
    return has_line ? arena_strndup(arena, line, strcspn(line, "\n")) : "";
}

Status launch_plainly(const Function *function, const Launch *launch, void **args, Error *error) {
    const int64_t *grid = launch->grid;
    const int64_t *block = launch->block;
    return gpu_check(gpu.hipModuleLaunchKernel(
                         function->handle, (unsigned)grid[0], (unsigned)grid[1], (unsigned)grid[2],
                         (unsigned)block[0], (unsigned)block[1], (unsigned)block[2],
                         (unsigned)launch->shared_bytes, gpu.stream, args, NULL),
                     function->signature.entry, error);
}

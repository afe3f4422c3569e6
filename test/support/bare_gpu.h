/* What a user's program would do around libhipsweep, for tests and benchmarks. The runtime is
 * opened at run time, so they build where there is no driver. Any failure ends the program. */
#pragma once

#include <dlfcn.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static inline void require(int holds, const char *what) {
    if (!holds) {
        fprintf(stderr, "failed: %s\n", what);
        exit(1);
    }
}

#if defined(HIPSWEEP_WORKER_CUDA) || defined(HIPSWEEP_WORKER_HIP)
#define HAS_GPU 1
#define QUOTE(name) #name
#define QUOTE_VALUE(name) QUOTE(name)

#ifdef HIPSWEEP_WORKER_CUDA
#include "worker/backends/cuda/hip_on_cuda.h"
#define RUNTIME "libcuda.so.1"
#define hipStreamCaptureModeGlobal CU_STREAM_CAPTURE_MODE_GLOBAL
#else
#include <hip/hip_runtime_api.h>
#include <hip/hip_version.h>
#define RUNTIME "libamdhip64.so." QUOTE_VALUE(HIP_VERSION_MAJOR)
#endif

/* hipsweep_open has loaded it. */
static inline void *find_function(const char *name) {
    void *function = dlsym(dlopen(RUNTIME, RTLD_LAZY), name);
    require(function != NULL, name);
    return function;
}

#define FUNCTION(name) ((__typeof__(name) *)find_function(QUOTE_VALUE(name)))
#define CALL(name, ...) require(FUNCTION(name)(__VA_ARGS__) == hipSuccess, #name)
#define ADDRESS(memory) ((hipDeviceptr_t)(uintptr_t)(memory))

static inline void gpu_use(void) {
#ifdef HIPSWEEP_WORKER_CUDA
    CUcontext context = NULL;
    CALL(cuDevicePrimaryCtxRetain, &context, 0);
    CALL(cuCtxSetCurrent, context);
#endif
}

static inline char *gpu_alloc(size_t bytes) {
    hipDeviceptr_t address = 0;
    CALL(hipMalloc, &address, bytes);
    return (char *)(uintptr_t)address; /* NOLINT(performance-no-int-to-ptr) */
}

static inline void gpu_free(void *memory) {
    CALL(hipFree, ADDRESS(memory));
}

static inline void *gpu_stream(void) {
    hipStream_t stream = NULL;
    CALL(hipStreamCreateWithFlags, &stream, hipStreamNonBlocking);
    return stream;
}

static inline void gpu_wait(void *stream) {
    CALL(hipStreamSynchronize, stream);
}

static inline void gpu_set(void *to, int byte, size_t bytes, void *stream) {
    CALL(hipMemsetD8Async, ADDRESS(to), (unsigned char)byte, bytes, stream);
}

static inline void gpu_upload(void *to, void *from, size_t bytes, void *stream) {
    CALL(hipMemcpyHtoDAsync, ADDRESS(to), from, bytes, stream);
    gpu_wait(stream);
}

static inline void gpu_download(void *to, void *from, size_t bytes, void *stream) {
    CALL(hipMemcpyDtoHAsync, to, ADDRESS(from), bytes, stream);
    gpu_wait(stream);
}

/* In the strictest mode, where an allocation by any thread ends the capture. */
static inline void gpu_begin_capture(void *stream) {
    CALL(hipStreamBeginCapture, stream, hipStreamCaptureModeGlobal);
}

static inline void *gpu_end_capture(void *stream) {
    hipGraph_t graph = NULL;
    CALL(hipStreamEndCapture, stream, &graph);
    return graph;
}

static inline void gpu_replay(void *graph, int times, void *stream) {
    hipGraphExec_t ready = NULL;
    CALL(hipGraphInstantiateWithFlags, &ready, graph, 0);
    for (int i = 0; i < times; i++) {
        CALL(hipGraphLaunch, ready, stream);
    }
    gpu_wait(stream);
    CALL(hipGraphExecDestroy, ready);
}

static inline void gpu_free_graph(void *graph) {
    CALL(hipGraphDestroy, graph);
}

#else
#define HAS_GPU 0

static inline void gpu_use(void) {
}

static inline char *gpu_alloc(size_t bytes) {
    void *memory = NULL;
    require(posix_memalign(&memory, 256, bytes) == 0, "allocating");
    return memory;
}

static inline void *gpu_stream(void) {
    static char streams[256];
    static size_t count;
    return &streams[count++ % sizeof streams];
}

#define gpu_free(memory) free(memory)
#define gpu_wait(stream) (void)(stream)
#define gpu_set(to, byte, bytes, stream) ((void)(stream), memset(to, byte, bytes))
#define gpu_upload(to, from, bytes, stream) memcpy(to, from, bytes)
#define gpu_download(to, from, bytes, stream) memcpy(to, from, bytes)
#define gpu_begin_capture(stream) (void)(stream)
#define gpu_end_capture(stream) NULL
#define gpu_replay(graph, times, stream) (void)(graph)
#define gpu_free_graph(graph) (void)(graph)
#endif

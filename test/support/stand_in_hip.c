/* A HIP runtime with two GPUs, which knows only the kernels of kernels/tickets.hip. It lets the hip
 * build of libhipsweep run where there is no GPU, and ends the process if that breaks one of HIP's
 * rules. */
#include <hip/hip_runtime_api.h>
#include <hip/hip_version.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): they vary with the version */

enum { MAX_STEPS = 16, MAX_OWNERS = 4096 };

/* With no kernel, it sets `n` bytes. */
typedef struct {
    const char *kernel;
    void *buffers[4];
    size_t n;
    int byte;
} Step;

typedef struct {
    Step steps[MAX_STEPS];
    size_t count;
    unsigned long long id;
} Capture;

typedef struct {
    Capture *capture;
    unsigned long long id;
} Stream;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static _Atomic unsigned long long last_id;
static _Atomic int module_device;
static _Atomic int captures;
static _Thread_local int current_device;
static _Thread_local hipStreamCaptureMode mode = hipStreamCaptureModeGlobal;
static _Thread_local hipError_t last_error;

static void insist(int holds, const char *rule) {
    if (!holds) {
        fprintf(stderr, "stand-in HIP: %s\n", rule);
        abort();
    }
}

/* Two streams or graphs could run at the same time, so they must not share a ticket. */
static void note_owner(const void *ticket, unsigned long long id) {
    static struct {
        const void *ticket;
        unsigned long long id;
    } owners[MAX_OWNERS];
    pthread_mutex_lock(&lock);
    size_t at = 0;
    while (at < MAX_OWNERS - 1 && owners[at].ticket != NULL && owners[at].ticket != ticket) {
        at++;
    }
    insist(owners[at].ticket == NULL || owners[at].id == id, "a ticket has two owners");
    owners[at].ticket = ticket;
    owners[at].id = id;
    pthread_mutex_unlock(&lock);
}

static void perform(const Step *step) {
    const float *x = step->buffers[0];
    if (step->kernel == NULL) {
        memset(step->buffers[0], step->byte, step->n);
    } else if (strcmp(step->kernel, "add_up") == 0) {
        float *sum = step->buffers[2];
        insist(*(unsigned *)step->buffers[1] == 0, "a ticket is not zero");
        for (size_t i = 0; i < step->n; i++) {
            *sum += x[i];
        }
        *(float *)step->buffers[3] = *sum;
    } else {
        for (size_t i = 0; i < step->n; i++) {
            ((float *)step->buffers[2])[i] = x[i] - *(float *)step->buffers[1];
        }
    }
}

static hipError_t queue(hipStream_t stream, Step step) {
    Capture *capture = ((Stream *)stream)->capture;
    if (capture == NULL) {
        perform(&step);
    } else {
        insist(capture->count < MAX_STEPS, "a graph is too long");
        capture->steps[capture->count++] = step;
    }
    return hipSuccess;
}

hipError_t hipModuleLaunchKernel(hipFunction_t f, unsigned grid_x, unsigned grid_y, unsigned grid_z,
                                 unsigned block_x, unsigned block_y, unsigned block_z,
                                 unsigned shared_bytes, hipStream_t stream, void **args,
                                 void **extra) {
    Step step = {.kernel = (const char *)f};
    size_t buffers = strcmp(step.kernel, "add_up") == 0 ? 4 : 3;
    for (size_t i = 0; i < buffers; i++) {
        step.buffers[i] = *(void **)args[i];
    }
    step.n = (size_t) * (int *)args[buffers];
    insist(current_device == module_device, "a launch on another GPU");
    insist((size_t)grid_x * block_x >= step.n && grid_y * grid_z * block_y * block_z == 1 &&
               shared_bytes == 0 && extra == NULL,
           "a wrong grid");
    const Stream *own = (Stream *)stream;
    if (buffers == 4) {
        note_owner(step.buffers[1], own->capture != NULL ? own->capture->id : own->id);
    }
    return queue(stream, step);
}

hipError_t hipMemsetD8Async(hipDeviceptr_t to, unsigned char byte, size_t bytes,
                            hipStream_t stream) {
    return queue(stream, (Step){.buffers = {to}, .n = bytes, .byte = byte});
}

hipError_t hipModuleLoadData(hipModule_t *module, const void *image) {
    insist(captures == 0 || mode == hipStreamCaptureModeRelaxed, "a load ends a capture");
    module_device = current_device;
    *module = (hipModule_t)image;
    return hipSuccess;
}

hipError_t hipModuleGetFunction(hipFunction_t *function, hipModule_t module, const char *name) {
    (void)module;
    *function = (hipFunction_t)(strcmp(name, "add_up") == 0 ? "add_up" : "subtract");
    return hipSuccess;
}

hipError_t hipModuleGetGlobal(hipDeviceptr_t *address, size_t *bytes, hipModule_t module,
                              const char *name) {
    (void)address, (void)bytes, (void)module, (void)name;
    return hipErrorNotFound;
}

hipError_t hipFuncGetAttribute(int *value, hipFunction_attribute attribute,
                               hipFunction_t function) {
    (void)function;
    *value = attribute == HIP_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK ? 1024 : 0;
    return hipSuccess;
}

hipError_t hipGetDeviceCount(int *count) {
    *count = 2;
    return hipSuccess;
}

hipError_t hipGetDevice(int *device) {
    *device = current_device;
    return hipSuccess;
}

hipError_t hipSetDevice(int device) {
    current_device = device;
    return hipSuccess;
}

hipError_t hipGetDeviceProperties(hipDeviceProp_t *properties, int device) {
    (void)device;
    *properties = (hipDeviceProp_t){.gcnArchName = "gfx942:xnack-"};
    return hipSuccess;
}

hipError_t hipDeviceGetAttribute(int *value, hipDeviceAttribute_t attribute, int device) {
    (void)device;
    *value = attribute == hipDeviceAttributeMultiprocessorCount ? 304 : 1024;
    return hipSuccess;
}

/* Not every GPU has one. A framework would take the error for that of its next launch. */
hipError_t hipDeviceGetUuid(hipUUID *id, hipDevice_t device) {
    (void)id;
    (void)device;
    return last_error = hipErrorNotSupported;
}

hipError_t hipPeekAtLastError(void) {
    return last_error;
}

hipError_t hipGetLastError(void) {
    hipError_t error = last_error;
    last_error = hipSuccess;
    return error;
}

hipError_t hipThreadExchangeStreamCaptureMode(hipStreamCaptureMode *other) {
    hipStreamCaptureMode earlier = mode;
    mode = *other;
    *other = earlier;
    return hipSuccess;
}

hipError_t hipMalloc(void **memory, size_t bytes) {
    return posix_memalign(memory, 256, bytes) == 0 ? hipSuccess : hipErrorOutOfMemory;
}

hipError_t hipFree(void *memory) {
    free(memory);
    return hipSuccess;
}

hipError_t hipStreamCreateWithFlags(hipStream_t *stream, unsigned flags) {
    static Stream streams[64];
    static _Atomic size_t count;
    (void)flags;
    Stream *made = &streams[count++];
    made->id = ++last_id;
    *stream = (hipStream_t)made;
    return hipSuccess;
}

static void insist_on_callers_state(void) {
    insist(current_device == 0 && mode == hipStreamCaptureModeGlobal && last_error == hipSuccess,
           "a thread's GPU, capture mode or last error was left changed");
}

hipError_t hipMemcpyDtoHAsync(void *to, hipDeviceptr_t from, size_t bytes, hipStream_t stream) {
    (void)stream;
    insist_on_callers_state();
    memcpy(to, from, bytes);
    return hipSuccess;
}

/* ROCm 7 made the source const. */
#if HIP_VERSION_MAJOR >= 7
hipError_t hipMemcpyHtoDAsync(hipDeviceptr_t to, const void *from, size_t bytes,
                              hipStream_t stream) {
#else
hipError_t hipMemcpyHtoDAsync(hipDeviceptr_t to, void *from, size_t bytes, hipStream_t stream) {
#endif
    return hipMemcpyDtoHAsync(to, (void *)from, bytes, stream);
}

hipError_t hipStreamBeginCapture(hipStream_t stream, hipStreamCaptureMode how) {
    (void)how;
    Capture *capture = calloc(1, sizeof *capture);
    capture->id = ++last_id;
    ((Stream *)stream)->capture = capture;
    captures++;
    return hipSuccess;
}

hipError_t hipStreamGetCaptureInfo(hipStream_t stream, hipStreamCaptureStatus *status,
                                   unsigned long long *id) {
    const Capture *capture = ((Stream *)stream)->capture;
    *status = capture != NULL ? hipStreamCaptureStatusActive : hipStreamCaptureStatusNone;
    *id = capture != NULL ? capture->id : 0;
    return hipSuccess;
}

hipError_t hipStreamEndCapture(hipStream_t stream, hipGraph_t *graph) {
    insist_on_callers_state();
    *graph = (hipGraph_t)((Stream *)stream)->capture;
    ((Stream *)stream)->capture = NULL;
    captures--;
    return hipSuccess;
}

hipError_t hipGraphInstantiateWithFlags(hipGraphExec_t *ready, hipGraph_t graph,
                                        unsigned long long flags) {
    (void)flags;
    *ready = (hipGraphExec_t)graph;
    return hipSuccess;
}

hipError_t hipGraphLaunch(hipGraphExec_t ready, hipStream_t stream) {
    const Capture *capture = (Capture *)ready;
    for (size_t i = 0; i < capture->count; i++) {
        (void)queue(stream, capture->steps[i]);
    }
    return hipSuccess;
}

hipError_t hipGraphDestroy(hipGraph_t graph) {
    free(graph);
    return hipSuccess;
}

/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */

/* The GPU's runtime, in HIP's names, and the little that each vendor does its own way. It is bound
 * when the device is opened, so that a worker can compile on a machine that has none. */
#pragma once

#include "core/signature.h"
#include "worker/backend.h"
#include "worker/backends/gpu/dynamic.h"

/* clang-format off */
#ifdef HIPSWEEP_WORKER_CUDA
#include "worker/backends/cuda/hip_on_cuda.h"
#define VENDOR_FUNCTIONS(X) \
    X(cuCtxSetCurrent) X(cuDeviceGetUuid_v2) X(cuDevicePrimaryCtxRetain) X(cuFuncSetAttribute) \
    X(cuGetErrorName) X(cuGetErrorString) X(cuLaunchKernelEx) X(cuTensorMapEncodeIm2col) \
    X(cuTensorMapEncodeTiled)
#else
#include <hip/hip_runtime_api.h>
#include <hip/hip_version.h>
#define VENDOR_FUNCTIONS(X) \
    X(hipDeviceGetUuid) X(hipGetDeviceProperties) X(hipGetErrorName) X(hipGetErrorString) \
    X(hipSetDevice)
#endif

#if defined(HIPSWEEP_WORKER_CUDA) || HIP_VERSION_MAJOR >= 6
#define HAS_GRAPH_UPLOAD 1
#define NEWER_FUNCTIONS(X) X(hipGraphUpload)
#else
#define HAS_GRAPH_UPLOAD 0
#define NEWER_FUNCTIONS(X)
#endif

#define RUNTIME_FUNCTIONS(X) \
    X(hipDeviceGet) X(hipDeviceGetAttribute) X(hipDeviceGetName) X(hipDeviceGetPCIBusId) \
    X(hipDeviceTotalMem) X(hipEventCreateWithFlags) X(hipEventDestroy) X(hipEventElapsedTime) \
    X(hipEventRecord) X(hipEventSynchronize) X(hipFree) X(hipFuncGetAttribute) \
    X(hipGetDeviceCount) X(hipGraphDestroy) X(hipGraphExecDestroy) \
    X(hipGraphInstantiateWithFlags) X(hipGraphLaunch) X(hipHostFree) X(hipHostGetDevicePointer) \
    X(hipHostMalloc) X(hipInit) X(hipMalloc) X(hipMemcpyDtoDAsync) X(hipMemcpyDtoHAsync) \
    X(hipMemcpyHtoDAsync) X(hipMemGetInfo) X(hipMemsetD8Async) X(hipModuleGetFunction) \
    X(hipModuleGetGlobal) X(hipModuleLaunchKernel) X(hipModuleLoadData) X(hipModuleUnload) \
    X(hipRuntimeGetVersion) \
    X(hipStreamBeginCapture) X(hipStreamCreateWithFlags) X(hipStreamDestroy) \
    X(hipStreamEndCapture) X(hipStreamQuery) X(hipStreamSynchronize) \
    NEWER_FUNCTIONS(X) VENDOR_FUNCTIONS(X)
/* clang-format on */

/* The vendor libraries' handles for the stream. Each is made when it is first needed. */
typedef struct {
    void *cublaslt, *cudnn, *hipblaslt, *rocblas;
} LibraryHandles;

typedef struct {
    RUNTIME_FUNCTIONS(DYNAMIC_FIELD)
    hipDevice_t device;
    hipStream_t stream;
    int version;
    const Device *info;
    LibraryHandles handles;
} Runtime;

/* Each thread of a guest may be using another GPU and stream. */
#ifdef HIPSWEEP_GUEST
#define RUNTIME_STORAGE _Thread_local
#else
#define RUNTIME_STORAGE
#endif

extern RUNTIME_STORAGE Runtime gpu;

/* Fills `gpu` from the library, as dynamic_bind does. */
Status gpu_bind(const char *folder, const char *soname, Error *error);
/* STATUS_UNSUPPORTED for the errors that leave the device usable. */
Status gpu_check(hipError_t result, const char *what, Error *error);

static inline hipDeviceptr_t gpu_address(const void *memory) {
    return (hipDeviceptr_t)(uintptr_t)memory; /* NOLINT(performance-no-int-to-ptr) */
}

static inline void *gpu_pointer(hipDeviceptr_t address) {
    return (void *)(uintptr_t)address; /* NOLINT(performance-no-int-to-ptr) */
}

/* The first line of a small file, or "". */
const char *gpu_read_line(Arena *arena, const char *path);

struct Function {
    const Module *module;
    hipFunction_t handle;
    Signature signature;
};

/* A launch that has no cluster and does not overlap the one before it. */
Status launch_plainly(const Function *function, const Launch *launch, void **args, Error *error);

/* The gate of backend.h, which is made when it is first held. */
void gate_close(void);

/* hip/ and cuda/ each define the rest. */

/* Finds the runtime's library, and calls gpu_bind. */
Status vendor_bind(Error *error);
/* Why the runtime may have found no device, as the end of a message; or "". */
const char *vendor_advise(void);
/* Makes `gpu.device` current. */
Status vendor_select(int ordinal, Error *error);
/* For a partition or slice of a card, adds to its address what tells it from the others. */
Status vendor_name_part(Arena *arena, hipDevice_t device, const char **pci, Error *error);
/* Sets the arch, the driver and the runtime, and mends what the common calls get wrong. */
Status vendor_describe(Arena *arena, Device *device, Error *error);
/* Finds its parameters, where they can be known. `image` is its module's. */
Status vendor_prepare(Function *function, Bytes image, Error *error);
/* `encoded` has TENSOR_MAP_BYTES, aligned to as many. */
Status vendor_encode_map(const TensorMap *map, void *address, void *encoded, Error *error);
/* For a launch that has a cluster, or that overlaps. */
Status vendor_launch(const Function *function, const Launch *launch, void **args, Error *error);

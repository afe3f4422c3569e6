/* The part of HIP that the back end uses, as CUDA's driver API spells it. Each pair has the same
 * parameters. HIP's own headers for NVIDIA need ROCm, and old ones do not compile with CUDA 13. */
#pragma once

#include <cuda.h>

typedef CUdevice hipDevice_t;
typedef CUdevice_attribute hipDeviceAttribute_t;
typedef CUdeviceptr hipDeviceptr_t;
typedef CUevent hipEvent_t;
typedef CUfunction hipFunction_t;
typedef CUgraph hipGraph_t;
typedef CUgraphExec hipGraphExec_t;
typedef CUmodule hipModule_t;
typedef CUresult hipError_t;
typedef CUstream hipStream_t;

#define hipSuccess CUDA_SUCCESS
#define hipErrorInvalidImage CUDA_ERROR_INVALID_IMAGE
#define hipErrorInvalidValue CUDA_ERROR_INVALID_VALUE
#define hipErrorLaunchOutOfResources CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES
#define hipErrorNoBinaryForGpu CUDA_ERROR_NO_BINARY_FOR_GPU
#define hipErrorNoDevice CUDA_ERROR_NO_DEVICE
#define hipErrorNotFound CUDA_ERROR_NOT_FOUND
#define hipErrorNotSupported CUDA_ERROR_NOT_SUPPORTED
#define hipErrorOutOfMemory CUDA_ERROR_OUT_OF_MEMORY
#define hipErrorStreamCaptureInvalidated CUDA_ERROR_STREAM_CAPTURE_INVALIDATED
#define hipErrorStreamCaptureUnsupported CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED
/* CUDA's driver has no such code, but it is what a cluster that does not fit amounts to. */
#define hipErrorInvalidConfiguration CUDA_ERROR_INVALID_CLUSTER_SIZE

#define hipDeviceAttributeClockRate CU_DEVICE_ATTRIBUTE_CLOCK_RATE
#define hipDeviceAttributeL2CacheSize CU_DEVICE_ATTRIBUTE_L2_CACHE_SIZE
#define hipDeviceAttributeMaxSharedMemoryPerBlock                                                  \
    CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN
#define hipDeviceAttributeMaxThreadsPerBlock CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_BLOCK
#define hipDeviceAttributeMemoryBusWidth CU_DEVICE_ATTRIBUTE_GLOBAL_MEMORY_BUS_WIDTH
#define hipDeviceAttributeMemoryClockRate CU_DEVICE_ATTRIBUTE_MEMORY_CLOCK_RATE
#define hipDeviceAttributeMultiprocessorCount CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT
#define hipDeviceAttributeWarpSize CU_DEVICE_ATTRIBUTE_WARP_SIZE
#define HIP_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES CU_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES
#define HIP_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK
#define HIP_FUNC_ATTRIBUTE_NUM_REGS CU_FUNC_ATTRIBUTE_NUM_REGS
#define HIP_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES
#define hipEventDefault CU_EVENT_DEFAULT
#define hipHostMallocCoherent 0 /* pinned memory always is */
#define hipHostMallocMapped CU_MEMHOSTALLOC_DEVICEMAP
#define hipStreamCaptureModeRelaxed CU_STREAM_CAPTURE_MODE_RELAXED
#define hipStreamNonBlocking CU_STREAM_NON_BLOCKING

#define hipDeviceGet cuDeviceGet
#define hipDeviceGetAttribute cuDeviceGetAttribute
#define hipDeviceGetName cuDeviceGetName
#define hipDeviceGetPCIBusId cuDeviceGetPCIBusId
#define hipDeviceTotalMem cuDeviceTotalMem
#define hipEventCreateWithFlags cuEventCreate
#define hipEventDestroy cuEventDestroy
#define hipEventElapsedTime cuEventElapsedTime
#define hipEventRecord cuEventRecord
#define hipEventSynchronize cuEventSynchronize
#define hipFree cuMemFree
#define hipFuncGetAttribute cuFuncGetAttribute
#define hipGetDeviceCount cuDeviceGetCount
#define hipGraphDestroy cuGraphDestroy
#define hipGraphExecDestroy cuGraphExecDestroy
#define hipGraphInstantiateWithFlags cuGraphInstantiateWithFlags
#define hipGraphLaunch cuGraphLaunch
#define hipGraphUpload cuGraphUpload
#define hipHostFree cuMemFreeHost
#define hipHostGetDevicePointer cuMemHostGetDevicePointer
#define hipHostMalloc cuMemHostAlloc
#define hipInit cuInit
#define hipMalloc cuMemAlloc
#define hipMemcpyDtoDAsync cuMemcpyDtoDAsync
#define hipMemcpyDtoHAsync cuMemcpyDtoHAsync
#define hipMemcpyHtoDAsync cuMemcpyHtoDAsync
#define hipMemGetInfo cuMemGetInfo
#define hipMemsetD8Async cuMemsetD8Async
#define hipModuleGetFunction cuModuleGetFunction
#define hipModuleGetGlobal cuModuleGetGlobal
#define hipModuleLaunchKernel cuLaunchKernel
#define hipModuleLoadData cuModuleLoadData
#define hipModuleUnload cuModuleUnload
#define hipRuntimeGetVersion cuDriverGetVersion
#define hipStreamBeginCapture cuStreamBeginCapture
#define hipStreamCreateWithFlags cuStreamCreate
#define hipStreamDestroy cuStreamDestroy
#define hipStreamEndCapture cuStreamEndCapture
#define hipStreamQuery cuStreamQuery
#define hipStreamSynchronize cuStreamSynchronize

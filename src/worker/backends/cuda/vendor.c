/* What the GPU back end does differently on NVIDIA. */
#include "core/platform.h"
#include "worker/backends/gpu/runtime.h"

#include <string.h>

enum { PORTABLE_CLUSTER_BLOCKS = 8, NVML_CLOCK_SM = 1 };

/* NVML comes with the driver, but its header may be missing from a toolkit. 0 is success. */
typedef struct {
    int (*nvmlInit_v2)(void);
    int (*nvmlDeviceGetHandleByPciBusId_v2)(const char *pci, void **device);
    int (*nvmlDeviceGetClockInfo)(void *device, int clock, unsigned *mhz);
} Nvml;

/* New in CUDA 12.4. */
typedef struct {
    CUresult (*cuFuncGetParamInfo)(CUfunction function, size_t index, size_t *offset, size_t *size);
} Reflection;

static Reflection reflection;

Status vendor_bind(Error *error) {
    TRY(gpu_bind(NULL, "libcuda.so.1", error));
    /* Counting parameters ends with a refused call, which a checker would report. */
    if (!worker_has_memory_checker()) {
        const DynamicSymbol optional[] = {DYNAMIC_SYMBOL(Reflection, cuFuncGetParamInfo)};
        (void)dynamic_bind(NULL, "libcuda.so.1", optional, 1, &reflection, error);
    }
    return STATUS_OK;
}

const char *vendor_advise(void) {
    return ""; /* the driver's own errors name the cause */
}

Status vendor_select(int ordinal, Error *error) {
    (void)ordinal;
    /* The primary context is the one that vendor libraries use. */
    CUcontext context = NULL;
    TRY(gpu_check(gpu.cuDevicePrimaryCtxRetain(&context, gpu.device), "opening the GPU", error));
    return gpu_check(gpu.cuCtxSetCurrent(context), "opening the GPU", error);
}

/* The slices of a MIG card share its PCI address. Before CUDA 13, the call without _v2 gives them
 * the card's UUID too. */
Status vendor_name_part(Arena *arena, hipDevice_t device, const char **pci, Error *error) {
    const char *what = "asking about the GPU";
    char name[256] = "";
    TRY(gpu_check(gpu.cuDeviceGetName(name, sizeof name - 1, device), what, error));
    if (strstr(name, " MIG ") != NULL) {
        CUuuid id;
        TRY(gpu_check(gpu.cuDeviceGetUuid_v2(&id, device), what, error));
        *pci = arena_printf(arena, "%s/%.8s", *pci, digest_of(&id, sizeof id).hex);
    }
    return STATUS_OK;
}

Status vendor_describe(Arena *arena, Device *device, Error *error) {
    int major = 0;
    int minor = 0;
    const char *what = "asking about the GPU";
    TRY(gpu_check(
        gpu.cuDeviceGetAttribute(&major, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR, gpu.device),
        what, error));
    TRY(gpu_check(
        gpu.cuDeviceGetAttribute(&minor, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR, gpu.device),
        what, error));
    const char *name = arena_printf(arena, "sm_%d", 10 * major + minor);
    /* Hopper's matrix instructions are only in the target with the suffix. */
    device->arch = arch_find(name)->has_wgmma ? arena_printf(arena, "%sa", name) : name;
    device->driver = gpu_read_line(arena, "/sys/module/nvidia/version");
    device->runtime = arena_printf(arena, "CUDA %d.%d", gpu.version / 1000, gpu.version / 10 % 100);
    return STATUS_OK;
}

int64_t backend_clock_mhz(void) {
    static const DynamicSymbol symbols[] = {DYNAMIC_SYMBOL(Nvml, nvmlInit_v2) DYNAMIC_SYMBOL(
        Nvml, nvmlDeviceGetHandleByPciBusId_v2) DYNAMIC_SYMBOL(Nvml, nvmlDeviceGetClockInfo)};
    static Nvml nvml;
    static bool tried;
    static bool found;
    static void *device;
    if (!tried) {
        Error ignored;
        tried = true;
        found = dynamic_bind(NULL, "libnvidia-ml.so.1", symbols, COUNT_OF(symbols), &nvml,
                             &ignored) == STATUS_OK &&
                nvml.nvmlInit_v2() == 0 &&
                nvml.nvmlDeviceGetHandleByPciBusId_v2(gpu.info->pci, &device) == 0;
    }
    unsigned mhz = 0;
    return found && nvml.nvmlDeviceGetClockInfo(device, NVML_CLOCK_SM, &mhz) == 0 ? mhz : 0;
}

Status vendor_prepare(Function *function, Bytes image, Error *error) {
    (void)image;
    if (reflection.cuFuncGetParamInfo != NULL) {
        Parameters *parameters = &function->signature.parameters;
        size_t offset = 0;
        size_t count = 0;
        while (count < MAX_KERNEL_ARGS &&
               reflection.cuFuncGetParamInfo(function->handle, count, &offset,
                                             &parameters->bytes[count]) == CUDA_SUCCESS) {
            count++;
        }
        parameters->count = count;
        parameters->known = count > 0;
    }
    /* This only lifts the limit of 48 KiB; the split with the L1 follows what a launch asks for. */
    return gpu_check(gpu.cuFuncSetAttribute(function->handle,
                                            CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES,
                                            (int)function->signature.max_shared_bytes),
                     function->signature.entry, error);
}

/* A tensor map's fields, in the types that the driver takes. */
typedef struct {
    CUtensorMapDataType type;
    CUtensorMapSwizzle swizzle;
    CUtensorMapL2promotion promotion;
    cuuint64_t dims[TENSOR_MAP_MAX_RANK];
    cuuint64_t stride_bytes[TENSOR_MAP_MAX_RANK];
    cuuint32_t box[TENSOR_MAP_MAX_RANK];
    cuuint32_t steps[TENSOR_MAP_MAX_RANK];
    int lower[TENSOR_MAP_MAX_RANK - 2];
    int upper[TENSOR_MAP_MAX_RANK - 2];
} MapFields;

static MapFields convert_map(const TensorMap *map) {
    /* Indexed by element bytes, by swizzle bytes / 32 and by promotion bytes / 64. */
    static const CUtensorMapDataType types[] = {[1] = CU_TENSOR_MAP_DATA_TYPE_UINT8,
                                                [2] = CU_TENSOR_MAP_DATA_TYPE_UINT16,
                                                [4] = CU_TENSOR_MAP_DATA_TYPE_UINT32,
                                                [8] = CU_TENSOR_MAP_DATA_TYPE_UINT64};
    static const CUtensorMapSwizzle swizzles[] = {[0] = CU_TENSOR_MAP_SWIZZLE_NONE,
                                                  [1] = CU_TENSOR_MAP_SWIZZLE_32B,
                                                  [2] = CU_TENSOR_MAP_SWIZZLE_64B,
                                                  [4] = CU_TENSOR_MAP_SWIZZLE_128B};
    static const CUtensorMapL2promotion promotions[] = {[0] = CU_TENSOR_MAP_L2_PROMOTION_NONE,
                                                        [1] = CU_TENSOR_MAP_L2_PROMOTION_L2_64B,
                                                        [2] = CU_TENSOR_MAP_L2_PROMOTION_L2_128B,
                                                        [4] = CU_TENSOR_MAP_L2_PROMOTION_L2_256B};
    MapFields fields = {.type = types[map->element_bytes],
                        .swizzle = swizzles[map->swizzle_bytes / 32],
                        .promotion = promotions[map->l2_promotion_bytes / 64]};
    for (size_t i = 0; i < TENSOR_MAP_MAX_RANK; i++) {
        fields.dims[i] = (cuuint64_t)map->dims[i];
        fields.stride_bytes[i] = (cuuint64_t)map->stride_bytes[i];
        fields.box[i] = (cuuint32_t)map->box[i];
        fields.steps[i] = map->steps[i] > 0 ? (cuuint32_t)map->steps[i] : 1;
    }
    for (size_t i = 0; i < COUNT_OF(fields.lower); i++) {
        fields.lower[i] = (int)map->lower[i];
        fields.upper[i] = (int)map->upper[i];
    }
    return fields;
}

Status vendor_encode_map(const TensorMap *map, void *address, void *encoded, Error *error) {
    MapFields fields = convert_map(map);
    cuuint32_t rank = (cuuint32_t)map->rank;
    const CUtensorMapInterleave layout = CU_TENSOR_MAP_INTERLEAVE_NONE;
    const CUtensorMapFloatOOBfill zero_fill = CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE;
    CUresult result =
        map->im2col
            ? gpu.cuTensorMapEncodeIm2col(encoded, fields.type, rank, address, fields.dims,
                                          fields.stride_bytes + 1, fields.lower, fields.upper,
                                          fields.box[0], fields.box[1], fields.steps, layout,
                                          fields.swizzle, fields.promotion, zero_fill)
            : gpu.cuTensorMapEncodeTiled(encoded, fields.type, rank, address, fields.dims,
                                         fields.stride_bytes + 1, fields.box, fields.steps, layout,
                                         fields.swizzle, fields.promotion, zero_fill);
    return gpu_check(result, "the driver refuses a tensor map", error);
}

Status vendor_launch(const Function *function, const Launch *launch, void **args, Error *error) {
    CUlaunchAttribute attributes[2];
    memset(attributes, 0, sizeof attributes);
    CUlaunchConfig config = {.gridDimX = (unsigned)launch->grid[0],
                             .gridDimY = (unsigned)launch->grid[1],
                             .gridDimZ = (unsigned)launch->grid[2],
                             .blockDimX = (unsigned)launch->block[0],
                             .blockDimY = (unsigned)launch->block[1],
                             .blockDimZ = (unsigned)launch->block[2],
                             .sharedMemBytes = (unsigned)launch->shared_bytes,
                             .hStream = gpu.stream,
                             .attrs = attributes};
    double blocks = (double)launch->cluster[0] * (double)(launch->cluster[1] * launch->cluster[2]);
    if (blocks > PORTABLE_CLUSTER_BLOCKS) {
        TRY(gpu_check(gpu.cuFuncSetAttribute(
                          function->handle, CU_FUNC_ATTRIBUTE_NON_PORTABLE_CLUSTER_SIZE_ALLOWED, 1),
                      function->signature.entry, error));
    }
    if (blocks > 1) {
        CUlaunchAttribute *cluster = &attributes[config.numAttrs++];
        cluster->id = CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION;
        cluster->value.clusterDim.x = (unsigned)launch->cluster[0];
        cluster->value.clusterDim.y = (unsigned)launch->cluster[1];
        cluster->value.clusterDim.z = (unsigned)launch->cluster[2];
    }
    if (launch->overlaps && device_has_tma(gpu.info)) {
        CUlaunchAttribute *overlap = &attributes[config.numAttrs++];
        overlap->id = CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_STREAM_SERIALIZATION;
        overlap->value.programmaticStreamSerializationAllowed = 1;
    }
    return gpu_check(gpu.cuLaunchKernelEx(&config, function->handle, args, NULL),
                     function->signature.entry, error);
}

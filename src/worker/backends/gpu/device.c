/* Opening the GPU, and its memory. */
#include "core/platform.h"
#include "worker/backends/gpu/runtime.h"

#include <ctype.h>

static Status count_devices(Arena *arena, int *count, Error *error) {
    Status status = vendor_bind(error);
    bool is_bound = status == STATUS_OK;
    if (is_bound) {
        hipError_t result = gpu.hipInit(0);
        result = result == hipSuccess ? gpu.hipGetDeviceCount(count) : result;
        result = result == hipSuccess && *count <= 0 ? hipErrorNoDevice : result;
        status = gpu_check(result, "the runtime says", error);
    }
    if (status == STATUS_OK) {
        return STATUS_OK;
    }
    return error_set(error, STATUS_FAILED, "no %s device: %s [%s]%s", backend_name, error->text,
                     worker_describe_visibility(arena), is_bound ? vendor_advise() : "");
}

static Status read_attributes(Device *device, Error *error) {
    const struct {
        int64_t *field;
        hipDeviceAttribute_t attribute;
        int divisor;
    } wanted[] = {
        {&device->compute_units, hipDeviceAttributeMultiprocessorCount, 1},
        {&device->wave_size, hipDeviceAttributeWarpSize, 1},
        {&device->max_threads, hipDeviceAttributeMaxThreadsPerBlock, 1},
        {&device->max_shared_bytes, hipDeviceAttributeMaxSharedMemoryPerBlock, 1},
        {&device->cache_bytes, hipDeviceAttributeL2CacheSize, 1},
        {&device->clock_mhz, hipDeviceAttributeClockRate, 1000},
        {&device->memory_clock_mhz, hipDeviceAttributeMemoryClockRate, 1000},
        {&device->memory_bus_bits, hipDeviceAttributeMemoryBusWidth, 1},
    };
    for (size_t i = 0; i < COUNT_OF(wanted); i++) {
        int value = 0;
        TRY(gpu_check(gpu.hipDeviceGetAttribute(&value, wanted[i].attribute, gpu.device),
                      "asking about the GPU", error));
        *wanted[i].field = value / wanted[i].divisor;
    }
    return STATUS_OK;
}

static Status read_address(Arena *arena, hipDevice_t device, const char **address, Error *error) {
    char pci[64] = "";
    TRY(gpu_check(gpu.hipDeviceGetPCIBusId(pci, sizeof pci - 1, device), "asking about the GPU",
                  error));
    for (char *at = pci; *at != '\0'; at++) {
        *at = (char)tolower((unsigned char)*at);
    }
    *address = arena_strdup(arena, pci);
    return vendor_name_part(arena, device, address, error);
}

Status backend_list_devices(Arena *arena, StringList *addresses, Error *error) {
    int count = 0;
    TRY(count_devices(arena, &count, error));
    for (int ordinal = 0; ordinal < count; ordinal++) {
        hipDevice_t device = 0;
        const char *address = NULL;
        /* A GPU that does not answer is the fault of the rank that takes it, not of all. */
        if (gpu.hipDeviceGet(&device, ordinal) != hipSuccess ||
            read_address(arena, device, &address, &(Error){0}) != STATUS_OK) {
            address = arena_printf(arena, "unknown:%d", ordinal);
        }
        VEC_PUSH(arena, *addresses, address);
    }
    return STATUS_OK;
}

static Status describe(Arena *arena, Device *device, Error *error) {
    const char *what = "asking about the GPU";
    char name[256] = "";
    size_t memory_bytes = 0;
    TRY(gpu_check(gpu.hipDeviceGetName(name, sizeof name - 1, gpu.device), what, error));
    TRY(gpu_check(gpu.hipDeviceTotalMem(&memory_bytes, gpu.device), what, error));
    TRY(gpu_check(gpu.hipRuntimeGetVersion(&gpu.version), what, error));
    *device = device_unknown();
    device->backend = backend_name;
    device->name = arena_strdup(arena, name);
    TRY(read_address(arena, gpu.device, &device->pci, error));
    device->memory_bytes = (int64_t)memory_bytes;
    TRY(read_attributes(device, error));
    return vendor_describe(arena, device, error);
}

Status backend_describe(Arena *arena, int64_t slot, Device *device, Error *error) {
    int count = 0;
    TRY(count_devices(arena, &count, error));
    int ordinal = count > 0 ? (int)(slot % count) : 0;
    TRY(gpu_check(gpu.hipDeviceGet(&gpu.device, ordinal), "choosing the GPU", error));
    return describe(arena, device, error);
}

Status backend_open(Arena *arena, int64_t slot, Device *device, int64_t *visible_devices,
                    Error *error) {
    int count = 0;
    TRY(count_devices(arena, &count, error));
    *visible_devices = count;
    int ordinal = count > 0 ? (int)(slot % count) : 0;
    TRY(gpu_check(gpu.hipDeviceGet(&gpu.device, ordinal), "choosing the GPU", error));
    TRY(vendor_select(ordinal, error));
    TRY(describe(arena, device, error));
    gpu.info = arena_copy(arena, device, 1, sizeof *device);
    return gpu_check(gpu.hipStreamCreateWithFlags(&gpu.stream, hipStreamNonBlocking),
                     "making a stream", error);
}

void backend_close(void) {
    gate_close();
    (void)gpu.hipStreamDestroy(gpu.stream);
}

int64_t backend_free_bytes(void) {
    size_t free_bytes = 0;
    size_t total_bytes = 0;
    return gpu.hipMemGetInfo(&free_bytes, &total_bytes) == hipSuccess ? (int64_t)free_bytes : 0;
}

Status backend_alloc(int64_t bytes, void **memory, Error *error) {
    hipDeviceptr_t address = gpu_address(NULL);
    TRY(gpu_check(gpu.hipMalloc(&address, (size_t)bytes), "allocating", error));
    *memory = gpu_pointer(address);
    return STATUS_OK;
}

void backend_release(void *memory) {
    (void)gpu.hipStreamSynchronize(gpu.stream);
    (void)gpu.hipFree(gpu_address(memory));
}

Status backend_wait(Error *error) {
    Status status = gpu_check(gpu.hipStreamSynchronize(gpu.stream), "the GPU reports", error);
    return status == STATUS_OK ? STATUS_OK : STATUS_FAILED;
}

Status backend_upload(void *to, const void *from, int64_t bytes, Error *error) {
    /* Before ROCm 7 the source is not declared const. */
    TRY(gpu_check(gpu.hipMemcpyHtoDAsync(gpu_address(to), (void *)from, (size_t)bytes, gpu.stream),
                  "copying to the GPU", error));
    return backend_wait(error);
}

Status backend_download(void *to, const void *from, int64_t bytes, Error *error) {
    TRY(gpu_check(gpu.hipMemcpyDtoHAsync(to, gpu_address(from), (size_t)bytes, gpu.stream),
                  "copying from the GPU", error));
    return backend_wait(error);
}

Status backend_copy(void *to, const void *from, int64_t bytes, Error *error) {
    return gpu_check(
        gpu.hipMemcpyDtoDAsync(gpu_address(to), gpu_address(from), (size_t)bytes, gpu.stream),
        "copying on the GPU", error);
}

Status backend_set(void *to, int byte, int64_t bytes, Error *error) {
    return gpu_check(
        gpu.hipMemsetD8Async(gpu_address(to), (unsigned char)byte, (size_t)bytes, gpu.stream),
        "setting memory", error);
}

/* What the GPU back end does differently on AMD. */
#include "compile/code_object.h"
#include "util/files.h"
#include "util/host.h"
#include "worker/backends/gpu/runtime.h"
#include "worker/backends/hip/partition.h"

#include <dlfcn.h>
#include <errno.h>
#include <glob.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define SONAME(major) "libamdhip64.so." DYNAMIC_QUOTE(major)

static const char bundled_runtime[] = "libamdhip64.so";

/* A PyTorch wheel has copies of ROCm's libraries whose names have no version. In an installed ROCm
 * this name is a link. */
static bool has_bundled_runtime(Arena *arena, const char *folder) {
    struct stat about;
    return lstat(path_join(arena, folder, bundled_runtime), &about) == 0 && S_ISREG(about.st_mode);
}

static Status bind_bundled_runtime(const char *folder, Error *error) {
    int version = 0;
    TRY(gpu_bind(folder, bundled_runtime, error));
    TRY(gpu_check(gpu.hipRuntimeGetVersion(&version), "the runtime says", error));
    if (version / 10000000 != HIP_VERSION_MAJOR) {
        return error_set(error, STATUS_FAILED, "%s has HIP %d, but this %s was built for HIP %d",
                         folder == NULL ? "the process" : "ROCM_PATH", version / 10000000,
                         IS_GUEST ? "library" : "worker", HIP_VERSION_MAJOR);
    }
    return STATUS_OK;
}

Status vendor_bind(Error *error) {
    /* In PyTorch's process, only its own runtime knows its streams and its memory. */
    if (dlopen(bundled_runtime, RTLD_LAZY | RTLD_NOLOAD) != NULL) {
        return bind_bundled_runtime(NULL, error);
    }
    if (dlopen(SONAME(HIP_VERSION_MAJOR), RTLD_LAZY | RTLD_NOLOAD) != NULL) {
        return gpu_bind(NULL, SONAME(HIP_VERSION_MAJOR), error);
    }
    /* Structures change between major versions, so only that of the headers will do. ROCM_PATH
     * comes first, as it does for hiprtc, whose binaries an older runtime may not load. */
    const char *soname = SONAME(HIP_VERSION_MAJOR);
    const char *root = host_variable("ROCM_PATH");
    Arena arena = {0};
    const char *folder = path_join(&arena, root, "lib");
    Status status = STATUS_OK;
    if (*root != '\0' && file_exists(path_join(&arena, folder, soname))) {
        status = gpu_bind(folder, soname, error);
    } else if (*root != '\0' && has_bundled_runtime(&arena, folder)) {
        status = bind_bundled_runtime(folder, error);
    } else {
        status = gpu_bind(HIPSWEEP_TOOLKIT_LIB_DIR, soname, error);
    }
    arena_free(&arena);
    return status;
}

const char *vendor_advise(void) {
    if (access("/dev/kfd", R_OK | W_OK) != 0) {
        return errno == EACCES ? "; no access to /dev/kfd: is this user in the group render?"
                               : "; cannot open /dev/kfd: is the amdgpu driver loaded, and was the "
                                 "job given a GPU?";
    }
    bool has_second_mask = *host_variable("HIP_VISIBLE_DEVICES") != '\0' ||
                           *host_variable("CUDA_VISIBLE_DEVICES") != '\0';
    return *host_variable("ROCR_VISIBLE_DEVICES") != '\0' && has_second_mask
               ? "; HIP's or CUDA's mask counts among what ROCR's leaves, so keep only ROCR's"
               : "";
}

Status vendor_select(int ordinal, Error *error) {
    return gpu_check(gpu.hipSetDevice(ordinal), "choosing the GPU", error);
}

Status vendor_describe(Arena *arena, Device *device, Error *error) {
    hipDeviceProp_t properties;
    TRY(gpu_check(gpu.hipGetDeviceProperties(&properties, gpu.device), "asking about the GPU",
                  error));
    device->arch =
        arena_strndup(arena, properties.gcnArchName, strcspn(properties.gcnArchName, ":"));
    /* The name comes from a table of libdrm's, which containers often lack. */
    device->name = device->name[0] != '\0' ? device->name : device->arch;
    device->driver = gpu_read_line(arena, "/sys/module/amdgpu/version");
    device->runtime = arena_printf(arena, "HIP %d.%d.%d", gpu.version / 10000000,
                                   gpu.version / 100000 % 100, gpu.version % 100000);
    int64_t cache_mib = arch_find(device->arch)->cache_mib;
    device->cache_bytes = cache_mib > 0 ? cache_mib << 20 : device->cache_bytes;
    return STATUS_OK;
}

int64_t backend_clock_mhz(void) {
    Arena arena = {0};
    glob_t found = {0};
    const char *pattern = partition_card_file(&arena, gpu.info->pci, "hwmon/hwmon*/freq1_input");
    int64_t hertz = 0;
    if (glob(pattern, 0, NULL, &found) == 0) {
        hertz = strtoll(gpu_read_line(&arena, found.gl_pathv[0]), NULL, 10);
    }
    globfree(&found);
    arena_free(&arena);
    return hertz / 1000000;
}

Status vendor_prepare(Function *function, Bytes image, Error *error) {
    /* All of the LDS may be used without asking, so nothing here can fail. */
    (void)error;
    function->signature.parameters = code_object_parameters(image, function->signature.entry);
    return STATUS_OK;
}

Status vendor_encode_map(const TensorMap *map, void *address, void *encoded, Error *error) {
    (void)map;
    (void)address;
    (void)encoded;
    return error_set(error, STATUS_UNSUPPORTED, "%s has no tensor maps", gpu.info->arch);
}

Status vendor_launch(const Function *function, const Launch *launch, void **args, Error *error) {
    if (launch->cluster[0] > 1 || launch->cluster[1] > 1 || launch->cluster[2] > 1) {
        return error_set(error, STATUS_UNSUPPORTED, "%s has no clusters", gpu.info->arch);
    }
    return launch_plainly(function, launch, args, error);
}

/* hipBLASLt in the hip worker. */
#include "worker/backends/gpu/runtime.h"
#include "worker/libraries/hipblaslt/hipblaslt.h"
#include "worker/libraries/rocm.h"

#include <stdlib.h>

#define SYMBOL(name) DYNAMIC_SYMBOL(HipLtApi, name)

/* clang-format off */
static const DynamicSymbol symbols[] = {
    SYMBOL(hipblasLtCreate) SYMBOL(hipblasLtGetVersion) SYMBOL(hipblasLtGetGitRevision)
    SYMBOL(hipblasLtMatrixLayoutCreate) SYMBOL(hipblasLtMatrixLayoutSetAttribute)
    SYMBOL(hipblasLtMatrixLayoutDestroy) SYMBOL(hipblasLtMatmulDescCreate)
    SYMBOL(hipblasLtMatmulDescSetAttribute) SYMBOL(hipblasLtMatmulDescDestroy)
    SYMBOL(hipblasLtMatmulPreferenceCreate) SYMBOL(hipblasLtMatmulPreferenceSetAttribute)
    SYMBOL(hipblasLtMatmulPreferenceDestroy) SYMBOL(hipblasLtMatmulAlgoGetHeuristic)
    SYMBOL(hipblasLtMatmul)
    {HIPLT_IS_ALGO_SUPPORTED_SYMBOL, offsetof(HipLtApi, matmulIsAlgoSupported)},
};
/* clang-format on */

static const RocmLibrary installed = {
    .file = "libhipblaslt.so",
    .soname_in_rocm_6 = 0,
    .soname_in_rocm_7 = 1,
    .symbols = symbols,
    .symbol_count = COUNT_OF(symbols),
    .kernel_folder = "hipblaslt",
    .kernel_variable = "HIPBLASLT_TENSILE_LIBPATH",
    .unset = (const char *const[]){"HIPBLASLT_TUNING_OVERRIDE_FILE", "HIPBLASLT_TUNING_MODE",
                                   "HIPBLASLT_LOG_MASK", "HIPBLASLT_LOG_LEVEL", NULL},
};

typedef struct {
    HipLtMatmul matmul;
    HipLtAlgo algo;
    size_t workspace_index;
} HipLtCall;

static Status open_library(Error *error) {
    if (gpu.handles.hipblaslt != NULL) {
        return STATUS_OK;
    }
    void *handle = NULL;
    if (hiplt.version == 0 && !rocm_open(&installed, &hiplt.api)) {
        return blas_refuse(error, "installation for this GPU");
    }
    TRY(hiplt_check(hiplt.api.hipblasLtCreate(&handle), "to start", error));
    if (hiplt.version == 0) {
        TRY(hiplt_check(hiplt.api.hipblasLtGetVersion(handle, &hiplt.version), "to start", error));
    }
    gpu.handles.hipblaslt = handle;
    return STATUS_OK;
}

/* "1.2.2-REVISION", or without the revision for a build that has none. */
static const char *find_version(Arena *arena) {
    char revision[1024] = ""; /* the call takes no length */
    Error ignored;
    if (open_library(&ignored) != STATUS_OK ||
        hiplt.api.hipblasLtGetGitRevision(gpu.handles.hipblaslt, revision) !=
            HIPBLAS_STATUS_SUCCESS) {
        return NULL;
    }
    return arena_printf(arena, "%d.%d.%d%s%s", hiplt.version / 100000, hiplt.version / 100 % 1000,
                        hiplt.version % 100, revision[0] == '\0' ? "" : "-", revision);
}

static Status list(Arena *arena, const Problem *problem, void *const *buffers, StringList *configs,
                   Error *error) {
    TRY(open_library(error));
    return hiplt_list(arena, problem, buffers, configs, error);
}

static Status pick(Arena *arena, const Problem *problem, void *const *buffers, const char **config,
                   Error *error) {
    BlasGemm gemm;
    TRY(open_library(error));
    TRY(blas_read_gemm(problem, &gemm, error));
    HipLtMatmul matmul;
    Status status = hiplt_make(&gemm, buffers, &matmul, error);
    if (status == STATUS_OK) {
        status = hiplt_pick(arena, &matmul, config, error);
    }
    hiplt_free(&matmul);
    return status;
}

static void release(LibraryCall *prepared) {
    HipLtCall *call = prepared;
    hiplt_free(&call->matmul);
    free(call);
}

static Status prepare(const Problem *problem, void *const *buffers, const char *config,
                      LibraryCall **prepared, int64_t *workspace_bytes, Error *error) {
    BlasGemm gemm;
    int64_t index = 0;
    /* The kernels that it generates for MX have negative indices. */
    TRY(rocm_read_config(config, "SOLUTION", INT32_MIN, INT32_MAX, &index, error));
    TRY(rocm_read_config(config, "WORKSPACE", 0, INT64_MAX, workspace_bytes, error));
    TRY(open_library(error));
    TRY(blas_read_gemm(problem, &gemm, error));
    HipLtCall *call = mem_alloc(1, sizeof *call);
    call->algo =
        (HipLtAlgo){.index = (int32_t)index, .max_workspace_bytes = (size_t)*workspace_bytes};
    call->workspace_index = problem->tensors.count;
    Status status = hiplt_make(&gemm, buffers, &call->matmul, error);
    if (status == STATUS_OK) {
        status = hiplt_check_solution(problem, &call->matmul, &call->algo, error);
    }
    if (status != STATUS_OK) {
        release(call);
        return status;
    }
    *prepared = call;
    return STATUS_OK;
}

static Status run(LibraryCall *prepared, void *const *buffers, Error *error) {
    const HipLtCall *call = prepared;
    const HipLtMatmul *matmul = &call->matmul;
    void *const *layouts = matmul->layouts;
    TRY(open_library(error));
    TRY(hiplt_locate(matmul, buffers, error));
    return hiplt_check(hiplt.api.hipblasLtMatmul(gpu.handles.hipblaslt, matmul->description,
                                                 &matmul->alpha, buffers[GEMM_A], layouts[GEMM_A],
                                                 buffers[GEMM_B], layouts[GEMM_B], &matmul->beta,
                                                 blas_address_of_c(buffers), layouts[GEMM_C],
                                                 buffers[GEMM_D], layouts[GEMM_D], &call->algo,
                                                 buffers[call->workspace_index],
                                                 call->algo.max_workspace_bytes, gpu.stream),
                       "the launch", error);
}

const Library library_hipblaslt = {.name = "hipblaslt",
                                   .loads_lazily = true,
                                   .version = find_version,
                                   .list = list,
                                   .pick = pick,
                                   .prepare = prepare,
                                   .run = run,
                                   .release = release};

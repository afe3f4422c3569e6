/* cuBLASLt in the cuda worker. It is large, so it is loaded only when a case uses it. */
#include "worker/backends/gpu/runtime.h"
#include "worker/libraries/cublaslt/cublaslt.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define SONAME(major) "libcublasLt.so." DYNAMIC_QUOTE(major)
#define LT_SYMBOL(name) DYNAMIC_SYMBOL(Lt, name)

typedef struct {
    Matmul matmul;
    cublasLtMatmulAlgo_t algo;
    int64_t workspace_bytes;
    size_t workspace_index;
} LtCall;

static Status bind_library(Error *error) {
    static const DynamicSymbol symbols[] = {LT_FUNCTIONS(LT_SYMBOL)};
    static bool is_bound;
    if (!is_bound) {
        const char *soname = SONAME(CUBLAS_VER_MAJOR);
        is_bound = dynamic_bind(dynamic_folder(HIPSWEEP_CUBLASLT_DIR, soname), soname, symbols,
                                COUNT_OF(symbols), &lt, error) == STATUS_OK;
    }
    return is_bound ? STATUS_OK : STATUS_UNSUPPORTED;
}

static Status open_library(Error *error) {
    if (gpu.handles.cublaslt != NULL) {
        return STATUS_OK;
    }
    TRY(bind_library(error));
    cublasLtHandle_t handle = NULL;
    TRY(lt_check(lt.cublasLtCreate(&handle), error));
    gpu.handles.cublaslt = handle;
    return STATUS_OK;
}

/* A library that has not changed since this worker was built is the one whose header it saw. */
static const char *find_version(Arena *arena) {
    struct stat library;
    struct stat worker;
    size_t version = 10000 * CUBLAS_VER_MAJOR + 100 * CUBLAS_VER_MINOR + CUBLAS_VER_PATCH;
    bool may_be_another =
        IS_GUEST || dynamic_folder(HIPSWEEP_CUBLASLT_DIR, SONAME(CUBLAS_VER_MAJOR)) == NULL;
    if (may_be_another || stat(HIPSWEEP_CUBLASLT_DIR "/" SONAME(CUBLAS_VER_MAJOR), &library) != 0 ||
        stat("/proc/self/exe", &worker) != 0 || library.st_ctime >= worker.st_mtime) {
        Error ignored;
        if (bind_library(&ignored) != STATUS_OK) {
            return NULL;
        }
        version = lt.cublasLtGetVersion();
    }
    return arena_printf(arena, "%zu.%zu.%zu", version / 10000, version / 100 % 100, version % 100);
}

static Status list(Arena *arena, const Problem *problem, void *const *buffers, StringList *configs,
                   Error *error) {
    TRY(open_library(error));
    Matmul matmul;
    Status status = matmul_make(problem, buffers, &matmul, error);
    if (status == STATUS_OK) {
        status = matmul_list(arena, &matmul, configs, error);
    }
    matmul_free(&matmul);
    return status;
}

static Status pick(Arena *arena, const Problem *problem, void *const *buffers, const char **config,
                   Error *error) {
    TRY(open_library(error));
    Matmul matmul;
    Status status = matmul_make(problem, buffers, &matmul, error);
    if (status == STATUS_OK) {
        status = matmul_pick(arena, &matmul, config, error);
    }
    matmul_free(&matmul);
    return status;
}

static void release(LibraryCall *prepared) {
    LtCall *call = prepared;
    matmul_free(&call->matmul);
    free(call);
}

static Status prepare(const Problem *problem, void *const *buffers, const char *config,
                      LibraryCall **prepared, int64_t *workspace_bytes, Error *error) {
    Choices choices;
    TRY(choices_parse(config, &choices, error));
    TRY(open_library(error));
    LtCall *call = mem_alloc(1, sizeof *call);
    call->workspace_index = problem->tensors.count;
    Status status = matmul_make(problem, buffers, &call->matmul, error);
    /* The baseline must be what a user of the heuristic gets, even if attributes do not say all. */
    bool is_pick = status == STATUS_OK && strstr(config, "PICK") != NULL &&
                   matmul_find_pick(&call->matmul, &choices, &call->algo, &call->workspace_bytes);
    if (status == STATUS_OK && !is_pick &&
        !choices_make_algo(&call->matmul, &choices, &call->algo, &call->workspace_bytes)) {
        status = error_set(error, STATUS_UNSUPPORTED, "cuBLASLt refuses this config for the case");
    }
    if (status != STATUS_OK) {
        release(call);
        return status;
    }
    *prepared = call;
    *workspace_bytes = call->workspace_bytes;
    return STATUS_OK;
}

static Status run(LibraryCall *prepared, void *const *buffers, Error *error) {
    const LtCall *call = prepared;
    const Matmul *matmul = &call->matmul;
    const cublasLtMatrixLayout_t *layouts = matmul->layouts;
    TRY(open_library(error));
    TRY(matmul_locate(matmul, buffers, error));
    void *c = matmul->types[GEMM_C] == matmul->types[GEMM_D] ? blas_address_of_c(buffers)
                                                             : buffers[GEMM_C];
    return lt_check(lt.cublasLtMatmul(
                        gpu.handles.cublaslt, matmul->description, &matmul->alpha, buffers[GEMM_A],
                        layouts[GEMM_A], buffers[GEMM_B], layouts[GEMM_B], &matmul->beta, c,
                        layouts[GEMM_C], buffers[GEMM_D], layouts[GEMM_D], &call->algo,
                        buffers[call->workspace_index], (size_t)call->workspace_bytes, gpu.stream),
                    error);
}

const Library library_cublaslt = {.name = "cublaslt",
                                  .version = find_version,
                                  .list = list,
                                  .pick = pick,
                                  .prepare = prepare,
                                  .run = run,
                                  .release = release};

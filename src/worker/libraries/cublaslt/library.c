/* cuBLASLt as a library of the cuda worker. It is large, so it is loaded only when a case uses it.
 */
#include "ops/gemm_checks.h"
#include "util/suggest.h"
#include "worker/backends/gpu/runtime.h"
#include "worker/libraries/cublaslt/cublaslt.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define SONAME(major) "libcublasLt.so." DYNAMIC_QUOTE(major)
#define LT_SYMBOL(name) DYNAMIC_SYMBOL(Lt, name)

Lt lt;

struct LibraryCall {
    Matmul matmul;
    cublasLtMatmulAlgo_t algo;
    int64_t workspace_bytes;
    size_t workspace_index;
};

/* A config may also have PICK, which only says where the heuristic ranked it. */
static const char *const keys[CHOICE_COUNT + 1] = {"ALGO",      "TILE",    "STAGES", "SPLIT",
                                                   "REDUCTION", "SWIZZLE", "CUSTOM", "INNER",
                                                   "CLUSTER",   "PICK"};

static const cublasLtMatmulAlgoConfigAttributes_t attributes[CHOICE_COUNT] = {
    [CHOICE_ALGO] = CUBLASLT_ALGO_CONFIG_ID,
    [CHOICE_TILE] = CUBLASLT_ALGO_CONFIG_TILE_ID,
    [CHOICE_STAGES] = CUBLASLT_ALGO_CONFIG_STAGES_ID,
    [CHOICE_SPLIT] = CUBLASLT_ALGO_CONFIG_SPLITK_NUM,
    [CHOICE_REDUCTION] = CUBLASLT_ALGO_CONFIG_REDUCTION_SCHEME,
    [CHOICE_SWIZZLE] = CUBLASLT_ALGO_CONFIG_CTA_SWIZZLING,
    [CHOICE_CUSTOM] = CUBLASLT_ALGO_CONFIG_CUSTOM_OPTION,
    [CHOICE_INNER] = CUBLASLT_ALGO_CONFIG_INNER_SHAPE_ID,
    [CHOICE_CLUSTER] = CUBLASLT_ALGO_CONFIG_CLUSTER_SHAPE_ID,
};

/* The 16-bit ones are the start of their int32_t, since CUDA's hosts are little-endian. */
static size_t attribute_bytes(Choice choice) {
    return choice == CHOICE_INNER || choice == CHOICE_CLUSTER ? sizeof(uint16_t) : sizeof(int32_t);
}

Status lt_check(cublasStatus_t result, Error *error) {
    return result == CUBLAS_STATUS_SUCCESS
               ? STATUS_OK
               : error_set(error, STATUS_UNSUPPORTED, "cuBLASLt says %s",
                           lt.cublasLtGetStatusName(result));
}

Choices choices_of(const cublasLtMatmulAlgo_t *algo) {
    Choices choices = {{0}};
    for (Choice choice = 0; choice < CHOICE_COUNT; choice++) {
        lt.cublasLtMatmulAlgoConfigGetAttribute(algo, attributes[choice], &choices.items[choice],
                                                attribute_bytes(choice), NULL);
    }
    return choices;
}

bool choices_make_algo(const Matmul *matmul, const Choices *choices, cublasLtMatmulAlgo_t *algo,
                       int64_t *workspace_bytes) {
    const cudaDataType_t *types = matmul->types;
    cublasStatus_t result =
        lt.cublasLtMatmulAlgoInit(lt.handle, matmul->compute, matmul->factor_type, types[0],
                                  types[1], types[2], types[3], choices->items[CHOICE_ALGO], algo);
    for (Choice choice = CHOICE_TILE; choice < CHOICE_COUNT && result == CUBLAS_STATUS_SUCCESS;
         choice++) {
        result = lt.cublasLtMatmulAlgoConfigSetAttribute(
            algo, attributes[choice], &choices->items[choice], attribute_bytes(choice));
    }
    cublasLtMatmulHeuristicResult_t needs = {0};
    if (result == CUBLAS_STATUS_SUCCESS) {
        const cublasLtMatrixLayout_t *layouts = matmul->layouts;
        result = lt.cublasLtMatmulAlgoCheck(lt.handle, matmul->description, layouts[0], layouts[1],
                                            layouts[2], layouts[3], algo, &needs);
    }
    *workspace_bytes = (int64_t)needs.workspaceSize;
    return result == CUBLAS_STATUS_SUCCESS;
}

const char *choices_format(Arena *arena, const Choices *choices, int pick) {
    Buf config = {0};
    if (pick >= 0) {
        buf_printf(&config, "%s=%d", keys[CHOICE_COUNT], pick);
    }
    for (size_t i = 0; i < CHOICE_COUNT; i++) {
        buf_printf(&config, "%s%s=%d", config.size > 0 ? "," : "", keys[i], (int)choices->items[i]);
    }
    return buf_finish(&config, arena);
}

static Status read_settings(Arena *arena, const char *config, Choices *choices, Error *error) {
    SourceLoc loc = {"cublaslt", 0};
    Settings settings = {0};
    TRY(settings_parse(arena, config, loc, &settings, error));
    *choices = (Choices){.items = {[CHOICE_ALGO] = -1, [CHOICE_SPLIT] = 1}};
    for (size_t i = 0; i < settings.count; i++) {
        const Setting *setting = &settings.items[i];
        size_t key = 0;
        int64_t value = 0;
        TRY(suggest_choose(error, loc, "key", setting->name, keys, COUNT_OF(keys), &key));
        int64_t most = key < CHOICE_COUNT && attribute_bytes((Choice)key) == sizeof(uint16_t)
                           ? UINT16_MAX
                           : INT32_MAX;
        if (!parse_int(setting->text, &value) || value < -most || value > most) {
            return error_at(error, loc, "%s cannot be '%s'", keys[key], setting->text);
        }
        if (key < CHOICE_COUNT) {
            choices->items[key] = (int32_t)value;
        }
    }
    return choices->items[CHOICE_ALGO] >= 0 ? STATUS_OK : error_at(error, loc, "ALGO is missing");
}

static Status choices_parse(const char *config, Choices *choices, Error *error) {
    Arena arena = {0};
    Status status = read_settings(&arena, config, choices, error);
    arena_free(&arena);
    return status;
}

static Status bind_library(Error *error) {
    static const DynamicSymbol symbols[] = {LT_FUNCTIONS(LT_SYMBOL)};
    Status status = dynamic_bind(HIPSWEEP_CUBLASLT_DIR, SONAME(CUBLAS_VER_MAJOR), symbols,
                                 COUNT_OF(symbols), &lt, error);
    return status == STATUS_OK ? STATUS_OK : STATUS_UNSUPPORTED;
}

static Status open_library(Error *error) {
    if (lt.handle != NULL) {
        return STATUS_OK;
    }
    TRY(bind_library(error));
    return lt_check(lt.cublasLtCreate(&lt.handle), error);
}

/* A library that has not changed since this worker was built is the one whose header it saw. */
static const char *find_version(Arena *arena) {
    struct stat library;
    struct stat worker;
    size_t version = 10000 * CUBLAS_VER_MAJOR + 100 * CUBLAS_VER_MINOR + CUBLAS_VER_PATCH;
    if (stat(HIPSWEEP_CUBLASLT_DIR "/" SONAME(CUBLAS_VER_MAJOR), &library) != 0 ||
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
    Status status = matmul_make(problem, buffers, &matmul, error) == STATUS_OK
                        ? matmul_list(arena, &matmul, configs, error)
                        : STATUS_OK;
    matmul_free(&matmul);
    return status;
}

static void release(LibraryCall *call) {
    matmul_free(&call->matmul);
    free(call);
}

static Status prepare(const Problem *problem, void *const *buffers, const char *config,
                      LibraryCall **prepared, int64_t *workspace_bytes, Error *error) {
    Choices choices;
    TRY(choices_parse(config, &choices, error));
    TRY(open_library(error));
    LibraryCall *call = mem_alloc(1, sizeof *call);
    call->workspace_index = problem->tensors.count;
    Status status = matmul_make(problem, buffers, &call->matmul, error);
    /* The baseline must be what a user of the heuristic gets, even if attributes do not say all. */
    bool is_pick = status == STATUS_OK && strstr(config, keys[CHOICE_COUNT]) != NULL &&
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

static Status run(LibraryCall *call, void *const *buffers, Error *error) {
    const Matmul *matmul = &call->matmul;
    const cublasLtMatrixLayout_t *layouts = matmul->layouts;
    TRY(matmul_locate(matmul, buffers, error));
    /* With no C, beta is 0 and it is not read, but some kernels want an address. */
    void *c = buffers[GEMM_C];
    c = c == NULL && matmul->types[GEMM_C] == matmul->types[GEMM_D] ? buffers[GEMM_D] : c;
    return lt_check(lt.cublasLtMatmul(
                        lt.handle, matmul->description, &matmul->alpha, buffers[GEMM_A],
                        layouts[GEMM_A], buffers[GEMM_B], layouts[GEMM_B], &matmul->beta, c,
                        layouts[GEMM_C], buffers[GEMM_D], layouts[GEMM_D], &call->algo,
                        buffers[call->workspace_index], (size_t)call->workspace_bytes, gpu.stream),
                    error);
}

const Library library_cublaslt = {.name = "cublaslt",
                                  .version = find_version,
                                  .list = list,
                                  .prepare = prepare,
                                  .run = run,
                                  .release = release};

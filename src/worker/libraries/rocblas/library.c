/* rocBLAS in the hip worker. It manages its own workspace, as it does for its users. */
#include "util/random.h"
#include "worker/backends/gpu/runtime.h"
#include "worker/libraries/gemm.h"
#include "worker/libraries/rocblas/api.h"
#include "worker/libraries/rocm.h"

#include <stdlib.h>
#include <string.h>

#define SYMBOL(name) DYNAMIC_SYMBOL(RocblasApi, name)

/* clang-format off */
static const DynamicSymbol symbols[] = {
    SYMBOL(rocblas_create_handle) SYMBOL(rocblas_set_stream) SYMBOL(rocblas_set_math_mode)
    SYMBOL(rocblas_get_version_string) SYMBOL(rocblas_status_to_string)
    SYMBOL(rocblas_gemm_strided_batched_ex) SYMBOL(rocblas_gemm_strided_batched_ex_get_solutions)
};
/* clang-format on */

static const RocmLibrary installed = {
    .file = "librocblas.so",
    .soname_in_rocm_6 = 4,
    .soname_in_rocm_7 = 5,
    .symbols = symbols,
    .symbol_count = COUNT_OF(symbols),
    .kernel_folder = "rocblas",
    .kernel_variable = "ROCBLAS_TENSILE_LIBPATH",
    .unset = (const char *const[]){"ROCBLAS_TENSILE_GEMM_OVERRIDE_PATH", "ROCBLAS_LAYER",
                                   "ROCBLAS_CHECK_NUMERICS", NULL},
};

/* 0 for a type that it lacks. */
static const int types[DTYPE_COUNT] = {
    [DTYPE_F64] = rocblas_datatype_f64_r, [DTYPE_F32] = rocblas_datatype_f32_r,
    [DTYPE_F16] = rocblas_datatype_f16_r, [DTYPE_BF16] = rocblas_datatype_bf16_r,
    [DTYPE_I8] = rocblas_datatype_i8_r,   [DTYPE_I32] = rocblas_datatype_i32_r,
};

static const char pick_config[] = "PICK=0,SOLUTION=0";

static RocblasApi api;
static bool is_bound;

typedef struct {
    BlasGemm gemm;
    BlasFactor alpha, beta;
    int32_t solution; /* 0 for the library's own pick */
} RocblasCall;

/* The values for ROCBLAS_GEMM_PARAMETERS, up to the compute type. */
#define MATRIX(call, which, address)                                                               \
    address, types[(call)->gemm.matrices[which].type], (int32_t)(call)->gemm.matrices[which].ld,   \
        (call)->gemm.matrices[which].stride
#define GEMM_ARGUMENTS(call, buffers)                                                              \
    gpu.handles.rocblas, operation((call)->gemm.trans_a), operation((call)->gemm.trans_b),         \
        (int32_t)(call)->gemm.m, (int32_t)(call)->gemm.n, (int32_t)(call)->gemm.k, &(call)->alpha, \
        MATRIX(call, GEMM_A, (buffers)[GEMM_A]), MATRIX(call, GEMM_B, (buffers)[GEMM_B]),          \
        &(call)->beta, MATRIX(call, GEMM_C, blas_address_of_c(buffers)),                           \
        MATRIX(call, GEMM_D, (buffers)[GEMM_D]), (call)->gemm.batch, types[(call)->gemm.sum_type]

static int operation(bool is_transposed) {
    return is_transposed ? rocblas_operation_transpose : rocblas_operation_none;
}

/* Every failure is STATUS_UNSUPPORTED: a lost device shows at the next wait. */
static Status check(int result, Error *error) {
    return result == rocblas_status_success
               ? STATUS_OK
               : error_set(error, STATUS_UNSUPPORTED, "rocBLAS says %s",
                           api.rocblas_status_to_string(result));
}

/* "5.2.0.REVISION", or without the revision for a build that has none. */
static const char *find_version(Arena *arena) {
    /* On some GPUs it would pass calls on to hipBLASLt, which is a kernel in its own right. */
    if (!IS_GUEST) {
        setenv("ROCBLAS_USE_HIPBLASLT", "0", 1);
    }
    char text[256] = "";
    if (!is_bound) {
        is_bound = rocm_open(&installed, &api);
    }
    if (!is_bound || api.rocblas_get_version_string(text, sizeof text) != rocblas_status_success) {
        return NULL;
    }
    /* Later, a stream may be in capture, which making a handle could end. */
    if (IS_GUEST && gpu.handles.rocblas == NULL &&
        api.rocblas_create_handle(&gpu.handles.rocblas) != rocblas_status_success) {
        gpu.handles.rocblas = NULL;
    }
    size_t length = strlen(text);
    return arena_strndup(arena, text, length > 0 && text[length - 1] == '.' ? length - 1 : length);
}

/* A handle takes up to 128 MiB of the GPU's memory, so it is made only when a case needs it. */
static Status set_up_handle(const BlasGemm *gemm, Error *error) {
    if (!is_bound) {
        return blas_refuse(error, "installation for this GPU");
    }
    if (gpu.handles.rocblas == NULL) {
        void *made = NULL;
        TRY(check(api.rocblas_create_handle(&made), error));
        gpu.handles.rocblas = made;
    }
    int mode = gemm->is_tf32 ? rocblas_xf32_xdl_math_op : rocblas_default_math;
    TRY(check(api.rocblas_set_stream(gpu.handles.rocblas, gpu.stream), error));
    return check(api.rocblas_set_math_mode(gpu.handles.rocblas, mode), error);
}

static Status check_parameters(const BlasGemm *gemm, Error *error) {
    if (gemm->has_bias || gemm->activation != BLAS_IDENTITY || gemm->scale_a != BLAS_UNSCALED ||
        gemm->scale_b != BLAS_UNSCALED) {
        return blas_refuse(error, "bias, activation or scales");
    }
    for (size_t i = 0; i < BLAS_MATRICES; i++) {
        const BlasMatrix *matrix = &gemm->matrices[i];
        if (types[matrix->type] == 0) {
            return blas_refuse(error, "8-bit floats");
        }
        if (matrix->ld > INT32_MAX || matrix->columns > INT32_MAX) {
            return blas_refuse(error, "choice of solutions for sizes over 32 bits");
        }
    }
    Dtype d = gemm->matrices[GEMM_D].type;
    bool is_narrow = d == gemm->matrices[GEMM_A].type && d != DTYPE_I8;
    if (gemm->matrices[GEMM_C].type != d || (d != gemm->sum_type && !is_narrow)) {
        return blas_refuse(error, "GEMM with these types of C and D");
    }
    return STATUS_OK;
}

static Status make_call(const Problem *problem, RocblasCall *call, Error *error) {
    const BlasGemm *gemm = &call->gemm;
    TRY(blas_read_gemm(problem, &call->gemm, error));
    TRY(check_parameters(gemm, error));
    TRY(blas_make_factor(gemm->alpha, gemm->sum_type, &call->alpha, error));
    TRY(blas_make_factor(gemm->beta, gemm->sum_type, &call->beta, error));
    return set_up_handle(gemm, error);
}

/* rocBLAS does not rank its solutions, and those with nearby indices are alike. A fixed shuffle
 * makes the start of the list a fair sample, and the same in every process. */
static int compare_shuffled(const void *a, const void *b) {
    uint64_t x = random_next(&(Random){*(const uint32_t *)a});
    uint64_t y = random_next(&(Random){*(const uint32_t *)b});
    return ORDER(x, y);
}

static Status list(Arena *arena, const Problem *problem, void *const *buffers, StringList *configs,
                   Error *error) {
    RocblasCall call;
    TRY(make_call(problem, &call, error));
    int32_t count = 0;
    TRY(check(api.rocblas_gemm_strided_batched_ex_get_solutions(GEMM_ARGUMENTS(&call, buffers),
                                                                rocblas_gemm_algo_solution_index, 0,
                                                                NULL, &count),
              error));
    int32_t *solutions = ARENA_NEW(arena, int32_t, (size_t)count + 1);
    TRY(check(api.rocblas_gemm_strided_batched_ex_get_solutions(GEMM_ARGUMENTS(&call, buffers),
                                                                rocblas_gemm_algo_solution_index, 0,
                                                                solutions, &count),
              error));
    sort_items(solutions, (size_t)count, sizeof *solutions, compare_shuffled);
    VEC_PUSH(arena, *configs, pick_config);
    for (int32_t i = 0; i < count; i++) {
        if (solutions[i] != 0) {
            VEC_PUSH(arena, *configs, arena_printf(arena, "SOLUTION=%d", (int)solutions[i]));
        }
    }
    return STATUS_OK;
}

static Status pick(Arena *arena, const Problem *problem, void *const *buffers, const char **config,
                   Error *error) {
    (void)arena;
    (void)buffers;
    *config = pick_config;
    return make_call(problem, &(RocblasCall){0}, error);
}

static Status prepare(const Problem *problem, void *const *buffers, const char *config,
                      LibraryCall **prepared, int64_t *workspace_bytes, Error *error) {
    (void)buffers;
    RocblasCall call;
    int64_t solution = 0;
    TRY(rocm_read_config(config, "SOLUTION", INT32_MIN, INT32_MAX, &solution, error));
    TRY(make_call(problem, &call, error));
    call.solution = (int32_t)solution;
    *prepared = memcpy(mem_alloc(1, sizeof call), &call, sizeof call);
    *workspace_bytes = 0;
    return STATUS_OK;
}

static Status run(LibraryCall *prepared, void *const *buffers, Error *error) {
    const RocblasCall *call = prepared;
    TRY(set_up_handle(&call->gemm, error));
    int algo = call->solution == 0 ? rocblas_gemm_algo_standard : rocblas_gemm_algo_solution_index;
    return check(
        api.rocblas_gemm_strided_batched_ex(GEMM_ARGUMENTS(call, buffers), algo, call->solution, 0),
        error);
}

const Library library_rocblas = {.name = "rocblas",
                                 .loads_lazily = true,
                                 .version = find_version,
                                 .list = list,
                                 .pick = pick,
                                 .prepare = prepare,
                                 .run = run,
                                 .release = free};

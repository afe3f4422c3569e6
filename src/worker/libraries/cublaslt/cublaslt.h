/* A gemm case in cuBLASLt's terms, and its algorithms as configs. */
#pragma once

#include "worker/backends/gpu/runtime.h"
#include "worker/libraries/gemm.h"

#include <cublasLt.h>

/* clang-format off */
#define LT_FUNCTIONS(X) \
    X(cublasLtCreate) X(cublasLtGetStatusName) X(cublasLtGetVersion) X(cublasLtMatmul) \
    X(cublasLtMatmulAlgoCapGetAttribute) X(cublasLtMatmulAlgoCheck) \
    X(cublasLtMatmulAlgoConfigGetAttribute) X(cublasLtMatmulAlgoConfigSetAttribute) \
    X(cublasLtMatmulAlgoGetHeuristic) X(cublasLtMatmulAlgoGetIds) X(cublasLtMatmulAlgoInit) \
    X(cublasLtMatmulDescCreate) X(cublasLtMatmulDescDestroy) X(cublasLtMatmulDescSetAttribute) \
    X(cublasLtMatmulPreferenceCreate) X(cublasLtMatmulPreferenceDestroy) \
    X(cublasLtMatmulPreferenceSetAttribute) X(cublasLtMatrixLayoutCreate) \
    X(cublasLtMatrixLayoutDestroy) X(cublasLtMatrixLayoutSetAttribute)
/* clang-format on */

typedef struct {
    LT_FUNCTIONS(DYNAMIC_FIELD)
} Lt;

extern Lt lt;
extern const Library library_cublaslt;

/* Every failure is STATUS_UNSUPPORTED: a lost device shows at the next wait. */
Status lt_check(cublasStatus_t result, Error *error);

typedef struct {
    int64_t m, n, k, batch;
    int64_t input_bytes; /* per element */
    cublasComputeType_t compute;
    cudaDataType_t factor_type;
    cudaDataType_t types[BLAS_MATRICES];
    BlasFactor alpha, beta;
    cublasLtMatmulDesc_t description;
    cublasLtMatrixLayout_t layouts[BLAS_MATRICES];
} Matmul;

/* STATUS_UNSUPPORTED if cuBLASLt cannot honour a parameter. Call matmul_free either way. */
Status matmul_make(const Problem *problem, void *const *buffers, Matmul *matmul, Error *error);
/* Points the description at another set's bias and scales. */
Status matmul_locate(const Matmul *matmul, void *const *buffers, Error *error);
void matmul_free(Matmul *matmul);

typedef enum {
    CHOICE_ALGO,
    CHOICE_TILE,
    CHOICE_STAGES,
    CHOICE_SPLIT,
    CHOICE_REDUCTION,
    CHOICE_SWIZZLE,
    CHOICE_CUSTOM,
    CHOICE_INNER,
    CHOICE_CLUSTER,
    CHOICE_COUNT,
} Choice;

/* The values of an algorithm's CUBLASLT_ALGO_CONFIG_ attributes. */
typedef struct {
    int32_t items[CHOICE_COUNT];
} Choices;

/* False if the library does not accept them for this product. */
bool choices_make_algo(const Matmul *matmul, const Choices *choices, cublasLtMatmulAlgo_t *algo,
                       int64_t *workspace_bytes);
Choices choices_of(const cublasLtMatmulAlgo_t *algo);
/* `pick` is its place among the heuristic's picks, or -1. */
const char *choices_format(Arena *arena, const Choices *choices, int pick);
Status choices_parse(const char *config, Choices *choices, Error *error);

/* As choices_make_algo, but gives the heuristic's own object if a pick has these choices. */
bool matmul_find_pick(const Matmul *matmul, const Choices *choices, cublasLtMatmulAlgo_t *algo,
                      int64_t *workspace_bytes);
/* The first of the configs that matmul_list gives. */
Status matmul_pick(Arena *arena, const Matmul *matmul, const char **config, Error *error);
/* The heuristic's picks, then other algorithms that are likely to be fast. */
Status matmul_list(Arena *arena, const Matmul *matmul, StringList *configs, Error *error);

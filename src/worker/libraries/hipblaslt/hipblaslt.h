/* A gemm case in hipBLASLt's terms, and its solutions as configs. */
#pragma once

#include "worker/backends/gpu/runtime.h"
#include "worker/libraries/gemm.h"
#include "worker/libraries/hipblaslt/api.h"

typedef struct {
    HipLtApi api;
    int version; /* major * 100000 + minor * 100 + patch */
} HipLt;

extern HipLt hiplt;

/* Every failure is STATUS_UNSUPPORTED: a lost device shows at the next wait. */
Status hiplt_check(int result, const char *what, Error *error);

typedef struct {
    BlasFactor alpha, beta;
    void *description;
    void *layouts[BLAS_MATRICES];
} HipLtMatmul;

/* STATUS_UNSUPPORTED if hipBLASLt cannot honour a parameter. Call hiplt_free either way. */
Status hiplt_make(const BlasGemm *gemm, void *const *buffers, HipLtMatmul *matmul, Error *error);
/* Points the description at another set's bias and scales. */
Status hiplt_locate(const HipLtMatmul *matmul, void *const *buffers, Error *error);
/* Whether the solution can run the product within its `max_workspace_bytes`, and with how much. */
bool hiplt_supports(const HipLtMatmul *matmul, HipLtAlgo *algo, size_t *workspace_bytes);
void hiplt_free(HipLtMatmul *matmul);

/* The heuristic's pick, then all other solutions that suit the case, the likeliest first. */
Status hiplt_list(Arena *arena, const Problem *problem, void *const *buffers, StringList *configs,
                  Error *error);
/* The hook `pick`, for a product that is made already. */
Status hiplt_pick(Arena *arena, const HipLtMatmul *matmul, const char **config, Error *error);
/* STATUS_UNSUPPORTED unless the solution is among those, and fits its `max_workspace_bytes`. This
 * must come before any other use of an index. The library reads its solutions only when it lists
 * them, crashes on an index that it has not read, and launches one without checking that it suits.
 */
Status hiplt_check_solution(const Problem *problem, const HipLtMatmul *matmul, HipLtAlgo *algo,
                            Error *error);

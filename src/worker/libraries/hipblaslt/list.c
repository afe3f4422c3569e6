/* Lists hipBLASLt's solutions for a case. A config has the solution's index, the workspace that it
 * takes under the limit, and what TunableOp's export must know of it (see uncapped_bytes).
 * SOLUTION must come last, as trial_config takes the rest of the text for its value. */
#include "util/host.h"
#include "util/map.h"
#include "util/size.h"
#include "worker/libraries/hipblaslt/hipblaslt.h"

#include <inttypes.h>
#include <string.h>

enum {
    MAX_SOLUTIONS = 1 << 16,
    /* What PyTorch lends the library. */
    USUAL_WORKSPACE_MIB = 76,
    MAX_WORKSPACE_MIB = 1 << 20,
    MAX_VARIANTS = 8,
};

/* The case itself, and then the other calls that TunableOp looks up by the same key. */
typedef struct {
    HipLtMatmul items[MAX_VARIANTS];
    size_t count;
} Variants;

static Status read_limit(size_t *bytes, Error *error) {
    const char *variable = "HIPSWEEP_HIPBLASLT_WORKSPACE_MIB";
    const char *text = host_variable(variable);
    int64_t mib = USUAL_WORKSPACE_MIB;
    if (*text != '\0' && (!parse_int(text, &mib) || mib < 0 || mib > MAX_WORKSPACE_MIB)) {
        return error_at(error, (SourceLoc){variable, 0}, "must be a number from 0 to %d",
                        MAX_WORKSPACE_MIB);
    }
    *bytes = (size_t)mib << 20;
    return STATUS_OK;
}

static Status add_variant(const BlasGemm *gemm, void *const *buffers, Variants *variants,
                          Error *error) {
    return hiplt_make(gemm, buffers, &variants->items[variants->count++], error);
}

/* TunableOp's keys have no alpha, beta, activation or batch strides, and its C is D. */
static Status add_variants(const BlasGemm *gemm, void *const *buffers, Variants *variants,
                           Error *error) {
    TRY(add_variant(gemm, buffers, variants, error));
    BlasGemm other = *gemm;
    other.matrices[GEMM_C] = other.matrices[GEMM_D];
    other.activation = BLAS_IDENTITY;
    for (int beta = 0; beta <= 2; beta++) {
        other.alpha = beta == 2 ? 2 : 1;
        other.beta = beta;
        TRY(add_variant(&other, buffers, variants, error));
    }
    other.alpha = 1;
    other.beta = 0;
    if (gemm->batch > 1) {
        other.matrices[GEMM_A].stride = other.matrices[GEMM_B].stride = 0;
        TRY(add_variant(&other, buffers, variants, error));
    }
    for (other.activation = BLAS_RELU; gemm->has_bias && other.activation <= BLAS_GELU;
         other.activation++) {
        TRY(add_variant(&other, buffers, variants, error));
    }
    return STATUS_OK;
}

/* TunableOp asks about a solution with no limit on its workspace, and skips the GEMM if the answer
 * is no or too large. A Stream-K solution may then want far more than under a limit, where it
 * changes its schedule instead. This is the largest answer for any variant, or -1 for a no. */
static int64_t uncapped_bytes(const Variants *variants, int32_t index) {
    size_t most = 0;
    for (size_t i = 0; i < variants->count; i++) {
        HipLtAlgo algo = {.index = index, .max_workspace_bytes = SIZE_MAX};
        size_t bytes = 0;
        if (!hiplt_supports(&variants->items[i], &algo, &bytes) || bytes > INT64_MAX) {
            return -1;
        }
        most = size_max(most, bytes);
    }
    return (int64_t)most;
}

/* After its ranked picks, the heuristic gives every other solution that suits. */
static Status ask_heuristic(const HipLtMatmul *matmul, uint64_t limit, int wanted,
                            HipLtResult *results, int *count, Error *error) {
    const HipLtApi *api = &hiplt.api;
    void *preference = NULL;
    TRY(hiplt_check(api->hipblasLtMatmulPreferenceCreate(&preference), "a preference", error));
    int result = api->hipblasLtMatmulPreferenceSetAttribute(
        preference, HIPBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES, &limit, sizeof limit);
    if (result == HIPBLAS_STATUS_SUCCESS) {
        void *const *layouts = matmul->layouts;
        result = api->hipblasLtMatmulAlgoGetHeuristic(
            gpu.handles.hipblaslt, matmul->description, layouts[GEMM_A], layouts[GEMM_B],
            layouts[GEMM_C], layouts[GEMM_D], preference, wanted, results, count);
    }
    api->hipblasLtMatmulPreferenceDestroy(preference);
    return hiplt_check(result, "the case", error);
}

/* The first pick, with the workspace that it takes. */
static Status find_pick(const HipLtMatmul *matmul, int32_t *index, size_t *bytes, Error *error) {
    HipLtAlgo algo = {0};
    HipLtResult first;
    int count = 0;
    TRY(read_limit(&algo.max_workspace_bytes, error));
    TRY(ask_heuristic(matmul, algo.max_workspace_bytes, 1, &first, &count, error));
    *index = algo.index = count > 0 ? first.algo.index : 0;
    return count > 0 && hiplt_supports(matmul, &algo, bytes)
               ? STATUS_OK
               : blas_refuse(error, "solution for the case on this GPU");
}

Status hiplt_pick(Arena *arena, const HipLtMatmul *matmul, const char **config, Error *error) {
    int32_t index = 0;
    size_t bytes = 0;
    TRY(find_pick(matmul, &index, &bytes, error));
    *config = arena_printf(arena, "PICK=0,WORKSPACE=%zu,SOLUTION=%d", bytes, (int)index);
    return STATUS_OK;
}

/* The heuristic's answer for the latest case. */
static struct {
    Digest params;
    size_t workspace_limit;
    HipLtResult *results;
    size_t count;
} listed;

static Status load_solutions(const Problem *problem, const HipLtMatmul *matmul, Error *error) {
    Arena arena = {0};
    const char *params = bindings_format(&arena, &problem->params);
    Digest digest = digest_of(params, strlen(params));
    arena_free(&arena);
    if (digest_equal(&digest, &listed.params)) {
        return STATUS_OK;
    }
    if (listed.results == NULL) {
        listed.results = mem_alloc(1 + MAX_SOLUTIONS, sizeof *listed.results);
    }
    listed.params = (Digest){{0}};
    int picks = 0;
    int others = 0;
    TRY(read_limit(&listed.workspace_limit, error));
    /* Programs ask for one solution, which need not be the first of a longer list. */
    TRY(ask_heuristic(matmul, listed.workspace_limit, 1, listed.results, &picks, error));
    TRY(ask_heuristic(matmul, listed.workspace_limit, MAX_SOLUTIONS, listed.results + picks,
                      &others, error));
    listed.count = (size_t)picks + (size_t)others;
    listed.params = digest;
    return STATUS_OK;
}

Status hiplt_check_solution(const Problem *problem, const HipLtMatmul *matmul, HipLtAlgo *algo,
                            Error *error) {
    /* A range may need the pick at thousands of sizes, where listing all would take too long. */
    int32_t pick = 0;
    size_t bytes = 0;
    if (IS_GUEST && find_pick(matmul, &pick, &bytes, error) == STATUS_OK && pick == algo->index &&
        hiplt_supports(matmul, algo, &bytes)) {
        return STATUS_OK;
    }
    TRY(load_solutions(problem, matmul, error));
    for (size_t i = 0; i < listed.count; i++) {
        if (listed.results[i].algo.index == algo->index && hiplt_supports(matmul, algo, &bytes)) {
            return STATUS_OK;
        }
    }
    return error_set(error, STATUS_UNSUPPORTED, "hipBLASLt refuses this config for the case");
}

static void add_configs(Arena *arena, const Variants *variants, StringList *configs) {
    Map seen = {0};
    for (size_t i = 0; i < listed.count; i++) {
        int32_t index = listed.results[i].algo.index;
        HipLtAlgo algo = {.index = index, .max_workspace_bytes = listed.workspace_limit};
        size_t bytes = 0;
        /* The heuristic assumes that alpha and beta are 1, so each solution is checked again. */
        if ((*map_entry(&seen, &index, sizeof index, 0))++ == 0 &&
            hiplt_supports(&variants->items[0], &algo, &bytes)) {
            VEC_PUSH(arena, *configs,
                     arena_printf(arena, "%sWORKSPACE=%zu,UNCAPPED=%" PRId64 ",SOLUTION=%d",
                                  configs->count == 0 ? "PICK=0," : "", bytes,
                                  uncapped_bytes(variants, index), (int)index));
        }
    }
    map_free(&seen);
}

static Status list_variants(Arena *arena, const Problem *problem, void *const *buffers,
                            Variants *variants, StringList *configs, Error *error) {
    BlasGemm gemm;
    TRY(blas_read_gemm(problem, &gemm, error));
    TRY(add_variants(&gemm, buffers, variants, error));
    TRY(load_solutions(problem, &variants->items[0], error));
    add_configs(arena, variants, configs);
    return configs->count > 0 ? STATUS_OK : blas_refuse(error, "solution for the case on this GPU");
}

Status hiplt_list(Arena *arena, const Problem *problem, void *const *buffers, StringList *configs,
                  Error *error) {
    Variants variants = {0};
    Status status = list_variants(arena, problem, buffers, &variants, configs, error);
    for (size_t i = 0; i < variants.count; i++) {
        hiplt_free(&variants.items[i]);
    }
    return status;
}

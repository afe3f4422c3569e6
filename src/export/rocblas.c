/* The file of ROCBLAS_TENSILE_GEMM_OVERRIDE_PATH. The library reads its rows by position, and
 * checks neither its own version nor the GPU. */
#include "export/solutions.h"

#include <inttypes.h>

/* From ROCm 7 rocBLAS calls Tensile's solution i by the index -i - 11, and keeps -1 to -10 for its
 * own kernels. Before that it was i + 1, which is what every version reads from this file. */
enum { RESERVED_INDICES = 10 };

static const char header[] =
    "transA,transB,M,N,batch_count,K,alpha,beta,lda,ldb,ldc,stride_a,"
    "stride_b,stride_c,input_type,output_type,compute_type,solution_index\n";

static int64_t index_in_file(int64_t index) {
    return index < 0 ? -index - RESERVED_INDICES : index;
}

static const char *refuse(const Bindings *config, const void *context) {
    (void)context;
    int64_t index = solution_setting(config, "SOLUTION", 0);
    return index >= INT32_MIN && index_in_file(index) > 0
               ? NULL
               : "is none of Tensile's, which are all that the file can name";
}

/* The library looks up every beta but 0, 1 and -1 as 2, and compares a row's beta exactly. */
static int beta_in_file(const Case *c) {
    double beta = case_real(c, "beta");
    return beta == 0 || beta == 1 || beta == -1 ? (int)beta : 2;
}

/* A row up to its index. Alpha is not looked up. */
static const char *row_key(Arena *arena, const Case *c, const char *strides) {
    Buf key = {0};
    solution_add_values(&key, c,
                        (const char *[]){"trans_a", "trans_b", "m", "n", "batch", "k", NULL});
    buf_printf(&key, "1,%d,", beta_in_file(c));
    solution_add_values(&key, c, (const char *[]){"lda", "ldb", "ldc", NULL});
    buf_printf(&key, "%s%s_r,%s_r,%s_r", strides, case_text(c, "a_type"), case_text(c, "d_type"),
               case_text(c, "compute"));
    return buf_finish(&key, arena);
}

static const char *own_strides(Arena *arena, const Case *c) {
    Buf strides = {0};
    solution_add_values(&strides, c, (const char *[]){"stride_a", "stride_b", "stride_c", NULL});
    return buf_finish(&strides, arena);
}

/* A case that rocBLAS cannot run has no key, so that it stands in no other's way. */
static const char *key_of(Arena *arena, const Solution *solution, const void *context) {
    (void)context;
    const Case *c = &solution->c;
    bool is_plain = c->features.count == 0 && c->needs.count == 0 && case_int(c, "bias") == 0 &&
                    case_is(c, "activation", "none") && case_is(c, "scale_a", "none") &&
                    case_is(c, "scale_b", "none") && !case_is(c, "compute", "tf32");
    return is_plain ? row_key(arena, c, case_int(c, "batch") == 1 ? "" : own_strides(arena, c))
                    : NULL;
}

/* The strides are looked up even without a batch, and each kind of call has its own: 0 in
 * rocblas_sgemm and its kin, 1 in rocblas_gemm_ex, and the caller's in a batch of one. */
static void add_rows(Arena *arena, Buf *out, const Solution *solution) {
    const Case *c = &solution->c;
    const char *const strides[] = {own_strides(arena, c), "0,0,0,", "1,1,1,"};
    size_t count = case_int(c, "batch") == 1 ? COUNT_OF(strides) : 1;
    for (size_t i = 0; i < count; i++) {
        buf_printf(out, "%s,%" PRId64 "\n", row_key(arena, c, strides[i]),
                   index_in_file(solution->index));
    }
}

Status export_rocblas(Export *job, Error *error) {
    Solutions solutions;
    const SolutionFormat format = {"rocblas", NULL, key_of, refuse, NULL};
    TRY(solutions_choose(job, &format, &solutions, error));
    if (solutions.list.count == 0) {
        return STATUS_OK;
    }
    /* The library skips a line that has no comma. */
    Buf text = {0};
    buf_printf(&text, "# Only for rocBLAS %s%s%s on %s\n%s", solutions.version,
               solutions.revision[0] == '\0' ? "" : "-", solutions.revision, solutions.device->arch,
               header);
    for (size_t i = 0; i < solutions.list.count; i++) {
        add_rows(job->arena, &text, &solutions.list.items[i]);
    }
    export_add_file(job, NULL, &text);
    return STATUS_OK;
}

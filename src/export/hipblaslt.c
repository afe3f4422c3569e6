/* The file of HIPBLASLT_TUNING_OVERRIDE_FILE. The library's first parser reads rows of exactly 37
 * fields by position; its second reads only the line after each header. This suits both. */
#include "export/solutions.h"

#include <inttypes.h>
#include <string.h>

static const char header[] =
    "transA,transB,grouped_gemm,batch_count,m,n,k,alpha,lda,stride_a,beta,ldb,stride_b,ldc,"
    "stride_c,ldd,stride_d,a_type,b_type,c_type,d_type,compute_type,scaleA,scaleB,scaleC,scaleD,"
    "amaxD,activation_type,bias_vector,bias_type,rotating_buffer,hipblaslt-Gflops,hipblaslt-GB/s,"
    "us,solution_index,gcnArchName,CUs\n";

static void add_type(Buf *out, const Case *c, const char *name) {
    Dtype type = case_dtype(c, name);
    if (type == DTYPE_C32 || type == DTYPE_C64) {
        buf_add_text(out, type == DTYPE_C32 ? "f32_c," : "f64_c,");
    } else {
        buf_printf(out, "%s_r,", dtype_name(type));
    }
}

/* The library files TF32 and the other narrowed kinds of f32 arithmetic under f32, and its parsers
 * drop a row that names them. It checks a solution's own kind when it applies the row. */
static void add_compute(Buf *out, const Case *c) {
    bool is_wide = case_is(c, "compute", "f64") || case_is(c, "compute", "i32");
    buf_printf(out, "%s_r,", is_wide ? case_text(c, "compute") : "f32");
}

/* The library's key ignores D's type, the layouts, the scalars and the epilogue. */
static const char *key_of(Arena *arena, const Solution *solution, const void *context) {
    (void)context;
    Buf key = {0};
    solution_add_values(&key, &solution->c,
                        (const char *[]){"trans_a", "trans_b", "batch", "m", "n", "k", "a_type",
                                         "b_type", "c_type", NULL});
    add_compute(&key, &solution->c);
    return buf_finish(&key, arena);
}

static const char *refuse(const Bindings *config, const void *context) {
    (void)context;
    return solution_setting(config, "SOLUTION", 0) > 0
               ? NULL
               : "has no positive index, which the library needs";
}

static int scale_code(const Case *c, const char *name) {
    if (case_is(c, name, "vector")) {
        return 2;
    }
    return case_is(c, name, "scalar") ? 1 : 0;
}

static void add_row(Buf *out, const Solution *solution, const Device *device) {
    static const char *const types[] = {"a_type", "b_type", "c_type", "d_type"};
    const Case *c = &solution->c;
    const Ranking *ranking = &solution->ranking;
    solution_add_values(out, c, (const char *[]){"trans_a", "trans_b", NULL});
    buf_add_text(out, "0,");
    solution_add_values(out, c,
                        (const char *[]){"batch", "m", "n", "k", "alpha", "lda", "stride_a", "beta",
                                         "ldb", "stride_b", "ldc", "stride_c", "ldd", "stride_d",
                                         NULL});
    for (size_t i = 0; i < COUNT_OF(types); i++) {
        add_type(out, c, types[i]);
    }
    add_compute(out, c);
    buf_printf(out, "%d,%d,0,0,0,", scale_code(c, "scale_a"), scale_code(c, "scale_b"));
    solution_add_values(out, c, (const char *[]){"activation", "bias", NULL});
    add_type(out, c, "bias_type");
    buf_printf(out, "0,%g,%g,%g,%" PRId64 ",%s,%" PRId64 "\n",
               ranking->c->flops / ranking->time_us / 1e3,
               ranking->c->bytes / ranking->time_us / 1e3, ranking->time_us, solution->index,
               device->arch, device->compute_units);
}

Status export_hipblaslt(Export *job, Error *error) {
    Solutions solutions;
    const SolutionFormat format = {"hipblaslt", "hipblaslt-bench", key_of, refuse, NULL};
    TRY(solutions_choose(job, &format, &solutions, error));
    if (solutions.list.count == 0) {
        return STATUS_OK;
    }
    Buf text = {0};
    buf_printf(&text, "Git Version: %s\n", solutions.revision);
    int64_t workspace_bytes = 0;
    for (size_t i = 0; i < solutions.list.count; i++) {
        buf_add_text(&text, header);
        add_row(&text, &solutions.list.items[i], solutions.device);
        int64_t bytes = solution_setting(&solutions.list.items[i].config, "WORKSPACE", 0);
        workspace_bytes = bytes > workspace_bytes ? bytes : workspace_bytes;
    }
    if (workspace_bytes > 0) {
        notice("the solutions need up to %" PRId64 " KiB of workspace; the library passes over or "
               "slows one that does not fit in what the program lends it",
               (workspace_bytes + 1023) / 1024);
    }
    export_add_file(job, NULL, &text);
    return STATUS_OK;
}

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

static void add_values(Buf *out, const Case *c, const char *const *names) {
    for (; *names != NULL; names++) {
        value_format(out, *bindings_find(&c->params, *names));
        buf_add_char(out, ',');
    }
}

static void add_type(Buf *out, const Case *c, const char *name) {
    Dtype type = case_dtype(c, name);
    if (type == DTYPE_C32 || type == DTYPE_C64) {
        buf_add_text(out, type == DTYPE_C32 ? "f32_c," : "f64_c,");
    } else {
        buf_printf(out, "%s_r,", dtype_name(type));
    }
}

static void add_compute(Buf *out, const Case *c) {
    const char *compute = case_text(c, "compute");
    bool is_narrowed = strstr(compute, "f16") != NULL;
    buf_printf(out, "%s%s_r,", is_narrowed ? "f32_" : "",
               strcmp(compute, "tf32") == 0 ? "xf32" : compute);
}

/* The library's key ignores D's type, the layouts, the scalars and the epilogue. */
static const char *key_of(Arena *arena, const Solution *solution, const void *context) {
    (void)context;
    Buf key = {0};
    add_values(&key, &solution->c,
               (const char *[]){"trans_a", "trans_b", "batch", "m", "n", "k", "a_type", "b_type",
                                "c_type", "compute", NULL});
    return buf_finish(&key, arena);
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
    const Ranking *ranking = solution->ranking;
    add_values(out, c, (const char *[]){"trans_a", "trans_b", NULL});
    buf_add_text(out, "0,");
    add_values(out, c,
               (const char *[]){"batch", "m", "n", "k", "alpha", "lda", "stride_a", "beta", "ldb",
                                "stride_b", "ldc", "stride_c", "ldd", "stride_d", NULL});
    for (size_t i = 0; i < COUNT_OF(types); i++) {
        add_type(out, c, types[i]);
    }
    add_compute(out, c);
    buf_printf(out, "%d,%d,0,0,0,", scale_code(c, "scale_a"), scale_code(c, "scale_b"));
    add_values(out, c, (const char *[]){"activation", "bias", NULL});
    add_type(out, c, "bias_type");
    buf_printf(out, "0,%g,%g,%g,%" PRId64 ",%s,%" PRId64 "\n",
               ranking->c->flops / ranking->time_us / 1e3,
               ranking->c->bytes / ranking->time_us / 1e3, ranking->time_us, solution->index,
               device->arch, device->compute_units);
}

Status export_hipblaslt(Export *job, Error *error) {
    Solutions solutions;
    TRY(solutions_choose(job, key_of, NULL, &solutions, error));
    if (solutions.list.count == 0) {
        return STATUS_OK;
    }
    Buf text = {0};
    buf_printf(&text, "Git Version: %s\n", solutions.git_version);
    for (size_t i = 0; i < solutions.list.count; i++) {
        buf_add_text(&text, header);
        add_row(&text, &solutions.list.items[i], solutions.device);
    }
    export_add_file(job, NULL, &text);
    return STATUS_OK;
}

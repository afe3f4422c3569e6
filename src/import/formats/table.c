#include "import/formats/table.h"

/* They are tried in this order, so the most common logs come first. Of two formats for one
 * program, the narrower comes first. */
const InputFormat *const input_formats[] = {
    &format_hipblaslt_bench,
    &format_rocblas_bench,
    &format_cublaslt,
    &format_miopen_pool,
    &format_miopen,
    &format_tunableop,
    &format_rocblas_profile,
    &format_hipblaslt_profile,
    &format_hipblaslt_entry,
    &format_ckprofiler_gemm,
    &format_ckprofiler,
    &format_torch_trace,
    &format_hipblaslt_tests,
    &format_aiter,
    &format_tensile_grid,
    &format_operator_bench,
    &format_t1,
    NULL,
};

Status input_refuse_axes(const YamlNode *root, Error *error) {
    const YamlNode *axes = yaml_find(root, "axes");
    return axes == NULL ? STATUS_OK
                        : error_at(error, axes->loc,
                                   "only a sweep can have 'axes'; import this file without them, "
                                   "and add them to the sweep");
}

#include "import/formats/table.h"

/* They are tried in this order, so the most common logs come first. */
const InputFormat *const input_formats[] = {
    &format_hipblaslt_bench,
    &format_rocblas_bench,
    &format_cublaslt,
    &format_miopen,
    &format_tunableop,
    &format_rocblas_profile,
    &format_hipblaslt_profile,
    &format_ckprofiler,
    &format_tensile_grid,
    &format_operator_bench,
    NULL,
};

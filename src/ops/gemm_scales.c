#include "ops/gemm_scales.h"

#include "util/size.h"

#include <string.h>

static const BlockScaling scalings[] = {
    {"block128", 128, 1, DTYPE_F32, SCALES_ROWS_FIRST},
    {"block128x128", 128, 128, DTYPE_F32, SCALES_K_PADDED},
    {"mx", 32, 1, DTYPE_E8M0, SCALES_K_FIRST},
    {"mx_tiled", 32, 1, DTYPE_E8M0, SCALES_TILED},
    {"block16_e8m0", 16, 1, DTYPE_E8M0, SCALES_K_FIRST},
    {"block32_e4m3", 32, 1, DTYPE_F8, SCALES_K_FIRST},
    {"block16_e4m3", 16, 1, DTYPE_F8, SCALES_K_FIRST},
    {"block16_e4m3_tiled", 16, 1, DTYPE_F8, SCALES_TILED},
};

const BlockScaling *block_scaling_find(const char *name) {
    for (size_t i = 0; i < COUNT_OF(scalings); i++) {
        if (strcmp(name, scalings[i].name) == 0) {
            return &scalings[i];
        }
    }
    return NULL;
}

int64_t block_scales_used(const BlockScaling *scaling, int64_t rows, int64_t k) {
    return size_ceil_div(rows, scaling->rows) * size_ceil_div(k, scaling->length);
}

int64_t block_scales_stored(const BlockScaling *scaling, int64_t rows, int64_t k) {
    if (scaling->order == SCALES_TILED) {
        rows = size_ceil_div(rows, SCALE_TILE_ROWS) * SCALE_TILE_ROWS;
    }
    if (scaling->order == SCALES_TILED || scaling->order == SCALES_K_PADDED) {
        int64_t unit = SCALE_TILE_BLOCKS * scaling->length;
        k = size_ceil_div(k, unit) * unit;
    }
    return block_scales_used(scaling, rows, k);
}

const BlockScaling *gemm_block_scaling(const Case *c, const char *name) {
    return block_scaling_find(case_text(c, name));
}

bool gemm_has_block_scales(const Case *c) {
    return gemm_block_scaling(c, "scale_a") != NULL || gemm_block_scaling(c, "scale_b") != NULL;
}

/* The block scales of a GEMM's inputs: factors that change along K, and so cannot wait for the
 * epilogue. A "row" is a row of op(A) or a column of op(B), whatever the transposes are. */
#pragma once

#include "ops/op.h"

typedef enum {
    SCALES_ROWS_FIRST, /* [block][row] */
    SCALES_K_FIRST,    /* [row][block] */
    SCALES_K_PADDED,   /* the same, with a row's blocks rounded up to a multiple of 4 */
    SCALES_TILED,      /* cuBLASLt's tiles of 128 rows by 4 blocks */
} ScaleOrder;

enum { SCALE_TILE_ROWS = 128, SCALE_TILE_BLOCKS = 4 };

typedef struct {
    const char *name; /* as a value of scale_a or scale_b, and as a capability */
    int64_t length;   /* of a block, along K */
    int64_t rows;     /* that share a scale */
    Dtype type;
    ScaleOrder order;
} BlockScaling;

/* NULL for any other value of scale_a or scale_b, and for block scales that no kernel supports. */
const BlockScaling *block_scaling_find(const char *name);
/* The scales of one matrix that are used, and those that its layout has room for. */
int64_t block_scales_used(const BlockScaling *scaling, int64_t rows, int64_t k);
int64_t block_scales_stored(const BlockScaling *scaling, int64_t rows, int64_t k);

/* `name` is scale_a or scale_b. */
const BlockScaling *gemm_block_scaling(const Case *c, const char *name);
bool gemm_has_block_scales(const Case *c);

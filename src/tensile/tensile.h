/* Configs for tuning GEMMs with Tensile. For the same input they equal those of hipBLASLt's
 * tensile_config_generator.py, but for the faults of that script which docs/export.md lists. */
#pragma once

#include "core/arch.h"
#include "core/device.h"
#include "sweep/sweep.h"

typedef struct {
    const char *arch;
    const char *schedule;
    const char *devices; /* as YAML */
} TensileTarget;

typedef struct {
    const TensileTarget *target;
    int64_t compute_units, chiplets, max_tile;
    int64_t iterations, stages;
    bool is_grid, fast, groups, full_mfma, full_stage, true_tile, fnuz_names;
    bool ranks_by_flops;
} TensileOptions;

/* Sets the target and the three numbers from GPU_TARGET, CU, XCC and MAX_MT. */
Status tensile_read_target(Arena *arena, TensileOptions *tensile, Error *error);
/* The first of those variables that is needed and not set, or NULL. */
const char *tensile_missing_variable(const TensileOptions *tensile);
/* Takes what is missing from the machine's GPU. */
Status tensile_complete_target(Arena *arena, const Device *gpu, TensileOptions *tensile,
                               Error *error);

/* A base matrix instruction. A list of them ends with a zeroed one. */
typedef struct {
    int m, n, k, blocks;
} Mfma;

enum { MAX_MFMAS = 5 };

typedef struct {
    Weighted rank;
    const char *type; /* the problem type, as YAML; equal ones are one pointer */
    const Mfma *mfmas;
    int64_t m, n, batch, k;
    StringList bias_types;
} TensileGemm;

typedef VEC(TensileGemm) TensileGemms;

/* The sweep's distinct pairs of size and problem type, highest rank first, or a grid's in order.
 * Says on standard error which cases Tensile cannot tune. */
TensileGemms tensile_gather(Arena *arena, const Sweep *sweep, const TensileOptions *options);

/* Round robin, or with `balance` the largest first, each to the share with the fewest FLOPs. */
TensileGemms *tensile_partition(Arena *arena, TensileGemms *gemms, size_t count, bool balance);

/* Tensile's MatrixInstruction: a base instruction, its blocks along m, and for m and n the
 * instructions per wave and the waves. */
typedef struct {
    const Mfma *mfma;
    int block_m;
    int tiles[2], waves[2];
} MatrixInstruction;

typedef enum { TILE_TALL, TILE_WIDE, TILE_PLAIN, TILE_SHAPE_COUNT } TileShape;

/* What is tried for one problem type: the union over its sizes. Zeroed, it is empty. */
typedef struct {
    VEC(MatrixInstruction) instructions[TILE_SHAPE_COUNT]; /* all plain without `groups` */
    bool *has_split;                                       /* by GlobalSplitU, up to the CUs */
    bool *has_instruction;
} TensileSpace;

/* False if the size has no candidate. */
bool tensile_space_add(Arena *arena, TensileSpace *space, const TensileGemm *gemm,
                       const TensileOptions *options);

extern const char tensile_default_template[];

Status tensile_check_template(const YamlNode *root, Error *error);
/* One GPU's config from a checked template. False if no size has a candidate. */
bool tensile_write_config(const YamlNode *root, const TensileGemms *gemms,
                          const TensileOptions *options, Buf *out);

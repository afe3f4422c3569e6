/* The matrix instructions and splits to try for a size.
 *
 * By definition the candidates come from two nested loops, over every number of tiles along m and
 * along n, from the CUs down to 1. Nearly all of those steps repeat the one before, so each axis is
 * first reduced to its runs of equal steps. Only --fast can tell a repeat, since it counts them. */
#include "tensile/tensile.h"
#include "util/size.h"

enum {
    MAX_TILES = 32,    /* instructions per wave, along one axis */
    WAVE_CHOICES = 3,  /* 4, 2 or 1 waves along one axis */
    BLOCK_CHOICES = 5, /* 1 to 16 blocks along m */
    MAX_SPAN = 4 * MAX_TILES + 3,
    SKINNY_RATIO = 8,
    FAST_COUNTED = 15, /* --fast keeps min(L / 3, 5) + 2 of L, so it need count no further */
};

/* Steps whose tiles are covered by the same number of instructions, and the ways to share those
 * among waves. */
typedef struct {
    int64_t span, repeats;
    int tiles[WAVE_CHOICES], waves[WAVE_CHOICES];
    size_t count;
} Run;

typedef struct {
    Run runs[MAX_SPAN];
    size_t count;
} TileRuns;

/* One base instruction at one stage. */
typedef struct {
    Arena *arena;
    TensileSpace *space;
    const TensileGemm *gemm;
    const TensileOptions *options;
    int64_t size[2];
    MatrixInstruction first[TILE_SHAPE_COUNT][FAST_COUNTED];
    size_t counted[TILE_SHAPE_COUNT];
    bool found;
} TileStage;

/* Unless repeats are counted, a split among waves that the previous run had is left out. */
static Run start_run(int span, int span_before, bool counts_repeats) {
    Run run = {.span = span};
    for (int waves = 4; waves >= 1; waves /= 2) {
        int tiles = span / waves;
        if (tiles >= 1 && tiles <= MAX_TILES && (counts_repeats || tiles != span_before / waves)) {
            run.tiles[run.count] = tiles;
            run.waves[run.count++] = waves;
        }
    }
    return run;
}

static void measure_axis(int64_t size, int edge, const TensileOptions *options, TileRuns *axis) {
    axis->count = 0;
    for (int64_t tiles = size < options->compute_units ? size : options->compute_units; tiles >= 1;
         tiles--) {
        int64_t span = size_ceil_div(size / tiles, edge);
        if (size / tiles > options->max_tile || span > MAX_SPAN) {
            return;
        }
        int64_t before = axis->count == 0 ? 0 : axis->runs[axis->count - 1].span;
        if (axis->count == 0 || span != before) {
            axis->runs[axis->count++] = start_run((int)span, (int)before, options->fast);
        }
        axis->runs[axis->count - 1].repeats++;
    }
}

static int64_t macro_tile(const MatrixInstruction *candidate, size_t axis, bool counts_blocks) {
    const Mfma *mfma = candidate->mfma;
    int blocks = axis == 0 ? candidate->block_m : mfma->blocks / candidate->block_m;
    return (int64_t)(axis == 0 ? mfma->m : mfma->n) * candidate->tiles[axis] *
           candidate->waves[axis] * (counts_blocks ? blocks : 1);
}

static TileShape shape_of(const MatrixInstruction *candidate, const TensileOptions *options) {
    if (!options->groups) {
        return TILE_PLAIN;
    }
    int64_t rows = macro_tile(candidate, 0, options->true_tile);
    int64_t columns = macro_tile(candidate, 1, options->true_tile);
    if (rows > SKINNY_RATIO * columns) {
        return TILE_TALL;
    }
    return columns > SKINNY_RATIO * rows ? TILE_WIDE : TILE_PLAIN;
}

static size_t position_of(const MatrixInstruction *candidate, const Mfma *mfmas) {
    int position = (int)(candidate->mfma - mfmas) * BLOCK_CHOICES +
                   __builtin_ctz((unsigned)candidate->block_m);
    for (size_t axis = 0; axis < 2; axis++) {
        position = position * MAX_TILES + candidate->tiles[axis] - 1;
        position = position * WAVE_CHOICES + candidate->waves[axis] / 2;
    }
    return (size_t)position;
}

static void keep(TileStage *stage, const MatrixInstruction *candidate) {
    const TensileOptions *options = stage->options;
    int64_t split = options->compute_units;
    if (options->true_tile) {
        split /= stage->gemm->batch;
    }
    for (size_t axis = 0; axis < 2 && split > 1; axis++) {
        split /= size_ceil_div(stage->size[axis], macro_tile(candidate, axis, options->true_tile));
    }
    if (options->true_tile && split > stage->gemm->k / candidate->mfma->k) {
        split = stage->gemm->k / candidate->mfma->k;
    }
    stage->space->has_split[split < 1 ? 1 : split] = true;
    bool *known = &stage->space->has_instruction[position_of(candidate, stage->gemm->mfmas)];
    if (!*known) {
        *known = true;
        VEC_PUSH(stage->arena, stage->space->instructions[shape_of(candidate, options)],
                 *candidate);
    }
}

/* These three return whether doing the same again could change anything. */
static bool offer(TileStage *stage, const MatrixInstruction *candidate) {
    stage->found = true;
    if (!stage->options->fast) {
        keep(stage, candidate);
        return false;
    }
    TileShape shape = shape_of(candidate, stage->options);
    if (stage->counted[shape] == FAST_COUNTED) {
        return false;
    }
    stage->first[shape][stage->counted[shape]++] = *candidate;
    return true;
}

static bool offer_waves(TileStage *stage, MatrixInstruction candidate, const Run *m, const Run *n) {
    bool counted = false;
    for (size_t i = 0; i < m->count; i++) {
        for (size_t j = 0; j < n->count; j++) {
            candidate.tiles[0] = m->tiles[i];
            candidate.waves[0] = m->waves[i];
            candidate.tiles[1] = n->tiles[j];
            candidate.waves[1] = n->waves[j];
            counted |= offer(stage, &candidate);
        }
    }
    return counted;
}

static bool offer_columns(TileStage *stage, MatrixInstruction candidate, const Run *m,
                          const TileRuns *n) {
    bool counted = false;
    for (size_t i = 0; i < n->count; i++) {
        for (int64_t left = n->runs[i].repeats;
             left > 0 && offer_waves(stage, candidate, m, &n->runs[i]); left--) {
            counted = true;
        }
    }
    return counted;
}

static void run_stage(TileStage *stage, const Mfma *mfma) {
    TileRuns m;
    TileRuns n;
    measure_axis(stage->size[0], mfma->m, stage->options, &m);
    measure_axis(stage->size[1], mfma->n, stage->options, &n);
    for (MatrixInstruction candidate = {.mfma = mfma, .block_m = 1};
         candidate.block_m <= mfma->blocks; candidate.block_m *= 2) {
        for (size_t i = 0; i < m.count; i++) {
            int64_t left = m.runs[i].repeats;
            while (left > 0 && offer_columns(stage, candidate, &m.runs[i], &n)) {
                left--;
            }
        }
    }
    for (size_t shape = 0; shape < TILE_SHAPE_COUNT; shape++) {
        size_t counted = stage->counted[shape];
        for (size_t i = 0; i < size_min(counted, counted / 3 + 2); i++) {
            keep(stage, &stage->first[shape][i]);
        }
        stage->counted[shape] = 0;
    }
}

bool tensile_space_add(Arena *arena, TensileSpace *space, const TensileGemm *gemm,
                       const TensileOptions *options) {
    if (space->has_split == NULL) {
        size_t layouts = (size_t)MAX_TILES * WAVE_CHOICES;
        space->has_split = ARENA_NEW(arena, bool, (size_t)options->compute_units + 1);
        space->has_instruction = ARENA_NEW(arena, bool, layouts *layouts *MAX_MFMAS *BLOCK_CHOICES);
    }
    bool found = false;
    for (const Mfma *mfma = gemm->mfmas; mfma->m != 0; mfma++) {
        TileStage stage = {.arena = arena,
                           .space = space,
                           .gemm = gemm,
                           .options = options,
                           .size = {gemm->m, gemm->n}};
        for (int64_t i = 0; i < options->stages && (options->full_stage || !stage.found); i++) {
            run_stage(&stage, mfma);
            stage.size[stage.size[1] > stage.size[0] ? 1 : 0] /= 2;
        }
        found |= stage.found;
    }
    return found;
}

/* Chooses which of cuBLASLt's thousands of configs to try: its heuristic's picks, then their
 * neighbours, which differ in one setting, then the tiles and splits that a rough cost model
 * expects to be fastest. */
#include "util/map.h"
#include "util/size.h"
#include "worker/backends/gpu/runtime.h"
#include "worker/libraries/cublaslt/cublaslt.h"

#include <math.h>
#include <string.h>

enum {
    PICKS = 8,
    USUAL_CONFIGS = 64,
    PICKS_VARIED = 4,
    VARIANTS_PER_TILE = 3,
    MAX_ALGOS = 128,
    MAX_CUSTOM = 8,
    MAX_CHECKS = 20000,
    MIN_SPLIT_DEPTH = 256,
};

/* NVIDIA's advice for Hopper, which frameworks follow; other configs may have more. */
static const uint64_t pick_workspace_bytes = 32 << 20;
static const int64_t max_workspace_bytes = 256 << 20;

static const int32_t splits[] = {1, 2, 3, 4, 6, 8, 12, 16};
static const int32_t clusters[] = {
    CUBLASLT_CLUSTER_SHAPE_2x1x1, CUBLASLT_CLUSTER_SHAPE_1x2x1, CUBLASLT_CLUSTER_SHAPE_1x1x1,
    CUBLASLT_CLUSTER_SHAPE_2x2x1, CUBLASLT_CLUSTER_SHAPE_4x1x1, CUBLASLT_CLUSTER_SHAPE_1x4x1,
    CUBLASLT_CLUSTER_SHAPE_AUTO,
};

/* The header gives tiles' sizes only in their names, so the build lists those. */
#define TILE(rows, columns) [CUBLASLT_MATMUL_TILE_##rows##x##columns] = {rows, columns},
static const struct {
    int rows, columns;
} tiles[CUBLASLT_MATMUL_TILE_END] = {
#include "cublaslt_tiles.inc"
};

typedef VEC(int32_t) Values;

typedef struct {
    int32_t id;
    Values tiles;
    Values stages;
    int32_t max_custom;
    int32_t can_split;
    int32_t can_swizzle;
    uint64_t unit; /* vector or matrix, and which instructions */
} AlgoFamily;

typedef struct {
    Arena *arena;
    const Matmul *matmul;
    StringList *configs;
    size_t max;
    Map seen;
    size_t checks;
} AlgoList;

static bool can_add(const AlgoList *list, size_t max) {
    return list->configs->count < max && list->checks < MAX_CHECKS;
}

static bool offer(AlgoList *list, const Choices *choices, int pick) {
    if (!can_add(list, list->max) || (*map_entry(&list->seen, choices, sizeof *choices, 0))++ > 0) {
        return false;
    }
    list->checks++;
    cublasLtMatmulAlgo_t algo;
    int64_t workspace_bytes = 0;
    if (pick < 0 && (!choices_make_algo(list->matmul, choices, &algo, &workspace_bytes) ||
                     workspace_bytes > max_workspace_bytes)) {
        return false;
    }
    VEC_PUSH(list->arena, *list->configs, choices_format(list->arena, choices, pick));
    return true;
}

/* Returns how many there are. */
static int ask_heuristic(const Matmul *matmul, cublasLtMatmulHeuristicResult_t results[PICKS]) {
    cublasLtMatmulPreference_t preference = NULL;
    if (lt.cublasLtMatmulPreferenceCreate(&preference) != CUBLAS_STATUS_SUCCESS) {
        return 0;
    }
    lt.cublasLtMatmulPreferenceSetAttribute(preference, CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES,
                                            &pick_workspace_bytes, sizeof pick_workspace_bytes);
    const cublasLtMatrixLayout_t *layouts = matmul->layouts;
    int count = 0;
    cublasStatus_t result = lt.cublasLtMatmulAlgoGetHeuristic(
        gpu.handles.cublaslt, matmul->description, layouts[0], layouts[1], layouts[2], layouts[3],
        preference, PICKS, results, &count);
    lt.cublasLtMatmulPreferenceDestroy(preference);
    return result == CUBLAS_STATUS_SUCCESS ? count : 0;
}

Status matmul_pick(Arena *arena, const Matmul *matmul, const char **config, Error *error) {
    cublasLtMatmulHeuristicResult_t results[PICKS];
    if (ask_heuristic(matmul, results) == 0) {
        return blas_refuse(error, "algorithm for the case");
    }
    Choices pick = choices_of(&results[0].algo);
    *config = choices_format(arena, &pick, 0);
    return STATUS_OK;
}

bool matmul_find_pick(const Matmul *matmul, const Choices *choices, cublasLtMatmulAlgo_t *algo,
                      int64_t *workspace_bytes) {
    cublasLtMatmulHeuristicResult_t results[PICKS];
    int count = ask_heuristic(matmul, results);
    for (int i = 0; i < count; i++) {
        Choices pick = choices_of(&results[i].algo);
        if (memcmp(&pick, choices, sizeof pick) == 0) {
            *algo = results[i].algo;
            *workspace_bytes = (int64_t)results[i].workspaceSize;
            return true;
        }
    }
    return false;
}

/* An algorithm that lists none has the one value 0, for undefined. */
static Values read_values(Arena *arena, const cublasLtMatmulAlgo_t *algo,
                          cublasLtMatmulAlgoCapAttributes_t capability) {
    size_t bytes = 0;
    lt.cublasLtMatmulAlgoCapGetAttribute(algo, capability, NULL, 0, &bytes);
    size_t count = size_max(bytes / sizeof(int32_t), 1);
    Values values = {ARENA_NEW(arena, int32_t, count), count, count};
    if (bytes > 0) {
        lt.cublasLtMatmulAlgoCapGetAttribute(algo, capability, values.items, bytes, &bytes);
    }
    return values;
}

static AlgoFamily read_family(const AlgoList *list, int32_t id) {
    const Matmul *matmul = list->matmul;
    const cudaDataType_t *types = matmul->types;
    AlgoFamily family = {.id = id};
    cublasLtMatmulAlgo_t algo;
    if (lt.cublasLtMatmulAlgoInit(gpu.handles.cublaslt, matmul->compute, matmul->factor_type,
                                  types[0], types[1], types[2], types[3], id,
                                  &algo) != CUBLAS_STATUS_SUCCESS) {
        return family;
    }
    family.tiles = read_values(list->arena, &algo, CUBLASLT_ALGO_CAP_TILE_IDS);
    family.stages = read_values(list->arena, &algo, CUBLASLT_ALGO_CAP_STAGES_IDS);
    size_t bytes = 0;
    lt.cublasLtMatmulAlgoCapGetAttribute(&algo, CUBLASLT_ALGO_CAP_CUSTOM_OPTION_MAX,
                                         &family.max_custom, sizeof(int32_t), &bytes);
    lt.cublasLtMatmulAlgoCapGetAttribute(&algo, CUBLASLT_ALGO_CAP_SPLITK_SUPPORT, &family.can_split,
                                         sizeof(int32_t), &bytes);
    lt.cublasLtMatmulAlgoCapGetAttribute(&algo, CUBLASLT_ALGO_CAP_CTA_SWIZZLING_SUPPORT,
                                         &family.can_swizzle, sizeof(int32_t), &bytes);
    lt.cublasLtMatmulAlgoCapGetAttribute(&algo, CUBLASLT_ALGO_CAP_NUMERICAL_IMPL_FLAGS,
                                         &family.unit, sizeof family.unit, &bytes);
    family.unit &= CUBLASLT_NUMERICAL_IMPL_FLAGS_OP_TYPE_MASK;
    family.max_custom = family.max_custom < MAX_CUSTOM ? family.max_custom : MAX_CUSTOM;
    return family;
}

static Choices with(Choices choices, Choice choice, int32_t value) {
    choices.items[choice] = value;
    if (choice == CHOICE_SPLIT) {
        /* The other schemes round each part to the output's type. */
        choices.items[CHOICE_REDUCTION] =
            value > 1 ? CUBLASLT_REDUCTION_SCHEME_COMPUTE_TYPE : CUBLASLT_REDUCTION_SCHEME_NONE;
    }
    return choices;
}

/* In cycles of a Hopper multiprocessor, roughly: only the order matters. A step along k takes the
 * longer of its products and its loads, and a split pays for writing and reading its parts. */
static double estimate(const Matmul *matmul, const Choices *choices) {
    int32_t tile = choices->items[CHOICE_TILE];
    if (tile <= 0 || tile >= (int32_t)COUNT_OF(tiles) || tiles[tile].rows == 0) {
        return INFINITY;
    }
    double rows = tiles[tile].rows;
    double columns = tiles[tile].columns;
    double split = fmax(choices->items[CHOICE_SPLIT], 1);
    double blocks = ceil((double)matmul->m / rows) * ceil((double)matmul->n / columns) *
                    (double)matmul->batch * split;
    double step = (double)matmul->input_bytes * fmax(rows * columns / 4096, (rows + columns) / 48);
    double ending = rows * columns / (split > 1 ? 4 : 16) + (split > 1 ? 3000 : 500);
    return ceil(blocks / (double)gpu.info->compute_units) *
           (step * (double)matmul->k / split + ending);
}

static bool can_split(const AlgoList *list, const AlgoFamily *family, int32_t split) {
    return split == 1 || (family->can_split && list->matmul->k / split >= MIN_SPLIT_DEPTH);
}

static void offer_neighbours(AlgoList *list, const Choices *pick, size_t max) {
    AlgoFamily family = read_family(list, pick->items[CHOICE_ALGO]);
    VEC(Choices) near = {0};
    Arena *arena = list->arena;
    VEC_PUSH(arena, near, with(*pick, CHOICE_SPLIT, pick->items[CHOICE_SPLIT]));
    for (int32_t custom = 0; custom <= family.max_custom; custom++) {
        VEC_PUSH(arena, near, with(*pick, CHOICE_CUSTOM, custom));
    }
    for (size_t i = 0; pick->items[CHOICE_CLUSTER] != 0 && i + 1 < COUNT_OF(clusters); i++) {
        VEC_PUSH(arena, near, with(*pick, CHOICE_CLUSTER, clusters[i]));
    }
    if (family.can_swizzle) {
        VEC_PUSH(arena, near, with(*pick, CHOICE_SWIZZLE, !pick->items[CHOICE_SWIZZLE]));
    }
    for (size_t i = 0; i < COUNT_OF(splits); i++) {
        Choices split = with(*pick, CHOICE_SPLIT, splits[i]);
        if (can_split(list, &family, splits[i]) &&
            estimate(list->matmul, &split) <= 1.2 * estimate(list->matmul, pick)) {
            VEC_PUSH(arena, near, split);
        }
    }
    for (size_t i = 0; i < family.stages.count; i++) {
        VEC_PUSH(arena, near, with(*pick, CHOICE_STAGES, family.stages.items[i]));
    }
    for (size_t i = 0; i < near.count && can_add(list, max); i++) {
        offer(list, &near.items[i], -1);
    }
}

typedef struct {
    Choices choices; /* its algorithm, tile and split */
    const AlgoFamily *family;
    double cost;
    size_t order;
} Shape;

typedef VEC(Shape) Shapes;

static int compare_shapes(const void *a, const void *b) {
    const Shape *x = a;
    const Shape *y = b;
    return x->cost != y->cost ? (x->cost > y->cost) - (x->cost < y->cost)
                              : (x->order > y->order) - (x->order < y->order);
}

static void add_shapes(const AlgoList *list, const AlgoFamily *family, double handicap,
                       Shapes *shapes) {
    for (size_t tile = 0; tile < family->tiles.count; tile++) {
        for (size_t i = 0; i < COUNT_OF(splits) && can_split(list, family, splits[i]); i++) {
            Choices choices = {
                {[CHOICE_ALGO] = family->id, [CHOICE_TILE] = family->tiles.items[tile]}};
            choices = with(choices, CHOICE_SPLIT, splits[i]);
            Shape shape = {choices, family, handicap * estimate(list->matmul, &choices),
                           shapes->count};
            VEC_PUSH(list->arena, *shapes, shape);
        }
    }
}

/* Only algorithms that use the same units as the first pick. All but the pick's own are mostly for
 * older GPUs, so their cost is raised. */
static Shapes rank_shapes(const AlgoList *list, const Choices *first) {
    const Matmul *matmul = list->matmul;
    const cudaDataType_t *types = matmul->types;
    int ids[MAX_ALGOS];
    int count = 0;
    lt.cublasLtMatmulAlgoGetIds(gpu.handles.cublaslt, matmul->compute, matmul->factor_type,
                                types[0], types[1], types[2], types[3], MAX_ALGOS, ids, &count);
    AlgoFamily *families = ARENA_NEW(list->arena, AlgoFamily, (size_t)count + 1);
    Shapes shapes = {0};
    families[count] = read_family(list, first->items[CHOICE_ALGO]);
    add_shapes(list, &families[count], 1, &shapes);
    for (int i = 0; i < count; i++) {
        families[i] = read_family(list, ids[i]);
        if (ids[i] != families[count].id && families[i].unit == families[count].unit) {
            add_shapes(list, &families[i], 1.3, &shapes);
        }
    }
    sort_items(shapes.items, shapes.count, sizeof *shapes.items, compare_shapes);
    return shapes;
}

/* The variants differ in their cluster, and take turns at the custom options. Stages are listed
 * from the shallowest, so they are tried from the end. */
static void offer_variants(AlgoList *list, const Shape *shape, const Choices *first) {
    const AlgoFamily *family = shape->family;
    int32_t customs = family->max_custom + 1;
    int32_t taken = 0;
    for (size_t i = 0; i < COUNT_OF(clusters) && taken < VARIANTS_PER_TILE; i++) {
        Choices choices = with(shape->choices, CHOICE_CLUSTER, clusters[i]);
        bool is_taken = false;
        for (size_t stage = family->stages.count; stage-- > 0 && !is_taken;) {
            for (int32_t turn = 0; turn < customs && !is_taken; turn++) {
                choices.items[CHOICE_STAGES] = family->stages.items[stage];
                choices.items[CHOICE_CUSTOM] =
                    (first->items[CHOICE_CUSTOM] + taken + turn) % customs;
                is_taken = offer(list, &choices, -1);
            }
        }
        taken += is_taken ? 1 : 0;
    }
}

Status matmul_list(Arena *arena, const Matmul *matmul, StringList *configs, Error *error) {
    size_t max = USUAL_CONFIGS;
    TRY(library_list_limit(&max, error));
    Choices picks[PICKS];
    cublasLtMatmulHeuristicResult_t results[PICKS];
    int count = ask_heuristic(matmul, results);
    AlgoList list = {.arena = arena, .matmul = matmul, .configs = configs, .max = max};
    for (int i = 0; i < count; i++) {
        picks[i] = choices_of(&results[i].algo);
        offer(&list, &picks[i], i);
    }
    size_t share = (list.max - configs->count) / 2 / PICKS_VARIED;
    for (int i = 0; i < count && i < PICKS_VARIED; i++) {
        offer_neighbours(&list, &picks[i], configs->count + share);
    }
    Shapes shapes =
        count > 0 && can_add(&list, list.max) ? rank_shapes(&list, &picks[0]) : (Shapes){0};
    for (size_t i = 0; i < shapes.count && can_add(&list, list.max); i++) {
        offer_variants(&list, &shapes.items[i], &picks[0]);
    }
    map_free(&list.seen);
    return STATUS_OK;
}

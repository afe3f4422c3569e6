/* Converts between a config's text, its Choices and cuBLASLt's algorithm object. */
#include "util/suggest.h"
#include "worker/libraries/cublaslt/cublaslt.h"

/* A config may also have PICK, which only says where the heuristic ranked it. */
static const char *const keys[CHOICE_COUNT + 1] = {"ALGO",      "TILE",    "STAGES", "SPLIT",
                                                   "REDUCTION", "SWIZZLE", "CUSTOM", "INNER",
                                                   "CLUSTER",   "PICK"};

static const cublasLtMatmulAlgoConfigAttributes_t attributes[CHOICE_COUNT] = {
    [CHOICE_ALGO] = CUBLASLT_ALGO_CONFIG_ID,
    [CHOICE_TILE] = CUBLASLT_ALGO_CONFIG_TILE_ID,
    [CHOICE_STAGES] = CUBLASLT_ALGO_CONFIG_STAGES_ID,
    [CHOICE_SPLIT] = CUBLASLT_ALGO_CONFIG_SPLITK_NUM,
    [CHOICE_REDUCTION] = CUBLASLT_ALGO_CONFIG_REDUCTION_SCHEME,
    [CHOICE_SWIZZLE] = CUBLASLT_ALGO_CONFIG_CTA_SWIZZLING,
    [CHOICE_CUSTOM] = CUBLASLT_ALGO_CONFIG_CUSTOM_OPTION,
    [CHOICE_INNER] = CUBLASLT_ALGO_CONFIG_INNER_SHAPE_ID,
    [CHOICE_CLUSTER] = CUBLASLT_ALGO_CONFIG_CLUSTER_SHAPE_ID,
};

/* The 16-bit ones are the start of their int32_t, since CUDA's hosts are little-endian. */
static size_t attribute_bytes(Choice choice) {
    return choice == CHOICE_INNER || choice == CHOICE_CLUSTER ? sizeof(uint16_t) : sizeof(int32_t);
}

Choices choices_of(const cublasLtMatmulAlgo_t *algo) {
    Choices choices = {{0}};
    for (Choice choice = 0; choice < CHOICE_COUNT; choice++) {
        lt.cublasLtMatmulAlgoConfigGetAttribute(algo, attributes[choice], &choices.items[choice],
                                                attribute_bytes(choice), NULL);
    }
    return choices;
}

bool choices_make_algo(const Matmul *matmul, const Choices *choices, cublasLtMatmulAlgo_t *algo,
                       int64_t *workspace_bytes) {
    const cudaDataType_t *types = matmul->types;
    cublasStatus_t result = lt.cublasLtMatmulAlgoInit(
        gpu.handles.cublaslt, matmul->compute, matmul->factor_type, types[0], types[1], types[2],
        types[3], choices->items[CHOICE_ALGO], algo);
    for (Choice choice = CHOICE_TILE; choice < CHOICE_COUNT && result == CUBLAS_STATUS_SUCCESS;
         choice++) {
        result = lt.cublasLtMatmulAlgoConfigSetAttribute(
            algo, attributes[choice], &choices->items[choice], attribute_bytes(choice));
    }
    cublasLtMatmulHeuristicResult_t needs = {0};
    if (result == CUBLAS_STATUS_SUCCESS) {
        const cublasLtMatrixLayout_t *layouts = matmul->layouts;
        result = lt.cublasLtMatmulAlgoCheck(gpu.handles.cublaslt, matmul->description, layouts[0],
                                            layouts[1], layouts[2], layouts[3], algo, &needs);
    }
    *workspace_bytes = (int64_t)needs.workspaceSize;
    return result == CUBLAS_STATUS_SUCCESS;
}

const char *choices_format(Arena *arena, const Choices *choices, int pick) {
    Buf config = {0};
    if (pick >= 0) {
        buf_printf(&config, "%s=%d", keys[CHOICE_COUNT], pick);
    }
    for (size_t i = 0; i < CHOICE_COUNT; i++) {
        buf_printf(&config, "%s%s=%d", config.size > 0 ? "," : "", keys[i], (int)choices->items[i]);
    }
    return buf_finish(&config, arena);
}

static Status read_settings(Arena *arena, const char *config, Choices *choices, Error *error) {
    SourceLoc loc = {"cublaslt", 0};
    Settings settings = {0};
    TRY(settings_parse(arena, config, loc, &settings, error));
    *choices = (Choices){.items = {[CHOICE_ALGO] = -1, [CHOICE_SPLIT] = 1}};
    for (size_t i = 0; i < settings.count; i++) {
        const Setting *setting = &settings.items[i];
        size_t key = 0;
        int64_t value = 0;
        TRY(suggest_choose(error, loc, "key", setting->name, keys, COUNT_OF(keys), &key));
        int64_t max = key < CHOICE_COUNT && attribute_bytes((Choice)key) == sizeof(uint16_t)
                          ? UINT16_MAX
                          : INT32_MAX;
        if (!parse_int(setting->text, &value) || value < -max || value > max) {
            return error_at(error, loc, "%s cannot be '%s'", keys[key], setting->text);
        }
        if (key < CHOICE_COUNT) {
            choices->items[key] = (int32_t)value;
        }
    }
    return choices->items[CHOICE_ALGO] >= 0 ? STATUS_OK : error_at(error, loc, "ALGO is missing");
}

Status choices_parse(const char *config, Choices *choices, Error *error) {
    Arena arena = {0};
    Status status = read_settings(&arena, config, choices, error);
    arena_free(&arena);
    return status;
}

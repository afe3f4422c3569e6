/* Converts between a config's text and its engine and knobs. */
#include "util/suggest.h"
#include "worker/libraries/cudnn/cudnn.h"

#include <inttypes.h>

/* PICK only says where the heuristic ranked a config. */
enum { KEY_PICK = DNN_MAX_KNOBS, KEY_ENGINE, KEY_COUNT };

/* The first keys are the values of cudnnBackendKnobType_t. Configs must not depend on the header
 * that built the worker, so these are written out, and knobs of later releases go by number. */
/* clang-format off */
static const char *const keys[KEY_COUNT] = {
    "SPLIT_K", "SWIZZLE", "TILE_SIZE", "USE_TEX", "EDGE", "KBLOCK", "LDGA", "LDGB", "CHUNK_K",
    "SPLIT_H", "WINO_TILE", "MULTIPLY", "SPLIT_K_BUF", "TILEK", "STAGES", "REDUCTION_MODE",
    "CTA_SPLIT_K_MODE", "SPLIT_K_SLC", "IDX_MODE", "SLICED", "SPLIT_RS", "SINGLEBUFFER", "LDGC",
    "SPECFILT", "KERNEL_CFG", "WORKSPACE", "TILE_CGA", "TILE_CGA_M", "TILE_CGA_N", "BLOCK_SIZE",
    "OCCUPANCY", "ARRAY_SIZE_PER_THREAD", "NUM_C_PER_BLOCK", "SPLIT_COLS", "TILE_ROWS",
    "TILE_COLS", "LOAD_SIZE", "CTA_COUNT", "STREAM_K", "SPLIT_P_SLC", "TILE_M", "TILE_N",
    "WARP_SPEC_CFG", "SWAP_AB",
    "KNOB44", "KNOB45", "KNOB46", "KNOB47", "KNOB48", "KNOB49", "KNOB50", "KNOB51", "KNOB52",
    "KNOB53", "KNOB54", "KNOB55", "KNOB56", "KNOB57", "KNOB58", "KNOB59", "KNOB60", "KNOB61",
    "KNOB62", "KNOB63",
    [KEY_PICK] = "PICK", [KEY_ENGINE] = "ENGINE"};
/* clang-format on */

void dnn_config_set_knob(DnnConfig *config, int knob, int64_t value) {
    config->chosen |= UINT64_C(1) << knob;
    config->knobs[knob] = value;
}

const char *dnn_config_format(Arena *arena, const DnnConfig *config, int pick) {
    Buf text = {0};
    if (pick >= 0) {
        buf_printf(&text, "%s=%d,", keys[KEY_PICK], pick);
    }
    buf_printf(&text, "%s=%" PRId64, keys[KEY_ENGINE], config->engine);
    for (int knob = 0; knob < DNN_MAX_KNOBS; knob++) {
        if (config->chosen >> knob & 1) {
            buf_printf(&text, ",%s=%" PRId64, keys[knob], config->knobs[knob]);
        }
    }
    return buf_finish(&text, arena);
}

static Status read_settings(Arena *arena, const char *text, DnnConfig *config, Error *error) {
    SourceLoc loc = {"cudnn", 0};
    Settings settings = {0};
    TRY(settings_parse(arena, text, loc, &settings, error));
    *config = (DnnConfig){.engine = -1};
    for (size_t i = 0; i < settings.count; i++) {
        const Setting *setting = &settings.items[i];
        size_t key = 0;
        int64_t value = 0;
        TRY(suggest_choose(error, loc, "key", setting->name, keys, COUNT_OF(keys), &key));
        if (!parse_int(setting->text, &value) || (key >= KEY_PICK && value < 0)) {
            return error_at(error, loc, "%s cannot be '%s'", keys[key], setting->text);
        }
        if (key == KEY_ENGINE) {
            config->engine = value;
        } else if (key != KEY_PICK) {
            dnn_config_set_knob(config, (int)key, value);
        }
    }
    return config->engine >= 0 ? STATUS_OK : error_at(error, loc, "ENGINE is missing");
}

Status dnn_config_parse(const char *text, DnnConfig *config, Error *error) {
    Arena arena = {0};
    Status status = read_settings(&arena, text, config, error);
    arena_free(&arena);
    return status;
}

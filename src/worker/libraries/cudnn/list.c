/* Chooses which of cuDNN's configs to try: its heuristics' picks, then their neighbours, which
 * differ in one knob, then the engines that no heuristic named. Only making a config's plan shows
 * whether cuDNN accepts it. */
#include "util/size.h"
#include "worker/libraries/cudnn/cudnn.h"

enum {
    MAX_PICKS = 64,
    FRAMEWORK_PICKS = 10, /* as many as PyTorch's cudnn.benchmark tries */
    SECOND_OPINIONS = 4,  /* picks of the slower heuristic */
    PICKS_VARIED = 4,
    MAX_DISTANCE = 64, /* in steps of a knob */
    /* A plan that compiles its kernel is slow to make, so few of those are listed. */
    CONFIGS_PER_COMPILE = 8,
    MAX_CHECKS = 20000,
};

/* Beyond the first pick. Engines that transpose their tensors need a copy of each. */
static const int64_t spare_workspace_bytes = 256 << 20;
static const int64_t workspace_copies = 4;

typedef struct {
    Arena *arena;
    DnnCase *c;
    StringList *names;
    VEC(DnnConfig) taken;
    Map seen;
    size_t compiles_left, checks_left;
} ConfigList;

typedef struct {
    int type;
    int64_t min, max, stride;
} Knob;

typedef VEC(Knob) Knobs;

static bool can_add(const ConfigList *list, size_t max) {
    return list->taken.count < max && list->checks_left > 0;
}

static bool needs_compiling(const ConfigList *list, const DnnConfig *config) {
    size_t kept = list->c->objects.count;
    DnnObject engine = NULL;
    bool compiles = dnn_engine_make(list->c, config, &engine, &(Error){0}) == STATUS_OK &&
                    dnn_engine_compiles(engine);
    dnn_destroy(&list->c->objects, kept);
    return compiles;
}

/* The first config is the baseline, so no limit applies to it. */
static void offer(ConfigList *list, const DnnConfig *config, bool is_pick, size_t max) {
    if (!can_add(list, max) ||
        (*map_entry_text(&list->seen, dnn_config_format(list->arena, config, -1), 0))++ > 0) {
        return;
    }
    list->checks_left--;
    bool is_first = list->taken.count == 0;
    size_t compiles = !is_first && needs_compiling(list, config) ? 1 : 0;
    DnnPlan plan;
    if (compiles > list->compiles_left ||
        dnn_plan_find(list->c, config, &plan, &(Error){0}) != STATUS_OK) {
        return;
    }
    list->compiles_left -= compiles;
    if (is_first ||
        plan.workspace_bytes <= spare_workspace_bytes + workspace_copies * list->c->layer.bytes) {
        VEC_PUSH(list->arena, *list->names,
                 dnn_config_format(list->arena, config, is_pick ? (int)list->taken.count : -1));
        VEC_PUSH(list->arena, list->taken, *config);
    }
}

static bool read_config(DnnObjects *owner, DnnObject pick, DnnConfig *config) {
    DnnObject engine = NULL;
    if (dnn_read_objects(owner, pick, CUDNN_ATTR_ENGINECFG_ENGINE, CUDNN_BACKEND_ENGINE_DESCRIPTOR,
                         1, &engine) != 1 ||
        !dnn_read(engine, CUDNN_ATTR_ENGINE_GLOBAL_INDEX, CUDNN_TYPE_INT64, &config->engine)) {
        return false;
    }
    DnnObject choices[CUDNN_KNOB_TYPE_COUNTS];
    size_t count =
        dnn_read_objects(owner, pick, CUDNN_ATTR_ENGINECFG_KNOB_CHOICES,
                         CUDNN_BACKEND_KNOB_CHOICE_DESCRIPTOR, COUNT_OF(choices), choices);
    for (size_t i = 0; i < count; i++) {
        int knob = 0;
        int64_t value = 0;
        if (!dnn_read(choices[i], CUDNN_ATTR_KNOB_CHOICE_KNOB_TYPE, CUDNN_TYPE_KNOB_TYPE, &knob) ||
            !dnn_read(choices[i], CUDNN_ATTR_KNOB_CHOICE_KNOB_VALUE, CUDNN_TYPE_INT64, &value) ||
            knob >= DNN_MAX_KNOBS) {
            return false;
        }
        dnn_config_set_knob(config, knob, value);
    }
    return true;
}

static void offer_picks(ConfigList *list, cudnnBackendHeurMode_t mode, size_t max) {
    const DnnAttribute attributes[] = {
        {CUDNN_ATTR_ENGINEHEUR_OPERATION_GRAPH, CUDNN_TYPE_BACKEND_DESCRIPTOR, 1, &list->c->graph},
        {CUDNN_ATTR_ENGINEHEUR_MODE, CUDNN_TYPE_HEUR_MODE, 1, &mode},
    };
    DnnObjects objects = {0};
    DnnObject heuristic = NULL;
    DnnObject picks[MAX_PICKS];
    size_t count = 0;
    if (can_add(list, max) &&
        dnn_make(&objects, CUDNN_BACKEND_ENGINEHEUR_DESCRIPTOR, attributes, COUNT_OF(attributes),
                 &heuristic, &(Error){0}) == STATUS_OK) {
        count = dnn_read_objects(&objects, heuristic, CUDNN_ATTR_ENGINEHEUR_RESULTS,
                                 CUDNN_BACKEND_ENGINECFG_DESCRIPTOR, COUNT_OF(picks), picks);
    }
    for (size_t i = 0; i < count && can_add(list, max); i++) {
        DnnConfig config = {0};
        if (read_config(&objects, picks[i], &config)) {
            offer(list, &config, true, max);
        }
    }
    dnn_destroy(&objects, 0);
}

static Knobs read_knobs(const ConfigList *list, const DnnConfig *config) {
    DnnObjects *objects = &list->c->objects;
    size_t kept = objects->count;
    DnnObject engine = NULL;
    DnnObject infos[CUDNN_KNOB_TYPE_COUNTS];
    size_t count = 0;
    if (dnn_engine_make(list->c, config, &engine, &(Error){0}) == STATUS_OK) {
        count = dnn_read_objects(objects, engine, CUDNN_ATTR_ENGINE_KNOB_INFO,
                                 CUDNN_BACKEND_KNOB_INFO_DESCRIPTOR, COUNT_OF(infos), infos);
    }
    Knobs knobs = {0};
    for (size_t i = 0; i < count; i++) {
        Knob knob = {0};
        if (dnn_read(infos[i], CUDNN_ATTR_KNOB_INFO_TYPE, CUDNN_TYPE_KNOB_TYPE, &knob.type) &&
            dnn_read(infos[i], CUDNN_ATTR_KNOB_INFO_MINIMUM_VALUE, CUDNN_TYPE_INT64, &knob.min) &&
            dnn_read(infos[i], CUDNN_ATTR_KNOB_INFO_MAXIMUM_VALUE, CUDNN_TYPE_INT64, &knob.max) &&
            dnn_read(infos[i], CUDNN_ATTR_KNOB_INFO_STRIDE, CUDNN_TYPE_INT64, &knob.stride) &&
            knob.type < DNN_MAX_KNOBS) {
            VEC_PUSH(list->arena, knobs, knob);
        }
    }
    dnn_destroy(objects, kept);
    return knobs;
}

static void offer_turned(ConfigList *list, DnnConfig config, const Knob *knob, int64_t steps,
                         size_t max) {
    int64_t start = config.chosen >> knob->type & 1 ? config.knobs[knob->type] : knob->min;
    int64_t change = 0;
    int64_t value = 0;
    if (!__builtin_mul_overflow(steps, knob->stride, &change) &&
        !__builtin_add_overflow(start, change, &value) && value >= knob->min &&
        value <= knob->max) {
        dnn_config_set_knob(&config, knob->type, value);
        offer(list, &config, false, max);
    }
}

/* The neighbours of the first `count` configs, the nearest first. */
static void offer_neighbours(ConfigList *list, size_t count, size_t max) {
    Knobs *knobs = ARENA_NEW(list->arena, Knobs, count + 1);
    for (size_t i = 0; i < count && can_add(list, max); i++) {
        knobs[i] = read_knobs(list, &list->taken.items[i]);
    }
    for (int64_t distance = 1; distance <= MAX_DISTANCE && can_add(list, max); distance++) {
        for (size_t i = 0; i < count; i++) {
            for (size_t k = 0; k < knobs[i].count; k++) {
                offer_turned(list, list->taken.items[i], &knobs[i].items[k], distance, max);
                offer_turned(list, list->taken.items[i], &knobs[i].items[k], -distance, max);
            }
        }
    }
}

static bool has_engine(const ConfigList *list, int64_t engine) {
    for (size_t i = 0; i < list->taken.count; i++) {
        if (list->taken.items[i].engine == engine) {
            return true;
        }
    }
    return false;
}

/* With no knob set, an engine uses its own defaults. */
static void offer_engines(ConfigList *list, size_t max) {
    int64_t count = 0;
    dnn_read(list->c->graph, CUDNN_ATTR_OPERATIONGRAPH_ENGINE_GLOBAL_COUNT, CUDNN_TYPE_INT64,
             &count);
    for (int64_t engine = 0; engine < count; engine++) {
        if (!has_engine(list, engine)) {
            offer(list, &(DnnConfig){.engine = engine}, false, max);
        }
    }
}

void dnn_list(Arena *arena, DnnCase *c, size_t max, StringList *configs) {
    ConfigList list = {.arena = arena,
                       .c = c,
                       .names = configs,
                       .compiles_left = max / CONFIGS_PER_COMPILE,
                       .checks_left = MAX_CHECKS};
    offer_picks(&list, CUDNN_HEUR_MODE_A, size_max(max / 2, size_min(max, FRAMEWORK_PICKS)));
    offer_picks(&list, CUDNN_HEUR_MODE_B, size_min(max, configs->count + SECOND_OPINIONS));
    if (configs->count == 0) {
        offer_picks(&list, CUDNN_HEUR_MODE_FALLBACK, max);
    }
    /* Only a list that is longer than usual compiles for more than picks, or has the engines that
     * no heuristic named. Those take up to hundreds of times as long as a pick. */
    size_t extra = size_max(max, DNN_USUAL_CONFIGS) - DNN_USUAL_CONFIGS;
    list.compiles_left = extra / CONFIGS_PER_COMPILE;
    offer_neighbours(&list, size_min(configs->count, PICKS_VARIED), max - extra / 2);
    if (extra > 0 || configs->count == 0) {
        offer_engines(&list, max);
    }
    offer_neighbours(&list, configs->count, max);
    map_free(&list.seen);
}

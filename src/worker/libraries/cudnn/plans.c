/* Turns configs into execution plans. */
#include "worker/libraries/cudnn/cudnn.h"

#include <stdlib.h>
#include <string.h>

void dnn_case_release(DnnCase *c) {
    if (c == NULL || --c->references > 0) {
        return;
    }
    dnn_destroy(&c->objects, 0);
    map_free(&c->plan_positions);
    arena_free(&c->arena);
    free(c);
}

static Status make_case(const DnnLayer *layer, DnnCase **made, Error *error) {
    DnnCase *c = mem_alloc(1, sizeof *c);
    *c = (DnnCase){.references = 1, .layer = *layer};
    Status status = dnn_graph_make(&c->objects, layer, &c->graph, error);
    if (status != STATUS_OK) {
        dnn_case_release(c);
        return status;
    }
    *made = c;
    return STATUS_OK;
}

Status dnn_case_open(const Problem *problem, DnnCase **c, Error *error) {
    static DnnCase *last;
    DnnLayer layer;
    TRY(dnn_layer_read(problem, &layer, error));
    /* A guest has many cases at once, in several threads, and prepares each only once. */
    if (IS_GUEST) {
        return make_case(&layer, c, error);
    }
    if (last == NULL || memcmp(&layer, &last->layer, sizeof layer) != 0) {
        dnn_case_release(last);
        last = NULL;
        TRY(make_case(&layer, &last, error));
    }
    last->references++;
    *c = last;
    return STATUS_OK;
}

/* A bit for each of the engine's notes of one kind; all bits if they cannot be read. */
static uint32_t read_notes(DnnObject engine, cudnnBackendAttributeName_t name,
                           cudnnBackendAttributeType_t type, int64_t most) {
    int32_t notes[32];
    int64_t count = 0;
    if (dnn.cudnnBackendGetAttribute(engine, name, type, most, &count, notes) !=
        CUDNN_STATUS_SUCCESS) {
        return UINT32_MAX;
    }
    uint32_t bits = 0;
    for (int64_t i = 0; i < count && i < most; i++) {
        bits |= (uint32_t)notes[i] < COUNT_OF(notes) ? UINT32_C(1) << notes[i] : 0;
    }
    return bits;
}

/* Tensor cores take f32 only as tf32. PyTorch leaves out the same engines. */
static bool cuts_inputs(const DnnLayer *layer, DnnObject engine) {
    DnnTensor factor = layer->direction == DNN_BWD ? DNN_Y : DNN_X;
    uint32_t cutting = UINT32_C(1) << CUDNN_NUMERICAL_NOTE_DOWN_CONVERT_INPUTS;
    if (layer->types[factor] == CUDNN_DATA_FLOAT && !layer->allows_tf32) {
        cutting |= UINT32_C(1) << CUDNN_NUMERICAL_NOTE_TENSOR_CORE;
    }
    return (cutting & read_notes(engine, CUDNN_ATTR_ENGINE_NUMERICAL_NOTE,
                                 CUDNN_TYPE_NUMERICAL_NOTE, CUDNN_NUMERICAL_NOTE_TYPE_COUNT)) != 0;
}

bool dnn_engine_compiles(DnnObject engine) {
    uint32_t notes = read_notes(engine, CUDNN_ATTR_ENGINE_BEHAVIOR_NOTE, CUDNN_TYPE_BEHAVIOR_NOTE,
                                CUDNN_BEHAVIOR_NOTE_TYPE_COUNT);
    return (notes >> CUDNN_BEHAVIOR_NOTE_RUNTIME_COMPILATION & 1) != 0;
}

Status dnn_engine_make(DnnCase *c, const DnnConfig *config, DnnObject *engine, Error *error) {
    const DnnAttribute attributes[] = {
        {CUDNN_ATTR_ENGINE_OPERATION_GRAPH, CUDNN_TYPE_BACKEND_DESCRIPTOR, 1, &c->graph},
        {CUDNN_ATTR_ENGINE_GLOBAL_INDEX, CUDNN_TYPE_INT64, 1, &config->engine},
    };
    TRY(dnn_make(&c->objects, CUDNN_BACKEND_ENGINE_DESCRIPTOR, attributes, COUNT_OF(attributes),
                 engine, error));
    return cuts_inputs(&c->layer, *engine)
               ? error_set(error, STATUS_UNSUPPORTED, "this engine cuts the inputs' precision")
               : STATUS_OK;
}

static Status make_plan(DnnCase *c, const DnnConfig *config, DnnPlan *plan, Error *error) {
    DnnObject engine = NULL;
    TRY(dnn_engine_make(c, config, &engine, error));
    DnnObject choices[DNN_MAX_KNOBS];
    int64_t count = 0;
    for (int knob = 0; knob < DNN_MAX_KNOBS; knob++) {
        const DnnAttribute choice[] = {
            {CUDNN_ATTR_KNOB_CHOICE_KNOB_TYPE, CUDNN_TYPE_KNOB_TYPE, 1, &knob},
            {CUDNN_ATTR_KNOB_CHOICE_KNOB_VALUE, CUDNN_TYPE_INT64, 1, &config->knobs[knob]},
        };
        if (config->chosen >> knob & 1) {
            TRY(dnn_make(&c->objects, CUDNN_BACKEND_KNOB_CHOICE_DESCRIPTOR, choice,
                         COUNT_OF(choice), &choices[count++], error));
        }
    }
    DnnObject configured = NULL;
    const DnnAttribute settings[] = {
        {CUDNN_ATTR_ENGINECFG_ENGINE, CUDNN_TYPE_BACKEND_DESCRIPTOR, 1, &engine},
        {CUDNN_ATTR_ENGINECFG_KNOB_CHOICES, CUDNN_TYPE_BACKEND_DESCRIPTOR, count, choices},
    };
    TRY(dnn_make(&c->objects, CUDNN_BACKEND_ENGINECFG_DESCRIPTOR, settings, COUNT_OF(settings),
                 &configured, error));
    const DnnAttribute attributes[] = {
        {CUDNN_ATTR_EXECUTION_PLAN_HANDLE, CUDNN_TYPE_HANDLE, 1, &gpu.handles.cudnn},
        {CUDNN_ATTR_EXECUTION_PLAN_ENGINE_CONFIG, CUDNN_TYPE_BACKEND_DESCRIPTOR, 1, &configured},
    };
    TRY(dnn_make(&c->objects, CUDNN_BACKEND_EXECUTION_PLAN_DESCRIPTOR, attributes,
                 COUNT_OF(attributes), &plan->object, error));
    return dnn_read(plan->object, CUDNN_ATTR_EXECUTION_PLAN_WORKSPACE_SIZE, CUDNN_TYPE_INT64,
                    &plan->workspace_bytes)
               ? STATUS_OK
               : error_set(error, STATUS_UNSUPPORTED, "cuDNN gives no size of the workspace");
}

Status dnn_plan_find(DnnCase *c, const DnnConfig *config, DnnPlan *plan, Error *error) {
    const char *key = dnn_config_format(&c->arena, config, -1);
    size_t position = c->plans.count;
    if (!map_find_text(&c->plan_positions, key, &position)) {
        size_t kept = c->objects.count;
        DnnPlan made = {0};
        if (make_plan(c, config, &made, error) != STATUS_OK) {
            dnn_destroy(&c->objects, kept);
            return STATUS_UNSUPPORTED;
        }
        map_entry_text(&c->plan_positions, key, position);
        VEC_PUSH(&c->arena, c->plans, made);
    }
    *plan = c->plans.items[position];
    return STATUS_OK;
}

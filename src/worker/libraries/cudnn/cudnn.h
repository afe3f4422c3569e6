/* A convolution case as a graph of cuDNN's backend API, and the graph's engines as configs. */
#pragma once

#include "util/map.h"
#include "worker/backends/gpu/runtime.h"
#include "worker/library.h"

#include <cudnn_graph.h>

/* clang-format off */
#define DNN_FUNCTIONS(X) \
    X(cudnnBackendCreateDescriptor) X(cudnnBackendDestroyDescriptor) X(cudnnBackendExecute) \
    X(cudnnBackendFinalize) X(cudnnBackendGetAttribute) X(cudnnBackendSetAttribute) \
    X(cudnnCreate) X(cudnnGetErrorString) X(cudnnGetVersion) X(cudnnSetStream)
/* clang-format on */

typedef struct {
    DNN_FUNCTIONS(DYNAMIC_FIELD)
} Dnn;

extern Dnn dnn;
extern const Library library_cudnn;

/* Every failure is STATUS_UNSUPPORTED: a lost device shows at the next wait. */
Status dnn_check(cudnnStatus_t result, Error *error);

/* Every object of the backend API is a descriptor with attributes. */
typedef cudnnBackendDescriptor_t DnnObject;
/* Owns objects, in the order in which they were made. */
typedef VEC(DnnObject) DnnObjects;

typedef struct {
    cudnnBackendAttributeName_t name;
    cudnnBackendAttributeType_t type;
    int64_t count; /* with 0, the attribute is not set */
    const void *values;
} DnnAttribute;

/* Creates an object, sets its attributes and finalizes it. */
Status dnn_make(DnnObjects *owner, cudnnBackendDescriptorType_t type,
                const DnnAttribute *attributes, size_t count, DnnObject *made, Error *error);
/* Reads an attribute of one value. False if that fails. */
bool dnn_read(DnnObject object, cudnnBackendAttributeName_t name, cudnnBackendAttributeType_t type,
              void *value);
/* Reads an attribute that holds up to `most` objects of one type. Returns how many it has. */
size_t dnn_read_objects(DnnObjects *owner, DnnObject object, cudnnBackendAttributeName_t name,
                        cudnnBackendDescriptorType_t type, size_t most, DnnObject *items);
/* Destroys all but the first `kept` of them. */
void dnn_destroy(DnnObjects *owner, size_t kept);

enum { DNN_USUAL_CONFIGS = 32, DNN_MAX_DIMS = 3, DNN_MAX_TENSORS = 4, DNN_MAX_KNOBS = 64 };

typedef enum { DNN_FWD, DNN_BWD, DNN_WRW } DnnDirection;
typedef enum { DNN_X, DNN_W, DNN_Y, DNN_BIAS } DnnTensor;

/* All that a graph depends on. It has no padding, so that two can be compared as bytes. */
typedef struct {
    int64_t direction, activation;
    int64_t dims; /* one dimension is given as two */
    int64_t has_channels_last, allows_tf32;
    int64_t tensor_count, bytes;
    int64_t ids[DNN_MAX_TENSORS]; /* the DnnTensor that each of the problem's tensors is */
    int64_t types[DNN_MAX_TENSORS];
    int64_t lengths[DNN_MAX_TENSORS][2 + DNN_MAX_DIMS]; /* N, C, D, H, W whatever the layout */
    int64_t pad_begin[DNN_MAX_DIMS], pad_end[DNN_MAX_DIMS];
    int64_t stride[DNN_MAX_DIMS], dilation[DNN_MAX_DIMS];
} DnnLayer;

/* STATUS_UNSUPPORTED if cuDNN cannot honour a parameter. */
Status dnn_layer_read(const Problem *problem, DnnLayer *layer, Error *error);
Status dnn_graph_make(DnnObjects *owner, const DnnLayer *layer, DnnObject *graph, Error *error);

/* What a config selects. */
typedef struct {
    int64_t engine;
    uint64_t chosen; /* a bit for each knob that has a value */
    int64_t knobs[DNN_MAX_KNOBS];
} DnnConfig;

/* `pick` is its place among the heuristic's picks, or -1. */
const char *dnn_config_format(Arena *arena, const DnnConfig *config, int pick);
Status dnn_config_parse(const char *text, DnnConfig *config, Error *error);
void dnn_config_set_knob(DnnConfig *config, int knob, int64_t value);

typedef struct {
    DnnObject object;
    int64_t workspace_bytes;
} DnnPlan;

/* A layer with the plans that have been made for it. */
typedef struct {
    size_t references;
    DnnLayer layer;
    Arena arena;
    DnnObjects objects;
    DnnObject graph;
    VEC(DnnPlan) plans;
    Map plan_positions; /* by config */
} DnnCase;

/* Making a plan may compile a kernel, so the last case is kept, and opened again if it can be. */
Status dnn_case_open(const Problem *problem, DnnCase **c, Error *error);
void dnn_case_release(DnnCase *c);
/* Refuses an engine that would cut the case's inputs to a narrower type. */
Status dnn_engine_make(DnnCase *c, const DnnConfig *config, DnnObject *engine, Error *error);
bool dnn_engine_compiles(DnnObject engine);
Status dnn_plan_find(DnnCase *c, const DnnConfig *config, DnnPlan *plan, Error *error);

/* Up to `max` of the heuristics' picks, then their neighbours, then the other engines. */
void dnn_list(Arena *arena, DnnCase *c, size_t max, StringList *configs);

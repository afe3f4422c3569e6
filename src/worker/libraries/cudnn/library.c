/* cuDNN in the cuda worker. Its main file is a small one that loads the others when they are used.
 */
#include "worker/libraries/cudnn/cudnn.h"

#include <stdlib.h>

#define DNN_SYMBOL(name) DYNAMIC_SYMBOL(Dnn, name)

typedef struct {
    DnnCase *c;
    DnnPlan plan;
} DnnCall;

static Status bind_library(Error *error) {
    static const DynamicSymbol symbols[] = {DNN_FUNCTIONS(DNN_SYMBOL)};
    static bool is_bound;
    if (!is_bound) {
        const char *soname = "libcudnn.so.9";
        is_bound = dynamic_bind(dynamic_folder(HIPSWEEP_CUDNN_DIR, soname), soname, symbols,
                                COUNT_OF(symbols), &dnn, error) == STATUS_OK;
    }
    return is_bound ? STATUS_OK : STATUS_UNSUPPORTED;
}

static Status open_library(Error *error) {
    if (gpu.handles.cudnn == NULL) {
        cudnnHandle_t handle = NULL;
        TRY(bind_library(error));
        TRY(dnn_check(dnn.cudnnCreate(&handle), error));
        gpu.handles.cudnn = handle;
        return dnn_check(dnn.cudnnSetStream(handle, gpu.stream), error);
    }
    return IS_GUEST ? dnn_check(dnn.cudnnSetStream(gpu.handles.cudnn, gpu.stream), error)
                    : STATUS_OK;
}

static Status open_case(const Problem *problem, DnnCase **c, Error *error) {
    TRY(open_library(error));
    return dnn_case_open(problem, c, error);
}

static const char *find_version(Arena *arena) {
    if (bind_library(&(Error){0}) != STATUS_OK) {
        return NULL;
    }
    size_t version = dnn.cudnnGetVersion();
    return arena_printf(arena, "%zu.%zu.%zu", version / 10000, version / 100 % 100, version % 100);
}

static Status list_up_to(Arena *arena, const Problem *problem, size_t max, StringList *configs,
                         Error *error) {
    DnnCase *c = NULL;
    TRY(open_case(problem, &c, error));
    dnn_list(arena, c, max, configs);
    dnn_case_release(c);
    return STATUS_OK;
}

static Status list(Arena *arena, const Problem *problem, void *const *buffers, StringList *configs,
                   Error *error) {
    (void)buffers;
    size_t max = DNN_USUAL_CONFIGS;
    TRY(library_list_limit(&max, error));
    return list_up_to(arena, problem, max, configs, error);
}

static Status pick(Arena *arena, const Problem *problem, void *const *buffers, const char **config,
                   Error *error) {
    (void)buffers;
    StringList configs = {0};
    TRY(list_up_to(arena, problem, 1, &configs, error));
    if (configs.count == 0) {
        return error_set(error, STATUS_UNSUPPORTED, "it has no engine for the case");
    }
    *config = configs.items[0];
    return STATUS_OK;
}

static void release(LibraryCall *prepared) {
    DnnCall *call = prepared;
    dnn_case_release(call->c);
    free(call);
}

static Status prepare(const Problem *problem, void *const *buffers, const char *text,
                      LibraryCall **prepared, int64_t *workspace_bytes, Error *error) {
    (void)buffers;
    DnnConfig config;
    DnnCase *c = NULL;
    DnnPlan plan;
    TRY(dnn_config_parse(text, &config, error));
    TRY(open_case(problem, &c, error));
    Status status = dnn_plan_find(c, &config, &plan, error);
    if (status != STATUS_OK) {
        dnn_case_release(c);
        return status;
    }
    DnnCall *call = mem_alloc(1, sizeof *call);
    *call = (DnnCall){.c = c, .plan = plan};
    *workspace_bytes = plan.workspace_bytes;
    *prepared = call;
    return STATUS_OK;
}

static Status run(LibraryCall *prepared, void *const *buffers, Error *error) {
    const DnnCall *call = prepared;
    TRY(open_library(error));
    int64_t count = call->c->layer.tensor_count;
    const DnnAttribute attributes[] = {
        {CUDNN_ATTR_VARIANT_PACK_DATA_POINTERS, CUDNN_TYPE_VOID_PTR, count, buffers},
        {CUDNN_ATTR_VARIANT_PACK_UNIQUE_IDS, CUDNN_TYPE_INT64, count, call->c->layer.ids},
        {CUDNN_ATTR_VARIANT_PACK_WORKSPACE, CUDNN_TYPE_VOID_PTR, 1, &buffers[count]},
    };
    DnnObjects objects = {0};
    DnnObject pack = NULL;
    Status status = dnn_make(&objects, CUDNN_BACKEND_VARIANT_PACK_DESCRIPTOR, attributes,
                             COUNT_OF(attributes), &pack, error);
    if (status == STATUS_OK) {
        status =
            dnn_check(dnn.cudnnBackendExecute(gpu.handles.cudnn, call->plan.object, pack), error);
    }
    dnn_destroy(&objects, 0);
    return status;
}

const Library library_cudnn = {.name = "cudnn",
                               .compiles = true,
                               .version = find_version,
                               .list = list,
                               .pick = pick,
                               .prepare = prepare,
                               .run = run,
                               .release = release};

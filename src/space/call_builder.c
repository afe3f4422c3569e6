/* Evaluating launches, and checking them against a device's limits. */
#include "space/kernel_space.h"

#include <inttypes.h>

enum { CUDA_MAX_GRID_YZ = 65535, CUDA_MAX_BLOCK_Z = 64, MAX_CLUSTER_BLOCKS = 16 };

static Status read_int(Evaluator *evaluator, const Expr *expr, int64_t fallback, int64_t *integer,
                       Error *error) {
    *integer = fallback;
    return expr == NULL ? STATUS_OK : expr_eval_int(expr, &evaluator->scope, integer, error);
}

static Status read_bool(Evaluator *evaluator, const Expr *expr, bool *truth, Error *error) {
    return expr == NULL ? STATUS_OK : expr_eval_bool(expr, &evaluator->scope, truth, error);
}

/* Fills `count` integers; those past the expressions are 1. */
static Status read_ints(Evaluator *evaluator, const Exprs *exprs, int64_t *integers, size_t count,
                        Error *error) {
    for (size_t i = 0; i < count; i++) {
        TRY(read_int(evaluator, i < exprs->count ? exprs->items[i] : NULL, 1, &integers[i], error));
    }
    return STATUS_OK;
}

Status space_check_range(const char *what, int64_t value, int64_t min, int64_t max, Error *error) {
    return value >= min && value <= max
               ? STATUS_OK
               : error_set(error, STATUS_UNSUPPORTED,
                           "%s is %" PRId64 ", outside %" PRId64 " to %" PRId64, what, value, min,
                           max);
}

static Status check_multiple(const char *what, int64_t value, int64_t unit, Error *error) {
    return value % unit == 0
               ? STATUS_OK
               : error_set(error, STATUS_UNSUPPORTED,
                           "%s is %" PRId64 ", not a multiple of %" PRId64, what, value, unit);
}

/* Zero, or a power of two in the range. */
static Status check_power(const char *what, int64_t value, int64_t min, int64_t max, Error *error) {
    TRY(value == 0 ? STATUS_OK : space_check_range(what, value, min, max, error));
    return (value & (value - 1)) == 0
               ? STATUS_OK
               : error_set(error, STATUS_UNSUPPORTED, "%s is %" PRId64 ", not a power of 2", what,
                           value);
}

static Status require_tma(const Device *device, const char *feature, Error *error) {
    return device_has_tma(device)
               ? STATUS_OK
               : error_set(error, STATUS_UNSUPPORTED, "%s has no %s", device->arch, feature);
}

/* The limits of cuTensorMapEncodeTiled and cuTensorMapEncodeIm2col. */
static Status check_tensor_map(const TensorMap *map, Error *error) {
    TRY(space_check_range("a tensor map's element_bytes", map->element_bytes, 1, 8, error));
    TRY(check_power("a tensor map's element_bytes", map->element_bytes, 1, 8, error));
    TRY(check_power("a tensor map's swizzle_bytes", map->swizzle_bytes, 32, 128, error));
    TRY(check_power("a tensor map's l2_promotion_bytes", map->l2_promotion_bytes, 64, 256, error));
    for (int64_t i = 0; i < map->rank; i++) {
        TRY(space_check_range("a tensor map's dimension", map->dims[i], 1, INT64_C(1) << 32,
                              error));
        TRY(space_check_range("a tensor map's stride", map->stride_bytes[i], 0,
                              (INT64_C(1) << 40) - 1, error));
        TRY(check_multiple("a tensor map's stride", map->stride_bytes[i], 16, error));
        TRY(space_check_range("a tensor map's step", map->steps[i], 1, 8, error));
        TRY(space_check_range("a tensor map's box", map->box[i], 1,
                              map->im2col && i == 1 ? 1024 : 256, error));
    }
    for (int64_t i = 0; map->im2col && i < map->rank - 2; i++) {
        int64_t half = INT64_C(1) << (16 / (map->rank - 2) - 1);
        TRY(space_check_range("an im2col corner", map->lower[i], -half, half - 1, error));
        TRY(space_check_range("an im2col corner", map->upper[i], -half, half - 1, error));
    }
    int64_t row_bytes = map->box[0] * map->element_bytes;
    TRY(check_multiple("the bytes of a box's row", row_bytes, 16, error));
    return map->swizzle_bytes == 0 ? STATUS_OK
                                   : space_check_range("the bytes of a swizzled box's row",
                                                       row_bytes, 16, map->swizzle_bytes, error);
}

static Status make_tensor_map(Evaluator *evaluator, const MapRule *rule, size_t buffer,
                              TensorMap *map, Error *error) {
    const Tensors *tensors = &evaluator->kspace->c->tensors;
    TRY(require_tma(evaluator->kspace->device, "tensor maps", error));
    size_t rank = rule->dims.count;
    int64_t element_bytes =
        buffer < tensors->count ? dtype_array_bytes(tensors->items[buffer].type, 1) : 1;
    map->rank = (int64_t)rank;
    map->im2col = rule->im2col;
    TRY(read_int(evaluator, rule->element_bytes, element_bytes, &map->element_bytes, error));
    TRY(read_int(evaluator, rule->swizzle_bytes, 0, &map->swizzle_bytes, error));
    TRY(read_int(evaluator, rule->l2_promotion_bytes, 0, &map->l2_promotion_bytes, error));
    TRY(read_ints(evaluator, &rule->dims, map->dims, rank, error));
    TRY(read_ints(evaluator, &rule->stride_bytes, map->stride_bytes + 1, rank - 1, error));
    TRY(read_ints(evaluator, &rule->box, map->box, rank, error));
    TRY(read_ints(evaluator, &rule->steps, map->steps, rank, error));
    TRY(read_ints(evaluator, &rule->lower, map->lower, rule->lower.count, error));
    TRY(read_ints(evaluator, &rule->upper, map->upper, rule->upper.count, error));
    return check_tensor_map(map, error);
}

/* What a buffer stands for while it is empty, which for most is itself. A call's buffers are the
 * case's tensors, and then the workspaces. */
static size_t otherwise_of(const KernelSpace *kspace, size_t buffer) {
    const KernelRules *rules = kspace->kernel->rules;
    size_t first = kspace->c->tensors.count;
    if (buffer < first || buffer - first >= rules->workspaces.count) {
        return buffer;
    }
    size_t otherwise = rules->workspaces.items[buffer - first].otherwise;
    return otherwise == SIZE_MAX ? buffer : kspace->buffers[otherwise];
}

size_t kernel_space_buffer(const KernelSpace *kspace, const Call *call, size_t named) {
    size_t buffer = kspace->buffers[named];
    size_t otherwise = otherwise_of(kspace, buffer);
    bool is_replaced =
        otherwise != buffer && call->workspaces.items[buffer - kspace->c->tensors.count].bytes == 0;
    return is_replaced ? otherwise : buffer;
}

static Status make_arg(Arena *arena, Evaluator *evaluator, const Call *call, const ArgRule *rule,
                       Arg *arg, Error *error) {
    arg->kind = rule->kind;
    if (rule->kind != ARG_BUFFER && rule->kind != ARG_TENSOR_MAP) {
        return evaluator_value_arg(arena, evaluator, call, rule, arg, error);
    }
    const KernelSpace *kspace = evaluator->kspace;
    arg->buffer = kernel_space_buffer(kspace, call, rule->buffer);
    if (rule->kind == ARG_BUFFER) {
        return STATUS_OK;
    }
    TensorMap *map = ARENA_NEW(arena, TensorMap, 1);
    arg->map = map;
    size_t otherwise = otherwise_of(kspace, kspace->buffers[rule->buffer]);
    return make_tensor_map(evaluator, rule->map, otherwise, map, error);
}

static void add_constants(Arena *arena, const KernelSpace *kspace, const Call *call,
                          const LaunchRule *rule, Launch *launch) {
    const Tensors *tensors = &kspace->c->tensors;
    for (size_t i = 0; i < rule->constants.count; i++) {
        size_t buffer = kernel_space_buffer(kspace, call, rule->constants.items[i].buffer);
        int64_t bytes = buffer < tensors->count
                            ? tensor_bytes(&tensors->items[buffer])
                            : call->workspaces.items[buffer - tensors->count].bytes;
        if (bytes > 0) {
            VEC_PUSH(arena, launch->constants,
                     (Constant){rule->constants.items[i].name, buffer, bytes});
        }
    }
}

static int64_t known_limit(int64_t limit) {
    return limit > 0 ? limit : INT32_MAX;
}

static Status check_geometry(const Launch *launch, const Device *device, Error *error) {
    bool is_nvidia = arch_find(device->arch)->vendor == VENDOR_NVIDIA;
    for (size_t i = 0; i < 3; i++) {
        int64_t max_threads = is_nvidia && i == 2 ? CUDA_MAX_BLOCK_Z : UINT16_MAX;
        TRY(space_check_range("a block's extent", launch->block[i], 1, max_threads, error));
        /* HIP counts a grid in threads, 32 bits to a dimension. */
        int64_t cuda_max_blocks = i == 0 ? INT32_MAX : CUDA_MAX_GRID_YZ;
        int64_t max_blocks = is_nvidia ? cuda_max_blocks : (int64_t)UINT32_MAX / launch->block[i];
        TRY(space_check_range("the grid's extent", launch->grid[i], 1, max_blocks, error));
        TRY(space_check_range("a cluster's extent", launch->cluster[i], 1, MAX_CLUSTER_BLOCKS,
                              error));
        TRY(check_multiple("the grid's extent", launch->grid[i], launch->cluster[i], error));
    }
    TRY(space_check_range("the number of threads in a block",
                          launch->block[0] * launch->block[1] * launch->block[2], 1,
                          known_limit(device->max_threads), error));
    TRY(space_check_range("shared_bytes", launch->shared_bytes, 0,
                          known_limit(device->max_shared_bytes), error));
    int64_t clustered = launch->cluster[0] * launch->cluster[1] * launch->cluster[2];
    TRY(space_check_range("the number of blocks in a cluster", clustered, 1, MAX_CLUSTER_BLOCKS,
                          error));
    return clustered == 1 ? STATUS_OK : require_tma(device, "clusters", error);
}

static Status make_launch(Arena *arena, Evaluator *evaluator, const Call *call,
                          const LaunchRule *rule, Launch *launch, Error *error) {
    TRY(evaluator_entry(arena, evaluator, rule->entry, &launch->entry, error));
    add_constants(arena, evaluator->kspace, call, rule, launch);
    TRY(read_ints(evaluator, &rule->grid, launch->grid, 3, error));
    TRY(read_ints(evaluator, &rule->block, launch->block, 3, error));
    TRY(read_ints(evaluator, &rule->cluster, launch->cluster, 3, error));
    TRY(read_int(evaluator, rule->shared_bytes, 0, &launch->shared_bytes, error));
    TRY(read_bool(evaluator, rule->overlaps, &launch->overlaps, error));
    TRY(check_geometry(launch, evaluator->kspace->device, error));
    launch->args.items = ARENA_NEW(arena, Arg, rule->args.count);
    launch->args.count = launch->args.capacity = rule->args.count;
    for (size_t i = 0; i < rule->args.count; i++) {
        TRY(make_arg(arena, evaluator, call, &rule->args.items[i], &launch->args.items[i], error));
    }
    return STATUS_OK;
}

Status evaluator_call(Arena *arena, Evaluator *evaluator, const LaunchRules *launches, Call *call,
                      Error *error) {
    const KernelRules *rules = evaluator->kspace->kernel->rules;
    *call = (Call){.library = "", .library_config = "", .program.macros = ""};
    for (size_t i = 0; i < rules->workspaces.count; i++) {
        const WorkspaceRule *rule = &rules->workspaces.items[i];
        Workspace workspace = {.name = rule->name.name, .kind = rule->kind};
        TRY(expr_eval_int(rule->bytes, &evaluator->scope, &workspace.bytes, error));
        TRY(space_check_range("a workspace's size", workspace.bytes, 0, INT64_MAX, error));
        VEC_PUSH(arena, call->workspaces, workspace);
    }
    if (evaluator->kspace->names_absent_tensor) {
        VEC_PUSH(arena, call->workspaces, (Workspace){.name = "absent"});
    }
    call->launches.items = ARENA_NEW(arena, Launch, launches->count);
    call->launches.capacity = launches->count;
    for (size_t i = 0; i < launches->count; i++) {
        bool wanted = true;
        TRY(read_bool(evaluator, launches->items[i].when, &wanted, error));
        if (wanted) {
            Launch *launch = &call->launches.items[call->launches.count++];
            TRY(make_launch(arena, evaluator, call, &launches->items[i], launch, error));
            launch->overlaps =
                launch->overlaps && call->launches.count > 1 && launch->constants.count == 0;
        }
    }
    if (call->launches.count == 0 && launches != &rules->setup) {
        return error_set(error, STATUS_UNSUPPORTED, "the 'when' of every launch is false");
    }
    return STATUS_OK;
}

#include "import/pool_record.h"

#include "util/size.h"

bool tensor_is_contiguous(Value shape, Value strides) {
    int64_t packed = 1;
    for (size_t i = size_min(strides.list.count, shape.list.count); i-- > 0;) {
        int64_t size = shape.list.items[i];
        if ((size != 1 && strides.list.items[i] != packed) || !size_mul(packed, size, &packed)) {
            return false;
        }
    }
    return strides.list.count == 0 || strides.list.count == shape.list.count;
}

Status pool_record_add(LogRecord *record, const PoolRecord *pool, Error *error) {
    if (!tensor_is_contiguous(pool->shape, pool->strides)) {
        return error_set(error, STATUS_BAD_INPUT,
                         "the pooling's input is channels-last or strided, and avgpool takes only "
                         "a contiguous, channels-first one");
    }
    Arena *arena = record->arena;
    size_t axes = pool->shape.list.count - POOL_LEADING_DIMS;
    int64_t *steps = ARENA_NEW(arena, int64_t, axes);
    int64_t *pads = ARENA_NEW(arena, int64_t, 2 * axes);
    bool is_padded = false;
    for (size_t i = 0; i < axes; i++) {
        /* What has no effect is left at its default, so that equal poolings are one case. */
        bool is_one_window = pool->pad[i] == 0 && pool->step[i] > 0 &&
                             pool->window[i] == pool->shape.list.items[POOL_LEADING_DIMS + i];
        steps[i] = is_one_window ? 1 : pool->step[i];
        pads[i] = pads[axes + i] = pool->pad[i];
        is_padded |= pool->pad[i] != 0;
    }
    const Binding values[] = {
        {"shape", pool->shape},
        {"dtype", value_text(dtype_name(pool->type))},
        {"kernel_shape", value_list(arena_copy(arena, pool->window, axes, sizeof *steps), axes)},
        {"strides", value_list(steps, axes)},
        {"pads", value_list(pads, 2 * axes)},
        {"ceil_mode", value_int(pool->rounds_up)},
        {"count_include_pad", value_int(pool->counts_padding && is_padded)},
    };
    CaseSpec problem = {.op = &op_avgpool};
    VEC_APPEND(arena, problem.values, values, COUNT_OF(values));
    VEC_PUSH(arena, record->problems, problem);
    return STATUS_OK;
}

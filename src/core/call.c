#include "core/call.h"

#include "util/wire.h"

#include <inttypes.h>
#include <string.h>

BufferList launch_buffers(Arena *arena, const Launch *launch) {
    BufferList buffers = {0};
    for (size_t i = 0; i < launch->args.count; i++) {
        const Arg *arg = &launch->args.items[i];
        if (arg->kind == ARG_BUFFER || arg->kind == ARG_TENSOR_MAP) {
            VEC_PUSH(arena, buffers, arg->buffer);
        }
        for (size_t j = 0; arg->kind == ARG_STRUCT && j < arg->members->pointers.count; j++) {
            VEC_PUSH(arena, buffers, arg->members->pointers.items[j].buffer);
        }
    }
    for (size_t i = 0; i < launch->constants.count; i++) {
        VEC_PUSH(arena, buffers, launch->constants.items[i].buffer);
    }
    return buffers;
}

void struct_arg_pack(const StructArg *members, void *const *buffers, void *to) {
    memcpy(to, members->bytes.data, members->bytes.size);
    for (size_t i = 0; i < members->pointers.count; i++) {
        StructPointer pointer = members->pointers.items[i];
        memcpy((char *)to + pointer.offset, (const void *)&buffers[pointer.buffer], sizeof(void *));
    }
}

static void put_ints(Buf *out, const int64_t *items, size_t count) {
    for (size_t i = 0; i < count; i++) {
        wire_put_int(out, items[i]);
    }
}

static void put_tensor_map(Buf *out, const TensorMap *map) {
    const int64_t scalars[] = {map->element_bytes, map->rank, map->swizzle_bytes,
                               map->l2_promotion_bytes, map->im2col};
    put_ints(out, scalars, COUNT_OF(scalars));
    put_ints(out, map->dims, COUNT_OF(map->dims));
    put_ints(out, map->stride_bytes, COUNT_OF(map->stride_bytes));
    put_ints(out, map->box, COUNT_OF(map->box));
    put_ints(out, map->steps, COUNT_OF(map->steps));
    put_ints(out, map->lower, COUNT_OF(map->lower));
    put_ints(out, map->upper, COUNT_OF(map->upper));
}

static void put_struct(Buf *out, const StructArg *members) {
    wire_put_bytes(out, members->bytes.data, members->bytes.size);
    wire_put_size(out, members->pointers.count);
    for (size_t i = 0; i < members->pointers.count; i++) {
        wire_put_size(out, members->pointers.items[i].offset);
        wire_put_size(out, members->pointers.items[i].buffer);
    }
}

static void put_arg(Buf *out, const Arg *arg) {
    wire_put_int(out, arg->kind);
    if (arg->kind == ARG_I32 || arg->kind == ARG_I64) {
        wire_put_int(out, arg->integer);
    } else if (arg->kind == ARG_F32 || arg->kind == ARG_F64) {
        wire_put_real(out, arg->real);
    } else if (arg->kind == ARG_STRUCT) {
        put_struct(out, arg->members);
    } else {
        wire_put_size(out, arg->buffer);
    }
    if (arg->kind == ARG_TENSOR_MAP) {
        put_tensor_map(out, arg->map);
    }
}

void launch_write(Buf *out, const Launch *launch) {
    wire_put_text(out, launch->entry);
    put_ints(out, launch->grid, COUNT_OF(launch->grid));
    put_ints(out, launch->block, COUNT_OF(launch->block));
    put_ints(out, launch->cluster, COUNT_OF(launch->cluster));
    wire_put_int(out, launch->shared_bytes);
    bool has_constants = launch->constants.count > 0;
    wire_put_int(out, (launch->overlaps ? LAUNCH_OVERLAPS : 0) |
                          (has_constants ? LAUNCH_HAS_CONSTANTS : 0));
    wire_put_size(out, launch->args.count);
    for (size_t i = 0; i < launch->args.count; i++) {
        put_arg(out, &launch->args.items[i]);
    }
    if (has_constants) {
        wire_put_size(out, launch->constants.count);
    }
    for (size_t i = 0; i < launch->constants.count; i++) {
        wire_put_text(out, launch->constants.items[i].name);
        wire_put_size(out, launch->constants.items[i].buffer);
        wire_put_int(out, launch->constants.items[i].bytes);
    }
}

void call_hash(const Call *call, Hasher *hasher) {
    Buf bytes = {0};
    wire_put_text(&bytes, call->library);
    wire_put_text(&bytes, call->library_config);
    wire_put_text(&bytes, call->program.key.hex);
    wire_put_size(&bytes, call->workspaces.count);
    for (size_t i = 0; i < call->workspaces.count; i++) {
        wire_put_int(&bytes, call->workspaces.items[i].bytes);
        wire_put_int(&bytes, call->workspaces.items[i].kind);
    }
    wire_put_size(&bytes, call->launches.count);
    for (size_t i = 0; i < call->launches.count; i++) {
        launch_write(&bytes, &call->launches.items[i]);
    }
    hasher_add(hasher, bytes.data, bytes.size);
    buf_free(&bytes);
}

static void add_extents(Buf *out, const char *name, const int64_t extents[3]) {
    buf_printf(out, " %s=%" PRId64 "x%" PRId64 "x%" PRId64, name, extents[0], extents[1],
               extents[2]);
}

const char *call_geometry(Arena *arena, const Call *call) {
    if (program_is_python(&call->program)) {
        return arena_printf(arena, "%s %s", call->launches.items[0].entry,
                            call->program.source->flags.items[PYTHON_VERSIONS]);
    }
    Buf text = {0};
    for (size_t i = 0; i < call->launches.count; i++) {
        const Launch *launch = &call->launches.items[i];
        buf_add_text(&text, i == 0 ? "" : "; ");
        buf_add_text(&text, launch->entry);
        add_extents(&text, "grid", launch->grid);
        add_extents(&text, "block", launch->block);
        buf_printf(&text, " shared=%" PRId64, launch->shared_bytes);
        if (launch->cluster[0] > 1 || launch->cluster[1] > 1 || launch->cluster[2] > 1) {
            add_extents(&text, "cluster", launch->cluster);
        }
    }
    return buf_finish(&text, arena);
}

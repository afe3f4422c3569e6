#include "core/call_wire.h"

#include "core/pattern.h"

#include <string.h>

static void ints_read(WireReader *in, int64_t *items, size_t count) {
    for (size_t i = 0; i < count; i++) {
        items[i] = wire_get_int(in);
    }
}

static int64_t size_read(WireReader *in) {
    int64_t size = wire_get_int(in);
    in->damaged |= size < 0;
    return in->damaged ? 0 : size;
}

static const TensorMap *map_read(WireReader *in, Arena *arena) {
    TensorMap *map = ARENA_NEW(arena, TensorMap, 1);
    map->element_bytes = size_read(in);
    map->rank = (int64_t)wire_get_below(in, TENSOR_MAP_MAX_RANK + 1);
    map->swizzle_bytes = size_read(in);
    map->l2_promotion_bytes = size_read(in);
    map->im2col = wire_get_below(in, 2) != 0;
    ints_read(in, map->dims, COUNT_OF(map->dims));
    ints_read(in, map->stride_bytes, COUNT_OF(map->stride_bytes));
    ints_read(in, map->box, COUNT_OF(map->box));
    ints_read(in, map->steps, COUNT_OF(map->steps));
    ints_read(in, map->lower, COUNT_OF(map->lower));
    ints_read(in, map->upper, COUNT_OF(map->upper));
    return map;
}

static const StructArg *struct_read(WireReader *in, Arena *arena) {
    StructArg *members = ARENA_NEW(arena, StructArg, 1);
    Bytes bytes = wire_get_bytes(in);
    in->damaged |= bytes.size == 0 || bytes.size > MAX_STRUCT_BYTES;
    members->bytes = in->damaged
                         ? (Bytes){"", 0}
                         : (Bytes){arena_copy(arena, bytes.data, bytes.size, 1), bytes.size};
    for (size_t left = wire_get_count(in); left > 0 && !in->damaged; left--) {
        StructPointer pointer = {.offset = wire_get_below(in, bytes.size)};
        pointer.buffer = (size_t)size_read(in);
        in->damaged |= pointer.offset + sizeof(void *) > bytes.size;
        VEC_PUSH(arena, members->pointers, pointer);
    }
    return members;
}

static Arg arg_read(WireReader *in, Arena *arena) {
    Arg arg = {.kind = (ArgKind)wire_get_below(in, ARG_KIND_COUNT)};
    if (arg.kind == ARG_BUFFER || arg.kind == ARG_TENSOR_MAP) {
        arg.buffer = (size_t)size_read(in);
    } else if (arg.kind == ARG_I32 || arg.kind == ARG_I64) {
        arg.integer = wire_get_int(in);
    } else if (arg.kind == ARG_STRUCT) {
        arg.members = struct_read(in, arena);
    } else {
        arg.real = wire_get_real(in);
    }
    if (arg.kind == ARG_TENSOR_MAP) {
        arg.map = map_read(in, arena);
    }
    return arg;
}

Launch launch_read(WireReader *in, Arena *arena) {
    Launch launch = {.entry = wire_get_text(in, arena)};
    ints_read(in, launch.grid, 3);
    ints_read(in, launch.block, 3);
    ints_read(in, launch.cluster, 3);
    launch.shared_bytes = size_read(in);
    size_t flags = wire_get_below(in, LAUNCH_FLAGS_END);
    launch.overlaps = (flags & LAUNCH_OVERLAPS) != 0;
    for (size_t left = wire_get_count(in); left > 0 && !in->damaged; left--) {
        VEC_PUSH(arena, launch.args, arg_read(in, arena));
    }
    size_t constants = (flags & LAUNCH_HAS_CONSTANTS) != 0 ? wire_get_count(in) : 0;
    for (; constants > 0 && !in->damaged; constants--) {
        Constant constant = {.name = wire_get_text(in, arena)};
        constant.buffer = (size_t)size_read(in);
        constant.bytes = size_read(in);
        VEC_PUSH(arena, launch.constants, constant);
    }
    return launch;
}

void call_write(Buf *out, const Call *call) {
    wire_put_text(out, call->library);
    wire_put_text(out, call->library_config);
    wire_put_text(out, call->program.macros);
    wire_put_digest(out, &call->program.key);
    wire_put_size(out, call->workspaces.count);
    for (size_t i = 0; i < call->workspaces.count; i++) {
        wire_put_text(out, call->workspaces.items[i].name);
        wire_put_int(out, call->workspaces.items[i].bytes);
        wire_put_int(out, call->workspaces.items[i].kind);
    }
    wire_put_size(out, call->launches.count);
    for (size_t i = 0; i < call->launches.count; i++) {
        launch_write(out, &call->launches.items[i]);
    }
}

void call_read(WireReader *in, Arena *arena, Call *call) {
    *call = (Call){.library = wire_get_text(in, arena)};
    call->library_config = wire_get_text(in, arena);
    call->program.macros = wire_get_text(in, arena);
    call->program.key = wire_get_digest(in);
    for (size_t left = wire_get_count(in); left > 0 && !in->damaged; left--) {
        Workspace workspace = {.name = wire_get_text(in, arena)};
        workspace.bytes = size_read(in);
        workspace.kind = (WorkspaceKind)wire_get_below(in, WORKSPACE_KIND_COUNT);
        VEC_PUSH(arena, call->workspaces, workspace);
    }
    for (size_t left = wire_get_count(in); left > 0 && !in->damaged; left--) {
        VEC_PUSH(arena, call->launches, launch_read(in, arena));
    }
}

void source_write(Buf *out, const Source *source) {
    wire_put_size(out, source->files.count);
    for (size_t i = 0; i < source->files.count; i++) {
        wire_put_text(out, source->files.items[i].name);
        wire_put_text(out, source->files.items[i].path);
        wire_put_text(out, source->files.items[i].text);
    }
    wire_put_strings(out, &source->flags);
    wire_put_digest(out, &source->digest);
}

void source_read(WireReader *in, Arena *arena, Source *source) {
    *source = (Source){0};
    for (size_t left = wire_get_count(in); left > 0 && !in->damaged; left--) {
        SourceFile file = {.name = wire_get_text(in, arena)};
        file.path = wire_get_text(in, arena);
        file.text = wire_get_text(in, arena);
        VEC_PUSH(arena, source->files, file);
    }
    source->flags = wire_get_strings(in, arena);
    source->digest = wire_get_digest(in);
}

static void tensor_write(Buf *out, const Tensor *tensor) {
    wire_put_text(out, tensor->name);
    wire_put_int(out, tensor->type);
    wire_put_int(out, tensor->role);
    wire_put_int(out, tensor->elements);
    wire_put_int(out, tensor->reference_type);
    wire_put_int(out, tensor->fill.kind);
    wire_put_int(out, tensor->fill.where);
    wire_put_real(out, tensor->fill.scale);
    wire_put_real(out, tensor->fill.offset);
    wire_put_real(out, tensor->fill.density);
    wire_put_int(out, tensor->fill.seed);
    wire_put_real(out, tensor->fill.outlier);
    wire_put_real(out, tensor->fill.share);
    wire_put_int(out, tensor->row_length);
    wire_put_int(out, tensor->row_step);
    wire_put_real(out, tensor->tolerance.relative);
    wire_put_real(out, tensor->tolerance.absolute);
    wire_put_int(out, tensor->fits_tolerance);
    /* A worker runs on its rank's machine, so a pattern travels as it lies in memory. */
    wire_put_bytes(out, tensor->pattern, tensor->pattern != NULL ? sizeof(CheckPattern) : 0);
}

static const CheckPattern *pattern_read(WireReader *in, Arena *arena) {
    Bytes bytes = wire_get_bytes(in);
    if (bytes.size != sizeof(CheckPattern)) {
        in->damaged |= bytes.size != 0;
        return NULL;
    }
    CheckPattern *pattern = ARENA_NEW(arena, CheckPattern, 1);
    memcpy(pattern, bytes.data, sizeof *pattern);
    in->damaged |= pattern->lines.kinds > MAX_LINE_KINDS ||
                   pattern->crossing.kinds > (int64_t)COUNT_OF(pattern->kinds[0].tolerances);
    return pattern;
}

static Dtype dtype_read(WireReader *in) {
    Dtype type = (Dtype)wire_get_below(in, DTYPE_COUNT);
    in->damaged |= !dtype_can_be_input(type);
    return type;
}

static Tensor tensor_read(WireReader *in, Arena *arena) {
    Tensor tensor = {.name = wire_get_text(in, arena)};
    tensor.type = dtype_read(in);
    tensor.role = (TensorRole)wire_get_below(in, TENSOR_ROLE_COUNT);
    tensor.elements = size_read(in);
    tensor.reference_type = dtype_read(in);
    in->damaged |= tensor.role != TENSOR_INPUT &&
                   !(dtype_is_runnable(tensor.type) && dtype_is_runnable(tensor.reference_type));
    tensor.fill.kind = (FillKind)wire_get_below(in, FILL_KIND_COUNT);
    tensor.fill.where = (Outliers)wire_get_below(in, OUTLIERS_COUNT);
    tensor.fill.scale = wire_get_real(in);
    tensor.fill.offset = wire_get_real(in);
    tensor.fill.density = wire_get_real(in);
    tensor.fill.seed = wire_get_int(in);
    tensor.fill.outlier = wire_get_real(in);
    tensor.fill.share = wire_get_real(in);
    tensor.row_length = size_read(in);
    tensor.row_step = size_read(in);
    tensor.tolerance.relative = wire_get_real(in);
    tensor.tolerance.absolute = wire_get_real(in);
    tensor.fits_tolerance = wire_get_below(in, 2) != 0;
    tensor.pattern = pattern_read(in, arena);
    return tensor;
}

void problem_write(Buf *out, const Problem *problem) {
    wire_put_size(out, problem->tensors.count);
    for (size_t i = 0; i < problem->tensors.count; i++) {
        tensor_write(out, &problem->tensors.items[i]);
    }
    wire_put_size(out, problem->checks.wanted);
    wire_put_size(out, problem->checks.required);
    call_write(out, &problem->setup);
    call_write(out, &problem->reference);
    wire_put_text(out, problem->op);
    wire_put_bindings(out, &problem->params);
}

void problem_read(WireReader *in, Arena *arena, Problem *problem) {
    *problem = (Problem){0};
    for (size_t left = wire_get_count(in); left > 0 && !in->damaged; left--) {
        VEC_PUSH(arena, problem->tensors, tensor_read(in, arena));
    }
    problem->checks.wanted = (size_t)wire_get_below(in, MAX_ROUNDS + 2);
    problem->checks.required = (size_t)wire_get_below(in, MAX_ROUNDS + 2);
    call_read(in, arena, &problem->setup);
    call_read(in, arena, &problem->reference);
    problem->op = wire_get_text(in, arena);
    problem->params = wire_get_bindings(in, arena);
}

/* The host half of an exported source: a function that launches the kernels on a stream. */
#include "export/codegen/standalone.h"

#include "export/codegen/isolation.h"
#include "util/size.h"

#include <inttypes.h>

enum { WORKSPACE_ALIGNMENT = 1024, PORTABLE_CLUSTER_BLOCKS = 8 };

/* Asked of the runtime, so that the file needs no -lcuda. */
static const char driver_lookup[] =
    "static void *hs_driver_function(const char *name) {\n"
    "    void *function = nullptr;\n"
    "#if CUDART_VERSION >= 12050\n"
    "    cudaGetDriverEntryPointByVersion(name, &function, 12000, cudaEnableDefault, nullptr);\n"
    "#else\n"
    "    cudaGetDriverEntryPoint(name, &function, cudaEnableDefault, nullptr);\n"
    "#endif\n"
    "    return function;\n"
    "}\n\n";

static const char *api(const Standalone *unit) {
    return unit->is_cuda ? "cuda" : "hip";
}

/* Where a workspace starts in the caller's one block; past the last, the block's size. */
static int64_t workspace_offset(const Call *call, size_t workspace) {
    int64_t offset = 0;
    for (size_t i = 0; i < workspace; i++) {
        offset += size_ceil_div(call->workspaces.items[i].bytes, WORKSPACE_ALIGNMENT) *
                  WORKSPACE_ALIGNMENT;
    }
    return offset;
}

static const char *pointer_to(const Standalone *unit, size_t buffer) {
    if (buffer < unit->tensors->count) {
        const Tensor *tensor = &unit->tensors->items[buffer];
        return tensor->elements == 0
                   ? "nullptr"
                   : arena_printf(unit->arena, "const_cast<void *>(%s_data)", tensor->name);
    }
    size_t workspace = buffer - unit->tensors->count;
    return unit->call->workspaces.items[workspace].bytes == 0
               ? "nullptr"
               : arena_printf(unit->arena, "static_cast<char *>(workspace) + %" PRId64,
                              workspace_offset(unit->call, workspace));
}

static void add_signature(const Standalone *unit, Buf *out) {
    buf_printf(out, "extern \"C\" %sError_t %s(", api(unit), unit->symbol);
    for (size_t i = 0; i < unit->tensors->count; i++) {
        const Tensor *tensor = &unit->tensors->items[i];
        if (tensor->elements > 0) {
            buf_printf(out, "%svoid *%s_data, ", tensor->role == TENSOR_INPUT ? "const " : "",
                       tensor->name);
        }
    }
    buf_printf(out, "void *workspace, %sStream_t stream)", api(unit));
}

void standalone_add_interface(const Standalone *unit, const char *indent, Buf *out) {
    buf_printf(out, "%sextern \"C\" size_t %s_workspace_bytes(void);\n%s", indent, unit->symbol,
               indent);
    add_signature(unit, out);
    buf_add_text(out, ";\n");
}

static void add_array(Buf *out, const char *declaration, const int64_t *items, int64_t count) {
    buf_printf(out, "            const %s[%d] = {", declaration, TENSOR_MAP_MAX_RANK);
    for (int64_t i = 0; i < count; i++) {
        buf_printf(out, "%s%" PRId64, i == 0 ? "" : ", ", items[i]);
    }
    buf_add_text(out, "};\n");
}

static const char *bytes_or_none(Arena *arena, int64_t bytes, const char *before) {
    return bytes == 0 ? "NONE" : arena_printf(arena, "%s%" PRId64 "B", before, bytes);
}

static void add_tensor_map(const Standalone *unit, const Arg *arg, size_t position, Buf *out) {
    const TensorMap *map = arg->map;
    const char *encoder = map->im2col ? "cuTensorMapEncodeIm2col" : "cuTensorMapEncodeTiled";
    buf_printf(out, "        CUtensorMap hs_arg%zu;\n        {\n", position);
    add_array(out, "cuuint64_t hs_dims", map->dims, map->rank);
    add_array(out, "cuuint64_t hs_strides", map->stride_bytes + 1, map->rank - 1);
    add_array(out, "cuuint32_t hs_steps", map->steps, map->rank);
    const char *window = "hs_box";
    if (map->im2col) {
        add_array(out, "int hs_lower", map->lower, map->rank - 2);
        add_array(out, "int hs_upper", map->upper, map->rank - 2);
        window = arena_printf(unit->arena, "hs_lower, hs_upper, %" PRId64 ", %" PRId64, map->box[0],
                              map->box[1]);
    } else {
        add_array(out, "cuuint32_t hs_box", map->box, map->rank);
    }
    buf_printf(
        out,
        "            static const auto hs_encode =\n"
        "                reinterpret_cast<decltype(&%s)>(hs_driver_function(\"%s\"));\n"
        "            if (hs_encode == nullptr) return cudaErrorNotSupported;\n"
        "            if (hs_encode(&hs_arg%zu, CU_TENSOR_MAP_DATA_TYPE_UINT%d, %d, %s,\n"
        "                          hs_dims, hs_strides, %s, hs_steps,\n"
        "                          CU_TENSOR_MAP_INTERLEAVE_NONE, CU_TENSOR_MAP_SWIZZLE_%s,\n"
        "                          CU_TENSOR_MAP_L2_PROMOTION_%s,\n"
        "                          CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE) != CUDA_SUCCESS)\n"
        "                return cudaErrorInvalidValue;\n"
        "        }\n",
        encoder, encoder, position, (int)(8 * map->element_bytes), (int)map->rank,
        pointer_to(unit, arg->buffer), window, bytes_or_none(unit->arena, map->swizzle_bytes, ""),
        bytes_or_none(unit->arena, map->l2_promotion_bytes, "L2_"));
}

static void add_struct(const Standalone *unit, const StructArg *members, size_t position,
                       Buf *out) {
    const unsigned char *bytes = members->bytes.data;
    buf_printf(out, "        alignas(16) unsigned char hs_arg%zu[] = {", position);
    for (size_t i = 0; i < members->bytes.size; i++) {
        buf_printf(out, "%s%d,", i % 16 == 0 ? "\n            " : " ", bytes[i]);
    }
    buf_add_text(out, "\n        };\n");
    for (size_t i = 0; i < members->pointers.count; i++) {
        StructPointer pointer = members->pointers.items[i];
        buf_printf(out,
                   "        void *hs_arg%zu_%zu = %s;\n"
                   "        memcpy(hs_arg%zu + %zu, &hs_arg%zu_%zu, sizeof(void *));\n",
                   position, i, pointer_to(unit, pointer.buffer), position, pointer.offset,
                   position, i);
    }
}

static void add_argument(const Standalone *unit, const Arg *arg, size_t position, Buf *out) {
    switch (arg->kind) {
    case ARG_TENSOR_MAP:
        add_tensor_map(unit, arg, position, out);
        break;
    case ARG_STRUCT:
        add_struct(unit, arg->members, position, out);
        break;
    case ARG_I32:
    case ARG_I64:
        buf_printf(out, "        %s hs_arg%zu = %" PRId64 ";\n",
                   arg->kind == ARG_I32 ? "int" : "long long", position, arg->integer);
        break;
    case ARG_F32:
    case ARG_F64:
        buf_printf(out, "        %s hs_arg%zu = %.17e;\n",
                   arg->kind == ARG_F32 ? "float" : "double", position, arg->real);
        break;
    default:
        buf_printf(out, "        void *hs_arg%zu = %s;\n", position, pointer_to(unit, arg->buffer));
    }
}

static const char *dim3_of(Arena *arena, const int64_t sizes[3]) {
    return arena_printf(arena, "dim3(%" PRId64 ", %" PRId64 ", %" PRId64 ")", sizes[0], sizes[1],
                        sizes[2]);
}

static void add_function_attribute(Buf *out, const char *name, int64_t value) {
    buf_printf(out, "        HS_CHECK(cudaFuncSetAttribute(hs_kernel, cudaFuncAttribute%s, %d));\n",
               name, (int)value);
}

static void add_cuda_launch(const Standalone *unit, const Launch *launch, Buf *out) {
    int64_t cluster_blocks = launch->cluster[0] * launch->cluster[1] * launch->cluster[2];
    int count = 0;
    if (launch->shared_bytes > 0) {
        add_function_attribute(out, "MaxDynamicSharedMemorySize", launch->shared_bytes);
    }
    if (cluster_blocks > PORTABLE_CLUSTER_BLOCKS) {
        add_function_attribute(out, "NonPortableClusterSizeAllowed", 1);
    }
    buf_add_text(out, "        cudaLaunchAttribute hs_attributes[2] = {};\n");
    if (cluster_blocks > 1) {
        buf_printf(out,
                   "        hs_attributes[0].id = cudaLaunchAttributeClusterDimension;\n"
                   "        hs_attributes[0].val.clusterDim = {%d, %d, %d};\n",
                   (int)launch->cluster[0], (int)launch->cluster[1], (int)launch->cluster[2]);
        count++;
    }
    if (launch->overlaps && arch_find(unit->device->arch)->has_tma) {
        buf_printf(out,
                   "        hs_attributes[%d].id = "
                   "cudaLaunchAttributeProgrammaticStreamSerialization;\n"
                   "        hs_attributes[%d].val.programmaticStreamSerializationAllowed = 1;\n",
                   count, count);
        count++;
    }
    buf_printf(out,
               "        const cudaLaunchConfig_t hs_config = {%s, %s, %" PRId64
               ", stream, hs_attributes, %d};\n"
               "        HS_CHECK(cudaLaunchKernelExC(&hs_config, hs_kernel, hs_args));\n",
               dim3_of(unit->arena, launch->grid), dim3_of(unit->arena, launch->block),
               launch->shared_bytes, count);
}

static void add_launch(const Standalone *unit, const Launch *launch, Buf *out) {
    const char *kernel =
        unit->symbols.count > 0
            ? arena_printf(unit->arena, "%s()", standalone_finder(unit, launch->entry))
            : isolation_kernel_name(unit, launch->entry);
    buf_printf(out, "    {\n        const void *hs_kernel = reinterpret_cast<const void *>(%s);\n",
               kernel);
    for (size_t i = 0; i < launch->constants.count; i++) {
        const Constant *constant = &launch->constants.items[i];
        buf_printf(out,
                   "        HS_CHECK(%sMemcpyToSymbolAsync(%s(), %s, %" PRId64
                   ", 0, %sMemcpyDeviceToDevice, stream));\n",
                   api(unit), standalone_finder(unit, constant->name),
                   pointer_to(unit, constant->buffer), constant->bytes, api(unit));
    }
    for (size_t i = 0; i < launch->args.count; i++) {
        add_argument(unit, &launch->args.items[i], i, out);
    }
    buf_add_text(out, "        void *hs_args[] = {");
    for (size_t i = 0; i < launch->args.count; i++) {
        buf_printf(out, "&hs_arg%zu, ", i);
    }
    buf_add_text(out, "nullptr};\n");
    if (unit->is_cuda) {
        add_cuda_launch(unit, launch, out);
    } else {
        buf_printf(out,
                   "        HS_CHECK(hipLaunchKernel(hs_kernel, %s, %s, hs_args, %" PRId64
                   ", stream));\n",
                   dim3_of(unit->arena, launch->grid), dim3_of(unit->arena, launch->block),
                   launch->shared_bytes);
    }
    buf_add_text(out, "    }\n");
}

static bool has_tensor_maps(const Call *call) {
    for (size_t i = 0; i < call->launches.count; i++) {
        for (size_t j = 0; j < call->launches.items[i].args.count; j++) {
            if (call->launches.items[i].args.items[j].kind == ARG_TENSOR_MAP) {
                return true;
            }
        }
    }
    return false;
}

void standalone_add_launcher(const Standalone *unit, Buf *out) {
    const Call *call = unit->call;
    buf_printf(out,
               "\n#define HS_CHECK(call) \\\n"
               "    if (const auto hs_error = (call); hs_error != %sSuccess) return hs_error\n\n%s"
               "extern \"C\" size_t %s_workspace_bytes(void) {\n    return %" PRId64 ";\n}\n\n",
               api(unit), has_tensor_maps(call) ? driver_lookup : "", unit->symbol,
               workspace_offset(call, call->workspaces.count));
    add_signature(unit, out);
    buf_add_text(out, " {\n    (void)workspace;\n");
    for (size_t i = 0; i < call->workspaces.count; i++) {
        const Workspace *workspace = &call->workspaces.items[i];
        if (workspace->kind == WORKSPACE_ZEROED && workspace->bytes > 0) {
            buf_printf(out, "    HS_CHECK(%sMemsetAsync(%s, 0, %" PRId64 ", stream));\n", api(unit),
                       pointer_to(unit, unit->tensors->count + i), workspace->bytes);
        }
    }
    for (size_t i = 0; i < call->launches.count; i++) {
        add_launch(unit, &call->launches.items[i], out);
    }
    buf_printf(out, "    return %sSuccess;\n}\n", api(unit));
}

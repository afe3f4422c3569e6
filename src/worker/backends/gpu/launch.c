/* Loading and launching kernels. */
#include "core/symbols.h"
#include "worker/backends/gpu/runtime.h"

#include <stdlib.h>
#include <string.h>

struct Module {
    hipModule_t handle;
    Bytes image;
    Arena arena; /* its functions, and its image, which ROCm may go on reading */
};

typedef union {
    _Alignas(TENSOR_MAP_BYTES) unsigned char map[TENSOR_MAP_BYTES];
    void *address;
    int64_t integer; /* little-endian, so it serves a parameter of any width */
    float f32;
    double f64;
} Packed;

Status backend_load(Bytes binary, Module **module, Error *error) {
    if (binary.size == 0) {
        return error_set(error, STATUS_UNSUPPORTED, "the binary is empty");
    }
    Module loaded = {0};
    loaded.image = (Bytes){arena_copy(&loaded.arena, binary.data, binary.size, 1), binary.size};
    Status status = gpu_check(gpu.hipModuleLoadData(&loaded.handle, loaded.image.data),
                              "loading the binary", error);
    if (status != STATUS_OK) {
        arena_free(&loaded.arena);
        return status;
    }
    *module = mem_alloc(1, sizeof **module);
    **module = loaded;
    return STATUS_OK;
}

void backend_unload(Module *module) {
    (void)gpu.hipModuleUnload(module->handle);
    arena_free(&module->arena);
    free(module);
}

Status backend_find(Module *module, const char *entry, Function **function,
                    FunctionResources *resources, Error *error) {
    Function *found = ARENA_NEW(&module->arena, Function, 1);
    found->signature.entry = arena_strdup(&module->arena, entry);
    found->module = module;
    hipError_t result = gpu.hipModuleGetFunction(&found->handle, module->handle,
                                                 symbols_find(module->image, entry));
    if (result == hipErrorNotFound) {
        return signature_refuse_entry(entry, error);
    }
    TRY(gpu_check(result, entry, error));
    enum { REGISTERS, SHARED_BYTES, LOCAL_BYTES, MAX_THREADS, WANTED };
    static const unsigned attributes[WANTED] = {
        HIP_FUNC_ATTRIBUTE_NUM_REGS, HIP_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES,
        HIP_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES, HIP_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK};
    int values[WANTED] = {0};
    for (size_t i = 0; i < WANTED; i++) {
        TRY(gpu_check(gpu.hipFuncGetAttribute(&values[i], attributes[i], found->handle), entry,
                      error));
    }
    found->signature.max_threads = values[MAX_THREADS];
    found->signature.max_shared_bytes = gpu.info->max_shared_bytes - values[SHARED_BYTES];
    *resources = (FunctionResources){values[REGISTERS], values[SHARED_BYTES], values[LOCAL_BYTES]};
    *function = found;
    return vendor_prepare(found, module->image, error);
}

static Status pack(const Arg *arg, void *const *buffers, Packed *packed, Error *error) {
    switch (arg->kind) {
    case ARG_TENSOR_MAP:
        /* A tensor that the case lacks gets a blank map, as it would get a null pointer. */
        memset(packed->map, 0, sizeof packed->map);
        return buffers[arg->buffer] == NULL
                   ? STATUS_OK
                   : vendor_encode_map(arg->map, buffers[arg->buffer], packed->map, error);
    case ARG_BUFFER:
        packed->address = buffers[arg->buffer];
        break;
    case ARG_I32:
    case ARG_I64:
        packed->integer = arg->integer;
        break;
    case ARG_F32:
        packed->f32 = (float)arg->real;
        break;
    default:
        packed->f64 = arg->real;
    }
    return STATUS_OK;
}

static Status copy_constant(const Module *module, const Constant *constant, void *const *buffers,
                            Error *error) {
    hipDeviceptr_t address = gpu_address(NULL);
    size_t room = 0;
    TRY(gpu_check(gpu.hipModuleGetGlobal(&address, &room, module->handle,
                                         symbols_find(module->image, constant->name)),
                  constant->name, error));
    TRY(signature_check_constant(constant, room, error));
    return backend_copy(gpu_pointer(address), buffers[constant->buffer], constant->bytes, error);
}

Status backend_launch(Function *function, const Launch *launch, void *const *buffers,
                      Error *error) {
    TRY(signature_check(&function->signature, launch, error));
    /* The runtime reads as many as the kernel declares, so any that are missing are zeros. */
    static Packed zeros;
    Packed packed[MAX_KERNEL_ARGS];
    void *args[MAX_KERNEL_ARGS];
    char structs[MAX_STRUCT_BYTES];
    for (size_t i = 0, used = 0; i < MAX_KERNEL_ARGS; i++) {
        const Arg *arg = i < launch->args.count ? &launch->args.items[i] : NULL;
        if (arg != NULL && arg->kind == ARG_STRUCT) {
            args[i] = structs + used;
            struct_arg_pack(arg->members, buffers, args[i]);
            used += arg->members->bytes.size;
        } else {
            args[i] = arg != NULL ? &packed[i] : &zeros;
            TRY(arg != NULL ? pack(arg, buffers, &packed[i], error) : STATUS_OK);
        }
    }
    for (size_t i = 0; i < launch->constants.count; i++) {
        TRY(copy_constant(function->module, &launch->constants.items[i], buffers, error));
    }
    const int64_t *cluster = launch->cluster;
    bool is_plain = !launch->overlaps && cluster[0] == 1 && cluster[1] == 1 && cluster[2] == 1;
    return is_plain ? launch_plainly(function, launch, args, error)
                    : vendor_launch(function, launch, args, error);
}

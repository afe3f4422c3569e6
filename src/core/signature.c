#include "core/signature.h"

#include <inttypes.h>

static bool suits(const Arg *arg, size_t parameter_bytes) {
    if (arg->kind == ARG_I32 || arg->kind == ARG_I64) {
        int64_t span = parameter_bytes < sizeof(int64_t) ? (int64_t)1 << 8 * parameter_bytes : 0;
        return parameter_bytes == sizeof(int64_t) ||
               (arg->integer >= -span / 2 && arg->integer < span);
    }
    if (arg->kind == ARG_STRUCT) {
        return parameter_bytes == arg->members->bytes.size;
    }
    if (arg->kind == ARG_TENSOR_MAP) {
        return parameter_bytes == TENSOR_MAP_BYTES;
    }
    return parameter_bytes == (arg->kind == ARG_F32 ? sizeof(float) : sizeof(double));
}

/* The runtimes would refuse these too, but with no cause, and ROCm with the code of a fault. */
static Status check_sizes(const Signature *signature, const Launch *launch, Error *error) {
    bool fits = launch->args.count <= MAX_KERNEL_ARGS;
    for (size_t i = 0; i < 3; i++) {
        const int64_t sizes[] = {launch->grid[i], launch->block[i], launch->cluster[i]};
        for (size_t j = 0; j < COUNT_OF(sizes); j++) {
            fits &= sizes[j] >= 1 && sizes[j] <= INT32_MAX;
        }
    }
    size_t struct_bytes = 0;
    for (size_t i = 0; i < launch->args.count; i++) {
        const Arg *arg = &launch->args.items[i];
        struct_bytes += arg->kind == ARG_STRUCT ? arg->members->bytes.size : 0;
    }
    if (!fits || struct_bytes > MAX_STRUCT_BYTES) {
        return error_set(error, STATUS_UNSUPPORTED,
                         "cannot launch %s: a size is out of range, or it has over %d arguments",
                         signature->entry, MAX_KERNEL_ARGS);
    }
    if ((double)launch->block[0] * (double)(launch->block[1] * launch->block[2]) >
        (double)signature->max_threads) {
        return error_set(error, STATUS_UNSUPPORTED,
                         "the registers or launch bounds of %s allow only %" PRId64
                         " threads per block",
                         signature->entry, signature->max_threads);
    }
    if (launch->shared_bytes > signature->max_shared_bytes) {
        return error_set(error, STATUS_UNSUPPORTED,
                         "%s has room for only %" PRId64 " bytes of dynamic shared memory",
                         signature->entry, signature->max_shared_bytes);
    }
    return STATUS_OK;
}

Status signature_check(const Signature *signature, const Launch *launch, Error *error) {
    TRY(check_sizes(signature, launch, error));
    const Parameters *parameters = &signature->parameters;
    if (!parameters->known) {
        return STATUS_OK;
    }
    if (launch->args.count != parameters->count) {
        return error_set(error, STATUS_UNSUPPORTED, "%s takes %zu arguments, but is given %zu",
                         signature->entry, parameters->count, launch->args.count);
    }
    for (size_t i = 0; i < parameters->count; i++) {
        const Arg *arg = &launch->args.items[i];
        if (arg->kind == ARG_STRUCT && !suits(arg, parameters->bytes[i])) {
            return error_set(
                error, STATUS_UNSUPPORTED,
                "argument %zu of %s is a struct of %zu bytes, but its parameter has %zu", i + 1,
                signature->entry, arg->members->bytes.size, parameters->bytes[i]);
        }
        if (!suits(arg, parameters->bytes[i])) {
            return error_set(error, STATUS_UNSUPPORTED,
                             "argument %zu of %s does not suit its parameter, which has %zu bytes",
                             i + 1, signature->entry, parameters->bytes[i]);
        }
    }
    return STATUS_OK;
}

Status signature_refuse_entry(const char *entry, Error *error) {
    return error_set(
        error, STATUS_UNSUPPORTED,
        "there is no kernel %s; if it is not extern \"C\", give its whole C++ name, as ::%s", entry,
        entry);
}

Status signature_check_constant(const Constant *constant, size_t room, Error *error) {
    return (uint64_t)constant->bytes <= room
               ? STATUS_OK
               : error_set(error, STATUS_UNSUPPORTED,
                           "the constant %s has %zu bytes, but is given %" PRId64, constant->name,
                           room, constant->bytes);
}

#include "worker/backends/cpu/arguments.h"

#include "core/signature.h"
#include "util/size.h"
#include "worker/backends/cpu/fiber.h"

#include <string.h>

#if defined(__x86_64__) || defined(__aarch64__)
static const bool knows_real_registers = true;
#else
static const bool knows_real_registers = false;
#endif

/* A float is in the low half. */
static uint64_t word_of(const Arg *arg, void *const *buffers) {
    union {
        uint64_t word;
        double f64;
        float f32;
    } bits = {.word = (uint64_t)arg->integer};
    if (arg->kind == ARG_BUFFER) {
        bits.word = (uintptr_t)buffers[arg->buffer];
    } else if (arg->kind == ARG_F64) {
        bits.f64 = arg->real;
    } else if (arg->kind == ARG_F32) {
        bits.f32 = (float)arg->real;
    }
    return bits.word;
}

static Status pack_for_symbol(const Function *function, const Launch *launch, void *const *buffers,
                              Arguments *arguments, Error *error) {
    const HsCpuSymbol *symbol = function->symbol;
    Signature signature = {
        function->entry, INT64_MAX, INT64_MAX, {true, symbol->parameter_count, {0}}};
    for (size_t i = 0; i < size_min(symbol->parameter_count, MAX_KERNEL_ARGS); i++) {
        signature.parameters.bytes[i] = symbol->parameter_bytes[i];
    }
    TRY(signature_check(&signature, launch, error));
    for (size_t i = 0, used = 0; i < launch->args.count; i++) {
        const Arg *arg = &launch->args.items[i];
        arguments->words[i] = used;
        if (arg->kind == ARG_TENSOR_MAP) {
            return error_set(error, STATUS_UNSUPPORTED, "the cpu worker cannot pass a tensor map");
        }
        if (arg->kind == ARG_STRUCT) {
            struct_arg_pack(arg->members, buffers, arguments->packed + used);
            used += arg->members->bytes.size;
        } else {
            uint64_t word = word_of(arg, buffers);
            memcpy(arguments->packed + used, &word, sizeof word);
            used += sizeof word;
        }
    }
    return STATUS_OK;
}

Status arguments_pack(const Function *function, const Launch *launch, void *const *buffers,
                      Arguments *arguments, Error *error) {
    if (launch->args.count > MAX_ARGUMENTS) {
        return error_set(error, STATUS_UNSUPPORTED, "the cpu worker passes at most %d arguments",
                         MAX_ARGUMENTS);
    }
    if (function->symbol != NULL) {
        return pack_for_symbol(function, launch, buffers, arguments, error);
    }
    memset(arguments, 0, offsetof(Arguments, packed));
    size_t integers = 0;
    size_t reals = 0;
    for (size_t i = 0; i < launch->args.count; i++) {
        const Arg *arg = &launch->args.items[i];
        bool is_real = arg->kind == ARG_F32 || arg->kind == ARG_F64;
        if (arg->kind == ARG_TENSOR_MAP || (is_real && !knows_real_registers)) {
            return error_set(error, STATUS_UNSUPPORTED, "the cpu worker cannot pass %s",
                             is_real ? "a real number on this processor" : "a tensor map");
        }
        uint64_t word = word_of(arg, buffers);
        if (is_real && reals < REAL_REGISTERS) {
            memcpy(&arguments->reals[reals++], &word, sizeof word);
        } else if (!is_real && integers < INTEGER_REGISTERS) {
            arguments->words[integers++] = word;
        } else {
            arguments->words[INTEGER_REGISTERS + arguments->stack_count++] = word;
        }
    }
    return STATUS_OK;
}

#define EIGHT_TYPES(Type) Type, Type, Type, Type, Type, Type, Type, Type
#define EIGHT(at) (at)[0], (at)[1], (at)[2], (at)[3], (at)[4], (at)[5], (at)[6], (at)[7]
#define WORD_TYPES EIGHT_TYPES(uint64_t), EIGHT_TYPES(uint64_t)
#define WORDS(at) EIGHT(at), EIGHT((at) + 8)

/* The caller clears the stack, so a kernel never notices the words that it has no use for. */
typedef void ShortKernel(EIGHT_TYPES(double), WORD_TYPES);
typedef void LongKernel(EIGHT_TYPES(double), WORD_TYPES, WORD_TYPES, WORD_TYPES, WORD_TYPES);

#ifdef __clang__
__attribute__((no_sanitize("function")))
#endif
ON_FIBER void
arguments_call(const Arguments *arguments, const Function *function) {
    const uint64_t *words = arguments->words;
    void (*kernel)(void) = function->address;
    if (function->symbol != NULL) {
        function->symbol->call(arguments->packed, words);
    } else if (INTEGER_REGISTERS + arguments->stack_count <= 16) {
        ((ShortKernel *)kernel)(EIGHT(arguments->reals), WORDS(words));
    } else {
        ((LongKernel *)kernel)(EIGHT(arguments->reals), WORDS(words), WORDS(words + 16),
                               WORDS(words + 32), WORDS(words + 48));
    }
}

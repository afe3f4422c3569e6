/* Evaluating the arguments that are numbers or structs. */
#include "space/kernel_space.h"

#include "util/size.h"

#include <math.h>
#include <string.h>

/* Gives the bits of the number in its type, as the low end of `*bits`. */
static Status encode_number(const ArgRule *rule, Value value, int64_t *bits, Error *error) {
    const ScalarType *type = rule->type;
    *bits = 0;
    if (type->max > 0) {
        *bits = value.integer;
        return space_check_range(rule->value->text, value.integer, type->min, type->max, error);
    }
    dtype_store(type->real, value.real, bits, 0);
    return fabs(value.real) <= dtype_largest(type->real) || type->real == DTYPE_F64
               ? STATUS_OK
               : error_set(error, STATUS_UNSUPPORTED, "%s is %g, too large for %s",
                           rule->value->text, value.real, type->name);
}

static Status make_number(Evaluator *evaluator, const ArgRule *rule, Value *value, int64_t *bits,
                          Error *error) {
    TRY(rule->type->max > 0 ? expr_eval_int(rule->value, &evaluator->scope, &value->integer, error)
                            : expr_eval_real(rule->value, &evaluator->scope, &value->real, error));
    return encode_number(rule, *value, bits, error);
}

typedef struct {
    Arena *arena;
    Evaluator *evaluator;
    const Call *call;
    StructArg *made;
    char bytes[MAX_STRUCT_BYTES];
    size_t size;
} StructMaker;

static size_t alignment_of(const ArgRule *rule) {
    if (rule->kind != ARG_STRUCT) {
        return rule->kind == ARG_BUFFER ? sizeof(void *) : rule->type->bytes;
    }
    size_t alignment = (size_t)rule->alignment;
    for (size_t i = 0; i < rule->members.count; i++) {
        alignment = size_max(alignment, alignment_of(&rule->members.items[i]));
    }
    return alignment;
}

/* Pads to a multiple of `alignment`, and then adds `bytes` of `bits`. */
static Status add_bytes(StructMaker *maker, size_t alignment, int64_t bits, size_t bytes,
                        Error *error) {
    size_t offset = (maker->size + alignment - 1) / alignment * alignment;
    TRY(space_check_range("the size of a struct", (int64_t)(offset + bytes), 0, MAX_STRUCT_BYTES,
                          error));
    memcpy(maker->bytes + offset, &bits, bytes);
    maker->size = offset + bytes;
    return STATUS_OK;
}

/* A list gives an array. */
static Status add_numbers(StructMaker *maker, const ArgRule *rule, Error *error) {
    size_t bytes = rule->type->bytes;
    Value value = {0};
    int64_t bits = 0;
    TRY(expr_eval(rule->value, &maker->evaluator->scope, &value, error));
    if (value.kind != VALUE_LIST) {
        TRY(make_number(maker->evaluator, rule, &value, &bits, error));
        return add_bytes(maker, bytes, bits, bytes, error);
    }
    for (size_t i = 0; i < value.list.count; i++) {
        int64_t item = value.list.items[i];
        TRY(encode_number(rule, rule->type->max > 0 ? value_int(item) : value_real((double)item),
                          &bits, error));
        TRY(add_bytes(maker, bytes, bits, bytes, error));
    }
    return STATUS_OK;
}

/* As C lays it out. */
static Status add_member(StructMaker *maker, const ArgRule *rule, Error *error) {
    size_t alignment = alignment_of(rule);
    if (rule->kind == ARG_BUFFER) {
        TRY(add_bytes(maker, alignment, 0, sizeof(void *), error));
        StructPointer pointer = {
            maker->size - sizeof(void *),
            kernel_space_buffer(maker->evaluator->kspace, maker->call, rule->buffer)};
        VEC_PUSH(maker->arena, maker->made->pointers, pointer);
        return STATUS_OK;
    }
    if (rule->kind != ARG_STRUCT) {
        return add_numbers(maker, rule, error);
    }
    TRY(add_bytes(maker, alignment, 0, 0, error));
    size_t start = maker->size;
    for (size_t i = 0; i < rule->members.count; i++) {
        TRY(add_member(maker, &rule->members.items[i], error));
    }
    /* In C++, even an empty struct has a byte. */
    TRY(add_bytes(maker, 1, 0, maker->size == start ? 1 : 0, error));
    return add_bytes(maker, alignment, 0, 0, error);
}

Status evaluator_value_arg(Arena *arena, Evaluator *evaluator, const Call *call,
                           const ArgRule *rule, Arg *arg, Error *error) {
    if (rule->kind == ARG_STRUCT) {
        StructMaker maker = {arena, evaluator, call, ARENA_NEW(arena, StructArg, 1), {0}, 0};
        arg->members = maker.made;
        TRY(add_member(&maker, rule, error));
        maker.made->bytes = (Bytes){arena_copy(arena, maker.bytes, maker.size, 1), maker.size};
        return STATUS_OK;
    }
    Value value = {0};
    int64_t bits = 0;
    TRY(make_number(evaluator, rule, &value, &bits, error));
    bool is_real = rule->kind == ARG_F32 || rule->kind == ARG_F64;
    arg->real = is_real ? value.real : 0;
    arg->integer = is_real ? 0 : bits;
    return STATUS_OK;
}

/* LogSumExp over any set of dims: y = log(sum(exp(x))), and backward dx = dy * exp(x - y). */
#include "ops/logsumexp_checks.h"
#include "util/size.h"

enum { MAX_RANK = 8 };

static const char *const directions[] = {"fwd", "bwd", NULL};

static const Param params[] = {
    {"shape", PARAM_SIZES, REQUIRED, NULL, NULL, "the sizes of x, outermost first; 1 to 8 of them"},
    {"dims", PARAM_INTS, OPTIONAL, "-1", NULL, "the dims to reduce; -1 is the last"},
    {"dtype", PARAM_DTYPE, REQUIRED, NULL, NULL, "f32, f16 or bf16"},
    {"direction", PARAM_CHOICE, OPTIONAL, "fwd", directions, "fwd gives y; bwd gives dx"},
};

/* Also gives `dims` its normal form: ascending, the last dim as -1 and the others from 0. */
static Status mark_reduced(Case *c, size_t rank, bool *is_reduced, Error *error) {
    Value dims = case_list(c, "dims");
    SourceLoc loc = case_loc(c, "dims");
    int64_t end = (int64_t)rank;
    if (dims.list.count == 0) {
        return error_at(error, loc, "dims is empty; list each dim to reduce");
    }
    for (size_t i = 0; i < dims.list.count; i++) {
        int64_t dim = dims.list.items[i];
        if (dim < -end || dim >= end) {
            return error_at(error, loc, "dims has %lld, but the shape has dims 0 to %zu",
                            (long long)dim, rank - 1);
        }
        dim += dim < 0 ? end : 0;
        if (is_reduced[dim]) {
            return error_at(error, loc, "dims names dim %lld twice", (long long)dim);
        }
        is_reduced[dim] = true;
    }
    VEC(int64_t) normal = {0};
    for (int64_t dim = 0; dim < end; dim++) {
        if (is_reduced[dim]) {
            VEC_PUSH(c->arena, normal, dim == end - 1 ? -1 : dim);
        }
    }
    case_set(c, "dims", value_list(normal.items, normal.count));
    return STATUS_OK;
}

/* Merges neighbouring dims of one kind into groups, which alternate reduced, kept and end with a
 * kept one. The outermost kept dims are left out, so cases that differ only there share binaries.
 * Returns the number of elements behind one output. */
static int64_t derive_groups(Case *c, Value shape, const bool *is_reduced) {
    int64_t *groups = ARENA_NEW(c->arena, int64_t, MAX_RANK);
    for (size_t i = 0; i < MAX_RANK; i++) {
        groups[i] = 1;
    }
    size_t first = 0;
    while (first < shape.list.count && (!is_reduced[first] || shape.list.items[first] == 1)) {
        first++;
    }
    size_t group = MAX_RANK - 1;
    int64_t reduced = 1;
    for (size_t dim = shape.list.count; dim-- > first;) {
        int64_t size = shape.list.items[dim];
        if (size > 1 && is_reduced[dim] != (group % 2 == 0)) {
            group--;
        }
        groups[group] *= size;
        reduced *= is_reduced[dim] ? size : 1;
    }
    case_derive(c, "groups", value_list(groups, MAX_RANK));
    case_derive(c, "run", value_int(groups[MAX_RANK - 2]));
    case_derive(c, "inner", value_int(groups[MAX_RANK - 1]));
    case_derive(c, "reduced", value_int(reduced));
    return reduced;
}

static Status add_tensors(Case *c, int64_t elements, int64_t reduced, Error *error) {
    bool backward = case_is(c, "direction", "bwd");
    int64_t outputs = elements / reduced;
    const struct {
        const char *name;
        TensorRole role;
        int64_t elements;
    } wanted[LOGSUMEXP_TENSOR_COUNT] = {
        [LOGSUMEXP_X] = {"x", TENSOR_INPUT, elements},
        [LOGSUMEXP_Y] = {"y", backward ? TENSOR_INPUT : TENSOR_OUTPUT, outputs},
        [LOGSUMEXP_DY] = {"dy", TENSOR_INPUT, backward ? outputs : 0},
        [LOGSUMEXP_DX] = {"dx", TENSOR_OUTPUT, backward ? elements : 0},
    };
    Dtype type = case_dtype(c, "dtype");
    for (size_t i = 0; i < LOGSUMEXP_TENSOR_COUNT; i++) {
        TRY(case_add_tensor(c, wanted[i].name, type, wanted[i].role, &wanted[i].elements, 1,
                            error));
        c->bytes += (double)dtype_array_bytes(type, wanted[i].elements);
    }
    logsumexp_plan_checks(c);
    return STATUS_OK;
}

static Status resolve(Case *c, Error *error) {
    Value shape = case_list(c, "shape");
    if (shape.list.count < 1 || shape.list.count > MAX_RANK) {
        return error_at(error, case_loc(c, "shape"), "shape has %zu sizes; give 1 to %d",
                        shape.list.count, MAX_RANK);
    }
    int64_t elements = 0;
    if (!size_product(shape.list.items, shape.list.count, &elements)) {
        return error_at(error, case_loc(c, "shape"), "the size of shape overflows 64 bits");
    }
    bool is_reduced[MAX_RANK] = {0};
    TRY(mark_reduced(c, shape.list.count, is_reduced, error));
    int64_t reduced = derive_groups(c, shape, is_reduced);
    case_derive(c, "elements", value_int(elements));
    case_derive(c, "outputs", value_int(elements / reduced));

    c->flops = 3 * (double)elements; /* a subtraction, a power, and a sum or a product */
    TRY(case_use_f32_math(c, error));
    return add_tensors(c, elements, reduced, error);
}

const Op op_logsumexp = {
    .name = "logsumexp",
    .help = "log(sum(exp(x))) over any dims, and its gradient",
    .params = params,
    .param_count = COUNT_OF(params),
    .resolve = resolve,
    .plan_hard_check = logsumexp_plan_hard_check,
};

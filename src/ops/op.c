#include "ops/op.h"

#include "base/spelling.h"

static const Op *const ops[] = {
#if __has_include("ops/gemm.c")
    &op_gemm,
#endif
#if __has_include("ops/conv.c")
    &op_conv,
#endif
#if __has_include("ops/logsumexp.c")
    &op_logsumexp,
#endif
#if __has_include("ops/avgpool.c")
    &op_avgpool,
#endif
    NULL,
};

const Op *op_at(size_t index) {
    return index < COUNT_OF(ops) ? ops[index] : NULL;
}

Status op_find(const char *name, Place place, const Op **op, Error *error) {
    const char *names[COUNT_OF(ops)] = {0};
    size_t count = 0;
    for (; op_at(count) != NULL; count++) {
        names[count] = op_at(count)->name;
    }
    size_t index = 0;
    TRY(spelling_choose(error, place, "op", name, names, count, &index));
    *op = ops[index];
    return STATUS_OK;
}

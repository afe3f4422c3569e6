#include "ops/op.h"

#include "ops/custom.h"
#include "util/suggest.h"

static const Op *const ops[] = {
    &op_gemm,
    &op_conv,
    &op_logsumexp,
    &op_avgpool,
};

const Op *op_at(size_t index) {
    return index < COUNT_OF(ops) ? ops[index] : NULL;
}

Status op_find(const char *name, SourceLoc loc, const Op **op, Error *error) {
    const char *names[COUNT_OF(ops) + 1] = {[COUNT_OF(ops)] = custom_op_name};
    for (size_t i = 0; i < COUNT_OF(ops); i++) {
        names[i] = ops[i]->name;
    }
    size_t index = 0;
    TRY(suggest_choose(error, loc, "op", name, names, COUNT_OF(names), &index));
    if (index == COUNT_OF(ops)) {
        return error_at(error, loc,
                        "a sweep declares its own op with 'op: custom' at its top; see "
                        "docs/guides/own-kernel.md");
    }
    *op = ops[index];
    return STATUS_OK;
}

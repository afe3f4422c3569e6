/* A kernel descriptor, and its first candidates for a case of its op. */
#include "harness.h"

#include <string.h>

static const struct {
    const char *op;
    const char *settings;
} cases[] = {
    {"gemm", "m=256,n=128,k=512,trans_a=T,dtype=f16"},
    {"conv", "n=2,c=64,k=64,input=14x14,filter=3x3,dtype=f16"},
    {"logsumexp", "shape=64x4096,dims=-1,dtype=f32"},
    {"avgpool", "shape=2x8x32x32,kernel_shape=2x2,dtype=f32"},
};

static Status make_case(Arena *arena, size_t index, Case *c, Error *error) {
    SourceLoc loc = {"case", 0};
    const Op *op = NULL;
    Settings settings = {0};
    Kernels builtins = {0};
    TRY(op_find(cases[index].op, loc, &op, error));
    TRY(settings_parse(arena, cases[index].settings, loc, &settings, error));
    TRY(case_make(arena, &(CaseSpec){.op = op, .loc = loc, .settings = settings}, c, error));
    TRY(kernel_load_builtins(arena, &builtins, error));
    c->name = op->name;
    for (size_t i = 0; i < builtins.count; i++) {
        if (builtins.items[i]->is_reference && strcmp(builtins.items[i]->op, op->name) == 0) {
            c->reference = builtins.items[i];
        }
    }
    return STATUS_OK;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    const char *path = fuzz_file(&arena, "input.yaml", data, size);
    const Kernel *kernel = NULL;
    Error error = {""};
    bool accepted = fuzz_accepted(kernel_load(&arena, path, &kernel, &error), &error);
    for (size_t i = 0; accepted && i < COUNT_OF(cases); i++) {
        if (strcmp(cases[i].op, kernel->op) == 0) {
            Case c = {0};
            fuzz_require(make_case(&arena, i, &c, &error) == STATUS_OK, error.text);
            if (kernel->is_reference) {
                c.reference = kernel;
            } else {
                VEC_PUSH(&arena, c.kernels, kernel);
            }
            fuzz_plan_case(&c);
        }
    }
    arena_free(&arena);
    return 0;
}

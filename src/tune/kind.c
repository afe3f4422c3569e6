#include "tune/kind.h"

static const CandidateKind *const kinds[KERNEL_KIND_COUNT] = {
    [KERNEL_COMPILED] = &kind_compiled,
    [KERNEL_LIBRARY] = &kind_library,
    [KERNEL_EXTERNAL] = &kind_external,
    [KERNEL_PYTHON] = &kind_compiled, /* only its calls differ */
};

Status kinds_bind_case(Arena *arena, const Case *c, const Device *device, TrialContext *context,
                       Error *error) {
    *context = (TrialContext){
        .c = c, .device = device, .kernels = ARENA_NEW(arena, BoundKernel, c->kernels.count)};
    TRY(space_make(arena, c, device, &context->space, error));
    for (size_t i = 0; i < c->kernels.count; i++) {
        const CandidateKind *kind = kinds[c->kernels.items[i]->kind];
        context->kernels[i].kind = kind;
        TRY(kind->bind == NULL ? STATUS_OK : kind->bind(arena, context, i, error));
    }
    return STATUS_OK;
}

const CandidateKind *kinds_first_usable(const TrialContext *context, size_t *kernel) {
    for (KernelKind kind = 0; kind < KERNEL_KIND_COUNT; kind++) {
        for (*kernel = 0; *kernel < context->c->kernels.count; ++*kernel) {
            const BoundKernel *bound = &context->kernels[*kernel];
            if (bound->kind == kinds[kind] &&
                (space_uses_kernel(context->space, *kernel) || bound->own_configs > 0)) {
                return kinds[kind];
            }
        }
    }
    return kinds[0];
}

size_t kinds_within_budget(SearchOptions search, size_t count) {
    size_t budget = search_budget(search, count);
    return budget > 0 && budget < count ? budget : count;
}

size_t kinds_own_configs_within(const TrialContext *context, size_t kernel, SearchOptions search) {
    return kinds_within_budget(search, context->kernels[kernel].own_configs);
}

/* The functions that stand_in_hip.c does not define. They succeed, and do nothing. */
#include "worker/backends/gpu/runtime.h"

#define STUB(name)                                                                                 \
    __attribute__((weak)) int stub_##name(void) __asm__(DYNAMIC_QUOTE(name));                      \
    int stub_##name(void) {                                                                        \
        return hipSuccess;                                                                         \
    }

RUNTIME_FUNCTIONS(STUB)

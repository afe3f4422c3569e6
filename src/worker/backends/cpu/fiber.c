#include "worker/backends/cpu/fiber.h"

#include <stdint.h>
#include <sys/mman.h>

/* Only the pages that a kernel touches take memory. */
enum { GUARD_BYTES = 64 << 10, STACK_BYTES = 512 << 10, STAGGER_BYTES = 320, STAGGER_STEPS = 64 };

#ifdef __x86_64__

/* swapcontext makes a system call for the signal mask, and is forty times slower than this. */
__asm__(".pushsection .text\n"
        ".globl fiber_switch\n"
        ".type fiber_switch, @function\n"
        "fiber_switch:\n"
        "  push %rbp; push %rbx; push %r12; push %r13; push %r14; push %r15\n"
        "  mov %rsp, (%rdi)\n"
        "  mov (%rsi), %rsp\n"
        "  pop %r15; pop %r14; pop %r13; pop %r12; pop %rbx; pop %rbp\n"
        "  ret\n"
        ".size fiber_switch, . - fiber_switch\n"
        ".popsection\n");

/* What fiber_switch pops, then the place of a return address, which aligns the stack. */
typedef struct {
    uint64_t registers[6];
    void (*entry)(void);
    uint64_t caller;
} FirstFrame;

ON_FIBER static void set_entry(Fiber *fiber, size_t used_bytes, void (*entry)(void)) {
    FirstFrame *frame = (FirstFrame *)(void *)(fiber->stack + used_bytes) - 1;
    *frame = (FirstFrame){.entry = entry};
    fiber->saved = frame;
}

#else

ON_FIBER void fiber_switch(Fiber *from, Fiber *to) {
    swapcontext(&from->saved, &to->saved);
}

ON_FIBER static void set_entry(Fiber *fiber, size_t used_bytes, void (*entry)(void)) {
    getcontext(&fiber->saved);
    fiber->saved.uc_stack = (stack_t){.ss_sp = fiber->stack, .ss_size = used_bytes};
    makecontext(&fiber->saved, entry, 0);
}

#endif

ON_FIBER bool fiber_prepare(Fiber *fiber, size_t index, void (*entry)(void)) {
    if (fiber->stack == NULL) {
        char *stack = mmap(NULL, STACK_BYTES, PROT_READ | PROT_WRITE,
                           MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_STACK, -1, 0);
        if (stack == MAP_FAILED) {
            return false;
        }
        mprotect(stack, GUARD_BYTES, PROT_NONE);
        fiber->stack = stack;
    }
    set_entry(fiber, STACK_BYTES - index % STAGGER_STEPS * STAGGER_BYTES, entry);
    return true;
}

void fiber_free(Fiber *fiber) {
    if (fiber->stack != NULL) {
        munmap(fiber->stack, STACK_BYTES);
    }
    fiber->stack = NULL;
}

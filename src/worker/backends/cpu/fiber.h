/* Stacks that take turns on one thread. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#ifndef __x86_64__
#include <ucontext.h>
#endif

/* For all code that runs on a fiber. AddressSanitizer does not know these stacks, and a launch
 * that faults leaves its frames unfinished. */
#define ON_FIBER __attribute__((no_sanitize("address")))

/* A zeroed Fiber has no stack, and can stand for the thread's own. */
typedef struct {
#ifdef __x86_64__
    void *saved;
#else
    ucontext_t saved;
#endif
    char *stack;
} Fiber;

/* The next switch to it calls `entry`, which must not return. Fibers with different `index` keep
 * their frames in different cache sets. False if there is no memory for a stack. */
bool fiber_prepare(Fiber *fiber, size_t index, void (*entry)(void));
void fiber_switch(Fiber *from, Fiber *to);
void fiber_free(Fiber *fiber);

/* Calling a kernel whose signature is known only when it is launched. */
#pragma once

#include "worker/backends/cpu/module.h"

#ifdef __x86_64__
enum { INTEGER_REGISTERS = 6 };
#else
enum { INTEGER_REGISTERS = 8 };
#endif
enum { REAL_REGISTERS = 8, MAX_ARGUMENTS = 64 };

/* On x86-64 and AArch64, integers and reals each fill their own registers, and those left over
 * take a word of the stack each, in order. */
typedef struct {
    uint64_t words[INTEGER_REGISTERS + MAX_ARGUMENTS]; /* the registers, then the stack */
    double reals[REAL_REGISTERS];
    size_t stack_count;
    /* For a function with a symbol, `words` are instead the offsets of its arguments in this. */
    char packed[MAX_STRUCT_BYTES + MAX_ARGUMENTS * sizeof(uint64_t)];
} Arguments;

Status arguments_pack(const Function *function, const Launch *launch, void *const *buffers,
                      Arguments *arguments, Error *error);
void arguments_call(const Arguments *arguments, const Function *function);

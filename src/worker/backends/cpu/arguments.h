/* Calling a kernel whose signature is known only when it is launched. */
#pragma once

#include "core/call.h"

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
} Arguments;

Status arguments_pack(const Launch *launch, void *const *buffers, Arguments *arguments,
                      Error *error);
void arguments_call(const Arguments *arguments, void (*kernel)(void));

/* Kernels and `__constant__` variables that are known by a C++ name, such as `ns::scale<4, float>`.
 * A program lists them among its macros, so they are part of its key. Its compiler instantiates
 * them, and appends a table of their names in the binary to the binary, where loaders ignore it. */
#pragma once

#include "core/call.h"

typedef struct {
    const char *name;
    bool is_constant;
    const char *in_binary; /* set by the compiler */
} Symbol;

typedef VEC(Symbol) Symbols;

/* Does nothing if the list has it already. */
void symbols_add(Arena *arena, Symbols *symbols, const char *name, bool is_constant);
void symbols_write_macros(Buf *macros, const Symbols *symbols);
Symbols symbols_of_program(Arena *arena, const Program *program);

void symbols_append_table(Buf *binary, const Symbols *symbols);
/* The name in the binary, which it points into; or `name` itself if no table has it. */
const char *symbols_find(Bytes binary, const char *name);

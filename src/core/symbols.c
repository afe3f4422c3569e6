#include "core/symbols.h"

#include "util/suggest.h"

#include <string.h>

/* By `is_constant`. A number follows. */
static const char *const macro_prefixes[] = {"HS_CXX_ENTRY_", "HS_CXX_CONSTANT_"};

/* The table is pairs of names that each end with a NUL, then its size and then this. */
static const char table_mark[] = "hipsweep symbols";

void symbols_add(Arena *arena, Symbols *symbols, const char *name, bool is_constant) {
    for (size_t i = 0; i < symbols->count; i++) {
        if (strcmp(symbols->items[i].name, name) == 0) {
            return;
        }
    }
    VEC_PUSH(arena, *symbols, (Symbol){name, is_constant, NULL});
}

void symbols_write_macros(Buf *macros, const Symbols *symbols) {
    for (size_t i = 0; i < symbols->count; i++) {
        const Symbol *symbol = &symbols->items[i];
        buf_printf(macros, "%s%zu=%s\n", macro_prefixes[symbol->is_constant], i, symbol->name);
    }
}

Symbols symbols_of_program(Arena *arena, const Program *program) {
    Symbols symbols = {0};
    char *rest = arena_strdup(arena, program->macros);
    for (const char *line; (line = strsep(&rest, "\n")) != NULL;) {
        const char *sign = line + word_length(line);
        for (size_t kind = 0; kind < COUNT_OF(macro_prefixes) && *sign == '='; kind++) {
            if (strncmp(line, macro_prefixes[kind], strlen(macro_prefixes[kind])) == 0) {
                VEC_PUSH(arena, symbols, (Symbol){sign + 1, kind != 0, NULL});
            }
        }
    }
    return symbols;
}

void symbols_append_table(Buf *binary, const Symbols *symbols) {
    size_t start = binary->size;
    for (size_t i = 0; i < symbols->count; i++) {
        const Symbol *symbol = &symbols->items[i];
        buf_add(binary, symbol->name, strlen(symbol->name) + 1);
        buf_add(binary, symbol->in_binary, strlen(symbol->in_binary) + 1);
    }
    uint64_t size = binary->size - start;
    if (size > 0) {
        buf_add(binary, &size, sizeof size);
        buf_add(binary, table_mark, sizeof table_mark);
    }
}

const char *symbols_find(Bytes binary, const char *name) {
    uint64_t size = 0;
    if (binary.size < sizeof size + sizeof table_mark) {
        return name;
    }
    size_t before = binary.size - sizeof size - sizeof table_mark;
    const char *end = (const char *)binary.data + before;
    memcpy(&size, end, sizeof size);
    if (memcmp(end + sizeof size, table_mark, sizeof table_mark) != 0 || size == 0 ||
        size > before || end[-1] != '\0') {
        return name;
    }
    for (const char *at = end - size; at < end;) {
        const char *in_binary = at + strlen(at) + 1;
        if (in_binary == end) {
            break;
        }
        if (strcmp(at, name) == 0) {
            return in_binary;
        }
        at = in_binary + strlen(in_binary) + 1;
    }
    return name;
}

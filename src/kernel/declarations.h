/* The macros of a source, and its declarations outside functions and classes. This is no parser: it
 * follows brackets and looks at words, and sees both sides of an #if. So its users act only on what
 * is plain to see, or fall back on the source as it is. */
#pragma once

#include "core/call.h"

typedef struct {
    size_t file;
    size_t start; /* in the file's text */
    /* Its text, with blanks for comments and directives, and quotes all over its literals. */
    const char *code;
    size_t head;      /* the length of what comes before a function's name */
    StringList names; /* that it declares */
    bool is_macro;
    bool is_function;
    bool has_c_linkage;
} Declaration;

typedef VEC(Declaration) Declarations;

Declarations declarations_find(Arena *arena, const Source *source);
/* The first word in `code`, which is moved past it; or NULL. */
const char *declarations_next_word(Arena *arena, const char **code);
/* Whether a kernel of that name is plainly declared, and never as extern "C". */
bool declarations_show_cxx_kernel(const Declarations *declarations, const char *name);

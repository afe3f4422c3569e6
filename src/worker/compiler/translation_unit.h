/* A program as files for a compiler: a main file that holds the prelude, the macros and an #include
 * of the source, then each file that it reaches. Their #include lines are rewritten to flat names,
 * so nothing is looked for on disk, and no line moves. */
#pragma once

#include "core/symbols.h"

/* What an #include of `header` becomes: a built-in file's path, <another header>, or "" where the
 * prelude has it all. A list ends with a zeroed one. */
typedef struct {
    const char *header;
    const char *replacement;
} StandIn;

typedef struct {
    const char *prelude; /* a built-in file's path */
    const StandIn *stand_ins;
    bool has_system_headers; /* else C's headers that the prelude covers get stand-ins too */
} Dialect;

typedef struct {
    StringList names; /* the main file is first */
    StringList texts;
    Symbols symbols;
    bool includes_toolkit; /* a file asks for one of HIP's headers */
} TranslationUnit;

TranslationUnit unit_make(Arena *arena, const Program *program, const char *arch,
                          const Dialect *dialect);

/* A digest of everything that hipsweep adds to a binary: the preludes, the stand-ins and the
 * NULL-terminated `flags`. */
Digest unit_dialect_digest(const Dialect *dialect, const char *const *flags);

/* `more` is NULL-terminated. */
void flags_append(Arena *arena, const char *const *more, StringList *flags);
/* Appends the source's flags, with each folder of a -I found from the source's own. */
void unit_add_flags(Arena *arena, const Source *source, StringList *flags);

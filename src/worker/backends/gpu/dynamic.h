/* Tables of functions that are bound at run time, with the types that their headers give them. A
 * list is a macro that applies its argument to each name. */
#pragma once

#include "util/error.h"

typedef struct {
    const char *name;
    size_t offset;
} DynamicSymbol;

/* The name is expanded first, since headers give versioned functions other symbols by macro. */
#define DYNAMIC_QUOTE(name) #name
#define DYNAMIC_FIELD(name) __typeof__(name) *name; /* NOLINT(bugprone-macro-parentheses) */
#define DYNAMIC_SYMBOL(Table, name) {DYNAMIC_QUOTE(name), offsetof(Table, name)},

/* Opens `soname` in `folder`, or failing that (or with NULL) by the loader's own search, and fills
 * `table`. The library is never closed. */
Status dynamic_bind(const char *folder, const char *soname, const DynamicSymbol *symbols,
                    size_t count, void *table, Error *error);
/* The folder to give dynamic_bind for a library that the build found in `build_folder`. As for a
 * linked library, a copy in LD_LIBRARY_PATH comes first, and then this is NULL. */
const char *dynamic_folder(const char *build_folder, const char *soname);
/* The path of the library that defines a function, whose address is stored at `field`. */
const char *dynamic_file_of(const void *field);

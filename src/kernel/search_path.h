/* Where a compiler looks for headers, by its flags and its environment. The answer is the union of
 * what GCC, Clang, hiprtc and NVRTC do. */
#pragma once

#include "core/call.h"

typedef struct {
    const char *path;
    const char *label; /* tells it from the others without saying where it lies */
    bool is_for_quotes_only;
    bool is_after_system; /* the system's own headers win over its files */
} SearchFolder;

typedef struct {
    VEC(SearchFolder) folders;
    StringList forced;      /* the headers of -include */
    StringList other_files; /* that flags name, such as that of -imacros or a bitcode library */
    StringList definitions; /* of -D */
    StringList other_flags; /* the source's flags that are about none of these */
} SearchPath;

SearchPath search_path_of(Arena *arena, const Source *source);

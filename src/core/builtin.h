/* The files of kernels/, embedded in each executable by the build. */
#pragma once

#include <stddef.h>

typedef struct {
    const char *path; /* below kernels/, as "gemm/plain.hip" */
    const char *text;
} BuiltinFile;

/* Sorted by path. */
extern const BuiltinFile builtin_files[];
extern const size_t builtin_file_count;

/* NULL if there is no such file. */
const char *builtin_text(const char *path);

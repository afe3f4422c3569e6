/* Finding and opening ROCm's libraries. The worker declares what it uses of each, so a build needs
 * only HIP's headers, and gets the libraries that are installed where it runs. */
#pragma once

#include "worker/backends/gpu/dynamic.h"
#include "worker/library.h"

typedef struct {
    const char *file; /* without a version, as "librocblas.so" */
    int soname_in_rocm_6;
    int soname_in_rocm_7;
    const DynamicSymbol *symbols;
    size_t symbol_count;
    /* For a library whose kernels are Tensile's files: the name of their folder, which lies beside
     * the library, and the variable that moves it. Else NULL. */
    const char *kernel_folder;
    const char *kernel_variable;
    /* Variables that are removed before it loads, because they would change its own pick or write
     * to the user's logs. Ends with NULL. */
    const char *const *unset;
} RocmLibrary;

/* Fills `table` from the library that lies beside the HIP runtime in use, or else the one that the
 * loader finds. False if there is none, or if it has kernels only for other GPUs. The device must
 * be open. */
bool rocm_open(const RocmLibrary *library, void *table);

/* The integer that a config gives `key`. */
Status rocm_read_config(const char *config, const char *key, int64_t min, int64_t max,
                        int64_t *value, Error *error);

extern const Library library_hipblaslt, library_miopen, library_rocblas;

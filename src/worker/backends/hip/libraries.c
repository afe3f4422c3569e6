#include "worker/libraries/rocm.h"

const Library *const backend_libraries[] = {&library_hipblaslt, &library_rocblas, &library_miopen,
                                            NULL};

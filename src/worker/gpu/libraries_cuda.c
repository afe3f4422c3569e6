#include "worker/process/library.h"

#ifdef HIPSWEEP_CUBLASLT_DIR
#include "worker/gpu/cublaslt.h"

const Library *const backend_libraries[] = {&library_cublaslt, NULL};
#else
const Library *const backend_libraries[] = {NULL};
#endif

#include "worker/library.h"

#ifdef HIPSWEEP_CUBLASLT_DIR
#include "worker/libraries/cublaslt/cublaslt.h"

const Library *const backend_libraries[] = {&library_cublaslt, NULL};
#else
const Library *const backend_libraries[] = {NULL};
#endif

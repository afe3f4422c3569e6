#include "worker/library.h"

#ifdef HIPSWEEP_CUBLASLT_DIR
#include "worker/libraries/cublaslt/cublaslt.h"
#endif
#ifdef HIPSWEEP_CUDNN_DIR
#include "worker/libraries/cudnn/cudnn.h"
#endif

const Library *const backend_libraries[] = {
#ifdef HIPSWEEP_CUBLASLT_DIR
    &library_cublaslt,
#endif
#ifdef HIPSWEEP_CUDNN_DIR
    &library_cudnn,
#endif
    NULL};

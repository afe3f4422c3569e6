/* Stands for <cuda.h>, of which a kernel uses only this. */
#ifndef HIPSWEEP_COMPAT_CUDA_H
#define HIPSWEEP_COMPAT_CUDA_H

typedef struct alignas(64) CUtensorMap_st { unsigned long long opaque[16]; } CUtensorMap;

#endif

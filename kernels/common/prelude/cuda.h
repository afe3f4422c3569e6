/* What NVRTC lacks of HIP. */
#define HS_CUDA 1
#define HS_HIP 0
#define HS_CPU 0
#define HS_WAVE 32

#ifndef __has_builtin
#define __has_builtin(name) 0
#endif

#include "common/prelude/standard.h"

/* A constant, as in HIP, so that it can size an array. */
#define warpSize HS_WAVE
#define HIP_DYNAMIC_SHARED(Type, name) extern __shared__ Type name[];

#define __shfl(...) __shfl_sync(~0U, __VA_ARGS__)
#define __shfl_up(...) __shfl_up_sync(~0U, __VA_ARGS__)
#define __shfl_down(...) __shfl_down_sync(~0U, __VA_ARGS__)
#define __shfl_xor(...) __shfl_xor_sync(~0U, __VA_ARGS__)
#define __ballot(vote) __ballot_sync(__activemask(), vote)
#define __any(vote) __any_sync(__activemask(), vote)
#define __all(vote) __all_sync(__activemask(), vote)
#define unsafeAtomicAdd atomicAdd

__device__ __forceinline__ unsigned __lane_id() {
    unsigned lane;
    asm("mov.u32 %0, %%laneid;" : "=r"(lane));
    return lane;
}

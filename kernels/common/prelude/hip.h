/* The dialect on AMD GPUs. hiprtc's own header takes ten times as long to compile as a small kernel
 * does, so where HS_LEAN is set it has been left out, and its common part is defined here. */
#define HS_CUDA 0
#define HS_HIP 1
#define HS_CPU 0
#if defined(__GFX8__) || defined(__GFX9__) || HS_CDNA
#define HS_WAVE 64
#else
#define HS_WAVE 32
#endif

#include "common/prelude/standard.h"

namespace hs {

/* A wave's lanes run in step, so only the compiler needs holding back. */
__attribute__((device, always_inline)) inline void wave_barrier() {
    __builtin_amdgcn_fence(__ATOMIC_RELEASE, "wavefront");
    __builtin_amdgcn_wave_barrier();
    __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "wavefront");
}

} // namespace hs

#if HS_LEAN

#define __global__ __attribute__((global))
#define __device__ __attribute__((device))
#define __host__ __attribute__((host))
#define __shared__ __attribute__((shared))
#define __constant__ __attribute__((constant))
#define __forceinline__ inline __attribute__((always_inline))
#define HS_BOUNDS(threads, waves, ...)                                                             \
    __attribute__((amdgpu_flat_work_group_size(1, threads), amdgpu_waves_per_eu(waves)))
#define __launch_bounds__(...) HS_BOUNDS(__VA_ARGS__, 1, 1)
#define HIP_DYNAMIC_SHARED(Type, name) extern __shared__ Type name[];

extern "C" __device__ __attribute__((const)) size_t __ockl_get_num_groups(unsigned);
extern "C" __device__ int printf(const char *, ...);

#define HS_AXIS(axis, value)                                                                       \
    __declspec(property(get = get_##axis)) unsigned axis;                                          \
    static __device__ __forceinline__ unsigned get_##axis() {                                      \
        return value;                                                                              \
    }
#define HS_COORDINATES(name, along_x, along_y, along_z)                                            \
    struct hs_##name {                                                                             \
        HS_AXIS(x, along_x) HS_AXIS(y, along_y) HS_AXIS(z, along_z)                                \
    };                                                                                             \
    static constexpr hs_##name name {}
#define HS_BUILTIN_COORDINATES(name, builtin)                                                      \
    HS_COORDINATES(name, builtin##_x(), builtin##_y(), builtin##_z())

HS_BUILTIN_COORDINATES(threadIdx, __builtin_amdgcn_workitem_id);
HS_BUILTIN_COORDINATES(blockIdx, __builtin_amdgcn_workgroup_id);
HS_BUILTIN_COORDINATES(blockDim, __builtin_amdgcn_workgroup_size);
HS_COORDINATES(gridDim, __ockl_get_num_groups(0), __ockl_get_num_groups(1),
               __ockl_get_num_groups(2));

__device__ __forceinline__ void __syncthreads() {
    __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
    __builtin_amdgcn_s_barrier();
    __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
}

#define __threadfence_block() __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, "workgroup")
#define __threadfence() __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, "agent")
#define __threadfence_system() __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, "")

__device__ __forceinline__ unsigned __lane_id() {
    return __builtin_amdgcn_mbcnt_hi(~0U, __builtin_amdgcn_mbcnt_lo(~0U, 0));
}

__device__ __forceinline__ unsigned long long __ballot(int vote) {
    const int not_equal = 33;
    return __builtin_amdgcn_uicmp(vote, 0, not_equal);
}

__device__ __forceinline__ long long clock64() {
    return __builtin_readcyclecounter();
}

namespace hs {

template <class Value> __device__ __forceinline__ Value exchange(Value value, int lane, bool) {
    int words[(sizeof(Value) + 3) / 4] = {};
    __builtin_memcpy(words, &value, sizeof value);
#pragma unroll
    for (int &word : words) {
        word = __builtin_amdgcn_ds_bpermute(lane * 4, word);
    }
    __builtin_memcpy(&value, words, sizeof value);
    return value;
}

} // namespace hs

#define HS_ATOMIC(verb, ...)                                                                       \
    __hip_atomic_##verb(__VA_ARGS__, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT)
#define HS_ATOMIC_ADD(place, value) HS_ATOMIC(fetch_add, place, value)
#define HS_ATOMIC_AND(place, value) HS_ATOMIC(fetch_and, place, value)
#define HS_ATOMIC_OR(place, value) HS_ATOMIC(fetch_or, place, value)
#define HS_ATOMIC_XOR(place, value) HS_ATOMIC(fetch_xor, place, value)
#define HS_ATOMIC_MIN(place, value) HS_ATOMIC(fetch_min, place, value)
#define HS_ATOMIC_MAX(place, value) HS_ATOMIC(fetch_max, place, value)
#define HS_ATOMIC_EXCHANGE(place, value) HS_ATOMIC(exchange, place, value)
#define HS_ATOMIC_SWAP_IF(place, expected, value)                                                  \
    HS_ATOMIC(compare_exchange_strong, place, expected, value, __ATOMIC_RELAXED)

/* The device library, which hiprtc links in. */
#define HS_MATH(Real, name, library_name, parameters, arguments)                                   \
    extern "C" __device__ Real __ocml_##library_name parameters;                                   \
    __device__ __forceinline__ Real name parameters {                                              \
        return __ocml_##library_name arguments;                                                    \
    }
HS_MATH(float, rsqrtf, rsqrt_f32, (float x), (x))
HS_MATH(double, rsqrt, rsqrt_f64, (double x), (x))
HS_MATH(float, __expf, native_exp_f32, (float x), (x))
HS_MATH(float, __logf, native_log_f32, (float x), (x))
HS_MATH(float, __log2f, native_log2_f32, (float x), (x))
HS_MATH(float, __sinf, native_sin_f32, (float x), (x))
HS_MATH(float, __cosf, native_cos_f32, (float x), (x))

__device__ __forceinline__ void *memcpy(void *to, const void *from, size_t bytes) {
    return __builtin_memcpy(to, from, bytes);
}

__device__ __forceinline__ void *memset(void *to, int byte, size_t bytes) {
    return __builtin_memset(to, byte, bytes);
}

#include "common/prelude/portable.h"

#else

/* HIP's own is no constant from HIP 7 on. */
#define warpSize HS_WAVE

#endif

#define __syncwarp(...) hs::wave_barrier()
#define __trap() __builtin_trap()

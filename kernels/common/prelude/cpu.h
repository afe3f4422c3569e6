/* The dialect on the cpu worker. One block runs at a time and its threads take turns, so nothing
 * here needs to be atomic. */
#define HS_CUDA 0
#define HS_HIP 0
#define HS_CPU 1
#define HS_WAVE (HS_SM ? 32 : 64)

#include "common/prelude/cpu_abi.h"
#include "common/prelude/standard.h"

#define __global__ __attribute__((visibility("default")))
#define __device__
#define __host__
#define __constant__
#define __forceinline__ inline
#define __launch_bounds__(...)
/* This gathers shared memory in one segment, which the worker fills with garbage for each block. */
#define __shared__ thread_local
#define HIP_DYNAMIC_SHARED(Type, name) static Type *const name = hs::DynamicShared();

extern "C" {
__global__ HsCpuState hs_cpu;
__global__ __attribute__((aligned(1024))) char hs_cpu_shared[HS_CPU_SHARED_BYTES];

int printf(const char *, ...);
void *memcpy(void *, const void *, size_t) noexcept;
void *memset(void *, int, size_t) noexcept;
}

static const HsCpuIndex &threadIdx = hs_cpu.thread;
static const HsCpuIndex &blockIdx = hs_cpu.block;
static const HsCpuIndex &blockDim = hs_cpu.block_size;
static const HsCpuIndex &gridDim = hs_cpu.grid_size;

#define __threadfence_block() asm volatile("" ::: "memory")
#define __threadfence() __threadfence_block()
#define __threadfence_system() __threadfence_block()
#define __trap() hs_cpu.fault("trap", __FILE__, __LINE__)

inline void __syncthreads() { hs_cpu.barrier(0); }
inline int __syncthreads_count(int vote) { return hs_cpu.barrier(vote); }
inline int __syncthreads_or(int vote) { return hs_cpu.barrier(vote) != 0; }
inline int __syncthreads_and(int vote) { return hs_cpu.barrier(!vote) == 0; }
inline void __syncwarp(unsigned long long mask = ~0ULL) {
    hs_cpu.meet("", 0, unsigned(mask) == ~0U);
}
inline unsigned __lane_id() { return hs_cpu.lane; }

inline unsigned long long __ballot(int vote) {
    bool mine = vote;
    HsCpuMeeting met = hs_cpu.meet(&mine, 1, false);
    unsigned long long votes = 0;
    for (int lane = 0; lane < HS_WAVE; lane++) {
        votes |= (unsigned long long)(met.table[lane] & 1) << lane;
    }
    return votes & met.lanes;
}

inline void hs_cpu_wave_gather(const void *mine, size_t bytes, void *all) {
    memcpy(all, hs_cpu.meet(mine, bytes, true).table, bytes * HS_WAVE);
}
inline void hs_cpu_yield() { hs_cpu.yield(); }
inline void hs_cpu_spend_us(double device_us) { hs_cpu.spend_us(device_us); }

namespace hs {

/* The worker rewrites `extern __shared__ T name[]` as a pointer that starts from this. */
struct DynamicShared {
    template <class Element> operator Element *() const { return (Element *)hs_cpu_shared; }
};

template <class Value> inline Value exchange(Value value, int lane, bool whole) {
    const char *table = hs_cpu.meet(&value, sizeof value, whole).table;
    memcpy((void *)&value, table + lane * sizeof value, sizeof value);
    return value;
}

/* A thread that spins on an atomic would never let the others run, so one that changes nothing
 * gives up its turn. */
template <class Value> inline Value replace(Value *place, Value value) {
    Value old = *place;
    *place = value;
    if (old == value) {
        hs_cpu.yield();
    }
    return old;
}

template <class Value> inline bool swap_if(Value *place, Value *expected, Value value) {
    Value wanted = *expected;
    *expected = replace(place, *place == wanted ? value : *place);
    return *expected == wanted;
}

struct Misalignment {
    const char *file;
    unsigned line;
};

} // namespace hs

/* What -fsanitize=alignment calls. A GPU faults on such an access too. */
extern "C" void hs_misaligned(hs::Misalignment *) asm("__ubsan_handle_type_mismatch_v1_abort");
extern "C" __attribute__((used, no_sanitize("alignment"))) void hs_misaligned(hs::Misalignment *at) {
    hs_cpu.fault("misaligned address", at->file, at->line);
}

#define HS_ATOMIC_ADD(place, value) hs::replace<Value>(place, *place + value)
#define HS_ATOMIC_AND(place, value) hs::replace<Value>(place, *place & value)
#define HS_ATOMIC_OR(place, value) hs::replace<Value>(place, *place | value)
#define HS_ATOMIC_XOR(place, value) hs::replace<Value>(place, *place ^ value)
#define HS_ATOMIC_MIN(place, value) hs::replace<Value>(place, min(*place, value))
#define HS_ATOMIC_MAX(place, value) hs::replace<Value>(place, max(*place, value))
#define HS_ATOMIC_EXCHANGE hs::replace
#define HS_ATOMIC_SWAP_IF hs::swap_if
#define unsafeAtomicAdd atomicAdd

#define HS_MATH(Real, name, library_name, parameters, arguments)                                   \
    extern "C" Real name parameters noexcept;

#include "common/prelude/portable.h"

inline float rsqrtf(float x) { return 1 / sqrtf(x); }
inline double rsqrt(double x) { return 1 / sqrt(x); }
#define __expf expf
#define __logf logf
#define __log2f log2f
#define __sinf sinf
#define __cosf cosf

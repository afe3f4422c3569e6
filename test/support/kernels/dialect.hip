/* Checks the dialect from inside. Each thread reports the first line that failed, or 0. */
#include <cmath>
#include <cstdint>
#include <stdint.h>

#include "common/types.h"

#define CHECK(truth) failed = !(truth) && failed == 0 ? __LINE__ : failed

extern __shared__ int words[]; /* as in: extern __shared__ int words[]; */

template <class Element> HS_DEVICE Element *shared_as() {
    extern __shared__ __align__(16) unsigned char bytes[];
    return (Element *)bytes;
}

HS_DEVICE void check_waves(int thread, int &failed) {
    int lane = thread % warpSize;
    static_assert(warpSize == HS_WAVE);
    CHECK(lane_id() == lane);
    CHECK(__shfl(thread, 3) == thread - lane + 3);
    CHECK(__shfl(thread, 9, 8) == thread - lane % 8 + 1);
    CHECK(__shfl_up(thread, 2) == (lane < 2 ? thread : thread - 2));
    CHECK(__shfl_down(thread, 3, 16) == (lane % 16 > 12 ? thread : thread + 3));
    CHECK(__shfl_xor(thread + 0.5, 5) == (thread ^ 5) + 0.5);
    CHECK(wave_shuffle_xor(u64(thread) << 40, 1) == u64(thread ^ 1) << 40);
    CHECK(wave_shuffle(convert<f16>(lane), 2).bits == 0x4000);
    CHECK(__popcll(__ballot(lane % 4 == 0)) == HS_WAVE / 4);
    CHECK(__any(lane == 7) && !__all(lane == 7) && __all(lane >= 0));
}

HS_DEVICE void check_shared(int thread, int threads, int &failed) {
    __shared__ int ring[1024];
    __shared__ unsigned long long sum;
    __shared__ float largest[1];
    __shared__ unsigned turns;
    if (thread == 0) {
        sum = 0, largest[0] = 0, turns = 0;
    }
    for (int round = 0; round < 3; round++) {
        ring[thread] = thread + round;
        words[thread] = -thread - round;
        __syncthreads();
        int other = (thread + 67) % threads;
        CHECK(ring[other] == other + round && shared_as<int>()[other] == -other - round);
        __syncthreads();
    }
    CHECK((void *)dynamic_shared() == words && size_t(dynamic_shared()) % 1024 == 0);
    atomicAdd(&sum, 1ULL << 33);
    atomicAdd(largest, 0.5F);
    atomicInc(&turns, 99);
    __syncthreads();
    CHECK(sum == u64(threads) << 33 && largest[0] == threads / 2 && turns == threads % 100);
}

HS_DEVICE void check_math(float two, int &failed) {
    CHECK(sizeof exp(two) == 4 && sizeof std::sqrt(double(two)) == 8 && sizeof(std::uint64_t) == 8);
    CHECK(fabsf(expf(two) - 7.389056F) < 1e-5F && fabs(log(double(two)) - M_LN2) < 1e-15);
    CHECK(fabsf(fast_exp2(two) - 4) < 1e-5F && fabsf(fast_log2(two) - 1) < 1e-5F);
    CHECK(fast_exp2(-infinity()) == 0 && infinity() == INFINITY && isnan(two * NAN));
    CHECK(max(two, NAN) == 2 && min(int(two), -3) == -3 && abs(-two) == 2);
    CHECK(convert2<f16>(two, -1) == 0xbc004000 && convert2<bf16>(two, -1) == 0xbf804000);
    CHECK(convert<i8>(int(two) * 100) == 127 && convert<i32>(i64(two) << 40) == INT32_MAX);
    CHECK(make_float4(1, two, 3, 4).y == 2 && alignof(float4) == 16);
    CHECK(
        (alignof(Pack<f16, 4>) == 8 && alignof(Pack<f64, 4>) == 16 && sizeof(Pack<f32, 3>) == 12));
#ifdef HAS_HALF
    __half sum = __float2half(two * 1024) + __float2half(1);
    CHECK(__half2float(sum) == 2048 && __low2float(__floats2half2_rn(two, 3)) == 2);
#endif
}

/* More of each kind of argument than there are registers for, mixed. */
extern "C" __global__ void __launch_bounds__(256)
    dialect(f32 two, i32 *lines, i32 i1, f64 d1, i64 l1, f32 r1, i32 i2, f64 d2, i64 l2, f32 r2,
            i32 i3, f64 d3, i64 l3, f32 r3, i32 i4, f64 d4, i64 l4, f32 r4, i32 i5, f64 d5, i64 l5,
            f32 r5, i32 i6, f64 d6, i64 l6, f32 r6, i32 i7, f64 d7, i64 l7, f32 r7) {
    int threads = blockDim.x * blockDim.y * blockDim.z;
    int thread = threadIdx.x + blockDim.x * (threadIdx.y + blockDim.y * threadIdx.z);
    int block = blockIdx.x + gridDim.x * (blockIdx.y + gridDim.y * blockIdx.z);
    int failed = 0;
#define CHECK_ARGUMENTS(n) CHECK(i##n == -n && d##n == n + 0.1 && l##n == i64(n) << 40 && r##n == n)
    CHECK_ARGUMENTS(1), CHECK_ARGUMENTS(2), CHECK_ARGUMENTS(3), CHECK_ARGUMENTS(4);
    CHECK_ARGUMENTS(5), CHECK_ARGUMENTS(6), CHECK_ARGUMENTS(7);
    CHECK(HS_CUDA + HS_HIP + HS_CPU == 1 && (HS_SM > 0) == (HS_CDNA == 0));
    check_waves(thread, failed);
    check_shared(thread, threads, failed);
    check_math(two, failed);

    /* The last wave leaves early, and the barrier does not wait for it. */
    __syncthreads();
    if (thread < threads - HS_WAVE) {
        words[thread] = 7;
        __syncthreads();
        CHECK(words[(thread + 70) % (threads - HS_WAVE)] == 7);
    }
    lines[block * threads + thread] = failed;
}

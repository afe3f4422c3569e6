/* Hopper's barriers and its tensor copy engine (TMA). Addresses are those of shared memory. */
#ifndef HIPSWEEP_COMMON_MATRIX_HOPPER_H
#define HIPSWEEP_COMMON_MATRIX_HOPPER_H

#include "common/matrix_cluster.h"

/* A kernel takes one as `const __grid_constant__ TensorMap`. */
struct alignas(64) TensorMap {
    u64 opaque[16];
};

HS_DEVICE void barrier_init(u32 barrier, int arrivals) {
    asm volatile("mbarrier.init.shared::cta.b64 [%0], %1;" ::"r"(barrier), "r"(arrivals)
                 : "memory");
}

HS_DEVICE void barrier_publish_init() {
    asm volatile("fence.mbarrier_init.release.cluster;" ::: "memory");
}

/* Arrives, and makes the phase wait for that many bytes of copies too. */
HS_DEVICE void barrier_expect(u32 barrier, int bytes) {
    asm volatile("mbarrier.arrive.expect_tx.shared::cta.b64 _, [%0], %1;" ::"r"(barrier), "r"(bytes)
                 : "memory");
}

HS_DEVICE void barrier_arrive(u32 barrier) {
    asm volatile("mbarrier.arrive.shared::cta.b64 _, [%0];" ::"r"(barrier) : "memory");
}

/* At an address from cluster_address. */
HS_DEVICE void barrier_arrive_remote(u32 barrier) {
    asm volatile("mbarrier.arrive.shared::cluster.b64 _, [%0];" ::"r"(barrier) : "memory");
}

/* Waits for the end of the phase of that parity. A new barrier has just ended an odd one. */
HS_DEVICE void barrier_wait(u32 barrier, u32 parity) {
    asm volatile("{\n.reg .pred ended;\n"
                 "again: mbarrier.try_wait.parity.shared::cta.b64 ended, [%0], %1;\n"
                 "@!ended bra again;\n}" ::"r"(barrier),
                 "r"(parity)
                 : "memory");
}

/* Numbered barriers, for part of a block. 0 is __syncthreads. */
HS_DEVICE void group_sync(int number, int threads) {
    asm volatile("bar.sync %0, %1;" ::"r"(number), "r"(threads) : "memory");
}

HS_DEVICE void group_arrive(int number, int threads) {
    asm volatile("bar.arrive %0, %1;" ::"r"(number), "r"(threads) : "memory");
}

/* True in one lane of a whole warp, in a way that lets the compiler use uniform registers. */
HS_DEVICE bool elect_one() {
    u32 elected;
    asm volatile("{\n.reg .pred chosen;\nelect.sync _|chosen, 0xffffffff;\n"
                 "selp.u32 %0, 1, 0, chosen;\n}"
                 : "=r"(elected));
    return elected != 0;
}

HS_DEVICE void tensor_prefetch(const TensorMap &map) {
    asm volatile("prefetch.tensormap [%0];" ::"l"(&map) : "memory");
}

/* Copies a box of a 3-D map. With `ranks`, a mask, it lands in each of those blocks of the cluster,
 * and counts towards each one's barrier. */
template <bool Multicast>
HS_DEVICE void tensor_load(u32 to, const TensorMap &map, int inner, int outer, int batch,
                           u32 barrier, u32 ranks) {
    if constexpr (Multicast) {
        asm volatile("cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes"
                     ".multicast::cluster [%0], [%1, {%2, %3, %4}], [%5], %6;" ::"r"(to),
                     "l"(&map), "r"(inner), "r"(outer), "r"(batch), "r"(barrier), "h"(u16(ranks))
                     : "memory");
    } else {
        asm volatile("cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes"
                     " [%0], [%1, {%2, %3, %4}], [%5];" ::"r"(to),
                     "l"(&map), "r"(inner), "r"(outer), "r"(batch), "r"(barrier)
                     : "memory");
    }
}

/* Copies consecutive bytes. Both addresses and the count are multiples of 16. */
HS_DEVICE void bulk_load(u32 to, const void *from, int bytes, u32 barrier) {
    asm volatile("cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes"
                 " [%0], [%1], %2, [%3];" ::"r"(to),
                 "l"(from), "r"(bytes), "r"(barrier)
                 : "memory");
}

/* Shows this thread's writes to shared memory to the copy engine and to wgmma. */
HS_DEVICE void publish_to_async() {
    asm volatile("fence.proxy.async.shared::cta;" ::: "memory");
}

HS_DEVICE void tensor_store(const TensorMap &map, u32 from, int inner, int outer, int batch) {
    asm volatile("cp.async.bulk.tensor.3d.global.shared::cta.bulk_group [%0, {%2, %3, %4}], [%1];\n"
                 "cp.async.bulk.commit_group;" ::"l"(&map),
                 "r"(from), "r"(inner), "r"(outer), "r"(batch)
                 : "memory");
}

/* Waits until all but this thread's newest `Pending` stores have read their shared memory. */
template <int Pending> HS_DEVICE void tensor_store_wait() {
    asm volatile("cp.async.bulk.wait_group.read %0;" ::"n"(Pending) : "memory");
}

/* The reverse of load_matrices. */
template <bool Turned> HS_DEVICE void store_matrices(u32 line, Fragment words) {
    if constexpr (Turned) {
        asm volatile(
            "stmatrix.sync.aligned.m8n8.x4.trans.shared.b16 [%0], {%1,%2,%3,%4};" ::"r"(line),
            "r"(words.at[0]), "r"(words.at[1]), "r"(words.at[2]), "r"(words.at[3]));
    } else {
        asm volatile("stmatrix.sync.aligned.m8n8.x4.shared.b16 [%0], {%1,%2,%3,%4};" ::"r"(line),
                     "r"(words.at[0]), "r"(words.at[1]), "r"(words.at[2]), "r"(words.at[3]));
    }
}

/* Moves registers between warpgroups. All four warps must call it. */
template <int Registers> HS_DEVICE void registers_give() {
    asm volatile("setmaxnreg.dec.sync.aligned.u32 %0;" ::"n"(Registers));
}

template <int Registers> HS_DEVICE void registers_take() {
    asm volatile("setmaxnreg.inc.sync.aligned.u32 %0;" ::"n"(Registers));
}

#endif

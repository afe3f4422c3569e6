/* Hopper's clusters: blocks that run together and can read each other's shared memory. */
#ifndef HIPSWEEP_COMMON_MATRIX_CLUSTER_H
#define HIPSWEEP_COMMON_MATRIX_CLUSTER_H

#include "common/matrix_copy.h"

/* Each thread of the cluster that has not exited arrives, then waits. Nothing is ordered by it. */
HS_DEVICE void cluster_arrive() {
    asm volatile("barrier.cluster.arrive.relaxed;" ::: "memory");
}

HS_DEVICE void cluster_wait() {
    asm volatile("barrier.cluster.wait;" ::: "memory");
}

/* Shows this thread's writes to its own block's shared memory to the cluster, at its next arrival.
 * The narrow fence spares a wait for all its global accesses. */
HS_DEVICE void cluster_publish() {
#if __CUDACC_VER_MAJOR__ * 100 + __CUDACC_VER_MINOR__ >= 1208
    asm volatile("fence.release.sync_restrict::shared::cta.cluster;" ::: "memory");
#else
    asm volatile("fence.acq_rel.cluster;" ::: "memory");
#endif
}

/* The same place in the shared memory of the cluster's block `rank`. */
HS_DEVICE u32 cluster_address(u32 address, int rank) {
    u32 remote;
    asm("mapa.shared::cluster.u32 %0, %1, %2;" : "=r"(remote) : "r"(address), "r"(rank));
    return remote;
}

template <class Sum> HS_DEVICE Pack<Sum, output_rows> cluster_load(u32 remote) {
    Pack<Fragment, sizeof(Sum) * output_rows / 16> loaded;
#pragma unroll
    for (Fragment &words : loaded.at) {
        asm volatile("ld.shared::cluster.v4.u32 {%0,%1,%2,%3}, [%4];"
                     : "=r"(words.at[0]), "=r"(words.at[1]), "=r"(words.at[2]), "=r"(words.at[3])
                     : "r"(remote));
        remote += 16;
    }
    return bit_cast<Pack<Sum, output_rows>>(loaded);
}

/* The blocks that split one tile's sum: ranks first, first + step, and so on. */
struct ClusterSplit {
    int index, count, first, step;
};

/* Each block has written its share of a tile's sums, in columns `Pitch` apart, to the same place in
 * its shared memory. Each adds up and outputs part of the first `columns`, always in rank order. */
template <int Rows, int Columns, int Pitch, int Threads, int MostSplits, class Sum, class Output>
HS_DEVICE void cluster_drain(const Sum *tile, int columns, ClusterSplit split,
                             const Output &output) {
    constexpr u32 vectors = Rows / output_rows;
    /* A remote load is slow, so a thread starts up to 16 before it uses any. */
    constexpr int together =
        smaller(16 / MostSplits, divide_up(int(vectors) * Columns, Threads * MostSplits));
    cluster_publish();
    cluster_arrive();
    Stretch items(vectors * columns, split.index, split.count);
    cluster_wait();
#pragma unroll 1
    for (u32 first = items.first + threadIdx.x; first < items.end; first += together * Threads) {
        Pack<Sum, output_rows> shares[together][MostSplits] = {};
#pragma unroll
        for (int index = 0; index < together * MostSplits; index++) {
            int from = index % MostSplits;
            u32 item = first + index / MostSplits * Threads;
            u32 own = shared_address(&tile[item / vectors * Pitch + item % vectors * output_rows]);
            if (from < split.count && item < items.end) {
                shares[index / MostSplits][from] =
                    cluster_load<Sum>(cluster_address(own, split.first + from * split.step));
            }
        }
#pragma unroll
        for (int index = 0; index < together; index++) {
            u32 item = first + index * Threads;
#pragma unroll
            for (int from = 1; from < MostSplits; from++) {
                add_to(shares[index][0], shares[index][from]);
            }
            if (item < items.end) {
                output.store(item % vectors * output_rows, item / vectors, shares[index][0]);
            }
        }
    }
    /* A block's shared memory must outlive the others' reads. */
    cluster_arrive();
    cluster_wait();
}

#endif

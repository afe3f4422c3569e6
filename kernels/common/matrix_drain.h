/* The epilogues of a Hopper Pipeline, which write its accumulators to memory: VectorDrain with
 * vector stores, drain_directly from the registers, TensorDrain with TMA, and drain_split after
 * adding up a cluster's partial sums.
 * An Output (see matrix_tile.h) is column-major. With `Swapped`, its rows are wgmma's columns. */
#ifndef HIPSWEEP_COMMON_MATRIX_DRAIN_H
#define HIPSWEEP_COMMON_MATRIX_DRAIN_H

#include "common/matrix_pipeline.h"

/* A warpgroup writes a panel in chunks of this many of wgmma's columns. */
constexpr HS_DEVICE int chunk_columns(int most) {
    return smaller(WGMMA_COLUMNS & -WGMMA_COLUMNS, most);
}

/* Calls visit(output row, output column, sum) for this thread's sums in some columns of a panel.
 * The positions count from `top` in wgmma's rows, and from the first of those columns. */
template <bool Swapped, class Sum, class Visit>
HS_DEVICE void visit_sums(const WgmmaSums<Sum> &sums, int top, int first, int count, Visit visit) {
    int row = top + int(threadIdx.x / 32 % 4) * 16 + own_lane() / 4;
    int column = own_lane() % 4 * 2;
#pragma unroll
    for (int index = 0; index < count / 2; index++) {
        int down = row + index % 4 / 2 * 8;
        int across = column + index / 4 * 8 + index % 2;
        visit(Swapped ? across : down, Swapped ? down : across,
              sums[first / 8 + index / 4][index % 4]);
    }
}

/* For any Output. Each warpgroup turns chunks into vectors through its own `bytes` of the extra
 * shared memory. Where the output's vectors are not aligned, `Singly` gives neighbouring lanes
 * neighbouring elements instead, through output.store_across(row, column, step, sums). */
template <bool Swapped, bool Singly = false> struct VectorDrain {
    static constexpr int width = chunk_columns(32);
    static constexpr int rows = Swapped ? width : 64;
    static constexpr int columns = Swapped ? 64 : width;
    static constexpr int pitch = rows + output_rows;
    static constexpr int bytes = 9216;

    template <class Pipe, class Output>
    HS_DEVICE void drain(const Pipe &pipe, const typename Pipe::Sums &sums, const Output &output) {
        using Sum = typename Pipe::Sum;
        static_assert(columns * pitch * sizeof(Sum) <= bytes);
        Sum *chunk = (Sum *)(pipe.extra() + pipe.consumer() * bytes);
#pragma unroll
        for (int index = 0; index < Pipe::panels * Pipe::columns / width; index++) {
            int panel = index * width / Pipe::columns;
            int first = index * width % Pipe::columns;
            int top = pipe.first_row() + 64 * panel;
            group_sync(own_barriers + pipe.consumer(), warpgroup_threads);
            visit_sums<Swapped>(sums[panel], 0, first, width, [&](int row, int column, Sum sum) {
                chunk[column * pitch + row] = sum;
            });
            group_sync(own_barriers + pipe.consumer(), warpgroup_threads);
            write(chunk, Swapped ? first : top, Swapped ? top : first, output);
        }
    }

  private:
    template <class Sum, class Output>
    static HS_DEVICE void write(const Sum *chunk, int top, int left, const Output &output) {
        constexpr int each = Singly ? 1 : output_rows;
        constexpr int together = warpgroup_threads / (rows / each);
        int row = threadIdx.x % (rows / each) * each;
        int own = threadIdx.x % warpgroup_threads / (rows / each);
        const Sum *from = &chunk[own * pitch + row];
        if constexpr (Singly) {
            asm volatile(""
                         : "+r"(row),
                           "+r"(own)); /* or all the addresses are made first, and spill */
            Sum sums[columns / together];
#pragma unroll
            for (int index = 0; index < columns / together; index++) {
                sums[index] = from[index * together * pitch];
            }
            output.store_across(top + row, left + own, together, sums);
        } else {
#pragma unroll 1
            for (int first = 0; first < columns; first += together) {
                output.store(top + row, left + own + first,
                             *(const Pack<Sum, output_rows> *)&from[first * pitch]);
            }
        }
    }
};

/* Each thread stores its sums from where they are, through output.store_across(). Eight lanes have
 * neighbouring rows. It is for four-byte outputs: with narrower ones, ptxas serialises the wgmmas.
 */
template <class Pipe, class Output>
HS_DEVICE void drain_directly(const Pipe &pipe, const typename Pipe::Sums &sums,
                              const Output &output) {
    constexpr int groups = chunk_columns(64) / 8;
    int top = pipe.first_row() + pipe.warp % 4 * 16 + own_lane() / 4;
#pragma unroll
    for (int index = 0; index < Pipe::panels * Pipe::columns / 2 / groups; index++) {
        int word = index % 4;
        int panel = index / 4 * groups / (Pipe::columns / 8);
        int first = index / 4 * groups % (Pipe::columns / 8);
        typename Pipe::Sum across[groups];
#pragma unroll
        for (int group = 0; group < groups; group++) {
            across[group] = sums[panel][first + group][word];
        }
        output.store_across(top + 64 * panel + word / 2 * 8,
                            8 * first + own_lane() % 4 * 2 + word % 2, 8, across);
    }
}

/* For 16-bit results, which the copy engine writes while the next tile is multiplied. Each
 * warpgroup has a ring of chunks in `Bytes` of the extra shared memory. The map's box is a chunk,
 * [64, width] or if swapped [width, 64], with a swizzle as wide as its lines.
 *
 * The engine clips a line only to whole 16 bytes, so the output's rows must be a multiple of 8.
 *
 * All blocks end a tile at about the same time, and memory cannot take all their results at once.
 * So the last chunks wait in up to `Registers` registers, and leave during the next tile's steps.
 * store(chunk, row, column) starts a copy for the tile that was drained last. With `ByThreads`,
 * the whole warpgroup calls it, and copies the chunk without the engine. */
template <bool Swapped, class Element, int Bytes, int Registers = 0, bool ByThreads = false>
struct TensorDrain {
    static constexpr int width = chunk_columns(64);
    static constexpr int line_bytes = Swapped ? 2 * width : 128;
    static constexpr int chunk_bytes = 128 * width;
    static constexpr int slots = Bytes / chunk_bytes;
    static constexpr int most_held = Registers / (width / 4);
    static_assert(width >= 16 && slots >= 1 && sizeof(Element) == 2);

    using Chunk = Fragment[divide_up(width, 16)];
    Chunk held[larger(most_held, 1)];
    int waiting = 0;
    int slot = 0;

    /* finish(row, column, sum) gives an element. No chunk of the tile before may be waiting. */
    template <class Pipe, class Finish, class Store>
    HS_DEVICE void drain(const Pipe &pipe, const typename Pipe::Sums &sums, Finish finish,
                         Store store) {
        constexpr int chunks = Pipe::panels * Pipe::columns / width;
#pragma unroll
        for (int index = 0; index < chunks; index++) {
            int panel = index * width / Pipe::columns;
            int first = index * width % Pipe::columns;
            f32 values[width / 2];
            int count = 0;
            visit_sums<Swapped>(sums[panel], pipe.first_row() + 64 * panel, first, width,
                                [&](int row, int column, auto sum) {
                                    values[count++] = Swapped ? finish(row + first, column, sum)
                                                              : finish(row, column + first, sum);
                                });
            int later = chunks - 1 - index;
            if (later < most_held) {
                pack(held[later], values);
            } else {
                Chunk chunk;
                pack(chunk, values);
                send(
                    pipe, index, [&](u32 to) { write(to, chunk); }, store);
            }
        }
        waiting = smaller(chunks, most_held);
    }

    /* Sends one waiting chunk, if there is one. */
    template <class Pipe, class Store> HS_DEVICE void proceed(const Pipe &pipe, Store store) {
        if (most_held == 0 || waiting == 0) {
            return;
        }
        waiting--;
        auto write_next = [&](u32 to) {
            /* Given `later == waiting`, the compiler would index `held`, and keep it in memory. */
            u32 chosen = 1U << waiting;
            asm volatile("" : "+r"(chosen));
#pragma unroll
            for (int later = 0; later < most_held; later++) {
                if (chosen >> later & 1) {
                    write(to, held[later]);
                }
            }
        };
        send(pipe, Pipe::panels * Pipe::columns / width - 1 - waiting, write_next, store);
    }

    template <class Pipe, class Store> HS_DEVICE void flush(const Pipe &pipe, Store store) {
#pragma unroll 1
        while (most_held > 0 && waiting > 0) {
            proceed(pipe, store);
        }
    }

    /* Shared memory must outlive the copies from it. */
    HS_DEVICE void close() const {
        if (is_storer()) {
            tensor_store_wait<0>();
        }
    }

  private:
    static HS_DEVICE bool is_storer() {
        return threadIdx.x % warpgroup_threads == 0;
    }

    static HS_DEVICE void pack(Chunk &chunk, const f32 (&values)[width / 2]) {
#pragma unroll
        for (int word = 0; word < width / 4; word++) {
            chunk[word / 4].at[word % 4] =
                convert2<Element>(values[2 * word], values[2 * word + 1]);
        }
    }

    static HS_DEVICE void write(u32 to, const Chunk &chunk) {
        u32 lane = own_lane();
        u32 row = threadIdx.x / 32 % 4 * 16 + lane / 8 % 2 * 8;
        u32 column = lane / 16 * 8;
        u32 offset = Swapped ? (row + lane % 8) * line_bytes + 2 * column
                             : (column + lane % 8) * line_bytes + 2 * row;
        offset ^= offset / 8 & (line_bytes - 16);
#pragma unroll
        for (u32 index = 0; index < width / 16; index++) {
            store_matrices<!Swapped>(
                to + (Swapped ? offset ^ 32 * index : offset + 16 * line_bytes * index),
                chunk[index]);
        }
    }

    template <class Pipe, class Write, class Store>
    HS_DEVICE void send(const Pipe &pipe, u32 index, Write write_chunk, Store store) {
        int top = pipe.first_row() + 64 * int(index * width / Pipe::columns);
        int first = int(index * width % Pipe::columns);
        u32 to = shared_address(pipe.extra()) + pipe.consumer() * Bytes + slot * chunk_bytes;
        if (is_storer()) {
            tensor_store_wait<slots - 1>();
        }
        group_sync(own_barriers + pipe.consumer(), warpgroup_threads);
        write_chunk(to);
        if constexpr (!ByThreads) { /* the fence would wait for the last chunk's stores */
            publish_to_async();
        }
        group_sync(own_barriers + pipe.consumer(), warpgroup_threads);
        if (ByThreads || is_storer()) {
            store(to, Swapped ? first : top, Swapped ? top : first);
        }
        slot = slot == slots - 1 ? 0 : slot + 1;
    }
};

/* For a block whose one tile is split along the sum within its cluster. The tile's sums, with
 * `output_rows` of padding a column, take the place of the stages. */
template <bool Swapped, int MostSplits = 8, class Pipe, class Output>
HS_DEVICE void drain_split(const Pipe &pipe, const typename Pipe::Sums &sums, int columns,
                           ClusterSplit split, const Output &output) {
    using Sum = typename Pipe::Sum;
    constexpr int rows = Swapped ? Pipe::columns : Pipe::rows;
    constexpr int pitch = rows + output_rows;
    Sum *tile = (Sum *)dynamic_shared();
    group_sync(consumers_barrier, Pipe::consumer_threads);
#pragma unroll
    for (int panel = 0; panel < Pipe::panels; panel++) {
        visit_sums<Swapped>(
            sums[panel], pipe.first_row() + 64 * panel, 0, Pipe::columns,
            [&](int row, int column, Sum sum) { tile[column * pitch + row] = sum; });
    }
    cluster_drain<rows, Swapped ? Pipe::rows : Pipe::columns, pitch, Pipe::consumer_threads,
                  MostSplits>(tile, columns, split, output);
}

#endif

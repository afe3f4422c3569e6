/* Launches that copy an operand into a workspace, in a form that a main loop reads at full speed.
 * The copy's lines start at multiples of 128 bytes, and are padded with zeros to whole chunks
 * of 16. With TURNS_A or TURNS_B it is also transposed. A GEMM reads each element many times, so
 * one more pass over it costs less than narrow loads in the main loop would.
 *
 * A "line" is a run of elements that are contiguous in memory: a column of the stored matrix. */
#ifndef HIPSWEEP_GEMM_PACK_H
#define HIPSWEEP_GEMM_PACK_H

#include "common/matrix_copy.h"

constexpr int pack_threads = 256;
constexpr int pack_rounds = 4; /* chunks that a thread has in flight */

/* The 16 bytes at a multiple of `Alignment`, where the line has `left` more. The rest are zeros. */
template <int ElementBytes, int Alignment>
HS_DEVICE Fragment load_chunk(const char *from, i64 left) {
    if (left < (Alignment < 4 ? 20 : 16)) {
        return load_pieces<16, ElementBytes>([&](int byte) {
            return Piece{from + byte, byte < left};
        });
    }
    if constexpr (Alignment >= 4) {
        return load_pieces<16, Alignment>([&](int byte) { return Piece{from + byte, true}; });
    } else {
        u32 skipped = u32(u64(from) % 4);
        const u32 *words = (const u32 *)(from - skipped);
        Fragment chunk;
#pragma unroll
        for (int word = 0; word < 4; word++) {
            chunk.at[word] = u32((u64(words[word + 1]) << 32 | words[word]) >> 8 * skipped);
        }
        return chunk;
    }
}

/* Copies `matrices` matrices, each of `lines` lines of `length` elements. */
template <class Element, int Alignment> struct Packer {
    static constexpr int element_bytes = sizeof(Element);
    static constexpr int chunk_elements = 16 / element_bytes;

    const Element *from;
    Element *to;
    i64 length, lines, matrices, ld, stride, packed_ld;

    HS_DEVICE Fragment load(i64 matrix, i64 line, i64 first) const {
        return load_chunk<element_bytes, Alignment>(
            (const char *)(from + matrix * stride + line * ld + first),
            (length - first) * element_bytes);
    }

    /* A block takes consecutive chunks, across the ends of lines. */
    HS_DEVICE void copy() const {
        u64 line_chunks = divide_up(length, chunk_elements);
        Fragment chunks[pack_rounds];
        Fragment *targets[pack_rounds] = {};
#pragma unroll
        for (int round = 0; round < pack_rounds; round++) {
            u64 item = (u64(blockIdx.x) * pack_rounds + round) * pack_threads + threadIdx.x;
            i64 line = i64(item / line_chunks);
            i64 first = i64(item % line_chunks) * chunk_elements;
            i64 matrix = line < lines ? 0 : line / lines;
            if (matrix < matrices) {
                chunks[round] = load(matrix, line - matrix * lines, first);
                targets[round] = (Fragment *)(to + line * packed_ld + first);
            }
        }
#pragma unroll
        for (int round = 0; round < pack_rounds; round++) {
            if (targets[round] != nullptr) {
                *targets[round] = chunks[round];
            }
        }
    }

    /* A block transposes a square through shared memory. */
    HS_DEVICE void turn() const {
        constexpr int side = element_bytes == 1 ? 128 : 64;
        constexpr int side_chunks = side / chunk_elements;
        static_assert(side * side_chunks == pack_rounds * pack_threads);
        __shared__ u32 square[side][4 * side_chunks + 1];
        u32 along = divide_up(u32(length), side);
        u32 across = divide_up(u32(lines), side);
        i64 matrix = blockIdx.x / along / across;
        int first = int(blockIdx.x % along) * side;
        int first_line = int(blockIdx.x / along % across) * side;
        int own = int(threadIdx.x) % side_chunks * chunk_elements;
        auto line_of = [](int round) {
            return (round * pack_threads + int(threadIdx.x)) / side_chunks;
        };

        Fragment chunks[pack_rounds] = {};
#pragma unroll
        for (int round = 0; round < pack_rounds; round++) {
            if (first_line + line_of(round) < lines) {
                chunks[round] = load(matrix, first_line + line_of(round), first + own);
            }
        }
#pragma unroll
        for (int word = 0; word < 4 * pack_rounds; word++) {
            square[line_of(word / 4)][own * element_bytes / 4 + word % 4] =
                chunks[word / 4].at[word % 4];
        }
        __syncthreads();
#pragma unroll
        for (int round = 0; round < pack_rounds; round++) {
            int line = line_of(round);
            Fragment chunk = load_pieces<16, element_bytes>([&](int byte) {
                return Piece{(const Element *)square[own + byte / element_bytes] + line, true};
            });
            if (first + line < length && first_line + own < lines) {
                *(Fragment *)(to + (matrix * length + first + line) * packed_ld + first_line +
                              own) = chunk;
            }
        }
    }

    /* The copies of A and B run side by side. B's does not end before A's, so the GEMM need only
     * wait for the launch just before it. */
    template <bool Turns> HS_DEVICE void run() const {
        let_next_launch_start();
        if constexpr (Turns) {
            turn();
        } else {
            copy();
        }
        wait_for_previous_launch();
    }
};

/* The macros give the alignment of an operand that is packed, and are 0 for one that is not. */
#if PACKS_A
extern "C" __global__ void __launch_bounds__(pack_threads)
    gemm_pack_a(const A_TYPE *__restrict__ from, A_TYPE *__restrict__ to, i64 length, i64 lines,
                i64 matrices, i64 ld, i64 stride, i64 packed_ld) {
    Packer<A_TYPE, PACKS_A>{from, to, length, lines, matrices, ld, stride, packed_ld}
        .run<TURNS_A>();
}
#endif

#if PACKS_B
extern "C" __global__ void __launch_bounds__(pack_threads)
    gemm_pack_b(const B_TYPE *__restrict__ from, B_TYPE *__restrict__ to, i64 length, i64 lines,
                i64 matrices, i64 ld, i64 stride, i64 packed_ld) {
    Packer<B_TYPE, PACKS_B>{from, to, length, lines, matrices, ld, stride, packed_ld}
        .run<TURNS_B>();
}
#endif

#endif

/* What conv_stem and conv_groups share. Their layers have so few weights that a wave keeps its
 * filters in registers for the whole kernel. The block loops over tiles of output pixels, and
 * copies each tile's patch of x to shared memory once, where an implicit GEMM would load it once
 * for each tap. With two stages, the next patch is fetched while the current one is multiplied.
 * For 16-bit types, on MFMA or mma.sync. */
#ifndef HIPSWEEP_CONV_PATCH_H
#define HIPSWEEP_CONV_PATCH_H

#include "common/matrix.h"
#include "common/matrix_copy.h"
#include "epilogue.h"
#include "shape.h"

/* The instruction that is 16 elements deep, even where there is a longer one. */
using Core = Mma<W_TYPE, X_TYPE, 16, 16>;
/* The output pixels of one instruction. */
constexpr int strip_pixels = Core::strip_rows;

/* A lane's part of a row of an instruction's operand: 4 of its 16 elements. */
using Quad = Pack<u32, 2>;

/* The accumulators of 16 * Tiles filters for one strip of pixels. The filters are permuted so that
 * each lane ends with `run` consecutive channels of y, for `lane_pixels` pixels, and can store them
 * as vectors. */
template <int Tiles> struct FilterBlock {
    static constexpr int tile_run = Core::nvidia ? 2 : 4;
    static constexpr int run = Tiles * tile_run;
    static constexpr int lane_pixels = Core::lane_sums / tile_run;

    using Weights = Quad[Tiles][Core::a_strips];
    using Run = Pack<u32, run / 2>;

    Core::Sums sums[Tiles] = {};

    /* load(filter) gives this lane's Quad of a filter. */
    template <class Load> static HS_DEVICE void load(Weights &weights, Load load_quad) {
        int row = Core::row_of(own_lane());
#pragma unroll
        for (int index = 0; index < Tiles * Core::a_strips; index++) {
            int tile = index / Core::a_strips;
            int strip = index % Core::a_strips;
            weights[tile][strip] = load_quad(
                tile * tile_run + (Core::nvidia ? row * run + strip : row / 4 * run + row % 4));
        }
    }

    HS_DEVICE void add(const Weights &weights, Quad pixels) {
#pragma unroll
        for (int tile = 0; tile < Tiles; tile++) {
            Fragment strips[Core::a_strips];
#pragma unroll
            for (int strip = 0; strip < Core::a_strips; strip++) {
                strips[strip] = {{weights[tile][strip].at[0], weights[tile][strip].at[1]}};
            }
            Core::multiply(sums[tile], strips, {{pixels.at[0], pixels.at[1]}}, 0);
        }
    }

    static HS_DEVICE int first_filter() {
        return own_lane() / (Core::nvidia ? 4 : 16) * run;
    }

    static HS_DEVICE int pixel(int index) {
        return Core::sum_column(own_lane(), index);
    }

    /* This lane's `run` channels of pixel(index), converted to Y_TYPE. */
    HS_DEVICE Run results(int index, const Pack<f32, run> &bias = {}) const {
        auto sum = [&](int at) {
            return activated(sums[at / tile_run].at[at % tile_run * lane_pixels + index],
                             bias.at[at]);
        };
        Run words;
#pragma unroll
        for (int word = 0; word < run / 2; word++) {
            words.at[word] = convert2<Y_TYPE>(sum(2 * word), sum(2 * word + 1));
        }
        return words;
    }
};

/* A piece of global memory, and where in shared memory it goes. */
struct Move {
    char *to;
    Piece from;
};

/* The block copies `Rows` x `Columns` pieces, which locate(row, column) gives as Moves. Where the
 * GPU can, the copies are only started. Elsewhere several loads are issued before the first store.
 * On AMD, 8 bytes of alignment are enough in shared memory. */
template <int Bytes, int Rows, int Columns, int Threads, class Locate>
HS_DEVICE void copy_pieces(Locate locate) {
    constexpr int rounds = divide_up(Rows * Columns, Threads);
    constexpr bool is_async = has_async_copy && Bytes >= 4;
    constexpr int together = smaller(rounds, is_async ? 2 : 8);
    constexpr bool keeps_column = Threads % Columns == 0;
    auto is_wanted = [](int round) {
        return threadIdx.x % Threads + round * Threads < Rows * Columns;
    };
    auto move_of = [&](int round) {
        u32 item = threadIdx.x + round * Threads;
        return keeps_column ? locate(threadIdx.x / Columns + round * (Threads / Columns),
                                     threadIdx.x % Columns)
                            : locate(item / Columns, item % Columns);
    };
    auto copy_from = [&](int first) {
        Fragment held[together];
#pragma unroll
        for (int index = 0; index < (is_async ? 0 : together); index++) {
            Piece from = move_of(first + index).from;
            held[index] =
                load_piece<Bytes>({from.address, from.present && is_wanted(first + index)});
        }
        keep_order();
#pragma unroll
        for (int index = 0; index < together; index++) {
            await_load<Bytes>(held[index]);
            if (!is_wanted(first + index)) {
                continue;
            }
            Move move = move_of(first + index);
            if constexpr (is_async) {
                async_copy<Bytes>(move.to, move.from);
            } else {
                memcpy(__builtin_assume_aligned(move.to, HS_CDNA && Bytes > 8 ? 8 : Bytes),
                       &held[index], Bytes);
            }
        }
    };
    /* Unrolled, each round's addresses would stay in registers from one patch to the next. */
#pragma unroll(keeps_column &&rounds <= 16 ? rounds : 1)
    for (int first = 0; first < rounds; first += together) {
        copy_from(first);
    }
}

/* Goes through the tiles `first`, `first + step` and so on. fetch(patch, tile) fills the next patch
 * during use(patch, tile); prepare() is called once, while the first is on its way. With one
 * stage, a block has one tile. */
template <int PatchBytes, int Stages, class Fetch, class Prepare, class Use>
HS_DEVICE void visit_patches(u32 first, u32 step, u32 tiles, Fetch fetch, Prepare prepare,
                             Use use) {
    fetch(dynamic_shared(), first);
    async_commit();
    prepare();
    int full = 0;
#pragma unroll 1
    for (u32 tile = first; tile < tiles; tile += step) {
        async_wait<0>();
        __syncthreads();
        if (Stages == 2 && tile + step < tiles) {
            fetch(dynamic_shared() + (PatchBytes - full), tile + step);
            async_commit();
        }
        use(dynamic_shared() + full, tile);
        if (Stages == 1) {
            break;
        }
        full = PatchBytes - full;
    }
}

#endif

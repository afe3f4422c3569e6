/* MX fp8 and fp4 on gfx950, whose scaled MFMA takes the elements as they are stored, and applies
 * each block's scale itself (common/matrix_scaled.h).
 *
 * The tiles and the main loop are those of mma.hip, which here moves f4 as bytes, two places of K
 * to each. So BK counts bytes. The scales are a small part of the traffic and bypass shared
 * memory: each lane loads the bytes that its instructions take, one step ahead of their use. */
#include "block.h"
#include "common/matrix_scaled.h"
#include "common/matrix_tile.h"
#include "quantized.h"
#include "split.h"

constexpr int per_byte = same_type<A_TYPE, f4> ? 2 : 1;
static_assert(bits_of<A_TYPE> == bits_of<B_TYPE> && (per_byte == 1 || (TRANS_A && !TRANS_B)));

using Core = Mma<f8, f8, MMA>; /* for its layouts alone */
using BytesA = Operand<u8, TRANS_A, A_ACCESS>;
using BytesB = Operand<u8, !TRANS_B, B_ACCESS>;
using Tile = BlockTile<Core, BytesA, BytesB, BM, BN, BK, WAVES_M, WAVES_N, 2, IS_NEAR>;
static_assert(Tile::stages_bytes <= SHARED_BYTES && Tile::drain_bytes <= SHARED_BYTES);

/* The bytes of a row that one instruction uses up, and how many times a step has that. */
constexpr int reach = ScaledOperand<A_TYPE>::slices * Core::depth;
constexpr int reaches = BK / reach;
static_assert(reaches * reach == BK);

/* A wave's rows of one operand, and this lane's scales of them for one step. */
template <class Element, class Layout, int Strips> struct WaveRows {
    int first_row;
    u32 scales[reaches][Strips];

    template <class Scales>
    HS_DEVICE WaveRows(int first_row, const Scales &all, int step) : first_row(first_row) {
#pragma unroll
        for (int item = 0; item < reaches * Strips; item++) {
            int row = first_row + Layout::row(item % Strips, Core::row_of(own_lane()));
            int place =
                (step * BK + item / Strips * reach) * per_byte + 32 * Core::group_of(own_lane());
            scales[item / Strips][item % Strips] = all.at(row, place).bits;
        }
    }

    HS_DEVICE void take_scales(const WaveRows &loaded) {
#pragma unroll
        for (int item = 0; item < reaches * Strips; item++) {
            scales[item / Strips][item % Strips] =
                arrived(loaded.scales[item / Strips][item % Strips]);
        }
    }

    HS_DEVICE void read(const char *panel, int part,
                        ScaledOperand<Element> (&operands)[Strips]) const {
        Fragment slices[2][Strips] = {};
#pragma unroll
        for (int slice = 0; slice < ScaledOperand<Element>::slices; slice++) {
            Layout::read(panel, first_row, part * reach + slice * Core::depth, slices[slice]);
        }
#pragma unroll
        for (int strip = 0; strip < Strips; strip++) {
            operands[strip] = {{slices[0][strip], slices[1][strip]}, scales[part][strip]};
        }
    }
};

using RowsA = WaveRows<A_TYPE, Tile::PanelA, Tile::Sums::a_strips>;
using RowsB = WaveRows<B_TYPE, Tile::PanelB, Tile::Sums::b_strips>;

HS_DEVICE void add_step(Tile::Sums &block, const char *stage, const RowsA &rows_a,
                        const RowsB &rows_b) {
#pragma unroll
    for (int part = 0; part < reaches; part++) {
        ScaledOperand<A_TYPE> a[Tile::Sums::a_strips];
        ScaledOperand<B_TYPE> b[Tile::Sums::b_strips];
        rows_a.read(stage, part, a);
        rows_b.read(stage + Tile::PanelA::bytes, part, b);
#pragma unroll
        for (int item = 0; item < Tile::Sums::b_strips * Tile::Sums::down; item++) {
            int across = item / Tile::Sums::down;
            int down = item % Tile::Sums::down;
            scaled_instruction<Core>(block.sums[across][down], a[down], b[across]);
        }
    }
}

extern "C" __global__ void __launch_bounds__(Tile::threads, Tile::least_resident)
    gemm_mx(GEMM_PARAMETERS, Vector *shares, int splits, int band, int chiplets) {
    Gemm gemm = GEMM_FROM_PARAMETERS;
    BlockWork work = own_work<BM, BN>(m, n, splits, band, chiplets);
    Corner corner = work.corner;
    BytesA bytes_a((const u8 *)a + corner.batch * stride_a / per_byte, lda / per_byte, corner.row,
                   m, k / per_byte);
    BytesB bytes_b((const u8 *)b + corner.batch * stride_b / per_byte, ldb / per_byte,
                   corner.column, n, k / per_byte);
    auto of_a = scales_a<Scaling::SCALE_A>(gemm, corner);
    auto of_b = scales_b<Scaling::SCALE_B>(gemm, corner);
    Stretch steps(divide_up(int(k) / per_byte, BK), work.split, splits);

    Tile tile;
    RowsA rows_a(tile.first_row, of_a, steps.first);
    RowsB rows_b(tile.first_column, of_b, steps.first);
    rows_a.take_scales(rows_a);
    rows_b.take_scales(rows_b);
    tile.multiply(dynamic_shared(), bytes_a, bytes_b, steps, [&](const char *stage, int step) {
        RowsA next_a(tile.first_row, of_a, step + 1);
        RowsB next_b(tile.first_column, of_b, step + 1);
        keep_order();
        add_step(tile.block, stage, rows_a, rows_b);
        keep_order();
        rows_a.take_scales(next_a);
        rows_b.take_scales(next_b);
    });
    tile.drain(dynamic_shared(), SplitOutput{{gemm, corner}, shares, work.split, splits});
}

/* The f32 block scales of wgmma.hip. A step along K is one block of 128, so its scales travel
 * through the ring beside its operands, and the consumers apply them as they add up the steps:
 *
 *   sums += scale_a[row] * scale_b[column] * (this step's A x B)
 *
 * The copy engine moves whole 16 bytes. So a copy takes in some of the neighbouring scales, and
 * each matrix must have a multiple of four. quantized.h has the layouts. */
#ifndef HIPSWEEP_GEMM_STAGED_SCALES_H
#define HIPSWEEP_GEMM_STAGED_SCALES_H

#include "common/matrix_pipeline.h"
#include "quantized.h"

/* One operand's scales, for a tile of `Rows` rows. */
template <Scaling How, int Rows> struct StagedScales {
    static constexpr bool per_row = How == Scaling::block128;
    /* The rows come in runs of this many that share a scale, wherever the tile starts. */
    static constexpr int run = per_row ? 1 : smaller(Rows & -Rows, 128);
    static constexpr int squares = How == Scaling::block128x128 ? (Rows + 255 - run) / 128 : 0;
    static constexpr int bytes = per_row ? 4 * Rows + 16 : 16 * squares;

    const f32 *origin;
    u32 rows, pitch, first_row;

    HS_DEVICE StagedScales(const BlockScales<How> &all)
        : origin((const f32 *)all.origin), rows(u32(all.rows)), pitch(u32(all.pitch)),
          first_row(u32(all.first_row)) {
    }

    HS_DEVICE int copied_bytes(u32 step) const {
        if constexpr (per_row) {
            u32 count = smaller(u32(Rows), rows - first_present_row());
            return 16 * int(divide_up(step * rows % 4 + count, 4));
        } else {
            return bytes;
        }
    }

    HS_DEVICE void copy(u32 to, u32 step, u32 barrier) const {
        if constexpr (per_row) {
            bulk_load(to, origin + (step * rows / 4 * 4 + first_present_row()), copied_bytes(step),
                      barrier);
        }
#pragma unroll
        for (int square = 0; square < squares; square++) {
            u32 line = smaller(first_row / 128 + square, (rows - 1) / 128);
            bulk_load(to + 16 * square, origin + (line * pitch + step / 4 * 4), 16, barrier);
        }
    }

    /* The scale of row `first + offset`, where `offset` stays within a group of 8 or 16 rows that
     * starts at `first`. Past the matrix's edge it is arbitrary, and the epilogue drops the row. */
    HS_DEVICE f32 at(const char *staged, u32 step, u32 first, u32 offset) const {
        const f32 *scales = (const f32 *)staged;
        if constexpr (per_row) {
            return scales[step * rows % 4 + offset + first];
        } else if constexpr (squares > 0) {
            u32 start = run == Rows || run == 128 ? 0 : first_row % 128;
            return scales[(start + first / run * run) / 128 * 4 + step % 4];
        } else {
            return 1;
        }
    }

  private:
    /* A cluster's last tile can lie wholly past the edge. */
    HS_DEVICE u32 first_present_row() const {
        return first_row < rows ? first_row : 0;
    }
};

/* What a consumer thread multiplies one panel's sums by, in the order of WgmmaSums. */
struct PanelScales {
    f32 by_row[2], by_column[WGMMA_COLUMNS / 8][2];

    HS_DEVICE f32 operator()(int group, int index) const {
        return by_row[index / 2] * by_column[group][index % 2];
    }
};

/* Both operands' scales for one tile: the Scales of Pipeline::multiply. Each stage has `bytes` of
 * shared memory for them, from `ring` on. */
struct TileScales {
    using OfA = StagedScales<Scaling::SCALE_A, BM>;
    using OfB = StagedScales<Scaling::SCALE_B, BN>;
    static constexpr int bytes = OfA::bytes + OfB::bytes;

    const char *ring;
    OfA a;
    OfB b;
    int first_step;

    HS_DEVICE TileScales(const char *ring, const Gemm &gemm, Corner corner, int first_step)
        : ring(ring), a(scales_a<Scaling::SCALE_A>(gemm, corner)),
          b(scales_b<Scaling::SCALE_B>(gemm, corner)), first_step(first_step) {
    }

    HS_DEVICE int copied_bytes(int step) const {
        return a.copied_bytes(step) + b.copied_bytes(step);
    }

    HS_DEVICE void copy(int stage, int step, u32 barrier) const {
        u32 to = shared_address(ring) + stage * bytes;
        a.copy(to, step, barrier);
        b.copy(to + OfA::bytes, step, barrier);
    }

    /* `step` counts from first_step, and `top` is the panel's first row. */
    HS_DEVICE PanelScales operator()(int stage, int step, int top) const {
        auto scale = [&](bool is_a, u32 first, u32 offset) {
            const char *staged = ring + stage * bytes;
            return is_a ? a.at(staged, first_step + step, first, offset)
                        : b.at(staged + OfA::bytes, first_step + step, first, offset);
        };
        PanelScales scales;
#pragma unroll
        for (int half = 0; half < 2; half++) {
            scales.by_row[half] =
                scale(!SWAP, top + threadIdx.x / 32 % 4 * 16, own_lane() / 4 + 8 * half);
#pragma unroll
            for (int group = 0; group < WGMMA_COLUMNS / 8; group++) {
                scales.by_column[group][half] = scale(SWAP, 8 * group, own_lane() % 4 * 2 + half);
            }
        }
        return scales;
    }
};

#endif

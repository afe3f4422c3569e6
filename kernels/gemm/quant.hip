/* Quantized GEMM on the matrix cores: the tiles and main loop of mma.hip, with two additions.
 *
 * An operand that is not stored in the instruction's type is converted to 16 bits on its way to
 * shared memory, and multiplied there by its block scales:
 *
 *   global memory --load--> registers --convert, scale--> shared memory --> matrix cores
 *
 * The loads are issued before a step's products and converted after them, which hides their
 * latency. Two narrow operands meet in bf16, which holds either exactly, even times a scale of e8m0
 * or e4m3.
 *
 * It could not hold them times a scale of f32. So with those, and without conversion if the GPU has
 * the 8-bit instruction, each step starts from zero sums, which are then scaled and added:
 *
 *   sums += scale_a[row] * scale_b[column] * (this step's A x B)
 *
 * A step lies within one block of K. This takes a second set of accumulators. */
#include "block.h"
#include "common/matrix_tile.h"
#include "quantized.h"
#include "split.h"

/* Fills a panel of 16-bit values, eight to a chunk, from a Quantized source. */
template <class Layout, class Element, bool AlongSum, Scaling How, int AccessBytes, int Threads>
struct PanelCopy<Layout, Quantized<Element, AlongSum, How, AccessBytes>, Threads, false> {
    using Source = Quantized<Element, AlongSum, How, AccessBytes>;
    using Chunks =
        PanelCopy<Layout, Operand<typename Layout::Element, AlongSum, 16>, Threads, false>;
    static constexpr int count = 8;
    static constexpr int stored_bytes = count * bits_of<Element> / 8;
    static constexpr int access = smaller(AccessBytes, stored_bytes);
    static constexpr int scale_count = AlongSum || How == Scaling::block128x128 ? 1 : count;

    Fragment held[Chunks::rounds][stored_bytes / access];
    typename BlockScales<How>::Scale scales[Chunks::rounds][scale_count];

    template <class Loads> HS_DEVICE void start(char *, const Source &source, int first, Loads &) {
        Chunks::visit_chunks([&](int round, int line, int byte) {
            auto row = [&](int index) { return AlongSum ? line : byte / 2 + index; };
            auto place = [&](int index) { return first + (AlongSum ? byte / 2 + index : line); };
#pragma unroll
            for (int piece = 0; piece < stored_bytes / access; piece++) {
                int index = piece * access * 8 / bits_of<Element>;
                held[round][piece] = load_piece<access>(source.at(row(index), place(index)));
            }
#pragma unroll
            for (int index = 0; index < (has_blocks<How> ? scale_count : 0); index++) {
                scales[round][index] = source.scales.at(row(index), place(index));
            }
        });
    }

    HS_DEVICE void finish(char *panel) {
        Chunks::visit_chunks([&](int round, int line, int byte) {
            Fragment joined[divide_up(stored_bytes, 16)] = {};
#pragma unroll
            for (int first = 0; first < stored_bytes; first += access) {
                insert_piece<access>(joined[first / 16], first % 16, held[round][first / access]);
            }
#pragma unroll
            for (int word = 0; word < stored_bytes / 4; word++) {
                joined[word / 4].at[word % 4] = arrived(joined[word / 4].at[word % 4]);
            }
            Element elements[stored_bytes / sizeof(Element)];
            memcpy(elements, joined, stored_bytes);
            auto value = [&](int index) {
                f32 scale =
                    has_blocks<How> ? element_at<f32>(scales[round], index % scale_count) : 1;
                return element_at<f32>(elements, index) * scale;
            };
            Fragment chunk;
#pragma unroll
            for (int word = 0; word < 4; word++) {
                chunk.at[word] =
                    convert2<typename Layout::Element>(value(2 * word), value(2 * word + 1));
            }
            *(Fragment *)(panel + Layout::offset(line, byte)) = chunk;
        });
    }
};

/* Each operand's block scales are applied in one of the two places, and are `none` in the other. */
template <Scaling How>
constexpr Scaling on_sums = SCALES_SUMS &&has_f32_blocks<How> ? How : Scaling::none;
template <Scaling How> constexpr Scaling on_copy = on_sums<How> == How ? Scaling::none : How;

constexpr bool converts_a = !same_type<A_TYPE, A_MATH>;
constexpr bool converts_b = !same_type<B_TYPE, B_MATH>;
using Core = Mma<A_MATH, B_MATH, MMA, BK>;
using Tile =
    BlockTile<Core, SourceOf<converts_a, A_TYPE, TRANS_A, on_copy<Scaling::SCALE_A>, A_ACCESS>,
              SourceOf<converts_b, B_TYPE, !TRANS_B, on_copy<Scaling::SCALE_B>, B_ACCESS>, BM, BN,
              BK, WAVES_M, WAVES_N, STAGES, IS_NEAR>;
static_assert(Tile::stages_bytes <= SHARED_BYTES && Tile::drain_bytes <= SHARED_BYTES);

/* The other kinds have one scale for the whole tile, which is no vector load. */
template <Scaling How, int Lines, int Count>
HS_DEVICE void await_scales(f32 (&scales)[Lines][Count]) {
#pragma unroll
    for (int item = 0; item < (How == Scaling::block128 ? Lines * Count : 0); item++) {
        f32 &scale = scales[item / Count][item % Count];
        scale = bit_cast<f32>(arrived(bit_cast<u32>(scale)));
    }
}

HS_DEVICE void add_scaled_step(Tile &tile, const Gemm &gemm, Corner corner, const char *stage,
                               int step) {
    using Sums = Tile::Sums;
    constexpr int columns = Core::nvidia ? 2 : 1; /* that a lane has in one strip */
    auto of_a = scales_a<on_sums<Scaling::SCALE_A>>(gemm, corner);
    auto of_b = scales_b<on_sums<Scaling::SCALE_B>>(gemm, corner);
    /* A tile lies within one block of 128 x 128, so its first row stands for all. */
    auto scale_of = [&](auto &scales, Scaling how, int row) {
        return scales.value(how == Scaling::block128x128 ? 0 : row, step * BK);
    };
    f32 by_row[Sums::down][Core::lane_sums];
    f32 by_column[Sums::b_strips][columns];
#pragma unroll
    for (int item = 0; item < Sums::down * Core::lane_sums; item++) {
        int down = item / Core::lane_sums;
        int within = Core::sum_row(own_lane(), item % Core::lane_sums);
        int row = Tile::PanelA::row(down * Core::a_strips + within / Core::strip_rows,
                                    within % Core::strip_rows);
        by_row[down][item % Core::lane_sums] =
            scale_of(of_a, Scaling::SCALE_A, tile.first_row + row);
    }
#pragma unroll
    for (int item = 0; item < Sums::b_strips * columns; item++) {
        int column =
            Tile::PanelB::row(item / columns, Core::sum_column(own_lane(), item % columns));
        by_column[item / columns][item % columns] =
            scale_of(of_b, Scaling::SCALE_B, tile.first_column + column);
    }
    keep_order();
    Sums part;
    tile.add_stage(part, stage);
    /* AMD's loads end in order, so a wait for the scales is also one for the next step's operands.
     * It must come after all the products. */
    keep_order();
    await_scales<Scaling::SCALE_A>(by_row);
    await_scales<Scaling::SCALE_B>(by_column);
#pragma unroll
    for (int item = 0; item < Sums::b_strips * Sums::down; item++) {
        int across = item / Sums::down;
        int down = item % Sums::down;
#pragma unroll
        for (int index = 0; index < Core::lane_sums; index++) {
            tile.block.sums[across][down].at[index] += by_row[down][index] *
                                                       by_column[across][index % columns] *
                                                       part.sums[across][down].at[index];
        }
    }
}

extern "C" __global__ void __launch_bounds__(Tile::threads, Tile::least_resident)
    gemm_quant(GEMM_PARAMETERS, Vector *shares, int splits, int band, int chiplets) {
    static_assert(128 % BM == 0 && 128 % BN == 0 && 128 % BK == 0);
    Gemm gemm = GEMM_FROM_PARAMETERS;
    let_next_launch_start();
    BlockWork work = own_work<BM, BN>(m, n, splits, band, chiplets);
    Tile tile;
    tile.multiply(dynamic_shared(),
                  source_of_a<converts_a, on_copy<Scaling::SCALE_A>, A_ACCESS>(gemm, work.corner),
                  source_of_b<converts_b, on_copy<Scaling::SCALE_B>, B_ACCESS>(gemm, work.corner),
                  Stretch(divide_up(int(k), BK), work.split, splits),
                  [&](const char *stage, int step) {
                      if constexpr (SCALES_SUMS) {
                          add_scaled_step(tile, gemm, work.corner, stage, step);
                      } else {
                          tile.add_stage(tile.block, stage);
                      }
                  });
    tile.drain(dynamic_shared(), SplitOutput{{gemm, work.corner}, shares, work.split, splits});
}

/* How a lane of conv_planar builds lines of wgmma's operand from x, and what each place of a line
 * means. The loads and the stores are separate steps, so that many loads can be in flight.
 *
 * A line is 128 bytes of the channels of one pixel. A first layer has too few channels for that, so
 * it is FOLDED: its lines hold whole windows, as rows of an im2col matrix that exists only in
 * shared memory. A window is a list of runs, each contiguous in x. A run is widened to whole
 * aligned vectors of RUN_VECTOR elements, and the extra elements are cleared. For 7 taps at stride
 * 2:
 *
 *    x       | . 0 | 1 2 | 3 4 | 5 6 |      RUN_LEAD is 1, and RUN_PITCH is 8
 */
#ifndef HIPSWEEP_CONV_LINES_H
#define HIPSWEEP_CONV_LINES_H

#include "common/matrix_wgmma.h"
#include "positions.h"

constexpr int depth = wgmma_line_bytes / sizeof(X_TYPE);
constexpr int slice_depth = depth / wgmma_slices;

/* The channels inside a run; the others have runs of their own. */
constexpr int run_channels = PLANAR ? 1 : GROUP_C;
constexpr int window_rows = filter.depth * filter.height;
/* The length of the sum for each tap of a patch. */
constexpr int places = FOLDED ? GROUP_C / run_channels * window_rows * RUN_PITCH : GROUP_C;

/* What a place of a FOLDED line stands for. */
struct Term {
    int row, plane, within;

    constexpr HS_DEVICE explicit Term(int place)
        : row(place / RUN_PITCH % window_rows), plane(place / RUN_PITCH / window_rows),
          within(place % RUN_PITCH - RUN_LEAD) {
    }

    constexpr HS_DEVICE bool exists() const {
        return plane < GROUP_C / run_channels && within >= 0 &&
               within < filter.width * run_channels;
    }

    /* Its index among a filter's weights. */
    HS_DEVICE int weight() const {
        return row * filter.width * GROUP_C + (PLANAR ? within * GROUP_C + plane : within);
    }

    /* The elements of x from the start of the window's row. Only single elements are dilated. */
    HS_DEVICE int along() const {
        return within + within / run_channels * (dilation.width - 1) * run_channels;
    }
};

/* `Count` places of one position's line, or with PAIRS, of two positions'. */
template <int Count> struct Line {
    static constexpr int each = FOLDED ? RUN_VECTOR : 1;
    static constexpr int bytes = (PAIRS ? 2 : each) * sizeof(X_TYPE);
    /* Whether a register holds one 16-bit element of a line, and not two. */
    static constexpr bool is_loose = each * sizeof(X_TYPE) == 2;
    static constexpr int registers = is_loose ? 64 : 32;

    u32 words[registers] = {};

    /* `x` is the start of the group, and `first` the line's first place. */
    HS_DEVICE void load(const X_TYPE *x, int images, Position at, int first, Phase phase) {
        Place corner = at.input_pixel(phase);
        const X_TYPE *from = x + at.image * x_steps.image + flat_input(corner) * x_steps.pixel;
        if constexpr (FOLDED) {
            asm("" : "+l"(from)); /* or the compiler works out each address from x */
#pragma unroll
            for (int place = 0; place < Count; place += each) {
                Term term(first + place);
                Place reach = {term.row / filter.height * dilation.depth,
                               term.row % filter.height * dilation.height, 0};
                load_if(place,
                        from + flat_input(reach) * x_steps.pixel + term.plane * x_steps.channel +
                            term.along(),
                        (at.image < images) & has_row(corner, reach) &
                            (u32(corner.width * run_channels + term.along()) <
                             u32(input.width * run_channels)));
            }
        } else if (at.image < images && has_row(corner, {}) &&
                   u32(corner.width) < u32(input.width)) {
            from += first * x_steps.channel;
#pragma unroll
            for (int place = 0; place < Count; place++) {
                load_if(place, from + place * x_steps.channel, true);
            }
        }
    }

    /* Writes whole slices, with wgmma's 128-byte swizzle. With PAIRS, an odd line is the upper
     * halves of the words. */
    HS_DEVICE void store(u32 patch, u32 line, int first) const {
        u32 to = patch + line * wgmma_line_bytes + line % 8 * 16;
        u32 halves = PAIRS && line % 2 == 1 ? 0x7632 : 0x5410;
        auto word = [&](int index) {
            if constexpr (is_loose) {
                return __byte_perm(words[2 * index], words[2 * index + 1], halves);
            }
            /* The weights of the extra elements are zero, but they might be infinite or NaN. */
            auto kept = [&](int half) {
                return !FOLDED || Term(first + (2 * index + half) * depth / 64).exists();
            };
            return words[index] & ((kept(0) ? 0xffffU : 0) | (kept(1) ? 0xffff0000U : 0));
        };
#pragma unroll
        for (int piece = 0; piece < 2 * divide_up(Count, slice_depth); piece++) {
            asm volatile("st.shared.v4.u32 [%0], {%1,%2,%3,%4};" ::"r"(to ^ 16 * piece),
                         "r"(word(4 * piece)), "r"(word(4 * piece + 1)), "r"(word(4 * piece + 2)),
                         "r"(word(4 * piece + 3)));
        }
    }

  private:
    HS_DEVICE void load_if(int place, const X_TYPE *from, bool is_inside) {
        u32 *to = &words[place * registers / depth];
        if (!is_inside) {
            return;
        }
        if constexpr (bytes <= 4) {
            to[0] = __ldg((const Either<bytes == 2, u16, u32> *)from);
        } else {
            auto loaded = __ldg((const Either<bytes == 8, uint2, uint4> *)from);
            memcpy(to, &loaded, bytes);
        }
    }
};

#if PACKS
constexpr int arranging_threads = 256;

/* Copies the weights into the order of the lines, in rows of whole 16 bytes for the copy engine. */
extern "C" __global__ void __launch_bounds__(arranging_threads)
    conv_arrange_weights(const X_TYPE *w, X_TYPE *arranged) {
    constexpr u32 pitch = divide_up(places, depth / 8) * (depth / 8);
    constexpr u64 rows = u64(GROUPS) * GROUP_K * (FOLDED ? 1 : taps);
    let_next_launch_start();
    u64 index = u64(blockIdx.x) * arranging_threads + threadIdx.x;
    if (index < rows * pitch) {
        int place = int(index % pitch);
        const X_TYPE *row = w + index / pitch * (FOLDED ? sum_length : GROUP_C);
        bool exists = FOLDED ? Term(place).exists() : place < places;
        arranged[index] = exists ? row[FOLDED ? Term(place).weight() : place] : X_TYPE{};
    }
}
#endif

#endif

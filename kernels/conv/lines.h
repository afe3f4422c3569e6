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

template <int Bytes> HS_DEVICE void load_words(u32 *to, const X_TYPE *from) {
    if constexpr (Bytes <= 4) {
        to[0] = __ldg((const Either<Bytes == 2, u16, u32> *)from);
    } else {
        auto loaded = __ldg((const Either<Bytes == 8, uint2, uint4> *)from);
        memcpy(to, &loaded, Bytes);
    }
}

/* Writes 16 bytes of a line, with wgmma's 128-byte swizzle. word(index) gives its four words. */
template <class Word> HS_DEVICE void store_piece(u32 patch, u32 line, u32 piece, Word word) {
    u32 to = (patch + line * wgmma_line_bytes + line % 8 * 16) ^ 16 * piece;
    asm volatile("st.shared.v4.u32 [%0], {%1,%2,%3,%4};" ::"r"(to), "r"(word(0)), "r"(word(1)),
                 "r"(word(2)), "r"(word(3)));
}

/* The pieces of the slices that hold `Count` places. */
template <int Count> constexpr int pieces_for = 2 * divide_up(Count, slice_depth);

/* Where a lane's position lies in x, at the phase's first tap. */
struct Origin {
    const X_TYPE *address;
    Place corner;
    bool has_image;

    HS_DEVICE Origin(const X_TYPE *x, int images, Position at, Phase phase)
        : address(x + at.image * x_steps.image + flat_input(at.input_pixel(phase)) * x_steps.pixel),
          corner(at.input_pixel(phase)), has_image(at.image < images) {
    }

    HS_DEVICE bool is_input() const {
        return has_image && has_row(corner, {}) && u32(corner.width) < u32(input.width);
    }
};

/* Each kind of Lines holds `Count` places from `first` on, for a lane's `positions` positions. In
 * store(), `line` is that of the lane's first position.
 *
 * With channels first, a lane reads its pixel, or its pair, from each plane. */
template <int Count> struct PlanarLines {
    static constexpr int positions = PAIRS && !has_halves ? 2 : 1;
    static constexpr int registers = PAIRS ? 64 : depth;
    static constexpr int each = registers / depth;
    u32 words[registers] = {};

    HS_DEVICE void load(Origin origin, int first) {
        if (origin.is_input()) {
            const X_TYPE *from = origin.address + first * x_steps.channel;
#pragma unroll
            for (int place = 0; place < Count; place++) {
                load_words<(1 + PAIRS) * sizeof(X_TYPE)>(&words[place * each],
                                                         from + place * x_steps.channel);
            }
        }
    }

    HS_DEVICE void store(u32 patch, u32 line, int) const {
        if (line >= half_lines) {
            return;
        }
#pragma unroll
        for (int turn = 0; turn < 1 + PAIRS; turn++) {
            /* With two lines, half the lanes start on the second, so that all banks are used. */
            u32 second = positions == 2 ? (turn + own_lane() / 4) % 2 : turn;
#pragma unroll
            for (int piece = 0; piece < pieces_for<Count>; piece++) {
                store_piece(
                    patch, line + second * (has_halves ? half_lines : 1), piece, [&](int index) {
                        const u32 *from = &words[(4 * piece + index) * registers / 32];
                        return depth == 32
                                   ? from[turn]
                                   : __byte_perm(from[0], from[1], second ? 0x7632 : 0x5410);
                    });
            }
        }
    }
};

/* With channels last, a line is contiguous. Eight lanes copy it, given the address by its lane. */
template <int Count> struct ContiguousLines {
    static constexpr int positions = 1;
    static constexpr int registers = 32;
    u32 words[registers] = {};

    HS_DEVICE void load(Origin origin, int first) {
        u64 own = origin.is_input() ? u64(origin.address + first) : 0;
        int place = own_lane() % 8 * (depth / 8);
#pragma unroll
        for (int turn = 0; turn < 8; turn++) {
            u64 from = wave_shuffle(own, 4 * turn + own_lane() / 8);
            if (from != 0 && place < Count) {
                load_words<16>(&words[4 * turn], (const X_TYPE *)from + place);
            }
        }
    }

    HS_DEVICE void store(u32 patch, u32 line, int) const {
#pragma unroll
        for (int turn = 0; turn < 8; turn++) {
            u32 copied = line - own_lane() + 4 * turn + own_lane() / 8;
            if (copied < PATCH_LINES) {
                store_piece(patch, copied, own_lane() % 8,
                            [&](int index) { return words[4 * turn + index]; });
            }
        }
    }
};

template <int Count> struct FoldedLines {
    static constexpr int positions = 1;
    static constexpr int bytes = RUN_VECTOR * sizeof(X_TYPE);
    static constexpr int registers = bytes == 2 ? 64 : 32;
    u32 words[registers] = {};

    HS_DEVICE void load(Origin origin, int first) {
        asm("" : "+l"(origin.address)); /* or the compiler works out each address from x */
#pragma unroll
        for (int place = 0; place < Count; place += RUN_VECTOR) {
            Term term(first + place);
            Place reach = {term.row / filter.height * dilation.depth,
                           term.row % filter.height * dilation.height, 0};
            u32 column = origin.corner.width * run_channels + term.along();
            if (origin.has_image & has_row(origin.corner, reach) &
                (column < input.width * run_channels)) {
                load_words<bytes>(&words[place * registers / depth],
                                  origin.address + flat_input(reach) * x_steps.pixel +
                                      term.plane * x_steps.channel + term.along());
            }
        }
    }

    HS_DEVICE void store(u32 patch, u32 line, int first) const {
        if (line >= PATCH_LINES) {
            return;
        }
#pragma unroll
        for (int piece = 0; piece < pieces_for<Count>; piece++) {
            store_piece(patch, line, piece,
                        [&](int index) { return word(4 * piece + index, first); });
        }
    }

  private:
    /* The weights of the extra elements are zero, but they themselves might be infinite or NaN. */
    HS_DEVICE u32 word(int index, int first) const {
        if constexpr (bytes == 2) {
            return __byte_perm(words[2 * index], words[2 * index + 1], 0x5410);
        }
        auto exists = [&](int half) {
            return Term(first + (2 * index + half) * depth / 64).exists();
        };
        return words[index] & ((exists(0) ? 0xffffU : 0) | (exists(1) ? 0xffff0000U : 0));
    }
};

template <int Count>
using Lines =
    Either<FOLDED, FoldedLines<Count>, Either<PLANAR, PlanarLines<Count>, ContiguousLines<Count>>>;

#if PACKS && !BACKWARD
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

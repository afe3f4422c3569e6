/* The batch as one sequence of "positions", in which each tap's inputs are the outputs' positions
 * plus a fixed shift.
 *
 * Each plane of outputs is cut into strips of STRIP columns, which keeps the shifts small on wide
 * images. A strip has PADDED_ROWS x PADDED_COLUMNS positions: its outputs, and after each row and
 * after the last row, those that only the taps reach. Where both are zeros, the padding after a row
 * also serves as that before the next.
 *
 * With a stride, the taps fall into phases, each of which reads its own lattice of inputs:
 *
 *    input        0   1   2   3   4   5   6        3 taps at stride 2
 *    phase 0      0       1       2       3        taps 0 and 2, at shifts 0 and 1
 *    phase 1          0       1       2            tap 1
 *
 * Each tap along the depth is a phase of its own. */
#ifndef HIPSWEEP_CONV_POSITIONS_H
#define HIPSWEEP_CONV_POSITIONS_H

#include "axes.h"
#include "copy_engine.h"
#include "shape.h"
#include "steps.h"

/* A FOLDED layer's line holds all its taps, so it has one phase, with one tap. */
template <class Along> constexpr int phases = FOLDED ? 1 : smaller(Along::tap_step, Along::filter);
constexpr int line_patches = (FOLDED ? 1 : filter.depth) * phases<AxisH> * phases<AxisW>;

/* Where lanes load PAIRS of pixels, a row's positions must start at an even column of x. So they
 * may start one early, which adds one to every shift. */
constexpr int lead = PAIRS ? pad.width % 2 : 0;

struct Phase {
    Place first_tap;

    HS_DEVICE explicit Phase(u32 index)
        : first_tap{int(index / (phases<AxisH> * phases<AxisW>)),
                    int(index / phases<AxisW> % phases<AxisH>), int(index % phases<AxisW>)} {
    }

    /* Calls visit(tap, shift) for each of its taps. Only the first has a shift of 0. */
    template <class Visit> HS_DEVICE void visit_taps(Visit visit) const {
        int row = first_tap.height;
        int column = first_tap.width;
        int row_shift = 0;
        int column_shift = 0;
#pragma unroll 1
        do {
            visit((first_tap.depth * filter.height + row) * filter.width + column,
                  row_shift + column_shift);
            column += AxisW::tap_step;
            column_shift += AxisW::output_step;
            if (column >= filter.width) {
                column = first_tap.width;
                column_shift = 0;
                row += AxisH::tap_step;
                row_shift += AxisH::output_step * PADDED_COLUMNS;
            }
        } while (!FOLDED && row < filter.height);
    }
};

HS_DEVICE bool has_row(Place corner, Place reach) {
    return (u32(corner.depth + reach.depth) < u32(input.depth)) &
           (u32(corner.height + reach.height) < u32(input.height));
}

HS_DEVICE i64 flat_input(Place pixel) {
    return (i64(pixel.depth) * input.height + pixel.height) * input.width + pixel.width;
}

struct Position {
    static constexpr u32 strips = divide_up(output.width, STRIP);
    static constexpr u32 strip_positions = PADDED_ROWS * PADDED_COLUMNS;

    int image, plane, left, row, column;

    HS_DEVICE explicit Position(u32 index)
        : image(int(index / (strip_positions * strips * output.depth))),
          plane(int(index / (strip_positions * strips) % output.depth)),
          left(int(index / strip_positions % strips * STRIP)),
          row(int(index / PADDED_COLUMNS % PADDED_ROWS)), column(int(index % PADDED_COLUMNS)) {
    }

    /* What a phase's first tap reads here. It may lie in the padding. */
    HS_DEVICE Place input_pixel(Phase phase) const {
        return {plane * stride.depth + phase.first_tap.depth * dilation.depth - pad.depth,
                row * stride.height + phase.first_tap.height * dilation.height - pad.height,
                (left + column) * stride.width + phase.first_tap.width * dilation.width -
                    pad.width - lead};
    }

    HS_DEVICE bool is_output() const {
        return (row < output.height) & (column < STRIP) & (left + column < output.width);
    }

    HS_DEVICE int output_pixel() const {
        return (plane * output.height + row) * output.width + left + column;
    }
};

#endif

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
 * Each tap along the depth is a phase of its own.
 *
 * With PAIRS, a lane loads two neighbouring pixels at once. At stride 1 they are two positions. At
 * stride 2 they are one position in two phases, which are then the halves of one patch. */
#ifndef HIPSWEEP_CONV_POSITIONS_H
#define HIPSWEEP_CONV_POSITIONS_H

/* A filter that has no extent within a plane sees each plane as one long row. Its depth then counts
 * as its height, so that its taps share a patch. */
#if JOINS_ROWS
#define HS_JOINED(depth, height, width) 1, (depth), (height) * (width)
#define HS_AXES(axes) HS_JOINED(axes)
#else
#define HS_AXES(axes) axes
#endif
#define INPUT HS_AXES(LAYER_INPUT)
#define FILTER HS_AXES(LAYER_FILTER)
#define OUTPUT HS_AXES(LAYER_OUTPUT)
#define STRIDE HS_AXES(LAYER_STRIDE)
#define DILATION HS_AXES(LAYER_DILATION)
#define PAD PAD_D, PAD_H, PAD_W

#include "copy_engine.h"
#include "shape.h"
#include "steps.h"

constexpr bool has_halves = PAIRS && stride.width == 2;
constexpr int half_lines = PATCH_LINES / (has_halves ? 2 : 1);
/* A pair starts at an even column of x, so a row's positions may have to start one column early. */
constexpr int lead = PAIRS ? pad.width % 2 : 0;

/* A FOLDED layer's line holds all its taps, so it has one phase, with one tap. */
constexpr int row_phases = FOLDED ? 1 : smaller(TAP_STEP_H, filter.height);
constexpr int column_phases = FOLDED ? 1 : smaller(TAP_STEP_W, filter.width);
constexpr int line_patches = (FOLDED ? 1 : filter.depth) * row_phases * column_phases;

struct Phase {
    Place first_tap;

    HS_DEVICE explicit Phase(u32 index)
        : first_tap{int(index / (row_phases * column_phases)),
                    int(index / column_phases % row_phases), int(index % column_phases)} {
    }

    /* Calls visit(tap, shift) for each of its taps. */
    template <class Visit> HS_DEVICE void visit_taps(Visit visit) const {
        int row = first_tap.height;
        int column = first_tap.width;
        u32 row_shift = 0;
        u32 column_shift = lead;
#pragma unroll 1
        do {
            visit((first_tap.depth * filter.height + row) * filter.width + column,
                  row_shift + (has_halves ? column_shift % 2 * half_lines + column_shift / 2
                                          : column_shift));
            column += TAP_STEP_W;
            column_shift +=
                has_halves ? dilation.width : TAP_STEP_W * dilation.width / stride.width;
            if (column >= filter.width) {
                column = first_tap.width;
                column_shift = lead;
                row += TAP_STEP_H;
                row_shift += TAP_STEP_H * dilation.height / stride.height * PADDED_COLUMNS;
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

/* What conv_stem_bwd and conv_stem_wrw share. Each image is cut into upright strips, which are 64
 * pixels of dy wide, and the rows of all the strips are numbered in one sequence. A block of one
 * warpgroup walks through a stretch of them, while the copy engine fetches dy some rows ahead. */
#ifndef HIPSWEEP_CONV_STRIPS_H
#define HIPSWEEP_CONV_STRIPS_H

#include "common/matrix_hopper.h"
#include "common/matrix_wgmma.h"
#include "shape.h"

constexpr int strip_threads = 128;

/* Coordinates in dy's tensor map, which has the rows of all images in one dimension. */
struct GradientBox {
    int filter, column, row;
};

/* An image has `Strips` strips of `Rows` rows, which may be more than dy has. */
template <u32 Strips, u32 Rows> struct StripRow {
    int image, strip, row;

    HS_DEVICE explicit StripRow(u32 number)
        : image(int(number / Rows / Strips)), strip(int(number / Rows % Strips)),
          row(int(number % Rows)) {
    }

    /* Whatever lies outside dy arrives as zeros. */
    HS_DEVICE GradientBox gradients(int column, int first_filter) const {
        return {first_filter, column, row < output.height ? image * output.height + row : -1};
    }
};

/* STAGES rows of dy at the start of shared memory, each `Panels` panels of 64 filters. The rows
 * from `first` up to `end` pass through it. locate(number) gives a row's GradientBox. */
template <int Panels> struct GradientRing {
    static constexpr int stage_bytes = Panels * wgmma_panel_bytes;
    static constexpr int bytes = STAGES * stage_bytes;

    const TensorMap &map;
    u32 barriers;
    int first, end;

    /* The block must synchronize before its first wait. */
    template <class Locate> HS_DEVICE void open(Locate locate) const {
        if (threadIdx.x == 0) {
            for (int index = 0; index < STAGES; index++) {
                barrier_init(barriers + 8 * index, 1);
            }
            barrier_publish_init();
        }
#pragma unroll 1
        for (int index = 0; index < STAGES; index++) {
            fill(first + index, locate);
        }
    }

    /* The whole block must be done with row number - STAGES. */
    template <class Locate> HS_DEVICE void fill(int number, Locate locate) const {
        if (threadIdx.x == 0 && number < end) {
            GradientBox box = locate(number);
            barrier_expect(barrier(number), stage_bytes);
#pragma unroll
            for (int panel = 0; panel < Panels; panel++) {
                tensor_load<false>(address(number) + panel * wgmma_panel_bytes, map,
                                   box.filter + 64 * panel, box.column, box.row, barrier(number),
                                   0);
            }
        }
    }

    HS_DEVICE void wait(int number) const {
        barrier_wait(barrier(number), u32(number - first) / STAGES % 2);
        __syncwarp();
    }

    HS_DEVICE u32 address(int number) const {
        return shared_address(dynamic_shared()) + u32(number - first) % STAGES * stage_bytes;
    }

  private:
    HS_DEVICE u32 barrier(int number) const {
        return barriers + u32(number - first) % STAGES * 8;
    }
};

#endif

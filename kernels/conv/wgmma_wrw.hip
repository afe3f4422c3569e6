/* The gradient of the weights on Hopper, with the pipeline of conv/wgmma.hip. The sum runs over the
 * pixels, 64 of them a step, and wgmma reads both operands transposed. A tile is WEIGHTS weights
 * (wgmma's rows) of FILTERS filters (its columns). Each panel of 64 rows is 64 channels of one tap:
 *
 *    x   --- TMA, im2col --->  pixels x WEIGHTS  --+
 *                                                  +-- wgmma -->  WEIGHTS x FILTERS  -->  dw
 *    dy  --- TMA, tiled ---->  pixels x FILTERS  --+
 *
 * A layer has few tiles, so gridDim.y blocks take a stretch of the pixels each. Clusters of SPLIT
 * add up their sums in shared memory, and what remains goes through split.h. */
#include "common/matrix_drain.h"
#include "copy_engine.h"
#include "split.h"
#if PACKS
#include "pack.h"
#endif

constexpr int tile_panels = WEIGHTS / 64;
using Pipe = Pipeline<X_TYPE, Y_TYPE, false, false, WEIGHTS, CONSUMERS, false, STAGES, 1,
                      CONSUMERS * DRAIN_BYTES>;

struct Layer {
    int group_c, group_k;
    Place output, filter, stride, dilation, pad;

    HS_DEVICE int taps() const {
        return DIMS > 0 ? filter.depth * filter.height * filter.width : 1;
    }

    HS_DEVICE u32 tap_panels() const {
        return divide_up(u32(group_c), 64);
    }
};

/* This block's tile. The tiles of one stretch of pixels get consecutive blocks, so that they run
 * together and find each other's operands in the cache. */
struct Corner {
    int group, panel, filter;

    HS_DEVICE explicit Corner(const Layer &layer) {
        u32 down = divide_up(layer.taps() * layer.tap_panels(), tile_panels);
        u32 across = divide_up(u32(layer.group_k), FILTERS);
        group = int(blockIdx.x / down / across);
        panel = int(blockIdx.x % down * tile_panels);
        filter = int(blockIdx.x / down % across * FILTERS);
    }
};

/* A panel's tap, and its first channel. */
struct Panel {
    u32 tap;
    int channel;

    HS_DEVICE Panel(const Layer &layer, u32 number)
        : tap(DIMS > 0 ? number / layer.tap_panels() : 0),
          channel(int(number - tap * layer.tap_panels()) * 64) {
    }
};

/* A tile's panels may reach past the last tap, channel or filter. Sums drops those results. */
HS_DEVICE void produce(Pipe &pipe, const Layer &layer, Corner corner, Stretch steps,
                       const TensorMap &map_x, const TensorMap &map_dy) {
    PanelLoader<false, divide_up(FILTERS, 64) * 64, 1> gradients = {map_dy};
    int first_filter = corner.group * layer.group_k + corner.filter;
    int channels[tile_panels];
    Place reaches[tile_panels];
#pragma unroll
    for (int index = 0; index < tile_panels; index++) {
        Panel panel(layer, corner.panel + index);
        Place tap = take_place<DIMS>(panel.tap, layer.filter);
        channels[index] = corner.group * layer.group_c + panel.channel;
        reaches[index] = {tap.depth * layer.dilation.depth, tap.height * layer.dilation.height,
                          tap.width * layer.dilation.width};
    }
#pragma unroll 1
    for (int first = steps.first * 64; first < steps.end * 64; first += 64) {
        u32 image = first;
        Place pixel = take_place<DIMS>(image, layer.output);
        Place start = {pixel.depth * layer.stride.depth - layer.pad.depth,
                       pixel.height * layer.stride.height - layer.pad.height,
                       pixel.width * layer.stride.width - layer.pad.width};
        pipe.fill([&](u32 rows, u32 columns, u32 barrier) {
#pragma unroll
            for (int index = 0; index < tile_panels; index++) {
                u32 to = rows + index * wgmma_panel_bytes;
                if constexpr (DIMS == 0) {
                    tensor_load<false>(to, map_x, channels[index], first, 0, barrier, 0);
                } else {
                    im2col_load<DIMS, false>(to, map_x, channels[index], int(image), start,
                                             reaches[index], barrier, 0);
                }
            }
            gradients.load(columns, first_filter, first, 0, barrier);
        });
    }
}

/* The Output interface of common/matrix_tile.h. */
struct Sums {
    const Layer &layer;
    Corner corner;
    SplitGradient out;

    HS_DEVICE void store(u32 row, u32 column, Pack<f32, output_rows> sums) const {
        Panel panel(layer, corner.panel + row / 64);
        int channel = panel.channel + int(row % 64);
        int filter = corner.filter + int(column);
        int tap = int(panel.tap);
        if (tap < layer.taps() && channel < layer.group_c && filter < layer.group_k) {
            i64 line = i64(corner.group * layer.group_k + filter) * (layer.taps() * layer.group_c);
            out.store(line + (tap * layer.group_c + channel), sums);
        }
    }
};

extern "C" __global__ void __launch_bounds__(Pipe::threads, 1)
    conv_wgmma_wrw(const __grid_constant__ TensorMap map_x,
                   const __grid_constant__ TensorMap map_dy, W_TYPE *dw, Share *shares,
                   i64 elements, int all_steps, int group_c, int group_k, int out_d, int out_h,
                   int out_w, int taps_d, int taps_h, int taps_w, int stride_d, int stride_h,
                   int stride_w, int dilation_d, int dilation_h, int dilation_w, int pad_d,
                   int pad_h, int pad_w) {
    if (threadIdx.x == Pipe::consumer_threads) {
        tensor_prefetch(map_x);
        tensor_prefetch(map_dy);
    }
    Pipe pipe;
    pipe.open();
    let_next_launch_start();
    Layer layer = {group_c,
                   group_k,
                   {out_d, out_h, out_w},
                   {taps_d, taps_h, taps_w},
                   {stride_d, stride_h, stride_w},
                   {dilation_d, dilation_h, dilation_w},
                   {pad_d, pad_h, pad_w}};
    Corner corner(layer);
    Stretch steps(all_steps, blockIdx.y, gridDim.y);
    pipe.run([&] { produce(pipe, layer, corner, steps, map_x, map_dy); },
             [&] {
                 Pipe::Sums sums;
                 pipe.multiply(sums, steps.end - steps.first, false, false);
                 SplitGradient out = {dw, shares, elements, int(blockIdx.y / SPLIT),
                                      int(gridDim.y / SPLIT)};
                 if constexpr (SPLIT > 1) {
                     drain_split<false, SPLIT>(pipe, sums, WGMMA_COLUMNS,
                                               {int(blockIdx.y % SPLIT), SPLIT, 0, 1},
                                               Sums{layer, corner, out});
                 } else {
                     VectorDrain<false>().drain(pipe, sums, Sums{layer, corner, out});
                 }
             });
}

/* Convolution as a warp-specialised, persistent implicit GEMM for Hopper.
 *
 * The pipeline is that of gemm/wgmma.hip. A tile is FILTERS output channels (wgmma's rows) by
 * PIXELS output pixels (its columns), and each step takes 128 bytes of input channels of one
 * tap:
 *
 *    w  --- TMA, tiled ---->  FILTERS x channels  --+
 *                                                   +-- wgmma -->  FILTERS x PIXELS  -->  y
 *    x  --- TMA, im2col --->   PIXELS x channels  --+
 *
 * The copy engine gathers the windows and fills in the padding (copy_engine.h), so the consumers
 * do no address arithmetic on x. A pointwise layer (DIMS is 0) is a plain GEMM. The shape comes
 * in arguments, so layers share binaries.
 *
 * The blocks of a cluster multicast the operand that they have in common. With too few tiles to
 * fill the GPU (SPLITS_SUM), a cluster instead does one tile, and splits its steps gridDim.y
 * ways.
 *
 * The engine needs channels last and rows of whole 16 bytes. Other tensors are first packed into
 * a workspace (pack.h). The exception is a pointwise layer on 16-bit channels-first planes
 * (READS_PLANES), since wgmma can transpose such an operand as it reads it. A channels-first y
 * (PLANAR) is always written directly. */
#include "common/matrix_drain.h"
#include "copy_engine.h"
#include "warp_drain.h"
#if PACKS
#include "pack.h"
#endif

constexpr int sharers = CLUSTER_FILTERS * CLUSTER_PIXELS;
using Pipe = Pipeline<MATH_TYPE, MATH_TYPE, true, !READS_PLANES, FILTERS, CONSUMERS, TURNS, STAGES,
                      sharers, CONSUMERS * DRAIN_BYTES>;

/* Pixels are numbered through the batch, with `image_pitch` numbers for each image. With
 * READS_PLANES that is rounded up, so that no panel of 64 pixels spans two images. */
struct Layer {
    Y_TYPE *y;
    const BIAS_TYPE *bias;
    int pixels, image_pitch, groups, group_c, group_k;
    Place output, filter, stride, dilation, pad;

    HS_DEVICE int image_pixels() const {
        return output.depth * output.height * output.width;
    }
};

struct Corner {
    int group, filter, pixel;
};

/* This block's tiles. A cluster takes the tile groups first, first + step and so on. Groups of the
 * same pixels are consecutive, so their inputs come from memory once; the weights stay in L2. */
struct Schedule {
    u32 down, groups, count;
    u32 first = blockIdx.x / sharers;
    u32 step = gridDim.x / sharers;
    int part_filters = blockIdx.x % CLUSTER_FILTERS;
    int part_pixels = blockIdx.x / CLUSTER_FILTERS % CLUSTER_PIXELS;

    HS_DEVICE Corner corner(u32 tile) const {
        u32 rest = tile / down;
        u32 across = groups == 1 ? rest : rest / groups;
        return {int(rest - across * groups),
                int((tile - rest * down) * CLUSTER_FILTERS + part_filters) * FILTERS,
                int(across * CLUSTER_PIXELS + part_pixels) * PIXELS};
    }
};

/* A step of the sum: a line of channels of one tap. */
struct Cursor {
    int channel = 0, tap = 0;
    Place at = {};

    HS_DEVICE Cursor(const Layer &layer, u32 step) {
        if constexpr (SPLITS_SUM) {
            u32 lines = divide_up(layer.group_c, Pipe::depth);
            u32 rest = DIMS > 0 ? step / lines : 0;
            tap = int(rest);
            channel = int(step - rest * lines) * Pipe::depth;
            at = take_place<DIMS>(rest, layer.filter);
        }
    }

    HS_DEVICE void advance(const Layer &layer) {
        channel += Pipe::depth;
        if (DIMS == 0 || channel < layer.group_c) {
            return;
        }
        channel = 0;
        tap++;
        at = at.width + 1 < layer.filter.width ? Place{at.depth, at.height, at.width + 1}
             : DIMS == 2 || at.height + 1 < layer.filter.height ? Place{at.depth, at.height + 1, 0}
                                                                : Place{at.depth + 1, 0, 0};
    }
};

HS_DEVICE void produce(Pipe &pipe, const Layer &layer, const Schedule &schedule, Stretch steps,
                       const TensorMap &map_x, const TensorMap &map_w) {
    constexpr u32 ranks = (1U << sharers) - 1;
    constexpr bool shares_x = CLUSTER_FILTERS > 1;
    static_assert(CLUSTER_FILTERS == 1 || CLUSTER_PIXELS == 1);
    PanelLoader<true, FILTERS, CLUSTER_PIXELS> weights = {map_w, schedule.part_pixels, ranks};
    int line = schedule.part_filters * ((READS_PLANES ? 64 : PIXELS) / CLUSTER_FILTERS);
    if constexpr (PACKS) {
        wait_for_previous_launch();
    }
    for (u32 tile = schedule.first; tile < schedule.count; tile += schedule.step) {
        Corner corner = schedule.corner(tile);
        u32 image = corner.pixel + line;
        Place pixel = take_place<DIMS>(image, layer.output);
        Place start = {pixel.depth * layer.stride.depth - layer.pad.depth,
                       pixel.height * layer.stride.height - layer.pad.height,
                       pixel.width * layer.stride.width - layer.pad.width};
        int first_image = READS_PLANES ? int(u32(corner.pixel) / u32(layer.image_pitch)) : 0;
        Cursor cursor(layer, steps.first);
#pragma unroll 1
        for (int step = steps.first; step < steps.end; step++, cursor.advance(layer)) {
            pipe.fill([&](u32 rows, u32 columns, u32 barrier) {
                u32 to = columns + line * wgmma_line_bytes;
                if constexpr (READS_PLANES) {
                    int within = corner.pixel - first_image * layer.image_pitch;
                    int planes = first_image * layer.groups + corner.group;
#pragma unroll
                    for (int panel = 0; panel < PIXELS / 64; panel++) {
                        tensor_load<shares_x>(to + panel * wgmma_panel_bytes, map_x, within,
                                              cursor.channel + line, planes, barrier, ranks);
                        bool wraps = within + 64 == layer.image_pitch;
                        within = wraps ? 0 : within + 64;
                        planes += wraps ? layer.groups : 0;
                    }
                } else if constexpr (DIMS == 0) {
                    tensor_load<shares_x>(to, map_x, cursor.channel, corner.pixel + line,
                                          corner.group, barrier, ranks);
                } else {
                    Place reach = {cursor.at.depth * layer.dilation.depth,
                                   cursor.at.height * layer.dilation.height,
                                   cursor.at.width * layer.dilation.width};
                    im2col_load<DIMS, shares_x>(to, map_x,
                                                corner.group * layer.group_c + cursor.channel,
                                                int(image), start, reach, barrier, ranks);
                }
                weights.load(rows, corner.group * layer.group_k + corner.filter, cursor.channel,
                             cursor.tap, barrier);
            });
        }
    }
}

/* Stores a tile in y: the Output interface of common/matrix_tile.h. Its rows run along y's
 * contiguous dimension. */
struct Results {
    const Layer &layer;
    Corner corner;

    HS_DEVICE f32 bias(int filter) const {
        return bias_of(layer.bias, corner.group * layer.group_k +
                                       smaller(corner.filter + filter, layer.group_k - 1));
    }

    /* A pixel's element for the tile's first filter, or null if y has no such pixel. */
    HS_DEVICE Y_TYPE *at(int column) const {
        int pixel = corner.pixel + column;
        i64 channels = i64(layer.groups) * layer.group_k;
        int channel = corner.group * layer.group_k + corner.filter;
        if constexpr (PLANAR) {
            int image = int(u32(pixel) / u32(layer.image_pitch));
            int within = pixel - image * layer.image_pitch;
            return pixel < layer.pixels && within < layer.image_pixels()
                       ? layer.y + (image * channels + channel) * layer.image_pixels() + within
                       : nullptr;
        } else {
            return pixel < layer.pixels ? layer.y + pixel * channels + channel : nullptr;
        }
    }

    HS_DEVICE void store(int row, int column, Pack<f32, output_rows> sums) const {
        constexpr int each = smaller(Y_VECTOR, output_rows);
#pragma unroll
        for (int first = 0; first < output_rows; first += each) {
            int filter = PLANAR ? column : row + first;
            Y_TYPE *to = at(PLANAR ? row + first : column);
            Pack<Y_TYPE, each> results;
#pragma unroll
            for (int index = 0; index < each; index++) {
                results.at[index] = convert<Y_TYPE>(
                    activated(sums.at[first + index], bias(PLANAR ? filter : filter + index)));
            }
            if (to != nullptr && corner.filter + filter < layer.group_k) {
                *(decltype(results) *)(to + i64(filter) * (PLANAR ? layer.image_pixels() : 1)) =
                    results;
            }
        }
    }
};

HS_DEVICE void consume_split(Pipe &pipe, const Layer &layer, Corner corner, int steps) {
    Pipe::Sums sums;
    pipe.multiply(sums, steps, false, false);
    drain_split<PLANAR>(pipe, sums,
                        PLANAR ? smaller(layer.group_k - corner.filter, FILTERS)
                               : smaller(layer.pixels - corner.pixel, PIXELS),
                        {int(blockIdx.y), int(gridDim.y), 0, 1}, Results{layer, corner});
}

#if TENSOR_STORE
/* The consumers' loop where TMA writes y. The last stores of each tile overlap with the next
 * tile's wgmma. */
HS_DEVICE void consume(Pipe &pipe, const Layer &layer, const Schedule &schedule, int steps,
                       const TensorMap &map_y) {
    if (threadIdx.x == 0) {
        tensor_prefetch(map_y);
    }
    TensorDrain<PLANAR, Y_TYPE, DRAIN_BYTES, HELD_REGISTERS> drain;
    Corner drained = {};
    auto store = [&](u32 chunk, int row, int column) {
        if constexpr (PLANAR) {
            int image = int(u32(drained.pixel + row) / u32(layer.image_pitch));
            tensor_store(map_y, chunk, drained.pixel + row - image * layer.image_pitch,
                         drained.filter + column, image * layer.groups + drained.group);
        } else {
            tensor_store(map_y, chunk, drained.filter + row, drained.pixel + column, drained.group);
        }
    };
    for (u32 tile = schedule.first + (TURNS ? pipe.consumer() * schedule.step : 0);
         tile < schedule.count; tile += (TURNS ? 2 : 1) * schedule.step) {
        Results results = {layer, schedule.corner(tile)};
        Pipe::Sums sums;
        pipe.multiply(sums, steps, tile != schedule.first, tile + schedule.step < schedule.count,
                      [&](int) { drain.proceed(pipe, store); });
        drain.flush(pipe, store);
        drained = results.corner;
#pragma unroll
        for (int panel = 0; panel < Pipe::panels; panel++) {
            finish_panel(sums[panel], pipe.first_row() + 64 * panel,
                         [&](int filter) { return results.bias(filter); });
        }
        drain.drain(
            pipe, sums, [](int, int, f32 sum) { return sum; }, store);
    }
    drain.flush(pipe, store);
    drain.close();
}
#else
/* The consumers' loop where TMA cannot write y, so the threads store it themselves. */
HS_DEVICE void consume(Pipe &pipe, const Layer &layer, const Schedule &schedule, int steps,
                       const TensorMap &) {
    for (u32 tile = schedule.first + (TURNS ? pipe.consumer() * schedule.step : 0);
         tile < schedule.count; tile += (TURNS ? 2 : 1) * schedule.step) {
        Results results = {layer, schedule.corner(tile)};
        Pipe::Sums sums;
        pipe.multiply(sums, steps, tile != schedule.first, tile + schedule.step < schedule.count);
#pragma unroll
        for (int panel = 0; panel < Pipe::panels; panel++) {
            WarpDrain<Y_TYPE, Y_VECTOR, PLANAR>::drain(
                pipe.extra(), pipe.warp, sums[panel], pipe.first_row() + 64 * panel,
                layer.group_k - results.corner.filter, layer.image_pixels(), results);
        }
    }
}
#endif

extern "C" __global__ void __launch_bounds__(Pipe::threads, RESIDENT)
    conv_wgmma(const __grid_constant__ TensorMap map_x, const __grid_constant__ TensorMap map_w,
               const __grid_constant__ TensorMap map_y, Y_TYPE *y, const BIAS_TYPE *bias,
               int pixels, int image_pitch, int groups, int group_c, int group_k, int all_steps,
               int out_d, int out_h, int out_w, int taps_d, int taps_h, int taps_w, int stride_d,
               int stride_h, int stride_w, int dilation_d, int dilation_h, int dilation_w,
               int pad_d, int pad_h, int pad_w) {
    if (threadIdx.x == Pipe::consumer_threads) {
        tensor_prefetch(map_x);
        tensor_prefetch(map_w);
    }
    Layer layer = {y,
                   bias,
                   pixels,
                   image_pitch,
                   groups,
                   group_c,
                   group_k,
                   {out_d, out_h, out_w},
                   {taps_d, taps_h, taps_w},
                   {stride_d, stride_h, stride_w},
                   {dilation_d, dilation_h, dilation_w},
                   {pad_d, pad_h, pad_w}};
    u32 down = divide_up(u32(group_k), FILTERS * CLUSTER_FILTERS);
    Schedule schedule = {down, u32(groups),
                         down * groups * divide_up(u32(pixels), PIXELS * CLUSTER_PIXELS)};
    Stretch steps(all_steps, SPLITS_SUM ? blockIdx.y : 0, SPLITS_SUM ? gridDim.y : 1);
    Pipe pipe;
    pipe.first_sharer = 0;
    pipe.run([&] { produce(pipe, layer, schedule, steps, map_x, map_w); },
             [&] {
                 if constexpr (SPLITS_SUM) {
                     consume_split(pipe, layer, schedule.corner(schedule.first),
                                   steps.end - steps.first);
                 } else {
                     consume(pipe, layer, schedule, all_steps, map_y);
                 }
             });
}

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
 * ways. */
#include "common/matrix_drain.h"
#include "copy_engine.h"

constexpr int sharers = CLUSTER_FILTERS * CLUSTER_PIXELS;
using Pipe = Pipeline<W_TYPE, X_TYPE, true, true, FILTERS, CONSUMERS, TURNS, STAGES, sharers,
                      CONSUMERS * DRAIN_BYTES>;

struct Layer {
    int pixels, groups, group_c, group_k;
    Place output, filter, stride, dilation, pad;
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

/* The coordinates of an output pixel or a tap, from its flat index. For a pixel, `index` is left
 * holding the number of its image. */
HS_DEVICE Place take_place(u32 &index, Place extent) {
    auto take = [&](u32 count) {
        u32 whole = index;
        index /= count;
        return int(whole - index * count);
    };
    Place place = {};
    place.width = DIMS > 0 ? take(extent.width) : 0;
    place.height = DIMS > 0 ? take(extent.height) : 0;
    place.depth = DIMS > 2 ? take(extent.depth) : 0;
    return place;
}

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
            at = take_place(rest, layer.filter);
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
    int line = schedule.part_filters * (PIXELS / CLUSTER_FILTERS);
    for (u32 tile = schedule.first; tile < schedule.count; tile += schedule.step) {
        Corner corner = schedule.corner(tile);
        u32 image = corner.pixel + line;
        Place pixel = take_place(image, layer.output);
        Place start = {pixel.depth * layer.stride.depth - layer.pad.depth,
                       pixel.height * layer.stride.height - layer.pad.height,
                       pixel.width * layer.stride.width - layer.pad.width};
        Cursor cursor(layer, steps.first);
#pragma unroll 1
        for (int step = steps.first; step < steps.end; step++, cursor.advance(layer)) {
            pipe.fill([&](u32 rows, u32 columns, u32 barrier) {
                u32 to = columns + line * wgmma_line_bytes;
                if constexpr (DIMS == 0) {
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

/* Stores a tile in y: the Output interface of common/matrix_tile.h. */
struct Results {
    Y_TYPE *origin;
    i64 pixel_step;
    int filters;

    HS_DEVICE void store(int row, int column, Pack<f32, output_rows> sums) const {
        if (row < filters) {
            *(Pack<u32, 2> *)(origin + column * pixel_step +
                              row) = {{convert2<Y_TYPE>(sums.at[0], sums.at[1]),
                                       convert2<Y_TYPE>(sums.at[2], sums.at[3])}};
        }
    }
};

HS_DEVICE void consume_split(Pipe &pipe, const Layer &layer, Corner corner, int steps, Y_TYPE *y) {
    i64 pixel_step = i64(layer.groups) * layer.group_k;
    Results results = {y + corner.pixel * pixel_step + corner.group * layer.group_k + corner.filter,
                       pixel_step, layer.group_k - corner.filter};
    Pipe::Sums sums;
    pipe.multiply(sums, steps, false, false);
    drain_split<false>(pipe, sums, smaller(layer.pixels - corner.pixel, PIXELS),
                       {int(blockIdx.y), int(gridDim.y), 0, 1}, results);
}

/* The consumers' loop. The last stores of each tile overlap with the next tile's wgmma. */
HS_DEVICE void consume(Pipe &pipe, const Schedule &schedule, int steps, const TensorMap &map_y) {
    if (threadIdx.x == 0) {
        tensor_prefetch(map_y);
    }
    TensorDrain<false, Y_TYPE, larger(DRAIN_BYTES, 8192), HELD_REGISTERS> drain;
    Corner drained = {};
    auto store = [&](u32 chunk, int row, int column) {
        tensor_store(map_y, chunk, drained.filter + row, drained.pixel + column, drained.group);
    };
    for (u32 tile = schedule.first + (TURNS ? pipe.consumer() * schedule.step : 0);
         tile < schedule.count; tile += (TURNS ? 2 : 1) * schedule.step) {
        Corner corner = schedule.corner(tile);
        Pipe::Sums sums;
        pipe.multiply(sums, steps, tile != schedule.first, tile + schedule.step < schedule.count,
                      [&](int) { drain.proceed(pipe, store); });
        drain.flush(pipe, store);
        drained = corner;
        drain.drain(
            pipe, sums, [](int, int, f32 sum) { return sum; }, store);
    }
    drain.flush(pipe, store);
    drain.close();
}

extern "C" __global__ void __launch_bounds__(Pipe::threads, RESIDENT)
    conv_wgmma(const __grid_constant__ TensorMap map_x, const __grid_constant__ TensorMap map_w,
               const __grid_constant__ TensorMap map_y, Y_TYPE *y, int pixels, int groups,
               int group_c, int group_k, int all_steps, int out_d, int out_h, int out_w, int taps_d,
               int taps_h, int taps_w, int stride_d, int stride_h, int stride_w, int dilation_d,
               int dilation_h, int dilation_w, int pad_d, int pad_h, int pad_w) {
    if (threadIdx.x == Pipe::consumer_threads) {
        tensor_prefetch(map_x);
        tensor_prefetch(map_w);
    }
    Layer layer = {pixels,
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
                                   steps.end - steps.first, y);
                 } else {
                     consume(pipe, schedule, all_steps, map_y);
                 }
             });
}

/* The gradient of the input on Hopper, with the pipeline of conv/wgmma.hip. A tile is CHANNELS
 * channels (wgmma's rows) by PIXELS pixels of dx (its columns), and each step takes 64 filters of
 * one tap. wgmma reads w transposed, so no launch has to turn it first:
 *
 *    w   --- TMA, tiled ---->  filters x CHANNELS  --+
 *                                                    +-- wgmma -->  CHANNELS x PIXELS  -->  dx
 *    dy  --- TMA, im2col --->   PIXELS x filters   --+
 *
 * With a stride, a tile's pixels are all of one phase (phases.h), and its steps cover only that
 * phase's taps. Neighbours in a phase read neighbours in dy, so one tensor map serves all phases.
 * They are not neighbours in dx, so the threads store them, and not the copy engine.
 *
 * The filter is compiled in, and the sizes come in arguments. As in conv/wgmma.hip, the blocks of
 * a cluster either multicast the pixels that they have in common, or split a tile's sum. */
#include "common/matrix_drain.h"
#include "copy_engine.h"
#include "epilogue.h"
#include "phases.h"
#if PACKS
#include "unpack.h"
#endif

constexpr int sharers = CLUSTER_CHANNELS;
using Pipe = Pipeline<W_TYPE, Y_TYPE, false, true, CHANNELS, CONSUMERS, TURNS, STAGES, sharers,
                      CONSUMERS * DRAIN_BYTES>;

using Deep = FilterAxis<0>;
using High = FilterAxis<1>;
using Wide = FilterAxis<2>;
constexpr u32 phases = u32(Deep::stride * High::stride * Wide::stride);

template <class Along>
constexpr bool skips_positions = smaller(Along::filter, Along::tap_step) < Along::stride;
constexpr bool has_idle_phases =
    skips_positions<Deep> || skips_positions<High> || skips_positions<Wide>;
static_assert(!(TURNS && has_idle_phases) && !(SPLITS_SUM && phases > 1));

struct Layer {
    int pixels; /* of one phase, over the whole batch */
    int groups, group_c, group_k;
    Place input;
};

/* Every phase counts as many pixels as the first. The last of them may lie outside dx. */
struct PhasePixel {
    u32 image;
    Place at;

    HS_DEVICE PhasePixel(const Layer &layer, u32 pixel) : image(pixel) {
        at = take_place<DIMS>(image, {divide_up(layer.input.depth, Deep::stride),
                                      divide_up(layer.input.height, High::stride),
                                      divide_up(layer.input.width, Wide::stride)});
    }
};

/* Phases are numbered so that those with the most taps come first. */
template <class Along> HS_DEVICE Phase<Along> numbered_phase(u32 number) {
    constexpr u32 stride = Along::stride;
    return Phase<Along>((number + stride - u32(Along::pad % stride)) % stride);
}

struct Phases {
    Phase<Deep> deep;
    Phase<High> high;
    Phase<Wide> wide;

    HS_DEVICE explicit Phases(u32 number)
        : deep(numbered_phase<Deep>(number / u32(High::stride * Wide::stride))),
          high(numbered_phase<High>(number / u32(Wide::stride))),
          wide(numbered_phase<Wide>(number)) {
    }

    HS_DEVICE int steps(const Layer &layer) const {
        return deep.count * high.count * wide.count * divide_up(layer.group_k, Pipe::depth);
    }
};

struct Corner {
    int group, channel, pixel;
    u32 phase;
};

/* This block's tiles, one for each round. The grid takes as many tiles as it has clusters through
 * all their phases before it goes on. So all blocks have the same work, and dy comes from memory
 * once. The last tiles are too few for that: their phases lie side by side, and odd rounds are
 * dealt in reverse, which gives a block with many taps few the next time. */
struct Schedule {
    u32 down, groups, count;
    u32 cluster = blockIdx.x / sharers;
    u32 clusters = gridDim.x / sharers;
    int part = blockIdx.x % sharers;

    HS_DEVICE u32 index(u32 round) const {
        return round * clusters + (phases > 1 && round % 2 ? clusters - 1 - cluster : cluster);
    }

    HS_DEVICE bool has(u32 round) const {
        return index(round) < count * phases;
    }

    HS_DEVICE Corner corner(u32 round) const {
        u32 tile = index(round);
        u32 phase = 0;
        if constexpr (phases > 1) {
            u32 first = round / phases * clusters;
            u32 together = smaller(clusters, count - first);
            phase = (tile - first * phases) / together;
            tile = first + (tile - first * phases) - phase * together;
        }
        u32 rest = tile / down;
        u32 across = groups == 1 ? rest : rest / groups;
        return {int(rest - across * groups), int((tile - rest * down) * sharers + part) * CHANNELS,
                int(across) * PIXELS, phase};
    }
};

/* The steps of a tile that this block does. */
HS_DEVICE Stretch own_steps(const Layer &layer, Corner corner) {
    return {Phases(corner.phase).steps(layer), SPLITS_SUM ? int(blockIdx.y) : 0,
            SPLITS_SUM ? int(gridDim.y) : 1};
}

/* A tap of a phase: its number in w, and how far its pixels of dy lie from the lowest. */
struct Tap {
    int number;
    Place reach;

    HS_DEVICE Tap(const Phases &phase, u32 index) {
        u32 width = phase.wide.take_tap(index);
        u32 height = phase.high.take_tap(index);
        u32 depth = Deep::filter == 1 ? 0 : index;
        number = int((phase.deep.tap(depth) * u32(High::filter) + phase.high.tap(height)) *
                         u32(Wide::filter) +
                     phase.wide.tap(width));
        reach = {offset(phase.deep, depth), offset(phase.high, height), offset(phase.wide, width)};
    }

  private:
    template <class Along> static HS_DEVICE int offset(const Phase<Along> &phase, u32 index) {
        return phase.first_output - int(index * u32(Along::output_step)) -
               int(Along::lowest_output);
    }
};

HS_DEVICE void produce(Pipe &pipe, const Layer &layer, const Schedule &schedule,
                       const TensorMap &map_dy, const TensorMap &map_w) {
    constexpr u32 ranks = (1U << sharers) - 1;
    constexpr bool shares_dy = sharers > 1;
    PanelLoader<false, CHANNELS, 1> weights = {map_w};
    int line = schedule.part * (PIXELS / sharers);
    int tap_steps = divide_up(layer.group_k, Pipe::depth);
    for (u32 round = 0; schedule.has(round); round++) {
        Corner corner = schedule.corner(round);
        Phases phase(corner.phase);
        PhasePixel first(layer, corner.pixel + line);
        Place start = {first.at.depth + int(Deep::lowest_output),
                       first.at.height + int(High::lowest_output),
                       first.at.width + int(Wide::lowest_output)};
        Stretch steps = own_steps(layer, corner);
        u32 tap_index = SPLITS_SUM && DIMS > 0 ? u32(steps.first) / u32(tap_steps) : 0;
        int filter = (steps.first - int(tap_index) * tap_steps) * Pipe::depth;
#pragma unroll 1
        for (int step = steps.first; step < steps.end; step++) {
            Tap tap(phase, tap_index);
            int own_filter = corner.group * layer.group_k + filter;
            pipe.fill([&](u32 rows, u32 columns, u32 barrier) {
                u32 to = columns + line * wgmma_line_bytes;
                if constexpr (DIMS == 0) {
                    tensor_load<shares_dy>(to, map_dy, own_filter, corner.pixel + line, 0, barrier,
                                           ranks);
                } else {
                    im2col_load<DIMS, shares_dy>(to, map_dy, own_filter, int(first.image), start,
                                                 tap.reach, barrier, ranks);
                }
                weights.load(rows, corner.channel, own_filter, tap.number, barrier);
            });
            filter += Pipe::depth;
            if (DIMS > 0 && filter >= layer.group_k) {
                filter = 0;
                tap_index++;
            }
        }
    }
}

/* A tile's part of dx. */
struct Results {
    const Layer &layer;
    X_TYPE *dx;
    const BIAS_TYPE *bias;
    Corner corner;

    HS_DEVICE f32 finished(int row, f32 sum) const {
        int channel = smaller(corner.channel + row, layer.group_c - 1);
        return finish<f32>(sum, bias, corner.group * layer.group_c + channel);
    }

    /* The Output interface of common/matrix_tile.h, for a layer with one phase. */
    HS_DEVICE void store(int row, int column, Pack<f32, output_rows> sums) const {
        auto pair = [&](int at) {
            return convert2<X_TYPE>(finished(row + at, sums.at[at]),
                                    finished(row + at + 1, sums.at[at + 1]));
        };
        if (has_row(row)) {
            *(Pack<u32, 2> *)address(row, corner.pixel + column) = {{pair(0), pair(2)}};
        }
    }

    /* A warpgroup copies a chunk of TensorDrain, which has a swizzled line for each pixel. A warp
     * takes a quarter of the lines, and each lane finds where one of them goes. */
    template <int Lines> HS_DEVICE void scatter(u32 chunk, int row, int column) const {
        int lane = own_lane();
        int first = int(threadIdx.x / 32 % 4) * (Lines / 4);
        int own_pixel = pixel_at(column + first + lane % (Lines / 4));
        const char *lines = dynamic_shared() + (chunk - shared_address(dynamic_shared()));
        int own_row = row + lane % 8 * 8;
#pragma unroll
        for (int index = 0; index < Lines / 16; index++) {
            int line = first + 4 * index + lane / 8;
            int pixel = wave_shuffle(own_pixel, line - first);
            Fragment words =
                *(const Fragment *)(lines + line * wgmma_line_bytes + (lane ^ line) % 8 * 16);
            if (pixel >= 0 && has_row(own_row)) {
                *(Fragment *)address(own_row, pixel) = words;
            }
        }
    }

  private:
    HS_DEVICE bool has_row(int row) const {
        return corner.channel + row < layer.group_c;
    }

    HS_DEVICE X_TYPE *address(int row, u32 pixel) const {
        return dx + u64(pixel) * u32(layer.groups * layer.group_c) +
               (corner.group * layer.group_c + corner.channel + row);
    }

    /* The flat index in dx of a column's pixel, or -1. */
    HS_DEVICE int pixel_at(int column) const {
        Phases phase(corner.phase);
        PhasePixel own(layer, corner.pixel + column);
        u32 depth = phase.deep.position(own.at.depth);
        u32 height = phase.high.position(own.at.height);
        u32 width = phase.wide.position(own.at.width);
        Place size = layer.input;
        bool inside = corner.pixel + column < layer.pixels && depth < u32(size.depth) &&
                      height < u32(size.height) && width < u32(size.width);
        u32 pixel = ((own.image * size.depth + depth) * size.height + height) * size.width + width;
        return inside ? int(pixel) : -1;
    }
};

HS_DEVICE void consume_split(Pipe &pipe, const Results &results) {
    Stretch steps = own_steps(results.layer, results.corner);
    Pipe::Sums sums;
    pipe.multiply(sums, steps.end - steps.first, false, false);
    drain_split<false>(pipe, sums, smaller(results.layer.pixels - results.corner.pixel, PIXELS),
                       {int(blockIdx.y), int(gridDim.y), 0, 1}, results);
}

/* With TURNS, the pipeline passes over as many stages as this tile has steps, but the other
 * warpgroup's tile may have had more or fewer. */
HS_DEVICE void skip_stages(Pipe &pipe, int more) {
    int ahead = pipe.stage + more % (2 * STAGES) + 2 * STAGES;
    pipe.parity ^= ahead / STAGES % 2;
    pipe.stage = ahead % STAGES;
}

/* The consumers' loop. The last stores of each tile overlap with the next tile's wgmma. */
HS_DEVICE void consume(Pipe &pipe, const Schedule &schedule, Results results,
                       const TensorMap &map_dx) {
    if (phases == 1 && threadIdx.x == 0) {
        tensor_prefetch(map_dx);
    }
    using Drain =
        TensorDrain<false, X_TYPE, larger(DRAIN_BYTES, 8192), HELD_REGISTERS, phases != 1>;
    Drain drain;
    auto store = [&](u32 chunk, int row, int column) {
        if constexpr (phases == 1) {
            tensor_store(map_dx, chunk, results.corner.channel + row, results.corner.pixel + column,
                         results.corner.group);
        } else {
            results.scatter<Drain::width>(chunk, row, column);
        }
    };
    for (u32 round = TURNS ? pipe.consumer() : 0; schedule.has(round); round += TURNS ? 2 : 1) {
        Corner corner = schedule.corner(round);
        int steps = own_steps(results.layer, corner).end;
        if (TURNS && phases > 1 && round > 0) {
            skip_stages(pipe, own_steps(results.layer, schedule.corner(round - 1)).end - steps);
        }
        Pipe::Sums sums;
        bool is_idle = has_idle_phases && steps == 0;
        if (!is_idle) {
            pipe.multiply(sums, steps, round > 0, schedule.has(round + 1),
                          [&](int) { drain.proceed(pipe, store); });
        }
        drain.flush(pipe, store);
        results.corner = corner;
        drain.drain(
            pipe, sums,
            [&](int row, int, f32 sum) { return results.finished(row, is_idle ? 0 : sum); }, store);
    }
    drain.flush(pipe, store);
    drain.close();
}

extern "C" __global__ void __launch_bounds__(Pipe::threads, RESIDENT)
    conv_wgmma_bwd(const __grid_constant__ TensorMap map_dy,
                   const __grid_constant__ TensorMap map_w,
                   const __grid_constant__ TensorMap map_dx, X_TYPE *dx, const BIAS_TYPE *bias,
                   int pixels, int groups, int group_c, int group_k, int depth, int height,
                   int width) {
    if (threadIdx.x == Pipe::consumer_threads) {
        tensor_prefetch(map_dy);
        tensor_prefetch(map_w);
    }
    Pipe pipe;
    pipe.first_sharer = 0;
    pipe.open();
    Layer layer = {pixels, groups, group_c, group_k, {depth, height, width}};
    u32 down = divide_up(u32(group_c), CHANNELS * sharers);
    Schedule schedule = {down, u32(groups), down * groups * divide_up(u32(pixels), PIXELS)};
    pipe.run([&] { produce(pipe, layer, schedule, map_dy, map_w); },
             [&] {
                 if constexpr (SPLITS_SUM) {
                     consume_split(pipe, {layer, dx, bias, schedule.corner(0)});
                 } else {
                     consume(pipe, schedule, {layer, dx, bias, {}}, map_dx);
                 }
             });
}

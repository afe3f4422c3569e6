/* Convolution for Hopper that reads and writes channels-first tensors in place.
 *
 * wgmma wants a line of 128 bytes of channels for each pixel, and the copy engine can neither
 * transpose nor start at any pixel. So loader warps build the lines themselves: a lane reads one
 * pixel from each channel's plane, which is coalesced across the warp, and writes its line to
 * shared memory (lines.h). That is slow beside TMA, but as in halo.hip a patch is loaded once and
 * serves all the taps, each of which starts its wgmma operand at a later line (positions.h).
 * With channels last the loaders only copy, which serves the layers that halo.hip cannot take.
 *
 *    x  --- 7 loader warps --->  ring of patches  --+
 *                                                   +--  2 warpgroups of wgmma  --->  y
 *    w  --- TMA, 1 warp ------>  ring of weights  --+
 *
 * The grid is persistent, and a tile is FILTERS by PIXELS positions. The warpgroups split its
 * filters or, with TURNS, take whole tiles in turn, so that one multiplies while the other writes.
 *
 * At stride 1, the gradient of x (BACKWARD) is a convolution of dy with the weights transposed and
 * their taps reversed. The macros then describe that convolution, and a launch transposes w. */
#include "lines.h"
#include "ring.h"
#include "warp_drain.h"
#if BACKWARD
#include "pack.h"
#endif

constexpr int consumer_warps = 8;
constexpr int loader_warps = 7;
constexpr int threads = 32 * (consumer_warps + loader_warps + 1);
constexpr int panels = FILTERS / (TURNS ? 64 : 128);
constexpr int turn_barriers = 1;

constexpr int tile_patches = divide_up(places, depth) * line_patches;
constexpr int tile_steps = divide_up(places, depth) * (FOLDED ? 1 : taps);

constexpr int patch_bytes = PATCH_LINES * wgmma_line_bytes;
constexpr int weights_bytes = FILTERS * wgmma_line_bytes;
constexpr int stages_bytes = PATCH_STAGES * patch_bytes + STAGES * weights_bytes;
static_assert(PATCH_LINES % 8 == 0 && PATCH_STAGES >= 2 && STAGES >= 2 && panels >= 1);

using Patches = Ring<PATCH_STAGES, patch_bytes>;
using Weights = Ring<STAGES, weights_bytes>;

/* Tiles of the same pixels are consecutive, so their inputs come from memory once. */
struct Corner {
    static constexpr u32 down = divide_up(GROUP_K, FILTERS);
    int group, filter;
    u32 position;

    HS_DEVICE explicit Corner(u32 tile)
        : group(int(tile / down % GROUPS)), filter(int(tile % down * FILTERS)),
          position(tile / down / GROUPS * PIXELS) {
    }
};

template <int Value> struct Constant { static constexpr int value = Value; };

/* Calls visit(places in the line, first place, phase) for each patch of a tile, in the order
 * that all three roles follow. */
template <bool Unrolled, class Visit> HS_DEVICE void visit_patches(Visit visit) {
    auto visit_line = [&](auto count, int place) {
#pragma unroll 1
        for (u32 index = 0; index < line_patches; index++) {
            visit(count, place, Phase(index));
        }
    };
    if constexpr (places >= depth) {
#pragma unroll(Unrolled ? places / depth : 1)
        for (int line = 0; line < places / depth; line++) {
            visit_line(Constant<depth>(), line * depth);
        }
    }
    if constexpr (places % depth != 0) {
        visit_line(Constant<places % depth>(), places / depth * depth);
    }
}

/* The loader warps take runs of lines round-robin, carrying on from one patch to the next. A run is
 * as long as a warp's registers allow, and its loads are in flight while the warp waits for the
 * stage. */
HS_DEVICE void load_patches(Patches &ring, const X_TYPE *x, int images, u32 tiles, int run) {
    constexpr int parts = 64 / Lines<depth>::registers;
    constexpr int runs = divide_up(half_lines, 32 * Lines<depth>::positions * parts);
    for (u32 tile = blockIdx.x; tile < tiles; tile += gridDim.x) {
        Corner corner(tile);
        const X_TYPE *origin = x + corner.group * x_steps.group;
        visit_patches<FOLDED>([&](auto count, int place, Phase phase) {
#pragma unroll 1
            for (; run < runs; run += loader_warps) {
                auto line = [&](int part) {
                    return u32(32 * (run * parts + part) + own_lane()) * Lines<depth>::positions;
                };
                Lines<decltype(count)::value> lines[parts];
#pragma unroll
                for (int part = 0; part < parts; part++) {
                    lines[part].load({origin, line(part) < half_lines ? images : 0,
                                      Position(corner.position + line(part)), phase},
                                     place);
                }
                u32 patch = ring.reserve_to_write();
#pragma unroll
                for (int part = 0; part < parts; part++) {
                    lines[part].store(patch, line(part), place);
                }
            }
            run -= runs;
            if constexpr (runs < loader_warps) {
                ring.reserve();
            }
            ring.publish();
        });
    }
}

HS_DEVICE void load_weights(Weights &ring, const TensorMap &map, u32 tiles) {
    if constexpr (PACKS) {
        wait_for_previous_launch();
    }
    for (u32 tile = blockIdx.x; tile < tiles; tile += gridDim.x) {
        Corner corner(tile);
        visit_patches<false>([&](auto, int place, Phase phase) {
            phase.visit_taps([&](int tap, u32) {
                ring.fill([&](u32 to, u32 barrier) {
                    if constexpr (BACKWARD) {
                        tensor_load<false>(to, map, place, corner.filter,
                                           (corner.group + 1) * taps - 1 - tap, barrier, 0);
                    } else {
                        tensor_load<false>(to, map, place, corner.group * GROUP_K + corner.filter,
                                           tap, barrier, 0);
                    }
                });
            });
        });
    }
}

/* Starts all of a tile's wgmma. Each stage is freed once the step after its last one is under way,
 * so the last stage of each ring is left to the caller. */
HS_DEVICE void multiply(WgmmaSums<f32> (&sums)[panels], Patches &patches, Weights &weights,
                        int top) {
    bool follows = false;
    visit_patches<false>([&](auto count, int, Phase phase) {
        constexpr int slices = divide_up(decltype(count)::value, slice_depth);
        u32 lines = patches.take();
        bool frees_patch = follows;
        phase.visit_taps([&](int, u32 shift) {
            u32 rows = weights.take() + top * wgmma_line_bytes;
            wgmma_begin();
#pragma unroll
            for (int index = 0; index < slices * panels; index++) {
                int slice = index / panels;
                wgmma<MATH_TYPE, MATH_TYPE, true, true>(
                    sums[index % panels],
                    wgmma_operand<true>(rows + index % panels * wgmma_panel_bytes, slice),
                    wgmma_operand<true>(lines + shift * wgmma_line_bytes, slice),
                    follows || slice > 0);
            }
            wgmma_commit();
            wgmma_wait<1>();
            if (follows) {
                weights.release(1);
            }
            if (frees_patch) {
                patches.release(1);
            }
            follows = true;
            frees_patch = false;
        });
    });
}

/* A tile's part of y: the Output of WarpDrain. */
struct Results {
    Y_TYPE *y;
    const BIAS_TYPE *biases;
    int images;
    Corner corner;

    HS_DEVICE f32 bias(int within) const {
        return bias_of(biases,
                       corner.group * GROUP_K + smaller(corner.filter + within, GROUP_K - 1));
    }

    HS_DEVICE Y_TYPE *at(int column) const {
        Position position(corner.position + column);
        Y_TYPE *to = y + corner.group * y_steps.group + corner.filter * y_steps.channel +
                     position.image * y_steps.image + position.output_pixel() * y_steps.pixel;
        return (position.image < images) & position.is_output() ? to : nullptr;
    }
};

HS_DEVICE void consume(Patches &patches, Weights &weights, int warp, u32 tiles, Y_TYPE *y,
                       const BIAS_TYPE *bias, int images) {
    int consumer = warp / 4;
    int top = TURNS ? 0 : consumer * panels * 64;
    for (u32 tile = blockIdx.x + (TURNS ? consumer * gridDim.x : 0); tile < tiles;
         tile += (TURNS ? 2 : 1) * gridDim.x) {
        if (TURNS && tile != blockIdx.x) {
            patches.skip(tile_patches);
            weights.skip(tile_steps);
            group_sync(turn_barriers + consumer, 32 * consumer_warps);
        }
        WgmmaSums<f32> sums[panels];
        multiply(sums, patches, weights, top);
        if (TURNS && tile + gridDim.x < tiles) {
            group_arrive(turn_barriers + (consumer ^ 1), 32 * consumer_warps);
        }
        wgmma_wait<0>();
        weights.release(0);
        patches.release(0);
        Results results = {y, bias, images, Corner(tile)};
#pragma unroll
        for (int panel = 0; panel < panels; panel++) {
            wgmma_pin(sums[panel]);
            WarpDrain<Y_TYPE, Y_VECTOR, PLANAR, GROUP_K % 16 == 0>::drain(
                dynamic_shared() + stages_bytes, warp, sums[panel], top + 64 * panel,
                GROUP_K - results.corner.filter, y_steps.channel, results);
        }
    }
}

extern "C" __global__ void __launch_bounds__(threads, 1)
    conv_planar(const __grid_constant__ TensorMap map_w, const X_TYPE *x, Y_TYPE *y,
                const BIAS_TYPE *bias, int images, int tiles) {
    u32 base = shared_address(dynamic_shared());
    u32 barriers = base + stages_bytes + consumer_warps * warp_drain_bytes;
    Patches patches = {base, barriers};
    Weights weights = {base + PATCH_STAGES * patch_bytes, barriers + 16 * PATCH_STAGES};
    int warp = wave_id();
    if (warp == 0 && elect_one()) {
        tensor_prefetch(map_w);
        patches.init(32 * loader_warps, TURNS ? 4 : consumer_warps);
        weights.init(1, TURNS ? 4 : consumer_warps);
        barrier_publish_init();
    }
    __syncthreads();
    if (warp < consumer_warps) {
        registers_take<168>();
        consume(patches, weights, warp, tiles, y, bias, images);
    } else {
        registers_give<88>();
        if (warp < consumer_warps + loader_warps) {
            load_patches(patches, x, images, tiles, warp - consumer_warps);
        } else if (elect_one()) {
            load_weights(weights, map_w, tiles);
        }
    }
}

name: conv_wgmma_wrw
op: conv
about: wrw on Hopper's TMA and wgmma, in tiles of WEIGHTS x FILTERS, with the pixels split among blocks.
order: 50
source: wgmma_wrw.hip
supports: [wrw, transposed]
when: >-
  direction == "wrw" && has_wgmma && sizeof(x_type) == 2 && (channels_last || layout == "ngchw") &&
  group_c % 8 == 0 && group_k % 8 == 0 && max(pixels, x_elements / c, 8 * sum_length, c, k, widest) <= 1 << 30
tunables:
  WEIGHTS: [128, 256, 192, 64]
  FILTERS: [128, 256, 192, 176, 160, 112, 96, 64, 32]
  SPLIT: [1, 2]
let:
  # Channels-first tensors are copied to or from channels last by launches of their own.
  planar: '!channels_last'
  pack_vector: 'planar ? gcd(product(input), product(output), 8) : 1'
  # How far the taps reach along each axis.
  reach_d: (filter_3d[0] - 1) * dilation_3d[0]
  reach_h: (filter_3d[1] - 1) * dilation_3d[1]
  reach_w: (filter_3d[2] - 1) * dilation_3d[2]
  steps: ceil_div(pixels, 64)
  all_panels: taps * ceil_div(group_c, 64)
  consumers: 'WEIGHTS == 192 ? 3 : min(WEIGHTS / 64, 2)'
  registers: WEIGHTS / 64 / consumers * FILTERS / 2
  moves_registers: 'consumers > 1 && registers > (consumers == 2 ? 96 : 64)'
  tiles: ceil_div(all_panels * 64, WEIGHTS) * ceil_div(group_k, FILTERS) * g
  # The partial sums in memory. A block takes at least 4 steps. It takes at most 2^18 pixels, beyond
  # which the matrix cores' truncation would miss the tolerance.
  parts: max(ceil_div(steps, SPLIT << 12), min(compute_units / tiles, steps / 4) / SPLIT)
  slices: 'min(32, next_pow2(ceil_div(parts, w_elements > 1 << 18 ? 16 : 8)))'
  stage_bytes: (WEIGHTS + round_up(FILTERS, 64)) * 128
  drain_bytes: 'SPLIT > 1 ? 0 : 9216'
  stages: min(12, (max_shared_bytes - 512 - consumers * drain_bytes) / stage_bytes)

  area: WEIGHTS * FILTERS
  blocks: tiles * parts * SPLIT
  rounds: ceil_div(blocks, compute_units)
  # A cost model, in clocks. A step is limited by the matrix cores or by its loads from L2, and the
  # whole case also by memory. Then the partial sums are written and read.
  block_steps: ceil_div(steps, parts * SPLIT)
  memory_clocks: 2.0 * (x_elements + y_elements) / (17 * compute_units)
  clocks: >-
    max(rounds * block_steps * max(area / 32, stage_bytes / 60), memory_clocks) +
    (parts > 1) * (2000 + area / 3 / SPLIT) + (SPLIT > 1) * (2000 + area / 7)
  # A tile of 64 filters cannot load fast enough for the matrix cores' full rate.
  ideal_clocks: >-
    max(real(pixels) * taps * round_up(group_c, 64) * round_up(group_k, 64) * g /
        ((group_k > 64 ? 2048 : 1536) * compute_units), memory_clocks)
  is_standard: >-
    SPLIT == 1 && WEIGHTS == min(128, 64 * all_panels) &&
    FILTERS == min(128, round_up(group_k, 64))
constraints:
  # Required for the kernel to be correct.
  - 'FILTERS <= (consumers == 3 ? 192 : 256) && registers <= 192'
  - stages >= 3 && parts * SPLIT <= steps && steps <= 1 << 24
  - 'max(reach_d, reach_h, reach_w) < (dims == 3 ? 32 : 256)'
  - SPLIT == 1 || (WEIGHTS + 4) * FILTERS * 4 <= stages * stage_bytes
prune:
  # Pruning: these only drop configs that are unlikely to win.
  - WEIGHTS <= 64 * all_panels && FILTERS <= round_up(group_k, 64)
  - WEIGHTS != 192 || all_panels % 3 == 0 || all_panels > 12
  # Other widths are for filters that powers of 2 do not fit, or for tiles that they leave too few.
  - >-
    is_pow2(FILTERS) && FILTERS >= 64 ||
    FILTERS == round_up(ceil_div(group_k, ceil_div(group_k, FILTERS)), 16) &&
    (group_k % 128 != 0 && (group_k % FILTERS == 0 || group_k < 2 * FILTERS) && group_k != 64 ||
     parts * SPLIT == 1 && rounds == 1 && blocks > 0.75 * compute_units)
  - area <= 36864 && (SPLIT == 1 || parts == 1)
  - >-
    is_standard || clocks <= min(1.4 * ideal_clocks + 8500, 4 * ideal_clocks + 2000) ||
    area == 4096 && ideal_clocks < 2500
defines:
  PACKS: planar
  PACK_VECTOR: pack_vector
  X_TYPE: x_type
  W_TYPE: w_type
  Y_TYPE: y_type
  DIMS: 'pointwise ? 0 : max(dims, 2)'
  WGMMA_COLUMNS: FILTERS
  CONSUMERS: consumers
  STAGES: stages
  DRAIN_BYTES: drain_bytes
workspaces:
  - {name: packed_dy, bytes: "planar ? 2 * y_elements : 0", otherwise: dy}
  - {name: packed_x, bytes: "planar ? 2 * x_elements : 0", otherwise: x}
  - {name: shares, bytes: "parts > 1 ? parts * w_elements * 4 : 0"}
# Exactly one conv_wgmma_wrw applies. They differ in their tensor maps.
launches:
  - entry: conv_pack
    when: planar
    grid: ["ceil_div(k, 64) * ceil_div(n * product(output) / pack_vector, 32)"]
    block: [256]
    args: [dy, packed_dy, dy, packed_dy, {i32: 1 << 30}, {i32: n * product(output)}, {i32: product(output)},
           {i32: 0}, {i32: 1}, {i32: k}, {i64: k * product(output)}, {i64: 0}, {i64: product(output)}, {i64: 1}]
  - entry: conv_pack
    when: planar
    grid: ["ceil_div(c, 64) * ceil_div(n * product(input) / pack_vector, 32)"]
    block: [256]
    args: [x, packed_x, x, packed_x, {i32: 1 << 30}, {i32: n * product(input)}, {i32: product(input)},
           {i32: 0}, {i32: 1}, {i32: c}, {i64: c * product(input)}, {i64: 0}, {i64: product(input)}, {i64: 1}]
  - entry: conv_wgmma_wrw
    when: pointwise
    grid: &grid [tiles, parts * SPLIT]
    block: &block ["128 * consumers + (moves_registers ? 128 : 32)"]
    cluster: &cluster [1, SPLIT]
    shared_bytes: &shared stages * (stage_bytes + 16) + consumers * drain_bytes
    args: [{tensor_map: {
             tensor: packed_x, dims: [c, pixels, 1], stride_bytes: [2 * c, 2 * c],
             box: [64, 64, 1], swizzle_bytes: 128, l2_promotion_bytes: 256}},
           &dy {tensor_map: {
             tensor: packed_dy, dims: [k, pixels, 1], stride_bytes: [2 * k, 2 * k],
             box: [64, 64, 1], swizzle_bytes: 128, l2_promotion_bytes: 256}},
           dw, shares, {i64: w_elements}, {i32: steps}, {i32: group_c}, {i32: group_k},
           {i32: "output_3d[0]"}, {i32: "output_3d[1]"}, {i32: "output_3d[2]"},
           {i32: "filter_3d[0]"}, {i32: "filter_3d[1]"}, {i32: "filter_3d[2]"},
           {i32: "stride_3d[0]"}, {i32: "stride_3d[1]"}, {i32: "stride_3d[2]"},
           {i32: "dilation_3d[0]"}, {i32: "dilation_3d[1]"}, {i32: "dilation_3d[2]"},
           {i32: "pad_begin_3d[0]"}, {i32: "pad_begin_3d[1]"}, {i32: "pad_begin_3d[2]"}]
  - entry: conv_wgmma_wrw
    when: '!pointwise && dims <= 2'
    grid: *grid
    block: *block
    cluster: *cluster
    shared_bytes: *shared
    args: [{tensor_map: {
             tensor: packed_x, dims: [c, "input_3d[2]", "input_3d[1]", n],
             stride_bytes: [2 * c, "2 * c * input_3d[2]", "2 * x_steps[0]"],
             steps: [1, "stride_3d[2]", "stride_3d[1]", 1],
             im2col: {lower: ["-pad_begin_3d[2]", "-pad_begin_3d[1]"],
                      upper: ["pad_end_3d[2] - reach_w", "pad_end_3d[1] - reach_h"]},
             box: [64, 64], swizzle_bytes: 128, l2_promotion_bytes: 128}},
           *dy, dw, shares, {i64: w_elements}, {i32: steps}, {i32: group_c}, {i32: group_k},
           {i32: "output_3d[0]"}, {i32: "output_3d[1]"}, {i32: "output_3d[2]"},
           {i32: "filter_3d[0]"}, {i32: "filter_3d[1]"}, {i32: "filter_3d[2]"},
           {i32: "stride_3d[0]"}, {i32: "stride_3d[1]"}, {i32: "stride_3d[2]"},
           {i32: "dilation_3d[0]"}, {i32: "dilation_3d[1]"}, {i32: "dilation_3d[2]"},
           {i32: "pad_begin_3d[0]"}, {i32: "pad_begin_3d[1]"}, {i32: "pad_begin_3d[2]"}]
  - entry: conv_wgmma_wrw
    when: '!pointwise && dims == 3'
    grid: *grid
    block: *block
    cluster: *cluster
    shared_bytes: *shared
    args: [{tensor_map: {
             tensor: packed_x, dims: [c, "input[2]", "input[1]", "input[0]", n],
             stride_bytes: [2 * c, "2 * c * input[2]", "2 * c * input[2] * input[1]", "2 * x_steps[0]"],
             steps: [1, "stride[2]", "stride[1]", "stride[0]", 1],
             im2col: {lower: ["-pad_begin[2]", "-pad_begin[1]", "-pad_begin[0]"],
                      upper: ["pad_end[2] - reach_w", "pad_end[1] - reach_h", "pad_end[0] - reach_d"]},
             box: [64, 64], swizzle_bytes: 128, l2_promotion_bytes: 128}},
           *dy, dw, shares, {i64: w_elements}, {i32: steps}, {i32: group_c}, {i32: group_k},
           {i32: "output_3d[0]"}, {i32: "output_3d[1]"}, {i32: "output_3d[2]"},
           {i32: "filter_3d[0]"}, {i32: "filter_3d[1]"}, {i32: "filter_3d[2]"},
           {i32: "stride_3d[0]"}, {i32: "stride_3d[1]"}, {i32: "stride_3d[2]"},
           {i32: "dilation_3d[0]"}, {i32: "dilation_3d[1]"}, {i32: "dilation_3d[2]"},
           {i32: "pad_begin_3d[0]"}, {i32: "pad_begin_3d[1]"}, {i32: "pad_begin_3d[2]"}]
  - entry: conv_add_split_vectors
    when: parts > 1
    overlaps: true
    grid: ["ceil_div(w_elements / 4, 256 / slices)"]
    block: [256]
    args: [shares, dw, {i64: w_elements / 4}, {i32: parts}, {i32: slices}]

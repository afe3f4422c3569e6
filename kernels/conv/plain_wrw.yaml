name: conv_plain_wrw
op: conv
about: Any wrw case, with no matrix cores; a thread sums a few weights over its part of the pixels.
order: 90
source: plain_wrw.hip
supports: [wrw, transposed, tf32]
when: direction == "wrw"
tunables:
  FILTERS: [4, 8]
  THREADS_PER_CU: [1024, 512, 2048]
launch_only: [THREADS_PER_CU]
let:
  index: 'pixels < 1 << 31 ? "u32" : "u64"'
  width: gcd(group_c, 4)
  height: gcd(group_k, FILTERS)
  blocks: w_elements / (height * width)
  wanted: THREADS_PER_CU * compute_units / blocks
  splits: max(1, min(wanted, pixels / 16))
  slices: min(16, next_pow2(ceil_div(splits, 8)))
  # Where conv_mma_wrw applies, one candidate is enough, unless its tiles are mostly padding.
  competes: >-
    max(pixels, sum_length, k, widest) > 1 << 30 || group_k < 16 ||
    !(has_mma(arch, math_type) || has_mma(arch, x_type) || x_type == "f32" && wave_size == 32)
constraints:
  # Pruning: it only drops configs that are unlikely to win.
  - FILTERS == 4 || competes && height == FILTERS
  - THREADS_PER_CU == 1024 || competes && splits == wanted
defines:
  X_TYPE: x_type
  W_TYPE: w_type
  Y_TYPE: y_type
  GROUPS: g
  GROUP_C: group_c
  GROUP_K: group_k
  INPUT: input_3d
  FILTER: filter_3d
  OUTPUT: output_3d
  STRIDE: stride_3d
  DILATION: dilation_3d
  PAD: pad_begin_3d
  X_STEPS: x_steps
  Y_STEPS: y_steps
  WIDTH: width
  HEIGHT: height
  PIXEL_INDEX: index
workspaces:
  - {name: shares, bytes: "splits > 1 ? splits * w_elements * 4 : 0"}
launches:
  - entry: conv_plain_wrw
    grid: ["min(ceil_div(blocks * splits, 128), 1 << 20)"]
    block: [128]
    args: [x, dy, dw, shares, {i64: pixels}, {i32: splits}]
  - entry: conv_add_splits
    when: splits > 1
    overlaps: true
    grid: ["ceil_div(w_elements, 256 / slices)"]
    block: [256]
    args: [shares, dw, {i64: w_elements}, {i32: splits}, {i32: slices}]

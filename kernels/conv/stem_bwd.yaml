name: conv_stem_bwd
op: conv
about: bwd of a few channels on Hopper; a row of dy is multiplied by all the taps at once.
order: 10
source: stem_bwd.hip
supports: [bwd, transposed, bias, activation]
when: >-
  direction == "bwd" && has_wgmma && sizeof(y_type) == 2 && channels_last && dims <= 2 && g == 1 &&
  c <= 16 && k % 8 == 0 && k <= 512 && widest <= 1 << 14 && dilation_3d[1] == 1 &&
  stride_3d[1] <= filter_3d[1] && stride[-1] <= 16 && (filter[-1] - 1) * dilation[-1] < 32 * stride[-1] &&
  filter_3d[1] * round_up(filter[-1] * c, 8) <= 256
tunables:
  RESIDENT: [3, 2, 4, 1]
let:
  row_columns: round_up(filter[-1] * c, 8)
  columns: filter_3d[1] * row_columns
  # A strip's 64 pixels of dy give this many pixels of dx all their taps.
  widest_strip: (63 - ceil_div((filter[-1] - 1) * dilation[-1], stride[-1])) * stride[-1]
  strips: ceil_div(input[-1], widest_strip)
  strip_columns: round_up(ceil_div(input[-1], strips), stride[-1])
  rows: n * ceil_div(input[-1], strip_columns) * ceil_div(input_3d[1] + pad_begin_3d[1], stride_3d[1])
  fixed_bytes: ceil_div(k, 64) * columns * 128 + stride_3d[1] * row_columns * 68 * 4
  stage_bytes: ceil_div(k, 64) * 8192 + 8
  stages: min(8, ((max_shared_bytes + 1024) / RESIDENT - 1024 - fixed_bytes) / stage_bytes)
  blocks: min(ceil_div(rows, 2), RESIDENT * compute_units)
constraints:
  # Required for the kernel to be correct.
  - stages >= 2 && rows <= 1 << 30 && pixels / output[-1] <= 1 << 30 && columns / 2 + 40 <= 512 / RESIDENT
prune:
  # Pruning: it only drops configs that are unlikely to win.
  - RESIDENT == 1 || rows > 2 * compute_units * (RESIDENT - 1)
defines:
  X_TYPE: x_type
  W_TYPE: w_type
  Y_TYPE: y_type
  GROUP_C: c
  GROUP_K: k
  INPUT: input_3d
  FILTER: filter_3d
  OUTPUT: output_3d
  STRIDE: stride_3d
  DILATION: dilation_3d
  PAD: pad_begin_3d
  HAS_BIAS: bias
  BIAS_TYPE: bias_type
  ACTIVATION: activation
  WGMMA_COLUMNS: columns
  COLUMNS: strip_columns
  STAGES: stages
launches:
  - entry: conv_stem_bwd
    grid: [blocks]
    block: [128]
    shared_bytes: stages * stage_bytes + fixed_bytes
    args:
      - tensor_map: {tensor: dy, dims: [k, "output[-1]", "pixels / output[-1]"],
                     stride_bytes: [2 * k, "2 * k * output[-1]"], box: [64, 64, 1],
                     swizzle_bytes: 128, l2_promotion_bytes: 256}
      - w
      - dx
      - bias
      - {i32: rows}

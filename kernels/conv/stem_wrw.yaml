name: conv_stem_wrw
op: conv
about: wrw of a few channels on Hopper; a row of x is gathered once for all the rows of dy above it.
order: 10
source: stem_wrw.hip
supports: [wrw, transposed]
when: >-
  direction == "wrw" && has_wgmma && sizeof(x_type) == 2 && channels_last && dims <= 2 && g == 1 &&
  c <= 16 && k % 8 == 0 && k <= 4096 && widest <= 1 << 14 && product(dilation) == 1 &&
  filter[-1] * c < 128 && max(stride_3d[1], stride[-1], filter_3d[1]) <= 64
tunables:
  RESIDENT: [3, 2, 4, 1]
let:
  early: 'stride[-1] * c % 2 == 0 && input[-1] * c % 2 == 0 ? pad_begin[-1] * c % 2 : 0'
  row_columns: round_up(early + filter[-1] * c, 8)
  products: ceil_div(filter_3d[1], stride_3d[1])
  step_rows: min(filter_3d[1], stride_3d[1])
  # The rows of x in a step are divided among blocks until their sums fit in registers.
  row_parts: ceil_div(step_rows, max(1, min(128, 256 / products) / row_columns))
  block_rows: ceil_div(step_rows, row_parts)
  columns: block_rows * row_columns
  tiles: ceil_div(k, 64) * ceil_div(step_rows, block_rows)
  rows: n * ceil_div(output[-1], 64) * (output_3d[1] + products - 1)
  fixed_bytes: 2 * ceil_div(columns, 64) * 8192
  stages: min(products + 6, ((max_shared_bytes + 1024) / RESIDENT - 1024 - fixed_bytes) / 8200)
  # A block takes at most 2^18 pixels, beyond which the matrix cores' truncation would miss the
  # tolerance.
  parts: max(ceil_div(rows, 1 << 12), min(rows / 4, RESIDENT * compute_units / tiles))
  slices: min(32, next_pow2(ceil_div(parts, 8)))
constraints:
  # Required for the kernel to be correct.
  - stages > products && rows <= 1 << 30
  - products * columns / 2 + columns / 2 + 32 <= min(248, 512 / RESIDENT)
prune:
  # Pruning: it only drops configs that are unlikely to win.
  - RESIDENT == 1 || rows * tiles > 4 * compute_units * (RESIDENT - 1)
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
  WGMMA_COLUMNS: columns
  ROWS: block_rows
  STAGES: stages
workspaces:
  - {name: shares, bytes: "parts > 1 ? parts * w_elements * 4 : 0"}
launches:
  - entry: conv_stem_wrw
    grid: [parts, tiles]
    block: [128]
    shared_bytes: stages * 8200 + fixed_bytes
    args:
      - x
      - tensor_map: {tensor: dy, dims: [k, "output[-1]", "pixels / output[-1]"],
                     stride_bytes: [2 * k, "2 * k * output[-1]"], box: [64, 64, 1],
                     swizzle_bytes: 128, l2_promotion_bytes: 256}
      - dw
      - shares
      - {i32: rows}
  - entry: conv_add_split_vectors
    when: parts > 1
    overlaps: true
    grid: ["ceil_div(w_elements / 4, 256 / slices)"]
    block: [256]
    args: [shares, dw, {i64: w_elements / 4}, {i32: parts}, {i32: slices}]

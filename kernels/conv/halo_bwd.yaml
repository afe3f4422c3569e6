name: conv_halo_bwd
op: conv
about: bwd on Hopper at stride 1; conv_halo over dy, with the filters flipped and transposed.
order: 60
source: halo.hip
supports: [bwd, transposed, bias, activation]
when: >-
  direction == "bwd" && has_wgmma && sizeof(x_type) == 2 && sizeof(y_type) == 2 && channels_last &&
  dims <= 2 && g == 1 && c % 8 == 0 && k % 8 == 0 && k >= 16 && taps > 1 && product(stride) == 1 &&
  max(x_elements / c, k * taps, c) <= 1 << 28 && widest <= 1 << 28
tunables:
  PIXELS: [256, 240, 224, 208, 192, 176, 160, 144, 128, 112, 96, 80, 64, 48, 32, 16]
  RESIDENT: [1, 2, 3]
let:
  # dy is seen as one padded row-major array, in which neighbouring rows and images share their
  # zero padding. Each pixel of dx has a position in that array.
  reach_h: (filter_3d[1] - 1) * dilation_3d[1]
  reach_w: (filter[-1] - 1) * dilation[-1]
  top: reach_h - pad_begin_3d[1]
  left: reach_w - pad_begin[-1]
  padded_rows: max(output_3d[1] + max(top, reach_h - pad_end_3d[1]), input_3d[1])
  padded_columns: max(output[-1] + max(left, reach_w - pad_end[-1]), input[-1])
  positions: n * padded_rows * padded_columns
  patch_lines: round_up(PIXELS + reach_h * padded_columns + reach_w, 8)
  patches: ceil_div(k, 64)
  shared_limit: (max_shared_bytes + 1024) / RESIDENT - 1024 - 512
  patch_stages: min(patches, max(2, shared_limit / (128 * patch_lines + 8192 * taps)))
  stages: min(24, patches * taps, (shared_limit - patch_stages * patch_lines * 128) / 8192)
  used: positions - (padded_rows - input_3d[1]) * padded_columns - (padded_columns - input[-1])
  down: ceil_div(c, 64)
  blocks: down * ceil_div(used, PIXELS)
  rounds: ceil_div(blocks, compute_units)
  # The smallest PIXELS that needs no more rounds of blocks than this config does.
  fitted: round_up(ceil_div(used, max(1, rounds * compute_units / down)), 16)
constraints:
  # Required for the kernel to be correct.
  - positions <= 1 << 30 && stages >= min(3, taps) && (RESIDENT < 3 || PIXELS <= 128)
  - min(top, left, reach_h - pad_end_3d[1], reach_w - pad_end[-1]) >= 0
prune:
  # Pruning: these only drop configs that are unlikely to win.
  - 2 * x_elements / c >= positions && 2 * patch_lines <= taps * PIXELS + 256
  - 'rounds <= 2 ? RESIDENT == rounds : RESIDENT > 1 && PIXELS >= 112'
  - 'rounds <= 4 ? PIXELS == fitted || rounds == 1 && PIXELS == 2 * fitted : PIXELS % 32 == 0'
  - rounds == 1 || PIXELS >= 64
  - PIXELS >= 192 || rounds <= 2 || RESIDENT == 3
defines:
  X_TYPE: y_type
  W_TYPE: w_type
  Y_TYPE: x_type
  HAS_BIAS: bias
  BIAS_TYPE: bias_type
  ACTIVATION: activation
  GROUP_C: k
  GROUP_K: c
  INPUT: output_3d
  FILTER: filter_3d
  OUTPUT: input_3d
  STRIDE: stride_3d
  DILATION: dilation_3d
  PAD: pad_begin_3d
  BACKWARD: 1
  WGMMA_COLUMNS: PIXELS
  PADDED_ROWS: padded_rows
  PADDED_COLUMNS: padded_columns
  PATCH_LINES: patch_lines
  PATCH_STAGES: patch_stages
  STAGES: stages
launches:
  - entry: conv_halo
    grid: [blocks]
    block: [192]
    shared_bytes: patch_stages * (patch_lines * 128 + 16) + stages * (8192 + 16)
    args:
      - tensor_map:
          tensor: dy
          dims: [k, "output[-1]", "output_3d[1]", n]
          stride_bytes: [2 * k, "2 * k * output[-1]", "2 * y_steps[0]"]
          box: [64, patch_lines]
          im2col:
            lower: [-left, -top]
            upper: ["padded_columns - left - output[-1]", "padded_rows - top - output_3d[1]"]
          swizzle_bytes: 128
          l2_promotion_bytes: 128
      - tensor_map: {tensor: w, dims: [c, k, taps], stride_bytes: [2 * sum_length, 2 * c],
                     box: [64, 64, 1], swizzle_bytes: 128, l2_promotion_bytes: 256}
      - dx
      - {i32: n}
      - bias

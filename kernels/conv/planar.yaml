name: conv_planar
op: conv
about: Hopper, channels first; warps transpose a patch into shared memory once, and wgmma reads all the taps from it.
order: 55
source: planar.hip
supports: [transposed, tf32, bias, activation]
when: >-
  has_wgmma && (sizeof(x_type) == 2 || math_type == "tf32") && sizeof(y_type) >= 2 &&
  (g == 1 || group_c >= 8) && (layout == "ngchw" || g == 1 && c < 16 && sum_length <= 1280) &&
  max(pixels, sum_length, k * taps, widest) <= 1 << 28
tunables:
  FILTERS: [128, 256, 64]
  PIXELS: [192, 160, 128, 112, 96, 64]
  TURNS: [0, 1]
let:
  size: sizeof(x_type)
  depth: 128 / size
  planar: layout == "ngchw"
  folded: group_c < 16 && sum_length <= 1280
  run_channels: 'planar ? 1 : group_c'
  run_vector: >-
    folded && dilation[-1] == 1 ? gcd(gcd(stride[-1], input[-1]) * run_channels, 16 / size) : 1
  run_lead: (run_vector - pad_begin[-1] * run_channels % run_vector) % run_vector
  run_pitch: 'folded ? round_up(run_lead + filter[-1] * run_channels, run_vector) : 1'
  # The weights as the copy engine sees them.
  places: 'folded ? sum_length / (filter[-1] * run_channels) * run_pitch : group_c'
  line_taps: 'folded ? 1 : taps'
  padded_c: round_up(places, 16 / size)
  packs_w: folded || padded_c != places

  # The phases along each axis, and the largest shift in one.
  common_h: gcd(stride_3d[1], dilation_3d[1])
  common_w: gcd(stride[-1], dilation[-1])
  phases: >-
    folded ? 1 :
    filter_3d[0] * min(stride_3d[1] / common_h, filter_3d[1]) * min(stride[-1] / common_w, filter[-1])
  shift_h: 'folded ? 0 : (filter_3d[1] - 1) / (stride_3d[1] / common_h) * (dilation_3d[1] / common_h)'
  shift_w: 'folded ? 0 : (filter[-1] - 1) / (stride[-1] / common_w) * (dilation[-1] / common_w)'
  strips: 'shift_h * output[-1] <= 160 ? 1 : ceil_div(output[-1], 64)'
  strip: 'strips == 1 ? output[-1] : round_up(ceil_div(output[-1], strips), 8)'
  pairs: >-
    planar && !folded && size == 2 && stride[-1] == 1 && input[-1] % 2 == 0 &&
    (input[-1] >= 24 || filter[-1] == 1)
  lead: 'pairs ? pad_begin[-1] % 2 : 0'
  # With this many, all that a tap reads past the end is zeros, and so is the start of the next.
  sharing_rows: ceil_div(input_3d[1] + max(pad_begin_3d[1], pad_end_3d[1]), stride_3d[1])
  sharing_columns: ceil_div(input[-1] + max(pad_begin[-1] + lead, pad_end[-1]), stride[-1])
  padded_rows: max(output_3d[1], min(output_3d[1] + shift_h, sharing_rows))
  own_columns: strip + shift_w + lead
  least_columns: 'strips > 1 ? own_columns : max(strip, min(own_columns, sharing_columns))'
  # Longer rows allow wider stores, which is worth a few per cent of wasted positions.
  widest_store: gcd(output[-1], 16 / sizeof(y_type))
  alignment: 'least_columns < 24 ? 1 : min(widest_store, next_pow2(least_columns / 80 + 2))'
  padded_columns: round_up(least_columns, max(alignment, 1 + pairs))
  is_dense: padded_columns == output[-1] && padded_rows == output_3d[1] && strips == 1
  y_vector: >-
    !planar ? gcd(group_k, 16 / sizeof(y_type)) :
    is_dense ? gcd(pixels / n, 16 / sizeof(y_type)) : gcd(widest_store, padded_columns)
  positions: n * output_3d[0] * ceil_div(output[-1], strip) * padded_rows * padded_columns
  tiles: ceil_div(group_k, FILTERS) * g * ceil_div(positions, PIXELS)
  blocks: min(tiles, compute_units)

  patch_lines: round_up(PIXELS + shift_h * padded_columns + shift_w + lead, 8)
  patch_bytes: 128 * patch_lines
  room: max_shared_bytes - 20480 - 512
  patch_stages: max(2, min(6, room / (patch_bytes + 128 * FILTERS * line_taps / phases)))
  stages: min(12, (room - patch_stages * patch_bytes) / (128 * FILTERS))

  rounds: ceil_div(tiles, compute_units)
  area: FILTERS * PIXELS
  # The share of the GPU's time that goes to positions that exist.
  efficiency: real(positions) * round_up(group_k, 64) * g / area / (rounds * compute_units)
constraints:
  # Required for the kernel to be correct.
  - 'TURNS ? area <= 16384 : FILTERS >= 128 && area <= 32768'
  # With 512 threads, one instruction may name at most 128 registers.
  - PIXELS <= 192
  - max(positions + patch_lines, tiles) <= 1 << 30 && stages >= 2
  # Pruning: the rest only drops configs that are unlikely to win.
  - FILTERS <= max(64, next_pow2(group_k)) && stages >= 3 && 3 * pixels >= 2 * positions
  - '!TURNS || rounds > 1 || FILTERS == 64'
  - >-
    (PIXELS == 192 || is_pow2(PIXELS) && area >= (TURNS ? 16384 : 32768)) && 2 * tiles > compute_units ||
    efficiency >= 0.8 && rounds <= 4 && (rounds == 1 || area >= (TURNS ? 12288 : 20480))
defines:
  X_TYPE: x_type
  MATH_TYPE: math_type
  Y_TYPE: y_type
  HAS_BIAS: bias
  BIAS_TYPE: bias_type
  ACTIVATION: activation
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
  PLANAR: planar
  FOLDED: folded
  PAIRS: pairs
  PACKS: packs_w
  RUN_VECTOR: run_vector
  RUN_LEAD: run_lead
  RUN_PITCH: run_pitch
  Y_VECTOR: y_vector
  WGMMA_COLUMNS: PIXELS
  STRIP: strip
  PADDED_ROWS: padded_rows
  PADDED_COLUMNS: padded_columns
  PATCH_LINES: patch_lines
  PATCH_STAGES: patch_stages
  STAGES: stages
workspaces:
  - {name: packed_w, bytes: "packs_w ? k * line_taps * padded_c * size : 0", otherwise: w}
launches:
  - entry: conv_arrange_weights
    when: packs_w
    grid: ["ceil_div(k * line_taps * padded_c, 256)"]
    block: [256]
    args: [w, packed_w]
  - entry: conv_planar
    overlaps: true
    grid: [blocks]
    block: [512]
    shared_bytes: patch_stages * (patch_bytes + 16) + stages * (128 * FILTERS + 16) + 20480
    args:
      - tensor_map: {tensor: packed_w, element_bytes: size, dims: [padded_c, k, line_taps],
                     stride_bytes: [size * line_taps * padded_c, size * padded_c],
                     box: [depth, FILTERS, 1], swizzle_bytes: 128, l2_promotion_bytes: 256}
      - x
      - y
      - bias
      - {i32: n}
      - {i32: tiles}

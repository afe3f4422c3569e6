name: conv_depthwise
op: conv
about: Depthwise layers of any type; a thread sums ROWS x COLUMNS pixels of CHANNELS channels.
order: 30
source: depthwise.hip
supports: [transposed]
when: >-
  c == g && k == g && channels_last && dims <= 2 && taps <= 81 && c <= 1 << 20 &&
  max(pixels, widest) <= 1 << 30 && max(stride_3d[1], stride_3d[2]) <= 64
tunables:
  CHANNELS: [4, 2, 1]
  ROWS: [4, 7, 2, 1]
  COLUMNS: [2, 4, 1]
  WORKGROUP_SIZE: [128]
let:
  items: n * ceil_div(output_3d[1], ROWS) * ceil_div(output[-1], COLUMNS) * c / CHANNELS
  patch: >-
    ((ROWS - 1) * stride_3d[1] + (filter_3d[1] - 1) * dilation_3d[1] + 1) *
    ((COLUMNS - 1) * stride[-1] + (filter[-1] - 1) * dilation[-1] + 1)
  max_channels: 'gcd(c, taps <= 25 ? 4 : 2)'
  outputs: CHANNELS * ROWS * COLUMNS
  # The outputs per thread that give 512 threads per compute unit.
  filling: y_elements / (512 * compute_units)
constraints:
  # Required for the kernel to be correct.
  - c % CHANNELS == 0 && patch <= 400
  # Pruning: the rest only drops configs that are unlikely to win.
  - CHANNELS <= max_channels && 2 * CHANNELS >= max_channels
  - ROWS <= output_3d[1] && COLUMNS <= output[-1] && (ROWS != 7 || output_3d[1] % 7 == 0)
  - (COLUMNS <= ROWS || ROWS == output_3d[1]) && (ROWS <= 4 * COLUMNS || COLUMNS == output[-1])
  - outputs <= min(64, max(8, 2 * filling))
  - 4 * outputs >= min(filling, 24 * CHANNELS, 8 * CHANNELS * output_3d[1]) || ROWS * COLUMNS == 1 && patch > 64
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
launches:
  - entry: conv_depthwise
    grid: ["ceil_div(items, WORKGROUP_SIZE)"]
    block: [WORKGROUP_SIZE]
    args: [x, w, y, {i32: items}]

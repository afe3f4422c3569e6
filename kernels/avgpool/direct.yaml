name: avgpool_direct
op: avgpool
about: Small windows; a thread sums a tile of outputs in registers.
order: 30
source: direct.hip
when: "!is_global && window[0] <= 8 && window[1] <= 8 && window[2] <= 8"
tunables:
  WORKGROUP_SIZE: [128, 256]
  # The outputs of a thread, along the width and down the height.
  TILE_X: [1, 2, 4, 8]
  TILE_Y: [1, 2, 4, 8]
launch_only: [WORKGROUP_SIZE]
let:
  # The inputs that a tile covers.
  span_x: (TILE_X - 1) * stride[2] + (window[2] - 1) * dilation[2] + 1
  span_y: (TILE_Y - 1) * stride[1] + (window[1] - 1) * dilation[1] + 1
  tiles: planes * output[0] * ceil_div(output[1], TILE_Y) * ceil_div(output[2], TILE_X)
  # The tile width that makes loads or stores as wide as the rows are aligned.
  aligned_x: max(gcd(output[2], 16 / sizeof(dtype)), gcd(input[2], 16 / sizeof(dtype)) / stride[2])
constraints:
  - TILE_X < 2 * output[2] && TILE_Y < 2 * output[1]
  - TILE_X == aligned_x || 2 * TILE_X == aligned_x || (aligned_x == 1 && TILE_X == 2)
  # Tall tiles save work where windows overlap. Elsewhere they only keep more loads in flight.
  - "output[1] < 4 || (window[1] > stride[1] + 1 && stride[1] == 1 ? TILE_Y > 1 : TILE_Y < 8)"
  # The tile must fit in registers.
  - span_x <= 40 && (TILE_Y == 1 || span_y <= 24) && TILE_X * TILE_Y <= 32
defines:
  T: dtype
  INCLUDE_PAD: count_include_pad
  INPUT: input
  OUTPUT: output
  WINDOW: window
  STRIDE: stride
  DILATION: dilation
  BEFORE: before
  AFTER: after
  MAX_THREADS: max(256, WORKGROUP_SIZE)
  INDEX: 'outputs < 1 << 31 ? "u32" : "u64"'
launches:
  - entry: avgpool_direct
    grid: ["ceil_div(tiles, WORKGROUP_SIZE)"]
    block: [WORKGROUP_SIZE]
    args: [x, y, {i64: tiles}]

name: avgpool_bands
op: avgpool
about: Odd widths; whole rows pass through shared memory as aligned vectors.
order: 45
source: bands.hip
when: >-
  !is_global && input[0] == 1 && output[0] == 1 && window[0] == 1 && before[0] == 0
  && gcd(input[2], output[2]) * sizeof(dtype) % 8 != 0 && input[1] < 1 << 27
  && max(input[2], output[2], stride[1], stride[2], dilation[1], dilation[2]) <= 2048
  && max(window[1], window[2]) <= 8
tunables:
  WORKGROUP_SIZE: [64, 128]
  TILE_X: [2, 3, 6]
  TILE_Y: [4, 8]
let:
  span_x: (TILE_X - 1) * stride[2] + (window[2] - 1) * dilation[2] + 1
  span_y: (TILE_Y - 1) * stride[1] + (window[1] - 1) * dilation[1] + 1
  tiles_along: ceil_div(output[2], TILE_X)
  all_strips: ceil_div(output[1], TILE_Y)
  # As many strips of tiles as give each thread one.
  most_strips: max(1, WORKGROUP_SIZE / tiles_along)
  strips: ceil_div(all_strips, ceil_div(all_strips, most_strips))
  band: min(strips * TILE_Y, output[1])
  sheets: max(1, most_strips / all_strips)
  staged: >-
    ((sheets - 1) * input[1] + (strips - 1) * TILE_Y * stride[1] + span_y) * input[2]
    + (tiles_along - 1) * TILE_X * stride[2] + span_x + sheets * band * output[2]
constraints:
  - WORKGROUP_SIZE >= 16 && span_x <= 24 && span_y <= 24 && TILE_Y < 2 * output[1]
  - (TILE_X == 6) == (TILE_Y == 4)
  - staged * sizeof(dtype) <= min(40000, 400 * WORKGROUP_SIZE)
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
  BAND: band
  SHEETS: sheets
launches:
  - entry: avgpool_bands
    grid: ["ceil_div(planes, sheets) * ceil_div(output[1], band)"]
    block: [WORKGROUP_SIZE]
    args: [x, y, {i64: planes}]

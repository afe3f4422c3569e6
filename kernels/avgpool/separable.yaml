name: avgpool_separable
op: avgpool
about: Large or overlapping windows; sums down columns into shared memory, then along rows.
order: 40
source: separable.hip
when: >-
  !is_global && window[0] * window[1] <= 4096 && (window[2] - 1) * dilation[2] < 4096
  && stride[2] <= 4096 && (window[2] > 3 || window[1] > 3 || input[2] % 4 != 0)
tunables:
  WORKGROUP_SIZE: [64, 128, 256]
  # The outputs of a thread in the second pass, and its rows of column sums in the first.
  TILE_X: [1, 4]
  TILE_Y: [1, 4, 8]
let:
  vector: gcd(input[2], 4)
  # The inputs that one window covers along the width, and a strip down the height.
  span_x: (window[2] - 1) * dilation[2] + 1
  span_y: (TILE_Y - 1) * stride[1] + (window[1] - 1) * dilation[1] + 1

  # A patch is whole rows if the block's threads can cover them, and otherwise an equal share.
  max_patch_x: max(8, (max(WORKGROUP_SIZE * vector, 2 * span_x) - span_x - vector) / stride[2] / 8 * 8)
  patches_x: ceil_div(output[2], max_patch_x)
  patch_x: "round_up(ceil_div(output[2], patches_x), patches_x > 1 ? 8 : TILE_X)"
  pitch: round_up((patch_x - 1) * stride[2] + span_x + vector - 1, 4)

  # It has as many strips as give each thread one vector of columns.
  all_strips: ceil_div(output[1], TILE_Y)
  patches_y: ceil_div(all_strips, max(1, WORKGROUP_SIZE * vector / pitch))
  strips: ceil_div(all_strips, patches_y)
constraints:
  # Tiles are used wherever their inputs span at most 48 elements, which bounds the unrolled code.
  - TILE_Y == 1 || (TILE_Y < 2 * output[1] && span_y <= 48)
  - TILE_Y > 1 || output[1] < 4 || 7 * stride[1] + span_y > 48
  - "TILE_X == (output[2] > 2 && 3 * stride[2] + span_x <= 48 ? 4 : 1)"
  # The column sums must fit in a __shared__ array.
  - 4 * strips * TILE_Y * pitch <= max_static_shared_bytes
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
  VECTOR: vector
  PATCH_X: patch_x
  STRIPS: strips
launches:
  - entry: avgpool_separable
    grid: ["planes * output[0] * ceil_div(all_strips, strips) * ceil_div(output[2], patch_x)"]
    block: [WORKGROUP_SIZE]
    args: [x, y]

name: conv_mma
op: conv
about: Any layout and shape as an implicit GEMM on mma.sync or MFMA, in tiles of FILTERS x PIXELS.
order: 80
source: mma.hip
when: >-
  max(pixels, sum_length, k, widest) <= 1 << 30 && group_k * group_c >= 16 &&
  (x_type == "f8" || x_type == "bf8" ? sm >= 89 :
   x_type == "f8_fnuz" || x_type == "bf8_fnuz" ? cdna == 3 :
   cdna >= 2 || sm >= 80 && x_type != "f32")
tunables:
  FILTERS: [128, 256, 64, 32, 16]
  PIXELS: [128, 256, 64, 32]
  DEPTH_BYTES: [128, 64]
  STAGES: [3, 2, 4]
let:
  index: 'x_elements < 1 << 31 ? "u32" : "u64"'
  size: sizeof(x_type)
  area: FILTERS * PIXELS
  waves: 'area < 1024 ? 2 : area < 32768 ? 4 : 8'
  waves_down: 'FILTERS >= 2 * PIXELS ? 4 : FILTERS == 16 || 4 * FILTERS <= PIXELS ? 1 : 2'
  tiles: ceil_div(group_k, FILTERS) * g * ceil_div(pixels, PIXELS)
  shared: >-
    max(STAGES * (FILTERS + PIXELS) * DEPTH_BYTES, waves * 16 * (FILTERS / waves_down + 4) * 4)
  chiplets: 'ceil_div(compute_units, cdna == 3 ? 38 : 32)'

  most_filters: min(256, max(16, next_pow2(group_k)))
  # Narrow loads take registers.
  most_area: >-
    min(256 * most_filters, x_steps[2] == 1 && group_c * size % 8 == 0 ? 32768 : 4096)
  # The area at which the tiles just fill the GPU.
  filling: min(most_area, max(1024, next_pow2(ceil_div(pixels * k, compute_units))))
  long_sum: sum_length * size >= 1024
  # Where a kernel for the layer's kind applies, this one is only a fallback.
  outrun: >-
    size == 2 && sizeof(y_type) == 2 && channels_last &&
    (sm == 90 && backend == "cuda" && group_c % 8 == 0 && g == 1 || group_c <= 4 ||
     g > 1 && group_c <= 32 && group_k == group_c)
constraints:
  # What the kernel needs.
  - shared <= max_shared_bytes
  # What suits the case.
  - FILTERS <= most_filters && (PIXELS <= 2 * FILTERS || FILTERS == most_filters)
  - FILTERS <= 2 * PIXELS && area <= filling
  - 'outrun ? area == min(filling, 16384) && PIXELS >= FILTERS : 4 * area >= filling'
  - 'DEPTH_BYTES == 64 || long_sum && !outrun'
  # Without asynchronous copies, more than two stages hide nothing.
  - 'cdna ? STAGES == 2 : STAGES == 3 || long_sum && !outrun && STAGES == 4 && DEPTH_BYTES == 64'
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
  X_INDEX: index
  POINTWISE: pointwise
  DEPTH: DEPTH_BYTES / size
  WAVES_DOWN: waves_down
  WAVES_ACROSS: waves / waves_down
  SHARED_BYTES: shared
launches:
  - entry: conv_mma
    grid: [tiles]
    block: [waves * wave_size]
    shared_bytes: shared
    args: [x, w, y, {i32: pixels}, {i32: chiplets}]

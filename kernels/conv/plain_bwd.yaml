name: conv_plain_bwd
op: conv
about: Any bwd case, with 64-bit indices and no matrix cores; a thread sums IMAGES x CHANNELS of dx.
order: 90
source: plain_bwd.hip
supports: [bwd, transposed, tf32, bias, activation]
when: direction == "bwd"
tunables:
  IMAGES: [2, 4, 1]
  CHANNELS: [4, 8]
let:
  width: gcd(group_c, CHANNELS)
  threads: ceil_div(n, IMAGES) * product(input) * (c / width)
  # Where conv_mma_bwd applies, one candidate is enough.
  competes: >-
    max(x_elements / c, pixels, group_k * taps, c, widest) > 1 << 30 || group_k * group_c < 16 ||
    !(has_mma(arch, math_type) || has_mma(arch, y_type) || y_type == "f32" && wave_size == 32)
constraints:
  # Pruning: it only drops configs that are unlikely to win.
  - IMAGES == min(n, 2) || competes && IMAGES <= n
  - CHANNELS == 4 || competes && width == CHANNELS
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
  HAS_BIAS: bias
  BIAS_TYPE: bias_type
  ACTIVATION: activation
  WIDTH: width
  DEPTH: 'y_steps[2] == 1 ? gcd(group_k, 4) : 1'
launches:
  - entry: conv_plain_bwd
    grid: ["min(ceil_div(threads, 128), 1 << 20)"]
    block: [128]
    args: [dy, w, dx, bias, {i64: n}]

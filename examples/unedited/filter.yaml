# A kernel with C++ linkage, which reads its taps from __constant__ memory.
op: custom
parameters: {n: size, length: size}
require: [length <= 64]
tensors:
  samples: {role: input, type: f32, shape: [n + length - 1]}
  taps: {role: input, type: f32, shape: [length], scale: 0.25}
  out: {role: output, type: f32, shape: [n]}
flops: 2 * n * length
reference:
  source: filter_reference.hip
  launches:
    - entry: filter_reference
      grid: [n]
      block: [1]
      args: [samples, taps, out, {i32: length}]

kernels:
  - source: filter.cu
    tunables: {PER_THREAD: [1, 4], BLOCK: [64, 256]}
    launch_only: [BLOCK]
    launches:
      - entry: filter
        grid: ["ceil_div(n, BLOCK * PER_THREAD)"]
        block: [BLOCK]
        constants: {c_taps: taps}
        args: [samples, out, {u32: n}, {u8: length}]
cases:
  - {name: short, n: 1000, length: 17}

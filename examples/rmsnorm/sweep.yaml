# RMSNorm fused with a residual add, as transformers use it.
# docs/guides/own-kernel.md explains this file.
op: custom
parameters:
  rows: size
  cols: size
  dtype: dtype
  eps: {kind: real, default: 1e-6}
tensors:
  x: {role: input, type: dtype, shape: [rows, cols], dist: normal}
  weight: {role: input, type: dtype, shape: [cols], offset: 1, scale: 0.5}
  residual: {role: both, type: dtype, shape: [rows, cols], dist: normal}
  y: {role: output, type: dtype, shape: [rows, cols]}
flops: 5 * rows * cols
tolerance:
  relative: 'dtype == "f32" ? 1e-5 : 4e-3'
  absolute: 1e-6
reference:
  source: reference.hip
  defines: {TYPE: dtype}
  launches:
    - entry: rmsnorm_reference
      grid: ["ceil_div(rows, 64)"]
      block: [64]
      args: [x, weight, residual, y, {i64: rows}, {i64: cols}, {f64: eps}]

kernels: [rmsnorm.yaml]
axes:
  dtype: [f32, bf16]
cases:
  - {name: decode, rows: 8, cols: 4096}
  - {name: odd, rows: 37, cols: 1001}

# A template in a namespace, with a struct argument, from a file that also has a main.
op: custom
parameters:
  rows: size
  cols: size
  dtype: dtype
  scale: {kind: real, default: 0.75}
  negates: {kind: flag, default: false}
tensors:
  x: {role: input, type: dtype, shape: [rows, cols]}
  y: {role: output, type: dtype, reference_type: dtype, shape: [cols, rows]}
reference:
  source: transpose.hip
  launches:
    - entry: layout::transpose_plainly<dtype>
      grid: ["ceil_div(cols, 64)", rows]
      block: [64]
      args: &problem
        - struct: [{struct: [x, {u32: rows}, {u32: cols}]}, y, {bool: negates}, {f32: scale}]

kernels:
  - source: transpose.hip
    tunables: {TILE: [16, 32], STEP: [4, 8]}
    launches:
      - entry: layout::transpose<dtype, TILE, STEP>
        grid: ["ceil_div(cols, TILE)", "ceil_div(rows, TILE)"]
        block: [TILE, STEP]
        args: *problem
cases:
  - {name: square, rows: 64, cols: 64, dtype: f32}
  - {name: ragged, rows: 37, cols: 101, dtype: bf16, negates: true}

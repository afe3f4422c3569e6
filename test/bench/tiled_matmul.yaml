# 40 configs of a few milliseconds each, for small_search.py. Release 0.1.0 reads it too.
op: gemm
kernels:
  - source: tiled_matmul.hip
    tunables: {TM: [2, 4, 8], TN: [2, 4, 8], ROWS: [8, 16], DEPTH: [8, 16, 32]}
    constraints: [TM * TN >= 8, ROWS == 16 || DEPTH < 32]
    launches:
      - entry: tiled_matmul
        grid: [m / (16 * TM), n / (ROWS * TN)]
        block: [16, ROWS]
        args: [a, b, d, {i32: m}, {i32: k}]
cases:
  - {m: 4096, n: 4096, k: 4096, dtype: f32, trans_a: N, trans_b: N}

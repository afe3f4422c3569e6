op: gemm
kernels: [bench.yaml]
cases:
  - {name: small, dtype: f64, m: 24, n: 16, k: 64}

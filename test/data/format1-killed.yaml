# The sweep of format1-killed.journal.
cases:
  - {name: product, op: gemm, m: 24, n: 16, k: 8, dtype: f32, kernels: [gemm_plain], count: 3}
  - {name: grouped, op: gemm, m: 24, n: 16, k: 8, dtype: f32, unsupported: needs a grouped launch}
  - {name: rows, op: logsumexp, shape: [4, 64], dims: [-1], dtype: f16}

cases:
  - {name: product, op: gemm, m: 24, n: 16, k: 8, dtype: f32, beta: 1, kernels: [gemm_plain]}
  - {name: layer, op: conv, n: 1, c: 4, k: 4, input: [6, 6], filter: [3, 3], pad: 1, dtype: f32}
  - {name: rows, op: logsumexp, shape: [4, 64], dims: [-1], dtype: f16, metrics: {bandwidth: 18}}
  - {name: line, op: logsumexp, shape: [64], dims: [0], dtype: f32}
  - {name: pool, op: avgpool, dtype: f32, shape: [1, 2, 6, 6], kernel_shape: [2, 2], auto_pad: SAME_UPPER}
  - {name: scaled, op: gemm, m: 24, n: 16, k: 8, dtype: f32, unsupported: needs a scale for D}

# A first run on a new machine: a few small cases, with few enough candidates for the cpu worker.
cases:
  - {name: gemm-f16, op: gemm, m: 128, n: 128, k: 128, trans_a: T, dtype: f16}
  - {name: gemm-odd-f32, op: gemm, m: 67, n: 45, k: 33, dtype: f32}
  - {name: logsumexp-rows, op: logsumexp, shape: [20, 400], dims: [-1], dtype: f32}
  - {name: logsumexp-columns, op: logsumexp, shape: [40, 96], dims: [0], dtype: bf16}

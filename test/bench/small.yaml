# A case of each op that an emulated GPU can run, for `HIPSWEEP_TEST_SMALL=1 figures.py gpu`.
defaults: {dtype: f16}
cases:
  - {name: gemm, op: gemm, m: 64, n: 32, k: 64, trans_a: T}
  - {name: conv, op: conv, n: 1, c: 16, k: 16, input: [6, 6], filter: 3, pad: 1}
  - {name: logsumexp, op: logsumexp, shape: [8, 256], dims: [1]}
  - {name: avgpool, op: avgpool, shape: [1, 2, 16, 16], kernel_shape: [2, 2]}

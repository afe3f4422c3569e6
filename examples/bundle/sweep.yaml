# One layer, at any number of tokens up to 64. docs/bundles.md says how to run its winners from C.
op: gemm
cases:
  - {name: layer, m: 256, n: {from: 1, to: 64}, k: 512, trans_a: T, dtype: f32}

# A case for each type, transpose and epilogue.
op: gemm
defaults: {m: 4096, n: 4096, k: 4096, trans_a: T}
cases:
  - {name: f64, dtype: f64}
  - {name: f32, dtype: f32}
  - {name: tf32, dtype: f32, compute: tf32}
  - {name: f16, dtype: f16}
  - {name: bf16, dtype: bf16}
  - {name: f8, dtype: f8, d_type: bf16}
  - {name: f8-bf8, a_type: f8, b_type: bf8, d_type: f16}
  - {name: f8_fnuz, dtype: f8_fnuz, d_type: bf16}
  - {name: i8, dtype: i8, d_type: i32}
  - {name: f16-to-f32, dtype: f16, d_type: f32}
  - {name: f8-to-f8, dtype: f8, c_type: bf16}
  - {name: i8-to-i8, dtype: i8, alpha: 0.001}
  - {name: f16-nn, dtype: f16, trans_a: N}
  - {name: f16-nt, dtype: f16, trans_a: N, trans_b: T}
  - {name: f16-tt, dtype: f16, trans_b: T}
  - {name: alpha-beta, dtype: bf16, alpha: -0.5, beta: 1}
  - {name: bias-relu, dtype: bf16, bias: true, activation: relu}
  - {name: bias-gelu, dtype: bf16, bias: true, activation: gelu}
  - {name: swish, dtype: bf16, activation: swish}
  - {name: f8-scalar-scales, dtype: f8, d_type: bf16, scale_a: scalar, scale_b: scalar}
  - {name: f8-vector-scales, dtype: f8, d_type: bf16, scale_a: vector, scale_b: vector}
  - {name: padded, dtype: f16, lda: 4160, ldb: 4160, ldd: 4160}
  - {name: odd, dtype: f16, m: 2047, n: 2049, k: 2051}
  - {name: batched, dtype: f16, m: 512, n: 512, k: 128, batch: 64}
  - {name: shared-a, dtype: f16, m: 1024, n: 256, k: 1024, batch: 16, stride_a: 0}

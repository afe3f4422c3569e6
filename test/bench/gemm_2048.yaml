# Over 200 candidates of a 2048³ GEMM, for `empty_cache.py --against-one-job`.
op: gemm
kernels: [gemm_wgmma, gemm_mma]
defaults: {m: 2048, n: 2048, k: 2048, trans_a: T}
cases:
  - {dtype: f16}
  - {dtype: f16, trans_a: N}
  - {dtype: f16, trans_b: T}
  - {dtype: f16, trans_a: N, trans_b: T}
  - {dtype: bf16}
  - {dtype: bf16, trans_a: N}
  - {dtype: bf16, trans_b: T}
  - {dtype: bf16, trans_a: N, trans_b: T}
  - {dtype: f32, compute: tf32}
  - {dtype: f8, d_type: bf16}
  - {dtype: i8, d_type: i32}

name: gemm_reference
op: gemm
reference: true
source: reference.hip
defines:
  A_TYPE: a_type
  B_TYPE: b_type
  C_TYPE: 'beta != 0 ? c_type : "f32"'
  D_TYPE: d_type
  BIAS_TYPE: 'bias ? bias_type : "f32"'
  REFERENCE_TYPE: reference_type
  ACTIVATION: activation
  A_BLOCKS: 'scale_a_block ? scale_a : "none"'
  B_BLOCKS: 'scale_b_block ? scale_b : "none"'
launches:
  - entry: gemm_reference
    grid: ["min(ceil_div(m, 64) * ceil_div(n, 64) * batch, 1 << 20)"]
    block: [256]
    args: [a, b, c, d, bias, scale_a, scale_b, {i64: m}, {i64: n}, {i64: k}, {i64: batch},
           {i64: 'trans_a == "T" ? lda : 1'}, {i64: 'trans_a == "T" ? 1 : lda'},
           {i64: 'trans_b == "T" ? 1 : ldb'}, {i64: 'trans_b == "T" ? ldb : 1'},
           {i64: ldc}, {i64: ldd}, {i64: stride_a}, {i64: stride_b}, {i64: stride_c},
           {i64: stride_d}, {i32: scale_a == "vector"}, {i32: scale_b == "vector"},
           {f64: alpha}, {f64: beta}]

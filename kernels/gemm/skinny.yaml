name: gemm_skinny
op: gemm
about: Up to 64 columns at memory speed; A goes straight to the matrix cores' registers.
order: 20
source: skinny.hip
when: >-
  !rdna && n <= 64 && k * sizeof(a_type) >= 512 && max(m, n, k, lda, ldb) <= 1 << 30 &&
  (has_mma(arch, math_type) || has_mma(arch, a_type))
tunables:
  BM: [16, 32, 64, 128]
  WAVES: [4, 8, 16]
  UNROLL: [1, 2, 4]
  SPLIT: [1, 2, 3, 4, 5, 6, 7, 8, 12, 16, 24, 32, 64]
launch_only: [SPLIT]
let:
  size: sizeof(a_type)
  a_access: 'gcd(a_alignment, size * (trans_a == "T" ? k : m))'
  b_access: 'gcd(b_alignment, size * (trans_b == "T" ? n : k))'
  # A GPU without tf32 multiplies in f32.
  uses_tf32: math_type == "tf32" && has_mma(arch, "tf32")
  strip: 'cdna ? 16 : 8'
  bn: max(strip, next_pow2(n))
  tiles: ceil_div(m, BM) * batch
  vectors: ceil_div(m, 4) * n * batch
  steps: ceil_div(k * size, 64 * UNROLL)
  clustered: has_wgmma && SPLIT > 1 && SPLIT <= 8
  launches_twice: SPLIT > 1 && !clustered
  shared: WAVES * bn * (BM + 4) * sizeof(sum_type)
  registers: (UNROLL * (BM + bn) * 64 + BM * bn * sizeof(sum_type)) / (4 * wave_size)
  wave_bytes: UNROLL * BM * 64
  # True if a third more splits would raise the number of blocks per compute unit.
  just_fills: >-
    ceil_div(tiles * SPLIT, compute_units) <
    ceil_div(tiles * (SPLIT + ceil_div(SPLIT, 3)), compute_units)
  # With many blocks, splitting each by 2 or 4 shortens the tail in which the GPU is partly idle.
  evens_out: clustered && trans_a == "T" && WAVES == 4 && (SPLIT == 2 || SPLIT == 4)
constraints:
  # Required for the kernel to be correct.
  - shared <= max_shared_bytes && WAVES * wave_size <= max_threads
  - (registers + 32) * WAVES * wave_size <= 65536 && registers <= 160
  # Pruning: kept as a limit, since the kernel is not known to be right without it.
  # Each block reads all of its part of B, so a tile is no wider than tall.
  - BM >= min(bn, next_pow2(m)) && BM <= max(16, next_pow2(m))
prune:
  # Pruning: these only drop configs that are unlikely to win.
  - 'trans_a == "T" ? BM <= max(32, 2 * bn) : BM * size >= min(64, m) && BM * size <= 256'
  - wave_bytes >= 4096 && wave_bytes <= 8192
  - WAVES == 4 || steps >= WAVES * SPLIT
  - WAVES < 16 || tiles * SPLIT <= compute_units
  - >-
    SPLIT == 1 ? 2 * tiles >= compute_units || WAVES == 4 :
    steps >= WAVES * SPLIT &&
    (tiles * SPLIT > 2 * compute_units ? evens_out : just_fills || SPLIT == 8 && tiles * SPLIT <= compute_units)
defines:
  A_TYPE: a_type
  B_TYPE: b_type
  C_TYPE: 'beta != 0 ? c_type : "f32"'
  D_TYPE: d_type
  BIAS_TYPE: 'bias ? bias_type : "f32"'
  TRANS_A: trans_a == "T"
  TRANS_B: trans_b == "T"
  HAS_ALPHA: alpha != 1
  HAS_C: beta != 0
  HAS_BIAS: bias
  SCALE_A: scale_a
  SCALE_B: scale_b
  ACTIVATION: activation
  D_ALIGNMENT: d_alignment
  A_MATH: 'uses_tf32 ? "tf32" : a_type'
  B_MATH: 'uses_tf32 ? "tf32" : b_type'
  A_ACCESS: a_access
  B_ACCESS: b_access
  BN: bn
  RESIDENT: 'cdna || registers > 96 ? 1 : 16 / WAVES'
  CLUSTERED: clustered
workspaces:
  - {name: shares, bytes: "launches_twice ? SPLIT * vectors * 4 * sizeof(sum_type) : 0"}
launches:
  - entry: gemm_skinny
    grid: [SPLIT, "ceil_div(m, BM)", batch]
    block: [WAVES * wave_size]
    cluster: ["clustered ? SPLIT : 1"]
    shared_bytes: shared
    args: [a, b, c, d, bias, scale_a, scale_b, {i64: m}, {i64: n}, {i64: k}, {i64: batch},
           {i64: lda}, {i64: ldb}, {i64: ldc}, {i64: ldd}, {i64: stride_a}, {i64: stride_b},
           {i64: stride_c}, {i64: stride_d}, {f64: alpha}, {f64: beta}, shares]
  - entry: gemm_add_splits
    when: launches_twice
    overlaps: true
    grid: ["ceil_div(vectors, 128)"]
    block: [128]
    args: [a, b, c, d, bias, scale_a, scale_b, {i64: m}, {i64: n}, {i64: k}, {i64: batch},
           {i64: lda}, {i64: ldb}, {i64: ldc}, {i64: ldd}, {i64: stride_a}, {i64: stride_b},
           {i64: stride_c}, {i64: stride_d}, {f64: alpha}, {f64: beta}, shares, {i32: SPLIT}]

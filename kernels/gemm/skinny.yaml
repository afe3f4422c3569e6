name: gemm_skinny
op: gemm
about: Up to 64 columns, or a tiny case; operands go straight to the matrix cores' registers.
order: 20
source: skinny.hip
when: >-
  !rdna && max(m, n, k, lda, ldb) <= 1 << 30 &&
  (n <= 64 && k * sizeof(a_type) >= 512 || real(m) * n * batch <= 1024 * compute_units) &&
  (has_mma(arch, math_type) || has_mma(arch, a_type) || a_type == "f32" && (sm == 80 || sm == 90))
tunables:
  BM: [16, 32, 64, 128]
  BN: [8, 16, 32, 64]
  WAVES: [4, 8, 16, 2, 1]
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
  across: ceil_div(n, BN)
  tiles: ceil_div(m, BM) * across * batch
  vectors: ceil_div(m, 4) * n * batch
  adders: min(8, next_pow2(ceil_div(SPLIT, 8)))
  steps: ceil_div(k * size, 64 * UNROLL)
  clustered: has_wgmma && SPLIT > 1 && SPLIT <= 8
  launches_twice: SPLIT > 1 && !clustered
  shared: WAVES * BN * (BM + 4) * sizeof(sum_type)
  # On NVIDIA, f32 is widened for the f64 matrix cores.
  sum_bytes: 'sm && a_type == "f32" && !uses_tf32 ? 8 : sizeof(sum_type)'
  registers: (UNROLL * (BM + BN) * 64 + BM * BN * sum_bytes) / (4 * wave_size)
  wave_bytes: UNROLL * BM * 64
  # True if a third more splits would raise the number of blocks per compute unit.
  just_fills: >-
    ceil_div(tiles * SPLIT, compute_units) <
    ceil_div(tiles * (SPLIT + ceil_div(SPLIT, 3)), compute_units)
  # With many blocks, splitting each by 2 or 4 shortens the tail in which the GPU is partly idle.
  evens_out: clustered && trans_a == "T" && WAVES == 4 && (SPLIT == 2 || SPLIT == 4)
  # So short that its time is that of one or two trips to memory.
  is_tiny: >-
    real(m) * n * batch <= 1024 * compute_units && k * size >= 128 &&
    real(m) * n * k * batch * size <= compute_units << 20
  is_skinny: n <= 64 && k * size >= 512 && (n <= 16 || !is_tiny)
constraints:
  # Required for the kernel to be correct.
  - shared <= max_shared_bytes && WAVES * wave_size <= max_threads
  - (registers + 32) * WAVES * wave_size <= 65536 && registers <= 160
  - BN >= strip && (across == 1 || SPLIT == 1)
prune:
  # Pruning: these only drop configs that are unlikely to win.
  # A tiny case spreads small tiles over the GPU, and gives each wave one step if it can. Otherwise
  # each block reads all of its part of B, so a tile is no wider than tall.
  - >-
    !is_skinny ?
      is_tiny && SPLIT == 1 && (BM == 16 && BN <= 16 || BM == 32 && BN == 16) &&
      tiles <= 2 * compute_units && (3 * tiles > compute_units || BM * BN == 16 * strip) &&
      UNROLL > 1 && WAVES == min(16, next_pow2(steps)) && (WAVES > 1 || UNROLL == 2) :
    BN == max(strip, next_pow2(n)) && BM >= min(BN, next_pow2(m)) && BM <= max(16, next_pow2(m)) &&
    (trans_a == "T" ? BM <= max(32, 2 * BN) : BM * size >= min(64, m) && BM * size <= 256) &&
    wave_bytes >= 4096 && wave_bytes <= 8192 &&
    (WAVES == 4 || WAVES > 4 && steps >= WAVES * SPLIT) &&
    (WAVES < 16 || tiles * SPLIT <= compute_units) &&
    (SPLIT == 1 ? 2 * tiles >= compute_units || WAVES == 4 :
     steps >= WAVES * SPLIT &&
     (tiles * SPLIT > 2 * compute_units ? evens_out :
      just_fills || SPLIT == 8 && tiles * SPLIT <= compute_units))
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
  IS_WIDE: across > 1
  RESIDENT: 'cdna || registers > 96 || across > 1 ? 1 : 16 / WAVES'
  CLUSTERED: clustered
workspaces:
  - {name: shares, bytes: "launches_twice ? SPLIT * vectors * 4 * sizeof(sum_type) : 0"}
launches:
  - entry: gemm_skinny
    grid: [SPLIT * across, "ceil_div(m, BM)", batch]
    block: [WAVES * wave_size]
    cluster: ["clustered ? SPLIT : 1"]
    shared_bytes: shared
    args: [a, b, c, d, bias, scale_a, scale_b, {i64: m}, {i64: n}, {i64: k}, {i64: batch},
           {i64: lda}, {i64: ldb}, {i64: ldc}, {i64: ldd}, {i64: stride_a}, {i64: stride_b},
           {i64: stride_c}, {i64: stride_d}, {f64: alpha}, {f64: beta}, shares]
  - entry: gemm_add_splits
    when: launches_twice
    overlaps: true
    grid: ["ceil_div(vectors, 128 / adders)"]
    block: [128 / adders, adders]
    args: [a, b, c, d, bias, scale_a, scale_b, {i64: m}, {i64: n}, {i64: k}, {i64: batch},
           {i64: lda}, {i64: ldb}, {i64: ldc}, {i64: ldd}, {i64: stride_a}, {i64: stride_b},
           {i64: stride_c}, {i64: stride_d}, {f64: alpha}, {f64: beta}, shares, {i32: SPLIT}]

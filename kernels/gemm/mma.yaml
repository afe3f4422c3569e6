name: gemm_mma
op: gemm
about: Any size and alignment on the matrix cores (mma.sync or MFMA), in tiles of BM x BN x BK.
order: 30
source: mma.hip
when: >-
  max(m, n, k, lda, ldb) <= 1 << 30 &&
  (a_type == "f8" || a_type == "bf8" ? sm >= 89 :
   a_type == "f8_fnuz" || a_type == "bf8_fnuz" ? cdna == 3 :
   cdna >= 2 || sm >= 80 && math_type != "f32")
tunables:
  BM: [128, 256, 64, 32]
  BN: [128, 256, 64, 32, 16]
  WAVES_M: [2, 4, 1]
  WAVES_N: [2, 4, 1]
  MMA: [16, 32]
  BK: [128, 64, 32, 16, 8]
  STAGES: [2, 3, 4]
  SPLIT: [1, 2, 3, 4, 6, 8, 16, 32, 64, 128, 256]
  BAND: [8, 4, 16]
launch_only: [SPLIT, BAND]
let:
  size: sizeof(a_type)
  a_access: 'gcd(a_alignment, size * (trans_a == "T" ? k : m))'
  b_access: 'gcd(b_alignment, size * (trans_b == "T" ? n : k))'
  # A GPU without tf32 multiplies in f32.
  reduced: math_type == "tf32" && (sm >= 80 || cdna == 3)
  area: BM * BN
  waves: WAVES_M * WAVES_N
  wave_m: BM / WAVES_M
  wave_n: BN / WAVES_N
  tiles: ceil_div(m, BM) * ceil_div(n, BN) * batch
  vectors: ceil_div(m, 4) * n * batch
  drain_bytes: 'waves * (cdna ? 16 : 8) * (wave_m + 4) * sizeof(sum_type)'
  shared: max(STAGES * (BM + BN) * BK * size, drain_bytes)
  chiplets: 'ceil_div(compute_units, cdna == 3 ? 38 : 32)'

  most_m: min(256, max(32, next_pow2(m)))
  most_n: min(256, max(16, next_pow2(n)))
  # Narrow loads and wide sums both take registers.
  most_area: 'min(most_m * most_n, size == 8 || min(a_access, b_access) < 4 ? 8192 : 32768)'
  # The area at which the tiles just fill the GPU.
  filling: min(most_area, max(1024, next_pow2(ceil_div(m * n * batch, compute_units))))
  long_sum: k * size >= 2048
  # Where gemm_wgmma applies it wins, unless K has to be split many ways.
  outrun: >-
    sm == 90 && backend == "cuda" && min(a_alignment, b_alignment) == 16 &&
    (size == 2 || size < 8 && trans_a == "T" && trans_b == "N")
  explores: long_sum && !outrun
  # A CDNA compute unit has twice NVIDIA's registers, which is room for 256 x 256 sums.
  doubled: cdna && area == 2 * most_area && area == 65536 && long_sum && 4 * tiles >= 3 * compute_units
constraints:
  # What the kernel needs.
  - MMA == 16 || cdna && size < 8
  - min(wave_m, wave_n) >= MMA
  - BK * size == 64 || BK * size == 128
  - shared <= max_shared_bytes
  # What suits the case.
  - BM <= most_m && BN <= most_n && (area <= most_area || doubled)
  - (BM <= 2 * BN || BN == most_n) && (BN <= 2 * BM || BM == most_m)
  - 'area >= (outrun ? filling : filling / 2) && area <= (long_sum ? 4 : 1) * filling'
  - >-
    waves == (area < 1024 ? 2 : area < 32768 ? 4 : 8) || explores && waves == 8 && area == 16384 ||
    cdna && waves == 4 && area == 32768 && (size > 1 || MMA == 16)
  - 'wave_m == wave_n || wave_m == 2 * wave_n || (wave_m > wave_n ? WAVES_N : WAVES_M) == 1 || doubled'
  - 'explores || BK * size == (long_sum ? 128 : 64) || cdna && area == 32768'
  - BAND == 8 || explores && tiles > compute_units && m > 8 * BM && n > 2 * BN
  # On AMD each narrow load keeps a register for a whole step.
  - '!cdna || min(a_access, b_access) > 1 || BK == 64'
  # Without asynchronous copies, more than two stages hide nothing.
  - 'cdna ? STAGES == 2 : STAGES == 3 || explores && STAGES == 4'
  - >-
    SPLIT == 1 ? area <= filling || doubled :
    tiles * SPLIT <= 2 * compute_units && k / SPLIT >= 256 &&
    (3 * tiles * SPLIT > 2 * compute_units || k / SPLIT < 512)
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
  A_MATH: 'reduced ? "tf32" : a_type'
  B_MATH: 'reduced ? "tf32" : b_type'
  A_ACCESS: a_access
  B_ACCESS: b_access
  SHARED_BYTES: shared
workspaces:
  - {name: shares, bytes: "SPLIT > 1 ? SPLIT * vectors * 4 * sizeof(sum_type) : 0"}
launches:
  - entry: gemm_mma
    grid: [tiles * SPLIT]
    block: [waves * wave_size]
    shared_bytes: shared
    args: [a, b, c, d, bias, scale_a, scale_b, {i64: m}, {i64: n}, {i64: k}, {i64: batch},
           {i64: lda}, {i64: ldb}, {i64: ldc}, {i64: ldd}, {i64: stride_a}, {i64: stride_b},
           {i64: stride_c}, {i64: stride_d}, {f64: alpha}, {f64: beta}, shares, {i32: SPLIT},
           {i32: "min(BAND, ceil_div(m, BM))"}, {i32: chiplets}]
  - entry: gemm_add_splits
    when: SPLIT > 1
    overlaps: true
    grid: ["ceil_div(vectors, 128)"]
    block: [128]
    args: [a, b, c, d, bias, scale_a, scale_b, {i64: m}, {i64: n}, {i64: k}, {i64: batch},
           {i64: lda}, {i64: ldb}, {i64: ldc}, {i64: ldd}, {i64: stride_a}, {i64: stride_b},
           {i64: stride_c}, {i64: stride_d}, {f64: alpha}, {f64: beta}, shares, {i32: SPLIT}]

name: gemm_mma
op: gemm
about: Any size and alignment on the matrix cores, in tiles of BM x BN x BK.
order: 30
source: mma.hip
when: >-
  max(m, n, k, lda, ldb) <= 1 << 30 && (has_mma(arch, math_type) || has_mma(arch, a_type))
tunables:
  BM: [128, 256, 64, 32]
  BN: [128, 256, 64, 32, 16]
  WAVES_M: [2, 4, 1]
  WAVES_N: [2, 4, 1]
  MMA: [16, 32]
  BK: [128, 64, 32, 16, 8, 256]
  STAGES: [2, 3, 4]
  SPLIT: [1, 2, 3, 4, 6, 8, 16, 32, 64, 128, 256]
  BAND: [8, 4, 16]
launch_only: [SPLIT, BAND]
let:
  size: sizeof(a_type)
  a_access: 'gcd(a_alignment, size * (trans_a == "T" ? k : m))'
  b_access: 'gcd(b_alignment, size * (trans_b == "T" ? n : k))'
  # A GPU without tf32 multiplies in f32.
  uses_tf32: math_type == "tf32" && has_mma(arch, "tf32")
  area: BM * BN
  waves: WAVES_M * WAVES_N
  wave_m: BM / WAVES_M
  wave_n: BN / WAVES_N
  tiles: ceil_div(m, BM) * ceil_div(n, BN) * batch
  vectors: ceil_div(m, 4) * n * batch
  drain_bytes: 'waves * (sm ? 8 : 16) * (wave_m + 4) * sizeof(sum_type)'
  shared: max(STAGES * (BM + BN) * BK * size, drain_bytes)
  step_bytes: BK * size
  # Direct loads reach 2 GiB from the start of a step's slice.
  is_near: cdna == 4 && max(BM, BN, BK) * max(lda, ldb) * size < 1 << 31
  # Whether both operands go straight to LDS, and so take no registers on their way.
  is_direct: is_near && min(a_access, b_access) == 16

  max_m: min(256, max(32, next_pow2(m)))
  max_n: min(256, max(16, next_pow2(n)))
  # RDNA's waves have half of CDNA's lanes, and room for 64 x 64 accumulators only at best.
  is_roomy: '!rdna || size == 2 && min(a_access, b_access) == 16 && (rdna >= 4 || trans_b == "N")'
  # Narrow loads and f64 accumulators take more registers, so their tiles are smaller.
  max_area: >-
    min(max_m * max_n,
        (size == 8 || min(a_access, b_access) < 4 ? 8192 : 32768) / (is_roomy ? 1 : 2))
  # The tile area that gives about one tile per compute unit.
  filling: min(max_area, max(1024, next_pow2(ceil_div(m * n * batch, compute_units))))
  long_sum: k * size >= 2048
  # Where gemm_wgmma applies it wins, unless K has to be split many ways.
  is_fallback: >-
    has_wgmma && min(a_alignment, b_alignment) == 16 &&
    (size == 2 || size < 8 && trans_a == "T" && trans_b == "N")
  # Only a long K repays a wider search.
  explores: long_sum && !is_fallback
  # gfx950 reaches its 8-bit floats' peak only with 16 x 16 x 128 and 32 x 32 x 64.
  has_long_f8: cdna == 4 && size == 1 && a_type != "i8" && min(a_access, b_access) > 1
  # An operand that does not run along K is transposed in registers, which takes more of them.
  along_k: trans_a == "T" && trans_b == "N"
  # A CDNA compute unit has twice NVIDIA's registers, enough for 256 x 256 accumulators.
  is_256x256: cdna && area == 2 * max_area && area == 65536 && long_sum && 4 * tiles >= 3 * compute_units
constraints:
  # Required for the kernel to be correct.
  - MMA == 16 || cdna && size < 8
  - min(wave_m, wave_n) >= MMA
  - step_bytes == 64 || step_bytes == 128 || step_bytes == 256 && cdna == 4
  - shared <= max_shared_bytes
prune:
  # Pruning: these only drop configs that are unlikely to win.
  - BM <= max_m && BN <= max_n && (area <= max_area || is_256x256)
  - (BM <= 2 * BN || BN == max_n) && (BN <= 2 * BM || BM == max_m)
  - 'area >= (is_fallback ? filling : filling / 2) && area <= (long_sum ? 4 : 1) * filling'
  - >-
    waves == (area < 1024 ? 2 : area < (rdna ? 8192 : 32768) ? 4 : 8) ||
    explores && waves == 8 && area == 16384 ||
    rdna && is_roomy && waves == 4 && area == 16384 && step_bytes == 64 ||
    cdna && waves == 4 && area == 32768 && (size > 1 || MMA == 16) && (cdna < 4 || along_k)
  - 'wave_m == wave_n || wave_m == 2 * wave_n || (wave_m > wave_n ? WAVES_N : WAVES_M) == 1 || is_256x256'
  - 'explores || step_bytes == (long_sum || has_long_f8 ? 128 : 64) || !sm && area == 32768'
  - step_bytes < 256 || explores && is_direct && area <= 16384
  # Beside 128 accumulators a lane, gfx950's longer operands leave few registers for anything else.
  - >-
    cdna < 4 || wave_m * wave_n < 8192 ||
    (size > 1 ? is_direct || MMA == 32 : is_direct && (along_k || MMA == 32))
  - '!has_long_f8 || BK * MMA >= 2048'
  - BAND == 8 || explores && tiles > compute_units && m > 8 * BM && n > 2 * BN
  # On AMD each one-byte load occupies a register for a whole K step, so that step must be short.
  - 'sm || min(a_access, b_access) > 1 || BK == 64'
  # Copies through registers end within their step, so more than two stages hide no latency.
  - 'sm ? STAGES == 3 || explores && STAGES == 4 : STAGES == 2 || is_direct && explores'
  # A ring of direct loads holds 256 to 512 bytes of K: enough to hide their latency.
  - >-
    !is_direct || !explores || STAGES * step_bytes >= 256 && STAGES * step_bytes <= 512 &&
    (STAGES < 4 || step_bytes == 64)
  - >-
    SPLIT == 1 ? area <= filling || is_256x256 :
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
  A_MATH: 'uses_tf32 ? "tf32" : a_type'
  B_MATH: 'uses_tf32 ? "tf32" : b_type'
  A_ACCESS: a_access
  B_ACCESS: b_access
  SHARED_BYTES: shared
  IS_NEAR: is_near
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

name: gemm_mma
op: gemm
about: Any size and alignment on the matrix cores, in tiles of BM x BN x BK.
order: 30
source: mma.hip
when: >-
  max(m, n, k, lda, ldb) <= 1 << 30 &&
  (has_mma(arch, math_type) || has_mma(arch, a_type) || a_type == "f32" && wave_size == 32)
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
  # The stored matrices have `lines` contiguous runs of `length` elements.
  a_length: 'trans_a == "T" ? k : m'
  b_length: 'trans_b == "T" ? n : k'
  a_lines: 'trans_a == "T" ? m : k'
  b_lines: 'trans_b == "T" ? k : n'
  a_count: 'stride_a ? batch : 1'
  b_count: 'stride_b ? batch : 1'
  a_unit: gcd(a_alignment, size * a_length)
  b_unit: gcd(b_alignment, size * b_length)
  # An unaligned operand is packed first if the main loop reads it often enough to repay that.
  is_large: real(m) * n * k * batch >= 1 << 28
  packs_a: 'is_large && a_unit < 16 && n >= (a_unit < 4 ? 256 : 1024)'
  packs_b: 'is_large && b_unit < 16 && m >= (b_unit < 4 ? 256 : 1024)'
  a_access: 'packs_a ? 16 : a_unit'
  b_access: 'packs_b ? 16 : b_unit'
  a_ld: 'packs_a ? round_up(a_length, 128 / size) : lda'
  b_ld: 'packs_b ? round_up(b_length, 128 / size) : ldb'
  a_stride: 'packs_a && stride_a ? a_ld * a_lines : stride_a'
  b_stride: 'packs_b && stride_b ? b_ld * b_lines : stride_b'
  a_bytes: packs_a * a_count * a_lines * a_ld * size
  b_bytes: packs_b * b_count * b_lines * b_ld * size
  # A GPU without tf32 multiplies in f32.
  uses_tf32: math_type == "tf32" && has_mma(arch, "tf32")
  # f32 is widened for the f64 matrix cores, whose accumulators take twice the registers.
  is_widened: a_type == "f32" && !uses_tf32 && (sm == 80 || sm == 90)
  area: BM * BN
  waves: WAVES_M * WAVES_N
  wave_m: BM / WAVES_M
  wave_n: BN / WAVES_N
  tiles: ceil_div(m, BM) * ceil_div(n, BN) * batch
  vectors: ceil_div(m, 4) * n * batch
  adders: min(8, next_pow2(ceil_div(SPLIT, 8)))
  drain_bytes: 'waves * (sm ? 8 : 16) * (wave_m + 4) * sizeof(sum_type)'
  shared: max(STAGES * (BM + BN) * BK * size, drain_bytes)
  step_bytes: BK * size
  # Direct loads reach 2 GiB from the start of a step's slice.
  is_near: cdna == 4 && max(BM, BN, BK) * max(a_ld, b_ld) * size < 1 << 31
  # Whether both operands go straight to LDS, and so take no registers on their way.
  is_direct: is_near && min(a_access, b_access) == 16

  max_m: min(256, max(32, next_pow2(m)))
  max_n: min(256, max(16, next_pow2(n)))
  # RDNA's waves have half of CDNA's lanes, and room for 64 x 64 accumulators only at best.
  is_roomy: '!rdna || size == 2 && min(a_access, b_access) == 16 && (rdna >= 4 || trans_b == "N")'
  # Narrow loads and f64 accumulators take more registers, so their tiles are smaller.
  max_area: >-
    min(max_m * max_n,
        (size == 8 || is_widened || min(a_access, b_access) < 4 ? 8192 : 32768) / (is_roomy ? 1 : 2))
  # The tile area that gives about one tile per compute unit.
  filling: min(max_area, max(1024, next_pow2(ceil_div(m * n * batch, compute_units))))
  long_sum: k * size >= 2048
  # Where gemm_wgmma applies it wins, unless K has to be split many ways.
  is_fallback: >-
    has_wgmma && !is_widened && size < 8 &&
    (is_large && min(m, n) > 64 ||
     min(a_alignment, b_alignment) == 16 && (size == 2 || trans_a == "T" && trans_b == "N"))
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
  - 'explores || is_widened || step_bytes == (long_sum || has_long_f8 ? 128 : 64) || !sm && area == 32768'
  - step_bytes < 256 || explores && is_direct && area <= 16384
  # Beside 128 accumulators a lane, gfx950's longer operands leave few registers for anything else.
  - >-
    cdna < 4 || wave_m * wave_n < 8192 ||
    (size > 1 ? is_direct || MMA == 32 : is_direct && (along_k || MMA == 32))
  - '!has_long_f8 || BK * MMA >= 2048'
  - BAND == 8 || !is_widened && explores && tiles > compute_units && m > 8 * BM && n > 2 * BN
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
  PACKS_A: 'packs_a ? a_alignment : 0'
  PACKS_B: 'packs_b ? b_alignment : 0'
  TURNS_A: 0
  TURNS_B: 0
  SHARED_BYTES: shared
  IS_NEAR: is_near
workspaces:
  - {name: packed_a, bytes: a_bytes, otherwise: a}
  - {name: packed_b, bytes: b_bytes, otherwise: b}
  - {name: shares, bytes: "SPLIT > 1 ? SPLIT * vectors * 4 * sizeof(sum_type) : 0"}
launches:
  - entry: gemm_pack_a
    when: packs_a
    grid: ["ceil_div(a_bytes, 16384)"]
    block: [256]
    args: [a, packed_a, {i64: a_length}, {i64: a_lines}, {i64: a_count}, {i64: lda},
           {i64: stride_a}, {i64: a_ld}]
  - entry: gemm_pack_b
    when: packs_b
    overlaps: true
    grid: ["ceil_div(b_bytes, 16384)"]
    block: [256]
    args: [b, packed_b, {i64: b_length}, {i64: b_lines}, {i64: b_count}, {i64: ldb},
           {i64: stride_b}, {i64: b_ld}]
  - entry: gemm_mma
    overlaps: true
    grid: [tiles * SPLIT]
    block: [waves * wave_size]
    shared_bytes: shared
    args: [packed_a, packed_b, c, d, bias, scale_a, scale_b, {i64: m}, {i64: n}, {i64: k},
           {i64: batch}, {i64: a_ld}, {i64: b_ld}, {i64: ldc}, {i64: ldd}, {i64: a_stride},
           {i64: b_stride}, {i64: stride_c}, {i64: stride_d}, {f64: alpha}, {f64: beta}, shares,
           {i32: SPLIT}, {i32: "min(BAND, ceil_div(m, BM))"}, {i32: chiplets}]
  - entry: gemm_add_splits
    when: SPLIT > 1
    overlaps: true
    grid: ["ceil_div(vectors, 128 / adders)"]
    block: [128 / adders, adders]
    args: [a, b, c, d, bias, scale_a, scale_b, {i64: m}, {i64: n}, {i64: k}, {i64: batch},
           {i64: lda}, {i64: ldb}, {i64: ldc}, {i64: ldd}, {i64: stride_a}, {i64: stride_b},
           {i64: stride_c}, {i64: stride_d}, {f64: alpha}, {f64: beta}, shares, {i32: SPLIT}]

name: gemm_wgmma
op: gemm
about: Hopper's TMA and wgmma, in a persistent grid of clusters; needs 16-byte alignment.
order: 10
source: wgmma.hip
when: >-
  has_wgmma && max(m, n, k) <= 1 << 30 && min(a_alignment, b_alignment) == 16 &&
  (sizeof(a_type) == 2 ||
   trans_a == "T" && trans_b == "N" &&
   (math_type == "tf32" || a_type == "f8" || a_type == "bf8" || a_type == "i8"))
tunables:
  BM: [256, 224, 192, 160, 128, 112, 96, 64, 48, 32, 16, 8]
  BN: [256, 240, 224, 208, 192, 176, 160, 144, 128, 112, 96, 80, 64, 48, 32, 16, 8]
  SWAP: [0, 1]
  TURNS: [0, 1]
  RESIDENT: [1, 2]
  CLUSTER_M: [1, 2, 4]
  CLUSTER_N: [1, 2, 4]
  SPLIT: [1, 2, 3, 4, 5, 6, 7, 8]
launch_only: [SPLIT]
let:
  size: sizeof(a_type)
  depth: 128 / size
  steps: ceil_div(k, depth)
  rows: 'SWAP ? BN : BM'
  columns: 'SWAP ? BM : BN'
  consumers: 'TURNS ? 2 : rows == 192 ? 3 : min(rows / 64, 2)'
  panels: 'rows / 64 / (TURNS ? 1 : consumers)'
  promotes: size == 1 && a_type != "i8"
  registers: (panels + promotes) * columns / 2
  moves_registers: 'consumers > 1 && registers > (consumers == 2 ? 96 : 64)'
  # The blocks of a cluster that share operands by multicast.
  sharers: CLUSTER_M * CLUSTER_N
  down: ceil_div(m, BM * CLUSTER_M)
  tiles: down * ceil_div(n, BN * CLUSTER_N) * batch * sharers
  slots: compute_units * RESIDENT / sharers * sharers
  tensor_store: >-
    SPLIT == 1 && sizeof(d_type) == 2 && d_alignment == 16 && m % 8 == 0 && columns % 16 == 0
  chunk: gcd(columns, 64)
  shared_limit: (max_shared_bytes + 1024) / RESIDENT - 1024 - 512
  stage_bytes: (BM + BN) * 128
  min_drain: 'SPLIT > 1 ? 0 : tensor_store ? min(8192, 256 * chunk) : 9216'
  stages: min(16, (shared_limit - consumers * min_drain) / stage_bytes)
  drain_bytes: >-
    !tensor_store ? min_drain :
    min(panels * columns * 128, (shared_limit - stages * stage_bytes) / consumers / 1024 * 1024)
  # Registers that the accumulators leave free hold the previous tile until it can be stored.
  held: >-
    tensor_store && !TURNS && moves_registers && beta == 0 ?
    max(0, min(panels * columns / 4, (consumers == 3 ? 136 : 208) - registers)) : 0
  band: max(1, min(down, int(sqrt(real(slots) * BN / BM) / CLUSTER_M + 0.5)))

  area: BM * BN
  blocks: tiles * SPLIT
  rounds: ceil_div(blocks, slots)
  busy: real(blocks) / (rounds * slots)
  # With 64 rows or columns or fewer, the time is that of reading the large operand.
  narrow: min(m, n) <= 64
  # Fetching 256 bytes at a time helps where blocks share lines, and costs where they do not.
  promotion: 'narrow ? 128 : 256'
  short_side: 'n <= m ? BN : BM'
  long_side: 'n <= m ? BM : BN'
  min_side: 'max(min(m, n), (n <= m ? trans_b == "T" : trans_a == "N") ? 64 : 8)'
  fitted: 'min_side > 32 && min_side <= 48 ? 48 : next_pow2(min_side)'
  # A cost model, in clocks. A K step is limited by the matrix cores or by shared memory, and the
  # whole case also by global memory. The ideal gives each compute unit an equal share of D.
  step_clocks: max(area / 32, 0.85 * (area / 64 + rows + BM + BN))
  clocks: rounds * ceil_div(steps, SPLIT) * step_clocks + (SPLIT > 1) * (500 + area / 16)
  share: max(512, real(m) * n * batch / compute_units)
  ideal_clocks: >-
    max(share < 4096 ? steps * share / 19 + 500 :
        steps * max(share / 32, 0.85 * (share / 64 + 3 * sqrt(share))),
        real(m + n) * k * size * batch / (14 * compute_units))
  # With more rounds of blocks, the best tile comes closer to the ideal, so the margin is smaller.
  is_near: 'clocks <= ideal_clocks * (rounds > 8 ? 1.05 : rounds > 1 ? 1.13 : 1.25)'
  is_usual: 'BM == 128 && BN == (promotes ? 128 : 256) || BM == 256 && BN == 128'
constraints:
  # Required for the kernel to be correct.
  - rows % 64 == 0
  - 'trans_a == "T" ? BM % (8 * CLUSTER_N) == 0 : BM % 64 == 0'
  - 'trans_b == "N" ? BN % (8 * CLUSTER_M) == 0 : BN % 64 == 0'
  - 'registers <= (consumers == 3 ? 128 : promotes ? 208 : 192) && (RESIDENT == 1 || !moves_registers)'
  - consumers < 3 || columns <= 192
  - sharers * SPLIT <= 8 && stages >= 3
  - SPLIT == 1 || !TURNS && SPLIT <= steps && (BM + 4) * BN * 4 <= stages * stage_bytes
  # Pruning: kept as a limit, since the kernel is not known to be right without it.
  - (CLUSTER_M == 1 || m > BM) && (CLUSTER_N == 1 || n > BN)
prune:
  # Pruning: these only drop configs that are unlikely to win.
  # SWAP makes the longer side the instruction's columns, which reads fewer bytes per FLOP.
  - >-
    SWAP == (BM % 64 != 0 || !narrow && BM > BN && BN % 64 == 0 && BN <= 128 && !promotes) ||
    !SWAP && BM == 128 && BN == 64
  - 'narrow ? short_side == fitted && long_side >= 48 && (long_side <= 128 || busy >= 0.8 && SPLIT == 1) : min(BM, BN) >= 64'
  - '!narrow || long_side % 64 == 0 || short_side == 64 && SPLIT == 1'
  - 'sharers <= (SPLIT > 1 || narrow && short_side < 64 ? 1 : 2)'
  - >-
    SPLIT == 1 ||
    rounds == 1 && steps >= 4 * SPLIT && (busy >= (narrow ? 0.28 : 0.6) || SPLIT == 8)
  # Clusters of more than two blocks cannot occupy every compute unit, so some must be spare.
  - 'RESIDENT == 1 ? SPLIT <= 2 || busy <= 0.9 : narrow && sharers == 1'
  - '!TURNS || !narrow && rounds > 2 && steps <= 32'
  - >-
    narrow || is_usual && !TURNS && (busy >= 0.5 || rounds > 1) ||
    rounds == 1 && sharers == 1 && (area == 4096 || busy >= 0.5 && BM == 128 && is_pow2(BN)) ||
    is_near && (rounds == 1 && busy >= 0.6 ||
                rounds > 1 && (BM % 128 == 0 || BM == 192 && rounds <= 4 || n <= 512) &&
                area >= (rounds > 2 ? 20480 : 12288) && (rounds <= 8 || area >= 28672 || promotes) &&
                (steps > 8 || area % 8192 == 0))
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
  A_MATH: math_type
  B_MATH: 'math_type == "tf32" ? "tf32" : b_type'
  WGMMA_COLUMNS: columns
  CONSUMERS: consumers
  STAGES: stages
  MOST_SPLITS: 'SPLIT > 2 ? 8 : SPLIT'
  TENSOR_STORE: tensor_store
  HELD_REGISTERS: held
  DRAIN_BYTES: drain_bytes
waves: rounds
launches:
  - entry: gemm_wgmma
    grid: ["SPLIT > 1 ? tiles : min(tiles, slots)", SPLIT]
    block: ["128 * consumers + (moves_registers ? 128 : 32)"]
    cluster: [sharers, SPLIT]
    shared_bytes: stages * (stage_bytes + 16) + consumers * drain_bytes
    args: [{tensor_map: {
             tensor: a,
             dims: ['trans_a == "T" ? k : m', 'trans_a == "T" ? m : k', "stride_a ? batch : 1"],
             stride_bytes: [size * lda, "size * (stride_a && batch > 1 ? stride_a : lda)"],
             box: [depth, '(trans_a == "T" ? BM : 64) / CLUSTER_N', 1],
             swizzle_bytes: 128, l2_promotion_bytes: promotion}},
           {tensor_map: {
             tensor: b,
             dims: ['trans_b == "N" ? k : n', 'trans_b == "N" ? n : k', "stride_b ? batch : 1"],
             stride_bytes: [size * ldb, "size * (stride_b && batch > 1 ? stride_b : ldb)"],
             box: [depth, '(trans_b == "N" ? BN : 64) / CLUSTER_M', 1],
             swizzle_bytes: 128, l2_promotion_bytes: promotion}},
           {tensor_map: {
             tensor: d,
             dims: [m, "tensor_store ? n : 1", "tensor_store ? batch : 1"],
             stride_bytes: ["round_up(2 * ldd, 16)", "round_up(2 * stride_d, 16)"],
             box: ["tensor_store ? (SWAP ? chunk : 64) : 16", "SWAP ? 64 : chunk", 1],
             swizzle_bytes: "tensor_store ? (SWAP ? 2 * chunk : 128) : 0"}},
           a, b, c, d, bias, scale_a, scale_b, {i64: m}, {i64: n}, {i64: k}, {i64: batch},
           {i64: lda}, {i64: ldb}, {i64: ldc}, {i64: ldd}, {i64: stride_a}, {i64: stride_b},
           {i64: stride_c}, {i64: stride_d}, {f64: alpha}, {f64: beta}, {i32: band}]

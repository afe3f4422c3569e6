name: logsumexp_row
op: logsumexp
about: Forward where the last dim is reduced; from one thread to many blocks a row.
order: 10
source: row.hip
when: direction == "fwd" && inner == 1
tunables:
  WORKGROUP_SIZE: [128, 256, 512]
  # Loads that a thread has in flight. Fewer loads give a row more threads.
  LOADS: [1, 2, 4, 8]
  # Short rows that a thread takes at once.
  ROWS: [1, 2, 4]
  # Blocks that share a row.
  SPLIT: [1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096]
launch_only: [WORKGROUP_SIZE, LOADS]
let:
  full_vector: 16 / sizeof(dtype)
  # A large case is bound by bandwidth, and a small one by latency.
  large: elements * sizeof(dtype) > 32768 * compute_units

  # Rows. Long runs of odd length are each a row, so that they can be read in full vectors.
  odd: run % full_vector != 0
  runs: "large && odd && run >= 32 * full_vector && reduced / run <= 4096 ? reduced / run : 1"
  terms: reduced / runs
  unaligned: "odd && run == terms && run >= (large ? 8 : 64) * full_vector"
  vector: "unaligned ? full_vector : gcd(run, full_vector)"
  vectors: terms / vector

  # Threads a row. Other outputs lie between short runs, so there adjacent threads take those.
  max_lanes: >-
    run < terms && run < 8 * full_vector
    ? max(next_pow2(run / vector), WORKGROUP_SIZE / next_pow2(min(groups[5], 32))) : 1024
  lanes: gcd(min(next_pow2(ceil_div(vectors, LOADS)), next_pow2(max_lanes)), WORKGROUP_SIZE)
  steps: ceil_div(vectors, lanes * LOADS)
  # LOADS, lowered so that all steps are about equally full.
  batch: ceil_div(vectors, lanes * SPLIT * ceil_div(steps, SPLIT))

  # Blocks a row. `filling_split` gives each compute unit 512 threads.
  unsplit_threads: outputs * runs * lanes
  filling_split: min(next_pow2(ceil_div(512 * compute_units, unsplit_threads)), 1 << log2(steps), 1024)
  clustered: has_tma && SPLIT > 1 && SPLIT <= 8 && lanes == WORKGROUP_SIZE && runs == 1
  parts: SPLIT * runs
  merges: parts > 1 && !clustered
  merge_lanes: min(next_pow2(ceil_div(parts, 4)), 1024)
  merge_rows: ceil_div(128, merge_lanes)
constraints:
  # Several rows a thread pay only if rows are tiny and there are enough to fill the GPU.
  - ROWS == 1 || (lanes == 1 && steps == 1 && ROWS * reduced <= 16 && outputs > 512 * compute_units)
  # The splits worth trying: the one that fills the GPU, two that save the second launch, and two
  # that oversubscribe the GPU to even out its load.
  - >-
    SPLIT == filling_split
    || (SPLIT == 1 && steps <= 8)
    || (clustered && SPLIT == 8 && filling_split > 8 && steps <= 32)
    || (SPLIT == 4 * filling_split && SPLIT <= steps && unsplit_threads < 4096 * compute_units)
    || (SPLIT == 16 * filling_split && 2 * SPLIT <= steps && filling_split > 1 && large && WORKGROUP_SIZE == 128)
  # A thread must use over half of its loads, or a lower LOADS is the same kernel.
  - LOADS == 1 || 2 * batch > LOADS
  # Fewer terms a thread leave latency exposed, and more spill registers or serialise a small case.
  - "LOADS * vector >= min(elements > 256 * compute_units ? 8 : 4, reduced)"
  - "LOADS * vector <= (large ? 32 : 16) && (LOADS > 1 || !large || vectors == 1)"
  # The largest blocks help only where one row takes a whole block.
  - WORKGROUP_SIZE <= 256 || lanes == WORKGROUP_SIZE
defines:
  T: dtype
  INDEX: 'elements < 1 << 31 ? "u32" : "u64"'
  GROUPS: groups
  VECTOR: vector
  LANES: lanes
  BATCH: batch
  CLUSTERED: clustered
  UNALIGNED: unaligned
  RUNS: runs
  MERGED: merges
  MERGE_LANES: merge_lanes
workspaces:
  - {name: partial, bytes: "merges ? 8 * outputs * parts : 0"}
launches:
  - entry: logsumexp_row
    grid: ["ceil_div(outputs, WORKGROUP_SIZE / lanes * ROWS)", SPLIT, runs]
    block: [lanes, WORKGROUP_SIZE / lanes]
    cluster: [1, "clustered ? SPLIT : 1"]
    args: [x, y, partial, {i64: outputs}]
  - entry: logsumexp_merge
    when: merges
    grid: ["ceil_div(outputs, merge_rows)"]
    block: [merge_lanes, merge_rows]
    overlaps: true
    args: [partial, y, {i64: outputs}]

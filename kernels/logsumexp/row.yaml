name: logsumexp_row
op: logsumexp
about: Forward where the last dim is reduced; from one thread to many blocks a row.
order: 10
source: row.hip
when: direction == "fwd" && inner == 1
tunables:
  WORKGROUP_SIZE: [128, 256, 512]
  LOADS: [1, 2, 4, 8]
  ROWS: [1, 2, 4]
  SPLIT: [1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096]
launch_only: [WORKGROUP_SIZE, LOADS]
let:
  full: 16 / sizeof(dtype)
  large: elements * sizeof(dtype) > 32768 * compute_units
  runs: "large && run % full != 0 && run >= 32 * full && reduced / run <= 4096 ? reduced / run : 1"
  terms: reduced / runs
  ragged: "run == terms && run % full != 0 && run >= (large ? 8 : 64) * full"
  vector: "ragged ? full : gcd(run, full)"
  vectors: terms / vector
  # Between short runs lie other rows, so there neighbouring threads should take those.
  useful_lanes: >-
    run < terms && run < 8 * full
    ? max(next_pow2(run / vector), WORKGROUP_SIZE / next_pow2(min(groups[5], 32))) : 1024
  lanes: gcd(min(next_pow2(ceil_div(vectors, LOADS)), next_pow2(useful_lanes)), WORKGROUP_SIZE)
  whole_steps: ceil_div(vectors, lanes * LOADS)
  batch: ceil_div(vectors, lanes * SPLIT * ceil_div(whole_steps, SPLIT))
  filling_split: >-
    min(next_pow2(ceil_div(512 * compute_units, outputs * runs * lanes)), 1 << log2(whole_steps), 1024)
  clustered: >-
    backend == "cuda" && sm >= 90 && SPLIT > 1 && SPLIT <= 8 && lanes == WORKGROUP_SIZE && runs == 1
  parts: SPLIT * runs
  merges: parts > 1 && !clustered
  merge_lanes: min(next_pow2(ceil_div(parts, 4)), 1024)
  merge_rows: ceil_div(128, merge_lanes)
constraints:
  - ROWS == 1 || (lanes == 1 && whole_steps == 1 && ROWS * reduced <= 16 && outputs > 512 * compute_units)
  - >-
    SPLIT == filling_split || (SPLIT == 1 && whole_steps <= 8)
    || (clustered && SPLIT == 8 && filling_split > 8 && whole_steps <= 32)
    || (SPLIT == 4 * filling_split && SPLIT <= whole_steps && outputs * runs * lanes < 4096 * compute_units)
    || (large && WORKGROUP_SIZE == 128 && filling_split > 1 && SPLIT == 16 * filling_split && 2 * SPLIT <= whole_steps)
  - LOADS == 1 || 2 * batch > LOADS
  # Fewer terms a thread leave latency exposed, and more spill registers or serialise a small case.
  - "LOADS * vector >= min(elements > 256 * compute_units ? 8 : 4, reduced)"
  - "LOADS * vector <= (large ? 32 : 16) && (LOADS > 1 || !large || vectors == 1)"
  - WORKGROUP_SIZE <= 256 || lanes == WORKGROUP_SIZE
defines:
  T: dtype
  INDEX: 'elements < 1 << 31 ? "u32" : "u64"'
  GROUPS: groups
  VECTOR: vector
  LANES: lanes
  BATCH: batch
  CLUSTERED: clustered
  RAGGED: ragged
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

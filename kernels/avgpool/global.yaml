name: avgpool_global
op: avgpool
about: Global pooling; from one thread to many blocks a plane.
order: 10
source: global.hip
when: is_global
tunables:
  WORKGROUP_SIZE: [128, 256, 512]
  LOADS: [4, 8]
  ROWS: [1, 4]
  SPLIT: [1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096]
launch_only: [WORKGROUP_SIZE, LOADS]
let:
  full: 16 / sizeof(dtype)
  ragged: taps % full != 0 && taps >= 8 * full
  vector: "ragged ? full : gcd(taps, full)"
  vectors: taps / vector
  lanes: gcd(next_pow2(ceil_div(vectors, LOADS)), WORKGROUP_SIZE)
  whole_steps: ceil_div(vectors, lanes * LOADS)
  batch: ceil_div(vectors, lanes * SPLIT * ceil_div(whole_steps, SPLIT))
  filling_split: >-
    min(next_pow2(ceil_div(512 * compute_units, outputs * lanes)), 1 << log2(whole_steps), 1024)
  clustered: backend == "cuda" && sm >= 90 && SPLIT > 1 && SPLIT <= 8 && lanes == WORKGROUP_SIZE
  merges: SPLIT > 1 && !clustered
  merge_lanes: next_pow2(ceil_div(SPLIT, 4))
  merge_rows: ceil_div(128, merge_lanes)
constraints:
  - ROWS == 1 || (lanes == 1 && taps * sizeof(dtype) <= 16)
  - >-
    SPLIT == filling_split || (SPLIT == 1 && whole_steps <= 8)
    || (clustered && SPLIT == 8 && filling_split > 8 && whole_steps <= 32)
    || (SPLIT == 4 * filling_split && SPLIT <= whole_steps && outputs * lanes < 4096 * compute_units)
  - LOADS == 4 || 2 * batch > LOADS
  - WORKGROUP_SIZE <= 256 || lanes == WORKGROUP_SIZE
defines:
  T: dtype
  INDEX: 'elements < 1 << 31 ? "u32" : "u64"'
  TAPS: taps
  VECTOR: vector
  LANES: lanes
  BATCH: batch
  CLUSTERED: clustered
  RAGGED: ragged
  MERGE_LANES: merge_lanes
workspaces:
  - {name: partial, bytes: "merges ? 4 * outputs * SPLIT : 0"}
launches:
  - entry: avgpool_global
    grid: ["ceil_div(outputs, WORKGROUP_SIZE / lanes * ROWS)", SPLIT]
    block: [lanes, WORKGROUP_SIZE / lanes]
    cluster: [1, "clustered ? SPLIT : 1"]
    args: [x, y, partial, {i64: outputs}]
  - entry: avgpool_merge
    when: merges
    grid: ["ceil_div(outputs, merge_rows)"]
    block: [merge_lanes, merge_rows]
    overlaps: true
    args: [partial, y, {i64: outputs}]

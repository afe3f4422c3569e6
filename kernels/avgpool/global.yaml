name: avgpool_global
op: avgpool
about: Global pooling; from one thread to many blocks a plane.
order: 10
source: global.hip
when: is_global
tunables:
  WORKGROUP_SIZE: [128, 256, 512]
  # Loads that a thread has in flight. Fewer loads give a plane more threads.
  LOADS: [4, 8, 2]
  # Tiny planes that a thread takes at once.
  ROWS: [1, 4]
  # Blocks that share a plane.
  SPLIT: [1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096]
launch_only: [WORKGROUP_SIZE, LOADS]
let:
  # A plane that is no multiple of a vector is read as full vectors and two edges, or else in narrow
  # loads. At an odd size those would be scalar, so there full vectors pay much sooner.
  full_vector: 16 / sizeof(dtype)
  unaligned: "taps % full_vector != 0 && taps >= (taps % 2 == 1 ? 2 : 8) * full_vector"
  vector: "unaligned ? full_vector : gcd(taps, full_vector)"
  vectors: taps / vector

  # Threads a plane. `batch` is LOADS, lowered so that all steps are about equally full.
  lanes: gcd(next_pow2(ceil_div(vectors, LOADS)), WORKGROUP_SIZE)
  steps: ceil_div(vectors, lanes * LOADS)
  batch: ceil_div(vectors, lanes * SPLIT * ceil_div(steps, SPLIT))

  # Blocks a plane. `filling_split` gives each compute unit 512 threads.
  filling_split: min(next_pow2(ceil_div(512 * compute_units, outputs * lanes)), 1 << log2(steps), 1024)
  clustered: has_tma && SPLIT > 1 && SPLIT <= 8 && lanes == WORKGROUP_SIZE
  merges: SPLIT > 1 && !clustered
  merge_lanes: next_pow2(ceil_div(SPLIT, 4))
  merge_rows: ceil_div(128, merge_lanes)
constraints:
  - ROWS == 1 || (lanes == 1 && taps * sizeof(dtype) <= 16)
  # The splits worth trying: the one that fills the GPU, two that save the second launch, and one
  # that oversubscribes the GPU to even out its load.
  - >-
    SPLIT == filling_split
    || (SPLIT == 1 && steps <= 8)
    || (clustered && SPLIT == 8 && filling_split > 8 && steps <= 32)
    || (SPLIT == 4 * filling_split && SPLIT <= steps && outputs * lanes < 4096 * compute_units)
  # A thread must use over half of its loads, or a lower LOADS is the same kernel.
  - LOADS <= 4 || 2 * batch > LOADS
  # Two loads a thread are for small planes, which then get more threads.
  - LOADS > 2 || vectors > 2 && vectors <= 64
  # The largest blocks help only where one plane takes a whole block.
  - WORKGROUP_SIZE <= 256 || lanes == WORKGROUP_SIZE
defines:
  T: dtype
  INDEX: 'elements < 1 << 31 ? "u32" : "u64"'
  TAPS: taps
  VECTOR: vector
  LANES: lanes
  BATCH: batch
  CLUSTERED: clustered
  UNALIGNED: unaligned
  MERGED: merges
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

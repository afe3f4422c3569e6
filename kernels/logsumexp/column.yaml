name: logsumexp_column
op: logsumexp
about: Forward where the last dim is kept, so that the terms of an output are strided.
order: 20
source: column.hip
when: direction == "fwd" && inner > 1
tunables:
  WORKGROUP_SIZE: [128, 256, 512, 1024]
  # Loads that a thread has in flight. Fewer loads give a column more threads.
  LOADS: [4, 8, 16]
  # The widest load. Narrow loads spread a case over more threads.
  VECTOR_BYTES: [4, 16]
  # Blocks that share a column.
  SPLIT: [1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096]
launch_only: [WORKGROUP_SIZE, LOADS, VECTOR_BYTES]
let:
  size: sizeof(dtype)
  # A large case is bound by bandwidth, and a small one by latency.
  large: elements * size > 32768 * compute_units

  # Vectors. If rows are folded, only the start of each matrix has to be aligned.
  max_vector: max(1, VECTOR_BYTES / size)
  may_fold: large && run == reduced && reduced >= 32 * max_vector
  folded_vector: "outputs == inner ? max_vector : gcd(reduced * inner, max_vector)"
  vector: "may_fold ? folded_vector : gcd(inner, max_vector)"
  fold: vector / gcd(vector, inner)
  rows: reduced / fold
  vector_columns: outputs * fold / vector

  # The block. It reads at least a 32-byte sector of each row, and 512 bytes in a large case.
  min_columns: "min(next_pow2(vector_columns), (large ? 512 : 32) / (vector * size), WORKGROUP_SIZE)"
  lanes: min(next_pow2(ceil_div(rows, LOADS)), WORKGROUP_SIZE / min_columns)
  columns: WORKGROUP_SIZE / lanes
  blocks: ceil_div(vector_columns, columns)
  steps: ceil_div(rows, lanes * LOADS)

  # Blocks a column. `filling_split` gives each compute unit 512 threads.
  filling_split: >-
    min(next_pow2(ceil_div(512 * compute_units, blocks * WORKGROUP_SIZE)), 1 << log2(steps), 1024)
  parts: SPLIT * fold
  merge_lanes: min(next_pow2(ceil_div(parts, 8)), 1024)
  merge_rows: ceil_div(256, merge_lanes)
  bytes_in_flight: LOADS * VECTOR_BYTES
constraints:
  - is_pow2(WORKGROUP_SIZE) && WORKGROUP_SIZE * vector <= 2048
  # The splits worth trying: the one that fills the GPU, one that saves the second launch, and one
  # that oversubscribes the GPU to even out its load.
  - >-
    (SPLIT == filling_split && (large || steps > 4))
    || (SPLIT == 1 && steps <= 8)
    || (SPLIT == 4 * filling_split && SPLIT <= steps && large && blocks < 16 * compute_units)
  # These two leave out configs that would repeat another.
  - LOADS == 4 || 2 * rows > LOADS
  - VECTOR_BYTES == 4 || (large && vector * size > 4)
  # A large case needs 64 to 128 bytes in flight a thread, without running out of registers.
  - "!large || WORKGROUP_SIZE <= 512 && LOADS * vector <= 64"
  - "!large || rows <= 4 || bytes_in_flight >= min(64, 2 * rows) && bytes_in_flight <= 128"
  # A small case should be one trip to memory, and needs large blocks only for long columns.
  - large || steps == 1 || (LOADS == 16 && rows > 256)
  - large || LOADS > 4 || rows <= 128
  - large || WORKGROUP_SIZE <= 256 || columns == min_columns
defines:
  T: dtype
  INDEX: 'elements < 1 << 31 ? "u32" : "u64"'
  GROUPS: groups
  VECTOR: vector
  COLUMNS: columns
  LANES: lanes
  BATCH: ceil_div(rows, lanes * SPLIT * ceil_div(steps, SPLIT))
  FOLD: fold
  MERGE_LANES: merge_lanes
workspaces:
  - {name: partial, bytes: "parts > 1 ? 8 * outputs * parts : 0"}
launches:
  - entry: logsumexp_column
    grid: [blocks, SPLIT]
    block: [WORKGROUP_SIZE]
    args: [x, y, partial, {i64: outputs}]
  - entry: logsumexp_merge
    when: parts > 1
    grid: ["ceil_div(outputs, merge_rows)"]
    block: [merge_lanes, merge_rows]
    overlaps: true
    args: [partial, y, {i64: outputs}]

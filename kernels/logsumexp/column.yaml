name: logsumexp_column
op: logsumexp
about: Forward where the last dim is kept, so that the terms of an output are strided.
order: 20
source: column.hip
when: direction == "fwd" && inner > 1
tunables:
  WORKGROUP_SIZE: [128, 256, 512, 1024]
  LOADS: [4, 8, 16]
  VECTOR_BYTES: [4, 16]
  SPLIT: [1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096]
launch_only: [WORKGROUP_SIZE, LOADS, VECTOR_BYTES]
let:
  size: sizeof(dtype)
  large: elements * size > 32768 * compute_units
  widest: max(1, VECTOR_BYTES / size)
  may_fold: large && run == reduced && reduced >= 32 * widest
  vector: "!may_fold ? gcd(inner, widest) : outputs == inner ? widest : gcd(reduced * inner, widest)"
  fold: vector / gcd(vector, inner)
  depth: reduced / fold
  width: outputs * fold / vector
  # A block reads at least a sector of each row, and with bandwidth at stake, several lines.
  least_columns: "min(next_pow2(width), (large ? 512 : 32) / (vector * size), WORKGROUP_SIZE)"
  lanes: min(next_pow2(ceil_div(depth, LOADS)), WORKGROUP_SIZE / least_columns)
  columns: WORKGROUP_SIZE / lanes
  blocks: ceil_div(width, columns)
  whole_steps: ceil_div(depth, lanes * LOADS)
  filling_split: >-
    min(next_pow2(ceil_div(512 * compute_units, blocks * WORKGROUP_SIZE)), 1 << log2(whole_steps), 1024)
  parts: SPLIT * fold
  merge_lanes: min(next_pow2(ceil_div(parts, 8)), 1024)
  merge_rows: ceil_div(256, merge_lanes)
constraints:
  - is_pow2(WORKGROUP_SIZE) && WORKGROUP_SIZE * vector <= 2048
  - >-
    SPLIT == filling_split && (large || whole_steps > 4) || (SPLIT == 1 && whole_steps <= 8)
    || (large && SPLIT == 4 * filling_split && SPLIT <= whole_steps && blocks < 16 * compute_units)
  - LOADS == 4 || 2 * depth > LOADS
  - VECTOR_BYTES == 4 || (large && vector * size > 4)
  - >-
    large ? WORKGROUP_SIZE <= 512 && LOADS * vector <= 64
    && (LOADS * VECTOR_BYTES >= min(64, 2 * depth) && LOADS * VECTOR_BYTES <= 128 || depth <= 4)
    : (whole_steps == 1 || (LOADS == 16 && depth > 256)) && (LOADS > 4 || depth <= 128)
    && (WORKGROUP_SIZE <= 256 || columns == least_columns)
defines:
  T: dtype
  INDEX: 'elements < 1 << 31 ? "u32" : "u64"'
  GROUPS: groups
  VECTOR: vector
  COLUMNS: columns
  LANES: lanes
  BATCH: ceil_div(depth, lanes * SPLIT * ceil_div(whole_steps, SPLIT))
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

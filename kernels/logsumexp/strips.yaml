name: logsumexp_strips
op: logsumexp
about: Forward for outputs side by side in odd rows, read through shared memory.
order: 27
source: strips.hip
# A narrow last group counts only with the short run above it, where logsumexp_tiled does not apply.
when: >-
  direction == "fwd" && elements * sizeof(dtype) > 32768 * compute_units
  && (inner == 1 ? run : inner) * sizeof(dtype) % 16 != 0
  && (inner >= 48 ? run < reduced || reduced <= 64 && outputs > 256 * compute_units
      : run < reduced && run * inner <= 128 && run <= 64 && groups[5] * run * inner >= 48
        && (groups[4] < 16 || groups[4] * run < reduced))
tunables:
  WORKGROUP_SIZE: [128, 256]
  LOADS: [4, 2, 8]
launch_only: [WORKGROUP_SIZE, LOADS]
let:
  vector: 16 / sizeof(dtype)
  cell_terms: "inner >= 48 ? 1 : run"
  cell_outputs: "inner >= 48 ? 1 : inner"
  cells: "inner >= 48 ? inner : groups[5]"
  depth: reduced / cell_terms
  steps: ceil_div(depth, max(16 / cell_terms, 1))
  rows: ceil_div(depth, steps)
  # As wide as LOADS vectors a thread make it, less the one that a skewed row adds.
  widest: (max(min(WORKGROUP_SIZE * LOADS / rows, 2 * WORKGROUP_SIZE * cell_terms), 2) - 1) * vector
  strips: ceil_div(cells, max(widest / (cell_terms * cell_outputs), 1))
  width: ceil_div(cells, strips) * cell_outputs
  threads: round_up(ceil_div(width, ceil_div(width, WORKGROUP_SIZE)), wave_size)
  blocks: outputs / (cells * cell_outputs) * strips
  split: max(min(4096 * compute_units / (threads * blocks), steps / 8, 8192), 1)
  merge_lanes: min(next_pow2(ceil_div(split, 8)), 1024)
  merge_rows: ceil_div(256, merge_lanes)
constraints:
  - WORKGROUP_SIZE <= 512
  - 16 * (rows * ceil_div(width * cell_terms + vector - 1, vector) + threads / vector) <= 49152
defines:
  T: dtype
  INDEX: 'elements < 1 << 31 ? "u32" : "u64"'
  GROUPS: groups
  CELL_TERMS: cell_terms
  LINE: cells * cell_outputs
  ROWS: rows
  WIDTH: width
  THREADS: threads
  SPLIT: split
  MERGE_LANES: merge_lanes
workspaces:
  - {name: partial, bytes: "split > 1 ? 8 * outputs * split : 0"}
launches:
  - entry: logsumexp_strips
    when: split == 1
    grid: [blocks]
    block: [threads]
    args: [x, y, {i64: outputs}]
  - entry: logsumexp_strip_parts
    when: split > 1
    grid: [blocks, split]
    block: [threads]
    args: [x, partial, {i64: outputs}]
  - entry: logsumexp_merge
    when: split > 1
    grid: ["ceil_div(outputs, merge_rows)"]
    block: [merge_lanes, merge_rows]
    overlaps: true
    args: [partial, y, {i64: outputs}]

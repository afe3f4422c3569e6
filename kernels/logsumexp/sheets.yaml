name: logsumexp_sheets
op: logsumexp
about: Forward where the last dims make narrow, odd sheets, read through shared memory.
order: 28
source: sheets.hip
when: >-
  direction == "fwd" && elements * sizeof(dtype) > 32768 * compute_units
  && (inner == 1 ? run : inner) * sizeof(dtype) % 16 != 0
  && (run == reduced ? inner > 1 && run * inner * sizeof(dtype) > 512 && run * inner < 65536
      : run * inner >= 48 && (inner > 1 || groups[4] * run < reduced || groups[4] < 64 && run < 256))
tunables:
  WORKGROUP_SIZE: [256, 128, 512]
  LOADS: [4, 8]
  THREADS_A_UNIT: [4096, 1024]
launch_only: [WORKGROUP_SIZE, LOADS, THREADS_A_UNIT]
let:
  vector: 16 / sizeof(dtype)
  sheet_pieces: ceil_div(run, LOADS * vector)
  depth: ceil_div(run, sheet_pieces)
  pieces: reduced / run * sheet_pieces
  batch: ceil_div(pieces, ceil_div(pieces, LOADS * vector / depth))
  most_lanes: max(WORKGROUP_SIZE / inner, 1)
  steps: ceil_div(pieces, batch * most_lanes)
  lanes: ceil_div(pieces, batch * steps)
  slabs: min(most_lanes / lanes, outputs / inner)
  threads: round_up(slabs * lanes * inner, wave_size)
  blocks: ceil_div(outputs / inner, slabs)
  split: max(min(THREADS_A_UNIT * compute_units / (threads * blocks), steps / 4, 8192), 1)
  merge_lanes: min(next_pow2(ceil_div(split, 8)), 1024)
  merge_rows: ceil_div(256, merge_lanes)
constraints:
  - inner <= WORKGROUP_SIZE && WORKGROUP_SIZE <= 512 && (WORKGROUP_SIZE <= 256 || inner > 128)
  - THREADS_A_UNIT > 1024 || split > 1 && LOADS == 4
  - 16 * slabs * lanes * batch * (depth * inner / vector + 2) + 8 * threads <= 49152
defines:
  T: dtype
  INDEX: 'elements < 1 << 31 ? "u32" : "u64"'
  GROUPS: groups
  DEPTH: depth
  BATCH: batch
  LANES: lanes
  SLABS: slabs
  THREADS: threads
  SPLIT: split
  MERGE_LANES: merge_lanes
workspaces:
  - {name: partial, bytes: "split > 1 ? 8 * outputs * split : 0"}
launches:
  - entry: logsumexp_sheets
    grid: [blocks, split]
    block: [threads]
    args: [x, y, partial, {i64: outputs}]
  - entry: logsumexp_merge
    when: split > 1
    grid: ["ceil_div(outputs, merge_rows)"]
    block: [merge_lanes, merge_rows]
    overlaps: true
    args: [partial, y, {i64: outputs}]

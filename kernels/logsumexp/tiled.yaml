name: logsumexp_tiled
op: logsumexp
about: Forward down the columns of large tensors whose rows are odd, or hold short reduced runs.
order: 25
source: tiled.hip
when: >-
  direction == "fwd" && elements * sizeof(dtype) > 32768 * compute_units
  && (run == reduced
      ? inner * sizeof(dtype) % (sizeof(dtype) == 2 && inner >= 64 ? 128 : 16) != 0
        && (run >= 32 && inner >= 16 || inner > 1 && inner < 64 && run * inner >= 4096)
      : groups[4] * run == reduced && groups[4] >= 16 && groups[5] * run * inner >= 16
        && (inner == 1 ? run < 64 || run * sizeof(dtype) % 16 != 0 : run * inner <= 128))
tunables:
  WORKGROUP_SIZE: [256, 512]
  LOADS: [4, 2]
  THREADS_A_UNIT: [1024, 512, 4096]
  ROW_BYTES: [512, 256]
launch_only: [WORKGROUP_SIZE, LOADS, THREADS_A_UNIT, ROW_BYTES]
let:
  vector: 16 / sizeof(dtype)
  fold: "inner < 64 && run * inner >= 4096 ? max((ROW_BYTES / sizeof(dtype) - vector) / inner, 1) : 1"
  cell_terms: "run == reduced ? fold : run"
  cell_outputs: "cell_terms == 1 ? 1 : inner"
  cell: cell_terms * cell_outputs
  depth: reduced / cell_terms
  width: "run == reduced ? fold * inner : groups[5] * cell"
  slab: "run == reduced ? run * inner : depth * width"
  slabs: elements / slab
  # Rows this far apart are aligned alike.
  period: vector / gcd(vector, width)
  blocks: THREADS_A_UNIT * compute_units / WORKGROUP_SIZE
  # Tiles are as narrow as makes those blocks, but no narrower than ROW_BYTES if a block has room.
  widest: (min(WORKGROUP_SIZE / period, 64) - 1) * vector
  wanted: min(max(ceil_div(width, max(blocks / slabs, 1)), ROW_BYTES / sizeof(dtype)), widest)
  pieces: "cell > widest ? ceil_div(cell, wanted) : 1"
  cells: width / cell
  most_cells: max(min(ceil_div(wanted, cell), widest / cell), 1)
  whole_cells: ceil_div(cells, ceil_div(cells, most_cells)) * cell
  tile: >-
    pieces > 1 ? ceil_div(cell, pieces)
    : cell == 1 && period == 1 ? round_up(whole_cells, vector) : whole_cells
  tiles: "pieces > 1 ? cells * pieces : ceil_div(width, tile)"
  alignment: "gcd(vector, slab, width, tile, pieces > 1 ? cell : vector)"
  columns: ceil_div(tile + vector - alignment, vector)
  lanes: min(WORKGROUP_SIZE / columns / period * period, round_up(ceil_div(depth, LOADS), period), 64)
  split: max(min(blocks / (slabs * tiles), depth / (4 * lanes * LOADS), 1024), 1)
  parts: split * pieces
  merge_lanes: min(next_pow2(ceil_div(parts, 8)), 1024)
  merge_rows: ceil_div(256, merge_lanes)
  threads: round_up(lanes * columns, wave_size)
constraints:
  - WORKGROUP_SIZE % 128 == 0 && WORKGROUP_SIZE <= 512
  # The two lower counts are what a unit's registers hold at once; the third is many rounds.
  - THREADS_A_UNIT > 512 || LOADS == 4
  - (WORKGROUP_SIZE > 256) + (THREADS_A_UNIT > 1024) + (ROW_BYTES < 512) <= 1
  - (pieces == 1 || cell_outputs == 1) && parts <= 8192
  - 8 * lanes * (columns * vector + 32) + 8 * tile <= 49152
defines:
  T: dtype
  INDEX: 'elements < 1 << 31 ? "u32" : "u64"'
  GROUPS: groups
  SLAB: slab
  DEPTH: depth
  WIDTH: width
  CELL_TERMS: cell_terms
  CELL_OUTPUTS: cell_outputs
  TILE: tile
  PIECES: pieces
  COLUMNS: columns
  LANES: lanes
  THREADS: threads
  BATCH: min(LOADS, ceil_div(depth, lanes))
  SPLIT: split
  MERGE_LANES: merge_lanes
workspaces:
  - {name: partial, bytes: "parts > 1 ? 8 * outputs * parts : 0"}
launches:
  - entry: logsumexp_tiled
    grid: [slabs * tiles, split]
    block: [threads]
    args: [x, y, partial, {i64: outputs}]
  - entry: logsumexp_merge
    when: parts > 1
    grid: ["ceil_div(outputs, merge_rows)"]
    block: [merge_lanes, merge_rows]
    overlaps: true
    args: [partial, y, {i64: outputs}]

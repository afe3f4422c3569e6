name: logsumexp_pieces
op: logsumexp
about: Both directions for large tensors with odd rows or dims apart, read through shared memory.
order: 60
source: pieces.hip
when: >-
  elements * sizeof(dtype) > 32768 * compute_units
  && (direction == "fwd" ? (inner == 1 ? run : inner) * sizeof(dtype) % 128 != 0 || run < reduced
      : inner == 1 ? run < 16 : inner * sizeof(dtype) % 16 != 0)
tunables:
  WORKGROUP_SIZE: [128, 256]
  LOADS: [4, 8]
  PIECE_BYTES: [2048, 512, 8192]
  THREADS_A_UNIT: [4096, 1024]
launch_only: [WORKGROUP_SIZE, LOADS, PIECE_BYTES, THREADS_A_UNIT]
let:
  size: sizeof(dtype)
  backward: direction == "bwd"
  # The View of pieces.h.
  folds: run < reduced && groups[5] * run * inner <= min(128, WORKGROUP_SIZE)
  fold: "folds ? run : 1"
  rows: "folds ? groups[4] : run"
  columns: "folds ? groups[5] * run * inner : inner"
  sheets: reduced / (fold * rows)
  line: "sheets == 1 ? outputs * fold / columns : folds ? groups[3] : groups[5]"
  # A thread takes about this many terms in a step. Where columns are short, it takes several.
  share: LOADS * 16 / size
  most_columns: WORKGROUP_SIZE * min(max(share / (sheets * rows), 1), 8)
  widest: min(max(PIECE_BYTES / size, most_columns), 8 * WORKGROUP_SIZE)
  width: ceil_div(columns, ceil_div(columns, widest))
  wanted: max(PIECE_BYTES / size, WORKGROUP_SIZE * share / sheets)
  most_cells: max(min(wanted / (rows * columns), most_columns / columns), 1)
  cells: ceil_div(line, ceil_div(line, most_cells))
  tile: cells * width
  tiles: outputs * fold / (line * columns) * ceil_div(line, cells) * ceil_div(columns, width)
  seats: ceil_div(tile, WORKGROUP_SIZE)
  most_lanes: max(WORKGROUP_SIZE / tile, 1)
  depth: >-
    width < columns ? 1 : cells > 1 ? rows
    : ceil_div(rows, ceil_div(rows, most_lanes * max(share / seats, 1)))
  lanes: min(ceil_div(depth, ceil_div(depth, most_lanes)), ceil_div(depth, 4))
  team: ceil_div(tile * lanes, seats)
  pieces: sheets * ceil_div(rows, depth)
  teams: min(WORKGROUP_SIZE / team, pieces)
  threads: round_up(teams * team, wave_size)
  terms: ceil_div(pieces, teams) * ceil_div(depth, lanes) * seats
  batch: min(ceil_div(pieces, teams * max((terms + share / 2) / share, 1)), max(team / 8, 1))
  steps: ceil_div(pieces, teams * batch)
  most_parts: "backward ? 1 : min(steps / 4, 8192)"
  split: max(min(THREADS_A_UNIT * compute_units / (threads * tiles), most_parts), 1)
  stage_bytes: teams * batch * (tile * depth * size + 264)
  room: (49000 - 8 * seats * threads) / stage_bytes
  band: "steps == 1 ? 1 : ceil_div(tiles, ceil_div(tiles, 256))"
  merge_lanes: min(next_pow2(ceil_div(split, 8)), 1024)
  merge_rows: ceil_div(256, merge_lanes)
constraints:
  - room > 0 && threads >= 8 * teams * batch
  # The rest leave out configs that repeat others, or that were never the fastest.
  - THREADS_A_UNIT > 1024 || most_parts > 1 && threads * tiles <= 2048 * compute_units
  - THREADS_A_UNIT > 1024 || PIECE_BYTES > 512 || WORKGROUP_SIZE * LOADS <= 512
  - >-
    PIECE_BYTES != 512 && PIECE_BYTES != 8192 || (PIECE_BYTES > 2048) == backward
    && (columns > most_columns
        || sheets > 1 && 2 * columns <= most_columns && 2 * rows * columns * size <= max(PIECE_BYTES, 2048))
defines:
  T: dtype
  INDEX: 'elements < 1 << 31 ? "u32" : "u64"'
  GROUPS: groups
  BACKWARD: backward
  FOLD: fold
  LINE: line
  CELLS: cells
  WIDTH: width
  DEPTH: depth
  LANES: lanes
  SEATS: seats
  TEAMS: teams
  BATCH: batch
  THREADS: threads
  STAGES: "!backward && LOADS <= 4 && sm >= 80 && steps > split && room > 1 ? 2 : 1"
  SPLIT: split
  TAPERED: split > 1 && threads * tiles * split > 1536 * compute_units
  BAND: "backward ? band : 1"
  MERGE_LANES: merge_lanes
workspaces:
  - {name: partial, bytes: "split > 1 ? 4 * outputs * split : 0"}
launches:
  - entry: logsumexp_pieces
    when: "!backward && split == 1"
    grid: [tiles]
    block: [threads]
    args: [x, y, {i64: outputs}]
  - entry: logsumexp_piece_parts
    when: split > 1
    grid: [tiles, split]
    block: [threads]
    args: [x, partial, {i64: outputs}]
  - entry: logsumexp_merge
    when: split > 1
    grid: ["ceil_div(outputs, merge_rows)"]
    block: [merge_lanes, merge_rows]
    overlaps: true
    args: [partial, y, {i64: outputs}]
  - entry: logsumexp_pieces_backward
    when: backward
    grid: ["round_up(tiles, band) * steps"]
    block: [threads]
    args: [x, y, dy, dx, {i64: outputs}]

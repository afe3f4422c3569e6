# pieces.h has a diagram of matrices, tiles, pieces, teams and lanes. This file sizes them for a
# case, in that order.
name: logsumexp_pieces
op: logsumexp
about: Both directions for large tensors with odd rows or several reduced dims, through shared memory.
order: 60
source: pieces.hip
when: 'large && (backward ? unaligned_vectors : unaligned_lines || run < reduced)'
tunables:
  WORKGROUP_SIZE: [128, 256]
  # 16-byte loads that a thread has in flight.
  LOADS: [4, 8]
  # The size that a piece aims for. Longer pieces read better, but leave fewer tiles.
  PIECE_BYTES: [2048, 512, 8192]
  # Tiles are split among blocks until each compute unit has this many threads. 1024 are resident
  # at once; 4096 oversubscribe it, so that blocks which finish early are replaced.
  THREADS_PER_CU: [4096, 1024]
launch_only: [WORKGROUP_SIZE, LOADS, PIECE_BYTES, THREADS_PER_CU]
let:
  # The cases that the simpler kernels read badly.
  size: sizeof(dtype)
  backward: direction == "bwd"
  large: elements * size > 32768 * compute_units
  unaligned_lines: "(inner == 1 ? run : inner) * size % 128 != 0"
  unaligned_vectors: "inner == 1 ? run < 16 : inner * size % 16 != 0"

  # Matrices. Tiny ones are folded into the rows of a matrix over the next reduced group.
  folded: run < reduced && groups[5] * run * inner <= min(128, WORKGROUP_SIZE)
  fold: "folded ? run : 1"
  rows: "folded ? groups[4] : run"
  columns: "folded ? groups[5] * run * inner : inner"
  matrices_per_output: reduced / (fold * rows)
  next_kept_group: "folded ? groups[3] : groups[5]"
  adjacent_matrices: "matrices_per_output == 1 ? outputs * fold / columns : next_kept_group"

  # The tile. A thread sums about `step_terms` terms in a step, so it takes up to 8 short columns.
  # ceil_div(n, ceil_div(n, limit)) is the size of equal shares of n that are at most `limit`.
  step_terms: LOADS * 16 / size
  block_columns: WORKGROUP_SIZE * min(max(step_terms / (matrices_per_output * rows), 1), 8)
  max_width: min(max(PIECE_BYTES / size, block_columns), 8 * WORKGROUP_SIZE)
  width: ceil_div(columns, ceil_div(columns, max_width))
  piece_elements: max(PIECE_BYTES / size, WORKGROUP_SIZE * step_terms / matrices_per_output)
  max_matrices: max(min(piece_elements / (rows * columns), block_columns / columns), 1)
  matrices: ceil_div(adjacent_matrices, ceil_div(adjacent_matrices, max_matrices))
  tile_columns: matrices * width
  tiles: >-
    outputs * fold / (adjacent_matrices * columns)
    * ceil_div(adjacent_matrices, matrices) * ceil_div(columns, width)

  # Pieces must be contiguous: part of one row, several whole matrices, or some rows of one matrix.
  accums: ceil_div(tile_columns, WORKGROUP_SIZE)
  max_lanes: max(WORKGROUP_SIZE / tile_columns, 1)
  max_piece_rows: "matrices > 1 ? rows : max_lanes * max(step_terms / accums, 1)"
  piece_rows: "width < columns ? 1 : ceil_div(rows, ceil_div(rows, max_piece_rows))"
  pieces: matrices_per_output * ceil_div(rows, piece_rows)

  # Threads. A narrow tile gets several lanes down a piece, of 4 rows or more each. Threads that are
  # still left form further teams, which read other pieces.
  lanes: min(ceil_div(piece_rows, ceil_div(piece_rows, max_lanes)), ceil_div(piece_rows, 4))
  team_threads: ceil_div(tile_columns * lanes, accums)
  teams: min(WORKGROUP_SIZE / team_threads, pieces)
  threads: round_up(teams * team_threads, wave_size)

  # Steps. A team takes a batch of pieces that gives each thread about `step_terms` terms.
  thread_terms: ceil_div(pieces, teams) * ceil_div(piece_rows, lanes) * accums
  ideal_steps: max((thread_terms + step_terms / 2) / step_terms, 1)
  batch: min(ceil_div(pieces, teams * ideal_steps), max(team_threads / 8, 1))
  steps: ceil_div(pieces, teams * batch)

  # Shared memory. A buffer has up to two cache lines of slack, and 8 bytes that describe its piece.
  # An accumulator takes 8 bytes. 49000 is the 48 KiB that every GPU has, less padding.
  stage_bytes: teams * batch * (tile_columns * piece_rows * size + 2 * 128 + 8)
  fitting_stages: (49000 - 8 * accums * threads) / stage_bytes

  # Forward, blocks share a tile as long as each keeps 4 steps or more.
  max_split: "backward ? 1 : min(steps / 4, 8192)"
  split: max(min(THREADS_PER_CU * compute_units / (threads * tiles), max_split), 1)
  double_buffered: "!backward && LOADS <= 4 && sm >= 80 && steps > split && fitting_stages > 1"
  merge_lanes: min(next_pow2(ceil_div(split, 8)), 1024)
  merge_rows: ceil_div(256, merge_lanes)

  # Backward, blocks go through bands of up to 256 tiles.
  band: "backward && steps > 1 ? ceil_div(tiles, ceil_div(tiles, 256)) : 1"

  # PIECE_BYTES changes the tile only where it cuts wide rows, or gathers small matrices.
  cuts_rows: columns > block_columns
  gathers_matrices: >-
    matrices_per_output > 1 && 2 * columns <= block_columns
    && 2 * rows * columns * size <= max(PIECE_BYTES, 2048)
constraints:
  # A stage must fit, and each piece needs 8 threads to copy a cache line.
  - fitting_stages > 0
  - threads >= 8 * teams * batch
  # The rest only prune. These two leave out configs that would repeat another.
  - PIECE_BYTES != 512 && PIECE_BYTES != 8192 || cuts_rows || gathers_matrices
  - THREADS_PER_CU > 1024 || max_split > 1 && threads * tiles <= 2048 * compute_units
  # These were never the fastest on an H200.
  - "PIECE_BYTES != (backward ? 512 : 8192)"
  - THREADS_PER_CU > 1024 || PIECE_BYTES > 512 || WORKGROUP_SIZE * LOADS <= 512
defines:
  T: dtype
  INDEX: 'elements < 1 << 31 ? "u32" : "u64"'
  GROUPS: groups
  BACKWARD: backward
  FOLD: fold
  ADJACENT_MATRICES: adjacent_matrices
  MATRICES: matrices
  WIDTH: width
  PIECE_ROWS: piece_rows
  LANES: lanes
  ACCUMS: accums
  TEAMS: teams
  BATCH: batch
  THREADS: threads
  STAGES: "double_buffered ? 2 : 1"
  SPLIT: split
  TAPERED: split > 1 && threads * tiles * split > 1536 * compute_units
  BAND: band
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

name: logsumexp_strips
op: logsumexp
about: Forward for many outputs along a last dim that is kept and odd, read through shared memory.
order: 27
source: strips.hip
when: >-
  direction == "fwd" && elements * sizeof(dtype) > 32768 * compute_units && inner >= 48
  && inner * sizeof(dtype) % 16 != 0 && outputs > 256 * compute_units
  && (reduced <= 64 || run < reduced)
tunables:
  WORKGROUP_SIZE: [128, 256]
  LOADS: [4, 2]
launch_only: [WORKGROUP_SIZE, LOADS]
let:
  vector: 16 / sizeof(dtype)
  rows: ceil_div(reduced, ceil_div(reduced, 16))
  # As wide as LOADS vectors a thread make it, less the one that a skewed row adds.
  widest: (max(min(WORKGROUP_SIZE * LOADS / rows, 2 * WORKGROUP_SIZE), 2) - 1) * vector
  strips: ceil_div(inner, widest)
  width: ceil_div(inner, strips)
  threads: round_up(ceil_div(width, ceil_div(width, WORKGROUP_SIZE)), wave_size)
constraints:
  - WORKGROUP_SIZE <= 512
defines:
  T: dtype
  INDEX: 'elements < 1 << 31 ? "u32" : "u64"'
  GROUPS: groups
  ROWS: rows
  WIDTH: width
  THREADS: threads
launches:
  - entry: logsumexp_strips
    grid: [outputs / inner * strips]
    block: [threads]
    args: [x, y, {i64: outputs}]

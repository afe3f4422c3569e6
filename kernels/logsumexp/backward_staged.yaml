name: logsumexp_backward_staged
op: logsumexp
about: Backward for many short slabs of odd width, with y and dy in shared memory.
order: 50
source: backward_staged.hip
when: >-
  direction == "bwd" && run == reduced && run > 1 && elements * sizeof(dtype) > 32768 * compute_units
  && (inner == 1 ? run * sizeof(dtype) < 16 : inner * sizeof(dtype) % 16 != 0)
tunables:
  WORKGROUP_SIZE: [128, 256, 512]
  LOADS: [1, 2, 4]
launch_only: [WORKGROUP_SIZE]
let:
  vector: 16 / sizeof(dtype)
  # The fewest vectors that are whole slabs.
  unit: run * inner / gcd(run * inner, vector)
  threads: WORKGROUP_SIZE / unit * unit
constraints:
  - 2 * threads > WORKGROUP_SIZE && LOADS * vector <= 8 * run
  - WORKGROUP_SIZE * LOADS >= 256 && WORKGROUP_SIZE * LOADS <= 1024
defines:
  T: dtype
  INDEX: '"u32"'
  GROUPS: groups
  THREADS: threads
launches:
  - entry: logsumexp_backward_staged
    grid: ["ceil_div(elements, threads * vector * LOADS)"]
    block: [threads]
    args: [x, y, dy, dx, {i64: elements}]

name: logsumexp_staged
op: logsumexp
about: Forward for many short rows of odd length, read through shared memory.
order: 30
source: staged.hip
when: >-
  direction == "fwd" && run == reduced && elements > 2048 * compute_units
  && reduced * inner * sizeof(dtype) <= 2048 && (inner == 1 ? run : inner) * sizeof(dtype) % 16 != 0
tunables:
  WORKGROUP_SIZE: [128, 256]
  LOADS: [2, 4]
launch_only: [LOADS]
let:
  slab_bytes: reduced * inner * sizeof(dtype)
  slabs: WORKGROUP_SIZE * LOADS * 16 / slab_bytes / 8 * 8
constraints:
  - 4 * slabs * inner >= WORKGROUP_SIZE && slabs > 0 && slabs * slab_bytes <= 32768
defines:
  T: dtype
  INDEX: '"u32"'
  GROUPS: groups
  SLABS: slabs
launches:
  - entry: logsumexp_staged
    grid: ["ceil_div(outputs / inner, slabs)"]
    block: [WORKGROUP_SIZE]
    args: [x, y, {i64: outputs / inner}]

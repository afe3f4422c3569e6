name: avgpool_staged
op: avgpool
about: Global pooling of small planes of odd size, read through shared memory.
order: 20
source: staged.hip
when: is_global && taps * sizeof(dtype) <= 512 && taps * sizeof(dtype) % 16 != 0
tunables:
  WORKGROUP_SIZE: [128, 256]
  LOADS: [2, 4]
launch_only: [LOADS]
let:
  slabs: WORKGROUP_SIZE * LOADS * 16 / (taps * sizeof(dtype)) / 8 * 8
constraints:
  - 4 * slabs >= WORKGROUP_SIZE && slabs * taps * sizeof(dtype) <= 32768
defines: {T: dtype, TAPS: taps, SLABS: slabs}
launches:
  - entry: avgpool_staged
    grid: ["ceil_div(outputs, slabs)"]
    block: [WORKGROUP_SIZE]
    args: [x, y, {i64: outputs}]

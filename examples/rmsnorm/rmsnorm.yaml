name: rmsnorm
op: custom
source: rmsnorm.hip
tunables:
  BLOCK: [64, 256, 1024]
  UNROLL: [1, 4]
constraints:
  - BLOCK * UNROLL <= next_pow2(cols) || BLOCK == 64
defines: {TYPE: dtype}
launches:
  - entry: rmsnorm
    grid: [rows]
    block: [BLOCK]
    args: [x, weight, residual, y, {i32: cols}, {f32: eps}]

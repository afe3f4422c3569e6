name: avgpool_windows
op: avgpool
about: Any window short of global pooling; one thread or many for each, which suits a few large ones.
order: 50
source: windows.hip
when: "!is_global"
tunables:
  WORKGROUP_SIZE: [256]
  # Taps that a thread takes. Fewer taps give a window more threads.
  LOADS: [8, 64]
launch_only: [WORKGROUP_SIZE, LOADS]
let:
  lanes: gcd(next_pow2(ceil_div(taps, LOADS)), WORKGROUP_SIZE)
constraints:
  # Outside this range of taps, both values of LOADS give about the same number of lanes.
  - LOADS == 8 || (taps > 64 && taps <= 32 * WORKGROUP_SIZE)
defines:
  T: dtype
  INCLUDE_PAD: count_include_pad
  INPUT: input
  OUTPUT: output
  WINDOW: window
  STRIDE: stride
  DILATION: dilation
  BEFORE: before
  AFTER: after
  INDEX: 'max(outputs, taps) < 1 << 31 ? "u32" : "u64"'
  LANES: lanes
launches:
  - entry: avgpool_windows
    grid: ["ceil_div(outputs, WORKGROUP_SIZE / lanes)"]
    block: [lanes, WORKGROUP_SIZE / lanes]
    args: [x, y, {i64: outputs}]

name: ckProfiler
op: conv
about: Every instance of Composable Kernel's grouped_conv_fwd, timed and verified by its profiler.
order: 200
on_request: true
program: ckProfiler
supports: [transposed, tf32]
let:
  # The profiler has one pair of 8-bit floats: that of the GPU that it was built for.
  x8: 'x_type == "f8" || x_type == "f8_fnuz" ? 1 : x_type == "bf8" || x_type == "bf8_fnuz" ? 2 : 0'
  w8: 'w_type == "f8" || w_type == "f8_fnuz" ? 1 : w_type == "bf8" || w_type == "bf8_fnuz" ? 2 : 0'
  types: >-
    x8 > 0 && w8 > 0 && (y_type == "f8" || y_type == "f8_fnuz") ?
    (x8 == w8 ? 3 + x8 : 5 + x8) :
    x_type != w_type || x_type != y_type ? -1 :
    math_type == "tf32" ? 8 :
    x_type == "f32" ? 0 : x_type == "f16" ? 1 : x_type == "bf16" ? 2 : x_type == "i8" ? 3 : -1
  order: 'layout == "gnhwc" ? 0 : layout == "nhwgc" ? 1 : 2'
  largest_bytes: >-
    real(n) * max(real(c) * product(input), real(k) * product(output)) * sizeof(x_type)
when: types >= 0 && (layout != "ngchw" || dims == 2)
args:
  # The parser takes the layout before the index type, whatever its help text says.
  - [grouped_conv_fwd, {types}, {order}, "{largest_bytes > 2147483647}"]
  # Verify, the inputs, print no tensors, time. The check's bounds suit only integer inputs (1),
  # and real-valued ones (2), which give honest times, would all be zero in i8.
  - [{verify}, '{verify || x_type == "i8" ? 1 : 2}', 0, 1]
  - [{dims}, {g}, {n}, {group_k}, {group_c}]
  - [{filter}, {input}, {stride}, {dilation}, {pad_begin}, {pad_end}]
output:
  name: '^Perf: .* GB/s, (.+)$'
  time: '^Perf: *([^ ]+) ms,'
  unit: ms
  # It says nothing of an instance that passes.
  failed: 'Incorrect results|^max err: '
  unsupported: 'does not support this problem|found 0 instances|is not implemented'

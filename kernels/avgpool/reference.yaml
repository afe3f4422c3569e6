name: avgpool_reference
op: avgpool
about: Plain f64, with a large window shared among threads.
reference: true
source: reference.hip
let:
  lanes: min(256, next_pow2(ceil_div(taps, 256)))
defines:
  T: dtype
  WIDE: 'dtype == "f32" ? "f64" : "f32"'
launches:
  - entry: avgpool_reference
    grid: ["min(ceil_div(outputs, 256 / lanes), 16 * compute_units)"]
    block: [lanes, 256 / lanes]
    args: [x, y, {i64: outputs}, {i32: count_include_pad},
           {i64: "input[0]"}, {i64: "output[0]"}, {i64: "window[0]"}, {i64: "stride[0]"},
           {i64: "dilation[0]"}, {i64: "before[0]"}, {i64: "after[0]"},
           {i64: "input[1]"}, {i64: "output[1]"}, {i64: "window[1]"}, {i64: "stride[1]"},
           {i64: "dilation[1]"}, {i64: "before[1]"}, {i64: "after[1]"},
           {i64: "input[2]"}, {i64: "output[2]"}, {i64: "window[2]"}, {i64: "stride[2]"},
           {i64: "dilation[2]"}, {i64: "before[2]"}, {i64: "after[2]"}]

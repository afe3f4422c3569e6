name: conv_reference
op: conv
reference: true
source: reference.hip
let:
  is_bwd: direction == "bwd"
  rows: 'is_bwd ? group_c : group_k'
  elements: 'is_bwd ? x_elements : y_elements'
  tiled: 'rows >= 16 && (is_bwd ? group_k : group_c) >= 2'
  weight_threads: taps * g * ceil_div(group_k, 4) * ceil_div(group_c, 4)
  parts: 'direction != "wrw" ? 0 : max(1, min(pixels / 32, (1 << 17) / weight_threads))'
  blocks: >-
    parts > 0 ? ceil_div(parts * weight_threads, 256) :
    tiled ? ceil_div(elements / (g * rows), 64) * g * ceil_div(rows, 64) : ceil_div(elements, 256)
defines:
  DIRECTION: direction
  X_TYPE: x_type
  W_TYPE: w_type
  Y_TYPE: y_type
  SOURCE_TYPE: 'is_bwd ? y_type : x_type'
  BIAS_TYPE: bias_type
  ACTIVATION: activation
  REFERENCE_TYPE: reference_type
workspaces:
  - {name: partial, bytes: parts * w_elements * 8}
launches:
  - entry: conv_reference
    grid: ["min(blocks, 1 << 20)"]
    block: [256]
    args: [x, w, dy, bias, y, dx, partial, {i64: n}, {i64: g}, {i64: group_c}, {i64: group_k},
           {i64: "input_3d[0]"}, {i64: "input_3d[1]"}, {i64: "input_3d[2]"},
           {i64: "filter_3d[0]"}, {i64: "filter_3d[1]"}, {i64: "filter_3d[2]"},
           {i64: "output_3d[0]"}, {i64: "output_3d[1]"}, {i64: "output_3d[2]"},
           {i64: "stride_3d[0]"}, {i64: "stride_3d[1]"}, {i64: "stride_3d[2]"},
           {i64: "dilation_3d[0]"}, {i64: "dilation_3d[1]"}, {i64: "dilation_3d[2]"},
           {i64: "pad_begin_3d[0]"}, {i64: "pad_begin_3d[1]"}, {i64: "pad_begin_3d[2]"},
           {i64: "x_steps[0]"}, {i64: "x_steps[1]"}, {i64: "x_steps[2]"}, {i64: "x_steps[3]"},
           {i64: "y_steps[0]"}, {i64: "y_steps[1]"}, {i64: "y_steps[2]"}, {i64: "y_steps[3]"},
           {i64: parts}, {i32: tiled}]
  - entry: conv_reference_add
    when: direction == "wrw"
    grid: ["min(ceil_div(w_elements, 256), 1 << 20)"]
    block: [256]
    args: [partial, dw, {i64: w_elements}, {i64: parts}]

name: conv_reference
op: conv
reference: true
source: reference.hip
let:
  tiled: group_k >= 16 && group_c >= 2
  blocks: >-
    tiled ? ceil_div(pixels, 64) * g * ceil_div(group_k, 64) : ceil_div(y_elements, 256)
defines: {X_TYPE: x_type, W_TYPE: w_type, REFERENCE_TYPE: reference_type}
launches:
  - entry: conv_reference
    grid: ["min(blocks, 1 << 20)"]
    block: [256]
    args: [x, w, y, {i64: n}, {i64: g}, {i64: group_c}, {i64: group_k},
           {i64: "input_3d[0]"}, {i64: "input_3d[1]"}, {i64: "input_3d[2]"},
           {i64: "filter_3d[0]"}, {i64: "filter_3d[1]"}, {i64: "filter_3d[2]"},
           {i64: "output_3d[0]"}, {i64: "output_3d[1]"}, {i64: "output_3d[2]"},
           {i64: "stride_3d[0]"}, {i64: "stride_3d[1]"}, {i64: "stride_3d[2]"},
           {i64: "dilation_3d[0]"}, {i64: "dilation_3d[1]"}, {i64: "dilation_3d[2]"},
           {i64: "pad_begin_3d[0]"}, {i64: "pad_begin_3d[1]"}, {i64: "pad_begin_3d[2]"},
           {i64: "x_steps[0]"}, {i64: "x_steps[1]"}, {i64: "x_steps[2]"}, {i64: "x_steps[3]"},
           {i64: "y_steps[0]"}, {i64: "y_steps[1]"}, {i64: "y_steps[2]"}, {i64: "y_steps[3]"},
           {i32: tiled}]

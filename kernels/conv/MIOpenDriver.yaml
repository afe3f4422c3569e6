name: MIOpenDriver
op: conv
about: The solvers of MIOpen, forward and backward, timed and verified by its driver.
order: 210
on_request: true
program: MIOpenDriver
supports: [bwd, wrw, transposed]
has_baseline: true
version: {args: [--version], pattern: 'MIOpen \(version: ([^)]+)\)'}
environment:
  MIOPEN_ENABLE_LOGGING_CMD:
let:
  operation: >-
    x_type != w_type ? "" :
    x_type == "i8" ? (y_type == "i32" && direction == "fwd" ? "convint8" : "") :
    x_type != y_type ? "" :
    x_type == "f32" ? "conv" : x_type == "f16" ? "convfp16" : x_type == "bf16" ? "convbfp16" :
    x_type == "f8" || x_type == "f8_fnuz" ? "convfp8" :
    x_type == "bf8" || x_type == "bf8_fnuz" ? "convbfp8" : ""
  pads_are_even: >-
    pad_begin_3d[0] == pad_end_3d[0] && pad_begin_3d[1] == pad_end_3d[1] &&
    pad_begin_3d[2] == pad_end_3d[2]
  order: 'layout == "ngchw" ? (dims == 3 ? "NCDHW" : "NCHW") : (dims == 3 ? "NDHWC" : "NHWC")'
when: operation != "" && pads_are_even && (layout != "gnhwc" || g == 1)
args:
  - [{operation}, -n, {n}, -c, {c}, -k, {k}, -g, {g}, -m, conv]
  - [-H, "{input_3d[1]}", -W, "{input_3d[2]}", -y, "{filter_3d[1]}", -x, "{filter_3d[2]}"]
  - [-p, "{pad_begin_3d[1]}", -q, "{pad_begin_3d[2]}", -u, "{stride_3d[1]}", -v, "{stride_3d[2]}"]
  - [-l, "{dilation_3d[1]}", -j, "{dilation_3d[2]}"]
  - when: dims == 3
    args:
      - [--spatial_dim, 3, --in_d, "{input[0]}", --fil_d, "{filter[0]}", --pad_d, "{pad_begin[0]}"]
      - [--conv_stride_d, "{stride[0]}", --dilation_d, "{dilation[0]}"]
  - [--in_layout, {order}, --fil_layout, {order}, --out_layout, {order}]
  - [-F, '{direction == "fwd" ? 1 : direction == "bwd" ? 2 : 4}']
  - [-t, 1, -V, {verify}, -i, '{stage == "final" && !verify ? 50 : 10}']
  # The baseline is what Find picks. -S 0 then lists the solvers, and runs only the first.
  - {when: stage == "search", args: [-S, 0]}
  - {when: stage == "trial" || stage == "final", args: [-S, {solution}]}
output:
  name: '^MIOpen .* Conv\. Algorithm: .*, Solution: [0-9]+/(.+)$'
  time: '^GPU Kernel Time .* Conv\. Elapsed: ([^ ]+) ms'
  unit: ms
  listed: '^- id: [0-9]+ algo: .*, name: (.+)$'
  passed: Verifies OK
  failed: 'Convolution.* FAILED'
  unsupported: 'No suitable algorithm was found|solutions available: 0|Invalid Base Input'

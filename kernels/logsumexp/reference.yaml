name: logsumexp_reference
op: logsumexp
about: Plain f64, in parts so that one long row is parallel too.
reference: true
source: reference.hip
let:
  wide: 'dtype == "f32" ? "f64" : "f32"'
  parts: max(1, min(int(sqrt(reduced)), 1048576 / outputs))
  most_blocks: 64 * compute_units
defines:
  T: dtype
  WIDE: wide
  Y: 'direction == "fwd" ? wide : dtype'
workspaces:
  - {name: partial, bytes: 16 * outputs * parts}
# Backward reads the y that forward would have written.
setup:
  - entry: logsumexp_parts
    when: direction == "bwd"
    grid: ["min(ceil_div(outputs * parts, 64), most_blocks)"]
    block: [64]
    args: [x, partial, {i64: outputs}, {i64: reduced}, {i64: parts},
           {i64: "groups[0]"}, {i64: "groups[1]"}, {i64: "groups[2]"}, {i64: "groups[3]"},
           {i64: "groups[4]"}, {i64: "groups[5]"}, {i64: "groups[6]"}, {i64: "groups[7]"}]
  - entry: logsumexp_merge
    when: direction == "bwd"
    grid: ["min(ceil_div(outputs, 64), most_blocks)"]
    block: [64]
    args: [partial, y, {i64: outputs}, {i64: parts}]
launches:
  - entry: logsumexp_parts
    when: direction == "fwd"
    grid: ["min(ceil_div(outputs * parts, 64), most_blocks)"]
    block: [64]
    args: [x, partial, {i64: outputs}, {i64: reduced}, {i64: parts},
           {i64: "groups[0]"}, {i64: "groups[1]"}, {i64: "groups[2]"}, {i64: "groups[3]"},
           {i64: "groups[4]"}, {i64: "groups[5]"}, {i64: "groups[6]"}, {i64: "groups[7]"}]
  - entry: logsumexp_merge
    when: direction == "fwd"
    grid: ["min(ceil_div(outputs, 64), most_blocks)"]
    block: [64]
    args: [partial, y, {i64: outputs}, {i64: parts}]
  - entry: logsumexp_backward
    when: direction == "bwd"
    grid: ["min(ceil_div(elements, 64), most_blocks)"]
    block: [64]
    args: [x, y, dy, dx, {i64: elements},
           {i64: "groups[0]"}, {i64: "groups[1]"}, {i64: "groups[2]"}, {i64: "groups[3]"},
           {i64: "groups[4]"}, {i64: "groups[5]"}, {i64: "groups[6]"}, {i64: "groups[7]"}]

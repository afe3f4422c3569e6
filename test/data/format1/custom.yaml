# Each parameter's text looks like another type than the one that is declared.
op: custom
parameters:
  shape: sizes
  tile: {choices: ["8", 2x3]}
  gain: {kind: real, default: 2}
tensors:
  x: {role: input, type: f32, shape: [shape]}
  y: {role: output, type: f32, shape: [shape]}
reference:
  source: scale.hip
  launches: [{entry: reference, grid: [1], block: [1], args: [x, y, {f64: gain}]}]
kernels: [scale.yaml]
cases:
  - {name: flat, shape: [6], tile: "8"}
  - {name: wide, shape: [2, 3], tile: 2x3, gain: 3}

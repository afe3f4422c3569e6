name: scale
op: custom
source: scale.hip
tunables: {ID: [0, 1, 2]}
launch_only: [ID]
launches: [{entry: scale, grid: [1], block: [1], args: [x, y, {f64: gain}, {i32: ID}]}]

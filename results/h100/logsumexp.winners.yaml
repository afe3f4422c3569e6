format_version: 1
winners:
- case: "8-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [8], dims: [-1], dtype: f32, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=1x1x1 block=2x64x1 shared=0"
  time_us: 1.21153
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.21153
  speedup: 1.0
  bound: launch
  roof_share: 0.647141
  basis: final
  ties: []
- case: "8-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [8], dims: [-1], dtype: f16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=1x1x1 block=1x128x1 shared=0"
  time_us: 1.23003
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.23003
  speedup: 1.0
  bound: launch
  roof_share: 0.637408
  basis: final
  ties: []
- case: "8-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [8], dims: [-1], dtype: bf16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=1x1x1 block=1x128x1 shared=0"
  time_us: 1.22903
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.22903
  speedup: 1.0
  bound: launch
  roof_share: 0.637926
  basis: final
  ties: []
- case: "16-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [16], dims: [-1], dtype: f32, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=1x1x1 block=4x32x1 shared=0"
  time_us: 1.24553
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.24553
  speedup: 1.0
  bound: launch
  roof_share: 0.629475
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1}}
- case: "16-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [16], dims: [-1], dtype: f16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=1x1x1 block=2x64x1 shared=0"
  time_us: 1.24541
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.24541
  speedup: 1.0
  bound: launch
  roof_share: 0.629539
  basis: final
  ties: []
- case: "16-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [16], dims: [-1], dtype: bf16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=1x1x1 block=2x64x1 shared=0"
  time_us: 1.24753
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.24753
  speedup: 1.0
  bound: launch
  roof_share: 0.628466
  basis: final
  ties: []
- case: "32-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [32], dims: [-1], dtype: f32, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=1x1x1 block=8x16x1 shared=0"
  time_us: 1.27128
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.27128
  speedup: 1.0
  bound: launch
  roof_share: 0.616725
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
- case: "32-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [32], dims: [-1], dtype: f16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=1x1x1 block=4x32x1 shared=0"
  time_us: 1.26603
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.26603
  speedup: 1.0
  bound: launch
  roof_share: 0.619283
  basis: final
  ties: []
- case: "32-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [32], dims: [-1], dtype: bf16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=1x1x1 block=4x32x1 shared=0"
  time_us: 1.26003
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.26003
  speedup: 1.0
  bound: launch
  roof_share: 0.622232
  basis: final
  ties: []
- case: "64-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [64], dims: [-1], dtype: f32, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=1x1x1 block=8x16x1 shared=0"
  time_us: 1.29941
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.3159
  speedup: 1.01269
  bound: launch
  roof_share: 0.603377
  basis: final
  ties: []
- case: "64-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [64], dims: [-1], dtype: f16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=1x1x1 block=8x16x1 shared=0"
  time_us: 1.28128
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.28128
  speedup: 1.0
  bound: launch
  roof_share: 0.611912
  basis: final
  ties: []
- case: "64-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [64], dims: [-1], dtype: bf16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=1x1x1 block=8x16x1 shared=0"
  time_us: 1.27753
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.27753
  speedup: 1.0
  bound: launch
  roof_share: 0.613708
  basis: final
  ties: []
- case: "128-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [128], dims: [-1], dtype: f32, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=1x1x1 block=32x4x1 shared=0"
  time_us: 1.31603
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.31603
  speedup: 1.0
  bound: launch
  roof_share: 0.595754
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1}}
- case: "128-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [128], dims: [-1], dtype: f16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=1x1x1 block=16x8x1 shared=0"
  time_us: 1.33653
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.33653
  speedup: 1.0
  bound: launch
  roof_share: 0.586616
  basis: final
  ties: []
- case: "128-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [128], dims: [-1], dtype: bf16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=1x1x1 block=16x8x1 shared=0"
  time_us: 1.33378
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.33378
  speedup: 1.0
  bound: launch
  roof_share: 0.587826
  basis: final
  ties: []
- case: "256-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [256], dims: [-1], dtype: f32, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=1x1x1 block=64x2x1 shared=0"
  time_us: 1.37003
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.37003
  speedup: 1.0
  bound: launch
  roof_share: 0.572273
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
- case: "256-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [256], dims: [-1], dtype: f16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=1x1x1 block=32x4x1 shared=0"
  time_us: 1.34978
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.34978
  speedup: 1.0
  bound: launch
  roof_share: 0.580858
  basis: final
  ties: []
- case: "256-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [256], dims: [-1], dtype: bf16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=1x1x1 block=32x4x1 shared=0"
  time_us: 1.34491
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.34491
  speedup: 1.0
  bound: launch
  roof_share: 0.582963
  basis: final
  ties: []
- case: "512-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [512], dims: [-1], dtype: f32, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=1x1x1 block=128x1x1 shared=0"
  time_us: 1.39178
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.39178
  speedup: 1.0
  bound: launch
  roof_share: 0.563329
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
- case: "512-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [512], dims: [-1], dtype: f16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=1x1x1 block=64x2x1 shared=0"
  time_us: 1.39878
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.39878
  speedup: 1.0
  bound: launch
  roof_share: 0.56051
  basis: final
  ties: []
- case: "512-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [512], dims: [-1], dtype: bf16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=1x1x1 block=64x2x1 shared=0"
  time_us: 1.39928
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.39928
  speedup: 1.0
  bound: launch
  roof_share: 0.56031
  basis: final
  ties: []
- case: "20x20-first-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 20], dims: [0], dtype: f32, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=1x1x1 block=128x1x1 shared=0"
  time_us: 1.36778
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.38495
  speedup: 1.01255
  bound: launch
  roof_share: 0.573214
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "20x20-first-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 20], dims: [0], dtype: f16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=1x1x1 block=128x1x1 shared=0"
  time_us: 1.36591
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.36591
  speedup: 1.0
  bound: launch
  roof_share: 0.574001
  basis: final
  ties: []
- case: "20x20-first-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 20], dims: [0], dtype: bf16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=1x1x1 block=128x1x1 shared=0"
  time_us: 1.36453
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.36453
  speedup: 1.0
  bound: launch
  roof_share: 0.574579
  basis: final
  ties: []
- case: "20x20-last-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 20], dims: [-1], dtype: f32, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=1x1x1 block=4x32x1 shared=0"
  time_us: 1.31403
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.36562
  speedup: 1.03926
  bound: launch
  roof_share: 0.596661
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1}}
- case: "20x20-last-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 20], dims: [-1], dtype: f16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=1x1x1 block=4x32x1 shared=0"
  time_us: 1.31603
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.33715
  speedup: 1.01604
  bound: launch
  roof_share: 0.595754
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1}}
- case: "20x20-last-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 20], dims: [-1], dtype: bf16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=1x1x1 block=4x32x1 shared=0"
  time_us: 1.31778
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.3337
  speedup: 1.01208
  bound: launch
  roof_share: 0.594963
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1}}
- case: "20x40-first-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 40], dims: [0], dtype: f32, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=2x1x1 block=128x1x1 shared=0"
  time_us: 1.43128
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.44596
  speedup: 1.01025
  bound: launch
  roof_share: 0.547783
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "20x40-first-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 40], dims: [0], dtype: f16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=2x1x1 block=128x1x1 shared=0"
  time_us: 1.39253
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.39253
  speedup: 1.0
  bound: launch
  roof_share: 0.563026
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "20x40-first-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 40], dims: [0], dtype: bf16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=2x1x1 block=128x1x1 shared=0"
  time_us: 1.38653
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.38653
  speedup: 1.0
  bound: launch
  roof_share: 0.565462
  basis: final
  ties: []
- case: "20x40-last-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 40], dims: [-1], dtype: f32, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=1x1x1 block=4x32x1 shared=0"
  time_us: 1.38153
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.43561
  speedup: 1.03915
  bound: launch
  roof_share: 0.567509
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1}}
- case: "20x40-last-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 40], dims: [-1], dtype: f16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=1x1x1 block=8x32x1 shared=0"
  time_us: 1.35153
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.38328
  speedup: 1.02349
  bound: launch
  roof_share: 0.580106
  basis: final
  ties: []
- case: "20x40-last-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 40], dims: [-1], dtype: bf16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=1x1x1 block=8x32x1 shared=0"
  time_us: 1.35991
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.38258
  speedup: 1.01668
  bound: launch
  roof_share: 0.576533
  basis: final
  ties: []
- case: "20x80-first-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 80], dims: [0], dtype: f32, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=5x1x1 block=128x1x1 shared=0"
  time_us: 1.46903
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.46903
  speedup: 1.0
  bound: launch
  roof_share: 0.533706
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "20x80-first-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 80], dims: [0], dtype: f16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=3x1x1 block=128x1x1 shared=0"
  time_us: 1.45516
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.45516
  speedup: 1.0
  bound: launch
  roof_share: 0.538795
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "20x80-first-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 80], dims: [0], dtype: bf16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=3x1x1 block=128x1x1 shared=0"
  time_us: 1.45353
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.45353
  speedup: 1.0
  bound: launch
  roof_share: 0.539398
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "20x80-last-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 80], dims: [-1], dtype: f32, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=5x1x1 block=32x4x1 shared=0"
  time_us: 1.42628
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.42628
  speedup: 1.0
  bound: launch
  roof_share: 0.549703
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
- case: "20x80-last-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 80], dims: [-1], dtype: f16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=3x1x1 block=16x8x1 shared=0"
  time_us: 1.44628
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.44628
  speedup: 1.0
  bound: launch
  roof_share: 0.542101
  basis: final
  ties: []
- case: "20x80-last-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 80], dims: [-1], dtype: bf16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=3x1x1 block=16x8x1 shared=0"
  time_us: 1.44916
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.44916
  speedup: 1.0
  bound: launch
  roof_share: 0.541026
  basis: final
  ties: []
- case: "20x160-first-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 160], dims: [0], dtype: f32, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=10x1x1 block=128x1x1 shared=0"
  time_us: 1.51028
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.51028
  speedup: 1.0
  bound: launch
  roof_share: 0.519129
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "20x160-first-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 160], dims: [0], dtype: f16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=5x1x1 block=128x1x1 shared=0"
  time_us: 1.47278
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.47278
  speedup: 1.0
  bound: launch
  roof_share: 0.532347
  basis: final
  ties: []
- case: "20x160-first-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 160], dims: [0], dtype: bf16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=5x1x1 block=128x1x1 shared=0"
  time_us: 1.47003
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.47003
  speedup: 1.0
  bound: launch
  roof_share: 0.533343
  basis: final
  ties: []
- case: "20x160-last-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 160], dims: [-1], dtype: f32, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=5x1x1 block=32x4x1 shared=0"
  time_us: 1.48628
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.51626
  speedup: 1.02017
  bound: launch
  roof_share: 0.527512
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
- case: "20x160-last-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 160], dims: [-1], dtype: f16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=5x1x1 block=32x4x1 shared=0"
  time_us: 1.46391
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.46391
  speedup: 1.0
  bound: launch
  roof_share: 0.535575
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1}}
- case: "20x160-last-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 160], dims: [-1], dtype: bf16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=5x1x1 block=32x4x1 shared=0"
  time_us: 1.46203
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.46203
  speedup: 1.0
  bound: launch
  roof_share: 0.536262
  basis: final
  ties: []
- case: "20x320-first-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 320], dims: [0], dtype: f32, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=10x1x1 block=128x1x1 shared=0"
  time_us: 1.52616
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.53806
  speedup: 1.0078
  bound: launch
  roof_share: 0.513729
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "20x320-first-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 320], dims: [0], dtype: f16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=10x1x1 block=128x1x1 shared=0"
  time_us: 1.52103
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.52103
  speedup: 1.0
  bound: launch
  roof_share: 0.51546
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "20x320-first-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 320], dims: [0], dtype: bf16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=10x1x1 block=128x1x1 shared=0"
  time_us: 1.52153
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.52153
  speedup: 1.0
  bound: launch
  roof_share: 0.515291
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "20x320-last-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 320], dims: [-1], dtype: f32, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=5x1x1 block=32x4x1 shared=0"
  time_us: 1.51978
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.55472
  speedup: 1.02299
  bound: launch
  roof_share: 0.515884
  basis: final
  ties: []
- case: "20x320-last-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 320], dims: [-1], dtype: f16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=5x1x1 block=32x4x1 shared=0"
  time_us: 1.51991
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.55894
  speedup: 1.02568
  bound: launch
  roof_share: 0.515842
  basis: final
  ties: []
- case: "20x320-last-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 320], dims: [-1], dtype: bf16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=5x1x1 block=32x4x1 shared=0"
  time_us: 1.52778
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.56138
  speedup: 1.02199
  bound: launch
  roof_share: 0.513183
  basis: final
  ties: []
- case: "40x40-first-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [40, 40], dims: [0], dtype: f32, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=5x1x1 block=128x1x1 shared=0"
  time_us: 1.49591
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.49591
  speedup: 1.0
  bound: launch
  roof_share: 0.524118
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "40x40-first-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [40, 40], dims: [0], dtype: f16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=3x1x1 block=128x1x1 shared=0"
  time_us: 1.46628
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.46628
  speedup: 1.0
  bound: launch
  roof_share: 0.534707
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "40x40-first-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [40, 40], dims: [0], dtype: bf16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=3x1x1 block=128x1x1 shared=0"
  time_us: 1.46828
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.46828
  speedup: 1.0
  bound: launch
  roof_share: 0.533979
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "40x40-last-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [40, 40], dims: [-1], dtype: f32, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=3x1x1 block=8x16x1 shared=0"
  time_us: 1.42503
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.44564
  speedup: 1.01446
  bound: launch
  roof_share: 0.550185
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
- case: "40x40-last-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [40, 40], dims: [-1], dtype: f16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=3x1x1 block=8x16x1 shared=0"
  time_us: 1.41753
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.41753
  speedup: 1.0
  bound: launch
  roof_share: 0.553096
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1}}
- case: "40x40-last-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [40, 40], dims: [-1], dtype: bf16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=3x1x1 block=8x16x1 shared=0"
  time_us: 1.41416
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.41416
  speedup: 1.0
  bound: launch
  roof_share: 0.554416
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1}}
- case: "40x80-first-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [40, 80], dims: [0], dtype: f32, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=5x1x1 block=128x1x1 shared=0"
  time_us: 1.51578
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.54526
  speedup: 1.01945
  bound: launch
  roof_share: 0.517246
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "40x80-first-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [40, 80], dims: [0], dtype: f16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=5x1x1 block=128x1x1 shared=0"
  time_us: 1.50828
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.50828
  speedup: 1.0
  bound: launch
  roof_share: 0.519818
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "40x80-first-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [40, 80], dims: [0], dtype: bf16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=5x1x1 block=128x1x1 shared=0"
  time_us: 1.50491
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.50491
  speedup: 1.0
  bound: launch
  roof_share: 0.520983
  basis: final
  ties: []
- case: "40x80-last-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [40, 80], dims: [-1], dtype: f32, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=5x1x1 block=32x8x1 shared=0"
  time_us: 1.44903
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.47176
  speedup: 1.01569
  bound: launch
  roof_share: 0.541073
  basis: final
  ties: []
- case: "40x80-last-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [40, 80], dims: [-1], dtype: f16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=5x1x1 block=16x8x1 shared=0"
  time_us: 1.46978
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.46978
  speedup: 1.0
  bound: launch
  roof_share: 0.533434
  basis: final
  ties: []
- case: "40x80-last-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [40, 80], dims: [-1], dtype: bf16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=5x1x1 block=16x8x1 shared=0"
  time_us: 1.46978
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.46978
  speedup: 1.0
  bound: launch
  roof_share: 0.533434
  basis: final
  ties: []
- case: "40x160-first-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [40, 160], dims: [0], dtype: f32, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=20x1x1 block=128x1x1 shared=0"
  time_us: 1.56366
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.56366
  speedup: 1.0
  bound: launch
  roof_share: 0.501409
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "40x160-first-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [40, 160], dims: [0], dtype: f16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=5x1x1 block=128x1x1 shared=0"
  time_us: 1.53428
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.55673
  speedup: 1.01463
  bound: launch
  roof_share: 0.511009
  basis: final
  ties: []
- case: "40x160-first-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [40, 160], dims: [0], dtype: bf16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=10x1x1 block=128x1x1 shared=0"
  time_us: 1.55678
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.55678
  speedup: 1.0
  bound: launch
  roof_share: 0.503623
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "40x160-last-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [40, 160], dims: [-1], dtype: f32, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=10x1x1 block=32x4x1 shared=0"
  time_us: 1.50253
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.52759
  speedup: 1.01668
  bound: launch
  roof_share: 0.521807
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1}}
- case: "40x160-last-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [40, 160], dims: [-1], dtype: f16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=10x1x1 block=32x4x1 shared=0"
  time_us: 1.50353
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.50353
  speedup: 1.0
  bound: launch
  roof_share: 0.52146
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1}}
- case: "40x160-last-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [40, 160], dims: [-1], dtype: bf16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=10x1x1 block=32x4x1 shared=0"
  time_us: 1.50353
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.50353
  speedup: 1.0
  bound: launch
  roof_share: 0.52146
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1}}
- case: "80x40-first-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [80, 40], dims: [0], dtype: f32, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=5x1x1 block=256x1x1 shared=0"
  time_us: 1.51828
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.54599
  speedup: 1.01825
  bound: launch
  roof_share: 0.516394
  basis: final
  ties: []
- case: "80x40-first-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [80, 40], dims: [0], dtype: f16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=3x1x1 block=128x1x1 shared=0"
  time_us: 1.52753
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.52753
  speedup: 1.0
  bound: launch
  roof_share: 0.513267
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "80x40-first-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [80, 40], dims: [0], dtype: bf16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=3x1x1 block=128x1x1 shared=0"
  time_us: 1.54453
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.54453
  speedup: 1.0
  bound: launch
  roof_share: 0.507618
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "80x40-last-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [80, 40], dims: [-1], dtype: f32, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=5x1x1 block=8x16x1 shared=0"
  time_us: 1.45041
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.48884
  speedup: 1.0265
  bound: launch
  roof_share: 0.54056
  basis: final
  ties: []
- case: "80x40-last-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [80, 40], dims: [-1], dtype: f16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=5x1x1 block=8x16x1 shared=0"
  time_us: 1.43078
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.43078
  speedup: 1.0
  bound: launch
  roof_share: 0.547974
  basis: final
  ties: []
- case: "80x40-last-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [80, 40], dims: [-1], dtype: bf16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=5x1x1 block=8x16x1 shared=0"
  time_us: 1.42953
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.42953
  speedup: 1.0
  bound: launch
  roof_share: 0.548453
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1}}
- case: "80x250-first-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [80, 250], dims: [0], dtype: f32, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=32x1x1 block=128x1x1 shared=0"
  time_us: 1.65941
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.65941
  speedup: 1.0
  bound: launch
  roof_share: 0.472477
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "80x250-first-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [80, 250], dims: [0], dtype: f16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=16x1x1 block=128x1x1 shared=0"
  time_us: 1.61728
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.61728
  speedup: 1.0
  bound: launch
  roof_share: 0.484783
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "80x250-first-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [80, 250], dims: [0], dtype: bf16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=16x1x1 block=128x1x1 shared=0"
  time_us: 1.62928
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.62928
  speedup: 1.0
  bound: launch
  roof_share: 0.481213
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "80x250-last-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [80, 250], dims: [-1], dtype: f32, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=20x1x1 block=32x4x1 shared=0"
  time_us: 1.54128
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.56069
  speedup: 1.01259
  bound: launch
  roof_share: 0.508688
  basis: final
  ties: []
- case: "80x250-last-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [80, 250], dims: [-1], dtype: f16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=20x1x1 block=32x4x1 shared=0"
  time_us: 1.52353
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.56797
  speedup: 1.02917
  bound: launch
  roof_share: 0.514614
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
- case: "80x250-last-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [80, 250], dims: [-1], dtype: bf16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=20x1x1 block=32x4x1 shared=0"
  time_us: 1.52716
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.57036
  speedup: 1.02829
  bound: launch
  roof_share: 0.513393
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
- case: "30x300-first-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [30, 300], dims: [0], dtype: f32, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=19x1x1 block=128x1x1 shared=0"
  time_us: 1.56553
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.56553
  speedup: 1.0
  bound: launch
  roof_share: 0.500808
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "30x300-first-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [30, 300], dims: [0], dtype: f16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=10x1x1 block=128x1x1 shared=0"
  time_us: 1.54853
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.54853
  speedup: 1.0
  bound: launch
  roof_share: 0.506306
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "30x300-first-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [30, 300], dims: [0], dtype: bf16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=10x1x1 block=128x1x1 shared=0"
  time_us: 1.55153
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.55153
  speedup: 1.0
  bound: launch
  roof_share: 0.505327
  basis: final
  ties: []
- case: "30x300-last-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [30, 300], dims: [-1], dtype: f32, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=8x1x1 block=32x4x1 shared=0"
  time_us: 1.54953
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.57639
  speedup: 1.01734
  bound: launch
  roof_share: 0.50598
  basis: final
  ties: []
- case: "30x300-last-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [30, 300], dims: [-1], dtype: f16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=30x1x1 block=128x1x1 shared=0"
  time_us: 1.53253
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.53253
  speedup: 1.0
  bound: launch
  roof_share: 0.511592
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
- case: "30x300-last-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [30, 300], dims: [-1], dtype: bf16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=30x1x1 block=128x1x1 shared=0"
  time_us: 1.52803
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.52803
  speedup: 1.0
  bound: launch
  roof_share: 0.513099
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
- case: "60x300-first-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [60, 300], dims: [0], dtype: f32, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=19x1x1 block=128x1x1 shared=0"
  time_us: 1.61828
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.64846
  speedup: 1.01865
  bound: launch
  roof_share: 0.484484
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "60x300-first-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [60, 300], dims: [0], dtype: f16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=19x1x1 block=128x1x1 shared=0"
  time_us: 1.60078
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.60078
  speedup: 1.0
  bound: launch
  roof_share: 0.48978
  basis: final
  ties: []
- case: "60x300-first-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [60, 300], dims: [0], dtype: bf16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=19x1x1 block=128x1x1 shared=0"
  time_us: 1.60491
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.60491
  speedup: 1.0
  bound: launch
  roof_share: 0.488522
  basis: final
  ties: []
- case: "60x300-last-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [60, 300], dims: [-1], dtype: f32, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=15x1x1 block=32x4x1 shared=0"
  time_us: 1.55578
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.63473
  speedup: 1.05075
  bound: launch
  roof_share: 0.503947
  basis: final
  ties: []
- case: "60x300-last-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [60, 300], dims: [-1], dtype: f16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=15x1x1 block=32x4x1 shared=0"
  time_us: 1.53978
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.59202
  speedup: 1.03393
  bound: launch
  roof_share: 0.509184
  basis: final
  ties: []
- case: "60x300-last-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [60, 300], dims: [-1], dtype: bf16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=15x1x1 block=32x4x1 shared=0"
  time_us: 1.54653
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.59682
  speedup: 1.03252
  bound: launch
  roof_share: 0.506961
  basis: final
  ties: []
- case: "120x300-first-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [120, 300], dims: [0], dtype: f32, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=38x1x1 block=256x1x1 shared=0"
  time_us: 1.66991
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.70249
  speedup: 1.01951
  bound: launch
  roof_share: 0.469506
  basis: final
  ties: []
- case: "120x300-first-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [120, 300], dims: [0], dtype: f16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=19x1x1 block=256x1x1 shared=0"
  time_us: 1.68628
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.71499
  speedup: 1.01703
  bound: launch
  roof_share: 0.464947
  basis: final
  ties: []
- case: "120x300-first-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [120, 300], dims: [0], dtype: bf16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=19x1x1 block=256x1x1 shared=0"
  time_us: 1.69503
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.72096
  speedup: 1.0153
  bound: launch
  roof_share: 0.462547
  basis: final
  ties: []
- case: "120x300-last-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [120, 300], dims: [-1], dtype: f32, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=30x1x1 block=32x4x1 shared=0"
  time_us: 1.55803
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.61449
  speedup: 1.03624
  bound: launch
  roof_share: 0.503219
  basis: final
  ties: []
- case: "120x300-last-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [120, 300], dims: [-1], dtype: f16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=30x1x1 block=32x4x1 shared=0"
  time_us: 1.56653
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.65565
  speedup: 1.05689
  bound: launch
  roof_share: 0.500489
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
- case: "120x300-last-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [120, 300], dims: [-1], dtype: bf16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=30x1x1 block=32x4x1 shared=0"
  time_us: 1.56803
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.6517
  speedup: 1.05336
  bound: launch
  roof_share: 0.50001
  basis: final
  ties: []
- case: "240x300-first-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [240, 300], dims: [0], dtype: f32, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=38x1x1 block=256x1x1 shared=0"
  time_us: 1.79191
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.84918
  speedup: 1.03196
  bound: launch
  roof_share: 0.43754
  basis: final
  ties: []
- case: "240x300-first-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [240, 300], dims: [0], dtype: f16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=19x1x1 block=256x1x1 shared=0"
  time_us: 1.82141
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.88054
  speedup: 1.03246
  bound: launch
  roof_share: 0.430454
  basis: final
  ties: []
- case: "240x300-first-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [240, 300], dims: [0], dtype: bf16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=19x1x1 block=256x1x1 shared=0"
  time_us: 1.85653
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.87909
  speedup: 1.01215
  bound: launch
  roof_share: 0.42231
  basis: final
  ties: []
- case: "240x300-last-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [240, 300], dims: [-1], dtype: f32, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=60x1x1 block=32x4x1 shared=0"
  time_us: 1.62516
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.72402
  speedup: 1.06084
  bound: launch
  roof_share: 0.482434
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
- case: "240x300-last-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [240, 300], dims: [-1], dtype: f16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=60x1x1 block=32x4x1 shared=0"
  time_us: 1.59603
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.73498
  speedup: 1.08706
  bound: launch
  roof_share: 0.491238
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
- case: "240x300-last-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [240, 300], dims: [-1], dtype: bf16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=60x1x1 block=32x4x1 shared=0"
  time_us: 1.60453
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.73002
  speedup: 1.07821
  bound: launch
  roof_share: 0.488636
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
- case: "100x200-first-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 200], dims: [0], dtype: f32, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=25x1x1 block=256x1x1 shared=0"
  time_us: 1.63478
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.65963
  speedup: 1.0152
  bound: launch
  roof_share: 0.479594
  basis: final
  ties: []
- case: "100x200-first-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 200], dims: [0], dtype: f16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=13x1x1 block=128x1x1 shared=0"
  time_us: 1.65428
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.65428
  speedup: 1.0
  bound: launch
  roof_share: 0.473941
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "100x200-first-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 200], dims: [0], dtype: bf16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=13x1x1 block=128x1x1 shared=0"
  time_us: 1.67203
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.67203
  speedup: 1.0
  bound: launch
  roof_share: 0.468909
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "100x200-last-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 200], dims: [-1], dtype: f32, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=25x1x1 block=32x4x1 shared=0"
  time_us: 1.53528
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.58562
  speedup: 1.03279
  bound: launch
  roof_share: 0.510676
  basis: final
  ties: []
- case: "100x200-last-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 200], dims: [-1], dtype: f16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=25x1x1 block=32x4x1 shared=0"
  time_us: 1.51591
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.51591
  speedup: 1.0
  bound: launch
  roof_share: 0.517203
  basis: final
  ties: []
- case: "100x200-last-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 200], dims: [-1], dtype: bf16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=25x1x1 block=32x4x1 shared=0"
  time_us: 1.51853
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.51853
  speedup: 1.0
  bound: launch
  roof_share: 0.516309
  basis: final
  ties: []
- case: "300x400-first-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [300, 400], dims: [0], dtype: f32, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 256, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=50x1x1 block=256x1x1 shared=0"
  time_us: 1.87078
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.95792
  speedup: 1.04658
  bound: launch
  roof_share: 0.419093
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 512, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "300x400-first-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [300, 400], dims: [0], dtype: f16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 512, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=25x1x1 block=512x1x1 shared=0"
  time_us: 1.85778
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.97777
  speedup: 1.06459
  bound: launch
  roof_share: 0.422026
  basis: final
  ties: []
- case: "300x400-first-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [300, 400], dims: [0], dtype: bf16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 512, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=25x1x1 block=512x1x1 shared=0"
  time_us: 1.89091
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.99925
  speedup: 1.0573
  bound: launch
  roof_share: 0.414633
  basis: final
  ties: []
- case: "300x400-last-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [300, 400], dims: [-1], dtype: f32, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=75x1x1 block=32x4x1 shared=0"
  time_us: 1.70478
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.7391
  speedup: 1.02013
  bound: launch
  roof_share: 0.459901
  basis: final
  ties: []
- case: "300x400-last-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [300, 400], dims: [-1], dtype: f16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=75x1x1 block=32x4x1 shared=0"
  time_us: 1.68178
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.75165
  speedup: 1.04155
  bound: launch
  roof_share: 0.466191
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1}}
- case: "300x400-last-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [300, 400], dims: [-1], dtype: bf16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=75x1x1 block=32x4x1 shared=0"
  time_us: 1.69466
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.7484
  speedup: 1.03172
  bound: launch
  roof_share: 0.462649
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1}}
- case: "900x1000-first-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [900, 1000], dims: [0], dtype: f32, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 512, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=125x1x1 block=512x1x1 shared=0"
  time_us: 3.10456
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 4.44244
  speedup: 1.43094
  bound: memory
  roof_share: 0.350744
  basis: final
  ties: []
- case: "900x1000-first-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [900, 1000], dims: [0], dtype: f16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 1024, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=63x1x1 block=1024x1x1 shared=0"
  time_us: 2.82181
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 4.47229
  speedup: 1.5849
  bound: launch
  roof_share: 0.277847
  basis: final
  ties: []
- case: "900x1000-first-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [900, 1000], dims: [0], dtype: bf16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 512, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=63x1x1 block=512x1x1 shared=0"
  time_us: 2.95821
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 4.47537
  speedup: 1.51286
  bound: launch
  roof_share: 0.265035
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 1024, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "900x1000-last-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [900, 1000], dims: [-1], dtype: f32, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=900x1x1 block=128x1x1 shared=0"
  time_us: 2.86712
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
  baseline_us: 2.86712
  speedup: 1.0
  bound: memory
  roof_share: 0.379748
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
- case: "900x1000-last-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [900, 1000], dims: [-1], dtype: f16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=225x1x1 block=64x4x1 shared=0"
  time_us: 2.30936
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
  baseline_us: 2.45614
  speedup: 1.06356
  bound: launch
  roof_share: 0.339502
  basis: final
  ties: []
- case: "900x1000-last-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [900, 1000], dims: [-1], dtype: bf16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=225x1x1 block=64x4x1 shared=0"
  time_us: 2.32102
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
  baseline_us: 2.46567
  speedup: 1.06232
  bound: launch
  roof_share: 0.337796
  basis: final
  ties: []
- case: "1000x500-first-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [1000, 500], dims: [0], dtype: f32, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 512, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=63x1x1 block=512x1x1 shared=0"
  time_us: 2.62493
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 4.21531
  speedup: 1.60588
  bound: launch
  roof_share: 0.298686
  basis: final
  ties: []
- case: "1000x500-first-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [1000, 500], dims: [0], dtype: f16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 1024, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=32x1x1 block=1024x1x1 shared=0"
  time_us: 2.65267
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 4.40334
  speedup: 1.65997
  bound: launch
  roof_share: 0.295563
  basis: final
  ties: []
- case: "1000x500-first-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [1000, 500], dims: [0], dtype: bf16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 1024, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=32x1x1 block=1024x1x1 shared=0"
  time_us: 2.83202
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 4.40432
  speedup: 1.55519
  bound: launch
  roof_share: 0.276845
  basis: final
  ties: []
- case: "1000x500-last-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [1000, 500], dims: [-1], dtype: f32, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=500x1x1 block=64x2x1 shared=0"
  time_us: 2.27172
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
  baseline_us: 2.27172
  speedup: 1.0
  bound: launch
  roof_share: 0.345126
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
- case: "1000x500-last-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [1000, 500], dims: [-1], dtype: f16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=250x1x1 block=64x4x1 shared=0"
  time_us: 1.9505
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
  baseline_us: 2.00056
  speedup: 1.02567
  bound: launch
  roof_share: 0.401965
  basis: final
  ties: []
- case: "1000x500-last-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [1000, 500], dims: [-1], dtype: bf16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=250x1x1 block=64x4x1 shared=0"
  time_us: 1.95827
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
  baseline_us: 2.00776
  speedup: 1.02527
  bound: launch
  roof_share: 0.40037
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
- case: "40x50x30-first-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [40, 50, 30], dims: [0], dtype: f32, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=47x1x1 block=128x1x1 shared=0"
  time_us: 1.67078
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.75528
  speedup: 1.05057
  bound: launch
  roof_share: 0.46926
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "40x50x30-first-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [40, 50, 30], dims: [0], dtype: f16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=24x1x1 block=256x1x1 shared=0"
  time_us: 1.61828
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.71745
  speedup: 1.06128
  bound: launch
  roof_share: 0.484484
  basis: final
  ties: []
- case: "40x50x30-first-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [40, 50, 30], dims: [0], dtype: bf16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=47x1x1 block=128x1x1 shared=0"
  time_us: 1.66028
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.71721
  speedup: 1.03429
  bound: launch
  roof_share: 0.472228
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "40x50x30-last-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [40, 50, 30], dims: [-1], dtype: f32, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=63x1x1 block=4x32x1 shared=0"
  time_us: 1.56803
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.56803
  speedup: 1.0
  bound: launch
  roof_share: 0.50001
  basis: final
  ties: []
- case: "40x50x30-last-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [40, 50, 30], dims: [-1], dtype: f16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=63x1x1 block=4x32x1 shared=0"
  time_us: 1.53053
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.53053
  speedup: 1.0
  bound: launch
  roof_share: 0.512261
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
- case: "40x50x30-last-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [40, 50, 30], dims: [-1], dtype: bf16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=63x1x1 block=4x32x1 shared=0"
  time_us: 1.53003
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.53003
  speedup: 1.0
  bound: launch
  roof_share: 0.512428
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
- case: "30x50x10-first-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [30, 50, 10], dims: [0], dtype: f32, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=16x1x1 block=128x1x1 shared=0"
  time_us: 1.56266
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.58437
  speedup: 1.01389
  bound: launch
  roof_share: 0.50173
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "30x50x10-first-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [30, 50, 10], dims: [0], dtype: f16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=16x1x1 block=128x1x1 shared=0"
  time_us: 1.55753
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.55753
  speedup: 1.0
  bound: launch
  roof_share: 0.503381
  basis: final
  ties: []
- case: "30x50x10-first-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [30, 50, 10], dims: [0], dtype: bf16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=16x1x1 block=128x1x1 shared=0"
  time_us: 1.56153
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.56153
  speedup: 1.0
  bound: launch
  roof_share: 0.502091
  basis: final
  ties: []
- case: "30x50x10-last-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [30, 50, 10], dims: [-1], dtype: f32, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=24x1x1 block=2x64x1 shared=0"
  time_us: 1.42891
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.46624
  speedup: 1.02613
  bound: launch
  roof_share: 0.548693
  basis: final
  ties: []
- case: "30x50x10-last-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [30, 50, 10], dims: [-1], dtype: f16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=24x1x1 block=2x64x1 shared=0"
  time_us: 1.41541
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.44983
  speedup: 1.02432
  bound: launch
  roof_share: 0.553927
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
- case: "30x50x10-last-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [30, 50, 10], dims: [-1], dtype: bf16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=24x1x1 block=2x64x1 shared=0"
  time_us: 1.41078
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.44909
  speedup: 1.02716
  bound: launch
  roof_share: 0.555743
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
- case: "50x40x50-first-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [50, 40, 50], dims: [0], dtype: f32, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=63x1x1 block=128x1x1 shared=0"
  time_us: 1.75028
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.81888
  speedup: 1.03919
  bound: launch
  roof_share: 0.447946
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "50x40x50-first-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [50, 40, 50], dims: [0], dtype: f16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=63x1x1 block=128x1x1 shared=0"
  time_us: 1.73228
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.7769
  speedup: 1.02576
  bound: launch
  roof_share: 0.4526
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "50x40x50-first-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [50, 40, 50], dims: [0], dtype: bf16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=63x1x1 block=128x1x1 shared=0"
  time_us: 1.75241
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.78622
  speedup: 1.01929
  bound: launch
  roof_share: 0.447403
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "50x40x50-last-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [50, 40, 50], dims: [-1], dtype: f32, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=63x1x1 block=8x32x1 shared=0"
  time_us: 1.62791
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.68305
  speedup: 1.03388
  bound: launch
  roof_share: 0.481619
  basis: final
  ties: []
- case: "50x40x50-last-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [50, 40, 50], dims: [-1], dtype: f16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=63x1x1 block=8x32x1 shared=0"
  time_us: 1.58391
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.65247
  speedup: 1.04329
  bound: launch
  roof_share: 0.494999
  basis: final
  ties: []
- case: "50x40x50-last-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [50, 40, 50], dims: [-1], dtype: bf16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=63x1x1 block=4x32x1 shared=0"
  time_us: 1.59416
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.65024
  speedup: 1.03518
  bound: launch
  roof_share: 0.491816
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
- case: "40x60x10-first-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [40, 60, 10], dims: [0], dtype: f32, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=38x1x1 block=128x1x1 shared=0"
  time_us: 1.61578
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.66591
  speedup: 1.03103
  bound: launch
  roof_share: 0.485234
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "40x60x10-first-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [40, 60, 10], dims: [0], dtype: f16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=19x1x1 block=128x1x1 shared=0"
  time_us: 1.60491
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.62539
  speedup: 1.01276
  bound: launch
  roof_share: 0.488522
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "40x60x10-first-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [40, 60, 10], dims: [0], dtype: bf16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=38x1x1 block=128x1x1 shared=0"
  time_us: 1.62453
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.62453
  speedup: 1.0
  bound: launch
  roof_share: 0.48262
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "40x60x10-last-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [40, 60, 10], dims: [-1], dtype: f32, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=38x1x1 block=2x64x1 shared=0"
  time_us: 1.46053
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.51286
  speedup: 1.03583
  bound: launch
  roof_share: 0.536812
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
- case: "40x60x10-last-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [40, 60, 10], dims: [-1], dtype: f16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=38x1x1 block=2x64x1 shared=0"
  time_us: 1.44491
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.49041
  speedup: 1.03149
  bound: launch
  roof_share: 0.542617
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
- case: "40x60x10-last-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [40, 60, 10], dims: [-1], dtype: bf16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=38x1x1 block=2x64x1 shared=0"
  time_us: 1.44966
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.49231
  speedup: 1.02942
  bound: launch
  roof_share: 0.540839
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
- case: "50x30x5-first-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [50, 30, 5], dims: [0], dtype: f32, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=19x1x1 block=128x1x1 shared=0"
  time_us: 1.56316
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.56316
  speedup: 1.0
  bound: launch
  roof_share: 0.501569
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "50x30x5-first-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [50, 30, 5], dims: [0], dtype: f16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=10x1x1 block=128x1x1 shared=0"
  time_us: 1.57778
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.57778
  speedup: 1.0
  bound: launch
  roof_share: 0.49692
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "50x30x5-first-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [50, 30, 5], dims: [0], dtype: bf16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=10x1x1 block=128x1x1 shared=0"
  time_us: 1.58878
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.58878
  speedup: 1.0
  bound: launch
  roof_share: 0.49348
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "50x30x5-last-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [50, 30, 5], dims: [-1], dtype: f32, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=12x1x1 block=1x128x1 shared=0"
  time_us: 1.37453
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.39054
  speedup: 1.01165
  bound: launch
  roof_share: 0.570399
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1}}
- case: "50x30x5-last-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [50, 30, 5], dims: [-1], dtype: f16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=24x1x1 block=2x64x1 shared=0"
  time_us: 1.38966
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.38966
  speedup: 1.0
  bound: launch
  roof_share: 0.564191
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1}}
- case: "50x30x5-last-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [50, 30, 5], dims: [-1], dtype: bf16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=24x1x1 block=2x64x1 shared=0"
  time_us: 1.38678
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.38678
  speedup: 1.0
  bound: launch
  roof_share: 0.56536
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1}}
- case: "100x200x10-first-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 200, 10], dims: [0], dtype: f32, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=125x1x1 block=256x1x1 shared=0"
  time_us: 1.90766
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.99302
  speedup: 1.04475
  bound: launch
  roof_share: 0.410992
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "100x200x10-first-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 200, 10], dims: [0], dtype: f16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=63x1x1 block=128x1x1 shared=0"
  time_us: 1.88403
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.896
  speedup: 1.00635
  bound: launch
  roof_share: 0.416146
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "100x200x10-first-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 200, 10], dims: [0], dtype: bf16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=63x1x1 block=128x1x1 shared=0"
  time_us: 1.89128
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.91357
  speedup: 1.01178
  bound: launch
  roof_share: 0.41455
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "100x200x10-last-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 200, 10], dims: [-1], dtype: f32, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=313x1x1 block=2x64x1 shared=0"
  time_us: 1.81135
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.81135
  speedup: 1.0
  bound: launch
  roof_share: 0.432844
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1}}
- case: "100x200x10-last-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 200, 10], dims: [-1], dtype: f16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=157x1x1 block=1x128x1 shared=0"
  time_us: 1.60191
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.65771
  speedup: 1.03484
  bound: launch
  roof_share: 0.489436
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1}}
- case: "100x200x10-last-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 200, 10], dims: [-1], dtype: bf16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=157x1x1 block=1x128x1 shared=0"
  time_us: 1.60278
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.65092
  speedup: 1.03003
  bound: launch
  roof_share: 0.489169
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1}}
- case: "100x200x20-first-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 200, 20], dims: [0], dtype: f32, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=250x1x1 block=256x1x1 shared=0"
  time_us: 2.18551
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 2.32941
  speedup: 1.06584
  bound: launch
  roof_share: 0.358741
  basis: final
  ties: []
- case: "100x200x20-first-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 200, 20], dims: [0], dtype: f16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=125x1x1 block=256x1x1 shared=0"
  time_us: 1.99253
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 2.03953
  speedup: 1.02359
  bound: launch
  roof_share: 0.393485
  basis: final
  ties: []
- case: "100x200x20-first-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 200, 20], dims: [0], dtype: bf16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=125x1x1 block=128x1x1 shared=0"
  time_us: 2.01891
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 2.05374
  speedup: 1.01726
  bound: launch
  roof_share: 0.388345
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "100x200x20-last-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 200, 20], dims: [-1], dtype: f32, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=625x1x1 block=4x32x1 shared=0"
  time_us: 2.04421
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
  baseline_us: 2.04421
  speedup: 1.0
  bound: launch
  roof_share: 0.383537
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
- case: "100x200x20-last-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 200, 20], dims: [-1], dtype: f16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=313x1x1 block=2x64x1 shared=0"
  time_us: 1.82261
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.83545
  speedup: 1.00705
  bound: launch
  roof_share: 0.43017
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
- case: "100x200x20-last-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 200, 20], dims: [-1], dtype: bf16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=625x1x1 block=4x32x1 shared=0"
  time_us: 1.83675
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.83675
  speedup: 1.0
  bound: launch
  roof_share: 0.426857
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
- case: "100x100x50-first-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 100, 50], dims: [0], dtype: f32, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 256, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=157x1x1 block=256x1x1 shared=0"
  time_us: 2.33572
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 2.49499
  speedup: 1.06819
  bound: launch
  roof_share: 0.33567
  basis: final
  ties: []
- case: "100x100x50-first-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 100, 50], dims: [0], dtype: f16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=157x1x1 block=256x1x1 shared=0"
  time_us: 2.09148
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 2.16385
  speedup: 1.0346
  bound: launch
  roof_share: 0.374869
  basis: final
  ties: []
- case: "100x100x50-first-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 100, 50], dims: [0], dtype: bf16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=157x1x1 block=256x1x1 shared=0"
  time_us: 2.12602
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 2.17977
  speedup: 1.02528
  bound: launch
  roof_share: 0.368779
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "100x100x50-last-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 100, 50], dims: [-1], dtype: f32, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=625x1x1 block=8x16x1 shared=0"
  time_us: 2.24895
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  baseline_us: 2.24895
  speedup: 1.0
  bound: launch
  roof_share: 0.348621
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
- case: "100x100x50-last-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 100, 50], dims: [-1], dtype: f16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=625x1x1 block=8x16x1 shared=0"
  time_us: 1.90122
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.90122
  speedup: 1.0
  bound: launch
  roof_share: 0.412383
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
- case: "100x100x50-last-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 100, 50], dims: [-1], dtype: bf16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=625x1x1 block=8x16x1 shared=0"
  time_us: 1.90705
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.90705
  speedup: 1.0
  bound: launch
  roof_share: 0.411123
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
- case: "200x20x20-first-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [200, 20, 20], dims: [0], dtype: f32, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=50x1x1 block=256x1x1 shared=0"
  time_us: 1.77991
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.84256
  speedup: 1.0352
  bound: launch
  roof_share: 0.44049
  basis: final
  ties: []
- case: "200x20x20-first-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [200, 20, 20], dims: [0], dtype: f16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=25x1x1 block=256x1x1 shared=0"
  time_us: 1.78416
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.82192
  speedup: 1.02117
  bound: launch
  roof_share: 0.439441
  basis: final
  ties: []
- case: "200x20x20-first-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [200, 20, 20], dims: [0], dtype: bf16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=25x1x1 block=128x1x1 shared=0"
  time_us: 1.82641
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.82641
  speedup: 1.0
  bound: launch
  roof_share: 0.429275
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "200x20x20-last-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [200, 20, 20], dims: [-1], dtype: f32, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=63x1x1 block=2x64x1 shared=0"
  time_us: 1.58941
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.63658
  speedup: 1.02968
  bound: launch
  roof_share: 0.493286
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1}}
- case: "200x20x20-last-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [200, 20, 20], dims: [-1], dtype: f16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=63x1x1 block=2x64x1 shared=0"
  time_us: 1.53178
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.60487
  speedup: 1.04771
  bound: launch
  roof_share: 0.511843
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1}}
- case: "200x20x20-last-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [200, 20, 20], dims: [-1], dtype: bf16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=63x1x1 block=2x64x1 shared=0"
  time_us: 1.52653
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.60184
  speedup: 1.04934
  bound: launch
  roof_share: 0.513603
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1}}
- case: "200x300x2-first-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [200, 300, 2], dims: [0], dtype: f32, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=75x1x1 block=256x1x1 shared=0"
  time_us: 1.87128
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.93031
  speedup: 1.03155
  bound: launch
  roof_share: 0.418981
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "200x300x2-first-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [200, 300, 2], dims: [0], dtype: f16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=38x1x1 block=256x1x1 shared=0"
  time_us: 1.84878
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.8846
  speedup: 1.01937
  bound: launch
  roof_share: 0.42408
  basis: final
  ties: []
- case: "200x300x2-first-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [200, 300, 2], dims: [0], dtype: bf16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=38x1x1 block=256x1x1 shared=0"
  time_us: 1.87516
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.89501
  speedup: 1.01059
  bound: launch
  roof_share: 0.418115
  basis: final
  ties: []
- case: "200x300x2-last-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [200, 300, 2], dims: [-1], dtype: f32, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=469x1x1 block=1x128x1 shared=0"
  time_us: 1.66391
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.66391
  speedup: 1.0
  bound: launch
  roof_share: 0.471199
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1}}
- case: "200x300x2-last-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [200, 300, 2], dims: [-1], dtype: f16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=469x1x1 block=1x128x1 shared=0"
  time_us: 1.52903
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.52903
  speedup: 1.0
  bound: launch
  roof_share: 0.512763
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1}}
- case: "200x300x2-last-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [200, 300, 2], dims: [-1], dtype: bf16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=235x1x1 block=1x256x1 shared=0"
  time_us: 1.51603
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.53329
  speedup: 1.01138
  bound: launch
  roof_share: 0.51716
  basis: final
  ties: []
- case: "300x30x30-first-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [300, 30, 30], dims: [0], dtype: f32, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 256, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=113x1x1 block=256x1x1 shared=0"
  time_us: 2.13313
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 2.2362
  speedup: 1.04832
  bound: launch
  roof_share: 0.367549
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 512, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "300x30x30-first-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [300, 30, 30], dims: [0], dtype: f16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 512, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=57x1x1 block=512x1x1 shared=0"
  time_us: 1.99016
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 2.15338
  speedup: 1.08202
  bound: launch
  roof_share: 0.393955
  basis: final
  ties: []
- case: "300x30x30-first-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [300, 30, 30], dims: [0], dtype: bf16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 512, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=57x1x1 block=512x1x1 shared=0"
  time_us: 2.01366
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 2.16425
  speedup: 1.07479
  bound: launch
  roof_share: 0.389357
  basis: final
  ties: []
- case: "300x30x30-last-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [300, 30, 30], dims: [-1], dtype: f32, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=282x1x1 block=4x32x1 shared=0"
  time_us: 1.91364
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.91364
  speedup: 1.0
  bound: launch
  roof_share: 0.409707
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
- case: "300x30x30-last-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [300, 30, 30], dims: [-1], dtype: f16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=282x1x1 block=4x32x1 shared=0"
  time_us: 1.69103
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.69103
  speedup: 1.0
  bound: launch
  roof_share: 0.463641
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
- case: "300x30x30-last-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [300, 30, 30], dims: [-1], dtype: bf16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=282x1x1 block=4x32x1 shared=0"
  time_us: 1.69078
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.69078
  speedup: 1.0
  bound: launch
  roof_share: 0.463709
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
- case: "50x10x5x20-first-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [50, 10, 5, 20], dims: [0], dtype: f32, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=32x1x1 block=128x1x1 shared=0"
  time_us: 1.65478
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.75717
  speedup: 1.06187
  bound: launch
  roof_share: 0.473798
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "50x10x5x20-first-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [50, 10, 5, 20], dims: [0], dtype: f16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=32x1x1 block=128x1x1 shared=0"
  time_us: 1.63903
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.69646
  speedup: 1.03504
  bound: launch
  roof_share: 0.47835
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "50x10x5x20-first-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [50, 10, 5, 20], dims: [0], dtype: bf16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=32x1x1 block=128x1x1 shared=0"
  time_us: 1.64928
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.71516
  speedup: 1.03994
  bound: launch
  roof_share: 0.475378
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "50x10x5x20-last-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [50, 10, 5, 20], dims: [-1], dtype: f32, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=40x1x1 block=2x64x1 shared=0"
  time_us: 1.53703
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.55038
  speedup: 1.00868
  bound: launch
  roof_share: 0.510095
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1}}
- case: "50x10x5x20-last-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [50, 10, 5, 20], dims: [-1], dtype: f16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=40x1x1 block=2x64x1 shared=0"
  time_us: 1.51153
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.54248
  speedup: 1.02048
  bound: launch
  roof_share: 0.5187
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1}}
- case: "50x10x5x20-last-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [50, 10, 5, 20], dims: [-1], dtype: bf16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=40x1x1 block=2x64x1 shared=0"
  time_us: 1.51053
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.5395
  speedup: 1.01918
  bound: launch
  roof_share: 0.519043
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1}}
- case: "50x30x5x4-first-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [50, 30, 5, 4], dims: [0], dtype: f32, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=38x1x1 block=128x1x1 shared=0"
  time_us: 1.59253
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.7126
  speedup: 1.0754
  bound: launch
  roof_share: 0.492318
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "50x30x5x4-first-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [50, 30, 5, 4], dims: [0], dtype: f16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=38x1x1 block=128x1x1 shared=0"
  time_us: 1.65266
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.65266
  speedup: 1.0
  bound: launch
  roof_share: 0.474407
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "50x30x5x4-first-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [50, 30, 5, 4], dims: [0], dtype: bf16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=38x1x1 block=128x1x1 shared=0"
  time_us: 1.66703
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.66703
  speedup: 1.0
  bound: launch
  roof_share: 0.470316
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "50x30x5x4-last-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [50, 30, 5, 4], dims: [-1], dtype: f32, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=59x1x1 block=1x128x1 shared=0"
  time_us: 1.43003
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.43003
  speedup: 1.0
  bound: launch
  roof_share: 0.548262
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1}}
- case: "50x30x5x4-last-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [50, 30, 5, 4], dims: [-1], dtype: f16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=59x1x1 block=1x128x1 shared=0"
  time_us: 1.40903
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.40903
  speedup: 1.0
  bound: launch
  roof_share: 0.556433
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1}}
- case: "50x30x5x4-last-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [50, 30, 5, 4], dims: [-1], dtype: bf16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=59x1x1 block=1x128x1 shared=0"
  time_us: 1.41003
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.41003
  speedup: 1.0
  bound: launch
  roof_share: 0.556038
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1}}
- case: "5x100x10x3-first-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [5, 100, 10, 3], dims: [0], dtype: f32, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=24x1x1 block=128x1x1 shared=0"
  time_us: 1.39103
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.50544
  speedup: 1.08225
  bound: launch
  roof_share: 0.563633
  basis: final
  ties: []
- case: "5x100x10x3-first-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [5, 100, 10, 3], dims: [0], dtype: f16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=12x1x1 block=128x1x1 shared=0"
  time_us: 1.42353
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.45398
  speedup: 1.02139
  bound: launch
  roof_share: 0.550765
  basis: final
  ties: []
- case: "5x100x10x3-first-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [5, 100, 10, 3], dims: [0], dtype: bf16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=24x1x1 block=128x1x1 shared=0"
  time_us: 1.45441
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.45441
  speedup: 1.0
  bound: launch
  roof_share: 0.539073
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "5x100x10x3-last-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [5, 100, 10, 3], dims: [-1], dtype: f32, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=40x1x1 block=1x128x1 shared=0"
  time_us: 1.37903
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.37903
  speedup: 1.0
  bound: launch
  roof_share: 0.568538
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
- case: "5x100x10x3-last-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [5, 100, 10, 3], dims: [-1], dtype: f16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=40x1x1 block=1x128x1 shared=0"
  time_us: 1.36053
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.36053
  speedup: 1.0
  bound: launch
  roof_share: 0.576268
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
- case: "5x100x10x3-last-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [5, 100, 10, 3], dims: [-1], dtype: bf16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=40x1x1 block=1x128x1 shared=0"
  time_us: 1.36403
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.36403
  speedup: 1.0
  bound: launch
  roof_share: 0.57479
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
- case: "10x20x10x5-first-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [10, 20, 10, 5], dims: [0], dtype: f32, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=8x1x1 block=128x1x1 shared=0"
  time_us: 1.44403
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.51297
  speedup: 1.04774
  bound: launch
  roof_share: 0.542946
  basis: final
  ties: []
- case: "10x20x10x5-first-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [10, 20, 10, 5], dims: [0], dtype: f16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=16x1x1 block=128x1x1 shared=0"
  time_us: 1.51166
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.51166
  speedup: 1.0
  bound: launch
  roof_share: 0.518657
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "10x20x10x5-first-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [10, 20, 10, 5], dims: [0], dtype: bf16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=16x1x1 block=128x1x1 shared=0"
  time_us: 1.51841
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.51841
  speedup: 1.0
  bound: launch
  roof_share: 0.516351
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "10x20x10x5-last-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [10, 20, 10, 5], dims: [-1], dtype: f32, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=16x1x1 block=1x128x1 shared=0"
  time_us: 1.39041
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.41648
  speedup: 1.01875
  bound: launch
  roof_share: 0.563886
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
- case: "10x20x10x5-last-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [10, 20, 10, 5], dims: [-1], dtype: f16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=16x1x1 block=1x128x1 shared=0"
  time_us: 1.38616
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.40046
  speedup: 1.01032
  bound: launch
  roof_share: 0.565615
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1}}
- case: "10x20x10x5-last-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [10, 20, 10, 5], dims: [-1], dtype: bf16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=16x1x1 block=1x128x1 shared=0"
  time_us: 1.38003
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.40566
  speedup: 1.01857
  bound: launch
  roof_share: 0.568126
  basis: final
  ties: []
- case: "20x30x5x5-first-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 30, 5, 5], dims: [0], dtype: f32, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=24x1x1 block=128x1x1 shared=0"
  time_us: 1.54203
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.59048
  speedup: 1.03142
  bound: launch
  roof_share: 0.508441
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "20x30x5x5-first-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 30, 5, 5], dims: [0], dtype: f16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=24x1x1 block=128x1x1 shared=0"
  time_us: 1.55116
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.55116
  speedup: 1.0
  bound: launch
  roof_share: 0.50545
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "20x30x5x5-first-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 30, 5, 5], dims: [0], dtype: bf16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=24x1x1 block=128x1x1 shared=0"
  time_us: 1.54403
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.54403
  speedup: 1.0
  bound: launch
  roof_share: 0.507782
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "20x30x5x5-last-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 30, 5, 5], dims: [-1], dtype: f32, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=24x1x1 block=1x128x1 shared=0"
  time_us: 1.38941
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.42973
  speedup: 1.02902
  bound: launch
  roof_share: 0.564292
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
- case: "20x30x5x5-last-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 30, 5, 5], dims: [-1], dtype: f16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=24x1x1 block=1x128x1 shared=0"
  time_us: 1.38078
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.41244
  speedup: 1.02293
  bound: launch
  roof_share: 0.567817
  basis: final
  ties: []
- case: "20x30x5x5-last-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 30, 5, 5], dims: [-1], dtype: bf16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=24x1x1 block=1x128x1 shared=0"
  time_us: 1.38003
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.40698
  speedup: 1.01953
  bound: launch
  roof_share: 0.568126
  basis: final
  ties: []
- case: "20x5x10x10-first-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 5, 10, 10], dims: [0], dtype: f32, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=16x1x1 block=128x1x1 shared=0"
  time_us: 1.53378
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.54879
  speedup: 1.00979
  bound: launch
  roof_share: 0.511175
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "20x5x10x10-first-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 5, 10, 10], dims: [0], dtype: f16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=16x1x1 block=128x1x1 shared=0"
  time_us: 1.52853
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.52853
  speedup: 1.0
  bound: launch
  roof_share: 0.512931
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "20x5x10x10-first-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 5, 10, 10], dims: [0], dtype: bf16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=16x1x1 block=128x1x1 shared=0"
  time_us: 1.52491
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.52491
  speedup: 1.0
  bound: launch
  roof_share: 0.51415
  basis: final
  ties: []
- case: "20x5x10x10-last-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 5, 10, 10], dims: [-1], dtype: f32, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=16x1x1 block=2x64x1 shared=0"
  time_us: 1.42753
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.44342
  speedup: 1.01113
  bound: launch
  roof_share: 0.549222
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1}}
- case: "20x5x10x10-last-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 5, 10, 10], dims: [-1], dtype: f16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=16x1x1 block=2x64x1 shared=0"
  time_us: 1.41216
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.4293
  speedup: 1.01214
  bound: launch
  roof_share: 0.555201
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
- case: "20x5x10x10-last-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 5, 10, 10], dims: [-1], dtype: bf16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=16x1x1 block=2x64x1 shared=0"
  time_us: 1.41303
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.43091
  speedup: 1.01265
  bound: launch
  roof_share: 0.554858
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
- case: "30x10x5x10-first-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [30, 10, 5, 10], dims: [0], dtype: f32, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=16x1x1 block=128x1x1 shared=0"
  time_us: 1.56278
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.58497
  speedup: 1.0142
  bound: launch
  roof_share: 0.50169
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "30x10x5x10-first-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [30, 10, 5, 10], dims: [0], dtype: f16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=16x1x1 block=128x1x1 shared=0"
  time_us: 1.56228
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.56228
  speedup: 1.0
  bound: launch
  roof_share: 0.50185
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "30x10x5x10-first-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [30, 10, 5, 10], dims: [0], dtype: bf16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=16x1x1 block=128x1x1 shared=0"
  time_us: 1.56541
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.56541
  speedup: 1.0
  bound: launch
  roof_share: 0.500848
  basis: final
  ties: []
- case: "30x10x5x10-last-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [30, 10, 5, 10], dims: [-1], dtype: f32, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=24x1x1 block=2x64x1 shared=0"
  time_us: 1.43016
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.4686
  speedup: 1.02688
  bound: launch
  roof_share: 0.548214
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1}}
- case: "30x10x5x10-last-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [30, 10, 5, 10], dims: [-1], dtype: f16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=24x1x1 block=2x64x1 shared=0"
  time_us: 1.41891
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.45138
  speedup: 1.02289
  bound: launch
  roof_share: 0.55256
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
- case: "30x10x5x10-last-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [30, 10, 5, 10], dims: [-1], dtype: bf16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=24x1x1 block=2x64x1 shared=0"
  time_us: 1.41803
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.45549
  speedup: 1.02642
  bound: launch
  roof_share: 0.552901
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
- case: "10x2x10x2-first-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [10, 2, 10, 2], dims: [0], dtype: f32, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=1x1x1 block=128x1x1 shared=0"
  time_us: 1.28541
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.35083
  speedup: 1.0509
  bound: launch
  roof_share: 0.609948
  basis: final
  ties: []
- case: "10x2x10x2-first-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [10, 2, 10, 2], dims: [0], dtype: f16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=1x1x1 block=128x1x1 shared=0"
  time_us: 1.32528
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.35067
  speedup: 1.01915
  bound: launch
  roof_share: 0.591596
  basis: final
  ties: []
- case: "10x2x10x2-first-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [10, 2, 10, 2], dims: [0], dtype: bf16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=1x1x1 block=128x1x1 shared=0"
  time_us: 1.35403
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.35403
  speedup: 1.0
  bound: launch
  roof_share: 0.579035
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "10x2x10x2-last-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [10, 2, 10, 2], dims: [-1], dtype: f32, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=1x1x1 block=1x256x1 shared=0"
  time_us: 1.21891
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.24952
  speedup: 1.02511
  bound: launch
  roof_share: 0.643225
  basis: final
  ties: []
- case: "10x2x10x2-last-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [10, 2, 10, 2], dims: [-1], dtype: f16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=1x1x1 block=1x256x1 shared=0"
  time_us: 1.21553
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.25111
  speedup: 1.02927
  bound: launch
  roof_share: 0.645011
  basis: final
  ties: []
- case: "10x2x10x2-last-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [10, 2, 10, 2], dims: [-1], dtype: bf16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=1x1x1 block=1x256x1 shared=0"
  time_us: 1.21353
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.24788
  speedup: 1.0283
  bound: launch
  roof_share: 0.646074
  basis: final
  ties: []
- case: "100x10x10x10-first-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 10, 10, 10], dims: [0], dtype: f32, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=63x1x1 block=256x1x1 shared=0"
  time_us: 1.79228
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.86171
  speedup: 1.03874
  bound: launch
  roof_share: 0.437449
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "100x10x10x10-first-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 10, 10, 10], dims: [0], dtype: f16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=32x1x1 block=128x1x1 shared=0"
  time_us: 1.78803
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.79971
  speedup: 1.00653
  bound: launch
  roof_share: 0.438489
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "100x10x10x10-first-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 10, 10, 10], dims: [0], dtype: bf16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=32x1x1 block=128x1x1 shared=0"
  time_us: 1.79541
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.81877
  speedup: 1.01301
  bound: launch
  roof_share: 0.436687
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "100x10x10x10-last-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 10, 10, 10], dims: [-1], dtype: f32, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=79x1x1 block=1x128x1 shared=0"
  time_us: 1.60153
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.62482
  speedup: 1.01454
  bound: launch
  roof_share: 0.489551
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1}}
- case: "100x10x10x10-last-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 10, 10, 10], dims: [-1], dtype: f16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=79x1x1 block=1x128x1 shared=0"
  time_us: 1.50853
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.56498
  speedup: 1.03742
  bound: launch
  roof_share: 0.519732
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1}}
- case: "100x10x10x10-last-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 10, 10, 10], dims: [-1], dtype: bf16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=79x1x1 block=1x128x1 shared=0"
  time_us: 1.51528
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.56534
  speedup: 1.03304
  bound: launch
  roof_share: 0.517416
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1}}
- case: "100x20x10x10-first-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 20, 10, 10], dims: [0], dtype: f32, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=125x1x1 block=256x1x1 shared=0"
  time_us: 1.91228
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.99009
  speedup: 1.04069
  bound: launch
  roof_share: 0.409998
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "100x20x10x10-first-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 20, 10, 10], dims: [0], dtype: f16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=63x1x1 block=256x1x1 shared=0"
  time_us: 1.86253
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.89342
  speedup: 1.01658
  bound: launch
  roof_share: 0.420949
  basis: final
  ties: []
- case: "100x20x10x10-first-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 20, 10, 10], dims: [0], dtype: bf16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=63x1x1 block=128x1x1 shared=0"
  time_us: 1.88828
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.91339
  speedup: 1.0133
  bound: launch
  roof_share: 0.415209
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "100x20x10x10-last-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 20, 10, 10], dims: [-1], dtype: f32, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=157x1x1 block=1x128x1 shared=0"
  time_us: 1.79455
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.81392
  speedup: 1.0108
  bound: launch
  roof_share: 0.436896
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1}}
- case: "100x20x10x10-last-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 20, 10, 10], dims: [-1], dtype: f16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=157x1x1 block=1x128x1 shared=0"
  time_us: 1.59678
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.6584
  speedup: 1.03859
  bound: launch
  roof_share: 0.491007
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1}}
- case: "100x20x10x10-last-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 20, 10, 10], dims: [-1], dtype: bf16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=157x1x1 block=1x128x1 shared=0"
  time_us: 1.60491
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.65465
  speedup: 1.03099
  bound: launch
  roof_share: 0.488522
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1}}
- case: "100x100x10x5-first-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 100, 10, 5], dims: [0], dtype: f32, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 256, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=157x1x1 block=256x1x1 shared=0"
  time_us: 2.34095
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 2.50238
  speedup: 1.06896
  bound: launch
  roof_share: 0.33492
  basis: final
  ties: []
- case: "100x100x10x5-first-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 100, 10, 5], dims: [0], dtype: f16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=157x1x1 block=256x1x1 shared=0"
  time_us: 2.09517
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 2.16873
  speedup: 1.03511
  bound: launch
  roof_share: 0.374208
  basis: final
  ties: []
- case: "100x100x10x5-first-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 100, 10, 5], dims: [0], dtype: bf16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=157x1x1 block=256x1x1 shared=0"
  time_us: 2.12717
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 2.18047
  speedup: 1.02506
  bound: launch
  roof_share: 0.368579
  basis: final
  ties: []
- case: "100x100x10x5-last-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 100, 10, 5], dims: [-1], dtype: f32, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=782x1x1 block=1x128x1 shared=0"
  time_us: 2.30864
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}}
  baseline_us: 2.30864
  speedup: 1.0
  bound: launch
  roof_share: 0.339608
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1}}
- case: "100x100x10x5-last-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 100, 10, 5], dims: [-1], dtype: f16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=782x1x1 block=1x128x1 shared=0"
  time_us: 1.91057
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.91057
  speedup: 1.0
  bound: launch
  roof_share: 0.410366
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1}}
- case: "100x100x10x5-last-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 100, 10, 5], dims: [-1], dtype: bf16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=782x1x1 block=1x128x1 shared=0"
  time_us: 1.91111
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.91111
  speedup: 1.0
  bound: launch
  roof_share: 0.410248
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1}}
- case: "100x10x50x10-first-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 10, 50, 10], dims: [0], dtype: f32, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 256, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=157x1x1 block=256x1x1 shared=0"
  time_us: 2.3389
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 2.49781
  speedup: 1.06794
  bound: launch
  roof_share: 0.335214
  basis: final
  ties: []
- case: "100x10x50x10-first-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 10, 50, 10], dims: [0], dtype: f16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=157x1x1 block=256x1x1 shared=0"
  time_us: 2.09456
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 2.16716
  speedup: 1.03466
  bound: launch
  roof_share: 0.374318
  basis: final
  ties: []
- case: "100x10x50x10-first-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 10, 50, 10], dims: [0], dtype: bf16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=157x1x1 block=256x1x1 shared=0"
  time_us: 2.12663
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 2.17985
  speedup: 1.02503
  bound: launch
  roof_share: 0.368672
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "100x10x50x10-last-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 10, 50, 10], dims: [-1], dtype: f32, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=391x1x1 block=1x128x1 shared=0"
  time_us: 2.27992
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  baseline_us: 2.29805
  speedup: 1.00795
  bound: launch
  roof_share: 0.343886
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1}}
- case: "100x10x50x10-last-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 10, 50, 10], dims: [-1], dtype: f16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=391x1x1 block=1x128x1 shared=0"
  time_us: 1.86385
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.91911
  speedup: 1.02965
  bound: launch
  roof_share: 0.420651
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1}}
- case: "100x10x50x10-last-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 10, 50, 10], dims: [-1], dtype: bf16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=391x1x1 block=1x128x1 shared=0"
  time_us: 1.86869
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.91558
  speedup: 1.02509
  bound: launch
  roof_share: 0.419563
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1}}
- case: "100x4x400x2-first-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 4, 400, 2], dims: [0], dtype: f32, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=200x1x1 block=256x1x1 shared=0"
  time_us: 2.06832
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 2.19041
  speedup: 1.05903
  bound: launch
  roof_share: 0.379067
  basis: final
  ties: []
- case: "100x4x400x2-first-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 4, 400, 2], dims: [0], dtype: f16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=100x1x1 block=256x1x1 shared=0"
  time_us: 1.92078
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.9754
  speedup: 1.02844
  bound: launch
  roof_share: 0.408184
  basis: final
  ties: []
- case: "100x4x400x2-first-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 4, 400, 2], dims: [0], dtype: bf16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=100x1x1 block=128x1x1 shared=0"
  time_us: 1.94853
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.99954
  speedup: 1.02618
  bound: launch
  roof_share: 0.40237
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "100x4x400x2-last-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 4, 400, 2], dims: [-1], dtype: f32, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=1250x1x1 block=1x128x1 shared=0"
  time_us: 2.09292
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
  baseline_us: 2.09292
  speedup: 1.0
  bound: launch
  roof_share: 0.374611
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 2, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 4, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 2, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 4, SPLIT: 1}}
- case: "100x4x400x2-last-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 4, 400, 2], dims: [-1], dtype: f16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=1250x1x1 block=1x128x1 shared=0"
  time_us: 1.81645
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.81645
  speedup: 1.0
  bound: launch
  roof_share: 0.431627
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 2, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 4, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 2, SPLIT: 1}}
- case: "100x4x400x2-last-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 4, 400, 2], dims: [-1], dtype: bf16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=1250x1x1 block=1x128x1 shared=0"
  time_us: 1.81493
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.81493
  speedup: 1.0
  bound: launch
  roof_share: 0.43199
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 2, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 4, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 2, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 4, SPLIT: 1}}
- case: "100x5x20x30-first-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 5, 20, 30], dims: [0], dtype: f32, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=188x1x1 block=256x1x1 shared=0"
  time_us: 2.04591
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 2.16052
  speedup: 1.05602
  bound: launch
  roof_share: 0.383219
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "100x5x20x30-first-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 5, 20, 30], dims: [0], dtype: f16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=94x1x1 block=256x1x1 shared=0"
  time_us: 1.92566
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.96666
  speedup: 1.02129
  bound: launch
  roof_share: 0.40715
  basis: final
  ties: []
- case: "100x5x20x30-first-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 5, 20, 30], dims: [0], dtype: bf16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=94x1x1 block=128x1x1 shared=0"
  time_us: 1.95903
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.99005
  speedup: 1.01584
  bound: launch
  roof_share: 0.400214
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "100x5x20x30-last-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 5, 20, 30], dims: [-1], dtype: f32, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=313x1x1 block=4x32x1 shared=0"
  time_us: 1.95889
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.95889
  speedup: 1.0
  bound: launch
  roof_share: 0.400242
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
- case: "100x5x20x30-last-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 5, 20, 30], dims: [-1], dtype: f16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=313x1x1 block=4x32x1 shared=0"
  time_us: 1.71016
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.71016
  speedup: 1.0
  bound: launch
  roof_share: 0.458456
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
- case: "100x5x20x30-last-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 5, 20, 30], dims: [-1], dtype: bf16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=313x1x1 block=4x32x1 shared=0"
  time_us: 1.71466
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.71466
  speedup: 1.0
  bound: launch
  roof_share: 0.457253
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
- case: "30x10x5x10x2-first-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [30, 10, 5, 10, 2], dims: [0], dtype: f32, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=32x1x1 block=128x1x1 shared=0"
  time_us: 1.58403
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.64323
  speedup: 1.03737
  bound: launch
  roof_share: 0.494959
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "30x10x5x10x2-first-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [30, 10, 5, 10, 2], dims: [0], dtype: f16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=32x1x1 block=128x1x1 shared=0"
  time_us: 1.59753
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.59753
  speedup: 1.0
  bound: launch
  roof_share: 0.490777
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "30x10x5x10x2-first-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [30, 10, 5, 10, 2], dims: [0], dtype: bf16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=32x1x1 block=128x1x1 shared=0"
  time_us: 1.61966
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.61966
  speedup: 1.0
  bound: launch
  roof_share: 0.484073
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "30x10x5x10x2-last-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [30, 10, 5, 10, 2], dims: [-1], dtype: f32, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=59x1x1 block=1x256x1 shared=0"
  time_us: 1.41866
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.47024
  speedup: 1.03636
  bound: launch
  roof_share: 0.552658
  basis: final
  ties: []
- case: "30x10x5x10x2-last-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [30, 10, 5, 10, 2], dims: [-1], dtype: f16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=59x1x1 block=1x256x1 shared=0"
  time_us: 1.38828
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.44289
  speedup: 1.03933
  bound: launch
  roof_share: 0.56475
  basis: final
  ties: []
- case: "30x10x5x10x2-last-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [30, 10, 5, 10, 2], dims: [-1], dtype: bf16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=59x1x1 block=1x256x1 shared=0"
  time_us: 1.38353
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.44023
  speedup: 1.04098
  bound: launch
  roof_share: 0.566689
  basis: final
  ties: []
- case: "30x5x20x5x4-first-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [30, 5, 20, 5, 4], dims: [0], dtype: f32, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=32x1x1 block=128x1x1 shared=0"
  time_us: 1.65278
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.73616
  speedup: 1.05045
  bound: launch
  roof_share: 0.474371
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "30x5x20x5x4-first-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [30, 5, 20, 5, 4], dims: [0], dtype: f16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=32x1x1 block=128x1x1 shared=0"
  time_us: 1.61503
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.65614
  speedup: 1.02546
  bound: launch
  roof_share: 0.485459
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "30x5x20x5x4-first-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [30, 5, 20, 5, 4], dims: [0], dtype: bf16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=32x1x1 block=256x1x1 shared=0"
  time_us: 1.62178
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.6705
  speedup: 1.03004
  bound: launch
  roof_share: 0.483438
  basis: final
  ties: []
- case: "30x5x20x5x4-last-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [30, 5, 20, 5, 4], dims: [-1], dtype: f32, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=59x1x1 block=1x256x1 shared=0"
  time_us: 1.47678
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.51547
  speedup: 1.0262
  bound: launch
  roof_share: 0.530905
  basis: final
  ties: []
- case: "30x5x20x5x4-last-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [30, 5, 20, 5, 4], dims: [-1], dtype: f16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=59x1x1 block=1x256x1 shared=0"
  time_us: 1.44141
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.49855
  speedup: 1.03964
  bound: launch
  roof_share: 0.543935
  basis: final
  ties: []
- case: "30x5x20x5x4-last-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [30, 5, 20, 5, 4], dims: [-1], dtype: bf16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=59x1x1 block=1x256x1 shared=0"
  time_us: 1.43728
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.49883
  speedup: 1.04282
  bound: launch
  roof_share: 0.545496
  basis: final
  ties: []
- case: "20x10x3x12x4-first-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 10, 3, 12, 4], dims: [0], dtype: f32, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=23x1x1 block=128x1x1 shared=0"
  time_us: 1.55578
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.64042
  speedup: 1.0544
  bound: launch
  roof_share: 0.503947
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "20x10x3x12x4-first-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 10, 3, 12, 4], dims: [0], dtype: f16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=23x1x1 block=128x1x1 shared=0"
  time_us: 1.57578
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.59894
  speedup: 1.0147
  bound: launch
  roof_share: 0.497551
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "20x10x3x12x4-first-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 10, 3, 12, 4], dims: [0], dtype: bf16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=23x1x1 block=256x1x1 shared=0"
  time_us: 1.57428
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.59193
  speedup: 1.01121
  bound: launch
  roof_share: 0.498025
  basis: final
  ties: []
- case: "20x10x3x12x4-last-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 10, 3, 12, 4], dims: [-1], dtype: f32, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=57x1x1 block=1x128x1 shared=0"
  time_us: 1.42666
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.42666
  speedup: 1.0
  bound: launch
  roof_share: 0.549559
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1}}
- case: "20x10x3x12x4-last-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 10, 3, 12, 4], dims: [-1], dtype: f16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=57x1x1 block=1x128x1 shared=0"
  time_us: 1.40478
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.40478
  speedup: 1.0
  bound: launch
  roof_share: 0.558116
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1}}
- case: "20x10x3x12x4-last-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 10, 3, 12, 4], dims: [-1], dtype: bf16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=57x1x1 block=1x128x1 shared=0"
  time_us: 1.40353
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.40353
  speedup: 1.0
  bound: launch
  roof_share: 0.558613
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1}}
- case: "20x5x10x5x10-first-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 5, 10, 5, 10], dims: [0], dtype: f32, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=40x1x1 block=128x1x1 shared=0"
  time_us: 1.60653
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.68875
  speedup: 1.05118
  bound: launch
  roof_share: 0.488027
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "20x5x10x5x10-first-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 5, 10, 5, 10], dims: [0], dtype: f16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=40x1x1 block=128x1x1 shared=0"
  time_us: 1.61566
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.64567
  speedup: 1.01858
  bound: launch
  roof_share: 0.485271
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "20x5x10x5x10-first-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 5, 10, 5, 10], dims: [0], dtype: bf16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=40x1x1 block=128x1x1 shared=0"
  time_us: 1.62966
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.64806
  speedup: 1.0113
  bound: launch
  roof_share: 0.481102
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "20x5x10x5x10-last-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 5, 10, 5, 10], dims: [-1], dtype: f32, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=40x1x1 block=1x128x1 shared=0"
  time_us: 1.50841
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.51799
  speedup: 1.00635
  bound: launch
  roof_share: 0.519775
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
- case: "20x5x10x5x10-last-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 5, 10, 5, 10], dims: [-1], dtype: f16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=40x1x1 block=1x128x1 shared=0"
  time_us: 1.46716
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.50711
  speedup: 1.02723
  bound: launch
  roof_share: 0.534388
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1}}
- case: "20x5x10x5x10-last-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 5, 10, 5, 10], dims: [-1], dtype: bf16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=40x1x1 block=1x128x1 shared=0"
  time_us: 1.47303
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.51063
  speedup: 1.02553
  bound: launch
  roof_share: 0.532257
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
- case: "40x2x3x2x5-first-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [40, 2, 3, 2, 5], dims: [0], dtype: f32, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=4x1x1 block=128x1x1 shared=0"
  time_us: 1.50516
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.53862
  speedup: 1.02223
  bound: launch
  roof_share: 0.520897
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "40x2x3x2x5-first-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [40, 2, 3, 2, 5], dims: [0], dtype: f16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=4x1x1 block=128x1x1 shared=0"
  time_us: 1.48353
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.48353
  speedup: 1.0
  bound: launch
  roof_share: 0.52849
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "40x2x3x2x5-first-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [40, 2, 3, 2, 5], dims: [0], dtype: bf16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=4x1x1 block=128x1x1 shared=0"
  time_us: 1.48453
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.48453
  speedup: 1.0
  bound: launch
  roof_share: 0.528134
  basis: final
  ties: []
- case: "40x2x3x2x5-last-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [40, 2, 3, 2, 5], dims: [-1], dtype: f32, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=4x1x1 block=1x128x1 shared=0"
  time_us: 1.35553
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.3937
  speedup: 1.02816
  bound: launch
  roof_share: 0.578394
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1}}
- case: "40x2x3x2x5-last-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [40, 2, 3, 2, 5], dims: [-1], dtype: f16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=4x1x1 block=1x128x1 shared=0"
  time_us: 1.32803
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.3573
  speedup: 1.02204
  bound: launch
  roof_share: 0.590371
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
- case: "40x2x3x2x5-last-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [40, 2, 3, 2, 5], dims: [-1], dtype: bf16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=4x1x1 block=1x128x1 shared=0"
  time_us: 1.32103
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.35868
  speedup: 1.0285
  bound: launch
  roof_share: 0.593499
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
- case: "15x3x5x20x12-first-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [15, 3, 5, 20, 12], dims: [0], dtype: f32, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=29x1x1 block=128x1x1 shared=0"
  time_us: 1.54566
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.65837
  speedup: 1.07292
  bound: launch
  roof_share: 0.507248
  basis: final
  ties: []
- case: "15x3x5x20x12-first-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [15, 3, 5, 20, 12], dims: [0], dtype: f16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=29x1x1 block=128x1x1 shared=0"
  time_us: 1.58703
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.61546
  speedup: 1.01791
  bound: launch
  roof_share: 0.494024
  basis: final
  ties: []
- case: "15x3x5x20x12-first-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [15, 3, 5, 20, 12], dims: [0], dtype: bf16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=57x1x1 block=128x1x1 shared=0"
  time_us: 1.61628
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.61628
  speedup: 1.0
  bound: launch
  roof_share: 0.485083
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "15x3x5x20x12-last-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [15, 3, 5, 20, 12], dims: [-1], dtype: f32, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=71x1x1 block=2x64x1 shared=0"
  time_us: 1.53141
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.53141
  speedup: 1.0
  bound: launch
  roof_share: 0.511968
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1}}
- case: "15x3x5x20x12-last-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [15, 3, 5, 20, 12], dims: [-1], dtype: f16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=36x1x1 block=1x128x1 shared=0"
  time_us: 1.48378
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.51377
  speedup: 1.02021
  bound: launch
  roof_share: 0.528401
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1}}
- case: "15x3x5x20x12-last-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [15, 3, 5, 20, 12], dims: [-1], dtype: bf16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=36x1x1 block=1x128x1 shared=0"
  time_us: 1.48578
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.5187
  speedup: 1.02215
  bound: launch
  roof_share: 0.52769
  basis: final
  ties: []
- case: "12x12x4x2x10-first-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [12, 12, 4, 2, 10], dims: [0], dtype: f32, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=8x1x1 block=128x1x1 shared=0"
  time_us: 1.45878
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.50602
  speedup: 1.03238
  bound: launch
  roof_share: 0.537456
  basis: final
  ties: []
- case: "12x12x4x2x10-first-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [12, 12, 4, 2, 10], dims: [0], dtype: f16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=15x1x1 block=128x1x1 shared=0"
  time_us: 1.50753
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.50753
  speedup: 1.0
  bound: launch
  roof_share: 0.520076
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "12x12x4x2x10-first-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [12, 12, 4, 2, 10], dims: [0], dtype: bf16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=15x1x1 block=128x1x1 shared=0"
  time_us: 1.50828
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.50828
  speedup: 1.0
  bound: launch
  roof_share: 0.519818
  basis: final
  ties: []
- case: "12x12x4x2x10-last-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [12, 12, 4, 2, 10], dims: [-1], dtype: f32, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=18x1x1 block=2x64x1 shared=0"
  time_us: 1.42991
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.4509
  speedup: 1.01468
  bound: launch
  roof_share: 0.54831
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
- case: "12x12x4x2x10-last-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [12, 12, 4, 2, 10], dims: [-1], dtype: f16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=18x1x1 block=2x64x1 shared=0"
  time_us: 1.41741
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.43632
  speedup: 1.01334
  bound: launch
  roof_share: 0.553145
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
- case: "12x12x4x2x10-last-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [12, 12, 4, 2, 10], dims: [-1], dtype: bf16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=18x1x1 block=2x64x1 shared=0"
  time_us: 1.41278
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.43319
  speedup: 1.01445
  bound: launch
  roof_share: 0.554956
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
- case: "5x5x5x2x10-first-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [5, 5, 5, 2, 10], dims: [0], dtype: f32, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=4x1x1 block=128x1x1 shared=0"
  time_us: 1.35941
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.43831
  speedup: 1.05804
  bound: launch
  roof_share: 0.576745
  basis: final
  ties: []
- case: "5x5x5x2x10-first-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [5, 5, 5, 2, 10], dims: [0], dtype: f16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=2x1x1 block=128x1x1 shared=0"
  time_us: 1.36778
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.40712
  speedup: 1.02876
  bound: launch
  roof_share: 0.573214
  basis: final
  ties: []
- case: "5x5x5x2x10-first-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [5, 5, 5, 2, 10], dims: [0], dtype: bf16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=2x1x1 block=128x1x1 shared=0"
  time_us: 1.38703
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.40146
  speedup: 1.0104
  bound: launch
  roof_share: 0.565259
  basis: final
  ties: []
- case: "5x5x5x2x10-last-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [5, 5, 5, 2, 10], dims: [-1], dtype: f32, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=8x1x1 block=4x32x1 shared=0"
  time_us: 1.41878
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.41878
  speedup: 1.0
  bound: launch
  roof_share: 0.552609
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1}}
- case: "5x5x5x2x10-last-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [5, 5, 5, 2, 10], dims: [-1], dtype: f16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=4x1x1 block=2x64x1 shared=0"
  time_us: 1.36366
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.38184
  speedup: 1.01333
  bound: launch
  roof_share: 0.574948
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1}}
- case: "5x5x5x2x10-last-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [5, 5, 5, 2, 10], dims: [-1], dtype: bf16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=4x1x1 block=2x64x1 shared=0"
  time_us: 1.36216
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.38335
  speedup: 1.01556
  bound: launch
  roof_share: 0.575581
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1}}
- case: "2x4x8x2x4-first-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [2, 4, 8, 2, 4], dims: [0], dtype: f32, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=1x1x1 block=256x1x1 shared=0"
  time_us: 1.21666
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.24284
  speedup: 1.02152
  bound: launch
  roof_share: 0.644415
  basis: final
  ties: []
- case: "2x4x8x2x4-first-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [2, 4, 8, 2, 4], dims: [0], dtype: f16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=1x1x1 block=128x1x1 shared=0"
  time_us: 1.21391
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.21391
  speedup: 1.0
  bound: launch
  roof_share: 0.645875
  basis: final
  ties: []
- case: "2x4x8x2x4-first-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [2, 4, 8, 2, 4], dims: [0], dtype: bf16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=1x1x1 block=128x1x1 shared=0"
  time_us: 1.21078
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.21078
  speedup: 1.0
  bound: launch
  roof_share: 0.647542
  basis: final
  ties: []
- case: "2x4x8x2x4-last-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [2, 4, 8, 2, 4], dims: [-1], dtype: f32, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=1x1x1 block=1x128x1 shared=0"
  time_us: 1.23728
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.23728
  speedup: 1.0
  bound: launch
  roof_share: 0.633673
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1}}
- case: "2x4x8x2x4-last-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [2, 4, 8, 2, 4], dims: [-1], dtype: f16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=1x1x1 block=1x128x1 shared=0"
  time_us: 1.24603
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.24603
  speedup: 1.0
  bound: launch
  roof_share: 0.629223
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1}}
- case: "2x4x8x2x4-last-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [2, 4, 8, 2, 4], dims: [-1], dtype: bf16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=1x1x1 block=1x128x1 shared=0"
  time_us: 1.24366
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.24366
  speedup: 1.0
  bound: launch
  roof_share: 0.630424
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1}}
- case: "100x10x10x5x10-first-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 10, 10, 5, 10], dims: [0], dtype: f32, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 256, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=157x1x1 block=256x1x1 shared=0"
  time_us: 2.33644
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 2.49562
  speedup: 1.06813
  bound: launch
  roof_share: 0.335567
  basis: final
  ties: []
- case: "100x10x10x5x10-first-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 10, 10, 5, 10], dims: [0], dtype: f16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=157x1x1 block=256x1x1 shared=0"
  time_us: 2.09302
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 2.16404
  speedup: 1.03393
  bound: launch
  roof_share: 0.374593
  basis: final
  ties: []
- case: "100x10x10x5x10-first-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 10, 10, 5, 10], dims: [0], dtype: bf16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=157x1x1 block=256x1x1 shared=0"
  time_us: 2.12848
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 2.17991
  speedup: 1.02416
  bound: launch
  roof_share: 0.368353
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "100x10x10x5x10-last-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 10, 10, 5, 10], dims: [-1], dtype: f32, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=391x1x1 block=1x128x1 shared=0"
  time_us: 2.28069
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  baseline_us: 2.29829
  speedup: 1.00771
  bound: launch
  roof_share: 0.343769
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1}}
- case: "100x10x10x5x10-last-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 10, 10, 5, 10], dims: [-1], dtype: f16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=391x1x1 block=1x128x1 shared=0"
  time_us: 1.86135
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.91719
  speedup: 1.03
  bound: launch
  roof_share: 0.421215
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1}}
- case: "100x10x10x5x10-last-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 10, 10, 5, 10], dims: [-1], dtype: bf16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=391x1x1 block=1x128x1 shared=0"
  time_us: 1.86152
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.92091
  speedup: 1.0319
  bound: launch
  roof_share: 0.421178
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1}}
- case: "100x20x10x2x10-first-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 20, 10, 2, 10], dims: [0], dtype: f32, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=250x1x1 block=256x1x1 shared=0"
  time_us: 2.18526
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 2.33212
  speedup: 1.0672
  bound: launch
  roof_share: 0.358781
  basis: final
  ties: []
- case: "100x20x10x2x10-first-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 20, 10, 2, 10], dims: [0], dtype: f16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=125x1x1 block=256x1x1 shared=0"
  time_us: 1.99153
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 2.03695
  speedup: 1.0228
  bound: launch
  roof_share: 0.393683
  basis: final
  ties: []
- case: "100x20x10x2x10-first-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 20, 10, 2, 10], dims: [0], dtype: bf16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=125x1x1 block=128x1x1 shared=0"
  time_us: 2.01591
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 2.05
  speedup: 1.01691
  bound: launch
  roof_share: 0.388922
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "100x20x10x2x10-last-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 20, 10, 2, 10], dims: [-1], dtype: f32, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=313x1x1 block=1x128x1 shared=0"
  time_us: 2.11291
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  baseline_us: 2.1383
  speedup: 1.01202
  bound: launch
  roof_share: 0.371067
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1}}
- case: "100x20x10x2x10-last-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 20, 10, 2, 10], dims: [-1], dtype: f16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=313x1x1 block=1x128x1 shared=0"
  time_us: 1.78962
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.84157
  speedup: 1.02903
  bound: launch
  roof_share: 0.4381
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1}}
- case: "100x20x10x2x10-last-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 20, 10, 2, 10], dims: [-1], dtype: bf16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=313x1x1 block=1x128x1 shared=0"
  time_us: 1.79108
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.84068
  speedup: 1.02769
  bound: launch
  roof_share: 0.437741
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1}}
- case: "10x50x40x10x2-first-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [10, 50, 40, 10, 2], dims: [0], dtype: f32, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=313x1x1 block=128x1x1 shared=0"
  time_us: 2.10002
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 2.23705
  speedup: 1.06525
  bound: launch
  roof_share: 0.373344
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "10x50x40x10x2-first-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [10, 50, 40, 10, 2], dims: [0], dtype: f16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=313x1x1 block=128x1x1 shared=0"
  time_us: 1.88075
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.966
  speedup: 1.04533
  bound: launch
  roof_share: 0.416872
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "10x50x40x10x2-first-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [10, 50, 40, 10, 2], dims: [0], dtype: bf16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=313x1x1 block=128x1x1 shared=0"
  time_us: 1.89408
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 1.9664
  speedup: 1.03818
  bound: launch
  roof_share: 0.413937
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "10x50x40x10x2-last-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [10, 50, 40, 10, 2], dims: [-1], dtype: f32, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 2, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=782x1x1 block=1x128x1 shared=0"
  time_us: 2.27433
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
  baseline_us: 2.28233
  speedup: 1.00352
  bound: launch
  roof_share: 0.34473
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 4, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 4, SPLIT: 1}}
- case: "10x50x40x10x2-last-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [10, 50, 40, 10, 2], dims: [-1], dtype: f16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 2, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=782x1x1 block=1x128x1 shared=0"
  time_us: 1.88048
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.9314
  speedup: 1.02708
  bound: launch
  roof_share: 0.416932
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 4, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 2, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 4, SPLIT: 1}}
- case: "10x50x40x10x2-last-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [10, 50, 40, 10, 2], dims: [-1], dtype: bf16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 2, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=782x1x1 block=1x128x1 shared=0"
  time_us: 1.87111
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
  baseline_us: 1.93037
  speedup: 1.03167
  bound: launch
  roof_share: 0.419018
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 4, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 2, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 4, SPLIT: 1}}
- case: "40x20x50x10x2-first-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [40, 20, 50, 10, 2], dims: [0], dtype: f32, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=625x1x1 block=128x1x1 shared=0"
  time_us: 2.78566
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 3.13928
  speedup: 1.12695
  bound: memory
  roof_share: 0.355755
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "40x20x50x10x2-first-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [40, 20, 50, 10, 2], dims: [0], dtype: f16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=625x1x1 block=128x1x1 shared=0"
  time_us: 2.24291
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 2.41113
  speedup: 1.075
  bound: launch
  roof_share: 0.34956
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "40x20x50x10x2-first-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [40, 20, 50, 10, 2], dims: [0], dtype: bf16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=625x1x1 block=128x1x1 shared=0"
  time_us: 2.26441
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 2.41258
  speedup: 1.06544
  bound: launch
  roof_share: 0.346241
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "40x20x50x10x2-last-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [40, 20, 50, 10, 2], dims: [-1], dtype: f32, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 2, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=1563x1x1 block=1x128x1 shared=0"
  time_us: 3.08852
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
  baseline_us: 3.16496
  speedup: 1.02475
  bound: memory
  roof_share: 0.469566
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 4, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 2, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 4, SPLIT: 1}}
- case: "40x20x50x10x2-last-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [40, 20, 50, 10, 2], dims: [-1], dtype: f16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 2, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=1563x1x1 block=1x128x1 shared=0"
  time_us: 2.28415
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
  baseline_us: 2.88226
  speedup: 1.26185
  bound: launch
  roof_share: 0.343248
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 4, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 2, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 4, SPLIT: 1}}
- case: "40x20x50x10x2-last-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [40, 20, 50, 10, 2], dims: [-1], dtype: bf16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 2, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=1563x1x1 block=1x128x1 shared=0"
  time_us: 2.29324
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
  baseline_us: 2.8864
  speedup: 1.25866
  bound: launch
  roof_share: 0.341888
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 4, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 2, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 4, SPLIT: 1}}
- case: "60x10x50x10x2-first-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [60, 10, 50, 10, 2], dims: [0], dtype: f32, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=313x1x1 block=128x1x1 shared=0"
  time_us: 2.49678
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 2.68743
  speedup: 1.07636
  bound: launch
  roof_share: 0.314018
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "60x10x50x10x2-first-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [60, 10, 50, 10, 2], dims: [0], dtype: f16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=313x1x1 block=128x1x1 shared=0"
  time_us: 2.1336
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 2.18819
  speedup: 1.02558
  bound: launch
  roof_share: 0.367468
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "60x10x50x10x2-first-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [60, 10, 50, 10, 2], dims: [0], dtype: bf16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=313x1x1 block=128x1x1 shared=0"
  time_us: 2.15974
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 2.20049
  speedup: 1.01887
  bound: launch
  roof_share: 0.36302
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
- case: "60x10x50x10x2-last-fwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [60, 10, 50, 10, 2], dims: [-1], dtype: f32, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=2344x1x1 block=1x128x1 shared=0"
  time_us: 2.72109
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
  baseline_us: 2.72109
  speedup: 1.0
  bound: memory
  roof_share: 0.399728
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 2, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 4, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 2, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 4, SPLIT: 1}}
- case: "60x10x50x10x2-last-fwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [60, 10, 50, 10, 2], dims: [-1], dtype: f16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 2, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=1172x1x1 block=1x128x1 shared=0"
  time_us: 2.04703
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
  baseline_us: 2.408
  speedup: 1.17634
  bound: launch
  roof_share: 0.383009
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 4, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 2, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 4, SPLIT: 1}}
- case: "60x10x50x10x2-last-fwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [60, 10, 50, 10, 2], dims: [-1], dtype: bf16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 2, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=1172x1x1 block=1x128x1 shared=0"
  time_us: 2.04558
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
  baseline_us: 2.41556
  speedup: 1.18087
  bound: launch
  roof_share: 0.38328
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 4, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 2, SPLIT: 1}}
- case: "512-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [512], dims: [-1], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=1x1x1 block=256x1x1 shared=0"
  time_us: 1.26153
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.27331
  speedup: 1.00934
  bound: launch
  roof_share: 0.621492
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "512-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [512], dims: [-1], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=1x1x1 block=256x1x1 shared=0"
  time_us: 1.26566
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.29419
  speedup: 1.02254
  bound: launch
  roof_share: 0.619466
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "512-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [512], dims: [-1], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=1x1x1 block=256x1x1 shared=0"
  time_us: 1.25928
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.29599
  speedup: 1.02915
  bound: launch
  roof_share: 0.622602
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "20x20-first-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 20], dims: [0], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=1x1x1 block=256x1x1 shared=0"
  time_us: 1.26528
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.27658
  speedup: 1.00893
  bound: launch
  roof_share: 0.61965
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "20x20-first-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 20], dims: [0], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=1x1x1 block=256x1x1 shared=0"
  time_us: 1.25528
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.29555
  speedup: 1.03208
  bound: launch
  roof_share: 0.624586
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "20x20-first-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 20], dims: [0], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=1x1x1 block=256x1x1 shared=0"
  time_us: 1.25828
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.29459
  speedup: 1.02886
  bound: launch
  roof_share: 0.623097
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "20x20-last-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 20], dims: [-1], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=1x1x1 block=256x1x1 shared=0"
  time_us: 1.26116
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.27456
  speedup: 1.01062
  bound: launch
  roof_share: 0.621677
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "20x20-last-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 20], dims: [-1], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=1x1x1 block=256x1x1 shared=0"
  time_us: 1.25341
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.31655
  speedup: 1.05038
  bound: launch
  roof_share: 0.62552
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "20x20-last-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 20], dims: [-1], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=1x1x1 block=256x1x1 shared=0"
  time_us: 1.25728
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.30438
  speedup: 1.03746
  bound: launch
  roof_share: 0.623593
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "20x40-first-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 40], dims: [0], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=4x1x1 block=256x1x1 shared=0"
  time_us: 1.29503
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.31134
  speedup: 1.01259
  bound: launch
  roof_share: 0.605415
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "20x40-first-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 40], dims: [0], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=1x1x1 block=256x1x1 shared=0"
  time_us: 1.28003
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.3125
  speedup: 1.02536
  bound: launch
  roof_share: 0.612509
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "20x40-first-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 40], dims: [0], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=1x1x1 block=256x1x1 shared=0"
  time_us: 1.28391
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.31457
  speedup: 1.02388
  bound: launch
  roof_share: 0.610661
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "20x40-last-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 40], dims: [-1], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=2x1x1 block=512x1x1 shared=0"
  time_us: 1.29341
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.29982
  speedup: 1.00496
  bound: launch
  roof_share: 0.606176
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
- case: "20x40-last-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 40], dims: [-1], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=1x1x1 block=256x1x1 shared=0"
  time_us: 1.27291
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.29868
  speedup: 1.02025
  bound: launch
  roof_share: 0.615938
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "20x40-last-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 40], dims: [-1], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=1x1x1 block=256x1x1 shared=0"
  time_us: 1.27553
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.29736
  speedup: 1.01711
  bound: launch
  roof_share: 0.61467
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "20x80-first-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 80], dims: [0], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=4x1x1 block=512x1x1 shared=0"
  time_us: 1.31003
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.35414
  speedup: 1.03367
  bound: launch
  roof_share: 0.598483
  basis: final
  ties: []
- case: "20x80-first-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 80], dims: [0], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=4x1x1 block=256x1x1 shared=0"
  time_us: 1.31203
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.37083
  speedup: 1.04481
  bound: launch
  roof_share: 0.597571
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "20x80-first-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 80], dims: [0], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=4x1x1 block=256x1x1 shared=0"
  time_us: 1.30753
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.35999
  speedup: 1.04012
  bound: launch
  roof_share: 0.599627
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "20x80-last-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 80], dims: [-1], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=4x1x1 block=512x1x1 shared=0"
  time_us: 1.30066
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.34307
  speedup: 1.03261
  bound: launch
  roof_share: 0.602797
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "20x80-last-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 80], dims: [-1], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=4x1x1 block=256x1x1 shared=0"
  time_us: 1.30078
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.33199
  speedup: 1.02399
  bound: launch
  roof_share: 0.602739
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "20x80-last-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 80], dims: [-1], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=4x1x1 block=256x1x1 shared=0"
  time_us: 1.30153
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.33192
  speedup: 1.02335
  bound: launch
  roof_share: 0.602391
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "20x160-first-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 160], dims: [0], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=13x1x1 block=256x1x1 shared=0"
  time_us: 1.35178
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.38729
  speedup: 1.02627
  bound: launch
  roof_share: 0.579999
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "20x160-first-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 160], dims: [0], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=7x1x1 block=256x1x1 shared=0"
  time_us: 1.34128
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.41003
  speedup: 1.05126
  bound: launch
  roof_share: 0.584539
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
- case: "20x160-first-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 160], dims: [0], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=7x1x1 block=256x1x1 shared=0"
  time_us: 1.34128
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.40813
  speedup: 1.04984
  bound: launch
  roof_share: 0.584539
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
- case: "20x160-last-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 160], dims: [-1], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=13x1x1 block=256x1x1 shared=0"
  time_us: 1.34878
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.37621
  speedup: 1.02034
  bound: launch
  roof_share: 0.581289
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "20x160-last-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 160], dims: [-1], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=7x1x1 block=256x1x1 shared=0"
  time_us: 1.33378
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.37927
  speedup: 1.03411
  bound: launch
  roof_share: 0.587826
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "20x160-last-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 160], dims: [-1], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=7x1x1 block=256x1x1 shared=0"
  time_us: 1.33678
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.38159
  speedup: 1.03352
  bound: launch
  roof_share: 0.586507
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "20x320-first-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 320], dims: [0], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=25x1x1 block=256x1x1 shared=0"
  time_us: 1.37591
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.40894
  speedup: 1.02401
  bound: launch
  roof_share: 0.569829
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "20x320-first-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 320], dims: [0], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=13x1x1 block=256x1x1 shared=0"
  time_us: 1.36866
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.43528
  speedup: 1.04868
  bound: launch
  roof_share: 0.572847
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
- case: "20x320-first-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 320], dims: [0], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=13x1x1 block=256x1x1 shared=0"
  time_us: 1.37066
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.43912
  speedup: 1.04995
  bound: launch
  roof_share: 0.572012
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
- case: "20x320-last-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 320], dims: [-1], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=25x1x1 block=256x1x1 shared=0"
  time_us: 1.36828
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.3937
  speedup: 1.01858
  bound: launch
  roof_share: 0.573004
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "20x320-last-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 320], dims: [-1], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=13x1x1 block=256x1x1 shared=0"
  time_us: 1.36266
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.40914
  speedup: 1.03411
  bound: launch
  roof_share: 0.57537
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "20x320-last-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 320], dims: [-1], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=13x1x1 block=256x1x1 shared=0"
  time_us: 1.35828
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.40317
  speedup: 1.03305
  bound: launch
  roof_share: 0.577223
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "40x40-first-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [40, 40], dims: [0], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=7x1x1 block=256x1x1 shared=0"
  time_us: 1.32328
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.34969
  speedup: 1.01996
  bound: launch
  roof_share: 0.59249
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
- case: "40x40-first-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [40, 40], dims: [0], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=4x1x1 block=256x1x1 shared=0"
  time_us: 1.30741
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.35807
  speedup: 1.03875
  bound: launch
  roof_share: 0.599684
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "40x40-first-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [40, 40], dims: [0], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=4x1x1 block=256x1x1 shared=0"
  time_us: 1.30853
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.35691
  speedup: 1.03697
  bound: launch
  roof_share: 0.599169
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "40x40-last-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [40, 40], dims: [-1], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=4x1x1 block=512x1x1 shared=0"
  time_us: 1.30591
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.34641
  speedup: 1.03102
  bound: launch
  roof_share: 0.600373
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "40x40-last-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [40, 40], dims: [-1], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=4x1x1 block=256x1x1 shared=0"
  time_us: 1.31041
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.33884
  speedup: 1.0217
  bound: launch
  roof_share: 0.598312
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "40x40-last-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [40, 40], dims: [-1], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=4x1x1 block=256x1x1 shared=0"
  time_us: 1.31316
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.33467
  speedup: 1.01638
  bound: launch
  roof_share: 0.597059
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "40x80-first-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [40, 80], dims: [0], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=13x1x1 block=256x1x1 shared=0"
  time_us: 1.34928
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.39083
  speedup: 1.0308
  bound: launch
  roof_share: 0.581073
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "40x80-first-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [40, 80], dims: [0], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=7x1x1 block=256x1x1 shared=0"
  time_us: 1.33428
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.40776
  speedup: 1.05507
  bound: launch
  roof_share: 0.587606
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
- case: "40x80-first-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [40, 80], dims: [0], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=7x1x1 block=256x1x1 shared=0"
  time_us: 1.33778
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.40604
  speedup: 1.05102
  bound: launch
  roof_share: 0.586068
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
- case: "40x80-last-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [40, 80], dims: [-1], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=13x1x1 block=256x1x1 shared=0"
  time_us: 1.34853
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.37805
  speedup: 1.02189
  bound: launch
  roof_share: 0.581396
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "40x80-last-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [40, 80], dims: [-1], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=7x1x1 block=256x1x1 shared=0"
  time_us: 1.34303
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.3886
  speedup: 1.03393
  bound: launch
  roof_share: 0.583777
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
- case: "40x80-last-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [40, 80], dims: [-1], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=7x1x1 block=256x1x1 shared=0"
  time_us: 1.34503
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.38867
  speedup: 1.03244
  bound: launch
  roof_share: 0.582909
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
- case: "40x160-first-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [40, 160], dims: [0], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=25x1x1 block=256x1x1 shared=0"
  time_us: 1.37503
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.40716
  speedup: 1.02337
  bound: launch
  roof_share: 0.570192
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "40x160-first-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [40, 160], dims: [0], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=13x1x1 block=256x1x1 shared=0"
  time_us: 1.36641
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.4405
  speedup: 1.05423
  bound: launch
  roof_share: 0.573791
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
- case: "40x160-first-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [40, 160], dims: [0], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=13x1x1 block=256x1x1 shared=0"
  time_us: 1.37041
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.43367
  speedup: 1.04616
  bound: launch
  roof_share: 0.572116
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
- case: "40x160-last-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [40, 160], dims: [-1], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=25x1x1 block=256x1x1 shared=0"
  time_us: 1.36778
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.40034
  speedup: 1.0238
  bound: launch
  roof_share: 0.573214
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "40x160-last-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [40, 160], dims: [-1], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=13x1x1 block=256x1x1 shared=0"
  time_us: 1.36853
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.40878
  speedup: 1.02941
  bound: launch
  roof_share: 0.5729
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "40x160-last-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [40, 160], dims: [-1], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=13x1x1 block=256x1x1 shared=0"
  time_us: 1.36941
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.41215
  speedup: 1.03121
  bound: launch
  roof_share: 0.572534
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "80x40-first-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [80, 40], dims: [0], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=13x1x1 block=256x1x1 shared=0"
  time_us: 1.35328
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.38992
  speedup: 1.02708
  bound: launch
  roof_share: 0.579356
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "80x40-first-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [80, 40], dims: [0], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=7x1x1 block=256x1x1 shared=0"
  time_us: 1.33653
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.40311
  speedup: 1.04982
  bound: launch
  roof_share: 0.586616
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
- case: "80x40-first-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [80, 40], dims: [0], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=7x1x1 block=256x1x1 shared=0"
  time_us: 1.33216
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.39553
  speedup: 1.04757
  bound: launch
  roof_share: 0.588543
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
- case: "80x40-last-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [80, 40], dims: [-1], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=13x1x1 block=256x1x1 shared=0"
  time_us: 1.35803
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.3893
  speedup: 1.02302
  bound: launch
  roof_share: 0.577329
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "80x40-last-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [80, 40], dims: [-1], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=7x1x1 block=256x1x1 shared=0"
  time_us: 1.34428
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.38445
  speedup: 1.02988
  bound: launch
  roof_share: 0.583235
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "80x40-last-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [80, 40], dims: [-1], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=7x1x1 block=256x1x1 shared=0"
  time_us: 1.34553
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.38479
  speedup: 1.02918
  bound: launch
  roof_share: 0.582693
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "80x250-first-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [80, 250], dims: [0], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=20x1x1 block=512x1x1 shared=0"
  time_us: 1.42266
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.45538
  speedup: 1.023
  bound: launch
  roof_share: 0.551104
  basis: final
  ties: []
- case: "80x250-first-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [80, 250], dims: [0], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=20x1x1 block=512x1x1 shared=0"
  time_us: 1.40403
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.52765
  speedup: 1.08805
  bound: launch
  roof_share: 0.558414
  basis: final
  ties: []
- case: "80x250-first-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [80, 250], dims: [0], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=20x1x1 block=512x1x1 shared=0"
  time_us: 1.40766
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.53133
  speedup: 1.08786
  bound: launch
  roof_share: 0.556976
  basis: final
  ties: []
- case: "80x250-last-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [80, 250], dims: [-1], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=40x1x1 block=512x1x1 shared=0"
  time_us: 1.42103
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.44823
  speedup: 1.01914
  bound: launch
  roof_share: 0.551734
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "80x250-last-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [80, 250], dims: [-1], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=20x1x1 block=512x1x1 shared=0"
  time_us: 1.40378
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.49634
  speedup: 1.06594
  bound: launch
  roof_share: 0.558514
  basis: final
  ties: []
- case: "80x250-last-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [80, 250], dims: [-1], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=40x1x1 block=256x1x1 shared=0"
  time_us: 1.41703
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.48741
  speedup: 1.04967
  bound: launch
  roof_share: 0.553291
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
- case: "30x300-first-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [30, 300], dims: [0], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=18x1x1 block=256x1x1 shared=0"
  time_us: 1.39128
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.42858
  speedup: 1.02681
  bound: launch
  roof_share: 0.563532
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "30x300-first-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [30, 300], dims: [0], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=18x1x1 block=256x1x1 shared=0"
  time_us: 1.37491
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.43672
  speedup: 1.04496
  bound: launch
  roof_share: 0.570243
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
- case: "30x300-first-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [30, 300], dims: [0], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=18x1x1 block=256x1x1 shared=0"
  time_us: 1.38703
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.42753
  speedup: 1.0292
  bound: launch
  roof_share: 0.565259
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "30x300-last-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [30, 300], dims: [-1], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=18x1x1 block=256x1x1 shared=0"
  time_us: 1.37603
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.40552
  speedup: 1.02143
  bound: launch
  roof_share: 0.569777
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "30x300-last-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [30, 300], dims: [-1], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=18x1x1 block=256x1x1 shared=0"
  time_us: 1.37666
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.46117
  speedup: 1.06139
  bound: launch
  roof_share: 0.569519
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "30x300-last-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [30, 300], dims: [-1], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=18x1x1 block=256x1x1 shared=0"
  time_us: 1.36753
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.447
  speedup: 1.05811
  bound: launch
  roof_share: 0.573319
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "60x300-first-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [60, 300], dims: [0], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=18x1x1 block=512x1x1 shared=0"
  time_us: 1.41566
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.44847
  speedup: 1.02318
  bound: launch
  roof_share: 0.553829
  basis: final
  ties: []
- case: "60x300-first-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [60, 300], dims: [0], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=18x1x1 block=512x1x1 shared=0"
  time_us: 1.39953
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.45908
  speedup: 1.04255
  bound: launch
  roof_share: 0.56021
  basis: final
  ties: []
- case: "60x300-first-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [60, 300], dims: [0], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=18x1x1 block=512x1x1 shared=0"
  time_us: 1.39253
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.4591
  speedup: 1.04781
  bound: launch
  roof_share: 0.563026
  basis: final
  ties: []
- case: "60x300-last-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [60, 300], dims: [-1], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=36x1x1 block=512x1x1 shared=0"
  time_us: 1.41803
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.43925
  speedup: 1.01497
  bound: launch
  roof_share: 0.552901
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "60x300-last-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [60, 300], dims: [-1], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=18x1x1 block=512x1x1 shared=0"
  time_us: 1.39203
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.48829
  speedup: 1.06915
  bound: launch
  roof_share: 0.563228
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "60x300-last-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [60, 300], dims: [-1], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=18x1x1 block=256x1x1 shared=0"
  time_us: 1.40341
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.47106
  speedup: 1.04821
  bound: launch
  roof_share: 0.558663
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "120x300-first-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [120, 300], dims: [0], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=36x1x1 block=512x1x1 shared=0"
  time_us: 1.49041
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.50818
  speedup: 1.01193
  bound: launch
  roof_share: 0.526052
  basis: final
  ties: []
- case: "120x300-first-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [120, 300], dims: [0], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=36x1x1 block=512x1x1 shared=0"
  time_us: 1.44653
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.48691
  speedup: 1.02791
  bound: launch
  roof_share: 0.542008
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "120x300-first-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [120, 300], dims: [0], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=36x1x1 block=512x1x1 shared=0"
  time_us: 1.44953
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.48384
  speedup: 1.02367
  bound: launch
  roof_share: 0.540886
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "120x300-last-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [120, 300], dims: [-1], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=141x1x1 block=256x1x1 shared=0"
  time_us: 1.47791
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.4927
  speedup: 1.01001
  bound: launch
  roof_share: 0.530501
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "120x300-last-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [120, 300], dims: [-1], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=36x1x1 block=512x1x1 shared=0"
  time_us: 1.43603
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.51894
  speedup: 1.05773
  bound: launch
  roof_share: 0.545971
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "120x300-last-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [120, 300], dims: [-1], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=36x1x1 block=512x1x1 shared=0"
  time_us: 1.44141
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.50443
  speedup: 1.04373
  bound: launch
  roof_share: 0.543935
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "240x300-first-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [240, 300], dims: [0], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=71x1x1 block=256x1x1 shared=0"
  time_us: 1.65828
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.65828
  speedup: 1.0
  bound: launch
  roof_share: 0.472798
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
- case: "240x300-first-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [240, 300], dims: [0], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=36x1x1 block=512x1x1 shared=0"
  time_us: 1.49378
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.5314
  speedup: 1.02518
  bound: launch
  roof_share: 0.524863
  basis: final
  ties: []
- case: "240x300-first-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [240, 300], dims: [0], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=36x1x1 block=512x1x1 shared=0"
  time_us: 1.49378
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.53113
  speedup: 1.025
  bound: launch
  roof_share: 0.524863
  basis: final
  ties: []
- case: "240x300-last-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [240, 300], dims: [-1], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=282x1x1 block=256x1x1 shared=0"
  time_us: 1.61803
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.64047
  speedup: 1.01387
  bound: launch
  roof_share: 0.484559
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "240x300-last-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [240, 300], dims: [-1], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=141x1x1 block=256x1x1 shared=0"
  time_us: 1.49991
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.56685
  speedup: 1.04463
  bound: launch
  roof_share: 0.52272
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "240x300-last-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [240, 300], dims: [-1], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=141x1x1 block=256x1x1 shared=0"
  time_us: 1.49903
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.54908
  speedup: 1.03338
  bound: launch
  roof_share: 0.523025
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "100x200-first-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 200], dims: [0], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=20x1x1 block=512x1x1 shared=0"
  time_us: 1.41953
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.44684
  speedup: 1.01924
  bound: launch
  roof_share: 0.552317
  basis: final
  ties: []
- case: "100x200-first-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 200], dims: [0], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=20x1x1 block=512x1x1 shared=0"
  time_us: 1.40253
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.47574
  speedup: 1.0522
  bound: launch
  roof_share: 0.559012
  basis: final
  ties: []
- case: "100x200-first-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 200], dims: [0], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=20x1x1 block=512x1x1 shared=0"
  time_us: 1.40153
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.47941
  speedup: 1.05556
  bound: launch
  roof_share: 0.55941
  basis: final
  ties: []
- case: "100x200-last-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 200], dims: [-1], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=20x1x1 block=512x1x1 shared=0"
  time_us: 1.41378
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.45005
  speedup: 1.02566
  bound: launch
  roof_share: 0.554563
  basis: final
  ties: []
- case: "100x200-last-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 200], dims: [-1], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=20x1x1 block=256x1x1 shared=0"
  time_us: 1.41178
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.45246
  speedup: 1.02882
  bound: launch
  roof_share: 0.555349
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "100x200-last-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 200], dims: [-1], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=20x1x1 block=256x1x1 shared=0"
  time_us: 1.41316
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.45636
  speedup: 1.03057
  bound: launch
  roof_share: 0.554809
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "300x400-first-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [300, 400], dims: [0], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=59x1x1 block=512x1x1 shared=0"
  time_us: 1.79202
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.82495
  speedup: 1.01838
  bound: launch
  roof_share: 0.437513
  basis: final
  ties: []
- case: "300x400-first-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [300, 400], dims: [0], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=59x1x1 block=512x1x1 shared=0"
  time_us: 1.61003
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.64844
  speedup: 1.02386
  bound: launch
  roof_share: 0.486966
  basis: final
  ties: []
- case: "300x400-first-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [300, 400], dims: [0], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=59x1x1 block=512x1x1 shared=0"
  time_us: 1.60828
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.64595
  speedup: 1.02342
  bound: launch
  roof_share: 0.487496
  basis: final
  ties: []
- case: "300x400-last-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [300, 400], dims: [-1], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=235x1x1 block=256x1x1 shared=0"
  time_us: 1.77183
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.81117
  speedup: 1.0222
  bound: launch
  roof_share: 0.442497
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
- case: "300x400-last-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [300, 400], dims: [-1], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=235x1x1 block=256x1x1 shared=0"
  time_us: 1.59803
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.62447
  speedup: 1.01654
  bound: launch
  roof_share: 0.490623
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "300x400-last-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [300, 400], dims: [-1], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=235x1x1 block=256x1x1 shared=0"
  time_us: 1.59966
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.62774
  speedup: 1.01756
  bound: launch
  roof_share: 0.490125
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "900x1000-first-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [900, 1000], dims: [0], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=879x1x1 block=256x1x1 shared=0"
  time_us: 4.0485
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 4.0485
  speedup: 1.0
  bound: memory
  roof_share: 0.537929
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
- case: "900x1000-first-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [900, 1000], dims: [0], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=440x1x1 block=256x1x1 shared=0"
  time_us: 2.77293
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 2.77293
  speedup: 1.0
  bound: memory
  roof_share: 0.392691
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
- case: "900x1000-first-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [900, 1000], dims: [0], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=440x1x1 block=256x1x1 shared=0"
  time_us: 2.77485
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 2.77485
  speedup: 1.0
  bound: memory
  roof_share: 0.392419
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
- case: "900x1000-last-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [900, 1000], dims: [-1], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=879x1x1 block=256x1x1 shared=0"
  time_us: 3.84133
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 3.84133
  speedup: 1.0
  bound: memory
  roof_share: 0.566878
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
- case: "900x1000-last-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [900, 1000], dims: [-1], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=440x1x1 block=256x1x1 shared=0"
  time_us: 2.65123
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 2.65123
  speedup: 1.0
  bound: memory
  roof_share: 0.410672
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
- case: "900x1000-last-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [900, 1000], dims: [-1], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=440x1x1 block=256x1x1 shared=0"
  time_us: 2.64163
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 2.64163
  speedup: 1.0
  bound: memory
  roof_share: 0.412164
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
- case: "1000x500-first-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [1000, 500], dims: [0], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=489x1x1 block=256x1x1 shared=0"
  time_us: 2.91049
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 2.91049
  speedup: 1.0
  bound: memory
  roof_share: 0.415655
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
- case: "1000x500-first-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [1000, 500], dims: [0], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=245x1x1 block=256x1x1 shared=0"
  time_us: 2.20038
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 2.20038
  speedup: 1.0
  bound: launch
  roof_share: 0.356317
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
- case: "1000x500-first-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [1000, 500], dims: [0], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=245x1x1 block=256x1x1 shared=0"
  time_us: 2.19857
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 2.19857
  speedup: 1.0
  bound: launch
  roof_share: 0.35661
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
- case: "1000x500-last-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [1000, 500], dims: [-1], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=489x1x1 block=256x1x1 shared=0"
  time_us: 2.78178
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 2.78178
  speedup: 1.0
  bound: memory
  roof_share: 0.435322
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
- case: "1000x500-last-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [1000, 500], dims: [-1], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=489x1x1 block=256x1x1 shared=0"
  time_us: 2.06111
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 2.16309
  speedup: 1.04948
  bound: launch
  roof_share: 0.380393
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "1000x500-last-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [1000, 500], dims: [-1], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=489x1x1 block=256x1x1 shared=0"
  time_us: 2.0599
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 2.15739
  speedup: 1.04733
  bound: launch
  roof_share: 0.380616
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "40x50x30-first-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [40, 50, 30], dims: [0], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=235x1x1 block=256x1x1 shared=0"
  time_us: 1.61791
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.6227
  speedup: 1.00296
  bound: launch
  roof_share: 0.484596
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
- case: "40x50x30-first-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [40, 50, 30], dims: [0], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=30x1x1 block=512x1x1 shared=0"
  time_us: 1.50178
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.54199
  speedup: 1.02677
  bound: launch
  roof_share: 0.522068
  basis: final
  ties: []
- case: "40x50x30-first-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [40, 50, 30], dims: [0], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=30x1x1 block=512x1x1 shared=0"
  time_us: 1.50028
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.53672
  speedup: 1.02429
  bound: launch
  roof_share: 0.52259
  basis: final
  ties: []
- case: "40x50x30-last-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [40, 50, 30], dims: [-1], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=235x1x1 block=256x1x1 shared=0"
  time_us: 1.60866
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.63031
  speedup: 1.01346
  bound: launch
  roof_share: 0.487383
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "40x50x30-last-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [40, 50, 30], dims: [-1], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=59x1x1 block=512x1x1 shared=0"
  time_us: 1.49928
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.57835
  speedup: 1.05274
  bound: launch
  roof_share: 0.522938
  basis: final
  ties: []
- case: "40x50x30-last-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [40, 50, 30], dims: [-1], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=59x1x1 block=512x1x1 shared=0"
  time_us: 1.49828
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.56055
  speedup: 1.04156
  bound: launch
  roof_share: 0.523287
  basis: final
  ties: []
- case: "30x50x10-first-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [30, 50, 10], dims: [0], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=15x1x1 block=512x1x1 shared=0"
  time_us: 1.41203
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.44132
  speedup: 1.02074
  bound: launch
  roof_share: 0.555251
  basis: final
  ties: []
- case: "30x50x10-first-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [30, 50, 10], dims: [0], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=15x1x1 block=512x1x1 shared=0"
  time_us: 1.38728
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.457
  speedup: 1.05025
  bound: launch
  roof_share: 0.565157
  basis: final
  ties: []
- case: "30x50x10-first-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [30, 50, 10], dims: [0], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=15x1x1 block=512x1x1 shared=0"
  time_us: 1.38266
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.45943
  speedup: 1.05553
  bound: launch
  roof_share: 0.567047
  basis: final
  ties: []
- case: "30x50x10-last-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [30, 50, 10], dims: [-1], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=30x1x1 block=512x1x1 shared=0"
  time_us: 1.43603
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.45562
  speedup: 1.01364
  bound: launch
  roof_share: 0.545971
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "30x50x10-last-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [30, 50, 10], dims: [-1], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=15x1x1 block=512x1x1 shared=0"
  time_us: 1.41328
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.50288
  speedup: 1.0634
  bound: launch
  roof_share: 0.55476
  basis: final
  ties: []
- case: "30x50x10-last-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [30, 50, 10], dims: [-1], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=15x1x1 block=512x1x1 shared=0"
  time_us: 1.41028
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.48239
  speedup: 1.05113
  bound: launch
  roof_share: 0.55594
  basis: final
  ties: []
- case: "50x40x50-first-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [50, 40, 50], dims: [0], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=196x1x1 block=256x1x1 shared=0"
  time_us: 1.70253
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.74323
  speedup: 1.0239
  bound: launch
  roof_share: 0.460509
  basis: final
  ties: []
- case: "50x40x50-first-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [50, 40, 50], dims: [0], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=196x1x1 block=256x1x1 shared=0"
  time_us: 1.59528
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.61825
  speedup: 1.0144
  bound: launch
  roof_share: 0.491469
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "50x40x50-first-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [50, 40, 50], dims: [0], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=196x1x1 block=256x1x1 shared=0"
  time_us: 1.58778
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.61923
  speedup: 1.01981
  bound: launch
  roof_share: 0.49379
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "50x40x50-last-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [50, 40, 50], dims: [-1], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=391x1x1 block=256x1x1 shared=0"
  time_us: 1.70291
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.76893
  speedup: 1.03877
  bound: launch
  roof_share: 0.460408
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
- case: "50x40x50-last-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [50, 40, 50], dims: [-1], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=196x1x1 block=256x1x1 shared=0"
  time_us: 1.57178
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.65308
  speedup: 1.05173
  bound: launch
  roof_share: 0.498817
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
- case: "50x40x50-last-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [50, 40, 50], dims: [-1], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=196x1x1 block=256x1x1 shared=0"
  time_us: 1.57216
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.63488
  speedup: 1.0399
  bound: launch
  roof_share: 0.498698
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
- case: "40x60x10-first-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [40, 60, 10], dims: [0], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=24x1x1 block=512x1x1 shared=0"
  time_us: 1.44428
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.47274
  speedup: 1.0197
  bound: launch
  roof_share: 0.542852
  basis: final
  ties: []
- case: "40x60x10-first-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [40, 60, 10], dims: [0], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=24x1x1 block=256x1x1 shared=0"
  time_us: 1.42578
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.48572
  speedup: 1.04204
  bound: launch
  roof_share: 0.549896
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "40x60x10-first-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [40, 60, 10], dims: [0], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=24x1x1 block=256x1x1 shared=0"
  time_us: 1.42478
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.4827
  speedup: 1.04065
  bound: launch
  roof_share: 0.550282
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "40x60x10-last-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [40, 60, 10], dims: [-1], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=47x1x1 block=512x1x1 shared=0"
  time_us: 1.46328
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.48213
  speedup: 1.01288
  bound: launch
  roof_share: 0.535804
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "40x60x10-last-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [40, 60, 10], dims: [-1], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=24x1x1 block=512x1x1 shared=0"
  time_us: 1.43603
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.52603
  speedup: 1.06267
  bound: launch
  roof_share: 0.545971
  basis: final
  ties: []
- case: "40x60x10-last-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [40, 60, 10], dims: [-1], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=24x1x1 block=512x1x1 shared=0"
  time_us: 1.43628
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.51093
  speedup: 1.05197
  bound: launch
  roof_share: 0.545876
  basis: final
  ties: []
- case: "50x30x5-first-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [50, 30, 5], dims: [0], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=15x1x1 block=256x1x1 shared=0"
  time_us: 1.37278
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.41434
  speedup: 1.03027
  bound: launch
  roof_share: 0.571126
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "50x30x5-first-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [50, 30, 5], dims: [0], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=15x1x1 block=256x1x1 shared=0"
  time_us: 1.37466
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.38989
  speedup: 1.01108
  bound: launch
  roof_share: 0.570347
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
- case: "50x30x5-first-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [50, 30, 5], dims: [0], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=15x1x1 block=256x1x1 shared=0"
  time_us: 1.37441
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.39355
  speedup: 1.01393
  bound: launch
  roof_share: 0.570451
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
- case: "50x30x5-last-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [50, 30, 5], dims: [-1], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=15x1x1 block=512x1x1 shared=0"
  time_us: 1.40503
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.43234
  speedup: 1.01943
  bound: launch
  roof_share: 0.558017
  basis: final
  ties: []
- case: "50x30x5-last-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [50, 30, 5], dims: [-1], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=15x1x1 block=256x1x1 shared=0"
  time_us: 1.40891
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.41555
  speedup: 1.00471
  bound: launch
  roof_share: 0.556482
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
- case: "50x30x5-last-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [50, 30, 5], dims: [-1], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=15x1x1 block=256x1x1 shared=0"
  time_us: 1.41303
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.41665
  speedup: 1.00256
  bound: launch
  roof_share: 0.554858
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
- case: "100x200x10-first-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 200, 10], dims: [0], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=196x1x1 block=256x1x1 shared=0"
  time_us: 1.96311
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.96311
  speedup: 1.0
  bound: launch
  roof_share: 0.399383
  basis: final
  ties: []
- case: "100x200x10-first-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 200, 10], dims: [0], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=196x1x1 block=256x1x1 shared=0"
  time_us: 1.78078
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.79877
  speedup: 1.0101
  bound: launch
  roof_share: 0.440274
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
- case: "100x200x10-first-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 200, 10], dims: [0], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=196x1x1 block=256x1x1 shared=0"
  time_us: 1.77941
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.79839
  speedup: 1.01067
  bound: launch
  roof_share: 0.440614
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
- case: "100x200x10-last-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 200, 10], dims: [-1], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=391x1x1 block=256x1x1 shared=0"
  time_us: 2.01709
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 2.09801
  speedup: 1.04012
  bound: launch
  roof_share: 0.388694
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "100x200x10-last-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 200, 10], dims: [-1], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=391x1x1 block=256x1x1 shared=0"
  time_us: 1.80242
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.92676
  speedup: 1.06899
  bound: launch
  roof_share: 0.434989
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
- case: "100x200x10-last-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 200, 10], dims: [-1], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=391x1x1 block=256x1x1 shared=0"
  time_us: 1.80028
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.91581
  speedup: 1.06417
  bound: launch
  roof_share: 0.435504
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
- case: "100x200x20-first-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 200, 20], dims: [0], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=391x1x1 block=256x1x1 shared=0"
  time_us: 2.51639
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 2.51639
  speedup: 1.0
  bound: memory
  roof_share: 0.388059
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
- case: "100x200x20-first-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 200, 20], dims: [0], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=196x1x1 block=256x1x1 shared=0"
  time_us: 1.99277
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.99277
  speedup: 1.0
  bound: launch
  roof_share: 0.393438
  basis: final
  ties: []
- case: "100x200x20-first-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 200, 20], dims: [0], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=196x1x1 block=256x1x1 shared=0"
  time_us: 1.99388
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.99388
  speedup: 1.0
  bound: launch
  roof_share: 0.393219
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "100x200x20-last-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 200, 20], dims: [-1], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=391x1x1 block=256x1x1 shared=0"
  time_us: 2.58291
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 2.58291
  speedup: 1.0
  bound: memory
  roof_share: 0.393039
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
- case: "100x200x20-last-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 200, 20], dims: [-1], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=391x1x1 block=256x1x1 shared=0"
  time_us: 1.9825
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 2.11151
  speedup: 1.06508
  bound: launch
  roof_share: 0.395477
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "100x200x20-last-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 200, 20], dims: [-1], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=391x1x1 block=256x1x1 shared=0"
  time_us: 1.98597
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 2.09871
  speedup: 1.05677
  bound: launch
  roof_share: 0.394785
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "100x100x50-first-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 100, 50], dims: [0], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=489x1x1 block=256x1x1 shared=0"
  time_us: 2.82735
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 2.82735
  speedup: 1.0
  bound: memory
  roof_share: 0.431724
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
- case: "100x100x50-first-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 100, 50], dims: [0], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=489x1x1 block=256x1x1 shared=0"
  time_us: 2.11079
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 2.11236
  speedup: 1.00074
  bound: launch
  roof_share: 0.371439
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
- case: "100x100x50-first-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 100, 50], dims: [0], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=489x1x1 block=256x1x1 shared=0"
  time_us: 2.11879
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 2.11565
  speedup: 0.998517
  bound: launch
  roof_share: 0.370036
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
- case: "100x100x50-last-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 100, 50], dims: [-1], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=489x1x1 block=256x1x1 shared=0"
  time_us: 2.87708
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 2.87708
  speedup: 1.0
  bound: memory
  roof_share: 0.428463
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
- case: "100x100x50-last-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 100, 50], dims: [-1], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=489x1x1 block=256x1x1 shared=0"
  time_us: 2.20844
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 2.21131
  speedup: 1.0013
  bound: launch
  roof_share: 0.355017
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "100x100x50-last-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 100, 50], dims: [-1], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=489x1x1 block=256x1x1 shared=0"
  time_us: 2.21326
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 2.21131
  speedup: 0.999122
  bound: launch
  roof_share: 0.354243
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "200x20x20-first-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [200, 20, 20], dims: [0], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=79x1x1 block=256x1x1 shared=0"
  time_us: 1.68428
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.68428
  speedup: 1.0
  bound: launch
  roof_share: 0.465499
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
- case: "200x20x20-first-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [200, 20, 20], dims: [0], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=40x1x1 block=512x1x1 shared=0"
  time_us: 1.51603
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.55801
  speedup: 1.02769
  bound: launch
  roof_share: 0.51716
  basis: final
  ties: []
- case: "200x20x20-first-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [200, 20, 20], dims: [0], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=40x1x1 block=512x1x1 shared=0"
  time_us: 1.51516
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.55638
  speedup: 1.02721
  bound: launch
  roof_share: 0.517459
  basis: final
  ties: []
- case: "200x20x20-last-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [200, 20, 20], dims: [-1], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=313x1x1 block=256x1x1 shared=0"
  time_us: 1.67853
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.70116
  speedup: 1.01348
  bound: launch
  roof_share: 0.467094
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "200x20x20-last-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [200, 20, 20], dims: [-1], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=157x1x1 block=256x1x1 shared=0"
  time_us: 1.53878
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.62607
  speedup: 1.05673
  bound: launch
  roof_share: 0.509514
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "200x20x20-last-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [200, 20, 20], dims: [-1], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=157x1x1 block=256x1x1 shared=0"
  time_us: 1.53778
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.60782
  speedup: 1.04555
  bound: launch
  roof_share: 0.509846
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "200x300x2-first-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [200, 300, 2], dims: [0], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=59x1x1 block=512x1x1 shared=0"
  time_us: 1.7976
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.8375
  speedup: 1.0222
  bound: launch
  roof_share: 0.436155
  basis: final
  ties: []
- case: "200x300x2-first-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [200, 300, 2], dims: [0], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=59x1x1 block=512x1x1 shared=0"
  time_us: 1.61978
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.65204
  speedup: 1.01991
  bound: launch
  roof_share: 0.484035
  basis: final
  ties: []
- case: "200x300x2-first-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [200, 300, 2], dims: [0], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=59x1x1 block=512x1x1 shared=0"
  time_us: 1.62141
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.64847
  speedup: 1.01669
  bound: launch
  roof_share: 0.48355
  basis: final
  ties: []
- case: "200x300x2-last-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [200, 300, 2], dims: [-1], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=235x1x1 block=256x1x1 shared=0"
  time_us: 1.93811
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 2.02783
  speedup: 1.04629
  bound: launch
  roof_share: 0.404534
  basis: final
  ties: []
- case: "200x300x2-last-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [200, 300, 2], dims: [-1], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=235x1x1 block=256x1x1 shared=0"
  time_us: 1.69228
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.7415
  speedup: 1.02909
  bound: launch
  roof_share: 0.463298
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "200x300x2-last-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [200, 300, 2], dims: [-1], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=235x1x1 block=256x1x1 shared=0"
  time_us: 1.68616
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.7366
  speedup: 1.02992
  bound: launch
  roof_share: 0.464981
  basis: final
  ties: []
- case: "300x30x30-first-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [300, 30, 30], dims: [0], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=264x1x1 block=256x1x1 shared=0"
  time_us: 2.20846
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 2.20846
  speedup: 1.0
  bound: launch
  roof_share: 0.355012
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
- case: "300x30x30-first-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [300, 30, 30], dims: [0], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=66x1x1 block=512x1x1 shared=0"
  time_us: 1.91854
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.9613
  speedup: 1.02229
  bound: launch
  roof_share: 0.408661
  basis: final
  ties: []
- case: "300x30x30-first-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [300, 30, 30], dims: [0], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=66x1x1 block=512x1x1 shared=0"
  time_us: 1.91491
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.95461
  speedup: 1.02073
  bound: launch
  roof_share: 0.409436
  basis: final
  ties: []
- case: "300x30x30-last-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [300, 30, 30], dims: [-1], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=528x1x1 block=256x1x1 shared=0"
  time_us: 2.1539
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 2.22472
  speedup: 1.03288
  bound: launch
  roof_share: 0.364005
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "300x30x30-last-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [300, 30, 30], dims: [-1], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=528x1x1 block=256x1x1 shared=0"
  time_us: 1.85594
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.96253
  speedup: 1.05744
  bound: launch
  roof_share: 0.422445
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
- case: "300x30x30-last-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [300, 30, 30], dims: [-1], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=264x1x1 block=512x1x1 shared=0"
  time_us: 1.84964
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.95762
  speedup: 1.05838
  bound: launch
  roof_share: 0.423884
  basis: final
  ties: []
- case: "50x10x5x20-first-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [50, 10, 5, 20], dims: [0], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=196x1x1 block=256x1x1 shared=0"
  time_us: 1.57728
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.57869
  speedup: 1.00089
  bound: launch
  roof_share: 0.497078
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
- case: "50x10x5x20-first-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [50, 10, 5, 20], dims: [0], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=25x1x1 block=512x1x1 shared=0"
  time_us: 1.47178
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.51502
  speedup: 1.02938
  bound: launch
  roof_share: 0.532709
  basis: final
  ties: []
- case: "50x10x5x20-first-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [50, 10, 5, 20], dims: [0], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=25x1x1 block=512x1x1 shared=0"
  time_us: 1.46703
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.51979
  speedup: 1.03597
  bound: launch
  roof_share: 0.534434
  basis: final
  ties: []
- case: "50x10x5x20-last-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [50, 10, 5, 20], dims: [-1], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=196x1x1 block=256x1x1 shared=0"
  time_us: 1.56178
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.57756
  speedup: 1.0101
  bound: launch
  roof_share: 0.502011
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "50x10x5x20-last-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [50, 10, 5, 20], dims: [-1], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=49x1x1 block=512x1x1 shared=0"
  time_us: 1.47791
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.56474
  speedup: 1.05876
  bound: launch
  roof_share: 0.530501
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "50x10x5x20-last-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [50, 10, 5, 20], dims: [-1], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=49x1x1 block=512x1x1 shared=0"
  time_us: 1.47741
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.54442
  speedup: 1.04536
  bound: launch
  roof_share: 0.530681
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "50x30x5x4-first-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [50, 30, 5, 4], dims: [0], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=30x1x1 block=512x1x1 shared=0"
  time_us: 1.47366
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.49499
  speedup: 1.01448
  bound: launch
  roof_share: 0.532031
  basis: final
  ties: []
- case: "50x30x5x4-first-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [50, 30, 5, 4], dims: [0], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=30x1x1 block=512x1x1 shared=0"
  time_us: 1.44291
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.49644
  speedup: 1.0371
  bound: launch
  roof_share: 0.54337
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "50x30x5x4-first-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [50, 30, 5, 4], dims: [0], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=30x1x1 block=512x1x1 shared=0"
  time_us: 1.44403
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.49313
  speedup: 1.034
  bound: launch
  roof_share: 0.542946
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "50x30x5x4-last-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [50, 30, 5, 4], dims: [-1], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=59x1x1 block=256x1x1 shared=0"
  time_us: 1.49353
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.50162
  speedup: 1.00542
  bound: launch
  roof_share: 0.524951
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
- case: "50x30x5x4-last-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [50, 30, 5, 4], dims: [-1], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=30x1x1 block=512x1x1 shared=0"
  time_us: 1.47666
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.5016
  speedup: 1.01689
  bound: launch
  roof_share: 0.53095
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "50x30x5x4-last-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [50, 30, 5, 4], dims: [-1], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=59x1x1 block=256x1x1 shared=0"
  time_us: 1.48316
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.50753
  speedup: 1.01643
  bound: launch
  roof_share: 0.528624
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "5x100x10x3-first-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [5, 100, 10, 3], dims: [0], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=59x1x1 block=256x1x1 shared=0"
  time_us: 1.44403
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.46645
  speedup: 1.01553
  bound: launch
  roof_share: 0.542946
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "5x100x10x3-first-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [5, 100, 10, 3], dims: [0], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=30x1x1 block=256x1x1 shared=0"
  time_us: 1.41803
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.48488
  speedup: 1.04714
  bound: launch
  roof_share: 0.552901
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
- case: "5x100x10x3-first-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [5, 100, 10, 3], dims: [0], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=30x1x1 block=256x1x1 shared=0"
  time_us: 1.42953
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.48303
  speedup: 1.03742
  bound: launch
  roof_share: 0.548453
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
- case: "5x100x10x3-last-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [5, 100, 10, 3], dims: [-1], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=30x1x1 block=512x1x1 shared=0"
  time_us: 1.45203
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.48231
  speedup: 1.02085
  bound: launch
  roof_share: 0.539955
  basis: final
  ties: []
- case: "5x100x10x3-last-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [5, 100, 10, 3], dims: [-1], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=30x1x1 block=256x1x1 shared=0"
  time_us: 1.45266
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.55864
  speedup: 1.07296
  bound: launch
  roof_share: 0.539722
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
- case: "5x100x10x3-last-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [5, 100, 10, 3], dims: [-1], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=30x1x1 block=256x1x1 shared=0"
  time_us: 1.46903
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.56723
  speedup: 1.06685
  bound: launch
  roof_share: 0.533706
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
- case: "10x20x10x5-first-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [10, 20, 10, 5], dims: [0], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=40x1x1 block=256x1x1 shared=0"
  time_us: 1.41541
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.43606
  speedup: 1.01459
  bound: launch
  roof_share: 0.553927
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "10x20x10x5-first-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [10, 20, 10, 5], dims: [0], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=20x1x1 block=256x1x1 shared=0"
  time_us: 1.38091
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.46054
  speedup: 1.05767
  bound: launch
  roof_share: 0.567766
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
- case: "10x20x10x5-first-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [10, 20, 10, 5], dims: [0], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=20x1x1 block=256x1x1 shared=0"
  time_us: 1.38553
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.44937
  speedup: 1.04607
  bound: launch
  roof_share: 0.56587
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
- case: "10x20x10x5-last-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [10, 20, 10, 5], dims: [-1], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=20x1x1 block=256x1x1 shared=0"
  time_us: 1.43516
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.44317
  speedup: 1.00558
  bound: launch
  roof_share: 0.546304
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
- case: "10x20x10x5-last-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [10, 20, 10, 5], dims: [-1], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=20x1x1 block=256x1x1 shared=0"
  time_us: 1.42653
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.5318
  speedup: 1.07379
  bound: launch
  roof_share: 0.549607
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "10x20x10x5-last-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [10, 20, 10, 5], dims: [-1], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=20x1x1 block=256x1x1 shared=0"
  time_us: 1.43503
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.53006
  speedup: 1.06622
  bound: launch
  roof_share: 0.546351
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "20x30x5x5-first-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 30, 5, 5], dims: [0], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=15x1x1 block=512x1x1 shared=0"
  time_us: 1.41503
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.45925
  speedup: 1.03125
  bound: launch
  roof_share: 0.554073
  basis: final
  ties: []
- case: "20x30x5x5-first-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 30, 5, 5], dims: [0], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=15x1x1 block=512x1x1 shared=0"
  time_us: 1.38803
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.54664
  speedup: 1.11427
  bound: launch
  roof_share: 0.564851
  basis: final
  ties: []
- case: "20x30x5x5-first-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 30, 5, 5], dims: [0], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=15x1x1 block=512x1x1 shared=0"
  time_us: 1.38953
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.54413
  speedup: 1.11126
  bound: launch
  roof_share: 0.564242
  basis: final
  ties: []
- case: "20x30x5x5-last-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 30, 5, 5], dims: [-1], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=30x1x1 block=512x1x1 shared=0"
  time_us: 1.44053
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.46703
  speedup: 1.01839
  bound: launch
  roof_share: 0.544265
  basis: final
  ties: []
- case: "20x30x5x5-last-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 30, 5, 5], dims: [-1], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=30x1x1 block=256x1x1 shared=0"
  time_us: 1.44503
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.55317
  speedup: 1.07483
  bound: launch
  roof_share: 0.54257
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
- case: "20x30x5x5-last-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 30, 5, 5], dims: [-1], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=30x1x1 block=256x1x1 shared=0"
  time_us: 1.45178
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.55373
  speedup: 1.07022
  bound: launch
  roof_share: 0.540048
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
- case: "20x5x10x10-first-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 5, 10, 10], dims: [0], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=20x1x1 block=256x1x1 shared=0"
  time_us: 1.40328
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.43226
  speedup: 1.02065
  bound: launch
  roof_share: 0.558713
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "20x5x10x10-first-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 5, 10, 10], dims: [0], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=20x1x1 block=256x1x1 shared=0"
  time_us: 1.39453
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.44069
  speedup: 1.0331
  bound: launch
  roof_share: 0.562218
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "20x5x10x10-first-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 5, 10, 10], dims: [0], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=20x1x1 block=256x1x1 shared=0"
  time_us: 1.38203
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.43378
  speedup: 1.03744
  bound: launch
  roof_share: 0.567304
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
- case: "20x5x10x10-last-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 5, 10, 10], dims: [-1], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=20x1x1 block=256x1x1 shared=0"
  time_us: 1.41928
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.44123
  speedup: 1.01546
  bound: launch
  roof_share: 0.552414
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "20x5x10x10-last-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 5, 10, 10], dims: [-1], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=20x1x1 block=256x1x1 shared=0"
  time_us: 1.40266
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.48216
  speedup: 1.05668
  bound: launch
  roof_share: 0.558962
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
- case: "20x5x10x10-last-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 5, 10, 10], dims: [-1], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=20x1x1 block=256x1x1 shared=0"
  time_us: 1.40003
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.46781
  speedup: 1.04841
  bound: launch
  roof_share: 0.56001
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
- case: "30x10x5x10-first-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [30, 10, 5, 10], dims: [0], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=15x1x1 block=512x1x1 shared=0"
  time_us: 1.40828
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.44248
  speedup: 1.02428
  bound: launch
  roof_share: 0.556729
  basis: final
  ties: []
- case: "30x10x5x10-first-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [30, 10, 5, 10], dims: [0], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=15x1x1 block=256x1x1 shared=0"
  time_us: 1.40528
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.46225
  speedup: 1.04054
  bound: launch
  roof_share: 0.557918
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
- case: "30x10x5x10-first-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [30, 10, 5, 10], dims: [0], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=15x1x1 block=512x1x1 shared=0"
  time_us: 1.39178
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.44992
  speedup: 1.04178
  bound: launch
  roof_share: 0.563329
  basis: final
  ties: []
- case: "30x10x5x10-last-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [30, 10, 5, 10], dims: [-1], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=30x1x1 block=512x1x1 shared=0"
  time_us: 1.43528
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.46096
  speedup: 1.01789
  bound: launch
  roof_share: 0.546256
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "30x10x5x10-last-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [30, 10, 5, 10], dims: [-1], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=30x1x1 block=256x1x1 shared=0"
  time_us: 1.43203
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.51162
  speedup: 1.05558
  bound: launch
  roof_share: 0.547496
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
- case: "30x10x5x10-last-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [30, 10, 5, 10], dims: [-1], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=15x1x1 block=512x1x1 shared=0"
  time_us: 1.41078
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.48353
  speedup: 1.05157
  bound: launch
  roof_share: 0.555743
  basis: final
  ties: []
- case: "10x2x10x2-first-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [10, 2, 10, 2], dims: [0], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=1x1x1 block=256x1x1 shared=0"
  time_us: 1.27103
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.28335
  speedup: 1.00969
  bound: launch
  roof_share: 0.616847
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "10x2x10x2-first-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [10, 2, 10, 2], dims: [0], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=1x1x1 block=256x1x1 shared=0"
  time_us: 1.26178
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.30635
  speedup: 1.03532
  bound: launch
  roof_share: 0.621369
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "10x2x10x2-first-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [10, 2, 10, 2], dims: [0], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=1x1x1 block=256x1x1 shared=0"
  time_us: 1.25816
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.30947
  speedup: 1.04079
  bound: launch
  roof_share: 0.623159
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "10x2x10x2-last-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [10, 2, 10, 2], dims: [-1], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=1x1x1 block=256x1x1 shared=0"
  time_us: 1.27991
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.2891
  speedup: 1.00718
  bound: launch
  roof_share: 0.612569
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
- case: "10x2x10x2-last-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [10, 2, 10, 2], dims: [-1], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=1x1x1 block=256x1x1 shared=0"
  time_us: 1.26241
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.31519
  speedup: 1.04181
  bound: launch
  roof_share: 0.621061
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "10x2x10x2-last-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [10, 2, 10, 2], dims: [-1], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=1x1x1 block=256x1x1 shared=0"
  time_us: 1.27053
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.31447
  speedup: 1.03458
  bound: launch
  roof_share: 0.617089
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
- case: "100x10x10x10-first-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 10, 10, 10], dims: [0], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=49x1x1 block=512x1x1 shared=0"
  time_us: 1.72603
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.7583
  speedup: 1.01869
  bound: launch
  roof_share: 0.454239
  basis: final
  ties: []
- case: "100x10x10x10-first-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 10, 10, 10], dims: [0], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=49x1x1 block=512x1x1 shared=0"
  time_us: 1.58778
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.61676
  speedup: 1.01825
  bound: launch
  roof_share: 0.49379
  basis: final
  ties: []
- case: "100x10x10x10-first-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 10, 10, 10], dims: [0], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=49x1x1 block=512x1x1 shared=0"
  time_us: 1.58453
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.6118
  speedup: 1.01721
  bound: launch
  roof_share: 0.494803
  basis: final
  ties: []
- case: "100x10x10x10-last-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 10, 10, 10], dims: [-1], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=391x1x1 block=256x1x1 shared=0"
  time_us: 1.78255
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.85484
  speedup: 1.04055
  bound: launch
  roof_share: 0.439837
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
- case: "100x10x10x10-last-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 10, 10, 10], dims: [-1], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=196x1x1 block=256x1x1 shared=0"
  time_us: 1.59766
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.68252
  speedup: 1.05312
  bound: launch
  roof_share: 0.490738
  basis: final
  ties: []
- case: "100x10x10x10-last-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 10, 10, 10], dims: [-1], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=196x1x1 block=256x1x1 shared=0"
  time_us: 1.59816
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.66503
  speedup: 1.04185
  bound: launch
  roof_share: 0.490585
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
- case: "100x20x10x10-first-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 20, 10, 10], dims: [0], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=196x1x1 block=256x1x1 shared=0"
  time_us: 1.95695
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.95695
  speedup: 1.0
  bound: launch
  roof_share: 0.400639
  basis: final
  ties: []
- case: "100x20x10x10-first-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 20, 10, 10], dims: [0], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=196x1x1 block=256x1x1 shared=0"
  time_us: 1.77953
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.79582
  speedup: 1.00916
  bound: launch
  roof_share: 0.440583
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
- case: "100x20x10x10-first-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 20, 10, 10], dims: [0], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=196x1x1 block=256x1x1 shared=0"
  time_us: 1.78003
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.79812
  speedup: 1.01016
  bound: launch
  roof_share: 0.440459
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
- case: "100x20x10x10-last-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 20, 10, 10], dims: [-1], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=391x1x1 block=256x1x1 shared=0"
  time_us: 2.01087
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 2.09697
  speedup: 1.04282
  bound: launch
  roof_share: 0.389897
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "100x20x10x10-last-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 20, 10, 10], dims: [-1], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=391x1x1 block=256x1x1 shared=0"
  time_us: 1.80188
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.92546
  speedup: 1.06858
  bound: launch
  roof_share: 0.435118
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
- case: "100x20x10x10-last-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 20, 10, 10], dims: [-1], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=391x1x1 block=256x1x1 shared=0"
  time_us: 1.80315
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.9094
  speedup: 1.05893
  bound: launch
  roof_share: 0.434812
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
- case: "100x100x10x5-first-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 100, 10, 5], dims: [0], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=489x1x1 block=256x1x1 shared=0"
  time_us: 2.83129
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 2.83129
  speedup: 1.0
  bound: memory
  roof_share: 0.431124
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
- case: "100x100x10x5-first-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 100, 10, 5], dims: [0], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=489x1x1 block=256x1x1 shared=0"
  time_us: 2.11972
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 2.11641
  speedup: 0.99844
  bound: launch
  roof_share: 0.369875
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
- case: "100x100x10x5-first-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 100, 10, 5], dims: [0], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=489x1x1 block=256x1x1 shared=0"
  time_us: 2.12485
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 2.11335
  speedup: 0.994589
  bound: launch
  roof_share: 0.368983
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
- case: "100x100x10x5-last-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 100, 10, 5], dims: [-1], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=489x1x1 block=256x1x1 shared=0"
  time_us: 3.13603
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 3.13603
  speedup: 1.0
  bound: memory
  roof_share: 0.462451
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
- case: "100x100x10x5-last-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 100, 10, 5], dims: [-1], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=489x1x1 block=256x1x1 shared=0"
  time_us: 2.40318
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 2.38522
  speedup: 0.992527
  bound: launch
  roof_share: 0.326247
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
- case: "100x100x10x5-last-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 100, 10, 5], dims: [-1], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=489x1x1 block=256x1x1 shared=0"
  time_us: 2.39918
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 2.38335
  speedup: 0.9934
  bound: launch
  roof_share: 0.326791
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
- case: "100x10x50x10-first-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 10, 50, 10], dims: [0], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=489x1x1 block=256x1x1 shared=0"
  time_us: 2.83203
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 2.83203
  speedup: 1.0
  bound: memory
  roof_share: 0.431011
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
- case: "100x10x50x10-first-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 10, 50, 10], dims: [0], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=245x1x1 block=256x1x1 shared=0"
  time_us: 2.11674
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 2.11674
  speedup: 1.0
  bound: launch
  roof_share: 0.370395
  basis: final
  ties: []
- case: "100x10x50x10-first-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 10, 50, 10], dims: [0], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=489x1x1 block=256x1x1 shared=0"
  time_us: 2.12218
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 2.11626
  speedup: 0.997212
  bound: launch
  roof_share: 0.369446
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
- case: "100x10x50x10-last-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 10, 50, 10], dims: [-1], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=489x1x1 block=256x1x1 shared=0"
  time_us: 3.02625
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 3.02625
  speedup: 1.0
  bound: memory
  roof_share: 0.439292
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
- case: "100x10x50x10-last-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 10, 50, 10], dims: [-1], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=489x1x1 block=256x1x1 shared=0"
  time_us: 2.30425
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 2.30196
  speedup: 0.999005
  bound: launch
  roof_share: 0.340254
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "100x10x50x10-last-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 10, 50, 10], dims: [-1], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=489x1x1 block=256x1x1 shared=0"
  time_us: 2.29558
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 2.29103
  speedup: 0.998016
  bound: launch
  roof_share: 0.341539
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
- case: "100x4x400x2-first-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 4, 400, 2], dims: [0], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=313x1x1 block=256x1x1 shared=0"
  time_us: 2.25798
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 2.25798
  speedup: 1.0
  bound: launch
  roof_share: 0.347228
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
- case: "100x4x400x2-first-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 4, 400, 2], dims: [0], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=313x1x1 block=256x1x1 shared=0"
  time_us: 1.84402
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.8919
  speedup: 1.02596
  bound: launch
  roof_share: 0.425174
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "100x4x400x2-first-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 4, 400, 2], dims: [0], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=313x1x1 block=256x1x1 shared=0"
  time_us: 1.8448
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.88391
  speedup: 1.0212
  bound: launch
  roof_share: 0.424994
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "100x4x400x2-last-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 4, 400, 2], dims: [-1], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=313x1x1 block=256x1x1 shared=0"
  time_us: 2.77969
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 2.77969
  speedup: 1.0
  bound: memory
  roof_share: 0.417389
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
- case: "100x4x400x2-last-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 4, 400, 2], dims: [-1], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=313x1x1 block=256x1x1 shared=0"
  time_us: 2.14713
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 2.15471
  speedup: 1.00353
  bound: launch
  roof_share: 0.365154
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
- case: "100x4x400x2-last-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 4, 400, 2], dims: [-1], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=313x1x1 block=256x1x1 shared=0"
  time_us: 2.14218
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 2.14751
  speedup: 1.00249
  bound: launch
  roof_share: 0.365997
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
- case: "100x5x20x30-first-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 5, 20, 30], dims: [0], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=293x1x1 block=256x1x1 shared=0"
  time_us: 2.2073
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 2.2073
  speedup: 1.0
  bound: launch
  roof_share: 0.355199
  basis: final
  ties: []
- case: "100x5x20x30-first-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 5, 20, 30], dims: [0], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=293x1x1 block=256x1x1 shared=0"
  time_us: 1.886
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.89427
  speedup: 1.00439
  bound: launch
  roof_share: 0.415711
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
- case: "100x5x20x30-first-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 5, 20, 30], dims: [0], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=293x1x1 block=256x1x1 shared=0"
  time_us: 1.8803
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.89587
  speedup: 1.00828
  bound: launch
  roof_share: 0.416972
  basis: final
  ties: []
- case: "100x5x20x30-last-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 5, 20, 30], dims: [-1], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=293x1x1 block=256x1x1 shared=0"
  time_us: 2.3271
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 2.3271
  speedup: 1.0
  bound: launch
  roof_share: 0.336913
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
- case: "100x5x20x30-last-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 5, 20, 30], dims: [-1], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=293x1x1 block=256x1x1 shared=0"
  time_us: 1.9492
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.98399
  speedup: 1.01785
  bound: launch
  roof_share: 0.402232
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "100x5x20x30-last-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 5, 20, 30], dims: [-1], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=293x1x1 block=256x1x1 shared=0"
  time_us: 1.94111
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.98091
  speedup: 1.02051
  bound: launch
  roof_share: 0.40391
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "30x10x5x10x2-first-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [30, 10, 5, 10, 2], dims: [0], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=59x1x1 block=256x1x1 shared=0"
  time_us: 1.49428
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.50588
  speedup: 1.00776
  bound: launch
  roof_share: 0.524688
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "30x10x5x10x2-first-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [30, 10, 5, 10, 2], dims: [0], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=30x1x1 block=256x1x1 shared=0"
  time_us: 1.45653
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.49292
  speedup: 1.02498
  bound: launch
  roof_share: 0.538287
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "30x10x5x10x2-first-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [30, 10, 5, 10, 2], dims: [0], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=30x1x1 block=256x1x1 shared=0"
  time_us: 1.45603
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.48936
  speedup: 1.02289
  bound: launch
  roof_share: 0.538471
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "30x10x5x10x2-last-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [30, 10, 5, 10, 2], dims: [-1], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=59x1x1 block=256x1x1 shared=0"
  time_us: 1.56053
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.56995
  speedup: 1.00604
  bound: launch
  roof_share: 0.502413
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
- case: "30x10x5x10x2-last-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [30, 10, 5, 10, 2], dims: [-1], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=59x1x1 block=256x1x1 shared=0"
  time_us: 1.46253
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.49982
  speedup: 1.0255
  bound: launch
  roof_share: 0.536078
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "30x10x5x10x2-last-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [30, 10, 5, 10, 2], dims: [-1], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=59x1x1 block=256x1x1 shared=0"
  time_us: 1.46141
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.5075
  speedup: 1.03154
  bound: launch
  roof_share: 0.536491
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "30x5x20x5x4-first-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [30, 5, 20, 5, 4], dims: [0], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=235x1x1 block=256x1x1 shared=0"
  time_us: 1.60478
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.62017
  speedup: 1.00959
  bound: launch
  roof_share: 0.48856
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "30x5x20x5x4-first-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [30, 5, 20, 5, 4], dims: [0], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=59x1x1 block=256x1x1 shared=0"
  time_us: 1.51578
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.54021
  speedup: 1.01612
  bound: launch
  roof_share: 0.517246
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "30x5x20x5x4-first-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [30, 5, 20, 5, 4], dims: [0], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=59x1x1 block=256x1x1 shared=0"
  time_us: 1.51878
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.53993
  speedup: 1.01393
  bound: launch
  roof_share: 0.516224
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "30x5x20x5x4-last-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [30, 5, 20, 5, 4], dims: [-1], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=235x1x1 block=256x1x1 shared=0"
  time_us: 1.64778
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.65396
  speedup: 1.00375
  bound: launch
  roof_share: 0.47581
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
- case: "30x5x20x5x4-last-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [30, 5, 20, 5, 4], dims: [-1], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=118x1x1 block=256x1x1 shared=0"
  time_us: 1.55028
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.5596
  speedup: 1.00601
  bound: launch
  roof_share: 0.505735
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "30x5x20x5x4-last-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [30, 5, 20, 5, 4], dims: [-1], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=59x1x1 block=256x1x1 shared=0"
  time_us: 1.53603
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.56025
  speedup: 1.01576
  bound: launch
  roof_share: 0.510427
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "20x10x3x12x4-first-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 10, 3, 12, 4], dims: [0], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=29x1x1 block=512x1x1 shared=0"
  time_us: 1.46328
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.49682
  speedup: 1.02292
  bound: launch
  roof_share: 0.535804
  basis: final
  ties: []
- case: "20x10x3x12x4-first-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 10, 3, 12, 4], dims: [0], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=29x1x1 block=512x1x1 shared=0"
  time_us: 1.44116
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.50007
  speedup: 1.04088
  bound: launch
  roof_share: 0.544029
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "20x10x3x12x4-first-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 10, 3, 12, 4], dims: [0], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=29x1x1 block=256x1x1 shared=0"
  time_us: 1.44841
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.49153
  speedup: 1.02977
  bound: launch
  roof_share: 0.541306
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "20x10x3x12x4-last-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 10, 3, 12, 4], dims: [-1], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=57x1x1 block=256x1x1 shared=0"
  time_us: 1.49416
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.49812
  speedup: 1.00265
  bound: launch
  roof_share: 0.524732
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
- case: "20x10x3x12x4-last-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 10, 3, 12, 4], dims: [-1], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=29x1x1 block=256x1x1 shared=0"
  time_us: 1.47503
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.50454
  speedup: 1.02001
  bound: launch
  roof_share: 0.531535
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "20x10x3x12x4-last-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 10, 3, 12, 4], dims: [-1], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=57x1x1 block=256x1x1 shared=0"
  time_us: 1.48178
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.50744
  speedup: 1.01731
  bound: launch
  roof_share: 0.529114
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "20x5x10x5x10-first-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 5, 10, 5, 10], dims: [0], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=196x1x1 block=256x1x1 shared=0"
  time_us: 1.56653
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.5808
  speedup: 1.00911
  bound: launch
  roof_share: 0.500489
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "20x5x10x5x10-first-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 5, 10, 5, 10], dims: [0], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=49x1x1 block=256x1x1 shared=0"
  time_us: 1.48428
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.51455
  speedup: 1.02039
  bound: launch
  roof_share: 0.528223
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "20x5x10x5x10-first-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 5, 10, 5, 10], dims: [0], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=49x1x1 block=256x1x1 shared=0"
  time_us: 1.48591
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.51032
  speedup: 1.01643
  bound: launch
  roof_share: 0.527645
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "20x5x10x5x10-last-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 5, 10, 5, 10], dims: [-1], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=196x1x1 block=256x1x1 shared=0"
  time_us: 1.58078
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.60484
  speedup: 1.01522
  bound: launch
  roof_share: 0.495977
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "20x5x10x5x10-last-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 5, 10, 5, 10], dims: [-1], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=49x1x1 block=512x1x1 shared=0"
  time_us: 1.48891
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.57356
  speedup: 1.05685
  bound: launch
  roof_share: 0.526582
  basis: final
  ties: []
- case: "20x5x10x5x10-last-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20, 5, 10, 5, 10], dims: [-1], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=49x1x1 block=512x1x1 shared=0"
  time_us: 1.48566
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.54988
  speedup: 1.04323
  bound: launch
  roof_share: 0.527734
  basis: final
  ties: []
- case: "40x2x3x2x5-first-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [40, 2, 3, 2, 5], dims: [0], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=5x1x1 block=512x1x1 shared=0"
  time_us: 1.33053
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.38087
  speedup: 1.03784
  bound: launch
  roof_share: 0.589262
  basis: final
  ties: []
- case: "40x2x3x2x5-first-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [40, 2, 3, 2, 5], dims: [0], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=5x1x1 block=256x1x1 shared=0"
  time_us: 1.31353
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.35817
  speedup: 1.03399
  bound: launch
  roof_share: 0.596888
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "40x2x3x2x5-first-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [40, 2, 3, 2, 5], dims: [0], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=5x1x1 block=256x1x1 shared=0"
  time_us: 1.31728
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.35529
  speedup: 1.02886
  bound: launch
  roof_share: 0.595189
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "40x2x3x2x5-last-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [40, 2, 3, 2, 5], dims: [-1], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=5x1x1 block=512x1x1 shared=0"
  time_us: 1.33853
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.38311
  speedup: 1.03331
  bound: launch
  roof_share: 0.58574
  basis: final
  ties: []
- case: "40x2x3x2x5-last-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [40, 2, 3, 2, 5], dims: [-1], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=5x1x1 block=256x1x1 shared=0"
  time_us: 1.33953
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.45387
  speedup: 1.08535
  bound: launch
  roof_share: 0.585303
  basis: final
  ties: []
- case: "40x2x3x2x5-last-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [40, 2, 3, 2, 5], dims: [-1], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=5x1x1 block=256x1x1 shared=0"
  time_us: 1.34353
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.45733
  speedup: 1.0847
  bound: launch
  roof_share: 0.58356
  basis: final
  ties: []
- case: "15x3x5x20x12-first-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [15, 3, 5, 20, 12], dims: [0], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=211x1x1 block=256x1x1 shared=0"
  time_us: 1.58291
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.60287
  speedup: 1.01261
  bound: launch
  roof_share: 0.495311
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "15x3x5x20x12-first-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [15, 3, 5, 20, 12], dims: [0], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=53x1x1 block=256x1x1 shared=0"
  time_us: 1.49678
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.53813
  speedup: 1.02762
  bound: launch
  roof_share: 0.523812
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "15x3x5x20x12-first-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [15, 3, 5, 20, 12], dims: [0], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=53x1x1 block=256x1x1 shared=0"
  time_us: 1.49328
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.53363
  speedup: 1.02702
  bound: launch
  roof_share: 0.525039
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "15x3x5x20x12-last-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [15, 3, 5, 20, 12], dims: [-1], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=211x1x1 block=256x1x1 shared=0"
  time_us: 1.59853
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.62298
  speedup: 1.0153
  bound: launch
  roof_share: 0.49047
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "15x3x5x20x12-last-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [15, 3, 5, 20, 12], dims: [-1], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=53x1x1 block=512x1x1 shared=0"
  time_us: 1.49453
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.568
  speedup: 1.04916
  bound: launch
  roof_share: 0.5246
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "15x3x5x20x12-last-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [15, 3, 5, 20, 12], dims: [-1], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=53x1x1 block=512x1x1 shared=0"
  time_us: 1.49353
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.55265
  speedup: 1.03958
  bound: launch
  roof_share: 0.524951
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "12x12x4x2x10-first-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [12, 12, 4, 2, 10], dims: [0], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=23x1x1 block=256x1x1 shared=0"
  time_us: 1.41453
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.44559
  speedup: 1.02196
  bound: launch
  roof_share: 0.554269
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "12x12x4x2x10-first-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [12, 12, 4, 2, 10], dims: [0], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=23x1x1 block=256x1x1 shared=0"
  time_us: 1.38603
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.46185
  speedup: 1.0547
  bound: launch
  roof_share: 0.565666
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
- case: "12x12x4x2x10-first-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [12, 12, 4, 2, 10], dims: [0], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=23x1x1 block=256x1x1 shared=0"
  time_us: 1.38041
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.45743
  speedup: 1.0558
  bound: launch
  roof_share: 0.567971
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
- case: "12x12x4x2x10-last-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [12, 12, 4, 2, 10], dims: [-1], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=23x1x1 block=256x1x1 shared=0"
  time_us: 1.42691
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.44741
  speedup: 1.01437
  bound: launch
  roof_share: 0.549462
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "12x12x4x2x10-last-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [12, 12, 4, 2, 10], dims: [-1], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=23x1x1 block=256x1x1 shared=0"
  time_us: 1.41253
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.49189
  speedup: 1.05618
  bound: launch
  roof_share: 0.555054
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
- case: "12x12x4x2x10-last-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [12, 12, 4, 2, 10], dims: [-1], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=23x1x1 block=256x1x1 shared=0"
  time_us: 1.40653
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.47747
  speedup: 1.05043
  bound: launch
  roof_share: 0.557422
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
- case: "5x5x5x2x10-first-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [5, 5, 5, 2, 10], dims: [0], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=10x1x1 block=256x1x1 shared=0"
  time_us: 1.35528
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.38979
  speedup: 1.02546
  bound: launch
  roof_share: 0.578501
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
- case: "5x5x5x2x10-first-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [5, 5, 5, 2, 10], dims: [0], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=5x1x1 block=256x1x1 shared=0"
  time_us: 1.33278
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.35046
  speedup: 1.01326
  bound: launch
  roof_share: 0.588267
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
- case: "5x5x5x2x10-first-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [5, 5, 5, 2, 10], dims: [0], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=5x1x1 block=256x1x1 shared=0"
  time_us: 1.32616
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.34781
  speedup: 1.01633
  bound: launch
  roof_share: 0.591206
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
- case: "5x5x5x2x10-last-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [5, 5, 5, 2, 10], dims: [-1], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=5x1x1 block=256x1x1 shared=0"
  time_us: 1.35503
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.38482
  speedup: 1.02198
  bound: launch
  roof_share: 0.578608
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "5x5x5x2x10-last-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [5, 5, 5, 2, 10], dims: [-1], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=5x1x1 block=256x1x1 shared=0"
  time_us: 1.33178
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.36498
  speedup: 1.02493
  bound: launch
  roof_share: 0.588709
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
- case: "5x5x5x2x10-last-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [5, 5, 5, 2, 10], dims: [-1], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=5x1x1 block=256x1x1 shared=0"
  time_us: 1.32853
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.35982
  speedup: 1.02355
  bound: launch
  roof_share: 0.590149
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
- case: "2x4x8x2x4-first-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [2, 4, 8, 2, 4], dims: [0], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=1x1x1 block=256x1x1 shared=0"
  time_us: 1.27978
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.29272
  speedup: 1.01011
  bound: launch
  roof_share: 0.612629
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
- case: "2x4x8x2x4-first-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [2, 4, 8, 2, 4], dims: [0], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=1x1x1 block=256x1x1 shared=0"
  time_us: 1.27478
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.32693
  speedup: 1.0409
  bound: launch
  roof_share: 0.615032
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "2x4x8x2x4-first-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [2, 4, 8, 2, 4], dims: [0], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=1x1x1 block=256x1x1 shared=0"
  time_us: 1.28378
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.32392
  speedup: 1.03126
  bound: launch
  roof_share: 0.61072
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "2x4x8x2x4-last-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [2, 4, 8, 2, 4], dims: [-1], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=2x1x1 block=256x1x1 shared=0"
  time_us: 1.28916
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.28345
  speedup: 0.995575
  bound: launch
  roof_share: 0.608174
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
- case: "2x4x8x2x4-last-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [2, 4, 8, 2, 4], dims: [-1], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=1x1x1 block=256x1x1 shared=0"
  time_us: 1.26316
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.30332
  speedup: 1.03179
  bound: launch
  roof_share: 0.620692
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "2x4x8x2x4-last-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [2, 4, 8, 2, 4], dims: [-1], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=1x1x1 block=256x1x1 shared=0"
  time_us: 1.26828
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.30403
  speedup: 1.02819
  bound: launch
  roof_share: 0.618184
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "100x10x10x5x10-first-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 10, 10, 5, 10], dims: [0], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=489x1x1 block=256x1x1 shared=0"
  time_us: 2.8276
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 2.8276
  speedup: 1.0
  bound: memory
  roof_share: 0.431686
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
- case: "100x10x10x5x10-first-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 10, 10, 5, 10], dims: [0], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=489x1x1 block=256x1x1 shared=0"
  time_us: 2.11931
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 2.11264
  speedup: 0.996853
  bound: launch
  roof_share: 0.369947
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
- case: "100x10x10x5x10-first-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 10, 10, 5, 10], dims: [0], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=489x1x1 block=256x1x1 shared=0"
  time_us: 2.11059
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 2.11503
  speedup: 1.0021
  bound: launch
  roof_share: 0.371475
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
- case: "100x10x10x5x10-last-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 10, 10, 5, 10], dims: [-1], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=489x1x1 block=256x1x1 shared=0"
  time_us: 3.01747
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 3.01747
  speedup: 1.0
  bound: memory
  roof_share: 0.44057
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
- case: "100x10x10x5x10-last-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 10, 10, 5, 10], dims: [-1], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=489x1x1 block=256x1x1 shared=0"
  time_us: 2.30125
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 2.30285
  speedup: 1.00069
  bound: launch
  roof_share: 0.340698
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "100x10x10x5x10-last-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 10, 10, 5, 10], dims: [-1], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=489x1x1 block=256x1x1 shared=0"
  time_us: 2.29969
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 2.29269
  speedup: 0.996952
  bound: launch
  roof_share: 0.340928
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "100x20x10x2x10-first-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 20, 10, 2, 10], dims: [0], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=391x1x1 block=256x1x1 shared=0"
  time_us: 2.51712
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 2.51712
  speedup: 1.0
  bound: memory
  roof_share: 0.387947
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
- case: "100x20x10x2x10-first-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 20, 10, 2, 10], dims: [0], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=196x1x1 block=256x1x1 shared=0"
  time_us: 1.99068
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.99068
  speedup: 1.0
  bound: launch
  roof_share: 0.393852
  basis: final
  ties: []
- case: "100x20x10x2x10-first-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 20, 10, 2, 10], dims: [0], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=196x1x1 block=256x1x1 shared=0"
  time_us: 1.99449
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1.99449
  speedup: 1.0
  bound: launch
  roof_share: 0.393098
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "100x20x10x2x10-last-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 20, 10, 2, 10], dims: [-1], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=391x1x1 block=256x1x1 shared=0"
  time_us: 2.71139
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 2.71139
  speedup: 1.0
  bound: memory
  roof_share: 0.392244
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
- case: "100x20x10x2x10-last-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 20, 10, 2, 10], dims: [-1], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=391x1x1 block=256x1x1 shared=0"
  time_us: 2.14909
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 2.16147
  speedup: 1.00576
  bound: launch
  roof_share: 0.36482
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "100x20x10x2x10-last-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 20, 10, 2, 10], dims: [-1], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=391x1x1 block=256x1x1 shared=0"
  time_us: 2.14536
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 2.15175
  speedup: 1.00298
  bound: launch
  roof_share: 0.365455
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
- case: "10x50x40x10x2-first-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [10, 50, 40, 10, 2], dims: [0], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=391x1x1 block=256x1x1 shared=0"
  time_us: 2.63555
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 2.63555
  speedup: 1.0
  bound: memory
  roof_share: 0.403531
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
- case: "10x50x40x10x2-first-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [10, 50, 40, 10, 2], dims: [0], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=391x1x1 block=256x1x1 shared=0"
  time_us: 2.03033
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 2.06191
  speedup: 1.01555
  bound: launch
  roof_share: 0.386159
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "10x50x40x10x2-first-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [10, 50, 40, 10, 2], dims: [0], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=391x1x1 block=256x1x1 shared=0"
  time_us: 2.03024
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 2.05558
  speedup: 1.01248
  bound: launch
  roof_share: 0.386176
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
- case: "10x50x40x10x2-last-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [10, 50, 40, 10, 2], dims: [-1], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=391x1x1 block=256x1x1 shared=0"
  time_us: 3.0907
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 3.0907
  speedup: 1.0
  bound: memory
  roof_share: 0.469234
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
- case: "10x50x40x10x2-last-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [10, 50, 40, 10, 2], dims: [-1], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=391x1x1 block=256x1x1 shared=0"
  time_us: 2.31445
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 2.30481
  speedup: 0.995832
  bound: launch
  roof_share: 0.338754
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
- case: "10x50x40x10x2-last-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [10, 50, 40, 10, 2], dims: [-1], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=391x1x1 block=256x1x1 shared=0"
  time_us: 2.31348
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 2.30337
  speedup: 0.995629
  bound: launch
  roof_share: 0.338896
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
- case: "40x20x50x10x2-first-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [40, 20, 50, 10, 2], dims: [0], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=782x1x1 block=256x1x1 shared=0"
  time_us: 3.70728
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 3.70728
  speedup: 1.0
  bound: memory
  roof_share: 0.53463
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
- case: "40x20x50x10x2-first-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [40, 20, 50, 10, 2], dims: [0], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=391x1x1 block=256x1x1 shared=0"
  time_us: 2.55091
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 2.55091
  speedup: 1.0
  bound: memory
  roof_share: 0.388494
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
- case: "40x20x50x10x2-first-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [40, 20, 50, 10, 2], dims: [0], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=391x1x1 block=256x1x1 shared=0"
  time_us: 2.54978
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 2.54978
  speedup: 1.0
  bound: memory
  roof_share: 0.388665
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
- case: "40x20x50x10x2-last-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [40, 20, 50, 10, 2], dims: [-1], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=782x1x1 block=256x1x1 shared=0"
  time_us: 4.75906
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 4.75906
  speedup: 1.0
  bound: memory
  roof_share: 0.609474
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
- case: "40x20x50x10x2-last-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [40, 20, 50, 10, 2], dims: [-1], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=391x1x1 block=256x1x1 shared=0"
  time_us: 3.08355
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 3.08355
  speedup: 1.0
  bound: memory
  roof_share: 0.470323
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
- case: "40x20x50x10x2-last-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [40, 20, 50, 10, 2], dims: [-1], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=391x1x1 block=256x1x1 shared=0"
  time_us: 3.06027
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 3.06027
  speedup: 1.0
  bound: memory
  roof_share: 0.473899
  basis: final
  ties: []
- case: "60x10x50x10x2-first-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [60, 10, 50, 10, 2], dims: [0], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=586x1x1 block=256x1x1 shared=0"
  time_us: 3.12536
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 3.12536
  speedup: 1.0
  bound: memory
  roof_share: 0.471763
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
- case: "60x10x50x10x2-first-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [60, 10, 50, 10, 2], dims: [0], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=293x1x1 block=256x1x1 shared=0"
  time_us: 2.24946
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 2.24946
  speedup: 1.0
  bound: launch
  roof_share: 0.348542
  basis: final
  ties: []
- case: "60x10x50x10x2-first-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [60, 10, 50, 10, 2], dims: [0], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=293x1x1 block=256x1x1 shared=0"
  time_us: 2.25814
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 2.25814
  speedup: 1.0
  bound: launch
  roof_share: 0.347202
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
- case: "60x10x50x10x2-last-bwd-f32"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [60, 10, 50, 10, 2], dims: [-1], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=586x1x1 block=256x1x1 shared=0"
  time_us: 3.93603
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 3.93603
  speedup: 1.0
  bound: memory
  roof_share: 0.552687
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
- case: "60x10x50x10x2-last-bwd-f16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [60, 10, 50, 10, 2], dims: [-1], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=293x1x1 block=256x1x1 shared=0"
  time_us: 2.70765
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 2.70765
  speedup: 1.0
  bound: memory
  roof_share: 0.401712
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
- case: "60x10x50x10x2-last-bwd-bf16"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [60, 10, 50, 10, 2], dims: [-1], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=293x1x1 block=256x1x1 shared=0"
  time_us: 2.68781
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 2.68781
  speedup: 1.0
  bound: memory
  roof_share: 0.404677
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
unsolved: []

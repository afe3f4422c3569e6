format_version: 1
winners:
  - case: "8-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: 8, dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=1x1x1 block=2x64x1 shared=0"
    time_us: 1.111
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.111
    speedup: 1
    bound: "launch"
    roof_share: 0.451958
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "8-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: 8, dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=1x1x1 block=1x128x1 shared=0"
    time_us: 1.12412
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.12412
    speedup: 1
    bound: "launch"
    roof_share: 0.446681
    basis: "final"
    ties: []
  - case: "8-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: 8, dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=1x1x1 block=1x128x1 shared=0"
    time_us: 1.12375
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.12375
    speedup: 1
    bound: "launch"
    roof_share: 0.44683
    basis: "final"
    ties: []
  - case: "16-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: 16, dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=1x1x1 block=4x32x1 shared=0"
    time_us: 1.13463
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.13463
    speedup: 1
    bound: "launch"
    roof_share: 0.442547
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "16-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: 16, dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=1x1x1 block=2x64x1 shared=0"
    time_us: 1.14563
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.14563
    speedup: 1
    bound: "launch"
    roof_share: 0.438298
    basis: "final"
    ties: []
  - case: "16-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: 16, dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=1x1x1 block=2x64x1 shared=0"
    time_us: 1.14687
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.14687
    speedup: 1
    bound: "launch"
    roof_share: 0.43782
    basis: "final"
    ties: []
  - case: "32-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: 32, dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=1x1x1 block=4x32x1 shared=0"
    time_us: 1.15762
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.17046
    speedup: 1.01109
    bound: "launch"
    roof_share: 0.433754
    basis: "final"
    ties: []
  - case: "32-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: 32, dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=1x1x1 block=4x32x1 shared=0"
    time_us: 1.16037
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.16037
    speedup: 1
    bound: "launch"
    roof_share: 0.432727
    basis: "final"
    ties: []
  - case: "32-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: 32, dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=1x1x1 block=4x32x1 shared=0"
    time_us: 1.15938
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.15938
    speedup: 1
    bound: "launch"
    roof_share: 0.4331
    basis: "final"
    ties: []
  - case: "64-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: 64, dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=1x1x1 block=8x16x1 shared=0"
    time_us: 1.19388
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.21102
    speedup: 1.01436
    bound: "launch"
    roof_share: 0.420584
    basis: "final"
    ties: []
  - case: "64-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: 64, dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=1x1x1 block=8x16x1 shared=0"
    time_us: 1.19013
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.19013
    speedup: 1
    bound: "launch"
    roof_share: 0.421909
    basis: "final"
    ties: []
  - case: "64-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: 64, dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=1x1x1 block=8x16x1 shared=0"
    time_us: 1.18137
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.18137
    speedup: 1
    bound: "launch"
    roof_share: 0.425034
    basis: "final"
    ties: []
  - case: "128-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: 128, dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=1x1x1 block=32x4x1 shared=0"
    time_us: 1.2255
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.2255
    speedup: 1
    bound: "launch"
    roof_share: 0.409731
    basis: "final"
    ties: []
  - case: "128-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: 128, dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=1x1x1 block=16x8x1 shared=0"
    time_us: 1.24288
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.24288
    speedup: 1
    bound: "launch"
    roof_share: 0.404003
    basis: "final"
    ties: []
  - case: "128-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: 128, dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=1x1x1 block=16x8x1 shared=0"
    time_us: 1.23263
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.23263
    speedup: 1
    bound: "launch"
    roof_share: 0.407362
    basis: "final"
    ties: []
  - case: "256-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: 256, dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=1x1x1 block=32x4x1 shared=0"
    time_us: 1.24788
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.26322
    speedup: 1.0123
    bound: "launch"
    roof_share: 0.402384
    basis: "final"
    ties: []
  - case: "256-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: 256, dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=1x1x1 block=32x4x1 shared=0"
    time_us: 1.25337
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.25337
    speedup: 1
    bound: "launch"
    roof_share: 0.400618
    basis: "final"
    ties: []
  - case: "256-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: 256, dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=1x1x1 block=32x4x1 shared=0"
    time_us: 1.25263
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.25263
    speedup: 1
    bound: "launch"
    roof_share: 0.400858
    basis: "final"
    ties: []
  - case: "512-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: 512, dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=1x1x1 block=128x1x1 shared=0"
    time_us: 1.31637
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.31637
    speedup: 1
    bound: "launch"
    roof_share: 0.381445
    basis: "final"
    ties: []
  - case: "512-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: 512, dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=1x1x1 block=64x2x1 shared=0"
    time_us: 1.28875
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.28875
    speedup: 1
    bound: "launch"
    roof_share: 0.389622
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "512-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: 512, dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=1x1x1 block=64x2x1 shared=0"
    time_us: 1.29188
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.29188
    speedup: 1
    bound: "launch"
    roof_share: 0.388679
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "20x20-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 20], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=2x1x1 block=128x1x1 shared=0"
    time_us: 1.29388
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.29388
    speedup: 1
    bound: "launch"
    roof_share: 0.388078
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "20x20-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 20], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=1x1x1 block=128x1x1 shared=0"
    time_us: 1.25537
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.25537
    speedup: 1
    bound: "launch"
    roof_share: 0.39998
    basis: "final"
    ties: []
  - case: "20x20-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 20], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=1x1x1 block=128x1x1 shared=0"
    time_us: 1.24913
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.24913
    speedup: 1
    bound: "launch"
    roof_share: 0.401981
    basis: "final"
    ties: []
  - case: "20x20-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 20], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=1x1x1 block=4x32x1 shared=0"
    time_us: 1.22938
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.25314
    speedup: 1.01933
    bound: "launch"
    roof_share: 0.408439
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "20x20-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 20], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=2x1x1 block=8x16x1 shared=0"
    time_us: 1.21412
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.21412
    speedup: 1
    bound: "launch"
    roof_share: 0.413569
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "20x20-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 20], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=2x1x1 block=8x16x1 shared=0"
    time_us: 1.207
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.207
    speedup: 1
    bound: "launch"
    roof_share: 0.416011
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "20x40-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 40], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=2x1x1 block=128x1x1 shared=0"
    time_us: 1.30013
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.31454
    speedup: 1.01109
    bound: "launch"
    roof_share: 0.386213
    basis: "final"
    ties: []
  - case: "20x40-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 40], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=2x1x1 block=128x1x1 shared=0"
    time_us: 1.29813
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.29813
    speedup: 1
    bound: "launch"
    roof_share: 0.386808
    basis: "final"
    ties: []
  - case: "20x40-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 40], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=2x1x1 block=128x1x1 shared=0"
    time_us: 1.27137
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.27137
    speedup: 1
    bound: "launch"
    roof_share: 0.394946
    basis: "final"
    ties: []
  - case: "20x40-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 40], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=1x1x1 block=4x32x1 shared=0"
    time_us: 1.28363
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.31023
    speedup: 1.02073
    bound: "launch"
    roof_share: 0.391177
    basis: "final"
    ties: []
  - case: "20x40-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 40], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=2x1x1 block=8x16x1 shared=0"
    time_us: 1.26788
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.26788
    speedup: 1
    bound: "launch"
    roof_share: 0.396037
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "20x40-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 40], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=2x1x1 block=8x16x1 shared=0"
    time_us: 1.29488
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.29488
    speedup: 1
    bound: "launch"
    roof_share: 0.387779
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "20x80-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 80], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=3x1x1 block=128x1x1 shared=0"
    time_us: 1.35125
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.38889
    speedup: 1.02785
    bound: "launch"
    roof_share: 0.3716
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "20x80-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 80], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=3x1x1 block=128x1x1 shared=0"
    time_us: 1.31837
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.31837
    speedup: 1
    bound: "launch"
    roof_share: 0.380867
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "20x80-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 80], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=3x1x1 block=128x1x1 shared=0"
    time_us: 1.31487
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.31487
    speedup: 1
    bound: "launch"
    roof_share: 0.38188
    basis: "final"
    ties: []
  - case: "20x80-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 80], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=5x1x1 block=32x4x1 shared=0"
    time_us: 1.33812
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.33812
    speedup: 1
    bound: "launch"
    roof_share: 0.375245
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "20x80-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 80], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=3x1x1 block=16x8x1 shared=0"
    time_us: 1.32688
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.32688
    speedup: 1
    bound: "launch"
    roof_share: 0.378427
    basis: "final"
    ties: []
  - case: "20x80-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 80], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=3x1x1 block=16x8x1 shared=0"
    time_us: 1.32787
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.32787
    speedup: 1
    bound: "launch"
    roof_share: 0.378142
    basis: "final"
    ties: []
  - case: "20x160-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 160], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=5x1x1 block=128x1x1 shared=0"
    time_us: 1.40175
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.46056
    speedup: 1.04195
    bound: "launch"
    roof_share: 0.358213
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "20x160-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 160], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=5x1x1 block=128x1x1 shared=0"
    time_us: 1.39887
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.39887
    speedup: 1
    bound: "launch"
    roof_share: 0.358949
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "20x160-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 160], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=5x1x1 block=128x1x1 shared=0"
    time_us: 1.39712
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.39712
    speedup: 1
    bound: "launch"
    roof_share: 0.359399
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "20x160-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 160], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=5x1x1 block=32x4x1 shared=0"
    time_us: 1.39287
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.4486
    speedup: 1.04001
    bound: "launch"
    roof_share: 0.360495
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "20x160-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 160], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=5x1x1 block=32x4x1 shared=0"
    time_us: 1.36463
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.36463
    speedup: 1
    bound: "launch"
    roof_share: 0.367958
    basis: "final"
    ties: []
  - case: "20x160-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 160], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=5x1x1 block=32x4x1 shared=0"
    time_us: 1.36613
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.36613
    speedup: 1
    bound: "launch"
    roof_share: 0.367554
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "20x320-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 320], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=5x1x1 block=128x1x1 shared=0"
    time_us: 1.41937
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.49856
    speedup: 1.05579
    bound: "launch"
    roof_share: 0.353765
    basis: "final"
    ties: []
  - case: "20x320-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 320], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=5x1x1 block=128x1x1 shared=0"
    time_us: 1.44025
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.46772
    speedup: 1.01907
    bound: "launch"
    roof_share: 0.348637
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "20x320-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 320], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=5x1x1 block=128x1x1 shared=0"
    time_us: 1.45725
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.47595
    speedup: 1.01283
    bound: "launch"
    roof_share: 0.34457
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "20x320-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 320], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=5x1x1 block=32x4x1 shared=0"
    time_us: 1.42563
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.52153
    speedup: 1.06727
    bound: "launch"
    roof_share: 0.352214
    basis: "final"
    ties: []
  - case: "20x320-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 320], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=5x1x1 block=32x4x1 shared=0"
    time_us: 1.43475
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.50471
    speedup: 1.04876
    bound: "launch"
    roof_share: 0.349974
    basis: "final"
    ties: []
  - case: "20x320-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 320], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=5x1x1 block=32x4x1 shared=0"
    time_us: 1.44312
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.4882
    speedup: 1.03123
    bound: "launch"
    roof_share: 0.347943
    basis: "final"
    ties: []
  - case: "40x40-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 40], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=3x1x1 block=128x1x1 shared=0"
    time_us: 1.37712
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.41793
    speedup: 1.02963
    bound: "launch"
    roof_share: 0.364618
    basis: "final"
    ties: []
  - case: "40x40-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 40], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=3x1x1 block=128x1x1 shared=0"
    time_us: 1.32975
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.32975
    speedup: 1
    bound: "launch"
    roof_share: 0.377609
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "40x40-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 40], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=3x1x1 block=128x1x1 shared=0"
    time_us: 1.33037
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.33037
    speedup: 1
    bound: "launch"
    roof_share: 0.377431
    basis: "final"
    ties: []
  - case: "40x40-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 40], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=3x1x1 block=8x16x1 shared=0"
    time_us: 1.31475
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.346
    speedup: 1.02377
    bound: "launch"
    roof_share: 0.381917
    basis: "final"
    ties: []
  - case: "40x40-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 40], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=3x1x1 block=8x16x1 shared=0"
    time_us: 1.28788
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.28788
    speedup: 1
    bound: "launch"
    roof_share: 0.389886
    basis: "final"
    ties: []
  - case: "40x40-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 40], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=3x1x1 block=8x16x1 shared=0"
    time_us: 1.294
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.294
    speedup: 1
    bound: "launch"
    roof_share: 0.388041
    basis: "final"
    ties: []
  - case: "40x80-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 80], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=5x1x1 block=128x1x1 shared=0"
    time_us: 1.45037
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.49886
    speedup: 1.03343
    bound: "launch"
    roof_share: 0.346204
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "40x80-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 80], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=3x1x1 block=128x1x1 shared=0"
    time_us: 1.407
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.4309
    speedup: 1.01699
    bound: "launch"
    roof_share: 0.356876
    basis: "final"
    ties: []
  - case: "40x80-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 80], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=5x1x1 block=128x1x1 shared=0"
    time_us: 1.42512
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.42512
    speedup: 1
    bound: "launch"
    roof_share: 0.352338
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "40x80-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 80], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=3x1x1 block=8x16x1 shared=0"
    time_us: 1.37513
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.40488
    speedup: 1.02164
    bound: "launch"
    roof_share: 0.365149
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "40x80-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 80], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=5x1x1 block=16x8x1 shared=0"
    time_us: 1.37363
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.37363
    speedup: 1
    bound: "launch"
    roof_share: 0.365547
    basis: "final"
    ties: []
  - case: "40x80-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 80], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=5x1x1 block=16x8x1 shared=0"
    time_us: 1.37238
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.37238
    speedup: 1
    bound: "launch"
    roof_share: 0.36588
    basis: "final"
    ties: []
  - case: "40x160-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 160], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=5x1x1 block=128x1x1 shared=0"
    time_us: 1.47987
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.53528
    speedup: 1.03744
    bound: "launch"
    roof_share: 0.339302
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "40x160-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 160], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=5x1x1 block=128x1x1 shared=0"
    time_us: 1.476
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.50524
    speedup: 1.01981
    bound: "launch"
    roof_share: 0.340193
    basis: "final"
    ties: []
  - case: "40x160-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 160], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=10x1x1 block=128x1x1 shared=0"
    time_us: 1.506
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.506
    speedup: 1
    bound: "launch"
    roof_share: 0.333416
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "40x160-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 160], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=5x1x1 block=16x8x1 shared=0"
    time_us: 1.40913
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.48262
    speedup: 1.05216
    bound: "launch"
    roof_share: 0.356338
    basis: "final"
    ties: []
  - case: "40x160-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 160], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=5x1x1 block=32x8x1 shared=0"
    time_us: 1.40737
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.41997
    speedup: 1.00895
    bound: "launch"
    roof_share: 0.356781
    basis: "final"
    ties: []
  - case: "40x160-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 160], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=10x1x1 block=32x4x1 shared=0"
    time_us: 1.4285
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.4285
    speedup: 1
    bound: "launch"
    roof_share: 0.351505
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "80x40-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [80, 40], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=5x1x1 block=256x1x1 shared=0"
    time_us: 1.45812
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.4953
    speedup: 1.0255
    bound: "launch"
    roof_share: 0.344363
    basis: "final"
    ties: []
  - case: "80x40-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [80, 40], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=3x1x1 block=128x1x1 shared=0"
    time_us: 1.42513
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.42513
    speedup: 1
    bound: "launch"
    roof_share: 0.352338
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "80x40-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [80, 40], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=3x1x1 block=128x1x1 shared=0"
    time_us: 1.44037
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.44037
    speedup: 1
    bound: "launch"
    roof_share: 0.348607
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "80x40-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [80, 40], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=5x1x1 block=8x16x1 shared=0"
    time_us: 1.36513
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.40733
    speedup: 1.03091
    bound: "launch"
    roof_share: 0.367823
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "80x40-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [80, 40], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=5x1x1 block=8x16x1 shared=0"
    time_us: 1.329
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.329
    speedup: 1
    bound: "launch"
    roof_share: 0.377822
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "80x40-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [80, 40], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=5x1x1 block=8x16x1 shared=0"
    time_us: 1.33463
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.33463
    speedup: 1
    bound: "launch"
    roof_share: 0.376229
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "80x250-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [80, 250], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=32x1x1 block=256x1x1 shared=0"
    time_us: 1.6295
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.65489
    speedup: 1.01558
    bound: "launch"
    roof_share: 0.308147
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "80x250-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [80, 250], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=16x1x1 block=128x1x1 shared=0"
    time_us: 1.60175
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.60175
    speedup: 1
    bound: "launch"
    roof_share: 0.313485
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "80x250-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [80, 250], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=16x1x1 block=128x1x1 shared=0"
    time_us: 1.61213
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.61213
    speedup: 1
    bound: "launch"
    roof_share: 0.311468
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "80x250-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [80, 250], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=20x1x1 block=32x4x1 shared=0"
    time_us: 1.50475
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.53044
    speedup: 1.01707
    bound: "launch"
    roof_share: 0.333693
    basis: "final"
    ties: []
  - case: "80x250-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [80, 250], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=20x1x1 block=32x4x1 shared=0"
    time_us: 1.48038
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.54441
    speedup: 1.04325
    bound: "launch"
    roof_share: 0.339188
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "80x250-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [80, 250], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=20x1x1 block=32x4x1 shared=0"
    time_us: 1.479
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.54684
    speedup: 1.04587
    bound: "launch"
    roof_share: 0.339503
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "30x300-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 300], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=19x1x1 block=128x1x1 shared=0"
    time_us: 1.53537
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.53537
    speedup: 1
    bound: "launch"
    roof_share: 0.327037
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "30x300-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 300], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=10x1x1 block=128x1x1 shared=0"
    time_us: 1.50113
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.50113
    speedup: 1
    bound: "launch"
    roof_share: 0.334499
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "30x300-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 300], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=10x1x1 block=128x1x1 shared=0"
    time_us: 1.51875
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.51875
    speedup: 1
    bound: "launch"
    roof_share: 0.330617
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "30x300-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 300], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=8x1x1 block=32x4x1 shared=0"
    time_us: 1.46787
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.54458
    speedup: 1.05226
    bound: "launch"
    roof_share: 0.342076
    basis: "final"
    ties: []
  - case: "30x300-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 300], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=8x1x1 block=32x4x1 shared=0"
    time_us: 1.44837
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.51143
    speedup: 1.04354
    bound: "launch"
    roof_share: 0.346682
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "30x300-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 300], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=8x1x1 block=32x4x1 shared=0"
    time_us: 1.43813
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.49541
    speedup: 1.03984
    bound: "launch"
    roof_share: 0.349153
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "60x300-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [60, 300], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=38x1x1 block=128x1x1 shared=0"
    time_us: 1.62387
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.62387
    speedup: 1
    bound: "launch"
    roof_share: 0.309214
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "60x300-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [60, 300], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=19x1x1 block=128x1x1 shared=0"
    time_us: 1.575
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.575
    speedup: 1
    bound: "launch"
    roof_share: 0.31881
    basis: "final"
    ties: []
  - case: "60x300-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [60, 300], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=19x1x1 block=128x1x1 shared=0"
    time_us: 1.58212
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.58212
    speedup: 1
    bound: "launch"
    roof_share: 0.317374
    basis: "final"
    ties: []
  - case: "60x300-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [60, 300], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=15x1x1 block=32x4x1 shared=0"
    time_us: 1.51362
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.59432
    speedup: 1.05331
    bound: "launch"
    roof_share: 0.331737
    basis: "final"
    ties: []
  - case: "60x300-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [60, 300], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=15x1x1 block=32x4x1 shared=0"
    time_us: 1.48637
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.54565
    speedup: 1.03988
    bound: "launch"
    roof_share: 0.337819
    basis: "final"
    ties: []
  - case: "60x300-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [60, 300], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=15x1x1 block=32x4x1 shared=0"
    time_us: 1.48763
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.54297
    speedup: 1.0372
    bound: "launch"
    roof_share: 0.337535
    basis: "final"
    ties: []
  - case: "120x300-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [120, 300], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=38x1x1 block=256x1x1 shared=0"
    time_us: 1.64762
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.69816
    speedup: 1.03067
    bound: "launch"
    roof_share: 0.304757
    basis: "final"
    ties: []
  - case: "120x300-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [120, 300], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=19x1x1 block=128x1x1 shared=0"
    time_us: 1.72687
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.72687
    speedup: 1
    bound: "launch"
    roof_share: 0.290771
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "120x300-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [120, 300], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=19x1x1 block=256x1x1 shared=0"
    time_us: 1.71413
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.74535
    speedup: 1.01822
    bound: "launch"
    roof_share: 0.292934
    basis: "final"
    ties: []
  - case: "120x300-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [120, 300], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=30x1x1 block=32x4x1 shared=0"
    time_us: 1.5635
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.58354
    speedup: 1.01282
    bound: "launch"
    roof_share: 0.321154
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "120x300-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [120, 300], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=30x1x1 block=32x4x1 shared=0"
    time_us: 1.53962
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.61335
    speedup: 1.04789
    bound: "launch"
    roof_share: 0.326135
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "120x300-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [120, 300], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=30x1x1 block=32x4x1 shared=0"
    time_us: 1.54613
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.609
    speedup: 1.04067
    bound: "launch"
    roof_share: 0.324764
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "240x300-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [240, 300], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=38x1x1 block=256x1x1 shared=0"
    time_us: 1.79538
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.85575
    speedup: 1.03363
    bound: "launch"
    roof_share: 0.279677
    basis: "final"
    ties: []
  - case: "240x300-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [240, 300], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=19x1x1 block=256x1x1 shared=0"
    time_us: 1.83862
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.91425
    speedup: 1.04113
    bound: "launch"
    roof_share: 0.273098
    basis: "final"
    ties: []
  - case: "240x300-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [240, 300], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=19x1x1 block=256x1x1 shared=0"
    time_us: 1.88812
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.91253
    speedup: 1.01293
    bound: "launch"
    roof_share: 0.265938
    basis: "final"
    ties: []
  - case: "240x300-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [240, 300], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=60x1x1 block=32x4x1 shared=0"
    time_us: 1.58863
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.69638
    speedup: 1.06783
    bound: "launch"
    roof_share: 0.316075
    basis: "final"
    ties: []
  - case: "240x300-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [240, 300], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=60x1x1 block=32x4x1 shared=0"
    time_us: 1.57162
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.68587
    speedup: 1.07269
    bound: "launch"
    roof_share: 0.319494
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "240x300-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [240, 300], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=60x1x1 block=32x4x1 shared=0"
    time_us: 1.57887
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.68516
    speedup: 1.06732
    bound: "launch"
    roof_share: 0.318027
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "100x200-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=25x1x1 block=256x1x1 shared=0"
    time_us: 1.645
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.68346
    speedup: 1.02338
    bound: "launch"
    roof_share: 0.305243
    basis: "final"
    ties: []
  - case: "100x200-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=13x1x1 block=128x1x1 shared=0"
    time_us: 1.65313
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.65313
    speedup: 1
    bound: "launch"
    roof_share: 0.303743
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "100x200-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=13x1x1 block=128x1x1 shared=0"
    time_us: 1.68163
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.68163
    speedup: 1
    bound: "launch"
    roof_share: 0.298595
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "100x200-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=25x1x1 block=32x4x1 shared=0"
    time_us: 1.50538
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.54975
    speedup: 1.02948
    bound: "launch"
    roof_share: 0.333555
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "100x200-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=25x1x1 block=32x4x1 shared=0"
    time_us: 1.48813
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.48813
    speedup: 1
    bound: "launch"
    roof_share: 0.337421
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "100x200-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=25x1x1 block=32x4x1 shared=0"
    time_us: 1.48238
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.48238
    speedup: 1
    bound: "launch"
    roof_share: 0.33873
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "300x400-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [300, 400], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 512, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=50x1x1 block=512x1x1 shared=0"
    time_us: 1.84863
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.95324
    speedup: 1.05659
    bound: "launch"
    roof_share: 0.271621
    basis: "final"
    ties: []
  - case: "300x400-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [300, 400], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 512, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=25x1x1 block=512x1x1 shared=0"
    time_us: 1.89875
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 2.00746
    speedup: 1.05725
    bound: "launch"
    roof_share: 0.26445
    basis: "final"
    ties: []
  - case: "300x400-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [300, 400], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 512, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=25x1x1 block=512x1x1 shared=0"
    time_us: 1.93075
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 2.01814
    speedup: 1.04526
    bound: "launch"
    roof_share: 0.260067
    basis: "final"
    ties: []
  - case: "300x400-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [300, 400], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=75x1x1 block=32x4x1 shared=0"
    time_us: 1.67712
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.7119
    speedup: 1.02073
    bound: "launch"
    roof_share: 0.299396
    basis: "final"
    ties: []
  - case: "300x400-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [300, 400], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=75x1x1 block=32x4x1 shared=0"
    time_us: 1.62688
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.70113
    speedup: 1.04564
    bound: "launch"
    roof_share: 0.308644
    basis: "final"
    ties: []
  - case: "300x400-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [300, 400], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=75x1x1 block=32x4x1 shared=0"
    time_us: 1.63925
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.69366
    speedup: 1.03319
    bound: "launch"
    roof_share: 0.306314
    basis: "final"
    ties: []
  - case: "900x1000-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [900, 1000], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 512, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=125x1x1 block=512x1x1 shared=0"
    time_us: 2.95829
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 4.43505
    speedup: 1.4992
    bound: "memory"
    roof_share: 0.258626
    basis: "final"
    ties: []
  - case: "900x1000-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [900, 1000], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 1024, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=63x1x1 block=1024x1x1 shared=0"
    time_us: 2.72914
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 4.54343
    speedup: 1.66478
    bound: "launch"
    roof_share: 0.183986
    basis: "final"
    ties: []
  - case: "900x1000-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [900, 1000], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 1024, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=63x1x1 block=1024x1x1 shared=0"
    time_us: 2.86469
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 4.54883
    speedup: 1.5879
    bound: "launch"
    roof_share: 0.175281
    basis: "final"
    ties: []
  - case: "900x1000-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [900, 1000], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=900x1x1 block=128x1x1 shared=0"
    time_us: 2.5648
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 2.5648
    speedup: 1
    bound: "memory"
    roof_share: 0.298271
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "900x1000-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [900, 1000], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=225x1x1 block=64x4x1 shared=0"
    time_us: 2.15223
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 2.31103
    speedup: 1.07378
    bound: "launch"
    roof_share: 0.233305
    basis: "final"
    ties: []
  - case: "900x1000-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [900, 1000], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=450x1x1 block=64x2x1 shared=0"
    time_us: 2.16423
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 2.28829
    speedup: 1.05733
    bound: "launch"
    roof_share: 0.232011
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "1000x500-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [1000, 500], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 512, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=63x1x1 block=512x1x1 shared=0"
    time_us: 2.53934
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 4.26235
    speedup: 1.67852
    bound: "launch"
    roof_share: 0.197738
    basis: "final"
    ties: []
  - case: "1000x500-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [1000, 500], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 1024, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=32x1x1 block=1024x1x1 shared=0"
    time_us: 2.65822
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 4.46442
    speedup: 1.67947
    bound: "launch"
    roof_share: 0.188895
    basis: "final"
    ties: []
  - case: "1000x500-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [1000, 500], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 1024, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=32x1x1 block=1024x1x1 shared=0"
    time_us: 2.81644
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 4.45669
    speedup: 1.58238
    bound: "launch"
    roof_share: 0.178283
    basis: "final"
    ties: []
  - case: "1000x500-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [1000, 500], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=250x1x1 block=32x4x1 shared=0"
    time_us: 2.06332
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 2.08636
    speedup: 1.01116
    bound: "launch"
    roof_share: 0.243357
    basis: "final"
    ties: []
  - case: "1000x500-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [1000, 500], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=250x1x1 block=64x4x1 shared=0"
    time_us: 1.8334
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.85479
    speedup: 1.01167
    bound: "launch"
    roof_share: 0.273877
    basis: "final"
    ties: []
  - case: "1000x500-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [1000, 500], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=500x1x1 block=64x2x1 shared=0"
    time_us: 1.84889
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.84889
    speedup: 1
    bound: "launch"
    roof_share: 0.271582
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "40x50x30-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 50, 30], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=47x1x1 block=128x1x1 shared=0"
    time_us: 1.64288
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.71166
    speedup: 1.04187
    bound: "launch"
    roof_share: 0.305638
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "40x50x30-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 50, 30], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=94x1x1 block=128x1x1 shared=0"
    time_us: 1.64013
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.64013
    speedup: 1
    bound: "launch"
    roof_share: 0.30615
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "40x50x30-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 50, 30], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=94x1x1 block=128x1x1 shared=0"
    time_us: 1.64425
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.64425
    speedup: 1
    bound: "launch"
    roof_share: 0.305382
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "40x50x30-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 50, 30], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=63x1x1 block=4x32x1 shared=0"
    time_us: 1.53538
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.53538
    speedup: 1
    bound: "launch"
    roof_share: 0.327037
    basis: "final"
    ties: []
  - case: "40x50x30-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 50, 30], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=63x1x1 block=4x32x1 shared=0"
    time_us: 1.49887
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.49887
    speedup: 1
    bound: "launch"
    roof_share: 0.335001
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "40x50x30-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 50, 30], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=63x1x1 block=4x32x1 shared=0"
    time_us: 1.49688
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.49688
    speedup: 1
    bound: "launch"
    roof_share: 0.335449
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "30x50x10-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 50, 10], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=16x1x1 block=128x1x1 shared=0"
    time_us: 1.54237
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.56509
    speedup: 1.01473
    bound: "launch"
    roof_share: 0.325553
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "30x50x10-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 50, 10], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=16x1x1 block=128x1x1 shared=0"
    time_us: 1.522
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.522
    speedup: 1
    bound: "launch"
    roof_share: 0.329911
    basis: "final"
    ties: []
  - case: "30x50x10-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 50, 10], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=16x1x1 block=128x1x1 shared=0"
    time_us: 1.52837
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.52837
    speedup: 1
    bound: "launch"
    roof_share: 0.328535
    basis: "final"
    ties: []
  - case: "30x50x10-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 50, 10], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=24x1x1 block=2x64x1 shared=0"
    time_us: 1.40487
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.44719
    speedup: 1.03012
    bound: "launch"
    roof_share: 0.357416
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "30x50x10-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 50, 10], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=12x1x1 block=1x128x1 shared=0"
    time_us: 1.356
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.40177
    speedup: 1.03375
    bound: "launch"
    roof_share: 0.370299
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "30x50x10-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 50, 10], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=12x1x1 block=1x128x1 shared=0"
    time_us: 1.35925
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.40581
    speedup: 1.03425
    bound: "launch"
    roof_share: 0.369413
    basis: "final"
    ties: []
  - case: "50x40x50-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 40, 50], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=63x1x1 block=128x1x1 shared=0"
    time_us: 1.70737
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.79824
    speedup: 1.05322
    bound: "launch"
    roof_share: 0.294092
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "50x40x50-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 40, 50], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=63x1x1 block=128x1x1 shared=0"
    time_us: 1.67063
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.71919
    speedup: 1.02907
    bound: "launch"
    roof_share: 0.300561
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "50x40x50-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 40, 50], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=63x1x1 block=128x1x1 shared=0"
    time_us: 1.68762
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.73454
    speedup: 1.0278
    bound: "launch"
    roof_share: 0.297534
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "50x40x50-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 40, 50], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=63x1x1 block=8x32x1 shared=0"
    time_us: 1.59737
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.65133
    speedup: 1.03378
    bound: "launch"
    roof_share: 0.314344
    basis: "final"
    ties: []
  - case: "50x40x50-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 40, 50], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=63x1x1 block=8x32x1 shared=0"
    time_us: 1.55125
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.61144
    speedup: 1.0388
    bound: "launch"
    roof_share: 0.323691
    basis: "final"
    ties: []
  - case: "50x40x50-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 40, 50], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=63x1x1 block=4x32x1 shared=0"
    time_us: 1.567
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.61092
    speedup: 1.02803
    bound: "launch"
    roof_share: 0.320437
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "40x60x10-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 60, 10], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=38x1x1 block=128x1x1 shared=0"
    time_us: 1.60737
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.64466
    speedup: 1.0232
    bound: "launch"
    roof_share: 0.312388
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "40x60x10-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 60, 10], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=38x1x1 block=128x1x1 shared=0"
    time_us: 1.58813
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.58813
    speedup: 1
    bound: "launch"
    roof_share: 0.316175
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "40x60x10-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 60, 10], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=38x1x1 block=128x1x1 shared=0"
    time_us: 1.58512
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.58512
    speedup: 1
    bound: "launch"
    roof_share: 0.316773
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "40x60x10-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 60, 10], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=38x1x1 block=2x64x1 shared=0"
    time_us: 1.44412
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.47834
    speedup: 1.0237
    bound: "launch"
    roof_share: 0.347702
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "40x60x10-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 60, 10], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=19x1x1 block=1x128x1 shared=0"
    time_us: 1.39263
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.46047
    speedup: 1.04871
    bound: "launch"
    roof_share: 0.36056
    basis: "final"
    ties: []
  - case: "40x60x10-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 60, 10], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=19x1x1 block=1x128x1 shared=0"
    time_us: 1.39713
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.46737
    speedup: 1.05028
    bound: "launch"
    roof_share: 0.359399
    basis: "final"
    ties: []
  - case: "50x30x5-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 30, 5], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=19x1x1 block=128x1x1 shared=0"
    time_us: 1.54125
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.54125
    speedup: 1
    bound: "launch"
    roof_share: 0.325791
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "50x30x5-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 30, 5], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=5x1x1 block=128x1x1 shared=0"
    time_us: 1.51287
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.52972
    speedup: 1.01113
    bound: "launch"
    roof_share: 0.331901
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "50x30x5-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 30, 5], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=10x1x1 block=128x1x1 shared=0"
    time_us: 1.53413
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.53413
    speedup: 1
    bound: "launch"
    roof_share: 0.327304
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "50x30x5-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 30, 5], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=12x1x1 block=1x128x1 shared=0"
    time_us: 1.31975
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.35173
    speedup: 1.02423
    bound: "launch"
    roof_share: 0.38047
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "50x30x5-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 30, 5], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=12x1x1 block=1x128x1 shared=0"
    time_us: 1.31563
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.34226
    speedup: 1.02024
    bound: "launch"
    roof_share: 0.381663
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "50x30x5-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 30, 5], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=12x1x1 block=1x128x1 shared=0"
    time_us: 1.31537
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.34072
    speedup: 1.01927
    bound: "launch"
    roof_share: 0.381735
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "100x200x10-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200, 10], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=63x1x1 block=256x1x1 shared=0"
    time_us: 1.8365
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.96894
    speedup: 1.07211
    bound: "launch"
    roof_share: 0.273414
    basis: "final"
    ties: []
  - case: "100x200x10-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200, 10], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=63x1x1 block=256x1x1 shared=0"
    time_us: 1.82237
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.867
    speedup: 1.02449
    bound: "launch"
    roof_share: 0.275533
    basis: "final"
    ties: []
  - case: "100x200x10-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200, 10], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=63x1x1 block=128x1x1 shared=0"
    time_us: 1.84675
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.8893
    speedup: 1.02304
    bound: "launch"
    roof_share: 0.271897
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "100x200x10-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200, 10], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=157x1x1 block=1x128x1 shared=0"
    time_us: 1.67925
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.70085
    speedup: 1.01287
    bound: "launch"
    roof_share: 0.299017
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "100x200x10-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200, 10], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=157x1x1 block=1x128x1 shared=0"
    time_us: 1.55275
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.61155
    speedup: 1.03787
    bound: "launch"
    roof_share: 0.323378
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "100x200x10-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200, 10], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=157x1x1 block=1x128x1 shared=0"
    time_us: 1.55562
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.60983
    speedup: 1.03484
    bound: "launch"
    roof_share: 0.32278
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "100x200x20-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200, 20], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=125x1x1 block=256x1x1 shared=0"
    time_us: 2.07846
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 2.2842
    speedup: 1.09899
    bound: "launch"
    roof_share: 0.241585
    basis: "final"
    ties: []
  - case: "100x200x20-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200, 20], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=125x1x1 block=256x1x1 shared=0"
    time_us: 1.94637
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 2.01801
    speedup: 1.0368
    bound: "launch"
    roof_share: 0.25798
    basis: "final"
    ties: []
  - case: "100x200x20-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200, 20], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=125x1x1 block=128x1x1 shared=0"
    time_us: 1.98238
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 2.0431
    speedup: 1.03063
    bound: "launch"
    roof_share: 0.253295
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "100x200x20-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200, 20], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=625x1x1 block=4x32x1 shared=0"
    time_us: 1.89451
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.89451
    speedup: 1
    bound: "launch"
    roof_share: 0.265043
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "100x200x20-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200, 20], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=313x1x1 block=2x64x1 shared=0"
    time_us: 1.72038
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.74174
    speedup: 1.01242
    bound: "launch"
    roof_share: 0.29187
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "100x200x20-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200, 20], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=313x1x1 block=2x64x1 shared=0"
    time_us: 1.72762
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.74413
    speedup: 1.00955
    bound: "launch"
    roof_share: 0.290645
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "100x100x50-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 100, 50], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=157x1x1 block=256x1x1 shared=0"
    time_us: 2.19369
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 2.42146
    speedup: 1.10383
    bound: "launch"
    roof_share: 0.228895
    basis: "final"
    ties: []
  - case: "100x100x50-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 100, 50], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=157x1x1 block=256x1x1 shared=0"
    time_us: 2.06893
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 2.14251
    speedup: 1.03557
    bound: "launch"
    roof_share: 0.242698
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "100x100x50-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 100, 50], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=79x1x1 block=256x1x1 shared=0"
    time_us: 2.0656
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 2.15741
    speedup: 1.04445
    bound: "launch"
    roof_share: 0.243089
    basis: "final"
    ties: []
  - case: "100x100x50-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 100, 50], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=625x1x1 block=8x16x1 shared=0"
    time_us: 2.06959
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 2.06959
    speedup: 1
    bound: "launch"
    roof_share: 0.24262
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "100x100x50-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 100, 50], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=625x1x1 block=8x16x1 shared=0"
    time_us: 1.8089
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.8089
    speedup: 1
    bound: "launch"
    roof_share: 0.277585
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "100x100x50-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 100, 50], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=625x1x1 block=8x16x1 shared=0"
    time_us: 1.80181
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.80181
    speedup: 1
    bound: "launch"
    roof_share: 0.278679
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "200x20x20-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [200, 20, 20], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=50x1x1 block=256x1x1 shared=0"
    time_us: 1.76225
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.822
    speedup: 1.0339
    bound: "launch"
    roof_share: 0.284934
    basis: "final"
    ties: []
  - case: "200x20x20-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [200, 20, 20], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=25x1x1 block=256x1x1 shared=0"
    time_us: 1.81787
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.8416
    speedup: 1.01305
    bound: "launch"
    roof_share: 0.276215
    basis: "final"
    ties: []
  - case: "200x20x20-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [200, 20, 20], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=25x1x1 block=128x1x1 shared=0"
    time_us: 1.84875
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.84875
    speedup: 1
    bound: "launch"
    roof_share: 0.271602
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "200x20x20-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [200, 20, 20], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=63x1x1 block=2x64x1 shared=0"
    time_us: 1.564
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.60657
    speedup: 1.02722
    bound: "launch"
    roof_share: 0.321052
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "200x20x20-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [200, 20, 20], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=63x1x1 block=2x64x1 shared=0"
    time_us: 1.51537
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.54643
    speedup: 1.02049
    bound: "launch"
    roof_share: 0.331354
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "200x20x20-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [200, 20, 20], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=63x1x1 block=2x64x1 shared=0"
    time_us: 1.51913
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.55661
    speedup: 1.02468
    bound: "launch"
    roof_share: 0.330536
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "200x300x2-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [200, 300, 2], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=75x1x1 block=256x1x1 shared=0"
    time_us: 1.82762
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.88748
    speedup: 1.03275
    bound: "launch"
    roof_share: 0.274742
    basis: "final"
    ties: []
  - case: "200x300x2-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [200, 300, 2], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=38x1x1 block=256x1x1 shared=0"
    time_us: 1.863
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.89426
    speedup: 1.01678
    bound: "launch"
    roof_share: 0.269525
    basis: "final"
    ties: []
  - case: "200x300x2-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [200, 300, 2], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=38x1x1 block=128x1x1 shared=0"
    time_us: 1.8965
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.8965
    speedup: 1
    bound: "launch"
    roof_share: 0.264764
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "200x300x2-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [200, 300, 2], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=469x1x1 block=1x128x1 shared=0"
    time_us: 1.59662
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.59662
    speedup: 1
    bound: "launch"
    roof_share: 0.314492
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "200x300x2-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [200, 300, 2], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=469x1x1 block=1x128x1 shared=0"
    time_us: 1.48163
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.48163
    speedup: 1
    bound: "launch"
    roof_share: 0.338902
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "200x300x2-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [200, 300, 2], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=235x1x1 block=1x256x1 shared=0"
    time_us: 1.46062
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.47705
    speedup: 1.01124
    bound: "launch"
    roof_share: 0.343774
    basis: "final"
    ties: []
  - case: "300x30x30-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [300, 30, 30], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=113x1x1 block=256x1x1 shared=0"
    time_us: 2.11138
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 2.22383
    speedup: 1.05326
    bound: "launch"
    roof_share: 0.237818
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 512, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "300x30x30-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [300, 30, 30], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 512, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=57x1x1 block=512x1x1 shared=0"
    time_us: 1.97213
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 2.13029
    speedup: 1.0802
    bound: "launch"
    roof_share: 0.254611
    basis: "final"
    ties: []
  - case: "300x30x30-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [300, 30, 30], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 512, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=57x1x1 block=512x1x1 shared=0"
    time_us: 1.99675
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 2.13635
    speedup: 1.06991
    bound: "launch"
    roof_share: 0.251471
    basis: "final"
    ties: []
  - case: "300x30x30-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [300, 30, 30], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=282x1x1 block=4x32x1 shared=0"
    time_us: 1.79823
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.79823
    speedup: 1
    bound: "launch"
    roof_share: 0.279233
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "300x30x30-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [300, 30, 30], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=282x1x1 block=4x32x1 shared=0"
    time_us: 1.6535
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.6535
    speedup: 1
    bound: "launch"
    roof_share: 0.303674
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "300x30x30-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [300, 30, 30], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=282x1x1 block=4x32x1 shared=0"
    time_us: 1.65663
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.65663
    speedup: 1
    bound: "launch"
    roof_share: 0.303101
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "50x10x5x20-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 10, 5, 20], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=63x1x1 block=128x1x1 shared=0"
    time_us: 1.64025
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.70378
    speedup: 1.03873
    bound: "launch"
    roof_share: 0.306127
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "50x10x5x20-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 10, 5, 20], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=63x1x1 block=128x1x1 shared=0"
    time_us: 1.66663
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.66663
    speedup: 1
    bound: "launch"
    roof_share: 0.301283
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "50x10x5x20-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 10, 5, 20], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=63x1x1 block=128x1x1 shared=0"
    time_us: 1.68237
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.68237
    speedup: 1
    bound: "launch"
    roof_share: 0.298462
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "50x10x5x20-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 10, 5, 20], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=79x1x1 block=4x32x1 shared=0"
    time_us: 1.50862
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.50862
    speedup: 1
    bound: "launch"
    roof_share: 0.332836
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "50x10x5x20-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 10, 5, 20], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=40x1x1 block=2x64x1 shared=0"
    time_us: 1.48763
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.50851
    speedup: 1.01404
    bound: "launch"
    roof_share: 0.337535
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "50x10x5x20-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 10, 5, 20], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=40x1x1 block=2x64x1 shared=0"
    time_us: 1.49488
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.51761
    speedup: 1.01521
    bound: "launch"
    roof_share: 0.335898
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "50x30x5x4-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 30, 5, 4], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=75x1x1 block=128x1x1 shared=0"
    time_us: 1.63563
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.63563
    speedup: 1
    bound: "launch"
    roof_share: 0.306993
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "50x30x5x4-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 30, 5, 4], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=38x1x1 block=128x1x1 shared=0"
    time_us: 1.62463
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.62463
    speedup: 1
    bound: "launch"
    roof_share: 0.309071
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "50x30x5x4-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 30, 5, 4], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=38x1x1 block=128x1x1 shared=0"
    time_us: 1.63487
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.63487
    speedup: 1
    bound: "launch"
    roof_share: 0.307134
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "50x30x5x4-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 30, 5, 4], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=59x1x1 block=1x128x1 shared=0"
    time_us: 1.39712
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.39712
    speedup: 1
    bound: "launch"
    roof_share: 0.359399
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "50x30x5x4-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 30, 5, 4], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=59x1x1 block=1x128x1 shared=0"
    time_us: 1.37062
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.37062
    speedup: 1
    bound: "launch"
    roof_share: 0.366347
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "50x30x5x4-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 30, 5, 4], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=59x1x1 block=1x128x1 shared=0"
    time_us: 1.37212
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.37212
    speedup: 1
    bound: "launch"
    roof_share: 0.365947
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "5x100x10x3-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [5, 100, 10, 3], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=24x1x1 block=128x1x1 shared=0"
    time_us: 1.35825
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.46564
    speedup: 1.07907
    bound: "launch"
    roof_share: 0.369685
    basis: "final"
    ties: []
  - case: "5x100x10x3-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [5, 100, 10, 3], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=12x1x1 block=128x1x1 shared=0"
    time_us: 1.346
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.40208
    speedup: 1.04166
    bound: "launch"
    roof_share: 0.37305
    basis: "final"
    ties: []
  - case: "5x100x10x3-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [5, 100, 10, 3], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=12x1x1 block=128x1x1 shared=0"
    time_us: 1.36338
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.40015
    speedup: 1.02697
    bound: "launch"
    roof_share: 0.368296
    basis: "final"
    ties: []
  - case: "5x100x10x3-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [5, 100, 10, 3], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=40x1x1 block=1x128x1 shared=0"
    time_us: 1.355
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.355
    speedup: 1
    bound: "launch"
    roof_share: 0.370572
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "5x100x10x3-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [5, 100, 10, 3], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=40x1x1 block=1x128x1 shared=0"
    time_us: 1.33087
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.33087
    speedup: 1
    bound: "launch"
    roof_share: 0.377289
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "5x100x10x3-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [5, 100, 10, 3], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=40x1x1 block=1x128x1 shared=0"
    time_us: 1.32538
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.32538
    speedup: 1
    bound: "launch"
    roof_share: 0.378855
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "10x20x10x5-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [10, 20, 10, 5], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=8x1x1 block=128x1x1 shared=0"
    time_us: 1.36888
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.47543
    speedup: 1.07784
    bound: "launch"
    roof_share: 0.366816
    basis: "final"
    ties: []
  - case: "10x20x10x5-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [10, 20, 10, 5], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=8x1x1 block=128x1x1 shared=0"
    time_us: 1.41162
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.44236
    speedup: 1.02178
    bound: "launch"
    roof_share: 0.355707
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "10x20x10x5-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [10, 20, 10, 5], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=8x1x1 block=128x1x1 shared=0"
    time_us: 1.43012
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.45681
    speedup: 1.01866
    bound: "launch"
    roof_share: 0.351106
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "10x20x10x5-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [10, 20, 10, 5], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=16x1x1 block=1x128x1 shared=0"
    time_us: 1.33437
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.38338
    speedup: 1.03672
    bound: "launch"
    roof_share: 0.3763
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "10x20x10x5-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [10, 20, 10, 5], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=16x1x1 block=1x128x1 shared=0"
    time_us: 1.32788
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.37271
    speedup: 1.03376
    bound: "launch"
    roof_share: 0.378142
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "10x20x10x5-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [10, 20, 10, 5], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=16x1x1 block=1x128x1 shared=0"
    time_us: 1.32288
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.37278
    speedup: 1.03772
    bound: "launch"
    roof_share: 0.379571
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "20x30x5x5-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 30, 5, 5], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=24x1x1 block=128x1x1 shared=0"
    time_us: 1.51363
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.55227
    speedup: 1.02553
    bound: "launch"
    roof_share: 0.331737
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "20x30x5x5-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 30, 5, 5], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=24x1x1 block=128x1x1 shared=0"
    time_us: 1.50412
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.50412
    speedup: 1
    bound: "launch"
    roof_share: 0.333832
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "20x30x5x5-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 30, 5, 5], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=24x1x1 block=128x1x1 shared=0"
    time_us: 1.49775
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.49775
    speedup: 1
    bound: "launch"
    roof_share: 0.335253
    basis: "final"
    ties: []
  - case: "20x30x5x5-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 30, 5, 5], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=24x1x1 block=1x128x1 shared=0"
    time_us: 1.36263
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.41094
    speedup: 1.03546
    bound: "launch"
    roof_share: 0.368498
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "20x30x5x5-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 30, 5, 5], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=24x1x1 block=1x128x1 shared=0"
    time_us: 1.33912
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.37347
    speedup: 1.02565
    bound: "launch"
    roof_share: 0.374965
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "20x30x5x5-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 30, 5, 5], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=24x1x1 block=1x128x1 shared=0"
    time_us: 1.33363
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.37228
    speedup: 1.02899
    bound: "launch"
    roof_share: 0.376511
    basis: "final"
    ties: []
  - case: "20x5x10x10-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 5, 10, 10], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=16x1x1 block=128x1x1 shared=0"
    time_us: 1.48613
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.52177
    speedup: 1.02399
    bound: "launch"
    roof_share: 0.337875
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "20x5x10x10-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 5, 10, 10], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=16x1x1 block=128x1x1 shared=0"
    time_us: 1.47962
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.47962
    speedup: 1
    bound: "launch"
    roof_share: 0.33936
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "20x5x10x10-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 5, 10, 10], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=16x1x1 block=128x1x1 shared=0"
    time_us: 1.48837
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.48837
    speedup: 1
    bound: "launch"
    roof_share: 0.337365
    basis: "final"
    ties: []
  - case: "20x5x10x10-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 5, 10, 10], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=16x1x1 block=2x64x1 shared=0"
    time_us: 1.38212
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.42044
    speedup: 1.02772
    bound: "launch"
    roof_share: 0.363299
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "20x5x10x10-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 5, 10, 10], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=8x1x1 block=1x128x1 shared=0"
    time_us: 1.34475
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.39569
    speedup: 1.03788
    bound: "launch"
    roof_share: 0.373397
    basis: "final"
    ties: []
  - case: "20x5x10x10-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 5, 10, 10], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=8x1x1 block=1x128x1 shared=0"
    time_us: 1.34412
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.39347
    speedup: 1.03671
    bound: "launch"
    roof_share: 0.37357
    basis: "final"
    ties: []
  - case: "30x10x5x10-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 10, 5, 10], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=16x1x1 block=128x1x1 shared=0"
    time_us: 1.54438
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.56648
    speedup: 1.01431
    bound: "launch"
    roof_share: 0.325132
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "30x10x5x10-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 10, 5, 10], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=16x1x1 block=128x1x1 shared=0"
    time_us: 1.52637
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.52637
    speedup: 1
    bound: "launch"
    roof_share: 0.328966
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "30x10x5x10-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 10, 5, 10], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=16x1x1 block=128x1x1 shared=0"
    time_us: 1.52887
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.52887
    speedup: 1
    bound: "launch"
    roof_share: 0.328428
    basis: "final"
    ties: []
  - case: "30x10x5x10-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 10, 5, 10], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=24x1x1 block=2x64x1 shared=0"
    time_us: 1.40763
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.44696
    speedup: 1.02794
    bound: "launch"
    roof_share: 0.356718
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "30x10x5x10-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 10, 5, 10], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=12x1x1 block=1x128x1 shared=0"
    time_us: 1.35913
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.4063
    speedup: 1.03471
    bound: "launch"
    roof_share: 0.369447
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "30x10x5x10-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 10, 5, 10], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=24x1x1 block=2x64x1 shared=0"
    time_us: 1.37362
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.41011
    speedup: 1.02656
    bound: "launch"
    roof_share: 0.365547
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "10x2x10x2-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [10, 2, 10, 2], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=1x1x1 block=128x1x1 shared=0"
    time_us: 1.18912
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.23863
    speedup: 1.04163
    bound: "launch"
    roof_share: 0.422264
    basis: "final"
    ties: []
  - case: "10x2x10x2-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [10, 2, 10, 2], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=1x1x1 block=128x1x1 shared=0"
    time_us: 1.22038
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.24185
    speedup: 1.0176
    bound: "launch"
    roof_share: 0.411451
    basis: "final"
    ties: []
  - case: "10x2x10x2-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [10, 2, 10, 2], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=1x1x1 block=128x1x1 shared=0"
    time_us: 1.23562
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.23562
    speedup: 1
    bound: "launch"
    roof_share: 0.406373
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "10x2x10x2-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [10, 2, 10, 2], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=2x1x1 block=1x128x1 shared=0"
    time_us: 1.12762
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.12762
    speedup: 1
    bound: "launch"
    roof_share: 0.445294
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "10x2x10x2-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [10, 2, 10, 2], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=2x1x1 block=1x128x1 shared=0"
    time_us: 1.11338
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.11338
    speedup: 1
    bound: "launch"
    roof_share: 0.450994
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "10x2x10x2-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [10, 2, 10, 2], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=2x1x1 block=1x128x1 shared=0"
    time_us: 1.11312
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.11312
    speedup: 1
    bound: "launch"
    roof_share: 0.451095
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "100x10x10x10-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 10, 10], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=63x1x1 block=256x1x1 shared=0"
    time_us: 1.75125
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.83395
    speedup: 1.04722
    bound: "launch"
    roof_share: 0.286724
    basis: "final"
    ties: []
  - case: "100x10x10x10-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 10, 10], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=63x1x1 block=128x1x1 shared=0"
    time_us: 1.73838
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.73838
    speedup: 1
    bound: "launch"
    roof_share: 0.288847
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "100x10x10x10-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 10, 10], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=63x1x1 block=128x1x1 shared=0"
    time_us: 1.75462
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.75462
    speedup: 1
    bound: "launch"
    roof_share: 0.286172
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "100x10x10x10-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 10, 10], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=79x1x1 block=1x128x1 shared=0"
    time_us: 1.55863
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.5856
    speedup: 1.01731
    bound: "launch"
    roof_share: 0.322159
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "100x10x10x10-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 10, 10], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=79x1x1 block=1x128x1 shared=0"
    time_us: 1.45463
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.5247
    speedup: 1.04818
    bound: "launch"
    roof_share: 0.345192
    basis: "final"
    ties: []
  - case: "100x10x10x10-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 10, 10], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=79x1x1 block=1x128x1 shared=0"
    time_us: 1.45363
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.52509
    speedup: 1.04916
    bound: "launch"
    roof_share: 0.34543
    basis: "final"
    ties: []
  - case: "100x20x10x10-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 20, 10, 10], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=63x1x1 block=256x1x1 shared=0"
    time_us: 1.8335
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.96844
    speedup: 1.0736
    bound: "launch"
    roof_share: 0.273861
    basis: "final"
    ties: []
  - case: "100x20x10x10-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 20, 10, 10], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=63x1x1 block=128x1x1 shared=0"
    time_us: 1.8455
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.87488
    speedup: 1.01592
    bound: "launch"
    roof_share: 0.272081
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "100x20x10x10-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 20, 10, 10], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=63x1x1 block=128x1x1 shared=0"
    time_us: 1.84687
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.88907
    speedup: 1.02285
    bound: "launch"
    roof_share: 0.271878
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "100x20x10x10-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 20, 10, 10], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=313x1x1 block=2x64x1 shared=0"
    time_us: 1.69562
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.69562
    speedup: 1
    bound: "launch"
    roof_share: 0.29613
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "100x20x10x10-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 20, 10, 10], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=157x1x1 block=1x128x1 shared=0"
    time_us: 1.55775
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.61284
    speedup: 1.03537
    bound: "launch"
    roof_share: 0.32234
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "100x20x10x10-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 20, 10, 10], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=157x1x1 block=1x128x1 shared=0"
    time_us: 1.559
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.61393
    speedup: 1.03523
    bound: "launch"
    roof_share: 0.322081
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "100x100x10x5-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 100, 10, 5], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=157x1x1 block=256x1x1 shared=0"
    time_us: 2.19953
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 2.41697
    speedup: 1.09885
    bound: "launch"
    roof_share: 0.228287
    basis: "final"
    ties: []
  - case: "100x100x10x5-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 100, 10, 5], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=157x1x1 block=256x1x1 shared=0"
    time_us: 2.06803
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 2.14072
    speedup: 1.03515
    bound: "launch"
    roof_share: 0.242803
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "100x100x10x5-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 100, 10, 5], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=79x1x1 block=256x1x1 shared=0"
    time_us: 2.07034
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 2.15892
    speedup: 1.04279
    bound: "launch"
    roof_share: 0.242533
    basis: "final"
    ties: []
  - case: "100x100x10x5-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 100, 10, 5], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=782x1x1 block=1x128x1 shared=0"
    time_us: 2.04206
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 2.04206
    speedup: 1
    bound: "memory"
    roof_share: 0.2495
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "100x100x10x5-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 100, 10, 5], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=782x1x1 block=1x128x1 shared=0"
    time_us: 1.82232
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.82232
    speedup: 1
    bound: "launch"
    roof_share: 0.275541
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "100x100x10x5-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 100, 10, 5], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=782x1x1 block=1x128x1 shared=0"
    time_us: 1.8189
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.8189
    speedup: 1
    bound: "launch"
    roof_share: 0.27606
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "100x10x50x10-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 50, 10], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=157x1x1 block=256x1x1 shared=0"
    time_us: 2.20097
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 2.42607
    speedup: 1.10227
    bound: "launch"
    roof_share: 0.228138
    basis: "final"
    ties: []
  - case: "100x10x50x10-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 50, 10], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=157x1x1 block=256x1x1 shared=0"
    time_us: 2.07053
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 2.14292
    speedup: 1.03496
    bound: "launch"
    roof_share: 0.242511
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "100x10x50x10-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 50, 10], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=79x1x1 block=256x1x1 shared=0"
    time_us: 2.06656
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 2.15533
    speedup: 1.04296
    bound: "launch"
    roof_share: 0.242976
    basis: "final"
    ties: []
  - case: "100x10x50x10-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 50, 10], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=391x1x1 block=1x128x1 shared=0"
    time_us: 2.06887
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 2.0926
    speedup: 1.01147
    bound: "launch"
    roof_share: 0.242705
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "100x10x50x10-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 50, 10], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=391x1x1 block=1x128x1 shared=0"
    time_us: 1.76612
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.82814
    speedup: 1.03512
    bound: "launch"
    roof_share: 0.284309
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "100x10x50x10-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 50, 10], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=391x1x1 block=1x128x1 shared=0"
    time_us: 1.76995
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.83088
    speedup: 1.03442
    bound: "launch"
    roof_share: 0.283695
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "100x4x400x2-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 4, 400, 2], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=100x1x1 block=256x1x1 shared=0"
    time_us: 1.95959
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 2.16493
    speedup: 1.10479
    bound: "launch"
    roof_share: 0.25624
    basis: "final"
    ties: []
  - case: "100x4x400x2-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 4, 400, 2], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=100x1x1 block=256x1x1 shared=0"
    time_us: 1.86763
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.96796
    speedup: 1.05372
    bound: "launch"
    roof_share: 0.268858
    basis: "final"
    ties: []
  - case: "100x4x400x2-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 4, 400, 2], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=100x1x1 block=256x1x1 shared=0"
    time_us: 1.893
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.98836
    speedup: 1.05038
    bound: "launch"
    roof_share: 0.265254
    basis: "final"
    ties: []
  - case: "100x4x400x2-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 4, 400, 2], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=1250x1x1 block=1x128x1 shared=0"
    time_us: 1.93297
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.93297
    speedup: 1
    bound: "launch"
    roof_share: 0.259769
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 2, SPLIT: 1, APART: 0}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 4, SPLIT: 1, APART: 0}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 2, SPLIT: 1, APART: 0}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 4, SPLIT: 1, APART: 0}}
  - case: "100x4x400x2-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 4, 400, 2], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 2, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=625x1x1 block=1x128x1 shared=0"
    time_us: 1.70312
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.75387
    speedup: 1.02979
    bound: "launch"
    roof_share: 0.294826
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 4, SPLIT: 1, APART: 0}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 2, SPLIT: 1, APART: 0}}
  - case: "100x4x400x2-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 4, 400, 2], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 2, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=625x1x1 block=1x128x1 shared=0"
    time_us: 1.70312
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.75664
    speedup: 1.03142
    bound: "launch"
    roof_share: 0.294826
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 4, SPLIT: 1, APART: 0}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 2, SPLIT: 1, APART: 0}}
  - case: "100x5x20x30-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 5, 20, 30], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=94x1x1 block=256x1x1 shared=0"
    time_us: 1.968
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 2.13466
    speedup: 1.08468
    bound: "launch"
    roof_share: 0.255145
    basis: "final"
    ties: []
  - case: "100x5x20x30-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 5, 20, 30], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=94x1x1 block=256x1x1 shared=0"
    time_us: 1.90538
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.96452
    speedup: 1.03104
    bound: "launch"
    roof_share: 0.263531
    basis: "final"
    ties: []
  - case: "100x5x20x30-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 5, 20, 30], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=94x1x1 block=128x1x1 shared=0"
    time_us: 1.93025
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.98306
    speedup: 1.02736
    bound: "launch"
    roof_share: 0.260135
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "100x5x20x30-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 5, 20, 30], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=313x1x1 block=4x32x1 shared=0"
    time_us: 1.84235
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.84235
    speedup: 1
    bound: "launch"
    roof_share: 0.272546
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "100x5x20x30-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 5, 20, 30], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=313x1x1 block=4x32x1 shared=0"
    time_us: 1.6735
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.6735
    speedup: 1
    bound: "launch"
    roof_share: 0.300045
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "100x5x20x30-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 5, 20, 30], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=313x1x1 block=4x32x1 shared=0"
    time_us: 1.67212
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.67212
    speedup: 1
    bound: "launch"
    roof_share: 0.300292
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "30x10x5x10x2-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 10, 5, 10, 2], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=32x1x1 block=128x1x1 shared=0"
    time_us: 1.59762
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.61617
    speedup: 1.01161
    bound: "launch"
    roof_share: 0.314295
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "30x10x5x10x2-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 10, 5, 10, 2], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=32x1x1 block=128x1x1 shared=0"
    time_us: 1.57487
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.57487
    speedup: 1
    bound: "launch"
    roof_share: 0.318835
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "30x10x5x10x2-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 10, 5, 10, 2], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=32x1x1 block=128x1x1 shared=0"
    time_us: 1.58188
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.58188
    speedup: 1
    bound: "launch"
    roof_share: 0.317424
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "30x10x5x10x2-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 10, 5, 10, 2], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=59x1x1 block=1x256x1 shared=0"
    time_us: 1.38562
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.42784
    speedup: 1.03046
    bound: "launch"
    roof_share: 0.362382
    basis: "final"
    ties: []
  - case: "30x10x5x10x2-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 10, 5, 10, 2], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=59x1x1 block=1x256x1 shared=0"
    time_us: 1.36087
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.4044
    speedup: 1.03199
    bound: "launch"
    roof_share: 0.368972
    basis: "final"
    ties: []
  - case: "30x10x5x10x2-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 10, 5, 10, 2], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=59x1x1 block=1x256x1 shared=0"
    time_us: 1.35338
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.39514
    speedup: 1.03086
    bound: "launch"
    roof_share: 0.371017
    basis: "final"
    ties: []
  - case: "30x5x20x5x4-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 5, 20, 5, 4], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=63x1x1 block=128x1x1 shared=0"
    time_us: 1.61787
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.67455
    speedup: 1.03503
    bound: "launch"
    roof_share: 0.310361
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "30x5x20x5x4-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 5, 20, 5, 4], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=63x1x1 block=128x1x1 shared=0"
    time_us: 1.62387
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.62387
    speedup: 1
    bound: "launch"
    roof_share: 0.309214
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "30x5x20x5x4-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 5, 20, 5, 4], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=63x1x1 block=128x1x1 shared=0"
    time_us: 1.62988
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.62988
    speedup: 1
    bound: "launch"
    roof_share: 0.308076
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "30x5x20x5x4-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 5, 20, 5, 4], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=59x1x1 block=1x256x1 shared=0"
    time_us: 1.42163
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.47211
    speedup: 1.03551
    bound: "launch"
    roof_share: 0.353205
    basis: "final"
    ties: []
  - case: "30x5x20x5x4-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 5, 20, 5, 4], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=59x1x1 block=1x256x1 shared=0"
    time_us: 1.41675
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.45075
    speedup: 1.024
    bound: "launch"
    roof_share: 0.35442
    basis: "final"
    ties: []
  - case: "30x5x20x5x4-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 5, 20, 5, 4], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=59x1x1 block=1x256x1 shared=0"
    time_us: 1.41625
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.44834
    speedup: 1.02266
    bound: "launch"
    roof_share: 0.354545
    basis: "final"
    ties: []
  - case: "20x10x3x12x4-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 10, 3, 12, 4], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=45x1x1 block=128x1x1 shared=0"
    time_us: 1.56762
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.61946
    speedup: 1.03307
    bound: "launch"
    roof_share: 0.320309
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "20x10x3x12x4-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 10, 3, 12, 4], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=45x1x1 block=128x1x1 shared=0"
    time_us: 1.55763
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.55763
    speedup: 1
    bound: "launch"
    roof_share: 0.322366
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "20x10x3x12x4-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 10, 3, 12, 4], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=45x1x1 block=128x1x1 shared=0"
    time_us: 1.55438
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.55438
    speedup: 1
    bound: "launch"
    roof_share: 0.32304
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "20x10x3x12x4-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 10, 3, 12, 4], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=57x1x1 block=1x128x1 shared=0"
    time_us: 1.39137
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.39137
    speedup: 1
    bound: "launch"
    roof_share: 0.360884
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "20x10x3x12x4-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 10, 3, 12, 4], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=57x1x1 block=1x128x1 shared=0"
    time_us: 1.37437
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.37437
    speedup: 1
    bound: "launch"
    roof_share: 0.365348
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "20x10x3x12x4-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 10, 3, 12, 4], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=57x1x1 block=1x128x1 shared=0"
    time_us: 1.3745
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.3745
    speedup: 1
    bound: "launch"
    roof_share: 0.365315
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "20x5x10x5x10-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 5, 10, 5, 10], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=79x1x1 block=128x1x1 shared=0"
    time_us: 1.5865
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.6258
    speedup: 1.02477
    bound: "launch"
    roof_share: 0.316499
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "20x5x10x5x10-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 5, 10, 5, 10], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=79x1x1 block=128x1x1 shared=0"
    time_us: 1.60837
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.60837
    speedup: 1
    bound: "launch"
    roof_share: 0.312194
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "20x5x10x5x10-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 5, 10, 5, 10], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=79x1x1 block=128x1x1 shared=0"
    time_us: 1.60975
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.60975
    speedup: 1
    bound: "launch"
    roof_share: 0.311927
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "20x5x10x5x10-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 5, 10, 5, 10], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=40x1x1 block=1x128x1 shared=0"
    time_us: 1.45387
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.47439
    speedup: 1.01411
    bound: "launch"
    roof_share: 0.34537
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "20x5x10x5x10-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 5, 10, 5, 10], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=40x1x1 block=1x128x1 shared=0"
    time_us: 1.43637
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.48187
    speedup: 1.03167
    bound: "launch"
    roof_share: 0.349578
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "20x5x10x5x10-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 5, 10, 5, 10], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=40x1x1 block=1x128x1 shared=0"
    time_us: 1.43775
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.48064
    speedup: 1.02983
    bound: "launch"
    roof_share: 0.349244
    basis: "final"
    ties: []
  - case: "40x2x3x2x5-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 2, 3, 2, 5], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=4x1x1 block=128x1x1 shared=0"
    time_us: 1.41875
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.47277
    speedup: 1.03807
    bound: "launch"
    roof_share: 0.353921
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "40x2x3x2x5-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 2, 3, 2, 5], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=4x1x1 block=128x1x1 shared=0"
    time_us: 1.383
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.383
    speedup: 1
    bound: "launch"
    roof_share: 0.363069
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "40x2x3x2x5-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 2, 3, 2, 5], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=4x1x1 block=128x1x1 shared=0"
    time_us: 1.38312
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.38312
    speedup: 1
    bound: "launch"
    roof_share: 0.363037
    basis: "final"
    ties: []
  - case: "40x2x3x2x5-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 2, 3, 2, 5], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=4x1x1 block=1x128x1 shared=0"
    time_us: 1.27337
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.30676
    speedup: 1.02622
    bound: "launch"
    roof_share: 0.394326
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "40x2x3x2x5-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 2, 3, 2, 5], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=4x1x1 block=1x128x1 shared=0"
    time_us: 1.23763
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.27231
    speedup: 1.02803
    bound: "launch"
    roof_share: 0.405717
    basis: "final"
    ties: []
  - case: "40x2x3x2x5-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 2, 3, 2, 5], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=4x1x1 block=1x128x1 shared=0"
    time_us: 1.24113
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.27074
    speedup: 1.02386
    bound: "launch"
    roof_share: 0.404572
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "15x3x5x20x12-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [15, 3, 5, 20, 12], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=29x1x1 block=128x1x1 shared=0"
    time_us: 1.50925
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.62016
    speedup: 1.07349
    bound: "launch"
    roof_share: 0.332698
    basis: "final"
    ties: []
  - case: "15x3x5x20x12-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [15, 3, 5, 20, 12], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=29x1x1 block=128x1x1 shared=0"
    time_us: 1.57287
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.59881
    speedup: 1.01649
    bound: "launch"
    roof_share: 0.31924
    basis: "final"
    ties: []
  - case: "15x3x5x20x12-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [15, 3, 5, 20, 12], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=57x1x1 block=128x1x1 shared=0"
    time_us: 1.61487
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.61487
    speedup: 1
    bound: "launch"
    roof_share: 0.310937
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "15x3x5x20x12-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [15, 3, 5, 20, 12], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=36x1x1 block=1x128x1 shared=0"
    time_us: 1.47637
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.49499
    speedup: 1.01261
    bound: "launch"
    roof_share: 0.340107
    basis: "final"
    ties: []
  - case: "15x3x5x20x12-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [15, 3, 5, 20, 12], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=36x1x1 block=1x128x1 shared=0"
    time_us: 1.45775
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.48749
    speedup: 1.0204
    bound: "launch"
    roof_share: 0.344452
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "15x3x5x20x12-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [15, 3, 5, 20, 12], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=36x1x1 block=1x128x1 shared=0"
    time_us: 1.46075
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.48385
    speedup: 1.01581
    bound: "launch"
    roof_share: 0.343745
    basis: "final"
    ties: []
  - case: "12x12x4x2x10-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [12, 12, 4, 2, 10], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=8x1x1 block=128x1x1 shared=0"
    time_us: 1.37987
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.47208
    speedup: 1.06682
    bound: "launch"
    roof_share: 0.363892
    basis: "final"
    ties: []
  - case: "12x12x4x2x10-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [12, 12, 4, 2, 10], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=8x1x1 block=128x1x1 shared=0"
    time_us: 1.42337
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.45487
    speedup: 1.02213
    bound: "launch"
    roof_share: 0.352771
    basis: "final"
    ties: []
  - case: "12x12x4x2x10-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [12, 12, 4, 2, 10], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=8x1x1 block=128x1x1 shared=0"
    time_us: 1.44488
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.45804
    speedup: 1.00911
    bound: "launch"
    roof_share: 0.347521
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "12x12x4x2x10-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [12, 12, 4, 2, 10], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=18x1x1 block=2x64x1 shared=0"
    time_us: 1.38975
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.43383
    speedup: 1.03171
    bound: "launch"
    roof_share: 0.361306
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "12x12x4x2x10-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [12, 12, 4, 2, 10], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=9x1x1 block=1x128x1 shared=0"
    time_us: 1.35538
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.40233
    speedup: 1.03464
    bound: "launch"
    roof_share: 0.370469
    basis: "final"
    ties: []
  - case: "12x12x4x2x10-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [12, 12, 4, 2, 10], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=9x1x1 block=1x128x1 shared=0"
    time_us: 1.362
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.4074
    speedup: 1.03334
    bound: "launch"
    roof_share: 0.368667
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "5x5x5x2x10-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [5, 5, 5, 2, 10], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=4x1x1 block=128x1x1 shared=0"
    time_us: 1.26963
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.3585
    speedup: 1.07
    bound: "launch"
    roof_share: 0.395491
    basis: "final"
    ties: []
  - case: "5x5x5x2x10-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [5, 5, 5, 2, 10], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=2x1x1 block=128x1x1 shared=0"
    time_us: 1.26713
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.29772
    speedup: 1.02414
    bound: "launch"
    roof_share: 0.396271
    basis: "final"
    ties: []
  - case: "5x5x5x2x10-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [5, 5, 5, 2, 10], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=2x1x1 block=128x1x1 shared=0"
    time_us: 1.27475
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.29228
    speedup: 1.01375
    bound: "launch"
    roof_share: 0.393901
    basis: "final"
    ties: []
  - case: "5x5x5x2x10-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [5, 5, 5, 2, 10], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=4x1x1 block=2x64x1 shared=0"
    time_us: 1.29987
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.34161
    speedup: 1.0321
    bound: "launch"
    roof_share: 0.386287
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "5x5x5x2x10-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [5, 5, 5, 2, 10], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=4x1x1 block=2x64x1 shared=0"
    time_us: 1.27437
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.29143
    speedup: 1.01338
    bound: "launch"
    roof_share: 0.394017
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "5x5x5x2x10-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [5, 5, 5, 2, 10], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=4x1x1 block=2x64x1 shared=0"
    time_us: 1.2695
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.29549
    speedup: 1.02047
    bound: "launch"
    roof_share: 0.39553
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "2x4x8x2x4-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [2, 4, 8, 2, 4], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=2x1x1 block=128x1x1 shared=0"
    time_us: 1.09788
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.09788
    speedup: 1
    bound: "launch"
    roof_share: 0.457361
    basis: "final"
    ties: []
  - case: "2x4x8x2x4-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [2, 4, 8, 2, 4], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=1x1x1 block=128x1x1 shared=0"
    time_us: 1.08963
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.08963
    speedup: 1
    bound: "launch"
    roof_share: 0.460824
    basis: "final"
    ties: []
  - case: "2x4x8x2x4-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [2, 4, 8, 2, 4], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=1x1x1 block=128x1x1 shared=0"
    time_us: 1.09013
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.09013
    speedup: 1
    bound: "launch"
    roof_share: 0.460612
    basis: "final"
    ties: []
  - case: "2x4x8x2x4-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [2, 4, 8, 2, 4], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=1x1x1 block=1x128x1 shared=0"
    time_us: 1.18412
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.18412
    speedup: 1
    bound: "launch"
    roof_share: 0.424047
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "2x4x8x2x4-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [2, 4, 8, 2, 4], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=1x1x1 block=1x128x1 shared=0"
    time_us: 1.12538
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.12538
    speedup: 1
    bound: "launch"
    roof_share: 0.446185
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "2x4x8x2x4-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [2, 4, 8, 2, 4], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=1x1x1 block=1x128x1 shared=0"
    time_us: 1.12437
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.12437
    speedup: 1
    bound: "launch"
    roof_share: 0.446581
    basis: "final"
    ties: []
  - case: "100x10x10x5x10-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 10, 5, 10], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=157x1x1 block=256x1x1 shared=0"
    time_us: 2.2036
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 2.42281
    speedup: 1.09948
    bound: "launch"
    roof_share: 0.227866
    basis: "final"
    ties: []
  - case: "100x10x10x5x10-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 10, 5, 10], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=157x1x1 block=256x1x1 shared=0"
    time_us: 2.06714
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 2.14084
    speedup: 1.03566
    bound: "launch"
    roof_share: 0.242909
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "100x10x10x5x10-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 10, 5, 10], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=79x1x1 block=256x1x1 shared=0"
    time_us: 2.06938
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 2.16108
    speedup: 1.04432
    bound: "launch"
    roof_share: 0.242646
    basis: "final"
    ties: []
  - case: "100x10x10x5x10-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 10, 5, 10], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=391x1x1 block=1x128x1 shared=0"
    time_us: 2.07733
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 2.09612
    speedup: 1.00904
    bound: "launch"
    roof_share: 0.241716
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "100x10x10x5x10-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 10, 5, 10], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=391x1x1 block=1x128x1 shared=0"
    time_us: 1.76515
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.82664
    speedup: 1.03484
    bound: "launch"
    roof_share: 0.284466
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "100x10x10x5x10-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 10, 5, 10], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=391x1x1 block=1x128x1 shared=0"
    time_us: 1.76751
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.82491
    speedup: 1.03247
    bound: "launch"
    roof_share: 0.284086
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "100x20x10x2x10-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 20, 10, 2, 10], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=125x1x1 block=256x1x1 shared=0"
    time_us: 2.07497
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 2.28389
    speedup: 1.10069
    bound: "launch"
    roof_share: 0.241991
    basis: "final"
    ties: []
  - case: "100x20x10x2x10-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 20, 10, 2, 10], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=125x1x1 block=256x1x1 shared=0"
    time_us: 1.9445
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 2.02141
    speedup: 1.03955
    bound: "launch"
    roof_share: 0.258228
    basis: "final"
    ties: []
  - case: "100x20x10x2x10-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 20, 10, 2, 10], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=125x1x1 block=128x1x1 shared=0"
    time_us: 1.98463
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 2.04128
    speedup: 1.02855
    bound: "launch"
    roof_share: 0.253007
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "100x20x10x2x10-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 20, 10, 2, 10], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=625x1x1 block=2x64x1 shared=0"
    time_us: 1.97589
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.97589
    speedup: 1
    bound: "launch"
    roof_share: 0.254126
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "100x20x10x2x10-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 20, 10, 2, 10], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=313x1x1 block=1x128x1 shared=0"
    time_us: 1.67438
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.74075
    speedup: 1.03964
    bound: "launch"
    roof_share: 0.299888
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "100x20x10x2x10-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 20, 10, 2, 10], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=313x1x1 block=1x128x1 shared=0"
    time_us: 1.67662
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.73491
    speedup: 1.03476
    bound: "launch"
    roof_share: 0.299486
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "10x50x40x10x2-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [10, 50, 40, 10, 2], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=313x1x1 block=128x1x1 shared=0"
    time_us: 1.95222
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 2.15322
    speedup: 1.10296
    bound: "launch"
    roof_share: 0.257207
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "10x50x40x10x2-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [10, 50, 40, 10, 2], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=313x1x1 block=128x1x1 shared=0"
    time_us: 1.76513
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.87066
    speedup: 1.05979
    bound: "launch"
    roof_share: 0.28447
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "10x50x40x10x2-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [10, 50, 40, 10, 2], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=313x1x1 block=128x1x1 shared=0"
    time_us: 1.78425
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.87631
    speedup: 1.05159
    bound: "launch"
    roof_share: 0.281421
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "10x50x40x10x2-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [10, 50, 40, 10, 2], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 2, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=782x1x1 block=1x128x1 shared=0"
    time_us: 2.04206
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 2.07841
    speedup: 1.0178
    bound: "memory"
    roof_share: 0.2495
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 4, SPLIT: 1, APART: 0}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 4, SPLIT: 1, APART: 0}}
  - case: "10x50x40x10x2-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [10, 50, 40, 10, 2], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 2, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=782x1x1 block=1x128x1 shared=0"
    time_us: 1.80564
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.92565
    speedup: 1.06646
    bound: "launch"
    roof_share: 0.278087
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 4, SPLIT: 1, APART: 0}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 2, SPLIT: 1, APART: 0}}
  - case: "10x50x40x10x2-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [10, 50, 40, 10, 2], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 2, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=782x1x1 block=1x128x1 shared=0"
    time_us: 1.8061
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.92373
    speedup: 1.06513
    bound: "launch"
    roof_share: 0.278017
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 4, SPLIT: 1, APART: 0}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 2, SPLIT: 1, APART: 0}}
  - case: "40x20x50x10x2-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 20, 50, 10, 2], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=625x1x1 block=128x1x1 shared=0"
    time_us: 2.52533
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 3.14179
    speedup: 1.24411
    bound: "memory"
    roof_share: 0.27573
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "40x20x50x10x2-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 20, 50, 10, 2], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=313x1x1 block=256x1x1 shared=0"
    time_us: 2.13257
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 2.36563
    speedup: 1.10929
    bound: "launch"
    roof_share: 0.235455
    basis: "final"
    ties: []
  - case: "40x20x50x10x2-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 20, 50, 10, 2], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=313x1x1 block=256x1x1 shared=0"
    time_us: 2.144
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 2.36493
    speedup: 1.10305
    bound: "launch"
    roof_share: 0.2342
    basis: "final"
    ties: []
  - case: "40x20x50x10x2-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 20, 50, 10, 2], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 2, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=1563x1x1 block=1x128x1 shared=0"
    time_us: 2.62601
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 2.98682
    speedup: 1.1374
    bound: "memory"
    roof_share: 0.388036
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 2, SPLIT: 1, APART: 0}}
  - case: "40x20x50x10x2-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 20, 50, 10, 2], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 4, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=782x1x1 block=1x128x1 shared=0"
    time_us: 2.06058
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 2.8737
    speedup: 1.39461
    bound: "memory"
    roof_share: 0.247258
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 2, SPLIT: 1, APART: 0}}
  - case: "40x20x50x10x2-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 20, 50, 10, 2], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 4, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=782x1x1 block=1x128x1 shared=0"
    time_us: 2.05474
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 2.86848
    speedup: 1.39603
    bound: "memory"
    roof_share: 0.24796
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 2, SPLIT: 1, APART: 0}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 4, SPLIT: 1, APART: 0}}
  - case: "60x10x50x10x2-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [60, 10, 50, 10, 2], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=313x1x1 block=128x1x1 shared=0"
    time_us: 2.29908
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 2.58577
    speedup: 1.1247
    bound: "memory"
    roof_share: 0.225302
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "60x10x50x10x2-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [60, 10, 50, 10, 2], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=157x1x1 block=256x1x1 shared=0"
    time_us: 2.07246
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 2.16945
    speedup: 1.0468
    bound: "launch"
    roof_share: 0.242284
    basis: "final"
    ties: []
  - case: "60x10x50x10x2-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [60, 10, 50, 10, 2], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "794f596085ea53d03b261163c046221e"
    geometry: "logsumexp_column grid=313x1x1 block=256x1x1 shared=0"
    time_us: 2.10092
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 2.17708
    speedup: 1.03625
    bound: "launch"
    roof_share: 0.239002
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "60x10x50x10x2-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [60, 10, 50, 10, 2], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 2, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=1172x1x1 block=1x128x1 shared=0"
    time_us: 2.33726
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 2.51939
    speedup: 1.07793
    bound: "memory"
    roof_share: 0.326982
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 4, SPLIT: 1, APART: 0}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 2, SPLIT: 1, APART: 0}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 4, SPLIT: 1, APART: 0}}
  - case: "60x10x50x10x2-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [60, 10, 50, 10, 2], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 2, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=1172x1x1 block=1x128x1 shared=0"
    time_us: 1.9304
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 2.39049
    speedup: 1.23834
    bound: "launch"
    roof_share: 0.260114
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 4, SPLIT: 1, APART: 0}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 2, SPLIT: 1, APART: 0}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 4, SPLIT: 1, APART: 0}}
  - case: "60x10x50x10x2-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [60, 10, 50, 10, 2], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 2, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=1172x1x1 block=1x128x1 shared=0"
    time_us: 1.92354
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 2.3936
    speedup: 1.24437
    bound: "launch"
    roof_share: 0.261042
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 4, SPLIT: 1, APART: 0}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 2, SPLIT: 1, APART: 0}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 4, SPLIT: 1, APART: 0}}
  - case: "512-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: 512, dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=4x1x1 block=128x1x1 shared=0"
    time_us: 1.20963
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.22062
    speedup: 1.00909
    bound: "launch"
    roof_share: 0.415108
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "512-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: 512, dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=1x1x1 block=256x1x1 shared=0"
    time_us: 1.188
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.25263
    speedup: 1.0544
    bound: "launch"
    roof_share: 0.422664
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "512-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: 512, dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=1x1x1 block=256x1x1 shared=0"
    time_us: 1.19363
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.25549
    speedup: 1.05183
    bound: "launch"
    roof_share: 0.420672
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "20x20-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 20], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=4x1x1 block=128x1x1 shared=0"
    time_us: 1.20837
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.23324
    speedup: 1.02058
    bound: "launch"
    roof_share: 0.415537
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "20x20-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 20], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=1x1x1 block=256x1x1 shared=0"
    time_us: 1.18725
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.25316
    speedup: 1.05552
    bound: "launch"
    roof_share: 0.422931
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "20x20-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 20], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=1x1x1 block=256x1x1 shared=0"
    time_us: 1.18563
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.24459
    speedup: 1.04973
    bound: "launch"
    roof_share: 0.423511
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "20x20-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 20], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=4x1x1 block=128x1x1 shared=0"
    time_us: 1.21737
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.23391
    speedup: 1.01358
    bound: "launch"
    roof_share: 0.412465
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "20x20-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 20], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=1x1x1 block=256x1x1 shared=0"
    time_us: 1.17963
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.2671
    speedup: 1.07416
    bound: "launch"
    roof_share: 0.425665
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "20x20-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 20], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=1x1x1 block=256x1x1 shared=0"
    time_us: 1.18938
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.26625
    speedup: 1.06463
    bound: "launch"
    roof_share: 0.422175
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "20x40-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 40], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=4x1x1 block=256x1x1 shared=0"
    time_us: 1.20587
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.26742
    speedup: 1.05104
    bound: "launch"
    roof_share: 0.416399
    basis: "final"
    ties: []
  - case: "20x40-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 40], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=4x1x1 block=128x1x1 shared=0"
    time_us: 1.22088
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.28199
    speedup: 1.05006
    bound: "launch"
    roof_share: 0.411283
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "20x40-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 40], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=4x1x1 block=128x1x1 shared=0"
    time_us: 1.22163
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.2846
    speedup: 1.05155
    bound: "launch"
    roof_share: 0.41103
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "20x40-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 40], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=4x1x1 block=256x1x1 shared=0"
    time_us: 1.22062
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.26277
    speedup: 1.03453
    bound: "launch"
    roof_share: 0.411367
    basis: "final"
    ties: []
  - case: "20x40-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 40], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=4x1x1 block=128x1x1 shared=0"
    time_us: 1.21775
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.26496
    speedup: 1.03877
    bound: "launch"
    roof_share: 0.412338
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "20x40-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 40], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=4x1x1 block=128x1x1 shared=0"
    time_us: 1.22375
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.27201
    speedup: 1.03944
    bound: "launch"
    roof_share: 0.410317
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "20x80-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 80], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=7x1x1 block=256x1x1 shared=0"
    time_us: 1.27363
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.30555
    speedup: 1.02506
    bound: "launch"
    roof_share: 0.394249
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "20x80-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 80], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=4x1x1 block=256x1x1 shared=0"
    time_us: 1.23138
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.31451
    speedup: 1.06751
    bound: "launch"
    roof_share: 0.407776
    basis: "final"
    ties: []
  - case: "20x80-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 80], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=4x1x1 block=256x1x1 shared=0"
    time_us: 1.22963
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.31232
    speedup: 1.06725
    bound: "launch"
    roof_share: 0.408356
    basis: "final"
    ties: []
  - case: "20x80-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 80], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=4x1x1 block=256x1x1 shared=0"
    time_us: 1.25813
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.29975
    speedup: 1.03308
    bound: "launch"
    roof_share: 0.399106
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "20x80-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 80], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=4x1x1 block=256x1x1 shared=0"
    time_us: 1.22513
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.29275
    speedup: 1.0552
    bound: "launch"
    roof_share: 0.409856
    basis: "final"
    ties: []
  - case: "20x80-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 80], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=4x1x1 block=256x1x1 shared=0"
    time_us: 1.22613
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.28931
    speedup: 1.05153
    bound: "launch"
    roof_share: 0.409522
    basis: "final"
    ties: []
  - case: "20x160-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 160], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=13x1x1 block=256x1x1 shared=0"
    time_us: 1.30538
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.31708
    speedup: 1.00897
    bound: "launch"
    roof_share: 0.38466
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "20x160-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 160], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=7x1x1 block=256x1x1 shared=0"
    time_us: 1.27988
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.3483
    speedup: 1.05346
    bound: "launch"
    roof_share: 0.392323
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "20x160-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 160], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=7x1x1 block=256x1x1 shared=0"
    time_us: 1.28237
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.34669
    speedup: 1.05015
    bound: "launch"
    roof_share: 0.391559
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "20x160-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 160], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=7x1x1 block=256x1x1 shared=0"
    time_us: 1.29987
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.31464
    speedup: 1.01136
    bound: "launch"
    roof_share: 0.386287
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "20x160-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 160], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=7x1x1 block=256x1x1 shared=0"
    time_us: 1.27087
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.31644
    speedup: 1.03585
    bound: "launch"
    roof_share: 0.395102
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "20x160-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 160], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=7x1x1 block=256x1x1 shared=0"
    time_us: 1.27738
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.3202
    speedup: 1.03352
    bound: "launch"
    roof_share: 0.393091
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "20x320-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 320], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=13x1x1 block=256x1x1 shared=0"
    time_us: 1.33912
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.35692
    speedup: 1.01329
    bound: "launch"
    roof_share: 0.374965
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "20x320-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 320], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=7x1x1 block=256x1x1 shared=0"
    time_us: 1.324
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.37578
    speedup: 1.03911
    bound: "launch"
    roof_share: 0.379248
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "20x320-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 320], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=13x1x1 block=256x1x1 shared=0"
    time_us: 1.31763
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.37221
    speedup: 1.04142
    bound: "launch"
    roof_share: 0.381083
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "20x320-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 320], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=25x1x1 block=256x1x1 shared=0"
    time_us: 1.33463
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.34775
    speedup: 1.00984
    bound: "launch"
    roof_share: 0.376229
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "20x320-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 320], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=13x1x1 block=256x1x1 shared=0"
    time_us: 1.31087
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.34231
    speedup: 1.02398
    bound: "launch"
    roof_share: 0.383046
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "20x320-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 320], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=13x1x1 block=256x1x1 shared=0"
    time_us: 1.31475
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.34804
    speedup: 1.02532
    bound: "launch"
    roof_share: 0.381917
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "40x40-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 40], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=7x1x1 block=256x1x1 shared=0"
    time_us: 1.26813
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.30531
    speedup: 1.02933
    bound: "launch"
    roof_share: 0.395959
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "40x40-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 40], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=4x1x1 block=256x1x1 shared=0"
    time_us: 1.22437
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.30713
    speedup: 1.06759
    bound: "launch"
    roof_share: 0.410107
    basis: "final"
    ties: []
  - case: "40x40-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 40], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=4x1x1 block=256x1x1 shared=0"
    time_us: 1.22825
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.30179
    speedup: 1.05987
    bound: "launch"
    roof_share: 0.408813
    basis: "final"
    ties: []
  - case: "40x40-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 40], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=4x1x1 block=256x1x1 shared=0"
    time_us: 1.26138
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.29837
    speedup: 1.02933
    bound: "launch"
    roof_share: 0.398077
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "40x40-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 40], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=4x1x1 block=256x1x1 shared=0"
    time_us: 1.23038
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.29487
    speedup: 1.05242
    bound: "launch"
    roof_share: 0.408107
    basis: "final"
    ties: []
  - case: "40x40-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 40], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=4x1x1 block=256x1x1 shared=0"
    time_us: 1.24287
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.2945
    speedup: 1.04153
    bound: "launch"
    roof_share: 0.404003
    basis: "final"
    ties: []
  - case: "40x80-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 80], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=13x1x1 block=256x1x1 shared=0"
    time_us: 1.30588
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.32276
    speedup: 1.01293
    bound: "launch"
    roof_share: 0.384512
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "40x80-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 80], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=7x1x1 block=256x1x1 shared=0"
    time_us: 1.28125
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.34282
    speedup: 1.04805
    bound: "launch"
    roof_share: 0.391902
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "40x80-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 80], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=7x1x1 block=256x1x1 shared=0"
    time_us: 1.27488
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.34048
    speedup: 1.05146
    bound: "launch"
    roof_share: 0.393862
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "40x80-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 80], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=7x1x1 block=256x1x1 shared=0"
    time_us: 1.30087
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.31442
    speedup: 1.01041
    bound: "launch"
    roof_share: 0.38599
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "40x80-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 80], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=7x1x1 block=256x1x1 shared=0"
    time_us: 1.27387
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.32113
    speedup: 1.03709
    bound: "launch"
    roof_share: 0.394171
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "40x80-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 80], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=7x1x1 block=256x1x1 shared=0"
    time_us: 1.28087
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.329
    speedup: 1.03757
    bound: "launch"
    roof_share: 0.392017
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "40x160-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 160], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=25x1x1 block=256x1x1 shared=0"
    time_us: 1.33713
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.3578
    speedup: 1.01546
    bound: "launch"
    roof_share: 0.375526
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "40x160-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 160], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=13x1x1 block=256x1x1 shared=0"
    time_us: 1.32038
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.37193
    speedup: 1.03904
    bound: "launch"
    roof_share: 0.38029
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "40x160-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 160], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=13x1x1 block=256x1x1 shared=0"
    time_us: 1.31337
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.37002
    speedup: 1.04313
    bound: "launch"
    roof_share: 0.382317
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "40x160-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 160], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=25x1x1 block=256x1x1 shared=0"
    time_us: 1.33213
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.34436
    speedup: 1.00919
    bound: "launch"
    roof_share: 0.376935
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "40x160-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 160], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=13x1x1 block=256x1x1 shared=0"
    time_us: 1.3215
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.34869
    speedup: 1.02058
    bound: "launch"
    roof_share: 0.379966
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "40x160-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 160], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=13x1x1 block=256x1x1 shared=0"
    time_us: 1.31963
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.34726
    speedup: 1.02094
    bound: "launch"
    roof_share: 0.380506
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "80x40-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [80, 40], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=7x1x1 block=256x1x1 shared=0"
    time_us: 1.29013
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.31561
    speedup: 1.01975
    bound: "launch"
    roof_share: 0.389206
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "80x40-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [80, 40], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=7x1x1 block=256x1x1 shared=0"
    time_us: 1.27512
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.33833
    speedup: 1.04957
    bound: "launch"
    roof_share: 0.393785
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "80x40-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [80, 40], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=7x1x1 block=256x1x1 shared=0"
    time_us: 1.27962
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.33726
    speedup: 1.04504
    bound: "launch"
    roof_share: 0.3924
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "80x40-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [80, 40], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=7x1x1 block=256x1x1 shared=0"
    time_us: 1.301
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.31472
    speedup: 1.01055
    bound: "launch"
    roof_share: 0.385953
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "80x40-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [80, 40], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=7x1x1 block=256x1x1 shared=0"
    time_us: 1.2825
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.32685
    speedup: 1.03458
    bound: "launch"
    roof_share: 0.39152
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "80x40-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [80, 40], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=7x1x1 block=256x1x1 shared=0"
    time_us: 1.27762
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.32174
    speedup: 1.03453
    bound: "launch"
    roof_share: 0.393014
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "80x250-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [80, 250], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=40x1x1 block=256x1x1 shared=0"
    time_us: 1.40238
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.43435
    speedup: 1.0228
    bound: "launch"
    roof_share: 0.358053
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "80x250-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [80, 250], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=40x1x1 block=256x1x1 shared=0"
    time_us: 1.38438
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.48577
    speedup: 1.07324
    bound: "launch"
    roof_share: 0.362709
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "80x250-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [80, 250], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=20x1x1 block=256x1x1 shared=0"
    time_us: 1.387
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.48276
    speedup: 1.06904
    bound: "launch"
    roof_share: 0.362022
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "80x250-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [80, 250], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=40x1x1 block=256x1x1 shared=0"
    time_us: 1.39313
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.42795
    speedup: 1.025
    bound: "launch"
    roof_share: 0.360431
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "80x250-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [80, 250], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=40x1x1 block=256x1x1 shared=0"
    time_us: 1.37425
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.463
    speedup: 1.06458
    bound: "launch"
    roof_share: 0.365381
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "80x250-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [80, 250], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=40x1x1 block=256x1x1 shared=0"
    time_us: 1.37687
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.44768
    speedup: 1.05142
    bound: "launch"
    roof_share: 0.364685
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "30x300-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 300], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=18x1x1 block=256x1x1 shared=0"
    time_us: 1.3575
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.37345
    speedup: 1.01175
    bound: "launch"
    roof_share: 0.369889
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "30x300-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 300], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=18x1x1 block=256x1x1 shared=0"
    time_us: 1.33387
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.39375
    speedup: 1.04489
    bound: "launch"
    roof_share: 0.376441
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "30x300-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 300], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=9x1x1 block=256x1x1 shared=0"
    time_us: 1.33137
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.38955
    speedup: 1.04369
    bound: "launch"
    roof_share: 0.377148
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "30x300-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 300], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=18x1x1 block=512x1x1 shared=0"
    time_us: 1.33838
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.35407
    speedup: 1.01172
    bound: "launch"
    roof_share: 0.375175
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "30x300-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 300], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=9x1x1 block=256x1x1 shared=0"
    time_us: 1.31775
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.41592
    speedup: 1.0745
    bound: "launch"
    roof_share: 0.381047
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "30x300-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 300], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=9x1x1 block=256x1x1 shared=0"
    time_us: 1.31963
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.40257
    speedup: 1.06285
    bound: "launch"
    roof_share: 0.380506
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "60x300-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [60, 300], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=18x1x1 block=512x1x1 shared=0"
    time_us: 1.39038
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.42132
    speedup: 1.02226
    bound: "launch"
    roof_share: 0.361144
    basis: "final"
    ties: []
  - case: "60x300-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [60, 300], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=18x1x1 block=256x1x1 shared=0"
    time_us: 1.37112
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.42958
    speedup: 1.04263
    bound: "launch"
    roof_share: 0.366214
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "60x300-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [60, 300], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=18x1x1 block=256x1x1 shared=0"
    time_us: 1.37112
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.42422
    speedup: 1.03872
    bound: "launch"
    roof_share: 0.366214
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "60x300-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [60, 300], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=36x1x1 block=512x1x1 shared=0"
    time_us: 1.38188
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.40723
    speedup: 1.01835
    bound: "launch"
    roof_share: 0.363365
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "60x300-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [60, 300], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=18x1x1 block=256x1x1 shared=0"
    time_us: 1.36
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.45069
    speedup: 1.06668
    bound: "launch"
    roof_share: 0.36921
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "60x300-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [60, 300], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=18x1x1 block=256x1x1 shared=0"
    time_us: 1.36137
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.44264
    speedup: 1.0597
    bound: "launch"
    roof_share: 0.368837
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "120x300-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [120, 300], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=36x1x1 block=512x1x1 shared=0"
    time_us: 1.45413
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.48213
    speedup: 1.01926
    bound: "launch"
    roof_share: 0.345311
    basis: "final"
    ties: []
  - case: "120x300-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [120, 300], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=36x1x1 block=512x1x1 shared=0"
    time_us: 1.41075
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.46323
    speedup: 1.0372
    bound: "launch"
    roof_share: 0.355928
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "120x300-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [120, 300], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=36x1x1 block=512x1x1 shared=0"
    time_us: 1.41713
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.45728
    speedup: 1.02833
    bound: "launch"
    roof_share: 0.354327
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "120x300-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [120, 300], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=141x1x1 block=128x1x1 shared=0"
    time_us: 1.45187
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.47164
    speedup: 1.01361
    bound: "launch"
    roof_share: 0.345846
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "120x300-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [120, 300], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=36x1x1 block=512x1x1 shared=0"
    time_us: 1.40837
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.49864
    speedup: 1.06409
    bound: "launch"
    roof_share: 0.356528
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "120x300-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [120, 300], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=36x1x1 block=512x1x1 shared=0"
    time_us: 1.40737
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.48289
    speedup: 1.05365
    bound: "launch"
    roof_share: 0.356781
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "240x300-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [240, 300], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=71x1x1 block=256x1x1 shared=0"
    time_us: 1.58462
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.58462
    speedup: 1
    bound: "launch"
    roof_share: 0.316873
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "240x300-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [240, 300], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=71x1x1 block=256x1x1 shared=0"
    time_us: 1.47638
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.51663
    speedup: 1.02726
    bound: "launch"
    roof_share: 0.340107
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "240x300-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [240, 300], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=71x1x1 block=256x1x1 shared=0"
    time_us: 1.48075
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.51599
    speedup: 1.0238
    bound: "launch"
    roof_share: 0.339102
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "240x300-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [240, 300], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=282x1x1 block=128x1x1 shared=0"
    time_us: 1.55212
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.56795
    speedup: 1.0102
    bound: "launch"
    roof_share: 0.323508
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "240x300-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [240, 300], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=141x1x1 block=128x1x1 shared=0"
    time_us: 1.469
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.55073
    speedup: 1.05563
    bound: "launch"
    roof_share: 0.341814
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "240x300-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [240, 300], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=141x1x1 block=128x1x1 shared=0"
    time_us: 1.47037
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.54133
    speedup: 1.04826
    bound: "launch"
    roof_share: 0.341495
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "100x200-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=20x1x1 block=512x1x1 shared=0"
    time_us: 1.39363
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.42882
    speedup: 1.02526
    bound: "launch"
    roof_share: 0.360301
    basis: "final"
    ties: []
  - case: "100x200-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=40x1x1 block=256x1x1 shared=0"
    time_us: 1.38075
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.4274
    speedup: 1.03378
    bound: "launch"
    roof_share: 0.363661
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "100x200-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=20x1x1 block=512x1x1 shared=0"
    time_us: 1.36537
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.42633
    speedup: 1.04464
    bound: "launch"
    roof_share: 0.367756
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "100x200-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=40x1x1 block=256x1x1 shared=0"
    time_us: 1.39638
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.41524
    speedup: 1.01351
    bound: "launch"
    roof_share: 0.359592
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "100x200-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=40x1x1 block=256x1x1 shared=0"
    time_us: 1.377
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.40737
    speedup: 1.02205
    bound: "launch"
    roof_share: 0.364651
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "100x200-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=40x1x1 block=256x1x1 shared=0"
    time_us: 1.37963
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.41132
    speedup: 1.02297
    bound: "launch"
    roof_share: 0.363958
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "300x400-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [300, 400], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=59x1x1 block=512x1x1 shared=0"
    time_us: 1.68563
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.71871
    speedup: 1.01963
    bound: "launch"
    roof_share: 0.297887
    basis: "final"
    ties: []
  - case: "300x400-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [300, 400], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=59x1x1 block=512x1x1 shared=0"
    time_us: 1.54363
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.58713
    speedup: 1.02818
    bound: "launch"
    roof_share: 0.325289
    basis: "final"
    ties: []
  - case: "300x400-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [300, 400], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=59x1x1 block=512x1x1 shared=0"
    time_us: 1.54587
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.58695
    speedup: 1.02657
    bound: "launch"
    roof_share: 0.324816
    basis: "final"
    ties: []
  - case: "300x400-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [300, 400], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=469x1x1 block=128x1x1 shared=0"
    time_us: 1.66338
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.69133
    speedup: 1.01681
    bound: "launch"
    roof_share: 0.301871
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "300x400-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [300, 400], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=235x1x1 block=256x1x1 shared=0"
    time_us: 1.5375
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.56793
    speedup: 1.01979
    bound: "launch"
    roof_share: 0.326585
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "300x400-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [300, 400], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=235x1x1 block=256x1x1 shared=0"
    time_us: 1.53988
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.56489
    speedup: 1.01625
    bound: "launch"
    roof_share: 0.326082
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "900x1000-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [900, 1000], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=1758x1x1 block=128x1x1 shared=0"
    time_us: 3.329
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 3.32467
    speedup: 0.998698
    bound: "memory"
    roof_share: 0.459652
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "900x1000-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [900, 1000], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=879x1x1 block=128x1x1 shared=0"
    time_us: 2.41931
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.40111
    speedup: 0.992475
    bound: "memory"
    roof_share: 0.316243
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "900x1000-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [900, 1000], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=440x1x1 block=256x1x1 shared=0"
    time_us: 2.40057
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.40057
    speedup: 1
    bound: "memory"
    roof_share: 0.318712
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "900x1000-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [900, 1000], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=879x1x1 block=256x1x1 shared=0"
    time_us: 3.13189
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 3.13189
    speedup: 1
    bound: "memory"
    roof_share: 0.488527
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "900x1000-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [900, 1000], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=440x1x1 block=256x1x1 shared=0"
    time_us: 2.29611
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.29611
    speedup: 1
    bound: "memory"
    roof_share: 0.333174
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "900x1000-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [900, 1000], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=440x1x1 block=256x1x1 shared=0"
    time_us: 2.29886
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.29886
    speedup: 1
    bound: "memory"
    roof_share: 0.332777
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "1000x500-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [1000, 500], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=977x1x1 block=128x1x1 shared=0"
    time_us: 2.50663
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.49906
    speedup: 0.996984
    bound: "memory"
    roof_share: 0.339104
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "1000x500-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [1000, 500], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=123x1x1 block=512x1x1 shared=0"
    time_us: 2.02523
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.06881
    speedup: 1.02152
    bound: "launch"
    roof_share: 0.247935
    basis: "final"
    ties: []
  - case: "1000x500-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [1000, 500], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=123x1x1 block=512x1x1 shared=0"
    time_us: 2.02819
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.07417
    speedup: 1.02267
    bound: "launch"
    roof_share: 0.247573
    basis: "final"
    ties: []
  - case: "1000x500-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [1000, 500], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=489x1x1 block=256x1x1 shared=0"
    time_us: 2.39262
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.39262
    speedup: 1
    bound: "memory"
    roof_share: 0.355616
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "1000x500-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [1000, 500], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=489x1x1 block=256x1x1 shared=0"
    time_us: 1.90019
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.99269
    speedup: 1.04868
    bound: "launch"
    roof_share: 0.26425
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "1000x500-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [1000, 500], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=489x1x1 block=256x1x1 shared=0"
    time_us: 1.89799
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.98711
    speedup: 1.04696
    bound: "launch"
    roof_share: 0.264556
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "40x50x30-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 50, 30], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=235x1x1 block=256x1x1 shared=0"
    time_us: 1.5655
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.56028
    speedup: 0.996664
    bound: "launch"
    roof_share: 0.320744
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "40x50x30-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 50, 30], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=59x1x1 block=256x1x1 shared=0"
    time_us: 1.47163
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.51447
    speedup: 1.02911
    bound: "launch"
    roof_share: 0.341204
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "40x50x30-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 50, 30], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=59x1x1 block=256x1x1 shared=0"
    time_us: 1.47263
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.5163
    speedup: 1.02966
    bound: "launch"
    roof_share: 0.340973
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "40x50x30-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 50, 30], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=235x1x1 block=256x1x1 shared=0"
    time_us: 1.543
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.57225
    speedup: 1.01896
    bound: "launch"
    roof_share: 0.325421
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "40x50x30-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 50, 30], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=59x1x1 block=512x1x1 shared=0"
    time_us: 1.458
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.55593
    speedup: 1.06716
    bound: "launch"
    roof_share: 0.344393
    basis: "final"
    ties: []
  - case: "40x50x30-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 50, 30], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=59x1x1 block=512x1x1 shared=0"
    time_us: 1.45337
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.54342
    speedup: 1.06196
    bound: "launch"
    roof_share: 0.345489
    basis: "final"
    ties: []
  - case: "30x50x10-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 50, 10], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=15x1x1 block=512x1x1 shared=0"
    time_us: 1.38787
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.41597
    speedup: 1.02024
    bound: "launch"
    roof_share: 0.361794
    basis: "final"
    ties: []
  - case: "30x50x10-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 50, 10], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=15x1x1 block=512x1x1 shared=0"
    time_us: 1.3435
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.41006
    speedup: 1.04954
    bound: "launch"
    roof_share: 0.373744
    basis: "final"
    ties: []
  - case: "30x50x10-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 50, 10], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=15x1x1 block=256x1x1 shared=0"
    time_us: 1.35712
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.40403
    speedup: 1.03456
    bound: "launch"
    roof_share: 0.369992
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "30x50x10-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 50, 10], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=30x1x1 block=512x1x1 shared=0"
    time_us: 1.41488
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.43967
    speedup: 1.01753
    bound: "launch"
    roof_share: 0.35489
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "30x50x10-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 50, 10], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=15x1x1 block=512x1x1 shared=0"
    time_us: 1.37
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.46338
    speedup: 1.06816
    bound: "launch"
    roof_share: 0.366515
    basis: "final"
    ties: []
  - case: "30x50x10-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 50, 10], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=15x1x1 block=512x1x1 shared=0"
    time_us: 1.369
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.44454
    speedup: 1.05518
    bound: "launch"
    roof_share: 0.366782
    basis: "final"
    ties: []
  - case: "50x40x50-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 40, 50], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=196x1x1 block=256x1x1 shared=0"
    time_us: 1.63587
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.66989
    speedup: 1.02079
    bound: "launch"
    roof_share: 0.306946
    basis: "final"
    ties: []
  - case: "50x40x50-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 40, 50], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=196x1x1 block=128x1x1 shared=0"
    time_us: 1.53963
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.56919
    speedup: 1.0192
    bound: "launch"
    roof_share: 0.326135
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "50x40x50-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 40, 50], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=196x1x1 block=128x1x1 shared=0"
    time_us: 1.53812
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.56995
    speedup: 1.02069
    bound: "launch"
    roof_share: 0.326453
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "50x40x50-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 40, 50], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=391x1x1 block=128x1x1 shared=0"
    time_us: 1.63813
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.70095
    speedup: 1.03835
    bound: "launch"
    roof_share: 0.306524
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "50x40x50-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 40, 50], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=196x1x1 block=256x1x1 shared=0"
    time_us: 1.50113
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.60291
    speedup: 1.06781
    bound: "launch"
    roof_share: 0.334499
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "50x40x50-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 40, 50], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=196x1x1 block=256x1x1 shared=0"
    time_us: 1.49962
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.59002
    speedup: 1.06028
    bound: "launch"
    roof_share: 0.334834
    basis: "final"
    ties: []
  - case: "40x60x10-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 60, 10], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=47x1x1 block=256x1x1 shared=0"
    time_us: 1.4345
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.4415
    speedup: 1.00488
    bound: "launch"
    roof_share: 0.350035
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "40x60x10-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 60, 10], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=47x1x1 block=256x1x1 shared=0"
    time_us: 1.40987
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.46202
    speedup: 1.03698
    bound: "launch"
    roof_share: 0.356149
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "40x60x10-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 60, 10], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=24x1x1 block=256x1x1 shared=0"
    time_us: 1.39637
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.45886
    speedup: 1.04474
    bound: "launch"
    roof_share: 0.359592
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "40x60x10-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 60, 10], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=47x1x1 block=256x1x1 shared=0"
    time_us: 1.43563
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.46285
    speedup: 1.01896
    bound: "launch"
    roof_share: 0.349761
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "40x60x10-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 60, 10], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=24x1x1 block=512x1x1 shared=0"
    time_us: 1.4105
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.50489
    speedup: 1.06692
    bound: "launch"
    roof_share: 0.355991
    basis: "final"
    ties: []
  - case: "40x60x10-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 60, 10], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=24x1x1 block=512x1x1 shared=0"
    time_us: 1.41362
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.48766
    speedup: 1.05237
    bound: "launch"
    roof_share: 0.355204
    basis: "final"
    ties: []
  - case: "50x30x5-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 30, 5], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=15x1x1 block=256x1x1 shared=0"
    time_us: 1.33363
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.36537
    speedup: 1.0238
    bound: "launch"
    roof_share: 0.376511
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "50x30x5-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 30, 5], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=15x1x1 block=256x1x1 shared=0"
    time_us: 1.32188
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.33572
    speedup: 1.01048
    bound: "launch"
    roof_share: 0.379858
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "50x30x5-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 30, 5], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=15x1x1 block=256x1x1 shared=0"
    time_us: 1.32638
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.3392
    speedup: 1.00967
    bound: "launch"
    roof_share: 0.378569
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "50x30x5-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 30, 5], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=15x1x1 block=512x1x1 shared=0"
    time_us: 1.36663
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.39198
    speedup: 1.01855
    bound: "launch"
    roof_share: 0.36742
    basis: "final"
    ties: []
  - case: "50x30x5-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 30, 5], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=15x1x1 block=256x1x1 shared=0"
    time_us: 1.37038
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.3626
    speedup: 0.994325
    bound: "launch"
    roof_share: 0.366414
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "50x30x5-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 30, 5], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=15x1x1 block=128x1x1 shared=0"
    time_us: 1.373
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.36793
    speedup: 0.99631
    bound: "launch"
    roof_share: 0.365714
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "100x200x10-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200, 10], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=391x1x1 block=128x1x1 shared=0"
    time_us: 1.85754
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.85126
    speedup: 0.996621
    bound: "launch"
    roof_share: 0.270317
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "100x200x10-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200, 10], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=196x1x1 block=128x1x1 shared=0"
    time_us: 1.71412
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.74
    speedup: 1.01509
    bound: "launch"
    roof_share: 0.292934
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "100x200x10-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200, 10], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=196x1x1 block=128x1x1 shared=0"
    time_us: 1.72013
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.73823
    speedup: 1.01053
    bound: "launch"
    roof_share: 0.291912
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "100x200x10-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200, 10], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=391x1x1 block=256x1x1 shared=0"
    time_us: 1.88922
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.95518
    speedup: 1.03491
    bound: "launch"
    roof_share: 0.265784
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "100x200x10-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200, 10], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=391x1x1 block=256x1x1 shared=0"
    time_us: 1.67675
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.79364
    speedup: 1.06971
    bound: "launch"
    roof_share: 0.299463
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "100x200x10-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200, 10], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=391x1x1 block=256x1x1 shared=0"
    time_us: 1.67712
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.78026
    speedup: 1.0615
    bound: "launch"
    roof_share: 0.299396
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "100x200x20-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200, 20], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=782x1x1 block=128x1x1 shared=0"
    time_us: 2.22021
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.21703
    speedup: 0.998571
    bound: "memory"
    roof_share: 0.309034
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "100x200x20-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200, 20], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=782x1x1 block=128x1x1 shared=0"
    time_us: 1.90492
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.8861
    speedup: 0.990117
    bound: "launch"
    roof_share: 0.263593
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "100x200x20-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200, 20], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=391x1x1 block=128x1x1 shared=0"
    time_us: 1.89764
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.88783
    speedup: 0.994828
    bound: "launch"
    roof_share: 0.264605
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "100x200x20-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200, 20], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=782x1x1 block=128x1x1 shared=0"
    time_us: 2.27737
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.26035
    speedup: 0.992525
    bound: "memory"
    roof_share: 0.313209
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "100x200x20-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200, 20], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=782x1x1 block=128x1x1 shared=0"
    time_us: 1.88939
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.9906
    speedup: 1.05357
    bound: "launch"
    roof_share: 0.265761
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "100x200x20-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200, 20], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=782x1x1 block=128x1x1 shared=0"
    time_us: 1.88672
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.97332
    speedup: 1.0459
    bound: "launch"
    roof_share: 0.266136
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "100x100x50-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 100, 50], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=489x1x1 block=256x1x1 shared=0"
    time_us: 2.45963
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.45963
    speedup: 1
    bound: "memory"
    roof_share: 0.348691
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "100x100x50-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 100, 50], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=489x1x1 block=128x1x1 shared=0"
    time_us: 1.96614
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.97056
    speedup: 1.00225
    bound: "launch"
    roof_share: 0.255387
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "100x100x50-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 100, 50], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=489x1x1 block=128x1x1 shared=0"
    time_us: 1.96893
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.9686
    speedup: 0.999829
    bound: "launch"
    roof_share: 0.255024
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "100x100x50-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 100, 50], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=977x1x1 block=128x1x1 shared=0"
    time_us: 2.51489
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.49305
    speedup: 0.991314
    bound: "memory"
    roof_share: 0.344405
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "100x100x50-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 100, 50], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=977x1x1 block=128x1x1 shared=0"
    time_us: 2.06099
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.05338
    speedup: 0.99631
    bound: "launch"
    roof_share: 0.243633
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "100x100x50-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 100, 50], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=977x1x1 block=128x1x1 shared=0"
    time_us: 2.05153
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.03465
    speedup: 0.991772
    bound: "launch"
    roof_share: 0.244757
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "200x20x20-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [200, 20, 20], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=79x1x1 block=256x1x1 shared=0"
    time_us: 1.6005
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.6005
    speedup: 1
    bound: "launch"
    roof_share: 0.31373
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "200x20x20-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [200, 20, 20], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=40x1x1 block=512x1x1 shared=0"
    time_us: 1.48837
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.53626
    speedup: 1.03217
    bound: "launch"
    roof_share: 0.337365
    basis: "final"
    ties: []
  - case: "200x20x20-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [200, 20, 20], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=40x1x1 block=512x1x1 shared=0"
    time_us: 1.4855
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.52486
    speedup: 1.02649
    bound: "launch"
    roof_share: 0.338017
    basis: "final"
    ties: []
  - case: "200x20x20-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [200, 20, 20], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=313x1x1 block=128x1x1 shared=0"
    time_us: 1.61138
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.63196
    speedup: 1.01277
    bound: "launch"
    roof_share: 0.311613
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "200x20x20-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [200, 20, 20], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=313x1x1 block=128x1x1 shared=0"
    time_us: 1.5025
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.57234
    speedup: 1.04648
    bound: "launch"
    roof_share: 0.334193
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "200x20x20-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [200, 20, 20], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=313x1x1 block=128x1x1 shared=0"
    time_us: 1.50812
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.57019
    speedup: 1.04116
    bound: "launch"
    roof_share: 0.332947
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "200x300x2-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [200, 300, 2], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=59x1x1 block=512x1x1 shared=0"
    time_us: 1.69162
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.72839
    speedup: 1.02173
    bound: "launch"
    roof_share: 0.29683
    basis: "final"
    ties: []
  - case: "200x300x2-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [200, 300, 2], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=59x1x1 block=512x1x1 shared=0"
    time_us: 1.55837
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.5915
    speedup: 1.02126
    bound: "launch"
    roof_share: 0.322211
    basis: "final"
    ties: []
  - case: "200x300x2-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [200, 300, 2], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=59x1x1 block=512x1x1 shared=0"
    time_us: 1.55512
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.59291
    speedup: 1.0243
    bound: "launch"
    roof_share: 0.322884
    basis: "final"
    ties: []
  - case: "200x300x2-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [200, 300, 2], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=469x1x1 block=128x1x1 shared=0"
    time_us: 1.85664
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.91836
    speedup: 1.03324
    bound: "launch"
    roof_share: 0.270449
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "200x300x2-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [200, 300, 2], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=235x1x1 block=256x1x1 shared=0"
    time_us: 1.61963
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.67593
    speedup: 1.03476
    bound: "launch"
    roof_share: 0.310025
    basis: "final"
    ties: []
  - case: "200x300x2-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [200, 300, 2], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=469x1x1 block=128x1x1 shared=0"
    time_us: 1.63937
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.68224
    speedup: 1.02615
    bound: "launch"
    roof_share: 0.306291
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "300x30x30-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [300, 30, 30], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=528x1x1 block=128x1x1 shared=0"
    time_us: 2.03833
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.02261
    speedup: 0.99229
    bound: "launch"
    roof_share: 0.246342
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "300x30x30-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [300, 30, 30], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=66x1x1 block=512x1x1 shared=0"
    time_us: 1.81477
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.89083
    speedup: 1.04191
    bound: "launch"
    roof_share: 0.276688
    basis: "final"
    ties: []
  - case: "300x30x30-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [300, 30, 30], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=66x1x1 block=512x1x1 shared=0"
    time_us: 1.81272
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.88327
    speedup: 1.03892
    bound: "launch"
    roof_share: 0.277001
    basis: "final"
    ties: []
  - case: "300x30x30-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [300, 30, 30], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=528x1x1 block=256x1x1 shared=0"
    time_us: 1.9738
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.051
    speedup: 1.03911
    bound: "launch"
    roof_share: 0.254395
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "300x30x30-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [300, 30, 30], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=528x1x1 block=256x1x1 shared=0"
    time_us: 1.784
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.88439
    speedup: 1.05627
    bound: "launch"
    roof_share: 0.28146
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "300x30x30-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [300, 30, 30], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=264x1x1 block=512x1x1 shared=0"
    time_us: 1.76588
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.87577
    speedup: 1.06223
    bound: "launch"
    roof_share: 0.284349
    basis: "final"
    ties: []
  - case: "50x10x5x20-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 10, 5, 20], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=196x1x1 block=128x1x1 shared=0"
    time_us: 1.50862
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.52487
    speedup: 1.01077
    bound: "launch"
    roof_share: 0.332836
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "50x10x5x20-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 10, 5, 20], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=25x1x1 block=512x1x1 shared=0"
    time_us: 1.45087
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.50042
    speedup: 1.03415
    bound: "launch"
    roof_share: 0.346084
    basis: "final"
    ties: []
  - case: "50x10x5x20-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 10, 5, 20], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=49x1x1 block=256x1x1 shared=0"
    time_us: 1.46388
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.49365
    speedup: 1.02034
    bound: "launch"
    roof_share: 0.343011
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "50x10x5x20-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 10, 5, 20], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=196x1x1 block=128x1x1 shared=0"
    time_us: 1.50662
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.5343
    speedup: 1.01837
    bound: "launch"
    roof_share: 0.333278
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "50x10x5x20-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 10, 5, 20], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=196x1x1 block=128x1x1 shared=0"
    time_us: 1.45163
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.54494
    speedup: 1.06428
    bound: "launch"
    roof_share: 0.345905
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "50x10x5x20-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 10, 5, 20], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=196x1x1 block=128x1x1 shared=0"
    time_us: 1.44713
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.5269
    speedup: 1.05513
    bound: "launch"
    roof_share: 0.346981
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "50x30x5x4-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 30, 5, 4], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=59x1x1 block=256x1x1 shared=0"
    time_us: 1.45513
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.46935
    speedup: 1.00977
    bound: "launch"
    roof_share: 0.345073
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "50x30x5x4-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 30, 5, 4], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=30x1x1 block=256x1x1 shared=0"
    time_us: 1.42037
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.46304
    speedup: 1.03004
    bound: "launch"
    roof_share: 0.353516
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "50x30x5x4-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 30, 5, 4], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=30x1x1 block=256x1x1 shared=0"
    time_us: 1.42063
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.46304
    speedup: 1.02986
    bound: "launch"
    roof_share: 0.353454
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "50x30x5x4-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 30, 5, 4], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=59x1x1 block=256x1x1 shared=0"
    time_us: 1.46737
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.47354
    speedup: 1.0042
    bound: "launch"
    roof_share: 0.342193
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "50x30x5x4-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 30, 5, 4], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=59x1x1 block=128x1x1 shared=0"
    time_us: 1.46038
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.49138
    speedup: 1.02123
    bound: "launch"
    roof_share: 0.343833
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "50x30x5x4-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 30, 5, 4], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=59x1x1 block=128x1x1 shared=0"
    time_us: 1.45875
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.4855
    speedup: 1.01834
    bound: "launch"
    roof_share: 0.344216
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "5x100x10x3-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [5, 100, 10, 3], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=59x1x1 block=256x1x1 shared=0"
    time_us: 1.40763
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.4393
    speedup: 1.0225
    bound: "launch"
    roof_share: 0.356718
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "5x100x10x3-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [5, 100, 10, 3], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=30x1x1 block=256x1x1 shared=0"
    time_us: 1.40063
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.44673
    speedup: 1.03291
    bound: "launch"
    roof_share: 0.358501
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "5x100x10x3-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [5, 100, 10, 3], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=30x1x1 block=256x1x1 shared=0"
    time_us: 1.38762
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.43515
    speedup: 1.03425
    bound: "launch"
    roof_share: 0.361859
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "5x100x10x3-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [5, 100, 10, 3], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=30x1x1 block=512x1x1 shared=0"
    time_us: 1.42363
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.45308
    speedup: 1.02069
    bound: "launch"
    roof_share: 0.352709
    basis: "final"
    ties: []
  - case: "5x100x10x3-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [5, 100, 10, 3], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=59x1x1 block=128x1x1 shared=0"
    time_us: 1.43513
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.52565
    speedup: 1.06308
    bound: "launch"
    roof_share: 0.349882
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "5x100x10x3-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [5, 100, 10, 3], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=59x1x1 block=128x1x1 shared=0"
    time_us: 1.43012
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.51966
    speedup: 1.06261
    bound: "launch"
    roof_share: 0.351106
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "10x20x10x5-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [10, 20, 10, 5], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=40x1x1 block=256x1x1 shared=0"
    time_us: 1.38137
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.4069
    speedup: 1.01848
    bound: "launch"
    roof_share: 0.363497
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "10x20x10x5-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [10, 20, 10, 5], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=20x1x1 block=256x1x1 shared=0"
    time_us: 1.35463
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.40385
    speedup: 1.03634
    bound: "launch"
    roof_share: 0.370675
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "10x20x10x5-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [10, 20, 10, 5], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=20x1x1 block=256x1x1 shared=0"
    time_us: 1.35425
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.41027
    speedup: 1.04137
    bound: "launch"
    roof_share: 0.370777
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "10x20x10x5-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [10, 20, 10, 5], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=20x1x1 block=512x1x1 shared=0"
    time_us: 1.38712
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.4239
    speedup: 1.02651
    bound: "launch"
    roof_share: 0.36199
    basis: "final"
    ties: []
  - case: "10x20x10x5-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [10, 20, 10, 5], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=40x1x1 block=128x1x1 shared=0"
    time_us: 1.40863
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.49678
    speedup: 1.06258
    bound: "launch"
    roof_share: 0.356465
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "10x20x10x5-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [10, 20, 10, 5], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=20x1x1 block=128x1x1 shared=0"
    time_us: 1.40062
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.49197
    speedup: 1.06522
    bound: "launch"
    roof_share: 0.358501
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "20x30x5x5-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 30, 5, 5], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=59x1x1 block=256x1x1 shared=0"
    time_us: 1.40138
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.43608
    speedup: 1.02477
    bound: "launch"
    roof_share: 0.358309
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "20x30x5x5-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 30, 5, 5], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=30x1x1 block=256x1x1 shared=0"
    time_us: 1.37238
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.5086
    speedup: 1.09926
    bound: "launch"
    roof_share: 0.36588
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "20x30x5x5-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 30, 5, 5], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=15x1x1 block=512x1x1 shared=0"
    time_us: 1.35088
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.50157
    speedup: 1.11156
    bound: "launch"
    roof_share: 0.371704
    basis: "final"
    ties: []
  - case: "20x30x5x5-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 30, 5, 5], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=59x1x1 block=256x1x1 shared=0"
    time_us: 1.43375
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.44631
    speedup: 1.00876
    bound: "launch"
    roof_share: 0.350218
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "20x30x5x5-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 30, 5, 5], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=59x1x1 block=128x1x1 shared=0"
    time_us: 1.41837
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.50841
    speedup: 1.06348
    bound: "launch"
    roof_share: 0.354014
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "20x30x5x5-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 30, 5, 5], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=59x1x1 block=128x1x1 shared=0"
    time_us: 1.43737
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.51158
    speedup: 1.05163
    bound: "launch"
    roof_share: 0.349335
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "20x5x10x10-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 5, 10, 10], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=20x1x1 block=256x1x1 shared=0"
    time_us: 1.36738
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.39041
    speedup: 1.01685
    bound: "launch"
    roof_share: 0.367218
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "20x5x10x10-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 5, 10, 10], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=10x1x1 block=512x1x1 shared=0"
    time_us: 1.32538
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.39625
    speedup: 1.05347
    bound: "launch"
    roof_share: 0.378855
    basis: "final"
    ties: []
  - case: "20x5x10x10-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 5, 10, 10], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=20x1x1 block=256x1x1 shared=0"
    time_us: 1.34787
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.39654
    speedup: 1.0361
    bound: "launch"
    roof_share: 0.372531
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "20x5x10x10-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 5, 10, 10], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=20x1x1 block=512x1x1 shared=0"
    time_us: 1.37763
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.40893
    speedup: 1.02273
    bound: "launch"
    roof_share: 0.364486
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "20x5x10x10-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 5, 10, 10], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=10x1x1 block=512x1x1 shared=0"
    time_us: 1.35188
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.44137
    speedup: 1.0662
    bound: "launch"
    roof_share: 0.371429
    basis: "final"
    ties: []
  - case: "20x5x10x10-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 5, 10, 10], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=20x1x1 block=256x1x1 shared=0"
    time_us: 1.36325
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.41978
    speedup: 1.04147
    bound: "launch"
    roof_share: 0.368329
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "30x10x5x10-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 10, 5, 10], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=15x1x1 block=512x1x1 shared=0"
    time_us: 1.38425
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.41767
    speedup: 1.02414
    bound: "launch"
    roof_share: 0.362742
    basis: "final"
    ties: []
  - case: "30x10x5x10-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 10, 5, 10], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=15x1x1 block=512x1x1 shared=0"
    time_us: 1.34737
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.40732
    speedup: 1.04449
    bound: "launch"
    roof_share: 0.372669
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "30x10x5x10-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 10, 5, 10], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=15x1x1 block=512x1x1 shared=0"
    time_us: 1.34288
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.40239
    speedup: 1.04432
    bound: "launch"
    roof_share: 0.373918
    basis: "final"
    ties: []
  - case: "30x10x5x10-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 10, 5, 10], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=30x1x1 block=512x1x1 shared=0"
    time_us: 1.40913
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.4352
    speedup: 1.01851
    bound: "launch"
    roof_share: 0.356338
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "30x10x5x10-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 10, 5, 10], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=15x1x1 block=512x1x1 shared=0"
    time_us: 1.37012
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.46065
    speedup: 1.06607
    bound: "launch"
    roof_share: 0.366481
    basis: "final"
    ties: []
  - case: "30x10x5x10-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 10, 5, 10], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=15x1x1 block=512x1x1 shared=0"
    time_us: 1.36912
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.44546
    speedup: 1.05575
    bound: "launch"
    roof_share: 0.366749
    basis: "final"
    ties: []
  - case: "10x2x10x2-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [10, 2, 10, 2], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=4x1x1 block=128x1x1 shared=0"
    time_us: 1.21688
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.24081
    speedup: 1.01967
    bound: "launch"
    roof_share: 0.412635
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "10x2x10x2-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [10, 2, 10, 2], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=1x1x1 block=256x1x1 shared=0"
    time_us: 1.18825
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.26459
    speedup: 1.06425
    bound: "launch"
    roof_share: 0.422575
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "10x2x10x2-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [10, 2, 10, 2], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=1x1x1 block=256x1x1 shared=0"
    time_us: 1.18488
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.26221
    speedup: 1.06527
    bound: "launch"
    roof_share: 0.423779
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "10x2x10x2-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [10, 2, 10, 2], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=4x1x1 block=128x1x1 shared=0"
    time_us: 1.23275
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.25701
    speedup: 1.01968
    bound: "launch"
    roof_share: 0.407321
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "10x2x10x2-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [10, 2, 10, 2], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=1x1x1 block=256x1x1 shared=0"
    time_us: 1.20088
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.26969
    speedup: 1.05731
    bound: "launch"
    roof_share: 0.418133
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "10x2x10x2-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [10, 2, 10, 2], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=1x1x1 block=256x1x1 shared=0"
    time_us: 1.2035
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.26718
    speedup: 1.05291
    bound: "launch"
    roof_share: 0.417221
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "100x10x10x10-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 10, 10], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=196x1x1 block=128x1x1 shared=0"
    time_us: 1.67538
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.68845
    speedup: 1.0078
    bound: "launch"
    roof_share: 0.299709
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "100x10x10x10-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 10, 10], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=49x1x1 block=512x1x1 shared=0"
    time_us: 1.52937
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.56129
    speedup: 1.02087
    bound: "launch"
    roof_share: 0.32832
    basis: "final"
    ties: []
  - case: "100x10x10x10-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 10, 10], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=49x1x1 block=512x1x1 shared=0"
    time_us: 1.53512
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.55904
    speedup: 1.01558
    bound: "launch"
    roof_share: 0.327091
    basis: "final"
    ties: []
  - case: "100x10x10x10-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 10, 10], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=391x1x1 block=256x1x1 shared=0"
    time_us: 1.66337
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.72777
    speedup: 1.03871
    bound: "launch"
    roof_share: 0.301871
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "100x10x10x10-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 10, 10], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=196x1x1 block=256x1x1 shared=0"
    time_us: 1.5325
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.62946
    speedup: 1.06327
    bound: "launch"
    roof_share: 0.327651
    basis: "final"
    ties: []
  - case: "100x10x10x10-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 10, 10], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=196x1x1 block=256x1x1 shared=0"
    time_us: 1.53275
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.62131
    speedup: 1.05778
    bound: "launch"
    roof_share: 0.327597
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "100x20x10x10-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 20, 10, 10], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=391x1x1 block=128x1x1 shared=0"
    time_us: 1.85662
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.84384
    speedup: 0.993119
    bound: "launch"
    roof_share: 0.270452
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "100x20x10x10-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 20, 10, 10], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=196x1x1 block=128x1x1 shared=0"
    time_us: 1.72025
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.73821
    speedup: 1.01044
    bound: "launch"
    roof_share: 0.291891
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "100x20x10x10-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 20, 10, 10], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=196x1x1 block=128x1x1 shared=0"
    time_us: 1.72187
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.73696
    speedup: 1.00876
    bound: "launch"
    roof_share: 0.291615
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "100x20x10x10-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 20, 10, 10], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=391x1x1 block=256x1x1 shared=0"
    time_us: 1.892
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.96033
    speedup: 1.03611
    bound: "launch"
    roof_share: 0.265394
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "100x20x10x10-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 20, 10, 10], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=391x1x1 block=256x1x1 shared=0"
    time_us: 1.675
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.79549
    speedup: 1.07194
    bound: "launch"
    roof_share: 0.299776
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "100x20x10x10-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 20, 10, 10], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=391x1x1 block=256x1x1 shared=0"
    time_us: 1.67588
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.78266
    speedup: 1.06372
    bound: "launch"
    roof_share: 0.29962
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "100x100x10x5-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 100, 10, 5], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=489x1x1 block=256x1x1 shared=0"
    time_us: 2.45237
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.45237
    speedup: 1
    bound: "memory"
    roof_share: 0.349722
    basis: "final"
    ties: []
  - case: "100x100x10x5-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 100, 10, 5], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=489x1x1 block=128x1x1 shared=0"
    time_us: 1.97071
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.97062
    speedup: 0.999955
    bound: "launch"
    roof_share: 0.254794
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "100x100x10x5-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 100, 10, 5], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=489x1x1 block=128x1x1 shared=0"
    time_us: 1.96978
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.97057
    speedup: 1.0004
    bound: "launch"
    roof_share: 0.254915
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "100x100x10x5-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 100, 10, 5], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=977x1x1 block=128x1x1 shared=0"
    time_us: 2.70483
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.69126
    speedup: 0.994983
    bound: "memory"
    roof_share: 0.376729
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "100x100x10x5-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 100, 10, 5], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=489x1x1 block=128x1x1 shared=0"
    time_us: 2.15477
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.15363
    speedup: 0.999472
    bound: "memory"
    roof_share: 0.23645
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "100x100x10x5-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 100, 10, 5], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=977x1x1 block=128x1x1 shared=0"
    time_us: 2.16805
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.15265
    speedup: 0.992896
    bound: "memory"
    roof_share: 0.235001
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "100x10x50x10-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 50, 10], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=489x1x1 block=256x1x1 shared=0"
    time_us: 2.45587
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.45587
    speedup: 1
    bound: "memory"
    roof_share: 0.349223
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "100x10x50x10-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 50, 10], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=489x1x1 block=128x1x1 shared=0"
    time_us: 1.9702
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.97264
    speedup: 1.00124
    bound: "launch"
    roof_share: 0.25486
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "100x10x50x10-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 50, 10], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=489x1x1 block=128x1x1 shared=0"
    time_us: 1.97325
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.97164
    speedup: 0.999185
    bound: "launch"
    roof_share: 0.254466
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "100x10x50x10-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 50, 10], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=977x1x1 block=128x1x1 shared=0"
    time_us: 2.60822
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.59536
    speedup: 0.995068
    bound: "memory"
    roof_share: 0.358127
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "100x10x50x10-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 50, 10], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=977x1x1 block=128x1x1 shared=0"
    time_us: 2.13407
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.12323
    speedup: 0.994921
    bound: "launch"
    roof_share: 0.23529
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "100x10x50x10-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 50, 10], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=977x1x1 block=128x1x1 shared=0"
    time_us: 2.12975
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.11611
    speedup: 0.993599
    bound: "launch"
    roof_share: 0.235767
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "100x4x400x2-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 4, 400, 2], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=625x1x1 block=128x1x1 shared=0"
    time_us: 2.05083
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.04702
    speedup: 0.998142
    bound: "memory"
    roof_share: 0.267646
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "100x4x400x2-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 4, 400, 2], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=625x1x1 block=128x1x1 shared=0"
    time_us: 1.78041
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.81704
    speedup: 1.02058
    bound: "launch"
    roof_share: 0.282028
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "100x4x400x2-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 4, 400, 2], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=625x1x1 block=128x1x1 shared=0"
    time_us: 1.7791
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.81714
    speedup: 1.02138
    bound: "launch"
    roof_share: 0.282235
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "100x4x400x2-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 4, 400, 2], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=625x1x1 block=128x1x1 shared=0"
    time_us: 2.42679
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.41216
    speedup: 0.993973
    bound: "memory"
    roof_share: 0.335914
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "100x4x400x2-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 4, 400, 2], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=625x1x1 block=128x1x1 shared=0"
    time_us: 2.00885
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.01557
    speedup: 1.00335
    bound: "launch"
    roof_share: 0.249957
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "100x4x400x2-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 4, 400, 2], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=625x1x1 block=128x1x1 shared=0"
    time_us: 2.00352
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.00659
    speedup: 1.00153
    bound: "launch"
    roof_share: 0.250622
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "100x5x20x30-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 5, 20, 30], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=586x1x1 block=128x1x1 shared=0"
    time_us: 2.03046
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.02366
    speedup: 0.99665
    bound: "memory"
    roof_share: 0.253435
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "100x5x20x30-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 5, 20, 30], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=586x1x1 block=128x1x1 shared=0"
    time_us: 1.81954
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.8267
    speedup: 1.00394
    bound: "launch"
    roof_share: 0.275963
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "100x5x20x30-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 5, 20, 30], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=586x1x1 block=128x1x1 shared=0"
    time_us: 1.82638
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.82744
    speedup: 1.00058
    bound: "launch"
    roof_share: 0.274928
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "100x5x20x30-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 5, 20, 30], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=586x1x1 block=128x1x1 shared=0"
    time_us: 2.12183
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.11257
    speedup: 0.995636
    bound: "memory"
    roof_share: 0.248124
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "100x5x20x30-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 5, 20, 30], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=586x1x1 block=128x1x1 shared=0"
    time_us: 1.87725
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.9064
    speedup: 1.01552
    bound: "launch"
    roof_share: 0.267478
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "100x5x20x30-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 5, 20, 30], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=586x1x1 block=128x1x1 shared=0"
    time_us: 1.86996
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.89564
    speedup: 1.01373
    bound: "launch"
    roof_share: 0.268522
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "30x10x5x10x2-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 10, 5, 10, 2], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=59x1x1 block=256x1x1 shared=0"
    time_us: 1.44037
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.46947
    speedup: 1.0202
    bound: "launch"
    roof_share: 0.348607
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "30x10x5x10x2-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 10, 5, 10, 2], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=59x1x1 block=256x1x1 shared=0"
    time_us: 1.41788
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.4722
    speedup: 1.03831
    bound: "launch"
    roof_share: 0.354139
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "30x10x5x10x2-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 10, 5, 10, 2], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=59x1x1 block=256x1x1 shared=0"
    time_us: 1.41888
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.46948
    speedup: 1.03567
    bound: "launch"
    roof_share: 0.35389
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "30x10x5x10x2-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 10, 5, 10, 2], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=59x1x1 block=256x1x1 shared=0"
    time_us: 1.51787
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.54157
    speedup: 1.01561
    bound: "launch"
    roof_share: 0.330808
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "30x10x5x10x2-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 10, 5, 10, 2], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=59x1x1 block=128x1x1 shared=0"
    time_us: 1.44137
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.4788
    speedup: 1.02597
    bound: "launch"
    roof_share: 0.348365
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "30x10x5x10x2-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 10, 5, 10, 2], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=59x1x1 block=256x1x1 shared=0"
    time_us: 1.42637
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.47489
    speedup: 1.03401
    bound: "launch"
    roof_share: 0.352029
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "30x5x20x5x4-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 5, 20, 5, 4], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=235x1x1 block=128x1x1 shared=0"
    time_us: 1.54963
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.55657
    speedup: 1.00448
    bound: "launch"
    roof_share: 0.32403
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "30x5x20x5x4-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 5, 20, 5, 4], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=235x1x1 block=128x1x1 shared=0"
    time_us: 1.48487
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.523
    speedup: 1.02568
    bound: "launch"
    roof_share: 0.33816
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "30x5x20x5x4-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 5, 20, 5, 4], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=118x1x1 block=256x1x1 shared=0"
    time_us: 1.48213
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.51953
    speedup: 1.02524
    bound: "launch"
    roof_share: 0.338787
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "30x5x20x5x4-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 5, 20, 5, 4], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=235x1x1 block=256x1x1 shared=0"
    time_us: 1.58387
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.59064
    speedup: 1.00427
    bound: "launch"
    roof_share: 0.317023
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "30x5x20x5x4-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 5, 20, 5, 4], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=59x1x1 block=256x1x1 shared=0"
    time_us: 1.50388
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.5475
    speedup: 1.02901
    bound: "launch"
    roof_share: 0.333887
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "30x5x20x5x4-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 5, 20, 5, 4], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=59x1x1 block=256x1x1 shared=0"
    time_us: 1.51025
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.54672
    speedup: 1.02415
    bound: "launch"
    roof_share: 0.332478
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "20x10x3x12x4-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 10, 3, 12, 4], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=57x1x1 block=256x1x1 shared=0"
    time_us: 1.43187
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.46027
    speedup: 1.01983
    bound: "launch"
    roof_share: 0.350677
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "20x10x3x12x4-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 10, 3, 12, 4], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=57x1x1 block=256x1x1 shared=0"
    time_us: 1.4145
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.47534
    speedup: 1.04301
    bound: "launch"
    roof_share: 0.354984
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "20x10x3x12x4-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 10, 3, 12, 4], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=57x1x1 block=256x1x1 shared=0"
    time_us: 1.41163
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.47264
    speedup: 1.04322
    bound: "launch"
    roof_share: 0.355707
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "20x10x3x12x4-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 10, 3, 12, 4], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=57x1x1 block=256x1x1 shared=0"
    time_us: 1.46438
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.47326
    speedup: 1.00607
    bound: "launch"
    roof_share: 0.342894
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "20x10x3x12x4-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 10, 3, 12, 4], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=57x1x1 block=128x1x1 shared=0"
    time_us: 1.45125
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.48811
    speedup: 1.0254
    bound: "launch"
    roof_share: 0.345995
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "20x10x3x12x4-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 10, 3, 12, 4], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=57x1x1 block=128x1x1 shared=0"
    time_us: 1.45513
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.48314
    speedup: 1.01925
    bound: "launch"
    roof_share: 0.345073
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "20x5x10x5x10-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 5, 10, 5, 10], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=196x1x1 block=128x1x1 shared=0"
    time_us: 1.50063
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.52828
    speedup: 1.01843
    bound: "launch"
    roof_share: 0.334611
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "20x5x10x5x10-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 5, 10, 5, 10], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=196x1x1 block=128x1x1 shared=0"
    time_us: 1.45287
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.50465
    speedup: 1.03563
    bound: "launch"
    roof_share: 0.345608
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "20x5x10x5x10-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 5, 10, 5, 10], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=196x1x1 block=128x1x1 shared=0"
    time_us: 1.45587
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.50156
    speedup: 1.03138
    bound: "launch"
    roof_share: 0.344896
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "20x5x10x5x10-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 5, 10, 5, 10], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=196x1x1 block=128x1x1 shared=0"
    time_us: 1.52737
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.55932
    speedup: 1.02092
    bound: "launch"
    roof_share: 0.32875
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "20x5x10x5x10-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 5, 10, 5, 10], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=196x1x1 block=128x1x1 shared=0"
    time_us: 1.46362
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.54394
    speedup: 1.05488
    bound: "launch"
    roof_share: 0.343069
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "20x5x10x5x10-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 5, 10, 5, 10], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=196x1x1 block=128x1x1 shared=0"
    time_us: 1.4615
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.52731
    speedup: 1.04503
    bound: "launch"
    roof_share: 0.343568
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "40x2x3x2x5-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 2, 3, 2, 5], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=5x1x1 block=256x1x1 shared=0"
    time_us: 1.28687
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.31211
    speedup: 1.01961
    bound: "launch"
    roof_share: 0.390189
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "40x2x3x2x5-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 2, 3, 2, 5], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=5x1x1 block=256x1x1 shared=0"
    time_us: 1.25463
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.32155
    speedup: 1.05334
    bound: "launch"
    roof_share: 0.400219
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "40x2x3x2x5-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 2, 3, 2, 5], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=5x1x1 block=256x1x1 shared=0"
    time_us: 1.25538
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.31611
    speedup: 1.04838
    bound: "launch"
    roof_share: 0.39998
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "40x2x3x2x5-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 2, 3, 2, 5], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=10x1x1 block=256x1x1 shared=0"
    time_us: 1.30462
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.33457
    speedup: 1.02295
    bound: "launch"
    roof_share: 0.384881
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "40x2x3x2x5-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 2, 3, 2, 5], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=5x1x1 block=128x1x1 shared=0"
    time_us: 1.29437
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.43217
    speedup: 1.10646
    bound: "launch"
    roof_share: 0.387929
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "40x2x3x2x5-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 2, 3, 2, 5], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=5x1x1 block=128x1x1 shared=0"
    time_us: 1.2875
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.42052
    speedup: 1.10332
    bound: "launch"
    roof_share: 0.39
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "15x3x5x20x12-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [15, 3, 5, 20, 12], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=422x1x1 block=128x1x1 shared=0"
    time_us: 1.52913
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.54344
    speedup: 1.00936
    bound: "launch"
    roof_share: 0.328374
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "15x3x5x20x12-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [15, 3, 5, 20, 12], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=211x1x1 block=128x1x1 shared=0"
    time_us: 1.45675
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.51496
    speedup: 1.03996
    bound: "launch"
    roof_share: 0.344689
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "15x3x5x20x12-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [15, 3, 5, 20, 12], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=211x1x1 block=128x1x1 shared=0"
    time_us: 1.45775
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.51735
    speedup: 1.04088
    bound: "launch"
    roof_share: 0.344452
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "15x3x5x20x12-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [15, 3, 5, 20, 12], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=211x1x1 block=128x1x1 shared=0"
    time_us: 1.52863
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.55194
    speedup: 1.01525
    bound: "launch"
    roof_share: 0.328481
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "15x3x5x20x12-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [15, 3, 5, 20, 12], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=211x1x1 block=128x1x1 shared=0"
    time_us: 1.467
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.55629
    speedup: 1.06086
    bound: "launch"
    roof_share: 0.34228
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "15x3x5x20x12-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [15, 3, 5, 20, 12], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=211x1x1 block=128x1x1 shared=0"
    time_us: 1.46663
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.53795
    speedup: 1.04863
    bound: "launch"
    roof_share: 0.342368
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "12x12x4x2x10-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [12, 12, 4, 2, 10], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=45x1x1 block=256x1x1 shared=0"
    time_us: 1.38238
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.41063
    speedup: 1.02044
    bound: "launch"
    roof_share: 0.363234
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "12x12x4x2x10-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [12, 12, 4, 2, 10], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=23x1x1 block=256x1x1 shared=0"
    time_us: 1.35138
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.41428
    speedup: 1.04655
    bound: "launch"
    roof_share: 0.371566
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "12x12x4x2x10-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [12, 12, 4, 2, 10], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=23x1x1 block=256x1x1 shared=0"
    time_us: 1.35575
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.41203
    speedup: 1.04152
    bound: "launch"
    roof_share: 0.370367
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "12x12x4x2x10-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [12, 12, 4, 2, 10], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=45x1x1 block=256x1x1 shared=0"
    time_us: 1.3975
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.42017
    speedup: 1.01622
    bound: "launch"
    roof_share: 0.359302
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "12x12x4x2x10-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [12, 12, 4, 2, 10], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=23x1x1 block=256x1x1 shared=0"
    time_us: 1.37813
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.4575
    speedup: 1.0576
    bound: "launch"
    roof_share: 0.364354
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "12x12x4x2x10-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [12, 12, 4, 2, 10], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=23x1x1 block=256x1x1 shared=0"
    time_us: 1.37212
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.44119
    speedup: 1.05034
    bound: "launch"
    roof_share: 0.365947
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "5x5x5x2x10-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [5, 5, 5, 2, 10], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=10x1x1 block=256x1x1 shared=0"
    time_us: 1.30113
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.33137
    speedup: 1.02325
    bound: "launch"
    roof_share: 0.385916
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "5x5x5x2x10-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [5, 5, 5, 2, 10], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=5x1x1 block=256x1x1 shared=0"
    time_us: 1.26987
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.28679
    speedup: 1.01332
    bound: "launch"
    roof_share: 0.395413
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "5x5x5x2x10-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [5, 5, 5, 2, 10], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=5x1x1 block=256x1x1 shared=0"
    time_us: 1.2655
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.27615
    speedup: 1.00842
    bound: "launch"
    roof_share: 0.39678
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "5x5x5x2x10-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [5, 5, 5, 2, 10], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=5x1x1 block=256x1x1 shared=0"
    time_us: 1.29125
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.32694
    speedup: 1.02764
    bound: "launch"
    roof_share: 0.388867
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "5x5x5x2x10-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [5, 5, 5, 2, 10], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=5x1x1 block=256x1x1 shared=0"
    time_us: 1.26887
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.29606
    speedup: 1.02142
    bound: "launch"
    roof_share: 0.395725
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "5x5x5x2x10-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [5, 5, 5, 2, 10], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=5x1x1 block=128x1x1 shared=0"
    time_us: 1.28837
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.29895
    speedup: 1.00821
    bound: "launch"
    roof_share: 0.389735
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "2x4x8x2x4-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [2, 4, 8, 2, 4], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=4x1x1 block=128x1x1 shared=0"
    time_us: 1.22787
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.2474
    speedup: 1.0159
    bound: "launch"
    roof_share: 0.408938
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "2x4x8x2x4-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [2, 4, 8, 2, 4], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=1x1x1 block=256x1x1 shared=0"
    time_us: 1.22962
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.27799
    speedup: 1.03933
    bound: "launch"
    roof_share: 0.408356
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "2x4x8x2x4-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [2, 4, 8, 2, 4], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=1x1x1 block=256x1x1 shared=0"
    time_us: 1.23512
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.27966
    speedup: 1.03606
    bound: "launch"
    roof_share: 0.406538
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "2x4x8x2x4-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [2, 4, 8, 2, 4], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=4x1x1 block=128x1x1 shared=0"
    time_us: 1.2175
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.22756
    speedup: 1.00826
    bound: "launch"
    roof_share: 0.412423
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "2x4x8x2x4-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [2, 4, 8, 2, 4], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=1x1x1 block=256x1x1 shared=0"
    time_us: 1.2015
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.25315
    speedup: 1.04299
    bound: "launch"
    roof_share: 0.417915
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "2x4x8x2x4-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [2, 4, 8, 2, 4], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=1x1x1 block=256x1x1 shared=0"
    time_us: 1.20062
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.24966
    speedup: 1.04084
    bound: "launch"
    roof_share: 0.41822
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "100x10x10x5x10-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 10, 5, 10], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=489x1x1 block=256x1x1 shared=0"
    time_us: 2.4495
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.4495
    speedup: 1
    bound: "memory"
    roof_share: 0.350132
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "100x10x10x5x10-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 10, 5, 10], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=489x1x1 block=128x1x1 shared=0"
    time_us: 1.96919
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.97212
    speedup: 1.00149
    bound: "launch"
    roof_share: 0.254991
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "100x10x10x5x10-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 10, 5, 10], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=489x1x1 block=128x1x1 shared=0"
    time_us: 1.97105
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.97012
    speedup: 0.999528
    bound: "launch"
    roof_share: 0.25475
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "100x10x10x5x10-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 10, 5, 10], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=977x1x1 block=128x1x1 shared=0"
    time_us: 2.60789
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.60632
    speedup: 0.999399
    bound: "memory"
    roof_share: 0.358172
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "100x10x10x5x10-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 10, 5, 10], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=977x1x1 block=128x1x1 shared=0"
    time_us: 2.13269
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.12874
    speedup: 0.998147
    bound: "launch"
    roof_share: 0.235442
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "100x10x10x5x10-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 10, 5, 10], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=977x1x1 block=128x1x1 shared=0"
    time_us: 2.1303
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.11476
    speedup: 0.992707
    bound: "launch"
    roof_share: 0.235706
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "100x20x10x2x10-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 20, 10, 2, 10], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=782x1x1 block=128x1x1 shared=0"
    time_us: 2.21497
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.21285
    speedup: 0.999041
    bound: "memory"
    roof_share: 0.309764
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "100x20x10x2x10-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 20, 10, 2, 10], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=391x1x1 block=128x1x1 shared=0"
    time_us: 1.89795
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.88677
    speedup: 0.994108
    bound: "launch"
    roof_share: 0.264562
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "100x20x10x2x10-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 20, 10, 2, 10], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=782x1x1 block=128x1x1 shared=0"
    time_us: 1.90318
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.88491
    speedup: 0.990398
    bound: "launch"
    roof_share: 0.263835
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "100x20x10x2x10-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 20, 10, 2, 10], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=391x1x1 block=256x1x1 shared=0"
    time_us: 2.38878
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.38878
    speedup: 1
    bound: "memory"
    roof_share: 0.31282
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "100x20x10x2x10-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 20, 10, 2, 10], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=782x1x1 block=128x1x1 shared=0"
    time_us: 2.01656
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.01676
    speedup: 1.0001
    bound: "launch"
    roof_share: 0.249001
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "100x20x10x2x10-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 20, 10, 2, 10], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=782x1x1 block=128x1x1 shared=0"
    time_us: 2.00811
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.00418
    speedup: 0.998043
    bound: "launch"
    roof_share: 0.250048
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "10x50x40x10x2-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [10, 50, 40, 10, 2], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=782x1x1 block=128x1x1 shared=0"
    time_us: 2.31767
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.3115
    speedup: 0.997339
    bound: "memory"
    roof_share: 0.322419
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "10x50x40x10x2-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [10, 50, 40, 10, 2], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=782x1x1 block=128x1x1 shared=0"
    time_us: 1.92733
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.93331
    speedup: 1.0031
    bound: "launch"
    roof_share: 0.260528
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "10x50x40x10x2-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [10, 50, 40, 10, 2], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=782x1x1 block=128x1x1 shared=0"
    time_us: 1.925
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.93617
    speedup: 1.0058
    bound: "launch"
    roof_share: 0.260844
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "10x50x40x10x2-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [10, 50, 40, 10, 2], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=782x1x1 block=128x1x1 shared=0"
    time_us: 2.65221
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.64083
    speedup: 0.995711
    bound: "memory"
    roof_share: 0.384204
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "10x50x40x10x2-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [10, 50, 40, 10, 2], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=782x1x1 block=128x1x1 shared=0"
    time_us: 2.10234
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.09861
    speedup: 0.998227
    bound: "memory"
    roof_share: 0.242346
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "10x50x40x10x2-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [10, 50, 40, 10, 2], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 8}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=782x1x1 block=128x1x1 shared=0"
    time_us: 2.10828
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.09304
    speedup: 0.992773
    bound: "memory"
    roof_share: 0.241664
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "40x20x50x10x2-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 20, 50, 10, 2], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=1563x1x1 block=128x1x1 shared=0"
    time_us: 3.05691
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 3.04636
    speedup: 0.996548
    bound: "memory"
    roof_share: 0.455563
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "40x20x50x10x2-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 20, 50, 10, 2], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=782x1x1 block=128x1x1 shared=0"
    time_us: 2.26656
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.24413
    speedup: 0.9901
    bound: "memory"
    roof_share: 0.307209
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "40x20x50x10x2-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 20, 50, 10, 2], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=782x1x1 block=128x1x1 shared=0"
    time_us: 2.26205
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.24939
    speedup: 0.994404
    bound: "memory"
    roof_share: 0.307822
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "40x20x50x10x2-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 20, 50, 10, 2], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=1563x1x1 block=128x1x1 shared=0"
    time_us: 3.77589
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 3.76361
    speedup: 0.99675
    bound: "memory"
    roof_share: 0.539735
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "40x20x50x10x2-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 20, 50, 10, 2], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=782x1x1 block=128x1x1 shared=0"
    time_us: 2.65019
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.64182
    speedup: 0.99684
    bound: "memory"
    roof_share: 0.384496
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "40x20x50x10x2-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 20, 50, 10, 2], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=782x1x1 block=128x1x1 shared=0"
    time_us: 2.64036
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.61993
    speedup: 0.992265
    bound: "memory"
    roof_share: 0.385929
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "60x10x50x10x2-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [60, 10, 50, 10, 2], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=1172x1x1 block=128x1x1 shared=0"
    time_us: 2.67126
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.66492
    speedup: 0.997624
    bound: "memory"
    roof_share: 0.387821
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "60x10x50x10x2-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [60, 10, 50, 10, 2], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=586x1x1 block=128x1x1 shared=0"
    time_us: 2.07241
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.06044
    speedup: 0.994224
    bound: "memory"
    roof_share: 0.249944
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "60x10x50x10x2-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [60, 10, 50, 10, 2], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=293x1x1 block=256x1x1 shared=0"
    time_us: 2.06062
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.06062
    speedup: 1
    bound: "memory"
    roof_share: 0.251374
    basis: "final"
    ties: []
  - case: "60x10x50x10x2-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [60, 10, 50, 10, 2], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=1172x1x1 block=128x1x1 shared=0"
    time_us: 3.228
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 3.21788
    speedup: 0.996865
    bound: "memory"
    roof_share: 0.473508
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "60x10x50x10x2-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [60, 10, 50, 10, 2], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=586x1x1 block=128x1x1 shared=0"
    time_us: 2.35097
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.34421
    speedup: 0.997125
    bound: "memory"
    roof_share: 0.325075
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "60x10x50x10x2-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [60, 10, 50, 10, 2], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=586x1x1 block=128x1x1 shared=0"
    time_us: 2.33623
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.33131
    speedup: 0.997897
    bound: "memory"
    roof_share: 0.327126
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
unsolved: []

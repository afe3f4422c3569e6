format_version: 1
winners:
  - case: "8-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: 8, dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=1x1x1 block=2x64x1 shared=0"
    time_us: 1.10956
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.10956
    speedup: 1
    bound: "launch"
    roof_share: 0.45091
    basis: "final"
    ties: []
  - case: "8-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: 8, dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=1x1x1 block=1x128x1 shared=0"
    time_us: 1.12944
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.12944
    speedup: 1
    bound: "launch"
    roof_share: 0.442975
    basis: "final"
    ties: []
  - case: "8-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: 8, dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=1x1x1 block=1x128x1 shared=0"
    time_us: 1.12831
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.12831
    speedup: 1
    bound: "launch"
    roof_share: 0.443417
    basis: "final"
    ties: []
  - case: "16-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: 16, dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=1x1x1 block=4x32x1 shared=0"
    time_us: 1.14406
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.14406
    speedup: 1
    bound: "launch"
    roof_share: 0.437312
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
  - case: "16-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: 16, dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=1x1x1 block=2x64x1 shared=0"
    time_us: 1.14706
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.14706
    speedup: 1
    bound: "launch"
    roof_share: 0.436168
    basis: "final"
    ties: []
  - case: "16-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: 16, dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=1x1x1 block=2x64x1 shared=0"
    time_us: 1.14806
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.14806
    speedup: 1
    bound: "launch"
    roof_share: 0.435789
    basis: "final"
    ties: []
  - case: "32-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: 32, dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=1x1x1 block=4x32x1 shared=0"
    time_us: 1.16231
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.18323
    speedup: 1.018
    bound: "launch"
    roof_share: 0.430446
    basis: "final"
    ties: []
  - case: "32-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: 32, dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=1x1x1 block=4x32x1 shared=0"
    time_us: 1.17006
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.17006
    speedup: 1
    bound: "launch"
    roof_share: 0.427595
    basis: "final"
    ties: []
  - case: "32-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: 32, dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=1x1x1 block=4x32x1 shared=0"
    time_us: 1.17056
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.17056
    speedup: 1
    bound: "launch"
    roof_share: 0.427412
    basis: "final"
    ties: []
  - case: "64-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: 64, dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=1x1x1 block=8x16x1 shared=0"
    time_us: 1.19356
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.21885
    speedup: 1.02119
    bound: "launch"
    roof_share: 0.419176
    basis: "final"
    ties: []
  - case: "64-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: 64, dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=1x1x1 block=8x16x1 shared=0"
    time_us: 1.18756
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.18756
    speedup: 1
    bound: "launch"
    roof_share: 0.421294
    basis: "final"
    ties: []
  - case: "64-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: 64, dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=1x1x1 block=8x16x1 shared=0"
    time_us: 1.18631
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.18631
    speedup: 1
    bound: "launch"
    roof_share: 0.421738
    basis: "final"
    ties: []
  - case: "128-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: 128, dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=1x1x1 block=32x4x1 shared=0"
    time_us: 1.22419
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.22419
    speedup: 1
    bound: "launch"
    roof_share: 0.408689
    basis: "final"
    ties: []
  - case: "128-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: 128, dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=1x1x1 block=16x8x1 shared=0"
    time_us: 1.24219
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.24219
    speedup: 1
    bound: "launch"
    roof_share: 0.402767
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
  - case: "128-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: 128, dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=1x1x1 block=16x8x1 shared=0"
    time_us: 1.24556
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.24556
    speedup: 1
    bound: "launch"
    roof_share: 0.401676
    basis: "final"
    ties: []
  - case: "256-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: 256, dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=1x1x1 block=64x2x1 shared=0"
    time_us: 1.26281
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.26281
    speedup: 1
    bound: "launch"
    roof_share: 0.396189
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
  - case: "256-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: 256, dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=1x1x1 block=32x4x1 shared=0"
    time_us: 1.25731
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.25731
    speedup: 1
    bound: "launch"
    roof_share: 0.397922
    basis: "final"
    ties: []
  - case: "256-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: 256, dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=1x1x1 block=32x4x1 shared=0"
    time_us: 1.25531
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.25531
    speedup: 1
    bound: "launch"
    roof_share: 0.398556
    basis: "final"
    ties: []
  - case: "512-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: 512, dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=1x1x1 block=128x1x1 shared=0"
    time_us: 1.29881
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.29881
    speedup: 1
    bound: "launch"
    roof_share: 0.385208
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
  - case: "512-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: 512, dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=1x1x1 block=64x2x1 shared=0"
    time_us: 1.29956
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.29956
    speedup: 1
    bound: "launch"
    roof_share: 0.384985
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
  - case: "512-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: 512, dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=1x1x1 block=64x2x1 shared=0"
    time_us: 1.29106
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.29106
    speedup: 1
    bound: "launch"
    roof_share: 0.38752
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
  - case: "20x20-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 20], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=2x1x1 block=128x1x1 shared=0"
    time_us: 1.26731
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.26731
    speedup: 1
    bound: "launch"
    roof_share: 0.394782
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "20x20-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 20], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=1x1x1 block=128x1x1 shared=0"
    time_us: 1.25456
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.25456
    speedup: 1
    bound: "launch"
    roof_share: 0.398794
    basis: "final"
    ties: []
  - case: "20x20-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 20], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=1x1x1 block=128x1x1 shared=0"
    time_us: 1.25131
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.25131
    speedup: 1
    bound: "launch"
    roof_share: 0.39983
    basis: "final"
    ties: []
  - case: "20x20-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 20], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=1x1x1 block=4x32x1 shared=0"
    time_us: 1.22906
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.2689
    speedup: 1.03241
    bound: "launch"
    roof_share: 0.407068
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1}}
  - case: "20x20-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 20], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=2x1x1 block=8x16x1 shared=0"
    time_us: 1.22931
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.22931
    speedup: 1
    bound: "launch"
    roof_share: 0.406986
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1}}
  - case: "20x20-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 20], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=2x1x1 block=8x16x1 shared=0"
    time_us: 1.22256
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.22256
    speedup: 1
    bound: "launch"
    roof_share: 0.409233
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - case: "20x40-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 40], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=3x1x1 block=128x1x1 shared=0"
    time_us: 1.31731
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.31731
    speedup: 1
    bound: "launch"
    roof_share: 0.379798
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "20x40-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 40], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=2x1x1 block=128x1x1 shared=0"
    time_us: 1.27906
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.27906
    speedup: 1
    bound: "launch"
    roof_share: 0.391156
    basis: "final"
    ties: []
  - case: "20x40-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 40], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=2x1x1 block=128x1x1 shared=0"
    time_us: 1.27481
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.27481
    speedup: 1
    bound: "launch"
    roof_share: 0.39246
    basis: "final"
    ties: []
  - case: "20x40-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 40], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=1x1x1 block=4x32x1 shared=0"
    time_us: 1.29406
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.31666
    speedup: 1.01746
    bound: "launch"
    roof_share: 0.386622
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1}}
  - case: "20x40-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 40], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=2x1x1 block=8x16x1 shared=0"
    time_us: 1.27656
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.27656
    speedup: 1
    bound: "launch"
    roof_share: 0.391922
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1}}
  - case: "20x40-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 40], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=2x1x1 block=8x16x1 shared=0"
    time_us: 1.27181
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.27181
    speedup: 1
    bound: "launch"
    roof_share: 0.393385
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1}}
  - case: "20x80-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 80], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=3x1x1 block=128x1x1 shared=0"
    time_us: 1.35156
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.40005
    speedup: 1.03587
    bound: "launch"
    roof_share: 0.370173
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "20x80-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 80], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=3x1x1 block=128x1x1 shared=0"
    time_us: 1.32581
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.32581
    speedup: 1
    bound: "launch"
    roof_share: 0.377363
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "20x80-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 80], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=3x1x1 block=128x1x1 shared=0"
    time_us: 1.32531
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.32531
    speedup: 1
    bound: "launch"
    roof_share: 0.377505
    basis: "final"
    ties: []
  - case: "20x80-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 80], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=5x1x1 block=32x4x1 shared=0"
    time_us: 1.34681
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.34681
    speedup: 1
    bound: "launch"
    roof_share: 0.371479
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1}}
  - case: "20x80-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 80], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=3x1x1 block=16x8x1 shared=0"
    time_us: 1.33456
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.33456
    speedup: 1
    bound: "launch"
    roof_share: 0.374889
    basis: "final"
    ties: []
  - case: "20x80-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 80], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=3x1x1 block=16x8x1 shared=0"
    time_us: 1.33106
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.33106
    speedup: 1
    bound: "launch"
    roof_share: 0.375875
    basis: "final"
    ties: []
  - case: "20x160-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 160], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=5x1x1 block=128x1x1 shared=0"
    time_us: 1.41181
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.46875
    speedup: 1.04033
    bound: "launch"
    roof_share: 0.354376
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "20x160-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 160], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=5x1x1 block=128x1x1 shared=0"
    time_us: 1.40631
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.40631
    speedup: 1
    bound: "launch"
    roof_share: 0.355762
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
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=5x1x1 block=128x1x1 shared=0"
    time_us: 1.40831
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.40831
    speedup: 1
    bound: "launch"
    roof_share: 0.355257
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "20x160-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 160], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=5x1x1 block=32x4x1 shared=0"
    time_us: 1.39481
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.45796
    speedup: 1.04527
    bound: "launch"
    roof_share: 0.358695
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - case: "20x160-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 160], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=5x1x1 block=32x4x1 shared=0"
    time_us: 1.38056
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.38056
    speedup: 1
    bound: "launch"
    roof_share: 0.362398
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1}}
  - case: "20x160-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 160], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=5x1x1 block=32x4x1 shared=0"
    time_us: 1.36981
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.36981
    speedup: 1
    bound: "launch"
    roof_share: 0.365242
    basis: "final"
    ties: []
  - case: "20x320-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 320], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=5x1x1 block=128x1x1 shared=0"
    time_us: 1.43181
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.51251
    speedup: 1.05636
    bound: "launch"
    roof_share: 0.349426
    basis: "final"
    ties: []
  - case: "20x320-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 320], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=5x1x1 block=128x1x1 shared=0"
    time_us: 1.44556
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.4796
    speedup: 1.02355
    bound: "launch"
    roof_share: 0.346102
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "20x320-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 320], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=10x1x1 block=128x1x1 shared=0"
    time_us: 1.47031
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.47031
    speedup: 1
    bound: "launch"
    roof_share: 0.340276
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "20x320-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 320], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=5x1x1 block=32x4x1 shared=0"
    time_us: 1.44131
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.53893
    speedup: 1.06773
    bound: "launch"
    roof_share: 0.347123
    basis: "final"
    ties: []
  - case: "20x320-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 320], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=5x1x1 block=32x4x1 shared=0"
    time_us: 1.44506
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.51136
    speedup: 1.04588
    bound: "launch"
    roof_share: 0.346222
    basis: "final"
    ties: []
  - case: "20x320-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 320], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=5x1x1 block=32x4x1 shared=0"
    time_us: 1.45956
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.51413
    speedup: 1.03738
    bound: "launch"
    roof_share: 0.342782
    basis: "final"
    ties: []
  - case: "40x40-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 40], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=3x1x1 block=128x1x1 shared=0"
    time_us: 1.39231
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.42802
    speedup: 1.02565
    bound: "launch"
    roof_share: 0.359339
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "40x40-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 40], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=3x1x1 block=128x1x1 shared=0"
    time_us: 1.36219
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.36219
    speedup: 1
    bound: "launch"
    roof_share: 0.367286
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "40x40-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 40], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=3x1x1 block=128x1x1 shared=0"
    time_us: 1.35881
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.35881
    speedup: 1
    bound: "launch"
    roof_share: 0.368198
    basis: "final"
    ties: []
  - case: "40x40-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 40], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=3x1x1 block=8x16x1 shared=0"
    time_us: 1.32494
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.35705
    speedup: 1.02424
    bound: "launch"
    roof_share: 0.377612
    basis: "final"
    ties: []
  - case: "40x40-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 40], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=3x1x1 block=8x16x1 shared=0"
    time_us: 1.30481
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.30481
    speedup: 1
    bound: "launch"
    roof_share: 0.383436
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1}}
  - case: "40x40-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 40], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=3x1x1 block=8x16x1 shared=0"
    time_us: 1.30281
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.30281
    speedup: 1
    bound: "launch"
    roof_share: 0.384025
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1}}
  - case: "40x80-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 80], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=5x1x1 block=128x1x1 shared=0"
    time_us: 1.45256
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.50758
    speedup: 1.03788
    bound: "launch"
    roof_share: 0.344434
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
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=3x1x1 block=128x1x1 shared=0"
    time_us: 1.41756
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.43677
    speedup: 1.01355
    bound: "launch"
    roof_share: 0.352939
    basis: "final"
    ties: []
  - case: "40x80-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 80], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=5x1x1 block=128x1x1 shared=0"
    time_us: 1.42894
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.42894
    speedup: 1
    bound: "launch"
    roof_share: 0.350129
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "40x80-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 80], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=3x1x1 block=8x16x1 shared=0"
    time_us: 1.38144
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.40933
    speedup: 1.02019
    bound: "launch"
    roof_share: 0.362168
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1}}
  - case: "40x80-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 80], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=5x1x1 block=16x8x1 shared=0"
    time_us: 1.39181
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.39181
    speedup: 1
    bound: "launch"
    roof_share: 0.359468
    basis: "final"
    ties: []
  - case: "40x80-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 80], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=5x1x1 block=16x8x1 shared=0"
    time_us: 1.38294
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.38294
    speedup: 1
    bound: "launch"
    roof_share: 0.361775
    basis: "final"
    ties: []
  - case: "40x160-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 160], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=5x1x1 block=128x1x1 shared=0"
    time_us: 1.48856
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.5564
    speedup: 1.04557
    bound: "launch"
    roof_share: 0.336104
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "40x160-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 160], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=5x1x1 block=128x1x1 shared=0"
    time_us: 1.48556
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.5144
    speedup: 1.01941
    bound: "launch"
    roof_share: 0.336783
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "40x160-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 160], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=10x1x1 block=128x1x1 shared=0"
    time_us: 1.51331
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.51331
    speedup: 1
    bound: "launch"
    roof_share: 0.330608
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "40x160-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 160], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=5x1x1 block=16x8x1 shared=0"
    time_us: 1.42856
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.49758
    speedup: 1.04831
    bound: "launch"
    roof_share: 0.350221
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1}}
  - case: "40x160-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 160], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=5x1x1 block=32x8x1 shared=0"
    time_us: 1.41931
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.44445
    speedup: 1.01771
    bound: "launch"
    roof_share: 0.352503
    basis: "final"
    ties: []
  - case: "40x160-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 160], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=5x1x1 block=32x8x1 shared=0"
    time_us: 1.42006
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.44057
    speedup: 1.01444
    bound: "launch"
    roof_share: 0.352317
    basis: "final"
    ties: []
  - case: "80x40-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [80, 40], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=5x1x1 block=256x1x1 shared=0"
    time_us: 1.45994
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.49325
    speedup: 1.02282
    bound: "launch"
    roof_share: 0.342694
    basis: "final"
    ties: []
  - case: "80x40-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [80, 40], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=3x1x1 block=128x1x1 shared=0"
    time_us: 1.43506
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.43506
    speedup: 1
    bound: "launch"
    roof_share: 0.348635
    basis: "final"
    ties: []
  - case: "80x40-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [80, 40], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=3x1x1 block=128x1x1 shared=0"
    time_us: 1.45306
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.45306
    speedup: 1
    bound: "launch"
    roof_share: 0.344316
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "80x40-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [80, 40], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=5x1x1 block=8x16x1 shared=0"
    time_us: 1.37481
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.42901
    speedup: 1.03942
    bound: "launch"
    roof_share: 0.363913
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - case: "80x40-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [80, 40], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=5x1x1 block=8x16x1 shared=0"
    time_us: 1.34169
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.34169
    speedup: 1
    bound: "launch"
    roof_share: 0.372898
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1}}
  - case: "80x40-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [80, 40], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=5x1x1 block=8x16x1 shared=0"
    time_us: 1.33906
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.33906
    speedup: 1
    bound: "launch"
    roof_share: 0.373629
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1}}
  - case: "80x250-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [80, 250], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=32x1x1 block=256x1x1 shared=0"
    time_us: 1.63981
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.66793
    speedup: 1.01715
    bound: "launch"
    roof_share: 0.305103
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "80x250-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [80, 250], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=16x1x1 block=128x1x1 shared=0"
    time_us: 1.61306
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.61306
    speedup: 1
    bound: "launch"
    roof_share: 0.310163
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "80x250-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [80, 250], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=16x1x1 block=128x1x1 shared=0"
    time_us: 1.63044
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.63044
    speedup: 1
    bound: "launch"
    roof_share: 0.306858
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "80x250-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [80, 250], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=20x1x1 block=32x4x1 shared=0"
    time_us: 1.50756
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.53898
    speedup: 1.02084
    bound: "launch"
    roof_share: 0.331868
    basis: "final"
    ties: []
  - case: "80x250-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [80, 250], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=20x1x1 block=32x4x1 shared=0"
    time_us: 1.49781
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.55487
    speedup: 1.0381
    bound: "launch"
    roof_share: 0.334029
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - case: "80x250-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [80, 250], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=20x1x1 block=32x4x1 shared=0"
    time_us: 1.49456
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.56133
    speedup: 1.04467
    bound: "launch"
    roof_share: 0.334755
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - case: "30x300-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 300], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=19x1x1 block=128x1x1 shared=0"
    time_us: 1.54531
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.54531
    speedup: 1
    bound: "launch"
    roof_share: 0.323761
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "30x300-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 300], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=10x1x1 block=128x1x1 shared=0"
    time_us: 1.52356
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.52356
    speedup: 1
    bound: "launch"
    roof_share: 0.328383
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "30x300-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 300], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=10x1x1 block=128x1x1 shared=0"
    time_us: 1.53231
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.53231
    speedup: 1
    bound: "launch"
    roof_share: 0.326508
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "30x300-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 300], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=8x1x1 block=32x4x1 shared=0"
    time_us: 1.48419
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.55878
    speedup: 1.05026
    bound: "launch"
    roof_share: 0.337095
    basis: "final"
    ties: []
  - case: "30x300-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 300], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=8x1x1 block=32x4x1 shared=0"
    time_us: 1.45531
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.51353
    speedup: 1.04
    bound: "launch"
    roof_share: 0.343784
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - case: "30x300-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 300], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=8x1x1 block=32x4x1 shared=0"
    time_us: 1.46381
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.50855
    speedup: 1.03056
    bound: "launch"
    roof_share: 0.341787
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - case: "60x300-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [60, 300], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=38x1x1 block=128x1x1 shared=0"
    time_us: 1.63919
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.63919
    speedup: 1
    bound: "launch"
    roof_share: 0.30522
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
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=19x1x1 block=128x1x1 shared=0"
    time_us: 1.59794
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.59794
    speedup: 1
    bound: "launch"
    roof_share: 0.313099
    basis: "final"
    ties: []
  - case: "60x300-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [60, 300], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=19x1x1 block=128x1x1 shared=0"
    time_us: 1.60519
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.60519
    speedup: 1
    bound: "launch"
    roof_share: 0.311685
    basis: "final"
    ties: []
  - case: "60x300-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [60, 300], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=15x1x1 block=32x4x1 shared=0"
    time_us: 1.52506
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.59561
    speedup: 1.04626
    bound: "launch"
    roof_share: 0.32806
    basis: "final"
    ties: []
  - case: "60x300-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [60, 300], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=15x1x1 block=32x4x1 shared=0"
    time_us: 1.49681
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.55403
    speedup: 1.03822
    bound: "launch"
    roof_share: 0.334252
    basis: "final"
    ties: []
  - case: "60x300-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [60, 300], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=15x1x1 block=32x4x1 shared=0"
    time_us: 1.50319
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.55207
    speedup: 1.03252
    bound: "launch"
    roof_share: 0.332834
    basis: "final"
    ties: []
  - case: "120x300-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [120, 300], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=38x1x1 block=256x1x1 shared=0"
    time_us: 1.65631
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.70422
    speedup: 1.02892
    bound: "launch"
    roof_share: 0.302064
    basis: "final"
    ties: []
  - case: "120x300-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [120, 300], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=19x1x1 block=128x1x1 shared=0"
    time_us: 1.73431
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.73431
    speedup: 1
    bound: "launch"
    roof_share: 0.288479
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "120x300-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [120, 300], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=19x1x1 block=256x1x1 shared=0"
    time_us: 1.72581
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.74621
    speedup: 1.01182
    bound: "launch"
    roof_share: 0.2899
    basis: "final"
    ties: []
  - case: "120x300-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [120, 300], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=60x1x1 block=64x2x1 shared=0"
    time_us: 1.57194
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.57194
    speedup: 1
    bound: "launch"
    roof_share: 0.318278
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - case: "120x300-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [120, 300], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=30x1x1 block=32x4x1 shared=0"
    time_us: 1.55031
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.6194
    speedup: 1.04456
    bound: "launch"
    roof_share: 0.322717
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - case: "120x300-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [120, 300], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=30x1x1 block=32x4x1 shared=0"
    time_us: 1.55731
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.62117
    speedup: 1.04101
    bound: "launch"
    roof_share: 0.321267
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - case: "240x300-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [240, 300], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=38x1x1 block=256x1x1 shared=0"
    time_us: 1.80181
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.85683
    speedup: 1.03054
    bound: "launch"
    roof_share: 0.277672
    basis: "final"
    ties: []
  - case: "240x300-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [240, 300], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=19x1x1 block=256x1x1 shared=0"
    time_us: 1.86531
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.92881
    speedup: 1.03404
    bound: "launch"
    roof_share: 0.268219
    basis: "final"
    ties: []
  - case: "240x300-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [240, 300], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=19x1x1 block=256x1x1 shared=0"
    time_us: 1.90956
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.93068
    speedup: 1.01106
    bound: "launch"
    roof_share: 0.262004
    basis: "final"
    ties: []
  - case: "240x300-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [240, 300], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=60x1x1 block=32x4x1 shared=0"
    time_us: 1.59506
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.69372
    speedup: 1.06185
    bound: "launch"
    roof_share: 0.313663
    basis: "final"
    ties: []
  - case: "240x300-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [240, 300], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=60x1x1 block=32x4x1 shared=0"
    time_us: 1.56656
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.69018
    speedup: 1.07891
    bound: "launch"
    roof_share: 0.31937
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - case: "240x300-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [240, 300], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=60x1x1 block=32x4x1 shared=0"
    time_us: 1.56956
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.68707
    speedup: 1.07486
    bound: "launch"
    roof_share: 0.318759
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - case: "100x200-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=25x1x1 block=256x1x1 shared=0"
    time_us: 1.65406
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.69929
    speedup: 1.02734
    bound: "launch"
    roof_share: 0.302475
    basis: "final"
    ties: []
  - case: "100x200-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=13x1x1 block=128x1x1 shared=0"
    time_us: 1.66906
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.66906
    speedup: 1
    bound: "launch"
    roof_share: 0.299757
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "100x200-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=13x1x1 block=128x1x1 shared=0"
    time_us: 1.69631
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.69631
    speedup: 1
    bound: "launch"
    roof_share: 0.294941
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "100x200-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=25x1x1 block=32x4x1 shared=0"
    time_us: 1.51556
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.55971
    speedup: 1.02913
    bound: "launch"
    roof_share: 0.330117
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1}}
  - case: "100x200-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=25x1x1 block=32x4x1 shared=0"
    time_us: 1.50156
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.50156
    speedup: 1
    bound: "launch"
    roof_share: 0.333195
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1}}
  - case: "100x200-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=25x1x1 block=32x4x1 shared=0"
    time_us: 1.49931
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.49931
    speedup: 1
    bound: "launch"
    roof_share: 0.333695
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1}}
  - case: "300x400-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [300, 400], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=50x1x1 block=256x1x1 shared=0"
    time_us: 1.86931
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.9607
    speedup: 1.04889
    bound: "launch"
    roof_share: 0.267645
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 512, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "300x400-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [300, 400], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 512, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=25x1x1 block=512x1x1 shared=0"
    time_us: 1.90856
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 2.03323
    speedup: 1.06532
    bound: "launch"
    roof_share: 0.262141
    basis: "final"
    ties: []
  - case: "300x400-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [300, 400], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 512, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=25x1x1 block=512x1x1 shared=0"
    time_us: 1.93181
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 2.03687
    speedup: 1.05438
    bound: "launch"
    roof_share: 0.258986
    basis: "final"
    ties: []
  - case: "300x400-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [300, 400], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=75x1x1 block=32x4x1 shared=0"
    time_us: 1.67856
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.71455
    speedup: 1.02144
    bound: "launch"
    roof_share: 0.29806
    basis: "final"
    ties: []
  - case: "300x400-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [300, 400], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=75x1x1 block=32x4x1 shared=0"
    time_us: 1.63569
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.7014
    speedup: 1.04018
    bound: "launch"
    roof_share: 0.305873
    basis: "final"
    ties: []
  - case: "300x400-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [300, 400], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=75x1x1 block=32x4x1 shared=0"
    time_us: 1.63831
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.70516
    speedup: 1.0408
    bound: "launch"
    roof_share: 0.305383
    basis: "final"
    ties: []
  - case: "900x1000-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [900, 1000], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 512, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=125x1x1 block=512x1x1 shared=0"
    time_us: 2.9548
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 4.43379
    speedup: 1.50054
    bound: "memory"
    roof_share: 0.258709
    basis: "final"
    ties: []
  - case: "900x1000-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [900, 1000], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 1024, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=63x1x1 block=1024x1x1 shared=0"
    time_us: 2.7236
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 4.54727
    speedup: 1.66958
    bound: "launch"
    roof_share: 0.183695
    basis: "final"
    ties: []
  - case: "900x1000-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [900, 1000], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 1024, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=63x1x1 block=1024x1x1 shared=0"
    time_us: 2.86063
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 4.547
    speedup: 1.58951
    bound: "launch"
    roof_share: 0.174896
    basis: "final"
    ties: []
  - case: "900x1000-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [900, 1000], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=900x1x1 block=128x1x1 shared=0"
    time_us: 2.55309
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
    baseline_us: 2.55309
    speedup: 1
    bound: "memory"
    roof_share: 0.299382
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - case: "900x1000-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [900, 1000], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=450x1x1 block=64x2x1 shared=0"
    time_us: 2.15137
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
    baseline_us: 2.28385
    speedup: 1.06158
    bound: "launch"
    roof_share: 0.232555
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1}}
  - case: "900x1000-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [900, 1000], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=450x1x1 block=64x2x1 shared=0"
    time_us: 2.14531
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
    baseline_us: 2.30083
    speedup: 1.07249
    bound: "launch"
    roof_share: 0.233212
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1}}
  - case: "1000x500-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [1000, 500], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 512, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=63x1x1 block=512x1x1 shared=0"
    time_us: 2.51636
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 4.2666
    speedup: 1.69554
    bound: "launch"
    roof_share: 0.198824
    basis: "final"
    ties: []
  - case: "1000x500-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [1000, 500], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 1024, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=32x1x1 block=1024x1x1 shared=0"
    time_us: 2.66263
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 4.48648
    speedup: 1.68498
    bound: "launch"
    roof_share: 0.187901
    basis: "final"
    ties: []
  - case: "1000x500-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [1000, 500], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 1024, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=32x1x1 block=1024x1x1 shared=0"
    time_us: 2.81597
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 4.45883
    speedup: 1.58341
    bound: "launch"
    roof_share: 0.17767
    basis: "final"
    ties: []
  - case: "1000x500-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [1000, 500], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=250x1x1 block=32x4x1 shared=0"
    time_us: 2.06074
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
    baseline_us: 2.08139
    speedup: 1.01002
    bound: "launch"
    roof_share: 0.242783
    basis: "final"
    ties: []
  - case: "1000x500-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [1000, 500], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=250x1x1 block=64x4x1 shared=0"
    time_us: 1.83629
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.85175
    speedup: 1.00842
    bound: "launch"
    roof_share: 0.272459
    basis: "final"
    ties: []
  - case: "1000x500-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [1000, 500], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=500x1x1 block=64x2x1 shared=0"
    time_us: 1.8427
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.8427
    speedup: 1
    bound: "launch"
    roof_share: 0.271511
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1}}
  - case: "40x50x30-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 50, 30], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=47x1x1 block=128x1x1 shared=0"
    time_us: 1.65006
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.71232
    speedup: 1.03773
    bound: "launch"
    roof_share: 0.303208
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "40x50x30-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 50, 30], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=94x1x1 block=128x1x1 shared=0"
    time_us: 1.64281
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.64281
    speedup: 1
    bound: "launch"
    roof_share: 0.304546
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
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=94x1x1 block=128x1x1 shared=0"
    time_us: 1.64756
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.64756
    speedup: 1
    bound: "launch"
    roof_share: 0.303668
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
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=63x1x1 block=4x32x1 shared=0"
    time_us: 1.54581
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.54581
    speedup: 1
    bound: "launch"
    roof_share: 0.323657
    basis: "final"
    ties: []
  - case: "40x50x30-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 50, 30], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=63x1x1 block=4x32x1 shared=0"
    time_us: 1.49781
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.49781
    speedup: 1
    bound: "launch"
    roof_share: 0.334029
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - case: "40x50x30-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 50, 30], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=63x1x1 block=4x32x1 shared=0"
    time_us: 1.50306
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.50306
    speedup: 1
    bound: "launch"
    roof_share: 0.332862
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - case: "30x50x10-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 50, 10], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=32x1x1 block=128x1x1 shared=0"
    time_us: 1.57044
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.57044
    speedup: 1
    bound: "launch"
    roof_share: 0.318582
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "30x50x10-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 50, 10], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=16x1x1 block=128x1x1 shared=0"
    time_us: 1.53844
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.53844
    speedup: 1
    bound: "launch"
    roof_share: 0.325208
    basis: "final"
    ties: []
  - case: "30x50x10-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 50, 10], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=16x1x1 block=128x1x1 shared=0"
    time_us: 1.54981
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.54981
    speedup: 1
    bound: "launch"
    roof_share: 0.322821
    basis: "final"
    ties: []
  - case: "30x50x10-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 50, 10], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=24x1x1 block=2x64x1 shared=0"
    time_us: 1.41281
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.45157
    speedup: 1.02743
    bound: "launch"
    roof_share: 0.354125
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - case: "30x50x10-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 50, 10], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=12x1x1 block=1x128x1 shared=0"
    time_us: 1.36706
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.41312
    speedup: 1.03369
    bound: "launch"
    roof_share: 0.365976
    basis: "final"
    ties: []
  - case: "30x50x10-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 50, 10], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=24x1x1 block=2x64x1 shared=0"
    time_us: 1.38194
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.41489
    speedup: 1.02384
    bound: "launch"
    roof_share: 0.362037
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}}
  - case: "50x40x50-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 40, 50], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=63x1x1 block=128x1x1 shared=0"
    time_us: 1.71606
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.79664
    speedup: 1.04696
    bound: "launch"
    roof_share: 0.291547
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "50x40x50-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 40, 50], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=63x1x1 block=128x1x1 shared=0"
    time_us: 1.68081
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.72721
    speedup: 1.0276
    bound: "launch"
    roof_share: 0.297661
    basis: "final"
    ties: []
  - case: "50x40x50-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 40, 50], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=63x1x1 block=128x1x1 shared=0"
    time_us: 1.70694
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.74375
    speedup: 1.02156
    bound: "launch"
    roof_share: 0.293105
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "50x40x50-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 40, 50], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=63x1x1 block=8x32x1 shared=0"
    time_us: 1.60669
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.65415
    speedup: 1.02954
    bound: "launch"
    roof_share: 0.311394
    basis: "final"
    ties: []
  - case: "50x40x50-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 40, 50], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=63x1x1 block=4x32x1 shared=0"
    time_us: 1.57531
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.61623
    speedup: 1.02598
    bound: "launch"
    roof_share: 0.317596
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - case: "50x40x50-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 40, 50], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=63x1x1 block=4x32x1 shared=0"
    time_us: 1.57081
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.61808
    speedup: 1.03009
    bound: "launch"
    roof_share: 0.318506
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - case: "40x60x10-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 60, 10], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=38x1x1 block=128x1x1 shared=0"
    time_us: 1.62156
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.65138
    speedup: 1.01839
    bound: "launch"
    roof_share: 0.308537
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
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=38x1x1 block=128x1x1 shared=0"
    time_us: 1.59569
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.59569
    speedup: 1
    bound: "launch"
    roof_share: 0.31354
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "40x60x10-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 60, 10], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=38x1x1 block=128x1x1 shared=0"
    time_us: 1.59831
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.59831
    speedup: 1
    bound: "launch"
    roof_share: 0.313025
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "40x60x10-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 60, 10], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=38x1x1 block=2x64x1 shared=0"
    time_us: 1.44381
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.47963
    speedup: 1.02481
    bound: "launch"
    roof_share: 0.346522
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - case: "40x60x10-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 60, 10], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=19x1x1 block=1x128x1 shared=0"
    time_us: 1.39831
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.46282
    speedup: 1.04613
    bound: "launch"
    roof_share: 0.357797
    basis: "final"
    ties: []
  - case: "40x60x10-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 60, 10], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=19x1x1 block=1x128x1 shared=0"
    time_us: 1.40369
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.46652
    speedup: 1.04476
    bound: "launch"
    roof_share: 0.356427
    basis: "final"
    ties: []
  - case: "50x30x5-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 30, 5], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=10x1x1 block=128x1x1 shared=0"
    time_us: 1.55506
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.56041
    speedup: 1.00344
    bound: "launch"
    roof_share: 0.321731
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "50x30x5-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 30, 5], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=10x1x1 block=128x1x1 shared=0"
    time_us: 1.53231
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.53231
    speedup: 1
    bound: "launch"
    roof_share: 0.326508
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "50x30x5-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 30, 5], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=10x1x1 block=128x1x1 shared=0"
    time_us: 1.53956
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.53956
    speedup: 1
    bound: "launch"
    roof_share: 0.324971
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "50x30x5-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 30, 5], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=12x1x1 block=1x128x1 shared=0"
    time_us: 1.33206
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.3618
    speedup: 1.02233
    bound: "launch"
    roof_share: 0.375592
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1}}
  - case: "50x30x5-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 30, 5], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=12x1x1 block=1x128x1 shared=0"
    time_us: 1.32806
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.34997
    speedup: 1.01649
    bound: "launch"
    roof_share: 0.376724
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1}}
  - case: "50x30x5-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 30, 5], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=12x1x1 block=1x128x1 shared=0"
    time_us: 1.32556
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.35141
    speedup: 1.0195
    bound: "launch"
    roof_share: 0.377434
    basis: "final"
    ties: []
  - case: "100x200x10-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200, 10], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=63x1x1 block=256x1x1 shared=0"
    time_us: 1.84256
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.97393
    speedup: 1.07129
    bound: "launch"
    roof_share: 0.271531
    basis: "final"
    ties: []
  - case: "100x200x10-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200, 10], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=63x1x1 block=256x1x1 shared=0"
    time_us: 1.82644
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.86793
    speedup: 1.02272
    bound: "launch"
    roof_share: 0.273928
    basis: "final"
    ties: []
  - case: "100x200x10-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200, 10], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=63x1x1 block=128x1x1 shared=0"
    time_us: 1.85144
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.89143
    speedup: 1.0216
    bound: "launch"
    roof_share: 0.270229
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "100x200x10-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200, 10], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=157x1x1 block=1x128x1 shared=0"
    time_us: 1.67981
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.69702
    speedup: 1.01025
    bound: "launch"
    roof_share: 0.297838
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1}}
  - case: "100x200x10-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200, 10], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=157x1x1 block=1x128x1 shared=0"
    time_us: 1.56231
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.61614
    speedup: 1.03446
    bound: "launch"
    roof_share: 0.320238
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1}}
  - case: "100x200x10-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200, 10], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=157x1x1 block=1x128x1 shared=0"
    time_us: 1.56444
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.61537
    speedup: 1.03256
    bound: "launch"
    roof_share: 0.319803
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1}}
  - case: "100x200x20-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200, 20], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=125x1x1 block=256x1x1 shared=0"
    time_us: 2.07646
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 2.27906
    speedup: 1.09757
    bound: "launch"
    roof_share: 0.240945
    basis: "final"
    ties: []
  - case: "100x200x20-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200, 20], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=125x1x1 block=256x1x1 shared=0"
    time_us: 1.94469
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 2.01595
    speedup: 1.03665
    bound: "launch"
    roof_share: 0.257271
    basis: "final"
    ties: []
  - case: "100x200x20-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200, 20], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=125x1x1 block=128x1x1 shared=0"
    time_us: 1.97456
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 2.03723
    speedup: 1.03174
    bound: "launch"
    roof_share: 0.253379
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "100x200x20-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200, 20], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=625x1x1 block=4x32x1 shared=0"
    time_us: 1.88965
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.88965
    speedup: 1
    bound: "launch"
    roof_share: 0.264764
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1}}
  - case: "100x200x20-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200, 20], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=313x1x1 block=2x64x1 shared=0"
    time_us: 1.72069
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.74767
    speedup: 1.01568
    bound: "launch"
    roof_share: 0.290763
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - case: "100x200x20-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200, 20], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=313x1x1 block=2x64x1 shared=0"
    time_us: 1.72419
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.74109
    speedup: 1.00981
    bound: "launch"
    roof_share: 0.290173
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - case: "100x100x50-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 100, 50], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=157x1x1 block=256x1x1 shared=0"
    time_us: 2.1939
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 2.40768
    speedup: 1.09744
    bound: "launch"
    roof_share: 0.228047
    basis: "final"
    ties: []
  - case: "100x100x50-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 100, 50], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=157x1x1 block=256x1x1 shared=0"
    time_us: 2.06992
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 2.13839
    speedup: 1.03308
    bound: "launch"
    roof_share: 0.241706
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "100x100x50-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 100, 50], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=79x1x1 block=256x1x1 shared=0"
    time_us: 2.06781
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 2.15649
    speedup: 1.04289
    bound: "launch"
    roof_share: 0.241953
    basis: "final"
    ties: []
  - case: "100x100x50-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 100, 50], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=625x1x1 block=8x16x1 shared=0"
    time_us: 2.07067
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
    baseline_us: 2.07067
    speedup: 1
    bound: "launch"
    roof_share: 0.241619
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - case: "100x100x50-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 100, 50], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=625x1x1 block=8x16x1 shared=0"
    time_us: 1.80616
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.80616
    speedup: 1
    bound: "launch"
    roof_share: 0.277003
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - case: "100x100x50-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 100, 50], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=625x1x1 block=8x16x1 shared=0"
    time_us: 1.79952
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.79952
    speedup: 1
    bound: "launch"
    roof_share: 0.278026
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - case: "200x20x20-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [200, 20, 20], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=50x1x1 block=256x1x1 shared=0"
    time_us: 1.77544
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.84504
    speedup: 1.0392
    bound: "launch"
    roof_share: 0.281797
    basis: "final"
    ties: []
  - case: "200x20x20-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [200, 20, 20], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=25x1x1 block=256x1x1 shared=0"
    time_us: 1.82819
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.8509
    speedup: 1.01242
    bound: "launch"
    roof_share: 0.273666
    basis: "final"
    ties: []
  - case: "200x20x20-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [200, 20, 20], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=25x1x1 block=128x1x1 shared=0"
    time_us: 1.86294
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.86294
    speedup: 1
    bound: "launch"
    roof_share: 0.268561
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "200x20x20-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [200, 20, 20], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=63x1x1 block=2x64x1 shared=0"
    time_us: 1.56456
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.61142
    speedup: 1.02995
    bound: "launch"
    roof_share: 0.319778
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1}}
  - case: "200x20x20-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [200, 20, 20], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=63x1x1 block=2x64x1 shared=0"
    time_us: 1.52719
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.55452
    speedup: 1.0179
    bound: "launch"
    roof_share: 0.327604
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - case: "200x20x20-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [200, 20, 20], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=63x1x1 block=2x64x1 shared=0"
    time_us: 1.52431
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.55266
    speedup: 1.01859
    bound: "launch"
    roof_share: 0.328222
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - case: "200x300x2-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [200, 300, 2], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=75x1x1 block=256x1x1 shared=0"
    time_us: 1.83369
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.8924
    speedup: 1.03202
    bound: "launch"
    roof_share: 0.272845
    basis: "final"
    ties: []
  - case: "200x300x2-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [200, 300, 2], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=38x1x1 block=256x1x1 shared=0"
    time_us: 1.86806
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.90959
    speedup: 1.02223
    bound: "launch"
    roof_share: 0.267824
    basis: "final"
    ties: []
  - case: "200x300x2-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [200, 300, 2], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=38x1x1 block=256x1x1 shared=0"
    time_us: 1.89606
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.91602
    speedup: 1.01053
    bound: "launch"
    roof_share: 0.263869
    basis: "final"
    ties: []
  - case: "200x300x2-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [200, 300, 2], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=469x1x1 block=1x128x1 shared=0"
    time_us: 1.61306
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.61306
    speedup: 1
    bound: "launch"
    roof_share: 0.310163
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1}}
  - case: "200x300x2-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [200, 300, 2], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=235x1x1 block=1x256x1 shared=0"
    time_us: 1.47031
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.48791
    speedup: 1.01197
    bound: "launch"
    roof_share: 0.340276
    basis: "final"
    ties: []
  - case: "200x300x2-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [200, 300, 2], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=469x1x1 block=1x128x1 shared=0"
    time_us: 1.48606
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.48606
    speedup: 1
    bound: "launch"
    roof_share: 0.33667
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1}}
  - case: "300x30x30-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [300, 30, 30], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=113x1x1 block=256x1x1 shared=0"
    time_us: 2.10506
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 2.21657
    speedup: 1.05297
    bound: "launch"
    roof_share: 0.237671
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 512, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "300x30x30-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [300, 30, 30], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 512, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=57x1x1 block=512x1x1 shared=0"
    time_us: 1.97206
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 2.13342
    speedup: 1.08182
    bound: "launch"
    roof_share: 0.2537
    basis: "final"
    ties: []
  - case: "300x30x30-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [300, 30, 30], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 512, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=57x1x1 block=512x1x1 shared=0"
    time_us: 2.00181
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 2.13227
    speedup: 1.06517
    bound: "launch"
    roof_share: 0.24993
    basis: "final"
    ties: []
  - case: "300x30x30-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [300, 30, 30], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=282x1x1 block=4x32x1 shared=0"
    time_us: 1.79827
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.79827
    speedup: 1
    bound: "launch"
    roof_share: 0.278219
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - case: "300x30x30-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [300, 30, 30], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=282x1x1 block=4x32x1 shared=0"
    time_us: 1.65756
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.65756
    speedup: 1
    bound: "launch"
    roof_share: 0.301836
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - case: "300x30x30-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [300, 30, 30], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=282x1x1 block=4x32x1 shared=0"
    time_us: 1.65731
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.65731
    speedup: 1
    bound: "launch"
    roof_share: 0.301882
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - case: "50x10x5x20-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 10, 5, 20], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=63x1x1 block=128x1x1 shared=0"
    time_us: 1.64906
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.71879
    speedup: 1.04228
    bound: "launch"
    roof_share: 0.303392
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
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=63x1x1 block=128x1x1 shared=0"
    time_us: 1.66631
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.66631
    speedup: 1
    bound: "launch"
    roof_share: 0.300251
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "50x10x5x20-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 10, 5, 20], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=63x1x1 block=128x1x1 shared=0"
    time_us: 1.67306
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.67306
    speedup: 1
    bound: "launch"
    roof_share: 0.29904
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "50x10x5x20-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 10, 5, 20], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=79x1x1 block=4x32x1 shared=0"
    time_us: 1.52456
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.52456
    speedup: 1
    bound: "launch"
    roof_share: 0.328168
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1}}
  - case: "50x10x5x20-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 10, 5, 20], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=40x1x1 block=2x64x1 shared=0"
    time_us: 1.49631
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.51558
    speedup: 1.01288
    bound: "launch"
    roof_share: 0.334364
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1}}
  - case: "50x10x5x20-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 10, 5, 20], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=40x1x1 block=2x64x1 shared=0"
    time_us: 1.49194
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.51418
    speedup: 1.01491
    bound: "launch"
    roof_share: 0.335344
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1}}
  - case: "50x30x5x4-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 30, 5, 4], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=75x1x1 block=128x1x1 shared=0"
    time_us: 1.64006
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.64006
    speedup: 1
    bound: "launch"
    roof_share: 0.305057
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
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=38x1x1 block=128x1x1 shared=0"
    time_us: 1.63606
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.63606
    speedup: 1
    bound: "launch"
    roof_share: 0.305803
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "50x30x5x4-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 30, 5, 4], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=38x1x1 block=128x1x1 shared=0"
    time_us: 1.64806
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.64806
    speedup: 1
    bound: "launch"
    roof_share: 0.303576
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "50x30x5x4-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 30, 5, 4], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=59x1x1 block=1x128x1 shared=0"
    time_us: 1.40869
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.40869
    speedup: 1
    bound: "launch"
    roof_share: 0.355162
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1}}
  - case: "50x30x5x4-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 30, 5, 4], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=59x1x1 block=1x128x1 shared=0"
    time_us: 1.37606
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.37606
    speedup: 1
    bound: "launch"
    roof_share: 0.363583
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1}}
  - case: "50x30x5x4-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 30, 5, 4], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=59x1x1 block=1x128x1 shared=0"
    time_us: 1.37631
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.37631
    speedup: 1
    bound: "launch"
    roof_share: 0.363517
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1}}
  - case: "5x100x10x3-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [5, 100, 10, 3], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=24x1x1 block=128x1x1 shared=0"
    time_us: 1.36406
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.46966
    speedup: 1.07741
    bound: "launch"
    roof_share: 0.366781
    basis: "final"
    ties: []
  - case: "5x100x10x3-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [5, 100, 10, 3], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=12x1x1 block=128x1x1 shared=0"
    time_us: 1.36156
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.41597
    speedup: 1.03996
    bound: "launch"
    roof_share: 0.367455
    basis: "final"
    ties: []
  - case: "5x100x10x3-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [5, 100, 10, 3], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=12x1x1 block=128x1x1 shared=0"
    time_us: 1.37519
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.4119
    speedup: 1.0267
    bound: "launch"
    roof_share: 0.363814
    basis: "final"
    ties: []
  - case: "5x100x10x3-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [5, 100, 10, 3], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=40x1x1 block=1x128x1 shared=0"
    time_us: 1.36156
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.36156
    speedup: 1
    bound: "launch"
    roof_share: 0.367455
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - case: "5x100x10x3-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [5, 100, 10, 3], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=40x1x1 block=1x128x1 shared=0"
    time_us: 1.34281
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.34281
    speedup: 1
    bound: "launch"
    roof_share: 0.372585
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - case: "5x100x10x3-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [5, 100, 10, 3], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=40x1x1 block=1x128x1 shared=0"
    time_us: 1.33506
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.33506
    speedup: 1
    bound: "launch"
    roof_share: 0.374748
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - case: "10x20x10x5-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [10, 20, 10, 5], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=8x1x1 block=128x1x1 shared=0"
    time_us: 1.38206
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.48065
    speedup: 1.07133
    bound: "launch"
    roof_share: 0.362004
    basis: "final"
    ties: []
  - case: "10x20x10x5-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [10, 20, 10, 5], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=8x1x1 block=128x1x1 shared=0"
    time_us: 1.43069
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.46477
    speedup: 1.02382
    bound: "launch"
    roof_share: 0.349701
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "10x20x10x5-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [10, 20, 10, 5], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=8x1x1 block=128x1x1 shared=0"
    time_us: 1.43394
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.4637
    speedup: 1.02075
    bound: "launch"
    roof_share: 0.348908
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "10x20x10x5-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [10, 20, 10, 5], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=16x1x1 block=1x128x1 shared=0"
    time_us: 1.34756
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.39813
    speedup: 1.03752
    bound: "launch"
    roof_share: 0.371272
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1}}
  - case: "10x20x10x5-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [10, 20, 10, 5], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=16x1x1 block=1x128x1 shared=0"
    time_us: 1.33519
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.3807
    speedup: 1.03409
    bound: "launch"
    roof_share: 0.374713
    basis: "final"
    ties: []
  - case: "10x20x10x5-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [10, 20, 10, 5], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=16x1x1 block=1x128x1 shared=0"
    time_us: 1.33406
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.3776
    speedup: 1.03264
    bound: "launch"
    roof_share: 0.375029
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1}}
  - case: "20x30x5x5-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 30, 5, 5], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=24x1x1 block=128x1x1 shared=0"
    time_us: 1.52706
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.55962
    speedup: 1.02132
    bound: "launch"
    roof_share: 0.327631
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "20x30x5x5-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 30, 5, 5], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=24x1x1 block=128x1x1 shared=0"
    time_us: 1.50931
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.50931
    speedup: 1
    bound: "launch"
    roof_share: 0.331484
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "20x30x5x5-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 30, 5, 5], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=24x1x1 block=128x1x1 shared=0"
    time_us: 1.51056
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.51056
    speedup: 1
    bound: "launch"
    roof_share: 0.331209
    basis: "final"
    ties: []
  - case: "20x30x5x5-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 30, 5, 5], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=24x1x1 block=1x128x1 shared=0"
    time_us: 1.36456
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.41425
    speedup: 1.03641
    bound: "launch"
    roof_share: 0.366647
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1}}
  - case: "20x30x5x5-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 30, 5, 5], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=24x1x1 block=1x128x1 shared=0"
    time_us: 1.34544
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.37988
    speedup: 1.0256
    bound: "launch"
    roof_share: 0.371859
    basis: "final"
    ties: []
  - case: "20x30x5x5-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 30, 5, 5], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=24x1x1 block=1x128x1 shared=0"
    time_us: 1.34056
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.37716
    speedup: 1.0273
    bound: "launch"
    roof_share: 0.373211
    basis: "final"
    ties: []
  - case: "20x5x10x10-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 5, 10, 10], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=16x1x1 block=128x1x1 shared=0"
    time_us: 1.50031
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.53396
    speedup: 1.02242
    bound: "launch"
    roof_share: 0.333472
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "20x5x10x10-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 5, 10, 10], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=16x1x1 block=128x1x1 shared=0"
    time_us: 1.49331
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.49331
    speedup: 1
    bound: "launch"
    roof_share: 0.335035
    basis: "final"
    ties: []
  - case: "20x5x10x10-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 5, 10, 10], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=16x1x1 block=128x1x1 shared=0"
    time_us: 1.49731
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.49731
    speedup: 1
    bound: "launch"
    roof_share: 0.33414
    basis: "final"
    ties: []
  - case: "20x5x10x10-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 5, 10, 10], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=16x1x1 block=2x64x1 shared=0"
    time_us: 1.39456
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.43271
    speedup: 1.02735
    bound: "launch"
    roof_share: 0.358759
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - case: "20x5x10x10-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 5, 10, 10], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=8x1x1 block=1x128x1 shared=0"
    time_us: 1.35694
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.40404
    speedup: 1.03471
    bound: "launch"
    roof_share: 0.368707
    basis: "final"
    ties: []
  - case: "20x5x10x10-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 5, 10, 10], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=16x1x1 block=2x64x1 shared=0"
    time_us: 1.37644
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.40419
    speedup: 1.02017
    bound: "launch"
    roof_share: 0.363484
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - case: "30x10x5x10-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 10, 5, 10], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=16x1x1 block=128x1x1 shared=0"
    time_us: 1.55806
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.57351
    speedup: 1.00991
    bound: "launch"
    roof_share: 0.321112
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "30x10x5x10-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 10, 5, 10], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=16x1x1 block=128x1x1 shared=0"
    time_us: 1.53994
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.53994
    speedup: 1
    bound: "launch"
    roof_share: 0.324891
    basis: "final"
    ties: []
  - case: "30x10x5x10-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 10, 5, 10], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=16x1x1 block=128x1x1 shared=0"
    time_us: 1.54581
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.54581
    speedup: 1
    bound: "launch"
    roof_share: 0.323657
    basis: "final"
    ties: []
  - case: "30x10x5x10-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 10, 5, 10], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=24x1x1 block=2x64x1 shared=0"
    time_us: 1.41006
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.45281
    speedup: 1.03031
    bound: "launch"
    roof_share: 0.354816
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - case: "30x10x5x10-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 10, 5, 10], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=12x1x1 block=1x128x1 shared=0"
    time_us: 1.36806
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.41303
    speedup: 1.03287
    bound: "launch"
    roof_share: 0.365709
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1}}
  - case: "30x10x5x10-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 10, 5, 10], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=24x1x1 block=2x64x1 shared=0"
    time_us: 1.38756
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.41572
    speedup: 1.02029
    bound: "launch"
    roof_share: 0.360569
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}}
  - case: "10x2x10x2-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [10, 2, 10, 2], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=1x1x1 block=128x1x1 shared=0"
    time_us: 1.18944
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.23943
    speedup: 1.04203
    bound: "launch"
    roof_share: 0.420629
    basis: "final"
    ties: []
  - case: "10x2x10x2-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [10, 2, 10, 2], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=1x1x1 block=128x1x1 shared=0"
    time_us: 1.21831
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.24881
    speedup: 1.02504
    bound: "launch"
    roof_share: 0.41066
    basis: "final"
    ties: []
  - case: "10x2x10x2-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [10, 2, 10, 2], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=1x1x1 block=128x1x1 shared=0"
    time_us: 1.23444
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.24702
    speedup: 1.01019
    bound: "launch"
    roof_share: 0.405296
    basis: "final"
    ties: []
  - case: "10x2x10x2-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [10, 2, 10, 2], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=2x1x1 block=1x128x1 shared=0"
    time_us: 1.12906
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.12906
    speedup: 1
    bound: "launch"
    roof_share: 0.443122
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1}}
  - case: "10x2x10x2-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [10, 2, 10, 2], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=2x1x1 block=1x128x1 shared=0"
    time_us: 1.12044
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.12044
    speedup: 1
    bound: "launch"
    roof_share: 0.446533
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1}}
  - case: "10x2x10x2-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [10, 2, 10, 2], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=2x1x1 block=1x128x1 shared=0"
    time_us: 1.11869
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.11869
    speedup: 1
    bound: "launch"
    roof_share: 0.447232
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1}}
  - case: "100x10x10x10-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 10, 10], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=63x1x1 block=128x1x1 shared=0"
    time_us: 1.76856
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.84099
    speedup: 1.04095
    bound: "launch"
    roof_share: 0.282892
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "100x10x10x10-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 10, 10], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=63x1x1 block=128x1x1 shared=0"
    time_us: 1.74856
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.74856
    speedup: 1
    bound: "launch"
    roof_share: 0.286128
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "100x10x10x10-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 10, 10], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=63x1x1 block=128x1x1 shared=0"
    time_us: 1.76444
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.76444
    speedup: 1
    bound: "launch"
    roof_share: 0.283554
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "100x10x10x10-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 10, 10], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=79x1x1 block=1x128x1 shared=0"
    time_us: 1.55981
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.58718
    speedup: 1.01755
    bound: "launch"
    roof_share: 0.320752
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - case: "100x10x10x10-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 10, 10], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=79x1x1 block=1x128x1 shared=0"
    time_us: 1.46306
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.53187
    speedup: 1.04703
    bound: "launch"
    roof_share: 0.341962
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1}}
  - case: "100x10x10x10-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 10, 10], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=79x1x1 block=1x128x1 shared=0"
    time_us: 1.46894
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.5354
    speedup: 1.04524
    bound: "launch"
    roof_share: 0.340595
    basis: "final"
    ties: []
  - case: "100x20x10x10-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 20, 10, 10], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=63x1x1 block=256x1x1 shared=0"
    time_us: 1.83731
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.9732
    speedup: 1.07396
    bound: "launch"
    roof_share: 0.272307
    basis: "final"
    ties: []
  - case: "100x20x10x10-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 20, 10, 10], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=63x1x1 block=256x1x1 shared=0"
    time_us: 1.82781
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.87124
    speedup: 1.02376
    bound: "launch"
    roof_share: 0.273722
    basis: "final"
    ties: []
  - case: "100x20x10x10-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 20, 10, 10], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=63x1x1 block=128x1x1 shared=0"
    time_us: 1.85181
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.8886
    speedup: 1.01987
    bound: "launch"
    roof_share: 0.270174
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "100x20x10x10-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 20, 10, 10], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=157x1x1 block=1x128x1 shared=0"
    time_us: 1.68019
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.69688
    speedup: 1.00994
    bound: "launch"
    roof_share: 0.297772
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1}}
  - case: "100x20x10x10-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 20, 10, 10], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=157x1x1 block=1x128x1 shared=0"
    time_us: 1.56144
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.6241
    speedup: 1.04013
    bound: "launch"
    roof_share: 0.320418
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1}}
  - case: "100x20x10x10-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 20, 10, 10], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=157x1x1 block=1x128x1 shared=0"
    time_us: 1.56156
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.61455
    speedup: 1.03393
    bound: "launch"
    roof_share: 0.320392
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1}}
  - case: "100x100x10x5-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 100, 10, 5], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=157x1x1 block=256x1x1 shared=0"
    time_us: 2.19678
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 2.41667
    speedup: 1.10009
    bound: "launch"
    roof_share: 0.227748
    basis: "final"
    ties: []
  - case: "100x100x10x5-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 100, 10, 5], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=157x1x1 block=256x1x1 shared=0"
    time_us: 2.06787
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 2.13955
    speedup: 1.03466
    bound: "launch"
    roof_share: 0.241946
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "100x100x10x5-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 100, 10, 5], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=79x1x1 block=256x1x1 shared=0"
    time_us: 2.07203
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 2.15609
    speedup: 1.04057
    bound: "launch"
    roof_share: 0.24146
    basis: "final"
    ties: []
  - case: "100x100x10x5-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 100, 10, 5], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=782x1x1 block=1x128x1 shared=0"
    time_us: 2.05036
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}}
    baseline_us: 2.05036
    speedup: 1
    bound: "memory"
    roof_share: 0.248276
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1}}
  - case: "100x100x10x5-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 100, 10, 5], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=782x1x1 block=1x128x1 shared=0"
    time_us: 1.82389
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.82389
    speedup: 1
    bound: "launch"
    roof_share: 0.274311
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1}}
  - case: "100x100x10x5-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 100, 10, 5], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=782x1x1 block=1x128x1 shared=0"
    time_us: 1.82221
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.82221
    speedup: 1
    bound: "launch"
    roof_share: 0.274564
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1}}
  - case: "100x10x50x10-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 50, 10], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=157x1x1 block=256x1x1 shared=0"
    time_us: 2.20008
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 2.41244
    speedup: 1.09652
    bound: "launch"
    roof_share: 0.227406
    basis: "final"
    ties: []
  - case: "100x10x50x10-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 50, 10], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=157x1x1 block=256x1x1 shared=0"
    time_us: 2.06947
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 2.14054
    speedup: 1.03434
    bound: "launch"
    roof_share: 0.241759
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "100x10x50x10-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 50, 10], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=79x1x1 block=256x1x1 shared=0"
    time_us: 2.06864
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 2.15722
    speedup: 1.04282
    bound: "launch"
    roof_share: 0.241856
    basis: "final"
    ties: []
  - case: "100x10x50x10-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 50, 10], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=391x1x1 block=1x128x1 shared=0"
    time_us: 2.06708
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
    baseline_us: 2.08762
    speedup: 1.00994
    bound: "launch"
    roof_share: 0.242038
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1}}
  - case: "100x10x50x10-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 50, 10], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=391x1x1 block=1x128x1 shared=0"
    time_us: 1.76344
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.83169
    speedup: 1.0387
    bound: "launch"
    roof_share: 0.283713
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1}}
  - case: "100x10x50x10-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 50, 10], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=391x1x1 block=1x128x1 shared=0"
    time_us: 1.76129
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.83217
    speedup: 1.04025
    bound: "launch"
    roof_share: 0.284061
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1}}
  - case: "100x4x400x2-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 4, 400, 2], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=100x1x1 block=256x1x1 shared=0"
    time_us: 1.95906
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 2.16134
    speedup: 1.10325
    bound: "launch"
    roof_share: 0.255384
    basis: "final"
    ties: []
  - case: "100x4x400x2-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 4, 400, 2], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=100x1x1 block=256x1x1 shared=0"
    time_us: 1.87381
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.96618
    speedup: 1.0493
    bound: "launch"
    roof_share: 0.267002
    basis: "final"
    ties: []
  - case: "100x4x400x2-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 4, 400, 2], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=100x1x1 block=128x1x1 shared=0"
    time_us: 1.90431
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.9779
    speedup: 1.03864
    bound: "launch"
    roof_share: 0.262726
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "100x4x400x2-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 4, 400, 2], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=1250x1x1 block=1x128x1 shared=0"
    time_us: 1.93145
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.93145
    speedup: 1
    bound: "launch"
    roof_share: 0.259034
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 2, SPLIT: 1}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 4, SPLIT: 1}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 2, SPLIT: 1}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 4, SPLIT: 1}}
  - case: "100x4x400x2-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 4, 400, 2], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 2, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=625x1x1 block=1x128x1 shared=0"
    time_us: 1.71031
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.75768
    speedup: 1.0277
    bound: "launch"
    roof_share: 0.292527
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 4, SPLIT: 1}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 2, SPLIT: 1}}
  - case: "100x4x400x2-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 4, 400, 2], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 2, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=625x1x1 block=1x128x1 shared=0"
    time_us: 1.70631
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.75689
    speedup: 1.02964
    bound: "launch"
    roof_share: 0.293213
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 4, SPLIT: 1}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 2, SPLIT: 1}}
  - case: "100x5x20x30-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 5, 20, 30], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=94x1x1 block=256x1x1 shared=0"
    time_us: 1.96696
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 2.1324
    speedup: 1.08411
    bound: "launch"
    roof_share: 0.254358
    basis: "final"
    ties: []
  - case: "100x5x20x30-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 5, 20, 30], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=94x1x1 block=256x1x1 shared=0"
    time_us: 1.90056
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.96075
    speedup: 1.03167
    bound: "launch"
    roof_share: 0.263244
    basis: "final"
    ties: []
  - case: "100x5x20x30-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 5, 20, 30], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=94x1x1 block=128x1x1 shared=0"
    time_us: 1.93606
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.97619
    speedup: 1.02073
    bound: "launch"
    roof_share: 0.258418
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "100x5x20x30-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 5, 20, 30], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=313x1x1 block=4x32x1 shared=0"
    time_us: 1.83871
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.83871
    speedup: 1
    bound: "launch"
    roof_share: 0.2721
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - case: "100x5x20x30-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 5, 20, 30], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=313x1x1 block=4x32x1 shared=0"
    time_us: 1.67081
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.67081
    speedup: 1
    bound: "launch"
    roof_share: 0.299443
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - case: "100x5x20x30-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 5, 20, 30], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=313x1x1 block=4x32x1 shared=0"
    time_us: 1.66531
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.66531
    speedup: 1
    bound: "launch"
    roof_share: 0.300432
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - case: "30x10x5x10x2-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 10, 5, 10, 2], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=32x1x1 block=128x1x1 shared=0"
    time_us: 1.59831
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.61716
    speedup: 1.01179
    bound: "launch"
    roof_share: 0.313025
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "30x10x5x10x2-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 10, 5, 10, 2], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=32x1x1 block=128x1x1 shared=0"
    time_us: 1.58956
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.58956
    speedup: 1
    bound: "launch"
    roof_share: 0.314749
    basis: "final"
    ties: []
  - case: "30x10x5x10x2-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 10, 5, 10, 2], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=32x1x1 block=128x1x1 shared=0"
    time_us: 1.59781
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.59781
    speedup: 1
    bound: "launch"
    roof_share: 0.313123
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "30x10x5x10x2-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 10, 5, 10, 2], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=59x1x1 block=1x256x1 shared=0"
    time_us: 1.39356
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.43378
    speedup: 1.02886
    bound: "launch"
    roof_share: 0.359017
    basis: "final"
    ties: []
  - case: "30x10x5x10x2-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 10, 5, 10, 2], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=59x1x1 block=1x256x1 shared=0"
    time_us: 1.36694
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.40226
    speedup: 1.02584
    bound: "launch"
    roof_share: 0.36601
    basis: "final"
    ties: []
  - case: "30x10x5x10x2-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 10, 5, 10, 2], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=59x1x1 block=1x256x1 shared=0"
    time_us: 1.36481
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.40946
    speedup: 1.03272
    bound: "launch"
    roof_share: 0.36658
    basis: "final"
    ties: []
  - case: "30x5x20x5x4-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 5, 20, 5, 4], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=63x1x1 block=128x1x1 shared=0"
    time_us: 1.62081
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.68726
    speedup: 1.041
    bound: "launch"
    roof_share: 0.30868
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "30x5x20x5x4-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 5, 20, 5, 4], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=63x1x1 block=128x1x1 shared=0"
    time_us: 1.63381
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.63381
    speedup: 1
    bound: "launch"
    roof_share: 0.306224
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
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=63x1x1 block=128x1x1 shared=0"
    time_us: 1.63131
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.63131
    speedup: 1
    bound: "launch"
    roof_share: 0.306693
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "30x5x20x5x4-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 5, 20, 5, 4], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=59x1x1 block=1x256x1 shared=0"
    time_us: 1.42756
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.47582
    speedup: 1.0338
    bound: "launch"
    roof_share: 0.350466
    basis: "final"
    ties: []
  - case: "30x5x20x5x4-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 5, 20, 5, 4], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=59x1x1 block=1x256x1 shared=0"
    time_us: 1.40994
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.45248
    speedup: 1.03017
    bound: "launch"
    roof_share: 0.354847
    basis: "final"
    ties: []
  - case: "30x5x20x5x4-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 5, 20, 5, 4], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=59x1x1 block=1x256x1 shared=0"
    time_us: 1.41381
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.45484
    speedup: 1.02902
    bound: "launch"
    roof_share: 0.353875
    basis: "final"
    ties: []
  - case: "20x10x3x12x4-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 10, 3, 12, 4], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=45x1x1 block=128x1x1 shared=0"
    time_us: 1.56831
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.62041
    speedup: 1.03322
    bound: "launch"
    roof_share: 0.319013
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
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=45x1x1 block=128x1x1 shared=0"
    time_us: 1.56856
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.56856
    speedup: 1
    bound: "launch"
    roof_share: 0.318962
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
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=45x1x1 block=128x1x1 shared=0"
    time_us: 1.55869
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.55869
    speedup: 1
    bound: "launch"
    roof_share: 0.320983
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "20x10x3x12x4-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 10, 3, 12, 4], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=57x1x1 block=1x128x1 shared=0"
    time_us: 1.40381
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.40381
    speedup: 1
    bound: "launch"
    roof_share: 0.356396
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1}}
  - case: "20x10x3x12x4-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 10, 3, 12, 4], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=57x1x1 block=1x128x1 shared=0"
    time_us: 1.37931
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.37931
    speedup: 1
    bound: "launch"
    roof_share: 0.362726
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1}}
  - case: "20x10x3x12x4-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 10, 3, 12, 4], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=57x1x1 block=1x128x1 shared=0"
    time_us: 1.36731
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.36731
    speedup: 1
    bound: "launch"
    roof_share: 0.365909
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1}}
  - case: "20x5x10x5x10-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 5, 10, 5, 10], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=79x1x1 block=128x1x1 shared=0"
    time_us: 1.59556
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.63424
    speedup: 1.02424
    bound: "launch"
    roof_share: 0.313565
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
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=79x1x1 block=128x1x1 shared=0"
    time_us: 1.61681
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.61681
    speedup: 1
    bound: "launch"
    roof_share: 0.309444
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
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=79x1x1 block=128x1x1 shared=0"
    time_us: 1.61481
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.61481
    speedup: 1
    bound: "launch"
    roof_share: 0.309827
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "20x5x10x5x10-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 5, 10, 5, 10], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=79x1x1 block=2x64x1 shared=0"
    time_us: 1.47656
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.47656
    speedup: 1
    bound: "launch"
    roof_share: 0.338836
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - case: "20x5x10x5x10-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 5, 10, 5, 10], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=40x1x1 block=1x128x1 shared=0"
    time_us: 1.44031
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.48615
    speedup: 1.03182
    bound: "launch"
    roof_share: 0.347364
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1}}
  - case: "20x5x10x5x10-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 5, 10, 5, 10], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=40x1x1 block=1x128x1 shared=0"
    time_us: 1.44069
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.48204
    speedup: 1.0287
    bound: "launch"
    roof_share: 0.347273
    basis: "final"
    ties: []
  - case: "40x2x3x2x5-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 2, 3, 2, 5], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=4x1x1 block=128x1x1 shared=0"
    time_us: 1.42756
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.48088
    speedup: 1.03735
    bound: "launch"
    roof_share: 0.350466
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
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=4x1x1 block=128x1x1 shared=0"
    time_us: 1.38631
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.38631
    speedup: 1
    bound: "launch"
    roof_share: 0.360894
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "40x2x3x2x5-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 2, 3, 2, 5], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=4x1x1 block=128x1x1 shared=0"
    time_us: 1.38981
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.38981
    speedup: 1
    bound: "launch"
    roof_share: 0.359986
    basis: "final"
    ties: []
  - case: "40x2x3x2x5-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 2, 3, 2, 5], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=4x1x1 block=1x128x1 shared=0"
    time_us: 1.27956
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.31588
    speedup: 1.02838
    bound: "launch"
    roof_share: 0.391003
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1}}
  - case: "40x2x3x2x5-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 2, 3, 2, 5], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=4x1x1 block=1x128x1 shared=0"
    time_us: 1.24781
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.27688
    speedup: 1.02329
    bound: "launch"
    roof_share: 0.400952
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - case: "40x2x3x2x5-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 2, 3, 2, 5], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=4x1x1 block=1x128x1 shared=0"
    time_us: 1.24831
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.27949
    speedup: 1.02497
    bound: "launch"
    roof_share: 0.400791
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - case: "15x3x5x20x12-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [15, 3, 5, 20, 12], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=29x1x1 block=128x1x1 shared=0"
    time_us: 1.52206
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.6266
    speedup: 1.06868
    bound: "launch"
    roof_share: 0.328707
    basis: "final"
    ties: []
  - case: "15x3x5x20x12-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [15, 3, 5, 20, 12], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=57x1x1 block=128x1x1 shared=0"
    time_us: 1.59456
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.59456
    speedup: 1
    bound: "launch"
    roof_share: 0.313762
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "15x3x5x20x12-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [15, 3, 5, 20, 12], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=57x1x1 block=128x1x1 shared=0"
    time_us: 1.60881
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.60881
    speedup: 1
    bound: "launch"
    roof_share: 0.310982
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "15x3x5x20x12-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [15, 3, 5, 20, 12], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=71x1x1 block=2x64x1 shared=0"
    time_us: 1.49631
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.49631
    speedup: 1
    bound: "launch"
    roof_share: 0.334364
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - case: "15x3x5x20x12-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [15, 3, 5, 20, 12], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=36x1x1 block=1x128x1 shared=0"
    time_us: 1.45819
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.49169
    speedup: 1.02297
    bound: "launch"
    roof_share: 0.343106
    basis: "final"
    ties: []
  - case: "15x3x5x20x12-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [15, 3, 5, 20, 12], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=36x1x1 block=1x128x1 shared=0"
    time_us: 1.46281
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.48687
    speedup: 1.01645
    bound: "launch"
    roof_share: 0.342021
    basis: "final"
    ties: []
  - case: "12x12x4x2x10-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [12, 12, 4, 2, 10], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=8x1x1 block=128x1x1 shared=0"
    time_us: 1.39431
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.48262
    speedup: 1.06333
    bound: "launch"
    roof_share: 0.358824
    basis: "final"
    ties: []
  - case: "12x12x4x2x10-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [12, 12, 4, 2, 10], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=8x1x1 block=128x1x1 shared=0"
    time_us: 1.44231
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.46564
    speedup: 1.01618
    bound: "launch"
    roof_share: 0.346882
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "12x12x4x2x10-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [12, 12, 4, 2, 10], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=15x1x1 block=128x1x1 shared=0"
    time_us: 1.45919
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.45919
    speedup: 1
    bound: "launch"
    roof_share: 0.342871
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "12x12x4x2x10-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [12, 12, 4, 2, 10], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=18x1x1 block=2x64x1 shared=0"
    time_us: 1.40556
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.44272
    speedup: 1.02644
    bound: "launch"
    roof_share: 0.355952
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - case: "12x12x4x2x10-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [12, 12, 4, 2, 10], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=9x1x1 block=1x128x1 shared=0"
    time_us: 1.36819
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.41292
    speedup: 1.0327
    bound: "launch"
    roof_share: 0.365675
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1}}
  - case: "12x12x4x2x10-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [12, 12, 4, 2, 10], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=9x1x1 block=1x128x1 shared=0"
    time_us: 1.36569
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.41369
    speedup: 1.03515
    bound: "launch"
    roof_share: 0.366345
    basis: "final"
    ties: []
  - case: "5x5x5x2x10-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [5, 5, 5, 2, 10], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=4x1x1 block=128x1x1 shared=0"
    time_us: 1.28119
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.36965
    speedup: 1.06905
    bound: "launch"
    roof_share: 0.390507
    basis: "final"
    ties: []
  - case: "5x5x5x2x10-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [5, 5, 5, 2, 10], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=2x1x1 block=128x1x1 shared=0"
    time_us: 1.27506
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.31681
    speedup: 1.03274
    bound: "launch"
    roof_share: 0.392383
    basis: "final"
    ties: []
  - case: "5x5x5x2x10-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [5, 5, 5, 2, 10], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=2x1x1 block=128x1x1 shared=0"
    time_us: 1.29156
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.31315
    speedup: 1.01671
    bound: "launch"
    roof_share: 0.38737
    basis: "final"
    ties: []
  - case: "5x5x5x2x10-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [5, 5, 5, 2, 10], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=4x1x1 block=2x64x1 shared=0"
    time_us: 1.31294
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.34613
    speedup: 1.02528
    bound: "launch"
    roof_share: 0.381063
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}}
  - case: "5x5x5x2x10-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [5, 5, 5, 2, 10], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=4x1x1 block=2x64x1 shared=0"
    time_us: 1.28081
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.31033
    speedup: 1.02304
    bound: "launch"
    roof_share: 0.390621
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1}}
  - case: "5x5x5x2x10-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [5, 5, 5, 2, 10], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=4x1x1 block=2x64x1 shared=0"
    time_us: 1.27981
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.2986
    speedup: 1.01468
    bound: "launch"
    roof_share: 0.390926
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - case: "2x4x8x2x4-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [2, 4, 8, 2, 4], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=2x1x1 block=128x1x1 shared=0"
    time_us: 1.10594
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.10594
    speedup: 1
    bound: "launch"
    roof_share: 0.452388
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "2x4x8x2x4-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [2, 4, 8, 2, 4], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=1x1x1 block=128x1x1 shared=0"
    time_us: 1.09731
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.09731
    speedup: 1
    bound: "launch"
    roof_share: 0.455943
    basis: "final"
    ties: []
  - case: "2x4x8x2x4-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [2, 4, 8, 2, 4], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=1x1x1 block=128x1x1 shared=0"
    time_us: 1.09781
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.09781
    speedup: 1
    bound: "launch"
    roof_share: 0.455736
    basis: "final"
    ties: []
  - case: "2x4x8x2x4-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [2, 4, 8, 2, 4], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=1x1x1 block=1x128x1 shared=0"
    time_us: 1.14331
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.14331
    speedup: 1
    bound: "launch"
    roof_share: 0.437599
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1}}
  - case: "2x4x8x2x4-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [2, 4, 8, 2, 4], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=1x1x1 block=1x128x1 shared=0"
    time_us: 1.13756
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.13756
    speedup: 1
    bound: "launch"
    roof_share: 0.439811
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1}}
  - case: "2x4x8x2x4-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [2, 4, 8, 2, 4], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=1x1x1 block=1x128x1 shared=0"
    time_us: 1.13069
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.13069
    speedup: 1
    bound: "launch"
    roof_share: 0.442485
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1}}
  - case: "100x10x10x5x10-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 10, 5, 10], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=157x1x1 block=256x1x1 shared=0"
    time_us: 2.19873
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 2.41673
    speedup: 1.09915
    bound: "launch"
    roof_share: 0.227546
    basis: "final"
    ties: []
  - case: "100x10x10x5x10-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 10, 5, 10], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=157x1x1 block=256x1x1 shared=0"
    time_us: 2.06902
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 2.1404
    speedup: 1.0345
    bound: "launch"
    roof_share: 0.241811
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "100x10x10x5x10-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 10, 5, 10], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=79x1x1 block=256x1x1 shared=0"
    time_us: 2.0664
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 2.15892
    speedup: 1.04477
    bound: "launch"
    roof_share: 0.242118
    basis: "final"
    ties: []
  - case: "100x10x10x5x10-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 10, 5, 10], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=391x1x1 block=1x128x1 shared=0"
    time_us: 2.07011
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
    baseline_us: 2.08903
    speedup: 1.00914
    bound: "launch"
    roof_share: 0.241683
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1}}
  - case: "100x10x10x5x10-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 10, 5, 10], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=391x1x1 block=1x128x1 shared=0"
    time_us: 1.76344
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.82706
    speedup: 1.03608
    bound: "launch"
    roof_share: 0.283713
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1}}
  - case: "100x10x10x5x10-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 10, 5, 10], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=391x1x1 block=1x128x1 shared=0"
    time_us: 1.76845
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.82752
    speedup: 1.0334
    bound: "launch"
    roof_share: 0.28291
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1}}
  - case: "100x20x10x2x10-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 20, 10, 2, 10], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=125x1x1 block=256x1x1 shared=0"
    time_us: 2.07072
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 2.2803
    speedup: 1.10121
    bound: "launch"
    roof_share: 0.241613
    basis: "final"
    ties: []
  - case: "100x20x10x2x10-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 20, 10, 2, 10], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=125x1x1 block=256x1x1 shared=0"
    time_us: 1.93744
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 2.02232
    speedup: 1.04381
    bound: "launch"
    roof_share: 0.258234
    basis: "final"
    ties: []
  - case: "100x20x10x2x10-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 20, 10, 2, 10], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=125x1x1 block=128x1x1 shared=0"
    time_us: 1.97431
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 2.03873
    speedup: 1.03263
    bound: "launch"
    roof_share: 0.253411
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "100x20x10x2x10-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 20, 10, 2, 10], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=313x1x1 block=1x128x1 shared=0"
    time_us: 1.95806
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.97176
    speedup: 1.007
    bound: "launch"
    roof_share: 0.255515
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1}}
  - case: "100x20x10x2x10-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 20, 10, 2, 10], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=313x1x1 block=1x128x1 shared=0"
    time_us: 1.66906
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.73081
    speedup: 1.03699
    bound: "launch"
    roof_share: 0.299757
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1}}
  - case: "100x20x10x2x10-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 20, 10, 2, 10], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=313x1x1 block=1x128x1 shared=0"
    time_us: 1.67306
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.72816
    speedup: 1.03293
    bound: "launch"
    roof_share: 0.29904
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1}}
  - case: "10x50x40x10x2-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [10, 50, 40, 10, 2], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=313x1x1 block=128x1x1 shared=0"
    time_us: 1.9545
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 2.15097
    speedup: 1.10052
    bound: "launch"
    roof_share: 0.25598
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "10x50x40x10x2-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [10, 50, 40, 10, 2], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=313x1x1 block=128x1x1 shared=0"
    time_us: 1.76781
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.87652
    speedup: 1.0615
    bound: "launch"
    roof_share: 0.283012
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "10x50x40x10x2-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [10, 50, 40, 10, 2], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=313x1x1 block=128x1x1 shared=0"
    time_us: 1.78456
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.87214
    speedup: 1.04908
    bound: "launch"
    roof_share: 0.280356
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "10x50x40x10x2-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [10, 50, 40, 10, 2], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 2, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=782x1x1 block=1x128x1 shared=0"
    time_us: 2.04242
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
    baseline_us: 2.07477
    speedup: 1.01584
    bound: "memory"
    roof_share: 0.249242
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 4, SPLIT: 1}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 2, SPLIT: 1}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 4, SPLIT: 1}}
  - case: "10x50x40x10x2-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [10, 50, 40, 10, 2], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 2, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=782x1x1 block=1x128x1 shared=0"
    time_us: 1.80773
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.91952
    speedup: 1.06184
    bound: "launch"
    roof_share: 0.276762
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 4, SPLIT: 1}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 2, SPLIT: 1}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 4, SPLIT: 1}}
  - case: "10x50x40x10x2-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [10, 50, 40, 10, 2], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 2, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=782x1x1 block=1x128x1 shared=0"
    time_us: 1.80263
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
    baseline_us: 1.91626
    speedup: 1.06304
    bound: "launch"
    roof_share: 0.277546
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 4, SPLIT: 1}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 2, SPLIT: 1}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 4, SPLIT: 1}}
  - case: "40x20x50x10x2-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 20, 50, 10, 2], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=625x1x1 block=128x1x1 shared=0"
    time_us: 2.51708
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 3.14008
    speedup: 1.24751
    bound: "memory"
    roof_share: 0.276396
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "40x20x50x10x2-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 20, 50, 10, 2], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=313x1x1 block=256x1x1 shared=0"
    time_us: 2.13252
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 2.3564
    speedup: 1.10499
    bound: "launch"
    roof_share: 0.234611
    basis: "final"
    ties: []
  - case: "40x20x50x10x2-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 20, 50, 10, 2], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=313x1x1 block=256x1x1 shared=0"
    time_us: 2.14727
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 2.35438
    speedup: 1.09645
    bound: "launch"
    roof_share: 0.232999
    basis: "final"
    ties: []
  - case: "40x20x50x10x2-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 20, 50, 10, 2], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 2, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=1563x1x1 block=1x128x1 shared=0"
    time_us: 2.62347
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
    baseline_us: 2.99939
    speedup: 1.14329
    bound: "memory"
    roof_share: 0.388079
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 2, SPLIT: 1}}
  - case: "40x20x50x10x2-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 20, 50, 10, 2], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 4, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=782x1x1 block=1x128x1 shared=0"
    time_us: 2.0553
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
    baseline_us: 2.86513
    speedup: 1.39403
    bound: "memory"
    roof_share: 0.24768
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 2, SPLIT: 1}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 4, SPLIT: 1}}
  - case: "40x20x50x10x2-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 20, 50, 10, 2], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 4, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=782x1x1 block=1x128x1 shared=0"
    time_us: 2.05419
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
    baseline_us: 2.86888
    speedup: 1.3966
    bound: "memory"
    roof_share: 0.247814
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 2, SPLIT: 1}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 4, SPLIT: 1}}
  - case: "60x10x50x10x2-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [60, 10, 50, 10, 2], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=313x1x1 block=128x1x1 shared=0"
    time_us: 2.29226
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 2.57215
    speedup: 1.1221
    bound: "memory"
    roof_share: 0.225778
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
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=157x1x1 block=256x1x1 shared=0"
    time_us: 2.06988
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 2.16549
    speedup: 1.04619
    bound: "launch"
    roof_share: 0.24171
    basis: "final"
    ties: []
  - case: "60x10x50x10x2-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [60, 10, 50, 10, 2], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=313x1x1 block=256x1x1 shared=0"
    time_us: 2.09912
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 2.16889
    speedup: 1.03324
    bound: "launch"
    roof_share: 0.238344
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "60x10x50x10x2-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [60, 10, 50, 10, 2], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 2, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=1172x1x1 block=1x128x1 shared=0"
    time_us: 2.33251
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
    baseline_us: 2.50877
    speedup: 1.07557
    bound: "memory"
    roof_share: 0.327365
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 4, SPLIT: 1}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 2, SPLIT: 1}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 4, SPLIT: 1}}
  - case: "60x10x50x10x2-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [60, 10, 50, 10, 2], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 2, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=1172x1x1 block=1x128x1 shared=0"
    time_us: 1.92509
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
    baseline_us: 2.38714
    speedup: 1.24002
    bound: "launch"
    roof_share: 0.259891
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 4, SPLIT: 1}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 2, SPLIT: 1}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 4, SPLIT: 1}}
  - case: "60x10x50x10x2-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [60, 10, 50, 10, 2], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 2, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=1172x1x1 block=1x128x1 shared=0"
    time_us: 1.92783
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1}}
    baseline_us: 2.38859
    speedup: 1.23901
    bound: "launch"
    roof_share: 0.259521
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 4, SPLIT: 1}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 2, SPLIT: 1}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 4, SPLIT: 1}}
  - case: "512-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: 512, dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=2x1x1 block=256x1x1 shared=0"
    time_us: 1.20681
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.20672
    speedup: 0.999924
    bound: "launch"
    roof_share: 0.414574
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
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=1x1x1 block=256x1x1 shared=0"
    time_us: 1.19556
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.24743
    speedup: 1.04338
    bound: "launch"
    roof_share: 0.418475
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
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=1x1x1 block=256x1x1 shared=0"
    time_us: 1.20194
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.25194
    speedup: 1.0416
    bound: "launch"
    roof_share: 0.416255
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
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=2x1x1 block=256x1x1 shared=0"
    time_us: 1.20731
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.22659
    speedup: 1.01597
    bound: "launch"
    roof_share: 0.414402
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "20x20-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 20], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=1x1x1 block=256x1x1 shared=0"
    time_us: 1.19369
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.2498
    speedup: 1.04701
    bound: "launch"
    roof_share: 0.419132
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
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=1x1x1 block=256x1x1 shared=0"
    time_us: 1.19069
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.23821
    speedup: 1.03991
    bound: "launch"
    roof_share: 0.420188
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "20x20-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 20], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=1x1x1 block=256x1x1 shared=0"
    time_us: 1.19631
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.21887
    speedup: 1.01886
    bound: "launch"
    roof_share: 0.418212
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "20x20-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 20], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=1x1x1 block=256x1x1 shared=0"
    time_us: 1.18781
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.26692
    speedup: 1.0666
    bound: "launch"
    roof_share: 0.421205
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
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=1x1x1 block=256x1x1 shared=0"
    time_us: 1.19281
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.25524
    speedup: 1.05233
    bound: "launch"
    roof_share: 0.419439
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
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=4x1x1 block=256x1x1 shared=0"
    time_us: 1.24831
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.2771
    speedup: 1.02306
    bound: "launch"
    roof_share: 0.400791
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "20x40-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 40], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=2x1x1 block=256x1x1 shared=0"
    time_us: 1.22906
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.26431
    speedup: 1.02868
    bound: "launch"
    roof_share: 0.407068
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "20x40-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 40], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=2x1x1 block=256x1x1 shared=0"
    time_us: 1.22769
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.25983
    speedup: 1.02618
    bound: "launch"
    roof_share: 0.407524
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "20x40-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 40], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=4x1x1 block=256x1x1 shared=0"
    time_us: 1.24869
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.26528
    speedup: 1.01329
    bound: "launch"
    roof_share: 0.400671
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "20x40-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 40], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=2x1x1 block=256x1x1 shared=0"
    time_us: 1.21781
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.24643
    speedup: 1.0235
    bound: "launch"
    roof_share: 0.410829
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "20x40-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 40], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=2x1x1 block=256x1x1 shared=0"
    time_us: 1.22556
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.24999
    speedup: 1.01993
    bound: "launch"
    roof_share: 0.408231
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "20x80-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 80], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=4x1x1 block=256x1x1 shared=0"
    time_us: 1.27881
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.30855
    speedup: 1.02326
    bound: "launch"
    roof_share: 0.391232
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "20x80-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 80], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=4x1x1 block=256x1x1 shared=0"
    time_us: 1.26206
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.32029
    speedup: 1.04614
    bound: "launch"
    roof_share: 0.396425
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "20x80-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 80], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=4x1x1 block=256x1x1 shared=0"
    time_us: 1.26206
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.3246
    speedup: 1.04955
    bound: "launch"
    roof_share: 0.396425
    basis: "final"
    ties: []
  - case: "20x80-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 80], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=7x1x1 block=256x1x1 shared=0"
    time_us: 1.27856
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.30136
    speedup: 1.01783
    bound: "launch"
    roof_share: 0.391309
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "20x80-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 80], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=4x1x1 block=256x1x1 shared=0"
    time_us: 1.25569
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.30023
    speedup: 1.03547
    bound: "launch"
    roof_share: 0.398437
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "20x80-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 80], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=4x1x1 block=256x1x1 shared=0"
    time_us: 1.25356
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.29192
    speedup: 1.0306
    bound: "launch"
    roof_share: 0.399113
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "20x160-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 160], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=13x1x1 block=256x1x1 shared=0"
    time_us: 1.30794
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.33968
    speedup: 1.02427
    bound: "launch"
    roof_share: 0.38252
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
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=7x1x1 block=256x1x1 shared=0"
    time_us: 1.28681
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.36325
    speedup: 1.0594
    bound: "launch"
    roof_share: 0.3888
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
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=7x1x1 block=256x1x1 shared=0"
    time_us: 1.29356
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.3553
    speedup: 1.04773
    bound: "launch"
    roof_share: 0.386771
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "20x160-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 160], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=13x1x1 block=256x1x1 shared=0"
    time_us: 1.30581
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.31882
    speedup: 1.00996
    bound: "launch"
    roof_share: 0.383143
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "20x160-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 160], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=7x1x1 block=256x1x1 shared=0"
    time_us: 1.28706
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.33089
    speedup: 1.03405
    bound: "launch"
    roof_share: 0.388724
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
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=7x1x1 block=256x1x1 shared=0"
    time_us: 1.28556
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.32574
    speedup: 1.03126
    bound: "launch"
    roof_share: 0.389178
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "20x320-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 320], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=25x1x1 block=256x1x1 shared=0"
    time_us: 1.34906
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.37354
    speedup: 1.01815
    bound: "launch"
    roof_share: 0.370859
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "20x320-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 320], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=7x1x1 block=512x1x1 shared=0"
    time_us: 1.32156
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.38747
    speedup: 1.04987
    bound: "launch"
    roof_share: 0.378576
    basis: "final"
    ties: []
  - case: "20x320-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 320], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=13x1x1 block=256x1x1 shared=0"
    time_us: 1.33844
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.39494
    speedup: 1.04221
    bound: "launch"
    roof_share: 0.373803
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
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=25x1x1 block=256x1x1 shared=0"
    time_us: 1.33806
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.35916
    speedup: 1.01576
    bound: "launch"
    roof_share: 0.373908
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
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=13x1x1 block=256x1x1 shared=0"
    time_us: 1.31256
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.35624
    speedup: 1.03328
    bound: "launch"
    roof_share: 0.381172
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
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=13x1x1 block=256x1x1 shared=0"
    time_us: 1.32769
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.36967
    speedup: 1.03162
    bound: "launch"
    roof_share: 0.37683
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
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=7x1x1 block=256x1x1 shared=0"
    time_us: 1.27544
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.30639
    speedup: 1.02427
    bound: "launch"
    roof_share: 0.392267
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "40x40-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 40], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=4x1x1 block=256x1x1 shared=0"
    time_us: 1.25919
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.32164
    speedup: 1.0496
    bound: "launch"
    roof_share: 0.39733
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "40x40-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 40], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=4x1x1 block=256x1x1 shared=0"
    time_us: 1.25831
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.31473
    speedup: 1.04483
    bound: "launch"
    roof_share: 0.397606
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "40x40-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 40], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=7x1x1 block=256x1x1 shared=0"
    time_us: 1.27481
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.30524
    speedup: 1.02387
    bound: "launch"
    roof_share: 0.39246
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "40x40-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 40], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=4x1x1 block=256x1x1 shared=0"
    time_us: 1.26406
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.29627
    speedup: 1.02548
    bound: "launch"
    roof_share: 0.395797
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "40x40-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 40], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=4x1x1 block=256x1x1 shared=0"
    time_us: 1.26244
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.30159
    speedup: 1.03102
    bound: "launch"
    roof_share: 0.396307
    basis: "final"
    ties: []
  - case: "40x80-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 80], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=13x1x1 block=256x1x1 shared=0"
    time_us: 1.30931
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.33728
    speedup: 1.02136
    bound: "launch"
    roof_share: 0.382118
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "40x80-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 80], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=7x1x1 block=256x1x1 shared=0"
    time_us: 1.28606
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.35416
    speedup: 1.05295
    bound: "launch"
    roof_share: 0.389027
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "40x80-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 80], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=7x1x1 block=256x1x1 shared=0"
    time_us: 1.29031
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.35097
    speedup: 1.04701
    bound: "launch"
    roof_share: 0.387745
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "40x80-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 80], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=13x1x1 block=256x1x1 shared=0"
    time_us: 1.30556
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.32393
    speedup: 1.01407
    bound: "launch"
    roof_share: 0.383216
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "40x80-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 80], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=7x1x1 block=256x1x1 shared=0"
    time_us: 1.29181
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.34771
    speedup: 1.04327
    bound: "launch"
    roof_share: 0.387295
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
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=7x1x1 block=256x1x1 shared=0"
    time_us: 1.29019
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.34574
    speedup: 1.04306
    bound: "launch"
    roof_share: 0.387783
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
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=25x1x1 block=256x1x1 shared=0"
    time_us: 1.34706
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.36979
    speedup: 1.01687
    bound: "launch"
    roof_share: 0.37141
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "40x160-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 160], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=13x1x1 block=256x1x1 shared=0"
    time_us: 1.32906
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.39356
    speedup: 1.04853
    bound: "launch"
    roof_share: 0.37644
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "40x160-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 160], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=13x1x1 block=256x1x1 shared=0"
    time_us: 1.32919
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.3884
    speedup: 1.04455
    bound: "launch"
    roof_share: 0.376405
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "40x160-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 160], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=25x1x1 block=256x1x1 shared=0"
    time_us: 1.33931
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.36
    speedup: 1.01545
    bound: "launch"
    roof_share: 0.373559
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
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=13x1x1 block=256x1x1 shared=0"
    time_us: 1.32706
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.36866
    speedup: 1.03135
    bound: "launch"
    roof_share: 0.377007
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
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=13x1x1 block=256x1x1 shared=0"
    time_us: 1.32944
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.36666
    speedup: 1.028
    bound: "launch"
    roof_share: 0.376334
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
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=13x1x1 block=256x1x1 shared=0"
    time_us: 1.30831
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.33726
    speedup: 1.02213
    bound: "launch"
    roof_share: 0.382411
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "80x40-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [80, 40], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=7x1x1 block=256x1x1 shared=0"
    time_us: 1.28756
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.35213
    speedup: 1.05015
    bound: "launch"
    roof_share: 0.388573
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
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=7x1x1 block=256x1x1 shared=0"
    time_us: 1.28356
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.34845
    speedup: 1.05055
    bound: "launch"
    roof_share: 0.389784
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "80x40-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [80, 40], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=7x1x1 block=256x1x1 shared=0"
    time_us: 1.30481
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.3305
    speedup: 1.01969
    bound: "launch"
    roof_share: 0.383436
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
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=7x1x1 block=256x1x1 shared=0"
    time_us: 1.29256
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.3428
    speedup: 1.03887
    bound: "launch"
    roof_share: 0.38707
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "80x40-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [80, 40], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=7x1x1 block=256x1x1 shared=0"
    time_us: 1.29181
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.34231
    speedup: 1.03909
    bound: "launch"
    roof_share: 0.387295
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
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=40x1x1 block=256x1x1 shared=0"
    time_us: 1.41556
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.44206
    speedup: 1.01872
    bound: "launch"
    roof_share: 0.353437
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "80x250-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [80, 250], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=20x1x1 block=512x1x1 shared=0"
    time_us: 1.37831
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.49497
    speedup: 1.08464
    bound: "launch"
    roof_share: 0.362989
    basis: "final"
    ties: []
  - case: "80x250-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [80, 250], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=40x1x1 block=256x1x1 shared=0"
    time_us: 1.39156
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.49769
    speedup: 1.07626
    bound: "launch"
    roof_share: 0.359533
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "80x250-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [80, 250], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=79x1x1 block=256x1x1 shared=0"
    time_us: 1.40631
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.43203
    speedup: 1.01828
    bound: "launch"
    roof_share: 0.355762
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "80x250-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [80, 250], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=40x1x1 block=256x1x1 shared=0"
    time_us: 1.38631
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.48064
    speedup: 1.06804
    bound: "launch"
    roof_share: 0.360894
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "80x250-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [80, 250], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=40x1x1 block=256x1x1 shared=0"
    time_us: 1.38431
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.46467
    speedup: 1.05805
    bound: "launch"
    roof_share: 0.361416
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "30x300-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 300], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=18x1x1 block=256x1x1 shared=0"
    time_us: 1.37031
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.40184
    speedup: 1.02301
    bound: "launch"
    roof_share: 0.365108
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
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=18x1x1 block=256x1x1 shared=0"
    time_us: 1.35681
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.40079
    speedup: 1.03241
    bound: "launch"
    roof_share: 0.368741
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "30x300-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 300], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=18x1x1 block=256x1x1 shared=0"
    time_us: 1.34656
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.40382
    speedup: 1.04252
    bound: "launch"
    roof_share: 0.371548
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "30x300-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 300], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=18x1x1 block=256x1x1 shared=0"
    time_us: 1.34906
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.3678
    speedup: 1.01389
    bound: "launch"
    roof_share: 0.370859
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "30x300-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 300], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=18x1x1 block=256x1x1 shared=0"
    time_us: 1.34431
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.4254
    speedup: 1.06032
    bound: "launch"
    roof_share: 0.37217
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "30x300-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 300], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=18x1x1 block=256x1x1 shared=0"
    time_us: 1.34769
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.40678
    speedup: 1.04385
    bound: "launch"
    roof_share: 0.371238
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "60x300-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [60, 300], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=18x1x1 block=512x1x1 shared=0"
    time_us: 1.39694
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.43328
    speedup: 1.02602
    bound: "launch"
    roof_share: 0.35815
    basis: "final"
    ties: []
  - case: "60x300-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [60, 300], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=36x1x1 block=256x1x1 shared=0"
    time_us: 1.38356
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.44407
    speedup: 1.04373
    bound: "launch"
    roof_share: 0.361612
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "60x300-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [60, 300], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=36x1x1 block=256x1x1 shared=0"
    time_us: 1.38194
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.43657
    speedup: 1.03954
    bound: "launch"
    roof_share: 0.362037
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "60x300-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [60, 300], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=36x1x1 block=512x1x1 shared=0"
    time_us: 1.39144
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.4198
    speedup: 1.02039
    bound: "launch"
    roof_share: 0.359565
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "60x300-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [60, 300], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=18x1x1 block=256x1x1 shared=0"
    time_us: 1.37231
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.46426
    speedup: 1.067
    bound: "launch"
    roof_share: 0.364576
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
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=18x1x1 block=256x1x1 shared=0"
    time_us: 1.37144
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.454
    speedup: 1.0602
    bound: "launch"
    roof_share: 0.364809
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "120x300-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [120, 300], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=71x1x1 block=256x1x1 shared=0"
    time_us: 1.47906
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.49295
    speedup: 1.00939
    bound: "launch"
    roof_share: 0.338263
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "120x300-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [120, 300], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=36x1x1 block=256x1x1 shared=0"
    time_us: 1.42944
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.4756
    speedup: 1.03229
    bound: "launch"
    roof_share: 0.350007
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "120x300-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [120, 300], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=71x1x1 block=256x1x1 shared=0"
    time_us: 1.43606
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.47073
    speedup: 1.02414
    bound: "launch"
    roof_share: 0.348392
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "120x300-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [120, 300], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=141x1x1 block=256x1x1 shared=0"
    time_us: 1.44994
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.47796
    speedup: 1.01933
    bound: "launch"
    roof_share: 0.345058
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "120x300-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [120, 300], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=36x1x1 block=512x1x1 shared=0"
    time_us: 1.41331
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.50579
    speedup: 1.06543
    bound: "launch"
    roof_share: 0.354
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "120x300-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [120, 300], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=36x1x1 block=512x1x1 shared=0"
    time_us: 1.41531
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.48816
    speedup: 1.05147
    bound: "launch"
    roof_share: 0.3535
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "240x300-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [240, 300], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=71x1x1 block=256x1x1 shared=0"
    time_us: 1.59369
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.59369
    speedup: 1
    bound: "launch"
    roof_share: 0.313934
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "240x300-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [240, 300], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=71x1x1 block=256x1x1 shared=0"
    time_us: 1.48306
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.53306
    speedup: 1.03371
    bound: "launch"
    roof_share: 0.337351
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "240x300-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [240, 300], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=71x1x1 block=256x1x1 shared=0"
    time_us: 1.48606
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.53319
    speedup: 1.03171
    bound: "launch"
    roof_share: 0.33667
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "240x300-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [240, 300], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=282x1x1 block=256x1x1 shared=0"
    time_us: 1.56256
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.58001
    speedup: 1.01117
    bound: "launch"
    roof_share: 0.320187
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
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=141x1x1 block=256x1x1 shared=0"
    time_us: 1.46844
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.56662
    speedup: 1.06686
    bound: "launch"
    roof_share: 0.340711
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "240x300-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [240, 300], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=141x1x1 block=256x1x1 shared=0"
    time_us: 1.46606
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.54646
    speedup: 1.05484
    bound: "launch"
    roof_share: 0.341263
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "100x200-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=40x1x1 block=256x1x1 shared=0"
    time_us: 1.41581
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.4369
    speedup: 1.01489
    bound: "launch"
    roof_share: 0.353375
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "100x200-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=40x1x1 block=256x1x1 shared=0"
    time_us: 1.39056
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.44529
    speedup: 1.03936
    bound: "launch"
    roof_share: 0.359791
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "100x200-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=40x1x1 block=256x1x1 shared=0"
    time_us: 1.38706
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.44411
    speedup: 1.04113
    bound: "launch"
    roof_share: 0.360699
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "100x200-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=79x1x1 block=256x1x1 shared=0"
    time_us: 1.41281
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.42408
    speedup: 1.00797
    bound: "launch"
    roof_share: 0.354125
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "100x200-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=40x1x1 block=256x1x1 shared=0"
    time_us: 1.38856
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.42683
    speedup: 1.02756
    bound: "launch"
    roof_share: 0.36031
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
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=40x1x1 block=256x1x1 shared=0"
    time_us: 1.38531
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.42002
    speedup: 1.02505
    bound: "launch"
    roof_share: 0.361155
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
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=59x1x1 block=512x1x1 shared=0"
    time_us: 1.69081
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.73833
    speedup: 1.0281
    bound: "launch"
    roof_share: 0.295901
    basis: "final"
    ties: []
  - case: "300x400-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [300, 400], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=59x1x1 block=512x1x1 shared=0"
    time_us: 1.54731
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.59204
    speedup: 1.02891
    bound: "launch"
    roof_share: 0.323343
    basis: "final"
    ties: []
  - case: "300x400-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [300, 400], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=59x1x1 block=512x1x1 shared=0"
    time_us: 1.55106
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.59078
    speedup: 1.02561
    bound: "launch"
    roof_share: 0.322561
    basis: "final"
    ties: []
  - case: "300x400-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [300, 400], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=235x1x1 block=256x1x1 shared=0"
    time_us: 1.65819
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.69738
    speedup: 1.02363
    bound: "launch"
    roof_share: 0.301723
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "300x400-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [300, 400], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=59x1x1 block=512x1x1 shared=0"
    time_us: 1.52581
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.56956
    speedup: 1.02867
    bound: "launch"
    roof_share: 0.327899
    basis: "final"
    ties: []
  - case: "300x400-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [300, 400], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=235x1x1 block=256x1x1 shared=0"
    time_us: 1.54081
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.5711
    speedup: 1.01966
    bound: "launch"
    roof_share: 0.324707
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "900x1000-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [900, 1000], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=879x1x1 block=256x1x1 shared=0"
    time_us: 3.34239
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 3.34239
    speedup: 1
    bound: "memory"
    roof_share: 0.457417
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "900x1000-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [900, 1000], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=440x1x1 block=256x1x1 shared=0"
    time_us: 2.40669
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.40669
    speedup: 1
    bound: "memory"
    roof_share: 0.317629
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "900x1000-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [900, 1000], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=440x1x1 block=256x1x1 shared=0"
    time_us: 2.41526
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.41526
    speedup: 1
    bound: "memory"
    roof_share: 0.316502
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "900x1000-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [900, 1000], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=879x1x1 block=256x1x1 shared=0"
    time_us: 3.14583
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 3.14583
    speedup: 1
    bound: "memory"
    roof_share: 0.485943
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "900x1000-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [900, 1000], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=440x1x1 block=256x1x1 shared=0"
    time_us: 2.30623
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.30623
    speedup: 1
    bound: "memory"
    roof_share: 0.331428
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "900x1000-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [900, 1000], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=440x1x1 block=256x1x1 shared=0"
    time_us: 2.30806
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.30806
    speedup: 1
    bound: "memory"
    roof_share: 0.331165
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "1000x500-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [1000, 500], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=489x1x1 block=256x1x1 shared=0"
    time_us: 2.52094
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.52094
    speedup: 1
    bound: "memory"
    roof_share: 0.336889
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "1000x500-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [1000, 500], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=123x1x1 block=512x1x1 shared=0"
    time_us: 2.03805
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.07675
    speedup: 1.01899
    bound: "launch"
    roof_share: 0.245486
    basis: "final"
    ties: []
  - case: "1000x500-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [1000, 500], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=123x1x1 block=512x1x1 shared=0"
    time_us: 2.04999
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.08342
    speedup: 1.01631
    bound: "launch"
    roof_share: 0.244056
    basis: "final"
    ties: []
  - case: "1000x500-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [1000, 500], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=489x1x1 block=256x1x1 shared=0"
    time_us: 2.39906
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.39906
    speedup: 1
    bound: "memory"
    roof_share: 0.354357
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "1000x500-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [1000, 500], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=489x1x1 block=256x1x1 shared=0"
    time_us: 1.91352
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.99137
    speedup: 1.04068
    bound: "launch"
    roof_share: 0.261461
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "1000x500-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [1000, 500], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=489x1x1 block=256x1x1 shared=0"
    time_us: 1.91158
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.99103
    speedup: 1.04156
    bound: "launch"
    roof_share: 0.261728
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "40x50x30-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 50, 30], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=235x1x1 block=256x1x1 shared=0"
    time_us: 1.55831
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.5632
    speedup: 1.00313
    bound: "launch"
    roof_share: 0.32106
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "40x50x30-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 50, 30], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=59x1x1 block=256x1x1 shared=0"
    time_us: 1.47594
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.52039
    speedup: 1.03012
    bound: "launch"
    roof_share: 0.338979
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "40x50x30-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 50, 30], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=59x1x1 block=256x1x1 shared=0"
    time_us: 1.46919
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.51669
    speedup: 1.03233
    bound: "launch"
    roof_share: 0.340537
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
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=235x1x1 block=256x1x1 shared=0"
    time_us: 1.54506
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.57819
    speedup: 1.02144
    bound: "launch"
    roof_share: 0.323814
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "40x50x30-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 50, 30], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=59x1x1 block=512x1x1 shared=0"
    time_us: 1.45856
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.56485
    speedup: 1.07287
    bound: "launch"
    roof_share: 0.343018
    basis: "final"
    ties: []
  - case: "40x50x30-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 50, 30], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=59x1x1 block=512x1x1 shared=0"
    time_us: 1.46006
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.55063
    speedup: 1.06203
    bound: "launch"
    roof_share: 0.342665
    basis: "final"
    ties: []
  - case: "30x50x10-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 50, 10], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=15x1x1 block=512x1x1 shared=0"
    time_us: 1.39006
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.4203
    speedup: 1.02175
    bound: "launch"
    roof_share: 0.359921
    basis: "final"
    ties: []
  - case: "30x50x10-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 50, 10], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=15x1x1 block=256x1x1 shared=0"
    time_us: 1.37756
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.4306
    speedup: 1.0385
    bound: "launch"
    roof_share: 0.363187
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "30x50x10-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 50, 10], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=15x1x1 block=256x1x1 shared=0"
    time_us: 1.37381
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.42272
    speedup: 1.0356
    bound: "launch"
    roof_share: 0.364178
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "30x50x10-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 50, 10], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=30x1x1 block=512x1x1 shared=0"
    time_us: 1.42456
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.44925
    speedup: 1.01733
    bound: "launch"
    roof_share: 0.351204
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "30x50x10-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 50, 10], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=15x1x1 block=512x1x1 shared=0"
    time_us: 1.38106
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.4777
    speedup: 1.06997
    bound: "launch"
    roof_share: 0.362266
    basis: "final"
    ties: []
  - case: "30x50x10-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 50, 10], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=15x1x1 block=512x1x1 shared=0"
    time_us: 1.38081
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.45946
    speedup: 1.05696
    bound: "launch"
    roof_share: 0.362332
    basis: "final"
    ties: []
  - case: "50x40x50-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 40, 50], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=196x1x1 block=256x1x1 shared=0"
    time_us: 1.64556
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.68048
    speedup: 1.02122
    bound: "launch"
    roof_share: 0.304037
    basis: "final"
    ties: []
  - case: "50x40x50-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 40, 50], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=196x1x1 block=256x1x1 shared=0"
    time_us: 1.53969
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.57552
    speedup: 1.02328
    bound: "launch"
    roof_share: 0.324944
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "50x40x50-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 40, 50], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=196x1x1 block=256x1x1 shared=0"
    time_us: 1.54144
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.57623
    speedup: 1.02257
    bound: "launch"
    roof_share: 0.324575
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "50x40x50-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 40, 50], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=391x1x1 block=256x1x1 shared=0"
    time_us: 1.64056
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.71172
    speedup: 1.04338
    bound: "launch"
    roof_share: 0.304964
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "50x40x50-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 40, 50], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=196x1x1 block=256x1x1 shared=0"
    time_us: 1.51181
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.61568
    speedup: 1.0687
    bound: "launch"
    roof_share: 0.330936
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "50x40x50-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 40, 50], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=196x1x1 block=256x1x1 shared=0"
    time_us: 1.50531
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.59856
    speedup: 1.06194
    bound: "launch"
    roof_share: 0.332365
    basis: "final"
    ties: []
  - case: "40x60x10-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 60, 10], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=24x1x1 block=512x1x1 shared=0"
    time_us: 1.41931
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.44712
    speedup: 1.01959
    bound: "launch"
    roof_share: 0.352503
    basis: "final"
    ties: []
  - case: "40x60x10-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 60, 10], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=24x1x1 block=256x1x1 shared=0"
    time_us: 1.40906
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.47484
    speedup: 1.04668
    bound: "launch"
    roof_share: 0.355068
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "40x60x10-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 60, 10], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=24x1x1 block=256x1x1 shared=0"
    time_us: 1.40681
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.4681
    speedup: 1.04357
    bound: "launch"
    roof_share: 0.355636
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "40x60x10-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 60, 10], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=47x1x1 block=512x1x1 shared=0"
    time_us: 1.44319
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.46966
    speedup: 1.01834
    bound: "launch"
    roof_share: 0.346672
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "40x60x10-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 60, 10], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=47x1x1 block=256x1x1 shared=0"
    time_us: 1.42969
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.51833
    speedup: 1.062
    bound: "launch"
    roof_share: 0.349945
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "40x60x10-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 60, 10], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=24x1x1 block=512x1x1 shared=0"
    time_us: 1.41781
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.49937
    speedup: 1.05752
    bound: "launch"
    roof_share: 0.352876
    basis: "final"
    ties: []
  - case: "50x30x5-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 30, 5], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=15x1x1 block=256x1x1 shared=0"
    time_us: 1.34956
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.38339
    speedup: 1.02507
    bound: "launch"
    roof_share: 0.370722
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
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=15x1x1 block=256x1x1 shared=0"
    time_us: 1.33106
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.35481
    speedup: 1.01784
    bound: "launch"
    roof_share: 0.375875
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "50x30x5-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 30, 5], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=15x1x1 block=256x1x1 shared=0"
    time_us: 1.33956
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.35684
    speedup: 1.01289
    bound: "launch"
    roof_share: 0.373489
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "50x30x5-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 30, 5], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=15x1x1 block=512x1x1 shared=0"
    time_us: 1.37906
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.42312
    speedup: 1.03195
    bound: "launch"
    roof_share: 0.362792
    basis: "final"
    ties: []
  - case: "50x30x5-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 30, 5], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=15x1x1 block=256x1x1 shared=0"
    time_us: 1.37831
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.38025
    speedup: 1.00141
    bound: "launch"
    roof_share: 0.362989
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
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=15x1x1 block=256x1x1 shared=0"
    time_us: 1.38281
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.37827
    speedup: 0.996712
    bound: "launch"
    roof_share: 0.361808
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "100x200x10-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200, 10], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=196x1x1 block=256x1x1 shared=0"
    time_us: 1.84354
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.84354
    speedup: 1
    bound: "launch"
    roof_share: 0.271387
    basis: "final"
    ties: []
  - case: "100x200x10-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200, 10], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=196x1x1 block=256x1x1 shared=0"
    time_us: 1.72381
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.74099
    speedup: 1.00996
    bound: "launch"
    roof_share: 0.290236
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "100x200x10-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200, 10], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=196x1x1 block=256x1x1 shared=0"
    time_us: 1.71806
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.74374
    speedup: 1.01494
    bound: "launch"
    roof_share: 0.291207
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "100x200x10-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200, 10], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=391x1x1 block=256x1x1 shared=0"
    time_us: 1.90328
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.97048
    speedup: 1.03531
    bound: "launch"
    roof_share: 0.262869
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "100x200x10-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200, 10], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=391x1x1 block=256x1x1 shared=0"
    time_us: 1.68256
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.8004
    speedup: 1.07004
    bound: "launch"
    roof_share: 0.297351
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "100x200x10-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200, 10], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=391x1x1 block=256x1x1 shared=0"
    time_us: 1.69144
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.79462
    speedup: 1.061
    bound: "launch"
    roof_share: 0.295791
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "100x200x20-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200, 20], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=391x1x1 block=256x1x1 shared=0"
    time_us: 2.22179
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.22179
    speedup: 1
    bound: "memory"
    roof_share: 0.308548
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "100x200x20-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200, 20], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=391x1x1 block=256x1x1 shared=0"
    time_us: 1.90682
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.88903
    speedup: 0.990672
    bound: "launch"
    roof_share: 0.26238
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "100x200x20-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200, 20], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=196x1x1 block=256x1x1 shared=0"
    time_us: 1.88969
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.88969
    speedup: 1
    bound: "launch"
    roof_share: 0.264759
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "100x200x20-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200, 20], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=391x1x1 block=256x1x1 shared=0"
    time_us: 2.27711
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.27711
    speedup: 1
    bound: "memory"
    roof_share: 0.312976
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "100x200x20-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200, 20], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=391x1x1 block=256x1x1 shared=0"
    time_us: 1.87419
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.991
    speedup: 1.06232
    bound: "launch"
    roof_share: 0.266949
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "100x200x20-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200, 20], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=391x1x1 block=256x1x1 shared=0"
    time_us: 1.87387
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.97526
    speedup: 1.05411
    bound: "launch"
    roof_share: 0.266995
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "100x100x50-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 100, 50], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=489x1x1 block=256x1x1 shared=0"
    time_us: 2.45619
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.45619
    speedup: 1
    bound: "memory"
    roof_share: 0.348879
    basis: "final"
    ties: []
  - case: "100x100x50-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 100, 50], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=489x1x1 block=256x1x1 shared=0"
    time_us: 1.97896
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.97228
    speedup: 0.996621
    bound: "launch"
    roof_share: 0.252815
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "100x100x50-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 100, 50], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=489x1x1 block=256x1x1 shared=0"
    time_us: 1.97473
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.97044
    speedup: 0.997829
    bound: "launch"
    roof_share: 0.253357
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "100x100x50-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 100, 50], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=489x1x1 block=256x1x1 shared=0"
    time_us: 2.50782
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.50782
    speedup: 1
    bound: "memory"
    roof_share: 0.345079
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "100x100x50-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 100, 50], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=489x1x1 block=256x1x1 shared=0"
    time_us: 2.05966
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.0536
    speedup: 0.997059
    bound: "launch"
    roof_share: 0.242911
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "100x100x50-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 100, 50], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=489x1x1 block=256x1x1 shared=0"
    time_us: 2.04581
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.04615
    speedup: 1.00017
    bound: "launch"
    roof_share: 0.244555
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "200x20x20-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [200, 20, 20], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=79x1x1 block=256x1x1 shared=0"
    time_us: 1.61081
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.61081
    speedup: 1
    bound: "launch"
    roof_share: 0.310596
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
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=40x1x1 block=512x1x1 shared=0"
    time_us: 1.49656
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.53972
    speedup: 1.02883
    bound: "launch"
    roof_share: 0.334308
    basis: "final"
    ties: []
  - case: "200x20x20-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [200, 20, 20], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=79x1x1 block=256x1x1 shared=0"
    time_us: 1.50881
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.54128
    speedup: 1.02152
    bound: "launch"
    roof_share: 0.331594
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "200x20x20-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [200, 20, 20], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=313x1x1 block=256x1x1 shared=0"
    time_us: 1.60406
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.62578
    speedup: 1.01354
    bound: "launch"
    roof_share: 0.311903
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "200x20x20-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [200, 20, 20], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=157x1x1 block=256x1x1 shared=0"
    time_us: 1.50044
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.60071
    speedup: 1.06683
    bound: "launch"
    roof_share: 0.333444
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "200x20x20-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [200, 20, 20], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=157x1x1 block=256x1x1 shared=0"
    time_us: 1.49831
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.58057
    speedup: 1.0549
    bound: "launch"
    roof_share: 0.333917
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "200x300x2-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [200, 300, 2], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=59x1x1 block=512x1x1 shared=0"
    time_us: 1.70306
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.74244
    speedup: 1.02312
    bound: "launch"
    roof_share: 0.293772
    basis: "final"
    ties: []
  - case: "200x300x2-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [200, 300, 2], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=59x1x1 block=512x1x1 shared=0"
    time_us: 1.55644
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.59864
    speedup: 1.02711
    bound: "launch"
    roof_share: 0.321447
    basis: "final"
    ties: []
  - case: "200x300x2-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [200, 300, 2], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=59x1x1 block=512x1x1 shared=0"
    time_us: 1.55894
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.59983
    speedup: 1.02623
    bound: "launch"
    roof_share: 0.320932
    basis: "final"
    ties: []
  - case: "200x300x2-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [200, 300, 2], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=235x1x1 block=256x1x1 shared=0"
    time_us: 1.85559
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.9266
    speedup: 1.03827
    bound: "launch"
    roof_share: 0.269624
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "200x300x2-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [200, 300, 2], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=235x1x1 block=256x1x1 shared=0"
    time_us: 1.62431
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.68472
    speedup: 1.03719
    bound: "launch"
    roof_share: 0.308015
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "200x300x2-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [200, 300, 2], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=235x1x1 block=256x1x1 shared=0"
    time_us: 1.62556
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.68294
    speedup: 1.03529
    bound: "launch"
    roof_share: 0.307778
    basis: "final"
    ties: []
  - case: "300x30x30-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [300, 30, 30], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=264x1x1 block=256x1x1 shared=0"
    time_us: 2.02111
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.02111
    speedup: 1
    bound: "launch"
    roof_share: 0.247544
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "300x30x30-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [300, 30, 30], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=66x1x1 block=512x1x1 shared=0"
    time_us: 1.82629
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.9029
    speedup: 1.04195
    bound: "launch"
    roof_share: 0.27395
    basis: "final"
    ties: []
  - case: "300x30x30-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [300, 30, 30], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=66x1x1 block=512x1x1 shared=0"
    time_us: 1.81897
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.90039
    speedup: 1.04476
    bound: "launch"
    roof_share: 0.275052
    basis: "final"
    ties: []
  - case: "300x30x30-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [300, 30, 30], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=528x1x1 block=256x1x1 shared=0"
    time_us: 1.99415
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.06741
    speedup: 1.03674
    bound: "launch"
    roof_share: 0.25089
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "300x30x30-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [300, 30, 30], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=528x1x1 block=256x1x1 shared=0"
    time_us: 1.78878
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.89322
    speedup: 1.05839
    bound: "launch"
    roof_share: 0.279695
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "300x30x30-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [300, 30, 30], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=528x1x1 block=256x1x1 shared=0"
    time_us: 1.78581
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.87569
    speedup: 1.05033
    bound: "launch"
    roof_share: 0.280161
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "50x10x5x20-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 10, 5, 20], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=196x1x1 block=256x1x1 shared=0"
    time_us: 1.52306
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.53019
    speedup: 1.00468
    bound: "launch"
    roof_share: 0.328491
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "50x10x5x20-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 10, 5, 20], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=49x1x1 block=256x1x1 shared=0"
    time_us: 1.46569
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.50196
    speedup: 1.02475
    bound: "launch"
    roof_share: 0.34135
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "50x10x5x20-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 10, 5, 20], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=49x1x1 block=256x1x1 shared=0"
    time_us: 1.46156
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.50142
    speedup: 1.02727
    bound: "launch"
    roof_share: 0.342313
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "50x10x5x20-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 10, 5, 20], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=196x1x1 block=256x1x1 shared=0"
    time_us: 1.51444
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.54122
    speedup: 1.01769
    bound: "launch"
    roof_share: 0.330362
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "50x10x5x20-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 10, 5, 20], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=49x1x1 block=512x1x1 shared=0"
    time_us: 1.44544
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.55139
    speedup: 1.0733
    bound: "launch"
    roof_share: 0.346132
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "50x10x5x20-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 10, 5, 20], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=49x1x1 block=256x1x1 shared=0"
    time_us: 1.45769
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.53764
    speedup: 1.05485
    bound: "launch"
    roof_share: 0.343223
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "50x30x5x4-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 30, 5, 4], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=59x1x1 block=256x1x1 shared=0"
    time_us: 1.45394
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.47741
    speedup: 1.01614
    bound: "launch"
    roof_share: 0.344109
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "50x30x5x4-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 30, 5, 4], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=30x1x1 block=256x1x1 shared=0"
    time_us: 1.42694
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.47808
    speedup: 1.03584
    bound: "launch"
    roof_share: 0.35062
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
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=30x1x1 block=256x1x1 shared=0"
    time_us: 1.42731
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.47418
    speedup: 1.03284
    bound: "launch"
    roof_share: 0.350528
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
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=59x1x1 block=256x1x1 shared=0"
    time_us: 1.46831
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.48275
    speedup: 1.00983
    bound: "launch"
    roof_share: 0.34074
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "50x30x5x4-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 30, 5, 4], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=59x1x1 block=256x1x1 shared=0"
    time_us: 1.45831
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.49618
    speedup: 1.02597
    bound: "launch"
    roof_share: 0.343076
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "50x30x5x4-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 30, 5, 4], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=59x1x1 block=256x1x1 shared=0"
    time_us: 1.46006
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.49779
    speedup: 1.02584
    bound: "launch"
    roof_share: 0.342665
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "5x100x10x3-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [5, 100, 10, 3], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=59x1x1 block=256x1x1 shared=0"
    time_us: 1.41881
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.44941
    speedup: 1.02156
    bound: "launch"
    roof_share: 0.352628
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
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=30x1x1 block=256x1x1 shared=0"
    time_us: 1.40081
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.46065
    speedup: 1.04272
    bound: "launch"
    roof_share: 0.357159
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
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=30x1x1 block=256x1x1 shared=0"
    time_us: 1.40806
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.45227
    speedup: 1.0314
    bound: "launch"
    roof_share: 0.35532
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
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=30x1x1 block=512x1x1 shared=0"
    time_us: 1.43381
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.46555
    speedup: 1.02214
    bound: "launch"
    roof_share: 0.348939
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "5x100x10x3-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [5, 100, 10, 3], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=30x1x1 block=256x1x1 shared=0"
    time_us: 1.43706
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.54013
    speedup: 1.07172
    bound: "launch"
    roof_share: 0.348149
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "5x100x10x3-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [5, 100, 10, 3], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=30x1x1 block=256x1x1 shared=0"
    time_us: 1.45181
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.53928
    speedup: 1.06025
    bound: "launch"
    roof_share: 0.344612
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "10x20x10x5-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [10, 20, 10, 5], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=40x1x1 block=256x1x1 shared=0"
    time_us: 1.39269
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.42067
    speedup: 1.02009
    bound: "launch"
    roof_share: 0.359242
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
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=20x1x1 block=256x1x1 shared=0"
    time_us: 1.36056
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.41474
    speedup: 1.03982
    bound: "launch"
    roof_share: 0.367725
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "10x20x10x5-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [10, 20, 10, 5], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=20x1x1 block=256x1x1 shared=0"
    time_us: 1.36344
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.41899
    speedup: 1.04075
    bound: "launch"
    roof_share: 0.366949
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
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=20x1x1 block=512x1x1 shared=0"
    time_us: 1.39981
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.4397
    speedup: 1.02849
    bound: "launch"
    roof_share: 0.357414
    basis: "final"
    ties: []
  - case: "10x20x10x5-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [10, 20, 10, 5], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=20x1x1 block=256x1x1 shared=0"
    time_us: 1.41081
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.50749
    speedup: 1.06853
    bound: "launch"
    roof_share: 0.354627
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "10x20x10x5-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [10, 20, 10, 5], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=20x1x1 block=256x1x1 shared=0"
    time_us: 1.41481
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.50377
    speedup: 1.06288
    bound: "launch"
    roof_share: 0.353625
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "20x30x5x5-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 30, 5, 5], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=59x1x1 block=256x1x1 shared=0"
    time_us: 1.40581
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.44821
    speedup: 1.03016
    bound: "launch"
    roof_share: 0.355888
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "20x30x5x5-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 30, 5, 5], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=15x1x1 block=512x1x1 shared=0"
    time_us: 1.37019
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.51985
    speedup: 1.10923
    bound: "launch"
    roof_share: 0.365142
    basis: "final"
    ties: []
  - case: "20x30x5x5-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 30, 5, 5], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=30x1x1 block=256x1x1 shared=0"
    time_us: 1.38194
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.52077
    speedup: 1.10046
    bound: "launch"
    roof_share: 0.362037
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "20x30x5x5-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 30, 5, 5], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=59x1x1 block=256x1x1 shared=0"
    time_us: 1.43506
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.45661
    speedup: 1.01501
    bound: "launch"
    roof_share: 0.348635
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "20x30x5x5-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 30, 5, 5], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=30x1x1 block=256x1x1 shared=0"
    time_us: 1.42606
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.53466
    speedup: 1.07615
    bound: "launch"
    roof_share: 0.350835
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "20x30x5x5-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 30, 5, 5], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=30x1x1 block=256x1x1 shared=0"
    time_us: 1.43669
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.52862
    speedup: 1.06399
    bound: "launch"
    roof_share: 0.34824
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "20x5x10x10-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 5, 10, 10], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=40x1x1 block=256x1x1 shared=0"
    time_us: 1.38556
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.40829
    speedup: 1.0164
    bound: "launch"
    roof_share: 0.36109
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "20x5x10x10-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 5, 10, 10], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=20x1x1 block=256x1x1 shared=0"
    time_us: 1.35531
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.40467
    speedup: 1.03642
    bound: "launch"
    roof_share: 0.369149
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "20x5x10x10-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 5, 10, 10], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=20x1x1 block=256x1x1 shared=0"
    time_us: 1.35931
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.40512
    speedup: 1.0337
    bound: "launch"
    roof_share: 0.368063
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "20x5x10x10-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 5, 10, 10], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=20x1x1 block=512x1x1 shared=0"
    time_us: 1.39056
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.4305
    speedup: 1.02872
    bound: "launch"
    roof_share: 0.359791
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "20x5x10x10-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 5, 10, 10], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=20x1x1 block=256x1x1 shared=0"
    time_us: 1.37106
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.45212
    speedup: 1.05912
    bound: "launch"
    roof_share: 0.364909
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "20x5x10x10-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 5, 10, 10], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=20x1x1 block=256x1x1 shared=0"
    time_us: 1.37081
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.43042
    speedup: 1.04349
    bound: "launch"
    roof_share: 0.364975
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "30x10x5x10-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 10, 5, 10], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=15x1x1 block=512x1x1 shared=0"
    time_us: 1.38906
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.42049
    speedup: 1.02263
    bound: "launch"
    roof_share: 0.36018
    basis: "final"
    ties: []
  - case: "30x10x5x10-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 10, 5, 10], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=15x1x1 block=256x1x1 shared=0"
    time_us: 1.37431
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.42991
    speedup: 1.04046
    bound: "launch"
    roof_share: 0.364046
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "30x10x5x10-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 10, 5, 10], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=15x1x1 block=512x1x1 shared=0"
    time_us: 1.36219
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.42245
    speedup: 1.04424
    bound: "launch"
    roof_share: 0.367286
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "30x10x5x10-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 10, 5, 10], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=30x1x1 block=512x1x1 shared=0"
    time_us: 1.42344
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.45117
    speedup: 1.01948
    bound: "launch"
    roof_share: 0.351482
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "30x10x5x10-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 10, 5, 10], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=15x1x1 block=512x1x1 shared=0"
    time_us: 1.38231
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.47732
    speedup: 1.06873
    bound: "launch"
    roof_share: 0.361939
    basis: "final"
    ties: []
  - case: "30x10x5x10-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 10, 5, 10], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=15x1x1 block=512x1x1 shared=0"
    time_us: 1.38281
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.46219
    speedup: 1.0574
    bound: "launch"
    roof_share: 0.361808
    basis: "final"
    ties: []
  - case: "10x2x10x2-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [10, 2, 10, 2], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=2x1x1 block=256x1x1 shared=0"
    time_us: 1.21294
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.23057
    speedup: 1.01454
    bound: "launch"
    roof_share: 0.41248
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "10x2x10x2-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [10, 2, 10, 2], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=1x1x1 block=256x1x1 shared=0"
    time_us: 1.19544
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.26582
    speedup: 1.05888
    bound: "launch"
    roof_share: 0.418518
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
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=1x1x1 block=256x1x1 shared=0"
    time_us: 1.19456
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.26422
    speedup: 1.05831
    bound: "launch"
    roof_share: 0.418825
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "10x2x10x2-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [10, 2, 10, 2], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=1x1x1 block=256x1x1 shared=0"
    time_us: 1.22481
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.24854
    speedup: 1.01937
    bound: "launch"
    roof_share: 0.408481
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "10x2x10x2-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [10, 2, 10, 2], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=1x1x1 block=256x1x1 shared=0"
    time_us: 1.20631
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.25933
    speedup: 1.04395
    bound: "launch"
    roof_share: 0.414745
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "10x2x10x2-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [10, 2, 10, 2], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=1x1x1 block=256x1x1 shared=0"
    time_us: 1.21044
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.26202
    speedup: 1.04262
    bound: "launch"
    roof_share: 0.413332
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "100x10x10x10-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 10, 10], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=196x1x1 block=256x1x1 shared=0"
    time_us: 1.68606
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.69249
    speedup: 1.00381
    bound: "launch"
    roof_share: 0.296734
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "100x10x10x10-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 10, 10], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=49x1x1 block=512x1x1 shared=0"
    time_us: 1.53419
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.56796
    speedup: 1.02202
    bound: "launch"
    roof_share: 0.326109
    basis: "final"
    ties: []
  - case: "100x10x10x10-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 10, 10], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=49x1x1 block=512x1x1 shared=0"
    time_us: 1.53656
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.56438
    speedup: 1.01811
    bound: "launch"
    roof_share: 0.325605
    basis: "final"
    ties: []
  - case: "100x10x10x10-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 10, 10], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=391x1x1 block=256x1x1 shared=0"
    time_us: 1.67344
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.73479
    speedup: 1.03666
    bound: "launch"
    roof_share: 0.298973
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
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=196x1x1 block=256x1x1 shared=0"
    time_us: 1.53881
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.63331
    speedup: 1.06141
    bound: "launch"
    roof_share: 0.325129
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "100x10x10x10-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 10, 10], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=196x1x1 block=256x1x1 shared=0"
    time_us: 1.54569
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.61943
    speedup: 1.04771
    bound: "launch"
    roof_share: 0.323683
    basis: "final"
    ties: []
  - case: "100x20x10x10-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 20, 10, 10], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=196x1x1 block=256x1x1 shared=0"
    time_us: 1.83821
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.83821
    speedup: 1
    bound: "launch"
    roof_share: 0.272174
    basis: "final"
    ties: []
  - case: "100x20x10x10-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 20, 10, 10], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=196x1x1 block=256x1x1 shared=0"
    time_us: 1.71631
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.74029
    speedup: 1.01397
    bound: "launch"
    roof_share: 0.291504
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "100x20x10x10-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 20, 10, 10], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=196x1x1 block=256x1x1 shared=0"
    time_us: 1.72419
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.74038
    speedup: 1.00939
    bound: "launch"
    roof_share: 0.290173
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "100x20x10x10-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 20, 10, 10], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=391x1x1 block=256x1x1 shared=0"
    time_us: 1.90228
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.96657
    speedup: 1.0338
    bound: "launch"
    roof_share: 0.263007
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "100x20x10x10-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 20, 10, 10], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=391x1x1 block=256x1x1 shared=0"
    time_us: 1.68356
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.80496
    speedup: 1.07211
    bound: "launch"
    roof_share: 0.297175
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "100x20x10x10-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 20, 10, 10], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=391x1x1 block=256x1x1 shared=0"
    time_us: 1.68781
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.7916
    speedup: 1.06149
    bound: "launch"
    roof_share: 0.296427
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "100x100x10x5-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 100, 10, 5], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=489x1x1 block=256x1x1 shared=0"
    time_us: 2.45894
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.45894
    speedup: 1
    bound: "memory"
    roof_share: 0.348489
    basis: "final"
    ties: []
  - case: "100x100x10x5-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 100, 10, 5], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=489x1x1 block=256x1x1 shared=0"
    time_us: 1.97278
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.96638
    speedup: 0.996754
    bound: "launch"
    roof_share: 0.253607
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "100x100x10x5-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 100, 10, 5], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=245x1x1 block=256x1x1 shared=0"
    time_us: 1.9716
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.9716
    speedup: 1
    bound: "launch"
    roof_share: 0.25376
    basis: "final"
    ties: []
  - case: "100x100x10x5-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 100, 10, 5], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=489x1x1 block=256x1x1 shared=0"
    time_us: 2.69576
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.69576
    speedup: 1
    bound: "memory"
    roof_share: 0.377672
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "100x100x10x5-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 100, 10, 5], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=489x1x1 block=256x1x1 shared=0"
    time_us: 2.17625
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.17387
    speedup: 0.998908
    bound: "memory"
    roof_share: 0.233914
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "100x100x10x5-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 100, 10, 5], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=489x1x1 block=256x1x1 shared=0"
    time_us: 2.16901
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.16713
    speedup: 0.999136
    bound: "memory"
    roof_share: 0.234696
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "100x10x50x10-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 50, 10], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=489x1x1 block=256x1x1 shared=0"
    time_us: 2.45769
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.45769
    speedup: 1
    bound: "memory"
    roof_share: 0.348666
    basis: "final"
    ties: []
  - case: "100x10x50x10-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 50, 10], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=245x1x1 block=256x1x1 shared=0"
    time_us: 1.97067
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.97067
    speedup: 1
    bound: "launch"
    roof_share: 0.25388
    basis: "final"
    ties: []
  - case: "100x10x50x10-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 50, 10], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=489x1x1 block=256x1x1 shared=0"
    time_us: 1.97812
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.97398
    speedup: 0.997909
    bound: "launch"
    roof_share: 0.252924
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "100x10x50x10-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 50, 10], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=489x1x1 block=256x1x1 shared=0"
    time_us: 2.61324
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.61324
    speedup: 1
    bound: "memory"
    roof_share: 0.357131
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "100x10x50x10-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 50, 10], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=489x1x1 block=256x1x1 shared=0"
    time_us: 2.13862
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.13675
    speedup: 0.999125
    bound: "launch"
    roof_share: 0.233942
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "100x10x50x10-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 50, 10], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=489x1x1 block=256x1x1 shared=0"
    time_us: 2.12768
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.12143
    speedup: 0.997062
    bound: "launch"
    roof_share: 0.235145
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "100x4x400x2-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 4, 400, 2], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=313x1x1 block=256x1x1 shared=0"
    time_us: 2.05284
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.05284
    speedup: 1
    bound: "memory"
    roof_share: 0.267153
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "100x4x400x2-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 4, 400, 2], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=313x1x1 block=256x1x1 shared=0"
    time_us: 1.7731
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.82036
    speedup: 1.02665
    bound: "launch"
    roof_share: 0.282168
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "100x4x400x2-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 4, 400, 2], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=313x1x1 block=256x1x1 shared=0"
    time_us: 1.77604
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.81707
    speedup: 1.0231
    bound: "launch"
    roof_share: 0.281701
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "100x4x400x2-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 4, 400, 2], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=313x1x1 block=256x1x1 shared=0"
    time_us: 2.406
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.406
    speedup: 1
    bound: "memory"
    roof_share: 0.338525
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "100x4x400x2-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 4, 400, 2], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=313x1x1 block=256x1x1 shared=0"
    time_us: 1.99448
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.01289
    speedup: 1.00923
    bound: "launch"
    roof_share: 0.250848
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "100x4x400x2-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 4, 400, 2], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=313x1x1 block=256x1x1 shared=0"
    time_us: 1.98733
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.00732
    speedup: 1.01006
    bound: "launch"
    roof_share: 0.251751
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "100x5x20x30-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 5, 20, 30], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=293x1x1 block=256x1x1 shared=0"
    time_us: 2.02036
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.02036
    speedup: 1
    bound: "memory"
    roof_share: 0.254483
    basis: "final"
    ties: []
  - case: "100x5x20x30-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 5, 20, 30], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=293x1x1 block=256x1x1 shared=0"
    time_us: 1.81219
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.82423
    speedup: 1.00664
    bound: "launch"
    roof_share: 0.276081
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "100x5x20x30-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 5, 20, 30], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=293x1x1 block=256x1x1 shared=0"
    time_us: 1.81535
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.82979
    speedup: 1.00795
    bound: "launch"
    roof_share: 0.275602
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "100x5x20x30-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 5, 20, 30], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=293x1x1 block=256x1x1 shared=0"
    time_us: 2.11937
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.11937
    speedup: 1
    bound: "memory"
    roof_share: 0.248198
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "100x5x20x30-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 5, 20, 30], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=293x1x1 block=256x1x1 shared=0"
    time_us: 1.87157
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.90986
    speedup: 1.02046
    bound: "launch"
    roof_share: 0.267323
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "100x5x20x30-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 5, 20, 30], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=293x1x1 block=256x1x1 shared=0"
    time_us: 1.86082
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.8992
    speedup: 1.02063
    bound: "launch"
    roof_share: 0.268866
    basis: "final"
    ties: []
  - case: "30x10x5x10x2-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 10, 5, 10, 2], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=59x1x1 block=256x1x1 shared=0"
    time_us: 1.45031
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.47786
    speedup: 1.01899
    bound: "launch"
    roof_share: 0.344969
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
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=59x1x1 block=256x1x1 shared=0"
    time_us: 1.42169
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.4773
    speedup: 1.03912
    bound: "launch"
    roof_share: 0.351915
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "30x10x5x10x2-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 10, 5, 10, 2], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=59x1x1 block=256x1x1 shared=0"
    time_us: 1.42281
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.47483
    speedup: 1.03656
    bound: "launch"
    roof_share: 0.351636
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
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=59x1x1 block=256x1x1 shared=0"
    time_us: 1.51194
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.54094
    speedup: 1.01918
    bound: "launch"
    roof_share: 0.330908
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "30x10x5x10x2-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 10, 5, 10, 2], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=59x1x1 block=256x1x1 shared=0"
    time_us: 1.44406
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.49207
    speedup: 1.03325
    bound: "launch"
    roof_share: 0.346462
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "30x10x5x10x2-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 10, 5, 10, 2], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=59x1x1 block=256x1x1 shared=0"
    time_us: 1.44656
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.49982
    speedup: 1.03682
    bound: "launch"
    roof_share: 0.345863
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "30x5x20x5x4-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 5, 20, 5, 4], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=235x1x1 block=256x1x1 shared=0"
    time_us: 1.54981
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.56318
    speedup: 1.00863
    bound: "launch"
    roof_share: 0.322821
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "30x5x20x5x4-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 5, 20, 5, 4], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=59x1x1 block=256x1x1 shared=0"
    time_us: 1.47206
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.52816
    speedup: 1.03811
    bound: "launch"
    roof_share: 0.339872
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "30x5x20x5x4-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 5, 20, 5, 4], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=59x1x1 block=256x1x1 shared=0"
    time_us: 1.47281
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.52865
    speedup: 1.03791
    bound: "launch"
    roof_share: 0.339699
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "30x5x20x5x4-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 5, 20, 5, 4], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=235x1x1 block=256x1x1 shared=0"
    time_us: 1.58206
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.59256
    speedup: 1.00663
    bound: "launch"
    roof_share: 0.316241
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "30x5x20x5x4-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 5, 20, 5, 4], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=59x1x1 block=256x1x1 shared=0"
    time_us: 1.50556
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.54343
    speedup: 1.02515
    bound: "launch"
    roof_share: 0.332309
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
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=59x1x1 block=256x1x1 shared=0"
    time_us: 1.50631
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.54407
    speedup: 1.02507
    bound: "launch"
    roof_share: 0.332144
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
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=57x1x1 block=256x1x1 shared=0"
    time_us: 1.43956
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.47444
    speedup: 1.02423
    bound: "launch"
    roof_share: 0.347545
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "20x10x3x12x4-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 10, 3, 12, 4], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=57x1x1 block=256x1x1 shared=0"
    time_us: 1.42181
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.48143
    speedup: 1.04193
    bound: "launch"
    roof_share: 0.351884
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "20x10x3x12x4-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 10, 3, 12, 4], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=57x1x1 block=256x1x1 shared=0"
    time_us: 1.41869
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.47937
    speedup: 1.04277
    bound: "launch"
    roof_share: 0.352659
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "20x10x3x12x4-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 10, 3, 12, 4], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=57x1x1 block=256x1x1 shared=0"
    time_us: 1.47156
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.47653
    speedup: 1.00337
    bound: "launch"
    roof_share: 0.339987
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "20x10x3x12x4-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 10, 3, 12, 4], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=57x1x1 block=256x1x1 shared=0"
    time_us: 1.45469
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.48904
    speedup: 1.02362
    bound: "launch"
    roof_share: 0.343931
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "20x10x3x12x4-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 10, 3, 12, 4], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=57x1x1 block=256x1x1 shared=0"
    time_us: 1.45556
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.49443
    speedup: 1.0267
    bound: "launch"
    roof_share: 0.343724
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "20x5x10x5x10-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 5, 10, 5, 10], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=196x1x1 block=256x1x1 shared=0"
    time_us: 1.50731
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.53918
    speedup: 1.02114
    bound: "launch"
    roof_share: 0.331924
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "20x5x10x5x10-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 5, 10, 5, 10], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=98x1x1 block=256x1x1 shared=0"
    time_us: 1.46744
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.51144
    speedup: 1.02999
    bound: "launch"
    roof_share: 0.340943
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "20x5x10x5x10-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 5, 10, 5, 10], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=98x1x1 block=256x1x1 shared=0"
    time_us: 1.46331
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.50546
    speedup: 1.0288
    bound: "launch"
    roof_share: 0.341904
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "20x5x10x5x10-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 5, 10, 5, 10], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=196x1x1 block=256x1x1 shared=0"
    time_us: 1.52606
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.56324
    speedup: 1.02436
    bound: "launch"
    roof_share: 0.327845
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "20x5x10x5x10-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 5, 10, 5, 10], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=49x1x1 block=512x1x1 shared=0"
    time_us: 1.46031
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.55241
    speedup: 1.06306
    bound: "launch"
    roof_share: 0.342606
    basis: "final"
    ties: []
  - case: "20x5x10x5x10-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 5, 10, 5, 10], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=49x1x1 block=512x1x1 shared=0"
    time_us: 1.46356
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.53588
    speedup: 1.04942
    bound: "launch"
    roof_share: 0.341846
    basis: "final"
    ties: []
  - case: "40x2x3x2x5-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 2, 3, 2, 5], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=10x1x1 block=256x1x1 shared=0"
    time_us: 1.29781
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.32124
    speedup: 1.01805
    bound: "launch"
    roof_share: 0.385504
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "40x2x3x2x5-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 2, 3, 2, 5], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=5x1x1 block=256x1x1 shared=0"
    time_us: 1.27506
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.32894
    speedup: 1.04226
    bound: "launch"
    roof_share: 0.392383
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
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=5x1x1 block=256x1x1 shared=0"
    time_us: 1.27906
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.32739
    speedup: 1.03779
    bound: "launch"
    roof_share: 0.391156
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
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=10x1x1 block=256x1x1 shared=0"
    time_us: 1.32256
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.34027
    speedup: 1.01339
    bound: "launch"
    roof_share: 0.37829
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "40x2x3x2x5-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 2, 3, 2, 5], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=5x1x1 block=256x1x1 shared=0"
    time_us: 1.30131
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.43598
    speedup: 1.10348
    bound: "launch"
    roof_share: 0.384468
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "40x2x3x2x5-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 2, 3, 2, 5], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=5x1x1 block=256x1x1 shared=0"
    time_us: 1.30806
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.43469
    speedup: 1.0968
    bound: "launch"
    roof_share: 0.382484
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "15x3x5x20x12-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [15, 3, 5, 20, 12], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=211x1x1 block=256x1x1 shared=0"
    time_us: 1.52694
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.55398
    speedup: 1.01771
    bound: "launch"
    roof_share: 0.327657
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "15x3x5x20x12-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [15, 3, 5, 20, 12], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=106x1x1 block=256x1x1 shared=0"
    time_us: 1.47556
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.52376
    speedup: 1.03267
    bound: "launch"
    roof_share: 0.339066
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "15x3x5x20x12-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [15, 3, 5, 20, 12], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=53x1x1 block=256x1x1 shared=0"
    time_us: 1.46469
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.52174
    speedup: 1.03895
    bound: "launch"
    roof_share: 0.341583
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "15x3x5x20x12-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [15, 3, 5, 20, 12], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=211x1x1 block=256x1x1 shared=0"
    time_us: 1.53869
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.56905
    speedup: 1.01973
    bound: "launch"
    roof_share: 0.325155
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "15x3x5x20x12-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [15, 3, 5, 20, 12], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=53x1x1 block=256x1x1 shared=0"
    time_us: 1.47906
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.56776
    speedup: 1.05997
    bound: "launch"
    roof_share: 0.338263
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "15x3x5x20x12-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [15, 3, 5, 20, 12], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=53x1x1 block=256x1x1 shared=0"
    time_us: 1.47181
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.54477
    speedup: 1.04957
    bound: "launch"
    roof_share: 0.33993
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "12x12x4x2x10-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [12, 12, 4, 2, 10], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=45x1x1 block=256x1x1 shared=0"
    time_us: 1.39281
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.42521
    speedup: 1.02326
    bound: "launch"
    roof_share: 0.35921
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
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=23x1x1 block=256x1x1 shared=0"
    time_us: 1.36831
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.43283
    speedup: 1.04715
    bound: "launch"
    roof_share: 0.365642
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
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=23x1x1 block=256x1x1 shared=0"
    time_us: 1.35794
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.42579
    speedup: 1.04997
    bound: "launch"
    roof_share: 0.368436
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "12x12x4x2x10-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [12, 12, 4, 2, 10], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=23x1x1 block=256x1x1 shared=0"
    time_us: 1.41431
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.44022
    speedup: 1.01832
    bound: "launch"
    roof_share: 0.35375
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "12x12x4x2x10-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [12, 12, 4, 2, 10], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=23x1x1 block=256x1x1 shared=0"
    time_us: 1.38456
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.47145
    speedup: 1.06275
    bound: "launch"
    roof_share: 0.361351
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "12x12x4x2x10-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [12, 12, 4, 2, 10], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=23x1x1 block=256x1x1 shared=0"
    time_us: 1.38031
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.45272
    speedup: 1.05245
    bound: "launch"
    roof_share: 0.362463
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "5x5x5x2x10-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [5, 5, 5, 2, 10], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=10x1x1 block=256x1x1 shared=0"
    time_us: 1.31756
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.34241
    speedup: 1.01886
    bound: "launch"
    roof_share: 0.379726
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
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=5x1x1 block=256x1x1 shared=0"
    time_us: 1.28994
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.2981
    speedup: 1.00633
    bound: "launch"
    roof_share: 0.387858
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "5x5x5x2x10-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [5, 5, 5, 2, 10], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=5x1x1 block=256x1x1 shared=0"
    time_us: 1.28919
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.29816
    speedup: 1.00696
    bound: "launch"
    roof_share: 0.388084
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "5x5x5x2x10-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [5, 5, 5, 2, 10], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=5x1x1 block=256x1x1 shared=0"
    time_us: 1.30769
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.3324
    speedup: 1.0189
    bound: "launch"
    roof_share: 0.382593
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
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=5x1x1 block=256x1x1 shared=0"
    time_us: 1.29106
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.30966
    speedup: 1.01441
    bound: "launch"
    roof_share: 0.38752
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "5x5x5x2x10-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [5, 5, 5, 2, 10], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=5x1x1 block=256x1x1 shared=0"
    time_us: 1.29494
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.30887
    speedup: 1.01076
    bound: "launch"
    roof_share: 0.38636
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "2x4x8x2x4-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [2, 4, 8, 2, 4], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=1x1x1 block=256x1x1 shared=0"
    time_us: 1.23356
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.2427
    speedup: 1.00741
    bound: "launch"
    roof_share: 0.405583
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "2x4x8x2x4-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [2, 4, 8, 2, 4], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=1x1x1 block=256x1x1 shared=0"
    time_us: 1.23456
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.28252
    speedup: 1.03885
    bound: "launch"
    roof_share: 0.405255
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
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=1x1x1 block=256x1x1 shared=0"
    time_us: 1.23406
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.27973
    speedup: 1.03701
    bound: "launch"
    roof_share: 0.405419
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
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=2x1x1 block=256x1x1 shared=0"
    time_us: 1.22481
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.22251
    speedup: 0.998116
    bound: "launch"
    roof_share: 0.408481
    basis: "final"
    ties:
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
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=1x1x1 block=256x1x1 shared=0"
    time_us: 1.20694
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.25233
    speedup: 1.03761
    bound: "launch"
    roof_share: 0.414531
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
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=1x1x1 block=256x1x1 shared=0"
    time_us: 1.21194
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.25167
    speedup: 1.03279
    bound: "launch"
    roof_share: 0.41282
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
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=489x1x1 block=256x1x1 shared=0"
    time_us: 2.45781
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.45781
    speedup: 1
    bound: "memory"
    roof_share: 0.348648
    basis: "final"
    ties: []
  - case: "100x10x10x5x10-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 10, 5, 10], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=489x1x1 block=256x1x1 shared=0"
    time_us: 1.97473
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.97436
    speedup: 0.999814
    bound: "launch"
    roof_share: 0.253357
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "100x10x10x5x10-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 10, 5, 10], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=245x1x1 block=256x1x1 shared=0"
    time_us: 1.96974
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.96974
    speedup: 1
    bound: "launch"
    roof_share: 0.254
    basis: "final"
    ties: []
  - case: "100x10x10x5x10-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 10, 5, 10], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=489x1x1 block=256x1x1 shared=0"
    time_us: 2.60839
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.60839
    speedup: 1
    bound: "memory"
    roof_share: 0.357796
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "100x10x10x5x10-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 10, 5, 10], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=489x1x1 block=256x1x1 shared=0"
    time_us: 2.13503
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.13693
    speedup: 1.00089
    bound: "launch"
    roof_share: 0.234335
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "100x10x10x5x10-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 10, 5, 10], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=489x1x1 block=256x1x1 shared=0"
    time_us: 2.1286
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.11938
    speedup: 0.995668
    bound: "launch"
    roof_share: 0.235043
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "100x20x10x2x10-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 20, 10, 2, 10], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=391x1x1 block=256x1x1 shared=0"
    time_us: 2.22579
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.22579
    speedup: 1
    bound: "memory"
    roof_share: 0.307993
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "100x20x10x2x10-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 20, 10, 2, 10], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=196x1x1 block=256x1x1 shared=0"
    time_us: 1.88836
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.88836
    speedup: 1
    bound: "launch"
    roof_share: 0.264946
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "100x20x10x2x10-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 20, 10, 2, 10], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=196x1x1 block=256x1x1 shared=0"
    time_us: 1.88723
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.88723
    speedup: 1
    bound: "launch"
    roof_share: 0.265104
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "100x20x10x2x10-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 20, 10, 2, 10], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=391x1x1 block=256x1x1 shared=0"
    time_us: 2.40117
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.40117
    speedup: 1
    bound: "memory"
    roof_share: 0.310939
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "100x20x10x2x10-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 20, 10, 2, 10], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=391x1x1 block=256x1x1 shared=0"
    time_us: 2.00783
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.02491
    speedup: 1.00851
    bound: "launch"
    roof_share: 0.24918
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "100x20x10x2x10-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 20, 10, 2, 10], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=391x1x1 block=256x1x1 shared=0"
    time_us: 1.99383
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.00595
    speedup: 1.00608
    bound: "launch"
    roof_share: 0.25093
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "10x50x40x10x2-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [10, 50, 40, 10, 2], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=391x1x1 block=256x1x1 shared=0"
    time_us: 2.31594
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.31594
    speedup: 1
    bound: "memory"
    roof_share: 0.322381
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "10x50x40x10x2-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [10, 50, 40, 10, 2], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=391x1x1 block=256x1x1 shared=0"
    time_us: 1.91594
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.94555
    speedup: 1.01545
    bound: "launch"
    roof_share: 0.261131
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "10x50x40x10x2-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [10, 50, 40, 10, 2], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=391x1x1 block=256x1x1 shared=0"
    time_us: 1.92061
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.93709
    speedup: 1.00858
    bound: "launch"
    roof_share: 0.260497
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "10x50x40x10x2-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [10, 50, 40, 10, 2], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=391x1x1 block=256x1x1 shared=0"
    time_us: 2.64314
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.64314
    speedup: 1
    bound: "memory"
    roof_share: 0.385191
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "10x50x40x10x2-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [10, 50, 40, 10, 2], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=391x1x1 block=256x1x1 shared=0"
    time_us: 2.10048
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.10561
    speedup: 1.00244
    bound: "memory"
    roof_share: 0.242353
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "10x50x40x10x2-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [10, 50, 40, 10, 2], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=391x1x1 block=256x1x1 shared=0"
    time_us: 2.10108
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.10112
    speedup: 1.00002
    bound: "memory"
    roof_share: 0.242283
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "40x20x50x10x2-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 20, 50, 10, 2], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=782x1x1 block=256x1x1 shared=0"
    time_us: 3.0356
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 3.0356
    speedup: 1
    bound: "memory"
    roof_share: 0.458368
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "40x20x50x10x2-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 20, 50, 10, 2], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=391x1x1 block=256x1x1 shared=0"
    time_us: 2.25185
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.25185
    speedup: 1
    bound: "memory"
    roof_share: 0.308951
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "40x20x50x10x2-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 20, 50, 10, 2], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=391x1x1 block=256x1x1 shared=0"
    time_us: 2.25913
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.25913
    speedup: 1
    bound: "memory"
    roof_share: 0.307955
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "40x20x50x10x2-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 20, 50, 10, 2], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=782x1x1 block=256x1x1 shared=0"
    time_us: 3.77057
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 3.77057
    speedup: 1
    bound: "memory"
    roof_share: 0.540031
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "40x20x50x10x2-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 20, 50, 10, 2], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=391x1x1 block=256x1x1 shared=0"
    time_us: 2.64942
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.64942
    speedup: 1
    bound: "memory"
    roof_share: 0.384277
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "40x20x50x10x2-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 20, 50, 10, 2], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=391x1x1 block=256x1x1 shared=0"
    time_us: 2.63639
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.63639
    speedup: 1
    bound: "memory"
    roof_share: 0.386178
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "60x10x50x10x2-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [60, 10, 50, 10, 2], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=586x1x1 block=256x1x1 shared=0"
    time_us: 2.67009
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.67009
    speedup: 1
    bound: "memory"
    roof_share: 0.387658
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "60x10x50x10x2-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [60, 10, 50, 10, 2], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=293x1x1 block=256x1x1 shared=0"
    time_us: 2.06026
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.06026
    speedup: 1
    bound: "memory"
    roof_share: 0.251202
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "60x10x50x10x2-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [60, 10, 50, 10, 2], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=293x1x1 block=256x1x1 shared=0"
    time_us: 2.05944
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.05944
    speedup: 1
    bound: "memory"
    roof_share: 0.251302
    basis: "final"
    ties: []
  - case: "60x10x50x10x2-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [60, 10, 50, 10, 2], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=586x1x1 block=256x1x1 shared=0"
    time_us: 3.20039
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 3.20039
    speedup: 1
    bound: "memory"
    roof_share: 0.477182
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "60x10x50x10x2-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [60, 10, 50, 10, 2], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=293x1x1 block=256x1x1 shared=0"
    time_us: 2.3508
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.3508
    speedup: 1
    bound: "memory"
    roof_share: 0.324819
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "60x10x50x10x2-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [60, 10, 50, 10, 2], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=293x1x1 block=256x1x1 shared=0"
    time_us: 2.34303
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.34303
    speedup: 1
    bound: "memory"
    roof_share: 0.325896
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
unsolved: []

format_version: 1
winners:
  - case: "8-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: 8, dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=1x1x1 block=2x64x1 shared=0"
    time_us: 1.10994
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.10994
    speedup: 1
    bound: "launch"
    roof_share: 0.451433
    basis: "final"
    ties: []
  - case: "8-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: 8, dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=1x1x1 block=1x128x1 shared=0"
    time_us: 1.12131
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.12131
    speedup: 1
    bound: "launch"
    roof_share: 0.446854
    basis: "final"
    ties: []
  - case: "8-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: 8, dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=1x1x1 block=1x128x1 shared=0"
    time_us: 1.12469
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.12469
    speedup: 1
    bound: "launch"
    roof_share: 0.445513
    basis: "final"
    ties: []
  - case: "16-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: 16, dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=1x1x1 block=4x32x1 shared=0"
    time_us: 1.13294
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.13294
    speedup: 1
    bound: "launch"
    roof_share: 0.442268
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "16-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: 16, dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=1x1x1 block=2x64x1 shared=0"
    time_us: 1.13919
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.13919
    speedup: 1
    bound: "launch"
    roof_share: 0.439842
    basis: "final"
    ties: []
  - case: "16-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: 16, dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=1x1x1 block=2x64x1 shared=0"
    time_us: 1.14881
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.14881
    speedup: 1
    bound: "launch"
    roof_share: 0.436157
    basis: "final"
    ties: []
  - case: "32-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: 32, dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=1x1x1 block=4x32x1 shared=0"
    time_us: 1.15431
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.17387
    speedup: 1.01694
    bound: "launch"
    roof_share: 0.434079
    basis: "final"
    ties: []
  - case: "32-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: 32, dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=1x1x1 block=4x32x1 shared=0"
    time_us: 1.16406
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.16406
    speedup: 1
    bound: "launch"
    roof_share: 0.430443
    basis: "final"
    ties: []
  - case: "32-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: 32, dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=1x1x1 block=4x32x1 shared=0"
    time_us: 1.16256
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.16256
    speedup: 1
    bound: "launch"
    roof_share: 0.430998
    basis: "final"
    ties: []
  - case: "64-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: 64, dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=1x1x1 block=8x16x1 shared=0"
    time_us: 1.19081
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.21004
    speedup: 1.01614
    bound: "launch"
    roof_share: 0.420774
    basis: "final"
    ties: []
  - case: "64-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: 64, dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=1x1x1 block=8x16x1 shared=0"
    time_us: 1.20156
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.20156
    speedup: 1
    bound: "launch"
    roof_share: 0.417009
    basis: "final"
    ties: []
  - case: "64-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: 64, dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=1x1x1 block=8x16x1 shared=0"
    time_us: 1.17806
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.17806
    speedup: 1
    bound: "launch"
    roof_share: 0.425328
    basis: "final"
    ties: []
  - case: "128-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: 128, dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=1x1x1 block=32x4x1 shared=0"
    time_us: 1.22131
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.22131
    speedup: 1
    bound: "launch"
    roof_share: 0.410266
    basis: "final"
    ties: []
  - case: "128-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: 128, dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=1x1x1 block=16x8x1 shared=0"
    time_us: 1.23981
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.23981
    speedup: 1
    bound: "launch"
    roof_share: 0.404144
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "128-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: 128, dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=1x1x1 block=16x8x1 shared=0"
    time_us: 1.22819
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.22819
    speedup: 1
    bound: "launch"
    roof_share: 0.407969
    basis: "final"
    ties: []
  - case: "256-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: 256, dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=1x1x1 block=32x4x1 shared=0"
    time_us: 1.24719
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.26304
    speedup: 1.01271
    bound: "launch"
    roof_share: 0.401754
    basis: "final"
    ties: []
  - case: "256-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: 256, dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=1x1x1 block=32x4x1 shared=0"
    time_us: 1.25231
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.25231
    speedup: 1
    bound: "launch"
    roof_share: 0.40011
    basis: "final"
    ties: []
  - case: "256-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: 256, dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=1x1x1 block=32x4x1 shared=0"
    time_us: 1.24956
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.24956
    speedup: 1
    bound: "launch"
    roof_share: 0.40099
    basis: "final"
    ties: []
  - case: "512-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: 512, dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=1x1x1 block=128x1x1 shared=0"
    time_us: 1.32181
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.32181
    speedup: 1
    bound: "launch"
    roof_share: 0.379072
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "512-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: 512, dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=1x1x1 block=64x2x1 shared=0"
    time_us: 1.29381
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.29381
    speedup: 1
    bound: "launch"
    roof_share: 0.387276
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "512-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: 512, dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=1x1x1 block=64x2x1 shared=0"
    time_us: 1.29044
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.29044
    speedup: 1
    bound: "launch"
    roof_share: 0.388289
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "20x20-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 20], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=2x1x1 block=128x1x1 shared=0"
    time_us: 1.29894
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.29894
    speedup: 1
    bound: "launch"
    roof_share: 0.385748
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
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=1x1x1 block=128x1x1 shared=0"
    time_us: 1.25569
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.25569
    speedup: 1
    bound: "launch"
    roof_share: 0.399034
    basis: "final"
    ties: []
  - case: "20x20-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 20], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=1x1x1 block=128x1x1 shared=0"
    time_us: 1.24719
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.24719
    speedup: 1
    bound: "launch"
    roof_share: 0.401754
    basis: "final"
    ties: []
  - case: "20x20-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 20], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=1x1x1 block=4x32x1 shared=0"
    time_us: 1.23169
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.24968
    speedup: 1.0146
    bound: "launch"
    roof_share: 0.40681
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "20x20-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 20], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=2x1x1 block=8x16x1 shared=0"
    time_us: 1.22031
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.22031
    speedup: 1
    bound: "launch"
    roof_share: 0.410602
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "20x20-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 20], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=2x1x1 block=8x16x1 shared=0"
    time_us: 1.20931
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.20931
    speedup: 1
    bound: "launch"
    roof_share: 0.414337
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "20x40-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 40], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=3x1x1 block=128x1x1 shared=0"
    time_us: 1.31531
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.31531
    speedup: 1
    bound: "launch"
    roof_share: 0.380946
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "20x40-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 40], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=2x1x1 block=128x1x1 shared=0"
    time_us: 1.29806
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.29806
    speedup: 1
    bound: "launch"
    roof_share: 0.386008
    basis: "final"
    ties: []
  - case: "20x40-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 40], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=2x1x1 block=128x1x1 shared=0"
    time_us: 1.26931
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.26931
    speedup: 1
    bound: "launch"
    roof_share: 0.394751
    basis: "final"
    ties: []
  - case: "20x40-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 40], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=1x1x1 block=4x32x1 shared=0"
    time_us: 1.28156
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.31067
    speedup: 1.02271
    bound: "launch"
    roof_share: 0.390978
    basis: "final"
    ties: []
  - case: "20x40-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 40], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=2x1x1 block=8x16x1 shared=0"
    time_us: 1.26656
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.26656
    speedup: 1
    bound: "launch"
    roof_share: 0.395608
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "20x40-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 40], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=2x1x1 block=8x16x1 shared=0"
    time_us: 1.29331
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.29331
    speedup: 1
    bound: "launch"
    roof_share: 0.387426
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "20x80-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 80], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=3x1x1 block=128x1x1 shared=0"
    time_us: 1.35344
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.38952
    speedup: 1.02666
    bound: "launch"
    roof_share: 0.370215
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "20x80-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 80], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=3x1x1 block=128x1x1 shared=0"
    time_us: 1.31831
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.31831
    speedup: 1
    bound: "launch"
    roof_share: 0.380079
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "20x80-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 80], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=3x1x1 block=128x1x1 shared=0"
    time_us: 1.31631
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.31631
    speedup: 1
    bound: "launch"
    roof_share: 0.380656
    basis: "final"
    ties: []
  - case: "20x80-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 80], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=5x1x1 block=32x4x1 shared=0"
    time_us: 1.33606
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.33606
    speedup: 1
    bound: "launch"
    roof_share: 0.375029
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "20x80-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 80], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=3x1x1 block=16x8x1 shared=0"
    time_us: 1.32706
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.32706
    speedup: 1
    bound: "launch"
    roof_share: 0.377573
    basis: "final"
    ties: []
  - case: "20x80-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 80], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=3x1x1 block=16x8x1 shared=0"
    time_us: 1.32506
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.32506
    speedup: 1
    bound: "launch"
    roof_share: 0.378143
    basis: "final"
    ties: []
  - case: "20x160-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 160], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=5x1x1 block=128x1x1 shared=0"
    time_us: 1.40081
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.46158
    speedup: 1.04338
    bound: "launch"
    roof_share: 0.357694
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
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=5x1x1 block=128x1x1 shared=0"
    time_us: 1.39481
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.39481
    speedup: 1
    bound: "launch"
    roof_share: 0.359233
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
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=5x1x1 block=128x1x1 shared=0"
    time_us: 1.39769
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.39769
    speedup: 1
    bound: "launch"
    roof_share: 0.358494
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "20x160-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 160], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=5x1x1 block=32x4x1 shared=0"
    time_us: 1.39356
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.44876
    speedup: 1.03961
    bound: "launch"
    roof_share: 0.359555
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "20x160-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 160], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=5x1x1 block=32x4x1 shared=0"
    time_us: 1.36131
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.36131
    speedup: 1
    bound: "launch"
    roof_share: 0.368073
    basis: "final"
    ties: []
  - case: "20x160-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 160], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=5x1x1 block=32x4x1 shared=0"
    time_us: 1.35806
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.35806
    speedup: 1
    bound: "launch"
    roof_share: 0.368954
    basis: "final"
    ties: []
  - case: "20x320-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 320], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=5x1x1 block=128x1x1 shared=0"
    time_us: 1.42681
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.49553
    speedup: 1.04816
    bound: "launch"
    roof_share: 0.351176
    basis: "final"
    ties: []
  - case: "20x320-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 320], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=5x1x1 block=128x1x1 shared=0"
    time_us: 1.44231
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.47018
    speedup: 1.01932
    bound: "launch"
    roof_share: 0.347402
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "20x320-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 320], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=5x1x1 block=128x1x1 shared=0"
    time_us: 1.45956
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.47381
    speedup: 1.00976
    bound: "launch"
    roof_share: 0.343296
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "20x320-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 320], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=5x1x1 block=32x4x1 shared=0"
    time_us: 1.43331
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.52383
    speedup: 1.06315
    bound: "launch"
    roof_share: 0.349584
    basis: "final"
    ties: []
  - case: "20x320-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 320], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=5x1x1 block=32x4x1 shared=0"
    time_us: 1.44256
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.49867
    speedup: 1.0389
    bound: "launch"
    roof_share: 0.347342
    basis: "final"
    ties: []
  - case: "20x320-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 320], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=5x1x1 block=32x4x1 shared=0"
    time_us: 1.44756
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.49022
    speedup: 1.02947
    bound: "launch"
    roof_share: 0.346142
    basis: "final"
    ties: []
  - case: "40x40-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 40], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=3x1x1 block=128x1x1 shared=0"
    time_us: 1.37531
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.41176
    speedup: 1.0265
    bound: "launch"
    roof_share: 0.364326
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "40x40-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 40], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=3x1x1 block=128x1x1 shared=0"
    time_us: 1.33044
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.33044
    speedup: 1
    bound: "launch"
    roof_share: 0.376615
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "40x40-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 40], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=3x1x1 block=128x1x1 shared=0"
    time_us: 1.33056
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.33056
    speedup: 1
    bound: "launch"
    roof_share: 0.376579
    basis: "final"
    ties: []
  - case: "40x40-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 40], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=3x1x1 block=8x16x1 shared=0"
    time_us: 1.31394
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.34531
    speedup: 1.02387
    bound: "launch"
    roof_share: 0.381344
    basis: "final"
    ties: []
  - case: "40x40-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 40], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=3x1x1 block=8x16x1 shared=0"
    time_us: 1.29431
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.29431
    speedup: 1
    bound: "launch"
    roof_share: 0.387126
    basis: "final"
    ties: []
  - case: "40x40-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 40], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=3x1x1 block=8x16x1 shared=0"
    time_us: 1.28931
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.28931
    speedup: 1
    bound: "launch"
    roof_share: 0.388628
    basis: "final"
    ties: []
  - case: "40x80-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 80], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=5x1x1 block=128x1x1 shared=0"
    time_us: 1.45119
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.49642
    speedup: 1.03117
    bound: "launch"
    roof_share: 0.345278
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
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=3x1x1 block=128x1x1 shared=0"
    time_us: 1.40606
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.42677
    speedup: 1.01473
    bound: "launch"
    roof_share: 0.356359
    basis: "final"
    ties: []
  - case: "40x80-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 80], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=5x1x1 block=128x1x1 shared=0"
    time_us: 1.42756
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.42756
    speedup: 1
    bound: "launch"
    roof_share: 0.350992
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
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=3x1x1 block=8x16x1 shared=0"
    time_us: 1.37306
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.3998
    speedup: 1.01947
    bound: "launch"
    roof_share: 0.364923
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "40x80-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 80], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=5x1x1 block=16x8x1 shared=0"
    time_us: 1.37931
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.37931
    speedup: 1
    bound: "launch"
    roof_share: 0.36327
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "40x80-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 80], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=5x1x1 block=16x8x1 shared=0"
    time_us: 1.36969
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.36969
    speedup: 1
    bound: "launch"
    roof_share: 0.365822
    basis: "final"
    ties: []
  - case: "40x160-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 160], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=5x1x1 block=128x1x1 shared=0"
    time_us: 1.47931
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.53419
    speedup: 1.0371
    bound: "launch"
    roof_share: 0.338713
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "40x160-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 160], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=5x1x1 block=128x1x1 shared=0"
    time_us: 1.47156
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.5065
    speedup: 1.02374
    bound: "launch"
    roof_share: 0.340497
    basis: "final"
    ties: []
  - case: "40x160-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 160], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=10x1x1 block=128x1x1 shared=0"
    time_us: 1.51106
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.51106
    speedup: 1
    bound: "launch"
    roof_share: 0.331596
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
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=5x1x1 block=16x8x1 shared=0"
    time_us: 1.41356
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.4848
    speedup: 1.0504
    bound: "launch"
    roof_share: 0.354468
    basis: "final"
    ties: []
  - case: "40x160-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 160], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=10x1x1 block=32x4x1 shared=0"
    time_us: 1.42331
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.42331
    speedup: 1
    bound: "launch"
    roof_share: 0.35204
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "40x160-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 160], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=10x1x1 block=32x4x1 shared=0"
    time_us: 1.42806
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.42806
    speedup: 1
    bound: "launch"
    roof_share: 0.350869
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "80x40-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [80, 40], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=5x1x1 block=256x1x1 shared=0"
    time_us: 1.45931
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.48973
    speedup: 1.02085
    bound: "launch"
    roof_share: 0.343355
    basis: "final"
    ties: []
  - case: "80x40-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [80, 40], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=3x1x1 block=128x1x1 shared=0"
    time_us: 1.42756
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.42756
    speedup: 1
    bound: "launch"
    roof_share: 0.350992
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "80x40-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [80, 40], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=3x1x1 block=128x1x1 shared=0"
    time_us: 1.43144
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.43144
    speedup: 1
    bound: "launch"
    roof_share: 0.350041
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "80x40-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [80, 40], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=5x1x1 block=8x16x1 shared=0"
    time_us: 1.36906
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.40781
    speedup: 1.0283
    bound: "launch"
    roof_share: 0.36599
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "80x40-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [80, 40], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=5x1x1 block=8x16x1 shared=0"
    time_us: 1.33306
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.33306
    speedup: 1
    bound: "launch"
    roof_share: 0.375873
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "80x40-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [80, 40], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=5x1x1 block=8x16x1 shared=0"
    time_us: 1.33144
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.33144
    speedup: 1
    bound: "launch"
    roof_share: 0.376332
    basis: "final"
    ties: []
  - case: "80x250-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [80, 250], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=32x1x1 block=256x1x1 shared=0"
    time_us: 1.63119
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.65165
    speedup: 1.01255
    bound: "launch"
    roof_share: 0.307177
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "80x250-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [80, 250], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=16x1x1 block=128x1x1 shared=0"
    time_us: 1.59581
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.59581
    speedup: 1
    bound: "launch"
    roof_share: 0.313986
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "80x250-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [80, 250], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=16x1x1 block=128x1x1 shared=0"
    time_us: 1.61481
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.61481
    speedup: 1
    bound: "launch"
    roof_share: 0.310291
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "80x250-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [80, 250], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=20x1x1 block=32x4x1 shared=0"
    time_us: 1.49994
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.53204
    speedup: 1.0214
    bound: "launch"
    roof_share: 0.334056
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "80x250-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [80, 250], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=20x1x1 block=32x4x1 shared=0"
    time_us: 1.48156
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.54805
    speedup: 1.04488
    bound: "launch"
    roof_share: 0.338199
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "80x250-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [80, 250], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=20x1x1 block=32x4x1 shared=0"
    time_us: 1.48481
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.54955
    speedup: 1.0436
    bound: "launch"
    roof_share: 0.337458
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "30x300-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 300], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=19x1x1 block=128x1x1 shared=0"
    time_us: 1.53369
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.53369
    speedup: 1
    bound: "launch"
    roof_share: 0.326704
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "30x300-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 300], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=10x1x1 block=128x1x1 shared=0"
    time_us: 1.50081
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.50081
    speedup: 1
    bound: "launch"
    roof_share: 0.333861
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
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=10x1x1 block=128x1x1 shared=0"
    time_us: 1.51619
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.51619
    speedup: 1
    bound: "launch"
    roof_share: 0.330475
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "30x300-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 300], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=8x1x1 block=32x4x1 shared=0"
    time_us: 1.46756
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.54758
    speedup: 1.05452
    bound: "launch"
    roof_share: 0.341425
    basis: "final"
    ties: []
  - case: "30x300-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 300], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=8x1x1 block=32x4x1 shared=0"
    time_us: 1.45406
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.5129
    speedup: 1.04046
    bound: "launch"
    roof_share: 0.344595
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "30x300-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 300], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=8x1x1 block=32x4x1 shared=0"
    time_us: 1.44044
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.50469
    speedup: 1.04461
    bound: "launch"
    roof_share: 0.347854
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "60x300-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [60, 300], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=38x1x1 block=128x1x1 shared=0"
    time_us: 1.62531
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.62531
    speedup: 1
    bound: "launch"
    roof_share: 0.308287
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
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=19x1x1 block=128x1x1 shared=0"
    time_us: 1.57456
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.57456
    speedup: 1
    bound: "launch"
    roof_share: 0.318223
    basis: "final"
    ties: []
  - case: "60x300-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [60, 300], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=19x1x1 block=128x1x1 shared=0"
    time_us: 1.58981
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.58981
    speedup: 1
    bound: "launch"
    roof_share: 0.315171
    basis: "final"
    ties: []
  - case: "60x300-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [60, 300], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=15x1x1 block=32x4x1 shared=0"
    time_us: 1.51156
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.59425
    speedup: 1.0547
    bound: "launch"
    roof_share: 0.331486
    basis: "final"
    ties: []
  - case: "60x300-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [60, 300], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=15x1x1 block=32x4x1 shared=0"
    time_us: 1.48556
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.54635
    speedup: 1.04092
    bound: "launch"
    roof_share: 0.337288
    basis: "final"
    ties: []
  - case: "60x300-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [60, 300], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=15x1x1 block=32x4x1 shared=0"
    time_us: 1.49706
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.5497
    speedup: 1.03516
    bound: "launch"
    roof_share: 0.334697
    basis: "final"
    ties: []
  - case: "120x300-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [120, 300], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=38x1x1 block=256x1x1 shared=0"
    time_us: 1.65206
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.69401
    speedup: 1.02539
    bound: "launch"
    roof_share: 0.303295
    basis: "final"
    ties: []
  - case: "120x300-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [120, 300], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=19x1x1 block=256x1x1 shared=0"
    time_us: 1.70894
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.72587
    speedup: 1.00991
    bound: "launch"
    roof_share: 0.293201
    basis: "final"
    ties: []
  - case: "120x300-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [120, 300], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=19x1x1 block=256x1x1 shared=0"
    time_us: 1.71519
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.74405
    speedup: 1.01683
    bound: "launch"
    roof_share: 0.292133
    basis: "final"
    ties: []
  - case: "120x300-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [120, 300], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=60x1x1 block=64x2x1 shared=0"
    time_us: 1.57631
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.57631
    speedup: 1
    bound: "launch"
    roof_share: 0.31787
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "120x300-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [120, 300], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=30x1x1 block=32x4x1 shared=0"
    time_us: 1.54681
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.61517
    speedup: 1.04419
    bound: "launch"
    roof_share: 0.323932
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "120x300-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [120, 300], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=30x1x1 block=32x4x1 shared=0"
    time_us: 1.54781
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.61583
    speedup: 1.04394
    bound: "launch"
    roof_share: 0.323723
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "240x300-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [240, 300], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=38x1x1 block=256x1x1 shared=0"
    time_us: 1.79731
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.85197
    speedup: 1.03041
    bound: "launch"
    roof_share: 0.278784
    basis: "final"
    ties: []
  - case: "240x300-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [240, 300], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=19x1x1 block=256x1x1 shared=0"
    time_us: 1.84756
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.91958
    speedup: 1.03898
    bound: "launch"
    roof_share: 0.271202
    basis: "final"
    ties: []
  - case: "240x300-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [240, 300], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=19x1x1 block=256x1x1 shared=0"
    time_us: 1.88819
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.91991
    speedup: 1.0168
    bound: "launch"
    roof_share: 0.265367
    basis: "final"
    ties: []
  - case: "240x300-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [240, 300], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=60x1x1 block=32x4x1 shared=0"
    time_us: 1.59206
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.69983
    speedup: 1.06769
    bound: "launch"
    roof_share: 0.314725
    basis: "final"
    ties: []
  - case: "240x300-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [240, 300], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=60x1x1 block=32x4x1 shared=0"
    time_us: 1.57581
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.69079
    speedup: 1.07296
    bound: "launch"
    roof_share: 0.317971
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "240x300-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [240, 300], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=60x1x1 block=32x4x1 shared=0"
    time_us: 1.57556
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.68968
    speedup: 1.07243
    bound: "launch"
    roof_share: 0.318021
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "100x200-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=25x1x1 block=256x1x1 shared=0"
    time_us: 1.64606
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.68549
    speedup: 1.02395
    bound: "launch"
    roof_share: 0.304401
    basis: "final"
    ties: []
  - case: "100x200-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=13x1x1 block=128x1x1 shared=0"
    time_us: 1.66231
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.66231
    speedup: 1
    bound: "launch"
    roof_share: 0.301425
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "100x200-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=13x1x1 block=256x1x1 shared=0"
    time_us: 1.67031
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.69193
    speedup: 1.01294
    bound: "launch"
    roof_share: 0.299981
    basis: "final"
    ties: []
  - case: "100x200-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=25x1x1 block=32x4x1 shared=0"
    time_us: 1.50894
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.54748
    speedup: 1.02554
    bound: "launch"
    roof_share: 0.332063
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "100x200-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=25x1x1 block=32x4x1 shared=0"
    time_us: 1.49156
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.49156
    speedup: 1
    bound: "launch"
    roof_share: 0.335931
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "100x200-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=25x1x1 block=32x4x1 shared=0"
    time_us: 1.49031
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.49031
    speedup: 1
    bound: "launch"
    roof_share: 0.336213
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "300x400-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [300, 400], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=50x1x1 block=256x1x1 shared=0"
    time_us: 1.86231
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.95267
    speedup: 1.04852
    bound: "launch"
    roof_share: 0.269054
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 512, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "300x400-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [300, 400], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 512, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=25x1x1 block=512x1x1 shared=0"
    time_us: 1.89556
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 2.01517
    speedup: 1.0631
    bound: "launch"
    roof_share: 0.264334
    basis: "final"
    ties: []
  - case: "300x400-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [300, 400], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 512, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=25x1x1 block=512x1x1 shared=0"
    time_us: 1.93094
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 2.01967
    speedup: 1.04595
    bound: "launch"
    roof_share: 0.259492
    basis: "final"
    ties: []
  - case: "300x400-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [300, 400], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=75x1x1 block=32x4x1 shared=0"
    time_us: 1.67969
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.70755
    speedup: 1.01659
    bound: "launch"
    roof_share: 0.298307
    basis: "final"
    ties: []
  - case: "300x400-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [300, 400], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=75x1x1 block=32x4x1 shared=0"
    time_us: 1.63169
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.69889
    speedup: 1.04118
    bound: "launch"
    roof_share: 0.307082
    basis: "final"
    ties: []
  - case: "300x400-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [300, 400], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=75x1x1 block=32x4x1 shared=0"
    time_us: 1.63706
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.69772
    speedup: 1.03705
    bound: "launch"
    roof_share: 0.306074
    basis: "final"
    ties: []
  - case: "900x1000-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [900, 1000], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 512, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=125x1x1 block=512x1x1 shared=0"
    time_us: 2.95057
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 4.43627
    speedup: 1.50353
    bound: "memory"
    roof_share: 0.259425
    basis: "final"
    ties: []
  - case: "900x1000-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [900, 1000], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 1024, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=63x1x1 block=1024x1x1 shared=0"
    time_us: 2.72349
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 4.53963
    speedup: 1.66684
    bound: "launch"
    roof_share: 0.183978
    basis: "final"
    ties: []
  - case: "900x1000-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [900, 1000], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 1024, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=63x1x1 block=1024x1x1 shared=0"
    time_us: 2.8644
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 4.54588
    speedup: 1.58703
    bound: "launch"
    roof_share: 0.174928
    basis: "final"
    ties: []
  - case: "900x1000-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [900, 1000], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=900x1x1 block=128x1x1 shared=0"
    time_us: 2.55914
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 2.55914
    speedup: 1
    bound: "memory"
    roof_share: 0.299072
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "900x1000-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [900, 1000], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=450x1x1 block=64x2x1 shared=0"
    time_us: 2.13526
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 2.29603
    speedup: 1.07529
    bound: "launch"
    roof_share: 0.234661
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "900x1000-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [900, 1000], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=450x1x1 block=64x2x1 shared=0"
    time_us: 2.15869
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 2.31026
    speedup: 1.07022
    bound: "launch"
    roof_share: 0.232115
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "1000x500-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [1000, 500], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 512, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=63x1x1 block=512x1x1 shared=0"
    time_us: 2.52398
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 4.26859
    speedup: 1.69121
    bound: "launch"
    roof_share: 0.198521
    basis: "final"
    ties: []
  - case: "1000x500-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [1000, 500], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 1024, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=32x1x1 block=1024x1x1 shared=0"
    time_us: 2.65825
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 4.4713
    speedup: 1.68204
    bound: "launch"
    roof_share: 0.188493
    basis: "final"
    ties: []
  - case: "1000x500-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [1000, 500], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 1024, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=32x1x1 block=1024x1x1 shared=0"
    time_us: 2.80987
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 4.45263
    speedup: 1.58464
    bound: "launch"
    roof_share: 0.178322
    basis: "final"
    ties: []
  - case: "1000x500-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [1000, 500], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=500x1x1 block=64x2x1 shared=0"
    time_us: 2.08072
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 2.08072
    speedup: 1
    bound: "launch"
    roof_share: 0.240812
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "1000x500-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [1000, 500], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=500x1x1 block=64x2x1 shared=0"
    time_us: 1.8439
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.8439
    speedup: 1
    bound: "launch"
    roof_share: 0.27174
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "1000x500-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [1000, 500], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=500x1x1 block=64x2x1 shared=0"
    time_us: 1.84752
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.84752
    speedup: 1
    bound: "launch"
    roof_share: 0.271208
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "40x50x30-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 50, 30], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=47x1x1 block=128x1x1 shared=0"
    time_us: 1.63956
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.70749
    speedup: 1.04143
    bound: "launch"
    roof_share: 0.305607
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "40x50x30-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 50, 30], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=94x1x1 block=128x1x1 shared=0"
    time_us: 1.64006
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.64006
    speedup: 1
    bound: "launch"
    roof_share: 0.305514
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
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=94x1x1 block=128x1x1 shared=0"
    time_us: 1.63906
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.63906
    speedup: 1
    bound: "launch"
    roof_share: 0.305701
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
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=63x1x1 block=4x32x1 shared=0"
    time_us: 1.53981
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.53981
    speedup: 1
    bound: "launch"
    roof_share: 0.325405
    basis: "final"
    ties: []
  - case: "40x50x30-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 50, 30], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=63x1x1 block=4x32x1 shared=0"
    time_us: 1.49831
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.49831
    speedup: 1
    bound: "launch"
    roof_share: 0.334418
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "40x50x30-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 50, 30], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=63x1x1 block=4x32x1 shared=0"
    time_us: 1.50344
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.50344
    speedup: 1
    bound: "launch"
    roof_share: 0.333278
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "30x50x10-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 50, 10], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=16x1x1 block=128x1x1 shared=0"
    time_us: 1.54381
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.56512
    speedup: 1.0138
    bound: "launch"
    roof_share: 0.324562
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "30x50x10-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 50, 10], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=16x1x1 block=128x1x1 shared=0"
    time_us: 1.52031
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.52031
    speedup: 1
    bound: "launch"
    roof_share: 0.329579
    basis: "final"
    ties: []
  - case: "30x50x10-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 50, 10], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=16x1x1 block=128x1x1 shared=0"
    time_us: 1.53056
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.53056
    speedup: 1
    bound: "launch"
    roof_share: 0.327371
    basis: "final"
    ties: []
  - case: "30x50x10-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 50, 10], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=24x1x1 block=2x64x1 shared=0"
    time_us: 1.41056
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.44739
    speedup: 1.02611
    bound: "launch"
    roof_share: 0.355222
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "30x50x10-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 50, 10], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=12x1x1 block=1x128x1 shared=0"
    time_us: 1.35306
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.404
    speedup: 1.03764
    bound: "launch"
    roof_share: 0.370317
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "30x50x10-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 50, 10], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=12x1x1 block=1x128x1 shared=0"
    time_us: 1.35756
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.41132
    speedup: 1.0396
    bound: "launch"
    roof_share: 0.36909
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "50x40x50-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 40, 50], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=63x1x1 block=128x1x1 shared=0"
    time_us: 1.70669
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.79503
    speedup: 1.05176
    bound: "launch"
    roof_share: 0.293588
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "50x40x50-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 40, 50], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=63x1x1 block=128x1x1 shared=0"
    time_us: 1.66794
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.72492
    speedup: 1.03416
    bound: "launch"
    roof_share: 0.300408
    basis: "final"
    ties: []
  - case: "50x40x50-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 40, 50], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=63x1x1 block=128x1x1 shared=0"
    time_us: 1.69256
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.74161
    speedup: 1.02898
    bound: "launch"
    roof_share: 0.296038
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "50x40x50-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 40, 50], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=63x1x1 block=8x32x1 shared=0"
    time_us: 1.60169
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.6513
    speedup: 1.03098
    bound: "launch"
    roof_share: 0.312834
    basis: "final"
    ties: []
  - case: "50x40x50-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 40, 50], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=63x1x1 block=8x32x1 shared=0"
    time_us: 1.55806
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.61811
    speedup: 1.03854
    bound: "launch"
    roof_share: 0.321593
    basis: "final"
    ties: []
  - case: "50x40x50-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 40, 50], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=63x1x1 block=4x32x1 shared=0"
    time_us: 1.57306
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.61815
    speedup: 1.02866
    bound: "launch"
    roof_share: 0.318527
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "40x60x10-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 60, 10], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=38x1x1 block=128x1x1 shared=0"
    time_us: 1.60656
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.64702
    speedup: 1.02518
    bound: "launch"
    roof_share: 0.311885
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
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=38x1x1 block=128x1x1 shared=0"
    time_us: 1.59681
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.59681
    speedup: 1
    bound: "launch"
    roof_share: 0.313789
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "40x60x10-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 60, 10], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=38x1x1 block=128x1x1 shared=0"
    time_us: 1.58969
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.58969
    speedup: 1
    bound: "launch"
    roof_share: 0.315196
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
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=38x1x1 block=2x64x1 shared=0"
    time_us: 1.44231
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.48589
    speedup: 1.03021
    bound: "launch"
    roof_share: 0.347402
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
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=19x1x1 block=1x128x1 shared=0"
    time_us: 1.39731
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.46765
    speedup: 1.05034
    bound: "launch"
    roof_share: 0.35859
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "40x60x10-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 60, 10], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=19x1x1 block=1x128x1 shared=0"
    time_us: 1.40281
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.46507
    speedup: 1.04438
    bound: "launch"
    roof_share: 0.357184
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "50x30x5-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 30, 5], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=19x1x1 block=128x1x1 shared=0"
    time_us: 1.54456
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.54456
    speedup: 1
    bound: "launch"
    roof_share: 0.324404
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
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=10x1x1 block=128x1x1 shared=0"
    time_us: 1.52881
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.52881
    speedup: 1
    bound: "launch"
    roof_share: 0.327746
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
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=10x1x1 block=128x1x1 shared=0"
    time_us: 1.53281
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.53281
    speedup: 1
    bound: "launch"
    roof_share: 0.326891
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
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=12x1x1 block=1x128x1 shared=0"
    time_us: 1.31806
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.35318
    speedup: 1.02664
    bound: "launch"
    roof_share: 0.380151
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "50x30x5-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 30, 5], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=12x1x1 block=1x128x1 shared=0"
    time_us: 1.31456
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.34383
    speedup: 1.02226
    bound: "launch"
    roof_share: 0.381163
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "50x30x5-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 30, 5], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=12x1x1 block=1x128x1 shared=0"
    time_us: 1.31894
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.344
    speedup: 1.019
    bound: "launch"
    roof_share: 0.379899
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "100x200x10-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200, 10], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=63x1x1 block=256x1x1 shared=0"
    time_us: 1.83831
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.97206
    speedup: 1.07276
    bound: "launch"
    roof_share: 0.272567
    basis: "final"
    ties: []
  - case: "100x200x10-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200, 10], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=63x1x1 block=256x1x1 shared=0"
    time_us: 1.81719
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.86614
    speedup: 1.02694
    bound: "launch"
    roof_share: 0.275735
    basis: "final"
    ties: []
  - case: "100x200x10-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200, 10], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=63x1x1 block=128x1x1 shared=0"
    time_us: 1.84669
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.89062
    speedup: 1.02379
    bound: "launch"
    roof_share: 0.27133
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "100x200x10-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200, 10], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=157x1x1 block=1x128x1 shared=0"
    time_us: 1.68156
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.70021
    speedup: 1.01109
    bound: "launch"
    roof_share: 0.297974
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
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=157x1x1 block=1x128x1 shared=0"
    time_us: 1.55606
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.61293
    speedup: 1.03654
    bound: "launch"
    roof_share: 0.322007
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "100x200x10-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200, 10], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=157x1x1 block=1x128x1 shared=0"
    time_us: 1.56319
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.61464
    speedup: 1.03292
    bound: "launch"
    roof_share: 0.320539
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "100x200x20-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200, 20], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=125x1x1 block=256x1x1 shared=0"
    time_us: 2.06292
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 2.27566
    speedup: 1.10313
    bound: "launch"
    roof_share: 0.24289
    basis: "final"
    ties: []
  - case: "100x200x20-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200, 20], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=125x1x1 block=256x1x1 shared=0"
    time_us: 1.94194
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 2.01844
    speedup: 1.0394
    bound: "launch"
    roof_share: 0.258022
    basis: "final"
    ties: []
  - case: "100x200x20-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200, 20], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=125x1x1 block=128x1x1 shared=0"
    time_us: 1.98281
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 2.03831
    speedup: 1.02799
    bound: "launch"
    roof_share: 0.252703
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "100x200x20-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200, 20], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=625x1x1 block=4x32x1 shared=0"
    time_us: 1.89264
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.89264
    speedup: 1
    bound: "launch"
    roof_share: 0.264743
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "100x200x20-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200, 20], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=313x1x1 block=2x64x1 shared=0"
    time_us: 1.72081
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.74281
    speedup: 1.01278
    bound: "launch"
    roof_share: 0.291178
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "100x200x20-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200, 20], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=625x1x1 block=4x32x1 shared=0"
    time_us: 1.73881
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.73881
    speedup: 1
    bound: "launch"
    roof_share: 0.288164
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "100x100x50-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 100, 50], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=157x1x1 block=256x1x1 shared=0"
    time_us: 2.19594
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 2.41679
    speedup: 1.10057
    bound: "launch"
    roof_share: 0.228177
    basis: "final"
    ties: []
  - case: "100x100x50-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 100, 50], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=157x1x1 block=256x1x1 shared=0"
    time_us: 2.06442
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 2.13893
    speedup: 1.03609
    bound: "launch"
    roof_share: 0.242714
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "100x100x50-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 100, 50], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=79x1x1 block=256x1x1 shared=0"
    time_us: 2.06736
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 2.15371
    speedup: 1.04177
    bound: "launch"
    roof_share: 0.242368
    basis: "final"
    ties: []
  - case: "100x100x50-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 100, 50], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=625x1x1 block=8x16x1 shared=0"
    time_us: 2.06138
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 2.06138
    speedup: 1
    bound: "launch"
    roof_share: 0.243072
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "100x100x50-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 100, 50], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=625x1x1 block=8x16x1 shared=0"
    time_us: 1.79887
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.79887
    speedup: 1
    bound: "launch"
    roof_share: 0.278543
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "100x100x50-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 100, 50], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=625x1x1 block=8x16x1 shared=0"
    time_us: 1.80545
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.80545
    speedup: 1
    bound: "launch"
    roof_share: 0.277528
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "200x20x20-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [200, 20, 20], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=50x1x1 block=256x1x1 shared=0"
    time_us: 1.76606
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.83076
    speedup: 1.03663
    bound: "launch"
    roof_share: 0.283717
    basis: "final"
    ties: []
  - case: "200x20x20-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [200, 20, 20], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=25x1x1 block=256x1x1 shared=0"
    time_us: 1.81256
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.83948
    speedup: 1.01485
    bound: "launch"
    roof_share: 0.276439
    basis: "final"
    ties: []
  - case: "200x20x20-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [200, 20, 20], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=25x1x1 block=128x1x1 shared=0"
    time_us: 1.84706
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.84706
    speedup: 1
    bound: "launch"
    roof_share: 0.271275
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "200x20x20-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [200, 20, 20], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=63x1x1 block=2x64x1 shared=0"
    time_us: 1.56019
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.60152
    speedup: 1.02649
    bound: "launch"
    roof_share: 0.321155
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "200x20x20-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [200, 20, 20], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=63x1x1 block=2x64x1 shared=0"
    time_us: 1.51806
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.55472
    speedup: 1.02415
    bound: "launch"
    roof_share: 0.330067
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "200x20x20-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [200, 20, 20], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=63x1x1 block=2x64x1 shared=0"
    time_us: 1.52394
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.55188
    speedup: 1.01833
    bound: "launch"
    roof_share: 0.328795
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "200x300x2-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [200, 300, 2], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=75x1x1 block=256x1x1 shared=0"
    time_us: 1.82956
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.88814
    speedup: 1.03202
    bound: "launch"
    roof_share: 0.27387
    basis: "final"
    ties: []
  - case: "200x300x2-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [200, 300, 2], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=38x1x1 block=256x1x1 shared=0"
    time_us: 1.86731
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.89652
    speedup: 1.01564
    bound: "launch"
    roof_share: 0.268333
    basis: "final"
    ties: []
  - case: "200x300x2-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [200, 300, 2], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=38x1x1 block=128x1x1 shared=0"
    time_us: 1.89956
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.89956
    speedup: 1
    bound: "launch"
    roof_share: 0.263778
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "200x300x2-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [200, 300, 2], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=469x1x1 block=1x128x1 shared=0"
    time_us: 1.60206
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.60206
    speedup: 1
    bound: "launch"
    roof_share: 0.312761
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "200x300x2-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [200, 300, 2], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=469x1x1 block=1x128x1 shared=0"
    time_us: 1.48006
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.48006
    speedup: 1
    bound: "launch"
    roof_share: 0.338541
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "200x300x2-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [200, 300, 2], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=469x1x1 block=1x128x1 shared=0"
    time_us: 1.48019
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.48019
    speedup: 1
    bound: "launch"
    roof_share: 0.338513
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "300x30x30-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [300, 30, 30], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=113x1x1 block=256x1x1 shared=0"
    time_us: 2.10526
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 2.21758
    speedup: 1.05335
    bound: "launch"
    roof_share: 0.238004
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 512, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "300x30x30-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [300, 30, 30], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 512, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=57x1x1 block=512x1x1 shared=0"
    time_us: 1.97169
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 2.12904
    speedup: 1.07981
    bound: "launch"
    roof_share: 0.254129
    basis: "final"
    ties: []
  - case: "300x30x30-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [300, 30, 30], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 512, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=57x1x1 block=512x1x1 shared=0"
    time_us: 1.99294
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 2.13632
    speedup: 1.07194
    bound: "launch"
    roof_share: 0.251419
    basis: "final"
    ties: []
  - case: "300x30x30-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [300, 30, 30], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=282x1x1 block=4x32x1 shared=0"
    time_us: 1.80202
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.80202
    speedup: 1
    bound: "launch"
    roof_share: 0.278056
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "300x30x30-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [300, 30, 30], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=282x1x1 block=4x32x1 shared=0"
    time_us: 1.65706
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.65706
    speedup: 1
    bound: "launch"
    roof_share: 0.30238
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "300x30x30-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [300, 30, 30], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=282x1x1 block=4x32x1 shared=0"
    time_us: 1.65544
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.65544
    speedup: 1
    bound: "launch"
    roof_share: 0.302677
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "50x10x5x20-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 10, 5, 20], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=63x1x1 block=128x1x1 shared=0"
    time_us: 1.64106
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.70496
    speedup: 1.03894
    bound: "launch"
    roof_share: 0.305328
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
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=63x1x1 block=128x1x1 shared=0"
    time_us: 1.66531
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.66531
    speedup: 1
    bound: "launch"
    roof_share: 0.300882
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
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=63x1x1 block=128x1x1 shared=0"
    time_us: 1.68131
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.68131
    speedup: 1
    bound: "launch"
    roof_share: 0.298019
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
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=79x1x1 block=4x32x1 shared=0"
    time_us: 1.51381
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.51381
    speedup: 1
    bound: "launch"
    roof_share: 0.330994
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
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=40x1x1 block=2x64x1 shared=0"
    time_us: 1.49531
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.5165
    speedup: 1.01417
    bound: "launch"
    roof_share: 0.335089
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "50x10x5x20-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 10, 5, 20], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=40x1x1 block=2x64x1 shared=0"
    time_us: 1.49406
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.51295
    speedup: 1.01264
    bound: "launch"
    roof_share: 0.335369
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
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=75x1x1 block=128x1x1 shared=0"
    time_us: 1.63756
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.63756
    speedup: 1
    bound: "launch"
    roof_share: 0.305981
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
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=38x1x1 block=128x1x1 shared=0"
    time_us: 1.62219
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.62219
    speedup: 1
    bound: "launch"
    roof_share: 0.308881
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "50x30x5x4-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 30, 5, 4], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=38x1x1 block=128x1x1 shared=0"
    time_us: 1.63706
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.63706
    speedup: 1
    bound: "launch"
    roof_share: 0.306074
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
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=59x1x1 block=1x128x1 shared=0"
    time_us: 1.40506
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.40506
    speedup: 1
    bound: "launch"
    roof_share: 0.356612
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "50x30x5x4-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 30, 5, 4], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=59x1x1 block=1x128x1 shared=0"
    time_us: 1.37656
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.37656
    speedup: 1
    bound: "launch"
    roof_share: 0.363995
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "50x30x5x4-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 30, 5, 4], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=59x1x1 block=1x128x1 shared=0"
    time_us: 1.37131
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.37131
    speedup: 1
    bound: "launch"
    roof_share: 0.365389
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "5x100x10x3-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [5, 100, 10, 3], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=24x1x1 block=128x1x1 shared=0"
    time_us: 1.36106
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.47402
    speedup: 1.08299
    bound: "launch"
    roof_share: 0.368141
    basis: "final"
    ties: []
  - case: "5x100x10x3-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [5, 100, 10, 3], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=12x1x1 block=128x1x1 shared=0"
    time_us: 1.34831
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.40133
    speedup: 1.03932
    bound: "launch"
    roof_share: 0.371622
    basis: "final"
    ties: []
  - case: "5x100x10x3-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [5, 100, 10, 3], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=12x1x1 block=128x1x1 shared=0"
    time_us: 1.35956
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.40008
    speedup: 1.0298
    bound: "launch"
    roof_share: 0.368547
    basis: "final"
    ties: []
  - case: "5x100x10x3-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [5, 100, 10, 3], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=40x1x1 block=1x128x1 shared=0"
    time_us: 1.35306
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.35306
    speedup: 1
    bound: "launch"
    roof_share: 0.370317
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "5x100x10x3-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [5, 100, 10, 3], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=40x1x1 block=1x128x1 shared=0"
    time_us: 1.33131
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.33131
    speedup: 1
    bound: "launch"
    roof_share: 0.376367
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "5x100x10x3-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [5, 100, 10, 3], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=40x1x1 block=1x128x1 shared=0"
    time_us: 1.33031
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.33031
    speedup: 1
    bound: "launch"
    roof_share: 0.37665
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "10x20x10x5-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [10, 20, 10, 5], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=8x1x1 block=128x1x1 shared=0"
    time_us: 1.36944
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.47085
    speedup: 1.07405
    bound: "launch"
    roof_share: 0.365889
    basis: "final"
    ties: []
  - case: "10x20x10x5-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [10, 20, 10, 5], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=8x1x1 block=128x1x1 shared=0"
    time_us: 1.41806
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.45249
    speedup: 1.02428
    bound: "launch"
    roof_share: 0.353343
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "10x20x10x5-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [10, 20, 10, 5], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=4x1x1 block=128x1x1 shared=0"
    time_us: 1.42006
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.46034
    speedup: 1.02836
    bound: "launch"
    roof_share: 0.352845
    basis: "final"
    ties: []
  - case: "10x20x10x5-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [10, 20, 10, 5], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=16x1x1 block=1x128x1 shared=0"
    time_us: 1.33256
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.38185
    speedup: 1.03699
    bound: "launch"
    roof_share: 0.376014
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "10x20x10x5-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [10, 20, 10, 5], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=16x1x1 block=1x128x1 shared=0"
    time_us: 1.32356
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.37056
    speedup: 1.03551
    bound: "launch"
    roof_share: 0.378571
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "10x20x10x5-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [10, 20, 10, 5], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=16x1x1 block=1x128x1 shared=0"
    time_us: 1.32794
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.37678
    speedup: 1.03678
    bound: "launch"
    roof_share: 0.377324
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "20x30x5x5-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 30, 5, 5], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=24x1x1 block=128x1x1 shared=0"
    time_us: 1.51556
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.55366
    speedup: 1.02514
    bound: "launch"
    roof_share: 0.330612
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "20x30x5x5-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 30, 5, 5], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=24x1x1 block=128x1x1 shared=0"
    time_us: 1.49906
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.49906
    speedup: 1
    bound: "launch"
    roof_share: 0.334251
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "20x30x5x5-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 30, 5, 5], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=24x1x1 block=128x1x1 shared=0"
    time_us: 1.49831
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.49831
    speedup: 1
    bound: "launch"
    roof_share: 0.334418
    basis: "final"
    ties: []
  - case: "20x30x5x5-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 30, 5, 5], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=24x1x1 block=1x128x1 shared=0"
    time_us: 1.36081
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.40953
    speedup: 1.0358
    bound: "launch"
    roof_share: 0.368208
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "20x30x5x5-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 30, 5, 5], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=24x1x1 block=1x128x1 shared=0"
    time_us: 1.33606
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.3706
    speedup: 1.02585
    bound: "launch"
    roof_share: 0.375029
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "20x30x5x5-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 30, 5, 5], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=24x1x1 block=1x128x1 shared=0"
    time_us: 1.33381
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.37519
    speedup: 1.03102
    bound: "launch"
    roof_share: 0.375662
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "20x5x10x10-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 5, 10, 10], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=16x1x1 block=128x1x1 shared=0"
    time_us: 1.48756
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.52013
    speedup: 1.02189
    bound: "launch"
    roof_share: 0.336835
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
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=16x1x1 block=128x1x1 shared=0"
    time_us: 1.49081
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.49081
    speedup: 1
    bound: "launch"
    roof_share: 0.3361
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "20x5x10x10-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 5, 10, 10], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=16x1x1 block=128x1x1 shared=0"
    time_us: 1.48581
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.48581
    speedup: 1
    bound: "launch"
    roof_share: 0.337231
    basis: "final"
    ties: []
  - case: "20x5x10x10-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 5, 10, 10], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=16x1x1 block=2x64x1 shared=0"
    time_us: 1.37956
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.42409
    speedup: 1.03228
    bound: "launch"
    roof_share: 0.363204
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "20x5x10x10-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 5, 10, 10], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=8x1x1 block=1x128x1 shared=0"
    time_us: 1.33956
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.39589
    speedup: 1.04205
    bound: "launch"
    roof_share: 0.374049
    basis: "final"
    ties: []
  - case: "20x5x10x10-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 5, 10, 10], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=8x1x1 block=1x128x1 shared=0"
    time_us: 1.34906
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.40024
    speedup: 1.03794
    bound: "launch"
    roof_share: 0.371415
    basis: "final"
    ties: []
  - case: "30x10x5x10-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 10, 5, 10], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=16x1x1 block=128x1x1 shared=0"
    time_us: 1.54956
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.56742
    speedup: 1.01152
    bound: "launch"
    roof_share: 0.323357
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "30x10x5x10-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 10, 5, 10], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=16x1x1 block=128x1x1 shared=0"
    time_us: 1.52731
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.52731
    speedup: 1
    bound: "launch"
    roof_share: 0.328068
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "30x10x5x10-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 10, 5, 10], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=16x1x1 block=128x1x1 shared=0"
    time_us: 1.52769
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.52769
    speedup: 1
    bound: "launch"
    roof_share: 0.327988
    basis: "final"
    ties: []
  - case: "30x10x5x10-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 10, 5, 10], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=24x1x1 block=2x64x1 shared=0"
    time_us: 1.40881
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.4465
    speedup: 1.02675
    bound: "launch"
    roof_share: 0.355663
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "30x10x5x10-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 10, 5, 10], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=12x1x1 block=1x128x1 shared=0"
    time_us: 1.35906
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.40926
    speedup: 1.03693
    bound: "launch"
    roof_share: 0.368682
    basis: "final"
    ties: []
  - case: "30x10x5x10-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 10, 5, 10], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=12x1x1 block=1x128x1 shared=0"
    time_us: 1.35656
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.40784
    speedup: 1.0378
    bound: "launch"
    roof_share: 0.369362
    basis: "final"
    ties: []
  - case: "10x2x10x2-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [10, 2, 10, 2], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=1x1x1 block=128x1x1 shared=0"
    time_us: 1.19006
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.23312
    speedup: 1.03619
    bound: "launch"
    roof_share: 0.421039
    basis: "final"
    ties: []
  - case: "10x2x10x2-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [10, 2, 10, 2], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=1x1x1 block=128x1x1 shared=0"
    time_us: 1.22069
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.24011
    speedup: 1.01591
    bound: "launch"
    roof_share: 0.410476
    basis: "final"
    ties: []
  - case: "10x2x10x2-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [10, 2, 10, 2], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=1x1x1 block=128x1x1 shared=0"
    time_us: 1.23656
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.23656
    speedup: 1
    bound: "launch"
    roof_share: 0.405206
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "10x2x10x2-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [10, 2, 10, 2], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=2x1x1 block=1x128x1 shared=0"
    time_us: 1.12481
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.12481
    speedup: 1
    bound: "launch"
    roof_share: 0.445463
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "10x2x10x2-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [10, 2, 10, 2], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=2x1x1 block=1x128x1 shared=0"
    time_us: 1.11069
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.11069
    speedup: 1
    bound: "launch"
    roof_share: 0.451128
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "10x2x10x2-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [10, 2, 10, 2], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=2x1x1 block=1x128x1 shared=0"
    time_us: 1.11331
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.11331
    speedup: 1
    bound: "launch"
    roof_share: 0.450065
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "100x10x10x10-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 10, 10], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=63x1x1 block=256x1x1 shared=0"
    time_us: 1.75244
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.83603
    speedup: 1.0477
    bound: "launch"
    roof_share: 0.285923
    basis: "final"
    ties: []
  - case: "100x10x10x10-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 10, 10], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=63x1x1 block=128x1x1 shared=0"
    time_us: 1.73581
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.73581
    speedup: 1
    bound: "launch"
    roof_share: 0.288662
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "100x10x10x10-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 10, 10], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=63x1x1 block=128x1x1 shared=0"
    time_us: 1.74931
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.74931
    speedup: 1
    bound: "launch"
    roof_share: 0.286434
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "100x10x10x10-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 10, 10], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=79x1x1 block=1x128x1 shared=0"
    time_us: 1.55806
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.58714
    speedup: 1.01866
    bound: "launch"
    roof_share: 0.321593
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "100x10x10x10-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 10, 10], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=79x1x1 block=1x128x1 shared=0"
    time_us: 1.45481
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.53316
    speedup: 1.05385
    bound: "launch"
    roof_share: 0.344417
    basis: "final"
    ties: []
  - case: "100x10x10x10-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 10, 10], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=79x1x1 block=1x128x1 shared=0"
    time_us: 1.46156
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.53044
    speedup: 1.04712
    bound: "launch"
    roof_share: 0.342827
    basis: "final"
    ties: []
  - case: "100x20x10x10-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 20, 10, 10], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=63x1x1 block=256x1x1 shared=0"
    time_us: 1.83706
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.97225
    speedup: 1.07359
    bound: "launch"
    roof_share: 0.272752
    basis: "final"
    ties: []
  - case: "100x20x10x10-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 20, 10, 10], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=63x1x1 block=256x1x1 shared=0"
    time_us: 1.82169
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.87079
    speedup: 1.02696
    bound: "launch"
    roof_share: 0.275054
    basis: "final"
    ties: []
  - case: "100x20x10x10-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 20, 10, 10], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=63x1x1 block=128x1x1 shared=0"
    time_us: 1.84656
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.89072
    speedup: 1.02391
    bound: "launch"
    roof_share: 0.271349
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "100x20x10x10-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 20, 10, 10], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=157x1x1 block=1x128x1 shared=0"
    time_us: 1.67844
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.69849
    speedup: 1.01195
    bound: "launch"
    roof_share: 0.298529
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "100x20x10x10-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 20, 10, 10], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=157x1x1 block=1x128x1 shared=0"
    time_us: 1.55731
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.61532
    speedup: 1.03725
    bound: "launch"
    roof_share: 0.321748
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "100x20x10x10-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 20, 10, 10], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=157x1x1 block=1x128x1 shared=0"
    time_us: 1.56331
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.61588
    speedup: 1.03363
    bound: "launch"
    roof_share: 0.320513
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "100x100x10x5-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 100, 10, 5], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=157x1x1 block=256x1x1 shared=0"
    time_us: 2.19323
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 2.41744
    speedup: 1.10223
    bound: "launch"
    roof_share: 0.228459
    basis: "final"
    ties: []
  - case: "100x100x10x5-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 100, 10, 5], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=157x1x1 block=256x1x1 shared=0"
    time_us: 2.06595
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 2.13789
    speedup: 1.03482
    bound: "launch"
    roof_share: 0.242533
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "100x100x10x5-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 100, 10, 5], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=79x1x1 block=256x1x1 shared=0"
    time_us: 2.06614
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 2.15576
    speedup: 1.04338
    bound: "launch"
    roof_share: 0.242511
    basis: "final"
    ties: []
  - case: "100x100x10x5-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 100, 10, 5], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=782x1x1 block=1x128x1 shared=0"
    time_us: 2.04644
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 2.04644
    speedup: 1
    bound: "memory"
    roof_share: 0.249084
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "100x100x10x5-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 100, 10, 5], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=782x1x1 block=1x128x1 shared=0"
    time_us: 1.81459
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.81459
    speedup: 1
    bound: "launch"
    roof_share: 0.27613
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "100x100x10x5-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 100, 10, 5], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=782x1x1 block=1x128x1 shared=0"
    time_us: 1.81787
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.81787
    speedup: 1
    bound: "launch"
    roof_share: 0.275632
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "100x10x50x10-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 50, 10], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=157x1x1 block=256x1x1 shared=0"
    time_us: 2.19602
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 2.41771
    speedup: 1.10095
    bound: "launch"
    roof_share: 0.228168
    basis: "final"
    ties: []
  - case: "100x10x50x10-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 50, 10], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=157x1x1 block=256x1x1 shared=0"
    time_us: 2.06384
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 2.13916
    speedup: 1.0365
    bound: "launch"
    roof_share: 0.242782
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "100x10x50x10-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 50, 10], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=79x1x1 block=256x1x1 shared=0"
    time_us: 2.06429
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 2.15005
    speedup: 1.04155
    bound: "launch"
    roof_share: 0.242729
    basis: "final"
    ties: []
  - case: "100x10x50x10-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 50, 10], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=391x1x1 block=1x128x1 shared=0"
    time_us: 2.06717
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 2.09314
    speedup: 1.01256
    bound: "launch"
    roof_share: 0.24239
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
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=391x1x1 block=1x128x1 shared=0"
    time_us: 1.76678
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.83085
    speedup: 1.03626
    bound: "launch"
    roof_share: 0.283602
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "100x10x50x10-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 50, 10], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=391x1x1 block=1x128x1 shared=0"
    time_us: 1.7711
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.82885
    speedup: 1.03261
    bound: "launch"
    roof_share: 0.282911
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "100x4x400x2-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 4, 400, 2], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=100x1x1 block=256x1x1 shared=0"
    time_us: 1.95939
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 2.15938
    speedup: 1.10207
    bound: "launch"
    roof_share: 0.255724
    basis: "final"
    ties: []
  - case: "100x4x400x2-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 4, 400, 2], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=100x1x1 block=256x1x1 shared=0"
    time_us: 1.87319
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.96524
    speedup: 1.04914
    bound: "launch"
    roof_share: 0.267492
    basis: "final"
    ties: []
  - case: "100x4x400x2-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 4, 400, 2], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=100x1x1 block=128x1x1 shared=0"
    time_us: 1.90706
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.97741
    speedup: 1.03689
    bound: "launch"
    roof_share: 0.26274
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "100x4x400x2-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 4, 400, 2], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=1250x1x1 block=1x128x1 shared=0"
    time_us: 1.93279
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.93279
    speedup: 1
    bound: "launch"
    roof_share: 0.259243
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
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=625x1x1 block=1x128x1 shared=0"
    time_us: 1.70281
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.75063
    speedup: 1.02808
    bound: "launch"
    roof_share: 0.294256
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
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=625x1x1 block=1x128x1 shared=0"
    time_us: 1.70444
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.75401
    speedup: 1.02909
    bound: "launch"
    roof_share: 0.293975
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
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=94x1x1 block=256x1x1 shared=0"
    time_us: 1.96858
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 2.13463
    speedup: 1.08435
    bound: "launch"
    roof_share: 0.25453
    basis: "final"
    ties: []
  - case: "100x5x20x30-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 5, 20, 30], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=94x1x1 block=256x1x1 shared=0"
    time_us: 1.90181
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.96287
    speedup: 1.0321
    bound: "launch"
    roof_share: 0.263466
    basis: "final"
    ties: []
  - case: "100x5x20x30-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 5, 20, 30], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=94x1x1 block=128x1x1 shared=0"
    time_us: 1.93306
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.97573
    speedup: 1.02207
    bound: "launch"
    roof_share: 0.259207
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "100x5x20x30-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 5, 20, 30], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=313x1x1 block=4x32x1 shared=0"
    time_us: 1.83792
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.83792
    speedup: 1
    bound: "launch"
    roof_share: 0.272625
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "100x5x20x30-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 5, 20, 30], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=313x1x1 block=4x32x1 shared=0"
    time_us: 1.66956
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.66956
    speedup: 1
    bound: "launch"
    roof_share: 0.300116
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "100x5x20x30-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 5, 20, 30], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=313x1x1 block=4x32x1 shared=0"
    time_us: 1.66881
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.66881
    speedup: 1
    bound: "launch"
    roof_share: 0.300251
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "30x10x5x10x2-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 10, 5, 10, 2], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=32x1x1 block=128x1x1 shared=0"
    time_us: 1.59881
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.6196
    speedup: 1.013
    bound: "launch"
    roof_share: 0.313397
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "30x10x5x10x2-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 10, 5, 10, 2], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=32x1x1 block=128x1x1 shared=0"
    time_us: 1.58169
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.58169
    speedup: 1
    bound: "launch"
    roof_share: 0.31679
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "30x10x5x10x2-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 10, 5, 10, 2], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=32x1x1 block=128x1x1 shared=0"
    time_us: 1.58844
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.58844
    speedup: 1
    bound: "launch"
    roof_share: 0.315444
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "30x10x5x10x2-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 10, 5, 10, 2], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=59x1x1 block=1x256x1 shared=0"
    time_us: 1.38694
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.42972
    speedup: 1.03084
    bound: "launch"
    roof_share: 0.361273
    basis: "final"
    ties: []
  - case: "30x10x5x10x2-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 10, 5, 10, 2], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=59x1x1 block=1x256x1 shared=0"
    time_us: 1.36319
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.40466
    speedup: 1.03042
    bound: "launch"
    roof_share: 0.367567
    basis: "final"
    ties: []
  - case: "30x10x5x10x2-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 10, 5, 10, 2], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=59x1x1 block=1x256x1 shared=0"
    time_us: 1.35881
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.39723
    speedup: 1.02827
    bound: "launch"
    roof_share: 0.36875
    basis: "final"
    ties: []
  - case: "30x5x20x5x4-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 5, 20, 5, 4], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=63x1x1 block=128x1x1 shared=0"
    time_us: 1.62319
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.68157
    speedup: 1.03597
    bound: "launch"
    roof_share: 0.30869
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "30x5x20x5x4-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 5, 20, 5, 4], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=63x1x1 block=128x1x1 shared=0"
    time_us: 1.62906
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.62906
    speedup: 1
    bound: "launch"
    roof_share: 0.307577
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
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=63x1x1 block=128x1x1 shared=0"
    time_us: 1.63031
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.63031
    speedup: 1
    bound: "launch"
    roof_share: 0.307341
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
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=59x1x1 block=1x256x1 shared=0"
    time_us: 1.42331
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.46969
    speedup: 1.03258
    bound: "launch"
    roof_share: 0.35204
    basis: "final"
    ties: []
  - case: "30x5x20x5x4-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 5, 20, 5, 4], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=59x1x1 block=1x256x1 shared=0"
    time_us: 1.41231
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.45864
    speedup: 1.0328
    bound: "launch"
    roof_share: 0.354782
    basis: "final"
    ties: []
  - case: "30x5x20x5x4-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 5, 20, 5, 4], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=59x1x1 block=1x256x1 shared=0"
    time_us: 1.41381
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.46051
    speedup: 1.03303
    bound: "launch"
    roof_share: 0.354405
    basis: "final"
    ties: []
  - case: "20x10x3x12x4-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 10, 3, 12, 4], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=23x1x1 block=128x1x1 shared=0"
    time_us: 1.55631
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.62854
    speedup: 1.04641
    bound: "launch"
    roof_share: 0.321955
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "20x10x3x12x4-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 10, 3, 12, 4], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=45x1x1 block=128x1x1 shared=0"
    time_us: 1.55856
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.55856
    speedup: 1
    bound: "launch"
    roof_share: 0.32149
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
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=45x1x1 block=128x1x1 shared=0"
    time_us: 1.55506
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.55506
    speedup: 1
    bound: "launch"
    roof_share: 0.322214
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
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=57x1x1 block=1x128x1 shared=0"
    time_us: 1.40106
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.40106
    speedup: 1
    bound: "launch"
    roof_share: 0.35763
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "20x10x3x12x4-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 10, 3, 12, 4], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=57x1x1 block=1x128x1 shared=0"
    time_us: 1.38356
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.38356
    speedup: 1
    bound: "launch"
    roof_share: 0.362154
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "20x10x3x12x4-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 10, 3, 12, 4], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=57x1x1 block=1x128x1 shared=0"
    time_us: 1.37556
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.37556
    speedup: 1
    bound: "launch"
    roof_share: 0.36426
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "20x5x10x5x10-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 5, 10, 5, 10], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=79x1x1 block=128x1x1 shared=0"
    time_us: 1.59031
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.63221
    speedup: 1.02634
    bound: "launch"
    roof_share: 0.315072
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
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=79x1x1 block=128x1x1 shared=0"
    time_us: 1.61606
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.61606
    speedup: 1
    bound: "launch"
    roof_share: 0.310051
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
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=79x1x1 block=128x1x1 shared=0"
    time_us: 1.61006
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.61006
    speedup: 1
    bound: "launch"
    roof_share: 0.311207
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
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=40x1x1 block=1x128x1 shared=0"
    time_us: 1.45781
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.47817
    speedup: 1.01397
    bound: "launch"
    roof_share: 0.343708
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "20x5x10x5x10-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 5, 10, 5, 10], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=40x1x1 block=1x128x1 shared=0"
    time_us: 1.44344
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.486
    speedup: 1.02949
    bound: "launch"
    roof_share: 0.347131
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "20x5x10x5x10-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 5, 10, 5, 10], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=40x1x1 block=1x128x1 shared=0"
    time_us: 1.44231
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.4851
    speedup: 1.02966
    bound: "launch"
    roof_share: 0.347402
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "40x2x3x2x5-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 2, 3, 2, 5], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=4x1x1 block=128x1x1 shared=0"
    time_us: 1.41956
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.47506
    speedup: 1.03909
    bound: "launch"
    roof_share: 0.35297
    basis: "final"
    ties: []
  - case: "40x2x3x2x5-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 2, 3, 2, 5], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=4x1x1 block=128x1x1 shared=0"
    time_us: 1.38331
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.38331
    speedup: 1
    bound: "launch"
    roof_share: 0.362219
    basis: "final"
    ties: []
  - case: "40x2x3x2x5-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 2, 3, 2, 5], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=4x1x1 block=128x1x1 shared=0"
    time_us: 1.38456
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.38456
    speedup: 1
    bound: "launch"
    roof_share: 0.361892
    basis: "final"
    ties: []
  - case: "40x2x3x2x5-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 2, 3, 2, 5], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=4x1x1 block=1x128x1 shared=0"
    time_us: 1.27406
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.30998
    speedup: 1.02819
    bound: "launch"
    roof_share: 0.393279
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
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=4x1x1 block=1x128x1 shared=0"
    time_us: 1.23681
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.26872
    speedup: 1.0258
    bound: "launch"
    roof_share: 0.405124
    basis: "final"
    ties: []
  - case: "40x2x3x2x5-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 2, 3, 2, 5], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=4x1x1 block=1x128x1 shared=0"
    time_us: 1.24044
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.27361
    speedup: 1.02674
    bound: "launch"
    roof_share: 0.40394
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "15x3x5x20x12-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [15, 3, 5, 20, 12], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=29x1x1 block=128x1x1 shared=0"
    time_us: 1.50619
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.62296
    speedup: 1.07753
    bound: "launch"
    roof_share: 0.332669
    basis: "final"
    ties: []
  - case: "15x3x5x20x12-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [15, 3, 5, 20, 12], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=57x1x1 block=128x1x1 shared=0"
    time_us: 1.60081
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.60081
    speedup: 1
    bound: "launch"
    roof_share: 0.313005
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "15x3x5x20x12-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [15, 3, 5, 20, 12], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=57x1x1 block=128x1x1 shared=0"
    time_us: 1.61206
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.61206
    speedup: 1
    bound: "launch"
    roof_share: 0.310821
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "15x3x5x20x12-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [15, 3, 5, 20, 12], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=36x1x1 block=1x128x1 shared=0"
    time_us: 1.47931
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.49711
    speedup: 1.01203
    bound: "launch"
    roof_share: 0.338713
    basis: "final"
    ties: []
  - case: "15x3x5x20x12-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [15, 3, 5, 20, 12], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=36x1x1 block=1x128x1 shared=0"
    time_us: 1.46019
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.48439
    speedup: 1.01657
    bound: "launch"
    roof_share: 0.343149
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "15x3x5x20x12-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [15, 3, 5, 20, 12], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=36x1x1 block=1x128x1 shared=0"
    time_us: 1.45956
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.48932
    speedup: 1.02039
    bound: "launch"
    roof_share: 0.343296
    basis: "final"
    ties: []
  - case: "12x12x4x2x10-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [12, 12, 4, 2, 10], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=8x1x1 block=128x1x1 shared=0"
    time_us: 1.38669
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.47474
    speedup: 1.0635
    bound: "launch"
    roof_share: 0.361338
    basis: "final"
    ties: []
  - case: "12x12x4x2x10-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [12, 12, 4, 2, 10], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=8x1x1 block=128x1x1 shared=0"
    time_us: 1.43356
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.45746
    speedup: 1.01667
    bound: "launch"
    roof_share: 0.349523
    basis: "final"
    ties: []
  - case: "12x12x4x2x10-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [12, 12, 4, 2, 10], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=15x1x1 block=128x1x1 shared=0"
    time_us: 1.45781
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.45781
    speedup: 1
    bound: "launch"
    roof_share: 0.343708
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "12x12x4x2x10-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [12, 12, 4, 2, 10], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=18x1x1 block=2x64x1 shared=0"
    time_us: 1.38931
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.43266
    speedup: 1.0312
    bound: "launch"
    roof_share: 0.360655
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
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=9x1x1 block=1x128x1 shared=0"
    time_us: 1.35431
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.40615
    speedup: 1.03827
    bound: "launch"
    roof_share: 0.369976
    basis: "final"
    ties: []
  - case: "12x12x4x2x10-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [12, 12, 4, 2, 10], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=9x1x1 block=1x128x1 shared=0"
    time_us: 1.35806
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.41199
    speedup: 1.03971
    bound: "launch"
    roof_share: 0.368954
    basis: "final"
    ties: []
  - case: "5x5x5x2x10-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [5, 5, 5, 2, 10], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=4x1x1 block=128x1x1 shared=0"
    time_us: 1.27594
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.36717
    speedup: 1.0715
    bound: "launch"
    roof_share: 0.392701
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "5x5x5x2x10-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [5, 5, 5, 2, 10], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=2x1x1 block=128x1x1 shared=0"
    time_us: 1.25869
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.29221
    speedup: 1.02663
    bound: "launch"
    roof_share: 0.398083
    basis: "final"
    ties: []
  - case: "5x5x5x2x10-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [5, 5, 5, 2, 10], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=2x1x1 block=128x1x1 shared=0"
    time_us: 1.27669
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.29428
    speedup: 1.01378
    bound: "launch"
    roof_share: 0.392471
    basis: "final"
    ties: []
  - case: "5x5x5x2x10-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [5, 5, 5, 2, 10], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=4x1x1 block=2x64x1 shared=0"
    time_us: 1.30031
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.34142
    speedup: 1.03162
    bound: "launch"
    roof_share: 0.38534
    basis: "final"
    ties: []
  - case: "5x5x5x2x10-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [5, 5, 5, 2, 10], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=4x1x1 block=2x64x1 shared=0"
    time_us: 1.27956
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.29374
    speedup: 1.01108
    bound: "launch"
    roof_share: 0.391589
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "5x5x5x2x10-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [5, 5, 5, 2, 10], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=4x1x1 block=2x64x1 shared=0"
    time_us: 1.26431
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.28871
    speedup: 1.0193
    bound: "launch"
    roof_share: 0.396312
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "2x4x8x2x4-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [2, 4, 8, 2, 4], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=2x1x1 block=128x1x1 shared=0"
    time_us: 1.10331
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.10331
    speedup: 1
    bound: "launch"
    roof_share: 0.454144
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "2x4x8x2x4-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [2, 4, 8, 2, 4], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=1x1x1 block=128x1x1 shared=0"
    time_us: 1.08644
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.08644
    speedup: 1
    bound: "launch"
    roof_share: 0.461198
    basis: "final"
    ties: []
  - case: "2x4x8x2x4-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [2, 4, 8, 2, 4], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=1x1x1 block=128x1x1 shared=0"
    time_us: 1.09206
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.09206
    speedup: 1
    bound: "launch"
    roof_share: 0.458822
    basis: "final"
    ties: []
  - case: "2x4x8x2x4-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [2, 4, 8, 2, 4], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=1x1x1 block=1x128x1 shared=0"
    time_us: 1.17781
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.17781
    speedup: 1
    bound: "launch"
    roof_share: 0.425418
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "2x4x8x2x4-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [2, 4, 8, 2, 4], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=1x1x1 block=1x128x1 shared=0"
    time_us: 1.12231
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.12231
    speedup: 1
    bound: "launch"
    roof_share: 0.446455
    basis: "final"
    ties: []
  - case: "2x4x8x2x4-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [2, 4, 8, 2, 4], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=1x1x1 block=1x128x1 shared=0"
    time_us: 1.12406
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.12406
    speedup: 1
    bound: "launch"
    roof_share: 0.44576
    basis: "final"
    ties: []
  - case: "100x10x10x5x10-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 10, 5, 10], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=157x1x1 block=256x1x1 shared=0"
    time_us: 2.19805
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 2.41851
    speedup: 1.1003
    bound: "launch"
    roof_share: 0.227957
    basis: "final"
    ties: []
  - case: "100x10x10x5x10-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 10, 5, 10], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=157x1x1 block=256x1x1 shared=0"
    time_us: 2.06499
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 2.13903
    speedup: 1.03585
    bound: "launch"
    roof_share: 0.242646
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "100x10x10x5x10-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 10, 5, 10], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=79x1x1 block=256x1x1 shared=0"
    time_us: 2.068
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 2.1565
    speedup: 1.0428
    bound: "launch"
    roof_share: 0.242293
    basis: "final"
    ties: []
  - case: "100x10x10x5x10-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 10, 5, 10], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=391x1x1 block=1x128x1 shared=0"
    time_us: 2.07159
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 2.09197
    speedup: 1.00984
    bound: "launch"
    roof_share: 0.241874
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
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=391x1x1 block=1x128x1 shared=0"
    time_us: 1.76177
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.82737
    speedup: 1.03723
    bound: "launch"
    roof_share: 0.284408
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "100x10x10x5x10-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 10, 5, 10], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=391x1x1 block=1x128x1 shared=0"
    time_us: 1.77089
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.82494
    speedup: 1.03053
    bound: "launch"
    roof_share: 0.282944
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "100x20x10x2x10-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 20, 10, 2, 10], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=125x1x1 block=256x1x1 shared=0"
    time_us: 2.06405
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 2.27897
    speedup: 1.10413
    bound: "launch"
    roof_share: 0.242757
    basis: "final"
    ties: []
  - case: "100x20x10x2x10-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 20, 10, 2, 10], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=125x1x1 block=256x1x1 shared=0"
    time_us: 1.94594
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 2.01575
    speedup: 1.03588
    bound: "launch"
    roof_share: 0.257492
    basis: "final"
    ties: []
  - case: "100x20x10x2x10-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 20, 10, 2, 10], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=125x1x1 block=128x1x1 shared=0"
    time_us: 1.98219
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 2.03851
    speedup: 1.02842
    bound: "launch"
    roof_share: 0.252783
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "100x20x10x2x10-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 20, 10, 2, 10], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=625x1x1 block=2x64x1 shared=0"
    time_us: 1.9775
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.9775
    speedup: 1
    bound: "launch"
    roof_share: 0.253382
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
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=313x1x1 block=1x128x1 shared=0"
    time_us: 1.67031
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.73702
    speedup: 1.03994
    bound: "launch"
    roof_share: 0.299981
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "100x20x10x2x10-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 20, 10, 2, 10], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=313x1x1 block=1x128x1 shared=0"
    time_us: 1.68081
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.73479
    speedup: 1.03211
    bound: "launch"
    roof_share: 0.298107
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "10x50x40x10x2-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [10, 50, 40, 10, 2], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=313x1x1 block=128x1x1 shared=0"
    time_us: 1.94861
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 2.14591
    speedup: 1.10125
    bound: "launch"
    roof_share: 0.257138
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "10x50x40x10x2-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [10, 50, 40, 10, 2], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=313x1x1 block=128x1x1 shared=0"
    time_us: 1.76881
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.87065
    speedup: 1.05757
    bound: "launch"
    roof_share: 0.283276
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "10x50x40x10x2-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [10, 50, 40, 10, 2], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=313x1x1 block=128x1x1 shared=0"
    time_us: 1.77919
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 1.87465
    speedup: 1.05366
    bound: "launch"
    roof_share: 0.281624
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
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=782x1x1 block=1x128x1 shared=0"
    time_us: 2.03718
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 2.07514
    speedup: 1.01863
    bound: "memory"
    roof_share: 0.250216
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
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=782x1x1 block=1x128x1 shared=0"
    time_us: 1.80697
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.91348
    speedup: 1.05894
    bound: "launch"
    roof_share: 0.277294
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 4, SPLIT: 1, APART: 0}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 2, SPLIT: 1, APART: 0}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 4, SPLIT: 1, APART: 0}}
  - case: "10x50x40x10x2-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [10, 50, 40, 10, 2], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 2, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=782x1x1 block=1x128x1 shared=0"
    time_us: 1.80674
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 1.92555
    speedup: 1.06576
    bound: "launch"
    roof_share: 0.277329
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 4, SPLIT: 1, APART: 0}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 2, SPLIT: 1, APART: 0}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 4, SPLIT: 1, APART: 0}}
  - case: "40x20x50x10x2-first-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 20, 50, 10, 2], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=625x1x1 block=128x1x1 shared=0"
    time_us: 2.51523
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 3.13809
    speedup: 1.24764
    bound: "memory"
    roof_share: 0.276968
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "40x20x50x10x2-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 20, 50, 10, 2], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=313x1x1 block=256x1x1 shared=0"
    time_us: 2.12826
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 2.35893
    speedup: 1.10839
    bound: "launch"
    roof_share: 0.235433
    basis: "final"
    ties: []
  - case: "40x20x50x10x2-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 20, 50, 10, 2], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=313x1x1 block=256x1x1 shared=0"
    time_us: 2.14322
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 2.35692
    speedup: 1.09971
    bound: "launch"
    roof_share: 0.233789
    basis: "final"
    ties: []
  - case: "40x20x50x10x2-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 20, 50, 10, 2], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 2, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=1563x1x1 block=1x128x1 shared=0"
    time_us: 2.62643
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 2.99211
    speedup: 1.13923
    bound: "memory"
    roof_share: 0.388159
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 4, SPLIT: 1, APART: 0}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 2, SPLIT: 1, APART: 0}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 4, SPLIT: 1, APART: 0}}
  - case: "40x20x50x10x2-last-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 20, 50, 10, 2], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 4, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=782x1x1 block=1x128x1 shared=0"
    time_us: 2.05942
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 2.86803
    speedup: 1.39264
    bound: "memory"
    roof_share: 0.247514
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 1, ROWS: 2, SPLIT: 1, APART: 0}}
  - case: "40x20x50x10x2-last-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 20, 50, 10, 2], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 4, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=782x1x1 block=1x128x1 shared=0"
    time_us: 2.05127
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 2.86721
    speedup: 1.39777
    bound: "memory"
    roof_share: 0.248498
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
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=313x1x1 block=128x1x1 shared=0"
    time_us: 2.28979
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 2.57722
    speedup: 1.12552
    bound: "memory"
    roof_share: 0.226322
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "60x10x50x10x2-first-fwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [60, 10, 50, 10, 2], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=157x1x1 block=256x1x1 shared=0"
    time_us: 2.06588
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 2.16595
    speedup: 1.04843
    bound: "launch"
    roof_share: 0.242541
    basis: "final"
    ties: []
  - case: "60x10x50x10x2-first-fwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [60, 10, 50, 10, 2], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}
    source: "4b6e6b9517cb6fb063dc1d1e592d4469"
    geometry: "logsumexp_column grid=313x1x1 block=256x1x1 shared=0"
    time_us: 2.09958
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 2.17485
    speedup: 1.03585
    bound: "launch"
    roof_share: 0.238649
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "60x10x50x10x2-last-fwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [60, 10, 50, 10, 2], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 2, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=1172x1x1 block=1x128x1 shared=0"
    time_us: 2.33651
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 2.51255
    speedup: 1.07534
    bound: "memory"
    roof_share: 0.327241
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
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=1172x1x1 block=1x128x1 shared=0"
    time_us: 1.92714
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 2.38767
    speedup: 1.23897
    bound: "launch"
    roof_share: 0.260003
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
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=1172x1x1 block=1x128x1 shared=0"
    time_us: 1.92589
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 2.37926
    speedup: 1.23541
    bound: "launch"
    roof_share: 0.260172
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=4x1x1 block=128x1x1 shared=0"
    time_us: 1.20756
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.22427
    speedup: 1.01383
    bound: "launch"
    roof_share: 0.414937
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "512-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: 512, dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=1x1x1 block=256x1x1 shared=0"
    time_us: 1.19494
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.24839
    speedup: 1.04473
    bound: "launch"
    roof_share: 0.419321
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=1x1x1 block=256x1x1 shared=0"
    time_us: 1.19206
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.25066
    speedup: 1.04916
    bound: "launch"
    roof_share: 0.420332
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=4x1x1 block=128x1x1 shared=0"
    time_us: 1.21131
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.24349
    speedup: 1.02657
    bound: "launch"
    roof_share: 0.413653
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "20x20-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 20], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=1x1x1 block=256x1x1 shared=0"
    time_us: 1.18106
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.24404
    speedup: 1.05333
    bound: "launch"
    roof_share: 0.424247
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "20x20-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 20], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=1x1x1 block=256x1x1 shared=0"
    time_us: 1.18531
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.24235
    speedup: 1.04812
    bound: "launch"
    roof_share: 0.422726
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=4x1x1 block=128x1x1 shared=0"
    time_us: 1.21581
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.23497
    speedup: 1.01576
    bound: "launch"
    roof_share: 0.412122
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=1x1x1 block=256x1x1 shared=0"
    time_us: 1.18731
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.26857
    speedup: 1.06844
    bound: "launch"
    roof_share: 0.422014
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=1x1x1 block=256x1x1 shared=0"
    time_us: 1.18756
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.26159
    speedup: 1.06233
    bound: "launch"
    roof_share: 0.421925
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "20x40-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 40], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=4x1x1 block=256x1x1 shared=0"
    time_us: 1.21069
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.27157
    speedup: 1.05029
    bound: "launch"
    roof_share: 0.413866
    basis: "final"
    ties: []
  - case: "20x40-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 40], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=4x1x1 block=128x1x1 shared=0"
    time_us: 1.22319
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.28129
    speedup: 1.0475
    bound: "launch"
    roof_share: 0.409637
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "20x40-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 40], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=4x1x1 block=128x1x1 shared=0"
    time_us: 1.22419
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.28154
    speedup: 1.04685
    bound: "launch"
    roof_share: 0.409302
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "20x40-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 40], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=4x1x1 block=256x1x1 shared=0"
    time_us: 1.22106
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.25729
    speedup: 1.02967
    bound: "launch"
    roof_share: 0.41035
    basis: "final"
    ties: []
  - case: "20x40-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 40], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=4x1x1 block=128x1x1 shared=0"
    time_us: 1.22006
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.26712
    speedup: 1.03857
    bound: "launch"
    roof_share: 0.410686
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=4x1x1 block=128x1x1 shared=0"
    time_us: 1.22156
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.26405
    speedup: 1.03478
    bound: "launch"
    roof_share: 0.410182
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=7x1x1 block=256x1x1 shared=0"
    time_us: 1.26781
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.30296
    speedup: 1.02772
    bound: "launch"
    roof_share: 0.395218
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=4x1x1 block=256x1x1 shared=0"
    time_us: 1.23456
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.31681
    speedup: 1.06662
    bound: "launch"
    roof_share: 0.405862
    basis: "final"
    ties: []
  - case: "20x80-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 80], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=4x1x1 block=256x1x1 shared=0"
    time_us: 1.22994
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.31389
    speedup: 1.06826
    bound: "launch"
    roof_share: 0.407389
    basis: "final"
    ties: []
  - case: "20x80-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 80], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=7x1x1 block=256x1x1 shared=0"
    time_us: 1.26706
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.30336
    speedup: 1.02865
    bound: "launch"
    roof_share: 0.395452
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=4x1x1 block=256x1x1 shared=0"
    time_us: 1.22231
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.28551
    speedup: 1.0517
    bound: "launch"
    roof_share: 0.40993
    basis: "final"
    ties: []
  - case: "20x80-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 80], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=4x1x1 block=256x1x1 shared=0"
    time_us: 1.22706
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.29496
    speedup: 1.05533
    bound: "launch"
    roof_share: 0.408343
    basis: "final"
    ties: []
  - case: "20x160-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 160], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=13x1x1 block=256x1x1 shared=0"
    time_us: 1.30331
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.31616
    speedup: 1.00986
    bound: "launch"
    roof_share: 0.384453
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=7x1x1 block=256x1x1 shared=0"
    time_us: 1.28106
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.34867
    speedup: 1.05277
    bound: "launch"
    roof_share: 0.39113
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=7x1x1 block=256x1x1 shared=0"
    time_us: 1.28194
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.34761
    speedup: 1.05123
    bound: "launch"
    roof_share: 0.390863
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=13x1x1 block=256x1x1 shared=0"
    time_us: 1.30206
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.31276
    speedup: 1.00821
    bound: "launch"
    roof_share: 0.384822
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=7x1x1 block=256x1x1 shared=0"
    time_us: 1.27381
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.31587
    speedup: 1.03302
    bound: "launch"
    roof_share: 0.393357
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=7x1x1 block=256x1x1 shared=0"
    time_us: 1.27806
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.32722
    speedup: 1.03847
    bound: "launch"
    roof_share: 0.392048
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=25x1x1 block=256x1x1 shared=0"
    time_us: 1.34056
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.35874
    speedup: 1.01356
    bound: "launch"
    roof_share: 0.37377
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
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=13x1x1 block=256x1x1 shared=0"
    time_us: 1.31844
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.37708
    speedup: 1.04448
    bound: "launch"
    roof_share: 0.380043
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "20x320-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 320], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=13x1x1 block=256x1x1 shared=0"
    time_us: 1.31456
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.37317
    speedup: 1.04459
    bound: "launch"
    roof_share: 0.381163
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=25x1x1 block=256x1x1 shared=0"
    time_us: 1.33394
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.35093
    speedup: 1.01274
    bound: "launch"
    roof_share: 0.375627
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=13x1x1 block=256x1x1 shared=0"
    time_us: 1.30831
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.34092
    speedup: 1.02493
    bound: "launch"
    roof_share: 0.382984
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=13x1x1 block=256x1x1 shared=0"
    time_us: 1.31494
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.34739
    speedup: 1.02468
    bound: "launch"
    roof_share: 0.381054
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=7x1x1 block=256x1x1 shared=0"
    time_us: 1.26706
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.29997
    speedup: 1.02597
    bound: "launch"
    roof_share: 0.395452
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=4x1x1 block=256x1x1 shared=0"
    time_us: 1.22731
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.30854
    speedup: 1.06618
    bound: "launch"
    roof_share: 0.40826
    basis: "final"
    ties: []
  - case: "40x40-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 40], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=4x1x1 block=256x1x1 shared=0"
    time_us: 1.23331
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.30968
    speedup: 1.06192
    bound: "launch"
    roof_share: 0.406274
    basis: "final"
    ties: []
  - case: "40x40-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 40], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=7x1x1 block=256x1x1 shared=0"
    time_us: 1.26306
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.29599
    speedup: 1.02607
    bound: "launch"
    roof_share: 0.396704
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=4x1x1 block=256x1x1 shared=0"
    time_us: 1.24244
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.29444
    speedup: 1.04186
    bound: "launch"
    roof_share: 0.40329
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "40x40-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 40], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=4x1x1 block=256x1x1 shared=0"
    time_us: 1.24106
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.29635
    speedup: 1.04455
    bound: "launch"
    roof_share: 0.403737
    basis: "final"
    ties: []
  - case: "40x80-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 80], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=13x1x1 block=256x1x1 shared=0"
    time_us: 1.29756
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.31785
    speedup: 1.01564
    bound: "launch"
    roof_share: 0.386157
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=7x1x1 block=256x1x1 shared=0"
    time_us: 1.27731
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.33838
    speedup: 1.04781
    bound: "launch"
    roof_share: 0.392279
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=7x1x1 block=256x1x1 shared=0"
    time_us: 1.27644
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.3461
    speedup: 1.05458
    bound: "launch"
    roof_share: 0.392548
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=7x1x1 block=256x1x1 shared=0"
    time_us: 1.29806
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.3155
    speedup: 1.01344
    bound: "launch"
    roof_share: 0.386008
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=7x1x1 block=256x1x1 shared=0"
    time_us: 1.27756
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.32803
    speedup: 1.0395
    bound: "launch"
    roof_share: 0.392202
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=7x1x1 block=256x1x1 shared=0"
    time_us: 1.28344
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.32672
    speedup: 1.03373
    bound: "launch"
    roof_share: 0.390407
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=25x1x1 block=256x1x1 shared=0"
    time_us: 1.33831
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.35378
    speedup: 1.01156
    bound: "launch"
    roof_share: 0.374399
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=13x1x1 block=256x1x1 shared=0"
    time_us: 1.32606
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.37686
    speedup: 1.03831
    bound: "launch"
    roof_share: 0.377857
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "40x160-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 160], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=13x1x1 block=256x1x1 shared=0"
    time_us: 1.31706
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.3732
    speedup: 1.04262
    bound: "launch"
    roof_share: 0.380439
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "40x160-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 160], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=25x1x1 block=256x1x1 shared=0"
    time_us: 1.33456
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.34683
    speedup: 1.00919
    bound: "launch"
    roof_share: 0.375451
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=13x1x1 block=256x1x1 shared=0"
    time_us: 1.31944
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.35212
    speedup: 1.02477
    bound: "launch"
    roof_share: 0.379755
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=13x1x1 block=256x1x1 shared=0"
    time_us: 1.31806
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.34557
    speedup: 1.02087
    bound: "launch"
    roof_share: 0.380151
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=13x1x1 block=256x1x1 shared=0"
    time_us: 1.30131
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.32113
    speedup: 1.01523
    bound: "launch"
    roof_share: 0.385044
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=7x1x1 block=256x1x1 shared=0"
    time_us: 1.27381
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.3387
    speedup: 1.05094
    bound: "launch"
    roof_share: 0.393357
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=7x1x1 block=256x1x1 shared=0"
    time_us: 1.27519
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.33613
    speedup: 1.04779
    bound: "launch"
    roof_share: 0.392932
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "80x40-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [80, 40], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=13x1x1 block=256x1x1 shared=0"
    time_us: 1.30031
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.30727
    speedup: 1.00535
    bound: "launch"
    roof_share: 0.38534
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "80x40-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [80, 40], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=7x1x1 block=256x1x1 shared=0"
    time_us: 1.28769
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.33015
    speedup: 1.03297
    bound: "launch"
    roof_share: 0.389118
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=7x1x1 block=256x1x1 shared=0"
    time_us: 1.28056
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.3243
    speedup: 1.03416
    bound: "launch"
    roof_share: 0.391283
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=40x1x1 block=256x1x1 shared=0"
    time_us: 1.40706
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.43588
    speedup: 1.02048
    bound: "launch"
    roof_share: 0.356105
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "80x250-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [80, 250], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=40x1x1 block=256x1x1 shared=0"
    time_us: 1.38956
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.48362
    speedup: 1.06769
    bound: "launch"
    roof_share: 0.36059
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "80x250-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [80, 250], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=20x1x1 block=512x1x1 shared=0"
    time_us: 1.36756
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.48264
    speedup: 1.08415
    bound: "launch"
    roof_share: 0.366391
    basis: "final"
    ties: []
  - case: "80x250-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [80, 250], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=40x1x1 block=512x1x1 shared=0"
    time_us: 1.39356
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.42973
    speedup: 1.02595
    bound: "launch"
    roof_share: 0.359555
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "80x250-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [80, 250], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=40x1x1 block=256x1x1 shared=0"
    time_us: 1.38294
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.46509
    speedup: 1.05941
    bound: "launch"
    roof_share: 0.362318
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "80x250-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [80, 250], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=40x1x1 block=256x1x1 shared=0"
    time_us: 1.38256
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.44825
    speedup: 1.04751
    bound: "launch"
    roof_share: 0.362416
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "30x300-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 300], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=18x1x1 block=256x1x1 shared=0"
    time_us: 1.35506
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.37585
    speedup: 1.01534
    bound: "launch"
    roof_share: 0.369771
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "30x300-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 300], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=9x1x1 block=256x1x1 shared=0"
    time_us: 1.33794
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.3905
    speedup: 1.03929
    bound: "launch"
    roof_share: 0.374504
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "30x300-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 300], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=18x1x1 block=256x1x1 shared=0"
    time_us: 1.33519
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.39171
    speedup: 1.04233
    bound: "launch"
    roof_share: 0.375275
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "30x300-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 300], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=18x1x1 block=256x1x1 shared=0"
    time_us: 1.34131
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.35274
    speedup: 1.00852
    bound: "launch"
    roof_share: 0.373561
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "30x300-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 300], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=9x1x1 block=256x1x1 shared=0"
    time_us: 1.31656
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.41599
    speedup: 1.07552
    bound: "launch"
    roof_share: 0.380584
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "30x300-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 300], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=18x1x1 block=256x1x1 shared=0"
    time_us: 1.33181
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.40398
    speedup: 1.05419
    bound: "launch"
    roof_share: 0.376226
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=18x1x1 block=512x1x1 shared=0"
    time_us: 1.39081
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.42049
    speedup: 1.02134
    bound: "launch"
    roof_share: 0.360266
    basis: "final"
    ties: []
  - case: "60x300-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [60, 300], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=18x1x1 block=512x1x1 shared=0"
    time_us: 1.36669
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.43511
    speedup: 1.05006
    bound: "launch"
    roof_share: 0.366626
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "60x300-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [60, 300], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=36x1x1 block=256x1x1 shared=0"
    time_us: 1.37856
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.42758
    speedup: 1.03556
    bound: "launch"
    roof_share: 0.363467
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "60x300-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [60, 300], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=36x1x1 block=512x1x1 shared=0"
    time_us: 1.38119
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.40897
    speedup: 1.02011
    bound: "launch"
    roof_share: 0.362777
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "60x300-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [60, 300], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=18x1x1 block=256x1x1 shared=0"
    time_us: 1.35881
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.4519
    speedup: 1.06851
    bound: "launch"
    roof_share: 0.36875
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=18x1x1 block=256x1x1 shared=0"
    time_us: 1.36181
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.44044
    speedup: 1.05774
    bound: "launch"
    roof_share: 0.367938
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=36x1x1 block=512x1x1 shared=0"
    time_us: 1.45319
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.48152
    speedup: 1.0195
    bound: "launch"
    roof_share: 0.344802
    basis: "final"
    ties: []
  - case: "120x300-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [120, 300], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=36x1x1 block=256x1x1 shared=0"
    time_us: 1.42881
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.46574
    speedup: 1.02585
    bound: "launch"
    roof_share: 0.350685
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "120x300-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [120, 300], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=36x1x1 block=256x1x1 shared=0"
    time_us: 1.43081
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.46479
    speedup: 1.02375
    bound: "launch"
    roof_share: 0.350194
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "120x300-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [120, 300], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=141x1x1 block=256x1x1 shared=0"
    time_us: 1.44306
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.47836
    speedup: 1.02446
    bound: "launch"
    roof_share: 0.347222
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=36x1x1 block=512x1x1 shared=0"
    time_us: 1.40956
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.49686
    speedup: 1.06193
    bound: "launch"
    roof_share: 0.355474
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "120x300-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [120, 300], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=18x1x1 block=512x1x1 shared=0"
    time_us: 1.39769
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.48572
    speedup: 1.06298
    bound: "launch"
    roof_share: 0.358494
    basis: "final"
    ties: []
  - case: "240x300-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [240, 300], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=71x1x1 block=256x1x1 shared=0"
    time_us: 1.58231
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.58231
    speedup: 1
    bound: "launch"
    roof_share: 0.316665
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "240x300-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [240, 300], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=36x1x1 block=512x1x1 shared=0"
    time_us: 1.46344
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.51945
    speedup: 1.03827
    bound: "launch"
    roof_share: 0.342387
    basis: "final"
    ties: []
  - case: "240x300-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [240, 300], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=71x1x1 block=256x1x1 shared=0"
    time_us: 1.47931
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.51356
    speedup: 1.02315
    bound: "launch"
    roof_share: 0.338713
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "240x300-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [240, 300], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=282x1x1 block=256x1x1 shared=0"
    time_us: 1.55681
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.57394
    speedup: 1.011
    bound: "launch"
    roof_share: 0.321852
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "240x300-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [240, 300], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 8}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=141x1x1 block=128x1x1 shared=0"
    time_us: 1.47206
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.55525
    speedup: 1.05651
    bound: "launch"
    roof_share: 0.340381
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=141x1x1 block=128x1x1 shared=0"
    time_us: 1.46956
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.54719
    speedup: 1.05282
    bound: "launch"
    roof_share: 0.34096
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=20x1x1 block=512x1x1 shared=0"
    time_us: 1.39631
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.42764
    speedup: 1.02244
    bound: "launch"
    roof_share: 0.358847
    basis: "final"
    ties: []
  - case: "100x200-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=20x1x1 block=512x1x1 shared=0"
    time_us: 1.36831
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.42537
    speedup: 1.0417
    bound: "launch"
    roof_share: 0.36619
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "100x200-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=20x1x1 block=256x1x1 shared=0"
    time_us: 1.38044
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.42419
    speedup: 1.03169
    bound: "launch"
    roof_share: 0.362974
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "100x200-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=79x1x1 block=256x1x1 shared=0"
    time_us: 1.40706
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.41787
    speedup: 1.00768
    bound: "launch"
    roof_share: 0.356105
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
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=20x1x1 block=256x1x1 shared=0"
    time_us: 1.37306
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.39567
    speedup: 1.01646
    bound: "launch"
    roof_share: 0.364923
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "100x200-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=20x1x1 block=256x1x1 shared=0"
    time_us: 1.37531
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.40501
    speedup: 1.02159
    bound: "launch"
    roof_share: 0.364326
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "300x400-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [300, 400], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=59x1x1 block=512x1x1 shared=0"
    time_us: 1.68606
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.71731
    speedup: 1.01853
    bound: "launch"
    roof_share: 0.297179
    basis: "final"
    ties: []
  - case: "300x400-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [300, 400], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=59x1x1 block=512x1x1 shared=0"
    time_us: 1.54481
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.58745
    speedup: 1.0276
    bound: "launch"
    roof_share: 0.324352
    basis: "final"
    ties: []
  - case: "300x400-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [300, 400], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=59x1x1 block=512x1x1 shared=0"
    time_us: 1.54606
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.58628
    speedup: 1.02601
    bound: "launch"
    roof_share: 0.324089
    basis: "final"
    ties: []
  - case: "300x400-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [300, 400], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 8}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=469x1x1 block=128x1x1 shared=0"
    time_us: 1.66381
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.69505
    speedup: 1.01878
    bound: "launch"
    roof_share: 0.301153
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "300x400-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [300, 400], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=59x1x1 block=512x1x1 shared=0"
    time_us: 1.52481
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.56544
    speedup: 1.02665
    bound: "launch"
    roof_share: 0.328606
    basis: "final"
    ties: []
  - case: "300x400-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [300, 400], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=59x1x1 block=512x1x1 shared=0"
    time_us: 1.52506
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.56743
    speedup: 1.02778
    bound: "launch"
    roof_share: 0.328552
    basis: "final"
    ties: []
  - case: "900x1000-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [900, 1000], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=1758x1x1 block=128x1x1 shared=0"
    time_us: 3.33106
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 3.33028
    speedup: 0.999766
    bound: "memory"
    roof_share: 0.459586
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=879x1x1 block=128x1x1 shared=0"
    time_us: 2.41046
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.40502
    speedup: 0.997746
    bound: "memory"
    roof_share: 0.317555
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "900x1000-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [900, 1000], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=879x1x1 block=128x1x1 shared=0"
    time_us: 2.41789
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.40527
    speedup: 0.994783
    bound: "memory"
    roof_share: 0.31658
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "900x1000-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [900, 1000], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=879x1x1 block=256x1x1 shared=0"
    time_us: 3.13094
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 3.13094
    speedup: 1
    bound: "memory"
    roof_share: 0.488906
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "900x1000-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [900, 1000], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=440x1x1 block=256x1x1 shared=0"
    time_us: 2.29811
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.29811
    speedup: 1
    bound: "memory"
    roof_share: 0.333042
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "900x1000-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [900, 1000], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=440x1x1 block=256x1x1 shared=0"
    time_us: 2.29491
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.29491
    speedup: 1
    bound: "memory"
    roof_share: 0.333506
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "1000x500-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [1000, 500], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=977x1x1 block=128x1x1 shared=0"
    time_us: 2.49981
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.50431
    speedup: 1.0018
    bound: "memory"
    roof_share: 0.340189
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=123x1x1 block=512x1x1 shared=0"
    time_us: 2.02722
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.06473
    speedup: 1.0185
    bound: "launch"
    roof_share: 0.247168
    basis: "final"
    ties: []
  - case: "1000x500-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [1000, 500], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=123x1x1 block=512x1x1 shared=0"
    time_us: 2.02823
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.06353
    speedup: 1.0174
    bound: "launch"
    roof_share: 0.247044
    basis: "final"
    ties: []
  - case: "1000x500-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [1000, 500], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=489x1x1 block=256x1x1 shared=0"
    time_us: 2.39919
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.39919
    speedup: 1
    bound: "memory"
    roof_share: 0.354811
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "1000x500-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [1000, 500], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=489x1x1 block=256x1x1 shared=0"
    time_us: 1.90226
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.99679
    speedup: 1.04969
    bound: "launch"
    roof_share: 0.263403
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "1000x500-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [1000, 500], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=489x1x1 block=256x1x1 shared=0"
    time_us: 1.90142
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.99002
    speedup: 1.0466
    bound: "launch"
    roof_share: 0.26352
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "40x50x30-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 50, 30], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=59x1x1 block=256x1x1 shared=0"
    time_us: 1.56406
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.56406
    speedup: 1
    bound: "launch"
    roof_share: 0.32036
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "40x50x30-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 50, 30], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=59x1x1 block=256x1x1 shared=0"
    time_us: 1.47406
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.51537
    speedup: 1.02802
    bound: "launch"
    roof_share: 0.339919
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=59x1x1 block=256x1x1 shared=0"
    time_us: 1.47606
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.51185
    speedup: 1.02425
    bound: "launch"
    roof_share: 0.339459
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "40x50x30-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 50, 30], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 8}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=235x1x1 block=128x1x1 shared=0"
    time_us: 1.54894
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.57506
    speedup: 1.01686
    bound: "launch"
    roof_share: 0.323488
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "40x50x30-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 50, 30], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=59x1x1 block=512x1x1 shared=0"
    time_us: 1.45756
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.56093
    speedup: 1.07092
    bound: "launch"
    roof_share: 0.343767
    basis: "final"
    ties: []
  - case: "40x50x30-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 50, 30], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=59x1x1 block=512x1x1 shared=0"
    time_us: 1.45831
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.54312
    speedup: 1.05815
    bound: "launch"
    roof_share: 0.343591
    basis: "final"
    ties: []
  - case: "30x50x10-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 50, 10], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=15x1x1 block=512x1x1 shared=0"
    time_us: 1.38931
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.41642
    speedup: 1.01951
    bound: "launch"
    roof_share: 0.360655
    basis: "final"
    ties: []
  - case: "30x50x10-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 50, 10], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=15x1x1 block=256x1x1 shared=0"
    time_us: 1.35831
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.41058
    speedup: 1.03848
    bound: "launch"
    roof_share: 0.368886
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=15x1x1 block=256x1x1 shared=0"
    time_us: 1.36044
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.40738
    speedup: 1.03451
    bound: "launch"
    roof_share: 0.36831
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "30x50x10-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 50, 10], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=30x1x1 block=512x1x1 shared=0"
    time_us: 1.42231
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.44713
    speedup: 1.01745
    bound: "launch"
    roof_share: 0.352287
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "30x50x10-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 50, 10], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=15x1x1 block=512x1x1 shared=0"
    time_us: 1.37094
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.46121
    speedup: 1.06585
    bound: "launch"
    roof_share: 0.365489
    basis: "final"
    ties: []
  - case: "30x50x10-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 50, 10], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=15x1x1 block=512x1x1 shared=0"
    time_us: 1.37156
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.44473
    speedup: 1.05335
    bound: "launch"
    roof_share: 0.365322
    basis: "final"
    ties: []
  - case: "50x40x50-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 40, 50], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=196x1x1 block=256x1x1 shared=0"
    time_us: 1.64306
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.67655
    speedup: 1.02038
    bound: "launch"
    roof_share: 0.304956
    basis: "final"
    ties: []
  - case: "50x40x50-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 40, 50], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 8}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=196x1x1 block=128x1x1 shared=0"
    time_us: 1.53881
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.56832
    speedup: 1.01918
    bound: "launch"
    roof_share: 0.325616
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=196x1x1 block=128x1x1 shared=0"
    time_us: 1.53569
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.56628
    speedup: 1.01992
    bound: "launch"
    roof_share: 0.326279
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=391x1x1 block=128x1x1 shared=0"
    time_us: 1.63931
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.70079
    speedup: 1.0375
    bound: "launch"
    roof_share: 0.305654
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "50x40x50-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 40, 50], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=196x1x1 block=256x1x1 shared=0"
    time_us: 1.50581
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.60136
    speedup: 1.06345
    bound: "launch"
    roof_share: 0.332752
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "50x40x50-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 40, 50], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=196x1x1 block=256x1x1 shared=0"
    time_us: 1.50381
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.58898
    speedup: 1.05663
    bound: "launch"
    roof_share: 0.333195
    basis: "final"
    ties: []
  - case: "40x60x10-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 60, 10], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=47x1x1 block=256x1x1 shared=0"
    time_us: 1.43381
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.44027
    speedup: 1.0045
    bound: "launch"
    roof_share: 0.349462
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "40x60x10-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 60, 10], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=24x1x1 block=256x1x1 shared=0"
    time_us: 1.39631
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.45637
    speedup: 1.04301
    bound: "launch"
    roof_share: 0.358847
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=24x1x1 block=256x1x1 shared=0"
    time_us: 1.39756
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.45745
    speedup: 1.04285
    bound: "launch"
    roof_share: 0.358526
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=47x1x1 block=256x1x1 shared=0"
    time_us: 1.44531
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.46775
    speedup: 1.01552
    bound: "launch"
    roof_share: 0.346681
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "40x60x10-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 60, 10], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=47x1x1 block=256x1x1 shared=0"
    time_us: 1.42656
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.50315
    speedup: 1.05369
    bound: "launch"
    roof_share: 0.351238
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "40x60x10-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 60, 10], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=24x1x1 block=512x1x1 shared=0"
    time_us: 1.41806
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.48592
    speedup: 1.04785
    bound: "launch"
    roof_share: 0.353343
    basis: "final"
    ties: []
  - case: "50x30x5-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 30, 5], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=15x1x1 block=256x1x1 shared=0"
    time_us: 1.33669
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.36453
    speedup: 1.02083
    bound: "launch"
    roof_share: 0.374854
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=15x1x1 block=256x1x1 shared=0"
    time_us: 1.32606
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.34057
    speedup: 1.01094
    bound: "launch"
    roof_share: 0.377857
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "50x30x5-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 30, 5], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=15x1x1 block=256x1x1 shared=0"
    time_us: 1.32456
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.33648
    speedup: 1.009
    bound: "launch"
    roof_share: 0.378285
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "50x30x5-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 30, 5], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=15x1x1 block=512x1x1 shared=0"
    time_us: 1.36869
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.39651
    speedup: 1.02033
    bound: "launch"
    roof_share: 0.36609
    basis: "final"
    ties: []
  - case: "50x30x5-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 30, 5], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 8}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=15x1x1 block=128x1x1 shared=0"
    time_us: 1.38131
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.37213
    speedup: 0.993352
    bound: "launch"
    roof_share: 0.362744
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "50x30x5-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 30, 5], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 8}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=15x1x1 block=128x1x1 shared=0"
    time_us: 1.37819
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.36278
    speedup: 0.988824
    bound: "launch"
    roof_share: 0.363566
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "100x200x10-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200, 10], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=391x1x1 block=128x1x1 shared=0"
    time_us: 1.85236
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.84172
    speedup: 0.994256
    bound: "launch"
    roof_share: 0.2705
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "100x200x10-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200, 10], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=196x1x1 block=128x1x1 shared=0"
    time_us: 1.72006
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.73221
    speedup: 1.00706
    bound: "launch"
    roof_share: 0.291305
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "100x200x10-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200, 10], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=196x1x1 block=128x1x1 shared=0"
    time_us: 1.71994
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.73719
    speedup: 1.01003
    bound: "launch"
    roof_share: 0.291326
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "100x200x10-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200, 10], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 8}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=782x1x1 block=128x1x1 shared=0"
    time_us: 1.90561
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.95772
    speedup: 1.02734
    bound: "launch"
    roof_share: 0.262941
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "100x200x10-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200, 10], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=391x1x1 block=256x1x1 shared=0"
    time_us: 1.68206
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.79862
    speedup: 1.0693
    bound: "launch"
    roof_share: 0.297886
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "100x200x10-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200, 10], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=391x1x1 block=256x1x1 shared=0"
    time_us: 1.67694
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.7828
    speedup: 1.06313
    bound: "launch"
    roof_share: 0.298796
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "100x200x20-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200, 20], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=782x1x1 block=128x1x1 shared=0"
    time_us: 2.22323
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.21721
    speedup: 0.997293
    bound: "memory"
    roof_share: 0.30876
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "100x200x20-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200, 20], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=391x1x1 block=128x1x1 shared=0"
    time_us: 1.88949
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.88486
    speedup: 0.997552
    bound: "launch"
    roof_share: 0.265184
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "100x200x20-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200, 20], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=391x1x1 block=128x1x1 shared=0"
    time_us: 1.89687
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.88221
    speedup: 0.992273
    bound: "launch"
    roof_share: 0.264152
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=782x1x1 block=128x1x1 shared=0"
    time_us: 2.27258
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.25354
    speedup: 0.991622
    bound: "memory"
    roof_share: 0.314018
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=782x1x1 block=128x1x1 shared=0"
    time_us: 1.88667
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.98808
    speedup: 1.05375
    bound: "launch"
    roof_share: 0.265581
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "100x200x20-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 200, 20], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=391x1x1 block=256x1x1 shared=0"
    time_us: 1.86885
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.97047
    speedup: 1.05437
    bound: "launch"
    roof_share: 0.268112
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "100x100x50-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 100, 50], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=489x1x1 block=256x1x1 shared=0"
    time_us: 2.45481
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.45481
    speedup: 1
    bound: "memory"
    roof_share: 0.34954
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "100x100x50-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 100, 50], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=489x1x1 block=128x1x1 shared=0"
    time_us: 1.96813
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.96675
    speedup: 0.999298
    bound: "launch"
    roof_share: 0.254588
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=489x1x1 block=128x1x1 shared=0"
    time_us: 1.97236
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.96708
    speedup: 0.997323
    bound: "launch"
    roof_share: 0.254042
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=977x1x1 block=128x1x1 shared=0"
    time_us: 2.51257
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.50407
    speedup: 0.996619
    bound: "memory"
    roof_share: 0.344887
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=977x1x1 block=128x1x1 shared=0"
    time_us: 2.05441
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.05305
    speedup: 0.999338
    bound: "launch"
    roof_share: 0.243896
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=977x1x1 block=128x1x1 shared=0"
    time_us: 2.05174
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.03682
    speedup: 0.992729
    bound: "launch"
    roof_share: 0.244213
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=79x1x1 block=256x1x1 shared=0"
    time_us: 1.60719
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.60719
    speedup: 1
    bound: "launch"
    roof_share: 0.311764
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=40x1x1 block=512x1x1 shared=0"
    time_us: 1.48206
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.53166
    speedup: 1.03347
    bound: "launch"
    roof_share: 0.338085
    basis: "final"
    ties: []
  - case: "200x20x20-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [200, 20, 20], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=40x1x1 block=512x1x1 shared=0"
    time_us: 1.48944
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.52879
    speedup: 1.02642
    bound: "launch"
    roof_share: 0.336411
    basis: "final"
    ties: []
  - case: "200x20x20-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [200, 20, 20], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 8}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=313x1x1 block=128x1x1 shared=0"
    time_us: 1.60931
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.63078
    speedup: 1.01334
    bound: "launch"
    roof_share: 0.311352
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=313x1x1 block=128x1x1 shared=0"
    time_us: 1.49931
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.57999
    speedup: 1.05381
    bound: "launch"
    roof_share: 0.334195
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=313x1x1 block=128x1x1 shared=0"
    time_us: 1.50406
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.56876
    speedup: 1.04302
    bound: "launch"
    roof_share: 0.333139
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=59x1x1 block=512x1x1 shared=0"
    time_us: 1.68556
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.72595
    speedup: 1.02396
    bound: "launch"
    roof_share: 0.297267
    basis: "final"
    ties: []
  - case: "200x300x2-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [200, 300, 2], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=59x1x1 block=512x1x1 shared=0"
    time_us: 1.55581
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.59186
    speedup: 1.02317
    bound: "launch"
    roof_share: 0.322058
    basis: "final"
    ties: []
  - case: "200x300x2-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [200, 300, 2], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=59x1x1 block=512x1x1 shared=0"
    time_us: 1.55531
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.59303
    speedup: 1.02425
    bound: "launch"
    roof_share: 0.322162
    basis: "final"
    ties: []
  - case: "200x300x2-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [200, 300, 2], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 8}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=469x1x1 block=128x1x1 shared=0"
    time_us: 1.8605
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.92291
    speedup: 1.03354
    bound: "launch"
    roof_share: 0.269316
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "200x300x2-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [200, 300, 2], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=469x1x1 block=128x1x1 shared=0"
    time_us: 1.63531
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.67756
    speedup: 1.02583
    bound: "launch"
    roof_share: 0.306402
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "200x300x2-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [200, 300, 2], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=235x1x1 block=256x1x1 shared=0"
    time_us: 1.62831
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.68166
    speedup: 1.03277
    bound: "launch"
    roof_share: 0.307719
    basis: "final"
    ties: []
  - case: "300x30x30-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [300, 30, 30], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=528x1x1 block=128x1x1 shared=0"
    time_us: 2.02662
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.01465
    speedup: 0.994094
    bound: "launch"
    roof_share: 0.24724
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=66x1x1 block=512x1x1 shared=0"
    time_us: 1.81959
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.87986
    speedup: 1.03312
    bound: "launch"
    roof_share: 0.275371
    basis: "final"
    ties: []
  - case: "300x30x30-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [300, 30, 30], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=66x1x1 block=512x1x1 shared=0"
    time_us: 1.81091
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.88596
    speedup: 1.04144
    bound: "launch"
    roof_share: 0.276692
    basis: "final"
    ties: []
  - case: "300x30x30-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [300, 30, 30], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=528x1x1 block=256x1x1 shared=0"
    time_us: 1.97731
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.04258
    speedup: 1.03301
    bound: "launch"
    roof_share: 0.253406
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "300x30x30-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [300, 30, 30], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=264x1x1 block=512x1x1 shared=0"
    time_us: 1.76648
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.88261
    speedup: 1.06574
    bound: "launch"
    roof_share: 0.283651
    basis: "final"
    ties: []
  - case: "300x30x30-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [300, 30, 30], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=528x1x1 block=256x1x1 shared=0"
    time_us: 1.78135
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.87156
    speedup: 1.05064
    bound: "launch"
    roof_share: 0.281283
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "50x10x5x20-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 10, 5, 20], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 8}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=196x1x1 block=128x1x1 shared=0"
    time_us: 1.51369
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.52059
    speedup: 1.00456
    bound: "launch"
    roof_share: 0.331021
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "50x10x5x20-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 10, 5, 20], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=49x1x1 block=256x1x1 shared=0"
    time_us: 1.46331
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.49415
    speedup: 1.02107
    bound: "launch"
    roof_share: 0.342417
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "50x10x5x20-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 10, 5, 20], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=49x1x1 block=256x1x1 shared=0"
    time_us: 1.46531
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.49569
    speedup: 1.02073
    bound: "launch"
    roof_share: 0.341949
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "50x10x5x20-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 10, 5, 20], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=391x1x1 block=128x1x1 shared=0"
    time_us: 1.52081
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.52822
    speedup: 1.00487
    bound: "launch"
    roof_share: 0.32947
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "50x10x5x20-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 10, 5, 20], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=196x1x1 block=128x1x1 shared=0"
    time_us: 1.45706
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.54167
    speedup: 1.05806
    bound: "launch"
    roof_share: 0.343885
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=196x1x1 block=128x1x1 shared=0"
    time_us: 1.45381
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.526
    speedup: 1.04965
    bound: "launch"
    roof_share: 0.344654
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=59x1x1 block=256x1x1 shared=0"
    time_us: 1.45506
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.46975
    speedup: 1.01009
    bound: "launch"
    roof_share: 0.344358
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "50x30x5x4-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 30, 5, 4], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=30x1x1 block=512x1x1 shared=0"
    time_us: 1.41806
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.46445
    speedup: 1.03271
    bound: "launch"
    roof_share: 0.353343
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "50x30x5x4-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 30, 5, 4], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=30x1x1 block=256x1x1 shared=0"
    time_us: 1.41881
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.46376
    speedup: 1.03168
    bound: "launch"
    roof_share: 0.353156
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=59x1x1 block=256x1x1 shared=0"
    time_us: 1.47694
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.48005
    speedup: 1.00211
    bound: "launch"
    roof_share: 0.339258
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "50x30x5x4-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [50, 30, 5, 4], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 8}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=59x1x1 block=128x1x1 shared=0"
    time_us: 1.46256
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.49207
    speedup: 1.02017
    bound: "launch"
    roof_share: 0.342592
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=59x1x1 block=128x1x1 shared=0"
    time_us: 1.45831
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.48806
    speedup: 1.0204
    bound: "launch"
    roof_share: 0.343591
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=59x1x1 block=256x1x1 shared=0"
    time_us: 1.40906
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.44151
    speedup: 1.02303
    bound: "launch"
    roof_share: 0.3556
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=30x1x1 block=256x1x1 shared=0"
    time_us: 1.40431
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.44697
    speedup: 1.03037
    bound: "launch"
    roof_share: 0.356803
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=30x1x1 block=256x1x1 shared=0"
    time_us: 1.38731
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.43997
    speedup: 1.03796
    bound: "launch"
    roof_share: 0.361175
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "5x100x10x3-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [5, 100, 10, 3], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=59x1x1 block=256x1x1 shared=0"
    time_us: 1.44281
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.45555
    speedup: 1.00882
    bound: "launch"
    roof_share: 0.347282
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "5x100x10x3-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [5, 100, 10, 3], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=59x1x1 block=128x1x1 shared=0"
    time_us: 1.43806
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.52669
    speedup: 1.06163
    bound: "launch"
    roof_share: 0.348429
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=59x1x1 block=128x1x1 shared=0"
    time_us: 1.43831
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.52092
    speedup: 1.05743
    bound: "launch"
    roof_share: 0.348368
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=40x1x1 block=256x1x1 shared=0"
    time_us: 1.38681
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.40433
    speedup: 1.01263
    bound: "launch"
    roof_share: 0.361305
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=20x1x1 block=256x1x1 shared=0"
    time_us: 1.35356
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.40469
    speedup: 1.03778
    bound: "launch"
    roof_share: 0.370181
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=20x1x1 block=256x1x1 shared=0"
    time_us: 1.35881
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.40998
    speedup: 1.03766
    bound: "launch"
    roof_share: 0.36875
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "10x20x10x5-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [10, 20, 10, 5], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=20x1x1 block=512x1x1 shared=0"
    time_us: 1.39406
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.42725
    speedup: 1.02381
    bound: "launch"
    roof_share: 0.359426
    basis: "final"
    ties: []
  - case: "10x20x10x5-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [10, 20, 10, 5], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 8}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=20x1x1 block=128x1x1 shared=0"
    time_us: 1.40856
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.49399
    speedup: 1.06065
    bound: "launch"
    roof_share: 0.355726
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "10x20x10x5-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [10, 20, 10, 5], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 8}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=20x1x1 block=128x1x1 shared=0"
    time_us: 1.39881
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.49149
    speedup: 1.06625
    bound: "launch"
    roof_share: 0.358206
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=59x1x1 block=256x1x1 shared=0"
    time_us: 1.40656
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.43586
    speedup: 1.02083
    bound: "launch"
    roof_share: 0.356232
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=30x1x1 block=256x1x1 shared=0"
    time_us: 1.37006
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.50451
    speedup: 1.09813
    bound: "launch"
    roof_share: 0.365722
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "20x30x5x5-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 30, 5, 5], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=15x1x1 block=256x1x1 shared=0"
    time_us: 1.37331
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.50651
    speedup: 1.09699
    bound: "launch"
    roof_share: 0.364857
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "20x30x5x5-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 30, 5, 5], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=59x1x1 block=256x1x1 shared=0"
    time_us: 1.43506
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.45138
    speedup: 1.01137
    bound: "launch"
    roof_share: 0.349157
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "20x30x5x5-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 30, 5, 5], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=59x1x1 block=128x1x1 shared=0"
    time_us: 1.42231
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.51501
    speedup: 1.06518
    bound: "launch"
    roof_share: 0.352287
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "20x30x5x5-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 30, 5, 5], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 8}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=30x1x1 block=128x1x1 shared=0"
    time_us: 1.43981
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.50818
    speedup: 1.04748
    bound: "launch"
    roof_share: 0.348005
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "20x5x10x10-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 5, 10, 10], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=20x1x1 block=256x1x1 shared=0"
    time_us: 1.36669
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.38374
    speedup: 1.01248
    bound: "launch"
    roof_share: 0.366626
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "20x5x10x10-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 5, 10, 10], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=10x1x1 block=256x1x1 shared=0"
    time_us: 1.33819
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.39627
    speedup: 1.0434
    bound: "launch"
    roof_share: 0.374434
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "20x5x10x10-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 5, 10, 10], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=20x1x1 block=256x1x1 shared=0"
    time_us: 1.34856
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.39723
    speedup: 1.03609
    bound: "launch"
    roof_share: 0.371553
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "20x5x10x10-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 5, 10, 10], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=20x1x1 block=256x1x1 shared=0"
    time_us: 1.39281
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.41504
    speedup: 1.01596
    bound: "launch"
    roof_share: 0.359749
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "20x5x10x10-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 5, 10, 10], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=10x1x1 block=512x1x1 shared=0"
    time_us: 1.34831
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.44496
    speedup: 1.07168
    bound: "launch"
    roof_share: 0.371622
    basis: "final"
    ties: []
  - case: "20x5x10x10-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 5, 10, 10], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=10x1x1 block=512x1x1 shared=0"
    time_us: 1.34744
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.4268
    speedup: 1.0589
    bound: "launch"
    roof_share: 0.371863
    basis: "final"
    ties: []
  - case: "30x10x5x10-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 10, 5, 10], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=30x1x1 block=256x1x1 shared=0"
    time_us: 1.40581
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.41678
    speedup: 1.0078
    bound: "launch"
    roof_share: 0.356422
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "30x10x5x10-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 10, 5, 10], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=15x1x1 block=256x1x1 shared=0"
    time_us: 1.35481
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.41043
    speedup: 1.04105
    bound: "launch"
    roof_share: 0.369839
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "30x10x5x10-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 10, 5, 10], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=15x1x1 block=256x1x1 shared=0"
    time_us: 1.35956
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.40675
    speedup: 1.03471
    bound: "launch"
    roof_share: 0.368547
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "30x10x5x10-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 10, 5, 10], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=15x1x1 block=512x1x1 shared=0"
    time_us: 1.40119
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.43735
    speedup: 1.02581
    bound: "launch"
    roof_share: 0.357598
    basis: "final"
    ties: []
  - case: "30x10x5x10-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 10, 5, 10], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=15x1x1 block=512x1x1 shared=0"
    time_us: 1.37081
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.46074
    speedup: 1.0656
    bound: "launch"
    roof_share: 0.365522
    basis: "final"
    ties: []
  - case: "30x10x5x10-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 10, 5, 10], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=15x1x1 block=512x1x1 shared=0"
    time_us: 1.37094
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.44534
    speedup: 1.05427
    bound: "launch"
    roof_share: 0.365489
    basis: "final"
    ties: []
  - case: "10x2x10x2-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [10, 2, 10, 2], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=4x1x1 block=128x1x1 shared=0"
    time_us: 1.21031
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.24359
    speedup: 1.02749
    bound: "launch"
    roof_share: 0.413994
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=1x1x1 block=256x1x1 shared=0"
    time_us: 1.18706
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.26055
    speedup: 1.06191
    bound: "launch"
    roof_share: 0.422103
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=1x1x1 block=256x1x1 shared=0"
    time_us: 1.19256
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.26343
    speedup: 1.05942
    bound: "launch"
    roof_share: 0.420156
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "10x2x10x2-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [10, 2, 10, 2], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=4x1x1 block=128x1x1 shared=0"
    time_us: 1.23406
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.26116
    speedup: 1.02195
    bound: "launch"
    roof_share: 0.406027
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "10x2x10x2-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [10, 2, 10, 2], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=1x1x1 block=256x1x1 shared=0"
    time_us: 1.19944
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.26467
    speedup: 1.05439
    bound: "launch"
    roof_share: 0.417748
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "10x2x10x2-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [10, 2, 10, 2], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=1x1x1 block=256x1x1 shared=0"
    time_us: 1.19644
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.26489
    speedup: 1.05721
    bound: "launch"
    roof_share: 0.418795
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "100x10x10x10-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 10, 10], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=196x1x1 block=128x1x1 shared=0"
    time_us: 1.67656
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.6874
    speedup: 1.00647
    bound: "launch"
    roof_share: 0.298863
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "100x10x10x10-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 10, 10], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=49x1x1 block=512x1x1 shared=0"
    time_us: 1.53206
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.56356
    speedup: 1.02056
    bound: "launch"
    roof_share: 0.327051
    basis: "final"
    ties: []
  - case: "100x10x10x10-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 10, 10], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=49x1x1 block=512x1x1 shared=0"
    time_us: 1.53231
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.55954
    speedup: 1.01777
    bound: "launch"
    roof_share: 0.326998
    basis: "final"
    ties: []
  - case: "100x10x10x10-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 10, 10], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=391x1x1 block=256x1x1 shared=0"
    time_us: 1.66369
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.73094
    speedup: 1.04043
    bound: "launch"
    roof_share: 0.301176
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "100x10x10x10-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 10, 10], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=196x1x1 block=256x1x1 shared=0"
    time_us: 1.53456
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.6308
    speedup: 1.06271
    bound: "launch"
    roof_share: 0.326518
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "100x10x10x10-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 10, 10], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=196x1x1 block=256x1x1 shared=0"
    time_us: 1.53144
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.61293
    speedup: 1.05321
    bound: "launch"
    roof_share: 0.327184
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "100x20x10x10-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 20, 10, 10], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=391x1x1 block=128x1x1 shared=0"
    time_us: 1.85472
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.8428
    speedup: 0.993575
    bound: "launch"
    roof_share: 0.270156
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "100x20x10x10-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 20, 10, 10], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=196x1x1 block=128x1x1 shared=0"
    time_us: 1.72006
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.73525
    speedup: 1.00883
    bound: "launch"
    roof_share: 0.291305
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=196x1x1 block=128x1x1 shared=0"
    time_us: 1.71944
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.738
    speedup: 1.0108
    bound: "launch"
    roof_share: 0.291411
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=391x1x1 block=256x1x1 shared=0"
    time_us: 1.89072
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.9623
    speedup: 1.03786
    bound: "launch"
    roof_share: 0.265011
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "100x20x10x10-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 20, 10, 10], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=391x1x1 block=256x1x1 shared=0"
    time_us: 1.67906
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.79767
    speedup: 1.07064
    bound: "launch"
    roof_share: 0.298418
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "100x20x10x10-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 20, 10, 10], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=391x1x1 block=256x1x1 shared=0"
    time_us: 1.68006
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.78332
    speedup: 1.06146
    bound: "launch"
    roof_share: 0.29824
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "100x100x10x5-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 100, 10, 5], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=489x1x1 block=256x1x1 shared=0"
    time_us: 2.44731
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.44731
    speedup: 1
    bound: "memory"
    roof_share: 0.350611
    basis: "final"
    ties: []
  - case: "100x100x10x5-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 100, 10, 5], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=489x1x1 block=128x1x1 shared=0"
    time_us: 1.9666
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.9641
    speedup: 0.998725
    bound: "launch"
    roof_share: 0.254786
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "100x100x10x5-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 100, 10, 5], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=489x1x1 block=128x1x1 shared=0"
    time_us: 1.96474
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.96812
    speedup: 1.00172
    bound: "launch"
    roof_share: 0.255027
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=977x1x1 block=128x1x1 shared=0"
    time_us: 2.69636
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.68697
    speedup: 0.996519
    bound: "memory"
    roof_share: 0.378093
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=489x1x1 block=128x1x1 shared=0"
    time_us: 2.14636
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.14596
    speedup: 0.999812
    bound: "memory"
    roof_share: 0.237488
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
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=489x1x1 block=128x1x1 shared=0"
    time_us: 2.15472
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.15012
    speedup: 0.997868
    bound: "memory"
    roof_share: 0.236567
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "100x10x50x10-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 50, 10], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=489x1x1 block=256x1x1 shared=0"
    time_us: 2.45206
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.45206
    speedup: 1
    bound: "memory"
    roof_share: 0.349932
    basis: "final"
    ties: []
  - case: "100x10x50x10-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 50, 10], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=489x1x1 block=128x1x1 shared=0"
    time_us: 1.97278
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.96959
    speedup: 0.998383
    bound: "launch"
    roof_share: 0.253988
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=489x1x1 block=128x1x1 shared=0"
    time_us: 1.97058
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.97163
    speedup: 1.00053
    bound: "launch"
    roof_share: 0.254271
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=977x1x1 block=128x1x1 shared=0"
    time_us: 2.59757
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.59006
    speedup: 0.997107
    bound: "memory"
    roof_share: 0.359765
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=977x1x1 block=128x1x1 shared=0"
    time_us: 2.13651
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.12701
    speedup: 0.995557
    bound: "launch"
    roof_share: 0.234524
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
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=489x1x1 block=128x1x1 shared=0"
    time_us: 2.11324
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.10391
    speedup: 0.995583
    bound: "launch"
    roof_share: 0.237106
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "100x4x400x2-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 4, 400, 2], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=625x1x1 block=128x1x1 shared=0"
    time_us: 2.05132
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.04701
    speedup: 0.997901
    bound: "memory"
    roof_share: 0.267708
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=625x1x1 block=128x1x1 shared=0"
    time_us: 1.78167
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.81282
    speedup: 1.01748
    bound: "launch"
    roof_share: 0.281231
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=625x1x1 block=128x1x1 shared=0"
    time_us: 1.77906
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.81456
    speedup: 1.01995
    bound: "launch"
    roof_share: 0.281644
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=625x1x1 block=128x1x1 shared=0"
    time_us: 2.41558
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.4052
    speedup: 0.995704
    bound: "memory"
    roof_share: 0.337633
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=625x1x1 block=128x1x1 shared=0"
    time_us: 2.00297
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.01274
    speedup: 1.00488
    bound: "launch"
    roof_share: 0.25016
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "100x4x400x2-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 4, 400, 2], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=313x1x1 block=256x1x1 shared=0"
    time_us: 1.99448
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.00432
    speedup: 1.00493
    bound: "launch"
    roof_share: 0.251224
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "100x5x20x30-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 5, 20, 30], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=586x1x1 block=128x1x1 shared=0"
    time_us: 2.02897
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.02108
    speedup: 0.99611
    bound: "memory"
    roof_share: 0.253741
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "100x5x20x30-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 5, 20, 30], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 8}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=586x1x1 block=128x1x1 shared=0"
    time_us: 1.81404
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.82415
    speedup: 1.00557
    bound: "launch"
    roof_share: 0.276214
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "100x5x20x30-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 5, 20, 30], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 8}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=586x1x1 block=128x1x1 shared=0"
    time_us: 1.81358
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.82471
    speedup: 1.00614
    bound: "launch"
    roof_share: 0.276284
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "100x5x20x30-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 5, 20, 30], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=586x1x1 block=128x1x1 shared=0"
    time_us: 2.12471
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.11558
    speedup: 0.995705
    bound: "memory"
    roof_share: 0.247906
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=586x1x1 block=128x1x1 shared=0"
    time_us: 1.87204
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.9069
    speedup: 1.01862
    bound: "launch"
    roof_share: 0.267656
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=586x1x1 block=128x1x1 shared=0"
    time_us: 1.86639
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.89004
    speedup: 1.01267
    bound: "launch"
    roof_share: 0.268466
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=59x1x1 block=256x1x1 shared=0"
    time_us: 1.44444
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.47208
    speedup: 1.01914
    bound: "launch"
    roof_share: 0.346891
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=59x1x1 block=256x1x1 shared=0"
    time_us: 1.42006
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.46949
    speedup: 1.0348
    bound: "launch"
    roof_share: 0.352845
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=59x1x1 block=256x1x1 shared=0"
    time_us: 1.42106
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.467
    speedup: 1.03233
    bound: "launch"
    roof_share: 0.352597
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=59x1x1 block=256x1x1 shared=0"
    time_us: 1.51906
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.54021
    speedup: 1.01392
    bound: "launch"
    roof_share: 0.32985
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=59x1x1 block=256x1x1 shared=0"
    time_us: 1.43181
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.47724
    speedup: 1.03173
    bound: "launch"
    roof_share: 0.34995
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "30x10x5x10x2-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 10, 5, 10, 2], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=59x1x1 block=256x1x1 shared=0"
    time_us: 1.43731
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.48551
    speedup: 1.03353
    bound: "launch"
    roof_share: 0.348611
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "30x5x20x5x4-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 5, 20, 5, 4], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 8}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=235x1x1 block=128x1x1 shared=0"
    time_us: 1.54931
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.5576
    speedup: 1.00535
    bound: "launch"
    roof_share: 0.32341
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
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=59x1x1 block=256x1x1 shared=0"
    time_us: 1.46956
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.52252
    speedup: 1.03604
    bound: "launch"
    roof_share: 0.34096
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=59x1x1 block=256x1x1 shared=0"
    time_us: 1.46556
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.51998
    speedup: 1.03713
    bound: "launch"
    roof_share: 0.341891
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=235x1x1 block=256x1x1 shared=0"
    time_us: 1.58256
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.58897
    speedup: 1.00405
    bound: "launch"
    roof_share: 0.316615
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "30x5x20x5x4-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [30, 5, 20, 5, 4], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=59x1x1 block=256x1x1 shared=0"
    time_us: 1.50456
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.54662
    speedup: 1.02796
    bound: "launch"
    roof_share: 0.333029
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=59x1x1 block=256x1x1 shared=0"
    time_us: 1.51356
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.54977
    speedup: 1.02392
    bound: "launch"
    roof_share: 0.331048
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=57x1x1 block=256x1x1 shared=0"
    time_us: 1.43706
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.46394
    speedup: 1.0187
    bound: "launch"
    roof_share: 0.348671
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=57x1x1 block=256x1x1 shared=0"
    time_us: 1.42031
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.47092
    speedup: 1.03563
    bound: "launch"
    roof_share: 0.352783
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=57x1x1 block=256x1x1 shared=0"
    time_us: 1.41894
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.46731
    speedup: 1.03409
    bound: "launch"
    roof_share: 0.353125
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=57x1x1 block=256x1x1 shared=0"
    time_us: 1.46494
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.46844
    speedup: 1.00239
    bound: "launch"
    roof_share: 0.342037
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "20x10x3x12x4-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 10, 3, 12, 4], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 8}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=57x1x1 block=128x1x1 shared=0"
    time_us: 1.45519
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.48663
    speedup: 1.0216
    bound: "launch"
    roof_share: 0.344328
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
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=57x1x1 block=256x1x1 shared=0"
    time_us: 1.45306
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.48044
    speedup: 1.01884
    bound: "launch"
    roof_share: 0.344832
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
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 8}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=196x1x1 block=128x1x1 shared=0"
    time_us: 1.50944
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.52687
    speedup: 1.01155
    bound: "launch"
    roof_share: 0.331953
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "20x5x10x5x10-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 5, 10, 5, 10], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=196x1x1 block=128x1x1 shared=0"
    time_us: 1.45094
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.50208
    speedup: 1.03525
    bound: "launch"
    roof_share: 0.345337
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=196x1x1 block=128x1x1 shared=0"
    time_us: 1.45469
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.50244
    speedup: 1.03283
    bound: "launch"
    roof_share: 0.344447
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=196x1x1 block=128x1x1 shared=0"
    time_us: 1.53106
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.5555
    speedup: 1.01596
    bound: "launch"
    roof_share: 0.327265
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=196x1x1 block=128x1x1 shared=0"
    time_us: 1.46781
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.54728
    speedup: 1.05414
    bound: "launch"
    roof_share: 0.341367
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "20x5x10x5x10-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20, 5, 10, 5, 10], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=196x1x1 block=128x1x1 shared=0"
    time_us: 1.46206
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.5244
    speedup: 1.04264
    bound: "launch"
    roof_share: 0.342709
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "40x2x3x2x5-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 2, 3, 2, 5], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=10x1x1 block=256x1x1 shared=0"
    time_us: 1.29156
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.32149
    speedup: 1.02317
    bound: "launch"
    roof_share: 0.387951
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "40x2x3x2x5-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 2, 3, 2, 5], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=5x1x1 block=256x1x1 shared=0"
    time_us: 1.25994
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.3226
    speedup: 1.04974
    bound: "launch"
    roof_share: 0.397688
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=5x1x1 block=256x1x1 shared=0"
    time_us: 1.25906
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.32239
    speedup: 1.0503
    bound: "launch"
    roof_share: 0.397965
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "40x2x3x2x5-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 2, 3, 2, 5], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=10x1x1 block=256x1x1 shared=0"
    time_us: 1.30831
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.33942
    speedup: 1.02377
    bound: "launch"
    roof_share: 0.382984
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "40x2x3x2x5-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 2, 3, 2, 5], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=10x1x1 block=128x1x1 shared=0"
    time_us: 1.30256
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.43193
    speedup: 1.09932
    bound: "launch"
    roof_share: 0.384674
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "40x2x3x2x5-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 2, 3, 2, 5], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 8}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=5x1x1 block=128x1x1 shared=0"
    time_us: 1.29106
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.42021
    speedup: 1.10003
    bound: "launch"
    roof_share: 0.388101
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "15x3x5x20x12-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [15, 3, 5, 20, 12], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=422x1x1 block=128x1x1 shared=0"
    time_us: 1.53506
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.54211
    speedup: 1.00459
    bound: "launch"
    roof_share: 0.326412
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "15x3x5x20x12-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [15, 3, 5, 20, 12], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=211x1x1 block=128x1x1 shared=0"
    time_us: 1.45806
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.51768
    speedup: 1.04089
    bound: "launch"
    roof_share: 0.34365
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "15x3x5x20x12-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [15, 3, 5, 20, 12], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=211x1x1 block=128x1x1 shared=0"
    time_us: 1.46356
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.51584
    speedup: 1.03572
    bound: "launch"
    roof_share: 0.342358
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=211x1x1 block=128x1x1 shared=0"
    time_us: 1.53331
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.55935
    speedup: 1.01698
    bound: "launch"
    roof_share: 0.326784
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "15x3x5x20x12-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [15, 3, 5, 20, 12], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=211x1x1 block=128x1x1 shared=0"
    time_us: 1.47356
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.55902
    speedup: 1.05799
    bound: "launch"
    roof_share: 0.340035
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=211x1x1 block=128x1x1 shared=0"
    time_us: 1.47119
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.54203
    speedup: 1.04816
    bound: "launch"
    roof_share: 0.340584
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=45x1x1 block=256x1x1 shared=0"
    time_us: 1.38669
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.40732
    speedup: 1.01488
    bound: "launch"
    roof_share: 0.361338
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=23x1x1 block=256x1x1 shared=0"
    time_us: 1.35569
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.41538
    speedup: 1.04403
    bound: "launch"
    roof_share: 0.3696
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=23x1x1 block=256x1x1 shared=0"
    time_us: 1.35631
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.41476
    speedup: 1.04309
    bound: "launch"
    roof_share: 0.36943
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "12x12x4x2x10-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [12, 12, 4, 2, 10], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=45x1x1 block=256x1x1 shared=0"
    time_us: 1.39619
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.4209
    speedup: 1.0177
    bound: "launch"
    roof_share: 0.358879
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=23x1x1 block=256x1x1 shared=0"
    time_us: 1.37756
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.45619
    speedup: 1.05707
    bound: "launch"
    roof_share: 0.363731
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "12x12x4x2x10-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [12, 12, 4, 2, 10], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=23x1x1 block=256x1x1 shared=0"
    time_us: 1.37419
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.44184
    speedup: 1.04923
    bound: "launch"
    roof_share: 0.364625
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "5x5x5x2x10-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [5, 5, 5, 2, 10], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=10x1x1 block=256x1x1 shared=0"
    time_us: 1.29944
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.33166
    speedup: 1.0248
    bound: "launch"
    roof_share: 0.3856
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=5x1x1 block=256x1x1 shared=0"
    time_us: 1.27094
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.28625
    speedup: 1.01205
    bound: "launch"
    roof_share: 0.394246
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "5x5x5x2x10-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [5, 5, 5, 2, 10], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=5x1x1 block=256x1x1 shared=0"
    time_us: 1.27356
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.28494
    speedup: 1.00893
    bound: "launch"
    roof_share: 0.393434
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=5x1x1 block=256x1x1 shared=0"
    time_us: 1.29131
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.32985
    speedup: 1.02985
    bound: "launch"
    roof_share: 0.388026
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=5x1x1 block=256x1x1 shared=0"
    time_us: 1.26906
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.29964
    speedup: 1.02409
    bound: "launch"
    roof_share: 0.394829
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "5x5x5x2x10-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [5, 5, 5, 2, 10], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=5x1x1 block=256x1x1 shared=0"
    time_us: 1.28381
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.30557
    speedup: 1.01695
    bound: "launch"
    roof_share: 0.390293
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
  - case: "2x4x8x2x4-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [2, 4, 8, 2, 4], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=4x1x1 block=128x1x1 shared=0"
    time_us: 1.23744
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.24984
    speedup: 1.01003
    bound: "launch"
    roof_share: 0.404919
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "2x4x8x2x4-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [2, 4, 8, 2, 4], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=1x1x1 block=256x1x1 shared=0"
    time_us: 1.22881
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.28203
    speedup: 1.04331
    bound: "launch"
    roof_share: 0.407762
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=1x1x1 block=256x1x1 shared=0"
    time_us: 1.23156
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.27565
    speedup: 1.0358
    bound: "launch"
    roof_share: 0.406851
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=4x1x1 block=128x1x1 shared=0"
    time_us: 1.21606
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.23715
    speedup: 1.01734
    bound: "launch"
    roof_share: 0.412037
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 4}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "2x4x8x2x4-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [2, 4, 8, 2, 4], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 4}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=1x1x1 block=256x1x1 shared=0"
    time_us: 1.20406
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.25663
    speedup: 1.04366
    bound: "launch"
    roof_share: 0.416143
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=1x1x1 block=256x1x1 shared=0"
    time_us: 1.20606
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.25309
    speedup: 1.039
    bound: "launch"
    roof_share: 0.415453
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=489x1x1 block=256x1x1 shared=0"
    time_us: 2.45269
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.45269
    speedup: 1
    bound: "memory"
    roof_share: 0.349843
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "100x10x10x5x10-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 10, 5, 10], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=489x1x1 block=128x1x1 shared=0"
    time_us: 1.96372
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.97146
    speedup: 1.00394
    bound: "launch"
    roof_share: 0.255159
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=489x1x1 block=128x1x1 shared=0"
    time_us: 1.97211
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.97011
    speedup: 0.998987
    bound: "launch"
    roof_share: 0.254075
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=977x1x1 block=128x1x1 shared=0"
    time_us: 2.61148
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.58692
    speedup: 0.990598
    bound: "memory"
    roof_share: 0.35785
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=977x1x1 block=128x1x1 shared=0"
    time_us: 2.13274
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.12371
    speedup: 0.99577
    bound: "launch"
    roof_share: 0.234939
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=977x1x1 block=128x1x1 shared=0"
    time_us: 2.12621
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.11791
    speedup: 0.996096
    bound: "launch"
    roof_share: 0.23566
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=782x1x1 block=128x1x1 shared=0"
    time_us: 2.21379
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.21459
    speedup: 1.00036
    bound: "memory"
    roof_share: 0.310076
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=391x1x1 block=128x1x1 shared=0"
    time_us: 1.89626
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.89137
    speedup: 0.997422
    bound: "launch"
    roof_share: 0.264238
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "100x20x10x2x10-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 20, 10, 2, 10], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=391x1x1 block=128x1x1 shared=0"
    time_us: 1.8861
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.88463
    speedup: 0.999218
    bound: "launch"
    roof_share: 0.26566
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "100x20x10x2x10-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 20, 10, 2, 10], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=782x1x1 block=128x1x1 shared=0"
    time_us: 2.39561
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.38376
    speedup: 0.995054
    bound: "memory"
    roof_share: 0.312076
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "100x20x10x2x10-last-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 20, 10, 2, 10], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 8}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=782x1x1 block=128x1x1 shared=0"
    time_us: 2.01628
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.02485
    speedup: 1.00425
    bound: "launch"
    roof_share: 0.248509
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
  - case: "100x20x10x2x10-last-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 20, 10, 2, 10], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 8}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=391x1x1 block=256x1x1 shared=0"
    time_us: 1.99739
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.0028
    speedup: 1.00271
    bound: "launch"
    roof_share: 0.250859
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 8}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "10x50x40x10x2-first-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [10, 50, 40, 10, 2], dims: 0, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=782x1x1 block=128x1x1 shared=0"
    time_us: 2.32006
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.29982
    speedup: 0.991277
    bound: "memory"
    roof_share: 0.322239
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=782x1x1 block=128x1x1 shared=0"
    time_us: 1.9245
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.92882
    speedup: 1.00224
    bound: "launch"
    roof_share: 0.26036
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=782x1x1 block=128x1x1 shared=0"
    time_us: 1.92639
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1.94008
    speedup: 1.00711
    bound: "launch"
    roof_share: 0.260105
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=782x1x1 block=128x1x1 shared=0"
    time_us: 2.64895
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.63656
    speedup: 0.995324
    bound: "memory"
    roof_share: 0.384859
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=782x1x1 block=128x1x1 shared=0"
    time_us: 2.10541
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.10038
    speedup: 0.997613
    bound: "memory"
    roof_share: 0.242108
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}}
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=782x1x1 block=128x1x1 shared=0"
    time_us: 2.10943
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.09588
    speedup: 0.993575
    bound: "memory"
    roof_share: 0.241646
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
    config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=782x1x1 block=256x1x1 shared=0"
    time_us: 3.04189
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 3.04189
    speedup: 1
    bound: "memory"
    roof_share: 0.458031
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "40x20x50x10x2-first-bwd-f16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40, 20, 50, 10, 2], dims: 0, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=782x1x1 block=128x1x1 shared=0"
    time_us: 2.25892
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.25305
    speedup: 0.997402
    bound: "memory"
    roof_share: 0.308394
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=782x1x1 block=128x1x1 shared=0"
    time_us: 2.2619
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.25018
    speedup: 0.99482
    bound: "memory"
    roof_share: 0.307989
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=1563x1x1 block=128x1x1 shared=0"
    time_us: 3.77743
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 3.76329
    speedup: 0.996258
    bound: "memory"
    roof_share: 0.53977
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=782x1x1 block=128x1x1 shared=0"
    time_us: 2.6461
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.63903
    speedup: 0.997327
    bound: "memory"
    roof_share: 0.385273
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=782x1x1 block=128x1x1 shared=0"
    time_us: 2.62382
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.61959
    speedup: 0.998389
    bound: "memory"
    roof_share: 0.388545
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=1172x1x1 block=128x1x1 shared=0"
    time_us: 2.67612
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.65803
    speedup: 0.993241
    bound: "memory"
    roof_share: 0.3873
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=586x1x1 block=128x1x1 shared=0"
    time_us: 2.07872
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.06929
    speedup: 0.995464
    bound: "memory"
    roof_share: 0.249303
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "60x10x50x10x2-first-bwd-bf16"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [60, 10, 50, 10, 2], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=586x1x1 block=128x1x1 shared=0"
    time_us: 2.07636
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.06302
    speedup: 0.993577
    bound: "memory"
    roof_share: 0.249587
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "60x10x50x10x2-last-bwd-f32"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [60, 10, 50, 10, 2], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=1172x1x1 block=128x1x1 shared=0"
    time_us: 3.20683
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 3.20357
    speedup: 0.998983
    bound: "memory"
    roof_share: 0.476859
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=586x1x1 block=128x1x1 shared=0"
    time_us: 2.34657
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.34132
    speedup: 0.997763
    bound: "memory"
    roof_share: 0.325839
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
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=586x1x1 block=128x1x1 shared=0"
    time_us: 2.33949
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 2.33473
    speedup: 0.997965
    bound: "memory"
    roof_share: 0.326826
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
unsolved: []

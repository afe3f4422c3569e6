format_version: 1
winners:
  - case: "4096x32000-f32-fwd"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [4096, 32000], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 4, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=4096x4x1 block=128x1x1 shared=0 cluster=1x4x1"
    time_us: 117.273
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 119.197
    speedup: 1.0164
    bound: "memory"
    roof_share: 0.949422
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 512, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "4096x32000-f32-bwd"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [4096, 32000], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 2, VECTOR_BYTES: 16}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=128000x1x1 block=128x1x1 shared=0"
    time_us: 247.102
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 249.902
    speedup: 1.01133
    bound: "memory"
    roof_share: 0.90118
    basis: "final"
    ties: []
  - case: "4096x32000-bf16-fwd"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [4096, 32000], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 512, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=4096x1x1 block=512x1x1 shared=0"
    time_us: 60.7806
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 63.555
    speedup: 1.04565
    bound: "memory"
    roof_share: 0.915932
    basis: "final"
    ties: []
  - case: "4096x32000-bf16-bwd"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [4096, 32000], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=128000x1x1 block=128x1x1 shared=0"
    time_us: 124.987
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 125.737
    speedup: 1.006
    bound: "memory"
    roof_share: 0.890826
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 128, LOADS: 2, VECTOR_BYTES: 16}}
  - case: "8192x128256-f32-fwd"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [8192, 128256], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=8192x1x1 block=256x1x1 shared=0"
    time_us: 919.45
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 925.234
    speedup: 1.00629
    bound: "memory"
    roof_share: 0.970684
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 512, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 512, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "8192x128256-f32-bwd"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [8192, 128256], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=2052096x1x1 block=128x1x1 shared=0"
    time_us: 1953.77
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1960.23
    speedup: 1.00331
    bound: "memory"
    roof_share: 0.913614
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 128, LOADS: 2, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "8192x128256-bf16-fwd"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [8192, 128256], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=8192x1x1 block=128x1x1 shared=0"
    time_us: 466.029
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 480.759
    speedup: 1.03161
    bound: "memory"
    roof_share: 0.957553
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 512, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "8192x128256-bf16-bwd"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [8192, 128256], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=1026048x1x1 block=128x1x1 shared=0"
    time_us: 977.658
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 982.597
    speedup: 1.00505
    bound: "memory"
    roof_share: 0.912891
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 128, LOADS: 2, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "32x128256-f32-fwd"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [32, 128256], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 16, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=32x16x1 block=256x1x1 shared=0; logsumexp_merge grid=1x1x1 block=4x32x1 shared=0"
    time_us: 6.52833
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 32, APART: 0}}
    baseline_us: 6.71665
    speedup: 1.02885
    bound: "memory"
    roof_share: 0.534028
    basis: "final"
    ties: []
  - case: "32x128256-f32-bwd"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [32, 128256], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=8016x1x1 block=128x1x1 shared=0"
    time_us: 9.24495
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 9.243
    speedup: 0.999788
    bound: "memory"
    roof_share: 0.754208
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "32x128256-bf16-fwd"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [32, 128256], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 32, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=32x32x1 block=128x1x1 shared=0; logsumexp_merge grid=2x1x1 block=8x16x1 shared=0"
    time_us: 5.0162
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 32, APART: 0}}
    baseline_us: 5.08204
    speedup: 1.01312
    bound: "memory"
    roof_share: 0.347505
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 16, APART: 0}}
  - case: "32x128256-bf16-bwd"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [32, 128256], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 2, VECTOR_BYTES: 16}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=2004x1x1 block=128x1x1 shared=0"
    time_us: 5.29858
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 5.46831
    speedup: 1.03203
    bound: "memory"
    roof_share: 0.657971
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 2, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 2, VECTOR_BYTES: 16}}
  - case: "1048576x64-f32-fwd"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [1048576, 64], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=65536x1x1 block=8x16x1 shared=0"
    time_us: 60.0346
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 60.0346
    speedup: 1
    bound: "memory"
    roof_share: 0.964376
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "1048576x64-f32-bwd"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [1048576, 64], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=131072x1x1 block=128x1x1 shared=0"
    time_us: 129.195
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 129.892
    speedup: 1.0054
    bound: "memory"
    roof_share: 0.896255
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 128, LOADS: 2, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "1048576x64-bf16-fwd"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [1048576, 64], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=32768x1x1 block=4x32x1 shared=0"
    time_us: 31.4073
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 31.4073
    speedup: 1
    bound: "memory"
    roof_share: 0.921695
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "1048576x64-bf16-bwd"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [1048576, 64], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=65536x1x1 block=128x1x1 shared=0"
    time_us: 65.0766
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 65.7039
    speedup: 1.00964
    bound: "memory"
    roof_share: 0.889658
    basis: "final"
    ties: []
  - case: "65536x1024-f32-fwd"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [65536, 1024], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=65536x1x1 block=128x1x1 shared=0"
    time_us: 59.9696
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 59.9696
    speedup: 1
    bound: "memory"
    roof_share: 0.951497
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "65536x1024-f32-bwd"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [65536, 1024], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=131072x1x1 block=128x1x1 shared=0"
    time_us: 127.887
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 127.805
    speedup: 0.999359
    bound: "memory"
    roof_share: 0.892363
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 128, LOADS: 2, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "65536x1024-bf16-fwd"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [65536, 1024], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}
    source: "1a3fb56196575f504a7d1701b062ed9e"
    geometry: "logsumexp_row grid=32768x1x1 block=64x2x1 shared=0"
    time_us: 31.3293
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 31.3293
    speedup: 1
    bound: "memory"
    roof_share: 0.910663
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "65536x1024-bf16-bwd"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [65536, 1024], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "054b4187d7c94c0274e30269503da9b7"
    geometry: "logsumexp_backward grid=65536x1x1 block=128x1x1 shared=0"
    time_us: 64.8806
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 64.9636
    speedup: 1.00128
    bound: "memory"
    roof_share: 0.879475
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 128, LOADS: 2, VECTOR_BYTES: 16}}
unsolved: []

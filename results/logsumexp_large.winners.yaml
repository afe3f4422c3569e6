format_version: 1
winners:
  - case: "4096x32000-f32-fwd"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [4096, 32000], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 4}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=4096x4x1 block=128x1x1 shared=0 cluster=1x4x1"
    time_us: 117.34
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
    baseline_us: 119.224
    speedup: 1.01605
    bound: "memory"
    roof_share: 0.949126
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 512, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - case: "4096x32000-f32-bwd"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [4096, 32000], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 2, VECTOR_BYTES: 16}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=128000x1x1 block=128x1x1 shared=0"
    time_us: 247.035
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 250.237
    speedup: 1.01296
    bound: "memory"
    roof_share: 0.901653
    basis: "final"
    ties: []
  - case: "4096x32000-bf16-fwd"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [4096, 32000], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 512, LOADS: 4, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=4096x1x1 block=512x1x1 shared=0"
    time_us: 60.7839
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
    baseline_us: 63.4495
    speedup: 1.04385
    bound: "memory"
    roof_share: 0.916116
    basis: "final"
    ties: []
  - case: "4096x32000-bf16-bwd"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [4096, 32000], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=128000x1x1 block=128x1x1 shared=0"
    time_us: 125.372
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 126.106
    speedup: 1.00586
    bound: "memory"
    roof_share: 0.88832
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 128, LOADS: 2, VECTOR_BYTES: 16}}
  - case: "8192x128256-f32-fwd"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [8192, 128256], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=8192x1x1 block=256x1x1 shared=0"
    time_us: 919.102
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
    baseline_us: 926.607
    speedup: 1.00817
    bound: "memory"
    roof_share: 0.971299
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 512, LOADS: 4, ROWS: 1, SPLIT: 1}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 512, LOADS: 8, ROWS: 1, SPLIT: 1}}
  - case: "8192x128256-f32-bwd"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [8192, 128256], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=2052096x1x1 block=128x1x1 shared=0"
    time_us: 1954.08
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1961.45
    speedup: 1.00377
    bound: "memory"
    roof_share: 0.913702
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "8192x128256-bf16-fwd"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [8192, 128256], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=8192x1x1 block=128x1x1 shared=0"
    time_us: 466.639
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
    baseline_us: 480.947
    speedup: 1.03066
    bound: "memory"
    roof_share: 0.956545
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 512, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - case: "8192x128256-bf16-bwd"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [8192, 128256], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=1026048x1x1 block=128x1x1 shared=0"
    time_us: 978.75
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 982.961
    speedup: 1.0043
    bound: "memory"
    roof_share: 0.912105
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 128, LOADS: 2, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "32x128256-f32-fwd"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [32, 128256], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 16}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=32x16x1 block=256x1x1 shared=0; logsumexp_merge grid=1x1x1 block=4x32x1 shared=0"
    time_us: 6.50398
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 32}}
    baseline_us: 6.71507
    speedup: 1.03245
    bound: "memory"
    roof_share: 0.536163
    basis: "final"
    ties: []
  - case: "32x128256-f32-bwd"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [32, 128256], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=8016x1x1 block=128x1x1 shared=0"
    time_us: 9.31797
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 9.32733
    speedup: 1.001
    bound: "memory"
    roof_share: 0.748489
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "32x128256-bf16-fwd"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [32, 128256], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 32}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=32x32x1 block=128x1x1 shared=0; logsumexp_merge grid=2x1x1 block=8x16x1 shared=0"
    time_us: 5.07236
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 32}}
    baseline_us: 5.07236
    speedup: 1
    bound: "memory"
    roof_share: 0.343745
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 32}}
  - case: "32x128256-bf16-bwd"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [32, 128256], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 2, VECTOR_BYTES: 16}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=2004x1x1 block=128x1x1 shared=0"
    time_us: 5.28411
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 5.45446
    speedup: 1.03224
    bound: "memory"
    roof_share: 0.65994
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
    config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=65536x1x1 block=8x16x1 shared=0"
    time_us: 60.4249
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
    baseline_us: 60.4249
    speedup: 1
    bound: "memory"
    roof_share: 0.958391
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - case: "1048576x64-f32-bwd"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [1048576, 64], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=131072x1x1 block=128x1x1 shared=0"
    time_us: 129.29
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 130.022
    speedup: 1.00566
    bound: "memory"
    roof_share: 0.895828
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 128, LOADS: 2, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "1048576x64-bf16-fwd"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [1048576, 64], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=32768x1x1 block=4x32x1 shared=0"
    time_us: 31.3929
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
    baseline_us: 31.3929
    speedup: 1
    bound: "memory"
    roof_share: 0.922352
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1}}
  - case: "1048576x64-bf16-bwd"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [1048576, 64], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=65536x1x1 block=128x1x1 shared=0"
    time_us: 65.1149
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 65.6308
    speedup: 1.00792
    bound: "memory"
    roof_share: 0.889362
    basis: "final"
    ties: []
  - case: "65536x1024-f32-fwd"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [65536, 1024], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=65536x1x1 block=128x1x1 shared=0"
    time_us: 60.0039
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
    baseline_us: 60.0039
    speedup: 1
    bound: "memory"
    roof_share: 0.951196
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1}}
  - case: "65536x1024-f32-bwd"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [65536, 1024], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=131072x1x1 block=128x1x1 shared=0"
    time_us: 128.142
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 128.151
    speedup: 1.00007
    bound: "memory"
    roof_share: 0.890817
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 128, LOADS: 2, VECTOR_BYTES: 16}}
  - case: "65536x1024-bf16-fwd"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [65536, 1024], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=16384x1x1 block=32x4x1 shared=0"
    time_us: 31.1709
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
    baseline_us: 31.3732
    speedup: 1.00649
    bound: "memory"
    roof_share: 0.915523
    basis: "final"
    ties: []
  - case: "65536x1024-bf16-bwd"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [65536, 1024], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=65536x1x1 block=128x1x1 shared=0"
    time_us: 64.9449
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 64.9579
    speedup: 1.0002
    bound: "memory"
    roof_share: 0.878829
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 128, LOADS: 2, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
unsolved: []

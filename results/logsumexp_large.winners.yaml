format_version: 1
winners:
  - case: "4096x32000-f32-fwd"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [4096, 32000], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 512, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=4096x1x1 block=512x1x1 shared=0"
    time_us: 116.516
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 119.346
    speedup: 1.02429
    bound: "memory"
    roof_share: 0.955668
    basis: "final"
    ties: []
  - case: "4096x32000-f32-bwd"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [4096, 32000], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 2, VECTOR_BYTES: 16}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=128000x1x1 block=128x1x1 shared=0"
    time_us: 247.155
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 249.99
    speedup: 1.01147
    bound: "memory"
    roof_share: 0.901055
    basis: "final"
    ties: []
  - case: "4096x32000-bf16-fwd"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [4096, 32000], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 512, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=4096x1x1 block=512x1x1 shared=0"
    time_us: 60.7898
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 63.4747
    speedup: 1.04417
    bound: "memory"
    roof_share: 0.915863
    basis: "final"
    ties: []
  - case: "4096x32000-bf16-bwd"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [4096, 32000], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=128000x1x1 block=128x1x1 shared=0"
    time_us: 124.927
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 125.729
    speedup: 1.00641
    bound: "memory"
    roof_share: 0.891318
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 128, LOADS: 2, VECTOR_BYTES: 16}}
  - case: "8192x128256-f32-fwd"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [8192, 128256], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=8192x1x1 block=256x1x1 shared=0"
    time_us: 919.548
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 925.789
    speedup: 1.00679
    bound: "memory"
    roof_share: 0.970653
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 512, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 512, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 512, LOADS: 8, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "8192x128256-f32-bwd"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [8192, 128256], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=2052096x1x1 block=128x1x1 shared=0"
    time_us: 1954.17
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 1960.9
    speedup: 1.00344
    bound: "memory"
    roof_share: 0.913494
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
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=8192x1x1 block=128x1x1 shared=0"
    time_us: 466.062
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 480.947
    speedup: 1.03194
    bound: "memory"
    roof_share: 0.957557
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
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=1026048x1x1 block=128x1x1 shared=0"
    time_us: 978.348
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 983.341
    speedup: 1.0051
    bound: "memory"
    roof_share: 0.912315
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
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=32x16x1 block=256x1x1 shared=0; logsumexp_merge grid=1x1x1 block=4x32x1 shared=0"
    time_us: 6.48359
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 32, APART: 0}}
    baseline_us: 6.70006
    speedup: 1.03339
    bound: "memory"
    roof_share: 0.537753
    basis: "final"
    ties: []
  - case: "32x128256-f32-bwd"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [32, 128256], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=8016x1x1 block=128x1x1 shared=0"
    time_us: 9.24709
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 9.23522
    speedup: 0.998716
    bound: "memory"
    roof_share: 0.75409
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "32x128256-bf16-fwd"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [32, 128256], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 32, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=32x32x1 block=128x1x1 shared=0; logsumexp_merge grid=2x1x1 block=8x16x1 shared=0"
    time_us: 5.03797
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 32, APART: 0}}
    baseline_us: 5.05543
    speedup: 1.00347
    bound: "memory"
    roof_share: 0.346029
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 16, APART: 0}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 16, APART: 0}}
  - case: "32x128256-bf16-bwd"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [32, 128256], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 2, VECTOR_BYTES: 16}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=2004x1x1 block=128x1x1 shared=0"
    time_us: 5.28309
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 5.46905
    speedup: 1.0352
    bound: "memory"
    roof_share: 0.659949
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 2, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 2, VECTOR_BYTES: 16}}
  - case: "1048576x64-f32-fwd"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [1048576, 64], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=65536x1x1 block=8x16x1 shared=0"
    time_us: 60.0147
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 60.0147
    speedup: 1
    bound: "memory"
    roof_share: 0.964767
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "1048576x64-f32-bwd"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [1048576, 64], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=131072x1x1 block=128x1x1 shared=0"
    time_us: 129.302
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 129.976
    speedup: 1.00521
    bound: "memory"
    roof_share: 0.895585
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
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=32768x1x1 block=4x32x1 shared=0"
    time_us: 31.4194
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 31.4194
    speedup: 1
    bound: "memory"
    roof_share: 0.92141
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "1048576x64-bf16-bwd"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [1048576, 64], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=65536x1x1 block=128x1x1 shared=0"
    time_us: 65.0688
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 65.6766
    speedup: 1.00934
    bound: "memory"
    roof_share: 0.889832
    basis: "final"
    ties: []
  - case: "65536x1024-f32-fwd"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [65536, 1024], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=65536x1x1 block=128x1x1 shared=0"
    time_us: 59.9817
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 59.9817
    speedup: 1
    bound: "memory"
    roof_share: 0.951376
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
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=131072x1x1 block=128x1x1 shared=0"
    time_us: 127.93
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 127.86
    speedup: 0.999458
    bound: "memory"
    roof_share: 0.892135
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
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=32768x1x1 block=64x2x1 shared=0"
    time_us: 31.3309
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 31.3309
    speedup: 1
    bound: "memory"
    roof_share: 0.910686
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1, APART: 0}}
  - case: "65536x1024-bf16-bwd"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [65536, 1024], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "0564e876b12a3085f9d66fb247fa7de9"
    geometry: "logsumexp_backward grid=65536x1x1 block=128x1x1 shared=0"
    time_us: 64.8648
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 64.9287
    speedup: 1.00099
    bound: "memory"
    roof_share: 0.879756
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 128, LOADS: 2, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
unsolved: []

format_version: 1
winners:
- case: "4096x32000-f32-fwd"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [4096, 32000], dims: [-1], dtype: f32, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 4}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=4096x4x1 block=128x1x1 shared=0 cluster=1x4x1"
  time_us: 165.077
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
  baseline_us: 167.705
  speedup: 1.01592
  bound: memory
  roof_share: 0.959484
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 4}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 512, LOADS: 2, ROWS: 1, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 512, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 512, LOADS: 8, ROWS: 1, SPLIT: 1}}
- case: "4096x32000-f32-bwd"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [4096, 32000], dims: [-1], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=256000x1x1 block=128x1x1 shared=0"
  time_us: 346.218
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 345.964
  speedup: 0.999267
  bound: memory
  roof_share: 0.914965
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 2, VECTOR_BYTES: 16}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 2, VECTOR_BYTES: 16}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 4, VECTOR_BYTES: 16}}
- case: "4096x32000-bf16-fwd"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [4096, 32000], dims: [-1], dtype: bf16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 4}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=4096x4x1 block=128x1x1 shared=0 cluster=1x4x1"
  time_us: 84.7445
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
  baseline_us: 87.5216
  speedup: 1.03277
  bound: memory
  roof_share: 0.934507
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 512, LOADS: 2, ROWS: 1, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 512, LOADS: 4, ROWS: 1, SPLIT: 1}}
- case: "4096x32000-bf16-bwd"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [4096, 32000], dims: [-1], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=128000x1x1 block=128x1x1 shared=0"
  time_us: 173.777
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 173.53
  speedup: 0.998581
  bound: memory
  roof_share: 0.911448
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 16}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 2, VECTOR_BYTES: 16}}
- case: "8192x128256-f32-fwd"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [8192, 128256], dims: [-1], dtype: f32, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=8192x1x1 block=256x1x1 shared=0"
  time_us: 1306.6
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
  baseline_us: 1319.21
  speedup: 1.00965
  bound: memory
  roof_share: 0.971696
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 512, LOADS: 2, ROWS: 1, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 512, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 512, LOADS: 8, ROWS: 1, SPLIT: 1}}
- case: "8192x128256-f32-bwd"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [8192, 128256], dims: [-1], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=2052096x1x1 block=128x1x1 shared=0"
  time_us: 2748.39
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 2747.33
  speedup: 0.999616
  bound: memory
  roof_share: 0.923897
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 128, LOADS: 2, VECTOR_BYTES: 16}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 2, VECTOR_BYTES: 16}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 2, VECTOR_BYTES: 16}}
- case: "8192x128256-bf16-fwd"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [8192, 128256], dims: [-1], dtype: bf16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=8192x1x1 block=256x1x1 shared=0"
  time_us: 654.324
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
  baseline_us: 676.848
  speedup: 1.03442
  bound: memory
  roof_share: 0.970173
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 512, LOADS: 2, ROWS: 1, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 512, LOADS: 4, ROWS: 1, SPLIT: 1}}
- case: "8192x128256-bf16-bwd"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [8192, 128256], dims: [-1], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=1026048x1x1 block=128x1x1 shared=0"
  time_us: 1375.52
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 1374.32
  speedup: 0.999124
  bound: memory
  roof_share: 0.923004
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 128, LOADS: 2, VECTOR_BYTES: 16}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 2, VECTOR_BYTES: 16}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 2, VECTOR_BYTES: 16}}
- case: "32x128256-f32-fwd"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [32, 128256], dims: [-1], dtype: f32, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 32}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=32x32x1 block=128x1x1 shared=0; logsumexp_merge grid=2x1x1 block=8x16x1 shared=0"
  time_us: 7.91582
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 32}}
  baseline_us: 7.91582
  speedup: 1.0
  bound: memory
  roof_share: 0.626522
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 512, LOADS: 2, ROWS: 1, SPLIT: 32}}
- case: "32x128256-f32-bwd"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [32, 128256], dims: [-1], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=2004x1x1 block=512x1x1 shared=0"
  time_us: 12.4163
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 12.5018
  speedup: 1.00688
  bound: memory
  roof_share: 0.798857
  basis: final
  ties: []
- case: "32x128256-bf16-fwd"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [32, 128256], dims: [-1], dtype: bf16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 32}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=32x32x1 block=128x1x1 shared=0; logsumexp_merge grid=2x1x1 block=8x16x1 shared=0"
  time_us: 5.77197
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 32}}
  baseline_us: 5.82517
  speedup: 1.00922
  bound: memory
  roof_share: 0.429613
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 16}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 16}}
- case: "32x128256-bf16-bwd"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [32, 128256], dims: [-1], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 128, LOADS: 2, VECTOR_BYTES: 16}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=2004x1x1 block=128x1x1 shared=0"
  time_us: 6.95101
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 7.03265
  speedup: 1.01175
  bound: memory
  roof_share: 0.713484
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 16}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 2, VECTOR_BYTES: 16}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 16}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 2, VECTOR_BYTES: 16}}
- case: "1048576x64-f32-fwd"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [1048576, 64], dims: [-1], dtype: f32, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=65536x1x1 block=8x16x1 shared=0"
  time_us: 85.0545
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
  baseline_us: 85.0545
  speedup: 1.0
  bound: memory
  roof_share: 0.968315
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
- case: "1048576x64-f32-bwd"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [1048576, 64], dims: [-1], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=131072x1x1 block=128x1x1 shared=0"
  time_us: 180.197
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 180.161
  speedup: 0.9998
  bound: memory
  roof_share: 0.914106
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 128, LOADS: 2, VECTOR_BYTES: 16}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 2, VECTOR_BYTES: 16}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 4, VECTOR_BYTES: 16}}
- case: "1048576x64-bf16-fwd"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [1048576, 64], dims: [-1], dtype: bf16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=32768x1x1 block=4x32x1 shared=0"
  time_us: 43.1692
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
  baseline_us: 43.1692
  speedup: 1.0
  bound: memory
  roof_share: 0.953915
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1}}
- case: "1048576x64-bf16-bwd"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [1048576, 64], dims: [-1], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=65536x1x1 block=128x1x1 shared=0"
  time_us: 91.0525
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 91.0325
  speedup: 0.999781
  bound: memory
  roof_share: 0.904528
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 2, VECTOR_BYTES: 16}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 16}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 2, VECTOR_BYTES: 16}}
- case: "65536x1024-f32-fwd"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [65536, 1024], dims: [-1], dtype: f32, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=65536x1x1 block=128x1x1 shared=0"
  time_us: 84.9465
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
  baseline_us: 84.9465
  speedup: 1.0
  bound: memory
  roof_share: 0.955563
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1}}
- case: "65536x1024-f32-bwd"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [65536, 1024], dims: [-1], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=131072x1x1 block=128x1x1 shared=0"
  time_us: 177.413
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 177.006
  speedup: 0.997707
  bound: memory
  roof_share: 0.915059
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
- case: "65536x1024-bf16-fwd"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [65536, 1024], dims: [-1], dtype: bf16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=32768x1x1 block=64x2x1 shared=0"
  time_us: 43.6072
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
  baseline_us: 43.6072
  speedup: 1.0
  bound: memory
  roof_share: 0.930713
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
- case: "65536x1024-bf16-bwd"
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [65536, 1024], dims: [-1], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=65536x1x1 block=128x1x1 shared=0"
  time_us: 89.7765
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 89.5259
  speedup: 0.997209
  bound: memory
  roof_share: 0.904153
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 128, LOADS: 2, VECTOR_BYTES: 16}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 2, VECTOR_BYTES: 16}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 2, VECTOR_BYTES: 16}}
unsolved: []

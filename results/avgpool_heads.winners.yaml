format_version: 1
winners:
  - case: "resnet50-f32"
    op: "avgpool"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [256, 2048, 7, 7], dtype: "f32", kernel_shape: [7, 7], strides: [1, 1], pads: [0, 0, 0, 0], dilations: [1, 1], auto_pad: "NOTSET", ceil_mode: 0, count_include_pad: 0}
    kernel: "avgpool_global"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
    source: "a9c663464cddd9c11e65a6c27d126cfd"
    geometry: "avgpool_global grid=16384x1x1 block=4x32x1 shared=0"
    time_us: 26.3044
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "avgpool_global", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
    baseline_us: 26.3044
    speedup: 1
    bound: "memory"
    roof_share: 0.845236
    basis: "final"
    ties:
      - {kernel: "avgpool_global", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
      - {kernel: "avgpool_staged", config: {WORKGROUP_SIZE: 128, LOADS: 4}}
      - {kernel: "avgpool_staged", config: {WORKGROUP_SIZE: 256, LOADS: 4}}
  - case: "resnet50-f16"
    op: "avgpool"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [256, 2048, 7, 7], dtype: "f16", kernel_shape: [7, 7], strides: [1, 1], pads: [0, 0, 0, 0], dilations: [1, 1], auto_pad: "NOTSET", ceil_mode: 0, count_include_pad: 0}
    kernel: "avgpool_staged"
    config: {WORKGROUP_SIZE: 256, LOADS: 2}
    source: "a7f0bc5ee81e6dc3488ec97d08f82710"
    geometry: "avgpool_staged grid=6554x1x1 block=256x1x1 shared=0"
    time_us: 14.7602
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "avgpool_global", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
    baseline_us: 40.5892
    speedup: 2.74991
    bound: "memory"
    roof_share: 0.753155
    basis: "final"
    ties: []
  - case: "mobilenet-v2-f32"
    op: "avgpool"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [64, 1280, 7, 7], dtype: "f32", kernel_shape: [7, 7], strides: [1, 1], pads: [0, 0, 0, 0], dilations: [1, 1], auto_pad: "NOTSET", ceil_mode: 0, count_include_pad: 0}
    kernel: "avgpool_global"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
    source: "a9c663464cddd9c11e65a6c27d126cfd"
    geometry: "avgpool_global grid=2560x1x1 block=4x32x1 shared=0"
    time_us: 5.57072
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "avgpool_global", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
    baseline_us: 5.57072
    speedup: 1
    bound: "memory"
    roof_share: 0.623612
    basis: "final"
    ties: []
  - case: "mobilenet-v2-f16"
    op: "avgpool"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [64, 1280, 7, 7], dtype: "f16", kernel_shape: [7, 7], strides: [1, 1], pads: [0, 0, 0, 0], dilations: [1, 1], auto_pad: "NOTSET", ceil_mode: 0, count_include_pad: 0}
    kernel: "avgpool_staged"
    config: {WORKGROUP_SIZE: 128, LOADS: 2}
    source: "a7f0bc5ee81e6dc3488ec97d08f82710"
    geometry: "avgpool_staged grid=2048x1x1 block=128x1x1 shared=0"
    time_us: 3.92747
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "avgpool_global", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
    baseline_us: 7.29622
    speedup: 1.85774
    bound: "memory"
    roof_share: 0.442266
    basis: "final"
    ties:
      - {kernel: "avgpool_staged", config: {WORKGROUP_SIZE: 256, LOADS: 2}}
  - case: "inception-v3-f32"
    op: "avgpool"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [64, 2048, 8, 8], dtype: "f32", kernel_shape: [8, 8], strides: [1, 1], pads: [0, 0, 0, 0], dilations: [1, 1], auto_pad: "NOTSET", ceil_mode: 0, count_include_pad: 0}
    kernel: "avgpool_global"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
    source: "a9c663464cddd9c11e65a6c27d126cfd"
    geometry: "avgpool_global grid=4096x1x1 block=4x32x1 shared=0"
    time_us: 8.80269
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "avgpool_global", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
    baseline_us: 8.80269
    speedup: 1
    bound: "memory"
    roof_share: 0.820869
    basis: "final"
    ties:
      - {kernel: "avgpool_global", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - case: "inception-v3-f16"
    op: "avgpool"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [64, 2048, 8, 8], dtype: "f16", kernel_shape: [8, 8], strides: [1, 1], pads: [0, 0, 0, 0], dilations: [1, 1], auto_pad: "NOTSET", ceil_mode: 0, count_include_pad: 0}
    kernel: "avgpool_global"
    config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}
    source: "a9c663464cddd9c11e65a6c27d126cfd"
    geometry: "avgpool_global grid=1024x1x1 block=2x128x1 shared=0"
    time_us: 5.97472
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "avgpool_global", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
    baseline_us: 6.1146
    speedup: 1.02341
    bound: "memory"
    roof_share: 0.604702
    basis: "final"
    ties: []
unsolved: []

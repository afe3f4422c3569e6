format_version: 1
winners:
  - case: "resnet50-f32"
    op: "avgpool"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [256, 2048, 7, 7], dtype: "f32", kernel_shape: [7, 7], strides: [1, 1], pads: [0, 0, 0, 0], dilations: [1, 1], auto_pad: "NOTSET", ceil_mode: 0, count_include_pad: 0}
    kernel: "avgpool_global"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
    source: "7fe99cebac50ffd3261fe3f477efe6c5"
    geometry: "avgpool_global grid=16384x1x1 block=4x32x1 shared=0"
    time_us: 26.2632
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "avgpool_global", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
    baseline_us: 26.2632
    speedup: 1
    bound: "memory"
    roof_share: 0.847444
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
    source: "a0f344756fae5b3d935c399d7d9cebad"
    geometry: "avgpool_staged grid=6554x1x1 block=256x1x1 shared=0"
    time_us: 14.7558
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "avgpool_global", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
    baseline_us: 40.581
    speedup: 2.75018
    bound: "memory"
    roof_share: 0.754168
    basis: "final"
    ties: []
  - case: "mobilenet-v2-f32"
    op: "avgpool"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [64, 1280, 7, 7], dtype: "f32", kernel_shape: [7, 7], strides: [1, 1], pads: [0, 0, 0, 0], dilations: [1, 1], auto_pad: "NOTSET", ceil_mode: 0, count_include_pad: 0}
    kernel: "avgpool_global"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
    source: "7fe99cebac50ffd3261fe3f477efe6c5"
    geometry: "avgpool_global grid=2560x1x1 block=4x32x1 shared=0"
    time_us: 5.55856
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "avgpool_global", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
    baseline_us: 5.55856
    speedup: 1
    bound: "memory"
    roof_share: 0.625629
    basis: "final"
    ties: []
  - case: "mobilenet-v2-f16"
    op: "avgpool"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [64, 1280, 7, 7], dtype: "f16", kernel_shape: [7, 7], strides: [1, 1], pads: [0, 0, 0, 0], dilations: [1, 1], auto_pad: "NOTSET", ceil_mode: 0, count_include_pad: 0}
    kernel: "avgpool_staged"
    config: {WORKGROUP_SIZE: 128, LOADS: 2}
    source: "a0f344756fae5b3d935c399d7d9cebad"
    geometry: "avgpool_staged grid=2048x1x1 block=128x1x1 shared=0"
    time_us: 3.92356
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "avgpool_global", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
    baseline_us: 7.28335
    speedup: 1.85631
    bound: "memory"
    roof_share: 0.443169
    basis: "final"
    ties:
      - {kernel: "avgpool_staged", config: {WORKGROUP_SIZE: 256, LOADS: 2}}
  - case: "inception-v3-f32"
    op: "avgpool"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [64, 2048, 8, 8], dtype: "f32", kernel_shape: [8, 8], strides: [1, 1], pads: [0, 0, 0, 0], dilations: [1, 1], auto_pad: "NOTSET", ceil_mode: 0, count_include_pad: 0}
    kernel: "avgpool_global"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
    source: "7fe99cebac50ffd3261fe3f477efe6c5"
    geometry: "avgpool_global grid=4096x1x1 block=4x32x1 shared=0"
    time_us: 8.79838
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "avgpool_global", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
    baseline_us: 8.79838
    speedup: 1
    bound: "memory"
    roof_share: 0.82213
    basis: "final"
    ties:
      - {kernel: "avgpool_global", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - case: "inception-v3-f16"
    op: "avgpool"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [64, 2048, 8, 8], dtype: "f16", kernel_shape: [8, 8], strides: [1, 1], pads: [0, 0, 0, 0], dilations: [1, 1], auto_pad: "NOTSET", ceil_mode: 0, count_include_pad: 0}
    kernel: "avgpool_global"
    config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}
    source: "7fe99cebac50ffd3261fe3f477efe6c5"
    geometry: "avgpool_global grid=1024x1x1 block=2x128x1 shared=0"
    time_us: 5.97219
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "avgpool_global", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
    baseline_us: 6.04371
    speedup: 1.01198
    bound: "memory"
    roof_share: 0.605591
    basis: "final"
    ties: []
unsolved: []

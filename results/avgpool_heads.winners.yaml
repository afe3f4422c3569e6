format_version: 1
winners:
  - case: "resnet50-f32"
    op: "avgpool"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [256, 2048, 7, 7], dtype: "f32", kernel_shape: [7, 7], strides: [1, 1], pads: [0, 0, 0, 0], dilations: [1, 1], auto_pad: "NOTSET", ceil_mode: 0, count_include_pad: 0}
    kernel: "avgpool_global"
    config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}
    source: "22ab767a89ea419a470fbe78ecd74536"
    geometry: "avgpool_global grid=32768x1x1 block=8x16x1 shared=0"
    time_us: 26.0761
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "avgpool_global", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
    baseline_us: 26.3478
    speedup: 1.01042
    bound: "memory"
    roof_share: 0.853307
    basis: "final"
    ties:
      - {kernel: "avgpool_global", config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1}}
  - case: "resnet50-f16"
    op: "avgpool"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [256, 2048, 7, 7], dtype: "f16", kernel_shape: [7, 7], strides: [1, 1], pads: [0, 0, 0, 0], dilations: [1, 1], auto_pad: "NOTSET", ceil_mode: 0, count_include_pad: 0}
    kernel: "avgpool_global"
    config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}
    source: "22ab767a89ea419a470fbe78ecd74536"
    geometry: "avgpool_global grid=16384x1x1 block=4x32x1 shared=0"
    time_us: 14.1554
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "avgpool_global", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
    baseline_us: 15.0165
    speedup: 1.06083
    bound: "memory"
    roof_share: 0.785949
    basis: "final"
    ties:
      - {kernel: "avgpool_global", config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1}}
  - case: "mobilenet-v2-f32"
    op: "avgpool"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [64, 1280, 7, 7], dtype: "f32", kernel_shape: [7, 7], strides: [1, 1], pads: [0, 0, 0, 0], dilations: [1, 1], auto_pad: "NOTSET", ceil_mode: 0, count_include_pad: 0}
    kernel: "avgpool_global"
    config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}
    source: "22ab767a89ea419a470fbe78ecd74536"
    geometry: "avgpool_global grid=5120x1x1 block=8x16x1 shared=0"
    time_us: 5.45139
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "avgpool_global", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
    baseline_us: 5.52751
    speedup: 1.01396
    bound: "memory"
    roof_share: 0.637764
    basis: "final"
    ties:
      - {kernel: "avgpool_global", config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1}}
  - case: "mobilenet-v2-f16"
    op: "avgpool"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [64, 1280, 7, 7], dtype: "f16", kernel_shape: [7, 7], strides: [1, 1], pads: [0, 0, 0, 0], dilations: [1, 1], auto_pad: "NOTSET", ceil_mode: 0, count_include_pad: 0}
    kernel: "avgpool_global"
    config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}
    source: "22ab767a89ea419a470fbe78ecd74536"
    geometry: "avgpool_global grid=2560x1x1 block=4x32x1 shared=0"
    time_us: 3.64489
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "avgpool_global", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
    baseline_us: 3.68369
    speedup: 1.01065
    bound: "memory"
    roof_share: 0.476928
    basis: "final"
    ties:
      - {kernel: "avgpool_global", config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1}}
  - case: "inception-v3-f32"
    op: "avgpool"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [64, 2048, 8, 8], dtype: "f32", kernel_shape: [8, 8], strides: [1, 1], pads: [0, 0, 0, 0], dilations: [1, 1], auto_pad: "NOTSET", ceil_mode: 0, count_include_pad: 0}
    kernel: "avgpool_global"
    config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}
    source: "22ab767a89ea419a470fbe78ecd74536"
    geometry: "avgpool_global grid=8192x1x1 block=8x16x1 shared=0"
    time_us: 8.79403
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "avgpool_global", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
    baseline_us: 8.81562
    speedup: 1.00246
    bound: "memory"
    roof_share: 0.822323
    basis: "final"
    ties:
      - {kernel: "avgpool_global", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
      - {kernel: "avgpool_global", config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1}}
      - {kernel: "avgpool_global", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - case: "inception-v3-f16"
    op: "avgpool"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [64, 2048, 8, 8], dtype: "f16", kernel_shape: [8, 8], strides: [1, 1], pads: [0, 0, 0, 0], dilations: [1, 1], auto_pad: "NOTSET", ceil_mode: 0, count_include_pad: 0}
    kernel: "avgpool_global"
    config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}
    source: "22ab767a89ea419a470fbe78ecd74536"
    geometry: "avgpool_global grid=4096x1x1 block=4x32x1 shared=0"
    time_us: 5.19902
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "avgpool_global", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
    baseline_us: 6.06456
    speedup: 1.16648
    bound: "memory"
    roof_share: 0.695472
    basis: "final"
    ties:
      - {kernel: "avgpool_global", config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1}}
unsolved: []

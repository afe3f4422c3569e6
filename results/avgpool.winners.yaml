format_version: 1
winners:
  - case: "k2s2"
    op: "avgpool"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [1, 32, 64, 64], dtype: "f32", kernel_shape: [2, 2], strides: [2, 2], pads: [0, 0, 0, 0], dilations: [1, 1], auto_pad: "NOTSET", ceil_mode: 0, count_include_pad: 0}
    kernel: "avgpool_direct"
    config: {WORKGROUP_SIZE: 256, TILE_X: 2, TILE_Y: 1}
    source: "c9add61519d20f3148e87540cf6c4e87"
    geometry: "avgpool_direct grid=64x1x1 block=256x1x1 shared=0"
    time_us: 1.53686
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "avgpool_direct", config: {WORKGROUP_SIZE: 128, TILE_X: 2, TILE_Y: 1}}
    baseline_us: 1.56951
    speedup: 1.02125
    bound: "launch"
    roof_share: 0.326223
    basis: "final"
    ties: []
  - case: "k3s1"
    op: "avgpool"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [8, 64, 112, 112], dtype: "f32", kernel_shape: [3, 3], strides: [1, 1], pads: [1, 1, 1, 1], dilations: [1, 1], auto_pad: "NOTSET", ceil_mode: 0, count_include_pad: 0}
    kernel: "avgpool_direct"
    config: {WORKGROUP_SIZE: 128, TILE_X: 4, TILE_Y: 8}
    source: "c9add61519d20f3148e87540cf6c4e87"
    geometry: "avgpool_direct grid=1568x1x1 block=128x1x1 shared=0"
    time_us: 14.032
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "avgpool_direct", config: {WORKGROUP_SIZE: 128, TILE_X: 2, TILE_Y: 2}}
    baseline_us: 15.6193
    speedup: 1.11313
    bound: "memory"
    roof_share: 0.777218
    basis: "final"
    ties:
      - {kernel: "avgpool_direct", config: {WORKGROUP_SIZE: 256, TILE_X: 4, TILE_Y: 8}}
  - case: "k3s1-f16"
    op: "avgpool"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [8, 64, 112, 112], dtype: "f16", kernel_shape: [3, 3], strides: [1, 1], pads: [1, 1, 1, 1], dilations: [1, 1], auto_pad: "NOTSET", ceil_mode: 0, count_include_pad: 0}
    kernel: "avgpool_direct"
    config: {WORKGROUP_SIZE: 128, TILE_X: 8, TILE_Y: 4}
    source: "c9add61519d20f3148e87540cf6c4e87"
    geometry: "avgpool_direct grid=1568x1x1 block=128x1x1 shared=0"
    time_us: 8.15629
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "avgpool_direct", config: {WORKGROUP_SIZE: 128, TILE_X: 4, TILE_Y: 2}}
    baseline_us: 9.03543
    speedup: 1.10779
    bound: "memory"
    roof_share: 0.668557
    basis: "final"
    ties:
      - {kernel: "avgpool_direct", config: {WORKGROUP_SIZE: 256, TILE_X: 8, TILE_Y: 4}}
  - case: "k7s2"
    op: "avgpool"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [1, 64, 224, 224], dtype: "f32", kernel_shape: [7, 7], strides: [2, 2], pads: [3, 3, 3, 3], dilations: [1, 1], auto_pad: "NOTSET", ceil_mode: 0, count_include_pad: 0}
    kernel: "avgpool_separable"
    config: {WORKGROUP_SIZE: 64, TILE_X: 4, TILE_Y: 4}
    source: "c1c2b9c78b877533dd2f736bfea81589"
    geometry: "avgpool_separable grid=1792x1x1 block=64x1x1 shared=0"
    time_us: 5.72536
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "avgpool_direct", config: {WORKGROUP_SIZE: 128, TILE_X: 2, TILE_Y: 1}}
    baseline_us: 7.12265
    speedup: 1.24405
    bound: "memory"
    roof_share: 0.595263
    basis: "final"
    ties: []
  - case: "k7s2-f16"
    op: "avgpool"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [1, 64, 224, 224], dtype: "f16", kernel_shape: [7, 7], strides: [2, 2], pads: [3, 3, 3, 3], dilations: [1, 1], auto_pad: "NOTSET", ceil_mode: 0, count_include_pad: 0}
    kernel: "avgpool_separable"
    config: {WORKGROUP_SIZE: 64, TILE_X: 4, TILE_Y: 4}
    source: "c1c2b9c78b877533dd2f736bfea81589"
    geometry: "avgpool_separable grid=1792x1x1 block=64x1x1 shared=0"
    time_us: 4.05473
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "avgpool_direct", config: {WORKGROUP_SIZE: 128, TILE_X: 4, TILE_Y: 1}}
    baseline_us: 5.28732
    speedup: 1.30399
    bound: "memory"
    roof_share: 0.420261
    basis: "final"
    ties:
      - {kernel: "avgpool_separable", config: {WORKGROUP_SIZE: 128, TILE_X: 4, TILE_Y: 4}}
  - case: "k3s1-width114"
    op: "avgpool"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [8, 64, 112, 114], dtype: "f32", kernel_shape: [3, 3], strides: [1, 1], pads: [1, 1, 1, 1], dilations: [1, 1], auto_pad: "NOTSET", ceil_mode: 0, count_include_pad: 0}
    kernel: "avgpool_separable"
    config: {WORKGROUP_SIZE: 128, TILE_X: 4, TILE_Y: 4}
    source: "c1c2b9c78b877533dd2f736bfea81589"
    geometry: "avgpool_separable grid=7168x1x1 block=128x1x1 shared=0"
    time_us: 15.0276
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "avgpool_direct", config: {WORKGROUP_SIZE: 128, TILE_X: 1, TILE_Y: 2}}
    baseline_us: 18.8979
    speedup: 1.25754
    bound: "memory"
    roof_share: 0.738684
    basis: "final"
    ties: []
  - case: "k2s2-3d"
    op: "avgpool"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [1, 32, 32, 64, 64], dtype: "f32", kernel_shape: [2, 2, 2], strides: [2, 2, 2], pads: [0, 0, 0, 0, 0, 0], dilations: [1, 1, 1], auto_pad: "NOTSET", ceil_mode: 0, count_include_pad: 0}
    kernel: "avgpool_direct"
    config: {WORKGROUP_SIZE: 128, TILE_X: 2, TILE_Y: 1}
    source: "c9add61519d20f3148e87540cf6c4e87"
    geometry: "avgpool_direct grid=2048x1x1 block=128x1x1 shared=0"
    time_us: 5.78922
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "avgpool_direct", config: {WORKGROUP_SIZE: 128, TILE_X: 2, TILE_Y: 1}}
    baseline_us: 5.78922
    speedup: 1
    bound: "memory"
    roof_share: 0.692019
    basis: "final"
    ties:
      - {kernel: "avgpool_direct", config: {WORKGROUP_SIZE: 128, TILE_X: 2, TILE_Y: 2}}
      - {kernel: "avgpool_direct", config: {WORKGROUP_SIZE: 128, TILE_X: 4, TILE_Y: 1}}
      - {kernel: "avgpool_direct", config: {WORKGROUP_SIZE: 256, TILE_X: 2, TILE_Y: 1}}
      - {kernel: "avgpool_direct", config: {WORKGROUP_SIZE: 256, TILE_X: 2, TILE_Y: 2}}
      - {kernel: "avgpool_direct", config: {WORKGROUP_SIZE: 256, TILE_X: 4, TILE_Y: 1}}
  - case: "k3s2-1d"
    op: "avgpool"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [8, 256, 1024], dtype: "f32", kernel_shape: 3, strides: 2, pads: [0, 0], dilations: 1, auto_pad: "NOTSET", ceil_mode: 0, count_include_pad: 0}
    kernel: "avgpool_direct"
    config: {WORKGROUP_SIZE: 128, TILE_X: 2, TILE_Y: 2}
    source: "c9add61519d20f3148e87540cf6c4e87"
    geometry: "avgpool_direct grid=2048x1x1 block=128x1x1 shared=0"
    time_us: 4.3475
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "avgpool_direct", config: {WORKGROUP_SIZE: 128, TILE_X: 1, TILE_Y: 1}}
    baseline_us: 6.06758
    speedup: 1.39565
    bound: "memory"
    roof_share: 0.613937
    basis: "final"
    ties:
      - {kernel: "avgpool_direct", config: {WORKGROUP_SIZE: 128, TILE_X: 2, TILE_Y: 4}}
      - {kernel: "avgpool_direct", config: {WORKGROUP_SIZE: 256, TILE_X: 2, TILE_Y: 2}}
      - {kernel: "avgpool_direct", config: {WORKGROUP_SIZE: 256, TILE_X: 2, TILE_Y: 4}}
  - case: "global-64x64"
    op: "avgpool"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [1, 512, 64, 64], dtype: "f32", kernel_shape: [64, 64], strides: [1, 1], pads: [0, 0, 0, 0], dilations: [1, 1], auto_pad: "NOTSET", ceil_mode: 0, count_include_pad: 0}
    kernel: "avgpool_global"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
    source: "22ab767a89ea419a470fbe78ecd74536"
    geometry: "avgpool_global grid=512x1x1 block=128x1x1 shared=0"
    time_us: 3.44484
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "avgpool_global", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
    baseline_us: 3.44484
    speedup: 1
    bound: "memory"
    roof_share: 0.517001
    basis: "final"
    ties:
      - {kernel: "avgpool_global", config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}}
      - {kernel: "avgpool_global", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
      - {kernel: "avgpool_global", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1}}
  - case: "global-96x96"
    op: "avgpool"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [2, 256, 96, 96], dtype: "f32", kernel_shape: [96, 96], strides: [1, 1], pads: [0, 0, 0, 0], dilations: [1, 1], auto_pad: "NOTSET", ceil_mode: 0, count_include_pad: 0}
    kernel: "avgpool_global"
    config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1}
    source: "22ab767a89ea419a470fbe78ecd74536"
    geometry: "avgpool_global grid=512x1x1 block=256x1x1 shared=0"
    time_us: 5.70561
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "avgpool_global", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
    baseline_us: 6.16637
    speedup: 1.08075
    bound: "memory"
    roof_share: 0.702236
    basis: "final"
    ties:
      - {kernel: "avgpool_global", config: {WORKGROUP_SIZE: 512, LOADS: 8, ROWS: 1, SPLIT: 1}}
  - case: "k7s1-128x128"
    op: "avgpool"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [4, 64, 128, 128], dtype: "f32", kernel_shape: [7, 7], strides: [1, 1], pads: [3, 3, 3, 3], dilations: [1, 1], auto_pad: "NOTSET", ceil_mode: 0, count_include_pad: 0}
    kernel: "avgpool_separable"
    config: {WORKGROUP_SIZE: 64, TILE_X: 4, TILE_Y: 8}
    source: "c1c2b9c78b877533dd2f736bfea81589"
    geometry: "avgpool_separable grid=4096x1x1 block=64x1x1 shared=0"
    time_us: 10.2717
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "avgpool_direct", config: {WORKGROUP_SIZE: 128, TILE_X: 2, TILE_Y: 2}}
    baseline_us: 16.2716
    speedup: 1.58411
    bound: "memory"
    roof_share: 0.693381
    basis: "final"
    ties: []
  - case: "k7s1-96x96"
    op: "avgpool"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [2, 128, 96, 96], dtype: "f32", kernel_shape: [7, 7], strides: [1, 1], pads: [3, 3, 3, 3], dilations: [1, 1], auto_pad: "NOTSET", ceil_mode: 0, count_include_pad: 0}
    kernel: "avgpool_direct"
    config: {WORKGROUP_SIZE: 128, TILE_X: 4, TILE_Y: 8}
    source: "c9add61519d20f3148e87540cf6c4e87"
    geometry: "avgpool_direct grid=576x1x1 block=128x1x1 shared=0"
    time_us: 6.86832
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "avgpool_direct", config: {WORKGROUP_SIZE: 128, TILE_X: 2, TILE_Y: 2}}
    baseline_us: 10.219
    speedup: 1.48785
    bound: "memory"
    roof_share: 0.583294
    basis: "final"
    ties: []
  - case: "k7s1-width113"
    op: "avgpool"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [1, 64, 112, 113], dtype: "f32", kernel_shape: [7, 7], strides: [1, 1], pads: [3, 3, 3, 3], dilations: [1, 1], auto_pad: "NOTSET", ceil_mode: 0, count_include_pad: 0}
    kernel: "avgpool_separable"
    config: {WORKGROUP_SIZE: 128, TILE_X: 4, TILE_Y: 8}
    source: "c1c2b9c78b877533dd2f736bfea81589"
    geometry: "avgpool_separable grid=896x1x1 block=128x1x1 shared=0"
    time_us: 3.59667
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "avgpool_direct", config: {WORKGROUP_SIZE: 128, TILE_X: 1, TILE_Y: 2}}
    baseline_us: 7.10439
    speedup: 1.97527
    bound: "memory"
    roof_share: 0.382412
    basis: "final"
    ties: []
  - case: "global-3d"
    op: "avgpool"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [1, 32, 32, 64, 64], dtype: "f32", kernel_shape: [32, 64, 64], strides: [1, 1, 1], pads: [0, 0, 0, 0, 0, 0], dilations: [1, 1, 1], auto_pad: "NOTSET", ceil_mode: 0, count_include_pad: 0}
    kernel: "avgpool_global"
    config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 8}
    source: "22ab767a89ea419a470fbe78ecd74536"
    geometry: "avgpool_global grid=32x8x1 block=256x1x1 shared=0 cluster=1x8x1"
    time_us: 5.78473
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "avgpool_global", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 32}}
    baseline_us: 6.27449
    speedup: 1.08466
    bound: "memory"
    roof_share: 0.615609
    basis: "final"
    ties: []
unsolved: []

format_version: 1
winners:
- case: k2s2
  op: avgpool
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [1, 32, 64, 64], dtype: f32, kernel_shape: [2, 2], strides: [2, 2], pads: [0, 0, 0, 0], dilations: [1, 1], auto_pad: NOTSET, ceil_mode: 0, count_include_pad: 0}
  kernel: avgpool_direct
  config: {WORKGROUP_SIZE: 256, TILE_X: 2, TILE_Y: 1}
  source: c9add61519d20f3148e87540cf6c4e87
  geometry: "avgpool_direct grid=64x1x1 block=256x1x1 shared=0"
  time_us: 1.59819
  cache: cold
  timer: graph
  baseline: {kernel: avgpool_direct, config: {WORKGROUP_SIZE: 128, TILE_X: 2, TILE_Y: 1}}
  baseline_us: 1.63096
  speedup: 1.0205
  bound: launch
  roof_share: 0.490047
  basis: final
  ties: []
- case: k3s1
  op: avgpool
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [8, 64, 112, 112], dtype: f32, kernel_shape: [3, 3], strides: [1, 1], pads: [1, 1, 1, 1], dilations: [1, 1], auto_pad: NOTSET, ceil_mode: 0, count_include_pad: 0}
  kernel: avgpool_direct
  config: {WORKGROUP_SIZE: 128, TILE_X: 2, TILE_Y: 4}
  source: c9add61519d20f3148e87540cf6c4e87
  geometry: "avgpool_direct grid=6272x1x1 block=128x1x1 shared=0"
  time_us: 18.7768
  cache: cold
  timer: graph
  baseline: {kernel: avgpool_direct, config: {WORKGROUP_SIZE: 128, TILE_X: 2, TILE_Y: 2}}
  baseline_us: 19.894
  speedup: 1.0595
  bound: memory
  roof_share: 0.826661
  basis: final
  ties:
  - {kernel: avgpool_direct, config: {WORKGROUP_SIZE: 128, TILE_X: 4, TILE_Y: 8}}
  - {kernel: avgpool_direct, config: {WORKGROUP_SIZE: 256, TILE_X: 2, TILE_Y: 8}}
  - {kernel: avgpool_direct, config: {WORKGROUP_SIZE: 256, TILE_X: 4, TILE_Y: 8}}
- case: k3s1-f16
  op: avgpool
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [8, 64, 112, 112], dtype: f16, kernel_shape: [3, 3], strides: [1, 1], pads: [1, 1, 1, 1], dilations: [1, 1], auto_pad: NOTSET, ceil_mode: 0, count_include_pad: 0}
  kernel: avgpool_direct
  config: {WORKGROUP_SIZE: 128, TILE_X: 8, TILE_Y: 2}
  source: c9add61519d20f3148e87540cf6c4e87
  geometry: "avgpool_direct grid=3136x1x1 block=128x1x1 shared=0"
  time_us: 10.3251
  cache: cold
  timer: graph
  baseline: {kernel: avgpool_direct, config: {WORKGROUP_SIZE: 128, TILE_X: 4, TILE_Y: 2}}
  baseline_us: 11.1451
  speedup: 1.07942
  bound: memory
  roof_share: 0.751667
  basis: final
  ties:
  - {kernel: avgpool_direct, config: {WORKGROUP_SIZE: 128, TILE_X: 8, TILE_Y: 4}}
  - {kernel: avgpool_direct, config: {WORKGROUP_SIZE: 256, TILE_X: 8, TILE_Y: 4}}
- case: k7s2
  op: avgpool
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [1, 64, 224, 224], dtype: f32, kernel_shape: [7, 7], strides: [2, 2], pads: [3, 3, 3, 3], dilations: [1, 1], auto_pad: NOTSET, ceil_mode: 0, count_include_pad: 0}
  kernel: avgpool_separable
  config: {WORKGROUP_SIZE: 64, TILE_X: 4, TILE_Y: 4}
  source: c1c2b9c78b877533dd2f736bfea81589
  geometry: "avgpool_separable grid=1792x1x1 block=64x1x1 shared=0"
  time_us: 7.0628
  cache: cold
  timer: graph
  baseline: {kernel: avgpool_direct, config: {WORKGROUP_SIZE: 128, TILE_X: 2, TILE_Y: 1}}
  baseline_us: 7.91368
  speedup: 1.12047
  bound: memory
  roof_share: 0.686789
  basis: final
  ties:
  - {kernel: avgpool_separable, config: {WORKGROUP_SIZE: 128, TILE_X: 4, TILE_Y: 4}}
- case: k7s2-f16
  op: avgpool
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [1, 64, 224, 224], dtype: f16, kernel_shape: [7, 7], strides: [2, 2], pads: [3, 3, 3, 3], dilations: [1, 1], auto_pad: NOTSET, ceil_mode: 0, count_include_pad: 0}
  kernel: avgpool_separable
  config: {WORKGROUP_SIZE: 64, TILE_X: 4, TILE_Y: 4}
  source: c1c2b9c78b877533dd2f736bfea81589
  geometry: "avgpool_separable grid=1792x1x1 block=64x1x1 shared=0"
  time_us: 4.66543
  cache: cold
  timer: graph
  baseline: {kernel: avgpool_direct, config: {WORKGROUP_SIZE: 128, TILE_X: 4, TILE_Y: 1}}
  baseline_us: 5.59523
  speedup: 1.1993
  bound: memory
  roof_share: 0.519851
  basis: final
  ties:
  - {kernel: avgpool_separable, config: {WORKGROUP_SIZE: 128, TILE_X: 4, TILE_Y: 4}}
- case: k3s1-width114
  op: avgpool
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [8, 64, 112, 114], dtype: f32, kernel_shape: [3, 3], strides: [1, 1], pads: [1, 1, 1, 1], dilations: [1, 1], auto_pad: NOTSET, ceil_mode: 0, count_include_pad: 0}
  kernel: avgpool_separable
  config: {WORKGROUP_SIZE: 128, TILE_X: 4, TILE_Y: 4}
  source: c1c2b9c78b877533dd2f736bfea81589
  geometry: "avgpool_separable grid=7168x1x1 block=128x1x1 shared=0"
  time_us: 18.8852
  cache: cold
  timer: graph
  baseline: {kernel: avgpool_direct, config: {WORKGROUP_SIZE: 128, TILE_X: 1, TILE_Y: 2}}
  baseline_us: 21.9955
  speedup: 1.16469
  bound: memory
  roof_share: 0.836595
  basis: final
  ties: []
- case: k2s2-3d
  op: avgpool
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [1, 32, 32, 64, 64], dtype: f32, kernel_shape: [2, 2, 2], strides: [2, 2, 2], pads: [0, 0, 0, 0, 0, 0], dilations: [1, 1, 1], auto_pad: NOTSET, ceil_mode: 0, count_include_pad: 0}
  kernel: avgpool_direct
  config: {WORKGROUP_SIZE: 128, TILE_X: 4, TILE_Y: 1}
  source: c9add61519d20f3148e87540cf6c4e87
  geometry: "avgpool_direct grid=1024x1x1 block=128x1x1 shared=0"
  time_us: 7.57982
  cache: cold
  timer: graph
  baseline: {kernel: avgpool_direct, config: {WORKGROUP_SIZE: 128, TILE_X: 2, TILE_Y: 1}}
  baseline_us: 7.58968
  speedup: 1.0013
  bound: memory
  roof_share: 0.75226
  basis: final
  ties:
  - {kernel: avgpool_direct, config: {WORKGROUP_SIZE: 256, TILE_X: 2, TILE_Y: 1}}
  - {kernel: avgpool_direct, config: {WORKGROUP_SIZE: 256, TILE_X: 2, TILE_Y: 4}}
  - {kernel: avgpool_direct, config: {WORKGROUP_SIZE: 256, TILE_X: 4, TILE_Y: 1}}
  - {kernel: avgpool_direct, config: {WORKGROUP_SIZE: 256, TILE_X: 4, TILE_Y: 2}}
- case: k3s2-1d
  op: avgpool
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [8, 256, 1024], dtype: f32, kernel_shape: [3], strides: [2], pads: [0, 0], dilations: [1], auto_pad: NOTSET, ceil_mode: 0, count_include_pad: 0}
  kernel: avgpool_direct
  config: {WORKGROUP_SIZE: 128, TILE_X: 2, TILE_Y: 2}
  source: c9add61519d20f3148e87540cf6c4e87
  geometry: "avgpool_direct grid=2048x1x1 block=128x1x1 shared=0"
  time_us: 5.56936
  cache: cold
  timer: graph
  baseline: {kernel: avgpool_direct, config: {WORKGROUP_SIZE: 128, TILE_X: 1, TILE_Y: 1}}
  baseline_us: 6.2559
  speedup: 1.12327
  bound: memory
  roof_share: 0.682098
  basis: final
  ties:
  - {kernel: avgpool_direct, config: {WORKGROUP_SIZE: 128, TILE_X: 2, TILE_Y: 4}}
  - {kernel: avgpool_direct, config: {WORKGROUP_SIZE: 256, TILE_X: 1, TILE_Y: 4}}
  - {kernel: avgpool_direct, config: {WORKGROUP_SIZE: 256, TILE_X: 2, TILE_Y: 1}}
  - {kernel: avgpool_direct, config: {WORKGROUP_SIZE: 256, TILE_X: 2, TILE_Y: 2}}
  - {kernel: avgpool_direct, config: {WORKGROUP_SIZE: 256, TILE_X: 2, TILE_Y: 4}}
- case: global-64x64
  op: avgpool
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [1, 512, 64, 64], dtype: f32, kernel_shape: [64, 64], strides: [1, 1], pads: [0, 0, 0, 0], dilations: [1, 1], auto_pad: NOTSET, ceil_mode: 0, count_include_pad: 0}
  kernel: avgpool_global
  config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
  source: "22ab767a89ea419a470fbe78ecd74536"
  geometry: "avgpool_global grid=512x1x1 block=128x1x1 shared=0"
  time_us: 4.17397
  cache: cold
  timer: graph
  baseline: {kernel: avgpool_global, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  baseline_us: 4.17397
  speedup: 1.0
  bound: memory
  roof_share: 0.607297
  basis: final
  ties:
  - {kernel: avgpool_global, config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}}
  - {kernel: avgpool_global, config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - {kernel: avgpool_global, config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1}}
- case: global-96x96
  op: avgpool
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [2, 256, 96, 96], dtype: f32, kernel_shape: [96, 96], strides: [1, 1], pads: [0, 0, 0, 0], dilations: [1, 1], auto_pad: NOTSET, ceil_mode: 0, count_include_pad: 0}
  kernel: avgpool_global
  config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}
  source: "22ab767a89ea419a470fbe78ecd74536"
  geometry: "avgpool_global grid=512x1x1 block=128x1x1 shared=0"
  time_us: 7.46261
  cache: cold
  timer: graph
  baseline: {kernel: avgpool_global, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  baseline_us: 7.77573
  speedup: 1.04196
  bound: memory
  roof_share: 0.764158
  basis: final
  ties:
  - {kernel: avgpool_global, config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - {kernel: avgpool_global, config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1}}
- case: k7s1-128x128
  op: avgpool
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [4, 64, 128, 128], dtype: f32, kernel_shape: [7, 7], strides: [1, 1], pads: [3, 3, 3, 3], dilations: [1, 1], auto_pad: NOTSET, ceil_mode: 0, count_include_pad: 0}
  kernel: avgpool_separable
  config: {WORKGROUP_SIZE: 64, TILE_X: 4, TILE_Y: 8}
  source: c1c2b9c78b877533dd2f736bfea81589
  geometry: "avgpool_separable grid=4096x1x1 block=64x1x1 shared=0"
  time_us: 12.6934
  cache: cold
  timer: graph
  baseline: {kernel: avgpool_direct, config: {WORKGROUP_SIZE: 128, TILE_X: 2, TILE_Y: 2}}
  baseline_us: 17.4318
  speedup: 1.3733
  bound: memory
  roof_share: 0.798596
  basis: final
  ties: []
- case: k7s1-96x96
  op: avgpool
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [2, 128, 96, 96], dtype: f32, kernel_shape: [7, 7], strides: [1, 1], pads: [3, 3, 3, 3], dilations: [1, 1], auto_pad: NOTSET, ceil_mode: 0, count_include_pad: 0}
  kernel: avgpool_direct
  config: {WORKGROUP_SIZE: 128, TILE_X: 4, TILE_Y: 8}
  source: c9add61519d20f3148e87540cf6c4e87
  geometry: "avgpool_direct grid=576x1x1 block=128x1x1 shared=0"
  time_us: 8.1523
  cache: cold
  timer: graph
  baseline: {kernel: avgpool_direct, config: {WORKGROUP_SIZE: 128, TILE_X: 2, TILE_Y: 2}}
  baseline_us: 10.8759
  speedup: 1.33409
  bound: memory
  roof_share: 0.699433
  basis: final
  ties:
  - {kernel: avgpool_separable, config: {WORKGROUP_SIZE: 64, TILE_X: 4, TILE_Y: 4}}
- case: k7s1-width113
  op: avgpool
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [1, 64, 112, 113], dtype: f32, kernel_shape: [7, 7], strides: [1, 1], pads: [3, 3, 3, 3], dilations: [1, 1], auto_pad: NOTSET, ceil_mode: 0, count_include_pad: 0}
  kernel: avgpool_separable
  config: {WORKGROUP_SIZE: 128, TILE_X: 4, TILE_Y: 8}
  source: c1c2b9c78b877533dd2f736bfea81589
  geometry: "avgpool_separable grid=896x1x1 block=128x1x1 shared=0"
  time_us: 4.00841
  cache: cold
  timer: graph
  baseline: {kernel: avgpool_direct, config: {WORKGROUP_SIZE: 128, TILE_X: 1, TILE_Y: 2}}
  baseline_us: 7.42542
  speedup: 1.85246
  bound: memory
  roof_share: 0.488369
  basis: final
  ties: []
- case: global-3d
  op: avgpool
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [1, 32, 32, 64, 64], dtype: f32, kernel_shape: [32, 64, 64], strides: [1, 1, 1], pads: [0, 0, 0, 0, 0, 0], dilations: [1, 1, 1], auto_pad: NOTSET, ceil_mode: 0, count_include_pad: 0}
  kernel: avgpool_global
  config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 8}
  source: "22ab767a89ea419a470fbe78ecd74536"
  geometry: "avgpool_global grid=32x8x1 block=128x1x1 shared=0 cluster=1x8x1"
  time_us: 7.35765
  cache: cold
  timer: graph
  baseline: {kernel: avgpool_global, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 32}}
  baseline_us: 7.63124
  speedup: 1.03718
  bound: memory
  roof_share: 0.688871
  basis: final
  ties: []
unsolved: []

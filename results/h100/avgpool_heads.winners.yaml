format_version: 1
winners:
- case: resnet50-f32
  op: avgpool
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [256, 2048, 7, 7], dtype: f32, kernel_shape: [7, 7], strides: [1, 1], pads: [0, 0, 0, 0], dilations: [1, 1], auto_pad: NOTSET, ceil_mode: 0, count_include_pad: 0}
  kernel: avgpool_global
  config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}
  source: "22ab767a89ea419a470fbe78ecd74536"
  geometry: "avgpool_global grid=32768x1x1 block=8x16x1 shared=0"
  time_us: 36.1886
  cache: cold
  timer: graph
  baseline: {kernel: avgpool_global, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  baseline_us: 36.1723
  speedup: 0.999548
  bound: memory
  roof_share: 0.875755
  basis: final
  ties:
  - {kernel: avgpool_global, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - {kernel: avgpool_global, config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1}}
  - {kernel: avgpool_global, config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
- case: resnet50-f16
  op: avgpool
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [256, 2048, 7, 7], dtype: f16, kernel_shape: [7, 7], strides: [1, 1], pads: [0, 0, 0, 0], dilations: [1, 1], auto_pad: NOTSET, ceil_mode: 0, count_include_pad: 0}
  kernel: avgpool_global
  config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}
  source: "22ab767a89ea419a470fbe78ecd74536"
  geometry: "avgpool_global grid=16384x1x1 block=4x32x1 shared=0"
  time_us: 18.8956
  cache: cold
  timer: graph
  baseline: {kernel: avgpool_global, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  baseline_us: 19.437
  speedup: 1.02865
  bound: memory
  roof_share: 0.83862
  basis: final
  ties:
  - {kernel: avgpool_global, config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1}}
- case: mobilenet-v2-f32
  op: avgpool
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [64, 1280, 7, 7], dtype: f32, kernel_shape: [7, 7], strides: [1, 1], pads: [0, 0, 0, 0], dilations: [1, 1], auto_pad: NOTSET, ceil_mode: 0, count_include_pad: 0}
  kernel: avgpool_global
  config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}
  source: "22ab767a89ea419a470fbe78ecd74536"
  geometry: "avgpool_global grid=5120x1x1 block=8x16x1 shared=0"
  time_us: 7.00875
  cache: cold
  timer: graph
  baseline: {kernel: avgpool_global, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  baseline_us: 7.01585
  speedup: 1.00101
  bound: memory
  roof_share: 0.706536
  basis: final
  ties:
  - {kernel: avgpool_global, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - {kernel: avgpool_global, config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1}}
  - {kernel: avgpool_global, config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
- case: mobilenet-v2-f16
  op: avgpool
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [64, 1280, 7, 7], dtype: f16, kernel_shape: [7, 7], strides: [1, 1], pads: [0, 0, 0, 0], dilations: [1, 1], auto_pad: NOTSET, ceil_mode: 0, count_include_pad: 0}
  kernel: avgpool_global
  config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}
  source: "22ab767a89ea419a470fbe78ecd74536"
  geometry: "avgpool_global grid=2560x1x1 block=4x32x1 shared=0"
  time_us: 4.30809
  cache: cold
  timer: graph
  baseline: {kernel: avgpool_global, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  baseline_us: 4.3003
  speedup: 0.998192
  bound: memory
  roof_share: 0.574725
  basis: final
  ties:
  - {kernel: avgpool_global, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - {kernel: avgpool_global, config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1}}
  - {kernel: avgpool_global, config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
- case: inception-v3-f32
  op: avgpool
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [64, 2048, 8, 8], dtype: f32, kernel_shape: [8, 8], strides: [1, 1], pads: [0, 0, 0, 0], dilations: [1, 1], auto_pad: NOTSET, ceil_mode: 0, count_include_pad: 0}
  kernel: avgpool_global
  config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}
  source: "22ab767a89ea419a470fbe78ecd74536"
  geometry: "avgpool_global grid=8192x1x1 block=8x16x1 shared=0"
  time_us: 11.8066
  cache: cold
  timer: graph
  baseline: {kernel: avgpool_global, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  baseline_us: 11.8748
  speedup: 1.00578
  bound: memory
  roof_share: 0.872398
  basis: final
  ties:
  - {kernel: avgpool_global, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - {kernel: avgpool_global, config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1}}
  - {kernel: avgpool_global, config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
- case: inception-v3-f16
  op: avgpool
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [64, 2048, 8, 8], dtype: f16, kernel_shape: [8, 8], strides: [1, 1], pads: [0, 0, 0, 0], dilations: [1, 1], auto_pad: NOTSET, ceil_mode: 0, count_include_pad: 0}
  kernel: avgpool_global
  config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}
  source: "22ab767a89ea419a470fbe78ecd74536"
  geometry: "avgpool_global grid=4096x1x1 block=4x32x1 shared=0"
  time_us: 6.64039
  cache: cold
  timer: graph
  baseline: {kernel: avgpool_global, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  baseline_us: 7.06974
  speedup: 1.06466
  bound: memory
  roof_share: 0.775559
  basis: final
  ties:
  - {kernel: avgpool_global, config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1}}
unsolved: []

format_version: 1
winners:
  - case: "k2s2"
    op: "avgpool"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [1, 32, 64, 64], dtype: "f32", kernel_shape: [2, 2], strides: [2, 2], pads: [0, 0, 0, 0], dilations: [1, 1], auto_pad: "NOTSET", ceil_mode: 0, count_include_pad: 0}
    kernel: "avgpool_direct"
    config: {WORKGROUP_SIZE: 256, TILE_X: 2, TILE_Y: 1}
    source: "d28b87bc7837e536bae86ed45ed87111"
    geometry: "avgpool_direct grid=64x1x1 block=256x1x1 shared=0"
    time_us: 1.53837
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "avgpool_direct", config: {WORKGROUP_SIZE: 128, TILE_X: 2, TILE_Y: 1}}
    baseline_us: 1.56983
    speedup: 1.02045
    bound: "launch"
    roof_share: 0.325425
    basis: "final"
    ties: []
  - case: "k3s1"
    op: "avgpool"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [8, 64, 112, 112], dtype: "f32", kernel_shape: [3, 3], strides: [1, 1], pads: [1, 1, 1, 1], dilations: [1, 1], auto_pad: "NOTSET", ceil_mode: 0, count_include_pad: 0}
    kernel: "avgpool_direct"
    config: {WORKGROUP_SIZE: 128, TILE_X: 4, TILE_Y: 4}
    source: "d28b87bc7837e536bae86ed45ed87111"
    geometry: "avgpool_direct grid=3136x1x1 block=128x1x1 shared=0"
    time_us: 14.0858
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "avgpool_direct", config: {WORKGROUP_SIZE: 128, TILE_X: 2, TILE_Y: 2}}
    baseline_us: 15.5614
    speedup: 1.10475
    bound: "memory"
    roof_share: 0.77387
    basis: "final"
    ties:
      - {kernel: "avgpool_direct", config: {WORKGROUP_SIZE: 128, TILE_X: 4, TILE_Y: 8}}
      - {kernel: "avgpool_direct", config: {WORKGROUP_SIZE: 256, TILE_X: 4, TILE_Y: 8}}
  - case: "k3s1-f16"
    op: "avgpool"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [8, 64, 112, 112], dtype: "f16", kernel_shape: [3, 3], strides: [1, 1], pads: [1, 1, 1, 1], dilations: [1, 1], auto_pad: "NOTSET", ceil_mode: 0, count_include_pad: 0}
    kernel: "avgpool_direct"
    config: {WORKGROUP_SIZE: 128, TILE_X: 8, TILE_Y: 4}
    source: "d28b87bc7837e536bae86ed45ed87111"
    geometry: "avgpool_direct grid=1568x1x1 block=128x1x1 shared=0"
    time_us: 8.17994
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "avgpool_direct", config: {WORKGROUP_SIZE: 128, TILE_X: 4, TILE_Y: 2}}
    baseline_us: 9.02069
    speedup: 1.10278
    bound: "memory"
    roof_share: 0.6663
    basis: "final"
    ties:
      - {kernel: "avgpool_direct", config: {WORKGROUP_SIZE: 256, TILE_X: 8, TILE_Y: 4}}
  - case: "k7s2"
    op: "avgpool"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [1, 64, 224, 224], dtype: "f32", kernel_shape: [7, 7], strides: [2, 2], pads: [3, 3, 3, 3], dilations: [1, 1], auto_pad: "NOTSET", ceil_mode: 0, count_include_pad: 0}
    kernel: "avgpool_separable"
    config: {WORKGROUP_SIZE: 64, TILE_X: 4, TILE_Y: 4}
    source: "986b95a081cbcf1e2e46b684d7e272ec"
    geometry: "avgpool_separable grid=1792x1x1 block=64x1x1 shared=0"
    time_us: 5.727
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "avgpool_direct", config: {WORKGROUP_SIZE: 128, TILE_X: 2, TILE_Y: 1}}
    baseline_us: 7.13789
    speedup: 1.24636
    bound: "memory"
    roof_share: 0.594802
    basis: "final"
    ties: []
  - case: "k7s2-f16"
    op: "avgpool"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [1, 64, 224, 224], dtype: "f16", kernel_shape: [7, 7], strides: [2, 2], pads: [3, 3, 3, 3], dilations: [1, 1], auto_pad: "NOTSET", ceil_mode: 0, count_include_pad: 0}
    kernel: "avgpool_separable"
    config: {WORKGROUP_SIZE: 64, TILE_X: 4, TILE_Y: 4}
    source: "986b95a081cbcf1e2e46b684d7e272ec"
    geometry: "avgpool_separable grid=1792x1x1 block=64x1x1 shared=0"
    time_us: 4.0635
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "avgpool_direct", config: {WORKGROUP_SIZE: 128, TILE_X: 4, TILE_Y: 1}}
    baseline_us: 5.27367
    speedup: 1.29781
    bound: "memory"
    roof_share: 0.41915
    basis: "final"
    ties:
      - {kernel: "avgpool_separable", config: {WORKGROUP_SIZE: 128, TILE_X: 4, TILE_Y: 4}}
  - case: "k3s1-width114"
    op: "avgpool"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [8, 64, 112, 114], dtype: "f32", kernel_shape: [3, 3], strides: [1, 1], pads: [1, 1, 1, 1], dilations: [1, 1], auto_pad: "NOTSET", ceil_mode: 0, count_include_pad: 0}
    kernel: "avgpool_direct"
    config: {WORKGROUP_SIZE: 256, TILE_X: 2, TILE_Y: 8}
    source: "d28b87bc7837e536bae86ed45ed87111"
    geometry: "avgpool_direct grid=1596x1x1 block=256x1x1 shared=0"
    time_us: 15.0272
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "avgpool_direct", config: {WORKGROUP_SIZE: 128, TILE_X: 1, TILE_Y: 2}}
    baseline_us: 18.8805
    speedup: 1.25642
    bound: "memory"
    roof_share: 0.738346
    basis: "final"
    ties:
      - {kernel: "avgpool_separable", config: {WORKGROUP_SIZE: 128, TILE_X: 4, TILE_Y: 4}}
  - case: "k2s2-3d"
    op: "avgpool"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [1, 32, 32, 64, 64], dtype: "f32", kernel_shape: [2, 2, 2], strides: [2, 2, 2], pads: [0, 0, 0, 0, 0, 0], dilations: [1, 1, 1], auto_pad: "NOTSET", ceil_mode: 0, count_include_pad: 0}
    kernel: "avgpool_direct"
    config: {WORKGROUP_SIZE: 128, TILE_X: 2, TILE_Y: 1}
    source: "d28b87bc7837e536bae86ed45ed87111"
    geometry: "avgpool_direct grid=2048x1x1 block=128x1x1 shared=0"
    time_us: 5.81726
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "avgpool_direct", config: {WORKGROUP_SIZE: 128, TILE_X: 2, TILE_Y: 1}}
    baseline_us: 5.81726
    speedup: 1
    bound: "memory"
    roof_share: 0.688347
    basis: "final"
    ties:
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
    source: "d28b87bc7837e536bae86ed45ed87111"
    geometry: "avgpool_direct grid=2048x1x1 block=128x1x1 shared=0"
    time_us: 4.36133
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "avgpool_direct", config: {WORKGROUP_SIZE: 128, TILE_X: 1, TILE_Y: 1}}
    baseline_us: 6.07377
    speedup: 1.39264
    bound: "memory"
    roof_share: 0.611692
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
    source: "a9c663464cddd9c11e65a6c27d126cfd"
    geometry: "avgpool_global grid=512x1x1 block=128x1x1 shared=0"
    time_us: 3.45399
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "avgpool_global", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
    baseline_us: 3.45399
    speedup: 1
    bound: "memory"
    roof_share: 0.515382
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
    config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}
    source: "a9c663464cddd9c11e65a6c27d126cfd"
    geometry: "avgpool_global grid=512x1x1 block=256x1x1 shared=0"
    time_us: 5.75411
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "avgpool_global", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
    baseline_us: 6.17375
    speedup: 1.07293
    bound: "memory"
    roof_share: 0.695978
    basis: "final"
    ties:
      - {kernel: "avgpool_global", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1}}
  - case: "k7s1-128x128"
    op: "avgpool"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [4, 64, 128, 128], dtype: "f32", kernel_shape: [7, 7], strides: [1, 1], pads: [3, 3, 3, 3], dilations: [1, 1], auto_pad: "NOTSET", ceil_mode: 0, count_include_pad: 0}
    kernel: "avgpool_separable"
    config: {WORKGROUP_SIZE: 64, TILE_X: 4, TILE_Y: 8}
    source: "986b95a081cbcf1e2e46b684d7e272ec"
    geometry: "avgpool_separable grid=4096x1x1 block=64x1x1 shared=0"
    time_us: 10.2485
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "avgpool_direct", config: {WORKGROUP_SIZE: 128, TILE_X: 2, TILE_Y: 2}}
    baseline_us: 16.3293
    speedup: 1.59333
    bound: "memory"
    roof_share: 0.694614
    basis: "final"
    ties: []
  - case: "k7s1-96x96"
    op: "avgpool"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [2, 128, 96, 96], dtype: "f32", kernel_shape: [7, 7], strides: [1, 1], pads: [3, 3, 3, 3], dilations: [1, 1], auto_pad: "NOTSET", ceil_mode: 0, count_include_pad: 0}
    kernel: "avgpool_direct"
    config: {WORKGROUP_SIZE: 128, TILE_X: 4, TILE_Y: 8}
    source: "d28b87bc7837e536bae86ed45ed87111"
    geometry: "avgpool_direct grid=576x1x1 block=128x1x1 shared=0"
    time_us: 6.85666
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "avgpool_direct", config: {WORKGROUP_SIZE: 128, TILE_X: 2, TILE_Y: 2}}
    baseline_us: 10.2105
    speedup: 1.48914
    bound: "memory"
    roof_share: 0.584001
    basis: "final"
    ties:
      - {kernel: "avgpool_separable", config: {WORKGROUP_SIZE: 64, TILE_X: 4, TILE_Y: 8}}
  - case: "k7s1-width113"
    op: "avgpool"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [1, 64, 112, 113], dtype: "f32", kernel_shape: [7, 7], strides: [1, 1], pads: [3, 3, 3, 3], dilations: [1, 1], auto_pad: "NOTSET", ceil_mode: 0, count_include_pad: 0}
    kernel: "avgpool_separable"
    config: {WORKGROUP_SIZE: 128, TILE_X: 4, TILE_Y: 8}
    source: "986b95a081cbcf1e2e46b684d7e272ec"
    geometry: "avgpool_separable grid=896x1x1 block=128x1x1 shared=0"
    time_us: 3.61086
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "avgpool_direct", config: {WORKGROUP_SIZE: 128, TILE_X: 1, TILE_Y: 2}}
    baseline_us: 7.10165
    speedup: 1.96675
    bound: "memory"
    roof_share: 0.380724
    basis: "final"
    ties: []
  - case: "global-3d"
    op: "avgpool"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [1, 32, 32, 64, 64], dtype: "f32", kernel_shape: [32, 64, 64], strides: [1, 1, 1], pads: [0, 0, 0, 0, 0, 0], dilations: [1, 1, 1], auto_pad: "NOTSET", ceil_mode: 0, count_include_pad: 0}
    kernel: "avgpool_global"
    config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 8}
    source: "a9c663464cddd9c11e65a6c27d126cfd"
    geometry: "avgpool_global grid=32x8x1 block=256x1x1 shared=0 cluster=1x8x1"
    time_us: 5.78738
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "avgpool_global", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 32}}
    baseline_us: 6.26534
    speedup: 1.08259
    bound: "memory"
    roof_share: 0.615029
    basis: "final"
    ties: []
unsolved: []

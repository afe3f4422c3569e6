format_version: 1
winners:
  - case: "k2s2"
    op: "avgpool"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [1, 32, 64, 64], dtype: "f32", kernel_shape: [2, 2], strides: [2, 2], pads: [0, 0, 0, 0], dilations: [1, 1], auto_pad: "NOTSET", ceil_mode: 0, count_include_pad: 0}
    kernel: "avgpool_direct"
    config: {WORKGROUP_SIZE: 256, TILE_X: 2, TILE_Y: 1}
    source: "117d6d43b4963726f4d436ba2cad2956"
    geometry: "avgpool_direct grid=64x1x1 block=256x1x1 shared=0"
    time_us: 1.53875
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "avgpool_direct", config: {WORKGROUP_SIZE: 128, TILE_X: 2, TILE_Y: 1}}
    baseline_us: 1.57114
    speedup: 1.02105
    bound: "launch"
    roof_share: 0.325345
    basis: "final"
    ties: []
  - case: "k3s1"
    op: "avgpool"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [8, 64, 112, 112], dtype: "f32", kernel_shape: [3, 3], strides: [1, 1], pads: [1, 1, 1, 1], dilations: [1, 1], auto_pad: "NOTSET", ceil_mode: 0, count_include_pad: 0}
    kernel: "avgpool_direct"
    config: {WORKGROUP_SIZE: 128, TILE_X: 4, TILE_Y: 4}
    source: "117d6d43b4963726f4d436ba2cad2956"
    geometry: "avgpool_direct grid=3136x1x1 block=128x1x1 shared=0"
    time_us: 14.1265
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "avgpool_direct", config: {WORKGROUP_SIZE: 128, TILE_X: 2, TILE_Y: 2}}
    baseline_us: 15.5847
    speedup: 1.10322
    bound: "memory"
    roof_share: 0.771855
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
    source: "117d6d43b4963726f4d436ba2cad2956"
    geometry: "avgpool_direct grid=1568x1x1 block=128x1x1 shared=0"
    time_us: 8.1712
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "avgpool_direct", config: {WORKGROUP_SIZE: 128, TILE_X: 4, TILE_Y: 2}}
    baseline_us: 9.00802
    speedup: 1.10241
    bound: "memory"
    roof_share: 0.6672
    basis: "final"
    ties:
      - {kernel: "avgpool_direct", config: {WORKGROUP_SIZE: 256, TILE_X: 8, TILE_Y: 4}}
  - case: "k7s2"
    op: "avgpool"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [1, 64, 224, 224], dtype: "f32", kernel_shape: [7, 7], strides: [2, 2], pads: [3, 3, 3, 3], dilations: [1, 1], auto_pad: "NOTSET", ceil_mode: 0, count_include_pad: 0}
    kernel: "avgpool_separable"
    config: {WORKGROUP_SIZE: 64, TILE_X: 4, TILE_Y: 4}
    source: "04214aac3beb36e8fd3691dae99185c0"
    geometry: "avgpool_separable grid=1792x1x1 block=64x1x1 shared=0"
    time_us: 5.71737
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "avgpool_direct", config: {WORKGROUP_SIZE: 128, TILE_X: 2, TILE_Y: 1}}
    baseline_us: 7.08322
    speedup: 1.23889
    bound: "memory"
    roof_share: 0.595971
    basis: "final"
    ties:
      - {kernel: "avgpool_separable", config: {WORKGROUP_SIZE: 128, TILE_X: 4, TILE_Y: 4}}
  - case: "k7s2-f16"
    op: "avgpool"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [1, 64, 224, 224], dtype: "f16", kernel_shape: [7, 7], strides: [2, 2], pads: [3, 3, 3, 3], dilations: [1, 1], auto_pad: "NOTSET", ceil_mode: 0, count_include_pad: 0}
    kernel: "avgpool_separable"
    config: {WORKGROUP_SIZE: 64, TILE_X: 4, TILE_Y: 4}
    source: "04214aac3beb36e8fd3691dae99185c0"
    geometry: "avgpool_separable grid=1792x1x1 block=64x1x1 shared=0"
    time_us: 4.04363
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "avgpool_direct", config: {WORKGROUP_SIZE: 128, TILE_X: 4, TILE_Y: 1}}
    baseline_us: 5.2396
    speedup: 1.29577
    bound: "memory"
    roof_share: 0.421329
    basis: "final"
    ties:
      - {kernel: "avgpool_separable", config: {WORKGROUP_SIZE: 128, TILE_X: 4, TILE_Y: 4}}
  - case: "k3s1-width114"
    op: "avgpool"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [8, 64, 112, 114], dtype: "f32", kernel_shape: [3, 3], strides: [1, 1], pads: [1, 1, 1, 1], dilations: [1, 1], auto_pad: "NOTSET", ceil_mode: 0, count_include_pad: 0}
    kernel: "avgpool_direct"
    config: {WORKGROUP_SIZE: 256, TILE_X: 2, TILE_Y: 8}
    source: "117d6d43b4963726f4d436ba2cad2956"
    geometry: "avgpool_direct grid=1596x1x1 block=256x1x1 shared=0"
    time_us: 14.9775
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "avgpool_direct", config: {WORKGROUP_SIZE: 128, TILE_X: 1, TILE_Y: 2}}
    baseline_us: 18.8573
    speedup: 1.25904
    bound: "memory"
    roof_share: 0.741004
    basis: "final"
    ties:
      - {kernel: "avgpool_separable", config: {WORKGROUP_SIZE: 128, TILE_X: 4, TILE_Y: 4}}
  - case: "k2s2-3d"
    op: "avgpool"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [1, 32, 32, 64, 64], dtype: "f32", kernel_shape: [2, 2, 2], strides: [2, 2, 2], pads: [0, 0, 0, 0, 0, 0], dilations: [1, 1, 1], auto_pad: "NOTSET", ceil_mode: 0, count_include_pad: 0}
    kernel: "avgpool_direct"
    config: {WORKGROUP_SIZE: 128, TILE_X: 2, TILE_Y: 1}
    source: "117d6d43b4963726f4d436ba2cad2956"
    geometry: "avgpool_direct grid=2048x1x1 block=128x1x1 shared=0"
    time_us: 5.79789
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "avgpool_direct", config: {WORKGROUP_SIZE: 128, TILE_X: 2, TILE_Y: 1}}
    baseline_us: 5.79789
    speedup: 1
    bound: "memory"
    roof_share: 0.690841
    basis: "final"
    ties:
      - {kernel: "avgpool_direct", config: {WORKGROUP_SIZE: 128, TILE_X: 2, TILE_Y: 2}}
      - {kernel: "avgpool_direct", config: {WORKGROUP_SIZE: 128, TILE_X: 4, TILE_Y: 2}}
      - {kernel: "avgpool_direct", config: {WORKGROUP_SIZE: 256, TILE_X: 2, TILE_Y: 1}}
      - {kernel: "avgpool_direct", config: {WORKGROUP_SIZE: 256, TILE_X: 4, TILE_Y: 1}}
      - {kernel: "avgpool_direct", config: {WORKGROUP_SIZE: 256, TILE_X: 4, TILE_Y: 2}}
  - case: "k3s2-1d"
    op: "avgpool"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [8, 256, 1024], dtype: "f32", kernel_shape: 3, strides: 2, pads: [0, 0], dilations: 1, auto_pad: "NOTSET", ceil_mode: 0, count_include_pad: 0}
    kernel: "avgpool_direct"
    config: {WORKGROUP_SIZE: 128, TILE_X: 2, TILE_Y: 2}
    source: "117d6d43b4963726f4d436ba2cad2956"
    geometry: "avgpool_direct grid=2048x1x1 block=128x1x1 shared=0"
    time_us: 4.34279
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "avgpool_direct", config: {WORKGROUP_SIZE: 128, TILE_X: 1, TILE_Y: 1}}
    baseline_us: 6.05887
    speedup: 1.39516
    bound: "memory"
    roof_share: 0.614477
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
    config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1}
    source: "7fe99cebac50ffd3261fe3f477efe6c5"
    geometry: "avgpool_global grid=256x1x1 block=128x2x1 shared=0"
    time_us: 3.42625
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "avgpool_global", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
    baseline_us: 3.45533
    speedup: 1.00849
    bound: "memory"
    roof_share: 0.5197
    basis: "final"
    ties: []
  - case: "global-96x96"
    op: "avgpool"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [2, 256, 96, 96], dtype: "f32", kernel_shape: [96, 96], strides: [1, 1], pads: [0, 0, 0, 0], dilations: [1, 1], auto_pad: "NOTSET", ceil_mode: 0, count_include_pad: 0}
    kernel: "avgpool_global"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}
    source: "7fe99cebac50ffd3261fe3f477efe6c5"
    geometry: "avgpool_global grid=512x1x1 block=128x1x1 shared=0"
    time_us: 5.7446
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "avgpool_global", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
    baseline_us: 6.15954
    speedup: 1.07223
    bound: "memory"
    roof_share: 0.697325
    basis: "final"
    ties:
      - {kernel: "avgpool_global", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1}}
      - {kernel: "avgpool_global", config: {WORKGROUP_SIZE: 512, LOADS: 8, ROWS: 1, SPLIT: 1}}
  - case: "k7s1-128x128"
    op: "avgpool"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [4, 64, 128, 128], dtype: "f32", kernel_shape: [7, 7], strides: [1, 1], pads: [3, 3, 3, 3], dilations: [1, 1], auto_pad: "NOTSET", ceil_mode: 0, count_include_pad: 0}
    kernel: "avgpool_separable"
    config: {WORKGROUP_SIZE: 64, TILE_X: 4, TILE_Y: 8}
    source: "04214aac3beb36e8fd3691dae99185c0"
    geometry: "avgpool_separable grid=4096x1x1 block=64x1x1 shared=0"
    time_us: 10.1937
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "avgpool_direct", config: {WORKGROUP_SIZE: 128, TILE_X: 2, TILE_Y: 2}}
    baseline_us: 16.2684
    speedup: 1.59592
    bound: "memory"
    roof_share: 0.698541
    basis: "final"
    ties: []
  - case: "k7s1-96x96"
    op: "avgpool"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [2, 128, 96, 96], dtype: "f32", kernel_shape: [7, 7], strides: [1, 1], pads: [3, 3, 3, 3], dilations: [1, 1], auto_pad: "NOTSET", ceil_mode: 0, count_include_pad: 0}
    kernel: "avgpool_direct"
    config: {WORKGROUP_SIZE: 128, TILE_X: 4, TILE_Y: 8}
    source: "117d6d43b4963726f4d436ba2cad2956"
    geometry: "avgpool_direct grid=576x1x1 block=128x1x1 shared=0"
    time_us: 6.85221
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "avgpool_direct", config: {WORKGROUP_SIZE: 128, TILE_X: 2, TILE_Y: 2}}
    baseline_us: 10.2059
    speedup: 1.48943
    bound: "memory"
    roof_share: 0.584544
    basis: "final"
    ties:
      - {kernel: "avgpool_separable", config: {WORKGROUP_SIZE: 64, TILE_X: 4, TILE_Y: 8}}
  - case: "k7s1-width113"
    op: "avgpool"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [1, 64, 112, 113], dtype: "f32", kernel_shape: [7, 7], strides: [1, 1], pads: [3, 3, 3, 3], dilations: [1, 1], auto_pad: "NOTSET", ceil_mode: 0, count_include_pad: 0}
    kernel: "avgpool_separable"
    config: {WORKGROUP_SIZE: 128, TILE_X: 4, TILE_Y: 8}
    source: "04214aac3beb36e8fd3691dae99185c0"
    geometry: "avgpool_separable grid=896x1x1 block=128x1x1 shared=0"
    time_us: 3.59051
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "avgpool_direct", config: {WORKGROUP_SIZE: 128, TILE_X: 1, TILE_Y: 2}}
    baseline_us: 7.10342
    speedup: 1.97838
    bound: "memory"
    roof_share: 0.382988
    basis: "final"
    ties: []
  - case: "global-3d"
    op: "avgpool"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [1, 32, 32, 64, 64], dtype: "f32", kernel_shape: [32, 64, 64], strides: [1, 1, 1], pads: [0, 0, 0, 0, 0, 0], dilations: [1, 1, 1], auto_pad: "NOTSET", ceil_mode: 0, count_include_pad: 0}
    kernel: "avgpool_global"
    config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 8}
    source: "7fe99cebac50ffd3261fe3f477efe6c5"
    geometry: "avgpool_global grid=32x8x1 block=256x1x1 shared=0 cluster=1x8x1"
    time_us: 5.78137
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "avgpool_global", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 32}}
    baseline_us: 6.27722
    speedup: 1.08577
    bound: "memory"
    roof_share: 0.61584
    basis: "final"
    ties: []
unsolved: []

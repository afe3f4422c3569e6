format_version: 1
winners:
- case: resnext-c128h56s1-1-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 1, g: 32, c: 128, k: 128, input: [56, 56], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_groups
  config: {CHANNELS: 64, STRIPS: 1, ROWS: 2, PERSISTENT: 0}
  source: "9cd512f05d90a5147f14361fcc650b6b"
  geometry: "conv_groups grid=2x196x1 block=128x1x1 shared=8704"
  time_us: 2.99328
  cache: cold
  timer: graph
  baseline: {kernel: conv_groups, config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 0}}
  baseline_us: 3.14573
  speedup: 1.05093
  bound: launch
  roof_share: 0.261936
  basis: final
  ties: []
- case: resnext-c128h56s1-1-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 1, g: 32, c: 128, k: 128, input: [56, 56], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_groups
  config: {CHANNELS: 64, STRIPS: 1, ROWS: 2, PERSISTENT: 0}
  source: "9cd512f05d90a5147f14361fcc650b6b"
  geometry: "conv_groups grid=2x196x1 block=128x1x1 shared=8704"
  time_us: 2.95562
  cache: cold
  timer: graph
  baseline: {kernel: conv_groups, config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 0}}
  baseline_us: 3.1045
  speedup: 1.05037
  bound: launch
  roof_share: 0.265274
  basis: final
  ties: []
- case: resnext-c128h56s1-32-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 32, g: 32, c: 128, k: 128, input: [56, 56], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_groups
  config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 1}
  source: "9cd512f05d90a5147f14361fcc650b6b"
  geometry: "conv_groups grid=2x256x1 block=128x1x1 shared=36864"
  time_us: 19.9223
  cache: cold
  timer: graph
  baseline: {kernel: conv_groups, config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
  baseline_us: 19.9223
  speedup: 1.0
  bound: memory
  roof_share: 0.779404
  basis: final
  ties: []
- case: resnext-c128h56s1-32-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 32, g: 32, c: 128, k: 128, input: [56, 56], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_groups
  config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 1}
  source: "9cd512f05d90a5147f14361fcc650b6b"
  geometry: "conv_groups grid=2x256x1 block=128x1x1 shared=36864"
  time_us: 19.939
  cache: cold
  timer: graph
  baseline: {kernel: conv_groups, config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
  baseline_us: 19.939
  speedup: 1.0
  bound: memory
  roof_share: 0.77875
  basis: final
  ties: []
- case: resnext-c256h56s2-1-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 1, g: 32, c: 256, k: 256, input: [56, 56], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_groups
  config: {CHANNELS: 64, STRIPS: 1, ROWS: 4, PERSISTENT: 0}
  source: "9cd512f05d90a5147f14361fcc650b6b"
  geometry: "conv_groups grid=4x28x1 block=128x1x1 shared=26640"
  time_us: 2.97542
  cache: cold
  timer: graph
  baseline: {kernel: conv_groups, config: {CHANNELS: 64, STRIPS: 1, ROWS: 4, PERSISTENT: 0}}
  baseline_us: 2.97542
  speedup: 1.0
  bound: launch
  roof_share: 0.263508
  basis: final
  ties: []
- case: resnext-c256h56s2-1-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 1, g: 32, c: 256, k: 256, input: [56, 56], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_groups
  config: {CHANNELS: 64, STRIPS: 1, ROWS: 4, PERSISTENT: 0}
  source: "9cd512f05d90a5147f14361fcc650b6b"
  geometry: "conv_groups grid=4x28x1 block=128x1x1 shared=26640"
  time_us: 2.95009
  cache: cold
  timer: graph
  baseline: {kernel: conv_groups, config: {CHANNELS: 64, STRIPS: 1, ROWS: 4, PERSISTENT: 0}}
  baseline_us: 2.95009
  speedup: 1.0
  bound: launch
  roof_share: 0.265771
  basis: final
  ties: []
- case: resnext-c256h56s2-32-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 32, g: 32, c: 256, k: 256, input: [56, 56], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_groups
  config: {CHANNELS: 64, STRIPS: 1, ROWS: 4, PERSISTENT: 0}
  source: "9cd512f05d90a5147f14361fcc650b6b"
  geometry: "conv_groups grid=4x896x1 block=128x1x1 shared=26640"
  time_us: 24.3567
  cache: cold
  timer: graph
  baseline: {kernel: conv_groups, config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
  baseline_us: 24.6114
  speedup: 1.01046
  bound: memory
  roof_share: 0.797195
  basis: final
  ties:
  - {kernel: conv_groups, config: {CHANNELS: 64, STRIPS: 1, ROWS: 4, PERSISTENT: 1}}
  - {kernel: conv_groups, config: {CHANNELS: 64, STRIPS: 2, ROWS: 4, PERSISTENT: 1}}
- case: resnext-c256h56s2-32-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 32, g: 32, c: 256, k: 256, input: [56, 56], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_groups
  config: {CHANNELS: 64, STRIPS: 1, ROWS: 4, PERSISTENT: 0}
  source: "9cd512f05d90a5147f14361fcc650b6b"
  geometry: "conv_groups grid=4x896x1 block=128x1x1 shared=26640"
  time_us: 24.3442
  cache: cold
  timer: graph
  baseline: {kernel: conv_groups, config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
  baseline_us: 24.6882
  speedup: 1.01413
  bound: memory
  roof_share: 0.797605
  basis: final
  ties:
  - {kernel: conv_groups, config: {CHANNELS: 64, STRIPS: 1, ROWS: 4, PERSISTENT: 1}}
  - {kernel: conv_groups, config: {CHANNELS: 64, STRIPS: 2, ROWS: 4, PERSISTENT: 1}}
- case: resnext-c256h28s1-1-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 1, g: 32, c: 256, k: 256, input: [28, 28], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_groups
  config: {CHANNELS: 64, STRIPS: 1, ROWS: 4, PERSISTENT: 0}
  source: "9cd512f05d90a5147f14361fcc650b6b"
  geometry: "conv_groups grid=4x28x1 block=128x1x1 shared=14208"
  time_us: 2.53622
  cache: cold
  timer: graph
  baseline: {kernel: conv_groups, config: {CHANNELS: 64, STRIPS: 1, ROWS: 4, PERSISTENT: 0}}
  baseline_us: 2.53622
  speedup: 1.0
  bound: launch
  roof_share: 0.30914
  basis: final
  ties: []
- case: resnext-c256h28s1-1-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 1, g: 32, c: 256, k: 256, input: [28, 28], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_groups
  config: {CHANNELS: 64, STRIPS: 1, ROWS: 4, PERSISTENT: 0}
  source: "9cd512f05d90a5147f14361fcc650b6b"
  geometry: "conv_groups grid=4x28x1 block=128x1x1 shared=14208"
  time_us: 2.53513
  cache: cold
  timer: graph
  baseline: {kernel: conv_groups, config: {CHANNELS: 64, STRIPS: 1, ROWS: 4, PERSISTENT: 0}}
  baseline_us: 2.53513
  speedup: 1.0
  bound: launch
  roof_share: 0.309273
  basis: final
  ties: []
- case: resnext-c256h28s1-32-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 32, g: 32, c: 256, k: 256, input: [28, 28], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_groups
  config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 1}
  source: "9cd512f05d90a5147f14361fcc650b6b"
  geometry: "conv_groups grid=4x128x1 block=128x1x1 shared=36864"
  time_us: 11.5829
  cache: cold
  timer: graph
  baseline: {kernel: conv_groups, config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
  baseline_us: 11.5829
  speedup: 1.0
  bound: memory
  roof_share: 0.671121
  basis: final
  ties: []
- case: resnext-c256h28s1-32-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 32, g: 32, c: 256, k: 256, input: [28, 28], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_groups
  config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 1}
  source: "9cd512f05d90a5147f14361fcc650b6b"
  geometry: "conv_groups grid=4x128x1 block=128x1x1 shared=36864"
  time_us: 11.5853
  cache: cold
  timer: graph
  baseline: {kernel: conv_groups, config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
  baseline_us: 11.5853
  speedup: 1.0
  bound: memory
  roof_share: 0.670978
  basis: final
  ties: []
- case: resnext-c512h28s2-1-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 1, g: 32, c: 512, k: 512, input: [28, 28], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_groups
  config: {CHANNELS: 64, STRIPS: 1, ROWS: 2, PERSISTENT: 0}
  source: "9cd512f05d90a5147f14361fcc650b6b"
  geometry: "conv_groups grid=8x14x1 block=128x1x1 shared=14544"
  time_us: 2.66064
  cache: cold
  timer: graph
  baseline: {kernel: conv_groups, config: {CHANNELS: 64, STRIPS: 1, ROWS: 2, PERSISTENT: 0}}
  baseline_us: 2.66064
  speedup: 1.0
  bound: launch
  roof_share: 0.294683
  basis: final
  ties: []
- case: resnext-c512h28s2-1-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 1, g: 32, c: 512, k: 512, input: [28, 28], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_groups
  config: {CHANNELS: 64, STRIPS: 1, ROWS: 2, PERSISTENT: 0}
  source: "9cd512f05d90a5147f14361fcc650b6b"
  geometry: "conv_groups grid=8x14x1 block=128x1x1 shared=14544"
  time_us: 2.65838
  cache: cold
  timer: graph
  baseline: {kernel: conv_groups, config: {CHANNELS: 64, STRIPS: 1, ROWS: 2, PERSISTENT: 0}}
  baseline_us: 2.65838
  speedup: 1.0
  bound: launch
  roof_share: 0.294934
  basis: final
  ties: []
- case: resnext-c512h28s2-32-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 32, g: 32, c: 512, k: 512, input: [28, 28], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_groups
  config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 1}
  source: "9cd512f05d90a5147f14361fcc650b6b"
  geometry: "conv_groups grid=8x32x1 block=128x1x1 shared=81504"
  time_us: 13.7096
  cache: cold
  timer: graph
  baseline: {kernel: conv_groups, config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
  baseline_us: 13.7096
  speedup: 1.0
  bound: memory
  roof_share: 0.710999
  basis: final
  ties: []
- case: resnext-c512h28s2-32-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 32, g: 32, c: 512, k: 512, input: [28, 28], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_groups
  config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 1}
  source: "9cd512f05d90a5147f14361fcc650b6b"
  geometry: "conv_groups grid=8x32x1 block=128x1x1 shared=81504"
  time_us: 13.7231
  cache: cold
  timer: graph
  baseline: {kernel: conv_groups, config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
  baseline_us: 13.7231
  speedup: 1.0
  bound: memory
  roof_share: 0.710299
  basis: final
  ties: []
- case: resnext-c512h14s1-1-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 1, g: 32, c: 512, k: 512, input: [14, 14], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_groups
  config: {CHANNELS: 64, STRIPS: 1, ROWS: 2, PERSISTENT: 0}
  source: "9cd512f05d90a5147f14361fcc650b6b"
  geometry: "conv_groups grid=8x14x1 block=128x1x1 shared=8704"
  time_us: 2.32055
  cache: cold
  timer: graph
  baseline: {kernel: conv_groups, config: {CHANNELS: 64, STRIPS: 1, ROWS: 2, PERSISTENT: 0}}
  baseline_us: 2.32055
  speedup: 1.0
  bound: launch
  roof_share: 0.337872
  basis: final
  ties: []
- case: resnext-c512h14s1-1-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 1, g: 32, c: 512, k: 512, input: [14, 14], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_groups
  config: {CHANNELS: 64, STRIPS: 1, ROWS: 2, PERSISTENT: 0}
  source: "9cd512f05d90a5147f14361fcc650b6b"
  geometry: "conv_groups grid=8x14x1 block=128x1x1 shared=8704"
  time_us: 2.3238
  cache: cold
  timer: graph
  baseline: {kernel: conv_groups, config: {CHANNELS: 64, STRIPS: 1, ROWS: 2, PERSISTENT: 0}}
  baseline_us: 2.3238
  speedup: 1.0
  bound: launch
  roof_share: 0.337399
  basis: final
  ties: []
- case: resnext-c512h14s1-32-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 32, g: 32, c: 512, k: 512, input: [14, 14], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_groups
  config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 1}
  source: "9cd512f05d90a5147f14361fcc650b6b"
  geometry: "conv_groups grid=8x64x1 block=128x1x1 shared=36864"
  time_us: 7.12135
  cache: cold
  timer: graph
  baseline: {kernel: conv_groups, config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
  baseline_us: 7.12135
  speedup: 1.0
  bound: memory
  roof_share: 0.551263
  basis: final
  ties: []
- case: resnext-c512h14s1-32-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 32, g: 32, c: 512, k: 512, input: [14, 14], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_groups
  config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 1}
  source: "9cd512f05d90a5147f14361fcc650b6b"
  geometry: "conv_groups grid=8x64x1 block=128x1x1 shared=36864"
  time_us: 7.16295
  cache: cold
  timer: graph
  baseline: {kernel: conv_groups, config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
  baseline_us: 7.16295
  speedup: 1.0
  bound: memory
  roof_share: 0.548061
  basis: final
  ties: []
- case: resnext-c1024h14s2-1-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 1, g: 32, c: 1024, k: 1024, input: [14, 14], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_small
  config: {FILTERS: 16, PIXELS: 16, WAVES: 3}
  source: eb429c1cece808c52825ef76e6285761
  geometry: "conv_small grid=256x1x1 block=96x1x1 shared=3840"
  time_us: 2.5564
  cache: cold
  timer: graph
  baseline: {kernel: conv_groups, config: {CHANNELS: 64, STRIPS: 1, ROWS: 1, PERSISTENT: 0}}
  baseline_us: 3.14087
  speedup: 1.22863
  bound: launch
  roof_share: 0.306699
  basis: final
  ties: []
- case: resnext-c1024h14s2-1-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 1, g: 32, c: 1024, k: 1024, input: [14, 14], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_small
  config: {FILTERS: 16, PIXELS: 16, WAVES: 3}
  source: eb429c1cece808c52825ef76e6285761
  geometry: "conv_small grid=256x1x1 block=96x1x1 shared=3840"
  time_us: 2.52671
  cache: cold
  timer: graph
  baseline: {kernel: conv_groups, config: {CHANNELS: 64, STRIPS: 1, ROWS: 1, PERSISTENT: 0}}
  baseline_us: 3.13279
  speedup: 1.23987
  bound: launch
  roof_share: 0.310303
  basis: final
  ties: []
- case: resnext-c1024h14s2-32-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 32, g: 32, c: 1024, k: 1024, input: [14, 14], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_groups
  config: {CHANNELS: 64, STRIPS: 1, ROWS: 4, PERSISTENT: 1}
  source: "9cd512f05d90a5147f14361fcc650b6b"
  geometry: "conv_groups grid=16x22x1 block=128x1x1 shared=48672"
  time_us: 10.3343
  cache: cold
  timer: graph
  baseline: {kernel: conv_groups, config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
  baseline_us: 10.452
  speedup: 1.01139
  bound: memory
  roof_share: 0.486701
  basis: final
  ties: []
- case: resnext-c1024h14s2-32-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 32, g: 32, c: 1024, k: 1024, input: [14, 14], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_groups
  config: {CHANNELS: 64, STRIPS: 1, ROWS: 4, PERSISTENT: 1}
  source: "9cd512f05d90a5147f14361fcc650b6b"
  geometry: "conv_groups grid=16x22x1 block=128x1x1 shared=48672"
  time_us: 10.3283
  cache: cold
  timer: graph
  baseline: {kernel: conv_groups, config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
  baseline_us: 10.4503
  speedup: 1.01181
  bound: memory
  roof_share: 0.486981
  basis: final
  ties: []
- case: resnext-c1024h7s1-1-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 1, g: 32, c: 1024, k: 1024, input: [7, 7], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_small
  config: {FILTERS: 16, PIXELS: 16, WAVES: 3}
  source: eb429c1cece808c52825ef76e6285761
  geometry: "conv_small grid=256x1x1 block=96x1x1 shared=3840"
  time_us: 2.4113
  cache: cold
  timer: graph
  baseline: {kernel: conv_groups, config: {CHANNELS: 64, STRIPS: 1, ROWS: 1, PERSISTENT: 0}}
  baseline_us: 3.01962
  speedup: 1.25228
  bound: launch
  roof_share: 0.325156
  basis: final
  ties: []
- case: resnext-c1024h7s1-1-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 1, g: 32, c: 1024, k: 1024, input: [7, 7], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_small
  config: {FILTERS: 16, PIXELS: 16, WAVES: 3}
  source: eb429c1cece808c52825ef76e6285761
  geometry: "conv_small grid=256x1x1 block=96x1x1 shared=3840"
  time_us: 2.41767
  cache: cold
  timer: graph
  baseline: {kernel: conv_groups, config: {CHANNELS: 64, STRIPS: 1, ROWS: 1, PERSISTENT: 0}}
  baseline_us: 3.01945
  speedup: 1.24891
  bound: launch
  roof_share: 0.324298
  basis: final
  ties: []
- case: resnext-c1024h7s1-32-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 32, g: 32, c: 1024, k: 1024, input: [7, 7], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_groups
  config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 1}
  source: "9cd512f05d90a5147f14361fcc650b6b"
  geometry: "conv_groups grid=16x16x1 block=128x1x1 shared=36864"
  time_us: 7.17279
  cache: cold
  timer: graph
  baseline: {kernel: conv_groups, config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
  baseline_us: 7.17279
  speedup: 1.0
  bound: memory
  roof_share: 0.295395
  basis: final
  ties: []
- case: resnext-c1024h7s1-32-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 32, g: 32, c: 1024, k: 1024, input: [7, 7], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_groups
  config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 1}
  source: "9cd512f05d90a5147f14361fcc650b6b"
  geometry: "conv_groups grid=16x16x1 block=128x1x1 shared=36864"
  time_us: 7.16793
  cache: cold
  timer: graph
  baseline: {kernel: conv_groups, config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
  baseline_us: 7.16793
  speedup: 1.0
  bound: memory
  roof_share: 0.295596
  basis: final
  ties: []
- case: mobilenet-c32h112s1-1-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 1, g: 32, c: 32, k: 32, input: [112, 112], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_depthwise
  config: {CHANNELS: 2, ROWS: 1, COLUMNS: 1, WORKGROUP_SIZE: 128}
  source: "1f1294f96af7644e281102d4ddbdbe3d"
  geometry: "conv_depthwise grid=1568x1x1 block=128x1x1 shared=0"
  time_us: 2.50453
  cache: cold
  timer: graph
  baseline: {kernel: conv_groups, config: {CHANNELS: 32, STRIPS: 1, ROWS: 7, PERSISTENT: 0}}
  baseline_us: 2.74846
  speedup: 1.09739
  bound: launch
  roof_share: 0.313051
  basis: final
  ties:
  - {kernel: conv_depthwise, config: {CHANNELS: 2, ROWS: 2, COLUMNS: 2, WORKGROUP_SIZE: 128}}
- case: mobilenet-c32h112s1-1-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 1, g: 32, c: 32, k: 32, input: [112, 112], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_depthwise
  config: {CHANNELS: 2, ROWS: 2, COLUMNS: 2, WORKGROUP_SIZE: 128}
  source: "1f1294f96af7644e281102d4ddbdbe3d"
  geometry: "conv_depthwise grid=392x1x1 block=128x1x1 shared=0"
  time_us: 2.50938
  cache: cold
  timer: graph
  baseline: {kernel: conv_groups, config: {CHANNELS: 32, STRIPS: 1, ROWS: 7, PERSISTENT: 0}}
  baseline_us: 2.74482
  speedup: 1.09383
  bound: launch
  roof_share: 0.312447
  basis: final
  ties: []
- case: mobilenet-c32h112s1-32-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 32, g: 32, c: 32, k: 32, input: [112, 112], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_depthwise
  config: {CHANNELS: 4, ROWS: 7, COLUMNS: 2, WORKGROUP_SIZE: 128}
  source: "1f1294f96af7644e281102d4ddbdbe3d"
  geometry: "conv_depthwise grid=1792x1x1 block=128x1x1 shared=0"
  time_us: 19.1768
  cache: cold
  timer: graph
  baseline: {kernel: conv_groups, config: {CHANNELS: 32, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
  baseline_us: 20.2275
  speedup: 1.05479
  bound: memory
  roof_share: 0.809566
  basis: final
  ties: []
- case: mobilenet-c32h112s1-32-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 32, g: 32, c: 32, k: 32, input: [112, 112], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_depthwise
  config: {CHANNELS: 2, ROWS: 4, COLUMNS: 4, WORKGROUP_SIZE: 128}
  source: "1f1294f96af7644e281102d4ddbdbe3d"
  geometry: "conv_depthwise grid=3136x1x1 block=128x1x1 shared=0"
  time_us: 19.5662
  cache: cold
  timer: graph
  baseline: {kernel: conv_groups, config: {CHANNELS: 32, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
  baseline_us: 20.2365
  speedup: 1.03426
  bound: memory
  roof_share: 0.793457
  basis: final
  ties: []
- case: mobilenet-c96h112s2-1-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 1, g: 96, c: 96, k: 96, input: [112, 112], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_depthwise
  config: {CHANNELS: 2, ROWS: 1, COLUMNS: 1, WORKGROUP_SIZE: 128}
  source: "1f1294f96af7644e281102d4ddbdbe3d"
  geometry: "conv_depthwise grid=1176x1x1 block=128x1x1 shared=0"
  time_us: 2.98027
  cache: cold
  timer: graph
  baseline: {kernel: conv_groups, config: {CHANNELS: 48, STRIPS: 1, ROWS: 7, PERSISTENT: 0}}
  baseline_us: 3.379
  speedup: 1.13379
  bound: memory
  roof_share: 0.3054
  basis: final
  ties: []
- case: mobilenet-c96h112s2-1-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 1, g: 96, c: 96, k: 96, input: [112, 112], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_depthwise
  config: {CHANNELS: 2, ROWS: 1, COLUMNS: 1, WORKGROUP_SIZE: 128}
  source: "1f1294f96af7644e281102d4ddbdbe3d"
  geometry: "conv_depthwise grid=1176x1x1 block=128x1x1 shared=0"
  time_us: 2.95421
  cache: cold
  timer: graph
  baseline: {kernel: conv_groups, config: {CHANNELS: 48, STRIPS: 1, ROWS: 7, PERSISTENT: 0}}
  baseline_us: 3.37421
  speedup: 1.14217
  bound: memory
  roof_share: 0.308093
  basis: final
  ties: []
- case: mobilenet-c96h112s2-32-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 32, g: 96, c: 96, k: 96, input: [112, 112], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_depthwise
  config: {CHANNELS: 4, ROWS: 4, COLUMNS: 2, WORKGROUP_SIZE: 128}
  source: "1f1294f96af7644e281102d4ddbdbe3d"
  geometry: "conv_depthwise grid=2352x1x1 block=128x1x1 shared=0"
  time_us: 34.1222
  cache: cold
  timer: graph
  baseline: {kernel: conv_groups, config: {CHANNELS: 48, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
  baseline_us: 37.4791
  speedup: 1.09838
  bound: memory
  roof_share: 0.853092
  basis: final
  ties:
  - {kernel: conv_depthwise, config: {CHANNELS: 4, ROWS: 7, COLUMNS: 2, WORKGROUP_SIZE: 128}}
- case: mobilenet-c96h112s2-32-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 32, g: 96, c: 96, k: 96, input: [112, 112], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_depthwise
  config: {CHANNELS: 4, ROWS: 7, COLUMNS: 2, WORKGROUP_SIZE: 128}
  source: "1f1294f96af7644e281102d4ddbdbe3d"
  geometry: "conv_depthwise grid=1344x1x1 block=128x1x1 shared=0"
  time_us: 34.4007
  cache: cold
  timer: graph
  baseline: {kernel: conv_groups, config: {CHANNELS: 48, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
  baseline_us: 37.6684
  speedup: 1.09499
  bound: memory
  roof_share: 0.846186
  basis: final
  ties: []
- case: mobilenet-c144h56s1-1-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 1, g: 144, c: 144, k: 144, input: [56, 56], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_depthwise
  config: {CHANNELS: 2, ROWS: 2, COLUMNS: 2, WORKGROUP_SIZE: 128}
  source: "1f1294f96af7644e281102d4ddbdbe3d"
  geometry: "conv_depthwise grid=441x1x1 block=128x1x1 shared=0"
  time_us: 2.60546
  cache: cold
  timer: graph
  baseline: {kernel: conv_groups, config: {CHANNELS: 48, STRIPS: 1, ROWS: 7, PERSISTENT: 0}}
  baseline_us: 3.03403
  speedup: 1.16449
  bound: launch
  roof_share: 0.300925
  basis: final
  ties: []
- case: mobilenet-c144h56s1-1-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 1, g: 144, c: 144, k: 144, input: [56, 56], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_depthwise
  config: {CHANNELS: 2, ROWS: 2, COLUMNS: 2, WORKGROUP_SIZE: 128}
  source: "1f1294f96af7644e281102d4ddbdbe3d"
  geometry: "conv_depthwise grid=441x1x1 block=128x1x1 shared=0"
  time_us: 2.63305
  cache: cold
  timer: graph
  baseline: {kernel: conv_groups, config: {CHANNELS: 48, STRIPS: 1, ROWS: 7, PERSISTENT: 0}}
  baseline_us: 3.02844
  speedup: 1.15017
  bound: launch
  roof_share: 0.297772
  basis: final
  ties: []
- case: mobilenet-c144h56s1-32-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 32, g: 144, c: 144, k: 144, input: [56, 56], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_depthwise
  config: {CHANNELS: 4, ROWS: 4, COLUMNS: 4, WORKGROUP_SIZE: 128}
  source: "1f1294f96af7644e281102d4ddbdbe3d"
  geometry: "conv_depthwise grid=1764x1x1 block=128x1x1 shared=0"
  time_us: 21.5662
  cache: cold
  timer: graph
  baseline: {kernel: conv_groups, config: {CHANNELS: 48, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
  baseline_us: 22.9913
  speedup: 1.06608
  bound: memory
  roof_share: 0.809883
  basis: final
  ties:
  - {kernel: conv_depthwise, config: {CHANNELS: 4, ROWS: 7, COLUMNS: 2, WORKGROUP_SIZE: 128}}
- case: mobilenet-c144h56s1-32-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 32, g: 144, c: 144, k: 144, input: [56, 56], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_depthwise
  config: {CHANNELS: 4, ROWS: 4, COLUMNS: 4, WORKGROUP_SIZE: 128}
  source: "1f1294f96af7644e281102d4ddbdbe3d"
  geometry: "conv_depthwise grid=1764x1x1 block=128x1x1 shared=0"
  time_us: 21.8242
  cache: cold
  timer: graph
  baseline: {kernel: conv_groups, config: {CHANNELS: 48, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
  baseline_us: 23.0089
  speedup: 1.05428
  bound: memory
  roof_share: 0.800309
  basis: final
  ties:
  - {kernel: conv_depthwise, config: {CHANNELS: 4, ROWS: 7, COLUMNS: 2, WORKGROUP_SIZE: 128}}
- case: mobilenet-c144h56s2-1-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 1, g: 144, c: 144, k: 144, input: [56, 56], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_depthwise
  config: {CHANNELS: 2, ROWS: 1, COLUMNS: 1, WORKGROUP_SIZE: 128}
  source: "1f1294f96af7644e281102d4ddbdbe3d"
  geometry: "conv_depthwise grid=441x1x1 block=128x1x1 shared=0"
  time_us: 2.30601
  cache: cold
  timer: graph
  baseline: {kernel: conv_groups, config: {CHANNELS: 48, STRIPS: 1, ROWS: 4, PERSISTENT: 0}}
  baseline_us: 2.50976
  speedup: 1.08835
  bound: launch
  roof_share: 0.340001
  basis: final
  ties: []
- case: mobilenet-c144h56s2-1-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 1, g: 144, c: 144, k: 144, input: [56, 56], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_depthwise
  config: {CHANNELS: 2, ROWS: 1, COLUMNS: 1, WORKGROUP_SIZE: 128}
  source: "1f1294f96af7644e281102d4ddbdbe3d"
  geometry: "conv_depthwise grid=441x1x1 block=128x1x1 shared=0"
  time_us: 2.21483
  cache: cold
  timer: graph
  baseline: {kernel: conv_groups, config: {CHANNELS: 48, STRIPS: 1, ROWS: 4, PERSISTENT: 0}}
  baseline_us: 2.51017
  speedup: 1.13335
  bound: launch
  roof_share: 0.353999
  basis: final
  ties: []
- case: mobilenet-c144h56s2-32-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 32, g: 144, c: 144, k: 144, input: [56, 56], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_depthwise
  config: {CHANNELS: 4, ROWS: 7, COLUMNS: 2, WORKGROUP_SIZE: 128}
  source: "1f1294f96af7644e281102d4ddbdbe3d"
  geometry: "conv_depthwise grid=504x1x1 block=128x1x1 shared=0"
  time_us: 14.2049
  cache: cold
  timer: graph
  baseline: {kernel: conv_groups, config: {CHANNELS: 48, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
  baseline_us: 15.542
  speedup: 1.09412
  bound: memory
  roof_share: 0.768508
  basis: final
  ties: []
- case: mobilenet-c144h56s2-32-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 32, g: 144, c: 144, k: 144, input: [56, 56], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_depthwise
  config: {CHANNELS: 4, ROWS: 7, COLUMNS: 2, WORKGROUP_SIZE: 128}
  source: "1f1294f96af7644e281102d4ddbdbe3d"
  geometry: "conv_depthwise grid=504x1x1 block=128x1x1 shared=0"
  time_us: 14.1754
  cache: cold
  timer: graph
  baseline: {kernel: conv_groups, config: {CHANNELS: 48, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
  baseline_us: 15.586
  speedup: 1.09951
  bound: memory
  roof_share: 0.770111
  basis: final
  ties: []
- case: mobilenet-c192h28s1-1-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 1, g: 192, c: 192, k: 192, input: [28, 28], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_depthwise
  config: {CHANNELS: 2, ROWS: 1, COLUMNS: 1, WORKGROUP_SIZE: 128}
  source: "1f1294f96af7644e281102d4ddbdbe3d"
  geometry: "conv_depthwise grid=588x1x1 block=128x1x1 shared=0"
  time_us: 1.98967
  cache: cold
  timer: graph
  baseline: {kernel: conv_groups, config: {CHANNELS: 64, STRIPS: 1, ROWS: 4, PERSISTENT: 0}}
  baseline_us: 2.19185
  speedup: 1.10161
  bound: launch
  roof_share: 0.394058
  basis: final
  ties: []
- case: mobilenet-c192h28s1-1-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 1, g: 192, c: 192, k: 192, input: [28, 28], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_depthwise
  config: {CHANNELS: 2, ROWS: 1, COLUMNS: 1, WORKGROUP_SIZE: 128}
  source: "1f1294f96af7644e281102d4ddbdbe3d"
  geometry: "conv_depthwise grid=588x1x1 block=128x1x1 shared=0"
  time_us: 2.01342
  cache: cold
  timer: graph
  baseline: {kernel: conv_groups, config: {CHANNELS: 64, STRIPS: 1, ROWS: 4, PERSISTENT: 0}}
  baseline_us: 2.1878
  speedup: 1.08661
  bound: launch
  roof_share: 0.38941
  basis: final
  ties: []
- case: mobilenet-c192h28s1-32-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 32, g: 192, c: 192, k: 192, input: [28, 28], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_depthwise
  config: {CHANNELS: 2, ROWS: 7, COLUMNS: 2, WORKGROUP_SIZE: 128}
  source: "1f1294f96af7644e281102d4ddbdbe3d"
  geometry: "conv_depthwise grid=1344x1x1 block=128x1x1 shared=0"
  time_us: 8.62538
  cache: cold
  timer: graph
  baseline: {kernel: conv_groups, config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
  baseline_us: 9.38863
  speedup: 1.08849
  bound: memory
  roof_share: 0.675079
  basis: final
  ties:
  - {kernel: conv_depthwise, config: {CHANNELS: 2, ROWS: 7, COLUMNS: 4, WORKGROUP_SIZE: 128}}
- case: mobilenet-c192h28s1-32-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 32, g: 192, c: 192, k: 192, input: [28, 28], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_depthwise
  config: {CHANNELS: 2, ROWS: 7, COLUMNS: 2, WORKGROUP_SIZE: 128}
  source: "1f1294f96af7644e281102d4ddbdbe3d"
  geometry: "conv_depthwise grid=1344x1x1 block=128x1x1 shared=0"
  time_us: 8.78089
  cache: cold
  timer: graph
  baseline: {kernel: conv_groups, config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
  baseline_us: 9.37901
  speedup: 1.06812
  bound: memory
  roof_share: 0.663123
  basis: final
  ties: []
- case: mobilenet-c192h28s2-1-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 1, g: 192, c: 192, k: 192, input: [28, 28], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_depthwise
  config: {CHANNELS: 2, ROWS: 1, COLUMNS: 1, WORKGROUP_SIZE: 128}
  source: "1f1294f96af7644e281102d4ddbdbe3d"
  geometry: "conv_depthwise grid=147x1x1 block=128x1x1 shared=0"
  time_us: 1.84655
  cache: cold
  timer: graph
  baseline: {kernel: conv_groups, config: {CHANNELS: 64, STRIPS: 1, ROWS: 1, PERSISTENT: 0}}
  baseline_us: 2.04964
  speedup: 1.10999
  bound: launch
  roof_share: 0.424602
  basis: final
  ties: []
- case: mobilenet-c192h28s2-1-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 1, g: 192, c: 192, k: 192, input: [28, 28], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_depthwise
  config: {CHANNELS: 2, ROWS: 1, COLUMNS: 1, WORKGROUP_SIZE: 128}
  source: "1f1294f96af7644e281102d4ddbdbe3d"
  geometry: "conv_depthwise grid=147x1x1 block=128x1x1 shared=0"
  time_us: 1.8498
  cache: cold
  timer: graph
  baseline: {kernel: conv_groups, config: {CHANNELS: 64, STRIPS: 1, ROWS: 1, PERSISTENT: 0}}
  baseline_us: 2.03756
  speedup: 1.10151
  bound: launch
  roof_share: 0.423856
  basis: final
  ties: []
- case: mobilenet-c192h28s2-32-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 32, g: 192, c: 192, k: 192, input: [28, 28], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_groups
  config: {CHANNELS: 64, STRIPS: 1, ROWS: 4, PERSISTENT: 1}
  source: "9cd512f05d90a5147f14361fcc650b6b"
  geometry: "conv_groups grid=3x128x1 block=128x1x1 shared=48672"
  time_us: 6.24064
  cache: cold
  timer: graph
  baseline: {kernel: conv_groups, config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
  baseline_us: 6.61805
  speedup: 1.06048
  bound: memory
  roof_share: 0.583218
  basis: final
  ties: []
- case: mobilenet-c192h28s2-32-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 32, g: 192, c: 192, k: 192, input: [28, 28], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_depthwise
  config: {CHANNELS: 4, ROWS: 2, COLUMNS: 1, WORKGROUP_SIZE: 128}
  source: "1f1294f96af7644e281102d4ddbdbe3d"
  geometry: "conv_depthwise grid=1176x1x1 block=128x1x1 shared=0"
  time_us: 6.27062
  cache: cold
  timer: graph
  baseline: {kernel: conv_groups, config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
  baseline_us: 6.62505
  speedup: 1.05652
  bound: memory
  roof_share: 0.580429
  basis: final
  ties:
  - {kernel: conv_groups, config: {CHANNELS: 64, STRIPS: 1, ROWS: 4, PERSISTENT: 1}}
- case: mobilenet-c384h14s1-1-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 1, g: 384, c: 384, k: 384, input: [14, 14], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_depthwise
  config: {CHANNELS: 2, ROWS: 1, COLUMNS: 1, WORKGROUP_SIZE: 128}
  source: "1f1294f96af7644e281102d4ddbdbe3d"
  geometry: "conv_depthwise grid=294x1x1 block=128x1x1 shared=0"
  time_us: 1.8768
  cache: cold
  timer: graph
  baseline: {kernel: conv_groups, config: {CHANNELS: 64, STRIPS: 1, ROWS: 2, PERSISTENT: 0}}
  baseline_us: 2.03995
  speedup: 1.08693
  bound: launch
  roof_share: 0.417758
  basis: final
  ties: []
- case: mobilenet-c384h14s1-1-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 1, g: 384, c: 384, k: 384, input: [14, 14], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_depthwise
  config: {CHANNELS: 2, ROWS: 1, COLUMNS: 1, WORKGROUP_SIZE: 128}
  source: "1f1294f96af7644e281102d4ddbdbe3d"
  geometry: "conv_depthwise grid=294x1x1 block=128x1x1 shared=0"
  time_us: 1.89542
  cache: cold
  timer: graph
  baseline: {kernel: conv_groups, config: {CHANNELS: 64, STRIPS: 1, ROWS: 2, PERSISTENT: 0}}
  baseline_us: 2.03651
  speedup: 1.07443
  bound: launch
  roof_share: 0.413653
  basis: final
  ties: []
- case: mobilenet-c384h14s1-32-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 32, g: 384, c: 384, k: 384, input: [14, 14], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_depthwise
  config: {CHANNELS: 2, ROWS: 4, COLUMNS: 2, WORKGROUP_SIZE: 128}
  source: "1f1294f96af7644e281102d4ddbdbe3d"
  geometry: "conv_depthwise grid=1344x1x1 block=128x1x1 shared=0"
  time_us: 5.25338
  cache: cold
  timer: graph
  baseline: {kernel: conv_groups, config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
  baseline_us: 5.89457
  speedup: 1.12205
  bound: memory
  roof_share: 0.554495
  basis: final
  ties: []
- case: mobilenet-c384h14s1-32-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 32, g: 384, c: 384, k: 384, input: [14, 14], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_depthwise
  config: {CHANNELS: 2, ROWS: 4, COLUMNS: 2, WORKGROUP_SIZE: 128}
  source: "1f1294f96af7644e281102d4ddbdbe3d"
  geometry: "conv_depthwise grid=1344x1x1 block=128x1x1 shared=0"
  time_us: 5.3918
  cache: cold
  timer: graph
  baseline: {kernel: conv_groups, config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
  baseline_us: 5.88948
  speedup: 1.0923
  bound: memory
  roof_share: 0.54026
  basis: final
  ties: []
- case: mobilenet-c576h14s1-1-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 1, g: 576, c: 576, k: 576, input: [14, 14], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_depthwise
  config: {CHANNELS: 2, ROWS: 1, COLUMNS: 1, WORKGROUP_SIZE: 128}
  source: "1f1294f96af7644e281102d4ddbdbe3d"
  geometry: "conv_depthwise grid=441x1x1 block=128x1x1 shared=0"
  time_us: 1.98217
  cache: cold
  timer: graph
  baseline: {kernel: conv_groups, config: {CHANNELS: 64, STRIPS: 1, ROWS: 4, PERSISTENT: 0}}
  baseline_us: 2.1278
  speedup: 1.07347
  bound: launch
  roof_share: 0.395549
  basis: final
  ties: []
- case: mobilenet-c576h14s1-1-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 1, g: 576, c: 576, k: 576, input: [14, 14], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_depthwise
  config: {CHANNELS: 2, ROWS: 1, COLUMNS: 1, WORKGROUP_SIZE: 128}
  source: "1f1294f96af7644e281102d4ddbdbe3d"
  geometry: "conv_depthwise grid=441x1x1 block=128x1x1 shared=0"
  time_us: 2.01855
  cache: cold
  timer: graph
  baseline: {kernel: conv_groups, config: {CHANNELS: 64, STRIPS: 1, ROWS: 4, PERSISTENT: 0}}
  baseline_us: 2.11226
  speedup: 1.04643
  bound: launch
  roof_share: 0.388421
  basis: final
  ties: []
- case: mobilenet-c576h14s1-32-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 32, g: 576, c: 576, k: 576, input: [14, 14], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_depthwise
  config: {CHANNELS: 4, ROWS: 7, COLUMNS: 2, WORKGROUP_SIZE: 128}
  source: "1f1294f96af7644e281102d4ddbdbe3d"
  geometry: "conv_depthwise grid=504x1x1 block=128x1x1 shared=0"
  time_us: 7.02205
  cache: cold
  timer: graph
  baseline: {kernel: conv_groups, config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
  baseline_us: 7.77421
  speedup: 1.10712
  bound: memory
  roof_share: 0.622249
  basis: final
  ties: []
- case: mobilenet-c576h14s1-32-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 32, g: 576, c: 576, k: 576, input: [14, 14], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_depthwise
  config: {CHANNELS: 4, ROWS: 7, COLUMNS: 2, WORKGROUP_SIZE: 128}
  source: "1f1294f96af7644e281102d4ddbdbe3d"
  geometry: "conv_depthwise grid=504x1x1 block=128x1x1 shared=0"
  time_us: 7.30155
  cache: cold
  timer: graph
  baseline: {kernel: conv_groups, config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
  baseline_us: 7.7777
  speedup: 1.06521
  bound: memory
  roof_share: 0.598429
  basis: final
  ties: []
- case: mobilenet-c576h14s2-1-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 1, g: 576, c: 576, k: 576, input: [14, 14], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_depthwise
  config: {CHANNELS: 2, ROWS: 1, COLUMNS: 1, WORKGROUP_SIZE: 128}
  source: "1f1294f96af7644e281102d4ddbdbe3d"
  geometry: "conv_depthwise grid=111x1x1 block=128x1x1 shared=0"
  time_us: 1.64092
  cache: cold
  timer: graph
  baseline: {kernel: conv_groups, config: {CHANNELS: 64, STRIPS: 1, ROWS: 1, PERSISTENT: 0}}
  baseline_us: 1.96005
  speedup: 1.19448
  bound: launch
  roof_share: 0.477809
  basis: final
  ties: []
- case: mobilenet-c576h14s2-1-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 1, g: 576, c: 576, k: 576, input: [14, 14], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_depthwise
  config: {CHANNELS: 2, ROWS: 1, COLUMNS: 1, WORKGROUP_SIZE: 128}
  source: "1f1294f96af7644e281102d4ddbdbe3d"
  geometry: "conv_depthwise grid=111x1x1 block=128x1x1 shared=0"
  time_us: 1.65105
  cache: cold
  timer: graph
  baseline: {kernel: conv_groups, config: {CHANNELS: 64, STRIPS: 1, ROWS: 1, PERSISTENT: 0}}
  baseline_us: 1.95691
  speedup: 1.18526
  bound: launch
  roof_share: 0.474879
  basis: final
  ties: []
- case: mobilenet-c576h14s2-32-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 32, g: 576, c: 576, k: 576, input: [14, 14], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_depthwise
  config: {CHANNELS: 2, ROWS: 2, COLUMNS: 1, WORKGROUP_SIZE: 128}
  source: "1f1294f96af7644e281102d4ddbdbe3d"
  geometry: "conv_depthwise grid=2016x1x1 block=128x1x1 shared=0"
  time_us: 5.27156
  cache: cold
  timer: graph
  baseline: {kernel: conv_groups, config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
  baseline_us: 6.1124
  speedup: 1.1595
  bound: memory
  roof_share: 0.518269
  basis: final
  ties:
  - {kernel: conv_depthwise, config: {CHANNELS: 2, ROWS: 4, COLUMNS: 1, WORKGROUP_SIZE: 128}}
- case: mobilenet-c576h14s2-32-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 32, g: 576, c: 576, k: 576, input: [14, 14], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_depthwise
  config: {CHANNELS: 4, ROWS: 1, COLUMNS: 1, WORKGROUP_SIZE: 128}
  source: "1f1294f96af7644e281102d4ddbdbe3d"
  geometry: "conv_depthwise grid=1764x1x1 block=128x1x1 shared=0"
  time_us: 5.35847
  cache: cold
  timer: graph
  baseline: {kernel: conv_groups, config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
  baseline_us: 6.13573
  speedup: 1.14505
  bound: memory
  roof_share: 0.509863
  basis: final
  ties: []
- case: mobilenet-c960h7s1-1-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 1, g: 960, c: 960, k: 960, input: [7, 7], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_depthwise
  config: {CHANNELS: 2, ROWS: 1, COLUMNS: 1, WORKGROUP_SIZE: 128}
  source: "1f1294f96af7644e281102d4ddbdbe3d"
  geometry: "conv_depthwise grid=184x1x1 block=128x1x1 shared=0"
  time_us: 1.63467
  cache: cold
  timer: graph
  baseline: {kernel: conv_groups, config: {CHANNELS: 64, STRIPS: 1, ROWS: 1, PERSISTENT: 0}}
  baseline_us: 1.93025
  speedup: 1.18082
  bound: launch
  roof_share: 0.479636
  basis: final
  ties: []
- case: mobilenet-c960h7s1-1-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 1, g: 960, c: 960, k: 960, input: [7, 7], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_depthwise
  config: {CHANNELS: 2, ROWS: 1, COLUMNS: 1, WORKGROUP_SIZE: 128}
  source: "1f1294f96af7644e281102d4ddbdbe3d"
  geometry: "conv_depthwise grid=184x1x1 block=128x1x1 shared=0"
  time_us: 1.65892
  cache: cold
  timer: graph
  baseline: {kernel: conv_groups, config: {CHANNELS: 64, STRIPS: 1, ROWS: 1, PERSISTENT: 0}}
  baseline_us: 1.93118
  speedup: 1.16412
  bound: launch
  roof_share: 0.472624
  basis: final
  ties: []
- case: mobilenet-c960h7s1-32-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 32, g: 960, c: 960, k: 960, input: [7, 7], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_depthwise
  config: {CHANNELS: 2, ROWS: 2, COLUMNS: 2, WORKGROUP_SIZE: 128}
  source: "1f1294f96af7644e281102d4ddbdbe3d"
  geometry: "conv_depthwise grid=1920x1x1 block=128x1x1 shared=0"
  time_us: 4.2806
  cache: cold
  timer: graph
  baseline: {kernel: conv_groups, config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 0}}
  baseline_us: 4.58369
  speedup: 1.07081
  bound: memory
  roof_share: 0.426231
  basis: final
  ties:
  - {kernel: conv_depthwise, config: {CHANNELS: 2, ROWS: 4, COLUMNS: 2, WORKGROUP_SIZE: 128}}
- case: mobilenet-c960h7s1-32-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 32, g: 960, c: 960, k: 960, input: [7, 7], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_depthwise
  config: {CHANNELS: 2, ROWS: 4, COLUMNS: 2, WORKGROUP_SIZE: 128}
  source: "1f1294f96af7644e281102d4ddbdbe3d"
  geometry: "conv_depthwise grid=960x1x1 block=128x1x1 shared=0"
  time_us: 4.34215
  cache: cold
  timer: graph
  baseline: {kernel: conv_groups, config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 0}}
  baseline_us: 4.57043
  speedup: 1.05257
  bound: memory
  roof_share: 0.420189
  basis: final
  ties: []
unsolved: []

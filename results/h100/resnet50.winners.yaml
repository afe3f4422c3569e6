format_version: 1
winners:
- case: k256c1024y1h14s1-1-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 1, g: 1, c: 1024, k: 256, input: [14, 14], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_small
  config: {FILTERS: 32, PIXELS: 16, WAVES: 8}
  source: eb429c1cece808c52825ef76e6285761
  geometry: "conv_small grid=104x1x1 block=256x1x1 shared=18432"
  time_us: 2.98984
  cache: cold
  timer: graph
  baseline: {kernel: conv_small, config: {FILTERS: 32, PIXELS: 16, WAVES: 8}}
  baseline_us: 2.98984
  speedup: 1.0
  bound: launch
  roof_share: 0.262482
  basis: final
  ties: []
- case: k256c1024y1h14s1-1-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 1, g: 1, c: 1024, k: 256, input: [14, 14], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_small
  config: {FILTERS: 32, PIXELS: 16, WAVES: 8}
  source: eb429c1cece808c52825ef76e6285761
  geometry: "conv_small grid=104x1x1 block=256x1x1 shared=18432"
  time_us: 2.98146
  cache: cold
  timer: graph
  baseline: {kernel: conv_small, config: {FILTERS: 32, PIXELS: 16, WAVES: 8}}
  baseline_us: 2.98146
  speedup: 1.0
  bound: launch
  roof_share: 0.263221
  basis: final
  ties: []
- case: k256c1024y1h14s1-32-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 32, g: 1, c: 1024, k: 256, input: [14, 14], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 128, PIXELS: 96, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=132x1x1 block=288x1x1 shared=225392"
  time_us: 8.61236
  cache: cold
  timer: graph
  baseline: {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 2, TILES_PER_BLOCK: 0}}
  baseline_us: 13.8885
  speedup: 1.61263
  bound: memory
  roof_share: 0.581736
  basis: final
  ties: []
- case: k256c1024y1h14s1-32-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 32, g: 1, c: 1024, k: 256, input: [14, 14], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 128, PIXELS: 96, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=132x1x1 block=288x1x1 shared=225392"
  time_us: 8.59829
  cache: cold
  timer: graph
  baseline: {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 2, TILES_PER_BLOCK: 0}}
  baseline_us: 13.8786
  speedup: 1.61411
  bound: memory
  roof_share: 0.582689
  basis: final
  ties: []
- case: k256c1024y1h14s1-256-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 256, g: 1, c: 1024, k: 256, input: [14, 14], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 128, PIXELS: 128, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=132x1x1 block=384x1x1 shared=231520"
  time_us: 46.4412
  cache: cold
  timer: graph
  baseline: {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  baseline_us: 47.5378
  speedup: 1.02361
  bound: memory
  roof_share: 0.839168
  basis: final
  ties:
  - {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 128, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 2, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
- case: k256c1024y1h14s1-256-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 256, g: 1, c: 1024, k: 256, input: [14, 14], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 128, PIXELS: 128, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=132x1x1 block=384x1x1 shared=231520"
  time_us: 46.1062
  cache: cold
  timer: graph
  baseline: {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  baseline_us: 47.1046
  speedup: 1.02165
  bound: memory
  roof_share: 0.845265
  basis: final
  ties:
  - {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 128, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 2, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
- case: k512c1024y1h14s1-1-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 1, g: 1, c: 1024, k: 512, input: [14, 14], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 64, PIXELS: 16, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=104x1x1 block=160x1x1 shared=131264"
  time_us: 3.67378
  cache: cold
  timer: graph
  baseline: {kernel: conv_small, config: {FILTERS: 32, PIXELS: 32, WAVES: 8}}
  baseline_us: 3.93891
  speedup: 1.07217
  bound: launch
  roof_share: 0.213617
  basis: final
  ties: []
- case: k512c1024y1h14s1-1-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 1, g: 1, c: 1024, k: 512, input: [14, 14], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 64, PIXELS: 16, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=104x1x1 block=160x1x1 shared=131264"
  time_us: 3.67366
  cache: cold
  timer: graph
  baseline: {kernel: conv_small, config: {FILTERS: 32, PIXELS: 32, WAVES: 8}}
  baseline_us: 3.9334
  speedup: 1.0707
  bound: launch
  roof_share: 0.213624
  basis: final
  ties: []
- case: k512c1024y1h14s1-32-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 32, g: 1, c: 1024, k: 512, input: [14, 14], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 128, PIXELS: 96, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=132x1x1 block=288x1x1 shared=225392"
  time_us: 12.1572
  cache: cold
  timer: graph
  baseline: {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  baseline_us: 14.5645
  speedup: 1.19802
  bound: compute
  roof_share: 0.598483
  basis: final
  ties:
  - {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 96, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
- case: k512c1024y1h14s1-32-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 32, g: 1, c: 1024, k: 512, input: [14, 14], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 128, PIXELS: 96, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=132x1x1 block=288x1x1 shared=225392"
  time_us: 11.9826
  cache: cold
  timer: graph
  baseline: {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  baseline_us: 14.393
  speedup: 1.20116
  bound: compute
  roof_share: 0.579629
  basis: final
  ties: []
- case: k512c1024y1h14s1-256-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 256, g: 1, c: 1024, k: 512, input: [14, 14], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=132x1x1 block=384x1x1 shared=231488"
  time_us: 76.3962
  cache: cold
  timer: graph
  baseline: {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  baseline_us: 76.3962
  speedup: 1.0
  bound: compute
  roof_share: 0.761907
  basis: final
  ties: []
- case: k512c1024y1h14s1-256-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 256, g: 1, c: 1024, k: 512, input: [14, 14], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 128, PIXELS: 128, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=132x1x1 block=384x1x1 shared=231520"
  time_us: 73.6033
  cache: cold
  timer: graph
  baseline: {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  baseline_us: 73.7256
  speedup: 1.00166
  bound: compute
  roof_share: 0.754909
  basis: final
  ties:
  - {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
- case: k128c128y3h28s1-1-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 1, g: 1, c: 128, k: 128, input: [28, 28], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_halo
  config: {PIXELS: 16, RESIDENT: 1}
  source: "341ec3235b4d2c1863e1ff89cac5abd3"
  geometry: "conv_halo grid=102x1x1 block=192x1x1 shared=168256"
  time_us: 3.67053
  cache: cold
  timer: graph
  baseline: {kernel: conv_small, config: {FILTERS: 32, PIXELS: 32, WAVES: 9}}
  baseline_us: 3.76428
  speedup: 1.02554
  bound: launch
  roof_share: 0.213806
  basis: final
  ties:
  - {kernel: conv_halo, config: {PIXELS: 32, RESIDENT: 1}}
- case: k128c128y3h28s1-1-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 1, g: 1, c: 128, k: 128, input: [28, 28], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_halo
  config: {PIXELS: 16, RESIDENT: 1}
  source: "341ec3235b4d2c1863e1ff89cac5abd3"
  geometry: "conv_halo grid=102x1x1 block=192x1x1 shared=168256"
  time_us: 3.66578
  cache: cold
  timer: graph
  baseline: {kernel: conv_small, config: {FILTERS: 32, PIXELS: 32, WAVES: 9}}
  baseline_us: 3.75393
  speedup: 1.02405
  bound: launch
  roof_share: 0.214083
  basis: final
  ties:
  - {kernel: conv_halo, config: {PIXELS: 32, RESIDENT: 1}}
- case: k128c128y3h28s1-32-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 32, g: 1, c: 128, k: 128, input: [28, 28], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_halo
  config: {PIXELS: 208, RESIDENT: 2}
  source: "341ec3235b4d2c1863e1ff89cac5abd3"
  geometry: "conv_halo grid=260x1x1 block=192x1x1 shared=110704"
  time_us: 14.4351
  cache: cold
  timer: graph
  baseline: {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  baseline_us: 16.998
  speedup: 1.17755
  bound: compute
  roof_share: 0.567045
  basis: final
  ties:
  - {kernel: conv_wgmma, config: {FILTERS: 64, PIXELS: 192, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 2, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
- case: k128c128y3h28s1-32-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 32, g: 1, c: 128, k: 128, input: [28, 28], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_halo
  config: {PIXELS: 208, RESIDENT: 2}
  source: "341ec3235b4d2c1863e1ff89cac5abd3"
  geometry: "conv_halo grid=260x1x1 block=192x1x1 shared=110704"
  time_us: 14.3371
  cache: cold
  timer: graph
  baseline: {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  baseline_us: 16.9564
  speedup: 1.1827
  bound: compute
  roof_share: 0.544997
  basis: final
  ties: []
- case: k128c128y3h28s1-256-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 256, g: 1, c: 128, k: 128, input: [28, 28], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=132x1x1 block=384x1x1 shared=231488"
  time_us: 88.3245
  cache: cold
  timer: graph
  baseline: {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  baseline_us: 88.3245
  speedup: 1.0
  bound: compute
  roof_share: 0.741387
  basis: final
  ties: []
- case: k128c128y3h28s1-256-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 256, g: 1, c: 128, k: 128, input: [28, 28], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=132x1x1 block=384x1x1 shared=231488"
  time_us: 87.6465
  cache: cold
  timer: graph
  baseline: {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  baseline_us: 87.6465
  speedup: 1.0
  bound: compute
  roof_share: 0.713197
  basis: final
  ties: []
- case: k512c128y1h28s1-1-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 1, g: 1, c: 128, k: 512, input: [28, 28], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 64, PIXELS: 64, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=104x1x1 block=160x1x1 shared=204992"
  time_us: 2.69163
  cache: cold
  timer: graph
  baseline: {kernel: conv_small, config: {FILTERS: 32, PIXELS: 64, WAVES: 1}}
  baseline_us: 4.23839
  speedup: 1.57465
  bound: launch
  roof_share: 0.291563
  basis: final
  ties: []
- case: k512c128y1h28s1-1-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 1, g: 1, c: 128, k: 512, input: [28, 28], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 64, PIXELS: 64, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=104x1x1 block=160x1x1 shared=204992"
  time_us: 2.69533
  cache: cold
  timer: graph
  baseline: {kernel: conv_small, config: {FILTERS: 32, PIXELS: 64, WAVES: 1}}
  baseline_us: 4.2382
  speedup: 1.57242
  bound: launch
  roof_share: 0.291163
  basis: final
  ties: []
- case: k512c128y1h28s1-32-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 32, g: 1, c: 128, k: 512, input: [28, 28], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 128, PIXELS: 128, TURNS: 0, RESIDENT: 2, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=264x1x1 block=288x1x1 shared=114736"
  time_us: 12.6776
  cache: cold
  timer: graph
  baseline: {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  baseline_us: 13.0731
  speedup: 1.0312
  bound: memory
  roof_share: 0.768524
  basis: final
  ties:
  - {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 160, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
- case: k512c128y1h28s1-32-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 32, g: 1, c: 128, k: 512, input: [28, 28], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 128, PIXELS: 128, TURNS: 0, RESIDENT: 2, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=264x1x1 block=288x1x1 shared=114736"
  time_us: 12.6946
  cache: cold
  timer: graph
  baseline: {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  baseline_us: 13.1111
  speedup: 1.03281
  bound: memory
  roof_share: 0.767494
  basis: final
  ties: []
- case: k512c128y1h28s1-256-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 256, g: 1, c: 128, k: 512, input: [28, 28], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 128, PIXELS: 128, TURNS: 0, RESIDENT: 2, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 2}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=3136x1x1 block=288x1x1 shared=114736"
  time_us: 94.7105
  cache: cold
  timer: graph
  baseline: {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  baseline_us: 99.5976
  speedup: 1.0516
  bound: memory
  roof_share: 0.820044
  basis: final
  ties: []
- case: k512c128y1h28s1-256-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 256, g: 1, c: 128, k: 512, input: [28, 28], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 128, PIXELS: 128, TURNS: 0, RESIDENT: 2, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 2}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=3136x1x1 block=288x1x1 shared=114736"
  time_us: 94.6565
  cache: cold
  timer: graph
  baseline: {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  baseline_us: 98.6734
  speedup: 1.04244
  bound: memory
  roof_share: 0.820512
  basis: final
  ties: []
- case: k128c128y3h56s2-1-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 1, g: 1, c: 128, k: 128, input: [56, 56], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_small
  config: {FILTERS: 32, PIXELS: 32, WAVES: 9}
  source: eb429c1cece808c52825ef76e6285761
  geometry: "conv_small grid=100x1x1 block=288x1x1 shared=41472"
  time_us: 3.85909
  cache: cold
  timer: graph
  baseline: {kernel: conv_small, config: {FILTERS: 32, PIXELS: 32, WAVES: 9}}
  baseline_us: 3.85909
  speedup: 1.0
  bound: launch
  roof_share: 0.203359
  basis: final
  ties: []
- case: k128c128y3h56s2-1-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 1, g: 1, c: 128, k: 128, input: [56, 56], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_small
  config: {FILTERS: 32, PIXELS: 32, WAVES: 9}
  source: eb429c1cece808c52825ef76e6285761
  geometry: "conv_small grid=100x1x1 block=288x1x1 shared=41472"
  time_us: 3.85573
  cache: cold
  timer: graph
  baseline: {kernel: conv_small, config: {FILTERS: 32, PIXELS: 32, WAVES: 9}}
  baseline_us: 3.85573
  speedup: 1.0
  bound: launch
  roof_share: 0.203536
  basis: final
  ties: []
- case: k128c128y3h56s2-32-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 32, g: 1, c: 128, k: 128, input: [56, 56], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 128, PIXELS: 96, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=132x1x1 block=288x1x1 shared=225392"
  time_us: 16.7858
  cache: cold
  timer: graph
  baseline: {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  baseline_us: 19.7237
  speedup: 1.17502
  bound: memory
  roof_share: 0.58338
  basis: final
  ties: []
- case: k128c128y3h56s2-32-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 32, g: 1, c: 128, k: 128, input: [56, 56], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 64, PIXELS: 192, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=132x1x1 block=160x1x1 shared=221280"
  time_us: 16.8373
  cache: cold
  timer: graph
  baseline: {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  baseline_us: 19.5791
  speedup: 1.16284
  bound: memory
  roof_share: 0.581596
  basis: final
  ties:
  - {kernel: conv_wgmma, config: {FILTERS: 64, PIXELS: 192, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  - {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 96, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
- case: k128c128y3h56s2-256-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 256, g: 1, c: 128, k: 128, input: [56, 56], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 64, PIXELS: 256, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=132x1x1 block=384x1x1 shared=231504"
  time_us: 104.526
  cache: cold
  timer: graph
  baseline: {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  baseline_us: 114.589
  speedup: 1.09627
  bound: memory
  roof_share: 0.743508
  basis: final
  ties:
  - {kernel: conv_wgmma, config: {FILTERS: 64, PIXELS: 256, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 2, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  - {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 128, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
- case: k128c128y3h56s2-256-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 256, g: 1, c: 128, k: 128, input: [56, 56], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 64, PIXELS: 256, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=132x1x1 block=384x1x1 shared=231504"
  time_us: 103.187
  cache: cold
  timer: graph
  baseline: {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  baseline_us: 113.843
  speedup: 1.10327
  bound: memory
  roof_share: 0.753164
  basis: final
  ties: []
- case: k512c2048y1h7s1-1-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 1, g: 1, c: 2048, k: 512, input: [7, 7], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_small
  config: {FILTERS: 16, PIXELS: 16, WAVES: 16}
  source: eb429c1cece808c52825ef76e6285761
  geometry: "conv_small grid=128x1x1 block=512x1x1 shared=20480"
  time_us: 4.05419
  cache: cold
  timer: graph
  baseline: {kernel: conv_small, config: {FILTERS: 16, PIXELS: 16, WAVES: 8}}
  baseline_us: 4.07889
  speedup: 1.00609
  bound: launch
  roof_share: 0.193573
  basis: final
  ties: []
- case: k512c2048y1h7s1-1-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 1, g: 1, c: 2048, k: 512, input: [7, 7], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_small
  config: {FILTERS: 16, PIXELS: 16, WAVES: 8}
  source: eb429c1cece808c52825ef76e6285761
  geometry: "conv_small grid=128x1x1 block=256x1x1 shared=10240"
  time_us: 4.03144
  cache: cold
  timer: graph
  baseline: {kernel: conv_small, config: {FILTERS: 16, PIXELS: 16, WAVES: 8}}
  baseline_us: 4.03144
  speedup: 1.0
  bound: launch
  roof_share: 0.194665
  basis: final
  ties:
  - {kernel: conv_small, config: {FILTERS: 16, PIXELS: 16, WAVES: 16}}
  - {kernel: conv_wgmma, config: {FILTERS: 64, PIXELS: 64, TURNS: 0, RESIDENT: 2, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 8, TILES_PER_BLOCK: 0}}
- case: k512c2048y1h7s1-32-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 32, g: 1, c: 2048, k: 512, input: [7, 7], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 128, PIXELS: 48, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=132x1x1 block=288x1x1 shared=219280"
  time_us: 7.7947
  cache: cold
  timer: graph
  baseline: {kernel: conv_small, config: {FILTERS: 64, PIXELS: 64, WAVES: 4}}
  baseline_us: 20.1313
  speedup: 2.58269
  bound: compute
  roof_share: 0.466718
  basis: final
  ties: []
- case: k512c2048y1h7s1-32-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 32, g: 1, c: 2048, k: 512, input: [7, 7], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 128, PIXELS: 48, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=132x1x1 block=288x1x1 shared=219280"
  time_us: 7.79518
  cache: cold
  timer: graph
  baseline: {kernel: conv_small, config: {FILTERS: 64, PIXELS: 64, WAVES: 4}}
  baseline_us: 20.0843
  speedup: 2.5765
  bound: compute
  roof_share: 0.445498
  basis: final
  ties: []
- case: k512c2048y1h7s1-256-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 256, g: 1, c: 2048, k: 512, input: [7, 7], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 128, PIXELS: 128, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=132x1x1 block=384x1x1 shared=231520"
  time_us: 37.5846
  cache: cold
  timer: graph
  baseline: {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 192, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  baseline_us: 38.3214
  speedup: 1.0196
  bound: compute
  roof_share: 0.774343
  basis: final
  ties:
  - {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 192, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
- case: k512c2048y1h7s1-256-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 256, g: 1, c: 2048, k: 512, input: [7, 7], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 128, PIXELS: 128, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=132x1x1 block=384x1x1 shared=231520"
  time_us: 36.1111
  cache: cold
  timer: graph
  baseline: {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 192, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  baseline_us: 36.8698
  speedup: 1.02101
  bound: compute
  roof_share: 0.769344
  basis: final
  ties:
  - {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 192, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
- case: k1024c256y1h14s1-1-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 1, g: 1, c: 256, k: 1024, input: [14, 14], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 64, PIXELS: 32, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=112x1x1 block=160x1x1 shared=155840"
  time_us: 2.78946
  cache: cold
  timer: graph
  baseline: {kernel: conv_small, config: {FILTERS: 32, PIXELS: 32, WAVES: 2}}
  baseline_us: 3.1041
  speedup: 1.1128
  bound: launch
  roof_share: 0.281338
  basis: final
  ties: []
- case: k1024c256y1h14s1-1-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 1, g: 1, c: 256, k: 1024, input: [14, 14], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 64, PIXELS: 32, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=112x1x1 block=160x1x1 shared=155840"
  time_us: 2.78239
  cache: cold
  timer: graph
  baseline: {kernel: conv_small, config: {FILTERS: 32, PIXELS: 32, WAVES: 2}}
  baseline_us: 3.10556
  speedup: 1.11615
  bound: launch
  roof_share: 0.282053
  basis: final
  ties: []
- case: k1024c256y1h14s1-32-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 32, g: 1, c: 256, k: 1024, input: [14, 14], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 128, PIXELS: 128, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=132x1x1 block=384x1x1 shared=229456"
  time_us: 8.36045
  cache: cold
  timer: graph
  baseline: {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 192, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  baseline_us: 9.15443
  speedup: 1.09497
  bound: memory
  roof_share: 0.599265
  basis: final
  ties: []
- case: k1024c256y1h14s1-32-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 32, g: 1, c: 256, k: 1024, input: [14, 14], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 128, PIXELS: 128, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=132x1x1 block=384x1x1 shared=229456"
  time_us: 8.29429
  cache: cold
  timer: graph
  baseline: {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 192, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  baseline_us: 9.08517
  speedup: 1.09535
  bound: memory
  roof_share: 0.604045
  basis: final
  ties: []
- case: k1024c256y1h14s1-256-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 256, g: 1, c: 256, k: 1024, input: [14, 14], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=132x1x1 block=384x1x1 shared=213040"
  time_us: 51.3752
  cache: cold
  timer: graph
  baseline: {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  baseline_us: 51.3752
  speedup: 1.0
  bound: memory
  roof_share: 0.758576
  basis: final
  ties:
  - {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 2, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
- case: k1024c256y1h14s1-256-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 256, g: 1, c: 256, k: 1024, input: [14, 14], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=132x1x1 block=384x1x1 shared=213040"
  time_us: 50.7963
  cache: cold
  timer: graph
  baseline: {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  baseline_us: 50.7963
  speedup: 1.0
  bound: memory
  roof_share: 0.767222
  basis: final
  ties:
  - {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 2, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
- case: k256c256y3h14s1-1-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 1, g: 1, c: 256, k: 256, input: [14, 14], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 64, PIXELS: 32, TURNS: 0, RESIDENT: 2, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 4, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=28x4x1 block=160x1x1 shared=110736 cluster=1x4x1"
  time_us: 4.17813
  cache: cold
  timer: graph
  baseline: {kernel: conv_small, config: {FILTERS: 32, PIXELS: 16, WAVES: 9}}
  baseline_us: 4.62601
  speedup: 1.1072
  bound: launch
  roof_share: 0.187831
  basis: final
  ties: []
- case: k256c256y3h14s1-1-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 1, g: 1, c: 256, k: 256, input: [14, 14], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 64, PIXELS: 32, TURNS: 0, RESIDENT: 2, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 4, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=28x4x1 block=160x1x1 shared=110736 cluster=1x4x1"
  time_us: 4.13918
  cache: cold
  timer: graph
  baseline: {kernel: conv_small, config: {FILTERS: 32, PIXELS: 16, WAVES: 9}}
  baseline_us: 4.58606
  speedup: 1.10796
  bound: launch
  roof_share: 0.189598
  basis: final
  ties: []
- case: k256c256y3h14s1-32-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 32, g: 1, c: 256, k: 256, input: [14, 14], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 128, PIXELS: 96, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 2, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=132x1x1 block=288x1x1 shared=225392 cluster=2x1x1"
  time_us: 12.5377
  cache: cold
  timer: graph
  baseline: {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 2, TILES_PER_BLOCK: 0}}
  baseline_us: 19.326
  speedup: 1.54144
  bound: compute
  roof_share: 0.65286
  basis: final
  ties: []
- case: k256c256y3h14s1-32-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 32, g: 1, c: 256, k: 256, input: [14, 14], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 128, PIXELS: 96, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 2, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=132x1x1 block=288x1x1 shared=225392 cluster=2x1x1"
  time_us: 12.3923
  cache: cold
  timer: graph
  baseline: {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 2, TILES_PER_BLOCK: 0}}
  baseline_us: 19.3007
  speedup: 1.55748
  bound: compute
  roof_share: 0.630526
  basis: final
  ties: []
- case: k256c256y3h14s1-256-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 256, g: 1, c: 256, k: 256, input: [14, 14], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 128, PIXELS: 192, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=132x1x1 block=384x1x1 shared=231504"
  time_us: 76.3065
  cache: cold
  timer: graph
  baseline: {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  baseline_us: 76.6619
  speedup: 1.00466
  bound: compute
  roof_share: 0.858153
  basis: final
  ties:
  - {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 192, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 2, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  - {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  - {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 2, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
- case: k256c256y3h14s1-256-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 256, g: 1, c: 256, k: 256, input: [14, 14], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 128, PIXELS: 192, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=132x1x1 block=384x1x1 shared=231504"
  time_us: 74.1903
  cache: cold
  timer: graph
  baseline: {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  baseline_us: 74.3558
  speedup: 1.00223
  bound: compute
  roof_share: 0.842553
  basis: final
  ties:
  - {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 192, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 2, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  - {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
- case: k256c256y3h28s2-1-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 1, g: 1, c: 256, k: 256, input: [28, 28], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 64, PIXELS: 32, TURNS: 0, RESIDENT: 2, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 4, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=28x4x1 block=160x1x1 shared=110736 cluster=1x4x1"
  time_us: 4.24095
  cache: cold
  timer: graph
  baseline: {kernel: conv_small, config: {FILTERS: 32, PIXELS: 16, WAVES: 9}}
  baseline_us: 4.65874
  speedup: 1.09851
  bound: launch
  roof_share: 0.185048
  basis: final
  ties: []
- case: k256c256y3h28s2-1-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 1, g: 1, c: 256, k: 256, input: [28, 28], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 64, PIXELS: 32, TURNS: 0, RESIDENT: 2, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 4, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=28x4x1 block=160x1x1 shared=110736 cluster=1x4x1"
  time_us: 4.16493
  cache: cold
  timer: graph
  baseline: {kernel: conv_small, config: {FILTERS: 32, PIXELS: 16, WAVES: 9}}
  baseline_us: 4.61725
  speedup: 1.1086
  bound: launch
  roof_share: 0.188426
  basis: final
  ties: []
- case: k256c256y3h28s2-32-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 32, g: 1, c: 256, k: 256, input: [28, 28], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 128, PIXELS: 96, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=132x1x1 block=288x1x1 shared=225392"
  time_us: 12.9742
  cache: cold
  timer: graph
  baseline: {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 2, TILES_PER_BLOCK: 0}}
  baseline_us: 19.4022
  speedup: 1.49544
  bound: compute
  roof_share: 0.630892
  basis: final
  ties: []
- case: k256c256y3h28s2-32-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 32, g: 1, c: 256, k: 256, input: [28, 28], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 128, PIXELS: 96, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=132x1x1 block=288x1x1 shared=225392"
  time_us: 12.8421
  cache: cold
  timer: graph
  baseline: {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 2, TILES_PER_BLOCK: 0}}
  baseline_us: 19.2869
  speedup: 1.50185
  bound: compute
  roof_share: 0.60844
  basis: final
  ties:
  - {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 96, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 2, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
- case: k256c256y3h28s2-256-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 256, g: 1, c: 256, k: 256, input: [28, 28], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 128, PIXELS: 192, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=132x1x1 block=288x1x1 shared=231504"
  time_us: 83.1325
  cache: cold
  timer: graph
  baseline: {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  baseline_us: 82.5946
  speedup: 0.99353
  bound: compute
  roof_share: 0.78769
  basis: final
  ties:
  - {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 192, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  - {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 192, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 2, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  - {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
- case: k256c256y3h28s2-256-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 256, g: 1, c: 256, k: 256, input: [28, 28], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 128, PIXELS: 128, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=132x1x1 block=384x1x1 shared=231520"
  time_us: 80.5945
  cache: cold
  timer: graph
  baseline: {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  baseline_us: 80.2824
  speedup: 0.996127
  bound: compute
  roof_share: 0.775602
  basis: final
  ties:
  - {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 192, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  - {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 192, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  - {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 192, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 2, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  - {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
- case: k128c256y1h56s1-1-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 1, g: 1, c: 256, k: 128, input: [56, 56], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 64, PIXELS: 64, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=98x1x1 block=160x1x1 shared=204992"
  time_us: 3.3258
  cache: cold
  timer: graph
  baseline: {kernel: conv_small, config: {FILTERS: 32, PIXELS: 64, WAVES: 2}}
  baseline_us: 4.36952
  speedup: 1.31383
  bound: launch
  roof_share: 0.235968
  basis: final
  ties: []
- case: k128c256y1h56s1-1-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 1, g: 1, c: 256, k: 128, input: [56, 56], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 64, PIXELS: 64, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=98x1x1 block=160x1x1 shared=204992"
  time_us: 3.32319
  cache: cold
  timer: graph
  baseline: {kernel: conv_small, config: {FILTERS: 32, PIXELS: 64, WAVES: 2}}
  baseline_us: 4.37257
  speedup: 1.31577
  bound: launch
  roof_share: 0.236153
  basis: final
  ties: []
- case: k128c256y1h56s1-32-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 32, g: 1, c: 256, k: 128, input: [56, 56], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 64, PIXELS: 128, TURNS: 0, RESIDENT: 2, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=264x1x1 block=160x1x1 shared=114752"
  time_us: 27.8306
  cache: cold
  timer: graph
  baseline: {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  baseline_us: 28.4356
  speedup: 1.02174
  bound: memory
  roof_share: 0.837493
  basis: final
  ties:
  - {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 64, TURNS: 0, RESIDENT: 2, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  - {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 128, TURNS: 0, RESIDENT: 2, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  - {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 128, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
- case: k128c256y1h56s1-32-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 32, g: 1, c: 256, k: 128, input: [56, 56], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 64, PIXELS: 128, TURNS: 0, RESIDENT: 2, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=264x1x1 block=160x1x1 shared=114752"
  time_us: 27.9061
  cache: cold
  timer: graph
  baseline: {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  baseline_us: 28.5134
  speedup: 1.02176
  bound: memory
  roof_share: 0.835227
  basis: final
  ties:
  - {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 64, TURNS: 0, RESIDENT: 2, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  - {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 128, TURNS: 0, RESIDENT: 2, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  - {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 128, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
- case: k128c256y1h56s1-256-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 256, g: 1, c: 256, k: 128, input: [56, 56], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 128, PIXELS: 64, TURNS: 0, RESIDENT: 2, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 2}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=6272x1x1 block=288x1x1 shared=114752"
  time_us: 201.993
  cache: cold
  timer: graph
  baseline: {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  baseline_us: 213.859
  speedup: 1.05875
  bound: memory
  roof_share: 0.922433
  basis: final
  ties:
  - {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 64, TURNS: 0, RESIDENT: 2, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 4}}
- case: k128c256y1h56s1-256-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 256, g: 1, c: 256, k: 128, input: [56, 56], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 128, PIXELS: 64, TURNS: 0, RESIDENT: 2, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 2}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=6272x1x1 block=288x1x1 shared=114752"
  time_us: 201.965
  cache: cold
  timer: graph
  baseline: {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  baseline_us: 214.429
  speedup: 1.06171
  bound: memory
  roof_share: 0.922561
  basis: final
  ties: []
- case: k64c256y1h56s1-1-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 1, g: 1, c: 256, k: 64, input: [56, 56], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_small
  config: {FILTERS: 32, PIXELS: 32, WAVES: 4}
  source: eb429c1cece808c52825ef76e6285761
  geometry: "conv_small grid=196x1x1 block=128x1x1 shared=18432"
  time_us: 2.89879
  cache: cold
  timer: graph
  baseline: {kernel: conv_small, config: {FILTERS: 32, PIXELS: 32, WAVES: 2}}
  baseline_us: 3.33038
  speedup: 1.14888
  bound: launch
  roof_share: 0.270727
  basis: final
  ties: []
- case: k64c256y1h56s1-1-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 1, g: 1, c: 256, k: 64, input: [56, 56], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_small
  config: {FILTERS: 32, PIXELS: 32, WAVES: 4}
  source: eb429c1cece808c52825ef76e6285761
  geometry: "conv_small grid=196x1x1 block=128x1x1 shared=18432"
  time_us: 2.89818
  cache: cold
  timer: graph
  baseline: {kernel: conv_small, config: {FILTERS: 32, PIXELS: 32, WAVES: 2}}
  baseline_us: 3.32552
  speedup: 1.14745
  bound: launch
  roof_share: 0.270784
  basis: final
  ties: []
- case: k64c256y1h56s1-32-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 32, g: 1, c: 256, k: 64, input: [56, 56], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 64, PIXELS: 128, TURNS: 0, RESIDENT: 2, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=264x1x1 block=160x1x1 shared=114752"
  time_us: 24.0861
  cache: cold
  timer: graph
  baseline: {kernel: conv_wgmma, config: {FILTERS: 64, PIXELS: 256, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  baseline_us: 25.1108
  speedup: 1.04254
  bound: memory
  roof_share: 0.806136
  basis: final
  ties:
  - {kernel: conv_wgmma, config: {FILTERS: 64, PIXELS: 192, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
- case: k64c256y1h56s1-32-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 32, g: 1, c: 256, k: 64, input: [56, 56], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 64, PIXELS: 192, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=132x1x1 block=288x1x1 shared=213072"
  time_us: 23.7256
  cache: cold
  timer: graph
  baseline: {kernel: conv_wgmma, config: {FILTERS: 64, PIXELS: 256, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  baseline_us: 24.9266
  speedup: 1.05062
  bound: memory
  roof_share: 0.818385
  basis: final
  ties: []
- case: k64c256y1h56s1-256-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 256, g: 1, c: 256, k: 64, input: [56, 56], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 64, PIXELS: 128, TURNS: 0, RESIDENT: 2, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 1}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=6272x1x1 block=160x1x1 shared=114752"
  time_us: 167.805
  cache: cold
  timer: graph
  baseline: {kernel: conv_wgmma, config: {FILTERS: 64, PIXELS: 256, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  baseline_us: 168.678
  speedup: 1.0052
  bound: memory
  roof_share: 0.925266
  basis: final
  ties:
  - {kernel: conv_wgmma, config: {FILTERS: 64, PIXELS: 128, TURNS: 0, RESIDENT: 2, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 2}}
  - {kernel: conv_wgmma, config: {FILTERS: 64, PIXELS: 128, TURNS: 0, RESIDENT: 2, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 4}}
- case: k64c256y1h56s1-256-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 256, g: 1, c: 256, k: 64, input: [56, 56], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 64, PIXELS: 128, TURNS: 0, RESIDENT: 2, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 1}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=6272x1x1 block=160x1x1 shared=114752"
  time_us: 167.561
  cache: cold
  timer: graph
  baseline: {kernel: conv_wgmma, config: {FILTERS: 64, PIXELS: 256, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  baseline_us: 168.753
  speedup: 1.00711
  bound: memory
  roof_share: 0.926614
  basis: final
  ties:
  - {kernel: conv_wgmma, config: {FILTERS: 64, PIXELS: 128, TURNS: 0, RESIDENT: 2, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 2}}
  - {kernel: conv_wgmma, config: {FILTERS: 64, PIXELS: 128, TURNS: 0, RESIDENT: 2, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 4}}
- case: k512c512y3h14s2-1-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 1, g: 1, c: 512, k: 512, input: [14, 14], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 64, PIXELS: 64, TURNS: 0, RESIDENT: 2, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 8, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=8x8x1 block=160x1x1 shared=114800 cluster=1x8x1"
  time_us: 5.20233
  cache: cold
  timer: graph
  baseline: {kernel: conv_small, config: {FILTERS: 16, PIXELS: 16, WAVES: 9}}
  baseline_us: 5.95804
  speedup: 1.14526
  bound: memory
  roof_share: 0.288642
  basis: final
  ties: []
- case: k512c512y3h14s2-1-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 1, g: 1, c: 512, k: 512, input: [14, 14], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 64, PIXELS: 64, TURNS: 0, RESIDENT: 2, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 8, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=8x8x1 block=160x1x1 shared=114800 cluster=1x8x1"
  time_us: 5.20876
  cache: cold
  timer: graph
  baseline: {kernel: conv_small, config: {FILTERS: 16, PIXELS: 16, WAVES: 9}}
  baseline_us: 5.95137
  speedup: 1.14257
  bound: memory
  roof_share: 0.288286
  basis: final
  ties: []
- case: k512c512y3h14s2-32-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 32, g: 1, c: 512, k: 512, input: [14, 14], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 128, PIXELS: 48, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=132x1x1 block=288x1x1 shared=219280"
  time_us: 14.0561
  cache: cold
  timer: graph
  baseline: {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 128, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 2, TILES_PER_BLOCK: 0}}
  baseline_us: 21.8292
  speedup: 1.55301
  bound: compute
  roof_share: 0.582335
  basis: final
  ties: []
- case: k512c512y3h14s2-32-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 32, g: 1, c: 512, k: 512, input: [14, 14], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 128, PIXELS: 48, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=132x1x1 block=288x1x1 shared=219280"
  time_us: 13.9225
  cache: cold
  timer: graph
  baseline: {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 128, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 2, TILES_PER_BLOCK: 0}}
  baseline_us: 21.8555
  speedup: 1.5698
  bound: compute
  roof_share: 0.561225
  basis: final
  ties: []
- case: k512c512y3h14s2-256-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 256, g: 1, c: 512, k: 512, input: [14, 14], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 128, PIXELS: 192, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=132x1x1 block=384x1x1 shared=231504"
  time_us: 76.5925
  cache: cold
  timer: graph
  baseline: {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 192, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  baseline_us: 77.2846
  speedup: 1.00904
  bound: compute
  roof_share: 0.854949
  basis: final
  ties:
  - {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 192, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 2, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
- case: k512c512y3h14s2-256-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 256, g: 1, c: 512, k: 512, input: [14, 14], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 128, PIXELS: 192, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=132x1x1 block=384x1x1 shared=231504"
  time_us: 74.2712
  cache: cold
  timer: graph
  baseline: {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 192, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  baseline_us: 75.0468
  speedup: 1.01044
  bound: compute
  roof_share: 0.841635
  basis: final
  ties: []
- case: k128c512y1h28s1-1-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 1, g: 1, c: 512, k: 128, input: [28, 28], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_small
  config: {FILTERS: 32, PIXELS: 32, WAVES: 8}
  source: eb429c1cece808c52825ef76e6285761
  geometry: "conv_small grid=100x1x1 block=256x1x1 shared=36864"
  time_us: 2.84037
  cache: cold
  timer: graph
  baseline: {kernel: conv_small, config: {FILTERS: 32, PIXELS: 32, WAVES: 8}}
  baseline_us: 2.84037
  speedup: 1.0
  bound: launch
  roof_share: 0.276296
  basis: final
  ties: []
- case: k128c512y1h28s1-1-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 1, g: 1, c: 512, k: 128, input: [28, 28], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_small
  config: {FILTERS: 32, PIXELS: 32, WAVES: 8}
  source: eb429c1cece808c52825ef76e6285761
  geometry: "conv_small grid=100x1x1 block=256x1x1 shared=36864"
  time_us: 2.83512
  cache: cold
  timer: graph
  baseline: {kernel: conv_small, config: {FILTERS: 32, PIXELS: 32, WAVES: 8}}
  baseline_us: 2.83512
  speedup: 1.0
  bound: launch
  roof_share: 0.276807
  basis: final
  ties: []
- case: k128c512y1h28s1-32-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 32, g: 1, c: 512, k: 128, input: [28, 28], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 64, PIXELS: 192, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=132x1x1 block=160x1x1 shared=221280"
  time_us: 13.1418
  cache: cold
  timer: graph
  baseline: {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  baseline_us: 14.6678
  speedup: 1.11612
  bound: memory
  roof_share: 0.741375
  basis: final
  ties:
  - {kernel: conv_wgmma, config: {FILTERS: 64, PIXELS: 192, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  - {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 96, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
- case: k128c512y1h28s1-32-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 32, g: 1, c: 512, k: 128, input: [28, 28], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 64, PIXELS: 192, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=132x1x1 block=160x1x1 shared=221280"
  time_us: 13.1306
  cache: cold
  timer: graph
  baseline: {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  baseline_us: 14.6665
  speedup: 1.11697
  bound: memory
  roof_share: 0.74201
  basis: final
  ties:
  - {kernel: conv_wgmma, config: {FILTERS: 64, PIXELS: 192, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  - {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 96, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
- case: k128c512y1h28s1-256-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 256, g: 1, c: 512, k: 128, input: [28, 28], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 64, PIXELS: 128, TURNS: 0, RESIDENT: 2, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=264x1x1 block=160x1x1 shared=114752"
  time_us: 85.8285
  cache: cold
  timer: graph
  baseline: {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  baseline_us: 86.7638
  speedup: 1.0109
  bound: memory
  roof_share: 0.904907
  basis: final
  ties:
  - {kernel: conv_wgmma, config: {FILTERS: 64, PIXELS: 256, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  - {kernel: conv_wgmma, config: {FILTERS: 64, PIXELS: 256, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 2, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  - {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 128, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
- case: k128c512y1h28s1-256-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 256, g: 1, c: 512, k: 128, input: [28, 28], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 64, PIXELS: 128, TURNS: 0, RESIDENT: 2, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=264x1x1 block=160x1x1 shared=114752"
  time_us: 85.8565
  cache: cold
  timer: graph
  baseline: {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  baseline_us: 86.8598
  speedup: 1.01169
  bound: memory
  roof_share: 0.904612
  basis: final
  ties:
  - {kernel: conv_wgmma, config: {FILTERS: 64, PIXELS: 256, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  - {kernel: conv_wgmma, config: {FILTERS: 64, PIXELS: 256, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 2, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  - {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 128, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  - {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 128, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 2, SPLIT: 1, TILES_PER_BLOCK: 0}}
- case: k256c512y1h28s1-1-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 1, g: 1, c: 512, k: 256, input: [28, 28], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 64, PIXELS: 32, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=100x1x1 block=160x1x1 shared=155840"
  time_us: 3.11725
  cache: cold
  timer: graph
  baseline: {kernel: conv_small, config: {FILTERS: 32, PIXELS: 32, WAVES: 4}}
  baseline_us: 3.54893
  speedup: 1.13848
  bound: launch
  roof_share: 0.251754
  basis: final
  ties: []
- case: k256c512y1h28s1-1-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 1, g: 1, c: 512, k: 256, input: [28, 28], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 64, PIXELS: 32, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=100x1x1 block=160x1x1 shared=155840"
  time_us: 3.11214
  cache: cold
  timer: graph
  baseline: {kernel: conv_small, config: {FILTERS: 32, PIXELS: 32, WAVES: 4}}
  baseline_us: 3.53351
  speedup: 1.13539
  bound: launch
  roof_share: 0.252168
  basis: final
  ties: []
- case: k256c512y1h28s1-32-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 32, g: 1, c: 512, k: 256, input: [28, 28], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 128, PIXELS: 128, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=132x1x1 block=384x1x1 shared=231520"
  time_us: 15.5462
  cache: cold
  timer: graph
  baseline: {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 192, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  baseline_us: 15.886
  speedup: 1.02185
  bound: memory
  roof_share: 0.754092
  basis: final
  ties: []
- case: k256c512y1h28s1-32-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 32, g: 1, c: 512, k: 256, input: [28, 28], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 128, PIXELS: 128, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=132x1x1 block=384x1x1 shared=231520"
  time_us: 15.5635
  cache: cold
  timer: graph
  baseline: {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 192, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  baseline_us: 15.8686
  speedup: 1.01961
  bound: memory
  roof_share: 0.753258
  basis: final
  ties: []
- case: k256c512y1h28s1-256-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 256, g: 1, c: 512, k: 256, input: [28, 28], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 128, PIXELS: 128, TURNS: 0, RESIDENT: 2, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=264x1x1 block=288x1x1 shared=114736"
  time_us: 107.358
  cache: cold
  timer: graph
  baseline: {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  baseline_us: 110.718
  speedup: 1.0313
  bound: memory
  roof_share: 0.868416
  basis: final
  ties:
  - {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 128, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  - {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 128, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 2, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
- case: k256c512y1h28s1-256-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 256, g: 1, c: 512, k: 256, input: [28, 28], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 128, PIXELS: 128, TURNS: 0, RESIDENT: 2, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=264x1x1 block=288x1x1 shared=114736"
  time_us: 106.853
  cache: cold
  timer: graph
  baseline: {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  baseline_us: 109.738
  speedup: 1.027
  bound: memory
  roof_share: 0.872528
  basis: final
  ties:
  - {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 128, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  - {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 128, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 2, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
- case: k2048c512y1h7s1-1-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 1, g: 1, c: 512, k: 2048, input: [7, 7], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 64, PIXELS: 16, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=128x1x1 block=160x1x1 shared=131264"
  time_us: 3.39108
  cache: cold
  timer: graph
  baseline: {kernel: conv_small, config: {FILTERS: 32, PIXELS: 32, WAVES: 8}}
  baseline_us: 3.46061
  speedup: 1.0205
  bound: launch
  roof_share: 0.231425
  basis: final
  ties: []
- case: k2048c512y1h7s1-1-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 1, g: 1, c: 512, k: 2048, input: [7, 7], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 64, PIXELS: 16, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=128x1x1 block=160x1x1 shared=131264"
  time_us: 3.38279
  cache: cold
  timer: graph
  baseline: {kernel: conv_small, config: {FILTERS: 32, PIXELS: 32, WAVES: 8}}
  baseline_us: 3.45513
  speedup: 1.02139
  bound: launch
  roof_share: 0.231993
  basis: final
  ties: []
- case: k2048c512y1h7s1-32-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 32, g: 1, c: 512, k: 2048, input: [7, 7], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 128, PIXELS: 128, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 2, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=132x1x1 block=384x1x1 shared=231520 cluster=2x1x1"
  time_us: 8.98697
  cache: cold
  timer: graph
  baseline: {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  baseline_us: 9.66056
  speedup: 1.07495
  bound: compute
  roof_share: 0.4048
  basis: final
  ties: []
- case: k2048c512y1h7s1-32-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 32, g: 1, c: 512, k: 2048, input: [7, 7], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 128, PIXELS: 128, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 2, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=132x1x1 block=384x1x1 shared=231520 cluster=2x1x1"
  time_us: 8.94964
  cache: cold
  timer: graph
  baseline: {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  baseline_us: 9.60566
  speedup: 1.0733
  bound: compute
  roof_share: 0.388031
  basis: final
  ties: []
- case: k2048c512y1h7s1-256-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 256, g: 1, c: 512, k: 2048, input: [7, 7], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 128, PIXELS: 128, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 2, SPLIT: 1, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=132x1x1 block=384x1x1 shared=231520 cluster=2x1x1"
  time_us: 39.5982
  cache: cold
  timer: graph
  baseline: {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  baseline_us: 39.8882
  speedup: 1.00732
  bound: compute
  roof_share: 0.734967
  basis: final
  ties:
  - {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
- case: k2048c512y1h7s1-256-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 256, g: 1, c: 512, k: 2048, input: [7, 7], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 128, PIXELS: 128, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 2, SPLIT: 1, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=132x1x1 block=384x1x1 shared=231520 cluster=2x1x1"
  time_us: 38.8381
  cache: cold
  timer: graph
  baseline: {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  baseline_us: 39.106
  speedup: 1.0069
  bound: compute
  roof_share: 0.715325
  basis: final
  ties:
  - {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  - {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 2, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
- case: k512c512y3h7s1-1-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 1, g: 1, c: 512, k: 512, input: [7, 7], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 64, PIXELS: 64, TURNS: 0, RESIDENT: 2, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 8, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=8x8x1 block=160x1x1 shared=114800 cluster=1x8x1"
  time_us: 5.17906
  cache: cold
  timer: graph
  baseline: {kernel: conv_small, config: {FILTERS: 16, PIXELS: 16, WAVES: 9}}
  baseline_us: 5.50737
  speedup: 1.06339
  bound: memory
  roof_share: 0.281157
  basis: final
  ties: []
- case: k512c512y3h7s1-1-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 1, g: 1, c: 512, k: 512, input: [7, 7], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 64, PIXELS: 64, TURNS: 0, RESIDENT: 2, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 8, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=8x8x1 block=160x1x1 shared=114800 cluster=1x8x1"
  time_us: 5.18524
  cache: cold
  timer: graph
  baseline: {kernel: conv_small, config: {FILTERS: 16, PIXELS: 16, WAVES: 9}}
  baseline_us: 5.49548
  speedup: 1.05983
  bound: memory
  roof_share: 0.280822
  basis: final
  ties: []
- case: k512c512y3h7s1-32-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 32, g: 1, c: 512, k: 512, input: [7, 7], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_halo
  config: {PIXELS: 128, RESIDENT: 1}
  source: "341ec3235b4d2c1863e1ff89cac5abd3"
  geometry: "conv_halo grid=128x1x1 block=192x1x1 shared=227728"
  time_us: 14.0842
  cache: cold
  timer: graph
  baseline: {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 128, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 2, TILES_PER_BLOCK: 0}}
  baseline_us: 21.8357
  speedup: 1.55037
  bound: compute
  roof_share: 0.581172
  basis: final
  ties:
  - {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 64, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
- case: k512c512y3h7s1-32-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 32, g: 1, c: 512, k: 512, input: [7, 7], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_halo
  config: {PIXELS: 128, RESIDENT: 1}
  source: "341ec3235b4d2c1863e1ff89cac5abd3"
  geometry: "conv_halo grid=128x1x1 block=192x1x1 shared=227728"
  time_us: 13.8401
  cache: cold
  timer: graph
  baseline: {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 128, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 2, TILES_PER_BLOCK: 0}}
  baseline_us: 21.591
  speedup: 1.56004
  bound: compute
  roof_share: 0.564568
  basis: final
  ties: []
- case: k512c512y3h7s1-256-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 256, g: 1, c: 512, k: 512, input: [7, 7], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 128, PIXELS: 128, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=132x1x1 block=384x1x1 shared=231520"
  time_us: 75.1685
  cache: cold
  timer: graph
  baseline: {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 192, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  baseline_us: 75.6097
  speedup: 1.00587
  bound: compute
  roof_share: 0.871145
  basis: final
  ties:
  - {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 128, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 2, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  - {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 192, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  - {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 192, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 2, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
- case: k512c512y3h7s1-256-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 256, g: 1, c: 512, k: 512, input: [7, 7], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 128, PIXELS: 128, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=132x1x1 block=384x1x1 shared=231520"
  time_us: 73.2643
  cache: cold
  timer: graph
  baseline: {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 192, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  baseline_us: 73.6907
  speedup: 1.00582
  bound: compute
  roof_share: 0.853203
  basis: final
  ties:
  - {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 192, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  - {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 192, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 2, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
- case: k256c64y1h56s1-1-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 1, g: 1, c: 64, k: 256, input: [56, 56], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 64, PIXELS: 96, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=132x1x1 block=160x1x1 shared=217248"
  time_us: 2.88177
  cache: cold
  timer: graph
  baseline: {kernel: conv_small, config: {FILTERS: 64, PIXELS: 64, WAVES: 1}}
  baseline_us: 4.85793
  speedup: 1.68574
  bound: launch
  roof_share: 0.272326
  basis: final
  ties: []
- case: k256c64y1h56s1-1-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 1, g: 1, c: 64, k: 256, input: [56, 56], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 64, PIXELS: 96, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=132x1x1 block=160x1x1 shared=217248"
  time_us: 2.88659
  cache: cold
  timer: graph
  baseline: {kernel: conv_small, config: {FILTERS: 64, PIXELS: 64, WAVES: 1}}
  baseline_us: 4.85203
  speedup: 1.68089
  bound: launch
  roof_share: 0.271871
  basis: final
  ties: []
- case: k256c64y1h56s1-32-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 32, g: 1, c: 64, k: 256, input: [56, 56], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 64, PIXELS: 128, TURNS: 0, RESIDENT: 2, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=264x1x1 block=160x1x1 shared=114752"
  time_us: 24.2111
  cache: cold
  timer: graph
  baseline: {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  baseline_us: 24.2654
  speedup: 1.00224
  bound: memory
  roof_share: 0.801974
  basis: final
  ties:
  - {kernel: conv_wgmma, config: {FILTERS: 64, PIXELS: 256, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  - {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 128, TURNS: 0, RESIDENT: 2, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  - {kernel: conv_wgmma, config: {FILTERS: 256, PIXELS: 128, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
- case: k256c64y1h56s1-32-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 32, g: 1, c: 64, k: 256, input: [56, 56], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 64, PIXELS: 256, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=132x1x1 block=384x1x1 shared=229440"
  time_us: 24.1326
  cache: cold
  timer: graph
  baseline: {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  baseline_us: 24.1863
  speedup: 1.00222
  bound: memory
  roof_share: 0.804583
  basis: final
  ties:
  - {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 128, TURNS: 0, RESIDENT: 2, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  - {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  - {kernel: conv_wgmma, config: {FILTERS: 256, PIXELS: 128, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
- case: k256c64y1h56s1-256-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 256, g: 1, c: 64, k: 256, input: [56, 56], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 128, PIXELS: 128, TURNS: 0, RESIDENT: 2, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 2}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=6272x1x1 block=288x1x1 shared=114736"
  time_us: 179.413
  cache: cold
  timer: graph
  baseline: {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  baseline_us: 195.165
  speedup: 1.0878
  bound: memory
  roof_share: 0.865402
  basis: final
  ties: []
- case: k256c64y1h56s1-256-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 256, g: 1, c: 64, k: 256, input: [56, 56], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 128, PIXELS: 128, TURNS: 0, RESIDENT: 2, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 2}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=6272x1x1 block=288x1x1 shared=114736"
  time_us: 179.485
  cache: cold
  timer: graph
  baseline: {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  baseline_us: 195.267
  speedup: 1.08793
  bound: memory
  roof_share: 0.865054
  basis: final
  ties: []
- case: k64c64y1h56s1-1-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 1, g: 1, c: 64, k: 64, input: [56, 56], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_small
  config: {FILTERS: 32, PIXELS: 32, WAVES: 2}
  source: eb429c1cece808c52825ef76e6285761
  geometry: "conv_small grid=196x1x1 block=64x1x1 shared=9216"
  time_us: 2.14278
  cache: cold
  timer: graph
  baseline: {kernel: conv_small, config: {FILTERS: 32, PIXELS: 32, WAVES: 1}}
  baseline_us: 2.51452
  speedup: 1.17348
  bound: launch
  roof_share: 0.366244
  basis: final
  ties: []
- case: k64c64y1h56s1-1-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 1, g: 1, c: 64, k: 64, input: [56, 56], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_small
  config: {FILTERS: 32, PIXELS: 32, WAVES: 2}
  source: eb429c1cece808c52825ef76e6285761
  geometry: "conv_small grid=196x1x1 block=64x1x1 shared=9216"
  time_us: 2.14403
  cache: cold
  timer: graph
  baseline: {kernel: conv_small, config: {FILTERS: 32, PIXELS: 32, WAVES: 1}}
  baseline_us: 2.51259
  speedup: 1.1719
  bound: launch
  roof_share: 0.366031
  basis: final
  ties: []
- case: k64c64y1h56s1-32-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 32, g: 1, c: 64, k: 64, input: [56, 56], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 64, PIXELS: 128, TURNS: 0, RESIDENT: 2, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=264x1x1 block=160x1x1 shared=114752"
  time_us: 10.0367
  cache: cold
  timer: graph
  baseline: {kernel: conv_wgmma, config: {FILTERS: 64, PIXELS: 256, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  baseline_us: 10.3843
  speedup: 1.03463
  bound: memory
  roof_share: 0.77368
  basis: final
  ties: []
- case: k64c64y1h56s1-32-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 32, g: 1, c: 64, k: 64, input: [56, 56], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 64, PIXELS: 128, TURNS: 0, RESIDENT: 2, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=264x1x1 block=160x1x1 shared=114752"
  time_us: 10.0394
  cache: cold
  timer: graph
  baseline: {kernel: conv_wgmma, config: {FILTERS: 64, PIXELS: 256, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  baseline_us: 10.3707
  speedup: 1.033
  bound: memory
  roof_share: 0.773471
  basis: final
  ties: []
- case: k64c64y1h56s1-256-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 256, g: 1, c: 64, k: 64, input: [56, 56], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 64, PIXELS: 128, TURNS: 0, RESIDENT: 2, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 2}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=3136x1x1 block=160x1x1 shared=114752"
  time_us: 70.4232
  cache: cold
  timer: graph
  baseline: {kernel: conv_wgmma, config: {FILTERS: 64, PIXELS: 256, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  baseline_us: 73.064
  speedup: 1.0375
  bound: memory
  roof_share: 0.881871
  basis: final
  ties: []
- case: k64c64y1h56s1-256-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 256, g: 1, c: 64, k: 64, input: [56, 56], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 64, PIXELS: 128, TURNS: 0, RESIDENT: 2, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 2}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=3136x1x1 block=160x1x1 shared=114752"
  time_us: 70.1203
  cache: cold
  timer: graph
  baseline: {kernel: conv_wgmma, config: {FILTERS: 64, PIXELS: 256, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  baseline_us: 72.9857
  speedup: 1.04086
  bound: memory
  roof_share: 0.885682
  basis: final
  ties: []
- case: k64c64y3h56s1-1-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 1, g: 1, c: 64, k: 64, input: [56, 56], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_halo
  config: {PIXELS: 32, RESIDENT: 1}
  source: "341ec3235b4d2c1863e1ff89cac5abd3"
  geometry: "conv_halo grid=100x1x1 block=192x1x1 shared=93344"
  time_us: 2.97902
  cache: cold
  timer: graph
  baseline: {kernel: conv_small, config: {FILTERS: 32, PIXELS: 32, WAVES: 3}}
  baseline_us: 3.74498
  speedup: 1.25712
  bound: launch
  roof_share: 0.263436
  basis: final
  ties: []
- case: k64c64y3h56s1-1-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 1, g: 1, c: 64, k: 64, input: [56, 56], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_halo
  config: {PIXELS: 32, RESIDENT: 1}
  source: "341ec3235b4d2c1863e1ff89cac5abd3"
  geometry: "conv_halo grid=100x1x1 block=192x1x1 shared=93344"
  time_us: 2.97955
  cache: cold
  timer: graph
  baseline: {kernel: conv_small, config: {FILTERS: 32, PIXELS: 32, WAVES: 3}}
  baseline_us: 3.74301
  speedup: 1.25623
  bound: launch
  roof_share: 0.263389
  basis: final
  ties: []
- case: k64c64y3h56s1-32-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 32, g: 1, c: 64, k: 64, input: [56, 56], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_halo
  config: {PIXELS: 208, RESIDENT: 2}
  source: "341ec3235b4d2c1863e1ff89cac5abd3"
  geometry: "conv_halo grid=500x1x1 block=192x1x1 shared=107664"
  time_us: 20.7389
  cache: cold
  timer: graph
  baseline: {kernel: conv_wgmma, config: {FILTERS: 64, PIXELS: 256, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  baseline_us: 21.8787
  speedup: 1.05496
  bound: compute
  roof_share: 0.394686
  basis: final
  ties: []
- case: k64c64y3h56s1-32-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 32, g: 1, c: 64, k: 64, input: [56, 56], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_halo
  config: {PIXELS: 208, RESIDENT: 2}
  source: "341ec3235b4d2c1863e1ff89cac5abd3"
  geometry: "conv_halo grid=500x1x1 block=192x1x1 shared=107664"
  time_us: 20.577
  cache: cold
  timer: graph
  baseline: {kernel: conv_wgmma, config: {FILTERS: 64, PIXELS: 256, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  baseline_us: 21.8236
  speedup: 1.06058
  bound: compute
  roof_share: 0.379727
  basis: final
  ties: []
- case: k64c64y3h56s1-256-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 256, g: 1, c: 64, k: 64, input: [56, 56], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_halo
  config: {PIXELS: 128, RESIDENT: 3}
  source: "341ec3235b4d2c1863e1ff89cac5abd3"
  geometry: "conv_halo grid=6498x1x1 block=192x1x1 shared=72800"
  time_us: 115.491
  cache: cold
  timer: graph
  baseline: {kernel: conv_wgmma, config: {FILTERS: 64, PIXELS: 256, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  baseline_us: 144.365
  speedup: 1.25001
  bound: compute
  roof_share: 0.566996
  basis: final
  ties: []
- case: k64c64y3h56s1-256-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 256, g: 1, c: 64, k: 64, input: [56, 56], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_halo
  config: {PIXELS: 128, RESIDENT: 3}
  source: "341ec3235b4d2c1863e1ff89cac5abd3"
  geometry: "conv_halo grid=6498x1x1 block=192x1x1 shared=72800"
  time_us: 113.087
  cache: cold
  timer: graph
  baseline: {kernel: conv_wgmma, config: {FILTERS: 64, PIXELS: 256, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  baseline_us: 144.405
  speedup: 1.27694
  bound: compute
  roof_share: 0.552756
  basis: final
  ties: []
- case: k64c3y7h224s2-1-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 1, g: 1, c: 3, k: 64, input: [224, 224], filter: [7, 7], stride: [2, 2], dilation: [1, 1], pad: [3, 3], pad_begin: [3, 3], pad_end: [3, 3], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_stem
  config: {FILTERS: 64, WAVES: 4, ROWS: 1}
  source: "727e0900e28aa1437252565bf933766a"
  geometry: "conv_stem grid=112x1x1 block=128x1x1 shared=28688"
  time_us: 3.74732
  cache: cold
  timer: graph
  baseline: {kernel: conv_stem, config: {FILTERS: 64, WAVES: 4, ROWS: 1}}
  baseline_us: 3.74732
  speedup: 1.0
  bound: launch
  roof_share: 0.209425
  basis: final
  ties: []
- case: k64c3y7h224s2-1-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 1, g: 1, c: 3, k: 64, input: [224, 224], filter: [7, 7], stride: [2, 2], dilation: [1, 1], pad: [3, 3], pad_begin: [3, 3], pad_end: [3, 3], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_stem
  config: {FILTERS: 64, WAVES: 4, ROWS: 1}
  source: "727e0900e28aa1437252565bf933766a"
  geometry: "conv_stem grid=112x1x1 block=128x1x1 shared=28688"
  time_us: 3.7479
  cache: cold
  timer: graph
  baseline: {kernel: conv_stem, config: {FILTERS: 64, WAVES: 4, ROWS: 1}}
  baseline_us: 3.7479
  speedup: 1.0
  bound: launch
  roof_share: 0.209392
  basis: final
  ties: []
- case: k64c3y7h224s2-32-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 32, g: 1, c: 3, k: 64, input: [224, 224], filter: [7, 7], stride: [2, 2], dilation: [1, 1], pad: [3, 3], pad_begin: [3, 3], pad_end: [3, 3], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_stem
  config: {FILTERS: 64, WAVES: 4, ROWS: 2}
  source: "727e0900e28aa1437252565bf933766a"
  geometry: "conv_stem grid=256x1x1 block=128x1x1 shared=44176"
  time_us: 29.1906
  cache: cold
  timer: graph
  baseline: {kernel: conv_stem, config: {FILTERS: 64, WAVES: 4, ROWS: 8}}
  baseline_us: 32.2333
  speedup: 1.10423
  bound: memory
  roof_share: 0.631783
  basis: final
  ties:
  - {kernel: conv_stem, config: {FILTERS: 64, WAVES: 8, ROWS: 4}}
- case: k64c3y7h224s2-32-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 32, g: 1, c: 3, k: 64, input: [224, 224], filter: [7, 7], stride: [2, 2], dilation: [1, 1], pad: [3, 3], pad_begin: [3, 3], pad_end: [3, 3], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_stem
  config: {FILTERS: 64, WAVES: 4, ROWS: 2}
  source: "727e0900e28aa1437252565bf933766a"
  geometry: "conv_stem grid=256x1x1 block=128x1x1 shared=44176"
  time_us: 29.2021
  cache: cold
  timer: graph
  baseline: {kernel: conv_stem, config: {FILTERS: 64, WAVES: 4, ROWS: 8}}
  baseline_us: 32.3041
  speedup: 1.10623
  bound: memory
  roof_share: 0.631534
  basis: final
  ties:
  - {kernel: conv_stem, config: {FILTERS: 64, WAVES: 8, ROWS: 4}}
- case: k64c3y7h224s2-256-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 256, g: 1, c: 3, k: 64, input: [224, 224], filter: [7, 7], stride: [2, 2], dilation: [1, 1], pad: [3, 3], pad_begin: [3, 3], pad_end: [3, 3], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_stem
  config: {FILTERS: 64, WAVES: 4, ROWS: 8}
  source: "727e0900e28aa1437252565bf933766a"
  geometry: "conv_stem grid=256x1x1 block=128x1x1 shared=77968"
  time_us: 200.001
  cache: cold
  timer: graph
  baseline: {kernel: conv_stem, config: {FILTERS: 64, WAVES: 4, ROWS: 8}}
  baseline_us: 200.001
  speedup: 1.0
  bound: memory
  roof_share: 0.737483
  basis: final
  ties:
  - {kernel: conv_stem, config: {FILTERS: 64, WAVES: 8, ROWS: 8}}
- case: k64c3y7h224s2-256-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 256, g: 1, c: 3, k: 64, input: [224, 224], filter: [7, 7], stride: [2, 2], dilation: [1, 1], pad: [3, 3], pad_begin: [3, 3], pad_end: [3, 3], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_stem
  config: {FILTERS: 64, WAVES: 8, ROWS: 8}
  source: "727e0900e28aa1437252565bf933766a"
  geometry: "conv_stem grid=128x1x1 block=256x1x1 shared=77968"
  time_us: 196.913
  cache: cold
  timer: graph
  baseline: {kernel: conv_stem, config: {FILTERS: 64, WAVES: 4, ROWS: 8}}
  baseline_us: 198.513
  speedup: 1.00812
  bound: memory
  roof_share: 0.749048
  basis: final
  ties: []
- case: k512c256y1h56s2-1-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 1, g: 1, c: 256, k: 512, input: [56, 56], filter: [1, 1], stride: [2, 2], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 64, PIXELS: 64, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=104x1x1 block=160x1x1 shared=204992"
  time_us: 3.11093
  cache: cold
  timer: graph
  baseline: {kernel: conv_small, config: {FILTERS: 32, PIXELS: 64, WAVES: 2}}
  baseline_us: 4.23004
  speedup: 1.35974
  bound: launch
  roof_share: 0.252266
  basis: final
  ties: []
- case: k512c256y1h56s2-1-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 1, g: 1, c: 256, k: 512, input: [56, 56], filter: [1, 1], stride: [2, 2], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 64, PIXELS: 64, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=104x1x1 block=160x1x1 shared=204992"
  time_us: 3.10833
  cache: cold
  timer: graph
  baseline: {kernel: conv_small, config: {FILTERS: 32, PIXELS: 64, WAVES: 2}}
  baseline_us: 4.22339
  speedup: 1.35874
  bound: launch
  roof_share: 0.252477
  basis: final
  ties: []
- case: k512c256y1h56s2-32-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 32, g: 1, c: 256, k: 512, input: [56, 56], filter: [1, 1], stride: [2, 2], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 128, PIXELS: 128, TURNS: 0, RESIDENT: 2, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=264x1x1 block=288x1x1 shared=114736"
  time_us: 17.5991
  cache: cold
  timer: graph
  baseline: {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  baseline_us: 18.5337
  speedup: 1.05311
  bound: memory
  roof_share: 0.666132
  basis: final
  ties:
  - {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 128, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  - {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 160, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  - {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 192, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
- case: k512c256y1h56s2-32-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 32, g: 1, c: 256, k: 512, input: [56, 56], filter: [1, 1], stride: [2, 2], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 128, PIXELS: 128, TURNS: 0, RESIDENT: 2, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=264x1x1 block=288x1x1 shared=114736"
  time_us: 17.5621
  cache: cold
  timer: graph
  baseline: {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  baseline_us: 18.5153
  speedup: 1.05428
  bound: memory
  roof_share: 0.667535
  basis: final
  ties:
  - {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 128, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  - {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 160, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  - {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 192, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
- case: k512c256y1h56s2-256-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 256, g: 1, c: 256, k: 512, input: [56, 56], filter: [1, 1], stride: [2, 2], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 64, PIXELS: 256, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=132x1x1 block=384x1x1 shared=229440"
  time_us: 123.841
  cache: cold
  timer: graph
  baseline: {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  baseline_us: 127.229
  speedup: 1.02736
  bound: memory
  roof_share: 0.752838
  basis: final
  ties: []
- case: k512c256y1h56s2-256-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 256, g: 1, c: 256, k: 512, input: [56, 56], filter: [1, 1], stride: [2, 2], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 64, PIXELS: 256, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=132x1x1 block=384x1x1 shared=229440"
  time_us: 123.626
  cache: cold
  timer: graph
  baseline: {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  baseline_us: 127.066
  speedup: 1.02782
  bound: memory
  roof_share: 0.754141
  basis: final
  ties: []
- case: k1024c512y1h28s2-1-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 1, g: 1, c: 512, k: 1024, input: [28, 28], filter: [1, 1], stride: [2, 2], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 64, PIXELS: 32, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=112x1x1 block=160x1x1 shared=155840"
  time_us: 3.4221
  cache: cold
  timer: graph
  baseline: {kernel: conv_small, config: {FILTERS: 32, PIXELS: 32, WAVES: 4}}
  baseline_us: 3.88723
  speedup: 1.13592
  bound: launch
  roof_share: 0.229327
  basis: final
  ties: []
- case: k1024c512y1h28s2-1-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 1, g: 1, c: 512, k: 1024, input: [28, 28], filter: [1, 1], stride: [2, 2], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 64, PIXELS: 32, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=112x1x1 block=160x1x1 shared=155840"
  time_us: 3.47645
  cache: cold
  timer: graph
  baseline: {kernel: conv_small, config: {FILTERS: 32, PIXELS: 32, WAVES: 4}}
  baseline_us: 3.85941
  speedup: 1.11016
  bound: launch
  roof_share: 0.225742
  basis: final
  ties:
  - {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 16, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
- case: k1024c512y1h28s2-32-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 32, g: 1, c: 512, k: 1024, input: [28, 28], filter: [1, 1], stride: [2, 2], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 128, PIXELS: 128, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=132x1x1 block=384x1x1 shared=231520"
  time_us: 12.6381
  cache: cold
  timer: graph
  baseline: {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 192, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  baseline_us: 13.4477
  speedup: 1.06406
  bound: compute
  roof_share: 0.575707
  basis: final
  ties: []
- case: k1024c512y1h28s2-32-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 32, g: 1, c: 512, k: 1024, input: [28, 28], filter: [1, 1], stride: [2, 2], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 128, PIXELS: 128, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=132x1x1 block=384x1x1 shared=231520"
  time_us: 12.5542
  cache: cold
  timer: graph
  baseline: {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 192, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  baseline_us: 13.3505
  speedup: 1.06343
  bound: compute
  roof_share: 0.553237
  basis: final
  ties: []
- case: k1024c512y1h28s2-256-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 256, g: 1, c: 512, k: 1024, input: [28, 28], filter: [1, 1], stride: [2, 2], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 128, PIXELS: 128, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=132x1x1 block=384x1x1 shared=231520"
  time_us: 80.6605
  cache: cold
  timer: graph
  baseline: {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  baseline_us: 81.4657
  speedup: 1.00998
  bound: compute
  roof_share: 0.721627
  basis: final
  ties:
  - {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  - {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 2, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
- case: k1024c512y1h28s2-256-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 256, g: 1, c: 512, k: 1024, input: [28, 28], filter: [1, 1], stride: [2, 2], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 128, PIXELS: 128, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=132x1x1 block=384x1x1 shared=231520"
  time_us: 78.8765
  cache: cold
  timer: graph
  baseline: {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  baseline_us: 79.9976
  speedup: 1.01421
  bound: compute
  roof_share: 0.70444
  basis: final
  ties: []
- case: k2048c1024y1h14s2-1-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 1, g: 1, c: 1024, k: 2048, input: [14, 14], filter: [1, 1], stride: [2, 2], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_small
  config: {FILTERS: 32, PIXELS: 32, WAVES: 8}
  source: eb429c1cece808c52825ef76e6285761
  geometry: "conv_small grid=128x1x1 block=256x1x1 shared=36864"
  time_us: 4.69288
  cache: cold
  timer: graph
  baseline: {kernel: conv_small, config: {FILTERS: 32, PIXELS: 32, WAVES: 8}}
  baseline_us: 4.69288
  speedup: 1.0
  bound: memory
  roof_share: 0.28945
  basis: final
  ties: []
- case: k2048c1024y1h14s2-1-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 1, g: 1, c: 1024, k: 2048, input: [14, 14], filter: [1, 1], stride: [2, 2], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_small
  config: {FILTERS: 32, PIXELS: 32, WAVES: 8}
  source: eb429c1cece808c52825ef76e6285761
  geometry: "conv_small grid=128x1x1 block=256x1x1 shared=36864"
  time_us: 4.77821
  cache: cold
  timer: graph
  baseline: {kernel: conv_small, config: {FILTERS: 32, PIXELS: 32, WAVES: 8}}
  baseline_us: 4.77821
  speedup: 1.0
  bound: memory
  roof_share: 0.28428
  basis: final
  ties: []
- case: k2048c1024y1h14s2-32-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 32, g: 1, c: 1024, k: 2048, input: [14, 14], filter: [1, 1], stride: [2, 2], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 128, PIXELS: 224, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=112x1x1 block=384x1x1 shared=231488"
  time_us: 13.2417
  cache: cold
  timer: graph
  baseline: {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  baseline_us: 14.385
  speedup: 1.08635
  bound: compute
  roof_share: 0.549467
  basis: final
  ties: []
- case: k2048c1024y1h14s2-32-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 32, g: 1, c: 1024, k: 2048, input: [14, 14], filter: [1, 1], stride: [2, 2], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 128, PIXELS: 224, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=112x1x1 block=384x1x1 shared=231488"
  time_us: 13.191
  cache: cold
  timer: graph
  baseline: {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  baseline_us: 14.3491
  speedup: 1.0878
  bound: compute
  roof_share: 0.526533
  basis: final
  ties: []
- case: k2048c1024y1h14s2-256-f16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 256, g: 1, c: 1024, k: 2048, input: [14, 14], filter: [1, 1], stride: [2, 2], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: nhwgc, dtype: f16, x_type: f16, w_type: f16, y_type: f16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=132x1x1 block=384x1x1 shared=231488"
  time_us: 71.4633
  cache: cold
  timer: graph
  baseline: {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  baseline_us: 71.4633
  speedup: 1.0
  bound: compute
  roof_share: 0.8145
  basis: final
  ties: []
- case: k2048c1024y1h14s2-256-bf16
  op: conv
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {"n": 256, g: 1, c: 1024, k: 2048, input: [14, 14], filter: [1, 1], stride: [2, 2], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: nhwgc, dtype: bf16, x_type: bf16, w_type: bf16, y_type: bf16, direction: fwd}
  kernel: conv_wgmma
  config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}
  source: "6289b14b5c32269630a7ed8c5fa029dd"
  geometry: "conv_wgmma grid=132x1x1 block=384x1x1 shared=231488"
  time_us: 69.0993
  cache: cold
  timer: graph
  baseline: {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
  baseline_us: 69.0993
  speedup: 1.0
  bound: compute
  roof_share: 0.804115
  basis: final
  ties:
  - {kernel: conv_wgmma, config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 2, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_PER_BLOCK: 0}}
unsolved: []

format_version: 1
winners:
  - case: "k256c1024y1h14s1-1-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 1, g: 1, c: 1024, k: 256, input: [14, 14], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_small"
    config: {FILTERS: 32, PIXELS: 16, WAVES: 8}
    source: "b36bc2fa737ba07e9fe77b0130b98ace"
    geometry: "conv_small grid=104x1x1 block=256x1x1 shared=18432"
    time_us: 3.00004
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_small", config: {FILTERS: 32, PIXELS: 16, WAVES: 8}}
    baseline_us: 3.00004
    speedup: 1
    bound: "launch"
    roof_share: 0.16694
    basis: "final"
    ties: []
  - case: "k256c1024y1h14s1-1-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 1, g: 1, c: 1024, k: 256, input: [14, 14], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_small"
    config: {FILTERS: 32, PIXELS: 16, WAVES: 8}
    source: "b36bc2fa737ba07e9fe77b0130b98ace"
    geometry: "conv_small grid=104x1x1 block=256x1x1 shared=18432"
    time_us: 2.98391
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_small", config: {FILTERS: 32, PIXELS: 16, WAVES: 8}}
    baseline_us: 2.98391
    speedup: 1
    bound: "launch"
    roof_share: 0.167843
    basis: "final"
    ties: []
  - case: "k256c1024y1h14s1-32-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 1, c: 1024, k: 256, input: [14, 14], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 128, PIXELS: 96, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=132x1x1 block=288x1x1 shared=225392"
    time_us: 7.55958
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 2, TILES_A_BLOCK: 0}}
    baseline_us: 13.1154
    speedup: 1.73494
    bound: "compute"
    roof_share: 0.480015
    basis: "final"
    ties: []
  - case: "k256c1024y1h14s1-32-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 1, c: 1024, k: 256, input: [14, 14], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 128, PIXELS: 96, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=132x1x1 block=288x1x1 shared=225392"
    time_us: 7.52708
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 2, TILES_A_BLOCK: 0}}
    baseline_us: 13.0677
    speedup: 1.73609
    bound: "memory"
    roof_share: 0.467033
    basis: "final"
    ties: []
  - case: "k256c1024y1h14s1-256-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 256, g: 1, c: 1024, k: 256, input: [14, 14], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 128, PIXELS: 192, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=132x1x1 block=384x1x1 shared=231504"
    time_us: 41.1533
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 41.5708
    speedup: 1.01014
    bound: "compute"
    roof_share: 0.705404
    basis: "final"
    ties:
      - {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 192, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 2, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
  - case: "k256c1024y1h14s1-256-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 256, g: 1, c: 1024, k: 256, input: [14, 14], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 128, PIXELS: 192, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=132x1x1 block=384x1x1 shared=231504"
    time_us: 39.1853
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 39.9714
    speedup: 1.02006
    bound: "compute"
    roof_share: 0.707713
    basis: "final"
    ties:
      - {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 192, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 2, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
  - case: "k512c1024y1h14s1-1-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 1, g: 1, c: 1024, k: 512, input: [14, 14], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 64, PIXELS: 16, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=104x1x1 block=160x1x1 shared=131264"
    time_us: 3.72474
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_small", config: {FILTERS: 32, PIXELS: 32, WAVES: 8}}
    baseline_us: 3.80616
    speedup: 1.02186
    bound: "launch"
    roof_share: 0.13446
    basis: "final"
    ties: []
  - case: "k512c1024y1h14s1-1-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 1, g: 1, c: 1024, k: 512, input: [14, 14], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 64, PIXELS: 16, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=104x1x1 block=160x1x1 shared=131264"
    time_us: 3.72017
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_small", config: {FILTERS: 32, PIXELS: 32, WAVES: 8}}
    baseline_us: 3.7865
    speedup: 1.01783
    bound: "launch"
    roof_share: 0.134625
    basis: "final"
    ties: []
  - case: "k512c1024y1h14s1-32-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 1, c: 1024, k: 512, input: [14, 14], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 128, PIXELS: 96, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=132x1x1 block=288x1x1 shared=225392"
    time_us: 11.6737
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 14.0107
    speedup: 1.20019
    bound: "compute"
    roof_share: 0.621688
    basis: "final"
    ties:
      - {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 96, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
  - case: "k512c1024y1h14s1-32-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 1, c: 1024, k: 512, input: [14, 14], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 128, PIXELS: 96, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=132x1x1 block=288x1x1 shared=225392"
    time_us: 11.3601
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 14.1006
    speedup: 1.24123
    bound: "compute"
    roof_share: 0.610291
    basis: "final"
    ties:
      - {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 96, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
  - case: "k512c1024y1h14s1-256-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 256, g: 1, c: 1024, k: 512, input: [14, 14], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=132x1x1 block=384x1x1 shared=231488"
    time_us: 74.4486
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 74.4486
    speedup: 1
    bound: "compute"
    roof_share: 0.779859
    basis: "final"
    ties: []
  - case: "k512c1024y1h14s1-256-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 256, g: 1, c: 1024, k: 512, input: [14, 14], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=132x1x1 block=384x1x1 shared=231488"
    time_us: 71.2436
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 71.2436
    speedup: 1
    bound: "compute"
    roof_share: 0.778511
    basis: "final"
    ties: []
  - case: "k128c128y3h28s1-1-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 1, g: 1, c: 128, k: 128, input: [28, 28], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_halo"
    config: {PIXELS: 16, RESIDENT: 1}
    source: "8d454b9914441b11ac4070bd890a96d7"
    geometry: "conv_halo grid=102x1x1 block=192x1x1 shared=168256"
    time_us: 3.69008
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_small", config: {FILTERS: 32, PIXELS: 32, WAVES: 9}}
    baseline_us: 3.80563
    speedup: 1.03131
    bound: "launch"
    roof_share: 0.135723
    basis: "final"
    ties:
      - {kernel: "conv_halo", config: {PIXELS: 32, RESIDENT: 1}}
  - case: "k128c128y3h28s1-1-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 1, g: 1, c: 128, k: 128, input: [28, 28], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_halo"
    config: {PIXELS: 16, RESIDENT: 1}
    source: "8d454b9914441b11ac4070bd890a96d7"
    geometry: "conv_halo grid=102x1x1 block=192x1x1 shared=168256"
    time_us: 3.66883
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_small", config: {FILTERS: 32, PIXELS: 32, WAVES: 9}}
    baseline_us: 3.7834
    speedup: 1.03123
    bound: "launch"
    roof_share: 0.136509
    basis: "final"
    ties:
      - {kernel: "conv_halo", config: {PIXELS: 32, RESIDENT: 1}}
  - case: "k128c128y3h28s1-32-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 1, c: 128, k: 128, input: [28, 28], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 128, PIXELS: 96, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=132x1x1 block=288x1x1 shared=225392"
    time_us: 13.1707
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 16.2889
    speedup: 1.23676
    bound: "compute"
    roof_share: 0.619909
    basis: "final"
    ties: []
  - case: "k128c128y3h28s1-32-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 1, c: 128, k: 128, input: [28, 28], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 128, PIXELS: 96, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=132x1x1 block=288x1x1 shared=225392"
    time_us: 12.9889
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 16.1411
    speedup: 1.24268
    bound: "compute"
    roof_share: 0.600481
    basis: "final"
    ties: []
  - case: "k128c128y3h28s1-256-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 256, g: 1, c: 128, k: 128, input: [28, 28], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=132x1x1 block=384x1x1 shared=231488"
    time_us: 81.6832
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 81.6832
    speedup: 1
    bound: "compute"
    roof_share: 0.799636
    basis: "final"
    ties: []
  - case: "k128c128y3h28s1-256-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 256, g: 1, c: 128, k: 128, input: [28, 28], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=132x1x1 block=384x1x1 shared=231488"
    time_us: 78.3893
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 78.3893
    speedup: 1
    bound: "compute"
    roof_share: 0.795988
    basis: "final"
    ties: []
  - case: "k512c128y1h28s1-1-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 1, g: 1, c: 128, k: 512, input: [28, 28], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 64, PIXELS: 64, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=104x1x1 block=160x1x1 shared=204992"
    time_us: 2.67572
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_small", config: {FILTERS: 32, PIXELS: 64, WAVES: 1}}
    baseline_us: 4.3171
    speedup: 1.61344
    bound: "launch"
    roof_share: 0.187175
    basis: "final"
    ties: []
  - case: "k512c128y1h28s1-1-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 1, g: 1, c: 128, k: 512, input: [28, 28], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 64, PIXELS: 64, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=104x1x1 block=160x1x1 shared=204992"
    time_us: 2.67731
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_small", config: {FILTERS: 32, PIXELS: 64, WAVES: 1}}
    baseline_us: 4.28167
    speedup: 1.59924
    bound: "launch"
    roof_share: 0.187064
    basis: "final"
    ties: []
  - case: "k512c128y1h28s1-32-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 1, c: 128, k: 512, input: [28, 28], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 128, PIXELS: 128, TURNS: 0, RESIDENT: 2, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=264x1x1 block=288x1x1 shared=114736"
    time_us: 10.6012
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 10.787
    speedup: 1.01753
    bound: "memory"
    roof_share: 0.64486
    basis: "final"
    ties: []
  - case: "k512c128y1h28s1-32-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 1, c: 128, k: 512, input: [28, 28], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 128, PIXELS: 128, TURNS: 0, RESIDENT: 2, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=264x1x1 block=288x1x1 shared=114736"
    time_us: 10.5812
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 10.763
    speedup: 1.01718
    bound: "memory"
    roof_share: 0.646079
    basis: "final"
    ties: []
  - case: "k512c128y1h28s1-256-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 256, g: 1, c: 128, k: 512, input: [28, 28], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 64, PIXELS: 256, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=132x1x1 block=384x1x1 shared=229440"
    time_us: 71.1436
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 76.3526
    speedup: 1.07322
    bound: "memory"
    roof_share: 0.765993
    basis: "final"
    ties: []
  - case: "k512c128y1h28s1-256-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 256, g: 1, c: 128, k: 512, input: [28, 28], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 64, PIXELS: 256, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=132x1x1 block=384x1x1 shared=229440"
    time_us: 71.0846
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 76.1999
    speedup: 1.07196
    bound: "memory"
    roof_share: 0.766629
    basis: "final"
    ties: []
  - case: "k128c128y3h56s2-1-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 1, g: 1, c: 128, k: 128, input: [56, 56], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_small"
    config: {FILTERS: 32, PIXELS: 32, WAVES: 9}
    source: "b36bc2fa737ba07e9fe77b0130b98ace"
    geometry: "conv_small grid=100x1x1 block=288x1x1 shared=41472"
    time_us: 3.90611
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_small", config: {FILTERS: 32, PIXELS: 32, WAVES: 9}}
    baseline_us: 3.90611
    speedup: 1
    bound: "launch"
    roof_share: 0.128216
    basis: "final"
    ties: []
  - case: "k128c128y3h56s2-1-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 1, g: 1, c: 128, k: 128, input: [56, 56], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_small"
    config: {FILTERS: 32, PIXELS: 32, WAVES: 9}
    source: "b36bc2fa737ba07e9fe77b0130b98ace"
    geometry: "conv_small grid=100x1x1 block=288x1x1 shared=41472"
    time_us: 3.90776
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_small", config: {FILTERS: 32, PIXELS: 32, WAVES: 9}}
    baseline_us: 3.90776
    speedup: 1
    bound: "launch"
    roof_share: 0.128162
    basis: "final"
    ties: []
  - case: "k128c128y3h56s2-32-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 1, c: 128, k: 128, input: [56, 56], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 128, PIXELS: 96, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=132x1x1 block=288x1x1 shared=225392"
    time_us: 14.4672
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 17.4038
    speedup: 1.20299
    bound: "compute"
    roof_share: 0.564355
    basis: "final"
    ties: []
  - case: "k128c128y3h56s2-32-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 1, c: 128, k: 128, input: [56, 56], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 128, PIXELS: 96, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=132x1x1 block=288x1x1 shared=225392"
    time_us: 14.3189
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 17.38
    speedup: 1.21378
    bound: "compute"
    roof_share: 0.544707
    basis: "final"
    ties: []
  - case: "k128c128y3h56s2-256-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 256, g: 1, c: 128, k: 128, input: [56, 56], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 128, PIXELS: 128, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=132x1x1 block=384x1x1 shared=231520"
    time_us: 94.1732
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 95.5289
    speedup: 1.0144
    bound: "compute"
    roof_share: 0.693582
    basis: "final"
    ties: []
  - case: "k128c128y3h56s2-256-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 256, g: 1, c: 128, k: 128, input: [56, 56], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 128, PIXELS: 128, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=132x1x1 block=384x1x1 shared=231520"
    time_us: 89.9012
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 91.8651
    speedup: 1.02184
    bound: "compute"
    roof_share: 0.694061
    basis: "final"
    ties: []
  - case: "k512c2048y1h7s1-1-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 1, g: 1, c: 2048, k: 512, input: [7, 7], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_small"
    config: {FILTERS: 16, PIXELS: 16, WAVES: 8}
    source: "b36bc2fa737ba07e9fe77b0130b98ace"
    geometry: "conv_small grid=128x1x1 block=256x1x1 shared=10240"
    time_us: 3.77172
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_small", config: {FILTERS: 16, PIXELS: 16, WAVES: 8}}
    baseline_us: 3.77172
    speedup: 1
    bound: "launch"
    roof_share: 0.132785
    basis: "final"
    ties: []
  - case: "k512c2048y1h7s1-1-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 1, g: 1, c: 2048, k: 512, input: [7, 7], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_small"
    config: {FILTERS: 16, PIXELS: 16, WAVES: 8}
    source: "b36bc2fa737ba07e9fe77b0130b98ace"
    geometry: "conv_small grid=128x1x1 block=256x1x1 shared=10240"
    time_us: 3.75502
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_small", config: {FILTERS: 16, PIXELS: 16, WAVES: 8}}
    baseline_us: 3.75502
    speedup: 1
    bound: "launch"
    roof_share: 0.133375
    basis: "final"
    ties: []
  - case: "k512c2048y1h7s1-32-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 1, c: 2048, k: 512, input: [7, 7], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 128, PIXELS: 48, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=132x1x1 block=288x1x1 shared=219280"
    time_us: 7.47848
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_small", config: {FILTERS: 64, PIXELS: 64, WAVES: 4}}
    baseline_us: 20.064
    speedup: 2.68289
    bound: "compute"
    roof_share: 0.485221
    basis: "final"
    ties: []
  - case: "k512c2048y1h7s1-32-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 1, c: 2048, k: 512, input: [7, 7], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 128, PIXELS: 48, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=132x1x1 block=288x1x1 shared=219280"
    time_us: 7.4322
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_small", config: {FILTERS: 64, PIXELS: 64, WAVES: 4}}
    baseline_us: 20.0703
    speedup: 2.70046
    bound: "compute"
    roof_share: 0.466416
    basis: "final"
    ties: []
  - case: "k512c2048y1h7s1-256-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 256, g: 1, c: 2048, k: 512, input: [7, 7], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 128, PIXELS: 128, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=132x1x1 block=384x1x1 shared=231520"
    time_us: 37.6058
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 192, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 37.9771
    speedup: 1.00987
    bound: "compute"
    roof_share: 0.771948
    basis: "final"
    ties:
      - {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 192, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
  - case: "k512c2048y1h7s1-256-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 256, g: 1, c: 2048, k: 512, input: [7, 7], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 128, PIXELS: 128, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=132x1x1 block=384x1x1 shared=231520"
    time_us: 35.7568
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 192, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 36.2403
    speedup: 1.01352
    bound: "compute"
    roof_share: 0.775571
    basis: "final"
    ties:
      - {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 192, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
  - case: "k1024c256y1h14s1-1-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 1, g: 1, c: 256, k: 1024, input: [14, 14], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 64, PIXELS: 32, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=112x1x1 block=160x1x1 shared=155840"
    time_us: 2.77142
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_small", config: {FILTERS: 32, PIXELS: 32, WAVES: 2}}
    baseline_us: 3.11105
    speedup: 1.12254
    bound: "launch"
    roof_share: 0.180712
    basis: "final"
    ties: []
  - case: "k1024c256y1h14s1-1-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 1, g: 1, c: 256, k: 1024, input: [14, 14], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 64, PIXELS: 32, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=112x1x1 block=160x1x1 shared=155840"
    time_us: 2.75874
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_small", config: {FILTERS: 32, PIXELS: 32, WAVES: 2}}
    baseline_us: 3.10317
    speedup: 1.12485
    bound: "launch"
    roof_share: 0.181542
    basis: "final"
    ties: []
  - case: "k1024c256y1h14s1-32-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 1, c: 256, k: 1024, input: [14, 14], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 128, PIXELS: 128, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=132x1x1 block=384x1x1 shared=229456"
    time_us: 7.9282
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 192, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 8.62817
    speedup: 1.08829
    bound: "compute"
    roof_share: 0.457697
    basis: "final"
    ties: []
  - case: "k1024c256y1h14s1-32-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 1, c: 256, k: 1024, input: [14, 14], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 128, PIXELS: 128, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=132x1x1 block=384x1x1 shared=229456"
    time_us: 7.85458
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 192, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 8.59585
    speedup: 1.09437
    bound: "memory"
    roof_share: 0.44756
    basis: "final"
    ties: []
  - case: "k1024c256y1h14s1-256-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 256, g: 1, c: 256, k: 1024, input: [14, 14], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 128, PIXELS: 128, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=132x1x1 block=384x1x1 shared=229456"
    time_us: 45.8856
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 48.3453
    speedup: 1.0536
    bound: "compute"
    roof_share: 0.632654
    basis: "final"
    ties: []
  - case: "k1024c256y1h14s1-256-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 256, g: 1, c: 256, k: 1024, input: [14, 14], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 128, PIXELS: 128, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=132x1x1 block=384x1x1 shared=229456"
    time_us: 44.7046
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 46.9441
    speedup: 1.05009
    bound: "compute"
    roof_share: 0.620338
    basis: "final"
    ties: []
  - case: "k256c256y3h14s1-1-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 1, g: 1, c: 256, k: 256, input: [14, 14], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 64, PIXELS: 32, TURNS: 0, RESIDENT: 2, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 4, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=28x4x1 block=160x1x1 shared=110736 cluster=1x4x1"
    time_us: 4.16405
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_small", config: {FILTERS: 32, PIXELS: 16, WAVES: 9}}
    baseline_us: 4.52977
    speedup: 1.08783
    bound: "launch"
    roof_share: 0.120274
    basis: "final"
    ties: []
  - case: "k256c256y3h14s1-1-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 1, g: 1, c: 256, k: 256, input: [14, 14], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 64, PIXELS: 32, TURNS: 0, RESIDENT: 2, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 4, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=28x4x1 block=160x1x1 shared=110736 cluster=1x4x1"
    time_us: 4.17084
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_small", config: {FILTERS: 32, PIXELS: 16, WAVES: 9}}
    baseline_us: 4.53715
    speedup: 1.08783
    bound: "launch"
    roof_share: 0.120079
    basis: "final"
    ties: []
  - case: "k256c256y3h14s1-32-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 1, c: 256, k: 256, input: [14, 14], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 128, PIXELS: 96, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=132x1x1 block=288x1x1 shared=225392"
    time_us: 12.2616
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 2, TILES_A_BLOCK: 0}}
    baseline_us: 18.924
    speedup: 1.54336
    bound: "compute"
    roof_share: 0.66587
    basis: "final"
    ties:
      - {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 96, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 2, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
  - case: "k256c256y3h14s1-32-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 1, c: 256, k: 256, input: [14, 14], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 128, PIXELS: 96, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=132x1x1 block=288x1x1 shared=225392"
    time_us: 12.0881
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 2, TILES_A_BLOCK: 0}}
    baseline_us: 18.759
    speedup: 1.55185
    bound: "compute"
    roof_share: 0.645228
    basis: "final"
    ties:
      - {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 96, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 2, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
  - case: "k256c256y3h14s1-256-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 256, g: 1, c: 256, k: 256, input: [14, 14], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 128, PIXELS: 192, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 2, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=132x1x1 block=384x1x1 shared=231504 cluster=2x1x1"
    time_us: 75.9513
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 76.0384
    speedup: 1.00115
    bound: "compute"
    roof_share: 0.859983
    basis: "final"
    ties:
      - {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
      - {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 2, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
  - case: "k256c256y3h14s1-256-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 256, g: 1, c: 256, k: 256, input: [14, 14], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 128, PIXELS: 192, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 2, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=132x1x1 block=384x1x1 shared=231504 cluster=2x1x1"
    time_us: 73.2414
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 73.3714
    speedup: 1.00177
    bound: "compute"
    roof_share: 0.851934
    basis: "final"
    ties:
      - {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
      - {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 2, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
  - case: "k256c256y3h28s2-1-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 1, g: 1, c: 256, k: 256, input: [28, 28], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 64, PIXELS: 32, TURNS: 0, RESIDENT: 2, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 4, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=28x4x1 block=160x1x1 shared=110736 cluster=1x4x1"
    time_us: 4.16967
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_small", config: {FILTERS: 32, PIXELS: 16, WAVES: 9}}
    baseline_us: 4.50599
    speedup: 1.08066
    bound: "launch"
    roof_share: 0.120112
    basis: "final"
    ties: []
  - case: "k256c256y3h28s2-1-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 1, g: 1, c: 256, k: 256, input: [28, 28], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 64, PIXELS: 32, TURNS: 0, RESIDENT: 2, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 4, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=28x4x1 block=160x1x1 shared=110736 cluster=1x4x1"
    time_us: 4.17767
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_small", config: {FILTERS: 32, PIXELS: 16, WAVES: 9}}
    baseline_us: 4.51101
    speedup: 1.07979
    bound: "launch"
    roof_share: 0.119882
    basis: "final"
    ties: []
  - case: "k256c256y3h28s2-32-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 1, c: 256, k: 256, input: [28, 28], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 128, PIXELS: 96, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=132x1x1 block=288x1x1 shared=225392"
    time_us: 12.2819
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 2, TILES_A_BLOCK: 0}}
    baseline_us: 18.8722
    speedup: 1.53658
    bound: "compute"
    roof_share: 0.664767
    basis: "final"
    ties: []
  - case: "k256c256y3h28s2-32-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 1, c: 256, k: 256, input: [28, 28], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 128, PIXELS: 96, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=132x1x1 block=288x1x1 shared=225392"
    time_us: 12.0044
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 2, TILES_A_BLOCK: 0}}
    baseline_us: 18.737
    speedup: 1.56084
    bound: "compute"
    roof_share: 0.649729
    basis: "final"
    ties: []
  - case: "k256c256y3h28s2-256-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 256, g: 1, c: 256, k: 256, input: [28, 28], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 128, PIXELS: 192, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=132x1x1 block=384x1x1 shared=231504"
    time_us: 80.3413
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 79.585
    speedup: 0.990587
    bound: "compute"
    roof_share: 0.812993
    basis: "final"
    ties:
      - {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
      - {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 2, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
  - case: "k256c256y3h28s2-256-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 256, g: 1, c: 256, k: 256, input: [28, 28], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 128, PIXELS: 192, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=132x1x1 block=384x1x1 shared=231504"
    time_us: 76.9452
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 76.5066
    speedup: 0.994299
    bound: "compute"
    roof_share: 0.810926
    basis: "final"
    ties:
      - {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
      - {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 2, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
  - case: "k128c256y1h56s1-1-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 1, g: 1, c: 256, k: 128, input: [56, 56], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 64, PIXELS: 64, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=98x1x1 block=160x1x1 shared=204992"
    time_us: 3.13586
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_small", config: {FILTERS: 32, PIXELS: 64, WAVES: 2}}
    baseline_us: 4.40548
    speedup: 1.40487
    bound: "memory"
    roof_share: 0.167269
    basis: "final"
    ties: []
  - case: "k128c256y1h56s1-1-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 1, g: 1, c: 256, k: 128, input: [56, 56], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 64, PIXELS: 64, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=98x1x1 block=160x1x1 shared=204992"
    time_us: 3.13638
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_small", config: {FILTERS: 32, PIXELS: 64, WAVES: 2}}
    baseline_us: 4.40928
    speedup: 1.40585
    bound: "memory"
    roof_share: 0.167241
    basis: "final"
    ties: []
  - case: "k128c256y1h56s1-32-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 1, c: 256, k: 128, input: [56, 56], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 64, PIXELS: 128, TURNS: 0, RESIDENT: 2, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=264x1x1 block=160x1x1 shared=114752"
    time_us: 20.9148
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 21.9329
    speedup: 1.04868
    bound: "memory"
    roof_share: 0.781944
    basis: "final"
    ties:
      - {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 128, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
  - case: "k128c256y1h56s1-32-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 1, c: 256, k: 128, input: [56, 56], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 64, PIXELS: 128, TURNS: 0, RESIDENT: 2, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=264x1x1 block=160x1x1 shared=114752"
    time_us: 20.9103
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 21.9438
    speedup: 1.04942
    bound: "memory"
    roof_share: 0.782113
    basis: "final"
    ties:
      - {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 128, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
  - case: "k128c256y1h56s1-256-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 256, g: 1, c: 256, k: 128, input: [56, 56], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 64, PIXELS: 256, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=132x1x1 block=384x1x1 shared=229440"
    time_us: 149.475
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 157.715
    speedup: 1.05512
    bound: "memory"
    roof_share: 0.874637
    basis: "final"
    ties:
      - {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 64, TURNS: 0, RESIDENT: 2, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 4}}
      - {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 128, TURNS: 0, RESIDENT: 2, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 4}}
  - case: "k128c256y1h56s1-256-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 256, g: 1, c: 256, k: 128, input: [56, 56], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 128, PIXELS: 64, TURNS: 0, RESIDENT: 2, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 4}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=3136x1x1 block=288x1x1 shared=114752"
    time_us: 148.023
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 157.336
    speedup: 1.06291
    bound: "memory"
    roof_share: 0.883216
    basis: "final"
    ties:
      - {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 128, TURNS: 0, RESIDENT: 2, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 4}}
  - case: "k64c256y1h56s1-1-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 1, g: 1, c: 256, k: 64, input: [56, 56], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_small"
    config: {FILTERS: 32, PIXELS: 32, WAVES: 4}
    source: "b36bc2fa737ba07e9fe77b0130b98ace"
    geometry: "conv_small grid=196x1x1 block=128x1x1 shared=18432"
    time_us: 2.83601
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_small", config: {FILTERS: 32, PIXELS: 32, WAVES: 2}}
    baseline_us: 3.29245
    speedup: 1.16094
    bound: "launch"
    roof_share: 0.176596
    basis: "final"
    ties: []
  - case: "k64c256y1h56s1-1-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 1, g: 1, c: 256, k: 64, input: [56, 56], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_small"
    config: {FILTERS: 32, PIXELS: 32, WAVES: 4}
    source: "b36bc2fa737ba07e9fe77b0130b98ace"
    geometry: "conv_small grid=196x1x1 block=128x1x1 shared=18432"
    time_us: 2.82861
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_small", config: {FILTERS: 32, PIXELS: 32, WAVES: 2}}
    baseline_us: 3.28645
    speedup: 1.16186
    bound: "launch"
    roof_share: 0.177058
    basis: "final"
    ties: []
  - case: "k64c256y1h56s1-32-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 1, c: 256, k: 64, input: [56, 56], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 64, PIXELS: 192, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=132x1x1 block=288x1x1 shared=213072"
    time_us: 17.7702
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 64, PIXELS: 256, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 18.2917
    speedup: 1.02935
    bound: "memory"
    roof_share: 0.766672
    basis: "final"
    ties: []
  - case: "k64c256y1h56s1-32-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 1, c: 256, k: 64, input: [56, 56], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 64, PIXELS: 128, TURNS: 0, RESIDENT: 2, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=264x1x1 block=160x1x1 shared=114752"
    time_us: 17.9372
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 64, PIXELS: 256, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 18.3009
    speedup: 1.02028
    bound: "memory"
    roof_share: 0.759534
    basis: "final"
    ties:
      - {kernel: "conv_wgmma", config: {FILTERS: 64, PIXELS: 192, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
  - case: "k64c256y1h56s1-256-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 256, g: 1, c: 256, k: 64, input: [56, 56], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 64, PIXELS: 128, TURNS: 0, RESIDENT: 2, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 1}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=6272x1x1 block=160x1x1 shared=114752"
    time_us: 120.165
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 64, PIXELS: 256, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 122.031
    speedup: 1.01552
    bound: "memory"
    roof_share: 0.906605
    basis: "final"
    ties:
      - {kernel: "conv_wgmma", config: {FILTERS: 64, PIXELS: 128, TURNS: 0, RESIDENT: 2, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 2}}
  - case: "k64c256y1h56s1-256-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 256, g: 1, c: 256, k: 64, input: [56, 56], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 64, PIXELS: 128, TURNS: 0, RESIDENT: 2, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 1}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=6272x1x1 block=160x1x1 shared=114752"
    time_us: 120.237
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 64, PIXELS: 256, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 122.039
    speedup: 1.01499
    bound: "memory"
    roof_share: 0.906063
    basis: "final"
    ties:
      - {kernel: "conv_wgmma", config: {FILTERS: 64, PIXELS: 128, TURNS: 0, RESIDENT: 2, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 2}}
  - case: "k512c512y3h14s2-1-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 1, g: 1, c: 512, k: 512, input: [14, 14], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 64, PIXELS: 64, TURNS: 0, RESIDENT: 2, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 8, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=8x8x1 block=160x1x1 shared=114800 cluster=1x8x1"
    time_us: 5.0418
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_small", config: {FILTERS: 16, PIXELS: 16, WAVES: 9}}
    baseline_us: 5.58685
    speedup: 1.10811
    bound: "memory"
    roof_share: 0.208977
    basis: "final"
    ties: []
  - case: "k512c512y3h14s2-1-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 1, g: 1, c: 512, k: 512, input: [14, 14], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 64, PIXELS: 64, TURNS: 0, RESIDENT: 2, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 8, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=8x8x1 block=160x1x1 shared=114800 cluster=1x8x1"
    time_us: 5.02962
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_small", config: {FILTERS: 16, PIXELS: 16, WAVES: 9}}
    baseline_us: 5.57421
    speedup: 1.10828
    bound: "memory"
    roof_share: 0.209483
    basis: "final"
    ties: []
  - case: "k512c512y3h14s2-32-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 1, c: 512, k: 512, input: [14, 14], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 64, PIXELS: 112, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=112x1x1 block=160x1x1 shared=217232"
    time_us: 13.7862
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 128, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 2, TILES_A_BLOCK: 0}}
    baseline_us: 19.822
    speedup: 1.43781
    bound: "compute"
    roof_share: 0.59223
    basis: "final"
    ties:
      - {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 48, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
  - case: "k512c512y3h14s2-32-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 1, c: 512, k: 512, input: [14, 14], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 64, PIXELS: 112, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=112x1x1 block=160x1x1 shared=217232"
    time_us: 13.532
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 128, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 2, TILES_A_BLOCK: 0}}
    baseline_us: 20.0031
    speedup: 1.4782
    bound: "compute"
    roof_share: 0.576382
    basis: "final"
    ties:
      - {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 48, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
  - case: "k512c512y3h14s2-256-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 256, g: 1, c: 512, k: 512, input: [14, 14], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 128, PIXELS: 192, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=132x1x1 block=288x1x1 shared=231504"
    time_us: 77.4692
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 192, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 77.4692
    speedup: 1
    bound: "compute"
    roof_share: 0.843133
    basis: "final"
    ties:
      - {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 192, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
      - {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 192, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 2, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
  - case: "k512c512y3h14s2-256-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 256, g: 1, c: 512, k: 512, input: [14, 14], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 128, PIXELS: 192, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=132x1x1 block=384x1x1 shared=231504"
    time_us: 74.2726
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 192, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 74.8603
    speedup: 1.00791
    bound: "compute"
    roof_share: 0.840106
    basis: "final"
    ties:
      - {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 192, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 2, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
  - case: "k128c512y1h28s1-1-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 1, g: 1, c: 512, k: 128, input: [28, 28], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_small"
    config: {FILTERS: 32, PIXELS: 16, WAVES: 4}
    source: "b36bc2fa737ba07e9fe77b0130b98ace"
    geometry: "conv_small grid=196x1x1 block=128x1x1 shared=9216"
    time_us: 2.87096
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_small", config: {FILTERS: 32, PIXELS: 32, WAVES: 8}}
    baseline_us: 2.86059
    speedup: 0.996386
    bound: "launch"
    roof_share: 0.174446
    basis: "final"
    ties:
      - {kernel: "conv_small", config: {FILTERS: 32, PIXELS: 32, WAVES: 8}}
  - case: "k128c512y1h28s1-1-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 1, g: 1, c: 512, k: 128, input: [28, 28], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_small"
    config: {FILTERS: 32, PIXELS: 16, WAVES: 4}
    source: "b36bc2fa737ba07e9fe77b0130b98ace"
    geometry: "conv_small grid=196x1x1 block=128x1x1 shared=9216"
    time_us: 2.87212
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_small", config: {FILTERS: 32, PIXELS: 32, WAVES: 8}}
    baseline_us: 2.8626
    speedup: 0.996688
    bound: "launch"
    roof_share: 0.174376
    basis: "final"
    ties:
      - {kernel: "conv_small", config: {FILTERS: 32, PIXELS: 32, WAVES: 8}}
  - case: "k128c512y1h28s1-32-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 1, c: 512, k: 128, input: [28, 28], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 64, PIXELS: 192, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=132x1x1 block=160x1x1 shared=221280"
    time_us: 10.4404
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 12.2998
    speedup: 1.17809
    bound: "memory"
    roof_share: 0.654789
    basis: "final"
    ties:
      - {kernel: "conv_wgmma", config: {FILTERS: 64, PIXELS: 192, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
      - {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 96, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
  - case: "k128c512y1h28s1-32-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 1, c: 512, k: 128, input: [28, 28], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 64, PIXELS: 192, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=132x1x1 block=160x1x1 shared=221280"
    time_us: 10.4259
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 12.2581
    speedup: 1.17573
    bound: "memory"
    roof_share: 0.655699
    basis: "final"
    ties:
      - {kernel: "conv_wgmma", config: {FILTERS: 64, PIXELS: 192, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
  - case: "k128c512y1h28s1-256-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 256, g: 1, c: 512, k: 128, input: [28, 28], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 64, PIXELS: 128, TURNS: 0, RESIDENT: 2, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=264x1x1 block=160x1x1 shared=114752"
    time_us: 62.5866
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 64.5984
    speedup: 1.03214
    bound: "memory"
    roof_share: 0.870722
    basis: "final"
    ties: []
  - case: "k128c512y1h28s1-256-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 256, g: 1, c: 512, k: 128, input: [28, 28], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 64, PIXELS: 128, TURNS: 0, RESIDENT: 2, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=264x1x1 block=160x1x1 shared=114752"
    time_us: 62.0656
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 64.3671
    speedup: 1.03708
    bound: "memory"
    roof_share: 0.878031
    basis: "final"
    ties: []
  - case: "k256c512y1h28s1-1-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 1, g: 1, c: 512, k: 256, input: [28, 28], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 64, PIXELS: 32, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=100x1x1 block=160x1x1 shared=155840"
    time_us: 3.10973
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_small", config: {FILTERS: 32, PIXELS: 32, WAVES: 4}}
    baseline_us: 3.52304
    speedup: 1.13291
    bound: "launch"
    roof_share: 0.161052
    basis: "final"
    ties: []
  - case: "k256c512y1h28s1-1-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 1, g: 1, c: 512, k: 256, input: [28, 28], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 64, PIXELS: 32, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=100x1x1 block=160x1x1 shared=155840"
    time_us: 3.10908
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_small", config: {FILTERS: 32, PIXELS: 32, WAVES: 4}}
    baseline_us: 3.51396
    speedup: 1.13023
    bound: "launch"
    roof_share: 0.161086
    basis: "final"
    ties: []
  - case: "k256c512y1h28s1-32-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 1, c: 512, k: 256, input: [28, 28], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 128, PIXELS: 128, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=132x1x1 block=384x1x1 shared=231520"
    time_us: 13.2799
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 192, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 13.7208
    speedup: 1.0332
    bound: "memory"
    roof_share: 0.619413
    basis: "final"
    ties:
      - {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 192, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
  - case: "k256c512y1h28s1-32-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 1, c: 512, k: 256, input: [28, 28], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 128, PIXELS: 128, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=132x1x1 block=384x1x1 shared=231520"
    time_us: 13.0852
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 192, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 13.5066
    speedup: 1.03221
    bound: "memory"
    roof_share: 0.628632
    basis: "final"
    ties:
      - {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 128, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 2, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
  - case: "k256c512y1h28s1-256-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 256, g: 1, c: 512, k: 256, input: [28, 28], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=132x1x1 block=384x1x1 shared=231488"
    time_us: 87.3413
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 87.3413
    speedup: 1
    bound: "memory"
    roof_share: 0.74898
    basis: "final"
    ties:
      - {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 2, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
  - case: "k256c512y1h28s1-256-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 256, g: 1, c: 512, k: 256, input: [28, 28], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=132x1x1 block=384x1x1 shared=231488"
    time_us: 83.5912
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 83.5912
    speedup: 1
    bound: "memory"
    roof_share: 0.782581
    basis: "final"
    ties:
      - {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 2, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
  - case: "k2048c512y1h7s1-1-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 1, g: 1, c: 512, k: 2048, input: [7, 7], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_small"
    config: {FILTERS: 32, PIXELS: 16, WAVES: 4}
    source: "b36bc2fa737ba07e9fe77b0130b98ace"
    geometry: "conv_small grid=256x1x1 block=128x1x1 shared=9216"
    time_us: 3.22831
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_small", config: {FILTERS: 32, PIXELS: 32, WAVES: 8}}
    baseline_us: 3.33878
    speedup: 1.03422
    bound: "launch"
    roof_share: 0.155136
    basis: "final"
    ties: []
  - case: "k2048c512y1h7s1-1-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 1, g: 1, c: 512, k: 2048, input: [7, 7], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_small"
    config: {FILTERS: 32, PIXELS: 16, WAVES: 4}
    source: "b36bc2fa737ba07e9fe77b0130b98ace"
    geometry: "conv_small grid=256x1x1 block=128x1x1 shared=9216"
    time_us: 3.23028
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_small", config: {FILTERS: 32, PIXELS: 32, WAVES: 8}}
    baseline_us: 3.33786
    speedup: 1.0333
    bound: "launch"
    roof_share: 0.155042
    basis: "final"
    ties: []
  - case: "k2048c512y1h7s1-32-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 1, c: 512, k: 2048, input: [7, 7], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 128, PIXELS: 128, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=132x1x1 block=384x1x1 shared=231520"
    time_us: 8.51872
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 9.28731
    speedup: 1.09022
    bound: "compute"
    roof_share: 0.425969
    basis: "final"
    ties: []
  - case: "k2048c512y1h7s1-32-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 1, c: 512, k: 2048, input: [7, 7], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 128, PIXELS: 128, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 2, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=132x1x1 block=384x1x1 shared=231520 cluster=2x1x1"
    time_us: 8.63823
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 9.2308
    speedup: 1.0686
    bound: "compute"
    roof_share: 0.401297
    basis: "final"
    ties: []
  - case: "k2048c512y1h7s1-256-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 256, g: 1, c: 512, k: 2048, input: [7, 7], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=132x1x1 block=384x1x1 shared=231488"
    time_us: 38.7183
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 38.7183
    speedup: 1
    bound: "compute"
    roof_share: 0.749767
    basis: "final"
    ties:
      - {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 2, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
  - case: "k2048c512y1h7s1-256-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 256, g: 1, c: 512, k: 2048, input: [7, 7], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 128, PIXELS: 128, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 2, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=132x1x1 block=384x1x1 shared=231520 cluster=2x1x1"
    time_us: 37.5823
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 37.3452
    speedup: 0.993692
    bound: "compute"
    roof_share: 0.737899
    basis: "final"
    ties:
      - {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
      - {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 2, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
  - case: "k512c512y3h7s1-1-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 1, g: 1, c: 512, k: 512, input: [7, 7], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 64, PIXELS: 64, TURNS: 0, RESIDENT: 2, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 8, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=8x8x1 block=160x1x1 shared=114800 cluster=1x8x1"
    time_us: 5.03
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_small", config: {FILTERS: 16, PIXELS: 16, WAVES: 9}}
    baseline_us: 5.35092
    speedup: 1.0638
    bound: "memory"
    roof_share: 0.203122
    basis: "final"
    ties: []
  - case: "k512c512y3h7s1-1-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 1, g: 1, c: 512, k: 512, input: [7, 7], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 64, PIXELS: 64, TURNS: 0, RESIDENT: 2, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 8, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=8x8x1 block=160x1x1 shared=114800 cluster=1x8x1"
    time_us: 5.0108
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_small", config: {FILTERS: 16, PIXELS: 16, WAVES: 9}}
    baseline_us: 5.33256
    speedup: 1.06421
    bound: "memory"
    roof_share: 0.203901
    basis: "final"
    ties: []
  - case: "k512c512y3h7s1-32-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 1, c: 512, k: 512, input: [7, 7], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 128, PIXELS: 48, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=132x1x1 block=288x1x1 shared=219280"
    time_us: 13.6674
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 128, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 2, TILES_A_BLOCK: 0}}
    baseline_us: 20.1569
    speedup: 1.47481
    bound: "compute"
    roof_share: 0.597378
    basis: "final"
    ties: []
  - case: "k512c512y3h7s1-32-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 1, c: 512, k: 512, input: [7, 7], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 128, PIXELS: 48, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=132x1x1 block=288x1x1 shared=219280"
    time_us: 13.4427
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 128, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 2, TILES_A_BLOCK: 0}}
    baseline_us: 20.1167
    speedup: 1.49648
    bound: "compute"
    roof_share: 0.580214
    basis: "final"
    ties: []
  - case: "k512c512y3h7s1-256-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 256, g: 1, c: 512, k: 512, input: [7, 7], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 128, PIXELS: 128, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 2, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=132x1x1 block=384x1x1 shared=231520 cluster=2x1x1"
    time_us: 75.1978
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 192, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 75.6662
    speedup: 1.00623
    bound: "compute"
    roof_share: 0.868601
    basis: "final"
    ties:
      - {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 192, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 2, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
      - {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 192, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
      - {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 192, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 2, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
  - case: "k512c512y3h7s1-256-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 256, g: 1, c: 512, k: 512, input: [7, 7], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 128, PIXELS: 128, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 2, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=132x1x1 block=384x1x1 shared=231520 cluster=2x1x1"
    time_us: 73.0821
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 192, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 73.422
    speedup: 1.00465
    bound: "compute"
    roof_share: 0.853792
    basis: "final"
    ties:
      - {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 192, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
      - {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 192, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 2, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
  - case: "k256c64y1h56s1-1-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 1, g: 1, c: 64, k: 256, input: [56, 56], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 64, PIXELS: 96, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=132x1x1 block=160x1x1 shared=217248"
    time_us: 2.83463
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_small", config: {FILTERS: 64, PIXELS: 64, WAVES: 1}}
    baseline_us: 4.89241
    speedup: 1.72594
    bound: "launch"
    roof_share: 0.176682
    basis: "final"
    ties:
      - {kernel: "conv_wgmma", config: {FILTERS: 64, PIXELS: 128, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
  - case: "k256c64y1h56s1-1-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 1, g: 1, c: 64, k: 256, input: [56, 56], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 64, PIXELS: 96, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=132x1x1 block=160x1x1 shared=217248"
    time_us: 2.83016
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_small", config: {FILTERS: 64, PIXELS: 64, WAVES: 1}}
    baseline_us: 4.88892
    speedup: 1.72744
    bound: "launch"
    roof_share: 0.176961
    basis: "final"
    ties:
      - {kernel: "conv_wgmma", config: {FILTERS: 64, PIXELS: 128, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
  - case: "k256c64y1h56s1-32-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 1, c: 64, k: 256, input: [56, 56], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 128, PIXELS: 128, TURNS: 0, RESIDENT: 2, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=264x1x1 block=288x1x1 shared=114736"
    time_us: 18.8047
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 18.8633
    speedup: 1.00312
    bound: "memory"
    roof_share: 0.724495
    basis: "final"
    ties:
      - {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
  - case: "k256c64y1h56s1-32-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 1, c: 64, k: 256, input: [56, 56], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 128, PIXELS: 128, TURNS: 0, RESIDENT: 2, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=264x1x1 block=288x1x1 shared=114736"
    time_us: 18.8024
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 18.8484
    speedup: 1.00245
    bound: "memory"
    roof_share: 0.724582
    basis: "final"
    ties:
      - {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
  - case: "k256c64y1h56s1-256-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 256, g: 1, c: 64, k: 256, input: [56, 56], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 128, PIXELS: 128, TURNS: 0, RESIDENT: 2, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 2}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=6272x1x1 block=288x1x1 shared=114736"
    time_us: 137.193
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 146.865
    speedup: 1.07049
    bound: "memory"
    roof_share: 0.79408
    basis: "final"
    ties: []
  - case: "k256c64y1h56s1-256-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 256, g: 1, c: 64, k: 256, input: [56, 56], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 128, PIXELS: 128, TURNS: 0, RESIDENT: 2, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 2}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=6272x1x1 block=288x1x1 shared=114736"
    time_us: 138.029
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 147.577
    speedup: 1.06917
    bound: "memory"
    roof_share: 0.789271
    basis: "final"
    ties: []
  - case: "k64c64y1h56s1-1-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 1, g: 1, c: 64, k: 64, input: [56, 56], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_small"
    config: {FILTERS: 32, PIXELS: 32, WAVES: 2}
    source: "b36bc2fa737ba07e9fe77b0130b98ace"
    geometry: "conv_small grid=196x1x1 block=64x1x1 shared=9216"
    time_us: 2.12908
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_small", config: {FILTERS: 32, PIXELS: 32, WAVES: 1}}
    baseline_us: 2.48424
    speedup: 1.16681
    bound: "launch"
    roof_share: 0.235232
    basis: "final"
    ties: []
  - case: "k64c64y1h56s1-1-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 1, g: 1, c: 64, k: 64, input: [56, 56], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_small"
    config: {FILTERS: 32, PIXELS: 32, WAVES: 2}
    source: "b36bc2fa737ba07e9fe77b0130b98ace"
    geometry: "conv_small grid=196x1x1 block=64x1x1 shared=9216"
    time_us: 2.12758
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_small", config: {FILTERS: 32, PIXELS: 32, WAVES: 1}}
    baseline_us: 2.47491
    speedup: 1.16325
    bound: "launch"
    roof_share: 0.235398
    basis: "final"
    ties: []
  - case: "k64c64y1h56s1-32-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 1, c: 64, k: 64, input: [56, 56], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 64, PIXELS: 128, TURNS: 0, RESIDENT: 2, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=264x1x1 block=160x1x1 shared=114752"
    time_us: 8.02248
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 64, PIXELS: 256, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 8.3921
    speedup: 1.04607
    bound: "memory"
    roof_share: 0.679156
    basis: "final"
    ties: []
  - case: "k64c64y1h56s1-32-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 1, c: 64, k: 64, input: [56, 56], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 64, PIXELS: 128, TURNS: 0, RESIDENT: 2, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=264x1x1 block=160x1x1 shared=114752"
    time_us: 8.12143
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 64, PIXELS: 256, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 8.4072
    speedup: 1.03519
    bound: "memory"
    roof_share: 0.670881
    basis: "final"
    ties:
      - {kernel: "conv_wgmma", config: {FILTERS: 64, PIXELS: 192, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
  - case: "k64c64y1h56s1-256-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 256, g: 1, c: 64, k: 64, input: [56, 56], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 64, PIXELS: 128, TURNS: 0, RESIDENT: 2, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 2}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=3136x1x1 block=160x1x1 shared=114752"
    time_us: 53.3256
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 64, PIXELS: 256, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 54.9255
    speedup: 1.03
    bound: "memory"
    roof_share: 0.817167
    basis: "final"
    ties: []
  - case: "k64c64y1h56s1-256-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 256, g: 1, c: 64, k: 64, input: [56, 56], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 64, PIXELS: 128, TURNS: 0, RESIDENT: 2, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 2}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=3136x1x1 block=160x1x1 shared=114752"
    time_us: 53.3056
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 64, PIXELS: 256, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 54.953
    speedup: 1.0309
    bound: "memory"
    roof_share: 0.817474
    basis: "final"
    ties: []
  - case: "k64c64y3h56s1-1-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 1, g: 1, c: 64, k: 64, input: [56, 56], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_halo"
    config: {PIXELS: 32, RESIDENT: 1}
    source: "8d454b9914441b11ac4070bd890a96d7"
    geometry: "conv_halo grid=100x1x1 block=192x1x1 shared=93344"
    time_us: 2.9012
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_small", config: {FILTERS: 32, PIXELS: 32, WAVES: 3}}
    baseline_us: 3.70721
    speedup: 1.27782
    bound: "launch"
    roof_share: 0.172628
    basis: "final"
    ties: []
  - case: "k64c64y3h56s1-1-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 1, g: 1, c: 64, k: 64, input: [56, 56], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_halo"
    config: {PIXELS: 32, RESIDENT: 1}
    source: "8d454b9914441b11ac4070bd890a96d7"
    geometry: "conv_halo grid=100x1x1 block=192x1x1 shared=93344"
    time_us: 2.90145
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_small", config: {FILTERS: 32, PIXELS: 32, WAVES: 3}}
    baseline_us: 3.70108
    speedup: 1.27559
    bound: "launch"
    roof_share: 0.172613
    basis: "final"
    ties: []
  - case: "k64c64y3h56s1-32-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 1, c: 64, k: 64, input: [56, 56], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_halo"
    config: {PIXELS: 208, RESIDENT: 2}
    source: "8d454b9914441b11ac4070bd890a96d7"
    geometry: "conv_halo grid=500x1x1 block=192x1x1 shared=107664"
    time_us: 18.8245
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 64, PIXELS: 256, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 19.0877
    speedup: 1.01398
    bound: "compute"
    roof_share: 0.433722
    basis: "final"
    ties:
      - {kernel: "conv_wgmma", config: {FILTERS: 64, PIXELS: 192, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
  - case: "k64c64y3h56s1-32-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 1, c: 64, k: 64, input: [56, 56], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_halo"
    config: {PIXELS: 208, RESIDENT: 2}
    source: "8d454b9914441b11ac4070bd890a96d7"
    geometry: "conv_halo grid=500x1x1 block=192x1x1 shared=107664"
    time_us: 18.7721
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 64, PIXELS: 256, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 19.1746
    speedup: 1.02144
    bound: "compute"
    roof_share: 0.41549
    basis: "final"
    ties:
      - {kernel: "conv_wgmma", config: {FILTERS: 64, PIXELS: 192, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
  - case: "k64c64y3h56s1-256-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 256, g: 1, c: 64, k: 64, input: [56, 56], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_halo"
    config: {PIXELS: 128, RESIDENT: 3}
    source: "8d454b9914441b11ac4070bd890a96d7"
    geometry: "conv_halo grid=6498x1x1 block=192x1x1 shared=72800"
    time_us: 112.957
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 64, PIXELS: 256, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 124.142
    speedup: 1.09902
    bound: "compute"
    roof_share: 0.578244
    basis: "final"
    ties: []
  - case: "k64c64y3h56s1-256-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 256, g: 1, c: 64, k: 64, input: [56, 56], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_halo"
    config: {PIXELS: 128, RESIDENT: 3}
    source: "8d454b9914441b11ac4070bd890a96d7"
    geometry: "conv_halo grid=6498x1x1 block=192x1x1 shared=72800"
    time_us: 109.849
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 64, PIXELS: 256, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 124.354
    speedup: 1.13204
    bound: "compute"
    roof_share: 0.568023
    basis: "final"
    ties: []
  - case: "k64c3y7h224s2-1-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 1, g: 1, c: 3, k: 64, input: [224, 224], filter: [7, 7], stride: [2, 2], dilation: [1, 1], pad: [3, 3], pad_begin: [3, 3], pad_end: [3, 3], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_stem"
    config: {FILTERS: 64, WAVES: 4, ROWS: 1}
    source: "2fcf67c57a4de902e01a50e39726b976"
    geometry: "conv_stem grid=112x1x1 block=128x1x1 shared=28688"
    time_us: 3.79608
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_stem", config: {FILTERS: 64, WAVES: 4, ROWS: 1}}
    baseline_us: 3.79608
    speedup: 1
    bound: "launch"
    roof_share: 0.131933
    basis: "final"
    ties: []
  - case: "k64c3y7h224s2-1-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 1, g: 1, c: 3, k: 64, input: [224, 224], filter: [7, 7], stride: [2, 2], dilation: [1, 1], pad: [3, 3], pad_begin: [3, 3], pad_end: [3, 3], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_stem"
    config: {FILTERS: 64, WAVES: 4, ROWS: 1}
    source: "2fcf67c57a4de902e01a50e39726b976"
    geometry: "conv_stem grid=112x1x1 block=128x1x1 shared=28688"
    time_us: 3.79583
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_stem", config: {FILTERS: 64, WAVES: 4, ROWS: 1}}
    baseline_us: 3.79583
    speedup: 1
    bound: "launch"
    roof_share: 0.131942
    basis: "final"
    ties: []
  - case: "k64c3y7h224s2-32-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 1, c: 3, k: 64, input: [224, 224], filter: [7, 7], stride: [2, 2], dilation: [1, 1], pad: [3, 3], pad_begin: [3, 3], pad_end: [3, 3], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_stem"
    config: {FILTERS: 64, WAVES: 4, ROWS: 2}
    source: "2fcf67c57a4de902e01a50e39726b976"
    geometry: "conv_stem grid=256x1x1 block=128x1x1 shared=44176"
    time_us: 29.0612
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_stem", config: {FILTERS: 64, WAVES: 4, ROWS: 8}}
    baseline_us: 31.6662
    speedup: 1.08964
    bound: "memory"
    roof_share: 0.445271
    basis: "final"
    ties:
      - {kernel: "conv_stem", config: {FILTERS: 64, WAVES: 8, ROWS: 4}}
  - case: "k64c3y7h224s2-32-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 1, c: 3, k: 64, input: [224, 224], filter: [7, 7], stride: [2, 2], dilation: [1, 1], pad: [3, 3], pad_begin: [3, 3], pad_end: [3, 3], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_stem"
    config: {FILTERS: 64, WAVES: 4, ROWS: 2}
    source: "2fcf67c57a4de902e01a50e39726b976"
    geometry: "conv_stem grid=256x1x1 block=128x1x1 shared=44176"
    time_us: 28.9472
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_stem", config: {FILTERS: 64, WAVES: 4, ROWS: 8}}
    baseline_us: 31.6055
    speedup: 1.09183
    bound: "memory"
    roof_share: 0.447023
    basis: "final"
    ties:
      - {kernel: "conv_stem", config: {FILTERS: 64, WAVES: 8, ROWS: 4}}
  - case: "k64c3y7h224s2-256-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 256, g: 1, c: 3, k: 64, input: [224, 224], filter: [7, 7], stride: [2, 2], dilation: [1, 1], pad: [3, 3], pad_begin: [3, 3], pad_end: [3, 3], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_stem"
    config: {FILTERS: 64, WAVES: 4, ROWS: 8}
    source: "2fcf67c57a4de902e01a50e39726b976"
    geometry: "conv_stem grid=256x1x1 block=128x1x1 shared=77968"
    time_us: 199.03
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_stem", config: {FILTERS: 64, WAVES: 4, ROWS: 8}}
    baseline_us: 199.03
    speedup: 1
    bound: "memory"
    roof_share: 0.519984
    basis: "final"
    ties:
      - {kernel: "conv_stem", config: {FILTERS: 64, WAVES: 8, ROWS: 8}}
  - case: "k64c3y7h224s2-256-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 256, g: 1, c: 3, k: 64, input: [224, 224], filter: [7, 7], stride: [2, 2], dilation: [1, 1], pad: [3, 3], pad_begin: [3, 3], pad_end: [3, 3], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_stem"
    config: {FILTERS: 64, WAVES: 4, ROWS: 8}
    source: "2fcf67c57a4de902e01a50e39726b976"
    geometry: "conv_stem grid=256x1x1 block=128x1x1 shared=77968"
    time_us: 199.038
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_stem", config: {FILTERS: 64, WAVES: 4, ROWS: 8}}
    baseline_us: 199.038
    speedup: 1
    bound: "memory"
    roof_share: 0.519963
    basis: "final"
    ties:
      - {kernel: "conv_stem", config: {FILTERS: 64, WAVES: 8, ROWS: 8}}
  - case: "k512c256y1h56s2-1-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 1, g: 1, c: 256, k: 512, input: [56, 56], filter: [1, 1], stride: [2, 2], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 64, PIXELS: 64, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=104x1x1 block=160x1x1 shared=204992"
    time_us: 3.06229
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_small", config: {FILTERS: 32, PIXELS: 64, WAVES: 2}}
    baseline_us: 4.2806
    speedup: 1.39784
    bound: "launch"
    roof_share: 0.163547
    basis: "final"
    ties: []
  - case: "k512c256y1h56s2-1-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 1, g: 1, c: 256, k: 512, input: [56, 56], filter: [1, 1], stride: [2, 2], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 64, PIXELS: 64, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=104x1x1 block=160x1x1 shared=204992"
    time_us: 3.05796
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_small", config: {FILTERS: 32, PIXELS: 64, WAVES: 2}}
    baseline_us: 4.27962
    speedup: 1.3995
    bound: "launch"
    roof_share: 0.163779
    basis: "final"
    ties: []
  - case: "k512c256y1h56s2-32-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 1, c: 256, k: 512, input: [56, 56], filter: [1, 1], stride: [2, 2], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 128, PIXELS: 128, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=132x1x1 block=384x1x1 shared=229456"
    time_us: 14.8459
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 16.2127
    speedup: 1.09207
    bound: "memory"
    roof_share: 0.554075
    basis: "final"
    ties: []
  - case: "k512c256y1h56s2-32-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 1, c: 256, k: 512, input: [56, 56], filter: [1, 1], stride: [2, 2], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 128, PIXELS: 128, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=132x1x1 block=384x1x1 shared=229456"
    time_us: 14.7987
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 16.1829
    speedup: 1.09354
    bound: "memory"
    roof_share: 0.555844
    basis: "final"
    ties: []
  - case: "k512c256y1h56s2-256-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 256, g: 1, c: 256, k: 512, input: [56, 56], filter: [1, 1], stride: [2, 2], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 64, PIXELS: 256, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=132x1x1 block=384x1x1 shared=229440"
    time_us: 102.193
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 105.845
    speedup: 1.03573
    bound: "memory"
    roof_share: 0.640129
    basis: "final"
    ties:
      - {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 128, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
  - case: "k512c256y1h56s2-256-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 256, g: 1, c: 256, k: 512, input: [56, 56], filter: [1, 1], stride: [2, 2], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 64, PIXELS: 256, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=132x1x1 block=384x1x1 shared=229440"
    time_us: 100.935
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 105.042
    speedup: 1.04069
    bound: "memory"
    roof_share: 0.648107
    basis: "final"
    ties:
      - {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 128, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
  - case: "k1024c512y1h28s2-1-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 1, g: 1, c: 512, k: 1024, input: [28, 28], filter: [1, 1], stride: [2, 2], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 64, PIXELS: 32, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=112x1x1 block=160x1x1 shared=155840"
    time_us: 3.37958
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_small", config: {FILTERS: 32, PIXELS: 32, WAVES: 4}}
    baseline_us: 3.76564
    speedup: 1.11423
    bound: "launch"
    roof_share: 0.148192
    basis: "final"
    ties: []
  - case: "k1024c512y1h28s2-1-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 1, g: 1, c: 512, k: 1024, input: [28, 28], filter: [1, 1], stride: [2, 2], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 64, PIXELS: 32, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=112x1x1 block=160x1x1 shared=155840"
    time_us: 3.3773
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_small", config: {FILTERS: 32, PIXELS: 32, WAVES: 4}}
    baseline_us: 3.76208
    speedup: 1.11393
    bound: "launch"
    roof_share: 0.148293
    basis: "final"
    ties: []
  - case: "k1024c512y1h28s2-32-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 1, c: 512, k: 1024, input: [28, 28], filter: [1, 1], stride: [2, 2], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 128, PIXELS: 128, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=132x1x1 block=384x1x1 shared=231520"
    time_us: 11.8509
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 192, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 12.7502
    speedup: 1.07589
    bound: "compute"
    roof_share: 0.612394
    basis: "final"
    ties: []
  - case: "k1024c512y1h28s2-32-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 1, c: 512, k: 1024, input: [28, 28], filter: [1, 1], stride: [2, 2], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 128, PIXELS: 128, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=132x1x1 block=384x1x1 shared=231520"
    time_us: 11.6694
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 192, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 12.7023
    speedup: 1.08852
    bound: "compute"
    roof_share: 0.594117
    basis: "final"
    ties: []
  - case: "k1024c512y1h28s2-256-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 256, g: 1, c: 512, k: 1024, input: [28, 28], filter: [1, 1], stride: [2, 2], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=132x1x1 block=384x1x1 shared=231488"
    time_us: 77.3046
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 77.3046
    speedup: 1
    bound: "compute"
    roof_share: 0.751047
    basis: "final"
    ties: []
  - case: "k1024c512y1h28s2-256-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 256, g: 1, c: 512, k: 1024, input: [28, 28], filter: [1, 1], stride: [2, 2], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=132x1x1 block=384x1x1 shared=231488"
    time_us: 74.5166
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 74.5166
    speedup: 1
    bound: "compute"
    roof_share: 0.744316
    basis: "final"
    ties:
      - {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 2, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
  - case: "k2048c1024y1h14s2-1-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 1, g: 1, c: 1024, k: 2048, input: [14, 14], filter: [1, 1], stride: [2, 2], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_small"
    config: {FILTERS: 32, PIXELS: 32, WAVES: 8}
    source: "b36bc2fa737ba07e9fe77b0130b98ace"
    geometry: "conv_small grid=128x1x1 block=256x1x1 shared=36864"
    time_us: 4.50804
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_small", config: {FILTERS: 32, PIXELS: 32, WAVES: 8}}
    baseline_us: 4.50804
    speedup: 1
    bound: "memory"
    roof_share: 0.211422
    basis: "final"
    ties:
      - {kernel: "conv_wgmma", config: {FILTERS: 64, PIXELS: 16, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
  - case: "k2048c1024y1h14s2-1-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 1, g: 1, c: 1024, k: 2048, input: [14, 14], filter: [1, 1], stride: [2, 2], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_small"
    config: {FILTERS: 32, PIXELS: 32, WAVES: 8}
    source: "b36bc2fa737ba07e9fe77b0130b98ace"
    geometry: "conv_small grid=128x1x1 block=256x1x1 shared=36864"
    time_us: 4.5391
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_small", config: {FILTERS: 32, PIXELS: 32, WAVES: 8}}
    baseline_us: 4.5391
    speedup: 1
    bound: "memory"
    roof_share: 0.209975
    basis: "final"
    ties: []
  - case: "k2048c1024y1h14s2-32-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 1, c: 1024, k: 2048, input: [14, 14], filter: [1, 1], stride: [2, 2], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 128, PIXELS: 224, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=112x1x1 block=384x1x1 shared=231488"
    time_us: 13.0292
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 13.9639
    speedup: 1.07174
    bound: "compute"
    roof_share: 0.557011
    basis: "final"
    ties: []
  - case: "k2048c1024y1h14s2-32-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 1, c: 1024, k: 2048, input: [14, 14], filter: [1, 1], stride: [2, 2], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 128, PIXELS: 224, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=112x1x1 block=384x1x1 shared=231488"
    time_us: 12.9788
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 13.9461
    speedup: 1.07453
    bound: "compute"
    roof_share: 0.534177
    basis: "final"
    ties: []
  - case: "k2048c1024y1h14s2-256-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 256, g: 1, c: 1024, k: 2048, input: [14, 14], filter: [1, 1], stride: [2, 2], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=132x1x1 block=384x1x1 shared=231488"
    time_us: 70.4696
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 70.4696
    speedup: 1
    bound: "compute"
    roof_share: 0.823893
    basis: "final"
    ties: []
  - case: "k2048c1024y1h14s2-256-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 256, g: 1, c: 1024, k: 2048, input: [14, 14], filter: [1, 1], stride: [2, 2], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=132x1x1 block=384x1x1 shared=231488"
    time_us: 67.7776
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 67.7776
    speedup: 1
    bound: "compute"
    roof_share: 0.818322
    basis: "final"
    ties: []
unsolved: []

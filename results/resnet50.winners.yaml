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
    time_us: 3.01776
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_small", config: {FILTERS: 32, PIXELS: 16, WAVES: 8}}
    baseline_us: 3.01776
    speedup: 1
    bound: "launch"
    roof_share: 0.165981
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
    time_us: 3.00072
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_small", config: {FILTERS: 32, PIXELS: 16, WAVES: 8}}
    baseline_us: 3.00072
    speedup: 1
    bound: "launch"
    roof_share: 0.166923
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
    time_us: 7.57652
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 2, TILES_A_BLOCK: 0}}
    baseline_us: 13.1521
    speedup: 1.7359
    bound: "compute"
    roof_share: 0.484295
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
    time_us: 7.52277
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 2, TILES_A_BLOCK: 0}}
    baseline_us: 13.0742
    speedup: 1.73795
    bound: "memory"
    roof_share: 0.468064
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
    time_us: 40.5571
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 41.1806
    speedup: 1.01537
    bound: "compute"
    roof_share: 0.723773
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
    time_us: 39.1031
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 40.0903
    speedup: 1.02525
    bound: "compute"
    roof_share: 0.717803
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
    time_us: 3.74308
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_small", config: {FILTERS: 32, PIXELS: 32, WAVES: 8}}
    baseline_us: 3.80951
    speedup: 1.01775
    bound: "launch"
    roof_share: 0.133818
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
    time_us: 3.72697
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_small", config: {FILTERS: 32, PIXELS: 32, WAVES: 8}}
    baseline_us: 3.79492
    speedup: 1.01823
    bound: "launch"
    roof_share: 0.134396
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
    time_us: 11.6446
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 14.0608
    speedup: 1.2075
    bound: "compute"
    roof_share: 0.63021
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
    time_us: 11.3353
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 14.1051
    speedup: 1.24435
    bound: "compute"
    roof_share: 0.619043
    basis: "final"
    ties: []
  - case: "k512c1024y1h14s1-256-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 256, g: 1, c: 1024, k: 512, input: [14, 14], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=132x1x1 block=384x1x1 shared=231488"
    time_us: 74.4481
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 74.4481
    speedup: 1
    bound: "compute"
    roof_share: 0.78858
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
    time_us: 71.2121
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 71.2121
    speedup: 1
    bound: "compute"
    roof_share: 0.7883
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
    time_us: 3.71189
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_small", config: {FILTERS: 32, PIXELS: 32, WAVES: 9}}
    baseline_us: 3.8212
    speedup: 1.02945
    bound: "launch"
    roof_share: 0.134942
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
    time_us: 3.68914
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_small", config: {FILTERS: 32, PIXELS: 32, WAVES: 9}}
    baseline_us: 3.80434
    speedup: 1.03123
    bound: "launch"
    roof_share: 0.135774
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
    time_us: 13.2304
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 16.2771
    speedup: 1.23028
    bound: "compute"
    roof_share: 0.624005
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
    time_us: 13.0917
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 16.2146
    speedup: 1.23854
    bound: "compute"
    roof_share: 0.602994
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
    time_us: 81.6263
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 81.6263
    speedup: 1
    bound: "compute"
    roof_share: 0.809137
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
    time_us: 78.5883
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 78.5883
    speedup: 1
    bound: "compute"
    roof_share: 0.803601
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
    time_us: 2.69248
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_small", config: {FILTERS: 32, PIXELS: 64, WAVES: 1}}
    baseline_us: 4.34399
    speedup: 1.61338
    bound: "launch"
    roof_share: 0.186033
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
    time_us: 2.69349
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_small", config: {FILTERS: 32, PIXELS: 64, WAVES: 1}}
    baseline_us: 4.31966
    speedup: 1.60374
    bound: "launch"
    roof_share: 0.185964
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
    time_us: 10.6145
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 10.7924
    speedup: 1.01675
    bound: "memory"
    roof_share: 0.6451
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
    time_us: 10.5585
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 10.7472
    speedup: 1.01787
    bound: "memory"
    roof_share: 0.648521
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
    time_us: 71.3051
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 76.2644
    speedup: 1.06955
    bound: "memory"
    roof_share: 0.765507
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
    time_us: 71.1191
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 76.2544
    speedup: 1.07221
    bound: "memory"
    roof_share: 0.767509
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
    time_us: 3.92051
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_small", config: {FILTERS: 32, PIXELS: 32, WAVES: 9}}
    baseline_us: 3.92051
    speedup: 1
    bound: "launch"
    roof_share: 0.127762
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
    time_us: 3.9356
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_small", config: {FILTERS: 32, PIXELS: 32, WAVES: 9}}
    baseline_us: 3.9356
    speedup: 1
    bound: "launch"
    roof_share: 0.127272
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
    time_us: 14.4878
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 17.3817
    speedup: 1.19975
    bound: "compute"
    roof_share: 0.56985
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
    time_us: 14.3255
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 17.357
    speedup: 1.21162
    bound: "compute"
    roof_share: 0.551058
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
    time_us: 94.0003
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 95.9993
    speedup: 1.02127
    bound: "compute"
    roof_share: 0.702624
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
    time_us: 89.8503
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 91.9755
    speedup: 1.02365
    bound: "compute"
    roof_share: 0.702876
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
    time_us: 3.79458
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_small", config: {FILTERS: 16, PIXELS: 16, WAVES: 8}}
    baseline_us: 3.79458
    speedup: 1
    bound: "launch"
    roof_share: 0.132002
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
    time_us: 3.7933
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_small", config: {FILTERS: 16, PIXELS: 16, WAVES: 8}}
    baseline_us: 3.7933
    speedup: 1
    bound: "launch"
    roof_share: 0.132046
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
    time_us: 7.50537
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_small", config: {FILTERS: 64, PIXELS: 64, WAVES: 4}}
    baseline_us: 20.1386
    speedup: 2.68322
    bound: "compute"
    roof_share: 0.488886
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
    time_us: 7.45294
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_small", config: {FILTERS: 64, PIXELS: 64, WAVES: 4}}
    baseline_us: 20.0615
    speedup: 2.69176
    bound: "compute"
    roof_share: 0.470759
    basis: "final"
    ties: []
  - case: "k512c2048y1h7s1-256-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 256, g: 1, c: 2048, k: 512, input: [7, 7], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 128, PIXELS: 192, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=132x1x1 block=384x1x1 shared=231504"
    time_us: 37.2281
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 192, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 37.8839
    speedup: 1.01762
    bound: "compute"
    roof_share: 0.788495
    basis: "final"
    ties: []
  - case: "k512c2048y1h7s1-256-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 256, g: 1, c: 2048, k: 512, input: [7, 7], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 128, PIXELS: 128, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=132x1x1 block=384x1x1 shared=231520"
    time_us: 35.7751
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 192, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 36.2702
    speedup: 1.01384
    bound: "compute"
    roof_share: 0.784577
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
    time_us: 2.78167
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_small", config: {FILTERS: 32, PIXELS: 32, WAVES: 2}}
    baseline_us: 3.09887
    speedup: 1.11403
    bound: "launch"
    roof_share: 0.180069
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
    time_us: 2.78193
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_small", config: {FILTERS: 32, PIXELS: 32, WAVES: 2}}
    baseline_us: 3.10248
    speedup: 1.11523
    bound: "launch"
    roof_share: 0.180052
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
    time_us: 7.94152
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 192, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 8.6207
    speedup: 1.08552
    bound: "compute"
    roof_share: 0.462036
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
    time_us: 7.84789
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 192, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 8.58898
    speedup: 1.09443
    bound: "memory"
    roof_share: 0.448673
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
    time_us: 45.8521
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 48.4144
    speedup: 1.05588
    bound: "compute"
    roof_share: 0.640192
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
    time_us: 44.6981
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 46.869
    speedup: 1.04857
    bound: "compute"
    roof_share: 0.627952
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
    time_us: 4.16888
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_small", config: {FILTERS: 32, PIXELS: 16, WAVES: 9}}
    baseline_us: 4.55014
    speedup: 1.09145
    bound: "launch"
    roof_share: 0.12015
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
    time_us: 4.17262
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_small", config: {FILTERS: 32, PIXELS: 16, WAVES: 9}}
    baseline_us: 4.55246
    speedup: 1.09103
    bound: "launch"
    roof_share: 0.120042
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
    time_us: 12.3064
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 2, TILES_A_BLOCK: 0}}
    baseline_us: 18.8819
    speedup: 1.53431
    bound: "compute"
    roof_share: 0.67086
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
    time_us: 12.1231
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 2, TILES_A_BLOCK: 0}}
    baseline_us: 18.8287
    speedup: 1.55313
    bound: "compute"
    roof_share: 0.651171
    basis: "final"
    ties:
      - {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 96, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 2, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
  - case: "k256c256y3h14s1-256-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 256, g: 1, c: 256, k: 256, input: [14, 14], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 128, PIXELS: 128, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 2, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=132x1x1 block=384x1x1 shared=231520 cluster=2x1x1"
    time_us: 76.4358
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 76.1493
    speedup: 0.996251
    bound: "compute"
    roof_share: 0.864083
    basis: "final"
    ties:
      - {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 192, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 2, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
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
    time_us: 73.337
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 73.4721
    speedup: 1.00184
    bound: "compute"
    roof_share: 0.861143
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
    time_us: 4.20375
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_small", config: {FILTERS: 32, PIXELS: 16, WAVES: 9}}
    baseline_us: 4.55057
    speedup: 1.0825
    bound: "launch"
    roof_share: 0.119153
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
    time_us: 4.17697
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_small", config: {FILTERS: 32, PIXELS: 16, WAVES: 9}}
    baseline_us: 4.54097
    speedup: 1.08714
    bound: "launch"
    roof_share: 0.119917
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
    time_us: 12.285
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 2, TILES_A_BLOCK: 0}}
    baseline_us: 18.7888
    speedup: 1.52941
    bound: "compute"
    roof_share: 0.672026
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
    time_us: 11.996
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 2, TILES_A_BLOCK: 0}}
    baseline_us: 18.7878
    speedup: 1.56617
    bound: "compute"
    roof_share: 0.658068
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
    time_us: 80.2443
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 79.6894
    speedup: 0.993086
    bound: "compute"
    roof_share: 0.823073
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
    time_us: 77.0222
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 76.546
    speedup: 0.993816
    bound: "compute"
    roof_share: 0.81994
    basis: "final"
    ties:
      - {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 192, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 2, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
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
    time_us: 3.1379
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_small", config: {FILTERS: 32, PIXELS: 64, WAVES: 2}}
    baseline_us: 4.43224
    speedup: 1.41249
    bound: "memory"
    roof_share: 0.167433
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
    time_us: 3.14072
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_small", config: {FILTERS: 32, PIXELS: 64, WAVES: 2}}
    baseline_us: 4.42918
    speedup: 1.41024
    bound: "memory"
    roof_share: 0.167282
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
    time_us: 21.0056
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 21.9499
    speedup: 1.04495
    bound: "memory"
    roof_share: 0.779839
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
    time_us: 20.9496
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 21.9559
    speedup: 1.04803
    bound: "memory"
    roof_share: 0.781923
    basis: "final"
    ties: []
  - case: "k128c256y1h56s1-256-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 256, g: 1, c: 256, k: 128, input: [56, 56], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 128, PIXELS: 64, TURNS: 0, RESIDENT: 2, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 4}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=3136x1x1 block=288x1x1 shared=114752"
    time_us: 149.298
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 158.203
    speedup: 1.05964
    bound: "memory"
    roof_share: 0.877104
    basis: "final"
    ties:
      - {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 128, TURNS: 0, RESIDENT: 2, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 4}}
  - case: "k128c256y1h56s1-256-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 256, g: 1, c: 256, k: 128, input: [56, 56], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 128, PIXELS: 64, TURNS: 0, RESIDENT: 2, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 4}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=3136x1x1 block=288x1x1 shared=114752"
    time_us: 148.18
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 157.238
    speedup: 1.06113
    bound: "memory"
    roof_share: 0.883722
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
    time_us: 2.8499
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_small", config: {FILTERS: 32, PIXELS: 32, WAVES: 2}}
    baseline_us: 3.30733
    speedup: 1.1605
    bound: "launch"
    roof_share: 0.175757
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
    time_us: 2.84035
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_small", config: {FILTERS: 32, PIXELS: 32, WAVES: 2}}
    baseline_us: 3.31171
    speedup: 1.16595
    bound: "launch"
    roof_share: 0.176348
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
    time_us: 17.799
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 64, PIXELS: 256, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 18.3749
    speedup: 1.03236
    bound: "memory"
    roof_share: 0.766679
    basis: "final"
    ties: []
  - case: "k64c256y1h56s1-32-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 1, c: 256, k: 64, input: [56, 56], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 64, PIXELS: 192, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=132x1x1 block=288x1x1 shared=213072"
    time_us: 17.7303
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 64, PIXELS: 256, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 18.293
    speedup: 1.03174
    bound: "memory"
    roof_share: 0.769652
    basis: "final"
    ties: []
  - case: "k64c256y1h56s1-256-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 256, g: 1, c: 256, k: 64, input: [56, 56], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 64, PIXELS: 128, TURNS: 0, RESIDENT: 2, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 1}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=6272x1x1 block=160x1x1 shared=114752"
    time_us: 120.21
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 64, PIXELS: 256, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 121.886
    speedup: 1.01394
    bound: "memory"
    roof_share: 0.907747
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
    time_us: 120.244
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 64, PIXELS: 256, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 121.919
    speedup: 1.01393
    bound: "memory"
    roof_share: 0.90749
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
    time_us: 5.06992
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_small", config: {FILTERS: 16, PIXELS: 16, WAVES: 9}}
    baseline_us: 5.64772
    speedup: 1.11397
    bound: "memory"
    roof_share: 0.208157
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
    time_us: 5.06229
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_small", config: {FILTERS: 16, PIXELS: 16, WAVES: 9}}
    baseline_us: 5.60131
    speedup: 1.10648
    bound: "memory"
    roof_share: 0.208471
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
    time_us: 13.7305
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 128, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 2, TILES_A_BLOCK: 0}}
    baseline_us: 19.997
    speedup: 1.45639
    bound: "compute"
    roof_share: 0.601277
    basis: "final"
    ties:
      - {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 48, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
  - case: "k512c512y3h14s2-32-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 1, c: 512, k: 512, input: [14, 14], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 128, PIXELS: 48, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=132x1x1 block=288x1x1 shared=219280"
    time_us: 13.4581
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 128, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 2, TILES_A_BLOCK: 0}}
    baseline_us: 19.957
    speedup: 1.4829
    bound: "compute"
    roof_share: 0.586577
    basis: "final"
    ties: []
  - case: "k512c512y3h14s2-256-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 256, g: 1, c: 512, k: 512, input: [14, 14], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 128, PIXELS: 192, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=132x1x1 block=384x1x1 shared=231504"
    time_us: 76.8302
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 192, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 77.5897
    speedup: 1.00988
    bound: "compute"
    roof_share: 0.859646
    basis: "final"
    ties:
      - {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 192, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 2, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
  - case: "k512c512y3h14s2-256-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 256, g: 1, c: 512, k: 512, input: [14, 14], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 128, PIXELS: 192, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=132x1x1 block=384x1x1 shared=231504"
    time_us: 73.8862
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 192, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 74.5384
    speedup: 1.00883
    bound: "compute"
    roof_share: 0.854741
    basis: "final"
    ties:
      - {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 192, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 2, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
  - case: "k128c512y1h28s1-1-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 1, g: 1, c: 512, k: 128, input: [28, 28], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_small"
    config: {FILTERS: 32, PIXELS: 32, WAVES: 8}
    source: "b36bc2fa737ba07e9fe77b0130b98ace"
    geometry: "conv_small grid=100x1x1 block=256x1x1 shared=36864"
    time_us: 2.86343
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_small", config: {FILTERS: 32, PIXELS: 32, WAVES: 8}}
    baseline_us: 2.86343
    speedup: 1
    bound: "launch"
    roof_share: 0.174927
    basis: "final"
    ties: []
  - case: "k128c512y1h28s1-1-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 1, g: 1, c: 512, k: 128, input: [28, 28], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_small"
    config: {FILTERS: 32, PIXELS: 32, WAVES: 8}
    source: "b36bc2fa737ba07e9fe77b0130b98ace"
    geometry: "conv_small grid=100x1x1 block=256x1x1 shared=36864"
    time_us: 2.86725
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_small", config: {FILTERS: 32, PIXELS: 32, WAVES: 8}}
    baseline_us: 2.86725
    speedup: 1
    bound: "launch"
    roof_share: 0.174694
    basis: "final"
    ties: []
  - case: "k128c512y1h28s1-32-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 1, c: 512, k: 128, input: [28, 28], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 64, PIXELS: 192, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=132x1x1 block=160x1x1 shared=221280"
    time_us: 10.4405
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 12.3167
    speedup: 1.1797
    bound: "memory"
    roof_share: 0.655851
    basis: "final"
    ties:
      - {kernel: "conv_wgmma", config: {FILTERS: 64, PIXELS: 192, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
  - case: "k128c512y1h28s1-32-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 1, c: 512, k: 128, input: [28, 28], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 64, PIXELS: 192, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=132x1x1 block=160x1x1 shared=221280"
    time_us: 10.4363
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 12.2742
    speedup: 1.17611
    bound: "memory"
    roof_share: 0.656118
    basis: "final"
    ties:
      - {kernel: "conv_wgmma", config: {FILTERS: 64, PIXELS: 192, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
      - {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 96, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
  - case: "k128c512y1h28s1-256-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 256, g: 1, c: 512, k: 128, input: [28, 28], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 64, PIXELS: 128, TURNS: 0, RESIDENT: 2, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=264x1x1 block=160x1x1 shared=114752"
    time_us: 62.5501
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 64.5445
    speedup: 1.03188
    bound: "memory"
    roof_share: 0.872654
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
    time_us: 62.0851
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 64.4043
    speedup: 1.03735
    bound: "memory"
    roof_share: 0.87919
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
    time_us: 3.13434
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_small", config: {FILTERS: 32, PIXELS: 32, WAVES: 4}}
    baseline_us: 3.54316
    speedup: 1.13043
    bound: "launch"
    roof_share: 0.159808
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
    time_us: 3.13164
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_small", config: {FILTERS: 32, PIXELS: 32, WAVES: 4}}
    baseline_us: 3.54106
    speedup: 1.13074
    bound: "launch"
    roof_share: 0.159945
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
    time_us: 13.262
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 192, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 13.6913
    speedup: 1.03237
    bound: "memory"
    roof_share: 0.621261
    basis: "final"
    ties:
      - {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 128, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 2, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
      - {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 192, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
  - case: "k256c512y1h28s1-32-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 1, c: 512, k: 256, input: [28, 28], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 128, PIXELS: 128, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=132x1x1 block=384x1x1 shared=231520"
    time_us: 13.059
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 192, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 13.5281
    speedup: 1.03592
    bound: "memory"
    roof_share: 0.630919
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
    time_us: 87.5422
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 87.5422
    speedup: 1
    bound: "memory"
    roof_share: 0.748482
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
    time_us: 83.7802
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 83.7802
    speedup: 1
    bound: "memory"
    roof_share: 0.782091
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
    time_us: 3.32268
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_small", config: {FILTERS: 32, PIXELS: 32, WAVES: 8}}
    baseline_us: 3.41422
    speedup: 1.02755
    bound: "launch"
    roof_share: 0.150749
    basis: "final"
    ties:
      - {kernel: "conv_wgmma", config: {FILTERS: 64, PIXELS: 16, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
  - case: "k2048c512y1h7s1-1-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 1, g: 1, c: 512, k: 2048, input: [7, 7], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_small"
    config: {FILTERS: 32, PIXELS: 16, WAVES: 4}
    source: "b36bc2fa737ba07e9fe77b0130b98ace"
    geometry: "conv_small grid=256x1x1 block=128x1x1 shared=9216"
    time_us: 3.29404
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_small", config: {FILTERS: 32, PIXELS: 32, WAVES: 8}}
    baseline_us: 3.40043
    speedup: 1.0323
    bound: "launch"
    roof_share: 0.15206
    basis: "final"
    ties: []
  - case: "k2048c512y1h7s1-32-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 1, c: 512, k: 2048, input: [7, 7], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 128, PIXELS: 128, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 2, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=132x1x1 block=384x1x1 shared=231520 cluster=2x1x1"
    time_us: 8.70526
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 9.28932
    speedup: 1.06709
    bound: "compute"
    roof_share: 0.4215
    basis: "final"
    ties: []
  - case: "k2048c512y1h7s1-32-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 1, c: 512, k: 2048, input: [7, 7], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 128, PIXELS: 128, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=132x1x1 block=384x1x1 shared=231520"
    time_us: 8.50475
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 9.23602
    speedup: 1.08598
    bound: "compute"
    roof_share: 0.412538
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
    time_us: 38.7146
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 38.7146
    speedup: 1
    bound: "compute"
    roof_share: 0.75822
    basis: "final"
    ties: []
  - case: "k2048c512y1h7s1-256-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 256, g: 1, c: 512, k: 2048, input: [7, 7], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 128, PIXELS: 128, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=132x1x1 block=384x1x1 shared=231520"
    time_us: 37.5196
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 37.3259
    speedup: 0.994839
    bound: "compute"
    roof_share: 0.748097
    basis: "final"
    ties:
      - {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 128, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 2, SPLIT: 1, TILES_A_BLOCK: 0}}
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
    time_us: 5.04357
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_small", config: {FILTERS: 16, PIXELS: 16, WAVES: 9}}
    baseline_us: 5.36288
    speedup: 1.06331
    bound: "memory"
    roof_share: 0.202907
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
    time_us: 5.02674
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_small", config: {FILTERS: 16, PIXELS: 16, WAVES: 9}}
    baseline_us: 5.34257
    speedup: 1.06283
    bound: "memory"
    roof_share: 0.203586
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
    time_us: 13.687
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 128, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 2, TILES_A_BLOCK: 0}}
    baseline_us: 20.1184
    speedup: 1.46989
    bound: "compute"
    roof_share: 0.603188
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
    time_us: 13.4575
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 128, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 2, TILES_A_BLOCK: 0}}
    baseline_us: 20.107
    speedup: 1.49411
    bound: "compute"
    roof_share: 0.586601
    basis: "final"
    ties: []
  - case: "k512c512y3h7s1-256-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 256, g: 1, c: 512, k: 512, input: [7, 7], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 128, PIXELS: 128, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=132x1x1 block=384x1x1 shared=231520"
    time_us: 75.7826
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 192, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 75.8568
    speedup: 1.00098
    bound: "compute"
    roof_share: 0.871531
    basis: "final"
    ties:
      - {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 128, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 2, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
      - {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 192, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
      - {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 192, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 2, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
      - {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 192, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
      - {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 192, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 2, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
  - case: "k512c512y3h7s1-256-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 256, g: 1, c: 512, k: 512, input: [7, 7], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 128, PIXELS: 192, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 2, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=132x1x1 block=288x1x1 shared=231504 cluster=2x1x1"
    time_us: 73.0305
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 192, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 73.3903
    speedup: 1.00493
    bound: "compute"
    roof_share: 0.864757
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
    time_us: 2.84328
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_small", config: {FILTERS: 64, PIXELS: 64, WAVES: 1}}
    baseline_us: 4.91467
    speedup: 1.72852
    bound: "launch"
    roof_share: 0.176167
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
    time_us: 2.84199
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_small", config: {FILTERS: 64, PIXELS: 64, WAVES: 1}}
    baseline_us: 4.91347
    speedup: 1.72888
    bound: "launch"
    roof_share: 0.176246
    basis: "final"
    ties:
      - {kernel: "conv_wgmma", config: {FILTERS: 64, PIXELS: 128, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
  - case: "k256c64y1h56s1-32-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 1, c: 64, k: 256, input: [56, 56], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=132x1x1 block=384x1x1 shared=213040"
    time_us: 18.4435
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 18.4435
    speedup: 1
    bound: "memory"
    roof_share: 0.739888
    basis: "final"
    ties: []
  - case: "k256c64y1h56s1-32-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 1, c: 64, k: 256, input: [56, 56], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 128, PIXELS: 128, TURNS: 0, RESIDENT: 2, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=264x1x1 block=288x1x1 shared=114736"
    time_us: 18.5615
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 18.4579
    speedup: 0.994419
    bound: "memory"
    roof_share: 0.735184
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
    time_us: 137.414
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 146.975
    speedup: 1.06958
    bound: "memory"
    roof_share: 0.794099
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
    time_us: 138.096
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 147.331
    speedup: 1.06687
    bound: "memory"
    roof_share: 0.790177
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
    time_us: 2.13152
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_small", config: {FILTERS: 32, PIXELS: 32, WAVES: 1}}
    baseline_us: 2.474
    speedup: 1.16068
    bound: "launch"
    roof_share: 0.234993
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
    time_us: 2.12402
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_small", config: {FILTERS: 32, PIXELS: 32, WAVES: 1}}
    baseline_us: 2.48047
    speedup: 1.16782
    bound: "launch"
    roof_share: 0.235822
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
    time_us: 8.11682
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 64, PIXELS: 256, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 8.40237
    speedup: 1.03518
    bound: "memory"
    roof_share: 0.672359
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
    time_us: 8.03878
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 64, PIXELS: 256, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 8.35779
    speedup: 1.03968
    bound: "memory"
    roof_share: 0.678886
    basis: "final"
    ties: []
  - case: "k64c64y1h56s1-256-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 256, g: 1, c: 64, k: 64, input: [56, 56], filter: [1, 1], stride: [1, 1], dilation: [1, 1], pad: [0, 0], pad_begin: [0, 0], pad_end: [0, 0], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_wgmma"
    config: {FILTERS: 64, PIXELS: 128, TURNS: 0, RESIDENT: 2, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 2}
    source: "321ee07502c9834df5740d63ced5ea36"
    geometry: "conv_wgmma grid=3136x1x1 block=160x1x1 shared=114752"
    time_us: 53.3481
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 64, PIXELS: 256, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 55.3491
    speedup: 1.03751
    bound: "memory"
    roof_share: 0.818157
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
    time_us: 53.3331
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 64, PIXELS: 256, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 54.7748
    speedup: 1.02703
    bound: "memory"
    roof_share: 0.818387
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
    time_us: 2.90614
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_small", config: {FILTERS: 32, PIXELS: 32, WAVES: 3}}
    baseline_us: 3.71281
    speedup: 1.27757
    bound: "launch"
    roof_share: 0.172356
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
    time_us: 2.90364
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_small", config: {FILTERS: 32, PIXELS: 32, WAVES: 3}}
    baseline_us: 3.7104
    speedup: 1.27784
    bound: "launch"
    roof_share: 0.172504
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
    time_us: 18.8659
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 64, PIXELS: 256, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 19.3054
    speedup: 1.02329
    bound: "compute"
    roof_share: 0.437608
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
    time_us: 18.8526
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 64, PIXELS: 256, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 19.2762
    speedup: 1.02247
    bound: "compute"
    roof_share: 0.418732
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
    time_us: 112.826
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 64, PIXELS: 256, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 123.98
    speedup: 1.09886
    bound: "compute"
    roof_share: 0.585385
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
    time_us: 109.82
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 64, PIXELS: 256, TURNS: 1, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 124.645
    speedup: 1.13499
    bound: "compute"
    roof_share: 0.575064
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
    time_us: 3.80838
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_stem", config: {FILTERS: 64, WAVES: 4, ROWS: 1}}
    baseline_us: 3.80838
    speedup: 1
    bound: "launch"
    roof_share: 0.131523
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
    time_us: 3.80438
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_stem", config: {FILTERS: 64, WAVES: 4, ROWS: 1}}
    baseline_us: 3.80438
    speedup: 1
    bound: "launch"
    roof_share: 0.131662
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
    time_us: 28.9538
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_stem", config: {FILTERS: 64, WAVES: 4, ROWS: 8}}
    baseline_us: 31.5757
    speedup: 1.09056
    bound: "memory"
    roof_share: 0.447653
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
    time_us: 29.0255
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_stem", config: {FILTERS: 64, WAVES: 4, ROWS: 8}}
    baseline_us: 31.5967
    speedup: 1.08858
    bound: "memory"
    roof_share: 0.446546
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
    time_us: 198.689
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_stem", config: {FILTERS: 64, WAVES: 4, ROWS: 8}}
    baseline_us: 198.689
    speedup: 1
    bound: "memory"
    roof_share: 0.52173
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
    time_us: 197.853
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_stem", config: {FILTERS: 64, WAVES: 4, ROWS: 8}}
    baseline_us: 197.853
    speedup: 1
    bound: "memory"
    roof_share: 0.523935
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
    time_us: 3.07368
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_small", config: {FILTERS: 32, PIXELS: 64, WAVES: 2}}
    baseline_us: 4.29769
    speedup: 1.39822
    bound: "launch"
    roof_share: 0.162961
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
    time_us: 3.06635
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_small", config: {FILTERS: 32, PIXELS: 64, WAVES: 2}}
    baseline_us: 4.30446
    speedup: 1.40377
    bound: "launch"
    roof_share: 0.163351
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
    time_us: 14.8418
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 16.2393
    speedup: 1.09416
    bound: "memory"
    roof_share: 0.555134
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
    time_us: 14.8023
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 16.1779
    speedup: 1.09293
    bound: "memory"
    roof_share: 0.556616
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
    time_us: 102.406
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 105.895
    speedup: 1.03407
    bound: "memory"
    roof_share: 0.639842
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
    time_us: 100.674
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 104.842
    speedup: 1.0414
    bound: "memory"
    roof_share: 0.65085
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
    time_us: 3.3802
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_small", config: {FILTERS: 32, PIXELS: 32, WAVES: 4}}
    baseline_us: 3.79445
    speedup: 1.12255
    bound: "launch"
    roof_share: 0.148184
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
    time_us: 3.43011
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_small", config: {FILTERS: 32, PIXELS: 32, WAVES: 4}}
    baseline_us: 3.75586
    speedup: 1.09497
    bound: "launch"
    roof_share: 0.146028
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
    time_us: 11.858
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 192, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 12.836
    speedup: 1.08247
    bound: "compute"
    roof_share: 0.618867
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
    time_us: 11.6625
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 192, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 12.7064
    speedup: 1.08951
    bound: "compute"
    roof_share: 0.601676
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
    time_us: 77.3741
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 77.3741
    speedup: 1
    bound: "compute"
    roof_share: 0.758759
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
    time_us: 74.8891
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 74.8891
    speedup: 1
    bound: "compute"
    roof_share: 0.749596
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
    time_us: 4.57151
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_small", config: {FILTERS: 32, PIXELS: 32, WAVES: 8}}
    baseline_us: 4.57151
    speedup: 1
    bound: "memory"
    roof_share: 0.208827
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
    time_us: 4.51841
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_small", config: {FILTERS: 32, PIXELS: 32, WAVES: 8}}
    baseline_us: 4.51841
    speedup: 1
    bound: "memory"
    roof_share: 0.211281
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
    time_us: 13.0711
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 14.0256
    speedup: 1.07303
    bound: "compute"
    roof_share: 0.561434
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
    time_us: 12.9288
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 13.9365
    speedup: 1.07795
    bound: "compute"
    roof_share: 0.542749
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
    time_us: 70.4931
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 70.4931
    speedup: 1
    bound: "compute"
    roof_share: 0.832823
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
    time_us: 67.8201
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_wgmma", config: {FILTERS: 128, PIXELS: 256, TURNS: 0, RESIDENT: 1, CLUSTER_FILTERS: 1, CLUSTER_PIXELS: 1, SPLIT: 1, TILES_A_BLOCK: 0}}
    baseline_us: 67.8201
    speedup: 1
    bound: "compute"
    roof_share: 0.827727
    basis: "final"
    ties: []
unsolved: []

format_version: 1
winners:
  - case: "resnext-c128h56s1-1-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 1, g: 32, c: 128, k: 128, input: [56, 56], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_groups"
    config: {CHANNELS: 64, STRIPS: 1, ROWS: 2, PERSISTENT: 0}
    source: "e9387d28833d0598bdabd6d68aaedb3b"
    geometry: "conv_groups grid=2x196x1 block=128x1x1 shared=8704"
    time_us: 2.87187
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 0}}
    baseline_us: 2.99248
    speedup: 1.042
    bound: "launch"
    roof_share: 0.174222
    basis: "final"
    ties: []
  - case: "resnext-c128h56s1-1-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 1, g: 32, c: 128, k: 128, input: [56, 56], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_groups"
    config: {CHANNELS: 64, STRIPS: 1, ROWS: 2, PERSISTENT: 0}
    source: "e9387d28833d0598bdabd6d68aaedb3b"
    geometry: "conv_groups grid=2x196x1 block=128x1x1 shared=8704"
    time_us: 2.86603
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 0}}
    baseline_us: 2.97763
    speedup: 1.03894
    bound: "launch"
    roof_share: 0.174578
    basis: "final"
    ties: []
  - case: "resnext-c128h56s1-32-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 32, c: 128, k: 128, input: [56, 56], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_groups"
    config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 1}
    source: "e9387d28833d0598bdabd6d68aaedb3b"
    geometry: "conv_groups grid=2x256x1 block=128x1x1 shared=36864"
    time_us: 16.2853
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
    baseline_us: 16.2853
    speedup: 1
    bound: "memory"
    roof_share: 0.669373
    basis: "final"
    ties: []
  - case: "resnext-c128h56s1-32-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 32, c: 128, k: 128, input: [56, 56], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_groups"
    config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 1}
    source: "e9387d28833d0598bdabd6d68aaedb3b"
    geometry: "conv_groups grid=2x256x1 block=128x1x1 shared=36864"
    time_us: 16.2812
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
    baseline_us: 16.2812
    speedup: 1
    bound: "memory"
    roof_share: 0.669542
    basis: "final"
    ties: []
  - case: "resnext-c256h56s2-1-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 1, g: 32, c: 256, k: 256, input: [56, 56], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_groups"
    config: {CHANNELS: 64, STRIPS: 1, ROWS: 4, PERSISTENT: 0}
    source: "e9387d28833d0598bdabd6d68aaedb3b"
    geometry: "conv_groups grid=4x28x1 block=128x1x1 shared=26640"
    time_us: 2.80488
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 4, PERSISTENT: 0}}
    baseline_us: 2.80488
    speedup: 1
    bound: "launch"
    roof_share: 0.178383
    basis: "final"
    ties: []
  - case: "resnext-c256h56s2-1-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 1, g: 32, c: 256, k: 256, input: [56, 56], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_groups"
    config: {CHANNELS: 64, STRIPS: 1, ROWS: 4, PERSISTENT: 0}
    source: "e9387d28833d0598bdabd6d68aaedb3b"
    geometry: "conv_groups grid=4x28x1 block=128x1x1 shared=26640"
    time_us: 2.79654
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 4, PERSISTENT: 0}}
    baseline_us: 2.79654
    speedup: 1
    bound: "launch"
    roof_share: 0.178915
    basis: "final"
    ties: []
  - case: "resnext-c256h56s2-32-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 32, c: 256, k: 256, input: [56, 56], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_groups"
    config: {CHANNELS: 64, STRIPS: 1, ROWS: 4, PERSISTENT: 1}
    source: "e9387d28833d0598bdabd6d68aaedb3b"
    geometry: "conv_groups grid=4x128x1 block=128x1x1 shared=48672"
    time_us: 18.6012
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
    baseline_us: 19.1273
    speedup: 1.02828
    bound: "memory"
    roof_share: 0.732831
    basis: "final"
    ties:
      - {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 2, ROWS: 4, PERSISTENT: 1}}
  - case: "resnext-c256h56s2-32-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 32, c: 256, k: 256, input: [56, 56], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_groups"
    config: {CHANNELS: 64, STRIPS: 1, ROWS: 4, PERSISTENT: 1}
    source: "e9387d28833d0598bdabd6d68aaedb3b"
    geometry: "conv_groups grid=4x128x1 block=128x1x1 shared=48672"
    time_us: 18.5622
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
    baseline_us: 19.0796
    speedup: 1.02788
    bound: "memory"
    roof_share: 0.73437
    basis: "final"
    ties:
      - {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 2, ROWS: 4, PERSISTENT: 1}}
  - case: "resnext-c256h28s1-1-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 1, g: 32, c: 256, k: 256, input: [28, 28], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_groups"
    config: {CHANNELS: 64, STRIPS: 1, ROWS: 4, PERSISTENT: 0}
    source: "e9387d28833d0598bdabd6d68aaedb3b"
    geometry: "conv_groups grid=4x28x1 block=128x1x1 shared=14208"
    time_us: 2.44034
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 4, PERSISTENT: 0}}
    baseline_us: 2.44034
    speedup: 1
    bound: "launch"
    roof_share: 0.20503
    basis: "final"
    ties: []
  - case: "resnext-c256h28s1-1-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 1, g: 32, c: 256, k: 256, input: [28, 28], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_groups"
    config: {CHANNELS: 64, STRIPS: 1, ROWS: 4, PERSISTENT: 0}
    source: "e9387d28833d0598bdabd6d68aaedb3b"
    geometry: "conv_groups grid=4x28x1 block=128x1x1 shared=14208"
    time_us: 2.45509
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 4, PERSISTENT: 0}}
    baseline_us: 2.45509
    speedup: 1
    bound: "launch"
    roof_share: 0.203798
    basis: "final"
    ties: []
  - case: "resnext-c256h28s1-32-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 32, c: 256, k: 256, input: [28, 28], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_groups"
    config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 1}
    source: "e9387d28833d0598bdabd6d68aaedb3b"
    geometry: "conv_groups grid=4x128x1 block=128x1x1 shared=36864"
    time_us: 9.96843
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
    baseline_us: 9.96843
    speedup: 1
    bound: "memory"
    roof_share: 0.547458
    basis: "final"
    ties: []
  - case: "resnext-c256h28s1-32-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 32, c: 256, k: 256, input: [28, 28], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_groups"
    config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 1}
    source: "e9387d28833d0598bdabd6d68aaedb3b"
    geometry: "conv_groups grid=4x128x1 block=128x1x1 shared=36864"
    time_us: 9.94357
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
    baseline_us: 9.94357
    speedup: 1
    bound: "memory"
    roof_share: 0.548827
    basis: "final"
    ties: []
  - case: "resnext-c512h28s2-1-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 1, g: 32, c: 512, k: 512, input: [28, 28], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_groups"
    config: {CHANNELS: 64, STRIPS: 1, ROWS: 2, PERSISTENT: 0}
    source: "e9387d28833d0598bdabd6d68aaedb3b"
    geometry: "conv_groups grid=8x14x1 block=128x1x1 shared=14544"
    time_us: 2.52507
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 2, PERSISTENT: 0}}
    baseline_us: 2.52507
    speedup: 1
    bound: "launch"
    roof_share: 0.19815
    basis: "final"
    ties: []
  - case: "resnext-c512h28s2-1-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 1, g: 32, c: 512, k: 512, input: [28, 28], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_groups"
    config: {CHANNELS: 64, STRIPS: 1, ROWS: 2, PERSISTENT: 0}
    source: "e9387d28833d0598bdabd6d68aaedb3b"
    geometry: "conv_groups grid=8x14x1 block=128x1x1 shared=14544"
    time_us: 2.52187
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 2, PERSISTENT: 0}}
    baseline_us: 2.52187
    speedup: 1
    bound: "launch"
    roof_share: 0.198402
    basis: "final"
    ties: []
  - case: "resnext-c512h28s2-32-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 32, c: 512, k: 512, input: [28, 28], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_groups"
    config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 1}
    source: "e9387d28833d0598bdabd6d68aaedb3b"
    geometry: "conv_groups grid=8x32x1 block=128x1x1 shared=81504"
    time_us: 11.0112
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
    baseline_us: 11.0112
    speedup: 1
    bound: "memory"
    roof_share: 0.62147
    basis: "final"
    ties: []
  - case: "resnext-c512h28s2-32-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 32, c: 512, k: 512, input: [28, 28], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_groups"
    config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 1}
    source: "e9387d28833d0598bdabd6d68aaedb3b"
    geometry: "conv_groups grid=8x32x1 block=128x1x1 shared=81504"
    time_us: 10.9432
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
    baseline_us: 10.9432
    speedup: 1
    bound: "memory"
    roof_share: 0.625332
    basis: "final"
    ties: []
  - case: "resnext-c512h14s1-1-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 1, g: 32, c: 512, k: 512, input: [14, 14], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_groups"
    config: {CHANNELS: 64, STRIPS: 1, ROWS: 2, PERSISTENT: 0}
    source: "e9387d28833d0598bdabd6d68aaedb3b"
    geometry: "conv_groups grid=8x14x1 block=128x1x1 shared=8704"
    time_us: 2.21384
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 2, PERSISTENT: 0}}
    baseline_us: 2.21384
    speedup: 1
    bound: "launch"
    roof_share: 0.226007
    basis: "final"
    ties: []
  - case: "resnext-c512h14s1-1-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 1, g: 32, c: 512, k: 512, input: [14, 14], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_groups"
    config: {CHANNELS: 64, STRIPS: 1, ROWS: 2, PERSISTENT: 0}
    source: "e9387d28833d0598bdabd6d68aaedb3b"
    geometry: "conv_groups grid=8x14x1 block=128x1x1 shared=8704"
    time_us: 2.20722
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 2, PERSISTENT: 0}}
    baseline_us: 2.20722
    speedup: 1
    bound: "launch"
    roof_share: 0.226685
    basis: "final"
    ties: []
  - case: "resnext-c512h14s1-32-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 32, c: 512, k: 512, input: [14, 14], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_groups"
    config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 1}
    source: "e9387d28833d0598bdabd6d68aaedb3b"
    geometry: "conv_groups grid=8x64x1 block=128x1x1 shared=36864"
    time_us: 6.50015
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
    baseline_us: 6.50015
    speedup: 1
    bound: "memory"
    roof_share: 0.423993
    basis: "final"
    ties: []
  - case: "resnext-c512h14s1-32-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 32, c: 512, k: 512, input: [14, 14], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_groups"
    config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 1}
    source: "e9387d28833d0598bdabd6d68aaedb3b"
    geometry: "conv_groups grid=8x64x1 block=128x1x1 shared=36864"
    time_us: 6.50077
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
    baseline_us: 6.50077
    speedup: 1
    bound: "memory"
    roof_share: 0.423953
    basis: "final"
    ties: []
  - case: "resnext-c1024h14s2-1-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 1, g: 32, c: 1024, k: 1024, input: [14, 14], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_small"
    config: {FILTERS: 16, PIXELS: 16, WAVES: 3}
    source: "b36bc2fa737ba07e9fe77b0130b98ace"
    geometry: "conv_small grid=256x1x1 block=96x1x1 shared=3840"
    time_us: 2.52019
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 1, PERSISTENT: 0}}
    baseline_us: 3.09407
    speedup: 1.22771
    bound: "launch"
    roof_share: 0.198534
    basis: "final"
    ties: []
  - case: "resnext-c1024h14s2-1-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 1, g: 32, c: 1024, k: 1024, input: [14, 14], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_small"
    config: {FILTERS: 16, PIXELS: 16, WAVES: 3}
    source: "b36bc2fa737ba07e9fe77b0130b98ace"
    geometry: "conv_small grid=256x1x1 block=96x1x1 shared=3840"
    time_us: 2.51653
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 1, PERSISTENT: 0}}
    baseline_us: 3.08192
    speedup: 1.22467
    bound: "launch"
    roof_share: 0.198823
    basis: "final"
    ties: []
  - case: "resnext-c1024h14s2-32-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 32, c: 1024, k: 1024, input: [14, 14], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_groups"
    config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 1}
    source: "e9387d28833d0598bdabd6d68aaedb3b"
    geometry: "conv_groups grid=16x16x1 block=128x1x1 shared=81504"
    time_us: 9.26719
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
    baseline_us: 9.26719
    speedup: 1
    bound: "memory"
    roof_share: 0.381026
    basis: "final"
    ties: []
  - case: "resnext-c1024h14s2-32-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 32, c: 1024, k: 1024, input: [14, 14], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_groups"
    config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 1}
    source: "e9387d28833d0598bdabd6d68aaedb3b"
    geometry: "conv_groups grid=16x16x1 block=128x1x1 shared=81504"
    time_us: 9.24894
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
    baseline_us: 9.24894
    speedup: 1
    bound: "memory"
    roof_share: 0.381778
    basis: "final"
    ties: []
  - case: "resnext-c1024h7s1-1-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 1, g: 32, c: 1024, k: 1024, input: [7, 7], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_small"
    config: {FILTERS: 16, PIXELS: 16, WAVES: 3}
    source: "b36bc2fa737ba07e9fe77b0130b98ace"
    geometry: "conv_small grid=256x1x1 block=96x1x1 shared=3840"
    time_us: 2.39384
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 1, PERSISTENT: 0}}
    baseline_us: 2.97616
    speedup: 1.24326
    bound: "launch"
    roof_share: 0.209013
    basis: "final"
    ties: []
  - case: "resnext-c1024h7s1-1-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 1, g: 32, c: 1024, k: 1024, input: [7, 7], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_small"
    config: {FILTERS: 16, PIXELS: 16, WAVES: 3}
    source: "b36bc2fa737ba07e9fe77b0130b98ace"
    geometry: "conv_small grid=256x1x1 block=96x1x1 shared=3840"
    time_us: 2.39334
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 1, PERSISTENT: 0}}
    baseline_us: 2.97311
    speedup: 1.24224
    bound: "launch"
    roof_share: 0.209056
    basis: "final"
    ties: []
  - case: "resnext-c1024h7s1-32-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 32, c: 1024, k: 1024, input: [7, 7], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_groups"
    config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 0}
    source: "e9387d28833d0598bdabd6d68aaedb3b"
    geometry: "conv_groups grid=16x32x1 block=128x1x1 shared=22464"
    time_us: 6.69853
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
    baseline_us: 6.81767
    speedup: 1.01779
    bound: "memory"
    roof_share: 0.222062
    basis: "final"
    ties: []
  - case: "resnext-c1024h7s1-32-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 32, c: 1024, k: 1024, input: [7, 7], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_groups"
    config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 0}
    source: "e9387d28833d0598bdabd6d68aaedb3b"
    geometry: "conv_groups grid=16x32x1 block=128x1x1 shared=22464"
    time_us: 6.69208
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
    baseline_us: 6.805
    speedup: 1.01687
    bound: "memory"
    roof_share: 0.222275
    basis: "final"
    ties: []
  - case: "mobilenet-c32h112s1-1-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 1, g: 32, c: 32, k: 32, input: [112, 112], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_depthwise"
    config: {CHANNELS: 2, ROWS: 2, COLUMNS: 2, WORKGROUP_SIZE: 128}
    source: "8140bac7ff152908c87c7ef130a130bb"
    geometry: "conv_depthwise grid=392x1x1 block=128x1x1 shared=0"
    time_us: 2.38033
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 32, STRIPS: 1, ROWS: 7, PERSISTENT: 0}}
    baseline_us: 2.62977
    speedup: 1.10479
    bound: "launch"
    roof_share: 0.210199
    basis: "final"
    ties: []
  - case: "mobilenet-c32h112s1-1-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 1, g: 32, c: 32, k: 32, input: [112, 112], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_depthwise"
    config: {CHANNELS: 2, ROWS: 2, COLUMNS: 2, WORKGROUP_SIZE: 128}
    source: "8140bac7ff152908c87c7ef130a130bb"
    geometry: "conv_depthwise grid=392x1x1 block=128x1x1 shared=0"
    time_us: 2.38215
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 32, STRIPS: 1, ROWS: 7, PERSISTENT: 0}}
    baseline_us: 2.6351
    speedup: 1.10618
    bound: "launch"
    roof_share: 0.210039
    basis: "final"
    ties: []
  - case: "mobilenet-c32h112s1-32-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 32, c: 32, k: 32, input: [112, 112], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_depthwise"
    config: {CHANNELS: 4, ROWS: 4, COLUMNS: 4, WORKGROUP_SIZE: 128}
    source: "8140bac7ff152908c87c7ef130a130bb"
    geometry: "conv_depthwise grid=1568x1x1 block=128x1x1 shared=0"
    time_us: 15.7233
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 32, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
    baseline_us: 15.9798
    speedup: 1.01631
    bound: "memory"
    roof_share: 0.693179
    basis: "final"
    ties: []
  - case: "mobilenet-c32h112s1-32-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 32, c: 32, k: 32, input: [112, 112], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_groups"
    config: {CHANNELS: 32, STRIPS: 1, ROWS: 7, PERSISTENT: 1}
    source: "e9387d28833d0598bdabd6d68aaedb3b"
    geometry: "conv_groups grid=1x1024x1 block=64x1x1 shared=21760"
    time_us: 15.9476
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 32, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
    baseline_us: 15.9476
    speedup: 1
    bound: "memory"
    roof_share: 0.683432
    basis: "final"
    ties: []
  - case: "mobilenet-c96h112s2-1-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 1, g: 96, c: 96, k: 96, input: [112, 112], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_depthwise"
    config: {CHANNELS: 2, ROWS: 1, COLUMNS: 1, WORKGROUP_SIZE: 128}
    source: "8140bac7ff152908c87c7ef130a130bb"
    geometry: "conv_depthwise grid=1176x1x1 block=128x1x1 shared=0"
    time_us: 2.7556
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 48, STRIPS: 1, ROWS: 7, PERSISTENT: 0}}
    baseline_us: 3.12525
    speedup: 1.13415
    bound: "memory"
    roof_share: 0.231884
    basis: "final"
    ties: []
  - case: "mobilenet-c96h112s2-1-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 1, g: 96, c: 96, k: 96, input: [112, 112], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_depthwise"
    config: {CHANNELS: 2, ROWS: 1, COLUMNS: 1, WORKGROUP_SIZE: 128}
    source: "8140bac7ff152908c87c7ef130a130bb"
    geometry: "conv_depthwise grid=1176x1x1 block=128x1x1 shared=0"
    time_us: 2.7474
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 48, STRIPS: 1, ROWS: 7, PERSISTENT: 0}}
    baseline_us: 3.12917
    speedup: 1.13895
    bound: "memory"
    roof_share: 0.232575
    basis: "final"
    ties: []
  - case: "mobilenet-c96h112s2-32-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 96, c: 96, k: 96, input: [112, 112], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_depthwise"
    config: {CHANNELS: 4, ROWS: 7, COLUMNS: 2, WORKGROUP_SIZE: 128}
    source: "8140bac7ff152908c87c7ef130a130bb"
    geometry: "conv_depthwise grid=1344x1x1 block=128x1x1 shared=0"
    time_us: 25.5484
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 48, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
    baseline_us: 29.4287
    speedup: 1.15188
    bound: "memory"
    roof_share: 0.799891
    basis: "final"
    ties: []
  - case: "mobilenet-c96h112s2-32-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 96, c: 96, k: 96, input: [112, 112], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_depthwise"
    config: {CHANNELS: 4, ROWS: 7, COLUMNS: 2, WORKGROUP_SIZE: 128}
    source: "8140bac7ff152908c87c7ef130a130bb"
    geometry: "conv_depthwise grid=1344x1x1 block=128x1x1 shared=0"
    time_us: 25.9074
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 48, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
    baseline_us: 29.3549
    speedup: 1.13307
    bound: "memory"
    roof_share: 0.788807
    basis: "final"
    ties: []
  - case: "mobilenet-c144h56s1-1-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 1, g: 144, c: 144, k: 144, input: [56, 56], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_depthwise"
    config: {CHANNELS: 2, ROWS: 2, COLUMNS: 2, WORKGROUP_SIZE: 128}
    source: "8140bac7ff152908c87c7ef130a130bb"
    geometry: "conv_depthwise grid=441x1x1 block=128x1x1 shared=0"
    time_us: 2.48763
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 48, STRIPS: 1, ROWS: 7, PERSISTENT: 0}}
    baseline_us: 2.94146
    speedup: 1.18243
    bound: "launch"
    roof_share: 0.201133
    basis: "final"
    ties: []
  - case: "mobilenet-c144h56s1-1-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 1, g: 144, c: 144, k: 144, input: [56, 56], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_depthwise"
    config: {CHANNELS: 2, ROWS: 2, COLUMNS: 2, WORKGROUP_SIZE: 128}
    source: "8140bac7ff152908c87c7ef130a130bb"
    geometry: "conv_depthwise grid=441x1x1 block=128x1x1 shared=0"
    time_us: 2.50077
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 48, STRIPS: 1, ROWS: 7, PERSISTENT: 0}}
    baseline_us: 2.94765
    speedup: 1.17869
    bound: "launch"
    roof_share: 0.200076
    basis: "final"
    ties: []
  - case: "mobilenet-c144h56s1-32-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 144, c: 144, k: 144, input: [56, 56], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_depthwise"
    config: {CHANNELS: 2, ROWS: 7, COLUMNS: 4, WORKGROUP_SIZE: 128}
    source: "8140bac7ff152908c87c7ef130a130bb"
    geometry: "conv_depthwise grid=2016x1x1 block=128x1x1 shared=0"
    time_us: 17.1917
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 48, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
    baseline_us: 19.2233
    speedup: 1.11818
    bound: "memory"
    roof_share: 0.713244
    basis: "final"
    ties:
      - {kernel: "conv_depthwise", config: {CHANNELS: 4, ROWS: 7, COLUMNS: 2, WORKGROUP_SIZE: 128}}
  - case: "mobilenet-c144h56s1-32-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 144, c: 144, k: 144, input: [56, 56], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_depthwise"
    config: {CHANNELS: 2, ROWS: 7, COLUMNS: 4, WORKGROUP_SIZE: 128}
    source: "8140bac7ff152908c87c7ef130a130bb"
    geometry: "conv_depthwise grid=2016x1x1 block=128x1x1 shared=0"
    time_us: 18.0908
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 48, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
    baseline_us: 19.1858
    speedup: 1.06052
    bound: "memory"
    roof_share: 0.677795
    basis: "final"
    ties:
      - {kernel: "conv_depthwise", config: {CHANNELS: 4, ROWS: 4, COLUMNS: 4, WORKGROUP_SIZE: 128}}
  - case: "mobilenet-c144h56s2-1-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 1, g: 144, c: 144, k: 144, input: [56, 56], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_depthwise"
    config: {CHANNELS: 2, ROWS: 1, COLUMNS: 1, WORKGROUP_SIZE: 128}
    source: "8140bac7ff152908c87c7ef130a130bb"
    geometry: "conv_depthwise grid=441x1x1 block=128x1x1 shared=0"
    time_us: 2.21698
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 48, STRIPS: 1, ROWS: 4, PERSISTENT: 0}}
    baseline_us: 2.44488
    speedup: 1.1028
    bound: "launch"
    roof_share: 0.225687
    basis: "final"
    ties: []
  - case: "mobilenet-c144h56s2-1-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 1, g: 144, c: 144, k: 144, input: [56, 56], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_depthwise"
    config: {CHANNELS: 2, ROWS: 1, COLUMNS: 1, WORKGROUP_SIZE: 128}
    source: "8140bac7ff152908c87c7ef130a130bb"
    geometry: "conv_depthwise grid=441x1x1 block=128x1x1 shared=0"
    time_us: 2.12077
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 48, STRIPS: 1, ROWS: 4, PERSISTENT: 0}}
    baseline_us: 2.44734
    speedup: 1.15399
    bound: "launch"
    roof_share: 0.235926
    basis: "final"
    ties: []
  - case: "mobilenet-c144h56s2-32-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 144, c: 144, k: 144, input: [56, 56], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_depthwise"
    config: {CHANNELS: 4, ROWS: 7, COLUMNS: 2, WORKGROUP_SIZE: 128}
    source: "8140bac7ff152908c87c7ef130a130bb"
    geometry: "conv_depthwise grid=504x1x1 block=128x1x1 shared=0"
    time_us: 10.9972
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 48, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
    baseline_us: 13.0915
    speedup: 1.19044
    bound: "memory"
    roof_share: 0.696895
    basis: "final"
    ties: []
  - case: "mobilenet-c144h56s2-32-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 144, c: 144, k: 144, input: [56, 56], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_depthwise"
    config: {CHANNELS: 4, ROWS: 7, COLUMNS: 2, WORKGROUP_SIZE: 128}
    source: "8140bac7ff152908c87c7ef130a130bb"
    geometry: "conv_depthwise grid=504x1x1 block=128x1x1 shared=0"
    time_us: 11.0957
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 48, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
    baseline_us: 12.9859
    speedup: 1.17036
    bound: "memory"
    roof_share: 0.690708
    basis: "final"
    ties: []
  - case: "mobilenet-c192h28s1-1-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 1, g: 192, c: 192, k: 192, input: [28, 28], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_depthwise"
    config: {CHANNELS: 2, ROWS: 1, COLUMNS: 1, WORKGROUP_SIZE: 128}
    source: "8140bac7ff152908c87c7ef130a130bb"
    geometry: "conv_depthwise grid=588x1x1 block=128x1x1 shared=0"
    time_us: 1.92534
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 4, PERSISTENT: 0}}
    baseline_us: 2.1559
    speedup: 1.11975
    bound: "launch"
    roof_share: 0.259872
    basis: "final"
    ties: []
  - case: "mobilenet-c192h28s1-1-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 1, g: 192, c: 192, k: 192, input: [28, 28], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_depthwise"
    config: {CHANNELS: 2, ROWS: 1, COLUMNS: 1, WORKGROUP_SIZE: 128}
    source: "8140bac7ff152908c87c7ef130a130bb"
    geometry: "conv_depthwise grid=588x1x1 block=128x1x1 shared=0"
    time_us: 1.95072
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 4, PERSISTENT: 0}}
    baseline_us: 2.15526
    speedup: 1.10485
    bound: "launch"
    roof_share: 0.256492
    basis: "final"
    ties: []
  - case: "mobilenet-c192h28s1-32-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 192, c: 192, k: 192, input: [28, 28], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_depthwise"
    config: {CHANNELS: 2, ROWS: 7, COLUMNS: 4, WORKGROUP_SIZE: 128}
    source: "8140bac7ff152908c87c7ef130a130bb"
    geometry: "conv_depthwise grid=672x1x1 block=128x1x1 shared=0"
    time_us: 7.08123
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
    baseline_us: 7.98745
    speedup: 1.12797
    bound: "memory"
    roof_share: 0.577278
    basis: "final"
    ties: []
  - case: "mobilenet-c192h28s1-32-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 192, c: 192, k: 192, input: [28, 28], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_depthwise"
    config: {CHANNELS: 2, ROWS: 7, COLUMNS: 2, WORKGROUP_SIZE: 128}
    source: "8140bac7ff152908c87c7ef130a130bb"
    geometry: "conv_depthwise grid=1344x1x1 block=128x1x1 shared=0"
    time_us: 7.36201
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
    baseline_us: 8.0318
    speedup: 1.09098
    bound: "memory"
    roof_share: 0.555261
    basis: "final"
    ties: []
  - case: "mobilenet-c192h28s2-1-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 1, g: 192, c: 192, k: 192, input: [28, 28], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_depthwise"
    config: {CHANNELS: 2, ROWS: 1, COLUMNS: 1, WORKGROUP_SIZE: 128}
    source: "8140bac7ff152908c87c7ef130a130bb"
    geometry: "conv_depthwise grid=147x1x1 block=128x1x1 shared=0"
    time_us: 1.79834
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 1, PERSISTENT: 0}}
    baseline_us: 1.99549
    speedup: 1.10962
    bound: "launch"
    roof_share: 0.278225
    basis: "final"
    ties: []
  - case: "mobilenet-c192h28s2-1-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 1, g: 192, c: 192, k: 192, input: [28, 28], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_depthwise"
    config: {CHANNELS: 2, ROWS: 1, COLUMNS: 1, WORKGROUP_SIZE: 128}
    source: "8140bac7ff152908c87c7ef130a130bb"
    geometry: "conv_depthwise grid=147x1x1 block=128x1x1 shared=0"
    time_us: 1.81434
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 1, PERSISTENT: 0}}
    baseline_us: 2.00707
    speedup: 1.10623
    bound: "launch"
    roof_share: 0.275771
    basis: "final"
    ties: []
  - case: "mobilenet-c192h28s2-32-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 192, c: 192, k: 192, input: [28, 28], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_depthwise"
    config: {CHANNELS: 2, ROWS: 2, COLUMNS: 2, WORKGROUP_SIZE: 128}
    source: "8140bac7ff152908c87c7ef130a130bb"
    geometry: "conv_depthwise grid=1176x1x1 block=128x1x1 shared=0"
    time_us: 5.38239
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
    baseline_us: 5.78018
    speedup: 1.07391
    bound: "memory"
    roof_share: 0.474729
    basis: "final"
    ties:
      - {kernel: "conv_depthwise", config: {CHANNELS: 4, ROWS: 2, COLUMNS: 1, WORKGROUP_SIZE: 128}}
  - case: "mobilenet-c192h28s2-32-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 192, c: 192, k: 192, input: [28, 28], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_depthwise"
    config: {CHANNELS: 4, ROWS: 2, COLUMNS: 1, WORKGROUP_SIZE: 128}
    source: "8140bac7ff152908c87c7ef130a130bb"
    geometry: "conv_depthwise grid=1176x1x1 block=128x1x1 shared=0"
    time_us: 5.24118
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
    baseline_us: 5.75848
    speedup: 1.0987
    bound: "memory"
    roof_share: 0.487519
    basis: "final"
    ties: []
  - case: "mobilenet-c384h14s1-1-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 1, g: 384, c: 384, k: 384, input: [14, 14], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_depthwise"
    config: {CHANNELS: 2, ROWS: 1, COLUMNS: 1, WORKGROUP_SIZE: 128}
    source: "8140bac7ff152908c87c7ef130a130bb"
    geometry: "conv_depthwise grid=294x1x1 block=128x1x1 shared=0"
    time_us: 1.81584
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 2, PERSISTENT: 0}}
    baseline_us: 1.95966
    speedup: 1.0792
    bound: "launch"
    roof_share: 0.275543
    basis: "final"
    ties: []
  - case: "mobilenet-c384h14s1-1-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 1, g: 384, c: 384, k: 384, input: [14, 14], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_depthwise"
    config: {CHANNELS: 2, ROWS: 1, COLUMNS: 1, WORKGROUP_SIZE: 128}
    source: "8140bac7ff152908c87c7ef130a130bb"
    geometry: "conv_depthwise grid=294x1x1 block=128x1x1 shared=0"
    time_us: 1.85709
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 2, PERSISTENT: 0}}
    baseline_us: 1.96336
    speedup: 1.05722
    bound: "launch"
    roof_share: 0.269423
    basis: "final"
    ties: []
  - case: "mobilenet-c384h14s1-32-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 384, c: 384, k: 384, input: [14, 14], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_depthwise"
    config: {CHANNELS: 2, ROWS: 4, COLUMNS: 2, WORKGROUP_SIZE: 128}
    source: "8140bac7ff152908c87c7ef130a130bb"
    geometry: "conv_depthwise grid=1344x1x1 block=128x1x1 shared=0"
    time_us: 4.76226
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
    baseline_us: 5.26335
    speedup: 1.10522
    bound: "memory"
    roof_share: 0.429423
    basis: "final"
    ties: []
  - case: "mobilenet-c384h14s1-32-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 384, c: 384, k: 384, input: [14, 14], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_depthwise"
    config: {CHANNELS: 2, ROWS: 4, COLUMNS: 2, WORKGROUP_SIZE: 128}
    source: "8140bac7ff152908c87c7ef130a130bb"
    geometry: "conv_depthwise grid=1344x1x1 block=128x1x1 shared=0"
    time_us: 5.09414
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
    baseline_us: 5.26539
    speedup: 1.03362
    bound: "memory"
    roof_share: 0.401446
    basis: "final"
    ties:
      - {kernel: "conv_depthwise", config: {CHANNELS: 4, ROWS: 2, COLUMNS: 2, WORKGROUP_SIZE: 128}}
  - case: "mobilenet-c576h14s1-1-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 1, g: 576, c: 576, k: 576, input: [14, 14], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_depthwise"
    config: {CHANNELS: 2, ROWS: 1, COLUMNS: 1, WORKGROUP_SIZE: 128}
    source: "8140bac7ff152908c87c7ef130a130bb"
    geometry: "conv_depthwise grid=441x1x1 block=128x1x1 shared=0"
    time_us: 1.94359
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 4, PERSISTENT: 0}}
    baseline_us: 2.09264
    speedup: 1.07669
    bound: "launch"
    roof_share: 0.257432
    basis: "final"
    ties: []
  - case: "mobilenet-c576h14s1-1-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 1, g: 576, c: 576, k: 576, input: [14, 14], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_depthwise"
    config: {CHANNELS: 2, ROWS: 1, COLUMNS: 1, WORKGROUP_SIZE: 128}
    source: "8140bac7ff152908c87c7ef130a130bb"
    geometry: "conv_depthwise grid=441x1x1 block=128x1x1 shared=0"
    time_us: 1.95734
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 4, PERSISTENT: 0}}
    baseline_us: 2.09715
    speedup: 1.07142
    bound: "launch"
    roof_share: 0.255624
    basis: "final"
    ties: []
  - case: "mobilenet-c576h14s1-32-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 576, c: 576, k: 576, input: [14, 14], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_depthwise"
    config: {CHANNELS: 4, ROWS: 7, COLUMNS: 2, WORKGROUP_SIZE: 128}
    source: "8140bac7ff152908c87c7ef130a130bb"
    geometry: "conv_depthwise grid=504x1x1 block=128x1x1 shared=0"
    time_us: 6.0117
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
    baseline_us: 6.71956
    speedup: 1.11775
    bound: "memory"
    roof_share: 0.51026
    basis: "final"
    ties: []
  - case: "mobilenet-c576h14s1-32-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 576, c: 576, k: 576, input: [14, 14], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_depthwise"
    config: {CHANNELS: 4, ROWS: 7, COLUMNS: 2, WORKGROUP_SIZE: 128}
    source: "8140bac7ff152908c87c7ef130a130bb"
    geometry: "conv_depthwise grid=504x1x1 block=128x1x1 shared=0"
    time_us: 6.36276
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
    baseline_us: 6.72284
    speedup: 1.05659
    bound: "memory"
    roof_share: 0.482107
    basis: "final"
    ties: []
  - case: "mobilenet-c576h14s2-1-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 1, g: 576, c: 576, k: 576, input: [14, 14], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_depthwise"
    config: {CHANNELS: 2, ROWS: 1, COLUMNS: 1, WORKGROUP_SIZE: 128}
    source: "8140bac7ff152908c87c7ef130a130bb"
    geometry: "conv_depthwise grid=111x1x1 block=128x1x1 shared=0"
    time_us: 1.60322
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 1, PERSISTENT: 0}}
    baseline_us: 1.95135
    speedup: 1.21714
    bound: "launch"
    roof_share: 0.312087
    basis: "final"
    ties: []
  - case: "mobilenet-c576h14s2-1-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 1, g: 576, c: 576, k: 576, input: [14, 14], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_depthwise"
    config: {CHANNELS: 2, ROWS: 1, COLUMNS: 1, WORKGROUP_SIZE: 128}
    source: "8140bac7ff152908c87c7ef130a130bb"
    geometry: "conv_depthwise grid=111x1x1 block=128x1x1 shared=0"
    time_us: 1.61484
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 1, PERSISTENT: 0}}
    baseline_us: 1.94792
    speedup: 1.20626
    bound: "launch"
    roof_share: 0.30984
    basis: "final"
    ties: []
  - case: "mobilenet-c576h14s2-32-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 576, c: 576, k: 576, input: [14, 14], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_depthwise"
    config: {CHANNELS: 2, ROWS: 2, COLUMNS: 2, WORKGROUP_SIZE: 128}
    source: "8140bac7ff152908c87c7ef130a130bb"
    geometry: "conv_depthwise grid=1152x1x1 block=128x1x1 shared=0"
    time_us: 4.61209
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
    baseline_us: 5.4883
    speedup: 1.18998
    bound: "memory"
    roof_share: 0.415871
    basis: "final"
    ties: []
  - case: "mobilenet-c576h14s2-32-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 576, c: 576, k: 576, input: [14, 14], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_depthwise"
    config: {CHANNELS: 4, ROWS: 1, COLUMNS: 1, WORKGROUP_SIZE: 128}
    source: "8140bac7ff152908c87c7ef130a130bb"
    geometry: "conv_depthwise grid=1764x1x1 block=128x1x1 shared=0"
    time_us: 4.70066
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
    baseline_us: 5.48935
    speedup: 1.16778
    bound: "memory"
    roof_share: 0.408035
    basis: "final"
    ties: []
  - case: "mobilenet-c960h7s1-1-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 1, g: 960, c: 960, k: 960, input: [7, 7], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_depthwise"
    config: {CHANNELS: 2, ROWS: 1, COLUMNS: 1, WORKGROUP_SIZE: 128}
    source: "8140bac7ff152908c87c7ef130a130bb"
    geometry: "conv_depthwise grid=184x1x1 block=128x1x1 shared=0"
    time_us: 1.60247
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 1, PERSISTENT: 0}}
    baseline_us: 1.89688
    speedup: 1.18372
    bound: "launch"
    roof_share: 0.312233
    basis: "final"
    ties: []
  - case: "mobilenet-c960h7s1-1-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 1, g: 960, c: 960, k: 960, input: [7, 7], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_depthwise"
    config: {CHANNELS: 2, ROWS: 1, COLUMNS: 1, WORKGROUP_SIZE: 128}
    source: "8140bac7ff152908c87c7ef130a130bb"
    geometry: "conv_depthwise grid=184x1x1 block=128x1x1 shared=0"
    time_us: 1.64709
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 1, PERSISTENT: 0}}
    baseline_us: 1.90215
    speedup: 1.15485
    bound: "launch"
    roof_share: 0.303774
    basis: "final"
    ties: []
  - case: "mobilenet-c960h7s1-32-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 960, c: 960, k: 960, input: [7, 7], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_depthwise"
    config: {CHANNELS: 2, ROWS: 2, COLUMNS: 2, WORKGROUP_SIZE: 128}
    source: "8140bac7ff152908c87c7ef130a130bb"
    geometry: "conv_depthwise grid=1920x1x1 block=128x1x1 shared=0"
    time_us: 3.97418
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 0}}
    baseline_us: 4.22471
    speedup: 1.06304
    bound: "memory"
    roof_share: 0.322303
    basis: "final"
    ties:
      - {kernel: "conv_depthwise", config: {CHANNELS: 2, ROWS: 4, COLUMNS: 2, WORKGROUP_SIZE: 128}}
  - case: "mobilenet-c960h7s1-32-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 960, c: 960, k: 960, input: [7, 7], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_depthwise"
    config: {CHANNELS: 2, ROWS: 4, COLUMNS: 2, WORKGROUP_SIZE: 128}
    source: "8140bac7ff152908c87c7ef130a130bb"
    geometry: "conv_depthwise grid=960x1x1 block=128x1x1 shared=0"
    time_us: 4.04558
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 0}}
    baseline_us: 4.24542
    speedup: 1.0494
    bound: "memory"
    roof_share: 0.316614
    basis: "final"
    ties: []
unsolved: []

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
    time_us: 2.87459
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 0}}
    baseline_us: 2.99126
    speedup: 1.04059
    bound: "launch"
    roof_share: 0.174514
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
    time_us: 2.87008
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 0}}
    baseline_us: 2.98858
    speedup: 1.04129
    bound: "launch"
    roof_share: 0.174788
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
    time_us: 16.3188
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
    baseline_us: 16.3188
    speedup: 1
    bound: "memory"
    roof_share: 0.668523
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
    time_us: 16.29
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
    baseline_us: 16.29
    speedup: 1
    bound: "memory"
    roof_share: 0.669707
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
    time_us: 2.81292
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 4, PERSISTENT: 0}}
    baseline_us: 2.81292
    speedup: 1
    bound: "launch"
    roof_share: 0.17834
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
    time_us: 2.80957
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 4, PERSISTENT: 0}}
    baseline_us: 2.80957
    speedup: 1
    bound: "launch"
    roof_share: 0.178553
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
    time_us: 18.6918
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
    baseline_us: 19.1644
    speedup: 1.02528
    bound: "memory"
    roof_share: 0.729854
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
    time_us: 18.6526
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
    baseline_us: 19.1094
    speedup: 1.02449
    bound: "memory"
    roof_share: 0.73139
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
    time_us: 2.45666
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 4, PERSISTENT: 0}}
    baseline_us: 2.45666
    speedup: 1
    bound: "launch"
    roof_share: 0.204203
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
    time_us: 2.46316
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 4, PERSISTENT: 0}}
    baseline_us: 2.46316
    speedup: 1
    bound: "launch"
    roof_share: 0.203664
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
    time_us: 9.97594
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
    baseline_us: 9.97594
    speedup: 1
    bound: "memory"
    roof_share: 0.547479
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
    time_us: 9.97865
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
    baseline_us: 9.97865
    speedup: 1
    bound: "memory"
    roof_share: 0.54733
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
    time_us: 2.55856
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 2, PERSISTENT: 0}}
    baseline_us: 2.55856
    speedup: 1
    bound: "launch"
    roof_share: 0.196069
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
    time_us: 2.55544
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 2, PERSISTENT: 0}}
    baseline_us: 2.55544
    speedup: 1
    bound: "launch"
    roof_share: 0.196309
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
    time_us: 11.1213
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
    baseline_us: 11.1213
    speedup: 1
    bound: "memory"
    roof_share: 0.615803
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
    time_us: 10.9703
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
    baseline_us: 10.9703
    speedup: 1
    bound: "memory"
    roof_share: 0.624279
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
    time_us: 2.23753
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 2, PERSISTENT: 0}}
    baseline_us: 2.23753
    speedup: 1
    bound: "launch"
    roof_share: 0.224201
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
    time_us: 2.23441
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 2, PERSISTENT: 0}}
    baseline_us: 2.23441
    speedup: 1
    bound: "launch"
    roof_share: 0.224514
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
    time_us: 6.53689
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
    baseline_us: 6.53689
    speedup: 1
    bound: "memory"
    roof_share: 0.421943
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
    time_us: 6.57862
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
    baseline_us: 6.57862
    speedup: 1
    bound: "memory"
    roof_share: 0.419267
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
    time_us: 2.54091
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 1, PERSISTENT: 0}}
    baseline_us: 3.08097
    speedup: 1.21254
    bound: "launch"
    roof_share: 0.197431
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
    time_us: 2.53298
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 1, PERSISTENT: 0}}
    baseline_us: 3.09255
    speedup: 1.22091
    bound: "launch"
    roof_share: 0.19805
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
    time_us: 9.32556
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
    baseline_us: 9.32556
    speedup: 1
    bound: "memory"
    roof_share: 0.37894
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
    time_us: 9.28056
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
    baseline_us: 9.28056
    speedup: 1
    bound: "memory"
    roof_share: 0.380778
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
    time_us: 2.41128
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 1, PERSISTENT: 0}}
    baseline_us: 2.98395
    speedup: 1.23749
    bound: "launch"
    roof_share: 0.208046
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
    time_us: 2.40991
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 1, PERSISTENT: 0}}
    baseline_us: 2.97672
    speedup: 1.2352
    bound: "launch"
    roof_share: 0.208164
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
    time_us: 6.78003
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
    baseline_us: 6.77633
    speedup: 0.999454
    bound: "memory"
    roof_share: 0.219566
    basis: "final"
    ties:
      - {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
  - case: "resnext-c1024h7s1-32-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 32, c: 1024, k: 1024, input: [7, 7], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_groups"
    config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 1}
    source: "e9387d28833d0598bdabd6d68aaedb3b"
    geometry: "conv_groups grid=16x16x1 block=128x1x1 shared=36864"
    time_us: 6.84536
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
    baseline_us: 6.84536
    speedup: 1
    bound: "memory"
    roof_share: 0.21747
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
    time_us: 2.37167
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 32, STRIPS: 1, ROWS: 7, PERSISTENT: 0}}
    baseline_us: 2.63606
    speedup: 1.11148
    bound: "launch"
    roof_share: 0.21152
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
    time_us: 2.38514
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 32, STRIPS: 1, ROWS: 7, PERSISTENT: 0}}
    baseline_us: 2.64437
    speedup: 1.10869
    bound: "launch"
    roof_share: 0.210326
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
    time_us: 15.7285
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 32, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
    baseline_us: 15.9815
    speedup: 1.01608
    bound: "memory"
    roof_share: 0.693497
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
    time_us: 15.9819
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 32, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
    baseline_us: 15.9819
    speedup: 1
    bound: "memory"
    roof_share: 0.682504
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
    time_us: 2.78212
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 48, STRIPS: 1, ROWS: 7, PERSISTENT: 0}}
    baseline_us: 3.14622
    speedup: 1.13087
    bound: "memory"
    roof_share: 0.229854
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
    time_us: 2.77126
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 48, STRIPS: 1, ROWS: 7, PERSISTENT: 0}}
    baseline_us: 3.1396
    speedup: 1.13291
    bound: "memory"
    roof_share: 0.230755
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
    time_us: 25.5586
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 48, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
    baseline_us: 29.4451
    speedup: 1.15206
    bound: "memory"
    roof_share: 0.800202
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
    time_us: 25.9121
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 48, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
    baseline_us: 29.3848
    speedup: 1.13402
    bound: "memory"
    roof_share: 0.789285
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
    time_us: 2.49374
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 48, STRIPS: 1, ROWS: 7, PERSISTENT: 0}}
    baseline_us: 2.96131
    speedup: 1.1875
    bound: "launch"
    roof_share: 0.201166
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
    time_us: 2.523
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 48, STRIPS: 1, ROWS: 7, PERSISTENT: 0}}
    baseline_us: 2.95475
    speedup: 1.17113
    bound: "launch"
    roof_share: 0.198833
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
    time_us: 17.1945
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 48, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
    baseline_us: 19.2177
    speedup: 1.11767
    bound: "memory"
    roof_share: 0.713692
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
    time_us: 18.114
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 48, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
    baseline_us: 19.1922
    speedup: 1.05952
    bound: "memory"
    roof_share: 0.677463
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
    time_us: 2.22952
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 48, STRIPS: 1, ROWS: 4, PERSISTENT: 0}}
    baseline_us: 2.46575
    speedup: 1.10595
    bound: "launch"
    roof_share: 0.225007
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
    time_us: 2.12138
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 48, STRIPS: 1, ROWS: 4, PERSISTENT: 0}}
    baseline_us: 2.46091
    speedup: 1.16005
    bound: "launch"
    roof_share: 0.236477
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
    time_us: 11.0091
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 48, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
    baseline_us: 13.0697
    speedup: 1.18718
    bound: "memory"
    roof_share: 0.696693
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
    time_us: 11.1423
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 48, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
    baseline_us: 13.0607
    speedup: 1.17217
    bound: "memory"
    roof_share: 0.688361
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
    time_us: 1.93403
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 4, PERSISTENT: 0}}
    baseline_us: 2.18033
    speedup: 1.12735
    bound: "launch"
    roof_share: 0.259384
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
    time_us: 1.96328
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 4, PERSISTENT: 0}}
    baseline_us: 2.18361
    speedup: 1.11223
    bound: "launch"
    roof_share: 0.255519
    basis: "final"
    ties: []
  - case: "mobilenet-c192h28s1-32-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 192, c: 192, k: 192, input: [28, 28], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_depthwise"
    config: {CHANNELS: 2, ROWS: 7, COLUMNS: 2, WORKGROUP_SIZE: 128}
    source: "8140bac7ff152908c87c7ef130a130bb"
    geometry: "conv_depthwise grid=1344x1x1 block=128x1x1 shared=0"
    time_us: 7.14842
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
    baseline_us: 8.02961
    speedup: 1.12327
    bound: "memory"
    roof_share: 0.572304
    basis: "final"
    ties:
      - {kernel: "conv_depthwise", config: {CHANNELS: 2, ROWS: 7, COLUMNS: 4, WORKGROUP_SIZE: 128}}
  - case: "mobilenet-c192h28s1-32-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 192, c: 192, k: 192, input: [28, 28], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_depthwise"
    config: {CHANNELS: 2, ROWS: 7, COLUMNS: 2, WORKGROUP_SIZE: 128}
    source: "8140bac7ff152908c87c7ef130a130bb"
    geometry: "conv_depthwise grid=1344x1x1 block=128x1x1 shared=0"
    time_us: 7.38265
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
    baseline_us: 8.04527
    speedup: 1.08975
    bound: "memory"
    roof_share: 0.554147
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
    time_us: 1.80628
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 1, PERSISTENT: 0}}
    baseline_us: 2.03021
    speedup: 1.12397
    bound: "launch"
    roof_share: 0.277729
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
    time_us: 1.82466
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 1, PERSISTENT: 0}}
    baseline_us: 2.03518
    speedup: 1.11538
    bound: "launch"
    roof_share: 0.274932
    basis: "final"
    ties: []
  - case: "mobilenet-c192h28s2-32-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 192, c: 192, k: 192, input: [28, 28], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_depthwise"
    config: {CHANNELS: 4, ROWS: 2, COLUMNS: 1, WORKGROUP_SIZE: 128}
    source: "8140bac7ff152908c87c7ef130a130bb"
    geometry: "conv_depthwise grid=1176x1x1 block=128x1x1 shared=0"
    time_us: 5.35191
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
    baseline_us: 5.79747
    speedup: 1.08325
    bound: "memory"
    roof_share: 0.47781
    basis: "final"
    ties: []
  - case: "mobilenet-c192h28s2-32-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 192, c: 192, k: 192, input: [28, 28], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_depthwise"
    config: {CHANNELS: 4, ROWS: 2, COLUMNS: 1, WORKGROUP_SIZE: 128}
    source: "8140bac7ff152908c87c7ef130a130bb"
    geometry: "conv_depthwise grid=1176x1x1 block=128x1x1 shared=0"
    time_us: 5.26912
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
    baseline_us: 5.79978
    speedup: 1.10071
    bound: "memory"
    roof_share: 0.485317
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
    time_us: 1.82066
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 2, PERSISTENT: 0}}
    baseline_us: 1.98996
    speedup: 1.09299
    bound: "launch"
    roof_share: 0.275536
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
    time_us: 1.86078
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 2, PERSISTENT: 0}}
    baseline_us: 1.99665
    speedup: 1.07302
    bound: "launch"
    roof_share: 0.269594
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
    time_us: 4.77649
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
    baseline_us: 5.26964
    speedup: 1.10325
    bound: "memory"
    roof_share: 0.428482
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
    time_us: 5.1078
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
    baseline_us: 5.28183
    speedup: 1.03407
    bound: "memory"
    roof_share: 0.400689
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
    time_us: 1.95241
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 4, PERSISTENT: 0}}
    baseline_us: 2.11387
    speedup: 1.0827
    bound: "launch"
    roof_share: 0.256943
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
    time_us: 1.97316
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 4, PERSISTENT: 0}}
    baseline_us: 2.11212
    speedup: 1.07043
    bound: "launch"
    roof_share: 0.254241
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
    time_us: 6.0165
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
    baseline_us: 6.73025
    speedup: 1.11863
    bound: "memory"
    roof_share: 0.510256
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
    time_us: 6.3896
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
    baseline_us: 6.74519
    speedup: 1.05565
    bound: "memory"
    roof_share: 0.480461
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
    time_us: 1.60616
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 1, PERSISTENT: 0}}
    baseline_us: 1.97331
    speedup: 1.22859
    bound: "launch"
    roof_share: 0.312333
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
    time_us: 1.61653
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 1, PERSISTENT: 0}}
    baseline_us: 1.97681
    speedup: 1.22287
    bound: "launch"
    roof_share: 0.310329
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
    time_us: 4.62437
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
    baseline_us: 5.49104
    speedup: 1.18741
    bound: "memory"
    roof_share: 0.415094
    basis: "final"
    ties: []
  - case: "mobilenet-c576h14s2-32-bf16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 32, g: 576, c: 576, k: 576, input: [14, 14], filter: [3, 3], stride: [2, 2], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "bf16", x_type: "bf16", w_type: "bf16", y_type: "bf16", direction: "fwd"}
    kernel: "conv_depthwise"
    config: {CHANNELS: 2, ROWS: 2, COLUMNS: 2, WORKGROUP_SIZE: 128}
    source: "8140bac7ff152908c87c7ef130a130bb"
    geometry: "conv_depthwise grid=1152x1x1 block=128x1x1 shared=0"
    time_us: 4.75237
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 1}}
    baseline_us: 5.47454
    speedup: 1.15196
    bound: "memory"
    roof_share: 0.403914
    basis: "final"
    ties:
      - {kernel: "conv_depthwise", config: {CHANNELS: 4, ROWS: 1, COLUMNS: 1, WORKGROUP_SIZE: 128}}
  - case: "mobilenet-c960h7s1-1-f16"
    op: "conv"
    device: "NVIDIA H200/sm_90a/132"
    params: {"n": 1, g: 960, c: 960, k: 960, input: [7, 7], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "f16", x_type: "f16", w_type: "f16", y_type: "f16", direction: "fwd"}
    kernel: "conv_depthwise"
    config: {CHANNELS: 2, ROWS: 1, COLUMNS: 1, WORKGROUP_SIZE: 128}
    source: "8140bac7ff152908c87c7ef130a130bb"
    geometry: "conv_depthwise grid=184x1x1 block=128x1x1 shared=0"
    time_us: 1.60703
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 1, PERSISTENT: 0}}
    baseline_us: 1.91042
    speedup: 1.18879
    bound: "launch"
    roof_share: 0.312163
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
    time_us: 1.64866
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 1, PERSISTENT: 0}}
    baseline_us: 1.92432
    speedup: 1.1672
    bound: "launch"
    roof_share: 0.304282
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
    time_us: 3.97401
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 0}}
    baseline_us: 4.24672
    speedup: 1.06862
    bound: "memory"
    roof_share: 0.32257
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
    time_us: 4.0379
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_groups", config: {CHANNELS: 64, STRIPS: 1, ROWS: 7, PERSISTENT: 0}}
    baseline_us: 4.26554
    speedup: 1.05638
    bound: "memory"
    roof_share: 0.317467
    basis: "final"
    ties: []
unsolved: []

format_version: 1
winners:
  - case: "product"
    op: "gemm"
    device: "CPU (32 lanes)/sm_80/4"
    params: {m: 24, "n": 16, k: 8, batch: 1, trans_a: "N", trans_b: "N", dtype: "f32", a_type: "f32", b_type: "f32", c_type: "f32", d_type: "f32", compute: "f32", alpha: 1, beta: 1, lda: 24, ldb: 8, ldc: 24, ldd: 24, stride_a: 192, stride_b: 128, stride_c: 384, stride_d: 384, bias: 0, bias_type: "f32", activation: "none", scale_a: "none", scale_b: "none"}
    kernel: "gemm_plain"
    config: {TM: 4, TN: 4}
    source: "b351ef99d9a9a24e6b1416551baf0dbd"
    geometry: "gemm_plain grid=1x1x1 block=256x1x1 shared=0"
    time_us: 289.264
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "gemm_plain", config: {TM: 4, TN: 4}}
    baseline_us: 289.264
    speedup: 1
    basis: "final"
    ties: []
  - case: "layer"
    op: "conv"
    device: "CPU (32 lanes)/sm_80/4"
    params: {"n": 1, g: 1, c: 4, k: 4, input: [6, 6], filter: [3, 3], stride: [1, 1], dilation: [1, 1], pad: [1, 1], pad_begin: [1, 1], pad_end: [1, 1], layout: "nhwgc", dtype: "f32", x_type: "f32", w_type: "f32", y_type: "f32", direction: "fwd"}
    kernel: "conv_plain"
    config: {PIXELS: 4, FILTERS: 4}
    source: "ec5371ba800b5fc596502625569407ac"
    geometry: "conv_plain grid=1x1x1 block=128x1x1 shared=0"
    time_us: 19.0011
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "conv_plain", config: {PIXELS: 2, FILTERS: 4}}
    baseline_us: 20.5987
    speedup: 1.08408
    basis: "final"
    ties: []
  - case: "rows"
    op: "logsumexp"
    device: "CPU (32 lanes)/sm_80/4"
    params: {shape: [4, 64], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=1x1x1 block=8x16x1 shared=0"
    time_us: 49.4766
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 49.4766
    speedup: 1
    basis: "final"
    ties: []
  - case: "line"
    op: "logsumexp"
    device: "CPU (32 lanes)/sm_80/4"
    params: {shape: 64, dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}
    source: "bf111df8a46adf079a530db2364a548a"
    geometry: "logsumexp_row grid=1x1x1 block=16x8x1 shared=0"
    time_us: 52.1106
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 1, ROWS: 1, SPLIT: 1, APART: 0}}
    baseline_us: 52.1106
    speedup: 1
    basis: "final"
    ties: []
  - case: "pool"
    op: "avgpool"
    device: "CPU (32 lanes)/sm_80/4"
    params: {shape: [1, 2, 6, 6], dtype: "f32", kernel_shape: [2, 2], strides: [1, 1], pads: [0, 0, 1, 1], dilations: [1, 1], auto_pad: "SAME_UPPER", ceil_mode: 0, count_include_pad: 0}
    kernel: "avgpool_direct"
    config: {WORKGROUP_SIZE: 128, TILE_X: 1, TILE_Y: 1}
    source: "d28b87bc7837e536bae86ed45ed87111"
    geometry: "avgpool_direct grid=1x1x1 block=128x1x1 shared=0"
    time_us: 4.51078
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "avgpool_direct", config: {WORKGROUP_SIZE: 128, TILE_X: 1, TILE_Y: 1}}
    baseline_us: 4.51078
    speedup: 1
    basis: "final"
    ties: []
unsolved:
  - case: "scaled"
    op: "gemm"
    device: "CPU (32 lanes)/sm_80/4"
    params: {m: 24, "n": 16, k: 8, batch: 1, trans_a: "N", trans_b: "N", dtype: "f32", a_type: "f32", b_type: "f32", c_type: "f32", d_type: "f32", compute: "f32", alpha: 1, beta: 0, lda: 24, ldb: 8, ldc: 24, ldd: 24, stride_a: 192, stride_b: 128, stride_c: 384, stride_d: 384, bias: 0, bias_type: "f32", activation: "none", scale_a: "none", scale_b: "none"}
    status: "unsupported"
    reason: "needs a scale for D"

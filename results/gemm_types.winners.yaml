format_version: 1
winners:
  - case: "f64"
    op: "gemm"
    device: "NVIDIA H200/sm_90a/132"
    params: {m: 4096, "n": 4096, k: 4096, batch: 1, trans_a: "T", trans_b: "N", dtype: "f64", a_type: "f64", b_type: "f64", c_type: "f64", d_type: "f64", compute: "f64", alpha: 1, beta: 0, lda: 4096, ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 16777216, stride_c: 16777216, stride_d: 16777216, bias: 0, bias_type: "f64", activation: "none", scale_a: "none", scale_b: "none"}
    kernel: "cublaslt"
    config: {PICK: 0, ALGO: 35, TILE: 18, STAGES: 3, SPLIT: 1, REDUCTION: 0, SWIZZLE: 1, CUSTOM: 0, INNER: 3, CLUSTER: 0}
    source: "cublaslt=13.1.0"
    time_us: 2298.95
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "cublaslt", config: {PICK: 0, ALGO: 35, TILE: 18, STAGES: 3, SPLIT: 1, REDUCTION: 0, SWIZZLE: 1, CUSTOM: 0, INNER: 3, CLUSTER: 0}}
    baseline_us: 2298.95
    speedup: 1
    bound: "compute"
    roof_share: 0.9044
    basis: "final"
    ties:
      - {kernel: "cublaslt", config: {PICK: 4, ALGO: 35, TILE: 17, STAGES: 3, SPLIT: 1, REDUCTION: 0, SWIZZLE: 1, CUSTOM: 0, INNER: 3, CLUSTER: 0}}
  - case: "f32"
    op: "gemm"
    device: "NVIDIA H200/sm_90a/132"
    params: {m: 4096, "n": 4096, k: 4096, batch: 1, trans_a: "T", trans_b: "N", dtype: "f32", a_type: "f32", b_type: "f32", c_type: "f32", d_type: "f32", compute: "f32", alpha: 1, beta: 0, lda: 4096, ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 16777216, stride_c: 16777216, stride_d: 16777216, bias: 0, bias_type: "f32", activation: "none", scale_a: "none", scale_b: "none"}
    kernel: "cublaslt"
    config: {PICK: 0, ALGO: 55, TILE: 20, STAGES: 31, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 0, INNER: 0, CLUSTER: 0}
    source: "cublaslt=13.1.0"
    time_us: 2711.96
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "cublaslt", config: {PICK: 0, ALGO: 55, TILE: 20, STAGES: 31, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 0, INNER: 0, CLUSTER: 0}}
    baseline_us: 2711.96
    speedup: 1
    bound: "compute"
    roof_share: 0.779948
    basis: "final"
    ties:
      - {kernel: "cublaslt", config: {ALGO: 55, TILE: 19, STAGES: 31, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 0, INNER: 0, CLUSTER: 0}}
      - {kernel: "cublaslt", config: {ALGO: 55, TILE: 20, STAGES: 31, SPLIT: 1, REDUCTION: 0, SWIZZLE: 1, CUSTOM: 0, INNER: 0, CLUSTER: 0}}
      - {kernel: "cublaslt", config: {ALGO: 55, TILE: 21, STAGES: 31, SPLIT: 1, REDUCTION: 0, SWIZZLE: 1, CUSTOM: 0, INNER: 0, CLUSTER: 0}}
      - {kernel: "cublaslt", config: {PICK: 1, ALGO: 55, TILE: 21, STAGES: 31, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 0, INNER: 0, CLUSTER: 0}}
  - case: "tf32"
    op: "gemm"
    device: "NVIDIA H200/sm_90a/132"
    params: {m: 4096, "n": 4096, k: 4096, batch: 1, trans_a: "T", trans_b: "N", dtype: "f32", a_type: "f32", b_type: "f32", c_type: "f32", d_type: "f32", compute: "tf32", alpha: 1, beta: 0, lda: 4096, ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 16777216, stride_c: 16777216, stride_d: 16777216, bias: 0, bias_type: "f32", activation: "none", scale_a: "none", scale_b: "none"}
    kernel: "cublaslt"
    config: {PICK: 0, ALGO: 43, TILE: 24, STAGES: 34, SPLIT: 1, REDUCTION: 0, SWIZZLE: 1, CUSTOM: 0, INNER: 0, CLUSTER: 5}
    source: "cublaslt=13.1.0"
    time_us: 338.685
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "cublaslt", config: {PICK: 0, ALGO: 43, TILE: 24, STAGES: 34, SPLIT: 1, REDUCTION: 0, SWIZZLE: 1, CUSTOM: 0, INNER: 0, CLUSTER: 5}}
    baseline_us: 338.685
    speedup: 1
    bound: "compute"
    roof_share: 0.854018
    basis: "final"
    ties:
      - {kernel: "cublaslt", config: {ALGO: 43, TILE: 24, STAGES: 34, SPLIT: -1, REDUCTION: 0, SWIZZLE: 1, CUSTOM: 0, INNER: 0, CLUSTER: 5}}
      - {kernel: "cublaslt", config: {ALGO: 43, TILE: 24, STAGES: 34, SPLIT: -1, REDUCTION: 2, SWIZZLE: 0, CUSTOM: 0, INNER: 0, CLUSTER: 5}}
      - {kernel: "cublaslt", config: {ALGO: 43, TILE: 24, STAGES: 34, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 0, INNER: 0, CLUSTER: 5}}
      - {kernel: "cublaslt", config: {ALGO: 43, TILE: 24, STAGES: 34, SPLIT: 1, REDUCTION: 0, SWIZZLE: 1, CUSTOM: 0, INNER: 0, CLUSTER: 3}}
      - {kernel: "cublaslt", config: {PICK: 2, ALGO: 43, TILE: 24, STAGES: 34, SPLIT: -1, REDUCTION: 2, SWIZZLE: 1, CUSTOM: 0, INNER: 0, CLUSTER: 5}}
  - case: "f16"
    op: "gemm"
    device: "NVIDIA H200/sm_90a/132"
    params: {m: 4096, "n": 4096, k: 4096, batch: 1, trans_a: "T", trans_b: "N", dtype: "f16", a_type: "f16", b_type: "f16", c_type: "f16", d_type: "f16", compute: "f32", alpha: 1, beta: 0, lda: 4096, ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 16777216, stride_c: 16777216, stride_d: 16777216, bias: 0, bias_type: "f16", activation: "none", scale_a: "none", scale_b: "none"}
    kernel: "gemm_wgmma"
    config: {BM: 128, BN: 256, SWAP: 0, TURNS: 0, RESIDENT: 1, CLUSTER_M: 1, CLUSTER_N: 1, SPLIT: 1}
    source: "ac8f9a4ced36f69e85fc059aae836b05"
    geometry: "gemm_wgmma grid=132x1x1 block=384x1x1 shared=231488"
    time_us: 176.459
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "cublaslt", config: {PICK: 0, ALGO: 66, TILE: 24, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 7, INNER: 0, CLUSTER: 5}}
    baseline_us: 180.396
    speedup: 1.02232
    bound: "compute"
    roof_share: 0.86952
    basis: "final"
    ties:
      - {kernel: "gemm_wgmma", config: {BM: 128, BN: 256, SWAP: 0, TURNS: 0, RESIDENT: 1, CLUSTER_M: 2, CLUSTER_N: 1, SPLIT: 1}}
  - case: "bf16"
    op: "gemm"
    device: "NVIDIA H200/sm_90a/132"
    params: {m: 4096, "n": 4096, k: 4096, batch: 1, trans_a: "T", trans_b: "N", dtype: "bf16", a_type: "bf16", b_type: "bf16", c_type: "bf16", d_type: "bf16", compute: "f32", alpha: 1, beta: 0, lda: 4096, ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 16777216, stride_c: 16777216, stride_d: 16777216, bias: 0, bias_type: "bf16", activation: "none", scale_a: "none", scale_b: "none"}
    kernel: "gemm_wgmma"
    config: {BM: 128, BN: 256, SWAP: 0, TURNS: 0, RESIDENT: 1, CLUSTER_M: 1, CLUSTER_N: 1, SPLIT: 1}
    source: "ac8f9a4ced36f69e85fc059aae836b05"
    geometry: "gemm_wgmma grid=132x1x1 block=384x1x1 shared=231488"
    time_us: 169.058
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "cublaslt", config: {PICK: 0, ALGO: 66, TILE: 24, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 7, INNER: 0, CLUSTER: 5}}
    baseline_us: 173.174
    speedup: 1.02434
    bound: "compute"
    roof_share: 0.867567
    basis: "final"
    ties:
      - {kernel: "gemm_wgmma", config: {BM: 128, BN: 256, SWAP: 0, TURNS: 0, RESIDENT: 1, CLUSTER_M: 2, CLUSTER_N: 1, SPLIT: 1}}
  - case: "f8"
    op: "gemm"
    device: "NVIDIA H200/sm_90a/132"
    params: {m: 4096, "n": 4096, k: 4096, batch: 1, trans_a: "T", trans_b: "N", dtype: "f8", a_type: "f8", b_type: "f8", c_type: "bf16", d_type: "bf16", compute: "f32", alpha: 1, beta: 0, lda: 4096, ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 16777216, stride_c: 16777216, stride_d: 16777216, bias: 0, bias_type: "bf16", activation: "none", scale_a: "none", scale_b: "none"}
    kernel: "gemm_wgmma"
    config: {BM: 128, BN: 208, SWAP: 0, TURNS: 0, RESIDENT: 1, CLUSTER_M: 1, CLUSTER_N: 1, SPLIT: 1}
    source: "ac8f9a4ced36f69e85fc059aae836b05"
    geometry: "gemm_wgmma grid=132x1x1 block=384x1x1 shared=231504"
    time_us: 99.6992
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "cublaslt", config: {PICK: 0, ALGO: 66, TILE: 20, STAGES: 36, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 5, INNER: 0, CLUSTER: 3}}
    baseline_us: 101.02
    speedup: 1.01324
    bound: "compute"
    roof_share: 0.75369
    basis: "final"
    ties:
      - {kernel: "gemm_wgmma", config: {BM: 256, BN: 128, SWAP: 0, TURNS: 0, RESIDENT: 1, CLUSTER_M: 1, CLUSTER_N: 2, SPLIT: 1}}
  - case: "f8-bf8"
    op: "gemm"
    device: "NVIDIA H200/sm_90a/132"
    params: {m: 4096, "n": 4096, k: 4096, batch: 1, trans_a: "T", trans_b: "N", dtype: "f8", a_type: "f8", b_type: "bf8", c_type: "f16", d_type: "f16", compute: "f32", alpha: 1, beta: 0, lda: 4096, ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 16777216, stride_c: 16777216, stride_d: 16777216, bias: 0, bias_type: "f16", activation: "none", scale_a: "none", scale_b: "none"}
    kernel: "gemm_wgmma"
    config: {BM: 256, BN: 128, SWAP: 0, TURNS: 0, RESIDENT: 1, CLUSTER_M: 1, CLUSTER_N: 2, SPLIT: 1}
    source: "ac8f9a4ced36f69e85fc059aae836b05"
    geometry: "gemm_wgmma grid=132x1x1 block=384x1x1 shared=231488 cluster=2x1x1"
    time_us: 97.5252
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "cublaslt", config: {PICK: 0, ALGO: 66, TILE: 20, STAGES: 36, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 5, INNER: 0, CLUSTER: 3}}
    baseline_us: 99.7307
    speedup: 1.02261
    bound: "compute"
    roof_share: 0.770491
    basis: "final"
    ties: []
  - case: "f8_fnuz"
    op: "gemm"
    device: "NVIDIA H200/sm_90a/132"
    params: {m: 4096, "n": 4096, k: 4096, batch: 1, trans_a: "T", trans_b: "N", dtype: "f8_fnuz", a_type: "f8_fnuz", b_type: "f8_fnuz", c_type: "bf16", d_type: "bf16", compute: "f32", alpha: 1, beta: 0, lda: 4096, ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 16777216, stride_c: 16777216, stride_d: 16777216, bias: 0, bias_type: "bf16", activation: "none", scale_a: "none", scale_b: "none"}
    kernel: "gemm_plain"
    config: {TM: 8, TN: 8}
    source: "b351ef99d9a9a24e6b1416551baf0dbd"
    geometry: "gemm_plain grid=1024x1x1 block=256x1x1 shared=0"
    time_us: 4676.33
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "gemm_plain", config: {TM: 4, TN: 4}}
    baseline_us: 6488.69
    speedup: 1.38756
    bound: "compute"
    roof_share: 0.0160686
    basis: "final"
    ties: []
  - case: "i8"
    op: "gemm"
    device: "NVIDIA H200/sm_90a/132"
    params: {m: 4096, "n": 4096, k: 4096, batch: 1, trans_a: "T", trans_b: "N", dtype: "i8", a_type: "i8", b_type: "i8", c_type: "i32", d_type: "i32", compute: "i32", alpha: 1, beta: 0, lda: 4096, ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 16777216, stride_c: 16777216, stride_d: 16777216, bias: 0, bias_type: "f32", activation: "none", scale_a: "none", scale_b: "none"}
    kernel: "cublaslt"
    config: {PICK: 0, ALGO: 39, TILE: 20, STAGES: 36, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 0, INNER: 0, CLUSTER: 3}
    source: "cublaslt=13.1.0"
    time_us: 92.0473
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "cublaslt", config: {PICK: 0, ALGO: 39, TILE: 20, STAGES: 36, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 0, INNER: 0, CLUSTER: 3}}
    baseline_us: 92.0473
    speedup: 1
    bound: "compute"
    roof_share: 0.77901
    basis: "final"
    ties:
      - {kernel: "cublaslt", config: {ALGO: 39, TILE: 20, STAGES: 36, SPLIT: -1, REDUCTION: 2, SWIZZLE: 0, CUSTOM: 0, INNER: 0, CLUSTER: 3}}
      - {kernel: "cublaslt", config: {ALGO: 39, TILE: 20, STAGES: 36, SPLIT: -1, REDUCTION: 2, SWIZZLE: 0, CUSTOM: 0, INNER: 0, CLUSTER: 5}}
      - {kernel: "cublaslt", config: {ALGO: 39, TILE: 20, STAGES: 36, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 0, INNER: 0, CLUSTER: 5}}
  - case: "f16-to-f32"
    op: "gemm"
    device: "NVIDIA H200/sm_90a/132"
    params: {m: 4096, "n": 4096, k: 4096, batch: 1, trans_a: "T", trans_b: "N", dtype: "f16", a_type: "f16", b_type: "f16", c_type: "f32", d_type: "f32", compute: "f32", alpha: 1, beta: 0, lda: 4096, ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 16777216, stride_c: 16777216, stride_d: 16777216, bias: 0, bias_type: "f32", activation: "none", scale_a: "none", scale_b: "none"}
    kernel: "cublaslt"
    config: {PICK: 0, ALGO: 66, TILE: 24, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 7, INNER: 0, CLUSTER: 5}
    source: "cublaslt=13.1.0"
    time_us: 186.594
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "cublaslt", config: {PICK: 0, ALGO: 66, TILE: 24, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 7, INNER: 0, CLUSTER: 5}}
    baseline_us: 186.594
    speedup: 1
    bound: "compute"
    roof_share: 0.822287
    basis: "final"
    ties:
      - {kernel: "cublaslt", config: {ALGO: 66, TILE: 23, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 5, INNER: 0, CLUSTER: 3}}
      - {kernel: "cublaslt", config: {ALGO: 66, TILE: 24, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 4, INNER: 0, CLUSTER: 5}}
      - {kernel: "cublaslt", config: {ALGO: 66, TILE: 24, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 6, INNER: 0, CLUSTER: 5}}
      - {kernel: "cublaslt", config: {PICK: 4, ALGO: 66, TILE: 20, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 1, INNER: 0, CLUSTER: 3}}
      - {kernel: "cublaslt", config: {PICK: 5, ALGO: 66, TILE: 165, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 2, INNER: 0, CLUSTER: 5}}
  - case: "f8-to-f8"
    op: "gemm"
    device: "NVIDIA H200/sm_90a/132"
    params: {m: 4096, "n": 4096, k: 4096, batch: 1, trans_a: "T", trans_b: "N", dtype: "f8", a_type: "f8", b_type: "f8", c_type: "bf16", d_type: "f8", compute: "f32", alpha: 1, beta: 0, lda: 4096, ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 16777216, stride_c: 16777216, stride_d: 16777216, bias: 0, bias_type: "bf16", activation: "none", scale_a: "none", scale_b: "none"}
    kernel: "cublaslt"
    config: {ALGO: 66, TILE: 20, STAGES: 36, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 4, INNER: 0, CLUSTER: 3}
    source: "cublaslt=13.1.0"
    time_us: 97.69
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "cublaslt", config: {PICK: 0, ALGO: 66, TILE: 20, STAGES: 36, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 5, INNER: 0, CLUSTER: 3}}
    baseline_us: 99.1844
    speedup: 1.0153
    bound: "compute"
    roof_share: 0.769191
    basis: "final"
    ties:
      - {kernel: "cublaslt", config: {ALGO: 66, TILE: 20, STAGES: 36, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 6, INNER: 0, CLUSTER: 5}}
  - case: "i8-to-i8"
    op: "gemm"
    device: "NVIDIA H200/sm_90a/132"
    params: {m: 4096, "n": 4096, k: 4096, batch: 1, trans_a: "T", trans_b: "N", dtype: "i8", a_type: "i8", b_type: "i8", c_type: "i8", d_type: "i8", compute: "i32", alpha: 0.001, beta: 0, lda: 4096, ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 16777216, stride_c: 16777216, stride_d: 16777216, bias: 0, bias_type: "f32", activation: "none", scale_a: "none", scale_b: "none"}
    kernel: "cublaslt"
    config: {ALGO: 66, TILE: 24, STAGES: 36, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 6, INNER: 0, CLUSTER: 5}
    source: "cublaslt=13.1.0"
    time_us: 85.3096
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "cublaslt", config: {PICK: 0, ALGO: 66, TILE: 24, STAGES: 36, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 7, INNER: 0, CLUSTER: 5}}
    baseline_us: 86.3835
    speedup: 1.01259
    bound: "compute"
    roof_share: 0.840535
    basis: "final"
    ties: []
  - case: "f16-nn"
    op: "gemm"
    device: "NVIDIA H200/sm_90a/132"
    params: {m: 4096, "n": 4096, k: 4096, batch: 1, trans_a: "N", trans_b: "N", dtype: "f16", a_type: "f16", b_type: "f16", c_type: "f16", d_type: "f16", compute: "f32", alpha: 1, beta: 0, lda: 4096, ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 16777216, stride_c: 16777216, stride_d: 16777216, bias: 0, bias_type: "f16", activation: "none", scale_a: "none", scale_b: "none"}
    kernel: "gemm_wgmma"
    config: {BM: 128, BN: 256, SWAP: 0, TURNS: 0, RESIDENT: 1, CLUSTER_M: 1, CLUSTER_N: 1, SPLIT: 1}
    source: "ac8f9a4ced36f69e85fc059aae836b05"
    geometry: "gemm_wgmma grid=132x1x1 block=384x1x1 shared=231488"
    time_us: 176.199
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "cublaslt", config: {PICK: 0, ALGO: 66, TILE: 24, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 7, INNER: 0, CLUSTER: 5}}
    baseline_us: 179.911
    speedup: 1.02107
    bound: "compute"
    roof_share: 0.870803
    basis: "final"
    ties: []
  - case: "f16-nt"
    op: "gemm"
    device: "NVIDIA H200/sm_90a/132"
    params: {m: 4096, "n": 4096, k: 4096, batch: 1, trans_a: "N", trans_b: "T", dtype: "f16", a_type: "f16", b_type: "f16", c_type: "f16", d_type: "f16", compute: "f32", alpha: 1, beta: 0, lda: 4096, ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 16777216, stride_c: 16777216, stride_d: 16777216, bias: 0, bias_type: "f16", activation: "none", scale_a: "none", scale_b: "none"}
    kernel: "gemm_wgmma"
    config: {BM: 128, BN: 256, SWAP: 0, TURNS: 0, RESIDENT: 1, CLUSTER_M: 1, CLUSTER_N: 1, SPLIT: 1}
    source: "ac8f9a4ced36f69e85fc059aae836b05"
    geometry: "gemm_wgmma grid=132x1x1 block=384x1x1 shared=231488"
    time_us: 176.111
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "cublaslt", config: {PICK: 0, ALGO: 66, TILE: 24, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 7, INNER: 0, CLUSTER: 5}}
    baseline_us: 179.807
    speedup: 1.02099
    bound: "compute"
    roof_share: 0.871238
    basis: "final"
    ties:
      - {kernel: "gemm_wgmma", config: {BM: 128, BN: 256, SWAP: 0, TURNS: 0, RESIDENT: 1, CLUSTER_M: 2, CLUSTER_N: 1, SPLIT: 1}}
  - case: "f16-tt"
    op: "gemm"
    device: "NVIDIA H200/sm_90a/132"
    params: {m: 4096, "n": 4096, k: 4096, batch: 1, trans_a: "T", trans_b: "T", dtype: "f16", a_type: "f16", b_type: "f16", c_type: "f16", d_type: "f16", compute: "f32", alpha: 1, beta: 0, lda: 4096, ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 16777216, stride_c: 16777216, stride_d: 16777216, bias: 0, bias_type: "f16", activation: "none", scale_a: "none", scale_b: "none"}
    kernel: "gemm_wgmma"
    config: {BM: 128, BN: 256, SWAP: 0, TURNS: 0, RESIDENT: 1, CLUSTER_M: 1, CLUSTER_N: 1, SPLIT: 1}
    source: "ac8f9a4ced36f69e85fc059aae836b05"
    geometry: "gemm_wgmma grid=132x1x1 block=384x1x1 shared=231488"
    time_us: 176.383
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "cublaslt", config: {PICK: 0, ALGO: 66, TILE: 24, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 7, INNER: 0, CLUSTER: 5}}
    baseline_us: 180.132
    speedup: 1.02126
    bound: "compute"
    roof_share: 0.869895
    basis: "final"
    ties:
      - {kernel: "gemm_wgmma", config: {BM: 128, BN: 256, SWAP: 0, TURNS: 0, RESIDENT: 1, CLUSTER_M: 2, CLUSTER_N: 1, SPLIT: 1}}
  - case: "alpha-beta"
    op: "gemm"
    device: "NVIDIA H200/sm_90a/132"
    params: {m: 4096, "n": 4096, k: 4096, batch: 1, trans_a: "T", trans_b: "N", dtype: "bf16", a_type: "bf16", b_type: "bf16", c_type: "bf16", d_type: "bf16", compute: "f32", alpha: -0.5, beta: 1, lda: 4096, ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 16777216, stride_c: 16777216, stride_d: 16777216, bias: 0, bias_type: "bf16", activation: "none", scale_a: "none", scale_b: "none"}
    kernel: "cublaslt"
    config: {PICK: 0, ALGO: 66, TILE: 24, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 7, INNER: 0, CLUSTER: 5}
    source: "cublaslt=13.1.0"
    time_us: 179.895
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "cublaslt", config: {PICK: 0, ALGO: 66, TILE: 24, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 7, INNER: 0, CLUSTER: 5}}
    baseline_us: 179.895
    speedup: 1
    bound: "compute"
    roof_share: 0.815309
    basis: "final"
    ties:
      - {kernel: "cublaslt", config: {PICK: 1, ALGO: 66, TILE: 23, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 4, INNER: 0, CLUSTER: 3}}
  - case: "bias-relu"
    op: "gemm"
    device: "NVIDIA H200/sm_90a/132"
    params: {m: 4096, "n": 4096, k: 4096, batch: 1, trans_a: "T", trans_b: "N", dtype: "bf16", a_type: "bf16", b_type: "bf16", c_type: "bf16", d_type: "bf16", compute: "f32", alpha: 1, beta: 0, lda: 4096, ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 16777216, stride_c: 16777216, stride_d: 16777216, bias: 1, bias_type: "bf16", activation: "relu", scale_a: "none", scale_b: "none"}
    kernel: "gemm_wgmma"
    config: {BM: 128, BN: 256, SWAP: 0, TURNS: 0, RESIDENT: 1, CLUSTER_M: 1, CLUSTER_N: 1, SPLIT: 1}
    source: "ac8f9a4ced36f69e85fc059aae836b05"
    geometry: "gemm_wgmma grid=132x1x1 block=384x1x1 shared=231488"
    time_us: 172.186
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "cublaslt", config: {PICK: 0, ALGO: 66, TILE: 24, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 7, INNER: 0, CLUSTER: 5}}
    baseline_us: 174.234
    speedup: 1.01189
    bound: "compute"
    roof_share: 0.851806
    basis: "final"
    ties:
      - {kernel: "gemm_wgmma", config: {BM: 128, BN: 256, SWAP: 0, TURNS: 0, RESIDENT: 1, CLUSTER_M: 2, CLUSTER_N: 1, SPLIT: 1}}
  - case: "bias-gelu"
    op: "gemm"
    device: "NVIDIA H200/sm_90a/132"
    params: {m: 4096, "n": 4096, k: 4096, batch: 1, trans_a: "T", trans_b: "N", dtype: "bf16", a_type: "bf16", b_type: "bf16", c_type: "bf16", d_type: "bf16", compute: "f32", alpha: 1, beta: 0, lda: 4096, ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 16777216, stride_c: 16777216, stride_d: 16777216, bias: 1, bias_type: "bf16", activation: "gelu", scale_a: "none", scale_b: "none"}
    kernel: "cublaslt"
    config: {PICK: 0, ALGO: 66, TILE: 24, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 7, INNER: 0, CLUSTER: 5}
    source: "cublaslt=13.1.0"
    time_us: 177.887
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "cublaslt", config: {PICK: 0, ALGO: 66, TILE: 24, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 7, INNER: 0, CLUSTER: 5}}
    baseline_us: 177.887
    speedup: 1
    bound: "compute"
    roof_share: 0.824512
    basis: "final"
    ties:
      - {kernel: "cublaslt", config: {ALGO: 66, TILE: 23, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 5, INNER: 0, CLUSTER: 3}}
      - {kernel: "cublaslt", config: {ALGO: 66, TILE: 23, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 7, INNER: 0, CLUSTER: 3}}
      - {kernel: "cublaslt", config: {PICK: 4, ALGO: 66, TILE: 20, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 1, INNER: 0, CLUSTER: 3}}
  - case: "swish"
    op: "gemm"
    device: "NVIDIA H200/sm_90a/132"
    params: {m: 4096, "n": 4096, k: 4096, batch: 1, trans_a: "T", trans_b: "N", dtype: "bf16", a_type: "bf16", b_type: "bf16", c_type: "bf16", d_type: "bf16", compute: "f32", alpha: 1, beta: 0, lda: 4096, ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 16777216, stride_c: 16777216, stride_d: 16777216, bias: 0, bias_type: "bf16", activation: "swish", scale_a: "none", scale_b: "none"}
    kernel: "gemm_wgmma"
    config: {BM: 128, BN: 256, SWAP: 0, TURNS: 0, RESIDENT: 1, CLUSTER_M: 1, CLUSTER_N: 1, SPLIT: 1}
    source: "ac8f9a4ced36f69e85fc059aae836b05"
    geometry: "gemm_wgmma grid=132x1x1 block=384x1x1 shared=231488"
    time_us: 175.347
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "gemm_wgmma", config: {BM: 256, BN: 176, SWAP: 0, TURNS: 0, RESIDENT: 1, CLUSTER_M: 1, CLUSTER_N: 1, SPLIT: 1}}
    baseline_us: 181.635
    speedup: 1.03586
    bound: "compute"
    roof_share: 0.836456
    basis: "final"
    ties: []
  - case: "f8-scalar-scales"
    op: "gemm"
    device: "NVIDIA H200/sm_90a/132"
    params: {m: 4096, "n": 4096, k: 4096, batch: 1, trans_a: "T", trans_b: "N", dtype: "f8", a_type: "f8", b_type: "f8", c_type: "bf16", d_type: "bf16", compute: "f32", alpha: 1, beta: 0, lda: 4096, ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 16777216, stride_c: 16777216, stride_d: 16777216, bias: 0, bias_type: "bf16", activation: "none", scale_a: "scalar", scale_b: "scalar"}
    kernel: "gemm_wgmma"
    config: {BM: 256, BN: 128, SWAP: 0, TURNS: 0, RESIDENT: 1, CLUSTER_M: 1, CLUSTER_N: 2, SPLIT: 1}
    source: "ac8f9a4ced36f69e85fc059aae836b05"
    geometry: "gemm_wgmma grid=132x1x1 block=384x1x1 shared=231488 cluster=2x1x1"
    time_us: 99.6932
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "cublaslt", config: {PICK: 0, ALGO: 66, TILE: 20, STAGES: 36, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 5, INNER: 0, CLUSTER: 3}}
    baseline_us: 101.624
    speedup: 1.01937
    bound: "compute"
    roof_share: 0.753735
    basis: "final"
    ties: []
  - case: "f8-vector-scales"
    op: "gemm"
    device: "NVIDIA H200/sm_90a/132"
    params: {m: 4096, "n": 4096, k: 4096, batch: 1, trans_a: "T", trans_b: "N", dtype: "f8", a_type: "f8", b_type: "f8", c_type: "bf16", d_type: "bf16", compute: "f32", alpha: 1, beta: 0, lda: 4096, ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 16777216, stride_c: 16777216, stride_d: 16777216, bias: 0, bias_type: "bf16", activation: "none", scale_a: "vector", scale_b: "vector"}
    kernel: "gemm_wgmma"
    config: {BM: 256, BN: 128, SWAP: 0, TURNS: 0, RESIDENT: 1, CLUSTER_M: 1, CLUSTER_N: 2, SPLIT: 1}
    source: "ac8f9a4ced36f69e85fc059aae836b05"
    geometry: "gemm_wgmma grid=132x1x1 block=384x1x1 shared=231488 cluster=2x1x1"
    time_us: 101.397
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "cublaslt", config: {PICK: 0, ALGO: 66, TILE: 20, STAGES: 36, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 7, INNER: 0, CLUSTER: 2}}
    baseline_us: 103.816
    speedup: 1.02386
    bound: "compute"
    roof_share: 0.741068
    basis: "final"
    ties: []
  - case: "padded"
    op: "gemm"
    device: "NVIDIA H200/sm_90a/132"
    params: {m: 4096, "n": 4096, k: 4096, batch: 1, trans_a: "T", trans_b: "N", dtype: "f16", a_type: "f16", b_type: "f16", c_type: "f16", d_type: "f16", compute: "f32", alpha: 1, beta: 0, lda: 4160, ldb: 4160, ldc: 4096, ldd: 4160, stride_a: 17039360, stride_b: 17039360, stride_c: 16777216, stride_d: 17039360, bias: 0, bias_type: "f16", activation: "none", scale_a: "none", scale_b: "none"}
    kernel: "gemm_wgmma"
    config: {BM: 128, BN: 256, SWAP: 0, TURNS: 0, RESIDENT: 1, CLUSTER_M: 1, CLUSTER_N: 1, SPLIT: 1}
    source: "ac8f9a4ced36f69e85fc059aae836b05"
    geometry: "gemm_wgmma grid=132x1x1 block=384x1x1 shared=231488"
    time_us: 176.331
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "cublaslt", config: {PICK: 0, ALGO: 66, TILE: 24, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 7, INNER: 0, CLUSTER: 5}}
    baseline_us: 180.361
    speedup: 1.02286
    bound: "compute"
    roof_share: 0.870151
    basis: "final"
    ties: []
  - case: "odd"
    op: "gemm"
    device: "NVIDIA H200/sm_90a/132"
    params: {m: 2047, "n": 2049, k: 2051, batch: 1, trans_a: "T", trans_b: "N", dtype: "f16", a_type: "f16", b_type: "f16", c_type: "f16", d_type: "f16", compute: "f32", alpha: 1, beta: 0, lda: 2051, ldb: 2051, ldc: 2047, ldd: 2047, stride_a: 4198397, stride_b: 4202499, stride_c: 4194303, stride_d: 4194303, bias: 0, bias_type: "f16", activation: "none", scale_a: "none", scale_b: "none"}
    kernel: "cublaslt"
    config: {PICK: 6, ALGO: 24, TILE: 20, STAGES: 0, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 0, INNER: 0, CLUSTER: 0}
    source: "cublaslt=13.1.0"
    time_us: 176.354
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "gemm_mma", config: {BM: 128, BN: 64, WAVES_M: 2, WAVES_N: 2, MMA: 16, BK: 64, STAGES: 3, SPLIT: 1, BAND: 8}}
    baseline_us: 218.426
    speedup: 1.23857
    bound: "compute"
    roof_share: 0.108914
    basis: "final"
    ties: []
  - case: "batched"
    op: "gemm"
    device: "NVIDIA H200/sm_90a/132"
    params: {m: 512, "n": 512, k: 128, batch: 64, trans_a: "T", trans_b: "N", dtype: "f16", a_type: "f16", b_type: "f16", c_type: "f16", d_type: "f16", compute: "f32", alpha: 1, beta: 0, lda: 128, ldb: 128, ldc: 512, ldd: 512, stride_a: 65536, stride_b: 65536, stride_c: 262144, stride_d: 262144, bias: 0, bias_type: "f16", activation: "none", scale_a: "none", scale_b: "none"}
    kernel: "gemm_wgmma"
    config: {BM: 256, BN: 128, SWAP: 1, TURNS: 0, RESIDENT: 1, CLUSTER_M: 1, CLUSTER_N: 1, SPLIT: 1}
    source: "ac8f9a4ced36f69e85fc059aae836b05"
    geometry: "gemm_wgmma grid=132x1x1 block=384x1x1 shared=231488"
    time_us: 14.5798
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "cublaslt", config: {PICK: 0, ALGO: 66, TILE: 24, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 7, INNER: 0, CLUSTER: 5}}
    baseline_us: 18.3508
    speedup: 1.25865
    bound: "memory"
    roof_share: 0.733051
    basis: "final"
    ties: []
  - case: "shared-a"
    op: "gemm"
    device: "NVIDIA H200/sm_90a/132"
    params: {m: 1024, "n": 256, k: 1024, batch: 16, trans_a: "T", trans_b: "N", dtype: "f16", a_type: "f16", b_type: "f16", c_type: "f16", d_type: "f16", compute: "f32", alpha: 1, beta: 0, lda: 1024, ldb: 1024, ldc: 1024, ldd: 1024, stride_a: 0, stride_b: 262144, stride_c: 262144, stride_d: 262144, bias: 0, bias_type: "f16", activation: "none", scale_a: "none", scale_b: "none"}
    kernel: "cublaslt"
    config: {ALGO: 66, TILE: 20, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 0, INNER: 0, CLUSTER: 3}
    source: "cublaslt=13.1.0"
    time_us: 14.1078
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "cublaslt", config: {PICK: 0, ALGO: 66, TILE: 24, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 7, INNER: 0, CLUSTER: 5}}
    baseline_us: 14.4255
    speedup: 1.02252
    bound: "compute"
    roof_share: 0.67974
    basis: "final"
    ties:
      - {kernel: "cublaslt", config: {ALGO: 66, TILE: 20, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 2, INNER: 0, CLUSTER: 3}}
      - {kernel: "cublaslt", config: {ALGO: 66, TILE: 20, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 3, INNER: 0, CLUSTER: 3}}
      - {kernel: "cublaslt", config: {PICK: 1, ALGO: 66, TILE: 20, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 1, INNER: 0, CLUSTER: 3}}
unsolved: []

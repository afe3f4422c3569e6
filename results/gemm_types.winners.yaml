format_version: 1
winners:
  - case: "f64"
    op: "gemm"
    device: "NVIDIA H200/sm_90a/132"
    params: {m: 4096, "n": 4096, k: 4096, batch: 1, trans_a: "T", trans_b: "N", dtype: "f64", a_type: "f64", b_type: "f64", c_type: "f64", d_type: "f64", compute: "f64", alpha: 1, beta: 0, lda: 4096, ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 16777216, stride_c: 16777216, stride_d: 16777216, bias: 0, bias_type: "f64", activation: "none", scale_a: "none", scale_b: "none"}
    kernel: "cublaslt"
    config: {PICK: 4, ALGO: 35, TILE: 17, STAGES: 3, SPLIT: 1, REDUCTION: 0, SWIZZLE: 1, CUSTOM: 0, INNER: 3, CLUSTER: 0}
    source: "cublaslt=13.1.0"
    time_us: 2277.95
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "cublaslt", config: {PICK: 0, ALGO: 35, TILE: 18, STAGES: 3, SPLIT: 1, REDUCTION: 0, SWIZZLE: 1, CUSTOM: 0, INNER: 3, CLUSTER: 0}}
    baseline_us: 2292.19
    speedup: 1.00625
    bound: "compute"
    roof_share: 0.911569
    basis: "final"
    ties: []
  - case: "f32"
    op: "gemm"
    device: "NVIDIA H200/sm_90a/132"
    params: {m: 4096, "n": 4096, k: 4096, batch: 1, trans_a: "T", trans_b: "N", dtype: "f32", a_type: "f32", b_type: "f32", c_type: "f32", d_type: "f32", compute: "f32", alpha: 1, beta: 0, lda: 4096, ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 16777216, stride_c: 16777216, stride_d: 16777216, bias: 0, bias_type: "f32", activation: "none", scale_a: "none", scale_b: "none"}
    kernel: "cublaslt"
    config: {PICK: 0, ALGO: 55, TILE: 20, STAGES: 31, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 0, INNER: 0, CLUSTER: 0}
    source: "cublaslt=13.1.0"
    time_us: 2710.57
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "cublaslt", config: {PICK: 0, ALGO: 55, TILE: 20, STAGES: 31, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 0, INNER: 0, CLUSTER: 0}}
    baseline_us: 2710.57
    speedup: 1
    bound: "compute"
    roof_share: 0.780302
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
    time_us: 337.653
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "cublaslt", config: {PICK: 0, ALGO: 43, TILE: 24, STAGES: 34, SPLIT: 1, REDUCTION: 0, SWIZZLE: 1, CUSTOM: 0, INNER: 0, CLUSTER: 5}}
    baseline_us: 337.653
    speedup: 1
    bound: "compute"
    roof_share: 0.842384
    basis: "final"
    ties:
      - {kernel: "cublaslt", config: {ALGO: 43, TILE: 24, STAGES: 34, SPLIT: -1, REDUCTION: 0, SWIZZLE: 1, CUSTOM: 0, INNER: 0, CLUSTER: 5}}
      - {kernel: "cublaslt", config: {ALGO: 43, TILE: 24, STAGES: 34, SPLIT: -1, REDUCTION: 2, SWIZZLE: 0, CUSTOM: 0, INNER: 0, CLUSTER: 5}}
      - {kernel: "cublaslt", config: {ALGO: 43, TILE: 24, STAGES: 34, SPLIT: -1, REDUCTION: 2, SWIZZLE: 1, CUSTOM: 0, INNER: 0, CLUSTER: 3}}
      - {kernel: "cublaslt", config: {ALGO: 43, TILE: 24, STAGES: 34, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 0, INNER: 0, CLUSTER: 5}}
      - {kernel: "cublaslt", config: {PICK: 2, ALGO: 43, TILE: 24, STAGES: 34, SPLIT: -1, REDUCTION: 2, SWIZZLE: 1, CUSTOM: 0, INNER: 0, CLUSTER: 5}}
  - case: "f16"
    op: "gemm"
    device: "NVIDIA H200/sm_90a/132"
    params: {m: 4096, "n": 4096, k: 4096, batch: 1, trans_a: "T", trans_b: "N", dtype: "f16", a_type: "f16", b_type: "f16", c_type: "f16", d_type: "f16", compute: "f32", alpha: 1, beta: 0, lda: 4096, ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 16777216, stride_c: 16777216, stride_d: 16777216, bias: 0, bias_type: "f16", activation: "none", scale_a: "none", scale_b: "none"}
    kernel: "gemm_wgmma"
    config: {BM: 128, BN: 256, SWAP: 0, TURNS: 0, RESIDENT: 1, CLUSTER_M: 1, CLUSTER_N: 1, SPLIT: 1}
    source: "ac8f9a4ced36f69e85fc059aae836b05"
    geometry: "gemm_wgmma grid=132x1x1 block=384x1x1 shared=231488"
    time_us: 175.59
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "cublaslt", config: {PICK: 0, ALGO: 66, TILE: 24, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 7, INNER: 0, CLUSTER: 5}}
    baseline_us: 179.873
    speedup: 1.02439
    bound: "compute"
    roof_share: 0.86348
    basis: "final"
    ties: []
  - case: "bf16"
    op: "gemm"
    device: "NVIDIA H200/sm_90a/132"
    params: {m: 4096, "n": 4096, k: 4096, batch: 1, trans_a: "T", trans_b: "N", dtype: "bf16", a_type: "bf16", b_type: "bf16", c_type: "bf16", d_type: "bf16", compute: "f32", alpha: 1, beta: 0, lda: 4096, ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 16777216, stride_c: 16777216, stride_d: 16777216, bias: 0, bias_type: "bf16", activation: "none", scale_a: "none", scale_b: "none"}
    kernel: "gemm_wgmma"
    config: {BM: 128, BN: 256, SWAP: 0, TURNS: 0, RESIDENT: 1, CLUSTER_M: 1, CLUSTER_N: 1, SPLIT: 1}
    source: "ac8f9a4ced36f69e85fc059aae836b05"
    geometry: "gemm_wgmma grid=132x1x1 block=384x1x1 shared=231488"
    time_us: 168.458
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "cublaslt", config: {PICK: 0, ALGO: 66, TILE: 24, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 7, INNER: 0, CLUSTER: 5}}
    baseline_us: 172.955
    speedup: 1.02669
    bound: "compute"
    roof_share: 0.859052
    basis: "final"
    ties: []
  - case: "f8"
    op: "gemm"
    device: "NVIDIA H200/sm_90a/132"
    params: {m: 4096, "n": 4096, k: 4096, batch: 1, trans_a: "T", trans_b: "N", dtype: "f8", a_type: "f8", b_type: "f8", c_type: "bf16", d_type: "bf16", compute: "f32", alpha: 1, beta: 0, lda: 4096, ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 16777216, stride_c: 16777216, stride_d: 16777216, bias: 0, bias_type: "bf16", activation: "none", scale_a: "none", scale_b: "none"}
    kernel: "gemm_wgmma"
    config: {BM: 256, BN: 128, SWAP: 0, TURNS: 0, RESIDENT: 1, CLUSTER_M: 1, CLUSTER_N: 2, SPLIT: 1}
    source: "ac8f9a4ced36f69e85fc059aae836b05"
    geometry: "gemm_wgmma grid=132x1x1 block=384x1x1 shared=231488 cluster=2x1x1"
    time_us: 98.9052
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "cublaslt", config: {PICK: 0, ALGO: 66, TILE: 20, STAGES: 36, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 5, INNER: 0, CLUSTER: 3}}
    baseline_us: 100.866
    speedup: 1.01983
    bound: "compute"
    roof_share: 0.751975
    basis: "final"
    ties: []
  - case: "f8-bf8"
    op: "gemm"
    device: "NVIDIA H200/sm_90a/132"
    params: {m: 4096, "n": 4096, k: 4096, batch: 1, trans_a: "T", trans_b: "N", dtype: "f8", a_type: "f8", b_type: "bf8", c_type: "f16", d_type: "f16", compute: "f32", alpha: 1, beta: 0, lda: 4096, ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 16777216, stride_c: 16777216, stride_d: 16777216, bias: 0, bias_type: "f16", activation: "none", scale_a: "none", scale_b: "none"}
    kernel: "gemm_wgmma"
    config: {BM: 256, BN: 128, SWAP: 0, TURNS: 0, RESIDENT: 1, CLUSTER_M: 1, CLUSTER_N: 2, SPLIT: 1}
    source: "ac8f9a4ced36f69e85fc059aae836b05"
    geometry: "gemm_wgmma grid=132x1x1 block=384x1x1 shared=231488 cluster=2x1x1"
    time_us: 97.5533
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "cublaslt", config: {PICK: 0, ALGO: 66, TILE: 20, STAGES: 36, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 5, INNER: 0, CLUSTER: 3}}
    baseline_us: 99.4093
    speedup: 1.01903
    bound: "compute"
    roof_share: 0.762397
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
    time_us: 4667.51
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "gemm_plain", config: {TM: 4, TN: 4}}
    baseline_us: 6480.07
    speedup: 1.38833
    bound: "compute"
    roof_share: 0.0159345
    basis: "final"
    ties: []
  - case: "i8"
    op: "gemm"
    device: "NVIDIA H200/sm_90a/132"
    params: {m: 4096, "n": 4096, k: 4096, batch: 1, trans_a: "T", trans_b: "N", dtype: "i8", a_type: "i8", b_type: "i8", c_type: "i32", d_type: "i32", compute: "i32", alpha: 1, beta: 0, lda: 4096, ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 16777216, stride_c: 16777216, stride_d: 16777216, bias: 0, bias_type: "f32", activation: "none", scale_a: "none", scale_b: "none"}
    kernel: "cublaslt"
    config: {PICK: 0, ALGO: 39, TILE: 20, STAGES: 36, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 0, INNER: 0, CLUSTER: 3}
    source: "cublaslt=13.1.0"
    time_us: 92.1812
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "cublaslt", config: {PICK: 0, ALGO: 39, TILE: 20, STAGES: 36, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 0, INNER: 0, CLUSTER: 3}}
    baseline_us: 92.1812
    speedup: 1
    bound: "compute"
    roof_share: 0.777709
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
    time_us: 186.314
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "cublaslt", config: {PICK: 0, ALGO: 66, TILE: 24, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 7, INNER: 0, CLUSTER: 5}}
    baseline_us: 186.314
    speedup: 1
    bound: "compute"
    roof_share: 0.813779
    basis: "final"
    ties:
      - {kernel: "cublaslt", config: {ALGO: 66, TILE: 23, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 5, INNER: 0, CLUSTER: 3}}
      - {kernel: "cublaslt", config: {ALGO: 66, TILE: 24, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 6, INNER: 0, CLUSTER: 5}}
      - {kernel: "cublaslt", config: {PICK: 2, ALGO: 66, TILE: 201, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 2, INNER: 0, CLUSTER: 5}}
  - case: "f8-to-f8"
    op: "gemm"
    device: "NVIDIA H200/sm_90a/132"
    params: {m: 4096, "n": 4096, k: 4096, batch: 1, trans_a: "T", trans_b: "N", dtype: "f8", a_type: "f8", b_type: "f8", c_type: "bf16", d_type: "f8", compute: "f32", alpha: 1, beta: 0, lda: 4096, ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 16777216, stride_c: 16777216, stride_d: 16777216, bias: 0, bias_type: "bf16", activation: "none", scale_a: "none", scale_b: "none"}
    kernel: "cublaslt"
    config: {ALGO: 66, TILE: 20, STAGES: 36, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 4, INNER: 0, CLUSTER: 3}
    source: "cublaslt=13.1.0"
    time_us: 97.7576
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "cublaslt", config: {PICK: 0, ALGO: 66, TILE: 20, STAGES: 36, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 5, INNER: 0, CLUSTER: 3}}
    baseline_us: 98.9884
    speedup: 1.01259
    bound: "compute"
    roof_share: 0.760804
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
    time_us: 85.1336
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "cublaslt", config: {PICK: 0, ALGO: 66, TILE: 24, STAGES: 36, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 7, INNER: 0, CLUSTER: 5}}
    baseline_us: 86.2227
    speedup: 1.01279
    bound: "compute"
    roof_share: 0.842091
    basis: "final"
    ties:
      - {kernel: "cublaslt", config: {PICK: 1, ALGO: 66, TILE: 23, STAGES: 36, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 4, INNER: 0, CLUSTER: 3}}
  - case: "f16-nn"
    op: "gemm"
    device: "NVIDIA H200/sm_90a/132"
    params: {m: 4096, "n": 4096, k: 4096, batch: 1, trans_a: "N", trans_b: "N", dtype: "f16", a_type: "f16", b_type: "f16", c_type: "f16", d_type: "f16", compute: "f32", alpha: 1, beta: 0, lda: 4096, ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 16777216, stride_c: 16777216, stride_d: 16777216, bias: 0, bias_type: "f16", activation: "none", scale_a: "none", scale_b: "none"}
    kernel: "gemm_wgmma"
    config: {BM: 128, BN: 256, SWAP: 0, TURNS: 0, RESIDENT: 1, CLUSTER_M: 1, CLUSTER_N: 1, SPLIT: 1}
    source: "ac8f9a4ced36f69e85fc059aae836b05"
    geometry: "gemm_wgmma grid=132x1x1 block=384x1x1 shared=231488"
    time_us: 175.951
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "cublaslt", config: {PICK: 0, ALGO: 66, TILE: 24, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 7, INNER: 0, CLUSTER: 5}}
    baseline_us: 179.166
    speedup: 1.01828
    bound: "compute"
    roof_share: 0.861713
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
    time_us: 176.135
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "cublaslt", config: {PICK: 0, ALGO: 66, TILE: 24, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 7, INNER: 0, CLUSTER: 5}}
    baseline_us: 179.364
    speedup: 1.01834
    bound: "compute"
    roof_share: 0.860813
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
    time_us: 176.714
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "cublaslt", config: {PICK: 0, ALGO: 66, TILE: 24, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 7, INNER: 0, CLUSTER: 5}}
    baseline_us: 180.202
    speedup: 1.01974
    bound: "compute"
    roof_share: 0.857988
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
    time_us: 179.306
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "cublaslt", config: {PICK: 0, ALGO: 66, TILE: 24, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 7, INNER: 0, CLUSTER: 5}}
    baseline_us: 179.306
    speedup: 1
    bound: "compute"
    roof_share: 0.80708
    basis: "final"
    ties:
      - {kernel: "cublaslt", config: {ALGO: 66, TILE: 24, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 5, INNER: 0, CLUSTER: 5}}
      - {kernel: "cublaslt", config: {PICK: 1, ALGO: 66, TILE: 23, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 4, INNER: 0, CLUSTER: 3}}
  - case: "bias-relu"
    op: "gemm"
    device: "NVIDIA H200/sm_90a/132"
    params: {m: 4096, "n": 4096, k: 4096, batch: 1, trans_a: "T", trans_b: "N", dtype: "bf16", a_type: "bf16", b_type: "bf16", c_type: "bf16", d_type: "bf16", compute: "f32", alpha: 1, beta: 0, lda: 4096, ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 16777216, stride_c: 16777216, stride_d: 16777216, bias: 1, bias_type: "bf16", activation: "relu", scale_a: "none", scale_b: "none"}
    kernel: "gemm_wgmma"
    config: {BM: 128, BN: 256, SWAP: 0, TURNS: 0, RESIDENT: 1, CLUSTER_M: 1, CLUSTER_N: 1, SPLIT: 1}
    source: "ac8f9a4ced36f69e85fc059aae836b05"
    geometry: "gemm_wgmma grid=132x1x1 block=384x1x1 shared=231488"
    time_us: 171.746
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "cublaslt", config: {PICK: 0, ALGO: 66, TILE: 24, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 7, INNER: 0, CLUSTER: 5}}
    baseline_us: 174.205
    speedup: 1.01432
    bound: "compute"
    roof_share: 0.842606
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
    time_us: 177.674
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "cublaslt", config: {PICK: 0, ALGO: 66, TILE: 24, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 7, INNER: 0, CLUSTER: 5}}
    baseline_us: 177.674
    speedup: 1
    bound: "compute"
    roof_share: 0.814493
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
    time_us: 175.89
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "gemm_wgmma", config: {BM: 256, BN: 176, SWAP: 0, TURNS: 0, RESIDENT: 1, CLUSTER_M: 1, CLUSTER_N: 1, SPLIT: 1}}
    baseline_us: 181.252
    speedup: 1.03048
    bound: "compute"
    roof_share: 0.822754
    basis: "final"
    ties:
      - {kernel: "gemm_wgmma", config: {BM: 128, BN: 256, SWAP: 0, TURNS: 0, RESIDENT: 1, CLUSTER_M: 2, CLUSTER_N: 1, SPLIT: 1}}
      - {kernel: "gemm_wgmma", config: {BM: 256, BN: 128, SWAP: 1, TURNS: 0, RESIDENT: 1, CLUSTER_M: 1, CLUSTER_N: 2, SPLIT: 1}}
  - case: "f8-scalar-scales"
    op: "gemm"
    device: "NVIDIA H200/sm_90a/132"
    params: {m: 4096, "n": 4096, k: 4096, batch: 1, trans_a: "T", trans_b: "N", dtype: "f8", a_type: "f8", b_type: "f8", c_type: "bf16", d_type: "bf16", compute: "f32", alpha: 1, beta: 0, lda: 4096, ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 16777216, stride_c: 16777216, stride_d: 16777216, bias: 0, bias_type: "bf16", activation: "none", scale_a: "scalar", scale_b: "scalar"}
    kernel: "gemm_wgmma"
    config: {BM: 256, BN: 128, SWAP: 0, TURNS: 0, RESIDENT: 1, CLUSTER_M: 1, CLUSTER_N: 2, SPLIT: 1}
    source: "ac8f9a4ced36f69e85fc059aae836b05"
    geometry: "gemm_wgmma grid=132x1x1 block=384x1x1 shared=231488 cluster=2x1x1"
    time_us: 99.3633
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "cublaslt", config: {PICK: 0, ALGO: 66, TILE: 20, STAGES: 36, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 5, INNER: 0, CLUSTER: 3}}
    baseline_us: 101.207
    speedup: 1.01855
    bound: "compute"
    roof_share: 0.748509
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
    time_us: 101.247
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "cublaslt", config: {PICK: 0, ALGO: 66, TILE: 20, STAGES: 36, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 7, INNER: 0, CLUSTER: 2}}
    baseline_us: 103.577
    speedup: 1.02301
    bound: "compute"
    roof_share: 0.734581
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
    time_us: 175.91
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "cublaslt", config: {PICK: 0, ALGO: 66, TILE: 24, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 7, INNER: 0, CLUSTER: 5}}
    baseline_us: 179.748
    speedup: 1.02181
    bound: "compute"
    roof_share: 0.861909
    basis: "final"
    ties: []
  - case: "odd"
    op: "gemm"
    device: "NVIDIA H200/sm_90a/132"
    params: {m: 2047, "n": 2049, k: 2051, batch: 1, trans_a: "T", trans_b: "N", dtype: "f16", a_type: "f16", b_type: "f16", c_type: "f16", d_type: "f16", compute: "f32", alpha: 1, beta: 0, lda: 2051, ldb: 2051, ldc: 2047, ldd: 2047, stride_a: 4198397, stride_b: 4202499, stride_c: 4194303, stride_d: 4194303, bias: 0, bias_type: "f16", activation: "none", scale_a: "none", scale_b: "none"}
    kernel: "cublaslt"
    config: {PICK: 6, ALGO: 24, TILE: 20, STAGES: 0, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 0, INNER: 0, CLUSTER: 0}
    source: "cublaslt=13.1.0"
    time_us: 176.328
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "gemm_mma", config: {BM: 128, BN: 64, WAVES_M: 2, WAVES_N: 2, MMA: 16, BK: 64, STAGES: 3, SPLIT: 1, BAND: 8}}
    baseline_us: 218.076
    speedup: 1.23676
    bound: "compute"
    roof_share: 0.107641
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
    time_us: 14.5912
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "cublaslt", config: {PICK: 0, ALGO: 66, TILE: 24, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 7, INNER: 0, CLUSTER: 5}}
    baseline_us: 18.4254
    speedup: 1.26278
    bound: "memory"
    roof_share: 0.731451
    basis: "final"
    ties: []
  - case: "shared-a"
    op: "gemm"
    device: "NVIDIA H200/sm_90a/132"
    params: {m: 1024, "n": 256, k: 1024, batch: 16, trans_a: "T", trans_b: "N", dtype: "f16", a_type: "f16", b_type: "f16", c_type: "f16", d_type: "f16", compute: "f32", alpha: 1, beta: 0, lda: 1024, ldb: 1024, ldc: 1024, ldd: 1024, stride_a: 0, stride_b: 262144, stride_c: 262144, stride_d: 262144, bias: 0, bias_type: "f16", activation: "none", scale_a: "none", scale_b: "none"}
    kernel: "cublaslt"
    config: {ALGO: 66, TILE: 20, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 0, INNER: 0, CLUSTER: 3}
    source: "cublaslt=13.1.0"
    time_us: 14.0971
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "cublaslt", config: {PICK: 0, ALGO: 66, TILE: 24, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 7, INNER: 0, CLUSTER: 5}}
    baseline_us: 14.3085
    speedup: 1.015
    bound: "compute"
    roof_share: 0.67221
    basis: "final"
    ties:
      - {kernel: "cublaslt", config: {ALGO: 66, TILE: 20, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 2, INNER: 0, CLUSTER: 3}}
      - {kernel: "cublaslt", config: {ALGO: 66, TILE: 20, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 3, INNER: 0, CLUSTER: 3}}
      - {kernel: "cublaslt", config: {ALGO: 66, TILE: 24, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 4, INNER: 0, CLUSTER: 5}}
      - {kernel: "cublaslt", config: {ALGO: 66, TILE: 24, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 6, INNER: 0, CLUSTER: 5}}
      - {kernel: "cublaslt", config: {PICK: 1, ALGO: 66, TILE: 20, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 1, INNER: 0, CLUSTER: 3}}
unsolved: []

format_version: 1
winners:
- case: f64
  op: gemm
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {m: 4096, "n": 4096, k: 4096, batch: 1, trans_a: T, trans_b: "N", dtype: f64, a_type: f64, b_type: f64, c_type: f64, d_type: f64, compute: f64, alpha: 1.0, beta: 0.0, lda: 4096, ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 16777216, stride_c: 16777216, stride_d: 16777216, bias: 0, bias_type: f64, activation: none, scale_a: none, scale_b: none}
  kernel: cublaslt
  config: {PICK: 4, ALGO: 35, TILE: 17, STAGES: 3, SPLIT: 1, REDUCTION: 0, SWIZZLE: 1, CUSTOM: 0, INNER: 3, CLUSTER: 0}
  source: "cublaslt=13.1.0"
  time_us: 2288.75
  cache: cold
  timer: graph
  baseline: {kernel: cublaslt, config: {PICK: 0, ALGO: 35, TILE: 18, STAGES: 3, SPLIT: 1, REDUCTION: 0, SWIZZLE: 1, CUSTOM: 0, INNER: 3, CLUSTER: 0}}
  baseline_us: 2310.51
  speedup: 1.00951
  bound: compute
  roof_share: 0.911199
  basis: final
  ties: []
- case: f32
  op: gemm
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {m: 4096, "n": 4096, k: 4096, batch: 1, trans_a: T, trans_b: "N", dtype: f32, a_type: f32, b_type: f32, c_type: f32, d_type: f32, compute: f32, alpha: 1.0, beta: 0.0, lda: 4096, ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 16777216, stride_c: 16777216, stride_d: 16777216, bias: 0, bias_type: f32, activation: none, scale_a: none, scale_b: none}
  kernel: cublaslt
  config: {PICK: 0, ALGO: 55, TILE: 20, STAGES: 31, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 0, INNER: 0, CLUSTER: 0}
  source: "cublaslt=13.1.0"
  time_us: 2711.39
  cache: cold
  timer: graph
  baseline: {kernel: cublaslt, config: {PICK: 0, ALGO: 55, TILE: 20, STAGES: 31, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 0, INNER: 0, CLUSTER: 0}}
  baseline_us: 2711.39
  speedup: 1.0
  bound: compute
  roof_share: 0.782677
  basis: final
  ties:
  - {kernel: cublaslt, config: {ALGO: 55, TILE: 19, STAGES: 31, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 0, INNER: 0, CLUSTER: 0}}
  - {kernel: cublaslt, config: {ALGO: 55, TILE: 20, STAGES: 31, SPLIT: 1, REDUCTION: 0, SWIZZLE: 1, CUSTOM: 0, INNER: 0, CLUSTER: 0}}
  - {kernel: cublaslt, config: {ALGO: 55, TILE: 21, STAGES: 31, SPLIT: 1, REDUCTION: 0, SWIZZLE: 1, CUSTOM: 0, INNER: 0, CLUSTER: 0}}
  - {kernel: cublaslt, config: {PICK: 1, ALGO: 55, TILE: 21, STAGES: 31, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 0, INNER: 0, CLUSTER: 0}}
- case: tf32
  op: gemm
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {m: 4096, "n": 4096, k: 4096, batch: 1, trans_a: T, trans_b: "N", dtype: f32, a_type: f32, b_type: f32, c_type: f32, d_type: f32, compute: tf32, alpha: 1.0, beta: 0.0, lda: 4096, ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 16777216, stride_c: 16777216, stride_d: 16777216, bias: 0, bias_type: f32, activation: none, scale_a: none, scale_b: none}
  kernel: cublaslt
  config: {PICK: 0, ALGO: 43, TILE: 24, STAGES: 34, SPLIT: 1, REDUCTION: 0, SWIZZLE: 1, CUSTOM: 0, INNER: 0, CLUSTER: 5}
  source: "cublaslt=13.1.0"
  time_us: 339.821
  cache: cold
  timer: graph
  baseline: {kernel: cublaslt, config: {PICK: 0, ALGO: 43, TILE: 24, STAGES: 34, SPLIT: 1, REDUCTION: 0, SWIZZLE: 1, CUSTOM: 0, INNER: 0, CLUSTER: 5}}
  baseline_us: 339.821
  speedup: 1.0
  bound: compute
  roof_share: 0.838562
  basis: final
  ties:
  - {kernel: cublaslt, config: {ALGO: 43, TILE: 24, STAGES: 34, SPLIT: -1, REDUCTION: 0, SWIZZLE: 1, CUSTOM: 0, INNER: 0, CLUSTER: 5}}
  - {kernel: cublaslt, config: {ALGO: 43, TILE: 24, STAGES: 34, SPLIT: -1, REDUCTION: 2, SWIZZLE: 1, CUSTOM: 0, INNER: 0, CLUSTER: 3}}
  - {kernel: cublaslt, config: {ALGO: 43, TILE: 24, STAGES: 34, SPLIT: 1, REDUCTION: 0, SWIZZLE: 1, CUSTOM: 0, INNER: 0, CLUSTER: 3}}
  - {kernel: cublaslt, config: {PICK: 2, ALGO: 43, TILE: 24, STAGES: 34, SPLIT: -1, REDUCTION: 2, SWIZZLE: 1, CUSTOM: 0, INNER: 0, CLUSTER: 5}}
- case: f16
  op: gemm
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {m: 4096, "n": 4096, k: 4096, batch: 1, trans_a: T, trans_b: "N", dtype: f16, a_type: f16, b_type: f16, c_type: f16, d_type: f16, compute: f32, alpha: 1.0, beta: 0.0, lda: 4096, ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 16777216, stride_c: 16777216, stride_d: 16777216, bias: 0, bias_type: f16, activation: none, scale_a: none, scale_b: none}
  kernel: gemm_wgmma
  config: {BM: 128, BN: 256, SWAP: 0, TURNS: 0, RESIDENT: 1, CLUSTER_M: 1, CLUSTER_N: 1, SPLIT: 1}
  source: e6e4527aecda8efba0fe4e27ca1baed6
  geometry: "gemm_wgmma grid=132x1x1 block=384x1x1 shared=231488"
  time_us: 175.599
  cache: cold
  timer: graph
  baseline: {kernel: cublaslt, config: {PICK: 0, ALGO: 66, TILE: 23, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 4, INNER: 0, CLUSTER: 3}}
  baseline_us: 180.902
  speedup: 1.0302
  bound: compute
  roof_share: 0.867417
  basis: final
  ties: []
- case: bf16
  op: gemm
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {m: 4096, "n": 4096, k: 4096, batch: 1, trans_a: T, trans_b: "N", dtype: bf16, a_type: bf16, b_type: bf16, c_type: bf16, d_type: bf16, compute: f32, alpha: 1.0, beta: 0.0, lda: 4096, ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 16777216, stride_c: 16777216, stride_d: 16777216, bias: 0, bias_type: bf16, activation: none, scale_a: none, scale_b: none}
  kernel: gemm_wgmma
  config: {BM: 128, BN: 256, SWAP: 0, TURNS: 0, RESIDENT: 1, CLUSTER_M: 1, CLUSTER_N: 1, SPLIT: 1}
  source: e6e4527aecda8efba0fe4e27ca1baed6
  geometry: "gemm_wgmma grid=132x1x1 block=384x1x1 shared=231488"
  time_us: 169.279
  cache: cold
  timer: graph
  baseline: {kernel: cublaslt, config: {PICK: 0, ALGO: 66, TILE: 24, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 7, INNER: 0, CLUSTER: 5}}
  baseline_us: 173.471
  speedup: 1.02477
  bound: compute
  roof_share: 0.857916
  basis: final
  ties: []
- case: f8
  op: gemm
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {m: 4096, "n": 4096, k: 4096, batch: 1, trans_a: T, trans_b: "N", dtype: f8, a_type: f8, b_type: f8, c_type: bf16, d_type: bf16, compute: f32, alpha: 1.0, beta: 0.0, lda: 4096, ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 16777216, stride_c: 16777216, stride_d: 16777216, bias: 0, bias_type: bf16, activation: none, scale_a: none, scale_b: none}
  kernel: gemm_wgmma
  config: {BM: 128, BN: 208, SWAP: 0, TURNS: 0, RESIDENT: 1, CLUSTER_M: 1, CLUSTER_N: 1, SPLIT: 1}
  source: e6e4527aecda8efba0fe4e27ca1baed6
  geometry: "gemm_wgmma grid=132x1x1 block=384x1x1 shared=231504"
  time_us: 99.8853
  cache: cold
  timer: graph
  baseline: {kernel: cublaslt, config: {PICK: 0, ALGO: 66, TILE: 20, STAGES: 36, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 7, INNER: 0, CLUSTER: 5}}
  baseline_us: 100.544
  speedup: 1.00659
  bound: compute
  roof_share: 0.747782
  basis: final
  ties:
  - {kernel: gemm_wgmma, config: {BM: 256, BN: 128, SWAP: 0, TURNS: 0, RESIDENT: 1, CLUSTER_M: 1, CLUSTER_N: 2, SPLIT: 1}}
- case: f8-bf8
  op: gemm
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {m: 4096, "n": 4096, k: 4096, batch: 1, trans_a: T, trans_b: "N", dtype: f8, a_type: f8, b_type: bf8, c_type: f16, d_type: f16, compute: f32, alpha: 1.0, beta: 0.0, lda: 4096, ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 16777216, stride_c: 16777216, stride_d: 16777216, bias: 0, bias_type: f16, activation: none, scale_a: none, scale_b: none}
  kernel: gemm_wgmma
  config: {BM: 128, BN: 208, SWAP: 0, TURNS: 0, RESIDENT: 1, CLUSTER_M: 1, CLUSTER_N: 1, SPLIT: 1}
  source: e6e4527aecda8efba0fe4e27ca1baed6
  geometry: "gemm_wgmma grid=132x1x1 block=384x1x1 shared=231504"
  time_us: 98.4773
  cache: cold
  timer: graph
  baseline: {kernel: cublaslt, config: {PICK: 0, ALGO: 66, TILE: 20, STAGES: 36, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 7, INNER: 0, CLUSTER: 5}}
  baseline_us: 100.095
  speedup: 1.01643
  bound: compute
  roof_share: 0.758473
  basis: final
  ties:
  - {kernel: gemm_wgmma, config: {BM: 256, BN: 128, SWAP: 0, TURNS: 0, RESIDENT: 1, CLUSTER_M: 1, CLUSTER_N: 2, SPLIT: 1}}
- case: f8_fnuz
  op: gemm
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {m: 4096, "n": 4096, k: 4096, batch: 1, trans_a: T, trans_b: "N", dtype: f8_fnuz, a_type: f8_fnuz, b_type: f8_fnuz, c_type: bf16, d_type: bf16, compute: f32, alpha: 1.0, beta: 0.0, lda: 4096, ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 16777216, stride_c: 16777216, stride_d: 16777216, bias: 0, bias_type: bf16, activation: none, scale_a: none, scale_b: none}
  kernel: gemm_plain
  config: {TM: 8, TN: 8}
  source: "581d85846e3a58dabac7ead5e68a0a0c"
  geometry: "gemm_plain grid=1024x1x1 block=256x1x1 shared=0"
  time_us: 4681.56
  cache: cold
  timer: graph
  baseline: {kernel: gemm_plain, config: {TM: 4, TN: 4}}
  baseline_us: 6485.18
  speedup: 1.38526
  bound: compute
  roof_share: 0.0159546
  basis: final
  ties: []
- case: i8
  op: gemm
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {m: 4096, "n": 4096, k: 4096, batch: 1, trans_a: T, trans_b: "N", dtype: i8, a_type: i8, b_type: i8, c_type: i32, d_type: i32, compute: i32, alpha: 1.0, beta: 0.0, lda: 4096, ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 16777216, stride_c: 16777216, stride_d: 16777216, bias: 0, bias_type: f32, activation: none, scale_a: none, scale_b: none}
  kernel: cublaslt
  config: {PICK: 0, ALGO: 39, TILE: 20, STAGES: 36, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 0, INNER: 0, CLUSTER: 3}
  source: "cublaslt=13.1.0"
  time_us: 97.8472
  cache: cold
  timer: graph
  baseline: {kernel: cublaslt, config: {PICK: 0, ALGO: 39, TILE: 20, STAGES: 36, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 0, INNER: 0, CLUSTER: 3}}
  baseline_us: 97.8472
  speedup: 1.0
  bound: compute
  roof_share: 0.720465
  basis: final
  ties:
  - {kernel: cublaslt, config: {ALGO: 39, TILE: 20, STAGES: 36, SPLIT: -1, REDUCTION: 2, SWIZZLE: 0, CUSTOM: 0, INNER: 0, CLUSTER: 3}}
- case: f16-to-f32
  op: gemm
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {m: 4096, "n": 4096, k: 4096, batch: 1, trans_a: T, trans_b: "N", dtype: f16, a_type: f16, b_type: f16, c_type: f32, d_type: f32, compute: f32, alpha: 1.0, beta: 0.0, lda: 4096, ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 16777216, stride_c: 16777216, stride_d: 16777216, bias: 0, bias_type: f32, activation: none, scale_a: none, scale_b: none}
  kernel: cublaslt
  config: {PICK: 0, ALGO: 66, TILE: 23, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 4, INNER: 0, CLUSTER: 3}
  source: "cublaslt=13.1.0"
  time_us: 188.254
  cache: cold
  timer: graph
  baseline: {kernel: cublaslt, config: {PICK: 0, ALGO: 66, TILE: 23, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 4, INNER: 0, CLUSTER: 3}}
  baseline_us: 188.254
  speedup: 1.0
  bound: compute
  roof_share: 0.809102
  basis: final
  ties:
  - {kernel: cublaslt, config: {ALGO: 66, TILE: 23, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 5, INNER: 0, CLUSTER: 3}}
  - {kernel: cublaslt, config: {ALGO: 66, TILE: 24, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 6, INNER: 0, CLUSTER: 5}}
  - {kernel: cublaslt, config: {ALGO: 66, TILE: 427, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 5, INNER: 0, CLUSTER: 3}}
  - {kernel: cublaslt, config: {PICK: 3, ALGO: 66, TILE: 201, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 2, INNER: 0, CLUSTER: 5}}
  - {kernel: cublaslt, config: {PICK: 4, ALGO: 66, TILE: 20, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 3, INNER: 0, CLUSTER: 5}}
- case: f8-to-f8
  op: gemm
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {m: 4096, "n": 4096, k: 4096, batch: 1, trans_a: T, trans_b: "N", dtype: f8, a_type: f8, b_type: f8, c_type: bf16, d_type: f8, compute: f32, alpha: 1.0, beta: 0.0, lda: 4096, ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 16777216, stride_c: 16777216, stride_d: 16777216, bias: 0, bias_type: bf16, activation: none, scale_a: none, scale_b: none}
  kernel: cublaslt
  config: {ALGO: 66, TILE: 20, STAGES: 36, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 6, INNER: 0, CLUSTER: 5}
  source: "cublaslt=13.1.0"
  time_us: 97.9496
  cache: cold
  timer: graph
  baseline: {kernel: cublaslt, config: {PICK: 0, ALGO: 66, TILE: 20, STAGES: 36, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 7, INNER: 0, CLUSTER: 5}}
  baseline_us: 99.4829
  speedup: 1.01565
  bound: compute
  roof_share: 0.76256
  basis: final
  ties: []
- case: i8-to-i8
  op: gemm
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {m: 4096, "n": 4096, k: 4096, batch: 1, trans_a: T, trans_b: "N", dtype: i8, a_type: i8, b_type: i8, c_type: i8, d_type: i8, compute: i32, alpha: 0.001, beta: 0.0, lda: 4096, ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 16777216, stride_c: 16777216, stride_d: 16777216, bias: 0, bias_type: f32, activation: none, scale_a: none, scale_b: none}
  kernel: cublaslt
  config: {ALGO: 66, TILE: 24, STAGES: 36, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 6, INNER: 0, CLUSTER: 5}
  source: "cublaslt=13.1.0"
  time_us: 85.4856
  cache: cold
  timer: graph
  baseline: {kernel: cublaslt, config: {PICK: 0, ALGO: 66, TILE: 24, STAGES: 36, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 7, INNER: 0, CLUSTER: 5}}
  baseline_us: 86.6633
  speedup: 1.01378
  bound: compute
  roof_share: 0.824648
  basis: final
  ties: []
- case: f16-nn
  op: gemm
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {m: 4096, "n": 4096, k: 4096, batch: 1, trans_a: "N", trans_b: "N", dtype: f16, a_type: f16, b_type: f16, c_type: f16, d_type: f16, compute: f32, alpha: 1.0, beta: 0.0, lda: 4096, ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 16777216, stride_c: 16777216, stride_d: 16777216, bias: 0, bias_type: f16, activation: none, scale_a: none, scale_b: none}
  kernel: gemm_wgmma
  config: {BM: 128, BN: 256, SWAP: 0, TURNS: 0, RESIDENT: 1, CLUSTER_M: 1, CLUSTER_N: 1, SPLIT: 1}
  source: e6e4527aecda8efba0fe4e27ca1baed6
  geometry: "gemm_wgmma grid=132x1x1 block=384x1x1 shared=231488"
  time_us: 175.583
  cache: cold
  timer: graph
  baseline: {kernel: cublaslt, config: {PICK: 0, ALGO: 66, TILE: 24, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 7, INNER: 0, CLUSTER: 5}}
  baseline_us: 180.068
  speedup: 1.02555
  bound: compute
  roof_share: 0.867496
  basis: final
  ties: []
- case: f16-nt
  op: gemm
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {m: 4096, "n": 4096, k: 4096, batch: 1, trans_a: "N", trans_b: T, dtype: f16, a_type: f16, b_type: f16, c_type: f16, d_type: f16, compute: f32, alpha: 1.0, beta: 0.0, lda: 4096, ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 16777216, stride_c: 16777216, stride_d: 16777216, bias: 0, bias_type: f16, activation: none, scale_a: none, scale_b: none}
  kernel: gemm_wgmma
  config: {BM: 128, BN: 256, SWAP: 0, TURNS: 0, RESIDENT: 1, CLUSTER_M: 1, CLUSTER_N: 1, SPLIT: 1}
  source: e6e4527aecda8efba0fe4e27ca1baed6
  geometry: "gemm_wgmma grid=132x1x1 block=384x1x1 shared=231488"
  time_us: 175.635
  cache: cold
  timer: graph
  baseline: {kernel: cublaslt, config: {PICK: 0, ALGO: 66, TILE: 23, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 4, INNER: 0, CLUSTER: 3}}
  baseline_us: 180.854
  speedup: 1.02972
  bound: compute
  roof_share: 0.867239
  basis: final
  ties: []
- case: f16-tt
  op: gemm
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {m: 4096, "n": 4096, k: 4096, batch: 1, trans_a: T, trans_b: T, dtype: f16, a_type: f16, b_type: f16, c_type: f16, d_type: f16, compute: f32, alpha: 1.0, beta: 0.0, lda: 4096, ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 16777216, stride_c: 16777216, stride_d: 16777216, bias: 0, bias_type: f16, activation: none, scale_a: none, scale_b: none}
  kernel: gemm_wgmma
  config: {BM: 128, BN: 256, SWAP: 0, TURNS: 0, RESIDENT: 1, CLUSTER_M: 1, CLUSTER_N: 1, SPLIT: 1}
  source: e6e4527aecda8efba0fe4e27ca1baed6
  geometry: "gemm_wgmma grid=132x1x1 block=384x1x1 shared=231488"
  time_us: 175.778
  cache: cold
  timer: graph
  baseline: {kernel: cublaslt, config: {PICK: 0, ALGO: 66, TILE: 23, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 4, INNER: 0, CLUSTER: 3}}
  baseline_us: 180.833
  speedup: 1.02876
  bound: compute
  roof_share: 0.866529
  basis: final
  ties:
  - {kernel: gemm_wgmma, config: {BM: 128, BN: 256, SWAP: 0, TURNS: 0, RESIDENT: 1, CLUSTER_M: 2, CLUSTER_N: 1, SPLIT: 1}}
- case: alpha-beta
  op: gemm
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {m: 4096, "n": 4096, k: 4096, batch: 1, trans_a: T, trans_b: "N", dtype: bf16, a_type: bf16, b_type: bf16, c_type: bf16, d_type: bf16, compute: f32, alpha: -0.5, beta: 1.0, lda: 4096, ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 16777216, stride_c: 16777216, stride_d: 16777216, bias: 0, bias_type: bf16, activation: none, scale_a: none, scale_b: none}
  kernel: cublaslt
  config: {PICK: 0, ALGO: 66, TILE: 24, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 7, INNER: 0, CLUSTER: 5}
  source: "cublaslt=13.1.0"
  time_us: 182.387
  cache: cold
  timer: graph
  baseline: {kernel: cublaslt, config: {PICK: 0, ALGO: 66, TILE: 24, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 7, INNER: 0, CLUSTER: 5}}
  baseline_us: 182.387
  speedup: 1.0
  bound: compute
  roof_share: 0.796258
  basis: final
  ties:
  - {kernel: cublaslt, config: {ALGO: 66, TILE: 23, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 6, INNER: 0, CLUSTER: 3}}
  - {kernel: cublaslt, config: {ALGO: 66, TILE: 24, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 5, INNER: 0, CLUSTER: 5}}
  - {kernel: cublaslt, config: {PICK: 1, ALGO: 66, TILE: 23, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 4, INNER: 0, CLUSTER: 3}}
- case: bias-relu
  op: gemm
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {m: 4096, "n": 4096, k: 4096, batch: 1, trans_a: T, trans_b: "N", dtype: bf16, a_type: bf16, b_type: bf16, c_type: bf16, d_type: bf16, compute: f32, alpha: 1.0, beta: 0.0, lda: 4096, ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 16777216, stride_c: 16777216, stride_d: 16777216, bias: 1, bias_type: bf16, activation: relu, scale_a: none, scale_b: none}
  kernel: gemm_wgmma
  config: {BM: 128, BN: 256, SWAP: 0, TURNS: 0, RESIDENT: 1, CLUSTER_M: 1, CLUSTER_N: 1, SPLIT: 1}
  source: e6e4527aecda8efba0fe4e27ca1baed6
  geometry: "gemm_wgmma grid=132x1x1 block=384x1x1 shared=231488"
  time_us: 172.327
  cache: cold
  timer: graph
  baseline: {kernel: cublaslt, config: {PICK: 0, ALGO: 66, TILE: 24, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 7, INNER: 0, CLUSTER: 5}}
  baseline_us: 175.023
  speedup: 1.01565
  bound: compute
  roof_share: 0.842741
  basis: final
  ties:
  - {kernel: gemm_wgmma, config: {BM: 128, BN: 256, SWAP: 0, TURNS: 0, RESIDENT: 1, CLUSTER_M: 2, CLUSTER_N: 1, SPLIT: 1}}
- case: bias-gelu
  op: gemm
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {m: 4096, "n": 4096, k: 4096, batch: 1, trans_a: T, trans_b: "N", dtype: bf16, a_type: bf16, b_type: bf16, c_type: bf16, d_type: bf16, compute: f32, alpha: 1.0, beta: 0.0, lda: 4096, ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 16777216, stride_c: 16777216, stride_d: 16777216, bias: 1, bias_type: bf16, activation: gelu, scale_a: none, scale_b: none}
  kernel: cublaslt
  config: {PICK: 0, ALGO: 66, TILE: 24, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 7, INNER: 0, CLUSTER: 5}
  source: "cublaslt=13.1.0"
  time_us: 179.09
  cache: cold
  timer: graph
  baseline: {kernel: cublaslt, config: {PICK: 0, ALGO: 66, TILE: 24, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 7, INNER: 0, CLUSTER: 5}}
  baseline_us: 179.09
  speedup: 1.0
  bound: compute
  roof_share: 0.810912
  basis: final
  ties:
  - {kernel: cublaslt, config: {ALGO: 66, TILE: 23, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 5, INNER: 0, CLUSTER: 3}}
- case: swish
  op: gemm
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {m: 4096, "n": 4096, k: 4096, batch: 1, trans_a: T, trans_b: "N", dtype: bf16, a_type: bf16, b_type: bf16, c_type: bf16, d_type: bf16, compute: f32, alpha: 1.0, beta: 0.0, lda: 4096, ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 16777216, stride_c: 16777216, stride_d: 16777216, bias: 0, bias_type: bf16, activation: swish, scale_a: none, scale_b: none}
  kernel: gemm_wgmma
  config: {BM: 128, BN: 256, SWAP: 0, TURNS: 0, RESIDENT: 1, CLUSTER_M: 1, CLUSTER_N: 1, SPLIT: 1}
  source: e6e4527aecda8efba0fe4e27ca1baed6
  geometry: "gemm_wgmma grid=132x1x1 block=384x1x1 shared=231488"
  time_us: 177.059
  cache: cold
  timer: graph
  baseline: {kernel: gemm_wgmma, config: {BM: 256, BN: 176, SWAP: 0, TURNS: 0, RESIDENT: 1, CLUSTER_M: 1, CLUSTER_N: 1, SPLIT: 1}}
  baseline_us: 181.826
  speedup: 1.02693
  bound: compute
  roof_share: 0.820219
  basis: final
  ties:
  - {kernel: gemm_wgmma, config: {BM: 128, BN: 256, SWAP: 0, TURNS: 0, RESIDENT: 1, CLUSTER_M: 2, CLUSTER_N: 1, SPLIT: 1}}
- case: f8-scalar-scales
  op: gemm
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {m: 4096, "n": 4096, k: 4096, batch: 1, trans_a: T, trans_b: "N", dtype: f8, a_type: f8, b_type: f8, c_type: bf16, d_type: bf16, compute: f32, alpha: 1.0, beta: 0.0, lda: 4096, ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 16777216, stride_c: 16777216, stride_d: 16777216, bias: 0, bias_type: bf16, activation: none, scale_a: scalar, scale_b: scalar}
  kernel: gemm_wgmma
  config: {BM: 256, BN: 128, SWAP: 0, TURNS: 0, RESIDENT: 1, CLUSTER_M: 1, CLUSTER_N: 2, SPLIT: 1}
  source: e6e4527aecda8efba0fe4e27ca1baed6
  geometry: "gemm_wgmma grid=132x1x1 block=384x1x1 shared=231488 cluster=2x1x1"
  time_us: 100.027
  cache: cold
  timer: graph
  baseline: {kernel: cublaslt, config: {PICK: 0, ALGO: 66, TILE: 20, STAGES: 36, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 7, INNER: 0, CLUSTER: 5}}
  baseline_us: 101.181
  speedup: 1.01154
  bound: compute
  roof_share: 0.74672
  basis: final
  ties: []
- case: f8-vector-scales
  op: gemm
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {m: 4096, "n": 4096, k: 4096, batch: 1, trans_a: T, trans_b: "N", dtype: f8, a_type: f8, b_type: f8, c_type: bf16, d_type: bf16, compute: f32, alpha: 1.0, beta: 0.0, lda: 4096, ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 16777216, stride_c: 16777216, stride_d: 16777216, bias: 0, bias_type: bf16, activation: none, scale_a: vector, scale_b: vector}
  kernel: gemm_wgmma
  config: {BM: 256, BN: 128, SWAP: 0, TURNS: 0, RESIDENT: 1, CLUSTER_M: 1, CLUSTER_N: 2, SPLIT: 1}
  source: e6e4527aecda8efba0fe4e27ca1baed6
  geometry: "gemm_wgmma grid=132x1x1 block=384x1x1 shared=231488 cluster=2x1x1"
  time_us: 101.917
  cache: cold
  timer: graph
  baseline: {kernel: cublaslt, config: {PICK: 0, ALGO: 66, TILE: 20, STAGES: 36, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 7, INNER: 0, CLUSTER: 2}}
  baseline_us: 109.466
  speedup: 1.07407
  bound: compute
  roof_share: 0.732873
  basis: final
  ties: []
- case: padded
  op: gemm
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {m: 4096, "n": 4096, k: 4096, batch: 1, trans_a: T, trans_b: "N", dtype: f16, a_type: f16, b_type: f16, c_type: f16, d_type: f16, compute: f32, alpha: 1.0, beta: 0.0, lda: 4160, ldb: 4160, ldc: 4096, ldd: 4160, stride_a: 17039360, stride_b: 17039360, stride_c: 16777216, stride_d: 17039360, bias: 0, bias_type: f16, activation: none, scale_a: none, scale_b: none}
  kernel: gemm_wgmma
  config: {BM: 128, BN: 256, SWAP: 0, TURNS: 0, RESIDENT: 1, CLUSTER_M: 1, CLUSTER_N: 1, SPLIT: 1}
  source: e6e4527aecda8efba0fe4e27ca1baed6
  geometry: "gemm_wgmma grid=132x1x1 block=384x1x1 shared=231488"
  time_us: 176.443
  cache: cold
  timer: graph
  baseline: {kernel: cublaslt, config: {PICK: 0, ALGO: 66, TILE: 23, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 4, INNER: 0, CLUSTER: 3}}
  baseline_us: 181.444
  speedup: 1.02834
  bound: compute
  roof_share: 0.863268
  basis: final
  ties: []
- case: odd
  op: gemm
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {m: 2047, "n": 2049, k: 2051, batch: 1, trans_a: T, trans_b: "N", dtype: f16, a_type: f16, b_type: f16, c_type: f16, d_type: f16, compute: f32, alpha: 1.0, beta: 0.0, lda: 2051, ldb: 2051, ldc: 2047, ldd: 2047, stride_a: 4198397, stride_b: 4202499, stride_c: 4194303, stride_d: 4194303, bias: 0, bias_type: f16, activation: none, scale_a: none, scale_b: none}
  kernel: cublaslt
  config: {PICK: 6, ALGO: 24, TILE: 20, STAGES: 0, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 0, INNER: 0, CLUSTER: 0}
  source: "cublaslt=13.1.0"
  time_us: 175.535
  cache: cold
  timer: graph
  baseline: {kernel: gemm_mma, config: {BM: 128, BN: 64, WAVES_M: 2, WAVES_N: 2, MMA: 16, BK: 64, STAGES: 3, SPLIT: 1, BAND: 8}}
  baseline_us: 218.294
  speedup: 1.24359
  bound: compute
  roof_share: 0.108625
  basis: final
  ties: []
- case: batched
  op: gemm
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {m: 512, "n": 512, k: 128, batch: 64, trans_a: T, trans_b: "N", dtype: f16, a_type: f16, b_type: f16, c_type: f16, d_type: f16, compute: f32, alpha: 1.0, beta: 0.0, lda: 128, ldb: 128, ldc: 512, ldd: 512, stride_a: 65536, stride_b: 65536, stride_c: 262144, stride_d: 262144, bias: 0, bias_type: f16, activation: none, scale_a: none, scale_b: none}
  kernel: gemm_wgmma
  config: {BM: 128, BN: 256, SWAP: 0, TURNS: 0, RESIDENT: 1, CLUSTER_M: 1, CLUSTER_N: 1, SPLIT: 1}
  source: e6e4527aecda8efba0fe4e27ca1baed6
  geometry: "gemm_wgmma grid=132x1x1 block=384x1x1 shared=231488"
  time_us: 17.9888
  cache: cold
  timer: graph
  baseline: {kernel: cublaslt, config: {PICK: 0, ALGO: 66, TILE: 23, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 4, INNER: 0, CLUSTER: 3}}
  baseline_us: 23.0798
  speedup: 1.28301
  bound: memory
  roof_share: 0.845833
  basis: final
  ties:
  - {kernel: gemm_wgmma, config: {BM: 256, BN: 128, SWAP: 1, TURNS: 0, RESIDENT: 1, CLUSTER_M: 1, CLUSTER_N: 1, SPLIT: 1}}
- case: shared-a
  op: gemm
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {m: 1024, "n": 256, k: 1024, batch: 16, trans_a: T, trans_b: "N", dtype: f16, a_type: f16, b_type: f16, c_type: f16, d_type: f16, compute: f32, alpha: 1.0, beta: 0.0, lda: 1024, ldb: 1024, ldc: 1024, ldd: 1024, stride_a: 0, stride_b: 262144, stride_c: 262144, stride_d: 262144, bias: 0, bias_type: f16, activation: none, scale_a: none, scale_b: none}
  kernel: cublaslt
  config: {ALGO: 66, TILE: 20, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 0, INNER: 0, CLUSTER: 5}
  source: "cublaslt=13.1.0"
  time_us: 14.2297
  cache: cold
  timer: graph
  baseline: {kernel: cublaslt, config: {PICK: 0, ALGO: 66, TILE: 24, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 7, INNER: 0, CLUSTER: 5}}
  baseline_us: 14.7805
  speedup: 1.03871
  bound: compute
  roof_share: 0.669009
  basis: final
  ties:
  - {kernel: cublaslt, config: {ALGO: 66, TILE: 20, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 1, INNER: 0, CLUSTER: 5}}
  - {kernel: cublaslt, config: {ALGO: 66, TILE: 20, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 2, INNER: 0, CLUSTER: 5}}
  - {kernel: cublaslt, config: {PICK: 1, ALGO: 66, TILE: 20, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 3, INNER: 0, CLUSTER: 5}}
unsolved: []

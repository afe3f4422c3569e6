format_version: 1
winners:
- case: square-1024
  op: gemm
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {m: 1024, "n": 1024, k: 1024, batch: 1, trans_a: T, trans_b: "N", dtype: bf16, a_type: bf16, b_type: bf16, c_type: bf16, d_type: bf16, compute: f32, alpha: 1.0, beta: 0.0, lda: 1024, ldb: 1024, ldc: 1024, ldd: 1024, stride_a: 1048576, stride_b: 1048576, stride_c: 1048576, stride_d: 1048576, bias: 0, bias_type: bf16, activation: none, scale_a: none, scale_b: none}
  kernel: cublaslt
  config: {ALGO: 66, TILE: 17, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 4, INNER: 0, CLUSTER: 2}
  source: "cublaslt=13.1.0"
  time_us: 5.87309
  cache: cold
  timer: graph
  baseline: {kernel: cublaslt, config: {PICK: 0, ALGO: 66, TILE: 18, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 3, INNER: 0, CLUSTER: 5}}
  baseline_us: 6.12231
  speedup: 1.04243
  bound: compute
  roof_share: 0.385905
  basis: final
  ties:
  - {kernel: cublaslt, config: {ALGO: 66, TILE: 18, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 4, INNER: 0, CLUSTER: 2}}
- case: square-2048
  op: gemm
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {m: 2048, "n": 2048, k: 2048, batch: 1, trans_a: T, trans_b: "N", dtype: bf16, a_type: bf16, b_type: bf16, c_type: bf16, d_type: bf16, compute: f32, alpha: 1.0, beta: 0.0, lda: 2048, ldb: 2048, ldc: 2048, ldd: 2048, stride_a: 4194304, stride_b: 4194304, stride_c: 4194304, stride_d: 4194304, bias: 0, bias_type: bf16, activation: none, scale_a: none, scale_b: none}
  kernel: cublaslt
  config: {ALGO: 66, TILE: 24, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 6, INNER: 0, CLUSTER: 5}
  source: "cublaslt=13.1.0"
  time_us: 24.1103
  cache: cold
  timer: graph
  baseline: {kernel: cublaslt, config: {PICK: 0, ALGO: 66, TILE: 24, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 7, INNER: 0, CLUSTER: 5}}
  baseline_us: 24.3491
  speedup: 1.00991
  bound: compute
  roof_share: 0.752029
  basis: final
  ties:
  - {kernel: cublaslt, config: {PICK: 2, ALGO: 66, TILE: 20, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 1, INNER: 0, CLUSTER: 3}}
- case: square-4096
  op: gemm
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {m: 4096, "n": 4096, k: 4096, batch: 1, trans_a: T, trans_b: "N", dtype: bf16, a_type: bf16, b_type: bf16, c_type: bf16, d_type: bf16, compute: f32, alpha: 1.0, beta: 0.0, lda: 4096, ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 16777216, stride_c: 16777216, stride_d: 16777216, bias: 0, bias_type: bf16, activation: none, scale_a: none, scale_b: none}
  kernel: gemm_wgmma
  config: {BM: 128, BN: 256, SWAP: 0, TURNS: 0, RESIDENT: 1, CLUSTER_M: 1, CLUSTER_N: 1, SPLIT: 1}
  source: e6e4527aecda8efba0fe4e27ca1baed6
  geometry: "gemm_wgmma grid=132x1x1 block=384x1x1 shared=231488"
  time_us: 168.697
  cache: cold
  timer: graph
  baseline: {kernel: cublaslt, config: {PICK: 0, ALGO: 66, TILE: 24, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 7, INNER: 0, CLUSTER: 5}}
  baseline_us: 172.847
  speedup: 1.0246
  bound: compute
  roof_share: 0.859844
  basis: final
  ties:
  - {kernel: gemm_wgmma, config: {BM: 128, BN: 256, SWAP: 0, TURNS: 0, RESIDENT: 1, CLUSTER_M: 2, CLUSTER_N: 1, SPLIT: 1}}
- case: square-8192
  op: gemm
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {m: 8192, "n": 8192, k: 8192, batch: 1, trans_a: T, trans_b: "N", dtype: bf16, a_type: bf16, b_type: bf16, c_type: bf16, d_type: bf16, compute: f32, alpha: 1.0, beta: 0.0, lda: 8192, ldb: 8192, ldc: 8192, ldd: 8192, stride_a: 67108864, stride_b: 67108864, stride_c: 67108864, stride_d: 67108864, bias: 0, bias_type: bf16, activation: none, scale_a: none, scale_b: none}
  kernel: cublaslt
  config: {ALGO: 66, TILE: 503, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 5, INNER: 0, CLUSTER: 2}
  source: "cublaslt=13.1.0"
  time_us: 1336.44
  cache: cold
  timer: graph
  baseline: {kernel: cublaslt, config: {PICK: 0, ALGO: 66, TILE: 248, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 7, INNER: 0, CLUSTER: 5}}
  baseline_us: 1387.91
  speedup: 1.03852
  bound: compute
  roof_share: 0.868298
  basis: final
  ties:
  - {kernel: cublaslt, config: {ALGO: 66, TILE: 503, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 7, INNER: 0, CLUSTER: 3}}
  - {kernel: cublaslt, config: {PICK: 6, ALGO: 66, TILE: 201, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 2, INNER: 0, CLUSTER: 5}}
  - {kernel: gemm_wgmma, config: {BM: 128, BN: 224, SWAP: 0, TURNS: 0, RESIDENT: 1, CLUSTER_M: 2, CLUSTER_N: 1, SPLIT: 1}}
  - {kernel: gemm_wgmma, config: {BM: 256, BN: 144, SWAP: 0, TURNS: 0, RESIDENT: 1, CLUSTER_M: 1, CLUSTER_N: 1, SPLIT: 1}}
  - {kernel: gemm_wgmma, config: {BM: 256, BN: 144, SWAP: 0, TURNS: 0, RESIDENT: 1, CLUSTER_M: 2, CLUSTER_N: 1, SPLIT: 1}}
- case: qkv-1
  op: gemm
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {m: 6144, "n": 1, k: 4096, batch: 1, trans_a: T, trans_b: "N", dtype: bf16, a_type: bf16, b_type: bf16, c_type: bf16, d_type: bf16, compute: f32, alpha: 1.0, beta: 0.0, lda: 4096, ldb: 4096, ldc: 6144, ldd: 6144, stride_a: 25165824, stride_b: 4096, stride_c: 6144, stride_d: 6144, bias: 0, bias_type: bf16, activation: none, scale_a: none, scale_b: none}
  kernel: gemm_skinny
  config: {BM: 16, WAVES: 8, UNROLL: 4, SPLIT: 1}
  source: "93463f0a3c4efeb844be600d07759b46"
  geometry: "gemm_skinny grid=1x384x1 block=256x1x1 shared=5120"
  time_us: 18.0874
  cache: cold
  timer: graph
  baseline: {kernel: cublaslt, config: {PICK: 0, ALGO: 66, TILE: 10, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 1, INNER: 0, CLUSTER: 4}}
  baseline_us: 19.9121
  speedup: 1.10088
  bound: memory
  roof_share: 0.841638
  basis: final
  ties: []
- case: out-1
  op: gemm
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {m: 4096, "n": 1, k: 4096, batch: 1, trans_a: T, trans_b: "N", dtype: bf16, a_type: bf16, b_type: bf16, c_type: bf16, d_type: bf16, compute: f32, alpha: 1.0, beta: 0.0, lda: 4096, ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 4096, stride_c: 4096, stride_d: 4096, bias: 0, bias_type: bf16, activation: none, scale_a: none, scale_b: none}
  kernel: gemm_skinny
  config: {BM: 16, WAVES: 8, UNROLL: 4, SPLIT: 1}
  source: "93463f0a3c4efeb844be600d07759b46"
  geometry: "gemm_skinny grid=1x256x1 block=256x1x1 shared=5120"
  time_us: 12.8661
  cache: cold
  timer: graph
  baseline: {kernel: cublaslt, config: {PICK: 0, ALGO: 66, TILE: 10, STAGES: 35, SPLIT: 2, REDUCTION: 2, SWIZZLE: 0, CUSTOM: 1, INNER: 0, CLUSTER: 3}}
  baseline_us: 15.2285
  speedup: 1.18362
  bound: memory
  roof_share: 0.78886
  basis: final
  ties: []
- case: gate-up-1
  op: gemm
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {m: 28672, "n": 1, k: 4096, batch: 1, trans_a: T, trans_b: "N", dtype: bf16, a_type: bf16, b_type: bf16, c_type: bf16, d_type: bf16, compute: f32, alpha: 1.0, beta: 0.0, lda: 4096, ldb: 4096, ldc: 28672, ldd: 28672, stride_a: 117440512, stride_b: 4096, stride_c: 28672, stride_d: 28672, bias: 0, bias_type: bf16, activation: none, scale_a: none, scale_b: none}
  kernel: gemm_skinny
  config: {BM: 16, WAVES: 4, UNROLL: 4, SPLIT: 4}
  source: "93463f0a3c4efeb844be600d07759b46"
  geometry: "gemm_skinny grid=4x1792x1 block=128x1x1 shared=2560 cluster=4x1x1"
  time_us: 75.5245
  cache: cold
  timer: graph
  baseline: {kernel: cublaslt, config: {PICK: 0, ALGO: 66, TILE: 393, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 1, INNER: 0, CLUSTER: 3}}
  baseline_us: 79.6505
  speedup: 1.05463
  bound: memory
  roof_share: 0.940513
  basis: final
  ties: []
- case: down-1
  op: gemm
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {m: 4096, "n": 1, k: 14336, batch: 1, trans_a: T, trans_b: "N", dtype: bf16, a_type: bf16, b_type: bf16, c_type: bf16, d_type: bf16, compute: f32, alpha: 1.0, beta: 0.0, lda: 14336, ldb: 14336, ldc: 4096, ldd: 4096, stride_a: 58720256, stride_b: 14336, stride_c: 4096, stride_d: 4096, bias: 0, bias_type: bf16, activation: none, scale_a: none, scale_b: none}
  kernel: gemm_skinny
  config: {BM: 16, WAVES: 4, UNROLL: 4, SPLIT: 2}
  source: "93463f0a3c4efeb844be600d07759b46"
  geometry: "gemm_skinny grid=2x256x1 block=128x1x1 shared=2560 cluster=2x1x1"
  time_us: 39.7312
  cache: cold
  timer: graph
  baseline: {kernel: cublaslt, config: {PICK: 0, ALGO: 66, TILE: 10, STAGES: 35, SPLIT: 2, REDUCTION: 2, SWIZZLE: 0, CUSTOM: 1, INNER: 0, CLUSTER: 3}}
  baseline_us: 41.6572
  speedup: 1.04847
  bound: memory
  roof_share: 0.893934
  basis: final
  ties:
  - {kernel: gemm_skinny, config: {BM: 16, WAVES: 8, UNROLL: 4, SPLIT: 1}}
  - {kernel: gemm_wgmma, config: {BM: 64, BN: 8, SWAP: 0, TURNS: 0, RESIDENT: 1, CLUSTER_M: 1, CLUSTER_N: 1, SPLIT: 2}}
- case: qkv-16
  op: gemm
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {m: 6144, "n": 16, k: 4096, batch: 1, trans_a: T, trans_b: "N", dtype: bf16, a_type: bf16, b_type: bf16, c_type: bf16, d_type: bf16, compute: f32, alpha: 1.0, beta: 0.0, lda: 4096, ldb: 4096, ldc: 6144, ldd: 6144, stride_a: 25165824, stride_b: 65536, stride_c: 98304, stride_d: 98304, bias: 0, bias_type: bf16, activation: none, scale_a: none, scale_b: none}
  kernel: gemm_skinny
  config: {BM: 16, WAVES: 4, UNROLL: 4, SPLIT: 1}
  source: "93463f0a3c4efeb844be600d07759b46"
  geometry: "gemm_skinny grid=1x384x1 block=128x1x1 shared=5120"
  time_us: 19.1487
  cache: cold
  timer: graph
  baseline: {kernel: cublaslt, config: {PICK: 0, ALGO: 66, TILE: 312, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 1, INNER: 0, CLUSTER: 4}}
  baseline_us: 20.2017
  speedup: 1.05499
  bound: memory
  roof_share: 0.79984
  basis: final
  ties:
  - {kernel: gemm_skinny, config: {BM: 32, WAVES: 8, UNROLL: 2, SPLIT: 1}}
- case: out-16
  op: gemm
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {m: 4096, "n": 16, k: 4096, batch: 1, trans_a: T, trans_b: "N", dtype: bf16, a_type: bf16, b_type: bf16, c_type: bf16, d_type: bf16, compute: f32, alpha: 1.0, beta: 0.0, lda: 4096, ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 65536, stride_c: 65536, stride_d: 65536, bias: 0, bias_type: bf16, activation: none, scale_a: none, scale_b: none}
  kernel: gemm_skinny
  config: {BM: 16, WAVES: 8, UNROLL: 4, SPLIT: 1}
  source: "93463f0a3c4efeb844be600d07759b46"
  geometry: "gemm_skinny grid=1x256x1 block=256x1x1 shared=10240"
  time_us: 13.5188
  cache: cold
  timer: graph
  baseline: {kernel: cublaslt, config: {PICK: 0, ALGO: 66, TILE: 394, STAGES: 35, SPLIT: 2, REDUCTION: 2, SWIZZLE: 0, CUSTOM: 1, INNER: 0, CLUSTER: 4}}
  baseline_us: 15.6019
  speedup: 1.15409
  bound: memory
  roof_share: 0.756266
  basis: final
  ties:
  - {kernel: gemm_skinny, config: {BM: 32, WAVES: 16, UNROLL: 2, SPLIT: 1}}
  - {kernel: gemm_wgmma, config: {BM: 64, BN: 16, SWAP: 0, TURNS: 0, RESIDENT: 1, CLUSTER_M: 1, CLUSTER_N: 1, SPLIT: 2}}
  - {kernel: gemm_wgmma, config: {BM: 64, BN: 16, SWAP: 0, TURNS: 0, RESIDENT: 2, CLUSTER_M: 1, CLUSTER_N: 1, SPLIT: 2}}
- case: gate-up-16
  op: gemm
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {m: 28672, "n": 16, k: 4096, batch: 1, trans_a: T, trans_b: "N", dtype: bf16, a_type: bf16, b_type: bf16, c_type: bf16, d_type: bf16, compute: f32, alpha: 1.0, beta: 0.0, lda: 4096, ldb: 4096, ldc: 28672, ldd: 28672, stride_a: 117440512, stride_b: 65536, stride_c: 458752, stride_d: 458752, bias: 0, bias_type: bf16, activation: none, scale_a: none, scale_b: none}
  kernel: cublaslt
  config: {ALGO: 66, TILE: 487, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 1, INNER: 0, CLUSTER: 6}
  source: "cublaslt=13.1.0"
  time_us: 78.5905
  cache: cold
  timer: graph
  baseline: {kernel: cublaslt, config: {PICK: 0, ALGO: 66, TILE: 394, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 1, INNER: 0, CLUSTER: 3}}
  baseline_us: 80.2603
  speedup: 1.02125
  bound: memory
  roof_share: 0.907603
  basis: final
  ties:
  - {kernel: cublaslt, config: {ALGO: 66, TILE: 487, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 3, INNER: 0, CLUSTER: 5}}
  - {kernel: gemm_skinny, config: {BM: 16, WAVES: 8, UNROLL: 4, SPLIT: 1}}
  - {kernel: gemm_skinny, config: {BM: 32, WAVES: 4, UNROLL: 2, SPLIT: 4}}
  - {kernel: gemm_skinny, config: {BM: 32, WAVES: 4, UNROLL: 4, SPLIT: 2}}
- case: down-16
  op: gemm
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {m: 4096, "n": 16, k: 14336, batch: 1, trans_a: T, trans_b: "N", dtype: bf16, a_type: bf16, b_type: bf16, c_type: bf16, d_type: bf16, compute: f32, alpha: 1.0, beta: 0.0, lda: 14336, ldb: 14336, ldc: 4096, ldd: 4096, stride_a: 58720256, stride_b: 229376, stride_c: 65536, stride_d: 65536, bias: 0, bias_type: bf16, activation: none, scale_a: none, scale_b: none}
  kernel: gemm_skinny
  config: {BM: 16, WAVES: 4, UNROLL: 4, SPLIT: 2}
  source: "93463f0a3c4efeb844be600d07759b46"
  geometry: "gemm_skinny grid=2x256x1 block=128x1x1 shared=5120 cluster=2x1x1"
  time_us: 40.5762
  cache: cold
  timer: graph
  baseline: {kernel: cublaslt, config: {PICK: 0, ALGO: 66, TILE: 312, STAGES: 35, SPLIT: 2, REDUCTION: 2, SWIZZLE: 0, CUSTOM: 1, INNER: 0, CLUSTER: 3}}
  baseline_us: 42.5282
  speedup: 1.04811
  bound: memory
  roof_share: 0.879438
  basis: final
  ties:
  - {kernel: gemm_skinny, config: {BM: 32, WAVES: 16, UNROLL: 2, SPLIT: 1}}
  - {kernel: gemm_wgmma, config: {BM: 64, BN: 16, SWAP: 0, TURNS: 0, RESIDENT: 1, CLUSTER_M: 1, CLUSTER_N: 1, SPLIT: 2}}
  - {kernel: gemm_wgmma, config: {BM: 64, BN: 16, SWAP: 0, TURNS: 0, RESIDENT: 2, CLUSTER_M: 1, CLUSTER_N: 1, SPLIT: 2}}
- case: qkv-64
  op: gemm
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {m: 6144, "n": 64, k: 4096, batch: 1, trans_a: T, trans_b: "N", dtype: bf16, a_type: bf16, b_type: bf16, c_type: bf16, d_type: bf16, compute: f32, alpha: 1.0, beta: 0.0, lda: 4096, ldb: 4096, ldc: 6144, ldd: 6144, stride_a: 25165824, stride_b: 262144, stride_c: 393216, stride_d: 393216, bias: 0, bias_type: bf16, activation: none, scale_a: none, scale_b: none}
  kernel: cublaslt
  config: {PICK: 0, ALGO: 66, TILE: 92, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 0, INNER: 0, CLUSTER: 3}
  source: "cublaslt=13.1.0"
  time_us: 19.6268
  cache: cold
  timer: graph
  baseline: {kernel: cublaslt, config: {PICK: 0, ALGO: 66, TILE: 92, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 0, INNER: 0, CLUSTER: 3}}
  baseline_us: 19.6268
  speedup: 1.0
  bound: memory
  roof_share: 0.7955
  basis: final
  ties:
  - {kernel: cublaslt, config: {ALGO: 66, TILE: 92, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 0, INNER: 0, CLUSTER: 2}}
  - {kernel: cublaslt, config: {ALGO: 66, TILE: 92, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 2, INNER: 0, CLUSTER: 3}}
  - {kernel: cublaslt, config: {ALGO: 66, TILE: 134, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 2, INNER: 0, CLUSTER: 4}}
  - {kernel: cublaslt, config: {PICK: 1, ALGO: 66, TILE: 134, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 0, INNER: 0, CLUSTER: 4}}
- case: out-64
  op: gemm
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {m: 4096, "n": 64, k: 4096, batch: 1, trans_a: T, trans_b: "N", dtype: bf16, a_type: bf16, b_type: bf16, c_type: bf16, d_type: bf16, compute: f32, alpha: 1.0, beta: 0.0, lda: 4096, ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 262144, stride_c: 262144, stride_d: 262144, bias: 0, bias_type: bf16, activation: none, scale_a: none, scale_b: none}
  kernel: cublaslt
  config: {PICK: 0, ALGO: 66, TILE: 13, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 3, INNER: 0, CLUSTER: 5}
  source: "cublaslt=13.1.0"
  time_us: 14.4166
  cache: cold
  timer: graph
  baseline: {kernel: cublaslt, config: {PICK: 0, ALGO: 66, TILE: 13, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 3, INNER: 0, CLUSTER: 5}}
  baseline_us: 14.4166
  speedup: 1.0
  bound: memory
  roof_share: 0.725664
  basis: final
  ties:
  - {kernel: cublaslt, config: {ALGO: 66, TILE: 12, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 2, INNER: 0, CLUSTER: 3}}
  - {kernel: cublaslt, config: {ALGO: 66, TILE: 13, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 1, INNER: 0, CLUSTER: 5}}
  - {kernel: cublaslt, config: {ALGO: 66, TILE: 13, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 7, INNER: 0, CLUSTER: 5}}
- case: gate-up-64
  op: gemm
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {m: 28672, "n": 64, k: 4096, batch: 1, trans_a: T, trans_b: "N", dtype: bf16, a_type: bf16, b_type: bf16, c_type: bf16, d_type: bf16, compute: f32, alpha: 1.0, beta: 0.0, lda: 4096, ldb: 4096, ldc: 28672, ldd: 28672, stride_a: 117440512, stride_b: 262144, stride_c: 1835008, stride_d: 1835008, bias: 0, bias_type: bf16, activation: none, scale_a: none, scale_b: none}
  kernel: cublaslt
  config: {ALGO: 66, TILE: 18, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 0, INNER: 0, CLUSTER: 4}
  source: "cublaslt=13.1.0"
  time_us: 80.6305
  cache: cold
  timer: graph
  baseline: {kernel: cublaslt, config: {PICK: 0, ALGO: 66, TILE: 220, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 0, INNER: 0, CLUSTER: 3}}
  baseline_us: 82.3059
  speedup: 1.02078
  bound: memory
  roof_share: 0.896435
  basis: final
  ties:
  - {kernel: cublaslt, config: {ALGO: 66, TILE: 18, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 3, INNER: 0, CLUSTER: 4}}
  - {kernel: cublaslt, config: {ALGO: 66, TILE: 18, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 6, INNER: 0, CLUSTER: 4}}
  - {kernel: cublaslt, config: {ALGO: 66, TILE: 18, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 7, INNER: 0, CLUSTER: 4}}
  - {kernel: cublaslt, config: {PICK: 3, ALGO: 66, TILE: 18, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 1, INNER: 0, CLUSTER: 4}}
- case: down-64
  op: gemm
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {m: 4096, "n": 64, k: 14336, batch: 1, trans_a: T, trans_b: "N", dtype: bf16, a_type: bf16, b_type: bf16, c_type: bf16, d_type: bf16, compute: f32, alpha: 1.0, beta: 0.0, lda: 14336, ldb: 14336, ldc: 4096, ldd: 4096, stride_a: 58720256, stride_b: 917504, stride_c: 262144, stride_d: 262144, bias: 0, bias_type: bf16, activation: none, scale_a: none, scale_b: none}
  kernel: cublaslt
  config: {PICK: 5, ALGO: 66, TILE: 13, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 3, INNER: 0, CLUSTER: 5}
  source: "cublaslt=13.1.0"
  time_us: 41.7243
  cache: cold
  timer: graph
  baseline: {kernel: cublaslt, config: {PICK: 0, ALGO: 66, TILE: 15, STAGES: 35, SPLIT: 2, REDUCTION: 2, SWIZZLE: 0, CUSTOM: 1, INNER: 0, CLUSTER: 3}}
  baseline_us: 44.7092
  speedup: 1.07154
  bound: memory
  roof_share: 0.868063
  basis: final
  ties:
  - {kernel: cublaslt, config: {PICK: 7, ALGO: 66, TILE: 12, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 0, INNER: 0, CLUSTER: 3}}
  - {kernel: gemm_wgmma, config: {BM: 64, BN: 64, SWAP: 0, TURNS: 0, RESIDENT: 2, CLUSTER_M: 1, CLUSTER_N: 1, SPLIT: 2}}
- case: qkv-256
  op: gemm
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {m: 6144, "n": 256, k: 4096, batch: 1, trans_a: T, trans_b: "N", dtype: bf16, a_type: bf16, b_type: bf16, c_type: bf16, d_type: bf16, compute: f32, alpha: 1.0, beta: 0.0, lda: 4096, ldb: 4096, ldc: 6144, ldd: 6144, stride_a: 25165824, stride_b: 1048576, stride_c: 1572864, stride_d: 1572864, bias: 0, bias_type: bf16, activation: none, scale_a: none, scale_b: none}
  kernel: cublaslt
  config: {ALGO: 66, TILE: 28, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 0, INNER: 0, CLUSTER: 2}
  source: "cublaslt=13.1.0"
  time_us: 22.3336
  cache: cold
  timer: graph
  baseline: {kernel: cublaslt, config: {PICK: 0, ALGO: 66, TILE: 28, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 0, INNER: 0, CLUSTER: 3}}
  baseline_us: 22.6506
  speedup: 1.01419
  bound: memory
  roof_share: 0.752315
  basis: final
  ties:
  - {kernel: cublaslt, config: {ALGO: 66, TILE: 28, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 0, INNER: 0, CLUSTER: 5}}
- case: out-256
  op: gemm
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {m: 4096, "n": 256, k: 4096, batch: 1, trans_a: T, trans_b: "N", dtype: bf16, a_type: bf16, b_type: bf16, c_type: bf16, d_type: bf16, compute: f32, alpha: 1.0, beta: 0.0, lda: 4096, ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 1048576, stride_c: 1048576, stride_d: 1048576, bias: 0, bias_type: bf16, activation: none, scale_a: none, scale_b: none}
  kernel: gemm_wgmma
  config: {BM: 64, BN: 128, SWAP: 0, TURNS: 0, RESIDENT: 1, CLUSTER_M: 1, CLUSTER_N: 2, SPLIT: 1}
  source: e6e4527aecda8efba0fe4e27ca1baed6
  geometry: "gemm_wgmma grid=128x1x1 block=160x1x1 shared=231568 cluster=2x1x1"
  time_us: 16.929
  cache: cold
  timer: graph
  baseline: {kernel: cublaslt, config: {PICK: 0, ALGO: 66, TILE: 18, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 3, INNER: 0, CLUSTER: 5}}
  baseline_us: 18.2555
  speedup: 1.07835
  bound: memory
  roof_share: 0.674146
  basis: final
  ties: []
- case: gate-up-256
  op: gemm
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {m: 28672, "n": 256, k: 4096, batch: 1, trans_a: T, trans_b: "N", dtype: bf16, a_type: bf16, b_type: bf16, c_type: bf16, d_type: bf16, compute: f32, alpha: 1.0, beta: 0.0, lda: 4096, ldb: 4096, ldc: 28672, ldd: 28672, stride_a: 117440512, stride_b: 1048576, stride_c: 7340032, stride_d: 7340032, bias: 0, bias_type: bf16, activation: none, scale_a: none, scale_b: none}
  kernel: gemm_wgmma
  config: {BM: 224, BN: 128, SWAP: 1, TURNS: 0, RESIDENT: 1, CLUSTER_M: 1, CLUSTER_N: 2, SPLIT: 1}
  source: e6e4527aecda8efba0fe4e27ca1baed6
  geometry: "gemm_wgmma grid=132x1x1 block=384x1x1 shared=231488 cluster=2x1x1"
  time_us: 93.7805
  cache: cold
  timer: graph
  baseline: {kernel: cublaslt, config: {PICK: 0, ALGO: 66, TILE: 24, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 7, INNER: 0, CLUSTER: 5}}
  baseline_us: 99.2056
  speedup: 1.05785
  bound: memory
  roof_share: 0.811301
  basis: final
  ties: []
- case: down-256
  op: gemm
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {m: 4096, "n": 256, k: 14336, batch: 1, trans_a: T, trans_b: "N", dtype: bf16, a_type: bf16, b_type: bf16, c_type: bf16, d_type: bf16, compute: f32, alpha: 1.0, beta: 0.0, lda: 14336, ldb: 14336, ldc: 4096, ldd: 4096, stride_a: 58720256, stride_b: 3670016, stride_c: 1048576, stride_d: 1048576, bias: 0, bias_type: bf16, activation: none, scale_a: none, scale_b: none}
  kernel: cublaslt
  config: {ALGO: 66, TILE: 135, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 2, INNER: 0, CLUSTER: 5}
  source: "cublaslt=13.1.0"
  time_us: 51.0273
  cache: cold
  timer: graph
  baseline: {kernel: cublaslt, config: {PICK: 0, ALGO: 66, TILE: 18, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 3, INNER: 0, CLUSTER: 5}}
  baseline_us: 59.3279
  speedup: 1.16267
  bound: memory
  roof_share: 0.751738
  basis: final
  ties: []
- case: qkv-2048
  op: gemm
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {m: 6144, "n": 2048, k: 4096, batch: 1, trans_a: T, trans_b: "N", dtype: bf16, a_type: bf16, b_type: bf16, c_type: bf16, d_type: bf16, compute: f32, alpha: 1.0, beta: 0.0, lda: 4096, ldb: 4096, ldc: 6144, ldd: 6144, stride_a: 25165824, stride_b: 8388608, stride_c: 12582912, stride_d: 12582912, bias: 0, bias_type: bf16, activation: none, scale_a: none, scale_b: none}
  kernel: gemm_wgmma
  config: {BM: 128, BN: 256, SWAP: 0, TURNS: 0, RESIDENT: 1, CLUSTER_M: 1, CLUSTER_N: 1, SPLIT: 1}
  source: e6e4527aecda8efba0fe4e27ca1baed6
  geometry: "gemm_wgmma grid=132x1x1 block=384x1x1 shared=231488"
  time_us: 127.913
  cache: cold
  timer: graph
  baseline: {kernel: cublaslt, config: {PICK: 0, ALGO: 66, TILE: 24, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 7, INNER: 0, CLUSTER: 5}}
  baseline_us: 131.773
  speedup: 1.03018
  bound: compute
  roof_share: 0.850502
  basis: final
  ties: []
- case: out-2048
  op: gemm
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {m: 4096, "n": 2048, k: 4096, batch: 1, trans_a: T, trans_b: "N", dtype: bf16, a_type: bf16, b_type: bf16, c_type: bf16, d_type: bf16, compute: f32, alpha: 1.0, beta: 0.0, lda: 4096, ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 8388608, stride_c: 8388608, stride_d: 8388608, bias: 0, bias_type: bf16, activation: none, scale_a: none, scale_b: none}
  kernel: cublaslt
  config: {ALGO: 66, TILE: 23, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 5, INNER: 0, CLUSTER: 3}
  source: "cublaslt=13.1.0"
  time_us: 86.0345
  cache: cold
  timer: graph
  baseline: {kernel: cublaslt, config: {PICK: 0, ALGO: 66, TILE: 24, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 7, INNER: 0, CLUSTER: 5}}
  baseline_us: 86.9203
  speedup: 1.0103
  bound: compute
  roof_share: 0.842994
  basis: final
  ties:
  - {kernel: gemm_wgmma, config: {BM: 128, BN: 256, SWAP: 0, TURNS: 0, RESIDENT: 1, CLUSTER_M: 1, CLUSTER_N: 1, SPLIT: 1}}
  - {kernel: gemm_wgmma, config: {BM: 128, BN: 256, SWAP: 0, TURNS: 0, RESIDENT: 1, CLUSTER_M: 2, CLUSTER_N: 1, SPLIT: 1}}
- case: gate-up-2048
  op: gemm
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {m: 28672, "n": 2048, k: 4096, batch: 1, trans_a: T, trans_b: "N", dtype: bf16, a_type: bf16, b_type: bf16, c_type: bf16, d_type: bf16, compute: f32, alpha: 1.0, beta: 0.0, lda: 4096, ldb: 4096, ldc: 28672, ldd: 28672, stride_a: 117440512, stride_b: 8388608, stride_c: 58720256, stride_d: 58720256, bias: 0, bias_type: bf16, activation: none, scale_a: none, scale_b: none}
  kernel: cublaslt
  config: {ALGO: 66, TILE: 195, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 4, INNER: 0, CLUSTER: 3}
  source: "cublaslt=13.1.0"
  time_us: 585.586
  cache: cold
  timer: graph
  baseline: {kernel: cublaslt, config: {PICK: 0, ALGO: 66, TILE: 248, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 7, INNER: 0, CLUSTER: 5}}
  baseline_us: 607.146
  speedup: 1.03682
  bound: compute
  roof_share: 0.866971
  basis: final
  ties:
  - {kernel: cublaslt, config: {ALGO: 66, TILE: 203, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 4, INNER: 0, CLUSTER: 3}}
- case: down-2048
  op: gemm
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {m: 4096, "n": 2048, k: 14336, batch: 1, trans_a: T, trans_b: "N", dtype: bf16, a_type: bf16, b_type: bf16, c_type: bf16, d_type: bf16, compute: f32, alpha: 1.0, beta: 0.0, lda: 14336, ldb: 14336, ldc: 4096, ldd: 4096, stride_a: 58720256, stride_b: 29360128, stride_c: 8388608, stride_d: 8388608, bias: 0, bias_type: bf16, activation: none, scale_a: none, scale_b: none}
  kernel: cublaslt
  config: {ALGO: 66, TILE: 23, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 5, INNER: 0, CLUSTER: 3}
  source: "cublaslt=13.1.0"
  time_us: 289.229
  cache: cold
  timer: graph
  baseline: {kernel: cublaslt, config: {PICK: 0, ALGO: 66, TILE: 24, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 7, INNER: 0, CLUSTER: 5}}
  baseline_us: 291.855
  speedup: 1.00908
  bound: compute
  roof_share: 0.877654
  basis: final
  ties:
  - {kernel: cublaslt, config: {ALGO: 66, TILE: 23, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 7, INNER: 0, CLUSTER: 5}}
  - {kernel: cublaslt, config: {ALGO: 66, TILE: 24, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 6, INNER: 0, CLUSTER: 5}}
  - {kernel: cublaslt, config: {PICK: 1, ALGO: 66, TILE: 23, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 4, INNER: 0, CLUSTER: 3}}
  - {kernel: gemm_wgmma, config: {BM: 128, BN: 256, SWAP: 0, TURNS: 0, RESIDENT: 1, CLUSTER_M: 1, CLUSTER_N: 1, SPLIT: 1}}
unsolved: []

format_version: 1
winners:
  - case: "square-1024"
    op: "gemm"
    device: "NVIDIA H200/sm_90a/132"
    params: {m: 1024, "n": 1024, k: 1024, batch: 1, trans_a: "T", trans_b: "N", dtype: "bf16", a_type: "bf16", b_type: "bf16", c_type: "bf16", d_type: "bf16", compute: "f32", alpha: 1, beta: 0, lda: 1024, ldb: 1024, ldc: 1024, ldd: 1024, stride_a: 1048576, stride_b: 1048576, stride_c: 1048576, stride_d: 1048576, bias: 0, bias_type: "bf16", activation: "none", scale_a: "none", scale_b: "none"}
    kernel: "cublaslt"
    config: {ALGO: 66, TILE: 17, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 4, INNER: 0, CLUSTER: 2}
    source: "cublaslt=13.1.0"
    time_us: 5.72311
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "cublaslt", config: {PICK: 0, ALGO: 66, TILE: 18, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 3, INNER: 0, CLUSTER: 5}}
    baseline_us: 5.84876
    speedup: 1.02195
    bound: "compute"
    roof_share: 0.406332
    basis: "final"
    ties:
      - {kernel: "cublaslt", config: {ALGO: 66, TILE: 17, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 4, INNER: 0, CLUSTER: 3}}
      - {kernel: "cublaslt", config: {ALGO: 66, TILE: 18, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 2, INNER: 0, CLUSTER: 5}}
      - {kernel: "cublaslt", config: {ALGO: 66, TILE: 18, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 4, INNER: 0, CLUSTER: 2}}
      - {kernel: "cublaslt", config: {ALGO: 66, TILE: 18, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 6, INNER: 0, CLUSTER: 5}}
  - case: "square-2048"
    op: "gemm"
    device: "NVIDIA H200/sm_90a/132"
    params: {m: 2048, "n": 2048, k: 2048, batch: 1, trans_a: "T", trans_b: "N", dtype: "bf16", a_type: "bf16", b_type: "bf16", c_type: "bf16", d_type: "bf16", compute: "f32", alpha: 1, beta: 0, lda: 2048, ldb: 2048, ldc: 2048, ldd: 2048, stride_a: 4194304, stride_b: 4194304, stride_c: 4194304, stride_d: 4194304, bias: 0, bias_type: "bf16", activation: "none", scale_a: "none", scale_b: "none"}
    kernel: "cublaslt"
    config: {ALGO: 66, TILE: 20, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 0, INNER: 0, CLUSTER: 3}
    source: "cublaslt=13.1.0"
    time_us: 23.7725
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "cublaslt", config: {PICK: 0, ALGO: 66, TILE: 24, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 7, INNER: 0, CLUSTER: 5}}
    baseline_us: 23.9996
    speedup: 1.00956
    bound: "compute"
    roof_share: 0.782581
    basis: "final"
    ties:
      - {kernel: "cublaslt", config: {ALGO: 66, TILE: 23, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 5, INNER: 0, CLUSTER: 3}}
      - {kernel: "cublaslt", config: {ALGO: 66, TILE: 24, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 6, INNER: 0, CLUSTER: 5}}
      - {kernel: "cublaslt", config: {PICK: 2, ALGO: 66, TILE: 20, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 1, INNER: 0, CLUSTER: 3}}
  - case: "square-4096"
    op: "gemm"
    device: "NVIDIA H200/sm_90a/132"
    params: {m: 4096, "n": 4096, k: 4096, batch: 1, trans_a: "T", trans_b: "N", dtype: "bf16", a_type: "bf16", b_type: "bf16", c_type: "bf16", d_type: "bf16", compute: "f32", alpha: 1, beta: 0, lda: 4096, ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 16777216, stride_c: 16777216, stride_d: 16777216, bias: 0, bias_type: "bf16", activation: "none", scale_a: "none", scale_b: "none"}
    kernel: "gemm_wgmma"
    config: {BM: 128, BN: 256, SWAP: 0, TURNS: 0, RESIDENT: 1, CLUSTER_M: 1, CLUSTER_N: 1, SPLIT: 1}
    source: "ac8f9a4ced36f69e85fc059aae836b05"
    geometry: "gemm_wgmma grid=132x1x1 block=384x1x1 shared=231488"
    time_us: 168.557
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "cublaslt", config: {PICK: 0, ALGO: 66, TILE: 24, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 7, INNER: 0, CLUSTER: 5}}
    baseline_us: 172.966
    speedup: 1.02616
    bound: "compute"
    roof_share: 0.882972
    basis: "final"
    ties: []
  - case: "square-8192"
    op: "gemm"
    device: "NVIDIA H200/sm_90a/132"
    params: {m: 8192, "n": 8192, k: 8192, batch: 1, trans_a: "T", trans_b: "N", dtype: "bf16", a_type: "bf16", b_type: "bf16", c_type: "bf16", d_type: "bf16", compute: "f32", alpha: 1, beta: 0, lda: 8192, ldb: 8192, ldc: 8192, ldd: 8192, stride_a: 67108864, stride_b: 67108864, stride_c: 67108864, stride_d: 67108864, bias: 0, bias_type: "bf16", activation: "none", scale_a: "none", scale_b: "none"}
    kernel: "cublaslt"
    config: {ALGO: 66, TILE: 503, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 5, INNER: 0, CLUSTER: 2}
    source: "cublaslt=13.1.0"
    time_us: 1333.76
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "cublaslt", config: {PICK: 0, ALGO: 66, TILE: 248, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 7, INNER: 0, CLUSTER: 5}}
    baseline_us: 1388.42
    speedup: 1.04098
    bound: "compute"
    roof_share: 0.892698
    basis: "final"
    ties:
      - {kernel: "gemm_wgmma", config: {BM: 128, BN: 224, SWAP: 0, TURNS: 0, RESIDENT: 1, CLUSTER_M: 2, CLUSTER_N: 1, SPLIT: 1}}
      - {kernel: "gemm_wgmma", config: {BM: 128, BN: 256, SWAP: 0, TURNS: 0, RESIDENT: 1, CLUSTER_M: 1, CLUSTER_N: 1, SPLIT: 1}}
      - {kernel: "gemm_wgmma", config: {BM: 256, BN: 144, SWAP: 0, TURNS: 0, RESIDENT: 1, CLUSTER_M: 2, CLUSTER_N: 1, SPLIT: 1}}
  - case: "qkv-1"
    op: "gemm"
    device: "NVIDIA H200/sm_90a/132"
    params: {m: 6144, "n": 1, k: 4096, batch: 1, trans_a: "T", trans_b: "N", dtype: "bf16", a_type: "bf16", b_type: "bf16", c_type: "bf16", d_type: "bf16", compute: "f32", alpha: 1, beta: 0, lda: 4096, ldb: 4096, ldc: 6144, ldd: 6144, stride_a: 25165824, stride_b: 4096, stride_c: 6144, stride_d: 6144, bias: 0, bias_type: "bf16", activation: "none", scale_a: "none", scale_b: "none"}
    kernel: "gemm_skinny"
    config: {BM: 16, WAVES: 4, UNROLL: 4, SPLIT: 2}
    source: "f0f3ef7c94c7fd4665b0f5b224f7a246"
    geometry: "gemm_skinny grid=2x384x1 block=128x1x1 shared=2560 cluster=2x1x1"
    time_us: 13.9302
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "cublaslt", config: {PICK: 0, ALGO: 66, TILE: 10, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 1, INNER: 0, CLUSTER: 4}}
    baseline_us: 15.3209
    speedup: 1.09983
    bound: "memory"
    roof_share: 0.767831
    basis: "final"
    ties: []
  - case: "out-1"
    op: "gemm"
    device: "NVIDIA H200/sm_90a/132"
    params: {m: 4096, "n": 1, k: 4096, batch: 1, trans_a: "T", trans_b: "N", dtype: "bf16", a_type: "bf16", b_type: "bf16", c_type: "bf16", d_type: "bf16", compute: "f32", alpha: 1, beta: 0, lda: 4096, ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 4096, stride_c: 4096, stride_d: 4096, bias: 0, bias_type: "bf16", activation: "none", scale_a: "none", scale_b: "none"}
    kernel: "gemm_skinny"
    config: {BM: 16, WAVES: 4, UNROLL: 4, SPLIT: 2}
    source: "f0f3ef7c94c7fd4665b0f5b224f7a246"
    geometry: "gemm_skinny grid=2x256x1 block=128x1x1 shared=2560 cluster=2x1x1"
    time_us: 10.0228
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "cublaslt", config: {PICK: 0, ALGO: 66, TILE: 10, STAGES: 35, SPLIT: 2, REDUCTION: 2, SWIZZLE: 0, CUSTOM: 1, INNER: 0, CLUSTER: 3}}
    baseline_us: 12.4046
    speedup: 1.23764
    bound: "memory"
    roof_share: 0.711506
    basis: "final"
    ties: []
  - case: "gate-up-1"
    op: "gemm"
    device: "NVIDIA H200/sm_90a/132"
    params: {m: 28672, "n": 1, k: 4096, batch: 1, trans_a: "T", trans_b: "N", dtype: "bf16", a_type: "bf16", b_type: "bf16", c_type: "bf16", d_type: "bf16", compute: "f32", alpha: 1, beta: 0, lda: 4096, ldb: 4096, ldc: 28672, ldd: 28672, stride_a: 117440512, stride_b: 4096, stride_c: 28672, stride_d: 28672, bias: 0, bias_type: "bf16", activation: "none", scale_a: "none", scale_b: "none"}
    kernel: "gemm_skinny"
    config: {BM: 16, WAVES: 4, UNROLL: 4, SPLIT: 2}
    source: "f0f3ef7c94c7fd4665b0f5b224f7a246"
    geometry: "gemm_skinny grid=2x1792x1 block=128x1x1 shared=2560 cluster=2x1x1"
    time_us: 54.7883
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "cublaslt", config: {PICK: 0, ALGO: 66, TILE: 393, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 1, INNER: 0, CLUSTER: 3}}
    baseline_us: 56.0429
    speedup: 1.0229
    bound: "memory"
    roof_share: 0.910936
    basis: "final"
    ties:
      - {kernel: "gemm_skinny", config: {BM: 16, WAVES: 4, UNROLL: 4, SPLIT: 4}}
      - {kernel: "gemm_skinny", config: {BM: 32, WAVES: 4, UNROLL: 4, SPLIT: 4}}
  - case: "down-1"
    op: "gemm"
    device: "NVIDIA H200/sm_90a/132"
    params: {m: 4096, "n": 1, k: 14336, batch: 1, trans_a: "T", trans_b: "N", dtype: "bf16", a_type: "bf16", b_type: "bf16", c_type: "bf16", d_type: "bf16", compute: "f32", alpha: 1, beta: 0, lda: 14336, ldb: 14336, ldc: 4096, ldd: 4096, stride_a: 58720256, stride_b: 14336, stride_c: 4096, stride_d: 4096, bias: 0, bias_type: "bf16", activation: "none", scale_a: "none", scale_b: "none"}
    kernel: "gemm_skinny"
    config: {BM: 16, WAVES: 4, UNROLL: 4, SPLIT: 2}
    source: "f0f3ef7c94c7fd4665b0f5b224f7a246"
    geometry: "gemm_skinny grid=2x256x1 block=128x1x1 shared=2560 cluster=2x1x1"
    time_us: 28.9836
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "cublaslt", config: {PICK: 0, ALGO: 66, TILE: 393, STAGES: 35, SPLIT: 4, REDUCTION: 2, SWIZZLE: 0, CUSTOM: 1, INNER: 0, CLUSTER: 3}}
    baseline_us: 30.9752
    speedup: 1.06871
    bound: "memory"
    roof_share: 0.861009
    basis: "final"
    ties:
      - {kernel: "gemm_skinny", config: {BM: 16, WAVES: 8, UNROLL: 4, SPLIT: 1}}
  - case: "qkv-16"
    op: "gemm"
    device: "NVIDIA H200/sm_90a/132"
    params: {m: 6144, "n": 16, k: 4096, batch: 1, trans_a: "T", trans_b: "N", dtype: "bf16", a_type: "bf16", b_type: "bf16", c_type: "bf16", d_type: "bf16", compute: "f32", alpha: 1, beta: 0, lda: 4096, ldb: 4096, ldc: 6144, ldd: 6144, stride_a: 25165824, stride_b: 65536, stride_c: 98304, stride_d: 98304, bias: 0, bias_type: "bf16", activation: "none", scale_a: "none", scale_b: "none"}
    kernel: "gemm_wgmma"
    config: {BM: 128, BN: 16, SWAP: 0, TURNS: 0, RESIDENT: 2, CLUSTER_M: 1, CLUSTER_N: 1, SPLIT: 2}
    source: "ac8f9a4ced36f69e85fc059aae836b05"
    geometry: "gemm_wgmma grid=48x2x1 block=288x1x1 shared=110688 cluster=1x2x1"
    time_us: 14.5938
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "cublaslt", config: {PICK: 0, ALGO: 66, TILE: 312, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 1, INNER: 0, CLUSTER: 4}}
    baseline_us: 15.309
    speedup: 1.04901
    bound: "memory"
    roof_share: 0.737392
    basis: "final"
    ties: []
  - case: "out-16"
    op: "gemm"
    device: "NVIDIA H200/sm_90a/132"
    params: {m: 4096, "n": 16, k: 4096, batch: 1, trans_a: "T", trans_b: "N", dtype: "bf16", a_type: "bf16", b_type: "bf16", c_type: "bf16", d_type: "bf16", compute: "f32", alpha: 1, beta: 0, lda: 4096, ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 65536, stride_c: 65536, stride_d: 65536, bias: 0, bias_type: "bf16", activation: "none", scale_a: "none", scale_b: "none"}
    kernel: "gemm_wgmma"
    config: {BM: 64, BN: 16, SWAP: 0, TURNS: 0, RESIDENT: 2, CLUSTER_M: 1, CLUSTER_N: 1, SPLIT: 2}
    source: "ac8f9a4ced36f69e85fc059aae836b05"
    geometry: "gemm_wgmma grid=64x2x1 block=160x1x1 shared=112816 cluster=1x2x1"
    time_us: 10.5713
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "cublaslt", config: {PICK: 0, ALGO: 66, TILE: 312, STAGES: 35, SPLIT: 2, REDUCTION: 2, SWIZZLE: 0, CUSTOM: 1, INNER: 0, CLUSTER: 3}}
    baseline_us: 12.7857
    speedup: 1.20947
    bound: "memory"
    roof_share: 0.679528
    basis: "final"
    ties: []
  - case: "gate-up-16"
    op: "gemm"
    device: "NVIDIA H200/sm_90a/132"
    params: {m: 28672, "n": 16, k: 4096, batch: 1, trans_a: "T", trans_b: "N", dtype: "bf16", a_type: "bf16", b_type: "bf16", c_type: "bf16", d_type: "bf16", compute: "f32", alpha: 1, beta: 0, lda: 4096, ldb: 4096, ldc: 28672, ldd: 28672, stride_a: 117440512, stride_b: 65536, stride_c: 458752, stride_d: 458752, bias: 0, bias_type: "bf16", activation: "none", scale_a: "none", scale_b: "none"}
    kernel: "cublaslt"
    config: {PICK: 0, ALGO: 66, TILE: 394, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 1, INNER: 0, CLUSTER: 3}
    source: "cublaslt=13.1.0"
    time_us: 56.6233
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "cublaslt", config: {PICK: 0, ALGO: 66, TILE: 394, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 1, INNER: 0, CLUSTER: 3}}
    baseline_us: 56.6233
    speedup: 1
    bound: "memory"
    roof_share: 0.885103
    basis: "final"
    ties:
      - {kernel: "cublaslt", config: {ALGO: 66, TILE: 394, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 1, INNER: 0, CLUSTER: 2}}
      - {kernel: "cublaslt", config: {ALGO: 66, TILE: 394, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 1, INNER: 0, CLUSTER: 4}}
      - {kernel: "cublaslt", config: {ALGO: 66, TILE: 394, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 3, INNER: 0, CLUSTER: 3}}
      - {kernel: "cublaslt", config: {ALGO: 66, TILE: 394, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 5, INNER: 0, CLUSTER: 3}}
      - {kernel: "cublaslt", config: {ALGO: 66, TILE: 394, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 7, INNER: 0, CLUSTER: 3}}
  - case: "down-16"
    op: "gemm"
    device: "NVIDIA H200/sm_90a/132"
    params: {m: 4096, "n": 16, k: 14336, batch: 1, trans_a: "T", trans_b: "N", dtype: "bf16", a_type: "bf16", b_type: "bf16", c_type: "bf16", d_type: "bf16", compute: "f32", alpha: 1, beta: 0, lda: 14336, ldb: 14336, ldc: 4096, ldd: 4096, stride_a: 58720256, stride_b: 229376, stride_c: 65536, stride_d: 65536, bias: 0, bias_type: "bf16", activation: "none", scale_a: "none", scale_b: "none"}
    kernel: "gemm_wgmma"
    config: {BM: 64, BN: 16, SWAP: 0, TURNS: 0, RESIDENT: 2, CLUSTER_M: 1, CLUSTER_N: 1, SPLIT: 2}
    source: "ac8f9a4ced36f69e85fc059aae836b05"
    geometry: "gemm_wgmma grid=64x2x1 block=160x1x1 shared=112816 cluster=1x2x1"
    time_us: 29.6156
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "cublaslt", config: {PICK: 0, ALGO: 66, TILE: 394, STAGES: 35, SPLIT: 4, REDUCTION: 2, SWIZZLE: 0, CUSTOM: 1, INNER: 0, CLUSTER: 3}}
    baseline_us: 31.8325
    speedup: 1.07486
    bound: "memory"
    roof_share: 0.846602
    basis: "final"
    ties: []
  - case: "qkv-64"
    op: "gemm"
    device: "NVIDIA H200/sm_90a/132"
    params: {m: 6144, "n": 64, k: 4096, batch: 1, trans_a: "T", trans_b: "N", dtype: "bf16", a_type: "bf16", b_type: "bf16", c_type: "bf16", d_type: "bf16", compute: "f32", alpha: 1, beta: 0, lda: 4096, ldb: 4096, ldc: 6144, ldd: 6144, stride_a: 25165824, stride_b: 262144, stride_c: 393216, stride_d: 393216, bias: 0, bias_type: "bf16", activation: "none", scale_a: "none", scale_b: "none"}
    kernel: "cublaslt"
    config: {ALGO: 66, TILE: 134, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 2, INNER: 0, CLUSTER: 4}
    source: "cublaslt=13.1.0"
    time_us: 15.0982
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "cublaslt", config: {PICK: 0, ALGO: 66, TILE: 15, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 1, INNER: 0, CLUSTER: 4}}
    baseline_us: 15.6497
    speedup: 1.03652
    bound: "memory"
    roof_share: 0.726584
    basis: "final"
    ties:
      - {kernel: "cublaslt", config: {PICK: 1, ALGO: 66, TILE: 134, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 0, INNER: 0, CLUSTER: 4}}
  - case: "out-64"
    op: "gemm"
    device: "NVIDIA H200/sm_90a/132"
    params: {m: 4096, "n": 64, k: 4096, batch: 1, trans_a: "T", trans_b: "N", dtype: "bf16", a_type: "bf16", b_type: "bf16", c_type: "bf16", d_type: "bf16", compute: "f32", alpha: 1, beta: 0, lda: 4096, ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 262144, stride_c: 262144, stride_d: 262144, bias: 0, bias_type: "bf16", activation: "none", scale_a: "none", scale_b: "none"}
    kernel: "gemm_wgmma"
    config: {BM: 64, BN: 64, SWAP: 0, TURNS: 0, RESIDENT: 1, CLUSTER_M: 1, CLUSTER_N: 1, SPLIT: 2}
    source: "ac8f9a4ced36f69e85fc059aae836b05"
    geometry: "gemm_wgmma grid=64x2x1 block=160x1x1 shared=229600 cluster=1x2x1"
    time_us: 11.6596
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "cublaslt", config: {PICK: 0, ALGO: 66, TILE: 13, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 3, INNER: 0, CLUSTER: 5}}
    baseline_us: 12.083
    speedup: 1.03632
    bound: "memory"
    roof_share: 0.630432
    basis: "final"
    ties:
      - {kernel: "gemm_wgmma", config: {BM: 64, BN: 64, SWAP: 0, TURNS: 0, RESIDENT: 2, CLUSTER_M: 1, CLUSTER_N: 1, SPLIT: 2}}
  - case: "gate-up-64"
    op: "gemm"
    device: "NVIDIA H200/sm_90a/132"
    params: {m: 28672, "n": 64, k: 4096, batch: 1, trans_a: "T", trans_b: "N", dtype: "bf16", a_type: "bf16", b_type: "bf16", c_type: "bf16", d_type: "bf16", compute: "f32", alpha: 1, beta: 0, lda: 4096, ldb: 4096, ldc: 28672, ldd: 28672, stride_a: 117440512, stride_b: 262144, stride_c: 1835008, stride_d: 1835008, bias: 0, bias_type: "bf16", activation: "none", scale_a: "none", scale_b: "none"}
    kernel: "cublaslt"
    config: {ALGO: 66, TILE: 18, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 4, INNER: 0, CLUSTER: 4}
    source: "cublaslt=13.1.0"
    time_us: 61.5552
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "cublaslt", config: {PICK: 0, ALGO: 66, TILE: 21, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 1, INNER: 0, CLUSTER: 4}}
    baseline_us: 61.6037
    speedup: 1.00079
    bound: "memory"
    roof_share: 0.825042
    basis: "final"
    ties:
      - {kernel: "cublaslt", config: {ALGO: 66, TILE: 18, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 6, INNER: 0, CLUSTER: 4}}
      - {kernel: "cublaslt", config: {ALGO: 66, TILE: 220, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 4, INNER: 0, CLUSTER: 2}}
      - {kernel: "cublaslt", config: {PICK: 2, ALGO: 66, TILE: 18, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 1, INNER: 0, CLUSTER: 4}}
  - case: "down-64"
    op: "gemm"
    device: "NVIDIA H200/sm_90a/132"
    params: {m: 4096, "n": 64, k: 14336, batch: 1, trans_a: "T", trans_b: "N", dtype: "bf16", a_type: "bf16", b_type: "bf16", c_type: "bf16", d_type: "bf16", compute: "f32", alpha: 1, beta: 0, lda: 14336, ldb: 14336, ldc: 4096, ldd: 4096, stride_a: 58720256, stride_b: 917504, stride_c: 262144, stride_d: 262144, bias: 0, bias_type: "bf16", activation: "none", scale_a: "none", scale_b: "none"}
    kernel: "gemm_wgmma"
    config: {BM: 64, BN: 64, SWAP: 0, TURNS: 0, RESIDENT: 1, CLUSTER_M: 1, CLUSTER_N: 1, SPLIT: 2}
    source: "ac8f9a4ced36f69e85fc059aae836b05"
    geometry: "gemm_wgmma grid=64x2x1 block=160x1x1 shared=229600 cluster=1x2x1"
    time_us: 31.3116
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "cublaslt", config: {PICK: 0, ALGO: 66, TILE: 27, STAGES: 35, SPLIT: 3, REDUCTION: 2, SWIZZLE: 0, CUSTOM: 0, INNER: 0, CLUSTER: 3}}
    baseline_us: 35.5992
    speedup: 1.13693
    bound: "memory"
    roof_share: 0.81275
    basis: "final"
    ties: []
  - case: "qkv-256"
    op: "gemm"
    device: "NVIDIA H200/sm_90a/132"
    params: {m: 6144, "n": 256, k: 4096, batch: 1, trans_a: "T", trans_b: "N", dtype: "bf16", a_type: "bf16", b_type: "bf16", c_type: "bf16", d_type: "bf16", compute: "f32", alpha: 1, beta: 0, lda: 4096, ldb: 4096, ldc: 6144, ldd: 6144, stride_a: 25165824, stride_b: 1048576, stride_c: 1572864, stride_d: 1572864, bias: 0, bias_type: "bf16", activation: "none", scale_a: "none", scale_b: "none"}
    kernel: "cublaslt"
    config: {ALGO: 66, TILE: 28, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 0, INNER: 0, CLUSTER: 2}
    source: "cublaslt=13.1.0"
    time_us: 19.8678
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "cublaslt", config: {PICK: 0, ALGO: 66, TILE: 28, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 0, INNER: 0, CLUSTER: 3}}
    baseline_us: 20.4154
    speedup: 1.02757
    bound: "compute"
    roof_share: 0.702289
    basis: "final"
    ties:
      - {kernel: "cublaslt", config: {ALGO: 66, TILE: 28, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 0, INNER: 0, CLUSTER: 5}}
  - case: "out-256"
    op: "gemm"
    device: "NVIDIA H200/sm_90a/132"
    params: {m: 4096, "n": 256, k: 4096, batch: 1, trans_a: "T", trans_b: "N", dtype: "bf16", a_type: "bf16", b_type: "bf16", c_type: "bf16", d_type: "bf16", compute: "f32", alpha: 1, beta: 0, lda: 4096, ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 1048576, stride_c: 1048576, stride_d: 1048576, bias: 0, bias_type: "bf16", activation: "none", scale_a: "none", scale_b: "none"}
    kernel: "gemm_wgmma"
    config: {BM: 64, BN: 128, SWAP: 0, TURNS: 0, RESIDENT: 1, CLUSTER_M: 1, CLUSTER_N: 2, SPLIT: 1}
    source: "ac8f9a4ced36f69e85fc059aae836b05"
    geometry: "gemm_wgmma grid=128x1x1 block=160x1x1 shared=231568 cluster=2x1x1"
    time_us: 15.0538
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "cublaslt", config: {PICK: 0, ALGO: 66, TILE: 18, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 3, INNER: 0, CLUSTER: 5}}
    baseline_us: 16.1447
    speedup: 1.07247
    bound: "compute"
    roof_share: 0.617913
    basis: "final"
    ties: []
  - case: "gate-up-256"
    op: "gemm"
    device: "NVIDIA H200/sm_90a/132"
    params: {m: 28672, "n": 256, k: 4096, batch: 1, trans_a: "T", trans_b: "N", dtype: "bf16", a_type: "bf16", b_type: "bf16", c_type: "bf16", d_type: "bf16", compute: "f32", alpha: 1, beta: 0, lda: 4096, ldb: 4096, ldc: 28672, ldd: 28672, stride_a: 117440512, stride_b: 1048576, stride_c: 7340032, stride_d: 7340032, bias: 0, bias_type: "bf16", activation: "none", scale_a: "none", scale_b: "none"}
    kernel: "cublaslt"
    config: {ALGO: 66, TILE: 221, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 4, INNER: 0, CLUSTER: 2}
    source: "cublaslt=13.1.0"
    time_us: 84.3505
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "cublaslt", config: {PICK: 0, ALGO: 66, TILE: 24, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 7, INNER: 0, CLUSTER: 5}}
    baseline_us: 91.1011
    speedup: 1.08003
    bound: "compute"
    roof_share: 0.771941
    basis: "final"
    ties:
      - {kernel: "cublaslt", config: {ALGO: 66, TILE: 221, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 4, INNER: 0, CLUSTER: 3}}
      - {kernel: "cublaslt", config: {ALGO: 66, TILE: 221, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 4, INNER: 0, CLUSTER: 5}}
      - {kernel: "gemm_wgmma", config: {BM: 224, BN: 128, SWAP: 1, TURNS: 0, RESIDENT: 1, CLUSTER_M: 1, CLUSTER_N: 2, SPLIT: 1}}
  - case: "down-256"
    op: "gemm"
    device: "NVIDIA H200/sm_90a/132"
    params: {m: 4096, "n": 256, k: 14336, batch: 1, trans_a: "T", trans_b: "N", dtype: "bf16", a_type: "bf16", b_type: "bf16", c_type: "bf16", d_type: "bf16", compute: "f32", alpha: 1, beta: 0, lda: 14336, ldb: 14336, ldc: 4096, ldd: 4096, stride_a: 58720256, stride_b: 3670016, stride_c: 1048576, stride_d: 1048576, bias: 0, bias_type: "bf16", activation: "none", scale_a: "none", scale_b: "none"}
    kernel: "gemm_wgmma"
    config: {BM: 64, BN: 128, SWAP: 0, TURNS: 0, RESIDENT: 1, CLUSTER_M: 1, CLUSTER_N: 2, SPLIT: 1}
    source: "ac8f9a4ced36f69e85fc059aae836b05"
    geometry: "gemm_wgmma grid=128x1x1 block=160x1x1 shared=231568 cluster=2x1x1"
    time_us: 44.9353
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "cublaslt", config: {PICK: 0, ALGO: 66, TILE: 20, STAGES: 35, SPLIT: 2, REDUCTION: 2, SWIZZLE: 0, CUSTOM: 1, INNER: 0, CLUSTER: 3}}
    baseline_us: 47.7463
    speedup: 1.06256
    bound: "compute"
    roof_share: 0.724527
    basis: "final"
    ties: []
  - case: "qkv-2048"
    op: "gemm"
    device: "NVIDIA H200/sm_90a/132"
    params: {m: 6144, "n": 2048, k: 4096, batch: 1, trans_a: "T", trans_b: "N", dtype: "bf16", a_type: "bf16", b_type: "bf16", c_type: "bf16", d_type: "bf16", compute: "f32", alpha: 1, beta: 0, lda: 4096, ldb: 4096, ldc: 6144, ldd: 6144, stride_a: 25165824, stride_b: 8388608, stride_c: 12582912, stride_d: 12582912, bias: 0, bias_type: "bf16", activation: "none", scale_a: "none", scale_b: "none"}
    kernel: "gemm_wgmma"
    config: {BM: 128, BN: 256, SWAP: 0, TURNS: 0, RESIDENT: 1, CLUSTER_M: 1, CLUSTER_N: 1, SPLIT: 1}
    source: "ac8f9a4ced36f69e85fc059aae836b05"
    geometry: "gemm_wgmma grid=132x1x1 block=384x1x1 shared=231488"
    time_us: 127.863
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "cublaslt", config: {PICK: 0, ALGO: 66, TILE: 24, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 7, INNER: 0, CLUSTER: 5}}
    baseline_us: 132.487
    speedup: 1.03617
    bound: "compute"
    roof_share: 0.872995
    basis: "final"
    ties:
      - {kernel: "gemm_wgmma", config: {BM: 256, BN: 192, SWAP: 0, TURNS: 0, RESIDENT: 1, CLUSTER_M: 1, CLUSTER_N: 1, SPLIT: 1}}
  - case: "out-2048"
    op: "gemm"
    device: "NVIDIA H200/sm_90a/132"
    params: {m: 4096, "n": 2048, k: 4096, batch: 1, trans_a: "T", trans_b: "N", dtype: "bf16", a_type: "bf16", b_type: "bf16", c_type: "bf16", d_type: "bf16", compute: "f32", alpha: 1, beta: 0, lda: 4096, ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 8388608, stride_c: 8388608, stride_d: 8388608, bias: 0, bias_type: "bf16", activation: "none", scale_a: "none", scale_b: "none"}
    kernel: "gemm_wgmma"
    config: {BM: 128, BN: 256, SWAP: 0, TURNS: 0, RESIDENT: 1, CLUSTER_M: 1, CLUSTER_N: 1, SPLIT: 1}
    source: "ac8f9a4ced36f69e85fc059aae836b05"
    geometry: "gemm_wgmma grid=132x1x1 block=384x1x1 shared=231488"
    time_us: 85.5125
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "cublaslt", config: {PICK: 0, ALGO: 66, TILE: 24, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 7, INNER: 0, CLUSTER: 5}}
    baseline_us: 86.7319
    speedup: 1.01426
    bound: "compute"
    roof_share: 0.87023
    basis: "final"
    ties: []
  - case: "gate-up-2048"
    op: "gemm"
    device: "NVIDIA H200/sm_90a/132"
    params: {m: 28672, "n": 2048, k: 4096, batch: 1, trans_a: "T", trans_b: "N", dtype: "bf16", a_type: "bf16", b_type: "bf16", c_type: "bf16", d_type: "bf16", compute: "f32", alpha: 1, beta: 0, lda: 4096, ldb: 4096, ldc: 28672, ldd: 28672, stride_a: 117440512, stride_b: 8388608, stride_c: 58720256, stride_d: 58720256, bias: 0, bias_type: "bf16", activation: "none", scale_a: "none", scale_b: "none"}
    kernel: "cublaslt"
    config: {ALGO: 66, TILE: 195, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 4, INNER: 0, CLUSTER: 3}
    source: "cublaslt=13.1.0"
    time_us: 586.722
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "cublaslt", config: {PICK: 0, ALGO: 66, TILE: 248, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 7, INNER: 0, CLUSTER: 5}}
    baseline_us: 608.21
    speedup: 1.03662
    bound: "compute"
    roof_share: 0.887829
    basis: "final"
    ties:
      - {kernel: "cublaslt", config: {ALGO: 66, TILE: 203, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 4, INNER: 0, CLUSTER: 3}}
      - {kernel: "cublaslt", config: {ALGO: 66, TILE: 203, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 4, INNER: 0, CLUSTER: 5}}
  - case: "down-2048"
    op: "gemm"
    device: "NVIDIA H200/sm_90a/132"
    params: {m: 4096, "n": 2048, k: 14336, batch: 1, trans_a: "T", trans_b: "N", dtype: "bf16", a_type: "bf16", b_type: "bf16", c_type: "bf16", d_type: "bf16", compute: "f32", alpha: 1, beta: 0, lda: 14336, ldb: 14336, ldc: 4096, ldd: 4096, stride_a: 58720256, stride_b: 29360128, stride_c: 8388608, stride_d: 8388608, bias: 0, bias_type: "bf16", activation: "none", scale_a: "none", scale_b: "none"}
    kernel: "cublaslt"
    config: {ALGO: 66, TILE: 23, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 5, INNER: 0, CLUSTER: 3}
    source: "cublaslt=13.1.0"
    time_us: 290.281
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "cublaslt", config: {PICK: 0, ALGO: 66, TILE: 24, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 7, INNER: 0, CLUSTER: 5}}
    baseline_us: 293.591
    speedup: 1.0114
    bound: "compute"
    roof_share: 0.897249
    basis: "final"
    ties:
      - {kernel: "cublaslt", config: {ALGO: 66, TILE: 23, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 7, INNER: 0, CLUSTER: 5}}
      - {kernel: "cublaslt", config: {ALGO: 66, TILE: 24, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 6, INNER: 0, CLUSTER: 5}}
      - {kernel: "cublaslt", config: {PICK: 1, ALGO: 66, TILE: 23, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 4, INNER: 0, CLUSTER: 3}}
      - {kernel: "gemm_wgmma", config: {BM: 128, BN: 256, SWAP: 0, TURNS: 0, RESIDENT: 1, CLUSTER_M: 1, CLUSTER_N: 1, SPLIT: 1}}
unsolved: []

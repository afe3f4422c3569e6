format_version: 1
winners:
  - case: "square-1024"
    op: "gemm"
    device: "NVIDIA H200/sm_90a/132"
    params: {m: 1024, "n": 1024, k: 1024, batch: 1, trans_a: "T", trans_b: "N", dtype: "bf16", a_type: "bf16", b_type: "bf16", c_type: "bf16", d_type: "bf16", compute: "f32", alpha: 1, beta: 0, lda: 1024, ldb: 1024, ldc: 1024, ldd: 1024, stride_a: 1048576, stride_b: 1048576, stride_c: 1048576, stride_d: 1048576, bias: 0, bias_type: "bf16", activation: "none", scale_a: "none", scale_b: "none"}
    kernel: "cublaslt"
    config: {ALGO: 66, TILE: 17, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 4, INNER: 0, CLUSTER: 2}
    source: "cublaslt=13.1.0"
    time_us: 5.72263
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "cublaslt", config: {PICK: 0, ALGO: 66, TILE: 18, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 3, INNER: 0, CLUSTER: 5}}
    baseline_us: 5.84941
    speedup: 1.02215
    bound: "compute"
    roof_share: 0.4006
    basis: "final"
    ties:
      - {kernel: "cublaslt", config: {ALGO: 66, TILE: 17, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 4, INNER: 0, CLUSTER: 3}}
      - {kernel: "cublaslt", config: {ALGO: 66, TILE: 18, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 4, INNER: 0, CLUSTER: 2}}
  - case: "square-2048"
    op: "gemm"
    device: "NVIDIA H200/sm_90a/132"
    params: {m: 2048, "n": 2048, k: 2048, batch: 1, trans_a: "T", trans_b: "N", dtype: "bf16", a_type: "bf16", b_type: "bf16", c_type: "bf16", d_type: "bf16", compute: "f32", alpha: 1, beta: 0, lda: 2048, ldb: 2048, ldc: 2048, ldd: 2048, stride_a: 4194304, stride_b: 4194304, stride_c: 4194304, stride_d: 4194304, bias: 0, bias_type: "bf16", activation: "none", scale_a: "none", scale_b: "none"}
    kernel: "cublaslt"
    config: {ALGO: 66, TILE: 20, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 0, INNER: 0, CLUSTER: 3}
    source: "cublaslt=13.1.0"
    time_us: 23.7577
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "cublaslt", config: {PICK: 0, ALGO: 66, TILE: 24, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 7, INNER: 0, CLUSTER: 5}}
    baseline_us: 23.9793
    speedup: 1.00933
    bound: "compute"
    roof_share: 0.771955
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
    time_us: 168.468
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "cublaslt", config: {PICK: 0, ALGO: 66, TILE: 24, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 7, INNER: 0, CLUSTER: 5}}
    baseline_us: 173.47
    speedup: 1.02969
    bound: "compute"
    roof_share: 0.870902
    basis: "final"
    ties: []
  - case: "square-8192"
    op: "gemm"
    device: "NVIDIA H200/sm_90a/132"
    params: {m: 8192, "n": 8192, k: 8192, batch: 1, trans_a: "T", trans_b: "N", dtype: "bf16", a_type: "bf16", b_type: "bf16", c_type: "bf16", d_type: "bf16", compute: "f32", alpha: 1, beta: 0, lda: 8192, ldb: 8192, ldc: 8192, ldd: 8192, stride_a: 67108864, stride_b: 67108864, stride_c: 67108864, stride_d: 67108864, bias: 0, bias_type: "bf16", activation: "none", scale_a: "none", scale_b: "none"}
    kernel: "cublaslt"
    config: {ALGO: 66, TILE: 503, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 5, INNER: 0, CLUSTER: 2}
    source: "cublaslt=13.1.0"
    time_us: 1336.29
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "cublaslt", config: {PICK: 0, ALGO: 66, TILE: 248, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 7, INNER: 0, CLUSTER: 5}}
    baseline_us: 1387.56
    speedup: 1.03837
    bound: "compute"
    roof_share: 0.878368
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
    time_us: 13.9365
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "cublaslt", config: {PICK: 0, ALGO: 66, TILE: 10, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 1, INNER: 0, CLUSTER: 4}}
    baseline_us: 15.3923
    speedup: 1.10446
    bound: "memory"
    roof_share: 0.767372
    basis: "final"
    ties:
      - {kernel: "gemm_skinny", config: {BM: 16, WAVES: 8, UNROLL: 4, SPLIT: 1}}
  - case: "out-1"
    op: "gemm"
    device: "NVIDIA H200/sm_90a/132"
    params: {m: 4096, "n": 1, k: 4096, batch: 1, trans_a: "T", trans_b: "N", dtype: "bf16", a_type: "bf16", b_type: "bf16", c_type: "bf16", d_type: "bf16", compute: "f32", alpha: 1, beta: 0, lda: 4096, ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 4096, stride_c: 4096, stride_d: 4096, bias: 0, bias_type: "bf16", activation: "none", scale_a: "none", scale_b: "none"}
    kernel: "gemm_skinny"
    config: {BM: 16, WAVES: 4, UNROLL: 4, SPLIT: 2}
    source: "f0f3ef7c94c7fd4665b0f5b224f7a246"
    geometry: "gemm_skinny grid=2x256x1 block=128x1x1 shared=2560 cluster=2x1x1"
    time_us: 10.0305
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "cublaslt", config: {PICK: 0, ALGO: 66, TILE: 10, STAGES: 35, SPLIT: 2, REDUCTION: 2, SWIZZLE: 0, CUSTOM: 1, INNER: 0, CLUSTER: 3}}
    baseline_us: 12.3634
    speedup: 1.23258
    bound: "memory"
    roof_share: 0.710855
    basis: "final"
    ties:
      - {kernel: "gemm_skinny", config: {BM: 16, WAVES: 8, UNROLL: 4, SPLIT: 1}}
  - case: "gate-up-1"
    op: "gemm"
    device: "NVIDIA H200/sm_90a/132"
    params: {m: 28672, "n": 1, k: 4096, batch: 1, trans_a: "T", trans_b: "N", dtype: "bf16", a_type: "bf16", b_type: "bf16", c_type: "bf16", d_type: "bf16", compute: "f32", alpha: 1, beta: 0, lda: 4096, ldb: 4096, ldc: 28672, ldd: 28672, stride_a: 117440512, stride_b: 4096, stride_c: 28672, stride_d: 28672, bias: 0, bias_type: "bf16", activation: "none", scale_a: "none", scale_b: "none"}
    kernel: "gemm_skinny"
    config: {BM: 16, WAVES: 4, UNROLL: 4, SPLIT: 2}
    source: "f0f3ef7c94c7fd4665b0f5b224f7a246"
    geometry: "gemm_skinny grid=2x1792x1 block=128x1x1 shared=2560 cluster=2x1x1"
    time_us: 54.803
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "cublaslt", config: {PICK: 0, ALGO: 66, TILE: 393, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 1, INNER: 0, CLUSTER: 3}}
    baseline_us: 56.0241
    speedup: 1.02228
    bound: "memory"
    roof_share: 0.910555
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
    time_us: 28.991
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "cublaslt", config: {PICK: 0, ALGO: 66, TILE: 393, STAGES: 35, SPLIT: 4, REDUCTION: 2, SWIZZLE: 0, CUSTOM: 1, INNER: 0, CLUSTER: 3}}
    baseline_us: 30.9428
    speedup: 1.06732
    bound: "memory"
    roof_share: 0.860662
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
    time_us: 14.5968
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "cublaslt", config: {PICK: 0, ALGO: 66, TILE: 312, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 1, INNER: 0, CLUSTER: 4}}
    baseline_us: 15.3378
    speedup: 1.05076
    bound: "memory"
    roof_share: 0.737126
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
    time_us: 10.5888
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "cublaslt", config: {PICK: 0, ALGO: 66, TILE: 312, STAGES: 35, SPLIT: 2, REDUCTION: 2, SWIZZLE: 0, CUSTOM: 1, INNER: 0, CLUSTER: 3}}
    baseline_us: 12.811
    speedup: 1.20986
    bound: "memory"
    roof_share: 0.678307
    basis: "final"
    ties: []
  - case: "gate-up-16"
    op: "gemm"
    device: "NVIDIA H200/sm_90a/132"
    params: {m: 28672, "n": 16, k: 4096, batch: 1, trans_a: "T", trans_b: "N", dtype: "bf16", a_type: "bf16", b_type: "bf16", c_type: "bf16", d_type: "bf16", compute: "f32", alpha: 1, beta: 0, lda: 4096, ldb: 4096, ldc: 28672, ldd: 28672, stride_a: 117440512, stride_b: 65536, stride_c: 458752, stride_d: 458752, bias: 0, bias_type: "bf16", activation: "none", scale_a: "none", scale_b: "none"}
    kernel: "cublaslt"
    config: {ALGO: 66, TILE: 487, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 3, INNER: 0, CLUSTER: 3}
    source: "cublaslt=13.1.0"
    time_us: 58.806
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "cublaslt", config: {PICK: 0, ALGO: 66, TILE: 394, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 1, INNER: 0, CLUSTER: 3}}
    baseline_us: 61.2079
    speedup: 1.04085
    bound: "memory"
    roof_share: 0.852123
    basis: "final"
    ties: []
  - case: "down-16"
    op: "gemm"
    device: "NVIDIA H200/sm_90a/132"
    params: {m: 4096, "n": 16, k: 14336, batch: 1, trans_a: "T", trans_b: "N", dtype: "bf16", a_type: "bf16", b_type: "bf16", c_type: "bf16", d_type: "bf16", compute: "f32", alpha: 1, beta: 0, lda: 14336, ldb: 14336, ldc: 4096, ldd: 4096, stride_a: 58720256, stride_b: 229376, stride_c: 65536, stride_d: 65536, bias: 0, bias_type: "bf16", activation: "none", scale_a: "none", scale_b: "none"}
    kernel: "gemm_wgmma"
    config: {BM: 64, BN: 16, SWAP: 0, TURNS: 0, RESIDENT: 1, CLUSTER_M: 1, CLUSTER_N: 1, SPLIT: 2}
    source: "ac8f9a4ced36f69e85fc059aae836b05"
    geometry: "gemm_wgmma grid=64x2x1 block=160x1x1 shared=164096 cluster=1x2x1"
    time_us: 29.825
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "cublaslt", config: {PICK: 0, ALGO: 66, TILE: 394, STAGES: 35, SPLIT: 4, REDUCTION: 2, SWIZZLE: 0, CUSTOM: 1, INNER: 0, CLUSTER: 3}}
    baseline_us: 31.8192
    speedup: 1.06686
    bound: "memory"
    roof_share: 0.840533
    basis: "final"
    ties:
      - {kernel: "gemm_wgmma", config: {BM: 64, BN: 16, SWAP: 0, TURNS: 0, RESIDENT: 2, CLUSTER_M: 1, CLUSTER_N: 1, SPLIT: 2}}
  - case: "qkv-64"
    op: "gemm"
    device: "NVIDIA H200/sm_90a/132"
    params: {m: 6144, "n": 64, k: 4096, batch: 1, trans_a: "T", trans_b: "N", dtype: "bf16", a_type: "bf16", b_type: "bf16", c_type: "bf16", d_type: "bf16", compute: "f32", alpha: 1, beta: 0, lda: 4096, ldb: 4096, ldc: 6144, ldd: 6144, stride_a: 25165824, stride_b: 262144, stride_c: 393216, stride_d: 393216, bias: 0, bias_type: "bf16", activation: "none", scale_a: "none", scale_b: "none"}
    kernel: "cublaslt"
    config: {ALGO: 66, TILE: 134, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 2, INNER: 0, CLUSTER: 4}
    source: "cublaslt=13.1.0"
    time_us: 15.1644
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "cublaslt", config: {PICK: 0, ALGO: 66, TILE: 15, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 1, INNER: 0, CLUSTER: 4}}
    baseline_us: 15.615
    speedup: 1.02972
    bound: "memory"
    roof_share: 0.723309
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
    time_us: 11.5998
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "cublaslt", config: {PICK: 0, ALGO: 66, TILE: 13, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 3, INNER: 0, CLUSTER: 5}}
    baseline_us: 12.131
    speedup: 1.0458
    bound: "memory"
    roof_share: 0.633588
    basis: "final"
    ties:
      - {kernel: "gemm_wgmma", config: {BM: 64, BN: 64, SWAP: 0, TURNS: 0, RESIDENT: 2, CLUSTER_M: 1, CLUSTER_N: 1, SPLIT: 2}}
  - case: "gate-up-64"
    op: "gemm"
    device: "NVIDIA H200/sm_90a/132"
    params: {m: 28672, "n": 64, k: 4096, batch: 1, trans_a: "T", trans_b: "N", dtype: "bf16", a_type: "bf16", b_type: "bf16", c_type: "bf16", d_type: "bf16", compute: "f32", alpha: 1, beta: 0, lda: 4096, ldb: 4096, ldc: 28672, ldd: 28672, stride_a: 117440512, stride_b: 262144, stride_c: 1835008, stride_d: 1835008, bias: 0, bias_type: "bf16", activation: "none", scale_a: "none", scale_b: "none"}
    kernel: "cublaslt"
    config: {ALGO: 66, TILE: 18, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 0, INNER: 0, CLUSTER: 4}
    source: "cublaslt=13.1.0"
    time_us: 58.827
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "cublaslt", config: {PICK: 0, ALGO: 66, TILE: 21, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 1, INNER: 0, CLUSTER: 4}}
    baseline_us: 62.9819
    speedup: 1.07063
    bound: "memory"
    roof_share: 0.863177
    basis: "final"
    ties:
      - {kernel: "cublaslt", config: {ALGO: 66, TILE: 18, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 3, INNER: 0, CLUSTER: 4}}
      - {kernel: "cublaslt", config: {ALGO: 66, TILE: 18, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 5, INNER: 0, CLUSTER: 4}}
      - {kernel: "cublaslt", config: {ALGO: 66, TILE: 18, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 6, INNER: 0, CLUSTER: 4}}
      - {kernel: "cublaslt", config: {ALGO: 66, TILE: 18, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 7, INNER: 0, CLUSTER: 4}}
  - case: "down-64"
    op: "gemm"
    device: "NVIDIA H200/sm_90a/132"
    params: {m: 4096, "n": 64, k: 14336, batch: 1, trans_a: "T", trans_b: "N", dtype: "bf16", a_type: "bf16", b_type: "bf16", c_type: "bf16", d_type: "bf16", compute: "f32", alpha: 1, beta: 0, lda: 14336, ldb: 14336, ldc: 4096, ldd: 4096, stride_a: 58720256, stride_b: 917504, stride_c: 262144, stride_d: 262144, bias: 0, bias_type: "bf16", activation: "none", scale_a: "none", scale_b: "none"}
    kernel: "gemm_wgmma"
    config: {BM: 64, BN: 64, SWAP: 0, TURNS: 0, RESIDENT: 1, CLUSTER_M: 1, CLUSTER_N: 1, SPLIT: 2}
    source: "ac8f9a4ced36f69e85fc059aae836b05"
    geometry: "gemm_wgmma grid=64x2x1 block=160x1x1 shared=229600 cluster=1x2x1"
    time_us: 31.312
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "cublaslt", config: {PICK: 0, ALGO: 66, TILE: 27, STAGES: 35, SPLIT: 3, REDUCTION: 2, SWIZZLE: 0, CUSTOM: 0, INNER: 0, CLUSTER: 3}}
    baseline_us: 35.5812
    speedup: 1.13634
    bound: "memory"
    roof_share: 0.812619
    basis: "final"
    ties: []
  - case: "qkv-256"
    op: "gemm"
    device: "NVIDIA H200/sm_90a/132"
    params: {m: 6144, "n": 256, k: 4096, batch: 1, trans_a: "T", trans_b: "N", dtype: "bf16", a_type: "bf16", b_type: "bf16", c_type: "bf16", d_type: "bf16", compute: "f32", alpha: 1, beta: 0, lda: 4096, ldb: 4096, ldc: 6144, ldd: 6144, stride_a: 25165824, stride_b: 1048576, stride_c: 1572864, stride_d: 1572864, bias: 0, bias_type: "bf16", activation: "none", scale_a: "none", scale_b: "none"}
    kernel: "cublaslt"
    config: {ALGO: 66, TILE: 28, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 0, INNER: 0, CLUSTER: 2}
    source: "cublaslt=13.1.0"
    time_us: 19.8948
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "cublaslt", config: {PICK: 0, ALGO: 66, TILE: 28, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 0, INNER: 0, CLUSTER: 3}}
    baseline_us: 20.3717
    speedup: 1.02397
    bound: "compute"
    roof_share: 0.691383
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
    time_us: 15.021
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "cublaslt", config: {PICK: 0, ALGO: 66, TILE: 18, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 3, INNER: 0, CLUSTER: 5}}
    baseline_us: 15.966
    speedup: 1.06291
    bound: "compute"
    roof_share: 0.610475
    basis: "final"
    ties: []
  - case: "gate-up-256"
    op: "gemm"
    device: "NVIDIA H200/sm_90a/132"
    params: {m: 28672, "n": 256, k: 4096, batch: 1, trans_a: "T", trans_b: "N", dtype: "bf16", a_type: "bf16", b_type: "bf16", c_type: "bf16", d_type: "bf16", compute: "f32", alpha: 1, beta: 0, lda: 4096, ldb: 4096, ldc: 28672, ldd: 28672, stride_a: 117440512, stride_b: 1048576, stride_c: 7340032, stride_d: 7340032, bias: 0, bias_type: "bf16", activation: "none", scale_a: "none", scale_b: "none"}
    kernel: "cublaslt"
    config: {ALGO: 66, TILE: 221, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 4, INNER: 0, CLUSTER: 2}
    source: "cublaslt=13.1.0"
    time_us: 84.252
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "cublaslt", config: {PICK: 0, ALGO: 66, TILE: 24, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 7, INNER: 0, CLUSTER: 5}}
    baseline_us: 90.9482
    speedup: 1.07948
    bound: "compute"
    roof_share: 0.761876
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
    time_us: 44.629
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "cublaslt", config: {PICK: 0, ALGO: 66, TILE: 20, STAGES: 35, SPLIT: 2, REDUCTION: 2, SWIZZLE: 0, CUSTOM: 1, INNER: 0, CLUSTER: 3}}
    baseline_us: 47.5703
    speedup: 1.0659
    bound: "compute"
    roof_share: 0.719147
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
    time_us: 127.694
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "cublaslt", config: {PICK: 0, ALGO: 66, TILE: 24, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 7, INNER: 0, CLUSTER: 5}}
    baseline_us: 132.077
    speedup: 1.03433
    bound: "compute"
    roof_share: 0.861742
    basis: "final"
    ties:
      - {kernel: "gemm_wgmma", config: {BM: 256, BN: 192, SWAP: 0, TURNS: 0, RESIDENT: 1, CLUSTER_M: 1, CLUSTER_N: 1, SPLIT: 1}}
  - case: "out-2048"
    op: "gemm"
    device: "NVIDIA H200/sm_90a/132"
    params: {m: 4096, "n": 2048, k: 4096, batch: 1, trans_a: "T", trans_b: "N", dtype: "bf16", a_type: "bf16", b_type: "bf16", c_type: "bf16", d_type: "bf16", compute: "f32", alpha: 1, beta: 0, lda: 4096, ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 8388608, stride_c: 8388608, stride_d: 8388608, bias: 0, bias_type: "bf16", activation: "none", scale_a: "none", scale_b: "none"}
    kernel: "cublaslt"
    config: {ALGO: 66, TILE: 23, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 5, INNER: 0, CLUSTER: 3}
    source: "cublaslt=13.1.0"
    time_us: 86.206
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "cublaslt", config: {PICK: 0, ALGO: 66, TILE: 24, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 7, INNER: 0, CLUSTER: 5}}
    baseline_us: 86.9155
    speedup: 1.00823
    bound: "compute"
    roof_share: 0.850979
    basis: "final"
    ties:
      - {kernel: "gemm_wgmma", config: {BM: 128, BN: 256, SWAP: 0, TURNS: 0, RESIDENT: 1, CLUSTER_M: 1, CLUSTER_N: 1, SPLIT: 1}}
  - case: "gate-up-2048"
    op: "gemm"
    device: "NVIDIA H200/sm_90a/132"
    params: {m: 28672, "n": 2048, k: 4096, batch: 1, trans_a: "T", trans_b: "N", dtype: "bf16", a_type: "bf16", b_type: "bf16", c_type: "bf16", d_type: "bf16", compute: "f32", alpha: 1, beta: 0, lda: 4096, ldb: 4096, ldc: 28672, ldd: 28672, stride_a: 117440512, stride_b: 8388608, stride_c: 58720256, stride_d: 58720256, bias: 0, bias_type: "bf16", activation: "none", scale_a: "none", scale_b: "none"}
    kernel: "cublaslt"
    config: {ALGO: 66, TILE: 203, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 4, INNER: 0, CLUSTER: 3}
    source: "cublaslt=13.1.0"
    time_us: 583.744
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "cublaslt", config: {PICK: 0, ALGO: 66, TILE: 248, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 7, INNER: 0, CLUSTER: 5}}
    baseline_us: 608.71
    speedup: 1.04277
    bound: "compute"
    roof_share: 0.879695
    basis: "final"
    ties: []
  - case: "down-2048"
    op: "gemm"
    device: "NVIDIA H200/sm_90a/132"
    params: {m: 4096, "n": 2048, k: 14336, batch: 1, trans_a: "T", trans_b: "N", dtype: "bf16", a_type: "bf16", b_type: "bf16", c_type: "bf16", d_type: "bf16", compute: "f32", alpha: 1, beta: 0, lda: 14336, ldb: 14336, ldc: 4096, ldd: 4096, stride_a: 58720256, stride_b: 29360128, stride_c: 8388608, stride_d: 8388608, bias: 0, bias_type: "bf16", activation: "none", scale_a: "none", scale_b: "none"}
    kernel: "cublaslt"
    config: {ALGO: 66, TILE: 23, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 5, INNER: 0, CLUSTER: 3}
    source: "cublaslt=13.1.0"
    time_us: 289.74
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "cublaslt", config: {PICK: 0, ALGO: 66, TILE: 24, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 7, INNER: 0, CLUSTER: 5}}
    baseline_us: 293.503
    speedup: 1.01299
    bound: "compute"
    roof_share: 0.886168
    basis: "final"
    ties:
      - {kernel: "cublaslt", config: {ALGO: 66, TILE: 23, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 7, INNER: 0, CLUSTER: 5}}
      - {kernel: "cublaslt", config: {ALGO: 66, TILE: 24, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 6, INNER: 0, CLUSTER: 5}}
      - {kernel: "cublaslt", config: {PICK: 1, ALGO: 66, TILE: 23, STAGES: 35, SPLIT: 1, REDUCTION: 0, SWIZZLE: 0, CUSTOM: 4, INNER: 0, CLUSTER: 3}}
      - {kernel: "gemm_wgmma", config: {BM: 128, BN: 256, SWAP: 0, TURNS: 0, RESIDENT: 1, CLUSTER_M: 1, CLUSTER_N: 1, SPLIT: 1}}
unsolved: []

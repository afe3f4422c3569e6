format_version: 1
winners:
  - case: "m16-n384-k7232-f16"
    op: "gemm"
    device: "Made-up GPU/sm_90a/100"
    params: {m: 16, "n": 384, k: 7232, dtype: "f16"}
    kernel: "gemm_tiled"
    config: {BM: 128, BN: 64, STAGES: 2, VARIANT: 0}
    source: "0123456789abcdef0123456789abcdef"
    geometry: "grid=1x1x1 block=128"
    time_us: 4.10512
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "gemm_plain", config: {BM: 32, BN: 32, STAGES: 2, VARIANT: 0}}
    baseline_us: 10.3507
    speedup: 2.52141
    bound: "memory"
    roof_share: 0.706178
    basis: "final"
    ties: []
  - case: "m17-n6560-k6912-f32"
    op: "gemm"
    device: "Made-up GPU/sm_90a/100"
    params: {m: 17, "n": 6560, k: 6912, dtype: "f32"}
    kernel: "gemm_tiled"
    config: {BM: 128, BN: 32, STAGES: 2, VARIANT: 0}
    source: "0123456789abcdef0123456789abcdef"
    geometry: "grid=1x1x1 block=128"
    time_us: 100.394
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "gemm_plain", config: {BM: 32, BN: 32, STAGES: 2, VARIANT: 0}}
    baseline_us: 292.649
    speedup: 2.915
    bound: "memory"
    roof_share: 0.907856
    basis: "final"
    ties: []
unsolved: []

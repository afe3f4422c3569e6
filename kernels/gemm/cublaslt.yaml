name: cublaslt
op: gemm
about: NVIDIA's library; its heuristic's picks, then other tiles, stages, splits and clusters.
order: 900
library: cublaslt
supports: [narrowed_f32, f4, block128, block128x128, mx_tiled, block16_e4m3_tiled]
when: backend == "cuda"

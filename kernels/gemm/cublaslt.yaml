name: cublaslt
op: gemm
about: NVIDIA's library; its heuristic's picks, then other tiles, stages, splits and clusters.
order: 900
library: cublaslt
when: backend == "cuda"

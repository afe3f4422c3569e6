# Four squares, and the four projections of a Llama-3-8B layer at 1 to 2,048 tokens (n).
op: gemm
defaults: {dtype: bf16, trans_a: T}
cases:
  - {name: square-1024, m: 1024, n: 1024, k: 1024}
  - {name: square-2048, m: 2048, n: 2048, k: 2048}
  - {name: square-4096, m: 4096, n: 4096, k: 4096}
  - {name: square-8192, m: 8192, n: 8192, k: 8192}
  - {name: qkv-1, m: 6144, n: 1, k: 4096}
  - {name: out-1, m: 4096, n: 1, k: 4096}
  - {name: gate-up-1, m: 28672, n: 1, k: 4096}
  - {name: down-1, m: 4096, n: 1, k: 14336}
  - {name: qkv-16, m: 6144, n: 16, k: 4096}
  - {name: out-16, m: 4096, n: 16, k: 4096}
  - {name: gate-up-16, m: 28672, n: 16, k: 4096}
  - {name: down-16, m: 4096, n: 16, k: 14336}
  - {name: qkv-64, m: 6144, n: 64, k: 4096}
  - {name: out-64, m: 4096, n: 64, k: 4096}
  - {name: gate-up-64, m: 28672, n: 64, k: 4096}
  - {name: down-64, m: 4096, n: 64, k: 14336}
  - {name: qkv-256, m: 6144, n: 256, k: 4096}
  - {name: out-256, m: 4096, n: 256, k: 4096}
  - {name: gate-up-256, m: 28672, n: 256, k: 4096}
  - {name: down-256, m: 4096, n: 256, k: 14336}
  - {name: qkv-2048, m: 6144, n: 2048, k: 4096}
  - {name: out-2048, m: 4096, n: 2048, k: 4096}
  - {name: gate-up-2048, m: 28672, n: 2048, k: 4096}
  - {name: down-2048, m: 4096, n: 2048, k: 14336}

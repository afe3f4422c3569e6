# The four projections of a Llama-3-8B layer, for any number of tokens (n).
op: gemm
defaults: {dtype: bf16, trans_a: T, n: {from: 1, to: 8192}}
cases:
  - {name: qkv, m: 6144, k: 4096}
  - {name: out, m: 4096, k: 4096}
  - {name: gate-up, m: 28672, k: 4096}
  - {name: down, m: 4096, k: 14336}

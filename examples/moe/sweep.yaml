# One rank's share of a Mixtral-8x7B layer, with tensor parallelism over 8 GPUs.
op: custom
parameters:
  tokens: size
  experts: {kind: size, default: 8}
  top_k: {kind: size, default: 2}
  hidden: {kind: size, default: 4096}
  intermediate: {kind: size, default: 1792}
  dtype: {kind: dtype, default: bf16}
require: top_k <= experts
tensors:
  x: {role: input, type: dtype, shape: [tokens, hidden]}
  w1: {role: input, type: dtype, shape: [experts, 2 * intermediate, hidden], scale: 0.05}
  w2: {role: input, type: dtype, shape: [experts, hidden, intermediate], scale: 0.05}
  topk_ids: {role: input, type: i32, shape: [tokens, top_k]}
  topk_weights: {role: input, type: f32, shape: [tokens, top_k]}
  y: {role: output, type: dtype, shape: [tokens, hidden]}
flops: 6 * tokens * top_k * hidden * intermediate
bytes: sizeof(dtype) * hidden * (3 * min(experts, tokens * top_k) * intermediate + 2 * tokens)
math_type: dtype
# Three intermediate results are rounded to 16 bits. The absolute part is 4 % of a typical output.
tolerance: {relative: 0.01, absolute: 1.4e-7 * hidden * sqrt(intermediate)}
reference: {source: layer.py, function: reference, setup: route}

kernels:
  - name: grouped
    source: grouped.py
    function: moe
    prepare: sort_pairs
    tunables:
      BLOCK_SIZE_M: [64, 16, 32, 128, 256]
      BLOCK_SIZE_N: [64, 32, 128, 256]
      BLOCK_SIZE_K: [64, 128, 256]
      GROUP_SIZE_M: [1, 16, 32, 64]
      num_warps: [4, 8]
      num_stages: [2, 3, 4, 5]
    constraints:
      - >-
        (BLOCK_SIZE_M + BLOCK_SIZE_N) * BLOCK_SIZE_K * sizeof(dtype)
        * (num_stages - (sm == 0)) <= max_shared_bytes
      # At most 128 sums in a thread, or they spill.
      - BLOCK_SIZE_M * BLOCK_SIZE_N <= 128 * num_warps * wave_size

axes:
  tokens: [1, 2, 4, 8, 16, 24, 32, 48, 64, 96, 128, 256, 512, 1024, 1536, 2048, 3072, 4096]
cases:
  - name: mixtral

op: custom
parameters: {m: size, n: size, k: size}
tensors:
  a: {role: input, type: f16, shape: [m, k]}
  b: {role: input, type: f16, shape: [k, n]}
  c: {role: output, type: f16, shape: [m, n]}
flops: 2 * m * n * k
math_type: f16
tolerance: {relative: 1e-3, absolute: 2e-6 * k}
reference: {source: matmul.py, function: reference}

kernels:
  - {source: matmul.py, function: matmul}

cases:
  - {name: small, m: 1024, n: 1024, k: 1024}
  - {name: medium, m: 2048, n: 2048, k: 2048}
  - {name: large, m: 4096, n: 4096, k: 4096}

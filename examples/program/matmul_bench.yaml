name: matmul_bench
op: gemm
program: ./matmul_bench.py
when: dtype == "f64" && batch == 1
args:
  - [{m}, {n}, {k}]
  - {when: solution != "", args: [--only, {solution}]}
  - {when: verify, args: [--check]}
output:
  name: '^([a-z_]+): '
  time: ': ([^ ]+) us$'
  unit: us
  error: 'largest error (.+)'
  tolerance: 1e-14 * k

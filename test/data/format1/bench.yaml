name: bench
op: gemm
program: ./bench.sh
args: [{when: solution != "", args: [--only, {solution}]}, {when: verify, args: [--check]}]
output: {name: '^(.+) took', time: 'took ([^ ]+) us', unit: us, passed: ^PASS, failed: ^FAIL}

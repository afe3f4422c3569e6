name: hipblaslt
op: gemm
about: AMD's library; its heuristic's pick, then every other solution that suits the case.
order: 900
library: hipblaslt
when: backend == "hip"
own_final: true

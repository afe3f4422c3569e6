name: rocblas
op: gemm
about: AMD's older library, which has no epilogues; its own pick, then every other solution.
order: 910
library: rocblas
when: backend == "hip"
own_final: true

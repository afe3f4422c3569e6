name: hipblaslt
op: gemm
about: AMD's library; its heuristic's pick, then every other solution that suits the case.
order: 900
library: hipblaslt
supports: [mixed_inputs, narrowed_f32, f4, mx]
when: backend == "hip"
own_final: true

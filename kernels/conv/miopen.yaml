name: miopen
op: conv
about: AMD's library; its own pick, every other solver, then a search of each solver's parameters.
order: 900
library: miopen
supports: [bwd, wrw, transposed, tf32]
when: backend == "hip"
own_final: true

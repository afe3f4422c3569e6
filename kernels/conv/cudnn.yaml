name: cudnn
op: conv
about: NVIDIA's library; its heuristics' picks, then other knobs and engines.
order: 900
library: cudnn
supports: [bwd, wrw, transposed, tf32, bias, activation]
when: backend == "cuda"

# LogSumExp where bandwidth is the limit: the logits of language models (vocabularies of 32,000 and
# 128,256) in training and in decoding, and many short rows.
op: logsumexp
defaults: {dims: [-1]}
axes:
  dtype: [f32, bf16]
  direction: [fwd, bwd]
cases:
  - {name: 4096x32000, shape: [4096, 32000]}
  - {name: 8192x128256, shape: [8192, 128256]}
  - {name: 32x128256, shape: [32, 128256]}
  - {name: 1048576x64, shape: [1048576, 64]}
  - {name: 65536x1024, shape: [65536, 1024]}

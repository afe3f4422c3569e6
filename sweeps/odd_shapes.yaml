# Shapes that are hard to read in aligned vectors. Each group is a kind of layout that a kernel may
# specialise in. Unless some shapes have no other kernel, a kernel stays built in only if it beats all
# the others by 5 % on three or more of these cases. `test/bench/reduce.py odd` counts those wins.
cases:
  # LogSumExp forward over the last dim: long rows of odd length.
  - {op: logsumexp, name: rows-vocabulary, shape: [3000, 50257], dims: [-1], dtype: bf16}
  - {op: logsumexp, name: rows-197, shape: [700001, 197], dims: [-1], dtype: f16}
  - {op: logsumexp, name: rows-few, shape: [3, 20000001], dims: [-1], dtype: f32}
  - {op: logsumexp, name: rows-two-dims, shape: [34, 47, 50921], dims: [1, 2], dtype: f16}

  # Many outputs, each from a few neighbouring elements.
  - {op: logsumexp, name: short-10, shape: [12000000, 10], dims: [-1], dtype: bf16}
  - {op: logsumexp, name: short-3, shape: [20000003, 3], dims: [-1], dtype: f32}
  - {op: logsumexp, name: short-49, shape: [1500000, 49], dims: [-1], dtype: f16}
  - {op: logsumexp, name: short-19-small, shape: [100000, 19], dims: [-1], dtype: bf16}
  - {op: logsumexp, name: short-5x3, shape: [4000000, 5, 3], dims: [1], dtype: f16}
  - {op: logsumexp, name: short-7x3-small, shape: [40000, 7, 3], dims: [1], dtype: f32}

  # The last dim is kept: long columns.
  - {op: logsumexp, name: columns-12000, shape: [5000, 12000], dims: [0], dtype: f32}
  - {op: logsumexp, name: columns-4000, shape: [48, 600, 4000], dims: [1], dtype: bf16}
  - {op: logsumexp, name: columns-30011, shape: [4099, 30011], dims: [0], dtype: bf16}
  - {op: logsumexp, name: columns-1001, shape: [64, 1001, 1001], dims: [1], dtype: f16}
  - {op: logsumexp, name: columns-805, shape: [138, 882, 805], dims: [1], dtype: bf16}
  - {op: logsumexp, name: columns-1216, shape: [62, 943, 1216], dims: [1], dtype: f16}
  - {op: logsumexp, name: columns-67, shape: [600001, 67], dims: [0], dtype: f32}
  - {op: logsumexp, name: columns-3, shape: [20000000, 3], dims: [0], dtype: f32}

  # Short columns across wide rows.
  - {op: logsumexp, name: wide-5000001, shape: [12, 5000001], dims: [0], dtype: bf16}
  - {op: logsumexp, name: wide-10000000, shape: [12, 10000000], dims: [0], dtype: f16}
  - {op: logsumexp, name: wide-101, shape: [100000, 7, 101], dims: [1], dtype: bf16}
  - {op: logsumexp, name: wide-501, shape: [3000, 40, 501], dims: [1], dtype: bf16}
  - {op: logsumexp, name: wide-5501, shape: [2400, 3, 5501], dims: [1], dtype: f32}

  # A batch of narrow matrices, each reduced down its columns.
  - {op: logsumexp, name: narrow-33, shape: [20000, 100, 33], dims: [1], dtype: bf16}
  - {op: logsumexp, name: narrow-7, shape: [28000, 577, 7], dims: [1], dtype: f16}
  - {op: logsumexp, name: narrow-13, shape: [40000, 75, 13], dims: [1], dtype: f32}
  - {op: logsumexp, name: narrow-21, shape: [9000, 301, 21], dims: [1], dtype: f16}

  # An outer dim and the last, as in statistics for each channel.
  - {op: logsumexp, name: channels-56x56, shape: [96, 200, 56, 56], dims: [0, 2, 3], dtype: f32}
  - {op: logsumexp, name: channels-7x7, shape: [600, 2048, 7, 7], dims: [0, 2, 3], dtype: f16}
  - {op: logsumexp, name: channels-35x35, shape: [128, 384, 35, 35], dims: [0, 2, 3], dtype: bf16}
  - {op: logsumexp, name: channels-31578, shape: [92, 29, 31578], dims: [0, 2], dtype: bf16}
  - {op: logsumexp, name: channels-45, shape: [107, 11055, 45], dims: [0, 2], dtype: f16}
  - {op: logsumexp, name: channels-3, shape: [3000, 7000, 3], dims: [0, 2], dtype: f32}
  - {op: logsumexp, name: channels-few-rows, shape: [8, 2000000, 5], dims: [0, 2], dtype: f16}
  - {op: logsumexp, name: channels-few, shape: [6000000, 3, 5], dims: [0, 2], dtype: f16}

  # Reduced and kept dims alternate.
  - {op: logsumexp, name: alternate-103, shape: [105, 45, 146, 103], dims: [0, 2], dtype: bf16}
  - {op: logsumexp, name: alternate-255, shape: [100, 300, 9, 255], dims: [0, 2], dtype: f16}
  - {op: logsumexp, name: alternate-3, shape: [64, 689, 577, 3], dims: [0, 2], dtype: f16}
  - {op: logsumexp, name: alternate-2001, shape: [100, 10, 50, 2001], dims: [0, 2], dtype: bf16}
  - {op: logsumexp, name: alternate-622, shape: [46, 144, 16, 622], dims: [0, 2], dtype: bf16}
  - {op: logsumexp, name: alternate-135, shape: [5, 9000, 7, 135], dims: [0, 2], dtype: f32}
  - {op: logsumexp, name: alternate-49, shape: [16, 3, 43, 1001, 49], dims: [0, 2, 4], dtype: f16}
  - {op: logsumexp, name: alternate-9, shape: [74, 17, 457, 11, 9], dims: [0, 2, 4], dtype: f16}
  - {op: logsumexp, name: alternate-5, shape: [900000, 6, 3, 5], dims: [1, 3], dtype: bf16}

  # LogSumExp backward: many outputs, each for a few neighbouring elements.
  - {op: logsumexp, name: bwd-short-3, shape: [20000003, 3], dims: [-1], dtype: f32, direction: bwd}
  - {op: logsumexp, name: bwd-short-5, shape: [12000001, 5], dims: [-1], dtype: bf16, direction: bwd}
  - {op: logsumexp, name: bwd-short-5x3, shape: [4000000, 5, 3], dims: [1], dtype: f16, direction: bwd}
  - {op: logsumexp, name: bwd-short-7x3, shape: [1500000, 7, 3], dims: [1], dtype: f32, direction: bwd}
  - {op: logsumexp, name: bwd-short-9x11, shape: [600000, 9, 11], dims: [1], dtype: bf16, direction: bwd}
  - {op: logsumexp, name: bwd-short-4x33, shape: [450000, 4, 33], dims: [1], dtype: f16, direction: bwd}

  # Backward over the other kinds of layout.
  - {op: logsumexp, name: bwd-rows-vocabulary, shape: [3000, 50257], dims: [-1], dtype: bf16, direction: bwd}
  - {op: logsumexp, name: bwd-rows-197, shape: [700001, 197], dims: [-1], dtype: f16, direction: bwd}
  - {op: logsumexp, name: bwd-columns-805, shape: [138, 882, 805], dims: [1], dtype: bf16, direction: bwd}
  - {op: logsumexp, name: bwd-wide-5000001, shape: [12, 5000001], dims: [0], dtype: bf16, direction: bwd}
  - {op: logsumexp, name: bwd-wide-101, shape: [100000, 7, 101], dims: [1], dtype: bf16, direction: bwd}
  - {op: logsumexp, name: bwd-narrow-7, shape: [28000, 577, 7], dims: [1], dtype: f16, direction: bwd}
  - {op: logsumexp, name: bwd-channels-3, shape: [3000, 7000, 3], dims: [0, 2], dtype: f32, direction: bwd}
  - {op: logsumexp, name: bwd-alternate-103, shape: [105, 45, 146, 103], dims: [0, 2], dtype: bf16, direction: bwd}
  - {op: logsumexp, name: bwd-alternate-3, shape: [64, 689, 577, 3], dims: [0, 2], dtype: f16, direction: bwd}
  - {op: logsumexp, name: bwd-alternate-5, shape: [900000, 6, 3, 5], dims: [1, 3], dtype: bf16, direction: bwd}

  # AveragePool: small windows over rows of even width.
  - {op: avgpool, name: even-k2s2, shape: [16, 128, 56, 56], dtype: bf16, kernel_shape: [2, 2], strides: [2, 2]}
  - {op: avgpool, name: even-k3s1, shape: [32, 256, 28, 28], dtype: f16, kernel_shape: [3, 3], pads: [1, 1, 1, 1]}
  - {op: avgpool, name: even-k3s2, shape: [8, 96, 150, 150], dtype: f32, kernel_shape: [3, 3], strides: [2, 2]}
  - {op: avgpool, name: even-3d, shape: [2, 16, 24, 80, 80], dtype: bf16, kernel_shape: [3, 3, 3], strides: [2, 2, 2],
     pads: [1, 1, 1, 1, 1, 1]}

  # Small windows over rows of odd width.
  - {op: avgpool, name: odd-35, shape: [16, 192, 35, 35], dtype: f32, kernel_shape: [3, 3], pads: [1, 1, 1, 1],
     count_include_pad: true}
  - {op: avgpool, name: odd-17, shape: [32, 768, 17, 17], dtype: f16, kernel_shape: [3, 3], pads: [1, 1, 1, 1]}
  - {op: avgpool, name: odd-7, shape: [64, 1024, 7, 7], dtype: bf16, kernel_shape: [3, 3], pads: [1, 1, 1, 1]}
  - {op: avgpool, name: odd-147, shape: [4, 96, 147, 147], dtype: f32, kernel_shape: [3, 3], strides: [2, 2],
     ceil_mode: true}
  - {op: avgpool, name: odd-227, shape: [8, 64, 227, 227], dtype: f16, kernel_shape: [3, 3], strides: [2, 2]}
  - {op: avgpool, name: odd-301, shape: [2, 48, 200, 301], dtype: f16, kernel_shape: [5, 5], pads: [2, 2, 2, 2]}
  - {op: avgpool, name: odd-1d, shape: [16, 80, 3001], dtype: f32, kernel_shape: [5], strides: [3], pads: [2, 2]}

  # Large windows that overlap.
  - {op: avgpool, name: overlap-k7, shape: [4, 64, 113, 113], dtype: f16, kernel_shape: [7, 7], pads: [3, 3, 3, 3]}
  - {op: avgpool, name: overlap-k9s2, shape: [4, 64, 161, 161], dtype: bf16, kernel_shape: [9, 9], strides: [2, 2]}
  - {op: avgpool, name: overlap-k11, shape: [1, 24, 300, 400], dtype: f32, kernel_shape: [11, 11], pads: [5, 5, 5, 5]}
  - {op: avgpool, name: overlap-k31, shape: [8, 1, 352, 352], dtype: f32, kernel_shape: [31, 31], pads: [15, 15, 15, 15]}

  # A few large windows in each plane.
  - {op: avgpool, name: few-k20, shape: [4, 512, 60, 60], dtype: f32, kernel_shape: [20, 20], strides: [20, 20]}
  - {op: avgpool, name: few-k45, shape: [2, 256, 90, 90], dtype: f16, kernel_shape: [45, 45], strides: [45, 45]}
  - {op: avgpool, name: few-k49, shape: [1, 128, 97, 193], dtype: f32, kernel_shape: [49, 49], strides: [16, 20]}
  - {op: avgpool, name: few-3d, shape: [2, 64, 18, 40, 33], dtype: bf16, kernel_shape: [9, 20, 11], strides: [9, 20, 11]}

  # Global pooling of small planes of odd size.
  - {op: avgpool, name: global-3x3, shape: [256, 2048, 3, 3], dtype: f32, kernel_shape: [3, 3]}
  - {op: avgpool, name: global-5x5, shape: [256, 1536, 5, 5], dtype: bf16, kernel_shape: [5, 5]}
  - {op: avgpool, name: global-7x7, shape: [128, 2048, 7, 7], dtype: f16, kernel_shape: [7, 7]}
  - {op: avgpool, name: global-9x9, shape: [64, 1408, 9, 9], dtype: f32, kernel_shape: [9, 9]}
  - {op: avgpool, name: global-10x10, shape: [64, 2048, 10, 10], dtype: f16, kernel_shape: [10, 10]}
  - {op: avgpool, name: global-13x13, shape: [128, 1000, 13, 13], dtype: bf16, kernel_shape: [13, 13]}

  # Global pooling of large planes of odd size.
  - {op: avgpool, name: global-35x35, shape: [32, 288, 35, 35], dtype: f16, kernel_shape: [35, 35]}
  - {op: avgpool, name: global-151x151, shape: [4, 40, 151, 151], dtype: f32, kernel_shape: [151, 151]}
  - {op: avgpool, name: global-1501x1501, shape: [1, 3, 1501, 1501], dtype: f32, kernel_shape: [1501, 1501]}
  - {op: avgpool, name: global-31x33x37, shape: [2, 64, 31, 33, 37], dtype: bf16, kernel_shape: [31, 33, 37]}

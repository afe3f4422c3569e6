format_version: 1
winners:
  - case: "rows-vocabulary"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [3000, 50257], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_pieces"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}
    source: "d3887da9e38af81e6703008896848da4"
    geometry: "logsumexp_pieces grid=3000x1x1 block=128x1x1 shared=0"
    time_us: 72.3635
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
    baseline_us: 73.0462
    speedup: 1.00943
    bound: "memory"
    roof_share: 0.884063
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - case: "rows-197"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [700001, 197], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_pieces"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}
    source: "d3887da9e38af81e6703008896848da4"
    geometry: "logsumexp_pieces grid=35001x1x1 block=128x1x1 shared=0"
    time_us: 65.1175
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
    baseline_us: 69.7524
    speedup: 1.07118
    bound: "memory"
    roof_share: 0.903114
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - case: "rows-few"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [3, 20000001], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_pieces"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 1024}
    source: "d3887da9e38af81e6703008896848da4"
    geometry: "logsumexp_piece_parts grid=3x352x1 block=128x1x1 shared=0; logsumexp_merge grid=1x1x1 block=64x4x1 shared=0"
    time_us: 55.9275
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 256}}
    baseline_us: 63.364
    speedup: 1.13297
    bound: "memory"
    roof_share: 0.9104
    basis: "final"
    ties:
      - {kernel: "logsumexp_pieces", config: {WORKGROUP_SIZE: 128, LOADS: 8, PIECE_BYTES: 2048, THREADS_PER_CU: 1024}}
      - {kernel: "logsumexp_pieces", config: {WORKGROUP_SIZE: 256, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 1024}}
      - {kernel: "logsumexp_pieces", config: {WORKGROUP_SIZE: 256, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}}
  - case: "rows-two-dims"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [34, 47, 50921], dims: [1, -1], dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_pieces"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}
    source: "d3887da9e38af81e6703008896848da4"
    geometry: "logsumexp_piece_parts grid=34x124x1 block=128x1x1 shared=0; logsumexp_merge grid=3x1x1 block=16x16x1 shared=0"
    time_us: 39.8645
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 16}}
    baseline_us: 58.9893
    speedup: 1.47975
    bound: "memory"
    roof_share: 0.866092
    basis: "final"
    ties:
      - {kernel: "logsumexp_pieces", config: {WORKGROUP_SIZE: 256, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}}
  - case: "short-10"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [12000000, 10], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_pieces"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}
    source: "d3887da9e38af81e6703008896848da4"
    geometry: "logsumexp_pieces grid=31250x1x1 block=128x1x1 shared=0"
    time_us: 62.1325
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
    baseline_us: 114.775
    speedup: 1.84726
    bound: "memory"
    roof_share: 0.901429
    basis: "final"
    ties: []
  - case: "short-3"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20000003, 3], dims: -1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_pieces"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}
    source: "d3887da9e38af81e6703008896848da4"
    geometry: "logsumexp_pieces grid=31251x1x1 block=128x1x1 shared=0"
    time_us: 73.6325
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
    baseline_us: 96.4726
    speedup: 1.31019
    bound: "memory"
    roof_share: 0.921991
    basis: "final"
    ties:
      - {kernel: "logsumexp_pieces", config: {WORKGROUP_SIZE: 256, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 2, SPLIT: 1}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 4, SPLIT: 1}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 2, SPLIT: 1}}
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 4, SPLIT: 1}}
  - case: "short-49"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [1500000, 49], dims: -1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_pieces"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}
    source: "d3887da9e38af81e6703008896848da4"
    geometry: "logsumexp_pieces grid=18073x1x1 block=96x1x1 shared=0"
    time_us: 38.5205
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}}
    baseline_us: 58.4073
    speedup: 1.51627
    bound: "memory"
    roof_share: 0.826125
    basis: "final"
    ties:
      - {kernel: "logsumexp_pieces", config: {WORKGROUP_SIZE: 128, LOADS: 8, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}}
      - {kernel: "logsumexp_pieces", config: {WORKGROUP_SIZE: 256, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}}
      - {kernel: "logsumexp_pieces", config: {WORKGROUP_SIZE: 256, LOADS: 8, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}}
  - case: "short-19-small"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100000, 19], dims: -1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_row"
    config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1}
    source: "d868775d42320d1a87fab569bf07cbcb"
    geometry: "logsumexp_row grid=1563x1x1 block=4x64x1 shared=0"
    time_us: 2.98931
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}}
    baseline_us: 3.13706
    speedup: 1.04943
    bound: "memory"
    roof_share: 0.28388
    basis: "final"
    ties: []
  - case: "short-5x3"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [4000000, 5, 3], dims: 1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_pieces"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}
    source: "d3887da9e38af81e6703008896848da4"
    geometry: "logsumexp_pieces grid=15625x1x1 block=128x1x1 shared=0"
    time_us: 35.2462
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 57.9656
    speedup: 1.64459
    bound: "memory"
    roof_share: 0.866754
    basis: "final"
    ties:
      - {kernel: "logsumexp_pieces", config: {WORKGROUP_SIZE: 256, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}}
  - case: "short-7x3-small"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40000, 7, 3], dims: 1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=938x1x1 block=128x1x1 shared=0"
    time_us: 2.52212
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 2.6167
    speedup: 1.0375
    bound: "memory"
    roof_share: 0.323007
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "columns-12000"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [5000, 12000], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 16, SPLIT: 8}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=94x8x1 block=128x1x1 shared=0; logsumexp_merge grid=47x1x1 block=1x256x1 shared=0"
    time_us: 58.5355
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 16, SPLIT: 8}}
    baseline_us: 58.5355
    speedup: 1
    bound: "memory"
    roof_share: 0.870011
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 16, SPLIT: 8}}
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 8}}
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 16, SPLIT: 4}}
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 16, SPLIT: 4}}
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 4}}
  - case: "columns-4000"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [48, 600, 4000], dims: 1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_pieces"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, PIECE_BYTES: 512, THREADS_PER_CU: 1024}
    source: "d3887da9e38af81e6703008896848da4"
    geometry: "logsumexp_pieces grid=768x1x1 block=128x1x1 shared=0"
    time_us: 56.9505
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 16, SPLIT: 1}}
    baseline_us: 63.256
    speedup: 1.11072
    bound: "memory"
    roof_share: 0.859715
    basis: "final"
    ties: []
  - case: "columns-30011"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [4099, 30011], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_pieces"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, PIECE_BYTES: 512, THREADS_PER_CU: 4096}
    source: "d3887da9e38af81e6703008896848da4"
    geometry: "logsumexp_piece_parts grid=118x35x1 block=128x1x1 shared=0; logsumexp_merge grid=938x1x1 block=8x32x1 shared=0"
    time_us: 63.0595
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 16, SPLIT: 1}}
    baseline_us: 81.0376
    speedup: 1.2851
    bound: "memory"
    roof_share: 0.827923
    basis: "final"
    ties: []
  - case: "columns-1001"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [64, 1001, 1001], dims: 1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_pieces"
    config: {WORKGROUP_SIZE: 256, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 1024}
    source: "d3887da9e38af81e6703008896848da4"
    geometry: "logsumexp_piece_parts grid=64x8x1 block=256x1x1 shared=0; logsumexp_merge grid=251x1x1 block=1x256x1 shared=0"
    time_us: 35.7993
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 2}}
    baseline_us: 45.0694
    speedup: 1.25895
    bound: "memory"
    roof_share: 0.760824
    basis: "final"
    ties: []
  - case: "columns-805"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [138, 882, 805], dims: 1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_pieces"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, PIECE_BYTES: 512, THREADS_PER_CU: 4096}
    source: "d3887da9e38af81e6703008896848da4"
    geometry: "logsumexp_piece_parts grid=552x7x1 block=128x1x1 shared=0; logsumexp_merge grid=434x1x1 block=1x256x1 shared=0"
    time_us: 52.7885
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 67.4761
    speedup: 1.27824
    bound: "memory"
    roof_share: 0.788447
    basis: "final"
    ties: []
  - case: "columns-1216"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [62, 943, 1216], dims: 1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 4}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=295x4x1 block=256x1x1 shared=0; logsumexp_merge grid=295x1x1 block=1x256x1 shared=0"
    time_us: 40.1315
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 16, SPLIT: 2}}
    baseline_us: 45.7669
    speedup: 1.14042
    bound: "memory"
    roof_share: 0.752468
    basis: "final"
    ties: []
  - case: "columns-67"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [600001, 67], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_pieces"
    config: {WORKGROUP_SIZE: 256, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 1024}
    source: "d3887da9e38af81e6703008896848da4"
    geometry: "logsumexp_piece_parts grid=1x603x1 block=224x1x1 shared=0; logsumexp_merge grid=34x1x1 block=128x2x1 shared=0"
    time_us: 40.4225
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 16, SPLIT: 256}}
    baseline_us: 44.45
    speedup: 1.09964
    bound: "memory"
    roof_share: 0.843938
    basis: "final"
    ties:
      - {kernel: "logsumexp_pieces", config: {WORKGROUP_SIZE: 256, LOADS: 8, PIECE_BYTES: 2048, THREADS_PER_CU: 1024}}
  - case: "columns-3"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20000000, 3], dims: 0, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_pieces"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 1024}
    source: "d3887da9e38af81e6703008896848da4"
    geometry: "logsumexp_piece_parts grid=1x1056x1 block=128x1x1 shared=0; logsumexp_merge grid=3x1x1 block=256x1x1 shared=0"
    time_us: 56.4005
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 16, SPLIT: 1024}}
    baseline_us: 59.2528
    speedup: 1.05057
    bound: "memory"
    roof_share: 0.902765
    basis: "final"
    ties:
      - {kernel: "logsumexp_pieces", config: {WORKGROUP_SIZE: 128, LOADS: 8, PIECE_BYTES: 2048, THREADS_PER_CU: 1024}}
      - {kernel: "logsumexp_pieces", config: {WORKGROUP_SIZE: 256, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 1024}}
      - {kernel: "logsumexp_pieces", config: {WORKGROUP_SIZE: 256, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}}
      - {kernel: "logsumexp_pieces", config: {WORKGROUP_SIZE: 256, LOADS: 8, PIECE_BYTES: 2048, THREADS_PER_CU: 1024}}
  - case: "wide-5000001"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [12, 5000001], dims: 0, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_pieces"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, PIECE_BYTES: 512, THREADS_PER_CU: 4096}
    source: "d3887da9e38af81e6703008896848da4"
    geometry: "logsumexp_pieces grid=19532x1x1 block=128x1x1 shared=0"
    time_us: 32.6152
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 36.7108
    speedup: 1.12557
    bound: "memory"
    roof_share: 0.845608
    basis: "final"
    ties: []
  - case: "wide-10000000"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [12, 10000000], dims: 0, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=39063x1x1 block=128x1x1 shared=0"
    time_us: 60.4715
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 16, SPLIT: 1}}
    baseline_us: 112.765
    speedup: 1.86476
    bound: "memory"
    roof_share: 0.912155
    basis: "final"
    ties:
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 256, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
      - {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 512, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
  - case: "wide-101"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100000, 7, 101], dims: 1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_pieces"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}
    source: "d3887da9e38af81e6703008896848da4"
    geometry: "logsumexp_pieces grid=20000x1x1 block=128x1x1 shared=0"
    time_us: 38.9505
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 49.6475
    speedup: 1.27463
    bound: "memory"
    roof_share: 0.880186
    basis: "final"
    ties:
      - {kernel: "logsumexp_pieces", config: {WORKGROUP_SIZE: 256, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}}
  - case: "wide-501"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [3000, 40, 501], dims: 1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_pieces"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}
    source: "d3887da9e38af81e6703008896848da4"
    geometry: "logsumexp_pieces grid=3000x1x1 block=128x1x1 shared=0"
    time_us: 32.3362
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 38.5315
    speedup: 1.19159
    bound: "memory"
    roof_share: 0.808592
    basis: "final"
    ties: []
  - case: "wide-5501"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [2400, 3, 5501], dims: 1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_pieces"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, PIECE_BYTES: 512, THREADS_PER_CU: 4096}
    source: "d3887da9e38af81e6703008896848da4"
    geometry: "logsumexp_pieces grid=21600x1x1 block=128x1x1 shared=0"
    time_us: 49.6065
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 64.2807
    speedup: 1.29581
    bound: "memory"
    roof_share: 0.903401
    basis: "final"
    ties:
      - {kernel: "logsumexp_pieces", config: {WORKGROUP_SIZE: 128, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}}
      - {kernel: "logsumexp_pieces", config: {WORKGROUP_SIZE: 256, LOADS: 4, PIECE_BYTES: 512, THREADS_PER_CU: 4096}}
      - {kernel: "logsumexp_pieces", config: {WORKGROUP_SIZE: 256, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}}
  - case: "narrow-33"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20000, 100, 33], dims: 1, dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_pieces"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}
    source: "d3887da9e38af81e6703008896848da4"
    geometry: "logsumexp_pieces grid=20000x1x1 block=128x1x1 shared=0"
    time_us: 34.2482
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 41.7587
    speedup: 1.21929
    bound: "memory"
    roof_share: 0.825854
    basis: "final"
    ties:
      - {kernel: "logsumexp_pieces", config: {WORKGROUP_SIZE: 256, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}}
  - case: "narrow-7"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [28000, 577, 7], dims: 1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_pieces"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}
    source: "d3887da9e38af81e6703008896848da4"
    geometry: "logsumexp_pieces grid=28000x1x1 block=128x1x1 shared=0"
    time_us: 53.3995
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 86.3942
    speedup: 1.61788
    bound: "memory"
    roof_share: 0.900167
    basis: "final"
    ties:
      - {kernel: "logsumexp_pieces", config: {WORKGROUP_SIZE: 256, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}}
  - case: "narrow-13"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [40000, 75, 13], dims: 1, dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_pieces"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}
    source: "d3887da9e38af81e6703008896848da4"
    geometry: "logsumexp_pieces grid=20000x1x1 block=128x1x1 shared=0"
    time_us: 38.5425
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 41.535
    speedup: 1.07764
    bound: "memory"
    roof_share: 0.870128
    basis: "final"
    ties: []
  - case: "narrow-21"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [9000, 301, 21], dims: 1, dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_pieces"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}
    source: "d3887da9e38af81e6703008896848da4"
    geometry: "logsumexp_pieces grid=9000x1x1 block=128x1x1 shared=0"
    time_us: 28.8488
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 39.5893
    speedup: 1.37231
    bound: "memory"
    roof_share: 0.839495
    basis: "final"
    ties:
      - {kernel: "logsumexp_pieces", config: {WORKGROUP_SIZE: 128, LOADS: 8, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}}
  - case: "channels-56x56"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [96, 200, 56, 56], dims: [0, 2, -1], dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_pieces"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}
    source: "d3887da9e38af81e6703008896848da4"
    geometry: "logsumexp_piece_parts grid=200x21x1 block=128x1x1 shared=0; logsumexp_merge grid=4x1x1 block=4x64x1 shared=0"
    time_us: 55.7635
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 4}}
    baseline_us: 62.953
    speedup: 1.12893
    bound: "memory"
    roof_share: 0.916294
    basis: "final"
    ties: []
  - case: "channels-7x7"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [600, 2048, 7, 7], dims: [0, 2, -1], dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_pieces"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}
    source: "d3887da9e38af81e6703008896848da4"
    geometry: "logsumexp_piece_parts grid=103x37x1 block=128x1x1 shared=0; logsumexp_merge grid=64x1x1 block=8x32x1 shared=0"
    time_us: 31.8213
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}}
    baseline_us: 56.0308
    speedup: 1.7608
    bound: "memory"
    roof_share: 0.802881
    basis: "final"
    ties: []
  - case: "channels-35x35"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [128, 384, 35, 35], dims: [0, 2, -1], dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_pieces"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}
    source: "d3887da9e38af81e6703008896848da4"
    geometry: "logsumexp_piece_parts grid=384x8x1 block=128x1x1 shared=0; logsumexp_merge grid=2x1x1 block=1x256x1 shared=0"
    time_us: 30.6288
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
    baseline_us: 62.0849
    speedup: 2.02701
    bound: "memory"
    roof_share: 0.834117
    basis: "final"
    ties: []
  - case: "channels-31578"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [92, 29, 31578], dims: [0, -1], dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_pieces"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}
    source: "d3887da9e38af81e6703008896848da4"
    geometry: "logsumexp_piece_parts grid=29x92x1 block=128x1x1 shared=0; logsumexp_merge grid=2x1x1 block=16x16x1 shared=0"
    time_us: 41.4515
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
    baseline_us: 44.388
    speedup: 1.07084
    bound: "memory"
    roof_share: 0.862396
    basis: "final"
    ties:
      - {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 4}}
  - case: "channels-45"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [107, 11055, 45], dims: [0, -1], dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_pieces"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}
    source: "d3887da9e38af81e6703008896848da4"
    geometry: "logsumexp_piece_parts grid=503x6x1 block=128x1x1 shared=0; logsumexp_merge grid=44x1x1 block=1x256x1 shared=0"
    time_us: 28.1412
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}}
    baseline_us: 48.3161
    speedup: 1.71691
    bound: "memory"
    roof_share: 0.802746
    basis: "final"
    ties: []
  - case: "channels-3"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [3000, 7000, 3], dims: [0, -1], dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_pieces"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, PIECE_BYTES: 2048, THREADS_PER_CU: 1024}
    source: "d3887da9e38af81e6703008896848da4"
    geometry: "logsumexp_piece_parts grid=55x19x1 block=128x1x1 shared=0; logsumexp_merge grid=110x1x1 block=4x64x1 shared=0"
    time_us: 60.0075
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 4}}
    baseline_us: 73.7615
    speedup: 1.22921
    bound: "memory"
    roof_share: 0.891024
    basis: "final"
    ties:
      - {kernel: "logsumexp_pieces", config: {WORKGROUP_SIZE: 256, LOADS: 8, PIECE_BYTES: 512, THREADS_PER_CU: 4096}}
  - case: "channels-few-rows"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [8, 2000000, 5], dims: [0, -1], dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_pieces"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, PIECE_BYTES: 512, THREADS_PER_CU: 4096}
    source: "d3887da9e38af81e6703008896848da4"
    geometry: "logsumexp_pieces grid=19608x1x1 block=128x1x1 shared=0"
    time_us: 40.4605
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}}
    baseline_us: 77.3349
    speedup: 1.91137
    bound: "memory"
    roof_share: 0.859922
    basis: "final"
    ties:
      - {kernel: "logsumexp_pieces", config: {WORKGROUP_SIZE: 128, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}}
      - {kernel: "logsumexp_pieces", config: {WORKGROUP_SIZE: 128, LOADS: 8, PIECE_BYTES: 512, THREADS_PER_CU: 4096}}
      - {kernel: "logsumexp_pieces", config: {WORKGROUP_SIZE: 128, LOADS: 8, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}}
      - {kernel: "logsumexp_pieces", config: {WORKGROUP_SIZE: 256, LOADS: 4, PIECE_BYTES: 512, THREADS_PER_CU: 4096}}
      - {kernel: "logsumexp_pieces", config: {WORKGROUP_SIZE: 256, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}}
  - case: "channels-few"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [6000000, 3, 5], dims: [0, -1], dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_pieces"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 1024}
    source: "d3887da9e38af81e6703008896848da4"
    geometry: "logsumexp_piece_parts grid=1x1056x1 block=128x1x1 shared=0; logsumexp_merge grid=3x1x1 block=256x1x1 shared=0"
    time_us: 45.3685
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1024}}
    baseline_us: 114.892
    speedup: 2.53241
    bound: "memory"
    roof_share: 0.841714
    basis: "final"
    ties:
      - {kernel: "logsumexp_pieces", config: {WORKGROUP_SIZE: 128, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}}
      - {kernel: "logsumexp_pieces", config: {WORKGROUP_SIZE: 128, LOADS: 8, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}}
      - {kernel: "logsumexp_pieces", config: {WORKGROUP_SIZE: 256, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 1024}}
      - {kernel: "logsumexp_pieces", config: {WORKGROUP_SIZE: 256, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}}
  - case: "alternate-103"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [105, 45, 146, 103], dims: [0, 2], dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_pieces"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, PIECE_BYTES: 2048, THREADS_PER_CU: 1024}
    source: "d3887da9e38af81e6703008896848da4"
    geometry: "logsumexp_piece_parts grid=45x23x1 block=128x1x1 shared=0; logsumexp_merge grid=73x1x1 block=4x64x1 shared=0"
    time_us: 37.9455
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 16}}
    baseline_us: 75.5166
    speedup: 1.99013
    bound: "memory"
    roof_share: 0.794577
    basis: "final"
    ties: []
  - case: "alternate-255"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 300, 9, 255], dims: [0, 2], dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_pieces"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, PIECE_BYTES: 2048, THREADS_PER_CU: 1024}
    source: "d3887da9e38af81e6703008896848da4"
    geometry: "logsumexp_piece_parts grid=300x3x1 block=128x1x1 shared=0; logsumexp_merge grid=299x1x1 block=1x256x1 shared=0"
    time_us: 36.2827
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 57.6563
    speedup: 1.58908
    bound: "memory"
    roof_share: 0.806051
    basis: "final"
    ties:
      - {kernel: "logsumexp_pieces", config: {WORKGROUP_SIZE: 256, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}}
  - case: "alternate-3"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [64, 689, 577, 3], dims: [0, 2], dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_pieces"
    config: {WORKGROUP_SIZE: 256, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}
    source: "d3887da9e38af81e6703008896848da4"
    geometry: "logsumexp_piece_parts grid=689x3x1 block=256x1x1 shared=0; logsumexp_merge grid=9x1x1 block=1x256x1 shared=0"
    time_us: 38.3225
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 32}}
    baseline_us: 98.0579
    speedup: 2.55875
    bound: "memory"
    roof_share: 0.845143
    basis: "final"
    ties: []
  - case: "alternate-2001"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100, 10, 50, 2001], dims: [0, 2], dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_pieces"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, PIECE_BYTES: 512, THREADS_PER_CU: 1024}
    source: "d3887da9e38af81e6703008896848da4"
    geometry: "logsumexp_piece_parts grid=80x13x1 block=128x1x1 shared=0; logsumexp_merge grid=157x1x1 block=2x128x1 shared=0"
    time_us: 52.5585
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 4}}
    baseline_us: 97.8222
    speedup: 1.86121
    bound: "memory"
    roof_share: 0.807862
    basis: "final"
    ties:
      - {kernel: "logsumexp_pieces", config: {WORKGROUP_SIZE: 256, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 1024}}
  - case: "alternate-622"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [46, 144, 16, 622], dims: [0, 2], dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_pieces"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, PIECE_BYTES: 512, THREADS_PER_CU: 4096}
    source: "d3887da9e38af81e6703008896848da4"
    geometry: "logsumexp_piece_parts grid=432x9x1 block=128x1x1 shared=0; logsumexp_merge grid=700x1x1 block=2x128x1 shared=0"
    time_us: 36.8343
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 2}}
    baseline_us: 42.3129
    speedup: 1.14874
    bound: "memory"
    roof_share: 0.760405
    basis: "final"
    ties:
      - {kernel: "logsumexp_pieces", config: {WORKGROUP_SIZE: 128, LOADS: 8, PIECE_BYTES: 2048, THREADS_PER_CU: 1024}}
      - {kernel: "logsumexp_pieces", config: {WORKGROUP_SIZE: 256, LOADS: 4, PIECE_BYTES: 512, THREADS_PER_CU: 4096}}
      - {kernel: "logsumexp_pieces", config: {WORKGROUP_SIZE: 256, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}}
  - case: "alternate-135"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [5, 9000, 7, 135], dims: [0, 2], dtype: "f32", direction: "fwd"}
    kernel: "logsumexp_column"
    config: {WORKGROUP_SIZE: 256, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
    source: "3ee004a5190d0546b663479dc9fa2e7a"
    geometry: "logsumexp_column grid=9493x1x1 block=256x1x1 shared=0"
    time_us: 43.3695
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_column", config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
    baseline_us: 44.282
    speedup: 1.02104
    bound: "memory"
    roof_share: 0.855856
    basis: "final"
    ties:
      - {kernel: "logsumexp_pieces", config: {WORKGROUP_SIZE: 256, LOADS: 8, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}}
  - case: "alternate-49"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [16, 3, 43, 1001, 49], dims: [0, 2, -1], dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_pieces"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}
    source: "d3887da9e38af81e6703008896848da4"
    geometry: "logsumexp_piece_parts grid=153x27x1 block=128x1x1 shared=0; logsumexp_merge grid=47x1x1 block=4x64x1 shared=0"
    time_us: 50.1035
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}}
    baseline_us: 116.933
    speedup: 2.33383
    bound: "memory"
    roof_share: 0.857355
    basis: "final"
    ties:
      - {kernel: "logsumexp_pieces", config: {WORKGROUP_SIZE: 128, LOADS: 8, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}}
  - case: "alternate-9"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [74, 17, 457, 11, 9], dims: [0, 2, -1], dtype: "f16", direction: "fwd"}
    kernel: "logsumexp_pieces"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, PIECE_BYTES: 2048, THREADS_PER_CU: 1024}
    source: "d3887da9e38af81e6703008896848da4"
    geometry: "logsumexp_piece_parts grid=17x62x1 block=128x1x1 shared=0; logsumexp_merge grid=6x1x1 block=8x32x1 shared=0"
    time_us: 31.7993
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 32}}
    baseline_us: 71.9263
    speedup: 2.26189
    bound: "memory"
    roof_share: 0.759439
    basis: "final"
    ties: []
  - case: "alternate-5"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [900000, 6, 3, 5], dims: [1, -1], dtype: "bf16", direction: "fwd"}
    kernel: "logsumexp_pieces"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}
    source: "d3887da9e38af81e6703008896848da4"
    geometry: "logsumexp_pieces grid=21429x1x1 block=128x1x1 shared=0"
    time_us: 41.5585
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_row", config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}}
    baseline_us: 66.8272
    speedup: 1.60803
    bound: "memory"
    roof_share: 0.854559
    basis: "final"
    ties:
      - {kernel: "logsumexp_pieces", config: {WORKGROUP_SIZE: 128, LOADS: 8, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}}
  - case: "bwd-short-3"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [20000003, 3], dims: -1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=117188x1x1 block=128x1x1 shared=0"
    time_us: 147.453
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 147.348
    speedup: 0.999286
    bound: "memory"
    roof_share: 0.920816
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 128, LOADS: 2, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 2, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 512, LOADS: 2, VECTOR_BYTES: 16}}
  - case: "bwd-short-5"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [12000001, 5], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_pieces"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}
    source: "d3887da9e38af81e6703008896848da4"
    geometry: "logsumexp_pieces_backward grid=15626x1x1 block=128x1x1 shared=0"
    time_us: 74.4325
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 80.858
    speedup: 1.08633
    bound: "memory"
    roof_share: 0.820873
    basis: "final"
    ties:
      - {kernel: "logsumexp_pieces", config: {WORKGROUP_SIZE: 128, LOADS: 8, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}}
  - case: "bwd-short-5x3"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [4000000, 5, 3], dims: 1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_pieces"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}
    source: "d3887da9e38af81e6703008896848da4"
    geometry: "logsumexp_pieces_backward grid=15625x1x1 block=128x1x1 shared=0"
    time_us: 69.9325
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 81.5823
    speedup: 1.16659
    bound: "memory"
    roof_share: 0.873695
    basis: "final"
    ties: []
  - case: "bwd-short-7x3"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [1500000, 7, 3], dims: 1, dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=61524x1x1 block=128x1x1 shared=0"
    time_us: 68.8185
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 68.6709
    speedup: 0.997855
    bound: "memory"
    roof_share: 0.887838
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 128, LOADS: 2, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 2, VECTOR_BYTES: 16}}
  - case: "bwd-short-9x11"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [600000, 9, 11], dims: 1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_pieces"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}
    source: "d3887da9e38af81e6703008896848da4"
    geometry: "logsumexp_pieces_backward grid=17648x1x1 block=128x1x1 shared=0"
    time_us: 65.6295
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 74.35
    speedup: 1.13287
    bound: "memory"
    roof_share: 0.853397
    basis: "final"
    ties: []
  - case: "bwd-short-4x33"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [450000, 4, 33], dims: 1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_pieces"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}
    source: "d3887da9e38af81e6703008896848da4"
    geometry: "logsumexp_pieces_backward grid=14517x1x1 block=128x1x1 shared=0"
    time_us: 77.199
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 80.5063
    speedup: 1.04284
    bound: "memory"
    roof_share: 0.816189
    basis: "final"
    ties:
      - {kernel: "logsumexp_pieces", config: {WORKGROUP_SIZE: 128, LOADS: 8, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}}
  - case: "bwd-rows-vocabulary"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [3000, 50257], dims: -1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 2, VECTOR_BYTES: 16}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=73619x1x1 block=128x1x1 shared=0"
    time_us: 141.959
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 144.533
    speedup: 1.01813
    bound: "memory"
    roof_share: 0.901301
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 16}}
  - case: "bwd-rows-197"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [700001, 197], dims: -1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 2, VECTOR_BYTES: 16}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=67335x1x1 block=128x1x1 shared=0"
    time_us: 131.121
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 134.598
    speedup: 1.02652
    bound: "memory"
    roof_share: 0.897011
    basis: "final"
    ties: []
  - case: "bwd-columns-805"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [138, 882, 805], dims: 1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 512, LOADS: 4, VECTOR_BYTES: 16}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=6076x1x1 block=512x1x1 shared=0"
    time_us: 95.297
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 110.249
    speedup: 1.15689
    bound: "memory"
    roof_share: 0.8735
    basis: "final"
    ties: []
  - case: "bwd-wide-5000001"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [12, 5000001], dims: 0, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_pieces"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}
    source: "d3887da9e38af81e6703008896848da4"
    geometry: "logsumexp_pieces_backward grid=9800x1x1 block=128x1x1 shared=0"
    time_us: 66.1365
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 86.0876
    speedup: 1.30167
    bound: "memory"
    roof_share: 0.834024
    basis: "final"
    ties:
      - {kernel: "logsumexp_pieces", config: {WORKGROUP_SIZE: 256, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}}
  - case: "bwd-wide-101"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [100000, 7, 101], dims: 1, dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_pieces"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}
    source: "d3887da9e38af81e6703008896848da4"
    geometry: "logsumexp_pieces_backward grid=20000x1x1 block=128x1x1 shared=0"
    time_us: 77.819
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 93.6018
    speedup: 1.20281
    bound: "memory"
    roof_share: 0.881114
    basis: "final"
    ties:
      - {kernel: "logsumexp_pieces", config: {WORKGROUP_SIZE: 256, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}}
  - case: "bwd-narrow-7"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [28000, 577, 7], dims: 1, dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 16}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=30625x1x1 block=128x1x1 shared=0"
    time_us: 110.097
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 127.124
    speedup: 1.15466
    bound: "memory"
    roof_share: 0.873202
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_pieces", config: {WORKGROUP_SIZE: 128, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}}
  - case: "bwd-channels-3"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [3000, 7000, 3], dims: [0, -1], dtype: "f32", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=123047x1x1 block=128x1x1 shared=0"
    time_us: 118.867
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 119.164
    speedup: 1.0025
    bound: "memory"
    roof_share: 0.89963
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 128, LOADS: 2, VECTOR_BYTES: 16}}
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  - case: "bwd-alternate-103"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [105, 45, 146, 103], dims: [0, 2], dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_backward"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 16}
    source: "cc72f49e074f751e7fe5e867a4eba021"
    geometry: "logsumexp_backward grid=19011x1x1 block=128x1x1 shared=0"
    time_us: 70.2555
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 98.3365
    speedup: 1.3997
    bound: "memory"
    roof_share: 0.858314
    basis: "final"
    ties:
      - {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 16}}
  - case: "bwd-alternate-3"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [64, 689, 577, 3], dims: [0, 2], dtype: "f16", direction: "bwd"}
    kernel: "logsumexp_pieces"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, PIECE_BYTES: 8192, THREADS_PER_CU: 4096}
    source: "d3887da9e38af81e6703008896848da4"
    geometry: "logsumexp_pieces_backward grid=11072x1x1 block=128x1x1 shared=0"
    time_us: 78.397
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 111.733
    speedup: 1.42522
    bound: "memory"
    roof_share: 0.826256
    basis: "final"
    ties:
      - {kernel: "logsumexp_pieces", config: {WORKGROUP_SIZE: 128, LOADS: 8, PIECE_BYTES: 8192, THREADS_PER_CU: 4096}}
      - {kernel: "logsumexp_pieces", config: {WORKGROUP_SIZE: 256, LOADS: 4, PIECE_BYTES: 8192, THREADS_PER_CU: 4096}}
  - case: "bwd-alternate-5"
    op: "logsumexp"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [900000, 6, 3, 5], dims: [1, -1], dtype: "bf16", direction: "bwd"}
    kernel: "logsumexp_pieces"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}
    source: "d3887da9e38af81e6703008896848da4"
    geometry: "logsumexp_pieces_backward grid=21429x1x1 block=128x1x1 shared=0"
    time_us: 81.357
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "logsumexp_backward", config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
    baseline_us: 99.0342
    speedup: 1.21728
    bound: "memory"
    roof_share: 0.873045
    basis: "final"
    ties:
      - {kernel: "logsumexp_pieces", config: {WORKGROUP_SIZE: 256, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}}
  - case: "even-k2s2"
    op: "avgpool"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [16, 128, 56, 56], dtype: "bf16", kernel_shape: [2, 2], strides: [2, 2], pads: [0, 0, 0, 0], dilations: [1, 1], auto_pad: "NOTSET", ceil_mode: 0, count_include_pad: 0}
    kernel: "avgpool_direct"
    config: {WORKGROUP_SIZE: 128, TILE_X: 4, TILE_Y: 1}
    source: "c9add61519d20f3148e87540cf6c4e87"
    geometry: "avgpool_direct grid=3136x1x1 block=128x1x1 shared=0"
    time_us: 5.21394
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "avgpool_direct", config: {WORKGROUP_SIZE: 128, TILE_X: 2, TILE_Y: 1}}
    baseline_us: 5.39447
    speedup: 1.03462
    bound: "memory"
    roof_share: 0.653321
    basis: "final"
    ties:
      - {kernel: "avgpool_direct", config: {WORKGROUP_SIZE: 256, TILE_X: 4, TILE_Y: 1}}
  - case: "even-k3s1"
    op: "avgpool"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [32, 256, 28, 28], dtype: "f16", kernel_shape: [3, 3], strides: [1, 1], pads: [1, 1, 1, 1], dilations: [1, 1], auto_pad: "NOTSET", ceil_mode: 0, count_include_pad: 0}
    kernel: "avgpool_direct"
    config: {WORKGROUP_SIZE: 128, TILE_X: 4, TILE_Y: 2}
    source: "c9add61519d20f3148e87540cf6c4e87"
    geometry: "avgpool_direct grid=6272x1x1 block=128x1x1 shared=0"
    time_us: 9.21249
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "avgpool_direct", config: {WORKGROUP_SIZE: 128, TILE_X: 2, TILE_Y: 2}}
    baseline_us: 11.3608
    speedup: 1.2332
    bound: "memory"
    roof_share: 0.591609
    basis: "final"
    ties:
      - {kernel: "avgpool_direct", config: {WORKGROUP_SIZE: 256, TILE_X: 4, TILE_Y: 2}}
  - case: "even-k3s2"
    op: "avgpool"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [8, 96, 150, 150], dtype: "f32", kernel_shape: [3, 3], strides: [2, 2], pads: [0, 0, 0, 0], dilations: [1, 1], auto_pad: "NOTSET", ceil_mode: 0, count_include_pad: 0}
    kernel: "avgpool_direct"
    config: {WORKGROUP_SIZE: 128, TILE_X: 2, TILE_Y: 1}
    source: "c9add61519d20f3148e87540cf6c4e87"
    geometry: "avgpool_direct grid=16428x1x1 block=128x1x1 shared=0"
    time_us: 21.0682
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "avgpool_direct", config: {WORKGROUP_SIZE: 128, TILE_X: 1, TILE_Y: 1}}
    baseline_us: 22.7005
    speedup: 1.07747
    bound: "memory"
    roof_share: 0.865415
    basis: "final"
    ties:
      - {kernel: "avgpool_direct", config: {WORKGROUP_SIZE: 256, TILE_X: 1, TILE_Y: 2}}
      - {kernel: "avgpool_direct", config: {WORKGROUP_SIZE: 256, TILE_X: 2, TILE_Y: 1}}
  - case: "even-3d"
    op: "avgpool"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [2, 16, 24, 80, 80], dtype: "bf16", kernel_shape: [3, 3, 3], strides: [2, 2, 2], pads: [1, 1, 1, 1, 1, 1], dilations: [1, 1, 1], auto_pad: "NOTSET", ceil_mode: 0, count_include_pad: 0}
    kernel: "avgpool_direct"
    config: {WORKGROUP_SIZE: 128, TILE_X: 4, TILE_Y: 1}
    source: "c9add61519d20f3148e87540cf6c4e87"
    geometry: "avgpool_direct grid=1200x1x1 block=128x1x1 shared=0"
    time_us: 4.76188
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "avgpool_direct", config: {WORKGROUP_SIZE: 128, TILE_X: 4, TILE_Y: 1}}
    baseline_us: 4.76188
    speedup: 1
    bound: "memory"
    roof_share: 0.49271
    basis: "final"
    ties: []
  - case: "odd-35"
    op: "avgpool"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [16, 192, 35, 35], dtype: "f32", kernel_shape: [3, 3], strides: [1, 1], pads: [1, 1, 1, 1], dilations: [1, 1], auto_pad: "NOTSET", ceil_mode: 0, count_include_pad: 1}
    kernel: "avgpool_separable"
    config: {WORKGROUP_SIZE: 128, TILE_X: 4, TILE_Y: 8}
    source: "c1c2b9c78b877533dd2f736bfea81589"
    geometry: "avgpool_separable grid=6144x1x1 block=128x1x1 shared=0"
    time_us: 10.0171
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "avgpool_direct", config: {WORKGROUP_SIZE: 128, TILE_X: 1, TILE_Y: 2}}
    baseline_us: 11.8689
    speedup: 1.18487
    bound: "memory"
    roof_share: 0.637604
    basis: "final"
    ties: []
  - case: "odd-17"
    op: "avgpool"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [32, 768, 17, 17], dtype: "f16", kernel_shape: [3, 3], strides: [1, 1], pads: [1, 1, 1, 1], dilations: [1, 1], auto_pad: "NOTSET", ceil_mode: 0, count_include_pad: 0}
    kernel: "avgpool_direct"
    config: {WORKGROUP_SIZE: 128, TILE_X: 2, TILE_Y: 2}
    source: "c9add61519d20f3148e87540cf6c4e87"
    geometry: "avgpool_direct grid=15552x1x1 block=128x1x1 shared=0"
    time_us: 16.1978
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "avgpool_direct", config: {WORKGROUP_SIZE: 128, TILE_X: 1, TILE_Y: 2}}
    baseline_us: 20.7501
    speedup: 1.28105
    bound: "memory"
    roof_share: 0.3721
    basis: "final"
    ties:
      - {kernel: "avgpool_direct", config: {WORKGROUP_SIZE: 256, TILE_X: 2, TILE_Y: 2}}
  - case: "odd-7"
    op: "avgpool"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [64, 1024, 7, 7], dtype: "bf16", kernel_shape: [3, 3], strides: [1, 1], pads: [1, 1, 1, 1], dilations: [1, 1], auto_pad: "NOTSET", ceil_mode: 0, count_include_pad: 0}
    kernel: "avgpool_direct"
    config: {WORKGROUP_SIZE: 128, TILE_X: 1, TILE_Y: 4}
    source: "c9add61519d20f3148e87540cf6c4e87"
    geometry: "avgpool_direct grid=7168x1x1 block=128x1x1 shared=0"
    time_us: 8.62074
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "avgpool_direct", config: {WORKGROUP_SIZE: 128, TILE_X: 1, TILE_Y: 2}}
    baseline_us: 10.6503
    speedup: 1.23543
    bound: "memory"
    roof_share: 0.31611
    basis: "final"
    ties:
      - {kernel: "avgpool_direct", config: {WORKGROUP_SIZE: 128, TILE_X: 2, TILE_Y: 2}}
      - {kernel: "avgpool_direct", config: {WORKGROUP_SIZE: 256, TILE_X: 1, TILE_Y: 4}}
      - {kernel: "avgpool_direct", config: {WORKGROUP_SIZE: 256, TILE_X: 2, TILE_Y: 2}}
  - case: "odd-147"
    op: "avgpool"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [4, 96, 147, 147], dtype: "f32", kernel_shape: [3, 3], strides: [2, 2], pads: [0, 0, 0, 0], dilations: [1, 1], auto_pad: "NOTSET", ceil_mode: 1, count_include_pad: 0}
    kernel: "avgpool_separable"
    config: {WORKGROUP_SIZE: 256, TILE_X: 4, TILE_Y: 8}
    source: "c1c2b9c78b877533dd2f736bfea81589"
    geometry: "avgpool_separable grid=3840x1x1 block=256x1x1 shared=0"
    time_us: 11.2934
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "avgpool_direct", config: {WORKGROUP_SIZE: 128, TILE_X: 1, TILE_Y: 1}}
    baseline_us: 12.175
    speedup: 1.07807
    bound: "memory"
    roof_share: 0.777283
    basis: "final"
    ties: []
  - case: "odd-227"
    op: "avgpool"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [8, 64, 227, 227], dtype: "f16", kernel_shape: [3, 3], strides: [2, 2], pads: [0, 0, 0, 0], dilations: [1, 1], auto_pad: "NOTSET", ceil_mode: 0, count_include_pad: 0}
    kernel: "avgpool_separable"
    config: {WORKGROUP_SIZE: 256, TILE_X: 4, TILE_Y: 8}
    source: "c1c2b9c78b877533dd2f736bfea81589"
    geometry: "avgpool_separable grid=7680x1x1 block=256x1x1 shared=0"
    time_us: 21.7757
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "avgpool_direct", config: {WORKGROUP_SIZE: 128, TILE_X: 1, TILE_Y: 1}}
    baseline_us: 32.269
    speedup: 1.48188
    bound: "memory"
    roof_share: 0.641461
    basis: "final"
    ties: []
  - case: "odd-301"
    op: "avgpool"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [2, 48, 200, 301], dtype: "f16", kernel_shape: [5, 5], strides: [1, 1], pads: [2, 2, 2, 2], dilations: [1, 1], auto_pad: "NOTSET", ceil_mode: 0, count_include_pad: 0}
    kernel: "avgpool_direct"
    config: {WORKGROUP_SIZE: 128, TILE_X: 2, TILE_Y: 8}
    source: "c9add61519d20f3148e87540cf6c4e87"
    geometry: "avgpool_direct grid=2832x1x1 block=128x1x1 shared=0"
    time_us: 13.1085
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "avgpool_direct", config: {WORKGROUP_SIZE: 128, TILE_X: 1, TILE_Y: 2}}
    baseline_us: 28.4592
    speedup: 2.17105
    bound: "memory"
    roof_share: 0.374129
    basis: "final"
    ties: []
  - case: "odd-1d"
    op: "avgpool"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [16, 80, 3001], dtype: "f32", kernel_shape: 5, strides: 3, pads: [2, 2], dilations: 1, auto_pad: "NOTSET", ceil_mode: 0, count_include_pad: 0}
    kernel: "avgpool_direct"
    config: {WORKGROUP_SIZE: 128, TILE_X: 1, TILE_Y: 4}
    source: "c9add61519d20f3148e87540cf6c4e87"
    geometry: "avgpool_direct grid=2503x1x1 block=128x1x1 shared=0"
    time_us: 6.51687
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "avgpool_direct", config: {WORKGROUP_SIZE: 128, TILE_X: 1, TILE_Y: 1}}
    baseline_us: 7.35335
    speedup: 1.12836
    bound: "memory"
    roof_share: 0.667043
    basis: "final"
    ties:
      - {kernel: "avgpool_direct", config: {WORKGROUP_SIZE: 128, TILE_X: 2, TILE_Y: 2}}
      - {kernel: "avgpool_direct", config: {WORKGROUP_SIZE: 256, TILE_X: 1, TILE_Y: 4}}
      - {kernel: "avgpool_direct", config: {WORKGROUP_SIZE: 256, TILE_X: 2, TILE_Y: 1}}
      - {kernel: "avgpool_direct", config: {WORKGROUP_SIZE: 256, TILE_X: 2, TILE_Y: 2}}
  - case: "overlap-k7"
    op: "avgpool"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [4, 64, 113, 113], dtype: "f16", kernel_shape: [7, 7], strides: [1, 1], pads: [3, 3, 3, 3], dilations: [1, 1], auto_pad: "NOTSET", ceil_mode: 0, count_include_pad: 0}
    kernel: "avgpool_separable"
    config: {WORKGROUP_SIZE: 128, TILE_X: 4, TILE_Y: 8}
    source: "c1c2b9c78b877533dd2f736bfea81589"
    geometry: "avgpool_separable grid=3840x1x1 block=128x1x1 shared=0"
    time_us: 9.78
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "avgpool_direct", config: {WORKGROUP_SIZE: 128, TILE_X: 1, TILE_Y: 2}}
    baseline_us: 26.5233
    speedup: 2.71199
    bound: "memory"
    roof_share: 0.283638
    basis: "final"
    ties: []
  - case: "overlap-k9s2"
    op: "avgpool"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [4, 64, 161, 161], dtype: "bf16", kernel_shape: [9, 9], strides: [2, 2], pads: [0, 0, 0, 0], dilations: [1, 1], auto_pad: "NOTSET", ceil_mode: 0, count_include_pad: 0}
    kernel: "avgpool_separable"
    config: {WORKGROUP_SIZE: 256, TILE_X: 4, TILE_Y: 8}
    source: "c1c2b9c78b877533dd2f736bfea81589"
    geometry: "avgpool_separable grid=2560x1x1 block=256x1x1 shared=0"
    time_us: 8.80513
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "avgpool_separable", config: {WORKGROUP_SIZE: 64, TILE_X: 4, TILE_Y: 4}}
    baseline_us: 14.4834
    speedup: 1.64488
    bound: "memory"
    roof_share: 0.392907
    basis: "final"
    ties: []
  - case: "overlap-k11"
    op: "avgpool"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [1, 24, 300, 400], dtype: "f32", kernel_shape: [11, 11], strides: [1, 1], pads: [5, 5, 5, 5], dilations: [1, 1], auto_pad: "NOTSET", ceil_mode: 0, count_include_pad: 0}
    kernel: "avgpool_separable"
    config: {WORKGROUP_SIZE: 128, TILE_X: 4, TILE_Y: 8}
    source: "c1c2b9c78b877533dd2f736bfea81589"
    geometry: "avgpool_separable grid=912x1x1 block=128x1x1 shared=0"
    time_us: 10.715
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "avgpool_separable", config: {WORKGROUP_SIZE: 64, TILE_X: 4, TILE_Y: 4}}
    baseline_us: 13.4231
    speedup: 1.25274
    bound: "compute"
    roof_share: 0.500697
    basis: "final"
    ties: []
  - case: "overlap-k31"
    op: "avgpool"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [8, 1, 352, 352], dtype: "f32", kernel_shape: [31, 31], strides: [1, 1], pads: [15, 15, 15, 15], dilations: [1, 1], auto_pad: "NOTSET", ceil_mode: 0, count_include_pad: 0}
    kernel: "avgpool_separable"
    config: {WORKGROUP_SIZE: 64, TILE_X: 4, TILE_Y: 8}
    source: "c1c2b9c78b877533dd2f736bfea81589"
    geometry: "avgpool_separable grid=704x1x1 block=64x1x1 shared=0"
    time_us: 6.73531
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "avgpool_separable", config: {WORKGROUP_SIZE: 64, TILE_X: 4, TILE_Y: 4}}
    baseline_us: 7.45642
    speedup: 1.10706
    bound: "compute"
    roof_share: 2.17737
    basis: "final"
    ties: []
  - case: "few-k20"
    op: "avgpool"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [4, 512, 60, 60], dtype: "f32", kernel_shape: [20, 20], strides: [20, 20], pads: [0, 0, 0, 0], dilations: [1, 1], auto_pad: "NOTSET", ceil_mode: 0, count_include_pad: 0}
    kernel: "avgpool_separable"
    config: {WORKGROUP_SIZE: 64, TILE_X: 1, TILE_Y: 1}
    source: "c1c2b9c78b877533dd2f736bfea81589"
    geometry: "avgpool_separable grid=2048x1x1 block=64x1x1 shared=0"
    time_us: 8.33508
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "avgpool_separable", config: {WORKGROUP_SIZE: 64, TILE_X: 1, TILE_Y: 1}}
    baseline_us: 8.33508
    speedup: 1
    bound: "memory"
    roof_share: 0.752512
    basis: "final"
    ties:
      - {kernel: "avgpool_separable", config: {WORKGROUP_SIZE: 128, TILE_X: 1, TILE_Y: 1}}
  - case: "few-k45"
    op: "avgpool"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [2, 256, 90, 90], dtype: "f16", kernel_shape: [45, 45], strides: [45, 45], pads: [0, 0, 0, 0], dilations: [1, 1], auto_pad: "NOTSET", ceil_mode: 0, count_include_pad: 0}
    kernel: "avgpool_separable"
    config: {WORKGROUP_SIZE: 64, TILE_X: 1, TILE_Y: 1}
    source: "c1c2b9c78b877533dd2f736bfea81589"
    geometry: "avgpool_separable grid=1024x1x1 block=64x1x1 shared=0"
    time_us: 6.99044
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "avgpool_separable", config: {WORKGROUP_SIZE: 64, TILE_X: 1, TILE_Y: 1}}
    baseline_us: 6.99044
    speedup: 1
    bound: "memory"
    roof_share: 0.25185
    basis: "final"
    ties:
      - {kernel: "avgpool_separable", config: {WORKGROUP_SIZE: 128, TILE_X: 1, TILE_Y: 1}}
      - {kernel: "avgpool_separable", config: {WORKGROUP_SIZE: 256, TILE_X: 1, TILE_Y: 1}}
  - case: "few-k49"
    op: "avgpool"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [1, 128, 97, 193], dtype: "f32", kernel_shape: [49, 49], strides: [16, 20], pads: [0, 0, 0, 0], dilations: [1, 1], auto_pad: "NOTSET", ceil_mode: 0, count_include_pad: 0}
    kernel: "avgpool_separable"
    config: {WORKGROUP_SIZE: 256, TILE_X: 1, TILE_Y: 1}
    source: "c1c2b9c78b877533dd2f736bfea81589"
    geometry: "avgpool_separable grid=512x1x1 block=256x1x1 shared=0"
    time_us: 8.06577
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "avgpool_separable", config: {WORKGROUP_SIZE: 64, TILE_X: 1, TILE_Y: 1}}
    baseline_us: 18.3587
    speedup: 2.27612
    bound: "memory"
    roof_share: 0.252546
    basis: "final"
    ties: []
  - case: "few-3d"
    op: "avgpool"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [2, 64, 18, 40, 33], dtype: "bf16", kernel_shape: [9, 20, 11], strides: [9, 20, 11], pads: [0, 0, 0, 0, 0, 0], dilations: [1, 1, 1], auto_pad: "NOTSET", ceil_mode: 0, count_include_pad: 0}
    kernel: "avgpool_separable"
    config: {WORKGROUP_SIZE: 64, TILE_X: 4, TILE_Y: 1}
    source: "c1c2b9c78b877533dd2f736bfea81589"
    geometry: "avgpool_separable grid=512x1x1 block=64x1x1 shared=0"
    time_us: 6.55907
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "avgpool_separable", config: {WORKGROUP_SIZE: 64, TILE_X: 4, TILE_Y: 1}}
    baseline_us: 6.55907
    speedup: 1
    bound: "memory"
    roof_share: 0.196838
    basis: "final"
    ties:
      - {kernel: "avgpool_separable", config: {WORKGROUP_SIZE: 128, TILE_X: 4, TILE_Y: 1}}
      - {kernel: "avgpool_separable", config: {WORKGROUP_SIZE: 256, TILE_X: 4, TILE_Y: 1}}
      - {kernel: "avgpool_windows", config: {WORKGROUP_SIZE: 256, LOADS: 8}}
  - case: "global-3x3"
    op: "avgpool"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [256, 2048, 3, 3], dtype: "f32", kernel_shape: [3, 3], strides: [1, 1], pads: [0, 0, 0, 0], dilations: [1, 1], auto_pad: "NOTSET", ceil_mode: 0, count_include_pad: 0}
    kernel: "avgpool_global"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
    source: "22ab767a89ea419a470fbe78ecd74536"
    geometry: "avgpool_global grid=4096x1x1 block=1x128x1 shared=0"
    time_us: 6.40879
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "avgpool_global", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
    baseline_us: 6.40879
    speedup: 1
    bound: "memory"
    roof_share: 0.694225
    basis: "final"
    ties:
      - {kernel: "avgpool_global", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - case: "global-5x5"
    op: "avgpool"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [256, 1536, 5, 5], dtype: "bf16", kernel_shape: [5, 5], strides: [1, 1], pads: [0, 0, 0, 0], dilations: [1, 1], auto_pad: "NOTSET", ceil_mode: 0, count_include_pad: 0}
    kernel: "avgpool_global"
    config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}
    source: "22ab767a89ea419a470fbe78ecd74536"
    geometry: "avgpool_global grid=6144x1x1 block=2x64x1 shared=0"
    time_us: 6.5852
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "avgpool_global", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
    baseline_us: 6.85133
    speedup: 1.04041
    bound: "memory"
    roof_share: 0.658736
    basis: "final"
    ties: []
  - case: "global-7x7"
    op: "avgpool"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [128, 2048, 7, 7], dtype: "f16", kernel_shape: [7, 7], strides: [1, 1], pads: [0, 0, 0, 0], dilations: [1, 1], auto_pad: "NOTSET", ceil_mode: 0, count_include_pad: 0}
    kernel: "avgpool_global"
    config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}
    source: "22ab767a89ea419a470fbe78ecd74536"
    geometry: "avgpool_global grid=8192x1x1 block=4x32x1 shared=0"
    time_us: 7.94738
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "avgpool_global", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
    baseline_us: 8.37258
    speedup: 1.0535
    bound: "memory"
    roof_share: 0.699781
    basis: "final"
    ties:
      - {kernel: "avgpool_global", config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1}}
  - case: "global-9x9"
    op: "avgpool"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [64, 1408, 9, 9], dtype: "f32", kernel_shape: [9, 9], strides: [1, 1], pads: [0, 0, 0, 0], dilations: [1, 1], auto_pad: "NOTSET", ceil_mode: 0, count_include_pad: 0}
    kernel: "avgpool_global"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
    source: "22ab767a89ea419a470fbe78ecd74536"
    geometry: "avgpool_global grid=5632x1x1 block=8x16x1 shared=0"
    time_us: 8.54271
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "avgpool_global", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
    baseline_us: 8.54271
    speedup: 1
    bound: "memory"
    roof_share: 0.734019
    basis: "final"
    ties:
      - {kernel: "avgpool_global", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - case: "global-10x10"
    op: "avgpool"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [64, 2048, 10, 10], dtype: "f16", kernel_shape: [10, 10], strides: [1, 1], pads: [0, 0, 0, 0], dilations: [1, 1], auto_pad: "NOTSET", ceil_mode: 0, count_include_pad: 0}
    kernel: "avgpool_global"
    config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}
    source: "22ab767a89ea419a470fbe78ecd74536"
    geometry: "avgpool_global grid=8192x1x1 block=8x16x1 shared=0"
    time_us: 7.73705
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "avgpool_global", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
    baseline_us: 7.71385
    speedup: 0.997001
    bound: "memory"
    roof_share: 0.725993
    basis: "final"
    ties:
      - {kernel: "avgpool_global", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
      - {kernel: "avgpool_global", config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1}}
      - {kernel: "avgpool_global", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - case: "global-13x13"
    op: "avgpool"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [128, 1000, 13, 13], dtype: "bf16", kernel_shape: [13, 13], strides: [1, 1], pads: [0, 0, 0, 0], dilations: [1, 1], auto_pad: "NOTSET", ceil_mode: 0, count_include_pad: 0}
    kernel: "avgpool_global"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
    source: "22ab767a89ea419a470fbe78ecd74536"
    geometry: "avgpool_global grid=8000x1x1 block=8x16x1 shared=0"
    time_us: 11.6547
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "avgpool_global", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
    baseline_us: 11.6547
    speedup: 1
    bound: "memory"
    roof_share: 0.792201
    basis: "final"
    ties:
      - {kernel: "avgpool_global", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - case: "global-35x35"
    op: "avgpool"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [32, 288, 35, 35], dtype: "f16", kernel_shape: [35, 35], strides: [1, 1], pads: [0, 0, 0, 0], dilations: [1, 1], auto_pad: "NOTSET", ceil_mode: 0, count_include_pad: 0}
    kernel: "avgpool_global"
    config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
    source: "22ab767a89ea419a470fbe78ecd74536"
    geometry: "avgpool_global grid=4608x1x1 block=64x2x1 shared=0"
    time_us: 6.69691
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "avgpool_global", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
    baseline_us: 6.69691
    speedup: 1
    bound: "memory"
    roof_share: 0.715871
    basis: "final"
    ties:
      - {kernel: "avgpool_global", config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}}
      - {kernel: "avgpool_global", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
      - {kernel: "avgpool_global", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1}}
  - case: "global-151x151"
    op: "avgpool"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [4, 40, 151, 151], dtype: "f32", kernel_shape: [151, 151], strides: [1, 1], pads: [0, 0, 0, 0], dilations: [1, 1], auto_pad: "NOTSET", ceil_mode: 0, count_include_pad: 0}
    kernel: "avgpool_global"
    config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1}
    source: "22ab767a89ea419a470fbe78ecd74536"
    geometry: "avgpool_global grid=160x1x1 block=256x1x1 shared=0"
    time_us: 5.05464
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "avgpool_global", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 4}}
    baseline_us: 5.44234
    speedup: 1.0767
    bound: "memory"
    roof_share: 0.612504
    basis: "final"
    ties:
      - {kernel: "avgpool_global", config: {WORKGROUP_SIZE: 512, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - case: "global-1501x1501"
    op: "avgpool"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [1, 3, 1501, 1501], dtype: "f32", kernel_shape: [1501, 1501], strides: [1, 1], pads: [0, 0, 0, 0], dilations: [1, 1], auto_pad: "NOTSET", ceil_mode: 0, count_include_pad: 0}
    kernel: "avgpool_global"
    config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 256}
    source: "22ab767a89ea419a470fbe78ecd74536"
    geometry: "avgpool_global grid=3x256x1 block=128x1x1 shared=0; avgpool_merge grid=2x1x1 block=64x2x1 shared=0"
    time_us: 8.39422
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "avgpool_global", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 256}}
    baseline_us: 8.54055
    speedup: 1.01743
    bound: "memory"
    roof_share: 0.683296
    basis: "final"
    ties:
      - {kernel: "avgpool_global", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 128}}
      - {kernel: "avgpool_global", config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 512}}
      - {kernel: "avgpool_global", config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 128}}
      - {kernel: "avgpool_global", config: {WORKGROUP_SIZE: 512, LOADS: 4, ROWS: 1, SPLIT: 256}}
  - case: "global-31x33x37"
    op: "avgpool"
    device: "NVIDIA H200/sm_90a/132"
    params: {shape: [2, 64, 31, 33, 37], dtype: "bf16", kernel_shape: [31, 33, 37], strides: [1, 1, 1], pads: [0, 0, 0, 0, 0, 0], dilations: [1, 1, 1], auto_pad: "NOTSET", ceil_mode: 0, count_include_pad: 0}
    kernel: "avgpool_global"
    config: {WORKGROUP_SIZE: 512, LOADS: 8, ROWS: 1, SPLIT: 1}
    source: "22ab767a89ea419a470fbe78ecd74536"
    geometry: "avgpool_global grid=128x1x1 block=512x1x1 shared=0"
    time_us: 4.04252
    cache: "cold"
    timer: "graph"
    baseline: {kernel: "avgpool_global", config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 8}}
    baseline_us: 4.76096
    speedup: 1.17772
    bound: "memory"
    roof_share: 0.508537
    basis: "final"
    ties: []
unsolved: []

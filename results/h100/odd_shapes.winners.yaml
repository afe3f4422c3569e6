format_version: 1
winners:
- case: rows-vocabulary
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [3000, 50257], dims: [-1], dtype: bf16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=3000x1x1 block=128x1x1 shared=0"
  time_us: 99.0745
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
  baseline_us: 99.0745
  speedup: 1.0
  bound: memory
  roof_share: 0.92001
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
- case: rows-197
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [700001, 197], dims: [-1], dtype: f16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=87501x1x1 block=16x8x1 shared=0"
  time_us: 90.7665
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
  baseline_us: 90.7665
  speedup: 1.0
  bound: memory
  roof_share: 0.923137
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
- case: rows-few
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [3, 20000001], dims: [-1], dtype: f32, direction: fwd}
  kernel: logsumexp_pieces
  config: {WORKGROUP_SIZE: 128, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 1024}
  source: "2ef189255090d96431527f9a6a5ff8ba"
  geometry: "logsumexp_piece_parts grid=3x352x1 block=128x1x1 shared=0; logsumexp_merge grid=1x1x1 block=64x4x1 shared=0"
  time_us: 79.1205
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 256}}
  baseline_us: 80.4921
  speedup: 1.01734
  bound: memory
  roof_share: 0.916896
  basis: final
  ties:
  - {kernel: logsumexp_pieces, config: {WORKGROUP_SIZE: 128, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}}
  - {kernel: logsumexp_pieces, config: {WORKGROUP_SIZE: 128, LOADS: 8, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}}
  - {kernel: logsumexp_pieces, config: {WORKGROUP_SIZE: 256, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 4096}}
- case: rows-two-dims
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [34, 47, 50921], dims: [1, -1], dtype: f16, direction: fwd}
  kernel: logsumexp_pieces
  config: {WORKGROUP_SIZE: 128, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}
  source: "2ef189255090d96431527f9a6a5ff8ba"
  geometry: "logsumexp_piece_parts grid=34x124x1 block=128x1x1 shared=0; logsumexp_merge grid=3x1x1 block=16x16x1 shared=0"
  time_us: 54.8833
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 16}}
  baseline_us: 65.5928
  speedup: 1.19513
  bound: memory
  roof_share: 0.896317
  basis: final
  ties: []
- case: short-10
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [12000000, 10], dims: [-1], dtype: bf16, direction: fwd}
  kernel: logsumexp_pieces
  config: {WORKGROUP_SIZE: 128, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}
  source: "2ef189255090d96431527f9a6a5ff8ba"
  geometry: "logsumexp_pieces grid=31250x1x1 block=128x1x1 shared=0"
  time_us: 87.1845
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  baseline_us: 114.994
  speedup: 1.31897
  bound: memory
  roof_share: 0.915298
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1}}
- case: short-3
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20000003, 3], dims: [-1], dtype: f32, direction: fwd}
  kernel: logsumexp_pieces
  config: {WORKGROUP_SIZE: 128, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}
  source: "2ef189255090d96431527f9a6a5ff8ba"
  geometry: "logsumexp_pieces grid=31251x1x1 block=128x1x1 shared=0"
  time_us: 103.124
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  baseline_us: 107.647
  speedup: 1.04386
  bound: memory
  roof_share: 0.937964
  basis: final
  ties:
  - {kernel: logsumexp_pieces, config: {WORKGROUP_SIZE: 256, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 2, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 4, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 2, SPLIT: 1}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 4, SPLIT: 1}}
- case: short-49
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [1500000, 49], dims: [-1], dtype: f16, direction: fwd}
  kernel: logsumexp_pieces
  config: {WORKGROUP_SIZE: 128, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}
  source: "2ef189255090d96431527f9a6a5ff8ba"
  geometry: "logsumexp_pieces grid=18073x1x1 block=96x1x1 shared=0"
  time_us: 52.3252
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}}
  baseline_us: 58.5147
  speedup: 1.11829
  bound: memory
  roof_share: 0.866518
  basis: final
  ties:
  - {kernel: logsumexp_pieces, config: {WORKGROUP_SIZE: 128, LOADS: 8, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}}
- case: short-19-small
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100000, 19], dims: [-1], dtype: bf16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=3125x1x1 block=4x32x1 shared=0"
  time_us: 3.23701
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}}
  baseline_us: 3.23701
  speedup: 1.0
  bound: memory
  roof_share: 0.37352
  basis: final
  ties:
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1}}
- case: short-5x3
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [4000000, 5, 3], dims: [1], dtype: f16, direction: fwd}
  kernel: logsumexp_pieces
  config: {WORKGROUP_SIZE: 128, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}
  source: "2ef189255090d96431527f9a6a5ff8ba"
  geometry: "logsumexp_pieces grid=15625x1x1 block=128x1x1 shared=0"
  time_us: 48.3112
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 58.2764
  speedup: 1.20627
  bound: memory
  roof_share: 0.900974
  basis: final
  ties: []
- case: short-7x3-small
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [40000, 7, 3], dims: [1], dtype: f32, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=938x1x1 block=128x1x1 shared=0"
  time_us: 2.83534
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 2.95133
  speedup: 1.04091
  bound: memory
  roof_share: 0.409377
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
- case: columns-12000
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [5000, 12000], dims: [0], dtype: f32, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 16, SPLIT: 8}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=94x8x1 block=128x1x1 shared=0; logsumexp_merge grid=47x1x1 block=1x256x1 shared=0"
  time_us: 80.3365
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 16, SPLIT: 8}}
  baseline_us: 80.3365
  speedup: 1.0
  bound: memory
  roof_share: 0.903198
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 16, SPLIT: 8}}
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 8}}
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 16, SPLIT: 4}}
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 4}}
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 512, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 2}}
- case: columns-4000
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [48, 600, 4000], dims: [1], dtype: bf16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 16, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=750x1x1 block=128x1x1 shared=0"
  time_us: 78.2965
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 16, SPLIT: 1}}
  baseline_us: 79.5706
  speedup: 1.01627
  bound: memory
  roof_share: 0.890966
  basis: final
  ties:
  - {kernel: logsumexp_pieces, config: {WORKGROUP_SIZE: 128, LOADS: 4, PIECE_BYTES: 512, THREADS_PER_CU: 1024}}
- case: columns-30011
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [4099, 30011], dims: [0], dtype: bf16, direction: fwd}
  kernel: logsumexp_pieces
  config: {WORKGROUP_SIZE: 128, LOADS: 8, PIECE_BYTES: 512, THREADS_PER_CU: 4096}
  source: "2ef189255090d96431527f9a6a5ff8ba"
  geometry: "logsumexp_piece_parts grid=118x35x1 block=128x1x1 shared=0; logsumexp_merge grid=938x1x1 block=8x32x1 shared=0"
  time_us: 85.0065
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 16, SPLIT: 1}}
  baseline_us: 103.365
  speedup: 1.21596
  bound: memory
  roof_share: 0.875064
  basis: final
  ties:
  - {kernel: logsumexp_pieces, config: {WORKGROUP_SIZE: 256, LOADS: 4, PIECE_BYTES: 512, THREADS_PER_CU: 4096}}
  - {kernel: logsumexp_pieces, config: {WORKGROUP_SIZE: 256, LOADS: 8, PIECE_BYTES: 512, THREADS_PER_CU: 4096}}
- case: columns-1001
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [64, 1001, 1001], dims: [1], dtype: f16, direction: fwd}
  kernel: logsumexp_pieces
  config: {WORKGROUP_SIZE: 256, LOADS: 4, PIECE_BYTES: 512, THREADS_PER_CU: 4096}
  source: "2ef189255090d96431527f9a6a5ff8ba"
  geometry: "logsumexp_piece_parts grid=256x8x1 block=256x1x1 shared=0; logsumexp_merge grid=251x1x1 block=1x256x1 shared=0"
  time_us: 46.7072
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 2}}
  baseline_us: 53.4416
  speedup: 1.14418
  bound: memory
  roof_share: 0.830855
  basis: final
  ties:
  - {kernel: logsumexp_pieces, config: {WORKGROUP_SIZE: 256, LOADS: 8, PIECE_BYTES: 512, THREADS_PER_CU: 4096}}
- case: columns-805
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [138, 882, 805], dims: [1], dtype: bf16, direction: fwd}
  kernel: logsumexp_pieces
  config: {WORKGROUP_SIZE: 128, LOADS: 4, PIECE_BYTES: 512, THREADS_PER_CU: 4096}
  source: "2ef189255090d96431527f9a6a5ff8ba"
  geometry: "logsumexp_piece_parts grid=552x7x1 block=128x1x1 shared=0; logsumexp_merge grid=434x1x1 block=1x256x1 shared=0"
  time_us: 69.5753
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 86.5653
  speedup: 1.2442
  bound: memory
  roof_share: 0.852332
  basis: final
  ties: []
- case: columns-1216
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [62, 943, 1216], dims: [1], dtype: f16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 2}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=295x2x1 block=128x1x1 shared=0; logsumexp_merge grid=295x1x1 block=1x256x1 shared=0"
  time_us: 52.1032
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 16, SPLIT: 2}}
  baseline_us: 54.0113
  speedup: 1.03662
  bound: memory
  roof_share: 0.825772
  basis: final
  ties: []
- case: columns-67
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [600001, 67], dims: [0], dtype: f32, direction: fwd}
  kernel: logsumexp_pieces
  config: {WORKGROUP_SIZE: 256, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 1024}
  source: "2ef189255090d96431527f9a6a5ff8ba"
  geometry: "logsumexp_piece_parts grid=1x603x1 block=224x1x1 shared=0; logsumexp_merge grid=34x1x1 block=128x2x1 shared=0"
  time_us: 54.6543
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 16, SPLIT: 256}}
  baseline_us: 56.7214
  speedup: 1.03782
  bound: memory
  roof_share: 0.889327
  basis: final
  ties:
  - {kernel: logsumexp_pieces, config: {WORKGROUP_SIZE: 256, LOADS: 8, PIECE_BYTES: 2048, THREADS_PER_CU: 1024}}
- case: columns-3
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20000000, 3], dims: [0], dtype: f32, direction: fwd}
  kernel: logsumexp_pieces
  config: {WORKGROUP_SIZE: 128, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}
  source: "2ef189255090d96431527f9a6a5ff8ba"
  geometry: "logsumexp_piece_parts grid=1x4224x1 block=128x1x1 shared=0; logsumexp_merge grid=3x1x1 block=1024x1x1 shared=0"
  time_us: 79.0385
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 16, SPLIT: 1024}}
  baseline_us: 80.7866
  speedup: 1.02212
  bound: memory
  roof_share: 0.917847
  basis: final
  ties:
  - {kernel: logsumexp_pieces, config: {WORKGROUP_SIZE: 128, LOADS: 8, PIECE_BYTES: 2048, THREADS_PER_CU: 1024}}
  - {kernel: logsumexp_pieces, config: {WORKGROUP_SIZE: 256, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 1024}}
  - {kernel: logsumexp_pieces, config: {WORKGROUP_SIZE: 256, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}}
  - {kernel: logsumexp_pieces, config: {WORKGROUP_SIZE: 256, LOADS: 8, PIECE_BYTES: 2048, THREADS_PER_CU: 1024}}
- case: wide-5000001
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [12, 5000001], dims: [0], dtype: bf16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 256, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=19532x1x1 block=256x1x1 shared=0"
  time_us: 44.5982
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 44.7402
  speedup: 1.00318
  bound: memory
  roof_share: 0.881096
  basis: final
  ties:
  - {kernel: logsumexp_pieces, config: {WORKGROUP_SIZE: 128, LOADS: 4, PIECE_BYTES: 512, THREADS_PER_CU: 4096}}
  - {kernel: logsumexp_pieces, config: {WORKGROUP_SIZE: 256, LOADS: 4, PIECE_BYTES: 512, THREADS_PER_CU: 4096}}
- case: wide-10000000
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [12, 10000000], dims: [0], dtype: f16, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 128, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=39063x1x1 block=128x1x1 shared=0"
  time_us: 85.5965
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 16, SPLIT: 1}}
  baseline_us: 115.017
  speedup: 1.34371
  bound: memory
  roof_share: 0.918153
  basis: final
  ties:
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 256, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 512, LOADS: 8, VECTOR_BYTES: 4, SPLIT: 1}}
  - {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 512, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
- case: wide-101
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100000, 7, 101], dims: [1], dtype: bf16, direction: fwd}
  kernel: logsumexp_pieces
  config: {WORKGROUP_SIZE: 128, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}
  source: "2ef189255090d96431527f9a6a5ff8ba"
  geometry: "logsumexp_pieces grid=20000x1x1 block=128x1x1 shared=0"
  time_us: 54.0393
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 57.6708
  speedup: 1.0672
  bound: memory
  roof_share: 0.90392
  basis: final
  ties: []
- case: wide-501
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [3000, 40, 501], dims: [1], dtype: bf16, direction: fwd}
  kernel: logsumexp_pieces
  config: {WORKGROUP_SIZE: 128, LOADS: 4, PIECE_BYTES: 512, THREADS_PER_CU: 4096}
  source: "2ef189255090d96431527f9a6a5ff8ba"
  geometry: "logsumexp_pieces grid=6000x1x1 block=128x1x1 shared=0"
  time_us: 43.8713
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 45.4526
  speedup: 1.03605
  bound: memory
  roof_share: 0.849162
  basis: final
  ties:
  - {kernel: logsumexp_pieces, config: {WORKGROUP_SIZE: 128, LOADS: 8, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}}
  - {kernel: logsumexp_pieces, config: {WORKGROUP_SIZE: 256, LOADS: 8, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}}
- case: wide-5501
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [2400, 3, 5501], dims: [1], dtype: f32, direction: fwd}
  kernel: logsumexp_pieces
  config: {WORKGROUP_SIZE: 128, LOADS: 4, PIECE_BYTES: 512, THREADS_PER_CU: 4096}
  source: "2ef189255090d96431527f9a6a5ff8ba"
  geometry: "logsumexp_pieces grid=21600x1x1 block=128x1x1 shared=0"
  time_us: 69.0392
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 73.2385
  speedup: 1.06082
  bound: memory
  roof_share: 0.924857
  basis: final
  ties:
  - {kernel: logsumexp_pieces, config: {WORKGROUP_SIZE: 128, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}}
  - {kernel: logsumexp_pieces, config: {WORKGROUP_SIZE: 128, LOADS: 8, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}}
  - {kernel: logsumexp_pieces, config: {WORKGROUP_SIZE: 256, LOADS: 4, PIECE_BYTES: 512, THREADS_PER_CU: 4096}}
  - {kernel: logsumexp_pieces, config: {WORKGROUP_SIZE: 256, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}}
- case: narrow-33
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20000, 100, 33], dims: [1], dtype: bf16, direction: fwd}
  kernel: logsumexp_pieces
  config: {WORKGROUP_SIZE: 128, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}
  source: "2ef189255090d96431527f9a6a5ff8ba"
  geometry: "logsumexp_pieces grid=20000x1x1 block=128x1x1 shared=0"
  time_us: 45.8723
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 53.7537
  speedup: 1.17181
  bound: memory
  roof_share: 0.878503
  basis: final
  ties:
  - {kernel: logsumexp_pieces, config: {WORKGROUP_SIZE: 256, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}}
- case: narrow-7
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [28000, 577, 7], dims: [1], dtype: f16, direction: fwd}
  kernel: logsumexp_pieces
  config: {WORKGROUP_SIZE: 128, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}
  source: "2ef189255090d96431527f9a6a5ff8ba"
  geometry: "logsumexp_pieces grid=28000x1x1 block=128x1x1 shared=0"
  time_us: 74.0492
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 102.915
  speedup: 1.38982
  bound: memory
  roof_share: 0.924892
  basis: final
  ties: []
- case: narrow-13
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [40000, 75, 13], dims: [1], dtype: f32, direction: fwd}
  kernel: logsumexp_pieces
  config: {WORKGROUP_SIZE: 128, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}
  source: "2ef189255090d96431527f9a6a5ff8ba"
  geometry: "logsumexp_pieces grid=20000x1x1 block=128x1x1 shared=0"
  time_us: 53.6323
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 56.2017
  speedup: 1.04791
  bound: memory
  roof_share: 0.890941
  basis: final
  ties: []
- case: narrow-21
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [9000, 301, 21], dims: [1], dtype: f16, direction: fwd}
  kernel: logsumexp_pieces
  config: {WORKGROUP_SIZE: 256, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}
  source: "2ef189255090d96431527f9a6a5ff8ba"
  geometry: "logsumexp_pieces grid=9000x1x1 block=256x1x1 shared=0"
  time_us: 39.0093
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 48.6828
  speedup: 1.24798
  bound: memory
  roof_share: 0.884563
  basis: final
  ties: []
- case: channels-56x56
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [96, 200, 56, 56], dims: [0, 2, -1], dtype: f32, direction: fwd}
  kernel: logsumexp_pieces
  config: {WORKGROUP_SIZE: 128, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}
  source: "2ef189255090d96431527f9a6a5ff8ba"
  geometry: "logsumexp_piece_parts grid=200x21x1 block=128x1x1 shared=0; logsumexp_merge grid=4x1x1 block=4x64x1 shared=0"
  time_us: 78.1245
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 4}}
  baseline_us: 81.5214
  speedup: 1.04348
  bound: memory
  roof_share: 0.931857
  basis: final
  ties:
  - {kernel: logsumexp_pieces, config: {WORKGROUP_SIZE: 256, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}}
  - {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 512, LOADS: 4, ROWS: 1, SPLIT: 1}}
- case: channels-7x7
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [600, 2048, 7, 7], dims: [0, 2, -1], dtype: f16, direction: fwd}
  kernel: logsumexp_pieces
  config: {WORKGROUP_SIZE: 128, LOADS: 4, PIECE_BYTES: 512, THREADS_PER_CU: 4096}
  source: "2ef189255090d96431527f9a6a5ff8ba"
  geometry: "logsumexp_piece_parts grid=410x13x1 block=96x1x1 shared=0; logsumexp_merge grid=16x1x1 block=2x128x1 shared=0"
  time_us: 42.9842
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}}
  baseline_us: 57.27
  speedup: 1.33235
  bound: memory
  roof_share: 0.846858
  basis: final
  ties:
  - {kernel: logsumexp_pieces, config: {WORKGROUP_SIZE: 128, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 1024}}
  - {kernel: logsumexp_pieces, config: {WORKGROUP_SIZE: 128, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}}
  - {kernel: logsumexp_pieces, config: {WORKGROUP_SIZE: 256, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}}
- case: channels-35x35
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [128, 384, 35, 35], dims: [0, 2, -1], dtype: bf16, direction: fwd}
  kernel: logsumexp_pieces
  config: {WORKGROUP_SIZE: 128, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 1024}
  source: "2ef189255090d96431527f9a6a5ff8ba"
  geometry: "logsumexp_piece_parts grid=384x2x1 block=128x1x1 shared=0; logsumexp_merge grid=2x1x1 block=1x256x1 shared=0"
  time_us: 42.1743
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
  baseline_us: 62.1094
  speedup: 1.47269
  bound: memory
  roof_share: 0.863099
  basis: final
  ties:
  - {kernel: logsumexp_pieces, config: {WORKGROUP_SIZE: 128, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}}
- case: channels-31578
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [92, 29, 31578], dims: [0, -1], dtype: bf16, direction: fwd}
  kernel: logsumexp_row
  config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 4}
  source: d868775d42320d1a87fab569bf07cbcb
  geometry: "logsumexp_row grid=29x4x92 block=128x1x1 shared=0; logsumexp_merge grid=29x1x1 block=128x1x1 shared=0"
  time_us: 56.2952
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}}
  baseline_us: 58.8663
  speedup: 1.04567
  bound: memory
  roof_share: 0.904746
  basis: final
  ties: []
- case: channels-45
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [107, 11055, 45], dims: [0, -1], dtype: f16, direction: fwd}
  kernel: logsumexp_pieces
  config: {WORKGROUP_SIZE: 128, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 1024}
  source: "2ef189255090d96431527f9a6a5ff8ba"
  geometry: "logsumexp_piece_parts grid=503x2x1 block=128x1x1 shared=0; logsumexp_merge grid=44x1x1 block=1x256x1 shared=0"
  time_us: 38.2882
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}}
  baseline_us: 49.0543
  speedup: 1.28118
  bound: memory
  roof_share: 0.840635
  basis: final
  ties:
  - {kernel: logsumexp_pieces, config: {WORKGROUP_SIZE: 128, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}}
  - {kernel: logsumexp_pieces, config: {WORKGROUP_SIZE: 128, LOADS: 8, PIECE_BYTES: 512, THREADS_PER_CU: 4096}}
  - {kernel: logsumexp_pieces, config: {WORKGROUP_SIZE: 256, LOADS: 4, PIECE_BYTES: 512, THREADS_PER_CU: 4096}}
- case: channels-3
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [3000, 7000, 3], dims: [0, -1], dtype: f32, direction: fwd}
  kernel: logsumexp_pieces
  config: {WORKGROUP_SIZE: 128, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 1024}
  source: "2ef189255090d96431527f9a6a5ff8ba"
  geometry: "logsumexp_piece_parts grid=55x19x1 block=128x1x1 shared=0; logsumexp_merge grid=110x1x1 block=4x64x1 shared=0"
  time_us: 83.7705
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 4}}
  baseline_us: 88.0276
  speedup: 1.05082
  bound: memory
  roof_share: 0.909401
  basis: final
  ties:
  - {kernel: logsumexp_pieces, config: {WORKGROUP_SIZE: 128, LOADS: 8, PIECE_BYTES: 2048, THREADS_PER_CU: 1024}}
  - {kernel: logsumexp_pieces, config: {WORKGROUP_SIZE: 256, LOADS: 4, PIECE_BYTES: 512, THREADS_PER_CU: 4096}}
  - {kernel: logsumexp_pieces, config: {WORKGROUP_SIZE: 256, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 1024}}
  - {kernel: logsumexp_pieces, config: {WORKGROUP_SIZE: 256, LOADS: 8, PIECE_BYTES: 512, THREADS_PER_CU: 4096}}
  - {kernel: logsumexp_pieces, config: {WORKGROUP_SIZE: 256, LOADS: 8, PIECE_BYTES: 2048, THREADS_PER_CU: 1024}}
- case: channels-few-rows
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [8, 2000000, 5], dims: [0, -1], dtype: f16, direction: fwd}
  kernel: logsumexp_pieces
  config: {WORKGROUP_SIZE: 128, LOADS: 4, PIECE_BYTES: 512, THREADS_PER_CU: 4096}
  source: "2ef189255090d96431527f9a6a5ff8ba"
  geometry: "logsumexp_pieces grid=19608x1x1 block=128x1x1 shared=0"
  time_us: 56.2513
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}}
  baseline_us: 77.2458
  speedup: 1.37323
  bound: memory
  roof_share: 0.881271
  basis: final
  ties:
  - {kernel: logsumexp_pieces, config: {WORKGROUP_SIZE: 128, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}}
  - {kernel: logsumexp_pieces, config: {WORKGROUP_SIZE: 128, LOADS: 8, PIECE_BYTES: 512, THREADS_PER_CU: 4096}}
  - {kernel: logsumexp_pieces, config: {WORKGROUP_SIZE: 128, LOADS: 8, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}}
  - {kernel: logsumexp_pieces, config: {WORKGROUP_SIZE: 256, LOADS: 8, PIECE_BYTES: 512, THREADS_PER_CU: 4096}}
- case: channels-few
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [6000000, 3, 5], dims: [0, -1], dtype: f16, direction: fwd}
  kernel: logsumexp_pieces
  config: {WORKGROUP_SIZE: 128, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}
  source: "2ef189255090d96431527f9a6a5ff8ba"
  geometry: "logsumexp_piece_parts grid=1x4224x1 block=128x1x1 shared=0; logsumexp_merge grid=3x1x1 block=1024x1x1 shared=0"
  time_us: 60.7792
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1024}}
  baseline_us: 112.529
  speedup: 1.85143
  bound: memory
  roof_share: 0.89519
  basis: final
  ties:
  - {kernel: logsumexp_pieces, config: {WORKGROUP_SIZE: 256, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}}
- case: alternate-103
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [105, 45, 146, 103], dims: [0, 2], dtype: bf16, direction: fwd}
  kernel: logsumexp_pieces
  config: {WORKGROUP_SIZE: 256, LOADS: 8, PIECE_BYTES: 2048, THREADS_PER_CU: 1024}
  source: "2ef189255090d96431527f9a6a5ff8ba"
  geometry: "logsumexp_piece_parts grid=45x13x1 block=224x1x1 shared=0; logsumexp_merge grid=37x1x1 block=2x128x1 shared=0"
  time_us: 50.8303
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 16}}
  baseline_us: 76.3239
  speedup: 1.50154
  bound: memory
  roof_share: 0.845134
  basis: final
  ties: []
- case: alternate-255
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 300, 9, 255], dims: [0, 2], dtype: f16, direction: fwd}
  kernel: logsumexp_pieces
  config: {WORKGROUP_SIZE: 256, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 1024}
  source: "2ef189255090d96431527f9a6a5ff8ba"
  geometry: "logsumexp_pieces grid=300x1x1 block=256x1x1 shared=0"
  time_us: 47.7833
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 61.2012
  speedup: 1.28081
  bound: memory
  roof_share: 0.872044
  basis: final
  ties: []
- case: alternate-3
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [64, 689, 577, 3], dims: [0, 2], dtype: f16, direction: fwd}
  kernel: logsumexp_pieces
  config: {WORKGROUP_SIZE: 128, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}
  source: "2ef189255090d96431527f9a6a5ff8ba"
  geometry: "logsumexp_piece_parts grid=689x5x1 block=128x1x1 shared=0; logsumexp_merge grid=9x1x1 block=1x256x1 shared=0"
  time_us: 52.5043
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 32}}
  baseline_us: 98.3968
  speedup: 1.87407
  bound: memory
  roof_share: 0.878904
  basis: final
  ties:
  - {kernel: logsumexp_pieces, config: {WORKGROUP_SIZE: 128, LOADS: 8, PIECE_BYTES: 2048, THREADS_PER_CU: 1024}}
  - {kernel: logsumexp_pieces, config: {WORKGROUP_SIZE: 256, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}}
- case: alternate-2001
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100, 10, 50, 2001], dims: [0, 2], dtype: bf16, direction: fwd}
  kernel: logsumexp_pieces
  config: {WORKGROUP_SIZE: 128, LOADS: 4, PIECE_BYTES: 512, THREADS_PER_CU: 1024}
  source: "2ef189255090d96431527f9a6a5ff8ba"
  geometry: "logsumexp_piece_parts grid=80x13x1 block=128x1x1 shared=0; logsumexp_merge grid=157x1x1 block=2x128x1 shared=0"
  time_us: 70.8313
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 4}}
  baseline_us: 101.974
  speedup: 1.43968
  bound: memory
  roof_share: 0.854096
  basis: final
  ties:
  - {kernel: logsumexp_pieces, config: {WORKGROUP_SIZE: 256, LOADS: 4, PIECE_BYTES: 512, THREADS_PER_CU: 4096}}
  - {kernel: logsumexp_pieces, config: {WORKGROUP_SIZE: 256, LOADS: 8, PIECE_BYTES: 512, THREADS_PER_CU: 4096}}
- case: alternate-622
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [46, 144, 16, 622], dims: [0, 2], dtype: bf16, direction: fwd}
  kernel: logsumexp_pieces
  config: {WORKGROUP_SIZE: 128, LOADS: 4, PIECE_BYTES: 512, THREADS_PER_CU: 1024}
  source: "2ef189255090d96431527f9a6a5ff8ba"
  geometry: "logsumexp_piece_parts grid=432x2x1 block=128x1x1 shared=0; logsumexp_merge grid=350x1x1 block=1x256x1 shared=0"
  time_us: 48.0362
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 2}}
  baseline_us: 48.7742
  speedup: 1.01536
  bound: memory
  roof_share: 0.830767
  basis: final
  ties:
  - {kernel: logsumexp_pieces, config: {WORKGROUP_SIZE: 128, LOADS: 4, PIECE_BYTES: 512, THREADS_PER_CU: 4096}}
- case: alternate-135
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [5, 9000, 7, 135], dims: [0, 2], dtype: f32, direction: fwd}
  kernel: logsumexp_column
  config: {WORKGROUP_SIZE: 512, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}
  source: "3ee004a5190d0546b663479dc9fa2e7a"
  geometry: "logsumexp_column grid=9493x1x1 block=512x1x1 shared=0"
  time_us: 59.2953
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_column, config: {WORKGROUP_SIZE: 128, LOADS: 16, VECTOR_BYTES: 4, SPLIT: 1}}
  baseline_us: 60.3556
  speedup: 1.01788
  bound: memory
  roof_share: 0.891901
  basis: final
  ties:
  - {kernel: logsumexp_pieces, config: {WORKGROUP_SIZE: 256, LOADS: 8, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}}
- case: alternate-49
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [16, 3, 43, 1001, 49], dims: [0, 2, -1], dtype: f16, direction: fwd}
  kernel: logsumexp_pieces
  config: {WORKGROUP_SIZE: 256, LOADS: 4, PIECE_BYTES: 512, THREADS_PER_CU: 4096}
  source: "2ef189255090d96431527f9a6a5ff8ba"
  geometry: "logsumexp_piece_parts grid=603x4x1 block=224x1x1 shared=0; logsumexp_merge grid=12x1x1 block=1x256x1 shared=0"
  time_us: 68.2542
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}}
  baseline_us: 116.395
  speedup: 1.70531
  bound: memory
  roof_share: 0.896708
  basis: final
  ties:
  - {kernel: logsumexp_pieces, config: {WORKGROUP_SIZE: 256, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}}
- case: alternate-9
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [74, 17, 457, 11, 9], dims: [0, 2, -1], dtype: f16, direction: fwd}
  kernel: logsumexp_pieces
  config: {WORKGROUP_SIZE: 128, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}
  source: "2ef189255090d96431527f9a6a5ff8ba"
  geometry: "logsumexp_piece_parts grid=17x138x1 block=128x1x1 shared=0; logsumexp_merge grid=24x1x1 block=32x8x1 shared=0"
  time_us: 42.0593
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 32}}
  baseline_us: 71.8376
  speedup: 1.70801
  bound: memory
  roof_share: 0.818087
  basis: final
  ties:
  - {kernel: logsumexp_pieces, config: {WORKGROUP_SIZE: 128, LOADS: 8, PIECE_BYTES: 2048, THREADS_PER_CU: 1024}}
  - {kernel: logsumexp_pieces, config: {WORKGROUP_SIZE: 256, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}}
- case: alternate-5
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [900000, 6, 3, 5], dims: [1, -1], dtype: bf16, direction: fwd}
  kernel: logsumexp_pieces
  config: {WORKGROUP_SIZE: 128, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}
  source: "2ef189255090d96431527f9a6a5ff8ba"
  geometry: "logsumexp_pieces grid=21429x1x1 block=128x1x1 shared=0"
  time_us: 57.7082
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_row, config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}}
  baseline_us: 66.9034
  speedup: 1.15934
  bound: memory
  roof_share: 0.87683
  basis: final
  ties:
  - {kernel: logsumexp_pieces, config: {WORKGROUP_SIZE: 128, LOADS: 8, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}}
- case: bwd-short-3
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [20000003, 3], dims: [-1], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=117188x1x1 block=128x1x1 shared=0"
  time_us: 208.853
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 208.646
  speedup: 0.99901
  bound: memory
  roof_share: 0.926269
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 128, LOADS: 2, VECTOR_BYTES: 16}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 2, VECTOR_BYTES: 16}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 2, VECTOR_BYTES: 16}}
- case: bwd-short-5
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [12000001, 5], dims: [-1], dtype: bf16, direction: bwd}
  kernel: logsumexp_pieces
  config: {WORKGROUP_SIZE: 128, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}
  source: "2ef189255090d96431527f9a6a5ff8ba"
  geometry: "logsumexp_pieces_backward grid=15626x1x1 block=128x1x1 shared=0"
  time_us: 96.6445
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 105.671
  speedup: 1.0934
  bound: memory
  roof_share: 0.900768
  basis: final
  ties:
  - {kernel: logsumexp_pieces, config: {WORKGROUP_SIZE: 128, LOADS: 8, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}}
- case: bwd-short-5x3
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [4000000, 5, 3], dims: [1], dtype: f16, direction: bwd}
  kernel: logsumexp_pieces
  config: {WORKGROUP_SIZE: 128, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}
  source: "2ef189255090d96431527f9a6a5ff8ba"
  geometry: "logsumexp_pieces_backward grid=15625x1x1 block=128x1x1 shared=0"
  time_us: 95.9505
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 106.22
  speedup: 1.10703
  bound: memory
  roof_share: 0.907284
  basis: final
  ties:
  - {kernel: logsumexp_pieces, config: {WORKGROUP_SIZE: 256, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}}
- case: bwd-short-7x3
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [1500000, 7, 3], dims: [1], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=61524x1x1 block=128x1x1 shared=0"
  time_us: 95.6605
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 95.5471
  speedup: 0.998814
  bound: memory
  roof_share: 0.910034
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 16}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 2, VECTOR_BYTES: 16}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 2, VECTOR_BYTES: 16}}
- case: bwd-short-9x11
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [600000, 9, 11], dims: [1], dtype: bf16, direction: bwd}
  kernel: logsumexp_pieces
  config: {WORKGROUP_SIZE: 128, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}
  source: "2ef189255090d96431527f9a6a5ff8ba"
  geometry: "logsumexp_pieces_backward grid=17648x1x1 block=128x1x1 shared=0"
  time_us: 89.2665
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 92.6539
  speedup: 1.03795
  bound: memory
  roof_share: 0.89395
  basis: final
  ties:
  - {kernel: logsumexp_pieces, config: {WORKGROUP_SIZE: 256, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}}
- case: bwd-short-4x33
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [450000, 4, 33], dims: [1], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=58008x1x1 block=128x1x1 shared=0"
  time_us: 98.7065
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 99.0813
  speedup: 1.0038
  bound: memory
  roof_share: 0.909512
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
- case: bwd-rows-vocabulary
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [3000, 50257], dims: [-1], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=147238x1x1 block=128x1x1 shared=0"
  time_us: 199.709
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 199.576
  speedup: 0.999332
  bound: memory
  roof_share: 0.912823
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 128, LOADS: 2, VECTOR_BYTES: 16}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 2, VECTOR_BYTES: 16}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 2, VECTOR_BYTES: 16}}
- case: bwd-rows-197
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [700001, 197], dims: [-1], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=134669x1x1 block=128x1x1 shared=0"
  time_us: 182.729
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 182.491
  speedup: 0.998695
  bound: memory
  roof_share: 0.917095
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 128, LOADS: 2, VECTOR_BYTES: 16}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 2, VECTOR_BYTES: 16}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
- case: bwd-columns-805
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [138, 882, 805], dims: [1], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 16}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=24301x1x1 block=128x1x1 shared=0"
  time_us: 133.301
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 141.789
  speedup: 1.06368
  bound: memory
  roof_share: 0.889737
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 16}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 4, VECTOR_BYTES: 16}}
- case: bwd-wide-5000001
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [12, 5000001], dims: [0], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 128, LOADS: 2, VECTOR_BYTES: 16}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=29328x1x1 block=128x1x1 shared=0"
  time_us: 90.4585
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 145.318
  speedup: 1.60647
  bound: memory
  roof_share: 0.868804
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 128, LOADS: 4, VECTOR_BYTES: 16}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 2, VECTOR_BYTES: 16}}
  - {kernel: logsumexp_pieces, config: {WORKGROUP_SIZE: 128, LOADS: 4, PIECE_BYTES: 8192, THREADS_PER_CU: 4096}}
  - {kernel: logsumexp_pieces, config: {WORKGROUP_SIZE: 128, LOADS: 8, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}}
  - {kernel: logsumexp_pieces, config: {WORKGROUP_SIZE: 256, LOADS: 8, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}}
- case: bwd-wide-101
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [100000, 7, 101], dims: [1], dtype: bf16, direction: bwd}
  kernel: logsumexp_pieces
  config: {WORKGROUP_SIZE: 128, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}
  source: "2ef189255090d96431527f9a6a5ff8ba"
  geometry: "logsumexp_pieces_backward grid=20000x1x1 block=128x1x1 shared=0"
  time_us: 107.678
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 113.173
  speedup: 1.05102
  bound: memory
  roof_share: 0.907278
  basis: final
  ties:
  - {kernel: logsumexp_pieces, config: {WORKGROUP_SIZE: 128, LOADS: 8, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}}
  - {kernel: logsumexp_pieces, config: {WORKGROUP_SIZE: 256, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}}
- case: bwd-narrow-7
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [28000, 577, 7], dims: [1], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 16}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=15313x1x1 block=256x1x1 shared=0"
  time_us: 152.503
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 163.423
  speedup: 1.07161
  bound: memory
  roof_share: 0.898183
  basis: final
  ties:
  - {kernel: logsumexp_pieces, config: {WORKGROUP_SIZE: 128, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}}
  - {kernel: logsumexp_pieces, config: {WORKGROUP_SIZE: 128, LOADS: 8, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}}
  - {kernel: logsumexp_pieces, config: {WORKGROUP_SIZE: 256, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}}
  - {kernel: logsumexp_pieces, config: {WORKGROUP_SIZE: 256, LOADS: 8, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}}
- case: bwd-channels-3
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [3000, 7000, 3], dims: [0, -1], dtype: f32, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 128, LOADS: 1, VECTOR_BYTES: 16}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=123047x1x1 block=128x1x1 shared=0"
  time_us: 167.033
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 166.828
  speedup: 0.998771
  bound: memory
  roof_share: 0.912167
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 2, VECTOR_BYTES: 16}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 4, VECTOR_BYTES: 16}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 1, VECTOR_BYTES: 16}}
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 512, LOADS: 2, VECTOR_BYTES: 16}}
- case: bwd-alternate-103
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [105, 45, 146, 103], dims: [0, 2], dtype: bf16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 128, LOADS: 2, VECTOR_BYTES: 16}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=38022x1x1 block=128x1x1 shared=0"
  time_us: 95.2205
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 105.874
  speedup: 1.11189
  bound: memory
  roof_share: 0.902293
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 2, VECTOR_BYTES: 16}}
  - {kernel: logsumexp_pieces, config: {WORKGROUP_SIZE: 128, LOADS: 8, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}}
  - {kernel: logsumexp_pieces, config: {WORKGROUP_SIZE: 256, LOADS: 8, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}}
- case: bwd-alternate-3
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [64, 689, 577, 3], dims: [0, 2], dtype: f16, direction: bwd}
  kernel: logsumexp_backward
  config: {WORKGROUP_SIZE: 128, LOADS: 2, VECTOR_BYTES: 16}
  source: cc72f49e074f751e7fe5e867a4eba021
  geometry: "logsumexp_backward grid=45474x1x1 block=128x1x1 shared=0"
  time_us: 103.482
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 112.865
  speedup: 1.09067
  bound: memory
  roof_share: 0.891865
  basis: final
  ties:
  - {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 2, VECTOR_BYTES: 16}}
- case: bwd-alternate-5
  op: logsumexp
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [900000, 6, 3, 5], dims: [1, -1], dtype: bf16, direction: bwd}
  kernel: logsumexp_pieces
  config: {WORKGROUP_SIZE: 128, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}
  source: "2ef189255090d96431527f9a6a5ff8ba"
  geometry: "logsumexp_pieces_backward grid=21429x1x1 block=128x1x1 shared=0"
  time_us: 112.216
  cache: cold
  timer: graph
  baseline: {kernel: logsumexp_backward, config: {WORKGROUP_SIZE: 256, LOADS: 1, VECTOR_BYTES: 16}}
  baseline_us: 125.576
  speedup: 1.11905
  bound: memory
  roof_share: 0.901834
  basis: final
  ties:
  - {kernel: logsumexp_pieces, config: {WORKGROUP_SIZE: 128, LOADS: 8, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}}
  - {kernel: logsumexp_pieces, config: {WORKGROUP_SIZE: 256, LOADS: 4, PIECE_BYTES: 2048, THREADS_PER_CU: 4096}}
- case: even-k2s2
  op: avgpool
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [16, 128, 56, 56], dtype: bf16, kernel_shape: [2, 2], strides: [2, 2], pads: [0, 0, 0, 0], dilations: [1, 1], auto_pad: NOTSET, ceil_mode: 0, count_include_pad: 0}
  kernel: avgpool_direct
  config: {WORKGROUP_SIZE: 128, TILE_X: 2, TILE_Y: 1}
  source: c9add61519d20f3148e87540cf6c4e87
  geometry: "avgpool_direct grid=6272x1x1 block=128x1x1 shared=0"
  time_us: 6.68851
  cache: cold
  timer: graph
  baseline: {kernel: avgpool_direct, config: {WORKGROUP_SIZE: 128, TILE_X: 2, TILE_Y: 1}}
  baseline_us: 6.68851
  speedup: 1.0
  bound: memory
  roof_share: 0.725629
  basis: final
  ties:
  - {kernel: avgpool_direct, config: {WORKGROUP_SIZE: 128, TILE_X: 4, TILE_Y: 1}}
  - {kernel: avgpool_direct, config: {WORKGROUP_SIZE: 256, TILE_X: 2, TILE_Y: 2}}
  - {kernel: avgpool_direct, config: {WORKGROUP_SIZE: 256, TILE_X: 4, TILE_Y: 1}}
  - {kernel: avgpool_direct, config: {WORKGROUP_SIZE: 256, TILE_X: 4, TILE_Y: 2}}
  - {kernel: avgpool_direct, config: {WORKGROUP_SIZE: 256, TILE_X: 4, TILE_Y: 4}}
- case: even-k3s1
  op: avgpool
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [32, 256, 28, 28], dtype: f16, kernel_shape: [3, 3], strides: [1, 1], pads: [1, 1, 1, 1], dilations: [1, 1], auto_pad: NOTSET, ceil_mode: 0, count_include_pad: 0}
  kernel: avgpool_direct
  config: {WORKGROUP_SIZE: 128, TILE_X: 4, TILE_Y: 2}
  source: c9add61519d20f3148e87540cf6c4e87
  geometry: "avgpool_direct grid=6272x1x1 block=128x1x1 shared=0"
  time_us: 11.4822
  cache: cold
  timer: graph
  baseline: {kernel: avgpool_direct, config: {WORKGROUP_SIZE: 128, TILE_X: 2, TILE_Y: 2}}
  baseline_us: 12.2434
  speedup: 1.0663
  bound: memory
  roof_share: 0.676302
  basis: final
  ties:
  - {kernel: avgpool_direct, config: {WORKGROUP_SIZE: 128, TILE_X: 4, TILE_Y: 8}}
  - {kernel: avgpool_direct, config: {WORKGROUP_SIZE: 256, TILE_X: 4, TILE_Y: 2}}
  - {kernel: avgpool_direct, config: {WORKGROUP_SIZE: 256, TILE_X: 4, TILE_Y: 4}}
- case: even-k3s2
  op: avgpool
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [8, 96, 150, 150], dtype: f32, kernel_shape: [3, 3], strides: [2, 2], pads: [0, 0, 0, 0], dilations: [1, 1], auto_pad: NOTSET, ceil_mode: 0, count_include_pad: 0}
  kernel: avgpool_direct
  config: {WORKGROUP_SIZE: 128, TILE_X: 1, TILE_Y: 1}
  source: c9add61519d20f3148e87540cf6c4e87
  geometry: "avgpool_direct grid=32856x1x1 block=128x1x1 shared=0"
  time_us: 29.1811
  cache: cold
  timer: graph
  baseline: {kernel: avgpool_direct, config: {WORKGROUP_SIZE: 128, TILE_X: 1, TILE_Y: 1}}
  baseline_us: 29.1811
  speedup: 1.0
  bound: memory
  roof_share: 0.890231
  basis: final
  ties:
  - {kernel: avgpool_direct, config: {WORKGROUP_SIZE: 128, TILE_X: 2, TILE_Y: 1}}
  - {kernel: avgpool_direct, config: {WORKGROUP_SIZE: 256, TILE_X: 1, TILE_Y: 2}}
  - {kernel: avgpool_direct, config: {WORKGROUP_SIZE: 256, TILE_X: 2, TILE_Y: 1}}
  - {kernel: avgpool_direct, config: {WORKGROUP_SIZE: 256, TILE_X: 2, TILE_Y: 2}}
  - {kernel: avgpool_separable, config: {WORKGROUP_SIZE: 128, TILE_X: 4, TILE_Y: 4}}
- case: even-3d
  op: avgpool
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [2, 16, 24, 80, 80], dtype: bf16, kernel_shape: [3, 3, 3], strides: [2, 2, 2], pads: [1, 1, 1, 1, 1, 1], dilations: [1, 1, 1], auto_pad: NOTSET, ceil_mode: 0, count_include_pad: 0}
  kernel: avgpool_direct
  config: {WORKGROUP_SIZE: 128, TILE_X: 4, TILE_Y: 1}
  source: c9add61519d20f3148e87540cf6c4e87
  geometry: "avgpool_direct grid=1200x1x1 block=128x1x1 shared=0"
  time_us: 5.57185
  cache: cold
  timer: graph
  baseline: {kernel: avgpool_direct, config: {WORKGROUP_SIZE: 128, TILE_X: 4, TILE_Y: 1}}
  baseline_us: 5.57185
  speedup: 1.0
  bound: memory
  roof_share: 0.59996
  basis: final
  ties: []
- case: odd-35
  op: avgpool
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [16, 192, 35, 35], dtype: f32, kernel_shape: [3, 3], strides: [1, 1], pads: [1, 1, 1, 1], dilations: [1, 1], auto_pad: NOTSET, ceil_mode: 0, count_include_pad: 1}
  kernel: avgpool_separable
  config: {WORKGROUP_SIZE: 128, TILE_X: 4, TILE_Y: 8}
  source: c1c2b9c78b877533dd2f736bfea81589
  geometry: "avgpool_separable grid=6144x1x1 block=128x1x1 shared=0"
  time_us: 11.7518
  cache: cold
  timer: graph
  baseline: {kernel: avgpool_direct, config: {WORKGROUP_SIZE: 128, TILE_X: 1, TILE_Y: 2}}
  baseline_us: 13.7204
  speedup: 1.16751
  bound: memory
  roof_share: 0.774355
  basis: final
  ties: []
- case: odd-17
  op: avgpool
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [32, 768, 17, 17], dtype: f16, kernel_shape: [3, 3], strides: [1, 1], pads: [1, 1, 1, 1], dilations: [1, 1], auto_pad: NOTSET, ceil_mode: 0, count_include_pad: 0}
  kernel: avgpool_direct
  config: {WORKGROUP_SIZE: 256, TILE_X: 2, TILE_Y: 2}
  source: c9add61519d20f3148e87540cf6c4e87
  geometry: "avgpool_direct grid=7776x1x1 block=256x1x1 shared=0"
  time_us: 17.7743
  cache: cold
  timer: graph
  baseline: {kernel: avgpool_direct, config: {WORKGROUP_SIZE: 128, TILE_X: 1, TILE_Y: 2}}
  baseline_us: 20.8956
  speedup: 1.17561
  bound: memory
  roof_share: 0.483141
  basis: final
  ties: []
- case: odd-7
  op: avgpool
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [64, 1024, 7, 7], dtype: bf16, kernel_shape: [3, 3], strides: [1, 1], pads: [1, 1, 1, 1], dilations: [1, 1], auto_pad: NOTSET, ceil_mode: 0, count_include_pad: 0}
  kernel: avgpool_direct
  config: {WORKGROUP_SIZE: 128, TILE_X: 2, TILE_Y: 2}
  source: c9add61519d20f3148e87540cf6c4e87
  geometry: "avgpool_direct grid=8192x1x1 block=128x1x1 shared=0"
  time_us: 9.23369
  cache: cold
  timer: graph
  baseline: {kernel: avgpool_direct, config: {WORKGROUP_SIZE: 128, TILE_X: 1, TILE_Y: 2}}
  baseline_us: 10.7698
  speedup: 1.16636
  bound: memory
  roof_share: 0.420493
  basis: final
  ties:
  - {kernel: avgpool_direct, config: {WORKGROUP_SIZE: 256, TILE_X: 1, TILE_Y: 4}}
  - {kernel: avgpool_direct, config: {WORKGROUP_SIZE: 256, TILE_X: 2, TILE_Y: 2}}
- case: odd-147
  op: avgpool
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [4, 96, 147, 147], dtype: f32, kernel_shape: [3, 3], strides: [2, 2], pads: [0, 0, 0, 0], dilations: [1, 1], auto_pad: NOTSET, ceil_mode: 1, count_include_pad: 0}
  kernel: avgpool_direct
  config: {WORKGROUP_SIZE: 128, TILE_X: 1, TILE_Y: 2}
  source: c9add61519d20f3148e87540cf6c4e87
  geometry: "avgpool_direct grid=8103x1x1 block=128x1x1 shared=0"
  time_us: 14.9887
  cache: cold
  timer: graph
  baseline: {kernel: avgpool_direct, config: {WORKGROUP_SIZE: 128, TILE_X: 1, TILE_Y: 1}}
  baseline_us: 15.5901
  speedup: 1.04013
  bound: memory
  roof_share: 0.834433
  basis: final
  ties:
  - {kernel: avgpool_direct, config: {WORKGROUP_SIZE: 256, TILE_X: 1, TILE_Y: 2}}
  - {kernel: avgpool_direct, config: {WORKGROUP_SIZE: 256, TILE_X: 1, TILE_Y: 4}}
  - {kernel: avgpool_separable, config: {WORKGROUP_SIZE: 128, TILE_X: 4, TILE_Y: 8}}
- case: odd-227
  op: avgpool
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [8, 64, 227, 227], dtype: f16, kernel_shape: [3, 3], strides: [2, 2], pads: [0, 0, 0, 0], dilations: [1, 1], auto_pad: NOTSET, ceil_mode: 0, count_include_pad: 0}
  kernel: avgpool_separable
  config: {WORKGROUP_SIZE: 256, TILE_X: 4, TILE_Y: 8}
  source: c1c2b9c78b877533dd2f736bfea81589
  geometry: "avgpool_separable grid=7680x1x1 block=256x1x1 shared=0"
  time_us: 25.7846
  cache: cold
  timer: graph
  baseline: {kernel: avgpool_direct, config: {WORKGROUP_SIZE: 128, TILE_X: 1, TILE_Y: 1}}
  baseline_us: 32.4273
  speedup: 1.25762
  bound: memory
  roof_share: 0.771853
  basis: final
  ties: []
- case: odd-301
  op: avgpool
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [2, 48, 200, 301], dtype: f16, kernel_shape: [5, 5], strides: [1, 1], pads: [2, 2, 2, 2], dilations: [1, 1], auto_pad: NOTSET, ceil_mode: 0, count_include_pad: 0}
  kernel: avgpool_direct
  config: {WORKGROUP_SIZE: 128, TILE_X: 2, TILE_Y: 8}
  source: c9add61519d20f3148e87540cf6c4e87
  geometry: "avgpool_direct grid=2832x1x1 block=128x1x1 shared=0"
  time_us: 14.3043
  cache: cold
  timer: graph
  baseline: {kernel: avgpool_direct, config: {WORKGROUP_SIZE: 128, TILE_X: 1, TILE_Y: 2}}
  baseline_us: 29.5657
  speedup: 2.06691
  bound: memory
  roof_share: 0.488493
  basis: final
  ties: []
- case: odd-1d
  op: avgpool
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [16, 80, 3001], dtype: f32, kernel_shape: [5], strides: [3], pads: [2, 2], dilations: [1], auto_pad: NOTSET, ceil_mode: 0, count_include_pad: 0}
  kernel: avgpool_direct
  config: {WORKGROUP_SIZE: 128, TILE_X: 1, TILE_Y: 2}
  source: c9add61519d20f3148e87540cf6c4e87
  geometry: "avgpool_direct grid=5005x1x1 block=128x1x1 shared=0"
  time_us: 8.29142
  cache: cold
  timer: graph
  baseline: {kernel: avgpool_direct, config: {WORKGROUP_SIZE: 128, TILE_X: 1, TILE_Y: 1}}
  baseline_us: 8.40701
  speedup: 1.01394
  bound: memory
  roof_share: 0.746992
  basis: final
  ties:
  - {kernel: avgpool_direct, config: {WORKGROUP_SIZE: 128, TILE_X: 1, TILE_Y: 4}}
  - {kernel: avgpool_direct, config: {WORKGROUP_SIZE: 128, TILE_X: 2, TILE_Y: 1}}
  - {kernel: avgpool_direct, config: {WORKGROUP_SIZE: 256, TILE_X: 1, TILE_Y: 2}}
  - {kernel: avgpool_direct, config: {WORKGROUP_SIZE: 256, TILE_X: 1, TILE_Y: 4}}
  - {kernel: avgpool_direct, config: {WORKGROUP_SIZE: 256, TILE_X: 2, TILE_Y: 1}}
- case: overlap-k7
  op: avgpool
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [4, 64, 113, 113], dtype: f16, kernel_shape: [7, 7], strides: [1, 1], pads: [3, 3, 3, 3], dilations: [1, 1], auto_pad: NOTSET, ceil_mode: 0, count_include_pad: 0}
  kernel: avgpool_separable
  config: {WORKGROUP_SIZE: 128, TILE_X: 4, TILE_Y: 8}
  source: c1c2b9c78b877533dd2f736bfea81589
  geometry: "avgpool_separable grid=3840x1x1 block=128x1x1 shared=0"
  time_us: 10.3665
  cache: cold
  timer: graph
  baseline: {kernel: avgpool_direct, config: {WORKGROUP_SIZE: 128, TILE_X: 1, TILE_Y: 2}}
  baseline_us: 26.9103
  speedup: 2.59589
  bound: memory
  roof_share: 0.381261
  basis: final
  ties: []
- case: overlap-k9s2
  op: avgpool
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [4, 64, 161, 161], dtype: bf16, kernel_shape: [9, 9], strides: [2, 2], pads: [0, 0, 0, 0], dilations: [1, 1], auto_pad: NOTSET, ceil_mode: 0, count_include_pad: 0}
  kernel: avgpool_separable
  config: {WORKGROUP_SIZE: 256, TILE_X: 4, TILE_Y: 8}
  source: c1c2b9c78b877533dd2f736bfea81589
  geometry: "avgpool_separable grid=2560x1x1 block=256x1x1 shared=0"
  time_us: 9.38657
  cache: cold
  timer: graph
  baseline: {kernel: avgpool_separable, config: {WORKGROUP_SIZE: 64, TILE_X: 4, TILE_Y: 4}}
  baseline_us: 14.639
  speedup: 1.55957
  bound: memory
  roof_share: 0.525134
  basis: final
  ties: []
- case: overlap-k11
  op: avgpool
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [1, 24, 300, 400], dtype: f32, kernel_shape: [11, 11], strides: [1, 1], pads: [5, 5, 5, 5], dilations: [1, 1], auto_pad: NOTSET, ceil_mode: 0, count_include_pad: 0}
  kernel: avgpool_separable
  config: {WORKGROUP_SIZE: 256, TILE_X: 4, TILE_Y: 4}
  source: c1c2b9c78b877533dd2f736bfea81589
  geometry: "avgpool_separable grid=912x1x1 block=256x1x1 shared=0"
  time_us: 11.3401
  cache: cold
  timer: graph
  baseline: {kernel: avgpool_separable, config: {WORKGROUP_SIZE: 64, TILE_X: 4, TILE_Y: 4}}
  baseline_us: 14.065
  speedup: 1.24029
  bound: memory
  roof_share: 0.614133
  basis: final
  ties: []
- case: overlap-k31
  op: avgpool
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [8, 1, 352, 352], dtype: f32, kernel_shape: [31, 31], strides: [1, 1], pads: [15, 15, 15, 15], dilations: [1, 1], auto_pad: NOTSET, ceil_mode: 0, count_include_pad: 0}
  kernel: avgpool_separable
  config: {WORKGROUP_SIZE: 64, TILE_X: 4, TILE_Y: 8}
  source: c1c2b9c78b877533dd2f736bfea81589
  geometry: "avgpool_separable grid=704x1x1 block=64x1x1 shared=0"
  time_us: 7.21694
  cache: cold
  timer: graph
  baseline: {kernel: avgpool_separable, config: {WORKGROUP_SIZE: 64, TILE_X: 4, TILE_Y: 4}}
  baseline_us: 7.94186
  speedup: 1.10045
  bound: memory
  roof_share: 0.332131
  basis: final
  ties: []
- case: few-k20
  op: avgpool
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [4, 512, 60, 60], dtype: f32, kernel_shape: [20, 20], strides: [20, 20], pads: [0, 0, 0, 0], dilations: [1, 1], auto_pad: NOTSET, ceil_mode: 0, count_include_pad: 0}
  kernel: avgpool_separable
  config: {WORKGROUP_SIZE: 64, TILE_X: 1, TILE_Y: 1}
  source: c1c2b9c78b877533dd2f736bfea81589
  geometry: "avgpool_separable grid=2048x1x1 block=64x1x1 shared=0"
  time_us: 11.0576
  cache: cold
  timer: graph
  baseline: {kernel: avgpool_separable, config: {WORKGROUP_SIZE: 64, TILE_X: 1, TILE_Y: 1}}
  baseline_us: 11.0576
  speedup: 1.0
  bound: memory
  roof_share: 0.808193
  basis: final
  ties:
  - {kernel: avgpool_separable, config: {WORKGROUP_SIZE: 128, TILE_X: 1, TILE_Y: 1}}
- case: few-k45
  op: avgpool
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [2, 256, 90, 90], dtype: f16, kernel_shape: [45, 45], strides: [45, 45], pads: [0, 0, 0, 0], dilations: [1, 1], auto_pad: NOTSET, ceil_mode: 0, count_include_pad: 0}
  kernel: avgpool_separable
  config: {WORKGROUP_SIZE: 64, TILE_X: 1, TILE_Y: 1}
  source: c1c2b9c78b877533dd2f736bfea81589
  geometry: "avgpool_separable grid=1024x1x1 block=64x1x1 shared=0"
  time_us: 7.31338
  cache: cold
  timer: graph
  baseline: {kernel: avgpool_separable, config: {WORKGROUP_SIZE: 64, TILE_X: 1, TILE_Y: 1}}
  baseline_us: 7.31338
  speedup: 1.0
  bound: memory
  roof_share: 0.342988
  basis: final
  ties:
  - {kernel: avgpool_separable, config: {WORKGROUP_SIZE: 128, TILE_X: 1, TILE_Y: 1}}
  - {kernel: avgpool_separable, config: {WORKGROUP_SIZE: 256, TILE_X: 1, TILE_Y: 1}}
- case: few-k49
  op: avgpool
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [1, 128, 97, 193], dtype: f32, kernel_shape: [49, 49], strides: [16, 20], pads: [0, 0, 0, 0], dilations: [1, 1], auto_pad: NOTSET, ceil_mode: 0, count_include_pad: 0}
  kernel: avgpool_separable
  config: {WORKGROUP_SIZE: 256, TILE_X: 1, TILE_Y: 1}
  source: c1c2b9c78b877533dd2f736bfea81589
  geometry: "avgpool_separable grid=512x1x1 block=256x1x1 shared=0"
  time_us: 8.46939
  cache: cold
  timer: graph
  baseline: {kernel: avgpool_separable, config: {WORKGROUP_SIZE: 64, TILE_X: 1, TILE_Y: 1}}
  baseline_us: 18.4882
  speedup: 2.18294
  bound: memory
  roof_share: 0.342678
  basis: final
  ties: []
- case: few-3d
  op: avgpool
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [2, 64, 18, 40, 33], dtype: bf16, kernel_shape: [9, 20, 11], strides: [9, 20, 11], pads: [0, 0, 0, 0, 0, 0], dilations: [1, 1, 1], auto_pad: NOTSET, ceil_mode: 0, count_include_pad: 0}
  kernel: avgpool_windows
  config: {WORKGROUP_SIZE: 256, LOADS: 8}
  source: "45e8199eed4643e619662ab90e16d5b4"
  geometry: "avgpool_windows grid=1536x1x1 block=256x1x1 shared=0"
  time_us: 6.58869
  cache: cold
  timer: graph
  baseline: {kernel: avgpool_separable, config: {WORKGROUP_SIZE: 64, TILE_X: 4, TILE_Y: 1}}
  baseline_us: 6.6854
  speedup: 1.01468
  bound: memory
  roof_share: 0.279193
  basis: final
  ties: []
- case: global-3x3
  op: avgpool
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [256, 2048, 3, 3], dtype: f32, kernel_shape: [3, 3], strides: [1, 1], pads: [0, 0, 0, 0], dilations: [1, 1], auto_pad: NOTSET, ceil_mode: 0, count_include_pad: 0}
  kernel: avgpool_global
  config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
  source: "22ab767a89ea419a470fbe78ecd74536"
  geometry: "avgpool_global grid=4096x1x1 block=1x128x1 shared=0"
  time_us: 8.34711
  cache: cold
  timer: graph
  baseline: {kernel: avgpool_global, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  baseline_us: 8.34711
  speedup: 1.0
  bound: memory
  roof_share: 0.759437
  basis: final
  ties:
  - {kernel: avgpool_global, config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
- case: global-5x5
  op: avgpool
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [256, 1536, 5, 5], dtype: bf16, kernel_shape: [5, 5], strides: [1, 1], pads: [0, 0, 0, 0], dilations: [1, 1], auto_pad: NOTSET, ceil_mode: 0, count_include_pad: 0}
  kernel: avgpool_global
  config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}
  source: "22ab767a89ea419a470fbe78ecd74536"
  geometry: "avgpool_global grid=6144x1x1 block=2x64x1 shared=0"
  time_us: 8.36136
  cache: cold
  timer: graph
  baseline: {kernel: avgpool_global, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  baseline_us: 8.51744
  speedup: 1.01867
  bound: memory
  roof_share: 0.739189
  basis: final
  ties:
  - {kernel: avgpool_global, config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1}}
- case: global-7x7
  op: avgpool
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [128, 2048, 7, 7], dtype: f16, kernel_shape: [7, 7], strides: [1, 1], pads: [0, 0, 0, 0], dilations: [1, 1], auto_pad: NOTSET, ceil_mode: 0, count_include_pad: 0}
  kernel: avgpool_global
  config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}
  source: "22ab767a89ea419a470fbe78ecd74536"
  geometry: "avgpool_global grid=8192x1x1 block=4x32x1 shared=0"
  time_us: 10.2396
  cache: cold
  timer: graph
  baseline: {kernel: avgpool_global, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  baseline_us: 10.5697
  speedup: 1.03224
  bound: memory
  roof_share: 0.773849
  basis: final
  ties:
  - {kernel: avgpool_global, config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1}}
- case: global-9x9
  op: avgpool
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [64, 1408, 9, 9], dtype: f32, kernel_shape: [9, 9], strides: [1, 1], pads: [0, 0, 0, 0], dilations: [1, 1], auto_pad: NOTSET, ceil_mode: 0, count_include_pad: 0}
  kernel: avgpool_global
  config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}
  source: "22ab767a89ea419a470fbe78ecd74536"
  geometry: "avgpool_global grid=11264x1x1 block=16x8x1 shared=0"
  time_us: 11.3706
  cache: cold
  timer: graph
  baseline: {kernel: avgpool_global, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  baseline_us: 11.3274
  speedup: 0.996205
  bound: memory
  roof_share: 0.785728
  basis: final
  ties:
  - {kernel: avgpool_global, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - {kernel: avgpool_global, config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1}}
  - {kernel: avgpool_global, config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - {kernel: avgpool_global, config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1}}
- case: global-10x10
  op: avgpool
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [64, 2048, 10, 10], dtype: f16, kernel_shape: [10, 10], strides: [1, 1], pads: [0, 0, 0, 0], dilations: [1, 1], auto_pad: NOTSET, ceil_mode: 0, count_include_pad: 0}
  kernel: avgpool_global
  config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
  source: "22ab767a89ea419a470fbe78ecd74536"
  geometry: "avgpool_global grid=4096x1x1 block=4x32x1 shared=0"
  time_us: 10.1896
  cache: cold
  timer: graph
  baseline: {kernel: avgpool_global, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  baseline_us: 10.1896
  speedup: 1.0
  bound: memory
  roof_share: 0.785423
  basis: final
  ties:
  - {kernel: avgpool_global, config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
- case: global-13x13
  op: avgpool
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [128, 1000, 13, 13], dtype: bf16, kernel_shape: [13, 13], strides: [1, 1], pads: [0, 0, 0, 0], dilations: [1, 1], auto_pad: NOTSET, ceil_mode: 0, count_include_pad: 0}
  kernel: avgpool_global
  config: {WORKGROUP_SIZE: 128, LOADS: 2, ROWS: 1, SPLIT: 1}
  source: "22ab767a89ea419a470fbe78ecd74536"
  geometry: "avgpool_global grid=16000x1x1 block=16x8x1 shared=0"
  time_us: 15.7521
  cache: cold
  timer: graph
  baseline: {kernel: avgpool_global, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  baseline_us: 15.6809
  speedup: 0.995484
  bound: memory
  roof_share: 0.835121
  basis: final
  ties:
  - {kernel: avgpool_global, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - {kernel: avgpool_global, config: {WORKGROUP_SIZE: 256, LOADS: 2, ROWS: 1, SPLIT: 1}}
  - {kernel: avgpool_global, config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
- case: global-35x35
  op: avgpool
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [32, 288, 35, 35], dtype: f16, kernel_shape: [35, 35], strides: [1, 1], pads: [0, 0, 0, 0], dilations: [1, 1], auto_pad: NOTSET, ceil_mode: 0, count_include_pad: 0}
  kernel: avgpool_global
  config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}
  source: "22ab767a89ea419a470fbe78ecd74536"
  geometry: "avgpool_global grid=4608x1x1 block=64x2x1 shared=0"
  time_us: 8.75818
  cache: cold
  timer: graph
  baseline: {kernel: avgpool_global, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 1}}
  baseline_us: 8.75818
  speedup: 1.0
  bound: memory
  roof_share: 0.779914
  basis: final
  ties:
  - {kernel: avgpool_global, config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 1}}
  - {kernel: avgpool_global, config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 1}}
  - {kernel: avgpool_global, config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1}}
- case: global-151x151
  op: avgpool
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [4, 40, 151, 151], dtype: f32, kernel_shape: [151, 151], strides: [1, 1], pads: [0, 0, 0, 0], dilations: [1, 1], auto_pad: NOTSET, ceil_mode: 0, count_include_pad: 0}
  kernel: avgpool_global
  config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 1}
  source: "22ab767a89ea419a470fbe78ecd74536"
  geometry: "avgpool_global grid=160x1x1 block=256x1x1 shared=0"
  time_us: 6.22503
  cache: cold
  timer: graph
  baseline: {kernel: avgpool_global, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 4}}
  baseline_us: 6.91087
  speedup: 1.11017
  bound: memory
  roof_share: 0.708613
  basis: final
  ties: []
- case: global-1501x1501
  op: avgpool
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [1, 3, 1501, 1501], dtype: f32, kernel_shape: [1501, 1501], strides: [1, 1], pads: [0, 0, 0, 0], dilations: [1, 1], auto_pad: NOTSET, ceil_mode: 0, count_include_pad: 0}
  kernel: avgpool_global
  config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 256}
  source: "22ab767a89ea419a470fbe78ecd74536"
  geometry: "avgpool_global grid=3x256x1 block=128x1x1 shared=0; avgpool_merge grid=2x1x1 block=64x2x1 shared=0"
  time_us: 10.9286
  cache: cold
  timer: graph
  baseline: {kernel: avgpool_global, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 256}}
  baseline_us: 10.9286
  speedup: 1.0
  bound: memory
  roof_share: 0.747786
  basis: final
  ties:
  - {kernel: avgpool_global, config: {WORKGROUP_SIZE: 128, LOADS: 8, ROWS: 1, SPLIT: 256}}
  - {kernel: avgpool_global, config: {WORKGROUP_SIZE: 256, LOADS: 4, ROWS: 1, SPLIT: 128}}
  - {kernel: avgpool_global, config: {WORKGROUP_SIZE: 256, LOADS: 8, ROWS: 1, SPLIT: 128}}
- case: global-31x33x37
  op: avgpool
  device: "NVIDIA H100 80GB HBM3/sm_90a/132"
  params: {shape: [2, 64, 31, 33, 37], dtype: bf16, kernel_shape: [31, 33, 37], strides: [1, 1, 1], pads: [0, 0, 0, 0, 0, 0], dilations: [1, 1, 1], auto_pad: NOTSET, ceil_mode: 0, count_include_pad: 0}
  kernel: avgpool_global
  config: {WORKGROUP_SIZE: 512, LOADS: 8, ROWS: 1, SPLIT: 1}
  source: "22ab767a89ea419a470fbe78ecd74536"
  geometry: "avgpool_global grid=128x1x1 block=512x1x1 shared=0"
  time_us: 4.84997
  cache: cold
  timer: graph
  baseline: {kernel: avgpool_global, config: {WORKGROUP_SIZE: 128, LOADS: 4, ROWS: 1, SPLIT: 8}}
  baseline_us: 5.67491
  speedup: 1.17009
  bound: memory
  roof_share: 0.603931
  basis: final
  ties: []
unsolved: []

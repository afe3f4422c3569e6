# Quantized GEMMs, in which A is the weights and n the number of tokens. Preset `deepseek` has
# DeepSeek-V3's projections in block-scaled fp8; for gfx942, add --set dtype=f8_fnuz to it. Preset
# `forms` has one layer in each other form.
op: gemm
defaults: {trans_a: T, m: 14336, k: 4096, d_type: bf16, preset: forms}
axes:
  n: [16, 128, 1024, 4096]
cases:
  - {name: qkv-down, m: 2112, k: 7168, dtype: f8, scale_a: block128x128, scale_b: block128, preset: deepseek}
  - {name: q-up, m: 24576, k: 1536, dtype: f8, scale_a: block128x128, scale_b: block128, preset: deepseek}
  - {name: kv-up, m: 32768, k: 512, dtype: f8, scale_a: block128x128, scale_b: block128, preset: deepseek}
  - {name: attention-out, m: 7168, k: 16384, dtype: f8, scale_a: block128x128, scale_b: block128, preset: deepseek}
  - {name: expert-up, m: 4096, k: 7168, dtype: f8, scale_a: block128x128, scale_b: block128, preset: deepseek}
  - {name: expert-down, m: 7168, k: 2048, dtype: f8, scale_a: block128x128, scale_b: block128, preset: deepseek}
  - {name: f8-weights, a_type: f8, b_type: f16, d_type: f16, compute: f16, scale_a: scalar}
  - {name: i8-weights, a_type: i8, b_type: bf16, scale_a: vector}
  - {name: mxfp4-weights, a_type: f4, b_type: bf16, scale_a: mx}
  - {name: mxfp8, dtype: f8, scale_a: mx, scale_b: mx}
  - {name: mxfp4, dtype: f4, scale_a: mx, scale_b: mx}
  - {name: nvfp4, dtype: f4, scale_a: block16_e4m3_tiled, scale_b: block16_e4m3_tiled}
  - {name: f32-through-bf16, dtype: f32, d_type: f32, compute: bf16}

# Like sweeps/gemm_training.yaml, but of other models. No kernel or constraint is fitted to these.
op: gemm
defaults: {dtype: bf16}
cases:
  # Whisper-small, on 8 clips: 1,500 frames and 448 tokens each.
  - {name: whisper-mlp-dx, m: 768, n: 12000, k: 3072, dtype: f16}
  - {name: whisper-logits, m: 51865, n: 3584, k: 768, trans_a: T, dtype: f16}
  - {name: whisper-context, m: 64, n: 448, k: 1500, batch: 96, dtype: f16}
  # BERT-large's masked tokens, over a vocabulary of 30,522.
  - {name: bert-logits-dx, m: 1024, n: 1280, k: 30522}
  # Qwen2.5-1.5B, on 8,192 tokens.
  - {name: qwen-up-dx, m: 1536, n: 8192, k: 8960}
  - {name: qwen-key-dw, m: 1536, n: 256, k: 8192, trans_b: T}
  - {name: qwen-down-dw-f32, m: 8960, n: 1536, k: 8192, trans_b: T, d_type: f32, beta: 1}
  - {name: qwen-keys-dx, m: 128, n: 2048, k: 2048, batch: 48, trans_b: T}
  # Swin-T's first stage, on 64 images.
  - {name: swin-mlp-dw, m: 96, n: 384, k: 200704, trans_b: T}
  - {name: swin-qkv-dx, m: 96, n: 200704, k: 288}
  # T5-large with tf32 allowed, on 2,048 tokens.
  - {name: t5-mlp-dx-tf32, m: 4096, n: 2048, k: 1024, dtype: f32, compute: tf32}
  - {name: t5-out-dw-tf32, m: 1024, n: 1024, k: 2048, trans_b: T, dtype: f32, compute: tf32}
  # A layer of DLRM's top network in true f32, at batch 8,192.
  - {name: dlrm-dw-f32, m: 1024, n: 512, k: 8192, trans_b: T, dtype: f32}

# GEMMs of training steps, as PyTorch calls them. For a linear layer on some tokens:
#
#   forward          TN   m: outputs   n: tokens    k: inputs
#   dx, its inputs'  NN   m: inputs    n: tokens    k: outputs
#   dw, its weights' NT   m: inputs    n: outputs   k: tokens
op: gemm
defaults: {dtype: bf16}
cases:
  # GPT-2 small, on 8 sequences of 1,024 tokens. Its vocabulary has an odd size.
  - {name: gpt2-qkv-dx, m: 768, n: 8192, k: 2304}
  - {name: gpt2-out-dw, m: 768, n: 768, k: 8192, trans_b: T}
  - {name: gpt2-mlp-dw, m: 768, n: 3072, k: 8192, trans_b: T}
  - {name: gpt2-logits, m: 50257, n: 8192, k: 768, trans_a: T}
  - {name: gpt2-logits-dx, m: 768, n: 8192, k: 50257}
  - {name: gpt2-logits-dw, m: 768, n: 50257, k: 8192, trans_b: T}

  # Llama-3-8B, on 4,096 tokens. One gradient is added to an f32 sum, and one is a LoRA adapter's.
  - {name: llama-down-dx, m: 14336, n: 4096, k: 4096}
  - {name: llama-key-dw, m: 4096, n: 1024, k: 4096, trans_b: T}
  - {name: llama-out-dw-f32, m: 4096, n: 4096, k: 4096, trans_b: T, d_type: f32, beta: 1}
  - {name: llama-lora-dw, m: 4096, n: 16, k: 4096, trans_b: T}

  # Attention without a fused kernel: BERT-large on 8 sequences, and ViT-B/16 on 64 images.
  - {name: bert-scores, m: 512, n: 512, k: 64, batch: 128, trans_a: T, dtype: f16}
  - {name: bert-context, m: 64, n: 512, k: 512, batch: 128, dtype: f16}
  - {name: bert-values-dx, m: 64, n: 512, k: 512, batch: 128, trans_b: T, dtype: f16}
  - {name: vit-scores, m: 197, n: 197, k: 64, batch: 768, trans_a: T}
  - {name: vit-context, m: 64, n: 197, k: 197, batch: 768}

  # BERT-base in f32 with tf32 allowed, on 4,096 tokens.
  - {name: bert-mlp-tf32, m: 3072, n: 4096, k: 768, trans_a: T, dtype: f32, compute: tf32,
     bias: true}
  - {name: bert-mlp-dx-tf32, m: 768, n: 4096, k: 3072, dtype: f32, compute: tf32}
  - {name: bert-mlp-dw-tf32, m: 768, n: 3072, k: 4096, trans_b: T, dtype: f32, compute: tf32}

  # PyTorch's default, which is true f32: the same layer, and ResNet-50's classifier at batch 256.
  - {name: bert-mlp-dx-f32, m: 768, n: 4096, k: 3072, dtype: f32}
  - {name: resnet-classifier-dw-f32, m: 2048, n: 1000, k: 256, trans_b: T, dtype: f32}

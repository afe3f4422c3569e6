# Layers of well-known networks, of the kinds that ResNet-50 in 16 bits and channels last lacks.
# Most are channels first (ngchw), which is what PyTorch gives a model unless it is told otherwise.
op: conv
defaults: {layout: ngchw}
cases:
  # Mixed precision, channels first.
  - {name: resnet50-3x3, preset: first, n: 128, c: 128, k: 128, input: [28, 28], filter: 3, pad: 1, dtype: f16}
  - {name: resnet50-1x1, preset: first, n: 128, c: 256, k: 1024, input: [14, 14], filter: 1, dtype: f16}
  - {name: resnet50-stem, preset: first, n: 128, c: 3, k: 64, input: [224, 224], filter: 7, stride: 2, pad: 3, dtype: f16}
  - {name: stable-diffusion-3x3, preset: first, n: 8, c: 320, k: 320, input: [64, 64], filter: 3, pad: 1, dtype: bf16}
  - {name: yolov8-down, preset: first, n: 16, c: 128, k: 256, input: [80, 80], filter: 3, stride: 2, pad: 1, dtype: f16}
  - {name: vit-patches, preset: first, n: 64, c: 3, k: 768, input: [224, 224], filter: 16, stride: 16, dtype: bf16}

  # f32 models, for whose convolutions PyTorch allows tf32 by default.
  - {name: vgg16-3x3, preset: tf32, n: 32, c: 256, k: 256, input: [56, 56], filter: 3, pad: 1, compute: tf32}
  - {name: resnet18-down, preset: tf32, n: 128, c: 128, k: 256, input: [28, 28], filter: 3, stride: 2, pad: 1, compute: tf32}
  - {name: densenet121-1x1, preset: tf32, n: 64, c: 256, k: 128, input: [28, 28], filter: 1, compute: tf32}
  - {name: unet-3x3-last, preset: tf32, n: 8, c: 128, k: 128, input: [128, 128], filter: 3, pad: 1, compute: tf32, layout: nhwgc}
  - {name: resnet50-1x1-last, preset: tf32, n: 64, c: 512, k: 128, input: [28, 28], filter: 1, compute: tf32, layout: nhwgc}

  # Speech and audio.
  - {name: whisper-large-conv1, preset: 1d, n: 16, c: 128, k: 1280, input: [3000], filter: 3, pad: 1, dtype: f16}
  - {name: whisper-small-conv2, preset: 1d, n: 16, c: 768, k: 768, input: [3000], filter: 3, stride: 2, pad: 1, dtype: f16}
  - {name: wav2vec2-features, preset: 1d, n: 8, c: 512, k: 512, input: [15999], filter: 3, stride: 2, dtype: bf16}
  - {name: hifigan-dilated, preset: 1d, n: 16, c: 128, k: 128, input: [2048], filter: 7, dilation: 3, pad: 9, dtype: f16}

  # Volumes and video.
  - {name: unet3d-3x3x3, preset: 3d, n: 2, c: 64, k: 64, input: [64, 64, 64], filter: 3, pad: 1, dtype: f16}
  - {name: r3d18-3x3x3, preset: 3d, n: 16, c: 128, k: 128, input: [8, 28, 28], filter: 3, pad: 1, dtype: f16}
  - {name: r2plus1d-temporal, preset: 3d, n: 8, c: 144, k: 64, input: [16, 56, 56], filter: [3, 1, 1], pad: [1, 0, 0], dtype: bf16}
  - {name: nnunet-down-last, preset: 3d, n: 2, c: 64, k: 128, input: [64, 64, 64], filter: 3, stride: 2, pad: 1, dtype: f16, layout: nhwgc}

  # Depthwise, channels first.
  - {name: mobilenetv2-3x3, preset: depthwise, n: 128, g: 144, c: 144, k: 144, input: [56, 56], filter: 3, pad: 1, dtype: f16}
  - {name: mobilenetv2-down, preset: depthwise, n: 128, g: 96, c: 96, k: 96, input: [112, 112], filter: 3, stride: 2, pad: 1, dtype: f16}
  - {name: efficientnet-b0-5x5, preset: depthwise, n: 128, g: 672, c: 672, k: 672, input: [14, 14], filter: 5, pad: 2, dtype: f16}
  - {name: convnext-7x7, preset: depthwise, n: 64, g: 96, c: 96, k: 96, input: [56, 56], filter: 7, pad: 3, dtype: bf16}
  - {name: conformer-31, preset: depthwise, n: 32, g: 512, c: 512, k: 512, input: [400], filter: 31, pad: 15, dtype: bf16}

  # f32 in full precision.
  - {name: resnet50-3x3-f32, preset: f32, n: 32, c: 64, k: 64, input: [56, 56], filter: 3, pad: 1}
  - {name: resnet50-1x1-f32, preset: f32, n: 32, c: 1024, k: 256, input: [14, 14], filter: 1}
  - {name: alexnet-5x5-f32, preset: f32, n: 64, c: 64, k: 192, input: [27, 27], filter: 5, pad: 2}
  - {name: resnet34-down-last-f32, preset: f32, n: 64, c: 128, k: 256, input: [28, 28], filter: 3, stride: 2, pad: 1, layout: nhwgc}
  - {name: tacotron2-postnet-f32, preset: f32, n: 16, c: 512, k: 512, input: [800], filter: 5, pad: 2}
  - {name: vnet-5x5x5-f32, preset: f32, n: 2, c: 64, k: 64, input: [16, 32, 32], filter: 5, pad: 2}

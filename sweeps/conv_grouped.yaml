# The grouped layers of ResNeXt-50 (32x4d) and the depthwise layers of MobileNetV2.
op: conv
defaults: {filter: 3, pad: 1}
axes:
  n: [1, 32]
  dtype: [f16, bf16]
cases:
  - {name: resnext-c128h56s1, g: 32, c: 128, k: 128, input: [56, 56], stride: 1, count: 3, preset: resnext}
  - {name: resnext-c256h56s2, g: 32, c: 256, k: 256, input: [56, 56], stride: 2, count: 1, preset: resnext}
  - {name: resnext-c256h28s1, g: 32, c: 256, k: 256, input: [28, 28], stride: 1, count: 3, preset: resnext}
  - {name: resnext-c512h28s2, g: 32, c: 512, k: 512, input: [28, 28], stride: 2, count: 1, preset: resnext}
  - {name: resnext-c512h14s1, g: 32, c: 512, k: 512, input: [14, 14], stride: 1, count: 5, preset: resnext}
  - {name: resnext-c1024h14s2, g: 32, c: 1024, k: 1024, input: [14, 14], stride: 2, count: 1, preset: resnext}
  - {name: resnext-c1024h7s1, g: 32, c: 1024, k: 1024, input: [7, 7], stride: 1, count: 2, preset: resnext}
  - {name: mobilenet-c32h112s1, g: 32, c: 32, k: 32, input: [112, 112], stride: 1, count: 1, preset: mobilenet}
  - {name: mobilenet-c96h112s2, g: 96, c: 96, k: 96, input: [112, 112], stride: 2, count: 1, preset: mobilenet}
  - {name: mobilenet-c144h56s1, g: 144, c: 144, k: 144, input: [56, 56], stride: 1, count: 1, preset: mobilenet}
  - {name: mobilenet-c144h56s2, g: 144, c: 144, k: 144, input: [56, 56], stride: 2, count: 1, preset: mobilenet}
  - {name: mobilenet-c192h28s1, g: 192, c: 192, k: 192, input: [28, 28], stride: 1, count: 2, preset: mobilenet}
  - {name: mobilenet-c192h28s2, g: 192, c: 192, k: 192, input: [28, 28], stride: 2, count: 1, preset: mobilenet}
  - {name: mobilenet-c384h14s1, g: 384, c: 384, k: 384, input: [14, 14], stride: 1, count: 4, preset: mobilenet}
  - {name: mobilenet-c576h14s1, g: 576, c: 576, k: 576, input: [14, 14], stride: 1, count: 2, preset: mobilenet}
  - {name: mobilenet-c576h14s2, g: 576, c: 576, k: 576, input: [14, 14], stride: 2, count: 1, preset: mobilenet}
  - {name: mobilenet-c960h7s1, g: 960, c: 960, k: 960, input: [7, 7], stride: 1, count: 3, preset: mobilenet}

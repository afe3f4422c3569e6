# The 14 cases of an operator benchmark file for ONNX's AveragePool, with its presets: small and
# overlapping windows, odd widths, 1-D and 3-D inputs, and global pooling.
op: avgpool
defaults: {dtype: f32}
cases:
  - name: k2s2
    preset: smoke
    shape: [1, 32, 64, 64]
    kernel_shape: [2, 2]
    strides: [2, 2]
  - name: k3s1
    preset: smoke
    shape: [8, 64, 112, 112]
    kernel_shape: [3, 3]
    pads: [1, 1, 1, 1]
  - name: k3s1-f16
    preset: smoke
    shape: [8, 64, 112, 112]
    dtype: f16
    kernel_shape: [3, 3]
    pads: [1, 1, 1, 1]
  - name: k7s2
    preset: smoke
    shape: [1, 64, 224, 224]
    kernel_shape: [7, 7]
    strides: [2, 2]
    pads: [3, 3, 3, 3]
  - name: k7s2-f16
    preset: smoke
    shape: [1, 64, 224, 224]
    dtype: f16
    kernel_shape: [7, 7]
    strides: [2, 2]
    pads: [3, 3, 3, 3]
  - name: k3s1-width114
    preset: smoke
    shape: [8, 64, 112, 114]
    kernel_shape: [3, 3]
    pads: [1, 1, 1, 1]
  - name: k2s2-3d
    preset: smoke
    shape: [1, 32, 32, 64, 64]
    kernel_shape: [2, 2, 2]
    strides: [2, 2, 2]
  - name: k3s2-1d
    preset: smoke
    shape: [8, 256, 1024]
    kernel_shape: [3]
    strides: [2]
  - name: global-64x64
    preset: stress
    shape: [1, 512, 64, 64]
    kernel_shape: [64, 64]
  - name: global-96x96
    preset: stress
    shape: [2, 256, 96, 96]
    kernel_shape: [96, 96]
  - name: k7s1-128x128
    preset: stress
    shape: [4, 64, 128, 128]
    kernel_shape: [7, 7]
    pads: [3, 3, 3, 3]
  - name: k7s1-96x96
    preset: stress
    shape: [2, 128, 96, 96]
    kernel_shape: [7, 7]
    pads: [3, 3, 3, 3]
  - name: k7s1-width113
    preset: stress
    shape: [1, 64, 112, 113]
    kernel_shape: [7, 7]
    pads: [3, 3, 3, 3]
  - name: global-3d
    preset: stress
    shape: [1, 32, 32, 64, 64]
    kernel_shape: [32, 64, 64]

# The global pooling that ends an image classifier: many small planes, mostly of odd size.
op: avgpool
axes:
  dtype: [f32, f16]
cases:
  - {name: resnet50, shape: [256, 2048, 7, 7], kernel_shape: [7, 7]}
  - {name: mobilenet-v2, shape: [64, 1280, 7, 7], kernel_shape: [7, 7]}
  - {name: inception-v3, shape: [64, 2048, 8, 8], kernel_shape: [8, 8]}

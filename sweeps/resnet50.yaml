# The 53 convolutions of ResNet-50 v1.5, which have 23 shapes. Preset `ck` is the 20 that Composable
# Kernel's profile_grouped_conv_fwd.sh runs, in its order. Pick a batch and a type with --set.
# The layers run forward. These options give a whole training step, in which the images need no
# gradient: --set direction=fwd,bwd,wrw --case '!(k64c3y7*-bwd)'
op: conv
axes:
  n: [1, 32, 256]
  dtype: [f16, bf16]
cases:
  - {name: k256c1024y1h14s1, k: 256, c: 1024, input: [14, 14], filter: 1, count: 5, preset: ck}
  - {name: k512c1024y1h14s1, k: 512, c: 1024, input: [14, 14], filter: 1, count: 1, preset: ck}
  - {name: k128c128y3h28s1, k: 128, c: 128, input: [28, 28], filter: 3, pad: 1, count: 3, preset: ck}
  - {name: k512c128y1h28s1, k: 512, c: 128, input: [28, 28], filter: 1, count: 4, preset: ck}
  - {name: k128c128y3h56s2, k: 128, c: 128, input: [56, 56], filter: 3, stride: 2, pad: 1, count: 1, preset: ck}
  - {name: k512c2048y1h7s1, k: 512, c: 2048, input: [7, 7], filter: 1, count: 2, preset: ck}
  - {name: k1024c256y1h14s1, k: 1024, c: 256, input: [14, 14], filter: 1, count: 6, preset: ck}
  - {name: k256c256y3h14s1, k: 256, c: 256, input: [14, 14], filter: 3, pad: 1, count: 5, preset: ck}
  - {name: k256c256y3h28s2, k: 256, c: 256, input: [28, 28], filter: 3, stride: 2, pad: 1, count: 1, preset: ck}
  - {name: k128c256y1h56s1, k: 128, c: 256, input: [56, 56], filter: 1, count: 1, preset: ck}
  - {name: k64c256y1h56s1, k: 64, c: 256, input: [56, 56], filter: 1, count: 2, preset: ck}
  - {name: k512c512y3h14s2, k: 512, c: 512, input: [14, 14], filter: 3, stride: 2, pad: 1, count: 1, preset: ck}
  - {name: k128c512y1h28s1, k: 128, c: 512, input: [28, 28], filter: 1, count: 3, preset: ck}
  - {name: k256c512y1h28s1, k: 256, c: 512, input: [28, 28], filter: 1, count: 1, preset: ck}
  - {name: k2048c512y1h7s1, k: 2048, c: 512, input: [7, 7], filter: 1, count: 3, preset: ck}
  - {name: k512c512y3h7s1, k: 512, c: 512, input: [7, 7], filter: 3, pad: 1, count: 2, preset: ck}
  - {name: k256c64y1h56s1, k: 256, c: 64, input: [56, 56], filter: 1, count: 4, preset: ck}
  - {name: k64c64y1h56s1, k: 64, c: 64, input: [56, 56], filter: 1, count: 1, preset: ck}
  - {name: k64c64y3h56s1, k: 64, c: 64, input: [56, 56], filter: 3, pad: 1, count: 3, preset: ck}
  - {name: k64c3y7h224s2, k: 64, c: 3, input: [224, 224], filter: 7, stride: 2, pad: 3, count: 1, preset: ck}
  # The shortcuts that halve the image.
  - {name: k512c256y1h56s2, k: 512, c: 256, input: [56, 56], filter: 1, stride: 2, count: 1}
  - {name: k1024c512y1h28s2, k: 1024, c: 512, input: [28, 28], filter: 1, stride: 2, count: 1}
  - {name: k2048c1024y1h14s2, k: 2048, c: 1024, input: [14, 14], filter: 1, stride: 2, count: 1}

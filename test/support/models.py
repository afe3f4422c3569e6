"""The two models of test/bench/model.py, with random weights, on the GPU."""

import torch
from torch import nn
from torch.nn import functional

WIDTH, HIDDEN, HEADS, KV_HEADS, HEAD, VOCABULARY = 4096, 14336, 32, 8, 128, 128256
CONTEXT = 512


class LlamaLayer(nn.Module):
    """Llama-3-8B's, with its projections fused as a server has them."""

    def __init__(self, tokens):
        super().__init__()
        self.norms = nn.ModuleList(nn.RMSNorm(WIDTH, 1e-5) for _ in range(2))
        self.qkv = nn.Linear(WIDTH, (HEADS + 2 * KV_HEADS) * HEAD, bias=False)
        self.out = nn.Linear(WIDTH, WIDTH, bias=False)
        self.gate_up = nn.Linear(WIDTH, 2 * HIDDEN, bias=False)
        self.down = nn.Linear(HIDDEN, WIDTH, bias=False)
        self.register_buffer("cache", torch.randn(2, tokens, KV_HEADS, CONTEXT, HEAD))

    def forward(self, x, cos, sin):
        heads = self.qkv(self.norms[0](x)).view(len(x), -1, HEAD)
        qk, v = heads.split([HEADS + KV_HEADS, KV_HEADS], 1)
        q, k = (qk * cos + qk.roll(HEAD // 2, -1) * sin).split([HEADS, KV_HEADS], 1)
        self.cache[0, :, :, -1], self.cache[1, :, :, -1] = k, v
        grouped = q.view(len(x), KV_HEADS, -1, HEAD)
        x = x + self.out(functional.scaled_dot_product_attention(grouped, *self.cache).flatten(1))
        gate, up = self.gate_up(self.norms[1](x)).chunk(2, -1)
        return x + self.down(functional.silu(gate) * up)


class LlamaDecode(nn.Module):
    """One new token for each of `batch` sequences."""

    def __init__(self, batch=16, layers=32):
        super().__init__()
        self.embedding = nn.Embedding(VOCABULARY, WIDTH)
        self.layers = nn.ModuleList(LlamaLayer(batch) for _ in range(layers))
        self.head = nn.Sequential(nn.RMSNorm(WIDTH, 1e-5), nn.Linear(WIDTH, VOCABULARY, bias=False))
        angles = (CONTEXT - 1) * 500000 ** -torch.linspace(0, 1, HEAD // 2, dtype=torch.float32)
        angles = torch.cat([-angles, angles])
        self.register_buffer("rotation", torch.stack([angles.cos(), angles.sin()]))
        self.register_buffer("tokens", torch.randint(VOCABULARY, [batch]))

    @torch.no_grad()
    def step(self):
        x, (cos, sin) = self.embedding(self.tokens), self.rotation
        for layer in self.layers:
            x = layer(x, cos, sin)
        return {"output": [self.head(x)]}


def normalised(c, k, size, stride=1):
    return nn.Sequential(nn.Conv2d(c, k, size, stride, size // 2, bias=False), nn.BatchNorm2d(k))


class Bottleneck(nn.Module):
    def __init__(self, c, width, stride):
        super().__init__()
        first = [normalised(c, width, 1), nn.ReLU(True), normalised(width, width, 3, stride)]
        self.branch = nn.Sequential(*first, nn.ReLU(True), normalised(width, 4 * width, 1))
        self.shortcut = normalised(c, 4 * width, 1, stride) if c != 4 * width else nn.Identity()
        # At full strength, random branches amplify rounding until no two gradients agree.
        nn.init.constant_(self.branch[-1][1].weight, 0.02)

    def forward(self, x):
        return self.branch(x).add_(self.shortcut(x)).relu_()


class ResNetTraining(nn.Module):
    """Forward, backward and SGD for ResNet-50's first `layers` blocks. The rate is 0, so that
    every step has the same results."""

    def __init__(self, batch=256, layers=16):
        super().__init__()
        blocks, c = [], 64
        for width in ([64] * 3 + [128] * 4 + [256] * 6 + [512] * 3)[:layers]:
            blocks.append(Bottleneck(c, width, 2 if c == 2 * width else 1))
            c = 4 * width
        stem = [normalised(3, 64, 7, 2), nn.ReLU(True), nn.MaxPool2d(3, 2, 1)]
        head = [nn.AdaptiveAvgPool2d(1), nn.Flatten(), nn.Linear(c, 1000)]
        self.network = nn.Sequential(*stem, *blocks, *head)
        self.register_buffer("images", torch.randn(batch, 3, 224, 224))
        self.register_buffer("labels", torch.randint(1000, [batch]))
        self.to(memory_format=torch.channels_last)

    def step(self):
        logits, weights = self.network(self.images), list(self.parameters())
        gradients = torch.autograd.grad(functional.cross_entropy(logits, self.labels), weights)
        with torch.no_grad():
            torch._foreach_add_(weights, gradients, alpha=0)
        return {"output": [logits.detach()], "gradients": gradients}


MODELS = {"llama": LlamaDecode, "resnet": ResNetTraining}


def make(name, device="cuda", **sizes):
    torch.manual_seed(0)
    torch.set_default_dtype(torch.bfloat16)
    try:
        with torch.device(device):
            return MODELS[name](**sizes).to(torch.bfloat16)
    finally:
        torch.set_default_dtype(torch.float32)

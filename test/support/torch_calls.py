"""Calls of PyTorch for the tests of hipsweep.torch, and the way from calls to a bundle."""

import torch
from torch.nn import functional

import hipsweep.torch
from on_gpu import GpuDriver

HAS_GPU = torch.cuda.is_available()
DEVICE, DTYPE = ("cuda", torch.bfloat16) if HAS_GPU else ("cpu", torch.float32)
CHANNELS_LAST = torch.channels_last


def values(*sizes, grad=False, dtype=DTYPE):
    """Small integers, so that every order of summation gives the same sum."""
    return torch.randint(-2, 3, sizes, device=DEVICE).to(dtype).requires_grad_(grad)


def with_gradients(result, *inputs, memory_format=torch.contiguous_format):
    dy = values(*result.shape, dtype=result.dtype).contiguous(memory_format=memory_format)
    return result, *torch.autograd.grad(result, inputs, dy)


def linear(tokens=8):
    x, w, bias = values(tokens, 32, grad=True), values(16, 32, grad=True), values(16, grad=True)
    return with_gradients(functional.linear(x, w, bias), x, w, bias)


def strided_products():
    """Padded rows, a copied operand, a column-major `out`, and a batch that shares one matrix."""
    padded, every_other = values(8, 48)[:, :32], values(32, 48)[:, ::2]
    out = torch.full((24, 16), 7, device=DEVICE, dtype=DTYPE)
    torch.mm(values(32, 8).t(), values(24, 32).t(), out=out.t()[:8])
    return padded @ every_other, out, torch.bmm(values(3, 8, 32), values(32, 16).expand(3, 32, 16))


def sums():
    a, b = values(8, 32), values(32, 24)
    return [torch.addmm(c, a, b, beta=0.5, alpha=2) for c in (values(8, 24), values(8, 1))]


def convolution(memory_format):
    x = values(2, 8, 7, 6).contiguous(memory_format=memory_format).requires_grad_()
    w = values(16, 8, 3, 2).contiguous(memory_format=memory_format).requires_grad_()
    bias = values(16, grad=True)
    # dy comes in the other layout, and must be copied.
    other = CHANNELS_LAST if memory_format != CHANNELS_LAST else torch.contiguous_format
    y = functional.conv2d(x, w, bias, stride=(2, 1), padding=(1, 0))
    return with_gradients(y, x, w, bias, memory_format=other)


def transposed_convolution():
    x, w = values(2, 8, 9, grad=True), values(8, 4, 3, grad=True)
    y = functional.conv_transpose1d(x, w, stride=2, output_padding=1, groups=2, dilation=2)
    return with_gradients(y, x, w)


def logsumexp():
    x = values(4, 6, 8, grad=True, dtype=torch.float32)  # PyTorch rounds each of its steps
    return with_gradients(x.logsumexp((-1, 0)), x)


def poolings():
    x = values(2, 3, 9, 8)
    return functional.avg_pool2d(x, 3, 2, 1, True, False), functional.adaptive_avg_pool2d(x, 1)


def narrow_products():
    a, b = (values(32, 64, dtype=torch.float8_e4m3fn) for _ in "ab")
    rows, columns = (2 ** values(*sizes, dtype=torch.float32) for sizes in ((32, 1), (1, 32)))
    scaled = torch._scaled_mm(a, b.t(), rows, columns, values(32), out_dtype=DTYPE)
    integers = torch._int_mm(values(32, 64, dtype=torch.int8), values(16, 64, dtype=torch.int8).t())
    fused = torch._addmm_activation(values(24), values(8, 32), values(32, 24))
    return scaled, integers, fused, torch.mm(values(8, 32), values(32, 8), torch.float32)


# Each function, and how many problems it runs.
CALLS = {
    "linear": (linear, 3),
    "strided": (strided_products, 3),
    "sums": (sums, 2),
    "channels-first": (lambda: convolution(torch.contiguous_format), 3),
    "logsumexp": (logsumexp, 2),
    "poolings": (poolings, 2),
}
if HAS_GPU:  # the cpu worker takes long to compile for each
    CALLS["channels-last"] = (lambda: convolution(CHANNELS_LAST), 3)
    CALLS["transposed"] = (transposed_convolution, 3)
    CALLS["narrow"] = (narrow_products, 4)


def seeded(function, *arguments):
    torch.manual_seed(0)
    return function(*arguments)


def assert_same(ours, theirs):
    for got, wanted in zip(ours, theirs, strict=True):
        torch.testing.assert_close(got, wanted, check_stride=True)


def make_bundle(folder, function, *options):
    """Of hipsweep's own kernels, since a library's own pick is not served."""
    driver = GpuDriver(folder)
    with hipsweep.torch.record(folder / "model.yaml"):
        function()
    backend = [] if HAS_GPU else ["--backend", "cpu"]
    quick = ["--budget", 1, "--no-roofs", "--load", "burst", "--cache", "hot"]
    driver("run", "model.yaml", "--kernel", "*_*", *backend, *quick, *options, "-o", "model.h5")
    driver("export", "model.h5", "--to", "bundle", "-o", "model.bundle")
    return folder / "model.bundle"

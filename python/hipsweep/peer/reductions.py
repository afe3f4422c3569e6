"""PyTorch's calls for LogSumExp and average pooling."""

from __future__ import annotations

import math

import torch
from torch.nn import functional

from .work import Call, Case, Inexpressible, Work, even_padding, integers, type_bytes


def logsumexp(case: Case) -> Work:
    shape, dtype = integers(case["shape"]), case["dtype"]
    dims = [dim % len(shape) for dim in integers(case["dims"])]
    kept = [1 if dim in dims else size for dim, size in enumerate(shape)]
    whole, reduced = (math.prod(shape), dtype), (math.prod(kept), dtype)

    def forward(x: torch.Tensor) -> Call:
        x = x.view(shape)
        return lambda: torch.logsumexp(x, dims)

    def backward(x: torch.Tensor, y: torch.Tensor, dy: torch.Tensor) -> Call:
        x, y, dy = x.view(shape), y.view(kept), dy.view(kept)
        return lambda: dy * (x - y).exp()  # the kernels that autograd runs

    if case["direction"] == "fwd":
        return Work({"x": whole}, reduced[0] * type_bytes(dtype), forward)
    return Work({"x": whole, "y": reduced, "dy": reduced}, whole[0] * type_bytes(dtype), backward)


def avgpool(case: Case) -> Work:
    shape, window = integers(case["shape"]), integers(case["kernel_shape"])
    strides, pads, axes = integers(case["strides"]), integers(case["pads"]), len(window)
    if any(step > 1 and taps > 1 for step, taps in zip(integers(case["dilations"]), window)):
        raise Inexpressible("its average pooling has no dilation")
    padding = even_padding(pads[:axes], pads[axes:])
    ceil_mode = bool(int(case["ceil_mode"])) and case["auto_pad"] == "NOTSET"
    options = (window, strides, padding, ceil_mode, bool(int(case["count_include_pad"])))
    pool = getattr(functional, f"avg_pool{axes}d")

    def bind(x: torch.Tensor) -> Call:
        x = x.view(shape)
        if window == shape[2:] and not any(pads):
            # What adaptive pooling does. avg_pool would give the whole plane to one thread.
            return lambda: x.mean(list(range(2, 2 + axes)), keepdim=True)
        return lambda: pool(x, *options)

    outputs = math.prod(shape[:2]) * math.prod(
        max(size + 2 * pad - taps, 0) // stride + 1
        for size, pad, taps, stride in zip(shape[2:], padding, window, strides)
    )
    dtype = case["dtype"]
    return Work({"x": (math.prod(shape), dtype)}, outputs * type_bytes(dtype), bind)

"""PyTorch's convolution and its gradients as `conv` problems.

The bias is no part of the problem: PyTorch too adds it, and sums its gradient, in another kernel.
"""

from __future__ import annotations

from typing import NamedTuple

import torch

from .problems import (
    INVALID,
    Arguments,
    Input,
    Layout,
    LeftOut,
    Output,
    Problem,
    Value,
    allows_tf32,
    per_axis,
    require,
    type_name,
)

OPTIONS = ("stride", "padding", "dilation", "transposed", "output_padding", "groups")


class Layer(NamedTuple):
    parameters: dict[str, Value]
    x: Layout
    w: Layout  # channels last, as all kernels take it
    y: Layout
    channels_last: bool


def runs_channels_last(call: Arguments) -> bool:
    """PyTorch's results must keep their strides: code that torch.compile has made relies on them.
    Asking for the back end also checks the call."""
    x, w = call["input"], call["weight"]
    try:
        options = [call[name] for name in OPTIONS]
        backend = torch._C._select_conv_backend(x, w, call.get("bias"), *options, None)
        if x.dim() == 3:  # it is run in 2-D on a contiguous input, so the weights alone decide
            x = w = w.unsqueeze(2)
        memory_format = torch._C._conv_determine_backend_memory_format(x, w, backend)
    except RuntimeError:
        raise LeftOut(INVALID) from None
    return bool(memory_format != torch.contiguous_format)


def read_layer(call: Arguments) -> Layer:
    x, w, groups = call["input"], call["weight"], call["groups"]
    require(3 <= x.dim() == w.dim() <= 5 and x.dtype == w.dtype and groups >= 1)
    (n, c, *size), window, axes = x.shape, tuple(w.shape[2:]), x.dim() - 2
    stride, pad = per_axis(call["stride"], axes, 1), per_axis(call["padding"], axes, 0)
    dilation = per_axis(call["dilation"], axes, 1)
    shrinks = [(taps - 1) * step - 2 * zeros for taps, step, zeros in zip(window, dilation, pad)]
    channels_last = runs_channels_last(call)
    k = w.shape[1] * groups if call["transposed"] else w.shape[0]
    parameters: dict[str, Value] = {"n": n, "c": c, "k": k, "input": tuple(size), "filter": window}
    options: list[tuple[str, Value, Value]] = [
        ("g", groups, 1),
        ("stride", stride, (1,) * axes),
        ("pad", pad, (0,) * axes),
        ("dilation", dilation, (1,) * axes),
        ("layout", "nhwgc" if channels_last else "ngchw", "nhwgc"),
    ]
    parameters.update({name: value for name, value, default in options if value != default})
    if call["transposed"]:
        extra = per_axis(call["output_padding"], axes, 0)
        require(all(a < b for a, b in zip(extra, stride)), "its output padding reaches its stride")
        parameters.update(transposed=1, output_pad=extra)
        output = [(i - 1) * s + r + e + 1 for i, s, r, e in zip(size, stride, shrinks, extra)]
    else:
        output = [(i - r - 1) // s + 1 for i, s, r in zip(size, stride, shrinks)]
    require(min(output) >= 1 and k % groups == 0)
    parameters["dtype"] = type_name(x.dtype)
    if x.dtype == torch.float32 and allows_tf32("conv"):
        parameters["compute"] = "tf32"
    return Layer(
        parameters,
        Layout.dense(x.shape, channels_last),
        Layout.dense(w.shape, channels_last=True),
        Layout.dense([n, k, *output], channels_last),
        channels_last,
    )


def forward(call: Arguments) -> list[Problem]:
    layer, dtype = read_layer(call), call["input"].dtype
    require(call["bias"] is None or call["bias"].dtype == dtype)
    output = Output(layer.y, dtype, bias=None if call["bias"] is None else "bias")
    x, w = Input.laid_out(call, "input", layer.x), Input.laid_out(call, "weight", layer.w)
    return [Problem("conv", layer.parameters, output, {"x": x, "w": w})]


def backward(call: Arguments) -> list[Problem]:
    layer, dtype = read_layer(call), call["input"].dtype
    require(call["grad_output"].shape == layer.y.sizes and call["grad_output"].dtype == dtype)
    dy = Input.laid_out(call, "grad_output", layer.y)
    problems = []
    if call["output_mask"][0]:
        inputs = {"dy": dy, "w": Input.laid_out(call, "weight", layer.w)}
        parameters = {**layer.parameters, "direction": "bwd"}
        problems.append(Problem("conv", parameters, Output(layer.x, dtype), inputs))
    if call["output_mask"][1]:
        inputs = {"dy": dy, "x": Input.laid_out(call, "input", layer.x)}
        returned = Layout.dense(layer.w.sizes, layer.channels_last)
        if returned.matches(layer.w):
            dw = Output(returned, dtype, position=1)
        else:
            dw = Output(layer.w, dtype, position=1, copy=returned)
        problems.append(Problem("conv", {**layer.parameters, "direction": "wrw"}, dw, inputs))
    return problems

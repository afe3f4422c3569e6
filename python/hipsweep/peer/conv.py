"""PyTorch's calls for a convolution and its gradients."""

from __future__ import annotations

import math
from typing import Any

import torch
from torch.nn import functional

from .work import Call, Case, Inexpressible, Work, even_padding, integers, torch_type, type_bytes


def convolution(case: Case) -> dict[str, Any]:
    """The options of ATen's convolution, in its order, with two axes at least for channels-last."""
    if case["w_type"] != case["x_type"] or case["y_type"] != case["x_type"]:
        raise Inexpressible("its convolution takes one type")
    if int(case["bias"]) and case["bias_type"] != case["x_type"]:
        raise Inexpressible("its bias has the type of the convolution")
    if case["layout"] == "gnhwc" and int(case["g"]) > 1:
        raise Inexpressible("it cannot put groups outermost")
    return {
        "stride": conv_axes(case, "stride", 1),
        "padding": even_padding(conv_axes(case, "pad_begin", 0), conv_axes(case, "pad_end", 0)),
        "dilation": conv_axes(case, "dilation", 1),
        "transposed": bool(int(case["transposed"])),
        "output_padding": conv_axes(case, "output_pad", 0),
        "groups": int(case["g"]),
    }


def conv_axes(case: Case, name: str, neutral: int) -> list[int]:
    values = integers(case[name])
    return [neutral] * (2 - len(values)) + values


def conv_shapes(case: Case, options: dict[str, Any]) -> dict[str, list[int]]:
    """Of x, w and y, with the channels second."""
    n, groups, c, k = (int(case[name]) for name in "ngck")
    size, window = conv_axes(case, "input", 1), conv_axes(case, "filter", 1)
    output = []
    for axis, (length, taps) in enumerate(zip(size, window)):
        stride = options["stride"][axis]
        shrinks = (taps - 1) * options["dilation"][axis] - 2 * options["padding"][axis]
        if options["transposed"]:
            output.append((length - 1) * stride + shrinks + options["output_padding"][axis] + 1)
        else:
            output.append((length - shrinks - 1) // stride + 1)
    filters = [c, k // groups] if options["transposed"] else [k, c // groups]
    return {"x": [n, c, *size], "w": [*filters, *window], "y": [n, k, *output]}


def activated(y: torch.Tensor, activation: str) -> torch.Tensor:
    """A second kernel, as in a model that is not compiled."""
    if activation == "gelu":
        return functional.gelu(y, approximate="tanh")
    if activation == "swish":
        return functional.silu(y, inplace=True)
    return y.relu_() if activation == "relu" else y


def conv(case: Case) -> Work:
    options, dtype, direction = convolution(case), case["x_type"], case["direction"]
    shapes = conv_shapes(case, options)
    *factors, result = {"fwd": "x w y", "bwd": "dy w dx", "wrw": "x dy dw"}[direction].split()
    inputs = {name: (math.prod(shapes[name[-1]]), dtype) for name in factors}
    if int(case["bias"]):
        inputs["bias"] = (int(case["k"]), dtype)
    torch.backends.cudnn.benchmark = True
    torch.backends.cudnn.allow_tf32 = case["compute"] == "tf32"

    def view(name: str, flat: torch.Tensor) -> torch.Tensor:
        outer, channels, *extent = shapes[name]
        if name != "w" and case["layout"] == "ngchw":
            return flat.view(shapes[name])
        last = flat.view(outer, *extent, channels).movedim(-1, 1)
        return last.contiguous() if case["layout"] == "ngchw" else last

    # A gradient takes its shape and layout from its tensor, whose values it does not read.
    unread = math.prod(shapes[result[-1]]) if direction != "fwd" else 0
    model = torch.empty(unread, dtype=torch_type(dtype), device="cuda")

    def bind(**flat: torch.Tensor) -> Call:
        t = {name[-1]: view(name[-1], flat[name]) for name in factors}
        if direction == "fwd":
            given = (t["x"], t["w"], flat.get("bias"), *options.values())
            return lambda: activated(torch.convolution(*given), case["activation"])
        t[result[-1]] = view(result[-1], model)
        wanted = [direction == "bwd", direction == "wrw", False]
        backward = (t["y"], t["x"], t["w"], None, *options.values(), wanted)
        return lambda: torch.ops.aten.convolution_backward(*backward)[wanted.index(True)]

    return Work(inputs, math.prod(shapes[result[-1]]) * type_bytes(dtype), bind)

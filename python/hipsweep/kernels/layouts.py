"""How a case's tensors appear in PyTorch: their types, and for built-in ops their strides."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

import torch

from ..dtypes import TORCH_FLOATS

INPUT = 0  # of TensorRole
TYPES = {
    **TORCH_FLOATS,
    "i8": "int8",
    "i32": "int32",
    "f4": "uint8",
    "e8m0": "uint8",
}
Params = dict[str, Any]
View = tuple[Sequence[int], Sequence[int]]


class Layout(NamedTuple):
    name: str
    is_input: bool
    dtype: torch.dtype
    size_bytes: int
    shape: tuple[int, ...]
    strides: tuple[int, ...]

    def view(self, memory: torch.Tensor) -> torch.Tensor:
        return memory.view(self.dtype).as_strided(self.shape, self.strides)


def packed(shape: Sequence[int]) -> View:
    return shape, [math.prod(shape[i + 1 :]) for i in range(len(shape))]


def gemm(name: str, shape: list[int], params: Params) -> View:
    """op(A) is m x k, whichever way it is stored."""
    sizes = {"a": "mk", "b": "kn", "c": "mn", "d": "mn"}.get(name)
    if sizes is None:
        return packed(shape)
    extents = [params[size] for size in sizes]
    strides = [1, params["ld" + name]]
    if params.get("trans_" + name, "N") != "N":
        strides.reverse()
    if params["batch"] == 1:
        return extents, strides
    return [params["batch"], *extents], [params["stride_" + name], *strides]


def conv(name: str, shape: list[int], params: Params) -> View:
    """Channels are the second dimension, as in PyTorch, wherever they lie in memory."""
    layout = "nhwgc" if name in ("w", "dw") else params["layout"]
    if name == "bias" or layout == "ngchw":
        return packed(shape)
    images, channels, *extents = shape
    groups = params["g"] if layout == "gnhwc" else 1
    group, image, *pixel, _ = packed([groups, images, *extents, channels // groups])[1]
    if groups == 1:
        return shape, [image, 1, *pixel]
    return [images, groups, channels // groups, *extents], [image, group, 1, *pixel]


def logsumexp(name: str, shape: list[int], params: Params) -> View:
    whole = params["shape"]
    reduced = {dim % len(whole) for dim in params["dims"]} if name in ("y", "dy") else set()
    return packed([size for dim, size in enumerate(whole) if dim not in reduced])


def lay_out(tensor: dict[str, Any], op: str, params: Params, is_reference: bool) -> Layout:
    name, shape, is_input = tensor["name"], tensor["shape"], tensor["role"] == INPUT
    written = tensor.get("reference_type", "f64")
    dtype = getattr(torch, TYPES[written if is_reference and not is_input else tensor["type"]])
    elements = math.prod(shape)
    arrange = {"gemm": gemm, "conv": conv, "logsumexp": logsumexp}.get(op)
    if tensor["type"] == "f4":
        elements = (elements + 1) // 2
        view = packed([*shape[:-1], shape[-1] // 2] if shape[-1] % 2 == 0 else [elements])
    else:
        view = arrange(name, shape, params) if arrange and elements else packed(shape)
    return Layout(name, is_input, dtype, elements * dtype.itemsize, tuple(view[0]), tuple(view[1]))


def workspace(name: str, size_bytes: int) -> Layout:
    return Layout(name, True, torch.uint8, size_bytes, (size_bytes,), (1,))

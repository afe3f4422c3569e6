"""What a call of an ATen operator is in hipsweep's terms.

`record` and `enable` read calls with the same functions, so what was recorded is what is served.
A served call never reaches PyTorch's checks, so a reader must leave out any call that is not valid.
"""

from __future__ import annotations

import math
import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Union

import torch

Value = Union[int, float, str, tuple[int, ...]]
Arguments = dict[str, Any]  # by their names in the operator's schema, defaults included

FLOATS = {torch.float32: "f32", torch.float16: "f16", torch.bfloat16: "bf16"}
INVALID = "its arguments do not fit together"


class LeftOut(Exception):
    """No op of hipsweep has the call. The text says why."""


class Layout(NamedTuple):
    sizes: tuple[int, ...]
    strides: tuple[int, ...]

    @staticmethod
    def dense(sizes: Sequence[int], channels_last: bool = False) -> Layout:
        outermost_first = [0, *range(2, len(sizes)), 1] if channels_last else range(len(sizes))
        strides, step = [0] * len(sizes), 1
        for dim in reversed(outermost_first):
            strides[dim] = step
            step *= sizes[dim]
        return Layout(tuple(sizes), tuple(strides))

    @staticmethod
    def of(tensor: torch.Tensor) -> Layout:
        return Layout(tuple(tensor.shape), tensor.stride())

    def matches(self, other: Layout) -> bool:
        """Whether each element is at the same place in both."""
        dims = zip(self.sizes, self.strides, other.strides)
        return self.sizes == other.sizes and all(size == 1 or a == b for size, a, b in dims)


class Input(NamedTuple):
    argument: str
    copy: Layout | None = None  # what it must be copied to, and broadcast to, first

    @staticmethod
    def laid_out(call: Arguments, argument: str, layout: Layout) -> Input:
        return Input(argument, None if layout.matches(Layout.of(call[argument])) else layout)


@dataclass
class Output:
    layout: Layout  # as the kernel writes it
    dtype: torch.dtype
    position: int = 0  # among the operator's results
    argument: str | None = None  # the `out` tensor, if the caller gave one
    bias: str | None = None  # the argument to add along dim 1 afterwards
    copy: Layout | None = None  # as PyTorch returns it, if that differs


@dataclass
class Problem:
    op: str
    parameters: dict[str, Value]
    output: Output
    inputs: dict[str, Input] = field(default_factory=dict)  # by the op's names for its tensors

    def text(self) -> str:
        """The parameters as hipsweep_plan takes them."""
        return ",".join(
            f"{name}={'x'.join(map(str, value)) if isinstance(value, tuple) else value}"
            for name, value in self.parameters.items()
        )


def require(condition: object, reason: str = INVALID) -> None:
    if not condition:
        raise LeftOut(reason)


def type_name(dtype: torch.dtype, names: dict[torch.dtype, str] = FLOATS) -> str:
    require(dtype in names, f"its type is {dtype}")
    return names[dtype]


def real(scalar: object) -> float:
    if not isinstance(scalar, (int, float)) or not math.isfinite(scalar):
        raise LeftOut("a factor is not a finite real number")
    return float(scalar)


def per_axis(values: Sequence[int], axes: int, least: int) -> tuple[int, ...]:
    """One value stands for all axes."""
    require(len(values) in (1, axes) and min(values) >= least)
    return tuple(values) * (axes // len(values))


def allows_tf32(op: str) -> bool:
    """From PyTorch 2.9 on, reading `allow_tf32` raises once `fp32_precision` has been set."""
    backends = torch.backends
    if op == "conv" and (torch.version.hip or not backends.cudnn.enabled):
        return False  # cuDNN's flag is on by default, but says little about other convolutions
    if os.environ.get("NVIDIA_TF32_OVERRIDE") == "0" and not torch.version.hip:
        return False  # NVIDIA's libraries then ignore PyTorch's flags
    if hasattr(backends, "fp32_precision"):
        flags = backends.cudnn.conv if op == "conv" else backends.cuda.matmul
        return bool(flags.fp32_precision == "tf32")
    return bool((backends.cudnn if op == "conv" else backends.cuda.matmul).allow_tf32)

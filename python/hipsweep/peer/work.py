"""A case as a call of PyTorch: what all ops share."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import torch

TORCH_TYPES = {
    "f64": "float64",
    "f32": "float32",
    "f16": "float16",
    "bf16": "bfloat16",
    "f8": "float8_e4m3fn",
    "bf8": "float8_e5m2",
    "f8_fnuz": "float8_e4m3fnuz",
    "bf8_fnuz": "float8_e5m2fnuz",
}

Case = dict[str, Any]
Call = Callable[[], "torch.Tensor"]


class Inexpressible(Exception):
    """PyTorch has no call for the case."""


@dataclass
class Work:
    """The inputs of a case as (elements, type), and how to make a call on flat tensors of them."""

    inputs: dict[str, tuple[int, str]]
    output_bytes: int
    bind: Callable[..., Call]


def integers(value: object) -> list[int]:
    """A list parameter of `plan`, which may be spelled 20x40."""
    return value if isinstance(value, list) else [int(item) for item in str(value).split("x")]


def torch_type(name: str) -> torch.dtype:
    if not hasattr(torch, TORCH_TYPES.get(name, "")):
        raise Inexpressible(f"it has no such call for {name}")
    return getattr(torch, TORCH_TYPES[name])


def type_bytes(name: str) -> int:
    return int(torch.finfo(torch_type(name)).bits) // 8


def even_padding(before: list[int], after: list[int]) -> list[int]:
    if before != after:
        raise Inexpressible("it pads both ends of an axis alike")
    return before

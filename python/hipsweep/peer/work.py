"""A case as a call of PyTorch: what all ops share."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import torch

from ..dtypes import TORCH_FLOATS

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
    if not hasattr(torch, TORCH_FLOATS.get(name, "")):
        raise Inexpressible(f"it has no such call for {name}")
    return getattr(torch, TORCH_FLOATS[name])


def type_bytes(name: str) -> int:
    return int(torch.finfo(torch_type(name)).bits) // 8


def even_padding(before: list[int], after: list[int]) -> list[int]:
    if before != after:
        raise Inexpressible("it pads both ends of an axis alike")
    return before

"""What a kernel's `prepare` has returned. Graphs hold its addresses, so it is renewed in place."""

from __future__ import annotations

import copy
import dataclasses
from types import SimpleNamespace
from typing import Any

import torch
from torch.utils._pytree import tree_flatten, tree_map

from .failures import Failure


def refuse(what: str) -> Failure:
    return Failure(
        "launch_error",
        f"'prepare' returned another {what} for other values of the inputs; "
        "keep what depends on them in tensors of a fixed size",
    )


def renew(old: Any, new: Any) -> None:
    if isinstance(old, torch.Tensor):
        if not isinstance(new, torch.Tensor) or (old.shape, old.dtype) != (new.shape, new.dtype):
            raise refuse("shape")
        if old.data_ptr() != new.data_ptr():
            old.copy_(new)
    elif dataclasses.is_dataclass(old) or isinstance(old, SimpleNamespace):
        renew(vars(old), vars(new))
    elif isinstance(old, dict):
        renew(list(old.items()), list(new.items()))
    elif isinstance(old, (tuple, list)):
        if len(old) != len(new):
            raise refuse("length")
        for pair in zip(old, new):
            renew(*pair)
    elif isinstance(old, (int, float, str, type(None))) and old != new:
        raise refuse("number")


def without_memory(value: Any) -> Any:
    """The same, with tensors on the meta device."""
    if dataclasses.is_dataclass(value) or isinstance(value, SimpleNamespace):
        moved = copy.copy(value)
        vars(moved).update(without_memory(vars(value)))
        return moved
    if tree_flatten(value)[1].is_leaf():
        return value.to("meta") if isinstance(value, torch.Tensor) else value
    return tree_map(without_memory, value)

"""How `record` and `enable` attach to PyTorch's dispatcher.

Their kernels have the key BackendSelect, which every call passes last before its device's kernel.
So they come after autograd, autocast, tensor subclasses and dispatch modes, on every thread, and
they also see the calls of compiled code. No kernel of PyTorch's is replaced.
"""

from __future__ import annotations

import functools
import sys
from collections.abc import Callable, Sequence

import torch

from .problems import Arguments

KEY = "BackendSelect"
LIBRARY = torch.library.Library("hipsweep", "DEF")

holder: str | None = None


def attach(name: str) -> torch.library.Library:
    """An operator has one kernel for the key, so `record` and `enable` exclude each other."""
    global holder
    if holder:
        advice = "call disable() on what it returned" if holder == "enable" else "leave its block"
        raise RuntimeError(f"hipsweep.torch.{holder} is in effect; first {advice}")
    holder = name
    return torch.library.Library("aten", "IMPL")


def detach(aten: torch.library.Library) -> None:
    global holder
    aten._destroy()
    holder = None


def find_operator(name: str) -> torch._ops.OpOverload | None:
    """`name` is as in "aten::mm.out". This release of PyTorch may lack it."""
    namespace, _, rest = name.partition("::")
    packet, _, overload = rest.partition(".")
    return getattr(
        getattr(getattr(torch.ops, namespace), packet, None), overload or "default", None
    )


def by_name(
    operator: torch._ops.OpOverload, values: Sequence[object], keywords: Arguments
) -> Arguments:
    """A kernel in Python is not given the arguments that have their defaults."""
    call = {argument.name: argument.default_value for argument in operator._schema.arguments}
    return {**call, **dict(zip(call, values)), **keywords}


def outside_dynamo(kernel: Callable[..., object]) -> Callable[..., object]:
    """Inside a compiled function, Dynamo would trace a kernel's Python. It takes seconds to import,
    so that is left to a program that compiles."""
    disabled = functools.cache(lambda: torch.compiler.disable(kernel))

    def wrapper(*values: object, **keywords: object) -> object:
        is_loaded = hasattr(sys.modules.get("torch._dynamo"), "disable")
        return (disabled() if is_loaded else kernel)(*values, **keywords)

    return wrapper

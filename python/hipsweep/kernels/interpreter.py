"""What Triton's interpreter needs before it can judge a kernel on the cpu worker."""

from __future__ import annotations

import importlib
from typing import Any

import numpy
import torch
import triton.language as tl

interpreter: Any = importlib.import_module("triton.runtime.interpreter")
ARITHMETIC = ("unary_op", "binary_op", "ternary_op", "create_fma")


def mend_indexing() -> None:
    """That of Triton 3.6 calls int() on an array of one element, which NumPy 2.4 refuses."""
    patch = getattr(interpreter, "_patch_lang_tensor", None)

    def patch_and_mend(tensor: Any, *args: Any) -> None:
        patch(tensor, *args)  # type: ignore[misc]
        tensor.__index__ = lambda self: int(self.handle.data.item())

    interpreter._patch_lang_tensor = patch_and_mend


def is_bf16(value: Any) -> bool:
    """A comparison's result keeps the type of its operands."""
    is_handle = isinstance(value, interpreter.TensorHandle)
    return is_handle and value.dtype.scalar == tl.bfloat16 and value.data.dtype == numpy.uint16


def widen(value: Any) -> Any:
    if not is_bf16(value):
        return value
    return interpreter.TensorHandle((value.data.astype("uint32") << 16).view("float32"), tl.float32)


def narrow(data: Any) -> Any:
    bits = torch.tensor(numpy.array(data, "float32")).bfloat16().view(torch.int16)
    return interpreter.TensorHandle(bits.numpy().view("uint16"), tl.bfloat16)


def through_f32(operation: Any) -> Any:
    def wrapper(*args: Any) -> Any:
        result = operation(*map(widen, args))
        rounds = result.data.dtype.kind == "f" and any(map(is_bf16, args))
        return narrow(result.data) if rounds else result

    return wrapper


def mend_bf16() -> None:
    """It keeps bf16 as integers and computes with those, so a right kernel would be `wrong`."""
    builder, reduction = interpreter.InterpreterBuilder, interpreter.ReduceOps
    if hasattr(builder, "get_bf16"):
        return
    cast, dot, total = builder.cast_impl, builder.create_dot, reduction.sum
    for name in ARITHMETIC:
        setattr(builder, name, through_f32(getattr(builder, name)))
    builder.get_bf16 = lambda _, value: narrow([value])
    builder.create_dot = lambda *args: dot(*map(widen, args))
    builder.cast_impl = lambda self, value, to: (
        narrow(widen(value).data) if to.scalar == tl.bfloat16 else cast(self, widen(value), to)
    )
    reduction.sum = lambda self, x: (
        total(self, x.to(tl.float32)).to(x.dtype) if is_bf16(x.handle) else total(self, x)
    )


def mend() -> None:
    mend_indexing()
    mend_bf16()

"""The extra checks of a call whose output is verified."""

from __future__ import annotations

import contextlib
import sys
from collections.abc import Callable, Iterator
from typing import Any

import torch

from .failures import Failure

ALLOCATORS = [
    (torch, "empty"),
    (torch, "empty_like"),
    (torch, "empty_strided"),
    (torch.Tensor, "new_empty"),
]
NAN_BYTE = 0xFF


@contextlib.contextmanager
def wrapped(owner: Any, name: str, wrapper: Callable[..., Any]) -> Iterator[None]:
    """Calls go to `wrapper`, with the original as its first argument."""
    original, own = getattr(owner, name), vars(owner).get(name)
    setattr(owner, name, lambda *args, **kwargs: wrapper(original, *args, **kwargs))
    try:
        yield
    finally:
        delattr(owner, name) if own is None else setattr(owner, name, own)


class Watch:
    def __init__(self, device: torch.device) -> None:
        self.device = device
        self.kernels: list[Any] = []
        self.temporaries: list[tuple[int, int]] = []  # on a GPU: their addresses and sizes
        self.has_strayed = False

    def poison(self, allocate: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
        """Else it would get the block that holds the previous candidate's right answer."""
        tensor = allocate(*args, **kwargs)
        if tensor.device == self.device and tensor.numel() > 0:
            storage = tensor.untyped_storage()
            if tensor.is_cuda:  # not in the graph, which is timed too
                self.temporaries.append((storage.data_ptr(), storage.nbytes()))
            else:
                storage.fill_(NAN_BYTE)
        return tensor

    def note_stream(self) -> None:
        """A stream that has waited for the worker's is being recorded along with it."""
        self.has_strayed |= not torch.cuda.is_current_stream_capturing()

    def leave_stream(self, set_stream: Callable[..., Any], stream: Any) -> None:
        self.note_stream()
        set_stream(stream)

    def note_kernel(self, run: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
        self.kernels.append(run(*args, **kwargs))
        return self.kernels[-1]

    def resources(self) -> tuple[int, int, int]:
        """Registers, shared bytes and spilled bytes."""
        loaded = [kernel for kernel in self.kernels if hasattr(kernel, "n_regs")]
        return (
            max((kernel.n_regs for kernel in loaded), default=-1),
            max((kernel.metadata.shared for kernel in loaded), default=-1),
            max((4 * kernel.n_spills for kernel in loaded), default=-1),
        )

    @contextlib.contextmanager
    def on(self) -> Iterator[None]:
        with contextlib.ExitStack() as stack:
            for owner, name in ALLOCATORS:
                stack.enter_context(wrapped(owner, name, self.poison))
            if jit := sys.modules.get("triton.runtime.jit"):
                stack.enter_context(wrapped(jit.JITFunction, "run", self.note_kernel))
            if self.device.type == "cuda":
                stack.enter_context(wrapped(torch.cuda, "set_stream", self.leave_stream))
                stack.callback(self.note_stream)
            yield
        if self.has_strayed:
            raise Failure("wrong", "used another stream that does not wait for the current one")

"""A GPU that is not there, on which a function can be followed up to its Triton launches.

Tensors have shapes and no memory, and say that they are on the GPU. Triton sees the same types,
strides, alignments and sizes as in the worker, so it specialises its kernels in the same way.
"""

from __future__ import annotations

import contextlib
import functools
import os
import re
from collections.abc import Callable
from types import SimpleNamespace
from typing import Any

import torch
from torch.overrides import TorchFunctionMode

from .process import HAS_TRITON

GPU = torch.device("cuda", 0)
AMD_GUESS = {"arch": "gfx942", "compute_units": 304, "wave_size": 64, "max_shared_bytes": 65536}
NVIDIA_GUESS = {"arch": "sm_90", "compute_units": 132, "wave_size": 32, "max_shared_bytes": 232448}


def is_gpu(value: Any) -> bool:
    return isinstance(value, (str, torch.device)) and str(value).startswith("cuda")


@functools.cache
def is_written_in_python(name: str) -> bool:
    """Whether an operator's kernel for the GPU is. That of any other would use its pointers."""
    table = torch._C._dispatch_dump(name)
    places = re.findall(
        r"^(?:CUDA|CompositeExplicitAutograd)\S*: registered at (\S+):", table, re.M
    )
    return bool(places) and all(place.endswith((".py", "/dev/null")) for place in places)


def refuse_to_benchmark(*_: Any, **__: Any) -> None:
    raise RuntimeError("a @triton.autotune kernel that 'autotune' does not name tunes itself")


class Tensors(TorchFunctionMode):
    """Puts on `device` what is meant for the GPU."""

    device = "meta"

    def __torch_function__(
        self, func: Callable[..., Any], types: Any, args: Any = (), kwargs: Any = None
    ) -> Any:
        kwargs = kwargs or {}
        attribute = getattr(getattr(func, "__self__", None), "__name__", None)
        if attribute in ("device", "is_cuda") and args[0].device.type == self.device:
            return GPU if attribute == "device" else True
        if func is torch.Tensor.cuda:
            return args[0].to(self.device)
        if func is torch.Tensor.to:
            args = [self.device if is_gpu(arg) else arg for arg in args]
        if is_gpu(kwargs.get("device")) or isinstance(kwargs.get("device"), int):
            kwargs = {**kwargs, "device": self.device}
        # PyTorch's own rule for these imports SymPy, which takes longer than a kernel to compile.
        if func in (torch.empty_like, torch.zeros_like) and args and args[0].is_meta:
            if args[0].is_contiguous() and kwargs.keys() <= {"dtype", "device"}:
                return args[0].new_empty(args[0].shape, **kwargs)
        operator = getattr(func, "default", func)
        if self.device == "meta" and getattr(operator, "namespace", "aten") not in ("aten", "prim"):
            return self.call_custom_operator(operator, args, kwargs)
        return func(*args, **kwargs)

    def call_custom_operator(self, operator: Any, args: Any, kwargs: Any) -> Any:
        """PyTorch would call its fake, which launches nothing, and may not exist."""
        if is_written_in_python(operator.name()):
            with self:
                keys = torch._C.DispatchKeySet(torch._C.DispatchKey.CUDA)
                return operator.redispatch(keys, *args, **kwargs)
        return operator(*args, **kwargs) if operator._schema.returns else None


class Gpu:
    def __init__(self, described: dict[str, Any]) -> None:
        guess = AMD_GUESS if torch.version.hip else NVIDIA_GUESS
        known = {
            "name": "",
            "memory_bytes": 0,
            **guess,
            **{k: v for k, v in described.items() if v},
        }
        self.name, self.arch, self.wave_size = known["name"], known["arch"], known["wave_size"]
        self.compute_units, self.memory_bytes = known["compute_units"], known["memory_bytes"]
        self.max_shared_bytes = known["max_shared_bytes"]
        self.is_amd = self.arch.startswith("gfx")
        self.sm = int(re.sub(r"\D", "", self.arch))
        major, minor = (self.arch[3:-2], self.arch[-2]) if self.is_amd else divmod(self.sm, 10)
        self.capability = int(major), int(minor)

    def properties(self, *_: Any) -> Any:
        return SimpleNamespace(
            name=self.name,
            gcnArchName=self.arch,
            major=self.capability[0],
            minor=self.capability[1],
            multi_processor_count=self.compute_units,
            warp_size=self.wave_size,
            total_memory=self.memory_bytes,
            shared_memory_per_block_optin=self.max_shared_bytes,
        )

    def triton_driver(self) -> Any:
        from triton.backends.compiler import GPUTarget

        target = ("hip", self.arch) if self.is_amd else ("cuda", self.sm)
        properties = {
            "max_shared_mem": self.max_shared_bytes,
            "multiprocessor_count": self.compute_units,
            "warpSize": self.wave_size,
            "arch": self.arch,
        }
        return SimpleNamespace(
            get_current_target=lambda: GPUTarget(*target, self.wave_size),
            get_current_device=lambda: 0,
            get_current_stream=lambda _=None: 0,
            get_active_torch_device=lambda: GPU,
            get_benchmarker=lambda: refuse_to_benchmark,
            utils=SimpleNamespace(get_device_properties=lambda _: properties),
        )

    def install(self) -> Tensors:
        """For the rest of this process, which then cannot reach a real GPU."""
        # vLLM reads the first two, and takes only an empty one for no mask.
        os.environ.update(
            CUDA_VISIBLE_DEVICES="", HIP_VISIBLE_DEVICES="", ROCR_VISIBLE_DEVICES="-1"
        )
        vars(torch.cuda).update(
            is_available=lambda: True,
            device_count=lambda: 1,
            current_device=lambda: 0,
            set_device=lambda _: None,
            device=lambda _: contextlib.nullcontext(),
            synchronize=lambda _=None: None,
            get_device_name=lambda _=None: self.name,
            get_device_capability=lambda _=None: self.capability,
            get_device_properties=self.properties,
        )
        if HAS_TRITON:
            import triton

            run = triton.JITFunction.run
            triton.JITFunction.run = lambda *args, **kwargs: run(*args, **kwargs | {"warmup": True})
            triton.runtime.driver.set_active(self.triton_driver())
        tensors = Tensors()
        tensors.__enter__()
        return tensors

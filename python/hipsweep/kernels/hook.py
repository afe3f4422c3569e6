"""The steps that a worker asks of Python. src/worker/python/hook.h declares them."""

from __future__ import annotations

import contextlib
import ctypes
import itertools
import json
import sys
from types import SimpleNamespace
from typing import Any

import torch

from . import autotuner, prepared
from .failures import Failure, explain
from .layouts import Layout
from .spec import Function, Tensors
from .watch import NAN_BYTE, Watch

OUTCOMES = ["ok", "wrong", "compile_error", "launch_error", "crashed", "timeout", "unsupported"]
TEXT_BYTES = 1024
KEPT_BYTES = 2 << 30  # of PyTorch's cache, after a reference; candidates may need the rest


class Request(ctypes.Structure):
    _fields_ = [
        ("step", ctypes.c_int64),
        ("call", ctypes.c_int64),
        ("spec", ctypes.c_char_p),
        ("entry", ctypes.c_char_p),
        ("stream", ctypes.c_void_p),
        ("ordinal", ctypes.c_int64),
        ("buffers", ctypes.POINTER(ctypes.c_void_p)),
        ("seed", ctypes.c_int64),
        ("outcome", ctypes.c_int64),
        ("prepares", ctypes.c_int64),
        ("registers", ctypes.c_int64),
        ("shared_bytes", ctypes.c_int64),
        ("spill_bytes", ctypes.c_int64),
        ("written", ctypes.c_uint8 * 256),
        ("text", ctypes.c_char * TEXT_BYTES),
    ]


HOOK = ctypes.CFUNCTYPE(None, ctypes.POINTER(Request))


def shorten(text: str) -> bytes:
    return text.encode(errors="replace")[: TEXT_BYTES - 1]


def check_one_runtime() -> None:
    """A PyTorch for another major version of HIP brings a runtime that the worker cannot use."""
    with open("/proc/self/maps", errors="replace") as maps:
        files = sorted({line.split(None, 5)[-1].strip() for line in maps if "/libamdhip64" in line})
    if len(files) > 1:
        reason = f"PyTorch and the worker use different HIP runtimes ({' and '.join(files)})"
        raise Failure("unsupported", reason + "; build hipsweep for PyTorch's major version")


class Hook:
    def __init__(self, backend: str) -> None:
        self.is_gpu = backend != "cpu"
        self.device = torch.device("cpu")
        self.stream: Any = None
        self.pool: Any = None
        self.memories: dict[tuple[int, int], torch.Tensor] = {}
        self.functions: dict[int, Function] = {}
        self.prepared: dict[int, dict[tuple[int, ...], Any]] = {}  # by call, and by its buffers
        self.temporaries: list[tuple[int, int]] = []  # of the watched call that is being recorded
        self.numbers = itertools.count(1)
        self.steps = [self.open, self.prepare, self.run, self.run_watched]
        self.steps += [self.settle_and_poison, self.close, self.forget]

    def __call__(self, pointer: Any) -> None:
        request = pointer.contents
        try:
            self.steps[request.step](request)
            request.outcome = OUTCOMES.index("ok")
        except BaseException as error:
            failure = explain(error)
            print(failure.log, end="", file=sys.stderr)
            request.outcome = OUTCOMES.index(failure.status)
            request.text = shorten(failure.reason)

    def open(self, request: Request) -> None:
        if self.is_gpu and self.stream is None:
            check_one_runtime()
            self.device = torch.device("cuda", request.ordinal)
            torch.cuda.set_device(self.device)
            self.stream = torch.cuda.ExternalStream(request.stream, self.device)
            torch.cuda.set_stream(self.stream)
        function = Function(request.spec.decode(), request.entry.decode())
        request.call = number = next(self.numbers)
        request.prepares = function.preparation is not None
        self.functions[number], self.prepared[number] = function, {}

    def close(self, request: Request) -> None:
        self.functions.pop(request.call, None)
        self.prepared.pop(request.call, None)

    def forget(self, request: Request) -> None:
        self.memories.clear()
        if self.stream is not None:
            self.settle(request)
            self.pool = None
            torch.cuda.empty_cache()

    def settle(self, request: Request) -> None:
        try:
            if self.is_gpu:
                torch.cuda.synchronize(self.device)
        except RuntimeError as error:
            raise explain(error, "crashed") from None

    def settle_and_poison(self, request: Request) -> None:
        self.settle(request)
        while self.temporaries:
            self.memory(*self.temporaries.pop()).fill_(NAN_BYTE)

    def memory(self, address: int, size: int) -> torch.Tensor:
        if (address, size) not in self.memories:
            if self.is_gpu:
                array = {"shape": (size,), "typestr": "|u1", "data": (address, False), "version": 2}
                made = torch.as_tensor(SimpleNamespace(__cuda_array_interface__=array))
            else:
                made = torch.frombuffer(
                    (ctypes.c_char * size).from_address(address), dtype=torch.uint8
                )
            self.memories[address, size] = made
        return self.memories[address, size]

    def view(self, layout: Layout, address: int | None) -> torch.Tensor | None:
        return layout.view(self.memory(address, layout.size_bytes)) if address else None

    def locate(self, request: Request) -> tuple[Function, tuple[int, ...], Tensors]:
        function = self.functions[request.call]
        addresses = tuple(request.buffers[: len(function.layouts)])
        pairs = zip(function.layouts, addresses)
        return function, addresses, {each.name: self.view(each, at) for each, at in pairs}

    def prepare(self, request: Request) -> None:
        function, addresses, tensors = self.locate(request)
        try:
            new = function.prepare(tensors)
        except RuntimeError:
            self.settle(request)
            raise
        prepared.renew(self.prepared[request.call].setdefault(addresses, new), new)

    def own_pool(self) -> contextlib.AbstractContextManager[Any]:
        """A graph goes on writing to its call's temporaries, so nothing that lasts may get them."""
        if not self.is_gpu:
            return contextlib.nullcontext()
        self.pool = self.pool or torch.cuda.MemPool()
        return torch.cuda.use_mem_pool(self.pool)  # type: ignore[no-any-return]

    def run_for_case(self, request: Request, function: Function, tensors: Tensors) -> None:
        torch.manual_seed(request.seed)
        written = function.run(tensors)
        for index, name in enumerate(tensors):
            request.written[index] = name in written
        self.settle(request)
        if self.is_gpu and function.is_reference and torch.cuda.memory_reserved() > KEPT_BYTES:
            torch.cuda.empty_cache()

    def run(self, request: Request, prunes: bool = False) -> None:
        function, addresses, tensors = self.locate(request)
        if function.is_setup or function.is_reference:
            self.run_for_case(request, function, tensors)
            return
        try:
            with self.own_pool():
                function.run(tensors, self.prepared[request.call].get(addresses), prunes)
        finally:
            if self.is_gpu and torch.cuda.current_stream(self.device) != self.stream:
                torch.cuda.set_stream(self.stream)

    def run_watched(self, request: Request) -> None:
        watch = Watch(self.device)
        with watch.on():
            self.run(request, prunes=True)
        self.temporaries = watch.temporaries
        request.registers, request.shared_bytes, request.spill_bytes = watch.resources()
        function = self.functions[request.call]
        if function.choice is not None:
            keys = [autotuner.spell_key(key) for key in function.choice.keys]
            if not keys:
                raise Failure("launch_error", f"it does not call {function.autotune}")
            name = function.choice.tuner.base_fn.__name__
            request.text = shorten(json.dumps({"autotuner": name, "keys": keys}))

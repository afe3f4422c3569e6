"""A process of the server that follows functions, and compiles the Triton kernels that they launch.

Before it compiles one, it asks the server, which knows what the other processes have done.
"""

from __future__ import annotations

import contextlib
import hashlib
import importlib
import time
from collections.abc import Container
from multiprocessing.connection import Connection
from typing import Any

import torch

from . import stand_in
from .failures import Failure, explain, summarise
from .prepared import without_memory
from .process import HAS_TRITON
from .spec import Function, Tensors, parameters

LAUNCHERS = {"cuda": ("nvidia", "CudaLauncher"), "hip": ("amd", "HIPLauncher")}
SMALL_BYTES = 1 << 20
Verdict = tuple[str, str, str]  # a status or "partial", a reason and a log
OK: Verdict = ("ok", "", "")


class Postponed(BaseException):
    """Another process is compiling a kernel that this function needs."""


def make_tensors(function: Function, device: str, names: Container[str] | None = None) -> Tensors:
    allocate = torch.empty if device == "meta" else torch.zeros
    return {
        each.name: each.view(allocate(each.size_bytes, dtype=torch.uint8, device=device))
        if each.size_bytes
        else None
        for each in function.layouts
        if names is None or each.name in names
    }


class Compiler:
    def __init__(self, server: Connection, device: dict[str, Any]) -> None:
        self.server = server
        self.gpu = stand_in.Gpu(device)
        self.tensors = self.gpu.install()
        self.launches = 0
        self.refusal: Failure | None = None
        torch.set_num_threads(1)
        if HAS_TRITON:
            package: Any = importlib.import_module("triton.compiler")
            self.compile_really, package.compile = package.compile, self.compile

    def ask(self, *message: Any) -> Any:
        self.server.send(message)
        return self.server.recv()

    def build_launcher(self, source: Any, kernel: Any) -> None:
        """Triton builds a C module for each signature. Only a node with a driver can."""
        if self.ask("first", str(source.signature)):
            with contextlib.suppress(Exception):
                vendor, name = LAUNCHERS[kernel.metadata.target.backend]
                driver = importlib.import_module(f"triton.backends.{vendor}.driver")
                getattr(driver, name)(source, kernel.metadata)

    def judge(self, source: Any, **arguments: Any) -> tuple[Verdict, Any]:
        try:
            kernel = self.compile_really(source, **arguments)
        except Exception as error:
            failure = explain(error, "compile_error")
            return (failure.status, failure.reason, failure.log), None
        needed, limit = kernel.metadata.shared, self.gpu.max_shared_bytes
        if needed > limit:
            reason = f"{source.name} needs {needed} bytes of shared memory, and the GPU has {limit}"
            return ("unsupported", reason, ""), None
        return OK, kernel

    def compile(self, source: Any, target: Any, options: dict[str, Any], **more: Any) -> None:
        self.launches += 1
        identity = f"{source.hash()} {target} {sorted(options.items())}"
        key = hashlib.sha256(identity.encode()).hexdigest()[:32]
        verdict = self.ask("claim", key)
        if verdict == "wait":
            raise Postponed
        if verdict is None:
            made_ir: list[None] = []
            make_ir = source.make_ir
            source.make_ir = lambda *args: made_ir.append(None) or make_ir(*args)  # type: ignore[func-returns-value]
            start = time.monotonic()
            verdict, kernel = self.judge(source, target=target, options=options, **more)
            self.ask("compiled", verdict, time.monotonic() - start if made_ir else 0)
            if kernel is not None and made_ir:
                self.build_launcher(source, kernel)
        if verdict != OK:
            self.refusal = Failure(*verdict)
            raise self.refusal

    def prepare_on(self, device: str, function: Function, taken: Container[str]) -> Any:
        self.tensors.device = device
        try:
            prepared = function.prepare(make_tensors(function, device, taken))
        finally:
            self.tensors.device = "meta"
        return without_memory(prepared)

    def prepare(self, function: Function) -> Any:
        """On the host, with inputs of zero, if they are small or if it needs values."""
        if function.preparation is None:
            return None
        taken = parameters(function.preparation)
        size_bytes = sum(each.size_bytes for each in function.layouts if each.name in taken)
        first, second = ("cpu", "meta") if size_bytes <= SMALL_BYTES else ("meta", "cpu")
        try:
            return self.prepare_on(first, function, taken)
        except (ArithmeticError, IndexError, RuntimeError):
            return self.prepare_on(second, function, taken)

    def follow(self, spec: str) -> Verdict:
        """Only a kernel's failure is a verdict. Any other may come from the lack of a GPU."""
        self.launches = 0
        try:
            function = Function(spec)
            function.run(make_tensors(function, "meta"), self.prepare(function), prunes=True)
        except Postponed:
            return "postponed", "", ""
        except BaseException as error:
            if isinstance(error, Failure):
                is_sure = error is self.refusal or error.status == "unsupported"
                return (error.status, error.reason, error.log) if is_sure else ("partial", "", "")
            reason = f"without a GPU, a Python kernel stops at {summarise(error)}"
            return "partial", reason, explain(error).log
        return OK if self.launches else ("partial", "", "")

    def serve(self) -> None:
        while True:
            self.server.send(("done", self.follow(self.server.recv())))

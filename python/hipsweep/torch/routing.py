"""hipsweep.torch.enable: decides which calls a bundle serves. dispatch.cpp then runs them."""

from __future__ import annotations

import atexit
import ctypes
import functools
import os
import re
import sys
import threading
import warnings
from collections.abc import Sequence
from typing import NamedTuple

import torch

from ..bundle import Bundle, NotCovered, Plan, open_library
from . import dispatcher, extension, logsumexp_gradient, operators
from .problems import Arguments, Layout, LeftOut, Problem, require

NO_ARGUMENT, THE_OUTPUT = -1, -2
STEP_TYPE = "(int, int, int, int, int[], Tensor?[], Tensor?, Tensor?, int, int, int)"
MOST_REASONS = 200  # the bundle's reasons name the problem, so there may be no end to them
PRINTED_REASONS = 20

current: Routing | None = None


class Step(NamedTuple):
    """As dispatch.cpp reads it. The first three are addresses."""

    plan: int
    count_address: int
    count_if_refused: int = 0
    workspace_bytes: int = 0
    arguments: Sequence[int] = ()
    copies: Sequence[torch.Tensor | None] = ()
    output: torch.Tensor | None = None
    output_copy: torch.Tensor | None = None
    position: int = 0
    out_argument: int = NO_ARGUMENT
    bias_argument: int = NO_ARGUMENT


def without_data(layout: Layout | None, dtype: torch.dtype) -> torch.Tensor | None:
    return layout and torch.empty_strided(*layout, dtype=dtype, device="meta")


def must_repeat(op: str) -> bool:
    """A bundle does not say whether a winner's results repeat exactly."""
    for_conv = op == "conv" and torch.backends.cudnn.deterministic
    return bool(for_conv or torch.are_deterministic_algorithms_enabled())


class Routing:
    """What `enable` returns. Printing it shows which calls were served, and why others were not."""

    def __init__(self, folder: str) -> None:
        self.folder = folder
        self._has_gpu = torch.cuda.is_available()
        gpu = "hip" if torch.version.hip else "cuda"
        self._library = open_library(gpu if self._has_gpu else "cpu")
        self._bundles: dict[int, Bundle | str] = {}
        self._counts: dict[tuple[bool, str], ctypes.c_int64] = {}
        self._lock = threading.RLock()
        self._aten: torch.library.Library | None = None

    @property
    def served(self) -> dict[str, int]:
        """The calls that winners ran, by "case: kernel". A graph counts when it is captured."""
        return self._tally(True)

    @property
    def passed(self) -> dict[str, int]:
        """The calls that PyTorch ran, by the reason."""
        return self._tally(False)

    def __str__(self) -> str:
        served, passed = self.served, self.passed
        total = sum(served.values()) + sum(passed.values())
        lines = [f"hipsweep: {self.folder} served {sum(served.values())} of {total} calls"]
        lines += [f"{count:10} served  {what}" for what, count in served.items()]
        lines += [f"{count:10} passed  {why}" for why, count in passed.items()][:PRINTED_REASONS]
        if rest := sum(list(passed.values())[PRINTED_REASONS:]):
            lines.append(f"{rest:10} passed  for rarer reasons")
        return "\n".join(lines)

    def __enter__(self) -> Routing:
        return self

    def __exit__(self, *error: object) -> None:
        self.disable()

    def disable(self) -> None:
        """Gives all calls back to PyTorch. Graphs that have been captured keep their winners."""
        global current
        if self._aten is not None:
            extension.load().hipsweep_route_nothing()
            dispatcher.detach(self._aten)
            self._aten = current = None

    def _tally(self, is_served: bool) -> dict[str, int]:
        with self._lock:
            rows = [(key[1], n.value) for key, n in self._counts.items() if key[0] == is_served]
        return {what: count for what, count in sorted(rows, key=lambda row: -row[1]) if count}

    def _counter(self, is_served: bool, what: str) -> int:
        with self._lock:
            key = (is_served, what)
            if key not in self._counts and not is_served and len(self._counts) >= MOST_REASONS:
                key = (False, "other reasons")
            return ctypes.addressof(self._counts.setdefault(key, ctypes.c_int64()))

    def _bundle(self, device: int) -> Bundle | str:
        """The bundle for that GPU, or why there is none. Only `enable` itself raises an error: a
        further GPU is first seen in a model's call, when the folder may be gone."""
        with self._lock:
            if device not in self._bundles:
                try:
                    self._bundles[device] = Bundle(self._library, self.folder, device)
                except NotCovered as reason:
                    self._bundles[device] = str(reason)
                except (ValueError, RuntimeError) as error:
                    if not self._bundles:
                        raise
                    self._bundles[device] = str(error)
            return self._bundles[device]

    def _find_plan(self, problem: Problem, device: torch.device) -> Plan:
        require(not must_repeat(problem.op), "PyTorch is set to deterministic algorithms")
        bundle = self._bundle(device.index or 0)
        if isinstance(bundle, str):
            raise LeftOut(bundle)
        try:
            plan = bundle.plan(problem.op, problem.text())
        except (NotCovered, ValueError, RuntimeError) as reason:  # nothing has been queued
            raise LeftOut(str(reason)) from None
        require(not plan.is_library_pick, f"the library's own pick won {plan.case_name.decode()}")
        return plan

    def _step(self, name: str, problem: Problem, call: Arguments) -> Step:
        try:
            plan = self._find_plan(problem, next(iter(call.values())).device)
        except LeftOut as reason:
            return Step(0, self._counter(False, f"{name}: {reason}"))
        index: dict[str | None, int] = {argument: i for i, argument in enumerate(call)}
        index[None] = NO_ARGUMENT
        arguments, copies, output = [], [], problem.output
        for tensor in plan.tensors[: plan.tensor_count]:
            if tensor.bytes and not tensor.is_written:
                argument, copy = problem.inputs[tensor.name.decode()]
                arguments.append(index[argument])
                copies.append(without_data(copy, call[argument].dtype))
            else:
                arguments.append(THE_OUTPUT if tensor.bytes else NO_ARGUMENT)
                copies.append(None)
        return Step(
            ctypes.addressof(plan),
            self._counter(True, f"{plan.case_name.decode()}: {plan.kernel.decode()}"),
            self._counter(False, f"{name}: a tensor is misaligned, or overlaps the output"),
            plan.workspace_bytes,
            arguments,
            copies,
            without_data(output.layout, output.dtype),
            without_data(output.copy, output.dtype),
            output.position,
            index[output.argument],
            index[output.bias],
        )

    def _steps(self, name: str, reader: operators.Reader, call: Arguments) -> list[Step]:
        try:
            problems = operators.read(reader, call)
        except LeftOut as reason:
            return [Step(0, self._counter(False, f"{name}: {reason}"))]
        with torch._C.DisableTorchFunction():
            return [self._step(name, problem, call) for problem in problems]

    def _start(self) -> None:
        """Only the operators of the bundle's ops are routed, so the others pay nothing."""
        global current
        bundle = self._bundle(torch.cuda.current_device() if self._has_gpu else 0)
        if isinstance(bundle, str):
            warnings.warn(f"hipsweep: {bundle}", stacklevel=3)
            ops, has_gradient = set(operators.READERS), False
        else:
            cases = [(case.op.decode(), case.parameters.decode()) for case in bundle.cases()]
            ops = {op for op, _ in cases} & set(operators.READERS)
            has_gradient = any(op == "logsumexp" and "=bwd" in text for op, text in cases)
        kernel = extension.load()
        stream = extension.stream_getter() if self._has_gpu else ctypes.c_void_p()
        pointers = (self._library.hipsweep_run, self._library.hipsweep_message, stream)
        functions = (ctypes.c_void_p * 3)(*(ctypes.cast(p, ctypes.c_void_p) for p in pointers))
        if current:
            current.disable()
        self._aten, current = dispatcher.attach("enable"), self
        for op in ops:
            for name, reader in operators.READERS[op].items():
                if operator := dispatcher.find_operator(name):
                    define_planner(operator, reader)
                    schema = operator._schema
                    kernel.hipsweep_route(
                        functions, schema.name.encode(), schema.overload_name.encode()
                    )
        if has_gradient:
            logsumexp_gradient.register(
                self._aten, "AutogradCUDA" if self._has_gpu else "AutogradCPU"
            )
        atexit.register(self.disable)  # before PyTorch's own handler removes the planners


@functools.cache
def define_planner(operator: torch._ops.OpOverload, reader: operators.Reader) -> None:
    """The operator's twin, through which dispatch.cpp hands a new call to Python."""

    def plan(*values: object, **keywords: object) -> list[tuple[object, ...]]:
        call = dispatcher.by_name(operator, values, keywords)
        return list(map(tuple, current._steps(operator.name(), reader, call))) if current else []

    signature = str(operator._schema).partition("::")[2].rpartition(" -> ")[0]
    signature = "plan_" + re.sub(r"Tensor\(\w!\)", "Tensor", signature)
    dispatcher.LIBRARY.define(f"{signature} -> ({STEP_TYPE}[] steps)")
    dispatcher.LIBRARY.impl(signature.partition("(")[0], dispatcher.outside_dynamo(plan), "CPU")


def enable(bundle: str | os.PathLike[str], *, report: bool = False) -> Routing:
    """Routes the calls that the bundle covers to its winners, on all threads and GPUs.

    It replaces any earlier bundle. With `report`, the counts are printed when the program ends.
    """
    routing = Routing(os.path.abspath(bundle))
    routing._start()
    if report:
        atexit.register(lambda: print(routing, file=sys.stderr))
    return routing

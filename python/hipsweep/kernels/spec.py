"""A candidate or a reference, from the JSON of src/space/python_program.c."""

from __future__ import annotations

import contextlib
import difflib
import functools
import inspect
import json
from collections.abc import Callable, Mapping
from typing import Any, Optional

import torch

from . import autotuner, layouts, sources
from .failures import Failure

Tensors = dict[str, Optional[torch.Tensor]]


@functools.cache
def parameters(function: Callable[..., Any]) -> Mapping[str, inspect.Parameter]:
    return inspect.signature(function).parameters


def name_of(function: Callable[..., Any]) -> str:
    return getattr(function, "__name__", "the function")


def store(name: str, value: Any, tensor: torch.Tensor) -> None:
    if not isinstance(value, torch.Tensor) or value.squeeze().shape != tensor.squeeze().shape:
        got = list(value.shape) if isinstance(value, torch.Tensor) else type(value).__name__
        raise Failure(
            "launch_error",
            f"it returned {got} for {name}, a tensor of {list(tensor.shape)}; "
            f"return that, or take {name} as a parameter and write to it",
        )
    tensor.copy_(value.reshape(tensor.shape))


class Function:
    def __init__(self, text: str, entry: str | None = None) -> None:
        spec = json.loads(text)
        where = spec["module"]
        self.enter = functools.partial(sources.enter, where["path"], where["places"])
        self.enter()
        module = sources.load_unchanged(where["path"], tuple(map(tuple, where["hashes"])))
        self.is_setup = entry not in (None, spec["function"])
        self.is_reference = bool(spec["is_reference"]) and not self.is_setup
        self.function = getattr(module, entry or spec["function"])
        self.preparation = getattr(module, spec["prepare"]) if spec["prepare"] else None
        self.config = {name: None if v == "None" else v for name, v in spec["config"].items()}
        self.values = {**spec["params"], **self.config}
        self.layouts = [
            layouts.lay_out(tensor, spec["op"], spec["params"], self.is_reference)
            for tensor in spec["tensors"]
        ] + [layouts.workspace(*item) for item in spec["workspaces"].items()]
        self.autotune = spec["autotune"]
        self.choice = None
        if self.autotune:
            tuner = autotuner.unwrap(getattr(module, self.autotune))
            self.choice = autotuner.Choice(tuner, self.config)
        if not spec["workspaces"]:  # whose sizes may be what a tunable is for
            self.refuse_idle_tunables()

    def refuse_idle_tunables(self) -> None:
        """Else a winner would have a value that has never run."""
        taken = autotuner.settable(self.choice.tuner) if self.choice else set()
        for function in filter(None, (self.function, self.preparation) if self.config else ()):
            for name, parameter in parameters(function).items():
                if name == "config" or parameter.kind == parameter.VAR_KEYWORD:
                    return
                taken.add(name)
        if idle := [name for name in self.config if name not in taken]:
            other = f", or add it to a triton.Config of {self.autotune}" if self.choice else ""
            raise Failure(
                "launch_error",
                f"nothing takes the tunable {idle[0]}; make it or 'config' a parameter of "
                f"{name_of(self.function)}{other}",
            )

    def call(self, function: Callable[..., Any], given: dict[str, Any]) -> Any:
        """Passes each parameter by its name. A `**` parameter gets the other tunables."""
        offered = {**self.values, "config": dict(self.config), **given}
        arguments: dict[str, Any] = {}
        for name, parameter in parameters(function).items():
            if parameter.kind == parameter.VAR_KEYWORD:
                arguments = {**self.config, **arguments}
            elif name in offered:
                arguments[name] = offered[name]
            elif parameter.default is parameter.empty:
                near = difflib.get_close_matches(name.lower(), list(offered), 1) or list(offered)
                raise Failure(
                    "launch_error",
                    f"{name_of(function)} takes '{name}', which is no tensor, parameter or "
                    f"tunable; did you mean {', '.join(near)}?",
                )
        self.enter()
        return function(**arguments)

    def prepare(self, tensors: Tensors) -> Any:
        return self.call(self.preparation, tensors) if self.preparation else None

    def run(self, tensors: Tensors, prepared: Any = None, prunes: bool = False) -> set[str]:
        """Returns the names of the tensors that it was given or has returned."""
        given = {**tensors, "prepared": prepared} if self.preparation else tensors
        with self.choice.applied(prunes) if self.choice else contextlib.nullcontext():
            returned = self.call(self.function, given)
        taken = tensors.keys() & parameters(self.function).keys()
        return taken | self.store_returned(returned, tensors, taken)

    def store_returned(self, returned: Any, tensors: Tensors, taken: set[str]) -> set[str]:
        if self.is_setup:
            due = list(returned) if isinstance(returned, dict) else []
            if returned is not None and not (due and tensors.keys() >= set(due)):
                raise Failure("launch_error", "a setup returns None, or a dict of tensors by name")
        else:
            written = [each.name for each in self.layouts if not each.is_input and each.size_bytes]
            due = [name for name in written if name not in taken]
        if due and not isinstance(returned, dict):
            returned = dict(zip(due, returned if isinstance(returned, tuple) else [returned]))
        for name in due:
            if (tensor := tensors[name]) is not None:
                store(name, returned.get(name), tensor)
        return set(due)

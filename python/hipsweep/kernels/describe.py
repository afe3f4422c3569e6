"""Importing a descriptor's source in a new process, to say what is in it."""

from __future__ import annotations

import difflib
import json
import sys
from pathlib import Path
from types import CodeType, FunctionType, ModuleType
from typing import Any

from . import autotuner, sources, stand_in
from .failures import Failure, explain


def find(module: ModuleType, name: str) -> Any:
    if not hasattr(module, name):
        near = difflib.get_close_matches(name, dir(module), 1)
        raise Failure("", f"it has no '{name}'" + "".join(f"; did you mean {n}?" for n in near))
    return getattr(module, name)


def add_used_names(item: Any, module: ModuleType, used: set[str]) -> None:
    """Those that a function uses, also through the module's other functions and classes."""
    parts: list[Any] = []
    if isinstance(item, CodeType):
        parts = [*item.co_consts, *(vars(module).get(n) for n in set(item.co_names) - used)]
        used.update(item.co_names)
    elif isinstance(item, (FunctionType, staticmethod)):
        parts = [getattr(item, name, None) for name in ("__code__", "__wrapped__", "__func__")]
    elif isinstance(item, type) and item.__module__ == module.__name__:
        parts = list(vars(item).values())
    for part in parts:
        add_used_names(part, module, used)


def find_keys(
    module: ModuleType, function: str, autotune: str, wants_configs: bool
) -> dict[str, Any]:
    """The keys that the descriptor lacks. A function's only autotuner need not be named."""
    if not autotune and wants_configs:
        used: set[str] = set()
        add_used_names(getattr(module, function), module, used)
        names = sorted(name for name in used if autotuner.unwrap(vars(module).get(name)))
        if len(names) > 1:
            raise Failure("", f"{function} uses {', '.join(names)}; name one in 'autotune'")
        autotune = "".join(names)
    if not autotune:
        return {}
    tuner = autotuner.unwrap(find(module, autotune))
    if tuner is None:
        raise Failure("", f"{autotune} is not a kernel with @triton.autotune")
    configs = {"configs": autotuner.list_configs(tuner)} if wants_configs else {}
    return {"autotune": autotune, **configs}


def describe(request: list[str], stands_in: bool) -> list[str]:
    """Returns a fault, the code's hashes, the module's JSON, the versions, and further keys."""
    path, *functions, autotune, wants_configs, device = request
    try:
        if stands_in:
            stand_in.Gpu(json.loads(device)).install()
        before = set(sys.modules)
        module = sources.load(Path(path))
        for name in filter(None, functions):
            function = find(module, name)
            if not callable(function) or type(function).__module__.startswith("triton."):
                raise Failure("", f"{name} is not a Python function; name one that launches it")
        keys = find_keys(module, functions[0], autotune, bool(wants_configs))
        code, where, versions = sources.identify(Path(path), before)
    except BaseException as error:
        failure = explain(error)
        return [f"{failure.reason}\n{failure.log[-1400:]}".strip()]
    return ["", code, json.dumps(where), versions, json.dumps(keys)]

"""Importing a descriptor's source in a new process, to say what is in it."""

from __future__ import annotations

import difflib
import functools
import json
from pathlib import Path
from types import CodeType, FunctionType, MethodType, ModuleType
from typing import Any

from . import autotuner, sources, stand_in
from .dependencies import Dependencies
from .failures import Failure, explain

# Such as `attention = Attention.apply`, and the attributes that lead to what they call.
WRAPPERS = (FunctionType, MethodType, staticmethod, classmethod, functools.partial)
WRAPPED = ("__code__", "__wrapped__", "__func__", "__self__", "func", "_init_fn")


def find(module: ModuleType, name: str) -> Any:
    if not hasattr(module, name):
        near = difflib.get_close_matches(name, dir(module), 1)
        raise Failure("", f"it has no '{name}'" + "".join(f"; did you mean {n}?" for n in near))
    return getattr(module, name)


def add_used_names(item: Any, module: ModuleType, used: set[str], seen: set[int]) -> None:
    """Those that a function uses, also through the module's other functions and classes."""
    parts: list[Any] = []
    if isinstance(item, CodeType):
        parts = [*item.co_consts, *(vars(module).get(n) for n in set(item.co_names) - used)]
        used.update(item.co_names)
    elif isinstance(item, WRAPPERS) or type(item).__name__ == "CustomOpDef":
        parts = [getattr(item, name, None) for name in WRAPPED]
    elif isinstance(item, type) and item.__module__ == module.__name__:
        parts = [*vars(item).values(), *item.__bases__]
    elif type(item).__module__ == module.__name__:
        parts = [type(item)]
    for part in parts:
        if id(part) not in seen:
            seen.add(id(part))
            add_used_names(part, module, used, seen)


def find_keys(
    module: ModuleType, function: str, autotune: str, wants_configs: bool
) -> dict[str, Any]:
    """The keys that the descriptor lacks. A function's only autotuner need not be named."""
    if not autotune and wants_configs:
        used: set[str] = set()
        add_used_names(getattr(module, function), module, used, set())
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
        dependencies = Dependencies()
        sources.enter(path, {})
        module = sources.load(Path(path))
        for name in filter(None, functions):
            function = find(module, name)
            if not callable(function) or type(function).__module__.startswith("triton."):
                raise Failure("", f"{name} is not a Python function; name one that launches it")
        keys = find_keys(module, functions[0], autotune, bool(wants_configs))
        code, where, versions = dependencies.identify(Path(path))
    except BaseException as error:
        failure = explain(error)
        return [f"{failure.reason}\n{failure.log[-1400:]}".strip()]
    return ["", code, json.dumps(where), versions, json.dumps(keys)]

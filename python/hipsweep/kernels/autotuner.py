"""A `@triton.autotune` kernel: its list of configs, and making it run one of them."""

from __future__ import annotations

import contextlib
import copy
import json
import re
from collections.abc import Iterator
from typing import Any

from .failures import Failure

OPTIONS = ("num_warps", "num_stages", "num_ctas", "maxnreg")


def unwrap(kernel: Any) -> Any:
    """The autotuner, also from under `@triton.heuristics`; or None."""
    while type(kernel).__module__.startswith("triton."):
        if hasattr(kernel, "prune_configs"):
            return kernel
        kernel = getattr(kernel, "fn", None)
    return None


def spell(value: Any) -> Any:
    """As the value of a tunable: a number, or a word."""
    if isinstance(value, (bool, int, float)):
        return value + 0
    word = re.sub(r"[,=\\\r\n]", ";", str(value)) or "_"
    if re.fullmatch(r"-?\d+(\.\d+)?", word):
        return float(word) if "." in word else int(word)
    return {"true": 1, "false": 0}.get(word.lower(), word)


def list_configs(tuner: Any) -> list[dict[str, Any]]:
    given = [config.all_kwargs() for config in tuner.configs]
    names = dict.fromkeys(name for config in given for name in config)
    # Triton adds options of its own to each config, which are no tunables unless they vary.
    chosen = {"num_warps", "num_stages", *(name for each in tuner.configs for name in each.kwargs)}
    for name in names.keys() - chosen:
        if len({spell(config.get(name)) for config in given}) == 1:
            del names[name]
    return [{name: spell(config.get(name)) for name in names} for config in given]


def has_values(config: Any, values: dict[str, Any]) -> bool:
    own = config.all_kwargs()
    return all(spell(own.get(name)) == spell(value) for name, value in values.items())


def settable(tuner: Any) -> set[str]:
    given = (name for config in tuner.configs for name in config.all_kwargs())
    return {*OPTIONS, *given}


def find_config(tuner: Any, values: dict[str, Any]) -> Any:
    """The autotuner's own, which keeps its hook and its types; or else its first with `values`."""
    known = settable(tuner)
    values = {name: value for name, value in values.items() if name in known}
    for config in tuner.configs:
        if has_values(config, values):
            return config
    config = copy.copy(tuner.configs[0])
    config.kwargs = dict(config.kwargs)
    for name, value in values.items():
        is_option = name not in config.kwargs and hasattr(config, name)
        (vars(config) if is_option else config.kwargs)[name] = value
    return config


def spell_key(key: Any) -> str:
    return json.dumps(list(key), default=str)


class Choice:
    """Stands in for an autotuner's cache, and gives one config for every key."""

    def __init__(self, tuner: Any, values: dict[str, Any]) -> None:
        self.tuner = tuner
        self.config = find_config(tuner, values)
        self.keys: dict[Any, None] = {}

    def __contains__(self, key: Any) -> bool:
        return True

    def __getitem__(self, key: Any) -> Any:
        self.keys[key] = None
        return self.config

    def refuse_if_pruned(self, args: tuple[Any, ...], kwargs: dict[str, Any]) -> None:
        tuner = self.tuner
        tuner.nargs = dict(zip(tuner.arg_names, args))
        kept = tuner.prune_configs(kwargs)
        if self.config in tuner.configs and self.config not in kept:
            if not any(has_values(config, self.config.all_kwargs()) for config in kept):
                raise Failure("unsupported", "the autotuner's prune_configs_by leaves it out")

    @contextlib.contextmanager
    def applied(self, prunes: bool) -> Iterator[None]:
        tuner = self.tuner
        saved = tuner.cache, tuner.configs

        def run(*args: Any, **kwargs: Any) -> Any:
            self.refuse_if_pruned(args, kwargs)
            return type(tuner).run(tuner, *args, **kwargs)

        # With one config, it would not look in its cache.
        tuner.cache, tuner.configs = self, tuner.configs * (2 if len(tuner.configs) == 1 else 1)
        if prunes:
            tuner.run = run
        try:
            yield
        finally:
            tuner.cache, tuner.configs = saved
            vars(tuner).pop("run", None)

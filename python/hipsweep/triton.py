"""Gives a `@triton.autotune` kernel the winners of `hipsweep export --to triton`."""

from __future__ import annotations

import json
import os
import warnings
from typing import Any

from .kernels import autotuner


class Cache(dict[Any, Any]):
    """An autotuner's cache that also knows the winners, by the spelling of their keys."""

    def __init__(self, old: dict[Any, Any], winners: dict[str, Any]) -> None:
        super().__init__({k: v for k, v in old.items() if autotuner.spell_key(k) not in winners})
        self.winners: dict[str, Any] = {**getattr(old, "winners", {}), **winners}

    def __contains__(self, key: Any) -> bool:
        return super().__contains__(key) or autotuner.spell_key(key) in self.winners

    def __missing__(self, key: Any) -> Any:
        self[key] = self.winners[autotuner.spell_key(key)]
        return self[key]


def load(kernel: Any, path: str | os.PathLike[str], device: str | None = None) -> int:
    """Makes `kernel` use the winners in `path`, and returns how many it has got.

    It then tunes nothing for their keys, and tunes any other key as before. Only the winners of the
    GPU that is named `device` count, which is by default PyTorch's current one.
    """
    tuner = autotuner.unwrap(kernel)
    if tuner is None:
        raise TypeError("the kernel has no @triton.autotune")
    if device is None:
        import torch

        device = torch.cuda.get_device_name()
    name = tuner.base_fn.__name__
    with open(path, encoding="utf-8-sig") as file:
        try:
            winners = {
                entry["key"]: autotuner.find_config(tuner, entry["config"])
                for entry in json.load(file)
                if (entry["autotuner"], entry["device"]) == (name, device)
            }
        except (AttributeError, KeyError, TypeError, ValueError) as error:
            raise ValueError(f"{path} is not from `hipsweep export --to triton`") from error
    if not winners:
        warnings.warn(f"{path} has no winner of {name} on {device}", stacklevel=2)
    tuner.cache = Cache(tuner.cache, winners)
    if len(tuner.configs) == 1:  # it would not look in its cache
        tuner.configs = tuner.configs * 2
    return len(winners)

"""hipsweep from Python. Importing this module loads neither PyTorch, pandas nor h5py."""

from __future__ import annotations

import importlib
from types import ModuleType

from .results import load

__all__ = ["load"]
__version__ = "0.2.0"


def __getattr__(name: str) -> ModuleType:
    """Lets `hipsweep.torch` work after a plain `import hipsweep`."""
    if name != "torch":
        raise AttributeError(f"module 'hipsweep' has no attribute '{name}'")
    return importlib.import_module("hipsweep.torch")

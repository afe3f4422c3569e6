"""tools/hipsweep-torch as a module."""

import importlib.machinery
import importlib.util
import sys

from driver import ROOT

PATH = ROOT / "tools" / "hipsweep-torch"


def load():
    loader = importlib.machinery.SourceFileLoader("hipsweep_torch", str(PATH))
    module = importlib.util.module_from_spec(importlib.util.spec_from_loader(loader.name, loader))
    sys.modules[loader.name] = module
    loader.exec_module(module)
    return module

"""hipsweep-torch: its path, and the parts of it that tests and benchmarks time with."""

import sys
from types import SimpleNamespace

from driver import ROOT

PATH = ROOT / "tools" / "hipsweep-torch"


def load():
    sys.path.insert(0, str(ROOT / "python"))
    from hipsweep.peer import cases, timer, work

    return SimpleNamespace(
        OPS=cases.OPS, Timer=timer.Timer, Work=work.Work, random_sets=timer.random_sets
    )

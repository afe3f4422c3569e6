"""hipsweep-torch: its path, and the parts of it that tests and benchmarks time with."""

import sys
from types import SimpleNamespace

from driver import BUILD, ROOT

PATH = ROOT / "tools" / "hipsweep-torch"


def load():
    sys.path.insert(0, str(BUILD / "python"))
    from hipsweep.peer import cases, timer, work

    return SimpleNamespace(
        OPS=cases.OPS, Timer=timer.Timer, Work=work.Work, random_sets=timer.random_sets
    )

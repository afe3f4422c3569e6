"""The commands of docs/guides/pytorch.md. The example runs in this process, which has PyTorch."""

import re
import runpy
import sys

import pytest
import torch

from driver import ROOT
from hipsweep.torch import routing
from pages import blocks, follow

# test_guides.py and test_slurm.py run the script itself.
SBATCH = """sbatch() {
    test -f "$ROOT/$3" && hipsweep run "$4" -o results/model.h5 --budget 1 --no-roofs --cache hot
}"""


@pytest.mark.skipif(torch.cuda.is_available(), reason="the pages' examples run on the cpu worker")
def test_the_example_is_recorded_tuned_and_served(hipsweep, monkeypatch, capsys):
    monkeypatch.chdir(hipsweep.folder)
    with torch.backends.cudnn.flags(enabled=True, allow_tf32=False):
        for line in "".join(blocks("guides/pytorch.md")).splitlines():
            if line.startswith("python "):
                monkeypatch.setattr(sys, "argv", line.split()[1:])
                runpy.run_path(str(ROOT / sys.argv[0]), run_name="__main__")
            else:
                follow(hipsweep, f"ROOT='{ROOT}'", SBATCH, line)
    with routing.current as used:
        assert (len(used.served), used.passed) == (8, {})
    plain, tuned = re.findall(r"ms a step, loss (\S+)", capsys.readouterr().out)
    assert float(plain) == pytest.approx(float(tuned), abs=0.002)

"""Times PyTorch on the cases of a sweep as hipsweep times a kernel, for `hipsweep compare`.

Arguments that are not listed here go to `hipsweep plan`: the inputs, --case, --set and so on.

example:
  hipsweep-torch sweeps/avgpool.yaml -o torch.csv
  hipsweep compare results/avgpool.h5 torch.csv
"""

from __future__ import annotations

import argparse
import contextlib
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from ..outputs import RESULT_SUFFIXES, is_users_file, open_output


def find_hipsweep() -> str:
    beside = Path(sys.argv[0]).absolute().with_name("hipsweep")
    return str(beside) if beside.is_file() else shutil.which("hipsweep") or "hipsweep"


def ask_hipsweep(program: str, *args: str) -> list[dict[str, Any]]:
    try:
        done = subprocess.run([program, *args, "--format", "json"], capture_output=True)
    except OSError as error:
        sys.exit(f"hipsweep-torch: cannot run {program}: {error.strerror}; see --hipsweep")
    if done.returncode != 0:
        sys.stderr.buffer.write(done.stderr)
        sys.exit(done.returncode)
    rows: list[dict[str, Any]] = json.loads(done.stdout)
    return rows


def output_fault(path: str | None, arguments: list[str], overwrites: bool) -> str | None:
    """Why the CSV must not go there, if there is a reason."""
    if path is None:
        return None
    if path.endswith(RESULT_SUFFIXES):
        return "is named as a result's file; give a name such as torch.csv"
    inputs = filter(os.path.isfile, arguments)
    if os.path.isfile(path) and any(os.path.samefile(path, given) for given in inputs):
        return "is an input, so it cannot be the output"
    if not overwrites and is_users_file(path, "torch"):
        return "is not an unchanged output of hipsweep-torch; add --overwrite to replace it"
    return None


def find_cache_bytes(program: str) -> int:
    """From hipsweep, which knows of caches beyond the L2 that PyTorch reports."""
    device = ask_hipsweep(program, "devices")[0]
    if device["backend"] == "cpu":
        sys.exit(f"hipsweep-torch: {program} sees no GPU, so the size of its cache is unknown")
    return int(device["cache_bytes"])


def main() -> int:
    parser = argparse.ArgumentParser(
        prog="hipsweep-torch",
        usage="%(prog)s INPUT... [OPTION...]",
        description=__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument("-o", "--output", metavar="FILE.csv", help="default: standard output")
    parser.add_argument("--overwrite", action="store_true", help="replace another program's file")
    parser.add_argument("--cache", choices=["cold", "hot"], default="cold", help="as in run")
    parser.add_argument(
        "--load", choices=["sustained", "burst"], default="sustained", help="as in run"
    )
    parser.add_argument("--compile", action="store_true", help="time torch.compile's kernels")
    parser.add_argument("--hipsweep", metavar="PROGRAM", default=find_hipsweep())
    options, plan_args = parser.parse_known_args()
    if fault := output_fault(options.output, plan_args, options.overwrite):
        parser.error(f"{options.output}: {fault}")
    cases = ask_hipsweep(options.hipsweep, "plan", *plan_args)
    try:
        import torch

        from .cases import time_cases
        from .timer import Timer
    except ImportError as error:
        sys.exit(f"hipsweep-torch: {sys.executable} has no PyTorch that sees a GPU: {error}")
    if not torch.cuda.is_available():
        sys.exit(f"hipsweep-torch: {sys.executable} has no PyTorch that sees a GPU")
    cache_bytes = find_cache_bytes(options.hipsweep)
    with contextlib.ExitStack() as files:
        try:
            out = files.enter_context(open_output(options.output, "torch"))
        except OSError as error:
            parser.error(f"{options.output}: {error.strerror}")
        files.enter_context(torch.no_grad())
        files.enter_context(torch.cuda.stream(torch.cuda.Stream()))
        timer = Timer(cache_bytes, options.cache == "cold", options.load == "sustained")
        timed = time_cases(cases, timer, options.compile, out)
    device = torch.cuda.get_device_name()
    print(
        f"hipsweep-torch: timed {timed} of {len(cases)} cases with PyTorch {torch.__version__}"
        f" on {device}",
        file=sys.stderr,
    )
    return 0 if timed else 1

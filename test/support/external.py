"""Puts the stand-ins of test/support/programs on a driver's PATH."""

import json
import os
import sys
from pathlib import Path

RUN = ["-o", "out.h5", "--backend", "cpu", "--no-roofs"]


def install(hipsweep, name):
    source = (Path(__file__).parent / "programs" / f"{name}.py").read_text()
    path = hipsweep.write(f"bin/{name}", f"#!{sys.executable} -S\n{source}")
    path.chmod(0o755)
    hipsweep.env["PATH"] = f"{path.parent}:{os.environ['PATH']}"
    return path


def calls(hipsweep):
    """The runs that the stand-ins have logged since the last call."""
    log = hipsweep.folder / "calls.jsonl"
    lines = log.read_text().splitlines() if log.exists() else []
    log.unlink(missing_ok=True)
    return [json.loads(line) for line in lines]


def value(call, flag):
    args = call["args"]
    return args[args.index(flag) + 1] if flag in args else None

"""Times each case of a plan, and writes the CSV."""

from __future__ import annotations

import csv
import sys
from typing import TextIO

import torch

from .conv import conv
from .gemm import gemm
from .reductions import avgpool, logsumexp
from .timer import Timer
from .work import Call, Case, Inexpressible, Work

OPS = {"logsumexp": logsumexp, "avgpool": avgpool, "gemm": gemm, "conv": conv}


def compiled(work: Work) -> Work:
    """The same work through torch.compile, specialised to the case's shapes."""
    torch.compiler.reset()

    def bind(**tensors: torch.Tensor) -> Call:
        call: Call = torch.compile(work.bind(**tensors), dynamic=False, fullgraph=True)
        call()  # compiling must not happen while a graph is captured
        return call

    return Work(work.inputs, work.output_bytes, bind)


def as_text(name: str) -> str:
    """The apostrophe keeps a spreadsheet from taking it for a formula, and `compare` drops it."""
    return f"'{name}" if name.startswith(("=", "+", "-", "@")) else name


def time_cases(cases: list[Case], timer: Timer, compiles: bool, out: TextIO) -> int:
    writer = csv.writer(out, lineterminator="\n")
    writer.writerow(["case", "time_us"])
    timed = 0
    for case in cases:
        try:
            if case["op"] not in OPS:
                raise Inexpressible(f"it has no op {case['op']}")
            work = OPS[case["op"]](case)
            time_us = timer.time_us(compiled(work) if compiles else work)
            writer.writerow([as_text(case["case"]), f"{time_us:.4f}"])
            out.flush()
            timed += 1
        except (Inexpressible, RuntimeError, ValueError) as error:
            reason = str(error).partition("\n")[0]
            print(f"hipsweep-torch: PyTorch skips {case['case']}: {reason}", file=sys.stderr)
    return timed

"""A worker that can call Python: this process loads the worker's C code, and serves its hook."""

from __future__ import annotations

import contextlib
import ctypes
import os
import sys

from . import process


def check_torch(backend: str) -> None:
    import torch

    builds = {"cpu": True, "cuda": torch.version.cuda, "hip": torch.version.hip}
    if not builds[backend]:
        sys.exit(
            f"PyTorch {torch.__version__} of {sys.executable} is not built for {backend}; "
            "set HIPSWEEP_PYTHON to another Python"
        )
    if torch.__version__ < "2.6":
        sys.exit(f"Python kernels need PyTorch 2.6 or later, not {torch.__version__}")


def warm_up_triton() -> None:
    """Its driver builds a C module when it is first used. A fault shows again in the trials."""
    with contextlib.suppress(Exception):
        sys.modules["triton"].runtime.driver.active.utils  # noqa: B018


def main(backend: str, library: str) -> None:
    process.adopt()
    if backend == "cpu":
        os.environ["TRITON_INTERPRET"] = "1"
        os.environ.setdefault("OMP_NUM_THREADS", "1")
    process.import_frameworks()
    check_torch(backend)
    if process.HAS_TRITON and backend == "cpu":
        from .interpreter import mend

        mend()
    elif process.HAS_TRITON:
        warm_up_triton()

    from .hook import HOOK, Hook

    hook = HOOK(Hook(backend))
    folder = os.fsencode(os.path.dirname(library))
    ctypes.CDLL(library).hipsweep_serve_with_python(hook, folder)
    # A profiler writes its report from C's exit handlers. PyTorch's would take a second.
    ctypes.CDLL(None).exit(0)

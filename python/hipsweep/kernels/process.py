"""Being a child of hipsweep, as src/util/child.h describes it."""

from __future__ import annotations

import ctypes
import gc
import importlib
import importlib.util
import os
import resource
import signal
import sys
import threading

CHANNEL_FD = 3
PR_SET_PDEATHSIG = 1
JOB_SIGNALS = {signal.SIGINT, signal.SIGTERM, signal.SIGUSR1, signal.SIGUSR2}
HAS_TRITON = importlib.util.find_spec("triton") is not None


def die_with(parent: int) -> None:
    ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, signal.SIGKILL)
    if os.getppid() != parent:
        try:  # A wrapper may stand between the two.
            os.kill(parent, 0)
        except ProcessLookupError:
            os._exit(1)


def adopt() -> None:
    for number in JOB_SIGNALS:
        signal.signal(number, signal.SIG_IGN)
    signal.pthread_sigmask(signal.SIG_UNBLOCK, JOB_SIGNALS)
    os.set_inheritable(CHANNEL_FD, False)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    die_with(int(os.environ["HIPSWEEP_PARENT"]))
    sys.stdout.reconfigure(line_buffering=True)  # type: ignore[union-attr]


def hash_triton() -> None:
    """Triton's cache keys start with a hash of its 400 MB library, made once in each process."""
    for name in ("triton.runtime.cache", "triton.compiler.compiler"):
        getattr(sys.modules.get(name), "triton_key", lambda: None)()


def import_frameworks() -> None:
    gc.disable()
    hashing = threading.Thread(target=hash_triton)
    if HAS_TRITON:
        importlib.import_module("triton.compiler.code_generator")
    hashing.start()
    try:
        importlib.import_module("torch")
    except ModuleNotFoundError as error:
        if error.name != "torch":
            raise
        sys.exit(f"{sys.executable} has no PyTorch; set HIPSWEEP_PYTHON to a Python that has it")
    hashing.join()
    gc.freeze()
    gc.enable()

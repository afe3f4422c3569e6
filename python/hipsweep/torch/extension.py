"""Builds dispatch.cpp against the running PyTorch, once, and loads it."""

from __future__ import annotations

import ctypes
import fcntl
import functools
import hashlib
import os
import platform
import shlex
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import torch

SOURCE = Path(__file__).with_name("dispatch.cpp")
TORCH_LIBRARIES = Path(torch.__file__).parent / "lib"


def cache_folder() -> Path:
    """Beside the program's compiled kernels."""
    home = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")
    return Path(os.environ.get("HIPSWEEP_CACHE_DIR") or Path(home, "hipsweep"), "torch").absolute()


def file_name() -> str:
    """A release has several builds, which the size of its library tells apart."""
    library_bytes = (TORCH_LIBRARIES / "libtorch_cpu.so").stat().st_size
    build = (str(torch.__version__), torch.version.git_version, library_bytes, platform.machine())
    identity = repr(build).encode() + SOURCE.read_bytes()
    return f"dispatch-{hashlib.sha256(identity).hexdigest()[:32]}.so"


def compile_to(path: Path) -> None:
    from torch.utils import cpp_extension

    major, minor = (int(part) for part in torch.__version__.split(".")[:2])
    command = [*shlex.split(os.environ.get("CXX") or "c++"), str(SOURCE), "-o", str(path)]
    command += ["-std=c++20" if (major, minor) >= (2, 12) else "-std=c++17"]
    command += ["-O2", "-DNDEBUG", "-shared", "-fPIC", "-fvisibility=hidden", "-w"]
    command += [f"-DPYTORCH_RELEASE={100 * major + minor}"]
    command += [f"-D_GLIBCXX_USE_CXX11_ABI={int(torch.compiled_with_cxx11_abi())}"]
    command += [f"-I{folder}" for folder in cpp_extension.include_paths()]
    command += [f"-L{TORCH_LIBRARIES}", "-lc10", "-ltorch_cpu"]
    print(f"hipsweep: compiling {SOURCE.name} for this PyTorch, once", file=sys.stderr)
    try:
        done = subprocess.run(command, capture_output=True, text=True, errors="replace")
    except OSError as error:
        fault = f"cannot run {command[0]}: {error.strerror}; set CXX to a C++ compiler"
        raise RuntimeError(f"hipsweep: {fault}") from None
    if done.returncode != 0:
        raise RuntimeError(f"hipsweep: {shlex.join(command)} failed:\n{done.stderr[:4000]}")


def build(path: Path) -> None:
    """Of the ranks that start together, one compiles. Where there are no locks, each does."""
    with open(path.with_suffix(".lock"), "w") as lock:
        with suppress(OSError):
            fcntl.flock(lock, fcntl.LOCK_EX)
        if not path.exists():
            with tempfile.TemporaryDirectory(dir=path.parent) as folder:
                compile_to(Path(folder, path.name))
                os.replace(Path(folder, path.name), path)


@functools.cache
def load() -> ctypes.CDLL:
    path = cache_folder() / file_name()
    if not path.exists():
        with suppress(OSError):
            path.parents[1].mkdir(mode=0o700, parents=True, exist_ok=True)
            path.parent.mkdir(exist_ok=True)
        if not os.access(path.parent, os.W_OK):
            with tempfile.TemporaryDirectory() as folder:
                compile_to(Path(folder, path.name))
                return ctypes.CDLL(str(Path(folder, path.name)))
        build(path)
    return ctypes.CDLL(str(path))


def stream_getter() -> ctypes.c_void_p:
    """PyTorch's C function for the current stream, which spares the build the GPU's headers."""
    name = "libtorch_hip.so" if torch.version.hip else "libtorch_cuda.so"
    function = ctypes.CDLL(name, mode=os.RTLD_NOLOAD).aoti_torch_get_current_cuda_stream
    return ctypes.cast(function, ctypes.c_void_p)

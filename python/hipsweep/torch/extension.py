"""Builds dispatch.cpp against the running PyTorch, once, and loads it."""

from __future__ import annotations

import ctypes
import fcntl
import functools
import hashlib
import os
import platform
import shlex
import shutil
import stat
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import torch

SOURCE = Path(__file__).with_name("dispatch.cpp")
TORCH_LIBRARIES = Path(torch.__file__).parent / "lib"
CHECKSUM_BYTES = hashlib.sha256().digest_size


def cache_folder() -> Path:
    """The program's, by the rules of src/compile/cache.c. Raises OSError if it may not be used."""
    named, caches = os.environ.get("HIPSWEEP_CACHE_DIR"), os.environ.get("XDG_CACHE_HOME", "")
    caches = caches if os.path.isabs(caches) else os.path.expanduser("~/.cache")
    if os.environ.get("HIPSWEEP_CACHE_SIZE") == "0" or not (named or os.path.isabs(caches)):
        raise OSError("there is no cache: HIPSWEEP_CACHE_SIZE is 0, or HOME is not set")
    folder = Path(named or Path(caches, "hipsweep")).absolute()
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    about = folder.stat()
    if about.st_mode & stat.S_IWOTH:
        raise OSError(f"every user can write to the cache {folder}")
    if not named and about.st_uid not in (0, os.geteuid()):
        raise OSError(f"the cache {folder} is another user's, and HIPSWEEP_CACHE_DIR is not set")
    return folder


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
    print(f"hipsweep: compiling {SOURCE.name} for this PyTorch", file=sys.stderr)
    try:
        done = subprocess.run(command, capture_output=True, text=True, errors="replace")
    except OSError as error:
        fault = f"cannot run {command[0]}: {error.strerror}; set CXX to a C++ compiler"
        raise RuntimeError(f"hipsweep: {fault}") from None
    if done.returncode != 0:
        raise RuntimeError(f"hipsweep: {shlex.join(command)} failed:\n{done.stderr[:4000]}")


def is_whole(path: Path) -> bool:
    """The file ends with a checksum, since loading one that was cut short kills the process."""
    content = path.read_bytes() if path.exists() else b""
    return hashlib.sha256(content[:-CHECKSUM_BYTES]).digest() == content[-CHECKSUM_BYTES:]


def build(path: Path) -> None:
    """Of the ranks that start together, one compiles. Where there are no locks, each does."""
    path.parent.mkdir(exist_ok=True)
    with open(path.with_suffix(".lock"), "a") as lock:
        with suppress(OSError):
            fcntl.flock(lock, fcntl.LOCK_EX)
        if not is_whole(path):
            with tempfile.TemporaryDirectory(dir=path.parent) as folder:
                compile_to(fresh := Path(folder, path.name))
                content = fresh.read_bytes()
                fresh.write_bytes(content + hashlib.sha256(content).digest())
                os.replace(fresh, path)


@functools.cache
def load() -> ctypes.CDLL:
    """A cache that does not work only costs time. It may be read-only, forbid execution, or have
    been filled on a system with a later C++ library."""
    try:
        path = cache_folder() / "torch" / file_name()
        if not is_whole(path):
            build(path)
        return ctypes.CDLL(str(path))
    except OSError as error:
        print(f"hipsweep: warning: not using the compile cache: {error}", file=sys.stderr)
    folder = tempfile.mkdtemp()
    try:
        compile_to(path := Path(folder, file_name()))
        return ctypes.CDLL(str(path))
    finally:
        shutil.rmtree(folder, ignore_errors=True)  # NFS keeps a file that is loaded


def stream_getter() -> ctypes.c_void_p:
    """PyTorch's C function for the current stream, which spares the build the GPU's headers."""
    name = "libtorch_hip.so" if torch.version.hip else "libtorch_cuda.so"
    function = ctypes.CDLL(name, mode=os.RTLD_NOLOAD).aoti_torch_get_current_cuda_stream
    return ctypes.cast(function, ctypes.c_void_p)

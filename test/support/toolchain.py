"""Skips a test whose GPU compiler or disassembler is missing, or too old for its architecture.

The decision rests on versions, never on a failed compile: a compiler that crashes fails the test.
"""

import functools
import re
import shutil
import subprocess

import pytest

from driver import BINARY

# The first release of LLVM that knows each AMD architecture.
FIRST_LLVM = {"gfx90a": 13, "gfx942": 17, "gfx950": 20, "gfx1100": 17, "gfx1201": 18}
# Tests of machine code expect the instructions and the code object format of ROCm 6 or later.
FIRST_LLVM_FOR_MACHINE_CODE = 17


@functools.cache
def installed_compilers():
    """What `hipsweep --version` says of each worker's compiler."""
    text = subprocess.check_output([BINARY, "--version"], text=True)
    return dict(re.findall(r"^(\w+) worker: (.*)", text, re.M))


def require_compiler(arch, first_llvm=0):
    backend = "hip" if arch.startswith("gfx") else "cuda"
    compiler = installed_compilers()[backend]
    if compiler == "not built" or "cannot load" in compiler:
        pytest.skip(f"{arch} needs the {backend} worker, which is {compiler}")
    assert "cannot compile here" not in compiler, compiler
    if backend == "hip":
        needed = max(FIRST_LLVM[arch], first_llvm)
        if int(re.search(r" clang (\d+)", compiler)[1]) < needed:
            pytest.skip(f"{arch} needs a hiprtc with Clang {needed} or later, not {compiler}")


def require_llvm_tool(name, first_llvm):
    """The path of llvm-NAME. Debian adds a version to the name, and ROCm and conda do not."""
    suffixes = [*(f"-{major}" for major in range(30, first_llvm - 1, -1)), ""]
    for path in filter(None, (shutil.which(f"llvm-{name}{suffix}") for suffix in suffixes)):
        version = subprocess.check_output([path, "--version"], text=True)
        if int(re.search(r"LLVM version (\d+)", version)[1]) >= first_llvm:
            return path
    pytest.skip(f"needs the llvm-{name} of LLVM {first_llvm} or later")


def require_machine_code_tools(arch):
    """Requires a compiler for `arch`, and returns the paths of llvm-objdump and llvm-readelf."""
    first_llvm = max(FIRST_LLVM[arch], FIRST_LLVM_FOR_MACHINE_CODE)
    require_compiler(arch, first_llvm)
    return require_llvm_tool("objdump", first_llvm), require_llvm_tool("readelf", first_llvm)

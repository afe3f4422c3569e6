"""Compiles a kernel for an AMD GPU and reads its machine code."""

import re
import shutil
import subprocess

import pytest

from driver import BINARY

LETTERS = {
    "L": r"global_load",
    "W": r"s_waitcnt vmcnt",
    "M": r"v_mfma",
    "C": r"v_accvgpr",
    "S": r"ds_write",
    "B": r"s_barrier",
}


def outline(code):
    """A letter for each instruction that LETTERS has."""
    pattern = "|".join(f"(?P<{letter}>{start})" for letter, start in LETTERS.items())
    return "".join(match.lastgroup for match in re.finditer(pattern, code))


def first_candidate(hipsweep, sweep, arch, kernel, entry, *options):
    """The disassembly of `entry` and the binary's notes. Skips the test if a tool is missing."""
    tools = [
        next(filter(None, (shutil.which(f"llvm-{tool}-{v}") for v in range(22, 16, -1))), None)
        for tool in ("objdump", "readelf")
    ]
    if None in tools or not BINARY.with_name("hipsweep-worker-hip").exists():
        pytest.skip("this needs the hip worker and LLVM 17 or later")
    options += ("--arch", arch, "--kernel", kernel, "--no-roofs")
    options += ("--search", "random", "--budget", 1, "--save", ".")
    done = hipsweep("compile", sweep, *options, status=None)
    if "cannot load" in done.stderr or "killed by signal" in done.stderr:
        pytest.skip(f"no compiler for {arch}")
    assert done.returncode == 0, done.stderr
    (binary,) = hipsweep.folder.glob(f"{kernel}-*.hsaco")
    code = subprocess.check_output([tools[0], f"--disassemble-symbols={entry}", binary], text=True)
    return code, subprocess.check_output([tools[1], "--notes", binary], text=True)

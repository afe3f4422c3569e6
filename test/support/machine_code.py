"""Compiles a kernel for an AMD GPU and reads its machine code."""

import re
import subprocess

from toolchain import require_machine_code_tools

LETTERS = {
    "L": r"global_load",
    "D": r"buffer_load.* lds",
    "W": r"s_waitcnt vmcnt|s_wait_loadcnt",
    "M": r"v_mfma|v_wmma",
    "C": r"v_accvgpr",
    "S": r"ds_write|ds_store",
    "B": r"s_barrier(?!_wait)",
}


def outline(code):
    """A letter for each instruction that LETTERS has."""
    pattern = "|".join(f"(?P<{letter}>{start})" for letter, start in LETTERS.items())
    return "".join(match.lastgroup for match in re.finditer(pattern, code))


def first_candidate(hipsweep, sweep, arch, kernel, entry, *options):
    """The disassembly of `entry` and the binary's notes. Skips the test if a tool is missing."""
    objdump, readelf = require_machine_code_tools(arch)
    options += ("--arch", arch, "--kernel", kernel, "--no-roofs")
    options += ("--search", "random", "--budget", 1, "--save", ".")
    hipsweep("compile", sweep, *options)
    (binary,) = hipsweep.folder.glob(f"{kernel}-*.hsaco")
    code = subprocess.check_output([objdump, f"--disassemble-symbols={entry}", binary], text=True)
    return code, subprocess.check_output([readelf, "--notes", binary], text=True)

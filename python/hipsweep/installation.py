"""Finds the program and the C library, which pip does not install with this package."""

from __future__ import annotations

import os
import shutil
from pathlib import Path


def prefixes() -> list[Path]:
    """The trees that hold a hipsweep: first the one that this package came with, then PATH's.

    Any other folder above the package may be one such as /tmp, where anybody can put a library.
    """
    packages = Path(os.path.abspath(__file__)).parents[1]
    trees = []
    if packages.name == "python":  # of a build or a checkout, and not pip's
        trees += [packages / "..", packages / "../build"]
    if packages.match("hipsweep/python") and not (packages.parent / "pyproject.toml").exists():
        trees.append(packages / "../../..")  # installed
    if program := shutil.which("hipsweep"):
        trees.append(Path(program).resolve().parents[1])
    folders = (Path(os.path.normpath(tree)) for tree in trees)
    return [folder for folder in folders if (folder / "bin/hipsweep-reaper").is_file()]


def find_program() -> str:
    return next((str(prefix / "bin/hipsweep") for prefix in prefixes()), "hipsweep")


def find_library(backend: str) -> str:
    """A path, or else a bare name for the dynamic loader to look for."""
    name = f"libhipsweep-{backend}.so.0"
    places = (f"lib*/{name}", f"lib/*-linux-*/{name}")
    found = (path for prefix in prefixes() for place in places for path in prefix.glob(place))
    return str(next(found, name))

"""Importing a kernel's file, and finding all the code that its results depend on."""

from __future__ import annotations

import ast
import functools
import gc
import hashlib
import importlib
import importlib.util
import site
import sys
import sysconfig
from collections.abc import Iterator
from pathlib import Path
from types import ModuleType
from typing import Any

from .failures import Failure


def hash_file(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()[:32]


def root_and_name(path: Path) -> tuple[Path, str]:
    """A file in a package is imported as part of it."""
    root, parts = path.parent, [path.stem]
    while (root / "__init__.py").exists():
        root, parts = root.parent, [root.name, *parts]
    return root, ".".join(parts).removesuffix(".__init__")


@functools.cache
def load(path: Path) -> ModuleType:
    root, name = root_and_name(path)
    if str(root) not in sys.path:
        sys.path.insert(1, str(root))
    spec = None if "." in path.stem else importlib.util.find_spec(name)
    if spec is not None and spec.origin is not None and Path(spec.origin).resolve() == path:
        return importlib.import_module(name)
    # Another module has its name.
    name = "kernel_" + hashlib.sha256(bytes(path)).hexdigest()[:8]
    spec = importlib.util.spec_from_file_location(name, path)
    assert spec is not None and spec.loader is not None
    sys.modules[name] = module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


@functools.cache
def load_unchanged(path: str, hashes: tuple[tuple[str, str], ...]) -> ModuleType:
    """Results are stored under the hashes that the files had when the run began."""
    for name, known in hashes:
        if hash_file(Path(path).parent / name) != known:
            raise Failure("launch_error", f"{name} has changed since the run began")
    return load(Path(path))


def imported_neighbours(path: Path, seen: set[Path]) -> None:
    """Also finds the imports that are inside functions."""
    seen.add(path)
    for node in ast.walk(ast.parse(path.read_bytes())):
        names = []
        if isinstance(node, (ast.Import, ast.ImportFrom)):
            prefix = getattr(node, "module", None) or ""
            names = [prefix, *(f"{prefix}.{alias.name}".lstrip(".") for alias in node.names)]
        for name in filter(None, names):
            stem = path.parent / name.replace(".", "/")
            for file in (stem.with_suffix(".py"), stem / "__init__.py"):
                if file not in seen and file.is_file():
                    imported_neighbours(file, seen)


def triton_files() -> Iterator[str]:
    """Users edit the kernels of an installed package too."""
    jit = sys.modules.get("triton.runtime.jit")
    for item in gc.get_objects() if jit else []:  # without those of the frameworks, being frozen
        if jit and issubclass(type(item), jit.JITFunction):
            yield item.fn.__code__.co_filename


def identify(path: Path, modules_before: set[str]) -> tuple[str, dict[str, Any], str]:
    """After `load`: the hashes of its code, what `load_unchanged` takes, and package versions."""
    paths = sysconfig.get_paths()
    installed = (paths["stdlib"], paths["platstdlib"], *site.getsitepackages())
    installed += (site.getusersitepackages(), str(Path(__file__).parent))
    files = set(map(Path, triton_files()))
    packages = {"torch", "triton"}
    for name in sys.modules.keys() - modules_before:
        file = vars(sys.modules[name] or sys).get("__file__")
        if isinstance(file, str) and not file.startswith(installed):
            files.add(Path(file))
        elif "." not in name:
            packages.add(name)
    neighbours: set[Path] = set()
    imported_neighbours(path, neighbours)
    hashes = {file.resolve(): hash_file(file) for file in files | neighbours if file.is_file()}
    watched = {str(file.relative_to(path.parent)): hashes[file.resolve()] for file in neighbours}
    versions = {name: getattr(sys.modules.get(name), "__version__", "") for name in packages}
    return (
        hashes[path] + "".join(sorted(hashes.values())),
        {"path": str(path), "hashes": sorted(watched.items())},
        " ".join(f"{name}={version}" for name, version in sorted(versions.items()) if version),
    )

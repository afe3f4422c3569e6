"""Importing kernels' files into one process, each with the modules that it would get by itself."""

from __future__ import annotations

import functools
import hashlib
import importlib
import importlib.util
import sys
from pathlib import Path
from types import ModuleType

from .failures import Failure


def hash_file(path: Path) -> str:
    digest = hashlib.sha256()
    with path.open("rb") as file:
        while block := file.read(1 << 20):
            digest.update(block)
    return digest.hexdigest()[:32]


def root_and_name(path: Path) -> tuple[Path, str]:
    """A file in a package is imported as part of it."""
    root, parts = path.parent, [path.stem]
    while (root / "__init__.py").exists():
        root, parts = root.parent, [root.name, *parts]
    return root, ".".join(parts).removesuffix(".__init__")


class Imports:
    """Two versions of a kernel may each have a `utils.py`, and Python keeps one for each name."""

    def __init__(self) -> None:
        self.source = ""
        self.places: dict[str, str] = {}
        self.search_paths: dict[str, list[str]] = {}  # by source; "" for the one before any
        self.aside: dict[tuple[str, str], dict[str, ModuleType]] = {}  # by name and place
        self.searched: set[tuple[str, str]] = set()  # of those, since the last import
        self.module_count = 0  # after the last `enter`

    def enter(self, source: str, places: dict[str, str]) -> None:
        """`places` says where the source finds each top-level module that is not installed."""
        if source == self.source:
            return
        self.search_paths[self.source] = list(sys.path)
        if source not in self.search_paths:
            package, *others = self.search_paths[""]
            self.search_paths[source] = [package, str(root_and_name(Path(source))[0]), *others]
        # A module that two sources share extends the path only once, so what it added is kept.
        sys.path[:] = dict.fromkeys(self.search_paths[source] + sys.path)
        if len(sys.modules) != self.module_count:
            self.searched.clear()
        for top in self.places.keys() | places.keys():
            old, new = self.places.get(top, ""), places.get(top, "")
            if old != new:
                self.set_aside(top, old)
                sys.modules.update(self.aside.get((top, new), {}))
        self.source, self.places, self.module_count = source, places, len(sys.modules)

    def set_aside(self, top: str, place: str) -> None:
        """Finalists take turns, and the cpu worker's time includes this, so it seldom searches."""
        if (top, place) not in self.searched:
            self.searched.add((top, place))
            names = [name for name in list(sys.modules) if name.partition(".")[0] == top]
            self.aside[top, place] = {name: sys.modules[name] for name in names}
        for name in self.aside[top, place]:
            sys.modules.pop(name, None)


enter = Imports().enter


@functools.cache
def load(path: Path) -> ModuleType:
    """After `enter`."""
    name = root_and_name(path)[1]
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
        file = Path(path).parent / name
        if file.exists() and hash_file(file) != known:  # a generated one may be gone
            raise Failure("launch_error", f"{name} has changed since the run began")
    return load(Path(path))

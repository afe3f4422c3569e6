"""Finding the code that a Python kernel's results depend on."""

from __future__ import annotations

import contextlib
import functools
import importlib.metadata
import importlib.util
import os
import re
import site
import sys
import sysconfig
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from .sources import hash_file

INSTALLED = tuple(
    os.path.join(os.path.realpath(folder), "")
    for folder in (
        sysconfig.get_path("stdlib"),
        sysconfig.get_path("platstdlib"),
        *site.getsitepackages(),
        site.getusersitepackages(),
    )
)
WATCHED_FILES = 100  # their hashes travel with each trial
# Much faster than a parser, and a false match only adds a file.
IMPORT = re.compile(r"\b(?:from\s+(\.*)([\w.]*)\s+)?import\b[ \t]*(\([^)]*\)|(?:\\\n|[^\n#;])*)")


def is_own(path: Path) -> bool:
    return not str(path).startswith(INSTALLED)


def is_own_python(file: Path) -> bool:
    return file.suffix == ".py" and is_own(file)


@functools.cache
def locate(top: str) -> Path | None:
    """The file or the folder of a top-level module, which is not imported for this."""
    with contextlib.suppress(ImportError, ValueError, AttributeError):
        if (spec := importlib.util.find_spec(top)) is not None:
            for place in spec.submodule_search_locations or [spec.origin or ""]:
                return Path(place).resolve() if os.path.isabs(place) else None
    return None


@functools.cache
def files_along(place: Path, *parts: str) -> list[Path]:
    """What importing a module inside `place` runs."""
    inner = files_along(place / parts[0], *parts[1:]) if parts and place.is_dir() else []
    here = (place, place.parent / f"{place.name}.py", place / "__init__.py")
    return [file.resolve() for file in here if file.is_file()] + inner


def import_statements(file: Path) -> Iterator[tuple[int, list[str]]]:
    """The number of leading dots, and the parts, of each name that may be a module."""
    for dots, module, names in IMPORT.findall(file.read_text("utf-8", "replace")):
        for name in re.findall(r"[\w.]+|\*", re.sub(r"\bas\s+\w+", "", names)):
            if parts := re.findall(r"\w+", f"{module}.{name}"):
                yield len(dots), parts


def version_of(top: str) -> str:
    if top in sys.modules:
        return str(getattr(sys.modules[top], "__version__", ""))
    with contextlib.suppress(importlib.metadata.PackageNotFoundError):
        return importlib.metadata.version(top)
    return ""


class Dependencies:
    """Notes what this process loads from now on, for the rest of its life."""

    def __init__(self) -> None:
        self.modules_before = set(sys.modules)
        self.loaded: list[Any] = []
        sys.addaudithook(self.note)

    def note(self, event: str, details: tuple[Any, ...]) -> None:
        """Python files and extensions, also those that are loaded by their path."""
        if event == "exec":
            self.loaded.append(getattr(details[0], "co_filename", None))
        elif event in ("import", "ctypes.dlopen"):
            self.loaded.append(details[event == "import"])

    def add_later_imports(self, files: set[Path], tops: set[str]) -> None:
        """An import inside a function has not run yet."""
        unread = list(files)
        while unread:
            file = unread.pop()
            for dots, parts in import_statements(file) if is_own_python(file) else []:
                found = []
                if 0 < dots <= len(file.parents):
                    found = files_along(file.parents[dots - 1], *parts)
                elif parts[0] not in self.modules_before and (place := locate(parts[0])):
                    tops.add(parts[0])
                    found = files_along(place, *parts[1:])
                unread += set(found) - files
                files.update(found)

    def identify(self, path: Path) -> tuple[str, dict[str, Any], str]:
        """Once the source is loaded: its code's hashes, how to load it again, and versions."""
        names = [name for name in self.loaded if isinstance(name, (str, os.PathLike))]
        files = {path, *(Path(name).resolve() for name in set(names) if os.path.isfile(name))}
        tops = {name for name in sys.modules.keys() - self.modules_before if "." not in name}
        self.add_later_imports(files, tops)
        hashes = {file: hash_file(file) for file in files}
        places = {top: str(place) for top in tops if (place := locate(top)) and is_own(place)}
        versions = {top: version_of(top) for top in (tops - places.keys()) | {"torch", "triton"}}
        near = {
            os.path.relpath(file, path.parent): hashes[file]
            for file in files
            if file == path or is_own_python(file)
        }
        nearest = sorted(near.items(), key=lambda item: (item[0].count("/"), item[0]))
        return (
            hashes[path] + "".join(sorted(hashes.values())),
            {"path": str(path), "hashes": nearest[:WATCHED_FILES], "places": places},
            " ".join(f"{name}={version}" for name, version in sorted(versions.items()) if version),
        )

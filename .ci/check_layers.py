"""Checks that the includes of src/ and the graph in src/layers.txt agree, in both directions."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

SYSTEM_HEADERS = {
    "mpi": r"mpi(-ext)?\.h",
    "hdf5": r"hdf5(_hl)?\.h|H5\w+\.h",
    "libyaml": r"yaml\.h",
    "zlib": r"zlib\.h",
    "libcrypto": r"openssl/.*",
}
# Headers that only the GPU back ends and the vendor libraries may include.
GPU_HEADERS = r"(hip|hipblaslt|rocm_smi)/.*|(cuda|cublas|cudnn|nvrtc|nvml)\w*\.h"
GPU_FOLDERS = r"worker/(backends/(gpu|hip|cuda)|libraries)/.*"
# Shared with the kernels, or made by the build.
OUTSIDE_SRC = r"(\.\./)+kernels/.*|\w+\.inc"
INCLUDE = re.compile(r'\s*#\s*include\s*([<"])(.+?)[>"]')


def read_layers(source: Path) -> dict[str, list[str]]:
    lines = (source / "layers.txt").read_text().splitlines()
    rows = [line.replace(":", " ").split() for line in lines if line[:1].isalpha()]
    return {row[0]: row[1:] for row in rows}


def dependency_of(header: str, quoted: bool) -> str:
    """The folder or system library that provides the header, or "" if any file may use it."""
    if quoted:
        return "" if re.fullmatch(OUTSIDE_SRC, header) else header.split("/")[0]
    matches = (name for name, pattern in SYSTEM_HEADERS.items() if re.fullmatch(pattern, header))
    return next(matches, "")


def check_folder(source: Path, folder: str, allowed: set[str], needs: list[str]) -> Iterator[str]:
    used = set()
    for file in sorted((source / folder).rglob("*.[ch]")):
        is_gpu_code = re.fullmatch(GPU_FOLDERS, file.relative_to(source).as_posix())
        for number, line in enumerate(file.read_text().splitlines(), 1):
            if not (match := INCLUDE.match(line)):
                continue
            header = match[2]
            dependency = dependency_of(header, quoted=match[1] == '"')
            used.add(dependency)
            if dependency and dependency not in allowed:
                yield f"{file}:{number}: layers.txt does not let {folder} use {dependency}"
            if re.fullmatch(f"{GPU_HEADERS}|{GPU_FOLDERS}", header) and not is_gpu_code:
                yield f"{file}:{number}: {header} is only for GPU back ends and vendor libraries"
    for need in needs:
        if need not in used:
            yield f"layers.txt: {folder} names {need}, but includes nothing of it"


def check(source: Path) -> Iterator[str]:
    layers = read_layers(source)
    for path in sorted(source.iterdir()):
        if path.name != "layers.txt" and path.name not in layers:
            yield f"{path}: has no line in layers.txt"
    reachable: dict[str, set[str]] = {}
    for folder, needs in layers.items():
        reachable[folder] = {folder}
        for need in needs:
            if need in reachable:
                reachable[folder] |= reachable[need]
            elif need not in SYSTEM_HEADERS:
                yield f"layers.txt: {folder} names {need}, which no earlier line defines"
        system = SYSTEM_HEADERS.keys() & needs
        yield from check_folder(source, folder, reachable[folder] | system, needs)


if __name__ == "__main__":
    sys.exit("\n".join(check(Path(sys.argv[1]))) or 0)

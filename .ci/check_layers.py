"""Checks that each folder of src/ includes only those before it, and that libraries stay home."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

LAYERS = ["base", "ops", "plan", "worker", "store", "formats", "cluster", "report", "cli"]
HOMES = {
    r"mpi(-ext)?\.h": "cluster/",
    r"hdf5(_hl)?\.h|H5\w+\.h": "store/",
    r"(hip|hipblaslt|rocm_smi)/.*|(cuda|cublas|nvrtc|nvml)\w*\.h": "worker/gpu/",
    r"yaml\.h": "base/",
}
INCLUDE = re.compile(r'\s*#\s*include\s*([<"])(.+?)[>"]')


def faults_of(path: str, header: str, quoted: bool) -> Iterator[str]:
    for pattern, home in HOMES.items():
        if re.fullmatch(pattern, header) and not path.startswith(home):
            yield f"{header} belongs in src/{home}"
    own, used = path.split("/")[0], header.split("/")[0]
    if re.fullmatch(r"(\.\./)+kernels/.*|\w+\.inc", header):
        return  # shared with the kernels, or made by the build
    if quoted and used not in LAYERS:
        yield f"{header} is not named from src/"
    elif used in LAYERS and LAYERS.index(used) > LAYERS.index(own):
        yield f"src/{own} may not use src/{used}"
    elif header.startswith("worker/gpu/") and not path.startswith("worker/gpu/"):
        yield f"{header} is private to src/worker/gpu"


def check(source: Path) -> Iterator[str]:
    for file in sorted(source.rglob("*.[ch]")):
        path = file.relative_to(source).as_posix()
        if path.split("/")[0] not in LAYERS:
            yield f"{file}: is in no known folder"
            continue
        for number, line in enumerate(file.read_text().splitlines(), 1):
            if match := INCLUDE.match(line):
                for fault in faults_of(path, match[2], match[1] == '"'):
                    yield f"{file}:{number}: {fault}"


if __name__ == "__main__":
    sys.exit("\n".join(check(Path(sys.argv[1]))) or 0)

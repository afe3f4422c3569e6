"""How close a run's estimate of its time left comes, from a fifth of the way until the last tenth.

usage: time_left.py [kernels] [program] [gpu]

It watches real runs through `report --progress`. The first two parts sleep on the cpu worker, and
`gpu` tunes 200 GEMMs. Without a part it does all that the machine can.
"""

import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "support"))

from driver import Driver
from on_gpu import GpuDriver, first_device
from scripted import descriptor, sweep

LOADS = ("burst", "sustained")
# Its search lists solutions, and each of them then takes a run of its own.
PROGRAM = """#!/bin/sh
n=$1 solution=$2
[ -n "$solution" ] || { seq -f 'found s%g' $((15 + n % 7)); exit; }
sleep "$((60 + n / 2))e-3"
echo "$solution: $((1000 * n + ${solution#s} * 30 * n))e-2 us correct"
"""


def watch(hipsweep: Driver, name: str, run: list[object], ranks: int | None) -> bool:
    forecasts = {}  # the time left, by the run's elapsed time
    started = time.monotonic()
    offsets = []
    with (
        tempfile.TemporaryFile("w+") as log,
        hipsweep.start(*run, "--overwrite", ranks=ranks, stdout=log, stderr=log) as process,
    ):
        while process.poll() is None:
            rows = hipsweep.rows("report", "out.h5", "--progress", "--top", 1, status=None)
            if rows and rows[0]["left_s"]:
                forecasts[float(rows[0]["elapsed_s"])] = float(rows[0]["left_s"])
                offsets.append(time.monotonic() - started - float(rows[0]["elapsed_s"]))
            time.sleep(0.8)
        wall_s = time.monotonic() - started - 0.4
        log.seek(0)
        assert process.returncode == 0, log.read()
    # The run's own clock starts later than this one, by the least of these differences.
    ratios = [
        left_s / (wall_s - at_s)
        for elapsed_s, left_s in forecasts.items()
        if wall_s / 5 <= (at_s := elapsed_s + min(offsets)) <= 0.9 * wall_s
    ]
    print(
        f"{name}, {ranks or 1} rank(s): {wall_s:.0f} s; {len(ratios)} estimates, from "
        f"{min(ratios):.2f} to {max(ratios):.2f} of the true time left",
        flush=True,
    )
    return min(ratios) >= 0.7 and max(ratios) <= 1.3


def prepare(hipsweep: Driver, kernel: dict, cases: int, heaviest: int) -> list[object]:
    """The cases' sizes fall evenly from `heaviest` to 1, on a logarithmic scale."""
    sizes = [round(heaviest ** (i / (cases - 1))) for i in range(cases)]
    hipsweep.write("kernel.yaml", kernel)
    hipsweep.write(
        "sweep.yaml",
        sweep(0, ["kernel.yaml"])
        | {"flops": "1000 * n", "cases": [{"name": f"c{i}", "n": n} for i, n in enumerate(sizes)]},
    )
    hipsweep.env["SLEEP"] = "1"
    return ["run", "sweep.yaml", "-o", "out.h5", "--backend", "cpu", "--no-roofs"]


def kernels(folder: str) -> list[bool]:
    """Calls take 2 to 40 ms, which is many times what the cost model expects. Finals
    are in bursts, since a busy machine would slow these kernels down as a power limit does."""
    hipsweep = Driver(folder, quiet=True)
    kernel = descriptor(12, time_us="(2000 + 130 * n) * (1 + ID / 4.0)")
    burst = ("--load", "burst")
    return [
        watch(hipsweep, "sleeping kernels", [*prepare(hipsweep, kernel, cases, 300), *burst], ranks)
        for cases, ranks in ((40, None), (160, 4))
    ]


def program(folder: str) -> list[bool]:
    hipsweep = Driver(folder, quiet=True)
    hipsweep.write("program.sh", PROGRAM).chmod(0o755)
    output = {"name": "^(s[0-9]+): ", "time": ": ([^ ]+) us", "unit": "us", "passed": "correct"}
    kernel = {
        "name": "program",
        "op": "custom",
        "program": "./program.sh",
        "args": ["{n}", "{solution}"],
        "output": output | {"listed": "^found (.+)"},
    }
    return [
        watch(hipsweep, "a program that lists", prepare(hipsweep, kernel, cases, 500), ranks)
        for cases, ranks in ((20, None), (80, 4))
    ]


def gpu(folder: str) -> list[bool]:
    hipsweep = GpuDriver(folder, quiet=True)
    cases = [
        {"m": m, "n": n, "k": k, "dtype": "f16"}
        for m in (1024, 2048, 4096, 8192)
        for n in (1, 4, 16, 64, 128, 256, 512, 1024, 2048, 4096)
        for k in (512, 1024, 2048, 4096, 8192)
    ]
    hipsweep.write("gemms.yaml", {"op": "gemm", "cases": cases})
    run = ["run", "gemms.yaml", "-o", "out.h5"]
    return [watch(hipsweep, f"200 GEMMs, {load}", [*run, "--load", load], None) for load in LOADS]


def main() -> int:
    parts = {part.__name__: part for part in (kernels, program, gpu)}
    usual = [name for name in parts if name != "gpu" or first_device()["backend"] != "cpu"]
    within = []
    for name in sys.argv[1:] or usual:
        with tempfile.TemporaryDirectory() as folder:
            within += parts[name](folder)
    return 0 if all(within) else 1


if __name__ == "__main__":
    sys.exit(main())

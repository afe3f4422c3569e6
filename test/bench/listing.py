"""Times the listing of candidates: `plan` and `run` on spaces of 10^9 combinations of which few are
valid, and `plan` on the shipped sweeps."""

import resource
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "support"))
from driver import ROOT, Driver
from scripted import descriptor, prepare

NAMES = "ABCDEFGHI"
PRODUCT = " * ".join(NAMES)
SPACES = [
    ("a sum of at most 2", range(10), " + ".join(NAMES) + " <= 2", 55),
    ("the same with falling values", range(9, -1, -1), "sum <= 2", 55),
    ("a sum of at least 79", [4, 9, 0, 7, 2, 5, 1, 8, 3, 6], "sum >= 79", 55),
    ("a product of at most 4", range(1, 11), f"{PRODUCT} <= 4", 64),
    ("a product of 5^9", range(10), f"{PRODUCT} == {5**9}", 1),
    ("an even number that is odd", range(10), "2 * sum == 81", 0),
]


def timed(work):
    """Returns the result, the wall time and the children's processor time."""

    def clocks():
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return time.monotonic(), usage.ru_utime + usage.ru_stime

    before = clocks()
    result = work()
    return result, *(end - start for start, end in zip(before, clocks(), strict=True))


def sparse(hipsweep: Driver) -> None:
    run = [*prepare(hipsweep, 1, 1), "--no-roofs", "--overwrite"]
    hipsweep(*run)
    print("space,valid,plan_s,run_s")
    for name, values, constraint, valid in SPACES:
        kernel = descriptor(1) | {"let": {"sum": " + ".join(NAMES)}, "constraints": [constraint]}
        kernel["tunables"] |= {tunable: list(values) for tunable in NAMES}
        kernel["launch_only"] += NAMES
        hipsweep.write("scripted.yaml", kernel)
        rows, plan_s, _ = timed(lambda: hipsweep.rows("plan", "sweep.yaml"))
        _, run_s, _ = timed(lambda valid=valid: hipsweep(*run, status=0 if valid else 1))
        assert int(rows[0]["candidates"]) == valid
        assert len(hipsweep.rows("report", "out.h5", "--trials", status=None)) == max(valid, 1)
        print(f"{name},{valid},{plan_s:.2f},{run_s:.2f}", flush=True)


def shipped(hipsweep: Driver) -> None:
    sweeps = sorted((ROOT / "sweeps").glob("*.yaml"))
    for arch in "gfx942", "sm_90a":
        plan = lambda arch=arch: [hipsweep("plan", path, "--arch", arch) for path in sweeps]  # noqa: E731
        cpu_s = min(timed(plan)[2] for _ in range(3))
        print(f"the {len(sweeps)} shipped sweeps for {arch}: {cpu_s:.2f} s of CPU time")


def main() -> None:
    parts = {part.__name__: part for part in (sparse, shipped)}
    for name in sys.argv[1:] or parts:
        with tempfile.TemporaryDirectory() as folder:
            parts[name](Driver(folder, quiet=True))


if __name__ == "__main__":
    main()

"""Times exported winners beside the times that were reported for them. Needs nvcc and PyTorch."""

import re
import statistics
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

import torch

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "support"))
import exported
from driver import Driver

CALLS = 50


def graph_time_us(launch: Callable[[], None]) -> float:
    launch()
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        for _ in range(CALLS):
            launch()
    times = []
    for _ in range(15):
        start, end = (torch.cuda.Event(enable_timing=True) for _ in range(2))
        graph.replay()  # keeps the GPU busy while the timed replay is queued
        start.record()
        graph.replay()
        end.record()
        end.synchronize()
        times.append(start.elapsed_time(end) * 1000 / CALLS)
    return statistics.median(times)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        hipsweep = Driver(folder)
        sweep = hipsweep.write("sweep.yaml", exported.SWEEP)
        hipsweep("run", sweep, "-o", "r.h5", "--cache", "hot", "--budget", 24, status=None)
        hipsweep("export", "r.h5", "--to", "source", "-o", "out", "--kernel", exported.OWN_KERNELS)
        library = exported.build(hipsweep.folder / "out")
        print("case,kernel,reported_us,exported_us,ratio")
        for case in exported.CASES:
            source = hipsweep.folder / "out" / f"{case['name']}.cu"
            if not source.exists():
                print(f"{case['name']},no winner,,,")
                continue
            kernel, reported = re.search(r"(\w+) .*\n//   (\S+) us", source.read_text()).groups()
            tensors, wanted = exported.problem(case)
            time_us = graph_time_us(exported.launcher(library, case["name"], *tensors))
            torch.testing.assert_close(tensors[-1].double(), wanted, rtol=2e-3, atol=5e-3)
            print(
                f"{case['name']},{kernel},{reported},{time_us:.2f},{time_us / float(reported):.3f}"
            )


if __name__ == "__main__":
    main()

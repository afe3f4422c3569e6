"""Times exported winners beside the times that were reported for them. Needs nvcc and PyTorch.

Both sides have a cold cache, then a hot one. With a hot one, the time of a tensor that nearly fills
the cache may depend on where it happens to lie.
"""

import re
import sys
import tempfile
from collections.abc import Callable
from ctypes import CDLL
from pathlib import Path

import torch

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "support"))
import exported
import torch_script
from driver import Driver

script = torch_script.load()


def checked_work(library: CDLL, case: dict) -> object:
    """The exported winner as work for hipsweep-torch's timer, once its result is checked."""
    (*inputs, output), wanted = exported.problem(case)
    exported.launcher(library, case["name"], *inputs, output)()
    torch.testing.assert_close(output.double(), wanted, rtol=2e-3, atol=5e-3)

    def bind(**tensors: torch.Tensor) -> Callable[[], None]:
        return exported.launcher(library, case["name"], *tensors.values(), torch.empty_like(output))

    dtype = case.get("dtype", exported.SWEEP["defaults"]["dtype"])
    sizes = {f"input{i}": (tensor.numel(), dtype) for i, tensor in enumerate(inputs)}
    return script.Work(sizes, output.nbytes, bind)


def compare(cache: str) -> None:
    with tempfile.TemporaryDirectory() as folder, torch.cuda.stream(torch.cuda.Stream()):
        hipsweep = Driver(folder, quiet=True)
        sweep = hipsweep.write("sweep.yaml", exported.SWEEP)
        hipsweep("run", sweep, "-o", "r.h5", "--no-roofs", "--cache", cache)
        hipsweep("export", "r.h5", "--to", "source", "-o", "out", "--kernel", exported.OWN_KERNELS)
        library = exported.build(hipsweep.folder / "out")
        timer = script.Timer(int(hipsweep.rows("devices")[0]["cache_bytes"]), cold=cache == "cold")
        for case in exported.CASES:
            source = (hipsweep.folder / "out" / f"{case['name']}.cu").read_text()
            kernel, reported = re.search(r"(\w+) .*\n//   (\S+) us", source).groups()
            time_us = timer.time_us(checked_work(library, case))
            ratio = time_us / float(reported)
            print(f"{cache},{case['name']},{kernel},{reported},{time_us:.2f},{ratio:.3f}")


def main() -> None:
    print("cache,case,kernel,reported_us,exported_us,ratio")
    for cache in ("cold", "hot"):
        compare(cache)


if __name__ == "__main__":
    main()

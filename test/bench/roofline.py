#!/usr/bin/env python3
"""The roofs against PyTorch, the vendor's GEMM library, the peaks and tuned winners, on one GPU."""

import argparse
import statistics
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "support"))
from driver import ROOT, Driver  # noqa: E402
from on_gpu import GpuDriver, gemm_library, torch_version  # noqa: E402

Row = dict[str, str]
Check = tuple[str, str, bool]  # what, its figures, and whether it holds

# 66 by 32 tiles of 128 by 256 are whole waves on 132 compute units.
GEMMS = {
    "op": "gemm",
    "defaults": {"m": 8448, "n": 8192, "k": 4096, "trans_a": "T"},
    "cases": [
        {"name": "f64", "dtype": "f64", "n": 2048},
        {"name": "f32", "dtype": "f32", "n": 2048},
        {"name": "tf32", "dtype": "f32", "compute": "tf32"},
        {"name": "f16", "dtype": "f16"},
        {"name": "bf16", "dtype": "bf16"},
        {"name": "f8", "dtype": "f8", "d_type": "bf16", "k": 8192},
        {"name": "f8_fnuz", "dtype": "f8_fnuz", "d_type": "bf16", "k": 8192},
        {"name": "i8", "dtype": "i8", "d_type": "i32", "k": 8192},
    ],
}


def torch_gbps() -> dict[str, float]:
    """Kernels on 2 GiB tensors, each queued behind the last, so that the host's time is hidden."""
    import torch

    x, y, out = (torch.rand(1 << 29, device="cuda") for _ in range(3))
    kernels = {
        "copy_": (2, lambda: out.copy_(x)),
        "neg": (2, lambda: torch.neg(x, out=out)),
        "mul_": (2, lambda: out.mul_(-1.0)),
        "add": (3, lambda: torch.add(x, y, out=out)),
        "fill_": (1, lambda: out.fill_(0.3)),
        "sum": (1, x.sum),
    }
    rates = {}
    for name, (tensors, kernel) in kernels.items():
        events = [torch.cuda.Event(enable_timing=True) for _ in range(16)]
        for event in events:
            kernel()
            event.record()
        torch.cuda.synchronize()
        time_ms = statistics.median(map(torch.cuda.Event.elapsed_time, events, events[1:]))
        rates[name] = tensors * x.nbytes / time_ms / 1e6
    return rates


def check_time(hipsweep: Driver) -> Iterator[Check]:
    for cache in ("empty", "warm"):
        start = time.monotonic()
        hipsweep("roofline", "--jobs", 4, env={"HIPSWEEP_CACHE_DIR": "own-cache"})
        took_s = time.monotonic() - start
        yield f"`roofline`, {cache} cache", f"{took_s:.1f} s", took_s < 10


def check_peaks(roofs: list[Row]) -> Iterator[Check]:
    for roof in roofs:
        name = f"{roof['unit']} {roof['dtype']}".strip() or roof["kind"]
        figures = f"{float(roof['value']):.4g} by {roof['probe']}"
        if roof["peak"]:
            figures += f", {float(roof['value']) / float(roof['peak']):.1%} of the peak"
        yield name, figures, roof["above_peak"] == "0"


def check_bandwidth(roofs: list[Row]) -> Iterator[Check]:
    (roof,) = (float(row["value"]) for row in roofs if row["kind"] == "memory")
    for name, gbps in (torch_gbps() if torch_version() else {}).items():
        yield (
            f"memory over PyTorch's {name}",
            f"{roof / gbps:.3f} ({gbps:.0f})",
            roof >= 0.97 * gbps,
        )


def check_library(roofs: list[Row], gemms: list[Row]) -> Iterator[Check]:
    for gemm in gemms:
        rates = [float(row["value"]) for row in roofs if row["dtype"] == gemm["case"]]
        if rates and gemm["tflops"]:
            ratio = max(rates) / float(gemm["tflops"])
            figures = f"{ratio:.3f} ({float(gemm['tflops']):.4g})"
            yield f"{gemm['case']} over {gemm_library()}'s best", figures, ratio >= 1


def check_winners(hipsweep: Driver, path: Path, keep: Path) -> Iterator[Check]:
    result = path if path.suffix == ".h5" else keep / f"{path.stem}.h5"
    if result != path:
        hipsweep("run", path, "-o", result, "--overwrite", status=None, timeout=7200)
    winners = [row for row in hipsweep.rows("report", result, status=None) if row["status"] == "ok"]
    if not winners or not all(row["roof_share"] for row in winners):
        yield f"winners of {path.stem}", "some have no roof", False
        return
    highest = max(winners, key=lambda row: float(row["roof_share"]))
    share = float(highest["roof_share"])
    yield f"highest winner of {path.stem}", f"{share:.1%} ({highest['case']})", share <= 1.03


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "inputs",
        nargs="*",
        type=Path,
        default=sorted((ROOT / "sweeps").glob("*.yaml")),
        help="sweeps to tune, or their results (the shipped sweeps)",
    )
    parser.add_argument("--keep", type=Path, metavar="DIR", help="where to leave their results")
    options = parser.parse_args()
    inputs = [path.resolve() for path in options.inputs]
    if gemm_library() is None:
        sys.exit("this GPU's worker has no GEMM library")
    holds = True
    with tempfile.TemporaryDirectory() as folder:
        hipsweep = GpuDriver(folder, quiet=True)
        keep = (options.keep or hipsweep.folder).resolve()
        keep.mkdir(parents=True, exist_ok=True)
        sweep = hipsweep.write("gemms.yaml", {**GEMMS, "kernels": [gemm_library()]})
        gemms = hipsweep.rows("run", sweep, "--budget", 64, "-o", "g.h5", status=None, timeout=None)
        roofs = hipsweep.rows("report", "g.h5", "--roofs")
        print(f"{roofs[0]['device']}; GB/s, us and TFLOP/s.\n")
        print("| Check | Figures | Holds |\n| --- | --- | --- |")
        parts = [check_peaks(roofs), check_library(roofs, gemms), check_time(hipsweep)]
        parts += [check_bandwidth(roofs), *(check_winners(hipsweep, path, keep) for path in inputs)]
        for part in parts:
            for what, figures, passed in part:
                print(f"| {what} | {figures} | {'yes' if passed else 'NO'} |", flush=True)
                holds &= passed
    return 0 if holds else 1


if __name__ == "__main__":
    sys.exit(main())

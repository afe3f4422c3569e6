#!/usr/bin/env python3
"""Our GEMM kernels against the vendor's library, with a cold cache on one GPU.

That is cuBLASLt or hipBLASLt, or rocBLAS where hipBLASLt has no kernels for the GPU.

A first run tunes each case with every kernel. A second has only our best and the library's
heuristic picks, so that its final times the two sides in turns. Give further sweeps or logs, such
as a model's hipblaslt-bench log, as arguments.

The sets are llm, types, training and deepseek, from shipped sweeps; unseen and training-unseen,
whose shapes are in none; and grid, which is 200 random f16 TN GEMMs with sides from 64 to 16,384.
"""

import argparse
import itertools
import random
import statistics
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "support"))
from driver import ROOT, Driver  # noqa: E402
from on_gpu import SMALL, GpuDriver, first_device, gemm_library  # noqa: E402

Row = dict[str, str]
PICKS = 2 if SMALL else 8


def shipped(name: str) -> Path:
    return ROOT / "sweeps" / f"{name}.yaml"


def unseen() -> dict:
    """Seeded shapes like those of language models, but in no shipped sweep."""
    rng = random.Random(5)
    widths = [1536, 2304, 2560, 3072, 3584, 4608, 7168, 8960, 9216, 11008, 13824]
    cases = []
    for n in [2, 4, 12, 24, 40, 96, 192, 384, 700, 1500, 3000, 5000]:
        m, k = rng.sample(widths, 2)
        trans_a, dtype = rng.choice("NT"), rng.choice(["f16", "bf16"])
        name = f"{m}x{n}x{k}-{trans_a}N-{dtype}"
        cases.append({"name": name, "m": m, "n": n, "k": k, "trans_a": trans_a, "dtype": dtype})
    return {"op": "gemm", "cases": cases}


def grid(count: int, most_volume: int) -> dict:
    """A seeded sample of the grid on which the CUDA-L2 paper compares its kernels with cuBLASLt."""
    sides = [64, 128, 256, 512, 1024, 2048, 4096, 8192, 12288, 16384]
    shapes = random.Random(21).sample(list(itertools.product(sides, repeat=3)), 200)
    cases = [
        {"name": f"{m}x{n}x{k}", "m": m, "n": n, "k": k}
        for m, n, k in shapes
        if m * n * k <= most_volume
    ]
    return {"op": "gemm", "defaults": {"trans_a": "T", "dtype": "f16"}, "cases": cases[:count]}


def rows_of(hipsweep: Driver, *args: object, **options: object) -> list[Row]:
    return hipsweep.rows(*args, timeout=None, **options)


def settings(text: str) -> dict[str, str]:
    return dict(item.split("=") for item in text.split(","))


def duel(
    hipsweep: Driver, name: str, ours: list[Row], load: str
) -> dict[str, tuple[float, float, bool]]:
    """For each case our time, the best pick's, and whether the two met in the final."""
    cases = [
        {
            "name": row["case"],
            **settings(row["params"]),
            "kernels": [row["kernel"], gemm_library()],
            "tunables": {key: [int(value)] for key, value in settings(row["config"]).items()},
        }
        for row in ours
    ]
    sweep = hipsweep.write(f"{name}-duel.yaml", {"op": "gemm", "cases": cases})
    result = sweep.with_suffix(".h5")
    rows_of(
        hipsweep,
        "run",
        sweep,
        "-o",
        result,
        "--overwrite",
        "--no-roofs",
        f"--load={load}",
        *([] if gemm_library() == "cublaslt" else ["--budget", PICKS]),
        env={"HIPSWEEP_LIBRARY_CONFIGS": PICKS},
    )
    return best_times(hipsweep, result)


def best_times(hipsweep: Driver, result: Path) -> dict[str, tuple[float, float, bool]]:
    """A final always has the first pick, but leaves out the best if it is far behind our kernel.
    The trials' times then stand for both sides."""
    trials, finals = (
        [row for row in rows_of(hipsweep, "report", result, table) if row["status"] == "ok"]
        for table in ("--trials", "--finals")
    )

    def side(rows: list[Row], case: str, is_library: bool) -> dict[str, float]:
        return {
            row["config"]: float(row["time_us"])
            for row in rows
            if row["case"] == case and (row["kernel"] == gemm_library()) == is_library
        }

    times = {}
    for case in {row["case"] for row in trials}:
        mine, picks = side(trials, case, False), side(trials, case, True)
        if not mine or not picks:
            continue
        my_final, their_final = side(finals, case, False), side(finals, case, True)
        met = bool(my_final) and min(picks, key=picks.__getitem__) in their_final
        if met:
            mine, picks = my_final, their_final
        times[case] = min(mine.values()), min(picks.values()), met
    return times


def measure(hipsweep: Driver, name: str, inputs: list, load: str) -> None:
    result = f"{name}.h5"
    options = ["--overwrite", "--search=exhaustive", f"--load={load}"]
    rows_of(hipsweep, "run", *inputs, "-o", result, *options)
    ours = rows_of(hipsweep, "report", result, "--kernel", "gemm_*")
    times = duel(hipsweep, name, ours, load)
    print(f"\n{name}, on {ours[0]['device']}, against {gemm_library()}, {load} load")
    print(f"{'case':44} {'ours us':>9} {'pick us':>9}  ratio")
    ratios = []
    for row in ours:
        if row["case"] not in times:
            print(f"{row['case']:44} has no verified pick")
            continue
        mine, pick, in_turns = times[row["case"]]
        ratios.append(pick / mine)
        note = "" if in_turns else " (from trials: they did not meet in the final)"
        print(f"{row['case']:44} {mine:9.2f} {pick:9.2f} {pick / mine:6.3f}", end=" ")
        print(f"{row['kernel']} {row['config']}{note}")
    if not ratios:
        sys.exit(f"no case has a time from {gemm_library()}")
    winners = rows_of(hipsweep, "report", result)
    first_picks, tuned = (
        sum(int(row["count"]) * float(row[column]) for row in winners)
        for column in ("baseline_us", "time_us")
    )
    print(f"geomean {statistics.geometric_mean(ratios):.3f}, slowest {min(ratios):.3f};", end=" ")
    print(f"all kernels over the first pick, by call count: {first_picks / tuned:.3f}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("inputs", nargs="*", type=Path)
    parser.add_argument("--sets", default="llm,types,unseen", help="which of its own to run")
    parser.add_argument("--keep", type=Path, help="a folder for the result files")
    parser.add_argument(
        "--load", choices=["sustained", "burst"], default="burst" if SMALL else "sustained"
    )
    parser.add_argument("--first", type=int, default=200, help="only so many cases of the grid")
    parser.add_argument(
        "--most-volume",
        type=int,
        default=42,
        metavar="BITS",
        help="only those with m n k <= 2^BITS",
    )
    options = parser.parse_args()
    if gemm_library() is None:
        sys.exit("this GPU's worker has no GEMM library")
    fp8 = "f8_fnuz" if first_device()["arch"] == "gfx942" else "f8"
    with tempfile.TemporaryDirectory() as folder:
        hipsweep = GpuDriver((options.keep or Path(folder)).resolve(), quiet=True)
        own = {
            "llm": [shipped("gemm_llm")],
            "types": [shipped("gemm_types"), "--case", "f16", "--case", fp8, "--case", "tf32"],
            "unseen": [hipsweep.write("unseen.yaml", unseen())],
            "grid": [hipsweep.write("grid.yaml", grid(options.first, 2**options.most_volume))],
            "deepseek": [shipped("gemm_quantized"), "--preset", "deepseek"],
            "training": [shipped("gemm_training")],
            "training-unseen": [Path(__file__).resolve().with_name("gemm_training_unseen.yaml")],
            "small": [
                Path(__file__).resolve().with_name("small.yaml"),
                "--case",
                "gemm",
                "--budget",
                2,
            ],
        }
        for name in filter(None, options.sets.split(",")):
            measure(hipsweep, name, own[name], options.load)
        for path in options.inputs:
            measure(hipsweep, path.stem, [path.resolve()], options.load)


if __name__ == "__main__":
    main()

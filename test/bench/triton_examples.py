"""The time to tune the two Triton examples from empty caches, beside Triton's own ways.

usage: triton_examples.py matmul | moe [--sample N] [OPTION OF run...]

Run it with the Python that has PyTorch. Each side is a process of its own, timed from its start to
its end. The winners of both are then timed in turns by triton.testing.do_bench.
"""

import argparse
import itertools
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path[:0] = [
    str(ROOT / folder) for folder in ("test/support", "examples/triton_matmul", "examples/moe")
]

SIZES = {"small": 1024, "medium": 2048, "large": 4096}
EXPERTS, TOP_K, HIDDEN, INTERMEDIATE = 8, 2, 4096, 1792


def uniform(*shape, dtype, scale=1.0):
    import torch

    return torch.empty(shape, dtype=dtype, device="cuda").uniform_(-scale, scale)


def matmul_call(case, config=None):
    import matmul
    import torch

    n = SIZES[case]
    a, b, c = (uniform(n, n, dtype=torch.float16) for _ in range(3))
    if config is None:
        return lambda: matmul.matmul(a, b, c)
    grid = (n // config["BM"] * (n // config["BN"]),)
    return lambda: matmul.matmul_kernel.fn[grid](a, b, c, n, n, n, **config)


def moe_call(case, config, weights=[]):  # noqa: B006  (made once)
    import grouped
    import layer
    import torch

    if not weights:
        weights.append(uniform(EXPERTS, 2 * INTERMEDIATE, HIDDEN, dtype=torch.bfloat16, scale=0.05))
        weights.append(uniform(EXPERTS, HIDDEN, INTERMEDIATE, dtype=torch.bfloat16, scale=0.05))
    tokens = int(case.rpartition("-")[2])
    torch.manual_seed(0)
    x, y = (uniform(tokens, HIDDEN, dtype=torch.bfloat16) for _ in range(2))
    routes = layer.route(tokens, EXPERTS, TOP_K, x)
    sorting = grouped.sort_pairs(routes["topk_ids"], EXPERTS, config["BLOCK_SIZE_M"])
    return lambda: grouped.moe(x, *weights, routes["topk_weights"], y, sorting, config)


def autotune():
    import matmul

    winners = {}
    for case in SIZES:
        matmul_call(case)()
        winners[case] = matmul.matmul_kernel.best_config.all_kwargs()
    return winners


def serial_loop(cases, configs):
    """For each config, the seconds that it took to compile, and to be timed on every case."""
    import torch
    import triton

    moe_call(cases[0], configs[0])()  # what is built only once is not multiplied
    compile_s, timing_s, best = [], [], {}
    for config in configs[1:]:
        start = time.monotonic()
        try:
            moe_call(cases[0], config)()
        except triton.OutOfResources:
            cases_run = []
        else:
            cases_run = cases
        torch.cuda.synchronize()
        compile_s.append(time.monotonic() - start)
        calls = [moe_call(case, config) for case in cases_run]
        start = time.monotonic()
        for case, call in zip(cases, calls):
            ms = triton.testing.do_bench(call, return_mode="median")
            best[case] = min(best.get(case, (ms, config)), (ms, config), key=lambda pair: pair[0])
        timing_s.append(time.monotonic() - start)
    return compile_s, timing_s, {case: config for case, (_, config) in best.items()}


def judge(example, ours, theirs):
    """For each case, the time of our winner over that of theirs."""
    import torch
    import triton

    ratios = {}
    for case in theirs:
        graphs = []
        for winners in (ours, theirs):  # as graphs, or the host would bound the short ones
            call = {"matmul": matmul_call, "moe": moe_call}[example](case, winners[case])
            call()
            graphs.append((torch.cuda.CUDAGraph(), call))
            with torch.cuda.graph(graphs[-1][0]):
                call()
        times = [[], []]
        for side in (0, 1, 1, 0, 0, 1):
            time.sleep(0.03)
            bench = triton.testing.do_bench(graphs[side][0].replay, 2, 12, return_mode="median")
            times[side].append(bench)
        ratios[case] = statistics.median(times[0]) / statistics.median(times[1])
    return ratios


def in_process(cache, function, *arguments):
    """The function's result, and the wall time of a new Python that computes it."""
    start = time.monotonic()
    command = [sys.executable, __file__, "--call", function.__name__, json.dumps(arguments)]
    env = {**os.environ, "TRITON_CACHE_DIR": str(cache)}
    out = subprocess.run(command, env=env, stdout=subprocess.PIPE, check=True).stdout
    return json.loads(out), time.monotonic() - start


def parse_config(text):
    return {name: int(value) for name, value in (pair.split("=") for pair in text.split(","))}


def tune(folder, example, options):
    from on_gpu import GpuDriver
    from scripted import table

    hipsweep = GpuDriver(folder, quiet=True)
    sweep = ROOT / "examples" / {"matmul": "triton_matmul", "moe": "moe"}[example] / "sweep.yaml"
    hipsweep.env |= {
        "HIPSWEEP_PYTHON": sys.executable,
        "HIPSWEEP_CACHE_DIR": str(folder / "cache"),
        "TRITON_CACHE_DIR": str(folder / "ours"),
    }
    run = ["run", sweep, "--load", "burst", "--no-roofs", "--search", "exhaustive", "-o", "out.h5"]
    start = time.monotonic()
    winners = hipsweep.rows(*run, *options, timeout=None)
    wall_s = time.monotonic() - start
    trials = hipsweep.rows("report", "out.h5", "--trials")
    (device,) = table(folder / "out.h5", "devices")
    spent = ", ".join(f"{name} {value:.1f}" for name, value in device.items() if name[-2:] == "_s")
    statuses = sorted(row["status"] for row in trials)
    counts = ", ".join(f"{len(list(group))} {name}" for name, group in itertools.groupby(statuses))
    print(f"hipsweep on {device['device']}: {wall_s:.1f} s for {counts} ({spent})", flush=True)
    assert {row["basis"] for row in winners} == {"final"}
    return wall_s, {row["case"]: parse_config(row["config"]) for row in winners}, trials


def extrapolate_loop(folder, cases, trials, count):
    configs = sorted({row["config"] for row in trials})
    sample = [parse_config(text) for text in random.Random(0).sample(configs, count + 1)]
    (compile_s, timing_s, winners), _ = in_process(folder / "theirs", serial_loop, cases, sample)
    # The configs that differ only in GROUP_SIZE_M share a binary, in the loop too.
    binaries = {str(parse_config(text) | {"GROUP_SIZE_M": 0}) for text in configs}
    compiling = len(binaries) * statistics.mean(compile_s)
    timing = len(configs) * statistics.mean(timing_s)
    print(
        f"a serial loop, from {count} configs: {compiling:.0f} s for {len(binaries)} binaries, "
        f"and {timing:.0f} s to time {len(configs)} configs on {len(cases)} cases"
    )
    return compiling + timing, winners


def main():
    if sys.argv[1:2] == ["--call"]:
        print(json.dumps(globals()[sys.argv[2]](*json.loads(sys.argv[3]))))
        return
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("example", choices=["matmul", "moe"])
    parser.add_argument("--sample", type=int, default=10, help="configs that the serial loop tries")
    parser.add_argument("--keep", type=Path, help="a new folder for the result and the caches")
    options, rest = parser.parse_known_args()
    # Neither side pays for reading PyTorch from the disk.
    subprocess.run([sys.executable, "-c", "import torch, triton"], check=True)
    with tempfile.TemporaryDirectory() as scratch:
        folder = (options.keep or Path(scratch)).resolve()
        folder.mkdir(exist_ok=options.keep is None)
        our_s, ours, trials = tune(folder, options.example, rest)
        if options.example == "matmul":
            theirs, their_s = in_process(folder / "theirs", autotune)
            print(f"triton.autotune: {their_s:.1f} s")
        else:
            their_s, theirs = extrapolate_loop(folder, list(ours), trials, options.sample)
        print(f"{their_s / our_s:.1f} times sooner", flush=True)
        ratios, _ = in_process(folder / "ours", judge, options.example, ours, theirs)
    for case, ratio in ratios.items():
        print(f"{case}: {ratio:.3f} of the time of the peer's winner; {ours[case]}, {theirs[case]}")


if __name__ == "__main__":
    main()

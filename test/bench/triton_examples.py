"""The time to tune the two Triton examples from empty caches, beside Triton's own ways.

usage: triton_examples.py matmul | moe [--sample N] [--within SECONDS] [OPTION OF run...]

Run it with the Python that has PyTorch. Each side is a process of its own, timed from its start to
its end. Winners that differ are then timed in turns by triton.testing.do_bench. The MoE layer is
tuned by the default search, and again exhaustively, whose winners stand for the serial loop's.
"""

import argparse
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path[:0] = [
    str(ROOT / folder) for folder in ("test/support", "examples/triton_matmul", "examples/moe")
]

STOPPED = 75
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
    """The mean seconds that a config takes to compile, and to be timed on every case."""
    import torch
    import triton

    moe_call(cases[0], configs[0])()  # what is built only once is not multiplied
    compile_s = timing_s = 0
    for config in configs[1:]:
        start = time.monotonic()
        moe_call(cases[0], config)()
        torch.cuda.synchronize()
        compile_s += time.monotonic() - start
        for call in [moe_call(case, config) for case in cases]:
            start = time.monotonic()
            triton.testing.do_bench(call)
            timing_s += time.monotonic() - start
    return compile_s / len(configs[1:]), timing_s / len(configs[1:])


def judge(example, ours, theirs):
    """For each case, the time of our winner over that of theirs."""
    import torch
    import triton

    ratios = {}
    for case in theirs:
        if ours[case].items() <= theirs[case].items():
            ratios[case] = 1
            continue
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
    """The wall time, the winners that passed a final, and the trials."""
    from on_gpu import GpuDriver
    from scripted import table

    folder.mkdir()
    hipsweep = GpuDriver(folder, quiet=True)
    hipsweep.env |= {
        "HIPSWEEP_PYTHON": sys.executable,
        "HIPSWEEP_CACHE_DIR": str(folder / "cache"),
        "TRITON_CACHE_DIR": str(folder / "triton"),
    }
    run = ["run", ROOT / "examples" / example / "sweep.yaml", "--load", "burst", "--no-roofs"]
    start = time.monotonic()
    done = hipsweep(*run, "-o", "out.h5", *options, timeout=None, status=None)
    wall_s = time.monotonic() - start
    assert done.returncode in (0, STOPPED), done.stderr
    rows = hipsweep.rows("report", "out.h5", status=None)
    winners = {row["case"]: parse_config(row["config"]) for row in rows if row["basis"] == "final"}
    trials = hipsweep.rows("report", "out.h5", "--trials", status=None)
    (device,) = table(folder / "out.h5", "devices")
    spent = ", ".join(f"{name} {value:.1f}" for name, value in device.items() if name[-2:] == "_s")
    counts = dict(Counter(row["status"] for row in trials))
    print(
        f"hipsweep ({folder.name}) on {device['device']}: {len(winners)} winners in {wall_s:.1f} s"
        f"{' (cut short)' if done.returncode else ''}; {counts}; {spent}",
        flush=True,
    )
    return wall_s, winners, trials


def print_judgement(cache, example, ours, theirs):
    ratios, _ = in_process(cache, judge, example, ours, theirs)
    for case, ratio in ratios.items():
        print(f"{case}: {ratio:.3f} of the other winner's time; {ours[case]}, {theirs[case]}")
    geomean = statistics.geometric_mean(ratios.values())
    print(f"geomean {geomean:.3f}, at worst {max(ratios.values()):.3f}")


def compare_matmul(folder, options):
    our_s, ours, _ = tune(folder / "default", "triton_matmul", options)
    theirs, their_s = in_process(folder / "peer", autotune)
    print(f"triton.autotune: {their_s:.1f} s, {their_s / our_s:.1f} times as long", flush=True)
    print_judgement(folder / "peer", "matmul", ours, theirs)


def extrapolate_loop(folder, cases, trials, count):
    configs = sorted({row["config"] for row in trials if row["status"] == "ok"})
    # The configs that differ only in GROUP_SIZE_M share a binary, in the loop too.
    binaries = {str(parse_config(text) | {"GROUP_SIZE_M": 0}): text for text in configs}
    sample = random.Random(0).sample(list(binaries.values()), count + 1)
    (compile_s, timing_s), _ = in_process(folder, serial_loop, cases, [*map(parse_config, sample)])
    print(
        f"a serial loop, from {count} configs: {len(binaries)} binaries at {compile_s:.2f} s, and "
        f"{len(configs)} configs at {timing_s:.2f} s for {len(cases)} cases"
    )
    return len(binaries) * compile_s + len(configs) * timing_s


def compare_moe(folder, options, count, within_s):
    default_s, ours, _ = tune(folder / "default", "moe", options)
    options = [*options, "--search", "exhaustive"]
    options += ["--time-limit", within_s - default_s] if within_s else []
    whole_s, best, trials = tune(folder / "exhaustive", "moe", options)
    loop_s = extrapolate_loop(folder / "peer", list(ours), trials, count)
    print(f"{loop_s:.0f} s, {loop_s / default_s:.1f} times as long as the default search")
    if len(best) == len(ours):
        print(f"and {loop_s / whole_s:.1f} times as long as the exhaustive one", flush=True)
    print_judgement(folder / "exhaustive/triton", "moe", ours, best)


def main():
    if sys.argv[1:2] == ["--call"]:
        print(json.dumps(globals()[sys.argv[2]](*json.loads(sys.argv[3]))))
        return
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("example", choices=["matmul", "moe"])
    parser.add_argument("--sample", type=int, default=10, help="configs that the serial loop tries")
    parser.add_argument("--within", type=float, help="stop the exhaustive run after this in all")
    parser.add_argument("--keep", type=Path, help="a new folder for the results and the caches")
    options, rest = parser.parse_known_args()
    # Neither side pays for reading PyTorch from the disk.
    subprocess.run([sys.executable, "-c", "import torch, triton"], check=True)
    with tempfile.TemporaryDirectory() as scratch:
        folder = (options.keep or Path(scratch)).resolve()
        folder.mkdir(exist_ok=options.keep is None)
        if options.example == "matmul":
            compare_matmul(folder, rest)
        else:
            compare_moe(folder, rest, options.sample, options.within)


if __name__ == "__main__":
    main()

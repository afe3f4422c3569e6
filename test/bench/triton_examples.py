"""The time to tune the two Triton examples from empty caches, beside Triton's own ways.

usage: triton_examples.py matmul | moe [--sample N] [--within SECONDS] [OPTION OF run...]

Run it with the Python that has PyTorch. Each side is a process of its own, timed from its start.
Winners that differ are then timed in turns by triton.testing.do_bench. The serial loop tries only a
sample, so the MoE layer's winners are also set against those of hipsweep's exhaustive search.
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


def autotune(ours, started):
    """Prints when it has its winners, on the clock that `started` is from."""
    import matmul

    theirs = {}
    for case in ours:
        matmul_call(case)()
        theirs[case] = matmul.matmul_kernel.best_config.all_kwargs()
        their_s = time.monotonic() - started
        print(f"triton.autotune: {case} at {their_s:.1f} s", file=sys.stderr, flush=True)
    judge(matmul_call, ours, theirs)
    return their_s


def serial_loop(ours, sample, configs, binaries, our_cache):
    """The seconds that a loop over all configs and cases would take, from a sample of configs."""
    import torch
    import triton

    cases, (warm_up, *sample) = list(ours), sample
    moe_call(cases[0], warm_up)()  # what is built only once is not multiplied
    compile_s = timing_s = 0
    best = {}
    for index, config in enumerate(sample):
        start = time.monotonic()
        moe_call(cases[0], config)()
        torch.cuda.synchronize()
        compile_s += (time.monotonic() - start) / len(sample)
        for case, call in [(case, moe_call(case, config)) for case in cases]:
            start = time.monotonic()
            timed = triton.testing.do_bench(call), index
            timing_s += (time.monotonic() - start) / len(sample)
            best[case] = min(best.get(case, timed), timed)
    loop_s = binaries * compile_s + configs * timing_s
    print(
        f"a serial loop, from {len(sample)} configs: {binaries} binaries at {compile_s:.2f} s and "
        f"{configs} configs at {timing_s:.2f} s for {len(cases)} cases make {loop_s:.0f} s",
        file=sys.stderr,
        flush=True,
    )
    os.environ["TRITON_CACHE_DIR"] = our_cache
    judge(moe_call, ours, {case: sample[index] for case, (_, index) in best.items()})
    return loop_s


def print_ratios(ratios, ours, theirs):
    lines = [
        f"{case}: {ratio:.3f} of the other winner's time; {ours[case]}, {theirs[case]}"
        for case, ratio in ratios.items()
    ]
    geomean = statistics.geometric_mean(ratios.values())
    lines.append(f"{len(ratios)} cases: geomean {geomean:.3f}, at worst {max(ratios.values()):.3f}")
    print(*lines, sep="\n", file=sys.stderr, flush=True)


def judge(make_call, ours, theirs):
    """Prints the time of our winner over that of theirs."""
    import torch
    import triton

    ratios = {}
    for case in theirs:
        if ours[case].items() <= theirs[case].items():
            ratios[case] = 1
            continue
        graphs = []
        for winners in (ours, theirs):  # as graphs, or the host would bound the short ones
            call = make_call(case, winners[case])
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
    print_ratios(ratios, ours, theirs)


def in_process(cache, function, *arguments):
    """The function's result, from a new Python with that Triton cache."""
    command = [sys.executable, __file__, "--call", function.__name__, json.dumps(arguments)]
    env = {**os.environ, "TRITON_CACHE_DIR": str(cache)}
    out = subprocess.run(command, env=env, stdout=subprocess.PIPE, check=True).stdout
    return json.loads(out)


def parse_config(text):
    return {name: int(value) for name, value in (pair.split("=") for pair in text.split(","))}


def tune(folder, example, options, caches=None):
    """The wall time, the rows of the winners that passed a final, and the trials."""
    from on_gpu import GpuDriver
    from scripted import table

    folder.mkdir(parents=True)
    hipsweep = GpuDriver(folder, quiet=True)
    hipsweep.env |= {
        "HIPSWEEP_PYTHON": sys.executable,
        "HIPSWEEP_CACHE_DIR": str((caches or folder) / "cache"),
        "TRITON_CACHE_DIR": str((caches or folder) / "triton"),
    }
    run = ["run", ROOT / "examples" / example / "sweep.yaml", "--load", "burst", "--no-roofs"]
    start = time.monotonic()
    done = hipsweep(*run, "-o", "out.h5", *options, timeout=None, status=None)
    wall_s = time.monotonic() - start
    assert done.returncode in (0, STOPPED), done.stderr
    rows = hipsweep.rows("report", "out.h5", status=None)
    winners = {row["case"]: row for row in rows if row["basis"] == "final"}
    trials = hipsweep.rows("report", "out.h5", "--trials", status=None)
    device = max(table(folder / "out.h5", "devices"), key=lambda row: row["run"])
    spent = ", ".join(f"{name} {value:.1f}" for name, value in device.items() if name[-2:] == "_s")
    counts = dict(Counter(row["status"] for row in trials))
    print(
        f"hipsweep ({folder.name}) on {device['device']}: {len(winners)} winners in {wall_s:.1f} s"
        f"{' (cut short)' if done.returncode else ''}; {counts}; {spent}",
        flush=True,
    )
    return wall_s, winners, trials


def configs_of(winners):
    return {case: parse_config(row["config"]) for case, row in winners.items()}


def compare_matmul(folder, options):
    our_s, ours, _ = tune(folder / "default", "triton_matmul", options)
    their_s = in_process(folder / "peer", autotune, configs_of(ours), time.monotonic())
    print(f"matmul: {their_s / our_s:.1f} times sooner than triton.autotune", flush=True)


def count_moe_configs(options):
    from on_gpu import GpuDriver, first_device

    plan = ["plan", ROOT / "examples/moe/sweep.yaml", "--arch", first_device()["arch"], *options]
    rows = GpuDriver(ROOT, quiet=True).rows(*plan, env={"HIPSWEEP_PYTHON": sys.executable})
    return int(rows[0]["candidates"])


def compare_with_exhaustive(folder, options, ours, configs, deadline):
    """It goes on from the first run's trials and caches. A winner's time is that of its final."""
    options = [*options, "--search", "exhaustive", "--reuse", folder / "default/out.h5"]
    options += ["--time-limit", round(deadline - time.monotonic())] if deadline else []
    _, best, trials = tune(folder / "exhaustive", "moe", options, folder / "default")
    tried = Counter(row["case"] for row in trials)
    ratios = {
        case: float(ours[case]["time_us"]) / float(row["time_us"])
        if row["config"] != ours[case]["config"]
        else 1
        for case, row in best.items()
        if tried[case] == configs
    }
    if ratios:
        print_ratios(ratios, configs_of(ours), configs_of(best))


def compare_moe(folder, options, configs, count, deadline):
    our_s, ours, trials = tune(folder / "default", "moe", options)
    # The configs that differ only in GROUP_SIZE_M share a binary, in the loop too.
    tried = [parse_config(row["config"]) for row in trials if row["status"] == "ok"]
    binaries = {str(config | {"GROUP_SIZE_M": 0}): config for config in tried}
    sample = random.Random(0).sample([binaries[key] for key in sorted(binaries)], count + 1)
    sizes = configs, configs // len({config["GROUP_SIZE_M"] for config in tried})
    cache = str(folder / "default/triton")
    loop_s = in_process(folder / "peer", serial_loop, configs_of(ours), sample, *sizes, cache)
    print(f"moe: {loop_s / our_s:.1f} times sooner than a serial loop", flush=True)
    if not deadline or time.monotonic() + 10 < deadline:
        compare_with_exhaustive(folder, options, ours, configs, deadline)


def main():
    if sys.argv[1:2] == ["--call"]:
        print(json.dumps(globals()[sys.argv[2]](*json.loads(sys.argv[3]))))
        return
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("example", choices=["matmul", "moe"])
    parser.add_argument("--sample", type=int, default=10, help="configs that the serial loop tries")
    parser.add_argument("--within", type=float, help="cut the exhaustive search short by then")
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
            deadline = options.within and time.monotonic() + options.within
            compare_moe(folder, rest, count_moe_configs(rest), options.sample, deadline)


if __name__ == "__main__":
    main()

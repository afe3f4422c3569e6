#!/usr/bin/env python3
"""Measures the figures of docs/performance.md, in parts of a few minutes each.

`figures.py gpu` is all that suits this machine's GPU, AMD or NVIDIA, after a description of the
machine for a bug report. Everything that is printed is also appended to DIR/report.txt.

The parts that need a GPU need it to themselves, and some need PyTorch with nvcc or hipcc. The
others need the tests' build. Named alone, the `sweeps` parts leave their winners in results/h100/.
"""

import argparse
import shlex
import subprocess
import sys
import time
from pathlib import Path
from typing import TextIO

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "support"))
from driver import ROOT  # noqa: E402
from on_gpu import SMALL, conv_library, first_device, torch_version  # noqa: E402

GEMM_KERNELS = "--kernel gemm_wgmma --kernel gemm_skinny --kernel gemm_mma"
RESNET_256 = "sweeps/resnet50.yaml --set n=256 --set dtype=f16"

# Each line is a script of this folder with its arguments.
GPU_PARTS = {
    "machine": ["machine.py --keep KEEP"],
    "gemm": ["gemm.py LOG --keep KEEP"],
    "gemm-grid": ["gemm.py --sets grid --keep KEEP"],
    "gemm-training": ["gemm.py --sets training,training-unseen --keep KEEP"],
    "conv": ["conv.py resnet-256 resnet-256-bwd resnet-256-wrw --keep KEEP"],
    "conv-small": ["conv.py resnet-32 resnet-32-bwd resnet-32-wrw resnet-1 grouped-32 --keep KEEP"],
    "conv-networks": ["conv.py networks networks-f32 unseen-networks unseen-f32 --keep KEEP"],
    "conv-unseen": [
        "conv.py unseen-128 unseen-128-bwd unseen-128-wrw --keep KEEP",
        "conv.py unseen-24 unseen-1 unseen-grouped-24 --keep KEEP",
    ],
    "reduce-roofs": [
        f"against_library.py --keep KEEP {name}-roofs sweeps/{name}.yaml"
        for name in ("logsumexp", "logsumexp_large", "avgpool", "odd_shapes")
    ],
    "logsumexp": ["reduce.py small large --keep KEEP"],
    "avgpool": ["reduce.py avgpool --keep KEEP"],
    "odd-shapes": ["reduce.py odd --keep KEEP"],
    "sweeps-1": [
        "roofline.py --keep results/h100 sweeps/logsumexp.yaml sweeps/logsumexp_large.yaml"
        " sweeps/avgpool.yaml sweeps/avgpool_heads.yaml sweeps/gemm_llm.yaml sweeps/smoke.yaml"
    ],
    "sweeps-2": [
        "roofline.py --keep results/h100 sweeps/gemm_types.yaml sweeps/resnet50.yaml"
        " sweeps/conv_grouped.yaml sweeps/odd_shapes.yaml"
    ],
    "time": [
        "empty_cache.py LOG",
        f"empty_cache.py {RESNET_256}",
        "small_search.py",
        "throughput.py",
        "throughput.py --repeat sweeps/gemm_llm.yaml --case 'down-*' --case 'square-*'",
        "throughput.py --repeat sweeps/logsumexp_large.yaml --set dtype=bf16",
    ],
    "time-left-gpu": ["time_left.py gpu"],
    "jobs": ["empty_cache.py --against-one-job test/bench/gemm_2048.yaml"],
    "search-own": [
        f"search_live.py --keep KEEP/gemm LOG {GEMM_KERNELS}",
        f"search_live.py --keep KEEP/conv {RESNET_256} --preset ck",
    ],
    "triton": ["triton_examples.py matmul", "triton_examples.py moe"],
    "export": ["exported_source.py"],
    "bundle": ["bundle_call.py"],
}
CPU_PARTS = {
    "search": ["search.py SPACES"],
    "efficiency": ["cluster.py efficiency"],
    "cluster": ["cluster.py waiting intake kills"],
    "time-left": ["time_left.py kernels program"],
    "scale": ["scale.py", "listing.py", "import_log.py", "tensile_config.py"],
}
PARTS = GPU_PARTS | CPU_PARTS
NEED_TORCH = {"triton", "logsumexp", "avgpool", "odd-shapes", "export"}
SMALL_LINES = [
    "machine.py --keep KEEP",
    "gemm.py --sets small --keep KEEP",
    "against_library.py --keep KEEP small-library test/bench/small.yaml --budget 2",
    "empty_cache.py test/bench/small.yaml --case logsumexp --budget 2",
]


def lines_for_this_gpu(has_log: bool) -> list[str]:
    """Without a log, the shipped GEMMs of language models stand in for one."""
    device = first_device()
    if device["backend"] == "cpu":
        sys.exit("this machine has no GPU")
    if SMALL:
        return SMALL_LINES
    left_out = {"reduce-roofs"} if torch_version() else set(NEED_TORCH)
    if conv_library() is None:
        left_out |= {part for part in GPU_PARTS if part.startswith("conv")}
    lines = [line for part, lines in GPU_PARTS.items() if part not in left_out for line in lines]
    lines = [line.replace("results/h100", "KEEP/sweeps") for line in lines]
    if has_log:
        return lines
    return [
        line.replace("gemm.py LOG", "gemm.py").replace("LOG", "sweeps/gemm_llm.yaml")
        for line in lines
    ]


def command_of(line: str, options: argparse.Namespace) -> list[str]:
    script, *words = shlex.split(line)
    given = {"LOG": [options.log] if options.log else [], "SPACES": options.space}
    command = [sys.executable, "-u", str(Path(__file__).resolve().with_name(script))]
    for word in words:
        if word not in given:
            command.append(word.replace("KEEP", str(options.keep.resolve())))
        elif given[word]:
            command += [str(path.resolve()) for path in given[word]]
        else:
            sys.exit(f"`{line}` needs {'--log' if word == 'LOG' else '--space'}")
    return command


def say(text: str, report: TextIO) -> None:
    for out in sys.stdout, report:
        print(text, end="", file=out, flush=True)


def run(command: list[str], report: TextIO) -> bool:
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(command, cwd=ROOT, text=True, errors="replace", **pipes) as process:
        for text in process.stdout:
            say(text, report)
    return process.returncode == 0


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__,
        epilog=f"With a GPU: {', '.join(GPU_PARTS)}. Without: {', '.join(CPU_PARTS)}.",
    )
    parser.add_argument("parts", nargs="+", metavar="PART", choices=["gpu", *PARTS])
    parser.add_argument("--log", type=Path, help="a model's hipblaslt-bench log")
    parser.add_argument("--space", type=Path, action="append", default=[], help="as for replay")
    parser.add_argument("--keep", type=Path, default=ROOT / "results" / "bench", metavar="DIR")
    options = parser.parse_args()
    lines = []
    for part in options.parts:
        lines += lines_for_this_gpu(options.log is not None) if part == "gpu" else PARTS[part]
    jobs = [(line, command_of(line, options)) for line in lines]
    options.keep.mkdir(parents=True, exist_ok=True)
    failed = []
    with open(options.keep / "report.txt", "a") as report:
        for line, command in jobs:
            say(f"== {line}\n", report)
            started = time.monotonic()
            if not run(command, report):
                failed.append(line)
            say(f"== {time.monotonic() - started:.0f} s\n\n", report)
        for line in failed:
            say(f"failed: {line}\n", report)
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())

#!/usr/bin/env python3
"""Measures the figures of docs/performance.md, in parts of a few minutes each.

The parts that need a GPU need it to themselves, with PyTorch and nvcc; the others need the tests'
build. The two `sweeps` parts leave their winners in results/h100/.
"""

import argparse
import shlex
import subprocess
import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "support"))
from driver import ROOT  # noqa: E402

GEMM_KERNELS = "--kernel gemm_wgmma --kernel gemm_skinny --kernel gemm_mma"
RESNET_256 = "sweeps/resnet50.yaml --set n=256 --set dtype=f16"

# Each line is a script of this folder with its arguments.
GPU_PARTS = {
    "gemm": ["gemm.py LOG --keep KEEP"],
    "conv": ["conv.py resnet-256 resnet-32 resnet-1 grouped-32 --keep KEEP"],
    "conv-unseen": ["conv.py unseen-128 unseen-24 unseen-1 unseen-grouped-24 --keep KEEP"],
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
        "throughput.py",
        "throughput.py --repeat sweeps/gemm_llm.yaml --case 'down-*' --case 'square-*'",
        "throughput.py --repeat sweeps/logsumexp_large.yaml --set dtype=bf16",
    ],
    "jobs": ["empty_cache.py --against-one-job test/bench/gemm_2048.yaml"],
    "search-own": [
        f"search_live.py --keep KEEP/gemm LOG {GEMM_KERNELS}",
        f"search_live.py --keep KEEP/conv {RESNET_256} --preset ck",
    ],
    "export": ["exported_source.py"],
}
CPU_PARTS = {
    "search": ["search.py SPACES"],
    "efficiency": ["cluster.py efficiency"],
    "cluster": ["cluster.py waiting intake kills"],
    "scale": ["scale.py", "import_log.py", "tensile_config.py"],
}
PARTS = GPU_PARTS | CPU_PARTS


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


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__,
        epilog=f"With a GPU: {', '.join(GPU_PARTS)}. Without: {', '.join(CPU_PARTS)}.",
    )
    parser.add_argument("parts", nargs="+", metavar="PART", choices=PARTS)
    parser.add_argument("--log", type=Path, help="a model's hipblaslt-bench log")
    parser.add_argument("--space", type=Path, action="append", default=[], help="as for replay")
    parser.add_argument("--keep", type=Path, default=ROOT / "results" / "bench", metavar="DIR")
    options = parser.parse_args()
    jobs = [(line, command_of(line, options)) for part in options.parts for line in PARTS[part]]
    options.keep.mkdir(parents=True, exist_ok=True)
    failed = []
    for line, command in jobs:
        print(f"== {line}", flush=True)
        started = time.monotonic()
        if subprocess.run(command, cwd=ROOT).returncode != 0:
            failed.append(line)
        print(f"== {time.monotonic() - started:.0f} s\n", flush=True)
    for line in failed:
        print(f"failed: {line}", file=sys.stderr)
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())

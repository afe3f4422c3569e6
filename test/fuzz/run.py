"""Runs the fuzz targets of a build that was configured with -DHIPSWEEP_FUZZ=ON."""

import argparse
import hashlib
import os
import re
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from seeds import SEEDS, WORDS, files


def prepare(work: Path, target: str) -> None:
    """The corpus stays from run to run. `folder` has all the files that an input can name."""
    for name in ("corpus", "folder"):
        (work / name).mkdir(parents=True, exist_ok=True)
    seeds = [seed.encode() if isinstance(seed, str) else seed for seed in SEEDS[target]()]
    assert seeds, f"{target} has no seeds"
    for seed in seeds:
        (work / "corpus" / hashlib.sha1(seed).hexdigest()).write_bytes(seed)
    escaped = ("".join(f"\\x{byte:02x}" for byte in word.encode()) for word in WORDS)
    (work / "words").write_text("".join(f'"{word}"\n' for word in escaped))
    for path in files("examples/*/*.hip", "examples/*/*.yaml"):
        shutil.copy(path, work / "folder")
    for path in files("kernels/*/*.hip"):
        (work / "folder" / path.name).write_text('#include "included.h"\n')
    (work / "folder" / "included.h").write_text('#include "included.h"\n')


def fuzz(target: str, options: argparse.Namespace) -> bool:
    programs = options.build.resolve() / "test" / "fuzz"
    work = programs / target
    prepare(work, target)
    command = [
        programs / f"fuzz_{target}",
        *(options.replay or [work / "corpus"]),
        f"-seed={options.seed}",
        f"-max_total_time={options.seconds}",
        f"-artifact_prefix={work}/",
        f"-dict={work / 'words'}",
        "-timeout=60",
        "-close_fd_mask=2",
        "-print_final_stats=1",
        "-print_funcs=0",
    ]
    started = time.monotonic()
    done = subprocess.run(
        command,
        env={**os.environ, "HIPSWEEP_FUZZ_FOLDER": str(work / "folder")},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        errors="replace",
    )
    if done.returncode != 0:
        print(re.sub(r"^#\d+\t.*\n", "", done.stderr, flags=re.M), flush=True)
    inputs = re.findall(r"number_of_executed_units: (\d+)", done.stderr) or ["?"]
    edges = re.findall(r" cov: (\d+)", done.stderr) or ["?"]
    print(
        f"{target}: {'FAILED' if done.returncode else 'passed'} in "
        f"{time.monotonic() - started:.0f} s, {inputs[-1]} inputs, {edges[-1]} edges",
        flush=True,
    )
    return done.returncode == 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path)
    parser.add_argument("--target", action="append", choices=SEEDS, help="default: all")
    parser.add_argument("--seconds", type=int, default=600, help="for each target")
    parser.add_argument("--seed", type=int, default=0, help="0 picks one at random")
    parser.add_argument("--jobs", type=int, default=1, help="targets at a time")
    parser.add_argument("--replay", nargs="+", metavar="FILE", help="only run these inputs")
    options = parser.parse_args()
    with ThreadPoolExecutor(options.jobs) as pool:
        passed = list(pool.map(lambda target: fuzz(target, options), options.target or SEEDS))
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())

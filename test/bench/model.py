#!/usr/bin/env python3
"""What a whole model gains from hipsweep.torch. Needs a GPU, PyTorch and a C++ compiler.

usage: model.py [--model NAME] [--keep DIR] [--stages A,B] [OPTION...] [OPTION OF run...]

The models are a decode step of Llama-3-8B and a training step of ResNet-50, in bf16.

  record   writes DIR/MODEL.yaml
  tune     runs it with --resume, and with the other options, such as --load burst --budget 20
  export   writes DIR/MODEL.bundle
  check    compares the outputs and gradients with plain PyTorch's, and both with those in f32
  time     times the step with and without the bundle, in turns: as a graph, and in eager mode

The predicted saving is that of the result's report: each case's calls, times its baseline's time
less its winner's.
"""

import argparse
import importlib.util
import statistics
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "support"))
from driver import BUILD  # noqa: E402
from on_gpu import GpuDriver  # noqa: E402

sys.path.insert(0, str(BUILD / "python"))
import hipsweep  # noqa: E402

STAGES = ["record", "tune", "export", "check", "time"]
ROUNDS = 5


def distance(ours, theirs):
    """Of two lists of tensors, relative to the second."""
    import torch

    ours, theirs = (torch.cat([t.float().flatten() for t in tensors]) for tensors in (ours, theirs))
    return float((ours - theirs).norm() / theirs.norm())


def check(name, model, bundle):
    """Within rounding, the bundle leaves the results as near to f32's as plain PyTorch's are."""
    import torch

    plain = model.step()
    with hipsweep.torch.enable(bundle) as routing:
        tuned = model.step()
    print(routing)
    with torch.backends.cudnn.flags(enabled=True, allow_tf32=False):
        exact = model.float().step()
    model.to(torch.bfloat16)
    agrees = bool(routing.served)
    for part in plain:
        theirs, ours = (distance(results[part], exact[part]) for results in (plain, tuned))
        agrees &= ours <= 1.25 * theirs and theirs < 0.5
        print(
            f"{name} {part}: {distance(tuned[part], plain[part]):.2g} from plain PyTorch; "
            f"{ours:.2g} from f32, where plain PyTorch is {theirs:.2g} from it"
        )
    return agrees


def step_us(step, seconds):
    import torch

    def run(steps):
        torch.cuda.synchronize()
        started = time.perf_counter()
        for _ in range(steps):
            step()
        torch.cuda.synchronize()
        return (time.perf_counter() - started) / steps

    return 1e6 * run(max(1, round(seconds / run(1))))


def captured(step):
    import torch

    step()
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        step()
    return graph.replay


def medians_us(plain, tuned):
    """Of two functions that each return a time. They take turns to go first."""
    times = {plain: [], tuned: []}
    for turn in range(ROUNDS):
        for measure in (tuned, plain) if turn % 2 else (plain, tuned):
            times[measure].append(measure())
    return map(statistics.median, times.values())


def time_steps(name, model, bundle, rows, seconds):
    turn_s = seconds / (4 * ROUNDS)
    plain_graph = captured(model.step)
    with hipsweep.torch.enable(bundle) as routing:
        tuned_graph = captured(model.step)
    served, passed = (sum(calls.values()) // 2 for calls in (routing.served, routing.passed))
    print(f"{name}: the bundle serves {served} of a step's {served + passed} calls")

    timed = [row for row in rows if row["time_us"] and row["baseline_us"]]
    if lacking := len(rows) - sum(row["baseline_kind"] == "library" for row in timed):
        print(f"{name}: {lacking} cases have no library's baseline, so the prediction is unsound")
    savings = (int(r["count"]) * (float(r["baseline_us"]) - float(r["time_us"])) for r in timed)
    predicted = sum(savings)
    plain, tuned = medians_us(
        lambda: step_us(plain_graph, turn_s), lambda: step_us(tuned_graph, turn_s)
    )
    share = f"{(plain - tuned) / predicted:.0%}" if predicted > 0 else "no share"
    print(
        f"{name} as a graph: {plain:.0f} us, then {tuned:.0f} us ({plain / tuned:.3f}x); "
        f"{share} of the predicted saving of {predicted:.0f} us"
    )

    def with_bundle():
        with hipsweep.torch.enable(bundle):
            model.step()  # each call is planned anew
            return step_us(model.step, turn_s)

    plain, tuned = medians_us(lambda: step_us(model.step, turn_s), with_bundle)
    print(f"{name} in eager mode: {plain:.0f} us, then {tuned:.0f} us ({plain / tuned:.3f}x)")


def use_pytorchs_libraries(driver):
    """A CUDA wheel has a cuDNN and a cuBLAS of its own, which may differ from the toolkit's."""
    packages = Path(importlib.util.find_spec("torch").origin).parents[1]
    patterns = ("nvidia/*/lib/libcudnn.so.*", "nvidia/*/lib/libcublasLt.so.*")
    folders = [str(path.parent) for pattern in patterns for path in packages.glob(pattern)]
    folders += filter(None, [driver.env.get("LD_LIBRARY_PATH")])
    driver.env["LD_LIBRARY_PATH"] = ":".join(folders)


def measure(name, folder, options, more):
    driver = GpuDriver(Path.cwd(), quiet=True)
    use_pytorchs_libraries(driver)
    sweep, result, bundle = (folder / f"{name}.{suffix}" for suffix in ("yaml", "h5", "bundle"))
    if {"record", "check", "time"} & set(options.stages):
        import torch

        import models

        torch.backends.cudnn.benchmark = options.cudnn_benchmark
        sizes = {key: vars(options)[key] for key in ("batch", "layers") if vars(options)[key]}
        model = models.make(name, **sizes)
    if "record" in options.stages:
        with hipsweep.torch.record(sweep, overwrite=True):
            model.step()
        torch.cuda.empty_cache()
    if "tune" in options.stages:
        driver("run", sweep, *more, "-o", result, "--resume", timeout=None)
    if "export" in options.stages:
        driver("export", result, "--to", "bundle", "-o", bundle, "--overwrite")
    if "time" in options.stages:
        time_steps(name, model, bundle, driver.rows("report", result), options.seconds)
    return "check" not in options.stages or check(name, model, bundle)


def main():
    parser = argparse.ArgumentParser(
        description=__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument(
        "--model", action="append", choices=["llama", "resnet"], help="default: both"
    )
    parser.add_argument("--keep", type=Path, metavar="DIR", help="where the stages' files are")
    parser.add_argument("--stages", type=lambda text: text.split(","), default=STAGES)
    parser.add_argument("--batch", type=int, help="default: 16 sequences, and 256 images")
    parser.add_argument("--layers", type=int, help="default: 32 layers, and 16 blocks")
    parser.add_argument("--seconds", type=float, default=20, help="of timing, for each model")
    parser.add_argument("--cudnn-benchmark", action="store_true", help="let PyTorch tune cuDNN")
    options, more = parser.parse_known_args()
    if set(options.stages) - set(STAGES):
        parser.error(f"the stages are {','.join(STAGES)}")
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(options.keep or scratch)
        folder.mkdir(parents=True, exist_ok=True)
        names = options.model or ["llama", "resnet"]
        if wrong := [name for name in names if not measure(name, folder, options, more)]:
            sys.exit(f"Nothing was served, or the results differ: {', '.join(wrong)}")


if __name__ == "__main__":
    main()

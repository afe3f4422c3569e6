"""Convolution on a real GPU: NumPy, the sanitizers, and more than 2^31 elements."""

import os

import pytest

import conv_gradients
import convs
from on_gpu import SANITIZER_TOOLS, SMALL, SanitizedDriver, full_size_only, in_parallel

RANDOM_CASES = int(os.environ.get("HIPSWEEP_TEST_CONV_CASES", 2 if SMALL else 42))
RDNA_KERNELS = ["mma", "mma_bwd", "mma_wrw", "plain_wrw", "depthwise", "planes"]
OURS = ["depthwise", "groups", "halo", "mma", "plain", "planar", "small", "stem", "wgmma"]
OURS += ["mma_bwd", "mma_wrw", "plain_bwd", "plain_wrw", "planes", *conv_gradients.KERNELS]
HOPPER_WAYS = convs.HOPPER_WAYS | conv_gradients.WAYS


def ways_for(gpu):
    if gpu["arch"].startswith("gfx1"):
        return {
            name: way for name, way in convs.PORTABLE_WAYS.items() if way.kernel in RDNA_KERNELS
        }
    return convs.PORTABLE_WAYS | (HOPPER_WAYS if gpu["arch"] == "sm_90a" else {})


def tune(hipsweep, cases, *args, **options):
    """All the trials must be right."""
    sweep = hipsweep.write("s.yaml", {"op": "conv", "cases": cases})
    done = hipsweep("run", sweep, "-o", "r.h5", "--no-roofs", *args, status=None, **options)
    trials = hipsweep.rows("report", "r.h5", "--trials", status=None)
    failed = [trial for trial in trials if trial["status"] != "ok"]
    assert [(t["case"], t["kernel"], t["config"], t["reason"]) for t in failed] == []
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.parametrize("name", convs.PORTABLE_WAYS | HOPPER_WAYS)
def test_each_way_through_a_kernel_agrees_with_numpy(hipsweep, gpu, name):
    if name not in ways_for(gpu):
        pytest.skip(f"{gpu['arch']} lacks this kernel")
    way = ways_for(gpu)[name]
    kernel = ["--kernel", way.descriptor(hipsweep)]
    convs.check_against_numpy(hipsweep, way.case, *kernel, poisoned=way.case["dtype"] != "i8")


def test_candidates_of_random_cases_verify(hipsweep):
    """Only the checks matter here. These kernels take microseconds, so the stream timer would
    queue millions of launches one by one; a graph replays them, and no rests come between."""
    seeds = range(RANDOM_CASES)
    if SMALL:
        cases = [convs.random_case(seed, 16) for seed in seeds]
        cases += [convs.random_training_case(seed, 16) for seed in seeds]
    else:
        cases = [convs.random_case(seed, 2000) for seed in seeds[::2]]
        cases += [convs.random_training_case(seed, 2000) for seed in seeds]
        cases += [convs.random_tuned_case(seed, 10 ** (2 + seed // 6 % 3)) for seed in seeds]
        cases += [conv_gradients.random_case(seed, 10 ** (2 + seed // 10 % 3)) for seed in seeds]
        cases += [convs.random_planes_case(seed, 5000) for seed in seeds[: RANDOM_CASES // 3]]
        cases += [convs.random_network_case(seed, 10 ** (2 + seed // 6 % 3)) for seed in seeds]
    timing = ["--cache", "hot", "--timer", "graph", "--timeout", 600 if SMALL else 5]
    search = [*(f"--kernel=conv_{name}" for name in OURS), "--search", "random"]
    search += ["--budget", 2 if SMALL else 5]
    tune(hipsweep, cases, *search, *timing, env={"HIPSWEEP_DUTY": 1})


@pytest.mark.parametrize("tool", SANITIZER_TOOLS)
def test_every_kernel_is_clean_under_compute_sanitizer(hipsweep, gpu, tool):
    """Given inputs, `exec` makes one call and runs no reference. Racecheck follows each access to
    shared memory, and the reference makes far more of them than any other kernel."""
    sanitized = SanitizedDriver(hipsweep.folder, gpu, tool)
    runs = [(way.case, way.descriptor(hipsweep)) for way in ways_for(gpu).values()]
    cases = [convs.random_case(1), *map(convs.random_training_case, range(3))]
    runs += [(case, convs.general_kernel(case)) for case in cases]
    in_parallel(lambda run: convs.check_against_numpy(sanitized, run[0], "--kernel", run[1]), runs)


@pytest.mark.parametrize("tool", SANITIZER_TOOLS)
@pytest.mark.parametrize(
    ("direction", "filters"), [("fwd", 3), ("fwd", 17), ("bwd", 3), ("wrw", 3)]
)
def test_the_reference_is_clean_under_compute_sanitizer(hipsweep, gpu, tool, direction, filters):
    case = convs.layer(1, 2 * 18, 2 * filters, [5, 13], [1, 2], g=2, pad=[0, 1], name="one")
    case["direction"] = direction
    sweep = hipsweep.write("s.yaml", {"op": "conv", "cases": [case]})
    sanitized = SanitizedDriver(hipsweep.folder, gpu, tool)
    sanitized("exec", sweep, "--case", "one", "--kernel", convs.general_kernel(case))


@full_size_only
def test_cases_past_2_to_the_32_elements_verify(hipsweep, gpu):
    if int(gpu["memory_bytes"]) < 70e9:
        pytest.skip("needs a GPU with 70 GB")
    wide = convs.layer(1030, 64, 8, [256, 256], [1, 2])
    readers = ["mma", "plain"] + (["wgmma", "halo"] if gpu["arch"] == "sm_90a" else [])
    kinds = [(wide, kernel) for kernel in readers]
    thin = convs.layer(1030, 64, 64, [256, 256], 2, g=64, stride=4)
    kinds += [(thin, "groups"), (thin, "depthwise"), (thin | {"layout": "ngchw"}, "planes")]
    kinds.append((convs.layer(520, 2, 64, [256, 256], 1), "stem"))
    for direction in ("bwd", "wrw"):
        kinds += [(wide | {"direction": direction}, f"{kind}_{direction}") for kind in readers[:3]]
    if gpu["arch"] == "sm_90a":
        kinds.append((wide | {"direction": "bwd", "k": 16}, "halo_bwd"))
        kinds.append((wide | {"direction": "bwd", "stride": 2}, "wgmma_bwd"))
        for direction in ("bwd", "wrw"):
            first = convs.layer(1030, 2, 64, [256, 256], [1, 2], direction=direction)
            kinds.append((first, f"stem_{direction}"))
    cases = [
        {**case, "name": f"{name}-{index}", "kernels": [f"conv_{name}"]}
        for index, (case, name) in enumerate(kinds)
    ]
    one_copy = ["--cache-bytes", 1024, "--timer", "stream"]
    tune(hipsweep, cases, "--search", "exhaustive", "--budget", 1, *one_copy)

"""Every built-in kernel compiles for each GPU, with the real compilers and no GPU."""

import os
import random
import re

import pytest

from dialect import self_check_sweep, zeros_sweep
from driver import ROOT
from toolchain import FIRST_LLVM, installed_compilers, require_compiler

pytestmark = pytest.mark.no_sanitizer

ALL_ARCHES = ["sm_80", "sm_90a", "gfx90a", "gfx942", "gfx950", "gfx1100", "gfx1201"]
# For a compiler that knows only some of them.
ARCHES = os.environ.get("HIPSWEEP_TEST_CROSS_ARCHES", "").split() or ALL_ARCHES
# Cases of each kernel on each GPU. A case gives its first config. It gives a random one too where
# there are several cases, and on two of the GPUs if the compiler knows them all.
CASES = int(os.environ.get("HIPSWEEP_TEST_CROSS_CASES", 1))
MAIN_ARCHES = {"sm_90a", "gfx942"} if ARCHES == ALL_ARCHES else set()


def assert_all_compile(rows):
    assert [(r["kernel"], r["config"], r["reason"]) for r in rows if r["status"] != "ok"] == []


@pytest.mark.parametrize("arch", ARCHES)
def test_the_dialect_compiles(hipsweep, arch):
    require_compiler(arch)
    rows = hipsweep.rows("compile", self_check_sweep(hipsweep), "--arch", arch, "--save", ".")
    assert_all_compile(rows)
    assert {"dialect", "toolkit"} < {row["kernel"] for row in rows}
    assert all((hipsweep.folder / row["file"]).read_bytes()[:4] == b"\x7fELF" for row in rows)


@pytest.mark.parametrize("arch", ["sm_80", "gfx90a"])
def test_an_error_names_the_users_file_and_line(hipsweep, arch):
    require_compiler(arch)
    hipsweep.write(
        "mine.hip", '#include <stdint.h>\n#include "common/types.h"\nint x = nonsense;\n'
    )
    launch = {"entry": "mine", "grid": [1], "block": [1], "args": ["out"]}
    sweep = zeros_sweep(hipsweep, [{"name": "mine", "source": "mine.hip", "launches": [launch]}])
    reason = hipsweep.rows("compile", sweep, "--arch", arch, status=1)[-1]["reason"]
    assert "mine.hip:3:" in reason and "nonsense" in reason


def test_a_plain_source_is_spared_hiprtcs_slow_header(hipsweep):
    require_compiler("gfx942")
    hipsweep.write("mine.hip", 'static_assert(HS_LEAN);\nextern "C" __global__ void mine() {}\n')
    launch = {"entry": "mine", "grid": [1], "block": [1], "args": []}
    sweep = zeros_sweep(hipsweep, [{"name": "mine", "source": "mine.hip", "launches": [launch]}])
    assert_all_compile(hipsweep.rows("compile", sweep, "--arch", "gfx942", "--no-roofs"))


def test_gfx950_is_refused_only_by_a_hiprtc_that_is_too_old(hipsweep):
    require_compiler("gfx90a")
    clang = int(re.search(r" clang (\d+)", installed_compilers()["hip"])[1])
    is_too_old = clang < FIRST_LLVM["gfx950"]
    sweep = self_check_sweep(hipsweep)
    done = hipsweep("compile", sweep, "--arch", "gfx950", status=1 if is_too_old else 0)
    assert ("gfx950 needs a newer ROCm" in done.stderr) == is_too_old


PARAMETERS = """
extern "C" __global__ void __launch_bounds__(128) mine(float *out, short few, double real) {
    __shared__ float tile[4096];
    tile[threadIdx.x] = real;
    __syncthreads();
    out[blockIdx.x * blockDim.x] = tile[few];
}
extern "C" __global__ void bare() {}
__global__ void mangled() {}
"""
ARGS = ["out", {"i32": 7}, {"f64": 0.5}]
LAUNCHES = {
    "fits": ({"block": [128], "shared_bytes": 48 << 10}, ""),
    "bare": ({"entry": "bare", "args": []}, ""),
    "few": ({"args": ARGS[:2]}, "mine takes 3 arguments, but is given 2"),
    "many": ({"entry": "bare"}, "bare takes 0 arguments, but is given 3"),
    "real": ({"args": [*ARGS[:2], {"f32": 0.5}]}, "argument 3 of mine does not suit"),
    "wide": ({"args": ["out", {"i32": 1 << 16}, ARGS[2]]}, "parameter, which has 2 bytes"),
    "threads": ({"block": [64, 3]}, "allow only 128 threads"),
    "shared": ({"shared_bytes": (48 << 10) + 1}, "room for only 49152 bytes"),
    "mangled": ({"entry": "mangled", "args": []}, ""),
}


@pytest.mark.parametrize("arch", ["gfx90a", "gfx942"])
def test_launches_are_checked_against_an_amd_binary(hipsweep, arch):
    require_compiler(arch)
    plain = {"entry": "mine", "grid": [1], "block": [1], "args": ARGS}
    kernels = []
    for name, (change, _) in LAUNCHES.items():
        hipsweep.write(f"{name}.hip", f"// {name}{PARAMETERS}")
        kernels.append({"name": name, "source": f"{name}.hip", "launches": [plain, plain | change]})
    done = hipsweep.rows("compile", zeros_sweep(hipsweep, kernels), "--arch", arch, "--no-roofs")
    rows = {row["kernel"]: row for row in done}
    for name, (_, cause) in LAUNCHES.items():
        assert rows[name]["status"] == ("launch_error" if cause else "ok"), rows[name]
        assert cause in rows[name]["reason"]


def builtin_kernels(hipsweep):
    """Those with a source: a vendor library or an external program has nothing to compile."""
    return [
        row
        for row in hipsweep.rows("ops")
        if row["kind"] == "kernel" and has_source(row["op"], row["name"])
    ]


def has_source(op, name):
    texts = (path.read_text() for path in (ROOT / "kernels" / op).glob("*.yaml"))
    return any(f"name: {name}\n" in text and "\nsource:" in text for text in texts)


def direction_of(kernel):
    """The options that give the shipped layers, which run forward, a gradient kernel's direction.
    One type spares compiling the reference again."""
    direction = kernel["name"].rpartition("_")[2]
    return [f"--set=direction={direction},dtype=f16"] if direction in ("bwd", "wrw") else []


def cases_of(hipsweep, kernel, arch, sweeps):
    """The sweep and name of each shipped case that has candidates of the kernel."""
    found = []
    for sweep in sweeps:
        if f"op: {kernel['op']}" in sweep.read_text():
            options = [
                "--arch",
                arch,
                "--kernel",
                kernel["name"],
                "--search",
                "random",
                "--budget",
                1,
            ]
            rows = hipsweep.rows("plan", sweep, *options, *direction_of(kernel), status=None)
            found += [(sweep, row["case"]) for row in rows if row["candidates"] not in ("", "0")]
    return found


@pytest.mark.parametrize("op", sorted(p.parent.name for p in ROOT.glob("kernels/*/reference.yaml")))
def test_every_builtin_kernel_compiles(hipsweep, op):
    for arch in ARCHES:
        require_compiler(arch)
    sweeps = sorted((ROOT / "sweeps").glob("*.yaml"))
    kernels = [kernel for kernel in builtin_kernels(hipsweep) if kernel["op"] == op]
    assert kernels
    # The roofs' probes depend only on the type, and GEMM has the most types.
    probes = [] if op == "gemm" else ["--no-roofs"]
    compiled = []
    for kernel in kernels:
        for seed, arch in enumerate(ARCHES):
            cases = cases_of(hipsweep, kernel, arch, sweeps)
            # Kernels draw alike, so they often share a case, whose reference is compiled once.
            cases.sort(key=lambda found, arch=arch: random.Random(f"{found[1]} {arch}").random())
            for sweep, case in cases[:CASES]:
                budget = 2 if CASES > 1 or arch in MAIN_ARCHES else 1
                sample = ["--case", case, "--search", "random", "--budget", budget, "--seed", seed]
                options = [
                    "--arch",
                    arch,
                    "--kernel",
                    kernel["name"],
                    *direction_of(kernel),
                    *sample,
                ]
                compiled += hipsweep.rows("compile", sweep, *options, *probes)
    assert_all_compile(compiled)
    unused = {kernel["name"] for kernel in kernels} - {row["kernel"] for row in compiled}
    assert not unused or ARCHES != ALL_ARCHES, "no case in sweeps/ has a candidate of these"

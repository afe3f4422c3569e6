"""Kernels as they were written for hipcc or nvcc: templates, structs, constants and host code."""

import shutil
import subprocess

import pytest
import yaml

import exported
import unedited
from scripted import table
from toolchain import require_compiler
from unedited import EXAMPLES

ONE = {"grid": [1], "block": [1]}
FILL = 'extern "C" __global__ void fill(double *y) { y[0] = 6; }\n'


def sweep_of(hipsweep, source, launch, tensors=None, **kernel):
    """An op whose one output must be 6."""
    hipsweep.write("fill.hip", FILL)
    hipsweep.write("mine.hip", source)
    sweep = {
        "op": "custom",
        "parameters": {"n": "size"},
        "tensors": {"y": {"role": "output", "type": "f32", "shape": [1]}, **(tensors or {})},
        "reference": {"source": "fill.hip", "launches": [{"entry": "fill", **ONE, "args": ["y"]}]},
        "kernels": [{"source": "mine.hip", "launches": [ONE | launch], **kernel}],
        "cases": [{"n": 3}],
    }
    return hipsweep.write("sweep.yaml", sweep)


def run(hipsweep, sweep, status=0):
    hipsweep("run", sweep, "-o", "r.h5", "--overwrite", *unedited.QUICKLY, status=status)
    return table(hipsweep.folder / "r.h5", "trials")


def test_headers_and_arguments_give_the_right_values(hipsweep):
    unedited.check_headers_and_arguments(hipsweep)


def test_a_template_with_a_struct_argument_is_tuned_and_bundled(hipsweep):
    trials = unedited.check_transpose(hipsweep, "cpu", "--set", "STEP=8")
    found = {(t["geometry"].partition(" grid")[0], t["shared_bytes"]) for t in trials}
    assert found == {
        (f"layout::transpose<{name}, {tile}, 8>", 4 * tile * (tile + 1))
        for name in ("float", "__hip_bfloat16")
        for tile in (16, 32)
    }


def test_a_kernel_with_constant_data_is_tuned_and_exported_but_not_bundled(hipsweep):
    assert len(unedited.tune(hipsweep, "filter", "--set", "BLOCK=64")) == 2
    export = [
        "export",
        "filter.h5",
        "--to",
        "bundle",
        "--sweep",
        EXAMPLES / "filter.yaml",
        "-o",
        "b",
    ]
    assert "filter fills the constant c_taps" in hipsweep(*export, status=None).stderr
    assert not (hipsweep.folder / "b").exists()
    text = (unedited.export(hipsweep, "filter", "source") / "short.cu").read_text()
    assert "cudaMemcpyToSymbolAsync" in text
    assert "run_filter" not in text


@pytest.mark.no_sanitizer
@pytest.mark.skipif(not shutil.which("nvcc"), reason="needs NVIDIA's GPU toolkit")
def test_an_exported_template_builds(hipsweep):
    unedited.tune(hipsweep, "transpose", "--case", "ragged", "--set", "STEP=8", "--budget", 1)
    library = exported.build(unedited.export(hipsweep, "transpose", "source"))
    symbols = subprocess.check_output(["nm", "-C", library._name], text=True)
    assert "hs_hipsweep_ragged::layout::transpose<__nv_bfloat16, 16, 8>" in symbols
    assert "DeviceFloats" not in symbols


@pytest.mark.no_sanitizer
@pytest.mark.parametrize("arch", ["gfx942", "sm_90a"])
def test_they_compile_for_a_gpu(hipsweep, arch):
    require_compiler(arch)
    for sweep in (
        [unedited.headers_sweep(hipsweep)],
        [EXAMPLES / "filter.yaml", "--set", "PER_THREAD=4"],
        [EXAMPLES / "transpose.yaml", "--case", "ragged", "--set", "TILE=16", "--set", "STEP=8"],
    ):
        hipsweep("compile", *sweep, "--arch", arch, "--no-roofs")


SIZED = """
struct Pair { float *y; int n; };
namespace space { __constant__ float table[2]; }
template <int N> __global__ void k(Pair pair) { pair.y[0] = N + space::table[0]; }
"""


@pytest.mark.parametrize("where", ["cpu", "gfx942"])
@pytest.mark.parametrize(
    ("launch", "reason"),
    [
        ({"args": [{"struct": ["y"]}]}, "k<3> is a struct of 8 bytes, but its parameter has 16"),
        (
            {"args": [{"struct": ["y", {"i32": 1}]}], "constants": {"space::table": "x"}},
            "the constant space::table has 8 bytes, but is given 12",
        ),
    ],
)
def test_what_does_not_fit_is_refused(hipsweep, where, launch, reason):
    x = {"role": "input", "type": "f32", "shape": ["n"]}
    sweep = sweep_of(hipsweep, SIZED, {"entry": "k<n>", **launch}, {"x": x})
    if where == "cpu":
        (row,) = run(hipsweep, sweep, status=1)
    else:
        require_compiler(where)
        row = hipsweep.rows("compile", sweep, "--arch", where, "--no-roofs")[-1]
    assert row["status"] == "launch_error"
    assert reason in row["reason"]


def test_a_template_takes_tunables_lets_and_parameters(hipsweep):
    source = """
    enum class Way { n, other };
    template <class T, int A, int B, Way W> static __global__ void k(T *y) { y[0] = A + B + EXTRA; }
    """
    launch = {"entry": "k<T, A * n, rest, Way::n>", "args": ["y"]}
    kernel = {
        "tunables": {"T": ["f32"], "A": [1, 2], "EXTRA": [0, 1]},
        "let": {"rest": "6 - 3 * A"},
    }
    trials = run(hipsweep, sweep_of(hipsweep, source, launch, **kernel))
    assert {(t["geometry"].partition(" grid")[0], t["status"]) for t in trials} == {
        (entry, status)
        for entry in ("k<float, 1 * 3, 3, Way::n>", "k<float, 2 * 3, 0, Way::n>")
        for status in ("ok", "wrong")
    }


HOST_CODE = """
#include <torch/extension.h>
#include <functional>
using namespace std;
using namespace torch::indexing;
#define CHECK(call) if (call != cudaSuccess) { throw "}"; }
#define KERNEL __global__ void
#define TRAITS(Type, number) template <> struct Traits<Type> { static const int value = number; };
template <class T> struct Traits;
TRAITS(float, 2)
enum { UNUSED, ONE };
typedef struct { int value; } Cell;
constexpr int three(char brace = '{') { return 1'000 - 997; }
static vector<float> results; // a } in a comment
struct Timer { cudaEvent_t start; Timer() : start{} { CHECK(cudaEventCreate(&start)); } };
ostream &operator<<(ostream &out, const Cell &cell) { return out << cell.value; }
float y(const vector<float> &values) { return values[0]; }
KERNEL k(float *y) { y[0] = Traits<float>::value * three() * Cell{ONE}.value; }
__global__ void other(float *y) {
#pragma unroll
    for (int i = 0; i < 2; i++) y[i] = __only_on_one_gpu();
}
void report() { constexpr int n = 1; cout << n; }
torch::Tensor forward(torch::Tensor y) {
#if 1
    k<<<1, 1>>>(y.data_ptr<float>());
#endif
    return y;
}
PYBIND11_MODULE(name, module) { module.def("forward", &forward); }
"""


def test_host_code_is_left_out_and_no_line_moves(hipsweep):
    launch = {"entry": "::k", "args": ["y"]}
    run(hipsweep, sweep_of(hipsweep, HOST_CODE, launch))
    (bad,) = run(hipsweep, sweep_of(hipsweep, HOST_CODE.replace("ONE}", "TWO}"), launch), status=1)
    assert "mine.hip:18:" in bad["reason"]
    assert "TWO" in bad["reason"]


def test_a_source_that_needs_what_looks_like_host_code_is_compiled_as_it_is(hipsweep):
    source = """
    float six() { return 6; }
    int main() { return 0; }
    extern "C" __global__ void k(float *y) { y[0] = six(); }
    """
    run(hipsweep, sweep_of(hipsweep, source, {"entry": "k", "args": ["y"]}))


def test_a_reference_in_the_outputs_type_still_catches_an_error(hipsweep):
    source = "template <int ULPS> __global__ void k(float *y) { y[0] = 6 + ULPS * 0x1p-21F; }"
    path = sweep_of(hipsweep, source, {"entry": "k<U>", "args": ["y"]}, tunables={"U": [1, 64]})
    sweep = yaml.safe_load(path.read_text())
    sweep["tensors"]["y"]["reference_type"] = "f32"
    sweep["reference"] = {
        "source": "mine.hip",
        "launches": [ONE | {"entry": "k<0>", "args": ["y"]}],
    }
    trials = run(hipsweep, hipsweep.write("sweep.yaml", sweep))
    assert {trial["config"]: trial["status"] for trial in trials} == {"U=1": "ok", "U=64": "wrong"}
    sweep["tensors"]["y"]["reference_type"] = "f16"
    said = hipsweep("plan", hipsweep.write("sweep.yaml", sweep), status=2).stderr
    assert "y has the type f32, so its reference_type must be that or a wider one" in said


@pytest.mark.parametrize(
    ("launch", "message"),
    [
        ({"entry": "k<1"}, "lacks its '>'"),
        ({"entry": "k; int x"}, "is not a name such as"),
        ({"entry": "k<1>\n#error"}, "is not a name such as"),
        ({"args": [{"struct": {"y": "y"}}]}, "a struct is a list of its members"),
        ({"args": [{"struct": ["y"], "align": 3}]}, "'align' is a power of 2"),
        ({"constants": {"table": 3}}, "a tensor or a workspace, not a value"),
        ({"constants": {"table": "z"}}, "unknown tensor or workspace 'z'"),
        ({"args": [{"u8": "100 * n"}]}, "100 * n is 300, outside 0 to 255"),
        ({"args": [{"struct": [{"u32": "-n"}]}]}, "-n is -3, outside 0 to 4294967295"),
        ({"args": [{"f16": "1e5"}]}, "too large for f16"),
        (
            {"args": [{"struct": [{"struct": ["y"] * 171}] * 3}]},
            "the size of a struct is 4104, outside 0 to 4096",
        ),
    ],
)
def test_a_bad_launch_is_explained(hipsweep, launch, message):
    done = hipsweep("plan", sweep_of(hipsweep, "", {"entry": "k"} | launch), status=None)
    assert message in " ".join((done.stdout + done.stderr).split())

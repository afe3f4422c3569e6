"""T1 files, in which Kernel Tuner and KTT describe a tuning problem."""

import json
import math

import pytest
import yaml

from scripted import table
from unedited import EXAMPLES, QUICKLY

EXAMPLE = EXAMPLES / "filter.json"


def problem(parameters=None, conditions=(), **changes):
    document = json.loads(EXAMPLE.read_text())
    document["KernelSpecification"] |= {"KernelFile": str(EXAMPLES / "filter.cu"), **changes}
    if parameters is not None:
        document["KernelSpecification"] |= {"LocalSize": {"X": "1"}, "GridDivX": []} | changes
        document["ConfigurationSpace"] = {
            "TuningParameters": [{"Name": name, "Values": v} for name, v in parameters.items()],
            "Conditions": [{"Expression": text} for text in conditions],
        }
    return document


def imported(hipsweep, document):
    return yaml.safe_load(hipsweep("import", hipsweep.write("p.json", json.dumps(document))).stdout)


def test_the_example_is_tuned_and_its_imported_sweep_is_the_same(hipsweep):
    hipsweep("run", EXAMPLE, "-o", "r.h5", *QUICKLY)
    trials = table(hipsweep.folder / "r.h5", "trials")
    assert {(t["config"], t["geometry"], t["status"]) for t in trials} == {
        (f"block_size_x={x},PER_THREAD={each}", f"filter grid={g}x1x1 block={x}x1x1 shared=0", "ok")
        for x, each, g in [(128, 1, 8), (64, 4, 4), (256, 1, 4)]
    }
    assert (
        min(trials, key=lambda trial: trial["order"])["config"] == "block_size_x=128,PER_THREAD=1"
    )
    hipsweep("import", EXAMPLE, "-o", "sweep.yaml")
    hipsweep("run", "sweep.yaml", "-o", "r.h5", "--resume", *QUICKLY)
    assert [t["key"] for t in table(hipsweep.folder / "r.h5", "trials")] == [
        t["key"] for t in trials
    ]


def test_a_config_that_differs_from_the_default_one_is_wrong(hipsweep):
    hipsweep.write(
        "k.cu",
        "template <int N> __global__ void k(float *y, const int *x) { y[0] += x[0] + N / 3; }",
    )
    arguments = [
        {"Type": "float", "MemoryType": "Vector", "Size": 1, "FillValue": 2.5},
        {"Type": "uint32", "MemoryType": "Vector", "Size": 1, "FillType": "Random"},
    ]
    document = problem({"N": "range(1, 4)"}, ["N > 1"], KernelFile="k.cu", KernelName="k<N>")
    document["KernelSpecification"] |= {"Arguments": arguments, "ProblemSize": None}
    hipsweep("run", hipsweep.write("p.json", json.dumps(document)), "-o", "r.h5", *QUICKLY)
    trials = table(hipsweep.folder / "r.h5", "trials")
    assert {trial["config"]: trial["status"] for trial in trials} == {"N=2": "ok", "N=3": "wrong"}


VALUES = [
    "[1, 2, 4,] + list(range(32, 128+1, 32))",
    "[16*i for i in range(1,9) if i % 3 != 0]",
    "[2**i for i in (0, 3)] + [5**2, -3**2, -7 // 2, -7 % 4 + 10, int(7 / 2)]",
    "range(9, 0, -4)",
    "(0.5, 1e-3, 2.0, 2**-2)",
    "['row', \"column\"]",
    "[True, False]",
]
CONDITIONS = [
    "a % (b / 4) == 0",
    "not (a == 2 and b == 8) and 0 <= a * b < 20",
    "(a - b) // 3 == -2 or (a - b) % 5 == 1",
    "a in [1, 4] or b not in (2, 3, 5)",
    "(a if b > 2 else -a) ** 2 < min(b, 5) << 1",
    "math.ceil(a / b) == 1 or a / b == -1.5",
]


def test_values_are_what_python_makes_of_them(hipsweep):
    sweep = imported(hipsweep, problem({f"p{i}": text for i, text in enumerate(VALUES)}))
    assert list(sweep["kernels"][0]["tunables"].values()) == [list(eval(text)) for text in VALUES]


def test_integers_may_have_a_point_and_a_stray_default_is_named(hipsweep):
    document = problem()
    document["ConfigurationSpace"]["TuningParameters"][1] |= {"Values": [1.0, 4.0], "Default": 2}
    done = hipsweep("import", hipsweep.write("p.json", json.dumps(document)))
    assert "PER_THREAD: [1, 4]" in done.stdout
    assert "the Default of PER_THREAD is not among its values" in done.stderr


@pytest.mark.parametrize("condition", CONDITIONS)
def test_a_condition_holds_where_it_does_in_python(hipsweep, condition):
    a_values, b_values = range(-3, 7), [2, 3, 5, 8]
    document = problem({"a": "range(-3, 7)", "b": b_values}, [condition])
    (row,) = hipsweep.rows(
        "plan", hipsweep.write("p.json", json.dumps(document)), "--arch", "gfx942"
    )
    held = [eval(condition, {"a": a, "b": b, "math": math}) for a in a_values for b in b_values]
    assert int(row["candidates"]) == sum(held)


def test_sizes_and_launches_are_read_as_ktt_means_them(hipsweep):
    arguments = [
        {"Name": "y", "Type": "half2", "MemoryType": "Vector", "Size": "max(n) * 3"},
        {"Type": "double", "MemoryType": "Local", "Size": "n"},
    ]
    check = {"TargetName": "y", "ValidationMethod": "SideBySideComparison"}
    sweep = imported(
        hipsweep,
        problem(
            {"n": "[4, 8]"},
            ProblemSize=None,
            GlobalSizeType="OpenCL",
            GlobalSize={"X": "4096 // n", "Y": "2"},
            LocalSize={"X": "n"},
            CompilerOptions=["-std=c++11", "-DFAST"],
            Arguments=arguments,
            ReferenceArguments=[check | {"ValidationThreshold": 0.5}],
        ),
    )
    assert sweep["tensors"]["y"]["shape"] == "2 * 24"
    assert sweep["tensors"]["y"]["tolerance"] == {"absolute": 0.5}
    (kernel,) = sweep["kernels"]
    assert kernel["flags"] == ["-DFAST"]
    (launch,) = kernel["launches"]
    assert launch["grid"] == ["ceil_div((4096 / n), n)", "ceil_div(2, 1)", "ceil_div(1, 1)"]
    assert (launch["shared_bytes"], launch["args"]) == ("0 + 8 * n", ["y"])


VECTOR = {"Name": "x", "Type": "float", "MemoryType": "Vector", "Size": 4}
REFUSALS = [
    (problem(Language="OpenCL"), "only CUDA and HIP can be tuned"),
    (problem(KernelFile="lost.cu"), "lost.cu"),
    (problem(Arguments=[]), "nothing could be verified"),
    (problem(Arguments=[VECTOR | {"FillType": "BinaryRaw"}]), "only Constant and Random"),
    (problem(Arguments=[VECTOR | {"Type": "int64"}]), "x is a Vector of int64"),
    (problem({"a": "[__import__('os')]"}), "there is no function __import__"),
    (problem({"a": "range(513)"}), "must be a list of 1 to 512"),
    (problem({"a": "range(10**18)"}), "takes over 50000 steps"),
    (problem({"a": "(" * 99 + "1" + ")" * 99}), "it nests too deeply"),
    (problem({"a": "[1]"}, ["a > b"]), "the name b is unknown"),
    (problem({"a": "[1]"}, ["lambda p: p['a']"]), "the name lambda is unknown"),
    (problem({"a": "[1, 2]"}, ["a > 2"]), "found no config that meets the conditions"),
]


@pytest.mark.parametrize(("document", "message"), REFUSALS, ids=[text for _, text in REFUSALS])
def test_what_cannot_be_tuned_is_refused_with_its_line(hipsweep, document, message):
    said = hipsweep(
        "plan", hipsweep.write("p.json", json.dumps(document, indent=1)), status=2
    ).stderr
    assert message in said
    assert "p.json:" in said

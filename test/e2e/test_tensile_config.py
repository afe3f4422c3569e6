"""tensile-config, and the batch script that runs its configs."""

import itertools
import math
import os
import random
import shlex
import subprocess

import pytest
import yaml

from driver import ROOT

MI300X = {"GPU_TARGET": "gfx942", "CU": 304, "XCC": 8}
SMALL = {"GPU_TARGET": "gfx942", "CU": 20, "XCC": 1}


def load(path):
    return yaml.load(path.read_text(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))


def line(m, n, k=64, flags="-r f16_r", count=""):
    return f"{count} hipblaslt-bench -m {m} -n {n} -k {k} {flags}\n"


def generate(hipsweep, log, *flags, env=SMALL):
    hipsweep.write("gemms.log", log)
    done = hipsweep("tensile-config", "--hipblaslt_log", "gemms.log", *flags, env=env)
    return [load(hipsweep.folder / name) for name in done.stdout.split()], done.stderr


def merged(items):
    return {key: value for item in items for key, value in item.items()}


def forks(problem):
    return merged(problem[1]["ForkParameters"])


def finals(problem):
    return merged(problem[1]["BenchmarkFinalParameters"])


def sizes(config):
    return [s["Exact"] for p in config["BenchmarkProblems"] for s in finals(p)["ProblemSizes"]]


def test_the_configs_equal_those_of_the_script(hipsweep, reference_data):
    cases = sorted((reference_data / "samples" / "tensile").iterdir())
    assert len(cases) >= 5
    for case in cases:
        env, flags = (row.split(":", 1)[1] for row in (case / "args").read_text().splitlines())
        words = [case / word if (case / word).is_file() else word for word in shlex.split(flags)]
        variables = dict(pair.split("=") for pair in env.split())
        hipsweep("tensile-config", *words, "-o", case.name, env=variables)
        golden = case / "corrected" if (case / "corrected").exists() else case / "expected"
        expected = {path.name: load(path) for path in golden.iterdir()}
        if case.name == "epilogue_fp8_xf32":  # the script writes D's type for an f32 bias
            problem = expected["template.0.yaml"]["BenchmarkProblems"][-1]
            problem[1]["BenchmarkFinalParameters"][1] = {"BiasTypeArgs": ["S"]}
        assert {p.name: load(p) for p in (hipsweep.folder / case.name).iterdir()} == expected, case


def test_gfx950_gets_its_own_instructions_and_names(hipsweep):
    f8 = "--a_type f8_r --b_type f8_r --c_type f16_r --d_type f16_r"
    log = line(256, 256) + line(256, 256, flags=f8)
    log += line(256, 256, flags="-r f32_r --compute_type xf32_r")
    env = {"GPU_TARGET": "gfx950", "CU": 32, "XCC": 1}
    (config,), notices = generate(hipsweep, log, "--fnuz_names", env=env)
    shapes = {
        problem[0]["DataType"]: {tuple(row[:3]) for row in forks(problem)["MatrixInstruction"]}
        for problem in config["BenchmarkProblems"]
    }
    assert shapes == {"H": {(16, 16, 32), (32, 32, 16)}, "F8": {(16, 16, 128)}}
    assert "gfx950 has no matrix instruction for f32 with compute tf32" in notices
    assert config["LibraryLogic"]["ScheduleName"] == "gfx950"


def candidates_by_definition(base, size, units, most_tile):
    def steps(length, edge):
        tiles = (length // count for count in range(units, 0, -1))
        return [math.ceil(tile / edge) for tile in tiles if 1 <= tile <= most_tile]

    blocks = [b for b in (1, 2, 4, 8, 16) if b <= base[3]]
    loops = (blocks, steps(size[0], base[0]), steps(size[1], base[1]), (4, 2, 1), (4, 2, 1))
    return [
        [*base, block, span_m // waves_m, span_n // waves_n, waves_m, waves_n]
        for block, span_m, span_n, waves_m, waves_n in itertools.product(*loops)
        if 1 <= span_m // waves_m <= 32 and 1 <= span_n // waves_n <= 32
    ]


def space_by_definition(m, n, units, most_tile, flags):
    bases = [[16, 16, 16, 1], [32, 32, 8, 1]]
    if "--full_mfma" in flags:
        bases = [[32, 32, 4, 2], [32, 32, 8, 1], [16, 16, 4, 4], [16, 16, 16, 1], [4, 4, 4, 16]]
    lists, splits = {"B": {}, "A": {}, "": {}}, set()
    for base in bases:
        size = [m, n]
        for _ in range(8):
            found = {shape: [] for shape in lists}
            for c in candidates_by_definition(base, size, units, most_tile):
                rows, columns = c[0] * c[5] * c[7], c[1] * c[6] * c[8]
                shape = "B" if rows > 8 * columns else "A" if columns > 8 * rows else ""
                tiles = math.ceil(size[0] / rows) * math.ceil(size[1] / columns)
                found[shape if "--groups" in flags else ""].append((c, max(1, units // tiles)))
            for shape, items in found.items():
                kept = items[: min(len(items) // 3, 5) + 2] if "--fast" in flags else items
                lists[shape].update((tuple(c), c) for c, _ in kept)
                splits.update(split for _, split in kept)
            if any(found.values()) and "--full_stage" not in flags:
                break
            size[size[1] > size[0]] //= 2
    plain = list(lists[""].values())
    skinny = [
        {"MatrixInstruction": c, f"NonTemporal{operand}": policy}
        for operand in "BA"
        for c in lists[operand].values()
        for policy in (0, 4, 7)
    ]
    grouped = {"Groups": [skinny + [{"MatrixInstruction": c} for c in plain]]}
    return {**(grouped if skinny else {"MatrixInstruction": plain}), "GlobalSplitU": sorted(splits)}


@pytest.mark.parametrize("seed", range(16))
def test_the_short_cut_gives_the_candidates_of_the_nested_loops(hipsweep, seed):
    choose = random.Random(seed)
    switches = ["--fast", "--groups", "--full_mfma", "--full_stage"]
    flags = [flag for bit, flag in enumerate(switches) if seed >> bit & 1]
    m, n = (int(2 ** choose.uniform(0, 12)) for _ in range(2))
    units, most_tile = choose.randint(3, 14), choose.choice([128, 256, 600])
    env = {**SMALL, "CU": units, "MAX_MT": most_tile}
    [config], _ = generate(hipsweep, line(m, n), *flags, env=env)
    expected = space_by_definition(m, n, units, most_tile, flags)
    written = forks(config["BenchmarkProblems"][0])
    assert {key: written.get(key) for key in expected} == expected


def test_sizes_are_ranked_by_calls_and_shared_out_in_turn(hipsweep):
    log = line(64, 64) + line(128, 64, count=5) + line(2048, 64, count=2) + line(32, 32, k=0)
    log += line(64, 64, flags="-r f16_r --alpha -1e-05 --lda 99") + line(96, 96)
    configs, said = generate(hipsweep, log, "--gpus", 2, "--topk", 3, "--fast", "False")
    assert [[size[0] for size in sizes(config)] for config in configs] == [[128, 2048], [64]]
    assert "gemms.log:4: skipped: the product is empty" in said
    assert len(forks(configs[0]["BenchmarkProblems"][0])["MatrixInstruction"]) > 14

    [config], _ = generate(hipsweep, log, "--topk", 1, "--topk-by", "flops")
    assert sizes(config) == [[2048, 64, 1, 64]]
    configs, _ = generate(hipsweep, log, "--gpus", 2, "--balance")
    assert [[size[0] for size in sizes(config)] for config in configs] == [[2048], [96, 128, 64]]
    configs, said = generate(hipsweep, log, "--gpus", 6)
    assert len(configs) == 4
    assert "only 4 of the 6 GPUs" in said


@pytest.mark.parametrize(
    ("flags", "expected"),
    [
        ("-r f64_r", {"DataType": "D", "ComputeDataType": "D", "HighPrecisionAccumulate": False}),
        ("-r i8_r --c_type i32_r --d_type i32_r", {"DataType": "I8", "DestDataType": "I"}),
        ("--a_type f8_r --b_type bf8_r --d_type f32_r", {"DataType": "F8B8", "DestDataType": "S"}),
        ("--a_type f8_fnuz_r --b_type f8_fnuz_r", {"DataType": "F8N", "DestDataType": "H"}),
        ("--scaleC --scaleAlpha_vector --splitk 2", {"UseScaleCD": True, "UseScaleAlphaVec": 1}),
        ("--gradient --bias_vector --bias_source b", {"Gradient": True, "BiasSrc": "B"}),
        ("--scaleD --amaxD --use_e", {"UseScaleCD": True, "OutputAmaxD": True, "UseE": True}),
        ("--activation_type clamp --swizzleA", {"Activation": True, "SwizzleTensorA": True}),
        ("--bias_vector --bias_type bf16_r", {"BiasDataTypeList": ["S", "B"]}),
    ],
)
def test_problem_types_follow_the_log(hipsweep, flags, expected):
    [config], _ = generate(hipsweep, line(64, 64, flags=flags), "--fast")
    written = config["BenchmarkProblems"][0][0]
    assert {key: written.get(key) for key in expected} == expected


def test_what_tensile_cannot_tune_is_left_out_with_a_reason(hipsweep):
    unusable = ["-r f8_r", "-r f32_r --compute_type xf32_r", "--scaleA 1", "-r f32_c", "--scaleA 3"]
    log = "".join(line(32, 32, flags=flags) for flags in unusable)
    env = {"GPU_TARGET": "gfx90a:sramecc+", "CU": 104}
    [config], said = generate(hipsweep, log + line(64, 64) + line(10**8, 64), env=env)
    assert sizes(config) == [[64, 64, 1, 64]]
    assert all(f"gemms.log:{number}: left out" in said for number in range(1, 6))
    assert "left out the size [100000000, 64, 1, 64]" in said
    hipsweep("tensile-config", "-", "-o", "none", stdin=log, env=env, status=2)
    assert not (hipsweep.folder / "none").exists()


def test_quantized_types_that_tensile_lacks_are_left_out(hipsweep):
    kinds = [{"dtype": "e8m0"}, {"dtype": "f4"}, {"a_type": "f8"}, {"d_type": "e8m0"}, {}]
    cases = [{"m": 64, "n": 64, "k": 64, "dtype": "f16", **kind} for kind in kinds]
    sweep = hipsweep.write("s.yaml", {"op": "gemm", "cases": cases})
    done = hipsweep("tensile-config", sweep, env=SMALL)
    assert done.stderr.count("its types are unsupported") == 4


def test_the_true_tile_counts_the_batch(hipsweep):
    log = line(64, 64, k=4096, flags="--batch_count 20")
    [config], _ = generate(hipsweep, log, "--true_tile")
    assert forks(config["BenchmarkProblems"][0])["GlobalSplitU"] == [1]


def test_the_rest_of_a_template_passes_through(hipsweep):
    template = yaml.safe_load(hipsweep("tensile-config", "--print_template").stdout)
    odd = {"Texts": ["4", "a, b", "", "x: y", "true"], "Nested": [[1, None], {}, [], {"a": 0.5}]}
    template["GlobalParameters"].update(odd)
    template["BenchmarkProblems"] *= 3
    hipsweep.write("in/my.v2.yml", template)
    log = line(64, 64, flags="--bias_vector --bias_type f32_r") + line(64, 64, flags="-r f32_r")
    generate(hipsweep, log, "--tensile_config", "in/my.v2.yml", env=MI300X)
    config = load(hipsweep.folder / "my.v2.0.yml")
    assert {key: config["GlobalParameters"][key] for key in odd} == odd
    biased, plain = config["BenchmarkProblems"]
    assert finals(biased)["BiasTypeArgs"] == ["S"]
    assert "BiasTypeArgs" not in finals(plain)
    assert forks(plain)["WorkGroupMappingXCC"] == [8]


def test_a_grid_is_read_as_text_and_rounded_half_to_even(hipsweep):
    grid = (
        "- {DataType: bf16_r, DestDataType: bf16_r, ComputeDataType: f32_r, TransposeA: N,\n"
        "   TransposeB: T, M: {Exact: 64, Range: '16:21', Points: 3}, Batch: {Exact: 1},\n"
        "   N: {Exact: 32}, K: {Exact: 100000}}\n"
    )
    hipsweep.write("grid.yaml", grid * 2)
    done = hipsweep("tensile-config", "--gridbase_config", "grid.yaml", "--topk", 1, env=SMALL)
    assert "no effect on a grid" in done.stderr
    config = load(hipsweep.folder / "tensile.0.yaml")
    assert sizes(config) == [[m, 32, 1, 100000] for m in (64, 16, 18, 21)]
    assert config["LibraryLogic"]["LibraryType"] == "GridBased"


@pytest.mark.parametrize(
    ("flags", "env", "message"),
    [
        ([], SMALL, "give either"),
        (["a.log", "--gridbase_config", "a.log"], SMALL, "give either"),
        (["a.log"], {**SMALL, "GPU_TARGET": "gfx908"}, "not for 'gfx908'"),
        (["a.log"], {**SMALL, "CU": "many"}, "CU: must be an integer"),
        (["a.log", "--tensile_config", "bad.yaml"], SMALL, "bad.yaml:1: a problem is a list"),
    ],
)
def test_bad_usage_is_refused(hipsweep, flags, env, message):
    hipsweep.write("a.log", line(64, 64))
    hipsweep.write("bad.yaml", "BenchmarkProblems: [3]\n")
    assert message in hipsweep("tensile-config", *flags, env=env, status=2).stderr


@pytest.mark.no_gpu
@pytest.mark.skipif(os.path.exists("/dev/kfd"), reason="an AMD GPU would answer")
def test_an_unset_variable_is_named_where_no_gpu_answers(hipsweep):
    done = hipsweep("tensile-config", "-", env={**SMALL, "CU": ""}, status=2)
    assert "CU is not set" in done.stderr


FAKE_SRUN = """#!/bin/bash
while [[ $1 == --* ]]; do shift; done
for task in 0 1; do SLURM_PROCID=$task SLURM_NTASKS=2 "$@"; done
"""
FAKE_TENSILE = """#!/bin/bash
echo "$SLURM_PROCID $1" >>calls
grep -q crash "$1" && exit 1
mkdir -p "$2/3_LibraryLogic"
grep -q barren "$1" || cp "$1" "$2/3_LibraryLogic/aquavanjaram_Cijk.yaml"
"""


def test_the_batch_script_gathers_logic_and_lists_failed_shards(hipsweep):
    for name, text in (("srun", FAKE_SRUN), ("Tensile", FAKE_TENSILE)):
        hipsweep.write(f"bin/{name}", text).chmod(0o755)
    contents = ["first", "crash", "third", "barren"]
    names = [hipsweep.write(f"my set.{i}.yaml", text).name for i, text in enumerate(contents)]
    output = hipsweep.folder / "results" / "tensile"

    def submit():
        env = {**os.environ, "PATH": f"{hipsweep.folder / 'bin'}:{os.environ['PATH']}"}
        command = ["bash", ROOT / "slurm" / "tensile.sbatch", *names]
        return subprocess.run(command, cwd=hipsweep.folder, env=env, check=False).returncode

    assert submit() == 1
    assert (output / "failed.txt").read_text().splitlines() == [names[1], names[3]]
    assert sorted(p.read_text() for p in output.glob("logic/*/*.yaml")) == ["first", "third"]
    (hipsweep.folder / "calls").unlink()
    for name in names[1::2]:
        hipsweep.write(name, "mended")
    assert submit() == 0
    assert (hipsweep.folder / "calls").read_text().splitlines() == [f"1 {n}" for n in names[1::2]]
    assert len(list(output.glob("logic/*/*.yaml"))) == 4

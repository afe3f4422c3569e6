"""The descriptors of ROCm's programs, against stand-ins for them."""

import pytest

import external
from external import calls, value
from made_up import edit_column
from scripted import table

RUN = [*external.RUN, "--wave-size", 64]
LOGGED = (
    "hipblaslt-bench --api_method c -m {} -n 40 -k 64 --lda 72 --ldb 64 --transA T --transB N "
    "--a_type bf16_r --b_type bf16_r --c_type bf16_r --d_type bf16_r --compute_type f32_r "
    "--algo_method index --solution_index {}\n"
)


def problems(hipsweep, name):
    """The cases of a file of commands, with all their parameters."""
    return hipsweep.rows("plan", name, "--arch", "gfx942", "--kernel", "default")


def assert_commands_mean_the_cases(hipsweep, program, lines):
    """What the program is asked to search, read back by the importer, is what was given."""
    external.install(hipsweep, program)
    hipsweep.write("given.log", "".join(f"{program} {line}\n" for line in lines))
    given = problems(hipsweep, "given.log")
    assert len(given) == len(lines)
    for case in given:
        options = ["--case", case["case"], "--kernel", program, *RUN[2:4], "--wave-size", 64]
        hipsweep("exec", "given.log", *options)
    made = "".join(f"{program} {' '.join(call['args'])}\n" for call in calls(hipsweep))
    hipsweep.write("made.log", made)
    assert problems(hipsweep, "made.log") == given


def test_from_a_log_to_an_override_file(hipsweep):
    external.install(hipsweep, "hipblaslt-bench")
    hipsweep.write("model.log", LOGGED.format(96, 1001) + LOGGED.format(128, 424242))
    run = ["run", "model.log", "--kernel", "hipblaslt-bench", *RUN]
    winners = hipsweep.rows(*run, env={"HIPBLASLT_TUNING_OVERRIDE_FILE": "old.override"})
    assert [(w["config"], w["baseline_config"], w["basis"]) for w in winners] == [
        ("SOLUTION=8", "SOLUTION=1001", "final"),
        ("SOLUTION=8", "SOLUTION=9", "final"),
    ]
    trials = table(hipsweep.folder / "out.h5", "trials")
    assert sum(row["status"] == "ok" for row in trials) == 2 * 303
    assert [(r["config"], r["status"]) for r in trials if r["status"] != "ok"] == [
        ("SOLUTION=424242", "unsupported")
    ]
    assert {row["method"] for row in trials} == {"program:hipblaslt-bench/cold"}
    made = calls(hipsweep)
    assert {value(call, "--solution_index") for call in made if "--verify" in call["args"]} >= {
        *"78"
    }
    for call in made:
        assert int(value(call, "--rotating")) > 0 and value(call, "--initialization") == "hpl"
        assert value(call, "--device") == "0"

    first, *rest = hipsweep("export", "out.h5", "--to", "hipblaslt").stdout.splitlines()
    assert first == "Git Version: 1a2b3c4d"
    assert [(row.split(",")[4], row.split(",")[34]) for row in rest[1::2]] == [
        ("96", "8"),
        ("128", "8"),
    ]


def test_the_benchs_checks_of_the_norm_and_of_each_element_both_count(hipsweep):
    external.install(hipsweep, "hipblaslt-bench")
    fp8 = "--a_type f8_fnuz_r --b_type f8_fnuz_r"
    for options, verdict, status in [
        ("-r bf16_r", "0.0001,failed", "wrong"),
        ("-r bf16_r", "0.0625,0.1", "wrong"),
        ("-r f16_r", "0.005,0.1", "wrong"),
        ("-r bf16_r", "0.0001,0.01", "ok"),
        ("-r f32_r --batch_count 96", f"{96 * 6.5e-7},1e-05", "ok"),
        ("-r f32_r --batch_count 96", f"{96 * 6.5e-7},failed", "wrong"),
        (f"{fp8} -r f8_fnuz_r", "0.003,failed", "ok"),
        (f"{fp8} -r f8_fnuz_r --batch_count 96", "1.0,failed", "wrong"),
    ]:
        hipsweep.write("a.log", f"hipblaslt-bench -m 64 -n 64 -k 64 {options}\n")
        command = ["exec", "a.log", "--kernel", "hipblaslt-bench", "--config", "SOLUTION=7"]
        (row,) = hipsweep.rows(*command, *RUN[2:4], env={"VERDICT": verdict}, status=None)
        assert row["status"] == status, (options, verdict)


def test_a_build_with_no_git_version_gets_a_file_with_none(hipsweep):
    external.install(hipsweep, "hipblaslt-bench")
    hipsweep.write("model.log", LOGGED.format(96, 1001))
    hipsweep("run", "model.log", "--kernel", "hipblaslt-bench", *RUN, env={"REVISION": ""})
    assert hipsweep("export", "out.h5", "--to", "hipblaslt").stdout.startswith("Git Version: \n")

    # The program does not tell what PyTorch would be told of a solution's workspace.
    hipsweep.write("theirs.csv", "Validator,PT_VERSION,2.8.0\nValidator,HIPBLASLT_VERSION,1200-\n")
    command = ["export", "out.h5", "--to", "tunableop", "--validators", "theirs.csv"]
    assert "run with --kernel hipblaslt," in hipsweep(*command, status=1).stderr


def test_a_winner_that_passed_only_the_first_releases_bound_is_not_exported(hipsweep):
    external.install(hipsweep, "hipblaslt-bench")
    hipsweep.write("model.log", LOGGED.format(96, 1001))
    hipsweep("run", "model.log", "--kernel", "hipblaslt-bench", *RUN)
    result = hipsweep.folder / "out.h5"
    edit_column(result, "runs", "version", lambda row: "0.1.0")
    hipsweep("export", result, "--to", "hipblaslt")
    edit_column(result, "finals", "error_share", lambda row: 0.0625 / 0.1)
    assert "error is too large" in hipsweep("export", result, "--to", "hipblaslt", status=1).stderr


def test_an_override_file_is_made_where_other_kernels_ran_too(hipsweep):
    external.install(hipsweep, "hipblaslt-bench")
    hipsweep.write("model.log", "hipblaslt-bench -m 8 -n 8 -k 8 -r f32_r\n")
    kernels = ["--kernel", "gemm_plain", "--kernel", "hipblaslt-bench"]
    hipsweep("run", "model.log", *kernels, *RUN, "--budget", 1, "--cache", "hot")
    assert not any("--rotating" in call["args"] for call in calls(hipsweep))
    result = hipsweep("export", "out.h5", "--to", "hipblaslt")
    assert result.stdout.splitlines()[2].split(",")[34] == "8" and "left out" not in result.stderr


def test_hipblaslt_bench_is_given_the_case(hipsweep):
    fp8 = "--a_type f8_fnuz_r --b_type bf8_fnuz_r --c_type bf16_r --d_type bf16_r"
    lines = [
        "-m 8 -n 16 -k 24 -r f32_r --compute_type xf32_r --transB T --alpha -0.5 --beta 2 --ldd 12",
        "-m 8 -n 16 -k 32 -r f16_r --batch_count 3 --stride_a 0 --stride_b 600 --stride_d 128",
        f"-m 16 -n 16 -k 32 {fp8} --scaleA 2 --scaleB 1 --bias_vector --bias_type f32_r "
        "--activation_type gelu",
        f"-m 32 -n 16 -k 32 {fp8} --scaleD --amaxD",
        "-m 40 -n 16 -k 32 -r f32_r --compute_type f32_bf16_r",
        "-m 48 -n 16 -k 32 --a_type i8_r --b_type i8_r -r i32_r --compute_type i32_r",
    ]
    assert_commands_mean_the_cases(hipsweep, "hipblaslt-bench", lines)


def test_ckprofiler_is_given_the_case(hipsweep):
    lines = [
        "grouped_conv_fwd 1 1 0 0 1 0 1 2 2 3 8 4 3 2 14 12 2 1 1 2 1 0 2 3",
        "grouped_conv_fwd 0 0 0 0 1 0 1 1 2 3 8 4 3 14 2 1 1 0",
        "grouped_conv_fwd 2 2 0 0 1 0 1 2 1 3 8 4 1 1 7 7 1 1 1 1 0 0 0 0",
        *(f"grouped_conv_fwd {t} 1 0 0 1 0 1 3 1 2 8 4 1 2 3 4 5 6 {'1 ' * 12}" for t in "345678"),
    ]
    assert_commands_mean_the_cases(hipsweep, "ckProfiler", lines)


def test_miopendriver_is_given_the_case(hipsweep):
    layouts = "--in_layout NHWC --fil_layout NHWC --out_layout NHWC"
    lines = [
        "conv -n 2 -c 8 -k 4 -g 2 -H 9 -W 11 -y 3 -x 2 -p 1 -q 0 -u 2 -v 1 -l 1 -j 2 -F 1",
        f"convbfp16 -n 2 -c 8 -k 4 {layouts} -F 2",
        "convfp16 -n 2 --spatial_dim 3 --in_d 6 --fil_d 2 --pad_d 1 --conv_stride_d 2 -F 4",
        "convint8 -n 3 -F 1",
    ]
    assert_commands_mean_the_cases(hipsweep, "MIOpenDriver", lines)


def test_miopendriver_is_given_the_layer_that_a_transposed_one_reverses(hipsweep):
    external.install(hipsweep, "MIOpenDriver")
    line = "MIOpenDriver conv -n 2 -c 8 -k 4 -H 5 -W 6 -u 2 -v 2 -p 1 -X 1 -m trans -F 1\n"
    (case,) = problems(hipsweep, hipsweep.write("given.log", line))
    options = ["--case", case["case"], "--kernel", "MIOpenDriver", *RUN[2:4], "--wave-size", 64]
    hipsweep("exec", "given.log", *options)
    args = calls(hipsweep)[-1]["args"]
    given = [args[args.index(flag) + 1] for flag in "-m -F -c -k -H -W".split()]
    assert given == ["conv", "2", "4", "8", "9", "14"]


def test_ckprofiler_runs_all_instances_once_a_round(hipsweep):
    external.install(hipsweep, "ckProfiler")
    case = {"name": "c", "n": 1, "c": 4, "k": 4, "input": [8, 8], "filter": 3, "dtype": "f16"}
    hipsweep.write("sweep.yaml", {"op": "conv", "cases": [case]})
    (winner,) = hipsweep.rows("run", "sweep.yaml", "--kernel", "ckProfiler", *RUN)
    assert winner["config"].endswith("<256, 64, 128, 32, Default, 32, 32> #2")
    assert (float(winner["time_us"]), winner["basis"]) == (pytest.approx(210), "final")
    assert len(table(hipsweep.folder / "out.h5", "trials")) == 4
    (wrong,) = [r for r in table(hipsweep.folder / "out.h5", "finals") if r["status"] != "ok"]
    assert "<256, 32," in wrong["config"] and "Incorrect results" in wrong["reason"]
    assert "".join(call["args"][4] for call in calls(hipsweep)).startswith("0100000")


@pytest.mark.parametrize(("dtype", "timed_with"), [("f32", "2"), ("i8", "1")])
def test_ckprofiler_verifies_on_integers_and_never_times_zeros(hipsweep, dtype, timed_with):
    external.install(hipsweep, "ckProfiler")
    case = {"name": "c", "n": 1, "c": 4, "k": 4, "input": [8, 8], "filter": 3, "dtype": dtype}
    hipsweep.write("sweep.yaml", {"op": "conv", "cases": [case]})
    hipsweep("run", "sweep.yaml", "--kernel", "ckProfiler", *RUN)
    verify_and_init = {tuple(call["args"][4:6]) for call in calls(hipsweep)}
    assert verify_and_init == {("1", "1"), ("0", timed_with)}


def test_miopendriver_takes_a_case_that_no_chosen_kernel_can(hipsweep):
    external.install(hipsweep, "MIOpenDriver")
    hipsweep.write("model.log", "MIOpenDriver convfp16 -n 2 -c 8 -k 4 -F 4\n")
    run = ["run", "model.log", *RUN, "--resume", "--kernel", "conv_plain"]
    assert [row["status"] for row in hipsweep.rows(*run, status=1)] == ["unsupported"]
    (winner,) = hipsweep.rows(*run, "--kernel", "MIOpenDriver")
    assert (winner["config"], winner["basis"]) == ("SOLUTION=ConvWinoFuryRxS<2-3>", "final")
    assert winner["baseline_config"] == "SOLUTION=GemmFwdRest"
    picks = [value(call, "-S") for call in calls(hipsweep)]
    assert picks[:4] == [None, "0", "ConvWinoFuryRxS<2-3>", "ConvBroken"]


def test_a_program_takes_the_features_that_it_lists(hipsweep):
    descriptor = {"name": "p", "program": "p", "output": {"time": "(.+)", "unit": "us"}}
    cases = [{"amax": 1}, {"activation": "clamp"}, {"activation": "other"}, {"amax": 1, "aux": 1}]
    sweep = {"op": "gemm", "defaults": {"m": 8, "n": 8, "k": 8}, "kernels": [descriptor]}
    sweep["cases"] = [*cases, {"unsupported": "needs amax"}]
    descriptor["features"] = {"amax": ["--amax"], "activation=clamp": []}
    rows = hipsweep.rows("plan", hipsweep.write("s.yaml", sweep))
    assert [row["candidates"] for row in rows] == ["1", "1", "0", "0", "0"]
    descriptor["features"] = {"the amax of D": ["--amax"]}
    said = hipsweep("plan", hipsweep.write("s.yaml", sweep), status=2).stderr
    assert "'the amax of D' is no feature of gemm; name its parameter" in said


def test_hipblaslt_bench_takes_a_type_that_no_kernel_can(hipsweep):
    log = hipsweep.write("a.log", "hipblaslt-bench -m 64 -n 64 -k 64 --a_type f4_r --b_type f4_r")
    (row,) = hipsweep.rows("plan", log, "--kernel", "hipblaslt-bench")
    assert row["candidates"] == "1"


@pytest.mark.parametrize(
    "program, line",
    [
        ("hipblaslt-bench", "hipblaslt-bench -m 8 -n 8 -k 8 --scaleD --gradient"),
        ("hipblaslt-bench", "hipblaslt-bench -m 8 -n 8 -k 8 -r f32_c"),
        ("hipblaslt-bench", "hipblaslt-bench -m 8 -n 8 -k 8 --c_type bf16_r --d_type f8_r"),
        ("ckProfiler", "MIOpenDriver conv -m trans -F 1"),
        ("MIOpenDriver", "ckProfiler grouped_conv_fwd 8 1 0 0 1 0 1 1 1 1 8 4 3 14 1 1 0 0"),
        ("MIOpenDriver", "ckProfiler grouped_conv_fwd 1 1 0 0 1 0 1 1 1 1 8 4 3 14 1 1 1 0"),
        ("ckProfiler", "MIOpenDriver conv -F 2"),
    ],
)
def test_a_program_is_not_given_a_case_that_it_would_take_for_another(hipsweep, program, line):
    (row,) = hipsweep.rows("plan", hipsweep.write("a.log", line + "\n"), "--kernel", program)
    assert row["candidates"] == "0" and row["reason"] != ""

"""The exports of the BLAS libraries' solutions, read back by the rules of what loads them."""

import shutil

import pytest

import external
import made_up
import solutions
from driver import Driver
from pages import blocks, follow

MIB = 1 << 20
# 11 is the pick. TunableOp can take 44 only with a workspace over 76 MiB, and 55 never.
HIPBLASLT = {
    11: {"WORKSPACE": 0, "UNCAPPED": 0},
    22: {"WORKSPACE": 0, "UNCAPPED": 0},
    33: {"WORKSPACE": 32 * MIB, "UNCAPPED": 32 * MIB},
    44: {"WORKSPACE": 0, "UNCAPPED": 76 * MIB},
    55: {"WORKSPACE": 0, "UNCAPPED": -1},
}
# Each case, with the times of the solutions that do not take 20 us. The picks take 10.
CASES = {
    "gains": ({"m": 2}, {22: 5, -400: 7}),
    "level": ({"m": 4}, {22: 10}),
    "twin": ({"m": 6}, {22: 5, -400: 7}),
    "twin_with_beta": ({"m": 6, "beta": 0.5}, {33: 5, -500: 7}),
    "agrees": ({"m": 8}, {22: 5}),
    "agrees_too": ({"m": 8, "ldc": 9}, {22: 5}),
    "outrun": ({"m": 10}, {1: 1, -400: 3, 22: 9.6}),
    "roomy": ({"m": 12}, {33: 5, 22: 5.2}),
    "stream_k": ({"m": 14}, {44: 4, 55: 4.1, 22: 8}),
    "no_other": ({"m": 16}, {55: 4, 33: 9.5}),
    "tf32": ({"m": 18, "compute": "tf32"}, {22: 5, -400: 7}),
    "gemv": ({"m": 20}, {-9: 2, -500: 7}),
}


def time_us():
    terms = ["SOLUTION == 11 || SOLUTION == 0 ? 10"]
    for case, times in CASES.values():
        is_case = f"m == {case['m']} && beta == {case.get('beta', 0)}"
        terms += [f"{is_case} && SOLUTION == {index} ? {time}" for index, time in times.items()]
    return " : ".join([*terms, "20"])


@pytest.fixture(scope="module")
def tuned(tmp_path_factory):
    hipsweep = Driver(tmp_path_factory.mktemp("tuned"))
    rocblas = {0: {}, -9: {}, -400: {}, -500: {}}
    kernels = [
        solutions.kernel(hipsweep, "hipblaslt", HIPBLASLT, time_us(), own_final=True),
        solutions.kernel(hipsweep, "rocblas", rocblas, time_us(), own_final=True),
        solutions.kernel(hipsweep, "mine", {1: {}}, time_us()),
    ]
    cases = [{"name": name, **case} for name, (case, _) in CASES.items()]
    result = solutions.tune(hipsweep, kernels, cases)
    solutions.disguise(result, {"hipblaslt": 11, "rocblas": 0})
    return result


KEY = "transA transB batch_count m n k a_type b_type c_type compute_type solution_index".split()


def read_by_position(lines):
    rows = [line.split(",") for line in lines]
    rows = [row for row in rows if len(row) == 37 and row[4].isdigit()]
    return [[row[i] for i in (0, 1, 3, 4, 5, 6, 17, 18, 19, 21, 34)] for row in rows]


def read_by_name(lines):
    found = []
    for header, row in zip(lines, lines[1:], strict=False):
        if "transA" in header:
            pairs = [p for p in zip(header.split(","), row.split(","), strict=True) if p[0] in KEY]
            assert [name for name, _ in pairs] == KEY
            found.append([value for _, value in pairs])
    return found


def test_the_override_file_suits_both_of_the_librarys_parsers(hipsweep, tuned):
    done = hipsweep("export", tuned, "--to", "hipblaslt")
    version, *lines = done.stdout.split("\n")[:-1]
    assert version == "Git Version: 1a2b3c4d"
    chosen = {2: 22, 8: 22, 10: 22, 12: 33, 14: 44, 16: 55, 18: 22}
    expected = [
        ["T", "N", "1", str(m), "3", "5", *["f32_r"] * 4, str(i)] for m, i in chosen.items()
    ]
    assert read_by_position(lines) == read_by_name(lines) == expected
    assert "left out level" in done.stderr
    assert done.stderr.count("collides") == 2
    assert "another kernel won 1 of" in done.stderr
    assert "up to 32768 KiB of workspace" in done.stderr


def test_a_row_that_replaces_a_faster_but_wrong_pick_is_announced(hipsweep, tuned):
    def is_pick(row):
        return row["config"].endswith("SOLUTION=22")

    result = shutil.copy(tuned, hipsweep.folder / "wrong.h5")
    for table in ("trials", "finals"):
        made_up.edit_column(
            result, table, "status", lambda row: "wrong" if is_pick(row) else row["status"]
        )
        made_up.edit_column(
            result, table, "order", lambda row: -9 if is_pick(row) else row["order"]
        )
    done = hipsweep("export", result, "--to", "hipblaslt", "--case", "gains")
    assert "gains will take 100 % more time" in done.stderr
    assert "more time" not in hipsweep("export", tuned, "--to", "hipblaslt").stderr


def test_choosing_one_case_does_not_hide_its_collision(hipsweep, tuned):
    done = hipsweep("export", tuned, "--to", "hipblaslt", "--case", "twin", "-o", "x", status=1)
    assert "collides with that of twin_with_beta" in done.stderr
    assert not (hipsweep.folder / "x").exists()


@pytest.mark.parametrize("target", ["hipblaslt", "rocblas"])
def test_mixed_library_builds_are_refused(hipsweep, tuned, target):
    mixed = shutil.copy(tuned, hipsweep.folder / "mixed.h5")
    made_up.edit_column(mixed, "trials", "source", lambda row: row["source"] + row["case_key"])
    assert "mix the library's builds" in hipsweep("export", mixed, "--to", target, status=2).stderr


def test_rocblas_gets_tensiles_indices_under_the_keys_of_each_kind_of_call(hipsweep, tuned):
    done = hipsweep("export", tuned, "--to", "rocblas")
    comment, header, *rows = done.stdout.splitlines()
    assert comment == "# Only for rocBLAS 5.2.0.5e6f on gfx942" and header.startswith("transA,")
    assert rows == [
        f"T,N,{m},3,1,5,1,{beta},5,5,{m},{strides},f32_r,f32_r,f32_r,{index}"
        for m, beta, index in [(2, 0, 390), (6, 0, 390), (6, 2, 490), (10, 0, 390), (20, 0, 490)]
        for strides in (f"{5 * m},15,{3 * m}", "0,0,0", "1,1,1")
    ]
    assert "gemv gets its next best solution" in done.stderr


def validators(version="2.8.0", library="100202-1a2b3c4d", arch="gfx942:sramecc+:xnack-"):
    pairs = {"PT_VERSION": version, "HIPBLASLT_VERSION": library, "GCN_ARCH_NAME": arch}
    return "".join(f"Validator,{key},{value}\n" for key, value in pairs.items())


def export_tunableop(hipsweep, tuned, theirs, **options):
    hipsweep.write("theirs.csv", theirs)
    return hipsweep("export", tuned, "--to", "tunableop", "--validators", "theirs.csv", **options)


def test_tunableop_gets_only_solutions_that_its_default_workspace_holds(hipsweep, tuned):
    sample = "GemmTunableOp_Half_NN,nn_1_1_1_ld_1_1_1,Gemm_Hipblaslt_NN_7,0.1\n"
    for version, samples, xy, roomy in (("2.8.0", "", "", 33), ("2.5.1", sample, "TN_", 22)):
        done = export_tunableop(hipsweep, tuned, validators(version) + samples)
        assert done.stdout.startswith(validators(version))
        rows = [line.split(",") for line in done.stdout.splitlines()[3:]]
        assert [row[:3] for row in rows] == [
            [
                f"GemmTunableOp_{'tf32' if m == 18 else 'float'}_TN",
                f"tn_{m}_3_5_ld_5_5_{m}",
                f"Gemm_Hipblaslt_{xy}{index}",
            ]
            for m, index in {2: 22, 8: 22, 10: 22, 12: roomy, 14: 22, 18: 22}.items()
        ]
        assert float(rows[0][3]) == pytest.approx(0.005, rel=0.01)
        assert "stream_k gets its next best solution" in done.stderr
        assert "left out no_other" in done.stderr


def test_the_guides_commands_write_each_file(hipsweep, tuned):
    shutil.copy(tuned, hipsweep.folder / "model.h5")
    hipsweep.write("tunableop_results0.csv", validators())
    follow(hipsweep, "python() { :; }", *blocks("guides/model-log.md#5-use-the-winners")[:-1])
    starts = {"model.override": "Git Version", "rocblas.csv": "# Only", "tuned7.csv": "Validator"}
    for name, start in starts.items():
        assert (hipsweep.folder / name).read_text().startswith(start)


def test_a_validators_file_may_have_been_through_a_spreadsheet(hipsweep, tuned):
    theirs = validators() + "GemmStridedBatchedTunableOp_float_TN,tn_2_3_5_B_1_ld_5_5_2,Default,1\n"
    clean = export_tunableop(hipsweep, tuned, theirs).stdout
    assert "tn_2_3_5_B_1_ld_5_5_2,Gemm_Hipblaslt_22," in clean
    rows = [line.split(",") for line in theirs.splitlines()]
    for separator, quote in ((";", ""), ("\t", ""), (",", '"'), (", ", ""), (" , ", '"')):
        saved = "".join(separator.join(quote + c + quote for c in row) + "\r\n" for row in rows)
        assert export_tunableop(hipsweep, tuned, saved).stdout == clean


@pytest.mark.parametrize(
    "theirs, cause",
    [
        (validators(library="100202-1a2b"), "PyTorch has hipBLASLt"),
        (validators(library="100202-"), "PyTorch has hipBLASLt"),
        (validators(library="100100-1a2b3c4d"), "PyTorch has hipBLASLt"),
        (validators(arch="gfx90a"), "is for gfx90a"),
        (validators("2.4.1"), "no leading dimensions"),
        (validators("2.6.0"), "differ in the form of their rows"),
        ("no rows\n", "no Validator rows"),
    ],
)
def test_a_pytorch_that_may_not_run_the_rows_is_refused(hipsweep, tuned, theirs, cause):
    assert cause in export_tunableop(hipsweep, tuned, theirs, status=2).stderr


def test_a_tunableop_row_has_the_key_that_pytorch_logged(hipsweep):
    """The stand-in for hipblaslt-bench takes any case, so its trials are disguised here."""
    external.install(hipsweep, "hipblaslt-bench")
    keys = [
        "GemmAndBiasTunableOp_BFloat16_TN,tn_2_3_5_ld_8_5_2",
        "GemmStridedBatchedTunableOp_Half_NT,nt_2_3_5_B_7_ld_2_3_4",
        "ScaledGemmTunableOp_Float8_e4m3fnuz_Float8_e5m2fnuz_Half_TN,"
        "tn_2_3_5_ld_5_5_2_rw_1_bias_None",
    ]
    theirs = validators() + "".join(f"{key},Default,1\n" for key in keys)
    hipsweep.write("theirs.csv", theirs)
    others = ["--transA T --swizzleA", "--bias_vector --bias_type f32_r"]
    hipsweep.write("a.log", "".join(f"hipblaslt-bench -m 16 -n 16 -k 32 {o}\n" for o in others))
    hipsweep(
        "run",
        "theirs.csv",
        "a.log",
        "--kernel",
        "hipblaslt-bench",
        *external.RUN,
        "--wave-size",
        64,
    )
    result = hipsweep.folder / "out.h5"
    for table in ("trials", "finals"):
        made_up.edit_column(result, table, "kernel", lambda row: "hipblaslt")
        made_up.edit_column(result, table, "source", lambda row: solutions.BUILDS["hipblaslt"])
        made_up.edit_column(result, table, "config", lambda row: "UNCAPPED=0," + row["config"])
    done = export_tunableop(hipsweep, result, theirs)
    assert done.stdout == validators() + "".join(f"{key},Gemm_Hipblaslt_8,0.04\n" for key in keys)
    assert done.stderr.count("cannot name this problem") == len(others)

import sys

import pytest

import made_up
from driver import ROOT


def reduction(name, shape, dims, time_us, direction="fwd"):
    params = f"shape={shape},dims={dims},direction={direction}"
    return {"name": name, "op": "logsumexp", "params": params, "times": {"k": time_us}}


def changes(rows):
    return {row["case"]: (row["ratio"], row["change"]) for row in rows}


def test_results_are_matched_by_parameters(hipsweep):
    def cases(prefix, times):
        return [
            {"name": f"{prefix}{m}", "params": f"m={m}", "times": {"k": time}}
            for m, time in times.items()
        ]

    new = made_up.write(hipsweep, "new", cases("n", {1: 5, 2: 20, 3: 100, 4: "wrong", 5: 1}))
    base = made_up.write(hipsweep, "base", cases("b", {6: 1, 4: 1, 3: 100.5, 2: 10, 1: 10}))
    assert changes(hipsweep.rows("compare", new, base)) == {
        "n1": ("2", "faster"),
        "n2": ("0.5", "slower"),
        "n3": ("1.005", "within_noise"),
        "n4": ("", "lost"),
        "n5": ("", "only_new"),
        "b6": ("", "only_base"),
    }
    said = hipsweep("compare", new, base, "--fail-below", 0.1, status=1).stderr
    assert "n4 has no winner" in said
    said = hipsweep("compare", base, new, "--fail-below", 0.5, status=1).stderr
    assert "lacks 1 of the base's cases, such as n5" in said
    assert "b1" in hipsweep("compare", base, new, "--fail-below", 0.51, status=1).stderr


def test_cases_that_differ_only_in_their_inputs_count_once_each(hipsweep):
    def write(file, times):
        cases = [
            {"name": name, "params": f"{file} {name}", "identity": "m=1", "times": {"k": time}}
            for name, time in times.items()
        ]
        return made_up.write(hipsweep, file, cases)

    new = write("new", {"b": 1, "a": 1})
    for base, ratios in (({"a": 2, "b": 3}, ["3", "2"]), ({"x": 2, "y": 3}, ["2", "3"])):
        rows = hipsweep.rows("compare", new, write("".join(base), base))
        assert [row["ratio"] for row in rows] == ratios


def test_the_same_gpu_model_is_preferred_and_another_will_do(hipsweep):
    files = [
        made_up.write(hipsweep, model, [{"times": {"k": time}}], device=model)
        for model, time in (("A", 1), ("B", 2), ("C", 4))
    ]
    hipsweep("merge", *files[:2], "-o", "both.h5")
    for new, expected in (("B.h5", [("B", "1")]), ("C.h5", [("A", "0.25"), ("B", "0.5")])):
        rows = hipsweep.rows("compare", new, "both.h5")
        assert [(row["base_device"], row["ratio"]) for row in rows if row["ratio"]] == expected


def test_two_gpu_models_are_never_compared_in_silence(hipsweep):
    a, b = (made_up.write(hipsweep, m, [{"times": {"k": 1}}], device=m) for m in "AB")
    table = hipsweep.write("b.csv", "case,time_us,device\nc,1,B\n")
    named = made_up.write(hipsweep, "named", [{"name": "c", "times": {"k": 1}}], device="A")
    for files in ((a, b), (named, table)):
        for form in ("table", "csv", "md", "html"):
            done = hipsweep("compare", *files, "--fail-below", 1, "--format", form)
            assert "different GPU models are compared: A against B" in done.stderr
            assert form == "csv" or "A against B" in done.stdout
    hipsweep("merge", a, b, "-o", "both.h5")
    assert hipsweep("compare", a, "both.h5", "--fail-below", 1).stderr == ""


def test_a_case_that_the_new_side_lacks_fails_a_regression_job(hipsweep):
    cases = [{"name": name, "times": {"k": 1}} for name in ("kept", "gone")]
    for model in "AB":
        made_up.write(hipsweep, model, cases, device=model)
    part = made_up.write(hipsweep, "part", cases[:1], device="A")
    hipsweep("merge", "A.h5", "B.h5", "-o", "both.h5")
    hipsweep("merge", part, "B.h5", "-o", "uneven.h5")
    hipsweep.write("base.csv", "case,time_us\nkept,1\ngone,1\n")
    for files in ((part, "A.h5"), (part, "B.h5"), (part, "base.csv"), ("uneven.h5", "both.h5")):
        hipsweep("compare", *files)
        assert "such as gone" in hipsweep("compare", *files, "--fail-below", 0.5, status=1).stderr
    hipsweep("compare", "A.h5", part, "--fail-below", 1)


def test_geomeans_go_by_direction_and_dims(hipsweep):
    cases = [
        reduction("a", "4x4", "-1", 1),
        reduction("b", "4x4x4", "-1", 1),
        reduction("c", "4x4", "0", 1),
        reduction("d", "4x4", "0", 1, "bwd"),
    ]
    new = made_up.write(hipsweep, "new", cases)
    hipsweep.write("base.csv", "case,time_us\na,2\nb,8\nc,1\nd,16\n")
    rows = hipsweep.rows("compare", new, "base.csv", "--geomeans")
    assert [(r["direction"], r["dims"], r["cases"], r["geomean"]) for r in rows] == [
        ("fwd", "last", "2", "4"),
        ("fwd", "first", "1", "1"),
        ("bwd", "first", "1", "16"),
        ("any", "any", "4", "4"),
    ]
    assert hipsweep("compare", new, "base.csv", "--format", "md").stdout.count("\n|--") == 2


def test_kernels_of_one_file_are_compared(hipsweep):
    times = {"vendor": 10, "ours_a": 8, "ours_b": 5, "theirs": 1}
    result = made_up.write(hipsweep, "r", [{"times": times}])
    (row,) = hipsweep.rows("compare", result, "--base-kernel", "vendor", "--new-kernel", "ours_*")
    assert (row["kernel"], row["base_kernel"], row["ratio"]) == ("ours_b", "vendor", "2")
    assert "no kernel" in hipsweep("compare", result, "--base-kernel", "x", status=2).stderr
    assert "needs a base" in hipsweep("compare", result, status=2).stderr


def test_a_case_with_an_outside_program_counts_once(hipsweep):
    both = made_up.write(hipsweep, "both", [{"name": "c", "times": {"k": 1}}], [made_up.PROGRAM])
    own = made_up.write(hipsweep, "own", [{"name": "c", "times": {"k": 2}}])
    for base in (own, hipsweep.write("base.csv", "case,time_us\nc,2\n")):
        (_, whole) = hipsweep.rows("compare", both, base, "--geomeans", "--fail-below", 1)
        assert (whole["cases"], whole["geomean"]) == ("1", "2")


def test_an_unfinished_run_does_not_pass_a_regression_job(hipsweep):
    cases = [{"times": {"k": 1}}, {"times": {"k": 1}}]
    base = made_up.write(hipsweep, "base", cases)
    killed = made_up.write(hipsweep, "killed", cases[:1], complete=0)
    assert "ended early" in hipsweep("compare", killed, base).stderr
    hipsweep("compare", killed, base, "--fail-below", 0.5, status=1)


def test_the_pytorch_script_spares_inputs_and_results(hipsweep):
    sweep = hipsweep.write("sweep.yaml", "kept")
    for output, cause in (("./sweep.yaml", "is an input"), ("r.h5", "a result's file")):
        command = [sys.executable, str(ROOT / "tools/hipsweep-torch"), "sweep.yaml", "-o", output]
        assert cause in hipsweep(command=command, status=2).stderr
    assert sweep.read_text() == "kept"


@pytest.fixture
def two_cases(hipsweep):
    cases = [{"name": name, "times": {"k": 1}} for name in ("a,1", "-b")]
    return made_up.write(hipsweep, "new", cases)


@pytest.mark.parametrize(
    "text",
    [
        '\ufeffcase,time_us\r\n"a,1",1234.5\r\n\r\n\'-b,2\r\n',
        "Times of May\n\nnote;Time (us);Case;\n;1.234,5;a,1;\n;;;\nx;2,000;-b;",
        "# saved\ncase\ttime_us\n a,1 \t1 234.5\n-b\t2.000\nc\tn/a\n",
        'Case,Time [\u00b5s],Noise (%)\n"a,1","1234,5",n.d.\n-b,"2,000",2\n',
        'time_us,case\n"1,234.5","a,1"\ntime_us,case\n2e0,-b\n',
    ],
)
def test_a_csv_is_read_as_people_save_it(hipsweep, two_cases, text):
    rows = hipsweep.rows("compare", two_cases, hipsweep.write("base.csv", text))
    assert [row["base_us"] for row in rows[:2]] == ["1234.5", "2"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("name,ms\na,1\n", "1: is neither"),
        ("case,time_us\n-b,fast\n", "2: 'fast' is not a number"),
        ("case,time_us\n\n-b,-1\n", "3: '-1' is not a number above 0"),
        ("case,time_us\n-b,1\xa0234\n", "2: '1\xa0234' has a character that is not ASCII"),
        ("case,time_us\n-b,1,5\n", "2: has 3 cells"),
        ("case;time_us\n-b;1.234\n", "2: '1.234' may hold a fraction or thousands"),
        ('case,time_us\n-b,"1,234"\n', "2: '1,234' may hold a fraction or thousands"),
        ("case,time_us\n-b,1\n-b,2\n", "3: the case '-b' already has another time"),
        ('case,time_us\n"-b,1\n', "2: a quote is not closed"),
    ],
)
def test_a_bad_csv_is_refused_at_its_line(hipsweep, two_cases, text, cause):
    hipsweep.write("base.csv", text)
    assert f"base.csv:{cause}" in hipsweep("compare", two_cases, "base.csv", status=2).stderr


def test_nothing_in_common_is_a_failure(hipsweep, two_cases):
    hipsweep.write("base.csv", "case,time_us\nother,1\n")
    assert "no case has a time" in hipsweep("compare", two_cases, "base.csv", status=1).stderr


def test_a_row_of_a_further_gpu_model_says_which(hipsweep):
    for name in "AB":
        made_up.write(hipsweep, name, [{"name": "c", "times": {"k": 1}}], device=f"GPU-{name}")
    hipsweep("merge", "A.h5", "B.h5", "-o", "both.h5")
    lines = hipsweep("compare", "A.h5", "both.h5").stdout.splitlines()
    rows = [line.split() for line in lines if line.startswith("c ")]
    assert [(row[1], row[-1]) for row in rows] == [
        ("GPU-A", "within_noise"),
        ("GPU-B", "only_base"),
    ]

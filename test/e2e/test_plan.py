"""`plan`, and through it descriptors, device profiles and the partition."""

import json
import re

import pytest

from pages import blocks, follow

DESCRIPTOR = """\
name: mine
op: gemm
source: mine.hip
tunables:
  BLOCK: [64, 128, 256]
let:
  tiles: ceil_div(m, BLOCK)
constraints:
  - BLOCK >= wave_size
launches:
  - entry: mine
    grid: [tiles]
    block: [BLOCK]
    args: [a, b, d, {i32: m}]
"""


def prepare(hipsweep, *edits, sizes=(100,)):
    text = DESCRIPTOR
    for old, new in edits:
        assert old in text
        text = text.replace(old, new)
    hipsweep.write("mine.yaml", text)
    hipsweep.write("mine.hip", "// never compiled\n")
    cases = [{"name": f"m{m}", "m": m, "n": 8, "k": 8, "dtype": "f32"} for m in sizes]
    return hipsweep.write("sweep.yaml", {"op": "gemm", "kernels": ["mine.yaml"], "cases": cases})


def binaries(hipsweep, *args):
    return int(re.search(r"(\d+) binaries", hipsweep("plan", *args).stderr)[1])


def test_the_example_of_the_manual_runs(hipsweep):
    guide = "guides/own-kernel.md#a-kernel-for-a-built-in-op"
    names = ("my_rows.hip", "my_rows.yaml", "sweep.yaml")
    for name, text in zip(names, blocks(guide, "cpp|yaml"), strict=True):
        hipsweep.write(name, text)
    assert hipsweep.rows("plan", "sweep.yaml", "--arch", "sm_90a")[0]["candidates"] == "4"
    assert binaries(hipsweep, "sweep.yaml") == 2 + 1  # and the reference
    done = follow(hipsweep, *blocks(guide))
    assert "geomean" in done.stdout.lower()
    assert [row["status"] for row in hipsweep.rows("report", "rows.h5", "--trials")] == ["ok"] * 4
    (row,) = hipsweep.rows("replay", "rows.h5", "--search", "model")
    assert (row["space"], row["kernel"], row["tries"]) == ("small", "my_rows", "4")
    assert float(row["fraction_of_best"]) == 1


def test_data_and_totals_go_to_their_own_streams(hipsweep):
    done = hipsweep("plan", prepare(hipsweep, sizes=(100, 200)), "--format", "json")
    rows = json.loads(done.stdout)
    assert [(r["case"], r["op"], r["candidates"], r["m"], r["trans_a"]) for r in rows] == [
        ("m100", "gemm", 3, 100, "N"),
        ("m200", "gemm", 3, 200, "N"),
    ]
    assert "no --arch" in done.stderr and "6 candidates, 6 trials" in done.stderr


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("tunables:", "tuneables:", 4, "did you mean 'tunables'"),
        ("op: gemm", "op: gem", 2, "did you mean 'gemm'"),
        ("mine.hip", "missing.hip", 3, "missing.hip"),
        ("128, 256", "128, 64", 5, "64 twice"),
        ("[64, 128, 256]", "[]", 5, "no values"),
        ("wave_size", "wave_sise", 9, "did you mean 'wave_size'"),
        ("BLOCK >= wave_size", "1 || BLOK > 2", 9, "did you mean 'BLOCK'"),
        ("ceil_div(m, BLOCK)", "later\n  later: 1", 7, "before 'let' defines it"),
        ("ceil_div(m, BLOCK)", "m / (BLOCK - 256)", 7, "(case m100, BLOCK=256)"),
        ("let:", "when: BLOCK > 1\nlet:", 6, "one of the constraints"),
        ("let:", "launch_only: [BLOCKS]\nlet:", 6, "did you mean 'BLOCK'"),
        ("let:", "defines: {BLOCK: 1}\nlet:", 6, "a macro already"),
        ("let:", "workspaces: [{name: a, bytes: 4}]\nlet:", 6, "name of a tensor"),
        ("let:", "when: dtype == f32\nlet:", 6, "a type is written in quotes"),
        ("ceil_div(m, BLOCK)", "m > 1 ? 2 : 3", 7, "quote a value that has ': '"),
        ("[tiles]", "[1,024]", 12, "without commas"),
        ("[tiles]", "[ceil_div(m, BLOCK)]", 12, "quote"),
        ("[tiles]", "[1, 1, 1, 1]", 12, "1 to 3 values"),
        ("[tiles]", "[dtype]", 12, "not a text"),
        ("    block: [BLOCK]\n", "", 11, "block"),
        ("{i32: m}", "m", 14, "as {i32: m}"),
        ("{i32: m}", "{i33: m}", 14, "did you mean 'i32'"),
        ("a, b, d", "a, b, bais", 14, "did you mean 'bias'"),
    ],
)
def test_a_mistake_in_a_descriptor_is_refused_at_its_line(hipsweep, old, new, line, cause):
    done = hipsweep("plan", prepare(hipsweep, (old, new)), status=2)
    assert f"mine.yaml:{line}: " in done.stderr and cause in done.stderr
    assert done.stdout == ""


MAP = "{tensor_map: {tensor: a, dims: [m, k], stride_bytes: [4 * lda], box: [BLOCK, %s]}}"


@pytest.mark.parametrize(
    ("old", "new", "on_gfx942", "on_sm_90a", "reason"),
    [
        ("[BLOCK]", "[BLOCK, 8]", 2, 2, ""),
        ("[BLOCK]", "[BLOCK]\n    shared_bytes: 1024 * BLOCK", 1, 2, ""),
        ("[tiles]", "[m / BLOCK]", 1, 1, ""),
        ("[tiles]", "[1, 70000]", 3, 0, "65535"),
        ("[tiles]", "[1 << 25]", 1, 3, ""),
        ("[tiles]", "[tiles]\n    cluster: [2]", 0, 1, "no clusters"),
        ("{i32: m}", MAP % 8, 0, 3, "no tensor maps"),
        ("{i32: m}", MAP % "2 * BLOCK", 0, 2, "no tensor maps"),
        ("{i32: m}", "{i32: BLOCK << 24}", 1, 1, ""),
        ("let:", 'when: dtype == "float32" && "half" != dtype\nlet:', 3, 3, ""),
        ("let:", "when: cdna == 3\nlet:", 3, 0, "it needs cdna == 3"),
    ],
)
def test_a_device_has_only_what_it_can_launch(hipsweep, old, new, on_gfx942, on_sm_90a, reason):
    sweep = prepare(hipsweep, (old, new))
    for arch, count in (("gfx942", on_gfx942), ("sm_90a", on_sm_90a)):
        (row,) = hipsweep.rows("plan", sweep, "--arch", arch)
        assert int(row["candidates"]) == count
        assert reason in row["reason"] if count == 0 else row["reason"] == ""


def test_a_binary_is_known_by_its_texts_and_not_by_their_place(hipsweep):
    sweep = prepare(hipsweep)
    kernels = []
    for folder in ("one", "other place"):
        hipsweep.write(f"{folder}/{folder}.hip", '#include "sub/a.h"\n#include "common/types.h"\n')
        hipsweep.write(f"{folder}/sub/a.h", '  #  include "b.h"\n')
        hipsweep.write(f"{folder}/sub/b.h", '#include "b.h"\n')
        text = DESCRIPTOR.replace("mine.hip", f"{folder}.hip").replace("e: mine", f"e: {folder}")
        kernels += ["--kernel", hipsweep.write(f"{folder}/k.yaml", text)]
    shared = binaries(hipsweep, sweep, *kernels)
    hipsweep.write("one/sub/b.h", "// edited\n")
    assert binaries(hipsweep, sweep, *kernels) == shared + 3


@pytest.mark.parametrize("flags", ["-I{}", "-I, {}"])
def test_a_header_in_the_folder_of_an_include_flag_is_part_of_the_key(hipsweep, flags):
    sweep = prepare(hipsweep)
    kernels = []
    for folder in ("one", "two"):
        hipsweep.write(f"{folder}/mine.hip", '#include "part.h"\n')
        hipsweep.write(f"{folder}/headers/part.h", "// the same\n")
        text = DESCRIPTOR.replace("name: mine", f"name: {folder}")
        text += f"flags: [{flags.format('headers')}]\n"
        kernels += ["--kernel", hipsweep.write(f"{folder}/k.yaml", text)]
    shared = binaries(hipsweep, sweep, *kernels)
    hipsweep.write("one/headers/part.h", "// edited\n")
    assert binaries(hipsweep, sweep, *kernels) == shared + 3


def test_saved_devices_output_is_a_profile(hipsweep):
    sweep = prepare(hipsweep, ("[64, 128, 256]", "[32, 64]"))
    for wave_size, candidates in ((32, "2"), (64, "1")):
        saved = hipsweep(
            "devices", "--backend", "cpu", "--wave-size", wave_size, "--format", "json"
        )
        profile = hipsweep.write("saved", saved.stdout)
        assert hipsweep.rows("plan", sweep, "--arch", profile)[0]["candidates"] == candidates


@pytest.mark.parametrize(
    ("form", "before"), [("table", ""), ("csv", ""), ("md", ""), ("json", "[node:7] a warning\n")]
)
def test_any_other_device_file_is_refused_with_the_command_to_make_one(hipsweep, form, before):
    saved = hipsweep("devices", "--backend", "cpu", "--format", form).stdout
    profile = hipsweep.write("saved", before + saved)
    message = hipsweep("plan", prepare(hipsweep), "--arch", profile, status=2).stderr
    assert "hipsweep devices --format json > devices.json" in message


def test_a_profile_has_its_usual_spellings_and_no_others(hipsweep):
    sweep = prepare(hipsweep)
    assert "/sm_90a/" in hipsweep("plan", sweep, "--arch", "sm_90").stderr
    assert "/gfx90a/" in hipsweep("plan", sweep, "--arch", "gfx90a:xnack-").stderr
    assert "did you mean 'gfx942'" in hipsweep("plan", sweep, "--arch", "gfx94", status=2).stderr
    assert "not a JSON list" in hipsweep("plan", sweep, "--arch", sweep, status=2).stderr


def test_a_case_that_is_too_large_for_the_gpu_is_named(hipsweep):
    sweep = prepare(hipsweep, sizes=(100, 2 * 10**9))
    assert "m2000000000 do not fit" in hipsweep("plan", sweep, "--arch", "sm_80").stderr
    assert "do not fit" not in hipsweep("plan", sweep, "--arch", "gfx942").stderr


def test_only_a_reference_has_a_setup(hipsweep):
    sweep = prepare(hipsweep, ("let:", "setup: [{entry: k, grid: 1, block: 1}]\nlet:"))
    assert "only a reference" in hipsweep("plan", sweep, status=2).stderr


def test_few_cases_are_split_and_many_stay_whole(hipsweep):
    rows = hipsweep.rows("plan", prepare(hipsweep, sizes=(100, 200)), "--ranks", 4)
    assert [row["ranks"] for row in rows] == ["0-1,3", "0-2"]
    rows = hipsweep.rows("plan", prepare(hipsweep, sizes=range(1, 9)), "--ranks", 2)
    assert [row["ranks"] for row in rows] == ["1", "0"] * 4


def test_the_search_follows_the_size_of_the_space(hipsweep):
    def search(tunables, *options):
        more = "".join(f"\n  T{i}: {list(range(10))}" for i in range(tunables))
        sweep = prepare(hipsweep, ("[64, 128, 256]", "[64]" + more))
        (row,) = hipsweep.rows("plan", sweep, *options)
        return row["search"], int(row["candidates"]), int(row["trials"])

    assert search(3) == ("exhaustive", 1000, 1000)
    assert search(3, "--budget", 50) == ("model", 1000, 50)
    assert search(4, "--budget", 20000) == ("exhaustive", 10000, 10000)
    assert search(9) == ("model", 10**9, 300)
    assert search(9, "--search", "random", "--budget", 7) == ("random", 10**9, 7)


def seconds(hipsweep, *options):
    """The wall times of 16 large GEMMs: from an empty cache, and from a full one."""
    cases = [{"m": 4096, "n": 2048 + 16 * i, "k": 4096, "dtype": "f16"} for i in range(16)]
    sweep = hipsweep.write("gemms.yaml", {"op": "gemm", "cases": cases})
    said = hipsweep("plan", sweep, "--arch", "sm_90a", *options).stderr
    times = re.findall(r"([\d.]+) (s|min|h)\b", re.search("wall time.*", said)[0])
    return [float(number) * {"s": 1, "min": 60, "h": 3600}[unit] for number, unit in times]


def test_the_wall_time_follows_the_options(hipsweep):
    usual, _ = seconds(hipsweep)
    burst, compiled = seconds(hipsweep, "--load", "burst")
    assert 2.5 * 16 < usual - burst < 4 * 16  # each final is held for about 3 s
    assert usual / 4 < seconds(hipsweep, "--ranks", 4)[0] < usual / 3
    assert seconds(hipsweep, "--ranks", 100_000)[0] > 3
    assert seconds(hipsweep, "--load", "burst", "--budget", 2)[1] < 0.6 * compiled
    few = ("--load", "burst", "--ranks", 8, "--jobs")
    (slow, slow_compiled), (fast, fast_compiled) = (seconds(hipsweep, *few, n) for n in (1, 64))
    assert slow > fast and slow_compiled == fast_compiled


def test_the_times_count_what_libraries_will_list(hipsweep):
    sweep = hipsweep.write("one.yaml", "op: gemm\ncases: [{m: 512, n: 512, k: 512, dtype: f16}]")
    plan = ("plan", sweep, "--arch", "sm_90a", "--kernel", "cublaslt")
    assert "may add some 64 trials" in hipsweep(*plan).stderr
    assert "may add some 5 trials" in hipsweep(*plan, "--budget", 5).stderr
    costs_s = [float(hipsweep.rows(*plan, *more)[0]["cost_s"]) for more in ([], ["--budget", 5])]
    assert costs_s[0] > costs_s[1] > 0
    hipsweep.write("cpu.json", hipsweep("devices", "--backend", "cpu", "--format", "json").stdout)
    assert "may add" not in hipsweep("plan", sweep, "--arch", "cpu.json").stderr


@pytest.mark.no_sanitizer
def test_a_large_space_with_no_candidate_says_why(hipsweep):
    more = "".join(f"\n  T{i}: {list(range(10))}" for i in range(7))
    total = " + ".join(f"T{i}" for i in range(7))
    never = f"({total}) % 2 == 0 && ({total}) % 2 == 1"  # which no bounds rule out
    sweep = prepare(hipsweep, ("[64, 128, 256]", "[64]" + more), ("BLOCK >= wave_size", never))
    done = hipsweep("plan", sweep, "--format", "json")
    (row,) = json.loads(done.stdout)
    assert row["candidates"] == 0 and never in row["reason"]
    assert re.search(rf"mine.yaml:16: case m100: .* in a row .*{re.escape(never)}", done.stderr)


@pytest.mark.parametrize(
    ("text", "candidates"),
    [
        ("when: True\nlet:", "3"),
        ("when: yes\nlet:", "3"),
        ("when: FALSE\nlet:", "0"),
        ("when: off\nlet:", "0"),
    ],
)
def test_a_truth_has_yamls_spellings(hipsweep, text, candidates):
    sweep = prepare(hipsweep, ("let:", text), ("[BLOCK]", "[BLOCK]\n    overlaps: No"))
    assert hipsweep.rows("plan", sweep)[0]["candidates"] == candidates


def test_a_name_that_spells_a_truth_is_still_a_name(hipsweep):
    sweep = prepare(hipsweep, ("let:", "let:\n  off: BLOCK > 64"), ("BLOCK >= wave_size", "off"))
    assert hipsweep.rows("plan", sweep)[0]["candidates"] == "2"
    sweep = prepare(hipsweep, ("BLOCK >= wave_size", "BLOCK > off"))
    assert "unknown name 'off'" in hipsweep("plan", sweep, status=2).stderr


def test_a_truth_elsewhere_does_not_define_an_operand(hipsweep):
    sweep = prepare(hipsweep, ("let:", "let:\n  fast: off"), ("BLOCK >= wave_size", "BLOCK > off"))
    message = hipsweep("plan", sweep, status=2).stderr
    assert "mine.yaml:10:" in message and "unknown name 'off'" in message


@pytest.mark.parametrize(
    ("declared", "given", "candidates"),
    [("[1, 3]", "2.0,4.0e0", "6"), ("[1, 3]", "2.0,2.5", "0"), ("[1.0, 3.0]", "2.0", "0")],
)
def test_whole_values_keep_a_tunable_of_integers_so(hipsweep, declared, given, candidates):
    tunable = ("let:", f"  PART: {declared}\nlet:")
    sweep = prepare(hipsweep, tunable, ("BLOCK >= wave_size", "1 / PART == 0"))
    assert hipsweep.rows("plan", sweep, "--set", f"PART={given}")[0]["candidates"] == candidates

"""Measuring roofs: the roofline command, what a run stores, and the probes' machine code."""

import re
import signal
import subprocess
from collections import Counter

import pytest

import made_up
from dialect import self_check_sweep
from driver import BINARY, MPIRUN
from scripted import all_trials, descendants, is_alive, prepare, table, trials_of, wait_for
from toolchain import require_machine_code_tools

ROOFLINE = ["roofline", "--backend", "cpu"]
HOST_ROOFS = [("memory", "", ""), ("cache", "", ""), ("launch", "", "")]
HOST_ROOFS += [("arithmetic", "vector", dtype) for dtype in ("f64", "f32", "i32")]

# A compiler that makes each vector probe first do what the variable named after its type says.
COMPILER = """#!/bin/bash
[ "$1" = --version ] && exec c++ "$@"
folder=$(dirname "${*: -4:1}")
if grep -q 'multiply_add<' "$folder"/*.h; then
  sed -i 's/multiply_add</sabotage("PROBE_" #type); &/' "$folder"/*.h
  exec c++ -include "$0.h" "$@"
fi
exec c++ "$@"
"""
SABOTAGE = """#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>
static void sabotage(const char *variable) {
    const char *act = getenv(variable) ? getenv(variable) : "";
    if (!strcmp(act, "break")) close(creat("broken.0", 0644));
    if (!strcmp(act, "crash") || !strcmp(act, "break")) abort();
    if (!strcmp(act, "hang")) close(creat("held", 0644)), sleep(600);
    if (!strcmp(act, "trace")) {
        int fd = open("trace", O_WRONLY | O_APPEND | O_CREAT, 0644);
        if (write(fd, getenv("HIPSWEEP_RANK"), 1) == 1) usleep(2000);
        close(fd);
    }
}
"""


@pytest.fixture(scope="module")
def saboteur(tmp_path_factory):
    folder = tmp_path_factory.mktemp("saboteur")
    (folder / "cxx.h").write_text(SABOTAGE)
    (folder / "cxx").write_text(COMPILER)
    (folder / "cxx").chmod(0o755)
    return {"CXX": str(folder / "cxx"), "HIPSWEEP_CACHE_DIR": str(folder / "cache")}


def names(rows):
    return sorted((row["kind"], row["unit"], row["dtype"]) for row in rows)


def stored(hipsweep):
    return table(hipsweep.folder / "out.h5", "roofs")


def test_each_roof_is_the_best_of_its_probes_and_names_it(hipsweep):
    rows = hipsweep.rows(*ROOFLINE)
    assert names(rows) == sorted(HOST_ROOFS)
    assert all(float(row["value"]) > 0 and row["probe"] and not row["peak"] for row in rows)

    # Every launch takes 0.01 us on this clock, so the best probe is the one that moves the most.
    hipsweep.env["HIPSWEEP_CPU_CLOCK"] = "virtual"
    probes = hipsweep.rows(*ROOFLINE, "--probes")
    memory = {row["probe"]: float(row["value"]) for row in probes if row["kind"] == "memory"}
    one_way = 256 * 1024 / 0.01e3
    assert sorted(memory.values()) == pytest.approx([one_way, one_way, 2 * one_way])
    best = {row["kind"]: row for row in hipsweep.rows(*ROOFLINE)}
    assert best["memory"]["probe"] == max(memory, key=memory.get)
    assert float(best["launch"]["value"]) == pytest.approx(0.01)
    assert re.search(r"vector f32 .* TFLOP/s +fma_f32", hipsweep(*ROOFLINE).stdout)


def test_a_slow_gpu_is_named_among_its_own_model(hipsweep):
    command = list(MPIRUN)
    for clock, lanes in [("virtual", 32), ("real", 32), ("virtual", 32), ("real", 64)]:
        command += ["-np", "1", "env", f"HIPSWEEP_CPU_CLOCK={clock}", str(BINARY), *ROOFLINE]
        command += ["--wave-size", str(lanes), "--format", "csv", ":"]
    done = hipsweep(command=command[:-1])
    assert re.findall(r"GPU of rank (\d+) .* is slow", done.stderr) == ["1"]
    rows = [line.split(",") for line in done.stdout.splitlines()[1:]]
    assert Counter(row[0] for row in rows) == dict.fromkeys("0123", len(HOST_ROOFS))
    assert {row[0] for row in rows if row[-1] == "1"} == {"1"}
    assert {row[0] for row in rows if row[-2] == ""} == {"3"}


def test_ranks_that_share_a_gpu_take_turns(hipsweep, saboteur):
    acts = {f"PROBE_{dtype}": "trace" for dtype in ("f64", "f32", "i32")}
    rows = hipsweep.rows(*ROOFLINE, ranks=2, env={**saboteur, **acts, "HIPSWEEP_CPU_DEVICES": 1})
    assert names(rows) == sorted(2 * HOST_ROOFS)
    assert re.fullmatch("0+1+|1+0+", (hipsweep.folder / "trace").read_text())


def test_a_broken_gpu_fails_the_check_and_the_others_are_measured(hipsweep):
    hipsweep.write("broken.0", "")
    done = hipsweep(*ROOFLINE, ranks=2, env={"HIPSWEEP_CPU_BROKEN": "broken"}, status=1)
    assert "Rank 1," in done.stdout and "Rank 0," not in done.stdout
    assert re.search("rank 0 on .*gone bad", done.stderr)


def test_a_run_measures_each_model_once(hipsweep):
    run = prepare(hipsweep, 1, 2)
    hipsweep.write("sweep.yaml", (hipsweep.folder / "sweep.yaml").read_text() + "bytes: 8 * n\n")
    (winner,) = hipsweep.rows(*run, ranks=2)
    first = stored(hipsweep)
    assert names(first) == sorted(HOST_ROOFS)
    assert {row["device"] for row in first} == {winner["device"]}
    assert winner["bound"] == "launch"
    assert float(winner["roof_share"]) == pytest.approx(0.01 / 10.01)

    hipsweep(*prepare(hipsweep, 2, 2), "--resume")
    assert [row["run"] for row in stored(hipsweep)] == [row["run"] for row in first]
    hipsweep(*run, "--resume", "--wave-size", 64)
    assert sorted(Counter(row["device"] for row in stored(hipsweep)).values()) == [len(first)] * 2


def test_no_roofs_are_measured_on_request_or_with_nothing_else_to_do(hipsweep):
    run = prepare(hipsweep, 1, 2)
    hipsweep(*run, "--no-roofs")
    hipsweep(*run, "--resume")
    assert stored(hipsweep) == []
    hipsweep(*prepare(hipsweep, 1, 3), "--resume")
    assert names(stored(hipsweep)) == sorted(HOST_ROOFS)


@pytest.mark.parametrize("dtype", ["f32", "i32"])
def test_a_probe_that_crashes_costs_only_its_roof(hipsweep, saboteur, dtype):
    env = {**saboteur, f"PROBE_{dtype}": "crash"}
    done = hipsweep(*prepare(hipsweep, 1, 2), env=env)
    assert f"the probe fma_{dtype}" in done.stderr and "2 ok" in done.stderr
    assert names(stored(hipsweep)) == sorted(roof for roof in HOST_ROOFS if roof[2] != dtype)
    assert len(hipsweep.rows(*ROOFLINE, env=env, status=1)) == len(HOST_ROOFS) - 1


def test_a_gpu_that_dies_of_a_probe_is_retired(hipsweep, saboteur):
    env = {**saboteur, "PROBE_f64": "break", "HIPSWEEP_CPU_BROKEN": "broken"}
    done = hipsweep(*prepare(hipsweep, 1, 4), ranks=2, env=env)
    assert "retired the GPU of rank 0" in done.stderr
    assert trials_of(hipsweep) == all_trials(1, 4)


def test_candidates_are_compiled_while_a_probe_runs(hipsweep, saboteur):
    run = prepare(hipsweep, 1, 2)
    binaries = hipsweep.rows("compile", "sweep.yaml", "--backend", "cpu", env=saboteur)
    (key,) = (binary["key"] for binary in binaries if binary["case"])
    cache = hipsweep.folder / "cache"
    env = {**saboteur, "PROBE_f32": "hang", "HIPSWEEP_CACHE_DIR": str(cache)}
    with hipsweep.start(*run, "--jobs", 1, env=env) as process:
        wait_for((hipsweep.folder / "held").exists, "the probe to hang")
        wait_for(lambda: list(cache.rglob(f"{key}.bin")), "the binary", 40)
        process.send_signal(signal.SIGTERM)
        assert process.wait(20) == 75


def test_a_run_stops_during_a_probe_and_measures_again_on_resume(hipsweep, saboteur):
    run = prepare(hipsweep, 1, 2)
    with hipsweep.start(*run, env={**saboteur, "PROBE_f32": "hang"}) as process:
        wait_for((hipsweep.folder / "held").exists, "the probe to hang")
        children = descendants(process.pid)
        process.send_signal(signal.SIGTERM)
        assert process.wait(20) == 75
    wait_for(lambda: not any(map(is_alive, children)), "the children to end")
    assert stored(hipsweep) == []
    hipsweep(*run, "--resume", "--time-limit", 1, env={**saboteur, "PROBE_f32": "hang"}, status=75)
    hipsweep(*run, "--resume", env=saboteur)
    assert names(stored(hipsweep)) == sorted(HOST_ROOFS)


def test_a_roof_above_its_peak_and_a_point_above_its_roof_are_flagged_not_clipped(hipsweep):
    roof = {"device": made_up.MODEL, "run": "r", "probe": "p"}
    roofs = [
        {**roof, "kind": "memory", "value": 4000.0, "peak": 5300.0},
        {
            **roof,
            "kind": "arithmetic",
            "unit": "vector",
            "dtype": "f64",
            "value": 81.0,
            "peak": 61.3,
        },
    ]
    case = {"name": "c", "math_type": "f64", "flops": 162e6, "bytes": 8.0, "times": {"k": 1}}
    result = made_up.write(hipsweep, "r", [case], [("roofs", roof) for roof in roofs])
    rows = hipsweep.rows("report", result, "--roofs")
    assert {float(row["value"]): row["above_peak"] for row in rows} == {4000: "0", 81: "1"}
    (winner,) = hipsweep.rows("report", result)
    assert (float(winner["roof_share"]), winner["above_roof"]) == (2, "1")


def test_bytes_that_need_not_move_do_not_count_towards_the_roof(hipsweep):
    roof = {"device": made_up.MODEL, "kind": "memory", "value": 1000.0}
    case = {"name": "c", "flops": 0.0, "bytes": 4e6, "skipped_bytes": 3e6, "times": {"k": 2}}
    (winner,) = hipsweep.rows("report", made_up.write(hipsweep, "r", [case], [("roofs", roof)]))
    assert (float(winner["gbps"]), float(winner["roof_share"])) == (2000, 0.5)


def disassemble(hipsweep, arch):
    """The mnemonics of each probe."""
    objdump, _ = require_machine_code_tools(arch)
    hipsweep("compile", self_check_sweep(hipsweep), "--arch", arch, "--save", ".")
    command = [objdump, "-d", f"--mcpu={arch}", *hipsweep.folder.glob("roofline_*")]
    text = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout
    parts = re.split(r"^[0-9a-f]+ <(\w+)>:$", text, flags=re.MULTILINE)
    bodies = [re.findall(r"^\t(\w+)", body, re.MULTILINE) for body in parts[2::2]]
    return dict(zip(parts[1::2], bodies, strict=True))


@pytest.mark.no_sanitizer
def test_the_compiler_keeps_all_the_work_that_is_counted(hipsweep):
    code = disassemble(hipsweep, "gfx942")
    for dtype, mnemonic in [("f64", "v_fma_f64"), ("f32", "v_pk_fma_f32"), ("f16", "v_pk_fma_f16")]:
        assert code[f"fma_{dtype}"].count(mnemonic) == 8 * 16
    assert sum(map(code["fma_i32"].count, ["v_mad_u64_u32", "v_mul_lo_u32"])) >= 8 * 16

    sizes = {"f64": 8, "f32": 4, "tf32": 4, "f16": 2, "bf16": 2, "f8_fnuz": 1, "i8": 1}
    for dtype, size in sizes.items():
        shapes = re.findall(r"v_mfma_\w+?_(\d+)x(\d+)x(\d+)", " ".join(code[f"mma_{dtype}"]))
        assert sum(int(m) * int(n) * int(k) for m, n, k in shapes) == 32 * 32 * 64 // size

    movers = [match for name in code if (match := re.search(r"(read|write|copy)_(\d+)", name))]
    assert {match[1] for match in movers} == {"read", "write", "copy"}
    for match in movers:
        body, verb, vectors = code[match.string], match[1], int(match[2])
        assert body.count("global_load_dwordx4") == (0 if verb == "write" else vectors)
        assert verb == "read" or body.count("global_store_dwordx4") == vectors

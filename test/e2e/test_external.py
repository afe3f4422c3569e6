"""External programs as kernels."""

import contextlib
import itertools
import json
import os
import signal

import pytest

import external
import scripted
from driver import ROOT
from external import calls, value
from scripted import is_alive, table, wait_for

DESCRIPTOR = {
    "name": "bench",
    "op": "custom",
    "program": "scripted",
    "has_baseline": True,
    "version": {"args": ["--version"], "pattern": "^scripted (.+)"},
    "args": [
        ["--size", "{n}", "--stage", "{stage}"],
        {"when": 'solution != ""', "args": ["--only", "{solution}"]},
        {"when": "verify", "args": ["--verify"]},
    ],
    "output": {
        "name": "^solution ([^ ]+)",
        "time": "took ([^ ]+) ms",
        "unit": "ms",
        "passed": "^PASS",
        "failed": "^FAIL",
    },
}
ONE = {"times": {"a": 1}, "pick": "a"}
THREE = {"times": {"a": 4, "b": 2, "c": 9}, "pick": "a"}


def script(hipsweep, plan):
    hipsweep.write("plan.json", json.dumps(plan))


def prepare(hipsweep, plan, cases=1, beside=(), **changes):
    external.install(hipsweep, "scripted")
    script(hipsweep, plan)
    descriptor = {key: item for key, item in {**DESCRIPTOR, **changes}.items() if item is not None}
    hipsweep.write("bench.yaml", descriptor)
    hipsweep.write("sweep.yaml", scripted.sweep(cases, [*beside, "bench.yaml"]))
    hipsweep.env["HIPSWEEP_CPU_CLOCK"] = "virtual"
    return ["run", "sweep.yaml", *external.RUN]


def trials(hipsweep, name="trials"):
    return table(hipsweep.folder / "out.h5", name)


def statuses(hipsweep):
    return sorted((row["config"], row["status"]) for row in trials(hipsweep))


@pytest.mark.no_sanitizer
def test_the_example_finds_the_fastest_way_that_is_right(hipsweep):
    (winner,) = hipsweep.rows("run", ROOT / "examples/program/sweep.yaml", *external.RUN)
    assert winner["config"] in ("SOLUTION=by_columns", "SOLUTION=by_index")
    assert (winner["basis"], winner["timer"]) == ("final", "program:matmul_bench")
    assert len(trials(hipsweep)) == 3
    (wrong,) = [row for row in trials(hipsweep, "finals") if row["status"] != "ok"]
    assert (wrong["config"], wrong["status"]) == ("SOLUTION=skipping", "wrong")


def test_the_documented_descriptor_is_the_example():
    example = (ROOT / "examples/program/matmul_bench.yaml").read_text()
    assert f"```yaml\n{example}```" in (ROOT / "docs/external.md").read_text()


def test_finalists_are_verified_and_then_timed_in_turns_with_the_baseline(hipsweep):
    plan = {"times": {"a": 4, "b": 2, "c": 9, "cheat": 1.9}, "pick": "c", "wrong": ["cheat"]}
    (winner,) = hipsweep.rows(*prepare(hipsweep, plan))
    assert (winner["config"], winner["baseline_config"]) == ("SOLUTION=b", "SOLUTION=c")
    assert (float(winner["time_us"]), float(winner["speedup"])) == (2000, pytest.approx(4.5))
    assert {(row["method"], row["source"]) for row in trials(hipsweep)} == {("program:bench", "1")}
    made = calls(hipsweep)
    assert [value(call, "--stage") for call in made[:3]] == ["baseline", "search", "final"]
    assert [value(c, "--only") for c in made if "--verify" in c["args"]] == ["c", "cheat", "b"]
    timed = [value(call, "--only") for call in made[5:]]
    assert [sorted(timed[i : i + 2]) for i in range(0, len(timed), 2)] == [["b", "c"]] * 5
    assert set(timed[::2]) == {"b", "c"}


def test_arguments_reach_the_program_as_they_are_written(hipsweep):
    words = ["$HOME; *", "", "{{{n * 2}}x", ["{n / 2.0}", {"when": "n > 5", "args": ["never"]}]]
    hipsweep(*prepare(hipsweep, ONE, args=[*DESCRIPTOR["args"], *words]))
    assert calls(hipsweep)[0]["args"][4:] == ["$HOME; *", "", "{2}x", "0.5"]


def test_tunables_make_a_search_each_on_any_rank(hipsweep):
    args = [*DESCRIPTOR["args"], "--block", "{BLOCK}"]
    changes = {"tunables": {"BLOCK": [8, 4, 2, 1]}, "constraints": ["BLOCK > 1"], "args": args}
    run = prepare(hipsweep, {"times": {"a": 4, "b": 2}, "pick": "a"}, **changes)
    (winner,) = hipsweep.rows(*run, ranks=2)
    assert (winner["config"], winner["basis"]) == ("BLOCK=2,SOLUTION=b", "final")
    assert statuses(hipsweep) == [(f"BLOCK={b},SOLUTION={s}", "ok") for b in "248" for s in "ab"]


def test_a_resumed_run_repeats_only_what_has_changed(hipsweep):
    run = [*prepare(hipsweep, ONE), "--resume"]

    def repeats():
        hipsweep(*run)
        assert statuses(hipsweep) == [("SOLUTION=a", "ok")]
        return calls(hipsweep) != []

    assert repeats() and not repeats()
    script(hipsweep, {**ONE, "version": 2})
    assert repeats() and trials(hipsweep)[0]["source"] == "2"
    script(hipsweep, ONE)
    assert not repeats() and trials(hipsweep)[0]["source"] == "1"
    hipsweep.write("bench.yaml", {**DESCRIPTOR, "args": [*DESCRIPTOR["args"], "--more"]})
    assert repeats()
    program = hipsweep.folder / "bin/scripted"
    program.write_text(program.read_text() + "# rebuilt\n")
    assert repeats()

    program.rename(hipsweep.folder / "away")
    hipsweep(*run)
    hipsweep(*run)
    assert statuses(hipsweep) == [("", "launch_error"), ("SOLUTION=a", "ok")]
    (hipsweep.folder / "away").rename(program)
    assert not repeats()


@pytest.mark.parametrize(
    "act, status, reason",
    [
        ("crash", "crashed", "signal 9 (Killed), after: memory access fault"),
        ("exit", "launch_error", "exited with status 1, after: out of memory"),
        ("hang", "timeout", "within 3 s"),
    ],
)
def test_a_search_that_fails_keeps_what_it_printed(hipsweep, act, status, reason):
    run = prepare(hipsweep, {**THREE, "acts": {"search c": act}})
    (winner,) = hipsweep.rows(*run, "--timeout", 3 if act == "hang" else 60)
    assert (winner["config"], winner["basis"]) == ("SOLUTION=b", "final")
    assert statuses(hipsweep) == [("", status), ("SOLUTION=a", "ok"), ("SOLUTION=b", "ok")]
    (failure,) = [row for row in trials(hipsweep) if row["status"] != "ok"]
    assert reason in failure["reason"]
    shown = hipsweep("report", "out.h5", "--failures").stdout
    assert "--stage search" in shown and "solution b took" in shown
    assert not any(is_alive(int(p.suffix[1:])) for p in hipsweep.folder.glob("held.*"))


def reason_with_script(hipsweep, script, launcher=()):
    run = prepare(hipsweep, ONE, version=None)
    hipsweep.write("bin/scripted", f"#!/bin/sh\n{script}\n")
    hipsweep(command=[*launcher, *hipsweep.command(*run)], status=1)
    return trials(hipsweep)[-1]["reason"]


@pytest.mark.parametrize("status", [0, 7])
def test_a_failure_quotes_the_line_that_gives_its_cause(hipsweep, status):
    lines = "'max_error is 0' 'Library Error: no kernel source' 'Forward() FAILED' 'rc = 7'"
    reason = reason_with_script(hipsweep, f"printf '%s\\n' {lines}; exit {status}")
    last = " ... rc = 7" if status else ""
    assert reason.endswith(f", after: Library Error: no kernel source{last}")


def test_a_program_may_not_dump_core(hipsweep):
    allow_dumps = ["sh", "-c", 'ulimit -c "$(ulimit -H -c)" && exec "$@"', "sh"]
    reason = reason_with_script(hipsweep, "echo limit $(ulimit -c); exit 1", allow_dumps)
    assert reason.endswith("after: limit 0")


def test_retry_repeats_the_baseline_and_the_search_that_failed(hipsweep):
    run = prepare(
        hipsweep, {**THREE, "pick": "b", "acts": {"baseline b": "crash", "search c": "crash"}}
    )
    hipsweep(*run)
    calls(hipsweep)
    script(hipsweep, {**THREE, "pick": "b"})
    hipsweep(*run, "--resume")
    assert calls(hipsweep) == []
    (winner,) = hipsweep.rows(*run, "--resume", "--retry", "crashed")
    assert (winner["baseline_config"], winner["basis"]) == ("SOLUTION=b", "final")
    assert statuses(hipsweep) == [(f"SOLUTION={name}", "ok") for name in "abc"]
    calls(hipsweep)
    hipsweep(*run, "--resume", "--retry", "crashed")
    assert calls(hipsweep) == []


def test_a_search_is_repeated_only_if_the_journal_lost_some_of_it(hipsweep):
    run = prepare(hipsweep, {**THREE, "acts": {"final a": "hold"}})
    with held(hipsweep, run) as (process, _):
        wait_for(lambda: len(scripted.trials_of(hipsweep)) == 3, "the search's records")
        process.kill()
        process.wait()
    (journal,) = hipsweep.folder.glob("out.*journal*")
    whole = journal.read_bytes()
    for lost, searches in [(0, False), (1, True)]:
        (hipsweep.folder / "out.h5").unlink(missing_ok=True)
        journal.write_bytes(whole[: len(whole) - lost])
        calls(hipsweep)
        hipsweep(*run, "--resume")
        assert statuses(hipsweep) == [(f"SOLUTION={name}", "ok") for name in "abc"]
        assert ("search" in {value(call, "--stage") for call in calls(hipsweep)}) == searches


def test_the_timeout_is_for_each_solution(hipsweep):
    plan = {"times": dict.fromkeys("abcdefghij", 1), "pause_s": 0.4}
    output = {key: DESCRIPTOR["output"][key] for key in ("name", "time", "unit")}
    run = prepare(hipsweep, plan, has_baseline=None, output=output)
    (winner,) = hipsweep.rows(*run, "--timeout", 3)
    assert [status for _, status in statuses(hipsweep)] == ["ok"] * 10
    assert winner["basis"] == "provisional"
    assert "no verified" in hipsweep("export", "out.h5", "--to", "header", status=1).stderr


@pytest.mark.parametrize(
    "changes, reason",
    [
        ({"program": "absent"}, "there is no absent in PATH"),
        ({"program": "./plan.json"}, "not executable"),
        ({"version": {"args": ["--version"], "pattern": "^v(.+)"}}, "has no version"),
        ({"output": {**DESCRIPTOR["output"], "time": "in (.+) s"}}, "has no time"),
        ({"output": {**DESCRIPTOR["output"], "time": "(took)"}}, "its time is 'took'"),
        ({"when": "n > 7"}, "bench: it needs n > 7"),
    ],
)
def test_a_program_that_gives_no_time_costs_a_row(hipsweep, changes, reason):
    run = prepare(hipsweep, ONE, has_baseline=None, **changes)
    (row,) = hipsweep.rows(*run, status=1)
    assert reason in row["reason"] and len(trials(hipsweep)) == 1


def test_silence_is_no_verification_and_a_resumed_run_tries_again(hipsweep):
    run = prepare(hipsweep, {**THREE, "acts": {"final a": "exit", "final b": "exit"}})
    result = hipsweep(*run, status=1)
    assert "no finalist was verified" in result.stderr and "(provisional)" in result.stdout
    calls(hipsweep)
    script(hipsweep, THREE)
    (winner,) = hipsweep.rows(*run, "--resume")
    assert (winner["config"], winner["basis"]) == ("SOLUTION=b", "final")
    assert {value(call, "--stage") for call in calls(hipsweep)} == {"final"}

    run = prepare(hipsweep, ONE, output={**DESCRIPTOR["output"], "passed": "^all good"})
    assert "no sign that" in hipsweep(*run, "--overwrite", status=1).stderr


@contextlib.contextmanager
def held(hipsweep, run):
    """A run whose program waits, with a child of its own. Gives it and the ids of those two."""
    hold = hipsweep.write("hold", "")
    with hipsweep.start(*run, "--timeout", 600, start_new_session=True) as process:
        try:
            wait_for(lambda: len(list(hipsweep.folder.glob("held.*"))) == 2, "the program")
            yield process, [int(path.suffix[1:]) for path in hipsweep.folder.glob("held.*")]
        finally:
            hold.unlink()
            process.kill()


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGKILL])
def test_the_program_ends_with_its_rank_and_leaves_no_trial(hipsweep, number):
    run = prepare(hipsweep, {**THREE, "acts": {"search b": "hold"}})
    with held(hipsweep, run) as (process, pids):
        wait_for(lambda: scripted.trials_of(hipsweep), "the baseline's record")
        if number == signal.SIGTERM:  # Slurm signals every process of the job
            os.killpg(os.getpgid(pids[0]), number)
        process.send_signal(number)
        process.communicate(timeout=60)
        wait_for(lambda: not any(map(is_alive, pids)), "the program's end")
    assert process.returncode == (75 if number == signal.SIGTERM else -number)
    assert scripted.trials_of(hipsweep) == [("c0", "SOLUTION=a")]
    calls(hipsweep)
    hipsweep(*run, "--resume")
    assert statuses(hipsweep) == [(f"SOLUTION={name}", "ok") for name in "abc"]
    assert value(calls(hipsweep)[0], "--stage") == "search"


MASKS = ["ROCR_VISIBLE_DEVICES", "HIP_VISIBLE_DEVICES", "CUDA_VISIBLE_DEVICES"]


@pytest.mark.parametrize(
    "flag, given, seen",
    [
        ("--gpu", ["2,3", None, None], [["2,3", None, None, "0"], ["2,3", None, None, "1"]]),
        (None, ["2,3", None, None], [["2", None, None, None], ["3", None, None, None]]),
        (None, ["2,3", None, "1,0"], [["2,3", None, "1", None], ["2,3", None, "0", None]]),
        (None, [None, None, None], [["0", None, None, None], ["1", None, None, None]]),
    ],
)
def test_the_program_gets_its_ranks_gpu_and_no_second_mask(hipsweep, flag, given, seen):
    output = {key: DESCRIPTOR["output"][key] for key in ("name", "time", "unit")}
    changes = {"device_flag": flag, "has_baseline": None, "environment": {"A": 1, "HOME": None}}
    run = prepare(hipsweep, {**ONE, "pause_s": 0.3}, cases=2, output=output, **changes)
    hipsweep.env = {key: text for key, text in hipsweep.env.items() if key not in MASKS}
    masks = {name: mask for name, mask in zip(MASKS, given, strict=True) if mask}
    hipsweep(*run, ranks=2, env={"HIPSWEEP_CPU_DEVICES": 4, **masks})
    made = calls(hipsweep)
    found = {value(c, "--size"): [*map(c["env"].get, MASKS), value(c, "--gpu")] for c in made}
    assert len(made) == 2
    for row in trials(hipsweep):
        assert found[str(int(row["case"][1:]) + 1)] == seen[row["rank"]]
    for call in made:
        assert not [name for name in call["env"] if name.startswith(("OMPI_", "PMIX_", "HOME"))]
        assert call["env"]["A"] == "1"


def test_ranks_that_share_a_gpu_take_turns(hipsweep):
    run = prepare(hipsweep, {**ONE, "pause_s": 0.05}, cases=2)
    hipsweep(*run, "--share-gpu", ranks=2, env={"HIPSWEEP_CPU_DEVICES": 1})
    spans = sorted(call["span"] for call in calls(hipsweep))
    assert len(spans) == 16 and all(a[1] <= b[0] for a, b in itertools.pairwise(spans))


def test_a_node_without_the_program_leaves_its_cases_to_others(hipsweep):
    run = prepare(hipsweep, ONE, cases=2)
    ours = hipsweep.command(*run, ranks=1)
    theirs = [":", "-np", "1", "env", f"PATH={os.environ['PATH']}", *hipsweep.command(*run)]
    hipsweep(command=[*ours, *theirs])
    assert [(row["rank"], row["status"]) for row in trials(hipsweep)] == [(0, "ok")] * 2


def test_one_case_is_never_measured_by_two_builds(hipsweep):
    run = prepare(hipsweep, {**ONE, "pause_s": 0.05}, tunables={"BLOCK": list(range(6))})
    theirs = [":", "-np", "1", "env", "BUILD=2", *hipsweep.command(*run)]
    hipsweep(command=[*hipsweep.command(*run, ranks=1), *theirs])
    assert [(r["rank"], r["source"], r["status"]) for r in trials(hipsweep)] == [(0, "1", "ok")] * 6


def test_each_kind_of_time_has_a_winner_of_its_own(hipsweep):
    own = scripted.descriptor(2, time_us="1000 - 500 * ID")
    run = prepare(hipsweep, {**THREE, "looks": True}, beside=[own])
    text = hipsweep(*run).stdout
    assert "scripted ID=1" in text.partition("timed by bench itself")[0]
    rows = hipsweep.rows("report", "out.h5")
    assert [(r["kernel"], r["config"], r["basis"]) for r in rows] == [
        ("scripted", "ID=1", "final"),
        ("bench", "SOLUTION=b", "final"),
    ]
    beside = [line for call in calls(hipsweep) for line in call["beside"]]
    assert beside and not any(line.endswith("hipsweep-worker-cpu") for line in beside)
    (pair,) = hipsweep.rows("compare", "out.h5", "--base-kernel", "bench")
    assert (pair["kernel"], float(pair["ratio"])) == ("scripted", pytest.approx(4, rel=0.01))
    pairs = hipsweep.rows("compare", "out.h5", "out.h5")
    assert [(p["kernel"], p["base_kernel"]) for p in pairs] == [("scripted",) * 2, ("bench",) * 2]
    header = hipsweep("export", "out.h5", "--to", "header").stdout
    assert "ID=1" in header and "SOLUTION" not in header
    assert "=b" in hipsweep("export", "out.h5", "--to", "header", "--kernel", "bench").stdout

    again = ["run", "sweep.yaml", "--finals-from", "out.h5", *external.RUN[2:], "-o", "again.h5"]
    assert [(r["config"], r["baseline_config"]) for r in hipsweep.rows(*again)] == [
        ("ID=1", "ID=0"),
        ("SOLUTION=b", "SOLUTION=a"),
    ]
    assert "search" not in {value(call, "--stage") for call in calls(hipsweep)}

    (hipsweep.folder / "bin/scripted").unlink()
    assert [r["status"] for r in hipsweep.rows(*run, "--overwrite")] == ["ok", "launch_error"]


def test_plan_compile_and_exec(hipsweep):
    prepare(hipsweep, {**THREE, "wrong": ["c"]})
    (row,) = hipsweep.rows("plan", "sweep.yaml")
    assert (row["candidates"], row["reason"]) == ("1", "")
    assert not any(r["case"] for r in hipsweep.rows("compile", "sweep.yaml", "--backend", "cpu"))
    assert calls(hipsweep) == []
    execute = ["exec", "sweep.yaml", "--backend", "cpu"]
    assert [row["time_us"] for row in hipsweep.rows(*execute)] == ["4000", "2000", "9000"]
    assert hipsweep.rows(*execute, "--config", "SOLUTION=b")[0]["status"] == "ok"
    assert hipsweep.rows(*execute, "--config", "SOLUTION=c", status=1)[0]["status"] == "wrong"
    assert "own tensors" in hipsweep(*execute, "--outputs", "y.h5", status=2).stderr


@pytest.mark.parametrize(
    "changes, message",
    [
        ({"args": "scripted --size {n}"}, "there is no shell"),
        ({"program": "python3 bench.py"}, "its arguments go in 'args'"),
        ({"args": ["{n"]}, "with no }"),
        ({"args": [{"when": "verify", "args": ["{nn}"]}]}, "nn"),
        ({"args": [{"when": "verify", "args": ["{1 / (n - 1)}"]}]}, "zero"),
        ({"output": {"time": "took (.+", "unit": "ms"}}, "not a POSIX regular expression"),
        ({"output": {"time": r"(\d+)", "unit": "ms"}}, "write [0-9]"),
        ({"output": {"time": "took", "unit": "ms"}}, "needs a (group)"),
        ({"output": {"time": "(.+)", "unit": "ms"}}, "'name' is missing"),
        ({"output": {"time": {"column": "us"}, "unit": "us"}}, "needs 'begin'"),
        ({"output": {**DESCRIPTOR["output"], "error": "(.+)"}}, "tolerance"),
        ({"output": {**DESCRIPTOR["output"], "unit": "sec"}}, "unknown unit"),
        ({"source": "a.hip"}, "source"),
    ],
)
def test_a_faulty_descriptor_is_refused_with_its_line(hipsweep, changes, message):
    prepare(hipsweep, ONE, **changes)
    error = hipsweep("plan", "sweep.yaml", status=2).stderr
    assert "bench.yaml:" in error and message in error


def test_a_budget_limits_the_configs_and_a_larger_one_goes_on(hipsweep):
    args = [*DESCRIPTOR["args"], ["--block", "{BLOCK}"]]
    run = prepare(hipsweep, ONE, args=args, has_baseline=None, tunables={"BLOCK": [4, 3, 2, 1]})
    (planned,) = hipsweep.rows("plan", "sweep.yaml", "--budget", 2)
    assert (planned["candidates"], planned["trials"]) == ("4", "2")
    for options, blocks in [(["--budget", 2], "43"), (["--budget", "75%", "--resume"], "2")]:
        hipsweep(*run, *options)
        searches = [call for call in calls(hipsweep) if value(call, "--stage") == "search"]
        assert "".join(value(call, "--block") for call in searches) == blocks
    assert len(trials(hipsweep)) == 3


def test_a_budget_limits_the_listed_solutions_and_a_resumed_run_goes_on(hipsweep):
    plan = {"times": {"a": 4, "b": 2, "c": 9, "d": 1}, "pick": "a", "lists": True}
    run = prepare(hipsweep, plan, output=DESCRIPTOR["output"] | {"listed": "^listed (.+)"})
    for options, names in [
        (["--budget", 2], "ab"),
        (["--budget", 2, "--resume"], "ab"),
        (["--resume"], "abcd"),
    ]:
        hipsweep(*run, *options)
        assert statuses(hipsweep) == [(f"SOLUTION={name}", "ok") for name in names]

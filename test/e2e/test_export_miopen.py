"""The export of MIOpen's user databases, from made-up trials, read back as MIOpen reads it."""

import os

import made_up
from pages import blocks, follow

DB = "gfx942130.HIP.3_5_1_abc-dirty"
NAIVE = "ALGO=FwdAlgoDirect,WORKSPACE=0,SOLUTION=Naive"
GEMM = "ALGO=FwdAlgoGEMM,WORKSPACE=4096,SOLUTION=Gemm"
XDL = "ALGO=FwdAlgoImplicitGEMM,WORKSPACE=16,SOLUTION=Xdl<2-3>"
PARAMETERS = "Conv<256, 64, Default>"


def pick(key, solver, db=DB):
    return f"PICK=0,DB={db},KEY={key},{solver}"


def tuned(key):
    return f"SEARCH=7,DB={DB},KEY={key},{XDL}:{PARAMETERS}"


def write(hipsweep, name, cases, build="3.5.1-abc-dirty", device="MI300X/gfx942/304"):
    """A case gives each config its trial's time or failure, or a pair with its final's as well."""
    records = list(made_up.records_of([], run=name, device=device))
    for position, (case, configs) in enumerate(cases.items()):
        about = {"key": case, "name": case, "op": "conv", "params": "n=1", "identity": case}
        records.append(("cases", {**about, "position": position}))
        entrants = sum(isinstance(results, tuple) for results in configs.values())
        for order, (config, results) in enumerate(configs.items()):
            trial = {"key": f"{case} {config} {build} {device}", "case_key": case, "run": name}
            trial |= {"device": device, "kernel": "miopen", "config": config}
            trial |= {"method": "graph/cold", "source": f"miopen={build}"}
            trial |= {"order": -1 if config.startswith("PICK") else order, "confirmed": 1}
            kinds = [{}, {"kind": "final", "final": position + 1, "entrants": entrants}]
            for kind, result in zip(kinds, results if isinstance(results, tuple) else [results]):
                outcome = {"status": result}
                if not isinstance(result, str):
                    outcome = {"status": "ok", "time_us": float(result)}
                records.append(("trials", trial | kind | outcome))
    (hipsweep.folder / f"{name}-live.journal").write_bytes(made_up.journal(records))
    hipsweep("merge", f"{name}-live.h5", "-o", f"{name}.h5")
    return f"{name}.h5"


def read(path):
    lines = [line.split("=") for line in path.read_text().splitlines()]
    assert len({key for key, _ in lines}) == len(lines)
    return {key: dict(entry.split(":") for entry in entries.split(";")) for key, entries in lines}


def export(hipsweep, result, *flags):
    done = hipsweep("export", result, "--to", "miopen", "-o", "db", *flags)
    find, perf = (read(hipsweep.folder / "db" / f"{DB}.{x}.txt") for x in ("ufdb", "udb"))
    return find, perf, done.stderr


def test_a_merged_result_gives_one_database_of_verified_solvers(hipsweep):
    first = {
        "tuned": {pick("a", NAIVE): (30, 31), GEMM: "wrong", XDL: 900, tuned("1xa"): (11, 10)},
        "pick_wins": {pick("b", GEMM): (10, 10), NAIVE: 500, XDL: "launch_error"},
    }
    second = {
        "caught": {pick("c", NAIVE): (30, 30), XDL: (20, 20), tuned("1xc"): (5, "wrong")},
        "bad_pick": {pick("d", XDL): "launch_error", GEMM: (40, 40)},
        "no_final": {pick("e", NAIVE): 30, GEMM: 20},
        "nothing": {pick("f", NAIVE): "crashed"},
    }
    hipsweep("merge", write(hipsweep, "a", first), write(hipsweep, "b", second), "-o", "all.h5")
    find, perf, notes = export(hipsweep, "all.h5")
    direct, gemm = "0,miopenConvolutionFwdAlgoDirect", "4096,miopenConvolutionFwdAlgoGEMM"
    xdl = "16,miopenConvolutionFwdAlgoImplicitGEMM"
    assert find == {
        "a": {"Xdl<2-3>": f"0.01,{xdl}", "Naive": f"0.03,{direct}"},
        "b": {"Gemm": f"0.01,{gemm}", "Naive": f"0.5,{direct}"},
        "c": {"Xdl<2-3>": f"0.02,{xdl}", "Naive": f"0.03,{direct}"},
        "d": {"Gemm": f"0.04,{gemm}"},
    }
    assert perf == {"1xa": {"Xdl<2-3>": PARAMETERS}}
    assert "no_final" in notes and "resume the run" in notes and "no verified solver" in notes


def test_the_finals_winner_has_the_least_time(hipsweep):
    result = write(hipsweep, "a", {"a": {pick("a", NAIVE): (21, 20), GEMM: (19, 30)}})
    (record,) = export(hipsweep, result)[0].values()
    times = {solver: float(values.split(",")[0]) for solver, values in record.items()}
    assert times["Naive"] == 0.02 < times["Gemm"]


def test_a_solver_that_is_wrong_on_other_inputs_is_left_out(hipsweep):
    cases = {
        "easy": {pick("a", NAIVE): (30, 30), GEMM: (10, 10)},
        "hard": {pick("a", NAIVE): (30, 30), GEMM: "wrong"},
    }
    find, _, notes = export(hipsweep, write(hipsweep, "a", cases))
    assert list(find["a"]) == ["Naive"] and "wrong in another case" in notes


def test_each_gpu_has_its_files_but_builds_are_not_mixed(hipsweep):
    one = write(hipsweep, "one", {"a": {pick("a", NAIVE): (30, 30)}})
    cases = {"a": {pick("a", GEMM, "gfx90a6e.HIP.3_5_1_abc-dirty"): (30, 30)}}
    hipsweep("merge", one, write(hipsweep, "two", cases, device="MI250/gfx90a/110"), "-o", "ok.h5")
    export(hipsweep, "ok.h5")
    assert len(os.listdir(hipsweep.folder / "db")) == 4

    newer = write(hipsweep, "newer", {"b": {pick("b", NAIVE): (30, 30)}}, build="3.5.1-def")
    hipsweep("merge", one, newer, "-o", "mixed.h5")
    done = hipsweep("export", "mixed.h5", "--to", "miopen", "-o", "mixed", status=2)
    assert "3.5.1-def" in done.stderr and not (hipsweep.folder / "mixed").exists()


def test_it_replaces_its_own_files_but_not_the_users(hipsweep):
    searched = write(hipsweep, "a", {"a": {pick("a", NAIVE): (30, 30), tuned("1xa"): (9, 9)}})
    plain = write(hipsweep, "b", {"a": {pick("a", XDL): (30, 30)}})
    assert export(hipsweep, searched)[1] != {}
    assert export(hipsweep, plain)[1] == {}

    own = hipsweep.write(f"db/{DB}.ufdb.txt", "z=Naive:1,0,miopenConvolutionFwdAlgoDirect\n")
    done = hipsweep("export", searched, "--to", "miopen", "-o", "db", status=2)
    assert "--overwrite" in done.stderr and list(read(own)) == ["z"]
    assert list(export(hipsweep, searched, "--overwrite")[0]) == ["a"]


def test_the_guides_batch_script_gives_each_task_the_database(hipsweep):
    write(hipsweep, "convs", {"a": {pick("a", NAIVE): (30, 30)}})
    stand_ins = 'srun() { while [[ $1 == -* ]]; do shift; done; "$@"; }; export SLURM_JOB_ID=7'
    train = '#!/bin/sh\ncat "$MIOPEN_USER_DB_PATH"/*.ufdb.txt > seen.txt\n'
    hipsweep.write("bin/python", train).chmod(0o755)
    (hipsweep.folder / "node").mkdir()
    steps = [step.replace("/tmp/", "$PWD/node/") for step in blocks("guides/miopen.md")[-2:]]
    follow(hipsweep, stand_ins, 'PATH="$PWD/bin:$PATH"', *steps)
    assert list(read(hipsweep.folder / "seen.txt")) == ["a"]

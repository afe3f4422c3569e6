"""Sweeps over the kernels of measured.hip, and the checks that hold on every back end."""

import re
from pathlib import Path

import yaml

SOURCE = str(Path(__file__).with_name("measured.hip"))
ONE_THREAD = {"grid": [1], "block": [1]}

# What each act of `twice` must be blamed for, where n is 20.
ACTS = {
    "right": None,
    "empty": r"^y\[0\]: got nan \(unwritten.*; 20 of 23 wrong",
    "half": r"^y\[10\]: got nan \(unwritten.*; 10 of 23 wrong",
    "one_nan": r"^y\[3\]: got nan.*, want -?\d",
    "one_infinity": r"^y\[3\]: got inf, want -?\d",
    "last_is_off": r"^y\[19\]: got -?\d.*, want -?\d.*; 1 of 23 wrong",
    "writes_padding": r"^y\[21\] is padding, but got 0",
    "writes_past_end": r"^wrote past the end of output y: byte 92,",
    "writes_before_start": r"^wrote before the start of output y: byte -4,",
    "copies_past_end": r"^wrote past the end of output y",
    "uses_past_end": r"^y\[19\]: got nan",
    "changes_input": r"^changed input x",
    "adds_to_output": r"^y\[0\]: got nan",
    "trusts_workspace": r"^y\[0\]: got nan",
    "overruns_workspace": r"^wrote past the end of workspace calls",
    "leaves_counter": r"^did not leave workspace counter zero",
    "works_once": r"^while it was timed, y\[0\]: got nan",
    "changes_input_later": r"^changed input x",
    "changes_reference": r"^changed the reference's y",
    "changes_input_in_final": r"changed input x",
    "wrong_in_final": r"after it was timed, y\[1\]",
}
TRIAL_FAULTS = [act for act in ACTS if act != "right" and not act.endswith("in_final")]


def kernel(name, launches, count=1, element='"f32"', **more):
    """ID counts the candidates from 0."""
    return {
        "name": name,
        "op": "custom",
        "source": SOURCE,
        "defines": {"ELEMENT": element},
        "tunables": {"ID": list(range(count))},
        "launch_only": ["ID"],
        "launches": launches,
        **more,
    }


def write_sweep(hipsweep, tensors, reference, candidates, cases, element='"f32"'):
    hipsweep.write("kernel.yaml", candidates)
    sweep = {
        "op": "custom",
        "parameters": {"n": "size"},
        "tensors": tensors,
        "reference": {"source": SOURCE, "defines": {"ELEMENT": element}, "launches": [reference]},
        "kernels": ["kernel.yaml"],
        "cases": [{"name": f"n{n}", "n": n} for n in cases],
    }
    return hipsweep.write("sweep.yaml", sweep)


def by_id(values):
    return "".join(f"ID == {i} ? {value} : " for i, value in enumerate(values)) + "0"


def twice(hipsweep, acts, times_us=None, then_us=None, cases=(20,), reference_strays=0):
    """A candidate for each act. With `then_us`, a second launch takes that long."""
    codes = by_id(list(ACTS).index(act) for act in acts)
    times = by_id(times_us or [1] * len(acts))
    args = ["x", "y", {"i32": "n"}, "calls", "counter", "zeroed"]
    args += [{"i32": "ID"}, {"i32": codes}, {"f64": times}]
    launches = [{"entry": "twice", **ONE_THREAD, "args": args}]
    if then_us:
        launches.append({"entry": "pause_for", **ONE_THREAD, "args": [{"f64": by_id(then_us)}]})
    workspaces = [
        {"name": "calls", "bytes": 8},
        {"name": "counter", "bytes": 4, "state": "kept_zero"},
        {"name": "zeroed", "bytes": 4, "state": "zeroed"},
    ]
    tensors = {
        "x": {"role": "input", "type": "f32", "shape": ["n"]},
        "y": {"role": "output", "type": "f32", "shape": ["n + 3"]},
    }
    args = ["x", "y", {"i32": "n"}, {"i32": reference_strays}]
    reference = {"entry": "twice_reference", **ONE_THREAD, "args": args}
    candidates = kernel("twice", launches, len(acts), workspaces=workspaces)
    return write_sweep(hipsweep, tensors, reference, candidates, cases)


def triple(hipsweep, cases):
    """In place. Candidate 0 and candidate 2 are right."""
    shape = {"grid": ["ceil_div(n, 1024)"], "block": [64]}
    args = ["x", {"i64": "n"}]
    launch = {"entry": "triple", **shape, "args": [*args, {"i32": "ID == 1 ? 1 : 3"}]}
    reference = {"entry": "triple_reference", **shape, "args": args}
    tensors = {"x": {"role": "both", "type": "f32", "shape": ["n"], "offset": 0.7, "scale": 0.2}}
    return write_sweep(hipsweep, tensors, reference, kernel("triple", [launch], 3), cases)


def copy(hipsweep, cases, count=1, dtype="f32", spoiled="-1", **fill):
    """Each n must fill whole 16-byte packs."""
    shape = {"grid": ["min(ceil_div(n, 1024), 16 * compute_units)"], "block": [256]}
    args = ["x", "y", {"i64": "n"}]
    launch = {"entry": "copy", **shape, "args": [*args, {"i64": spoiled}]}
    reference = {"entry": "copy_reference", **shape, "args": args}
    tensors = {
        "x": {"role": "input", "type": dtype, "shape": ["n"], **fill},
        "y": {"role": "output", "type": dtype, "shape": ["n"]},
    }
    element = f'"{dtype}"'
    candidates = kernel("copy", [launch], count, element)
    return write_sweep(hipsweep, tensors, reference, candidates, cases, element)


def run(hipsweep, *options, status=0, env=None):
    """Runs sweep.yaml, and returns its trials in order of case and ID."""
    command = ["run", "sweep.yaml", "-o", "out.h5", "--overwrite", "--no-roofs", *options]
    hipsweep(*command, status=status, env=env)
    rows = hipsweep.rows("report", "out.h5", "--trials", status=None)
    return sorted(rows, key=lambda row: (int(row["case"][1:]), int(row["config"][3:] or 0)))


def times_us(rows):
    assert [row["status"] for row in rows] == ["ok"] * len(rows), rows
    return [float(row["time_us"]) for row in rows]


def check_each_fault_is_blamed_on_its_candidate(hipsweep, faults, *options):
    """A right candidate runs before and after each faulty one, and is slower than all of them."""
    acts = ["right"] + [act for fault in faults for act in (fault, "right")]
    twice(hipsweep, acts, [2 if act == "right" else 1 for act in acts])
    for act, row in zip(acts, run(hipsweep, *options), strict=True):
        assert row["status"] == ("ok" if act == "right" else "wrong"), (act, row)
        assert act == "right" or re.search(ACTS[act], row["reason"]), (act, row)
    (winner,) = hipsweep.rows("report", "out.h5")
    assert acts[int(winner["config"][3:])] == "right"


def check_in_place_kernel(hipsweep, cases, *options):
    triple(hipsweep, cases)
    rows = run(hipsweep, *options)
    assert [row["status"] for row in rows] == ["ok", "wrong", "ok"] * len(cases)
    for time_us in times_us([row for row in rows if row["status"] == "ok"]):
        assert 10 <= time_us < 50


def check_refusals_cost_one_row_each(hipsweep, *options):
    """Candidate 0 has no room for its workspace, 1 names no kernel, and 2 is right."""
    copy(hipsweep, [64], 3)
    descriptor = yaml.safe_load((hipsweep.folder / "kernel.yaml").read_text())
    descriptor["workspaces"] = [{"name": "huge", "bytes": "ID == 0 ? 1 << 50 : 0"}]
    descriptor["launches"].append({"entry": "absent", "when": "ID == 1", **ONE_THREAD})
    hipsweep.write("kernel.yaml", descriptor)
    no_room, no_entry, right = run(hipsweep, *options)
    assert (no_room["status"], no_entry["status"]) == ("unsupported", "launch_error")
    assert "workspace huge" in no_room["reason"] and "absent" in no_entry["reason"]
    assert right["status"] == "ok"

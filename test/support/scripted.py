"""Sweeps whose candidates take given times and fail on cue, and ways to watch their runs."""

import time
from pathlib import Path

import h5py

SOURCE = Path(__file__).with_name("scripted.hip")
ACTS = (
    "work wrong crash crash_once hang hold break_gpu break_all crash_later kill_rank freeze_once"
).split()
ONE_THREAD = {"grid": [1], "block": [1]}


def descriptor(candidates, time_us="10 + ID", acts=None, name="scripted", source=SOURCE):
    """ID counts from 0. `acts` maps an ID to one of ACTS, in every case."""
    act = "".join(f"ID == {i} ? {ACTS.index(a)} : " for i, a in (acts or {}).items()) + "0"
    args = ["x", "y", {"i32": "n"}, {"i32": "ID"}, {"i32": act}, {"f64": time_us}]
    return {
        "name": name,
        "op": "custom",
        "source": str(source),
        "tunables": {"ID": list(range(candidates))},
        "launch_only": ["ID"],
        "launches": [{"entry": "scripted", **ONE_THREAD, "args": args}],
    }


def sweep(cases, kernels):
    """Case i is named c<i>, and has n = i + 1."""
    launch = {"entry": "reference", **ONE_THREAD, "args": ["x", "y", {"i32": "n"}]}
    return {
        "op": "custom",
        "parameters": {"n": "size"},
        "tensors": {
            "x": {"role": "input", "type": "f32", "shape": ["n"]},
            "y": {"role": "output", "type": "f32", "shape": ["n"]},
        },
        "reference": {"source": str(SOURCE), "launches": [launch]},
        "kernels": kernels,
        "cases": [{"name": f"c{i}", "n": i + 1} for i in range(cases)],
    }


def prepare(hipsweep, cases, candidates, **script):
    """Writes sweep.yaml and scripted.yaml, makes device time exact, and returns run's arguments."""
    hipsweep.write("scripted.yaml", descriptor(candidates, **script))
    hipsweep.write("sweep.yaml", sweep(cases, ["scripted.yaml"]))
    hipsweep.env["HIPSWEEP_CPU_CLOCK"] = "virtual"
    return ["run", "sweep.yaml", "-o", "out.h5", "--backend", "cpu"]


def all_trials(cases, candidates):
    return sorted((f"c{c}", f"ID={i}") for c in range(cases) for i in range(candidates))


def trials_of(hipsweep, result="out.h5"):
    """Each row's case and config, repeats included."""
    rows = hipsweep.rows("report", result, "--trials", status=None)
    return sorted((row["case"], row["config"]) for row in rows)


def table(path, name):
    """A table of a result file, as a list of dictionaries."""
    with h5py.File(path) as file:
        data = file[name][:]
    plain = lambda value: value.decode() if isinstance(value, bytes) else value  # noqa: E731
    return [{column: plain(row[column]) for column in data.dtype.names} for row in data]


def params_by_case(path):
    """Maps each case's name, in order, to its row of /params in Python's own types."""
    with h5py.File(path) as file:
        names = list(file["params"])
    rows = {}
    for row in (row for name in names for row in table(path, f"params/{name}")):
        values = rows.setdefault(row.pop("case_key"), {})
        values |= {name: v if isinstance(v, str) else v.tolist() for name, v in row.items()}
    return {c["name"]: rows[c["key"]] for c in table(path, "cases") if c["key"] in rows}


def wait_for(condition, what, limit_s=120):
    deadline = time.monotonic() + limit_s
    while not (value := condition()):
        assert time.monotonic() < deadline, f"timed out waiting for {what}"
        time.sleep(0.05)
    return value


def _status(pid):
    """The process's name, state and parent; None if it has gone."""
    try:
        head, _, rest = Path(f"/proc/{pid}/stat").read_text().rpartition(")")
    except OSError:
        return None
    state, parent = rest.split()[:2]
    return head.partition("(")[2], state, int(parent)


def is_alive(pid):
    status = _status(pid)
    return status is not None and status[1] != "Z"


def descendants(pid):
    """Maps the id of each process below `pid` to its name."""
    everyone = {int(p.name): _status(p.name) for p in Path("/proc").glob("[0-9]*")}
    found = {}
    parents = {pid}
    while parents:
        children = {p: s[0] for p, s in everyone.items() if s and s[2] in parents}
        found.update(children)
        parents = set(children)
    return found

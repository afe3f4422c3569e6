"""Results with chosen records, written as the journals that docs/results.md describes."""

import struct
import subprocess
import zlib

import h5py

import scripted
from driver import RESULT_MAKER

MODEL = "GPU/sm_90a/100"
TYPES = {str: 0, int: 1, float: 2, list: 5}
NAMED_TYPES = {"status": 3, "kind": 3, "load": 3, "log": 4}
# An external program's trial of the first case.
PROGRAM = (
    "trials",
    {"key": "p", "case_key": "gemm m=0", "device": MODEL, "status": "ok", "time_us": 50.0}
    | {"kernel": "bench", "method": "program:bench"},
)


def encode(value):
    if isinstance(value, float):
        return struct.pack("<d", value)
    if isinstance(value, str):
        data = value.encode(errors="surrogateescape")
        return encode(len(data)) + data
    if isinstance(value, list):
        return encode(len(value)) + b"".join(map(encode, value))
    rest, data = (value << 1) ^ (value >> 63), b""
    while rest >= 128:
        rest, data = rest >> 7, data + bytes([rest & 127 | 128])
    return data + bytes([rest])


def typed_values(values):
    """A case's `param_values` or `metric_values`: a string that holds names, kinds and values."""
    kinds = {int: 0, float: 1, str: 2, list: 3}
    parts = [len(values)]
    for name, value in values.items():
        parts += [name, kinds[type(value)], value]
    return b"".join(map(encode, parts)).decode(errors="surrogateescape")


def frame(*values):
    payload = b"".join(map(encode, values))
    return b"\xf5" + struct.pack("<II", len(payload), zlib.crc32(payload)) + payload


def journal(records, version=1):
    """`records` are pairs of a table's name and a dictionary."""
    frames = [b"hipsweep journal\n", frame(0, version, 1)]
    for table, fields in records:
        types = [(name, NAMED_TYPES.get(name) or TYPES[type(v)]) for name, v in fields.items()]
        frames.append(frame(1, 0, table, len(types), *(part for pair in types for part in pair)))
        frames.append(frame(2, 0, *fields.values()))
    return b"".join(frames)


def records_of(cases, run="run", device=MODEL, **about):
    """A case is a dictionary of its fields and `times`: each kernel's time, or how it failed."""
    started = "2026-01-31T12:00:00Z"
    yield "runs", {"id": run, "lineage": run, "started": started, "complete": 1, **about}
    yield "devices", {"run": run, "rank": 0, "host": f"{run}-host", "device": device}
    for position, given in enumerate(cases):
        case = {"op": "gemm", "dtype": "f16", "params": f"m={position}", **given}
        times = case.pop("times")
        key = f"{case['op']} {case['params']}"
        yield "cases", {"key": key, "position": position, "identity": case["params"], **case}
        for order, (kernel, result) in enumerate(times.items()):
            trial = {"key": f"{key} {kernel}", "case_key": key, "run": run, "device": device}
            trial |= {"kernel": kernel, "order": order, "method": "graph/cold"}
            if isinstance(result, str):
                yield "trials", {**trial, "status": result, "reason": kernel, "log": kernel}
            else:
                yield "trials", {**trial, "status": "ok", "time_us": float(result)}


def write(hipsweep, name, cases, more=(), **about):
    """Makes NAME.h5, and leaves its source as NAME-live.journal."""
    source = hipsweep.folder / f"{name}-live.journal"
    source.write_bytes(journal([*records_of(cases, **{"run": name, **about}), *more]))
    hipsweep("merge", f"{name}-live.h5", "-o", f"{name}.h5")
    return f"{name}.h5"


def software(run, rocm, library, device=MODEL):
    """A record that gives the run's GPU a toolchain and a library."""
    return "devices", {"run": run, "rank": 0, "host": "host", "device": device} | {
        "runtime": f"HIP {rocm}",
        "compiler": f"libhiprtc.so.{rocm} clang 19 dialect {run}",
        "libraries": f"hipblaslt={library},rocblas=4.4",
    }


def write_upgrade(hipsweep):
    """before.h5 and after.h5, around an upgrade that hurts one case, and all.h5 with both."""
    runs = [
        ("before", "01", "6.9.0", "0.12", {"hurt": 10, "same": 20, "helped": 30, "broken": 5}),
        ("after", "02", "6.10.0", "1.0", {"hurt": 20, "same": 20, "helped": 15, "broken": None}),
    ]
    for run, month, rocm, library, times in runs:
        cases = [
            {"name": name, "times": {"lib": 4 * time, "k": time} if time else {"k": "crashed"}}
            for name, time in times.items()
        ]
        records = list(records_of(cases, run, started=f"2026-{month}-01T12:00:00Z"))
        for table, fields in records:
            if table == "trials":
                fields |= {"key": f"{fields['key']} {rocm}", "order": fields["order"] - 1}
        source = hipsweep.folder / f"{run}-live.journal"
        source.write_bytes(journal([*records, software(run, rocm, library)]))
        hipsweep("merge", f"{run}-live.h5", "-o", f"{run}.h5")
    hipsweep("merge", "before.h5", "after.h5", "-o", "all.h5")
    return "all.h5"


def write_many(hipsweep, name, cases, candidates):
    """A larger result, with roofs, finals and failures."""
    command = [RESULT_MAKER, name, "0", str(cases), str(candidates)]
    subprocess.run(command, cwd=hipsweep.folder, check=True)
    return name


def edit_column(path, table, column, change):
    """Has `change` give each row of a result's table a new value."""
    values = [change(row) for row in scripted.table(path, table)]
    with h5py.File(path, "r+") as file:
        old = file[table][:]
        kinds = {name: old.dtype[name] for name in old.dtype.names}
        if values and isinstance(values[0], str):
            kinds[column] = h5py.string_dtype("utf-8", 500)
            values = [text.encode() for text in values]
        rows = old.astype(list(kinds.items()))
        rows[column] = values
        del file[table]
        file[table] = rows

"""Results with chosen records, written as the journals that docs/results.md describes."""

import struct
import subprocess
import zlib

import h5py

import scripted
from driver import RESULT_MAKER

MODEL = "GPU/sm_90a/100"
TYPES = {str: 0, int: 1, float: 2, list: 5}
NAMED_TYPES = {"status": 3, "kind": 3, "log": 4}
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

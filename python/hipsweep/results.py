"""Reads a result's tables into pandas."""

from __future__ import annotations

import os
import re
import subprocess
import tempfile
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from .installation import find_program

if TYPE_CHECKING:
    import h5py
    import pandas

LATEST_FORMAT = 1


def load(
    path: str | os.PathLike[str], tables: Iterable[str] | None = None
) -> dict[str, pandas.DataFrame]:
    """The tables of a result, or only those in `tables`, by names such as "params/gemm".

    The trials that a killed or running job has only in its journal are included.
    """
    path = Path(path)
    wanted = [tables] if isinstance(tables, str) else tables
    if path.suffix in (".h5", ".journal") and path.with_suffix(".journal").is_file():
        with tempfile.TemporaryDirectory() as folder:
            return read_file(with_journal(path, folder), wanted)
    return read_file(path, wanted)


def with_journal(path: Path, folder: str) -> Path:
    """A copy of the result, in `folder`, that has the journal's records too."""
    merged = Path(folder, path.with_suffix(".h5").name)
    command = [find_program(), "merge", str(path.absolute()), "-o", str(merged)]
    try:
        environment = {**os.environ, "XDG_STATE_HOME": folder}
        done = subprocess.run(command, capture_output=True, env=environment)
    except OSError as error:
        fault = f"{path} has a journal, which only the program hipsweep reads; put it on PATH"
        raise RuntimeError(fault) from error
    if not merged.exists():
        raise ValueError(done.stderr.decode(errors="replace").strip())
    return merged


def read_file(path: Path, wanted: Iterable[str] | None) -> dict[str, pandas.DataFrame]:
    try:
        import h5py
        import pandas
    except ImportError as error:
        raise ImportError("hipsweep.load needs h5py and pandas; install both") from error

    with path.open("rb") as stream:  # through a stream, HDF5 takes no lock
        try:
            with h5py.File(stream) as file:
                check_format(path, file)
                found = list_tables(file)
                names = list(found if wanted is None else wanted)
                if missing := [name for name in names if name not in found]:
                    raise ValueError(f"{path} has no table {missing[0]}, only {', '.join(found)}")
                return {name: pandas.concat(map(to_frame, found[name]), axis=1) for name in names}
        except (OSError, KeyError, RuntimeError) as error:
            raise ValueError(f"{path} is damaged, or is not a result: {error}") from error


def check_format(path: Path, file: h5py.File) -> None:
    if "format_version" not in file.attrs:
        raise ValueError(f"{path} is not a result of hipsweep")
    if (version := int(file.attrs["format_version"])) > LATEST_FORMAT:
        raise ValueError(f"{path} has format {version}, which needs a later release of hipsweep")


def list_tables(file: h5py.File) -> dict[str, list[h5py.Dataset]]:
    """Each table's datasets. A wide table of parameters continues in OP.1, OP.2 and so on."""
    tables = {name: [file[name]] for name in file if name not in ("params", "case_values")}
    for name in sorted(file.get("params", []), key=lambda name: (len(name), name)):
        tables.setdefault("params/" + re.sub(r"\.\d+$", "", name), []).append(file["params"][name])
    return tables


def to_frame(dataset: h5py.Dataset) -> pandas.DataFrame:
    import pandas

    rows = dataset[:]
    if rows.dtype.names is None:
        return pandas.DataFrame({"time_us": rows})  # /samples
    is_continuation = re.search(r"\.\d+$", dataset.name)
    columns = {}
    for name in rows.dtype.names:
        if rows.dtype[name].kind == "S":
            columns[name] = pandas.Series([text.decode() for text in rows[name]], dtype=str)
        elif rows.dtype[name].kind == "O":
            # Unlike arrays, tuples can be compared, grouped and joined on.
            lists = [tuple(items.tolist()) for items in rows[name]]
            columns[name] = pandas.Series(lists, dtype=object)
        else:
            columns[name] = rows[name]
    if is_continuation:
        columns.pop("case_key", None)
    return pandas.DataFrame(columns)

"""/params/OP and /metrics, as h5py and pandas see them."""

import math

import h5py
import numpy as np
import pandas as pd
import yaml

import made_up
import scripted
from scripted import params_by_case, table

RUN = ["--backend", "cpu", "--no-roofs"]


def record(hipsweep, name, sweep):
    """A run that records the sweep's cases and has nothing to measure."""
    cases = [{**case, "unsupported": "only its parameters matter"} for case in sweep["cases"]]
    hipsweep.write(f"{name}.yaml", {**sweep, "cases": cases})
    hipsweep("run", f"{name}.yaml", "-o", f"{name}.h5", *RUN, status=1)
    return hipsweep.folder / f"{name}.h5"


def record_custom(hipsweep, name, kinds, values):
    sweep = scripted.sweep(0, [scripted.descriptor(1)])
    sweep["parameters"] |= kinds
    return record(hipsweep, name, {**sweep, "cases": [{"name": name, "n": 1, **values}]})


def test_a_user_selects_on_m_and_joins_with_the_other_tables(hipsweep):
    cases = [{"name": f"m{m}", "m": m, "n": 8, "k": 8, "dtype": "f16"} for m in (512, 4096, 10000)]
    with h5py.File(record(hipsweep, "r", {"op": "gemm", "cases": cases})) as file:
        assert list(file["params"]) == ["gemm"]
        params = file["params/gemm"][:]
        winners, cases = (pd.DataFrame(file[name][:]) for name in ("winners", "cases"))
    assert (params.dtype["m"], params.dtype["alpha"]) == (np.int64, np.float64)
    assert h5py.check_string_dtype(params.dtype["a_type"]).encoding == "utf-8"
    large = pd.DataFrame(params[params["m"] > 4096])
    assert list(large.merge(winners, on="case_key")["case"]) == [b"m10000"]
    assert list(large.merge(cases, left_on="case_key", right_on="key")["name"]) == [b"m10000"]
    names = [pair.partition("=")[0] for pair in cases["params"][0].decode().split(",")]
    assert list(params.dtype.names) == ["case_key", *names]


def test_lists_of_any_length_are_integers(hipsweep):
    shapes = [[7], [4096, 32000], [2, 3, 4, 5]]
    cases = [{"shape": shape, "dims": [-1], "dtype": "f32"} for shape in shapes]
    with h5py.File(record(hipsweep, "r", {"op": "logsumexp", "cases": cases})) as file:
        params = pd.DataFrame(file["params/logsumexp"][:])
    assert [shape.tolist() for shape in params["shape"]] == shapes
    assert {dims.dtype for dims in params["dims"]} == {np.dtype(np.int64)}
    unsolved = yaml.safe_load((hipsweep.folder / "r.winners.yaml").read_text())["unsolved"]
    assert (unsolved[0]["params"]["shape"], unsolved[0]["params"]["dims"]) == ([7], [-1])


def test_different_custom_ops_share_a_table_and_lose_no_value(hipsweep):
    word = {"choices": ["8", "größer"]}
    first = {"big": 2**62 + 1, "rate": 3, "only": 5, "case_key": 9}
    second = {"big": 1, "rate": 0.5, "only": "größer", "none": []}
    record_custom(hipsweep, "a", dict.fromkeys(first, "size"), first)
    record_custom(
        hipsweep, "b", {"big": "size", "rate": "real", "only": word, "none": "ints"}, second
    )
    hipsweep("merge", "a.h5", "b.h5", "-o", "ab.h5")
    hipsweep("merge", "b.h5", "ab.h5", "a.h5", "-o", "ba.h5")
    assert (hipsweep.folder / "ab.h5").read_bytes() == (hipsweep.folder / "ba.h5").read_bytes()
    expected = {
        "a": {"n": 1, "big": 2**62 + 1, "rate": 3.0, "only": 5.0, "case_key.1": 9.0},
        "b": {"n": 1, "big": 1, "rate": 0.5, "only": math.nan, "case_key.1": math.nan},
    }
    expected["a"] |= {"only.1": "", "none": []}
    expected["b"] |= {"only.1": "größer", "none": []}
    assert repr(params_by_case(hipsweep.folder / "ab.h5")) == repr(expected)
    unsolved = yaml.safe_load((hipsweep.folder / "ab.winners.yaml").read_text())["unsolved"]
    assert repr([case["params"] for case in unsolved]) == repr(
        [{"n": 1} | first, {"n": 1} | second]
    )


def test_columns_that_overflow_a_tables_header_continue_in_further_tables(hipsweep):
    values = {f"p{i}_{'x' * 500}": [i] if i % 2 else i for i in range(253)}
    kinds = {name: "ints" if isinstance(value, list) else "int" for name, value in values.items()}
    result = record_custom(hipsweep, "wide", kinds, values)
    with h5py.File(result) as file:
        assert list(file["params"]) == ["custom", "custom.1", "custom.2"]
    assert params_by_case(result) == {"wide": {"n": 1, **values}}


def test_metrics_are_rows_whatever_their_names(hipsweep):
    metrics = {"GB/s, peak": 18.0, "a=b": 0.1}
    case = {"m": 8, "n": 8, "k": 8, "dtype": "f32", "metrics": metrics}
    record(hipsweep, "r", {"op": "gemm", "cases": [case]})
    hipsweep("merge", "r.h5", "-o", "again.h5")
    result = hipsweep.folder / "again.h5"
    (case,) = table(result, "cases")
    rows = [(row["case_key"], row["name"], row["value"]) for row in table(result, "metrics")]
    assert rows == [(case["key"], *pair) for pair in metrics.items()]


def test_metrics_that_were_stored_only_as_text_keep_their_names(hipsweep):
    case = {"name": "c", "metrics": "GB/s, peak=18,a=b=0.1,x, y=-1e+30", "times": {"k": 1}}
    result = hipsweep.folder / made_up.write(hipsweep, "r", [case])
    rows = [(row["name"], row["value"]) for row in table(result, "metrics")]
    assert rows == [("GB/s, peak", 18), ("a=b", 0.1), ("x, y", -1e30)]


def test_a_journals_typed_values_are_used_and_not_its_text(hipsweep):
    values = {"m": 2**63 - 1, "alpha": 2.0, "mode": "8", "dims": [-1]}
    case = {"name": "c", "param_values": made_up.typed_values(values), "times": {"k": 1}}
    result = made_up.write(hipsweep, "r", [{**case, "params": "m=1"}])
    assert repr(params_by_case(hipsweep.folder / result)) == repr({"c": values})


def test_a_case_whose_record_was_lost_has_no_row(hipsweep):
    orphan = ("trials", {"key": "t", "case_key": "lost", "status": "ok", "time_us": 1.0})
    result = made_up.write(hipsweep, "r", [{"name": "kept", "times": {"k": 1}}], [orphan])
    assert params_by_case(hipsweep.folder / result) == {"kept": {"m": 0}}
    assert len(table(hipsweep.folder / result, "cases")) == 2


def test_values_that_belong_to_other_cases_are_refused(hipsweep):
    cases = [{"name": name, "times": {"k": 1}} for name in "ab"]
    result = made_up.write(hipsweep, "r", cases)
    with h5py.File(hipsweep.folder / result, "r+") as file:
        file["cases"][:] = file["cases"][:][::-1]
    assert "/cases cannot be read" in hipsweep("report", result, status=2).stderr

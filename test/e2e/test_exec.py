import h5py
import numpy as np
import pytest

import measured

EXEC = ["exec", "sweep.yaml", "--backend", "cpu"]
FILES = ["--inputs", "in.h5", "--outputs", "out.h5"]


def write_inputs(hipsweep, **datasets):
    with h5py.File(hipsweep.folder / "in.h5", "w") as file:
        file.update(datasets)


def read_outputs(hipsweep):
    with h5py.File(hipsweep.folder / "out.h5") as file:
        return {name: file[name][:] for name in file}


@pytest.mark.parametrize("stored", [np.float32, np.float64, ">f8"])
def test_inputs_are_rounded_to_nearest_even_and_outputs_are_f64(hipsweep, stored):
    measured.copy(hipsweep, [8], dtype="f16")
    x = np.array([1 + 2**-11, 1 + 3 * 2**-11, 1e5, -0.0, np.nan, 2**-25, 0.1, -3], stored)
    write_inputs(hipsweep, x=x.reshape(2, 4), unrelated="text")
    hipsweep(*EXEC, *FILES)
    outputs = read_outputs(hipsweep)
    assert list(outputs) == ["y"] and outputs["y"].dtype == np.float64
    with np.errstate(over="ignore"):
        np.testing.assert_array_equal(outputs["y"], x.astype(np.float16))


def test_a_tensor_that_is_updated_in_place_is_updated_once(hipsweep):
    measured.triple(hipsweep, [3])
    write_inputs(hipsweep, x=[1, 2, 3])
    hipsweep(*EXEC, *FILES)
    assert list(read_outputs(hipsweep)["x"]) == [3, 6, 9]


def test_padding_comes_back_as_nan_and_a_stray_write_fails(hipsweep):
    measured.twice(hipsweep, ["right", "writes_past_end"], cases=[2])
    write_inputs(hipsweep, x=[1.0, 2.0])
    hipsweep(*EXEC, *FILES)
    np.testing.assert_array_equal(read_outputs(hipsweep)["y"], [2, 4, np.nan, np.nan, np.nan])
    assert (
        "past the end of output y" in hipsweep(*EXEC, *FILES, "--config", "ID=1", status=1).stderr
    )


def test_without_inputs_it_repeats_a_trial(hipsweep):
    measured.twice(hipsweep, ["right", "works_once"], [7, 7], cases=[5, 6])
    hipsweep.env["HIPSWEEP_CPU_CLOCK"] = "virtual"
    (row,) = hipsweep.rows(*EXEC, "--case", "n5")
    assert (row["config"], row["status"]) == ("ID=0", "ok")
    assert float(row["time_us"]) == pytest.approx(7, abs=0.02)
    (row,) = hipsweep.rows(*EXEC, "--case", "n5", "--set", "n=9", "--config", "ID=1", status=1)
    assert row["status"] == "wrong" and "9 of 12 wrong" in row["reason"]


@pytest.mark.parametrize(
    ("datasets", "options", "cause"),
    [
        ({"z": [1.0] * 4}, FILES, "in.h5: has no dataset 'x'"),
        ({"x/y": [1.0] * 4}, FILES, "in.h5: has no dataset 'x'"),
        ({"x": [1.0] * 3}, FILES, "has 3 values, but n4 needs 4"),
        ({"x": [1.0] * 5}, FILES, "has 5 values, but n4 needs 4"),
        ({"x": ["a"] * 4}, FILES, "does not hold numbers"),
        ({}, ["--inputs", "sweep.yaml"], "sweep.yaml: is not an HDF5 file"),
        ({}, ["--inputs", "in.h5", "--outputs", "./in.h5"], "is an input"),
        ({}, ["--outputs", "missing/out.h5"], "cannot write in missing"),
        ({}, ["--outputs", "."], "is not a plain file"),
        ({}, ["--case", "n8"], "must select one case, not 2"),
        ({}, ["--config", "ID=9"], "ID"),
    ],
)
def test_bad_input_is_refused_with_its_cause(hipsweep, datasets, options, cause):
    measured.copy(hipsweep, [4, 8])
    write_inputs(hipsweep, **datasets)
    assert cause in hipsweep(*EXEC, "--case", "n4", *options, status=2).stderr
    assert not (hipsweep.folder / "out.h5").exists()


def test_a_name_that_is_also_a_pattern_means_itself(hipsweep):
    path = measured.copy(hipsweep, [4, 8, 12])
    path.write_text(path.read_text().replace("name: n8", "name: n*"))
    assert [row["case"] for row in hipsweep.rows(*EXEC, "--case", "n*")] == ["n*"]

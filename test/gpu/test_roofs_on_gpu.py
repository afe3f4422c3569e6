"""Every probe runs, and none measures more than the hardware can do."""

from on_gpu import full_size_only

pytestmark = full_size_only


def test_every_probe_runs_and_stays_under_its_peak(hipsweep):
    rows = hipsweep.rows("roofline", "--probes")
    assert {row["kind"] for row in rows} == {"memory", "cache", "launch", "arithmetic"}
    assert {row["dtype"] for row in rows if row["unit"] == "vector"} == {"f64", "f32", "f16", "i32"}
    assert [row for row in rows if row["above_peak"] != "0"] == []

"""Real logs, each beside the rows that it must give."""

import csv


def test_every_sample_gives_its_expected_rows(hipsweep, reference_data):
    tables = sorted((reference_data / "samples").rglob("*.expected.csv"))
    assert len(tables) >= 30
    for table in tables:
        stem = table.name.removesuffix(".expected.csv")
        [sample] = set(table.parent.glob(f"{stem}.*")) - {table}
        expected = list(csv.DictReader(table.read_text().splitlines()))
        rows = hipsweep.rows("import", sample, status=0 if expected else 2)
        assert [{key: row[key] for key in expected[0]} for row in rows] == expected, sample


def test_the_resnet_script_gives_what_its_expansion_gives(hipsweep, reference_data):
    script = reference_data / "seeds" / "profile_grouped_conv_fwd.sh.txt"
    expanded = reference_data / "samples" / "ckprofiler" / "resnet50_expanded.txt"
    values = "OP=grouped_conv_fwd,DATATYPE=1,LAYOUT=1,INDEXTYPE=0,VERIFY=0,N=256"
    assert hipsweep("import", script, "--set", values).stdout == hipsweep("import", expanded).stdout
    rows = hipsweep.rows("import", script, "--set", "n=256", "--set", "dtype=f16")
    assert rows == hipsweep.rows("import", expanded)


def test_the_average_pool_benchmark_is_read_as_it_is(hipsweep, reference_data):
    sweep = hipsweep("import", reference_data / "seeds" / "average_pool.bench.json").stdout
    assert sweep.count("metrics: {bandwidth: ") == 14
    assert hipsweep("import", hipsweep.write("pool.yaml", sweep)).stdout == sweep

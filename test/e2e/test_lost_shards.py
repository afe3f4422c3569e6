"""A merge that lacks a shard says which, and is not complete."""

import re

import pytest
import yaml

import made_up
import scripted


def shard(fraction, line="s.yaml", **about):
    command = f"hipsweep run {line} --shard {fraction}" if fraction else f"hipsweep run {line}"
    return {"command": command, "sweep": "text", **about}


def shards(*fractions, **about):
    return [shard(fraction, **about) for fraction in fractions]


WHOLE = shards("0/2", "1/2")
CASES = {
    "whole": (WHOLE, []),
    "the last": (shards("0/3", "1/3"), ["2 of 3"]),
    "all but one": (shards("1/4"), ["0, 2, 3 of 4"]),
    "one twice": (shards("0/2", "0/2"), ["1 of 2"]),
    "unfinished": ([shard("0/2"), shard("1/2", complete=0)], ["1 of 2"]),
    "run again": ([shard("1/2", complete=0), *WHOLE], []),
    "split further": (shards("0/2", "1/4", "3/4"), []),
    "made up for by a whole run": (shards("0/2", None), []),
    "of another sweep": ([*WHOLE, shard("0/2", "t.yaml", sweep="other")], ["1 of 2 of t.yaml"]),
    "of other cases": ([*WHOLE, shard("0/2", "--set n=1 s.yaml")], ["1 of 2 of s.yaml --set n=1"]),
    "of another text": ([*WHOLE, shard("0/2", sweep="edited")], ["1 of 2"]),
    "on another model": ([*WHOLE, shard("0/2", device="B")], ["1 of 2"]),
    "mixed models": ([shard("0/2"), shard("1/2", device="B")], []),
    "a log": (
        [shard(f"{i}/3", "'a b'.log", sweep=f"cases {i}") for i in (0, 2)],
        ["1 of 3 of a b"],
    ),
    "logs of one name": (
        [shard(f"{i}/2", f"{d}/m.log", sweep=f"{d} {i}") for d, i in ("a0", "b0", "b1")],
        ["1 of 2 of a/m.log"],
    ),
    "a log that was replaced": (
        [shard(f"{i}/2", "m.log", sweep=f"{d} {i}") for d, i in ("a0", "a1", "b0")],
        ["1 of 2 of m.log"],
    ),
    "whole logs of one name, and a repeat": (
        [shard(f"{i}/2", "m.log", sweep=f"{d} {i}") for d, i in ("a0", "a1", "b0", "b1", "b0")],
        [],
    ),
    "other spellings": (
        [shard("0/2", "--resume s.yaml -j4"), shard(None, "-o x --shard=1/2 --no-roofs ./s.yaml")],
        [],
    ),
    "a vast count": (shards(f"0/{2**62}"), ["32, ... of"]),
}


@pytest.mark.parametrize(("runs", "lacking"), CASES.values(), ids=CASES)
def test_shards_are_told_by_their_commands(hipsweep, runs, lacking):
    """The records have only what release 0.1.0 wrote."""
    for i, about in enumerate(runs):
        records = made_up.records_of([{"times": {"k": 1}}], run=f"r{i}", **about)
        (hipsweep.folder / f"{i}.journal").write_bytes(made_up.journal(records))
    said = hipsweep("merge", *(f"{i}.journal" for i in range(len(runs))), "-o", "all.h5").stderr
    assert len(re.findall(r"shards? \d", said)) == len(lacking), said
    assert all(text in said for text in lacking), said
    hipsweep("report", "all.h5", "--complete", status=75 if lacking else 0)
    why = yaml.safe_load((hipsweep.folder / "all.winners.yaml").read_text()).get("incomplete", "")
    assert bool(why) == bool(lacking) and all(text in why for text in lacking), why


def test_shards_of_two_case_lists_do_not_make_one_sweep(hipsweep):
    run = [*scripted.prepare(hipsweep, 2, 1), "--no-roofs"]
    hipsweep(*run, "--shard", "0/2", "-o", "0.h5")
    scripted.prepare(hipsweep, 3, 1)
    hipsweep(*run, "--shard", "1/2", "-o", "1.h5")
    said = hipsweep("merge", "0.h5", "1.h5", "-o", "all.h5").stderr
    assert "shard 0 of 2" in said and "shard 1 of 2" in said
    hipsweep("report", "all.h5", "--complete", status=75)
    hipsweep(*run, "--shard", "0/2", "-o", "0.h5", "--resume")
    hipsweep("merge", "0.h5", "1.h5", "-o", "all.h5", "--overwrite")
    hipsweep("report", "all.h5", "--complete")


def test_a_killed_shard_is_missed_until_it_is_finished(hipsweep):
    run = [*scripted.prepare(hipsweep, 2, 2), "--no-roofs"]
    hipsweep(*run, "--shard", "0/2", "-o", "0.h5")
    hipsweep("report", "0.h5", "--complete")
    hipsweep.env["HIPSWEEP_SILENCE_SECONDS"] = "300"  # so that no slow start-up is cut short
    hipsweep(*run, "--shard", "1/2", "-o", "1.h5", "--time-limit", 1e-9, status=75)
    for files in (["0.h5"], ["0.h5", "1.journal"]):
        assert (
            "lacks shard 1 of 2" in hipsweep("merge", *files, "-o", "all.h5", "--overwrite").stderr
        )
        done = hipsweep("report", "all.h5", "--format", "md")
        assert "lacks shard 1 of 2" in done.stderr and "lacks shard 1 of 2" in done.stdout
        done = hipsweep("compare", "all.h5", "0.h5", "--fail-below", 0.5, status=1)
        assert "lacks shard 1 of 2" in done.stderr and "lacks shard 1 of 2" in done.stdout
    assert "lacks shard 1 of 2" in hipsweep("export", "all.h5", "--to", "header", "-o", "x").stderr
    hipsweep("merge", "0.h5", "-o", "first.h5")
    hipsweep(*run, "-o", "first.h5", "--resume")
    hipsweep("report", "first.h5", "--complete")
    hipsweep(*run, "--shard", "1/2", "-o", "1.h5", "--resume")
    hipsweep("merge", "all.h5", "1.h5", "-o", "all.h5", "--overwrite")
    hipsweep("report", "all.h5", "--complete")

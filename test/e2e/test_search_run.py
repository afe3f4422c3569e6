"""The model search in a real run, on candidates with exact times."""

import scripted

BOWL = "10 + abs(ID - 13) + abs(A - 70) / 4.0 + abs(B - 3)"


def prepare(hipsweep, cases, **script):
    """Each case has 16,000 candidates that share a binary."""
    run = scripted.prepare(hipsweep, cases, 20)
    descriptor = scripted.descriptor(20, time_us=BOWL, **script)
    descriptor["tunables"] |= {"A": list(range(100)), "B": list(range(8))}
    descriptor["launch_only"] += ["A", "B"]
    hipsweep.write("scripted.yaml", descriptor)
    return run


def test_a_larger_budget_continues_a_search_on_other_ranks(hipsweep):
    run = prepare(hipsweep, 1, acts={1: "wrong", 2: "wrong"})
    hipsweep(*run, "--budget", 30)
    first = scripted.trials_of(hipsweep)
    hipsweep(*run, "--budget", 120, "--resume", ranks=2)
    trials = scripted.trials_of(hipsweep)
    assert (len(first), len(trials), len(set(trials))) == (30, 120, 120)
    assert set(first) < set(trials)
    assert float(hipsweep.rows("report", "out.h5")[0]["time_us"]) < 11.5


def test_a_case_starts_from_the_winner_of_a_similar_one(hipsweep):
    run = prepare(hipsweep, 2)
    hipsweep(*run, "--case", "c0", "--budget", 60)
    hipsweep(*run, "--budget", 20, "--resume")
    winner = hipsweep.rows("report", "out.h5")[0]["config"]
    assert ("c1", winner) in scripted.trials_of(hipsweep)


def test_a_time_limit_stops_an_exhaustive_search_of_a_billion_points(hipsweep):
    run = scripted.prepare(hipsweep, 1, 1000)
    descriptor = scripted.descriptor(1000)
    descriptor["tunables"] |= {"A": list(range(1000)), "B": list(range(1000))}
    descriptor["launch_only"] += ["A", "B"]
    hipsweep.write("scripted.yaml", descriptor)
    hipsweep.env["HIPSWEEP_SILENCE_SECONDS"] = "300"  # so that no slow start-up is cut short
    # On a slow machine, a short limit passes while the space is still being listed.
    for limit_s in (1, 4, 16):
        stopped = hipsweep(*run, "--search", "exhaustive", "--time-limit", limit_s, status=75)
        if (hipsweep.folder / "out.h5").exists():
            break
    assert "1000000000 trials" in stopped.stderr

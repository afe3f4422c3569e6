"""Who wins where times are noisy, and what its speed-up is measured against."""

import scripted


def test_the_best_of_many_wins_under_noise_and_stays_the_winner(hipsweep):
    run = scripted.prepare(hipsweep, 2, 48, time_us="ID == 29 ? 100 : 112")
    hipsweep.env["NOISE"] = "0.05"
    hipsweep(*run, "--no-roofs")
    winners = hipsweep.rows("report", "out.h5")
    assert [(row["config"], row["basis"]) for row in winners] == 2 * [("ID=29", "final")]
    heats = scripted.table(hipsweep.folder / "out.h5", "heats")
    assert {row["sample_count"] for row in heats} == {4}
    assert len(hipsweep.rows("report", "out.h5", "--finals")) <= 2 * 7

    hipsweep(*run, "--no-roofs", "--resume")
    assert len(scripted.table(hipsweep.folder / "out.h5", "heats")) == len(heats)
    hipsweep("merge", "out.h5", "-o", "all.h5")
    assert hipsweep.rows("report", "all.h5") == winners

"""`report` on a job that is running, or was killed."""

import re
import signal

import pytest

from scripted import all_trials, descendants, is_alive, prepare, trials_of, wait_for


def progress(hipsweep, *options):
    return hipsweep.rows("report", "out.h5", "--progress", *options, status=None)


@pytest.fixture
def held_run(hipsweep):
    """A run of three cases, whose last trial waits for as long as there is a file `hold`."""
    run = prepare(hipsweep, 3, 4, acts={"3 && n == 1": "hold"})
    hipsweep.write("hold", "")
    with hipsweep.start(*run, "--no-roofs") as process:
        try:
            wait_for((hipsweep.folder / "held").exists, "the last trial")
            done = lambda: [row["trials_done"] for row in progress(hipsweep)]  # noqa: E731
            wait_for(lambda: done() == ["11"], "the run to say so")
            yield process
        finally:
            process.kill()


def kill(process):
    children = descendants(process.pid)
    process.kill()
    process.wait()
    wait_for(lambda: not any(map(is_alive, children)), "the workers to end")


def test_a_running_job_shows_its_cases_ranks_and_time_left(hipsweep, held_run):
    wait_for(lambda: float(progress(hipsweep)[0]["quiet_s"]) >= 1, "the rank to be quiet")
    (row,) = progress(hipsweep)
    settled = [winner["basis"] for winner in hipsweep.rows("report", "out.h5")].count("final")
    assert int(row["cases_done"]) == settled
    assert (row["cases"], row["trials"], row["state"], row["case"]) == ("3", "12", "busy", "c0")
    assert float(row["left_s"]) >= 0
    done = hipsweep("report", "out.h5")
    assert re.match(
        rf"Running: 11/12 trials, {settled}/3 cases, \d+:\d\d left. Ranks: 1 busy", done.stdout
    )
    assert re.search(r"\bbusy +c0\b", done.stdout) and "ended early" not in done.stderr
    data = hipsweep("report", "out.h5", "--format", "csv")
    assert "Running" not in data.stdout and "going on: 11/12 trials" in data.stderr
    (hipsweep.folder / "hold").unlink()
    assert held_run.wait() == 0
    assert not (hipsweep.folder / "out.progress").exists()
    assert "Running" not in hipsweep("report", "out.h5").stdout
    assert "no job is working" in hipsweep("report", "out.h5", "--progress", status=1).stderr
    assert "no such result" in hipsweep("report", "other.h5", "--progress", status=2).stderr


def test_each_rank_has_a_row(hipsweep):
    hipsweep.write("broken.1", "")
    hipsweep.env["HIPSWEEP_CPU_BROKEN"] = str(hipsweep.folder / "broken")
    run = prepare(hipsweep, 1, 1, acts={0: "hold"})
    hold = hipsweep.write("hold", "")
    with hipsweep.start(*run, "--no-roofs", ranks=3) as process:
        try:
            states = lambda: sorted(row["state"] for row in progress(hipsweep))  # noqa: E731
            wait_for(lambda: states() == ["busy", "idle", "retired"], "the ranks' states")
            assert [row["rank"] for row in progress(hipsweep, "--where", "state=retired")] == ["1"]
        finally:
            hold.unlink()
            process.communicate()


def test_a_killed_or_suspended_job_is_not_running(hipsweep, held_run):
    hipsweep.env["HIPSWEEP_STALE_SECONDS"] = "3"
    held_run.send_signal(signal.SIGSTOP)
    wait_for(lambda: not progress(hipsweep), "the heartbeat to be missed")
    kill(held_run)
    assert (hipsweep.folder / "out.progress").exists()
    done = hipsweep("report", "out.h5")
    assert "Running" not in done.stdout and "ended early" in done.stderr
    hipsweep("report", "out.h5", "--progress", status=1)


def test_a_job_on_another_host_is_known_by_its_heartbeat(hipsweep, held_run):
    kill(held_run)
    owner, stored = hipsweep.folder / "out.owner", hipsweep.folder / "out.progress"
    host = re.search(rb"host=\S+", owner.read_bytes())[0]
    other = b"host=".ljust(len(host), b"~")
    for path in owner, stored:
        path.write_bytes(path.read_bytes().replace(host, other))
    quick = {"HIPSWEEP_STALE_SECONDS": 1}
    assert "Running" not in hipsweep("report", "out.h5", env=quick).stdout

    def report_while_beating(claim):
        with hipsweep.start("report", "out.h5", env={"HIPSWEEP_STALE_SECONDS": 60}) as report:
            beats = iter(range(10**6))

            def beat():
                with open(owner, "r+b") as file:
                    file.write(b"%s\nbeat=%020d\n" % (claim, next(beats)))
                return report.poll() is not None

            beat()
            wait_for(beat, "the report")
            return "".join(report.communicate())

    claim = owner.read_bytes().splitlines()[0]
    assert "Running: 11/12 trials" in report_while_beating(claim)
    whole = stored.read_bytes()
    stored.write_bytes(whole[:-3])
    assert "not yet said" in report_while_beating(claim)
    stored.write_bytes(whole)
    owner.write_bytes(later_run := claim.replace(b"pid=", b"pid=9"))
    assert "not yet said" in report_while_beating(later_run)


def test_a_users_file_of_that_name_is_left_alone(hipsweep):
    notes = hipsweep.write("out.progress", "my notes\n")
    run = prepare(hipsweep, 1, 2, acts={1: "hang"})
    hipsweep(*run, "--no-roofs", "--timeout", 1.5)
    assert notes.read_text() == "my notes\n"


def test_a_killed_job_says_how_many_cases_it_has_not_begun(hipsweep):
    run = prepare(hipsweep, 3, 2, acts={"1 && n == 3": "kill_rank"})
    hipsweep(*run, "--no-roofs", status=-signal.SIGKILL)
    untried = 3 - len({case for case, _ in trials_of(hipsweep)})
    assert untried > 0
    assert f"no trial yet for {untried} of its 3 cases" in hipsweep("report", "out.h5").stderr


def test_a_journal_that_is_damaged_under_a_job_costs_only_that_record(hipsweep, held_run):
    journal = hipsweep.folder / "out.journal"
    with journal.open("r+b") as file:
        file.seek(file.read().index(b"ID=1"))
        file.write(b"####")
    (hipsweep.folder / "hold").unlink()
    winners, log = held_run.communicate()
    assert held_run.returncode == 1 and "--resume measures them again" in log
    assert winners == "" and not re.search(r"^\d+ trials", log, re.MULTILINE)
    done = hipsweep(*held_run.args[1:], "--resume")
    assert ": 1 trial\n" in done.stderr and trials_of(hipsweep) == all_trials(3, 4)

"""How a run scales and what it survives, with scripted kernels on the cpu worker.

usage: cluster.py [efficiency] [waiting] [intake] [kills]

HIPSWEEP_BASE names another build's hipsweep, which `intake` then measures too.
INTAKE_CASES replaces its 2,000 cases of 500 trials.
"""

import os
import random
import signal
import statistics
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import h5py

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "support"))

from driver import BINARY, MPIRUN, Driver
from scripted import all_trials, descendants, is_alive, prepare, table, trials_of, wait_for


def rank_pids(launcher: int) -> list[int]:
    return [pid for pid, name in descendants(launcher).items() if name == "hipsweep"]


def cpu_seconds(pid: int) -> float:
    """The time that all of a process's threads have run."""
    threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(path.read_text().split()[0]) for path in threads) / 1e9


def efficiency(hipsweep: Driver) -> None:
    """One rank's wall time over N times that of N ranks, start-up and mpirun included. The cases
    repeat every 8, so one rank runs a tenth of them, and starts up only once."""
    # Cases differ 100-fold, which the first partition cannot know, and their candidates 8-fold.
    time_us = "300 * (n % 8 == 0 ? 100 : n % 8 == 1 ? 30 : n % 8 < 4 ? 10 : n % 8 < 6 ? 3 : 1)"
    cases, candidates = 320, 60
    run = prepare(hipsweep, cases, candidates, time_us=f"{time_us} * (1 + ID / 8.0)")
    hipsweep.env.update(HIPSWEEP_CPU_CLOCK="real", SLEEP="1")
    hipsweep(*run, "--case", "c1", "--budget", 1)

    def wall_s(ranks: int, *options: object) -> float:
        started = time.monotonic()
        hipsweep(*run, "--overwrite", "--search", "exhaustive", *options, ranks=ranks, timeout=3600)
        return time.monotonic() - started

    start_s = wall_s(1, "--case", "c7", "--budget", 1)
    tenth = [word for case in range(cases // 10) for word in ("--case", f"c{case}")]
    alone_s = start_s + 10 * (wall_s(1, *tenth) - start_s)
    print(f" 1 rank:  {alone_s:6.1f} s", flush=True)
    for ranks, team_size in ((16, 16), (16, 4), (64, 32)):
        hipsweep.env["HIPSWEEP_TEAM_SIZE"] = str(team_size)
        took_s = wall_s(ranks)
        assert trials_of(hipsweep) == all_trials(cases, candidates)
        share = alone_s / ranks / took_s
        print(
            f"{ranks} ranks in teams of {team_size}: {took_s:6.1f} s, efficiency {share:.1%}",
            flush=True,
        )


def waiting(hipsweep: Driver) -> None:
    """The processor time of ranks that wait: for their worker, and for work."""
    run = prepare(hipsweep, 1, 1, acts={0: "hold"})
    hold = hipsweep.write("hold", "")
    with hipsweep.start(*run, "--timeout", 600, ranks=4) as process:
        wait_for((hipsweep.folder / "held").exists, "the run to start")
        pids, window_s = sorted(rank_pids(process.pid)), 10
        before = [cpu_seconds(pid) for pid in pids]
        time.sleep(window_s)
        shares = [(cpu_seconds(p) - b) / window_s for p, b in zip(pids, before, strict=True)]
        hold.unlink()
        process.communicate()
    print("share of a core, by rank:", ", ".join(f"{share:.2%}" for share in shares))


# Starts a rank, and once it has ended notes the processor time of all its threads, without that of
# its workers and compilers, and the most memory that it or any of those held.
METER = """
import os, sys
pid = os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ)
os.waitid(os.P_PID, pid, os.WEXITED | os.WNOWAIT)
ticks = open(f"/proc/{pid}/stat").read().rpartition(")")[2].split()[11:13]
_, status, usage = os.wait4(pid, 0)
with open("usage." + os.environ["OMPI_COMM_WORLD_RANK"], "w") as file:
    print(sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK"), usage.ru_maxrss / 1024, file=file)
sys.exit(os.waitstatus_to_exitcode(status))
"""
# The trials a second of one GPU: with kernels of about 1 ms, and with the shortest.
GPU_RATES = (28, 221)


class Usage(NamedTuple):
    cpu_s: float
    memory_mib: float


def metered_run(hipsweep: Driver, binary: Path, cases: int, candidates: int) -> list[Usage]:
    """A run of nine ranks. Rank 0's own GPU is made to fail, so that it only coordinates."""
    run = [*prepare(hipsweep, cases, candidates), "--search", "exhaustive", "--overwrite"]
    hipsweep.write("broken.0", "")
    env = {"HIPSWEEP_CPU_BROKEN": hipsweep.folder / "broken"}
    line = [*MPIRUN, "-np", "9", sys.executable, "-S", "-c", METER, str(binary), *run]
    hipsweep(command=line, env=env, timeout=4 * 3600)
    with h5py.File(hipsweep.folder / "out.h5") as file:
        keys = file["trials"].fields("key")[:]
    assert len(keys) == len(set(keys)) == cases * candidates
    texts = [(hipsweep.folder / f"usage.{rank}").read_text() for rank in range(9)]
    return [Usage(*map(float, text.split())) for text in texts]


def print_rate(who: str, trials: int, usage: Usage) -> None:
    rate = trials / usage.cpu_s
    gpus = " to ".join(f"{rate / each:,.0f}" for each in reversed(GPU_RATES))
    print(
        f"{who}: {rate:,.0f} trials a second of its time ({usage.cpu_s:.2f} s), "
        f"enough for {gpus} GPUs; {usage.memory_mib:,.0f} MiB",
        flush=True,
    )


def intake(hipsweep: Driver) -> None:
    """Trials for each second of rank 0's processor time, from its start to its end, and the same
    for the leader. That is rank 1, less the time of a rank that only feeds its GPU."""
    cases, candidates = int(os.environ.get("INTAKE_CASES", 2000)), 500
    trials = cases * candidates
    print(f"{trials:,} trials", flush=True)
    zero, leader, *members = metered_run(hipsweep, BINARY, cases, candidates)
    print_rate("rank 0", trials, zero)
    leading_s = leader.cpu_s - statistics.median(member.cpu_s for member in members)
    print_rate("a leader", trials, Usage(leading_s, leader.memory_mib))
    if "HIPSWEEP_BASE" in os.environ:
        base, *_ = metered_run(hipsweep, Path(os.environ["HIPSWEEP_BASE"]), cases, candidates)
        print_rate("rank 0 of the base", trials, base)
        print(f"rank 0 takes in {base.cpu_s / zero.cpu_s:.1f} times as many trials as the base's")


def kill_after(hipsweep: Driver, run: list[str], ranks: int | None, delay_s: float) -> bool:
    """Kills the whole job after `delay_s`, unless it ends first."""
    with hipsweep.start(*run, "--resume", ranks=ranks) as process:
        deadline = time.monotonic() + delay_s
        while process.poll() is None and time.monotonic() < deadline:
            time.sleep(0.002)
        if process.poll() is not None:
            assert process.returncode == 0, process.stderr.read()
            return False
        os.kill(process.pid, signal.SIGSTOP)  # so that it starts no rank that would be missed
        pids = [*rank_pids(process.pid), process.pid]
        for pid in filter(is_alive, pids):
            os.kill(pid, signal.SIGKILL)
        process.wait()
    wait_for(lambda: not any(map(is_alive, pids)), "the job to end")
    return True


def kills(hipsweep: Driver) -> None:
    """Kills a run at 100 random moments, resuming it each time with a random number of ranks."""
    cases, candidates = 20, 400
    run = [*prepare(hipsweep, cases, candidates), "--search", "exhaustive"]
    hipsweep.env["HIPSWEEP_TEAM_SIZE"] = "2"
    hipsweep(*run, "--case", "c1", "--budget", 1)
    started = time.monotonic()
    hipsweep(*run, "--overwrite", ranks=2)
    longest_s = time.monotonic() - started
    result, chance = hipsweep.folder / "out.h5", random.Random(1)
    killed = mid_run = finished = 0
    while killed < 100:
        for path in hipsweep.folder.glob("out.*"):
            path.unlink()
        seen: set[tuple[str, ...]] = set()
        was_killed = True
        while was_killed:
            delay_s = chance.uniform(0, 0.6 * longest_s) if killed < 100 else 600
            was_killed = kill_after(hipsweep, run, chance.choice([None, None, 2, 4]), delay_s)
            killed += was_killed
            has_files = result.exists() or (hipsweep.folder / "out.journal").exists()
            rows = hipsweep.rows("report", result, "--trials") if has_files else []
            now = {(row["case"], row["config"], row["run"], row["rank"]) for row in rows}
            assert seen <= now, "a finished trial was lost"
            assert len({row[:2] for row in now}) == len(rows), "a trial was doubled"
            assert not result.exists() or len(table(result, "trials")) <= len(rows)
            mid_run += was_killed and now != seen
            seen = now
        assert sorted(row[:2] for row in seen) == all_trials(cases, candidates)
        finished += 1
    print(f"{killed} kills in {finished} runs, {mid_run} after new trials: none lost or doubled")


def main() -> None:
    parts = {part.__name__: part for part in (efficiency, waiting, intake, kills)}
    for name in sys.argv[1:] or parts:
        with tempfile.TemporaryDirectory() as folder:
            print(f"== {name}", flush=True)
            parts[name](Driver(folder, quiet=True))


if __name__ == "__main__":
    main()

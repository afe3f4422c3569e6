"""A benchmark whose solutions do what plan.json says. Each run adds a line to calls.jsonl."""

import json
import os
import signal
import sys
import time

args = sys.argv[1:]
plan = json.load(open("plan.json"))
if args == ["--version"]:
    print("scripted", plan.get("version", 1))
    sys.exit()


def value(flag):
    return args[args.index(flag) + 1] if flag in args else None


def workers():
    """The names of the rank's other children."""
    stat = lambda pid: open(f"/proc/{pid}/stat").read().rpartition(")")  # noqa: E731
    rank = stat(os.getppid())[2].split()[1]
    return [stat(pid)[0] for pid in open(f"/proc/{rank}/task/{rank}/children").read().split()]


def act(what):
    if what == "crash":
        print("memory access fault", flush=True)
        os.kill(os.getpid(), signal.SIGKILL)
    if what == "exit":
        sys.exit("out of memory")
    if what == "hang" or (what == "hold" and os.path.exists("hold")):
        os.fork()
        open(f"held.{os.getpid()}", "w").close()
        while what == "hang" or os.path.exists("hold"):
            print("waiting", flush=True)
            time.sleep(0.1)


started = time.monotonic()
chosen = [value("--only")] if value("--only") else plan["times"]
for name in [plan["pick"]] if value("--stage") == "baseline" and not value("--only") else chosen:
    act(plan.get("acts", {}).get(f"{value('--stage')} {name}"))
    time.sleep(plan.get("pause_s", 0))
    if name in plan["times"]:
        print(f"solution {name} took {plan['times'][name] * float(value('--block') or 1)} ms")
        if "--verify" in args:
            print("FAIL: mismatch" if name in plan.get("wrong", []) else "PASS")
    sys.stdout.flush()
call = {"args": args, "span": [started, time.monotonic()], "env": dict(os.environ)}
with open("calls.jsonl", "a") as log:
    log.write(json.dumps({**call, "beside": workers() if plan.get("looks") else []}) + "\n")

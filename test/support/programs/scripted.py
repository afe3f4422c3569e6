"""A benchmark whose solutions do what plan.json says. Each run adds a line to calls.jsonl."""

import json
import os
import signal
import sys
import time


def read(path):
    with open(path, errors="replace") as file:
        return file.read()


args = sys.argv[1:]
plan = json.loads(read("plan.json"))
if args == ["--version"]:
    print("scripted", os.environ.get("BUILD", plan.get("version", 1)))
    sys.exit()


def value(flag):
    return args[args.index(flag) + 1] if flag in args else None


def siblings():
    """The command lines of the rank's children. This process's parent is one of them."""
    parents = {}
    for pid in filter(str.isdigit, os.listdir("/proc")):
        try:
            parent = read(f"/proc/{pid}/stat").rpartition(")")[2].split()[1]
            parents[int(pid)] = parent, read(f"/proc/{pid}/cmdline").strip("\0")
        except OSError:
            continue
    return [line for parent, line in parents.values() if parent == parents[os.getppid()][0]]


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
if plan.get("lists") and value("--stage") == "search":
    print(*(f"listed {name}" for name in chosen), sep="\n")
    chosen = []
for name in [plan["pick"]] if value("--stage") == "baseline" and not value("--only") else chosen:
    act(plan.get("acts", {}).get(f"{value('--stage')} {name}"))
    act("crash" if name == os.environ.get("CRASHES_ON") else None)
    time.sleep(plan.get("pause_s", 0))
    if name in plan["times"]:
        print(f"solution {name} took {plan['times'][name] * float(value('--block') or 1)} ms")
        if "--verify" in args:
            print("FAIL: mismatch" if name in plan.get("wrong", []) else "PASS")
    sys.stdout.flush()
call = {"args": args, "span": [started, time.monotonic()], "env": dict(os.environ)}
with open("calls.jsonl", "a") as log:
    log.write(json.dumps({**call, "beside": siblings() if plan.get("looks") else []}) + "\n")

"""The server's queue of functions to follow, and its record of the kernels that they need."""

from __future__ import annotations

import contextlib
import os
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

from .compiler import OK, Compiler, Verdict
from .forks import Fork

NICENESS = 10  # a worker that has to wait for a core leaves its GPU idle
DEFERRAL_S = 3  # how long a kernel that another rank has claimed lets others go first


@dataclass
class Job:
    key: str
    spec: str
    compile_s: float = 0
    deferred_at: float = 0
    has_crashed: bool = False


@dataclass
class Slot:
    fork: Fork
    job: Job | None = None
    kernel: str = ""  # that it compiles, or that its job must wait for
    compiles: bool = False
    deadline: float = 0


@dataclass
class Claims:
    """Files that tell the ranks which share Triton's cache what is being compiled. Only hints."""

    folder: Path = field(
        default_factory=lambda: Path(
            os.environ.get("TRITON_CACHE_DIR")
            or Path(os.environ.get("TRITON_HOME") or Path.home(), ".triton", "cache")
        )
    )

    def take(self, kernel: str) -> bool:
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            (self.folder / f"{kernel}.claim").touch(exist_ok=False)
        except OSError as error:
            return not isinstance(error, FileExistsError)
        return True

    def drop(self, kernel: str) -> None:
        with contextlib.suppress(OSError):
            (self.folder / f"{kernel}.claim").unlink()


class Builds:
    def __init__(
        self, device: dict[str, Any], jobs: int, timeout_s: float, reply: Callable[..., None]
    ) -> None:
        self.device, self.jobs, self.timeout_s, self.reply = device, jobs, timeout_s, reply
        self.slots: dict[Connection, Slot] = {}
        self.waiting: deque[Job] = deque()
        self.deferred: deque[Job] = deque()
        self.blocked: dict[str, list[Job]] = {}  # by each kernel that is being compiled here
        self.kernels: dict[str, Verdict] = {}
        self.signatures: set[str] = set()
        self.claims = Claims()

    def add(self, key: str, spec: str) -> None:
        if '"is_reference":1' in spec:  # it runs once, and may take its time
            self.reply(key, *OK, "0")
        else:
            self.waiting.append(Job(key, spec))

    def finish(self, job: Job, verdict: Verdict) -> None:
        self.reply(job.key, *verdict, f"{job.compile_s:.6f}")

    def work(self, server: Connection) -> None:
        os.nice(NICENESS)
        Compiler(server, self.device).serve()

    def assign(self) -> None:
        idle = [slot for slot in self.slots.values() if slot.job is None]
        while (self.waiting or self.deferred) and (idle or len(self.slots) < self.jobs):
            slot = idle.pop() if idle else Slot(Fork(self.work))
            self.slots[slot.fork.pipe] = slot
            now = time.monotonic()
            is_due = self.deferred and now - self.deferred[0].deferred_at > DEFERRAL_S
            slot.job = (self.deferred if is_due or not self.waiting else self.waiting).popleft()
            slot.deadline = now + self.timeout_s
            with contextlib.suppress(OSError):  # it has died, which `collect` finds
                slot.fork.pipe.send(slot.job.spec)

    def claim(self, slot: Slot, job: Job, kernel: str) -> Any:
        if kernel in self.kernels:
            return self.kernels[kernel]
        slot.kernel = kernel
        if kernel in self.blocked or not (self.claims.take(kernel) or job.deferred_at):
            return "wait"
        self.blocked[kernel] = []
        slot.compiles, slot.deadline = True, time.monotonic() + self.timeout_s
        slot.fork.clear_output()
        return None

    def release(self, slot: Slot, verdict: Verdict | None) -> None:
        if verdict is not None:
            self.kernels[slot.kernel] = verdict
        self.claims.drop(slot.kernel)
        self.waiting.extendleft(reversed(self.blocked.pop(slot.kernel)))
        slot.compiles, slot.deadline = False, time.monotonic() + self.timeout_s

    def postpone(self, job: Job, kernel: str) -> None:
        if kernel in self.blocked:
            self.blocked[kernel].append(job)
        elif kernel in self.kernels:
            self.waiting.appendleft(job)
        else:
            job.deferred_at = time.monotonic()
            self.deferred.append(job)

    def answer(self, slot: Slot, job: Job, kind: str, *details: Any) -> None:
        if kind == "claim":
            slot.fork.pipe.send(self.claim(slot, job, *details))
        elif kind == "first":
            slot.fork.pipe.send(details[0] not in self.signatures)
            self.signatures.add(details[0])
        elif kind == "compiled":
            (status, reason, log), seconds = details
            job.compile_s += seconds
            # MLIR prints why a pass has failed, and raises an error that does not say.
            log = slot.fork.read_output() + log if status == "compile_error" else log
            self.release(slot, (status, reason, log))
            slot.fork.pipe.send(None)
        else:
            slot.job = None
            if details[0][0] == "postponed":
                self.postpone(job, slot.kernel)
            else:
                self.finish(job, details[0])

    def lose(self, slot: Slot, has_ended: bool) -> None:
        del self.slots[slot.fork.pipe]
        spent_s = time.monotonic() - (slot.deadline - self.timeout_s)
        log = slot.fork.read_output()
        end = slot.fork.stop(has_ended)
        end = (
            end if has_ended else f"did not finish in {self.timeout_s:g} s (see --compile-timeout)"
        )
        if (job := slot.job) is None:
            return
        job.compile_s += spent_s
        if not slot.compiles:
            self.finish(job, ("partial", f"without a GPU, a Python kernel {end}", log))
        elif has_ended and not job.has_crashed:  # it may have run out of memory
            job.has_crashed = True
            self.release(slot, None)
            self.waiting.append(job)
        else:
            last = "".join(f": {line[:300]}" for line in log.strip().splitlines()[-1:])
            verdict = ("compile_error", f"the compiler {end}{last}", log)
            self.release(slot, verdict)
            self.finish(job, verdict)

    def collect(self, ready: list[Any]) -> None:
        for pipe, slot in list(self.slots.items()):
            try:
                if pipe in ready:
                    message = pipe.recv()
                    assert slot.job is not None
                    self.answer(slot, slot.job, *message)
                elif slot.job is not None and time.monotonic() > slot.deadline:
                    self.lose(slot, has_ended=False)
            except (EOFError, OSError):
                self.lose(slot, has_ended=True)

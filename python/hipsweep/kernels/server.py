"""Imports PyTorch and Triton once, and forks whatever runs a user's code without a GPU.

A message is its size, and then texts that each end with a NUL. hipsweep sends:

    describe PATH FUNCTION PREPARE SETUP AUTOTUNE WANTS_CONFIGS DEVICE    (see describe.py)
    configure DEVICE JOBS TIMEOUT_S
    build KEY SPEC    answered, in any order, by KEY STATUS REASON LOG SECONDS
"""

from __future__ import annotations

import json
import os
import socket
import struct
from collections.abc import Iterator
from multiprocessing.connection import wait

from . import process

SIZE = struct.Struct("=Q")
IMPORT_LIMIT_S = 600


class Channel:
    def __init__(self) -> None:
        self.socket = socket.socket(fileno=process.CHANNEL_FD)
        self.received = b""

    def send(self, *texts: str) -> None:
        data = b"".join(os.fsencode(text.replace("\0", " ")) + b"\0" for text in texts)
        self.socket.sendall(SIZE.pack(len(data)) + data)

    def receive(self) -> Iterator[list[str]]:
        more = self.socket.recv(1 << 16)
        if not more:
            os._exit(0)
        self.received += more
        while len(self.received) >= SIZE.size:
            end = SIZE.size + SIZE.unpack_from(self.received)[0]
            if len(self.received) < end:
                return
            data, self.received = self.received[SIZE.size : end], self.received[end:]
            yield os.fsdecode(data).split("\0")[:-1]


def describe_in_fork(request: list[str], stands_in: bool) -> list[str]:
    from .describe import describe
    from .forks import Fork

    fork = Fork(lambda pipe: pipe.send(describe(request, stands_in)))
    try:
        late = [f"importing it took over {IMPORT_LIMIT_S} s"]
        answer: list[str] = fork.pipe.recv() if fork.pipe.poll(IMPORT_LIMIT_S) else late
    except EOFError:
        log = fork.read_output()[-1400:]
        return [f"Python {fork.stop(has_ended=True)} while importing it\n{log}".strip()]
    fork.stop()
    return answer


def main() -> None:
    process.adopt()
    os.environ.pop("TRITON_INTERPRET", None)
    process.import_frameworks()
    from . import describe  # noqa: F401  (once, for all the forks)
    from .builds import Builds

    channel = Channel()
    builds = None
    while True:
        ready = wait([channel.socket, *(builds.slots if builds else [])], timeout=0.25)
        for kind, *texts in channel.receive() if channel.socket in ready else []:
            if kind == "describe":
                answer = describe_in_fork(texts, stands_in=True)
                # It may need a real GPU to be imported.
                channel.send(*(describe_in_fork(texts, stands_in=False) if answer[0] else answer))
            elif kind == "configure":
                builds = Builds(json.loads(texts[0]), int(texts[1]), float(texts[2]), channel.send)
            elif builds:
                builds.add(*texts)
        if builds:
            builds.collect(ready)
            builds.assign()

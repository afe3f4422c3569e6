"""A process that the server forks, which may crash or hang."""

from __future__ import annotations

import contextlib
import multiprocessing
import os
import signal
import sys
import tempfile
import traceback
from collections.abc import Callable
from multiprocessing.connection import Connection
from pathlib import Path

from . import process
from .failures import LOG_CHARACTERS


def kill_tree(pid: int) -> None:
    """With its ptxas or linker."""
    children: list[str] = []
    with contextlib.suppress(OSError):
        children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    with contextlib.suppress(ProcessLookupError):
        os.kill(pid, signal.SIGKILL)
    for child in children:
        kill_tree(int(child))


class Fork:
    def __init__(self, work: Callable[[Connection], None]) -> None:
        self.pipe, theirs = multiprocessing.Pipe()
        self.file = tempfile.TemporaryFile()
        self.output = self.file.fileno()
        parent = os.getpid()
        self.pid = os.fork()
        if self.pid != 0:
            theirs.close()
            return
        try:
            process.die_with(parent)
            os.close(process.CHANNEL_FD)
            for stream in (sys.stdout, sys.stderr):
                os.dup2(self.output, stream.fileno())
            work(theirs)
        except BaseException:
            traceback.print_exc()
        finally:
            os._exit(1)

    def clear_output(self) -> None:
        os.ftruncate(self.output, 0)
        os.lseek(self.output, 0, os.SEEK_SET)

    def read_output(self) -> str:
        start = max(os.fstat(self.output).st_size - LOG_CHARACTERS, 0)
        return os.pread(self.output, LOG_CHARACTERS, start).decode(errors="replace")

    def stop(self, has_ended: bool = False) -> str:
        """Returns how it ended."""
        if not has_ended:
            kill_tree(self.pid)
        code = os.waitstatus_to_exitcode(os.waitpid(self.pid, 0)[1])
        self.pipe.close()
        self.file.close()
        if code >= 0:
            return f"exited with status {code}"
        return f"was killed by signal {-code} ({signal.strsignal(-code)})"

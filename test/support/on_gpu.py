"""For tests that run many short commands on one GPU."""

import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

from driver import Driver

SANITIZER_TOOLS = ["memcheck", "racecheck"]


def in_parallel(function, items):
    """Most of such a command's time is its start, which leaves the GPU to the others."""
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(function, items))


class SanitizedDriver(Driver):
    """Runs each command under a tool of compute-sanitizer, which must find nothing."""

    def __init__(self, folder, gpu, tool):
        if gpu["backend"] != "cuda" or not shutil.which("compute-sanitizer"):
            pytest.skip("needs an NVIDIA GPU and compute-sanitizer")
        super().__init__(folder)
        self.launcher = ["compute-sanitizer", "--tool", tool, "--target-processes", "all"]
        self.launcher += ["--kernel-name-exclude", "kns=support_", "--error-exitcode", "9"]

    def __call__(self, *args, **options):
        command = [*self.launcher, *self.command(*args, "--timeout", 300)]
        done = super().__call__(command=command, **options)
        assert "SUMMARY: 0 " in done.stdout, done.stdout
        return done

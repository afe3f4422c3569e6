"""Runs the built hipsweep as a user would, for tests and benchmarks."""

import csv
import io
import os
import shlex
import subprocess
import tempfile
from pathlib import Path

import yaml

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("HIPSWEEP_BUILD", ROOT / "build")).resolve()
BINARY = BUILD / "bin" / "hipsweep"
RESULT_MAKER = BUILD / "test" / "make_results"

# Many ranks on few cores, on loopback only, without probing for network hardware.
MPI_ENVIRONMENT = {
    "OMPI_ALLOW_RUN_AS_ROOT": "1",
    "OMPI_ALLOW_RUN_AS_ROOT_CONFIRM": "1",
    "OMPI_MCA_pml": "ob1",
    "OMPI_MCA_btl": "self,tcp",
    "OMPI_MCA_btl_tcp_if_include": "lo",
    "OMPI_MCA_oob_tcp_if_include": "lo",
}
HAS_OPEN_MPI = "HYDRA" not in subprocess.getoutput("mpirun --version")
MPIRUN = ["mpirun", *["--oversubscribe"] * HAS_OPEN_MPI, "--bind-to", "none"]
# The history of outputs must not outlive the tests, whose paths come again.
STATE = tempfile.TemporaryDirectory(prefix="hipsweep-state-")


class Driver:
    """Runs commands in `folder`. All drivers of one build share a compile cache."""

    def __init__(self, folder, quiet=False):
        self.quiet = quiet
        self.folder = Path(folder)
        self.env = {
            "HIPSWEEP_CACHE_DIR": str(BUILD / "test-cache"),
            "XDG_STATE_HOME": STATE.name,
            **os.environ,
            **MPI_ENVIRONMENT,
        }

    def write(self, name, content):
        """Writes text as it is, and anything else as YAML."""
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        text = content if isinstance(content, str) else yaml.safe_dump(content, sort_keys=False)
        path.write_text(text)
        return path

    def command(self, *args, ranks=None):
        launcher = [*MPIRUN, "-np", str(ranks)] if ranks else []
        return [*launcher, str(BINARY), *map(str, args)]

    def start(self, *args, ranks=None, env=None, command=None, **options):
        command = command or self.command(*args, ranks=ranks)
        if not self.quiet:
            print("$", shlex.join(command))
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        return subprocess.Popen(
            command,
            cwd=self.folder,
            env={**self.env, **{key: str(value) for key, value in (env or {}).items()}},
            text=True,
            errors="replace",
            **{**pipes, **options},
        )

    def __call__(self, *args, status=0, stdin="", timeout=600, **options):
        """Runs to the end and checks the exit status, unless `status` is None."""
        with self.start(*args, **options) as process:
            try:
                out, err = process.communicate(stdin, timeout)
            finally:
                process.kill()
        assert status in (None, process.returncode), f"exit {process.returncode}\n{out}\n{err}"
        return subprocess.CompletedProcess(process.args, process.returncode, out, err)

    def rows(self, *args, **options):
        """The command's CSV output, as a list of dictionaries."""
        return list(csv.DictReader(io.StringIO(self(*args, "--format", "csv", **options).stdout)))


def mpmd(*programs):
    """An mpirun line with one rank for each (variables, arguments)."""
    line = list(MPIRUN)
    for variables, arguments in programs:
        line += ["-np", "1", "env", *variables, str(BINARY), *arguments, ":"]
    return line[:-1]

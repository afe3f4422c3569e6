"""When the tests themselves may skip: the rules of conftest.py and of support/toolchain.py."""

import os
import shutil
import subprocess
import sys

import pytest

import toolchain
from driver import ROOT

SAMPLES = """
import pytest

def test_reason_names_a_gpu(): pytest.skip("this build has no worker for a hip GPU")

@pytest.mark.skipif(True, reason="needs PyTorch and HIPSWEEP_REFERENCE_DATA")
def test_skipif(): pass

@pytest.mark.no_sanitizer
def test_other_marker(): pytest.skip("no tool")

@pytest.mark.gpu
def test_marker(): pytest.skip("needs Hopper")

def test_fixture(reference_data): pass
"""


def run_pytest(folder, text, *options, ci="true"):
    """Runs one file of tests under the project's own settings and conftest.py."""
    shutil.copy(ROOT / "pyproject.toml", folder)
    shutil.copy(ROOT / "test/conftest.py", folder)
    (folder / "test_sample.py").write_text(text)
    env = {**os.environ, "CI": ci, "PYTHONPATH": str(ROOT / "test/support")}
    env.update(HIPSWEEP_REFERENCE_DATA="", PYTEST_ADDOPTS="")
    command = [sys.executable, "-m", "pytest", "-v", "test_sample.py", *options]
    return subprocess.run(command, cwd=folder, env=env, text=True, capture_output=True)


def outcomes(done):
    lines = (line for line in done.stdout.splitlines() if line.startswith("test_sample.py::"))
    return dict(line.partition("::")[2].split()[:2] for line in lines)


def test_in_ci_only_a_marker_allows_a_skip(tmp_path):
    done = run_pytest(tmp_path, SAMPLES)
    assert done.returncode == 1
    assert outcomes(done) == {
        "test_reason_names_a_gpu": "FAILED",
        "test_skipif": "ERROR",
        "test_other_marker": "FAILED",
        "test_marker": "SKIPPED",
        "test_fixture": "SKIPPED",
    }


def test_outside_ci_any_test_may_skip(tmp_path):
    done = run_pytest(tmp_path, SAMPLES, ci="")
    assert done.returncode == 0 and list(outcomes(done).values()) == ["SKIPPED"] * 5


def test_a_fixture_gives_its_marker(tmp_path):
    assert list(outcomes(run_pytest(tmp_path, SAMPLES, "-m", "reference_data"))) == ["test_fixture"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("pytest.importorskip('no_such_module')", "No marker allows this skip"),
        ("import no_such_module", "ModuleNotFoundError"),
        ("pytestmark = pytest.mark.gpus", "'gpus' not found in `markers`"),
    ],
)
def test_a_file_that_cannot_be_collected_fails(tmp_path, line, cause):
    done = run_pytest(tmp_path, f"import pytest\n{line}\n@pytest.mark.gpu\ndef test_a(): pass\n")
    assert done.returncode == pytest.ExitCode.INTERRUPTED and cause in done.stdout


def outcome_of(function, *args):
    try:
        function(*args)
    except pytest.skip.Exception:
        return "skips"
    except AssertionError:
        return "fails"
    return "runs"


@pytest.mark.parametrize(
    ("compiler", "arch", "outcome"),
    [
        ("not built", "gfx90a", "skips"),
        ("built, but cannot compile here: cannot load hiprtc", "gfx90a", "skips"),
        ("built, but cannot compile here: killed by signal 11", "gfx90a", "fails"),
        ("libamdhip64.so.5.2 clang 15.0.6 dialect 0", "gfx90a", "runs"),
        ("libamdhip64.so.5.2 clang 15.0.6 dialect 0", "gfx942", "skips"),
        ("libhiprtc.so.6.0 clang 17.0.0 dialect 0", "gfx942", "runs"),
    ],
)
def test_only_a_missing_or_old_compiler_skips(monkeypatch, compiler, arch, outcome):
    monkeypatch.setattr(toolchain, "installed_compilers", lambda: {"hip": compiler})
    assert outcome_of(toolchain.require_compiler, arch) == outcome


@pytest.mark.parametrize(("version", "outcome"), [("14.0.6", "skips"), ("18.0.0git", "runs")])
def test_a_disassembler_is_judged_by_its_version(hipsweep, monkeypatch, version, outcome):
    hipsweep.write("llvm-objdump", f"#!/bin/sh\necho LLVM version {version}\n").chmod(0o755)
    monkeypatch.setenv("PATH", str(hipsweep.folder))
    assert outcome_of(toolchain.require_llvm_tool, "objdump", 17) == outcome

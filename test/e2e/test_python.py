"""The Python package, in the interpreter that HIPSWEEP_TEST_PYTHON names.

PyTorch takes seconds to import, so one process runs all of test/python.
"""

import os
import shutil

import pytest

from driver import ROOT

# An interpreter cannot load the C library of a build with ASan.
pytestmark = [pytest.mark.torch, pytest.mark.no_sanitizer]


@pytest.fixture
def python():
    return os.environ.get("HIPSWEEP_TEST_PYTHON") or pytest.skip("HIPSWEEP_TEST_PYTHON is not set")


def test_the_package(hipsweep, python):
    command = [
        python,
        "-m",
        "pytest",
        "-q",
        f"--basetemp={hipsweep.folder}/t",
        ROOT / "test/python",
    ]
    done = hipsweep(command=list(map(str, command)), env={"PYTEST_ADDOPTS": ""})
    assert " passed" in done.stdout and "skipped" not in done.stdout


def test_pip_installs_all_of_it(hipsweep, python):
    shutil.copytree(ROOT / "python", hipsweep.folder / "checkout/python")
    shutil.copy(ROOT / "pyproject.toml", hipsweep.folder / "checkout")
    hipsweep.write("checkout/build/lib/libhipsweep-cpu.so", "")
    offline = ["--no-index", "--no-build-isolation", "--no-compile", "--no-cache-dir"]
    hipsweep(command=[python, "-m", "pip", "install", *offline, "--target", "site", "./checkout"])

    def files(folder):
        found = (path for path in folder.rglob("*") if path.is_file() and path.suffix != ".pyc")
        return {path.relative_to(folder) for path in found}

    site = hipsweep.folder / "site"
    assert files(site / "hipsweep") == files(ROOT / "python/hipsweep")
    assert not list(site.glob("*.so"))
    done = hipsweep(command=[str(site / "bin/hipsweep-torch"), "--help"], env={"PYTHONPATH": site})
    assert "--compile" in done.stdout

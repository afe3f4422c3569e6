"""Where the package takes the code that it loads from: its compiled kernel, and the C library."""

import hashlib
import os
from pathlib import Path

import pytest

from hipsweep import installation
from hipsweep.torch import extension


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("HIPSWEEP_CACHE_DIR", str(tmp_path / "hipsweep"))
    return tmp_path / "hipsweep"


@pytest.fixture
def compiles(cache, monkeypatch):
    """Loads as a new process would, and says whether that compiled. Any library will do."""
    library = Path(installation.find_library("cpu")).read_bytes()
    outputs = []

    def compile_to(path):
        path.write_bytes(library)
        outputs.append(path)

    def load():
        outputs.clear()
        assert extension.load.__wrapped__().hipsweep_open
        return bool(outputs)

    monkeypatch.setattr(extension, "compile_to", compile_to)
    return load


def test_a_file_that_was_cut_short_is_compiled_again(cache, compiles):
    assert compiles() and not compiles()
    [path] = cache.glob("torch/*.so")
    for size in (5000, 0):
        start = path.read_bytes()[:size]
        path.unlink()  # it is loaded
        path.write_bytes(start)
        assert compiles() and not compiles()


def test_a_whole_file_that_this_system_cannot_load_is_passed_over(cache, compiles, capsys):
    (cache / "torch").mkdir(parents=True)
    (cache / "torch" / extension.file_name()).write_bytes(b"?" + hashlib.sha256(b"?").digest())
    assert compiles() and "not using the compile cache" in capsys.readouterr().err


def test_a_cache_that_strangers_can_fill_is_not_used(cache, compiles, monkeypatch, capsys):
    assert compiles()
    cache.chmod(0o777)
    assert compiles() and "every user can write" in capsys.readouterr().err
    cache.chmod(0o770)
    if os.geteuid() == 0:  # root's own folder is always trusted
        os.chown(cache, 12345, -1)
    monkeypatch.setattr(os, "geteuid", lambda: cache.stat().st_uid + 1)
    assert not compiles()
    monkeypatch.delenv("HIPSWEEP_CACHE_DIR")
    monkeypatch.setenv("XDG_CACHE_HOME", str(cache.parent))
    assert compiles() and "another user's" in capsys.readouterr().err


@pytest.mark.parametrize(
    "packages, is_own_tree",
    [
        ("share/hipsweep/python", True),
        ("python", True),
        ("target-of-pip", False),
        ("me/job/target-of-pip", False),
        ("me/hipsweep/python", False),
    ],
)
def test_only_the_packages_own_tree_is_searched(tmp_path, monkeypatch, packages, is_own_tree):
    for name in ("bin/hipsweep-reaper", "me/hipsweep/pyproject.toml"):
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).touch()
    monkeypatch.setattr(installation, "__file__", f"{tmp_path}/{packages}/hipsweep/installation.py")
    assert (tmp_path in installation.prefixes()) == is_own_tree

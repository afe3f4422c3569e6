"""Which files a Python kernel gets and depends on. None of this needs PyTorch."""

import json
import subprocess
import sys

import pytest

from driver import ROOT

DESCRIBE = """
import json, pathlib, sys
from hipsweep.kernels import dependencies, sources
dependencies.INSTALLED += (str(pathlib.Path("installed").resolve()),)
found, path = dependencies.Dependencies(), pathlib.Path(sys.argv[1]).resolve()
sources.enter(str(path), {})
sources.load(path)
print(json.dumps(found.identify(path)))
"""
CALL_IN_TURN = """
import json, pathlib, sys
from hipsweep.kernels import sources
for where in json.loads(sys.argv[1]) * 2:
    sources.enter(where["path"], where["places"])
    print(sources.load(pathlib.Path(where["path"])).f())
"""
KERNEL = """
import library, runpy
runpy.run_path("by_path.py")

def f():
    from package.beside import x
    from ..package import (
        relative as r,
    )
    import far.inner, late_library
"""


def python(hipsweep, code, argument):
    folders = [ROOT / "python", hipsweep.folder / "installed", hipsweep.folder / "elsewhere"]
    env = hipsweep.env | {"PYTHONPATH": ":".join(map(str, folders))}
    command = [sys.executable, "-B", "-c", code, argument]
    return subprocess.check_output(command, cwd=hipsweep.folder, env=env, text=True)


def describe(hipsweep, source):
    return json.loads(python(hipsweep, DESCRIBE, source))


def test_an_edit_to_any_code_that_a_kernel_can_import_changes_its_hash(hipsweep):
    own = ["by_path.py", "elsewhere/far/inner.py", "elsewhere/farther.py"]
    own += [f"work/package/{name}.py" for name in ("__init__", "beside", "relative")]
    used = [*own, "installed/library.py", "installed/late_library.py"]
    for name in (*used, "work/package/unused.py"):
        hipsweep.write(name, "def g():\n    import farther\n" if "inner" in name else "")
    source = hipsweep.write("work/package/kernel.py", KERNEL)
    code, where, _ = describe(hipsweep, source)
    watched = {(source.parent / name).resolve() for name, _ in where["hashes"]}
    assert watched == {(hipsweep.folder / name).resolve() for name in (*own, source)}
    for name in (*used, "work/package/unused.py"):
        with (hipsweep.folder / name).open("a") as file:
            file.write("x = 1\n")
        before, code = code, describe(hipsweep, source)[0]
        assert (code != before) == (name in used), name


@pytest.mark.parametrize("module", ["helper", "tools.helper"])
def test_kernels_get_their_own_modules_of_one_name(hipsweep, module):
    kernel = f"import {module} as a\ndef f():\n    import {module} as b\n    return a.V + b.V\n"
    file = module.replace(".", "/") + ".py"
    for folder, value in {"v1": "1", "v2": "2", "installed": "i"}.items():
        hipsweep.write(f"{folder}/{file}", f"V = '{value}'\n")
        hipsweep.write(f"{folder}/tools/__init__.py", "")
    sources = [hipsweep.write(f"{folder}/kernel.py", kernel) for folder in ("v1", "plain", "v2")]
    wheres = json.dumps([describe(hipsweep, source)[1] for source in sources])
    assert python(hipsweep, CALL_IN_TURN, wheres).split() == ["11", "ii", "22"] * 2

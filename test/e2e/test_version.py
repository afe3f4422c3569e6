import re
import shutil

from driver import BINARY


def lines_of(text):
    return dict(line.split(": ", 1) for line in text.splitlines()[1:])


def test_version_lists_the_libraries_and_each_workers_compiler(hipsweep):
    compiler = hipsweep.write("c++", "#!/bin/sh\necho Example C++ 7.1\n")
    compiler.chmod(0o755)
    # MPI could not start with this.
    text = hipsweep("--version", env={"CXX": compiler, "OMPI_MCA_pml": "none"}).stdout
    assert re.match(r"hipsweep \d+\.\d+\.\d+\n", text)
    parts = lines_of(text)
    assert all(re.search(r"\d+\.\d+", parts[name]) for name in ("MPI", "HDF5", "libyaml"))
    assert parts["cpu worker"].startswith("Example C++ 7.1")
    for backend in ("hip", "cuda"):
        built = BINARY.with_name(f"hipsweep-worker-{backend}").exists()
        assert (parts[f"{backend} worker"] != "not built") == built


def test_version_says_why_a_worker_cannot_be_used(hipsweep):
    for name in ("hipsweep", "hipsweep-worker-cpu"):
        shutil.copy(BINARY.with_name(name), hipsweep.folder)
    parts = lines_of(hipsweep(command=["./hipsweep", "--version"], env={"CXX": "no-c++"}).stdout)
    assert parts["hip worker"] == parts["cuda worker"] == "not built"
    assert "cannot run no-c++" in parts["cpu worker"]

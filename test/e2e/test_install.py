"""The installed tree, its man page, completion and module file, and ./bootstrap's advice."""

import os
import re
import shutil
import subprocess
import sys

import pytest

from driver import BINARY, BUILD, ROOT, Driver
from pages import PAGES


def output_of(*command, **options):
    result = subprocess.run(command, text=True, capture_output=True, **options)
    assert (result.returncode, result.stderr) == (0, "")
    return result.stdout


def require(tool):
    return shutil.which(tool) or pytest.skip(f"{tool} is not installed")


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    folder = tmp_path_factory.mktemp("install")
    output_of("cmake", "--install", BUILD, "--prefix", folder / "first")
    return (folder / "first").rename(folder / "moved here")


def commands():
    return re.findall(r"^  ([a-z-]+)  +[A-Z]", output_of(BINARY, "--help"), re.M)


def options_of(command):
    return re.findall(r"^  (?:-\w, )?(--[\w-]+)", output_of(BINARY, command, "--help"), re.M)


@pytest.mark.no_sanitizer
def test_a_moved_tree_runs_its_own_example(hipsweep, prefix):
    sweep = prefix / "share/hipsweep/examples/rmsnorm/sweep.yaml"
    command = hipsweep.command("run", sweep, "--case", "odd-f32", "--backend", "cpu", ranks=2)
    command[command.index(str(BINARY))] = str(prefix / "bin/hipsweep")
    hipsweep(command=[*command, "-o", "out.h5"])
    assert [row["status"] for row in hipsweep.rows("report", "out.h5")] == ["ok"]
    assert (prefix / "share/hipsweep/sweeps/smoke.yaml").exists()


def test_a_moved_tree_has_the_python_package_and_its_command(prefix):
    assert "--compile" in output_of(sys.executable, prefix / "bin/hipsweep-torch", "--help")
    script = "import hipsweep, sys; print(hipsweep.__version__, hipsweep.__file__, *sys.modules)"
    packages = prefix / "share/hipsweep/python"
    words = output_of(sys.executable, "-c", script, env={"PYTHONPATH": str(packages)})
    version = output_of(BINARY, "--version").split()[1]
    assert words.startswith(f"{version} {packages}/hipsweep/")
    assert not {"h5py", "numpy", "pandas", "torch"} & set(words.split())


def test_the_whole_manual_is_installed(prefix):
    for page in PAGES:
        installed = prefix / "share/doc/hipsweep" / page.relative_to(ROOT)
        assert installed.read_text() == page.read_text()


def test_the_man_page_has_every_command_and_option(prefix):
    page = prefix / "share/man/man1/hipsweep.1"
    text = output_of(require("groff"), "-man", "-ww", "-Tascii", "-P-cbou", page)
    sections = dict(re.findall(r"^   hipsweep (\S+)(.*?)(?=^ {0,3}\S)", text, re.M | re.S))
    assert list(sections) == commands() and "run" in sections
    for command, section in sections.items():
        listed = re.findall(r"^ {7}(?:-\w, )?(--[\w-]+)", section, re.M)
        assert set(options_of(command)) <= set(listed)
    assert re.search(r"^ {7}tunableop\s+a results file", sections["export"], re.M)


def complete(line):
    script = """source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
                _hipsweep "$1" "${@: -1}" "${@: -2:1}"; echo "${COMPREPLY[*]}" """
    source = ROOT / "packaging/completion.bash"
    return output_of("bash", "-c", script, source, BINARY, *line.split(" ")).split()


def test_completion_offers_commands_options_and_values():
    assert complete("") == ["--help", "--version", *commands()]
    assert complete("plan --") == options_of("plan")
    assert complete("run --backend c") == ["cuda", "cpu"]
    assert complete("plan --format = j") == ["json"]
    assert complete("plan --arch ") == "gfx1100 gfx1201 gfx90a gfx942 gfx950 sm_80 sm_90a".split()
    assert complete("run --retry c") == ["compile_error", "crashed"]
    assert complete("ops ge") == ["gemm"]
    assert complete("run sweeps/") == []
    kernels = [row["name"] for row in Driver(ROOT).rows("ops") if row["kind"] == "kernel"]
    assert complete("run --kernel ") == kernels


def test_the_module_file_follows_a_moved_tree(prefix, tmp_path):
    [module] = (prefix / "share/modulefiles/hipsweep").iterdir()
    (tmp_path / "link").symlink_to(module)
    script = f"""
        foreach name {{module-whatis conflict}} {{ proc $name args {{}} }}
        foreach name {{prepend-path setenv}} {{ proc $name {{key value}} {{ puts $key=$value }} }}
        source [set ModulesCurrentModulefile {{{tmp_path}/link}}]
    """
    data = prefix / "share/hipsweep"
    [package] = prefix.glob("lib*/**/hipsweep-cpu.pc")
    settings = [f"PATH={prefix}/bin", f"PKG_CONFIG_PATH={package.parent}"]
    settings += [f"PYTHONPATH={data}/python", f"HIPSWEEP_DATA={data}"]
    assert output_of(require("tclsh"), input=script, env={}).splitlines() == settings
    with_pages = output_of(require("tclsh"), input=script, env={"MANPATH": "/usr/share/man"})
    assert f"MANPATH={prefix}/share/man" in with_pages.splitlines()


# Answers CMake's questions as the h5cc of Debian's HDF5 2 does.
H5CC = """#!/bin/sh
case $1 in
-showconfig) echo "HDF5 Version: 2.2.0" ;;
-show) echo "cc -I{root}/include -L{root}/lib -lhdf5_serial_hl -lhdf5_serial" ;;
esac
"""
DEPENDENCIES_ONLY = f"""
cmake_minimum_required(VERSION 3.18)
project(dependencies C)
include("{ROOT}/cmake/Dependencies.cmake")
get_target_property(libraries hipsweep::hdf5 INTERFACE_LINK_LIBRARIES)
message(STATUS "links ${{libraries}}")
"""


def test_cmake_accepts_an_hdf5_whose_library_has_another_name(hipsweep):
    root = hipsweep.folder / "hdf5"
    hipsweep.write("hdf5/bin/h5cc", H5CC.format(root=root)).chmod(0o755)
    hipsweep.write("hdf5/include/hdf5.h", "")
    library = hipsweep.write("hdf5/lib/libhdf5_serial.so", "")
    hipsweep.write("CMakeLists.txt", DEPENDENCIES_ONLY)
    done = hipsweep(command=["cmake", "-S", ".", "-B", "build", f"-DHDF5_ROOT={root}"])
    assert f"links {library}\n" in done.stdout


def test_bootstrap_names_only_what_is_missing_where_it_cannot_install(tmp_path):
    shutil.copy(ROOT / "bootstrap", tmp_path)
    (tmp_path / "bin").mkdir()
    for tool in "bash cat dirname nproc sed sort cmake make c++".split():
        (tmp_path / "bin" / tool).symlink_to(require(tool))
    result = subprocess.run(
        [tmp_path / "bootstrap", "run"],
        env={"PATH": str(tmp_path / "bin")},
        text=True,
        capture_output=True,
    )
    assert result.returncode == 1
    packages = re.search("apt-get install (.*)", result.stderr)[1].split()
    assert {"gcc", "libopenmpi-dev"} <= set(packages) and not {"cmake", "g++"} & set(packages)
    assert sorted(os.listdir(tmp_path)) == ["bin", "bootstrap"]


@pytest.mark.parametrize(
    ("path", "line", "fault"),
    [
        ("ops/b.c", '#include "util/mem.h"', ""),
        ("ops/b.c", "#include <mpi.h>", "does not let ops use mpi"),
        ("core/b.h", "#  include <zlib.h>", "does not let core use zlib"),
        ("core/b.c", '#include "ops/op.h"', "does not let core use ops"),
        ("core/b.c", '#include "../ops/op.h"', "does not let core use .."),
        ("ops/b.c", "#include <hip/hip_runtime_api.h>", "only for GPU back ends"),
        ("ops/a.c", '#include "util/mem.h"', "ops names core, but includes nothing of it"),
        ("new/a.c", "", "has no line in layers.txt"),
        ("layers.txt", "util: zlib ops\ncore: util\nops: core", "no earlier line defines"),
    ],
)
def test_the_layer_check_holds_the_includes_to_the_graph(tmp_path, path, line, fault):
    files = {
        "layers.txt": "util: zlib\ncore: util\nops: core",
        "util/a.c": "#include <zlib.h>",
        "core/a.c": '#include "util/mem.h"',
        "ops/a.c": '#include "core/dtype.h"',
    }
    for name, text in {**files, path: line}.items():
        Driver(tmp_path).write(name, text)
    check = [sys.executable, ROOT / ".ci/check_layers.py", tmp_path]
    result = subprocess.run(check, text=True, capture_output=True)
    assert result.returncode == (1 if fault else 0) and fault in result.stderr

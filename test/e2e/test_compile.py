"""The compile command, the pool and the cache, with a compiler that the tests script."""

import os
import shutil
import stat
import time

import pytest

from dialect import zeros_sweep
from scripted import is_alive, wait_for

# Stands in for CXX. A candidate's MODE says how it behaves; its binary is its main file.
COMPILER = """#!/bin/bash
[ "$1" = --version ] && { echo "scripted ${VERSION:-1}"; exit; }
main=${*: -4:1}
mode=$(sed -n 's/^#define MODE //p' "$main")
echo "$mode $$ $PPID $(nice)" >> "$CALLS"
case $mode in
  hang) exec sleep 600 ;;
  crash) kill -SEGV $PPID; exec sleep 600 ;;
  refuse) echo "$(dirname "$main")/hs_file_0.h:1:1: error: refused"; exit 1 ;;
  big) head -c 20000 /dev/zero > "${*: -1}"; exit ;;
  crash_once) mkdir "$CALLS.once" && kill -KILL $PPID && exec sleep 600 ;;
  starved) echo "fatal error: Cannot allocate memory"; exit 1 ;;
  full) echo "fatal error: cannot write: No space left on device"; exit 1 ;;
esac
cp "$main" "${*: -1}"
"""
LAUNCH = {"entry": "fill", "grid": [1], "block": [1], "args": ["out"]}


class Scripted:
    def __init__(self, hipsweep):
        self.hipsweep = hipsweep
        self.cache = hipsweep.folder / "cache"
        self.scratch = hipsweep.folder / "tmp"
        self.scratch.mkdir()
        self.log = hipsweep.write("calls", "")
        compiler = hipsweep.write("cxx", COMPILER)
        compiler.chmod(0o755)
        paths = {
            "CXX": compiler,
            "CALLS": self.log,
            "HIPSWEEP_CACHE_DIR": self.cache,
            "TMPDIR": self.scratch,
        }
        hipsweep.env.update({name: str(path) for name, path in paths.items()})
        hipsweep.write("fill.hip", '#include "part.h"\n')
        hipsweep.write("part.h", "\n")

    def command(self, modes, **descriptor):
        kernel = {"name": "fill", "source": "fill.hip", "tunables": {"MODE": modes}}
        sweep = zeros_sweep(self.hipsweep, [{**kernel, "launches": [LAUNCH], **descriptor}])
        return ["compile", sweep, "--backend", "cpu", "--search", "exhaustive"]

    def compile(self, modes, *options, env=None, status=0, **descriptor):
        command = self.command(modes, **descriptor)
        rows = self.hipsweep.rows(*command, *options, env=env, status=status)
        return [row for row in rows if row["kernel"] == "fill"]

    def calls(self):
        """Each candidate's mode, process, parent and niceness, in the order compiled."""
        lines = [line.split() for line in self.log.read_text().splitlines()]
        return [words for words in lines if len(words) == 4]

    def entry(self, row):
        return self.cache / row["key"][:2] / f"{row['key']}.bin"


@pytest.fixture
def scripted(hipsweep):
    return Scripted(hipsweep)


def column(rows, name):
    return [row[name] for row in rows]


def test_only_a_new_candidate_is_compiled(scripted):
    assert column(scripted.compile(["a", "b"], "--jobs", 1), "cached") == ["0", "0"]
    assert column(scripted.compile(["a", "c", "b"]), "cached") == ["1", "0", "1"]
    first, second, third = scripted.calls()
    assert third[0] == "c"
    assert first[2] == second[2], "one compiler process serves many programs"
    assert int(first[3]) == min(os.nice(0) + 10, 19)
    assert stat.S_IMODE(scripted.cache.stat().st_mode) == 0o700
    assert not list(scripted.scratch.iterdir())


def test_all_that_shapes_a_binary_is_in_its_key(scripted, hipsweep):
    rows = scripted.compile(["a"])
    rows += scripted.compile(["a"], env={"VERSION": 2})
    rows += scripted.compile(["a"], flags=["-DFAST"])
    rows += scripted.compile(["a"], defines={"N": "n"})
    rows += scripted.compile(["a"], "--wave-size", 64)
    rows += scripted.compile(["a"], "--arch", "gfx90a")
    hipsweep.write("part.h", "int changed;\n")
    rows += scripted.compile(["a"])
    assert column(rows, "cached") == ["0"] * 7


def test_a_cache_that_strangers_can_fill_is_not_used(scripted, hipsweep):
    def is_used(env=None):
        return column(scripted.compile(["a"], env=env), "cached") == ["1"]

    scripted.compile(["a"])
    scripted.cache.chmod(0o777)
    assert not is_used()
    assert "every user can write" in hipsweep(*scripted.command(["a"])).stderr
    scripted.cache.chmod(0o770)
    (hipsweep.folder / "hipsweep").symlink_to(scripted.cache)
    default = {"HIPSWEEP_CACHE_DIR": "", "XDG_CACHE_HOME": str(hipsweep.folder)}
    assert is_used(default)
    if os.geteuid() == 0:  # only root can give a folder away
        os.chown(scripted.cache, 12345, -1)
        assert is_used() and not is_used(default)


def test_a_damaged_entry_is_compiled_again(scripted):
    modes = list("abcdef")
    entries = [scripted.entry(row) for row in scripted.compile(modes)]
    whole = [entry.read_bytes() for entry in entries]
    damaged = [b"", whole[1][:20], whole[2][:-1], whole[3].replace(b"MODE", b"MOVE"), whole[5]]
    for entry, content in zip(entries, damaged, strict=False):
        entry.write_bytes(content)
    assert column(scripted.compile(modes), "cached") == ["0"] * 5 + ["1"]
    assert [entry.read_bytes() for entry in entries] == whole


def test_errors_are_cached_but_not_crashes_or_faults_of_the_machine(scripted):
    for cached in ("0", "1"):
        rows = scripted.compile(["refuse", "crash", "starved", "crash_once"], "--jobs", 1)
        assert column(rows, "status") == ["compile_error"] * 3 + ["ok"]
        assert column(rows, "cached") == [cached, "0", "0", cached]
        assert rows[0]["reason"].endswith("fill.hip:1:1: error: refused")
        assert "Cannot allocate memory" in rows[2]["reason"]
        assert "the compiler " in rows[1]["reason"]
    assert not list(scripted.scratch.iterdir())
    assert not list(scripted.cache.glob("*/*.claim"))


def test_a_full_disk_is_no_fault_of_a_program(scripted, hipsweep):
    done = hipsweep(*scripted.command(["full"]), status=1)
    assert "No space left on device; set TMPDIR" in done.stderr
    assert "compile_error" not in done.stdout


def test_a_compiler_that_hangs_costs_one_program(scripted):
    scripted.compile(["fine"])
    rows = scripted.compile(["hang", "next"], "--jobs", 1, "--compile-timeout", 3)
    assert column(rows, "status") == ["compile_error", "ok"]
    assert "did not finish in 3 s" in rows[0]["reason"]
    assert not scripted.entry(rows[0]).exists()
    wait_for(lambda: not is_alive(scripted.calls()[1][1]), "the compiler to end")


def test_a_case_with_nothing_that_compiles_fails(scripted):
    assert column(scripted.compile(["refuse"], status=1), "status") == ["compile_error"]


def test_a_kill_leaves_no_compiler_and_no_files(scripted, hipsweep):
    with hipsweep.start(*scripted.command(["hang"]), "--jobs", 1) as process:
        wait_for(scripted.calls, "the compiler to start")
        assert list(scripted.scratch.iterdir())
        process.kill()
    [(_, grandchild, child, _)] = scripted.calls()
    wait_for(lambda: not is_alive(child) and not is_alive(grandchild), "the compiler to end")
    assert not list(scripted.scratch.iterdir())


def test_a_program_that_another_has_claimed_goes_last(scripted):
    entries = [scripted.entry(row) for row in scripted.compile(["a", "b"])]
    entries[0].rename(entries[0].with_suffix(".claim"))
    entries[1].unlink()
    assert column(scripted.compile(["a", "b"], "--jobs", 1), "status") == ["ok", "ok"]
    assert [call[0] for call in scripted.calls()[2:]] == ["b", "a"]
    assert not list(scripted.cache.glob("*/*.claim"))


def test_the_oldest_entries_make_room_and_other_files_stay(scripted):
    [entry] = [scripted.entry(row) for row in scripted.compile(["big"])]
    entry.unlink()
    names = [f"{'0' * 32}.bin", f"{'1' * 32}.bin", "notes.txt", f"{'2' * 32}.bin.node.7.tmp"]
    for age_days, name in enumerate(names, 1):
        (entry.parent / name).write_bytes(bytes(60000))
        os.utime(entry.parent / name, (time.time() - 86400 * age_days,) * 2)
    scripted.compile(["big"], env={"HIPSWEEP_CACHE_SIZE": "25M"})  # 100 KiB a subfolder
    assert [(entry.parent / name).exists() for name in names] == [True, False, True, False]
    assert entry.exists()


def test_a_cache_that_cannot_be_written_costs_only_speed(scripted, hipsweep):
    hipsweep.write("cache", "a file in its place")
    assert column(scripted.compile(["a"]), "status") == ["ok"]
    assert "nothing will be kept" in hipsweep(*scripted.command(["a"])).stderr


def test_binaries_are_saved(scripted, hipsweep):
    [row] = scripted.compile(["a"], "--save", "binaries")
    assert "#define MODE a\n" in (hipsweep.folder / row["file"]).read_text()


@pytest.mark.parametrize(
    ("options", "env", "status", "message"),
    [
        (["--arch", "gfx94"], {}, 2, "gfx942"),
        ([], {"HIPSWEEP_CACHE_SIZE": "lots"}, 2, "HIPSWEEP_CACHE_SIZE"),
        ([], {"CXX": "/nowhere/c++"}, 1, "set CXX"),
    ],
)
def test_bad_settings_are_named(scripted, hipsweep, options, env, status, message):
    assert message in hipsweep(*scripted.command(["a"]), *options, env=env, status=status).stderr


def test_a_cached_error_names_the_copy_of_the_file_in_hand(hipsweep):
    hipsweep.write("one/fill.hip", '\n#include "part.h"\n')
    hipsweep.write("one/part.h", "\n\nint broken = nonsense;\n")
    shutil.copytree(hipsweep.folder / "one", hipsweep.folder / "two")
    for folder in ("one", "two"):
        kernel = {"name": "fill", "source": f"{folder}/fill.hip", "launches": [LAUNCH]}
        done = hipsweep("compile", zeros_sweep(hipsweep, [kernel]), "--backend", "cpu", status=1)
        assert f"{folder}/part.h:3:" in done.stdout
        assert f"{folder}/fill.hip:2" in done.stderr


def test_a_run_needs_no_compiler_after_compile(hipsweep):
    counting = '#!/bin/sh\n[ "$1" = --version ] || echo >> calls\nexec c++ "$@"\n'
    hipsweep.write("cxx", counting).chmod(0o755)
    hipsweep.env.update(CXX="./cxx", HIPSWEEP_CACHE_DIR="cache")
    hipsweep.write("fill.hip", 'extern "C" __global__ void fill(float *out) { *out = 0; }\n')
    sweep = zeros_sweep(hipsweep, [{"name": "fill", "source": "fill.hip", "launches": [LAUNCH]}])
    hipsweep("compile", sweep, "--backend", "cpu")
    (hipsweep.folder / "calls").unlink()
    hipsweep("run", sweep, "--backend", "cpu")
    saved = hipsweep.write(
        "devices.json", hipsweep("devices", "--backend", "cpu", "--format", "json").stdout
    )
    assert "warning" not in hipsweep("compile", sweep, "--arch", saved).stderr
    assert not (hipsweep.folder / "calls").exists()

"""Without --overwrite, a command replaces nothing but its own earlier output."""

import os
import shutil

import pytest

import scripted
from driver import Driver

MINE = "my own work\n"
GPU = {"GPU_TARGET": "gfx942", "CU": "304", "XCC": "8"}
CPU = ["--backend", "cpu", "--wave-size", 64]
SOURCE = ["export", "out.h5", "--to", "source", "--sweep", "sweep.yaml"]
EXEC = ["exec", "sweep.yaml", *CPU, "--outputs", "f.h5"]

# A file, and two commands that write different things to it.
WRITERS = {
    "header": ("f.h", ["export", "out.h5", "--to", "header", "-o", "f.h"], ["--prefix", "p"]),
    "source": ("c1.hip", [*SOURCE, "-o", "."], ["--prefix", "p"]),
    "import": ("f.yaml", ["import", "a.log", "-o", "f.yaml"], ["b.log"]),
    "skipped": ("f.txt", ["import", "a.log", "--skipped", "f.txt", "-o", "g.yaml"], ["b.log"]),
    "tensile": ("tensile.1.yaml", ["tensile-config", "a.log", "--gpus", 2], ["b.log"]),
    "exec": ("f.h5", [*EXEC, "--case", "c0"], ["--set", "n=5"]),
}


def prepare(hipsweep):
    hipsweep.env.update(GPU)
    for name, sizes in {"a.log": (256, 512), "b.log": (768, 1024)}.items():
        lines = [f"hipblaslt-bench -m {m} -n 256 -k 256 --a_type f16_r\n" for m in sizes]
        hipsweep.write(name, "# two GEMMs\n" + "".join(lines))
    return [*scripted.prepare(hipsweep, 2, 2), "--wave-size", 64, "--no-roofs"]


@pytest.fixture(scope="module")
def result(tmp_path_factory):
    hipsweep = Driver(tmp_path_factory.mktemp("overwrite"))
    hipsweep(*prepare(hipsweep))
    return hipsweep.folder / "out.h5"


@pytest.fixture
def tuned(hipsweep, result):
    prepare(hipsweep)
    shutil.copy(result, hipsweep.folder)
    return hipsweep


def snapshot(hipsweep):
    return {path.name: path.read_bytes() for path in hipsweep.folder.iterdir() if path.is_file()}


def refusal(hipsweep, *command):
    before = snapshot(hipsweep)
    message = hipsweep(*command, status=2).stderr
    assert snapshot(hipsweep) == before
    return message


@pytest.mark.parametrize("writer", WRITERS)
def test_only_an_unchanged_output_is_replaced(tuned, writer):
    name, command, variation = WRITERS[writer]
    path = tuned.write(name, MINE)
    assert f"{name}: exists" in refusal(tuned, *command)
    tuned(*command, "--overwrite")
    first = path.read_bytes()
    tuned(*command, *variation)
    assert len({MINE.encode(), first, path.read_bytes()}) == 3
    path.write_bytes(path.read_bytes()[:-1] + b"!")
    assert "has been changed" in refusal(tuned, *command)


def test_another_commands_output_and_inputs_are_kept(tuned):
    tuned("export", "out.h5", "--to", "header", "-o", "f")
    assert "export --to header" in refusal(tuned, "import", "a.log", "-o", "f")
    os.link(tuned.folder / "a.log", tuned.folder / "same.log")
    assert "is an input" in refusal(tuned, "import", "a.log", "-o", "same.log", "--overwrite")
    assert "a result" in refusal(tuned, "import", "a.log", "-o", "out.h5", "--overwrite")
    assert "same file" in refusal(tuned, "import", "a.log", "-o", "g", "--skipped", "./g")


def test_an_output_from_elsewhere_is_known_by_its_first_line_or_its_content(tuned):
    header = ["export", "out.h5", "--to", "header"]
    tuned.write("f.h", tuned(*header).stdout)
    tuned(*header, "-o", "f.h", "--prefix", "other")
    assert "other_" in (tuned.folder / "f.h").read_text()
    tuned.write("f.yaml", tuned("import", "a.log").stdout)
    refusal(tuned, "import", "b.log", "-o", "f.yaml")
    tuned("import", "a.log", "-o", "f.yaml")


def test_links_empty_files_and_streams(tuned):
    sweep = tuned("import", "a.log").stdout
    target = tuned.write("target", MINE)
    (tuned.folder / "link").symlink_to("target")
    refusal(tuned, "import", "a.log", "-o", "link")
    target.write_text("")
    tuned("import", "a.log", "-o", "link")
    assert (tuned.folder / "link").is_symlink()
    assert target.read_text() == sweep
    with tuned.write("appended", MINE).open("a") as stream:
        tuned("import", "a.log", "-o", "/dev/stdout", stdout=stream)
    assert (tuned.folder / "appended").read_text() == MINE + sweep
    assert "hipcc" in tuned(*SOURCE, "--case", "c0", "-o", "/dev/stdout").stdout


def test_a_first_run_keeps_side_files_that_are_not_its_own(hipsweep, result):
    run = prepare(hipsweep)
    hipsweep.write("out.owner", MINE)
    assert "out.owner: exists" in refusal(hipsweep, *run)
    (hipsweep.folder / "out.owner").unlink()
    winners = hipsweep.write("out.winners.yaml", result.with_suffix(".winners.yaml").read_text())
    for command in (run, [*run, "--resume"], ["merge", result, "-o", "out.h5"]):
        assert "out.winners.yaml: exists" in refusal(hipsweep, *command)
    hipsweep(*run, "--overwrite")
    (hipsweep.folder / "out.h5").unlink()
    hipsweep(*run)
    winners.write_text(winners.read_text() + "# approved\n")
    message = refusal(hipsweep, *run, "--resume")
    assert "has been changed" in message and "--overwrite" not in message
    for path in (result, result.with_suffix(".winners.yaml")):
        shutil.copy(path, hipsweep.folder)
    winners.write_text(winners.read_text() + "# as another release lays it out\n")
    hipsweep(*run, "--resume")


def test_a_history_with_holes_still_knows_later_outputs(tuned):
    tuned.env["XDG_STATE_HOME"] = str(tuned.folder / "state")
    tuned("import", "a.log", "-o", "f.yaml")
    (history,) = (tuned.folder / "state/hipsweep/outputs").iterdir()
    history.write_bytes(bytes(9) + history.read_bytes())
    tuned("import", "b.log", "-o", "f.yaml")


def test_without_a_history_a_run_resumes_and_nothing_is_lost(hipsweep):
    run = prepare(hipsweep)
    hipsweep.env["XDG_STATE_HOME"] = str(hipsweep.write("no folder", MINE))
    hipsweep(*run)
    hipsweep(*run, "--resume", "--load", "burst")
    for prefix in ("p", "q"):
        hipsweep("export", "out.h5", "--to", "header", "-o", "f.h", "--prefix", prefix)
    hipsweep("import", "a.log", "-o", "f.yaml")
    assert "f.yaml: exists" in refusal(hipsweep, "import", "b.log", "-o", "f.yaml")

"""The commands of the task guides, run by a shell in the order in which a reader meets them.

test_plan.py and test_custom_op.py follow the guide to kernels of one's own, and
test_export_solutions.py the steps that need a BLAS library.
"""

import csv
import shlex
import sys

import pytest

from driver import BINARY, MPIRUN, ROOT
from pages import blocks, follow
from scripted import table

# Other tests run these commands under the sanitizers.
pytestmark = pytest.mark.no_sanitizer

LOG = "hipblaslt-bench -m 16 -n 8 -k 16 -r f32_r\nhipblaslt-bench -m 24 -n 8 -k 16 -r f32_r\n"

# The model writes a small log, and the node has two GPUs.
MODEL_AND_NODE = f"""
python() {{ cp model.log "${{HIPBLASLT_LOG_FILE/\\%i/7}}"; }}
mpirun() {{ command {shlex.join(MPIRUN)} -np 2 '{BINARY}' "${{@:4}}" --backend cpu --budget 2; }}
"""

# Runs a batch script at once, as one task. test_slurm.py submits the scripts to a real cluster.
SBATCH = f"""#!/bin/bash
last=0
while [[ $1 == --* ]]; do
    [[ $1 != --array=* ]] || last=${{1##*-}}
    shift
done
export HIPSWEEP_SCRIPTS='{ROOT}/slurm' HIPSWEEP=shrunk-hipsweep HIPSWEEP_LAUNCHER=env
for task in $(seq 0 "$last"); do
    SLURM_ARRAY_TASK_ID=$task bash "$@" >&2 || exit
done
echo 1
"""

# Keeps a few cases of each sweep, and makes them small enough for the cpu worker.
SHRUNK_HIPSWEEP = f"""#!/bin/bash
case "$*" in
run*resnet50.yaml*) set -- "$@" --topk 1 --set n=1,c=8,k=8,input=7x7 ;;
run*conv_grouped.yaml*) set -- "$@" --topk 4 --set n=1,input=3x3 ;;
run*) set -- "$@" --topk 2 ;;
esac
[[ $1 != run ]] || set -- "$@" --backend cpu --budget 1
exec '{BINARY}' "$@"
"""


def outcomes(hipsweep, result):
    return [(row["op"], row["status"], row["basis"]) for row in hipsweep.rows("report", result)]


def test_tuning_a_log(hipsweep):
    hipsweep.write("model.log", LOG)
    steps = blocks("guides/model-log.md")
    exports = blocks("guides/model-log.md#5-use-the-winners")
    follow(hipsweep, MODEL_AND_NODE, *steps[: -len(exports)], exports[-1])
    assert outcomes(hipsweep, "model.h5") == [("gemm", "ok", "final")] * 2
    assert len(table(hipsweep.folder / "model.h5", "devices")) == 2
    assert "gemm-m24" in (hipsweep.folder / "model.html").read_text()
    assert len(list(hipsweep.folder.glob("winners/*"))) == 2


def test_running_sweeps_on_slurm(hipsweep):
    hipsweep.write("model.log", LOG)
    (hipsweep.folder / "slurm").symlink_to(ROOT / "slurm")
    programs = {"sbatch": SBATCH, "scontrol": "#!/bin/sh\n", "shrunk-hipsweep": SHRUNK_HIPSWEEP}
    for name, text in programs.items():
        hipsweep.write(f"bin/{name}", text).chmod(0o755)
    follow(hipsweep, 'PATH="$PWD/bin:$PATH"', *blocks("guides/slurm.md"))
    assert outcomes(hipsweep, "results/resnet50.h5") == [("conv", "ok", "final")]
    assert outcomes(hipsweep, "results/logsumexp.h5") == [("logsumexp", "ok", "final")] * 2
    assert outcomes(hipsweep, "results/model.h5") == [("gemm", "ok", "final")] * 2
    assert outcomes(hipsweep, "results/grouped.h5") == [("conv", "ok", "final")] * 4


def test_aggregating_results(hipsweep):
    runs, *steps = blocks("guides/aggregate.md")
    follow(hipsweep, runs.replace("smoke.yaml", "smoke.yaml --case 'gemm-*' --budget 2"), *steps)
    for result in ("settled.h5", "all.h5"):
        assert outcomes(hipsweep, result) == [("gemm", "ok", "final")] * 2
    with open(hipsweep.folder / "trials.csv") as trials:
        assert len({row["run"] for row in csv.DictReader(trials)}) == 2

    check = """
assert len(winners) == 2
assert list(large["case"]) == ["gemm-f16"]
assert abs(pd.Series(samples).median() / first.time_us - 1) < 0.02
"""
    code = "".join(blocks("guides/aggregate.md", "python")) + check
    assert "gemm-odd-f32" in hipsweep(command=[sys.executable, "-c", code]).stdout


def test_a_failure_while_settling_is_reproduced_from_the_result(hipsweep):
    """`run --finals-from` has no sweep to name in the command that reproduces a failure."""
    one_case = ["sweeps/smoke.yaml", "--case", "logsumexp-rows", "--no-roofs"]
    follow(hipsweep, f"hipsweep run {shlex.join(one_case)} -o all.h5")
    only_two = '[ "$1" = --version ] || mkdir support || mkdir reference && exec c++ "$@"'
    hipsweep.write("cxx", f"#!/bin/sh\n{only_two}\n").chmod(0o755)
    again = ["run", "--finals-from", "all.h5", "-o", "failed.h5", "--backend", "cpu", "--no-roofs"]
    hipsweep(*again, "-j1", env={"CXX": "./cxx", "HIPSWEEP_CACHE_SIZE": 0}, status=1)
    line = shlex.split(table(hipsweep.folder / "failed.h5", "trials")[0]["reproduce"])
    assert [row["status"] for row in hipsweep.rows(*line[1:])] == ["ok"]

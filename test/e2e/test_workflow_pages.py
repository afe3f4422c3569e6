"""The commands of the pages on importing, external programs and exporting, run by a shell."""

import gzip
import json
import re
import shutil

import pytest

import external
from driver import BINARY, ROOT
from pages import blocks, follow

LOG = (
    "hipblaslt-bench --api_method c -m 16 -n 8 -k 16 -r f32_r --compute_type f32_r "
    "--algo_method index --solution_index 1001"
)
# These stand for a model, a cluster and a compiler. Runs are kept short, and need no GPU.
STAND_INS = f"""
python() {{ [[ -z $HIPBLASLT_LOG_FILE ]] || echo '{LOG}' >"${{HIPBLASLT_LOG_FILE/\\%i/7}}"; }}
sbatch() {{ ls "{ROOT}/$2" "${{@:3}}"; }}
nvcc() {{ ls "${{@: -1}}"; }}
hipsweep() {{
    [[ $1 != run ]] || set -- "$@" --backend cpu --wave-size 64 --no-roofs --budget 1
    '{BINARY}' "$@"
}}
"""
CK_SCRIPT = """DATATYPE=$2
LAYOUT=$3
INDEXTYPE=$4
N=$9
ckProfiler $OP $DATATYPE $INDEXTYPE $LAYOUT 0 1 0 1 2 1 $N 8 4 3 3 9 9 1 1 1 1 0 0 0 0
"""
PRODUCT = {
    "Input Dims": [[8, 64], [64, 96]],
    "Input Strides": [[64, 1], [96, 1]],
    "Input type": ["float", "float"],
}
TRACE = {"traceEvents": [{"ph": "X", "cat": "cpu_op", "name": "aten::mm", "args": PRODUCT}]}


def test_importing_and_tensile(hipsweep):
    (hipsweep.folder / "model.json.gz").write_bytes(gzip.compress(json.dumps(TRACE).encode()))
    hipsweep.write("profile_grouped_conv_fwd.sh", CK_SCRIPT)
    shutil.copytree(ROOT / "examples/unedited", hipsweep.folder / "examples/unedited")
    hipsweep.write("model.log", LOG)
    done = follow(hipsweep, STAND_INS, "gzip <model.log >old.log.gz", *blocks("importing.md"))
    assert "m: 16" in (hipsweep.folder / "model.yaml").read_text()
    assert "m: 96" in (hipsweep.folder / "traced.yaml").read_text()
    assert re.findall(r"the layout is (\w+)", done.stderr) == ["gnhwc", "nhwgc"]
    follow(hipsweep, STAND_INS, *blocks("export.md#tensile-configs"))
    (grid,) = blocks("export.md#grids", "yaml")
    assert len(hipsweep.rows("import", hipsweep.write("grid.yaml", grid))) == 8 * 5


@pytest.mark.no_sanitizer
def test_programs_and_export(hipsweep):
    external.install(hipsweep, "hipblaslt-bench")
    follow(hipsweep, STAND_INS, *blocks("guides/model-log.md#1-log-the-models-gemms"))
    follow(hipsweep, STAND_INS, *blocks("external.md#programs-beside-other-kernels"))
    hipsweep.write("s.yaml", {"op": "gemm", "cases": [{"name": "square", "m": 8, "n": 8, "k": 8}]})
    hipsweep("run", "s.yaml", "--kernel", "gemm_plain", "--budget", 1, *external.RUN)
    shutil.move(hipsweep.folder / "out.h5", hipsweep.folder / "model.h5")
    follow(hipsweep, STAND_INS, *blocks("export.md#source"))

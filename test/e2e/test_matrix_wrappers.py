"""What can be known of the CDNA kernels with no AMD GPU: layouts, LDS banks and machine code."""

import csv
import re
import shutil
import subprocess

import numpy as np
import pytest

import gemms
from driver import BINARY, ROOT

CDNA = ["--backend", "cpu", "--wave-size", 64]

ONE_INSTRUCTION = """
#include "common/matrix.h"
extern "C" __global__ void probe(const Fragment *a, const Fragment *b, f64 *d) {
    using Core = Mma<INPUT, INPUT, SIZE>;
    Core::Sums sums = {};
    Core::multiply(sums, &a[threadIdx.x], b[threadIdx.x], 0);
    for (int index = 0; index < Core::lane_sums; index++) {
        d[threadIdx.x * Core::lane_sums + index] = sums.at[index];
    }
}
"""

# Each element of the panel holds its own number, so the fragments say what each lane read.
PANEL_READS = """
#include "common/matrix_tile.h"
template <int Size, bool AlongSum, int Depth, int Strips> __device__ void reads(f64 *d) {
    alignas(16) static u16 panel[Size * Strips * 2 * Depth];
    for (int index = 0; index < sizeof panel / 2; index++) {
        panel[index] = index;
    }
    Fragment strips[Strips];
    using Core = Mma<f16, f16, Size>;
    Panel<Core, AlongSum, Size * Strips * 2, Depth, Strips, 1>::read(
        (char *)panel, Size * Strips, Depth - Core::depth, strips);
    for (int index = 0; index < 8; index++) {
        d[index * 64 + threadIdx.x] = 2 * bit_cast<Pack<u16, 8>>(strips[0]).at[index];
    }
}
extern "C" __global__ void probe(const void *, const void *, f64 *d) { CALLS }
"""


def probe(hipsweep, source, case, inputs, arch="gfx942"):
    hipsweep.write("probe.hip", source)
    launch = {"entry": "probe", "grid": [1], "block": [64], "args": ["a", "b", "d"]}
    kernel = {"name": "probe", "op": "gemm", "source": "probe.hip", "launches": [launch]}
    options = ["--kernel", hipsweep.write("probe.yaml", kernel), *CDNA]
    case = {"d_type": "f64", **case}
    return gemms.execute(hipsweep, case, inputs, *options, env={"HIPSWEEP_CPU_ARCH": arch})


def test_the_emulated_instructions_have_amds_register_layouts(hipsweep, reference_data):
    folder = reference_data / "mfma"
    instructions = list(csv.DictReader((folder / "index.csv").read_text().splitlines()))
    assert len(instructions) == 16
    for instruction in instructions:
        name = re.search(r"x\d+_?(bf16|f16|xf32|f32|f64|fp8)", instruction["instruction"])[1]
        element = {"xf32": "tf32", "fp8": "f8_fnuz"}.get(name, name)
        size, depth = int(instruction["m"]), int(instruction["k"])
        rng = np.random.default_rng(depth)
        a, b = rng.integers(-4, 5, (size, depth)), rng.integers(-4, 5, (depth, size))
        matrices = {"A": a, "B": b, "D": a @ b}
        per_lane = 128 // int(instruction["input_bits"])
        lanes = {"A": np.zeros((64, per_lane)), "B": np.zeros((64, per_lane))}
        lanes["D"] = np.full((64, size * size // 64), np.nan)
        for row in csv.DictReader((folder / instruction["file"]).read_text().splitlines()):
            if row["matrix"] in matrices:
                slot = (32 * int(row["register"]) + int(row["bit_offset"])) // int(row["bits"])
                value = matrices[row["matrix"]][int(row["row"]), int(row["col"])]
                lanes[row["matrix"]][int(row["lane"]), slot] = value
        case = {"m": size, "n": size, "k": 64 * per_lane // size}
        got = probe(
            hipsweep,
            ONE_INSTRUCTION.replace("INPUT", element).replace("SIZE", str(size)),
            {**case, "dtype": element.replace("tf32", "f32")},
            {"a": lanes["A"].ravel(), "b": lanes["B"].ravel()},
            {"cdna2": "gfx90a", "cdna3": "gfx942"}[instruction["arch"]],
        )
        np.testing.assert_array_equal(got, lanes["D"].ravel(), instruction["instruction"])


def served_together(read_bytes):
    """The lanes of each phase of an LDS read. 16-byte reads pair distant groups of four."""
    if read_bytes < 16:
        return np.arange(64).reshape(-1, 128 // read_bytes)
    pairs = [(0, 20), (4, 16), (8, 28), (12, 24)]
    return np.array(
        [[h + q + i for q in pair for i in range(4)] for h in (0, 32) for pair in pairs]
    )


def test_reads_of_a_panel_have_no_bank_conflicts(hipsweep):
    panels = [
        (size, along_sum, depth, strips)
        for size, strips in [(16, 2), (16, 4), (16, 8), (32, 2), (32, 4)]
        for along_sum in (0, 1)
        for depth in (32, 64)
    ]
    calls = "".join(f"reads<{str(p)[1:-1]}>(d + {512 * i});" for i, p in enumerate(panels))
    case = {"m": 512, "n": len(panels), "k": 1, "dtype": "f16"}
    inputs = {"a": np.zeros(512), "b": np.zeros(len(panels))}
    offsets = probe(hipsweep, PANEL_READS.replace("CALLS", calls), case, inputs)
    for panel, reads in zip(panels, offsets.astype(int).reshape(-1, 8, 64), strict=True):
        _, along_sum, _, strips = panel
        read_bytes = 16 if along_sum else 2 * strips
        for read in reads[:1] if along_sum else reads:
            for lanes in served_together(read_bytes):
                assert len(set(read[lanes] % 128 // read_bytes)) == len(lanes), panel


@pytest.mark.no_sanitizer
@pytest.mark.parametrize(
    ("arch", "sweep", "case", "kernel", "instruction"),
    [
        ("gfx942", "gemm_types", "f16-nn", "gemm_mma", "v_mfma_f32_16x16x16_f16"),
        ("gfx942", "gemm_types", "f8_fnuz", "gemm_mma", "v_mfma_f32_16x16x32_fp8_fp8"),
        ("gfx942", "gemm_types", "tf32", "gemm_mma", "v_mfma_f32_16x16x8_xf32"),
        ("gfx90a", "gemm_types", "bf16", "gemm_mma", "v_mfma_f32_16x16x16bf16_1k"),
        ("gfx90a", "gemm_types", "f64", "gemm_mma", "v_mfma_f64_16x16x4f64"),
        ("gfx942", "gemm_llm", "qkv-16", "gemm_skinny", "v_mfma_f32_16x16x16_bf16"),
    ],
)
def test_the_default_candidates_use_mfma_and_wide_loads_and_do_not_spill(
    hipsweep, arch, sweep, case, kernel, instruction
):
    tools = [
        next(filter(None, (shutil.which(f"llvm-{tool}-{v}") for v in range(22, 16, -1))), None)
        for tool in ("objdump", "readelf")
    ]
    if None in tools or not BINARY.with_name("hipsweep-worker-hip").exists():
        pytest.skip("this needs the hip worker and LLVM 17 or later")
    first = ["--kernel", kernel, "--search", "random", "--budget", 1, "--save", "."]
    options = ["--case", case, "--arch", arch, *first]
    rows = hipsweep.rows("compile", ROOT / "sweeps" / f"{sweep}.yaml", *options, status=None)
    if not rows or "killed by signal" in rows[-1]["reason"]:
        pytest.skip(f"no compiler for {arch}")
    (binary,) = (hipsweep.folder / row["file"] for row in rows if row["kernel"] == kernel)
    code = subprocess.check_output([tools[0], f"--disassemble-symbols={kernel}", binary], text=True)
    notes = subprocess.check_output([tools[1], "--notes", binary], text=True)
    assert set(re.findall(r"v_mfma\w+", code)) == {instruction}
    assert set(re.findall(r"(?:global|flat|buffer|scratch)_load\w+", code)) == {
        "global_load_dwordx4"
    }
    assert set(re.findall(r"(?:spill_count|private_segment_fixed_size): +(\d+)", notes)) == {"0"}

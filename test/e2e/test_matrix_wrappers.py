"""What can be known of the CDNA kernels with no AMD GPU: layouts, LDS banks and machine code."""

import csv
import re
from typing import NamedTuple

import numpy as np
import pytest

import gemms
from driver import ROOT
from machine_code import first_candidate, outline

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

# Each byte of the panel holds part of its own offset, so the fragments say what each lane read.
PANEL_READS = """
#include "common/matrix_tile.h"
template <class Type, int Size, int Strips, int Waves, int AlongSum, int DepthBytes>
__device__ void reads(f64 *d) {
    using Core = Mma<Type, Type, Size>;
    constexpr int depth = DepthBytes / sizeof(Type);
    using Layout = Panel<Core, AlongSum, Size * Strips * Waves, depth, Strips, 1>;
    alignas(16) char panel[Layout::bytes];
    Fragment parts[2][Strips];
    for (int part = 0; part < 2; part++) {
        for (int index = 0; index < Layout::bytes; index++) {
            panel[index] = char(index >> 8 * part);
        }
        Layout::read(panel, Size * Strips * (Waves - 1), depth - Core::depth, parts[part]);
    }
    for (int byte = 0; byte < 16; byte++) {
        d[byte * 64 + threadIdx.x] = ((u8 *)parts[0])[byte] + 256 * ((u8 *)parts[1])[byte];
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
        return np.arange(64).reshape(-1, 128 // max(4, read_bytes))
    pairs = [(0, 20), (4, 16), (8, 28), (12, 24)]
    return np.array(
        [[h + q + i for q in pair for i in range(4)] for h in (0, 32) for pair in pairs]
    )


def test_reads_of_a_panel_have_no_bank_conflicts(hipsweep):
    """A bank holds every 32nd word, and can serve one word at a time."""
    sizes = {"i8": 1, "f16": 2, "f32": 4, "f64": 8}
    shapes = [(16, 1, 1), (16, 1, 2), (16, 2, 1), (16, 2, 2), (16, 4, 1), (16, 8, 2)]
    shapes += [(32, 1, 1), (32, 1, 2), (32, 2, 2), (32, 4, 1)]
    kinds = [(dtype, 0, 64) for dtype in sizes] + [("f16", 1, 64), ("f16", 1, 128)]
    panels = [
        (dtype, *shape, along_sum, depth_bytes)
        for dtype, along_sum, depth_bytes in kinds
        for shape in shapes
        if dtype != "f64" or shape[0] == 16
    ]
    calls = "".join(
        f"reads<{', '.join(map(str, panel))}>(d + {1024 * index});"
        for index, panel in enumerate(panels)
    )
    case = {"m": 1024, "n": len(panels), "k": 1, "dtype": "f16"}
    inputs = {"a": np.zeros(1024), "b": np.zeros(len(panels))}
    offsets = probe(hipsweep, PANEL_READS.replace("CALLS", calls), case, inputs)
    for panel, reads in zip(panels, offsets.astype(int).reshape(-1, 16, 64), strict=True):
        dtype, _, strips, _, along_sum, _ = panel
        read_bytes = 16 if along_sum else min(16, sizes[dtype] * strips)
        for read in reads[:: 16 if along_sum else sizes[dtype]]:
            assert len(set(read)) == 64, panel
            for lanes in served_together(read_bytes):
                words = np.unique((read[lanes, None] + np.arange(read_bytes)) // 4)
                assert len(set(words % 32)) == len(words), panel


# A step has one barrier. Its loads are all in flight during its products, then stored.
DOUBLE_BUFFERED = r"^[^C]*BW*L+M+(W*S)+[^C]*$"


class Default(NamedTuple):
    """The first candidate of a shipped case that has the `settings`, and what its code must be."""

    arch: str
    sweep: str
    case: str
    kernel: str
    mfma: str
    outline: str = DOUBLE_BUFFERED
    loads: tuple = ("dwordx4",)
    settings: tuple = ()


# fmt: off
DEFAULTS = [
    Default("gfx942", "gemm_types", "f16-nn", "gemm_mma", "f32_16x16x16_f16"),
    Default("gfx942", "gemm_types", "f8_fnuz", "gemm_mma", "f32_16x16x32_fp8_fp8"),
    Default("gfx942", "gemm_types", "tf32", "gemm_mma", "f32_16x16x8_xf32"),
    Default("gfx942", "gemm_types", "bf16", "gemm_mma", "f32_32x32x8_bf16",
            settings=("BM=256", "BN=256", "MMA=32")),
    Default("gfx90a", "gemm_types", "bf16", "gemm_mma", "f32_16x16x16bf16_1k"),
    Default("gfx90a", "gemm_types", "f64", "gemm_mma", "f64_16x16x4f64"),
    Default("gfx90a", "gemm_types", "odd", "gemm_mma", "f32_16x16x16f16", loads=("ushort",)),
    Default("gfx942", "gemm_llm", "qkv-16", "gemm_skinny", "f32_16x16x16_bf16", "^(LC*){8}"),
    Default("gfx942", "resnet50", "k512c512y3h7s1-32-f16", "conv_mma", "f32_16x16x16_f16"),
    Default("gfx90a", "resnet50", "k512c2048y1h7s1-1-f16", "conv_small", "f32_16x16x16f16",
            "^L{8}"),
    Default("gfx942", "resnet50", "k64c3y7h224s2-32-f16", "conv_stem", "f32_16x16x16_f16",
            "BL+(W*S)+M"),
    Default("gfx942", "conv_grouped", "resnext-c1024h7s1-1-f16", "conv_groups", "f32_16x16x16_f16",
            "^L+(W*S)+L+B", ("dwordx4", "dwordx2")),
    Default("gfx90a", "conv_grouped", "mobilenet-c144h56s1-32-f16", "conv_groups",
            "f32_16x16x16f16", "^L+(W*S)+L+W*B", ("dwordx4", "ushort"), ("ROWS=4", "PERSISTENT=0")),
]
# fmt: on


@pytest.mark.no_sanitizer
@pytest.mark.parametrize("default", DEFAULTS, ids=lambda d: f"{d.arch}-{d.kernel}-{d.case}")
def test_the_default_candidates_overlap_mfma_with_wide_loads_and_do_not_spill(hipsweep, default):
    sweep, kernel = ROOT / "sweeps" / f"{default.sweep}.yaml", default.kernel
    options = ["--case", default.case]
    options += [word for setting in default.settings for word in ("--set", setting)]
    code, notes = first_candidate(hipsweep, sweep, default.arch, kernel, kernel, *options)
    assert set(re.findall(r"v_mfma_(\w+)", code)) == {default.mfma}
    loads = set(re.findall(r"(?:global|flat|buffer|scratch)_load\w+", code))
    assert loads == {f"global_load_{width}" for width in default.loads}
    assert re.search(default.outline, outline(code))
    assert set(re.findall(r"(?:spill_count|private_segment_fixed_size): +(\d+)", notes)) == {"0"}

"""What can be known of the kernels with no AMD GPU: layouts, LDS banks and machine code."""

import csv
import re
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
import pytest

import gemms
from driver import ROOT
from machine_code import first_candidate, outline

ONE_INSTRUCTION = """
#include "common/matrix.h"
extern "C" __global__ void probe(const Fragment *a, const Fragment *b, f64 *d) {
    using Core = Mma<INPUT, INPUT, SIZE, 128>;
    Core::Sums sums = {};
    Core::multiply(sums, &a[threadIdx.x * Core::slices], b[threadIdx.x * Core::slices], 0);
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
    launch = {"entry": "probe", "grid": [1], "block": ["wave_size"], "args": ["a", "b", "d"]}
    kernel = {"name": "probe", "op": "gemm", "source": "probe.hip", "launches": [launch]}
    options = ["--kernel", hipsweep.write("probe.yaml", kernel), "--backend", "cpu"]
    case = {"d_type": "f64", **case}
    return gemms.execute(hipsweep, case, inputs, *options, env={"HIPSWEEP_CPU_ARCH": arch})


@pytest.mark.no_sanitizer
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


class Layout(NamedTuple):
    """Lane l holds row or column l % size. With g = l // size, its operand e is at k = place(g, e),
    and its sum r is in row(g, r)."""

    arch: str
    element: str
    size: int
    depth: int
    place: Callable
    row: Callable


def mfma_row(size):
    return lambda g, r: r % 4 + 4 * g + 256 // size * (r // 4)


# fmt: off
NEWER_LAYOUTS = [
    Layout("gfx950", "bf16", 16, 32, lambda g, e: 8 * g + e, mfma_row(16)),
    Layout("gfx950", "i8", 32, 32, lambda g, e: 16 * g + e, mfma_row(32)),
    Layout("gfx950", "f8", 16, 128, lambda g, e: 16 * g + e % 16 + 64 * (e // 16), mfma_row(16)),
    Layout("gfx1100", "f16", 16, 16, lambda g, e: e + 0 * g, lambda g, r: 2 * r + g),
    Layout("gfx1201", "f16", 16, 16, lambda g, e: 8 * (e // 4) + 4 * g + e % 4,
           lambda g, r: r + 8 * g),
]
# fmt: on


def run_one_instruction(hipsweep, layout, a, b):
    """`a` and `b` have a row for each lane."""
    source = ONE_INSTRUCTION.replace("INPUT", layout.element).replace("SIZE", str(layout.size))
    case = {"m": layout.size, "n": layout.size, "k": a.size // layout.size, "dtype": layout.element}
    return probe(hipsweep, source, case, {"a": a.ravel(), "b": b.ravel()}, layout.arch)


@pytest.mark.parametrize("layout", NEWER_LAYOUTS, ids=lambda it: f"{it.arch}-{it.element}")
def test_cdna_4_and_rdna_are_emulated_with_their_own_layouts(hipsweep, layout):
    lanes = 64 if layout.arch == "gfx950" else 32
    holders = 16 if layout.arch == "gfx1100" else lanes
    group, own = np.divmod(np.arange(lanes)[:, None], layout.size)
    places = layout.place(group, np.arange(layout.size * layout.depth // holders))
    rows = layout.row(group, np.arange(layout.size**2 // lanes))
    a, b = np.random.default_rng(0).integers(-4, 5, (2, layout.size, layout.depth)).astype(float)
    got = run_one_instruction(hipsweep, layout, a[own, places], b[own, places])
    np.testing.assert_array_equal(got, (a @ b.T)[rows, own].ravel())


def test_rdna_3_is_refused_operands_that_differ_between_the_halves_of_a_wave(hipsweep):
    (layout,) = (layout for layout in NEWER_LAYOUTS if layout.arch == "gfx1100")
    same, lower_half = np.ones((32, 16)), np.repeat([1.0, 0.0], 256)
    with pytest.raises(AssertionError, match="trap"):
        run_one_instruction(hipsweep, layout, same, lower_half)


def served_together(read_bytes, banks):
    """The lanes of each phase of an LDS read. 16-byte reads pair distant groups of four."""
    if read_bytes < 16:
        return np.arange(64).reshape(-1, min(32, 4 * banks // read_bytes))
    if banks == 64:
        phases = [(0, 12, 20, 24), (4, 8, 16, 28)]
        return np.array([[h + q + i for q in p for i in range(4)] for h in (0, 32) for p in phases])
    pairs = [(0, 20), (4, 16), (8, 28), (12, 24)]
    return np.array(
        [[h + q + i for q in pair for i in range(4)] for h in (0, 32) for pair in pairs]
    )


@pytest.mark.parametrize(("arch", "banks"), [("gfx942", 32), ("gfx950", 64)])
def test_reads_of_a_panel_have_no_bank_conflicts(hipsweep, arch, banks):
    """Consecutive words lie in consecutive banks, and a bank serves one word at a time."""
    sizes = {"i8": 1, "f16": 2, "f32": 4, "f64": 8}
    shapes = [(16, 1, 1), (16, 1, 2), (16, 2, 1), (16, 2, 2), (16, 4, 1), (16, 8, 2)]
    shapes += [(32, 1, 1), (32, 1, 2), (32, 2, 2), (32, 4, 1)]
    kinds = [(dtype, 0, 64) for dtype in sizes] + [("f16", 1, 64), ("f16", 1, 128)]
    kinds += [("f16", 1, 256)] if arch == "gfx950" else []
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
    offsets = probe(hipsweep, PANEL_READS.replace("CALLS", calls), case, inputs, arch)
    for panel, reads in zip(panels, offsets.astype(int).reshape(-1, 16, 64), strict=True):
        dtype, _, strips, _, along_sum, _ = panel
        read_bytes = 16 if along_sum else min(16, sizes[dtype] * strips)
        for read in reads[:: 16 if along_sum else sizes[dtype]]:
            assert len(set(read)) == 64, panel
            for lanes in served_together(read_bytes, banks):
                words = np.unique((read[lanes, None] + np.arange(read_bytes)) // 4)
                assert len(set(words % banks)) == len(words), panel


# A step has one barrier. Its loads are all in flight during its products, then stored.
DOUBLE_BUFFERED = r"^[^C]*BW*L+M+(W*S)+[^C]*$"
# A step waits once, for earlier steps' loads, and its own go straight to LDS during its products.
DIRECT = r"^D+WBD+M+WB[^CDM]*$"


class Default(NamedTuple):
    """The first candidate of a shipped case that has the `settings`, and what its code must be."""

    arch: str
    sweep: str
    case: str
    kernel: str
    mfma: str
    outline: str = DOUBLE_BUFFERED
    loads: tuple = ("global_load_dwordx4",)
    settings: tuple = ()


def direct(sweep, case, kernel, mfma, *settings):
    return Default("gfx950", sweep, case, kernel, mfma, DIRECT, ("buffer_load_dwordx4",), settings)


# fmt: off
DEFAULTS = [
    Default("gfx942", "gemm_types", "f16-nn", "gemm_mma", "f32_16x16x16_f16"),
    Default("gfx942", "gemm_types", "f8_fnuz", "gemm_mma", "f32_16x16x32_fp8_fp8"),
    Default("gfx942", "gemm_types", "tf32", "gemm_mma", "f32_16x16x8_xf32"),
    Default("gfx942", "gemm_types", "bf16", "gemm_mma", "f32_32x32x8_bf16",
            settings=("BM=256", "BN=256", "MMA=32")),
    Default("gfx90a", "gemm_types", "bf16", "gemm_mma", "f32_16x16x16bf16_1k"),
    Default("gfx90a", "gemm_types", "f64", "gemm_mma", "f64_16x16x4f64"),
    Default("gfx90a", "gemm_types", "odd", "gemm_mma", "f32_16x16x16f16",
            loads=("global_load_ushort",), settings=("k=51",)),
    # The same case with its whole K is large enough to have its operands packed.
    Default("gfx942", "gemm_types", "odd", "gemm_mma", "f32_16x16x16_f16"),
    direct("gemm_types", "odd", "gemm_mma", "f32_16x16x32_f16"),
    Default("gfx942", "gemm_llm", "qkv-16", "gemm_skinny", "f32_16x16x16_bf16", "^(LC*){8}"),
    Default("gfx942", "resnet50", "k512c512y3h7s1-32-f16", "conv_mma", "f32_16x16x16_f16"),
    Default("gfx90a", "resnet50", "k512c2048y1h7s1-1-f16", "conv_small", "f32_16x16x16f16",
            "^L{8}"),
    Default("gfx942", "resnet50", "k64c3y7h224s2-32-f16", "conv_stem", "f32_16x16x16_f16",
            "BL+(W*S)+M"),
    Default("gfx942", "conv_grouped", "resnext-c1024h7s1-1-f16", "conv_groups", "f32_16x16x16_f16",
            "^L+(W*S)+L+B", ("global_load_dwordx4", "global_load_dwordx2")),
    Default("gfx90a", "conv_grouped", "mobilenet-c144h56s1-32-f16", "conv_groups",
            "f32_16x16x16f16", "^L+(W*S)+L+W*B", ("global_load_dwordx4", "global_load_ushort"),
            ("ROWS=4", "PERSISTENT=0")),
    direct("gemm_types", "bf16", "gemm_mma", "f32_16x16x32_bf16"),
    direct("gemm_types", "f16-nt", "gemm_mma", "f32_32x32x16_f16", "BM=256", "BN=256", "MMA=32"),
    direct("gemm_types", "f8-bf8", "gemm_mma", "scale_f32_16x16x128_f8f6f4", "BM=256", "STAGES=3"),
    direct("gemm_types", "i8", "gemm_mma", "i32_16x16x64_i8"),
    direct("resnet50", "k512c512y3h7s1-32-f16", "conv_mma", "f32_16x16x32_f16"),
    Default("gfx942", "resnet50", "k256c256y3h28s2-256-f16", "conv_mma_bwd", "f32_16x16x16_f16",
            settings=("direction=bwd",)),
    direct("resnet50", "k256c256y3h28s2-256-f16", "conv_mma_wrw", "f32_16x16x32_f16",
           "direction=wrw"),
    Default("gfx942", "conv_networks", "vgg16-3x3", "conv_mma", "f32_16x16x8_xf32"),
    direct("conv_networks", "stable-diffusion-3x3", "conv_mma", "f32_16x16x32_bf16"),
    Default("gfx1100", "gemm_types", "f16-nn", "gemm_mma", "f32_16x16x16_f16",
            loads=("global_load_b128",)),
    Default("gfx1201", "resnet50", "k512c512y3h7s1-32-f16", "conv_mma", "f32_16x16x16_f16",
            loads=("global_load_b128",)),
]
# fmt: on


@pytest.mark.no_sanitizer
@pytest.mark.parametrize("default", DEFAULTS, ids=lambda d: f"{d.arch}-{d.kernel}-{d.case}")
def test_the_default_candidates_overlap_mfma_with_wide_loads_and_do_not_spill(hipsweep, default):
    sweep, kernel = ROOT / "sweeps" / f"{default.sweep}.yaml", default.kernel
    options = ["--case", default.case]
    options += [word for setting in default.settings for word in ("--set", setting)]
    code, notes = first_candidate(hipsweep, sweep, default.arch, kernel, kernel, *options)
    assert set(re.findall(r"v_(?:mfma|wmma)_(\w+)", code)) == {default.mfma}
    loads = set(re.findall(r"(?:global|flat|buffer|scratch)_load\w+", code))
    assert loads == set(default.loads)
    assert re.search(default.outline, outline(code))
    if "STAGES=3" in default.settings:
        # The wait before a step leaves the next step's loads in flight.
        assert f"vmcnt({outline(code).split('B')[1].count('D')})" in code
    assert set(re.findall(r"(?:spill_count|private_segment_fixed_size): +(\d+)", notes)) == {"0"}

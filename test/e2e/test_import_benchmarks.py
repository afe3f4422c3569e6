"""The problem lists of AMD's benchmark programs and tuners as inputs."""

import json

import pytest
import yaml

from imports import cases_of, refusal

CK = "./bin/ckProfiler"
CK_CASE = {"m": 96, "n": 40, "k": 64, "dtype": "f16"}
F8_TN = {"trans_a": "T", "dtype": "f8", "d_type": "bf16"}
POOL = "./bin/MIOpenDriver poolfp16 -M 0"
TAG = "MIOpen(HIP): Command [Pooling_logging_cmd] "
POOL_CASE = {"shape": [2, 8, 9, 10], "dtype": "f16", "kernel_shape": [3, 3]}
COMMANDS = [
    (f"{CK} gemm 1 0 1 1 0 1 40 96 64 -1 -1 -1", CK_CASE),
    (f"{CK} gemm_universal 1 1 1 1 0 1 40 96 64 64 64 96 1", CK_CASE | {"trans_a": "T"}),
    (
        f"{CK} gemm_splitk 1 2 $VERIFY 1 0 1 40 96 64 48 128 256 4 5 50",
        CK_CASE | {"trans_b": "T", "lda": 128, "ldb": 48, "ldd": 256},
    ),
    (
        f"{CK} gemm_universal 5 0 1 1 0 1 40 96 64 -1 -1 -1 1",
        CK_CASE | {"dtype": "f8", "b_type": "f16", "d_type": "f16"},
    ),
    (
        f"{CK} batched_gemm 2 0 1 1 0 1 40 96 64 -1 -1 -1 0 -1 -1 3",
        CK_CASE | {"dtype": "bf16", "batch": 3, "stride_b": 0},
    ),
    (
        f"{CK} gemm_multiply_multiply 7 1 1 1 0 1 40 96 64 -1 -1 0 0 128",
        CK_CASE | F8_TN | {"ldd": 128, "scale_a": "vector", "scale_b": "vector"},
    ),
    (
        f"{CK} gemm_ab_scale 7 1 1 0 1 0 1 40 96 64 -1 -1 -1",
        CK_CASE | F8_TN | {"scale_a": "block128x128", "scale_b": "block128"},
    ),
    (
        f"{TAG}{POOL} --input 2x8x9x10,720x90x10x1 -y 3 -x 2 -p 1 -q 0 -v 2 -u 1 -m avg_in -F 1",
        POOL_CASE
        | {"kernel_shape": [3, 2], "strides": [2, 1], "pads": [1, 0, 1, 0], "count_include_pad": 1},
    ),
    (f"{POOL} -n 2 -c 8 -H 9 -W 10 -m avg", POOL_CASE),
    (
        "MIOpenDriver pool -W 2x8x4x9x10,NCDHW -Z 2 -s 2 -m avg -F 1",
        {
            "shape": [2, 8, 4, 9, 10],
            "dtype": "f32",
            "kernel_shape": [2, 3, 3],
            "strides": [2, 1, 1],
        },
    ),
]
SKIPS = [
    (f"{CK} gemm_universal 1 0 1 1 0 1 40 96 64 64 96", "does not take these 11 arguments"),
    (f"{CK} gemm_universal 8 1 1 1 0 1 40 96 64 -1 -1 -1 1", "4-bit integers"),
    (f"{CK} gemm_universal 6 1 1 1 0 1 40 96 64 -1 -1 -1 1", "multiplied as 8-bit floats"),
    (f"{CK} gemm 1 0 1 1 0 1 40 96 64 32 -1 -1", "less than its matrix's width"),
    (f"{CK} gemm $TYPE 0 1 1 0 1 40 96 64 -1 -1 -1", "--set TYPE="),
    (f"{CK} gemm_add_fastgelu 1 0 1 1 0 1 40 96 64 -1 -1 -1 -1", "does not read"),
    (f"{POOL} --input 2x8x9x10 -F 1", "only average pooling"),
    (f"{POOL} --input 2x8x9x10,720x1x80x8 -m avg -F 1", "channels-last"),
    (f"{POOL} --input 2x8x9x10,NHWC -m avg -F 1", "channels-first"),
    (f"{POOL} --input 2x8x9x10,720x90 -m avg -F 1", "as many strides"),
    (f"{POOL} --input 2x8x9x10 -m avg -z same -F 1", "pad mode 'same'"),
    (f"{TAG}{POOL} --input 2x8x9x10 -m avg -F 0 -t 1", "backward"),
    (f"{TAG}{POOL} --input 2x8x9x10 -m avg", "cut short"),
]


@pytest.mark.parametrize(("command", "expected"), COMMANDS)
def test_a_command_gives_its_case(hipsweep, command, expected):
    assert cases_of(hipsweep, command) == [expected]


@pytest.mark.parametrize(("command", "reason"), SKIPS)
def test_a_command_that_is_no_case_is_skipped_with_its_reason(hipsweep, command, reason):
    assert reason in refusal(hipsweep, command)


AITER = """M,N,K,bias,dtype,outdtype,scaleAB,bpreshuffle
48,384,3072,True,torch.bfloat16,torch.float32,False,False
1, 2048, 512,FALSE,torch.float8_e4m3fnuz,torch.bfloat16,TRUE,FALSE
"""
AITER_CASES = [
    {"m": 384, "n": 48, "k": 3072, "trans_a": "T", "dtype": "bf16", "d_type": "f32", "bias": 1},
    {"m": 2048, "n": 1, "k": 512, "trans_a": "T", "dtype": "f8_fnuz", "d_type": "bf16"}
    | {"scale_a": "vector", "scale_b": "vector"},
]
SAVED_TABLES = {
    "plain": AITER,
    "excel": "\ufeffsep=;\r\n"
    + AITER.replace(",", ";").replace("3072", "3.072").replace("\n", ";\r\n"),
    "grouped": "Shapes\n\n" + AITER.replace("3072", '"3,072"').replace("48,3", "48.0,3"),
    "french": AITER.replace(",", "\t").replace("3072", "3\u202f072,00"),
    "indexed": "".join(f"{i or ''},{row}\n" for i, row in enumerate(AITER.splitlines())),
    "joined": AITER.replace("\n1,", "\n" + AITER.splitlines()[0] + "\n1,"),
}


@pytest.mark.parametrize("form", SAVED_TABLES)
def test_aiters_table_is_the_same_however_it_was_saved(hipsweep, form):
    assert cases_of(hipsweep, SAVED_TABLES[form]) == AITER_CASES


@pytest.mark.parametrize(
    ("name", "table", "expected"),
    [
        ("bf16_untuned_batched_gemm", "B,M,N,K\n3,16,256,512", {"dtype": "bf16", "batch": 3}),
        (
            "a8w8_blockscale_untuned_gemm",
            "M,N,K\n16,256,512",
            {
                "dtype": "f8_fnuz",
                "d_type": "bf16",
                "scale_a": "block128x128",
                "scale_b": "block128",
            },
        ),
        (
            "a8w8_bpreshuffle_untuned_gemm",
            "M,N,K,q_dtype_w\n16,256,512,torch.int8",
            {"dtype": "i8", "d_type": "bf16", "scale_a": "vector", "scale_b": "vector"}
            | {"swizzle_a": 1},
        ),
        (
            "dsv3_a4w4_blockscale_untuned_gemm",
            "M,N,K\n16,256,512",
            {"dtype": "f4", "d_type": "bf16", "scale_a": "mx", "scale_b": "mx"},
        ),
    ],
)
def test_aiters_file_name_gives_the_types_that_no_column_does(hipsweep, name, table, expected):
    cases = cases_of(hipsweep, table, "--arch", "gfx942", name=f"{name}.csv")
    assert cases == [{"m": 256, "n": 16, "k": 512, "trans_a": "T"} | expected]


def test_aiters_types_and_sizes_are_never_guessed(hipsweep):
    assert "--set dtype=" in refusal(hipsweep, "M,N,K\n16,256,512")
    [case] = cases_of(hipsweep, "M,N,K\n16,256,512", "--set", "dtype=f16")
    assert case == {"m": 256, "n": 16, "k": 512, "trans_a": "T", "dtype": "f16"}
    rows = "M,N,K,bias,dtype\n1,2,3,no\n1,2,4,096,no,f16\n1,2,4.000,no,f16\n1,2,3,maybe,f16\n"
    said = refusal(hipsweep, rows)
    for line, reason in enumerate(
        ["the row has no dtype", "the row has more", "K is", "bias is"], 2
    ):
        assert f":{line}: skipped: {reason}" in said
    assert "mixture-of-experts" in refusal(hipsweep, "token,model_dim,inter_dim\n1,2,3")
    assert "no record" in refusal(hipsweep, "transA,transB,M,N,K,dtype\nN,N,1,2,3,f16")


def test_a_table_in_a_log_does_not_hide_the_log(hipsweep):
    log = "M,N,K,dtype\n1,2,3,f16\nTests:\nhipblaslt-bench -m 96 -n 40 -k 64"
    assert cases_of(hipsweep, log) == [CK_CASE]


TYPES = {f"{matrix}_type": "bf16_r" for matrix in "abcd"} | {"compute_type": "c_f32_r"}
ENTRY = {"hipblaslt_function": "matmul", "transA": "T", "transB": "N", "M": 96, "N": 40, "K": 64}
ENTRY_CASE = CK_CASE | {"trans_a": "T", "dtype": "bf16"}
LISTS = {
    "a line each": "# Problems\n- " + yaml.safe_dump(ENTRY | TYPES, default_flow_style=True),
    "block style": yaml.safe_dump([ENTRY | TYPES | {"hipblaslt_function": "hipblaslt_matmul"}]),
    "json": json.dumps([ENTRY | TYPES], indent=2),
    "json tests": json.dumps({"Tests": [ENTRY | TYPES]}),
    "with a list": "- {function: matmul, transA: T, M: [96], N: 40, K: 64, precision: bf16_r}",
}
TESTS = """---
include: hipblaslt_common.yaml
include: sizes.yaml

Defaults: {transA: T, transB: N, gpu_arch: '94[0-2]'}
Tests:
- name: first, second
  function:
    matmul: *real_precisions_2b
  matrix_size: *sizes
- function: matmul
  precision: {a_type: f32_r, b_type: f32_r, c_type: f32_r, d_type: f32_r}
  transA_transB: [{transA: N, transB: T}]
  M: 8..24..16
  N: 4
  K: 2
  beta: [0, 2]
...
"""
SIZES = "Sizes: 1\nSizes: &sizes\n  - {M: 96, N: 40, K: 64}\n"


@pytest.mark.parametrize("form", LISTS)
def test_a_list_for_hipblaslt_bench_is_the_same_however_it_was_saved(hipsweep, form):
    assert cases_of(hipsweep, LISTS[form], name="list.yaml") == [ENTRY_CASE]


def test_a_test_may_name_ocp_floats_a_group_and_one_kind_of_amax(hipsweep):
    keys = {"precision": "f8_ocp_r", "grouped_gemm": 3, "amaxScaleA": False, "amaxD": True}
    [case] = cases_of(hipsweep, yaml.safe_dump({"Tests": [ENTRY | keys]}), "--arch", "gfx942")
    assert case == ENTRY_CASE | {"dtype": "f8", "grouped": 1, "amax": 1}


def test_a_test_for_hipblaslt_bench_gives_every_combination(hipsweep):
    hipsweep.write("tests/sizes.yaml", SIZES)
    small = [{"m": m, "n": 4, "k": 2, "trans_b": "T"} for m in (8, 24)]
    assert cases_of(hipsweep, TESTS, name="tests/all.yaml") == [
        ENTRY_CASE | {"dtype": "f16"},
        ENTRY_CASE,
        *(case | beta for case in small for beta in ({}, {"beta": 2})),
    ]
    assert "no effect" not in hipsweep("import", "tests/all.yaml").stderr


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("include: sizes", "include: absent", ":3: cannot include"),
        ("include: sizes", "include: all", "limit of 16 includes"),
        ("*sizes", "*others", ":10: the alias *others"),
        ("8..24..16", "1..9223372036854775807", ":11: more than the limit of 100000 combinations"),
        ("Tests:", "axes: {n: [1, 2]}\nTests:", "only a sweep can have 'axes'"),
    ],
)
def test_a_faulty_test_file_is_refused_at_its_line(hipsweep, old, new, message):
    hipsweep.write("sizes.yaml", SIZES)
    hipsweep.write("all.yaml", TESTS.replace(old, new))
    assert message in hipsweep("import", "all.yaml", status=2).stderr


def test_an_axis_that_no_imported_case_can_take_is_an_error(hipsweep):
    sweep = hipsweep("import", "-", stdin=AITER).stdout
    assert "no case can take the axis n" in refusal(hipsweep, sweep + "axes: {n: [1, 2]}")
    cases = cases_of(hipsweep, sweep + "axes: {bias: [0, 1]}")
    assert [(case["n"], case.get("bias", 0)) for case in cases] == [(48, 1), (1, 0), (1, 1)]

"""A record that was wrapped, cut or interleaved is joined or skipped, and never gets defaults."""

import textwrap

import pytest
import yaml

LAYOUT = "desc=[type=R_16BF rows={} cols={} ld={}]"
RECORDS = {
    "hipblaslt": "hipblaslt-bench --api_method c -m {0} -n 4096 -k 208 --lda 208 --ldb 208"
    " --ldc 512 --ldd 512 --stride_d 0 --alpha 1.5 --beta 0.25 --transA T --transB N --scaleA 2"
    " --bias_vector --a_type bf16_r --b_type bf16_r --c_type f32_r --d_type f32_r"
    " --compute_type f32_r --solution_index 1234 --activation_type relu",
    "typed": "./hipblaslt-bench --transA T --initialization hpl -r bf16_r -m {0} -n 4096 -k 2048",
    "rocblas": "./rocblas-bench -f gemm_strided_batched -r f16_r --transposeA T --transposeB N"
    " -m {0} -n 64 -k 48 --alpha 1 --lda 48 --stride_a 65536 --ldb 48 --stride_b 4096 --beta 1"
    " --ldc 512 --stride_c 32768 --batch_count 12",
    "miopen": "./bin/MIOpenDriver convfp16 -n {0} -c 64 -H 56 -W 56 -k 128 -y 5 -x 5 -p 1 -q 1 -u 2"
    " -v 2 -l 1 -j 1 --in_layout NHWC --out_layout NHWC -m conv -g 2 -F 2 -t 1",
    "profile": "- {{ function: matmul, M: {0}, N: 4096, K: 208, transA: T, a_type: bf16_r,"
    " b_type: bf16_r, c_type: bf16_r, d_type: bf16_r, beta: 0.25, call_count: 1 }}",
    "trace": f"[cublasLt][7][Trace][cublasLtMatmul] A{LAYOUT.format(208, '{0}', 208)}"
    f" B{LAYOUT.format(208, 64, 208)} C=0X7F00 C{LAYOUT.format('{0}', 64, 512)}"
    f" D{LAYOUT.format('{0}', 64, 512)} computeDesc=[computeType=COMPUTE_32F transa=OP_T]"
    " alpha=1 beta=0.25",
    "tunableop": "GemmStridedBatchedTunableOp_BFloat16_TN,tn_{0}_4096_208_B_12_ld_208_208_5120",
    "ck": "ckProfiler grouped_conv_fwd 1 1 0 1 1 0 1 2 1 {0} 64 32 3 3 56 56 1 1 1 1 1 1 10 10",
}
ANCHOR = "hipblaslt-bench -m 8 -n 8 -k 8 -r s\n" + "# far from the rest\n" * 4


def cut(line, width):
    return [line[at : at + width] for at in range(0, len(line), width)]


def interleaved(first, second):
    return [line for pair in zip(first, second, strict=False) for line in pair]


WRAPS = {
    "terminal": lambda a, _, width: cut(a, width),
    "copied": lambda a, _, width: [line.strip() for line in cut(a, width)],
    "words": lambda a, _, width: textwrap.wrap(a, width, break_on_hyphens=False),
    "backslashes": lambda a, _, width: ["\\\n".join(cut(a, width))],
    "ranks": lambda a, _, width: [f"[rank3]: {line}" for line in cut(a, width)],
    "times": lambda a, _, width: [f"12:00:0{i} {line}" for i, line in enumerate(cut(a, width))],
    "spaced": lambda a, _, width: [f"{line}\n" for line in cut(a, width)],
    "interleaved": lambda a, b, width: interleaved(cut(a, width), cut(b, width)),
}


def problems(hipsweep, text):
    sweep = yaml.safe_load(hipsweep("import", "-", stdin=ANCHOR + text).stdout)
    return [{k: v for k, v in case.items() if k != "count"} for case in sweep["cases"][1:]]


@pytest.mark.no_sanitizer
@pytest.mark.parametrize("wrap", WRAPS)
@pytest.mark.parametrize("kind", RECORDS)
def test_no_width_gives_another_problem(hipsweep, kind, wrap):
    records = [RECORDS[kind].format(size) for size in (128, 256)]
    right = problems(hipsweep, "\n".join(records) + "\n")
    assert len(right) == 2
    blocks = ["\n".join(WRAPS[wrap](*records, width)) for width in range(60, len(records[0]))]
    found = problems(hipsweep, "".join(f"{block}\n{ANCHOR}" for block in blocks))
    assert [problem for problem in found if problem not in right] == []
    if wrap in ("words", "backslashes") and kind != "tunableop":
        assert found


def test_a_command_from_a_terminal_is_joined(hipsweep):
    record = RECORDS["hipblaslt"].format(128)
    for width in (80, 100, 132):
        assert problems(hipsweep, "\n".join(cut(record, width))) == problems(hipsweep, record)


@pytest.mark.parametrize("kind", ["hipblaslt", "rocblas", "miopen", "profile", "trace"])
def test_the_last_line_of_a_killed_program_is_skipped(hipsweep, kind):
    whole, last = (RECORDS[kind].format(size) for size in (128, 256))
    right = problems(hipsweep, f"{whole}\n{last}\n")
    for length in range(40, last.rindex(" "), 13):
        assert problems(hipsweep, f"{whole}\n{last[:length]}") in (right[:1], right), length
    assert problems(hipsweep, f"{whole}\n{last[:-20]} \\\n") == right[:1]


def test_a_command_that_was_shortened_is_skipped(hipsweep):
    marks = ["...", "…", "[Truncated]", "<truncated>", "<...>"]
    for rest in (*marks, "-k 8 [...] --beta 1", "-k 8 --lda 64 --tr..."):
        assert problems(hipsweep, f"hipblaslt-bench -m 64 -n 16 {rest}\n") == [], rest
    assert problems(hipsweep, "hipblaslt-bench -m 64 -n 16 -k 8 # and so on...\n")


def test_commands_that_rely_on_defaults_are_kept(hipsweep):
    others = ["head -n 5 out", "srun -n 8 -c 4 ./app", "python a.py --alpha 0.1", "done", "-----"]
    lines = [f"hipblaslt-bench -m {m} -n 16 -k 16\n{other}\n" for m, other in enumerate(others, 1)]
    found = problems(hipsweep, "".join(lines) + "hipblaslt-bench -m 6 -n 16")
    assert [problem["m"] for problem in found] == [1, 2, 3, 4, 5, 6]

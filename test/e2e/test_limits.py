"""Each limit of docs/sweeps.md: input past it is refused within a second and 256 MiB."""

import re
import signal

import pytest

from driver import ROOT

pytestmark = pytest.mark.no_sanitizer

MIB = 1 << 20
LAUNCH = {"entry": "k", "grid": 1, "block": 1}


def sweep(text):
    return {"s.yaml": text}


def gemm(**keys):
    return sweep({"op": "gemm", "cases": [{"m": 8, "n": 8, "k": 8, **keys}]})


def kernel(source="", **keys):
    descriptor = {"source": "k.hip", "launches": [LAUNCH], **keys}
    return {**gemm(kernels=[descriptor]), "k.hip": source}


def numbered(stem, count, value):
    return {f"{stem}{i}": value(i) for i in range(count)}


def doubling_aliases():
    return "a0: &a0 [x, x]\n" + "".join(f"a{i + 1}: &a{i + 1} [*a{i}, *a{i}]\n" for i in range(40))


def chain_of_headers():
    headers = {f"{i}.h": f'#include "{i + 1}.h"\n' for i in range(1025)}
    return {**kernel('#include "0.h"\n'), **headers}


def comments(size):
    return ("#" * 1023 + "\n") * (size // 1024 + 1)


PAST_A_LIMIT = {
    "67108864 bytes": lambda: sweep("op: gemm\n" + comments(64 * MIB)),
    "67108864 bytes, with aliases": lambda: sweep(f"op: &a {'x' * MIB}\ncases: [{'*a,' * 9999}]"),
    "64 levels": lambda: sweep("op: gemm\ncases: " + "[" * 1_000_000),
    "2000000 values": lambda: sweep("op: gemm\nx:\n" + "- &a 1\n" * 2_100_000),
    "2000000 values, with aliases": lambda: sweep("op: gemm\n" + doubling_aliases()),
    "512 %TAG": lambda: sweep("".join(f"%TAG !t{i}! x\n" for i in range(40_000)) + "---\nop: gemm"),
    "64 MiB": lambda: {"a.log": "x" * 65 * MIB},
    "100000 cases": lambda: sweep({"op": "gemm", "axes": dict.fromkeys("mnk", [*range(1, 999)])}),
    "limit of 100000 cases": lambda: sweep("op: gemm\ncases:\n" + "- {m: 1}\n" * 900_000),
    "1 to 1000 bytes": lambda: gemm(name="x" * 1001),
    "4096 bytes": lambda: gemm(unsupported="x" * 4097),
    "'metrics' .* 512 entries": lambda: gemm(metrics=numbered("m", 513, int)),
    "'kernels' .* 512 entries": lambda: gemm(kernels=["default"] * 513),
    "'constraints' .* 512 entries": lambda: kernel(constraints=[1] * 513),
    "'args' .* 512 entries": lambda: kernel(launches=[{**LAUNCH, "args": ["a"] * 513}]),
    "64 values": lambda: sweep({"op": "logsumexp", "cases": [{"shape": [1] * 65}]}),
    "tensor d overflows": lambda: gemm(m=1 << 28, n=1 << 27),
    "256 names": lambda: sweep({"op": "custom", "parameters": numbered("p", 257, lambda _: "int")}),
    "16384 bytes": lambda: kernel(when="1" + " " * 16383 + "+1"),
    "limit of 200": lambda: kernel(when="(" * 200 + "1" + ")" * 200),
    "limit of 1000": lambda: kernel(
        let=numbered("x", 11, lambda i: f"x{i - 1 if i else ''}{'+1' * 99}")
    ),
    "names than the limit of 512": lambda: kernel(constraints=[f"a{i}+b{i}" for i in range(257)]),
    "tunables than the limit of 64": lambda: kernel(tunables=numbered("T", 65, int)),
    "limit of 4096": lambda: kernel(tunables={"T": [*range(4097)]}),
    r"2\^63 combinations": lambda: kernel(tunables=numbered("T", 63, lambda _: [0, 1])),
    "files than the limit of 1024": chain_of_headers,
    "16777216 bytes": lambda: kernel(comments(16 * MIB)),
}


def refusal(hipsweep, files, *arguments, seconds=1):
    paths = [hipsweep.write(name, content) for name, content in files.items()]
    limited = ["prlimit", f"--data={256 * MIB}", f"--cpu={seconds}", *hipsweep.command(*arguments)]
    # On a busy host, the same work now and then takes twice the CPU time.
    for _ in range(3):
        done = hipsweep(command=limited, status=None)
        if done.returncode != -signal.SIGKILL:
            break
    assert done.returncode == 2, done.stderr
    for path in paths:
        path.unlink()
    return done.stderr


@pytest.mark.parametrize("cause", PAST_A_LIMIT)
def test_input_past_a_limit_is_refused_cheaply(hipsweep, cause):
    files = PAST_A_LIMIT[cause]()
    first = next(iter(files))
    message = refusal(hipsweep, files, "plan", first)
    assert re.search(rf"^{first}(:\d+)?: .*{cause}", message, re.M)


@pytest.mark.parametrize("line", ["- &a{} 1\n", "  k{}: 1\n"], ids=["anchors", "keys"])
def test_millions_of_distinct_names_are_refused_within_the_memory(hipsweep, line):
    """A tree of them would be the largest, and libyaml takes the longest over them."""
    files = sweep("op: gemm\nx:\n" + "".join(map(line.format, range(2_100_000))))
    message = refusal(hipsweep, files, "plan", "s.yaml", seconds=2)
    assert "s.yaml:2000000: more than the limit of 2000000 values" in message


def test_a_long_text_with_the_most_values_is_read_to_its_end(hipsweep):
    text = "op: gemm\nx:\n" + "- {a: [1]}\n" * 666_665 + "- 1\n" * 2
    said = hipsweep("plan", hipsweep.write("s.yaml", text), status=2).stderr
    assert "s.yaml:2: unknown key 'x'" in said


def test_a_csv_past_the_limit_is_refused_cheaply(hipsweep):
    files = {"a.csv": "case,time_us\n" + comments(64 * MIB)}
    message = refusal(hipsweep, files, "compare", ROOT / "test/data/format1.h5", "a.csv")
    assert "a.csv: is larger than the limit of 67108864 bytes" in message


def test_the_cases_of_all_inputs_count_together(hipsweep):
    sizes = {"m": [*range(1, 101)], "n": [*range(1, 1001)], "k": 8}
    files = {**gemm(), "t.yaml": {"op": "gemm", "axes": sizes}}
    message = refusal(hipsweep, files, "plan", *files)
    assert message == "t.yaml:1: more than the limit of 100000 cases\n"


def test_a_log_past_the_limit_of_topk_is_refused_within_the_memory(hipsweep):
    lines = (f"GemmTunableOp_Half_NT,nt_{m}_8_8,Default,1\n" for m in range(1, 500_002))
    files = {"a.log": "".join(lines)}
    message = refusal(hipsweep, files, "import", "a.log", "--topk", 1, seconds=60)
    assert "a.log:500001: more than the limit of 500000" in message

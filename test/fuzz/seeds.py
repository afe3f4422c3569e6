"""The first inputs of each fuzz target, made from the project's own files."""

import ast
import importlib
import json
import re
import struct
import sys
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

import yaml

ROOT = Path(__file__).resolve().parents[2]
sys.path += [str(ROOT / "test" / folder) for folder in ("e2e", "support")]
IMPORT_TESTS = importlib.import_module("test_import")
TRACE_TESTS = importlib.import_module("test_import_traces")
BENCHMARK_TESTS = importlib.import_module("test_import_benchmarks")
OPERATOR_TESTS = importlib.import_module("test_import_operator_bench")
T1_TESTS = importlib.import_module("test_import_t1")
REPLAY_TESTS = importlib.import_module("test_replay")

# What mutations seldom hit upon: the edges of each number's range, and rare syntax.
WORDS = [
    *(
        str(sign * (2**bits + step))
        for bits in (31, 32, 55, 62, 63)
        for step in (-1, 0)
        for sign in (1, -1)
    ),
    *"0 -1 1e308 1e-320 -0.0 nan inf [] {} ~ &a *a <<: ${X:- \\u0000 \ufeff \xa0 ../".split(" "),
]


def files(*patterns: str) -> list[Path]:
    return sorted(path for pattern in patterns for path in ROOT.glob(pattern))


def journals() -> Iterator[bytes]:
    yield from (path.read_bytes() for path in files("test/data/**/*.journal"))
    made_up = importlib.import_module("made_up")
    values = made_up.typed_values({"shape": [2, 3], "dims": [-1], "gain": 0.5, "direction": "fwd"})
    case = {"name": "typed", "param_values": values, "metric_values": values, "times": {"k": 1}}
    yield made_up.journal(made_up.records_of([case]))


def examples_in_docs() -> Iterator[str]:
    for page in files("docs/**/*.md"):
        yield from re.findall(r"^```\w*\n(.*?)^```", page.read_text(), re.M | re.S)


def literals(test: str) -> Iterator[str]:
    """A test's texts, and as JSON its dictionaries, as far as they are constant."""
    for node in ast.walk(ast.parse((ROOT / "test" / "e2e" / test).read_text())):
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            yield node.value
        elif isinstance(node, ast.Dict):
            try:
                yield json.dumps(ast.literal_eval(node))
            except (ValueError, TypeError):
                continue


def documents(pattern: str) -> list[str]:
    texts = [
        path.read_text() for path in files("sweeps/*", "examples/*/*.yaml", "kernels/*/*.yaml")
    ]
    texts += examples_in_docs()
    for test in ("sweep_file", "custom_op", "plan", "import_operator_bench", "tensile_config"):
        texts += literals(f"test_{test}.py")
    return [text for text in texts if re.search(pattern, text, re.M)]


def sweeps() -> list[str]:
    return [*documents(r"\b(cases|axes|tunableSpace|DataType)\"?:"), OPERATOR_TESTS.benchmark()]


def t1_problems() -> Iterator[str]:
    documents = [document for document, _ in T1_TESTS.REFUSALS]
    documents += [T1_TESTS.problem({"a": text}) for text in T1_TESTS.VALUES]
    both = {"a": "range(-3, 7)", "b": [2, 3]}
    documents += [T1_TESTS.problem(both, [text]) for text in T1_TESTS.CONDITIONS]
    for document in (T1_TESTS.problem(), *documents):
        document["KernelSpecification"]["KernelFile"] = "rmsnorm.hip"
        yield json.dumps(document)


def sources() -> Iterator[str]:
    yield from (path.read_text() for path in files("examples/unedited/*.hip", "examples/*/*.cu"))
    yield from (text for text in literals("test_unedited.py") if "__global__" in text)


def descriptors() -> list[str]:
    return documents(r"^(launches|program|library):")


def expressions() -> Iterator[str]:
    for path in files("kernels/*/*.yaml"):
        descriptor = yaml.safe_load(path.read_text())
        yield from map(str, descriptor.get("let", {}).values())
        yield from map(str, descriptor.get("constraints", []))


def logs() -> Iterator[str]:
    marks = r"-bench |MIOpenDriver |ckProfiler |cublasLt|TunableOp_|function:"
    for text in (*examples_in_docs(), *literals("test_import.py")):
        if re.search(marks, text):
            yield text
    yield from (text for text, _ in IMPORT_TESTS.GEMMS + IMPORT_TESTS.CONVS)
    yield from (TRACE_TESTS.trace(call) for call, _ in TRACE_TESTS.CALLS + TRACE_TESTS.SKIPS)
    yield from (text for text, _ in BENCHMARK_TESTS.COMMANDS + BENCHMARK_TESTS.SKIPS)
    for forms in (TRACE_TESTS.SAVED, BENCHMARK_TESTS.SAVED_TABLES, BENCHMARK_TESTS.LISTS):
        yield from forms.values()
    yield BENCHMARK_TESTS.TESTS.replace("include: sizes.yaml", BENCHMARK_TESTS.SIZES[9:])
    yield "M,N,K,q_dtype_w\n16,256,512,torch.int8\n"


def messages() -> Iterator[bytes]:
    """In the wire encoding zeros are a valid message, and a 2 among them opens a list of one."""
    for kind in range(5):
        for place in range(40):
            yield bytes([kind, *bytes(place), 2, *bytes(300)])


def spaces() -> Iterator[str]:
    for write in (REPLAY_TESTS.t4, REPLAY_TESTS.kernel_tuner_cache, REPLAY_TESTS.unfinished_cache):
        yield write(REPLAY_TESTS.SMALL)


def profiles() -> Iterator[str]:
    device = {"backend": "hip", "name": "A GPU", "arch": "gfx942", "compute_units": "304"}
    device |= {"wave_size": "64", "max_threads": "1024", "max_shared_bytes": "65536"}
    yield json.dumps([device])
    yield json.dumps([device | {"clock_mhz": 2100, "driver": None}, device], indent=2)


def outputs() -> Iterator[str]:
    yield "[0]:transA,transB,us,norm_error\n    N,T,12.5,1e-6\n    --Solution index: 7\n" * 2
    yield "Perf: 0.5 ms, 1 TFlops, 3 GB/s, Tile<64>\nError: Incorrect results!\nfound 0 instances\n"
    yield (
        "- id: 3 algo: 3, time: 10 ms, ws: 0, name: Direct\n"
        "MIOpen Forward Conv. Algorithm: 3, Solution: 3/Direct\n"
        "GPU Kernel Time Forward Conv. Elapsed: 0.25 ms (average)\nVerifies OK\n"
    )


def message_pack(value: int | str | list | dict) -> bytes:
    """In the short forms alone."""
    if isinstance(value, int):
        return bytes([value])
    if isinstance(value, str):
        return bytes([0xA0 + len(value)]) + value.encode()
    if isinstance(value, list):
        return bytes([0x90 + len(value)]) + b"".join(map(message_pack, value))
    items = (item for pair in value.items() for item in pair)
    return bytes([0x80 + len(value)]) + b"".join(map(message_pack, items))


def binaries() -> Iterator[bytes]:
    """An ELF header, one segment, and in that the note of an AMD code object."""
    args = [{".size": 8, ".value_kind": kind} for kind in ("by_value", "hidden_none")]
    sizes = {".max_flat_workgroup_size": 64, ".group_segment_fixed_size": 16}
    kernels = [{".name": name, ".args": args, **sizes} for name in ("other", "kernel")]
    metadata = message_pack({"amdhsa.kernels": kernels})
    note = struct.pack("<3I8s", 7, len(metadata), 32, b"AMDGPU") + metadata
    header = struct.pack("<18sH12xQ16xH6x", b"\x7fELF", 224, 64, 1)
    yield header + struct.pack("<I4xQ16xQ16x", 4, 120, len(note)) + note


def bundles() -> Iterator[bytes]:
    """A problem, and the body of an index whose pages are compressed, or else plain."""
    stored = importlib.import_module("bundle_format")
    index = stored.read(ROOT / "test/data/bundle1")
    yield b"n=12,gain=1\n" + stored.encode(stored.INDEX, index)
    case = index["gpus"][0]["cases"][0]
    launch = case["recipes"][0]["compiled"]["launches"][0]
    launch["args"].append({"kind": 1, "value": 0, "map": dict.fromkeys(stored.MAP, 1)})
    pointers = [{"offset": 4, "buffer": 1}]
    launch["args"].append(
        {"kind": 6, "value": {"bytes": bytes(12), "pointers": pointers}, "map": {}}
    )
    case["pages"][0]["data"] = b"".join(map(stored.encode_recipe, case["recipes"]))
    yield b"n=11\n" + stored.encode(stored.INDEX, index)
    case["op"] = "gemm"
    yield b"m=1,n=12,k=3,dtype=f16\n" + stored.encode(stored.INDEX, index)


SEEDS: dict[str, Callable[[], Iterable[str | bytes]]] = {
    "expression": expressions,
    "sweep": sweeps,
    "t1": t1_problems,
    "descriptor": descriptors,
    "source": sources,
    "log": logs,
    "journal": journals,
    "message": messages,
    "csv": lambda: (text for text in literals("test_compare.py") if "\n" in text),
    "space": spaces,
    "profile": profiles,
    "output": outputs,
    "binary": binaries,
    "bundle": bundles,
}

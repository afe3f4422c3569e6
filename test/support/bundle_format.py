"""A bundle's index, read and written as docs/bundles.md describes it, with none of hipsweep's code.

A type is a name, a dictionary of fields, a list of one type, or a function of the fields so far.
"""

import hashlib
import io
import struct
import zlib

PAGE_SIZES = 64
VALUES = [
    {
        "name": "text",
        "kind": "int",
        "value": lambda it: ["int", "real", "text", ["int"]][it["kind"]],
    }
]
MAP = {f"field{i}": "int" for i in range(31)}
STRUCT = {"bytes": "bytes", "pointers": [{"offset": "int", "buffer": "int"}]}
ARG = {
    "kind": "int",
    "value": lambda it: {4: "real", 5: "real", 6: STRUCT}.get(it["kind"], "int"),
    "map": lambda it: MAP if it["kind"] == 1 else {},
}
EXTENTS = {"x": "int", "y": "int", "z": "int"}
LAUNCH = {"entry": "text", "grid": EXTENTS, "block": EXTENTS, "cluster": EXTENTS}
LAUNCH |= {"shared_bytes": "int", "overlaps": "int", "args": [ARG]}
COMPILED = {"tensors": [{"name": "text", "type": "text", "role": "int", "elements": "int"}]}
COMPILED |= {
    "binary": "int",
    "workspaces": [{"bytes": "int", "state": "int"}],
    "launches": [LAUNCH],
}
RECIPE = {"parameters": VALUES, "kernel": "text", "config": "text", "library": "text"}
RECIPE |= {
    "is_pick": "int",
    "alignment": "int",
    "compiled": lambda it: {} if it["library"] else COMPILED,
}
DECLARED = {"name": "text", "kind": "text", "has_default": "int"}
DECLARED |= {"default": lambda it: "text" if it["has_default"] else {}, "choices": ["text"]}
CASE = {"name": "text", "op": "text", "declared": [DECLARED], "fixed": VALUES, "range": "text"}
CASE |= {"first": "int", "last": "int", "pages": [{"raw_bytes": "int", "data": "bytes"}]}
GPU = {"backend": "text", "name": "text", "arch": "text", "compute_units": "int"}
GPU |= {"kept_zero_bytes": "int", "libraries": ["text"], "cases": [CASE]}
INDEX = {"binaries": ["text"], "gpus": [GPU]}


def decode(kind, source):
    if isinstance(kind, list):
        return [decode(kind[0], source) for _ in range(decode("int", source))]
    if isinstance(kind, dict):
        fields = {}
        for name, field in kind.items():
            fields[name] = decode(field(fields) if callable(field) else field, source)
        return fields
    if kind == "real":
        return struct.unpack("<d", source.read(8))[0]
    if kind != "int":
        data = source.read(decode("int", source))
        return data.decode() if kind == "text" else data
    bits = shift = 0
    while (byte := source.read(1)[0]) >= 128:
        bits, shift = bits | (byte - 128) << shift, shift + 7
    bits |= byte << shift
    return bits >> 1 ^ -(bits & 1)


def encode(kind, value):
    if isinstance(kind, list):
        return encode("int", len(value)) + b"".join(encode(kind[0], item) for item in value)
    if isinstance(kind, dict):
        return b"".join(
            encode(f(value) if callable(f) else f, value[name]) for name, f in kind.items()
        )
    if kind == "real":
        return struct.pack("<d", value)
    if kind != "int":
        data = value.encode() if kind == "text" else value
        return encode("int", len(data)) + data
    bits, data = value << 1 ^ value >> 63, b""
    while bits >= 128:
        bits, data = bits >> 7, data + bytes([bits & 127 | 128])
    return data + bytes([bits])


def digest(data):
    return hashlib.sha256(data).hexdigest()[:32]


def read(folder):
    """Each case also gets `recipes`, with None for a size that has none."""
    first, checksum, body = (folder / "index").read_bytes().split(b"\n", 2)
    assert (first, checksum.decode()) == (b"hipsweep bundle 1", digest(body))
    source = io.BytesIO(body)
    index = decode(INDEX, source)
    assert source.read() == b""
    for case in (case for gpu in index["gpus"] for case in gpu["cases"]):
        sizes = io.BytesIO(b"".join(zlib.decompress(page["data"]) for page in case["pages"]))
        stored = [decode("bytes", sizes) for _ in range(case["first"], case["last"] + 1)]
        case["recipes"] = [decode(RECIPE, io.BytesIO(data)) if data else None for data in stored]
    return index


def encode_recipe(recipe):
    return encode("bytes", encode(RECIPE, recipe) if recipe else b"")


def write(folder, index):
    for case in (case for gpu in index["gpus"] for case in gpu["cases"]):
        stored = list(map(encode_recipe, case["recipes"]))
        pages = [b"".join(stored[at : at + PAGE_SIZES]) for at in range(0, len(stored), PAGE_SIZES)]
        case["pages"] = [{"raw_bytes": len(raw), "data": zlib.compress(raw)} for raw in pages]
    body = encode(INDEX, index)
    (folder / "index").write_bytes(f"hipsweep bundle 1\n{digest(body)}\n".encode() + body)

"""PyTorch's calls for a GEMM."""

from __future__ import annotations

from dataclasses import dataclass

import torch

from .work import Call, Case, Inexpressible, Work, torch_type, type_bytes


@dataclass
class Matrix:
    """The transpose of a column-major operand, since PyTorch computes D' = B' A' by rows."""

    sizes: tuple[int, int, int]
    strides: tuple[int, int, int]

    @staticmethod
    def of(case: Case, name: str, rows: str, columns: str) -> Matrix:
        stride, leading = int(case[f"stride_{name}"]), int(case[f"ld{name}"])
        as_stored = case.get(f"trans_{name}", "N") == "N"
        strides = (stride, leading, 1) if as_stored else (stride, 1, leading)
        return Matrix((int(case["batch"]), int(case[columns]), int(case[rows])), strides)

    def elements(self) -> int:
        return 1 + sum((size - 1) * stride for size, stride in zip(self.sizes, self.strides))

    def view(self, flat: torch.Tensor) -> torch.Tensor:
        return flat.as_strided(self.sizes, self.strides).squeeze(0)


def scaled_product(case: Case, t: dict[str, torch.Tensor]) -> Call:
    if int(case["batch"]) > 1 or float(case["alpha"]) != 1 or "c" in t:
        raise Inexpressible("its 8-bit product has no batch, alpha or beta")
    if case["activation"] != "none":
        raise Inexpressible("its 8-bit product has no activation")
    one = torch.ones((), device="cuda")
    scale_b = t["scale_b"].view(-1, 1) if "scale_b" in t else one
    scale_a = t["scale_a"].view(1, -1) if "scale_a" in t else one
    options = {"bias": t.get("bias"), "out_dtype": torch_type(case["d_type"])}
    return lambda: torch._scaled_mm(t["b"], t["a"], scale_b, scale_a, **options)


def plain_product(case: Case, t: dict[str, torch.Tensor]) -> Call:
    a, b, activation = t["a"], t["b"], case["activation"]
    alpha, batched = float(case["alpha"]), int(case["batch"]) > 1
    if len({tensor.dtype for tensor in t.values()} | {torch_type(case["d_type"])}) > 1:
        raise Inexpressible("its product takes one type")
    if "scale_a" in t or "scale_b" in t or ("c" in t and "bias" in t):
        raise Inexpressible("its product has no scales, and adds C or a bias but not both")
    if activation != "none":
        if batched or "bias" not in t or activation == "swish":
            raise Inexpressible("it fuses only relu or gelu, after a bias and with no batch")
        options = {"alpha": alpha, "use_gelu": activation == "gelu"}
        return lambda: torch._addmm_activation(t["bias"], b, a, **options)
    addend = t.get("bias", t.get("c"))
    if addend is None and alpha == 1:
        return lambda: torch.matmul(b, a)
    beta = 1 if "bias" in t else float(case["beta"])
    addend = a.new_zeros(()) if addend is None else addend
    add = torch.baddbmm if batched else torch.addmm
    return lambda: add(addend, b, a, beta=beta, alpha=alpha)


def gemm(case: Case) -> Work:
    m, n = int(case["m"]), int(case["n"])
    if not {case["scale_a"], case["scale_b"]} <= {"none", "scalar", "vector"}:
        raise Inexpressible("block scales are not timed")
    if type_bytes(case["a_type"]) != type_bytes(case["b_type"]):
        raise Inexpressible("its product takes inputs of one width")
    if case["a_type"] == "f32" and case["compute"] in ("f16", "bf16"):
        raise Inexpressible("it cannot narrow f32 inputs to 16 bits")
    matrices = {"a": Matrix.of(case, "a", "m", "k"), "b": Matrix.of(case, "b", "k", "n")}
    if float(case["beta"]) != 0:
        matrices["c"] = Matrix.of(case, "c", "m", "n")
    inputs = {name: (matrix.elements(), case[f"{name}_type"]) for name, matrix in matrices.items()}
    if int(case["bias"]):
        inputs["bias"] = (m, case["bias_type"])
    for name, length in (("scale_a", m), ("scale_b", n)):
        if case[name] != "none":
            inputs[name] = (length if case[name] == "vector" else 1, "f32")
    torch.backends.cuda.matmul.allow_tf32 = case["compute"] == "tf32"
    product = scaled_product if type_bytes(case["a_type"]) == 1 else plain_product

    def bind(**flat: torch.Tensor) -> Call:
        views = {name: matrix.view(flat[name]) for name, matrix in matrices.items()}
        return product(case, {**flat, **views})

    return Work(inputs, int(case["batch"]) * m * n * type_bytes(case["d_type"]), bind)

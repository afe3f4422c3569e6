"""PyTorch's matrix products as `gemm` problems.

hipsweep's matrices are column-major. A row-major result is the column-major product of the inputs
in the other order, so a linear layer has its weights as A, and its tokens as n.
"""

from __future__ import annotations

from typing import NamedTuple

import torch

from .problems import (
    FLOATS,
    Arguments,
    Input,
    Layout,
    Output,
    Problem,
    Value,
    allows_tf32,
    real,
    require,
    type_name,
)

PLAIN_TYPES = {**FLOATS, torch.float64: "f64"}
NARROW_FLOATS = {
    torch.float8_e4m3fn: "f8",
    torch.float8_e5m2: "bf8",
    torch.float8_e4m3fnuz: "f8_fnuz",
    torch.float8_e5m2fnuz: "bf8_fnuz",
}


class Matrix(NamedTuple):
    """A BLAS operand. `leading` and `stride` are None where they have their packed values."""

    is_row_major: bool
    leading: int | None
    stride: int | None

    def parameters(self, name: str) -> dict[str, Value]:
        given = {f"ld{name}": self.leading, f"stride_{name}": self.stride}
        return {key: value for key, value in given.items() if value is not None}


PACKED_ROWS = Matrix(True, None, None)


def as_matrix(layout: Layout) -> Matrix | None:
    """A single row or column fits both orders. It keeps the one that its strides show, so that a
    size of 1 belongs to the same range as the sizes above it."""
    sizes, strides = layout.sizes[-2:], layout.strides[-2:]
    for is_strict in (True, False):
        for outer, inner in ((0, 1), (1, 0)):
            is_unit = strides[inner] == 1 or (not is_strict and sizes[inner] == 1)
            is_apart = strides[outer] >= sizes[inner] or (not is_strict and sizes[outer] == 1)
            if is_unit and is_apart:
                leading = strides[outer] if sizes[outer] > 1 else sizes[inner]
                is_batch = len(layout.sizes) == 3 and layout.sizes[0] > 1
                is_packed = not is_batch or layout.strides[0] == leading * sizes[outer]
                return Matrix(
                    outer == 0,
                    leading if leading > sizes[inner] else None,
                    None if is_packed else layout.strides[0],
                )
    return None


def operand(call: Arguments, argument: str) -> tuple[Matrix, Input]:
    """Like PyTorch, this copies a tensor that is neither row-major nor column-major."""
    if matrix := as_matrix(Layout.of(call[argument])):
        return matrix, Input(argument)
    return PACKED_ROWS, Input(argument, Layout.dense(call[argument].shape))


def output(call: Arguments, sizes: tuple[int, ...], dtype: torch.dtype) -> tuple[Matrix, Output]:
    out = call.get("out")
    if out is None:
        return PACKED_ROWS, Output(Layout.dense(sizes), dtype)
    require(out.shape == sizes and out.dtype == dtype, "its `out` has another shape or type")
    layout = Layout.of(out)
    matrix = as_matrix(layout)
    require(matrix, "its `out` is neither row-major nor column-major")
    assert matrix
    return matrix, Output(layout, dtype, argument="out")


def product(
    call: Arguments, left: str, right: str, rank: int, dtype: torch.dtype
) -> tuple[Problem, bool]:
    """The sizes and layouts of `left @ right`, and whether the result is row-major."""
    require(call[left].dim() == call[right].dim() == rank)
    *batch, rows, k = call[left].shape
    require(call[right].shape[:-1] == (*batch, k))
    columns = call[right].shape[-1]
    d, result = output(call, (*batch, rows, columns), dtype)
    m, n = (columns, rows) if d.is_row_major else (rows, columns)
    problem = Problem("gemm", {"m": m, "n": n, "k": k}, result)
    if batch:
        problem.parameters["batch"] = batch[0]
    for name, argument in zip("ab", (right, left) if d.is_row_major else (left, right)):
        matrix, problem.inputs[name] = operand(call, argument)
        if matrix.is_row_major != d.is_row_major:
            problem.parameters[f"trans_{name}"] = "T"
        problem.parameters.update(matrix.parameters(name))
    problem.parameters.update(d.parameters("d"))
    return problem, d.is_row_major


def plain_product(call: Arguments, left: str, right: str, rank: int) -> tuple[Problem, bool]:
    dtype = call[left].dtype
    result_type = call.get("out_dtype") or dtype
    require(call[right].dtype == dtype)
    require(result_type == dtype or (result_type == torch.float32 and dtype.itemsize == 2))
    problem, is_row_major = product(call, left, right, rank, result_type)
    problem.parameters["dtype"] = type_name(dtype, PLAIN_TYPES)
    if result_type != dtype:
        problem.parameters["d_type"] = "f32"
    if dtype == torch.float32 and allows_tf32("gemm"):
        problem.parameters["compute"] = "tf32"
    return problem, is_row_major


def is_bias(addend: Layout, columns: int) -> bool:
    """Whether it is one dense row, or that row expanded."""
    *outer, last = list(zip(*addend)) or [(0, 0)]
    is_one_row = all(size == 1 or stride == 0 for size, stride in outer)
    return is_one_row and last[0] == columns and (last[1] == 1 or columns == 1)


def product_and_sum(call: Arguments, left: str, right: str, rank: int) -> Problem:
    problem, is_row_major = plain_product(call, left, right, rank)
    addend, sizes = Layout.of(call["self"]), problem.output.layout.sizes
    require(call["self"].dtype == problem.output.dtype and len(addend.sizes) <= rank)
    require(all(size in (1, full) for size, full in zip(addend.sizes[::-1], sizes[::-1])))
    alpha, beta = real(call["alpha"]), real(call["beta"])
    require(alpha != 0, "its alpha is 0")
    if alpha != 1:
        problem.parameters["alpha"] = alpha
    if beta == 1 and is_row_major and is_bias(addend, sizes[-1]):
        problem.parameters["bias"] = 1
        problem.inputs["bias"] = Input("self")
    elif beta != 0:
        problem.parameters["beta"] = beta
        c = as_matrix(addend) if addend.sizes == sizes else None
        if c and c.is_row_major == is_row_major:
            problem.parameters.update(c.parameters("c"))
            problem.inputs["c"] = Input("self")
        else:
            require(is_row_major, "its `out` is column-major, and its addend is not")
            problem.inputs["c"] = Input("self", Layout.dense(sizes))
    return problem


def mm(call: Arguments) -> list[Problem]:
    return [plain_product(call, "self", "mat2", 2)[0]]


def bmm(call: Arguments) -> list[Problem]:
    return [plain_product(call, "self", "mat2", 3)[0]]


def addmm(call: Arguments) -> list[Problem]:
    return [product_and_sum(call, "mat1", "mat2", 2)]


def baddbmm(call: Arguments) -> list[Problem]:
    return [product_and_sum(call, "batch1", "batch2", 3)]


def addmm_activation(call: Arguments) -> list[Problem]:
    problem = product_and_sum(call, "mat1", "mat2", 2)
    require(call["mat1"].is_cuda or not call["use_gelu"], "on a CPU, its GELU is not the tanh form")
    problem.parameters["activation"] = "gelu" if call["use_gelu"] else "relu"
    return [problem]


def int_mm(call: Arguments) -> list[Problem]:
    require(call["self"].dtype == call["mat2"].dtype == torch.int8)
    problem, _ = product(call, "self", "mat2", 2, torch.int32)
    problem.parameters.update(dtype="i8", d_type="i32")
    return [problem]


def scaled_mm(call: Arguments) -> list[Problem]:
    dtype = call["out_dtype"] or call["self"].dtype
    require(dtype in FLOATS and call["scale_result"] is None, "its result is scaled, or has 8 bits")
    problem, is_row_major = product(call, "self", "mat2", 2, dtype)
    require(is_row_major, "its `out` is column-major")
    rows, columns = problem.output.layout.sizes
    scales = call["scale_a"], call["scale_b"]
    is_scalar = all(scale.numel() == 1 for scale in scales)
    is_vector = (scales[0].shape, scales[1].shape) == ((rows, 1), (1, columns))
    is_dense = all(scale.dtype == torch.float32 and scale.is_contiguous() for scale in scales)
    require(is_dense and (is_scalar or is_vector), "it has block scales")
    kind = "scalar" if is_scalar else "vector"
    problem.parameters.update(
        a_type=type_name(call["mat2"].dtype, NARROW_FLOATS),
        b_type=type_name(call["self"].dtype, NARROW_FLOATS),
        d_type=FLOATS[dtype],
        scale_a=kind,
        scale_b=kind,
    )
    problem.inputs.update(scale_a=Input("scale_b"), scale_b=Input("scale_a"))
    if (bias := call["bias"]) is not None:
        require(bias.numel() == columns and bias.is_contiguous())
        problem.parameters.update(bias=1, bias_type=type_name(bias.dtype))
        problem.inputs["bias"] = Input("bias")
    return [problem]

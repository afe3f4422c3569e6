"""A Triton matmul with `@triton.autotune`, written with no thought of hipsweep."""

from __future__ import annotations

import itertools
from typing import Any

import torch
import triton
import triton.language as tl

CONFIGS = [
    triton.Config({"BM": bm, "BN": bn, "BK": bk, "GROUP": 8}, num_warps=warps, num_stages=stages)
    for bm, bn, bk, warps, stages in itertools.product(
        [64, 128, 256], [64, 128, 256], [32, 64], [4, 8], [2, 3, 4]
    )
    if bm * bn < 256 * 256
]


@triton.autotune(CONFIGS, key=["M", "N", "K"])
@triton.jit
def matmul_kernel(  # type: ignore[no-untyped-def]
    a, b, c, M, N, K, BM: tl.constexpr, BN: tl.constexpr, BK: tl.constexpr, GROUP: tl.constexpr
):
    # GROUP rows of tiles are taken together, so that they share their columns of b in the cache.
    tiles_in_group = GROUP * tl.cdiv(N, BN)
    first_row = tl.program_id(0) // tiles_in_group * GROUP
    height = tl.minimum(tl.cdiv(M, BM) - first_row, GROUP)
    within = tl.program_id(0) % tiles_in_group
    rows = (first_row + within % height) * BM + tl.arange(0, BM)
    columns = within // height * BN + tl.arange(0, BN)
    steps = tl.arange(0, BK)

    a_tile = a + (rows % M)[:, None] * K + steps[None, :]
    b_tile = b + steps[:, None] * N + (columns % N)[None, :]
    sums = tl.zeros((BM, BN), tl.float32)
    for k in range(0, K, BK):
        left = tl.load(a_tile, mask=steps[None, :] < K - k, other=0.0)
        right = tl.load(b_tile, mask=steps[:, None] < K - k, other=0.0)
        sums = tl.dot(left, right, sums)
        a_tile += BK
        b_tile += BK * N
    inside = (rows[:, None] < M) & (columns[None, :] < N)
    tl.store(c + rows[:, None] * N + columns[None, :], sums.to(c.dtype.element_ty), mask=inside)


def matmul(a: torch.Tensor, b: torch.Tensor, c: torch.Tensor) -> None:
    (m, k), n = a.shape, b.shape[1]

    def grid(config: dict[str, Any]) -> tuple[int]:
        return (triton.cdiv(m, config["BM"]) * triton.cdiv(n, config["BN"]),)

    matmul_kernel[grid](a, b, c, m, n, k)


def reference(a: torch.Tensor, b: torch.Tensor) -> torch.Tensor:
    return a.double() @ b.double()

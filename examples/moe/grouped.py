"""A mixture-of-experts layer as two grouped products, with the tunables that servers use.

A pair is one token with one of its experts. The pairs are sorted by expert into blocks of
BLOCK_SIZE_M slots, so that each block multiplies by one expert's weights.
"""

from __future__ import annotations

from typing import Any

import torch
import triton
import triton.language as tl

Blocks = tuple[torch.Tensor, torch.Tensor]


# Triton would otherwise compile it again for counts that are 1, or multiples of 16.
@triton.jit(do_not_specialize=["pairs", "blocks", "pairs_per_row", "GROUP_SIZE_M"])
def grouped_product(  # type: ignore[no-untyped-def]
    source, weights, target, slots, block_experts,
    pairs, blocks, pairs_per_row, N, K, GROUP_SIZE_M,
    BLOCK_SIZE_M: tl.constexpr, BLOCK_SIZE_N: tl.constexpr, BLOCK_SIZE_K: tl.constexpr,
):  # fmt: skip
    """target[pair] = weights[its expert] @ source[pair // pairs_per_row]"""
    # GROUP_SIZE_M blocks are taken together, so that they share their weights in the cache.
    tiles_in_group = GROUP_SIZE_M * tl.cdiv(N, BLOCK_SIZE_N)
    first_block = tl.program_id(0) // tiles_in_group * GROUP_SIZE_M
    height = tl.minimum(blocks - first_block, GROUP_SIZE_M)
    within = tl.program_id(0) % tiles_in_group
    block = first_block + within % height
    expert = tl.load(block_experts + block).to(tl.int64)
    if expert < 0:
        return

    pair = tl.load(slots + block * BLOCK_SIZE_M + tl.arange(0, BLOCK_SIZE_M)).to(tl.int64)
    is_used = pair[:, None] < pairs
    columns = within // height * BLOCK_SIZE_N + tl.arange(0, BLOCK_SIZE_N)
    steps = tl.arange(0, BLOCK_SIZE_K)
    source_tile = source + (pair // pairs_per_row)[:, None] * K + steps[None, :]
    weight_tile = weights + (expert * N + (columns % N)[None, :]) * K + steps[:, None]
    sums = tl.zeros((BLOCK_SIZE_M, BLOCK_SIZE_N), tl.float32)
    for k in range(0, K, BLOCK_SIZE_K):
        left = tl.load(source_tile, mask=is_used & (steps[None, :] < K - k), other=0.0)
        right = tl.load(weight_tile, mask=steps[:, None] < K - k, other=0.0)
        sums = tl.dot(left, right, sums)
        source_tile += BLOCK_SIZE_K
        weight_tile += BLOCK_SIZE_K
    target_tile = target + pair[:, None] * N + columns[None, :]
    tl.store(target_tile, sums.to(target.dtype.element_ty), mask=is_used & (columns[None, :] < N))


@triton.jit
def gate(both, hidden, N, BLOCK: tl.constexpr):  # type: ignore[no-untyped-def]
    """hidden[pair] = silu(the first half of both[pair]) * the second half"""
    pair = tl.program_id(0).to(tl.int64)
    columns = tl.program_id(1) * BLOCK + tl.arange(0, BLOCK)
    first = tl.load(both + 2 * pair * N + columns, mask=columns < N).to(tl.float32)
    second = tl.load(both + (2 * pair + 1) * N + columns, mask=columns < N).to(tl.float32)
    tl.store(hidden + pair * N + columns, first * tl.sigmoid(first) * second, mask=columns < N)


@triton.jit
def combine(parts, topk_weights, y, N, TOP_K: tl.constexpr, BLOCK: tl.constexpr):  # type: ignore[no-untyped-def]
    """y[token] = the weighted sum of its pairs' parts"""
    token = tl.program_id(0).to(tl.int64)
    columns = tl.program_id(1) * BLOCK + tl.arange(0, BLOCK)
    total = tl.zeros((BLOCK,), tl.float32)
    for choice in tl.static_range(TOP_K):
        pair = token * TOP_K + choice
        total += tl.load(topk_weights + pair) * tl.load(
            parts + pair * N + columns, mask=columns < N
        )
    tl.store(y + token * N + columns, total, mask=columns < N)


@triton.jit(do_not_specialize=["pairs", "size"])
def place(topk_ids, slots, block_experts, pairs, size, BINS: tl.constexpr, STEP: tl.constexpr):  # type: ignore[no-untyped-def]
    """One expert's pairs go into blocks of `size` slots, after those of the experts before it."""
    expert, bins = tl.program_id(0), tl.arange(0, BINS)
    counts = tl.zeros((BINS,), tl.int32)
    for start in range(0, pairs, STEP):
        pair = start + tl.arange(0, STEP)
        counts += tl.histogram(tl.load(topk_ids + pair, mask=pair < pairs, other=BINS - 1), BINS)
    blocks = (counts + size - 1) // size
    first = tl.sum(tl.where(bins < expert, blocks, 0))
    for block in range(first, first + tl.sum(tl.where(bins == expert, blocks, 0))):
        tl.store(block_experts + block, expert)
    filled = first * size
    for start in range(0, pairs, STEP):
        pair = start + tl.arange(0, STEP)
        is_own = (tl.load(topk_ids + pair, mask=pair < pairs, other=-1) == expert).to(tl.int32)
        tl.store(slots + filled + tl.cumsum(is_own, 0) - 1, pair, mask=is_own != 0)
        filled += tl.sum(is_own)


def sort_pairs(topk_ids: torch.Tensor, experts: int, BLOCK_SIZE_M: int) -> Blocks:
    """The pair in each slot, or the number of pairs; and the expert of each block, or -1."""
    pairs = topk_ids.numel()
    blocks = min(pairs, (pairs + experts * (BLOCK_SIZE_M - 1)) // BLOCK_SIZE_M)
    slots = topk_ids.new_full((blocks * BLOCK_SIZE_M,), pairs)
    block_experts = topk_ids.new_full((blocks,), -1)
    bins = max(triton.next_power_of_2(experts + 1), 64)
    place[(experts,)](topk_ids, slots, block_experts, pairs, BLOCK_SIZE_M, bins, 1024)
    return slots, block_experts


def multiply(
    source: torch.Tensor, weights: torch.Tensor, pairs: int, sorting: Blocks, config: dict[str, Any]
) -> torch.Tensor:
    _, n, k = weights.shape
    blocks = len(sorting[1])
    target = source.new_empty(pairs, n)
    grid = (blocks * triton.cdiv(n, config["BLOCK_SIZE_N"]),)
    counts = pairs, blocks, pairs // len(source), n, k
    grouped_product[grid](source, weights, target, *sorting, *counts, **config)
    return target


def moe(
    x: torch.Tensor,
    w1: torch.Tensor,
    w2: torch.Tensor,
    topk_weights: torch.Tensor,
    y: torch.Tensor,
    prepared: Blocks,
    config: dict[str, Any],
) -> None:
    (tokens, top_k), (_, width, inner) = topk_weights.shape, w2.shape
    pairs, block = tokens * top_k, 1024
    hidden = x.new_empty(pairs, inner)
    both = multiply(x, w1, pairs, prepared, config)
    gate[pairs, triton.cdiv(inner, block)](both, hidden, inner, block)
    parts = multiply(hidden, w2, pairs, prepared, config)
    combine[tokens, triton.cdiv(width, block)](parts, topk_weights, y, width, top_k, block)

"""What a mixture-of-experts layer computes, whichever kernel runs it."""

from __future__ import annotations

import torch


def route(tokens: int, experts: int, top_k: int, x: torch.Tensor) -> dict[str, torch.Tensor]:
    """Each token goes to `top_k` different experts, with weights that add up to 1."""
    scores, chosen = torch.randn(tokens, experts, device=x.device).topk(top_k)
    return {"topk_ids": chosen.int(), "topk_weights": scores.softmax(dim=1)}


def reference(
    x: torch.Tensor,
    w1: torch.Tensor,
    w2: torch.Tensor,
    topk_ids: torch.Tensor,
    topk_weights: torch.Tensor,
    y: torch.Tensor,
) -> None:
    y.zero_()
    for expert in topk_ids.unique().tolist():
        token, choice = torch.where(topk_ids == expert)
        gate, up = (x[token].double() @ w1[expert].double().T).chunk(2, dim=1)
        hidden = torch.nn.functional.silu(gate) * up
        y[token] += hidden @ w2[expert].double().T * topk_weights[token, choice, None]

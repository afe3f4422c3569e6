"""Makes the gradient of torch.logsumexp one operator, which can be recorded and served.

Autograd computes it with a subtraction, an exp and a product, which nothing marks as one problem.
"""

from __future__ import annotations

from typing import Any

import torch

from .dispatcher import LIBRARY, outside_dynamo


def formula(
    grad: torch.Tensor, x: torch.Tensor, result: torch.Tensor, dim: object = None
) -> torch.Tensor:
    return grad * (x - result).exp()


LIBRARY.define("logsumexp_backward(Tensor grad, Tensor self, Tensor result, int[] dim) -> Tensor")
LIBRARY.impl("logsumexp_backward", outside_dynamo(formula), "CompositeExplicitAutograd")


def is_plain(tensor: torch.Tensor) -> bool:
    """False under everything that traces or transforms a call, and would not know the operator."""
    return (
        type(tensor) in (torch.Tensor, torch.nn.Parameter)
        and torch._C._len_torch_dispatch_stack() == 0
        and not torch._C._are_functorch_transforms_active()
        and torch.autograd.forward_ad._current_level < 0
        and not torch.jit.is_tracing()
    )


class LogSumExp(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, x: torch.Tensor, dim: list[int], keepdim: bool) -> torch.Tensor:  # noqa: ANN401
        result = torch.logsumexp(x, dim, keepdim)
        context.save_for_backward(x, result)
        context.dim = dim
        return result

    @staticmethod
    def backward(context: Any, grad: torch.Tensor) -> tuple[torch.Tensor, None, None]:  # noqa: ANN401
        x, result = context.saved_tensors
        dims = [dim % x.dim() for dim in context.dim]
        kept = [1 if dim in dims else size for dim, size in enumerate(x.shape)]
        is_last_derivative = not torch.is_grad_enabled() and is_plain(grad)
        gradient = torch.ops.hipsweep.logsumexp_backward if is_last_derivative else formula
        return gradient(grad.reshape(kept), x, result.reshape(kept), dims), None, None


def register(aten: torch.library.Library, key: str) -> None:
    """Lasts as long as `aten`. Before PyTorch 2.9, a replaced kernel cannot be called."""
    if not hasattr(torch.library, "get_kernel"):
        return
    original = torch.library.get_kernel("aten::logsumexp", key)

    def kernel(keys: object, x: torch.Tensor, dim: list[int], keepdim: bool = False) -> object:
        is_candidate = x.requires_grad and torch.is_grad_enabled() and x.is_floating_point()
        if is_candidate and is_plain(x) and x.layout == torch.strided and x.dim() and dim:
            return LogSumExp.apply(x, dim, keepdim)
        return original.call_boxed(keys, x, dim, keepdim)

    aten.impl("logsumexp", outside_dynamo(kernel), key, with_keyset=True)

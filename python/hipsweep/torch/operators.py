"""The operators that are recorded and served, and those that `record` only names as left out."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

import torch

from . import conv, gemm, reductions
from .problems import Arguments, Problem, require

Reader = Callable[[Arguments], list[Problem]]

# Inductor calls the `out` overloads.
READERS: dict[str, dict[str, Reader]] = {
    "gemm": {
        "aten::mm": gemm.mm,
        "aten::mm.out": gemm.mm,
        "aten::mm.dtype": gemm.mm,
        "aten::mm.dtype_out": gemm.mm,
        "aten::bmm": gemm.bmm,
        "aten::bmm.out": gemm.bmm,
        "aten::bmm.dtype": gemm.bmm,
        "aten::bmm.dtype_out": gemm.bmm,
        "aten::addmm": gemm.addmm,
        "aten::addmm.out": gemm.addmm,
        "aten::baddbmm": gemm.baddbmm,
        "aten::baddbmm.out": gemm.baddbmm,
        "aten::_addmm_activation": gemm.addmm_activation,
        "aten::_int_mm": gemm.int_mm,
        "aten::_int_mm.out": gemm.int_mm,
        "aten::_scaled_mm": gemm.scaled_mm,
        "aten::_scaled_mm.out": gemm.scaled_mm,
    },
    "conv": {
        "aten::convolution": conv.forward,
        "aten::convolution_backward": conv.backward,
    },
    "logsumexp": {
        "aten::logsumexp": reductions.logsumexp,
        "hipsweep::logsumexp_backward": reductions.logsumexp_backward,
    },
    "avgpool": {
        "aten::avg_pool2d": partial(reductions.avg_pool, axes=2),
        "aten::avg_pool3d": partial(reductions.avg_pool, axes=3),
        "aten::_adaptive_avg_pool2d": partial(reductions.adaptive_avg_pool, axes=2),
        "aten::_adaptive_avg_pool3d": partial(reductions.adaptive_avg_pool, axes=3),
        "aten::mean.dim": reductions.mean,
    },
}

LEFT_OUT = {
    "it works in place": ["addmm_", "baddbmm_"],
    "this operator is not read": [
        "addmm.dtype",
        "baddbmm.dtype",
        "logsumexp.out",
        "_convolution",
        "_scaled_mm_v2",
        "cudnn_convolution_relu",
        "cudnn_convolution_add_relu",
        "miopen_convolution_relu",
        "miopen_convolution_add_relu",
    ],
    "it is not one of hipsweep's ops": [
        "mv",
        "addmv",
        "addbmm",
        "_grouped_mm",
        "_scaled_grouped_mm",
        "_weight_int4pack_mm",
        "_weight_int8pack_mm",
        "_cudnn_rnn",
        "miopen_rnn",
        "_native_multi_head_attention",
        "_scaled_dot_product_flash_attention",
        "_scaled_dot_product_flash_attention_for_cpu",
        "_scaled_dot_product_efficient_attention",
        "_scaled_dot_product_cudnn_attention",
        "avg_pool2d_backward",
        "avg_pool3d_backward",
        "_adaptive_avg_pool2d_backward",
        "_adaptive_avg_pool3d_backward",
        "max_pool2d_with_indices",
        "max_pool3d_with_indices",
        "adaptive_max_pool2d",
        "adaptive_max_pool3d",
    ],
}


def read(reader: Reader, call: Arguments) -> list[Problem]:
    """The call's problems. Raises LeftOut if it should have some, but hipsweep lacks them."""
    tensors = [value for value in call.values() if isinstance(value, torch.Tensor)]
    with torch._C.DisableTorchFunction():
        require(all(tensor.device == tensors[0].device for tensor in tensors))
        require(all(tensor.numel() for tensor in tensors), "a tensor is empty")
        for tensor in tensors:
            has_names = any(getattr(tensor, "names", ()))
            is_lazy = tensor.is_neg() or tensor._is_zerotensor()
            require(not has_names and not is_lazy, "a tensor has names, or values that are implied")
        return reader(call)

"""Where in a model a call comes from.

Two problems that differ in one size may be one layer at two batch sizes, or two layers. Only the
first is a range.
"""

from __future__ import annotations

import os
import sys
import threading
from collections.abc import Hashable
from types import FrameType

import torch

from .problems import Arguments

OWN_FOLDER = os.path.dirname(__file__) + os.sep
TORCH_FOLDER = os.path.dirname(torch.__file__) + os.sep
REMEMBERED_NODES = 1 << 18


def python_site() -> Hashable:
    """The innermost module and the lines from there to the call, or the user's innermost line."""
    lines: list[Hashable] = []
    users_line = None
    frame: FrameType | None = sys._getframe()
    while frame:
        code = frame.f_code
        is_torchs = code.co_filename.startswith(TORCH_FOLDER)
        if is_torchs and code.co_name == "_call_impl":
            return id(frame.f_locals["self"]), tuple(lines)
        if not code.co_filename.startswith(OWN_FOLDER):
            lines.append((code.co_filename, frame.f_lineno, frame.f_lasti))
            users_line = users_line or (None if is_torchs else lines[-1])
        frame = frame.f_back
    return users_line


def weights(call: Arguments) -> tuple[int, ...]:
    """They mark a layer best: they stay the same when torch.compile compiles it again."""
    tensors = [value for value in call.values() if isinstance(value, torch.Tensor)]
    bases = [tensor if tensor._base is None else tensor._base for tensor in tensors]
    return tuple(id(base) for base in bases if isinstance(base, torch.nn.Parameter))


class Sites:
    """A call of the backward pass has no Python above it, so it takes its forward call's site."""

    def __init__(self) -> None:
        self.of_node: dict[int, Hashable] = {}
        self.lock = threading.Lock()

    def find(self, call: Arguments) -> Hashable:
        node = torch._C._current_autograd_node()
        is_builtin = node and not isinstance(node, torch.autograd.function.BackwardCFunction)
        with self.lock:
            if is_builtin and not torch.is_grad_enabled():
                return "backward", self.of_node.get(node._sequence_nr(), object())
            site = weights(call) or python_site()
            # Autograd has just numbered this call's node, if it made one.
            self.of_node.setdefault(torch.autograd._get_sequence_nr() - 1, site)
            if len(self.of_node) > REMEMBERED_NODES:
                del self.of_node[next(iter(self.of_node))]
            return site

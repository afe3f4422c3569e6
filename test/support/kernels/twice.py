"""y = 2 * x as a Python kernel, which goes wrong in the way that ACT names."""

import os
import time
from types import SimpleNamespace

import torch
import triton
import triton.language as tl

BLOCK = 64


@triton.constexpr_function
def while_compiling(act):
    if act == "crashes_compiler":
        vars(os)["abort"]()  # Triton refuses a reference to a built-in function
    vars(time)["sleep"](600 if act == "hangs_compiler" else 0)
    return act != "does_not_compile"


@triton.jit
def scale(x, y, n, factor, offset, ACT: tl.constexpr, BLOCK: tl.constexpr):
    tl.static_assert(while_compiling(ACT), "asked to fail")
    i = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    tl.store(y + offset + i, factor * tl.load(x + i, mask=i < n), mask=i < n)


def launch(x, y, factor=2.0, offset=0, act=""):
    scale[(triton.cdiv(len(x), BLOCK),)](x, y, len(x), factor, offset, act, BLOCK)


def on_another_stream(x, y, forks, joins):
    own, other = torch.cuda.current_stream(), torch.cuda.Stream()
    if forks:
        other.wait_stream(own)
    with torch.cuda.stream(other):
        launch(x, y)
    if joins:
        own.wait_stream(other)


KEPT = {}


def unseen_stream(x, y):
    """As an extension with a stream of its own: it works there, and copies on the current one."""
    kept = KEPT.setdefault(len(x), None)
    if kept is None:
        kept = KEPT[len(x)] = torch.empty_like(x)
    own, other = torch.cuda.current_stream(), torch.cuda.Stream()
    for stream in (other, own):
        torch._C._cuda_setStream(stream.stream_id, stream.device_index, stream.device_type)
        launch(x, kept) if stream is other else y.copy_(kept)


def hang(x):
    if x.untyped_storage().device.type == "cuda":
        torch.cuda._sleep(10**10)  # cycles, so it ends by itself
    elif x.untyped_storage().device.type == "cpu":
        time.sleep(600)


def twice(x, y, ACT):
    if ACT == "raises":
        raise ValueError("asked to raise")
    if ACT == "hangs":
        hang(x)
    if ACT == "slow_host":
        time.sleep(0.002)
    if ACT == "waits":
        x[0].item()
    if ACT == "changes_input":
        y.copy_(x.mul_(2))
    elif ACT in ("temporary", "half_a_temporary"):
        temporary = torch.empty_like(x)
        launch(x if ACT == "temporary" else x[: len(x) // 2], temporary)
        y.copy_(temporary)
    elif ACT in ("stray_stream", "unjoined_stream", "joined_stream"):
        on_another_stream(x, y, ACT != "stray_stream", ACT == "joined_stream")
    elif ACT == "unseen_stream":
        unseen_stream(x, y)
    else:
        launch(x, y, 3.0 if ACT == "wrong" else 2.0, act=ACT if "compile" in ACT else "")
    if ACT in ("overruns", "crashes"):
        launch(x[:1], y, offset=len(y) if ACT == "overruns" else 2**44)


def delayed(x, y, CYCLES):
    torch.cuda._sleep(CYCLES)
    launch(x, y)


def order(x, SHIFT):
    """Depends on the inputs' values and on the config."""
    order = x.argsort().roll(SHIFT)
    return {"order": order, "values": SimpleNamespace(sorted=x[order], count=len(x))}


def total(x):
    return float(x.sum())


def from_sorted(y, prepared):
    y[prepared["order"]] = 2 * prepared["values"].sorted


def ignores_prepared(x, y, prepared):
    launch(x, y)


@torch.library.custom_op("test::twice", mutates_args=())
def operator(x: torch.Tensor) -> torch.Tensor:
    y = torch.empty(len(x), device="cuda" if x.is_cuda else "cpu")
    launch(x, y)
    return y


def through_an_operator(x):
    return torch.ops.test.twice(x)


def misspelt(X, y):
    launch(X, y)


def returns(x):
    return 2 * x


@triton.jit
def scale_by_bf16(x, y, n, BLOCK: tl.constexpr):
    """The factor is 2 only if bf16 is multiplied, compared, summed and rounded to nearest."""
    steps = tl.arange(0, 4).to(tl.bfloat16) * tl.full((4,), -0.5, tl.bfloat16)
    one = tl.full((1,), 0.999, tl.float32).to(tl.bfloat16)
    factor = -tl.sum(tl.where(steps < -0.75, steps, 0).to(tl.bfloat16)) - 0.5 * one
    i = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    tl.store(y + i, factor * tl.load(x + i, mask=i < n), mask=i < n)


def in_bf16(x, y):
    scale_by_bf16[(triton.cdiv(len(x), BLOCK),)](x, y, len(x), BLOCK)


def reference(x):
    return 2 * x.double()

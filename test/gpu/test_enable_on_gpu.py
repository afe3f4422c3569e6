"""hipsweep.torch.enable under graphs, streams and torch.compile. test/python has eager mode."""

import copy
import sys

import pytest

from driver import BUILD
from on_gpu import first_device, full_size_only

pytestmark = [pytest.mark.usefixtures("torch"), full_size_only]
MODES = ["default", "reduce-overhead"]


@pytest.fixture(scope="module")
def calls():
    pytest.importorskip("torch", reason="needs PyTorch")
    if first_device()["backend"] == "cpu":
        pytest.skip("this machine has no GPU")
    sys.path.insert(0, str(BUILD / "python"))
    import torch_calls

    return torch_calls


@pytest.fixture(scope="module")
def step(calls):
    """A training step of a small network, eager or compiled. It gives the output and gradients."""
    import torch
    from torch import nn

    layers = [nn.Conv2d(16, 32, 3, bias=False), nn.ReLU(), nn.Flatten(), nn.Linear(512, 64)]
    model = nn.Sequential(*layers).to("cuda", calls.DTYPE, memory_format=torch.channels_last)
    for parameter in model.parameters():
        parameter.data.copy_(calls.values(*parameter.shape))
    models = {mode: torch.compile(copy.deepcopy(model), mode=mode) for mode in MODES}
    models[None] = model

    def run(x, dy, mode=None):
        x = x.detach().requires_grad_()
        y = models[mode](x)
        return y.detach(), *torch.autograd.grad(y, [x, *models[mode].parameters()], dy)

    return run


@pytest.fixture(scope="module")
def inputs(calls):
    x = calls.values(8, 16, 6, 6).contiguous(memory_format=calls.CHANNELS_LAST)
    return x, calls.values(8, 64)


@pytest.fixture(scope="module")
def enable(calls, step, inputs, tmp_path_factory):
    import hipsweep.torch

    def both():
        step(*inputs), step(*inputs, "default")

    both()
    bundle = calls.make_bundle(tmp_path_factory.mktemp("enable"), both)
    return lambda: hipsweep.torch.enable(bundle)


def test_a_graph_keeps_the_winners_that_it_captured(torch, calls, step, inputs, enable):
    """With no warm-up, so the kernels are loaded during the capture."""
    graph = torch.cuda.CUDAGraph()
    with enable() as routing, torch.cuda.graph(graph):
        got = step(*inputs)
    assert (sum(routing.served.values()), routing.passed) == (6, {})
    for _ in range(2):
        inputs[0].copy_(calls.values(*inputs[0].shape))
        graph.replay()
        calls.assert_same(got, step(*inputs))


def test_a_call_waits_for_its_stream(torch, calls, step, inputs, enable):
    wanted, late = step(*inputs), torch.zeros_like(inputs[0])
    with enable() as routing:
        step(*inputs)
        torch.cuda.synchronize()
        with torch.cuda.stream(torch.cuda.Stream()):
            torch.cuda._sleep(50_000_000)
            got = step(late.copy_(inputs[0]), inputs[1])
    torch.cuda.synchronize()
    assert sum(routing.served.values()) == 12
    calls.assert_same(got, wanted)


def test_inductors_calls_are_served(calls, step, inputs, enable):
    with enable() as routing:
        got = step(*inputs, "default")
    assert (sum(routing.served.values()), routing.passed) == (6, {})
    calls.assert_same(got, step(*inputs, "default"))


def test_inductors_own_graphs_hold_the_winners(torch, calls, step, inputs, enable):
    """It runs a function once, captures the second run, and replays the others."""
    wanted = step(*inputs, "default")
    with enable() as routing:
        for _ in range(4):
            torch.compiler.cudagraph_mark_step_begin()
            calls.assert_same(step(*inputs, "reduce-overhead"), wanted)
    assert (sum(routing.served.values()), routing.passed) == (12, {})


def test_each_gpu_is_served_whichever_is_current(torch, calls, enable):
    last = torch.device("cuda", torch.cuda.device_count() - 1)
    arguments = [calls.values(*sizes).to(last) for sizes in ((8, 512), (64, 512), (64,))]
    with enable() as routing:
        got = torch.nn.functional.linear(*arguments)
        on_cpu = torch.nn.functional.linear(*(tensor.cpu().float() for tensor in arguments))
    assert sum(routing.served.values()) == 1 and got.device == last
    calls.assert_same([got.cpu()], [on_cpu.to(got.dtype)])

"""Kernels that were written for hipcc or nvcc: tuned, bundled and exported on the machine's GPU."""

import pytest

import exported
import unedited


def test_headers_and_arguments_give_the_same_values_as_on_the_cpu_worker(hipsweep):
    unedited.check_headers_and_arguments(hipsweep)


def test_a_template_with_a_struct_argument(hipsweep, gpu):
    unedited.check_transpose(hipsweep, gpu["backend"])


def test_a_kernel_with_constant_data(hipsweep):
    assert len(unedited.tune(hipsweep, "filter")) == 4


def test_their_exported_sources_are_right(hipsweep, torch):
    if not torch.cuda.is_available():
        pytest.skip("needs a PyTorch that sees the GPU")
    unedited.tune(hipsweep, "transpose", "--case", "ragged", "--budget", 1)
    unedited.tune(hipsweep, "filter", "--budget", 1, "--timer", "stream")
    folder = unedited.export(hipsweep, "transpose", "source")
    for path in unedited.export(hipsweep, "filter", "source").iterdir():
        path.rename(folder / path.name)
    library = exported.build(folder)

    x = torch.rand(37, 101, device="cuda").bfloat16()
    y = torch.empty(101, 37, device="cuda").bfloat16()
    exported.launcher(library, "ragged", x, y)()
    torch.testing.assert_close(y, -0.75 * x.T)
    samples, taps, out = (torch.rand(count, device="cuda") for count in (1016, 17, 1000))
    exported.launcher(library, "short", samples, taps, out)()
    torch.testing.assert_close(out, (samples.unfold(0, 17, 1) * taps).sum(1))

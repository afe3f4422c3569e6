"""Exported winners, built outside the checkout, give the right results."""

import pytest

import exported
from on_gpu import full_size_only

pytestmark = full_size_only


@pytest.fixture(autouse=True)
def torch_on_the_gpu(torch):
    if not torch.cuda.is_available():
        pytest.skip("needs a PyTorch that sees the GPU")


def test_built_in_winners_link_together_and_are_right(hipsweep, torch):
    hipsweep("run", hipsweep.write("sweep.yaml", exported.SWEEP), "-o", "r.h5", "--budget", 6)
    hipsweep("export", "r.h5", "--to", "source", "-o", "out", "--kernel", exported.OWN_KERNELS)
    library = exported.build(hipsweep.folder / "out")
    for case in exported.CASES:
        tensors, wanted = exported.problem(case)
        launch = exported.launcher(library, case["name"], *tensors)
        launch()
        tensors[-1].fill_(torch.nan)
        launch()
        torch.testing.assert_close(tensors[-1].double(), wanted, rtol=2e-3, atol=5e-3)


def test_tensor_maps_clusters_and_workspaces_are_carried_over(hipsweep, gpu, torch):
    if gpu["arch"] != "sm_90a":
        pytest.skip("needs a Hopper GPU")
    sweep = exported.write_feature_sweep(hipsweep)
    hipsweep("run", sweep, "-o", "r.h5")
    hipsweep("export", "r.h5", "--to", "source", "-o", "out", "--sweep", sweep)
    x = torch.rand(32768, 64, device="cuda")
    y = torch.empty_like(x)
    launch = exported.launcher(exported.build(hipsweep.folder / "out"), "features", x, y)
    launch()
    launch()
    torch.testing.assert_close(y, 2 * x + 1)

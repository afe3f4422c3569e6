"""Exported winners, built outside the checkout, give the right results."""

import pytest

import exported


@pytest.fixture(autouse=True)
def nvidia_only(torch):
    if not torch.cuda.is_available() or torch.version.hip is not None:
        pytest.skip("needs an NVIDIA GPU")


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


def test_tensor_maps_clusters_and_workspaces_are_carried_over(hipsweep, torch):
    if torch.cuda.get_device_capability() != (9, 0):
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

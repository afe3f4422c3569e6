"""These tests need a GPU of their own, so run them without xdist."""

import pytest

from on_gpu import SMALL, GpuDriver, first_device


@pytest.fixture
def hipsweep(tmp_path):
    return GpuDriver(tmp_path)


@pytest.fixture
def small():
    """Whether to keep to the few, small cases that an emulated GPU can run."""
    return SMALL


@pytest.fixture(autouse=True)
def gpu():
    """The GPU's row of `hipsweep devices`. It gives every test of this folder the marker `gpu`."""
    device = first_device()
    if device["backend"] == "cpu":
        pytest.skip("this machine has no GPU")
    return device

"""These tests need a GPU of their own, so run them without xdist."""

import functools
import tempfile

import pytest

from driver import Driver


@functools.cache
def first_device():
    with tempfile.TemporaryDirectory() as folder:
        return Driver(folder).rows("devices")[0]


@pytest.fixture(autouse=True)
def gpu():
    """The GPU's row of `hipsweep devices`. It gives every test of this folder the marker `gpu`."""
    device = first_device()
    if device["backend"] == "cpu":
        pytest.skip("this machine has no GPU")
    return device

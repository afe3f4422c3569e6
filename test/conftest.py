"""Fixtures for all tests, and the rule for skips.

CI installs every tool, so there a test that skips has failed, unless a marker says that it needs
something that CI cannot install.
"""

import os
from collections import defaultdict
from pathlib import Path

import pytest

from driver import Driver

# A test that uses a fixture of one of these names gets the marker too.
MARKERS_THAT_MAY_SKIP = {"gpu", "no_gpu", "reference_data", "torch"}


@pytest.fixture
def hipsweep(tmp_path):
    return Driver(tmp_path)


@pytest.fixture
def reference_data():
    """Real logs and tables that the project does not ship."""
    folder = os.environ.get("HIPSWEEP_REFERENCE_DATA")
    if not folder:
        pytest.skip("HIPSWEEP_REFERENCE_DATA is not set")
    return Path(folder)


@pytest.fixture
def rocm():
    """A folder with the `include`, `lib` and `bin` of ROCm 7.2 or later. CI unpacks one."""
    folder = os.environ.get("HIPSWEEP_TEST_ROCM")
    if not folder:
        pytest.skip("HIPSWEEP_TEST_ROCM is not set")
    return Path(folder)


@pytest.fixture
def torch():
    return pytest.importorskip("torch", reason="needs PyTorch")


def pytest_addoption(parser):
    parser.addoption(
        "--share",
        choices=["sanitized", "rest"],
        help="run only the tests that CI gives to its sanitized build, or only the others",
    )


def sanitized_share(items):
    """The first and the last of each test's sets of parameters."""
    by_test = defaultdict(list)
    for item in items:
        by_test[item.path, item.originalname].append(item)
    ends = {item for group in by_test.values() for item in (group[0], group[-1])}
    return {item for item in ends if not item.get_closest_marker("no_sanitizer")}


@pytest.hookimpl(tryfirst=True)  # before -m selects by marker
def pytest_collection_modifyitems(config, items):
    if share := config.getoption("--share"):
        sanitized = sanitized_share(items)
        kept = sanitized if share == "sanitized" else set(items) - sanitized
        config.hook.pytest_deselected(items=[item for item in items if item not in kept])
        items[:] = [item for item in items if item in kept]
    for item in items:
        for name in MARKERS_THAT_MAY_SKIP.intersection(item.fixturenames):
            item.add_marker(name)


def fail_if_skipped_in_ci(report):
    if os.environ.get("CI") == "true" and report.skipped and not hasattr(report, "wasxfail"):
        _, _, reason = report.longrepr
        report.outcome = "failed"
        report.longrepr = f"No marker allows this skip in CI. {reason}"


@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_makereport(item):
    report = (yield).get_result()
    if MARKERS_THAT_MAY_SKIP.isdisjoint(marker.name for marker in item.iter_markers()):
        fail_if_skipped_in_ci(report)


@pytest.hookimpl(hookwrapper=True)
def pytest_make_collect_report():
    """A file that skips while it is imported hides its tests, and so their markers."""
    fail_if_skipped_in_ci((yield).get_result())

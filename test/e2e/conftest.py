"""CI installs every tool, so there a test that skips for want of one has failed."""

import os
import re

import pytest

# What no CI machine can install.
EXCUSES = re.compile(r"HIPSWEEP_REFERENCE_DATA|\bGPU\b|PyTorch")


@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_makereport():
    report = (yield).get_result()
    if os.environ.get("CI") == "true" and report.skipped and not hasattr(report, "wasxfail"):
        reason = report.longrepr[2]
        if not EXCUSES.search(reason):
            report.outcome = "failed"
            report.longrepr = f"CI does not skip this test. {reason}"

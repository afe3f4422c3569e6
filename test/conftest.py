import os
from pathlib import Path

import pytest

from driver import Driver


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

"""These tests need PyTorch, pandas and h5py. They use a GPU if PyTorch sees one."""

import os
import sys

from driver import BUILD, STATE

# The package finds the program and the library of the tree that it is imported from.
sys.path.insert(0, str(BUILD / "python"))
os.environ.setdefault("HIPSWEEP_CACHE_DIR", str(BUILD / "test-cache"))
os.environ["XDG_STATE_HOME"] = STATE.name

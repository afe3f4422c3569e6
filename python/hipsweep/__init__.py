"""hipsweep from Python. Importing this module loads neither PyTorch, pandas nor h5py."""

__version__ = "0.2.0"

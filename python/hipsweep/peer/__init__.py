"""hipsweep-torch, which times PyTorch on the cases of a sweep."""

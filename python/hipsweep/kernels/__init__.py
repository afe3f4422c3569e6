"""What hipsweep runs in the user's Python to tune Python kernels. Users do not import it."""

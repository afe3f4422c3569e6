"""The checks that the cpu worker passes, on the machine's GPU."""

import dialect


def test_a_kernel_finds_the_dialect_as_documented(hipsweep):
    dialect.check_self(hipsweep)


def test_conversions_round_to_nearest_even(hipsweep):
    dialect.check_conversions(hipsweep)

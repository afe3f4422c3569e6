#!/usr/bin/env python3
"""Whether users see the reported times again: our own kernels' winners are exported, built with
the toolkit's compiler, and timed in a separate harness on normal inputs. Needs PyTorch.

Arguments that are not listed here choose the cases, as for `run`. Default: five cases of three ops.
"""

import argparse
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "support"))
import exported  # noqa: E402
import harness  # noqa: E402
from driver import Driver  # noqa: E402


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("--cache", choices=["cold", "hot"], default="cold")
    parser.add_argument("--load", choices=["sustained", "burst"], default="sustained")
    parser.add_argument("--peer", action="store_true", help="time PyTorch in the same way")
    options, inputs = parser.parse_known_args()
    inputs = [Path(word).resolve() if Path(word).is_file() else word for word in inputs]
    with tempfile.TemporaryDirectory() as folder:
        hipsweep = Driver(folder, quiet=True)
        inputs = inputs or [hipsweep.write("sweep.yaml", exported.SWEEP)]
        method = ["--cache", options.cache, "--load", options.load, "--no-roofs"]
        own = harness.own_kernels(hipsweep, inputs)
        hipsweep("run", *inputs, *own, *method, "-o", "r.h5", timeout=None)
        rows = harness.time_winners(
            hipsweep, "r.h5", inputs, options.peer, options.cache, options.load
        )
    for row in rows:
        peer = f", {row['peer_us'] / row['exported_us']:.3f}x PyTorch" if options.peer else ""
        print(f"  {row['case']}: {harness.describe(row)}{peer}, {row['kernel']}")
    print(f"{rows[0]['device']}: {harness.agreement(rows)}")


if __name__ == "__main__":
    main()

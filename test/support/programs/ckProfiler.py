"""Stands in for ckProfiler's grouped_conv_fwd: its positional arguments and its output."""

import json
import sys

assert sys.argv[1] == "grouped_conv_fwd"
types, layout, index_type, verify, init, log, timed, dims, *sizes = map(int, sys.argv[2:])
assert types in range(9) and layout in range(3) and index_type in (0, 1)
assert len(sizes) == 4 + 6 * dims and (layout < 2 or dims == 2)
assert init in (1, 2) and (log, timed) == (0, 1)
with open("calls.jsonl", "a") as calls:
    calls.write(json.dumps({"args": sys.argv[1:]}) + "\n")

NAME = "DeviceGroupedConvFwdMultipleABD_Xdl_CShuffle<256, {}, 128, 32, Default, 32, 32>"
print("input: dim 4, lengths {1, 2, 3, 4}, strides {1, 2, 3, 4}\nckProfiler found 5 instances")
for tile, time_ms in [(256, 0.5), (16, None), (32, 0.2), (64, 0.3), (64, 0.21)]:
    if time_ms is None:
        print(NAME.format(tile), "does not support this problem")
        continue
    print(f"Perf: {time_ms:10} ms, 12.5 TFlops, 300.1 GB/s, {NAME.format(tile)}", flush=True)
    if verify and tile == 32:
        print("Error: Incorrect results!         out[0] != ref[0]: 1 != 2", file=sys.stderr)
        print("max err: 1, number of errors: 9, 2% wrong values", file=sys.stderr)
print(f"Best configuration parameters:\nname: {NAME.format(32)}\navg_time: 0.2\ntflops: 1\nGB/s: 1")
sys.exit(verify)

"""Stands in for MIOpenDriver's convolutions: its options and its output."""

import json
import sys

if sys.argv[1:] == ["--version"]:
    print("MIOpen (version: 3.4.0)")
    sys.exit()
FLAGS = """-n -c -k -g -m -H -W -y -x -p -q -u -v -l -j -F -t -V -i -S --spatial_dim --in_d --fil_d
--pad_d --conv_stride_d --dilation_d --in_layout --fil_layout --out_layout""".split()
assert sys.argv[1] in "conv convfp16 convbfp16 convint8 convfp8 convbfp8".split()
flags = dict(zip(sys.argv[2::2], sys.argv[3::2], strict=True))
assert set(flags) <= set(FLAGS) and flags["-t"] == "1"
with open("calls.jsonl", "a") as log:
    log.write(json.dumps({"args": sys.argv[1:]}) + "\n")

SOLVERS = {"GemmFwdRest": (91, 0.9), "ConvWinoFuryRxS<2-3>": (139, 0.5), "ConvBroken": (64, 0.4)}
title, subject = {
    "1": ("Forward", "Forward Convolution"),
    "2": ("Backward Data", "Backward Convolution Data"),
    "4": ("Backward Weights", "Backward Convolution Weights"),
}[flags["-F"]]
print("MIOpenDriver", *sys.argv[1:], "\nPRNG seed: 12345678")
if "-S" in flags:
    print(f"{title} Conv solutions available: {len(SOLVERS)}")
    for name, (number, _) in SOLVERS.items():
        print(f"- id: {number} algo: 3, time: 10 ms, ws: 0, name: {name}")
name = flags.get("-S") if flags.get("-S") in SOLVERS else "GemmFwdRest"
print(f"MIOpen {title} Conv. Algorithm: 3, Solution: {SOLVERS[name][0]}/{name}")
print(f"GPU Kernel Time {title} Conv. Elapsed: {SOLVERS[name][1]:f} ms (average)")
print("stats: name, n, c, ho, wo, x, y, k, flopCnt, bytesRead, bytesWritten, GFLOPs, GB/s, timeMs")
if flags["-V"] == "1" and name == "ConvBroken":
    print(f"{subject} FAILED: 0.257789 > 0.082")
    sys.exit(1)
if flags["-V"] == "1":
    print(f"{subject} Verifies OK on GPU reference (0.00037644 < 0.0082)")

"""Stands in for hipblaslt-bench: its options, and the layout of its output."""

import argparse
import json
import os
import sys

TYPES = [f"{t}_r" for t in "f32 f64 f16 bf16 i8 i32 f8 bf8 f8_fnuz bf8_fnuz f4".split()]
parser = argparse.ArgumentParser(allow_abbrev=False)
for flag in "-m -n -k --batch_count --iters --cold_iters --rotating --device --workspace".split():
    parser.add_argument(flag, type=int)
for matrix in "abcd":
    parser.add_argument(f"--ld{matrix}", type=int)
    parser.add_argument(f"--stride_{matrix}", type=int)
    parser.add_argument(f"--{matrix}_type", choices=TYPES)
for flag, choices in {
    "transA": "N T",
    "transB": "N T",
    "bias_type": " ".join(TYPES),
    "bias_source": "a b d",
    "compute_type": "f32_r xf32_r f64_r i32_r f32_f16_r f32_bf16_r",
    "activation_type": "none gelu relu swish",
    "algo_method": "heuristic all index",
    "initialization": "rand_int trig_float hpl",
    **{"scaleA": "0 1 2 3", "scaleB": "0 1 2 3", "scaleC": "0 1", "scaleD": "0 1"},
}.items():
    parser.add_argument(f"--{flag}", choices=choices.split())
switches = "any_stride bias_vector use_gpu_timer print_kernel_info verify version amaxD"
for flag in [*switches.split(), "scaleAlpha_vector", "swizzleA", "swizzleB"]:
    parser.add_argument(f"--{flag}", action="store_true")
parser.add_argument("--alpha", type=float)
parser.add_argument("--beta", type=float)
parser.add_argument("--solution_index", type=int)
args = parser.parse_args()
assert "HIPBLASLT_TUNING_OVERRIDE_FILE" not in os.environ
assert args.version or args.c_type == args.d_type
print("hipBLASLt version: 1200\nhipBLASLt git version:", os.environ.get("REVISION", "1a2b3c4d"))
if args.version:
    sys.exit()
with open("calls.jsonl", "a") as log:
    log.write(json.dumps({"args": sys.argv[1:]}) + "\n")

# The fastest is wrong, and the heuristic's pick is the third best.
times = {index: 100.0 + index % 97 for index in range(1000, 1300)} | {7: 10.0, 8: 40.0, 9: 50.0}
chosen = {"all": list(times), "heuristic": [9], "index": [args.solution_index]}[args.algo_method]
if chosen[0] not in times:
    print("error: NO solution found! at testing_matmul.hpp:2403")
    sys.exit()


def show(place, index):
    row = {"transA": args.transA, "transB": args.transB, "grouped_gemm": 0, "m": args.m}
    row |= {"bias_type": "non-supported type", "rotating_buffer": args.rotating}
    row |= {"hipblaslt-Gflops": 403.298, "hipblaslt-GB/s": 17.6, "us": times[index]}
    if args.verify:
        # The norm is summed over the batch. VERDICT is "NORM,ELEMENTS" for the fastest solution.
        fastest = os.environ.get("VERDICT", "0.7,1e-05").split(",")
        norm, elements = fastest if index == 7 else (6.5e-7 * args.batch_count, "1e-05")
        row |= {"CPU-Gflops": 0.09, "CPU-us": 43688, "norm_error": norm}
        row |= {"atol": elements, "rtol": elements}
    print(f"[{place}]:{','.join(row)}\n    {','.join(map(str, row.values()))}")
    if args.print_kernel_info:
        print(f"    --Solution index: {index}\n    --Solution name:  Cijk_Alik_Bljk_MT{index}")
        print(f"    --kernel name:    Cijk_Alik_Bljk_MT{index}")


print(f"Query device success: there are 1 devices\nIs supported {len(chosen)} / Total: 999")
for place, index in enumerate(chosen):
    show(place, index)
if len(chosen) > 1:
    print("Winner: ")
    show(300, 7)

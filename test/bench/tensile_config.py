"""Times `tensile-config` on 1,000 distinct GEMMs for an MI300X."""

import random
import resource
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "support"))
from driver import Driver

FLAGS = ["", "--gpus 8", "--fast --groups", "--groups", "--full_mfma", "--full_stage"]


def children_cpu_s() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def main() -> None:
    choose = random.Random(0)
    log = "".join(
        f"hipblaslt-bench -m {choose.randint(64, 16384)} -n {choose.randint(1, 16384)} -k {64 + i} "
        f"-r {choose.choice(['f16_r', 'bf16_r', 'f32_r'])} --transA {choose.choice('NT')}\n"
        for i in range(1000)
    )
    rows = ["flags,wall_s,cpu_s"]
    with tempfile.TemporaryDirectory() as folder:
        hipsweep = Driver(folder)
        hipsweep.env.update(GPU_TARGET="gfx942", CU="304", XCC="8")
        path = hipsweep.write("gemms.log", log)
        for flags in FLAGS:
            start, cpu_s = time.monotonic(), children_cpu_s()
            hipsweep("tensile-config", "--hipblaslt_log", path, *flags.split())
            rows.append(f"{flags},{time.monotonic() - start:.2f},{children_cpu_s() - cpu_s:.2f}")
    print("\n".join(rows))


if __name__ == "__main__":
    main()

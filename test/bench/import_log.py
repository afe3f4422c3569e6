"""Times `import` on large logs: python3 import_log.py [MEGABYTES [FORMAT...]]."""

import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "support"))
from driver import BINARY

DISTINCT = 5000
LINES = {
    "hipblaslt": "[rank{rank}]: hipblaslt-bench --api_method c -m 4096 -n {n} -k 512 --lda 512 "
    "--ldb 512 --ldc 4096 --ldd 4096  --stride_a 0 --stride_b 0 --stride_c 0 --stride_d 0  "
    "--alpha 1.000000 --beta 0.000000 --transA T --transB N --batch_count 1 --scaleA 0 --scaleB 0  "
    "--a_type bf16_r --b_type bf16_r --c_type bf16_r --d_type bf16_r --scale_type f32_r "
    "--bias_type f32_r   --compute_type f32_r --algo_method index --solution_index 7 "
    "--activation_type none \n",
    "cublaslt": "[2025-03-04 05:06:07][cublasLt][{rank}][Trace][cublasLtMatmul] A=0X{address:X} "
    "Adesc=[type=R_16F rows=64 cols=32 ld=64] B=0X{address:X} Bdesc=[type=R_16F rows=32 cols={n} "
    "ld=32] C=0X0 Cdesc=[type=R_16F rows=64 cols={n} ld=64] D=0X{address:X} Ddesc=[type=R_16F "
    "rows=64 cols={n} ld=64] computeDesc=[computeType=COMPUTE_32F scaleType=R_32F] beta=0\n",
    "miopen": "MIOpen(HIP): Command [LogCmdConvolution] ./bin/MIOpenDriver convfp16 -n {n} -c 64 "
    "-H 56 -W 56 -k 64 -y 3 -x 3 -p 1 -q 1 -u 1 -v 1 -l 1 -j 1 -m conv -g 1 -F 1 -t 1\n",
    "noisy": "INFO 03-04 05:06:07 worker {rank}: request {address:x} was added to the queue\n" * 20
    + "hipblaslt-bench -m 64 -n {n} -k 64\n",
}


def write_log(path: Path, line: str, size: int) -> None:
    choose = random.Random(0)
    block = "".join(
        line.format(rank=i % 8, n=choose.randint(1, DISTINCT), address=choose.getrandbits(44))
        for i in range(10**7 // len(line))
    )
    with path.open("w") as file:
        for _ in range(round(size / len(block))):
            file.write(block)


def main() -> None:
    megabytes = int(sys.argv[1]) if len(sys.argv) > 1 else 1000
    print("format,megabytes,wall_s,cpu_s,peak_mb")
    with tempfile.TemporaryDirectory() as folder:
        log = Path(folder) / "big.log"
        for name in sys.argv[2:] or LINES:
            write_log(log, LINES[name], megabytes * 10**6)
            start = time.monotonic()
            quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
            _, status, usage = os.wait4(subprocess.Popen([BINARY, "import", log], **quiet).pid, 0)
            assert status == 0
            wall_s, cpu_s = time.monotonic() - start, usage.ru_utime + usage.ru_stime
            size_mb = log.stat().st_size / 1e6
            print(f"{name},{size_mb:.0f},{wall_s:.2f},{cpu_s:.2f},{usage.ru_maxrss / 1000:.0f}")


if __name__ == "__main__":
    main()

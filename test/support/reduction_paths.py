"""A case and a kernel for each way through the LogSumExp and AveragePool kernels."""

from dataclasses import dataclass


@dataclass
class Way:
    kernel: str
    case: dict
    config: str = ""

    def args(self):
        return ["--kernel", self.kernel, *(["--config", self.config] if self.config else [])]

    def alone(self):
        """A case of a sweep that has only this way's candidates."""
        settings = (setting.split("=") for setting in self.config.split(",") if setting)
        tunables = {name: [int(value)] for name, value in settings}
        return {**self.case, "kernels": [self.kernel], "tunables": tunables}


def logsumexp(kernel, shape, dims, dtype, config="", direction="fwd"):
    direction = "bwd" if kernel == "backward" else direction
    case = {"op": "logsumexp", "shape": shape, "dims": dims, "dtype": dtype, "direction": direction}
    return Way(f"logsumexp_{kernel}", case, config)


def avgpool(kernel, shape, window, dtype, config="", **attributes):
    case = {"op": "avgpool", "shape": shape, "kernel_shape": window, "dtype": dtype, **attributes}
    return Way(f"avgpool_{kernel}", case, config)


PAST_32_BITS = [
    logsumexp("row", [2**32 + 3], [-1], "bf16"),
    logsumexp("row", [16, 30, 5000001], [0, 2], "f16"),
    logsumexp("column", [70001, 32771], [0], "bf16"),
    logsumexp("pieces", [70001, 65537], [0], "bf16"),
    logsumexp("pieces", [15, 300000001], [0], "f16"),
    logsumexp("pieces", [1001, 45, 999, 103], [0, 2], "bf16"),
    logsumexp("pieces", [300000001, 3, 5], [0, 2], "f16"),
    logsumexp("pieces", [15, 300000001], [0], "f16", direction="bwd"),
    logsumexp("backward", [5, 300001, 3001], [0], "f16", "LOADS=2"),
    logsumexp("backward", [70001, 32771], [-1], "bf16"),
    logsumexp("pieces", [150000001, 5, 3], [1], "bf16", direction="bwd"),
    avgpool("direct", [1024, 64, 228, 228], [3, 3], "f16", strides=[2, 2]),
    avgpool("direct", [1024, 64, 227, 227], [3, 3], "f16", strides=[2, 2]),
    avgpool("separable", [1024, 64, 228, 228], [7, 7], "f16", strides=[4, 4]),
    avgpool("global", [1024, 64, 228, 228], [228, 228], "f16"),
]


def ways(compute_units):
    """Some ways open only to a case that fills the device, so those grow with it."""
    many = compute_units + 1
    return {
        "short rows": logsumexp("row", [37, 20], [-1], "f16"),
        "several rows a thread": logsumexp("row", [701 * many, 6], [-1], "bf16", "ROWS=2"),
        "several waves a row": logsumexp("row", [5, 1000], [-1], "f32"),
        "split unaligned rows": logsumexp("row", [3, 40001], [-1], "f16"),
        "dims apart": logsumexp("row", [2, 3, 4, 2, 3, 5, 2, 6], [1, 3, 5, 7], "f32"),
        "unaligned runs": logsumexp("row", [2, 3, 3, 2, 503 * many], [0, 2, 4], "bf16"),
        "many unaligned runs": logsumexp("row", [17, many, 1031], [0, 2], "f16"),
        "columns": logsumexp("column", [45, 70], [0], "f16"),
        "a thread a column": logsumexp("column", [3, 6008 * many], [0], "bf16"),
        "split folded columns": logsumexp("column", [6001 * many, 3], [0], "bf16"),
        "folded slabs": logsumexp("column", [many, 300, 37], [1], "f32"),
        "columns apart": logsumexp("column", [3, 2, 4, 2, 3, 5, 2, 6], [0, 2, 4, 6], "f32"),
        "pieces of long columns": logsumexp("pieces", [3, 61 * many, 301], [1], "f16"),
        "pieces of short rows": logsumexp("pieces", [1001 * many, 19], [-1], "bf16"),
        "pieces of narrow matrices": logsumexp("pieces", [35 * many + 1, 75, 7], [1], "f16"),
        "pieces of strips": logsumexp("pieces", [many, 3, 5501], [1], "f16"),
        "pieces of several matrices": logsumexp("pieces", [11, 7 * many, 217], [0, 2], "bf16"),
        "pieces for teams": logsumexp("pieces", [301, 3 * many, 7, 3], [0, 2], "f32", "LOADS=8"),
        "split tapered pieces": logsumexp("pieces", [75 * many, 3, 47, 13], [0, 2], "bf16"),
        "split even pieces": logsumexp(
            "pieces", [61, 2, 9, 21 * many + 200], [0, 2], "f32", "THREADS_PER_CU=1024"
        ),
        "split folded pieces": logsumexp("pieces", [2001 * many, 3, 5, 3], [0, 2], "f16"),
        "short folded pieces": logsumexp("pieces", [301 * many, 3, 5, 7], [1, 3], "f32"),
        "backward pieces of strips": logsumexp("pieces", [41, 503 * many], [0], "f32", "", "bwd"),
        "backward pieces apart": logsumexp(
            "pieces", [7, many, 877, 3], [0, 2], "f16", direction="bwd"
        ),
        "backward folded pieces": logsumexp(
            "pieces", [3, 61 * many, 7, 3, 5], [0, 2, 4], "bf16", direction="bwd"
        ),
        "backward rows": logsumexp("backward", [33, 64], [-1], "f32"),
        "backward unaligned rows": logsumexp("backward", [342 * many + 1, 51], [-1], "f16"),
        "backward tiny rows": logsumexp("backward", [6002 * many + 1, 3], [-1], "bf16"),
        "backward columns": logsumexp("backward", [122 * many + 1, 141], [0], "bf16", "LOADS=4"),
        "backward strips": logsumexp("backward", [5, 4001 * many], [0], "f32", "LOADS=2"),
        "backward slabs": logsumexp("backward", [many, 90, 100], [1], "f32", "LOADS=4"),
        "backward odd slabs": logsumexp("backward", [3 * many, 41, 141], [1], "f16", "LOADS=4"),
        "backward few odd rows": logsumexp(
            "backward", [many, 2, 3, 3, 1001], [1, 3], "bf16", "LOADS=2"
        ),
        "backward near rows": logsumexp("backward", [3 * many, 3, 1001], [1], "f32", "LOADS=4"),
        "backward apart": logsumexp("backward", [3, 2, 4, 2, 3, 5, 2, 6], [0, 2, 5, 7], "f16"),
        "backward short slabs": logsumexp("backward", [1202 * many + 1, 5, 3], [1], "f16"),
        "aligned tiles": avgpool("direct", [2, 3, 21, 32], [3, 3], "f16", pads=[1] * 4),
        "odd tiles": avgpool(
            "direct", [1, 2, 9, 11, 13], [2, 3, 2], "f32", strides=[2, 1, 2], ceil_mode=True
        ),
        "one axis": avgpool("direct", [3, 7, 100], [3], "bf16", strides=[2], dilations=[2]),
        "patches": avgpool(
            "separable", [1, 2, 30, 1204], [7, 7], "f16", pads=[3, 2, 1, 4], count_include_pad=True
        ),
        "long windows": avgpool("separable", [1, 2, 90, 131], [40, 50], "f32", strides=[25, 9]),
        "few windows": avgpool(
            "windows", [1, 2, 12, 30, 31], [9, 20, 11], "bf16", strides=[4] * 3, pads=[2] * 6
        ),
        "odd width": avgpool("direct", [1, 3, 83, 51], [5, 3], "f16", pads=[2, 1, 3, 0]),
        "small planes": avgpool(
            "direct", [3, 11, 7, 9], [3, 3], "bf16", pads=[1] * 4, strides=[1, 2]
        ),
        "planes": avgpool("global", [2, 9, 12, 12], [12, 12], "bf16"),
        "split unaligned planes": avgpool("global", [1, 3, 31, 33, 37], [31, 33, 37], "f32"),
        "small odd planes": avgpool("global", [3, 111, 7, 7], [7, 7], "f16", "LOADS=2"),
        "a thread an odd plane": avgpool("global", [3, 111, 3, 3], [3, 3], "f32"),
    }

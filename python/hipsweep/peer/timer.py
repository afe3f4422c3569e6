"""Times a call of PyTorch as the worker times a kernel."""

from __future__ import annotations

import math
import statistics
from collections.abc import Callable

import torch

from .work import Call, Work, torch_type, type_bytes

# These follow the worker's pace for a final (docs/tuning.md).
SAMPLE_US = 600
MOST_CALLS = 128
LONGEST_TURN_US = 1000
SAMPLES = 7
ALIGNMENT_BYTES = 256
# At the power limit an H100's clock swings with a period of one second, so a whole second is timed.
SETTLING_US = 200e3
STEADY_US = 1e6
SHORTEST_LOAD_US = 5  # shorter calls leave most of a GPU idle


def random_sets(elements: int, dtype: str, sets: int) -> torch.Tensor:
    """Rows of standard normal values, each row aligned."""
    unit = ALIGNMENT_BYTES // type_bytes(dtype)
    drawn = torch_type(dtype if type_bytes(dtype) > 1 else "f16")
    rows = torch.empty(sets, -(-elements // unit) * unit, dtype=drawn, device="cuda")
    return rows.normal_().to(torch_type(dtype))[:, :elements]


def plan_sample(sets: int, outgrows_cache: bool, cold: bool, call_us: float) -> tuple[int, bool]:
    """The calls of a sample, and whether the cache must be emptied before it."""
    calls = 1
    while 2 * calls <= MOST_CALLS and calls * call_us < SAMPLE_US:
        calls *= 2
    if not cold:
        return calls, False
    if outgrows_cache and (sets == 1 or sets * call_us <= LONGEST_TURN_US):
        return -(-calls // sets) * sets, False
    return min(calls, sets), True


class Timer:
    """Times replays of a graph between device events, on the current stream."""

    def __init__(self, cache_bytes: int, cold: bool, sustained: bool) -> None:
        self.cache_bytes = cache_bytes
        self.cold = cold
        self.sustained = sustained
        self.filler = torch.ones(2 * cache_bytes // 4, device="cuda")
        self.gate_cycles = 1 << 19
        self.overhead_us = 0.0
        # Graphs reuse one pool of memory, which lasts as long as one of them does.
        self.pool = torch.cuda.graph_pool_handle()
        tiny = torch.zeros(1, device="cuda")
        tiny.neg()
        self.pool_keeper = self.record([tiny.neg], 1, self.pool)
        # A sample of tiny kernels is a straight line in their number; the events are its offset.
        graphs = [self.record([tiny.neg], calls, self.pool) for calls in (2, 34)]
        few, many = (self.median_us(graph.replay, 15, False) for graph in graphs)
        self.overhead_us = max(0.0, few - 2 * (many - few) / 32)

    @staticmethod
    def record(sets: list[Call], calls: int, pool: object) -> torch.cuda.CUDAGraph:
        graph = torch.cuda.CUDAGraph()
        outputs = [None] * len(sets)  # held, so that outputs rotate as inputs do
        graph.capture_begin(pool=pool)
        try:
            for call in range(calls):
                outputs[call % len(sets)] = None
                outputs[call % len(sets)] = sets[call % len(sets)]()
        finally:
            graph.capture_end()
        return graph

    def median_us(self, run: Callable[[], object], samples: int, evicts: bool) -> float:
        """All is queued behind a spinning kernel, so that the host's delays are not timed."""
        pairs = [[torch.cuda.Event(enable_timing=True) for _ in "se"] for _ in range(samples)]
        gate = torch.cuda.Event()
        for attempt in range(4):
            torch.cuda._sleep(self.gate_cycles * samples << 2 * attempt)
            gate.record()
            for start, end in pairs:
                if evicts:
                    self.filler.sum()
                start.record()
                run()
                end.record()
            opened_early = gate.query()
            torch.cuda.synchronize()
            if not opened_early:
                break
        times_ms: list[float] = [start.elapsed_time(end) for start, end in pairs]
        elapsed_us = 1000 * statistics.median(times_ms)
        return elapsed_us - min(self.overhead_us, elapsed_us / 2)

    @staticmethod
    def steady_us(run: Callable[[], object], run_us: float) -> float:
        """The mean time of runs that follow each other without a pause."""
        start, end = (torch.cuda.Event(enable_timing=True) for _ in "se")
        for duration_us in (SETTLING_US, STEADY_US):
            runs = math.ceil(duration_us / run_us)
            start.record()
            for _ in range(runs):
                run()
            end.record()
            end.synchronize()
            run_us = 1000 * float(start.elapsed_time(end)) / runs
        return run_us

    def time_us(self, work: Work) -> float:
        set_bytes = work.output_bytes + sum(n * type_bytes(t) for n, t in work.inputs.values())
        enough = -(-2 * self.cache_bytes // set_bytes)
        sets = min(enough, MOST_CALLS) if self.cold else 1
        data = {name: random_sets(*spec, sets) for name, spec in work.inputs.items()}

        def bind(index: int) -> Call:
            return work.bind(**{name: rows[index] for name, rows in data.items()})

        first = bind(0)
        first()  # loads its kernels, and lets a library pick its algorithm
        call_us = self.median_us(first, 1, self.cold)
        calls, evicts = plan_sample(sets, sets >= enough, self.cold, call_us)
        # Emptying the cache would be a pause, so the sets themselves must outgrow it.
        sustains = self.sustained and call_us >= SHORTEST_LOAD_US
        sustains = sustains and (sets >= enough or not self.cold)
        if sustains:
            calls, evicts = -(-calls // sets) * sets, False
        is_large = set_bytes > 2 * self.cache_bytes
        if is_large:
            torch.cuda.empty_cache()
        bound = [bind(index) for index in range(min(sets, calls))]
        graph = self.record(bound, calls, None if is_large else self.pool)
        graph.replay()
        if sustains:
            return self.steady_us(graph.replay, self.median_us(graph.replay, 1, False)) / calls
        return self.median_us(graph.replay, SAMPLES, evicts) / calls

"""Made-up tuning spaces with known times, and writers of the files that `replay` reads.

A space is a list of (config, milliseconds), with None for a failed point.
"""

import itertools
import json
import math
import random


def grid(**axes):
    return [dict(zip(axes, values, strict=True)) for values in itertools.product(*axes.values())]


def tiling(seed):
    """A tiled product on a made-up GPU: occupancy cliffs, partly filled waves, launch failures."""
    rng = random.Random(seed)
    m, n, k = (rng.randrange(200, 5000) for _ in range(3))
    units, shared = rng.choice([80, 110, 132, 304]), rng.choice([64, 100, 160]) * 1024
    sizes = [32, 48, 64, 96, 128, 192, 256]
    space = []
    for c in grid(
        BM=sizes,
        BN=sizes,
        BK=[16, 32, 64],
        WAVES=[2, 4, 8],
        STAGES=[1, 2, 3, 4],
        SPLIT=[1, 2, 4, 8],
    ):
        tile = c["BM"] * c["BN"]
        registers = 32 + tile / (32 * c["WAVES"])
        footprint = 2 * c["STAGES"] * c["BK"] * (c["BM"] + c["BN"])
        if footprint > shared or registers > 320:
            space.append((c, None))
            continue
        resident = max(1, min(shared // footprint, int(2048 / (registers * c["WAVES"])), 8))
        blocks = math.ceil(m / c["BM"]) * math.ceil(n / c["BN"]) * c["SPLIT"]
        resident = min(resident, math.ceil(blocks / units))
        hiding = 1 - 0.8 / (1 + 0.15 * resident * c["WAVES"] * c["STAGES"])
        step = (tile + 40 * (c["BM"] + c["BN"])) * (c["BK"] + 6) / hiding
        step *= (1.2 if c["BN"] % 64 else 1) * (2 if registers > 255 else 1)
        rounds = math.ceil(blocks / (units * resident)) * resident
        time = rounds * step * (math.ceil(k / c["BK"] / c["SPLIT"]) + c["STAGES"])
        space.append((c, (time + (c["SPLIT"] - 1) * m * n / 4) * rng.gauss(1e-8, 5e-11)))
    return space


def interacting(seed):
    """Smooth effects of each tunable, with rough ones of pairs, words, and two idle tunables."""
    rng = random.Random(seed)
    axes = {f"P{i}": [2**j for j in range(count)] for i, count in enumerate([6, 5, 4, 4, 3])}
    axes |= {"ORDER": ["rows", "columns", "tiles"], "IDLE": [0, 1], "UNUSED": [0, 1]}
    names = list(axes)[:6]
    single = {}
    for name in names:
        middle, weight = rng.uniform(0, len(axes[name]) - 1), rng.uniform(0.02, 0.12)
        single[name] = {value: weight * (i - middle) ** 2 for i, value in enumerate(axes[name])}
    pairs = {
        (a, b): {both: rng.gauss(0, 0.12) for both in itertools.product(axes[a], axes[b])}
        for a, b in rng.sample(list(itertools.combinations(names, 2)), 4)
    }

    def time(c):
        total = sum(single[name][c[name]] for name in names) + rng.gauss(0, 0.005)
        return math.exp(total + sum(table[c[a], c[b]] for (a, b), table in pairs.items()))

    return [(c, time(c)) for c in grid(**axes) if c["P0"] * c["P1"] <= 128]


def plateau(seed):
    """Bound by memory: most points are nearly as good, a few are terrible, and a corner fails."""
    rng = random.Random(seed)
    axes = {
        "BLOCK": list(range(32, 1025, 32)),
        "VECTOR": [1, 2, 4, 8],
        "ROWS": [1, 2, 3, 4, 6, 8],
        "UNROLL": [1, 2, 4, 8],
        "CACHE": ["all", "global", "streaming"],
    }
    effect = {name: {value: rng.uniform(0, 0.05) for value in axes[name]} for name in axes}
    ideal = rng.uniform(2, 6)

    def time(c):
        load = c["VECTOR"] * c["ROWS"] * c["UNROLL"]
        if load * c["BLOCK"] > 60000:
            return None
        total = 1 + sum(effect[name][c[name]] for name in axes) + rng.gauss(0, 0.002)
        return (total + 0.03 * abs(math.log2(load) - ideal)) * (9 if load > 128 else 1)

    return [(c, time(c)) for c in grid(**axes)]


def t4(space):
    results = [
        {
            "configuration": config,
            "invalidity": "correct" if time else "runtime",
            "correctness": 1 if time else 0,
            "measurements": [{"name": "time", "value": time or "RuntimeFailedConfig", "unit": ""}],
        }
        for config, time in space
    ]
    return json.dumps({"metadata": {"timeunit": "miliseconds"}, "results": results})


def kernel_tuner_cache(space):
    cache = {
        ",".join(map(str, config.values())): {**config, "time": time or "RuntimeFailedConfig"}
        for config, time in space
    }
    heading = {"device_name": "Some GPU", "kernel_name": "k", "tune_params_keys": list(space[0][0])}
    return json.dumps({**heading, "cache": cache})

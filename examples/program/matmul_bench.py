#!/usr/bin/env python3
"""Times ways to multiply two matrices on the CPU: an external program that runs anywhere."""

import argparse
import operator
import random
import time
from collections.abc import Callable

Matrix = list[list[float]]


def by_index(a: Matrix, b: Matrix) -> Matrix:
    return [[sum(x * b[i][j] for i, x in enumerate(row)) for j in range(len(b[0]))] for row in a]


def by_columns(a: Matrix, b: Matrix) -> Matrix:
    columns = list(zip(*b, strict=True))
    return [[sum(map(operator.mul, row, column)) for column in columns] for row in a]


def skipping(a: Matrix, b: Matrix) -> Matrix:
    """The fastest by far, and wrong: it leaves most of each sum out."""
    return by_columns([row[:1] for row in a], b[:1])


WAYS = {way.__name__: way for way in (by_index, by_columns, skipping)}


def best_time_us(way: Callable[[Matrix, Matrix], Matrix], a: Matrix, b: Matrix) -> float:
    times = []
    for _ in range(3):
        start = time.process_time_ns()
        way(a, b)
        times.append((time.process_time_ns() - start) / 1e3)
    return min(times)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for size in "mnk":
        parser.add_argument(size, type=int)
    parser.add_argument("--only", choices=WAYS)
    parser.add_argument("--check", action="store_true")
    args = parser.parse_args()
    a = [[random.uniform(-1, 1) for _ in range(args.k)] for _ in range(args.m)]
    b = [[random.uniform(-1, 1) for _ in range(args.n)] for _ in range(args.k)]
    for name in [args.only] if args.only else WAYS:
        print(f"{name}: {best_time_us(WAYS[name], a, b)} us", flush=True)
        if args.check:
            rows = zip(WAYS[name](a, b), by_index(a, b), strict=True)
            error = max(abs(x - y) for got, due in rows for x, y in zip(got, due, strict=True))
            print(f"  largest error {error}")


if __name__ == "__main__":
    main()

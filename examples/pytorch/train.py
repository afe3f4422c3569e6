#!/usr/bin/env python3
"""Trains a small network on random images, and prints the time of a step.

  train.py --record model.yaml    writes its problems as a sweep
  train.py --bundle model.bundle  runs it with the winners

docs/guides/pytorch.md has the steps between the two.
"""

from __future__ import annotations

import argparse
import time

import torch
from torch import nn

import hipsweep.torch

STEPS = 20


def make_model(width: int) -> nn.Module:
    return nn.Sequential(
        nn.Conv2d(3, width, 4, stride=4),
        nn.GELU(),
        nn.Conv2d(width, width, 3, stride=2, padding=1),
        nn.GELU(),
        nn.Flatten(),
        nn.Linear(width * 4 * 4, 1000),
    )


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--record", metavar="FILE.yaml")
    parser.add_argument("--bundle", metavar="FOLDER")
    options = parser.parse_args()

    # Without a GPU it is tiny, so that the cpu worker can tune it.
    has_gpu = torch.cuda.is_available()
    device, batch, width = ("cuda", 512, 512) if has_gpu else ("cpu", 2, 2)
    dtype = torch.bfloat16 if has_gpu else torch.float32
    torch.manual_seed(0)
    layout = {"dtype": dtype, "memory_format": torch.channels_last}
    model = make_model(width).to(device, **layout)
    images = torch.randn(batch, 3, 32, 32).to(device, **layout)
    labels = torch.randint(1000, [batch], device=device)
    optimizer = torch.optim.SGD(model.parameters(), lr=0.01)

    def train(steps: int) -> float:
        for _ in range(steps):
            optimizer.zero_grad()
            loss = nn.functional.cross_entropy(model(images).float(), labels)
            loss.backward()
            optimizer.step()
        return float(loss.item())

    if options.record:
        with hipsweep.torch.record(options.record):
            train(1)
        return
    if options.bundle:
        hipsweep.torch.enable(options.bundle, report=True)
    train(3)
    started = time.perf_counter()
    loss = train(STEPS)
    print(f"{1e3 * (time.perf_counter() - started) / STEPS:.3f} ms a step, loss {loss:.3f}")


if __name__ == "__main__":
    main()

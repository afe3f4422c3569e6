"""The C library's interface, as hipsweep.h declares it."""

from __future__ import annotations

import ctypes
import os
from collections.abc import Iterator
from ctypes import POINTER, byref, c_char_p, c_int, c_size_t, c_void_p
from itertools import count

from .installation import find_library

OK, NOT_COVERED, BAD_ARGUMENT, BAD_BUNDLE = range(4)


class NotCovered(Exception):
    """The bundle has nothing for that GPU or problem."""


class Tensor(ctypes.Structure):
    _fields_ = [("name", c_char_p), ("type", c_char_p), ("bytes", c_size_t), ("is_written", c_int)]


class Plan(ctypes.Structure):
    _fields_ = [
        ("case_name", c_char_p),
        ("kernel", c_char_p),
        ("config", c_char_p),
        ("is_library_pick", c_int),
        ("tensor_count", c_size_t),
        ("tensors", POINTER(Tensor)),
        ("alignment", c_size_t),
        ("workspace_bytes", c_size_t),
    ]


class Case(ctypes.Structure):
    _fields_ = [("name", c_char_p), ("op", c_char_p), ("parameters", c_char_p)]


def open_library(backend: str) -> ctypes.CDLL:
    try:
        library = ctypes.CDLL(find_library(backend))
    except OSError as error:
        advice = f"put a hipsweep that was built with its {backend} worker on PATH"
        raise RuntimeError(f"hipsweep: {error}; {advice}") from None
    library.hipsweep_case.restype = POINTER(Case)
    library.hipsweep_message.restype = c_char_p
    return library


class Bundle:
    """A bundle, opened for one GPU. It is never closed, since a graph may hold its kernels."""

    def __init__(self, library: ctypes.CDLL, folder: str, device: int) -> None:
        self.library = library
        self.handle = c_void_p()
        self.check(library.hipsweep_open(os.fsencode(folder), device, byref(self.handle)))

    def check(self, status: int) -> None:
        if status == OK:
            return
        message = self.library.hipsweep_message().decode(errors="replace")
        if status == NOT_COVERED:
            raise NotCovered(message)
        is_bad_input = status in (BAD_ARGUMENT, BAD_BUNDLE)
        raise (ValueError if is_bad_input else RuntimeError)(f"hipsweep: {message}")

    def cases(self) -> Iterator[Case]:
        for index in count():
            if not (case := self.library.hipsweep_case(self.handle, c_size_t(index))):
                return
            yield case.contents

    def plan(self, op: str, parameters: str) -> Plan:
        plan = POINTER(Plan)()
        problem = (op.encode(), parameters.encode())
        self.check(self.library.hipsweep_plan(self.handle, *problem, byref(plan)))
        return plan.contents

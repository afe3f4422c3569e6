"""From an exception to a trial's status, reason and log."""

from __future__ import annotations

import traceback
from pathlib import Path

# By class name, since they move between releases of Triton and PyTorch.
STATUSES = {
    "CompilationError": "compile_error",
    "PTXASError": "compile_error",
    "OutOfResources": "unsupported",
    "OutOfMemoryError": "unsupported",
}
LOG_CHARACTERS = 8000


class Failure(Exception):
    """One whose status and reason are already known."""

    def __init__(self, status: str, reason: str, log: str = "") -> None:
        super().__init__(status, reason, log)
        self.status, self.reason, self.log = status, reason, log


def summarise(error: BaseException) -> str:
    """Triton wraps a cause in an error for each call, and quotes the source before the message."""
    name = type(error).__name__
    if hasattr(error, "error_message"):
        if error.__cause__ is not None and not error.error_message:
            return summarise(error.__cause__)
        return f"{name}: {error.error_message}".splitlines()[0]
    return f"{name}: {str(error).strip()}".splitlines()[0].removesuffix(": ")


def explain(error: BaseException, status: str = "launch_error") -> Failure:
    if isinstance(error, Failure):
        return error
    known = [STATUSES[kind.__name__] for kind in type(error).__mro__ if kind.__name__ in STATUSES]
    frames = error.__traceback__
    while frames and Path(frames.tb_frame.f_code.co_filename).parent == Path(__file__).parent:
        frames = frames.tb_next
    log = "".join(traceback.format_exception(type(error), error, frames))
    return Failure(known[0] if known else status, summarise(error), log[-LOG_CHARACTERS:])

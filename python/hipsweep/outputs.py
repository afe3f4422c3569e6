"""Writes files by the program's rule: by default, only its own unchanged output is replaced."""

from __future__ import annotations

import contextlib
import hashlib
import os
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TextIO

RESULT_SUFFIXES = (".h5", ".journal", ".owner", ".winners.yaml")


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:32]


def history_entry(path: str, kind: str) -> tuple[Path, str]:
    """The file and the line that list this output, as src/store/output_history.c keeps them."""
    state = os.environ.get("XDG_STATE_HOME", "")
    state = state if os.path.isabs(state) else os.path.expanduser("~/.local/state")
    key, content = digest(os.fsencode(os.path.realpath(path))), Path(path).read_bytes()
    line = f"{key} {len(content)} {digest(content)} {kind}\n"
    return Path(state, "hipsweep", "outputs", key[:2]), line


def is_stream(path: str) -> bool:
    is_special = os.path.exists(path) and not os.path.isfile(path)
    return is_special or path.startswith(("/dev/std", "/dev/fd/", "/proc/self/fd/"))


def is_own_output(path: str, kind: str) -> bool:
    try:
        history, line = history_entry(path, kind)
        return line in history.read_text(errors="replace")
    except OSError:
        return False


def is_users_file(path: str, kind: str) -> bool:
    """Whether writing there would lose anything but an unchanged output of this kind."""
    has_content = os.path.isfile(path) and not is_stream(path) and os.path.getsize(path) > 0
    return has_content and not is_own_output(path, kind)


@contextlib.contextmanager
def open_output(path: str | None, kind: str) -> Iterator[TextIO]:
    """A file is written beside its name and renamed. After a failure, it has the rows so far."""
    if path is None or is_stream(path):
        with open(path or os.dup(sys.stdout.fileno()), "a", encoding="utf-8") as out:
            yield out
        return
    path = os.path.realpath(path)
    temporary = f"{path}.{os.uname().nodename}.{os.getpid()}.tmp"
    with open(temporary, "w", encoding="utf-8") as out:
        try:
            yield out
        finally:
            out.flush()
            os.replace(temporary, path)
            with contextlib.suppress(OSError):
                history, line = history_entry(path, kind)
                history.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                with history.open("a") as lines:
                    lines.write(line)

"""The line that shows how far a long call has come."""

import sys
import time

_SECONDS_BEFORE_FIRST = 1.0
_SECONDS_BETWEEN = 0.25


class Progress:
    """Writes only to a terminal or a notebook, so that a job's log stays clean."""

    def __init__(self) -> None:
        self._due = time.monotonic() + _SECONDS_BEFORE_FIRST
        self._width = 0

    def show(self, done: float | str) -> None:
        """`done` is a share from 0 to 1, or words."""
        if time.monotonic() < self._due or sys.stderr is None:
            return
        self._due = time.monotonic() + _SECONDS_BETWEEN
        if sys.stderr.isatty() or "ipykernel" in sys.modules:
            line = f"twentyfour: {done}" if isinstance(done, str) else f"twentyfour: {done:.0%}"
            self._width = max(self._width, len(line))
            print("\r" + line.ljust(self._width), end="", file=sys.stderr, flush=True)

    def clear(self) -> None:
        if self._width:
            print("\r" + " " * self._width, end="\r", file=sys.stderr, flush=True)
            self._width = 0

    __del__ = clear

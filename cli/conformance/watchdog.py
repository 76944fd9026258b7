"""Stops a game's code that has gone into an endless loop, and shows where it was."""

import ctypes
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

PATIENCE = 10.0
"""In CPU seconds, so that a busy machine fails nobody. Code that only waits gets several times as long."""
_WAITING = 6

_beats = 0


class Stuck(BaseException):
    """Not an `Exception`, which the game might catch."""


def beat() -> None:
    """Says that the game's code has come back."""
    global _beats
    _beats += 1


@contextmanager
def watching() -> Iterator[None]:
    """Raises `Stuck` in this thread whenever the beats stop. A timer signal would not work on Windows."""
    done, thread = threading.Event(), threading.get_ident()

    def watch() -> None:
        heard, worked, waited = -1, 0.0, 0.0
        while not done.wait(PATIENCE / 20):
            if heard != _beats:
                heard, worked, waited = _beats, time.process_time(), time.monotonic()
            elif max(time.process_time() - worked, (time.monotonic() - waited) / _WAITING) > PATIENCE:
                heard = -1
                ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread), ctypes.py_object(Stuck))

    watcher = threading.Thread(target=watch, daemon=True)
    watcher.start()
    try:
        yield
    finally:
        done.set()
        watcher.join()

"""The clock for durations."""

import time
from contextvars import Context, copy_context


class Stopwatch:
    """Monotonic seconds, which setting the machine's clock does not move.

    A simulated Discord moves them only in the bot's own context, so that is where they are always read.
    """

    def __init__(self) -> None:
        self._context: Context | None = None

    def __call__(self) -> float:
        if self._context is None:
            self._context = copy_context()
        return self._context.run(time.monotonic)

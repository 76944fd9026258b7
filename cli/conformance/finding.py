"""A fault, and the position that shows it."""

from dataclasses import dataclass
from traceback import FrameSummary, extract_tb

from cli.conformance.check import Check
from cli.conformance.fault import Fault
from cli.conformance.walk import Position
from cli.conformance.watchdog import Stuck, beat


@dataclass(frozen=True)
class Finding:
    check: Check
    at: Position
    error: Exception | Stuck

    @property
    def frames(self) -> list[FrameSummary]:
        return extract_tb(self.error.__traceback__)

    @property
    def kind(self) -> object:
        """What two findings have in common if they are of one fault."""
        if isinstance(self.error, Fault):
            return self.error.complaint
        if isinstance(self.error, Stuck):
            return Stuck
        return type(self.error), self.frames[-1].filename, self.frames[-1].lineno


def examine(check: Check, at: Position) -> Finding | bool:
    """What is wrong, or else whether there was anything to test."""
    beat()
    try:
        return check.test(at) is not False
    except (Exception, Stuck) as error:
        return Finding(check, at, error)

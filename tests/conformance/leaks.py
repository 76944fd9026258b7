"""For a game's own tests of what its computers give away."""

from cli.conformance.checks.leaks import calls_made

__all__ = ["calls_made"]

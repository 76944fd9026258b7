"""Printing figures as Markdown tables."""

from collections.abc import Sequence


def heading(*columns: str) -> None:
    row(*columns)
    print("|---" * len(columns) + "|")


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]


def rate(wins: float, games: int) -> str:
    """A share, with its 95% interval."""
    share = wins / games
    return f"{share:.1%} ±{196 * (share * (1 - share) / games) ** 0.5:.1f}"

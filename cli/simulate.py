"""`facedown simulate`: the progress bar and the report."""

from collections.abc import Sequence

import msgspec
from rich import box
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Table

from engine.contract import AnyGame, Options
from engine.opponents.levels import Level
from engine.simulation import Report, simulate
from engine.wording import count, plural_of


def run(game: AnyGame, levels: Sequence[Level], games: int, seed: int, options: Options) -> Report:
    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    # The bar is drawn on a thread, whose time would count as play, so it is drawn seldom.
    with Progress(*columns, console=console, refresh_per_second=2) as progress:
        task = progress.add_task(game.title, total=games)
        return simulate(game, levels, games, seed, options, lambda: progress.advance(task))


def print_json(report: Report) -> None:
    print(msgspec.json.encode(report).decode())


def print_table(report: Report, game: AnyGame, levels: Sequence[Level], seed: int) -> None:
    table = Table("Player", box=box.SIMPLE_HEAD)
    for heading in ("Wins", "Share", f"Mean {plural_of(game.unit)}"):
        table.add_column(heading, justify="right")
    for level, wins, score in zip(levels, report.wins, report.mean_scores, strict=True):
        table.add_row(level, f"{wins:,.1f}", f"{wins / report.games:.1%}", f"{score:.2f}")
    console = Console(highlight=False)
    console.print(f"[bold]{game.title}[/]: {count(report.games, 'game')} from seed {seed}")
    console.print(table)
    console.print(f"{report.moves:,} moves in {report.cpu_seconds:.2f} CPU seconds. Tied wins are split.")

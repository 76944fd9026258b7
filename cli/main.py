"""The commands of `facedown`. Each imports what it needs, so that `--help` is quick."""

import gc
import re
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer import Argument, Option
from typer.core import TyperGroup

if TYPE_CHECKING:
    from engine.contract import AnyGame


class _Commands(TyperGroup):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        """A message about a wrong argument repeats it, and this kind has a password in it."""
        if any(re.search(r"\bpostgres[\w+]*://", each, re.IGNORECASE) for each in args):
            print("No command takes a PostgreSQL URL. It belongs in FACEDOWN_DATABASE_URL.", file=sys.stderr)
            raise typer.Exit(1)
        return super().parse_args(ctx, args)


app = typer.Typer(cls=_Commands, no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)

GameName = Annotated[
    list[str],
    Argument(metavar="GAME", help="A game's key or title, its folder, or module:NAME.", show_default=False),
]
GameOptions = Annotated[
    list[str] | None, Option("--option", metavar="KEY=VALUE", help="One of the game's options. Repeatable.")
]
File = Annotated[Path, Argument(metavar="FILE", show_default=False)]

USAGE_ERROR = 2


@contextmanager
def _one_line(*problems: type[Exception], status: int = 1) -> Iterator[None]:
    """Ends with the message of a problem that the user can fix, in place of a traceback."""
    try:
        yield
    except problems as problem:
        print(problem, file=sys.stderr)
        raise typer.Exit(status) from None


@contextmanager
def _diagnosed(game: "AnyGame", typed: str, seats: int) -> Iterator[None]:
    """If a game breaks, `check` can often say why, where a traceback leads through the computers' search."""
    try:
        yield
    except (typer.Exit, OSError):
        raise
    except Exception:
        from cli.conformance.report import unplayable

        if not (faults := unplayable(game, typed, [seats], rounds=None)):
            raise
        print(faults, file=sys.stderr)
        raise typer.Exit(1) from None


@contextmanager
def _kept_for_good() -> Iterator[None]:
    """Modules never become garbage, and searching them for it takes a quarter of the time to load them."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


@app.callback()
def facedown() -> None:
    """A Discord bot that hosts tabletop games."""


@app.command()
def run() -> None:
    """Run the bot on Discord, with the token in DISCORD_TOKEN."""
    with _kept_for_good():
        import bot

    raise typer.Exit(bot.main())


@app.command()
def sandbox(
    port: Annotated[int, Option(min=0, max=65535, help="The loopback port, or 0 for any that is free.")] = 0,
    keep: Annotated[
        Path | None,
        Option(metavar="FOLDER", help="Keep games, boards and messages here, and carry on from them."),
    ] = None,
    name: Annotated[
        list[str] | None,
        Argument(metavar="[GAME]", help="One to offer first, such as a module:NAME.", show_default=False),
    ] = None,
) -> None:
    """Try the bot in a browser, with no Discord account or token."""
    from bot import CannotStart
    from cli import arguments
    from db.files import DatabaseProblem

    with _one_line(arguments.BadArgument, status=USAGE_ERROR):
        catalogue = arguments.catalogue_with(" ".join(name)) if name else None
    with _one_line(CannotStart, DatabaseProblem):
        if not find_spec("simcord"):
            raise CannotStart("The sandbox is not installed. In the checkout, run: pip install '.[sandbox]'")
        from cli import sandbox

        sandbox.run(port, keep, catalogue)


@app.command(hidden=True)
def start() -> None:
    """What `make run` does: `run` if there is a token, and otherwise `sandbox`."""
    from bot import CannotStart, Settings

    with _one_line(CannotStart):
        token = Settings.load().discord_token.get_secret_value()
    if token:
        run()
    else:
        print("There is no DISCORD_TOKEN in the environment or .env, so this starts the sandbox.", flush=True)
        sandbox()


@app.command()
def play(
    name: GameName,
    seats: Annotated[int | None, Option(help="How many play, you included.", show_default="fewest")] = None,
    level: Annotated[str, Option(help="How the computers play: random, easy, normal or hard.")] = "normal",
    seed: Annotated[int | None, Option(help="The same seed gives the same deal.")] = None,
    option: GameOptions = None,
) -> None:
    """Play a game against computers in this terminal."""
    from cli import arguments
    from cli.play import Terminal

    with _one_line(arguments.BadArgument, status=USAGE_ERROR):
        game = arguments.game_named(typed := " ".join(name))
        seats = arguments.seats_for(game, seats)
        strength, options = arguments.level_named(level), arguments.options_for(game, seats, option or ())
    with _diagnosed(game, typed, seats):
        Terminal(game, seats, strength, options, seed).run()


@app.command()
def simulate(
    name: GameName,
    seats: Annotated[
        str | None,
        Option(
            metavar="LEVEL,LEVEL,…",
            help="A level for each seat: random, easy, normal or hard.",
            show_default="normal against easy",
        ),
    ] = None,
    games: Annotated[int, Option(min=1, help="How many games to play.")] = 100,
    seed: Annotated[int, Option(help="The same seed gives the same games.")] = 0,
    option: GameOptions = None,
    json: Annotated[bool, Option("--json", help="Print one JSON object in place of the table.")] = False,
) -> None:
    """Play computers against each other, moving them round a seat after each game."""
    from cli import arguments, simulate
    from engine.simulation import Unfinished

    with _one_line(arguments.BadArgument, status=USAGE_ERROR):
        game = arguments.game_named(typed := " ".join(name))
        levels = arguments.levels_for(game, seats)
        options = arguments.options_for(game, len(levels), option or ())
    with _diagnosed(game, typed, len(levels)), _one_line(Unfinished):
        report = simulate.run(game, levels, games, seed, options)
    if json:
        simulate.print_json(report)
    else:
        simulate.print_table(report, game, levels, seed)


@app.command()
def check(
    name: GameName,
    seats: Annotated[int | None, Option(help="Only with this many players.", show_default="each")] = None,
    seed: Annotated[int, Option(min=0, max=10**9, help="The first of the deals that are tried.")] = 0,
    rounds: Annotated[
        int | None, Option(min=1, help="Rounds of five random games to try.", show_default="up to 12")
    ] = None,
    only: Annotated[list[str] | None, Option(metavar="CHECK", help="Only this check. Repeatable.")] = None,
    moves: Annotated[
        str | None, Option(metavar='"SEAT: MOVE, …"', help="Only the position after these, with its log.")
    ] = None,
) -> None:
    """Run the conformance suite on a game, and show the shortest moves to each fault."""
    from cli import arguments, check
    from cli.conformance.suite import Suite
    from cli.conformance.walk import Deal

    with _one_line(arguments.BadArgument, status=USAGE_ERROR):
        game = arguments.game_named(typed := " ".join(name))
        counts = game.seats if seats is None and moves is None else [arguments.seats_for(game, seats)]
        checks = check.checks_named(only or ())
        at = None if moves is None else check.position(Deal(game, counts[0], seed), moves)
    raise typer.Exit(0 if check.run(Suite(game, counts, checks, seed, rounds), typed, at) else 1)


@app.command()
def new_game(
    name: Annotated[list[str], Argument(metavar="NAME", help="Such as liars-dice.", show_default=False)],
) -> None:
    """Write a package with a small game in it, in a new folder, for you to turn into your own."""
    from cli.arguments import BadArgument
    from cli.new_game import create

    with _one_line(BadArgument, status=USAGE_ERROR):
        key = create(" ".join(name))
    print(f"Made the folder {key}. To try it:\n\n  pip install --editable ./{key}\n  facedown play {key}")


@app.command()
def balance(
    name: GameName,
    seats: Annotated[int | None, Option(help="Only with this many players.", show_default="each")] = None,
    level: Annotated[str, Option(help="How the computers play: random, easy, normal or hard.")] = "normal",
    seconds: Annotated[int, Option(min=1, help="About how long to play for, in CPU time.")] = 30,
    games: Annotated[
        int | None, Option(min=10, help="Play this many for each figure, however long they take.")
    ] = None,
    seed: Annotated[int, Option(help="The same seed and --games give the same figures.")] = 0,
    option: GameOptions = None,
    json: Annotated[bool, Option("--json", help="Print one JSON object in place of the report.")] = False,
) -> None:
    """Measure a game's length, draws and seat advantage, and how much skill matters in it."""
    from cli import arguments
    from cli.balance import command
    from cli.balance.measure import Study
    from engine.simulation import Unfinished

    with _one_line(arguments.BadArgument, status=USAGE_ERROR):
        game = arguments.game_named(typed := " ".join(name))
        counts = game.seats if seats is None else [arguments.seats_for(game, seats)]
        options = arguments.options_for(game, counts[-1], option or ())
        study = Study(game, arguments.level_named(level), options, seed, games)
    with _one_line(Unfinished):
        raise typer.Exit(0 if command.run(study, typed, counts, seconds, json=json) else 1)


@app.command()
def verify(file: File) -> None:
    """Replay a game's record, and check it against the seal on its deal."""
    from cli.verify import verify

    raise typer.Exit(verify(file))


def _file(database: Path | str, tool: str) -> Path:
    """PostgreSQL's own tools do for it what a command does for the SQLite file."""
    if isinstance(database, str):
        print(f"The database is in PostgreSQL, so run: {tool}. See docs/postgresql.md.", file=sys.stderr)
        raise typer.Exit(1)
    return database


@app.command()
def backup(file: File) -> None:
    """Copy the database to a new file. It is safe while the bot runs."""
    from bot import CannotStart, Settings
    from db.backup import back_up
    from db.files import DatabaseProblem

    with _one_line(CannotStart, DatabaseProblem):
        database = _file(
            Settings.load().location, "pg_dump --format=custom --no-unlogged-table-data --file=FILE DATABASE"
        )
        back_up(database, file.expanduser())
    print(f"Backed up {database} to {file}.")


@app.command()
def restore(file: File) -> None:
    """Replace the database with a backup, keeping the old one beside it. Stop the bot first."""
    from bot import CannotStart, Settings
    from db.backup import restore
    from db.files import DatabaseProblem

    with _one_line(CannotStart, DatabaseProblem):
        database = _file(Settings.load().location, "pg_restore --no-owner --dbname=EMPTY_DATABASE FILE")
        kept = restore(file.expanduser(), database)
    print(f"Restored {database} from {file}." + (f" The one that it replaced is {kept}." if kept else ""))


@app.command()
def copy_to_postgres(
    file: Annotated[Path | None, Argument(metavar="[FILE]", help="If it is not FACEDOWN_DB.")] = None,
) -> None:
    """Copy the SQLite database to FACEDOWN_DATABASE_URL, and check the copy. Stop the bot first."""
    from bot import CannotStart, Settings
    from db.files import DatabaseProblem
    from db.postgres import require_driver
    from engine.wording import count

    with _one_line(CannotStart, DatabaseProblem):
        settings = Settings.load()
        if not isinstance(url := settings.location, str):
            raise CannotStart("FACEDOWN_DATABASE_URL is not set. It names the database to copy to.")
        require_driver()
        from db.transfer import transfer

        rows = transfer(source := (file or settings.db).expanduser(), url)
    print(f"Copied and checked {count(sum(rows.values()), 'row')}. {source} is as it was.")


@app.command()
def rebuild() -> None:
    """Work out every rating and board again from the stored results. Stop the bot first."""
    from bot import CannotStart, Settings
    from db.files import DatabaseProblem
    from db.rebuild import rebuild_at
    from engine.wording import count

    with _one_line(CannotStart, DatabaseProblem):
        games = rebuild_at(Settings.load().location)
    print(f"Rebuilt the boards from {count(games, 'game')}.")


@app.command()
def forget(
    discord_id: Annotated[int, Argument(metavar="ID", min=1, max=2**63 - 1, show_default=False)],
    server: Annotated[bool, Option("--server", help="The id is a server's, not a person's.")] = False,
) -> None:
    """Delete a person's data, or a server's settings and boards, by their Discord id."""
    from bot import CannotStart, Settings
    from db import retention
    from db.files import DatabaseProblem

    with _one_line(CannotStart, DatabaseProblem):
        delete = retention.forget_server if server else retention.forget_person
        delete(Settings.load().location, discord_id)
    print(f"No {'settings or boards are' if server else 'data is'} kept for {discord_id} now.")


@app.command()
def prune(
    days: Annotated[int, Option(min=30, max=36500, help="How long ago someone must last have played.")],
) -> None:
    """Delete the data of people who have stopped playing, and old copies left by upgrades and restores."""
    from bot import CannotStart, Settings
    from db import retention
    from db.files import DatabaseProblem
    from engine.hosting.clock import DAY
    from engine.wording import count

    with _one_line(CannotStart, DatabaseProblem):
        people, copies = retention.prune(Settings.load().location, time.time() - days * DAY)
    erased = count(people, "person", "people")
    print(f"Deleted the data of {erased}, and {count(len(copies), 'old copy', 'old copies')}.")


@app.command()
def words(
    language: Annotated[str, Argument(help="A code, such as it or pt_PT.", show_default=False)],
) -> None:
    """In a checkout, make or update a language's catalogs, ready to be translated."""
    from babel import Locale, UnknownLocaleError

    from cli.words import ROOT, templates, update

    with _one_line(ValueError, UnknownLocaleError, status=USAGE_ERROR):
        code = str(Locale.parse(language.strip().replace("-", "_")))
    with _one_line(OSError):
        for path, missing in update(code, templates()):
            print(f"{path.relative_to(ROOT)}: {missing} to translate")

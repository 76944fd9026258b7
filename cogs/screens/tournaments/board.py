"""The one message that is kept current: first the sign-up, and then the standings."""

from collections.abc import Iterator, Sequence
from itertools import accumulate

from cogs.kit.layout import Art, Block, Layout
from cogs.screens.tournaments import words
from cogs.words import tr, tr_n
from engine.catalogue.hosted import hosted
from engine.organising.tournaments import scoring
from engine.organising.tournaments.pictures import Ladder, Row
from engine.organising.tournaments.timing import timing
from engine.organising.tournaments.tournament import Entrant, Stage, Status, Tournament
from engine.wording import count, listed, ordinal

PLACES = 8
ROLL_ROOM = 220
"""In characters."""


def board(tournament: Tournament) -> Layout:
    blocks = _standings(tournament) if tournament.rounds else sign_up(tournament)
    return Layout(tuple(blocks), boxed=not tournament.rounds)


def sign_up(tournament: Tournament) -> Iterator[Block]:
    yield words.heading(tournament)
    yield words.plan(tournament)
    yield words.state(tournament)
    if tournament.open:
        yield _entrants(tournament)
        yield from words.actions(tournament)
        yield _footer(tournament)


def _entrants(tournament: Tournament) -> str:
    entered = tournament.entered
    if not entered:
        return tr("Nobody has joined yet.")
    if tournament.stage is not Stage.CHECK_IN:
        return f"**{count(len(entered), 'entrant')}:** {_roll(entered)}"
    expected = [entrant for entrant in entered if entrant.status is Status.EXPECTED]
    tally = tr_n(
        "**{ready} of {n} entrant checked in.**",
        "**{ready} of {n} entrants checked in.**",
        len(entered),
        ready=len(tournament.ready),
    )
    return f"{tally} {tr('Waiting for {names}.', names=_roll(expected))}" if expected else tally


def _roll(entrants: Sequence[Entrant]) -> str:
    """The newest first, so that whoever has just joined sees their name."""
    newest = entrants[::-1]
    fitting = sum(length <= ROLL_ROOM for length in accumulate(len(each.name) + 2 for each in newest))
    more = [tr("{n} more", n=len(newest) - fitting)] if newest[fitting:] else []
    return listed([*map(words.name, newest[:fitting]), *more])


def _footer(tournament: Tournament) -> str:
    notes = (
        [tr("Organised by {name}.", name=f"<@{tournament.organiser}>")] if tournament.organiser > 0 else []
    )
    if tournament.stage is Stage.SIGN_UP and tournament.starts:
        notes.append(
            tr("Check-in opens {when}.", when=f"<t:{tournament.until - timing(tournament).check_in}:R>")
        )
    return f"-# {' '.join(notes)}" if notes else ""


def _standings(tournament: Tournament) -> Iterator[Block]:
    lines = scoring.standings(tournament)
    yield _ladder(tournament, lines[:PLACES], len(lines))
    yield words.state(tournament)
    yield (
        *([words.table_button(tournament)] if tournament.open else ()),
        words.standings_button(tournament.id),
    )
    yield from words.actions(tournament)


def _ladder(tournament: Tournament, top: Sequence[scoring.Standing], field: int) -> Art:
    key, entrants = tournament.rounds[-1].game_key, tournament.entrants
    title = hosted().title(key)
    playing = {number for match in tournament.rounds[-1].unfinished for number in match.entrants}
    rows = (
        Row(
            tuple(line.by_round),
            line.points,
            playing=tournament.open and line.entrant in playing,
            out=tournament.open and entrants[line.entrant].status is not Status.READY,
        )
        for line in top
    )
    stage = tr("Final standings") if tournament.stage is Stage.FINISHED else words.round_name(tournament)
    scene = Ladder(
        tournament.title,
        stage if title in tournament.title else f"{stage} · {title}",
        key,
        len(tournament.rounds),
        tournament.rounds[-1].final,
        tuple(rows),
        tr("and {n} more", n=field - len(top)) if field > len(top) else "",
        tr("Final")[0],
    )
    names = tuple(entrants[line.entrant].name for line in top)
    told = (
        f"{ordinal(n)} {name}, {line.points}."
        for n, (name, line) in enumerate(zip(names, top, strict=True), 1)
    )
    places = (words.place_line(tournament, place, line) for place, line in enumerate(top, 1))
    alt = " ".join([tr("{title}: {stage}, in points.", title=tournament.title, stage=stage), *told])
    return Art(scene, alt, names, "\n".join([words.heading(tournament, tr("standings")), *places]))

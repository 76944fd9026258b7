"""What a tournament announces, once each: check-in, pairings, a round's last call, and how it ended."""

from collections.abc import Container, Iterable, Iterator, Sequence
from datetime import datetime
from typing import NamedTuple

from babel.dates import format_date

from cogs.kit.layout import Art, Block, Layout
from cogs.screens import boards
from cogs.screens.tournaments import words
from cogs.words import tr
from engine.catalogue.hosted import hosted
from engine.language.speaking import locale
from engine.organising.tournaments import scoring
from engine.organising.tournaments.opening import TOO_FEW
from engine.organising.tournaments.pictures import Podium
from engine.organising.tournaments.timing import KEPT_FOR, timing
from engine.organising.tournaments.tournament import Entrant, Format, Match, Stage, Status, Tournament
from engine.wording import count, listed, ordinal
from engine.zones import zone_of

CALLED_AT_ONCE = 24
"""People in one message, which is as many as a phone can show."""
MEDALS = "".join(boards.MEDALS.values())


class Call(NamedTuple):
    key: str
    layout: Layout
    people: list[int]
    """Whom it is for."""
    since: int | None = None
    """When it fell due, if it asks something of them, and so has to reach those who were asleep."""


def calls(tournament: Tournament) -> Iterator[Call]:
    """Those that are news as things stand, so that none which was overtaken during downtime is made."""
    if tournament.stage is Stage.SIGN_UP and tournament.false_starts:
        text = f"{tr(TOO_FEW)} {tr('Sign-up stays open.')}"
        yield _call(f"false-start:{tournament.false_starts}", (), words.heading(tournament), text)
    elif tournament.stage is Stage.CHECK_IN and tournament.paused is None:
        yield from _check_in(tournament)
    elif tournament.stage is Stage.PLAYING:
        yield from _no_shows(tournament)
        yield from _pairings(tournament)
        yield from _last_call(tournament) if tournament.rounds[-1].last_call else ()
    elif tournament.stage is Stage.FINISHED:
        yield _podium(tournament)
    elif tournament.stage is Stage.CALLED_OFF and any(entrant.user for entrant in tournament.entered):
        yield _call("off", (), words.heading(tournament), words.state(tournament))


def second_call(tournament: Tournament, first: Call, user: int) -> Call:
    """For someone who was not pinged by the first."""
    entrant = tournament.entrant(user)
    assert entrant is not None
    blocks = words.heading(tournament), f"{words.mention(entrant)} {words.state(tournament)}"
    return _call(f"{first.key}:{entrant.lot}", [entrant], *blocks, first.layout.blocks[-1])


def _call(key: str, entrants: Iterable[Entrant], *blocks: Block, boxed: bool = True) -> Call:
    people = [entrant.user for entrant in entrants if entrant.user and entrant.user > 0]
    return Call(key, Layout(blocks, boxed=boxed), people)


def _reminders(tournament: Tournament, key: str, among: Container[int], text: str) -> Iterator[Call]:
    """To those of some entrants who have not checked in. Nobody changes message as others do so."""
    numbered = list(enumerate(tournament.entrants))
    for start in range(0, len(numbered), CALLED_AT_ONCE):
        page = (entrant for number, entrant in numbered[start : start + CALLED_AT_ONCE] if number in among)
        if expected := [entrant for entrant in page if entrant.status is Status.EXPECTED]:
            mentions, button = " ".join(map(words.mention, expected)), words.check_in_button(tournament)
            yield _call(f"{key}:{start}", expected, words.heading(tournament), text, mentions, (button,))


def _check_in(tournament: Tournament) -> Iterator[Call]:
    key = f"hurry:{tournament.false_starts}" if tournament.hurried else "check-in"
    for call in _reminders(tournament, key, range(len(tournament.entrants)), words.state(tournament)):
        yield call._replace(since=tournament.until - timing(tournament).check_in)


def _no_shows(tournament: Tournament) -> Iterator[Call]:
    """Those who were at the round before and are not at this, if there is another to come back for."""
    if tournament.rounds[1:] and tournament.takes_latecomers:
        before, now = (
            {n for match in each.matches for n in match.entrants} for each in tournament.rounds[-2:]
        )
        text = tr("You missed your game, so you're sitting out until you check in.")
        yield from _reminders(tournament, f"missed:{len(tournament.rounds)}", before - now, text)


def _pages(matches: Sequence[Match]) -> Iterator[tuple[int, Sequence[Match]]]:
    each = CALLED_AT_ONCE // max(len(match.seats) for match in matches)
    return ((start, matches[start : start + each]) for start in range(0, len(matches), each))


def _pairings(tournament: Tournament) -> Iterator[Call]:
    current, number, entrants = tournament.rounds[-1], len(tournament.rounds), tournament.entrants
    for start, page in _pages(current.matches):
        byes = [] if start else [entrants[each] for each in current.byes]
        yield _call(
            f"round:{number}:{start}",
            [*(entrants[each] for match in page for each in match.entrants), *byes],
            words.heading(tournament, words.round_name(tournament)),
            "" if start else _stakes(tournament),
            *(_match_line(tournament, match) for match in page),
            tr("A bye, which counts as a win: {names}", names=listed(map(words.mention, byes)))
            if byes
            else "",
            (words.table_button(tournament), words.standings_button(tournament.id)),
        )


def _stakes(tournament: Tournament) -> str:
    how = (
        [tr("Each has a deal of their own, and the best in a heat wins it.")] if _in_heats(tournament) else []
    )
    if tournament.rounds[-1].final:
        how.append(tr("The winner is the champion."))
    elif tournament.format is Format.KNOCKOUT:
        how.append(tr("The top half of each table goes through."))
    return " ".join([f"{boards.game_name(tournament.rounds[-1].game_key)}.", *how])


def _in_heats(tournament: Tournament) -> bool:
    game = hosted().get(tournament.rounds[-1].game_key)
    return game is not None and game.solitaire


def _match_line(tournament: Tournament, match: Match) -> str:
    where = tr("Table {n}", n=match.seats[0].table) if match.seats[0].table else tr("Already played")
    where = tr("Heat") if _in_heats(tournament) else where
    return f"**{where}:** {', '.join(words.mention(tournament.entrants[n]) for n in match.entrants)}"


def _last_call(tournament: Tournament) -> Iterator[Call]:
    for start, page in _pages(tournament.rounds[-1].matches):
        seats = (seat for match in page for seat in match.seats if seat.mark is None)
        if playing := [tournament.entrants[seat.entrant] for seat in seats]:
            yield _call(
                f"last-call:{len(tournament.rounds)}:{start}",
                playing,
                "⏰ "
                + tr(
                    "Time runs out {when}. Then computers finish any game still going.",
                    when=f"<t:{tournament.until}:R>",
                ),
                " ".join(words.mention(entrant) for entrant in playing if entrant.user),
                (words.table_button(tournament),),
            )._replace(since=tournament.until - timing(tournament).last_call)


def _podium(tournament: Tournament) -> Call:
    top = scoring.podium(tournament)
    winners = [tournament.entrants[line.entrant] for line in top]
    day = datetime.fromtimestamp(tournament.until - KEPT_FOR, zone_of(tournament.zone))
    field = count(len(scoring.standings(tournament)), "entrant")
    records = [count(line.points, "point") for line in top]
    if tournament.format is not Format.SWISS:  # Points did not decide it.
        records = [tr("Champion"), tr("Runner-up"), tr("Third")][: len(top)]
    games = tuple(dict.fromkeys(each.game_key for each in tournament.rounds))
    scene = Podium(tournament.title, f"{field} · {format_date(day, 'long', locale())}", games, tuple(records))
    alt = " ".join(f"{ordinal(place)} {entrant.name}." for place, entrant in enumerate(winners, 1))
    return _call(
        "podium",
        winners,
        "### 🏆 " + tr("{name} wins {title}!", name=words.name(winners[0]), title=words.title(tournament)),
        Art(scene, tr("The podium. {places}", places=alt), tuple(entrant.name for entrant in winners)),
        "  ".join(f"{medal} {words.mention(it)}" for medal, it in zip(MEDALS, winners, strict=False)),
        (words.standings_button(tournament.id),),
        boxed=False,
    )

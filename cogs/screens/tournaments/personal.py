"""A tournament as one person sees it: where they stand, every place with its tie-breaks, and the rules."""

from collections.abc import Iterator, Sequence

from discord import ButtonStyle

from cogs.kit.layout import Block, Button, Item, Layout, Select, control_id
from cogs.screens.aloud import aloud
from cogs.screens.tournaments import board, words
from cogs.words import tr
from engine.hosting.hours import span
from engine.language.catalogs import later
from engine.organising.tournaments import entries, scoring
from engine.organising.tournaments.timing import timing
from engine.organising.tournaments.tournament import Format, Stage, Status, Tournament
from engine.screen import ReadingMode
from engine.wording import count, ordinal

PAGE = 5

_SCORING = (
    later(
        "**Points.** 12, 8, 4 and 0 at a table of four; 12, 6 and 0 at three; 12 and 0 at two."
        " Ties share them, and a bye is 12."
    ),
    later(
        "**Tie-breaks.** Your opponents' average points, then wins,"
        " then the latest round in which you differed, then lots."
    ),
)
_FORMATS = {
    Format.SWISS: later("**Rounds.** You meet new people whose points are near yours."),
    Format.FINAL_TABLE: later(
        "**Rounds.** You meet new people whose points are near yours."
        " Then the leaders play a final for the top places."
    ),
    Format.KNOCKOUT: later(
        "**Rounds.** The top half of each table goes through. The tie-breaks settle a draw."
    ),
}


def standings(tournament: Tournament, user: int, mode: ReadingMode, page: int | None = None) -> Layout:
    """With no page, it opens at their own place."""
    blocks = _places(tournament, user, page) if tournament.rounds else board.sign_up(tournament)
    return _read(Layout(tuple(blocks)), tournament, mode)


def rules(tournament: Tournament, mode: ReadingMode) -> Layout:
    blocks = "### " + tr("How this tournament works"), *map(tr, (_FORMATS[tournament.format], *_SCORING))
    return _read(Layout((*blocks, *_mishaps(tournament))), tournament, mode)


def _mishaps(tournament: Tournament) -> Iterator[str]:
    if tournament.format is Format.KNOCKOUT:
        yield tr("**Leaving a game** scores 0. If you aren't there, you're out.")
    else:
        yield tr("**Latecomers** play from the next round, with no points for those missed.")
        yield tr(
            "**Leaving a game** scores 0. If you aren't there, you sit out until you press **Check in**."
        )
    yield tr("**A game that is ended** by a moderator, or by all its players, is a draw.")
    yield tr(
        "**A round** lasts {time} at most, and less once nearly every table is done."
        " After a last call, computers finish what is left.",
        time=span(timing(tournament).longest_round),
    )


def withdrawn() -> Layout:
    return Layout((tr("You've withdrawn, and keep the points that you have."),))


def picker(tournaments: Sequence[Tournament]) -> Layout:
    items = (
        Item(each.title, str(each.id), f"{count(len(each.entered), 'entrant')} · {_stage(each)}")
        for each in tournaments
    )
    return Layout(
        ("### " + tr("Tournaments here"), Select(control_id("cup-pick"), tr("Choose one"), tuple(items)))
    )


def withdrawal_question(tournament: Tournament, user: int) -> Layout:
    cost = [tr("You forfeit the game that you're in.")] if tournament.table_of(user) else []
    back = (
        tr("You can't come back.")
        if entries.closed_to(tournament, user)
        else tr("**Check in** brings you back.")
    )
    confirm = words.button(tournament, tr("Withdraw me"), "cup-withdrawn", ButtonStyle.danger)
    return Layout((" ".join([tr("Withdraw from this tournament?"), *cost, back]), (confirm,)))


def situation(tournament: Tournament, user: int) -> str:
    """What happens to them next."""
    entrant, until = tournament.entrant(user), f"<t:{tournament.until}:R>"
    if not tournament.open:
        return tr("This tournament is over.")
    if entrant is None or not entrant.entered:
        return tr("You aren't in this tournament.")
    if table := tournament.table_of(user):
        return tr("Your game is at table {n}. The next round waits for its result.", n=table)
    if entrant.status is Status.OUT:
        return tr("You've been knocked out. Thanks for playing!")
    if tournament.stage is Stage.SIGN_UP:
        opens = f"<t:{tournament.until - timing(tournament).check_in}:R>"
        return tr(
            "You're in. Come back to **Check in** {when}.",
            when=opens if tournament.starts else tr("when it starts"),
        )
    if entrant.status is Status.EXPECTED:
        return entries.closed_to(tournament, user) or tr("You won't be paired until you press **Check in**.")
    if tournament.stage is Stage.PLAYING:
        return tr(
            "You're checked in, with no game just now. I'll point you to any next one after this round."
        )
    when = (
        tr("once it is resumed") if tournament.paused is not None else tr("{when} at the latest", when=until)
    )
    if tournament.rounds:
        return tr("You're checked in. The next round is paired {when}.", when=when)
    return tr("You're checked in. The first round is paired {when}.", when=when)


def _places(tournament: Tournament, user: int, page: int | None) -> Iterator[Block]:
    lines, own = scoring.standings(tournament), tournament.number(user)
    mine = next((place for place, line in enumerate(lines) if line.entrant == own), None)
    last = max(len(lines) - 1, 0) // PAGE
    page = min((mine or 0) // PAGE if page is None else page, last)
    yield words.heading(tournament)
    yield words.state(tournament)
    for place, line in enumerate(lines[page * PAGE :][:PAGE], page * PAGE + 1):
        yield words.place_line(tournament, place, line)
        yield "-# " + tr(
            "Opponents' average {average}, {wins}",
            average=f"{float(line.opposition):.2f}",
            wins=count(line.wins, "win"),
        )
    if mine is not None:
        counted = lines[mine].by_round[: -1 if tournament.rounds[-1].final else None]
        games = ", ".join(tr("none") if scored is None else str(scored) for scored in counted) or tr("none")
        yield tr(
            "You're {place} of {n}. Your points by round: {points}.",
            place=ordinal(mine + 1),
            n=len(lines),
            points=games,
        )
    if last:
        yield (
            Button(tr("Higher"), control_id("cup", tournament.id, page - 1), disabled=not page),
            Button(tr("Lower"), control_id("cup", tournament.id, page + 1), disabled=page == last),
        )
    if tournament.table_of(user):
        yield (words.table_button(tournament),)
    yield from words.actions(tournament)


def _stage(tournament: Tournament) -> str:
    return words.round_name(tournament) if tournament.rounds else tr("Open for entries")


def _read(layout: Layout, tournament: Tournament, mode: ReadingMode) -> Layout:
    names = [tournament.title, *(entrant.name for entrant in tournament.entrants)]
    return aloud(layout, names) if mode is ReadingMode.SENTENCES else layout

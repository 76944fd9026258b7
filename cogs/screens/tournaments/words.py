"""The words and buttons that a tournament's screens share."""

from discord import ButtonStyle

from cogs.kit.layout import Button, Buttons, control_id
from cogs.kit.names import escaped
from cogs.screens.lobby import CLOCKS
from cogs.words import tr
from engine.catalogue.hosted import hosted
from engine.language.catalogs import later
from engine.organising.tournaments import weekly
from engine.organising.tournaments.opening import planned
from engine.organising.tournaments.rounds import WAITS
from engine.organising.tournaments.scoring import Standing
from engine.organising.tournaments.tournament import Entrant, Format, Stage, Status, Tournament
from engine.wording import count, listed, ordinal

FORMATS = {
    Format.SWISS: later("Swiss: everyone plays every round"),
    Format.FINAL_TABLE: later("Swiss, then a final table"),
    Format.KNOCKOUT: later("Knockout"),
}
_ASIDE = {Status.EXPECTED: later("sitting out"), Status.WITHDRAWN: later("withdrew")}


def title(tournament: Tournament) -> str:
    return escaped(tournament.title)


def heading(tournament: Tournament, part: str = "") -> str:
    return " · ".join(filter(None, [f"### 🏆 {title(tournament)}", part]))


def plan(tournament: Tournament) -> str:
    """The games, the format and the clock."""
    rounds = count(tournament.length, "Swiss round")
    shape = {Format.SWISS: rounds, Format.FINAL_TABLE: tr("{rounds} and a final table", rounds=rounds)}
    keys = tournament.games[: None if tournament.format is Format.KNOCKOUT else planned(tournament)]
    games = listed(hosted().title(key) for key in dict.fromkeys(keys))
    return f"**{games}**\n{shape.get(tournament.format, tr('Knockout'))} · {tr(CLOCKS[tournament.clock])}"


def round_name(tournament: Tournament) -> str:
    """Of the latest one."""
    number = len(tournament.rounds)
    if tournament.rounds[-1].final:
        return tr("Final")
    if tournament.format is Format.KNOCKOUT:
        return tr("Round {n}", n=number)
    return tr("Round {n} of {all}", n=number, all=tournament.length)


def state(tournament: Tournament) -> str:
    """What is happening, and until when."""
    until = f"<t:{tournament.until}:R>"
    if tournament.missing:
        return "⏸️ " + tr(WAITS, game=tournament.missing)
    if tournament.paused is not None:
        return "⏸️ " + tr("**Paused.** Any games go on, and no round begins or runs out.")
    match tournament.stage:
        case Stage.DRAFT | Stage.SIGN_UP if tournament.starts:
            starts = tournament.starts if tournament.stage is Stage.DRAFT else tournament.until
            return _starts(f"<t:{starts}:F>", f"<t:{starts}:R>", weekly=bool(tournament.weekly))
        case Stage.DRAFT | Stage.SIGN_UP:
            return tr("Starts when its organiser presses **Start now**.")
        case Stage.CHECK_IN if tournament.hurried:
            return tr("**Check in now.** Round 1 starts {when}, or once everyone is in.", when=until)
        case Stage.CHECK_IN:
            return tr("**Check in now.** Round 1 starts {when}.", when=until)
        case Stage.PLAYING:
            left = count(sum(len(match.tables) for match in tournament.rounds[-1].matches), "table")
            return tr(
                "**{round}**: {tables} still playing. Time runs out {when}.",
                round=round_name(tournament),
                tables=left,
                when=until,
            )
        case Stage.BREAK:
            return tr(
                "**{round}** is over. The next game starts {when}.", round=round_name(tournament), when=until
            )
        case Stage.FINISHED:
            return tr("It's over.") + next_week(tournament)
        case Stage.CALLED_OFF:
            return f"{tr('**Called off.**')} {tr(tournament.ending)}{next_week(tournament)}"


def _starts(date: str, when: str, *, weekly: bool) -> str:
    if weekly:
        return tr("Starts **{date}** ({when}), and every week.", date=date, when=when)
    return tr("Starts **{date}** ({when}).", date=date, when=when)


def next_week(tournament: Tournament) -> str:
    if weekly.repeats(tournament):
        return " " + tr("Sign-up for the next one is open.")
    return (
        " " + tr("After {n} weeks without a game, it stops.", n=weekly.MOST_UNPLAYED)
        if tournament.weekly
        else ""
    )


def name(entrant: Entrant) -> str:
    return escaped(entrant.name) + ("" if entrant.user else " 🤖")


def mention(entrant: Entrant) -> str:
    return f"<@{entrant.user}>" if entrant.user and entrant.user > 0 else name(entrant)


def place_line(tournament: Tournament, place: int, line: Standing) -> str:
    """Where points alone do not explain the place, it says what does."""
    entrant = tournament.entrants[line.entrant]
    if tournament.rounds[-1].final and line.reached == len(tournament.rounds):
        aside = tr("finalist")
    elif entrant.status is Status.OUT:
        aside = tr("out in round {n}", n=line.reached)
    else:
        aside = tr(_ASIDE.get(entrant.status, "")) if tournament.open else ""
    placed = f"{escaped(ordinal(place))} **{name(entrant)}**"
    return f"{placed}{aside and f' ({aside})'}, {count(line.points, 'point')}"


def button(
    tournament: Tournament, label: str, verb: str, style: ButtonStyle = ButtonStyle.secondary
) -> Button:
    return Button(label, control_id(verb, tournament.id), style)


def check_in_button(tournament: Tournament) -> Button:
    return button(tournament, tr("Check in"), "cup-check-in", ButtonStyle.success)


def table_button(tournament: Tournament) -> Button:
    return button(tournament, tr("My table"), "cup-table", ButtonStyle.primary)


def standings_button(tournament_id: int) -> Button:
    return Button(tr("Standings"), control_id("cup", tournament_id))


def actions(tournament: Tournament) -> list[Buttons]:
    """Ways in, and under those, what people seldom need."""
    rules = button(tournament, tr("Rules"), "cup-rules")
    if not tournament.open:
        return [(rules,)] if tournament.rounds else []
    decided = tournament.rounds and (tournament.format is Format.KNOCKOUT or tournament.rounds[-1].final)
    first = [] if decided or tournament.stage is Stage.SIGN_UP else [check_in_button(tournament)]
    if tournament.takes_latecomers:
        style = ButtonStyle.secondary if first else ButtonStyle.success
        first.append(button(tournament, tr("Join"), "cup-join", style))
    if not tournament.rounds:
        first.append(button(tournament, tr("Start now"), "cup-start"))
    seldom = (
        button(tournament, tr("Withdraw"), "cup-withdraw"),
        rules,
        button(tournament, tr("Manage"), "cup-manage"),
    )
    return [tuple(first), seldom]

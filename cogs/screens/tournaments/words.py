"""The words and buttons that a tournament's screens share."""

from discord import ButtonStyle

from cogs.kit.layout import Button, Buttons, control_id
from cogs.kit.names import escaped
from cogs.screens.lobby import CLOCKS
from engine.catalogue import GAMES
from engine.organising.tournaments import weekly
from engine.organising.tournaments.opening import planned
from engine.organising.tournaments.scoring import Standing
from engine.organising.tournaments.tournament import Entrant, Format, Stage, Status, Tournament
from engine.wording import count, listed, ordinal

FORMATS = {
    Format.SWISS: "Swiss: everyone plays every round",
    Format.FINAL_TABLE: "Swiss, then a final table",
    Format.KNOCKOUT: "Knockout",
}
_ASIDE = {Status.EXPECTED: "sitting out", Status.WITHDRAWN: "withdrew"}


def title(tournament: Tournament) -> str:
    return escaped(tournament.title)


def heading(tournament: Tournament, part: str = "") -> str:
    return " · ".join(filter(None, [f"### 🏆 {title(tournament)}", part]))


def plan(tournament: Tournament) -> str:
    """The games, the format and the clock."""
    rounds = count(tournament.length, "Swiss round")
    shape = {Format.SWISS: rounds, Format.FINAL_TABLE: f"{rounds} and a final table"}
    keys = tournament.games[: None if tournament.format is Format.KNOCKOUT else planned(tournament)]
    games = listed(GAMES[key].title for key in dict.fromkeys(keys))
    return f"**{games}**\n{shape.get(tournament.format, 'Knockout')} · {CLOCKS[tournament.clock]}"


def round_name(tournament: Tournament) -> str:
    """Of the latest one."""
    number = len(tournament.rounds)
    if tournament.rounds[-1].final:
        return "Final"
    return f"Round {number}" + ("" if tournament.format is Format.KNOCKOUT else f" of {tournament.length}")


def state(tournament: Tournament) -> str:
    """What is happening, and until when."""
    until = f"<t:{tournament.until}:R>"
    if tournament.paused is not None:
        return "⏸️ **Paused.** Any games go on, and no round begins or runs out."
    match tournament.stage:
        case Stage.DRAFT | Stage.SIGN_UP if tournament.starts:
            starts = tournament.starts if tournament.stage is Stage.DRAFT else tournament.until
            again = ", and every week" if tournament.weekly else ""
            return f"Starts **<t:{starts}:F>** (<t:{starts}:R>){again}."
        case Stage.DRAFT | Stage.SIGN_UP:
            return "Starts when its organiser presses **Start now**."
        case Stage.CHECK_IN:
            sooner = ", or once everyone is in" if tournament.hurried else ""
            return f"**Check in now.** Round 1 starts {until}{sooner}."
        case Stage.PLAYING:
            left = count(sum(len(match.tables) for match in tournament.rounds[-1].matches), "table")
            return f"**{round_name(tournament)}**: {left} still playing. Time runs out {until}."
        case Stage.BREAK:
            return f"**{round_name(tournament)}** is over. The next game starts {until}."
        case Stage.FINISHED:
            return f"It's over.{next_week(tournament)}"
        case Stage.CALLED_OFF:
            return f"**Called off.** {tournament.ending}{next_week(tournament)}"


def next_week(tournament: Tournament) -> str:
    if weekly.repeats(tournament):
        return " Sign-up for the next one is open."
    return f" After {weekly.MOST_UNPLAYED} weeks without a game, it stops." if tournament.weekly else ""


def name(entrant: Entrant) -> str:
    return escaped(entrant.name) + ("" if entrant.user else " 🤖")


def mention(entrant: Entrant) -> str:
    return f"<@{entrant.user}>" if entrant.user and entrant.user > 0 else name(entrant)


def place_line(tournament: Tournament, place: int, line: Standing) -> str:
    """Where points alone do not explain the place, it says what does."""
    entrant = tournament.entrants[line.entrant]
    if tournament.rounds[-1].final and line.reached == len(tournament.rounds):
        aside = "finalist"
    elif entrant.status is Status.OUT:
        aside = f"out in round {line.reached}"
    else:
        aside = _ASIDE.get(entrant.status, "") if tournament.open else ""
    return f"{ordinal(place)} **{name(entrant)}**{aside and f' ({aside})'}, {count(line.points, 'point')}"


def button(
    tournament: Tournament, label: str, verb: str, style: ButtonStyle = ButtonStyle.secondary
) -> Button:
    return Button(label, control_id(verb, tournament.id), style)


def check_in_button(tournament: Tournament) -> Button:
    return button(tournament, "Check in", "cup-check-in", ButtonStyle.success)


def table_button(tournament: Tournament) -> Button:
    return button(tournament, "My table", "cup-table", ButtonStyle.primary)


def standings_button(tournament_id: int) -> Button:
    return Button("Standings", control_id("cup", tournament_id))


def actions(tournament: Tournament) -> list[Buttons]:
    """Ways in, and under those, what people seldom need."""
    rules = button(tournament, "Rules", "cup-rules")
    if not tournament.open:
        return [(rules,)] if tournament.rounds else []
    decided = tournament.rounds and (tournament.format is Format.KNOCKOUT or tournament.rounds[-1].final)
    first = [] if decided or tournament.stage is Stage.SIGN_UP else [check_in_button(tournament)]
    if tournament.takes_latecomers:
        style = ButtonStyle.secondary if first else ButtonStyle.success
        first.append(button(tournament, "Join", "cup-join", style))
    if not tournament.rounds:
        first.append(button(tournament, "Start now", "cup-start"))
    seldom = button(tournament, "Withdraw", "cup-withdraw"), rules, button(tournament, "Manage", "cup-manage")
    return [tuple(first), seldom]

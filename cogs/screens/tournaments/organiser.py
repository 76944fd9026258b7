"""The private panels from which a tournament is planned and managed."""

from collections.abc import Iterator
from datetime import datetime

from discord import ButtonStyle

from cogs.kit.layout import Block, Button, Layout, Question, Select, UserSelect, control_id
from cogs.screens.tournaments import words
from engine.catalogue import GAMES
from engine.organising.tournaments import entries, opening, rounds, times
from engine.organising.tournaments.timing import Now
from engine.organising.tournaments.tournament import Entrant, Tournament
from engine.wording import count
from engine.zones import zone_of

_COMPUTERS = {str(number): str(number or "none") for number in range(entries.MAX_COMPUTERS + 1)}


def preview(draft: Tournament, notes: list[str]) -> Layout:
    """Discord shows a time on the reader's own clock, so it is also given on the one that it was read by."""
    assert draft.starts is not None
    local = datetime.fromtimestamp(draft.starts, zone_of(draft.zone))
    zone = draft.zone.replace("_", " ")
    return Layout(
        (
            words.heading(draft),
            words.plan(draft),
            words.state(draft),
            f"That's {local:%A} at {local:%H:%M} in this server's time zone, {zone}. Is that right?",
            (
                words.button(draft, "Confirm", "cup-confirm", ButtonStyle.success),
                words.button(draft, "Change the time", "cup-ask-time"),
            ),
            *(f"-# {note}" for note in ["Nothing is posted until you confirm.", *notes]),
        )
    )


def time_question(tournament_id: str) -> Question:
    return Question(
        control_id("cup-time", tournament_id), "When it starts", "Starts", "friday 8pm", times.MAX_TYPED
    )


def posted(tournament: Tournament) -> Layout:
    return Layout(
        (
            "Your tournament's sign-up is going up in this channel. Press **Join** on it to play too.",
            (words.button(tournament, "Manage", "cup-manage"),),
        )
    )


def short_of_entrants(tournament: Tournament, why: str) -> Layout:
    fill = words.button(tournament, "Add computers and start", "cup-fill", ButtonStyle.primary)
    return Layout((f"{why} Wait for more, or let computers make up the numbers.", (fill,)))


def starting(tournament: Tournament, now: Now) -> Layout:
    if rounds.wants_round(tournament, now):
        return Layout(("It's starting. **My table** takes each player to their game.",))
    return Layout(
        (
            f"Check-in is open. It starts once everyone is in, or <t:{tournament.until}:R>."
            " Press **Start now** again to begin without the others.",
        )
    )


def controls(tournament: Tournament) -> Layout:
    blocks = words.heading(tournament, "manage"), words.state(tournament)
    return Layout((*blocks, *(_controls(tournament) if tournament.open else ())))


def _controls(tournament: Tournament) -> Iterator[Block]:
    if not tournament.rounds:
        chosen = str(entries.computers(tournament))
        yield Select.of(control_id("cup-computers", tournament.id), "Computers", _COMPUTERS, chosen)
    yield UserSelect(control_id("cup-remove", tournament.id), "Remove someone")
    label, verb = ("Pause", "cup-pause") if tournament.paused is None else ("Resume", "cup-resume")
    games = [words.button(tournament, "Games", "cup-games")] if not tournament.rounds else []
    yield words.button(tournament, label, verb), *games
    stop = [words.button(tournament, "Stop repeating", "cup-once")] if tournament.weekly else []
    yield *stop, words.button(tournament, "Cancel it", "cup-cancel", ButtonStyle.danger)


def games(tournament: Tournament) -> Layout:
    titles = {key: game.title for key, game in GAMES.items()}
    menus = (
        Select.of(control_id("cup-game", tournament.id, n), f"Round {n}", titles, tournament.game(n).key)
        for n in range(1, opening.planned(tournament) + 1)
    )
    return Layout((words.heading(tournament, "games"), *menus, (_back(tournament),)), boxed=False)


def removal_question(tournament: Tournament, entrant: Entrant) -> Layout:
    remove = Button("Remove them", control_id("cup-removed", tournament.id, entrant.user), ButtonStyle.danger)
    question = (
        f"Remove **{words.name(entrant)}**? They forfeit any game, lose their place and can't come back."
    )
    return Layout((question, (_back(tournament), remove)))


def cancel_question(tournament: Tournament) -> Layout:
    entered = count(len(tournament.entered), "entrant")
    again = (
        " The next week's still goes ahead, unless you stop it repeating first." if tournament.weekly else ""
    )
    question = f"Cancel it for its {entered}? Any games end with no result, and nobody gets a trophy.{again}"
    cancel = words.button(tournament, "Cancel the tournament", "cup-cancelled", ButtonStyle.danger)
    return Layout((question, (_back(tournament), cancel)))


def _back(tournament: Tournament) -> Button:
    return words.button(tournament, "Back", "cup-controls")

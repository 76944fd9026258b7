"""The private panels from which a tournament is planned and managed."""

from collections.abc import Iterator
from datetime import datetime

from babel.dates import format_date
from discord import ButtonStyle

from cogs.kit.choosing import game_menu
from cogs.kit.layout import Block, Button, Layout, Question, Select, UserSelect, control_id
from cogs.screens.tournaments import words
from cogs.words import tr
from engine.catalogue.hosted import hosted
from engine.language.speaking import locale
from engine.organising.tournaments import entries, opening, rounds, times
from engine.organising.tournaments.timing import Now
from engine.organising.tournaments.tournament import Entrant, Tournament
from engine.wording import count
from engine.zones import zone_of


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
            tr(
                "That's {day} at {time} in this server's time zone, {zone}. Is that right?",
                day=format_date(local, "EEEE", locale()),
                time=f"{local:%H:%M}",
                zone=zone,
            ),
            (
                words.button(draft, tr("Confirm"), "cup-confirm", ButtonStyle.success),
                words.button(draft, tr("Change the time"), "cup-ask-time"),
            ),
            *(f"-# {note}" for note in [tr("Nothing is posted until you confirm."), *notes]),
        )
    )


def time_question(tournament_id: str) -> Question:
    return Question(
        control_id("cup-time", tournament_id),
        tr("When it starts"),
        tr("Starts"),
        times.EXAMPLE,
        times.MAX_TYPED,
    )


def posted(tournament: Tournament) -> Layout:
    return Layout(
        (
            tr("Your tournament's sign-up is going up in this channel. Press **Join** on it to play too."),
            (words.button(tournament, tr("Manage"), "cup-manage"),),
        )
    )


def short_of_entrants(tournament: Tournament, why: str) -> Layout:
    fill = words.button(tournament, tr("Add computers and start"), "cup-fill", ButtonStyle.primary)
    return Layout((f"{why} {tr('Wait for more, or let computers make up the numbers.')}", (fill,)))


def starting(tournament: Tournament, now: Now) -> Layout:
    if rounds.wants_round(tournament, now):
        return Layout((tr("It's starting. **My table** takes each player to their game."),))
    return Layout(
        (
            tr(
                "Check-in is open. It starts once everyone is in, or {when}."
                " Press **Start now** again to begin without the others.",
                when=f"<t:{tournament.until}:R>",
            ),
        )
    )


def controls(tournament: Tournament) -> Layout:
    blocks = words.heading(tournament, tr("manage")), words.state(tournament)
    return Layout((*blocks, *(_controls(tournament) if tournament.open else ())))


def _controls(tournament: Tournament) -> Iterator[Block]:
    if not tournament.rounds:
        numbers = {str(n): str(n or tr("none")) for n in range(entries.MAX_COMPUTERS + 1)}
        chosen = str(entries.computers(tournament))
        yield Select.of(control_id("cup-computers", tournament.id), tr("Computers"), numbers, chosen)
    yield UserSelect(control_id("cup-remove", tournament.id), tr("Remove someone"))
    label, verb = (tr("Pause"), "cup-pause") if tournament.paused is None else (tr("Resume"), "cup-resume")
    games = [words.button(tournament, tr("Games"), "cup-games")] if not tournament.rounds else []
    yield words.button(tournament, label, verb), *games
    stop = [words.button(tournament, tr("Stop repeating"), "cup-once")] if tournament.weekly else []
    yield *stop, words.button(tournament, tr("Cancel it"), "cup-cancel", ButtonStyle.danger)


def games(tournament: Tournament) -> Layout:
    titles = {key: game.title for key, game in hosted().items()}
    settings = (
        Select.of(control_id("cup-game", tournament.id, n), tr("Round {n}", n=n), titles, tournament.key(n))
        for n in range(1, opening.planned(tournament) + 1)
    )
    menus = (game_menu(each.id, each.placeholder, each.items) for each in settings)
    return Layout((words.heading(tournament, tr("games")), *menus, (_back(tournament),)), boxed=False)


def removal_question(tournament: Tournament, entrant: Entrant) -> Layout:
    remove = Button(
        tr("Remove them"), control_id("cup-removed", tournament.id, entrant.user), ButtonStyle.danger
    )
    question = tr(
        "Remove **{name}**? They forfeit any game, lose their place and can't come back.",
        name=words.name(entrant),
    )
    return Layout((question, (_back(tournament), remove)))


def cancel_question(tournament: Tournament) -> Layout:
    entered = count(len(tournament.entered), "entrant")
    question = tr(
        "Cancel it for its {entrants}? Any games end with no result, and nobody gets a trophy.",
        entrants=entered,
    )
    if tournament.weekly:
        question += " " + tr("The next week's still goes ahead, unless you stop it repeating first.")
    cancel = words.button(tournament, tr("Cancel the tournament"), "cup-cancelled", ButtonStyle.danger)
    return Layout((question, (_back(tournament), cancel)))


def _back(tournament: Tournament) -> Button:
    return words.button(tournament, tr("Back"), "cup-controls")

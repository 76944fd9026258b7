"""A game that is over: its result, or why it has none."""

from collections.abc import Iterator

from discord import ButtonStyle

from cogs.kit.layout import Art, Block, Button, control_id
from cogs.kit.names import in_markdown
from cogs.screens import parts
from cogs.screens.daily import board_button
from cogs.screens.history import record_button, replay_button
from cogs.screens.viewer import Viewer
from engine.contract import Outcome
from engine.hosting import series
from engine.hosting.pictures import Standings
from engine.hosting.table import Kind, Phase, Rating, Table
from engine.screen import named, who
from engine.wording import count, listed, ordinal


def closing_screen(table: Table, viewer: Viewer) -> Iterator[Block]:
    yield f"### {parts.title(table)}"
    if table.phase is Phase.ENDED:
        yield f"This table has closed. {table.ending}"
    else:
        yield from _last_position(table, viewer)
        yield from _lesson_end(table) if table.kind is Kind.LESSON else _result(table)
    yield viewer.note
    if table.phase is Phase.INTERVAL:
        yield f"⏳ Game {table.round + 1} is dealt <t:{viewer.to_wall(table.due)}:R>."
    yield tuple(_buttons(table, viewer))
    yield parts.footer(table, viewer)
    if table.deal and table.kind is Kind.GAME and (viewer.user is None or table.private):
        yield f"-# seed {table.deal.seed.hex()}"


def _buttons(table: Table, viewer: Viewer) -> Iterator[Button]:
    deal = table.deal
    if deal is None or table.kind is Kind.LESSON:
        return
    welcome = table.people if viewer.user is None else viewer.user in table.people
    rematch = table.kind is Kind.GAME and not table.open and welcome
    if rematch:
        yield Button("Rematch", control_id("rematch", table.id), ButtonStyle.success)
    if table.kind is Kind.DAILY:
        yield board_button(table.day)
    if deal.outcome:
        yield replay_button(table.id, deal.number)
        yield record_button(table.id, deal.number)
    if rematch:
        yield parts.rules_button(table)


def _last_position(table: Table, viewer: Viewer) -> Iterator[Block]:
    yield from parts.picture(table.playthrough().screen(None), table.names, diagram=viewer.diagram)
    yield parts.log(table, viewer)


def _lesson_end(table: Table) -> Iterator[Block]:
    assert table.deal is not None
    if table.deal.outcome:
        yield in_markdown(_verdict(table, table.deal.outcome), table.names)
    yield "🎓 **That's the lesson: you know enough to play.**"
    tips = table.game.lesson.tips
    if untold := [f"- {tip.text}" for number, tip in enumerate(tips) if number not in table.tips_told]:
        yield "\n".join(["Also worth knowing:", *untold])
    yield (
        Button("Play for real", control_id("play", table.game_key), ButtonStyle.success),
        parts.rules_button(table),
    )


def _result(table: Table) -> Iterator[Block]:
    assert table.deal is not None
    outcome, names = table.deal.outcome, table.names
    assert outcome is not None
    lines = [_verdict(table, outcome), *_places(table, outcome)]
    shown, caption = outcome, table.game.title
    if table.rounds > 1:
        match = series.standing(table)
        order = sorted(range(len(names)), key=match.places.__getitem__)
        lines.append("Match: " + " · ".join(f"{who(n)} **{match.scores[n]}**" for n in order))
        caption = f"Game {table.round} of {table.rounds}"
        if table.phase is Phase.FINISHED:
            shown, caption = match, f"Match of {table.rounds} games"
            lines = [_verdict(table, match, " the match"), lines[-1], "The last game:", *lines[1:-1]]
    if any(player.rating and player.rating.provisional for player in table.players):
        lines.append("-# ? marks a rating that is still provisional")
    alt = named(f"{caption}. {_verdict(table, shown)}".replace("**", ""), names)
    yield Art(Standings(table.game_key, shown, caption), alt, tuple(names))
    yield in_markdown("\n".join(lines), names)


def _verdict(table: Table, outcome: Outcome, prize: str = "") -> str:
    winners = outcome.winners
    if not winners and not table.game.solitaire:
        return "**Nobody stayed to win it.**"
    score = count(outcome.scores[winners[0] if winners else 0], table.game.unit)
    if not winners:
        return f"**Not this time.** {who(0)} scores {score}."
    return f"🏆 **{listed(map(who, winners))} win{'s' if len(winners) == 1 else ''}{prize}** with {score}."


def _places(table: Table, outcome: Outcome) -> Iterator[str]:
    if table.game.solitaire:
        return
    for seat in sorted(range(len(outcome.places)), key=outcome.places.__getitem__):
        player = table.players[seat]
        how = "left early" if player.left else "was away"
        extra = f" · {how}, so counts as last" if table.deal and seat in table.deal.abandoned else ""
        place, name = ordinal(outcome.places[seat]), parts.badge(table, seat)
        yield f"{place} {name} **{outcome.scores[seat]}**{extra}{_change(player.rating)}"


def _change(rating: Rating | None) -> str:
    if rating is None:
        return ""
    return f" · rating {rating.after}{'?' if rating.provisional else ''} ({rating.after - rating.before:+})"

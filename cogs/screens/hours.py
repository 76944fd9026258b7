"""The page of `/settings` for a person's time zone, quiet hours and time away."""

from collections.abc import Iterator
from datetime import datetime

from discord import ButtonStyle

from cogs.kit.layout import Block, Button, Item, Layout, Question, Select, control_id
from cogs.kit.names import escaped
from cogs.screens.settings import settings_page
from cogs.words import tr
from engine.hosting.clock import DAY, HOUR
from engine.hosting.hours import AWAY_A_YEAR, LONGEST_QUIET, Absences, Hours, span
from engine.zones import MAX_TYPED, zone_of

OFF = "off"
_DAYS_AWAY = (1, 2, 3, 4, 5, 7, 10, 14, 21, 30)


def hours_page(hours: Hours, absences: Absences, now: float) -> Layout:
    return settings_page(
        tr("Quiet hours"), *_quiet(hours, now), "### " + tr("Time away"), *_away(hours, absences, now)
    )


def zone_question() -> Question:
    # To translators: a form's label, of at most 45 characters.
    label = tr("A city, a country or an offset")
    example = "Berlin, UTC+2"  # not words
    return Question(control_id("zone-typed"), tr("Your time zone"), label, example, MAX_TYPED)


def _quiet(hours: Hours, now: float) -> Iterator[Block]:
    yield tr("I hold my DMs and pings until they end, and no slow clock runs out in them. Live games go on.")
    if not hours.zone:
        yield (Button(tr("Set my time zone"), control_id("zone"), ButtonStyle.primary),)
        return
    time = f"{datetime.fromtimestamp(now, zone_of(hours.zone)):%H:%M}"
    yield tr("It's {time} in {zone}.", time=time, zone=escaped(hours.zone))
    evening_first = ((18 + hour) % 24 for hour in range(24))
    starts = {
        OFF: tr("off"),
        **{str(hour): tr("from {time}", time=f"{hour:02}:00") for hour in evening_first},
    }
    chosen = str(hours.quiet_from) if hours.quiet_for else OFF
    yield Select.of(control_id("quiet-from"), tr("Quiet hours"), starts, chosen)
    if hours.quiet_for:
        ends = {str(n): f"{(hours.quiet_from + n) % 24:02}:00" for n in range(1, LONGEST_QUIET + 1)}
        yield Select.of(control_id("quiet-for"), tr("Until"), ends, str(hours.quiet_for))
    yield (Button(tr("Change my time zone"), control_id("zone")),)


def _away(hours: Hours, absences: Absences, now: float) -> Iterator[Block]:
    left = absences.left(now)
    if hours.is_away(now):
        yield tr(
            "You're away until {time}. Come back sooner, and you keep the rest.",
            time=f"<t:{hours.away_until}:f>",
        )
        yield (Button(tr("I'm back"), control_id("home"), ButtonStyle.success),)
    else:
        yield tr("Your slow clocks stand still, and nobody can claim a game. Your opponents see your return.")
        lengths = dict.fromkeys(min(days * DAY, left) for days in _DAYS_AWAY if left >= HOUR)
        if items := tuple(
            Item(tr("Away for {span}", span=span(seconds)), str(seconds)) for seconds in lengths
        ):
            yield Select(control_id("away"), tr("Go away, starting now"), items)
    yield "-# " + tr("Left this year: {left}, of {total}.", left=span(left), total=span(AWAY_A_YEAR))

"""When a tournament starts: as people type it, and a week later."""

import re
from datetime import datetime, time, timedelta

from engine.hosting.clock import DAY, MINUTE
from engine.language.catalogs import later
from engine.refusals import Refusal
from engine.wording import visible
from engine.words import tr
from engine.zones import read_zone, zone_of

MAX_TYPED = 60
EXAMPLE = "friday 8pm"  # not words
FURTHEST = 90 * DAY
# To translators: times are read only in English, so keep the examples.
HOW = later("Try `in 30m`, `friday 8pm`, `2 March 19:30` or a Discord timestamp.")

_HALF_AN_HOUR = "half an hour", "30m"  # not words
_TIMESTAMP = re.compile(r"<t:(-?\d{1,12})(?::[a-z])?>|(\d{10})")
_UNITS = {"w": 7 * DAY, "d": DAY, "h": 60 * MINUTE, "m": MINUTE, "s": 1}
_AMOUNT = r"(\d+(?:\.\d+)?|an? ) ?(weeks?|days?|hours?|hrs?|minutes?|mins?|seconds?|secs?|[wdhms])"
_WAIT = re.compile(rf"(?:in |\+)?(?:{_AMOUNT}(?:,? (?:and )?)?)+(?:from now)?")
_TIME_OF_DAY = re.compile(
    r"(?:\bat )?(?<![\d:./+-])\b(?:(?P<word>noon|midday|midnight)"
    r"|(?P<hour>\d\d?)(?:[:.](?P<minute>\d\d)(?::00)?)? ?(?P<half>[ap])\.?m\.?"
    r"|(?P<hour24>\d\d?)[:h](?P<minute24>\d\d)(?::00)?)(?![\w:])"
)
_WEEKDAY = re.compile(r"(mon|tue|wed|thu|fri|sat|sun)(?:s|r|rs|day|sday|nesday|rsday|urday)?s?")
_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_FILLER = re.compile(r"\b(?:on|this|next|every|the|of|evening|night)\b|[,@]")


def read_time(typed: str, zone: str, now: float) -> int:
    """The Unix time that someone in a zone means. A date can take a second to read the first time.

    >>> noon = 1_750_075_200  # Monday 16 June 2025, in UTC
    >>> [(read_time(each, "Europe/Berlin", noon) - noon) / 3600 for each in ("in 30m", "Tuesday 8pm")]
    [0.5, 30.0]
    """
    if len(typed) > MAX_TYPED:
        raise _refusal(tr("That's too long for a time."))
    text = visible(typed).casefold().strip("\"'`“”‘’ .!").replace(*_HALF_AN_HOUR)
    if text == "now":
        return int(now)
    if stamp := _TIMESTAMP.fullmatch(text):
        moment = float(stamp[1] or stamp[2])
    elif _WAIT.fullmatch(wait := re.sub(r"^in \d+h ?\d\d?$", r"\g<0>m", text)):
        amounts = re.findall(_AMOUNT, wait)
        moment = now + sum((1 if n[0] == "a" else float(n)) * _UNITS[unit[0]] for n, unit in amounts)
    else:
        moment = _on_the_calendar(text, zone, now)
    if moment < now - MINUTE:
        raise _refusal(tr("That time has passed: I read it as {date}.", date=f"<t:{max(int(moment), 0)}:F>"))
    if moment > now + FURTHEST:
        raise _refusal(tr("A tournament can be planned up to {n} days ahead.", n=FURTHEST // DAY))
    return int(moment)


def _refusal(why: str) -> Refusal:
    return Refusal(f"{why} {tr(HOW)}")


def local(moment: int, zone: str) -> str:
    return datetime.fromtimestamp(moment, zone_of(zone)).replace(tzinfo=None).isoformat()


def next_weekly(first: str, zone: str, after: float) -> int:
    """The same weekday and time on the local clock, whatever daylight saving has done since.

    Each week is counted from the first, so a start in an hour that the clocks skip moves only that once.
    """
    start = datetime.fromisoformat(first).replace(tzinfo=zone_of(zone))
    weeks = max(int((after - start.timestamp()) // (7 * DAY)), 0)
    while (start + timedelta(weeks=weeks)).timestamp() <= after:
        weeks += 1
    return int((start + timedelta(weeks=weeks)).timestamp())


def _on_the_calendar(text: str, zone: str, now: float) -> float:
    """dateparser takes "friday 8pm" on a Friday for next week's, so it is given only dates to read."""
    text = re.sub(r"(?<=\d)(?:t(?=\d)|(?=z$))", " ", text)  # As in 2025-07-03T19:30Z.
    found = _TIME_OF_DAY.search(text)
    if not found:
        raise _refusal(tr("I can't find a time of day in that, such as 8pm or 20:00."))
    zone, after = _zone_named(text[found.end() :], zone)
    today = datetime.fromtimestamp(now, zone_of(zone))
    day = " ".join(_FILLER.sub(" ", f"{text[: found.start()]} {after}").split())
    ends_day = timedelta(days=found["word"] == "midnight")
    moment = datetime.combine(_day(day, today), _time(found), today.tzinfo) + ends_day
    weekday = _WEEKDAY.fullmatch(day)
    if moment.timestamp() <= now or (weekday and "next" in text and moment.date() == today.date()):
        moment += timedelta(days=7 if weekday else 0 if day else 1)
    return moment.timestamp()


def _zone_named(rest: str, usual: str) -> tuple[str, str]:
    """A zone may follow the time, as in "8pm EST". Returns it, and the words that are left."""
    try:
        return read_zone(rest.strip().removeprefix("in ")), ""
    except Refusal:
        return usual, rest


def _time(found: re.Match[str]) -> time:
    if found["word"]:
        return time(0 if found["word"] == "midnight" else 12)
    hour, minute = int(found["hour"] or found["hour24"]), int(found["minute"] or found["minute24"] or 0)
    if minute > 59 or hour > (12 if found["half"] else 23):
        raise _refusal(tr("There's no such time of day."))
    return time(hour % 12 + 12 * (found["half"] == "p") if found["half"] else hour, minute)


def _day(text: str, today: datetime) -> datetime:
    if text in ("", "today", "tonight"):
        return today
    if weekday := _WEEKDAY.fullmatch(text):
        return today + timedelta(days=(_WEEKDAYS.index(weekday[1]) - today.weekday()) % 7)
    import dateparser  # Here, since it is slow to load and large, and most starts need no date.

    midnight = datetime.combine(today, time())
    settings = {"RELATIVE_BASE": midnight, "REQUIRE_PARTS": ["day"], "TIMEZONE": "UTC"}
    readings = (
        dateparser.parse(text, languages=["en"], settings={**settings, **order, "PREFER_DATES_FROM": when})
        for order in ({}, {"DATE_ORDER": "DMY"})
        for when in ("current_period", "future")
    )
    dates = [each.replace(tzinfo=None) for each in readings if each]
    if not dates:
        raise _refusal(tr("I can't read the day in that."))
    # 3/4 is whichever of 3 April and 4 March comes sooner. It is shown back in words.
    return min(dates, key=lambda date: (date < midnight, date))

"""Time zones, as people type them. A zone is stored by its name, such as "Europe/Berlin" or "UTC+05:30"."""

import re
from collections import defaultdict
from collections.abc import Iterator
from datetime import timedelta, timezone, tzinfo
from difflib import get_close_matches
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo

from engine.language.catalogs import later
from engine.refusals import Refusal
from engine.wording import listed, tidy
from engine.words import tr

MAX_TYPED = 60
HOW = later("Try a big city in it, such as Berlin or New York, or an offset, such as UTC+2.")

_SUGGESTED = 4
_OFFSET = re.compile(r"(?:utc|gmt)? ?([+-]) ?([0-9]{1,2})(?:[:.]?(00|30|45))?")
_OFFSETS = range(-12 * 60, 14 * 60 + 1)
_DASHES = str.maketrans("−–—", "---")
# Whoever says "EST" in July means New York's time, which the database's own EST is not.
_ALSO_CALLED = {  # not words
    "UTC": "utc, gmt, z",
    "America/New_York": "et, est, edt, eastern, nyc, boston, miami, washington dc",
    "America/Chicago": "ct, cdt, central, dallas, houston",
    "America/Denver": "mt, mst, mdt, mountain",
    "America/Los_Angeles": "pt, pst, pdt, pacific, la, california, san francisco, seattle",
    "Europe/London": "bst, uk, united kingdom, britain, england, scotland, wales",
    "Europe/Berlin": "cet, cest, germany",
    "Europe/Athens": "eet, eest",
    "Asia/Kolkata": "delhi, new delhi, mumbai, bangalore",
    "Asia/Shanghai": "china, beijing",
    "Asia/Seoul": "kst, korea, south korea",
    "Asia/Tokyo": "jst",
    "Australia/Sydney": "aest, aedt",
    "Pacific/Auckland": "nzst, nzdt, new zealand",
}


def read_zone(typed: str) -> str:
    """The name of the zone that a city, a country, an offset or a zone's own name stands for.

    >>> [read_zone(each) for each in ("berlin", "New York", "Japan", "utc+5:30")]
    ['Europe/Berlin', 'America/New_York', 'Asia/Tokyo', 'UTC+05:30']
    """
    if len(typed) > MAX_TYPED:
        raise Refusal(tr("That's too long for a time zone. {advice}", advice=tr(HOW)))
    if offset := _OFFSET.fullmatch(typed.translate(_DASHES).strip(" \"'“”.").casefold()):
        return _fixed(offset[1], int(offset[2]), int(offset[3] or 0))
    places = _places()
    wanted = next((key for key in map(_key, (typed, typed.partition(",")[0])) if key in places), "")
    if not wanted:
        near = (places[key][0] for key in get_close_matches(_key(typed), places, _SUGGESTED, cutoff=0.8))
        guess = listed(dict.fromkeys(map(_city, near)), "or")
        advice = tr("Did you mean {zone}?", zone=guess) if guess else tr(HOW)
        raise Refusal(tr("I don't know that time zone. {advice}", advice=advice))
    zone, *others = places[wanted]
    if others:
        cities = listed(map(_city, places[wanted][:_SUGGESTED]), "or")
        raise Refusal(
            tr("That has several time zones. Name a city in yours, such as {cities}.", cities=cities)
        )
    return zone


def zone_of(name: str) -> tzinfo:
    """For a name that `read_zone` gave."""
    if offset := _OFFSET.fullmatch(name.casefold()):
        ahead = timedelta(hours=int(offset[2]), minutes=int(offset[3] or 0))
        return timezone(ahead if offset[1] == "+" else -ahead, name)
    return ZoneInfo(name)


def _fixed(sign: str, hours: int, minutes: int) -> str:
    ahead = (hours * 60 + minutes) * (1 if sign == "+" else -1)
    if ahead not in _OFFSETS:
        raise Refusal(tr("Offsets run from UTC-12 to UTC+14."))
    return f"UTC{sign}{hours:02}:{minutes:02}" if ahead else "UTC"


def _key(name: str) -> str:
    return re.sub(r"[ _.-]+", " ", tidy(name)).removesuffix(" time")


def _city(zone: str) -> str:
    return zone.rpartition("/")[2].replace("_", " ")


def _rows(path: str) -> Iterator[list[str]]:
    lines = files("tzdata").joinpath(path).read_text("utf-8").splitlines()
    return (line.split("\t") for line in lines if not line.startswith("#"))


@cache
def _places() -> dict[str, list[str]]:
    """The zones that each name may mean. Later sources overrule earlier ones."""
    countries = {row[0]: row[1] for row in _rows("zoneinfo/iso3166.tab")}
    by_country = defaultdict(list)
    for code, _, zone, *_ in _rows("zoneinfo/zone.tab"):
        by_country[_key(countries[code])].append(zone)
    current = [zone for zones in by_country.values() for zone in zones]
    # Etc/GMT+2 is two hours behind, which nobody who types it expects.
    backwards = "Etc/GMT"  # not words
    named = [zone for (zone,) in _rows("zones") if "/" in zone and not zone.startswith(backwards)]
    return {  # not words
        **{_key(_city(zone)): [zone] for zone in named if not zone.startswith(("US/", "Canada/", "Brazil/"))},
        **by_country,
        **dict.fromkeys(("us", "usa"), by_country["united states"]),
        **{_key(_city(zone)): [zone] for zone in current},
        **{_key(zone): [zone] for zone in named},
        **{name: [zone] for zone, names in _ALSO_CALLED.items() for name in names.split(", ")},
    }

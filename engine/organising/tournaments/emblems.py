"""The colours, cups and medals of a tournament's pictures."""

from functools import lru_cache

from engine.art.sprites import DARK, Sprite, svg
from engine.art.theme import Theme, badge_of
from engine.catalogue.hosted import hosted

METALS = (
    ("#ffd166", "#fff0b8", "#d99a1f"),
    ("#cfd8e6", "#ffffff", "#8c99b0"),
    ("#e0955c", "#ffcba0", "#a65f2c"),
)
"""Gold, silver and bronze, each with its light and its shade."""
GROUND, PANEL, RAISED = "#12142b", "#20244a", "#343a70"


def _cup(place: int) -> str:
    """In units of 200 by 200."""
    metal, light, shade = METALS[place - 1]
    handles = "M52 40H24c-4 38 12 58 42 64M148 40h28c4 38-12 58-42 64"
    return (
        f'<path d="{handles}" fill="none" stroke="{shade}" stroke-width="11" stroke-linejoin="round"/>'
        f'<path d="M90 124h20c0 22 6 32 20 40H70c14-8 20-18 20-40z" fill="{shade}"/>'
        f'<path d="M48 20h104v44c0 40-22 68-52 68S48 104 48 64z" fill="{metal}"/>'
        f'<path d="M132 20h20v44c0 40-22 68-52 68c22-12 32-38 32-68z" fill="{shade}" opacity=".55"/>'
        f'<path d="M62 38v26c0 14 3 26 8 35" fill="none" stroke="{light}" stroke-width="7"'
        ' stroke-linecap="round"/>'
        f'<rect x="42" y="12" width="116" height="14" rx="7" fill="{light}"/>'
        f'<rect x="60" y="162" width="80" height="16" rx="5" fill="{metal}"/>'
        f'<rect x="50" y="176" width="100" height="16" rx="5" fill="{shade}"/>'
        f'<text x="100" y="93" font-size="62" text-anchor="middle" fill="{DARK}">{place}</text>'
    )


def cup(place: int, size: int) -> Sprite:
    """It bears its number, which tells the metals apart in greyscale."""
    return badge_of(_cup(place), size)


@lru_cache(maxsize=16)
def medal(place: int, size: int) -> Sprite:
    metal, _, shade = METALS[place - 1]
    return svg(
        f'<circle cx="50" cy="50" r="45" fill="{metal}" stroke="{shade}" stroke-width="8"/>'
        f'<text x="50" y="72" font-size="64" text-anchor="middle" fill="{DARK}">{place}</text>',
        size,
        size,
        (100, 100),
    )


def badge(game: str, size: int) -> Sprite:
    """A cup stands in for a game that has left the catalogue."""
    return badge_of(hosted()[game].theme.emblem if game in hosted() else _cup(1), size)


def _swatches() -> list[Sprite]:
    """Of our own games alone: the palette is shared, so another's emblem could spoil it for all."""
    own = (game for game in hosted() if game not in hosted().sources)
    return [cup(2, 120), cup(3, 120), *(badge(game, 72) for game in own)]


THEME = Theme(
    ground=GROUND,
    panel=PANEL,
    ink="#f4f4fb",
    muted="#a9afd6",
    accent=METALS[0][0],
    emblem=_cup(1),
    swatches=_swatches,
    inks=(RAISED, METALS[1][0], METALS[2][0]),
)

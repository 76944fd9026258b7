"""The dragon, asleep and awake."""

from functools import lru_cache

from engine.games.hammer_time.jewels import OUTLINE
from engine.kit import Sprite, outlined, svg

HIDE, SHADE, SHINE, BONE = "#9058d8", "#6038a0", "#b888f0", "#f8e8c0"
FIRE = ("#ff4048", "#ff9020", "#ffdc38")

_WING = (
    f'<path d="M44 100 30 22Q18 40 3 44 16 58 4 78 18 86 10 112Z" fill="{SHADE}"/>'
    '<path d="M30 22 22 100M30 22 4 78" fill="none" stroke-width="1.5"/>'
)
_NECK = (
    f'<path d="M24 118 10 104 30 100 22 80 44 82 42 62 62 68Z" fill="{FIRE[1]}"/>'
    f'<path d="M20 146C18 104 38 72 70 60L112 104C102 116 100 130 104 146Z" fill="{HIDE}"/>'
    f'<path d="M74 146C70 128 76 112 88 100L112 104C102 116 100 130 104 146Z" fill="{BONE}"/>'
    '<path d="M77 118 103 122M73 132 101 135" fill="none" stroke-width="1.5"/>'
    f'<path d="M38 122q6 7 12 0q6 7 12 0M47 106q6 7 12 0" fill="none" stroke="{SHADE}"/>'
)
_JAW = (
    '<path d="m128 90 5-9 5 9m8 0 5-9 5 9m4 0 5-10 5 10" fill="#fff" stroke-width="1.5"/>'
    f'<path d="M84 88H174C177 100 168 106 156 106L106 112C88 112 80 102 84 88Z" fill="{SHADE}"/>'
)
_HEAD = (
    '<path d="M102 38C90 28 86 18 87 5 96 18 110 24 118 41ZM76 48C60 40 50 26 48 8 64 22 82 26 98 37Z" '
    f'fill="{BONE}"/>'
    '<path d="m136 90 5 10 5-10m14-1 6 13 5-13" fill="#fff" stroke-width="1.5"/>'
    '<path d="M62 64C66 38 96 28 118 39 130 45 138 56 156 58 164 49 180 51 184 63 191 74 188 88 176 90'
    f'L104 94C78 100 58 88 62 64Z" fill="{HIDE}"/>'
    f'<path d="M84 46Q102 37 118 47M138 62q9 4 17 4" fill="none" stroke="{SHINE}" stroke-width="4"/>'
    f'<path d="M82 62 54 50 62 66 48 72 64 78 58 92 84 80" fill="{SHADE}"/>'
    f'<ellipse cx="173" cy="66" rx="4" ry="2.5" transform="rotate(25 173 66)" fill="{OUTLINE}"/>'
)
_ASLEEP = '<path d="M102 62q13 13 27 2" fill="none" stroke-width="4"/>'
_AWAKE = (
    f'<path d="M101 54 132 66Q122 78 109 73 99 68 101 54Z" fill="{FIRE[2]}"/>'
    '<path d="M116 61v11M97 51 136 67" fill="none" stroke-width="4"/>'
)
_SNORE = f'<path d="M168 26h12l-12 14h12M190 8h17l-17 20h17" fill="none" stroke="{BONE}" stroke-width="4"/>'
_FLAME = (
    "M0 0C24-8 44-8 58-30 60-20 60-16 58-12 72-14 84-22 92-34 94-18 88-8 80-2 90 0 98-2 106-6 "
    "100 8 90 14 78 15 84 22 92 26 100 26 84 38 66 34 54 26 54 30 56 34 60 38 38 34 28 10 0 0Z"
)


def _fire(reach: float) -> str:
    tongues = (
        f'<path d="{_FLAME}" fill="{colour}" stroke="none" transform="scale({reach * size})"/>'
        for colour, size in zip(FIRE, (1, 0.78, 0.52), strict=True)
    )
    return f'<g transform="translate(128 96) rotate(2)">{"".join(tongues)}</g>'


def figure(fire: float) -> str:
    """SVG in units of 240 by 140. With no fire, the dragon sleeps."""
    if fire:
        mouth = '<path d="M92 84 158 76 150 112Z" fill="#961028"/>'
        face = (
            f'{mouth}<g transform="rotate(20 90 92)">{_JAW}</g>{_fire(fire)}'
            f'<g transform="translate(0 2) rotate(-11 90 92)">{_HEAD}{_AWAKE}</g>'
        )
    else:
        face = f'<g transform="translate(0 8) rotate(9 90 92)">{_JAW}{_HEAD}{_ASLEEP}</g>{_SNORE}'
    return outlined(_WING + _NECK + face, OUTLINE, 2.5)


@lru_cache(maxsize=8)
def dragon(width: int, fire: float = 0) -> Sprite:
    return svg(figure(fire), width, width * 140 // 240, (240, 140))

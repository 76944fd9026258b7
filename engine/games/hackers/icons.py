"""A line drawing for each card: SVG in units of 100 by 100, stroked by whoever uses it."""

from engine.games.hackers.cards import Card


def _lines(path: str) -> str:
    return f'<path d="{path}"/>'


def _ring(x: int, y: int, radius: int) -> str:
    return f'<circle cx="{x}" cy="{y}" r="{radius}"/>'


def _box(x: int, y: int, width: int, height: int, radius: int = 5) -> str:
    return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}"/>'


def _dots(*places: tuple[int, int]) -> str:
    return _lines("".join(f"M{x} {y}v1" for x, y in places))


_SPIKE = _lines("M50 24V13") + _ring(50, 9, 3)

GLOBE = (
    _ring(50, 50, 44)
    + '<ellipse cx="50" cy="50" rx="21" ry="44"/>'
    + _lines("M50 6V94M6 50H94M14 26Q50 38 86 26M14 74Q50 62 86 74")
)

DECK = _box(10, 30, 56, 62) + _lines("M24 30V19H78V78H66M38 19V8H90V64H78")

ICONS: dict[Card, str] = {
    "virus": _ring(50, 50, 26)
    + "".join(f'<g transform="rotate({turn} 50 50)">{_SPIKE}</g>' for turn in range(0, 360, 45))
    + _lines("M37 42L45 47M63 42L55 47M40 61L45 58L50 62L55 58L60 61"),
    "worm": _ring(74, 28, 19)
    + _lines("M86 44A14 14 0 1 1 60 50M70 70A13 13 0 1 1 48 65Q52 58 59 60")
    + _lines("M46 78A12 12 0 1 1 36 58Q44 58 48 65M26 62A10 10 0 1 1 20 46Q30 46 31 57")
    + _lines("M67 35Q74 41 81 35M65 11L60 3M83 11L88 3")
    + _dots((68, 24), (80, 24)),
    "icons": _box(8, 28, 84, 60, 10)
    + _lines("M32 8L50 28L68 8M42 41L47 52L59 53L50 61L53 73L42 67L31 73L34 61L25 53L37 52Z")
    + _dots((78, 46), (78, 60)),
    "dive": _box(6, 42, 88, 12, 2)
    + _lines(
        "M12 54L16 84H84L88 54M10 40L62 8L66 15M56 41L62 29L74 33L80 24L88 41M36 64V74M50 64V74M64 64V74"
    )
    + _ring(27, 90, 4)
    + _ring(73, 90, 4),
    "tap": _lines("M24 14L38 34L29 44Q38 64 56 72L66 63L86 77Q80 94 62 90Q20 78 10 38Q7 20 24 14Z")
    + _lines("M56 32Q67 34 69 45M58 14Q83 18 87 43"),
    "cereal": _lines("M8 52H92Q90 76 66 84V90H34V84Q10 76 8 52ZM68 50L88 12")
    + _ring(26, 41, 7)
    + _ring(50, 41, 7)
    + _ring(39, 21, 7),
    "joey": _lines("M10 64Q8 24 44 24Q74 24 76 58Q90 62 95 76Q70 82 54 66Q30 70 10 64Z")
    + _lines("M54 66L76 58M44 24Q30 40 32 66M44 24V16"),
    "nikon": _lines("M8 32H30L37 18H63L70 32H92V84H8Z")
    + _ring(50, 57, 17)
    + _ring(50, 57, 5)
    + _dots((80, 44)),
    "phreak": _box(6, 20, 88, 62, 8)
    + _ring(32, 46, 9)
    + _ring(68, 46, 9)
    + _lines("M41 46H59M26 82L32 68H68L74 82"),
    "agent": _lines("M50 6Q66 18 86 18Q90 76 50 94Q10 76 14 18Q34 18 50 6Z")
    + _lines("M50 29L56 42L70 44L60 54L62 68L50 61L38 68L40 54L30 44L44 42Z"),
    "payphone": _box(36, 6, 50, 84)
    + _box(48, 18, 26, 14, 2)
    + _lines("M26 16H14Q6 42 14 68H26V56H20V28H26ZM18 70Q16 98 36 82M52 78H70")
    + _dots(*[(x, y) for x in (50, 61, 72) for y in (48, 62)]),
    "cyberdelia": _ring(50, 58, 33)
    + '<ellipse cx="50" cy="58" rx="14" ry="33"/>'
    + _lines("M50 25V5M19 47H81M19 69H81M14 12V28M6 20H22M87 14V26M81 20H93"),
    "diskette": _lines("M12 12H76L88 24V88H12ZM30 12V38H68V12M58 21V29M26 88V54H74V88M38 66H62M38 77H54"),
    "burn": _lines("M52 5Q54 26 70 38Q72 32 72 28Q90 50 82 72Q74 93 50 93")
    + _lines(
        "M50 93Q24 93 17 70Q13 52 28 36Q30 46 35 48Q32 22 52 5M50 92Q28 78 51 56Q54 68 62 74Q66 88 50 92"
    ),
    "dade": _lines(
        "M5 50H95M10 50Q8 80 27 80Q44 80 45 50M55 50Q56 80 73 80Q92 80 90 50M22 68L30 59M67 68L75 59"
    )
    + _lines("M56 6L40 24H58L46 39"),
    "curtis": _lines("M40 14H60L56 32H44ZM44 32L34 76L50 94L66 76L56 32M41 62L58 50M38 78L61 63")
    + _lines("M40 14L28 8L16 24L32 38L42 26M60 14L72 8L84 24L68 38L58 26"),
    "garbage": _lines(
        "M18 6H62L84 28V94H18ZM62 6V28H84M32 48H70M44 47V40H58V47M37 49L40 80H62L65 49M51 58V71"
    ),
    "scapegoat": _lines(
        "M34 34H66L68 52L58 80H42L32 52ZM38 33Q34 4 12 14Q26 18 28 36M62 33Q66 4 88 14Q74 18 72 36"
    )
    + _lines("M32 40L10 46L31 54M68 40L90 46L69 54M44 82L50 95L56 82M47 70H53")
    + _dots((43, 50), (57, 50)),
    "officer": _box(16, 42, 68, 52, 8)
    + _lines("M30 42V28A20 20 0 0 1 70 28V42M27 68Q50 46 73 68Q50 90 27 68Z")
    + _ring(50, 68, 3),
    "gibson": _lines("M36 92V8H64V92M36 34H12V92M64 26H88V92M4 92H96")
    + _lines("M45 22H55M45 36H55M45 50H55M45 64H55M21 48H27M21 62H27M21 76H27M73 40H79M73 54H79M73 68H79"),
}

"""The eighteen tools and the hardhat, as SVG in units of 100 by 100.

Each must be known by its outline alone, since that is all that survives at the smallest size.
"""

from engine.games.hardhats.cards import Tool
from engine.kit import outlined, scaled

LINE = "#22190f"
STEEL, IRON, GRIP = "#dfe6ec", "#8794a3", "#3d4654"
WOOD, BRASS, ORANGE, TEAL = "#d39a54", "#f2c14e", "#f47b20", "#1fa9a0"


def _shape(fill: str, path: str) -> str:
    return f'<path fill="{fill}" fill-rule="evenodd" d="{path}"/>'


def _block(fill: str, x: int, y: int, width: int, height: int, radius: int = 2) -> str:
    return f'<rect fill="{fill}" x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}"/>'


def _disc(fill: str, x: int, y: int, radius: int) -> str:
    return f'<circle fill="{fill}" cx="{x}" cy="{y}" r="{radius}"/>'


def _scratch(path: str, colour: str = LINE, width: int = 2) -> str:
    return f'<path fill="none" stroke="{colour}" stroke-width="{width}" d="{path}"/>'


def _rod(fill: str, path: str, width: int) -> str:
    return _scratch(path, LINE, width + 6) + _scratch(path, fill, width)


def _tilted(degrees: int, *parts: str, nudge: tuple[int, int] = (0, 0)) -> str:
    """Long tools are drawn upright and then leant over, to use the whole diagonal."""
    return f'<g transform="translate{nudge} rotate({degrees} 50 50)">{"".join(parts)}</g>'


_PARTS: dict[Tool, tuple[str, ...]] = {  # not words
    "Blowtorch": (
        _shape(ORANGE, "M62 23C66 6 82 14 97 5C93 14 92 17 97 22C88 38 68 38 62 23Z"),
        f'<path fill="{BRASS}" stroke="none" d="M64 23Q72 14 86 20Q76 32 64 23Z"/>',
        _rod(BRASS, "M29 42V32Q29 23 38 23H48", 6),
        _block(IRON, 46, 16, 17, 14),
        _block(GRIP, 9, 30, 10, 12),
        _block(BRASS, 19, 33, 20, 12),
        _shape(TEAL, "M10 60Q10 44 29 44T48 60V91Q48 96 43 96H15Q10 96 10 91Z"),
        _block(STEEL, 10, 65, 38, 16, 0),
    ),
    "Chisel": (
        _tilted(
            -135,
            _shape(STEEL, "M46 46V54L38 61V102H62V61L54 54V46Z"),
            _shape(IRON, "M38 102L43 90H57L62 102Z"),
            _shape(WOOD, "M41 3H59Q66 20 57 40H43Q34 20 41 3Z"),
            _block(BRASS, 41, 39, 18, 9),
            _block(IRON, 40, -4, 20, 8),
        ),
    ),
    "Crowbar": (
        _tilted(
            54,
            _shape(ORANGE, "M47 86V22C47 5 26 8 27 24L16 26C10-8 60-12 59 22V83L67 96L57 101Z"),
            _shape(STEEL, "M16 24L27 23L33 42L25 34L21 44Z"),
            _shape(STEEL, "M55 98L65 93L71 105L66 107Z"),
            nudge=(1, 0),
        ),
    ),
    "Drill": (
        _block(STEEL, 80, 25, 18, 7),
        _shape(GRIP, "M66 18H75L84 23V34L75 39H66Z"),
        _shape(STEEL, "M44 42H55Q55 54 42 56Z"),
        _shape(GRIP, "M24 42H46L40 78H17Z"),
        _shape(ORANGE, "M14 12H56L67 17V40L56 45H14Q4 45 4 29T14 12Z"),
        _block(ORANGE, 9, 75, 47, 17, 4),
        _scratch("M15 22H30M15 29H30M15 36H30M9 85H56"),
    ),
    "Duct Tape": (
        _shape(IRON, "M44 72H96L90 77L96 81L90 85L96 90H44Z"),
        _shape(IRON, "M52 12A36 39 0 0 1 52 90H39V12Z"),
        f'<ellipse fill="{STEEL}" cx="39" cy="51" rx="35" ry="39"/>',
        f'<ellipse fill="{WOOD}" cx="39" cy="51" rx="20" ry="24"/>',
        _shape(GRIP, "M46 29A20 24 0 0 1 46 73A19 24 0 0 1 46 29Z"),
    ),
    "File": (
        _tilted(
            -45,
            _shape(IRON, "M45-6H55Q61 10 61 30V58L53 64V70H47V64L39 58V30Q39 10 45-6Z"),
            _scratch("".join(f"M41 {y}l18 9M59 {y}l-18 9" for y in range(10, 48, 9))),
            _shape(TEAL, "M43 70H57L60 97Q60 107 50 107T40 97Z"),
        ),
    ),
    "Glue Gun": (
        _block("#fffdf4", 78, 21, 20, 11, 4),
        _shape("#fffdf4", "M8 40Q-1 56 8 58Q17 56 8 40Z"),
        _shape(BRASS, "M21 21L5 30V33L21 37Z"),
        _shape(ORANGE, "M45 40Q46 58 37 68Q52 70 60 54V40Z"),
        _scratch("M73 84Q73 97 84 94T96 80", width=4),
        _shape(
            TEAL, "M20 19L40 11H72Q83 11 83 24Q83 40 76 46L85 78Q86 86 78 86H68Q62 86 61 80L53 44H38L20 39Z"
        ),
        _block(STEEL, 42, 22, 28, 9, 4),
    ),
    "Hammer": (
        _tilted(
            35,
            _block(WOOD, 43, 20, 14, 50),
            _block(GRIP, 41, 62, 18, 39, 6),
            _shape(IRON, "M26 11H34L39 5H58Q82 5 90 31Q74 19 62 23L60 31H40L34 25H26Z"),
            _block(STEEL, 15, 6, 13, 24, 3),
            nudge=(-3, 5),
        ),
    ),
    "Magnet": (
        _tilted(
            30,
            _shape("#e8503f", "M15 30H38V56A12 12 0 0 0 62 56V30H85V56A35 35 0 0 1 15 56Z"),
            _block(STEEL, 15, 13, 23, 19),
            _block(STEEL, 62, 13, 23, 19),
            _scratch("M23 42V56Q23 68 31 76", "#ffffff", 3),
        ),
    ),
    "Padlock": (
        _rod(STEEL, "M31 46V29A19 19 0 0 1 69 29V46", 8),
        _block(BRASS, 16, 43, 68, 52, 9),
        _shape(LINE, "M47 69A7 7 0 1 1 53 69L55 82H45Z"),
        _scratch("M24 53V84", "#ffffff", 3),
    ),
    "Paintbrush": (
        _tilted(
            -140,
            _shape(WOOD, "M30 54Q30 43 40 41Q46 38 44 28L42 6Q42-5 50-5T58 6L56 28Q54 38 60 41Q70 43 70 54Z"),
            _disc(LINE, 50, 5, 2),
            _shape("#f6e3b4", "M30 64H70L73 94H27Z"),
            _scratch("M40 66V82M50 66V82M60 66V82"),
            _shape(TEAL, "M28 83Q34 75 40 82T52 80T62 82T72 80L73 95H27Z"),
            _block(STEEL, 28, 52, 44, 13),
        ),
    ),
    "Pliers": (
        _tilted(
            25,
            _rod(ORANGE, "M43 52Q24 70 31 90", 8),
            _rod(ORANGE, "M57 52Q76 70 69 90", 8),
            _shape(IRON, "M57 1Q72 18 65 40L46 58L37 50L52 30L57 23L54 18Z"),
            _shape(STEEL, "M43 1Q28 18 35 40L54 58L63 50L48 30L43 23L46 18Z"),
            _disc(IRON, 50, 41, 5),
            nudge=(2, -2),
        ),
    ),
    "Sander": (
        _block(GRIP, 10, 33, 17, 18, 7),
        _block(GRIP, 16, 60, 68, 12),
        _shape(
            TEAL,
            "M14 62Q14 42 32 40Q36 18 52 18H80Q92 18 92 32V52Q92 62 82 62Z"
            "M50 41H76Q80 41 80 36T76 30H56Q50 30 50 41Z",
        ),
        _block(IRON, 6, 70, 88, 8),
        _block(WOOD, 3, 78, 94, 8),
        _scratch("M29 49V55M36 49V55M43 49V55M14 93H26M40 93H60M74 93H86"),
    ),
    "Saw": (
        _tilted(
            -35,
            _shape(STEEL, f"M26 29L102 42V55{'l-4 8l-6-6' * 8}Z"),
            _shape(
                WOOD,
                "M3 26H26Q38 30 35 46L31 68Q20 76 1 72Q7 64 2 54Q-1 40 7 35Z"
                "M16 38Q10 48 14 61H21Q19 48 24 38Z",
            ),
            _disc(LINE, 94, 48, 1),
            nudge=(2, -2),
        ),
    ),
    "Screwdriver": (
        _tilted(
            45,
            _shape(STEEL, "M46-9H54L57 5L53 12V56H47V12L43 5Z"),
            _shape(BRASS, "M40 51H60V58Q54 62 62 69V96Q62 106 50 106T38 96V69Q46 62 40 58Z"),
            _scratch("M46 73V96M54 73V96", width=3),
        ),
    ),
    "Utility Knife": (
        _tilted(
            -25,
            _shape(STEEL, "M28 40L12 42L-4 59H28Z"),
            _block(GRIP, 43, 28, 18, 10),
            _shape(ORANGE, "M22 39Q26 35 36 35H84Q101 37 101 52T86 68Q62 58 44 64H22Z"),
            _block(GRIP, 38, 44, 38, 9, 4),
            _disc(STEEL, 89, 52, 3),
        ),
    ),
    "Vise": (
        _block(STEEL, 8, 46, 60, 9),
        _rod(STEEL, "M8 33V72", 3),
        _shape(TEAL, "M58 15H68Q78 17 80 32H97V41L87 46V62L76 66V76L90 80V91H30V80L48 76V61H54V32Z"),
        _shape(TEAL, "M42 15H34Q19 20 19 42V62H38V34L42 31Z"),
        _block(STEEL, 37, 12, 8, 19, 1),
        _block(STEEL, 54, 12, 8, 19, 1),
        _disc(IRON, 8, 30, 4),
        _disc(IRON, 8, 75, 4),
        _scratch("M48 80H76"),
    ),
    "Wrench": (
        _tilted(
            45,
            _shape(
                STEEL,
                "M41-5V14L50 20L59 14V-5C77 4 75 28 58 36V77A15 15 0 1 1 42 77V36C25 28 23 4 41-5Z"
                "M50 82L43 86V94L50 98L57 94V86Z",
            ),
            _scratch("M50 42V70", IRON, 5),
        ),
    ),
}


def _outlined(*parts: str) -> str:
    return scaled(outlined("".join(parts), LINE, 3), 2, 2, 96)


def drawing(tool: Tool) -> str:
    return _outlined(*_PARTS[tool])


def hardhat(colour: str) -> str:
    return _outlined(
        _shape(colour, "M12 68C12 12 88 12 88 68Z"),
        _shape(colour, "M40 22Q50 16 60 22L58 56H42Z"),
        _shape(colour, "M8 66H92Q98 68 98 76Q50 90 2 76Q2 68 8 66Z"),
    )

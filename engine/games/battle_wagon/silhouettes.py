"""Each ship from the side, in units of 100 by 50, and an aircraft from above."""

from engine.games.battle_wagon.ships import CARRIER, DESTROYER, SUBMARINE, WAGON, Kind
from engine.kit import stroked

AIRCRAFT = (
    "M26 0q0 -5 -10 -5l-3 -18q-5 -6 -10 0l-3 18l-13 2l-4 -9q-5 -2 -6 2l-1 10"
    "l1 10q1 4 6 2l4 -9l13 2l3 18q5 6 10 0l3 -18q10 0 10 -5z"
)
"""A path round the origin, flying to the right."""

# What is filled, what is drawn with a thick pen, and what is picked out in the token's own colour.
_SHIPS = {
    WAGON: (
        "M1 35H74L100 32L92 49H8Q2 44 1 35ZM16 36v-7q0 -2 3 -2h8l3 9z"
        "M31 36V24h3V13h9v11h3V10h2V5h8v5h3v5h-2v9"
        "h1v-3q0 -2 3 -2h7q3 0 3 3v14zM72 36v-7q0 -2 3 -2h7q3 0 3 3v6z",
        "M18 30L3 25M68 22L85 13M83 30L98 23M52 6V1",
        "M14 41h70v2H14zM49 11h8v2h-8z",
    ),
    CARRIER: (
        "M0 29H100V34H96L87 49H13L7 34H0ZM58 30V17h3v-5h9v5h5v13z"
        "M12 12l4 0l4 6l8 0l8 -2q8 0 9 4q-1 4 -9 4h-8l-13 -3zM28 20l-4 -11h5l8 10z",
        "M65 13V4",
        "M20 37h12v4H20zM36 37h12v4H36zM52 37h12v4H52zM68 37h12v4H68zM62 19h10v2H62z",
    ),
    DESTROYER: (
        "M9 40H58L60 36L95 33L84 49H14ZM27 41L23 23h8l5 18zM41 41L37 21h8l5 20zM55 40V26h11l3 11z"
        "M73 36v-6h7l2 6z",
        "M59 26L56 8M78 31L88 26",
        "M25 27h8v2h-8zM38 25h9v2h-9z",
    ),
    SUBMARINE: (
        "M6 37Q26 27 50 27H80Q96 28 96 37Q96 46 80 47H50Q26 47 6 37ZM4 27h5l8 10l-8 10H4l2 -10z"
        "M46 28l3 -13h16q3 0 3 4v9z",
        "M58 16V5h7",
        "M46 37a3 3 0 1 0 0 -.1zM60 37a3 3 0 1 0 0 -.1zM74 37a3 3 0 1 0 0 -.1z",
    ),
}


def silhouette(kind: Kind, ink: str, ground: str) -> str:
    body, spars, details = _SHIPS[kind]
    shapes = "".join(f'<path d="M{shape}"/>' for shape in body.split("M")[1:])
    return f'<g fill="{ink}">{shapes}</g><path d="{details}" fill="{ground}"/>{stroked(spars, ink, 3.2)}'

"""All that a game may import. `docs/game-kit.md` describes each name.

What is in `__all__` stays, and keeps its meaning. Whatever is added to it raises `CONTRACT`.
"""

from msgspec import Struct

from engine.achievements import Achievement, Moment, achievement
from engine.art.canvas import GAP, MARGIN, WIDTH, Box, Canvas, grid
from engine.art.lettering import fitted, is_plain, size_to_fit, text_width, wrapped
from engine.art.markup import icon_tile, narrowed, outlined, scaled, stroked, svg_text
from engine.art.scene import Scene
from engine.art.sprites import DARK, SEAT_COLOURS, Sprite, card, card_height, seat_mark, svg
from engine.art.tabletop.felt import FELT, felt
from engine.art.tabletop.pieces import Card, Die, Piece, Token
from engine.art.tabletop.scene import Tabletop
from engine.art.tabletop.zones import Board, Hand, Pile, Spread, Zone
from engine.art.theme import Theme
from engine.chance import Chance, QuickChance
from engine.contract import (
    CONTRACT,
    Audit,
    Event,
    Game,
    Lesson,
    Move,
    Notation,
    Opponent,
    Option,
    Options,
    Outcome,
    Presenter,
    Rules,
    SeatView,
    Series,
    Tip,
    never_secret,
)
from engine.keypad import fits_a_phone, may_fit_a_phone
from engine.kit.controls import lay_out
from engine.kit.design import Design
from engine.kit.log import Shown, Told
from engine.language.catalogs import Value, Words, later, later_as, noun
from engine.language.recording import per_language
from engine.language.speaking import ENGLISH, speaking
from engine.opponents.general import Searcher
from engine.opponents.mixing import FORBIDDEN, Floats, equilibrium, favouring
from engine.opponents.search import Search, best_first
from engine.refusals import Illegal, Unreadable
from engine.screen import (
    MAX_ALT,
    MAX_COLUMNS,
    MAX_NAME,
    Choice,
    Glance,
    Menu,
    Picture,
    Reckoning,
    Row,
    Screen,
    Spoken,
    fitted_alt,
    rows,
    scoreboard,
    who,
)
from engine.wording import capitalised, count, joined, lead, listed, ordinal, tidy

__all__ = [
    "CONTRACT",
    "DARK",
    "ENGLISH",
    "FELT",
    "FORBIDDEN",
    "GAP",
    "MARGIN",
    "MAX_ALT",
    "MAX_COLUMNS",
    "MAX_NAME",
    "SEAT_COLOURS",
    "WIDTH",
    "Achievement",
    "Audit",
    "Board",
    "Box",
    "Canvas",
    "Card",
    "Chance",
    "Choice",
    "Design",
    "Die",
    "Event",
    "Floats",
    "Game",
    "Glance",
    "Hand",
    "Illegal",
    "Lesson",
    "Menu",
    "Moment",
    "Move",
    "Notation",
    "Opponent",
    "Option",
    "Options",
    "Outcome",
    "Picture",
    "Piece",
    "Pile",
    "Presenter",
    "QuickChance",
    "Reckoning",
    "Row",
    "Rules",
    "Scene",
    "Screen",
    "Search",
    "Searcher",
    "SeatView",
    "Series",
    "Shown",
    "Spoken",
    "Spread",
    "Sprite",
    "Struct",
    "Tabletop",
    "Theme",
    "Tip",
    "Token",
    "Told",
    "Unreadable",
    "Value",
    "Words",
    "Zone",
    "achievement",
    "best_first",
    "capitalised",
    "card",
    "card_height",
    "count",
    "equilibrium",
    "favouring",
    "felt",
    "fits_a_phone",
    "fitted",
    "fitted_alt",
    "grid",
    "icon_tile",
    "is_plain",
    "joined",
    "later",
    "later_as",
    "lay_out",
    "lead",
    "listed",
    "may_fit_a_phone",
    "narrowed",
    "never_secret",
    "noun",
    "ordinal",
    "outlined",
    "per_language",
    "rows",
    "scaled",
    "scoreboard",
    "seat_mark",
    "size_to_fit",
    "speaking",
    "stroked",
    "svg",
    "svg_text",
    "text_width",
    "tidy",
    "who",
    "wrapped",
]

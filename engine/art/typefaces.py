"""Which typeface draws which script. A font is opened when a character first needs it."""

from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

import regex
import uharfbuzz as hb


class Typeface(NamedTuple):
    """Each file is given as its package and its path there."""

    regular: str
    bold: str = ""
    """A variable font needs no second file."""
    scale: float = 1
    """What makes its letters look as large as the house typeface's."""

    def file(self, bold: bool) -> str:
        package, path = (self.bold if bold and self.bold else self.regular).split("/", 1)
        return str(files(package) / path)

    def has(self, character: str) -> bool:
        return bool(font(self, True).get_nominal_glyph(ord(character)))


HOUSE = Typeface(
    "fontpkg_atkinson_hyperlegible/files/AtkinsonHyperlegible-Regular.ttf",
    "fontpkg_atkinson_hyperlegible/files/AtkinsonHyperlegible-Bold.ttf",
)
EUROPEAN = Typeface("fontpkg_noto_sans/files/NotoSans[wdth,wght].ttf", scale=0.94)
"""Greek, Cyrillic, and the Latin letters and accents that the house typeface lacks."""
EAST_ASIAN = Typeface(
    "noto_cjk_sans_jp_regular/NotoSansCJKjp-Regular.otf",
    "noto_cjk_sans_jp_bold/NotoSansCJKjp-Bold.otf",
    scale=0.94,
)
"""It has the Chinese and Korean forms too: only its defaults are Japanese."""
_BY_SCRIPT = {  # not words
    "Arabic": Typeface("fontpkg_noto_sans_arabic/files/NotoSansArabic[wdth,wght].ttf"),
    "Hebrew": Typeface("fontpkg_heebo/files/Heebo[wght].ttf"),
    "Thai": Typeface("fontpkg_noto_sans_thai/files/NotoSansThai[wdth,wght].ttf"),
    "Devanagari": Typeface("fontpkg_noto_sans_devanagari/files/NotoSansDevanagari[wdth,wght].ttf"),
    **dict.fromkeys(("Han", "Hiragana", "Katakana", "Hangul"), EAST_ASIAN),
}


@cache
def font(typeface: Typeface, bold: bool) -> hb.Font:
    """The file is mapped, not read, so only the parts that are used take memory."""
    opened = hb.Font(hb.Face(hb.Blob.from_file_path(typeface.file(bold))))
    opened.set_variations({"wght": 700 if bold else 400})
    return opened


@lru_cache(maxsize=4096)
def typeface_of(character: str) -> Typeface | None:
    own = (face for script, face in _BY_SCRIPT.items() if regex.match(rf"\p{{scx={script}}}", character))
    return next((face for face in (HOUSE, *own, EUROPEAN, EAST_ASIAN) if face.has(character)), None)

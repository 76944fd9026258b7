"""The messages of HACKERS."""

from engine.kit import Words

_WORDS = Words(__name__)
tr, tr_as, tr_n = _WORDS.tr, _WORDS.tr_as, _WORDS.tr_n

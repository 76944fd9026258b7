"""Every check, in the order in which they run. A check's name is its function's."""

from types import ModuleType

from cli.conformance.check import Check
from cli.conformance.checks import chance, extras, languages, leaks, messages, play, reading, screens, typed


def _among(module: ModuleType) -> list[Check]:
    return [each for each in vars(module).values() if isinstance(each, Check)]


FIRST = (play.someone_can_always_move, play.the_game_ends, chance.all_chance_is_the_seeds)
"""If one of these fails, there are no whole games to try the rest on."""

_TOPICS = (play, chance, leaks, screens, messages, reading, typed, extras, languages)
CHECKS = tuple(dict.fromkeys([*FIRST, *(each for topic in _TOPICS for each in _among(topic))]))

"""Computer players of Hammers Lasers Mirrors."""

from engine.chance import Chance
from engine.contract import Move
from engine.games.hlm import rules
from engine.games.hlm.cards import NUMBER, name
from engine.games.hlm.rules import View
from engine.opponents.search import Search


def easy(view: View, chance: Chance) -> Move:
    return chance.pick(rules.moves(view))


def normal(view: View, chance: Chance) -> Move:
    moves = rules.moves(view)
    return chance.weighted(moves, [1 + NUMBER[card] * view.pot for card in moves])


def hard(view: View, chance: Chance, iterations: int = 200) -> Move:
    return Search(rules).best(view, chance, iterations)


def reason(view: View, move: Move) -> str:
    return f"{name(move)} suits a pot of {view.pot}."

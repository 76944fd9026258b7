"""Computer players: one glances at the box, one reads it, and one tries knocks in its head."""

from engine.games.hammer_time import labels, rules
from engine.games.hammer_time.bands import DEPTH, lanes
from engine.games.hammer_time.cards import SPACES
from engine.games.hammer_time.forecast import TASK_WORTH, forecasts, wants
from engine.games.hammer_time.gems import COLOUR
from engine.games.hammer_time.knock import SPOTS
from engine.games.hammer_time.odds import odds
from engine.games.hammer_time.rules import KEEP, KNOCKS, SPEND, State, View
from engine.games.hammer_time.words import tr, tr_n
from engine.kit import Chance, Move, Search, best_first, later

GLANCES = 4
MISJUDGES_FORCE = 4
"""`easy` does, one turn in this many."""
SHORTLIST = 12
WAGON_WORTH = 1.0
"""In gems, beyond its spaces: the last gems of a wagon are the slowest to find."""
FINISH_WORTH = 2.0


def easy(view: View, chance: Chance) -> Move:
    """Looks at only a few spots, and now and then hits too hard or too softly."""
    if view.may_spend:
        return SPEND
    noticed, prospects = chance.shuffled(list(SPOTS))[:GLANCES], forecasts(view)
    best = max(
        (move for move in KNOCKS if KNOCKS[move][0] in noticed), key=lambda move: prospects[move].worth
    )
    if chance.below(MISJUDGES_FORCE):
        return best
    return chance.pick([move for move in KNOCKS if KNOCKS[move][0] == KNOCKS[best][0]])


def normal(view: View, chance: Chance) -> Move:
    """Weighs the useful gems in every band against the dragon. A wagon now beats tasks later."""
    return SPEND if view.may_spend else _ranked(view)[0]


def hard(view: View, chance: Chance, iterations: int = 96) -> Move:
    """Tries the most promising knocks, with luck of its own making."""
    return SPEND if view.may_spend else _SEARCH.best(view, chance, iterations, _ranked(view)[:SHORTLIST])


def _ranked(view: View) -> list[Move]:
    return best_first({move: prospect.worth for move, prospect in forecasts(view).items()})


def _progress(state: State, seat: int) -> float:
    player = state.players[seat]
    ahead = sum(len(SPACES[wagon]) + WAGON_WORTH for wagon in player.wagons) - len(player.load)
    return TASK_WORTH * len(player.tasks) - ahead + (0 if player.wagons else FINISH_WORTH)


_SEARCH = Search[State, View](
    rules,
    policy=lambda state, seat, chance: SPEND,
    evaluate=_progress,
    stop=lambda state, seat, depth: not state.may_spend,
)


def reason(view: View, move: Move) -> str:
    if move == SPEND:
        return tr("It fills your wagon now, and tasks break ties only between players with as many wagons.")
    if move == KEEP and view.last_round:
        return tr("Unspent tasks break ties between players with as many wagons.")
    if move == KEEP:
        return tr(
            "Unspent tasks break ties between players with as many wagons, and can still fill a later wagon."
        )
    (spot, force), prospect, wanted = KNOCKS[move], forecasts(view)[move], wants(view)
    lane, shown = lanes(view.box)[spot], odds(view.box, view.technique)[spot][force]
    reached = [COLOUR[gem] for band in lane if DEPTH[band] <= DEPTH[force] for gem in lane[band]]
    suiting = labels.by_colour({colour: reached.count(colour) for colour in wanted if colour in reached})
    aim = (
        tr("It reaches {gems} for you.", gems=suiting) if suiting else tr("It reaches nothing that you need.")
    )
    if prospect.task > 0.6:
        fall = tr_n(
            "About {n} should fall, good for the task.",
            "About {n} should fall, good for the task.",
            shown.fall,
        )
    else:
        fall = tr_n("About {n} should fall.", "About {n} should fall.", shown.fall)
    dragon, spill = labels.chance_in_words(shown.dragon), labels.chance_in_words(shown.spill)
    risk = later("Dragon risk {dragon}, spill {spill}.") if shown.spill else later("Dragon risk {dragon}.")
    return " ".join([aim, fall, tr(risk, dragon=dragon, spill=spill)])

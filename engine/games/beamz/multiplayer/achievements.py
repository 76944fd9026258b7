"""Beams worth telling."""

from engine.games.beamz.multiplayer.events import Laid, Summary
from engine.games.beamz.multiplayer.rules import State
from engine.games.beamz.multiplayer.scoring import Feat
from engine.kit import Moment, achievement, later


@achievement(later("Supernova"), later("Score 75 points with one card."))
def supernova(now: Moment[State]) -> bool:
    return any(laid.seat == now.seat and laid.points >= 75 for laid in now.saw(Laid))


@achievement(later("Ringmaster"), later("In one deal, close a set and fill both perimeters and the centre."))
def ringmaster(now: Moment[State]) -> bool:
    mine = [laid for summary in now.saw(Summary) for laid in summary.scoring if laid.seat == now.seat]
    return {*Feat} == {score.feat for laid in mine for score in laid.scores}


@achievement(later("Monopoly"), later("Score four times in one deal, while nobody else scores at all."))
def monopoly(now: Moment[State]) -> bool:
    scorers = ([laid.seat for laid in summary.scoring] for summary in now.saw(Summary))
    return any(len(seats) >= 4 and set(seats) == {now.seat} for seats in scorers)


@achievement(later("Out of the dark"), later("Win from 70 points behind at the start of the last deal."))
def out_of_the_dark(now: Moment[State]) -> bool:
    if not (now.won and (last := now.state.summary)):
        return False
    before = [total - last.scored(seat) + len(last.shown[seat]) for seat, total in enumerate(last.totals)]
    return max(before) - before[now.seat] >= 70


ACHIEVEMENTS = (supernova, ringmaster, monopoly, out_of_the_dark)

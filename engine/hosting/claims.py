"""With the clock off, taking the game from someone who is long gone."""

from engine.chance import Chance
from engine.hosting import attendance
from engine.hosting.clock import Clock
from engine.hosting.dealer import Dealer
from engine.hosting.table import Phase, Table
from engine.opponents.levels import Level, choose
from engine.playthrough import Line
from engine.refusals import Refusal, Stale
from engine.screen import who
from engine.wording import listed
from engine.words import tr


def awaited(table: Table) -> dict[int, float]:
    """The seats that could come to be claimed from, and when."""
    if table.clock is not Clock.OFF or sum(player.present for player in table.players) < 2:
        return {}
    return {seat: player.allowance.ends for seat, player in enumerate(table.players) if player.allowance}


def stayed(table: Table) -> list[int]:
    """The people who could claim it: it is not waiting for them."""
    return [user for user in table.people if table.player(user).present and not table.awaits(user)]


def claim(dealer: Dealer, user: int, chance: Chance) -> None:
    """A result needs a whole game. If several stayed they play it out, and otherwise computers do."""
    table = dealer.table
    gone = _gone(dealer, user)
    attendance.attend(dealer, user)
    claimant = table.players.index(table.player(user))
    dealer.tell(
        Line.of(
            lambda: tr(
                "{name} claimed the game from {names}.", name=who(claimant), names=listed(map(who, gone))
            )
        )
    )
    for seat in gone:
        attendance.stand_in(dealer, seat)
    if sum(player.present for player in table.players) == 1:
        table.rounds = table.round
        while table.phase is Phase.PLAYING:
            seat = dealer.deal.waiting[-1]
            move = choose(table.game, dealer.play.view(seat), Level.NORMAL, chance)
            dealer.move(seat, move, in_person=False, claimed=True)


def _gone(dealer: Dealer, user: int) -> list[int]:
    table = dealer.table
    attendance.require_open(table)
    if not table.player(user).present:
        raise Refusal(tr("A computer has your seat. Take it back first."))
    waits = awaited(table)
    gone = [seat for seat, ends in waits.items() if dealer.now >= ends]
    if table.awaits(user):
        raise Stale(tr("It's your move, so there is nothing to claim."))
    if not waits:
        raise Stale(tr("Nobody is keeping this game waiting, so there is nothing to claim."))
    if not gone:
        seat = min(waits, key=waits.__getitem__)
        when = round(waits[seat] - dealer.now + dealer.wall)
        raise Refusal(
            tr(
                "{name} still has time. If they don't move, you can claim it {when}.",
                name=who(seat),
                when=f"<t:{when}:R>",
            )
        )
    return gone

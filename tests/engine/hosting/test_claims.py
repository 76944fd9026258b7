import asyncio

import pytest

from engine.catalogue import GAMES
from engine.chance import QuickChance
from engine.hosting import claims
from engine.hosting.clock import CLAIM_AFTER, DAY, Clock
from engine.hosting.table import Phase
from engine.refusals import Stale


async def deserted_by_the_second(room, key):
    table = await room.start(key, 2, Clock.OFF)
    table = await room.play(table, until=lambda table: table.awaits(2) and not table.awaits(1))
    await room.wait(CLAIM_AFTER - DAY)
    await room.wait(DAY)
    return table


def claim(room, table):
    return room.host.act(table.id, lambda dealer: claims.claim(dealer, 1, QuickChance(1)))


@pytest.mark.parametrize("key", [key for key, each in GAMES.items() if not each.solitaire])
async def test_any_game_can_be_claimed_at_once_with_the_absent_one_last(room, key):
    table = await claim(room, await deserted_by_the_second(room, key))
    places = dict(await room.database.rows("SELECT user, abandoned FROM results WHERE user IS NOT NULL"))
    assert (table.phase, places) == (Phase.FINISHED, {1: False, 2: True})
    assert table.deal.outcome.places[table.seat(2)] == table.deal.seats


@pytest.mark.parametrize("move_first", [True, False])
async def test_of_a_claim_and_the_absent_ones_move_only_the_first_counts(room, move_first):
    table = await deserted_by_the_second(room, "hardhats")
    move = room.host.move(table.id, 2, table.player(2).ask, table.playthrough().moves(table.seat(2))[0])
    both = [move, claim(room, table)]
    first, second = await asyncio.gather(*(both if move_first else both[::-1]), return_exceptions=True)
    assert isinstance(second, Stale)
    assert first.open == first.player(2).present == move_first

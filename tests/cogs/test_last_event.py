"""What a screen says has just happened, and that it says it once."""

import re
from itertools import islice

import pytest

from cogs.kit.names import in_markdown
from engine.chance import QuickChance
from engine.games import hackers, hammer_time, hardhats, hlm
from engine.screen import ReadingMode, who
from tests.cli import sights
from tests.cogs.test_results import words


def turns(game, people):
    """The table whenever it is Ada's move, with the public lines since her last."""
    dealer = sights.dealer_of(game, sights.SHORT_NAMES[:people])
    dealer.start()
    table = dealer.table
    for _ in sights.play_on(dealer, QuickChance(0)):
        if table.awaits(1) and (unseen := table.deal.told - table.player(1).seen):
            yield table, [line for line in table.deal.log[-unseen:] if line.audience is None]


def test_a_turn_of_hackers_opens_with_what_was_played_and_not_with_a_draw():
    opened = 0
    for table, missed in turns(hackers.GAME, 3):
        if missed and missed[-1].routine and any(" plays " in line.text for line in missed[1:]):
            opened += 1
            assert not re.search("draws|turns up|from SNOOP", words(table, 1))
    assert opened > 1


def test_at_a_crowded_table_you_are_told_who_took_your_card():
    robbed = 0
    for table, missed in turns(hardhats.GAME, 4):
        mine = [line.text for line in missed[1:] if f"{who(table.seat(1))}’s" in line.text]
        if mine and mine[-1] != missed[-1].text:
            robbed += 1
            assert in_markdown(mine[-1], table.names) in words(table, 1)
    assert robbed


def test_a_screen_reader_hears_a_trick_once():
    table, missed = list(islice(turns(hlm.GAME, 3), 2))[-1]
    assert words(table, 1, ReadingMode.SENTENCES).count(in_markdown(missed[-1].text, table.names)) == 1


@pytest.mark.parametrize("mode", [ReadingMode.PICTURES, ReadingMode.TEXT])
def test_a_match_ends_with_its_own_places_and_every_game_in_each_total(mode):
    dealer = sights.dealer_of(hlm.GAME, sights.SHORT_NAMES[:3], number=1)
    dealer.start()
    table = dealer.table
    table.rounds = 2
    for _ in sights.play_on(dealer, QuickChance(0)):
        pass
    shown = re.findall(r"(\w+) \*\*(\d+)\*\*(?:\n-#| ·) (\d+) \+ (\d+) in 2 games", words(table, mode=mode))
    assert {name: int(total) for name, total, *_ in shown} == {p.name: p.total for p in table.players}
    assert all(int(total) == int(first) + int(second) for _, total, first, second in shown)


def test_a_shared_table_keeps_its_rows_while_a_computer_moves():
    dealer = sights.dealer_of(hammer_time.GAME, ["Ada"], 1)
    dealer.start()
    table, rows = dealer.table, {}
    for _ in islice(sights.play_on(dealer, QuickChance(0)), 4):
        rows[table.awaits(1)] = len(sights.look(table, "table", None).rows)
    assert rows[True] == rows[False]

from itertools import islice

import pytest
from msgspec import structs

from cogs.guide import help_screen
from cogs.kit.layout import Layout, Select
from engine.chance import QuickChance
from engine.games import hlm
from engine.hosting.clock import Clock
from engine.hosting.table import Phase
from engine.language.catalogs import offered
from engine.language.speaking import speaking
from tests.cli import sights, tournament_sights
from tests.cli.browser import CHROMIUM
from tests.cli.phone import phone, survey

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="Chromium is not on the PATH")


@pytest.fixture(scope="module")
def device():
    with phone() as device:
        yield device


def test_every_screen_fits_a_phone_and_no_row_wraps(device, game):
    assert [fault for measured in survey(device, game) for fault in measured.faults] == []


def test_a_tournaments_screens_fit_too(device):
    assert [fault for sight in tournament_sights.tallest() for fault in device.measure(sight).faults] == []


@pytest.mark.parametrize("language", offered())
def test_help_at_its_longest_fits_a_phone(device, language):
    with speaking(language):
        layout = help_screen("https://example.org/privacy", manager=True)
        assert list(device.measure(sights.Sight(hlm.GAME, "help", language, layout, True)).faults) == []


def test_buttons_keep_their_place_between_moves(device, game):
    """The second player misses their turns, so the text above the buttons keeps changing in height."""
    dealer = sights.dealer_of(game, sights.LONG_NAMES[: game.seats[0]], clock=Clock.LIVE)
    dealer.start()
    table, places = dealer.table, []
    for _ in islice(sights.play_on(dealer, QuickChance(0), absent={2}), 12):
        if table.phase is Phase.PLAYING and table.awaits(table.host):
            sight = sights.look(table, "panel", table.host if game.hidden_hands else None)
            measured = device.measure(sight)
            places.append(list(zip(measured.rows, map(round, measured.places), strict=True))[::-1])
    assert len(places) > 1
    for later in places[1:]:
        assert later[0] == places[0][0]
        for (was_tall, was_at), (tall, at) in zip(places[0], later, strict=False):
            assert at == was_at
            if tall != was_tall:  # A menu has taken the place of buttons, and lifts whatever is above it.
                break


def test_no_choice_in_a_lobby_is_cut_off(device, game):
    sight = sights.look(sights.dealer_of(game, ["Ada"]).table, "lobby", None)

    def cut(items):
        menus = (Select(str(n), "", (structs.replace(item, chosen=True),)) for n, item in enumerate(items))
        return device.measure(sight._replace(layout=Layout(tuple(menus), boxed=False))).cut

    for menu in (row for row in sight.rows if isinstance(row, Select)):
        assert cut(menu.items) == []
    assert cut([structs.replace(menu.items[0], label="Match: as few games as it takes to end")])


def test_the_measure_finds_a_tall_screen_and_a_wide_row(device):
    dealer = sights.dealer_of(hlm.GAME, sights.SHORT_NAMES[:3])
    dealer.start()
    sight = sights.look(dealer.table, "panel", 1)

    def faults(*added):
        layout = structs.replace(sight.layout, blocks=(*sight.layout.blocks, *added))
        return " ".join(device.measure(sight._replace(layout=layout)).faults)

    assert not faults()
    assert "is over 660" in faults("A line.\n" * 10)
    assert "wraps" in faults(tuple(structs.replace(b, id=b.label, label="Wide " * 4) for b in sight.rows[-1]))

"""Pictures, Text and Sentences."""

import re
from dataclasses import replace
from types import SimpleNamespace

import discord
from msgspec import structs

from cogs.screens import Viewer, screen_of
from engine.catalogue import GAMES
from engine.chance import QuickChance
from engine.games import hlm
from engine.screen import GLYPH, ReadingMode
from tests.cli import sights
from tests.cogs.server import controls, labels, parts, pictures, said, text

HASH = re.compile("#|```|[0-9a-f]{16}")


async def choose(server, member, value):
    screen = (await member.slash(server.channel, "settings")).response
    await server.choose(member, screen, "prefer", value, 1)
    (menu,) = [
        menu for menu in controls(server.fresh(screen, member), "prefer") if "text_only" in menu.custom_id
    ]
    assert [option.value for option in menu.options if option.default] == [value]


def assert_only_words(message):
    assert not pictures(message)
    assert not any(part.emoji for part in parts(message) if isinstance(part, discord.Button))
    for words in (text(message), *labels(message)):
        assert not GLYPH.search(words)
        assert not HASH.search(words)


async def test_sentences_are_chosen_in_settings_and_can_be_left_again(server):
    ada = server.ada
    await choose(server, ada, "sentences")
    assert_only_words(await server.lobby("hlm", ada))
    await server.press(ada, server.table(), "Start")
    assert_only_words(server.dm(ada))
    assert_only_words(server.table())
    assert re.fullmatch(r"Hammer \d+", labels(server.dm(ada))[0])

    await choose(server, ada, "on")
    assert "**Your hand:**" in text(server.dm(ada))
    assert not pictures(server.dm(ada))
    await choose(server, ada, "off")
    assert pictures(server.dm(ada))


def test_no_screen_in_sentences_has_a_glyph_or_a_hash(game):
    dealer = sights.dealer_of(game, sights.SHORT_NAMES[:1], game.seats[0] - 1)
    dealer.start()
    layouts = []
    for _ in sights.play_on(dealer, QuickChance(0)):
        layouts += [screen_of(dealer.table, Viewer(1, int, mode=ReadingMode.SENTENCES))][: len(layouts) < 12]
    layouts += [screen_of(dealer.table, Viewer(user, int, mode=ReadingMode.SENTENCES)) for user in (1, None)]
    for layout in layouts:
        words = repr(layout.blocks).replace(r"\n", " ")
        assert not layout.pictures
        assert not GLYPH.search(words)
        assert not HASH.search(words)


async def test_a_name_that_is_only_an_emoji_is_still_said(server):
    die = server.guild.add_member(server.env.create_user("die"), nick="🎲")
    await choose(server, server.ada, "sentences")
    await server.start("hlm", server.ada, die)
    await server.tap(server.ada, server.dm(server.ada))
    assert "Waiting for 🎲, time runs out" in text(server.dm(server.ada))


async def test_a_missing_picture_shows_exactly_the_text_screen(server, monkeypatch):
    ada = server.ada
    await server.start("beamz", ada)

    async def shed(art, urgent):
        return None

    monkeypatch.setattr(server.bot.painter, "draw", shed)
    shown = said(await server.press(ada, server.table(), "My hand"))
    await choose(server, ada, "on")
    assert "```" in shown
    assert shown == said(await server.press(ada, server.table(), "My hand"))


async def test_a_shared_table_reads_as_suits_whoever_is_to_move(server):
    ada, bo, cy = people = server.ada, server.bo, server.cy
    await choose(server, bo, "on")
    await choose(server, cy, "sentences")
    await server.start("hammer-time", *people)
    for member in people:
        await server.play_out(people, lambda _: server.table(), until=lambda t, m=member: t.awaits(m.id))
        assert controls(server.table(), "move")
        assert bool(pictures(server.table())) == (member is ada)
        assert bool(GLYPH.search(text(server.table()))) == (member is not cy)


async def test_a_game_with_only_text_and_a_picture_plays_in_every_mode(server, monkeypatch):
    def present(view, draft):
        return structs.replace(hlm.present.present(view, draft), glance=None, spoken=None, reckoning=None)

    presenter = SimpleNamespace(present=present, narrate=hlm.present.narrate)
    monkeypatch.setitem(GAMES, "hlm", replace(hlm.GAME, presenter=presenter, icons={}))
    ada = server.ada
    await server.start("hlm", ada)
    assert pictures(server.dm(ada))
    assert "**Your hand:**" in text(server.dm(ada))
    assert "Your hand" in said(await server.press(ada, server.dm(ada), "Details"))
    await choose(server, ada, "sentences")
    assert "Your hand" in text(server.dm(ada))
    await server.play_out([ada])
    assert "1st" in text(server.dm(ada))


async def test_a_missed_deadline_warns_of_what_the_next_one_costs(server):
    ada, bo = server.ada, server.bo
    await server.start("hlm", ada, bo)
    await server.tap(ada, server.dm(ada))
    panel = server.dm(bo)
    await server.env.advance_time(61)
    assert re.search("Miss again and a computer takes your seat.* placed last", text(server.fresh(panel, bo)))
    assert "placed last" not in text(server.dm(ada))

    await server.tap(ada, server.dm(ada))
    assert "ran out of time" not in text(server.dm(ada))
    await server.env.advance_time(61)
    assert "or you will be placed last" in text(server.dm(bo))
    await server.press(bo, server.dm(bo), "Take my seat back")
    assert "placed last" not in text(server.dm(bo))


def test_a_viewer_can_ask_for_the_picture_spelled_out_beside_it():
    table = sights.lesson_of(GAMES["beamz"], "Ada").table
    both, in_text = (
        screen_of(table, Viewer(1, int, **how)) for how in ({"diagram": True}, {"mode": ReadingMode.TEXT})
    )
    assert both.pictures
    assert any("```" in block for block in both.blocks if isinstance(block, str))
    assert list(filter(None, both.without_pictures().blocks)) == list(filter(None, in_text.blocks))

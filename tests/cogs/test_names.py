"""A name is never read as a template, and never hides who someone is."""

import pytest
from bidi import get_display

from cogs.screens.fitting import shortened
from tests.cogs.server import said, text


def named(server, nick):
    return server.guild.add_member(server.env.create_user("odd"), nick=nick)


@pytest.mark.parametrize("name", ["Max{99}", "{0}", "%s{"])
@pytest.mark.parametrize("text_only", [False, True])
async def test_a_name_that_looks_like_a_template_plays_as_usual(server, name, text_only):
    ada, odd = server.ada, named(server, name)
    for member in (ada, odd):
        await server.bot.user_preferences.update(member.id, text_only=text_only)
    server.close_dms(odd)
    await server.start("hlm", ada, odd)
    await server.press(odd, server.table(), "My hand")
    await server.tap(ada, server.dm(ada))
    await server.tap(odd, server.ephemeral(odd))
    assert f"I can't DM {name}" in text(server.table())
    assert "19 tricks" in text(server.table())


@pytest.mark.parametrize("name", ["Max{99}", "{0}"])
async def test_a_refusal_that_names_someone_is_worded_once(server, name):
    odd = named(server, name)
    lobby = await server.lobby("hlm", odd, server.ada)
    assert f"Only the host, {name}," in said(await server.press(server.ada, lobby, "Start"))


@pytest.mark.parametrize(
    ("nick", "shown"),
    [
        ("\u3164\u2800", "Player"),
        ("\u0301\u0301", "Player"),
        ("Ada\u3164", "Ada 2"),
        ("Ada\ufe0f", "Ada\ufe0f 2"),
        ("ADA", "ADA 2"),
        ("\u0410da", "\u0410da 2"),
        ("Bolt 🤖", "Bolt"),
        ("Former player", "Former player 2"),
        ("Z" + "\u0301" * 30, "Z" + "\u0301" * 3),
        ("❤️ Nguyễn", "❤️ Nguyễn"),
        ("علی\u200cرضا", "علی\u200cرضا"),
        ("\u200cعلی\u200c", "علی"),
        ("दर्\u200dया", "दर्\u200dया"),
        ("葛\U000e0100城", "葛\U000e0100城"),
        ("A\u200dd\u200ca", "Ada 2"),
        ("लक्ष्मी" * 4, "लक्ष्मी" * 2 + "ल"),
    ],
)
async def test_every_name_is_visible_and_distinct(server, nick, shown):
    await server.lobby("hlm", server.ada, named(server, nick))
    assert (await server.state()).names == ["Ada", shown]


async def test_no_computer_takes_a_name_like_a_persons(server):
    await server.start("hlm", named(server, "bolt"))
    assert sorted((await server.state()).names) == ["Cog", "Dot", "bolt"]


async def test_a_joiner_does_not_make_a_new_name(server):
    await server.lobby("hlm", named(server, "داود"), named(server, "دا\u200cود"))
    assert (await server.state()).names == ["داود", "دا\u200cود 2"]


def test_a_name_is_shortened_between_graphemes():
    assert shortened(["लक्ष्मी देवी", "लक्ष्मी रानी"], 6) == ["ल…देवी", "ल…रानी"]


@pytest.mark.parametrize(("key", "text_only"), [("hlm", False), ("hackers", True)])
async def test_a_right_to_left_name_moves_nothing_around_it(server, key, text_only):
    players = [named(server, name) for name in ("محمد", "שלום")]
    for member in players:
        await server.bot.user_preferences.update(member.id, text_only=text_only)
    await server.start(key, *players)
    lines = [line for line in text(server.table()).splitlines() if "محمد" in line or "שלום" in line]
    assert lines
    for line in lines:
        assert get_display(line) == line.replace("محمد", "محمد"[::-1]).replace("שלום", "שלום"[::-1])

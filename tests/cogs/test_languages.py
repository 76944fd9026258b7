"""Each reader's language, through the real bot."""

import discord
import pytest
from simcord import interactions

from cogs.words import tr as worded_by_the_bot
from engine import rulebook
from engine.catalogue import GAMES
from engine.hosting.lobby import COMPUTERS
from engine.language.catalogs import offered
from engine.language.speaking import speaking
from engine.screen import named
from engine.words import tr
from tests.cogs.finished import store_game
from tests.cogs.server import controls, labels, parts, pictures, said, text
from tests.words.pseudo import PSEUDO, disguised, english_in, lettering_spy

SHOWN = ("content", "label", "description", "placeholder", "title")
NAMES = ("Ada", "Bo", "Cy", "Di", "Ed", "Mo", "Facedown", "Discord", "Berlin", "games", *COMPUTERS)
LATER = {"erase", "quit", "leave", "end", "end-confirmed", "speak", "speak-here", "move", "start"}


@pytest.fixture
def locales(monkeypatch):
    """By a user's or a server's id. SimCord itself always sends en-US."""
    chosen, build = {}, interactions.base_payload

    def payload(backend, **given):
        record, made = build(backend, **given)
        made["locale"] = chosen.get(given["user_id"], "en-US")
        if given["guild_id"]:
            made["guild_locale"] = chosen.get(given["guild_id"], "en-US")
        return record, made

    monkeypatch.setattr(interactions, "base_payload", payload)
    return chosen


def in_(code, english):
    with speaking(code):
        worded = tr(english)
    assert worded != english
    return worded


async def tap(server, member, message, verb):
    control = controls(message, verb)[0]
    return await server.actor(member, message).click(message, custom_id=control.custom_id)


async def three_languages(server, locales, game="hlm", **options):
    ada, bo, cy = server.ada, server.bo, server.cy
    locales.update({server.guild.id: "ja", ada.id: "es-419", bo.id: "de", cy.id: "ko"})
    await ada.slash(server.channel, "play", game=game, **options)
    for member, verb in ((bo, "join"), (cy, "join"), (ada, "start")):
        await tap(server, member, server.table(), verb)
    return ada, bo, cy


async def test_each_panel_is_in_its_readers_language_and_the_table_in_the_servers(server, locales):
    ada, bo, cy = await three_languages(server, locales)
    for member in (ada, bo):
        await server.tap(member, server.dm(member))
    await server.restart()
    await cy.user.send_dm((await server.state()).playthrough().moves((await server.state()).seat(cy.id))[0])
    for message, code in ((server.dm(ada), "es"), (server.dm(bo), "de"), (server.table(), "ja")):
        assert in_(code, "Rules") in labels(message)
        assert "Cards taken" not in pictures(message)[0].description
    assert "Rules" in labels(server.dm(cy))
    table, told = await server.state(), set()
    for member, code in ((ada, "es"), (bo, "de"), (cy, "en")):
        with speaking(code):
            told.add(line := named(table.deal.log[0].worded, table.names))
        assert line in said(await tap(server, member, server.table(), "details"))
    assert len(told) == 3


async def test_a_timer_speaks_the_language_that_was_remembered(server, locales):
    ada, *_ = await three_languages(server, locales, clock="live")
    await server.restart()
    await server.env.advance_time(45)
    nudge = ada.user.dm_channel.last_message.content
    assert "<t:" in nudge
    assert "your move" not in nudge


async def test_settings_override_a_persons_language_and_a_servers(server, locales):
    ada, *_ = await three_languages(server, locales)
    mo = server.member("Mo", manage_guild=True)
    for member, verb, code in ((ada, "speak", "fr"), (mo, "speak-here", "pt_BR")):
        await member.slash(server.channel, "settings")
        await tap(server, member, server.ephemeral(member), "language")
        await server.choose(member, server.ephemeral(member), verb, code)
    assert in_("fr", "Rules") in labels(server.dm(ada))
    assert in_("pt_BR", "Rules") in labels(server.table())
    assert not controls(server.ephemeral(ada), "speak-here")
    await server.choose(ada, server.ephemeral(ada), "speak", "discord")
    assert in_("es", "Rules") in labels(server.dm(ada))


@pytest.mark.parametrize(
    ("locale", "hammer", "help_"),
    [("es-ES", "Martillo {}", "ayuda"), ("ja", "ハンマー{}", "ヘルプ"), ("de", "hammer {}", "help")],
)
async def test_a_move_is_typed_in_my_language_or_in_english(server, locales, locale, hammer, help_):
    ada = server.ada
    locales[ada.id] = locale
    await ada.slash(server.channel, "play", game="hlm")
    await tap(server, ada, server.table(), "start")
    table = await server.state()
    seat = table.seat(ada.id)
    held = [int(move[1:]) for move in table.playthrough().moves(seat) if move[0] == "H"]
    await ada.user.send_dm(hammer.format(lacking := min(set(range(1, 19)) - set(held))))
    assert all(str(number) in text(ada.user.dm_channel.last_message) for number in (lacking, *held))
    await ada.user.send_dm(hammer.format(held[0]))
    assert await server.bot.database.rows("SELECT move FROM moves WHERE seat = ?", seat) == [(f"H{held[0]}",)]
    answers = []
    for word in (help_, "help"):
        await ada.user.send_dm(word)
        answers.append(text(ada.user.dm_channel.last_message))
    assert answers[0] == answers[1]


async def test_commands_are_registered_in_every_language_and_only_once(server):
    (synced,) = [request.json for request in server.env.http_requests if request.method == "PUT"]
    for command in (each for each in synced if each.get("description")):
        assert set(command["description_localizations"]) == {"es-ES", "es-419", "pt-BR", "fr", "de", "ja"}
    play = next(command for command in synced if command["name"] == "play")
    assert play["name_localizations"]["es-419"] == "jugar"
    assert all(option["description_localizations"]["ja"] for option in play["options"])
    for siblings in (synced, *(command["options"] for command in synced if command.get("options"))):
        for locale in ("es-ES", "pt-BR", "fr", "de", "ja"):
            names = [each.get("name_localizations", {}).get(locale, each["name"]) for each in siblings]
            assert len(set(names)) == len(names)
    await server.restart()
    assert len([request for request in server.env.http_requests if request.method == "PUT"]) == 1


def shown_in(part):
    if isinstance(part, dict):
        yield from (value for key, value in part.items() if key in SHOWN and isinstance(value, str))
    if isinstance(part, dict | list):
        for each in part.values() if isinstance(part, dict) else part:
            yield from shown_in(each)


class Tourist:
    """Uses, once, every kind of control that they come upon."""

    def __init__(self, server):
        self.server, self.used = server, set(LATER)

    async def command(self, member, name, /, **options):
        result = await member.slash(self.server.channel, name, **options)
        await self.explore(member, result.response)

    async def explore(self, member, message):
        while part := self._unused(message := self.server.fresh(message, member)):
            self.used.add(verb := part.custom_id.split(":")[0])
            if isinstance(part, discord.Button):
                result = await self.server.actor(member, message).click(message, custom_id=part.custom_id)
            else:
                result = await self.server.choose(member, message, verb, part.options[-1].value)
            if result.response and result.response.id != message.id:
                await self.explore(member, result.response)

    def _unused(self, message):
        usable = (
            part
            for part in parts(message)
            if (isinstance(part, discord.Button) or getattr(part, "options", None)) and not part.disabled
        )
        return next(
            (it for it in usable if it.custom_id and it.custom_id.split(":")[0] not in self.used), None
        )


async def test_no_english_is_left_in_any_command(server, monkeypatch):
    ada, bo, mo = server.ada, server.bo, server.member("Mo", manage_guild=True)
    english = rulebook.pages
    monkeypatch.setattr(
        rulebook, "pages", lambda game: dict(map(disguised, page) for page in english(game).items())
    )
    await server.bot.guild_preferences.update(server.guild.id, language=PSEUDO)
    for member in (ada, bo, mo):
        await server.bot.user_preferences.update(member.id, language=PSEUDO)
    await store_game(server, GAMES["hlm"], ada, bo)
    tourist, before = Tourist(server), len(server.env.http_requests)
    with lettering_spy() as drawn:
        await tourist.command(ada, "play", game="hackers", **{"with": bo})
        await ada.slash(server.channel, "play", game="hardhats", clock="live")
        for member, verb in ((bo, "join"), (ada, "start")):
            await tap(server, member, server.table(), verb)
        await tourist.explore(ada, server.dm(ada))
        for typed in ("board", "hand", "last", "help", "nonsense"):
            await ada.user.send_dm(typed)
        options = {"learn": {"game": "beamz"}, "move": {"move": "x"}, "join": {"code": "x"}}
        options["tournament create"] = {"game": "hlm", "starts": "in 30m"}
        commands = server.bot.tree.walk_commands()
        for name in [
            each.qualified_name for each in commands if not isinstance(each, discord.app_commands.Group)
        ]:
            await tourist.command(
                mo if name in ("settings", "moderate") else ada, name, **options.get(name, {})
            )
        await tourist.command(mo, "moderate", member=ada)
        await server.env.advance_time(3600)
    sent = {each for request in server.env.http_requests[before:] for each in shown_in(request.json)}
    allowed = [*NAMES, *offered().values()]
    left = [f"{words} in {each[:200]!r}" for each in {*sent, *drawn} if (words := english_in(each, allowed))]
    assert not left, "\n".join(left)
    assert len(tourist.used) > 40


async def test_someone_dropped_from_the_queue_is_told_why_in_their_language(server, locales):
    ada = server.ada
    locales[ada.id] = "de"
    await ada.slash(server.channel, "seek", game="battle-wagon")
    server.deny(server.channel, ada.id, view_channel=True)
    await server.bo.slash(server.channel, "seek", game="battle-wagon")
    with speaking("de"):
        why = worded_by_the_bot(
            "You no longer have access to {channel}, so you can't play there.",
            channel=f"<#{server.channel.id}>",
        )
    assert "no longer" not in why
    assert why in text(server.dm(ada))

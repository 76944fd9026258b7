import pytest

from engine.catalogue import GAMES
from tests.wire import BotProcess
from tests.wire.components import custom_emoji, walk


def worn(message):
    return custom_emoji(list(walk(message.components)))


@pytest.mark.parametrize("first_refused", ["a tap's answer", "a new DM"])
async def test_an_emoji_deleted_at_discord_costs_nobody_a_screen(discord, party, tmp_path, first_refused):
    last = [game for game in GAMES.values() if game.icons][-1]
    async with BotProcess(discord, tmp_path, env={"FACEDOWN_ICONS": "true"}) as bot:
        wanted = f"fd_{list(last.icons)[-1]}_"
        await discord.until(lambda: any(wanted in emoji["name"] for emoji in discord.emoji.values()), 30)
        if first_refused == "a tap's answer":
            assert worn((await party.open()).message)
            discord.emoji.clear()
        else:
            discord.emoji.clear()
            await party.open()
        tap, _ = await party.take_turn()
        await party.until(lambda: "is face down" in tap.message.text)
        assert not worn(tap.message)
        assert tap.message.attachments
    assert discord.traffic.errors[400, 50035]
    assert "ERROR" not in bot.output

"""`/help` and `/rules`."""

import discord
from discord import ButtonStyle, app_commands

from cogs.kit.choosing import Offer, game_menu, turns_page
from cogs.kit.cog import Cog, command, control, game_items, game_named, reply_to
from cogs.kit.layout import Button, Item, Layout, Select, control_id
from cogs.kit.reply import Reply
from cogs.lobbies import already_at
from cogs.screens.fitting import small
from cogs.screens.notices import policy_link
from cogs.typed.focus import Focus
from cogs.words import tr
from engine import rulebook
from engine.contract import AnyGame
from engine.hosting.table import Table
from engine.language.catalogs import later

HELP = later("""\
### Facedown
`/play`, press **Start**, and pick a card. Computers fill any empty seats.
Your hand comes by DM, or press **My hand** on the table.

`/learn` a coached first game
`/rules` how each game goes
`/daily` today's puzzle, one try
`/move` type a move (or DM it)

`/tables` join or watch others
`/tournament` run a game night
`/seek` find someone to play
`/join` a friend, by their code
`/mygames` find your tables
`/table` bring one back down
`/leave` give up your seat
`/end` vote to stop, with no result

`/leaderboard` who is on top
`/profile` ratings and rivals
`/history` replay your games
`/settings` DMs, text, time away
`/privacy` export or delete data
""")
FOR_MANAGERS = later("`/moderate` void, unlist or bar")


class Guide(Cog):
    focus: Focus
    privacy_url: str

    @command("What Facedown can do.")
    async def help(self, interaction: discord.Interaction) -> None:
        reply = reply_to(interaction)
        await reply.send(help_screen(self.privacy_url, manager=bool(reply.managed_guild)))

    @command("How to play a game.", games=Offer())
    @app_commands.describe(game="Which game. If left out, the one that you are playing.")
    async def rules(self, interaction: discord.Interaction, game: str | None = None) -> None:
        table = None if game else await self.focus.latest(interaction.user.id, interaction.channel_id)
        await self.rules_by_tap(
            reply_to(interaction), game or (table.game_key if table else self.catalogue.first.key)
        )

    @control("rules")
    async def rules_by_tap(self, reply: Reply, game: str) -> None:
        await reply.send(await self._open_at(reply, game, 0))

    @control("page")
    async def turn_page(self, reply: Reply, game: str) -> None:
        await reply.update(await self._open_at(reply, game, int(reply.values[0])))

    @control("rulebook")
    async def change_game(self, reply: Reply) -> None:
        if await turns_page(reply, game_items()):
            return
        await reply.update(await self._open_at(reply, reply.values[0], 0))

    async def _open_at(self, reply: Reply, game: str, page: int) -> Layout:
        found = game_named(game)
        return _page(found, page, await already_at(self.host, reply, found.key))


def help_screen(privacy_url: str, *, manager: bool) -> Layout:
    commands = tr(HELP) + (tr(FOR_MANAGERS) if manager else "")
    menu = game_menu(control_id("play"), tr("Play a game"), game_items())
    notice = small(
        tr("Unofficial: not endorsed by the games' designers or publishers. `/rules` credits them.")
    )
    return Layout((commands, menu, notice, policy_link(privacy_url)))


def _page(game: AnyGame, number: int, playing: Table | None) -> Layout:
    pages = list(rulebook.pages(game).items())
    number = min(number, len(pages) - 1)
    heading, text = pages[number]
    contents = (Item(f"{n + 1}. {name}", str(n), chosen=n == number) for n, (name, _) in enumerate(pages))
    label, tap = (
        (tr("Back to table"), control_id("hand", playing.id))
        if playing
        else (tr("Play"), control_id("play", game.key))
    )
    return Layout(
        (
            f"### {game.emoji} {game.title}: {heading}",
            text,
            small(rulebook.provenance(game)),
            Select(control_id("page", game.key), tr("Page"), tuple(contents)),
            game_menu(control_id("rulebook"), tr("Another game's rules"), game_items()),
            (
                Button(tr("Learn by playing"), control_id("learn", game.key), ButtonStyle.primary),
                Button(label, tap, ButtonStyle.success),
            ),
        ),
        game.theme.accent,
    )

"""Finished games without the taps, and taps that no screen offers."""

from msgspec.structs import replace

from cogs.kit.layout import Button, Layout
from db.tables import Tables
from engine.chance import QuickChance
from engine.hosting import lobby
from engine.hosting.dealer import Dealer
from engine.hosting.store import Change
from engine.hosting.table import Person, Venue
from tests.cogs.server import numbered_seeds


def dealer_at(server, table):
    now = server.env.now().timestamp()
    return Dealer(table, now, now, 0, numbered_seeds())


async def save(server, dealer, result=None):
    table, steps, dealer.steps = dealer.table, dealer.steps, []
    dealer.schedule()
    table.revision += 1
    change = Change(table=table, now=dealer.now, steps=steps, result=result, regrouped=True)
    await Tables(server.bot.database).save(change)


async def store_game(server, game, *members, moves=None, clock=None):
    """Play a game, or its first moves, straight into the database."""
    first, *others = (Person(member.id, member.user.name) for member in members)
    table = lobby.new_table(game, Venue(server.guild.id, server.channel.id), first, clock)
    for other in others:
        lobby.join(table, other)
    dealer, chance = dealer_at(server, table), QuickChance(0)
    table.touched = dealer.now
    dealer.start()
    while dealer.play.waiting and dealer.play.step != moves:
        seat = dealer.play.waiting[0]
        dealer.move(seat, game.opponent.normal(dealer.play.view(seat), chance), in_person=True)
    await save(server, dealer)
    if dealer.result:
        await save(server, dealer, replace(dealer.result, table=table.id))
    return table


async def tap_id(server, member, control):
    """Tap a public button with any id at all."""
    layout = Layout(((Button("Made up", control),),))
    await server.bot.delivery.courier.post(server.channel.id, layout, str(len(server.env.http_requests)))
    await server.env.settle()
    return await server.press(member, server.table(), "Made up")

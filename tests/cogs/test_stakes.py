"""Rated and casual tables, and the games that do not count."""

import pytest

from db.conduct import LATELY
from engine.hosting.clock import DAY, MINUTE
from engine.hosting.counting import GAMES_A_DAY
from tests.cogs.server import labels, said, text
from tests.db.finished import derived, finish


async def figures(server):
    return await server.bot.database.read(derived)


async def hurry(server, until=lambda table: not table.open):
    """In one change, so that only the last screen is drawn, by a bot that has just started."""

    def play(dealer):
        while not until(dealer.table):
            seat = dealer.deal.waiting[0]
            dealer.move(seat, dealer.play.moves(seat)[0], in_person=dealer.table.players[seat].present)

    table = await server.bot.host.act(1, play)
    await server.bot.host.close()
    await server.restart()
    return table


def has_begun(table):
    return not any(table.deal.opening[table.seat(user)] for user in table.people)


async def start(server, *members, **options):
    """Screens are in text, which is quicker to make."""
    for member in members:
        await server.bot.user_preferences.update(member.id, text_only=True)
    return await server.start("hlm", *members, **options)


async def test_a_lobby_is_not_called_rated_until_there_is_someone_to_be_rated_against(server):
    assert "Rated if someone joins." in text(await server.lobby("hlm", server.ada))


async def test_a_casual_table_is_agreed_to_counts_on_no_board_and_is_kept_for_the_rematch(server):
    ada, bo, cy = server.ada, server.bo, server.cy
    lobby = await server.lobby("hlm", ada, bo, cy)
    assert "Rated." in text(lobby)
    assert "Only the host" in said(await server.press(bo, lobby, "Casual"))
    await server.press(ada, lobby, "Casual")
    await server.press(ada, server.table(), "Start")
    assert "Casual." in text(server.table())
    for member in (bo, cy):
        await server.press(member, server.table(), "Confirm")
    assert "· casual" in text(server.table())
    await hurry(server)
    assert "A casual game" in text(server.table())
    assert "rating" not in text(server.table())
    assert not any((await figures(server)).values())
    assert "unrated" in said(await ada.slash(server.channel, "history"))
    await server.press(bo, server.table(), "Rematch")
    assert "Rated" in labels(server.table())


async def test_joining_and_leaving_moves_no_rating_and_earns_no_win(server):
    ada, bo = server.ada, server.bo
    assert "· rated" in text(await start(server, ada, bo))
    assert "isn't rated for you" in said(await bo.slash(server.channel, "leave"))
    assert "· unrated" in text(server.table())
    await hurry(server)
    assert "Not rated: Bo dropped out before it had really begun." in text(server.table())
    assert not any((await figures(server)).values())


async def test_those_who_stay_are_rated_without_someone_who_never_turned_up(server):
    ada, bo, cy = server.ada, server.bo, server.cy
    await start(server, ada, bo, cy)
    for _ in range(2):
        for member in (ada, bo):
            await server.tap(member, server.dm(member))
        await server.env.advance_time(MINUTE + 1)
    assert await server.bot.conduct.walkouts(cy.id, server.bot.host.uptime.wall()) == 1
    await server.bot.host.come_back(1, cy.id)
    assert await server.bot.conduct.walkouts(cy.id, server.bot.host.uptime.wall()) == 0
    table = await hurry(server)
    assert "Not rated for Cy" in text(server.table())
    assert [bool(table.player(member.id).rating) for member in (ada, bo, cy)] == [True, True, False]


@pytest.mark.parametrize("undone", [False, True])
async def test_leaving_a_game_that_has_begun_is_a_rated_loss_and_an_undone_leave_costs_nothing(
    server, undone
):
    ada, bo = server.ada, server.bo
    await start(server, ada, bo)
    if undone:
        await server.press(bo, (await bo.slash(server.channel, "leave")).response, "Undo")
    await hurry(server, until=has_begun)
    assert "rated" not in said(await bo.slash(server.channel, "leave"))
    assert "· rated" in text(server.table())


async def test_only_leaving_others_behind_is_a_walkout_and_it_is_forgotten_in_time(server):
    ada, bo, conduct = server.ada, server.bo, server.bot.conduct
    await start(server, ada, bo)
    for member in (bo, ada):
        await member.slash(server.channel, "leave")
    now = server.bot.host.uptime.wall()
    assert [await conduct.walkouts(member.id, now) for member in (bo, ada)] == [1, 0]
    assert await conduct.walkouts(bo.id, now + LATELY + 1) == 0


@pytest.mark.parametrize("known_at_the_deal", [True, False])
async def test_a_sixth_game_in_a_day_is_not_rated_and_says_so_as_soon_as_it_can(server, known_at_the_deal):
    ada, bo, cy = server.ada, server.bo, server.cy
    nearly_a_day_ago = server.bot.host.uptime.wall() - DAY + MINUTE
    for _ in range(GAMES_A_DAY - (not known_at_the_deal)):
        await finish(server, ada, bo, at=nearly_a_day_ago)
    lobby = await server.lobby("hlm", ada, bo, cy, clock="off")
    assert ("May be unrated" if known_at_the_deal else "Rated.") in text(lobby)
    await server.press(ada, lobby, "Start")
    table = server.table()
    assert ("· unrated" if known_at_the_deal else "· rated") in text(table)
    await (server.env.advance_time(2 * MINUTE) if known_at_the_deal else finish(server, ada, bo))
    before = await figures(server)
    await hurry(server)
    assert "Not rated: only 5 games a day with one opponent count." in text(server.table())
    assert await figures(server) == before

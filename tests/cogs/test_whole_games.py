"""Every game in the catalogue, played to its end through the real bot."""

from engine.screen import named
from tests.cogs.server import controls, labels, pictures, text


def people_for(server, game):
    return [server.ada, server.bo, server.cy][: game.seats[0]]


async def results(server):
    return await server.bot.database.rows("SELECT user FROM results WHERE user IS NOT NULL ORDER BY user")


async def test_people_finish_by_dm_or_on_the_table(server, game):
    people = people_for(server, game)
    await server.start(game.key, *people)
    await server.play_out(people, server.dm if game.hidden_hands else lambda _: server.table())
    assert "Rematch" in labels(server.table())
    assert len(pictures(server.table())) == 2
    assert await results(server) == [(person.id,) for person in people]


async def test_a_newcomer_with_closed_dms_is_playing_in_three_actions_and_finishes(server, game):
    ada = server.ada
    server.close_dms(ada)
    await server.start(game.key, ada)
    screen = server.ephemeral if game.hidden_hands else lambda _: server.table()
    assert controls(screen(ada), "move")
    await server.play_out([ada], screen)
    assert "Rematch" in labels(screen(ada))
    assert not ada.user.dm_channel.history()
    assert await results(server) == [(ada.id,)]


async def test_a_game_in_a_dm_is_one_message(server, game):
    ada = server.ada
    await ada.user.slash("play", game=game.key)
    if not game.solitaire:
        await server.press(ada, server.dm(ada), "Start")
    await server.play_out([ada], until=lambda table: not table.open or table.deal.step > 12)
    assert len(ada.user.dm_channel.history()) == 1
    assert game.title in text(server.dm(ada))
    assert not server.channel.history()


async def test_following_the_hints_plays_the_lesson_through_and_leads_to_a_real_game(server, game):
    ada = server.ada
    await ada.slash(server.channel, "learn", game=game.key)
    shown = ""
    while (table := await server.state()).open:
        await server.press(ada, server.ephemeral(ada), "Hint")
        panel = text(server.ephemeral(ada))
        shown += panel
        play = table.playthrough()
        (hinted,) = (m for m in play.moves(0) if f"💡 **{described(table, m)}**" in panel)
        await ada.slash(server.channel, "move", move=hinted)
    assert all(named(tip.text, table.names) in shown for tip in game.lesson.tips)
    assert all(message.flags.ephemeral for message in server.channel.history(viewer=ada))
    assert await results(server) == []

    await server.press(ada, server.ephemeral(ada), "Play for real")
    assert game.title in text(server.table())


def described(table, move):
    return named(table.game.notation.describe(table.playthrough().view(0), move), table.names)


async def test_a_match_shows_who_sits_out_the_running_score_and_its_winner(server):
    people = server.ada, server.bo, server.cy, server.di, server.ed
    await server.start("hlm", *people)
    last = (await server.state()).players[4]
    assert "game 1 of 2" in text(server.table())
    assert f"Sitting out, next in first: {last.name}" in text(server.table())

    await hurry(server, until=lambda table: table.round == 2)
    assert "Game 1 went to" in text(server.table())
    assert "Rematch" not in labels(server.table())
    assert controls(server.dm(next(person for person in people if person.id == last.user)), "move")

    winner = max((await hurry(server, until=lambda table: not table.open)).players, key=lambda p: p.total)
    assert f"**{winner.name} wins the match** with {winner.total} cards" in text(server.table())
    assert "Rematch" in labels(server.table())


async def hurry(server, until):
    """Play through the host, and show only where that ends."""
    host = server.bot.host
    listeners, host.on_change = host.on_change, []
    while not until(table := await server.state()):
        for user in filter(table.awaits, table.people):
            await host.move(
                table.id, user, table.player(user).ask, table.playthrough().moves(table.seat(user))[0]
            )
    host.on_change = listeners
    server.bot.delivery.changed(table)
    await server.bot.delivery.tasks.finish(patience=20)
    return table

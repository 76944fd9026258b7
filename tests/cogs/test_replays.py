"""What a replay's steps show, whom they credit, and **Check**."""

import json
import re

import pytest

from cli.verify import verify
from cogs.screens.replay import featured, replay_screen
from engine.catalogue import GAMES
from engine.chance import QuickChance
from engine.hosting import attendance, lobby
from engine.hosting.clock import Clock
from engine.hosting.table import Person, Venue
from engine.records import reel
from engine.screen import GLYPH, ReadingMode
from tests.cogs import finished
from tests.cogs.finished import store_game, tap_id
from tests.cogs.server import labels, pictures, said, text
from tests.cogs.test_daily import play as play_daily
from tests.cogs.test_history import HLM, choose, downloaded, history, press, watch


async def recalled_by(server, member, table_id=1):
    return await server.bot.games.recall(member.id, table_id, 1)


def words_at(recalled, step, seat, mode=ReadingMode.TEXT):
    frame = reel.frame(recalled.record, step, seat, featured(recalled, step, seat))
    layout = replay_screen(recalled, step, seat, frame, sealed=False, mode=mode)
    return "\n".join(block for block in layout.blocks if isinstance(block, str))


async def store_with_absences(server, game):
    """Near the end Ada misses a deadline, then two, and comes back. Then Bo leaves.

    Returns the moves that computers made for them.
    """
    table = lobby.new_table(game, Venue(server.guild.id, server.channel.id), Person(server.ada.id, "Ada"))
    for member in (server.bo, server.cy):
        lobby.join(table, Person(member.id, member.user.name))
    table.clock = Clock.LIVE
    dealer, chance, made = finished.dealer_at(server, table), QuickChance(0), {}
    table.touched = dealer.now
    dealer.start()
    script = iter([*"." * (len(dealer.play.moves(0)) - 8 if game is HLM else 14), *"t.ts-.L"])
    while dealer.play.waiting:
        player = table.players[seat := dealer.play.waiting[0]]
        fate = next(script, ".") if player.user == server.ada.id else "." if player.present else "-"
        if fate in "ts":
            player.due = dealer.now
            attendance.keep_time(dealer, chance)
        else:
            if fate != "-":
                attendance.attend(dealer, player.user)
            dealer.move(seat, game.opponent.normal(dealer.play.view(seat), chance), in_person=fate != "-")
        if fate in "ts-":
            made[dealer.play.step] = "clock" if fate == "t" else "stand-in"
        if fate == "L":
            attendance.leave(dealer, server.bo.id)
    await finished.save(server, dealer)
    await finished.save(server, dealer, finished.replace(dealer.result, table=table.id))
    return made


async def test_every_step_shows_something_that_happened_and_none_is_skipped(server, game):
    await store_game(server, game, server.ada)
    recalled = await recalled_by(server, server.ada)
    for seat in (recalled.seat, None):
        stops = reel.stops(recalled.lines, seat)
        told = [any(seat is None or line.reaches(seat) for line in lines) for lines in recalled.lines]
        assert [step for step in range(1, len(told)) if told[step]] == stops[1:]
        assert all("\n> " in words_at(recalled, stop, seat) for stop in stops[1:8])


async def test_a_step_is_a_whole_trick_named_for_my_card_and_an_older_button_still_works(server):
    ada = server.ada
    await store_game(server, HLM, ada)
    await watch(server, ada)
    for move in (3, 6):
        shown = await press(server, ada, "Next")
        card = re.search(rf"Move {move} of 57\*\* · Ada: (.*)", shown)[1]
        assert re.search(f"^> .*Ada {card}", shown, re.MULTILINE)
    await server.restart()
    assert "Move 3 of" in await press(server, ada, "Previous")
    assert "Move 4 of" in said(await tap_id(server, ada, "step:1.1:0:4:Next"))
    assert "Move 4 of" in await choose(server, ada, "eye", "all")
    assert "Move 6 of" in await press(server, ada, "Next")


async def test_a_computers_moves_are_credited_to_it(server):
    ada, made = server.ada, await store_with_absences(server, HLM)
    recalled = await recalled_by(server, ada)
    assert recalled.computers == made
    late, _, away = [-(-number // 3) * 3 for number in sorted(made)[:3]]

    async def shown(step):
        return said(await tap_id(server, ada, f"step:1.1:{recalled.seat}:{step}:Next"))

    assert "computer" not in await shown(late - 3)
    assert re.search("· a computer for Ada: .*\n-# Ada ran out of time", await shown(late))
    assert re.search("· a computer for Ada: .*\n-# A stand-in moved for Ada", await shown(away))
    assert re.search(r"· Ada: .*\n-# A stand-in moved for Bo(.|\n)*Bo 🤖 \S+$", await shown(57), re.MULTILINE)


@pytest.mark.parametrize("key", ["hlm", "hardhats"])
async def test_an_older_games_log_tells_which_moves_were_a_computers(server, key):
    made = await store_with_absences(server, GAMES[key])
    await server.bot.database.change("UPDATE moves SET made_by = NULL")
    inferred = (await recalled_by(server, server.ada)).computers
    assert inferred.items() <= made.items()
    assert len(inferred) >= len(made) - (key == "hlm") >= 4

    await server.bot.database.change("DELETE FROM tables")
    assert (await recalled_by(server, server.ada)).computers == {}


@pytest.mark.parametrize("mode", [ReadingMode.TEXT, ReadingMode.SENTENCES])
async def test_a_replay_in_my_dm_follows_my_way_of_reading(server, mode):
    ada, listens = server.ada, mode is ReadingMode.SENTENCES
    await store_game(server, GAMES["beamz"], ada)
    await server.bot.user_preferences.update(ada.id, text_only=True, sentences=listens)
    listed = (await ada.user.slash("history")).response
    first = (await server.choose(ada, listed, "watch", "1.1")).response
    replay = (await server.press(ada, first, "Next")).response
    checked = (await server.press(ada, replay, "Check")).response
    assert not pictures(replay)
    assert ("```" in text(replay)) != listens
    for screen in (replay, checked):
        assert bool(GLYPH.search(text(screen)) or re.search("[0-9a-f]{64}", text(screen))) != listens


async def test_sentences_have_no_symbols_in_any_game(server, game):
    await store_game(server, game, server.ada)
    recalled = await recalled_by(server, server.ada)
    for step in (0, 3, len(recalled.record.moves)):
        assert not GLYPH.search(words_at(recalled, step, None, ReadingMode.SENTENCES))


@pytest.mark.parametrize("mode", ReadingMode)
async def test_all_hands_shows_an_empty_one_too(server, mode):
    await store_game(server, HLM, server.ada)
    recalled = await recalled_by(server, server.ada)
    assert "**Everyone:** nothing in hand" in words_at(recalled, 57, None, mode)


async def test_all_hands_has_the_hand_that_a_prompt_would_have_listed(server):
    table = await store_game(server, GAMES["hackers"], server.ada)
    await watch(server, server.ada)
    shown = await choose(server, server.ada, "eye", "all")
    assert re.search(rf"\*\*{table.names[0]}:\*\* .+ · .+ · ", shown)
    assert "nothing in hand" not in shown


async def test_a_finished_deal_is_shown_at_its_own_step_and_not_over_the_next(server):
    await store_game(server, GAMES["beamz"], server.ada, server.bo, server.cy)
    recalled = await recalled_by(server, server.ada)
    end = next(n for n, lines in enumerate(recalled.lines) if any("Deal 2" in line.text for line in lines))
    for seat in (0, 1, 2, None):
        finished_grid, next_deal = (reel.frame(recalled.record, n, seat).screen for n in (end, end + 1))
        assert "Deal 2, playing" not in finished_grid.spoken.board.split(".")[0]
        assert next_deal.spoken.board.startswith("Deal 2, playing")


async def test_check_verifies_the_deal_in_plain_words_and_gives_the_file(server, tmp_path):
    ada = server.ada
    await server.start("beamz-solo", ada)
    await server.play_out([ada], lambda _: server.table())
    await server.restart()
    assert "had a seat in" in said(await server.press(server.bo, server.table(), "Check"))
    answer = await server.press(ada, server.table(), "Check")
    assert "This game checks out" in said(answer)
    (tmp_path / "record.json").write_bytes(file := downloaded(server, answer))
    assert verify(tmp_path / "record.json") == 0
    assert json.loads(file)["seal"] in said(answer)


@pytest.mark.parametrize(
    ("column", "value", "verdict"),
    [
        ("games SET seed", bytes(32), "does not check out"),
        ("results SET score", 99, "does not check out"),
        ("games SET version", 0, "the rules have changed"),
    ],
    ids=["seed", "score", "version"],
)
async def test_check_says_when_a_stored_game_does_not_hold(server, column, value, verdict):
    await store_game(server, HLM, server.ada)
    await server.bot.database.change(f"UPDATE {column} = ?", value)
    assert verdict in said(await server.press(server.ada, await watch(server, server.ada), "Check"))


async def test_checking_todays_daily_keeps_its_seed(server):
    table = await play_daily(server, server.ada)
    answer = await server.press(server.ada, server.ephemeral(server.ada), "Check")
    assert "checks out" in said(answer)
    assert table.deal.seed.hex() not in said(answer)
    assert not answer.response.message.attachments


async def test_history_names_the_level_and_a_loss_has_no_cheer(server):
    ada = server.ada
    await server.choose(ada, await server.start("beamz-solo", ada), "option", "master")
    table = await server.play_out([ada], lambda _: server.table())
    assert not table.deal.outcome.winners
    assert "Solitaire · master · not solved" in await history(server, ada)
    await watch(server, ada)
    assert not set("✨🏆") & set(await press(server, ada, "Last"))
    await server.press(ada, server.ephemeral(ada), "History")
    assert "Last" not in labels(server.ephemeral(ada))

from cogs.kit.names import in_markdown
from cogs.screens import details
from engine.chance import seal
from engine.hosting import dealer
from tests.cogs.finished import tap_id
from tests.cogs.server import controls, labels, said, text


async def whole_log(server, member, message):
    """Every page of it, from the first line to the last."""
    await server.press(member, message, "Details")
    pages = [text(server.ephemeral(member))]
    while any(b.label == "Earlier" and not b.disabled for b in controls(server.ephemeral(member), "log")):
        await server.press(member, server.ephemeral(member), "Earlier")
        pages.append(text(server.ephemeral(member)))
    logs = [page.partition("### Log")[2].partition("\n-# Table")[0] for page in reversed(pages)]
    return [line.removeprefix("🔸 ") for log in logs for line in log.splitlines()[1:]]


async def test_the_log_is_whole_after_a_restart_and_has_only_what_each_may_know(server, monkeypatch):
    monkeypatch.setattr(dealer, "LOG_LINES", 8)
    monkeypatch.setattr(details, "PAGE", 300)
    people = server.ada, server.bo, server.cy
    await server.start("hackers", *people, clock="off")
    table = await server.play_out(people, until=lambda table: table.deal.step > 16)
    await server.restart()
    told = await server.bot.store.lines(1, 1, table.deal.step)
    assert len(told) == table.deal.told > 8
    assert any(line.audience for line in told)
    for member in (server.ada, server.di):
        log = [line for line in await whole_log(server, member, server.table()) if line != details.SINCE]
        seat = table.seat(member.id)
        assert log == [in_markdown(line.text, table.names) for line in told if line.reaches(seat)]


async def test_it_has_the_position_the_counts_and_the_seal_but_a_hand_only_for_its_owner(server):
    ada = server.ada
    await server.start("hlm", ada)
    table = await server.state()
    screen = table.playthrough().screen(table.seat(ada.id))
    mine = said(await server.press(ada, server.dm(ada), "Details"))
    for part in (screen.spoken.board, screen.spoken.hand, screen.counts, seal(table.deal.seed)):
        assert in_markdown(part, table.names) in mine
    watched = said(await server.press(server.di, server.table(), "Details"))
    assert seal(table.deal.seed) in watched
    assert screen.spoken.hand not in watched
    assert table.deal.seed.hex() not in mine + watched


async def test_it_marks_what_happened_since_my_move_with_the_hosts_own_lines(server, monkeypatch):
    monkeypatch.setattr(dealer, "LOG_LINES", 2)
    ada, bo = server.ada, server.bo
    await server.start("hlm", ada, bo)
    for member in (ada, bo, ada):
        await server.tap(member, server.dm(member))
    await server.env.advance_time(61)
    _, since, notice, _ = await whole_log(server, ada, server.table())
    assert (since, notice) == (details.SINCE, "Bo ran out of time, so I played for them.")


async def test_a_screen_reader_hears_the_seal_only_by_asking(server):
    ada = server.ada
    await server.bot.user_preferences.update(ada.id, text_only=True, sentences=True)
    await server.start("hlm", ada)
    sealed = seal((await server.state()).deal.seed)
    assert sealed not in said(await server.press(ada, server.table(), "Details"))
    assert labels(server.ephemeral(ada)) == ["Read the seal"]
    assert sealed in said(await server.press(ada, server.ephemeral(ada), "Read the seal"))


async def test_a_daily_is_shown_to_nobody_else_and_keeps_its_seed(server):
    ada = server.ada
    await ada.slash(server.channel, "daily")
    assert "aren't playing" in said(await tap_id(server, server.bo, "details:1"))
    table = await server.play_out([ada], server.ephemeral)
    assert table.deal.seed.hex() not in said(await tap_id(server, ada, "details:1"))

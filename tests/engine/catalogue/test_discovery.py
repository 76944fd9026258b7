import sys

import pytest

import bot
from engine.catalogue import GAMES
from engine.catalogue.discovery import installed, load
from engine.catalogue.hosted import hosting
from engine.chance import QuickChance
from engine.hosting.pictures import Poster
from engine.language.catalogs import translations
from engine.opponents.pool import _hard
from engine.workers import Workers

OURS = ["hlm", "hackers", "hardhats", "beamz", "beamz-solo", "hammer-time", "battle-wagon"]


def test_installed_games_follow_our_own(site, caplog):
    site.add("zebra")
    site.add("apple")
    assert list(installed()) == [*OURS, "apple", "zebra"]
    assert list(GAMES) == OURS
    assert not caplog.records


@pytest.mark.parametrize(
    ("source", "why"),
    [
        ("import nowhere", "ModuleNotFoundError: No module named 'nowhere'"),
        ("raise SystemExit('two\\nlines')", "SystemExit: two lines"),
        ("GAME = (", "SyntaxError"),
        ("OTHER = 1", "has no attribute 'GAME'"),
        ("GAME = {}", "it is a dict, not a Game"),
        ("GAME = like('hlm')", "'hlm', is already used by one of Facedown's own games"),
        ("GAME = like('apple')", "'apple', is already used by game_apple:GAME"),
        ("GAME = like('Bad:Key')", "'Bad:Key', is not up to 32 lower-case letters"),
        ("GAME = like('x' * 33)", "is not up to 32"),
        ("GAME = like('all')", "is a word that commands use"),
        ("GAME = like('bad', contract=CONTRACT + 1)", "Upgrade Facedown"),
        ("GAME = like('bad', emoji=':dice:')", "is not one Unicode emoji"),
        ("GAME = like('bad', emoji='\\u2660')", "is not one Unicode emoji. Put \\ufe0f after it."),
        ("GAME = like('bad', title=' ')", "needs a title"),
        ("GAME = like('bad', seats=range(2, 2), queue=0)", "are not a range from 1"),
    ],
)
def test_a_bad_game_is_skipped_with_one_line(site, caplog, source, why):
    site.add("apple")
    site.install("broken", source, {"bad": "GAME"})
    catalogue = installed()
    assert list(catalogue) == [*OURS, "apple"]
    assert catalogue["hlm"] is GAMES["hlm"]
    (line,) = caplog.text.splitlines()
    assert "The game bad (broken:GAME) is skipped: " in line
    assert why in line


def test_a_copy_of_each_of_our_own_would_be_taken(site):
    source = "from engine.catalogue import GAMES\n"
    source += "".join(f"G{n} = like('copy-{key}', GAMES['{key}'])\n" for n, key in enumerate(OURS))
    site.install("copies", source, {f"copy-{key}": f"G{n}" for n, key in enumerate(OURS)})
    assert len(installed()) == 14


def test_translations_that_cannot_be_read_are_done_without(tmp_path, caplog):
    (tmp_path / "es.po").write_bytes('msgid "Bid"\nmsgstr "Envío"\n'.encode("latin-1"))
    assert translations(tmp_path, "es").forms == {}
    assert "es.po cannot be read" in caplog.text


def test_a_game_cannot_take_the_key_of_one_of_ours_that_is_left_out(site):
    site.add("thief", "like('hlm')")
    assert list(installed(["thief", "hackers"])) == ["hackers"]


@pytest.mark.parametrize("typed", ["apple,hammer-time", '"Hammer_Time, APPLE"', " apple  hammertime;\r"])
def test_the_setting_narrows_the_list_and_imports_nothing_else(site, monkeypatch, caplog, typed):
    site.add("apple")
    site.add("zebra")
    monkeypatch.setenv("FACEDOWN_GAMES", typed)
    assert list(bot.create_bot().host.catalogue) == ["hammer-time", "apple"]
    assert "game_zebra" not in sys.modules
    assert not caplog.records


@pytest.mark.parametrize(
    ("typed", "keys"),
    [
        ("Hammer Time, Battle Wagon", ["hammer-time", "battle-wagon"]),
        ("Lazer Beamz Solitaire", ["beamz-solo"]),
        ("beamz solo; hlm hackers", ["hlm", "hackers", "beamz-solo"]),
        ("'hlm' 'hackers'", ["hlm", "hackers"]),
        ("All", OURS),
    ],
)
def test_the_setting_takes_titles_too(caplog, typed, keys):
    assert list(installed(bot.Settings(games=typed).games)) == keys
    assert not caplog.records


@pytest.mark.parametrize("typed", ["-hackers", "all, !hackers"])
def test_a_game_that_was_to_be_left_out_is_not_hosted_instead(monkeypatch, typed):
    monkeypatch.setenv("FACEDOWN_GAMES", typed)
    with pytest.raises(bot.CannotStart, match="list the games to host"):
        bot.Settings.load()


def test_an_unknown_key_is_named_and_stops_the_bot_only_if_no_game_is_left(caplog):
    assert list(bot.create_bot(bot.Settings(games="hlm, chess")).host.catalogue) == ["hlm"]
    assert "FACEDOWN_GAMES names 'chess', which is not installed. The keys are hlm, hackers" in caplog.text
    with pytest.raises(bot.CannotStart, match="FACEDOWN_GAMES leaves no game"):
        bot.create_bot(bot.Settings(games="chess"))


async def test_a_worker_draws_and_searches_a_game_that_is_not_even_installed(site):
    site.install("loose", "GAME = like('loose')", {})
    game, workers = load("loose:GAME"), Workers(1)
    view = game.rules.view(game.rules.setup(3, game.defaults, QuickChance(1))[0], 0)
    try:
        with hosting(installed().plus(game, "loose:GAME")):
            assert (await workers.run(Poster("loose").render, ())).data.startswith(b"\x89PNG")
            assert await workers.run(_hard, "loose", view, 1) in game.rules.moves(view)
            assert await workers.run(sys.exit) is None
    finally:
        workers.close()

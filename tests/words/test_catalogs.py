"""Every language has every message, and nothing else."""

from inspect import getfile
from pathlib import Path

import pytest
from babel.messages import Message

from cli.words import ROOT, read, templates
from engine import rulebook
from engine.catalogue import GAMES
from engine.language.catalogs import offered
from engine.language.speaking import ENGLISH, speaking
from tests.words.faults import faults
from tests.words.unworded import unworded

TRANSLATED = [code for code in offered() if code != ENGLISH]
FOR_OPERATORS = (
    "engine/catalogue/",
    "engine/records/",
    "engine/workers.py",
    "cogs/health.py",
    "cogs/settings.py",
)


def forms_of(message):
    return message and (list(message.string) if message.pluralizable else [message.string])


def problems(template, catalog):
    for message in filter(lambda each: each.id, template):
        found = catalog.get(message.id, message.context)
        yield from (f"{message.id!r}: {fault}" for fault in faults(message, forms_of(found)))
    yield from (
        f"{each.id!r}: it is unused"
        for each in catalog
        if each.id and not template.get(each.id, each.context)
    )


def test_the_six_languages_are_offered():
    assert set(offered()) >= {"en", "es", "pt_BR", "fr", "de", "ja"}


@pytest.mark.parametrize("code", TRANSLATED)
def test_no_message_is_missing_unused_or_changed_in_form(code):
    found = [problems(template, read(folder / f"{code}.po")) for folder, template in templates().items()]
    assert [problem for each in found for problem in each] == []


@pytest.mark.parametrize("code", TRANSLATED)
def test_the_rules_have_the_same_pages_and_rulings(code):
    for game in GAMES.values():
        assert Path(getfile(game.state)).with_name(f"rules.{code}.md").is_file()
        english = rulebook.pages(game)
        with speaking(code):
            pages = rulebook.pages(game)
        rulings = [[page.count(rulebook.RULING) for page in each.values()] for each in (english, pages)]
        assert rulings[0] == rulings[1], game.key
        assert all(
            0 < len(page) <= rulebook.MAX_PAGE and len(heading) <= 80 for heading, page in pages.items()
        )


def test_no_english_in_the_source_is_outside_a_message():
    files = [file for folder in ("cogs", "engine") for file in (ROOT / folder).rglob("*.py")]
    shown = [file for file in files if not file.relative_to(ROOT).as_posix().startswith(FOR_OPERATORS)]
    assert [f"{file}:{line}: {text}" for file in shown for line, text in unworded(file)] == []


@pytest.mark.parametrize(
    ("english", "context", "forms", "complaint"),
    [
        ("Join", None, [""], "missing"),
        ("{name} wins", None, ["{nombre} gana"], "placeholders"),
        ("{name} wins", None, ["{name} gana {"], "placeholders"),
        (("{n} card", "{n} cards"), None, ["una carta", "cartas"], "its number"),
        ("Try `/play`.", None, ["Prueba `/jugar`."], "commands"),
        ("**Join**", None, ["**Unirse"], "Markdown"),
        ("mygames", "command", ["mis partidas"], "one word"),
        ("Join", None, ["x" * 81], "at most 80"),
    ],
)
def test_a_planted_fault_is_found(english, context, forms, complaint):
    assert complaint in " ".join(faults(Message(english, context=context), forms))


def test_planted_english_is_found(tmp_path):
    (file := tmp_path / "planted.py").write_text(
        'tr("Fine, {x}.", x="left over")\nraise Refusal(f"{a} is away")'
    )
    assert [text for _, text in unworded(file)] == ["left over", "{} is away"]

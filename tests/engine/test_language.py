"""Looking messages up, and keeping what was said."""

import msgspec

from engine.language.recording import per_language, record, replay
from engine.language.speaking import speaking
from engine.playthrough import Line
from engine.wording import capitalised, count, lead, listed, ordinal
from engine.words import tr, tr_n
from tests.words.pseudo import PSEUDO, english_in


def test_a_value_is_never_read_as_a_template():
    names = ["Max{99}", "{n}", "{leaders.__class__}"]
    for code in ("en", PSEUDO):
        with speaking(code):
            assert all(name in lead(names, [1, 1, 1], "card") for name in names)
    assert tr("Max{99}") == "Max{99}"


def test_a_message_with_no_translation_is_english():
    with speaking(PSEUDO):
        assert tr("Nobody wrote {this}.", this="that") == "Nobody wrote that."
        assert [tr_n("{n} yak", "{n} yaks", n) for n in (1, 2)] == ["1 yak", "2 yaks"]


def test_lists_follow_the_language():
    found = []
    for code in ("en", "de", "ja"):
        with speaking(code):
            found.append((listed("ABC"), listed("AB", "or")))
    assert found == [("A, B and C", "A or B"), ("A, B und C", "A oder B"), ("A、B、C", "AまたはB")]


def test_what_is_recorded_is_worded_when_it_is_read():
    cached = per_language()(ordinal)

    def say():
        return f"🏆 {capitalised(listed([cached(2), ordinal(number=3), count(1, 'yak')]))}!"

    line = msgspec.json.decode(msgspec.json.encode(Line.of(say)), type=Line)
    assert line.text == line.worded == replay(record(say)) == "🏆 2nd, 3rd and 1 yak!"
    with speaking(PSEUDO):
        assert line.worded == say() == f"🏆 {ordinal(2)}, {ordinal(3)} и 1 yak!"
        assert not english_in(ordinal(2))


def test_a_line_from_the_first_release_or_of_plain_strings_stays_as_it_is():
    old = msgspec.json.decode(b'["{0} plays.",null,false]', type=Line)
    with speaking(PSEUDO):
        assert old == Line.of(lambda: "{0} plays.")
        assert old.worded == "{0} plays."

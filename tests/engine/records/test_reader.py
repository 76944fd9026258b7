import codecs
import json
import unicodedata
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.records.reader import MAX_BYTES, read
from engine.records.record import MAX_MOVES, BadRecord
from engine.records.replay import check
from tests.engine.records.made import SAMPLE, edited, field

FILE = SAMPLE.read_bytes()
TEXT, FIELDS = FILE.decode(), json.loads(FILE)
UNESCAPED = json.dumps(FIELDS, ensure_ascii=False)

RESAVED = {
    "BOM": codecs.BOM_UTF8 + FILE,
    "UTF-16": UNESCAPED.encode("utf-16"),
    "UTF-16, big end first": codecs.BOM_UTF16_BE + UNESCAPED.encode("utf-16-be"),
    "UTF-16 with no BOM": TEXT.encode("utf-16-le"),
    "Windows-1252": TEXT.encode("cp1252"),
    "CRLF": TEXT.replace("\n", "\r\n").encode(),
    "tabs and sorted keys": json.dumps(FIELDS, indent="\t", sort_keys=True).encode(),
    "one line, unescaped": UNESCAPED.encode(),
    "accents apart": unicodedata.normalize("NFD", UNESCAPED).encode(),
    "blank lines": b"\n\n" + FILE + b"\n \n",
}


@pytest.mark.parametrize("data", RESAVED.values(), ids=RESAVED)
def test_a_record_saved_by_an_editor_still_verifies(data):
    assert read(data).digest() == field("checksum")
    assert check(read(data)).key == field("game")


def test_writing_what_was_read_gives_the_same_file():
    assert read(FILE).file().decode() == SAMPLE.read_text()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_file_cut_anywhere_is_said_to_be_cut(encoding):
    whole = TEXT.rstrip().encode(encoding)
    for length in range(4, len(whole)):
        with pytest.raises(BadRecord, match="stops before the record ends"):
            read(whole[:length])


UNREADABLE = {
    "is empty": b" \n",
    "over 2 MB": FILE + b" " * MAX_BYTES,
    "nested too deeply": b"[" * 200_000,
    "not text in UTF-8": b"\x89PNG\r\n\x1a\n",
    "not valid JSON at line 1, column 1": b"hello",
    "not valid JSON at line 3": FILE.replace(b",", b"", 1),
    "Extra data": FILE + FILE,
    "far too long": b'{"table": ' + b"9" * 50_000 + b"}",
    "not a Facedown record": b'{"name": "left-pad"}',
    '"seed" is given twice': FILE.replace(b"{", b'{"seed": "00",', 1),
    "Upgrade Facedown": edited(version=2, extra="from the future"),
    "not a whole number": edited(version=True),
    "missing required field `seal`": json.dumps({k: v for k, v in FIELDS.items() if k != "seal"}).encode(),
    "unknown field `note`": edited(note="trust me"),
    r"\$\.seed": edited(seed=field("seed") + "\n"),
    r"\$\.moves\[0\]\[0\]": edited(moves=[[-1, "H1"]]),
    "over 10,000 moves": edited(moves=[[0, "H1"]] * (MAX_MOVES + 1)),
}


@pytest.mark.parametrize(("problem", "data"), UNREADABLE.items(), ids=UNREADABLE)
def test_a_file_that_is_no_record_is_told_why(problem, data):
    with pytest.raises(BadRecord, match=problem):
        read(data)


def verifies(data):
    """Whatever the file, the only way to fail is with one short, printable line."""
    try:
        check(read(data))
    except BadRecord as problem:
        message = str(problem)
    else:
        return True
    assert 0 < len(message) < 320
    assert not any(ord(c) < 32 or 127 <= ord(c) < 160 or c in "\u202e\u2028" for c in message)
    message.encode()
    return False


texts = st.text(st.characters() | st.sampled_from("\x1b\x9b\u202e\ud800{}0"), max_size=12)
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.integers(0, 5) | st.floats() | texts,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(texts, inner, max_size=3),
    max_leaves=5,
)


@given(st.binary(max_size=60))
def test_no_noise_verifies(noise):
    assert not verifies(noise)


@settings(max_examples=300)
@given(st.integers(0, len(FILE)), st.integers(0, 8), st.binary(max_size=4) | texts.map(ascii).map(str.encode))
def test_a_damaged_file_verifies_only_if_it_says_the_same(at, length, patch):
    data, same = FILE[:at] + patch + FILE[at + length :], False
    with suppress(ValueError):
        same = json.loads(data) == FIELDS
    assert same or not verifies(data)


@settings(max_examples=300)
@given(st.data())
def test_no_value_can_be_changed_unnoticed(data):
    holder = fields = json.loads(FILE)
    key = data.draw(st.sampled_from(list(holder)))
    while isinstance(holder[key], list | dict) and holder[key] and data.draw(st.integers(0, 3)):
        holder = holder[key]
        key = data.draw(st.sampled_from(list(holder) if isinstance(holder, dict) else range(len(holder))))
    holder[key] = data.draw(values)
    assert verifies(json.dumps(fields).encode()) == (json.dumps(fields) == json.dumps(FIELDS))

import pytest
from msgspec.structs import replace
from typer.testing import CliRunner

from cli.main import app
from engine.records.reader import read
from tests.engine.records.made import SAMPLE, edited, field

HOSTILE = "\x1b]0;hi\x07\x9b2J\u202e[red]x[/red]\r\nVerified"


def verify(path, **terminal):
    return CliRunner(**terminal).invoke(app, ["verify", str(path)], catch_exceptions=False)


def test_a_true_record_is_verified_with_its_result_and_seal():
    result = verify(SAMPLE)
    assert result.exit_code == 0
    assert result.stdout.startswith("Verified: Hammers Lasers Mirrors")
    assert field("seal") in result.stdout
    assert all(f"{seat['name']}: {seat['score']}" in result.stdout for seat in field("seats"))


def test_a_terminal_that_cannot_show_a_name_still_gets_the_verdict():
    assert "Zo?" in verify(SAMPLE, charset="ascii").stdout


def test_a_missing_file_is_named(tmp_path):
    result = verify(tmp_path / "gone.json")
    assert result.exit_code
    assert "gone.json" in result.output


@pytest.mark.parametrize(
    "changes", [{"game": HOSTILE}, {HOSTILE: 1}, {"moves": [[0, HOSTILE]]}, {"options": {HOSTILE: HOSTILE}}]
)
def test_a_refusal_quotes_the_file_as_one_line_of_plain_text(tmp_path, changes):
    (tmp_path / "record.json").write_bytes(edited(**changes))
    result = verify(tmp_path / "record.json")
    assert (result.exit_code, result.stdout) == (1, "")
    assert result.stderr.startswith("Not verified. ")
    assert result.stderr.removesuffix("\n").isprintable()
    assert "[red]x[/red]" in result.stderr


def test_a_name_cannot_add_a_line_to_the_verdict(tmp_path):
    record = read(SAMPLE.read_bytes())
    record = replace(record, seats=tuple(replace(seat, name=HOSTILE) for seat in record.seats))
    (tmp_path / "record.json").write_bytes(record.checksummed().file())
    lines = verify(tmp_path / "record.json").stdout.split("\n")
    assert len(lines) == len(verify(SAMPLE).stdout.split("\n"))
    assert all(line.isprintable() for line in lines)

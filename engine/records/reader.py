"""Reads a record from bytes that could be anything."""

import json
from typing import Any

import msgspec

from engine.records.record import FORMAT, MAX_MOVES, VERSION, BadRecord, Record

MAX_BYTES = 2_000_000
_CUT_SHORT = "The file stops before the record ends. Download it again."


def read(data: bytes) -> Record:
    """Takes any layout, key order and Unicode encoding. Raises `BadRecord`."""
    if len(data) > MAX_BYTES:
        raise BadRecord(f"The file is over {MAX_BYTES // 1_000_000} MB, which is too big to be a record.")
    fields = _parsed(_decoded(data))
    if not isinstance(fields, dict) or fields.get("format") != FORMAT:
        raise BadRecord(f'This is JSON, but not a Facedown record: its "format" is not "{FORMAT}".')
    version = fields.get("version")
    if type(version) is not int or version < 1:
        raise BadRecord('The record\'s "version" is missing, or is not a whole number from 1 up.')
    if version > VERSION:
        raise BadRecord(f"The record's format is newer than version {VERSION}. Upgrade Facedown to read it.")
    try:
        record = msgspec.convert(fields, Record)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise BadRecord(f"The record is malformed: {error}.") from None
    if len(record.moves) > MAX_MOVES:
        raise BadRecord(f"The record has over {MAX_MOVES:,} moves, which is too many to check.")
    return record


def _decoded(data: bytes) -> str:
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        if error.reason in ("truncated data", "unexpected end of data"):
            raise BadRecord(_CUT_SHORT) from None
        raise BadRecord("The file is not text in UTF-8 or UTF-16. Save it as UTF-8.") from None


def _parsed(text: str) -> object:
    if not text.strip():
        raise BadRecord("The file is empty.")
    try:
        return json.loads(text, object_pairs_hook=_without_twins)
    except json.JSONDecodeError as error:
        if _runs_out(error):
            raise BadRecord(_CUT_SHORT) from None
        where = f"line {error.lineno}, column {error.colno}"
        raise BadRecord(f"The file is not valid JSON at {where}: {error.msg.removesuffix(' at')}.") from None
    except RecursionError:
        raise BadRecord("The file is nested too deeply to be a record.") from None
    except ValueError:
        raise BadRecord("The file holds a number that is far too long.") from None


def _runs_out(error: json.JSONDecodeError) -> bool:
    """Whether all that follows the error is part of one value, as when a file is cut at any point."""
    rest = error.doc[error.pos :].strip()
    unfinished = not rest or rest.lstrip("-\\").isalnum() or rest in ("-", "\\")
    begun = error.doc.lstrip().startswith("{") and error.msg != "Extra data"
    return begun and (unfinished or error.msg.startswith("Unterminated string"))


def _without_twins(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Given two seeds, a person might read one while we check the other."""
    fields: dict[str, Any] = {}
    for key, value in pairs:
        if key in fields:
            raise BadRecord(f'The field "{key[:40]}" is given twice.')
        fields[key] = value
    return fields

"""How a check says what is wrong."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from msgspec import Struct, structs

SHOWN = 200


class Fault(AssertionError):
    """The complaint is the same wherever the fault shows, and the detail is of one position."""

    def __init__(self, complaint: str, detail: str = "") -> None:
        super().__init__(f"{complaint}\n{detail}".strip())
        self.complaint, self.detail = complaint, detail


def require(sound: object, complaint: str, detail: str = "") -> None:
    if not sound:
        raise Fault(complaint, detail)


def require_same(one: object, other: object, complaint: str, name: str) -> None:
    if one != other:
        raise Fault(complaint, difference(one, other, name))


def require_within(size: int, most: int, what: str, unit: str = "characters", text: str = "") -> None:
    if size > most:
        sample = f": {brief(text)}" if text else "."
        raise Fault(f"{what} is too large.", f"It has {size:,} {unit}, and {most:,} fit{sample}")


@contextmanager
def noting(note: str) -> Iterator[None]:
    """Says what was being tried, if the game's own code raises."""
    try:
        yield
    except Exception as error:
        error.add_note(note)
        raise


def brief(value: object) -> str:
    text = repr(value)
    return text if len(text) <= SHOWN else f"{text[:SHOWN]}…"


def difference(one: object, other: object, name: str) -> str:
    """The innermost part in which two unequal values differ.

    >>> difference({"hands": [1, 2]}, {"hands": [1, 3]}, "state")
    "state['hands'][1] is 2 in one, and 3 in the other."
    """
    ours, theirs = _parts(one), _parts(other)
    if type(one) is type(other) and ours.keys() == theirs.keys():
        for part, value in ours.items():
            if value != theirs[part]:
                return difference(value, theirs[part], name + part)
    if isinstance(one, str) and isinstance(other, str):
        lines = zip(one.splitlines(), other.splitlines(), strict=False)
        one, other = next((pair for pair in lines if pair[0] != pair[1]), (one, other))
    return f"{name} is {brief(one)} in one, and {brief(other)} in the other."


def _parts(value: object) -> dict[str, object]:
    if isinstance(value, Struct):
        return {f".{name}": part for name, part in structs.asdict(value).items()}
    if isinstance(value, Mapping):
        return {f"[{key!r}]": part for key, part in value.items()}
    if isinstance(value, tuple | list):
        return {f"[{place}]": part for place, part in enumerate(value)}
    return {}

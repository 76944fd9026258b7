"""The code that lets a friend into a lobby in a DM: the table's number, and a secret."""

import re
import secrets
import unicodedata

from engine.hosting.names import as_latin
from engine.refusals import Refusal
from engine.words import tr

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
"""Crockford's, in which no two characters look alike."""
LENGTH = 8
"""40 bits. A guess names its table, so many lobbies are no easier to hit than one."""
MAX_TYPED = 100

_LOOK_ALIKES = str.maketrans("OIL|U", "0111V")
_COMMAND = re.compile(r"^\W*(?:join\b\W*)?(?:code\b)?", re.IGNORECASE)
_CODE = re.compile(rf"([0-9]{{1,12}})([{ALPHABET}]{{{LENGTH}}})")


def new_secret() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))


def written(table: int, secret: str) -> str:
    """
    >>> written(12, "K3QM90WD")
    '12-K3QM-90WD'
    """
    return f"{table}-{secret[: LENGTH // 2]}-{secret[LENGTH // 2 :]}"


def read(typed: str) -> tuple[int, str]:
    """The table and the secret.

    >>> read("l2 k3qm \\u2013 9owd"), read("`/join code:12-K3QM-90WD`")
    ((12, 'K3QM90WD'), (12, 'K3QM90WD'))
    """
    letters = _COMMAND.sub("", unicodedata.normalize("NFKC", typed[:MAX_TYPED])).upper()
    plain = as_latin("".join(letter for letter in letters if letter.isalnum() or letter == "|")).upper()
    if not (found := _CODE.fullmatch(plain.translate(_LOOK_ALIKES))):
        raise Refusal(
            tr("A code looks like `12-K3QM-90WD`. Your friend finds theirs on the lobby in our DM.")
        )
    return int(found[1]), found[2]

"""The database's URL, and why it does not work, in words that quote no part of it.

A mistyped URL can put its password in any field, and libpq's messages quote the field at fault.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict

from db.files import DatabaseProblem

_SHAPE = re.compile(r"postgres(ql)?://([^@/?]*@)?[^@]*")
_DEFAULTS = {
    "fallback_application_name": "facedown",
    "connect_timeout": 3,
    "keepalives_idle": 2,
    "keepalives_interval": 1,
    "keepalives_count": 3,
    "tcp_user_timeout": 5000,
}
_REASONS = {
    "password authentication failed": "the user or password is wrong",
    "no password supplied": "the server wants a password, and the URL has none",
    'database ".*" does not exist': "there is no such database. Make it with createdb",
    'role ".*" does not exist': "there is no such user",
    "pg_hba.conf": "its pg_hba.conf does not let this user in from here",
    "authentication failed|not permitted to log in|permission denied": "this user is not let in",
    "too many|slots are reserved": "it has no connections to spare. Raise max_connections",
    "the database system is": "it is starting or stopping",
    "resolve host|translate host": "its host's name is not known",
    "refused|no such file": "nothing is listening at that host and port",
    "invalid .*value|bad value|invalid port": "the URL has a port or an option that is not valid",
    "timeout|timed out": "it did not answer in time",
    "ssl|certificate": "TLS could not be set up. Check sslmode and the certificates",
    "closed|lost|terminat": "the connection was lost",
}


def parameters(url: str) -> dict[str, Any]:
    """For `connect`, with timeouts that the URL may override. Raises `DatabaseProblem`."""
    try:
        if _SHAPE.fullmatch(url) and url.isprintable():
            given = conninfo_to_dict(url)
            for host in str(given.get("host", "")).split(","):
                if not host.startswith("/"):
                    host.encode("idna")  # Or looking it up would raise this error.
            if re.fullmatch(r"[0-9,]*", str(given.get("port", ""))):
                return {**_DEFAULTS, **given, "client_encoding": "UTF8"}
    except (psycopg.Error, UnicodeError):
        pass
    raise DatabaseProblem(
        "FACEDOWN_DATABASE_URL is not like postgresql://user:password@host:5432/database."
        " In a password, write @ as %40, / as %2F, ? as %3F, % as %25 and a space as %20."
        " An option after ? must be one of libpq's."
    )


def reason(error: psycopg.Error) -> str:
    """The server's own words for a statement that it refused, without the detail, which quotes rows."""
    if error.sqlstate and error.diag.message_primary:
        return error.diag.message_primary
    known = (why for sign, why in _REASONS.items() if re.search(sign, str(error), re.IGNORECASE))
    return next(known, "it cannot be reached. psql with the same URL will say more")


@contextmanager
def explained(doing: str) -> Iterator[None]:
    try:
        yield
    except psycopg.Error as error:
        raise DatabaseProblem(f"Cannot {doing}: {reason(error)}.") from None

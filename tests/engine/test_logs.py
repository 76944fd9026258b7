import logging
import sys

from engine.games.hlm import cards
from engine.logs import DiscreetFormatter
from engine.workers import Workers

# Tracebacks quote paths and source lines, so a real card's short name could appear by chance.
SECRET = "a card in a hidden hand"


def logged(message, error=None):
    try:
        raise error or ValueError
    except Exception:
        record = logging.LogRecord("test", logging.ERROR, "", 0, message, None, error and sys.exc_info())
    return DiscreetFormatter("bot-token").format(record)


def test_tokens_are_hidden():
    line = logged("bot-token failed at /webhooks/12/aW50ZXJ/messages and /interactions/3/c2Vj/callback")
    assert line.endswith(
        "[hidden] failed at /webhooks/12/[hidden]/messages and /interactions/3/[hidden]/callback"
    )


def test_an_exception_says_where_and_what_kind_but_cannot_quote_a_hand():
    line = logged("table 7", KeyError(SECRET))
    assert "in logged" in line
    assert line.endswith("KeyError")
    assert SECRET not in line


def test_the_systems_own_errors_keep_their_message():
    assert logged("table 7", OSError("No space left")).endswith("OSError: No space left")


async def test_a_failure_in_a_worker_process_says_where_it_was(caplog):
    workers = Workers(1)
    assert await workers.run(cards.name, SECRET) is None
    workers.close()
    line = DiscreetFormatter().format(caplog.records[0])
    assert 'cards.py", line' in line
    assert SECRET not in line

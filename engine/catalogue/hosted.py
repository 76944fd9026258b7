"""The catalogue in force.

Stored things, such as a table or a picture to draw, know their game only by its key. Whoever is handed a
catalogue puts it in force for all the work that they start, as is done with the language being spoken.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache

from engine.catalogue.collection import Catalogue
from engine.catalogue.discovery import installed

_in_force: ContextVar[Catalogue | None] = ContextVar("catalogue", default=None)
_all_installed = cache(installed)


def hosted() -> Catalogue:
    """Outside any bot, that is every game that is installed."""
    catalogue = _in_force.get()
    return _all_installed() if catalogue is None else catalogue


@contextmanager
def hosting(catalogue: Catalogue) -> Iterator[None]:
    token = _in_force.set(catalogue)
    try:
        yield
    finally:
        _in_force.reset(token)


def adopt(catalogue: Catalogue) -> None:
    """For the rest of this task."""
    _in_force.set(catalogue)

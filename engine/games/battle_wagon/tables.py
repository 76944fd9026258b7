"""Payoff tables: what each pair of orders would lead to, in each of many positions."""

from collections.abc import Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from engine.games.battle_wagon.appraisal import Network
from engine.games.battle_wagon.foresight import NOWHERE, Numbers, Positions, allowed, encoded, fought
from engine.games.battle_wagon.orders import HOLD
from engine.kit import FORBIDDEN, Floats, Move

Places: TypeAlias = NDArray[np.intp]

PADDING = np.int8(NOWHERE - 1)
"""A strike at no square, which fills out a short list of orders."""


def menus(orders: Sequence[Sequence[Move]], least: int = 0) -> Numbers:
    """Lists of orders, `encoded` and by order and list."""
    menu = np.full((3, max(least, *map(len, orders)), len(orders)), NOWHERE, np.int8)
    menu[2] = PADDING
    for column, some in enumerate(orders):
        menu[:, : len(some), column] = encoded(some)
    return menu


def payoffs(network: Network, positions: Positions, own: Numbers, enemy: Numbers) -> Floats:
    """By position, own order and enemy order, given each position's `menus`."""
    rows, columns = own.shape[1], enemy.shape[1]
    own = own.swapaxes(1, 2).repeat(columns, axis=2).reshape(3, -1)
    enemy = np.tile(enemy.swapaxes(1, 2), rows).reshape(3, -1)
    after = fought(positions.repeated(rows * columns), own, enemy)
    return network.appraise(after).reshape(-1, rows, columns)


def unopposed(network: Network, positions: Positions, menu: Numbers) -> Floats:
    """By order and position: what side 0's orders are worth if the enemy holds."""
    worth = payoffs(network, positions, menu, menus([[HOLD]]).repeat(menu.shape[2], axis=2))[..., 0].T
    return np.where(allowed(positions, menu) & (menu[2] != PADDING), worth, FORBIDDEN)


def shortlist(menu: Numbers, worth: Floats, length: int) -> Places:
    """The places in each menu of the orders most worth a closer look.

    Each ship's second-best voyage comes before any ship's third-best, since a ship that is about to be
    attacked needs somewhere to go even if that looks pointless while the enemy holds.
    """
    start = menu[0]
    better = (start == start[:, None]) & (worth > worth[:, None])
    rank = better.sum(axis=1) * (start != NOWHERE)
    places: Places = np.argsort(0.04 * rank - worth - (rank < 2), axis=0, kind="stable")[:length]
    return places

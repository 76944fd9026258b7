"""Gets each table's newest state onto its screens.

Delivery is separate from play: it merges bursts and skips what has not changed, and its failure
never undoes or blocks a move. `Delivery` is the way in. A `Stage` is one table's `Surface`s, each
of them one message, and the `Courier` makes the requests.
"""

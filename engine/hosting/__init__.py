"""The async engine that runs any game.

`Host` is the way in. It locks a table, has `lobby`, `Dealer` or `attendance` change a fresh copy of
it, stores the change, and only then tells anyone.
"""

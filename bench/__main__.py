"""Runs every benchmark, or those named: `python -m bench pictures load`."""

import sys
from importlib import import_module

NAMES = (
    "playouts",
    "pictures",
    "lettering",
    "odds",
    "achievements",
    "daily",
    "wording",
    "opponents",
    "wagon_balance",
    "leaderboards",
    "pairing",
    "notices",
    "matching",
    "crashes",
    "load",
    "overload",
    "soak",
)

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(NAMES):
        sys.exit(f"There is no benchmark called {min(unknown)}. There are: {', '.join(NAMES)}.")
    for name in sys.argv[1:] or NAMES:
        print(f"\n## {name}\n", flush=True)
        import_module(f"bench.{name}").main()

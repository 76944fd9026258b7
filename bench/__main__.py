"""Runs every benchmark, or those named: `python -m bench pictures load`.

Numbers after a name are the arguments of its `main`: `python -m bench soak 30`.
"""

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
    "general_search",
    "wagon_balance",
    "leaderboards",
    "pairing",
    "notices",
    "matching",
    "crashes",
    "allowance",
    "cpu",
    "load",
    "overload",
    "soak",
    "processes",
    "takeover",
    "chaos",
)

if __name__ == "__main__":
    runs: list[tuple[str, list[int]]] = []
    for word in sys.argv[1:] or NAMES:
        if word.isdecimal() and runs:
            runs[-1][1].append(int(word))
        else:
            runs.append((word, []))
    if unknown := {name for name, _ in runs} - set(NAMES):
        sys.exit(f"There is no benchmark called {min(unknown)}. There are: {', '.join(NAMES)}.")
    for name, numbers in runs:
        print(f"\n## {name}\n", flush=True)
        import_module(f"bench.{name}").main(*numbers)
